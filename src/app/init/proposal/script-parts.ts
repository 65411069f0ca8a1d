// A step's script, cut around the lines that run tests.
import { filled } from '../../../config/workflows/expressions.js';
import { text } from '../../../config/workflows/read.js';
import { ANY } from '../../../util/path-text.js';
import { runsTests, type Ci, type Step } from '../ci/index.js';

export interface Parts {
  before: string;
  own: string;
  after: string;
}

/** Later lines depend on what such a line does to the shell, and an output on the step's id, so no line can move. */
const KEEPS_STATE =
  /(^|[;&|(]\s*)\s*(cd|pushd|export|unset|source|\.|set|shopt|trap|eval|exit|alias|ulimit|umask|nvm|conda activate|if|for|while|until|case|function)\s|^\s*(\w+=(\S*|".*"|\$\(.*\))\s*$|\$)|<<|[{(]\s*$|[^&]&\s*$|\$\?|GITHUB_(ENV|PATH|OUTPUT)/m;

/** Undefined where its lines must stay in one shell. */
export async function partsOf(ci: Ci, { fields, legs }: Step): Promise<Parts | undefined> {
  const script = text(fields['run']);
  const lines: string[] = script.match(/(?:(?:\\|&&|\|)[ \t]*\n|[^\n])+\n?|\n/g) ?? [];
  const isOpen = (line: string): boolean => /["']/.test(line.replace(/^\s*#.*|\\.|"(\\.|[^"\\])*"|'[^']*'/gs, ''));
  const isShell = /^(bash|sh)?$/.test(text(fields['shell']));
  if (lines.length > 1 && (!isShell || KEEPS_STATE.test(script) || lines.some(isOpen))) return undefined;
  const testing: boolean[] = [];
  for (const line of lines) {
    let isTest = false;
    for (const leg of legs) isTest ||= runsTests(await ci.workOf(leg, filled(line, leg.contexts, ANY)));
    testing.push(isTest);
  }
  let [first, end] = [testing.indexOf(true), testing.lastIndexOf(true) + 1];
  if (first < 0) return undefined;
  const isComment = (line: string): boolean => /^\s*(#|$)/.test(line);
  while (first > 0 && isComment(lines[first - 1] ?? '')) first--;
  if (lines.slice(end).every(isComment)) end = lines.length;
  const part = (from: number, to?: number): string => lines.slice(from, to).join('').trim();
  return { before: part(0, first), own: part(first, end), after: part(end) };
}
