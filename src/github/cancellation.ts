// GitHub gives one conclusion to a job that ran out of time, and to one that a newer run cancelled.
import { basename } from 'node:path';
import { Api, CALLS_FOR_A_CHANGE, type Access } from './client.js';
import { jobsOfRun } from './job-logs.js';
import { withoutRef } from './provenance.js';

/** GitHub stops a cancelled job by force after five minutes. */
const MOST_DELAY_MS = 6 * 60_000;

/** Whether a newer run of the workflow began on the same branch just before the run's cancelled jobs ended. */
export async function wasSuperseded(access: Access, runId: number): Promise<boolean> {
  const api = new Api(access, { calls: CALLS_FOR_A_CHANGE, waitSeconds: 5 });
  const { rest, repo } = api;
  const own = (await rest.actions.getWorkflowRun({ ...repo, run_id: runId })).data;
  const workflow = basename(withoutRef(own.path));
  const request = { ...repo, workflow_id: workflow, branch: own.head_branch ?? undefined, per_page: 100 };
  const starts = (await rest.actions.listWorkflowRuns(request)).data.workflow_runs
    .filter(({ id }) => id !== runId)
    .map((run) => Date.parse(run.run_started_at ?? run.created_at));
  const ends = (await jobsOfRun(api, runId, 'latest'))
    .filter(({ conclusion }) => conclusion === 'cancelled')
    .map(({ ended }) => Date.parse(ended));
  const ownStart = Date.parse(own.run_started_at ?? own.created_at);
  const isExplained = (end: number): boolean =>
    starts.some((start) => start > ownStart && start <= end && end - start < MOST_DELAY_MS);
  return ends.length > 0 && ends.every(isExplained);
}
