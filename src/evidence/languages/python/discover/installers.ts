// How a project's environment is made, and how a command gets into it.
import type { Suite } from '../../../../config/config.js';
import type { SetupStep } from '../../../../config/setup-step.js';
import { groupBy, unique } from '../../../../util/collections.js';
import { matcher } from '../../../../util/glob/index.js';
import { foldersUpFrom, inFolder, relativePath } from '../../../../util/paths.js';
import type { Tree } from '../../../../git/tree.js';
import { shellLine } from '../../../../util/shell/commands.js';
import { stringsAt, tableAt, valueAt } from '../../../../util/formats/tables.js';
import { textBehind } from '../../../files/linked-files.js';
import { isRequirementsFile } from '../dependencies/requirements.js';
import type { Project } from '../project/manifest.js';
import type { Projects } from '../project/projects.js';
import { setupPython, setupUv } from './interpreter.js';
import type { Runner } from './runners.js';
import { extrasOf, forTests, requirementLists, withoutConflicts, type Choice } from './test-needs.js';

type Installer = 'uv' | 'poetry' | 'pdm' | 'pipenv' | 'pip';

/** What one install makes. */
interface Environment {
  installer: Installer;
  /** Where it is installed from. */
  folder: string;
  /** The projects whose tests run in it. */
  tested: Project[];
  needsPytest: boolean;
}

function installerAt(tree: Tree, projects: Projects, folder: string): Installer {
  for (const each of foldersUpFrom(folder)) {
    const tool = tableAt(projects.at(each)?.pyproject, 'tool');
    if (tree.has(inFolder(each, 'uv.lock')) || valueAt(tool, 'uv', 'workspace')) return 'uv';
    if (tree.has(inFolder(each, 'poetry.lock')) || valueAt(tool, 'poetry', 'dependencies')) return 'poetry';
  }
  const home = projects.above(folder)[0]?.folder ?? folder;
  return tree.has(inFolder(home, 'pdm.lock')) ? 'pdm' : tree.has(inFolder(home, 'Pipfile')) ? 'pipenv' : 'pip';
}

/** The interpreter of the environment that the setup steps make. */
export function interpreterAt(tree: Tree, projects: Projects, folder: string): string {
  const installer = installerAt(tree, projects, folder);
  // Poetry takes the flags before the first `--` for its own.
  return installer === 'uv' ? 'uv run python' : installer === 'poetry' ? 'poetry run -- python' : 'python';
}

/** A project that is no member of the workspace around it has an environment of its own. */
function uvRootOf(projects: Projects, folder: string): Project | undefined {
  const above = projects.above(folder);
  const workspaceOf = ({ pyproject }: Project): unknown => valueAt(pyproject, 'tool', 'uv', 'workspace');
  const own = above.find((each) => 'project' in each.pyproject || workspaceOf(each)) ?? above.at(-1);
  const root = above.find(workspaceOf);
  if (!own || !root) return own;
  const isAmong = (key: string): boolean =>
    matcher(stringsAt(workspaceOf(root), key).map((glob) => glob.replace(/^\.\/|\/$/g, '')))(
      relativePath(root.folder, own.folder),
    );
  return isAmong('members') && !isAmong('exclude') ? root : own;
}

/** One install for each, since a second `uv sync` would remove what only the first asked for. */
function environmentsOf(tree: Tree, projects: Projects, runners: readonly Runner[]): Environment[] {
  const placed = runners.map(({ folder, tool }) => {
    const installer = installerAt(tree, projects, folder);
    const [project] = projects.above(folder);
    const home = installer === 'uv' ? uvRootOf(projects, folder) : installer === 'pip' ? undefined : project;
    return { installer, folder: home?.folder ?? folder, project, tool };
  });
  return [...groupBy(placed, ({ installer, folder }) => `${installer} ${folder}`).values()].map((alike) => ({
    installer: alike[0]?.installer ?? 'pip',
    folder: alike[0]?.folder ?? '',
    tested: unique(alike.flatMap(({ project }) => project ?? [])),
    needsPytest: alike.some(({ tool }) => tool === 'pytest'),
  }));
}

const groupsOf = (project: Project | undefined, ...keys: string[]): string[] =>
  forTests(tableAt(project?.pyproject, ...keys));
const flagged = (flag: string, values: readonly string[]): string[] => values.flatMap((value) => [flag, value]);

/** An application has no package to build, and setuptools would refuse to guess one among its folders. */
function isApplication(tree: Tree, { folder, pyproject }: Project): boolean {
  const has = (name: string): boolean => tree.has(inFolder(folder, name));
  const isDeclared = 'build-system' in pyproject || valueAt(pyproject, 'tool', 'setuptools') || has('setup.py');
  return 'project' in pyproject && !isDeclared && has('manage.py');
}

function pipCommands(
  tree: Tree,
  projects: Projects,
  { folder, tested: [project], needsPytest }: Environment,
): string[] {
  const home =
    foldersUpFrom(folder).find((each) => each === project?.folder || tree.filesIn(each).some(isRequirementsFile)) ?? '';
  const from = (path: string): string => relativePath(folder, path) || '.';
  const manifest = from(inFolder(project?.folder ?? '', 'pyproject.toml'));
  const extras = project ? forTests(extrasOf(tree, project)) : [];
  const isBuilt = (each: Project): boolean =>
    ['project', 'build-system'].some((key) => key in each.pyproject) ||
    ['setup.py', 'setup.cfg'].some((name) => tree.has(inFolder(each.folder, name)));
  const editables = (project ? [...projects.closureOf(project)] : [])
    .filter((each) => isBuilt(each) && !isApplication(tree, each))
    .map(
      (each) =>
        from(each.folder).replace(/^(?!\.)/, './') +
        (each === project && extras.length > 0 ? `[${extras.join(',')}]` : ''),
    );
  const groups = groupsOf(project, 'dependency-groups').map((name) => `${manifest}:${name}`);
  const install = (words: string[]): string[] =>
    words.length > 0 ? [`python -m pip install ${shellLine(words)}`] : [];
  return [
    // Groups came with pip 25.1.
    ...install(groups.length > 0 ? ['--upgrade', 'pip'] : []),
    // Apart, since a list with hashes allows nothing else beside it, and two lists may pin one package differently.
    ...requirementLists(tree, home).flatMap((path) => install(['-r', from(path)])),
    ...(project && isApplication(tree, project)
      ? [...install(['uv']), `python -m uv pip install ${shellLine(['-r', manifest, ...flagged('--extra', extras)])}`]
      : []),
    ...install([...flagged('-e', editables), ...flagged('--group', groups), ...(needsPytest ? ['pytest'] : [])]),
  ];
}

function uvWords(tree: Tree, root: Project, tested: readonly Project[]): string[] {
  const owners = unique([root, ...tested]).filter((each) => each === root || 'project' in each.pyproject);
  const choices = (kind: Choice['kind'], names: string[]): Choice[] => unique(names).map((name) => ({ kind, name }));
  const wanted = [
    ...choices(
      'group',
      owners.flatMap((each) => groupsOf(each, 'dependency-groups')),
    ),
    ...choices(
      'extra',
      owners.flatMap((each) => forTests(extrasOf(tree, each))),
    ),
  ];
  const kept = withoutConflicts(wanted, root);
  return [
    ...(valueAt(root.pyproject, 'tool', 'uv', 'workspace') ? ['--all-packages'] : []),
    ...kept.flatMap(({ kind, name }) => [`--${kind}`, name]),
    // One that conflicts may be a default.
    ...wanted.flatMap((each) => (each.kind === 'group' && !kept.includes(each) ? ['--no-group', each.name] : [])),
  ];
}

/** Poetry 2 refuses some of the settings that Poetry 1 took. */
function isOldPoetry(tree: Tree, folder: string): boolean {
  return /^# .* by Poetry 1\./.test(textBehind(tree, inFolder(folder, 'poetry.lock')));
}

function installCommands(tree: Tree, projects: Projects, environment: Environment): string[] {
  const { installer, folder, tested, needsPytest } = environment;
  const root = projects.at(folder);
  if (installer === 'pip') return pipCommands(tree, projects, environment);
  const lockfile = textBehind(tree, inFolder(folder, installer === 'pipenv' ? 'Pipfile' : `${installer}.lock`));
  const isDeclared = [root, ...tested].some((each) => each?.requires.includes('pytest'));
  const lacksPytest = needsPytest && !isDeclared && !/^(name = )?"?pytest"?\s/m.test(lockfile);
  const withPytest = (pip: string): string[] => (lacksPytest ? [`${pip} install pytest`] : []);
  const extras = root ? forTests(extrasOf(tree, root)) : [];
  const groups = groupsOf(root, 'dependency-groups');
  if (installer === 'uv')
    return [shellLine(['uv', 'sync', ...(root ? uvWords(tree, root, tested) : [])]), ...withPytest('uv pip')];
  if (installer === 'poetry') {
    const known = [...groupsOf(root, 'tool', 'poetry', 'group'), ...(isOldPoetry(tree, folder) ? [] : groups)];
    const words = [...flagged('--with', unique(known)), ...flagged('--extras', extras)];
    return [shellLine(['poetry', 'install', ...words]), ...withPytest('poetry run -- pip')];
  }
  // PDM installs every group for development unasked. Both put their environment first on the PATH.
  return installer === 'pdm'
    ? [
        shellLine(['pdm', 'install', ...flagged('--group', extras)]),
        'dirname "$(pdm info --python)" >> "$GITHUB_PATH"',
        ...withPytest('python -m ensurepip && python -m pip'),
      ]
    : [
        tree.has(inFolder(folder, 'Pipfile.lock')) ? 'pipenv sync --dev' : 'pipenv install --dev --skip-lock',
        'echo "$(pipenv --venv)/bin" >> "$GITHUB_PATH"',
        ...withPytest('python -m pip'),
      ];
}

/** The workflow steps that install what the suites need. */
export function setupSteps(
  tree: Tree,
  projects: Projects,
  runners: readonly Runner[],
  suites: Record<string, Suite>,
): SetupStep[] {
  if (!Object.values(suites).some(({ run = '' }) => /\b(python[\d.]*|pytest|uv|poetry)\b/.test(run))) return [];
  const environments = environmentsOf(tree, projects, runners).sort((a, b) => a.folder.length - b.folder.length);
  const uv = environments.find(({ installer }) => installer === 'uv');
  const others = environments.filter(({ installer }) => installer !== 'uv');
  const tools = [...groupBy(others, ({ installer }) => installer)]
    .filter(([installer]) => installer !== 'pip')
    .map(([name, own]) =>
      name === 'poetry' && own.every(({ folder }) => isOldPoetry(tree, folder)) ? 'poetry<2' : name,
    );
  return [
    ...(others[0] ? [setupPython(tree, projects, others[0].folder)] : []),
    ...(uv ? [setupUv(tree, uv.folder)] : []),
    ...tools.map((tool) => ({ run: shellLine(['pipx', 'install', tool]) })),
    ...environments.flatMap((environment) =>
      installCommands(tree, projects, environment).map((run) => ({
        run,
        'working-directory': environment.folder || undefined,
      })),
    ),
  ];
}
