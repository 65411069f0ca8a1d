import { countRows } from '../core/plan/counts.js';
import type { Plan, PlanState } from '../core/plan/plan.js';
import { plural } from '../core/words.js';

export const STATE_PHRASES: Record<PlanState, string> = {
  SUFFICIENT_TARGETED: 'The impact of this change is known.',
  SUFFICIENT_BROADENED: 'The impact of this change is known, and policy added checks.',
  FULL_VERIFICATION_REQUIRED: 'This change needs a full run.',
  INSUFFICIENT_EVIDENCE: 'Everything is needed, and even that may not verify this change.',
};

/** "41 of 312 unit checks needed": the first type alone, since unlike types are never summed. */
export function headline(plan: Plan): string {
  const [first] = countRows(plan);
  return first
    ? `${first.selected.toLocaleString('en-US')} of ${plural(first.available, `${first.type} check`)} needed`
    : 'no checks found';
}

export function shortId(id: string): string {
  return id.slice(0, 7);
}
