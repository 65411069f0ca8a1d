// Which checks are likeliest to fail, by the plan's own reasons.
import type { Plan, SelectedCheck } from '../../core/plan/plan.js';
import { groupBy } from '../../util/collections.js';
import { nameOf } from '../../util/paths.js';

/** A longer chain of imports says little more. */
const FARTHEST = 6;

/** `test_core.py`, `core.test.ts` and `core.py` all give `core`. */
const subjectOf = (path: string): string =>
  nameOf(path)
    .toLowerCase()
    .replace(/\.[^.]+$/, '')
    .replace(/^tests?[-_.]|[-_.](tests?|spec)$/, '')
    .replace(/^_+/, '');

/** Lower is sooner. Undefined for a check that nothing ties to the change. */
function rankOf({ reasons, chain, seen, path = '' }: SelectedCheck, changed: ReadonlySet<string>): number | undefined {
  const has = (code: string): boolean => reasons.some((reason) => reason.code === code);
  if (has('failing')) return 0;
  if (has('changed')) return 1;
  if (!chain && !seen) return undefined;
  // A footprint's line is that of a changed function which the test ran.
  const hints = [seen?.line !== undefined, changed.has(subjectOf(path))];
  const distance = Math.min(chain?.length ?? FARTHEST, FARTHEST);
  return 2 + hints.reduce((sum, hint) => sum * 2 + Number(!hint), 0) * (FARTHEST + 1) + distance;
}

/** Tiers of ids: those that failed last time, edited tests, and then the nearest to the change. */
export function failuresFirst({ selected, change }: Plan): string[][] {
  const changed = new Set(change.paths.map(({ path }) => subjectOf(path)));
  const tiers = groupBy(selected, (check) => rankOf(check, changed));
  return [...tiers]
    .flatMap(([rank, checks]) => (rank === undefined ? [] : { rank, ids: checks.map(({ id }) => id) }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ ids }) => ids);
}
