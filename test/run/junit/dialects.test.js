import { readdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { inspect } from 'node:util';
import { describe, expect, it } from 'vitest';
import { readReports } from '../../../src/run/junit/index.js';
import { checksAt, folderWith, sample, statuses } from './support.js';

const read = (names, checks, place) =>
  readReports([names].flat().map(sample), checks, { root: '/repo', cwd: '', ...place });

/** Gives the checks that `expected` names, and expects exactly those statuses and nothing stray. */
async function expectStatuses(names, expected, place) {
  const report = await read(names, checksAt(...Object.keys(expected)), place);
  expect(statuses(report)).toEqual(expected);
  expect(report).toMatchObject({ state: 'read', strayFailures: 0, strayFiles: [] });
  return report;
}

const LOADED = { 'test/pass.test.js': 'passed', 'test/fail.test.js': 'failed', 'test/skip.test.js': 'skipped' };
const ALL = { ...LOADED, 'test/load.test.js': 'failed' };

describe('JavaScript', () => {
  it.each(['vitest-3', 'vitest-4'])('reads %s, whose retries are unmarked', (name) =>
    expectStatuses(name, { ...ALL, 'test/flaky.test.js': 'passed', 'test/leak.test.js': 'passed' }),
  );

  it('counts, times and names what failed, and lists the files that are no check', async () => {
    const report = await read('vitest-4', checksAt('web/test/fail.test.js', 'web/test/pass.test.js'), { cwd: 'web' });
    expect(report.checks.get('web/test/fail.test.js')).toEqual({
      status: 'failed',
      flaky: false,
      tests: 2,
      failures: 1,
      seconds: 0.005,
      failedTests: ['breaks'],
    });
    expect(report.strayFailures).toBe(1);
    expect(report.strayFiles).toEqual(['flaky', 'leak', 'load', 'skip'].map((name) => `web/test/${name}.test.js`));
  });

  it('tells vitest projects apart', () =>
    expectStatuses('vitest-4-projects', {
      'packages/a/src/index.test.js': 'passed',
      'packages/b/src/index.test.js': 'passed',
    }));

  it('reads type tests', () =>
    expectStatuses('vitest-4-types', {
      'types/ok.test-d.mts': 'passed',
      'types/bad.test-d.mts': 'failed',
      'types/bare.test-d.mts': 'failed',
    }));

  it('blames no file for an unhandled error', async () => {
    const report = await read('vitest-unhandled', checksAt('test/leak.test.js'));
    expect(statuses(report)).toEqual({ 'test/leak.test.js': 'passed' });
    expect(report).toMatchObject({ strayFailures: 1, strayFiles: [] });
  });

  it.each(['jest-junit-files', 'node-24'])('reads %s', (name) => expectStatuses(name, ALL));

  it("reads mocha's xunit", () => expectStatuses('mocha-xunit', LOADED));

  it('shows no check where jest-junit names no file', async () => {
    const report = await read('jest-junit', checksAt(...Object.keys(ALL)));
    expect(statuses(report)).toEqual({});
    expect(report).toMatchObject({ state: 'read', strayFailures: 1, strayFiles: [] });
  });

  it('gives every case to a single check with no path', async () => {
    const report = await read('node-20', [{ id: 'unit' }]);
    expect(report.checks.get('unit')).toMatchObject({ status: 'failed', tests: 9, failures: 3 });
  });

  it("follows Playwright's paths from its testDir, across projects", async () => {
    const report = await expectStatuses('playwright', {
      'e2e/pass.test.js': 'passed',
      'e2e/fail.test.js': 'failed',
      'e2e/skip.test.js': 'skipped',
      'e2e/deep/flaky.test.js': 'passed, flaky',
    });
    expect(report.checks.get('e2e/fail.test.js')).toMatchObject({ tests: 4, failures: 2 });
  });

  it('shows nothing when Playwright could not load a file', async () => {
    expect(statuses(await read('playwright-load', [{ id: 'e2e' }]))).toEqual({});
  });
});

describe('other languages', () => {
  it.each(['pytest-xunit1', 'pytest-xunit2'])('reads %s', (name) =>
    expectStatuses(name, {
      'tests/test_pass.py': 'passed',
      'tests/deep/test_fail.py': 'failed',
      'tests/test_skip.py': 'skipped',
      'tests/test_load.py': 'failed',
    }),
  );

  const goModule = () => ({ root: folderWith({ 'go.mod': '// The shop.\nmodule example.com/shop\n' }) });

  it('maps Go import paths to folders', () =>
    expectStatuses(
      'gotestsum',
      {
        '.': 'passed',
        util: 'passed',
        'cart/util': 'failed',
        empty: 'skipped',
        flaky: 'failed',
        load: 'failed',
        skip: 'skipped',
      },
      goModule(),
    ));

  it('gives a Go package nothing of the packages below it or named like it', async () => {
    const report = await read('gotestsum', checksAt('.', 'util'), goModule());
    expect(statuses(report)).toEqual({ '.': 'passed', util: 'passed' });
    expect(report).toMatchObject({ strayFailures: 3, strayFiles: [] });
  });

  it("folds gotestsum's reruns", async () => {
    const report = await expectStatuses(
      'gotestsum-reruns',
      { flaky: 'passed, flaky', 'cart/util': 'failed' },
      goModule(),
    );
    expect(report.checks.get('cart/util')).toMatchObject({ tests: 2, failures: 1, failedTests: ['TestBreaks'] });
  });

  it('does not take -count for a rerun', () =>
    expectStatuses('gotestsum-count', { flaky: 'failed, flaky' }, goModule()));

  it('reads go-junit-report', () =>
    expectStatuses('go-junit-report', { util: 'passed', 'cart/util': 'failed', load: 'failed' }, goModule()));

  const SUREFIRE = ['surefire-pass', 'surefire-fail', 'surefire-flaky'];
  const source = (module, name) => `${module}/src/test/java/com/shop/${name}Test.java`;

  it('maps Java classes to files', () =>
    expectStatuses(SUREFIRE, {
      [source('a', 'Pass')]: 'passed',
      [source('a', 'Fail')]: 'failed',
      [source('a', 'Flaky')]: 'passed, flaky',
    }));

  it('maps Java classes to the modules that hold them', () => {
    const root = folderWith({ [source('a', 'Pass')]: '', [source('b', 'Fail')]: '', [source('a', 'Flaky')]: '' });
    return expectStatuses(SUREFIRE, { a: 'passed, flaky', b: 'failed' }, { root });
  });

  it('maps nextest binaries to crates, by given name or by manifest', async () => {
    const root = folderWith({
      'cart/Cargo.toml': '[lib]\r\nname = "other"\r\n[package]\r\nversion = "1.0.0"\r\nname = "shop-cart"\r\n',
      'flaky/Cargo.toml': "[package]\nname='shop-flaky'\n",
    });
    const checks = [{ id: 'core', path: 'core', package: 'shop-core' }, ...checksAt('cart', 'flaky')];
    expect(statuses(await read('nextest', checks, { root }))).toEqual({
      core: 'passed',
      cart: 'failed',
      flaky: 'passed, flaky',
    });
    expect(statuses(await read('nextest', checksAt('flaky'), { root }))).toEqual({ flaky: 'passed, flaky' });
    expect(statuses(await read('nextest', checksAt('cart/tests/api.rs'), { root }))).toEqual({
      'cart/tests/api.rs': 'failed',
    });
  });
});

it('keeps the messages of any sample apart from all that is stored', async () => {
  const names = readdirSync(dirname(sample('any'))).flatMap((name) => /(.*)\.xml$/.exec(name)?.[1] ?? []);
  const reports = await Promise.all(names.map((name) => read(name, [{ id: 'all' }])));
  expect(reports.map(({ state }) => state)).toEqual(names.map(() => 'read'));
  expect(reports.flatMap(({ failed }) => failed).some(({ message }) => message.includes('SECRET'))).toBe(true);
  const stored = reports.map((report) => ({ ...report, failed: undefined }));
  expect(inspect(stored, { depth: null })).not.toContain('SECRET');
});
