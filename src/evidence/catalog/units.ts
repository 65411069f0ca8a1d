import type { Config, Suite } from '../../config/config.js';
import { EACH_PACKAGE_FOLDER, usesPlaceholder } from '../../core/dispatch/placeholders.js';
import { foldersUpFrom, isWithin } from '../../util/paths.js';
import { ecosystemOfSuite } from './ecosystems.js';
import { isKeptBy } from './only.js';
import { packageGlobs } from './packages.js';
import type { Unit, Package } from './catalog.js';

/** Which packages the suite's command can be given. With `{packages}`, they are of the build that it starts in. */
function reachOf({ run = '', cwd = '.' }: Suite, packages: readonly Package[]): (found: Package) => boolean {
  if (!usesPlaceholder(run, 'packages') || cwd === EACH_PACKAGE_FOLDER) return () => true;
  const start = cwd === '.' ? '' : cwd;
  const roots = new Set(packages.map(({ root }) => root));
  const own = foldersUpFrom(start).find((folder) => roots.has(folder));
  return ({ root, folder }) => root === undefined || (root === own && (start === own || isWithin(start, folder)));
}

/** The components or packages that an `each` suite has a check for. */
export function unitsOf(suite: Suite, config: Config, packages: readonly Package[]): Unit[] {
  if (suite.each === 'component') {
    return Object.entries(config.components ?? {})
      .filter(([name]) => suite.only?.includes(name) ?? true)
      .map(([name, { paths }]) => ({ name, paths }));
  }
  const ecosystem = ecosystemOfSuite(suite, packages);
  const own = packages.filter((found) => found.ecosystem === ecosystem);
  const isReached = reachOf(suite, own);
  return own
    .filter((found) => isKeptBy(suite.only ?? ['**'], found.folder, found.listed && isReached(found)))
    .map((found) => ({ name: found.name, paths: found.sources ?? packageGlobs(found.folder), package: found }));
}
