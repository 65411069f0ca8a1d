// What a change does to the repository's manifests and lockfiles.
import { folderOf, inFolder, joinPath, nameOf } from '../../../../util/paths.js';
import type { Comparison } from '../../../../git/comparison.js';
import type { Tree } from '../../../../git/tree.js';
import { isFixture } from '../../../files/test-side.js';
import { isInstalled } from '../files.js';
import { fieldsOf, readYaml, textOf } from '../json.js';
import { splitName } from '../lockfiles/lockfile.js';
import { readLockfile } from '../lockfiles/read.js';
import { PNPM_SETTINGS } from '../resolve/manifest.js';
import { LOCKFILES, Workspace } from '../resolve/workspace.js';
import { LockfileChange } from './lockfile-change.js';
import { changedKeys, manifestEdit, STEERING, type ManifestEdit } from './manifest-edit.js';

export interface Changes {
  lockfiles: LockfileChange[];
  /** By the manifest's path. Any other edit of a manifest reaches all of its package. */
  edits: Map<string, ManifestEdit>;
  /** The manifests with such another edit. */
  rewritten: string[];
  /** Changed files whose whole effect shows in a lockfile, with that lockfile. */
  reflected: Map<string, LockfileChange>;
  /** Changed files that may alter anything that is installed at or below their folder, each with a clause that says why. */
  untraced: Map<string, string>;
}

async function pnpmSettings(tree: Tree, folder: string): Promise<unknown> {
  const path = inFolder(folder, PNPM_SETTINGS);
  return tree.isFile(path) ? readYaml(tree, path) : undefined;
}

/** The patch files of the packages whose own entry, and with it the patch's checksum, has changed. */
function patchesIn(tables: readonly unknown[], lockfile: LockfileChange): string[] {
  return tables
    .flatMap((table) => Object.entries(fieldsOf(table)))
    .filter(([key]) => lockfile.rewrites(splitName(key)[0]))
    .flatMap(([, value]) => /^(?:patch:.*#(?:~\/)?)?(.+\.(?:patch|diff))$/.exec(textOf(value))?.[1] ?? [])
    .flatMap((path) => joinPath(folderOf(lockfile.path), path) ?? []);
}

async function reflectedIn(lockfile: LockfileChange, trees: Tree[], workspaces: Workspace[]): Promise<string[]> {
  const folder = folderOf(lockfile.path);
  const [before, after] = await Promise.all(trees.map((tree) => pnpmSettings(tree, folder)));
  const roots = workspaces.map((workspace) => workspace.at(folder)?.fields ?? {});
  const tables = [
    ...[before, after, ...roots.map((root) => root['pnpm'])].map((each) => fieldsOf(each)['patchedDependencies']),
    ...roots.flatMap((root) => [root['resolutions'], root['dependencies'], root['devDependencies']]),
  ];
  const onlySteers =
    nameOf(lockfile.path) === 'pnpm-lock.yaml' &&
    before !== undefined &&
    after !== undefined &&
    changedKeys(before, after).every((key) => STEERING.includes(key) || key === 'minimumReleaseAgeExclude');
  return [...patchesIn(tables, lockfile), ...(onlySteers ? [inFolder(folder, PNPM_SETTINGS)] : [])];
}

/** The change of a lockfile, or why it cannot be traced. */
function lockfileChange(
  path: string,
  { head, base }: Comparison,
  earlier: Workspace,
  workspace: Workspace,
): LockfileChange | string {
  if (!base().has(path)) return 'it is new';
  if (!head.has(path)) return 'it was deleted';
  if (base().entry(path)?.id === head.entry(path)?.id) return 'there are no two versions to compare';
  const after = readLockfile(head, workspace, path);
  if (!after.value) return after.error;
  const before = readLockfile(base(), earlier, path);
  if (!before.value) return `in the base, ${before.error}`;
  const change = new LockfileChange(path, before.value, after.value);
  return change.error() ?? change;
}

export async function readChanges(comparison: Comparison, workspace: Workspace): Promise<Changes> {
  const { head, base, differences } = comparison;
  const earlier = await Workspace.read({ head: base(), before: head.of(new Map()) });
  // A fixture's manifest is some test's data, and so is a lockfile with no manifest beside it.
  const isProject = (path: string): boolean => {
    const manifest = workspace.at(folderOf(path));
    if (!manifest && !earlier.at(folderOf(path)) && Object.hasOwn(LOCKFILES, nameOf(path))) return false;
    return !isInstalled(path) && (!isFixture(path) || (manifest !== undefined && workspace.roots.has(manifest)));
  };
  const paths = differences.map(({ path }) => path).filter(isProject);
  // A path that only counts as changed, as when it is being explained, stands for any edit.
  const edited = new Set(paths.filter((path) => base().entry(path)?.id !== head.entry(path)?.id));
  const changes: Changes = {
    lockfiles: [],
    edits: new Map(),
    rewritten: [],
    reflected: new Map(),
    untraced: new Map(),
  };

  for (const path of paths.filter((each) => Object.hasOwn(LOCKFILES, nameOf(each)))) {
    const lockfile = lockfileChange(path, comparison, earlier, workspace);
    if (typeof lockfile === 'string') {
      changes.untraced.set(path, lockfile);
      continue;
    }
    changes.lockfiles.push(lockfile);
    for (const file of await reflectedIn(lockfile, [base(), head], [earlier, workspace]))
      if (edited.has(file)) changes.reflected.set(file, lockfile);
  }
  for (const path of paths.filter((each) => nameOf(each) === PNPM_SETTINGS && !changes.reflected.has(each)))
    changes.untraced.set(path, 'no lockfile shows all that the edit does');

  for (const after of workspace.manifests.filter(({ path }) => edited.has(path))) {
    const before = earlier.at(after.folder);
    const lockfile = changes.lockfiles.find((each) => each.installsFor(after.folder));
    const edit = before && manifestEdit(before, after, workspace, lockfile);
    if (edit) changes.edits.set(after.path, edit);
  }
  changes.rewritten = paths.filter((path) => nameOf(path) === 'package.json' && !changes.edits.has(path));
  return changes;
}
