// Strings that name tracked files. Code that is handed such a string may read or load the file out of sight.
import { memoizedBy, memoizedByKey, remembered, unique } from '../../../../util/collections.js';
import { folderOf, inFolder, joinPath, withoutExtension } from '../../../../util/paths.js';
import type { Tree } from '../../../../git/tree.js';
import { readingsOf } from '../../../../util/path-patterns.js';
import { isExact, isRelative } from '../../../../util/path-text.js';
import { climbedTo } from '../../../effects/climbs.js';
import { linkDataNames } from '../../../effects/data-names.js';
import { linkMentionedFolder } from '../../../effects/names.js';
import type { Origin } from '../../../effects/origin.js';
import { fixedFolderOf } from '../../../effects/places.js';
import { isFixture } from '../../../files/test-side.js';
import type { Link } from '../../../graph/kinds.js';
import { isScript } from '../files.js';
import type { Workspace } from '../resolve/workspace.js';
import type { Literal } from '../scan/scan-result.js';
import { originOf, rulesOf, type IsHarmless } from './effects.js';
import { linkResolution, type Linker } from './linker.js';

function linkPackage(linker: Linker, path: string, home: string, { text, line }: Literal): void {
  const { resolver } = linker;
  if (resolver.layout.workspace.packagesNamed(text, home).length === 0) return;
  const link: Link = { kind: 'names', line, phase: 'runtime' };
  linkResolution(linker, path, resolver.resolve(path, text), link, { guess: true });
}

/** In test-side code any string counts. Elsewhere it must look like a path, or name a data file beside the code. */
function counts(tree: Tree, path: string, text: string, isTest: boolean): boolean {
  if (!isTest && !text.includes('/') && !isDataBeside(tree, path, text)) return false;
  return !/^\/|^[./]*$/.test(text);
}

function isDataBeside(tree: Tree, path: string, name: string): boolean {
  return name.includes('.') && !isScript(name) && tree.has(inFolder(folderOf(path), name));
}

/** Most strings are no path, and their first word shows it. */
function mayStartIn(tree: Tree, base: string, text: string): boolean {
  if (text.startsWith('.')) return true;
  const slash = text.indexOf('/');
  const first = slash < 0 ? text : text.slice(0, slash);
  return tree.namesIn(base).has(first) || !isExact(text);
}

/** False when no file is there. */
function linkFiles({ facts, resolver }: Linker, { node, line, isData }: Origin, text: string, place: string): boolean {
  const { tree, finder } = resolver.layout;
  if (!text.includes('/') && !tree.has(place)) return false;
  const mayBeModule = isRelative(text) || isScript(text) || isData;
  const found = mayBeModule || tree.has(place) ? finder.find(place) : [];
  // A handler is written as `src/users.create`.
  const files =
    found.length > 0 || !/\w\.\w+$/.test(place) ? found : finder.find(withoutExtension(place)).filter(isScript);
  for (const to of files) {
    const traits = { guess: isData === true || !facts.isTestSide(to), passive: isFixture(to) };
    facts.depend(node, { to, kind: 'names', line, phase: 'runtime' }, traits);
  }
  return files.length > 0;
}

/** Tests repeat their strings. */
const readingsIn = memoizedBy<Linker, (text: string) => string[]>(() => remembered(readingsOf));

/** The folders that a library would try. */
const basesOf = memoizedByKey((workspace: Workspace, folder: string) =>
  unique([folder, ...workspace.above(folder).map((manifest) => manifest.folder), '']),
);

/** Links what a string may mean from each of them. */
function linkMention(linker: Linker, origin: Origin, { text: written, traced }: Literal, mayNameFolder: boolean): void {
  const { tree, workspace } = linker.resolver.layout;
  const { path, isTest } = origin;
  const link = (from: Origin, base: string, text: string): boolean => {
    const place = joinPath(base, text);
    if (place === undefined) return false;
    if (origin.isHarmless?.(place)) return true;
    const isFile = isExact(place) && linkFiles(linker, from, text, place);
    if (mayNameFolder) linkMentionedFolder(from, text, base, place);
    return isFile || tree.isFolder(isExact(place) ? place : fixedFolderOf(place));
  };
  for (const text of readingsIn(linker)(written)) {
    if (!counts(tree, path, text, isTest)) continue;
    const bases = basesOf(workspace, folderOf(path));
    if (bases.filter((base) => mayStartIn(tree, base, text) && link(origin, base, text)).length > 0 || traced) continue;
    for (const [base, rest] of climbedTo(origin, text)) link({ ...origin, isData: true }, base, `./${rest}`);
  }
}

/** `isForTool` holds for a tool's config, which lists the folders that it works on, and not what tests load. */
export function linkMentions(
  linker: Linker,
  path: string,
  literals: readonly Literal[],
  isHarmless: IsHarmless,
  isForTool = true,
): void {
  if (literals.length === 0) return;
  const origin = { ...originOf(linker, path, 1), isHarmless };
  const { isTest } = origin;
  const { tree, workspace } = linker.resolver.layout;
  const [own, bases] = [workspace.nearest(folderOf(path)), basesOf(workspace, folderOf(path))];
  const mayLead = (reading: string): boolean => bases.some((base) => mayStartIn(tree, base, reading));
  for (const literal of literals) {
    if (!isTest && !/[./:]/.test(literal.text)) continue;
    // Effects say more exactly what becomes of a traced folder.
    if (readingsIn(linker)(literal.text).some(mayLead))
      linkMention(linker, { ...origin, line: literal.line }, literal, isTest || (!isForTool && !literal.traced));
    if (own?.dependencies.has(literal.text) && (isTest || (!isScript(path) && literal.text.includes('/'))))
      linkPackage(linker, path, own.folder, literal);
  }
}

export function linkDataMentions(linker: Linker): Promise<void> {
  return linkDataNames(rulesOf(linker), linker.sources.keys(), (origin, word) =>
    linkMention(linker, origin, word, true),
  );
}
