import { listOf, plural } from '../../util/words.js';
import { plainText } from '../escape.js';

export interface TracedSuite {
  suite: string;
  checks: number;
  passes: number;
  footprints: number;
  /** The checks that have no footprint by which they could be skipped. */
  without: { why: string; checks: string[] }[];
}

const MOST_CAUSES = 5;

export function renderTrace(suites: readonly TracedSuite[]): string {
  const lines = suites.flatMap(({ suite, checks, passes, footprints, without }) => [
    `${suite}: ${passes} of ${plural(checks, 'check')} kept as passed, ${footprints} with a footprint`,
    ...without
      .toSorted((a, b) => b.checks.length - a.checks.length)
      .slice(0, MOST_CAUSES)
      .map((each) => `  no footprint${each.checks.length < checks ? ` for ${listOf(each.checks)}` : ''}: ${each.why}`),
    ...(without.length > MOST_CAUSES
      ? [`  and ${plural(without.length - MOST_CAUSES, 'other cause')}; see --json`]
      : []),
  ]);
  return lines.map((line) => `${plainText(line)}\n`).join('');
}
