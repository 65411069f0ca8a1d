// Which checks passed on which trees, and what they used there. docs/formats.md describes how they are stored.
import { identityOf } from '../../util/canonical.js';
import { compareText, groupBy, sumOf } from '../../util/collections.js';
import { daysBetween } from '../../util/time.js';
import type { Job } from '../dispatch/dispatch.js';
import type { Footprint } from './footprint.js';

/** Tools and services outside of the tree drift, and footprints go stale within a few commits anyway. */
export const PASS_DAYS = 7;
/** The latest few, and then those that hold the most checks' newest passes, as that of the last full run does. */
const MOST_TREES = 12;
const LATEST_TREES = 4;
/** Up to this many passes, older ones stay beside the newest: another branch may be nearer to them. */
const FEW_PASSES = 2000;

export const FILE_KINDS = ['file', 'executable', 'symlink', 'submodule'] as const;

/** All files of a tree, so that it can be compared with a head in a clone that lacks its commit. */
export interface PassedTree {
  digest: string;
  files: ReadonlyMap<string, { kind: (typeof FILE_KINDS)[number]; id: string }>;
}

export interface Pass {
  readonly footprint?: Footprint | undefined;
  /** Why a test that was traced has none. */
  readonly whyNot?: string;
}

/** The passes of one job. They stay together, since one test's footprint may explain what another shares with it. */
export interface PassedJob {
  ts: string;
  commit: string;
  /** The tree had edits that the commit lacks. */
  isEdited?: boolean;
  /** Some other check failed, so the rest of the command may not have run. */
  hasFailed?: boolean;
  /** See `keyOf`. */
  key: string;
  tree: PassedTree;
  /** By check id. */
  passes: ReadonlyMap<string, Pass>;
  /** In a leg of a suite's own job: how many legs of its run may have each check. They all have the same `ts`. */
  legs?: ReadonlyMap<string, number>;
}

export interface Passes {
  /** The newest first. */
  jobs: readonly PassedJob[];
  /** When each check last failed. That voids its passes until then, in whichever store they are. */
  failures: ReadonlyMap<string, string>;
}

export const NO_PASSES: Passes = { jobs: [], failures: new Map() };

/** How a job runs its checks. `machine` stands for all else that must be equal, such as the platform and Alibi's version. */
export function keyOf(
  { suite, run, full, cwd, env, values }: Pick<Job, 'suite' | 'run' | 'full' | 'cwd' | 'env' | 'values'>,
  machine: string,
): string {
  return identityOf({ suite, run, full, cwd, env, values, machine }).slice(0, 32);
}

/** A plan cannot know which legs a suite's own job has, and finds them by their suite's key. */
export const keyOfLeg = (suite: string, leg = ''): string => `${suite}/${leg}`;

export function stands({ failures }: Passes, { ts }: PassedJob, check: string): boolean {
  return ts > (failures.get(check) ?? '');
}

/** A time that lies ahead would never expire. */
const isCurrent = (ts: string, now: string): boolean => daysBetween(ts, now) < PASS_DAYS && daysBetween(now, ts) < 1;

function bounded(jobs: readonly PassedJob[]): PassedJob[] {
  const newIn = (seen: Set<string>, { passes }: PassedJob, scope: string): number => {
    const { size } = seen;
    for (const check of passes.keys()) seen.add(`${scope} ${check}`);
    return seen.size - size;
  };
  const [anywhere, onTree, traced] = [new Set<string>(), new Set<string>(), new Set<string>()];
  const judged = jobs.flatMap((job) => {
    const scope = `${job.key} ${job.tree.digest}`;
    // A run whose tracer failed does not replace one that has footprints.
    const isTraced = [...job.passes.values()].some((pass) => 'footprint' in pass);
    const adds = newIn(onTree, job, scope) + (isTraced ? newIn(traced, job, scope) : 0);
    return adds > 0 ? [{ job, newest: newIn(anywhere, job, job.key) }] : [];
  });
  const needed = sumOf(judged, ({ job, newest }) => (newest > 0 ? job.passes.size : 0));
  let room = FEW_PASSES - needed;
  const kept = judged.filter(({ job, newest }) => newest > 0 || (room -= job.passes.size) >= 0);
  const worths = [...groupBy(kept, ({ job }) => job.tree.digest)].map(([digest, alike], age) => ({
    digest,
    worth: age < LATEST_TREES ? Number.MAX_SAFE_INTEGER : sumOf(alike, ({ newest }) => newest),
  }));
  const best = worths.sort((a, b) => b.worth - a.worth).slice(0, MOST_TREES);
  const trees = new Set(best.map(({ digest }) => digest));
  return kept.map(({ job }) => job).filter(({ tree }) => trees.has(tree.digest));
}

/** All that is still of use in any of the stores. Their order does not matter, nor does merging one twice. */
export function mergePasses(stores: readonly Passes[], now: string): Passes {
  const failures = new Map<string, string>();
  for (const [check, ts] of stores.flatMap((store) => [...store.failures]))
    if (daysBetween(ts, now) < PASS_DAYS && ts > (failures.get(check) ?? '')) failures.set(check, ts);
  const nameOf = ({ key, tree, passes }: PassedJob): string => `${key} ${tree.digest} ${[...passes.keys()].join()}`;
  const jobs = stores
    .flatMap((store) => store.jobs)
    .filter(({ ts }) => isCurrent(ts, now))
    .sort((a, b) => compareText(b.ts, a.ts) || compareText(nameOf(a), nameOf(b)));
  return { jobs: bounded(jobs), failures };
}
