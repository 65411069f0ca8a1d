import type { Suite } from '../../../../config/config.js';
import type { SetupStep } from '../../../../config/setup-step.js';
import { joinPath } from '../../../../util/paths.js';
import type { Tree } from '../../../../git/tree.js';
import { stringsAt } from '../../../../util/formats/tables.js';
import { isLocked, type Manifest, type Workspace } from '../resolve/workspace.js';
import { installedCommand } from './command-line.js';
import { isMaintained } from './script-suites.js';
import { isClassicYarn, toolchainSteps, type Root } from './toolchain.js';

/** From a package that declares Playwright, since only there is it sure to be installed. */
function browserSteps(workspace: Workspace, suites: Record<string, Suite>): SetupStep[] {
  const isInVitest = ['@vitest/browser', '@vitest/browser-playwright'].some((name) => workspace.declares(name));
  const users = Object.entries(suites).filter(
    ([, { run = '' }]) => run.includes('playwright test') || (isInVitest && /\bvitest run\b/.test(run)),
  );
  const owner = [...workspace.above(users[0]?.[1].cwd ?? ''), ...workspace.projects()].find(({ dependencies }) =>
    ['@playwright/test', 'playwright'].some((name) => dependencies.has(name)),
  );
  if (users.length === 0 || !owner) return [];
  const isByName = users.every(([name]) => name.includes('e2e'));
  return [
    {
      if: isByName ? "contains(matrix.suite, 'e2e')" : users.map(([name]) => `matrix.suite == '${name}'`).join(' || '),
      run: `${installedCommand(workspace, owner.folder, ['playwright'])} install --with-deps`,
      'working-directory': owner.folder || undefined,
    },
  ];
}

/** Under CI, pnpm and later Yarns keep to the lockfile unasked. */
function installCommand(tree: Tree, root: Root): string {
  const { manager, manifest } = root;
  if (!isLocked(tree, manifest.folder)) return `${manager} install${manager === 'pnpm' ? ' --no-frozen-lockfile' : ''}`;
  if (manager === 'npm') return 'npm ci';
  const mustBeTold = manager === 'bun' || (manager === 'yarn' && isClassicYarn(tree, root));
  return `${manager} install${mustBeTold ? ' --frozen-lockfile' : ''}`;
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
  const [first, ...others] = roots
    .toSorted((a, b) => a.folder.length - b.folder.length)
    .map((manifest): Root => ({ manifest, manager: workspace.managerAt(manifest.folder) }));
  if (!first) return [];
  const installs = [first, ...others].map((root): SetupStep => ({
    run: installCommand(tree, root),
    'working-directory': root.manifest.folder || undefined,
  }));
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
  return [...toolchainSteps(tree, [first, ...others]), ...installs, ...builds, ...browserSteps(workspace, suites)];
}
