// How a project's environment is made, and how a command gets into it.
import type { Suite } from '../../../../config/config.js';
import type { SetupStep } from '../../../../config/setup-step.js';
import { foldersUpFrom, inFolder, relativePath } from '../../../../util/paths.js';
import type { Tree } from '../../../../git/tree.js';
import { shellLine } from '../../../../util/shell/commands.js';
import { stringsAt, tableAt, valueAt } from '../../../../util/formats/tables.js';
import { isRequirementsFile } from '../dependencies/requirements.js';
import type { Project } from '../project/manifest.js';
import type { Projects } from '../project/projects.js';
import type { Runner } from './runners.js';

type Installer = 'uv' | 'poetry' | 'pip';

const FOR_TESTS = /^(tests?|testing|dev|develop|development)$/;

function installerAt(tree: Tree, projects: Projects, folder: string): Installer {
  for (const each of foldersUpFrom(folder)) {
    const tool = tableAt(projects.at(each)?.pyproject, 'tool');
    if (tree.has(inFolder(each, 'uv.lock')) || valueAt(tool, 'uv', 'workspace')) return 'uv';
    if (tree.has(inFolder(each, 'poetry.lock')) || valueAt(tool, 'poetry', 'dependencies')) return 'poetry';
  }
  return 'pip';
}

/** The interpreter of the environment that the setup steps make. */
export function interpreterAt(tree: Tree, projects: Projects, folder: string): string {
  // Poetry takes the flags before the first `--` for its own.
  return { uv: 'uv run python', poetry: 'poetry run -- python', pip: 'python' }[installerAt(tree, projects, folder)];
}

/** The extras or groups that tests need, going by their names and by where pytest is. */
function forTests(project: Project | undefined, ...keys: string[]): string[] {
  return Object.entries(tableAt(project?.pyproject, ...keys))
    .filter(([name, value]) => FOR_TESTS.test(name) || /"pytest\b/.test(JSON.stringify(value)))
    .map(([name]) => name);
}

function pipCommands(tree: Tree, projects: Projects, { folder, tool }: Runner): string[] {
  const [project] = projects.above(folder);
  const home =
    foldersUpFrom(folder).find((each) => each === project?.folder || tree.filesIn(each).some(isRequirementsFile)) ?? '';
  const from = (path: string): string => relativePath(folder, path) || '.';
  const lists = ['', 'requirements', 'tests']
    .flatMap((inner) => tree.filesIn(inFolder(home, inner)))
    .filter((path) => isRequirementsFile(path) && /(^|\/)requirements\.txt$|(test|dev|local)[^/]*\.txt$/.test(path));
  const isBuilt = (each: Project): boolean =>
    ['project', 'build-system'].some((key) => key in each.pyproject) ||
    ['setup.py', 'setup.cfg'].some((name) => tree.has(inFolder(each.folder, name)));
  const editables = (project ? [...projects.closureOf(project)] : []).filter(isBuilt).map((each) => {
    const extras = each === project ? forTests(each, 'project', 'optional-dependencies') : [];
    return ['-e', from(each.folder).replace(/^(?!\.)/, './') + (extras.length > 0 ? `[${extras.join(',')}]` : '')];
  });
  const groups = forTests(project, 'dependency-groups').map((name) => [
    '--group',
    `${from(inFolder(project?.folder ?? '', 'pyproject.toml'))}:${name}`,
  ]);
  const words = [
    ...editables.flat(),
    ...groups.flat(),
    ...lists.flatMap((path) => ['-r', from(path)]),
    ...(tool === 'pytest' ? ['pytest'] : []),
  ];
  return [
    // Groups came with pip 25.1.
    ...(groups.length > 0 ? ['python -m pip install --upgrade pip'] : []),
    ...(words.length > 0 ? [`python -m pip install ${shellLine(words)}`] : []),
  ];
}

function installCommands(tree: Tree, projects: Projects, runner: Runner): string[] {
  const installer = installerAt(tree, projects, runner.folder);
  if (installer === 'pip') return pipCommands(tree, projects, runner);
  const above = projects.above(runner.folder);
  const workspace = above.find(({ pyproject }) => stringsAt(pyproject, 'tool', 'uv', 'workspace').length > 0);
  const flags = (flag: string, ...keys: string[]): string[] =>
    forTests(installer === 'uv' ? (workspace ?? above[0]) : above[0], ...keys).flatMap((name) => [flag, name]);
  const words =
    installer === 'uv'
      ? [
          'uv',
          'sync',
          ...(workspace ? ['--all-packages'] : []),
          ...flags('--group', 'dependency-groups'),
          ...flags('--extra', 'project', 'optional-dependencies'),
        ]
      : [
          'poetry',
          'install',
          ...flags('--with', 'tool', 'poetry', 'group'),
          ...flags('--with', 'dependency-groups'),
          ...flags('--extras', 'project', 'optional-dependencies'),
          ...flags('--extras', 'tool', 'poetry', 'extras'),
        ];
  return [shellLine(words)];
}

/** The workflow steps that install what the suites need. */
export function setupSteps(
  tree: Tree,
  projects: Projects,
  all: readonly Runner[],
  suites: Record<string, Suite>,
): SetupStep[] {
  if (!Object.values(suites).some(({ run = '' }) => /\b(python[\d.]*|pytest|uv|poetry)\b/.test(run))) return [];
  const installers = all.map(({ folder }) => installerAt(tree, projects, folder));
  const installs = all.flatMap((runner) => {
    const isWorkspace = installerAt(tree, projects, runner.folder) === 'uv';
    const home = isWorkspace
      ? foldersUpFrom(runner.folder).find((each) => tree.has(inFolder(each, 'uv.lock')))
      : undefined;
    return installCommands(tree, projects, runner).map((run): SetupStep => ({
      run,
      'working-directory': (home ?? runner.folder) || undefined,
    }));
  });
  const version: SetupStep['with'] = tree.has('.python-version')
    ? { 'python-version-file': '.python-version' }
    : { 'python-version': '3.x' };
  return [
    ...(installers.some((installer) => installer !== 'uv') ? [{ uses: 'actions/setup-python@v6', with: version }] : []),
    ...(installers.includes('uv') ? [{ uses: 'astral-sh/setup-uv@v7' }] : []),
    ...(installers.includes('poetry') ? [{ run: 'pipx install poetry' }] : []),
    ...new Map(installs.map((step) => [JSON.stringify(step), step])).values(),
  ];
}
