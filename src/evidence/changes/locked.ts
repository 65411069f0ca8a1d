// A lockfile as a resolved tree, whatever its format.
import { identityOf, sha256 } from '../../util/canonical.js';
import { ensure } from '../../util/collections.js';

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

/** Most packages are in many closures, so each one's digest is made once for its tree. */
const digests = new WeakMap<LockedTree, Map<string, string>>();

/** Equal for two lockfiles exactly when `roots` resolve to the same packages, joined in the same way. */
export function resolvedIdentity(tree: LockedTree, roots: readonly string[]): string {
  const identitiesOf = (keys: readonly string[]): string[] => keys.map((key) => tree.get(key)?.identity ?? key).sort();
  const known = digests.get(tree) ?? new Map<string, string>();
  digests.set(tree, known);
  const links = [...lockedClosure(tree, roots)].map((key) =>
    ensure(known, key, () => sha256(JSON.stringify([identitiesOf([key]), identitiesOf(tree.get(key)?.needs ?? [])]))),
  );
  return identityOf([identitiesOf(roots), [...new Set(links)].sort().join('')]);
}
