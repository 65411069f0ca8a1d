import { isKnownOnDefault } from '../ledger/flakes.js';
import type { Plan } from '../plan/plan.js';
import type { TrustSnapshot } from './snapshot.js';

/** The checks for which a pass on retry is green. An edit of a test may be what makes it flake. */
export function forgivenChecks({ change, selected }: Plan, { flaky = [], edited = [], ts }: TrustSnapshot): string[] {
  if (change.base === null) return [];
  const paths = new Set(change.paths.map(({ path }) => path));
  const own = new Set([...edited, ...selected.flatMap(({ id, path = '' }) => (paths.has(path) ? id : []))]);
  return flaky.filter((each) => isKnownOnDefault(each, ts) && !own.has(each.check)).map(({ check }) => check);
}
