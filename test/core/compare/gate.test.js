import { describe, expect, test } from 'vitest';
import { gateErrors } from '../../../src/core/compare/gate.js';
import { INTERRUPTED, runOf } from '../runs.js';

const DROPPED = expect.stringContaining('GitHub drops an output');

function gate(endings, observation, outputs = { any: 'true' }) {
  const needs = Object.entries({ plan: 'success', ...endings }).filter(([, result]) => result);
  return gateErrors(
    { planJob: 'plan', needs: new Map(needs.map(([id, result]) => [id, { result, outputs }])) },
    observation,
  ).map(({ message }) => message);
}

describe('with evidence', () => {
  const { plan, result, observe } = runOf();
  const passed = () => observe([result()]);
  const targeted = runOf({}, { mode: 'targeted' });
  const idle = runOf({ changed: [] }, { mode: 'targeted' });

  test('it passes when all passed, and when nothing had to run', () => {
    expect(gate({ checks: 'success', deploy: 'skipped' }, passed(), { 'plan-id': plan.id })).toEqual([]);
    expect(gate({ checks: 'success' }, targeted.observe([targeted.result()]))).toEqual([]);
    expect(gate({ checks: 'skipped' }, idle.observe([]))).toEqual([]);
  });

  test.each([
    ['The job unit failed.', { a: 'failed' }, {}],
    ['The job unit failed.', { b: { status: 'failed', retry: 'passed' } }, {}],
    ['The job unit did not run to its end.', {}, INTERRUPTED],
    ['The job unit left no usable result.', {}, { commit: 'other' }],
  ])('a result fails it, whatever `needs` says: %s', (fault, shown, more) => {
    expect(gate({ checks: 'success' }, observe([result(shown, more)]))).toEqual([fault]);
  });

  test.each([
    [{ other: 'failure' }, 'The job other failed.'],
    [{ other: 'cancelled' }, 'The job other was cancelled.'],
    [{ plan: 'failure' }, 'The job plan failed, so nothing was verified.'],
    [{ plan: 'skipped' }, 'The job plan was skipped, so nothing was verified.'],
    [{ plan: undefined }, expect.stringContaining('`needs` has no job plan')],
  ])('%j fails it, whatever the results say', (endings, fault) => {
    expect(gate({ checks: 'success', ...endings }, passed())).toEqual([fault]);
  });

  test('a job that never started fails it, with the likely cause', () => {
    expect(gate({ checks: 'skipped' }, observe([]))).toEqual(['The job unit left no usable result.', DROPPED]);
  });

  test('a check that did not run fails it, in either mode', () => {
    expect(gate({}, targeted.observe([targeted.result({ a: 'not-run' })]))).toEqual(['a had to run, and did not.']);
    expect(gate({}, observe([result({ a: 'not-run' })]))).toEqual(['a had to run, and did not.']);
  });

  test('a full run with no suite fails it', () => {
    const empty = runOf({ checks: [], changed: [] }, { suites: {} });
    expect(gate({}, empty.observe([]))).toEqual([expect.stringContaining('No checks were found')]);
  });

  test('the evidence of another plan fails it', () => {
    expect(gate({}, passed(), { 'plan-id': 'other' })).toEqual(['The stored plan is not the one that this run made.']);
  });
});

const run = '{"lint-all":false,"unit":true}';

test.each([
  [{ checks: 'success' }, { any: 'true' }, []],
  [{ checks: 'skipped' }, { any: 'false' }, []],
  [{}, { any: 'false' }, []],
  [{ other: 'skipped' }, { run: '{"unit":false}' }, []],
  [{ 'lint-all': 'skipped', unit: 'success' }, { run }, []],
  [{ 'lint-all': 'skipped', unit: 'skipped' }, { run }, ['The job unit had to run, and was skipped.']],
  [{ checks: 'skipped' }, { any: 'true' }, ['The job checks had to run, and was skipped.']],
  [{ checks: 'failure' }, { any: 'false' }, ['The job checks failed.']],
  [{ checks: 'skipped' }, {}, [DROPPED]],
  [{}, { any: 'true' }, ['There was work to do, and `needs` names no job that did it.']],
])('with no evidence, %j after the outputs %j', (endings, outputs, errors) => {
  expect(gate(endings, undefined, outputs)).toEqual(errors);
});
