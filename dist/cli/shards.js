"use strict";
const require_index = require("./index.js");
const LEAST_SHARD_SECONDS = 30;
const UNMEASURED_SECONDS = 5;
function combinationsOf(matrix) {
	return Object.values(matrix ?? {}).reduce((count, values) => count * values.length, 1);
}
function expandMatrix(matrix) {
	return require_index.sortedBy(Object.entries(matrix ?? {}), ([key]) => key).reduce((rows, [key, values]) => rows.flatMap((row) => values.map((value) => ({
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
	const seconds = require_index.sumOf(work, (check) => check.seconds);
	return Math.max(1, Math.min(most, work.length, Math.floor(seconds / LEAST_SHARD_SECONDS)));
}
function splitEvenly(work, count) {
	const shards = Array.from({ length: count }, () => ({
		seconds: 0,
		items: []
	}));
	for (const { item, seconds } of work.toSorted((a, b) => b.seconds - a.seconds || require_index.compareText(a.item.id, b.item.id))) {
		const lightest = shards.reduce((best, shard) => (shard.seconds - best.seconds || shard.items.length - best.items.length) < 0 ? shard : best);
		lightest.items.push(item);
		lightest.seconds += seconds;
	}
	return shards.map(({ items }) => require_index.sortedBy(items, ({ id }) => id));
}
Object.defineProperty(exports, "combinationsOf", {
	enumerable: true,
	get: function() {
		return combinationsOf;
	}
});
Object.defineProperty(exports, "expandMatrix", {
	enumerable: true,
	get: function() {
		return expandMatrix;
	}
});
Object.defineProperty(exports, "splitEvenly", {
	enumerable: true,
	get: function() {
		return splitEvenly;
	}
});
Object.defineProperty(exports, "weigh", {
	enumerable: true,
	get: function() {
		return weigh;
	}
});
Object.defineProperty(exports, "worthwhileShards", {
	enumerable: true,
	get: function() {
		return worthwhileShards;
	}
});
