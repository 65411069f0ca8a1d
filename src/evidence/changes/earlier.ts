// A deleted file is explained by the edges of the base, which the edit that dropped its use has removed.
import type { Comparison } from '../../git/comparison.js';
import type { Facts } from '../graph/facts.js';

export function hasUnexplainedDeletion(facts: Facts, { differences }: Comparison): boolean {
  return differences.some(({ path, status }) => status === 'deleted' && !facts.isAccounted(path));
}

/** Keeps the edges that `link` finds in the base's versions of files. Their boundaries are gone with that code. */
export function linkEarlier(facts: Facts, link: () => void): void {
  const boundaries = facts.boundaries.length;
  link();
  facts.boundaries.length = boundaries;
}
