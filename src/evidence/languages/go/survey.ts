import type { Suite } from '../../../config/config.js';
import type { SetupStep } from '../../../config/setup-step.js';
import { unique } from '../../../util/collections.js';
import { EACH_PACKAGE_FOLDER } from '../../../core/dispatch/placeholders.js';
import { globIn } from '../../../util/glob/index.js';
import { inFolder } from '../../../util/paths.js';
import type { Tree } from '../../../git/tree.js';
import { usesToolsOf } from '../compiled/checks.js';
import type { Survey } from '../../provider.js';
import { isFixture } from '../../files/test-side.js';
import { nearestFile, pinnedVersion } from '../../files/tool-versions.js';
import { adopt } from './adopt.js';
import { collect } from './collect.js';
import { Modules, type Module } from './modules.js';
import { isPassedOver, readPackages, type GoPackage } from './packages.js';

function suiteFor(packages: readonly GoPackage[]): Suite {
  const isAtRoot = packages.every(({ module }) => module.folder === '');
  return { type: 'unit', each: 'package', run: 'go test {packages}', cwd: isAtRoot ? undefined : EACH_PACKAGE_FOLDER };
}

function goVersionOf({ file }: Module): string {
  return file.settings.find((line) => line.startsWith('go '))?.slice(3) ?? '';
}

/** The action forbids Go to fetch another toolchain, so it must be the newest that any module asks for. */
function setupSteps(tree: Tree, modules: Modules, packages: readonly GoPackage[]): SetupStep[] {
  const [newest] = unique(packages.map(({ module }) => module))
    .flatMap((module) => [module, modules.workspaceAbove(module) ?? []].flat())
    .sort((a, b) => goVersionOf(b).localeCompare(goVersionOf(a), 'en', { numeric: true }));
  if (!newest) return [];
  const { folder } = newest;
  const manifest = inFolder(folder, modules.workspaces.get(folder) === newest ? 'go.work' : 'go.mod');
  const file = nearestFile(tree, folder, '.go-version');
  const pinned = pinnedVersion(tree, folder, 'golang', 'go') ?? (goVersionOf(newest) === '' ? 'stable' : undefined);
  const version: SetupStep['with'] =
    file === undefined && pinned !== undefined ? { 'go-version': pinned } : { 'go-version-file': file ?? manifest };
  const cache: SetupStep['with'] =
    tree.named('go.sum').length > 0 ? { 'cache-dependency-path': '**/go.sum' } : { cache: 'false' };
  return [{ uses: 'actions/setup-go@v6', with: { ...version, ...cache } }];
}

/** What a module requires or replaces cannot be told from a part of its file, and Go would not build it. */
function assertReadable(modules: Modules, packages: readonly GoPackage[]): void {
  for (const module of unique(packages.map((found) => found.module))) {
    for (const [name, owner] of Object.entries({ 'go.mod': module, 'go.work': modules.workspaceAbove(module) })) {
      const line = owner?.file.brokenAt;
      if (owner && line !== undefined)
        throw new Error(`${inFolder(owner.folder, name)} cannot be read at line ${line}.`);
    }
  }
}

export async function survey(tree: Tree): Promise<Survey> {
  const modules = await Modules.read(tree);
  const all = await readPackages(tree, modules);
  const packages = [...all.values()]
    .filter((found) => !isPassedOver(found) && !isFixture(inFolder(found.module.folder, 'go.mod')))
    .filter(({ files }) => files.some(({ role }) => role !== 'script'));

  // Go refuses to work in a module that the go.work above it leaves out.
  const isLeftOut = (module: Module): boolean => {
    const workspace = modules.workspaceAbove(module);
    return workspace !== undefined && !modules.membersOf(workspace).includes(module);
  };
  const listed = packages.filter(({ module }) => !isLeftOut(module));
  const leftOut = packages.filter(({ module }) => isLeftOut(module));
  const suites: Record<string, Suite> = {};
  if (listed.length > 0) suites['go'] = suiteFor(listed);
  if (leftOut.length > 0)
    suites['go-standalone'] = {
      ...suiteFor(leftOut),
      only: leftOut.map(({ folder }) => folder || '.'),
      env: { GOWORK: 'off' },
    };

  return {
    packages: packages.map(({ folder, module }) => ({
      name: modules.importPathOf(folder),
      folder,
      root: module.folder,
      needs: [],
      listed: !isLeftOut(module),
      sources: [globIn(folder, '*.go')],
    })),
    suites,
    suiteGaps: [],
    testFiles: listed.flatMap(({ files }) => files.filter(({ role }) => role === 'test').map(({ path }) => path)),
    setupSteps: (wanted) => (usesToolsOf('go', wanted) ? setupSteps(tree, modules, packages) : []),
    adopt: (command) => adopt(modules, command),
    async collect(catalog, given) {
      assertReadable(modules, packages);
      return collect(catalog, given, tree, modules, all);
    },
  };
}
