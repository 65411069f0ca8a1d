// Plans past changes on today's graph, under today's config or one with more entries. The code is read only once.
import type { Config } from '../../config/config.js';
import { isRecord, once, unique } from '../../util/collections.js';
import { ReverseGraph } from '../../core/graph/reverse.js';
import { componentImpacts } from '../../core/plan/components.js';
import type { PlannerInput } from '../../core/plan/input.js';
import { decide, type Decision } from '../../core/plan/planner.js';
import type { Facts } from '../../evidence/graph/facts.js';
import { Graph } from '../../evidence/graph/graph.js';
import type { Provider, Survey } from '../../evidence/provider.js';

export type Entry = Omit<Config, 'version'>;

function withDeferredKept(facts: Facts): Facts {
  const kept = new Graph().add(facts);
  for (const deferred of kept.deferred.splice(0))
    kept.deferred.push({ ...deferred, collect: once(async () => withDeferredKept(await deferred.collect())) });
  return kept;
}

/** The provider, with its first answers kept. Right only while the tree and the catalog stay the same. */
export function remembering(provider: Provider): Provider {
  let kept: Promise<Survey> | undefined;
  const remember = (survey: Survey): Survey => {
    let facts: Promise<Facts> | undefined;
    return { ...survey, collect: (...given) => (facts ??= survey.collect(...given).then(withDeferredKept)) };
  };
  return {
    ...provider,
    readAhead: (snapshot) => (kept ? undefined : provider.readAhead?.(snapshot)),
    survey: (snapshot) => (kept ??= provider.survey(snapshot).then(remember)),
  };
}

function merged(own: unknown, added: unknown): unknown {
  if (Array.isArray(own) && Array.isArray(added)) {
    const idOf = (item: unknown): unknown => (isRecord(item) ? item['id'] : undefined) ?? item;
    const replaced = new Set(added.filter(isRecord).map(idOf));
    return unique<unknown>(own.filter((item) => !replaced.has(idOf(item))).concat(added));
  }
  if (!isRecord(own) || !isRecord(added)) return added;
  return { ...own, ...Object.fromEntries(Object.entries(added).map(([key, value]) => [key, merged(own[key], value)])) };
}

/** As a person is told to merge them. */
export function withEntries(config: Config, entries: readonly Entry[]): Config {
  return entries.reduce<unknown>(merged, config) as Config;
}

export interface Replanned {
  input: PlannerInput;
  plan: Decision;
}

/** For changes of some of `files`. Gaps that make every plan full are faults of their own, and are taken as mended. */
export function replanner(
  today: PlannerInput,
  files: readonly string[],
  ownersOf?: (path: string) => string[],
): (paths: string[]) => Replanned {
  const reverse = new ReverseGraph(today.graph.nodes);
  // Most of a plan's time would go to packages that no change can leave without a check.
  const components = componentImpacts(today, reverse, reverse.reach(files))
    .filter(({ component, covered }) => component.declared === true || !covered)
    .map(({ component }) => component);
  const isNamed = today.policy.rules.some(({ when }) => when.components);
  const graph = { ...today.graph, complete: true, ...(!isNamed && { components }) };
  const catalog = { ...today.catalog, complete: true };
  return (changed) => {
    const paths = changed.map((path) => ({ path, status: 'modified' as const, owners: ownersOf?.(path) }));
    const input = { ...today, graph, catalog, change: { ...today.change, paths } };
    return { input, plan: decide(input, reverse) };
  };
}
