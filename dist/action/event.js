import { i as __toESM } from "./rolldown-runtime.js";
import { a as isRecord, d as unique, l as sortedUnique } from "./collections.js";
import { i as percent, o as plural, p as messageOf, r as listOf } from "./words.js";
import { c as legacyRestEndpointMethods, l as Octokit$1, n as retry, r as require_light, s as paginateRest, t as requestLog } from "./dist-src.js";
import { n as identityOf, r as sealed } from "./canonical.js";
import { c as documentReader, d as daysBetween } from "./folder.js";
import { c as number, d as record, f as strictObject, l as object, n as array, o as literal, p as string, r as boolean, t as _enum } from "./schemas.js";
import { T as count } from "./context.js";
import { n as RISKS } from "./dispatch.js";
import { C as timeSchema, a as dueForReplan, b as ownEntry, c as openFailureSchema, g as errorEntry, l as openFailuresOf, s as failingIn, v as missSchema, x as runSchema, y as missTopic } from "./scopes.js";
import { l as matcher } from "./glob.js";
import { n as withDefaults } from "./settings.js";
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
			return fetch(url, {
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
function classesOf(trust) {
	return Object.entries(trust?.classes ?? {}).map(([id, { paths, risk = "normal" }]) => ({
		id,
		risk,
		definition: `${id}@${identityOf(sortedUnique(paths)).slice(0, 12)}`,
		holds: matcher(paths)
	}));
}
function touchedBy({ paths }, trust) {
	return classesOf(trust).filter(({ holds }) => paths.some(({ path }) => holds(path)));
}
const RISK = .05;
function binomialCdf(misses, trials, rate) {
	let logTerm = trials * Math.log1p(-rate);
	let sum = 0;
	for (let count = 0; count <= misses; count++) {
		sum += Math.exp(logTerm);
		logTerm += Math.log((trials - count) / (count + 1) * (rate / (1 - rate)));
	}
	return sum;
}
function meetsBound(misses, trials, rate) {
	return misses < trials && binomialCdf(misses, trials, rate) <= RISK;
}
function upperBound(misses, trials) {
	let [low, high] = [0, 1];
	while (high - low > 1e-9) {
		const middle = (low + high) / 2;
		if (meetsBound(misses, trials, middle)) high = middle;
		else low = middle;
	}
	return high;
}
const TRIALS_AFTER_DRIFT = 5;
const FRESH_DAYS = 30;
const REASON_CODES = [
	"no-ledger",
	"ledger-unreadable",
	"schema-mismatch",
	"ledger-behind",
	"no-comparisons",
	"miss-open",
	"error-open",
	"latest-incomplete",
	"bound-not-met",
	"unchallenged",
	"oracle-weak",
	"drift",
	"stale"
];
const tally = strictObject({
	trials: number(),
	injected: number().optional(),
	misses: number(),
	bound: number()
});
const readinessSchema = strictObject({
	id: string(),
	risk: _enum(RISKS),
	ready: boolean(),
	reasons: array(strictObject({
		code: _enum(REASON_CODES),
		detail: string()
	})),
	all: tally,
	challenged: tally
});
const REMEDIES = {
	"no-ledger": "The first run of the default branch starts one, as does `alibi run`.",
	"ledger-unreadable": "The next fold or local run that can read it goes on from what is sound.",
	"schema-mismatch": "Use the release and repository that it belongs to, or reset it.",
	"ledger-behind": "The next fold or local run catches up.",
	"error-open": "The next fold or local run records this as an error to dismiss."
};
const isMissed = ({ misses }) => misses.some(({ fate }) => fate !== "excused");
const isExcused = ({ excused, misses }) => excused || misses.some(({ fate }) => fate === "excused");
function isChallenged(trial) {
	return isMissed(trial) || trial.challenges.some((commit) => trial.misses.every(({ data }) => data.commit !== commit));
}
function tallyOf(trials) {
	const misses = trials.filter(isMissed).length;
	const injected = trials.filter((trial) => trial.injected).length;
	return {
		trials: trials.length,
		injected,
		misses,
		bound: upperBound(misses, trials.length)
	};
}
function windowOf(trials, size = 200) {
	let real = 0;
	return trials.slice(trials.findLastIndex(({ injected }) => !injected && ++real > size) + 1);
}
function cleanTrialsUntil(trials, isBad, holds) {
	for (let added = 0; added < 200; added++) {
		const kept = windowOf(trials, 200 - added);
		if (holds(kept.filter(isBad).length, kept.length + added)) return added;
	}
	return 200;
}
const more = (count, noun = "clean trial") => `It takes ${plural(count, `more ${noun}`)}.`;
function concerns({ data }, { id, holds }) {
	return data.classes.some((name) => name.startsWith(`${id}@`)) || (data.paths?.some(holds) ?? true);
}
function* drift(state, trials, trustClass, { setup, now }) {
	const changed = [...state.setups].flatMap(([other, ts]) => other === setup ? [] : [ts]).sort().at(-1) ?? "";
	const since = trials.filter((trial) => trial.setup === setup && trial.ts > changed);
	const clean = since.filter((trial) => !isMissed(trial)).length;
	if (clean < TRIALS_AFTER_DRIFT && since.length < trials.length) yield {
		code: "drift",
		detail: `The config or Alibi itself changed. ${more(TRIALS_AFTER_DRIFT - clean)}`
	};
	if (dueForReplan(state, setup, now).some((miss) => miss.fate === "repaired" && concerns(miss, trustClass))) yield {
		code: "drift",
		detail: "A repaired miss has not been replanned under this config. The next fold does that."
	};
}
function* blockers(state, trustClass) {
	const open = openFailuresOf(state);
	const misses = open.filter(({ topic }) => {
		const miss = state.misses.get(topic);
		return miss && concerns(miss, trustClass);
	});
	const errors = open.filter(({ kind }) => kind === "error");
	const idsOf = (failures) => listOf(failures.map((failure) => `\`${failure.id}\``));
	if (misses.length > 0) yield {
		code: "miss-open",
		detail: `Open misses: ${idsOf(misses)}. Change the config so that the same change selects the check, or dismiss the miss.`
	};
	if (errors.length > 0) yield {
		code: "error-open",
		detail: `Open errors: ${idsOf(errors)}. Find what was lost, then dismiss each.`
	};
	if (state.incomplete) yield {
		code: "latest-incomplete",
		detail: "The default branch's latest run did not finish. One complete run clears this."
	};
}
function* shortfalls(trials, challenged, { trust, now }) {
	const { "max-miss-rate": rate, "min-challenged": least } = withDefaults(trust);
	const latest = trials.at(-1);
	if (!latest) yield {
		code: "no-comparisons",
		detail: "There is no trial yet. One complete full run whose plan skips something makes one."
	};
	const toBound = cleanTrialsUntil(trials, isMissed, (misses, count) => meetsBound(misses, count, rate));
	if (toBound > 0) yield {
		code: "bound-not-met",
		detail: `The bound on misses is above ${percent(rate)}. ${more(toBound)}`
	};
	if (challenged < least) yield {
		code: "unchallenged",
		detail: `Too few trials had a real failure to catch: ${challenged} of ${least}. ${more(least - challenged, "challenged trial")} \`alibi calibrate\` makes them.`
	};
	const toStrong = cleanTrialsUntil(trials, isExcused, (excused, count) => excused * 5 <= count);
	if (toStrong > 0) yield {
		code: "oracle-weak",
		detail: `Over a fifth of the trials had a skipped check's failure excused. Fix the flaky checks. ${more(toStrong)}`
	};
	const idle = latest ? daysBetween(latest.ts, now) : 0;
	if (idle > FRESH_DAYS) yield {
		code: "stale",
		detail: `The last trial was ${plural(Math.floor(idle), "day")} ago. ${more(1, "trial")}`
	};
}
function readiness({ state, faults }, trustClass, today) {
	const history = [...state.classes.get(trustClass.definition)?.trials.values() ?? []].filter((trial) => trial.complete || isMissed(trial));
	const [trials, challenged] = [windowOf(history), windowOf(history.filter(isChallenged))];
	const found = [
		...faults.map(({ code, detail }) => ({
			code,
			detail: `${detail} ${REMEDIES[code]}`
		})),
		...blockers(state, trustClass),
		...drift(state, trials, trustClass, today),
		...shortfalls(trials, challenged.length, today)
	];
	const reasons = REASON_CODES.flatMap((code) => found.find((reason) => reason.code === code) ?? []);
	const { id, risk } = trustClass;
	return {
		id,
		risk,
		ready: reasons.length === 0,
		reasons,
		all: tallyOf(trials),
		challenged: tallyOf(challenged)
	};
}
const STANDING_SCHEMA = "alibi.standing/1";
const STANDING_FILE = "standing.json";
const MOST_FAILURES = 500;
const texts = array(string());
const occasionSchema = strictObject({
	kind: _enum([
		"pull-request",
		"merge-group",
		"push",
		"fork",
		"local",
		"other"
	]),
	repository: string(),
	pullRequest: number().optional(),
	scope: string().optional(),
	baseScope: string().optional(),
	onDefault: boolean(),
	ref: string().optional()
});
const standingSchema = strictObject({
	schema: literal(STANDING_SCHEMA),
	id: string(),
	ts: timeSchema,
	planId: string(),
	occasion: occasionSchema,
	commit: string(),
	setup: string(),
	classes: texts,
	readiness: array(readinessSchema),
	failing: texts,
	failingOnBase: texts,
	baseVerified: boolean(),
	open: array(openFailureSchema),
	moreOpen: number(),
	savedSeconds: number().optional()
});
const readStanding = documentReader(standingSchema);
function failingOnBase({ ledger: { state }, occasion, commit }, base) {
	if (base === null || base === commit) return [];
	const inherited = occasion.onDefault ? failingIn(state, occasion.baseScope, commit) : [];
	return sortedUnique([...state.failedAt.get(base) ?? [], ...inherited]);
}
function standingOf(situation, plan, today) {
	const { ledger, occasion, commit, failing } = situation;
	const { base } = plan.change;
	const classes = touchedBy(plan.change, today.trust);
	const open = openFailuresOf(ledger.state).filter(({ kind, where }) => kind !== "check" || where === occasion.scope || where === occasion.baseScope);
	return sealed({
		schema: STANDING_SCHEMA,
		ts: today.now,
		planId: plan.id,
		occasion,
		commit,
		setup: today.setup,
		classes: classes.map(({ definition }) => definition),
		readiness: classes.map((touched) => readiness(ledger, touched, today)),
		failing,
		failingOnBase: failingOnBase(situation, base),
		baseVerified: base !== null && ledger.state.verified.has(base),
		open: open.slice(0, MOST_FAILURES),
		moreOpen: Math.max(0, open.length - MOST_FAILURES)
	});
}
const RECORD_SCHEMA = "alibi.record/1";
const RECORD_FILE = "record.json";
const recordSchema = strictObject({
	schema: literal(RECORD_SCHEMA),
	id: string(),
	ts: timeSchema,
	ref: string().optional(),
	observation: string(),
	run: runSchema,
	failures: array(strictObject({
		suite: string(),
		checks: array(string())
	})),
	stillFailing: array(string()),
	miss: missSchema.optional(),
	problem: string().optional(),
	durations: record(string(), number().min(0))
});
const readRecord = documentReader(recordSchema);
function isBlocker({ miss, problem }) {
	return miss !== void 0 || problem !== void 0;
}
function checkEntry({ ts, ref, run }, scope, { suite, checks }) {
	const [only] = checks.length === 1 ? checks : [];
	const subject = checks.length === 0 ? `A test of ${suite} that the catalog lacks` : `One of ${plural(checks.length, "check")} of ${suite}`;
	return ownEntry({
		ts,
		ref,
		topic: `alibi/check/${scope}/${only ?? `${suite}#${identityOf(checks).slice(0, 8)}`}`,
		phase: "fail",
		action: `${only ?? subject} failed.`,
		data: {
			kind: "check",
			scope,
			commit: run.commit,
			checks
		}
	});
}
function entriesOf(record) {
	const { ts, ref, observation, run, miss, problem } = record;
	const { scope } = run;
	const missed = listOf(unique([...miss?.checks ?? [], ...miss?.uncatalogued ?? []])) || "A test";
	return [
		ownEntry({
			ts,
			ref,
			artifact: observation,
			topic: "alibi/runs",
			phase: "note",
			action: `${run.injected ?? run.unit}: ${run.outcome}`,
			data: run
		}),
		...scope === void 0 ? [] : record.failures.map((failure) => checkEntry(record, scope, failure)),
		miss && ownEntry({
			ts,
			ref,
			topic: missTopic(miss, ref),
			phase: "fail",
			action: `${missed} failed, though the plan skipped it.${run.injected === void 0 ? "" : ` Injected: ${run.injected}.`}`,
			data: miss
		}),
		problem === void 0 ? void 0 : errorEntry(ts, observation, problem, { ref })
	].filter((entry) => entry !== void 0);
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
export { unlessMissing as S, folded as _, isBlocker as a, isRefusal as b, readStanding as c, classesOf as d, touchedBy as f, fitting as g, bullets as h, entriesOf as i, standingOf as l, blocks as m, RECORD_FILE as n, readRecord as o, SUMMARY_LIMIT as p, RECORD_SCHEMA as r, STANDING_FILE as s, readEvent as t, readiness as u, table as v, statusOf as x, Api as y };
