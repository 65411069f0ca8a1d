// The results that legs could not upload.
import { historiesOf } from '../../core/compare/attempts.js';
import { legsBySuite, shownByNone } from '../../core/compare/legs.js';
import type { Ending } from '../../core/compare/needs.js';
import { isPass, type JobResult } from '../../core/compare/result.js';
import type { Access } from '../../github/client.js';
import { loggedLegs } from '../../store/logged-results.js';

/** The jobs of the suites whose results do not yet explain how they ended. */
function unsettled(results: readonly JobResult[], { dispatch, needs, attempt, context }: Ending): string[] {
  const bySuite = legsBySuite(historiesOf(dispatch, results, context).histories);
  return dispatch.workflowJobs.flatMap(({ suite, job }) => {
    const legs = bySuite.get(suite) ?? [];
    const failed = legs.flatMap(({ latest, isTolerated }) => (latest && !isPass(latest) && !isTolerated ? latest : []));
    const ending = needs.get(job)?.result;
    // After a failure, the legs that are missing were mostly cancelled before their step.
    if (ending !== 'success' && (ending !== 'failure' || failed.length > 0)) return [];
    const isOpen =
      legs.some(({ latest }) => !latest) ||
      failed.some((result) => result.attempt < attempt) ||
      shownByNone(legs).length > 0;
    return isOpen ? job : [];
  });
}

export async function unsentLegs(
  { access, runId }: { access: Access; runId: number },
  known: readonly JobResult[],
  ending: Ending,
): Promise<JobResult[]> {
  const names = unsettled(known, ending);
  if (names.length === 0) return [];
  // An upload that seemed to fail may have arrived.
  const isCopy = ({ job, attempt, leg }: JobResult): boolean =>
    leg?.jobId !== undefined &&
    known.some((other) => other.attempt === attempt && other.leg?.jobId === leg.jobId && job.startsWith(other.job));
  const isOwn = (result: JobResult): boolean => result.dispatchId === ending.dispatch.id && !isCopy(result);
  const isEnough = (found: readonly JobResult[]): boolean =>
    unsettled([...known, ...found.filter(isOwn)], ending).length === 0;
  return (await loggedLegs(access, runId, { names, known, isEnough })).filter(isOwn);
}
