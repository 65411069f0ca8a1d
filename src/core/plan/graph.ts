import { append } from '../collections.js';
import { indexByGlobs } from '../glob.js';
import { isFileNode, type Check, type Edge, type GraphNode, type Phase } from './input.js';
import type { ChainStep } from './plan.js';

/** How a walk first came to a node. A starting path has no `edge`. */
interface Arrival {
  distance: number;
  edge?: Edge;
}

export type Reach = Map<string, Arrival>;

export function holdsIn(edge: { phase?: Phase }, phase: Phase | undefined): boolean {
  return phase === undefined || edge.phase === undefined || edge.phase === phase;
}

/** Whether a change, `distance` steps before the edge's target, passes over the edge. */
function carries(edge: Edge, distance: number, phase: Phase | undefined): boolean {
  return holdsIn(edge, phase) && (distance === 0 || !edge.direct);
}

/** The input's graph, turned around to answer "what depends on this?". */
export class ReverseGraph {
  private readonly nodes = new Map<string, GraphNode>();
  private readonly dependents = new Map<string, { id: string; edge: Edge }[]>();
  private readonly areasAt: (path: string) => GraphNode[];

  constructor(nodes: readonly GraphNode[]) {
    for (const node of nodes) {
      this.nodes.set(node.id, node);
      for (const edge of node.uses) append(this.dependents, edge.to, { id: node.id, edge });
    }
    this.areasAt = indexByGlobs(
      nodes.filter(({ paths }) => paths),
      ({ paths }) => paths ?? [],
    );
  }

  doubtAbout(path: string): string | undefined {
    return this.nodes.get(path)?.doubt;
  }

  has(id: string): boolean {
    return this.nodes.has(id);
  }

  accountsFor(path: string): boolean {
    const node = this.nodes.get(path);
    return [...(node ? [node] : []), ...this.areasAt(path)].some(({ accounts }) => accounts !== false);
  }

  /** Everything that depends on `paths`. Breadth first, so that each chain is a shortest one. */
  reach(paths: Iterable<string>, phase?: Phase): Reach {
    const reach: Reach = new Map();
    for (const path of paths) reach.set(path, { distance: 0 });
    for (const [id, { distance }] of reach) {
      for (const dependent of this.dependents.get(id) ?? []) {
        if (carries(dependent.edge, distance, phase) && !reach.has(dependent.id)) {
          reach.set(dependent.id, { distance: distance + 1, edge: dependent.edge });
        }
      }
      if (!isFileNode(id)) continue;
      for (const area of this.areasAt(id)) {
        if (!reach.has(area.id)) reach.set(area.id, { distance: distance + 1, edge: { to: id, kind: 'includes' } });
      }
    }
    return reach;
  }

  /** The steps from a starting path to the nearest node that `check` uses, if the walk came to one. */
  chainTo(check: Check, reach: Reach): ChainStep[] | undefined {
    let nearest: { id: string; distance: number } | undefined;
    for (const edge of check.uses) {
      const distance = reach.get(edge.to)?.distance;
      if (distance === undefined || !carries(edge, distance, check.phase)) continue;
      if (!nearest || distance < nearest.distance) nearest = { id: edge.to, distance };
    }
    if (!nearest) return undefined;

    const steps: ChainStep[] = [];
    for (let id: string | undefined = nearest.id; id !== undefined;) {
      const edge: Edge | undefined = reach.get(id)?.edge;
      steps.push({ node: id, label: this.nodes.get(id)?.label, kind: edge?.kind, line: edge?.line });
      id = edge?.to;
    }
    return steps.reverse();
  }
}
