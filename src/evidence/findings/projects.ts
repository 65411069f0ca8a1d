// The projects of Nx, Turborepo and Bazel, as the files that they hold.
import stripJsonComments from 'strip-json-comments';
import { append, groupBy } from '../../core/collections.js';
import { folderOf, foldersUpFrom, isWithin, nameOf } from '../../core/paths.js';
import type { Tree } from '../../git/tree.js';
import type { Project } from './finding.js';
import { fieldAt, optionalText } from './formats/text.js';
import type { Locator } from './locator.js';

function manifestsIn(tree: Tree, names: readonly string[]): string[] {
  return names.flatMap((name) => tree.named(name)).filter((path) => tree.isFile(path));
}

function declaredNames(text: string): string[] {
  try {
    const json: unknown = JSON.parse(stripJsonComments(text, { trailingCommas: true }));
    return [fieldAt(json, 'name'), fieldAt(json, 'nx', 'name')].flatMap((name) => optionalText(name) ?? []);
  } catch {
    return [];
  }
}

/** A manifest that gives no name has its folder's. */
async function foldersByName(tree: Tree, manifests: readonly string[]): Promise<Map<string, string[]>> {
  const folders = new Map<string, string[]>();
  await tree.load(manifests);
  for (const path of manifests) {
    const names = declaredNames(tree.text(path));
    for (const name of names.length > 0 ? names : [nameOf(folderOf(path))]) append(folders, name, folderOf(path));
  }
  return folders;
}

/** The files of each folder, less those of the folders inside it. */
function filesByFolder(paths: readonly string[], folders: readonly string[]): Map<string | undefined, string[]> {
  const known = new Set(folders);
  return groupBy(paths, (path) => foldersUpFrom(folderOf(path)).find((folder) => known.has(folder)));
}

export async function projectFiles(
  tree: Tree,
  locator: Locator,
  projects: readonly Project[],
): Promise<{ name: string; files: string[] }[]> {
  const root = locator.cwd;
  const manifests = manifestsIn(tree, ['project.json', 'package.json']).filter((path) => isWithin(root, path));
  const named = await foldersByName(tree, projects.some(({ folder }) => folder === undefined) ? manifests : []);
  const folders = new Map(
    projects.map(({ name, folder }) => [
      name,
      folder === undefined ? (named.get(name) ?? []) : [locator.folder(folder) ?? []].flat(),
    ]),
  );
  const owned = filesByFolder(tree.paths, [...folders.values()].flat());
  // The root holds the projects that are not listed. Elsewhere a manifest may be a mere part of the project around it.
  owned.set(root, filesByFolder(owned.get(root) ?? [], [root, ...manifests.map(folderOf)]).get(root) ?? []);
  return [...folders].map(([name, own]) => ({ name, files: own.flatMap((folder) => owned.get(folder) ?? []) }));
}

export function bazelPackages(tree: Tree): Map<string | undefined, string[]> {
  return filesByFolder(tree.paths, manifestsIn(tree, ['BUILD', 'BUILD.bazel']).map(folderOf));
}
