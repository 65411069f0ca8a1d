import { escapeGlob } from '../../../../util/glob/index.js';
import { folderOf, foldersUpFrom, inFolder } from '../../../../util/paths.js';
import { filesOfSuite } from '../../../files/matching.js';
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
  configNames,
  itemsOf,
  listed,
  mayBeTrue,
  placeGlobs,
  placeText,
  setting,
  setupOf,
} from './settings.js';
import { mayListTests } from './vite-plugins.js';
import { projectOf } from './vitest-project.js';

const OWN_CONFIGS = configNames('vitest.config');
const CONFIGS = [...OWN_CONFIGS, ...configNames('vite.config')];
const WORKSPACE_FILES = ['vitest.workspace', 'vitest.projects'].flatMap((stem) => [
  ...configNames(stem),
  `${stem}.json`,
]);
export const REPORT_FLAGS = ['--reporter=default', '--reporter={reporters}/node_modules/vitest.cjs'];

/** A config that lists projects. */
interface Parent {
  config: Values;
  root: string;
  /** Its file, and those of the configs above it. */
  chain: readonly string[];
}

async function configAt(context: ReadContext, path: string | undefined): Promise<Values> {
  return path === undefined ? ABSENT : called(await context.load(path));
}

const projectList = (values: Values): Values =>
  present(values).filter((value) => value.kind !== 'outside' || value.args);

/** Vitest 5 lets projects nest and inherit. Where the version is not known, both readings count. */
async function byVersion<T>(context: ReadContext, before5: T, since5: T): Promise<T[]> {
  const majors = await context.majors();
  return [
    ...(majors.length > 0 && majors.every((major) => major >= 5) ? [] : [before5]),
    ...(majors.length > 0 && majors.every((major) => major < 5) ? [] : [since5]),
  ];
}

/** The projects that a glob names: config files, or folders with or without one. */
async function projectsAt(context: ReadContext, globs: string[], { chain }: Parent): Promise<Project[]> {
  const { tree } = context;
  const projects: Project[] = [];
  for (const place of placesMatching(tree, globs).filter((each) => tree.isFolder(each) || isScript(each))) {
    const isFolder = tree.isFolder(place);
    const path = isFolder ? context.choose(CONFIGS.map((name) => inFolder(place, name))) : place;
    const config = await configAt(context, path);
    const own = await projectOf(context, config, isFolder ? place : folderOf(place));
    const list = path === undefined || chain.includes(path) ? [] : projectList(setting(config, 'test.projects'));
    const parent = { config, root: own.root, chain: [...chain, path ?? place] };
    for (const nests of list.length === 0 ? [false] : await byVersion(context, false, true))
      projects.push(...(nests ? await listedProjects(context, list, parent) : [own]));
  }
  return projects;
}

async function inlineProjects(context: ReadContext, inline: Values, { config, root }: Parent): Promise<Project[]> {
  const extended = setting(inline, 'extends');
  const [named] = listed(extended).texts;
  if (named !== undefined) {
    const path = placeText(named, root);
    const project = await projectOf(context, mergeDeeply(await configAt(context, path), inline), root);
    return [{ ...project, triggers: [...(project.triggers ?? []), escapeGlob(path ?? named)] }];
  }
  const choices = listed(extended).mayBeDefault
    ? await byVersion(context, mayBeTrue(extended), true)
    : [mayBeTrue(extended)];
  const projects: Project[] = [];
  for (const inherits of new Set(choices))
    projects.push(await projectOf(context, mergeDeeply(inherits ? config : ABSENT, inline), root));
  return projects;
}

async function listedProjects(context: ReadContext, list: Values, parent: Parent): Promise<Project[]> {
  const { texts, unknown } = listed(list);
  context.markListing(texts, parent.root);
  const projects = await projectsAt(context, placeGlobs(texts, parent.root, ''), parent);
  const written = projects.filter(({ root }) =>
    texts.some(
      (text) => isScript(text) && !text.includes('*') && folderOf(placeText(text, parent.root) ?? '') === root,
    ),
  );
  for (const item of itemsOf(list).filter((value) => value.kind !== 'text' && !isAbsent(value))) {
    const inline = await inlineProjects(context, called([item]), parent);
    projects.push(...inline);
    written.push(...inline);
  }
  // Nobody writes down a project for no tests of its own, so a plugin that is not known must be listing them.
  const testsOf = (project: Project): string[] => filesOfSuite(context.tree, project);
  for (const project of written.filter(({ settings }) => mayListTests(settings))) {
    const others = new Set(projects.filter((other) => other !== project).flatMap(testsOf));
    project.unlisted ||= testsOf(project).every((path) => others.has(path));
  }
  return unknown ? [...projects, await projectOf(context, UNKNOWN, parent.root)] : projects;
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
    'jsxImportSource',
    'importSource',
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
    const list = projectList([...workspace, ...setting(config, 'test.projects'), ...setting(config, 'test.workspace')]);
    if (list.length === 0) return [main];
    const projects = await listedProjects(context, list, { config, root: main.root, chain: [path ?? ''] });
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
