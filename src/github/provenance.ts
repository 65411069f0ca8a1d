// Which run an artifact came from. Its listing alone cannot tell the default branch from a fork's branch or a tag
// of the same name, nor a push from a run that another event started.
import { ensure, once } from '../core/collections.js';
import { unlessMissing, type Api } from './client.js';

export const BRANCH_EVENTS = ['push', 'schedule', 'workflow_dispatch'];
const CHANGE_EVENTS = ['pull_request', 'merge_group'];

export interface Origin {
  event: string;
  /** The workflow's file. */
  path: string;
  branch: string | null;
  commit: string;
  /** Null while it runs. */
  conclusion: string | null;
}

export interface Home {
  repositoryId: number;
  defaultBranch: string;
  /** A commit that this run knows to be of the default branch. */
  knownCommit?: string;
}

/** Other events may run a fork's code under the repository's name. */
function isRecordedEvent(event: string): boolean {
  return BRANCH_EVENTS.includes(event) || CHANGE_EVENTS.includes(event);
}

/** A workflow's path may come as `path@ref`. */
export const withoutRef = (path: string): string => path.replace(/@.*/, '');

export async function workflowOfRun({ rest, repo }: Api, runId: number): Promise<string> {
  return withoutRef((await rest.actions.getWorkflowRun({ ...repo, run_id: runId })).data.path);
}

export class Provenance {
  private readonly origins = new Map<number, Promise<Origin | undefined>>();
  private readonly history = new Map<string, Promise<boolean>>();
  // By the branch, since a bare name in a comparison could mean a tag.
  readonly tip = once(async () => {
    const { api, home } = this;
    return (await api.rest.repos.getBranch({ ...api.repo, branch: home.defaultBranch })).data.commit.sha;
  });

  constructor(
    private readonly api: Api,
    readonly home: Home,
  ) {}

  /** Undefined unless the run is of the repository's own code. */
  origin(runId: number): Promise<Origin | undefined> {
    return ensure(this.origins, runId, async () => {
      // A run that is not found has listed artifacts all the same, so that is trouble and no answer.
      const { data: run } = await this.api.rest.actions.getWorkflowRun({ ...this.api.repo, run_id: runId });
      const isOwn = [run.repository, run.head_repository].every((repo) => repo?.id === this.home.repositoryId);
      if (!isOwn || !isRecordedEvent(run.event)) return undefined;
      return {
        event: run.event,
        path: withoutRef(run.path),
        branch: run.head_branch,
        commit: run.head_sha,
        conclusion: run.conclusion,
      };
    });
  }

  async isOfDefaultBranch({ event, branch, commit }: Origin): Promise<boolean> {
    if (!BRANCH_EVENTS.includes(event) || branch !== this.home.defaultBranch) return false;
    return commit === this.home.knownCommit || ensure(this.history, commit, () => this.isInHistory(commit));
  }

  private async isInHistory(commit: string): Promise<boolean> {
    const tip = await this.tip();
    if (commit === tip) return true;
    const request = { ...this.api.repo, basehead: `${commit}...${tip}`, per_page: 1 };
    const comparison = await unlessMissing(this.api.rest.repos.compareCommitsWithBasehead(request));
    return comparison?.status === 'ahead' || comparison?.status === 'identical';
  }
}
