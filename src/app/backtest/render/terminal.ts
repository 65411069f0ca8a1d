import { isPlanned } from '../outcome.js';
import type { Backtest, CauseTotal, Group, Totals } from '../totals.js';
import { clip, plural } from '../../../util/words.js';
import { plainText } from '../../../render/escape.js';
import { REMEDIES } from '../../../render/causes.js';
import { count, shortId } from '../../../render/phrases.js';
import type { Palette } from '../../../render/terminal/options.js';
import {
  causeCount,
  CAVEAT,
  footprintPart,
  footprintVerdict,
  fullPlans,
  largeCauseCount,
  largeCauseTitle,
  largePlans,
  period,
  share,
  sourceVerdict,
  timeSaved,
  unclassedNote,
  unreadNotes,
} from './phrases.js';

const BAR_WIDTH = 20;
const MOST_LISTED = 5;

export function bar(part: number, whole: number, colors: Palette): string {
  const filled = Math.floor((BAR_WIDTH * part) / whole);
  return colors.cyan('█'.repeat(filled)) + colors.dim('░'.repeat(BAR_WIDTH - filled));
}

/** The first column is aligned to the left, and the others to the right. */
function table(rows: readonly string[][], colors: Palette): string[] {
  const widthOf = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  return rows
    .map((row) => row.map((cell, column) => cell[column === 0 ? 'padEnd' : 'padStart'](widthOf(column))).join('  '))
    .map((line, index) => `  ${index === 0 ? colors.dim(line) : line}`);
}

function typeLines({ types }: Group, colors: Palette): string[] {
  if (types.length === 0) return ['  No checks were found.'];
  const rows = types.map(({ type, skipped, available, medianShare, meanShare }) => [
    type,
    count(skipped),
    count(available),
    share(medianShare),
    share(meanShare),
  ]);
  return table([['type', 'skipped', 'of', 'median commit', 'mean'], ...rows], colors).map((line, index) => {
    const row = types[index - 1];
    return row ? `${line}  ${bar(row.meanShare, 1, colors)}` : line;
  });
}

function classLines(totals: Totals, colors: Palette): string[] {
  const types = totals.types.map(({ type }) => type);
  const rows = totals.classes.map((group) => [
    group.id,
    count(group.commits),
    count(group.full),
    ...types.map((type) => {
      const row = group.types.find((candidate) => candidate.type === type);
      return row ? share(row.skipped, row.available) : '-';
    }),
  ]);
  const note = unclassedNote(totals);
  return [
    ...(rows.length > 0 ? table([['class', 'commits', 'full', ...types], ...rows], colors) : []),
    ...(note === undefined ? [] : [`  ${note}`]),
  ];
}

function causeLines(cause: CauseTotal, index: number, colors: Palette): string[] {
  const shown = cause.subjects.slice(0, MOST_LISTED);
  const more = cause.subjects.length - shown.length + cause.moreSubjects;
  return [
    `  ${index + 1}. ${colors.yellow(plainText(cause.title))}: ${causeCount(cause)}`,
    ...shown.map(({ name, commits }) => `     ${count(commits).padStart(4)}  ${clip(plainText(name), 200)}`),
    ...(more > 0 ? [colors.dim(`           … and ${count(more)} more`)] : []),
    `     Fix: ${plainText(cause.fix)}`,
  ];
}

function largeLines(totals: Totals, colors: Palette): string[] {
  if (totals.large === 0) return [];
  const more = totals.largeCauses.length - MOST_LISTED;
  return [
    colors.bold(largePlans(totals)),
    ...totals.largeCauses
      .slice(0, MOST_LISTED)
      .flatMap((cause, index) => [
        `  ${index + 1}. ${colors.yellow(plainText(largeCauseTitle(cause)))}`,
        `     ${largeCauseCount(cause)}`,
        `     Fix: ${REMEDIES[cause.kind]}`,
      ]),
    ...(more > 0 ? [colors.dim(`  … and ${count(more)} more (--json lists them)`)] : []),
  ];
}

export function renderBacktest(backtest: Backtest, colors: Palette): string {
  const { commits, totals } = backtest;
  const unplanned = commits.flatMap((commit) =>
    isPlanned(commit) ? [] : [`  ${shortId(commit.sha)}  ${plainText(commit.trouble)}`],
  );
  const estimate = footprintPart(totals);
  const blocks = [
    [
      colors.bold(`Alibi: ${plural(totals.commits, 'commit')} planned, ${period(backtest)}`),
      sourceVerdict(totals),
      footprintVerdict(totals),
      ...unreadNotes(totals),
    ],
    totals.source.types.length === 0
      ? []
      : [colors.bold('Checks skipped in commits that touch product source'), ...typeLines(totals.source, colors)],
    estimate
      ? [colors.bold(estimate.title), ...typeLines(estimate.group, colors), colors.dim(`  ${estimate.basis}`)]
      : [],
    [colors.bold('Checks skipped in all commits'), ...typeLines(totals, colors)],
    [colors.bold('Checks skipped, by class of change'), ...classLines(totals, colors)],
    largeLines(totals, colors),
    [colors.bold(fullPlans(totals)), ...totals.causes.flatMap((cause, index) => causeLines(cause, index, colors))],
    unplanned.length === 0
      ? []
      : [colors.bold(`${plural(unplanned.length, 'commit')} could not be planned`), ...unplanned.slice(0, MOST_LISTED)],
    [
      timeSaved(totals.estimate),
      colors.dim(CAVEAT),
      colors.dim('`alibi doctor` prints the config entries that would help most.'),
    ],
  ];
  return `${blocks.flatMap((lines) => (lines.length > 0 ? [lines.join('\n')] : [])).join('\n\n')}\n`;
}
