import { ensure } from '../../util/collections.js';
import { indexByGlobs } from '../../util/glob/index.js';
import { isFileNode, type Check, type Edge, type GraphNode, type Phase } from '../plan/input.js';
import type { ChainStep } from '../plan/plan.js';

/** How a walk first came to a node. A starting path has no `edge`. */
interface Arrival {
  distance: number;
  edge?: Edge;
  /** On a long chain, the node that ends its first `CHAIN_END` steps. */
  opening?: string;
}

/** How many steps a long chain keeps at each end. Kept whole, chains would make a plan quadratic in the graph's depth. */
export const CHAIN_END = 20;

export type Reach = Map<string, Arrival>;

export function holdsIn(edge: { phase?: Phase }, phase: Phase | undefined): boolean {
  return phase === undefined || edge.phase === undefined || edge.phase === phase;
}

/** Whether a change, `distance` steps before the edge's target, passes over the edge. */
function carries(edge: Edge, distance: number, phase: Phase | undefined): boolean {
  return holdsIn(edge, phase) && (distance === 0 || !edge.direct);
}

/** A linked list, since a growing array for each of many nodes holds several times its few items. */
interface Dependent {
  id: string;
  edge: Edge;
  next: Dependent | undefined;
}

/** The input's graph, turned around to answer "what depends on this?". */
export class ReverseGraph {
  private readonly nodes = new Map<string, GraphNode>();
  private readonly dependents = new Map<string, Dependent>();
  private readonly globNodesAt: (path: string) => GraphNode[];

  constructor(nodes: readonly GraphNode[]) {
    const { dependents } = this;
    for (const node of nodes) this.nodes.set(node.id, node);
    for (const { id, uses } of nodes.toReversed()) {
      for (let at = uses.length - 1; at >= 0; at--) {
        const edge = uses[at] as Edge;
        dependents.set(edge.to, { id, edge, next: dependents.get(edge.to) });
      }
    }
    const find = indexByGlobs(
      nodes.filter(({ paths }) => paths),
      ({ paths }) => paths ?? [],
    );
    // Every walk asks again, for each file that it passes.
    const found = new Map<string, GraphNode[]>();
    this.globNodesAt = (path) => ensure(found, path, () => find(path));
  }

  whyUnexplained(path: string): string | undefined {
    return this.nodes.get(path)?.doubt;
  }

  has(id: string): boolean {
    return this.nodes.has(id);
  }

  accountsFor(path: string): boolean {
    const node = this.nodes.get(path);
    return [...(node ? [node] : []), ...this.globNodesAt(path)].some(({ accounts }) => accounts !== false);
  }

  /** Everything that depends on `paths`. Breadth first, so that each chain is a shortest one. */
  reach(paths: Iterable<string>, phase?: Phase): Reach {
    const reach: Reach = new Map();
    for (const path of paths) reach.set(path, { distance: 0 });
    for (const [id, arrival] of reach) {
      const distance = arrival.distance + 1;
      const opening = distance === CHAIN_END ? id : arrival.opening;
      for (let user = this.dependents.get(id); user; user = user.next) {
        const { id: next, edge } = user;
        if (carries(edge, arrival.distance, phase) && !reach.has(next)) reach.set(next, { distance, edge, opening });
      }
      if (!isFileNode(id)) continue;
      for (const globNode of this.globNodesAt(id)) {
        if (!reach.has(globNode.id)) reach.set(globNode.id, { distance, edge: { to: id, kind: 'includes' }, opening });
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

    const omitted = nearest.distance + 1 - 2 * CHAIN_END;
    if (omitted <= 1) return this.stepsTo(nearest.id, reach, Infinity);
    return [
      ...this.stepsTo(reach.get(nearest.id)?.opening, reach, CHAIN_END),
      { node: '//omitted', label: `(${omitted} more)`, kind: 'lead to', omitted },
      ...this.stepsTo(nearest.id, reach, CHAIN_END),
    ];
  }

  private stepsTo(last: string | undefined, reach: Reach, most: number): ChainStep[] {
    const steps: ChainStep[] = [];
    for (let id = last; id !== undefined && steps.length < most;) {
      const edge: Edge | undefined = reach.get(id)?.edge;
      steps.push({ node: id, label: this.nodes.get(id)?.label, kind: edge?.kind, line: edge?.line });
      id = edge?.to;
    }
    return steps.reverse();
  }
}
