// What the judging of passes is given.
import type { Passes } from '../../core/passes/passes.js';
import type { PlannerInput } from '../../core/plan/input.js';
import type { Comparison } from '../../git/comparison.js';
import type { Facts } from '../graph/facts.js';

export interface KnownPasses {
  passes: Passes;
  /** As `keyOf` takes it, for the jobs that will run the plan. */
  machine: string;
  /** Whether those jobs have their suites' matrices. One machine runs each suite once. */
  hasLegs: boolean;
  /** They only stand in for passes, in an estimate, so it does not matter how their jobs ran. */
  standsIn?: boolean;
  /** The jobs ran in a checkout that is kept, where a build or an installed copy may be older than its sources. */
  mayBeStale?: boolean;
  /** Those of the blobs that can be read, once what the clone lacks is fetched. */
  obtain: (ids: readonly string[]) => Promise<ReadonlySet<string>>;
}

/** What the way from some tree to the head does to the head's graph. */
export interface Replanned {
  comparison: Comparison;
  graph: Facts;
  input: PlannerInput;
}
