// The bookkeeping around one job of a workflow.
import { randomBytes } from 'node:crypto';
import { relative } from 'node:path';
import type { Dispatch } from '../../core/dispatch/dispatch.js';
import { messageOf, UserError } from '../../util/errors.js';
import type { Plan } from '../../core/plan/plan.js';
import { expectedJobsOf, type ExpectedJob } from '../../core/compare/bindings.js';
import { readStoredResult, readPlanned, required } from '../../core/compare/bundle.js';
import type { Need } from '../../core/compare/gate.js';
import { resultFile, type Files } from '../../core/compare/files.js';
import { reportedBody, type ResultBody } from '../../core/compare/reported.js';
import type { JobResult } from '../../core/compare/result.js';
import { canonicalJson, sealed } from '../../util/canonical.js';
import { suggest } from '../../util/words.js';
import { inspectCheckout, type Checkout } from '../../git/checkout.js';
import { readReports, type FailedTest } from '../../run/junit/index.js';
import { findReports } from '../../run/report-files.js';
import { ofKind, resultArtifact } from '../../store/artifact-names.js';
import { downloadArtifact, isTaken, listArtifacts, uploadArtifact } from '../../store/artifacts.js';
import { readFiles, scratchFolder } from '../../store/folder.js';
import { logLine } from '../../store/log-lines.js';
import { RUN_DAYS } from '../../store/retention.js';
import { routeIn, type Route } from '../passes/route.js';
import { writeResult, destinationOf, type ResultDestination } from './job.js';
import { idsOf } from '../../util/collections.js';

/** For the fronts, which do not reach into git themselves. */
export { inspectCheckout, type Checkout };

export interface StoredPlan {
  plan: Plan;
  dispatch: Dispatch;
  route?: Route | undefined;
  /** All that its artifact holds. */
  files: Files;
}

export interface OpenJob extends Omit<StoredPlan, 'files'> {
  expected: ExpectedJob;
  destination: ResultDestination;
}

/** The plan's artifact of that name, or else the newest. */
export async function downloadPlan(artifact: string | undefined): Promise<StoredPlan> {
  try {
    const found = ofKind(await listArtifacts(), 'plan').findLast(({ name }) => name === (artifact ?? name));
    if (!found) throw new Error('it is not there, and may have expired');
    const files = await downloadArtifact(found);
    return { ...readPlanned(files), route: routeIn(files), files };
  } catch (error) {
    throw new UserError(`The plan's artifact cannot be read (${messageOf(error)}). Re-run all jobs.`);
  }
}

export function openJob(
  { plan, dispatch, route }: StoredPlan,
  id: string,
  attempt: number,
  checkout: Checkout,
): OpenJob {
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
  const result = writeResult(destination, {
    ...body,
    reportProblem: report?.error,
    dirtyBefore,
    dirtyAfter: await dirtyFiles(),
  });
  onFailed?.(report?.failed ?? []);
  return result;
}

/**
 * Uploads a result, and gives the job's id in it. One that cannot be uploaded goes to `log`, where the gate looks for
 * it. Twin legs have the same id, so a leg whose name is or may be taken adds to it.
 */
export async function sendResult(
  { folder, binding, leg }: ResultDestination,
  log: (line: string) => void,
): Promise<string> {
  const file = resultFile(binding);
  const result = readStoredResult(required(readFiles(folder), file), file);
  const upload = async (sent: JobResult): Promise<string> => {
    await uploadArtifact(resultArtifact(sent.job, sent.attempt), { [resultFile(sent)]: canonicalJson(sent) }, RUN_DAYS);
    return sent.job;
  };
  const { id: _id, ...fields } = result;
  const twin = leg ? sealed({ ...fields, job: `${result.job}-${randomBytes(4).toString('hex')}` }) : result;
  try {
    return await upload(result).catch((error: unknown) =>
      leg && isTaken(error) ? upload(twin) : Promise.reject(error),
    );
  } catch (error) {
    log(logLine('result', twin));
    throw error;
  }
}
