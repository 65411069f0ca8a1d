// A job that hangs until GitHub cancels it leaves no failure, though a targeted run would have passed.
import type { Dispatch } from '../dispatch/dispatch.js';
import type { Plan } from '../plan/plan.js';
import { asGroup } from './account.js';
import { historiesOf } from './attempts.js';
import { bindingOf, type History } from './bindings.js';
import type { RunContext } from './observation.js';
import { resultOf } from './reported.js';
import { isPass, type JobResult } from './result.js';
import { wouldRun } from './sides.js';

const wasStopped = ({ state, interruption, checks }: JobResult): boolean =>
  (state === 'running' || interruption === 'cancelled' || interruption === 'signal') &&
  checks.every(({ status }) => status !== 'failed');

/** Results to put in place of those of the stopped jobs that the plan skipped, if every job that it needed passed. */
export function hangsOf(
  plan: Plan,
  dispatch: Dispatch,
  results: readonly JobResult[],
  context: RunContext,
): JobResult[] {
  const targeted = wouldRun(plan, dispatch);
  const isNeeded = ({ expected: { checks } }: History): boolean =>
    checks.length === 0 || checks.some(({ id }) => targeted.has(id));
  const { histories } = historiesOf(dispatch, results, context);
  if (
    !histories.filter(isNeeded).every(({ latest, isTolerated }) => isTolerated === true || (latest && isPass(latest)))
  )
    return [];
  return histories.flatMap(({ expected, latest }) =>
    latest && wasStopped(latest)
      ? resultOf(bindingOf(dispatch, expected.id, latest.attempt), {
          source: 'needs',
          leg: latest.leg,
          state: 'incomplete',
          interruption: 'timeout',
          ...asGroup(expected.checks.map(({ id }) => id)),
        })
      : [],
  );
}
