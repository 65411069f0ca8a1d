// Results for the jobs that passed and could not upload their own.
import type { Dispatch } from '../../core/dispatch/dispatch.js';
import { bindingOf } from '../../core/shadow/bindings.js';
import type { Observation } from '../../core/shadow/observation.js';
import { passesIn } from '../../core/shadow/receipts.js';
import { reportedBody, resultOf } from '../../core/shadow/reported.js';
import type { JobResult } from '../../core/shadow/result.js';
import { Api, CALLS_FOR_A_CHANGE, type Access } from '../../github/client.js';
import { jobsOfRun, logOf } from '../../github/job-logs.js';

/** A job's or a step's conclusion is no proof: `continue-on-error` and a false `if` both give a success. */
export async function loggedPasses(
  { access, runId }: { access: Access; runId: number },
  dispatch: Dispatch,
  { jobs: summaries }: Observation,
  known: readonly JobResult[],
): Promise<JobResult[]> {
  const unpassed = new Set(summaries.filter(({ status }) => status !== 'passed').map(({ id }) => id));
  const wanted = new Map(dispatch.jobs.filter(({ id }) => unpassed.has(id)).map((job) => [job.id, job]));
  if (wanted.size === 0) return [];
  const api = new Api(access, { calls: CALLS_FOR_A_CHANGE + wanted.size, waitSeconds: 5 });
  const names = [...wanted.values()].map(({ name }) => name);
  const isLikely = ({ name }: { name: string }): number => Number(names.some((own) => name.includes(own)));
  const jobs = (await jobsOfRun(api, runId, 'latest')).filter(({ conclusion }) => conclusion === 'success');
  const found: JobResult[] = [];
  for (const job of jobs.sort((a, b) => isLikely(b) - isLikely(a))) {
    if (wanted.size === 0 || api.callsLeft <= 0) break;
    for (const { job: id, dispatchId, commit, attempt } of passesIn((await logOf(api, job)) ?? '')) {
      const checks = wanted.get(id)?.checks.map((check) => check.id);
      const isLatest = known.every((result) => result.job !== id || result.attempt < attempt);
      if (!checks || !isLatest || dispatchId !== dispatch.id || commit !== dispatch.commit) continue;
      wanted.delete(id);
      found.push(resultOf(bindingOf(dispatch, id, attempt), reportedBody('needs', 'success', checks)));
    }
  }
  return found;
}
