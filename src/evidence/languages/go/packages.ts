// The folders of a tree that hold Go code.
import { groupBy } from '../../../util/collections.js';
import { folderOf, nameOf, relativePath } from '../../../util/paths.js';
import type { Tree } from '../../../git/tree.js';
import { scanner } from '../compiled/scanner.js';
import { readHeader, type Header } from './header.js';
import type { Module, Modules } from './modules.js';

export interface GoFile {
  path: string;
  header: Header;
  role: 'product' | 'test' | 'script';
}

export interface GoPackage {
  folder: string;
  module: Module;
  files: GoFile[];
}

/** `./...` passes over such folders, though their packages can be imported. */
export function isPassedOver({ folder, module }: Pick<GoPackage, 'folder' | 'module'>): boolean {
  return (
    /(^|\/)(testdata|node_modules)(\/|$)/.test(folder) ||
    /(^|\/)([._]|vendor\/)/.test(relativePath(module.folder, folder))
  );
}

const headerAt = scanner((text = '') => readHeader(text));

function goFile(tree: Tree, path: string): GoFile {
  const header = headerAt(tree, path);
  const isScript = header.isScript || /^[._]/.test(nameOf(path));
  return { path, header, role: isScript ? 'script' : path.endsWith('_test.go') ? 'test' : 'product' };
}

/** A file that becomes a script leaves its package, and a package that is no longer `main` is no command. */
export function resolutionInputs(tree: Tree, paths: readonly string[]): unknown[] | undefined {
  const roles = paths.flatMap((path) => {
    if (!path.endsWith('.go') || !tree.has(path)) return [];
    const { role, header } = goFile(tree, path);
    return role === 'script' || header.name === 'main' ? [[path, role]] : [];
  });
  return roles.length > 0 ? roles : undefined;
}

export async function readPackages(tree: Tree, modules: Modules): Promise<Map<string, GoPackage>> {
  const byFolder = groupBy(
    tree.paths.filter((path) => path.endsWith('.go')),
    folderOf,
  );
  const found = [...byFolder].flatMap(([folder, paths]) => {
    const module = modules.of(folder);
    return module ? [{ folder, module, paths }] : [];
  });
  await tree.load(found.flatMap(({ paths }) => paths));
  return new Map(
    found.map(({ folder, module, paths }) => [
      folder,
      { folder, module, files: paths.map((path) => goFile(tree, path)) },
    ]),
  );
}
