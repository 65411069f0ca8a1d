import type { PlannerInput } from '../../core/plan/input.js';
import type { Comparison } from '../../git/comparison.js';
import type { Gathered } from '../graph/supplement.js';
import type { Gap } from '../graph/kinds.js';

export interface ChangeContext extends Gathered {
  comparison: Comparison;
  /** The planner's input as it stands. */
  input: () => PlannerInput;
}

/** Evidence about one change, such as another tool's list of what it affects. It writes to the context's own `facts`. */
export interface ChangeStep {
  id: string;
  /** Raise it when the same change could give other facts. */
  version: string;
  /** Each gap widens the plan. */
  extend(context: ChangeContext): Promise<{ gaps: Gap[]; warnings?: string[] }>;
}
