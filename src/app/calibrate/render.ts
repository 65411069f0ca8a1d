import { sortedUnique } from '../../util/collections.js';
import { listOf, placeOf, plural } from '../../util/words.js';
import { code, plainText, sentence } from '../../render/escape.js';
import { blocks, bullets } from '../../render/markdown/blocks.js';
import type { Palette } from '../../render/terminal/options.js';

export interface FaultResult {
  id: string;
  path: string;
  kind: string;
  line?: number;
  /** `harmless`: it broke no test, which is a trial only for prose. */
  verdict: 'caught' | 'missed' | 'harmless' | 'incomplete';
  failed: string[];
  missed: string[];
  /** Config under which the plan would have selected the missed checks. */
  repairs: string[];
}

export interface Calibration {
  results: FaultResult[];
  /** Files whose plans skip nothing, so that no fault in them was run. */
  unskippable: string[];
  ending: 'done' | 'no-more-faults' | 'out-of-time' | 'interrupted';
}

export const SHORT_HISTORY =
  'Each full run of a pull request adds one more. To skip sooner, set `trust.guard`, or accept a higher `trust.max-miss-rate`.';

const ENDINGS: Record<Calibration['ending'], string> = {
  done: 'Run it again to try further faults.',
  'no-more-faults': 'No further fault can be tried until the files or the config change.',
  'out-of-time': 'The time ran out. Run it again to go on.',
  interrupted: 'It was interrupted. Run it again to go on.',
};

function describeResult({ path, line, kind, verdict, failed, missed }: FaultResult): string {
  const effect = {
    caught: `the plan selected ${listOf(failed) || 'what failed'}`,
    missed: `the plan skipped ${listOf(missed) || 'a test that the catalog lacks'}`,
    harmless: 'no test failed',
    incomplete: 'the run did not finish, or its failure could not be placed',
  }[verdict];
  return `${kind.replaceAll('-', ' ')}, ${placeOf(path, line)}: ${effect}`;
}

export function renderResult(result: FaultResult, colors: Palette): string {
  const tone = { caught: colors.green, missed: colors.red, harmless: colors.dim, incomplete: colors.yellow }[
    result.verdict
  ];
  return `${tone(result.verdict.padEnd(10))} ${plainText(describeResult(result))}`;
}

function tally({ results }: Calibration): string {
  const count = (wanted: FaultResult['verdict']): number => results.filter(({ verdict }) => verdict === wanted).length;
  const rest = count('incomplete') > 0 ? `, ${count('incomplete')} incomplete` : '';
  return `${plural(results.length, 'fault')}: ${count('caught')} caught, ${count('missed')} missed, ${count('harmless')} harmless${rest}`;
}

function notes({ unskippable, ending }: Calibration): string {
  const skipsNothing =
    unskippable.length > 0 ? `A change to ${listOf(unskippable)} needs every check, so no fault there was run. ` : '';
  return skipsNothing + ENDINGS[ending];
}

const repairsOf = ({ results }: Calibration): string[] => sortedUnique(results.flatMap(({ repairs }) => repairs));

const REPAIR = 'To repair the misses, add to these lists in the config:';

export function renderCalibration(calibration: Calibration, colors: Palette): string {
  const repairs = repairsOf(calibration);
  const lines = [
    colors.bold(`Alibi: ${tally(calibration)}`),
    plainText(notes(calibration)),
    ...(repairs.length > 0 ? ['', REPAIR, ...repairs.map((repair) => `  ${plainText(repair)}`)] : []),
  ];
  return `${lines.join('\n')}\n`;
}

export function renderCalibrationSummary(calibration: Calibration): string {
  const repairs = repairsOf(calibration);
  const missesFirst = calibration.results.toSorted(
    (a, b) => Number(b.verdict === 'missed') - Number(a.verdict === 'missed'),
  );
  return blocks([
    `### Alibi: ${tally(calibration)}`,
    sentence(notes(calibration)),
    repairs.length > 0 && REPAIR,
    bullets(repairs, 50, code),
    bullets(missesFirst, 200, (result) => `**${result.verdict}** ${sentence(describeResult(result))}`),
  ]);
}
