import { append, ensure } from '../collections.js';
import { messageOf, UserError } from '../errors.js';
import { compileGlob, type PathTest } from './pattern.js';
import { folderOf, inFolder } from '../paths.js';
import { clip } from '../words.js';

export type { PathTest };

const MAGIC = /[*?[\]{}()!|+@\\]/;

export function escapeGlob(path: string): string {
  return path.replace(/[*?[\]{}()!|\\]/g, '\\$&');
}

/** `glob`, written from inside `folder`, as seen from the root. */
export function globIn(folder: string, glob: string): string {
  return inFolder(escapeGlob(folder), glob);
}

/** A glob that says nothing about which files it wants, beyond `folder`: a formatter's `**`. */
export function isCatchAll(glob: string, folder = ''): boolean {
  const prefix = folder && `${escapeGlob(folder)}/`;
  return /^[*/.]*\*$/.test(glob.startsWith(prefix) ? glob.slice(prefix.length) : glob);
}

/** Splits off the leading segments that hold no wildcard. */
function split(glob: string): { fixed: string; rest: string } {
  if (!MAGIC.test(glob)) return { fixed: glob, rest: '' };
  const segments = glob.split('/');
  const firstWild = segments.findIndex((segment) => /[*?[{(]/.test(segment.replace(/\\./g, '')));
  const count = firstWild < 0 ? segments.length : firstWild;
  return { fixed: segments.slice(0, count).join('/').replace(/\\(.)/g, '$1'), rest: segments.slice(count).join('/') };
}

/** The deepest folder, or the very path, that holds all of a glob's matches. */
export function fixedPartOf(glob: string): string {
  return split(glob).fixed;
}

const compiled = new Map<string, PathTest>();

/** Why a glob cannot be matched, as the rest of a sentence that begins with it. */
export function globError(glob: string): string | undefined {
  const { rest } = split(isNegated(glob) ? glob.slice(1) : glob);
  try {
    if (rest !== '' && rest !== '**') ensure(compiled, rest, () => compileGlob(rest));
    return undefined;
  } catch (error) {
    return messageOf(error);
  }
}

/** For globs from a repository's own files: call it where a throw makes their provider's part unknown. */
export function assertGlobs(globs: readonly string[]): void {
  for (const glob of globs) {
    const error = globError(glob);
    if (error !== undefined) throw new UserError(`The glob ${clip(glob, 80)} ${error}.`);
  }
}

interface Filed<T> {
  glob: string;
  fixed: string;
  /** What follows the fixed part. */
  rest: string;
  /** Made on first use, since most globs of a large repository meet no path. */
  test?: PathTest;
  value: T;
}

function testOf({ glob, rest }: Filed<unknown>): PathTest {
  assertGlobs([glob]);
  return ensure(compiled, rest, () => compileGlob(rest));
}

/** For a path at or under the glob's fixed part. A glob with no wildcard names a file or a folder. */
function matchesRest(filed: Filed<unknown>, path: string): boolean {
  const { fixed, rest } = filed;
  if (rest === '' || rest === '**') return true;
  return fixed !== path && (filed.test ??= testOf(filed))(fixed === '' ? path : path.slice(fixed.length + 1));
}

/** Many globs, each with a value, filed under their fixed folders so that a path meets only those above it. */
class GlobIndex<T> {
  private readonly byFixedPart = new Map<string, Filed<T>[]>();
  private longestFixedPart = -1;

  add(glob: string, value: T): void {
    const filed = { glob, ...split(glob), value };
    append(this.byFixedPart, filed.fixed, filed);
    this.longestFixedPart = Math.max(this.longestFixedPart, filed.fixed.length);
  }

  /** Whether `accept` holds for the value of some matching glob. */
  some(path: string, accept: (value: T) => boolean): boolean {
    const { longestFixedPart } = this;
    if (longestFixedPart < 0) return false;
    const deepest = path.length > longestFixedPart ? folderOf(path.slice(0, longestFixedPart + 1)) : path;
    for (let fixed = deepest; ; fixed = folderOf(fixed)) {
      if (this.byFixedPart.get(fixed)?.some((filed) => matchesRest(filed, path) && accept(filed.value))) return true;
      if (fixed === '') return false;
    }
  }
}

function anyOf(globs: readonly string[]): PathTest {
  const index = new GlobIndex<true>();
  for (const glob of globs) index.add(glob, true);
  return (path) => index.some(path, Boolean);
}

export function positiveGlobs(globs: readonly string[]): string[] {
  return globs.filter((glob) => !isNegated(glob));
}

export function negatedGlobs(globs: readonly string[]): string[] {
  return globs.filter(isNegated).map((glob) => glob.slice(1));
}

export function isNegated(glob: string): boolean {
  return glob.startsWith('!') && !glob.startsWith('!(');
}

/** Matches what some glob matches and no `!glob` does, in any order. Wildcards match dot files too. */
export function matcher(globs: readonly string[]): PathTest {
  const included = anyOf(positiveGlobs(globs));
  const excluded = anyOf(negatedGlobs(globs));
  return (path) => included(path) && !excluded(path);
}

export function negate(globs: readonly string[]): string[] {
  return globs.map((glob) => `!${glob}`);
}

/** Finds the items whose globs match a path. */
export function indexByGlobs<T>(items: readonly T[], globsOf: (item: T) => readonly string[]): (path: string) => T[] {
  const index = new GlobIndex<{ item: T; excluded: PathTest }>();
  for (const item of items) {
    const entry = { item, excluded: anyOf(negatedGlobs(globsOf(item))) };
    for (const glob of positiveGlobs(globsOf(item))) index.add(glob, entry);
  }
  return (path) => {
    const found: T[] = [];
    index.some(path, ({ item, excluded }) => {
      if (!found.includes(item) && !excluded(path)) found.push(item);
      return false;
    });
    return found;
  };
}

/** Drops a leading `./` or `/`, and a trailing `/`. */
export function tidyPath(text: string): string {
  const sign = text.startsWith('!') ? '!' : '';
  const segments = text.slice(sign.length).split('/');
  return sign + segments.filter((segment) => segment !== '' && segment !== '.').join('/');
}

/** As `tidyPath`. After a wildcard, only the trailing `/` says that folders are meant, so it becomes `/**`. */
export function tidyGlob(text: string): string {
  const glob = tidyPath(text);
  return text.endsWith('/') && split(glob).rest !== '' && !/(^|[!/])\*\*$/.test(glob) ? `${glob}/**` : glob;
}
