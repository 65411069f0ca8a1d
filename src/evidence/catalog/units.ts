import type { Config, Suite } from '../../config/config.js';
import { ecosystemOfSuite } from './ecosystems.js';
import { packageGlobs } from './packages.js';
import type { Unit, Package } from './catalog.js';

/** The components or packages that an `each` suite has a check for. */
export function unitsOf(suite: Suite, config: Config, packages: readonly Package[]): Unit[] {
  if (suite.each === 'component') {
    return Object.entries(config.components ?? {})
      .filter(([name]) => suite.only?.includes(name) ?? true)
      .map(([name, { paths }]) => ({ name, paths }));
  }
  const ecosystem = ecosystemOfSuite(suite, packages);
  return packages
    .filter((found) => found.ecosystem === ecosystem)
    .filter(({ folder, listed }) => suite.only?.includes(folder || '.') ?? listed)
    .map((found) => ({ name: found.name, paths: found.sources ?? packageGlobs(found.folder), package: found }));
}
