// From two trees and a config to the planner's input: the head's graph, and what the change does to its nodes.
import type { Config, Suite } from '../config/config.js';
import type { Home } from '../core/dispatch/dispatch.js';
import { CONFIG_PROVIDER } from '../core/graph/completeness.js';
import type { PlannerInput } from '../core/plan/input.js';
import type { Comparison } from '../git/comparison.js';
import { memoryCache } from '../util/cache.js';
import { once } from '../util/collections.js';
import { packageDepths } from './catalog/packages.js';
import { discoveredSuites, surveyAll } from './catalog/surveys.js';
import { applyChange } from './changes/index.js';
import { lostChecks, withFailingSuite } from './changes/lost-checks.js';
import { movedTests } from './changes/moved-tests.js';
import { applyPolicy } from './changes/policy.js';
import { unusedConfigEntries } from './declared/unused-entries.js';
import { dependenciesIn, type Dependencies } from './dependencies.js';
import { findEdits, withEdits, withOnlyRunning } from './edits/index.js';
import { FINDINGS_PROVIDER, type Findings } from './external/findings.js';
import { addFindings } from './external/index.js';
import { buildGraph, completeGraph, type TreeGraph } from './graph/index.js';
import type { Gap } from './graph/kinds.js';
import { plannerInput, type InputContext } from './input.js';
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
  includeDeferred?: boolean;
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
  // The base shares most of its files with the head.
  const cache = comparison.cache ?? memoryCache();
  const surveys = await surveyAll(providers, { tree: comparison.head, cache });
  const baseSurveys = once(() => surveyAll(providers, { tree: comparison.base(), cache }));
  const lost = await lostChecks(comparison, config, providers, surveys, baseSurveys);
  const suites = withFailingSuite(config.checks ?? discoveredSuites(surveys), lost);

  const head = await buildGraph(surveys, suites, config);
  if (request.includeDeferred) await completeGraph(head.graph);

  const buildBase = async (): Promise<TreeGraph> =>
    buildGraph(await baseSurveys(), config.checks ?? discoveredSuites(await baseSurveys()), config);
  const { graph, assessments } = await applyChange(head, buildBase, comparison, [...providers, ...SUPPLEMENTS]);
  const { policy, paths, gaps, warnings } = await applyPolicy(config, suites, comparison);
  const edits = await findEdits(comparison, graph);

  const context: InputContext = {
    change: { base: request.base, head: request.head, paths: withEdits(paths, edits) },
    providers: [CONFIG_PROVIDER, ...providers, ...SUPPLEMENTS, ...(findings ? [FINDINGS_PROVIDER] : [])],
    assessments,
    policy,
    gaps: [...request.gaps, ...gaps],
    lost: [...lost, ...movedTests(comparison, config, head.catalog)],
  };
  if (findings) warnings.push(...(await addFindings(head, graph, comparison, context, findings)));
  return {
    input: await withOnlyRunning(plannerInput(head, graph, context), edits, graph, comparison),
    suites,
    homes: homesOf(head),
    warnings: [...unusedConfigEntries(config, comparison.both), ...warnings],
    discovered: () => discoveredSuites(surveys),
    dependencies: (ids) => dependenciesIn(head, comparison.head, ids),
  };
}
