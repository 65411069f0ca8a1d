// What the changes that a run holds really skipped. A plan of them all together may select what one of them left out.
import { identityOf, sha256 } from '../../util/canonical.js';
import { sortedUnique } from '../../util/collections.js';
import type { Skips } from '../ledger/event.js';
import type { State } from '../ledger/state.js';

const DIGEST_LENGTH = 8;
/** A pull request that is merged by rebasing arrives as several commits. */
const MOST_COMMITS_OF_A_CHANGE = 50;

/** A commit of the branch itself, and what it changed since its first parent. */
export interface Step {
  commit: string;
  parent: string;
  paths: string[];
}

/** A merged change that skipped checks. Where it is not known which change did, it has only those. */
export interface Escape {
  checks: string[];
  parent?: string;
  paths?: string[];
}

const digestOf = (check: string): string => sha256(check).slice(0, DIGEST_LENGTH);

/** By its paths alone, which a squash, a rebase and a merge all keep. */
const changeDigest = (paths: Iterable<string>): string => identityOf(sortedUnique(paths)).slice(0, 16);

export function skipsOf(paths: readonly string[], ran: readonly string[], skipped: readonly string[]): Skips {
  const lists = ran.length < skipped.length ? 'ran' : 'skipped';
  return { change: changeDigest(paths), lists, checks: { ran, skipped }[lists].map(digestOf).sort().join('') };
}

function skippedAmong(checks: ReadonlyMap<string, string>, { lists, checks: digests }: Skips): string[] {
  const listed = new Set(digests.match(new RegExp(`.{${DIGEST_LENGTH}}`, 'g')));
  return [...checks].filter(([, digest]) => listed.has(digest) === (lists === 'skipped')).map(([id]) => id);
}

/** Those of `selected` that targeted runs left out. With no `steps`, oldest first, any remembered run may be among them. */
export function escapesOf(
  { targeted }: State,
  steps: readonly Step[] | undefined,
  selected: readonly string[],
): Escape[] {
  const checks = new Map(selected.map((id) => [id, digestOf(id)]));
  const runs = [...targeted.values()];
  if (!steps) return [{ checks: sortedUnique(new Set(runs.flatMap(({ skips }) => skippedAmong(checks, skips)))) }];
  // Changes of the same paths have much the same plan, so the latest stands for all.
  const byChange = new Map(runs.map(({ skips }) => [skips.change, skips]));
  const byCommit = new Map(runs.map(({ commit, skips }) => [commit, skips]));
  return steps.flatMap(({ commit, parent }, first) => {
    const paths = new Set<string>();
    return steps.slice(first, first + MOST_COMMITS_OF_A_CHANGE).flatMap((step, index) => {
      const known = paths.size;
      for (const path of step.paths) paths.add(path);
      const ofPaths = paths.size > known ? byChange.get(changeDigest(paths)) : undefined;
      const found = new Set([ofPaths, index === 0 ? byCommit.get(commit) : undefined]);
      return [...found].flatMap((skips) =>
        skips ? { checks: skippedAmong(checks, skips), parent, paths: [...paths] } : [],
      );
    });
  });
}
