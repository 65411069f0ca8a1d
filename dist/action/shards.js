import { c as sortedBy, n as compareText, u as sumOf } from "./collections.js";
const ROW_FIELDS = [
	"id",
	"name",
	"suite",
	"artifact",
	"job"
];
const LEAST_SHARD_SECONDS = 30;
const UNMEASURED_SECONDS = 5;
function combinationsOf(matrix) {
	return Object.values(matrix ?? {}).reduce((count, values) => count * values.length, 1);
}
function expandMatrix(matrix) {
	return sortedBy(Object.entries(matrix ?? {}), ([key]) => key).reduce((rows, [key, values]) => rows.flatMap((row) => values.map((value) => ({
		...row,
		[key]: value
	}))), [{}]);
}
function weigh(checks, durations) {
	const known = checks.flatMap(({ id }) => durations.get(id) ?? []).sort((a, b) => a - b);
	const typical = known[known.length >> 1] ?? UNMEASURED_SECONDS;
	return checks.map((item) => ({
		item,
		seconds: durations.get(item.id) ?? typical
	}));
}
function worthwhileShards(work, most) {
	const seconds = sumOf(work, (check) => check.seconds);
	return Math.max(1, Math.min(most, work.length, Math.floor(seconds / LEAST_SHARD_SECONDS)));
}
function splitEvenly(work, count) {
	const shards = Array.from({ length: count }, () => ({
		seconds: 0,
		items: []
	}));
	for (const { item, seconds } of work.toSorted((a, b) => b.seconds - a.seconds || compareText(a.item.id, b.item.id))) {
		const lightest = shards.reduce((best, shard) => (shard.seconds - best.seconds || shard.items.length - best.items.length) < 0 ? shard : best);
		lightest.items.push(item);
		lightest.seconds += seconds;
	}
	return shards.map(({ items }) => sortedBy(items, ({ id }) => id));
}
export { worthwhileShards as a, weigh as i, expandMatrix as n, ROW_FIELDS as o, splitEvenly as r, combinationsOf as t };
