// A library may load a file by a convention of its own. That a linter or a script uses the file does not rule this out.
import { CONFIG_PROVIDER } from '../../core/graph/completeness.js';
import { ForwardGraph } from '../../core/graph/forward.js';
import { ReverseGraph } from '../../core/graph/reverse.js';
import { runsTests } from '../../core/plan/check-types.js';
import { ensure, groupBy, unique } from '../../util/collections.js';
import { matcher } from '../../util/glob/index.js';
import { folderOf, foldersUpFrom, nameOf } from '../../util/paths.js';
import type { CatalogEntry } from '../catalog/catalog.js';
import { ecosystemsOfCheck } from '../catalog/languages.js';
import { mayLoadCode } from '../conventions/packages.js';
import type { FactsBuilder } from '../graph/builder.js';
import { checkOf } from '../graph/checks.js';
import type { GraphContext, Supplement } from '../graph/supplement.js';
import { fileNames } from '../languages/all.js';
import { claimsOf, type Claims } from './claims.js';

/** The ids of its nodes begin with this. */
export const UNCLAIMED = '//unclaimed/';
/** Only bundlers use these, so any import explains one. */
const ASSET = /\.(css|s[ac]ss|less|styl|svg|png|jpe?g|gif|webp|avif|woff2?|ttf|otf|eot|mp[34]|webm)$/i;
const isManifest = matcher([...fileNames('manifests'), ...fileNames('comparedFiles')].map((name) => `**/${name}`));

/** Those that something accounts for, and whose role no provider knows. Any other makes the plan full by itself. */
function dataFiles({ facts: { known }, tree, config, isInert }: GraphContext, reverse: ReverseGraph): string[] {
  const nodes = [...known.nodes.values()];
  const imported = new Set(
    nodes.flatMap(({ uses }) => uses.filter(({ kind }) => kind === 'imports').map(({ to }) => to)),
  );
  // A component's own code depends on its files.
  const components = Object.values(config.components ?? {}).map(({ paths }) => matcher(paths));
  return tree.paths.filter(
    (path) =>
      !known.analyzed.has(path) &&
      !known.explained.has(path) &&
      !isInert(path) &&
      !isManifest(path) &&
      !(ASSET.test(path) && imported.has(path)) &&
      !components.some((holds) => holds(path)) &&
      reverse.accountsFor(path),
  );
}

interface TestSuite {
  name: string;
  claims: Claims;
  languages: string[];
  /** Where the config alone says what a check depends on, that is the user's word. These are the others. */
  inferred: CatalogEntry[];
}

function testSuites({ facts, tree, catalog }: GraphContext): TestSuite[] {
  const graph = new ForwardGraph(facts.known.nodes.values(), tree.paths);
  const tests = catalog.entries.filter(({ check }) => runsTests(check));
  const isInferred = ({ check }: CatalogEntry): boolean =>
    [...(facts.known.checks.get(check.id)?.providers ?? [])].some((id) => id !== CONFIG_PROVIDER.id);
  return [...groupBy(tests, ({ check }) => check.suite)].map(([name, entries]) => ({
    name,
    claims: claimsOf(facts, graph, entries),
    languages: unique(entries.flatMap((entry) => ecosystemsOfCheck(entry, tree))),
    inferred: entries.filter(isInferred),
  }));
}

function linkUnclaimedData(facts: FactsBuilder, context: GraphContext): void {
  const { tree, packages } = context;
  const { known } = context.facts;
  const reverse = new ReverseGraph([...known.nodes.values()]);
  const loaders = known.outsideImports.filter((found) => mayLoadCode(found, (path) => tree.text(path)));
  const loading = reverse.reach(
    loaders.map(({ path }) => path),
    'runtime',
  );
  const suites = testSuites(context);
  const byFolder = groupBy(packages, ({ folder }) => folder);
  const packageAt = (folder: string): string => foldersUpFrom(folder).find((each) => byFolder.has(each)) ?? '';
  const data = groupBy(dataFiles(context, reverse), (path) => packageAt(folderOf(path)));

  for (const { name, claims, languages, inferred } of suites) {
    const strangers = suites.filter((other) => !other.languages.some((language) => languages.includes(language)));
    const isAtRisk = (path: string, isOwn: boolean, hasLoader: boolean | undefined): boolean => {
      // In its own package, a suite does not rely on the claim of another that runs the same code.
      const isNear = isOwn && !facts.isTestSide(path);
      if ((isNear ? strangers : suites).some((other) => other.claims.all.has(path))) return false;
      if (claims.all.has(path)) return hasLoader === true && !claims.beyondTests.has(path);
      // The runner and its compilers read hidden settings with no import.
      return hasLoader !== false || nameOf(path).startsWith('.');
    };
    const groups = new Map<string, string | undefined>();
    for (const entry of inferred) {
      const { check, suite, file, unit, cwd = suite.cwd ?? '' } = entry;
      const own = packageAt(file === undefined ? (unit?.package?.folder ?? cwd) : folderOf(file));
      // Only the providers of test files say which outside packages the code imports.
      const hasLoader = file === undefined ? undefined : reverse.chainTo(checkOf(entry, known), loading) !== undefined;
      const key = `${UNCLAIMED.slice(2)}${name}/${hasLoader}/${own}/ ${cwd}`;
      const to = ensure(groups, key, () => {
        const near = new Set([own]);
        for (const folder of near)
          for (const { needs } of byFolder.get(folder) ?? []) for (const need of needs) near.add(need);
        // A test of a package runs in that package's folder, wherever its tool is started.
        if (file !== undefined) near.add(packageAt(cwd));
        const paths = unique([...near, ...foldersUpFrom(own)]).flatMap((folder) =>
          (data.get(folder) ?? []).filter(
            (path) => (near.has(folder) || folderOf(path) === folder) && isAtRisk(path, folder === own, hasLoader),
          ),
        );
        if (paths.length === 0) return undefined;
        return facts.group(key, 'the files that a library may load by convention', (id) => {
          for (const path of paths)
            facts.depend(id, { to: path, kind: 'includes', direct: true }, { guess: true, passive: true });
        });
      });
      if (to !== undefined) facts.use(check, { to, kind: 'may read', phase: 'runtime' }, { passive: true });
    }
  }
}

/** A file that no test of a suite is seen to use reaches that suite's tests in its package. */
export const unclaimedData: Supplement = {
  id: 'unclaimed-data',
  version: '1',
  async collect(context) {
    const { facts, tree, isInert } = context;
    const mayBeData = (path: string): boolean =>
      tree.has(path) && !facts.isAnalyzed(path) && !isInert(path) && !isManifest(path);
    const mattersTo = (changed: readonly string[]): boolean => changed.some(mayBeData);
    facts.defer(this.id, mattersTo, (later) => linkUnclaimedData(later, context), { isLast: true });
    return facts;
  },
};
