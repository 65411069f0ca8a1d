// Why a plan selects what it does, in words.
import { largeSelection, selectionCauses, type Cause, type CauseGroup } from '../core/plan/causes.js';
import { passCodeOf, type Plan, type PlanState, type SelectedCheck, type SkippedCheck } from '../core/plan/plan.js';
import { describeStep } from '../core/plan/reasons.js';
import { count } from './phrases.js';

/** Fewer checks than this are quicker to read one by one. */
const SMALLEST_GROUP = 4;
const MOST_GROUPS = 8;

const STATE_PHRASES: Record<PlanState, string> = {
  SUFFICIENT_TARGETED: 'The impact of this change is known.',
  SUFFICIENT_BROADENED: 'The impact of this change is known, and policy added checks.',
  FULL_VERIFICATION_REQUIRED: 'This change needs a full run.',
  INSUFFICIENT_EVIDENCE: 'Everything is needed, and even that may not verify this change.',
};

/** It completes a count: "126 through build/build.ts:80, which names src/*". */
export function describeCause({ kind, place, detail }: Cause): string {
  const where = place && describeStep(place);
  const which = detail === undefined ? '' : `, which ${detail}`;
  switch (kind) {
    case 'seen':
      return detail === undefined ? `that were seen to use what changed at ${where}` : `that ${detail} (${where})`;
    case 'pattern':
    case 'declared':
    case 'shared':
      return `through ${where}${which}`;
    case 'assumed':
      return `through ${where}${which}${detail ? ' and' : ', which'} is assumed to use what changed`;
    case 'data':
      return `because they may read ${where}, though nothing shows that they do`;
    case 'inputs':
      return `through the declared inputs ${where}`;
    case 'setup':
      return `through ${where}, in the tests' setup`;
    case 'settings':
      return `for an edit of ${where}, which sets them up`;
    case 'index':
      return `through the index file ${where}`;
    case 'direct':
      return `for the use of ${where}`;
    case 'open-boundary':
      return `because Alibi cannot tell what ${where ? `${where} loads` : 'they load'}, so they always run`;
    case 'incomplete':
      return 'because Alibi does not know all that they depend on, so they always run';
    case 'changed':
      return 'edited by this change';
    case 'failing':
      return 'failing now';
    case 'required':
      return 'required by policy';
    case 'full-run':
      return 'only for the full run';
  }
}

const DECLARE = 'Say what that file really uses, under `boundaries`.';
const NARROW = 'Narrow it to what those checks use.';

/** What would make such plans smaller. */
export const REMEDIES: Record<Cause['kind'], string> = {
  pattern: 'Every file that matches selects these checks. Narrow the pattern, or keep the tests from using that file.',
  assumed: DECLARE,
  'open-boundary': DECLARE,
  declared: `This is the \`reaches\` of an entry under \`boundaries\`. ${NARROW}`,
  inputs: `This is a suite's \`inputs\`. ${NARROW}`,
  data: 'If you are sure that no check, and no library that one runs, reads it, list it under `policy.inert`.',
  setup: 'Every test depends on all that its setup uses. Use less there, or give the setup only to tests that need it.',
  index:
    'Whoever imports it depends on all that it imports. If it is a barrel file, import from the modules behind it. Footprints see through it.',
  shared:
    'Many tests use it, and so depend on all that it uses. Footprints tell its functions apart; else only splitting it would help.',
  seen: 'None is needed: these tests do use what changed.',
  direct: 'None is needed: most tests do use this file.',
  settings: 'None is needed, unless the tests can be set up without that file.',
  incomplete: 'Give their suite `inputs` that cover all that they use.',
  required: 'Narrow the `when` or the `require` of the rule.',
  changed: 'None is needed: the tests themselves were edited.',
  failing: 'Mend the checks that fail.',
  'full-run': 'Remove the cause of the full run.',
};

export function describeGroup(group: CauseGroup): string {
  return `${count(group.checks.length)} ${describeCause(group)}`;
}

/** The causes that are worth a heading, and the checks that are left. */
export function splitCauses(plan: Plan): { groups: CauseGroup[]; others: SelectedCheck[] } {
  const groups = selectionCauses(plan)
    .filter(({ kind, checks }) => kind !== 'changed' && checks.length >= SMALLEST_GROUP)
    .slice(0, MOST_GROUPS);
  const grouped = new Set(groups.flatMap(({ checks }) => checks));
  return { groups, others: plan.selected.filter((check) => !grouped.has(check)) };
}

const GROUNDS = [
  { code: undefined, brief: 'not reached', why: 'Nothing that they depend on changed.' },
  {
    code: 'footprint-unchanged',
    brief: 'by their footprints',
    why: 'They passed before, and nothing that they ran or read then has changed.',
  },
  {
    code: 'passed-before',
    brief: 'passed before',
    why: 'They passed before, and nothing that they depend on has changed since.',
  },
] as const;

/** The skipped checks, by what their skips rest on. */
export function skipGrounds(
  skipped: readonly SkippedCheck[],
): ((typeof GROUNDS)[number] & { checks: SkippedCheck[] })[] {
  return GROUNDS.map((ground) => ({
    ...ground,
    checks: skipped.filter((check) => passCodeOf(check) === ground.code),
  })).filter(({ checks }) => checks.length > 0);
}

/** One sentence. Where little or nothing is skipped, it gives the largest cause. */
export function planVerdict(plan: Plan): string {
  const large = largeSelection(plan);
  const [cause] = large?.causes ?? [];
  if (!large || !cause || (large.skipped > 0 && cause.checks.length < SMALLEST_GROUP)) return STATE_PHRASES[plan.state];
  const extent = large.skipped === 0 ? `Every ${large.type} check is` : `Most ${large.type} checks are`;
  return `${extent} selected: ${describeGroup(cause)}.`;
}
