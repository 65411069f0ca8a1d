import { foldersUpFrom, inFolder } from '../../../../util/paths.js';
import { programName } from '../../../../util/shell/commands.js';
import { ABSENT } from '../syntax/values.js';
import { flagValues, hasFlag } from './arguments.js';
import { exactly, hiddenFrom, plainProject } from './plain-project.js';
import type { Tool } from './runner.js';
import { listed, mayBeTrue, modulesNamed, placeGlobs, setting } from './settings.js';

const CONFIGS = ['.borp.yaml', '.borp.yml'];
/** Versions before 0.20, which may lack the flags that a discovered command has. */
const OLD_RANGE = /^\D*0\.1?\d\b/;

export const borp: Tool = {
  name: 'borp',
  package: 'borp',
  type: 'unit',
  configNames: CONFIGS,
  valueFlags: ['-p', '--pattern', '-i', '--ignore', '-X', '--coverage-exclude', '-r', '--reporter', '-P'],
  switches: /^(-[owCT]|--(only|watch|coverage(-html)?|check-coverage|expose-gc))$/,
  droppedFlags: /^(-[wr]|--(watch|reporter|coverage.*|check-coverage))$/,
  decidingFlags: /^(-[piT]|--(pattern|ignore|no-typescript))$/,
  harmlessKeys: ['files'],
  filesFromArguments: true,
  // The config's globs are added to the arguments. This empties them, and does not apply to a plain path.
  targetedFlags: ['--ignore=**'],

  argumentsStart: ([program = '']) => (programName(program) === 'borp' ? 1 : undefined),

  async read(context) {
    const { args, folder, env } = context.invocation;
    const majors = await context.majors();
    const mayCompile =
      (majors.length === 0 || majors.includes(0)) &&
      !hasFlag(args, '-T', '--no-typescript') &&
      foldersUpFrom(folder).some((above) => context.tree.has(inFolder(above, 'tsconfig.json')));
    if (mayCompile || OLD_RANGE.test(context.range) || 'BORP_CONF_FILE' in env) return [];

    const path = context.choose(CONFIGS.map((name) => inFolder(folder, name)));
    const settings = path === undefined ? ABSENT : await context.load(path);
    const configured = exactly(setting(settings, 'files'));
    // No flag takes back the config's plain paths, or its threshold, which only a whole run can meet.
    if (!configured?.every((glob) => glob.includes('*')) || mayBeTrue(setting(settings, 'coverage.check-coverage')))
      return [];

    const given = [...args.positionals, ...configured].map((glob) => glob.replace(/^['"]|['"]$/g, ''));
    const ignored = [
      ...flagValues(args, '-i', '--ignore'),
      ...given.flatMap((glob) => (glob.startsWith('!') ? glob.slice(1) : [])),
    ];
    // What the shell expands is not ignored, and what it leaves to the runner is.
    if (ignored.length > 0 && args.positionals.some((word) => !/^!|\*\*/.test(word))) return [];
    const isOld = majors.length > 0 && majors.every((major) => major === 0);
    const pattern = flagValues(args, '-p', '--pattern').at(-1) ?? `**/*.test.{js,mjs,cjs${isOld ? '' : ',ts,mts,cts'}}`;
    const globs = given.length > 0 ? given.filter((glob) => !glob.startsWith('!')) : [pattern];
    const reporters = listed(setting(settings, 'reporters')).texts.map((text) => text.replace(/:.*/, ''));
    return [
      plainProject({
        root: folder,
        files: placeGlobs(globs, folder),
        exclude: placeGlobs([...ignored, ...hiddenFrom(globs), '**/node_modules/**'], folder),
        setup: modulesNamed(reporters, context.isOwnPackage),
        settings,
      }),
    ];
  },

  commandWords: () => ['--reporter=spec', '--reporter={reporters}/node-test.cjs'],
};
