// Which commit a workflow run's change is measured from. Any doubt means none, and so a full run.
import { mergeBaseWith, noBase, type Base } from '../git/base.js';
import type { History } from '../git/history.js';
import type { WorkflowEvent } from './event.js';

type PullRequest = NonNullable<WorkflowEvent['payload']['pull_request']>;

async function againstBranch(history: History, branch: string, head: string): Promise<Base> {
  return mergeBaseWith(history, branch, await history.branchTip(branch), head);
}

/** A head that the target already holds would give an empty change, though it was sent to be checked. */
function unlessMerged(base: Base, head: string): Base {
  return base.commits.includes(head) ? noBase('the target branch already holds this commit') : base;
}

async function pullRequestBase(history: History, pullRequest: PullRequest, head: string): Promise<Base> {
  if (head === pullRequest.head.sha)
    return unlessMerged(await againstBranch(history, pullRequest.base.ref, head), head);
  // The payload's base may lag behind the commit that GitHub merged with.
  const [first = '', second] = await history.parentsOf(head);
  if (second !== pullRequest.head.sha)
    return noBase('the checked-out commit is neither the head of the pull request nor its merge');
  const commit = await history.obtain(first);
  return commit === undefined
    ? noBase("the merge commit's first parent could not be fetched", history)
    : { commits: [commit], why: pullRequest.base.ref };
}

async function verifiedBase(history: History, head: string, verified: readonly string[]): Promise<Base | undefined> {
  const commit = await history.obtain(verified.findLast((other) => other !== head) ?? '');
  return commit === undefined ? undefined : { commits: [commit], why: 'the last verified commit' };
}

async function pushBase(
  history: History,
  { ref, sha, payload }: WorkflowEvent,
  head: string,
  verified: readonly string[],
): Promise<Base> {
  const defaultBranch = payload.repository?.default_branch;
  if (!ref.startsWith('refs/heads/')) return noBase('a tag has no base');
  if (head !== sha) return noBase('the checked-out commit is not the one that was pushed');
  if (defaultBranch === undefined) return noBase('the event does not name the default branch');
  // What came before on another branch may never have passed, so its whole difference counts.
  if (ref !== `refs/heads/${defaultBranch}`) return againstBranch(history, defaultBranch, head);
  // The push before may have failed, or never run.
  const passed = await verifiedBase(history, head, verified);
  if (passed) return passed;
  const before = await history.obtain(payload.before ?? '');
  return before === undefined
    ? noBase('the commit before this push cannot be had', history)
    : { commits: [before], why: 'the previous push' };
}

export async function baseForEvent(
  history: History,
  event: WorkflowEvent,
  head: string,
  verified: readonly string[] = [],
): Promise<Base> {
  const { pull_request: pullRequest, merge_group: mergeGroup } = event.payload;
  if (pullRequest) return pullRequestBase(history, pullRequest, head);
  // The payload's base is the previous entry of the queue, which merges along with this one even if it failed.
  if (mergeGroup)
    return unlessMerged(await againstBranch(history, mergeGroup.base_ref.replace(/^refs\/heads\//, ''), head), head);
  if (event.name === 'push') return pushBase(history, event, head, verified);
  return (await verifiedBase(history, head, verified)) ?? noBase(`a ${event.name || 'missing'} event has none`);
}
