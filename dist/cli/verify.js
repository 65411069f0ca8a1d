"use strict";
let node_fs = require("node:fs");
const require_index = require("./index.js");
const require_canonical = require("./canonical.js");
const require_classify = require("./classify.js");
const require_dispatch = require("./dispatch2.js");
const require_schemas = require("./schemas.js");
const require_input_schema = require("./input-schema.js");
const require_input = require("./input.js");
const require_plan = require("./plan.js");
const require_reader = require("./reader.js");
const require_observation = require("./observation.js");
const require_result = require("./result.js");
const require_files = require("./files2.js");
const require_state_folder = require("./state-folder.js");
const text = require_schemas.string();
const texts = require_schemas.array(text);
const digest = require_schemas.string().regex(/^[0-9a-f]{64}$/, "must be a SHA-256 digest.");
const count = require_schemas.int().min(0);
const seconds = require_schemas.number().min(0);
const verdict = require_schemas._enum(["passed", "failed"]);
const reasons = (...codes) => require_schemas.array(require_schemas.strictObject({
	code: require_schemas._enum(codes),
	detail: text
})).min(1);
const plannedCheck = {
	id: text,
	suite: text,
	type: require_schemas._enum(require_input.CHECK_TYPES),
	path: text.optional(),
	completeness: require_schemas._enum(require_input.COMPLETENESS),
	boundaries: texts.optional()
};
const plan = require_schemas.strictObject({
	schema: require_schemas.literal(require_plan.PLAN_SCHEMA),
	id: digest,
	state: require_schemas._enum([
		"SUFFICIENT_TARGETED",
		"SUFFICIENT_BROADENED",
		"FULL_VERIFICATION_REQUIRED",
		"INSUFFICIENT_EVIDENCE"
	]),
	plannerVersion: text,
	identities: require_schemas.strictObject({
		change: digest,
		input: digest,
		catalog: digest,
		policy: digest,
		providers: digest
	}),
	change: require_input_schema.changeSchema,
	providers: require_input_schema.providersSchema,
	catalogComplete: require_schemas.boolean(),
	components: require_schemas.array(require_schemas.strictObject({
		id: text,
		changed: require_schemas.boolean()
	})),
	rules: require_schemas.array(require_schemas.strictObject({
		id: text,
		detail: text,
		require: texts.optional(),
		full: require_schemas.boolean().optional(),
		invalidate: require_schemas.boolean().optional()
	})),
	widenings: require_schemas.array(require_input_schema.gapSchema.extend({ effect: require_schemas._enum(["full", "insufficient"]) })),
	counts: require_schemas.partialRecord(require_schemas._enum(require_input.CHECK_TYPES), require_schemas.strictObject({
		available: count,
		selected: count,
		skipped: count,
		addedAsFailing: count,
		addedForSafety: count,
		addedByPolicy: count,
		addedByWidening: count
	})),
	selected: require_schemas.array(require_schemas.strictObject({
		...plannedCheck,
		reasons: reasons("changed", "reached", "failing", "open-boundary", "incomplete", "required", "full-run"),
		chain: require_schemas.array(require_schemas.strictObject({
			node: text,
			label: text.optional(),
			kind: text.optional(),
			line: count.optional(),
			omitted: count.optional()
		})).optional()
	})),
	skipped: require_schemas.array(require_schemas.strictObject({
		...plannedCheck,
		reasons: reasons("no-change", "not-reached", "assumption", "declared-boundary"),
		providers: texts
	})),
	boundaries: require_schemas.array(require_input_schema.boundarySchema)
});
const jobId = require_schemas.string().regex(/^\w[\w.-]*$/, "must be the id of a job.");
const LEADS_OUT = /^(\/|\\\\|[a-z]:[/\\])|(^|[/\\])\.\.([/\\]|$)/i;
const place = text.refine((path) => !LEADS_OUT.test(path), {
	error: "must stay inside the repository.",
	abort: true
});
const checks = require_schemas.array(require_schemas.strictObject({
	id: text,
	path: place.optional(),
	package: text.optional(),
	depth: count.optional(),
	cwd: place.optional()
}));
const jobSchema = require_schemas.strictObject({
	id: jobId,
	name: text,
	suite: text,
	run: text,
	full: text.optional(),
	junit: require_schemas.array(place).optional(),
	timeoutMinutes: seconds.optional(),
	cwd: place.optional(),
	env: require_schemas.record(text, text).optional(),
	values: require_schemas.record(text, require_schemas.union([
		text,
		require_schemas.number(),
		require_schemas.boolean()
	])),
	checks,
	whole: require_schemas.boolean()
});
const dispatch = require_schemas.strictObject({
	schema: require_schemas.literal(require_dispatch.DISPATCH_SCHEMA),
	id: digest,
	planId: digest,
	commit: text,
	stage: require_schemas._enum(require_dispatch.STAGES),
	mode: require_schemas._enum(["full", "targeted"]),
	why: text,
	classes: require_schemas.array(require_schemas.strictObject({
		id: text,
		risk: require_schemas._enum(require_dispatch.RISKS)
	})),
	escaped: texts.optional(),
	suites: require_schemas.record(text, require_schemas.boolean()),
	jobs: require_schemas.array(jobSchema),
	workflowJobs: require_schemas.array(require_schemas.strictObject({
		suite: jobId,
		job: text,
		checks
	}))
});
const result = require_schemas.strictObject({
	schema: require_schemas.literal(require_result.RESULT_SCHEMA),
	id: digest,
	planId: digest,
	dispatchId: digest,
	commit: text,
	job: jobId,
	attempt: require_schemas.int().min(1),
	state: require_schemas._enum([
		"running",
		"complete",
		"incomplete"
	]),
	interruption: require_schemas._enum([
		"signal",
		"timeout",
		"could-not-start",
		"no-checks",
		"cancelled",
		"skipped"
	]).optional(),
	verdict: verdict.optional(),
	source: require_schemas._enum([
		"run",
		"record",
		"needs"
	]),
	seconds: seconds.optional(),
	checks: require_schemas.array(require_schemas.strictObject({
		id: text,
		status: require_schemas._enum([
			"passed",
			"failed",
			"skipped",
			"not-run",
			"unknown"
		]),
		flaky: require_schemas.boolean().optional(),
		retry: verdict.optional(),
		seconds: seconds.optional(),
		tests: count.optional(),
		failures: count.optional(),
		failedTests: texts.optional()
	})),
	groups: require_schemas.array(require_schemas.strictObject({
		checks: texts,
		retry: verdict.optional()
	})),
	uncatalogued: texts.optional(),
	reportProblem: text.optional(),
	dirtyBefore: texts.optional(),
	dirtyAfter: texts.optional()
});
const observation = require_schemas.looseObject({
	schema: require_schemas.literal(require_observation.OBSERVATION_SCHEMA),
	id: digest,
	context: require_schemas.strictObject({
		planAttempt: require_schemas.int().min(1),
		lostAttempts: require_schemas.boolean(),
		failingOnBase: texts,
		unreadable: texts
	})
});
const readPlan = require_reader.documentReader(plan);
const readDispatch = require_reader.documentReader(dispatch);
const readResult = require_reader.documentReader(result);
const readObservation = require_reader.documentReader(observation);
function required(files, name) {
	const content = files[name];
	if (content === void 0) throw new require_index.InvalidEvidenceError(`${name} is missing.`);
	return content;
}
function readPlanned(files) {
	return {
		plan: readPlan(required(files, require_files.PLAN_FILE), require_files.PLAN_FILE),
		dispatch: readDispatch(required(files, require_files.DISPATCH_FILE), require_files.DISPATCH_FILE)
	};
}
function readFiledResult(content, name) {
	const result = readResult(content, name);
	if (require_files.resultFile(result) !== name) throw new require_index.InvalidEvidenceError(`${name} holds the result of ${result.job}, attempt ${result.attempt}.`);
	return result;
}
function incompleteness({ jobs, notRun }) {
	return [
		...jobs.filter(({ status }) => status === "missing").map(({ id }) => `The job ${id} left no result.`),
		...jobs.filter(({ status }) => status === "interrupted").map(({ id }) => `The job ${id} was interrupted: its result is incomplete.`),
		...notRun.length > 0 ? [`The run is incomplete: ${require_index.listOf(notRun)} did not run.`] : []
	];
}
function verifyBundle(files) {
	try {
		const { plan, dispatch } = readPlanned(files);
		const results = Object.entries(files).filter(([name]) => ![
			require_files.PLAN_FILE,
			require_files.DISPATCH_FILE,
			require_files.OBSERVATION_FILE
		].includes(name)).map(([name, content]) => readFiledResult(content, name));
		const stored = files[require_files.OBSERVATION_FILE];
		const observation = require_classify.classify(plan, dispatch, results, stored === void 0 ? require_classify.FIRST_ATTEMPT : readObservation(stored, require_files.OBSERVATION_FILE).context);
		const problems = [...observation.problems, ...incompleteness(observation)];
		if (stored !== void 0 && stored !== require_canonical.canonicalJson(observation)) problems.push(`${require_files.OBSERVATION_FILE} does not follow from the results.`);
		return {
			problems,
			observation
		};
	} catch (error) {
		if (error instanceof require_index.InvalidEvidenceError) return { problems: [error.message] };
		throw error;
	}
}
async function verifyEvidence(bundle, state) {
	const folder = bundle ?? await require_state_folder.lastRunFolder({ state });
	if (!(0, node_fs.existsSync)(folder) || !(0, node_fs.statSync)(folder).isDirectory()) throw new require_index.UserError(bundle === void 0 ? "No run is recorded here. Make one with `alibi run`." : `${bundle} is not a folder. Name one that holds plan.json; unpack an artifact first.`);
	return verifyBundle(require_state_folder.readFiles(folder));
}
exports.verifyEvidence = verifyEvidence;
