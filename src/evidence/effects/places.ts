// From a path text to places: repository paths, in which marks may still stand for what is not known.
import type { Tree } from '../../git/tree.js';
import { ANY, ANY_NAME, CWD, ELSEWHERE, isExact, normalizeText, ROOT } from '../../util/path-text.js';
import { folderOf, inFolder, isWithin, joinPath, nameOf, relativePath } from '../../util/paths.js';
import { escapeRegExp } from '../../util/text.js';
import type { Origin } from './origin.js';

const UNKNOWN_PART = new RegExp(`[${ANY}${ANY_NAME}]`);
/** With more unknown parts than this, a regular expression backtracks for too long. */
const MOST_UNKNOWNS = 4;

export function workingFolders({ rules, path, cwd }: Origin): string[] {
  return cwd === undefined ? (rules.workingFolders?.(path) ?? ['']) : [cwd];
}

/** The folders to try a relative path from. */
type StartFinder = (origin: Origin, relative: string) => readonly string[];

/** None for a place outside of the repository. */
export function placesOf(origin: Origin, written: string, startsOf: StartFinder = workingFolders): string[] {
  const text = normalizeText(written);
  if (text.startsWith(ANY)) return [text];
  if (text.startsWith(ELSEWHERE) || /^(\/|[a-z]+:)/i.test(text)) return [];
  const relative = text.replace(ROOT, '').replace(CWD, '');
  return (text.startsWith(ROOT) ? [''] : startsOf(origin, relative)).flatMap(
    (folder) => joinPath(folder, relative) ?? [],
  );
}

/** A relative path may start in any of hundreds of packages, and its first name rules out nearly all of them. */
export const likelyStarts: StartFinder = (origin, relative) => {
  const folders = workingFolders(origin);
  const [, first] = /^\/?(\.?[^./][^/]*)/.exec(relative) ?? [];
  if (first === undefined || !isExact(first) || relative.includes('..')) return folders;
  return origin.rules.foldersWith?.(folders, first) ?? folders;
};

export function isFolderAt(tree: Tree, place: string): boolean {
  return tree.isFolder(tree.follow(place).path);
}

/** Whether a folder is all of the project that holds the code, or more. */
export function isWholeProject({ rules, path }: Pick<Origin, 'rules' | 'path'>, folder: string): boolean {
  return rules.projectOf !== undefined && isWithin(folder, rules.projectOf(path));
}

export function fixedFolderOf(pattern: string): string {
  return folderOf(pattern.slice(0, pattern.search(UNKNOWN_PART) + 1));
}

/** A pattern with few unknown parts that matches at least what this one does. */
export function simplified(pattern: string): string {
  const parts = pattern.split(UNKNOWN_PART);
  return parts.length <= MOST_UNKNOWNS + 1 ? pattern : [...parts.slice(0, MOST_UNKNOWNS), parts.at(-1)].join(ANY);
}

/** The source of a regular expression that matches at least what the pattern does. */
export function patternSource(pattern: string): string {
  return escapeRegExp(simplified(pattern))
    .replaceAll(`${ANY}/`, '(?:.*/)?')
    .replaceAll(ANY, '.*')
    .replaceAll(ANY_NAME, '[^/]*');
}

/** The tracked file or folder at a place, or those that a pattern matches in its fixed folder, after the links on the way. */
export function entriesAt(tree: Tree, place: string): string[] {
  const fixed = isExact(place) ? place : fixedFolderOf(place);
  const { path, links } = tree.follow(fixed);
  if (!tree.has(path) && !tree.isFolder(path)) return [];
  if (fixed === place || tree.has(path)) return [...links, path];
  const pattern = relativePath(fixed, place);
  // Most such texts are messages, whose start fits no name. They need no regular expression.
  const start = inFolder(path, pattern.slice(0, pattern.search(UNKNOWN_PART)));
  const candidates = tree.children(path).filter((child) => child.startsWith(start));
  if (candidates.length === 0) return links;
  const test = new RegExp(`^${patternSource(pattern)}$`, 's');
  return [...links, ...candidates.filter((child) => test.test(nameOf(child)))];
}
