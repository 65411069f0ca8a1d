import { expect, test } from 'vitest';
import { planOutputs } from '../../src/github/outputs.js';
import { createDispatch, plan } from '../../src/index.js';
import { inputOf } from '../support/inputs.js';
import { ids } from '../support/projects.js';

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
