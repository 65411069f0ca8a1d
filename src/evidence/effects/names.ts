// Paths that code holds or hands on. Other code may read or load them out of sight.
import { unique } from '../../util/collections.js';
import { ANY, globText, isAnchored, isExact, ROOT } from '../../util/path-text.js';
import { folderOf, foldersUpFrom, isWithin, joinPath } from '../../util/paths.js';
import { linkFile, linkPattern, matchingFiles, patternAt } from './files.js';
import { addBoundary, addEdge, type Origin, type Use } from './origin.js';
import { fixedFolderOf, isWholeProject, placesOf, workingFolders } from './places.js';

const LONGEST_PATH = 500;

export function linkName(origin: Origin, written: string, kind: 'name' | 'export' | 'keep' | 'hint'): void {
  const { rules, path, isTest } = origin;
  const text = written.includes('*') ? globText(written) : written;
  // A string that may be no path at all may also start in its file's folder.
  const beside = kind === 'hint' && !isAnchored(text) ? (joinPath(folderOf(path), text) ?? []) : [];
  // Product code takes the working folder to be its user's, not the repository.
  const foreign = isTest || kind === 'keep' || text.startsWith(ROOT) ? [] : workingFolders(origin);
  for (const place of placesOf(origin, text).concat(beside)) {
    if (origin.isHarmless?.(place)) continue;
    const guess = kind === 'hint' && !rules.facts.isTestSide(`${place}/`);
    const pattern = patternAt(origin, place);
    if (pattern === undefined) {
      linkFile(origin, place, 'name', guess);
      continue;
    }
    const folder = fixedFolderOf(pattern);
    const isAbove = isWithin(folder, path);
    // A folder above the file is kept to build other paths from.
    if (foreign.includes(folder) || (kind === 'keep' && isAbove && isExact(place))) continue;
    if (!linkPattern(origin, pattern, 'name', guess || isAbove) && kind === 'name')
      addBoundary(origin, 'folder', 'code', "hands the project's folder to other code");
  }
}

/** Links the folder or the glob that a string means from `base`, which is at `place`. */
export function linkMentionedFolder(origin: Origin, text: string, base: string, place: string): void {
  const { rules, path } = origin;
  const pattern = patternAt(origin, place) ?? (text.includes('*') ? globText(place) : place);
  const [folder, isBare] = [fixedFolderOf(pattern), !text.includes('/')];
  if (isExact(pattern) || folder === base || isWholeProject(origin, folder) || (isBare && isWithin(folder, path)))
    return;
  const isTestData = rules.facts.isTestSide(`${folder}/`);
  // A bare word such as "src" is seldom a path, so it reaches only the folder's data, which no import would.
  const files = matchingFiles(rules, pattern, isBare && !isTestData ? 'data' : 'name', !isTestData);
  if (files !== undefined) addEdge(origin, files, 'name');
}

/** In test-side code any string counts. Elsewhere it must look like a path, or like a file's name. */
export function linkString(origin: Origin, written: string, use: Use = 'name'): void {
  const { rules, path, isTest } = origin;
  // An unknown start is likely one of the folders that are tried below, and a flag may have a path as its value.
  const text = written.replace(/^(\uE000\/|--?[\w-]+=)/, '');
  if (text.length > LONGEST_PATH || isAnchored(text) || text.startsWith(ANY) || /^\/|^[./]*$|\n/.test(text)) return;
  if (!isTest && !/[./]/.test(text)) return;
  const own = folderOf(path);
  for (const base of unique([...(isTest ? foldersUpFrom(own) : [own]), ...workingFolders(origin)])) {
    const place = joinPath(base, text);
    if (place !== undefined && !linkFile(origin, place, use, !rules.facts.isTestSide(place)))
      linkMentionedFolder(origin, text, base, place);
  }
}
