// The results that jobs could not upload, from their logs. A job's or a step's conclusion would not do:
// `continue-on-error` and a false `if` both give a success.
import type { Job } from '../core/dispatch/dispatch.js';
import { readResult } from '../core/compare/documents.js';
import type { JobResult } from '../core/compare/result.js';
import { Api, CALLS_FOR_A_CHANGE, type Access } from '../github/client.js';
import { jobsOfRun, logOf, type RunJob } from '../github/job-logs.js';
import { readLines } from './log-lines.js';

/** A workflow may name its jobs as it likes. */
const MOST_GUESSES = 10;

export async function loggedResults(access: Access, runId: number, wanted: readonly Job[]): Promise<JobResult[]> {
  const api = new Api(access, { calls: CALLS_FOR_A_CHANGE + wanted.length, waitSeconds: 5 });
  const ended = (await jobsOfRun(api, runId, 'latest')).filter(({ conclusion }) =>
    ['success', 'failure'].includes(conclusion ?? ''),
  );
  const isNamed = ({ name }: RunJob): boolean => wanted.some((job) => name.includes(job.name));
  const lacking = new Set(wanted.map(({ id }) => id));
  const found: JobResult[] = [];
  for (const job of [...ended.filter(isNamed), ...ended.filter((other) => !isNamed(other)).slice(0, MOST_GUESSES)]) {
    if (lacking.size === 0 || api.callsLeft <= 0) break;
    const results = readLines((await logOf(api, job)) ?? '', 'result', (content) => readResult(content, 'the log'));
    for (const result of results.reverse()) if (result && lacking.delete(result.job)) found.push(result);
  }
  return found;
}

/** With the comment's and the passes', these stay within what a pull request may cost. */
const CALLS_FOR_LEGS = 14;

interface WantedLegs {
  /** The ids of their jobs, with which their names mostly begin. */
  names: readonly string[];
  known: readonly JobResult[];
  isEnough: (found: readonly JobResult[]) => boolean;
}

/** A workflow names its legs as it likes, so the jobs that left no result are read first. */
export async function loggedLegs(access: Access, runId: number, wanted: WantedLegs): Promise<JobResult[]> {
  const { names, known, isEnough } = wanted;
  const api = new Api(access, { calls: CALLS_FOR_LEGS, waitSeconds: 5 });
  const heard = new Set(known.map(({ leg }) => leg?.jobId));
  const rank = ({ id, name }: RunJob): number =>
    2 * Number(heard.has(id)) + Number(!names.some((job) => name.toLowerCase().startsWith(job.toLowerCase())));
  const jobs = (await jobsOfRun(api, runId, 'latest'))
    .filter(({ conclusion }) => ['success', 'failure'].includes(conclusion ?? ''))
    .sort((a, b) => rank(a) - rank(b));
  const found = new Map<string, JobResult>();
  for (const job of jobs) {
    if (api.callsLeft <= 0 || isEnough([...found.values()])) break;
    for (const result of readLines((await logOf(api, job)) ?? '', 'result', (text) => readResult(text, 'the log')))
      if (result?.leg) found.set(result.id, result);
  }
  return [...found.values()];
}
