import { r as isMiss } from "./observation.js";
import { R as isPass, T as headline, w as duration } from "./artifacts.js";
import { o as plural, r as listOf } from "./words.js";
const INTERRUPTIONS = {
	signal: "was stopped by a signal",
	timeout: "ran out of time",
	"could-not-start": "could not start; check that its command is installed and its folder exists",
	"no-checks": "has no checks, and ran no test; correct the suite's `files` or `each`, or remove the suite",
	cancelled: "was cancelled",
	skipped: "was skipped"
};
const EXCUSES = {
	default: void 0,
	retry: "passed on a retry",
	"re-run": "passed on a re-run",
	base: "already failing on the base"
};
const FULL_RUNS = {
	observe: "Observing",
	shadow: "Shadow mode",
	"trusted-bounded": "A full run",
	"trusted-policy": "A full run"
};
function describeEnding(result) {
	const { verdict, interruption, seconds } = result;
	if (!verdict) return INTERRUPTIONS[interruption ?? "signal"];
	return verdict === "passed" && !isPass(result) ? "did not run every check" : `${verdict} in ${duration(seconds ?? 0)}`;
}
function jobNotes({ checks, reportProblem, uncatalogued, dirtyBefore = [], dirtyAfter = [] }) {
	const notRun = checks.filter(({ status }) => status === "not-run").map(({ id }) => id);
	const edited = dirtyAfter.filter((path) => !dirtyBefore.includes(path));
	return [
		reportProblem,
		notRun.length > 0 && `The report does not show ${listOf(notRun)}. If the runner leaves out a file on purpose, exclude it in the suite's \`files\`.`,
		uncatalogued && `The runner found ${listOf(uncatalogued)}, which the catalog lacks.`,
		edited.length > 0 && `The job changed the tracked files ${listOf(edited)}.`
	].filter((note) => typeof note === "string");
}
function failureSubject({ checks, job }) {
	return checks.length === 1 ? checks[0] ?? "" : checks.length === 0 ? `A test of ${job} that the catalog lacks` : `One of ${plural(checks.length, "check")} of ${job}`;
}
function planVerdict(failure) {
	return EXCUSES[failure.relevance.source] ?? {
		selected: "the plan selected it",
		skipped: "the plan would have skipped it",
		mixed: "no report says which"
	}[failure.planned];
}
function describeFailure(failure) {
	return `${failureSubject(failure)} failed${failure.tests ? ` (${listOf(failure.tests)})` : ""}: ${planVerdict(failure)}.`;
}
function distinct(failures) {
	return new Set(failures.map(({ checks, job }) => checks.length === 1 ? checks[0] : `${job} ${checks[0]}`)).size;
}
function openFailures({ failures }) {
	return failures.filter(({ relevance }) => relevance.source !== "re-run").sort((a, b) => Number(isMiss(b)) - Number(isMiss(a)));
}
function unexplained(faults, observation) {
	return faults.filter((fault) => !observation?.failures.length || !fault.endsWith(" failed."));
}
function runHeadline(plan, observation, passed) {
	const misses = distinct(observation.failures.filter(isMiss));
	const failed = distinct(openFailures(observation));
	return `${misses > 0 ? `selection miss · ${plural(misses, "skipped check")} failed` : failed > 0 ? `${plural(failed, "check")} failed` : !passed ? "not verified" : observation.jobs.length === 0 ? "nothing to run" : "passed"} · ${headline(plan)}`;
}
function saving(seconds = 0) {
	return seconds >= 1 ? ` saved about ${duration(seconds)} (estimate)` : "";
}
function runVerdict(observation, savedSeconds = 0) {
	const { outcome, mode, stage, complete, spared, failures } = observation;
	if (outcome === "ERROR") return "This run's evidence does not hold together, so it says nothing of the plan.";
	if (mode === "targeted") return `Only the selected checks ran${savedSeconds >= 1 ? `, which${saving(savedSeconds)}` : ""}.`;
	const opening = `${FULL_RUNS[stage]}: ${complete ? "everything ran" : "not everything ran"}.`;
	const relevant = distinct(failures.filter(({ relevance }) => relevance.relevant));
	const saved = saving(observation.trial ? spared.seconds : 0);
	if (outcome === "SELECTION_MISS") return `${opening} A targeted run would have missed ${distinct(failures.filter(isMiss)) > 1 ? "these failures" : "a failure"}.`;
	if (outcome !== "NO_SELECTION_MISS") return `${opening} ${complete ? "No report says which check failed" : "The run is incomplete"}, so it neither confirms nor refutes the plan.`;
	if (spared.checks === 0) return `${opening} A targeted run would have run it all too.`;
	if (relevant > 0) return `${opening} The plan would have caught ${relevant > 1 ? "these failures" : "this failure"}${saved && `, and${saved}`}.`;
	return `${opening} The plan would have missed nothing${saved && `, and${saved}`}.`;
}
export { openFailures as a, runVerdict as c, jobNotes as i, unexplained as l, describeFailure as n, planVerdict as o, failureSubject as r, runHeadline as s, describeEnding as t };
