import { t as CHECK_TYPES } from "./input.js";
const PLAN_SCHEMA = "alibi.plan/1";
function isSufficient(state) {
	return state === "SUFFICIENT_TARGETED" || state === "SUFFICIENT_BROADENED";
}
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
	return CHECK_TYPES.flatMap((type) => {
		const counts = plan.counts[type];
		return counts ? [{
			type,
			...counts
		}] : [];
	});
}
export { isSufficient as i, countRows as n, PLAN_SCHEMA as r, countByType as t };
