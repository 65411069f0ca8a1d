import { folderOf, nameOf } from '../../../core/paths.js';
import type { Tree } from '../../../git/tree.js';
import { LOCKFILES, type PackageManager, type Workspace } from '../resolve/workspace.js';
import { readBun } from './bun.js';
import type { Lockfile, LockfileSource } from './lockfile.js';
import { readNpm } from './npm.js';
import { readPnpm } from './pnpm.js';
import { readYarn } from './yarn.js';

const READERS: Record<PackageManager, (source: LockfileSource) => Lockfile> = {
  npm: readNpm,
  pnpm: readPnpm,
  yarn: readYarn,
  bun: readBun,
};

/** Undefined when the file is missing, damaged, or in a format that is not known. */
export function readLockfile(tree: Tree, workspace: Workspace, path: string): Lockfile | undefined {
  const manager = LOCKFILES[nameOf(path)];
  const folder = folderOf(path);
  const root = workspace.at(folder);
  if (!manager || !root || !tree.isFile(path)) return undefined;
  const manifests = workspace.manifests.filter((each) => each === root || workspace.roots.get(each) === root);
  const text = tree.text(path);
  try {
    return READERS[manager]({ text, folder, manifests });
  } catch {
    return undefined;
  }
}
