// What a manifest or a lockfile means for the edges of other files. Where it differs, the base's edges count too.
import { folderOf } from '../../../../util/paths.js';
import type { Tree } from '../../../../git/tree.js';
import { Workspace } from '../resolve/workspace.js';
import { invocationsIn } from '../runners/invocations.js';
import { expandScript } from '../runners/scripts.js';
import { isLockfile, isPackageFile } from './files.js';

async function roleOf(tree: Tree, path: string): Promise<unknown> {
  if (isLockfile(path)) {
    const { readInstalls } = await import('./installs.js');
    const { value } = await readInstalls(tree, path);
    return value && [value.declared, [...value.commands]];
  }
  const manifest = (await Workspace.of(tree)).at(folderOf(path));
  if (!manifest) return undefined;
  // Any other edit of a script reaches its callers by the head's edges.
  const runnersOf = (script: string): string[] =>
    invocationsIn(tree, expandScript(script, manifest), manifest.folder).map(
      ({ tool, folder }) => `${tool.name} ${folder}`,
    );
  const scripts = Object.keys(manifest.scripts).map((script) => [script, runnersOf(script)]);
  return [manifest.name, manifest.fields?.['workspaces'], Object.fromEntries(scripts)];
}

export async function rolesOf(tree: Tree, paths: readonly string[]): Promise<object | undefined> {
  const files = paths.filter(isPackageFile);
  return files.length === 0 ? undefined : Promise.all(files.map((path) => roleOf(tree, path)));
}
