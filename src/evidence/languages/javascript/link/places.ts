// From a path text to the repository's files that it may mean.
import { unique } from '../../../../util/collections.js';
import { folderOf, isWithin, joinPath } from '../../../../util/paths.js';
import { escapeRegExp } from '../../../../util/text.js';
import { ANY, CWD, ELSEWHERE, ROOT, showText } from '../../../../util/path-text.js';
import { fixedFolderOf, patternSource } from '../../../effects/places.js';
import { isInstalled, isTestLike } from '../files.js';
import type { Linker } from './linker.js';

/** How a file is used: run as code, handed on, or read as bytes. */
export type Use = 'load' | 'name' | 'read';

/** The folders that the process may have been started in when `path` runs. */
function workingFolders({ facts, resolver }: Linker, path: string): string[] {
  const { workspace } = resolver.layout;
  // Product code runs under the tests of any package.
  const manifests = facts.isTestSide(path) ? workspace.above(folderOf(path)) : workspace.manifests;
  return unique([...manifests.map(({ folder }) => folder), '']);
}

/** Repository paths, which may hold unknown parts. None for a place outside of the repository. */
export function placesOf(linker: Linker, path: string, text: string): string[] {
  if (text.startsWith(ANY)) return [text];
  if (text.startsWith(ELSEWHERE) || /^(\/|[a-z]+:)/i.test(text)) return [];
  const folders = text.startsWith(ROOT) ? [''] : workingFolders(linker, path);
  const relative = text.replace(ROOT, '').replace(CWD, '');
  return folders.map((folder) => joinPath(folder, relative)).filter((place) => place !== undefined);
}

/** Whether a folder is all of the package that holds `path`, or more. Pointing at it narrows nothing. */
export function isWholeProject({ resolver }: Linker, path: string, folder: string): boolean {
  const { workspace } = resolver.layout;
  const own = workspace
    .above(folderOf(path))
    .find((manifest) => manifest.name !== undefined || Object.keys(manifest.scripts).length > 0);
  return isWithin(folder, own?.folder ?? '');
}

/** With more unknown parts than this, a regular expression backtracks for too long. */
const MOST_UNKNOWNS = 4;

/** A pattern that matches at least as much: all between its last unknown parts is unknown too. */
function simplified(pattern: string): string {
  const parts = pattern.split(ANY);
  return parts.length <= MOST_UNKNOWNS + 1 ? pattern : [...parts.slice(0, MOST_UNKNOWNS), parts.at(-1)].join(ANY);
}

/** For a package's name that has unknown parts. */
export function namePattern(name: string): RegExp {
  return new RegExp(`^${escapeRegExp(simplified(name)).replaceAll(ANY, '.*')}$`);
}

function patternTest(written: string, use: Use): RegExp {
  const pattern = simplified(written);
  if (use === 'read') return new RegExp(`^${patternSource(pattern)}$`, 's');
  // A module may be named without its extension, by its folder, or by its compiled name; a folder holds its files.
  const stem = pattern.replace(/\.[cm]?jsx?$/, '');
  return new RegExp(`^${patternSource(stem)}${stem === pattern ? '(\\.\\w+|/.*)?' : '\\.[cm]?[jt]sx?'}$`, 's');
}

/** A node for the files that a pattern matches, or undefined when there are none. */
export function matchingFiles(
  { facts, resolver }: Linker,
  pattern: string,
  use: Use,
  guess: boolean,
): string | undefined {
  const { tree } = resolver.layout;
  const written = fixedFolderOf(pattern);
  const { path: folder, links } = tree.follow(written);
  if (!tree.isFolder(folder) && !tree.has(folder)) return undefined;
  const shown = showText(pattern);
  return facts.group(`js-${use}${guess ? '-guess' : ''}/${shown}`, shown, (id) => {
    const test = patternTest(folder + pattern.slice(written.length), use);
    const wantsProse = use !== 'load' || !guess || pattern.endsWith('.md');
    // What lies behind a link or in a submodule may match, whatever the link's own name.
    const matches = tree
      .filesUnder(folder)
      .filter(
        (path) =>
          (test.test(path) || !tree.isFile(path)) && !isInstalled(path) && (wantsProse || !path.endsWith('.md')),
      );
    for (const to of [...links, ...(tree.has(folder) ? [folder] : matches)]) {
      // A test that lists its own folder sees the other tests' bytes, but does not run them.
      const direct = isTestLike(to) && !isTestLike(pattern) && use !== 'load' ? true : undefined;
      facts.depend(
        id,
        { to, kind: 'includes', direct },
        { guess: guess || !tree.isFile(to), passive: use !== 'load' || isTestLike(to) },
      );
    }
  });
}
