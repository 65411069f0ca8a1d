// The include roots that buf's configs give.
import { groupBy } from '../../../util/collections.js';
import { folderOf, foldersUpFrom } from '../../../util/paths.js';
import { parseYaml } from '../../../util/formats/yaml.js';
import type { Tree } from '../../../git/tree.js';
import { placeFrom } from '../../files/folders.js';
import { stringsAt, tablesAt } from '../../../util/formats/tables.js';
import { isBufConfig } from '../files.js';

export interface BufWorkspace {
  configs: string[];
  roots: string[];
}

function rootsOf(tree: Tree, path: string): string[] {
  if (path.endsWith('.lock')) return [];
  let config: unknown;
  try {
    config = parseYaml(tree.text(path), { textOnly: true });
  } catch {
    // With no roots, every file of the imported name counts.
    return [];
  }
  const listed = [
    ...stringsAt(config, 'directories'),
    ...tablesAt(config, 'modules').map((module) => module['path'] ?? '.'),
    ...stringsAt(config, 'build', 'roots'),
  ];
  return (listed.length > 0 ? listed : ['.']).flatMap((root) => placeFrom(folderOf(path), root) ?? []);
}

/** Finds what the configs at or above a folder say. */
export async function bufWorkspaces(tree: Tree): Promise<(folder: string) => BufWorkspace> {
  const configs = tree.paths.filter((path) => isBufConfig(path) && tree.isFile(path));
  await tree.load(configs);
  const roots = new Map(configs.map((path) => [path, rootsOf(tree, path)]));
  const byFolder = groupBy(configs, folderOf);
  return (folder) => {
    const above = foldersUpFrom(folder).flatMap((each) => byFolder.get(each) ?? []);
    return { configs: above, roots: above.flatMap((path) => roots.get(path) ?? []) };
  };
}
