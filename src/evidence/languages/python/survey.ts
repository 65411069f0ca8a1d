import { folderOf, isWithin } from '../../../util/paths.js';
import type { Tree } from '../../../git/tree.js';
import type { Survey } from '../../provider.js';
import type { Package } from '../../catalog/catalog.js';
import { valueAt } from '../../../util/formats/tables.js';
import { isTestSide } from '../../files/test-side.js';
import type { Gap } from '../../graph/kinds.js';
import { setupSteps } from './discover/installers.js';
import { pytestConfigIn } from './discover/pytest-config.js';
import { discoverRunners, type Runner } from './discover/runners.js';
import { suitesOf } from './discover/suites.js';
import { isShowcase } from './files.js';
import { collect } from './collect.js';
import type { Project } from './project/manifest.js';
import { Projects } from './project/projects.js';

/** An example or a sample with no tests is a part of the project around it. */
function packagesOf(projects: Projects, runners: readonly Runner[]): Package[] {
  const tested = new Set(runners.flatMap(({ tests }) => tests.map((path) => projects.above(folderOf(path))[0])));
  const isStray = (project: Project): boolean => isTestSide(`${project.folder}/`) || isShowcase(`${project.folder}/`);
  const isWorkspace = (project: Project): boolean =>
    !valueAt(project.pyproject, 'project') &&
    projects.all.some((other) => other !== project && isWithin(project.folder, other.folder));
  return projects.all
    .filter((project) => tested.has(project) || !isStray(project))
    .map((project) => ({
      name: project.name,
      folder: project.folder,
      needs: projects.needsOf(project).map(({ folder }) => folder),
      listed: !isStray(project) && !isWorkspace(project),
    }));
}

function unreadableConfigs(runners: readonly Runner[]): (Gap & { path: string })[] {
  const errors = new Map(runners.flatMap(({ config }) => (config?.error ? [[config.path, config.error]] : [])));
  return [...errors].map(([path, error]) => ({
    code: 'unreadable-runner-config',
    path,
    detail: `Which files pytest runs cannot be read from ${path}, which ${error}.`,
    fix: 'Correct the file.',
  }));
}

function unlistedGaps(runners: readonly Runner[]): Gap[] {
  const reasons = new Map(runners.flatMap(({ unlisted, config }) => (unlisted ? [[unlisted, config?.path]] : [])));
  return [...reasons].map(([reason, path]) => ({
    code: 'unreadable-runner-config',
    path,
    detail: `Which files pytest runs is not known, because ${reason}.`,
    fix: 'Declare the suites under `checks`, with one for the tests that the plugin collects.',
  }));
}

export async function survey(tree: Tree): Promise<Survey> {
  await tree.load(tree.paths.filter((path) => /(^|\/)(pyproject\.toml|setup\.(py|cfg))$/.test(path)));
  const projects = Projects.of(tree);
  const runners = await discoverRunners(tree, projects);
  return {
    packages: packagesOf(projects, runners).filter(({ folder }) => tree.isFolder(folder)),
    suites: suitesOf(tree, projects, runners),
    suiteGaps: [...unreadableConfigs(runners), ...unlistedGaps(runners)],
    // A project that has tests keeps its suite, which the runner fails.
    brokenManifests: unreadableConfigs(runners.filter(({ tests }) => tests.length === 0)),
    hasRunner: (folder) => pytestConfigIn(tree, folder) !== undefined,
    testFiles: runners.flatMap(({ tests, doctests }) =>
      tests.filter((path) => isTestSide(path) || !doctests.includes(path)),
    ),
    setupSteps: (suites) => setupSteps(tree, projects, runners, suites),
    collect: (catalog, given) => collect({ tree, projects, runners }, catalog, given),
  };
}
