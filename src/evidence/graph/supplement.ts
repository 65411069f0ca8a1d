import type { Gap, PlannerInput } from '../../core/plan/input.js';
import type { Comparison } from '../../git/comparison.js';
import type { Catalog } from '../catalog/catalog.js';
import type { Declarations } from '../declared/index.js';
import { providerFailure } from '../catalog/surveys.js';

/** The evidence once every provider and the config have had their say. */
export interface Gathered extends Declarations {
  comparison: Comparison;
  catalog: Catalog;
  /** The planner's input as it stands. */
  input: () => PlannerInput;
}

export interface Remarks {
  /** Each widens the plan. */
  gaps: Gap[];
  warnings?: string[];
}

/** Evidence that builds on the finished graph. It brings no suite, and vouches for no check. */
export interface Supplement {
  id: string;
  /** Raise it when the same trees could give other facts. */
  version: string;
  /** As a provider's. */
  readAhead?(comparison: Comparison): Promise<unknown> | undefined;
  extend(gathered: Gathered): Promise<Remarks>;
}

/** One that fails leaves a gap. */
export function applySupplement(supplement: Supplement, gathered: Gathered): Promise<Remarks> {
  return supplement.extend(gathered).catch((error: unknown) => ({ gaps: [providerFailure(supplement, error)] }));
}
