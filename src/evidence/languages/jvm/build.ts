// A Maven or Gradle build, as far as its files can be read.
import { foldersUpFrom, inFolder, relativePath } from '../../../util/paths.js';
import type { Tree } from '../../../git/tree.js';
import { isFixture } from '../../files/test-side.js';

export interface Need {
  folder: string;
  /** Only the tests of the module that needs it use it. */
  isForTests: boolean;
  /** Its test classes are used too. */
  withTests: boolean;
}

export interface Module {
  folder: string;
  /** How the tool is told of it. */
  name: string;
  /** It is in the build only under some condition. */
  isOptional: boolean;
  /** It is built even if it has no sources. */
  isPackaged: boolean;
  needs: Need[];
  /** The files and folders that say how it is built. */
  settings: string[];
  /** Strings in its build files, each with the folders that it may start from if it is a path. */
  mentions: { text: string; folders: string[] }[];
}

export interface Unreadable {
  path: string;
  /** Completes a sentence that begins with the path. */
  detail: string;
}

export interface Build {
  tool: 'maven' | 'gradle';
  folder: string;
  modules: Module[];
  /** Why it is one module, where its parts could not be read. */
  unreadable?: Unreadable;
}

/** A project among another's sources is a template, or input to its tests. */
export function isSample(path: string): boolean {
  return isFixture(path) || /(^|\/)(src\/(main|it|\w*[tT]est\w*)|node_modules)\//.test(path);
}

/** The nearest wrapper script, as a command from `folder`. */
export function wrapperFrom(tree: Tree, folder: string, name: string): string | undefined {
  const path = foldersUpFrom(folder)
    .map((above) => inFolder(above, name))
    .find((candidate) => tree.has(candidate));
  if (path === undefined) return undefined;
  return `${tree.entry(path)?.kind === 'file' ? 'sh ' : ''}${relativePath(folder, path).replace(/^(?!\.\.)/, './')}`;
}
