import { i as groupBy, l as sortedUnique } from "./collections.js";
const LONGEST_LIST = 6e4;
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
		...artifact === void 0 ? { job: JSON.stringify(job) } : { artifact }
	};
}
function holdsOwnJobs(output) {
	return output.includes("\"job\":\"{");
}
function predictions({ selected, skipped }) {
	const exact = {
		selected: outputJson(selected.map(({ id }) => id)),
		skipped: outputJson(skipped.map(({ id }) => id))
	};
	if (exact.selected.length <= LONGEST_LIST && exact.skipped.length <= LONGEST_LIST) return exact;
	const needed = sortedUnique(selected.map(({ suite }) => suite));
	const spared = sortedUnique(skipped.map(({ suite }) => suite)).filter((suite) => !needed.includes(suite));
	return {
		selected: exact.selected.length <= LONGEST_LIST ? exact.selected : outputJson(needed),
		skipped: outputJson(spared)
	};
}
function planOutputs(plan, dispatch, artifact, planPath) {
	const rows = dispatch.jobs.map((job) => rowOf(job, artifact));
	const bySuite = groupBy(rows, ({ suite }) => suite);
	return {
		matrix: outputJson({ include: rows }),
		matrices: outputJson(Object.fromEntries(Object.keys(dispatch.suites).map((suite) => [suite, { include: bySuite.get(suite) ?? [] }]))),
		any: String(rows.length > 0),
		run: outputJson(dispatch.suites),
		...predictions(plan),
		state: plan.state,
		stage: dispatch.stage,
		mode: dispatch.mode,
		"plan-id": plan.id,
		"plan-path": planPath
	};
}
export { planOutputs as n, holdsOwnJobs as t };
