// The head's graph cannot show who used a file that is gone. The base's can.
import { canonicalJson } from '../../util/canonical.js';
import { matcher } from '../../util/glob/index.js';
import type { Comparison } from '../../git/comparison.js';
import type { Tree } from '../../git/tree.js';
import type { Edge } from '../graph/kinds.js';
import type { Graph } from '../graph/graph.js';
import { ecosystemOfSource } from '../catalog/ecosystems.js';
import { fileNames } from '../languages/all.js';
import type { Provider } from '../provider.js';

const isManifest = matcher(fileNames('manifests').map((name) => `**/${name}`));

/** Whether the change may take an edge from a file that it leaves as it was. */
export async function needsBaseGraph(
  { head, base, differences }: Comparison,
  providers: readonly Pick<Provider, 'resolutionInputs'>[],
): Promise<boolean> {
  if (differences.some(({ path, status }) => status === 'deleted' || isManifest(path))) return true;
  const paths = differences.map(({ path }) => path);
  const differsFor = async (provider: Pick<Provider, 'resolutionInputs'>): Promise<boolean> => {
    const [before, after] = [
      await provider.resolutionInputs?.(base(), paths),
      await provider.resolutionInputs?.(head, paths),
    ];
    return canonicalJson(before) !== canonicalJson(after);
  };
  // An error shows again, as a gap, when the graphs are built.
  for (const provider of providers) if (await differsFor(provider).catch(() => true)) return true;
  return false;
}

const keyOf = ({ to, kind, phase, direct }: Edge): string => `${to}\0${kind}\0${phase}\0${direct}`;

function withEdges(own: Edge[], earlier: readonly Edge[]): Edge[] {
  if (own.length === earlier.length && own.every(({ to }, index) => to === earlier[index]?.to)) return own;
  const known = new Set(own.map(keyOf));
  return own.concat(earlier.filter((edge) => !known.has(keyOf(edge))));
}

/** Adds the base's edges to the head's graph. The base's boundaries are gone with its code. */
export function addBaseGraph(graph: Graph, base: Graph, head: Tree): void {
  for (const [id, earlier] of base.nodes) {
    // Source that the head does not explain no longer parses, whatever it was before.
    const isSource = head.has(id) && ecosystemOfSource(id) !== undefined;
    const node = graph.nodes.get(id) ?? (isSource ? { id, accounts: false, uses: [] } : earlier);
    const accounts =
      !isSource && node.accounts === false && node.doubt === undefined ? earlier.accounts : node.accounts;
    graph.nodes.set(id, { ...node, accounts, uses: withEdges(node.uses, earlier.uses) });
  }
  for (const [id, facts] of graph.checks)
    graph.checks.set(id, { ...facts, uses: withEdges(facts.uses, base.checks.get(id)?.uses ?? []) });
  for (const [id, part] of base.parts) if (!graph.parts.has(id)) graph.parts.set(id, part);
  const told = new Set(graph.gaps.map(({ detail }) => detail));
  for (const gap of base.gaps)
    if (!told.has(gap.detail)) graph.gaps.push({ ...gap, detail: `In the base: ${gap.detail}` });
}
