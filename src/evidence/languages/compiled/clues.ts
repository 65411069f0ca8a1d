// What code says about files and programs, beside its imports. A path is text in which marks stand for unknown parts.

export const UNKNOWN = '\u0001';
/** A temporary or home folder, or the running program itself. */
export const OUTSIDE = '\u0002';
export const FROM_ENVIRONMENT = '\u0003';

/**
 * - `path`: a string. `isSure` when it is given to a call that takes a path; any other may only look like one.
 * - `spawn`: a command.
 * - `read`: a read whose path does not begin in a known place.
 * - `climb`: a search for the root of the repository.
 * - `load`: a library that is loaded by its path.
 * - `unparsed`: code that is past a limit, and so may do anything.
 */
export type Clue = { line: number } & (
  | { kind: 'path'; text: string; isSure: boolean }
  | { kind: 'spawn'; words: string[] }
  | { kind: 'read'; text: string }
  | { kind: 'climb' | 'load' }
  | { kind: 'unparsed'; detail: string }
);

export type PathClue = Extract<Clue, { kind: 'path' }>;

export const TOO_LONG: Clue = { kind: 'unparsed', detail: 'is too long to be read', line: 1 };

export interface Site {
  /** The file that holds the clues. */
  path: string;
  /** The node that depends on what they reach. */
  node: string;
  /** The folder that its package's tests run in. */
  folder: string;
  isTest: boolean;
  /** Test code for other packages' tests, which name what it reads. */
  isHelper?: boolean;
}

const LONGEST_PATH = 300;

export function isKnown(text: string): boolean {
  return ![UNKNOWN, OUTSIDE, FROM_ENVIRONMENT].some((mark) => text.includes(mark));
}

export function hasKnownStart(text: string): boolean {
  return !text.startsWith(UNKNOWN) && !text.startsWith(FROM_ENVIRONMENT);
}

export function climbs(text: string): boolean {
  return /(^|\/)\.\.(\/|$)/.test(text);
}

export function bounded(text: string): string {
  return text.length > LONGEST_PATH ? text.slice(0, LONGEST_PATH) + UNKNOWN : text;
}

export function readClues(text: string, line: number): Clue[] {
  const path: Clue = { kind: 'path', text, line, isSure: true };
  return hasKnownStart(text) ? [path] : [path, { kind: 'read', text, line }];
}

/** Strings by which code asks a tool or CI where the repository is. */
export function asksForRoot(text: string): boolean {
  return ['--show-toplevel', 'GOMOD', 'GITHUB_WORKSPACE', 'CARGO_WORKSPACE_DIR', 'locate-project'].includes(text);
}
