// From a tree that passed to the head, as a change like any other.
import type { PassedTree } from '../../core/passes/passes.js';
import { comparisonOf, type Comparison } from '../../git/comparison.js';
import type { Difference } from '../../git/diff.js';
import type { KnownPasses } from './known.js';

/** Nothing reads their earlier content, which may be large. */
const MEDIA = /\.(png|jpe?g|gif|webp|avif|ico|woff2?|[ot]tf|mp[34]|webm|pdf|zip|gz|jar|wasm)$/i;

/** Such as a submodule with edits inside, which no tree shows. */
export function standsForAnyEdit({ path, before, isHypothetical }: Difference, { head }: Comparison): boolean {
  const now = head.entry(path);
  return isHypothetical === true || (now !== undefined && now.id === before?.id && now.kind === before.kind);
}

export function differencesSince({ digest, files }: PassedTree, change: Comparison): Difference[] {
  const { head } = change;
  const found = new Map<string, Difference>();
  if (digest !== head.digest) {
    files.forEach((before, path) => {
      const now = head.entry(path);
      if (now?.id !== before.id || now.kind !== before.kind)
        found.set(path, { path, status: now ? 'modified' : 'deleted', before });
    });
    for (const path of head.paths) if (!files.has(path)) found.set(path, { path, status: 'added' });
  }
  for (const { path } of change.differences.filter((difference) => standsForAnyEdit(difference, change)))
    if (head.entry(path)?.kind === 'submodule' || !found.has(path))
      found.set(path, { path, status: 'modified', before: head.entry(path) });
  return [...found.values()];
}

export function isSameChange(differences: readonly Difference[], change: Comparison): boolean {
  const nameOf = ({ path, before }: Difference): string => `${path}\0${before?.kind} ${before?.id}`;
  const names = new Set(change.differences.map(nameOf));
  return differences.length === names.size && differences.every((difference) => names.has(nameOf(difference)));
}

/** A file whose earlier content is lost counts as edited anywhere. */
export async function comparisonSince(
  differences: readonly Difference[],
  { head, cache }: Comparison,
  { obtain }: KnownPasses,
): Promise<Comparison> {
  const idOf = ({ path, before }: Difference): string[] =>
    before && before.kind !== 'submodule' && !MEDIA.test(path) ? [before.id] : [];
  const there = await obtain(differences.flatMap(idOf));
  const known = differences.map((difference): Difference => {
    const isLost = difference.status === 'modified' && idOf(difference).some((id) => !there.has(id));
    return isLost ? { ...difference, before: head.entry(difference.path), isHypothetical: true } : difference;
  });
  return { ...(await comparisonOf(head, known)), cache };
}
