// Paths that code holds or hands on. Other code may read or load them out of sight.
import { once, unique } from '../../util/collections.js';
import { readingsOf } from '../../util/path-patterns.js';
import { ANY, isAnchored, isExact, ROOT } from '../../util/path-text.js';
import { folderOf, foldersUpFrom, inFolder, isWithin, joinPath } from '../../util/paths.js';
import { isTestFile, isTestSide } from '../files/test-side.js';
import { climbedTo } from './climbs.js';
import { linkFile, linkMatches, linkPattern, matchingFiles, patternAt } from './files.js';
import { addBoundary, addEdge, type Origin, type Use } from './origin.js';
import { fixedFolderOf, isFolderAt, isWholeProject, likelyStarts, placesOf, workingFolders } from './places.js';

const LONGEST_PATH = 500;

const PATH_NAME =
  /(dir|director(y|ie)|folder|path|root|location|uri|cwd|asset|static|source|src|entry|code|context|view|template|migration|seed|include|load|scan|package|module)s?$/i;

export function isWord(text: string): boolean {
  return /^[\w-]{2,80}$/.test(text);
}

/** Whether the name of a key, a variable or a function says that it takes a path. */
export function takesPath(name: string): boolean {
  return PATH_NAME.test(name);
}

/**
 * Whether a pattern over a whole project picks out certain files: by a word of their path, or as data of one kind.
 * One for all code, or for tests, is a tool's default for its user's project.
 */
function isTelling({ rules, isTest }: Origin, pattern: string): boolean {
  const rest = pattern.slice(fixedFolderOf(pattern).length);
  if (!isTest && (isTestSide(`${rest}/`) || isTestFile(rest))) return false;
  const [stem, isDeep] = [rest.replace(/\.[\w\uE005]+$/, ''), rest.startsWith(`${ANY}/\uE005`)];
  if (/[a-z]{2}/i.test(stem)) return /^\uE005|^\uE000\/|^\w/.test(rest);
  return isDeep && /\.\w+$/.test(rest) && !rules.isSource(rest);
}

type Naming = 'name' | 'export' | 'keep' | 'hint';

function linkPlaced(origin: Origin, text: string, kind: Naming): void {
  const { rules, path, isTest } = origin;
  // A string that may be no path at all may also start in its file's folder.
  const beside = kind === 'hint' && !isAnchored(text) ? (joinPath(folderOf(path), text) ?? []) : [];
  // Product code takes the working folder to be its user's, not the repository.
  const foreign = once(() => new Set(isTest || kind === 'keep' || text.startsWith(ROOT) ? [] : workingFolders(origin)));
  for (const place of placesOf(origin, text, likelyStarts).concat(beside)) {
    if (origin.isHarmless?.(place)) continue;
    const isGuess = (): boolean => kind === 'hint' && !rules.facts.isTestSide(`${place}/`);
    const pattern = patternAt(origin, place);
    if (pattern === undefined) {
      linkFile(origin, place, 'name', isGuess());
      continue;
    }
    const folder = fixedFolderOf(pattern);
    const isAbove = isWithin(folder, path);
    if (foreign().has(folder) && !(isAbove && /\uE005/.test(pattern) && isTelling(origin, pattern))) continue;
    // A folder above the file is kept to build other paths from.
    if (kind === 'keep' && isAbove && isExact(place)) continue;
    if (!linkPattern(origin, pattern, 'name', isAbove || isGuess()) && kind === 'name')
      addBoundary(origin, 'folder', 'code', "hands the project's folder to other code");
  }
}

export function linkName(origin: Origin, written: string, kind: Naming): void {
  // A folder such as `[id]` may really be there.
  const isReal = (place: string): boolean =>
    origin.rules.tree.has(place) || isFolderAt(origin.rules.tree, place) || origin.isHarmless?.(place) === true;
  const readings = readingsOf(written);
  const texts = readings.length > 1 && placesOf(origin, written).some(isReal) ? [written] : readings;
  for (const text of texts) linkPlaced(origin, text, kind);
}

/** Links the folder or the pattern that one reading of a string means from `base`, which is at `place`. */
export function linkMentionedFolder(origin: Origin, text: string, base: string, place: string): void {
  const { rules, path } = origin;
  const pattern = patternAt(origin, place);
  if (pattern === undefined) return;
  const [folder, isBare] = [fixedFolderOf(pattern), !text.includes('/')];
  if (folder === base || isWholeProject(origin, folder)) {
    if (!isExact(place) && isWholeProject(origin, base) && isTelling(origin, pattern))
      linkMatches(origin, pattern, 'name', true);
    return;
  }
  if (isBare && isWithin(folder, path)) return;
  const isTestData = rules.facts.isTestSide(`${folder}/`);
  // A bare word such as "src" is seldom a path, so it reaches only the folder's data, which no import would.
  const use = isBare && !isTestData ? 'data' : 'name';
  const files = matchingFiles(rules, pattern, use, !isTestData || origin.isData === true);
  if (files !== undefined) addEdge(origin, files, 'name');
  // A glob such as `dist/models/*.js` means what is built from certain sources.
  else if (/\uE005/.test(text) && /\/.*\w\w.*\.[\w\uE005]+$/.test(text)) rules.linkGenerated?.(origin, pattern, 'name');
}

/** Outside code looks for the folder where the process started. The folders that hold the code itself say nothing. */
export function linkWord(origin: Origin, word: string): void {
  const { rules, path } = origin;
  const isAbove = (folder: string): boolean => isWithin(folder, path);
  for (const base of unique([folderOf(path), ...workingFolders(origin).filter(isAbove)])) {
    const folder = inFolder(base, word);
    if (isAbove(folder) || !isFolderAt(rules.tree, folder) || origin.isHarmless?.(folder)) continue;
    const use = workingFolders(origin).includes(base) || origin.isData ? 'name' : 'data';
    linkMatches(origin, inFolder(folder, ANY), use, true);
  }
}

/** In test-side code any string counts. Elsewhere it must look like a path, or like a file's name. */
export function linkString(origin: Origin, written: string, use: Use = 'name'): void {
  const { rules, path, isTest, isData } = origin;
  if (written.length > LONGEST_PATH || written.includes('\n')) return;
  const own = folderOf(path);
  const link = (base: string, text: string, isGuess = isData): boolean => {
    const place = joinPath(base, text);
    if (place === undefined) return false;
    if (linkFile(origin, place, use, isGuess === true || !rules.facts.isTestSide(place))) return true;
    linkMentionedFolder({ ...origin, isData: isGuess }, text, base, place);
    return isFolderAt(rules.tree, isExact(place) ? place : fixedFolderOf(place));
  };
  // An unknown start is likely one of the folders that are tried below.
  for (const text of readingsOf(written.replace(/^\uE000\//, ''))) {
    if (isAnchored(text) || /^\/|^[./]*$|^\uE000(?!\/)/.test(text) || (!isTest && !/[./]/.test(text))) continue;
    const bases = unique([...(isTest ? foldersUpFrom(own) : [own]), ...workingFolders(origin)]);
    if (bases.filter((base) => link(base, text)).length > 0) continue;
    for (const [base, rest] of climbedTo(origin, text)) link(base, rest, true);
  }
}
