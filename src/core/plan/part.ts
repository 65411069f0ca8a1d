// One workflow's part of a plan. The plan is made for all suites, so that each of them accounts for its own files.
import { sealed } from '../../util/canonical.js';
import { countByType } from './counts.js';
import type { Plan, PlannedCheck } from './plan.js';

/** From a check's id, or the name of a failure among a suite's checks. */
export const suiteOf = (id: string): string => id.replace(/[:#].*/s, '');

export function withoutSuites(plan: Plan, suites: readonly string[]): Plan {
  const isKept = ({ suite }: PlannedCheck): boolean => !suites.includes(suite);
  const [selected, skipped] = [plan.selected.filter(isKept), plan.skipped.filter(isKept)];
  const cited = new Set([...selected, ...skipped].flatMap(({ boundaries = [] }) => boundaries));
  const boundaries = plan.boundaries.filter(({ id }) => cited.has(id));
  return sealed({ ...plan, counts: countByType(selected, skipped), selected, skipped, boundaries });
}
