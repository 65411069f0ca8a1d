// Sorts a run's results by job and attempt, and sets aside those that do not belong to it.
import { groupBy } from '../../util/collections.js';
import type { Dispatch } from '../dispatch/dispatch.js';
import { expectedJobsOf, resultProblems, type ExpectedJob, type History } from './bindings.js';
import { legHistories, suiteOfJob } from './legs.js';
import type { RunContext } from './observation.js';
import type { JobResult } from './result.js';

export function historiesOf(
  dispatch: Dispatch,
  results: readonly JobResult[],
  context: RunContext,
): { histories: History[]; problems: string[] } {
  const expectedJobs = new Map(expectedJobsOf(dispatch).map((expected) => [expected.id, expected]));
  // An earlier attempt may have had a plan of its own, of which its results say nothing here.
  const current = results.filter(
    ({ attempt, dispatchId }) => attempt >= context.planAttempt || dispatchId === dispatch.id,
  );
  const suites = new Set(dispatch.workflowJobs.map(({ suite }) => suite));
  const expectedOf = ({ job, leg }: JobResult): ExpectedJob | undefined =>
    leg && !suites.has(suiteOfJob(job)) ? undefined : expectedJobs.get(leg ? suiteOfJob(job) : job);
  const checked = current.map((result) => ({ result, problems: resultProblems(result, dispatch, expectedOf(result)) }));
  const repeats = [
    ...groupBy(current, ({ job, attempt }) => `${job} has several results for attempt ${attempt}.`),
  ].filter(([, { length }]) => length > 1);
  const valid = new Set(checked.filter(({ problems }) => problems.length === 0).map(({ result }) => result));
  const isValid = (result: JobResult): boolean => valid.has(result);
  const byJob = groupBy(current, expectedOf);
  const histories = [...expectedJobs.values()].flatMap((expected): History[] => {
    const all = byJob.get(expected) ?? [];
    const [ofLegs, own] = [all.filter(({ leg }) => leg), all.filter(({ leg }) => !leg)];
    const attempts = own.filter(isValid).sort((a, b) => a.attempt - b.attempt);
    const newest = Math.max(context.planAttempt, ...own.map(({ attempt }) => attempt));
    const history = { expected, attempts, latest: attempts.findLast(({ attempt }) => attempt === newest) };
    if (!expected.legs && ofLegs.length === 0) return [history];
    return [...legHistories(expected, ofLegs, isValid, context), ...(own.length > 0 ? [history] : [])];
  });
  return {
    histories,
    problems: [...checked.flatMap(({ problems }) => problems), ...repeats.map(([problem]) => problem)],
  };
}
