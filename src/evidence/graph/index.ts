// One tree's graph: what each file and check depends on. Nothing here knows of a change.
import { CI_PATHS, inertGlobs, type Config, type Suite } from '../../config/config.js';
import type { ResolvedBoundary } from '../../core/graph/completeness.js';
import type { Assessment, Component } from '../../core/plan/input.js';
import { matcher } from '../../util/glob/index.js';
import { progress } from '../../util/progress.js';
import { buildCatalog } from '../catalog/build.js';
import type { Catalog, Package } from '../catalog/catalog.js';
import { isEcosystem } from '../catalog/ecosystems.js';
import { discoveryGaps, providerFailure, type Surveys } from '../catalog/surveys.js';
import { componentsOf, linkChecks, linkComponents, type Declarations } from '../declared/index.js';
import { resolveBoundaries } from '../effects/boundaries.js';
import { SUPPLEMENTS } from '../registry.js';
import { FactsBuilder } from './builder.js';
import { assessorOf } from './checks.js';
import { asGuesses, type DeferredFacts, type Facts } from './facts.js';
import { Graph } from './graph.js';
import type { Gap } from './kinds.js';
import { linkSymlinks } from './symlinks.js';

export const CI_NODE = '//ci';

export interface TreeGraph {
  graph: Graph;
  catalog: Catalog;
  packages: Package[];
  components: Component[];
  boundaries: ResolvedBoundary[];
  /** The assessments, as they are without some of the boundaries. */
  assess: (isCounted: (boundary: ResolvedBoundary) => boolean) => Assessment[];
  /** For evidence that builds on the graph. */
  declarations: () => Declarations;
}

/** What every provider is told: which files the catalog runs as tests. */
function testFilesOf({ entries }: Catalog): Facts {
  const facts = new FactsBuilder(new Graph());
  for (const { file, check } of entries) if (file !== undefined && check.phase !== 'static') facts.markTestSide(file);
  return facts;
}

const failed = (gap: Gap): Facts => Object.assign(new Graph(), { gaps: [gap] });

/** No provider sees another's facts. A language with no checks of its own may select checks, and explains no change. */
async function collectAll({ done }: Surveys, catalog: Catalog): Promise<Graph> {
  const given = testFilesOf(catalog);
  const graph = new Graph().add(given);
  for (const { provider, survey } of done) {
    const { id } = provider;
    if (isEcosystem(id) && !catalog.checked.has(id) && !catalog.ecosystems.has(id)) continue;
    progress('Linking files');
    const facts = await survey
      .collect(catalog, given)
      .catch((error: unknown) => failed(providerFailure(provider, error)));
    graph.add(isEcosystem(id) && !catalog.checked.has(id) ? asGuesses(facts) : facts);
  }
  return graph;
}

/** A provider that fails leaves a gap, which widens every plan. */
export async function buildGraph(surveys: Surveys, suites: Record<string, Suite>, config: Config): Promise<TreeGraph> {
  const { tree } = surveys;
  const packages = surveys.done.flatMap(({ survey }) => survey.packages);
  const testFiles = surveys.done.flatMap(({ survey }) => survey.testFiles);
  const catalog = buildCatalog(
    suites,
    config,
    tree,
    { packages, testFiles },
    config.checks ? [] : discoveryGaps(surveys),
  );
  const graph = await collectAll(surveys, catalog);
  if (config.checks) graph.gaps.unshift(...surveys.failures);

  const inert = inertGlobs(config);
  const isInert = matcher(inert);
  const declarations = (): Declarations => ({ facts: new FactsBuilder(graph), config, tree, packages, isInert });
  // Each step reads what the earlier ones found.
  const step = <T>(link: (given: Declarations) => T): T => {
    const given = declarations();
    const result = link(given);
    graph.add(given.facts);
    return result;
  };
  step((given) => {
    given.facts.globNode(CI_NODE.slice(2), 'the definition of CI', CI_PATHS);
    linkSymlinks(given.facts, tree);
    linkChecks(given, catalog);
  });
  step(linkComponents);
  const boundaries = step((given) => resolveBoundaries(given, inert));
  // What follows must not bear on whether a check is complete.
  const assessBy = assessorOf(catalog, graph, tree);
  const assess: TreeGraph['assess'] = (isCounted) => assessBy(boundaries.filter(isCounted));
  for (const supplement of SUPPLEMENTS) {
    progress('Linking files');
    const facts = supplement.collect({ ...declarations(), catalog });
    graph.add(await facts.catch((error: unknown) => failed(providerFailure(supplement, error))));
  }
  const spawns = boundaries.filter(({ sort }) => sort === 'program').map(({ boundary }) => boundary);
  if (spawns.length > 0) {
    const { linkComputedSpawns } = await import(/* webpackChunkName: 'programs' */ '../effects/computed-spawns.js');
    graph.add(await linkComputedSpawns({ ...declarations(), catalog }, spawns, inert));
  }
  return { graph, catalog, packages, components: componentsOf(declarations()), boundaries, assess, declarations };
}

/** Works out the deferred facts that matter to a change of these paths, or with none given, all of them. */
export async function completeGraph(graph: Graph, changed?: readonly string[]): Promise<void> {
  const needed = new Set<DeferredFacts>();
  // An error shows again when the facts are collected.
  for (const deferred of graph.deferred)
    if (!changed || (await (async () => deferred.mattersTo(changed))().catch(() => true))) needed.add(deferred);
  const last = [...needed].filter(({ isLast }) => isLast);
  const first = graph.deferred.filter((deferred) => !deferred.isLast && (last.length > 0 || needed.has(deferred)));
  for (const deferred of [...first, ...last]) {
    graph.deferred.splice(graph.deferred.indexOf(deferred), 1);
    graph.add(
      await deferred.collect().catch((error: unknown) => failed(providerFailure({ id: deferred.provider }, error))),
    );
  }
}
