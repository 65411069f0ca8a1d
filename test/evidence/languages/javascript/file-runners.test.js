// borp and AVA get a check for each file where their settings are certain, and stay one check elsewhere.
import { describe, expect, test } from 'vitest';
import { launchOf } from '../../../../src/run/command.js';
import { planLocally } from '../../../../src/app/plan/local.js';
import { planned, repoWith } from '../../../support/changes.js';
import { Repo } from '../../../support/repo.js';

const [A, B] = ['test/a.test.js', 'test/b.test.js'];
const project = (line, files, fields) => ({
  'package.json': { name: 'p', scripts: { test: line }, devDependencies: { ava: '^6.0.0', borp: '^1.0.0' }, ...fields },
  'README.md': 'Prose',
  'src/a.js': 'exports.a = 1;',
  'src/b.js': 'exports.b = 1;',
  [A]: "require('../src/a.js');",
  [B]: "require('../src/b.js');",
  ...files,
});
const only = (line, files, fields) =>
  project(line, files, { devDependencies: line.includes('borp') ? { borp: '^1.0.0' } : { ava: '^6.0.0' }, ...fields });
const empty = (...paths) => Object.fromEntries(paths.map((path) => [path, '']));
const OLD_BORP = { devDependencies: { borp: '^0.21.0' } };
const names = (checks) => checks.map(({ id }) => id.replace(/^unit:/, '')).sort();

async function checksOf(files) {
  const { plan } = await planned(repoWith(files), { 'README.md': 'More' });
  return names([...plan.selected, ...plan.skipped]);
}

async function selection(files, path) {
  const { plan } = await planned(repoWith(files), { [path]: 'edited();' });
  expect(plan.widenings).toEqual([]);
  return names(plan.selected);
}

describe('which files are tests', () => {
  test.each([
    ['borp', empty('c.test.ts', 'test/util.js', '.x/d.test.js'), {}, ['c.test.ts', A, B]],
    ['borp', empty('c.test.ts'), OLD_BORP, [A, B]],
    ['borp -T', { 'tsconfig.json': {} }, OLD_BORP, [A, B]],
    ['borp', { 'tsconfig.json': {} }, {}, [A, B]],
    ['borp -p "test/a.*"', {}, {}, [A]],
    ['borp --ignore "**/a.*"', {}, {}, [B]],
    [`borp ${A}`, { '.borp.yml': "files: ['it/*.js', '!it/_*']", ...empty('it/c.js') }, {}, ['test:.']],
    [`borp ${A}`, { '.borp.yml': "files: ['it/*.js']", ...empty('it/c.js') }, {}, ['it/c.js', A]],
    ['ava', empty('test.js', 'test/_x.js', 'test/helpers/h.js', 'test/x/fixtures/f.js'), {}, ['test.js', A, B]],
    ['ava', empty('Tests/c.js', 'test/c.ts'), {}, ['Tests/c.js', A, B]],
    ['ava', empty('test/c.cjs'), { devDependencies: { ava: '^8.0.0' } }, [A, B]],
    ['ava', empty('test/c.ts'), { ava: { extensions: { ts: 'module' } } }, ['test/c.ts']],
    ['ava', empty('test/data.json', 'test/old/c.js'), { ava: { files: ['test/**/*', '!test/old'] } }, [A, B]],
    ['ava', {}, { ava: { files: ['!**/a.*'] } }, [B]],
    ['ava', { 'ava.config.mjs': "export default () => ({ files: ['test/a.*'] });" }, {}, [A]],
    ['ava --config c.cjs', { 'c.cjs': "module.exports = { files: ['test/b.*'] };" }, { ava: { files: [A] } }, [B]],
    ['ava --serial test/unit smoke.js', empty('test/unit/c.js', 'smoke.js'), {}, ['smoke.js', 'test/unit/c.js']],
  ])('%s with %j and %j', async (line, files, fields, expected) => {
    expect(await checksOf(only(line, files, fields))).toEqual(expected);
  });
});

test('a release hook does not double the tests, and another script with its own variables does', async () => {
  const withScript = (name) => only('borp', {}, { scripts: { test: 'borp', [name]: 'STRICT=1 borp' } });
  expect(await checksOf(withScript('prepublishOnly'))).toEqual([A, B]);
  expect(await checksOf(withScript('test:strict'))).toHaveLength(4);
});

describe('one check remains', () => {
  test.each([
    ['borp', { 'tsconfig.json': { compilerOptions: { outDir: 'dist' } } }, OLD_BORP],
    ['borp', {}, { devDependencies: { borp: '^0.9.0' } }],
    ['borp', { '.borp.yaml': 'files: [' }],
    ['borp', { '.borp.yaml': `files: [${A}]` }],
    ['borp', { '.borp.yaml': 'coverage:\n  check-coverage: true' }],
    ['BORP_CONF_FILE=x.yml borp'],
    ['ava', {}, { ava: { typescript: { rewritePaths: { 'src/': 'build/' }, compile: 'tsc' } } }],
    ['ava', { 'ava.config.js': "export { default } from 'shared-config';" }],
    ['ava', { 'ava.config.js': "import base from 'shared-config';\nexport default { ...base, timeout: '1m' };" }],
    ['ava', { 'ava.config.js': "export default { files: process.env.X ? ['test/a.*'] : ['test/b.*'] };" }],
    ['ava', { 'ava.config.js': 'export default { require: [process.env.X] };' }],
    ['ava --match=fast*'],
    ['ava -- --flag'],
    ['ava build/test'],
    ['ava test/**/*.js', empty('test/helpers/h.js')],
  ])('%s with %j and %j', async (line, files, fields) => {
    expect(await checksOf(only(line, files, fields))).toEqual(['test:.']);
  });

  test("for a member whose files the root's runner finds too", async () => {
    const member = { 'm/package.json': { name: 'm', scripts: { test: 'ava' }, ava: { typescript: {} } } };
    const files = project('node --test', { ...member, ...empty('m/c.test.js') }, { workspaces: ['m'] });
    expect(await checksOf(files)).toContain('test:m');
  });
});

describe('what reaches a test', () => {
  const setup = { 'support/setup.js': "require('./clock.js');", 'support/clock.js': '' };

  test.each([
    ['ava', { require: ['./support/setup.js'] }],
    ['ava', { nodeArguments: ['--import', './support/setup.js'] }],
    ['ava', { environmentVariables: { NODE_OPTIONS: '--require=./support/setup.js' } }],
    ['ava --node-arguments="--no-warnings --import ./support/setup.js"', {}],
    ['NODE_OPTIONS="-r ./support/setup.js" borp', undefined],
  ])('the preload of %s with %j', async (line, ava) => {
    const files = only(line, setup, { ava });
    expect(await selection(files, 'support/clock.js')).toEqual([A, B]);
    expect(await selection(files, 'src/a.js')).toEqual([A]);
  });

  test("AVA's snapshots", async () => {
    const [own, shared] = ['test/snapshots/a.test.js.snap', 'saved/test/a.test.js.snap'];
    expect(await selection(only('ava', empty(own)), own)).toEqual([A]);
    expect(await selection(only('ava', empty(shared), { ava: { snapshotDir: 'saved' } }), shared)).toEqual([A, B]);
  });
});

describe('commands', () => {
  const REPORTERS = '--reporter=spec --reporter={reporters}/node-test.cjs';

  test.each([
    [
      'borp -C --check-coverage --lines 90',
      `npx --no-install borp -C --lines=90 "--ignore=**" ${REPORTERS} {files}`,
      `npx --no-install borp -C --check-coverage --lines=90 ${REPORTERS}`,
    ],
    ['ava', 'npx --no-install ava {files}', 'npx --no-install ava'],
    ['c8 --100 ava -s test', 'npx --no-install ava -s {files}', 'npx --no-install c8 --100 ava -s test'],
  ])('of %s', async (line, run, full) => {
    const { suites } = await planLocally({ cwd: Repo.with(only(line)).root, base: 'HEAD' });
    expect(suites.unit).toMatchObject({ run, full });
  });

  test("borp's reporter is named with no colon, and is still found on its drive", () => {
    const values = { files: [], junit: '', reporters: '/C:/temp', package: '', path: '' };
    const { args, env } = launchOf(`borp ${REPORTERS}`, values, 'linux');
    const given = env[/\$\{(\w+)\}/.exec(args[1])[1]];
    expect(given).not.toContain(':');
    expect(new URL(given, 'file:///D:/project/borp.js').href).toBe('file:///C:/temp');
  });
});
