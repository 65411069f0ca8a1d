// Ties the catalog's checks to the packages that a provider traces.
import type { Ecosystem, Suite } from '../../../config/config.js';
import { unique } from '../../../util/collections.js';
import { relativePath } from '../../../util/paths.js';
import type { Tree } from '../../../git/tree.js';
import { runsTests } from '../../../core/plan/check-types.js';
import type { Catalog } from '../../catalog/catalog.js';
import { declaredSources, ecosystemsOfCheck } from '../../catalog/languages.js';
import { packageFinder } from '../../catalog/packages.js';
import { dataTest, type DataTest } from '../../effects/data-files.js';
import { ecosystemOfSource, ecosystemsOfCommand } from '../../catalog/ecosystems.js';
import type { FactsBuilder } from '../../graph/builder.js';
import { isProse } from '../../files/prose.js';

export interface Traced {
  ecosystem: Ecosystem;
  /** Matches a command that needs only what the provider links. Any other may also read settings above the package. */
  plainCommand: RegExp;
  /** The node for all that a package's tests depend on. */
  testsOf: (folder: string) => string;
}

export function linkChecks(
  facts: FactsBuilder,
  catalog: Catalog,
  tree: Tree,
  { ecosystem, plainCommand, testsOf }: Traced,
): void {
  const packageOf = packageFinder(catalog.packages, ecosystem);
  for (const entry of catalog.entries) {
    const { check, suite, file, unit } = entry;
    if (unit?.package?.ecosystem === ecosystem) {
      facts.use(check, { to: testsOf(unit.package.folder), kind: 'tests' });
      if (plainCommand.test(suite.run ?? '')) facts.markComplete(check, ecosystem);
    } else if (file !== undefined && ecosystemOfSource(file) === ecosystem && facts.isAnalyzed(file)) {
      facts.markComplete(check, ecosystem);
    } else if (file === undefined && runsTests(check) && ecosystemsOfCheck(entry, tree).includes(ecosystem)) {
      // One command for many packages needs their test data and test dependencies too, which no source leads to.
      const sources = declaredSources(entry, tree).filter((path) => ecosystemOfSource(path) === ecosystem);
      for (const folder of unique(sources.map(packageOf)))
        facts.use(check, { to: testsOf(folder), kind: 'tests' }, { passive: true });
    }
  }
}

/** Whether any of the suites runs one of the ecosystem's tools, which a workflow must then set up. */
export function usesToolsOf(ecosystem: Ecosystem, suites: Record<string, Suite>): boolean {
  return Object.values(suites).some((suite) => ecosystemsOfCommand(suite).includes(ecosystem));
}

/** Prose in such a folder is what a test expects. */
const EXPECTATIONS = /(golden|snap|fixture|expect|test)[^/]*\//i;

/** Files that a library may read by a convention of its own: neither prose, nor code that a provider traces. */
export function looseData(facts: FactsBuilder, { packages }: Catalog, reader: Ecosystem): DataTest {
  const isData = dataTest(facts, packages, reader);
  return (path, folder) => (!isProse(path) || EXPECTATIONS.test(relativePath(folder, path))) && isData(path, folder);
}
