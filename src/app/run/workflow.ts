// The bookkeeping around one job of a workflow.
import { relative } from 'node:path';
import type { Dispatch } from '../../core/dispatch/dispatch.js';
import { messageOf, UserError } from '../../util/errors.js';
import type { Plan } from '../../core/plan/plan.js';
import { expectedJobsOf, type ExpectedJob } from '../../core/compare/bindings.js';
import { readStoredResult, readPlanned, required } from '../../core/compare/bundle.js';
import type { Need } from '../../core/compare/gate.js';
import { resultFile } from '../../core/compare/files.js';
import { reportedBody, type ResultBody } from '../../core/compare/reported.js';
import { suggest } from '../../util/words.js';
import { inspectCheckout, type Checkout } from '../../git/checkout.js';
import { readReports, type FailedTest } from '../../run/junit/index.js';
import { findReports } from '../../run/report-files.js';
import { ofKind, resultArtifact } from '../../store/artifact-names.js';
import { downloadArtifact, listArtifacts, uploadArtifact } from '../../store/artifacts.js';
import { readFiles, scratchFolder } from '../../store/folder.js';
import { logLine } from '../../store/log-lines.js';
import { RUN_DAYS } from '../../store/retention.js';
import { routeIn, type Route } from '../passes/route.js';
import { writeResult, destinationOf, type ResultDestination } from './job.js';
import { idsOf } from '../../util/collections.js';

/** For the fronts, which do not reach into git themselves. */
export { inspectCheckout };

export interface OpenJob {
  plan: Plan;
  dispatch: Dispatch;
  expected: ExpectedJob;
  destination: ResultDestination;
  route?: Route | undefined;
}

async function downloadPlan(artifact: string | undefined): Promise<Pick<OpenJob, 'plan' | 'dispatch' | 'route'>> {
  try {
    const found = ofKind(await listArtifacts(), 'plan').findLast(({ name }) => name === (artifact ?? name));
    if (!found) throw new Error('it is not there, and may have expired');
    const files = await downloadArtifact(found);
    return { ...readPlanned(files), route: routeIn(files) };
  } catch (error) {
    throw new UserError(`The plan's artifact cannot be read (${messageOf(error)}). Re-run all jobs.`);
  }
}

/** Finds a job in the plan's artifact: the one of that name, or else the newest. */
export async function openJob(
  id: string,
  artifact: string | undefined,
  attempt: number,
  checkout: Checkout,
): Promise<OpenJob> {
  const { plan, dispatch, route } = await downloadPlan(artifact);
  const expectedJobs = expectedJobsOf(dispatch);
  const expected = expectedJobs.find((candidate) => candidate.id === id);
  if (!expected) throw new UserError(`The plan has no job "${id}". ${suggest(id, idsOf(expectedJobs))}`);
  return {
    plan,
    dispatch,
    expected,
    route,
    destination: destinationOf(scratchFolder(), dispatch, id, attempt, checkout.commit),
  };
}

/** Files the result of a job that the user's own steps ran. `junit` are globs from `folder`. */
export async function writeOutcome(
  destination: ResultDestination,
  checks: ExpectedJob['checks'],
  outcome: Need['result'],
  junit: string[],
  folder: string,
  dirtyBefore?: string[],
  onFailed?: (tests: readonly FailedTest[]) => void,
): Promise<ResultBody> {
  const { root, dirtyFiles } = await inspectCheckout(folder);
  const cwd = relative(root, folder).replaceAll('\\', '/');
  const report = junit.length > 0 ? await readReports(findReports(folder, junit), checks, { root, cwd }) : undefined;
  const body = reportedBody('record', outcome, idsOf(checks), report);
  const result = { ...body, reportProblem: report?.error, dirtyBefore, dirtyAfter: await dirtyFiles() };
  writeResult(destination, result);
  onFailed?.(report?.failed ?? []);
  return result;
}

export async function uploadResult({ folder, binding }: ResultDestination): Promise<void> {
  await uploadArtifact(resultArtifact(binding.job, binding.attempt), readFiles(folder), RUN_DAYS);
}

/** For the log, where the gate looks for a result that is no artifact. */
export function resultLine({ folder, binding }: ResultDestination): string {
  const file = resultFile(binding);
  return logLine('result', readStoredResult(required(readFiles(folder), file), file));
}
