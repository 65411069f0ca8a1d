import { readFileSync, realpathSync, statSync } from 'node:fs';
import { join, posix } from 'node:path';
import { ensure, unique } from '../../../util/collections.js';
import { isWithin, joinPath, relativePath } from '../../../util/paths.js';
import { decodeText } from '../../../util/text.js';
import { filesUnder, leavesCheckout } from '../../confinement.js';
import { attempt } from '../../../util/errors.js';

export interface Place {
  /** The repository's absolute root. */
  root: string;
  /** The folder that the command ran in, from the root. */
  cwd: string;
}

/** A check that has a path. The root's is the empty string. */
export interface PlacedCheck {
  id: string;
  path: string;
  package?: string;
}

/** The files that the tests ran on. They settle what a report's names alone cannot. */
export interface Checkout {
  /** The repository paths that a name may spell in full: absolute, from the command's folder, or from the root. */
  readings(name: string): string[];
  isFile(path: string): boolean;
  isFolder(path: string): boolean;
  read(path: string): string | undefined;
  /** The files below a folder, relative to it. */
  list(folder: string): string[];
}

export function isAbsolute(name: string): boolean {
  return /^(\/|[A-Za-z]:\/)/.test(name);
}

/** With forward slashes, from a path of any system or a file URL. */
export function portablePath(name: string): string {
  const path = name.startsWith('file://') ? (attempt(() => decodeURIComponent(name.slice(7))) ?? name) : name;
  return posix
    .normalize(path.replaceAll('\\', '/'))
    .replace(/^\/?([A-Za-z]):\//, (_, drive: string) => `${drive.toUpperCase()}:/`);
}

export function openCheckout({ root, cwd }: Place): Checkout {
  // Runners resolve symbolic links, such as the one to macOS's temporary folder.
  const roots = [root, attempt(() => realpathSync(root)) ?? root].map((path) => portablePath(path).replace(/\/$/, ''));
  const kinds = new Map<string, 'file' | 'folder' | undefined>();
  const kindOf = (path: string): 'file' | 'folder' | undefined =>
    ensure(kinds, path, () => {
      const stats = attempt(() => statSync(join(root, path), { throwIfNoEntry: false }));
      if (!stats || leavesCheckout(root, path)) return undefined;
      return stats.isFile() ? 'file' : stats.isDirectory() ? 'folder' : undefined;
    });
  return {
    readings: (name) =>
      unique(
        isAbsolute(name)
          ? roots.flatMap((base) => (isWithin(base, name) ? relativePath(base, name).replace(/^\//, '') : []))
          : [cwd, ''].flatMap((base) => joinPath(base, name) ?? []),
      ),
    isFile: (path) => kindOf(path) === 'file',
    isFolder: (path) => path === '' || kindOf(path) === 'folder',
    read: (path) => (kindOf(path) === 'file' ? attempt(() => decodeText(readFileSync(join(root, path)))) : undefined),
    list: (folder) => (kindOf(folder) === 'folder' ? filesUnder(join(root, folder)) : []),
  };
}
