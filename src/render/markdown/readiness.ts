// The statistics of the classes that a change touches, as Markdown.
import type { Readiness } from '../../core/trust/readiness.js';
import { code, sentence } from '../escape.js';
import { count, describeTally } from '../phrases.js';
import { blocks, bullets, table } from './blocks.js';

const MOST_CLASSES = 20;

const GUARDED = { 'merge-queue': 'Skips behind the merge queue', 'default-branch': 'Skips behind the default branch' };

/** Where several workflows plan, a class stands apart in each. */
type Row = Readiness & { workflow?: string };

export const nameOf = ({ id, subject, workflow }: Row): string =>
  `${code(id)}${subject === 'prose' ? ' (prose)' : ''}${workflow ? ` in ${code(workflow)}` : ''}`;

export const isGuarded = ({ allowedBy }: Readiness): boolean => allowedBy !== undefined && allowedBy !== 'evidence';

function verdictOf({ risk, ready, allowedBy }: Readiness): string {
  if (risk === 'critical') return 'Always runs in full';
  if (allowedBy === undefined) return ready ? 'Ready' : 'Not ready';
  return allowedBy === 'evidence' ? 'Ready' : GUARDED[allowedBy];
}

/** A row for each class, then what would clear each reason. */
export function readinessTable(classes: readonly Row[], most: number): string {
  const shown = classes.slice(0, most > 0 ? MOST_CLASSES : 3);
  const rows = shown.map((row) => [
    `${nameOf(row)}, ${row.risk} risk`,
    verdictOf(row),
    describeTally(row.all),
    describeTally(row.challenged),
  ]);
  const reasons = shown.flatMap((row) =>
    row.risk === 'critical' ? [] : row.reasons.map((reason) => ({ name: nameOf(row), ...reason })),
  );
  return blocks([
    rows.length > 0 && table(['Class', 'Readiness', 'All trials', 'With a failure to catch'], rows),
    classes.length > shown.length && `and ${count(classes.length - shown.length)} more`,
    shown.some(isGuarded) && 'To skip without the guard:',
    bullets(reasons, most * 2, ({ name, code: reason, detail }) => `${name}, ${code(reason)}: ${sentence(detail)}`),
  ]);
}
