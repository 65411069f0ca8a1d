// The checks of a plan, as `plan` and `explain` list them.
import { z } from 'zod';
import type { Plan, SelectedCheck, SkippedCheck } from '../../core/plan/plan.js';
import { entry } from '../answer.js';
import { firstOf, nextCursor, pageOf } from '../pages.js';

const MOST_REASONS = 5;

const check = entry({
  id: z.string(),
  suite: z.string(),
  path: z.string().optional(),
  code: z.string().describe('Of its first reason, such as `reached` or `passed-before`.'),
  reasons: z.array(z.string()),
});

export const CHECK_LISTS = {
  planId: z.string(),
  state: z.string().describe('Only with a state that begins with SUFFICIENT is anything skipped.'),
  counts: z.object({ selected: z.int(), skipped: z.int() }).describe('Over all pages.'),
  widenings: z.array(z.string()).describe('Why everything must run.'),
  selected: z.array(check).describe('The checks that must run. They fill the first pages.'),
  skipped: z.array(check),
  nextCursor,
};

function shown({ id, suite, path, reasons }: SelectedCheck | SkippedCheck): z.input<typeof check> {
  const details = reasons.map(({ detail }) => detail);
  return { id, suite, path, code: reasons[0]?.code ?? '', reasons: firstOf(details, MOST_REASONS) };
}

/** `subject` tells this part of the plan from others. */
export function checkLists(
  plan: Plan,
  { selected, skipped }: Pick<Plan, 'selected' | 'skipped'>,
  request: Parameters<typeof pageOf>[2],
  subject = '',
): z.input<z.ZodObject<typeof CHECK_LISTS>> {
  const page = pageOf([...selected, ...skipped], plan.id + subject, request, shown);
  const mustRun = new Set(selected.map(({ id }) => id));
  return {
    planId: plan.id,
    state: plan.state,
    counts: { selected: selected.length, skipped: skipped.length },
    widenings: firstOf(plan.widenings.map(({ detail }) => detail)),
    selected: page.entries.filter(({ id }) => mustRun.has(id)),
    skipped: page.entries.filter(({ id }) => !mustRun.has(id)),
    nextCursor: page.nextCursor,
  };
}
