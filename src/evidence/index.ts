// From two trees and a config to the planner's input: the head's graph, and what the change does to its nodes.
import { CI_PATHS, DEFAULT_INERT, type Config, type Suite } from '../config/config.js';
import type { Home } from '../core/dispatch/dispatch.js';
import { CONFIG_PROVIDER } from '../core/graph/completeness.js';
import { INPUT_SCHEMA, type PlannerInput, type Policy, type Rule } from '../core/plan/input.js';
import type { Comparison } from '../git/comparison.js';
import { once } from '../util/collections.js';
import { packageDepths } from './catalog/packages.js';
import { discoveredSuites, providerFailure, surveyAll } from './catalog/surveys.js';
import { applyChange } from './changes/index.js';
import { lostChecks, withFailingSuite } from './changes/lost-checks.js';
import { movedTests } from './changes/moved-tests.js';
import { codeOwners } from './declared/owners.js';
import { unusedConfigEntries } from './declared/unused-entries.js';
import { dependenciesIn, type Dependencies } from './dependencies.js';
import { FINDINGS_PROVIDER, type Findings } from './external/index.js';
import { FactsBuilder } from './graph/builder.js';
import { checkOf } from './graph/checks.js';
import { buildGraph, completeGraph, type TreeGraph } from './graph/index.js';
import type { Gap } from './graph/kinds.js';
import type { Provider } from './provider.js';
import { PROVIDERS, SUPPLEMENTS } from './registry.js';

export interface EvidenceRequest {
  comparison: Comparison;
  base: string | null;
  head: string;
  config: Config;
  /** What is already known to make the change's impact unknown. */
  gaps: Gap[];
  /** The files that the config's `findings` name. */
  findings?: Findings;
  providers?: readonly Provider[];
  /** Whether the graph must hold the facts that do not matter to this change, too. */
  isWhole?: boolean;
}

export interface Evidence {
  input: PlannerInput;
  /** Declared or discovered. */
  suites: Record<string, Suite>;
  /** Entries of the config that can have no effect, and errors in other tools' findings. */
  warnings: string[];
  /** By check id, for the checks that have one. */
  homes: Map<string, Home>;
  /** The suites that discovery finds, whatever the config declares. */
  discovered: () => Record<string, Suite>;
  /** What checks depend on in the head. It reads the tree, which must still be there. */
  dependencies: (ids?: readonly string[]) => Promise<Dependencies[]>;
}

/** What defines the checks is never judged by them. */
const CI_RULE: Rule = { id: 'alibi:ci-definition', when: { paths: CI_PATHS }, full: true };

function homesOf({ catalog, packages }: TreeGraph): Map<string, Home> {
  const depthOf = packageDepths(packages);
  const homes = new Map<string, Home>();
  for (const { check, unit, cwd } of catalog.entries)
    if (unit || cwd)
      homes.set(check.id, { package: unit?.name, depth: unit?.package && depthOf(unit.package.folder), cwd });
  return homes;
}

export async function assembleEvidence(request: EvidenceRequest): Promise<Evidence> {
  const { comparison, config, findings, providers = PROVIDERS } = request;
  const surveys = await surveyAll(providers, { tree: comparison.head, cache: comparison.cache });
  const baseSurveys = once(() => surveyAll(providers, { tree: comparison.base(), cache: comparison.cache }));
  const lost = await lostChecks(comparison, config, providers, surveys, baseSurveys);
  const suites = withFailingSuite(config.checks ?? discoveredSuites(surveys), lost);
  const built = await buildGraph(surveys, suites, config);
  if (request.isWhole) await completeGraph(built.graph);
  const buildBase = async (): Promise<TreeGraph> =>
    buildGraph(await baseSurveys(), config.checks ?? discoveredSuites(await baseSurveys()), config);
  const { graph, assessments } = await applyChange(built, buildBase, comparison, [...providers, ...SUPPLEMENTS]);

  const { catalog, components, boundaries } = built;
  const policy: Policy = {
    inert: config.policy?.inert ?? DEFAULT_INERT,
    rules: [...(config.policy?.rules ?? []), CI_RULE],
  };
  // From the base, so that a change cannot disown the files that it touches.
  const owners = policy.rules.some(({ when }) => when.owners) ? codeOwners(comparison.base(), policy.rules) : undefined;
  const paths = comparison.differences.map(({ path, status }) => ({ path, status, owners: owners?.ownersOf(path) }));
  const gaps = [...request.gaps, ...graph.gaps, ...(owners?.gaps ?? [])];
  const told = new Set(catalog.gaps.map(({ path, detail }) => path ?? detail));
  const ofChange = [...lost, ...movedTests(comparison, config, catalog)];
  const catalogGaps = [...ofChange.filter(({ path, detail }) => !told.has(path ?? detail)), ...catalog.gaps];
  const sources = [CONFIG_PROVIDER, ...providers, ...SUPPLEMENTS, ...(findings ? [FINDINGS_PROVIDER] : [])];
  const input = (): PlannerInput => ({
    schema: INPUT_SCHEMA,
    change: { base: request.base, head: request.head, paths },
    providers: sources.map(({ id, version }) => ({ id, version })),
    graph: {
      complete: gaps.length === 0,
      gaps,
      nodes: [...graph.nodes.values()],
      components,
      boundaries: boundaries.map(({ boundary }) => boundary),
    },
    catalog: {
      complete: catalogGaps.length === 0,
      gaps: catalogGaps,
      checks: catalog.entries.map((entry) => checkOf(entry, graph)),
    },
    assessments,
    policy,
    failing: [],
  });
  const warnings = [...unusedConfigEntries(config, comparison.both), ...(owners?.warnings ?? [])];
  if (findings) {
    const facts = new FactsBuilder(graph);
    const context = { ...built.declarations(), facts, tree: comparison.both, catalog, comparison, input: input() };
    const found = await import('./external/apply.js')
      .then(({ applyFindings }) => applyFindings(context, findings))
      .catch((error: unknown) => ({ gaps: [providerFailure(FINDINGS_PROVIDER, error)], warnings: [] }));
    graph.add(facts);
    gaps.push(...found.gaps);
    warnings.push(...found.warnings);
  }
  return {
    input: input(),
    suites,
    homes: homesOf(built),
    warnings,
    discovered: () => discoveredSuites(surveys),
    dependencies: (ids) => dependenciesIn(built, comparison.head, ids),
  };
}
