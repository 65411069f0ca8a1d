// A lockfile as a resolved tree, whatever its format.
import { identityOf, sha256 } from '../../util/canonical.js';
import { append, ensure } from '../../util/collections.js';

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

/** Whether two trees' `resolvedIdentity` is equal. Most that differ do so in their packages, which needs no digest. */
export function resolveAlike(
  base: LockedTree,
  baseRoots: readonly string[],
  head: LockedTree,
  headRoots: readonly string[],
): boolean {
  const packagesOf = (tree: LockedTree, roots: readonly string[]): Set<string | undefined> =>
    new Set([...lockedClosure(tree, roots)].map((key) => tree.get(key)?.identity));
  const [earlier, later] = [packagesOf(base, baseRoots), packagesOf(head, headRoots)];
  if (earlier.size !== later.size || [...earlier].some((identity) => !later.has(identity))) return false;
  return resolvedIdentity(base, baseRoots) === resolvedIdentity(head, headRoots);
}

/** Keys from which two trees may resolve differently. From any other they are alike, which spares a closure. */
export function unsettledKeys(base: LockedTree, head: LockedTree): Set<string> {
  const isAlike = (a: LockedPackage, b: LockedPackage | undefined): boolean =>
    a.identity === b?.identity && a.needs.length === b.needs.length && a.needs.every((key, at) => key === b.needs[at]);
  const unsettled = new Set([...head.keys()].filter((key) => !base.has(key)));
  const users = new Map<string, string[]>();
  for (const [key, locked] of base) {
    if (!isAlike(locked, head.get(key))) unsettled.add(key);
    else for (const need of locked.needs) append(users, need, key);
  }
  for (const key of unsettled) for (const user of users.get(key) ?? []) unsettled.add(user);
  return unsettled;
}
