import { describe, expect, test } from 'vitest';
import { bindingOf } from '../../../src/core/compare/bindings.js';
import { verifyBundle } from '../../../src/core/compare/bundle.js';
import { FIRST_ATTEMPT } from '../../../src/core/compare/classify.js';
import { bundleFiles } from '../../../src/core/compare/files.js';
import { resultOf } from '../../../src/core/compare/reported.js';
import { classify, createDispatch, plan as planOf } from '../../../src/index.js';
import { inputOf } from '../../support/inputs.js';
import { INTERRUPTED } from '../runs.js';

const plan = planOf(inputOf({ checks: ['a', 'b'], changed: ['a'] }));
const dispatchOf = (more) =>
  createDispatch({ plan, suites: { unit: { run: 'run {files}' } }, stage: 'shadow', mode: 'full', why: '', ...more });
const dispatch = dispatchOf();

/** `a` is selected and `b` is skipped. */
function result(a, b, more = {}, of = dispatch) {
  const checks = Object.entries({ a, b }).flatMap(([id, check]) =>
    check ? [{ id, ...(typeof check === 'string' ? { status: check } : check) }] : [],
  );
  const verdict = checks.some(({ status }) => status === 'failed') ? 'failed' : 'passed';
  return resultOf(bindingOf(of, 'unit', 1), { source: 'run', state: 'complete', verdict, checks, groups: [], ...more });
}

test.each([
  ['all passed', [result('passed', 'passed')], 'NO_SELECTION_MISS', true],
  ['a selected check failed', [result('failed', 'passed')], 'NO_SELECTION_MISS', true],
  ['a skipped check failed', [result('passed', { status: 'failed', retry: 'failed' })], 'SELECTION_MISS', true],
  ['it failed in a run that was cut short', [result(undefined, 'failed', INTERRUPTED)], 'SELECTION_MISS', false],
  ['it passed on its retry', [result('passed', { status: 'failed', retry: 'passed' })], 'NO_SELECTION_MISS', true],
  [
    'it passed on a re-run',
    [result('passed', 'passed', { attempt: 2 }), result('passed', 'failed')],
    'NO_SELECTION_MISS',
    true,
  ],
  [
    'it failed only on a re-run',
    [result('passed', 'passed'), result('passed', 'failed', { attempt: 2 })],
    'SELECTION_MISS',
    true,
  ],
  [
    'a test outside the catalog failed',
    [result('passed', 'passed', { verdict: 'failed', groups: [{ checks: [] }] })],
    'SELECTION_MISS',
    true,
  ],
  [
    'a failure lies on neither side',
    [result('unknown', 'unknown', { verdict: 'failed', groups: [{ checks: ['a', 'b'] }] })],
    'INDETERMINATE_FULL_RUN_INCOMPLETE',
    false,
  ],
  ['a check did not run', [result('passed', 'not-run')], 'INDETERMINATE_FULL_RUN_INCOMPLETE', false],
  [
    'a checkpoint was left running',
    [result(undefined, undefined, { state: 'running', verdict: undefined })],
    'INDETERMINATE_FULL_RUN_INCOMPLETE',
    false,
  ],
  ['no result', [], 'INDETERMINATE_FULL_RUN_INCOMPLETE', false],
  ['a result of another commit', [result('passed', 'passed', { commit: 'other' })], 'ERROR', false],
])('%s', (_, results, outcome, trial) => {
  expect(classify(plan, dispatch, results)).toMatchObject({ outcome, trial });
  expect(classify(plan, dispatch, results.toReversed())).toEqual(classify(plan, dispatch, results));
});

test('a failure of the base is excused, with its source', () => {
  const { outcome, failures } = classify(plan, dispatch, [result('passed', 'failed')], {
    ...FIRST_ATTEMPT,
    failingOnBase: ['b'],
  });
  expect([outcome, failures[0].relevance]).toEqual(['NO_SELECTION_MISS', { relevant: false, source: 'base' }]);
});

test('a plan that was edited is an error', () => {
  expect(classify({ ...plan, state: 'SUFFICIENT_BROADENED' }, dispatch, [result('passed', 'passed')]).problems).toEqual(
    ['The plan does not match its id.'],
  );
});

test('a check that cannot be parted from a selected one is no miss', () => {
  const whole = dispatchOf({ suites: { unit: { run: 'npm test' } } });
  expect(classify(plan, whole, [result('passed', 'failed', {}, whole)])).toMatchObject({
    outcome: 'NO_SELECTION_MISS',
    trial: false,
  });
});

test('a test outside the catalog is no miss when the plan runs everything', () => {
  const full = planOf(inputOf({ checks: ['a', 'b'], catalog: { complete: false } }));
  const whole = dispatchOf({ plan: full });
  const stray = result('passed', 'passed', { verdict: 'failed', groups: [{ checks: [] }] }, whole);
  expect(classify(full, whole, [stray])).toMatchObject({ outcome: 'NO_SELECTION_MISS', spared: { checks: 0 } });
});

test('a result from before a full re-run stands in for nothing', () => {
  expect(
    classify(plan, dispatch, [result('passed', 'passed')], { ...FIRST_ATTEMPT, planAttempt: 2 }).jobs,
  ).toMatchObject([{ status: 'missing' }]);
});

describe('verify', () => {
  const filesOf = (results) => bundleFiles(plan, dispatch, results, classify(plan, dispatch, results));
  const good = filesOf([result('failed', 'passed')]);
  const NAME = 'result-unit-1.json';
  const twice = [
    { id: 'a', status: 'passed' },
    { id: 'a', status: 'passed' },
    { id: 'b', status: 'passed' },
  ];

  test('a complete run with failures is valid', () => {
    expect(verifyBundle(good).problems).toEqual([]);
  });

  test.each([
    ['was interrupted', filesOf([result(undefined, undefined, { state: 'running', verdict: undefined })])],
    ['left no result', filesOf([])],
    ['leaves out b', filesOf([result('passed')])],
    ['repeats a check', filesOf([result('passed', 'passed', { checks: twice })])],
    [
      'holds c, which the job was not given',
      filesOf([result('passed', 'passed', { checks: [...twice.slice(1), { id: 'c', status: 'passed' }] })]),
    ],
    ['belongs to another plan', filesOf([result('passed', 'passed', { planId: '0'.repeat(64) })])],
    ['belongs to another commit', filesOf([result('passed', 'passed', { commit: 'other' })])],
    ['belongs to no dispatched job', filesOf([result('passed', 'passed', { job: 'e2e' })])],
    ['failed, and shows no failure', filesOf([result('passed', 'passed', { verdict: 'failed' })])],
    ['extra: unknown key', filesOf([result('passed', 'passed', { extra: 1 })])],
    ['was altered', { ...good, [NAME]: good[NAME].replaceAll('failed', 'passed') }],
    ['was altered', { ...good, 'plan.json': `${good['plan.json']}\n` }],
    ['is not one JSON value', { ...good, [NAME]: `${good[NAME]}{}` }],
    [
      'does not follow from the results',
      { ...good, 'observation.json': filesOf([result('passed', 'passed')])['observation.json'] },
    ],
    ['dispatch.json is missing', { ...good, 'dispatch.json': undefined }],
  ])('rejects evidence that %s', (problem, files) => {
    expect(verifyBundle(files).problems.join('\n')).toContain(problem);
  });
});
