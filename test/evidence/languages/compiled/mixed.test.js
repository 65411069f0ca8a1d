import { expect, test } from 'vitest';
import { repoWith } from '../../../support/changes.js';
import { manifest, spec } from '../../../support/projects.js';
import { casesFrom, crate, FULL, goFile, goMod, goTest, planOf } from './cases.js';

const START = {
  'package.json': manifest(),
  'web/a.ts': '',
  'web/a.test.ts': spec("import './a';"),
  'go.mod': goMod(),
  'main.go': goFile('main'),
  'lib/lib.go': goFile('lib'),
  'lib/lib_test.go': goTest('lib'),
};
const TEST = 'web/a.test.ts';
const selects = casesFrom(START);
const config = (checks, rest) => ({ '.github/alibi.json': { version: 1, checks, ...rest } });
const UNIT = { type: 'unit', files: ['**/*.test.ts'], run: 'npx vitest run {files}' };

selects('each ecosystem keeps to its own', {}, ['web/a.ts', [TEST]], ['lib/lib.go', ['lib']], ['main.go', ['.']]);

test.each([
  [{ run: 'npm run build -w {package}' }, ['.']],
  [{ run: 'make -C {path}' }, ['.']],
  [{ run: 'go run ./check {path}' }, ['.']],
  [{ run: 'go vet {package}' }, ['.', 'lib']],
  [{ run: 'make -C {path}', ecosystem: 'go' }, ['.', 'lib']],
  [{ run: 'make -C {path}', only: ['lib'] }, ['lib']],
])('each: package with %j', async (suite, paths) => {
  const repo = repoWith({ ...START, ...config({ unit: UNIT, build: { type: 'build', each: 'package', ...suite } }) });
  const { selected, skipped, catalogComplete } = await planOf(repo, {});
  expect([...selected, ...skipped].filter((check) => check.suite === 'build').map(({ path }) => path)).toEqual(paths);
  expect(catalogComplete).toBe(true);
});

test('a language that the config leaves out stays unknown', async () => {
  const repo = repoWith({ ...START, 'tool/Cargo.toml': '[broken', ...config({ unit: UNIT }) });
  expect((await planOf(repo, 'web/a.ts')).state).toBe('SUFFICIENT_TARGETED');
  expect((await planOf(repo, 'lib/lib.go')).widenings.map(({ code }) => code)).toEqual(['unaccounted-path']);
});

test('a test of a language that the config does test needs a suite', async () => {
  const repo = repoWith({
    ...START,
    ...config({ unit: UNIT, go: { type: 'unit', each: 'package', only: ['.'], run: 'go test {package}' } }),
  });
  expect((await planOf(repo, 'web/a.ts')).widenings).toMatchObject([{ code: 'unowned-test', path: 'lib/lib_test.go' }]);
});

selects(
  'inputs in a language that has no checks account for no more than they match',
  {
    'main.go': goFile('main', ['/lib']),
    ...config({ unit: UNIT, image: { type: 'build', inputs: ['main.go'], job: 'image' } }),
  },
  ['main.go', ['image']],
  ['lib/lib.go', FULL],
  ['web/a.ts', [TEST]],
);
selects(
  'a linter also depends on the settings above a package',
  {
    '.golangci.yml': '',
    ...config({
      unit: UNIT,
      lint: { type: 'lint', each: 'package', run: 'golangci-lint run {path}' },
      yaml: { type: 'lint', inputs: ['*.yml'], job: 'yaml' },
    }),
  },
  ['.golangci.yml', ['.', 'lib', TEST, 'yaml']],
  ['main.go', ['.']],
);
selects(
  "a component's code depends on its code in other languages",
  config(
    { unit: UNIT, go: { type: 'unit', each: 'package', run: 'go test {package}' } },
    { components: { app: { paths: ['web', 'lib'] } } },
  ),
  ['lib/lib.go', ['lib', TEST]],
  ['main.go', ['.']],
);
selects(
  'a test that starts a program of another language',
  { [TEST]: spec("import { execFileSync } from 'node:child_process';", "execFileSync('/usr/local/bin/demo');") },
  ['main.go', ['.', TEST]],
  ['lib/lib.go', ['lib']],
);
selects(
  'a library that is built for other languages',
  { 'native/Cargo.toml': crate('native', '[lib]\ncrate-type = ["cdylib"]'), 'native/src/lib.rs': '' },
  ['native/src/lib.rs', ['.', 'lib', 'native', TEST]],
  ['web/a.ts', [TEST]],
);
selects('Go outside of any module', { 'go.mod': null }, ['lib/lib.go', FULL]);
