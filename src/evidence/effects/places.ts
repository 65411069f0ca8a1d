// Patterns of repository paths, in which `ANY` stands for what is not known.
import { folderOf } from '../../util/paths.js';
import { escapeRegExp } from '../../util/text.js';
import { ANY } from '../../util/path-text.js';

export function fixedFolderOf(pattern: string): string {
  return folderOf(pattern.slice(0, pattern.indexOf(ANY) + 1));
}

/** The source of a regular expression for what the pattern matches. */
export function patternSource(pattern: string): string {
  return escapeRegExp(pattern).replaceAll(`${ANY}/`, '(?:.*/)?').replaceAll(ANY, '.*');
}
