import { canonicalJson } from '../../util/canonical.js';
import { compareText, sortedBy, sortedUnique } from '../../util/collections.js';
import type { Edge, Gap, PlannerInput } from './input.js';

const FEW = 8;

/** An empty optional list means the same as none, so it gets the same identity. */
function optionalSet(values: readonly string[] | undefined): string[] | undefined {
  return values?.length ? sortedUnique(values) : undefined;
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

function sortedEdges(edges: readonly Edge[]): Edge[] {
  // Most lists hold a few edges, for which setting up a sort costs more than sorting.
  return edges.length > FEW ? edges.toSorted(compareEdges) : insertionSort(edges.slice());
}

function insertionSort(edges: Edge[]): Edge[] {
  for (let end = 1, edge = edges[end]; edge; edge = edges[++end]) {
    let at = end;
    for (; at > 0 && compareEdges(edges[at - 1] ?? edge, edge) > 0; at--) edges[at] = edges[at - 1] ?? edge;
    edges[at] = edge;
  }
  return edges;
}

function sortedGaps(gaps: readonly Gap[] | undefined): Gap[] | undefined {
  return gaps?.length ? sortedBy(gaps, canonicalJson) : undefined;
}

/**
 * The one spelling of an input. No list in an input has a meaningful order, so every one is sorted. The items of the
 * long lists, edges aside, get their keys in order too, which `identitiesOf` relies on.
 */
export function normalize(input: PlannerInput): PlannerInput {
  const { change, graph, catalog, policy } = input;
  return {
    schema: input.schema,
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
      complete: graph.complete,
      gaps: sortedGaps(graph.gaps),
      nodes: byId(graph.nodes, (node) => ({
        accounts: node.accounts === false ? false : undefined,
        doubt: node.doubt,
        id: node.id,
        label: node.label,
        paths: optionalSet(node.paths),
        uses: sortedEdges(node.uses),
      })),
      components: byId(graph.components, (component) => ({
        ...component,
        paths: sortedUnique(component.paths),
        risk: optionalSet(component.risk),
        declared: component.declared || undefined,
      })),
      boundaries: byId(graph.boundaries),
    },
    catalog: {
      complete: catalog.complete,
      gaps: sortedGaps(catalog.gaps),
      checks: byId(catalog.checks, ({ id, path, phase, suite, tags, type, uses }) => ({
        id,
        path,
        phase,
        suite,
        tags: optionalSet(tags),
        type,
        uses: sortedEdges(uses),
      })),
    },
    assessments: sortedBy(input.assessments, ({ check }) => check).map((assessment) => ({
      boundaries: optionalSet(assessment.boundaries),
      check: assessment.check,
      providers: sortedUnique(assessment.providers),
      status: assessment.status,
    })),
    policy: {
      inert: sortedUnique(policy.inert),
      rules: byId(policy.rules, ({ id, when, require, full, invalidate }) => ({
        id,
        when: {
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
