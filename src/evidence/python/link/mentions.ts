// Strings that name modules or tracked files. Code that is handed such a string may load them out of sight.
import { unique } from '../../../core/collections.js';
import { folderOf, foldersUpFrom, inFolder, isWithin, joinPath } from '../../../core/paths.js';
import { ANY, globText, isAnchored, isExact } from '../../path-text.js';
import { fixedFolderOf } from '../../places.js';
import { isSource } from '../files.js';
import { STANDARD_LIBRARY } from '../project/standard-library.js';
import { linkModule } from './imports.js';
import type { Link, Linker, User } from './linker.js';
import { isWholeProject, linkFile, linkPattern, workingFolders } from './places.js';

const DOTTED_NAME = /^[\p{L}_][\p{L}\d_]*(\.[\p{L}\d_]+)*(:[\p{L}\d_.]+(\(\))?)?$/u;
const LONGEST = 500;

/** In product code, one word is too weak a sign, unless it stands among settings. */
export function linkModuleMention(linker: Linker, user: User, text: string, link: Link, takesWords: boolean): void {
  if (text.length > LONGEST || !DOTTED_NAME.test(text) || !(takesWords || /[.:]/.test(text))) return;
  const name = text.replace(/:.*/, '');
  linkModule(linker, user, name, link, { guess: true });
  if (!STANDARD_LIBRARY.has(name.split('.', 1)[0] ?? '')) linker.outside.push({ user, link, name, kind: 'string' });
}

function linkFolder(linker: Linker, user: User, pattern: string, isBare: boolean, link: Link): void {
  const folder = fixedFolderOf(pattern);
  if (isWholeProject(linker, user.path, folder) || (isBare && isWithin(folder, user.path))) return;
  const isTestData = linker.facts.isTestSide(`${folder}/`);
  // A bare word such as "src" is seldom a path, so it reaches only the folder's data, which no import would.
  linkPattern(linker, user, pattern, isBare && !isTestData ? 'data' : 'name', link, !isTestData);
}

/** In test-side code any string counts. Elsewhere it must look like a path, or name a data file. */
export function linkPathMention(linker: Linker, user: User, written: string, link: Link): void {
  // An unknown start is likely one of the folders that are tried below, and a flag may have a path as its value.
  const text = written.replace(/^(\uE000\/|--?[\w-]+=)/, '');
  const { facts, comparison } = linker;
  const isTest = facts.isTestSide(user.path);
  const isBare = !text.includes('/');
  if (text.length > LONGEST || isAnchored(text) || /^[/\uE000]|^[./]*$|\n/.test(text)) return;
  if (!isTest && isBare && (!text.includes('.') || isSource(text))) return;
  const own = folderOf(user.path);
  const bases = unique([...(isTest ? foldersUpFrom(own) : [own]), ...workingFolders(linker, user.path)]);
  for (const base of bases) {
    const place = joinPath(base, text.replace(/::.*/, ''));
    if (place === undefined || linkFile(linker, user, place, 'name', link, !facts.isTestSide(place))) continue;
    const isFolder = comparison.both.isFolder(comparison.both.follow(place).path);
    const pattern = isFolder ? inFolder(place, ANY) : text.includes('*') ? globText(place) : place;
    if (!isExact(pattern) && fixedFolderOf(pattern) !== base) linkFolder(linker, user, pattern, isBare, link);
  }
}
