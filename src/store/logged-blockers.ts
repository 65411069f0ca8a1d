// A failed gate also prints its run's miss or error, or that it has none.
import { sealed } from '../util/canonical.js';
import { groupBy, sortedBy } from '../util/collections.js';
import { isBlocker, readRecord, type RunRecord } from '../core/ledger/record.js';
import type { Api } from '../github/client.js';
import { jobsOfRun, logOf } from '../github/job-logs.js';
import { logLine, readLines } from './log-lines.js';

const MOST_ATTEMPTS = 3;
/** The gate waits for the other jobs, so it is among the last to fail. */
const MOST_JOBS = 2;

export function blockerLine(record: RunRecord): string {
  const slim = sealed({ ...record, failures: [], stillFailing: [], durations: {} });
  return logLine('blocker', isBlocker(record) ? slim : null);
}

export interface Logged {
  blockers: RunRecord[];
  /** The attempts whose gate said what it saw. */
  told: Set<number>;
  /** A log that might have said so is gone, or no job is listed. */
  isBlind: boolean;
}

const readBlocker = (content: string): RunRecord | null => (content === 'null' ? null : readRecord(content, 'the log'));

export async function loggedBlockers(api: Api, runId: number): Promise<Logged> {
  const jobs = await jobsOfRun(api, runId, 'all');
  const failed = sortedBy(
    jobs.filter(({ conclusion, didStart }) => conclusion === 'failure' && didStart),
    ({ ended }) => ended,
  ).reverse();
  const logged: Logged = { blockers: [], told: new Set(), isBlind: jobs.length === 0 };
  for (const [attempt, own] of [...groupBy(failed, (job) => job.attempt)].slice(0, MOST_ATTEMPTS)) {
    for (const job of own.slice(0, MOST_JOBS)) {
      const log = await logOf(api, job);
      const lines = readLines(log ?? '', 'blocker', readBlocker);
      const blocker = lines.at(-1);
      if (blocker?.ref?.endsWith(`/${runId}`)) logged.blockers.push(blocker);
      if (blocker !== undefined) {
        logged.told.add(attempt);
        break;
      }
      logged.isBlind ||= log === undefined || lines.length > 0;
    }
  }
  return logged;
}
