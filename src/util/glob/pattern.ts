// One glob as a test of paths. picomatch says what it means; this file keeps it from misreading one, and from hanging.
import picomatch from 'picomatch';
import { nameOf } from '../paths.js';
import { backtrackingOf } from './backtracking.js';

export type PathTest = (path: string) => boolean;

export const MAX_GLOB_LENGTH = 4096;
export const MAX_GLOB_DEPTH = 10;
/** The globs that one stands for, once its braces that hold a `/` or `**` are written out. */
export const MAX_GLOB_READINGS = 256;
/** As `backtrackingOf` counts. Four wildcards in one name are within it, and five are not. */
export const MAX_GLOB_BACKTRACKING = 20_000_000;

const OPTIONS = {
  dot: true,
  windows: false,
  nonegate: true,
  flags: 's',
  // Without these, `[!a]` matches "a", and an extglob that could backtrack or a broken glob silently matches nothing.
  posix: true,
  maxExtglobRecursion: false,
  debug: true,
} as const;

const ROUTE = /(?<!\\)(\[\[(\.{3})?[\w=-]+\]\]|\[\.{3}[\w=-]+\]|\[[a-z]{3,}(-[a-z]{2,})+\])/gi;

/** Web frameworks name files `(shop)`, `[...slug]`, `[[lang]]`, `[user-id]` and `+page`. Those, and quotes, are plain text. */
function withLiteralNames(glob: string): string {
  return glob
    .replace(/(?<![*?+@!\\])\(([^()|*?]*)\)/g, '\\($1\\)')
    .replace(ROUTE, (name) => name.replace(/[[\]]/g, '\\$&'))
    .replace(/(?<=[{,|])\+(?!\()/g, '\\+')
    .replace(/\\?"/g, '\\"');
}

/** The glob with each escaped character and each class as underscores, so that what is left is structure. */
function outlineOf(glob: string): string {
  return glob.replace(/\\.|\[[^[\]/]+\]/gs, (found) => '_'.repeat(found.length));
}

/** picomatch would let a `)` that closes nothing close its own group, and so free the glob from the path's start. */
function withStrayBracketsEscaped(glob: string): string {
  let depth = 0;
  const outline = outlineOf(glob);
  return glob.replace(/[()]/g, (mark, at: number) => {
    if (outline[at] !== mark) return mark;
    if (mark === ')' && depth === 0) return '\\)';
    depth += mark === '(' ? 1 : -1;
    return mark;
  });
}

interface Braces {
  start: number;
  end: number;
  commas: number[];
}

/** Those that no round bracket encloses, inner ones first. */
function bracesIn(outline: string): Braces[] {
  const found: Braces[] = [];
  const open: (Braces | undefined)[] = [];
  for (const { 0: mark, index } of outline.matchAll(/[{(,)}]/g)) {
    if (mark === ',') open.at(-1)?.commas.push(index);
    else if (mark === '{' || mark === '(')
      open.push(mark === '{' ? { start: index, end: index, commas: [] } : undefined);
    else {
      const braces = open.pop();
      if (braces && mark === '}' && !open.includes(undefined)) found.push({ ...braces, end: index });
    }
    if (open.length > MAX_GLOB_DEPTH) throw new Error(`nests more than ${MAX_GLOB_DEPTH} deep`);
  }
  return found;
}

/** In braces, picomatch lets `**` stand for no fewer than one folder. */
function readingsOf(glob: string): string[] {
  const pending = [glob];
  const readings: string[] = [];
  for (let text = pending.pop(); text !== undefined; text = pending.pop()) {
    const outline = outlineOf(text);
    const braces = bracesIn(outline).findLast(
      ({ start, end, commas }) => commas.length > 0 && /\/|\*\*/.test(outline.slice(start, end)),
    );
    if (braces) {
      const { start, end, commas } = braces;
      for (const [index, from] of [start, ...commas].entries())
        pending.push(text.slice(0, start) + text.slice(from + 1, commas[index] ?? end) + text.slice(end + 1));
    } else readings.push(text);
    if (readings.length + pending.length > MAX_GLOB_READINGS)
      throw new Error(`has braces that stand for more than ${MAX_GLOB_READINGS} globs`);
  }
  return readings.filter(Boolean);
}

/** Where each alternative begins with `*`, as in Nx's `+(*.)+(spec|test).ts`, more turns match nothing more than one. */
function withoutRepeats(glob: string): string {
  const outline = outlineOf(glob);
  return glob.replace(/([*+])(\((?:\*[\w.-]*[|)])+)(?<=\))/g, (whole, repeat: string, group: string, at: number) =>
    outline[at] === repeat && glob[at - 1] !== '*' ? `${repeat === '+' ? '@' : '?'}${group}` : whole,
  );
}

function expressionOf(reading: string): RegExp {
  const glob = withoutRepeats(withStrayBracketsEscaped(withLiteralNames(reading)));
  // picomatch makes a class of any range, so that `{1..10}` would be `[1-10]`.
  if (/\{[^}]*\.\./.test(outlineOf(glob).replace(/\{\w\.\.\w\}/g, '')))
    throw new Error('has ".." in braces, which only a range of single characters may have');
  try {
    const expression = picomatch.makeRe(glob, OPTIONS);
    // It hands on back references and character codes as they are written.
    if (!/\\[\dckux]/.test(expression.source.replaceAll('\\\\', ''))) return expression;
  } catch {
    // Its message quotes the expression, which the user never wrote.
  }
  throw new Error('has brackets or a range that are not valid');
}

/** Throws, with the rest of a sentence that begins with the glob, for one that is broken or past a limit. */
export function compileGlob(glob: string): PathTest {
  if (glob.length > MAX_GLOB_LENGTH) throw new Error(`is longer than ${MAX_GLOB_LENGTH} characters`);
  let backtracking = 0;
  const tests = readingsOf(glob).map((reading): PathTest => {
    const ending = /^\*\*\/\*(\.[\w.-]+)$/.exec(reading)?.[1];
    if (ending !== undefined) return (path) => path.endsWith(ending);
    const expression = expressionOf(reading);
    backtracking += backtrackingOf(expression.source);
    if (backtracking > MAX_GLOB_BACKTRACKING)
      throw new Error('is too complex: its wildcards and alternatives overlap in too many ways');
    const isForName = /^\*\*\/[^/]+$/.test(reading) && !reading.includes('**', 2);
    return (path) => expression.test(isForName ? nameOf(path) : path);
  });
  return tests.length === 1 && tests[0] ? tests[0] : (path) => tests.some((test) => test(path));
}
