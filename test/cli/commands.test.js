import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { alibi, PROJECT } from '../support/cli.js';
import { ids, spec, twoTests } from '../support/projects.js';
import { Repo, scratch } from '../support/repo.js';

const edited = (files = {}) => Repo.with({ ...twoTests, ...files }).write({ 'src/a.ts': 'edited();\n' });

test('plan shows the verdict first, and a reason for every check', () => {
  const { status, stdout, stderr } = alibi(edited().root, ['plan']);
  expect([status, stderr]).toEqual([0, '']);
  expect(stdout).toMatch(
    /^Alibi: 1 of 2 unit checks needed\nThe impact of this change is known\. 1 file changed since the merge base with main/,
  );
  expect(stdout).toContain('● unit:test/a.test.ts  src/a.ts → test/a.test.ts:2');
  expect(stdout).toContain('○ unit:test/b.test.ts  nothing it depends on changed');
});

test('colour follows FORCE_COLOR and NO_COLOR, and a name cannot bring its own', () => {
  const { root } = edited({ 'test/\u001B[31m.test.ts': spec() });
  const hasColour = (env) => alibi(root, ['plan'], { env }).stdout.includes('\u001B[');
  expect([{}, { FORCE_COLOR: '1' }, { FORCE_COLOR: '1', NO_COLOR: '1' }].map(hasColour)).toEqual([false, true, false]);
});

test('an emitted input plans to the same bytes, anywhere', () => {
  const { root } = edited();
  const direct = alibi(root, ['plan', '--json', '--emit-input', join(scratch(), 'input.json')]).stdout;
  const input = alibi(root, ['plan', '--emit-input']).stdout;
  expect(alibi(scratch(), ['plan', '--input', '-', '--json'], { input }).stdout).toBe(direct);
  expect(ids(JSON.parse(direct).selected)).toEqual(['unit:test/a.test.ts']);
});

test('--config tries a config as if it were merged', () => {
  const repo = edited().write({ '.github/alibi.yml': 'version: 1\npolicy: { inert: ["*.ini"] }\n', 'x.ini': '' });
  const stateWith = (...args) => JSON.parse(alibi(repo.root, ['plan', '--json', ...args]).stdout).state;
  expect([stateWith(), stateWith('--config', '.github/alibi.yml')]).toEqual([
    'FULL_VERIFICATION_REQUIRED',
    'SUFFICIENT_TARGETED',
  ]);
});

test('explain tells of a check, and of a file that did not change', () => {
  const { root } = edited();
  expect(alibi(root, ['explain', 'unit:test/a.test.ts']).stdout).toContain('test/a.test.ts:2 imports src/a.ts');
  expect(alibi(join(root, 'test'), ['explain', 'b.test.ts']).stdout).toContain('unit:test/b.test.ts is skipped');
  expect(alibi(root, ['explain', 'src/b.ts']).stdout).toMatch(
    /^A change to src\/b.ts reaches 1 check\n.*test\/b.test.ts/,
  );
});

test('explain lists what a check depends on, with a digest that only those files move', () => {
  const repo = Repo.with(twoTests);
  const ask = (...flags) => alibi(repo.root, ['explain', 'test/a.test.ts', ...flags]).stdout;
  const dependencies = () => JSON.parse(ask('--json')).dependencies[0];
  const { files, digest } = dependencies();
  expect(files).toEqual(expect.arrayContaining(['src/a.ts', 'test/a.test.ts']));
  expect(ask()).toContain(`It depends on ${files.length} files`);
  expect(ask('--all')).toContain('\n    src/a.ts\n');
  repo.write({ 'src/b.ts': 'export const b = 2;' });
  expect(dependencies().digest).toBe(digest);
  repo.write({ 'src/a.ts': 'export const a = 2;' });
  expect(dependencies().digest).not.toBe(digest);
});

test('explain says so when it was asked about no change at all', () => {
  expect(alibi(Repo.with(twoTests).root, ['explain', 'test/a.test.ts']).stderr).toContain('give the same --base');
});

test('init writes a config that plans as discovery did, and overwrites nothing', () => {
  const repo = Repo.with(twoTests);
  expect(alibi(repo.root, ['init']).stdout).toBe(
    'Wrote .github/alibi.yml\nWrote .github/workflows/alibi.yml\nWrote .github/workflows/alibi-bot.yml\nWrote .github/workflows/alibi-daily.yml\nWrote .github/workflows/alibi-calibrate.yml\n',
  );
  repo.commit({ '.github/workflows/alibi.yml': '# mine\n' });
  expect(alibi(repo.root, ['init']).stdout).toMatch(/^Kept .*\nKept /);
  expect(repo.git('status', '--porcelain')).toBe('');
  repo.write({ 'src/a.ts': '' });
  expect(JSON.parse(alibi(repo.root, ['plan', '--json']).stdout)).toMatchObject({
    selected: [{ id: 'unit:test/a.test.ts' }],
    skipped: [{ id: 'unit:test/b.test.ts' }],
  });
});

test.each([
  [['plan', '--base', 'mian'], '"mian" is not a commit of this repository'],
  [['plan', '--head=--output=x'], 'is not a commit'],
  [['plan', '--bse', 'x'], "Unknown option '--bse'. Did you mean --base?"],
  [['plan', '--base'], "Option '--base <REV>' argument missing. See: alibi plan --help"],
  [['plan', '--state', '--json'], '--state needs a value. Write --state DIR.'],
  [['plan', '--base='], '--base needs a value'],
  [['plan', '--json=1'], "Unknown option '--json=1'"],
  [['plan', 'main'], 'Too many arguments'],
  [['help', 'paln'], "Unknown command 'paln'"],
  [['ledger', 'raed'], "Unknown command 'raed'. Did you mean read?"],
  [['-C', 'nowhere', 'plan'], 'nowhere is not a folder that can be entered'],
  [['paln'], "Unknown command 'paln'. Did you mean plan?"],
  [['plan', '--config', 'none.yml'], 'The config file none.yml does not exist'],
  [['plan', '--config', 'bad.yml'], 'bad.yml:2: chekcs: unknown key. Did you mean "checks"?'],
  [['plan', '--input', 'bad.yml'], 'INVALID_INPUT in bad.yml: not valid JSON'],
  [['plan', '--input', 'package.json'], 'INVALID_INPUT in package.json: name: unknown key'],
  [['explain'], "Missing required argument 'CHECK_OR_PATH'"],
  [['explain', 'src/aa.ts'], 'Did you mean "src/a.ts"?'],
])('alibi %j exits 2 with one line', (args, message) => {
  const result = alibi(edited({ 'bad.yml': 'version: 1\nchekcs: {}\n' }).root, args);
  expect(result).toEqual({ status: 2, stdout: '', stderr: expect.stringMatching(/^alibi: [^\n]+\n$/) });
  expect(result.stderr).toContain(message);
});

test('outside a repository, and with no git, the message names the fix', () => {
  expect(alibi(scratch(), ['plan'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('is not in a git checkout. Run Alibi inside one'),
  });
  expect(alibi(scratch(), ['plan'], { env: { PATH: '' } })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('git was not found'),
  });
});

test('-C may stand before the command or after it', () => {
  const { root } = edited();
  const here = alibi(root, ['plan']);
  expect([alibi(scratch(), ['-C', root, 'plan']), alibi(scratch(), ['plan', '-C', root])]).toEqual([here, here]);
});

test('help has examples, and the version is that of the package', () => {
  for (const args of [[], ['help'], ['ledger'], ['plan', '--help'], ['help', 'explain']])
    expect(alibi(PROJECT, args).stdout).toContain('Examples:\n  alibi ');
  expect(alibi(PROJECT, ['--version']).stdout.trim()).toBe(
    JSON.parse(readFileSync(join(PROJECT, 'package.json'), 'utf8')).version,
  );
});
