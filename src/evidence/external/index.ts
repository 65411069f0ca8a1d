import type { Comparison } from '../../git/comparison.js';
import { providerFailure } from '../catalog/surveys.js';
import { FactsBuilder } from '../graph/builder.js';
import type { Graph } from '../graph/graph.js';
import type { TreeGraph } from '../graph/index.js';
import { plannerInput, type InputContext } from '../input.js';
import { FINDINGS_PROVIDER, type Findings } from './findings.js';

/** Adds what other tools found to the change's graph. Returns the warnings. */
export async function addFindings(
  head: TreeGraph,
  graph: Graph,
  comparison: Comparison,
  context: InputContext,
  findings: Findings,
): Promise<string[]> {
  const [facts, input] = [new FactsBuilder(graph), plannerInput(head, graph, context)];
  const given = { ...head.declarations(), facts, tree: comparison.both, catalog: head.catalog, comparison, input };
  const { gaps, warnings } = await import(/* webpackChunkName: 'schemas' */ './apply.js')
    .then(({ applyFindings }) => applyFindings(given, findings))
    .catch((error: unknown) => ({ gaps: [providerFailure(FINDINGS_PROVIDER, error)], warnings: [] }));
  graph.add(facts).gaps.push(...gaps);
  return warnings;
}
