"use strict";
const require_input = require("./input.js");
const ADDITIONS = {
	changed: void 0,
	reached: void 0,
	failing: "addedAsFailing",
	"open-boundary": "addedForSafety",
	incomplete: "addedForSafety",
	required: "addedByPolicy",
	"full-run": "addedByWidening"
};
function countByType(selected, skipped) {
	const counts = {};
	const tally = (type, fields) => {
		const row = counts[type] ??= {
			available: 0,
			selected: 0,
			skipped: 0,
			addedAsFailing: 0,
			addedForSafety: 0,
			addedByPolicy: 0,
			addedByWidening: 0
		};
		for (const field of fields) if (field) row[field]++;
	};
	for (const { type, reasons } of selected) tally(type, [
		"available",
		"selected",
		reasons[0] && ADDITIONS[reasons[0].code]
	]);
	for (const { type } of skipped) tally(type, ["available", "skipped"]);
	return counts;
}
function countRows(plan) {
	return require_input.CHECK_TYPES.flatMap((type) => {
		const counts = plan.counts[type];
		return counts ? [{
			type,
			...counts
		}] : [];
	});
}
Object.defineProperty(exports, "countByType", {
	enumerable: true,
	get: function() {
		return countByType;
	}
});
Object.defineProperty(exports, "countRows", {
	enumerable: true,
	get: function() {
		return countRows;
	}
});
