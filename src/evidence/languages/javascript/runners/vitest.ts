import { escapeGlob } from '../../../../util/glob/index.js';
import { folderOf, foldersUpFrom, inFolder } from '../../../../util/paths.js';
import { filesMatching } from '../../../files/matching.js';
import { rooted } from '../../../../util/path-text.js';
import { programName } from '../../../../util/shell/commands.js';
import { isScript } from '../files.js';
import { mergeDeeply } from '../syntax/members.js';
import { ABSENT, isAbsent, present, UNKNOWN, type Values } from '../syntax/values.js';
import { flagValues, hasFlag } from './arguments.js';
import { placesMatching } from './patterns.js';
import type { Project, ReadContext, Tool } from './runner.js';
import {
  called,
  certain,
  configNames,
  folderSetting,
  itemsOf,
  listed,
  mayBeTrue,
  placeGlobs,
  placeText,
  setting,
  setupOf,
  withDefault,
} from './settings.js';
import { viteAliases } from './vite-aliases.js';

const OWN_CONFIGS = configNames('vitest.config');
const CONFIGS = [...OWN_CONFIGS, ...configNames('vite.config')];
const WORKSPACE_FILES = ['vitest.workspace', 'vitest.projects'].flatMap((stem) => [
  ...configNames(stem),
  `${stem}.json`,
]);
export const REPORT_FLAGS = ['--reporter=default', '--reporter={reporters}/node_modules/vitest.cjs'];
const INCLUDE = ['**/*.{test,spec}.?(c|m)[jt]s?(x)'];
const TYPE_INCLUDE = ['**/*.{test,spec}-d.?(c|m)[jt]s?(x)'];
const EXCLUDE = ['**/node_modules/**'];
const EXCLUDE_BEFORE_4 = [...EXCLUDE, '**/{dist,cypress}/**'];
const SETUP_KEYS = ['setupFiles', 'globalSetup', 'snapshotSerializers'];
const OPTIONAL_SETUP_KEYS = ['environment', 'runner', 'snapshotEnvironment', 'reporters'];

async function inSourceTests({ tree }: ReadContext, globs: string[]): Promise<string[]> {
  const files = filesMatching(tree, globs).filter(isScript);
  await tree.load(files);
  return files.filter((path) => tree.bytes(path).includes('import.meta.vitest')).map(escapeGlob);
}

function injectedImports(config: Values): string[] {
  const injected = ['esbuild', 'oxc'].flatMap((compiler) => listed(setting(config, `${compiler}.jsxInject`)).texts);
  return injected.flatMap((code) => [...code.matchAll(/['"]([^'"]+)['"]/g)].map(([, specifier = '']) => specifier));
}

async function projectOf(context: ReadContext, config: Values, home: string): Promise<Project> {
  const { args, folder } = context.invocation;
  const test = setting(config, 'test');
  const root = folderSetting([...setting(test, 'root'), ...setting(config, 'root')], home);
  const [dirFlag] = flagValues(args, '--dir');
  const dir = dirFlag === undefined ? folderSetting(setting(test, 'dir'), root ?? home) : placeText(dirFlag, folder);
  const globs = (list: readonly string[]): string[] => placeGlobs(list, dir ?? root ?? home);
  const include = listed(setting(test, 'include'));
  const excluded = certain(setting(test, 'exclude'), /^\D*[0-3]\./.test(context.range) ? EXCLUDE_BEFORE_4 : EXCLUDE);
  const checksTypes =
    mayBeTrue(setting(test, 'typecheck.enabled')) || args.flags.some(({ name }) => name.startsWith('--typecheck'));
  const { setup, unreadable } = setupOf(test, SETUP_KEYS);
  return {
    root: root ?? home,
    files: [
      ...globs(withDefault(include, INCLUDE)),
      ...(await inSourceTests(context, globs(listed(setting(test, 'includeSource')).texts))),
    ],
    exclude: globs([...excluded, ...flagValues(args, '--exclude')]),
    typeFiles: checksTypes ? globs(withDefault(listed(setting(test, 'typecheck.include')), TYPE_INCLUDE)) : undefined,
    setup: [
      ...setup,
      ...injectedImports(config),
      ...setupOf(test, OPTIONAL_SETUP_KEYS).setup.filter((name) => /[./]/.test(name)),
    ],
    triggers: placeGlobs(listed(setting(test, 'forceRerunTriggers')).texts, root ?? home),
    settings: config,
    unreadable,
    unlisted: include.unknown || root === undefined || dir === undefined,
    ...viteAliases([...setting(config, 'resolve.alias'), ...setting(test, 'alias')], root ?? home),
  };
}

async function configAt(context: ReadContext, path: string | undefined): Promise<Values> {
  return path === undefined ? ABSENT : called(await context.load(path));
}

/** The projects that a glob names: config files, or folders with or without one. */
async function projectsAt(context: ReadContext, globs: string[]): Promise<Project[]> {
  const { tree } = context;
  const projects: Project[] = [];
  for (const place of placesMatching(tree, globs).filter((each) => tree.isFolder(each) || isScript(each))) {
    const isFolder = tree.isFolder(place);
    const path = isFolder ? context.choose(CONFIGS.map((name) => inFolder(place, name))) : place;
    projects.push(await projectOf(context, await configAt(context, path), isFolder ? place : folderOf(place)));
  }
  return projects;
}

async function listedProjects(context: ReadContext, list: Values, config: Values, root: string): Promise<Project[]> {
  const projects = await projectsAt(context, placeGlobs(listed(list).texts, root, ''));
  for (const item of itemsOf(list).filter((value) => value.kind !== 'text' && !isAbsent(value))) {
    const inline = called([item]);
    const [parent] = listed(setting(inline, 'extends')).texts;
    const fromRoot = mayBeTrue(setting(inline, 'extends')) ? config : ABSENT;
    const inherited = parent === undefined ? fromRoot : await configAt(context, placeText(parent, root));
    projects.push(await projectOf(context, mergeDeeply(inherited, inline), root));
  }
  return listed(list).unknown ? [...projects, await projectOf(context, UNKNOWN, root)] : projects;
}

export const vitest: Tool = {
  name: 'vitest',
  package: 'vitest',
  type: 'unit',
  configNames: [...OWN_CONFIGS, ...WORKSPACE_FILES],
  valueFlags: [
    '-c',
    '--config',
    '-r',
    '--root',
    '--dir',
    '--exclude',
    '--project',
    '--workspace',
    '--outputFile',
    '-t',
    '--mode',
    '--environment',
    '--pool',
    '--reporter',
  ],
  switches:
    /^(-w|--(run|watch|ui|open|coverage(\.enabled)?|typecheck(\.(enabled|only))?|globals|dom|isolate|passWithNoTests|allowOnly|logHeapUsage|hideSkippedTests|disableConsoleIntercept|fileParallelism))$/,
  subcommands: ['run', 'watch', 'dev'],
  droppedFlags:
    /^(-[wut]|--(run|watch|no-watch|ui|open|update|coverage.*|reporter|outputFile.*|typecheck.*|changed|shard|project|testNamePattern|inspect.*|bail))$/,
  harmlessKeys: [
    'alias',
    'include',
    'exclude',
    'includeSource',
    'coverage',
    'root',
    'dir',
    'name',
    'build',
    'server',
    'optimizeDeps',
    'projects',
    'workspace',
    'outputFile',
    'cacheDir',
    'benchmark',
    'environmentMatchGlobs',
    'publicDir',
  ],

  argumentsStart([program = '', subcommand = '']) {
    if (programName(program) !== 'vitest' || ['bench', 'init', 'list', 'related'].includes(subcommand))
      return undefined;
    return ['run', 'watch', 'dev'].includes(subcommand) ? 2 : 1;
  },

  async read(context) {
    const { args, folder } = context.invocation;
    const home = placeText(flagValues(args, '-r', '--root')[0] ?? '.', folder) ?? folder;
    const [named] = flagValues(args, '-c', '--config');
    const candidates =
      named === undefined
        ? foldersUpFrom(home).flatMap((above) => CONFIGS.map((name) => inFolder(above, name)))
        : [placeText(named, home) ?? named];
    const path = context.choose(candidates);
    const config = path === undefined && named !== undefined ? UNKNOWN : await configAt(context, path);
    const main = await projectOf(context, config, home);

    const workspaceNames = hasFlag(args, '--workspace') ? flagValues(args, '--workspace') : WORKSPACE_FILES;
    const workspace = await configAt(
      context,
      context.choose(workspaceNames.flatMap((name) => placeText(name, home) ?? [])),
    );
    const list = present([
      ...workspace,
      ...setting(config, 'test.projects'),
      ...setting(config, 'test.workspace'),
    ]).filter(({ kind }) => kind !== 'outside');
    if (list.length === 0) return [main];
    const projects = await listedProjects(context, list, config, main.root);
    // The root's global setup runs before every project.
    const globalSetup = setupOf(config, ['test.globalSetup']);
    const shared = globalSetup.setup.map((text) => (/^[\w.]/.test(text) ? rooted(inFolder(main.root, text)) : text));
    return projects.map((project) => ({
      ...project,
      setup: [...project.setup, ...shared],
      unreadable: [...project.unreadable, ...globalSetup.unreadable],
    }));
  },

  filtersByText: true,
  coverage: { thresholds: 'test.coverage.thresholds', off: '--coverage.enabled=false' },
  commandWords: (projects) => [
    'run',
    ...(projects.some(({ typeFiles }) => typeFiles) ? ['--typecheck.enabled=false'] : []),
    ...REPORT_FLAGS,
  ],
};
