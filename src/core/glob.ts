import picomatch from 'picomatch';
import { append, ensure } from './collections.js';
import { folderOf, inFolder, relativePath } from './paths.js';

export type PathTest = (path: string) => boolean;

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
  const segments = glob.split('/');
  const firstWild = segments.findIndex((segment) => /[*?[{(]/.test(segment.replace(/\\./g, '')));
  const count = firstWild < 0 ? segments.length : firstWild;
  return { fixed: segments.slice(0, count).join('/').replace(/\\(.)/g, '$1'), rest: segments.slice(count).join('/') };
}

/** The deepest folder, or the very path, that holds all of a glob's matches. */
export function fixedPartOf(glob: string): string {
  return split(glob).fixed;
}

const compiled = new Map<string, RegExp>();

function compile(glob: string): RegExp {
  return ensure(compiled, glob, () => {
    // Folders such as `(shop)` are common in web apps, and a group of plain text is never meant.
    const literalGroups = glob.replace(/(?<![*?+@!\\])\(([^()|*?]*)\)/g, '\\($1\\)');
    return picomatch.makeRe(literalGroups, { dot: true, windows: false, nonegate: true, flags: 's' });
  });
}

/** Many globs, each with a value, filed under their fixed folders so that a path meets only those above it. */
class GlobIndex<T> {
  private readonly byFixedPart = new Map<string, { rest: string; value: T }[]>();

  add(glob: string, value: T): void {
    const { fixed, rest } = MAGIC.test(glob) ? split(glob) : { fixed: glob, rest: '' };
    append(this.byFixedPart, fixed, { rest, value });
  }

  /** Whether `accept` holds for the value of some matching glob. A glob with no wildcard names a file or a folder. */
  some(path: string, accept: (value: T) => boolean): boolean {
    if (this.byFixedPart.size === 0) return false;
    for (let fixed = path; ; fixed = folderOf(fixed)) {
      for (const { rest, value } of this.byFixedPart.get(fixed) ?? []) {
        const matches =
          rest === '' || rest === '**' || (fixed !== path && compile(rest).test(relativePath(fixed, path)));
        if (matches && accept(value)) return true;
      }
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

function isNegated(glob: string): boolean {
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
export function tidyGlob(text: string): string {
  return text
    .replace(/^(!?)(\.?\/)+/, '$1')
    .replace(/\/(\.?\/)+/g, '/')
    .replace(/\/$/, '');
}
