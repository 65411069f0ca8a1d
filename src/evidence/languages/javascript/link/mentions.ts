// Strings that name tracked files. Code that is handed such a string may read or load the file out of sight.
import { unique } from '../../../../util/collections.js';
import { folderOf, inFolder, joinPath } from '../../../../util/paths.js';
import type { Tree } from '../../../../git/tree.js';
import { isRelative } from '../../../../util/path-text.js';
import { linkMentionedFolder } from '../../../effects/names.js';
import { isFixture } from '../../../files/test-side.js';
import type { Link } from '../../../graph/kinds.js';
import { isScript, isToolConfig } from '../files.js';
import type { Literal } from '../scan/scan-result.js';
import { originOf, type IsHarmless } from './effects.js';
import { linkResolution, type Linker } from './linker.js';

function linkPackage(linker: Linker, path: string, { text, line }: Literal): void {
  const { resolver } = linker;
  const { workspace } = resolver.layout;
  const own = workspace.nearest(folderOf(path));
  if (!own?.dependencies.has(text) || workspace.packagesNamed(text, own.folder).length === 0) return;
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
  return tree.namesIn(base).has(slash < 0 ? text : text.slice(0, slash));
}

function linkFiles({ facts, resolver }: Linker, path: string, { text, line }: Literal, place: string): void {
  const { tree, finder } = resolver.layout;
  const mayBeModule = text.includes('/') && (isRelative(text) || isScript(text));
  if (!mayBeModule && !tree.has(place)) return;
  for (const to of finder.find(place)) {
    const traits = { guess: !facts.isTestSide(to), passive: isFixture(to) };
    facts.depend(path, { to, kind: 'names', line, phase: 'runtime' }, traits);
  }
}

export function linkMentions(linker: Linker, path: string, literals: readonly Literal[], isHarmless: IsHarmless): void {
  if (literals.length === 0) return;
  const { tree, workspace } = linker.resolver.layout;
  const isTest = linker.facts.isTestSide(path);
  const mentions = literals.filter(({ text }) => counts(tree, path, text, isTest));
  if (mentions.length === 0) return;
  const folder = folderOf(path);
  const bases = unique([folder, ...workspace.above(folder).map((manifest) => manifest.folder), '']);
  // A tool's config lists the folders that it works on, which says nothing of what tests load.
  const isProductCode = isScript(path) && !isToolConfig(path);
  for (const literal of mentions) {
    // Effects say more exactly what becomes of a traced folder.
    const mayNameFolder = isTest || (isProductCode && !literal.traced);
    for (const base of bases) {
      const place = mayStartIn(tree, base, literal.text) ? joinPath(base, literal.text) : undefined;
      if (place === undefined || isHarmless(place)) continue;
      linkFiles(linker, path, literal, place);
      if (mayNameFolder) linkMentionedFolder(originOf(linker, path, literal.line), literal.text, base, place);
    }
    if (isTest || !isScript(path)) linkPackage(linker, path, literal);
  }
}
