// The commands that check the modules of a build.
import type { Suite } from '../../../config/config.js';
import { globIn } from '../../../util/glob/index.js';
import type { Tree } from '../../../git/tree.js';
import { shellLine } from '../../../util/shell/commands.js';
import { wrapperFrom, type Build, type Module } from './build.js';

function commandsOf(tree: Tree, { tool, folder }: Build): { whole: string; without(modules: Module[]): string } {
  if (tool === 'gradle') {
    const whole = `${wrapperFrom(tree, folder, 'gradlew') ?? 'gradle'} check`;
    return {
      whole,
      without: (modules) =>
        [whole, ...modules.map(({ name }) => shellLine([`${name.replace(/^:$/, '')}:check`]))].join(' -x '),
    };
  }
  const maven = `${wrapperFrom(tree, folder, 'mvnw') ?? 'mvn'} -B`;
  return {
    whole: `${maven} verify`,
    without(modules) {
      const names = modules.filter((module) => module.folder !== folder).map(({ name }) => `!:${name}`);
      return names.length === 0
        ? `${maven} verify`
        : `${maven} -q -DskipTests install && ${maven} -pl ${shellLine([names.join(',')])} verify`;
    },
  };
}

/** `checked` are the build's modules that have something to check. `others` are the other builds that have any. */
export function suitesOf(
  tree: Tree,
  build: Build,
  checked: readonly Module[],
  others: readonly Build[],
): [string, Suite][] {
  const { tool, folder } = build;
  const commands = commandsOf(tree, build);
  const name = others.length === 0 || folder === '' ? tool : `${tool}-${folder.replace(/[^\w-]+/g, '-')}`;
  const cwd = folder || undefined;
  const always = checked.filter(({ isOptional }) => !isOptional);
  const optional = checked.filter(({ isOptional }) => isOptional);
  const suites: [string, Suite][] = [];
  // Maven and Gradle may start in one folder, and neither knows the other's modules.
  const only = others.some((other) => other.folder === folder)
    ? always.map((module) => module.folder || '.')
    : undefined;
  if (always.length > 0)
    suites.push([name, { type: 'unit', each: 'package', only, run: `${commands.whole} {packages}`, cwd }]);
  // Naming a module that its condition leaves out is an error, so these run as all that remains.
  if (optional.length > 0) {
    const inputs = optional.map((module) => globIn(module.folder, '**'));
    suites.push([`${name}-optional`, { type: 'unit', inputs, run: commands.without(always), cwd }]);
  }
  return suites;
}
