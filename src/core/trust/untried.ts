import { sortedUnique } from '../../util/collections.js';
import { listOf } from '../../util/words.js';
import type { Plan } from '../plan/plan.js';
import type { ModeChoice } from './mode.js';
import type { TrustSnapshot } from './snapshot.js';

/** A suite gains nothing from the trials that left it out, so it runs whole until it has enough of its own. */
export function withUntried(choice: ModeChoice, { skipped }: Plan, { readiness }: TrustSnapshot): ModeChoice {
  const lacking = new Set(readiness.flatMap(({ untried = [] }) => untried));
  const untried = sortedUnique(skipped.map(({ suite }) => suite).filter((suite) => lacking.has(suite)));
  if (choice.mode === 'full' || untried.length === 0) return choice;
  return { ...choice, untried, why: `${choice.why} All of ${listOf(untried)} runs, since calibration did not try it.` };
}
