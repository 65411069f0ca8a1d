// Patterns of repository paths, in which `ANY` stands for what is not known.
import { folderOf, isWithin } from '../../util/paths.js';
import { escapeRegExp } from '../../util/text.js';
import type { Comparison } from '../../git/comparison.js';
import { ANY } from '../../util/path-text.js';

export function fixedFolderOf(pattern: string): string {
  return folderOf(pattern.slice(0, pattern.indexOf(ANY) + 1));
}

/** The source of a regular expression for what the pattern matches. */
export function patternSource(pattern: string): string {
  return escapeRegExp(pattern).replaceAll(`${ANY}/`, '(?:.*/)?').replaceAll(ANY, '.*');
}

/** Paths whose coming or going changes what a listing of `folder` shows. */
export function listingChanges({ head, base, differences }: Comparison, folder: string, deep: boolean): string[] {
  const isThere = (tree: typeof head, path: string): boolean => tree.has(path) || tree.isFolder(path);
  return differences
    .filter(({ path, status }) => status !== 'modified' && isWithin(folder, path))
    .map(({ path }) => path)
    .filter((path) => {
      const end = path.indexOf('/', folder.length + 1);
      const child = end < 0 ? path : path.slice(0, end);
      return deep || isThere(head, child) !== isThere(base(), child);
    });
}
