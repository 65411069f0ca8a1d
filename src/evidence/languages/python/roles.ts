// What decides where an import leads, beside the importing file.
import { folderOf, nameOf } from '../../../util/paths.js';
import type { Tree } from '../../../git/tree.js';
import { distributionsIn, isPackageList } from './dependencies/distributions.js';
import { isSample, isSource } from './files.js';

function roleOf(tree: Tree, path: string): unknown {
  // Modules in a folder that is no package may be imported by their bare names.
  if (nameOf(path) === '__init__.py') return !tree.has(path) && tree.filesUnder(folderOf(path)).some(isSource);
  const found = distributionsIn(tree, path).value;
  return found && [found.names, found.libraries, found.unresolved, found.plugins].map((names) => names.toSorted());
}

function hasRole(path: string): boolean {
  return (isPackageList(path) || nameOf(path) === '__init__.py') && !isSample(path);
}

export function resolutionInputs(tree: Tree, paths: readonly string[]): unknown[] | undefined {
  const roles = paths.filter(hasRole).map((path) => roleOf(tree, path));
  return roles.length > 0 ? roles : undefined;
}
