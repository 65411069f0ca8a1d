import type { Config, Ecosystem, Suite } from '../../config/config.js';
import { ensure, unique } from '../../util/collections.js';
import { EACH_PACKAGE_FOLDER, usesPlaceholder } from '../../core/dispatch/placeholders.js';
import { fixedPartOf, positiveGlobs } from '../../util/glob/index.js';
import { unreadLanguages } from '../../util/unread-languages.js';
import type { Tree } from '../../git/tree.js';
import { ecosystemOfSource } from './ecosystems.js';
import { filesOfSuite } from '../files/matching.js';
import { packageFinder } from './packages.js';
import { STATIC_TYPES } from '../../core/plan/check-types.js';
import type { Gap } from '../graph/kinds.js';
import type { Catalog, CatalogEntry, Unit, Package } from './catalog.js';
import { checkedEcosystems, ecosystemsInUse } from './languages.js';
import { namedIn } from './only.js';
import { unitsOf } from './units.js';
import { expectedTests, unownedTests } from './unowned.js';

function noChecks({ paths }: Tree): Gap {
  const [unread] = unreadLanguages(paths);
  const why = unread ? ` Alibi does not read ${unread.language}, so it cannot discover tests in it.` : '';
  const fix = 'Declare them under `checks` in .github/alibi.yml.';
  return { code: 'no-checks', detail: `No checks were found.${why}`, fix };
}

function entriesOf(name: string, suite: Suite, tree: Tree, units: readonly Unit[]): CatalogEntry[] {
  const tags = unique([...(suite.tags ?? []), name, suite.type]);
  const phase = STATIC_TYPES.includes(suite.type) ? 'static' : undefined;
  const entry = (key?: string, path?: string): CatalogEntry => ({
    check: { id: key === undefined ? name : `${name}:${key}`, suite: name, type: suite.type, path, tags, phase },
    suite,
  });
  if (suite.files) return filesOfSuite(tree, suite).map((file) => Object.assign(entry(file, file), { file }));
  if (!suite.each) return [entry()];
  return units.map((unit) => {
    const folder = (unit.package?.folder ?? fixedPartOf(positiveGlobs(unit.paths)[0] ?? '')) || '.';
    return { ...entry(unit.package ? folder : unit.name, folder), unit };
  });
}

function unknownPackages(name: string, { each, only = [] }: Suite, units: readonly Unit[]): Gap[] {
  if (each !== 'package') return [];
  return namedIn(only)
    .filter((folder) => !units.some((unit) => (unit.package?.folder || '.') === folder))
    .map((folder) => ({
      code: 'unknown-package',
      detail: `The suite ${name} lists ${folder}, which is no package.`,
      fix: 'Correct its `only`.',
    }));
}

function placeInPackages(entries: readonly CatalogEntry[], packages: readonly Package[]): void {
  const finders = new Map<Ecosystem | undefined, (path: string) => string>();
  const packageOf = (file: string): string => {
    const ecosystem = ecosystemOfSource(file);
    return ensure(finders, ecosystem, () => packageFinder(packages, ecosystem))(file);
  };
  for (const entry of entries) {
    const { suite, file, unit, check } = entry;
    if (suite.cwd !== EACH_PACKAGE_FOLDER) continue;
    const root = usesPlaceholder(suite.run ?? '', 'packages') ? unit?.package?.root : undefined;
    entry.cwd = (root ?? (file === undefined ? check.path : packageOf(file))) || (check.path && '.');
  }
}

/** Expands suites into checks, and names what the catalog lacks. */
export function buildCatalog(
  suites: Record<string, Suite>,
  config: Config,
  tree: Tree,
  { packages, testFiles }: { packages: readonly Package[]; testFiles: readonly string[] },
  discoveryGaps: readonly Gap[],
): Catalog {
  const strays: Gap[] = [];
  const entries = Object.entries(suites).flatMap(([name, suite]) => {
    const units = suite.each ? unitsOf(suite, config, packages) : [];
    strays.push(...unknownPackages(name, suite, units));
    return entriesOf(name, suite, tree, units);
  });
  placeInPackages(entries, packages);
  const all = Object.values(suites);
  const unowned = unownedTests(expectedTests(testFiles, config, tree, packages), all, entries);
  const checked = checkedEcosystems(all, config, tree, packages);
  const ecosystems = ecosystemsInUse(config, tree, packages);
  // Another language's project may hold large bundles for its web site, which no discovered check runs.
  if (!config.checks && !checked.has('javascript')) ecosystems.delete('javascript');
  return {
    entries,
    gaps: [...strays, ...(all.length === 0 ? [noChecks(tree)] : []), ...unowned, ...discoveryGaps],
    ecosystems,
    checked,
    packages: packages.filter(({ ecosystem }) => ecosystem && checked.has(ecosystem)),
  };
}
