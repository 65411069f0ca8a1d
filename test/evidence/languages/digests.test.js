// A check's digest covers the parts of manifests and lockfiles, and the schemas, that it depends on, and no others.
import { expect, test } from 'vitest';
import { expectGraphLaws } from '../../support/graph-laws.js';
import { MemoryRepo } from '../../support/memory-repo.js';
import { declared } from '../schemas/support.js';
import { crate, goFile, goMod } from './compiled/cases.js';

async function digestsOf(repo) {
  const all = await (await repo.evidence({})).dependencies();
  return new Map(all.map(({ check, digest }) => [check, digest]));
}

/** `version` gives the files that differ between the two trees. */
function moves(name, files, version, expected) {
  test(name, async () => {
    const repo = new MemoryRepo({ ...files, ...version(1) });
    const [old, now] = [await digestsOf(repo), await digestsOf(repo.after(version(2)))];
    expect(now.size).toBeGreaterThan(expected.length);
    expect([...now.keys()].filter((id) => old.get(id) !== now.get(id))).toEqual(expected);
    await expectGraphLaws(repo, version(2));
  });
}

moves(
  'a Python distribution',
  { 'pytest.ini': '', 'test_a.py': 'import requests', 'test_b.py': 'import yaml' },
  (n) => ({
    'requirements.txt': `requests==1  # via -r all.in\nurllib3==${n}  # via requests\npyyaml==1  # via -r all.in\n`,
  }),
  ['pytest:test_a.py'],
);

moves(
  'a Go module',
  { 'a/a.go': goFile('a', ['one.test/one']), 'b/b.go': goFile('b') },
  (n) => ({ 'go.mod': goMod('demo', `require one.test/one v1.${n}.0\n`) }),
  ['go:a'],
);

const locked = (name, version, rest = '') => `[[package]]\nname = "${name}"\nversion = "${version}"\n${rest}\n`;
moves(
  'a locked crate',
  {
    'Cargo.toml': '[workspace]\nmembers = ["a", "b"]',
    'a/Cargo.toml': crate('a', '[dependencies]\ndep = "1"'),
    'a/src/lib.rs': '',
    'b/Cargo.toml': crate('b'),
    'b/src/lib.rs': '',
  },
  (n) => ({
    'Cargo.lock':
      locked('a', '0.1.0', 'dependencies = ["dep"]') +
      locked('b', '0.1.0') +
      locked('dep', `1.${n}.0`, 'source = "registry+https://registry.example.invalid"'),
  }),
  ['cargo:a'],
);

const pom = (name, rest = '') => `<project><groupId>g</groupId><artifactId>${name}</artifactId>${rest}</project>`;
moves(
  "a POM's settings, and not its description",
  {
    'pom.xml': pom('root', '<packaging>pom</packaging><modules><module>a</module><module>b</module></modules>'),
    'a/src/main/java/A.java': '',
    'b/src/main/java/B.java': '',
  },
  (n) => ({
    'a/pom.xml': pom('a', `<properties><x>${n}</x></properties>`),
    'b/pom.xml': pom('b', `<description>${n}</description>`),
  }),
  ['maven:a'],
);

moves(
  'a schema that is referred to',
  { ...declared({ api: 'root.json', other: 'other.json' }), 'root.json': { $ref: 'pet.json' }, 'other.json': {} },
  (n) => ({ 'pet.json': { maximum: n } }),
  ['api'],
);

moves(
  'a proto file that is imported',
  { ...declared({ api: 'api.proto', other: 'other.proto' }), 'api.proto': 'import "money.proto";', 'other.proto': '' },
  (n) => ({ 'money.proto': `message M${n} {}` }),
  ['api'],
);
