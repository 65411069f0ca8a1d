function compareText(a, b) {
	return a < b ? -1 : a > b ? 1 : 0;
}
function sortedBy(items, keyOf) {
	return [...items].sort((a, b) => compareText(keyOf(a), keyOf(b)));
}
function unique(items) {
	return [...new Set(items)];
}
function sortedUnique(items) {
	const list = [...items];
	return list.every((item, index) => index === 0 || (list[index - 1] ?? item) < item) ? list : unique(list).sort();
}
function ensure(map, key, make) {
	const known = map.get(key);
	if (known !== void 0 || map.has(key)) return known;
	const made = make();
	map.set(key, made);
	return made;
}
function append(map, key, value) {
	const values = map.get(key);
	if (values) values.push(value);
	else map.set(key, [value]);
}
function groupBy(items, keyOf) {
	const groups = new Map();
	for (const item of items) append(groups, keyOf(item), item);
	return groups;
}
function sumOf(items, valueOf) {
	return items.reduce((total, item) => total + valueOf(item), 0);
}
function once(make) {
	let made;
	return () => (made ??= { value: make() }).value;
}
function memoizedBy(make) {
	const known = new WeakMap();
	return (subject) => {
		if (!known.has(subject)) known.set(subject, make(subject));
		return known.get(subject);
	};
}
function isRecord(value) {
	return typeof value === "object" && value !== null && !Array.isArray(value);
}
export { isRecord as a, sortedBy as c, unique as d, groupBy as i, sortedUnique as l, compareText as n, memoizedBy as o, ensure as r, once as s, append as t, sumOf as u };
