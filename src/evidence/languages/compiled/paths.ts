// Path texts as the compiled languages' evaluators give them: relative to the package, and perhaps formats or globs.
import { barePath, withPlaceholders } from '../../../util/path-patterns.js';
import { ANY, ANY_NAME, ELSEWHERE } from '../../../util/path-text.js';
import type { Effect } from '../../effects/effect.js';

/** The value of an environment variable. Unlike other unknown parts, it may lead anywhere even in a test. */
export const ENVIRONMENT = '\uE0FF';

export const TOO_LONG: Effect = {
  kind: 'opaque',
  boundary: 'unparsed',
  reach: 'code',
  detail: 'is too long to be read',
  line: 1,
};

const LONGEST_PATH = 300;
const WILD = new RegExp(`[${ANY}${ELSEWHERE}${ENVIRONMENT}*?[{%$]|\\.\\.\\.`);
const UNKNOWN_START = new RegExp(`^(([${ANY}${ENVIRONMENT}]|%[sv])+/*)+`);

export function isKnown(text: string): boolean {
  return ![ANY, ELSEWHERE, ENVIRONMENT].some((mark) => text.includes(mark));
}

export function hasKnownStart(text: string): boolean {
  return !text.startsWith(ANY) && !text.startsWith(ENVIRONMENT);
}

export function climbs(text: string): boolean {
  return /(^|[/:])\.\.(\/|$)/.test(text);
}

export function bounded(text: string): string {
  return text.length > LONGEST_PATH ? text.slice(0, LONGEST_PATH) + ANY : text;
}

export function hasWildcard(text: string): boolean {
  return WILD.test(text.replace(UNKNOWN_START, ''));
}

/** The text as the narrower takes it. An unknown start is the package's folder, and a wildcard stays in its own. */
export function asPattern(written: string): string | undefined {
  const text = withPlaceholders(barePath(written)).replace(UNKNOWN_START, '').replace(/\\+/g, '/');
  const cut = text.search(WILD);
  if (text === '' || (cut === 0 && text[0] !== '*') || text.startsWith('/') || text.includes('\n')) return undefined;
  if (cut < 0) return text;
  const fixed = text.slice(0, cut).replace(/(^|\/)\.\.?$/, '$&/');
  const ending = /^\*([\w.-]*)$/.exec(text.slice(cut))?.[1];
  return /(^|\/)$/.test(fixed) && ending === undefined ? fixed : fixed + ANY_NAME + (ending ?? '');
}

export function spawnOf(words: readonly string[], line: number): Effect {
  const [text = ANY, ...args] = words.map((word) => word.replaceAll(ENVIRONMENT, ANY));
  return { kind: 'spawn', text, args, line };
}

export function libraryLoad(line: number): Effect {
  return { kind: 'opaque', boundary: 'runtime-load', reach: 'code', detail: 'loads a library while it runs', line };
}

export function rootSearch(line: number): Effect {
  return { kind: 'opaque', boundary: 'folder', reach: 'code', detail: 'looks for a folder above its own', line };
}

/** Strings by which code asks a tool or CI where the repository is. */
export function asksForRoot(text: string): boolean {
  return ['--show-toplevel', 'GOMOD', 'GITHUB_WORKSPACE', 'CARGO_WORKSPACE_DIR', 'locate-project'].includes(text);
}
