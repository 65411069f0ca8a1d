import { c as setOutput, n as error, r as getInput } from "./core.js";
import { i as context } from "./dist-src.js";
import { t as canonicalJson } from "./canonical.js";
import { p as messageOf } from "./words.js";
import { t as recordOf } from "./finished-run.js";
import { a as isBlocker, b as isRefusal, c as readStanding, n as RECORD_FILE, p as SUMMARY_LIMIT, s as STANDING_FILE, t as readEvent } from "./event.js";
import { n as gateFaults } from "./repair.js";
import { f as shifted, s as isMiss } from "./folder.js";
import { F as required, H as classify, N as readFiledResult, P as readPlanned, R as bundleFiles, U as bindingOf, _ as RECORD_ARTIFACT, b as ofKind, d as listArtifacts, f as replaceArtifact, m as BLOCKER_ARTIFACT, o as runAttempt, p as uploadArtifact, s as runLink, t as access, u as downloadArtifact, v as attemptOf, y as observationArtifact, z as resultFile } from "./context.js";
import { n as resultOf, t as reportedBody } from "./reported.js";
import { t as holdsOwnJobs } from "./outputs.js";
import { n as COMMENT_LIMIT, r as postComment, t as renderComment } from "./comment.js";
import { n as readNeeds } from "./inputs.js";
import { a as writeSummary, c as plainText, i as warn, n as fail, r as info, s as logText } from "./log.js";
import { n as describeFailure } from "./results.js";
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
		if (recorded && recorded.verdict === reported.verdict) return known;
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
async function gather(workflow, attempt, warn) {
	const artifacts = Object.values(workflow.needs.get(workflow.planJob)?.outputs ?? {}).some(holdsOwnJobs) ? [] : await listArtifacts();
	const plans = ofKind(artifacts, "plan");
	const [oldest, newest] = [plans[0], plans.at(-1)];
	if (!oldest || !newest) throw new Error("No plan was uploaded.");
	const files = await downloadArtifact(newest);
	const { plan, dispatch } = readPlanned(files);
	const stored = files[STANDING_FILE];
	const standing = stored === void 0 ? void 0 : readStanding(stored, STANDING_FILE);
	const planAttempt = attemptOf(newest);
	const downloaded = await downloadResults(ofKind(artifacts, "result"));
	const earlier = await earlierNeeds(artifacts, attempt);
	const results = withNeeds([...new Map([...downloaded.results, ...earlier.results].map((result) => [resultFile(result), result])).values()], dispatch, workflow, planAttempt, attempt);
	const context = {
		planAttempt,
		lostAttempts: attemptOf(oldest) > 1 || earlier.lost,
		failingOnBase: standing?.failingOnBase ?? [],
		unreadable: downloaded.unreadable
	};
	const observation = classify(plan, dispatch, results, context);
	for (const { job } of dispatch.workflowJobs) if (!workflow.needs.has(job)) warn(`The job ${job} is not in this job's \`needs\`. Add it there.`);
	return {
		plan,
		dispatch,
		observation,
		artifactId: await uploadArtifact(observationArtifact(attempt), bundleFiles(plan, dispatch, results, observation)).catch((error) => {
			warn(`The observation could not be uploaded: ${messageOf(error)}`);
		}),
		standing
	};
}
function isRecorded({ kind, onDefault }) {
	return onDefault || kind !== "fork" && kind !== "other";
}
async function uploadRecord(record, warn) {
	const files = { [RECORD_FILE]: canonicalJson(record) };
	const failed = (name) => (error) => warn(`The ledger may not learn of this run, since ${name} could not be uploaded: ${messageOf(error)}`);
	if (isBlocker(record)) await uploadArtifact(BLOCKER_ARTIFACT, files).catch(failed(BLOCKER_ARTIFACT));
	await replaceArtifact(RECORD_ARTIFACT, files).catch(failed(RECORD_ARTIFACT));
}
async function report(workflow, attempt, warn) {
	let evidence;
	try {
		if (workflow.needs.get(workflow.planJob)?.result === "success") evidence = await gather(workflow, attempt, warn);
	} catch (error) {
		warn(`The gate goes by \`needs\` alone, and this run is no evidence: ${messageOf(error)}`);
	}
	const faults = gateFaults(workflow, evidence?.observation);
	if (!evidence?.standing) return {
		faults,
		evidence
	};
	const { standing, observation } = evidence;
	const cancelled = [...workflow.needs.values()].some(({ result }) => result === "cancelled");
	const ts = shifted(standing.ts, attempt - observation.context.planAttempt);
	const record = recordOf({
		...evidence,
		standing,
		passed: faults.length === 0,
		cancelled
	}, ts);
	if (isRecorded(standing.occasion)) await uploadRecord(record, warn);
	return {
		faults,
		evidence: {
			...evidence,
			record
		}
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
	const { faults, evidence } = await report({
		needs: readNeeds(getInput("needs")),
		planJob: getInput("plan-job") || "plan"
	}, runAttempt(), warn);
	if (faults.length > 0) fail(faults.join(" "));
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
