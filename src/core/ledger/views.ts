// Where several workflows plan, they share one ledger, and a run is evidence only for the suites that it planned.
import { groupBy } from '../../util/collections.js';
import { daysBetween } from '../../util/time.js';
import type { Entry } from './event.js';
import type { Ledger } from './ledger.js';
import { replay } from './replay.js';
import type { State } from './state.js';

/** A workflow that has not run for so long no longer keeps its old events from compaction. */
const IDLE_DAYS = 90;

/** The ledger by the runs that planned all of `suites`. Open failures, misses and errors are the same in every view. */
export function seenBy(ledger: Ledger, suites: readonly string[]): Ledger {
  if (ledger.state.parts.size === 0) return ledger;
  return { ...ledger, state: replay(ledger.journal.events, suites) };
}

/** `suites` in groups that the same runs have planned. */
export function plannedTogether({ parts }: State, suites: readonly string[]): string[][] {
  const lists = [...parts.values()].flatMap((part) => [part.suites, part.elsewhere]);
  const history = (suite: string): string => lists.map((list) => list.includes(suite)).join();
  return [...groupBy(suites, history).values()];
}

/** The state as each of the workflows that planned lately sees it. */
export function statesOfParts(events: readonly Entry[], { parts }: State, now: string): State[] {
  return [...parts.values()]
    .filter(({ ts }) => daysBetween(ts, now) < IDLE_DAYS)
    .map(({ suites }) => replay(events, suites));
}
