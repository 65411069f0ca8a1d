import { sortedUnique } from '../../util/collections.js';
import { listOf } from '../../util/words.js';
import type { Plan } from '../plan/plan.js';
import type { ModeChoice } from './mode.js';
import type { TrustSnapshot } from './snapshot.js';

/** A suite gains nothing from the trials that left it out, nor from a guard that does, so it runs whole. */
export function withUntried(choice: ModeChoice, { skipped }: Plan, { readiness, guard }: TrustSnapshot): ModeChoice {
  const lacking = new Set(
    readiness.flatMap(({ allowedBy, untried = [] }) =>
      guard && allowedBy === guard.name ? (guard.uncovered ?? []) : untried,
    ),
  );
  const untried = sortedUnique(skipped.map(({ suite }) => suite).filter((suite) => lacking.has(suite)));
  if (choice.mode === 'full' || untried.length === 0) return choice;
  const isUncovered = untried.every((suite) => guard?.uncovered?.includes(suite));
  const why = isUncovered ? "the guard's runs leave out steps of it" : 'calibration did not try it';
  return { ...choice, untried, why: `${choice.why} All of ${listOf(untried)} runs, since ${why}.` };
}
