import { describe, expect, test } from 'vitest';
import { bindingOf } from '../../../src/core/compare/bindings.js';
import { FIRST_ATTEMPT } from '../../../src/core/compare/classify.js';
import { gateErrors } from '../../../src/core/compare/gate.js';
import { asLeg, legCounts, unreachedIn } from '../../../src/core/compare/legs.js';
import { succeededSuites, withNeeds } from '../../../src/core/compare/needs.js';
import { resultOf } from '../../../src/core/compare/reported.js';
import { INTERRUPTED, runOf } from '../runs.js';

const ALL = { a: 'passed', b: 'passed', c: 'passed' };
const LEGS = { steps: 1, isDivided: true, isGuarded: false, hasTwins: false };

/** The plan selects `a` alone, and the job `unit` has two legs. */
function legsOf({ legs = {}, input, mode = 'full' } = {}) {
  const suites = { unit: { job: 'unit', files: ['*'], legs: legs && { ...LEGS, ...legs } } };
  const { plan, dispatch, observe } = runOf(input, { suites, mode });

  function leg(id, shown = ALL, { attempt = 1, twin = '', body, ...more } = {}) {
    const checks = Object.entries(shown).map(([check, status]) => ({ id: check, status }));
    const verdict = Object.values(shown).includes('failed') ? 'failed' : 'passed';
    const own = { id, key: id, name: id, total: 2, ...more };
    const fields = { source: 'run', state: 'complete', verdict, checks, groups: [], leg: own, ...body };
    return resultOf(bindingOf(dispatch, `unit.${id}${twin}`, attempt), fields);
  }

  function gate(results, result = 'success', attempt = 1) {
    const needs = new Map(Object.entries({ plan: { result: 'success', outputs: {} }, unit: { result, outputs: {} } }));
    const context = { ...FIRST_ATTEMPT, succeeded: succeededSuites(dispatch, needs, results) };
    const observation = observe(withNeeds(results, { plan, dispatch, needs, attempt, context }), context);
    const errors = gateErrors({ needs, planJob: 'plan' }, observation).map(({ message }) => message);
    return { ...observation, errors };
  }
  return { leg, gate };
}

const CLEAN = { errors: [], outcome: 'NO_SELECTION_MISS', trial: true };
const LOST = { errors: ['The job unit (another leg) left no usable result.'], trial: false };

describe('every leg must report', () => {
  const { leg, gate } = legsOf();

  test('legs that each run everything, or a shard of it, make a trial', () => {
    expect(gate([leg('x'), leg('y')])).toMatchObject(CLEAN);
    expect(gate([leg('x', { a: 'passed' }), leg('y', { b: 'passed', c: 'skipped' })])).toMatchObject(CLEAN);
  });

  test('a leg that is lost fails the gate, though its job succeeded and the other ran everything', () => {
    expect(gate([leg('x')])).toMatchObject(LOST);
    expect(gate([])).toMatchObject({ errors: ['The job unit left no usable result.'], trial: false });
  });

  test('a result that was not owed does not stand in for it', () => {
    expect(gate([leg('x'), leg('optional', ALL, { owed: 0 })])).toMatchObject(LOST);
  });

  test('a leg that ends before its two steps stands for both', () => {
    const two = legsOf({ legs: { steps: 2 } });
    const busy = [two.leg('x'), two.leg('y')];
    expect(two.gate([...busy, two.leg('idle', {}, { owed: 2 })])).toMatchObject(CLEAN);
    expect(two.gate([...busy, two.leg('idle', {})])).toMatchObject(LOST);
  });

  test('a check has not passed while a leg that failed may have stopped before it', () => {
    const unreached = (...results) => [...new Set(unreachedIn(results, gate(results).jobs))];
    const stopped = leg('x', { a: 'failed' });
    expect(unreached(stopped, leg('y'))).toEqual(['b', 'c']);
    expect(unreached(leg('x', { ...ALL, a: 'failed' }), leg('y'))).toEqual([]);
    expect(unreached(stopped, leg('y'), leg('x', ALL, { attempt: 2 }))).toEqual([]);
    expect(unreached(leg('x', { a: 'failed' }, { mayFail: 'surely' }), leg('y'))).toEqual([]);
  });

  test('a check that no shard ran fails the gate, which says how to leave it out', () => {
    expect(gate([leg('x', { a: 'passed' }), leg('y', { b: 'passed' })])).toMatchObject({
      errors: [expect.stringContaining('c had to run, and did not.')],
      notRun: ['c'],
      trial: false,
    });
  });

  test('in a targeted run, an idle leg is green only beside one that ran the selected check', () => {
    const targeted = legsOf({ mode: 'targeted' });
    expect(targeted.gate([targeted.leg('x', { a: 'passed' }), targeted.leg('y', {})]).errors).toEqual([]);
    expect(targeted.gate([targeted.leg('x', {}), targeted.leg('y', {})]).notRun).toEqual(['a']);
  });

  test('a leg that was stopped is no trial', () => {
    const { errors, trial } = gate([leg('x'), leg('y', {}, { body: INTERRUPTED })], 'failure');
    expect([errors[0], trial]).toEqual(['The job unit (y) did not run to its end.', false]);
  });

  test.each([{}, false])("legs of another job do not excuse the suite's own (%j)", (legs) => {
    const other = legsOf({ legs: legs && { steps: 0 } });
    const { errors, trial } = other.gate([other.leg('guest', ALL, { owed: 0 })], 'skipped');
    expect([errors[0], trial]).toEqual(['The job unit did not run to its end.', false]);
  });
});

describe('failures', () => {
  const { leg, gate } = legsOf();
  const broken = { ...ALL, b: 'failed' };

  test('a skipped check that fails in one leg is a miss', () => {
    expect(gate([leg('x'), leg('y', broken)], 'failure')).toMatchObject({
      outcome: 'SELECTION_MISS',
      failures: [{ job: 'unit.y', checks: ['b'], planned: 'skipped' }],
    });
  });

  test('a test that the catalog lacks is missed only by a leg that is given its files', () => {
    const body = { verdict: 'failed', groups: [{ checks: [] }] };
    const outcomeOf = (findsTests) => gate([leg('x'), leg('y', ALL, { body, findsTests })], 'failure').outcome;
    expect([outcomeOf(true), outcomeOf(undefined)]).toEqual(['NO_SELECTION_MISS', 'SELECTION_MISS']);
  });

  test('a leg with continue-on-error fails nothing, and its passes are none', () => {
    const ended = gate([leg('x'), leg('y', broken, { mayFail: 'surely' })]);
    expect(ended).toMatchObject({ ...CLEAN, failures: [], jobs: [{ status: 'passed' }, { status: 'tolerated' }] });
    expect(gate([leg('x', { a: 'passed' }), leg('y', broken, { mayFail: 'surely' })]).executed).toEqual(['a']);
  });

  test('a step with continue-on-error is excused only by the success of its job', () => {
    const results = [leg('x'), leg('y', broken, { mayFail: 'perhaps' })];
    expect(gate(results)).toMatchObject(CLEAN);
    expect(gate(results, 'failure').outcome).toBe('SELECTION_MISS');
  });

  test('a failure that the workflow does not allow fails the gate, though the job succeeded', () => {
    expect(gate([leg('x'), leg('y', broken)]).errors).toEqual(['The job unit (y) failed.']);
  });

  test('another step that fails is a miss only where the plan would have skipped the job', () => {
    const outcomeOf = (isGuarded) => {
      const idle = legsOf({ legs: { isGuarded }, input: { changed: [] } });
      return idle.gate([idle.leg('x'), idle.leg('y')], 'failure');
    };
    expect(outcomeOf(true).outcome).toBe('SELECTION_MISS');
    expect(outcomeOf(false)).toMatchObject({ errors: ['The job unit failed.'], failures: [] });
  });
});

describe('re-runs of failed jobs', () => {
  const broken = { ...ALL, a: 'failed' };

  test("each leg's newest attempt decides", () => {
    const { leg, gate } = legsOf();
    expect(gate([leg('x'), leg('y', broken), leg('y', ALL, { attempt: 2 })], 'success', 2)).toMatchObject({
      errors: [],
      failures: [{ checks: ['a'], relevance: { source: 're-run' } }],
    });
    expect(gate([leg('x'), leg('x', ALL, { attempt: 2 })], 'success', 2)).toMatchObject(LOST);
    expect(gate([leg('x', ALL, { attempt: 2 }), leg('y', broken)], 'success', 2).errors).toEqual([
      'The job unit (y) failed.',
    ]);
  });

  test('calls of a reusable workflow, which look alike, are counted', () => {
    const { leg, gate } = legsOf({ legs: { steps: 2, hasTwins: true } });
    const call = (shown, more) => leg('x', shown, { total: 1, ...more });
    expect(gate([call(ALL)])).toMatchObject(LOST);
    const first = [call(ALL), call(broken, { twin: '-1' })];
    expect(gate(first).errors).toEqual(['The job unit (x) failed.']);
    expect(gate([...first, call(ALL, { attempt: 2 })], 'success', 2).errors).toEqual([]);
  });
});

test('a check needs a pass from a leg that failed before it', () => {
  const { leg } = legsOf();
  const counts = (a) => Object.fromEntries(legCounts([leg('x', { a: 'passed', b: 'passed' }), leg('y', { a })]));
  expect(counts('passed')).toEqual({ a: 2, b: 1 });
  expect(counts('failed')).toEqual({ a: 2, b: 2 });
});

describe("a leg's own part", () => {
  const checks = ['a', 'b'].map((id) => ({ id, status: 'not-run' }));
  const body = { source: 'run', state: 'complete', verdict: 'passed', checks, groups: [] };

  test('keeps a check that its runner found and did not run', () => {
    const steering = { leftOut: [], notFound: ['b'] };
    expect(asLeg({ ...body, steering }, {}, true)).toMatchObject({ verdict: 'passed', checks: [{ id: 'a' }] });
  });

  test('may not be empty in a full run, unless its runner was seen to find nothing', () => {
    expect(asLeg(body, {}, true)).toMatchObject({ state: 'incomplete', interruption: 'no-checks' });
    expect(asLeg({ ...body, steering: { leftOut: [], notFound: ['a', 'b'] } }, {}, true).verdict).toBe('passed');
  });
});
