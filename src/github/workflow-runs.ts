// A pull request's workflow runs.
import { setTimeout as sleep } from 'node:timers/promises';
import { statusOf, type Api } from './client.js';
import { withoutRef } from './provenance.js';

/** GitHub stops a cancelled run by force after five minutes. */
const CANCEL_WAITS_SECONDS = [1, 2, 4, 8, 15, ...Array<number>(11).fill(30)];

export interface PullHead {
  number: number;
  sha: string;
  branch: string;
  repositoryId: number | undefined;
}

export interface PullRun {
  id: number;
  path: string;
  isDone: boolean;
  link: string;
}

/** Undefined for a closed one. */
export async function pullHead({ rest, repo }: Api, number: number): Promise<PullHead | undefined> {
  const { state, head } = (await rest.pulls.get({ ...repo, pull_number: number })).data;
  return state === 'open' ? { number, sha: head.sha, branch: head.ref, repositoryId: head.repo?.id } : undefined;
}

/** The open pull requests whose head is this very commit of this very repository. A fork's run names none itself. */
export async function pullsAt({ rest, repo }: Api, owner: string, head: Omit<PullHead, 'number'>): Promise<number[]> {
  const { data } = await rest.pulls.list({ ...repo, state: 'open', head: `${owner}:${head.branch}`, per_page: 100 });
  return data
    .filter(
      (pull) => pull.head.sha === head.sha && pull.head.ref === head.branch && pull.head.repo?.id === head.repositoryId,
    )
    .map(({ number }) => number);
}

/** Newest first. */
export async function runsAt({ rest, repo }: Api, head: PullHead): Promise<PullRun[]> {
  const request = { ...repo, head_sha: head.sha, event: 'pull_request', per_page: 100 };
  return (await rest.actions.listWorkflowRunsForRepo(request)).data.workflow_runs
    .filter((run) => run.head_repository?.id === head.repositoryId && run.head_branch === head.branch)
    .sort((a, b) => Date.parse(b.created_at) - Date.parse(a.created_at) || b.id - a.id)
    .map(({ id, path, status, html_url: link }) => ({
      id,
      path: withoutRef(path),
      isDone: status === 'completed',
      link,
    }));
}

/** False if it did not end in time. A run cannot be started again before. */
export async function cancelAndWait({ rest, repo }: Api, { id }: PullRun): Promise<boolean> {
  await rest.actions.cancelWorkflowRun({ ...repo, run_id: id }).catch((error: unknown) => {
    // It ended by itself meanwhile.
    if (statusOf(error) !== 409) throw error;
  });
  for (const seconds of CANCEL_WAITS_SECONDS) {
    await sleep(seconds * 1000);
    if ((await rest.actions.getWorkflowRun({ ...repo, run_id: id })).data.status === 'completed') return true;
  }
  return false;
}
