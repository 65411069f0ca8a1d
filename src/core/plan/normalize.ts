import { canonicalJson } from '../../util/canonical.js';
import { compareText, sortedBy, sortedUnique } from '../../util/collections.js';
import type { Edge, Gap, PlannerInput } from './input.js';

/** An empty optional list means the same as none, so it gets the same identity. */
function optionalSet(values: readonly string[] | undefined): string[] | undefined {
  return values?.length ? sortedUnique(values) : undefined;
}

/** For the items of long lists. On Node 20, a spread that gains fields slows the whole planner by a quarter. */
function updated<T extends object>(item: T, fields: Partial<T>): T {
  return Object.assign({}, item, fields);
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
      nodes: byId(graph.nodes, (node) =>
        updated(node, {
          accounts: node.accounts === false ? false : undefined,
          paths: optionalSet(node.paths),
          uses: node.uses.toSorted(compareEdges),
        }),
      ),
      components: byId(graph.components, (component) => ({
        ...component,
        paths: sortedUnique(component.paths),
        risk: optionalSet(component.risk),
        declared: component.declared || undefined,
      })),
      boundaries: byId(graph.boundaries),
    },
    catalog: {
      ...catalog,
      gaps: sortedGaps(catalog.gaps),
      checks: byId(catalog.checks, (check) =>
        updated(check, { tags: optionalSet(check.tags), uses: check.uses.toSorted(compareEdges) }),
      ),
    },
    assessments: sortedBy(input.assessments, ({ check }) => check).map((assessment) =>
      updated(assessment, {
        boundaries: optionalSet(assessment.boundaries),
        providers: sortedUnique(assessment.providers),
      }),
    ),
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
