// Strings that name modules or tracked files. Code that is handed such a string may load them out of sight.
import { unique } from '../../../../util/collections.js';
import { folderOf, foldersUpFrom, inFolder, isWithin, joinPath, nameOf } from '../../../../util/paths.js';
import { ANY, globText, isAnchored, isExact } from '../../../../util/path-text.js';
import { fixedFolderOf } from '../../../effects/places.js';
import { MANIFESTS } from '../project/manifest.js';
import { STANDARD_LIBRARY } from '../project/standard-library.js';
import { inModule } from '../syntax/tree.js';
import { linkModule, modulePatterns } from './imports.js';
import type { Link, Linker, User } from './linker.js';
import { isWholeProject, linkFile, linkPattern, workingFolders, type Use } from './places.js';

const DOTTED_NAME = /^\.{0,3}[\p{L}_][\p{L}\d_]*(\.[\p{L}\d_\uE000]+)*(:[\p{L}\d_.\uE000]+(\(\))?)?$/u;
const IMPORT = /(?:^|;|>>>)[ \t]*(?:from ([\w.]{1,200}) )?import (\([\w\s,]{0,2000}|[\w., ]{1,500})/gm;
/** Files that any project may have. Product code that names one means its user's. */
const COMMON_SOURCE = /^(__\w+__|setup|conftest)\.py$/;
const SETTINGS = /\.(ya?ml|json|toml|ini|cfg|conf)$/;
const LONGEST = 500;
const LARGEST_SETTINGS = 100_000;

/** In product code, one word is too weak a sign, unless it stands among settings. */
export function linkModuleMention(linker: Linker, user: User, text: string, link: Link, takesWords: boolean): void {
  if (text.length > LONGEST || !DOTTED_NAME.test(text) || !(takesWords || /[.:]/.test(text))) return;
  const name = text.replace(/:.*/, '');
  if (!isExact(name)) {
    const patterns = name.startsWith('.') ? [] : (modulePatterns(linker, user, name)?.patterns ?? []);
    for (const pattern of patterns) linkPattern(linker, user, pattern, 'load', link, true);
  } else if (name.startsWith('.')) {
    // Most such strings are file endings.
    const parts = name.split('.').filter(Boolean).length;
    if (linker.modules.find(user.path, name).some(({ rest }) => rest.length < parts))
      linkModule(linker, user, name, link, { guess: true });
  } else linkNamed(linker, user, name, link);
}

/** A test may write such code to a file, or hand it to a library, that runs it. */
export function linkQuotedImports(linker: Linker, user: User, text: string, link: Link): void {
  if (!text.includes('import ')) return;
  for (const [, from, listed = ''] of text.matchAll(IMPORT)) {
    if (from?.startsWith('.')) continue;
    for (const name of listed.split(',').flatMap((item) => /[\w.]+/.exec(item)?.[0] ?? []))
      linkNamed(linker, user, from === undefined ? name : inModule(from, name), link);
  }
}

/** Settings name the classes and functions that whoever reads them will load. */
export async function linkSettingsFiles(linker: Linker): Promise<void> {
  const { tree } = linker;
  const candidates = [...linker.taken].filter(
    (path) => SETTINGS.test(path) && !MANIFESTS.includes(nameOf(path)) && tree.isFile(path),
  );
  if (candidates.length === 0) return;
  const large = new Set(await tree.largerThan(LARGEST_SETTINGS, candidates));
  const paths = candidates.filter((path) => !large.has(path));
  await tree.load(paths);
  for (const path of paths) {
    const words = unique(tree.text(path).split(/[^\w.:/-]+/)).map((word) => word.replace(/^.*(:\/\/|\/\w+:)/, ''));
    for (const word of words.filter((each) => /^\w+[.:]\w/.test(each)))
      linkModuleMention(linker, { id: path, path }, word, { kind: 'names', phase: 'runtime' }, false);
  }
}

function linkNamed(linker: Linker, user: User, name: string, link: Link): void {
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
export function linkPathMention(linker: Linker, user: User, written: string, link: Link, use: Use): void {
  // An unknown start is likely one of the folders that are tried below, and a flag may have a path as its value.
  const text = written.replace(/^(\uE000\/|--?[\w-]+=)/, '');
  const { facts, tree } = linker;
  const isTest = facts.isTestSide(user.path);
  const isBare = !text.includes('/');
  if (text.length > LONGEST || isAnchored(text) || /^[/\uE000]|^[./]*$|\n/.test(text)) return;
  if (!isTest && isBare && (!text.includes('.') || COMMON_SOURCE.test(text))) return;
  const own = folderOf(user.path);
  const bases = unique([...(isTest ? foldersUpFrom(own) : [own]), ...workingFolders(linker, user.path)]);
  for (const base of bases) {
    const place = joinPath(base, text.replace(/::.*/, ''));
    if (place === undefined || linkFile(linker, user, place, use, link, !facts.isTestSide(place))) continue;
    const isFolder = tree.isFolder(tree.follow(place).path);
    const pattern = isFolder ? inFolder(place, ANY) : text.includes('*') ? globText(place) : place;
    if (!isExact(pattern) && fixedFolderOf(pattern) !== base) linkFolder(linker, user, pattern, isBare, link);
  }
}
