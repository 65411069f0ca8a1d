import type { Cost, Diagnosis, Finding, Gain } from './finding.js';
import { plural } from '../../util/words.js';
import { plainText } from '../../render/escape.js';
import { count } from '../../render/phrases.js';
import type { TerminalOptions } from '../../render/terminal/options.js';

const MOST_COSTS = 5;
const MOST_DETAILS = 5;

/** What the figures were counted over. */
function spanOf({ recentCommits, supposedEdits }: Diagnosis): string {
  return supposedEdits === undefined
    ? `the last ${plural(recentCommits, 'commit')}`
    : `${plural(supposedEdits, 'supposed edit')} (there is no history to replan)`;
}

function costLine({ runs, commits, checks }: Cost, { recentCommits }: Diagnosis): string[] {
  if (runs > 0)
    return [
      `Up to ${plural(runs, 'needless check run')}, in ${commits} of the last ${plural(recentCommits, 'commit')}.`,
    ];
  return checks === 0 ? [] : [`It can force ${plural(checks, 'check')}, and has cost nothing in recent commits.`];
}

function gainLine({ runs, commits, together }: Gain, diagnosis: Diagnosis): string {
  const saves = `saves ${plural(runs, 'check run')} in ${spanOf(diagnosis)}, where ${plural(commits, 'plan')} ${commits === 1 ? 'gets' : 'get'} smaller.`;
  return together
    ? `Alone, this entry gains nothing. Together with the others here, it ${saves}`
    : `This entry ${saves}`;
}

function gainSummary(diagnosis: Diagnosis): string[] {
  const { gain, dropped, findings } = diagnosis;
  const entries = findings.filter((finding) => finding.gain).length;
  const saved =
    gain &&
    `${entries === 1 ? 'The entry below saves' : `Together, the ${entries} entries below save`} ${count(gain.runs)} of ${plural(gain.of, 'check run')} (${Math.floor((100 * gain.runs) / gain.of) || 'under 1'}%) in ${spanOf(diagnosis)}.`;
  if (dropped === 0) return saved ? [saved] : [];
  return [
    saved
      ? `${saved} Entries with no measured gain are left out.`
      : `No entry that Alibi can propose makes a measurable gain in ${spanOf(diagnosis)}.`,
  ];
}

function findingLines(
  finding: Finding,
  mark: string,
  diagnosis: Diagnosis,
  { colors, all }: TerminalOptions,
): string[] {
  const { title, details = [], cost, gain, fix } = finding;
  const shown = all || details.length <= MOST_DETAILS + 1 ? details : details.slice(0, MOST_DETAILS);
  const entry = fix.entry?.trimEnd().split('\n') ?? [];
  return [
    `${mark} ${colors.bold(plainText(title))}`,
    ...[
      ...(gain ? [gainLine(gain, diagnosis)] : cost && finding.code !== 'large-plans' ? costLine(cost, diagnosis) : []),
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

export function renderDiagnosis(diagnosis: Diagnosis, options: TerminalOptions): string {
  const { findings } = diagnosis;
  const { colors, all } = options;
  const faults = findings.filter(({ severity }) => severity === 'fault');
  const advice = findings.filter(({ severity }) => severity === 'advice');
  const inAreas = (...areas: Finding['area'][]): Finding[] => advice.filter(({ area }) => areas.includes(area));
  const section = (
    title: string,
    listed: readonly Finding[],
    markOf: (index: number) => string,
    lead: string[] = [],
  ): string[] =>
    listed.length + lead.length === 0
      ? []
      : [
          colors.bold(`── ${title}`),
          ...lead,
          ...listed.map((finding, index) => findingLines(finding, markOf(index), diagnosis, options).join('\n')),
        ];
  const costs = inAreas('cost');
  // Entries may gain only together, so none of them is hidden.
  const shownCosts = costs.filter(({ gain }, index) => all || gain || index < MOST_COSTS);
  const verdict = faults.length > 0 ? colors.red(plural(faults.length, 'fault')) : colors.green('no faults');
  const bullet = (): string => colors.yellow(' •');
  const blocks = [
    ...section('Faults', faults, () => colors.red(' ✖')),
    ...section('What costs most', shownCosts, (index) => colors.yellow(`${index + 1}.`), gainSummary(diagnosis)),
    ...(shownCosts.length < costs.length
      ? [colors.dim(`… and ${costs.length - shownCosts.length} more (--all lists them)`)]
      : []),
    ...section('Where footprints are missing', inAreas('footprints'), bullet),
    ...section('What stands before skipping', inAreas('readiness'), bullet),
    ...section('Other advice', inAreas('config', 'workflow'), bullet),
    ...(findings.some(({ fix }) => fix.entry)
      ? [colors.dim('Where the file already has a key of an entry, merge the two: add to its lists.')]
      : []),
    `${colors.bold('Alibi:')} ${verdict}, ${plural(advice.length, 'piece')} of advice`,
  ];
  return `${blocks.join('\n\n')}\n`;
}
