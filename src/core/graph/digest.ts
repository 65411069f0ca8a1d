// One hash for all that a check depends on. Checks share the work, so that all digests together take linear time.
import { sha256 } from '../../util/canonical.js';
import { ensure, sortedUnique } from '../../util/collections.js';
import { stronglyConnected } from '../../util/strongly-connected.js';
import type { Check, Edge, Phase } from '../plan/input.js';
import type { ForwardGraph } from './forward.js';

export interface CheckDependencies {
  check: string;
  digest?: string;
  files?: string[];
  /** Locked packages, fields of manifests, listings of folders. */
  parts?: string[];
}

/**
 * Gives each check's digest. `contentOf` stands for what a node itself holds: a file's blob, a part's value.
 * Two digests are equal only if the checks depend on the same nodes, with the same contents.
 */
export function checkDigests(graph: ForwardGraph, contentOf: (id: string) => string): (check: Check) => string {
  const byPhase = new Map<Phase | undefined, Map<string, string>>();
  const own = (id: string): string => JSON.stringify([id, contentOf(id)]);
  const hashOf = (lines: string[]): string => sha256(sortedUnique(lines).join('\n'));
  const followed = (edges: Edge[]): string[] => edges.flatMap(({ to, direct }) => (direct ? [] : to));

  return (check) => {
    const digests = ensure(byPhase, check.phase, () => new Map<string, string>());
    // The members of a cycle have no digest yet, and count by their own lines.
    const linesOf = (edges: Edge[]): string[] =>
      edges.map(({ to, direct }) => (direct ? `only ${own(to)}` : (digests.get(to) ?? own(to))));
    const pending = (edges: Edge[]): string[] => followed(edges).filter((id) => !digests.has(id));
    const edgesFrom = (id: string): Edge[] => graph.edgesFrom(id, check.phase);

    for (const cycle of stronglyConnected(pending(graph.edgesOf(check)), (id) => pending(edgesFrom(id)))) {
      const digest = hashOf(cycle.flatMap((id) => [own(id), ...linesOf(edgesFrom(id))]));
      for (const id of cycle) digests.set(id, digest);
    }
    return hashOf(linesOf(graph.edgesOf(check)));
  };
}
