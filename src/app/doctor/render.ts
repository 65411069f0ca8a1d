import type { Cost, Diagnosis, Finding } from './finding.js';
import { plural } from '../../util/words.js';
import { plainText } from '../../render/escape.js';
import type { TerminalOptions } from '../../render/terminal/options.js';

const MOST_COSTS = 5;
const MOST_DETAILS = 5;

function costLine({ runs, commits, checks }: Cost, recent: number): string {
  return runs > 0
    ? `Up to ${plural(runs, 'needless check run')}, in ${commits} of the last ${plural(recent, 'commit')}.`
    : `It can force ${plural(checks, 'check')}, and has cost nothing in recent commits.`;
}

function findingLines(finding: Finding, mark: string, recent: number, { colors, all }: TerminalOptions): string[] {
  const { title, details = [], cost, fix } = finding;
  const shown = all || details.length <= MOST_DETAILS + 1 ? details : details.slice(0, MOST_DETAILS);
  const entry = fix.entry?.trimEnd().split('\n') ?? [];
  return [
    `${mark} ${colors.bold(plainText(title))}`,
    ...[
      ...(cost ? [costLine(cost, recent)] : []),
      ...shown.map((detail) => colors.dim(plainText(detail))),
      ...(shown.length < details.length ? [colors.dim(`… and ${details.length - shown.length} more`)] : []),
      plainText(fix.advice),
      ...(fix.confirm === undefined ? [] : [colors.yellow(`Confirm first: ${plainText(fix.confirm)}`)]),
    ].map((line) => `   ${line}`),
    // With no indent, so that it can be pasted as it stands.
    ...(entry.length > 0 ? ['', colors.dim(plainText(`# ${fix.file}`))] : []),
    ...entry.map((line) => colors.cyan(plainText(line))),
  ];
}

export function renderDiagnosis({ findings, recentCommits }: Diagnosis, options: TerminalOptions): string {
  const { colors, all } = options;
  const faults = findings.filter(({ severity }) => severity === 'fault');
  const advice = findings.filter(({ severity }) => severity === 'advice');
  const inAreas = (...areas: Finding['area'][]): Finding[] => advice.filter(({ area }) => areas.includes(area));
  const section = (title: string, listed: readonly Finding[], markOf: (index: number) => string): string[] =>
    listed.length === 0
      ? []
      : [
          colors.bold(`── ${title}`),
          ...listed.map((finding, index) => findingLines(finding, markOf(index), recentCommits, options).join('\n')),
        ];
  const costs = inAreas('cost');
  const shownCosts = all ? costs : costs.slice(0, MOST_COSTS);
  const verdict = faults.length > 0 ? colors.red(plural(faults.length, 'fault')) : colors.green('no faults');
  const bullet = (): string => colors.yellow(' •');
  const blocks = [
    ...section('Faults', faults, () => colors.red(' ✖')),
    ...section('What costs most', shownCosts, (index) => colors.yellow(`${index + 1}.`)),
    ...(shownCosts.length < costs.length
      ? [colors.dim(`… and ${costs.length - shownCosts.length} more (--all lists them)`)]
      : []),
    ...section('What stands before skipping', inAreas('readiness'), bullet),
    ...section('Other advice', inAreas('config', 'workflow'), bullet),
    ...(findings.some(({ fix }) => fix.entry)
      ? [colors.dim('Where the file already has a key of an entry, merge the two: add to its lists.')]
      : []),
    `${colors.bold('Alibi:')} ${verdict}, ${plural(advice.length, 'piece')} of advice`,
  ];
  return `${blocks.join('\n\n')}\n`;
}
