import { i as sha256, n as identityOf } from "./canonical.js";
import { r as ensure, t as append } from "./collections.js";
function lockedClosure(tree, roots) {
	const keys = new Set(roots.filter((key) => tree.has(key)));
	for (const key of keys) for (const need of tree.get(key)?.needs ?? []) if (tree.has(need)) keys.add(need);
	return keys;
}
const digests = new WeakMap();
function resolvedIdentity(tree, roots) {
	const identitiesOf = (keys) => keys.map((key) => tree.get(key)?.identity ?? key).sort();
	const known = digests.get(tree) ?? new Map();
	digests.set(tree, known);
	const links = [...lockedClosure(tree, roots)].map((key) => ensure(known, key, () => sha256(JSON.stringify([identitiesOf([key]), identitiesOf(tree.get(key)?.needs ?? [])]))));
	return identityOf([identitiesOf(roots), [...new Set(links)].sort().join("")]);
}
function resolveAlike(base, baseRoots, head, headRoots) {
	const packagesOf = (tree, roots) => new Set([...lockedClosure(tree, roots)].map((key) => tree.get(key)?.identity));
	const [earlier, later] = [packagesOf(base, baseRoots), packagesOf(head, headRoots)];
	if (earlier.size !== later.size || [...earlier].some((identity) => !later.has(identity))) return false;
	return resolvedIdentity(base, baseRoots) === resolvedIdentity(head, headRoots);
}
function unsettledKeys(base, head) {
	const isAlike = (a, b) => a.identity === b?.identity && a.needs.length === b.needs.length && a.needs.every((key, at) => key === b.needs[at]);
	const unsettled = new Set([...head.keys()].filter((key) => !base.has(key)));
	const users = new Map();
	for (const [key, locked] of base) if (!isAlike(locked, head.get(key))) unsettled.add(key);
	else for (const need of locked.needs) append(users, need, key);
	for (const key of unsettled) for (const user of users.get(key) ?? []) unsettled.add(user);
	return unsettled;
}
export { unsettledKeys as i, resolveAlike as n, resolvedIdentity as r, lockedClosure as t };
