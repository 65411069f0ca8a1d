import { globIn } from '../../../../util/glob/index.js';
import { folderOf, inFolder } from '../../../../util/paths.js';
import { textBehind } from '../../../files/linked-files.js';
import { filesMatching, filesOfSuite } from '../../../files/matching.js';
import { programName } from '../../../../util/shell/commands.js';
import { isScript } from '../files.js';
import { ABSENT, present, UNKNOWN, type Values } from '../syntax/values.js';
import { flagValues } from './arguments.js';
import { globsFor, ignoredGlobs, matchesAny } from './patterns.js';
import type { Project, ReadContext, Tool } from './runner.js';
import {
  certain,
  configNames,
  folderSetting,
  itemsOf,
  listed,
  placeText,
  setting,
  setupOf,
  withDefault,
} from './settings.js';

const CONFIGS = configNames('playwright.config');
const TEST_MATCH = ['**/*.@(spec|test).?(c|m)[jt]s?(x)'];

const OTHER_RUNNER = /(?:\bfrom |\brequire\()['"](vitest|@jest\/globals|(node|bun):test|ava|tape?|uvu|mocha)['"]/;

/** Playwright has no globals: a test gets `test` from a module. */
function isForeign(text: string): boolean {
  const called = /^(describe|it|test)(\.\w+)?\(/m.exec(text)?.[1];
  const isBound = new RegExp(`\\b(import|const|let|var|function)\\b[^;()'"]{0,500}\\b${called}\\b(?!\\.)\\s*[,}=:f]`);
  return !text.includes('playwright') && (OTHER_RUNNER.test(text) || (called !== undefined && !isBound.test(text)));
}

/** With no `testDir`, it would also take the unit tests. */
async function withoutForeignTests({ tree }: ReadContext, project: Project, hasConfig: boolean): Promise<Project> {
  const matched = filesOfSuite(tree, project);
  await tree.load(matched);
  const own = matched.filter((path) => !isForeign(textBehind(tree, path)));
  const isUnused = !hasConfig && !own.some((path) => textBehind(tree, path).includes('playwright'));
  if (own.length === matched.length) return { ...project, matchesForeignTests: isUnused };
  return { ...project, files: globsFor(tree, project.root, own), matchesForeignTests: true };
}

function projectOf({ tree }: ReadContext, config: Values, own: Values, home: string): Project {
  const inherited = (key: string): Values => {
    const values = present(setting(own, key)).filter(({ kind }) => kind !== 'outside');
    return values.length > 0 ? values : setting(config, key);
  };
  const dir = folderSetting(inherited('testDir'), home);
  const root = dir ?? home;
  const anywhere = (glob: string): string =>
    globIn(root, glob.startsWith('**/') ? glob : `**/${glob.replace(/^\.\//, '')}`);
  const match = listed(inherited('testMatch'));
  const byPattern = tree.filesUnder(root).filter((path) => isScript(path) && matchesAny(match.patterns, path));
  const files = [...withDefault(match, TEST_MATCH).map(anywhere), ...globsFor(tree, root, byPattern)];
  const ignore = inherited('testIgnore');
  const ignoredPatterns = ignore.length === 1 ? listed(ignore).patterns : [];
  return {
    root: home,
    files,
    exclude: [...certain(ignore, []).map(anywhere), ...ignoredGlobs(filesMatching(tree, files), ignoredPatterns)],
    ...setupOf(config, ['globalSetup', 'globalTeardown']),
    settings: config,
    unlisted: match.unknown || dir === undefined,
    aliases: [],
    strayTargets: [],
  };
}

export const playwright: Tool = {
  name: 'playwright',
  package: '@playwright/test',
  type: 'e2e',
  configNames: CONFIGS,
  valueFlags: ['-c', '--config', '--project', '-g', '--grep', '--reporter', '--output'],
  switches:
    /^(-x|--(headed|ui|quiet|forbid-only|fully-parallel|pass-with-no-tests|fail-on-flaky-tests|ignore-snapshots))$/,
  droppedFlags: /^(-[ux]|--(ui.*|debug|headed|reporter|project|shard|update-snapshots|only-changed|last-failed))$/,
  harmlessKeys: ['testDir', 'testMatch', 'testIgnore', 'outputDir', 'name'],

  argumentsStart: ([program = '', subcommand]) =>
    programName(program) === 'playwright' && subcommand === 'test' ? 2 : undefined,

  async read(context) {
    const { args, folder } = context.invocation;
    const [named] = flagValues(args, '-c', '--config');
    const place = placeText(named ?? '.', folder) ?? folder;
    const path = context.choose(context.tree.isFolder(place) ? CONFIGS.map((name) => inFolder(place, name)) : [place]);
    const config = path === undefined ? (context.tree.isFolder(place) ? ABSENT : UNKNOWN) : await context.load(path);
    const home = path === undefined ? folder : folderOf(path);
    const own = present(itemsOf(setting(config, 'projects'))).filter(({ kind }) => kind === 'record');
    const projects = (own.length > 0 ? own : ABSENT).map((project) => projectOf(context, config, [project], home));
    // The tests of a project that others depend on, such as a sign-in, run ahead of them.
    const needed = own.flatMap((project) =>
      ['dependencies', 'teardown'].flatMap((key) => listed(setting([project], key)).texts),
    );
    const triggers = projects.flatMap(({ files }, index) =>
      listed(setting(own.slice(index, index + 1), 'name')).texts.some((name) => needed.includes(name)) ? files : [],
    );
    return Promise.all(
      projects.map((project) => withoutForeignTests(context, { ...project, triggers }, path !== undefined)),
    );
  },

  reportEnv: { PLAYWRIGHT_JUNIT_OUTPUT_FILE: '{junit}', PLAYWRIGHT_JUNIT_INCLUDE_RETRIES: '1' },
  commandWords: () => ['test', '--reporter=list,junit'],
};
