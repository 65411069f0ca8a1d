// Which run an artifact came from. Its listing alone cannot tell the default branch from a fork's branch or a tag
// of the same name, nor a push from a run that another event started.
import { ensure, once } from '../util/collections.js';
import { shifted } from '../util/time.js';
import { unlessMissing, type Api } from './client.js';

export const BRANCH_EVENTS = ['push', 'schedule', 'workflow_dispatch'];
/** Other events may run a fork's code under the repository's name. */
const RECORDED_EVENTS = [...BRANCH_EVENTS, 'pull_request', 'merge_group'];

export interface Origin {
  event: string;
  /** The workflow's file. */
  path: string;
  branch: string | null;
  commit: string;
  /** Null while it runs. */
  conclusion: string | null;
  attempt: number;
  /** GitHub names a run by its file when the file is invalid, or gives no name. */
  isNameless: boolean;
}

export interface Home {
  repositoryId: number;
  defaultBranch: string;
  /** A commit that this run knows to be of the default branch. */
  knownCommit?: string;
}

/** A workflow's path may come as `path@ref`. */
export const withoutRef = (path: string): string => path.replace(/@.*/, '');

export const isQueueBranch = (branch: string, target: string): boolean =>
  branch.startsWith(`gh-readonly-queue/${target}/`);

export async function workflowOfRun({ rest, repo }: Api, runId: number): Promise<string> {
  return withoutRef((await rest.actions.getWorkflowRun({ ...repo, run_id: runId })).data.path);
}

type Run = Awaited<ReturnType<Api['rest']['actions']['getWorkflowRun']>>['data'];

/** Undefined unless the run is of the repository's own code. */
export function originOf(run: Run, repositoryId: number): Origin | undefined {
  const isOwn = [run.repository, run.head_repository].every((repo) => repo?.id === repositoryId);
  if (!isOwn || !RECORDED_EVENTS.includes(run.event)) return undefined;
  const { event, name, head_branch: branch, head_sha: commit, conclusion, run_attempt: attempt = 1 } = run;
  const path = withoutRef(run.path);
  return { event, path, branch, commit, conclusion, attempt, isNameless: name === path };
}

export class Provenance {
  private readonly origins = new Map<number, Promise<Origin | undefined>>();
  private readonly history = new Map<string, Promise<boolean>>();
  // By the branch, since a bare name in a comparison could mean a tag.
  readonly tip = once(async () => {
    const { api, home } = this;
    return (await api.rest.repos.getBranch({ ...api.repo, branch: home.defaultBranch })).data.commit.sha;
  });
  private readonly latestCommits = once(async () => {
    const { api, home } = this;
    const request = { ...api.repo, sha: home.knownCommit ?? (await this.tip()), per_page: 100 };
    return new Set((await api.rest.repos.listCommits(request)).data.map(({ sha }) => sha));
  });

  constructor(
    private readonly api: Api,
    readonly home: Home,
  ) {}

  origin(runId: number): Promise<Origin | undefined> {
    return ensure(this.origins, runId, async () => {
      // A run that is not found has listed artifacts all the same, so that is an error and no answer.
      const { data: run } = await this.api.rest.actions.getWorkflowRun({ ...this.api.repo, run_id: runId });
      return originOf(run, this.home.repositoryId);
    });
  }

  async isOfDefaultBranch({ event, branch, commit }: Origin): Promise<boolean> {
    if (!BRANCH_EVENTS.includes(event) || branch !== this.home.defaultBranch) return false;
    return commit === this.home.knownCommit || ensure(this.history, commit, () => this.isInHistory(commit));
  }

  /** Whether a merge queue's commit is among the default branch's latest. One call answers for all. */
  async isMerged(commit: string): Promise<boolean> {
    return commit === this.home.knownCommit || (await this.latestCommits()).has(commit);
  }

  private async isInHistory(commit: string): Promise<boolean> {
    const tip = await this.tip();
    if (commit === tip) return true;
    try {
      // Only the first page has the diff, which is what takes GitHub long.
      const request = { ...this.api.repo, basehead: `${commit}...${tip}`, per_page: 1, page: 2 };
      const comparison = await unlessMissing(this.api.rest.repos.compareCommitsWithBasehead(request));
      return comparison?.status === 'ahead' || comparison?.status === 'identical';
    } catch {
      return this.isListedInHistory(commit, tip);
    }
  }

  /** A comparison that times out once does so every time. The branch's commits of one moment need no diff. */
  private async isListedInHistory(commit: string, tip: string): Promise<boolean> {
    const { rest, repo } = this.api;
    const date = (await unlessMissing(rest.git.getCommit({ ...repo, commit_sha: commit })))?.committer.date;
    if (date === undefined) return false;
    const request = { ...repo, sha: tip, since: shifted(date, -1000), until: shifted(date, 1000), per_page: 100 };
    return (await rest.repos.listCommits(request)).data.some(({ sha }) => sha === commit);
  }
}
