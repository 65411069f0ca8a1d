import { foldersUpFrom, joinPath } from '../../util/paths.js';
import type { Tree } from '../../git/tree.js';

/** Where a path in a manifest leads from `folder`, with either kind of slash. Undefined outside of the repository. */
export function placeFrom(folder: string, written: unknown): string | undefined {
  if (typeof written !== 'string' || /^([a-z]:)?[/\\]/i.test(written)) return undefined;
  return joinPath(folder, written.replaceAll('\\', '/'));
}

/** What is kept for `folder`, or else for the nearest folder above it. */
export function nearestIn<T>(byFolder: ReadonlyMap<string, T>, folder: string): T | undefined {
  return foldersUpFrom(folder)
    .map((above) => byFolder.get(above))
    .find(Boolean);
}

/** The files under a folder, without those in the folders for which `isApart` holds. */
export function filesWithin(tree: Tree, folder: string, isApart: (folder: string) => boolean): string[] {
  const files: string[] = [];
  const folders = new Set([folder]);
  for (const current of folders) {
    for (const child of tree.children(current)) {
      if (tree.has(child)) files.push(child);
      if (tree.isFolder(child) && !isApart(child)) folders.add(child);
    }
  }
  return files;
}
