// Runs in memory: a plan, its dispatch, and results for it.
import { bindingOf } from '../../src/core/compare/bindings.js';
import { classify, FIRST_ATTEMPT } from '../../src/core/compare/classify.js';
import { resultOf } from '../../src/core/compare/reported.js';
import { createDispatch, plan as planOf } from '../../src/index.js';
import { inputOf } from '../support/inputs.js';

export const INTERRUPTED = { state: 'incomplete', verdict: undefined, interruption: 'signal' };
export const ON_TWO_SYSTEMS = { unit: { run: 'run {files}', matrix: { os: ['linux', 'windows'] } } };

/** By default `a` is selected, `b` and `c` are skipped, and all run in the one job `unit`. */
export function runOf(input, request) {
  const plan = planOf(inputOf({ checks: ['a', 'b', 'c'], changed: ['a'], ...input }));
  const suites = { unit: { run: 'run {files}' } };
  const dispatch = createDispatch({ plan, suites, stage: 'shadow', mode: 'full', why: '', ...request });

  /** `shown` gives a check's status or fields. The job's other checks passed, or are `unknown` when in a group. */
  function result(shown = {}, { job = 'unit', attempt = 1, groups = [], ...more } = {}) {
    const duty = [...dispatch.jobs, ...dispatch.workflowJobs].find(({ id, suite }) => (id ?? suite) === job);
    const checks = duty.checks.map(({ id }) => ({
      id,
      status: groups.some((group) => group.checks.includes(id)) ? 'unknown' : 'passed',
      ...(typeof shown[id] === 'string' ? { status: shown[id] } : shown[id]),
    }));
    const verdict = groups.length > 0 || checks.some(({ status }) => status === 'failed') ? 'failed' : 'passed';
    const body = { source: 'run', state: 'complete', verdict, checks, groups, ...more };
    return resultOf(bindingOf(dispatch, job, attempt), body);
  }

  const observe = (results, context) => classify(plan, dispatch, results, { ...FIRST_ATTEMPT, ...context });
  return { plan, dispatch, result, observe };
}
