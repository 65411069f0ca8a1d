import { CHECK_TYPES, type CheckType } from './input.js';
import type { Counts, Plan, SelectedCheck, SelectionCode, SkippedCheck } from './plan.js';

const ADDITIONS: Record<SelectionCode, keyof Counts | undefined> = {
  changed: undefined,
  reached: undefined,
  failing: 'addedAsFailing',
  'open-boundary': 'addedForSafety',
  incomplete: 'addedForSafety',
  required: 'addedByPolicy',
  'full-run': 'addedByWidening',
};

export function countByType(selected: readonly SelectedCheck[], skipped: readonly SkippedCheck[]): Plan['counts'] {
  const counts: Plan['counts'] = {};
  const tally = (type: CheckType, fields: (keyof Counts | undefined)[]): void => {
    const row = (counts[type] ??= {
      available: 0,
      selected: 0,
      skipped: 0,
      addedAsFailing: 0,
      addedForSafety: 0,
      addedByPolicy: 0,
      addedByWidening: 0,
    });
    for (const field of fields) if (field) row[field]++;
  };
  for (const { type, reasons } of selected)
    tally(type, ['available', 'selected', reasons[0] && ADDITIONS[reasons[0].code]]);
  for (const { type } of skipped) tally(type, ['available', 'skipped']);
  return counts;
}

/** A plan's counts, tests first. */
export function countRows(plan: Pick<Plan, 'counts'>): (Counts & { type: CheckType })[] {
  return CHECK_TYPES.flatMap((type) => {
    const counts = plan.counts[type];
    return counts ? [{ type, ...counts }] : [];
  });
}
