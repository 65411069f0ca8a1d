// Past a limit a file is unknown, so its checks run. Each plan is made by a process with a small heap.
import { describe, expect, test } from 'vitest';
import { LARGEST_BLOB } from '../../../src/git/batch.js';
import { crate, goFile, goMod } from '../languages/compiled/cases.js';
import { declared } from '../schemas/support.js';
import { ALIAS_BOMB, cappedPlan } from '../../support/capped.js';
import { executable, Repo } from '../../support/repo.js';

const lines = (count, line) => Array.from({ length: count }, (_, at) => line(at)).join('\n');
const filesOf = (count, file) => Object.fromEntries(Array.from({ length: count }, (_, at) => file(at)));

function planAfter(files, change) {
  const repo = Repo.with(files);
  repo.commit(change);
  const plan = cappedPlan(repo, { seconds: 110 });
  return { ...plan, paths: plan.selected.map(({ id, path }) => path ?? id).sort(), text: JSON.stringify(plan) };
}

describe('source', { timeout: 120_000 }, () => {
  test('Python', () => {
    const unknown = {
      brackets: '('.repeat(50_000),
      chains: `${'('.repeat(100)}a${`)${'.b'.repeat(390)}`.repeat(100)}`,
      code: `s = "${'exec(s);'.repeat(2000)}"\nexec(s)`,
      fields: 'f"{'.repeat(50_000),
      heirs: 'class A(A): a = A.a\n'.repeat(3000),
      large: '#'.repeat(4_000_001),
      products: `${lines(64, (at) => `a = "${at}${'x'.repeat(40_000)}"`)}\nopen(a + a)`,
    };
    const { widenings, paths } = planAfter(
      {
        'pytest.ini': `[pytest]\nnorecursedirs = ${'*a'.repeat(30)}*b [z-a]`,
        [`${'a'.repeat(100)}/test_a.py`]: '',
        ...Object.fromEntries(Object.entries(unknown).map(([name, source]) => [`test_${name}.py`, source])),
        'test_deep.py': `${'f('.repeat(199)}${')'.repeat(199)}\na${'.b()'.repeat(300)}`,
        'test_stars.py': 'from m0 import *\nlen(a)',
        ...filesOf(3000, (at) => [`m${at}.py`, `from m${at + 1} import *`]),
      },
      { 'README.md': '' },
    );
    expect([widenings, paths]).toEqual([[], Object.keys(unknown).map((name) => `test_${name}.py`)]);
  });

  test('a committed program that is too large to load is no Python script', () => {
    const files = {
      'pytest.ini': '',
      'test_a.py': 'import a',
      'test_b.py': '',
      'a.py': '',
      tool: executable(' '.repeat(LARGEST_BLOB + 1)),
    };
    const { widenings, paths } = planAfter(files, { 'a.py': 'a = 1' });
    expect([widenings, paths]).toEqual([[], ['test_a.py']]);
  });

  test('Go and Rust', () => {
    const { widenings, paths } = planAfter(
      {
        'go.mod': goMod(),
        'edited/a.go': goFile('a'),
        'deep/a.go': goFile('a', ['path'], `var a = ${'path.Join('.repeat(20_000)}${')'.repeat(20_000)}`),
        'long/a.go': goFile('a', [], `var a = []int{${'1,'.repeat(1_000_001)}}`),
        'large/a.go': goFile('a', [], ' '.repeat(2 ** 25)),
        'nested/Cargo.toml': crate('nested'),
        'nested/src/lib.rs': 'mod a {'.repeat(50_000),
      },
      { 'edited/a.go': goFile('b') },
    );
    expect([widenings, paths]).toEqual([[], ['edited', 'large', 'long', 'nested']]);
  });

  test('Gradle', () => {
    const all = lines(30, (at) => `apply from: 's${at}.gradle'`);
    const { widenings, paths } = planAfter(
      {
        'settings.gradle': "include 'a', 'b', 'c'",
        ...filesOf(3, (at) => [`${'abc'[at]}/src/main/java/A.java`, '']),
        ...filesOf(30, (at) => [`gradle/s${at}.gradle`, all]),
        'a/build.gradle': `x = ${'"${'.repeat(50_000)}`,
        'b/build.gradle': `${all}\n${'subprojects '.repeat(20_000)}`,
      },
      { 'c/src/main/java/A.java': '// edited' },
    );
    expect([widenings, paths]).toEqual([[], ['a', 'c']]);
  });

  test('schemas', () => {
    const REFERS = '"$ref": "pet.json"';
    const documents = {
      'aliases.yaml': `${ALIAS_BOMB}$ref: pet.json`,
      'deep.yaml': `$ref: pet.json\na: ${'['.repeat(50_000)}`,
      'ids.json': `${'{"$id": "a", "b":'.repeat(20_000)}{${REFERS}}${'}'.repeat(20_000)}`,
    };
    const suites = Object.fromEntries(Object.keys(documents).map((path) => [path.split('.')[0], path]));
    const { widenings, paths } = planAfter(
      { ...declared(suites), ...documents, 'pet.json': {} },
      { 'pet.json': { a: 1 } },
    );
    expect([widenings, paths]).toEqual([[], ['aliases', 'deep', 'ids']]);
  });
});

const pom = (start, rest) => `${start}<project><artifactId>a</artifactId>${rest}</project>`;
const ENTITIES = lines(9, (at) => `<!ENTITY e${at + 1} "${`&e${at};`.repeat(10)}">`);

test.each([
  ['pyproject.toml', 'nests more than 100 deep', `${'a.'.repeat(50_000)}a = 1`],
  ['Cargo.toml', 'nests more than 100 deep', `a = ${'['.repeat(50_000)}`],
  ['uv.lock', 'is larger than 32 MiB', '#'.repeat(2 ** 25 + 1)],
  ['pom.xml', 'is larger than 8 MiB', pom('', ' '.repeat(2 ** 23))],
  ['pom.xml', 'nests more than 200 deep', pom('', '<a>'.repeat(50_000))],
  [
    'pom.xml',
    'declares XML entities',
    pom(`<!DOCTYPE project [<!ENTITY e0 SYSTEM "secret.txt">${ENTITIES}]>`, '<a>&e9;</a>'),
  ],
])('%s %s', { timeout: 120_000 }, (path, cause, content) => {
  const { skipped, text } = planAfter({ 'test_a.py': 'def test_a(): pass', [path]: '' }, { [path]: content });
  expect(text).toContain(`${path} ${cause}`);
  expect(skipped.filter(({ suite }) => (suite === 'maven') === (path === 'pom.xml'))).toEqual([]);
});
