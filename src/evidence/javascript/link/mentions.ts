// Strings that name tracked files. Code that is handed such a string may read or load the file out of sight.
import { folderOf, inFolder, isWithin, joinPath } from '../../../core/paths.js';
import { isFixture } from '../../test-side.js';
import { isScript } from '../files.js';
import { ANY, globText, isExact, isRelative } from '../path-text.js';
import type { Literal } from '../scan/scan-result.js';
import { linkResolution, type Linker } from './linker.js';
import { fixedFolderOf, isWholeProject, matchingFiles } from './places.js';

function linkFolder(linker: Linker, path: string, pattern: string, { text, line }: Literal): void {
  const { facts } = linker;
  const folder = fixedFolderOf(pattern);
  const isTestData = facts.isTestSide(`${folder}/`);
  // A bare word such as "src" is far more often a title than a path.
  const isMeant = text.includes('/') || (isTestData && !isWithin(folder, path));
  const to =
    isMeant && !isWholeProject(linker, path, folder) ? matchingFiles(linker, pattern, 'name', !isTestData) : undefined;
  if (to !== undefined) facts.depend(path, { to, kind: 'names', line, phase: 'runtime' });
}

/** Test-side code may name files, folders and packages; other code only files, by a path with a folder in it. */
export function linkMentions(
  linker: Linker,
  path: string,
  literals: readonly Literal[],
  isHarmless: (place: string) => boolean,
  namesFolders = linker.facts.isTestSide(path),
): void {
  const { facts, resolver } = linker;
  const { tree, finder, workspace } = resolver.layout;
  let bases: Set<string> | undefined;
  for (const literal of literals) {
    const { text, line } = literal;
    if ((!namesFolders && !text.includes('/')) || /^\/|^[./]*$/.test(text)) continue;
    bases ??= new Set([folderOf(path), ...workspace.above(folderOf(path)).map(({ folder }) => folder), '']);
    for (const base of bases) {
      const place = joinPath(base, text);
      if (place === undefined || isHarmless(place)) continue;
      const files =
        tree.has(place) || (text.includes('/') && (isRelative(text) || isScript(text))) ? finder.find(place) : [];
      for (const to of files)
        facts.depend(
          path,
          { to, kind: 'names', line, phase: 'runtime' },
          { guess: !facts.isTestSide(to), passive: isFixture(to) },
        );
      const pattern = tree.isFolder(place) ? inFolder(place, ANY) : text.includes('*') ? globText(place) : place;
      if (namesFolders && !isExact(pattern) && fixedFolderOf(pattern) !== base)
        linkFolder(linker, path, pattern, literal);
    }
    const own = workspace.nearest(folderOf(path));
    if (
      namesFolders &&
      workspace.packagesNamed(text, folderOf(path)).some((manifest) => manifest !== own && own?.dependencies.has(text))
    ) {
      linkResolution(
        linker,
        path,
        resolver.resolve(path, text),
        { kind: 'names', line, phase: 'runtime' },
        { guess: true },
      );
    }
  }
}
