import { ensure } from '../../util/collections.js';
import { WritableFacts, type CheckFacts, type Facts } from './facts.js';
import type { GraphNode } from './kinds.js';

function mergedNode(first: GraphNode, second: GraphNode): GraphNode {
  const accounts = first.accounts === false ? second.accounts : first.accounts;
  return {
    ...second,
    ...first,
    accounts: first.paths ? first.accounts : accounts,
    uses: second.uses.length === 0 ? first.uses : first.uses.concat(second.uses),
  };
}

/** The facts of several sources as one. It changes none of those that it is given. */
export class Graph extends WritableFacts {
  add(facts: Facts): this {
    for (const [id, node] of facts.nodes) {
      const known = this.nodes.get(id);
      this.nodes.set(id, known ? mergedNode(known, node) : node);
    }
    for (const [id, { uses, providers, phase }] of facts.checks) {
      const known = ensure(this.checks, id, (): CheckFacts => ({ uses: [], providers: new Set() }));
      for (const edge of uses) known.uses.push(edge);
      for (const provider of providers) known.providers.add(provider);
      known.phase ??= phase;
    }
    for (const [id, part] of facts.parts) this.parts.set(id, part);
    for (const [path, is] of facts.testSide) this.testSide.set(path, is);
    for (const edge of facts.passive) this.passive.add(edge);
    for (const path of facts.analyzed) this.analyzed.add(path);
    for (const path of facts.traced) this.traced.add(path);
    for (const boundary of facts.boundaries) this.boundaries.push(boundary);
    this.gaps.push(...facts.gaps);
    this.deferred.push(...facts.deferred);
    return this;
  }
}
