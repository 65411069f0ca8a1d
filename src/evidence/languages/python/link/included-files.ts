// One project may take in another's settings or requirements, by a symbolic link or by pip's `-r` and `-c`.
import { folderOf } from '../../../../util/paths.js';
import type { Tree } from '../../../../git/tree.js';
import { placeFrom } from '../../../files/folders.js';
import { textBehind } from '../../../files/linked-files.js';
import { includedBy, isRequirementsFile } from '../dependencies/requirements.js';

/** The other paths that a settings file takes its meaning from, whether or not a file is there. */
export function includedFiles(tree: Tree, file: string): string[] {
  const paths = new Set([file]);
  for (const path of paths) {
    paths.add(tree.follow(path).path);
    if (!isRequirementsFile(file)) continue;
    for (const written of includedBy(textBehind(tree, path))) paths.add(placeFrom(folderOf(path), written) ?? path);
  }
  return [...paths].slice(1);
}
