import { expect, test } from 'vitest';
import { planned, repoWith } from '../../support/changes.js';
import { ids } from '../../support/projects.js';

const UNIT = { type: 'unit', files: ['**/test/*.test.js'], run: 'node --test {files}' };
const PROJECT = {
  'package.json': { workspaces: ['app', 'other'] },
  'app/package.json': { name: 'app', dependencies: { render: '1' } },
  'app/index.js': "require('render');",
  'app/pages/home.ejs': '1',
  'app/test/a.test.js': "require('../index.js');",
  'app/test/plain.test.js': '',
  'other/package.json': { name: 'other' },
  'other/index.js': "require('render');",
  'other/test/b.test.js': "require('../index.js');",
};
const PAGE = { 'app/pages/home.ejs': '2' };

async function selectedTests(files, checks = {}, change = PAGE, rest = {}) {
  const config = { version: 1, checks: { unit: { ...UNIT, cwd: undefined }, ...checks }, ...rest };
  const { plan } = await planned(repoWith({ ...PROJECT, ...files, '.github/alibi.json': config }), change);
  expect(plan.widenings).toEqual([]);
  return ids(plan.selected).filter((id) => id.startsWith('unit:'));
}

const inputs = (type, glob = 'app/pages/**') => ({ tool: { type, inputs: [glob], run: 'true' } });
const A = ['unit:app/test/a.test.js'];

test.each([
  ["a linter's inputs", {}, inputs('lint', '**/*.ejs')],
  ["a build's inputs", {}, inputs('build')],
  ["another test suite's inputs", {}, { tool: { type: 'e2e', inputs: ['app/pages/**'], run: 'npx playwright test' } }],
  ['a copy step', { 'app/copy.js': "require('fs').cpSync(__dirname + '/pages', '/tmp/out');" }, {}],
])("a file that only %s account for reaches its package's tests", async (_, files, checks) => {
  expect(await selectedTests(files, checks)).toEqual(A);
});

test('so does one that only a declaration file imports', async () => {
  const files = { 'app/en.json': '1', 'app/types.d.ts': "import type en from './en.json';" };
  expect(await selectedTests(files, {}, { 'app/en.json': '2' })).toEqual(A);
});

test('it reaches the tests of packages that need its package, too', async () => {
  const files = { 'other/package.json': { name: 'other', dependencies: { app: '*' } } };
  expect(await selectedTests(files, inputs('lint'))).toEqual([...A, 'unit:other/test/b.test.js']);
});

test("a test's own read does not explain a file, and the product's does", async () => {
  const files = { 'app/test/page.test.js': "require('fs').readFileSync(__dirname + '/../pages/home.ejs');" };
  expect(await selectedTests(files, inputs('lint'))).toEqual([...A, 'unit:app/test/page.test.js']);
  const product = {
    'app/page.js': "require('fs').readFileSync(__dirname + '/pages/home.ejs');",
    'app/test/page.test.js': "require('../page.js');",
  };
  expect(await selectedTests(product, inputs('lint'))).toEqual(['unit:app/test/page.test.js']);
});

test('a style sheet that untested code imports reaches no test, nor does an inert file', async () => {
  const files = { 'app/main.js': "import './main.css';", 'app/main.css': '' };
  expect(await selectedTests(files, {}, { 'app/main.css': 'a {}' })).toEqual([]);
  expect(await selectedTests({}, inputs('lint'), PAGE, { policy: { inert: ['app/pages/**'] } })).toEqual([]);
});
