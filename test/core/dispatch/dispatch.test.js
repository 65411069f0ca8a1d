import { describe, expect, test } from 'vitest';
import { createUnshardedDispatch } from '../../../src/core/dispatch/dispatcher.js';
import { openQuote } from '../../../src/core/dispatch/placeholders.js';
import { planOutputs } from '../../../src/github/outputs.js';
import { createDispatch, plan } from '../../../src/index.js';
import { inputOf } from '../../support/inputs.js';
import { ids } from '../../support/projects.js';

const tests = (count, suite = 'unit') => Array.from({ length: count }, (_, n) => ({ id: `${suite}/${n}`, suite }));
const UNIT = { run: 'run {files}' };

function dispatchOf({ checks = tests(4), changed = ['unit/0'], catalog, ...request }) {
  const planned = plan(inputOf({ checks, changed, catalog }));
  return {
    planned,
    ...createDispatch({ plan: planned, suites: { unit: UNIT }, stage: 'shadow', mode: 'full', why: '', ...request }),
  };
}

test('an unsharded full job is whole, and carries the command for a whole run', () => {
  expect(dispatchOf({ suites: { unit: { ...UNIT, full: 'run all' } } }).jobs).toMatchObject([
    { id: 'unit', whole: true, full: 'run all' },
  ]);
});

test('a targeted job holds only the selected checks, and an unneeded suite has none', () => {
  const { jobs, suites } = dispatchOf({
    mode: 'targeted',
    checks: [...tests(4), ...tests(1, 'e2e')],
    suites: { unit: UNIT, e2e: { job: 'browser' } },
  });
  expect(jobs).toMatchObject([{ whole: false, checks: [{ id: 'unit/0' }] }]);
  expect(suites).toEqual({ unit: true, e2e: false });
});

test('a command that takes no files runs its whole suite', () => {
  expect(dispatchOf({ mode: 'targeted', suites: { unit: { run: 'npm test' } } }).jobs[0].checks).toHaveLength(4);
});

test('a plan that is not sufficient runs in full, and an incomplete catalog is never sharded', () => {
  const dispatch = dispatchOf({
    mode: 'targeted',
    checks: tests(100),
    catalog: { complete: false },
    suites: { unit: { ...UNIT, shards: 4 } },
  });
  expect(dispatch).toMatchObject({ mode: 'full', jobs: [{ whole: true }] });
});

test('shards are balanced by duration, and none is made for a few seconds of work', () => {
  const shardsFor = (seconds) =>
    dispatchOf({
      suites: { unit: { ...UNIT, shards: 2 } },
      durations: new Map(seconds.map((value, n) => [`unit/${n}`, value])),
    }).jobs.map(({ checks }) => ids(checks));
  expect(shardsFor([10, 90, 40, 40])).toEqual([['unit/1'], ['unit/0', 'unit/2', 'unit/3']]);
  expect(shardsFor([1, 2, 1, 2])).toHaveLength(1);
});

test('every matrix combination runs every check, within 256 rows', () => {
  const matrix = { os: ['linux', 'windows', 'mac'], node: [20, 24] };
  const { jobs } = dispatchOf({ checks: tests(1200), suites: { unit: { ...UNIT, shards: 100, matrix } } });
  expect(jobs).toHaveLength(252);
  expect(new Set(ids(jobs)).size).toBe(252);
  expect(jobs[0]).toMatchObject({ name: 'unit 1/42 (20, linux)', values: { os: 'linux', node: 20 } });
  const onMac = jobs
    .filter(({ values }) => values.os === 'mac' && values.node === 24)
    .flatMap(({ checks }) => ids(checks));
  expect(onMac.sort()).toEqual(ids(tests(1200)).sort());
});

test('lists that outgrow an output become whole suites, never a part', () => {
  const checks = [...tests(9000), ...tests(2, 'e2e')];
  const changed = ids(tests(8000));
  const { planned, ...dispatch } = dispatchOf({ checks, changed, suites: { unit: UNIT, e2e: UNIT } });
  expect(planOutputs(planned, dispatch, 'plan', 'path')).toMatchObject({ selected: '["unit"]', skipped: '["e2e"]' });
});

describe('what a job is told', () => {
  const jobFor = (unit, request) => dispatchOf({ suites: { unit }, ...request }).jobs[0];

  test.each([
    ['run {files}', {}, true],
    ['python3 -m pytest -q {files}', {}, true],
    ['node --test {files}', {}, true],
    ['node {files}', {}, false],
    ['for file in {files}; do node $file; done', {}, false],
    ['run --report {junit} {files}', {}, true],
    ['run --reporter {reporters}/a.js {files}', {}, true],
    ['run {files}', { env: { OUT: '{junit}' } }, true],
    ['run {files}', { junit: ['out.xml'] }, true],
    ['node {files}', { full: 'npm test' }, true],
  ])('in a full run, `%s` with %j finds its own files: %s', (run, more, whole) => {
    expect(jobFor({ run, ...more }).whole).toBe(whole);
  });

  test('with an incomplete catalog, any runner is left to find its own', () => {
    expect(jobFor({ run: 'node {files}' }, { catalog: { complete: false } }).whole).toBe(true);
  });

  test('a shard and a targeted job get their lists, even when these hold every check', () => {
    expect(jobFor({ ...UNIT, shards: 2 }, { checks: tests(20) }).whole).toBe(false);
    expect(jobFor(UNIT, { mode: 'targeted', checks: tests(1) }).whole).toBe(false);
  });

  test.each([
    [{ run: 'build {package}' }, 1],
    [{ run: 'build {path}' }, 1],
    [{ run: 'build', cwd: '{package}' }, 1],
    [{ run: 'run --report {junit} {files}' }, 1],
    [{ run: 'run --report {junit}', cwd: 'web' }, 4],
    [{ run: 'run ${files}' }, 4],
  ])('in a targeted run, %j is given %i of four checks', (unit, count) => {
    const { checks, whole } = jobFor(unit, { mode: 'targeted' });
    expect([checks.length, whole]).toEqual([count, count === 4]);
  });

  test('a command that takes no files is never sharded', () => {
    expect(dispatchOf({ checks: tests(100), suites: { unit: { run: 'npm test', shards: 4 } } }).jobs).toHaveLength(1);
  });

  test.each(['full', 'targeted'])('in a %s run, a suite with no checks is dispatched', (mode) => {
    const suites = { unit: UNIT, e2e: UNIT, build: { run: 'build {package}' }, lint: { job: 'lint' } };
    expect(dispatchOf({ suites, mode })).toMatchObject({
      suites: { unit: true, e2e: true, build: true, lint: true },
      jobs: [{ id: 'build', checks: [] }, { id: 'e2e', whole: true, checks: [] }, { id: 'unit' }],
      workflowJobs: [{ suite: 'lint', checks: [] }],
    });
  });
});

test("a workflow's own job owes all of its suite, and is no row", () => {
  const { jobs, workflowJobs } = dispatchOf({ mode: 'targeted', suites: { unit: { job: 'test' } } });
  expect([jobs, workflowJobs]).toMatchObject([
    [],
    [{ suite: 'unit', job: 'test', checks: ids(tests(4)).map((id) => ({ id })) }],
  ]);
});

test('a broadened plan may skip', () => {
  const input = inputOf({ checks: [{ id: 'a', tags: ['db'] }, 'b'], rules: [{ id: 'r', when: {}, require: ['db'] }] });
  const request = { plan: plan(input), suites: { unit: UNIT }, stage: 'trusted-policy', mode: 'targeted', why: '' };
  expect(createDispatch(request)).toMatchObject({ mode: 'targeted', jobs: [{ checks: [{ id: 'a' }] }] });
});

test('the most divided suite gives up shards, and rows that cannot fit are refused, never dropped', () => {
  const rowsFor = (count) => {
    const lint = { run: 'lint', matrix: { n: Array.from({ length: count }, (_, n) => n) } };
    const checks = [...tests(60), ...tests(60, 'e2e'), ...tests(1, 'lint')];
    const { jobs } = dispatchOf({
      checks,
      suites: { unit: { ...UNIT, shards: 2 }, e2e: { ...UNIT, shards: 10 }, lint },
    });
    return ['unit', 'e2e', 'lint'].map((name) => jobs.filter(({ suite }) => suite === name).length);
  };
  expect([rowsFor(250), rowsFor(254)]).toEqual([
    [2, 4, 250],
    [1, 1, 254],
  ]);
  expect(() => rowsFor(255)).toThrow('257 matrix rows');
});

test('with no stored plan, the outputs of 800 packages and 256 rows fit in one variable', () => {
  const checks = Array.from({ length: 800 }, (_, n) => ({ id: `build:packages/a-long-name-${n}`, suite: 'build' }));
  const planned = plan(inputOf({ checks: [...checks, ...tests(3000)], changed: ids(tests(1500)) }));
  const matrix = { node: Array.from({ length: 255 }, (_, n) => n) };
  const dispatch = createUnshardedDispatch({
    plan: planned,
    suites: { build: { run: 'build {package}' }, unit: { ...UNIT, shards: 2, matrix } },
    homes: new Map(checks.map(({ id }) => [id, { package: id }])),
    stage: 'shadow',
    why: '',
  });
  expect([dispatch.mode, dispatch.jobs.length, dispatch.jobs[0].checks.length]).toEqual(['full', 256, 800]);
  const needs = { plan: { result: 'success', outputs: planOutputs(planned, dispatch, undefined, 'path') } };
  expect(Buffer.byteLength(JSON.stringify(needs, null, 2))).toBeLessThan(128 * 1024);
});

test.each([
  ['run ', 'sh', undefined],
  [`run "a b" 'c d' `, 'sh', undefined],
  ['run \\" ', 'sh', undefined],
  ["run # it's fine\nrun ", 'sh', undefined],
  [`run 'a' "it's `, 'sh', { quote: '"', at: 8 }],
  ['run "a \\" b ', 'sh', { quote: '"', at: 4 }],
  ['run "a\\', 'sh', { quote: '"', at: 4 }],
  [`run a#'b "c" `, 'sh', { quote: "'", at: 6 }],
  [`run "a\\" 'b `, 'cmd', undefined],
  ['run "a" "b c', 'cmd', { quote: '"', at: 8 }],
])('the quote that %j leaves open in %s', (text, shell, open) => expect(openQuote(text, shell)).toEqual(open));

test('a job has its own time limit and its own values of the matrix', () => {
  const { jobs } = dispatchOf({
    suites: { unit: { ...UNIT, 'timeout-minutes': 3, matrix: { os: ['a', 'b'], node: [20] } } },
  });
  expect(jobs).toMatchObject(
    ['a', 'b'].map((os) => ({ name: `unit (20, ${os})`, timeoutMinutes: 3, values: { os, node: 20 } })),
  );
});
