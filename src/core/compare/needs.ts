// What `needs` adds to the results of the suites that are jobs of the workflow.
import { idsOf } from '../../util/collections.js';
import type { Dispatch, WorkflowJob } from '../dispatch/dispatch.js';
import type { Plan } from '../plan/plan.js';
import { historiesOf } from './attempts.js';
import { bindingOf } from './bindings.js';
import type { Need } from './gate.js';
import { legsBySuite } from './legs.js';
import type { RunContext } from './observation.js';
import { reportedBody, resultOf } from './reported.js';
import { isPass, type JobResult } from './result.js';
import { wouldRun } from './sides.js';

export interface Ending {
  plan: Plan;
  dispatch: Dispatch;
  needs: ReadonlyMap<string, Need>;
  attempt: number;
  context: RunContext;
}

/**
 * `needs` decides a suite that is a whole job. Its own record divides it among checks, and may show a failure that its
 * steps hid. A suite with legs is decided by them, but for a failure of its job's other steps that a skip would hide.
 */
export function withNeeds(results: readonly JobResult[], ending: Ending): JobResult[] {
  const { plan, dispatch, needs, attempt, context } = ending;
  const legs = legsBySuite(historiesOf(dispatch, results, context).histories);
  const targeted = wouldRun(plan, dispatch);
  const suitesOf = (job: string): WorkflowJob[] => dispatch.workflowJobs.filter((other) => other.job === job);
  const hasFailedLeg = ({ suite }: WorkflowJob): boolean =>
    (legs.get(suite) ?? []).some(({ latest, isTolerated }) => latest && !isPass(latest) && !isTolerated);
  const isNeeded = ({ checks }: WorkflowJob): boolean =>
    checks.length === 0 || checks.some(({ id }) => targeted.has(id));

  function outcomeOf(own: WorkflowJob, result: Need['result'], hasEarlier: boolean): Need['result'] | undefined {
    const isExplained = result === 'failure' && suitesOf(own.job).some(hasFailedLeg);
    // Another suite's step failed the job, so nothing is known of this one.
    if (!legs.has(own.suite)) return isExplained ? 'skipped' : result;
    if (result === 'success') return hasEarlier ? result : undefined;
    if (result === 'skipped') return result;
    const wouldBeSkipped = own.legs?.isGuarded === true && !suitesOf(own.job).some(isNeeded);
    return result === 'failure' && !isExplained && (wouldBeSkipped || !own.legs) ? result : undefined;
  }

  return dispatch.workflowJobs.reduce(
    (known, own) => {
      const { suite, job, checks } = own;
      const [recorded] = known
        .filter((result) => result.job === suite && result.attempt >= context.planAttempt)
        .sort((a, b) => b.attempt - a.attempt);
      const need = needs.get(job);
      const outcome = need && outcomeOf(own, need.result, recorded !== undefined);
      if (outcome === undefined) return known;
      const reported = reportedBody('needs', outcome, idsOf(checks));
      const isHidden = recorded?.source === 'record' && recorded.verdict === 'failed' && reported.verdict === 'passed';
      if (recorded && (recorded.verdict === reported.verdict || isHidden)) return known;
      return [
        ...known.filter((result) => result.job !== suite || result.attempt !== attempt),
        resultOf(bindingOf(dispatch, suite, attempt), reported),
      ];
    },
    [...results],
  );
}

/** The suites with a leg that goes by whether its job succeeded, where it did. */
export function succeededSuites(
  { workflowJobs }: Dispatch,
  needs: Ending['needs'],
  results: readonly JobResult[],
): string[] | undefined {
  if (!results.some(({ leg }) => leg?.mayFail === 'perhaps')) return undefined;
  return workflowJobs.filter(({ job }) => needs.get(job)?.result === 'success').map(({ suite }) => suite);
}
