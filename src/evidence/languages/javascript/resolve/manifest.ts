// What a package.json, and the workspace files beside it, say.
import { folderOf, inFolder, nameOf } from '../../../../util/paths.js';
import type { Tree } from '../../../../git/tree.js';
import { tableAt } from '../../../../util/formats/tables.js';
import { isInstalled } from '../files.js';
import { asTable, attempt, jsonReading, parseJson, pathsIn, yamlReading } from '../json.js';
import { MAX_CONFIG_BYTES } from '../limits.js';

export interface Manifest {
  path: string;
  folder: string;
  name?: string;
  /** Undefined when the file cannot be read, and `error` then says why. */
  fields: Record<string, unknown> | undefined;
  error?: string;
  scripts: Record<string, string>;
  /** Version ranges by name, from every sort of dependency. */
  dependencies: Map<string, string>;
}

/** A file that cannot be read, and why. */
export interface Unreadable {
  path: string;
  error: string;
}

export function describeUnreadable({ path, error }: Unreadable): string {
  return `${path} cannot be read: ${error}.`;
}

/** Where a name is under several, the last one's range holds. */
export const DEPENDENCY_SORTS = ['peerDependencies', 'optionalDependencies', 'devDependencies', 'dependencies'];

export const PNPM_SETTINGS = 'pnpm-workspace.yaml';

function textFields(value: unknown): [string, string][] {
  return Object.entries(tableAt(value)).filter((entry): entry is [string, string] => typeof entry[1] === 'string');
}

function manifestIn(path: string, bytes: Buffer): Manifest {
  const { value: fields, error } = asTable(attempt(bytes, MAX_CONFIG_BYTES, parseJson));
  return {
    path,
    folder: folderOf(path),
    name: typeof fields?.['name'] === 'string' ? fields['name'] : undefined,
    fields,
    error,
    scripts: Object.fromEntries(textFields(fields?.['scripts'])),
    dependencies: new Map(DEPENDENCY_SORTS.flatMap((sort) => textFields(fields?.[sort]))),
  };
}

export async function readManifests(tree: Tree): Promise<Manifest[]> {
  const paths = tree.named('package.json').filter((path) => tree.isFile(path) && !isInstalled(path));
  await tree.load(paths);
  return paths.map((path) => tree.derive(path, manifestIn));
}

/** A member's folder may be written as `./packages/*`, `/packages/*` or `packages/*` with a last slash. */
function manifestGlob(written: string): string {
  return `${written.replace(/^(!?)\.?\/+/, '$1').replace(/\/$/, '')}/package.json`;
}

/** Globs, from the manifest's folder, for the manifests of its workspace's members. */
export async function memberGlobs(
  tree: Tree,
  { folder, fields }: Manifest,
): Promise<{ globs: string[]; unreadable: Unreadable[] }> {
  const declared = fields?.['workspaces'];
  const lists = [typeof declared === 'string' || Array.isArray(declared) ? declared : tableAt(declared)['packages']];
  const unreadable: Unreadable[] = [];
  const files = [PNPM_SETTINGS, 'lerna.json'].map((name) => inFolder(folder, name));
  for (const path of files.filter((file) => tree.isFile(file))) {
    const { value, error } = asTable(
      nameOf(path) === PNPM_SETTINGS ? await yamlReading(tree, path) : jsonReading(tree, path),
    );
    if (value) lists.push(value['packages']);
    else unreadable.push({ path, error });
  }
  return { globs: pathsIn(lists).map(manifestGlob), unreadable };
}
