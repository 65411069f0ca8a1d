import { idleEntries } from './declared/unused-entries.js';
import { CONFIG_PATHS, DEFAULT_INERT, type Config, type Suite } from '../config/config.js';
import type { Home } from '../core/dispatch/dispatch.js';
import { matcher } from '../util/glob/index.js';
import {
  INPUT_SCHEMA,
  type ChangedPath,
  type Gap,
  type PlannerInput,
  type Policy,
  type Rule,
} from '../core/plan/input.js';
import type { Comparison } from '../git/comparison.js';
import { assess } from './graph/assess.js';
import { settleBoundaries } from './effects/boundaries.js';
import { buildCatalog } from './catalog/build.js';
import { packageDepths } from './catalog/packages.js';
import { componentsOf, CONFIG_PROVIDER, linkChecks, linkComponents, type Declarations } from './declared/index.js';
import { Facts } from './graph/facts.js';
import { otherTools, type Findings } from './external/index.js';
import { lostChecks, withFailingSuite } from './catalog/lost-checks.js';
import { codeOwners, type Ownership } from './declared/owners.js';
import type { Provider } from './provider.js';
import { PROVIDERS, SUPPLEMENTS } from './registry.js';
import { applySupplement } from './graph/supplement.js';
import { discoveredSuites, discoveryGaps, providerFailure, surveyAll } from './catalog/surveys.js';
import { linkSymlinks } from './graph/symlinks.js';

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
}

export interface Evidence {
  input: PlannerInput;
  /** Declared or discovered. */
  suites: Record<string, Suite>;
  /** Entries of the config that can have no effect, and trouble with other tools' findings. */
  warnings: string[];
  /** By check id, for the checks that have one. */
  homes: Map<string, Home>;
}

export const CI_PATHS = [...CONFIG_PATHS, '.github/workflows/**', '.github/actions/**'];

/** What defines the checks is never judged by them. */
const CI_RULE: Rule = { id: 'alibi:ci-definition', when: { paths: CI_PATHS }, full: true };

function changedPaths({ differences }: Comparison, ownersOf: Ownership['ownersOf'] | undefined): ChangedPath[] {
  return differences.map(({ path, status }) => ({ path, status, owners: ownersOf?.(path) }));
}

/** Turns two trees and a config into the planner's input. A provider that fails leaves a gap, which widens the plan. */
export async function assembleEvidence(request: EvidenceRequest): Promise<Evidence> {
  const { comparison, config, findings, providers = PROVIDERS } = request;
  const policy: Policy = {
    inert: config.policy?.inert ?? DEFAULT_INERT,
    rules: [...(config.policy?.rules ?? []), CI_RULE],
  };
  for (const reader of [...providers, ...SUPPLEMENTS]) reader.readAhead?.(comparison)?.catch(() => {});
  const surveys = await surveyAll(providers, comparison);
  const packages = surveys.done.flatMap(({ survey }) => survey.packages);
  const testFiles = surveys.done.flatMap(({ survey }) => survey.testFiles);
  const lost = await lostChecks(comparison, config, providers, surveys);
  const suites = withFailingSuite(config.checks ?? discoveredSuites(surveys), lost);
  const catalog = buildCatalog(suites, config, comparison.head, { packages, testFiles });
  if (!config.checks) catalog.gaps.push(...discoveryGaps(surveys));
  const told = new Set(catalog.gaps.map(({ path, detail }) => path ?? detail));
  catalog.gaps.unshift(...lost.filter(({ path, detail }) => !told.has(path ?? detail)));

  const facts = new Facts();
  const graphGaps = [...request.gaps, ...(config.checks ? surveys.failures : [])];
  for (const { file, check } of catalog.entries) {
    if (file !== undefined && check.phase !== 'static') facts.markTestSide(file);
  }
  for (const { provider, survey } of surveys.done) {
    await survey.collect(facts, catalog).catch((error: unknown) => graphGaps.push(providerFailure(provider, error)));
  }
  const declarations: Declarations = { facts, config, tree: comparison.both, packages, isInert: matcher(policy.inert) };
  facts.area('ci', 'the definition of CI', CI_PATHS);
  linkSymlinks(facts, comparison.both);
  linkChecks(declarations, catalog);
  linkComponents(declarations);
  const boundaries = settleBoundaries(declarations, policy.inert);

  const supplements = [...SUPPLEMENTS, ...(findings ? [otherTools(findings)] : [])];
  // From the base, so that a change cannot disown the files that it touches.
  const owners = policy.rules.some(({ when }) => when.owners) ? codeOwners(comparison.base(), policy.rules) : undefined;
  graphGaps.push(...(owners?.gaps ?? []));
  const change = { base: request.base, head: request.head, paths: changedPaths(comparison, owners?.ownersOf) };
  const components = componentsOf(declarations);
  // Made before the supplements run, so that none can bear on whether a check is complete.
  const assessments = assess(facts, catalog, boundaries, comparison.head);
  const input = (): PlannerInput => ({
    schema: INPUT_SCHEMA,
    change,
    providers: [CONFIG_PROVIDER, ...providers, ...supplements].map(({ id, version }) => ({ id, version })),
    graph: {
      complete: graphGaps.length === 0,
      gaps: graphGaps,
      nodes: facts.graphNodes(),
      components,
      boundaries: boundaries.map(({ boundary }) => boundary),
    },
    catalog: {
      complete: catalog.gaps.length === 0,
      gaps: catalog.gaps,
      checks: catalog.entries.map(({ check }) => check),
    },
    assessments,
    policy,
    failing: [],
  });
  const warnings = [...idleEntries(config, comparison.both), ...(owners?.warnings ?? [])];
  for (const supplement of supplements) {
    const remarks = await applySupplement(supplement, { ...declarations, comparison, catalog, input });
    graphGaps.push(...remarks.gaps);
    warnings.push(...(remarks.warnings ?? []));
  }

  const depthOf = packageDepths(packages);
  const homes = new Map<string, Home>();
  for (const { check, unit, cwd } of catalog.entries)
    if (unit || cwd)
      homes.set(check.id, { package: unit?.name, depth: unit?.package && depthOf(unit.package.folder), cwd });
  return { input: input(), suites, homes, warnings };
}
