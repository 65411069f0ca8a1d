// Whether Alibi pays.
import type { Times, Week } from '../../core/ledger/figures.js';
import { netSaving, sumOfTimes } from '../../core/ledger/weeks.js';
import { sumOf } from '../../util/collections.js';
import { plural } from '../../util/words.js';
import { count } from '../phrases.js';
import type { Cell, Column, Section } from './board.js';

const RECENT_WEEKS = 4;
const SHOWN_WEEKS = 8;

const COLUMNS: Column[] = [
  { title: 'Week of' },
  { title: 'Runs', basis: 'count' },
  { title: 'Net saved', basis: 'estimated' },
  { title: 'Ran', basis: 'observed' },
  { title: 'Skipped', basis: 'estimated' },
  { title: 'Planning', basis: 'estimated' },
  { title: 'Tracing', basis: 'estimated' },
  { title: 'Audits', basis: 'observed' },
  { title: 'Could skip', basis: 'observed' },
];

export function minutes(seconds: number): string {
  const size = Math.abs(seconds) / 60;
  const figure = size < 9.95 ? String(Number(size.toFixed(1))) : count(Math.round(size));
  return seconds < 0 && figure !== '0' ? `−${figure}` : figure;
}

/** The latest weeks together. */
export function lately(weeks: readonly Week[]): Times & { period: string } {
  const recent = weeks.slice(-RECENT_WEEKS);
  return { ...sumOfTimes(recent), period: recent.length > 1 ? `in the last ${recent.length} weeks` : 'this week' };
}

export function verdictOf(weeks: readonly Week[]): string {
  if (weeks.length === 0) return 'No run is recorded yet. The first figures come with the first run.';
  const times = lately(weeks);
  const { skipped, skippable, period } = times;
  const net = netSaving(times);
  const size = minutes(Math.abs(net));
  const amount = `${size} minute${size === '1' ? '' : 's'}`;
  const balance = net > 0 ? `saved ${amount}` : `cost ${amount} more than it saved`;
  const parts = `It skipped ${minutes(skipped)}, and planning, tracing and audits took ${minutes(skipped - net)}.`;
  const promise =
    skippable > skipped ? ` Full runs spent ${minutes(skippable)} on checks that their plans would have skipped.` : '';
  return `By estimate, Alibi ${balance} ${period}. ${parts}${promise}`;
}

function rowOf(label: string, runs: number, times: Times): Cell[] {
  const { ran, skipped, planning, tracing, audits, skippable } = times;
  const figures = [netSaving(times), ran, skipped, planning, tracing, audits, skippable].map(minutes);
  return [label, count(runs), ...figures].map((text) => [text]);
}

export function minutesSection(weeks: readonly Week[]): Section {
  const title = 'Minutes by week';
  if (weeks.length === 0) return { title, lead: ['None yet.'] };
  const rows = weeks.toReversed().map((week) => rowOf(week.start, week.runs, week));
  const runs = sumOf(weeks, (week) => week.runs);
  const total = weeks.length > 1 ? [rowOf(`All ${weeks.length} weeks`, runs, sumOfTimes(weeks))] : [];
  const partial = sumOf(weeks, (week) => week.partial);
  const earlier = rows.slice(SHOWN_WEEKS);
  return {
    title,
    hasChart: true,
    table: { columns: COLUMNS, rows: [...rows.slice(0, SHOWN_WEEKS), ...total] },
    folded: earlier.length > 0 ? { label: plural(earlier.length, 'earlier week'), rows: earlier } : undefined,
    notes: [
      'Minutes are those of checks, without the set-up of their jobs. Net saved is what was skipped, at its last recorded time, less planning, tracing and audits. Audits are the scheduled and manual full runs, and calibration. Could skip is what full runs spent on checks that their plans would have skipped.',
      ...(partial > 0
        ? [`In ${count(partial)} of ${plural(runs, 'run')}, some checks have no recorded time, and are left out.`]
        : []),
    ],
  };
}
