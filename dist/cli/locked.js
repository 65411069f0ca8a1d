"use strict";
const require_canonical = require("./canonical.js");
const require_index = require("./index.js");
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
	const links = [...lockedClosure(tree, roots)].map((key) => require_index.ensure(known, key, () => require_canonical.sha256(JSON.stringify([identitiesOf([key]), identitiesOf(tree.get(key)?.needs ?? [])]))));
	return require_canonical.identityOf([identitiesOf(roots), [...new Set(links)].sort().join("")]);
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
	else for (const need of locked.needs) require_index.append(users, need, key);
	for (const key of unsettled) for (const user of users.get(key) ?? []) unsettled.add(user);
	return unsettled;
}
Object.defineProperty(exports, "lockedClosure", {
	enumerable: true,
	get: function() {
		return lockedClosure;
	}
});
Object.defineProperty(exports, "resolveAlike", {
	enumerable: true,
	get: function() {
		return resolveAlike;
	}
});
Object.defineProperty(exports, "resolvedIdentity", {
	enumerable: true,
	get: function() {
		return resolvedIdentity;
	}
});
Object.defineProperty(exports, "unsettledKeys", {
	enumerable: true,
	get: function() {
		return unsettledKeys;
	}
});
