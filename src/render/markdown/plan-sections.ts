import { groupBy } from '../../util/collections.js';
import { countRows } from '../../core/plan/counts.js';
import type { Plan, SelectedCheck, SelectionCode } from '../../core/plan/plan.js';
import { plural } from '../../util/words.js';
import { describeGroup, splitCauses } from '../causes.js';
import { code, sentence } from '../escape.js';
import { blocks, bullets, collapsed, table } from './blocks.js';
import { chainGraph } from './mermaid.js';

/** Checks with one cause need fewer examples than a list of unlike ones. */
const SHARE_IN_GROUP = 0.2;

const CAUSES: Record<SelectionCode, string> = {
  changed: 'Changed',
  reached: 'Reached by the change',
  failing: 'Failing now',
  'open-boundary': 'May depend on anything',
  incomplete: 'Dependencies not known',
  required: 'Required by policy',
  'full-run': 'Only for the full run',
};

function countsTable(plan: Plan): string {
  const rows = countRows(plan).map((row) => [
    row.type,
    row.available,
    row.selected,
    row.skipped,
    row.addedForSafety,
    row.addedByPolicy,
  ]);
  return rows.length === 0
    ? ''
    : table(['Type', 'Checks', 'Selected', 'Skipped', 'Added for safety', 'Added by policy'], rows);
}

function whySelected(plan: Plan, most: number): string {
  const line = ({ id, reasons: [reason] }: SelectedCheck): string =>
    !reason || reason.code === 'changed' || reason.code === 'full-run'
      ? code(id)
      : `${code(id)}: ${sentence(reason.detail)}`;
  const { groups: shared, others } = splitCauses(plan);
  const sharedGroups = (most > 0 ? shared : []).flatMap((group) => [
    `**${sentence(describeGroup(group))}**`,
    bullets(group.checks, Math.ceil(most * SHARE_IN_GROUP), line),
  ]);
  const byCause = groupBy(most > 0 ? others : plan.selected, ({ reasons }) => reasons[0]?.code);
  const groups = Object.entries(CAUSES).flatMap(([cause, title]) => {
    const checks = byCause.get(cause as SelectionCode);
    return checks ? [`**${title}** (${checks.length})`, bullets(checks, most, line)] : [];
  });
  return blocks([countsTable(plan), ...sharedGroups, ...groups, most > 0 && chainGraph(plan.selected)]);
}

function whySkipped({ skipped, change }: Plan, most: number): string {
  if (skipped.length === 0) return '';
  const reliances = skipped.flatMap(({ reasons }) => reasons.slice(1).map(({ detail }) => detail));
  const assumptions = [...groupBy(reliances, (detail) => detail)].sort(([, a], [, b]) => b.length - a.length);
  return blocks([
    change.paths.length === 0 ? 'Nothing changed.' : 'Nothing that they depend on changed.',
    bullets(skipped, most, ({ id }) => code(id)),
    assumptions.length > 0 && '**Assumptions**',
    bullets(assumptions, most, ([detail, { length }]) => `${sentence(detail)} (${plural(length, 'check')})`),
  ]);
}

function whyWidened({ widenings, boundaries }: Plan, most: number): string {
  const open = boundaries.filter(({ state }) => state === 'open');
  const entries = [...groupBy(open, ({ path }) => path).keys()].map(
    (path) => `{ in: ${JSON.stringify(path)}, reaches: [...], why: ... }`,
  );
  return blocks([
    bullets(widenings, most, ({ detail, fix }) => sentence(fix === undefined ? detail : `${detail} ${fix}`)),
    open.length > 0 &&
      'Checks that use these files always run, because Alibi cannot tell what the files load. Say so under `boundaries`:',
    bullets(entries, most, code),
  ]);
}

/** The collapsed parts that explain a plan, each list cut to `most` items. */
export function planSections(plan: Plan, most: number): string[] {
  return [
    collapsed(`Why these run (${plan.selected.length})`, whySelected(plan, most)),
    collapsed(`Why these can be skipped (${plan.skipped.length})`, whySkipped(plan, most)),
    collapsed('What widened the plan, and what would narrow it', whyWidened(plan, most)),
  ];
}
