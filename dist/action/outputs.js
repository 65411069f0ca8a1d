import { i as groupBy, l as sortedUnique } from "./collections.js";
const LONGEST_LIST = 6e4;
const MOST_BYTES = 12e4;
const UNPLANNED = "unplanned";
function outputJson(value) {
	return JSON.stringify(value).replaceAll("##[", "#\\u0023[");
}
function rowOf(job, artifact) {
	const { id, name, suite, values } = job;
	return {
		...values,
		id,
		name,
		suite,
		...artifact === void 0 ? { job: UNPLANNED } : { artifact }
	};
}
function isUnplanned(output) {
	return output.includes(`"job":"${UNPLANNED}"`);
}
const bytesInNeeds = (outputs) => Buffer.byteLength(JSON.stringify(outputs));
function predictions({ selected, skipped }, room) {
	const exact = {
		selected: outputJson(selected.map(({ id }) => id)),
		skipped: outputJson(skipped.map(({ id }) => id))
	};
	const fits = (lists) => Object.values(lists).every(({ length }) => length <= LONGEST_LIST) && bytesInNeeds(lists) <= room;
	if (fits(exact)) return exact;
	const needed = sortedUnique(selected.map(({ suite }) => suite));
	const spared = outputJson(sortedUnique(skipped.map(({ suite }) => suite)).filter((suite) => !needed.includes(suite)));
	const partly = {
		selected: exact.selected,
		skipped: spared
	};
	return fits(partly) ? partly : {
		selected: outputJson(needed),
		skipped: spared
	};
}
function planOutputs(plan, dispatch, artifact, planPath) {
	const rows = dispatch.jobs.map((job) => rowOf(job, artifact));
	const bySuite = groupBy(rows, ({ suite }) => suite);
	const outputs = {
		matrix: outputJson({ include: rows }),
		matrices: outputJson(Object.fromEntries(Object.keys(dispatch.suites).map((suite) => [suite, { include: bySuite.get(suite) ?? [] }]))),
		any: String(rows.length > 0),
		run: outputJson(dispatch.suites),
		state: plan.state,
		stage: dispatch.stage,
		mode: dispatch.mode,
		"plan-id": plan.id,
		"plan-path": planPath
	};
	return {
		...outputs,
		...predictions(plan, MOST_BYTES - bytesInNeeds(outputs))
	};
}
export { isUnplanned as n, planOutputs as r, UNPLANNED as t };
