"use strict";
const require_minutes = require("./minutes.js");
const require_index = require("./index.js");
const require_result = require("./result.js");
const require_observation = require("./observation.js");
const require_phrases = require("./phrases2.js");
const require_flags = require("./flags.js");
const require_terminal = require("./terminal.js");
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
	return verdict === "passed" && !require_result.isPass(result) ? "did not run every check" : `${verdict} in ${require_phrases.duration(seconds ?? 0)}`;
}
function jobNotes({ checks, reportProblem, uncatalogued, dirtyBefore = [], dirtyAfter = [] }) {
	const notRun = checks.filter(({ status }) => status === "not-run").map(({ id }) => id);
	const edited = dirtyAfter.filter((path) => !dirtyBefore.includes(path));
	return [
		reportProblem,
		notRun.length > 0 && `The report does not show ${require_index.listOf(notRun)}. If the runner leaves out a file on purpose, exclude it in the suite's \`files\`.`,
		uncatalogued && `The runner found ${require_index.listOf(uncatalogued)}, which the catalog lacks.`,
		edited.length > 0 && `The job changed the tracked files ${require_index.listOf(edited)}.`
	].filter((note) => typeof note === "string");
}
function failureSubject({ checks, job }) {
	return checks.length === 1 ? checks[0] ?? "" : checks.length === 0 ? `A test of ${job} that the catalog lacks` : `One of ${require_index.plural(checks.length, "check")} of ${job}`;
}
function planVerdict(failure) {
	return EXCUSES[failure.relevance.source] ?? {
		selected: "the plan selected it",
		skipped: "the plan would have skipped it",
		mixed: "no report says which"
	}[failure.planned];
}
function describeFailure(failure) {
	return `${failureSubject(failure)} failed${failure.tests ? ` (${require_index.listOf(failure.tests)})` : ""}: ${planVerdict(failure)}.`;
}
function distinct(failures) {
	return new Set(failures.map(({ checks, job }) => checks.length === 1 ? checks[0] : `${job} ${checks[0]}`)).size;
}
function openFailures({ failures }) {
	return failures.filter(({ relevance }) => relevance.source !== "re-run").sort((a, b) => Number(require_observation.isMiss(b)) - Number(require_observation.isMiss(a)));
}
function unexplained(faults, observation) {
	return faults.filter((fault) => !observation?.failures.length || !fault.endsWith(" failed."));
}
function runHeadline(plan, observation, passed) {
	const misses = distinct(observation.failures.filter(require_observation.isMiss));
	const failed = distinct(openFailures(observation));
	return `${misses > 0 ? `selection miss · ${require_index.plural(misses, "skipped check")} failed` : failed > 0 ? `${require_index.plural(failed, "check")} failed` : !passed ? "not verified" : observation.jobs.length === 0 ? "nothing to run" : "passed"} · ${require_phrases.headline(plan)}`;
}
function saving(seconds = 0) {
	return seconds >= 1 ? ` saved about ${require_phrases.duration(seconds)} (estimate)` : "";
}
function runVerdict(observation, savedSeconds = 0) {
	const { outcome, mode, stage, complete, spared, failures } = observation;
	if (outcome === "ERROR") return "This run's evidence does not hold together, so it says nothing of the plan.";
	if (mode === "targeted") return `Only the selected checks ran${savedSeconds >= 1 ? `, which${saving(savedSeconds)}` : ""}.`;
	const opening = `${FULL_RUNS[stage]}: ${complete ? "everything ran" : "not everything ran"}.`;
	const relevant = distinct(failures.filter(({ relevance }) => relevance.relevant));
	const saved = saving(observation.trial ? spared.seconds : 0);
	if (outcome === "SELECTION_MISS") return `${opening} A targeted run would have missed ${distinct(failures.filter(require_observation.isMiss)) > 1 ? "these failures" : "a failure"}.`;
	if (outcome !== "NO_SELECTION_MISS") return `${opening} ${complete ? "No report says which check failed" : "The run is incomplete"}, so it neither confirms nor refutes the plan.`;
	if (spared.checks === 0) return `${opening} A targeted run would have run it all too.`;
	if (relevant > 0) return `${opening} The plan would have caught ${relevant > 1 ? "these failures" : "this failure"}${saved && `, and${saved}`}.`;
	return `${opening} The plan would have missed nothing${saved && `, and${saved}`}.`;
}
function renderRun({ plan, observation, standing }, faults, colors) {
	return `${[
		colors.bold(`Alibi: ${runHeadline(plan, observation, faults.length === 0)}`),
		runVerdict(observation, standing.savedSeconds),
		...openFailures(observation).map((failure) => `  ${(require_observation.isMiss(failure) ? colors.red : colors.yellow)("✖")} ${require_index.plainText(describeFailure(failure))}`),
		...unexplained(faults, observation).map((fault) => `  ${colors.yellow("✖")} ${require_index.plainText(fault)}`),
		colors.dim(observation.outcome)
	].join("\n")}\n`;
}
function exclusive(parsed, first, second) {
	if (parsed.has(first) && parsed.has(second)) throw new require_index.UserError(`--${first} and --${second} exclude each other. Remove one.`);
}
async function execute(parsed) {
	exclusive(parsed, "full", "only-selected");
	exclusive(parsed, "json", "markdown");
	const { runLocally } = await Promise.resolve().then(() => require("./run.js"));
	const progress = require_terminal.paletteFor(process.stderr);
	const { faults, ...evidence } = await runLocally({
		...require_flags.changeOptions(parsed),
		mode: parsed.has("full") ? "full" : parsed.has("only-selected") ? "targeted" : void 0,
		timeoutMinutes: require_minutes.parseMinutes(parsed.text("timeout-minutes"), "--timeout-minutes"),
		stdout: parsed.has("json") || parsed.has("markdown") ? 2 : 1,
		announce: require_terminal.note,
		onStart: ({ name, checks }, position, total) => process.stderr.write(`${progress.bold(`▶ [${position}/${total}] ${name}`)} ${progress.dim(require_index.plural(checks.length, "check"))}\n`),
		onEnd({ name }, result) {
			process.stderr.write(`${require_result.isPass(result) ? progress.green("✔") : progress.red("✖")} ${name} ${describeEnding(result)}\n`);
			jobNotes(result).forEach(require_terminal.note);
		}
	});
	if (parsed.has("json")) require_terminal.printJson(evidence.observation);
	else if (parsed.has("markdown")) process.stdout.write((await Promise.resolve().then(() => require("./comment.js"))).renderComment({
		faults,
		evidence
	}, 1e400));
	else process.stdout.write(`\n${renderRun(evidence, faults, require_terminal.paletteFor(process.stdout))}`);
	return faults.length === 0 ? 0 : 1;
}
const run = {
	name: "run",
	summary: "Plan, run the checks here, and compare the results with the plan.",
	flags: {
		...require_flags.CHANGE_FLAGS,
		full: { help: "Run every check, whatever the stage of trust." },
		"only-selected": { help: "Run only what the plan selects. Such a run is no evidence for the plan." },
		"timeout-minutes": {
			value: "N",
			help: "Stop a job that runs longer."
		},
		json: { help: "Print the observation as JSON." },
		markdown: { help: "Print the report that a pull request would get." },
		...require_flags.STATE_FLAG,
		...require_flags.CACHE_FLAG
	},
	examples: [["alibi run", "Run all that the evidence does not yet allow to skip, and record how the plan did"], ["alibi run --only-selected", "Run just the checks that your change needs"]],
	run: execute
};
exports.failureSubject = failureSubject;
exports.openFailures = openFailures;
exports.planVerdict = planVerdict;
exports.run = run;
exports.runHeadline = runHeadline;
exports.runVerdict = runVerdict;
exports.unexplained = unexplained;
