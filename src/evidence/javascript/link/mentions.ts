// Strings that name tracked files. Code that is handed such a string may read or load the file out of sight.
import { folderOf, inFolder, isWithin, joinPath } from '../../../core/paths.js';
import { fixedFolderOf } from '../../places.js';
import { isFixture } from '../../test-side.js';
import { isScanned, isScript, isToolConfig } from '../files.js';
import { ANY, globText, isExact, isRelative } from '../../path-text.js';
import type { Literal } from '../scan/scan-result.js';
import { linkResolution, type Linker } from './linker.js';
import { isWholeProject, matchingFiles } from './places.js';

/** A bare word such as "src" is seldom a path, so it reaches only the folder's data, which no import would. */
function dataIn({ facts, resolver }: Linker, folder: string): string {
  return facts.group(`js-data/${folder}`, `the data in ${folder}`, (id) => {
    for (const to of resolver.layout.tree.filesUnder(folder))
      if (!isScanned(to)) facts.depend(id, { to, kind: 'includes', direct: true }, { guess: true });
  });
}

function folderNode(linker: Linker, path: string, pattern: string, text: string): string | undefined {
  const { facts } = linker;
  const folder = fixedFolderOf(pattern);
  if (isWholeProject(linker, path, folder)) return undefined;
  const isTestData = facts.isTestSide(`${folder}/`);
  if (text.includes('/') || (isTestData && !isWithin(folder, path)))
    return matchingFiles(linker, pattern, 'name', !isTestData);
  return isWithin(folder, path) ? undefined : dataIn(linker, folder);
}

function linkPackage(linker: Linker, path: string, { text, line }: Literal): void {
  const { resolver } = linker;
  const own = resolver.layout.workspace.nearest(folderOf(path));
  if (!own?.dependencies.has(text) || resolver.layout.workspace.packagesNamed(text, own.folder).length === 0) return;
  linkResolution(
    linker,
    path,
    resolver.resolve(path, text),
    { kind: 'names', line, phase: 'runtime' },
    { guess: true },
  );
}

/** In test-side code any string counts. Elsewhere it must look like a path, or name a data file beside the code. */
export function linkMentions(
  linker: Linker,
  path: string,
  literals: readonly Literal[],
  isHarmless: (place: string) => boolean,
): void {
  if (literals.length === 0) return;
  const { facts, resolver } = linker;
  const { tree, finder, workspace } = resolver.layout;
  const isTest = facts.isTestSide(path);
  const folder = folderOf(path);
  let bases: Set<string> | undefined;
  for (const literal of literals) {
    const { text, line } = literal;
    const isBare = !text.includes('/');
    if (
      (!isTest && isBare && (isScript(text) || !text.includes('.') || !tree.has(inFolder(folder, text)))) ||
      /^\/|^[./]*$/.test(text)
    )
      continue;
    bases ??= new Set([folder, ...workspace.above(folder).map((manifest) => manifest.folder), '']);
    for (const base of bases) {
      const place = joinPath(base, text);
      if (place === undefined || isHarmless(place)) continue;
      const files = tree.has(place) || (!isBare && (isRelative(text) || isScript(text))) ? finder.find(place) : [];
      for (const to of files)
        facts.depend(
          path,
          { to, kind: 'names', line, phase: 'runtime' },
          { guess: !facts.isTestSide(to), passive: isFixture(to) },
        );
      const pattern = tree.isFolder(place) ? inFolder(place, ANY) : text.includes('*') ? globText(place) : place;
      // Effects say more exactly what becomes of a traced folder. A tool's config lists the folders that it
      // works on, which says nothing of what tests load.
      if (
        isExact(pattern) ||
        fixedFolderOf(pattern) === base ||
        (!isTest && (literal.traced || isToolConfig(path) || !isScript(path)))
      )
        continue;
      const to = folderNode(linker, path, pattern, text);
      if (to !== undefined) facts.depend(path, { to, kind: 'names', line, phase: 'runtime' });
    }
    if (isTest || !isScript(path)) linkPackage(linker, path, literal);
  }
}
