// How far the default branch has gone on since its guard last ran.
import type { Config } from '../../config/config.js';
import type { State } from '../../core/ledger/state.js';
import { GUARD_LAG, type GuardFacts } from '../../core/trust/guards.js';
import { isSplit } from '../../evidence/workflows/planners.js';
import { Git } from '../../git/git.js';
import { History } from '../../git/history.js';
import { setupOf } from '../ledger/repairs.js';
import type { WorkflowLedger, WorkflowRun } from '../ledger/workflow.js';
import type { Planned } from './subject.js';

/** The latest may be entries of the queue that were never merged. */
const MOST_CANDIDATES = 8;

/** `tip` finds the default branch's latest commit. It is asked only if the guard has run. */
export async function lagOf(
  config: Config,
  { guarded }: State,
  history: Pick<History, 'firstParents'>,
  tip: () => Promise<string | undefined>,
): Promise<Pick<GuardFacts, 'lag' | 'isOutdated'>> {
  const guard = config.trust?.guard;
  if (!guard) return {};
  const setup = isSplit(config.checks ?? {}) ? setupOf(config) : undefined;
  const commits = [...guarded[guard]]
    .filter(([, { data }]) => setup === undefined || (data?.kind === 'run' && data.setup === setup))
    .map(([commit]) => commit);
  if (commits.length === 0) return { isOutdated: guarded[guard].size > 0 };
  const head = await tip().catch(() => undefined);
  if (head === undefined) return { lag: Infinity };
  if (commits.includes(head)) return { lag: 0 };
  for (const commit of commits.slice(-MOST_CANDIDATES).reverse()) {
    const since = await history.firstParents(commit, head, GUARD_LAG[guard]).catch(() => undefined);
    if (since) return { lag: since.length };
  }
  return { lag: Infinity };
}

export async function guardFacts(
  { folder, remote, event, base }: WorkflowRun & { base?: string },
  { trigger, share }: WorkflowLedger,
  state: State,
  { plan: { change }, config }: Planned,
): Promise<GuardFacts | undefined> {
  const [guard, pull] = [config.trust?.guard, event.payload.pull_request];
  if (!guard || !pull || trigger.kind !== 'pull-request' || trigger.baseScope === undefined) return undefined;
  const git = await Git.open(folder).catch(() => undefined);
  if (!git) return undefined;
  const history = new History(git, remote);
  // The base of GitHub's own merge is the branch's tip. Any other base may be from when the guard still ran.
  const isTip = base === undefined && change.head === event.sha && change.head !== pull.head.sha;
  const tip = async (): Promise<string | undefined> =>
    isTip ? (change.base ?? undefined) : history.branchTip(pull.base.ref);
  return { ...(await lagOf(config, state, history, tip)), uncovered: share.uncovered };
}
