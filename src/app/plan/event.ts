// Planning for a workflow run, where failure must lead to a full run and not to a failed step.
import { EMPTY_CONFIG } from '../../config/config.js';
import { loadConfig } from '../../config/load.js';
import { ConfigError, messageOf, UserError } from '../../util/errors.js';
import { createPlan } from '../../core/plan/planner.js';
import type { KnownPasses } from '../../evidence/footprints/known.js';
import { assembleEvidence } from '../../evidence/index.js';
import { namedBase, noBase, requireCommit } from '../../git/base.js';
import { compare } from '../../git/comparison.js';
import { compareFolder } from '../../git/folder.js';
import { Git } from '../../git/git.js';
import { History, type Remote } from '../../git/history.js';
import type { Tree } from '../../git/tree.js';
import { baseForEvent } from '../../github/base.js';
import type { WorkflowEvent } from '../../github/event.js';
import { planSubject, type Planned } from './subject.js';

export interface EventRequest {
  folder: string;
  event: WorkflowEvent;
  /** Overrides the event's base. */
  base?: string;
  remote: Remote;
  failing: readonly string[];
  /** The default branch's commits to measure a push from, the best one last. */
  verified: readonly string[];
  openPasses?: (git: Git, head: string, tree: Tree) => Promise<KnownPasses | undefined>;
  warn: (message: string) => void;
}

/** The declared suites alone, for when even their evidence cannot be gathered. */
async function planDeclared(folder: string, head: string, why: string): Promise<Planned> {
  const comparison = compareFolder(folder);
  const config = (await loadConfig(comparison.head)) ?? EMPTY_CONFIG;
  const evidence = await assembleEvidence({
    comparison,
    base: null,
    head,
    config,
    gaps: [{ code: 'no-base', detail: why }],
    providers: [],
  });
  return { ...evidence, plan: createPlan(evidence.input), config, base: noBase(why) };
}

/** Each way of planning is tried when the one before it fails. */
async function planSomehow(
  { folder, warn }: Pick<EventRequest, 'folder' | 'warn'>,
  sha: string,
  fromGit: (git: Git, found: (head: string) => void) => Promise<Planned>,
): Promise<Planned> {
  let head = sha;
  let failure = '';
  const attempts = [
    async () => fromGit(await Git.open(folder), (commit) => (head = commit)),
    () => planSubject({ comparison: compareFolder(folder), base: noBase(failure), head }),
    () => planDeclared(folder, head, failure),
  ];
  for (const attempt of attempts) {
    try {
      const planned = await attempt();
      if (planned.base.failed) warn(`No base could be had, so everything runs: ${planned.base.why}.`);
      if (failure === '') return planned;
      if (Object.keys(planned.suites).length === 0) break;
      warn(`Alibi could not plan this change, so everything runs: ${failure}.`);
      return planned;
    } catch (error) {
      if (error instanceof ConfigError) throw error;
      failure ||= messageOf(error).replace(/\.$/, '');
    }
  }
  // With no suite known, a passing step would let every job be skipped.
  throw new UserError(`${failure}. No checks could be found without it.`);
}

export function planEvent(request: EventRequest): Promise<Planned> {
  const { event, base: named, remote, failing, verified } = request;
  return planSomehow(request, event.sha, async (git, found) => {
    const history = new History(git, remote);
    const head = await requireCommit(history, 'HEAD');
    found(head);
    const base =
      named === undefined
        ? await baseForEvent(history, event, head, verified)
        : await namedBase(history, named, head, false);
    const workspace = { root: git.root, commits: [head, event.sha], head: 'same' as const };
    const comparison = await compare(git, base.commits, head);
    const known = await request.openPasses?.(git, head, comparison.head);
    const passes = known && { id: head, open: () => Promise.resolve(known) };
    return planSubject({ comparison, base, head, failing, workspace, passes });
  });
}

/** Every check of the checkout, for a job that has no stored plan. */
export function planEverything(request: Pick<EventRequest, 'folder' | 'warn'>): Promise<Planned> {
  return planSomehow(request, 'HEAD', async (git) => {
    const head = await requireCommit(new History(git), 'HEAD');
    return planSubject({ comparison: await compare(git, [], head), base: noBase('the plan was not stored'), head });
  });
}
