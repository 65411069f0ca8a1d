// The programs that JVM code starts.
import { lineCounter } from '../../../util/text.js';
import { ANY } from '../../../util/path-text.js';
import type { Effect } from '../../effects/effect.js';
import { spawnOf } from '../compiled/paths.js';
import type { Toolchain } from '../compiled/effects.js';

const START = /\b(?:ProcessBuilder|getRuntime\(\)\s{0,40}\.exec)\((?:\s{0,40}(?:List\.of|Arrays\.asList|listOf)\()?/g;
const WORD = /\s{0,40}"([^"\\$\n]{0,300})"\s{0,40}([,)])/y;

/** Which classes a child JVM runs cannot be told from its arguments. */
export const JAVA: Toolchain = {
  program: 'java',
  programs: new Map(),
  targetsOf: ([flag = '']) => (/^--?version$/.test(flag) ? [] : undefined),
};

export function programsStarted(text: string): Effect[] {
  const lineAt = lineCounter(text);
  return [...text.matchAll(START)].map(({ 0: call, index }): Effect => {
    const words: string[] = [];
    WORD.lastIndex = index + call.length;
    for (let isLast = false; !isLast;) {
      const [, word = ANY, mark] = WORD.exec(text) ?? [];
      // `exec` takes a whole command line.
      words.push(...(words.length === 0 ? word.split(' ') : [word]));
      isLast = mark !== ',';
    }
    return spawnOf(words, lineAt(index));
  });
}
