// One project may take in another's settings or requirements, by a symbolic link or by pip's `-r` and `-c`.
import { append, once } from '../../../../util/collections.js';
import { folderOf } from '../../../../util/paths.js';
import { placeFrom } from '../../../files/folders.js';
import { textBehind } from '../../../files/linked-files.js';
import { includedBy, isRequirementsFile } from '../dependencies/requirements.js';
import type { Linker } from './linker.js';

/** Finds the other paths whose meaning changes with a file. */
export function borrowerFinder({ tree, modules }: Linker): (path: string) => string[] {
  const includers = once(() => {
    const found = new Map<string, string[]>();
    const lists = new Set(tree.paths.filter(isRequirementsFile));
    for (const list of lists) {
      for (const path of includedBy(textBehind(tree, list)).flatMap(
        (written) => placeFrom(folderOf(list), written) ?? [],
      )) {
        append(found, path, list);
        lists.add(path);
      }
    }
    return found;
  });
  return (path) => {
    const borrowers = new Set([path]);
    for (const each of borrowers) {
      const lists = /\.(txt|in|pip)$/.test(each) ? (includers().get(each) ?? []) : [];
      for (const other of [...modules.aliasesOf(each), ...lists]) borrowers.add(other);
    }
    return [...borrowers].slice(1);
  };
}
