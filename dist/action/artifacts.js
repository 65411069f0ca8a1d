import { c as sortedBy, i as groupBy, l as sortedUnique, u as sumOf } from "./collections.js";
import { d as UserError, i as percent, l as InvalidEvidenceError, o as plural, p as messageOf, r as listOf } from "./words.js";
import { s as MIB, t as MAX_ARTIFACT_BYTES } from "./limits.js";
import { i as writeFiles, r as scratchFolder } from "./folder.js";
import { r as sealed, t as canonicalJson } from "./canonical.js";
import { i as documentReader, o as DAY, r as isMiss, t as OBSERVATION_SCHEMA, u as toMillisecond } from "./observation.js";
import { a as int, c as number, d as record, f as strictObject, m as union, n as array, o as literal, p as string, r as boolean, s as looseObject, t as _enum, u as partialRecord } from "./schemas.js";
import { i as resultProblems, n as dispatchProblems, r as dutiesOf } from "./bindings.js";
import { i as isSufficient, n as countRows, r as PLAN_SCHEMA } from "./counts.js";
import { n as RISKS, r as STAGES, t as DISPATCH_SCHEMA } from "./dispatch.js";
import { a as isRepositoryPath } from "./paths.js";
import { i as isFileNode, n as COMPLETENESS, r as INPUT_SCHEMA, t as CHECK_TYPES } from "./input.js";
import { gunzipSync, gzipSync } from "node:zlib";
import { readFileSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
function historiesOf(dispatch, results, context) {
	const duties = new Map(dutiesOf(dispatch).map((duty) => [duty.id, duty]));
	const current = results.filter(({ attempt, dispatchId }) => attempt >= context.planAttempt || dispatchId === dispatch.id);
	const checked = current.map((result) => ({
		result,
		problems: resultProblems(result, dispatch, duties.get(result.job))
	}));
	const repeats = [...groupBy(current, ({ job, attempt }) => `${job} has several results for attempt ${attempt}.`)].filter(([, { length }]) => length > 1);
	const byJob = groupBy(checked.filter(({ problems }) => problems.length === 0).map(({ result }) => result), ({ job }) => job);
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
	const runsWhole = !isSufficient(plan.state) || duty.checks.length === 0 || !duty.divisible && duty.checks.some(({ id }) => targeted.has(id));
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
	if (failures.some(isMiss)) return "SELECTION_MISS";
	return isConclusive ? "NO_SELECTION_MISS" : "INDETERMINATE_FULL_RUN_INCOMPLETE";
}
function classify(plan, dispatch, results, context = FIRST_ATTEMPT) {
	const { histories, problems: resultFaults } = historiesOf(dispatch, results, context);
	const problems = sortedUnique([
		...dispatchProblems(plan, dispatch),
		...resultFaults,
		...context.unreadable
	]);
	const targeted = wouldRun(plan, dispatch);
	const failures = sortedBy(histories.flatMap((history) => failuresOf(history, plan, targeted, context)), ({ checks, job }) => `${checks[0]} ${job}`);
	const jobs = histories.map(summaryOf);
	const checks = histories.flatMap(({ latest }) => latest?.checks ?? []);
	const idsWhere = (accept) => sortedUnique(checks.filter(accept).map(({ id }) => id));
	const notRun = idsWhere(({ status }) => status === "not-run");
	const isUnplaced = failures.some(({ planned, relevance }) => planned === "mixed" && relevance.relevant);
	const complete = dispatch.mode === "full" && notRun.length === 0 && jobs.every(({ status }) => status === "passed" || status === "failed");
	const isConclusive = complete && !isUnplaced;
	const durations = new Map();
	for (const { id, seconds } of checks) if (seconds !== void 0) durations.set(id, (durations.get(id) ?? 0) + seconds);
	const spared = plan.skipped.filter(({ id }) => !targeted.has(id));
	const sparedSeconds = sumOf(spared, ({ id }) => durations.get(id) ?? NaN);
	return sealed({
		schema: OBSERVATION_SCHEMA,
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
			seconds: Number.isNaN(sparedSeconds) ? void 0 : toMillisecond(sparedSeconds)
		},
		executed: idsWhere(({ status }) => status !== "not-run" && status !== "skipped"),
		notRun,
		flaky: idsWhere(({ flaky }) => flaky),
		uncatalogued: sortedUnique(histories.flatMap(({ latest }) => latest?.uncatalogued ?? [])),
		failures,
		jobs,
		problems,
		durations: Object.fromEntries(durations)
	});
}
const PATH_FORM = "must be a path from the repository root, with \"/\" and no \".\" or \"..\" parts.";
const word = string().min(1);
const words = array(word);
const line = int().min(1);
const path = string().refine(isRepositoryPath, PATH_FORM);
const globs = array(string().refine((glob) => isRepositoryPath(glob.replace(/^!/, "")), PATH_FORM));
const phase = _enum(["static", "runtime"]);
const uses = array(strictObject({
	to: word,
	kind: word,
	line: line.optional(),
	phase: phase.optional(),
	direct: boolean().optional()
}));
const gapSchema = strictObject({
	code: word,
	detail: word,
	path: word.optional(),
	fix: word.optional()
});
const gaps = array(gapSchema);
const changedPath = strictObject({
	path,
	status: _enum([
		"added",
		"modified",
		"deleted"
	]),
	regions: array(strictObject({
		start: line,
		end: line
	}).refine(({ start, end }) => start <= end, "ends before it starts.")).optional(),
	risk: words.optional(),
	owners: words.optional()
});
const changeSchema = strictObject({
	base: word.nullable(),
	head: word,
	paths: array(changedPath)
});
const providersSchema = array(strictObject({
	id: word,
	version: word
}));
const node = strictObject({
	id: word.refine((id) => !isFileNode(id) || isRepositoryPath(id), `must begin with "//", or else ${PATH_FORM}`),
	label: word.optional(),
	paths: globs.optional(),
	accounts: boolean().optional(),
	doubt: word.optional(),
	uses
});
const boundarySchema = strictObject({
	id: word,
	path,
	line: line.optional(),
	kind: word,
	state: _enum([
		"open",
		"assumed",
		"declared"
	]),
	detail: word
});
const check = strictObject({
	id: word,
	suite: word,
	type: _enum(CHECK_TYPES),
	path: string().refine((value) => value === "." || isRepositoryPath(value), PATH_FORM).optional(),
	tags: words.optional(),
	phase: phase.optional(),
	uses
});
const rule = strictObject({
	id: word,
	when: strictObject({
		paths: globs.min(1).optional(),
		components: words.min(1).optional(),
		risk: words.min(1).optional(),
		owners: words.min(1).optional()
	}),
	require: words.optional(),
	full: boolean().optional(),
	invalidate: boolean().optional()
});
strictObject({
	schema: literal(INPUT_SCHEMA),
	change: changeSchema,
	providers: providersSchema,
	graph: strictObject({
		complete: boolean(),
		gaps: gaps.optional(),
		nodes: array(node),
		components: array(strictObject({
			id: word,
			paths: globs,
			risk: words.optional(),
			declared: boolean().optional()
		})),
		boundaries: array(boundarySchema)
	}),
	catalog: strictObject({
		complete: boolean(),
		gaps: gaps.optional(),
		checks: array(check)
	}),
	assessments: array(strictObject({
		check: word,
		status: _enum(COMPLETENESS),
		providers: words,
		boundaries: words.optional()
	})),
	policy: strictObject({
		inert: globs,
		rules: array(rule)
	}),
	failing: words
});
const RESULT_SCHEMA = "alibi.result/1";
function isPass({ verdict, checks }) {
	return verdict === "passed" && checks.every(({ status }) => status !== "not-run");
}
const text = string();
const texts = array(text);
const digest = string().regex(/^[0-9a-f]{64}$/, "must be a SHA-256 digest.");
const count$1 = int().min(0);
const seconds = number().min(0);
const verdict = _enum(["passed", "failed"]);
const reasons = (...codes) => array(strictObject({
	code: _enum(codes),
	detail: text
})).min(1);
const plannedCheck = {
	id: text,
	suite: text,
	type: _enum(CHECK_TYPES),
	path: text.optional(),
	completeness: _enum(COMPLETENESS),
	boundaries: texts.optional()
};
const plan = strictObject({
	schema: literal(PLAN_SCHEMA),
	id: digest,
	state: _enum([
		"SUFFICIENT_TARGETED",
		"SUFFICIENT_BROADENED",
		"FULL_VERIFICATION_REQUIRED",
		"INSUFFICIENT_EVIDENCE"
	]),
	plannerVersion: text,
	identities: strictObject({
		change: digest,
		input: digest,
		catalog: digest,
		policy: digest,
		providers: digest
	}),
	change: changeSchema,
	providers: providersSchema,
	catalogComplete: boolean(),
	components: array(strictObject({
		id: text,
		changed: boolean()
	})),
	rules: array(strictObject({
		id: text,
		detail: text,
		require: texts.optional(),
		full: boolean().optional(),
		invalidate: boolean().optional()
	})),
	widenings: array(gapSchema.extend({ effect: _enum(["full", "insufficient"]) })),
	counts: partialRecord(_enum(CHECK_TYPES), strictObject({
		available: count$1,
		selected: count$1,
		skipped: count$1,
		addedAsFailing: count$1,
		addedForSafety: count$1,
		addedByPolicy: count$1,
		addedByWidening: count$1
	})),
	selected: array(strictObject({
		...plannedCheck,
		reasons: reasons("changed", "reached", "failing", "open-boundary", "incomplete", "required", "full-run"),
		chain: array(strictObject({
			node: text,
			label: text.optional(),
			kind: text.optional(),
			line: count$1.optional(),
			omitted: count$1.optional()
		})).optional()
	})),
	skipped: array(strictObject({
		...plannedCheck,
		reasons: reasons("no-change", "not-reached", "assumption", "declared-boundary"),
		providers: texts
	})),
	boundaries: array(boundarySchema)
});
const jobId = string().regex(/^\w[\w.-]*$/, "must be the id of a job.");
const LEADS_OUT = /^(\/|\\\\|[a-z]:[/\\])|(^|[/\\])\.\.([/\\]|$)/i;
const place = text.refine((path) => !LEADS_OUT.test(path), {
	error: "must stay inside the repository.",
	abort: true
});
const checks = array(strictObject({
	id: text,
	path: place.optional(),
	package: text.optional(),
	depth: count$1.optional(),
	cwd: place.optional()
}));
const jobSchema = strictObject({
	id: jobId,
	name: text,
	suite: text,
	run: text,
	full: text.optional(),
	junit: array(place).optional(),
	timeoutMinutes: seconds.optional(),
	cwd: place.optional(),
	env: record(text, text).optional(),
	values: record(text, union([
		text,
		number(),
		boolean()
	])),
	checks,
	whole: boolean()
});
const dispatch = strictObject({
	schema: literal(DISPATCH_SCHEMA),
	id: digest,
	planId: digest,
	commit: text,
	stage: _enum(STAGES),
	mode: _enum(["full", "targeted"]),
	why: text,
	classes: array(strictObject({
		id: text,
		risk: _enum(RISKS)
	})),
	escaped: texts.optional(),
	suites: record(text, boolean()),
	jobs: array(jobSchema),
	workflowJobs: array(strictObject({
		suite: jobId,
		job: text,
		checks
	}))
});
const result = strictObject({
	schema: literal(RESULT_SCHEMA),
	id: digest,
	planId: digest,
	dispatchId: digest,
	commit: text,
	job: jobId,
	attempt: int().min(1),
	state: _enum([
		"running",
		"complete",
		"incomplete"
	]),
	interruption: _enum([
		"signal",
		"timeout",
		"could-not-start",
		"no-checks",
		"cancelled",
		"skipped"
	]).optional(),
	verdict: verdict.optional(),
	source: _enum([
		"run",
		"record",
		"needs"
	]),
	seconds: seconds.optional(),
	checks: array(strictObject({
		id: text,
		status: _enum([
			"passed",
			"failed",
			"skipped",
			"not-run",
			"unknown"
		]),
		flaky: boolean().optional(),
		retry: verdict.optional(),
		seconds: seconds.optional(),
		tests: count$1.optional(),
		failures: count$1.optional(),
		failedTests: texts.optional()
	})),
	groups: array(strictObject({
		checks: texts,
		retry: verdict.optional()
	})),
	uncatalogued: texts.optional(),
	reportProblem: text.optional(),
	dirtyBefore: texts.optional(),
	dirtyAfter: texts.optional()
});
const observation = looseObject({
	schema: literal(OBSERVATION_SCHEMA),
	id: digest,
	context: strictObject({
		planAttempt: int().min(1),
		lostAttempts: boolean(),
		failingOnBase: texts,
		unreadable: texts
	})
});
const readPlan = documentReader(plan);
const readDispatch = documentReader(dispatch);
const readResult = documentReader(result);
const readObservation = documentReader(observation);
const PLAN_FILE = "plan.json";
const DISPATCH_FILE = "dispatch.json";
const OBSERVATION_FILE = "observation.json";
function resultFile({ job, attempt }) {
	return `result-${job}-${attempt}.json`;
}
function bundleFiles(plan, dispatch, results = [], observation) {
	return {
		[PLAN_FILE]: canonicalJson(plan),
		[DISPATCH_FILE]: canonicalJson(dispatch),
		...Object.fromEntries(results.map((result) => [resultFile(result), canonicalJson(result)])),
		...observation && { ["observation.json"]: canonicalJson(observation) }
	};
}
function required(files, name) {
	const content = files[name];
	if (content === void 0) throw new InvalidEvidenceError(`${name} is missing.`);
	return content;
}
function readPlanned(files) {
	return {
		plan: readPlan(required(files, PLAN_FILE), PLAN_FILE),
		dispatch: readDispatch(required(files, DISPATCH_FILE), DISPATCH_FILE)
	};
}
function readFiledResult(content, name) {
	const result = readResult(content, name);
	if (resultFile(result) !== name) throw new InvalidEvidenceError(`${name} holds the result of ${result.job}, attempt ${result.attempt}.`);
	return result;
}
function incompleteness({ jobs, notRun }) {
	return [
		...jobs.filter(({ status }) => status === "missing").map(({ id }) => `The job ${id} left no result.`),
		...jobs.filter(({ status }) => status === "interrupted").map(({ id }) => `The job ${id} was interrupted: its result is incomplete.`),
		...notRun.length > 0 ? [`The run is incomplete: ${listOf(notRun)} did not run.`] : []
	];
}
function verifyBundle(files) {
	try {
		const { plan, dispatch } = readPlanned(files);
		const results = Object.entries(files).filter(([name]) => ![
			PLAN_FILE,
			DISPATCH_FILE,
			OBSERVATION_FILE
		].includes(name)).map(([name, content]) => readFiledResult(content, name));
		const stored = files[OBSERVATION_FILE];
		const observation = classify(plan, dispatch, results, stored === void 0 ? FIRST_ATTEMPT : readObservation(stored, OBSERVATION_FILE).context);
		const problems = [...observation.problems, ...incompleteness(observation)];
		if (stored !== void 0 && stored !== canonicalJson(observation)) problems.push(`${OBSERVATION_FILE} does not follow from the results.`);
		return {
			problems,
			observation
		};
	} catch (error) {
		if (error instanceof InvalidEvidenceError) return { problems: [error.message] };
		throw error;
	}
}
const STATE_PHRASES = {
	SUFFICIENT_TARGETED: "The impact of this change is known.",
	SUFFICIENT_BROADENED: "The impact of this change is known, and policy added checks.",
	FULL_VERIFICATION_REQUIRED: "This change needs a full run.",
	INSUFFICIENT_EVIDENCE: "Everything is needed, and even that may not verify this change."
};
function count(value) {
	return value.toLocaleString("en-US");
}
function duration(seconds) {
	if (seconds < 90) return `${seconds < 10 ? seconds.toFixed(1) : Math.round(seconds)} s`;
	return seconds < 5400 ? `${Math.round(seconds / 60)} min` : `${(seconds / 3600).toFixed(1)} h`;
}
function headline(plan) {
	const [first] = countRows(plan);
	return first ? `${count(first.selected)} of ${plural(first.available, `${first.type} check`)} needed` : "no checks found";
}
function shortId(id) {
	return id.slice(0, 7);
}
function describeTally({ trials, injected = 0, misses, bound }) {
	return trials === 0 ? "none" : `${misses} of ${trials} missed, bound ${percent(bound)}${injected > 0 ? ` (${injected} injected)` : ""}`;
}
function describeTime(time) {
	return `${time.slice(0, 16).replace(/[^\d:-]/g, " ")} UTC`;
}
function shownPlace(where) {
	return where.replace(/^branch\//, "").replace(/^(commit\/)(?:.*:)?(\w{7})\w*$/, "$1$2");
}
function shownAction({ action, quarantine }) {
	return quarantine ? "Its text is quarantined. `alibi ledger read` shows it." : action;
}
const planArtifact = (attempt) => `alibi-plan-${attempt}`;
const resultArtifact = (job, attempt) => `alibi-result-${job}-${attempt}`;
const observationArtifact = (attempt) => `alibi-observation-${attempt}`;
const trialsArtifact = (shard, attempt) => `alibi-trials-${shard + 1}-${attempt}`;
const LEDGER_ARTIFACT = "alibi-ledger";
const RECORD_ARTIFACT = "alibi-record";
const BLOCKER_ARTIFACT = "alibi-blocker";
const CALIBRATION_ARTIFACT = "alibi-calibration";
function attemptOf({ name }) {
	return Number(name.slice(name.lastIndexOf("-") + 1));
}
function ofKind(artifacts, kind) {
	const pattern = new RegExp(`^alibi-${kind}${kind === "result" || kind === "trials" ? "-.+" : ""}-\\d+$`);
	return artifacts.filter(({ name }) => pattern.test(name)).sort((a, b) => attemptOf(a) - attemptOf(b));
}
function logLine(kind, value) {
	return `alibi-${kind}: ${gzipSync(canonicalJson(value)).toString("base64url")}`;
}
function readLines(log, kind, read) {
	return [...log.matchAll(new RegExp(`^\\S+ alibi-${kind}: (\\S+)\\r?$`, "gm"))].map(([, text = ""]) => {
		try {
			return read(gunzipSync(Buffer.from(text, "base64url"), { maxOutputLength: MAX_ARTIFACT_BYTES }).toString());
		} catch {
			return;
		}
	});
}
const dayOf = (time) => Math.floor(Date.parse(time) / DAY);
function repositoryRetentionDays() {
	return Number(process.env["GITHUB_RETENTION_DAYS"]) || 90;
}
function ledgerDays(previous, now) {
	const [before, today] = [previous === void 0 ? -1 : dayOf(previous), dayOf(now)];
	if (Math.floor(before / 7) < Math.floor(today / 7)) return void 0;
	return before < today ? 8 : 1;
}
async function client() {
	return (await import("./artifact.js")).default;
}
async function uploadArtifact(name, files, retentionDays) {
	const folder = scratchFolder();
	writeFiles(folder, files);
	const paths = Object.keys(files).map((file) => join(folder, file));
	const days = retentionDays && Math.min(retentionDays, repositoryRetentionDays());
	return (await (await client()).uploadArtifact(name, paths, folder, { retentionDays: days })).id;
}
function isTaken(error) {
	return messageOf(error).includes("(409)");
}
async function replaceArtifact(name, files, retentionDays) {
	try {
		await uploadArtifact(name, files, retentionDays);
	} catch (error) {
		if (!isTaken(error)) throw error;
		await (await client()).deleteArtifact(name);
		await uploadArtifact(name, files, retentionDays);
	}
}
async function listArtifacts() {
	return (await (await client()).listArtifacts()).artifacts;
}
async function downloadArtifact({ id, name, size, digest }) {
	if (size > MAX_ARTIFACT_BYTES) throw new UserError(`${name} is over ${MAX_ARTIFACT_BYTES / MIB} MiB, which no evidence is.`);
	const { unpack } = await import("./zip2.js");
	const path = scratchFolder();
	try {
		const options = {
			path,
			expectedHash: digest,
			skipDecompress: true
		};
		const { digestMismatch } = await (await client()).downloadArtifact(id, options);
		if (digestMismatch) throw new UserError(`${name} does not match its digest.`);
		const [zip = ""] = readdirSync(path);
		return unpack(readFileSync(join(path, zip)), name, /\.json$/);
	} finally {
		rmSync(path, {
			recursive: true,
			force: true
		});
	}
}
export { readPlanned as A, sidesOf as B, describeTime as C, shownAction as D, shortId as E, resultFile as F, readResult as I, RESULT_SCHEMA as L, verifyBundle as M, PLAN_FILE as N, shownPlace as O, bundleFiles as P, isPass as R, describeTally as S, headline as T, wouldRun as V, planArtifact as _, uploadArtifact as a, STATE_PHRASES as b, logLine as c, CALIBRATION_ARTIFACT as d, LEDGER_ARTIFACT as f, ofKind as g, observationArtifact as h, replaceArtifact as i, required as j, readFiledResult as k, readLines as l, attemptOf as m, isTaken as n, ledgerDays as o, RECORD_ARTIFACT as p, listArtifacts as r, repositoryRetentionDays as s, downloadArtifact as t, BLOCKER_ARTIFACT as u, resultArtifact as v, duration as w, count as x, trialsArtifact as y, classify as z };
