// What each check of one tree depends on, with no change in sight.
import { checkDigests } from '../core/graph/digest.js';
import { ForwardGraph } from '../core/graph/forward.js';
import { isFileNode } from '../core/plan/input.js';
import type { Tree } from '../git/tree.js';
import { sha256 } from '../util/canonical.js';
import { compareText, groupBy, sortedUnique } from '../util/collections.js';
import { checkOf } from './graph/checks.js';
import { completeGraph, type TreeGraph } from './graph/index.js';
import { hashedText } from './graph/part.js';

export interface Dependencies {
  check: string;
  /** The same for two trees only if its files and parts are the same in both. */
  digest: string;
  files: () => string[];
  /** What it depends on apart from whole files: locked packages, fields of manifests, listings of folders. */
  parts: () => string[];
}

/** For the checks with these ids, or else for all. */
export async function dependenciesIn(
  { graph, catalog }: TreeGraph,
  tree: Tree,
  ids?: readonly string[],
): Promise<Dependencies[]> {
  await completeGraph(graph);
  const forward = new ForwardGraph(graph.nodes.values(), tree.paths);
  const wanted = ids && new Set(ids);
  const checks = catalog.entries.flatMap((entry) =>
    wanted?.has(entry.check.id) === false ? [] : checkOf(entry, graph),
  );

  // A part's value may take a lockfile's parsing, so only those in use are worked out.
  const values = new Map<string, string>();
  for (const [phase, alike] of groupBy(checks, (check) => check.phase)) {
    for (const id of forward.dependenciesOf({ phase, uses: alike.flatMap(({ uses }) => uses) })) {
      const part = graph.parts.get(id);
      if (part && !values.has(id)) values.set(id, sha256(hashedText(part, await part.valueIn(tree))));
    }
  }
  const digestOf = checkDigests(forward, (id) => {
    const entry = tree.entry(id);
    return values.get(id) ?? (entry ? `${entry.kind} ${entry.id}` : '');
  });
  return checks.map((check) => {
    const nodes = (): string[] => [...forward.dependenciesOf(check)];
    return {
      check: check.id,
      digest: digestOf(check),
      files: () =>
        nodes()
          .filter((id) => isFileNode(id) && tree.has(id))
          .sort(compareText),
      parts: () => sortedUnique(nodes().flatMap((id) => (values.has(id) ? (graph.nodes.get(id)?.label ?? id) : []))),
    };
  });
}
