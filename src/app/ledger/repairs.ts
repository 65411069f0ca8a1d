// What only a checkout can tell the ledger: which misses today's config repairs, and what old trials changed.
import type { Config } from '../../config/config.js';
import { identityOf } from '../../util/canonical.js';
import { messageOf } from '../../util/errors.js';
import type { MissData } from '../../core/ledger/event.js';
import { dueForReplan, replanEntry } from '../../core/ledger/replan.js';
import type { Miss, State } from '../../core/ledger/state.js';
import type { Plan } from '../../core/plan/plan.js';
import { PLANNER_VERSION } from '../../core/plan/planner.js';
import { CONFIG_PROVIDER } from '../../core/graph/completeness.js';
import { PROVIDERS, SUPPLEMENTS } from '../../evidence/registry.js';
import { now } from '../../store/clock.js';
import { withSubject } from '../plan/checkout.js';
import type { Pending, ReplanContext } from './replan-context.js';
import { tallyOldTrials } from './old-trials.js';
import { withPassesAssumed } from './assumed-passes.js';
import { planSubject } from '../plan/subject.js';

const MOST_REPLANS = 5;

/** The digest of all that decides a plan, other than the repository's files. */
export function setupOf(config: Config): string {
  const providers = [CONFIG_PROVIDER, ...PROVIDERS, ...SUPPLEMENTS].map(({ id, version }) => [id, version]);
  const suites = Object.entries(config.checks ?? {}).map(
    ([name, suite]) => [name, { ...suite, retries: undefined }] as const,
  );
  const deciding = {
    ...config,
    checks: config.checks && Object.fromEntries(suites),
    $schema: undefined,
    trust: undefined,
  };
  return identityOf([deciding, providers, PLANNER_VERSION]).slice(0, 16);
}

/** The miss's own commits where they can be had, and else an edit of the same paths in today's files. */
async function replan(miss: MissData, { cwd, config, obtain }: ReplanContext): Promise<Plan | undefined> {
  const { base, commit, paths } = miss;
  const hasCommits = base !== null && (await obtain(base)) !== undefined && (await obtain(commit)) !== undefined;
  if (!hasCommits && !paths) return undefined;
  const planned = await withSubject(
    hasCommits ? { cwd, base, head: commit, exact: true } : { cwd },
    (subject) => planSubject({ ...subject, config, workspace: undefined }),
    hasCommits ? undefined : paths,
  );
  return withPassesAssumed(planned, miss, hasCommits);
}

/** A few at a time. One that cannot be planned now stays due. */
async function replanMisses(state: State, context: ReplanContext): Promise<Pending> {
  const setup = setupOf(context.config);
  const replanned: { miss: Miss; plan: Plan | undefined }[] = [];
  for (const miss of dueForReplan(state, setup, now())) {
    try {
      if (replanned.push({ miss, plan: await replan(miss.data, context) }) === MOST_REPLANS) break;
    } catch (error) {
      context.warn(`The miss ${miss.entry.topic} could not be replanned: ${messageOf(error)}`);
    }
  }
  return (ts) => replanned.map(({ miss, plan }) => replanEntry(miss, plan, setup, ts));
}

export async function pendingRepairs(state: State, context: ReplanContext): Promise<Pending> {
  const parts = [await replanMisses(state, context), await tallyOldTrials(state, context)];
  return (ts) => parts.flatMap((part) => part(ts));
}
