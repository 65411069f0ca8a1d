import { canonicalJson } from '../../util/canonical.js';
import { compareText, sortedBy, sortedUnique } from '../../util/collections.js';
import type { Assessment, Check, Edge, Gap, GraphNode, PlannerInput } from './input.js';

const FEW_EDGES = 12;

/** An empty optional list means the same as none, so it gets the same identity. */
function optionalSet(values: readonly string[] | undefined): string[] | undefined {
  return values?.length ? sortedUnique(values) : undefined;
}

/**
 * The items of long lists are written out with their keys in order, which `canonicalJson` is quickest for. A field
 * that this leaves out still counts.
 */
function withOtherFields<T extends object>(normal: T, given: T): T {
  for (const key in given) if (!(key in normal)) normal[key] = given[key];
  return normal;
}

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

function normalEdge(edge: Edge): Edge {
  const { direct, kind, line, phase, to } = edge;
  return withOtherFields({ direct, kind, line, phase, to }, edge);
}

/** Most nodes have a few edges, which take less time to insert one by one than `sort` takes to start. */
function normalEdges(uses: readonly Edge[]): Edge[] {
  const edges: Edge[] = uses.map(normalEdge);
  if (edges.length > FEW_EDGES) return edges.sort(compareEdges);
  edges.forEach((edge, at) => {
    for (; at > 0 && compareEdges(edges[at - 1] ?? edge, edge) > 0; at--) edges[at] = edges[at - 1] ?? edge;
    edges[at] = edge;
  });
  return edges;
}

function normalNode(node: GraphNode): GraphNode {
  const { doubt, id, label, paths, uses } = node;
  const accounts = node.accounts === false ? false : undefined;
  return withOtherFields({ accounts, doubt, id, label, paths: optionalSet(paths), uses: normalEdges(uses) }, node);
}

function normalCheck(check: Check): Check {
  const { id, path, phase, suite, tags, type, uses } = check;
  const onlyRuns = check.onlyRuns || undefined;
  return withOtherFields(
    { id, onlyRuns, path, phase, suite, tags: optionalSet(tags), type, uses: normalEdges(uses) },
    check,
  );
}

function normalAssessment(given: Assessment): Assessment {
  const { boundaries, check, providers, status } = given;
  return withOtherFields(
    { boundaries: optionalSet(boundaries), check, providers: sortedUnique(providers), status },
    given,
  );
}

function sortedGaps(gaps: readonly Gap[] | undefined): Gap[] | undefined {
  return gaps?.length ? sortedBy(gaps, canonicalJson) : undefined;
}

function normalPasses({ passes }: PlannerInput): PlannerInput['passes'] {
  if (!passes || passes.held.length + passes.touched.length === 0) return undefined;
  return {
    held: sortedBy(passes.held, ({ check }) => check).map((pass) => ({
      ...pass,
      isEdited: pass.isEdited || undefined,
    })),
    touched: sortedBy(passes.touched, ({ check }) => check),
  };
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
    passes: normalPasses(input),
  };
}
