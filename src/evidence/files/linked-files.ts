// Files as code sees them through symbolic links.
import { groupBy } from '../../util/collections.js';
import { decodeText } from '../../util/text.js';
import { folderOf, foldersUpFrom } from '../../util/paths.js';
import type { Tree } from '../../git/tree.js';

/** The content of a file, through any symbolic link. Empty where there is no file. */
export function bytesBehind(tree: Tree, path: string): Buffer {
  const target = tree.follow(path).path;
  return tree.isFile(target) ? tree.bytes(target) : Buffer.alloc(0);
}

export function textBehind(tree: Tree, path: string): string {
  return decodeText(bytesBehind(tree, path));
}

/** Finds the paths under which a file can be opened: its own first, then those through a symbolic link. */
export function aliasFinder(tree: Tree): (path: string) => string[] {
  const linksTo = groupBy(tree.symlinks, (link) => tree.follow(link).path);
  if (linksTo.size === 0) return (path) => [path];
  return (path) => [
    path,
    ...[path, ...foldersUpFrom(folderOf(path)).slice(0, -1)].flatMap((target) =>
      (linksTo.get(target) ?? []).map((link) => link + path.slice(target.length)),
    ),
  ];
}

/** Tells whether a file is one of `paths`, or is what one of them links to. */
export function isAmong(tree: Tree, paths: readonly string[]): (path: string) => boolean {
  const files = new Set(paths.flatMap((path) => [path, tree.follow(path).path]));
  return (path) => files.has(path);
}
