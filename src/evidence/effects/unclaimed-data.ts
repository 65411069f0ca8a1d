// A library may load a file by a convention of its own. That a linter or a script uses the file does not rule this out.
import { CONFIG_PROVIDER } from '../../core/graph/completeness.js';
import { ForwardGraph } from '../../core/graph/forward.js';
import { ReverseGraph } from '../../core/graph/reverse.js';
import { runsTests } from '../../core/plan/check-types.js';
import { ensure, groupBy, unique } from '../../util/collections.js';
import { matcher } from '../../util/glob/index.js';
import { folderOf, foldersUpFrom } from '../../util/paths.js';
import type { CatalogEntry } from '../catalog/catalog.js';
import { ecosystemsOfCheck } from '../catalog/languages.js';
import type { FactsBuilder } from '../graph/builder.js';
import type { Facts } from '../graph/facts.js';
import type { EdgeKind } from '../graph/kinds.js';
import type { Gathered, Supplement } from '../graph/supplement.js';
import { fileNames } from '../languages/all.js';

/** The ids of its nodes begin with this. */
export const UNCLAIMED = '//unclaimed/';
/** What a build script reads is no sign that the tests use it in that way alone. */
const BUILD_SCRIPT: EdgeKind = 'is built by';
/** Only bundlers use these, so any import explains one. */
const ASSET = /\.(css|s[ac]ss|less|styl|svg|png|jpe?g|gif|webp|avif|ico|woff2?|ttf|otf|eot|mp[34]|webm)$/i;
const isManifest = matcher([...fileNames('manifests'), ...fileNames('comparedFiles')].map((name) => `**/${name}`));

/** The nodes that the checks are sure to use when they run. */
function claimsOf(facts: Facts, graph: ForwardGraph, entries: readonly CatalogEntry[]): Set<string> {
  const [claimed, followed] = [new Set<string>(), new Set<string>()];
  const pending = graph.edgesOf({
    uses: entries.flatMap(({ check }) => facts.checks.get(check.id)?.uses ?? []),
    phase: 'runtime',
  });
  for (const edge of pending) {
    const node = facts.nodes.get(edge.to);
    if (facts.guesses.has(edge) || edge.kind === BUILD_SCRIPT || (node?.paths && !node.accounts)) continue;
    claimed.add(edge.to);
    // Source that is only named or read does not run.
    const runs = !edge.direct && !((facts.passive.has(edge) || edge.kind === 'names') && facts.analyzed.has(edge.to));
    if (!runs || followed.has(edge.to)) continue;
    followed.add(edge.to);
    for (const next of graph.edgesFrom(edge.to, 'runtime')) pending.push(next);
  }
  return claimed;
}

/** Those that something accounts for, and whose role no provider knows. Any other makes the plan full by itself. */
function dataFiles({ facts: { known }, tree, config, isInert }: Gathered): string[] {
  const nodes = [...known.nodes.values()];
  const reverse = new ReverseGraph(nodes);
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

function linkUnclaimedData(facts: FactsBuilder, gathered: Gathered): void {
  const {
    facts: { known },
    tree,
    catalog,
    packages,
  } = gathered;
  const graph = new ForwardGraph(known.nodes.values(), tree.paths);
  const suites = [
    ...groupBy(
      catalog.entries.filter(({ check }) => runsTests(check)),
      ({ check }) => check.suite,
    ),
  ].map(([name, entries]) => ({
    name,
    claims: claimsOf(known, graph, entries),
    languages: unique(entries.flatMap((entry) => ecosystemsOfCheck(entry, tree))),
    // Where the config alone says what a check depends on, that is the user's word.
    inferred: entries.filter(({ check }) =>
      [...(known.checks.get(check.id)?.providers ?? [])].some((id) => id !== CONFIG_PROVIDER.id),
    ),
  }));
  const byFolder = groupBy(packages, ({ folder }) => folder);
  const packageAt = (folder: string): string => foldersUpFrom(folder).find((each) => byFolder.has(each)) ?? '';
  const data = groupBy(dataFiles(gathered), (path) => packageAt(folderOf(path)));

  for (const { name, claims, languages, inferred } of suites) {
    const strangers = suites.filter((other) => !other.languages.some((language) => languages.includes(language)));
    const groupOf = (folder: string, isOwn: boolean, isAbove: boolean): string | undefined => {
      // In its own package, a suite does not rely on the claim of another that runs the same code.
      const isClaimed = (path: string): boolean =>
        claims.has(path) ||
        (isOwn && !facts.isTestSide(path) ? strangers : suites).some((other) => other.claims.has(path));
      const paths = (data.get(folder) ?? []).filter(
        (path) => !isClaimed(path) && (!isAbove || folderOf(path) === folder),
      );
      if (paths.length === 0) return undefined;
      return facts.group(
        `${UNCLAIMED.slice(2)}${name}/${isOwn}/${isAbove}/${folder}`,
        'the files that a library may load by convention',
        (id) => {
          for (const to of paths)
            facts.depend(id, { to, kind: 'includes', direct: true }, { guess: true, passive: true });
        },
      );
    };
    const groups = new Map<string, string[]>();
    for (const { check, suite, file, unit, cwd = suite.cwd ?? '' } of inferred) {
      const own = packageAt(file === undefined ? (unit?.package?.folder ?? cwd) : folderOf(file));
      const found = ensure(groups, `${own}\0${cwd}`, () => {
        const near = new Set([own]);
        for (const folder of near)
          for (const { needs } of byFolder.get(folder) ?? []) for (const need of needs) near.add(need);
        // A test of a package runs in that package's folder, wherever its tool is started.
        if (file !== undefined) near.add(packageAt(cwd));
        const above = foldersUpFrom(own).filter((folder) => !near.has(folder));
        return [...near, ...above].flatMap((folder) => groupOf(folder, folder === own, !near.has(folder)) ?? []);
      });
      for (const to of found) facts.use(check, { to, kind: 'may read', phase: 'runtime' }, { passive: true });
    }
  }
}

/** A file that no test of a suite is seen to use reaches that suite's tests in its package. */
export const unclaimedData: Supplement = {
  id: 'unclaimed-data',
  version: '1',
  async collect(gathered) {
    const { facts, tree, isInert } = gathered;
    const mayBeData = (path: string): boolean =>
      tree.has(path) && !facts.isAnalyzed(path) && !isInert(path) && !isManifest(path);
    const mattersTo = (changed: readonly string[]): boolean => changed.some(mayBeData);
    facts.defer(this.id, mattersTo, (later) => linkUnclaimedData(later, gathered), { isLast: true });
    return facts;
  },
};
