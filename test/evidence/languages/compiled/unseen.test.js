// Dependencies that no import or plain path shows.
import { describe } from 'vitest';
import { manifest, spec } from '../../../support/projects.js';
import { executable } from '../../../support/repo.js';
import { casesFrom, crate, goFile, goMod, goTest } from './cases.js';

describe('Go', () => {
  const selects = casesFrom({ 'go.mod': goMod(), 'a/a.go': goFile('a'), 'b/b.go': goFile('b'), 'README.md': '' });
  const starts = (words) => ({ 'a/a_test.go': goTest('a', ['os/exec'], `exec.Command(${words})`) });
  for (const words of ['"greet"', '"sh", "-c", "greet all"']) {
    selects(
      `a script on the PATH, by ${words}`,
      { ...starts(words), 'b/testdata/greet': 'echo hi' },
      ['b/testdata/greet', ['a', 'b']],
      ['b/b.go', ['b']],
    );
  }
  selects('one that starts more', { ...starts('"greet"'), 'bin/greet': executable('go run ./b') }, [
    'b/b.go',
    ['a', 'b'],
  ]);
  selects(
    'one in another language',
    { ...starts('"greet"'), 'bin/greet': executable('#!/usr/bin/env node\nrequire("x")') },
    ['README.md', ['a']],
  );
  selects(
    'a replacement that leaves the repository, and comes back',
    {
      'go.mod': goMod('demo', 'require example.test/lib v1.0.0\nreplace example.test/lib => ../checkout/lib'),
      'a/a.go': goFile('a', ['example.test/lib']),
      'lib/go.mod': goMod('lib'),
      'lib/lib.go': goFile('lib'),
    },
    ['lib/lib.go', ['a', 'lib']],
  );
});

describe('Cargo', () => {
  const selects = casesFrom({
    'Cargo.toml': '[workspace]\nmembers = ["a", "b", "c"]\n[workspace.package]\nreadme = "README.md"',
    'README.md': '',
    ...Object.fromEntries(
      ['a', 'b', 'c'].flatMap((name) => [
        [`${name}/Cargo.toml`, crate(name)],
        [`${name}/src/lib.rs`, ''],
      ]),
    ),
  });
  const needs = (line) => ({ 'a/Cargo.toml': crate('a', `[dependencies]\n${line}`) });
  selects(
    'a path that leaves the repository, and comes back',
    needs('b = { path = "../../checkout/b" }'),
    ['b/src/lib.rs', ['a', 'b']],
    ['c/src/lib.rs', ['c']],
  );
  selects(
    'a crate out there may need any here',
    needs('far = { path = "/far" }'),
    ['c/src/lib.rs', ['a', 'c']],
    ['README.md', []],
  );
  selects(
    'a README that Cargo names',
    {
      'a/Cargo.toml': crate('a', 'readme.workspace = true'),
      'a/src/lib.rs': '#![doc = include_str!(concat!("../", env!("CARGO_PKG_README")))]',
      'b/Cargo.toml': crate('b', '[dependencies]\na = { path = "../a" }'),
    },
    ['README.md', ['a']],
  );
  const web = (code) => ({ 'web/package.json': manifest(), 'web/a.test.ts': spec(code) });
  selects(
    'JavaScript that imports a manifest',
    web("import load from '../a/Cargo.toml';"),
    ['a/src/lib.rs', ['a', 'web/a.test.ts']],
    ['b/src/lib.rs', ['b']],
  );
  selects(
    'and that only reads it',
    web("import { readFileSync } from 'node:fs';\nreadFileSync(new URL('../a/Cargo.toml', import.meta.url));"),
    ['a/src/lib.rs', ['a']],
  );
});

describe('Gradle', () => {
  const selects = casesFrom({
    'settings.gradle': "include 'a', 'b', 'c'",
    ...Object.fromEntries(
      ['a', 'b', 'c'].flatMap((name) => [
        [`${name}/build.gradle`, ''],
        [`${name}/src/main/java/A.java`, ''],
      ]),
    ),
  });
  const [B, C] = ['b/src/main/java/A.java', 'c/src/main/java/A.java'];
  const chain = Array.from({ length: 8 }, (_, at) => [`gradle/s${at}.gradle`, `apply from: 's${at + 1}.gradle'`]);
  selects(
    'a long chain of applied scripts',
    {
      ...Object.fromEntries(chain),
      'gradle/s8.gradle': "dependencies { api project(':b') }",
      'a/build.gradle': "apply from: '../gradle/s0.gradle'",
      'b/build.gradle': "apply from: '../gradle/s4.gradle'",
    },
    [B, ['a', 'b']],
    [C, ['c']],
  );
  selects("another project's task", { 'a/build.gradle': "test.dependsOn ':b:jar'" }, [B, ['a', 'b']], [C, ['c']]);
  selects('a script that cannot be read may need any project', { 'a/build.gradle': 'x = y /* ' }, [C, ['a', 'c']]);
  selects('settings that end halfway', { 'settings.gradle': "include 'a', 'b', 'c'\nproject(':a').name =" }, [
    C,
    ['.'],
  ]);
});
