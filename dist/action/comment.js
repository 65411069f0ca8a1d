import { a as isRecord, s as once } from "./collections.js";
import { l as sentence, o as code } from "./log.js";
import { r as isMiss } from "./observation.js";
import { E as shortId } from "./artifacts.js";
import { t as repairFor } from "./repair.js";
import { d as fitting, f as folded, g as statusOf, l as blocks, m as Api, u as bullets } from "./event.js";
import { A as missTopic, N as shortIdOf } from "./trials.js";
import { a as subjectOf, o as planSections, r as failureSection, t as readinessSection } from "./readiness.js";
import { c as runVerdict, l as unexplained, s as runHeadline } from "./results.js";
import { setTimeout } from "node:timers/promises";
const COMMENT_LIMIT = 65e3;
const MARKER = /^<!-- alibi run=(\d+) attempt=(\d+) -->\n/;
const LONGEST_WAIT_SECONDS = 60;
const MOST_TRIES = 3;
function secondsToWait(error) {
	const response = isRecord(error) ? error["response"] : void 0;
	const asked = Number(isRecord(response) && isRecord(response["headers"]) ? response["headers"]["retry-after"] : void 0);
	if (asked >= 0) return asked <= LONGEST_WAIT_SECONDS ? asked : void 0;
	return (statusOf(error) ?? 0) >= 500 ? 1 : void 0;
}
async function ownLogin(client) {
	try {
		return (await client.users.getAuthenticated()).data.login;
	} catch (error) {
		if (statusOf(error) === 403 && secondsToWait(error) === void 0) return void 0;
		throw error;
	}
}
async function ownComment(client, { owner, repo, number }) {
	const askLogin = once(() => ownLogin(client));
	const request = {
		owner,
		repo,
		issue_number: number,
		per_page: 100
	};
	for await (const { data } of client.paginate.iterator(client.issues.listComments, request)) for (const comment of data.filter(({ body }) => MARKER.test(body ?? ""))) {
		const login = await askLogin();
		if (login === void 0 ? comment.user?.type === "Bot" : comment.user?.login === login) return comment;
	}
}
async function upsert(client, target, markdown) {
	const { owner, repo, number, run } = target;
	const body = `<!-- alibi run=${run.id} attempt=${run.attempt} -->\n${markdown}`;
	const own = await ownComment(client, target);
	if (!own) {
		await client.issues.createComment({
			owner,
			repo,
			issue_number: number,
			body,
			request: { retries: 0 }
		});
		return "created";
	}
	const [, id, attempt] = MARKER.exec(own.body ?? "") ?? [];
	if ((Number(id) - run.id || Number(attempt) - run.attempt) > 0) return "superseded";
	if (own.body === body) return "unchanged";
	await client.issues.updateComment({
		owner,
		repo,
		comment_id: own.id,
		body
	});
	return "updated";
}
async function postComment(target, markdown) {
	const client = new Api(target, {
		calls: 22,
		waitSeconds: LONGEST_WAIT_SECONDS
	}).rest;
	for (let tries = 1;; tries++) try {
		return await upsert(client, target, markdown);
	} catch (error) {
		const seconds = secondsToWait(error);
		if (seconds === void 0 || tries === MOST_TRIES) throw error;
		await setTimeout(seconds * 1e3);
	}
}
function missSection({ plan, dispatch, observation, record, standing }, most) {
	const misses = observation.failures.filter(isMiss);
	if (misses.length === 0) return "";
	const line = (failure) => {
		const [check] = failure.checks;
		if (failure.checks.some((id) => dispatch.escaped?.includes(id))) return `${subjectOf(failure)} failed, and a change that this run holds may have skipped it before it was merged.`;
		const repair = check === void 0 ? "add it to its suite's `files`" : `add ${code(repairFor(plan, check))} to the config`;
		return `${subjectOf(failure)} failed, though the plan saw no way for this change to reach it. If the change is the cause, ${repair}.`;
	};
	const id = record?.miss && shortIdOf(missTopic(record.miss, record.ref));
	const dismissal = standing?.occasion.kind === "local" ? `alibi ledger dismiss ${id} --reason TEXT` : `/alibi dismiss ${id} REASON`;
	return `> [!WARNING]\n${blocks([bullets(misses, Math.min(most, 5), line), id && `Its classes run in full until this is closed. If the check is flaky, re-run the failed jobs. If the miss should not count: ${code(dismissal)}`]).replace(/^/gm, "> ")}`;
}
function troubleSection({ faults, evidence }, most) {
	const { problems = [], notRun = [], uncatalogued = [] } = evidence?.observation ?? {};
	const lines = [
		...unexplained(faults, evidence?.observation).map(sentence),
		...problems.map(sentence),
		...(evidence?.plan.widenings ?? []).filter(({ effect }) => effect === "insufficient").map(({ detail }) => sentence(detail)),
		...notRun.map((id) => `${code(id)} was dispatched, and no report shows that it ran.`),
		...uncatalogued.map((path) => `${code(path)} ran, and no suite lists it.`)
	];
	return bullets(lines, Math.min(most, 10), (line) => line);
}
function footer({ plan, dispatch, observation }, links) {
	return `<sub>${[
		`commit ${code(shortId(dispatch.commit.replace(/^.*:/, "")))}`,
		`plan ${code(shortId(plan.id))}`,
		code(observation.outcome),
		links.evidence && `[evidence](${links.evidence})`
	].filter(Boolean).join(" · ")}</sub>`;
}
function renderComment(data, limit) {
	const { faults, evidence, links = {} } = data;
	const passed = faults.length === 0;
	return fitting(limit, [
		25,
		10,
		3
	], (most) => {
		if (!evidence) return `${blocks([
			`### Alibi: ${passed ? "passed" : "not verified"}`,
			passed ? "Every needed job passed. The plan could not be read, so this run is no evidence for it." : "This change was not shown to pass its checks.",
			troubleSection(data, most)
		])}\n`;
		const { plan, dispatch, observation, standing } = evidence;
		const sections = [
			`### Alibi: ${runHeadline(plan, observation, passed)}\n${runVerdict(observation, standing?.savedSeconds)}`,
			missSection(evidence, most),
			troubleSection(data, most),
			failureSection(evidence, links.run),
			folded("Flaky: passed when the runner retried", bullets(observation.flaky, most, code)),
			readinessSection(standing?.readiness ?? [], dispatch.why, most, evidence),
			...planSections(plan, most),
			footer(evidence, links)
		];
		return `${blocks(sections)}\n`;
	});
}
export { COMMENT_LIMIT as n, postComment as r, renderComment as t };
