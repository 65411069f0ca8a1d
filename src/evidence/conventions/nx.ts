// An Nx project says which others it tests without importing them.
import { once } from '../../util/collections.js';
import { stringsAt, tableAt, valueAt } from '../../util/formats/tables.js';
import { folderOf, foldersUpFrom, inFolder, nameOf } from '../../util/paths.js';
import { readJson } from '../languages/javascript/json.js';
import type { Project } from './project.js';

function namesIn(settings: unknown): string[] {
  const tasks = Object.values(tableAt(settings, 'targets')).flatMap((target) => [valueAt(target, 'dependsOn')].flat());
  const ofTask = (task: unknown): string[] =>
    typeof task === 'string' ? (task.match(/^[^:^]+(?=:)/) ?? []) : stringsAt(task, 'projects');
  return [...stringsAt(settings, 'implicitDependencies'), ...tasks.flatMap(ofTask)];
}

/** Finds the folders of the project around a folder and of those that it names. Without such names, it gives the root. */
export function namedProjects({ tree, packages }: Project): (folder: string) => string[] {
  const read = (path: string): unknown => (tree.isFile(path) ? readJson(tree, path) : undefined);
  const namesAt = (folder: string): string[] =>
    [read(inFolder(folder, 'project.json')), valueAt(read(inFolder(folder, 'package.json')), 'nx')].flatMap(namesIn);
  const projects = once(() => [
    ...packages,
    ...tree
      .named('project.json')
      .map((path) => ({ name: valueAt(read(path), 'name') ?? nameOf(folderOf(path)), folder: folderOf(path) })),
  ]);
  return (start) => {
    const own = tree.has('nx.json') ? foldersUpFrom(start).find((folder) => namesAt(folder).length > 0) : undefined;
    const folders = new Set([own ?? '']);
    for (const folder of folders) {
      for (const name of folder === '' ? [] : namesAt(folder)) {
        const found = projects().filter((project) => project.name === name);
        // A pattern or a tag may mean any project.
        if (found.length === 0) return [''];
        for (const project of found) folders.add(project.folder);
      }
    }
    return [...folders];
  };
}
