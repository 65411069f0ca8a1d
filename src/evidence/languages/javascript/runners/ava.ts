import { globIn, matcher, negate } from '../../../../util/glob/index.js';
import { extensionOf, foldersUpFrom, inFolder, isWithin, nameOf } from '../../../../util/paths.js';
import { programName } from '../../../../util/shell/commands.js';
import { filesMatching, filesOfSuite } from '../../../files/matching.js';
import { member } from '../syntax/members.js';
import { fromData, present, UNKNOWN, type Values } from '../syntax/values.js';
import { flagValues, hasFlag } from './arguments.js';
import { globsFor } from './patterns.js';
import { exactly, hiddenFrom, plainProject } from './plain-project.js';
import type { ReadContext, Tool } from './runner.js';
import { called, configNames, placeGlobs, placeText, setting } from './settings.js';

const CONFIGS = configNames('ava.config', ['js', 'cjs', 'mjs']);
const DEFAULT_STEMS = ['test', '{src,source}/test', '**/{__tests__,test,tests}/**/*', '**/*.{spec,test}', '**/test-*'];
const DEFAULT_IGNORED = [
  '**/__tests__/**/__{helper,helpers,fixture,fixtures}__',
  '**/{test,tests}/**/{helper,helpers,fixture,fixtures}',
];
const NEVER_TESTS = ['**/_*.*', '**/node_modules/**', '{bower_components,coverage}/**'];
/** With the first two it runs compiled files. With the last, a file that has no such title fails on its own. */
const WHOLE_RUN_KEYS = ['typescript', 'babel', 'match'];
const PRELOAD = /(?:^|\s)(?:-r|--require|--import|--(?:experimental-)?loader)[=\s]+["']?([^\s"']+)/g;

async function configOf(context: ReadContext, knowsCjs: boolean): Promise<Values> {
  const { args, folder } = context.invocation;
  const [named] = flagValues(args, '--config');
  const names = CONFIGS.filter((name) => knowsCjs || !name.endsWith('.cjs'));
  const path = context.choose(
    named === undefined
      ? foldersUpFrom(folder).flatMap((above) => names.map((name) => inFolder(above, name)))
      : [placeText(named, folder) ?? named],
  );
  if (path !== undefined) return called(await context.load(path));
  return named === undefined ? member(fromData(context.manifest?.fields), 'ava') : UNKNOWN;
}

/** They are a list, or the keys of an object. */
function extensionsOf(values: Values, knowsCjs: boolean): string[] | undefined {
  const [only, ...others] = values;
  if (only?.kind === 'record' && others.length + only.spreads.length + only.strays().length === 0)
    return [...only.fields.keys()];
  if (present(values).length > 0) return exactly(values);
  return knowsCjs ? ['js', 'cjs', 'mjs'] : ['js', 'mjs'];
}

/** A file that is named runs whatever the config says, and a folder or a glob chooses among the config's files. */
function chosenTests({ tree, invocation: { args, folder } }: ReadContext, found: string[]): string[] | undefined {
  const known = new Set(found);
  const chosen = args.positionals.map((word) => {
    const place = placeText(word, folder) ?? word;
    if (tree.isFolder(place)) return found.filter((path) => isWithin(place, path));
    const paths = filesMatching(tree, placeGlobs([word], folder)).filter((path) => !nameOf(path).startsWith('_'));
    // Whether a glob's other files run depends on whether the shell expands it.
    return tree.isFile(place) || paths.every((path) => known.has(path)) ? paths : [];
  });
  if (chosen.some((paths) => paths.length === 0)) return undefined;
  return chosen.length === 0 ? found : [...new Set(chosen.flat())];
}

export const ava: Tool = {
  name: 'ava',
  package: 'ava',
  type: 'unit',
  configNames: CONFIGS,
  valueFlags: ['--config', '--node-arguments', '-m', '--match'],
  switches: /^(-[stuvw]|--(fail-fast|serial|tap|update-snapshots|verbose|watch|color|worker-threads))$/,
  droppedFlags: /^(-[tuw]|--(tap|update-snapshots|watch))$/,
  decidingFlags: /^(-m|--(match|node-arguments))$/,
  harmlessKeys: ['files', 'watchMode', 'ignoredByWatcher'],
  filesFromArguments: true,

  // What follows `--` is for the tests, so no file can be added there.
  argumentsStart: ([program = '', ...words]) =>
    programName(program) === 'ava' && !words.includes('--') ? 1 : undefined,

  async read(context) {
    const { tree, invocation } = context;
    const { args, folder } = invocation;
    const majors = await context.majors();
    const knowsCjs = majors.length === 0 || majors.some((major) => major < 8);
    const settings = await configOf(context, knowsCjs);
    const extensions = extensionsOf(setting(settings, 'extensions'), knowsCjs);
    const [patterns, required, nodeArguments, nodeOptions, snapshotDir] = [
      'files',
      'require',
      'nodeArguments',
      'environmentVariables.NODE_OPTIONS',
      'snapshotDir',
    ].map((key) => exactly(setting(settings, key)));
    if (!extensions || !patterns || !required || !nodeArguments || !nodeOptions || !snapshotDir) return [];
    if (WHOLE_RUN_KEYS.some((key) => present(setting(settings, key)).length > 0) || hasFlag(args, '-m', '--match'))
      return [];
    if (context.manifest?.folder !== folder || majors.some((major) => major < 4)) return [];

    const own = patterns.filter((glob) => !glob.startsWith('!'));
    // An exclusion does not apply to the globs after it.
    if (own.some((glob, at) => patterns[at] !== glob)) return [];
    const ending = extensions.length === 1 ? extensions.join() : `{${extensions.join()}}`;
    const globs = own.length > 0 ? own : DEFAULT_STEMS.map((stem) => `${stem}.${ending}`);
    const ignored = [
      ...patterns.slice(own.length).map((glob) => glob.slice(1)),
      ...(own.length > 0 ? [] : DEFAULT_IGNORED),
    ];
    const files = placeGlobs(globs, folder);
    const exclude = placeGlobs(
      [...ignored.flatMap((glob) => [glob, `${glob.replace(/\/$/, '')}/**`]), ...NEVER_TESTS, ...hiddenFrom(globs)],
      folder,
    );
    const matches = matcher([...files, ...negate(exclude)].map((glob) => glob.toLowerCase()));
    const found = tree.paths.filter(
      (path) => extensions.includes(extensionOf(path).slice(1)) && matches(path.toLowerCase()),
    );
    const tests = chosenTests(context, found);
    if (!tests) return [];

    const fits = filesOfSuite(tree, { files, exclude }).sort().join() === tests.toSorted().join();
    const isGeneral = fits && args.positionals.length === 0 && !globs.some((glob) => glob.endsWith('*'));
    const options = [...nodeArguments, ...nodeOptions, ...flagValues(args, '--node-arguments')].join(' ');
    const setup = [...required, ...[...options.matchAll(PRELOAD)].flatMap(([, name]) => name ?? [])];
    const suite = isGeneral ? { files, exclude } : { files: globsFor(tree, folder, tests), exclude: [] };
    const triggers = snapshotDir.map((place) => globIn(placeText(place, folder) ?? folder, '**/*.snap'));
    return [{ ...plainProject({ root: folder, ...suite, setup, settings }), triggers }];
  },

  commandWords: () => [],
};
