import type { Suite } from '../../../../config/config.js';
import type { SetupStep } from '../../../../config/setup-step.js';
import { joinPath } from '../../../../util/paths.js';
import type { Tree } from '../../../../git/tree.js';
import { stringsAt } from '../../../../util/formats/tables.js';
import { isLocked, type Manifest, type Workspace } from '../resolve/workspace.js';
import { installedCommand } from './command-line.js';
import { isMaintained } from './script-suites.js';

/** From a package that declares Playwright, since only there is it sure to be installed. */
function browserSteps(workspace: Workspace, suites: Record<string, Suite>): SetupStep[] {
  const suite = Object.values(suites).find(({ run }) => run?.includes('playwright test'));
  if (!suite) return [];
  const folder =
    [...workspace.above(suite.cwd ?? ''), ...workspace.projects()].find(({ dependencies }) =>
      ['@playwright/test', 'playwright'].some((name) => dependencies.has(name)),
    )?.folder ?? '';
  const run = `${installedCommand(workspace, folder, ['playwright'])} install --with-deps`;
  return [{ if: "contains(matrix.suite, 'e2e')", run, 'working-directory': folder || undefined }];
}

/** The workflow steps that install what the suites need. */
export function setupSteps(tree: Tree, workspace: Workspace, suites: Record<string, Suite>): SetupStep[] {
  const roots = workspace.projects().filter((manifest) => {
    const isOutermost = workspace.above(manifest.folder).length === 1;
    return (
      !workspace.roots.has(manifest) &&
      isMaintained(workspace, manifest) &&
      (isOutermost || isLocked(tree, manifest.folder))
    );
  });
  if (roots.length === 0) return [];
  const managers = roots.map(({ folder }) => workspace.managerAt(folder));
  const versionFile = ['.nvmrc', '.node-version'].find((name) => tree.has(name));
  const installs = roots.map(({ folder }): SetupStep => {
    const manager = workspace.managerAt(folder);
    return {
      run: manager === 'npm' && isLocked(tree, folder) ? 'npm ci' : `${manager} install`,
      'working-directory': folder || undefined,
    };
  });
  // Tests that import a sibling package by its build output need that to be there.
  const isUnbuilt = ({ folder, fields }: Manifest): boolean =>
    stringsAt([fields?.['main'], fields?.['exports']]).some(
      (entry) => !entry.includes('*') && /\.[cm]?js$/.test(entry) && !tree.has(joinPath(folder, entry) ?? ''),
    );
  const builds = roots
    .filter(
      (root) =>
        root.scripts['build'] !== undefined &&
        [...workspace.roots].some(([member, owner]) => owner === root && workspace.needsOf(member).some(isUnbuilt)),
    )
    .map(({ folder }): SetupStep => ({
      run: `${workspace.managerAt(folder)} run build`,
      'working-directory': folder || undefined,
    }));
  return [
    {
      uses: 'actions/setup-node@v6',
      with: versionFile ? { 'node-version-file': versionFile } : { 'node-version': '24' },
    },
    ...(managers.includes('bun') ? [{ uses: 'oven-sh/setup-bun@v2' }] : []),
    ...(managers.includes('pnpm') || managers.includes('yarn') ? [{ run: 'corepack enable' }] : []),
    ...installs,
    ...builds,
    ...browserSteps(workspace, suites),
  ];
}
