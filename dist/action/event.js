import { i as __toESM } from "./rolldown-runtime.js";
import { f as HttpClient, m as require_undici } from "./core.js";
import { a as isRecord, c as sortedBy, i as groupBy, l as sortedUnique } from "./collections.js";
import { p as messageOf } from "./words.js";
import { c as legacyRestEndpointMethods, l as Octokit$1, n as retry, r as require_light, s as paginateRest, t as requestLog } from "./dist-src.js";
import { i as sha256, n as identityOf, r as sealed } from "./canonical.js";
import { c as daysBetween, r as isMiss, u as toMillisecond } from "./observation.js";
import { c as number, l as object, n as array, p as string } from "./schemas.js";
import { r as dutiesOf } from "./bindings.js";
import { B as sidesOf, c as logLine, l as readLines, x as count } from "./artifacts.js";
import { a as isOfCode, g as pullScope, m as faultUnit, p as commitUnit } from "./trials.js";
import { a as isBlocker, n as RECORD_SCHEMA, o as readRecord } from "./record.js";
import { n as runsTests } from "./check-types.js";
var import_light = __toESM(require_light(), 1);
var VERSION$1 = "0.0.0-development";
var noop = () => Promise.resolve();
function wrapRequest(state, request, options) {
	return state.retryLimiter.schedule(doRequest, state, request, options);
}
async function doRequest(state, request, options) {
	const { pathname } = new URL(options.url, "http://github.test");
	const isAuth = isAuthRequest(options.method, pathname);
	const isWrite = !isAuth && options.method !== "GET" && options.method !== "HEAD";
	const isSearch = options.method === "GET" && pathname.startsWith("/search/");
	const isGraphQL = pathname.startsWith("/graphql");
	const jobOptions = ~~request.retryCount > 0 ? {
		priority: 0,
		weight: 0
	} : {};
	if (state.clustering) jobOptions.expiration = 6e4;
	if (isWrite || isGraphQL) await state.write.key(state.id).schedule(jobOptions, noop);
	if (isWrite && state.triggersNotification(pathname)) await state.notifications.key(state.id).schedule(jobOptions, noop);
	if (isSearch) await state.search.key(state.id).schedule(jobOptions, noop);
	const req = (isAuth ? state.auth : state.global).key(state.id).schedule(jobOptions, request, options);
	if (isGraphQL) {
		const res = await req;
		if (res.data.errors != null && res.data.errors.some((error) => error.type === "RATE_LIMITED")) throw Object.assign(new Error("GraphQL Rate Limit Exceeded"), {
			response: res,
			data: res.data
		});
	}
	return req;
}
function isAuthRequest(method, pathname) {
	return method === "PATCH" && /^\/applications\/[^/]+\/token\/scoped$/.test(pathname) || method === "POST" && (/^\/applications\/[^/]+\/token$/.test(pathname) || /^\/app\/installations\/[^/]+\/access_tokens$/.test(pathname) || pathname === "/login/oauth/access_token");
}
function routeMatcher(paths) {
	const regex2 = `^(?:${paths.map((path) => path.split("/").map((c) => c.startsWith("{") ? "(?:.+?)" : c).join("/")).map((r) => `(?:${r})`).join("|")})[^/]*$`;
	return new RegExp(regex2, "i");
}
var regex = routeMatcher([
	"/orgs/{org}/invitations",
	"/orgs/{org}/invitations/{invitation_id}",
	"/orgs/{org}/teams/{team_slug}/discussions",
	"/orgs/{org}/teams/{team_slug}/discussions/{discussion_number}/comments",
	"/repos/{owner}/{repo}/collaborators/{username}",
	"/repos/{owner}/{repo}/commits/{commit_sha}/comments",
	"/repos/{owner}/{repo}/issues",
	"/repos/{owner}/{repo}/issues/{issue_number}/comments",
	"/repos/{owner}/{repo}/issues/{issue_number}/sub_issue",
	"/repos/{owner}/{repo}/issues/{issue_number}/sub_issues/priority",
	"/repos/{owner}/{repo}/pulls",
	"/repos/{owner}/{repo}/pulls/{pull_number}/comments",
	"/repos/{owner}/{repo}/pulls/{pull_number}/comments/{comment_id}/replies",
	"/repos/{owner}/{repo}/pulls/{pull_number}/merge",
	"/repos/{owner}/{repo}/pulls/{pull_number}/requested_reviewers",
	"/repos/{owner}/{repo}/pulls/{pull_number}/reviews",
	"/repos/{owner}/{repo}/releases",
	"/teams/{team_id}/discussions",
	"/teams/{team_id}/discussions/{discussion_number}/comments"
]);
var triggersNotification = regex.test.bind(regex);
var groups = {};
var createGroups = function(Bottleneck, common) {
	groups.global = new Bottleneck.Group({
		id: "octokit-global",
		maxConcurrent: 10,
		...common
	});
	groups.auth = new Bottleneck.Group({
		id: "octokit-auth",
		maxConcurrent: 1,
		...common
	});
	groups.search = new Bottleneck.Group({
		id: "octokit-search",
		maxConcurrent: 1,
		minTime: 2e3,
		...common
	});
	groups.write = new Bottleneck.Group({
		id: "octokit-write",
		maxConcurrent: 1,
		minTime: 1e3,
		...common
	});
	groups.notifications = new Bottleneck.Group({
		id: "octokit-notifications",
		maxConcurrent: 1,
		minTime: 3e3,
		...common
	});
};
function throttling(octokit, octokitOptions) {
	const { enabled = true, Bottleneck = import_light.default, id = "no-id", timeout = 12e4, connection } = octokitOptions.throttle || {};
	if (!enabled) return {};
	const common = { timeout };
	if (typeof connection !== "undefined") common.connection = connection;
	const state = Object.assign({
		clustering: connection != null,
		triggersNotification,
		fallbackSecondaryRateRetryAfter: 60,
		retryAfterBaseValue: 1e3,
		id
	}, octokitOptions.throttle);
	if (typeof state.onSecondaryRateLimit !== "function" || typeof state.onRateLimit !== "function") throw new Error(`octokit/plugin-throttling error:
        You must pass the onSecondaryRateLimit and onRateLimit error handlers.
        See https://octokit.github.io/rest.js/#throttling

        const octokit = new Octokit({
          throttle: {
            onSecondaryRateLimit: (retryAfter, options) => {/* ... */},
            onRateLimit: (retryAfter, options) => {/* ... */}
          }
        })
    `);
	let initialized = false;
	const initializeBottleneck = () => {
		if (initialized) return;
		initialized = true;
		if (groups.global == null) createGroups(Bottleneck, common);
		state.global = state.global ?? groups.global;
		state.auth = state.auth ?? groups.auth;
		state.search = state.search ?? groups.search;
		state.write = state.write ?? groups.write;
		state.notifications = state.notifications ?? groups.notifications;
		state.retryLimiter = state.retryLimiter ?? new Bottleneck();
		const events = {};
		const emitter = new Bottleneck.Events(events);
		events.on("secondary-limit", state.onSecondaryRateLimit);
		events.on("rate-limit", state.onRateLimit);
		events.on("error", (e) => octokit.log.warn("Error in throttling-plugin limit handler", e));
		state.retryLimiter.on("failed", async function(error, info) {
			const [state2, request, options] = info.args;
			const { pathname } = new URL(options.url, "http://github.test");
			if (!(pathname.startsWith("/graphql") && error.status !== 401 || error.status === 403 || error.status === 429)) return;
			const retryCount = ~~request.retryCount;
			request.retryCount = retryCount;
			options.request.retryCount = retryCount;
			const { wantRetry, retryAfter = 0 } = await (async function() {
				if (/\bsecondary rate\b/i.test(error.message)) {
					const retryAfter2 = Number(error.response.headers["retry-after"]) || state2.fallbackSecondaryRateRetryAfter;
					return {
						wantRetry: await emitter.trigger("secondary-limit", retryAfter2, options, octokit, retryCount),
						retryAfter: retryAfter2
					};
				}
				if (error.response.headers != null && error.response.headers["x-ratelimit-remaining"] === "0" || (error.response.data?.errors ?? []).some((error2) => error2.type === "RATE_LIMITED")) {
					const rateLimitReset = new Date(~~error.response.headers["x-ratelimit-reset"] * 1e3).getTime();
					const retryAfter2 = Math.max(Math.ceil((rateLimitReset - Date.now()) / 1e3) + 1, 0);
					return {
						wantRetry: await emitter.trigger("rate-limit", retryAfter2, options, octokit, retryCount),
						retryAfter: retryAfter2
					};
				}
				return {};
			})();
			if (wantRetry) {
				request.retryCount++;
				return retryAfter * state2.retryAfterBaseValue;
			}
		});
	};
	octokit.hook.wrap("request", (request, options) => {
		initializeBottleneck();
		return wrapRequest(state, request, options);
	});
	return {};
}
throttling.VERSION = VERSION$1;
throttling.triggersNotification = triggersNotification;
const Octokit = Octokit$1.plugin(requestLog, legacyRestEndpointMethods, paginateRest).defaults({ userAgent: `octokit-rest.js/22.0.1` });
var import_undici = require_undici();
const dispatcher = new import_undici.Agent({ factory: (origin, options) => new HttpClient().getAgentDispatcher(String(origin)) ?? new import_undici.Pool(origin, options) });
const fetchByProxy = (url, options) => (0, import_undici.fetch)(url, {
	...options,
	dispatcher
});
const REQUEST_TIMEOUT_MS = 6e4;
var Api = class {
	rest;
	repo;
	callsLeft;
	constructor({ apiUrl, token, owner, repo }, { calls, waitSeconds }) {
		this.repo = {
			owner,
			repo
		};
		this.callsLeft = calls;
		const isWorthWaiting = (seconds, _options, _client, retries) => seconds <= waitSeconds && retries < 1;
		const quiet = () => {};
		const counted = async (url, options) => {
			if (this.callsLeft-- <= 0) throw new Error(`all ${calls} REST calls of this step are spent`);
			return fetchByProxy(url, {
				...options,
				signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS)
			});
		};
		this.rest = new (Octokit.plugin(retry, throttling))({
			auth: token,
			baseUrl: apiUrl,
			log: {
				debug: quiet,
				info: quiet,
				warn: quiet,
				error: quiet
			},
			request: { fetch: counted },
			retry: {
				retries: 1,
				doNotRetry: [
					400,
					401,
					403,
					404,
					410,
					422,
					429,
					451
				]
			},
			throttle: {
				onRateLimit: isWorthWaiting,
				onSecondaryRateLimit: isWorthWaiting
			}
		});
	}
};
function statusOf(error) {
	return isRecord(error) && typeof error["status"] === "number" ? error["status"] : void 0;
}
function isRefusal(error) {
	return [403, 404].includes(statusOf(error) ?? 0) && !/rate limit/i.test(messageOf(error));
}
async function unlessMissing(request) {
	try {
		return (await request).data;
	} catch (error) {
		if (statusOf(error) === 404 || statusOf(error) === 410) return void 0;
		throw error;
	}
}
function bullets(items, most, show) {
	const rest = items.length > most ? [`and ${count(items.length - most)} more`] : [];
	return [...items.slice(0, most).map(show), ...rest].map((line) => `- ${line}`).join("\n");
}
function table(header, rows) {
	return [
		header,
		header.map(() => "---"),
		...rows
	].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}
function blocks(parts) {
	return parts.filter(Boolean).join("\n\n");
}
function folded(label, body) {
	return body && `<details><summary>${label}</summary>\n\n${body}\n\n</details>`;
}
function fitting(limit, sizes, render) {
	for (const most of sizes) {
		const text = render(most);
		if (text.length <= limit) return text;
	}
	return render(0);
}
const SUMMARY_LIMIT = 25e4;
const DIGEST_LENGTH = 8;
const MOST_COMMITS_OF_A_CHANGE = 50;
const digestOf = (check) => sha256(check).slice(0, DIGEST_LENGTH);
const changeDigest = (paths) => identityOf(sortedUnique(paths)).slice(0, 16);
function skipsOf(paths, ran, skipped) {
	const lists = ran.length < skipped.length ? "ran" : "skipped";
	return {
		change: changeDigest(paths),
		lists,
		checks: {
			ran,
			skipped
		}[lists].map(digestOf).sort().join("")
	};
}
function skippedAmong(checks, { lists, checks: digests }) {
	const listed = new Set(digests.match(new RegExp(`.{${DIGEST_LENGTH}}`, "g")));
	return [...checks].filter(([, digest]) => listed.has(digest) === (lists === "skipped")).map(([id]) => id);
}
function escapesOf({ targeted }, steps, selected) {
	const checks = new Map(selected.map((id) => [id, digestOf(id)]));
	const runs = [...targeted.values()];
	if (!steps) return [{ checks: sortedUnique(new Set(runs.flatMap(({ skips }) => skippedAmong(checks, skips)))) }];
	const byChange = new Map(runs.map(({ skips }) => [skips.change, skips]));
	const byCommit = new Map(runs.map(({ commit, skips }) => [commit, skips]));
	return steps.flatMap(({ commit, parent }, first) => {
		const paths = new Set();
		return steps.slice(first, first + MOST_COMMITS_OF_A_CHANGE).flatMap((step, index) => {
			const known = paths.size;
			for (const path of step.paths) paths.add(path);
			const ofPaths = paths.size > known ? byChange.get(changeDigest(paths)) : void 0;
			return [...new Set([ofPaths, index === 0 ? byCommit.get(commit) : void 0])].flatMap((skips) => skips ? {
				checks: skippedAmong(checks, skips),
				parent,
				paths: [...paths]
			} : []);
		});
	});
}
function stayingIn(results) {
	return new Set(results.flatMap(({ source, checks, groups }) => [...checks.filter(({ status }) => status === "failed").map(({ id, retry }) => ({
		checks: [id],
		retry
	})), ...groups].filter(({ retry }) => source !== "run" || retry === "failed").flatMap((failure) => failure.checks)));
}
function causesOf({ plan, observation, standing, results }, missable) {
	if (standing.occasion.kind === "push" && !standing.occasion.onDefault) return [];
	const wasFailing = new Set(standing.open.flatMap(({ kind, checks = [] }) => kind === "check" ? checks : []));
	const staying = stayingIn(results);
	const isChallenge = ({ relevance, checks }) => relevance.relevant && checks.every((id) => missable.has(id) && staying.has(id) && !wasFailing.has(id));
	const failed = new Set(observation.failures.filter(isChallenge).flatMap(({ checks }) => checks));
	return plan.selected.flatMap(({ id, chain }) => failed.has(id) ? chain?.[0]?.node ?? [] : []);
}
function evidenceOf(finished) {
	const { plan, dispatch, standing, injected } = finished;
	const { targeted, missable } = sidesOf(plan, dispatch);
	const skipsTest = plan.skipped.some((check) => runsTests(check) && !targeted.has(check.id));
	const changed = new Set(plan.change.paths.map(({ path }) => path));
	const causes = causesOf(finished, missable);
	return Object.fromEntries(Object.entries(standing.tallies ?? {}).filter(([tally, paths]) => paths.length > 0 && (skipsTest || !isOfCode(tally))).map(([tally, paths]) => {
		const isCause = (node) => changed.has(node) ? paths.includes(node) : isOfCode(tally);
		return [tally, injected?.counts ?? causes.some(isCause)];
	}));
}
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
function skipsIn({ plan, dispatch, standing }) {
	if (dispatch.mode === "full" || standing.occasion.kind === "local") return void 0;
	const ran = new Set(dutiesOf(dispatch).flatMap(({ checks }) => checks.map(({ id }) => id)));
	const skipped = plan.skipped.map(({ id }) => id).filter((id) => !ran.has(id));
	const paths = plan.change.paths.map(({ path }) => path);
	return skipped.length > 0 ? skipsOf(paths, [...ran], skipped) : void 0;
}
function changeOf({ plan, standing, injected }, missed) {
	const ids = new Set(missed);
	const blamed = (standing.escapes ?? []).filter(({ checks }) => checks.some((id) => ids.has(id)));
	if (blamed.length === 0) return {
		base: injected ? null : plan.change.base,
		paths: listed(plan.change.paths.map(({ path }) => path))
	};
	const paths = blamed.every(({ paths }) => paths !== void 0) ? listed(sortedUnique(blamed.flatMap((escape) => escape.paths ?? []))) : void 0;
	return {
		base: null,
		parent: blamed[0]?.parent,
		paths
	};
}
function durationsPerJob({ dispatch, observation }) {
	const jobs = groupBy(dutiesOf(dispatch).flatMap(({ checks }) => checks), ({ id }) => id);
	return Object.fromEntries(Object.entries(observation.durations).map(([id, seconds]) => [id, toMillisecond(seconds / (jobs.get(id)?.length ?? 1))]));
}
function unitOf({ injected, edits, standing: { occasion, commit } }) {
	if (injected) return faultUnit(injected.id);
	return occasion.pullRequest === void 0 ? commitUnit(edits ?? commit) : pullScope(occasion.pullRequest);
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
	const missed = sortedUnique(misses.flatMap(({ checks }) => checks));
	const isTimed = !injected && (onDefault || standing.occasion.kind === "local" || !standing.hadDurations);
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
			tallies: evidenceOf(finished),
			skips: skipsIn(finished),
			clock: daysBetween(standing.ts, ts) > 1 ? standing.ts : void 0,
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
			...changeOf(finished, missed),
			tallies: standing.tallies && Object.keys(standing.tallies),
			checks: missed,
			uncatalogued: misses.some(({ checks }) => checks.length === 0) ? observation.uncatalogued : []
		},
		problem: observation.problems[0]?.slice(0, 240),
		hadLedger: standing.hadLedger,
		durations: isTimed ? durationsPerJob(finished) : {}
	});
}
const PAGE = 100;
const MOST_PAGES = 6;
async function jobsOfRun({ rest, repo }, runId, filter) {
	const found = [];
	for (let page = 1; page <= MOST_PAGES; page++) {
		const { data } = await rest.actions.listJobsForWorkflowRun({
			...repo,
			run_id: runId,
			filter,
			per_page: PAGE,
			page
		});
		for (const { id, name, run_attempt: attempt = 1, conclusion, steps, completed_at: ended } of data.jobs) found.push({
			id,
			name,
			attempt,
			conclusion,
			didStart: steps?.length !== 0,
			ended: ended ?? ""
		});
		if (data.jobs.length < PAGE) break;
	}
	return found;
}
async function logOf({ rest, repo }, { id }) {
	const log = await unlessMissing(rest.actions.downloadJobLogsForWorkflowRun({
		...repo,
		job_id: id
	}));
	return log instanceof ArrayBuffer ? Buffer.from(log).toString() : typeof log === "string" ? log : void 0;
}
const MOST_ATTEMPTS = 3;
const MOST_JOBS = 2;
function blockerLine(record) {
	const slim = sealed({
		...record,
		failures: [],
		stillFailing: [],
		durations: {}
	});
	return logLine("blocker", isBlocker(record) ? slim : null);
}
const readBlocker = (content) => content === "null" ? null : readRecord(content, "the log");
async function loggedBlockers(api, runId) {
	const jobs = await jobsOfRun(api, runId, "all");
	const failed = sortedBy(jobs.filter(({ conclusion, didStart }) => conclusion === "failure" && didStart), ({ ended }) => ended).reverse();
	const logged = {
		blockers: [],
		told: new Set(),
		isBlind: jobs.length === 0
	};
	for (const [attempt, own] of [...groupBy(failed, (job) => job.attempt)].slice(0, MOST_ATTEMPTS)) for (const job of own.slice(0, MOST_JOBS)) {
		const log = await logOf(api, job);
		const lines = readLines(log ?? "", "blocker", readBlocker);
		const blocker = lines.at(-1);
		if (blocker?.ref?.endsWith(`/${runId}`)) logged.blockers.push(blocker);
		if (blocker !== void 0) {
			logged.told.add(attempt);
			break;
		}
		logged.isBlind ||= log === void 0 || lines.length > 0;
	}
	return logged;
}
const repository = object({
	id: number().optional(),
	full_name: string().optional(),
	default_branch: string().optional()
});
const side = object({
	sha: string(),
	ref: string(),
	repo: repository.nullish()
});
const labels = array(object({ name: string() })).optional();
const workflowRun = object({
	id: number(),
	run_attempt: number(),
	event: string(),
	conclusion: string().nullable(),
	head_sha: string(),
	head_branch: string(),
	head_repository: object({
		id: number(),
		owner: object({ login: string() })
	})
});
const comment = object({
	id: number(),
	body: string(),
	user: object({
		login: string(),
		type: string()
	})
});
const payloadSchema = object({
	repository: repository.optional().catch(void 0),
	pull_request: object({
		number: number(),
		head: side,
		base: side,
		labels
	}).optional().catch(void 0),
	merge_group: object({ base_ref: string() }).optional().catch(void 0),
	action: string().optional().catch(void 0),
	workflow_run: workflowRun.optional().catch(void 0),
	issue: object({
		number: number(),
		pull_request: object({}).optional()
	}).optional().catch(void 0),
	comment: comment.optional().catch(void 0),
	before: string().optional().catch(void 0)
});
function readEvent(context) {
	const { eventName = "", ref = "", sha = "" } = context;
	return {
		name: eventName,
		ref,
		sha: sha || "unknown",
		payload: payloadSchema.catch({}).parse(context.payload)
	};
}
export { unlessMissing as _, logOf as a, SUMMARY_LIMIT as c, fitting as d, folded as f, statusOf as g, isRefusal as h, jobsOfRun as i, blocks as l, Api as m, blockerLine as n, recordOf as o, table as p, loggedBlockers as r, escapesOf as s, readEvent as t, bullets as u };
