import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { inspect } from 'node:util';
import { fileURLToPath } from 'node:url';
import { describe, expect, it } from 'vitest';
import { readReports } from '../../../src/run/junit/index.js';
import { writeReporters } from '../../../src/run/hook-files.js';
import { checksAt, folderWith, statuses } from './support.js';

const installed = (path) => fileURLToPath(new URL(`../../../node_modules/${path}`, import.meta.url));

const COMMANDS = {
  jest: (folder) => [
    installed('jest/bin/jest.js'),
    '--reporters=default',
    `--reporters=${folder}/jest.cjs`,
    '--runTestsByPath',
    '-i',
  ],
  mocha: (folder) => [installed('mocha/bin/mocha.js'), `--reporter=${folder}/mocha.cjs`],
  node: (folder) => [
    '--test',
    '--test-reporter=spec',
    '--test-reporter-destination=stdout',
    `--test-reporter=${folder}/node-test.cjs`,
    '--test-reporter-destination=stdout',
  ],
  vitest: (folder) => [
    installed('vitest/vitest.mjs'),
    'run',
    '--globals',
    '--reporter=default',
    `--reporter=${folder}/node_modules/vitest.cjs`,
  ],
};

/** Runs the files that end in `.test.js`, in the order given. */
async function run(runner, files, flags = []) {
  const header = runner === 'node' ? "const { describe, it, after } = require('node:test');\n" : '';
  const sources = Object.fromEntries(Object.entries(files).map(([name, source]) => [name, header + source]));
  const root = folderWith({ ...sources, 'package.json': '{}' });
  const folder = join(folderWith(), 'the reporters');
  const junit = join(folder, 'out', 'junit.xml');
  const tests = Object.keys(files).filter((name) => name.endsWith('.test.js'));
  writeReporters(folder);
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    [...COMMANDS[runner](folder), ...flags, ...tests.map((name) => `./${name}`)],
    { cwd: root, env: { PATH: process.env.PATH, NO_COLOR: '1', ALIBI_JUNIT: junit }, encoding: 'utf8' },
  );
  const report = await readReports([junit], checksAt(...tests), { root, cwd: '' });
  expect(report).toMatchObject({ state: 'read', strayFiles: [] });
  expect(inspect({ ...report, failed: undefined }, { depth: null })).not.toContain('SECRET');
  return { status, output: stdout + stderr, report, shown: statuses(report) };
}

const THROW = "throw new Error('SECRET');";
const PASS = "it('holds', () => {}); describe('group', () => { it('nested', () => {}); it.skip('later', () => {}); });";
const FAIL = `it('holds', () => {}); it('breaks <"&\\u001b">', () => { ${THROW} });`;
const SETTLES = `() => { if (!globalThis.tried) { globalThis.tried = true; ${THROW} } }`;

describe.each([
  ['jest', 'afterAll'],
  ['mocha', 'after'],
  ['node', 'after'],
  ['vitest', 'afterAll'],
])('%s', (runner, after) => {
  it('reports each file, and still prints its failures', async () => {
    const { status, output, report, shown } = await run(runner, {
      'a (b) & $(c).test.js': PASS,
      'fail.test.js': FAIL,
      'skip.test.js': "describe.skip('group', () => { it('later', () => {}); });",
      'hook.test.js': `describe('group', () => { ${after}(() => { ${THROW} }); it('holds', () => {}); });`,
    });
    expect(shown).toEqual({
      'a (b) & $(c).test.js': 'passed',
      'fail.test.js': 'failed',
      'skip.test.js': 'skipped',
      'hook.test.js': 'failed',
    });
    expect(report.checks.get('a (b) & $(c).test.js')).toMatchObject({ tests: 3, seconds: expect.any(Number) });
    expect(report.checks.get('fail.test.js')).toMatchObject({ tests: 2, failedTests: ['breaks <"&">'] });
    expect([status > 0, report.strayFailures]).toEqual([true, 0]);
    expect(output).toContain('SECRET');
    expect(report.failed.find(({ check }) => check === 'fail.test.js')).toMatchObject({
      message: expect.stringMatching(/^Error: SECRET\n/),
      file: 'fail.test.js',
      line: runner === 'node' ? 2 : 1,
    });
  });

  it('fails a file that cannot load', async () => {
    const { shown } = await run(runner, { 'pass.test.js': PASS, 'load.test.js': THROW });
    // Mocha then runs nothing.
    expect(shown).toEqual({ 'load.test.js': 'failed', ...(runner !== 'mocha' && { 'pass.test.js': 'passed' }) });
  });

  it('gives a test from a shared module to the file that ran it', async () => {
    const { report, shown } = await run(runner, {
      'shared.cjs': `module.exports = () => it('shared', () => { ${THROW} });`,
      'a.test.js': `${PASS} require('./shared.cjs')();`,
      'b.test.js': PASS,
    });
    expect([shown, report.strayFailures]).toEqual([{ 'a.test.js': 'failed', 'b.test.js': 'passed' }, 0]);
  });
});

it.each([
  ['jest', `jest.retryTimes(1); it('settles', ${SETTLES});`, []],
  ['mocha', `it('settles', ${SETTLES});`, ['--retries=1']],
  ['mocha', `it('settles', ${SETTLES});`, ['--retries=1', '--parallel', '--jobs=2']],
  ['vitest', `it('settles', ${SETTLES});`, ['--retry=1']],
])('%s marks a test that passed on a retry', async (runner, source, flags) => {
  const { status, shown } = await run(runner, { 'flaky.test.js': source, 'pass.test.js': PASS }, flags);
  expect([status, shown]).toEqual([0, { 'flaky.test.js': 'passed, flaky', 'pass.test.js': 'passed' }]);
});

describe('runs that end early', () => {
  it('mocha shows no file that --bail left unfinished', async () => {
    const { shown } = await run(
      'mocha',
      { 'a.test.js': PASS, 'b.test.js': FAIL, 'c.test.js': PASS, 'none.test.js': '' },
      ['--bail'],
    );
    expect(shown).toEqual({ 'b.test.js': 'failed', 'none.test.js': 'skipped' });
  });

  it('mocha does not take a test that --grep left out for an unfinished one', async () => {
    const { shown } = await run('mocha', { 'a.test.js': PASS, 'b.test.js': FAIL }, ['--grep=holds|breaks']);
    expect(shown).toEqual({ 'a.test.js': 'passed', 'b.test.js': 'failed' });
  });

  it('mocha passes nothing when a test ends the process', async () => {
    const { shown } = await run('mocha', { 'a.test.js': `${PASS} it('leaves', () => process.exit(0));` });
    expect(shown).toEqual({});
  });

  it('node fails a file whose process fails after its tests pass', async () => {
    const { shown } = await run('node', {
      'a.test.js': `${PASS} process.exitCode = 3;`,
      'b.test.js': `it('wip', { todo: true }, () => { ${THROW} });`,
    });
    expect(shown).toEqual({ 'a.test.js': 'failed', 'b.test.js': 'skipped' });
  });
});

it('vitest reports unhandled errors, wherever the config sends reports', async () => {
  const { report, shown } = await run('vitest', {
    'vitest.config.mjs': "export default { test: { outputFile: 'elsewhere.xml' } };",
    'leak.test.js':
      "it('leaks', () => { Promise.reject(new Error('SECRET')); return new Promise((done) => setTimeout(done, 20)); });",
  });
  expect([shown, report.strayFailures]).toEqual([{ 'leak.test.js': 'passed' }, 1]);
});
