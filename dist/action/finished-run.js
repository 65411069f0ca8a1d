import { r as sealed } from "./canonical.js";
import { i as groupBy, l as sortedUnique } from "./collections.js";
import { G as wouldRun, W as dutiesOf } from "./context.js";
import { p as toMillisecond, s as isMiss } from "./folder.js";
import "./words.js";
import { r as RECORD_SCHEMA } from "./event.js";
import { i as pullScope, n as faultUnit } from "./scopes.js";
const MOST_LISTED = 200;
const listed = (items) => items.length > MOST_LISTED ? void 0 : items;
const stillFails = ({ relevance: { source } }) => source !== "retry" && source !== "re-run";
function passedChecks({ dispatch, observation }) {
	if (observation.outcome === "ERROR") return new Set();
	const ended = new Set(observation.jobs.filter(({ status }) => ["passed", "failed"].includes(status)).map(({ id }) => id));
	const doubted = new Set([
		...observation.notRun,
		...observation.failures.filter(stillFails).flatMap(({ checks }) => checks),
		...dutiesOf(dispatch).flatMap(({ id, checks }) => ended.has(id) ? [] : checks.map((check) => check.id))
	]);
	return new Set(observation.executed.filter((id) => !doubted.has(id)));
}
function isChallenged({ plan, dispatch, observation, standing }, suiteOf) {
	if (standing.occasion.kind === "push" && !standing.occasion.onDefault) return false;
	const targeted = wouldRun(plan, dispatch);
	const thinned = new Set(plan.skipped.filter(({ id }) => !targeted.has(id)).map(({ suite }) => suite));
	const repeats = new Set(plan.selected.filter(({ reasons }) => reasons[0]?.code === "failing").map(({ id }) => id));
	return observation.failures.some((failure) => failure.relevance.relevant && thinned.has(suiteOf(failure)) && !failure.checks.some((id) => repeats.has(id)));
}
function durationsPerJob({ dispatch, observation }) {
	const jobs = groupBy(dutiesOf(dispatch).flatMap(({ checks }) => checks), ({ id }) => id);
	return Object.fromEntries(Object.entries(observation.durations).map(([id, seconds]) => [id, toMillisecond(seconds / (jobs.get(id)?.length ?? 1))]));
}
function unitOf({ injected, standing: { occasion, commit } }) {
	if (injected) return faultUnit(injected.id);
	return occasion.pullRequest === void 0 ? `commit/${commit}` : pullScope(occasion.pullRequest);
}
function recordOf(finished, ts) {
	const { plan, dispatch, observation, standing, cancelled, injected } = finished;
	const { repository, scope, onDefault, ref } = standing.occasion;
	const { commit, classes, setup, failing } = standing;
	const { failures, outcome, mode } = observation;
	const suites = new Map(dutiesOf(dispatch).map(({ id, suite }) => [id, suite]));
	const suiteOf = ({ job }) => suites.get(job) ?? job;
	const catalog = new Set([...observation.predicted.selected, ...observation.predicted.skipped]);
	const passed = passedChecks(finished);
	const shared = {
		unit: unitOf(finished),
		commit,
		classes,
		setup
	};
	const isCompared = dispatch.stage !== "observe";
	const misses = isCompared ? failures.filter(isMiss) : [];
	const recovered = failures.filter((failure) => !stillFails(failure)).flatMap(({ checks }) => checks);
	return sealed({
		schema: RECORD_SCHEMA,
		ts,
		ref,
		observation: observation.id,
		run: {
			kind: "run",
			...shared,
			repository,
			scope,
			onDefault,
			outcome: mode === "targeted" && outcome === "INDETERMINATE_FULL_RUN_INCOMPLETE" ? "TARGETED" : outcome,
			trial: isCompared && observation.trial && injected?.counts !== false,
			challenged: injected?.counts ?? isChallenged(finished, suiteOf),
			injected: injected?.fault,
			excused: failures.some(({ planned, relevance }) => planned !== "selected" && !relevance.relevant),
			cancelled,
			verified: finished.passed && outcome !== "ERROR" && (mode === "full" ? observation.complete : standing.baseVerified),
			passed: sortedUnique([...failing, ...recovered].filter((id) => passed.has(id))),
			gone: plan.catalogComplete ? failing.filter((id) => !catalog.has(id)) : [],
			unpassed: mode === "full" && plan.catalogComplete ? listed([...catalog].filter((id) => !passed.has(id))) : void 0
		},
		failures: failures.filter(stillFails).map((failure) => ({
			suite: suiteOf(failure),
			checks: failure.checks
		})),
		stillFailing: failing.filter((id) => catalog.has(id) && !passed.has(id)),
		miss: misses[0] && {
			kind: "miss",
			...shared,
			base: injected ? null : plan.change.base,
			checks: sortedUnique(misses.flatMap(({ checks }) => checks)),
			uncatalogued: misses.some(({ checks }) => checks.length === 0) ? observation.uncatalogued : [],
			paths: listed(plan.change.paths.map(({ path }) => path))
		},
		problem: observation.problems[0]?.slice(0, 240),
		durations: injected ? {} : durationsPerJob(finished)
	});
}
export { recordOf as t };
