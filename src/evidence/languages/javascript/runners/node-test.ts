import { programName } from '../../../../util/shell/commands.js';
import { flagValues } from './arguments.js';
import type { Tool } from './runner.js';
import { placeGlobs, placeText, preloadsTypeChecker } from './settings.js';

const EXTENSIONS = '{js,cjs,mjs,ts,cts,mts}';
const DEFAULT_FILES = [`**/{*.test,*-test,*_test,test-*,test}.${EXTENSIONS}`, `**/test/**/*.${EXTENSIONS}`];
const PRELOAD_FLAGS = ['-r', '--require', '--import', '--loader', '--experimental-loader', '--test-global-setup'];

export const nodeTest: Tool = {
  name: 'node:test',
  type: 'unit',
  configNames: [],
  valueFlags: [...PRELOAD_FLAGS, '--env-file', '--test-reporter', '--test-reporter-destination', '--test-name-pattern'],
  switches:
    /^--(test|test-only|test-force-exit|enable-source-maps|experimental-(test-coverage|strip-types|vm-modules))$/,
  droppedFlags:
    /^--(test|watch.*|test-(reporter.*|only|name-pattern|shard|update-snapshots|coverage.*)|experimental-test-coverage|inspect.*)$/,
  harmlessKeys: [],
  filesFromArguments: true,

  argumentsStart: ([program = '', ...words]) =>
    ['node', 'tsx'].includes(programName(program)) && words.includes('--test') ? 1 : undefined,

  read({ tree, invocation: { args, folder } }) {
    const files = (args.positionals.length > 0 ? args.positionals : ['.']).flatMap((word) => {
      const place = placeText(word, folder);
      if (place === undefined || !tree.isFolder(place)) return placeGlobs([word], folder);
      return placeGlobs(/(^|\/)test$/.test(place) ? [`**/*.${EXTENSIONS}`] : DEFAULT_FILES, place);
    });
    const setup = flagValues(args, ...PRELOAD_FLAGS);
    return Promise.resolve([
      {
        root: folder,
        files,
        setup,
        preloads: flagValues(args, '-r', '--require', '--import'),
        exclude: placeGlobs(['**/node_modules/**'], folder),
        settings: [],
        unreadable: [],
        unlisted: false,
        aliases: [],
        strayTargets: [],
        checksTypes: preloadsTypeChecker(setup),
      },
    ]);
  },

  commandWords: () => [
    '--test',
    ...['spec', '{reporters}/node-test.cjs'].flatMap((reporter) => [
      `--test-reporter=${reporter}`,
      '--test-reporter-destination=stdout',
    ]),
  ],
};
