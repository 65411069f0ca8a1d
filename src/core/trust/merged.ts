// What the changes that a run holds really skipped. A plan of them all together may select what one of them left out.
import { identityOf } from '../../util/canonical.js';
import { groupBy, memoizedBy, sortedUnique } from '../../util/collections.js';
import { digestOf, pack, unpack } from '../ledger/digests.js';
import type { RunData, Skips } from '../ledger/event.js';
import { pullScope } from '../ledger/scopes.js';
import type { State } from '../ledger/state.js';

const MOST_PATHS = 200;
/** A pull request that is merged by rebasing arrives as several commits. */
const MOST_COMMITS_OF_A_CHANGE = 50;

/** A commit of the branch itself, and what it changed since its first parent. */
export interface Step {
  commit: string;
  parent: string;
  paths: string[];
  /** The pull request that its subject names. */
  pull?: number | undefined;
}

/** A merged change that skipped checks. Where it is not known which change did, it has only those. */
export interface Escape {
  checks: string[];
  parent?: string;
  paths?: string[];
  /** The skips may have rested on passes. */
  byPass?: boolean;
}

const listsOf = memoizedBy(({ checks, paths }: Skips) => ({ checks: unpack(checks), paths: unpack(paths) }));

/** By its paths alone, which a squash, a rebase and a merge all keep. */
const changeDigest = (paths: Iterable<string>): string => identityOf(sortedUnique(paths)).slice(0, 16);

export function skipsOf(paths: readonly string[], ran: readonly string[], skipped: readonly string[]): Skips {
  const lists = ran.length < skipped.length ? 'ran' : 'skipped';
  return {
    change: changeDigest(paths),
    paths: paths.length > MOST_PATHS ? undefined : pack(paths),
    lists,
    checks: pack({ ran, skipped }[lists]),
  };
}

const didSkip = (skips: Skips, digest: string): boolean =>
  listsOf(skips).checks.has(digest) === (skips.lists === 'skipped');

function didPass({ unpassed, skips }: RunData, id: string, digest: string): boolean {
  return skips ? skips.unpassed?.includes(id) === false && !didSkip(skips, digest) : unpassed?.includes(id) === false;
}

/** The commit at which the default branch last passed each check, if that is after its last wholly verified one. */
function lastPasses({ sinceInFull }: State, checks: readonly string[]): (string | undefined)[] {
  const runs = [...sinceInFull.values()];
  return checks.map((id) => {
    const digest = digestOf(id);
    return runs.findLast((run) => didPass(run, id, digest))?.commit;
  });
}

/** The latest commit of the default branch before which no skip of `selected` can matter. */
export function auditedUntil(state: State, selected: readonly string[]): string | undefined {
  const passes = new Set(lastPasses(state, selected));
  const oldest = passes.has(undefined) ? undefined : [...state.sinceInFull.keys()].find((commit) => passes.has(commit));
  return oldest ?? state.inFull.commit;
}

/** A change among the steps, from the index `first` to `last`, and the targeted runs that may have been its own. */
interface Match {
  first: number;
  last: number;
  paths: string[];
  runs: Skips[];
}

/**
 * Changes of the same paths have much the same plan, so the latest stands for all. Skips by passes go by the functions
 * that were edited and by what ran before, so each such run counts, unless it is known which one was merged.
 */
function runsAmong(alike: readonly Skips[], named: Skips | undefined): Skips[] {
  const latest = alike.findLast(({ byPass }) => !byPass);
  const isKnown = alike.some((skips) => skips === named);
  return alike.filter((skips) => skips === latest || (isKnown ? skips === named : skips.byPass));
}

function exactMatches({ targeted }: State, steps: readonly Step[]): Match[] {
  const runs = [...targeted.values()];
  const byChange = groupBy(
    runs.map(({ skips }) => skips),
    ({ change }) => change,
  );
  const byCommit = new Map(runs.map(({ commit, skips }) => [commit, skips]));
  return steps.flatMap(({ commit }, first) => {
    const paths = new Set<string>();
    return steps.slice(first, first + MOST_COMMITS_OF_A_CHANGE).flatMap((step, index) => {
      const known = paths.size;
      for (const path of step.paths) paths.add(path);
      const alike = paths.size > known ? byChange.get(changeDigest(paths)) : undefined;
      const named = index === 0 && step.pull !== undefined ? targeted.get(pullScope(step.pull))?.skips : undefined;
      const found = [...runsAmong(alike ?? [], named), index === 0 ? byCommit.get(commit) : undefined].filter(
        (skips) => skips !== undefined,
      );
      return found.length > 0 ? { first, last: first + index, paths: [...paths], runs: found } : [];
    });
  });
}

/** A stacked pull request arrives with fewer paths than it ran with, and one that was edited at the last with more. */
function overlapOf({ targeted }: State, { paths }: Step, index: number): Match {
  const digests = new Map(paths.map((path) => [path, digestOf(path)]));
  const holds = (skips: Skips, path: string): boolean =>
    skips.paths === undefined || listsOf(skips).paths.has(digests.get(path) ?? '');
  const runs = [...targeted.values()]
    // A push is known by its commit.
    .filter(({ entry: { data } }) => data?.kind === 'run' && !data.onDefault)
    .map(({ skips }) => skips)
    .filter((skips) => paths.some((path) => holds(skips, path)));
  return { first: index, last: index, paths: paths.filter((path) => runs.some((skips) => holds(skips, path))), runs };
}

/**
 * Those of `selected` that targeted runs left out, and that have not passed since. With no `steps`, oldest first, any
 * remembered run may be among them.
 */
export function escapesOf(state: State, steps: readonly Step[] | undefined, selected: readonly string[]): Escape[] {
  const passes = lastPasses(state, selected);
  const indexes = new Map(steps?.map(({ commit }, index) => [commit, index]));
  const checks = selected.map((id, n) => ({ id, digest: digestOf(id), passedAt: indexes.get(passes[n] ?? '') ?? -1 }));
  const skippedBy = (runs: readonly Skips[], last: number): string[] =>
    checks
      .filter(({ digest, passedAt }) => passedAt < last && runs.some((skips) => didSkip(skips, digest)))
      .map(({ id }) => id);
  const byPass = (runs: readonly Skips[]): true | undefined => runs.some((skips) => skips.byPass) || undefined;
  if (!steps) {
    const runs = [...state.targeted.values()].map(({ skips }) => skips);
    return [{ checks: skippedBy(runs, 0), byPass: byPass(runs) }];
  }
  const exact = exactMatches(state, steps);
  const overlaps = steps.flatMap((step, index) =>
    exact.some(({ first, last }) => first <= index && index <= last) ? [] : overlapOf(state, step, index),
  );
  return [...exact, ...overlaps]
    .map(({ first, last, paths, runs }) => ({
      checks: skippedBy(runs, last),
      parent: steps[first]?.parent,
      paths,
      byPass: byPass(runs),
    }))
    .filter((escape) => escape.checks.length > 0);
}
