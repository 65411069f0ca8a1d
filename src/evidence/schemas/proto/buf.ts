// The include roots that buf's configs give.
import { load } from 'js-yaml';
import { groupBy, isRecord } from '../../../core/collections.js';
import { folderOf, foldersUpFrom, joinPath } from '../../../core/paths.js';
import type { Tree } from '../../../git/tree.js';
import { isBufConfig } from '../files.js';

export interface BufWorkspace {
  configs: string[];
  roots: string[];
}

function listAt(value: unknown, key: string): unknown[] {
  return isRecord(value) && Array.isArray(value[key]) ? value[key] : [];
}

function rootsOf(tree: Tree, path: string): string[] {
  if (path.endsWith('.lock')) return [];
  let config: unknown;
  try {
    config = load(tree.text(path));
  } catch {
    // With no roots, every file of the imported name counts.
    return [];
  }
  const listed = [
    ...listAt(config, 'directories'),
    ...listAt(config, 'modules').map((module) => isRecord(module) && module['path']),
    ...listAt(isRecord(config) && config['build'], 'roots'),
  ].filter((root) => typeof root === 'string');
  return (listed.length > 0 ? listed : ['.']).flatMap((root) => joinPath(folderOf(path), root) ?? []);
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
