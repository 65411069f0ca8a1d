// Whatever a package's test script would fail on, the discovered suites fail on too.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { planLocally } from '../../../../src/app/plan/local.js';
import { matcher } from '../../../../src/util/glob/index.js';
import { alibi, PROJECT } from '../../../support/cli.js';
import { link, Repo } from '../../../support/repo.js';

const devDependencies = { typescript: '*' };
const project = (scripts, extra) => ({
  'package.json': { name: 'p', scripts, devDependencies, ...extra },
  'README.md': 'Prose',
  'src/a.js': 'exports.a = 1;\n',
  'src/b.js': 'exports.b = 1;\n',
  'test/a.test.js': "require('../src/a.js');",
  'test/b.test.js': "require('../src/b.js');",
});

describe('a change that fails the script', () => {
  const TESTS = 'node --test test/a.test.js test/b.test.js';
  const installed = {
    node_modules: link(join(PROJECT, 'node_modules')),
    '.gitignore': 'node_modules\ncoverage\n*.out',
  };
  const data = {
    'check.js': "require('node:assert').ok(require('./src/data.js').ok);",
    'src/data.js': 'exports.ok = 1;',
  };
  const badData = { 'src/data.js': 'exports.ok = 0;' };
  const failsIf = (condition) => ({ 'src/a.js': `if (${condition}) throw new Error('broken');` });
  const types = {
    'tsconfig.json': { compilerOptions: { noEmit: true, types: [] }, files: ['src/id.ts'] },
    'src/types.ts': 'export type Id = number;',
    'src/id.ts': "import type { Id } from './types'; export const id: Id = 1;",
  };
  const badTypes = { 'src/types.ts': 'export type Id = string;' };

  function expectCaught(files, change, flags) {
    const repo = Repo.with({ ...files, ...installed });
    const npmTest = () => spawnSync('npm', ['test'], { cwd: repo.root }).status;
    const sound = alibi(repo.root, ['run', '--base', 'HEAD']);
    expect([npmTest(), sound.status], sound.stdout + sound.stderr).toEqual([0, 0]);
    repo.commit(change);
    expect(npmTest()).not.toBe(0);
    expect(alibi(repo.root, ['run', '--base', 'HEAD~1', ...flags]).status).toBe(1);
    return repo;
  }

  test.each([
    [{ test: `tsc --noEmit && ${TESTS}` }, types, badTypes],
    [{ test: `tsc && ${TESTS}` }, types, badTypes],
    [{ test: 'tsc --noEmit' }, types, badTypes],
    [{ pretest: 'node check.js', test: TESTS }, data, badData],
    [{ test: 'npm run unit', unit: TESTS, postunit: 'node check.js' }, data, badData],
    [{ test: `${TESTS} && cd src && node ../check.js > ../check.out` }, data, badData],
    [{ test: `node check.js || exit 1; ${TESTS}` }, data, badData],
    [{ test: `${TESTS} && export MODE=old && ${TESTS}` }, {}, failsIf("process.env.MODE === 'old'")],
    [{ test: `${TESTS} && NODE_OPTIONS=--expose-gc ${TESTS}` }, {}, failsIf('globalThis.gc')],
    [{ test: `${TESTS} && ${TESTS.replace('--test', '--expose-gc --test')}` }, {}, failsIf('globalThis.gc')],
  ])('fails the selected checks: %j', (scripts, files, change) => {
    expectCaught({ ...project(scripts), ...files }, change, ['--only-selected']);
  });

  const jestTests = {
    'test/a.test.js': "test('a', () => { require('../src/a.js'); });",
    'test/b.test.js': "test('b', () => { require('../src/b.js'); });",
  };
  const uncovered = { 'src/a.js': 'exports.a = () => {\n  return 1;\n};\n' };

  test('fails a full run, for a threshold on a later variant', () => {
    const line = `TZ=UTC jest test/a && jest --coverage --coverageThreshold='{"global":{"lines":100}}'`;
    expectCaught({ ...project({ test: line }), ...jestTests }, uncovered, []);
  });

  test("fails a full run for the config's threshold, which a part of the tests need not meet", () => {
    const jest = {
      collectCoverage: true,
      collectCoverageFrom: ['src/*'],
      coverageThreshold: { global: { lines: 100 } },
    };
    const repo = expectCaught({ ...project({ test: 'jest' }, { jest }), ...jestTests }, uncovered, []);
    repo.commit({ 'src/a.js': 'exports.a = 2;\n' });
    expect(alibi(repo.root, ['run', '--base', 'HEAD~1', '--only-selected']).status).toBe(0);
  });

  test('fails a full run, when the runner is left with no tests', () => {
    const other = { 'tools/package.json': { name: 'tools', scripts: { test: 'node -v' } } };
    const gone = { 'test/a.test.js': null, 'test/b.test.js': null };
    expectCaught({ ...project({ test: 'jest' }), ...jestTests, ...other }, gone, []);
  });
});

describe('the commands', () => {
  async function discover(scripts, files, extra) {
    const repo = Repo.with({ ...project(scripts, extra), ...files });
    const { suites } = await planLocally({ cwd: repo.root });
    const brief = (line) =>
      line?.replace(/ --(reporters?=\S+|runTestsByPath)/g, '').replaceAll('npx --no-install', 'X');
    const entries = Object.entries(suites).map(([name, suite]) => [
      name,
      { ...suite, run: brief(suite.run), full: brief(suite.full) },
    ]);
    return {
      repo,
      suites: Object.fromEntries(entries),
      runs: Object.fromEntries(entries.map(([name, { run }]) => [name, run])),
    };
  }

  test.each([
    [
      { test: 'eslint . && tsc --noEmit && jest' },
      { unit: 'X jest {files}', 'test-lint': 'X -c "eslint ."', 'test-typecheck': 'X tsc --noEmit' },
    ],
    [
      { test: 'npm run lint && jest', lint: 'eslint .' },
      { unit: 'X jest {files}', lint: 'npm run lint' },
    ],
    [
      { test: 'npm run build && jest', build: 'tsc' },
      { unit: 'npm run build && X jest {files}', build: 'npm run build' },
    ],
    [{ test: 'rm -rf out/* && jest' }, { unit: 'rm -rf out/* && X jest {files}' }],
    [{ test: 'tsc --noEmit && turbo run test' }, { 'test-typecheck': 'X tsc --noEmit' }],
    [{ test: 'tsc && MODE=x jest' }, { unit: 'X tsc && MODE=x X jest {files}', 'test-build': 'X tsc' }],
    [
      { test: 'run-s types unit', types: 'tsc --noEmit', unit: 'jest' },
      { unit: 'X jest {files}', types: 'npm run types' },
    ],
    [{ test: 'jest && jest --env=jsdom' }, { unit: 'X jest {files}', 'unit-jsdom': 'X jest --env=jsdom {files}' }],
    [{ test: 'npm run unit -s -- --ci', unit: 'jest' }, { unit: 'X jest --ci {files}' }],
    [{ test: 'xvfb-run -a npx jest' }, { unit: 'xvfb-run -a X jest {files}' }],
    [{ test: 'rm -rf out; jest' }, { unit: 'npm run test -- {files}' }],
    [{ test: 'jest | tee log' }, { test: 'npm run test' }],
    [{ test: 'run-p --race serve unit', serve: 'node s.js', unit: 'jest' }, { test: 'npm run test' }],
    [{ test: 'npx stranger && jest' }, { test: 'npm run test' }],
    [{ test: 'jest', release: 'jest && npm publish' }, { unit: 'X jest {files}' }],
    [{ release: 'jest && npm publish || true' }, { unit: 'X jest {files}' }],
  ])('of %j', async (scripts, runs) => {
    expect((await discover(scripts)).runs).toEqual(runs);
  });

  test.each([
    ['package-lock.json', 'X -c "protoc a.proto" && X jest {files}'],
    ['pnpm-lock.yaml', 'pnpm exec protoc a.proto && pnpm exec jest {files}'],
    ['yarn.lock', 'yarn exec -- protoc a.proto && yarn jest {files}'],
    ['bun.lock', 'bun run protoc a.proto && bunx --no-install jest {files}'],
  ])('ask no registry for a program of the system, with %s', async (lockfile, run) => {
    expect((await discover({ test: 'protoc a.proto && jest' }, { [lockfile]: '' })).runs.unit).toBe(run);
  });

  test.each([
    ['turbo run test api', { api: 'npm run api' }],
    ['npm exec --workspaces -- tsc', { test: 'npm run test' }],
    ['nx run-many --targets=api', { api: 'npm run api' }],
    ['tsc && npm run api --workspaces', { test: 'npm run test' }],
  ])('of "%s" have the tasks that it hands on', async (line, runs) => {
    const member = { 'libs/a/package.json': { name: 'a', scripts: { api: 'api-extractor run', start: 'node .' } } };
    expect((await discover({ test: line }, member, { workspaces: ['libs/*'] })).runs).toEqual(runs);
  });

  test('of variants keep their own variables and filters, and repeat nothing', async () => {
    const { suites } = await discover({
      test: 'TZ=UTC npm run zone && TZ=Asia/Tokyo npm run zone && jest',
      zone: 'date && jest test/a',
    });
    const zone = { files: ['test/a.test.js'], run: 'X jest {files}', full: 'X jest test/a' };
    expect(Object.values(suites)).toMatchObject([
      { ...zone, env: { TZ: 'UTC' } },
      { ...zone, env: { TZ: 'Asia/Tokyo' } },
      { run: 'X jest {files}', full: undefined, env: undefined },
    ]);
  });

  test.each([
    ['vitest', false],
    ['jest', true],
  ])('of a variant list what %s takes its filter to mean', async (runner, matchesFolder) => {
    const core = {
      'core/package.json': { name: 'core', scripts: { test: `MODE=x ${runner} core && ${runner}` } },
      'core/core.test.js': '',
      'core/other.test.js': '',
    };
    const { suites } = await discover({}, core);
    const has = matcher(Object.values(suites).find(({ env }) => env).files);
    expect([has('core/core.test.js'), has('core/other.test.js')]).toEqual([true, matchesFolder]);
  });

  test('of a whole run keep what measures and judges coverage', async () => {
    const { suites } = await discover({ test: 'c8 --lines 90 mocha test', posttest: 'c8 check-coverage' });
    expect(suites).toEqual({
      unit: expect.objectContaining({ run: 'X mocha {files}', full: 'X c8 --lines 90 mocha test && npm run posttest' }),
    });
  });

  test('leave a change of one module to its test and the other steps, and prose to none', async () => {
    const { repo } = await discover({ test: 'tsc --noEmit && jest' });
    const selected = async (change) => {
      repo.commit(change);
      return (await planLocally({ cwd: repo.root, base: 'HEAD~1' })).plan.selected.map(({ id }) => id).sort();
    };
    expect(await selected({ 'src/a.js': '' })).toEqual(['test-typecheck', 'unit:test/a.test.js']);
    expect(await selected({ 'README.md': '' })).toEqual([]);
  });
});
