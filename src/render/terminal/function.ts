// What footprints say of one function, and what a check's newest pass holds.
import { isDigest } from '../../core/passes/absent.js';
import type { Footprint } from '../../core/passes/footprint.js';
import { listOf, placeOf, plural } from '../../util/words.js';
import { plainText } from '../escape.js';
import { count, describeTime, shortId } from '../phrases.js';
import type { TerminalOptions } from './options.js';
import { limited, section } from './plan.js';

/** When a check passed. */
export interface Seen {
  check: string;
  commit: string;
  /** The tree had edits that the commit lacks. */
  isEdited?: boolean;
  ts: string;
}

export interface FunctionRuns {
  function: { path: string; name: string; line: number };
  /** How many checks have one. */
  footprints: number;
  tests: Seen[];
  /** Those whose footprints cannot show that they do not run it. */
  unsure: Seen[];
  /** The tests with no footprint. */
  untraced: string[];
  /** No traced version of its file has it. */
  isNew: boolean;
}

export interface NewestPass extends Seen {
  footprint?: Omit<Footprint, 'loaded' | 'sharesModules'> & { functions: number; loaded: readonly string[] };
  whyNot?: string;
}

const whereSeen = ({ commit, isEdited }: Seen): string =>
  `${shortId(commit)}${isEdited ? ' with uncommitted edits' : ''}`;

export function renderFunction(runs: FunctionRuns, options: TerminalOptions): string {
  const { function: shown, footprints, tests, unsure, untraced, isNew } = runs;
  const { colors } = options;
  const subject = plainText(`${shown.name} (${placeOf(shown.path, shown.line)})`);
  if (footprints === 0)
    return `${colors.bold(subject)}\nThere are no footprints here. Run \`alibi trace\` to see which tests run it.\n`;
  if (isNew)
    return `${colors.bold(subject)}\nIt is newer than the footprints. Run \`alibi trace\` to see which tests run it.\n`;
  const listed = (all: readonly Seen[], mark: string): string[] =>
    limited(all, options, (some) => {
      const width = some.reduce((most, { check }) => Math.max(most, check.length), 0);
      return some.map(
        (each) => `  ${mark} ${plainText(each.check).padEnd(width)}  ${colors.dim(`seen at ${whereSeen(each)}`)}`,
      );
    });
  const lines = [
    colors.bold(
      `${subject} is run by ${tests.length === 0 ? 'none' : count(tests.length)} of ${plural(footprints, 'traced test')}`,
    ),
    ...listed(tests, colors.cyan('●')),
    ...section('These may run it too, since their footprints miss something', listed(unsure, colors.dim('?')), options),
    ...(untraced.length > 0
      ? ['', colors.dim(plainText(`No footprint for ${listOf(untraced)}: \`alibi doctor\` says why.`))]
      : []),
  ];
  return `${lines.join('\n')}\n`;
}

export function passLines(pass: NewestPass, { colors, all }: TerminalOptions, isAlone: boolean): string[] {
  const { footprint, whyNot } = pass;
  const start = `  Its newest pass is at ${whereSeen(pass)} ${colors.dim(`(${describeTime(pass.ts)})`)}`;
  if (!footprint) return [`${start}, with no footprint${whyNot === undefined ? '' : `: ${whyNot}`}`];
  const uses = (
    [
      ['loaded', footprint.loaded, 'file'],
      ['read', footprint.read, 'file'],
      ['listed', footprint.listed, 'folder'],
      ['looked for', footprint.probed, 'path'],
      ['used', footprint.packages, 'package'],
    ] as const
  ).filter(([, { length }]) => length > 0);
  const counts = uses.map(([verb, { length }, noun]) => `${verb} ${plural(length, noun)}`);
  return [
    start,
    `    It ${listOf([`ran ${plural(footprint.functions, 'function')}`, ...counts], Infinity)}`,
    ...footprint.unseen.map((what) => `    It ${what}, so its footprint narrows nothing`),
    ...(all && isAlone ? uses : []).flatMap(([verb, names]) =>
      names.filter((name) => !isDigest(name)).map((name) => `      ${colors.dim(verb)} ${plainText(name || '.')}`),
    ),
  ];
}
