// What each check of one tree depends on, with no change in sight.
import { checkDigests } from '../core/graph/digest.js';
import { ForwardGraph } from '../core/graph/forward.js';
import { ReverseGraph } from '../core/graph/reverse.js';
import { isFileNode } from '../core/plan/input.js';
import type { Tree } from '../git/tree.js';
import { sha256 } from '../util/canonical.js';
import { compareText, groupBy, sortedUnique } from '../util/collections.js';
import { checkOf } from './graph/checks.js';
import { CI_NODE, completeGraph, type TreeGraph } from './graph/index.js';
import type { Edge } from './graph/kinds.js';
import { hashedText } from './graph/part.js';

export interface Dependencies {
  check: string;
  /** Equal for two trees only if a plan between them could skip the check. Absent when not all is known. */
  digest?: string;
  files: () => string[];
  /** What it depends on apart from whole files: locked packages, fields of manifests, listings of folders. */
  parts: () => string[];
}

/** What makes a plan full when it changes is a dependency of every check. */
async function sharedEdges({ graph, declarations }: TreeGraph, tree: Tree): Promise<Edge[]> {
  const [reverse, { isInert }] = [new ReverseGraph([...graph.nodes.values()]), declarations()];
  const unaccounted = tree.paths.filter((path) => !reverse.accountsFor(path) && !isInert(path));
  const widening: string[] = [];
  for (const [id, part] of graph.parts) {
    const value = part.whyUnexplained && (await part.valueIn(tree));
    if (part.isShared || part.gaps?.().length || part.whyUnexplained?.(value, value) !== undefined) widening.push(id);
  }
  return [
    { to: CI_NODE, kind: 'may use' },
    ...[...unaccounted, ...widening].map((to): Edge => ({ to, kind: 'may use', direct: true })),
  ];
}

/** For the checks with these ids, or else for all. */
export async function dependenciesIn(built: TreeGraph, tree: Tree, ids?: readonly string[]): Promise<Dependencies[]> {
  const { graph, catalog, assess } = built;
  await completeGraph(graph);
  const shared = { id: '//shared', uses: await sharedEdges(built, tree) };
  const forward = new ForwardGraph([...graph.nodes.values(), shared], tree.paths);
  const wanted = ids && new Set(ids);
  const checks = catalog.entries.flatMap((entry) =>
    wanted?.has(entry.check.id) === false ? [] : checkOf(entry, graph),
  );
  const toShared: Edge = { to: shared.id, kind: 'may use' };

  // A part's value may take a lockfile's parsing, so only those in use are worked out.
  const values = new Map<string, string>();
  for (const [phase, alike] of groupBy(checks, (check) => check.phase)) {
    for (const id of forward.dependenciesOf({ phase, uses: [toShared, ...alike.flatMap(({ uses }) => uses)] })) {
      const part = graph.parts.get(id);
      if (part && !values.has(id)) values.set(id, sha256(hashedText(part, await part.valueIn(tree))));
    }
  }
  const digestOf = checkDigests(forward, (id) => {
    const entry = tree.entry(id);
    return values.get(id) ?? (entry ? `${entry.kind} ${entry.id}` : '');
  });
  const complete =
    graph.gaps.length > 0 ? [] : assess(() => true).filter(({ status }) => status.startsWith('COMPLETE'));
  const hasDigest = new Set(complete.map(({ check }) => check));
  return checks.map((check) => {
    const nodes = (): string[] => [...forward.dependenciesOf(check)];
    return {
      check: check.id,
      digest: hasDigest.has(check.id) ? digestOf({ ...check, uses: [...check.uses, toShared] }) : undefined,
      files: () =>
        nodes()
          .filter((id) => isFileNode(id) && tree.has(id))
          .sort(compareText),
      parts: () => sortedUnique(nodes().flatMap((id) => (values.has(id) ? (graph.nodes.get(id)?.label ?? id) : []))),
    };
  });
}
