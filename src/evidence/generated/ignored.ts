// Where `.gitignore` files say that generated source will lie.
import type { Tree } from '../../git/tree.js';
import { folderOf, foldersUpFrom, joinPath } from '../../util/paths.js';
import { ecosystemOfSource } from '../catalog/ecosystems.js';
import { isFixture } from '../files/test-side.js';

export interface IgnoredSource {
  /** The nearest tracked folder that holds all of it. */
  folder: string;
  /** Undefined for a folder, which may hold any. */
  ecosystem: ReturnType<typeof ecosystemOfSource>;
}

const GENERATED = /(^|[^a-z])(gen|(auto|code)gen|generated|pb2?|protos?|grpc|sqlc?|mocks?)([^a-z]|$)/i;

function ignoredBy(tree: Tree, home: string, line: string): IgnoredSource[] {
  const ecosystem = ecosystemOfSource(line);
  const isAnchored = /\/./.test(line) && !line.startsWith('**/');
  // Any other is nearly always someone's local settings, or a version stamp.
  const isGenerated = ecosystem
    ? GENERATED.test(line) || ((isAnchored || home !== '') && !/version|local|settings|config|env/.test(line))
    : GENERATED.test(line) && !/\.\w+$/.test(line);
  if (!isGenerated || /^[#!]/.test(line)) return [];
  const place = isAnchored ? joinPath(home, line.replace(/^\/|[^/]*[*?[].*/g, '')) : home;
  const folder = foldersUpFrom(place ?? home).find((above) => tree.isFolder(above)) ?? '';
  return [{ folder, ecosystem }];
}

export async function ignoredSources(tree: Tree): Promise<IgnoredSource[]> {
  const lists = tree.named('.gitignore').filter((path) => tree.isFile(path) && !isFixture(path));
  await tree.load(lists);
  return lists.flatMap((path) =>
    tree
      .text(path)
      .split('\n')
      .flatMap((line) => ignoredBy(tree, folderOf(path), line.trim())),
  );
}
