import { ECOSYSTEMS, type Config, type Ecosystem, type Suite } from '../config/config.js';
import { ensure, groupBy, memoizedBy, unique } from '../core/collections.js';
import { EACH_PACKAGE_FOLDER } from '../core/dispatch/placeholders.js';
import { fixedPartOf, globIn, isCatchAll, matcher, negate, negatedGlobs, positiveGlobs } from '../core/glob.js';
import { folderOf, foldersUpFrom } from '../core/paths.js';
import type { Check, CheckType, Gap } from '../core/plan/input.js';
import type { Tree } from '../git/tree.js';
import { ecosystemOfSource, ecosystemOfSuite, ecosystemsOfCommand } from './ecosystems.js';
import type { Package } from './provider.js';

/** What an `each` check stands for. */
export interface Unit {
  name: string;
  paths: string[];
  /** Absent for a declared component. */
  package?: Package;
}

/** A check while its evidence is gathered. Providers add to `check.uses` and may set `check.phase`. */
export interface CatalogEntry {
  check: Check;
  suite: Suite;
  file?: string;
  unit?: Unit;
  /** Its package's folder, when its suite runs in each package's. */
  cwd?: string;
  /** The providers that vouch for its dependencies. With none, it is always selected. */
  providers: Set<string>;
}

export interface Catalog {
  entries: CatalogEntry[];
  gaps: Gap[];
  /** Those that its suites have to do with. The code of another is not read. */
  ecosystems: ReadonlySet<Ecosystem>;
  /** Those of them that have checks of their own. Only their providers account for files. */
  checked: ReadonlySet<Ecosystem>;
  /** The packages of the checked ecosystems. */
  packages: readonly Package[];
}

/** Checks of these types read code and do not run it. */
const STATIC_TYPES: readonly CheckType[] = ['lint', 'typecheck'];
const NOT_TESTS: readonly CheckType[] = [...STATIC_TYPES, 'build', 'compiler', 'docs', 'release'];

export function runsTests({ type }: { type: CheckType }): boolean {
  return !NOT_TESTS.includes(type);
}

export function packageGlobs(folder: string): string[] {
  return [globIn(folder, '**')];
}

/**
 * Finds the folder of the nearest package above a file; the root when there is none. With no `ecosystem`, only
 * packages that own their whole folder count, if there are any.
 */
export function packageFinder(
  packages: readonly Pick<Package, 'folder' | 'ecosystem' | 'sources'>[],
  ecosystem?: Ecosystem,
): (path: string) => string {
  const candidates = packages.filter((found) => (ecosystem ? found.ecosystem === ecosystem : !found.sources));
  const folders = new Set((ecosystem || candidates.length > 0 ? candidates : packages).map(({ folder }) => folder));
  return (path) => foldersUpFrom(folderOf(path)).find((folder) => folders.has(folder)) ?? '';
}

/** Finds the length of the longest chain of packages that one needs. A cycle ends the chain. */
export function packageDepths(packages: readonly Package[]): (folder: string) => number {
  const byFolder = groupBy(packages, ({ folder }) => folder);
  const depths = new Map<string, number>();
  const needsOf = (folder: string): string[] => (byFolder.get(folder) ?? []).flatMap(({ needs }) => needs);
  return (start) => {
    const stack = [{ folder: start, isEntered: false }];
    for (let top = stack.pop(); top; top = stack.pop()) {
      const { folder, isEntered } = top;
      if (isEntered) {
        depths.set(
          folder,
          needsOf(folder).reduce((most, need) => Math.max(most, (depths.get(need) ?? 0) + 1), 0),
        );
      } else if (!depths.has(folder)) {
        depths.set(folder, 0);
        stack.push({ folder, isEntered: true });
        for (const need of needsOf(folder).reverse()) stack.push({ folder: need, isEntered: false });
      }
    }
    return depths.get(start) ?? 0;
  };
}

/** Discovery, the catalog and the config's checks each ask for a suite's files. */
const matchesIn = memoizedBy<Tree, Map<string, string[]>>(() => new Map());

export function filesMatching(tree: Tree, globs: readonly string[]): string[] {
  return [...ensure(matchesIn(tree), globs.join('\0'), () => findMatches(tree, globs))];
}

function findMatches(tree: Tree, globs: readonly string[]): string[] {
  const roots = unique(positiveGlobs(globs).map(fixedPartOf));
  const candidates = roots.includes('')
    ? tree.paths
    : unique(roots.flatMap((root) => (tree.has(root) ? [root] : tree.filesUnder(root))));
  return candidates.filter(matcher(globs));
}

export function filesOfSuite(tree: Tree, { files = [], exclude = [] }: Pick<Suite, 'files' | 'exclude'>): string[] {
  return filesMatching(tree, [...files, ...negate(exclude)]).filter((path) => tree.entry(path)?.kind !== 'submodule');
}

function unitsOf(suite: Suite, config: Config, packages: readonly Package[]): Unit[] {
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

function entriesOf(name: string, suite: Suite, tree: Tree, units: readonly Unit[]): CatalogEntry[] {
  const tags = unique([...(suite.tags ?? []), name, suite.type]);
  const phase = STATIC_TYPES.includes(suite.type) ? 'static' : undefined;
  const entry = (key?: string, path?: string): CatalogEntry => ({
    check: {
      id: key === undefined ? name : `${name}:${key}`,
      suite: name,
      type: suite.type,
      path,
      tags,
      phase,
      uses: [],
    },
    suite,
    providers: new Set(),
  });
  if (suite.files) return filesOfSuite(tree, suite).map((file) => ({ ...entry(file, file), file }));
  if (!suite.each) return [entry()];
  return units.map((unit) => {
    const folder = (unit.package?.folder ?? fixedPartOf(positiveGlobs(unit.paths)[0] ?? '')) || '.';
    return { ...entry(unit.package ? folder : unit.name, folder), unit };
  });
}

/** Test-like files that no suite runs, and that none leaves out on purpose. */
function orphanTests(
  testFiles: readonly string[],
  suites: readonly Suite[],
  entries: readonly CatalogEntry[],
): string[] {
  const owned = new Set(
    entries.filter(({ check }) => runsTests(check) || check.type === 'typecheck').map(({ file }) => file),
  );
  const testSuites = suites.filter(runsTests);
  const claims = [
    ...testSuites.map(({ exclude = [] }) => exclude),
    ...testSuites.map(({ files = [] }) => negatedGlobs(files)),
    // A suite that is one check runs the tests among its inputs; with no inputs it always runs.
    ...testSuites.filter(({ files, each }) => !files && !each).map(({ inputs = ['**'] }) => inputs),
    entries.filter(({ check }) => runsTests(check)).flatMap(({ unit }) => positiveGlobs(unit?.paths ?? [])),
  ].map(matcher);
  return testFiles.filter((path) => !owned.has(path) && !claims.some((claim) => claim(path)));
}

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
function checkedEcosystems(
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
    .flatMap((globs) =>
      filesMatching(
        tree,
        globs.filter((glob) => !isCatchAll(glob)),
      ),
    )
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
    const files = lists.flatMap((globs) =>
      filesMatching(
        tree,
        globs.filter((glob) => !isCatchAll(glob)),
      ),
    );
    return [
      ...(suite.each === 'package' ? [ecosystemOfSuite(suite, packages)] : ecosystemsOfCommand(suite)),
      ...files.map(ecosystemOfSource),
    ];
  };
  const used = new Set(suites.flatMap(ofSuite));
  return ECOSYSTEMS.filter((ecosystem) => used.has(ecosystem));
}

/** The test files of the ecosystems that the config means to test. */
function expectedTests(
  testFiles: readonly string[],
  config: Config,
  tree: Tree,
  packages: readonly Package[],
): string[] {
  // Inputs do not count: a browser test may list a server's code, and not run that server's own tests.
  const testSuites = Object.entries(config.checks ?? {})
    .filter(([, suite]) => runsTests(suite))
    .map(([name, suite]): [string, Suite] => [name, { ...suite, inputs: undefined }]);
  const tested = ecosystemsInUse(
    { ...config, checks: config.checks && Object.fromEntries(testSuites) },
    tree,
    packages,
  );
  return testFiles.filter((path) => tested.has(ecosystemOfSource(path) ?? 'javascript'));
}

/** Expands suites into checks, and names what the catalog lacks. */
export function buildCatalog(
  suites: Record<string, Suite>,
  config: Config,
  tree: Tree,
  known: { packages: readonly Package[]; testFiles: readonly string[] },
): Catalog {
  const gaps: Gap[] = [];
  const entries = Object.entries(suites).flatMap(([name, suite]) => {
    const units = suite.each ? unitsOf(suite, config, known.packages) : [];
    const strays =
      suite.each === 'package'
        ? (suite.only ?? []).filter((folder) => !units.some((unit) => (unit.package?.folder || '.') === folder))
        : [];
    for (const folder of strays) {
      gaps.push({
        code: 'unknown-package',
        detail: `The suite ${name} lists ${folder}, which is no package.`,
        fix: 'Correct its `only`.',
      });
    }
    return entriesOf(name, suite, tree, units);
  });
  const finders = new Map<Ecosystem | undefined, (path: string) => string>();
  const packageOf = (file: string): string => {
    const ecosystem = ecosystemOfSource(file);
    return ensure(finders, ecosystem, () => packageFinder(known.packages, ecosystem))(file);
  };
  for (const entry of entries) {
    if (entry.suite.cwd === EACH_PACKAGE_FOLDER)
      entry.cwd = entry.file === undefined ? entry.check.path : packageOf(entry.file) || '.';
  }
  if (Object.keys(suites).length === 0) {
    gaps.push({
      code: 'no-checks',
      detail: 'No checks were found.',
      fix: 'Declare them under `checks` in .github/alibi.yml.',
    });
  }
  for (const path of orphanTests(
    expectedTests(known.testFiles, config, tree, known.packages),
    Object.values(suites),
    entries,
  )) {
    gaps.push({
      code: 'unowned-test',
      path,
      detail: `${path} looks like a test, and no suite runs it.`,
      fix: "Add it to a suite's `files` or `exclude`.",
    });
  }
  const checked = checkedEcosystems(Object.values(suites), config, tree, known.packages);
  const ecosystems = ecosystemsInUse(config, tree, known.packages);
  // Another language's project may hold large bundles for its web site, which no discovered check runs.
  if (!config.checks && !checked.has('javascript')) ecosystems.delete('javascript');
  return {
    entries,
    gaps,
    ecosystems,
    checked,
    packages: known.packages.filter(({ ecosystem }) => ecosystem && checked.has(ecosystem)),
  };
}
