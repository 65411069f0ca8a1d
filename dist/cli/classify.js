"use strict";
const require_canonical = require("./canonical.js");
const require_index = require("./index.js");
const require_time = require("./time.js");
const require_placeholders = require("./placeholders.js");
const require_reader = require("./reader.js");
const require_plan = require("./plan.js");
const require_observation = require("./observation.js");
function dutiesOf({ jobs, workflowJobs }) {
	return [...jobs.map((job) => ({
		id: job.id,
		name: job.name,
		suite: job.suite,
		checks: job.checks,
		divisible: require_placeholders.isDivisible(job)
	})), ...workflowJobs.map(({ suite, checks }) => ({
		id: suite,
		name: suite,
		suite,
		checks,
		divisible: false
	}))];
}
function bindingOf(dispatch, job, attempt) {
	return {
		planId: dispatch.planId,
		dispatchId: dispatch.id,
		commit: dispatch.commit,
		job,
		attempt
	};
}
function dispatchProblems(plan, dispatch) {
	const planned = new Set([...plan.selected, ...plan.skipped].map(({ id }) => id));
	const dispatched = new Set(dutiesOf(dispatch).flatMap(({ checks }) => checks.map(({ id }) => id)));
	const [lost, foreign] = [(dispatch.mode === "full" ? [...planned] : plan.selected.map(({ id }) => id)).filter((id) => !dispatched.has(id)), [...dispatched].filter((id) => !planned.has(id))];
	return [
		!require_reader.isIntact(plan) && "The plan does not match its id.",
		!require_reader.isIntact(dispatch) && "The dispatch does not match its id.",
		dispatch.planId !== plan.id && "The dispatch belongs to another plan.",
		dispatch.commit !== plan.change.head && "The dispatch belongs to another commit.",
		lost.length > 0 && `The dispatch leaves out ${require_index.listOf(lost)}.`,
		foreign.length > 0 && `The dispatch holds ${require_index.listOf(foreign)}, which the plan does not.`
	].filter((problem) => problem !== false);
}
function resultProblems(result, dispatch, duty) {
	const declared = new Set(duty?.checks.map(({ id }) => id));
	const shown = new Set(result.checks.map(({ id }) => id));
	const undeclared = [...shown, ...result.groups.flatMap(({ checks }) => checks)].filter((id) => !declared.has(id));
	const missing = result.state === "complete" ? [...declared].filter((id) => !shown.has(id)) : [];
	const showsFailure = result.groups.length > 0 || result.checks.some(({ status }) => status === "failed");
	return [
		!require_reader.isIntact(result) && "does not match its id",
		result.planId !== dispatch.planId && "belongs to another plan",
		result.dispatchId !== dispatch.id && "belongs to another dispatch",
		result.commit !== dispatch.commit && "belongs to another commit",
		!duty && "belongs to no dispatched job",
		shown.size < result.checks.length && "repeats a check",
		duty !== void 0 && undeclared.length > 0 && `holds ${require_index.listOf(undeclared)}, which the job was not given`,
		missing.length > 0 && `leaves out ${require_index.listOf(missing)}`,
		result.state === "complete" !== (result.verdict !== void 0) && "has a state and a verdict that disagree",
		result.verdict === "failed" && !showsFailure && "failed, and shows no failure"
	].flatMap((problem) => problem === false ? [] : [`The result of ${result.job} ${problem}.`]);
}
function wouldRun(plan, dispatch) {
	const selected = new Set(plan.selected.map(({ id }) => id));
	for (const id of dispatch.escaped ?? []) selected.delete(id);
	const inseparable = dutiesOf(dispatch).filter(({ divisible, checks }) => !divisible && checks.some(({ id }) => selected.has(id)));
	return new Set([...selected, ...inseparable.flatMap(({ checks }) => checks.map(({ id }) => id))]);
}
const isCertain = ({ reasons }) => reasons.some(({ code }) => code !== "reached");
function sidesOf(plan, dispatch) {
	const targeted = wouldRun(plan, dispatch);
	if (dispatch.mode !== "full" || plan.skipped.every(({ id }) => targeted.has(id))) return {
		targeted,
		missable: new Set()
	};
	const certain = new Set(plan.selected.filter(isCertain).map(({ id }) => id));
	const missable = dutiesOf(dispatch).flatMap(({ divisible, checks }) => {
		const ids = checks.map(({ id }) => id).filter((id) => targeted.has(id));
		const doubtful = ids.filter((id) => !certain.has(id));
		return divisible || doubtful.length === ids.length ? doubtful : [];
	});
	return {
		targeted,
		missable: new Set(missable)
	};
}
function historiesOf(dispatch, results, context) {
	const duties = new Map(dutiesOf(dispatch).map((duty) => [duty.id, duty]));
	const current = results.filter(({ attempt, dispatchId }) => attempt >= context.planAttempt || dispatchId === dispatch.id);
	const checked = current.map((result) => ({
		result,
		problems: resultProblems(result, dispatch, duties.get(result.job))
	}));
	const repeats = [...require_index.groupBy(current, ({ job, attempt }) => `${job} has several results for attempt ${attempt}.`)].filter(([, { length }]) => length > 1);
	const byJob = require_index.groupBy(checked.filter(({ problems }) => problems.length === 0).map(({ result }) => result), ({ job }) => job);
	return {
		histories: [...duties.values()].map((duty) => {
			const attempts = (byJob.get(duty.id) ?? []).sort((a, b) => a.attempt - b.attempt);
			const newest = Math.max(context.planAttempt, ...current.filter(({ job }) => job === duty.id).map(({ attempt }) => attempt));
			return {
				duty,
				attempts,
				latest: attempts.findLast(({ attempt }) => attempt === newest)
			};
		}),
		problems: [...checked.flatMap(({ problems }) => problems), ...repeats.map(([problem]) => problem)]
	};
}
function failuresIn({ checks, groups }) {
	return [...checks.filter(({ status }) => status === "failed").map(({ id, retry, failedTests }) => ({
		checks: [id],
		retry,
		tests: failedTests
	})), ...groups];
}
function passesIn({ state, verdict, checks }) {
	const passed = new Set(checks.filter(({ status }) => status === "passed").map(({ id }) => id));
	return (ids) => state === "complete" && (ids.length === 0 ? verdict === "passed" : ids.every((id) => passed.has(id)));
}
function sourceOf({ checks, retry }, later, failingOnBase) {
	if (retry === "passed") return "retry";
	if (later.some((passes) => passes(checks))) return "re-run";
	return checks.length > 0 && checks.every((id) => failingOnBase.has(id)) ? "base" : "default";
}
function failuresOf({ duty, attempts }, plan, targeted, context) {
	const runsWhole = !require_plan.isSufficient(plan.state) || duty.checks.length === 0 || !duty.divisible && duty.checks.some(({ id }) => targeted.has(id));
	const sideOf = (checks) => {
		if (checks.length === 0) return runsWhole ? "selected" : "skipped";
		if (checks.every((id) => targeted.has(id))) return "selected";
		return checks.some((id) => targeted.has(id)) ? "mixed" : "skipped";
	};
	const failingOnBase = new Set(context.failingOnBase);
	const passes = attempts.map(passesIn);
	const found = new Map();
	attempts.forEach((result, index) => {
		for (const failure of failuresIn(result)) {
			const { checks, tests } = failure;
			const source = sourceOf(failure, passes.slice(index + 1), failingOnBase);
			const relevance = {
				relevant: source === "default",
				source
			};
			found.set(JSON.stringify(checks), {
				job: duty.id,
				checks,
				planned: sideOf(checks),
				relevance,
				tests
			});
		}
	});
	return [...found.values()];
}
const FIRST_ATTEMPT = {
	planAttempt: 1,
	lostAttempts: false,
	failingOnBase: [],
	unreadable: []
};
function summaryOf({ duty: { id, name }, latest }) {
	return {
		id,
		name,
		status: latest === void 0 ? "missing" : latest.verdict ?? "interrupted"
	};
}
function outcomeOf(problems, failures, isConclusive) {
	if (problems.length > 0) return "ERROR";
	if (failures.some(require_observation.isMiss)) return "SELECTION_MISS";
	return isConclusive ? "NO_SELECTION_MISS" : "INDETERMINATE_FULL_RUN_INCOMPLETE";
}
function classify(plan, dispatch, results, context = FIRST_ATTEMPT) {
	const { histories, problems: resultFaults } = historiesOf(dispatch, results, context);
	const problems = require_index.sortedUnique([
		...dispatchProblems(plan, dispatch),
		...resultFaults,
		...context.unreadable
	]);
	const targeted = wouldRun(plan, dispatch);
	const failures = require_index.sortedBy(histories.flatMap((history) => failuresOf(history, plan, targeted, context)), ({ checks, job }) => `${checks[0]} ${job}`);
	const jobs = histories.map(summaryOf);
	const checks = histories.flatMap(({ latest }) => latest?.checks ?? []);
	const idsWhere = (accept) => require_index.sortedUnique(checks.filter(accept).map(({ id }) => id));
	const notRun = idsWhere(({ status }) => status === "not-run");
	const isUnplaced = failures.some(({ planned, relevance }) => planned === "mixed" && relevance.relevant);
	const complete = dispatch.mode === "full" && notRun.length === 0 && jobs.every(({ status }) => status === "passed" || status === "failed");
	const isConclusive = complete && !isUnplaced;
	const durations = new Map();
	for (const { id, seconds } of checks) if (seconds !== void 0) durations.set(id, (durations.get(id) ?? 0) + seconds);
	const spared = plan.skipped.filter(({ id }) => !targeted.has(id));
	const sparedSeconds = require_index.sumOf(spared, ({ id }) => durations.get(id) ?? NaN);
	return require_canonical.sealed({
		schema: require_observation.OBSERVATION_SCHEMA,
		outcome: outcomeOf(problems, failures, isConclusive),
		planId: plan.id,
		dispatchId: dispatch.id,
		commit: dispatch.commit,
		identities: plan.identities,
		stage: dispatch.stage,
		mode: dispatch.mode,
		context,
		complete,
		trial: isConclusive && problems.length === 0 && !context.lostAttempts && spared.length > 0,
		predicted: {
			selected: plan.selected.map(({ id }) => id),
			skipped: plan.skipped.map(({ id }) => id)
		},
		spared: {
			checks: spared.length,
			seconds: Number.isNaN(sparedSeconds) ? void 0 : require_time.toMillisecond(sparedSeconds)
		},
		executed: idsWhere(({ status }) => status !== "not-run" && status !== "skipped"),
		notRun,
		flaky: idsWhere(({ flaky }) => flaky),
		uncatalogued: require_index.sortedUnique(histories.flatMap(({ latest }) => latest?.uncatalogued ?? [])),
		failures,
		jobs,
		problems,
		durations: Object.fromEntries(durations)
	});
}
Object.defineProperty(exports, "FIRST_ATTEMPT", {
	enumerable: true,
	get: function() {
		return FIRST_ATTEMPT;
	}
});
Object.defineProperty(exports, "bindingOf", {
	enumerable: true,
	get: function() {
		return bindingOf;
	}
});
Object.defineProperty(exports, "classify", {
	enumerable: true,
	get: function() {
		return classify;
	}
});
Object.defineProperty(exports, "dutiesOf", {
	enumerable: true,
	get: function() {
		return dutiesOf;
	}
});
Object.defineProperty(exports, "sidesOf", {
	enumerable: true,
	get: function() {
		return sidesOf;
	}
});
Object.defineProperty(exports, "wouldRun", {
	enumerable: true,
	get: function() {
		return wouldRun;
	}
});
