// The jobs of a workflow run, and their logs.
import { unlessMissing, type Api } from './client.js';

const PAGE = 100;
const MOST_PAGES = 6;

export interface RunJob {
  id: number;
  name: string;
  attempt: number;
  /** Null while it runs. */
  conclusion: string | null;
  didStart: boolean;
  ended: string;
}

/** `latest` gives each job's last attempt only. */
export async function jobsOfRun({ rest, repo }: Api, runId: number, filter: 'latest' | 'all'): Promise<RunJob[]> {
  const found: RunJob[] = [];
  for (let page = 1; page <= MOST_PAGES; page++) {
    const { data } = await rest.actions.listJobsForWorkflowRun({
      ...repo,
      run_id: runId,
      filter,
      per_page: PAGE,
      page,
    });
    for (const { id, name, run_attempt: attempt = 1, conclusion, steps, completed_at: ended } of data.jobs)
      found.push({ id, name, attempt, conclusion, didStart: steps?.length !== 0, ended: ended ?? '' });
    if (data.jobs.length < PAGE) break;
  }
  return found;
}

/** Undefined when it has expired or was deleted. */
export async function logOf({ rest, repo }: Api, { id }: RunJob): Promise<string | undefined> {
  const log: unknown = await unlessMissing(rest.actions.downloadJobLogsForWorkflowRun({ ...repo, job_id: id }));
  return log instanceof ArrayBuffer ? Buffer.from(log).toString() : typeof log === 'string' ? log : undefined;
}
