import { INPUT_SCHEMA, type PlannerInput } from '../core/plan/input.js';
import { checkOf } from './graph/checks.js';
import type { Facts } from './graph/facts.js';
import type { TreeGraph } from './graph/index.js';
import type { Gap } from './graph/kinds.js';

/** What the input holds beside the graph and the catalog. */
export interface InputContext extends Pick<PlannerInput, 'change' | 'providers' | 'assessments' | 'policy'> {
  gaps: Gap[];
  /** Checks that the change takes out of the catalog. */
  lost: Gap[];
}

/** `graph` is the head's, with the change brought in. */
export function plannerInput(head: TreeGraph, graph: Facts, context: InputContext): PlannerInput {
  const { catalog, components, boundaries } = head;
  const gaps = [...context.gaps, ...graph.gaps];
  const told = new Set(catalog.gaps.map(({ path, detail }) => path ?? detail));
  const catalogGaps = [...context.lost.filter(({ path, detail }) => !told.has(path ?? detail)), ...catalog.gaps];
  return {
    schema: INPUT_SCHEMA,
    change: context.change,
    providers: context.providers.map(({ id, version }) => ({ id, version })),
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
    assessments: context.assessments,
    policy: context.policy,
    failing: [],
  };
}
