// The commands that check one module of a build.
import type { Suite } from '../../../config/config.js';
import { globIn } from '../../../util/glob/index.js';
import type { Tree } from '../../../git/tree.js';
import { shellLine } from '../../../util/shell/commands.js';
import { wrapperFrom, type Build, type Module } from './build.js';

interface Commands {
  whole: string;
  /** For the module `{package}`. */
  one: string;
  root: string;
  without(modules: readonly Module[]): string;
}

function commandsOf(tree: Tree, { tool, folder }: Build): Commands {
  if (tool === 'gradle') {
    const gradle = wrapperFrom(tree, folder, 'gradlew') ?? 'gradle';
    return {
      whole: `${gradle} check`,
      one: `${gradle} {package}:check`,
      root: `${gradle} :check`,
      without: (modules) =>
        [`${gradle} check`, ...modules.map(({ name }) => shellLine([`${name.replace(/^:$/, '')}:check`]))].join(' -x '),
    };
  }
  const maven = `${wrapperFrom(tree, folder, 'mvnw') ?? 'mvn'} -B`;
  // With `-am` alone, the tests of the modules that it needs would run again, and fail in its name.
  const one = `${maven} -q -pl :{package} -am -DskipTests install && ${maven} -pl :{package} verify`;
  return {
    whole: `${maven} verify`,
    one,
    root: one,
    without(modules) {
      const names = modules.filter((module) => module.folder !== folder).map(({ name }) => `!:${name}`);
      return names.length === 0
        ? `${maven} verify`
        : `${maven} -q -DskipTests install && ${maven} -pl ${shellLine([names.join(',')])} verify`;
    },
  };
}

/** `checked` are the build's modules that have something to check. `isOnly`: no other build has any. */
export function suitesOf(tree: Tree, build: Build, checked: readonly Module[], isOnly: boolean): [string, Suite][] {
  const { tool, folder } = build;
  const commands = commandsOf(tree, build);
  const name = isOnly || folder === '' ? tool : `${tool}-${folder.replace(/[^\w-]+/g, '-')}`;
  const cwd = folder || undefined;
  const always = checked.filter(({ isOptional }) => !isOptional);
  const optional = checked.filter(({ isOptional }) => isOptional);
  const isSingle = build.unreadable !== undefined || build.modules.length === 1;
  // Gradle's root has no name that `{package}` could give.
  const apart = always.filter((module) => tool === 'gradle' && !isSingle && module.folder === folder);
  const each = (modules: readonly Module[], run: string): Suite => ({
    type: 'unit',
    each: 'package',
    only: isOnly && apart.length === 0 ? undefined : modules.map((module) => module.folder || '.'),
    run,
    cwd,
  });
  const rest = always.filter((module) => !apart.includes(module));
  const suites: [string, Suite][] = [];
  if (rest.length > 0) suites.push([name, each(rest, isSingle ? commands.whole : commands.one)]);
  if (apart.length > 0) suites.push([`${name}-root`, each(apart, commands.root)]);
  // Naming a module that its condition leaves out is an error, so these run as all that remains.
  if (optional.length > 0) {
    const inputs = optional.map((module) => globIn(module.folder, '**'));
    suites.push([`${name}-optional`, { type: 'unit', inputs, run: commands.without(always), cwd }]);
  }
  return suites;
}
