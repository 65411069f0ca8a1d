import type { Suite } from '../../../config/config.js';
import type { Snapshot, Survey } from '../../provider.js';
import type { Package } from '../../catalog/catalog.js';
import { addSuite } from '../../catalog/names.js';
import { isFixture } from '../../files/test-side.js';
import type { Gap } from '../../graph/kinds.js';
import { distinctRuns } from './discover/distinct-runs.js';
import { wrapsRunner } from './discover/other-steps.js';
import { isMaintained, scriptSuites } from './discover/script-suites.js';
import { setupSteps } from './discover/setup-steps.js';
import { TestScripts } from './discover/test-scripts.js';
import { testSuites } from './discover/test-suites.js';
import { isInstalled, isTestLike } from './files.js';
import { collect } from './collect.js';
import { FileFinder } from './resolve/file-finder.js';
import { describeUnreadable, type Unreadable } from './resolve/manifest.js';
import { outsidePackageTest } from './resolve/outside.js';
import { Resolver, type Layout } from './resolve/resolver.js';
import { TsConfigs } from './resolve/tsconfig.js';
import { Workspace } from './resolve/workspace.js';
import { passesWithNoTests } from './runners/invocations.js';
import type { Runner } from './runners/runner.js';
import { Runners } from './runners/runners.js';

function packagesOf(workspace: Workspace): Package[] {
  const roots = new Set(workspace.roots.values());
  return workspace
    .projects()
    .map((manifest) => ({
      name: manifest.name ?? (manifest.folder || '.'),
      folder: manifest.folder,
      needs: workspace.needsOf(manifest).map(({ folder }) => folder),
      listed: !roots.has(manifest) && isMaintained(workspace, manifest),
    }));
}

function unreadableGap(file: Unreadable): Gap {
  return { code: 'unreadable-manifest', path: file.path, detail: describeUnreadable(file), fix: 'Correct the file.' };
}

function unlistedGaps(runners: readonly Runner[]): Gap[] {
  return runners
    .filter(({ projects }) => projects.some(({ unlisted }) => unlisted))
    .map(({ configs: [path], invocation: { tool, folder } }) => ({
      code: 'unreadable-runner-config',
      path,
      detail: `Which files ${tool.name} runs cannot be read from ${path ?? `its config in ${folder || 'the root folder'}`} without running it.`,
      fix: 'Declare the suite under `checks`; `alibi init` writes a start.',
    }));
}

export async function survey(snapshot: Snapshot): Promise<Survey> {
  const { tree } = snapshot;
  const workspace = await Workspace.of(tree);
  const tsconfigs = await TsConfigs.read(tree, workspace);
  const finder = new FileFinder(tree, workspace, tsconfigs);
  const layout: Layout = { tree, workspace, tsconfigs, finder, isOutsidePackage: outsidePackageTest(tree, workspace) };
  const runners = new Runners(new Resolver(layout));
  await runners.discover();

  const packages = packagesOf(workspace);
  const listed = packages.filter((found) => found.listed).map(({ folder }) => folder);
  const implied = runners.all.filter(({ invocation }) => invocation.script === undefined);
  const scripts = await new TestScripts(tree, workspace, runners).read();
  const wrappers = scripts.filter((script) => script.name === 'test' && wrapsRunner(script));
  const runs = distinctRuns(scripts, implied, new Set(wrappers.map(({ manifest }) => manifest.folder)));
  const suites: Record<string, Suite> = {};
  for (const { name, suite } of [
    ...testSuites(tree, workspace, runs),
    ...scriptSuites(workspace, scripts, runs, listed),
  ])
    addSuite(suites, name, suite);
  return {
    packages,
    suites,
    suiteGaps: [...workspace.unreadable.map(unreadableGap), ...unlistedGaps(runners.all)],
    brokenManifests: workspace.unreadable.map((file) => ({ path: file.path, detail: describeUnreadable(file) })),
    hasRunner: (folder) =>
      runners.all.some(({ invocation }) => invocation.folder === folder && !passesWithNoTests(invocation)),
    testFiles: tree.paths.filter((path) => isTestLike(path) && !isFixture(path) && !isInstalled(path)),
    setupSteps: (wanted) => setupSteps(tree, workspace, wanted),
    collect: (catalog, given) => collect({ snapshot, layout, runners }, catalog, given),
  };
}
