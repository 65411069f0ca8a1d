// Brings a change into a copy of the head's graph.
import type { ResolvedBoundary } from '../../core/graph/completeness.js';
import type { Assessment } from '../../core/plan/input.js';
import type { Comparison } from '../../git/comparison.js';
import { Graph } from '../graph/graph.js';
import { completeGraph, type TreeGraph } from '../graph/index.js';
import type { Provider } from '../provider.js';
import { addBaseGraph, needsBaseGraph } from './base-graph.js';
import { resolveParts } from './parts.js';

export async function applyChange(
  head: TreeGraph,
  buildBase: () => Promise<TreeGraph>,
  comparison: Comparison,
  providers: readonly Pick<Provider, 'resolutionInputs'>[],
): Promise<{ graph: Graph; assessments: Assessment[] }> {
  const changed = comparison.differences.map(({ path }) => path);
  await completeGraph(head.graph, changed);
  const graph = new Graph().add(head.graph);
  let isCounted: (boundary: ResolvedBoundary) => boolean = () => true;
  if (await needsBaseGraph(comparison, providers)) {
    const base = await buildBase();
    await completeGraph(base.graph, changed);
    addBaseGraph(graph, base.graph, comparison.head);
    // An import of a deleted file no longer resolves. That is the change's effect, which the base's edge carries.
    const [earlier, edited] = [new Set(base.boundaries.map(({ boundary }) => boundary.id)), new Set(changed)];
    isCounted = ({ boundary }) => earlier.has(boundary.id) || edited.has(boundary.path);
  }
  await resolveParts(graph, comparison);
  return { graph, assessments: head.assess(isCounted) };
}
