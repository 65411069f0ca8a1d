// Which checks flaked in one run.
import { sortedUnique } from '../../util/collections.js';
import type { TrustSnapshot } from '../trust/snapshot.js';
import type { Observation } from '../compare/observation.js';

/** When more fail and then pass together, it is the machine or a service that flaked. */
export const MAX_FLAKES_AT_ONCE = 20;

/** `passed` are those that passed in the end in every job, so a check that still fails somewhere is not among them. */
export function flakedIn(
  { flaky, failures }: Observation,
  { failedHere = [] }: TrustSnapshot,
  passed: ReadonlySet<string>,
): string[] {
  const named = failures.flatMap(({ checks }) => (checks.length === 1 ? checks : []));
  const flaked = sortedUnique([...flaky, ...named, ...failedHere].filter((id) => passed.has(id)));
  return flaked.length > MAX_FLAKES_AT_ONCE ? [] : flaked;
}
