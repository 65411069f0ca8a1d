// Which files a suite's tests are seen to use.
import type { ForwardGraph } from '../../core/graph/forward.js';
import { isFileNode, type Edge } from '../../core/plan/input.js';
import type { CatalogEntry } from '../catalog/catalog.js';
import type { FactsBuilder } from '../graph/builder.js';
import type { EdgeKind } from '../graph/kinds.js';

/** What a build script reads is no sign that the tests use it in that way alone. */
const BUILD_SCRIPT: EdgeKind = 'is built by';

export interface Claims {
  all: Set<string>;
  /** Those that the product's code, the runner or the config uses. A test may read a file only to check it. */
  beyondTests: Set<string>;
}

export function claimsOf(facts: FactsBuilder, graph: ForwardGraph, entries: readonly CatalogEntry[]): Claims {
  const { known } = facts;
  const claims: Claims = { all: new Set(), beyondTests: new Set() };
  const followed = new Set<string>();
  const uses = entries.flatMap(({ check }) => known.checks.get(check.id)?.uses ?? []);
  const pending = graph.edgesOf({ uses, phase: 'runtime' }).map((edge): [Edge, boolean] => [edge, false]);
  for (const [edge, isFromTest] of pending) {
    const { to } = edge;
    const node = known.nodes.get(to);
    if (known.guesses.has(edge) || edge.kind === BUILD_SCRIPT || (node?.paths && !node.accounts)) continue;
    claims.all.add(to);
    if (!isFromTest) claims.beyondTests.add(to);
    // Source that is only named or read does not run.
    const isInspected = (known.passive.has(edge) || edge.kind === 'names') && known.analyzed.has(to);
    const isTest = isFileNode(to) ? facts.isTestSide(to) : isFromTest;
    if (edge.direct || isInspected || followed.has(`${isTest} ${to}`)) continue;
    followed.add(`${isTest} ${to}`);
    for (const next of graph.edgesFrom(to, 'runtime')) pending.push([next, isTest]);
  }
  return claims;
}
