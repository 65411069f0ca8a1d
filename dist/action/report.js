import { c as setOutput, n as error, r as getInput } from "./core.js";
import { i as context } from "./dist-src.js";
import { t as canonicalJson } from "./canonical.js";
import { p as messageOf } from "./words.js";
import { a as logOf, c as SUMMARY_LIMIT, h as isRefusal, i as jobsOfRun, m as Api, n as blockerLine, o as recordOf, t as readEvent } from "./event.js";
import { a as isBlocker, t as RECORD_FILE } from "./record.js";
import { n as gateFaults } from "./repair.js";
import { l as shifted, r as isMiss } from "./observation.js";
import { A as readPlanned, F as resultFile, I as readResult, P as bundleFiles, R as isPass, a as uploadArtifact, g as ofKind, h as observationArtifact, i as replaceArtifact, j as required, k as readFiledResult, l as readLines, m as attemptOf, n as isTaken, p as RECORD_ARTIFACT, r as listArtifacts, t as downloadArtifact, u as BLOCKER_ARTIFACT, z as classify } from "./artifacts.js";
import { t as bindingOf } from "./bindings.js";
import { n as resultOf, t as reportedBody } from "./reported.js";
import { n as readStanding, t as STANDING_FILE } from "./standing.js";
import { n as isUnplanned } from "./outputs.js";
import { n as COMMENT_LIMIT, r as postComment, t as renderComment } from "./comment.js";
import { n as readNeeds } from "./inputs.js";
import { a as writeSummary, c as plainText, g as runLink, h as runAttempt, i as warn, n as fail, r as info, s as logText, u as access } from "./log.js";
import { n as describeFailure } from "./results.js";
const MOST_GUESSES = 10;
async function loggedResults(access, runId, wanted) {
	const api = new Api(access, {
		calls: 22 + wanted.length,
		waitSeconds: 5
	});
	const ended = (await jobsOfRun(api, runId, "latest")).filter(({ conclusion }) => ["success", "failure"].includes(conclusion ?? ""));
	const isNamed = ({ name }) => wanted.some((job) => name.includes(job.name));
	const lacking = new Set(wanted.map(({ id }) => id));
	const found = [];
	for (const job of [...ended.filter(isNamed), ...ended.filter((other) => !isNamed(other)).slice(0, MOST_GUESSES)]) {
		if (lacking.size === 0 || api.callsLeft <= 0) break;
		const results = readLines(await logOf(api, job) ?? "", "result", (content) => readResult(content, "the log"));
		for (const result of results.reverse()) if (result && lacking.delete(result.job)) found.push(result);
	}
	return found;
}
const PARALLEL_DOWNLOADS = 8;
async function downloadResults(artifacts) {
	const results = [];
	const unreadable = [];
	const queue = artifacts.values();
	const work = async () => {
		for (const artifact of queue) {
			const file = `${artifact.name.replace(/^alibi-/, "")}.json`;
			try {
				results.push(readFiledResult(required(await downloadArtifact(artifact), file), file));
			} catch (error) {
				unreadable.push(`The artifact ${artifact.name} cannot be read: ${messageOf(error)}`.slice(0, 240));
			}
		}
	};
	await Promise.all(Array.from({ length: PARALLEL_DOWNLOADS }, work));
	return {
		results,
		unreadable: unreadable.sort()
	};
}
function withNeeds(results, dispatch, { needs }, planAttempt, attempt) {
	return dispatch.workflowJobs.reduce((known, { suite, job, checks }) => {
		const need = needs.get(job);
		if (!need) return known;
		const reported = reportedBody("needs", need.result, checks.map(({ id }) => id));
		const [recorded] = known.filter((result) => result.job === suite && result.attempt >= planAttempt).sort((a, b) => b.attempt - a.attempt);
		const isHidden = recorded?.source === "record" && recorded.verdict === "failed" && reported.verdict === "passed";
		if (recorded && (recorded.verdict === reported.verdict || isHidden)) return known;
		return [...known.filter((result) => result.job !== suite || result.attempt !== attempt), resultOf(bindingOf(dispatch, suite, attempt), reported)];
	}, [...results]);
}
async function earlierNeeds(artifacts, attempt) {
	const earlier = ofKind(artifacts, "observation").filter((artifact) => attemptOf(artifact) < attempt);
	try {
		const files = (await Promise.all(earlier.map(downloadArtifact))).flatMap((bundle) => Object.entries(bundle));
		return {
			results: [...new Map(files)].filter(([name]) => name.startsWith("result-")).map(([name, content]) => readFiledResult(content, name)).filter(({ source }) => source === "needs"),
			lost: false
		};
	} catch {
		return {
			results: [],
			lost: true
		};
	}
}
async function unsentResults({ access, runId, attempt, warn }, dispatch, known, planAttempt) {
	const current = known.filter((result) => result.attempt >= planAttempt).sort((a, b) => a.attempt - b.attempt);
	const latest = new Map(current.map((result) => [result.job, result]));
	const isSettled = (result) => result !== void 0 && (result.attempt === attempt || isPass(result));
	const wanted = dispatch.jobs.filter(({ id }) => !isSettled(latest.get(id)));
	if (wanted.length === 0) return [];
	try {
		const isNew = (result) => result.dispatchId === dispatch.id && result.attempt > (latest.get(result.job)?.attempt ?? planAttempt - 1);
		return (await loggedResults(access, runId, wanted)).filter(isNew);
	} catch (error) {
		warn(`The logs of the jobs that left no result could not be read: ${isRefusal(error) ? "give this job `permissions: { actions: read }`" : messageOf(error)}.`);
		return [];
	}
}
async function gather(gate) {
	const { needs, planJob, attempt, warn } = gate;
	const artifacts = Object.values(needs.get(planJob)?.outputs ?? {}).some(isUnplanned) ? [] : await listArtifacts();
	const plans = ofKind(artifacts, "plan");
	const [oldest, newest] = [plans[0], plans.at(-1)];
	if (!oldest || !newest) throw new Error("No plan was uploaded.");
	const files = await downloadArtifact(newest);
	const { plan, dispatch } = readPlanned(files);
	const standing = readStanding(required(files, STANDING_FILE), STANDING_FILE);
	const planAttempt = attemptOf(newest);
	const downloaded = await downloadResults(ofKind(artifacts, "result"));
	const earlier = await earlierNeeds(artifacts, attempt);
	const known = new Map([...downloaded.results, ...earlier.results].map((result) => [resultFile(result), result]));
	const logged = await unsentResults(gate, dispatch, [...known.values()], planAttempt);
	const results = withNeeds([...known.values(), ...logged], dispatch, gate, planAttempt, attempt);
	const observation = classify(plan, dispatch, results, {
		planAttempt,
		lostAttempts: attemptOf(oldest) > 1 || earlier.lost || logged.length > 0,
		failingOnBase: standing.failingOnBase,
		unreadable: downloaded.unreadable
	});
	for (const { job } of dispatch.workflowJobs) if (!needs.has(job)) warn(`The job ${job} is not in this job's \`needs\`. Add it there.`);
	return {
		plan,
		dispatch,
		observation,
		artifactId: await uploadArtifact(observationArtifact(attempt), bundleFiles(plan, dispatch, results, observation), observation.outcome === "SELECTION_MISS" ? void 0 : 4).catch((error) => {
			warn(`The observation could not be uploaded: ${messageOf(error)}`);
		}),
		results,
		standing
	};
}
function isRecorded({ kind, onDefault }) {
	return onDefault || kind !== "fork" && kind !== "other";
}
async function uploadRecord(record) {
	const files = { [RECORD_FILE]: canonicalJson(record) };
	try {
		if (isBlocker(record)) await uploadArtifact(BLOCKER_ARTIFACT, files);
	} catch (error) {
		if (!isTaken(error)) throw error;
	}
	await replaceArtifact(RECORD_ARTIFACT, files, record.run.onDefault ? 14 : void 0);
}
async function report(gate) {
	const { needs, planJob, attempt, warn } = gate;
	let evidence;
	try {
		if (needs.get(planJob)?.result === "success") evidence = await gather(gate);
	} catch (error) {
		warn(`The gate goes by \`needs\` alone, and this run is no evidence: ${messageOf(error)}`);
	}
	const faults = gateFaults(gate, evidence?.observation);
	if (!evidence) return { faults };
	const { standing, observation } = evidence;
	if (!isRecorded(standing.occasion)) return {
		faults,
		evidence
	};
	const cancelled = [...needs.values()].some(({ result }) => result === "cancelled");
	const ts = shifted(standing.ts, attempt - observation.context.planAttempt);
	const record = recordOf({
		...evidence,
		passed: faults.length === 0,
		cancelled
	}, ts);
	await uploadRecord(record).catch((error) => warn(`This run's record could not be uploaded: ${messageOf(error)}`));
	return {
		faults,
		evidence: {
			...evidence,
			record
		},
		logLine: faults.length > 0 ? blockerLine(record) : void 0
	};
}
const MOST_ANNOTATIONS = 9;
function annotate({ plan, observation }) {
	const paths = new Map([...plan.selected, ...plan.skipped].map(({ id, path }) => [id, path]));
	const failures = observation.failures.filter(({ relevance }) => relevance.relevant).sort((a, b) => Number(isMiss(b)) - Number(isMiss(a)));
	for (const failure of failures.slice(0, MOST_ANNOTATIONS)) {
		const path = failure.checks.length === 1 ? paths.get(failure.checks[0] ?? "") : void 0;
		error(logText(plainText(describeFailure(failure))), {
			title: isMiss(failure) ? "Selection miss" : "Check failed",
			file: path && logText(plainText(path))
		});
	}
	for (const problem of observation.problems.slice(0, MOST_ANNOTATIONS)) warn(problem);
}
async function comment(markdown) {
	const pullRequest = readEvent(context).payload.pull_request;
	if (!pullRequest || getInput("comment").toLowerCase() === "false") return;
	try {
		const target = {
			...access(),
			number: pullRequest.number
		};
		info(`Comment: ${await postComment({
			...target,
			run: {
				id: context.runId,
				attempt: runAttempt()
			}
		}, markdown)}.`);
	} catch (error) {
		const fix = pullRequest.head.repo?.id !== pullRequest.base.repo?.id ? "A fork's token cannot write comments." : "Give this job `permissions: { pull-requests: write }`.";
		warn(`The comment could not be posted (${messageOf(error)}). ${isRefusal(error) ? `${fix} ` : ""}The job summary has the same report.`);
	}
}
async function reportCommand() {
	const { faults, evidence, logLine } = await report({
		needs: readNeeds(getInput("needs")),
		planJob: getInput("plan-job") || "plan",
		access: access(),
		runId: context.runId,
		attempt: runAttempt(),
		warn
	});
	if (faults.length > 0) fail(faults.join(" "));
	if (logLine) info(logLine);
	if (evidence) annotate(evidence);
	setOutput("outcome", evidence?.observation.outcome ?? "");
	const run = runLink();
	const links = {
		run,
		evidence: evidence?.artifactId === void 0 ? void 0 : `${run}/artifacts/${evidence.artifactId}`
	};
	writeSummary(renderComment({
		faults,
		evidence,
		links
	}, SUMMARY_LIMIT));
	await comment(renderComment({
		faults,
		evidence,
		links
	}, COMMENT_LIMIT));
}
export { reportCommand };
