// The code that a command starts without giving its path: a module, a declared command, or a tool's own files.
import { CI_PATHS } from '../../config/config.js';
import type { Tree } from '../../git/tree.js';
import { ensure, memoizedBy, once, unique } from '../../util/collections.js';
import { inFolder, nameOf } from '../../util/paths.js';
import { programName } from '../../util/shell/commands.js';
import { ecosystemOfSource } from '../catalog/ecosystems.js';
import { filesOwnedIn } from '../conventions/owned-files.js';
import { familyOf, loadsNothing } from '../conventions/packages.js';
import { projectOf } from '../conventions/project.js';
import { filesMatching } from '../files/matching.js';
import type { GraphContext } from '../graph/supplement.js';
import { kindOfProgram } from '../languages/programs.js';
import { placesNamed, type FoundCommand } from './commands.js';

/** The next word that is no flag may be a program. */
const LAUNCHES = /^(np[mx]|pnp[mx]|yarn|bunx?|uvx|run|exec|dlx|sudo|nohup|xvfb-run|--|-m|\d+[sm]?)$/;
const MANAGES = /^(p?npm|yarn|uv|poetry|pdm|hatch|pipenv)$/;
/** They install, check, test or build. Their settings name source that they do not run for the tests. */
const PREPARES_NOTHING =
  /^(pip\d?|tox|go|cargo|mvnw?|gradlew?|git|turbo|nx|lerna|\w*lint\w*|prettier|biome|oxfmt|knip|ruff|black|isort|flake8|mypy|pyright|coverage|codecov|nyc|c8|playwright|cypress|karma|ts\w*|vite|rollup|rolldown|webpack|esbuild|babel|swc|postcss|typedoc|mkdocs|jsr|alibi.*)$/;
/** The modules that a tool loads unasked, where they are not named after it. */
const DEFAULT_MODULES = new Map([
  ['flask', ['app', 'wsgi']],
  ['quart', ['app', 'asgi']],
  ['fastapi', ['main', 'app', 'api', 'app.main', 'app.app', 'app.api']],
  ['invoke', ['tasks']],
  ['inv', ['tasks']],
  ['fab', ['fabfile']],
  ['doit', ['dodo']],
]);
const COMMAND_FILE = /(?:^|\/)(?:commands|tasks)\/([\w-]+)\.\w+$/;
const MODEL_FILE = /(^|\/)(models|entities)\//;
export const DATABASE_FILE = /(?:^|\/)(migrat|seed)(?:ions?|ers?|e|s)?(?:\/|\.\w+$)/;

function programsOf(words: readonly string[]): string[] {
  const isLaunched = (index: number): boolean =>
    index === 0 ||
    LAUNCHES.test(words[index - 1] ?? '') ||
    ((words[index - 1] ?? '').startsWith('-') && isLaunched(index - 1));
  return words
    .slice(0, 40)
    .filter((word, index) => !word.startsWith('-') && isLaunched(index))
    .map((word) => programName(word).replace(/(?<=.)@.*/, ''));
}

/** As in `app.main:app`, `-m tools.seed`, `--app shop`, or an import in inline code. */
function modulesNamed(words: readonly string[]): string[] {
  const line = words.join(' ');
  const named = line.matchAll(/(?<![^\s=])([\w.]+):[A-Za-z_]|\s(?:-m|-A|--app|--module|--settings)[ =]([\w.]+)/g);
  const imports = line.matchAll(/\b(?:from ([\w.]+) )?import \(?([\w., ]+)/g);
  return [
    ...[...named].map(([, first, second]) => first ?? second ?? ''),
    ...[...imports].flatMap(([, from, names = '']) =>
      (names.match(/[\w.]+/g) ?? []).map((name) => (from === undefined ? name : `${from}.${name}`)),
    ),
  ];
}

/** With the packages around it, which are imported first. */
function filesOfModule(tree: Tree, module: string, folders: readonly string[]): string[] {
  const paths = module.split('.').map((_, index, parts) => parts.slice(0, index + 1).join('/'));
  const files = [...paths.flatMap((path) => [`${path}.py`, `${path}/__init__.py`]), `${paths.at(-1)}/__main__.py`];
  return folders
    .flatMap((folder) => files.flatMap((file) => [inFolder(folder, file), inFolder(folder, `src/${file}`)]))
    .filter((path) => tree.isFile(path));
}

function textsOf(tree: Tree, paths: readonly string[]): string {
  return paths.flatMap((path) => (tree.isFile(path) ? tree.text(path) : [])).join('\n');
}

export const startedCode = memoizedBy((context: GraphContext): ((command: FoundCommand) => string[]) => {
  const { tree, facts, packages } = context;
  const project = once(() => projectOf(context));
  const owners = new Map<string, (family: string) => string[]>();
  const sources = once(() => tree.paths.filter((path) => ecosystemOfSource(path) && !facts.isTestSide(path)));
  const commandFiles = once(() => sources().filter((path) => COMMAND_FILE.test(path)));
  const databaseFiles = once(() => sources().filter((path) => DATABASE_FILE.test(path)));
  const declared = once(() =>
    unique(['', ...packages.filter(({ ecosystem }) => ecosystem === 'python').map(({ folder }) => folder)]).flatMap(
      (folder) => {
        const manifests = ['pyproject.toml', 'setup.cfg', 'setup.py'].map((name) => inFolder(folder, name));
        const entries = textsOf(tree, manifests).matchAll(/\b([\w.-]{1,80})["']? *= *["']?([\w.]+):[A-Za-z_]/g);
        return [...entries].map(([, name, module = '']) => ({ name, files: filesOfModule(tree, module, [folder]) }));
      },
    ),
  );
  /** What variables such as `FLASK_APP` are set to. */
  const applications = once(() => {
    const setters = ['.flaskenv', '.env', 'Makefile'].flatMap((name) => tree.named(name));
    const text = textsOf(tree, [...filesMatching(tree, CI_PATHS), ...setters]);
    return [...text.matchAll(/_APP["']? *[:=] *["']?([\w./]+)/g)].map(([, value = '']) =>
      value.replace(/^\.\/|\.py$/g, '').replaceAll('/', '.'),
    );
  });

  function filesOfTool(name: string, { words, folders }: FoundCommand): string[] {
    const family = familyOf({ module: name });
    // Migrations are written out, and use only the models that they import.
    const migrates =
      words.some((word) => /\bmigrat/.test(word)) && !words.some((word) => /generate|dev|sync/.test(word));
    const defaults = DEFAULT_MODULES.get(name);
    const modules = defaults ? [...defaults, ...applications()] : [];
    return [
      ...modules.flatMap((module) => filesOfModule(tree, module, folders)),
      ...folders
        .flatMap((folder) => ensure(owners, folder, () => filesOwnedIn(project(), folder))(family))
        .filter((path) => !migrates || !MODEL_FILE.test(path)),
    ];
  }

  /** A subcommand picks files by its name: `migrate:latest`, `db:seed`, or `load_rows` in `commands/load_rows.py`. */
  function filesOfSubcommands({ words, folders }: FoundCommand): string[] {
    const names = words.slice(1).filter((word) => /^\w[\w:-]*$/.test(word));
    const asked = names.join(' ').replace(/\bdb upgrade\b/, 'migrate');
    const stems: string[] = asked.match(/(?<![a-z])(migrat|seed)/g) ?? [];
    return [
      ...commandFiles().filter((path) => names.includes(nameOf(path).replace(/\.\w+$/, ''))),
      ...(stems.length > 0 ? databaseFiles() : []).filter((path) =>
        stems.includes(DATABASE_FILE.exec(path)?.[1] ?? ''),
      ),
    ].filter((path) => path.startsWith(folders[0] ?? ''));
  }

  return (command) => {
    const { words, folders } = command;
    if (['echo', 'printf', ':'].includes(words[0] ?? '')) return [];
    const programs = programsOf(words);
    const isPassive = (name: string): boolean => PREPARES_NOTHING.test(name) || loadsNothing(name);
    // What follows such a program is its own, as in `vitest run --project server`.
    const end = programs.findIndex(isPassive);
    const tools = programs
      .slice(0, end < 0 ? undefined : end)
      .filter((name) => !MANAGES.test(name) && !LAUNCHES.test(name) && name !== '');
    const inline = [...words.join(' ').matchAll(/\b(?:require|import|from)[ (]+["'`](\.[\w./-]+)/g)];
    return [
      ...modulesNamed(words).flatMap((module) => filesOfModule(tree, module, folders)),
      ...inline.flatMap(([, path = '']) => placesNamed(tree, path, folders)).filter(ecosystemOfSource),
      ...declared().flatMap(({ name = '', files }) => (tools.includes(name) ? files : [])),
      ...tools
        .filter((name) => (kindOfProgram(name) ?? 'tool') === 'tool')
        .flatMap((name) => filesOfTool(name, command)),
      ...(tools.length > 0 && !['make', 'mkdir', 'cd'].includes(words[0] ?? '') ? filesOfSubcommands(command) : []),
    ];
  };
});
