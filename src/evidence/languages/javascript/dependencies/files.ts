// The files that decide what is installed.
import { folderOf, nameOf } from '../../../../util/paths.js';
import type { Tree } from '../../../../git/tree.js';
import { isFixture } from '../../../files/test-side.js';
import { isInstalled } from '../files.js';
import { PNPM_SETTINGS } from '../resolve/manifest.js';
import { LOCKFILES, type Workspace } from '../resolve/workspace.js';

/** Settings that steer resolution, so that their whole effect shows in the lockfile. */
export const RESOLUTION_FIELDS = ['overrides', 'resolutions', 'catalog', 'catalogs', 'patchedDependencies'];

/** Package managers read these beside a project's manifest. */
export const INSTALL_SETTINGS = [PNPM_SETTINGS, '.npmrc', '.yarnrc', '.yarnrc.yml'];

export function isLockfile(path: string): boolean {
  return Object.hasOwn(LOCKFILES, nameOf(path));
}

export function isPackageFile(path: string): boolean {
  return isLockfile(path) || ['package.json', PNPM_SETTINGS].includes(nameOf(path));
}

/** A fixture's manifest is some test's data, and so is a lockfile with no manifest beside it. */
export function isProjectFile(workspace: Workspace, path: string): boolean {
  const manifest = workspace.at(folderOf(path));
  if (!manifest && isLockfile(path)) return false;
  return !isInstalled(path) && (!isFixture(path) || (manifest !== undefined && workspace.roots.has(manifest)));
}

export function projectFiles(tree: Tree, workspace: Workspace): string[] {
  return tree.paths.filter(
    (path) => /\.(json|yaml|lockb?)$/.test(path) && isPackageFile(path) && isProjectFile(workspace, path),
  );
}
