import { branchScope, pullScope } from '../core/ledger/scopes.js';
import type { Trigger } from '../core/trust/snapshot.js';
import type { WorkflowEvent } from './event.js';
import { BRANCH_EVENTS } from './provenance.js';

/** What kind of run an event makes. One that cannot be shown to be the repository's own counts as a fork's. */
export function triggerOf({ name, ref, payload }: WorkflowEvent, repository: string, link: string): Trigger {
  const { pull_request: pull, merge_group: group } = payload;
  const defaultBranch = payload.repository?.default_branch;
  const baseScopeFor = (target: string): string | undefined =>
    defaultBranch !== undefined && target === `refs/heads/${defaultBranch}` ? branchScope(defaultBranch) : undefined;
  const shared = { repository, ref: link, onDefault: false };
  if (pull) {
    const isOwn = pull.head.repo?.id !== undefined && pull.head.repo.id === pull.base.repo?.id;
    return {
      ...shared,
      kind: name !== 'pull_request' ? 'other' : isOwn ? 'pull-request' : 'fork',
      pullRequest: pull.number,
      scope: pullScope(pull.number),
      baseScope: baseScopeFor(`refs/heads/${pull.base.ref}`),
    };
  }
  if (group) return { ...shared, kind: 'merge-group', baseScope: baseScopeFor(group.base_ref), ahead: group.base_sha };
  const scope = BRANCH_EVENTS.includes(name) ? baseScopeFor(ref) : undefined;
  return {
    ...shared,
    kind: name === 'push' ? 'push' : 'other',
    scope,
    baseScope: scope,
    onDefault: scope !== undefined,
  };
}
