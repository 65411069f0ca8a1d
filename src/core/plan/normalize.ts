import { canonicalJson } from '../../util/canonical.js';
import { compareText, sortedBy, sortedUnique } from '../../util/collections.js';
import type { Assessment, Check, Edge, Gap, GraphNode, PlannerInput } from './input.js';

/** An empty optional list means the same as none, so it gets the same identity. */
function optionalSet(values: readonly string[] | undefined): string[] | undefined {
  return values?.length ? sortedUnique(values) : undefined;
}

/** The items of long lists are written out with their keys in order, which `canonicalJson` is quickest for. */
type EveryField<T> = T & Record<keyof T, unknown>;

function byId<T extends { id: string }>(items: readonly T[], normalizeItem: (item: T) => T = (item) => item): T[] {
  return items.map(normalizeItem).sort((a, b) => compareText(a.id, b.id));
}

function compareEdges(a: Edge, b: Edge): number {
  return (
    compareText(a.to, b.to) ||
    (a.line ?? Infinity) - (b.line ?? Infinity) ||
    compareText(a.kind, b.kind) ||
    compareText(a.phase ?? '', b.phase ?? '') ||
    Number(a.direct ?? -1) - Number(b.direct ?? -1)
  );
}

function normalEdge({ direct, kind, line, phase, to }: Edge): EveryField<Edge> {
  return { direct, kind, line, phase, to };
}

function normalNode({ accounts, doubt, id, label, paths, uses }: GraphNode): EveryField<GraphNode> {
  return {
    accounts: accounts === false ? false : undefined,
    doubt,
    id,
    label,
    paths: optionalSet(paths),
    uses: uses.map(normalEdge).sort(compareEdges),
  };
}

function normalCheck({ id, path, phase, suite, tags, type, uses }: Check): EveryField<Check> {
  return { id, path, phase, suite, tags: optionalSet(tags), type, uses: uses.map(normalEdge).sort(compareEdges) };
}

function normalAssessment({ boundaries, check, providers, status }: Assessment): EveryField<Assessment> {
  return { boundaries: optionalSet(boundaries), check, providers: sortedUnique(providers), status };
}

function sortedGaps(gaps: readonly Gap[] | undefined): Gap[] | undefined {
  return gaps?.length ? sortedBy(gaps, canonicalJson) : undefined;
}

/** The one spelling of an input. No list in an input has a meaningful order, so every one is sorted. */
export function normalize(input: PlannerInput): PlannerInput {
  const { change, graph, catalog, policy } = input;
  return {
    ...input,
    change: {
      ...change,
      paths: sortedBy(change.paths, ({ path }) => path).map((changed) => ({
        ...changed,
        regions: changed.regions?.toSorted((a, b) => a.start - b.start || a.end - b.end),
        risk: optionalSet(changed.risk),
        owners: optionalSet(changed.owners),
      })),
    },
    providers: byId(input.providers),
    graph: {
      ...graph,
      gaps: sortedGaps(graph.gaps),
      nodes: byId(graph.nodes, normalNode),
      components: byId(graph.components, (component) => ({
        ...component,
        paths: sortedUnique(component.paths),
        risk: optionalSet(component.risk),
        declared: component.declared || undefined,
      })),
      boundaries: byId(graph.boundaries),
    },
    catalog: { ...catalog, gaps: sortedGaps(catalog.gaps), checks: byId(catalog.checks, normalCheck) },
    assessments: sortedBy(input.assessments, ({ check }) => check).map(normalAssessment),
    policy: {
      ...policy,
      inert: sortedUnique(policy.inert),
      rules: byId(policy.rules, ({ when, require, full, invalidate, ...rule }) => ({
        ...rule,
        when: {
          ...when,
          paths: optionalSet(when.paths),
          components: optionalSet(when.components),
          risk: optionalSet(when.risk),
          owners: optionalSet(when.owners),
        },
        require: optionalSet(require),
        full: full || undefined,
        invalidate: invalidate || undefined,
      })),
    },
    failing: sortedUnique(input.failing),
  };
}
