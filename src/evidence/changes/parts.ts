// Compares each part between two trees, and ties those that differ to the changed files that made them.
import { messageOf } from '../../util/errors.js';
import type { Comparison } from '../../git/comparison.js';
import type { Graph } from '../graph/graph.js';
import type { Edge } from '../graph/kinds.js';
import { hashedText, type Part } from '../graph/part.js';

interface Difference {
  causes: string[];
  label?: string;
  whyUnexplained?: string;
}

async function differenceOf(part: Part, { head, base, differences }: Comparison): Promise<Difference> {
  const touched = differences.filter(({ path }) => part.isDecidedBy(path));
  if (touched.length === 0) return { causes: [] };
  const [before, after] = [await part.valueIn(base()), await part.valueIn(head)];
  // A file that counts as changed though both trees agree on it, as in `explain`, stands for any edit.
  const isHypothetical = ({ path, before: entry }: (typeof touched)[number]): boolean =>
    entry !== undefined && entry.id === head.entry(path)?.id;
  const differs = hashedText(part, before) !== hashedText(part, after) && part.matters?.(before, after) !== false;
  const causes = touched
    .filter((change) => part.differsAt?.(change.path, before, after) ?? (differs || isHypothetical(change)))
    .map(({ path }) => path);
  if (causes.length === 0) return { causes };
  return { causes, label: part.shown?.label(before, after), whyUnexplained: part.whyUnexplained?.(before, after) };
}

/** Edges to a part that is the same go. Those to one that differs lead on to its files. */
export async function resolveParts(graph: Graph, comparison: Comparison): Promise<void> {
  const { nodes, checks, parts, passive } = graph;
  if (parts.size === 0) return;
  /** What an edge to each part becomes an edge to. */
  const targets = new Map<string, string[]>();
  const changed = new Set(comparison.differences.map(({ path }) => path));
  // A changed file is judged by itself, and needs no gap.
  const named = new Set<string | undefined>(changed);
  for (const [id, part] of parts) {
    const { causes, label, whyUnexplained } = await differenceOf(part, comparison).catch(
      (error: unknown): Difference => {
        const touched = comparison.differences.map(({ path }) => path).filter((path) => part.isDecidedBy(path));
        return { causes: touched, whyUnexplained: messageOf(error) };
      },
    );
    for (const gap of (causes.length > 0 && part.gaps?.()) || [])
      if (!named.has(gap.path) && named.add(gap.path)) graph.gaps.push(gap);
    for (const path of causes) {
      const file = nodes.get(path) ?? { id: path, accounts: false, uses: [] };
      nodes.set(
        path,
        whyUnexplained === undefined ? file : { ...file, accounts: false, doubt: file.doubt ?? whyUnexplained },
      );
    }
    const edge = causes.length > 0 ? part.shown?.edge : undefined;
    if (edge) nodes.set(id, { id, label, uses: causes.map((to) => ({ ...edge, to })) });
    else nodes.delete(id);
    if (part.file !== undefined && !changed.has(part.file)) targets.set(id, [part.file]);
    else targets.set(id, edge ? [id] : causes);
  }
  parts.clear();

  const redirected = (edge: Edge): Edge[] =>
    targets.get(edge.to)?.map((to) => {
      const next = { ...edge, to };
      if (passive.has(edge)) passive.add(next);
      return next;
    }) ?? [edge];
  const isToPart = ({ to }: Edge): boolean => targets.has(to);
  const redirect = <User extends { uses: Edge[] }>(user: User, id: string, users: Map<string, User>): void => {
    if (user.uses.some(isToPart)) users.set(id, { ...user, uses: user.uses.flatMap(redirected) });
  };
  nodes.forEach(redirect);
  checks.forEach(redirect);
}
