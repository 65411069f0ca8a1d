// What `init` prints. The whole of it is a patch that `git apply` takes.
import { plainText } from '../../render/escape.js';
import type { Palette } from '../../render/terminal/options.js';
import { groupBy, sumOf, unique } from '../../util/collections.js';
import { nameOf } from '../../util/paths.js';
import { unifiedDiff } from '../../util/unified-diff.js';
import { plural } from '../../util/words.js';
import type { Initialized } from './index.js';
import type { Uncovered } from './proposal/uncovered.js';

/** A terminal would obey a control character in the file. */
function forTerminal(diff: string, palette: Palette): string {
  const paints: Record<string, (text: string) => string> = { '+': palette.green, '-': palette.red, '@': palette.cyan };
  return diff.replace(/([^\n]+?)\r?(?=\n)/g, (_, line: string) =>
    (paints[line.charAt(0)] ?? String)(line.split('\t').map(plainText).join('\t')),
  );
}

function firstLineOf(script: string): string {
  const [first = '', ...rest] = script
    .replace(/\s*\\\r?\n\s*/g, ' ')
    .split(/\r?\n/)
    .filter((line) => !/^\s*(#|$|set -\w+( pipefail)?$)/.test(line));
  return first.trim() + (rest.length > 0 ? ` (and ${plural(rest.length, 'more line')})` : '');
}

function uncoveredLines(uncovered: readonly Uncovered[], palette: Palette): string[] {
  if (uncovered.length === 0) return [];
  const jobs = [...groupBy(uncovered, ({ workflow, job }) => `${nameOf(workflow)}, job ${job}`)];
  const lines = jobs.flatMap(([job, own]) =>
    [...groupBy(own, ({ why }) => why)].flatMap(([why, entries]) => [
      `  ${plainText(job)}: ${palette.dim(plainText(why))}`,
      ...unique(entries.map(({ command }) => `      ${plainText(firstLineOf(command))}`)),
    ]),
  );
  return ['', 'Not covered, so these run as before:', ...lines];
}

export function renderInit(
  { written, kept, edits, uncovered }: Initialized,
  { palette, isTerminal, isApplied }: { palette: Palette; isTerminal: boolean; isApplied: boolean },
): string {
  const diffs = edits.map(({ path, before, after }) => unifiedDiff(path, before, after));
  const patch = diffs.map(({ text }) => text).join('');
  const size = `${plural(
    sumOf(diffs, ({ added }) => added),
    'line',
  )} added, ${sumOf(diffs, ({ removed }) => removed)} removed`;
  const lines = [
    ...written.map((path) => `Wrote ${path}`),
    ...kept.map((path) => `Kept ${plainText(path)}, which already exists`),
    ...(patch === ''
      ? []
      : [
          '',
          `${isApplied ? 'Made this edit' : 'The proposed edit'} (${size}):`,
          '',
          (isTerminal ? forTerminal(patch, palette) : patch).slice(0, -1),
        ]),
    ...uncoveredLines(uncovered, palette),
  ];
  return lines.map((line) => `${line}\n`).join('');
}
