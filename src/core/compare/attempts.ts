// Sorts a run's results by job and attempt, and sets aside those that do not belong to it.
import { groupBy } from '../../util/collections.js';
import type { Dispatch } from '../dispatch/dispatch.js';
import { expectedJobsOf, resultProblems, type ExpectedJob } from './bindings.js';
import type { RunContext } from './observation.js';
import type { JobResult } from './result.js';

/** A job's results, oldest first. The `latest` decides, unless it is from before the plan's own attempt. */
export interface History {
  expected: ExpectedJob;
  attempts: JobResult[];
  latest: JobResult | undefined;
}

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
  const checked = current.map((result) => ({
    result,
    problems: resultProblems(result, dispatch, expectedJobs.get(result.job)),
  }));
  const repeats = [
    ...groupBy(current, ({ job, attempt }) => `${job} has several results for attempt ${attempt}.`),
  ].filter(([, { length }]) => length > 1);
  const byJob = groupBy(
    checked.filter(({ problems }) => problems.length === 0).map(({ result }) => result),
    ({ job }) => job,
  );
  const histories = [...expectedJobs.values()].map((expected) => {
    const attempts = (byJob.get(expected.id) ?? []).sort((a, b) => a.attempt - b.attempt);
    const newest = Math.max(
      context.planAttempt,
      ...current.filter(({ job }) => job === expected.id).map(({ attempt }) => attempt),
    );
    return { expected, attempts, latest: attempts.findLast(({ attempt }) => attempt === newest) };
  });
  return {
    histories,
    problems: [...checked.flatMap(({ problems }) => problems), ...repeats.map(([problem]) => problem)],
  };
}
