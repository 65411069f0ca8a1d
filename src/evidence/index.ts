// From two trees and a config to the planner's input: the head's graph, and what the change does to its nodes.
import type { Config, Suite } from '../config/config.js';
import type { Home } from '../core/dispatch/dispatch.js';
import { CONFIG_PROVIDER } from '../core/graph/completeness.js';
import type { PlannerInput } from '../core/plan/input.js';
import type { Comparison } from '../git/comparison.js';
import type { Tree } from '../git/tree.js';
import { memoryCache } from '../util/cache.js';
import { once } from '../util/collections.js';
import { messageOf } from '../util/errors.js';
import { packageDepths } from './catalog/packages.js';
import { discoveredSuites, surveyAll, type Surveys } from './catalog/surveys.js';
import { applyChange } from './changes/index.js';
import { lostChecks, withFailingSuite } from './changes/lost-checks.js';
import { movedTests } from './changes/moved-tests.js';
import { applyPolicy } from './changes/policy.js';
import { unusedConfigEntries } from './declared/unused-entries.js';
import { dependenciesIn, type Dependencies } from './dependencies.js';
import { findEdits, withEdits, withOnlyRunning } from './edits/index.js';
import { FINDINGS_PROVIDER, type Findings } from './external/findings.js';
import { addFindings } from './external/index.js';
import type { KnownPasses, Replanned } from './footprints/known.js';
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
  passes?: KnownPasses;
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

/** The head's graph, with what it was made from. */
interface Head {
  request: EvidenceRequest;
  suites: Record<string, Suite>;
  built: TreeGraph;
}

const surveysOf = ({ providers = PROVIDERS, comparison: { cache } }: EvidenceRequest, tree: Tree): Promise<Surveys> =>
  surveyAll(providers, { tree, cache });

/** The planner's input for one comparison with the head. */
async function inputFor(
  { request, suites, built }: Head,
  comparison: Comparison,
  { gaps: given, lost }: Pick<InputContext, 'gaps' | 'lost'>,
  baseSurveys = once(() => surveysOf(request, comparison.base())),
): Promise<Replanned & { warnings: string[] }> {
  const { config, findings, providers = PROVIDERS } = request;
  const buildBase = async (): Promise<TreeGraph> =>
    buildGraph(await baseSurveys(), config.checks ?? discoveredSuites(await baseSurveys()), config);
  const { graph, assessments } = await applyChange(built, buildBase, comparison, [...providers, ...SUPPLEMENTS]);
  const { policy, paths, gaps, warnings } = await applyPolicy(config, suites, comparison);
  const edits = await findEdits(comparison, graph);

  const context: InputContext = {
    change: { base: request.base, head: request.head, paths: withEdits(paths, edits) },
    providers: [CONFIG_PROVIDER, ...providers, ...SUPPLEMENTS, ...(findings ? [FINDINGS_PROVIDER] : [])],
    assessments,
    policy,
    gaps: [...given, ...gaps],
    lost,
  };
  if (findings) warnings.push(...(await addFindings(built, graph, comparison, context, findings)));
  const input = await withOnlyRunning(plannerInput(built, graph, context), edits, graph, comparison);
  return { comparison, graph, input, warnings };
}

/** Passes are a hint: whatever goes wrong with them leaves the input as it is. */
async function withPasses(head: Head, change: Replanned, warnings: string[]): Promise<PlannerInput> {
  const { passes: known, config } = head.request;
  if (!known) return change.input;
  try {
    const { judgePasses } = await import(/* webpackChunkName: 'passes' */ './footprints/index.js');
    const replan = (comparison: Comparison): Promise<Replanned> => inputFor(head, comparison, { gaps: [], lost: [] });
    return {
      ...change.input,
      passes: await judgePasses({ known, config, catalog: head.built.catalog, change, replan }),
    };
  } catch (error) {
    warnings.push(`The plan does without earlier passes: ${messageOf(error)}`);
    return change.input;
  }
}

export async function assembleEvidence(given: EvidenceRequest): Promise<Evidence> {
  // The base shares most of its files with the head.
  const request = { ...given, comparison: { ...given.comparison, cache: given.comparison.cache ?? memoryCache() } };
  const { comparison, config, gaps, providers = PROVIDERS } = request;
  const surveys = await surveysOf(request, comparison.head);
  const baseSurveys = once(() => surveysOf(request, comparison.base()));
  const lostSuites = await lostChecks(comparison, config, providers, surveys, baseSurveys);
  const suites = withFailingSuite(config.checks ?? discoveredSuites(surveys), lostSuites);

  const built = await buildGraph(surveys, suites, config);
  if (request.includeDeferred) await completeGraph(built.graph);

  const head = { request, suites, built };
  const lost = [...lostSuites, ...movedTests(comparison, config, built.catalog)];
  const { warnings, ...change } = await inputFor(head, comparison, { gaps, lost }, baseSurveys);
  return {
    input: await withPasses(head, change, warnings),
    suites,
    homes: homesOf(built),
    warnings: [...unusedConfigEntries(config, comparison.both), ...warnings],
    discovered: () => discoveredSuites(surveys),
    dependencies: (ids) => dependenciesIn(built, comparison.head, ids),
  };
}
