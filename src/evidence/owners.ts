// CODEOWNERS, as GitHub reads it.
import type { Tree } from '../git/tree.js';

/** In the order that GitHub looks. It uses the first that exists, and no other. */
const LOCATIONS = ['.github/CODEOWNERS', 'CODEOWNERS', 'docs/CODEOWNERS'];
/** GitHub does not load a file of this size. */
const TOO_LARGE = 3 * 1024 * 1024;

const OWNER = /^(@[\w-]+(\/[\w.-]+)?|[^\s@]+@[^\s@]+)$/;
/** Negation, ranges and an escaped `#` at the start work in .gitignore, and are errors here. */
const UNSUPPORTED = /^!|^\\#|^(\\.|[^\\[\]])*[[\]]/;

/** Stands for any number of items: `*` among characters, `**` among folders. */
const MANY = Symbol('many');
type Pattern<T> = (typeof MANY | ((item: T) => boolean))[];

interface OwnerRule {
  pattern: Pattern<string>;
  owners: string[];
}

/** It goes back only to the latest wildcard, so no pattern takes long, as one could if it were a regular expression. */
function fits<T>(pattern: Pattern<T>, items: readonly T[]): boolean {
  let step = 0;
  let retry: { step: number; at: number } | undefined;
  for (let at = 0; at < items.length;) {
    const part = pattern[step];
    if (part === MANY) retry = { step: ++step, at };
    else if (part?.(items[at] as T)) [step, at] = [step + 1, at + 1];
    else if (retry) [step, at] = [retry.step, ++retry.at];
    else return false;
  }
  return pattern.slice(step).every((part) => part === MANY);
}

const anyOne = (): boolean => true;

function nameTest(segment: string): (name: string) => boolean {
  if (!/[*?\\]/.test(segment)) return (name) => name === segment;
  const pattern: Pattern<string> = (segment.match(/\\?./gsu) ?? []).map((token) => {
    const literal = token.replace(/^\\(?=.)/su, '');
    return token === '*' ? MANY : token === '?' ? anyOne : (character: string) => character === literal;
  });
  return (name) => fits(pattern, Array.from(name));
}

/** As in .gitignore, except that `docs/*` stops at the folder's own files. */
function patternOf(text: string): Pattern<string> {
  const segments = text.split('/').filter(Boolean);
  const isAnchored = text.startsWith('/') || segments.length > 1;
  const parts: Pattern<string> = segments.map((segment) => (segment === '**' ? MANY : nameTest(segment)));
  const isFolder = text.endsWith('/') || segments.at(-1) === '**';
  const inside: Pattern<string> = isFolder ? [anyOne, MANY] : text.endsWith('/*') ? [] : [MANY];
  return isAnchored ? [...parts, ...inside] : [MANY, ...parts, ...inside];
}

/** Nothing for a blank line, a comment, or a line that GitHub skips as invalid. */
function ruleOf(line: string): OwnerRule | undefined {
  const [pattern, ...rest] = line.match(/(?:\\.|\S)+/g) ?? [];
  if (pattern === undefined || pattern.startsWith('#') || UNSUPPORTED.test(pattern)) return undefined;
  const owners = rest.join(' ').replace(/#.*/s, '').split(' ').filter(Boolean);
  return owners.every((owner) => OWNER.test(owner)) ? { pattern: patternOf(pattern), owners } : undefined;
}

/** The owners of a path by the tree's CODEOWNERS file. The last matching line wins, even with no owner. */
export function codeOwners(tree: Tree): (path: string) => string[] {
  const location = LOCATIONS.find((path) => tree.isFile(path));
  const isLoaded = location !== undefined && tree.bytes(location).length < TOO_LARGE;
  const rules = isLoaded
    ? tree
        .text(location)
        .split(/\r\n?|\n/)
        .flatMap((line) => ruleOf(line) ?? [])
    : [];
  return (path) => {
    const names = path.split('/');
    return rules.findLast(({ pattern }) => fits(pattern, names))?.owners ?? [];
  };
}
