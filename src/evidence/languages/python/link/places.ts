// From a path text to the repository's files that it may mean.
import { unique } from '../../../../util/collections.js';
import { folderOf, foldersUpFrom, isWithin, joinPath, nameOf } from '../../../../util/paths.js';
import { ANY, CWD, ELSEWHERE, normalizeText, ROOT, showText } from '../../../../util/path-text.js';
import { fixedFolderOf, patternSource } from '../../../effects/places.js';
import { isFixture } from '../../../files/test-side.js';
import { isInstalled, isSource, isTestLike } from '../files.js';
import type { Link, Linker, User } from './linker.js';

/** How a file is used: run as code, handed on, read as bytes, or read if it is no source. */
export type Use = 'load' | 'name' | 'read' | 'data';

/** The folders that the process may have been started in when `path` runs. */
export function workingFolders({ facts, projects, runners }: Linker, path: string): string[] {
  const folders = [...runners, ...projects.above(folderOf(path))].map(({ folder }) => folder);
  // Product code runs under the tests of any project.
  return unique([...folders.filter((folder) => !facts.isTestSide(path) || isWithin(folder, path)), '']);
}

/** Repository paths, which may hold unknown parts. None for a place outside of the repository. */
export function placesOf(linker: Linker, path: string, written: string): string[] {
  const text = normalizeText(written);
  if (text.startsWith(ANY)) return [text];
  if (text.startsWith(ELSEWHERE) || /^(\/|~|[a-z]+:)/i.test(text)) return [];
  const folders = text.startsWith(ROOT) ? [''] : workingFolders(linker, path);
  return folders.flatMap((folder) => joinPath(folder, text.replace(ROOT, '').replace(CWD, '')) ?? []);
}

/** Whether a folder is all of the project that holds `path`, or more. Pointing at it narrows nothing. */
export function isWholeProject({ projects }: Linker, path: string, folder: string): boolean {
  return isWithin(folder, projects.homeOf(path));
}

/** A node for the files that a pattern matches. */
function matchingFiles({ facts, tree, taken }: Linker, pattern: string, use: Use, guess: boolean): string | undefined {
  const written = fixedFolderOf(pattern);
  const { path: folder, links } = tree.follow(written);
  if (!tree.isFolder(folder) && !tree.has(folder)) return undefined;
  const shown = showText(pattern);
  return facts.group(`py-${use}${guess ? '-guess' : ''}/${shown}`, shown, (id) => {
    // A folder that is handed on stands for its files.
    const whole = folder + pattern.slice(written.length);
    const test = new RegExp(
      `^${patternSource(whole.split(ANY).length > 4 ? `${folder}${ANY}` : whole)}${use === 'name' ? '(/.*)?' : ''}$`,
      's',
    );
    const fits = (path: string): boolean =>
      !tree.isFile(path) || (test.test(path) && !isInstalled(path) && (use !== 'data' || !isSource(path)));
    for (const to of [...links, ...(tree.has(folder) ? [folder] : tree.filesUnder(folder).filter(fits))]) {
      // Reading a module does not run it, and a test that lists its own folder does not run the other tests.
      const isTest = isTestLike(to) && !isFixture(to);
      const direct = isSource(to) && (use === 'read' || (isTest && use !== 'load')) ? true : undefined;
      if (!guess) taken.add(to);
      facts.depend(
        id,
        { to, kind: 'includes', direct },
        { guess: guess || !tree.isFile(to), passive: use !== 'load' || isTest },
      );
    }
  });
}

export function linkPattern(linker: Linker, { id }: User, pattern: string, use: Use, link: Link, guess: boolean): void {
  const to = matchingFiles(linker, pattern, use, guess);
  if (to !== undefined) linker.facts.depend(id, { to, ...link });
}

/** False when `place` is no tracked file. */
export function linkFile(
  { facts, tree, taken }: Linker,
  { id }: User,
  place: string,
  use: Use,
  link: Link,
  guess = false,
): boolean {
  const { path, links } = tree.follow(place);
  if (!tree.has(path)) return false;
  for (const to of links) facts.depend(id, { to, ...link, direct: true }, { guess: true });
  // Reading a module does not run it.
  const direct = link.direct ?? (use === 'read' && isSource(path) ? true : undefined);
  facts.depend(id, { to: path, ...link, direct }, { guess, passive: use !== 'load' });
  taken.add(path);
  return true;
}

/** The folders that plugins of pytest keep for one test file: snapshots, cassettes and data. */
export function companionsOf({ tree }: Linker, test: string): string[] {
  const stem = nameOf(test).replace(/\.py$/, '');
  const places = ['', '__snapshots__/', 'snapshots/', 'cassettes/'].flatMap((folder) => [
    folder + stem,
    `${folder}${stem}.ambr`,
  ]);
  const shared = tree.isFile(test) && tree.bytes(test).includes('shared_datadir') ? ['data'] : [];
  const stores =
    tree.isFile(test) && tree.bytes(test).includes('external(')
      ? foldersUpFrom(folderOf(test)).map((folder) => joinPath(folder, '.inline-snapshot') ?? '')
      : [];
  return [
    ...[...places, ...shared, `snapshots/snap_${stem}.py`].map((place) => joinPath(folderOf(test), place) ?? ''),
    ...stores,
  ].flatMap((place) => (tree.has(place) ? [place] : tree.filesUnder(place).filter((path) => !isTestLike(path))));
}
