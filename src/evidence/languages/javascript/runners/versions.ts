import { unique } from '../../../../util/collections.js';
import { foldersUpFrom, inFolder } from '../../../../util/paths.js';
import { escapeRegExp } from '../../../../util/text.js';
import type { Tree } from '../../../../git/tree.js';
import { LOCKFILES } from '../resolve/workspace.js';

/** By its range, or else, as for `catalog:`, all that the nearest lockfile holds. That is searched, and not parsed. */
export async function majorsOf(tree: Tree, folder: string, name: string, range: string): Promise<number[]> {
  const declared = /^[\^~=]?(\d+)(\.[\w.+*-]*)?$/.exec(range)?.[1];
  if (declared !== undefined) return [Number(declared)];
  const lockfile = foldersUpFrom(folder)
    .flatMap((above) => Object.keys(LOCKFILES).map((file) => inFolder(above, file)))
    .find((path) => tree.isFile(path));
  if (lockfile === undefined) return [];
  await tree.load([lockfile]);
  const own = escapeRegExp(name);
  const entry = String.raw`(?:[\s"']/?${own}@(?:npm:)?|/${own}/-/${own}-|node_modules/${own}": \{\s*"version": ")(\d+)\.\d+\.\d`;
  return unique([...tree.text(lockfile).matchAll(new RegExp(entry, 'g'))].map(([, major]) => Number(major)));
}
