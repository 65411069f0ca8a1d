import { cached, type CacheEntry } from '../../../../util/cache.js';
import { folderOf, nameOf } from '../../../../util/paths.js';
import type { Parsed } from '../../../../util/formats/parsed.js';
import type { Entry } from '../../../../git/entries.js';
import type { Tree } from '../../../../git/tree.js';
import { attempt } from '../json.js';
import { MAX_LOCKFILE_BYTES } from '../limits.js';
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

function manifestsOf(workspace: Workspace, folder: string): Workspace['manifests'] {
  const root = workspace.at(folder);
  return workspace.manifests.filter((each) => each === root || workspace.roots.get(each) === root);
}

/** In a walk through history, one commit's base is the next one's head. */
const readings = new WeakMap<Entry, CacheEntry<Parsed<Lockfile>>>();

export function readLockfile(tree: Tree, workspace: Workspace, path: string): Parsed<Lockfile> {
  const [manager, folder, entry] = [LOCKFILES[nameOf(path)], folderOf(path), tree.entry(path)];
  if (!manager || !entry || !tree.isFile(path)) return { error: 'it is not a file' };
  if (!workspace.at(folder)) return { error: 'no package.json lies beside it' };
  if (path.endsWith('.lockb')) return { error: 'it is binary' };
  return cached(readings, entry, { manifests: () => manifestsOf(workspace, folder) }, ({ manifests }) =>
    attempt(tree.bytes(path), MAX_LOCKFILE_BYTES, (text) => READERS[manager]({ text, folder, manifests })),
  );
}
