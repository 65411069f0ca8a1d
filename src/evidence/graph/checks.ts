// The catalog's checks, with what the graph says of them.
import { assess, type ResolvedBoundary } from '../../core/graph/completeness.js';
import { runsTests } from '../../core/plan/check-types.js';
import type { Assessment, Check } from '../../core/plan/input.js';
import type { Tree } from '../../git/tree.js';
import type { Catalog, CatalogEntry } from '../catalog/catalog.js';
import { filesMatching } from '../files/matching.js';
import type { Facts } from './facts.js';

export function checkOf({ check }: CatalogEntry, { checks }: Facts): Check {
  const facts = checks.get(check.id);
  return Object.assign({}, check, { phase: check.phase ?? facts?.phase, uses: facts?.uses ?? [] });
}

/** Assesses the checks by the facts as they are now, whatever is added later. */
export function assessorOf(
  { entries }: Catalog,
  facts: Facts,
  tree: Tree,
): (boundaries: readonly ResolvedBoundary[]) => Assessment[] {
  const checks = entries.map((entry) => ({
    check: checkOf(entry, facts),
    providers: [...(facts.checks.get(entry.check.id)?.providers ?? [])],
    runs: () => (entry.unit && runsTests(entry.check) ? filesMatching(tree, entry.unit.paths) : []),
  }));
  const graph = { nodes: [...facts.nodes.values()], passive: facts.passive };
  return (boundaries) => assess(checks, graph, boundaries);
}
