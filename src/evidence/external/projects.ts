// The projects of Nx, Turborepo and Bazel, as the files that they hold.
import { append, groupBy } from '../../util/collections.js';
import { folderOf, foldersUpFrom, isWithin, nameOf } from '../../util/paths.js';
import type { Tree } from '../../git/tree.js';
import { readJson } from '../languages/javascript/json.js';
import { Workspace } from '../languages/javascript/resolve/workspace.js';
import { valueAt } from '../../util/formats/tables.js';
import type { Project } from './finding.js';
import { optionalText } from './formats/text.js';
import type { Locator } from './locator.js';

function manifestsIn(tree: Tree, names: readonly string[]): string[] {
  return names.flatMap((name) => tree.named(name)).filter((path) => tree.isFile(path));
}

/** A manifest that gives no name has its folder's. */
function foldersByName(tree: Tree, manifests: readonly string[]): Map<string, string[]> {
  const folders = new Map<string, string[]>();
  for (const path of manifests) {
    const json = readJson(tree, path);
    const names = [valueAt(json, 'name'), valueAt(json, 'nx', 'name')].flatMap((name) => optionalText(name) ?? []);
    for (const name of names.length > 0 ? names : [nameOf(folderOf(path))]) append(folders, name, folderOf(path));
  }
  return folders;
}

/** The files of each folder, less those of the folders inside it. */
function filesByFolder(paths: readonly string[], folders: readonly string[]): Map<string | undefined, string[]> {
  const known = new Set(folders);
  return groupBy(paths, (path) => foldersUpFrom(folderOf(path)).find((folder) => known.has(folder)));
}

/** `others` are the folders of the repository's other projects, which the root project does not hold. */
export async function projectFiles(
  tree: Tree,
  locator: Locator,
  projects: readonly Project[],
  others: readonly string[],
): Promise<{ name: string; files: string[] }[]> {
  const root = locator.cwd;
  const manifests = projects.some(({ folder }) => folder === undefined)
    ? manifestsIn(tree, ['project.json', 'package.json']).filter((path) => isWithin(root, path))
    : [];
  await tree.load(manifests);
  const named = foldersByName(tree, manifests);
  const folders = new Map(
    projects.map(({ name, folder }) => [
      name,
      folder === undefined ? (named.get(name) ?? []) : [locator.folder(folder) ?? []].flat(),
    ]),
  );
  const owned = filesByFolder(tree.paths, [...folders.values()].flat());
  // Elsewhere a package may be a mere part of the project around it.
  owned.set(root, filesByFolder(owned.get(root) ?? [], [root, ...others]).get(root) ?? []);
  return [...folders].map(([name, own]) => ({ name, files: own.flatMap((folder) => owned.get(folder) ?? []) }));
}

/** The projects that Nx and Turborepo find. A `package.json` outside the workspace, such as a fixture's, makes none. */
export async function projectFolders(head: Tree): Promise<string[]> {
  const { roots } = await Workspace.of(head);
  return [...manifestsIn(head, ['project.json']).map(folderOf), ...[...roots.keys()].map(({ folder }) => folder)];
}

export function bazelPackages(tree: Tree): Map<string | undefined, string[]> {
  return filesByFolder(tree.paths, manifestsIn(tree, ['BUILD', 'BUILD.bazel']).map(folderOf));
}
