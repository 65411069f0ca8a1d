import { groupBy } from '../../util/collections.js';
import type { Untested } from '../../core/passes/untested.js';
import { countRows } from '../../core/plan/counts.js';
import { isSufficient, type Plan, type SelectedCheck, type SkippedCheck, type Widening } from '../../core/plan/plan.js';
import { placeOf, plural } from '../../util/words.js';
import { plainText } from '../escape.js';
import { describeGroup, planVerdict, skipGrounds, splitCauses } from '../causes.js';
import { count, headline, shortId } from '../phrases.js';
import { untestedGroups } from '../untested.js';
import type { TerminalOptions } from './options.js';

const MOST_LISTED = 15;
const MOST_IN_GROUP = 3;
const BAR_WIDTH = 20;
const WIDEST_NAME = 48;

export function limited<T>(
  items: readonly T[],
  { all, colors }: TerminalOptions,
  show: (shown: readonly T[]) => string[],
  most = MOST_LISTED,
): string[] {
  if (all || items.length <= most + 1) return show(items);
  return [...show(items.slice(0, most)), colors.dim(`  … and ${items.length - most} more (--all lists them)`)];
}

function countLines(plan: Plan, { colors }: TerminalOptions): string[] {
  const rows = countRows(plan);
  const width = (cell: (row: (typeof rows)[number]) => string | number): number =>
    Math.max(...rows.map((row) => String(cell(row)).length));
  return rows.map((row) => {
    const filled = Math.min(Math.ceil((BAR_WIDTH * row.selected) / row.available), BAR_WIDTH - Math.sign(row.skipped));
    const added = [
      row.addedForSafety > 0 && `${row.addedForSafety} for safety`,
      row.addedByPolicy > 0 && `${row.addedByPolicy} by policy`,
      row.addedAsFailing > 0 && `${row.addedAsFailing} failing`,
    ].filter(Boolean);
    const bar = colors.cyan('█'.repeat(filled)) + colors.dim('░'.repeat(BAR_WIDTH - filled));
    const share = `${String(row.selected).padStart(width(({ selected }) => selected))} of ${row.available}`;
    return `  ${row.type.padEnd(width(({ type }) => type))}  ${bar}  ${share}${added.length > 0 ? colors.dim(`  (${added.join(', ')})`) : ''}`;
  });
}

function wideningLines(widenings: readonly Widening[], options: TerminalOptions): string[] {
  const { colors } = options;
  return [...groupBy(widenings, ({ code, fix }) => `${code} ${fix}`).values()].flatMap((alike) => [
    ...limited(alike, options, (shown) => shown.map(({ detail }) => `  ${colors.yellow('!')} ${plainText(detail)}`)),
    ...(alike[0]?.fix === undefined ? [] : [colors.dim(`    ${plainText(alike[0].fix)}`)]),
  ]);
}

/** The cause of a full run that passes have averted. */
function yieldedLines({ widenings, selected }: Plan, { colors }: TerminalOptions): string[] {
  const cause = selected[0]?.reasons.find(({ code }) => code === 'full-run');
  return cause && widenings.length === 0 ? [`  ${colors.yellow('!')} ${plainText(cause.detail)}`] : [];
}

function briefReason({ reasons }: SelectedCheck | SkippedCheck): string {
  const [first, ...others] = reasons;
  if (first?.code === 'changed') return 'changed';
  if (first?.code === 'full-run') return 'full run';
  if (first?.code !== 'not-reached') return first?.detail ?? '';
  return others.length === 0
    ? 'nothing it depends on changed'
    : `nothing it depends on changed (${plural(others.length, 'assumption')})`;
}

function checkLines(
  checks: readonly (SelectedCheck | SkippedCheck)[],
  mark: string,
  options: TerminalOptions,
  most?: number,
): string[] {
  const show = (shown: typeof checks): string[] => {
    const width = Math.min(
      WIDEST_NAME,
      shown.reduce((most, { id }) => Math.max(most, id.length), 0),
    );
    return shown.map(
      (check) => `  ${mark} ${plainText(check.id).padEnd(width)}  ${options.colors.dim(plainText(briefReason(check)))}`,
    );
  };
  return limited(checks, options, show, most);
}

/** Checks that share a cause stand under it, with a few as examples. */
function selectedLines(plan: Plan, options: TerminalOptions): string[] {
  const { colors } = options;
  const { groups, others } = splitCauses(plan);
  const reachedFirst = others.toSorted(
    (a, b) => Number(a.reasons[0]?.code === 'full-run') - Number(b.reasons[0]?.code === 'full-run'),
  );
  return [
    ...checkLines(reachedFirst, colors.cyan('●'), options),
    ...groups.flatMap((group) => [
      `  ${plainText(describeGroup(group))}`,
      ...checkLines(group.checks, colors.cyan('●'), options, MOST_IN_GROUP).map((line) => `  ${line}`),
    ]),
  ];
}

export function section(title: string, lines: readonly string[], { colors }: TerminalOptions): string[] {
  return lines.length === 0 ? [] : ['', colors.bold(title), ...lines];
}

export function untestedLines(untested: readonly Untested[] | undefined, options: TerminalOptions): string[] {
  const { colors } = options;
  const line = ({ name, path, line: at }: Untested): string =>
    `  ${colors.yellow('!')} ${plainText(name)}  ${colors.dim(plainText(placeOf(path, at)))}`;
  return untestedGroups(untested).flatMap(({ title, functions }) =>
    section(
      title,
      limited(functions, options, (shown) => shown.map(line)),
      options,
    ),
  );
}

/** How many rest on each ground, where passes are among them. */
function skippedTitle({ skipped }: Plan): string {
  const grounds = skipGrounds(skipped);
  return grounds.every(({ code }) => code === undefined)
    ? 'Skipped'
    : `Skipped: ${grounds.map(({ checks, brief }) => `${count(checks.length)} ${brief}`).join(', ')}`;
}

export function renderPlan(plan: Plan, options: TerminalOptions, untested?: readonly Untested[]): string {
  const { colors, since } = options;
  const tone = isSufficient(plan.state)
    ? colors.green
    : plan.state === 'INSUFFICIENT_EVIDENCE'
      ? colors.red
      : colors.yellow;
  const { base, paths } = plan.change;
  const against =
    base === null
      ? ''
      : ` ${plural(paths.length, 'file')} changed since ${since === undefined ? shortId(base) : `${plainText(since)} (${shortId(base)})`}.`;
  const lines = [
    colors.bold(`Alibi: ${headline(plan)}`),
    tone(plainText(planVerdict(plan))) + against,
    ...(plan.selected.length + plan.skipped.length > 0 ? ['', ...countLines(plan, options)] : []),
    ...section('Why everything runs', wideningLines(plan.widenings, options), options),
    ...section('Why all that have no pass run', yieldedLines(plan, options), options),
    ...section('Selected', selectedLines(plan, options), options),
    ...section(skippedTitle(plan), checkLines(plan.skipped, colors.dim('○'), options), options),
    ...untestedLines(untested, options),
    '',
    colors.dim(`${plan.state} · plan ${shortId(plan.id)} · alibi explain CHECK_OR_PATH tells more`),
  ];
  return `${lines.join('\n')}\n`;
}

/** What an edit of `path` alone would select. */
export function renderReach(path: string, plan: Plan, options: TerminalOptions): string {
  const { colors } = options;
  const reached = plan.selected.filter(({ chain }) => chain);
  const others = plan.selected.filter(({ chain, reasons }) => !chain && reasons[0]?.code !== 'full-run');
  const lines = [
    colors.bold(`A change to ${plainText(path)} reaches ${plural(reached.length, 'check')}`),
    ...checkLines(reached, colors.cyan('●'), options),
    ...section('It would run everything', wideningLines(plan.widenings, options), options),
    ...section('These would run too', checkLines(others, colors.cyan('●'), options), options),
  ];
  return `${lines.join('\n')}\n`;
}
