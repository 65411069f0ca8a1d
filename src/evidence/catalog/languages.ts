// Which ecosystems a catalog and its checks have to do with.
import type { Config, Ecosystem, Suite } from '../../config/config.js';
import { unique } from '../../util/collections.js';
import { negate } from '../../util/glob/index.js';
import type { Tree } from '../../git/tree.js';
import { ecosystemOfSource, ecosystemOfSuite, ecosystemsOfCommand } from './ecosystems.js';
import { filesNamedBy } from '../files/matching.js';
import { runsTests } from '../../core/plan/check-types.js';
import type { CatalogEntry, Package } from './catalog.js';
import { unitsOf } from './units.js';
import { ECOSYSTEMS } from '../languages/all.js';

/**
 * The ecosystems that a config's suites have to do with, by their commands, packages or files. JavaScript always
 * counts, since its provider also reads the commands of the others.
 */
export function ecosystemsInUse(config: Config, tree: Tree, packages: readonly Package[]): Set<Ecosystem> {
  if (!config.checks) return new Set(ECOSYSTEMS);
  return new Set(['javascript', ...ecosystemsOfSuites(Object.values(config.checks), config, tree, packages)]);
}

/**
 * A stray script of another language may be anyone's input, so that being source does not explain it. That goes for
 * JavaScript too, where it has neither a package nor a test and another language has.
 */
export function checkedEcosystems(
  suites: readonly Suite[],
  config: Config,
  tree: Tree,
  packages: readonly Package[],
): Set<Ecosystem> {
  const own = suites.filter((suite) => runsTests(suite) || suite.each === 'package');
  const checked = new Set(ecosystemsOfSuites(own, config, tree, packages));
  const hasPackage = packages.some(({ ecosystem }) => ecosystem === 'javascript');
  return checked.size === 0 || hasPackage ? checked.add('javascript') : checked;
}

/** The code that a check's suite declares for it. */
export function declaredSources({ suite, unit }: CatalogEntry, tree: Tree): string[] {
  return [[...(suite.inputs ?? []), ...negate(suite.exclude ?? [])], unit?.paths ?? []]
    .flatMap((globs) => filesNamedBy(tree, globs))
    .filter(ecosystemOfSource);
}

/** The languages of the code that a check runs. */
export function ecosystemsOfCheck(entry: CatalogEntry, tree: Tree): Ecosystem[] {
  const own = entry.file === undefined ? entry.unit?.package?.ecosystem : ecosystemOfSource(entry.file);
  if (own !== undefined) return [own];
  const named = ecosystemsOfCommand(entry.suite);
  if (named.length > 0 || entry.file !== undefined) return named;
  return unique(declaredSources(entry, tree).flatMap((path) => ecosystemOfSource(path) ?? []));
}

function ecosystemsOfSuites(
  suites: readonly Suite[],
  config: Config,
  tree: Tree,
  packages: readonly Package[],
): Ecosystem[] {
  const ofSuite = (suite: Suite): (Ecosystem | undefined)[] => {
    const components = suite.each === 'component' ? unitsOf(suite, config, packages) : [];
    const lists = [suite.files ?? [], suite.inputs ?? [], ...components.map(({ paths }) => paths)];
    const files = lists.flatMap((globs) => filesNamedBy(tree, globs));
    return [
      ...(suite.each === 'package' ? [ecosystemOfSuite(suite, packages)] : ecosystemsOfCommand(suite)),
      ...files.map(ecosystemOfSource),
    ];
  };
  const used = new Set(suites.flatMap(ofSuite));
  return ECOSYSTEMS.filter((ecosystem) => used.has(ecosystem));
}
