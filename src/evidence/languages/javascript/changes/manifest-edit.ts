// An edit of package.json, read by field.
import { unique } from '../../../../util/collections.js';
import { fieldsOf } from '../json.js';
import { DEPENDENCY_SORTS, type Manifest } from '../resolve/manifest.js';
import type { Workspace } from '../resolve/workspace.js';
import type { LockfileChange } from './lockfile-change.js';

/** An edit that leaves alone how the package's code is resolved, compiled and tested. */
export interface ManifestEdit {
  before: Manifest;
  after: Manifest;
  /** The fields that differ. */
  fields: string[];
  /** The scripts that were added, removed or rewritten. */
  scripts: string[];
}

const DESCRIPTIVE = [
  'version',
  'description',
  'keywords',
  'author',
  'contributors',
  'maintainers',
  'license',
  'homepage',
  'bugs',
  'repository',
  'funding',
];
/** Settings that steer resolution, so that their whole effect shows in the lockfile. */
export const STEERING = ['overrides', 'resolutions', 'catalog', 'catalogs', 'patchedDependencies'];

const VERSION_RANGE = /^(workspace:)?[\d\s*^~<>=][^:/@]*$/;

/** The order of keys inside a value counts, as it does in `exports`. */
export function changedKeys(before: unknown, after: unknown): string[] {
  const [earlier, later] = [fieldsOf(before), fieldsOf(after)];
  return unique([...Object.keys(earlier), ...Object.keys(later)]).filter(
    (key) => JSON.stringify(earlier[key]) !== JSON.stringify(later[key]),
  );
}

/** Whether comparing the lockfile tells all that the edit of one dependency does. */
function isTold(
  name: string,
  { before, after }: ManifestEdit,
  workspace: Workspace,
  lockfile: LockfileChange,
): boolean {
  const [earlier, later] = [before.dependencies.get(name), after.dependencies.get(name)];
  // Of the repository's own packages a lockfile says little, so only a new version range is understood.
  const isOwn = workspace.packagesNamed(name, after.folder).length > 0;
  if (isOwn || /^(file|link|portal|workspace):/.test(earlier ?? ''))
    if (!VERSION_RANGE.test(earlier ?? '') || !VERSION_RANGE.test(later ?? '')) return false;
  if (lockfile.moveOf(after.folder, name)) return true;
  const recorded = lockfile.head.importers.get(after.folder)?.get(name)?.range;
  return earlier !== undefined && later !== undefined && recorded === later;
}

/** Without a lockfile to show it, a new version may leave the range by which another package links this one. */
function mayUnlink({ name = '' }: Manifest, workspace: Workspace): boolean {
  return workspace.manifests.some(({ dependencies }) => /^[\d^~<>=]/.test(dependencies.get(name) ?? ''));
}

/** Undefined when the edit may matter to all of the package. `lockfile` is the changed one that installs for it. */
export function manifestEdit(
  before: Manifest,
  after: Manifest,
  workspace: Workspace,
  lockfile: LockfileChange | undefined,
): ManifestEdit | undefined {
  if (!before.fields || !after.fields) return undefined;
  const changedIn = (field: string): string[] => changedKeys(before.fields?.[field], after.fields?.[field]);
  const edit = { before, after, fields: changedKeys(before.fields, after.fields), scripts: changedIn('scripts') };
  const isSteering = (field: string): boolean => STEERING.includes(field) && (lockfile?.directMoves.length ?? 0) > 0;
  const isUnderstood = (field: string): boolean => {
    if (field === 'version' && !lockfile) return !mayUnlink(after, workspace);
    if (DEPENDENCY_SORTS.includes(field))
      return changedIn(field).every((name) => lockfile && isTold(name, edit, workspace, lockfile));
    if (field === 'pnpm') return changedIn(field).every(isSteering);
    return field === 'scripts' || DESCRIPTIVE.includes(field) || isSteering(field);
  };
  return edit.fields.every(isUnderstood) ? edit : undefined;
}
