// A lockfile as a resolved tree, whatever its format.
import { identityOf, sha256 } from '../../util/canonical.js';
import { memoizedByKey } from '../../util/collections.js';

export interface LockedPackage {
  /** All that decides its content: name, version, source and checksum. Never its place in the file. */
  identity: string;
  /** The keys of the packages that it resolves to. */
  needs: string[];
}

/** Packages by a key that is unique in their lockfile. */
export type LockedTree = ReadonlyMap<string, LockedPackage>;

/** The packages that installing `roots` brings, themselves included. */
export function lockedClosure(tree: LockedTree, roots: readonly string[]): Set<string> {
  const keys = new Set(roots.filter((key) => tree.has(key)));
  for (const key of keys) for (const need of tree.get(key)?.needs ?? []) if (tree.has(need)) keys.add(need);
  return keys;
}

function identitiesOf(tree: LockedTree, keys: readonly string[]): string[] {
  return keys.map((key) => tree.get(key)?.identity ?? key).sort();
}

/** Most packages are in many closures, so each one's digest is made once for its tree. */
const digestOf = memoizedByKey((tree: LockedTree, key: string) =>
  sha256(JSON.stringify([identitiesOf(tree, [key]), identitiesOf(tree, tree.get(key)?.needs ?? [])])),
);

/** Equal for two lockfiles exactly when `roots` resolve to the same packages, joined in the same way. */
export function resolvedIdentity(tree: LockedTree, roots: readonly string[]): string {
  const links = [...lockedClosure(tree, roots)].map((key) => digestOf(tree, key));
  return identityOf([identitiesOf(tree, roots), [...new Set(links)].sort().join('')]);
}
