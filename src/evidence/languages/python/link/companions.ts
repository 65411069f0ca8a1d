import { folderOf, foldersUpFrom, joinPath, nameOf } from '../../../../util/paths.js';
import { isTestLike } from '../files.js';
import type { Linker } from './linker.js';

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
