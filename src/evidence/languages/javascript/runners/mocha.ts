import { globIn } from '../../../../util/glob/index.js';
import { inFolder } from '../../../../util/paths.js';
import { filesOfSuite } from '../../../files/matching.js';
import { rooted } from '../../../../util/path-text.js';
import { programName } from '../../../../util/shell/commands.js';
import { member, mergeDeeply } from '../syntax/members.js';
import { ABSENT, fromData, UNKNOWN, type Values } from '../syntax/values.js';
import { flagValues, hasFlag } from './arguments.js';
import type { ReadContext, Tool } from './runner.js';
import {
  certain,
  configNames,
  listed,
  mayBeTrue,
  modulesNamed,
  placeGlobs,
  placeText,
  preloadsTypeChecker,
  setting,
  setupOf,
} from './settings.js';

const CONFIGS = configNames('.mocharc', ['cjs', 'js', 'mjs', 'yaml', 'yml', 'jsonc', 'json']);
const SETUP_KEYS = ['require', 'file', 'import', 'loader', 'experimental-loader'];
const ROOT_HOOK = /^(before|after)(Each)?\s*\(|^global(This)?\.\w+\s*=[^=]/m;
const DECLARES_TESTS = /\b(describe|context|suite|it|test|specify)\b/;

async function configOf(context: ReadContext): Promise<Values> {
  const { args, folder } = context.invocation;
  const [named] = flagValues(args, '--config');
  const path = hasFlag(args, '--no-config')
    ? undefined
    : context.choose(
        named === undefined ? CONFIGS.map((name) => inFolder(folder, name)) : [placeText(named, folder) ?? named],
      );
  const file = path === undefined ? (named === undefined ? ABSENT : UNKNOWN) : await context.load(path);
  return mergeDeeply(member(fromData(context.manifest?.fields), 'mocha'), file);
}

export const mocha: Tool = {
  name: 'mocha',
  package: 'mocha',
  type: 'unit',
  configNames: CONFIGS,
  valueFlags: [
    '-r',
    '--config',
    '--spec',
    '--ignore',
    '--exclude',
    '--extension',
    '-g',
    '--grep',
    '-R',
    '--reporter',
    ...SETUP_KEYS.map((key) => `--${key}`),
  ],
  switches:
    /^(-[bcpw]|--(recursive|exit|bail|parallel|check-leaks|forbid-(only|pending)|full-trace|colors?|sort|watch))$/,
  droppedFlags: /^(-[wROb]|--(watch.*|reporter.*|inspect.*|spec|bail))$/,
  harmlessKeys: ['spec', 'ignore', 'exclude', 'watch-files', 'watchFiles', 'watch-ignore'],
  filesFromArguments: true,

  argumentsStart: ([program = '']) => (['mocha', '_mocha', 'ts-mocha'].includes(programName(program)) ? 1 : undefined),

  async read(context) {
    const { tree, invocation } = context;
    const { args, folder } = invocation;
    const config = await configOf(context);
    const option = (key: string): string[] => [...listed(setting(config, key)).texts, ...flagValues(args, `--${key}`)];
    const given = option('extension')
      .flatMap((list) => list.split(','))
      .map((extension) => extension.replace(/^\./, ''));
    const extensions = given.length > 0 ? given : ['js', 'cjs', 'mjs'];
    const depth = hasFlag(args, '--recursive') || mayBeTrue(setting(config, 'recursive')) ? '**/' : '';
    const specs = [...args.positionals, ...option('spec')];
    const files = (specs.length > 0 ? specs : ['test']).flatMap((spec) => {
      const place = placeText(spec, folder);
      return place !== undefined && tree.isFolder(place)
        ? extensions.map((extension) => globIn(place, `${depth}*.${extension}`))
        : placeGlobs([spec], folder);
    });
    const ignored = [
      ...certain(setting(config, 'ignore'), []),
      ...certain(setting(config, 'exclude'), []),
      ...flagValues(args, '--ignore', '--exclude'),
    ];
    const exclude = placeGlobs(ignored, folder);

    // Mocha loads all spec files into one process, so a global, or a hook outside any `describe`, affects every test.
    const tests = filesOfSuite(tree, { files, exclude });
    await tree.load(tests);
    const shared = tests.filter((path) => ROOT_HOOK.test(tree.text(path)) || !DECLARES_TESTS.test(tree.text(path)));
    const { setup, unreadable } = setupOf(config, SETUP_KEYS);
    const preloads = [
      ...setup,
      ...flagValues(args, '-r', ...SETUP_KEYS.map((key) => `--${key}`)),
      ...option('node-option').map((text) => text.replace(/^[\w-]+=/, '')),
    ];
    return [
      {
        root: folder,
        files,
        exclude,
        // Mocha 7 and older read flags from this file.
        unreadable: tree.has(inFolder(folder, 'test/mocha.opts')) ? [...unreadable, 'test/mocha.opts'] : unreadable,
        setup: [
          ...preloads,
          ...modulesNamed([...option('ui'), ...option('reporter')], context.isOwnPackage),
          ...shared.map(rooted),
        ],
        preloads: [...preloads, ...shared.map(rooted)],
        settings: config,
        unlisted: listed(setting(config, 'spec')).unknown,
        aliases: [],
        strayTargets: [],
        checksTypes: preloadsTypeChecker(preloads),
      },
    ];
  },

  commandWords: () => ['--reporter={reporters}/mocha.cjs'],
};
