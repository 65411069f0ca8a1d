"use strict";
exports.id = 4426;
exports.ids = [4426];
exports.modules = {

/***/ 4426:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  botCommand: () => (/* reexport */ botCommand),
  calibrateCommand: () => (/* reexport */ calibrateCommand),
  planCommand: () => (/* reexport */ planCommand),
  reportCommand: () => (/* reexport */ reportCommand)
});

// EXTERNAL MODULE: ./node_modules/@actions/github/lib/github.js
var github = __webpack_require__(61351);
// EXTERNAL MODULE: ./.build/util/errors.js
var util_errors = __webpack_require__(51096);
// EXTERNAL MODULE: ./.build/core/compare/bundle.js
var compare_bundle = __webpack_require__(92806);
// EXTERNAL MODULE: ./.build/core/compare/gate.js
var compare_gate = __webpack_require__(92965);
// EXTERNAL MODULE: ./.build/core/passes/untested.js
var passes_untested = __webpack_require__(36776);
// EXTERNAL MODULE: ./node_modules/@octokit/plugin-retry/dist-bundle/index.js
var dist_bundle = __webpack_require__(49735);
// EXTERNAL MODULE: ./node_modules/bottleneck/light.js
var light = __webpack_require__(63251);
;// CONCATENATED MODULE: ./node_modules/@octokit/plugin-throttling/dist-bundle/index.js
// pkg/dist-src/index.js


// pkg/dist-src/version.js
var VERSION = "0.0.0-development";

// pkg/dist-src/wrap-request.js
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
  const retryCount = ~~request.retryCount;
  const jobOptions = retryCount > 0 ? { priority: 0, weight: 0 } : {};
  if (state.clustering) {
    jobOptions.expiration = 1e3 * 60;
  }
  if (isWrite || isGraphQL) {
    await state.write.key(state.id).schedule(jobOptions, noop);
  }
  if (isWrite && state.triggersNotification(pathname)) {
    await state.notifications.key(state.id).schedule(jobOptions, noop);
  }
  if (isSearch) {
    await state.search.key(state.id).schedule(jobOptions, noop);
  }
  const req = (isAuth ? state.auth : state.global).key(state.id).schedule(jobOptions, request, options);
  if (isGraphQL) {
    const res = await req;
    if (res.data.errors != null && res.data.errors.some((error) => error.type === "RATE_LIMITED")) {
      const error = Object.assign(new Error("GraphQL Rate Limit Exceeded"), {
        response: res,
        data: res.data
      });
      throw error;
    }
  }
  return req;
}
function isAuthRequest(method, pathname) {
  return method === "PATCH" && // https://docs.github.com/en/rest/apps/apps?apiVersion=2022-11-28#create-a-scoped-access-token
  /^\/applications\/[^/]+\/token\/scoped$/.test(pathname) || method === "POST" && // https://docs.github.com/en/rest/apps/oauth-applications?apiVersion=2022-11-28#reset-a-token
  (/^\/applications\/[^/]+\/token$/.test(pathname) || // https://docs.github.com/en/rest/apps/apps?apiVersion=2022-11-28#create-an-installation-access-token-for-an-app
  /^\/app\/installations\/[^/]+\/access_tokens$/.test(pathname) || // https://docs.github.com/en/apps/oauth-apps/building-oauth-apps/authorizing-oauth-apps
  pathname === "/login/oauth/access_token");
}

// pkg/dist-src/generated/triggers-notification-paths.js
var triggers_notification_paths_default = [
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
];

// pkg/dist-src/route-matcher.js
function routeMatcher(paths) {
  const regexes = paths.map(
    (path) => path.split("/").map((c) => c.startsWith("{") ? "(?:.+?)" : c).join("/")
  );
  const regex2 = `^(?:${regexes.map((r) => `(?:${r})`).join("|")})[^/]*$`;
  return new RegExp(regex2, "i");
}

// pkg/dist-src/index.js
var regex = routeMatcher(triggers_notification_paths_default);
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
  const {
    enabled = true,
    Bottleneck = light,
    id = "no-id",
    timeout = 1e3 * 60 * 2,
    // Redis TTL: 2 minutes
    connection
  } = octokitOptions.throttle || {};
  if (!enabled) {
    return {};
  }
  const common = { timeout };
  if (typeof connection !== "undefined") {
    common.connection = connection;
  }
  const state = Object.assign(
    {
      clustering: connection != null,
      triggersNotification,
      fallbackSecondaryRateRetryAfter: 60,
      retryAfterBaseValue: 1e3,
      id
    },
    octokitOptions.throttle
  );
  if (typeof state.onSecondaryRateLimit !== "function" || typeof state.onRateLimit !== "function") {
    throw new Error(`octokit/plugin-throttling error:
        You must pass the onSecondaryRateLimit and onRateLimit error handlers.
        See https://octokit.github.io/rest.js/#throttling

        const octokit = new Octokit({
          throttle: {
            onSecondaryRateLimit: (retryAfter, options) => {/* ... */},
            onRateLimit: (retryAfter, options) => {/* ... */}
          }
        })
    `);
  }
  let initialized = false;
  const initializeBottleneck = () => {
    if (initialized) {
      return;
    }
    initialized = true;
    if (groups.global == null) {
      createGroups(Bottleneck, common);
    }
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
    events.on(
      "error",
      (e) => octokit.log.warn("Error in throttling-plugin limit handler", e)
    );
    state.retryLimiter.on("failed", async function(error, info) {
      const [state2, request, options] = info.args;
      const { pathname } = new URL(options.url, "http://github.test");
      const shouldRetryGraphQL = pathname.startsWith("/graphql") && error.status !== 401;
      if (!(shouldRetryGraphQL || error.status === 403 || error.status === 429)) {
        return;
      }
      const retryCount = ~~request.retryCount;
      request.retryCount = retryCount;
      options.request.retryCount = retryCount;
      const { wantRetry, retryAfter = 0 } = await (async function() {
        if (/\bsecondary rate\b/i.test(error.message)) {
          const retryAfter2 = Number(error.response.headers["retry-after"]) || state2.fallbackSecondaryRateRetryAfter;
          const wantRetry2 = await emitter.trigger(
            "secondary-limit",
            retryAfter2,
            options,
            octokit,
            retryCount
          );
          return { wantRetry: wantRetry2, retryAfter: retryAfter2 };
        }
        if (error.response.headers != null && error.response.headers["x-ratelimit-remaining"] === "0" || (error.response.data?.errors ?? []).some(
          (error2) => error2.type === "RATE_LIMITED"
        )) {
          const rateLimitReset = new Date(
            ~~error.response.headers["x-ratelimit-reset"] * 1e3
          ).getTime();
          const retryAfter2 = Math.max(
            // Add one second so we retry _after_ the reset time
            // https://docs.github.com/en/rest/overview/resources-in-the-rest-api?apiVersion=2022-11-28#exceeding-the-rate-limit
            Math.ceil((rateLimitReset - Date.now()) / 1e3) + 1,
            0
          );
          const wantRetry2 = await emitter.trigger(
            "rate-limit",
            retryAfter2,
            options,
            octokit,
            retryCount
          );
          return { wantRetry: wantRetry2, retryAfter: retryAfter2 };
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
throttling.VERSION = VERSION;
throttling.triggersNotification = triggersNotification;


// EXTERNAL MODULE: ./node_modules/@octokit/core/dist-src/index.js + 11 modules
var dist_src = __webpack_require__(2012);
// EXTERNAL MODULE: ./node_modules/@octokit/plugin-request-log/dist-src/index.js + 1 modules
var plugin_request_log_dist_src = __webpack_require__(55077);
// EXTERNAL MODULE: ./node_modules/@octokit/plugin-paginate-rest/dist-bundle/index.js
var plugin_paginate_rest_dist_bundle = __webpack_require__(93779);
// EXTERNAL MODULE: ./node_modules/@octokit/plugin-rest-endpoint-methods/dist-src/index.js + 3 modules
var plugin_rest_endpoint_methods_dist_src = __webpack_require__(49210);
;// CONCATENATED MODULE: ./node_modules/@octokit/rest/dist-src/version.js
const version_VERSION = "22.0.1";


;// CONCATENATED MODULE: ./node_modules/@octokit/rest/dist-src/index.js





const Octokit = dist_src/* Octokit */.E.plugin(plugin_request_log_dist_src/* requestLog */.M, plugin_rest_endpoint_methods_dist_src/* legacyRestEndpointMethods */.T, plugin_paginate_rest_dist_bundle/* paginateRest */.ud).defaults(
  {
    userAgent: `octokit-rest.js/${version_VERSION}`
  }
);


// EXTERNAL MODULE: ./.build/util/collections.js
var collections = __webpack_require__(16970);
// EXTERNAL MODULE: ./node_modules/@actions/http-client/lib/index.js + 1 modules
var lib = __webpack_require__(44942);
// EXTERNAL MODULE: ./node_modules/undici/index.js
var undici = __webpack_require__(46752);
;// CONCATENATED MODULE: ./.build/github/proxy.js
// Node's own fetch ignores the proxy that a runner is given.


/** Chosen for each host, since a download is redirected to one that `no_proxy` may treat otherwise. */
const dispatcher = new undici.Agent({
    factory: (origin, options) => new lib/* HttpClient */.Qq().getAgentDispatcher(String(origin)) ?? new undici.Pool(origin, options),
});
/** Reads `https_proxy`, `http_proxy` and `no_proxy` as GitHub's own actions do. */
const fetchByProxy = (url, options) => (0,undici.fetch)(url, { ...options, dispatcher });

;// CONCATENATED MODULE: ./.build/github/client.js






/** What `plan` and `report` may each spend on a change, however long the history. */
const CALLS_FOR_A_CHANGE = 22;
/** What `plan` may spend on passes, beside the calls that the ledger left. */
const CALLS_FOR_PASSES = 3;
const REQUEST_TIMEOUT_MS = 60_000;
/** GitHub's REST API for one repository, within a budget. */
class Api {
    rest;
    repo;
    callsLeft;
    calls;
    constructor({ apiUrl, token, owner, repo }, { calls, waitSeconds }) {
        this.repo = { owner, repo };
        this.callsLeft = this.calls = calls;
        const isWorthWaiting = (seconds, _options, _client, retries) => seconds <= waitSeconds && retries < 1;
        const quiet = () => { };
        const counted = async (url, options) => {
            if (this.callsLeft-- <= 0)
                throw new Error(`all ${this.calls} REST calls of this step are spent`);
            return fetchByProxy(url, { ...options, signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS) });
        };
        this.rest = new (Octokit.plugin(dist_bundle/* retry */.L, throttling))({
            auth: token,
            baseUrl: apiUrl,
            log: { debug: quiet, info: quiet, warn: quiet, error: quiet },
            request: { fetch: counted },
            // The plugin would retry a 429 without regard to `retry-after`.
            retry: { retries: 1, doNotRetry: [400, 401, 403, 404, 410, 422, 429, 451] },
            throttle: { onRateLimit: isWorthWaiting, onSecondaryRateLimit: isWorthWaiting },
        });
    }
    /** Raises the budget by `more` for work that can be done without, which must leave `kept` of the present calls. */
    async withCalls(more, kept, work) {
        const left = Math.max(0, this.callsLeft);
        const aside = Math.min(left, kept);
        this.calls += more;
        this.callsLeft = left + more - aside;
        await work().finally(() => (this.callsLeft = Math.max(0, this.callsLeft) + aside));
    }
}
function statusOf(error) {
    return (0,collections/* isRecord */.u4)(error) && typeof error['status'] === 'number' ? error['status'] : undefined;
}
/** The token lacks a permission. A rate limit has the same status. */
function isRefusal(error) {
    return [403, 404].includes(statusOf(error) ?? 0) && !/rate limit/i.test((0,util_errors/* messageOf */.bD)(error));
}
/** Undefined for what is not there. Any other failure is thrown. */
async function unlessMissing(request) {
    try {
        return (await request).data;
    }
    catch (error) {
        if (statusOf(error) === 404 || statusOf(error) === 410)
            return undefined;
        throw error;
    }
}

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./.build/util/formats/tables.js
var tables = __webpack_require__(54959);
;// CONCATENATED MODULE: ./.build/github/comment.js




/** Leaves room for the marker under GitHub's 65,536. */
const COMMENT_LIMIT = 65_000;
const MARKER = /^<!-- alibi run=(\d+) attempt=(\d+) -->\n/;
const LONGEST_WAIT_SECONDS = 60;
const MOST_TRIES = 3;
/** How long to wait before another try; undefined when none would help. */
function secondsToWait(error) {
    const asked = Number((0,tables/* valueAt */.fK)(error, 'response', 'headers', 'retry-after'));
    if (asked >= 0)
        return asked <= LONGEST_WAIT_SECONDS ? asked : undefined;
    return (statusOf(error) ?? 0) >= 500 ? 1 : undefined;
}
/** The token's login. An installation's token, such as GITHUB_TOKEN, may not ask, and belongs to a bot. */
async function ownLogin(client) {
    try {
        return (await client.users.getAuthenticated()).data.login;
    }
    catch (error) {
        if (statusOf(error) === 403 && secondsToWait(error) === undefined)
            return undefined;
        throw error;
    }
}
async function ownComment(client, { owner, repo, number }) {
    const askLogin = (0,collections/* once */.Oo)(() => ownLogin(client));
    const request = { owner, repo, issue_number: number, per_page: 100 };
    for await (const { data } of client.paginate.iterator(client.issues.listComments, request)) {
        for (const comment of data.filter(({ body }) => MARKER.test(body ?? ''))) {
            const login = await askLogin();
            if (login === undefined ? comment.user?.type === 'Bot' : comment.user?.login === login)
                return comment;
        }
    }
    return undefined;
}
async function upsert(client, target, markdown) {
    const { owner, repo, number, run } = target;
    const body = `<!-- alibi run=${run.id} attempt=${run.attempt} -->\n${markdown}`;
    const own = await ownComment(client, target);
    if (!own) {
        // A creation that seems to fail may have happened, so it is tried again only after another look.
        await client.issues.createComment({ owner, repo, issue_number: number, body, request: { retries: 0 } });
        return 'created';
    }
    const [, id, attempt] = MARKER.exec(own.body ?? '') ?? [];
    if ((Number(id) - run.id || Number(attempt) - run.attempt) > 0)
        return 'superseded';
    if (own.body === body)
        return 'unchanged';
    await client.issues.updateComment({ owner, repo, comment_id: own.id, body });
    return 'updated';
}
/** Keeps the pull request's one comment, found by marker and author, up to date. */
async function postComment(target, markdown) {
    const client = new Api(target, { calls: CALLS_FOR_A_CHANGE, waitSeconds: LONGEST_WAIT_SECONDS }).rest;
    for (let tries = 1;; tries++) {
        try {
            return await upsert(client, target, markdown);
        }
        catch (error) {
            const seconds = secondsToWait(error);
            if (seconds === undefined || tries === MOST_TRIES)
                throw error;
            await (0,promises_.setTimeout)(seconds * 1000);
        }
    }
}

// EXTERNAL MODULE: ./.build/util/time.js
var util_time = __webpack_require__(36030);
;// CONCATENATED MODULE: ./.build/github/provenance.js
// Which run an artifact came from. Its listing alone cannot tell the default branch from a fork's branch or a tag
// of the same name, nor a push from a run that another event started.



const BRANCH_EVENTS = ['push', 'schedule', 'workflow_dispatch'];
/** Other events may run a fork's code under the repository's name. */
const RECORDED_EVENTS = [...BRANCH_EVENTS, 'pull_request', 'merge_group'];
/** A workflow's path may come as `path@ref`. */
const withoutRef = (path) => path.replace(/@.*/, '');
const isQueueBranch = (branch, target) => branch.startsWith(`gh-readonly-queue/${target}/`);
async function workflowOfRun({ rest, repo }, runId) {
    return withoutRef((await rest.actions.getWorkflowRun({ ...repo, run_id: runId })).data.path);
}
/** Undefined unless the run is of the repository's own code. */
function originOf(run, repositoryId) {
    const isOwn = [run.repository, run.head_repository].every((repo) => repo?.id === repositoryId);
    if (!isOwn || !RECORDED_EVENTS.includes(run.event))
        return undefined;
    const { event, name, head_branch: branch, head_sha: commit, conclusion, run_attempt: attempt = 1 } = run;
    const path = withoutRef(run.path);
    return { event, path, branch, commit, conclusion, attempt, isNameless: name === path };
}
class Provenance {
    api;
    home;
    origins = new Map();
    history = new Map();
    // By the branch, since a bare name in a comparison could mean a tag.
    tip = (0,collections/* once */.Oo)(async () => {
        const { api, home } = this;
        return (await api.rest.repos.getBranch({ ...api.repo, branch: home.defaultBranch })).data.commit.sha;
    });
    latestCommits = (0,collections/* once */.Oo)(async () => {
        const { api, home } = this;
        const request = { ...api.repo, sha: home.knownCommit ?? (await this.tip()), per_page: 100 };
        return new Set((await api.rest.repos.listCommits(request)).data.map(({ sha }) => sha));
    });
    constructor(api, home) {
        this.api = api;
        this.home = home;
    }
    origin(runId) {
        return (0,collections/* ensure */.D8)(this.origins, runId, async () => {
            // A run that is not found has listed artifacts all the same, so that is an error and no answer.
            const { data: run } = await this.api.rest.actions.getWorkflowRun({ ...this.api.repo, run_id: runId });
            return originOf(run, this.home.repositoryId);
        });
    }
    async isOfDefaultBranch({ event, branch, commit }) {
        if (!BRANCH_EVENTS.includes(event) || branch !== this.home.defaultBranch)
            return false;
        return commit === this.home.knownCommit || (0,collections/* ensure */.D8)(this.history, commit, () => this.isInHistory(commit));
    }
    /** Whether a merge queue's commit is among the default branch's latest. One call answers for all. */
    async isMerged(commit) {
        return commit === this.home.knownCommit || (await this.latestCommits()).has(commit);
    }
    async isInHistory(commit) {
        const tip = await this.tip();
        if (commit === tip)
            return true;
        try {
            // Only the first page has the diff, which is what takes GitHub long.
            const request = { ...this.api.repo, basehead: `${commit}...${tip}`, per_page: 1, page: 2 };
            const comparison = await unlessMissing(this.api.rest.repos.compareCommitsWithBasehead(request));
            return comparison?.status === 'ahead' || comparison?.status === 'identical';
        }
        catch {
            return this.isListedInHistory(commit, tip);
        }
    }
    /** A comparison that times out once does so every time. The branch's commits of one moment need no diff. */
    async isListedInHistory(commit, tip) {
        const { rest, repo } = this.api;
        const date = (await unlessMissing(rest.git.getCommit({ ...repo, commit_sha: commit })))?.committer.date;
        if (date === undefined)
            return false;
        const request = { ...repo, sha: tip, since: (0,util_time/* shifted */.wI)(date, -1000), until: (0,util_time/* shifted */.wI)(date, 1000), per_page: 100 };
        return (await rest.repos.listCommits(request)).data.some(({ sha }) => sha === commit);
    }
}

;// CONCATENATED MODULE: ./.build/github/workflow-runs.js
// A pull request's workflow runs.



/** GitHub stops a cancelled run by force after five minutes. */
const CANCEL_WAITS_SECONDS = [1, 2, 4, 8, 15, ...Array(11).fill(30)];
/** Undefined for a closed one. */
async function pullHead({ rest, repo }, number) {
    const { state, head } = (await rest.pulls.get({ ...repo, pull_number: number })).data;
    return state === 'open' ? { number, sha: head.sha, branch: head.ref, repositoryId: head.repo?.id } : undefined;
}
/** The open pull requests whose head is this very commit of this very repository. A fork's run names none itself. */
async function pullsAt({ rest, repo }, owner, head) {
    const { data } = await rest.pulls.list({ ...repo, state: 'open', head: `${owner}:${head.branch}`, per_page: 100 });
    return data
        .filter((pull) => pull.head.sha === head.sha && pull.head.ref === head.branch && pull.head.repo?.id === head.repositoryId)
        .map(({ number }) => number);
}
/** Newest first. */
async function runsAt({ rest, repo }, head) {
    const request = { ...repo, head_sha: head.sha, event: 'pull_request', per_page: 100 };
    return (await rest.actions.listWorkflowRunsForRepo(request)).data.workflow_runs
        .filter((run) => run.head_repository?.id === head.repositoryId && run.head_branch === head.branch)
        .sort((a, b) => Date.parse(b.created_at) - Date.parse(a.created_at) || b.id - a.id)
        .map(({ id, path, status, html_url: link }) => ({
        id,
        path: withoutRef(path),
        isDone: status === 'completed',
        link,
    }));
}
/** False if it did not end in time. A run cannot be started again before. */
async function cancelAndWait({ rest, repo }, { id }) {
    await rest.actions.cancelWorkflowRun({ ...repo, run_id: id }).catch((error) => {
        // It ended by itself meanwhile.
        if (statusOf(error) !== 409)
            throw error;
    });
    for (const seconds of CANCEL_WAITS_SECONDS) {
        await (0,promises_.setTimeout)(seconds * 1000);
        if ((await rest.actions.getWorkflowRun({ ...repo, run_id: id })).data.status === 'completed')
            return true;
    }
    return false;
}

// EXTERNAL MODULE: ./.build/render/markdown/comment.js
var comment = __webpack_require__(4512);
// EXTERNAL MODULE: ./.build/util/canonical.js
var canonical = __webpack_require__(30513);
// EXTERNAL MODULE: ./.build/core/stored/limits.js
var limits = __webpack_require__(93032);
// EXTERNAL MODULE: ./.build/store/zip.js
var store_zip = __webpack_require__(72771);
;// CONCATENATED MODULE: ./.build/store/artifact-client.js
// The artifacts of the repository's other runs, by REST.






const PAGE = 100;
const CAPS = { packed: limits/* MAX_ARTIFACT_BYTES */.o9, unpacked: limits/* MAX_STORED_BYTES */.DR };
/** A run may hold 500 artifacts for each job, and Alibi's own are at most a few hundred. */
const MOST_RUN_PAGES = 6;
/** GitHub promises no order. It lists by id, which follows the time only roughly. */
function isNewestFirst(times) {
    let oldest = times[0] ?? '';
    for (const time of times) {
        if (time > (0,util_time/* shifted */.wI)(oldest, util_time/* HOUR */.dp))
            return false;
        if (time < oldest)
            oldest = time;
    }
    return (times.at(-1) ?? '') < (times[0] ?? '');
}
function infoOf({ id, name, workflow_run: run, size_in_bytes: size, digest, created_at }) {
    const created = (0,util_time/* shifted */.wI)(created_at ?? '', 0);
    const { id: runId = 0, head_branch: branch, head_sha: commit } = run ?? {};
    return { id, name, runId, branch, commit, created, size, digest: digest ?? undefined };
}
class ArtifactClient {
    api;
    repositoryId;
    constructor(api, repositoryId) {
        this.api = api;
        this.repositoryId = repositoryId;
    }
    /** Leaves out forks'. It stops early only when the pages are seen to go back in time, and `suffices` for what they hold. */
    async list(name, pages, suffices) {
        const { rest, repo } = this.api;
        const found = new Map();
        const times = [];
        const items = () => [...found.values()].sort((a, b) => Date.parse(b.created) - Date.parse(a.created));
        for (let page = 1; page <= pages; page++) {
            const { data } = await rest.actions.listArtifactsForRepo({ ...repo, name, per_page: PAGE, page });
            for (const artifact of data.artifacts) {
                const [item, run] = [infoOf(artifact), artifact.workflow_run];
                times.push(item.created);
                const isOwn = run?.repository_id === this.repositoryId && run.head_repository_id === this.repositoryId;
                if (item.name === name && isOwn && !artifact.expired)
                    found.set(item.id, item);
            }
            const isLast = data.artifacts.length < PAGE || times.length >= data.total_count;
            if (isLast || (isNewestFirst(times) && suffices(items(), times.at(-1) ?? '')))
                return { items: items(), complete: true };
        }
        return { items: items(), complete: false };
    }
    /** Goes back as far as `horizon`, or with none to the end. */
    listSince(name, pages, horizon) {
        return this.list(name, pages, (_, reached) => horizon !== undefined && reached < horizon);
    }
    /** Whoever made the run. */
    async ofRun(runId) {
        const { rest, repo } = this.api;
        const found = [];
        for (let page = 1; page <= MOST_RUN_PAGES; page++) {
            const { data } = await rest.actions.listWorkflowRunArtifacts({ ...repo, run_id: runId, per_page: PAGE, page });
            found.push(...data.artifacts.map((artifact) => ({ ...infoOf(artifact), runId })));
            if (data.artifacts.length < PAGE)
                break;
        }
        return found;
    }
    /** The named files, unpacked in memory. What is gone or damaged is an `InvalidEvidenceError`; other errors may pass. */
    async download({ id, size, digest }, names, caps = CAPS) {
        const refusal = (why) => new util_errors/* InvalidEvidenceError */.nX(`The artifact ${id} ${why}.`);
        if (size > caps.packed)
            throw refusal(`is over ${caps.packed / limits/* MIB */.D6} MiB`);
        const request = { ...this.api.repo, artifact_id: id, archive_format: 'zip' };
        const data = await unlessMissing(this.api.rest.actions.downloadArtifact(request));
        if (data === undefined)
            throw refusal('expired before it was read');
        // The client gives no bytes for a transfer that broke off.
        if (!(data instanceof ArrayBuffer) || data.byteLength === 0)
            throw new Error(`the artifact ${id} did not arrive`);
        const zip = new Uint8Array(data);
        if (digest !== undefined && digest !== `sha256:${(0,canonical/* sha256 */.sc)(zip)}`)
            throw refusal('does not match its digest');
        return (0,store_zip/* unpack */.l)(zip, `The artifact ${id}`, names, caps.unpacked);
    }
}

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 17 modules
var schemas = __webpack_require__(38816);
// EXTERNAL MODULE: ./.build/core/stored/json.js
var json = __webpack_require__(98318);
;// CONCATENATED MODULE: ./.build/core/passes/functions-file.js
// The changed functions, on their way from the job that planned to the one that reports, which has no checkout.



const FUNCTIONS_FILE = 'functions.json';
const FUNCTIONS_SCHEMA = 'alibi.functions/1';
const index = schemas/* int */.Whr().min(0);
const changedFunction = schemas/* strictObject */.rej({
    name: schemas/* string */.YjP(),
    line: index,
    mark: schemas/* array */.YOg(index),
    within: index.optional(),
    wasUnrun: schemas/* boolean */.zMY().optional(),
});
const schema = schemas/* strictObject */.rej({
    schema: schemas/* literal */.euz(FUNCTIONS_SCHEMA),
    checks: schemas/* array */.YOg(schemas/* string */.YjP()),
    files: schemas/* array */.YOg(schemas/* strictObject */.rej({
        path: schemas/* string */.YjP(),
        id: schemas/* string */.YjP(),
        open: schemas/* array */.YOg(index),
        isUnloaded: schemas/* boolean */.zMY().optional(),
        functions: schemas/* array */.YOg(changedFunction),
    })),
});
/** No file where there is nothing to say. */
function functionsFile(changed) {
    return changed.files.length === 0
        ? {}
        : { [FUNCTIONS_FILE]: JSON.stringify({ schema: FUNCTIONS_SCHEMA, ...changed }) };
}
/** They only inform, so a file that cannot be read holds none. */
function functionsIn(files) {
    const text = files[FUNCTIONS_FILE];
    return (text !== undefined && (0,json/* shapedAs */.A6)(schema, (0,json/* parseStored */.Tw)(text).value)) || passes_untested/* NO_FUNCTIONS */._S;
}

// EXTERNAL MODULE: ./.build/core/trust/snapshot.js
var trust_snapshot = __webpack_require__(42201);
// EXTERNAL MODULE: ./.build/store/artifact-names.js
var artifact_names = __webpack_require__(81177);
;// CONCATENATED MODULE: ./.build/app/bot/run-evidence.js
// Another run's evidence. A fork may have made it, so it is capped in size, validated, and only ever shown.





const run_evidence_CAPS = { packed: 8 * 2 ** 20, unpacked: 32 * 2 ** 20 };
/** Undefined for evidence that is gone, too large or not valid. */
function unlessInvalid(reading) {
    return (0,util_errors/* unlessThrown */.rR)(util_errors/* InvalidEvidenceError */.nX, reading);
}
async function newestOf(client, artifacts, kind) {
    const artifact = (0,artifact_names/* ofKind */.CZ)(artifacts, kind).at(-1);
    return artifact && { id: artifact.id, files: await client.download(artifact, /^[\w.-]+\.json$/, run_evidence_CAPS) };
}
async function plannedIn(client, artifacts) {
    const { files } = (await newestOf(client, artifacts, 'plan')) ?? {};
    return (files && {
        ...(0,compare_bundle/* readPlanned */.Hf)(files),
        snapshot: (0,trust_snapshot/* readSnapshot */.RA)((0,compare_bundle/* required */.mw)(files, trust_snapshot/* SNAPSHOT_FILE */.QX), trust_snapshot/* SNAPSHOT_FILE */.QX),
        changed: functionsIn(files),
    });
}

;// CONCATENATED MODULE: ./.build/app/bot/fork-comment.js
// Posts the comment that a fork's own run may not. Nothing of the fork's is checked out or run.










const NOTICE = "\n<sub>A fork's code made this run's evidence. Go by the required check.</sub>\n";
async function evidenceOf(client, runId, runs) {
    const artifacts = await client.ofRun(runId);
    const bundle = await newestOf(client, artifacts, 'observation');
    if (!bundle)
        return {};
    const { observation, problems } = (0,compare_bundle/* verifyBundle */.IF)(bundle.files);
    if (!observation)
        throw new util_errors/* InvalidEvidenceError */.nX(problems.join(' '));
    const planned = await plannedIn(client, artifacts);
    // The only links are to this repository's runs.
    const snapshot = planned && {
        ...planned.snapshot,
        open: planned.snapshot.open.map((open) => ({ ...open, ref: open.ref?.startsWith(runs) ? open.ref : undefined })),
    };
    return {
        evidence: { ...(0,compare_bundle/* readPlanned */.Hf)(bundle.files), observation, snapshot, untested: planned && (0,passes_untested/* untestedIn */.sj)(planned.changed) },
        links: { run: `${runs}${runId}`, evidence: `${runs}${runId}/artifacts/${bundle.id}` },
    };
}
/** `runs` is what the links to this repository's runs begin with. Returns what it did, for the log. */
async function commentForFork({ payload }, access, runs) {
    const { workflow_run: run, repository } = payload;
    if (payload.action !== 'completed' || run?.event !== 'pull_request' || repository?.id === undefined)
        return "Nothing to do: this is not the end of a pull request's run.";
    const { id, run_attempt: attempt, head_repository: fork, conclusion } = run;
    if (fork.id === repository.id)
        return "Nothing to do: the repository's own runs comment by themselves.";
    if (conclusion === 'skipped' || conclusion === 'action_required')
        return 'Nothing to do: the run has not run.';
    const api = new Api(access, { calls: CALLS_FOR_A_CHANGE, waitSeconds: 60 });
    const numbers = await pullsAt(api, fork.owner.login, {
        sha: run.head_sha,
        branch: run.head_branch,
        repositoryId: fork.id,
    });
    const [number] = numbers;
    if (number === undefined)
        return 'Nothing to do: no open pull request is at this commit.';
    const shown = (await unlessInvalid(evidenceOf(new ArtifactClient(api, repository.id), id, runs))) ?? {};
    const claimed = shown.evidence?.snapshot?.occasion.pullRequest;
    const errors = shown.evidence ? (0,compare_gate/* jobErrors */.T2)(shown.evidence.observation) : [];
    // GitHub's word on the run stands, whatever its artifacts say.
    if (conclusion !== 'success' && errors.length === 0)
        errors.push((0,compare_gate/* notVerified */.et)(`The run ended in ${conclusion ?? 'no conclusion'}.`));
    const markdown = (0,comment/* renderComment */.w)({ ...shown, errors }, COMMENT_LIMIT - NOTICE.length) + NOTICE;
    // One branch may be offered to several bases.
    const target = { ...access, number: numbers.find((other) => other === claimed) ?? number, run: { id, attempt } };
    return `Comment: ${await postComment(target, markdown)}.`;
}

;// CONCATENATED MODULE: ./.build/github/commands.js
// What a comment asks of the bot.
/** Names are often copied from a comment with their code span. */
const unquoted = (text) => text.replace(/^([`"'])(.+)\1$/, '$2');
/** Only a comment's first line counts, so that a quote, a code block or a mention in passing is no command. */
function parseCommand(body) {
    const line = /^(?:[ \t]*\r?\n)* {0,3}\/alibi(?:[ \t]([^\r\n]*))?(?:[\r\n]|$)/i.exec(body.slice(0, 2000));
    if (!line)
        return undefined;
    const [word = '', ...rest] = (line[1] ?? '').trim().split(/\s+/);
    const name = word.toLowerCase() || 'help';
    const [first, ...others] = rest;
    if (name === 'full' || name === 'status' || name === 'help')
        return { name };
    if (name === 'explain' && first !== undefined)
        return { name, target: unquoted(rest.join(' ')) };
    if (name === 'dismiss' && first !== undefined && others.length > 0)
        return { name, id: unquoted(first), reason: others.join(' ') };
    return { name: 'unknown', word: name };
}

;// CONCATENATED MODULE: ./.build/github/pulls.js
// What people have said and done on pull requests.


const FULL_LABEL = 'alibi:full';
const pulls_PAGE = 100;
const MOST_PAGES = 10;
/** The two times of a comment that was never edited may lie this far apart. */
const UNEDITED_MS = 1000;
/** Asked anew, since a re-run keeps the payload that it first had. */
async function hasFullLabel({ rest, repo }, number) {
    const pull = await unlessMissing(rest.pulls.get({ ...repo, pull_number: number }));
    return pull?.labels.some(({ name }) => name.toLowerCase() === FULL_LABEL) ?? false;
}
/** Those of `numbers` that are closed; none when there are too many open ones to tell. */
async function closedAmong({ rest, repo }, numbers) {
    const unseen = new Set(numbers);
    for (let page = 1; page <= MOST_PAGES && unseen.size > 0; page++) {
        const { data } = await rest.pulls.list({ ...repo, state: 'open', per_page: pulls_PAGE, page });
        for (const { number } of data)
            unseen.delete(number);
        if (data.length < pulls_PAGE)
            return [...unseen];
    }
    return [];
}
/** The latest comments that ask for a dismissal. An edited one counts for nothing: others can edit it too. */
async function dismissalComments({ rest, repo }, since) {
    const found = [];
    for (let page = 1; page <= MOST_PAGES; page++) {
        const request = { ...repo, since: since.replace(/\.\d+/, ''), per_page: pulls_PAGE, page };
        const { data } = await rest.issues.listCommentsForRepo({ ...request, sort: 'created', direction: 'desc' });
        for (const { body, user, html_url: ref, created_at: written, updated_at: edited } of data) {
            const command = parseCommand(body ?? '');
            const isUnedited = Date.parse(edited) - Date.parse(written) <= UNEDITED_MS;
            if (command?.name === 'dismiss' && user?.type === 'User' && isUnedited)
                found.push({ id: command.id, reason: command.reason, actor: user.login, ref, written });
        }
        if (data.length < pulls_PAGE)
            break;
    }
    return found;
}
async function canWrite({ rest, repo }, username) {
    const answer = await unlessMissing(rest.repos.getCollaboratorPermissionLevel({ ...repo, username }));
    return answer?.permission === 'admin' || answer?.permission === 'write';
}

// EXTERNAL MODULE: ./.build/util/words.js
var words = __webpack_require__(17598);
// EXTERNAL MODULE: ./.build/render/escape.js
var render_escape = __webpack_require__(66804);
// EXTERNAL MODULE: ./.build/render/markdown/blocks.js
var blocks = __webpack_require__(63015);
// EXTERNAL MODULE: ./.build/render/markdown/open-failures.js
var open_failures = __webpack_require__(54981);
// EXTERNAL MODULE: ./.build/render/markdown/readiness.js
var readiness = __webpack_require__(89581);
;// CONCATENATED MODULE: ./.build/render/markdown/replies.js





const LIMIT = 60_000;
const SIZES = [25, 10, 3];
const COMMANDS = new Map([
    ['full', ['', 'Runs everything on this pull request, now and on later pushes']],
    ['explain', ['CHECK_OR_PATH', 'Says why a check runs or not, or what a file reaches']],
    ['dismiss', ['ID REASON', 'Closes a miss or an error that should not count']],
    ['status', ['', 'Shows the open failures, and how far each class is from skipping']],
    ['help', ['', 'Shows this list']],
]);
const NEEDS_WRITE_REPLY = 'Alibi takes commands only from people who can write to this repository.';
function usageOf(name) {
    return (0,render_escape/* code */.aY)(`/alibi ${name} ${COMMANDS.get(name)?.[0]}`.trim());
}
/** `mistaken` is the word that was not understood. */
function helpReply(mistaken) {
    const meant = mistaken === undefined ? undefined : (0,words/* closest */.kp)(mistaken, [...COMMANDS.keys()]);
    const hint = meant === undefined ? '' : ` Did you mean ${usageOf(meant)}?`;
    return (0,blocks/* blocks */.Bv)([
        mistaken === undefined ? 'Begin a comment with one of these.' : `Alibi did not understand that.${hint}`,
        (0,blocks/* table */.tp)(['Command', 'Does'], [...COMMANDS].map(([name, [, does = '']]) => [usageOf(name), does])),
    ]);
}
function errorReply(message, lacksPermission) {
    const fix = lacksPermission
        ? ' Its job needs `permissions: { actions: write, pull-requests: write }`, and `issues: write` until the label `alibi:full` exists.'
        : '';
    return `Alibi could not do that: ${(0,render_escape/* sentence */.em)(message)}${fix}`;
}
function fullRunReply(outcome) {
    const run = outcome.what === 'no-run' ? '' : `[the run](${outcome.link})`;
    const now = {
        started: `All jobs of ${run} are running again.`,
        'already-full': `Nothing was skipped in ${run}, so Alibi did not start it again.`,
        'no-run': 'There is no run of this commit to start again.',
        'still-running': `Alibi cancelled ${run}, which has not stopped yet. When it has, re-run all of its jobs.`,
        'holds-blocker': `Alibi did not start ${run} again, since that would delete its record of a miss or an error. Push a commit, or re-run the failed jobs.`,
    }[outcome.what];
    return `Every plan of this pull request now runs in full, until the label \`alibi:full\` is removed. ${now}`;
}
function dismissedReply(id) {
    return `${(0,render_escape/* code */.aY)(id)} is dismissed from the next run of the default branch on. That run reads your comment, so do not edit or delete it.`;
}
function notDismissedReply(id, open, problems) {
    return (0,blocks/* blocks */.Bv)([
        `No open miss or error has the id ${(0,render_escape/* code */.aY)(id)}. ${open.length > 0 ? 'These are open:' : 'None is open.'}`,
        (0,blocks/* bullets */.e5)(open, 20, render_escape/* code */.aY),
        ...problems.map(({ detail }) => (0,render_escape/* sentence */.em)(detail)),
    ]);
}
function statusReply({ openFailures, classes, problems }) {
    const tallies = classes.flatMap((row) => (row.prose ? [row, row.prose] : [row]));
    const capped = classes.filter(({ ceiling, risk }) => ceiling !== undefined && risk !== 'critical');
    return (0,blocks/* fitting */._Q)(LIMIT, SIZES, (most) => (0,blocks/* blocks */.Bv)([
        (0,open_failures/* ledgerFailureSection */.hE)(openFailures, most) || 'No open failures.',
        classes.length > 0 ? (0,readiness/* readinessTable */.P)(tallies, most) : 'No class is declared under `trust.classes`.',
        (0,blocks/* bullets */.e5)(capped, most, ({ id, ceiling = '' }) => `${(0,render_escape/* code */.aY)(id)} does not skip while ${(0,render_escape/* sentence */.em)(ceiling)}.`),
        classes.length === 0 && (0,blocks/* bullets */.e5)(problems, most, ({ detail }) => (0,render_escape/* sentence */.em)(detail)),
    ]));
}
function checksReply({ selected, skipped }) {
    const verdicts = [
        ...selected.map((check) => ({ check, is: 'selected' })),
        ...skipped.map((check) => ({ check, is: 'skipped' })),
    ];
    return (0,blocks/* fitting */._Q)(LIMIT, SIZES, (most) => (0,blocks/* bullets */.e5)(verdicts, most, ({ check: { id, reasons }, is }) => [`${(0,render_escape/* code */.aY)(id)} is **${is}**`, ...reasons.slice(0, 5).map(({ detail }) => `  - ${(0,render_escape/* sentence */.em)(detail)}`)].join('\n')));
}
function reachOf(opening, reached, widenings) {
    return (0,blocks/* fitting */._Q)(LIMIT, SIZES, (most) => (0,blocks/* blocks */.Bv)([
        opening,
        (0,blocks/* bullets */.e5)(reached, most, ({ id, reasons }) => `${(0,render_escape/* code */.aY)(id)}: ${(0,render_escape/* sentence */.em)(reasons[0]?.detail ?? '')}`),
        widenings.length > 0 && 'It makes everything run:',
        (0,blocks/* bullets */.e5)(widenings, most, ({ detail, fix = '' }) => (0,render_escape/* sentence */.em)(`${detail} ${fix}`)),
    ]));
}
/** From the pull request's plan, which keeps one chain for each check. */
function changedPathReply(path, { selected, widenings }) {
    const reached = selected.filter(({ chain }) => chain?.[0]?.node === path);
    const opening = `${(0,render_escape/* code */.aY)(path)} is the nearest changed file for ${(0,words/* plural */.LS)(reached.length, 'selected check')}.`;
    return reachOf(opening, reached, widenings.filter((widening) => widening.path === path));
}
function reachReply(path, { selected, widenings }) {
    const reached = selected.filter(({ chain }) => chain);
    return reachOf(`On the default branch, a change to ${(0,render_escape/* code */.aY)(path)} reaches ${(0,words/* plural */.LS)(reached.length, 'check')}.`, reached, widenings);
}

// EXTERNAL MODULE: ./.build/core/ledger/closings.js
var closings = __webpack_require__(98070);
// EXTERNAL MODULE: ./.build/core/ledger/event.js
var ledger_event = __webpack_require__(36828);
// EXTERNAL MODULE: ./.build/core/ledger/ledger.js
var ledger_ledger = __webpack_require__(28987);
// EXTERNAL MODULE: ./.build/core/ledger/record.js
var ledger_record = __webpack_require__(46267);
// EXTERNAL MODULE: ./.build/core/ledger/run-record.js + 1 modules
var run_record = __webpack_require__(14553);
// EXTERNAL MODULE: ./.build/core/compare/classify.js
var classify = __webpack_require__(52596);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
;// CONCATENATED MODULE: ./.build/github/workflow-history.js
// A workflow's recent runs, and whether it ran Alibi in the past.




const workflow_history_PAGE = 100;
/** The repository's own, newest first, as far back as `since` or as `pages` go. */
async function runsOf({ rest, repo }, workflow, repositoryId, { pages, since = '', branch }) {
    const found = [];
    for (let page = 1; page <= pages; page++) {
        const request = { ...repo, workflow_id: (0,external_node_path_.basename)(workflow), branch, per_page: workflow_history_PAGE, page };
        const runs = (await unlessMissing(rest.actions.listWorkflowRuns(request)))?.workflow_runs ?? [];
        for (const run of runs) {
            const origin = originOf(run, repositoryId);
            if (origin)
                found.push({ ...origin, id: run.id, link: run.html_url, updated: (0,util_time/* shifted */.wI)(run.updated_at, 0) });
        }
        if (runs.length < workflow_history_PAGE || (runs.at(-1)?.created_at ?? '') < since)
            break;
    }
    return found;
}
/** Undefined when the commit has no such workflow. */
async function namesAlibi({ rest, repo }, path, ref) {
    const file = await unlessMissing(rest.repos.getContent({ ...repo, path, ref }));
    return file && 'content' in file ? /alibi/i.test(Buffer.from(file.content, 'base64').toString()) : undefined;
}
/** The last commit of `tip`'s history that is no younger than `until`. */
async function commitAsOf({ rest, repo }, tip, until) {
    return (await unlessMissing(rest.repos.listCommits({ ...repo, sha: tip, until, per_page: 1 })))?.[0]?.sha;
}

// EXTERNAL MODULE: ./.build/store/clock.js
var clock = __webpack_require__(7750);
;// CONCATENATED MODULE: ./.build/github/job-logs.js
// The jobs of a workflow run, and their logs.

const job_logs_PAGE = 100;
const job_logs_MOST_PAGES = 6;
/** `latest` gives each job's last attempt only. */
async function jobsOfRun({ rest, repo }, runId, filter) {
    const found = [];
    for (let page = 1; page <= job_logs_MOST_PAGES; page++) {
        const { data } = await rest.actions.listJobsForWorkflowRun({
            ...repo,
            run_id: runId,
            filter,
            per_page: job_logs_PAGE,
            page,
        });
        for (const { id, name, run_attempt: attempt = 1, conclusion, steps, completed_at: ended } of data.jobs)
            found.push({ id, name, attempt, conclusion, didStart: steps?.length !== 0, ended: ended ?? '' });
        if (data.jobs.length < job_logs_PAGE)
            break;
    }
    return found;
}
/** Undefined when it has expired or was deleted. */
async function logOf({ rest, repo }, { id }) {
    const log = await unlessMissing(rest.actions.downloadJobLogsForWorkflowRun({ ...repo, job_id: id }));
    return log instanceof ArrayBuffer ? Buffer.from(log).toString() : typeof log === 'string' ? log : undefined;
}

// EXTERNAL MODULE: ./.build/store/log-lines.js
var log_lines = __webpack_require__(48108);
;// CONCATENATED MODULE: ./.build/store/logged-blockers.js
// A failed gate also prints its run's miss or error, or that it has none.





const MOST_ATTEMPTS = 3;
/** The gate waits for the other jobs, so it is among the last to fail. */
const MOST_JOBS = 2;
function blockerLine(record) {
    const slim = (0,canonical/* sealed */.JW)({ ...record, failures: [], stillFailing: [], durations: {} });
    return (0,log_lines/* logLine */.B)('blocker', (0,ledger_record/* isBlocker */.BE)(record) ? slim : null);
}
const readBlocker = (content) => (content === 'null' ? null : (0,ledger_record/* readRecord */.aE)(content, 'the log'));
async function loggedBlockers(api, runId) {
    const jobs = await jobsOfRun(api, runId, 'all');
    const failed = (0,collections/* sortedBy */.VW)(jobs.filter(({ conclusion, didStart }) => conclusion === 'failure' && didStart), ({ ended }) => ended).reverse();
    const logged = { blockers: [], told: new Set(), isBlind: jobs.length === 0 };
    for (const [attempt, own] of [...(0,collections/* groupBy */.$z)(failed, (job) => job.attempt)].slice(0, MOST_ATTEMPTS)) {
        for (const job of own.slice(0, MOST_JOBS)) {
            const log = await logOf(api, job);
            const lines = (0,log_lines/* readLines */.S)(log ?? '', 'blocker', readBlocker);
            const blocker = lines.at(-1);
            if (blocker?.ref?.endsWith(`/${runId}`))
                logged.blockers.push(blocker);
            if (blocker !== undefined) {
                logged.told.add(attempt);
                break;
            }
            logged.isBlind ||= log === undefined || lines.length > 0;
        }
    }
    return logged;
}

// EXTERNAL MODULE: ./.build/store/retention.js
var retention = __webpack_require__(59946);
// EXTERNAL MODULE: ./.build/core/ledger/files.js
var ledger_files = __webpack_require__(87599);
// EXTERNAL MODULE: ./.build/core/ledger/scopes.js
var scopes = __webpack_require__(455);
;// CONCATENATED MODULE: ./.build/store/artifact-ledger/sources.js
// Ledgers and records from other runs, each believed only as far as its run's provenance allows.










function artifactFiles(ledger) {
    const { journal, summary, durations } = (0,ledger_ledger/* filesOf */.R8)(ledger);
    return { [ledger_files/* LEDGER_FILES */.S.journal]: journal, [ledger_files/* LEDGER_FILES */.S.summary]: summary, [ledger_files/* LEDGER_FILES */.S.durations]: durations };
}
/** What speaks against trust stands, as for a commit that was pushed away. What speaks for it does not. */
function unverified(record) {
    const nothing = { onDefault: false, scope: undefined, trial: false, verified: false, injected: undefined };
    return { ...record, run: { ...record.run, ...nothing, passed: [], gone: [], unpassed: undefined } };
}
/** Every record from before this time is dealt with. One in the future is a wrong clock's. */
function horizonOf({ horizon }) {
    return horizon !== undefined && horizon > (0,clock/* now */.t)() ? (0,util_time/* shifted */.wI)((0,clock/* now */.t)(), -7 * util_time/* DAY */.d_) : horizon;
}
/** Whether no update has dealt with an artifact. */
function isNew({ seen, forgotten = '' }, { id, created }) {
    return !seen.has(id) && created >= forgotten;
}
class Sources {
    api;
    place;
    client;
    provenance;
    constructor(api, place) {
        this.api = api;
        this.place = place;
        this.client = new ArtifactClient(api, place.repositoryId);
        this.provenance = new Provenance(api, place);
    }
    /** Those that claim to be the default branch's. `wanted` of them are enough. */
    async listLedgers(pages, wanted) {
        const claimed = (items) => items.filter(({ branch }) => branch === this.place.defaultBranch);
        const suffices = (items) => claimed(items).length >= wanted;
        const { items, complete } = await this.client.list(artifact_names/* LEDGER_ARTIFACT */.h5, pages, suffices);
        return { items: claimed(items), complete };
    }
    async isTrusted({ runId }) {
        const origin = await this.provenance.origin(runId);
        return origin?.path === this.place.workflow && this.provenance.isOfDefaultBranch(origin);
    }
    async ledgerIn(artifact) {
        try {
            const files = await this.client.download(artifact, /\.jsonl?$/);
            const [journal = '', summary, durations] = Object.values(ledger_files/* LEDGER_FILES */.S).map((name) => files[name]);
            const ledger = (0,ledger_ledger/* openLedger */.au)({ journal, summary, durations });
            return [...ledger.state.repositories].every((name) => name === this.place.repository)
                ? ledger
                : (0,ledger_ledger/* withProblem */.Af)(ledger, { code: 'schema-mismatch', detail: 'The ledger is of another repository.' });
        }
        catch (error) {
            if (!(error instanceof util_errors/* InvalidEvidenceError */.nX))
                throw error;
            return (0,ledger_ledger/* emptyLedger */.Hg)({ code: 'ledger-unreadable', detail: error.message });
        }
    }
    /** None for what may be a fork's work. Throws `InvalidEvidenceError` for what is lost. */
    async recordsIn(artifact) {
        const origin = await this.provenance.origin(artifact.runId);
        if (!origin)
            return [];
        const files = Object.entries(await this.client.download(artifact, /^record[-\d]*\.json$/));
        const records = files.map(([name, content]) => (0,ledger_record/* readRecord */.aE)(content, name));
        const isStray = ({ run, ts }) => run.repository !== this.place.repository || ts > (0,util_time/* shifted */.wI)((0,clock/* now */.t)(), util_time/* HOUR */.dp);
        if (records.length === 0 || records.some(isStray))
            throw new util_errors/* InvalidEvidenceError */.nX(`The artifact ${artifact.id} is empty, of another repository, or dated in the future.`);
        return Promise.all(records.map(async (record) => ((await this.isAsClaimed(record, origin)) ? record : unverified(record))));
    }
    async isAsClaimed({ run }, origin) {
        if (run.onDefault)
            return (origin.commit === run.commit && origin.path === this.place.workflow && this.provenance.isOfDefaultBranch(origin));
        if (run.injected !== undefined)
            return run.scope === undefined && this.provenance.isOfDefaultBranch(origin);
        return run.scope === undefined || (origin.event === 'pull_request' && (0,scopes/* pullNumberOf */.ez)(run.scope) !== undefined);
    }
}

;// CONCATENATED MODULE: ./.build/store/artifact-ledger/losses.js
// Evidence that should be there and is not. GitHub does not list an artifact that has expired or was deleted.













/** A run may end, or be tried again, so long after it began. */
const LONGEST_RUN = 3 * util_time/* DAY */.d_;
const attemptKey = ({ id, attempt }) => `${id}/${attempt}`;
/** A workflow's runs since the last update. A first update cannot tell a lost record from a run before there were any. */
async function recentRuns({ api, place }, state, pages, workflow = place.workflow) {
    const horizon = horizonOf(state);
    if (horizon === undefined)
        return [];
    return runsOf(api, workflow, place.repositoryId, { pages, since: (0,util_time/* shifted */.wI)(horizon, -LONGEST_RUN) });
}
/** Whether a run may have seen a miss that no update has dealt with, if it has left no record. */
function maySeeMiss(state, run) {
    if (run.updated < (horizonOf(state) ?? '') || state.seenRuns.has(attemptKey(run)))
        return false;
    return run.attempt > 1 || (run.conclusion === 'failure' && !state.recorded.has(run.link));
}
/** A targeted run's plan says what it skipped. */
function recordFromPlan(files) {
    const { plan, dispatch } = (0,compare_bundle/* readPlanned */.Hf)(files);
    const snapshot = (0,trust_snapshot/* readSnapshot */.RA)((0,compare_bundle/* required */.mw)(files, trust_snapshot/* SNAPSHOT_FILE */.QX), trust_snapshot/* SNAPSHOT_FILE */.QX);
    const observation = (0,classify/* classify */.L)(plan, dispatch, []);
    return (0,run_record/* recordOf */.z)({ plan, dispatch, snapshot, observation, results: [], passed: false, cancelled: false }, snapshot.ts);
}
/** What can be had of a run with no record. Throws `InvalidEvidenceError` if it may have seen a miss that cannot. */
async function salvageRun(sources, id, run) {
    const { api, client, place } = sources;
    const artifacts = await client.ofRun(id);
    // It may have ended since the records were listed.
    const late = artifacts.filter(({ name }) => name === artifact_names/* RECORD_ARTIFACT */.Fv || name === artifact_names/* BLOCKER_ARTIFACT */.Ap);
    const uploaded = (await Promise.all(late.map((artifact) => sources.recordsIn(artifact)))).flat();
    if (late.length > 0 && run.attempt === 1)
        return uploaded;
    const stored = late.length > 0 ? undefined : (0,artifact_names/* ofKind */.CZ)(artifacts, 'plan').at(-1);
    const files = stored && (await client.download(stored, /\.json$/));
    const { plan, dispatch } = files ? (0,compare_bundle/* readPlanned */.Hf)(files) : {};
    const found = files && dispatch?.mode === 'targeted' ? [recordFromPlan(files)] : [];
    const comparesSkips = dispatch?.escaped !== undefined || (dispatch?.mode === 'full' && plan?.skipped.length !== 0);
    const mayMiss = dispatch && dispatch.stage !== 'observe' && comparesSkips;
    if (run.attempt > 1 || (run.conclusion !== 'success' && mayMiss !== false)) {
        const { blockers, told, isBlind } = await loggedBlockers(api, id);
        const isUntold = late.length === 0 && run.conclusion === 'failure' && !told.has(run.attempt);
        if (isUntold && (mayMiss ?? (isBlind && !run.isNameless)))
            throw new util_errors/* InvalidEvidenceError */.nX(`The run ${id} failed and left no record, so it may have seen a miss.`);
        found.push(...blockers);
    }
    const known = new Set(uploaded.map(({ observation }) => observation));
    const isNew = ({ run: { repository }, observation }) => repository === place.repository && !known.has(observation);
    return [...uploaded, ...found.filter(isNew).map(unverified)];
}
/** For an update that found no ledger: whether there was one. */
async function hadLedger(sources, records) {
    if (records.some((record) => record.hadLedger))
        return true;
    const { api, place, provenance } = sources;
    const hadNone = new Set(records.filter((record) => record.hadLedger === false).map(({ ref }) => ref));
    const runs = await runsOf(api, place.workflow, place.repositoryId, { pages: 1, branch: place.defaultBranch });
    const updated = runs.find(({ event, conclusion, link }) => BRANCH_EVENTS.includes(event) && conclusion === 'success' && !hadNone.has(link));
    if (updated)
        return (await namesAlibi(api, place.workflow, updated.commit)) !== false;
    // Runs expire too, and then only the workflow's own past is left.
    const until = (0,util_time/* shifted */.wI)((0,clock/* now */.t)(), -(0,retention/* repositoryRetentionDays */.Cf)() * util_time/* DAY */.d_);
    const commit = await commitAsOf(api, place.knownCommit ?? (await provenance.tip()), until);
    return commit !== undefined && (await namesAlibi(api, place.workflow, commit)) === true;
}

;// CONCATENATED MODULE: ./.build/store/artifact-ledger/problem.js



/** A failure to reach the ledger, as a reason not to trust it. */
function problemOf(code, error) {
    const what = code === 'ledger-behind' ? 'Newer runs could not be read in' : 'The ledger could not be read';
    const why = isRefusal(error) ? 'the job lacks `permissions: { actions: read }`' : (0,util_errors/* messageOf */.bD)(error).replace(/\.$/, '');
    return { code, detail: `${(0,words/* clip */.$Q)(`${what}: ${why}`, words/* LONGEST_DIAGNOSTIC */.Z4 - 1)}.` };
}

;// CONCATENATED MODULE: ./.build/store/artifact-ledger/reading.js
// What a run that does not update the ledger reads: the newest one, and the few records that it cannot wait for.






const reading_MOST_PAGES = 3;
const MOST_CANDIDATES = 4;
async function newestLedger(sources) {
    const { items } = await sources.listLedgers(reading_MOST_PAGES, 1);
    for (const artifact of items.slice(0, MOST_CANDIDATES))
        if (await sources.isTrusted(artifact))
            return sources.ledgerIn(artifact);
    return (0,ledger_ledger/* openLedger */.au)({});
}
/** Every unmerged blocker, uploaded or not, and the last records of the change's own branch and of the default branch. */
async function readUrgent(sources, { state }, own, found) {
    const blockers = await sources.client.listSince(artifact_names/* BLOCKER_ARTIFACT */.Ap, reading_MOST_PAGES, horizonOf(state));
    const records = await sources.client.listSince(artifact_names/* RECORD_ARTIFACT */.Fv, reading_MOST_PAGES, horizonOf(state));
    // Two, since one push may start two runs, and a slow run may end after a later one.
    const last = [own.branch, sources.place.defaultBranch].flatMap((name) => records.items
        .filter((item) => name !== undefined && item.branch === name)
        .slice(0, 2)
        .reverse());
    for (const artifact of new Set([...blockers.items, ...last]))
        if (isNew(state, artifact))
            found.push(...(await sources.recordsIn(artifact)));
    if (!blockers.complete)
        throw new Error('there are more blockers than could be listed');
    const listed = new Set([...blockers.items, ...records.items].map(({ runId }) => runId));
    const runs = (await recentRuns(sources, state, 1, own.workflow)).filter(({ id }) => id !== own.runId);
    for (const run of runs)
        if (!listed.has(run.id) && maySeeMiss(state, run))
            found.push(...(await salvageRun(sources, run.id, run)));
    const previous = runs.find(({ branch, conclusion }) => branch === own.branch && ['success', 'failure'].includes(conclusion ?? ''));
    return {
        wasCutShort: previous?.conclusion === 'failure' && !listed.has(previous.id) && !state.recorded.has(previous.link),
    };
}
/** Never throws. */
async function readForChange(sources, own) {
    let ledger;
    try {
        ledger = await newestLedger(sources);
    }
    catch (error) {
        return { ledger: (0,ledger_ledger/* emptyLedger */.Hg)(problemOf('ledger-unreadable', error)), stillFailing: [] };
    }
    const records = [];
    let wasCutShort;
    try {
        ({ wasCutShort } = await readUrgent(sources, ledger, own, records));
    }
    catch (error) {
        ledger = (0,ledger_ledger/* withProblem */.Af)(ledger, problemOf('ledger-behind', error));
    }
    const last = records.findLast(({ run }) => run.scope !== undefined && run.scope === own.scope);
    return {
        ledger: (0,ledger_ledger/* withEntries */.bA)(ledger, records.flatMap(ledger_record/* entriesOf */.Mc)),
        stillFailing: last?.stillFailing ?? [],
        wasCutShort,
    };
}

// EXTERNAL MODULE: ./.build/app/plan/explain.js + 1 modules
var explain = __webpack_require__(58825);
// EXTERNAL MODULE: ./.build/app/status/index.js
var app_status = __webpack_require__(23025);
// EXTERNAL MODULE: ./.build/app/plan/checkout.js
var checkout = __webpack_require__(72970);
// EXTERNAL MODULE: ./.build/core/ledger/failures.js
var failures = __webpack_require__(25793);
;// CONCATENATED MODULE: ./.build/github/trigger.js


/** What kind of run an event makes. One that cannot be shown to be the repository's own counts as a fork's. */
function triggerOf({ name, ref, payload }, repository, link) {
    const { pull_request: pull, merge_group: group } = payload;
    const defaultBranch = payload.repository?.default_branch;
    const baseScopeFor = (target) => defaultBranch !== undefined && target === `refs/heads/${defaultBranch}` ? (0,scopes/* branchScope */.Pu)(defaultBranch) : undefined;
    const shared = { repository, ref: link, onDefault: false };
    if (pull) {
        const isOwn = pull.head.repo?.id !== undefined && pull.head.repo.id === pull.base.repo?.id;
        return {
            ...shared,
            kind: name !== 'pull_request' ? 'other' : isOwn ? 'pull-request' : 'fork',
            pullRequest: pull.number,
            scope: (0,scopes/* pullScope */.iH)(pull.number),
            baseScope: baseScopeFor(`refs/heads/${pull.base.ref}`),
        };
    }
    if (group)
        return { ...shared, kind: 'merge-group', baseScope: baseScopeFor(group.base_ref) };
    const scope = BRANCH_EVENTS.includes(name) ? baseScopeFor(ref) : undefined;
    return {
        ...shared,
        kind: name === 'push' ? 'push' : 'other',
        scope,
        baseScope: scope,
        onDefault: scope !== undefined,
    };
}

// EXTERNAL MODULE: ./.build/core/ledger/compaction.js
var compaction = __webpack_require__(33855);
// EXTERNAL MODULE: ./.build/store/artifacts.js
var store_artifacts = __webpack_require__(54383);
// EXTERNAL MODULE: ./.build/core/ledger/recovery.js
var recovery = __webpack_require__(30257);
;// CONCATENATED MODULE: ./.build/store/artifact-ledger/union.js
// The first half of an update: the newest trusted ledgers as one.





const MOST_FOLD_PAGES = 30;
const union_MOST_CANDIDATES = 30;
const MOST_UNIONS = 3;
/** A damaged ledger gives what is sound of it, and an error. */
async function uniteLedgers(sources) {
    const { items, complete } = await sources.listLedgers(MOST_FOLD_PAGES, MOST_UNIONS);
    const parts = [];
    let united;
    for (const artifact of items.slice(0, union_MOST_CANDIDATES)) {
        // One from before the horizon was either united or has had its records read again.
        const isCovered = united?.state.seen.has(artifact.id) || artifact.created < ((united && horizonOf(united.state)) ?? '');
        if (isCovered || !(await sources.isTrusted(artifact)))
            continue;
        const found = await sources.ledgerIn(artifact);
        if (found.problems.some(({ code }) => code === 'schema-mismatch'))
            return { ledger: found, parts };
        const damage = (0,recovery/* damageEntries */.q)(found, `${artifact_names/* LEDGER_ARTIFACT */.h5}/${artifact.id}`, (0,ledger_ledger/* nextTime */.vf)(found, (0,clock/* now */.t)()));
        const durations = new Map([...found.durations, ...(united?.durations ?? [])]);
        united = (0,ledger_ledger/* withEntries */.bA)({ ...(united ?? found), durations, problems: [] }, [...found.journal.events, ...damage]);
        if (parts.push(artifact) === MOST_UNIONS)
            break;
    }
    return { ledger: united ?? (0,ledger_ledger/* emptyLedger */.Hg)(), parts, isExhaustive: complete && items.length <= union_MOST_CANDIDATES };
}

;// CONCATENATED MODULE: ./.build/store/artifact-ledger/intake.js
// The second half of an update: the records that its ledger lacks, as far as the calls last.





/** Left for dismissals and closed pull requests, and for the artifact in hand. */
const SPARE_CALLS = 40;
/** One artifact that GitHub cannot serve must not hold up the rest. Several in an update mean that GitHub is down. */
const MOST_ERRORS = 3;
const intake_MOST_RUN_PAGES = 10;
class Intake {
    sources;
    state;
    records = [];
    /** The artifacts that are dealt with for good. */
    seen = [];
    /** The same for runs that left no record. */
    seenRuns = [];
    /** Evidence that is gone. */
    gaps = [];
    /** Why some artifacts are left for the next ledger update. */
    errors = [];
    isCutShort = false;
    constructor(sources, state) {
        this.sources = sources;
        this.state = state;
    }
    get isWhole() {
        return !this.isCutShort && this.errors.length === 0;
    }
    /** Blockers first, and the oldest first. */
    async gather() {
        const { client } = this.sources;
        const horizon = horizonOf(this.state);
        const blockers = await client.listSince(artifact_names/* BLOCKER_ARTIFACT */.Ap, MOST_FOLD_PAGES, horizon);
        const others = await client.listSince(artifact_names/* RECORD_ARTIFACT */.Fv, MOST_FOLD_PAGES, horizon);
        const calibrations = await client.listSince(artifact_names/* CALIBRATION_ARTIFACT */.yb, 1, horizon);
        const plans = horizon === undefined ? [] : (await client.listSince((0,artifact_names/* planArtifact */.sH)(1), MOST_FOLD_PAGES, horizon)).items;
        const listed = [...others.items, ...blockers.items];
        const recorded = new Set(listed.map(({ runId }) => runId));
        await this.each(listed, (artifact) => this.takeRecords(artifact));
        await this.each(calibrations.items, (marker) => this.takeCalibration(marker));
        const unrecorded = plans.filter(({ runId, created }) => !recorded.has(runId) && created >= (horizon ?? ''));
        await this.each(unrecorded, (plan) => this.takeUnrecorded(plan));
        const planned = new Set(unrecorded.filter((plan) => isNew(this.state, plan)).map(({ runId }) => runId));
        for (const run of await recentRuns(this.sources, this.state, intake_MOST_RUN_PAGES)) {
            // A re-run's record is of its last attempt alone.
            const isTold = planned.has(run.id) || (recorded.has(run.id) && run.attempt === 1);
            if (!isTold && maySeeMiss(this.state, run))
                await this.attempt(`the run ${run.id}`, attemptKey(run), () => this.salvage(run.id, run));
        }
        if (this.isWhole && !(blockers.complete && others.complete))
            this.gaps.push({ subject: ['unlisted', horizon], why: 'There are more records than could be listed.' });
        return this;
    }
    /** False when it is left for the next ledger update. What is lost for good is a gap. */
    async attempt(name, subject, take) {
        this.isCutShort ||= this.sources.api.callsLeft < SPARE_CALLS || this.errors.length >= MOST_ERRORS;
        if (this.isCutShort)
            return false;
        try {
            return await take();
        }
        catch (error) {
            if (error instanceof util_errors/* InvalidEvidenceError */.nX)
                this.gaps.push({ subject, why: error.message });
            else
                this.errors.push(`${name}: ${(0,util_errors/* messageOf */.bD)(error)}`);
            return error instanceof util_errors/* InvalidEvidenceError */.nX;
        }
    }
    /** `take` says whether it is done with the artifact. */
    async each(artifacts, take) {
        for (const artifact of artifacts.filter((listed) => isNew(this.state, listed)).reverse()) {
            const { id, name, runId } = artifact;
            if (await this.attempt(`${name} of the run ${runId}`, id, () => take(artifact)))
                this.seen.push(id);
        }
    }
    async takeRecords(artifact) {
        this.records.push(...(await this.sources.recordsIn(artifact)));
        return true;
    }
    /** Until its run has ended, more shards may upload. */
    async takeCalibration({ runId }) {
        const origin = await this.sources.provenance.origin(runId);
        if (origin)
            await this.each((0,artifact_names/* ofKind */.CZ)(await this.sources.client.ofRun(runId), 'trials'), (trials) => this.takeRecords(trials));
        return origin?.conclusion !== null && this.isWhole;
    }
    /** For a plan, which may be another workflow's. */
    async takeUnrecorded({ runId }) {
        const origin = await this.sources.provenance.origin(runId);
        return !origin || (origin.conclusion !== null && this.salvage(runId, origin));
    }
    async salvage(id, run) {
        const key = attemptKey({ id, ...run });
        try {
            this.records.push(...(await salvageRun(this.sources, id, run)));
        }
        catch (error) {
            if (!(error instanceof util_errors/* InvalidEvidenceError */.nX))
                throw error;
            this.gaps.push({ subject: key, why: error.message });
        }
        if (run.conclusion !== null)
            this.seenRuns.push(key);
        return true;
    }
}

;// CONCATENATED MODULE: ./.build/store/artifact-ledger/update.js
// The update: recent ledgers and new records become one ledger. Racing updates need no lock, since each marks what it
// has read, and the next one takes in whatever is not marked.















const CALLS_FOR_AN_UPDATE = 400;
/** How late an artifact may show in a listing, after those that are younger. */
const LATENESS = 6 * util_time/* HOUR */.dp;
const LOST = 'An earlier ledger expired or could not be found, and with it any open miss.';
class ArtifactLedger {
    sources;
    run;
    updated;
    days;
    constructor(sources, run) {
        this.sources = sources;
        this.run = run;
    }
    /** Never throws. Whatever is wrong is among the ledger's problems. */
    read() {
        return (this.updated ??= this.merge().catch((error) => (0,ledger_ledger/* emptyLedger */.Hg)(problemOf('ledger-unreadable', error))));
    }
    async update(change) {
        const ledger = await this.read();
        // A ledger that was made without the last one would hide it.
        const problem = ledger.problems.find(({ code }) => code !== 'ledger-behind');
        if (problem)
            throw new Error(problem.detail);
        const next = (0,compaction/* compacted */.Ps)(change(ledger, (0,ledger_ledger/* nextTime */.vf)(ledger, (0,clock/* now */.t)())), compaction/* ROOM_IN_ARTIFACTS */.q2, (0,clock/* now */.t)());
        await (0,store_artifacts/* replaceArtifact */.L7)(artifact_names/* LEDGER_ARTIFACT */.h5, artifactFiles(next), this.days);
        return next;
    }
    async merge() {
        const { ledger, parts, isExhaustive } = await uniteLedgers(this.sources);
        if (ledger.problems.length > 0)
            return ledger;
        const intake = await new Intake(this.sources, ledger.state).gather();
        const { records, gaps, errors } = intake;
        if (parts.length === 0 && (!isExhaustive || (await hadLedger(this.sources, records))))
            gaps.unshift({ subject: ['lost ledger', this.run.ref], why: LOST });
        // A blocker's own artifact may be deleted by a re-run, and must not then expire with its ledger.
        if (!records.some(ledger_record/* isBlocker */.BE) && gaps.length === 0)
            this.days = (0,retention/* ledgerDays */.dp)(parts[0]?.created, (0,clock/* now */.t)());
        const updated = (0,ledger_ledger/* withDurations */.oY)((0,ledger_ledger/* withEntries */.bA)(ledger, [...records.flatMap(ledger_record/* entriesOf */.Mc), ...this.marks(intake, parts, (0,ledger_ledger/* nextTime */.vf)(ledger, (0,clock/* now */.t)()))]), records.flatMap(({ durations }) => Object.entries(durations)));
        return intake.isWhole
            ? updated
            : (0,ledger_ledger/* withProblem */.Af)(updated, problemOf('ledger-behind', errors[0] ?? 'the next ledger update goes on'));
    }
    /** The fold's own events: one error for all of its gaps, and what it has dealt with. */
    marks({ records, seen, seenRuns, gaps, isWhole }, parts, ts) {
        const { commit, ref } = this.run;
        const { repository } = this.sources.place;
        const horizon = isWhole ? (0,util_time/* shifted */.wI)((0,clock/* now */.t)(), -LATENESS) : undefined;
        const data = {
            kind: 'fold',
            repository,
            commit,
            seen: [...parts.map(({ id }) => id), ...seen],
            runs: seenRuns.length > 0 ? seenRuns : undefined,
            horizon,
        };
        const action = `Merged ${(0,words/* plural */.LS)(records.length, 'record')}${isWhole ? '' : ', and left some'}.`;
        const subjects = gaps.map(({ subject }) => subject);
        return [
            ...(gaps[0]
                ? [(0,ledger_event/* errorEntry */.Nb)(ts, subjects, `${(0,words/* plural */.LS)(gaps.length, 'gap')} in the evidence. ${gaps[0].why}`, { ref })]
                : []),
            (0,ledger_event/* ownEntry */.Pl)({ ts, topic: ledger_event/* LEDGER_TOPIC */.GO, phase: 'note', action, ref, data }),
        ];
    }
}

;// CONCATENATED MODULE: ./.build/app/ledger/workflow.js
// The ledger as a workflow's `plan` meets it: updated on the default branch, and only read elsewhere.









/** A plan stands before every job, so it would rather run them all than wait. */
const workflow_LONGEST_WAIT_SECONDS = 5;
const repositoryOf = ({ payload }) => `github:${payload.repository?.id}`;
/** Undefined when the event, or the lack of the updating `workflow`'s name, leaves no way to tell whose ledger is real. */
function sourcesFor(api, event, workflow) {
    const { repository: { id: repositoryId, default_branch: defaultBranch } = {}, pull_request: pull } = event.payload;
    if (repositoryId === undefined || defaultBranch === undefined || workflow === undefined)
        return undefined;
    const knownCommit = event.ref === `refs/heads/${defaultBranch}`
        ? event.sha
        : pull?.base.ref === defaultBranch
            ? pull.base.sha
            : undefined;
    return new Sources(api, { repository: repositoryOf(event), repositoryId, defaultBranch, knownCommit, workflow });
}
async function openWorkflowLedger(run, mayUpdate) {
    const { event, access } = run;
    let trigger = triggerOf(event, repositoryOf(event), run.link);
    const calls = mayUpdate && trigger.onDefault ? CALLS_FOR_AN_UPDATE : CALLS_FOR_A_CHANGE;
    const api = new Api(access, { calls, waitSeconds: workflow_LONGEST_WAIT_SECONDS });
    const workflow = run.workflow ?? (await workflowOfRun(api, run.runId).catch(() => undefined));
    const sources = sourcesFor(api, event, run.ledgerWorkflow ?? workflow);
    if (!sources)
        return { api, trigger, ledger: (0,ledger_ledger/* openLedger */.au)({}), failing: [], isTip: async () => undefined };
    const isTip = () => sources.provenance.tip().then((tip) => tip === event.sha, () => undefined);
    // A re-run of an older commit says nothing of what fails on the branch today.
    if (trigger.onDefault && run.attempt > 1 && (await isTip()) !== true)
        trigger = { ...trigger, onDefault: false, scope: undefined };
    const updates = mayUpdate && trigger.onDefault && workflow === sources.place.workflow;
    const store = updates ? new ArtifactLedger(sources, { commit: event.sha, ref: run.link }) : undefined;
    const branch = trigger.kind === 'pull-request' ? event.payload.pull_request?.head.ref : undefined;
    const { ledger, stillFailing, wasCutShort } = store
        ? { ledger: await store.read(), stillFailing: [] }
        : await readForChange(sources, { branch, scope: trigger.scope, workflow, runId: run.runId });
    const failing = (0,collections/* sortedUnique */.Z$)([...(0,failures/* failingIn */.If)(ledger.state, trigger.scope), ...stillFailing]);
    return { api, workflow, sources, trigger, ledger, failing, wasCutShort, store, isTip };
}

;// CONCATENATED MODULE: ./.build/app/bot/full-run.js
// `/alibi full`: the label stores the request where every later plan reads it, and a run that was not full starts again.





/** One that has ended must also have finished its work, and not have been cancelled. */
async function isFull(client, { id, isDone }) {
    const artifacts = await client.ofRun(id);
    if (!isDone)
        return (await unlessInvalid(plannedIn(client, artifacts)))?.dispatch.mode === 'full';
    const bundle = await unlessInvalid(newestOf(client, artifacts, 'observation'));
    const observation = bundle && (0,compare_bundle/* verifyBundle */.IF)(bundle.files).observation;
    return observation?.mode === 'full' && observation.complete;
}
async function askForFullRun(api, client, number, findRun) {
    const { rest, repo } = api;
    await rest.issues.addLabels({ ...repo, issue_number: number, labels: [FULL_LABEL] });
    const run = await findRun();
    if (!run)
        return { what: 'no-run' };
    const { link } = run;
    // Re-running all jobs makes the earlier attempt's artifacts unreachable.
    const holdsBlocker = async () => (await client.ofRun(run.id)).some(({ name }) => name === artifact_names/* BLOCKER_ARTIFACT */.Ap);
    if (await holdsBlocker())
        return { what: 'holds-blocker', link };
    if (await isFull(client, run))
        return { what: 'already-full', link };
    if (!run.isDone && !(await cancelAndWait(api, run)))
        return { what: 'still-running', link };
    // A cancelled run still reports.
    if (!run.isDone && (await holdsBlocker()))
        return { what: 'holds-blocker', link };
    await rest.actions.reRunWorkflow({ ...repo, run_id: run.id, request: { retries: 0 } });
    return { what: 'started', link };
}

;// CONCATENATED MODULE: ./.build/app/bot/answers.js
// The answer to each command. The checkout is the default branch's; nothing of the pull request's is run.















const MOST_WORKFLOWS = 20;
function artifactClientOf({ api, event }) {
    return new ArtifactClient(api, event.payload.repository?.id ?? 0);
}
/** The head's newest run of the workflow that is known to plan, or else of any that has a plan. */
async function plannedRun(conversation) {
    const { api, number, ledgerWorkflow } = conversation;
    const head = await pullHead(api, number);
    const runs = head ? await runsAt(api, head) : [];
    const named = runs.find(({ path }) => path === ledgerWorkflow);
    if (named)
        return named;
    for (const run of runs.slice(0, MOST_WORKFLOWS))
        if ((0,artifact_names/* ofKind */.CZ)(await artifactClientOf(conversation).ofRun(run.id), 'plan').length > 0)
            return run;
    return undefined;
}
async function ledgerOf(conversation) {
    const { api, event, ledgerWorkflow, isPullRequest } = conversation;
    const workflow = ledgerWorkflow ?? (isPullRequest ? (await plannedRun(conversation))?.path : undefined);
    const sources = sourcesFor(api, event, workflow);
    if (!sources)
        throw new util_errors/* UserError */.yo('The bot does not know where the ledger is. Give it the input `ledger-workflow`.');
    return (await readForChange(sources, {})).ledger;
}
async function explanation(conversation, target) {
    const run = conversation.isPullRequest ? await plannedRun(conversation) : undefined;
    const client = artifactClientOf(conversation);
    const plan = run && (await unlessInvalid(plannedIn(client, await client.ofRun(run.id))))?.plan;
    const checks = plan && (0,explain/* checksNamed */.d)(plan, target, target);
    if (checks && checks.selected.length + checks.skipped.length > 0)
        return { markdown: checksReply(checks) };
    if (plan?.change.paths.some(({ path }) => path === target))
        return { markdown: changedPathReply(target, plan) };
    const found = await (0,explain/* explain */.W)(target, { cwd: conversation.folder, base: 'HEAD', head: 'HEAD', cache: false });
    if (found.about === 'path')
        return { markdown: reachReply(found.path, found.plan) };
    throw new util_errors/* UserError */.yo(`${target} is a check, and there is no plan here that holds it. Ask on a pull request, once it is planned.`);
}
async function dismissal(conversation, id) {
    const { state, problems } = await ledgerOf(conversation);
    const open = (0,closings/* dismissable */.bI)(state);
    const failure = open.find((entry) => (0,closings/* isNamedBy */.$8)(id, entry));
    // The comment itself is the dismissal: a ledger update reads it, and checks its author again.
    if (failure)
        return { markdown: dismissedReply((0,ledger_event/* shortIdOf */.Zq)(failure.topic)) };
    const known = open.map(({ topic }) => (0,ledger_event/* shortIdOf */.Zq)(topic));
    return { markdown: notDismissedReply(id, known, problems), isRefusal: true };
}
async function attempt(conversation, command) {
    const { api, number, folder, isPullRequest } = conversation;
    switch (command.name) {
        case 'help':
            return { markdown: helpReply() };
        case 'unknown':
            return { markdown: helpReply(command.word), isRefusal: true };
        case 'explain':
            return explanation(conversation, command.target);
        case 'dismiss':
            return dismissal(conversation, command.id);
        case 'status':
            return {
                markdown: statusReply((0,app_status/* statusOf */.c2)(await ledgerOf(conversation), await (0,checkout/* configAndPaths */.Ah)({ cwd: folder }))),
            };
        case 'full': {
            if (!isPullRequest || !(await pullHead(api, number)))
                throw new util_errors/* UserError */.yo('Only an open pull request can be run in full.');
            const outcome = await askForFullRun(api, artifactClientOf(conversation), number, () => plannedRun(conversation));
            return { markdown: fullRunReply(outcome) };
        }
    }
}
/** Never throws: an error is an answer too. */
function answer(conversation, command) {
    return attempt(conversation, command).catch((error) => ({
        markdown: errorReply((0,util_errors/* messageOf */.bD)(error), isRefusal(error)),
        isRefusal: true,
    }));
}

;// CONCATENATED MODULE: ./.build/app/bot/handle-comment.js
// From a comment to a reply: who may ask, and how they learn that they were heard.






const CALLS_FOR_A_COMMAND = 60;
/** Returns what it did, for the log. */
async function handleComment({ event, access, warn, ...rest }) {
    const { action, comment, issue } = event.payload;
    const command = comment && parseCommand(comment.body);
    if (action !== 'created' || !comment || !issue || !command || comment.user.type !== 'User')
        return 'Nothing to do: this is no new command from a person.';
    const api = new Api(access, { calls: CALLS_FOR_A_COMMAND, waitSeconds: 60 });
    const react = (content) => api.rest.reactions
        .createForIssueComment({ ...api.repo, comment_id: comment.id, content })
        .catch((error) => warn(`The reaction could not be added: ${(0,util_errors/* messageOf */.bD)(error)}`));
    // The reply has a budget of its own, so that a command which spent its calls can still say so.
    const reply = (body) => new Api(access, { calls: 2, waitSeconds: 60 }).rest.issues.createComment({
        ...api.repo,
        issue_number: issue.number,
        body,
        request: { retries: 0 },
    });
    // The payload's `author_association` misses private members, and says nothing of permission.
    if (!(await canWrite(api, comment.user.login))) {
        await react('confused');
        await reply(NEEDS_WRITE_REPLY);
        return 'Refused: its author has no write permission.';
    }
    await react('eyes');
    const conversation = { ...rest, api, event, number: issue.number, isPullRequest: issue.pull_request !== undefined };
    const { markdown, isRefusal } = await answer(conversation, command);
    await reply(markdown);
    await react(isRefusal ? 'confused' : '+1');
    return `Answered: ${command.name}.`;
}

;// CONCATENATED MODULE: ./.build/github/event.js

const repository = schemas/* object */.Ikc({ id: schemas/* number */.aig().optional(), default_branch: schemas/* string */.YjP().optional() });
const side = schemas/* object */.Ikc({ sha: schemas/* string */.YjP(), ref: schemas/* string */.YjP(), repo: repository.nullish() });
const labels = schemas/* array */.YOg(schemas/* object */.Ikc({ name: schemas/* string */.YjP() })).optional();
const workflowRun = schemas/* object */.Ikc({
    id: schemas/* number */.aig(),
    run_attempt: schemas/* number */.aig(),
    event: schemas/* string */.YjP(),
    conclusion: schemas/* string */.YjP().nullable(),
    head_sha: schemas/* string */.YjP(),
    head_branch: schemas/* string */.YjP(),
    head_repository: schemas/* object */.Ikc({ id: schemas/* number */.aig(), owner: schemas/* object */.Ikc({ login: schemas/* string */.YjP() }) }),
});
const event_comment = schemas/* object */.Ikc({ id: schemas/* number */.aig(), body: schemas/* string */.YjP(), user: schemas/* object */.Ikc({ login: schemas/* string */.YjP(), type: schemas/* string */.YjP() }) });
// Only the fields that Alibi needs. A part of another shape counts as absent, which leads to a full run.
const payloadSchema = schemas/* object */.Ikc({
    repository: repository.optional().catch(undefined),
    pull_request: schemas/* object */.Ikc({ number: schemas/* number */.aig(), head: side, base: side, labels }).optional().catch(undefined),
    merge_group: schemas/* object */.Ikc({ base_ref: schemas/* string */.YjP() }).optional().catch(undefined),
    action: schemas/* string */.YjP().optional().catch(undefined),
    workflow_run: workflowRun.optional().catch(undefined),
    issue: schemas/* object */.Ikc({ number: schemas/* number */.aig(), pull_request: schemas/* object */.Ikc({}).optional() })
        .optional()
        .catch(undefined),
    comment: event_comment.optional().catch(undefined),
    before: schemas/* string */.YjP().optional().catch(undefined),
});
function readEvent(context) {
    const { eventName = '', ref = '', sha = '' } = context;
    return { name: eventName, ref, sha: sha || 'unknown', payload: payloadSchema.catch({}).parse(context.payload) };
}

// EXTERNAL MODULE: ./.build/action/context.js
var context = __webpack_require__(93578);
// EXTERNAL MODULE: ./.build/action/log.js
var log = __webpack_require__(75987);
;// CONCATENATED MODULE: ./.build/action/bot.js








async function botCommand() {
    const event = readEvent(github/* context */._);
    if (event.name !== 'workflow_run' && event.name !== 'issue_comment')
        throw new util_errors/* UserError */.yo('The command `bot` answers the events workflow_run and issue_comment. Give it a workflow of its own.');
    try {
        (0,log/* info */.pq)(event.name === 'workflow_run'
            ? await commentForFork(event, (0,context/* access */.T_)(), (0,context/* runsLink */.lB)())
            : await handleComment({
                event,
                access: (0,context/* access */.T_)(),
                folder: (0,context/* checkoutFolder */.Dv)(),
                ledgerWorkflow: (0,context/* ledgerWorkflow */.pQ)(),
                warn: log/* warn */.R8,
            }));
    }
    catch (error) {
        if (!isRefusal(error))
            throw error;
        throw new util_errors/* UserError */.yo(`GitHub refused the bot (${(0,util_errors/* messageOf */.bD)(error)}). Give its job the permissions that \`alibi init\` writes.`);
    }
}

// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 11 modules
var core = __webpack_require__(91659);
// EXTERNAL MODULE: ./.build/app/calibrate/index.js + 6 modules
var calibrate = __webpack_require__(27471);
// EXTERNAL MODULE: ./.build/app/run/workflow.js
var workflow = __webpack_require__(38087);
;// CONCATENATED MODULE: ./.build/app/calibrate/workflow.js
// One shard of a workflow's calibration. Its trials go into an artifact, for the next ledger update.








async function upload(records, name) {
    if (records.length === 0)
        return;
    const blockers = records.filter(ledger_record/* isBlocker */.BE);
    // A run holds one artifact of each name, so only the first shard gets these two in. An update finds the rest.
    const ignore = () => { };
    if (blockers.length > 0)
        await (0,store_artifacts/* uploadArtifact */.mz)(artifact_names/* BLOCKER_ARTIFACT */.Ap, (0,ledger_record/* recordFiles */.B5)(blockers)).catch(ignore);
    await (0,store_artifacts/* uploadArtifact */.mz)(artifact_names/* CALIBRATION_ARTIFACT */.yb, { 'shard.json': JSON.stringify(name) }).catch(ignore);
    try {
        await (0,store_artifacts/* uploadArtifact */.mz)(name, (0,ledger_record/* recordFiles */.B5)(records));
    }
    catch (error) {
        throw new util_errors/* UserError */.yo(`The trials could not be uploaded, so they do not count: ${(0,util_errors/* messageOf */.bD)(error)}`);
    }
}
async function calibrateRun(run, choices) {
    const { folder: cwd, event, attempt, warn } = run;
    const { ledger, trigger } = await openWorkflowLedger(run, false);
    for (const { detail } of ledger.problems)
        warn(`${detail} Faults that were tried before may be tried again.`);
    const counts = trigger.onDefault && (await (0,workflow/* inspectCheckout */.dX)(cwd)).commit === event.sha;
    if (!counts)
        warn('Only a calibration of the default branch counts. These trials are shown, and not kept.');
    const records = [];
    try {
        return await (0,calibrate/* calibrate */.C)({
            ...choices,
            cwd,
            config: await (0,checkout/* configHere */.Xt)({ cwd }),
            state: ledger.state,
            trigger: { repository: trigger.repository, ref: trigger.ref },
            keep: async (record) => records.push(record),
        });
    }
    finally {
        if (counts)
            await upload(records, (0,artifact_names/* trialsArtifact */.so)(choices.shard.index, attempt));
    }
}

// EXTERNAL MODULE: ./.build/app/calibrate/options.js
var options = __webpack_require__(2578);
// EXTERNAL MODULE: ./.build/app/calibrate/render.js
var render = __webpack_require__(99450);
;// CONCATENATED MODULE: ./.build/action/workflow-run.js




function workflow_run_workflowRun() {
    return {
        folder: (0,context/* checkoutFolder */.Dv)(),
        event: readEvent(github/* context */._),
        access: (0,context/* access */.T_)(),
        remote: { onFetch: (what) => (0,log/* info */.pq)(`Fetching ${what}`) },
        link: (0,context/* runLink */.ut)(),
        attempt: (0,context/* runAttempt */.Tm)(),
        runId: github/* context */._.runId,
        workflow: (0,context/* workflowFile */.EY)(),
        ledgerWorkflow: (0,context/* ledgerWorkflow */.pQ)(),
        warn: log/* warn */.R8,
    };
}

;// CONCATENATED MODULE: ./.build/action/calibrate.js








async function calibrateCommand() {
    const input = (key) => core/* getInput */.V4(key) || undefined;
    const written = Object.fromEntries(['class', 'faults', 'seed', 'shard'].map((key) => [key, input(key)]));
    const settings = (0,options/* parseCalibration */.A)({ ...written, budgetMinutes: input('budget-minutes') }, (key) => `The input \`${key}\``);
    const run = workflow_run_workflowRun();
    (0,context/* forgetToken */.Tf)();
    const calibration = await calibrateRun(run, {
        ...settings,
        stdout: 1,
        announce: log/* info */.pq,
        onResult: (result) => (0,log/* info */.pq)((0,render/* renderResult */.C8)(result, log/* colors */.Tj)),
    });
    (0,log/* info */.pq)((0,render/* renderCalibration */.vK)(calibration, log/* colors */.Tj));
    (0,log/* writeSummary */.Sy)((0,render/* renderCalibrationSummary */.Lr)(calibration));
    const misses = calibration.results.filter(({ verdict }) => verdict === 'missed').length;
    if (misses > 0)
        (0,log/* fail */.fJ)(`The plans missed ${(0,words/* plural */.LS)(misses, 'injected fault')}. The job summary has the config that repairs that.`);
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./.build/core/compare/files.js
var compare_files = __webpack_require__(25735);
// EXTERNAL MODULE: ./.build/app/plan/dispatch.js
var plan_dispatch = __webpack_require__(29624);
;// CONCATENATED MODULE: ./.build/app/ledger/carry-blockers.js
// "Re-run all jobs" deletes a run's artifacts, and with them a miss that no update has read.






/** Uploads again what the earlier attempts' logs hold. */
async function carryBlockers({ access, runId, warn }) {
    try {
        const { blockers } = await loggedBlockers(new Api(access, { calls: CALLS_FOR_A_CHANGE, waitSeconds: 5 }), runId);
        if (blockers.length > 0)
            await (0,store_artifacts/* uploadArtifact */.mz)(artifact_names/* BLOCKER_ARTIFACT */.Ap, (0,ledger_record/* recordFiles */.B5)(blockers));
    }
    catch (error) {
        if (!(0,store_artifacts/* isTaken */.Ck)(error))
            warn(`A miss that an earlier attempt saw could not be carried over: ${(0,util_errors/* messageOf */.bD)(error)}`);
    }
}

// EXTERNAL MODULE: ./.build/core/trust/merged.js
var merged = __webpack_require__(36669);
// EXTERNAL MODULE: ./.build/git/diff.js
var diff = __webpack_require__(97022);
// EXTERNAL MODULE: ./.build/git/git.js
var git_git = __webpack_require__(15729);
// EXTERNAL MODULE: ./.build/git/history.js
var git_history = __webpack_require__(16017);
;// CONCATENATED MODULE: ./.build/app/plan/escapes.js
// Which of a run's selected checks the changes that it holds had skipped before they were merged.





const MOST_STEPS = 200;
/** By commit, the number that GitHub put into the subject of a merge or a squash. */
async function pullNumbers(git, commits) {
    if (commits.length === 0)
        return new Map();
    const log = ['log', '--no-walk', '--no-show-signature', '--format=%H %s', '--stdin'];
    const subjects = await git.text(log, { input: `${commits.join('\n')}\n` });
    const found = subjects.matchAll(/^(\w+) (?:Merge pull request #(\d+) |.*\(#(\d+)\)$)/gm);
    return new Map([...found].map(([, commit = '', merged, squashed]) => [commit, Number(merged ?? squashed)]));
}
async function stepsBetween({ folder, remote }, start, head) {
    const git = await git_git/* Git */.TU.open(folder);
    const pairs = await new git_history/* History */.B(git, remote).firstParents(start, head, MOST_STEPS);
    if (!pairs)
        return undefined;
    const changes = await (0,diff/* differencesByCommit */.t)(git, pairs);
    const pulls = await pullNumbers(git, pairs.map(([commit]) => commit));
    return pairs.map(([commit, parent]) => ({
        commit,
        parent,
        pull: pulls.get(commit),
        paths: changes.get(commit)?.map(({ path }) => path) ?? [],
    }));
}
async function findEscapes(run, { state }, { onDefault, kind, baseScope }, { plan }) {
    if (!onDefault && kind !== 'merge-group')
        return [];
    // What fails on the branch already was judged when it began to.
    const failing = new Set((0,failures/* failingIn */.If)(state, baseScope));
    const selected = plan.selected.map(({ id }) => id).filter((id) => !failing.has(id));
    if (state.targeted.size === 0)
        return [];
    const start = (onDefault ? (0,merged/* auditedUntil */.HG)(state, selected) : undefined) ?? plan.change.base;
    const steps = start === null ? undefined : await stepsBetween(run, start, plan.change.head).catch(() => undefined);
    return (0,merged/* escapesOf */.cw)(state, steps, selected).filter(({ checks }) => checks.length > 0);
}

// EXTERNAL MODULE: ./.build/app/ledger/repairs.js + 2 modules
var repairs = __webpack_require__(18537);
;// CONCATENATED MODULE: ./.build/app/ledger/finish-update.js
// What an update closes before it is uploaded: repaired misses, dismissals, and the failures of closed pull requests.










/** Each comment and its author's permission are read here, so that no artifact can claim a dismissal. */
async function dismissals(api, state) {
    const open = (0,closings/* dismissable */.bI)(state);
    const [since] = open.map(({ ts }) => ts).sort();
    const comments = since === undefined ? [] : await dismissalComments(api, since);
    const granted = [];
    const refused = new Set();
    for (const failure of open) {
        // GitHub gives a comment's time in whole seconds.
        const isLater = ({ written }) => Date.parse(written) + 1000 > Date.parse(failure.ts);
        for (const comment of comments.filter((asked) => (0,closings/* isNamedBy */.$8)(asked.id, failure) && isLater(asked))) {
            if (!refused.has(comment.actor) && (await canWrite(api, comment.actor))) {
                granted.push(comment);
                break;
            }
            refused.add(comment.actor);
        }
    }
    return (ts) => granted.map((comment) => (0,closings/* dismissalEntry */.Eo)(state, comment, ts));
}
async function closedPullRequests(api, state) {
    const numbers = [...(0,closings/* openScopes */.Ax)(state)].flatMap((scope) => (0,scopes/* pullNumberOf */.ez)(scope) ?? []);
    const closed = await closedAmong(api, numbers);
    return (ts) => (0,closings/* retirements */.n4)(state, closed.map(scopes/* pullScope */.iH), ts);
}
/** Under the tip's own config. A plan's may have the base's policy, and an older commit's is not today's. */
async function finish_update_repairs({ folder: cwd, event, remote, warn }, { ledger: { state }, isTip }) {
    if (state.misses.size + state.untallied.length === 0 || (await isTip()) === false)
        return () => [];
    const history = new git_history/* History */.B(await git_git/* Git */.TU.open(cwd), remote);
    const config = await (0,checkout/* configHere */.Xt)({ cwd, head: event.sha });
    return (0,repairs/* pendingRepairs */.I)(state, { cwd, config, obtain: (commit) => history.obtain(commit), warn });
}
/** Closes what can be closed, and uploads the update. If that fails, nothing is ready. */
async function finishUpdate(run, opened, planned) {
    const { api, store, ledger } = opened;
    if (!store || ledger.problems.some(({ code }) => code !== 'ledger-behind'))
        return ledger;
    const chores = [
        ['Misses could not be replanned', () => finish_update_repairs(run, opened)],
        ['Dismissals could not be read', () => dismissals(api, ledger.state)],
        ['Closed pull requests could not be read', () => closedPullRequests(api, ledger.state)],
    ];
    const pending = [];
    for (const [failure, chore] of chores) {
        try {
            pending.push(await chore());
        }
        catch (error) {
            run.warn(`${failure}: ${isRefusal(error) ? 'give this job `permissions: { pull-requests: read }`.' : (0,util_errors/* messageOf */.bD)(error)}`);
        }
    }
    const catalog = new Set(planned.input.catalog.checks.map(({ id }) => id));
    const isKept = ([id]) => catalog.has(id) || !planned.plan.catalogComplete;
    try {
        return await store.update((updated, ts) => ({
            ...(0,ledger_ledger/* withEntries */.bA)(updated, pending.flatMap((make) => make(ts))),
            durations: new Map([...updated.durations].filter(isKept)),
        }));
    }
    catch (error) {
        return (0,ledger_ledger/* withProblem */.Af)(ledger, {
            code: 'ledger-behind',
            detail: `The ledger could not be uploaded: ${(0,util_errors/* messageOf */.bD)(error)}`.slice(0, 240),
        });
    }
}

// EXTERNAL MODULE: ./.build/config/workflows/alibi-steps.js
var alibi_steps = __webpack_require__(29067);
// EXTERNAL MODULE: ./.build/config/workflows/read.js
var read = __webpack_require__(79962);
;// CONCATENATED MODULE: ./.build/config/workflows/repeatable.js
// What a workflow's own text says about whether one run of a job stands for another.



/** What differs from one event to the next, and is not only a name or a number. */
const BY_EVENT = /\bgithub\.(event_name|ref|ref_name|ref_type|head_ref|base_ref|actor)\b|\bgithub\.event\.(?!(pull_request\.)?number\b)/i;
/** What may differ between two runs of one event. */
const BY_RUN = /\b(needs|inputs|vars)\.|\bgithub\.event\.(action|inputs|pull_request\.(draft|labels|title|body))\b/i;
const BY_PULL = /\bgithub\.event\.(action|label|pull_request\.(draft|labels|title|body))\b/i;
const MOVES_HEAD = /\bgit (checkout|switch|merge|pull|rebase|reset)\b|\bgh pr checkout\b/;
function expressionsIn(value, key = '') {
    if (typeof value === 'object' && value !== null)
        return Object.entries(value).flatMap(([name, inner]) => expressionsIn(inner, name));
    return key === 'if' ? [(0,read/* text */.Qq)(value)] : ((0,read/* text */.Qq)(value).match(/\$\{\{.*?\}\}/gs) ?? []);
}
const commandOf = (step) => (0,read/* text */.Qq)((0,tables/* tableAt */.af)(step['with'])['command']);
/** The expressions that choose the machine, the tools and the variables of the jobs that run Alibi's matrix. */
function settingsOf(workflow) {
    const isAlibi = (0,alibi_steps/* alibiSteps */.T)([workflow]);
    const isRun = (step) => isAlibi(step) && ['run', 'record'].includes(commandOf(step));
    const setsUp = (step) => /GITHUB_(ENV|PATH)/.test((0,read/* text */.Qq)(step['run'])) || (/\bsetup-|toolchain/.test((0,read/* text */.Qq)(step['uses'])) && !isAside(step));
    const jobs = [...workflow.jobs.values()].filter((job) => (0,read/* stepsOf */.B_)(job).some(isRun));
    const steps = jobs.flatMap(read/* stepsOf */.B_);
    const setups = steps.filter(setsUp);
    const versionsOf = (step) => Object.entries((0,tables/* tableAt */.af)(step['with'])).flatMap(([name, value]) => (/version|toolchain/.test(name) ? [value] : []));
    return {
        choices: expressionsIn([
            jobs.map((job) => [job['runs-on'], job['container']]),
            setups.map((step) => ({ if: step['if'] })),
        ]),
        values: expressionsIn([
            jobs.map((job) => [workflow.data?.['env'], job['env']]),
            steps.filter(isRun).map(({ env }) => env),
            setups.map((step) => [step['run'], versionsOf(step)]),
        ]),
    };
}
/** A variable that only holds a name chooses nothing. */
const decisionsIn = ({ choices, values }) => [
    ...choices,
    ...values.filter((expression) => /[=!]=|&&|\(|event_name/.test(expression)),
];
/** Whether the event chooses how the jobs of Alibi's matrix run. */
function runsByEvent(workflow) {
    return decisionsIn(settingsOf(workflow)).some((expression) => BY_EVENT.test(expression));
}
/** Whether they may run otherwise in the next run of the same event, as by a label or a manual run's inputs. */
function runsByRun(workflow, event) {
    const settings = settingsOf(workflow);
    if (event === 'workflow_dispatch')
        return [...settings.choices, ...settings.values].some((expression) => /\binputs\b/.test(expression));
    return event.startsWith('pull_request') && decisionsIn(settings).some((expression) => BY_PULL.test(expression));
}
/** Caches and uploads decide nothing, and often go by the branch. */
const isAside = ({ uses }) => /cache|upload|codecov|coveralls/i.test((0,read/* text */.Qq)(uses));
/**
 * The commands and actions of a job, if its success shows that all of them passed on the event's own commit, and no
 * other job is left waiting when it is skipped.
 */
function provenBy(workflow, id) {
    const name = (0,read/* findKey */.Tj)(workflow.jobs.keys(), id) ?? '';
    const job = workflow.jobs.get(name);
    if (!job || job['uses'] !== undefined)
        return undefined;
    const isAlibi = (0,alibi_steps/* alibiSteps */.T)([workflow]);
    const isGate = (other) => (0,read/* stepsOf */.B_)(other).some((step) => isAlibi(step) && commandOf(step) === 'report');
    const isNeeded = [...workflow.jobs.values()].some((other) => !isGate(other) && (0,read/* findKey */.Tj)((0,read/* needsOf */.hN)(other), name));
    const steps = (0,read/* stepsOf */.B_)(job).filter((step) => !isAside(step));
    const { if: _guard, concurrency: _group, name: _name, ...settings } = job;
    const varies = expressionsIn([workflow.data?.['env'], { ...settings, steps }]).some((expression) => BY_EVENT.test(expression) || BY_RUN.test(expression));
    const mayHide = [job, ...steps].some((part) => !['', 'false'].includes((0,read/* text */.Qq)(part['continue-on-error'])));
    const isElsewhere = steps.some(({ uses, run, with: given }) => {
        const { ref, repository } = (0,tables/* tableAt */.af)(given);
        return /checkout/i.test((0,read/* text */.Qq)(uses)) ? (ref ?? repository) !== undefined : MOVES_HEAD.test((0,read/* text */.Qq)(run));
    });
    // Such steps decide by the difference from the base whether later ones run.
    const goesByDiff = steps.some(({ uses }) => /paths-filter|changed-files|skip-duplicate/i.test((0,read/* text */.Qq)(uses)));
    if (isNeeded || varies || mayHide || isElsewhere || goesByDiff)
        return undefined;
    return steps.flatMap(({ run, uses }) => (0,read/* text */.Qq)(run ?? uses).split('\n'));
}

// EXTERNAL MODULE: ./.build/core/passes/document.js + 4 modules
var passes_document = __webpack_require__(29420);
// EXTERNAL MODULE: ./.build/core/passes/files.js
var passes_files = __webpack_require__(77039);
// EXTERNAL MODULE: ./.build/core/passes/passes.js
var passes_passes = __webpack_require__(59883);
// EXTERNAL MODULE: ./.build/core/passes/systems.js
var systems = __webpack_require__(63278);
// EXTERNAL MODULE: ./.build/evidence/footprints/lasting.js
var lasting = __webpack_require__(56951);
// EXTERNAL MODULE: ./.build/git/comparison.js
var comparison = __webpack_require__(74852);
// EXTERNAL MODULE: ./.build/git/files-here.js
var files_here = __webpack_require__(23437);
// EXTERNAL MODULE: ./.build/git/obtain.js
var obtain = __webpack_require__(85096);
;// CONCATENATED MODULE: ./.build/store/artifact-passes.js
// The passes that other runs left, each believed only as far as its run's provenance allows.







const artifact_passes_MOST_PAGES = 2;
/** Each one that is not what it claims costs a call. */
const artifact_passes_MOST_CANDIDATES = 4;
const MOST_UNMERGED = 6;
/** An origin, a comparison and a download. */
const CALLS_FOR_A_STORE = 3;
const artifact_passes_CAPS = { packed: passes_files/* MAX_PASSES_BYTES */.j, unpacked: passes_files/* MAX_PASSES_BYTES */.j };
function passesIn(files, owner) {
    const { value, error } = (0,passes_document/* readPasses */.mK)(files[passes_files/* PASSES_FILE */.T] ?? '', (0,clock/* now */.t)());
    if (value?.repository === owner)
        return value.passes;
    throw new util_errors/* InvalidEvidenceError */.nX(error ?? `${passes_files/* PASSES_FILE */.T} is of another run.`);
}
async function downloadPasses(client, repository, artifact) {
    return passesIn(await client.download(artifact, /^passes\.json$/, artifact_passes_CAPS), (0,artifact_names/* ownerOf */.bf)(repository, artifact.runId));
}
/** The runs whose passes follow one another: the default branch's with its queue's, or one pull request's. */
class Line {
    sources;
    runId;
    pull;
    stores = [];
    /** Each run's newest store, the latest run first. */
    listed = [];
    waiting = [];
    tried = 0;
    constructor(sources, runId, pull) {
        this.sources = sources;
        this.runId = runId;
        this.pull = pull;
    }
    get name() {
        return (0,artifact_names/* passesArtifact */.Au)(this.sources.place.workflow, this.pull?.number);
    }
    isClaimed({ branch = '', runId }) {
        const { defaultBranch } = this.sources.place;
        if (runId === this.runId)
            return false;
        return this.pull ? branch === this.pull.branch : branch === defaultBranch || isQueueBranch(branch, defaultBranch);
    }
    async isBelieved(origin) {
        const { provenance, place } = this.sources;
        if (origin?.path !== place.workflow)
            return false;
        if (this.pull)
            return origin.event === 'pull_request' && origin.branch === this.pull.branch;
        return origin.event === 'merge_group' ? provenance.isMerged(origin.commit) : provenance.isOfDefaultBranch(origin);
    }
    async take(artifact) {
        const { client, place } = this.sources;
        this.stores.push({ artifact, passes: await downloadPasses(client, place.repository, artifact) });
    }
    async takeFirst(candidates) {
        const { provenance, place } = this.sources;
        for (const artifact of candidates) {
            this.waiting = this.waiting.filter((other) => other !== artifact);
            // A busy queue has many entries that are still open pull requests, and those cost no call each.
            const isQueued = !this.pull && artifact.branch !== place.defaultBranch;
            if (isQueued && !(await provenance.isMerged(artifact.commit ?? '')))
                continue;
            if (this.tried++ >= artifact_passes_MOST_CANDIDATES)
                return;
            if (await this.isBelieved(await provenance.origin(artifact.runId)))
                return this.take(artifact);
        }
    }
    /** The latest run's store, which carries on those that were there when it was planned. */
    async readLatest() {
        const claimed = (items) => items.filter((item) => this.isClaimed(item));
        const { items } = await this.sources.client.list(this.name, artifact_passes_MOST_PAGES, (found) => claimed(found).length > 1);
        const byRun = new Map(claimed(items.toReversed()).map((item) => [item.runId, item]));
        this.waiting = this.listed = [...byRun.values()].sort((a, b) => b.runId - a.runId);
        await this.takeFirst(this.waiting);
    }
    /** While calls last: an older run that ended or was re-run later, and with `overlapping` the run before. */
    async readOthers(overlapping) {
        const { api } = this.sources;
        const since = this.stores[0]?.artifact.created ?? '';
        const later = this.waiting.filter(({ created }) => created > since);
        later.sort((a, b) => Date.parse(b.created) - Date.parse(a.created));
        if (api.callsLeft >= CALLS_FOR_A_STORE)
            await this.takeFirst(later);
        if (overlapping && api.callsLeft >= CALLS_FOR_A_STORE)
            await this.takeFirst(this.waiting);
    }
    /** While calls last: the finished jobs of a pull request's run before, if its `report` has not merged them. */
    async readUnmerged() {
        const { api, client, place } = this.sources;
        if (!this.pull || api.callsLeft < CALLS_FOR_A_STORE)
            return;
        const runs = await runsOf(api, place.workflow, place.repositoryId, { pages: 1, branch: this.pull.branch });
        const run = runs.find(({ id, event }) => id < this.runId && event === 'pull_request');
        if (!run || run.conclusion === 'success' || run.attempt > 1 || !(await this.isBelieved(run)))
            return;
        if (this.listed.some(({ runId }) => runId >= run.id))
            return;
        const jobs = (await client.ofRun(run.id)).filter(({ name }) => (0,artifact_names/* isJobsPasses */.kl)(name, this.name));
        // The report may merge and delete them at any moment.
        for (const artifact of jobs.sort((a, b) => b.size - a.size).slice(0, MOST_UNMERGED))
            if (api.callsLeft > 0)
                await this.take(artifact).catch(() => undefined);
    }
}

// EXTERNAL MODULE: ./.build/version.js
var version = __webpack_require__(15922);
// EXTERNAL MODULE: ./.build/app/passes/route.js
var passes_route = __webpack_require__(72571);
;// CONCATENATED MODULE: ./.build/app/passes/workflow-plan.js
// The passes that a workflow's `plan` may use, and where those of its own run go.
























/** For the labels, which are read after the plan is made. */
const CALLS_KEPT = 1;
class WorkflowPasses {
    run;
    sources;
    trunk;
    own;
    setting;
    constructor(run, sources, trunk, 
    /** The line that this run adds to. A fork's has none. */
    own) {
        this.run = run;
        this.sources = sources;
        this.trunk = trunk;
        this.own = own;
    }
    /** Undefined for a run that no passes flow to. */
    static of(run, { api, sources: ledgers, workflow }) {
        const { event, runId } = run;
        const sources = ledgers?.place.workflow === workflow ? ledgers : sourcesFor(api, event, workflow);
        if (!sources)
            return undefined;
        const { kind, onDefault, baseScope } = triggerOf(event, sources.place.repository, run.link);
        const pull = event.payload.pull_request;
        const trunk = new Line(sources, runId);
        if (onDefault || (kind === 'merge-group' && baseScope))
            return new WorkflowPasses(run, sources, trunk, trunk);
        if (!pull || kind === 'other')
            return undefined;
        const own = kind === 'fork' ? undefined : new Line(sources, runId, { number: pull.number, branch: pull.head.ref });
        return new WorkflowPasses(run, sources, trunk, own);
    }
    /** All or nothing: a store that is not read may hold the failure that voids another's pass. */
    async read() {
        const { trunk, own = trunk } = this;
        const lines = [...new Set([own, trunk])];
        await this.sources.api.withCalls(CALLS_FOR_PASSES, CALLS_KEPT, async () => {
            for (const line of lines)
                await line.readLatest();
            for (const line of lines)
                await line.readOthers(line === this.own);
            await own.readUnmerged().catch(() => undefined);
        });
        const stores = lines.flatMap((line) => line.stores.map(({ passes }) => passes));
        return (0,passes_passes/* mergePasses */.Gv)(stores, (0,clock/* now */.t)());
    }
    async settingIn(git, head, headTree) {
        const { event, remote } = this.run;
        const commit = head === event.sha ? head : await new git_history/* History */.B(git, remote).obtain(event.sha);
        if (commit === undefined)
            throw new Error("the event's own commit cannot be had");
        const tree = commit === head ? headTree : (await (0,comparison/* compare */.UD)(git, [], commit)).head;
        const path = this.sources.place.workflow;
        await tree.load(tree.filesIn('.github/workflows'));
        const workflow = (0,read/* readWorkflows */.L9)(tree).find((other) => other.path === path);
        const kind = workflow && runsByEvent(workflow) ? event.name : '';
        const occasion = workflow && runsByRun(workflow, event.name) ? this.run.runId : kind;
        return { git, tree, workflow, machine: [version/* VERSION */.x, 'github', path, tree.entry(path)?.id, occasion].join(' ') };
    }
    /** Never throws. A `fresh` plan does without them, and its run still carries them on. */
    async open(git, head, tree, fresh) {
        try {
            const { machine } = (this.setting = await this.settingIn(git, head, tree));
            const passes = (0,systems/* onLatestSystems */.NZ)(await this.read());
            if (fresh || passes.jobs.length === 0)
                return undefined;
            return { passes, machine, hasLegs: true, obtain: (ids) => (0,obtain/* obtainBlobs */.C)(git, ids) };
        }
        catch (error) {
            // The ledger has already warned of a missing permission.
            if (!fresh && !isRefusal(error))
                this.run.warn(`The plan does without earlier passes: ${(0,util_errors/* messageOf */.bD)(error)}`);
            return undefined;
        }
    }
    /** The passes that `job:` suites will have if they succeed. `report` has no checkout to make them from. */
    async pending(setting, { suites }, dispatch) {
        const { git, tree, workflow, machine } = setting;
        const { commit, workflowJobs } = dispatch;
        const jobs = [];
        for (const { suite, job, checks } of commit === this.run.event.sha ? workflowJobs : []) {
            const commands = workflow && provenBy(workflow, job);
            const { run = '', full, cwd, env } = suites[suite] ?? {};
            if (!commands || !(await (0,lasting/* areLasting */.d)(commands, cwd ?? '', tree)))
                continue;
            const key = (0,passes_passes/* keyOf */.TN)({ suite, run, full, cwd, env, values: {} }, machine);
            jobs.push({ ts: (0,clock/* now */.t)(), commit, key, passes: new Map(checks.map(({ id }) => [id, {}])) });
        }
        const listing = jobs.length > 0 ? await (0,files_here/* committedTree */.j$)(git, commit) : undefined;
        return listing && { ...passes_passes/* NO_PASSES */.CN, jobs: jobs.map((job) => ({ ...job, tree: listing })) };
    }
    /** What to add to the plan's artifact. Never throws. */
    async handOn(planned, dispatch) {
        const { setting, own, trunk, run, sources } = this;
        const { repository, repositoryId, defaultBranch } = sources.place;
        // A run of the default branch may check out a pull request.
        if (!setting || !own || (own === trunk && dispatch.commit !== run.event.sha))
            return {};
        try {
            const pending = run.attempt === 1 && (await this.pending(setting, planned, dispatch));
            const text = pending && (0,passes_document/* writePasses */.T9)(pending, (0,artifact_names/* ownerOf */.bf)(repository, run.runId));
            if (text)
                await (0,store_artifacts/* uploadArtifact */.mz)(artifact_names/* PENDING_ARTIFACT */.lB, { [passes_files/* PASSES_FILE */.T]: text }, retention/* JOB_PASSES_DAYS */.qv);
        }
        catch (error) {
            run.warn(`The \`job:\` suites of this run leave no passes: ${(0,util_errors/* messageOf */.bD)(error)}`);
        }
        const today = (0,clock/* now */.t)().slice(0, 10);
        const hasTodays = trunk.listed.some(({ branch, created }) => branch === defaultBranch && created >= today);
        const route = {
            machine: setting.machine,
            repositoryId,
            repository,
            runId: run.runId,
            artifact: own.name,
            isDaysFirst: own === trunk && run.event.name !== 'merge_group' && !hasTodays,
            carried: own.stores.map(({ artifact }) => artifact),
        };
        return { [passes_route/* ROUTE_FILE */.F]: (0,canonical/* canonicalJson */.dj)(route) };
    }
}

// EXTERNAL MODULE: ./.build/app/plan/event.js + 2 modules
var plan_event = __webpack_require__(26312);
;// CONCATENATED MODULE: ./.build/app/plan/workflow.js
// The action's `plan`, from the ledger to the uploaded dispatch.

















async function whyForced({ full, attempt, event, warn }, { api }) {
    const pull = event.payload.pull_request;
    if (full)
        return 'the input `full` asks for it';
    // The earlier attempt's plan is gone, and it may have run more.
    if (attempt > 1)
        return 'this is a re-run of all jobs';
    if (!pull)
        return undefined;
    try {
        const isLabelled = pull.labels?.some(({ name }) => name.toLowerCase() === FULL_LABEL);
        return isLabelled || (await hasFullLabel(api, pull.number)) ? `the label ${FULL_LABEL} asks for it` : undefined;
    }
    catch (error) {
        warn(`The labels could not be read (${(0,util_errors/* messageOf */.bD)(error)}). This job needs \`permissions: { pull-requests: read }\`.`);
        return 'the labels could not be read';
    }
}
/** A scheduled or manual run is full. Compared with the last full one, it audits every targeted push between them. */
function verifiedBases({ ledger: { state, problems }, trigger }) {
    const { commit, isBehind } = state.inFull;
    if (problems.length > 0 || !trigger.baseScope)
        return [];
    return trigger.kind === 'push'
        ? [...state.verified]
        : trigger.onDefault && isBehind && commit !== undefined
            ? [commit]
            : [];
}
async function planRun(request) {
    const { warn } = request;
    if (request.attempt > 1)
        await carryBlockers(request);
    const opened = await openWorkflowLedger(request, true);
    const { trigger, failing, wasCutShort } = opened;
    const passes = WorkflowPasses.of(request, opened);
    const planned = await (0,plan_event/* planEvent */.Q)({
        ...request,
        failing,
        verified: verifiedBases(opened),
        openPasses: passes && ((git, head, tree) => passes.open(git, head, tree, request.fresh)),
    });
    const ledger = await finishUpdate(request, opened, planned);
    for (const { code, detail } of ledger.problems)
        if (code !== 'no-ledger')
            warn(`${detail} Everything runs.`);
    const escapes = await findEscapes(request, opened.ledger, trigger, planned);
    const isUnreadable = opened.ledger.problems.some(({ code }) => code !== 'no-ledger');
    const commit = planned.plan.change.head;
    const judged = (0,plan_dispatch/* judge */.S4)(planned, { ledger, trigger, failing, escapes, isUnreadable, wasCutShort, commit });
    const forced = judged.choice.mode === 'targeted' ? await whyForced(request, opened) : undefined;
    const choice = forced
        ? { ...judged.choice, mode: 'full', why: `Everything runs, since ${forced}.` }
        : judged.choice;
    const dispatch = (0,plan_dispatch/* dispatchOf */.W3)(planned, choice, ledger.durations, escapes);
    const snapshot = (0,plan_dispatch/* withSaving */.LS)(judged.snapshot, planned, dispatch, ledger.durations);
    const artifact = (0,artifact_names/* planArtifact */.sH)(request.attempt);
    const changed = (await planned.changedFunctions?.()) ?? passes_untested/* NO_FUNCTIONS */._S;
    try {
        const files = {
            ...(0,compare_files/* bundleFiles */.e6)(planned.plan, dispatch),
            ...functionsFile(changed),
            [trust_snapshot/* SNAPSHOT_FILE */.QX]: (0,canonical/* canonicalJson */.dj)(snapshot),
        };
        await (0,store_artifacts/* uploadArtifact */.mz)(artifact, { ...files, ...(await passes?.handOn(planned, dispatch)) }, retention/* RUN_DAYS */.Sk);
        return { ...planned, dispatch, snapshot, artifact, untested: (0,passes_untested/* untestedIn */.sj)(changed) };
    }
    catch (error) {
        warn(`The plan could not be uploaded, so every suite runs whole: ${(0,util_errors/* messageOf */.bD)(error)}`);
        return { ...planned, dispatch: (0,plan_dispatch/* dispatchWithoutArtifact */.X0)(planned, choice), snapshot: judged.snapshot };
    }
}

// EXTERNAL MODULE: ./.build/github/outputs.js
var outputs = __webpack_require__(59962);
// EXTERNAL MODULE: ./.build/render/markdown/plan-sections.js + 1 modules
var plan_sections = __webpack_require__(43804);
// EXTERNAL MODULE: ./.build/render/causes.js
var causes = __webpack_require__(23843);
// EXTERNAL MODULE: ./.build/render/phrases.js
var phrases = __webpack_require__(27657);
;// CONCATENATED MODULE: ./.build/render/markdown/plan-summary.js







/** The summary of the job that planned. */
function renderPlanSummary(plan, dispatch, snapshot, untested) {
    return (0,blocks/* fitting */._Q)(blocks/* SUMMARY_LIMIT */.Jt, [200, 25], (most) => (0,blocks/* blocks */.Bv)([
        `### Alibi: ${(0,phrases/* headline */.Pl)(plan)}`,
        `${(0,render_escape/* sentence */.em)((0,causes/* planVerdict */.Ft)(plan))} ${(0,render_escape/* sentence */.em)(dispatch.why)}`,
        (0,open_failures/* failureSection */.mo)({ snapshot }),
        (0,plan_sections/* untestedSection */.C)(untested, most),
        (0,readiness/* readinessSection */.M)(snapshot.readiness, '', most),
        ...(0,plan_sections/* planSections */.w)(plan, most),
        `<sub>commit ${(0,render_escape/* code */.aY)((0,phrases/* shortId */.m_)(dispatch.commit))} · plan ${(0,render_escape/* code */.aY)((0,phrases/* shortId */.m_)(plan.id))} · ${(0,render_escape/* code */.aY)(plan.state)}</sub>\n`,
    ]));
}

// EXTERNAL MODULE: ./.build/render/terminal/plan.js
var terminal_plan = __webpack_require__(9073);
// EXTERNAL MODULE: ./.build/store/folder.js
var folder = __webpack_require__(72086);
;// CONCATENATED MODULE: ./.build/action/plan.js














async function planCommand() {
    const { plan, base, warnings, dispatch, snapshot, artifact, untested } = await planRun({
        ...workflow_run_workflowRun(),
        base: core/* getInput */.V4('base') || undefined,
        full: (0,context/* isSwitchedOn */.JG)('full'),
        fresh: (0,context/* isSwitchedOn */.JG)('fresh'),
    });
    for (const warning of warnings)
        (0,log/* warn */.R8)(warning);
    (0,log/* info */.pq)((0,terminal_plan/* renderPlan */.EG)(plan, { colors: log/* colors */.Tj, since: base.why }, untested));
    (0,log/* info */.pq)((0,render_escape/* plainText */.wh)(dispatch.why));
    const planPath = (0,external_node_path_.join)((0,folder/* scratchFolder */.$B)(), compare_files/* PLAN_FILE */.VI);
    (0,external_node_fs_.writeFileSync)(planPath, (0,canonical/* canonicalJson */.dj)(plan));
    for (const [name, value] of Object.entries((0,outputs/* planOutputs */.iS)(plan, dispatch, artifact, planPath)))
        core/* setOutput */.uH(name, value);
    (0,log/* writeSummary */.Sy)(renderPlanSummary(plan, dispatch, snapshot, untested));
}

;// CONCATENATED MODULE: ./.build/core/passes/trim.js
const isShared = ({ passes }) => [...passes.values()].some(({ footprint }) => footprint?.sharesModules);
/** A job whose tests shared their modules stays whole, since one's footprint may explain what another saw. */
function withoutChecks(store, checks) {
    const jobs = store.jobs.map((job) => isShared(job) ? job : { ...job, passes: new Map([...job.passes].filter(([id]) => !checks.has(id))) });
    return { ...store, jobs };
}

;// CONCATENATED MODULE: ./.build/util/parallel.js
const AT_ONCE = 8;
/** Maps `items` in their order, with a few at work at a time. */
async function inParallel(items, work) {
    const results = [];
    const queue = items.entries();
    const worker = async () => {
        for (const [index, item] of queue)
            results[index] = await work(item);
    };
    await Promise.all(Array.from({ length: AT_ONCE }, worker));
    return results;
}

// EXTERNAL MODULE: ./.build/app/passes/recorder.js
var recorder = __webpack_require__(99426);
// EXTERNAL MODULE: ./.build/app/passes/workflow-job.js
var workflow_job = __webpack_require__(80255);
;// CONCATENATED MODULE: ./.build/app/passes/workflow-report.js
// `report` merges the passes of its run with those that the plan found, into the one store that later plans read.
















const LIMITS = { calls: 10, waitSeconds: 5 };
/** In any attempt, and whatever became of it later. After a re-run of all jobs, any check may have failed before. */
function failuresIn({ results, observation }) {
    const failed = [...results.flatMap(recorder/* failuresOf */.dJ), ...observation.failures.flatMap(({ checks }) => checks)];
    if (observation.context.planAttempt > 1)
        failed.push(...observation.executed);
    const ts = (0,clock/* now */.t)();
    return { ...passes_passes/* NO_PASSES */.CN, failures: new Map(failed.map((id) => [id, ts])) };
}
/** Those of the plan's pending passes that came true. */
function confirmed(pending, { dispatch, results }) {
    const suites = new Set(dispatch.workflowJobs.map(({ suite }) => suite));
    const clean = results.filter(({ job, dirtyBefore, dirtyAfter }) => suites.has(job) && !dirtyBefore && !dirtyAfter);
    const passed = new Set(clean.flatMap((result) => (0,workflow_job/* passedOf */.IR)(result).untraced));
    const jobs = pending.jobs.map((job) => ({
        ...job,
        passes: new Map([...job.passes].filter(([id]) => passed.has(id))),
    }));
    return { ...passes_passes/* NO_PASSES */.CN, jobs };
}
/** The artifacts that hold passes of this attempt which can be relied on. */
function reliable({ needs, attempt }, { dispatch, observation }, route) {
    if (attempt > 1 || observation.outcome === 'ERROR')
        return new Set();
    const statuses = new Map(observation.jobs.map(({ id, status }) => [id, status]));
    const suiteJobs = new Set(dispatch.workflowJobs.map(({ job }) => job));
    // What failed may follow the matrix, as a sum of its coverage does, and would be skipped along with it next time.
    const isUnexplained = [...needs].some(([id, { result }]) => result === 'failure' && !suiteJobs.has(id)) &&
        dispatch.jobs.every(({ id }) => statuses.get(id) === 'passed');
    const ended = dispatch.jobs.filter(({ id }) => ['passed', 'failed'].includes(statuses.get(id) ?? ''));
    return new Set([
        artifact_names/* PENDING_ARTIFACT */.lB,
        ...(isUnexplained ? [] : ended).map(({ id }) => (0,artifact_names/* jobsPassesArtifact */.w_)(route.artifact, id)),
    ]);
}
/** What has expired since the plan is left out. */
async function carried({ access }, { carried: artifacts, repository, repositoryId }) {
    const client = new ArtifactClient(new Api(access, LIMITS), repositoryId);
    const stores = await inParallel(artifacts, (artifact) => (0,util_errors/* unlessThrown */.rR)(util_errors/* InvalidEvidenceError */.nX, downloadPasses(client, repository, artifact)));
    return stores.filter((store) => store !== undefined);
}
/** Gives the jobs that passed on this run's commit. */
async function carryPasses(gate, evidence, route) {
    const { artifacts, plan, dispatch, snapshot } = evidence;
    const owner = (0,artifact_names/* ownerOf */.bf)(route.repository, route.runId);
    const lost = (what) => (error) => gate.warn(`${what} not kept: ${(0,util_errors/* messageOf */.bD)(error)}`);
    const wanted = reliable(gate, evidence, route).add(route.artifact);
    // Every job lists the same tree.
    const trees = new Map();
    const read = async (artifact) => {
        const passes = passesIn(await (0,store_artifacts/* downloadArtifact */.bk)(artifact), owner);
        if (artifact.name === route.artifact)
            return passes;
        const jobs = (artifact.name === artifact_names/* PENDING_ARTIFACT */.lB ? confirmed(passes, evidence) : passes).jobs
            .filter(({ commit }) => commit === dispatch.commit)
            .map((job) => ({ ...job, tree: (0,collections/* ensure */.D8)(trees, job.tree.digest, () => job.tree) }));
        return { ...passes_passes/* NO_PASSES */.CN, jobs };
    };
    const own = await inParallel(artifacts.filter(({ name }) => wanted.has(name)), (artifact) => read(artifact).catch(lost(`The passes in ${artifact.name} are`)));
    const earlier = (await carried(gate, route).catch(lost("Earlier runs' passes are"))) ?? [];
    const textOf = (added) => (0,passes_document/* writePasses */.T9)((0,passes_passes/* mergePasses */.Gv)([...earlier, ...added, failuresIn(evidence)], (0,clock/* now */.t)()), owner);
    const added = own.filter((store) => store !== undefined);
    let text = textOf(added);
    // A pull request's next push mostly skips again what this plan did, so a full run need keep no more than a targeted one.
    if (text.length > retention/* ROOM_FOR_PASSES */.M && snapshot.occasion.kind === 'pull-request' && dispatch.mode === 'full')
        text = textOf(added.map((store) => withoutChecks(store, new Set((0,collections/* idsOf */.UX)(plan.skipped)))));
    await (0,store_artifacts/* replaceArtifact */.L7)(route.artifact, { [passes_files/* PASSES_FILE */.T]: text }, (0,retention/* passesDays */.J3)(text.length, route.isDaysFirst));
    const spent = artifacts.filter(({ name }) => name === artifact_names/* PENDING_ARTIFACT */.lB || (0,artifact_names/* isJobsPasses */.kl)(name, route.artifact));
    // They expire in a day anyway.
    await inParallel(spent, ({ name }) => (0,store_artifacts/* deleteArtifact */.CM)(name).catch(() => undefined));
    return added.flatMap(({ jobs }) => jobs).filter(({ commit }) => commit === dispatch.commit);
}

// EXTERNAL MODULE: ./.build/core/compare/bindings.js
var bindings = __webpack_require__(98592);
// EXTERNAL MODULE: ./.build/core/compare/account.js
var account = __webpack_require__(15923);
// EXTERNAL MODULE: ./.build/core/compare/attempts.js
var attempts = __webpack_require__(85060);
// EXTERNAL MODULE: ./.build/core/compare/reported.js
var compare_reported = __webpack_require__(86557);
// EXTERNAL MODULE: ./.build/core/compare/result.js
var compare_result = __webpack_require__(94435);
// EXTERNAL MODULE: ./.build/core/compare/sides.js
var sides = __webpack_require__(57572);
;// CONCATENATED MODULE: ./.build/core/compare/hangs.js






const wasStopped = ({ state, interruption, checks }) => (state === 'running' || interruption === 'cancelled' || interruption === 'signal') &&
    checks.every(({ status }) => status !== 'failed');
/** Results to put in place of those of the stopped jobs that the plan skipped, if every job that it needed passed. */
function hangsOf(plan, dispatch, results, context) {
    const targeted = (0,sides/* wouldRun */.T)(plan, dispatch);
    const isNeeded = ({ expected: { checks } }) => checks.length === 0 || checks.some(({ id }) => targeted.has(id));
    const { histories } = (0,attempts/* historiesOf */.u)(dispatch, results, context);
    if (!histories.filter(isNeeded).every(({ latest }) => latest && (0,compare_result/* isPass */.Y)(latest)))
        return [];
    return histories.flatMap(({ expected, latest }) => latest && wasStopped(latest)
        ? (0,compare_reported/* resultOf */.B)((0,bindings/* bindingOf */.hJ)(dispatch, expected.id, latest.attempt), {
            source: 'needs',
            state: 'incomplete',
            interruption: 'timeout',
            ...(0,account/* asGroup */.wX)(expected.checks.map(({ id }) => id)),
        })
        : []);
}

;// CONCATENATED MODULE: ./.build/github/cancellation.js
// GitHub gives one conclusion to a job that ran out of time, and to one that a newer run cancelled.




/** GitHub stops a cancelled job by force after five minutes. */
const MOST_DELAY_MS = 6 * 60_000;
/** Whether a newer run of the workflow began on the same branch just before the run's cancelled jobs ended. */
async function wasSuperseded(access, runId) {
    const api = new Api(access, { calls: CALLS_FOR_A_CHANGE, waitSeconds: 5 });
    const { rest, repo } = api;
    const own = (await rest.actions.getWorkflowRun({ ...repo, run_id: runId })).data;
    const workflow = (0,external_node_path_.basename)(withoutRef(own.path));
    const request = { ...repo, workflow_id: workflow, branch: own.head_branch ?? undefined, per_page: 100 };
    const starts = (await rest.actions.listWorkflowRuns(request)).data.workflow_runs
        .filter(({ id }) => id !== runId)
        .map((run) => Date.parse(run.run_started_at ?? run.created_at));
    const ends = (await jobsOfRun(api, runId, 'latest'))
        .filter(({ conclusion }) => conclusion === 'cancelled')
        .map(({ ended }) => Date.parse(ended));
    const ownStart = Date.parse(own.run_started_at ?? own.created_at);
    const isExplained = (end) => starts.some((start) => start > ownStart && start <= end && end - start < MOST_DELAY_MS);
    return ends.length > 0 && ends.every(isExplained);
}

// EXTERNAL MODULE: ./.build/core/compare/documents.js
var documents = __webpack_require__(65214);
;// CONCATENATED MODULE: ./.build/store/logged-results.js




/** A workflow may name its jobs as it likes. */
const MOST_GUESSES = 10;
async function loggedResults(access, runId, wanted) {
    const api = new Api(access, { calls: CALLS_FOR_A_CHANGE + wanted.length, waitSeconds: 5 });
    const ended = (await jobsOfRun(api, runId, 'latest')).filter(({ conclusion }) => ['success', 'failure'].includes(conclusion ?? ''));
    const isNamed = ({ name }) => wanted.some((job) => name.includes(job.name));
    const lacking = new Set(wanted.map(({ id }) => id));
    const found = [];
    for (const job of [...ended.filter(isNamed), ...ended.filter((other) => !isNamed(other)).slice(0, MOST_GUESSES)]) {
        if (lacking.size === 0 || api.callsLeft <= 0)
            break;
        const results = (0,log_lines/* readLines */.S)((await logOf(api, job)) ?? '', 'result', (content) => (0,documents/* readResult */.Uv)(content, 'the log'));
        for (const result of results.reverse())
            if (result && lacking.delete(result.job))
                found.push(result);
    }
    return found;
}

;// CONCATENATED MODULE: ./.build/app/report/gather.js




















const adviceFor = (error) => isRefusal(error) ? 'give this job `permissions: { actions: read }`' : (0,util_errors/* messageOf */.bD)(error);
async function downloadResults(artifacts) {
    const results = [];
    const unreadable = [];
    await inParallel(artifacts, async (artifact) => {
        const file = `${artifact.name.replace(/^alibi-/, '')}.json`;
        try {
            results.push((0,compare_bundle/* readStoredResult */.nK)((0,compare_bundle/* required */.mw)(await (0,store_artifacts/* downloadArtifact */.bk)(artifact), file), file));
        }
        catch (error) {
            unreadable.push(`The artifact ${artifact.name} cannot be read: ${(0,util_errors/* messageOf */.bD)(error)}`.slice(0, 240));
        }
    });
    return { results, unreadable: unreadable.sort() };
}
/** `needs` decides a `job:` suite. Its own record divides it among checks, and may show a failure that its steps hid. */
function withNeeds(results, dispatch, { needs }, planAttempt, attempt) {
    return dispatch.workflowJobs.reduce((known, { suite, job, checks }) => {
        const need = needs.get(job);
        if (!need)
            return known;
        const reported = (0,compare_reported/* reportedBody */.I)('needs', need.result, (0,collections/* idsOf */.UX)(checks));
        const [recorded] = known
            .filter((result) => result.job === suite && result.attempt >= planAttempt)
            .sort((a, b) => b.attempt - a.attempt);
        const isHidden = recorded?.source === 'record' && recorded.verdict === 'failed' && reported.verdict === 'passed';
        if (recorded && (recorded.verdict === reported.verdict || isHidden))
            return known;
        return [
            ...known.filter((result) => result.job !== suite || result.attempt !== attempt),
            (0,compare_reported/* resultOf */.B)((0,bindings/* bindingOf */.hJ)(dispatch, suite, attempt), reported),
        ];
    }, [...results]);
}
/** Results that were taken from `needs` exist only in the observations of their attempts. */
async function earlierNeeds(artifacts, attempt) {
    const earlier = (0,artifact_names/* ofKind */.CZ)(artifacts, 'observation').filter((artifact) => (0,artifact_names/* attemptOf */.tx)(artifact) < attempt);
    try {
        const files = (await Promise.all(earlier.map(store_artifacts/* downloadArtifact */.bk))).flatMap((bundle) => Object.entries(bundle));
        const results = [...new Map(files)]
            .filter(([name]) => name.startsWith('result-'))
            .map(([name, content]) => (0,compare_bundle/* readStoredResult */.nK)(content, name));
        return { results: results.filter(({ source }) => source === 'needs'), lost: false };
    }
    catch {
        return { results: [], lost: true };
    }
}
/** For the jobs that have no result, and those that did not pass before this attempt and may have been run again. */
async function unsentResults({ access, runId, attempt, warn }, dispatch, known, planAttempt) {
    const current = known.filter((result) => result.attempt >= planAttempt).sort((a, b) => a.attempt - b.attempt);
    const latest = new Map(current.map((result) => [result.job, result]));
    const isSettled = (result) => result !== undefined && (result.attempt === attempt || (0,compare_result/* isPass */.Y)(result));
    const wanted = dispatch.jobs.filter(({ id }) => !isSettled(latest.get(id)));
    if (wanted.length === 0)
        return [];
    try {
        const isNew = (result) => result.dispatchId === dispatch.id && result.attempt > (latest.get(result.job)?.attempt ?? planAttempt - 1);
        return (await loggedResults(access, runId, wanted)).filter(isNew);
    }
    catch (error) {
        warn(`The logs of the jobs that left no result could not be read: ${adviceFor(error)}.`);
        return [];
    }
}
/** A cancellation that no newer run explains is taken for a timeout. */
async function withHangs({ access, runId, needs, warn }, results, hangs) {
    if (hangs.length === 0 || ![...needs.values()].some(({ result }) => result === 'cancelled'))
        return results;
    try {
        if (await wasSuperseded(access, runId))
            return results;
    }
    catch (error) {
        warn(`The cancelled jobs count as hung, since newer runs could not be read: ${adviceFor(error)}.`);
    }
    return [...new Map([...results, ...hangs].map((result) => [(0,compare_files/* resultFile */.Cp)(result), result])).values()];
}
async function gather(gate) {
    const { needs, planJob, attempt, warn } = gate;
    // Such rows mean that this attempt's plan never became an artifact, whatever older ones exist.
    const hasNoPlan = Object.values(needs.get(planJob)?.outputs ?? {}).some(outputs/* isUnplanned */.o9);
    const artifacts = hasNoPlan ? [] : await (0,store_artifacts/* listArtifacts */.wn)();
    const plans = (0,artifact_names/* ofKind */.CZ)(artifacts, 'plan');
    const [oldest, newest] = [plans[0], plans.at(-1)];
    if (!oldest || !newest)
        throw new Error('No plan was uploaded.');
    const files = await (0,store_artifacts/* downloadArtifact */.bk)(newest);
    const { plan, dispatch } = (0,compare_bundle/* readPlanned */.Hf)(files);
    const snapshot = (0,trust_snapshot/* readSnapshot */.RA)((0,compare_bundle/* required */.mw)(files, trust_snapshot/* SNAPSHOT_FILE */.QX), trust_snapshot/* SNAPSHOT_FILE */.QX);
    const planAttempt = (0,artifact_names/* attemptOf */.tx)(newest);
    const downloaded = await downloadResults((0,artifact_names/* ofKind */.CZ)(artifacts, 'result'));
    const earlier = await earlierNeeds(artifacts, attempt);
    const known = new Map([...downloaded.results, ...earlier.results].map((result) => [(0,compare_files/* resultFile */.Cp)(result), result]));
    const logged = await unsentResults(gate, dispatch, [...known.values()], planAttempt);
    const reported = withNeeds([...known.values(), ...logged], dispatch, gate, planAttempt, attempt);
    const context = {
        planAttempt,
        // Re-running all jobs makes the earlier attempts' artifacts unreachable.
        lostAttempts: (0,artifact_names/* attemptOf */.tx)(oldest) > 1 || earlier.lost || logged.length > 0,
        failingOnBase: snapshot.failingOnBase,
        unreadable: downloaded.unreadable,
    };
    const results = await withHangs(gate, reported, hangsOf(plan, dispatch, reported, context));
    const observation = (0,classify/* classify */.L)(plan, dispatch, results, context);
    for (const { job } of dispatch.workflowJobs)
        if (!needs.has(job))
            warn(`The job ${job} is not in this job's \`needs\`. Add it there.`);
    const artifactId = await (0,store_artifacts/* uploadArtifact */.mz)((0,artifact_names/* observationArtifact */.ZD)(attempt), (0,compare_files/* bundleFiles */.e6)(plan, dispatch, results, observation), 
    // The evidence of a miss is wanted for as long as the miss may be open.
    observation.outcome === 'SELECTION_MISS' ? undefined : retention/* RUN_DAYS */.Sk).catch((error) => {
        warn(`The observation could not be uploaded: ${(0,util_errors/* messageOf */.bD)(error)}`);
        return undefined;
    });
    return {
        plan,
        dispatch,
        observation,
        artifactId,
        results,
        snapshot,
        artifacts,
        route: (0,passes_route/* routeIn */.p)(files),
        changed: functionsIn(files),
    };
}

;// CONCATENATED MODULE: ./.build/app/report/index.js
// The action's `report`: the gate's verdict, and the run's record for the ledger.













/** Nothing of a fork's goes to the ledger, nor of an event that may run a fork's code. */
function isRecorded({ kind, onDefault }) {
    return onDefault || (kind !== 'fork' && kind !== 'other');
}
/**
 * An earlier attempt's blocker is never replaced: it may hold a miss that this attempt lacks. With no blocker there
 * is no record either, since it is a failed run with no record whose log later plans read.
 */
async function uploadRecord(record) {
    const files = { [ledger_record/* RECORD_FILE */.lt]: (0,canonical/* canonicalJson */.dj)(record) };
    try {
        if ((0,ledger_record/* isBlocker */.BE)(record))
            await (0,store_artifacts/* uploadArtifact */.mz)(artifact_names/* BLOCKER_ARTIFACT */.Ap, files);
    }
    catch (error) {
        if (!(0,store_artifacts/* isTaken */.Ck)(error))
            throw error;
    }
    await (0,store_artifacts/* replaceArtifact */.L7)(artifact_names/* RECORD_ARTIFACT */.Fv, files, record.run.onDefault ? retention/* TIMED_RECORD_DAYS */.mn : undefined);
}
async function report(gate) {
    const { needs, planJob, attempt, warn } = gate;
    let evidence;
    try {
        if (needs.get(planJob)?.result === 'success')
            evidence = await gather(gate);
    }
    catch (error) {
        warn(`The gate goes by \`needs\` alone, and this run is no evidence: ${(0,util_errors/* messageOf */.bD)(error)}`);
    }
    const errors = (0,compare_gate/* gateErrors */.dc)(gate, evidence?.observation);
    if (!evidence)
        return { errors };
    const { snapshot, observation, dispatch, changed } = evidence;
    if (!isRecorded(snapshot.occasion))
        return { errors, evidence: { ...evidence, untested: (0,passes_untested/* untestedIn */.sj)(changed) } };
    const cancelled = [...needs.values()].some(({ result }) => result === 'cancelled');
    // A run is dated by its plan, so that runs stay in the order of their commits; its attempts follow one another.
    const ts = (0,util_time/* shifted */.wI)(snapshot.ts, attempt - observation.context.planAttempt);
    const record = (0,run_record/* recordOf */.z)({ ...evidence, passed: errors.length === 0, cancelled }, ts);
    await uploadRecord(record).catch((error) => warn(`This run's record could not be uploaded: ${(0,util_errors/* messageOf */.bD)(error)}`));
    const jobs = evidence.route &&
        (await carryPasses(gate, evidence, evidence.route).catch((error) => warn(`This run's passes could not be uploaded: ${(0,util_errors/* messageOf */.bD)(error)}`)));
    const untested = (0,passes_untested/* untestedIn */.sj)(changed, { dispatch, jobs: jobs ?? [] });
    return {
        errors,
        evidence: { ...evidence, record, untested },
        logLine: errors.length > 0 ? blockerLine(record) : undefined,
    };
}

// EXTERNAL MODULE: ./.build/core/compare/observation.js
var compare_observation = __webpack_require__(62686);
// EXTERNAL MODULE: ./.build/github/inputs.js
var inputs = __webpack_require__(15531);
// EXTERNAL MODULE: ./.build/render/results.js
var results = __webpack_require__(11621);
;// CONCATENATED MODULE: ./.build/action/report.js















/** GitHub shows ten errors for a step, and the gate's own verdict is one. */
const MOST_ANNOTATIONS = 9;
function annotate({ plan, observation }) {
    const paths = new Map([...plan.selected, ...plan.skipped].map(({ id, path }) => [id, path]));
    const failures = observation.failures
        .filter(({ relevance }) => relevance.relevant)
        .sort((a, b) => Number((0,compare_observation/* isMiss */.Je)(b)) - Number((0,compare_observation/* isMiss */.Je)(a)));
    for (const failure of failures.slice(0, MOST_ANNOTATIONS)) {
        const path = failure.checks.length === 1 ? paths.get(failure.checks[0] ?? '') : undefined;
        core/* error */.z3((0,render_escape/* logText */.kc)((0,render_escape/* plainText */.wh)((0,results/* describeFailure */.Ic)(failure))), {
            title: (0,compare_observation/* isMiss */.Je)(failure) ? 'Selection miss' : 'Check failed',
            file: path && (0,render_escape/* logText */.kc)((0,render_escape/* plainText */.wh)(path)),
        });
    }
    for (const problem of observation.problems.slice(0, MOST_ANNOTATIONS))
        (0,log/* warn */.R8)(problem);
}
async function report_comment(markdown) {
    const pullRequest = readEvent(github/* context */._).payload.pull_request;
    if (!pullRequest || core/* getInput */.V4('comment').toLowerCase() === 'false')
        return;
    try {
        const target = { ...(0,context/* access */.T_)(), number: pullRequest.number };
        (0,log/* info */.pq)(`Comment: ${await postComment({ ...target, run: { id: github/* context */._.runId, attempt: (0,context/* runAttempt */.Tm)() } }, markdown)}.`);
    }
    catch (error) {
        const isFork = pullRequest.head.repo?.id !== pullRequest.base.repo?.id;
        const fix = isFork
            ? "A fork's token cannot write comments."
            : 'Give this job `permissions: { pull-requests: write }`.';
        (0,log/* warn */.R8)(`The comment could not be posted (${(0,util_errors/* messageOf */.bD)(error)}). ${isRefusal(error) ? `${fix} ` : ''}The job summary has the same report.`);
    }
}
async function reportCommand() {
    const workflow = { needs: (0,inputs/* readNeeds */.Mu)(core/* getInput */.V4('needs')), planJob: core/* getInput */.V4('plan-job') || 'plan' };
    const { errors, evidence, logLine } = await report({
        ...workflow,
        access: (0,context/* access */.T_)(),
        runId: github/* context */._.runId,
        attempt: (0,context/* runAttempt */.Tm)(),
        warn: log/* warn */.R8,
    });
    // The verdict is set first, so that nothing after it can lose it.
    if (errors.length > 0)
        (0,log/* fail */.fJ)(errors.map(({ message }) => message).join(' '));
    if (logLine)
        (0,log/* info */.pq)(logLine);
    if (evidence)
        annotate(evidence);
    core/* setOutput */.uH('outcome', evidence?.observation.outcome ?? '');
    const run = (0,context/* runLink */.ut)();
    const links = {
        run,
        evidence: evidence?.artifactId === undefined ? undefined : `${run}/artifacts/${evidence.artifactId}`,
    };
    (0,log/* writeSummary */.Sy)((0,comment/* renderComment */.w)({ errors, evidence, links }, blocks/* SUMMARY_LIMIT */.Jt));
    await report_comment((0,comment/* renderComment */.w)({ errors, evidence, links }, COMMENT_LIMIT));
}

;// CONCATENATED MODULE: ./.build/action/api-commands.js
// The commands that call GitHub's API. They share most of their code, and loading them as one keeps dist/ to few files.






/***/ }),

/***/ 2578:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ parseCalibration)
/* harmony export */ });
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51096);
/* harmony import */ var _config_minutes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(37512);
// The choices for a calibration, as a flag or an input spells them.


const DEFAULT_FAULTS = 20;
/** `nameOf` gives a choice's name as the user wrote it. */
function parseCalibration(written, nameOf) {
    const { class: className, faults = String(DEFAULT_FAULTS), seed = '1', shard = '1/1', budgetMinutes } = written;
    if (!/^[1-9]\d{0,3}$/.test(faults))
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`${nameOf('faults')} must be a whole number from 1 to 9999.`);
    const [, number = 0, total = 0] = /^(\d{1,3})\/(\d{1,3})$/.exec(shard)?.map(Number) ?? [];
    if (number < 1 || number > total)
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`${nameOf('shard')} must be like 2/4, for the second of four.`);
    return {
        className,
        faults: Number(faults),
        seed,
        shard: { index: number - 1, total },
        budgetMinutes: (0,_config_minutes_js__WEBPACK_IMPORTED_MODULE_1__/* .parseMinutes */ .l)(budgetMinutes, nameOf('budget-minutes')),
    };
}


/***/ }),

/***/ 99450:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C8: () => (/* binding */ renderResult),
/* harmony export */   Lr: () => (/* binding */ renderCalibrationSummary),
/* harmony export */   vK: () => (/* binding */ renderCalibration)
/* harmony export */ });
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(16970);
/* harmony import */ var _util_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(17598);
/* harmony import */ var _render_escape_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66804);
/* harmony import */ var _render_markdown_blocks_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(63015);




const ENDINGS = {
    done: 'Run it again to try further faults.',
    'no-more-faults': 'No further fault can be tried until the files or the config change.',
    'out-of-time': 'The time ran out. Run it again to go on.',
    interrupted: 'It was interrupted. Run it again to go on.',
};
function describeResult({ path, line, kind, verdict, failed, missed }) {
    const effect = {
        caught: `the plan selected ${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_0__/* .listOf */ .c3)(failed) || 'what failed'}`,
        missed: `the plan skipped ${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_0__/* .listOf */ .c3)(missed) || 'a test that the catalog lacks'}`,
        harmless: 'no test failed',
        incomplete: 'the run did not finish, or its failure could not be placed',
    }[verdict];
    return `${kind.replaceAll('-', ' ')}, ${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_0__/* .placeOf */ .$t)(path, line)}: ${effect}`;
}
function renderResult(result, colors) {
    const tone = { caught: colors.green, missed: colors.red, harmless: colors.dim, incomplete: colors.yellow }[result.verdict];
    return `${tone(result.verdict.padEnd(10))} ${(0,_render_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .plainText */ .wh)(describeResult(result))}`;
}
function tally({ results }) {
    const count = (wanted) => results.filter(({ verdict }) => verdict === wanted).length;
    const rest = count('incomplete') > 0 ? `, ${count('incomplete')} incomplete` : '';
    return `${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(results.length, 'fault')}: ${count('caught')} caught, ${count('missed')} missed, ${count('harmless')} harmless${rest}`;
}
function notes({ unskippable, ending }) {
    const skipsNothing = unskippable.length > 0 ? `A change to ${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_0__/* .listOf */ .c3)(unskippable)} needs every check, so no fault there was run. ` : '';
    return skipsNothing + ENDINGS[ending];
}
const repairsOf = ({ results }) => (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .sortedUnique */ .Z$)(results.flatMap(({ repairs }) => repairs));
const REPAIR = 'To repair the misses, add to these lists in the config:';
function renderCalibration(calibration, colors) {
    const repairs = repairsOf(calibration);
    const lines = [
        colors.bold(`Alibi: ${tally(calibration)}`),
        (0,_render_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .plainText */ .wh)(notes(calibration)),
        ...(repairs.length > 0 ? ['', REPAIR, ...repairs.map((repair) => `  ${(0,_render_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .plainText */ .wh)(repair)}`)] : []),
    ];
    return `${lines.join('\n')}\n`;
}
function renderCalibrationSummary(calibration) {
    const repairs = repairsOf(calibration);
    const missesFirst = calibration.results.toSorted((a, b) => Number(b.verdict === 'missed') - Number(a.verdict === 'missed'));
    return (0,_render_markdown_blocks_js__WEBPACK_IMPORTED_MODULE_2__/* .blocks */ .Bv)([
        `### Alibi: ${tally(calibration)}`,
        (0,_render_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .sentence */ .em)(notes(calibration)),
        repairs.length > 0 && REPAIR,
        (0,_render_markdown_blocks_js__WEBPACK_IMPORTED_MODULE_2__/* .bullets */ .e5)(repairs, 50, _render_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY),
        (0,_render_markdown_blocks_js__WEBPACK_IMPORTED_MODULE_2__/* .bullets */ .e5)(missesFirst, 200, (result) => `**${result.verdict}** ${(0,_render_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .sentence */ .em)(describeResult(result))}`),
    ]);
}


/***/ }),

/***/ 26312:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Q: () => (/* binding */ planEvent),
  l: () => (/* binding */ planEverything)
});

// EXTERNAL MODULE: ./.build/config/config.js
var config_config = __webpack_require__(83071);
// EXTERNAL MODULE: ./.build/config/load.js
var load = __webpack_require__(24777);
// EXTERNAL MODULE: ./.build/util/errors.js
var errors = __webpack_require__(51096);
// EXTERNAL MODULE: ./.build/core/plan/planner.js + 1 modules
var planner = __webpack_require__(75670);
// EXTERNAL MODULE: ./.build/evidence/index.js + 15 modules
var _build_evidence = __webpack_require__(11408);
// EXTERNAL MODULE: ./.build/git/base.js
var git_base = __webpack_require__(53800);
// EXTERNAL MODULE: ./.build/git/comparison.js
var git_comparison = __webpack_require__(74852);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./.build/util/paths.js
var paths = __webpack_require__(32879);
// EXTERNAL MODULE: ./.build/git/batch.js
var batch = __webpack_require__(7173);
// EXTERNAL MODULE: ./.build/git/tree.js + 1 modules
var tree = __webpack_require__(39939);
;// CONCATENATED MODULE: ./.build/git/folder.js






function isSparse(root) {
    return ['config', 'config.worktree']
        .map((name) => (0,external_node_path_.join)(root, '.git', name))
        .some((file) => (0,external_node_fs_.existsSync)(file) && /^\s*sparseCheckout\s*=\s*true/im.test((0,external_node_fs_.readFileSync)(file, 'utf8')));
}
/** A plain folder, compared with nothing. It lets the suites be found where git cannot be used. */
function compareFolder(root) {
    // The suites of the missing part would not be run, and nothing would say so.
    if (isSparse(root))
        throw new errors/* UserError */.yo('A sparse checkout holds only some of the files.');
    const entries = new Map();
    const folders = [''];
    for (const folder of folders) {
        for (const item of (0,external_node_fs_.readdirSync)((0,external_node_path_.join)(root, folder), { withFileTypes: true })) {
            const path = (0,paths/* inFolder */._z)(folder, item.name);
            if (item.isFile())
                entries.set(path, { kind: 'file', id: path });
            else if (item.isDirectory() && item.name !== '.git' && item.name !== 'node_modules')
                folders.push(path);
        }
    }
    const sizeOf = (path) => (0,external_node_fs_.statSync)((0,external_node_path_.join)(root, path)).size;
    const get = (path) => (sizeOf(path) > batch/* LARGEST_BLOB */.r ? undefined : (0,external_node_fs_.readFileSync)((0,external_node_path_.join)(root, path)));
    const load = (paths, onBlob) => Promise.resolve(paths.forEach((path, index) => onBlob?.(index, get(path))));
    const blobs = { get, load, scan: load, sizes: (paths) => Promise.resolve(paths.map(sizeOf)) };
    const head = new tree/* Tree */.P(entries, blobs);
    return { head, both: head, before: head.of(new Map()), base: () => head, differences: [] };
}

// EXTERNAL MODULE: ./.build/git/git.js
var git = __webpack_require__(15729);
// EXTERNAL MODULE: ./.build/git/history.js
var git_history = __webpack_require__(16017);
;// CONCATENATED MODULE: ./.build/github/base.js
// Which commit a workflow run's change is measured from. Any doubt means none, and so a full run.

async function againstBranch(history, branch, head) {
    return (0,git_base/* mergeBaseWith */.O$)(history, branch, await history.branchTip(branch), head);
}
/** A head that the target already holds would give an empty change, though it was sent to be checked. */
function unlessMerged(base, head) {
    return base.commits.includes(head) ? (0,git_base/* noBase */.pr)('the target branch already holds this commit') : base;
}
async function pullRequestBase(history, pullRequest, head) {
    if (head === pullRequest.head.sha)
        return unlessMerged(await againstBranch(history, pullRequest.base.ref, head), head);
    // The payload's base may lag behind the commit that GitHub merged with.
    const [first = '', second] = await history.parentsOf(head);
    if (second !== pullRequest.head.sha)
        return (0,git_base/* noBase */.pr)('the checked-out commit is neither the head of the pull request nor its merge');
    const commit = await history.obtain(first);
    return commit === undefined
        ? (0,git_base/* noBase */.pr)("the merge commit's first parent could not be fetched", history)
        : { commits: [commit], why: pullRequest.base.ref };
}
async function verifiedBase(history, head, verified) {
    const commit = await history.obtain(verified.findLast((other) => other !== head) ?? '');
    return commit === undefined ? undefined : { commits: [commit], why: 'the last verified commit' };
}
async function pushBase(history, { ref, sha, payload }, head, verified) {
    const defaultBranch = payload.repository?.default_branch;
    if (!ref.startsWith('refs/heads/'))
        return (0,git_base/* noBase */.pr)('a tag has no base');
    if (head !== sha)
        return (0,git_base/* noBase */.pr)('the checked-out commit is not the one that was pushed');
    if (defaultBranch === undefined)
        return (0,git_base/* noBase */.pr)('the event does not name the default branch');
    // What came before on another branch may never have passed, so its whole difference counts.
    if (ref !== `refs/heads/${defaultBranch}`)
        return againstBranch(history, defaultBranch, head);
    // The push before may have failed, or never run.
    const passed = await verifiedBase(history, head, verified);
    if (passed)
        return passed;
    const before = await history.obtain(payload.before ?? '');
    return before === undefined
        ? (0,git_base/* noBase */.pr)('the commit before this push cannot be had', history)
        : { commits: [before], why: 'the previous push' };
}
async function baseForEvent(history, event, head, verified = []) {
    const { pull_request: pullRequest, merge_group: mergeGroup } = event.payload;
    if (pullRequest)
        return pullRequestBase(history, pullRequest, head);
    // The payload's base is the previous entry of the queue, which merges along with this one even if it failed.
    if (mergeGroup)
        return unlessMerged(await againstBranch(history, mergeGroup.base_ref.replace(/^refs\/heads\//, ''), head), head);
    if (event.name === 'push')
        return pushBase(history, event, head, verified);
    return (await verifiedBase(history, head, verified)) ?? (0,git_base/* noBase */.pr)(`a ${event.name || 'missing'} event has none`);
}

// EXTERNAL MODULE: ./.build/app/plan/subject.js + 1 modules
var subject = __webpack_require__(10170);
;// CONCATENATED MODULE: ./.build/app/plan/event.js
// Planning for a workflow run, where failure must lead to a full run and not to a failed step.












/** The declared suites alone, for when even their evidence cannot be gathered. */
async function planDeclared(folder, head, why) {
    const comparison = compareFolder(folder);
    const config = (await (0,load/* loadConfig */.Z)(comparison.head)) ?? config_config/* EMPTY_CONFIG */.$v;
    const evidence = await (0,_build_evidence/* assembleEvidence */.a)({
        comparison,
        base: null,
        head,
        config,
        gaps: [{ code: 'no-base', detail: why }],
        providers: [],
    });
    return { ...evidence, plan: (0,planner/* createPlan */.qT)(evidence.input), config, base: (0,git_base/* noBase */.pr)(why) };
}
/** Each way of planning is tried when the one before it fails. */
async function planSomehow({ folder, warn }, sha, fromGit) {
    let head = sha;
    let failure = '';
    const attempts = [
        async () => fromGit(await git/* Git */.TU.open(folder), (commit) => (head = commit)),
        () => (0,subject/* planSubject */.O)({ comparison: compareFolder(folder), base: (0,git_base/* noBase */.pr)(failure), head }),
        () => planDeclared(folder, head, failure),
    ];
    for (const attempt of attempts) {
        try {
            const planned = await attempt();
            if (planned.base.failed)
                warn(`No base could be had, so everything runs: ${planned.base.why}.`);
            if (failure === '')
                return planned;
            if (Object.keys(planned.suites).length === 0)
                break;
            warn(`Alibi could not plan this change, so everything runs: ${failure}.`);
            return planned;
        }
        catch (error) {
            if (error instanceof errors/* ConfigError */.xL)
                throw error;
            failure ||= (0,errors/* messageOf */.bD)(error).replace(/\.$/, '');
        }
    }
    // With no suite known, a passing step would let every job be skipped.
    throw new errors/* UserError */.yo(`${failure}. No checks could be found without it.`);
}
function planEvent(request) {
    const { event, base: named, remote, failing, verified } = request;
    return planSomehow(request, event.sha, async (git, found) => {
        const history = new git_history/* History */.B(git, remote);
        const head = await (0,git_base/* requireCommit */.Fo)(history, 'HEAD');
        found(head);
        const base = named === undefined
            ? await baseForEvent(history, event, head, verified)
            : await (0,git_base/* namedBase */.bq)(history, named, head, false);
        const workspace = { root: git.root, commits: [head, event.sha], head: 'same' };
        const comparison = await (0,git_comparison/* compare */.UD)(git, base.commits, head);
        const known = await request.openPasses?.(git, head, comparison.head);
        const passes = known && { id: head, open: () => Promise.resolve(known) };
        return (0,subject/* planSubject */.O)({ comparison, base, head, failing, workspace, passes });
    });
}
/** Every check of the checkout, for a job that has no stored plan. */
function planEverything(request) {
    return planSomehow(request, 'HEAD', async (git) => {
        const head = await (0,git_base/* requireCommit */.Fo)(new git_history/* History */.B(git), 'HEAD');
        return (0,subject/* planSubject */.O)({ comparison: await (0,git_comparison/* compare */.UD)(git, [], head), base: (0,git_base/* noBase */.pr)('the plan was not stored'), head });
    });
}


/***/ }),

/***/ 38744:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CJ: () => (/* binding */ largeSelection),
/* harmony export */   h2: () => (/* binding */ selectionCauses),
/* harmony export */   rI: () => (/* binding */ causeKey)
/* harmony export */ });
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16970);
/* harmony import */ var _counts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(43000);
/* harmony import */ var _input_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83930);
/* harmony import */ var _plan_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(43379);
// Sorts a plan's selected checks by what brought them in: the place that their chains share.




const INDEX_FILE = /(^|\/)(index\.\w+|__init__\.py|(mod|lib|prelude)\.rs)$/;
const BY_PATTERN = /^(names|reads|lists|loads|embeds|may \w+|may refer to)$/;
const SETS_UP = ['is set up by', 'is configured by', 'is started by', 'runs with', 'runs the hooks of'];
function causeKey({ kind, place }) {
    return `${kind} ${place?.node ?? ''}${kind === 'seen' ? `:${place?.line}` : ''}`;
}
const wholeOf = ({ node, label }) => ({ node, label });
/** The first step that takes in many files at once. */
function wideStep(chain, boundaries) {
    for (const [index, place] of chain.entries()) {
        const [before, { node, kind = '', line }] = [chain[index - 1], place];
        if (!before)
            continue;
        if (kind === 'may reach') {
            const detail = boundaries.get(node)?.find((boundary) => boundary.line === line)?.detail;
            return { kind: 'assumed', place, detail: detail?.replace(/; assumed to .*/s, '') };
        }
        if (kind === 'is declared to reach')
            return { kind: 'declared', place, detail: `${kind} ${before.label}` };
        if (node.startsWith('//unclaimed/') || (kind === 'may read' && !(0,_input_js__WEBPACK_IMPORTED_MODULE_1__/* .isFileNode */ .hJ)(node)))
            return { kind: 'data', place: chain[0] };
        if (node.startsWith('//inputs/'))
            return { kind: 'inputs', place };
        if ((0,_input_js__WEBPACK_IMPORTED_MODULE_1__/* .isFileNode */ .hJ)(node) && !(0,_input_js__WEBPACK_IMPORTED_MODULE_1__/* .isFileNode */ .hJ)(before.node) && BY_PATTERN.test(kind))
            return { kind: 'pattern', place, detail: `${kind} ${before.label ?? before.node}` };
    }
    return undefined;
}
/** The last file before the chain enters what a runner loads for every test. */
function setupStep(chain) {
    const at = chain.findIndex(({ node, kind = '' }) => SETS_UP.includes(kind) || (kind === 'loads' && !(0,_input_js__WEBPACK_IMPORTED_MODULE_1__/* .isFileNode */ .hJ)(node)));
    const place = chain.slice(0, Math.max(at, 0)).findLast(({ node }) => (0,_input_js__WEBPACK_IMPORTED_MODULE_1__/* .isFileNode */ .hJ)(node));
    return place && { kind: place === chain[0] ? 'settings' : 'setup', place: wholeOf(place) };
}
/** For chains from one changed file: the step that at least half of them pass, then the same for the rest. */
function sharedSteps(checks) {
    const [first] = checks[0]?.chain ?? [];
    if (!first)
        return [];
    const passes = checks.flatMap((check) => check.chain?.slice(1).map((step) => ({ check, step })) ?? []);
    const scoreOf = (node, { length }) => 2 * length + Number(INDEX_FILE.test(node));
    // Among equals, the last step is where the chains part.
    const [, most = []] = [...(0,_util_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(passes, ({ step }) => step.node)]
        .filter(([, [pass]]) => pass?.step.omitted === undefined)
        .sort((a, b) => scoreOf(...a) - scoreOf(...b))
        .at(-1) ?? [];
    const step = most[0]?.step;
    if (!step || most.length < Math.max(2, checks.length / 2))
        return [{ kind: 'direct', place: first, checks }];
    // What many checks use by no file of theirs is a command, a step or the like.
    const isSetup = !(0,_input_js__WEBPACK_IMPORTED_MODULE_1__/* .isFileNode */ .hJ)(step.node) && most[0]?.check.chain?.at(-1) === step;
    const through = new Set(most.map(({ check }) => check));
    return [
        {
            kind: isSetup ? 'setup' : INDEX_FILE.test(step.node) ? 'index' : 'shared',
            place: wholeOf(step),
            checks: [...through],
        },
        ...sharedSteps(checks.filter((check) => !through.has(check))),
    ];
}
/** Each selected check is in one group, by its first reason and its shortest chain. The largest group comes first. */
function selectionCauses({ selected, boundaries }) {
    const byPath = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(boundaries, ({ path }) => path);
    const open = new Map(boundaries.filter(({ state }) => state === 'open').map((boundary) => [boundary.id, boundary]));
    const causeOf = ({ reasons: [reason], chain = [], boundaries: cited = [], seen, }) => {
        if (seen && reason?.code === 'reached')
            return { kind: 'seen', place: { node: seen.path, line: seen.line }, detail: seen.detail };
        if (!reason || reason.code === 'reached')
            return wideStep(chain, byPath) ?? setupStep(chain);
        const [boundary] = reason.code === 'open-boundary' ? cited.flatMap((id) => open.get(id) ?? []) : [];
        if (!boundary)
            return { kind: reason.code };
        return { kind: reason.code, place: { node: boundary.path, line: boundary.line }, detail: boundary.detail };
    };
    const sorted = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(selected.map((check) => ({ check, cause: causeOf(check) })), ({ check, cause }) => (cause ? causeKey(cause) : `from ${check.chain?.[0]?.node}`));
    const groups = [...sorted.values()].flatMap((alike) => {
        const [cause, checks] = [alike[0]?.cause, alike.map(({ check }) => check)];
        // Tests may come to one edit in different ways.
        if (cause?.kind === 'seen' && alike.some((each) => each.cause?.detail !== cause.detail))
            return [{ ...cause, detail: undefined, checks }];
        return cause ? [{ ...cause, checks }] : sharedSteps(checks);
    });
    // Chains from several changed files may share a step.
    return [...(0,_util_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(groups, causeKey).values()]
        .flatMap((alike) => alike.slice(0, 1).map((first) => ({ ...first, checks: alike.flatMap(({ checks }) => checks) })))
        .sort((a, b) => b.checks.length - a.checks.length || (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .compareText */ .n6)(causeKey(a), causeKey(b)));
}
/** For a plan that is not full, yet selects over half of its first type of check: that type, and its causes. */
function largeSelection(plan) {
    const [row] = (0,_counts_js__WEBPACK_IMPORTED_MODULE_0__/* .countRows */ .B)(plan);
    if (!row || !(0,_plan_js__WEBPACK_IMPORTED_MODULE_3__/* .isSufficient */ .$v)(plan.state) || row.selected <= row.skipped)
        return undefined;
    const selected = plan.selected.filter(({ type }) => type === row.type);
    return { ...row, causes: selectionCauses({ ...plan, selected }) };
}


/***/ }),

/***/ 23843:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ft: () => (/* binding */ planVerdict),
/* harmony export */   N3: () => (/* binding */ describeGroup),
/* harmony export */   V$: () => (/* binding */ describeCause),
/* harmony export */   a1: () => (/* binding */ skipGrounds),
/* harmony export */   l0: () => (/* binding */ REMEDIES),
/* harmony export */   ph: () => (/* binding */ splitCauses)
/* harmony export */ });
/* harmony import */ var _core_plan_causes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38744);
/* harmony import */ var _core_plan_plan_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(43379);
/* harmony import */ var _core_plan_reasons_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(55875);
/* harmony import */ var _phrases_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(27657);
// Why a plan selects what it does, in words.




/** Fewer checks than this are quicker to read one by one. */
const SMALLEST_GROUP = 4;
const MOST_GROUPS = 8;
const STATE_PHRASES = {
    SUFFICIENT_TARGETED: 'The impact of this change is known.',
    SUFFICIENT_BROADENED: 'The impact of this change is known, and policy added checks.',
    FULL_VERIFICATION_REQUIRED: 'This change needs a full run.',
    INSUFFICIENT_EVIDENCE: 'Everything is needed, and even that may not verify this change.',
};
/** It completes a count: "126 through build/build.ts:80, which names src/*". */
function describeCause({ kind, place, detail }) {
    const where = place && (0,_core_plan_reasons_js__WEBPACK_IMPORTED_MODULE_1__/* .describeStep */ .Ey)(place);
    const which = detail === undefined ? '' : `, which ${detail}`;
    switch (kind) {
        case 'seen':
            return detail === undefined ? `that were seen to use what changed at ${where}` : `that ${detail} (${where})`;
        case 'pattern':
        case 'declared':
        case 'shared':
            return `through ${where}${which}`;
        case 'assumed':
            return `through ${where}${which}${detail ? ' and' : ', which'} is assumed to use what changed`;
        case 'data':
            return `because they may read ${where}, though nothing shows that they do`;
        case 'inputs':
            return `through the declared inputs ${where}`;
        case 'setup':
            return `through ${where}, in the tests' setup`;
        case 'settings':
            return `for an edit of ${where}, which sets them up`;
        case 'index':
            return `through the index file ${where}`;
        case 'direct':
            return `for the use of ${where}`;
        case 'open-boundary':
            return `because Alibi cannot tell what ${where ? `${where} loads` : 'they load'}, so they always run`;
        case 'incomplete':
            return 'because Alibi does not know all that they depend on, so they always run';
        case 'changed':
            return 'edited by this change';
        case 'failing':
            return 'failing now';
        case 'required':
            return 'required by policy';
        case 'full-run':
            return 'only for the full run';
    }
}
const DECLARE = 'Say what that file really uses, under `boundaries`.';
const NARROW = 'Narrow it to what those checks use.';
/** What would make such plans smaller. */
const REMEDIES = {
    pattern: 'Every file that matches selects these checks. Narrow the pattern, or keep the tests from using that file.',
    assumed: DECLARE,
    'open-boundary': DECLARE,
    declared: `This is the \`reaches\` of an entry under \`boundaries\`. ${NARROW}`,
    inputs: `This is a suite's \`inputs\`. ${NARROW}`,
    data: 'If you are sure that no check, and no library that one runs, reads it, list it under `policy.inert`.',
    setup: 'Every test depends on all that its setup uses. Use less there, or give the setup only to tests that need it.',
    index: 'Whoever imports it depends on all that it imports. If it is a barrel file, import from the modules behind it. Footprints see through it.',
    shared: 'Many tests use it, and so depend on all that it uses. Footprints tell its functions apart; else only splitting it would help.',
    seen: 'None is needed: these tests do use what changed.',
    direct: 'None is needed: most tests do use this file.',
    settings: 'None is needed, unless the tests can be set up without that file.',
    incomplete: 'Give their suite `inputs` that cover all that they use.',
    required: 'Narrow the `when` or the `require` of the rule.',
    changed: 'None is needed: the tests themselves were edited.',
    failing: 'Mend the checks that fail.',
    'full-run': 'Remove the cause of the full run.',
};
function describeGroup(group) {
    return `${(0,_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)(group.checks.length)} ${describeCause(group)}`;
}
/** The causes that are worth a heading, and the checks that are left. */
function splitCauses(plan) {
    const groups = (0,_core_plan_causes_js__WEBPACK_IMPORTED_MODULE_0__/* .selectionCauses */ .h2)(plan)
        .filter(({ kind, checks }) => kind !== 'changed' && checks.length >= SMALLEST_GROUP)
        .slice(0, MOST_GROUPS);
    const grouped = new Set(groups.flatMap(({ checks }) => checks));
    return { groups, others: plan.selected.filter((check) => !grouped.has(check)) };
}
const GROUNDS = [
    { code: undefined, brief: 'not reached', why: 'Nothing that they depend on changed.' },
    {
        code: 'footprint-unchanged',
        brief: 'by their footprints',
        why: 'They passed before, and nothing that they ran or read then has changed.',
    },
    {
        code: 'passed-before',
        brief: 'passed before',
        why: 'They passed before, and nothing that they depend on has changed since.',
    },
];
/** The skipped checks, by what their skips rest on. */
function skipGrounds(skipped) {
    return GROUNDS.map((ground) => ({
        ...ground,
        checks: skipped.filter((check) => (0,_core_plan_plan_js__WEBPACK_IMPORTED_MODULE_3__/* .passCodeOf */ .wV)(check) === ground.code),
    })).filter(({ checks }) => checks.length > 0);
}
/** One sentence. Where little or nothing is skipped, it gives the largest cause. */
function planVerdict(plan) {
    const large = (0,_core_plan_causes_js__WEBPACK_IMPORTED_MODULE_0__/* .largeSelection */ .CJ)(plan);
    const [cause] = large?.causes ?? [];
    if (!large || !cause || (large.skipped > 0 && cause.checks.length < SMALLEST_GROUP))
        return STATE_PHRASES[plan.state];
    const extent = large.skipped === 0 ? `Every ${large.type} check is` : `Most ${large.type} checks are`;
    return `${extent} selected: ${describeGroup(cause)}.`;
}


/***/ }),

/***/ 63015:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bv: () => (/* binding */ blocks),
/* harmony export */   Jt: () => (/* binding */ SUMMARY_LIMIT),
/* harmony export */   _Q: () => (/* binding */ fitting),
/* harmony export */   e5: () => (/* binding */ bullets),
/* harmony export */   tp: () => (/* binding */ table),
/* harmony export */   yZ: () => (/* binding */ collapsed)
/* harmony export */ });
/* harmony import */ var _phrases_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(27657);
// Markdown's building blocks.

/** `most` items as a list, then how many more there are. */
function bullets(items, most, show) {
    const rest = items.length > most ? [`and ${(0,_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(items.length - most)} more`] : [];
    return [...items.slice(0, most).map(show), ...rest].map((line) => `- ${line}`).join('\n');
}
function table(header, rows) {
    return [header, header.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}
function blocks(parts) {
    return parts.filter(Boolean).join('\n\n');
}
function collapsed(label, body) {
    return body && `<details><summary>${label}</summary>\n\n${body}\n\n</details>`;
}
/** The longest rendering that fits, by shortening every list alike. */
function fitting(limit, sizes, render) {
    for (const most of sizes) {
        const text = render(most);
        if (text.length <= limit)
            return text;
    }
    return render(0);
}
/** A step's summary may be 1 MiB, and a character may take four bytes. */
const SUMMARY_LIMIT = 250_000;


/***/ }),

/***/ 9073:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EG: () => (/* binding */ renderPlan),
/* harmony export */   TJ: () => (/* binding */ limited),
/* harmony export */   c4: () => (/* binding */ untestedLines),
/* harmony export */   ot: () => (/* binding */ renderReach),
/* harmony export */   uW: () => (/* binding */ section)
/* harmony export */ });
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(16970);
/* harmony import */ var _core_plan_counts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(43000);
/* harmony import */ var _core_plan_plan_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(43379);
/* harmony import */ var _util_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(17598);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(66804);
/* harmony import */ var _causes_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(23843);
/* harmony import */ var _phrases_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(27657);
/* harmony import */ var _untested_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9101);








const MOST_LISTED = 15;
const MOST_IN_GROUP = 3;
const BAR_WIDTH = 20;
const WIDEST_NAME = 48;
function limited(items, { all, colors }, show, most = MOST_LISTED) {
    if (all || items.length <= most + 1)
        return show(items);
    return [...show(items.slice(0, most)), colors.dim(`  … and ${items.length - most} more (--all lists them)`)];
}
function countLines(plan, { colors }) {
    const rows = (0,_core_plan_counts_js__WEBPACK_IMPORTED_MODULE_0__/* .countRows */ .B)(plan);
    const width = (cell) => Math.max(...rows.map((row) => String(cell(row)).length));
    return rows.map((row) => {
        const filled = Math.min(Math.ceil((BAR_WIDTH * row.selected) / row.available), BAR_WIDTH - Math.sign(row.skipped));
        const added = [
            row.addedForSafety > 0 && `${row.addedForSafety} for safety`,
            row.addedByPolicy > 0 && `${row.addedByPolicy} by policy`,
            row.addedAsFailing > 0 && `${row.addedAsFailing} failing`,
        ].filter(Boolean);
        const bar = colors.cyan('█'.repeat(filled)) + colors.dim('░'.repeat(BAR_WIDTH - filled));
        const share = `${String(row.selected).padStart(width(({ selected }) => selected))} of ${row.available}`;
        return `  ${row.type.padEnd(width(({ type }) => type))}  ${bar}  ${share}${added.length > 0 ? colors.dim(`  (${added.join(', ')})`) : ''}`;
    });
}
function wideningLines(widenings, options) {
    const { colors } = options;
    return [...(0,_util_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .groupBy */ .$z)(widenings, ({ code, fix }) => `${code} ${fix}`).values()].flatMap((alike) => [
        ...limited(alike, options, (shown) => shown.map(({ detail }) => `  ${colors.yellow('!')} ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .plainText */ .wh)(detail)}`)),
        ...(alike[0]?.fix === undefined ? [] : [colors.dim(`    ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .plainText */ .wh)(alike[0].fix)}`)]),
    ]);
}
/** The cause of a full run that passes have averted. */
function yieldedLines({ widenings, selected }, { colors }) {
    const cause = selected[0]?.reasons.find(({ code }) => code === 'full-run');
    return cause && widenings.length === 0 ? [`  ${colors.yellow('!')} ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .plainText */ .wh)(cause.detail)}`] : [];
}
function briefReason({ reasons }) {
    const [first, ...others] = reasons;
    if (first?.code === 'changed')
        return 'changed';
    if (first?.code === 'full-run')
        return 'full run';
    if (first?.code !== 'not-reached')
        return first?.detail ?? '';
    return others.length === 0
        ? 'nothing it depends on changed'
        : `nothing it depends on changed (${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(others.length, 'assumption')})`;
}
function checkLines(checks, mark, options, most) {
    const show = (shown) => {
        const width = Math.min(WIDEST_NAME, shown.reduce((most, { id }) => Math.max(most, id.length), 0));
        return shown.map((check) => `  ${mark} ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .plainText */ .wh)(check.id).padEnd(width)}  ${options.colors.dim((0,_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .plainText */ .wh)(briefReason(check)))}`);
    };
    return limited(checks, options, show, most);
}
/** Checks that share a cause stand under it, with a few as examples. */
function selectedLines(plan, options) {
    const { colors } = options;
    const { groups, others } = (0,_causes_js__WEBPACK_IMPORTED_MODULE_3__/* .splitCauses */ .ph)(plan);
    const reachedFirst = others.toSorted((a, b) => Number(a.reasons[0]?.code === 'full-run') - Number(b.reasons[0]?.code === 'full-run'));
    return [
        ...checkLines(reachedFirst, colors.cyan('●'), options),
        ...groups.flatMap((group) => [
            `  ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .plainText */ .wh)((0,_causes_js__WEBPACK_IMPORTED_MODULE_3__/* .describeGroup */ .N3)(group))}`,
            ...checkLines(group.checks, colors.cyan('●'), options, MOST_IN_GROUP).map((line) => `  ${line}`),
        ]),
    ];
}
function section(title, lines, { colors }) {
    return lines.length === 0 ? [] : ['', colors.bold(title), ...lines];
}
function untestedLines(untested, options) {
    const { colors } = options;
    const line = ({ name, path, line: at }) => `  ${colors.yellow('!')} ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .plainText */ .wh)(name)}  ${colors.dim((0,_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .plainText */ .wh)((0,_util_words_js__WEBPACK_IMPORTED_MODULE_1__/* .placeOf */ .$t)(path, at)))}`;
    return (0,_untested_js__WEBPACK_IMPORTED_MODULE_5__/* .untestedGroups */ .T)(untested).flatMap(({ title, functions }) => section(title, limited(functions, options, (shown) => shown.map(line)), options));
}
/** How many rest on each ground, where passes are among them. */
function skippedTitle({ skipped }) {
    const grounds = (0,_causes_js__WEBPACK_IMPORTED_MODULE_3__/* .skipGrounds */ .a1)(skipped);
    return grounds.every(({ code }) => code === undefined)
        ? 'Skipped'
        : `Skipped: ${grounds.map(({ checks, brief }) => `${(0,_phrases_js__WEBPACK_IMPORTED_MODULE_4__/* .count */ .U9)(checks.length)} ${brief}`).join(', ')}`;
}
function renderPlan(plan, options, untested) {
    const { colors, since } = options;
    const tone = (0,_core_plan_plan_js__WEBPACK_IMPORTED_MODULE_7__/* .isSufficient */ .$v)(plan.state)
        ? colors.green
        : plan.state === 'INSUFFICIENT_EVIDENCE'
            ? colors.red
            : colors.yellow;
    const { base, paths } = plan.change;
    const against = base === null
        ? ''
        : ` ${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(paths.length, 'file')} changed since ${since === undefined ? (0,_phrases_js__WEBPACK_IMPORTED_MODULE_4__/* .shortId */ .m_)(base) : `${(0,_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .plainText */ .wh)(since)} (${(0,_phrases_js__WEBPACK_IMPORTED_MODULE_4__/* .shortId */ .m_)(base)})`}.`;
    const lines = [
        colors.bold(`Alibi: ${(0,_phrases_js__WEBPACK_IMPORTED_MODULE_4__/* .headline */ .Pl)(plan)}`),
        tone((0,_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .plainText */ .wh)((0,_causes_js__WEBPACK_IMPORTED_MODULE_3__/* .planVerdict */ .Ft)(plan))) + against,
        ...(plan.selected.length + plan.skipped.length > 0 ? ['', ...countLines(plan, options)] : []),
        ...section('Why everything runs', wideningLines(plan.widenings, options), options),
        ...section('Why all that have no pass run', yieldedLines(plan, options), options),
        ...section('Selected', selectedLines(plan, options), options),
        ...section(skippedTitle(plan), checkLines(plan.skipped, colors.dim('○'), options), options),
        ...untestedLines(untested, options),
        '',
        colors.dim(`${plan.state} · plan ${(0,_phrases_js__WEBPACK_IMPORTED_MODULE_4__/* .shortId */ .m_)(plan.id)} · alibi explain CHECK_OR_PATH tells more`),
    ];
    return `${lines.join('\n')}\n`;
}
/** What an edit of `path` alone would select. */
function renderReach(path, plan, options) {
    const { colors } = options;
    const reached = plan.selected.filter(({ chain }) => chain);
    const others = plan.selected.filter(({ chain, reasons }) => !chain && reasons[0]?.code !== 'full-run');
    const lines = [
        colors.bold(`A change to ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .plainText */ .wh)(path)} reaches ${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(reached.length, 'check')}`),
        ...checkLines(reached, colors.cyan('●'), options),
        ...section('It would run everything', wideningLines(plan.widenings, options), options),
        ...section('These would run too', checkLines(others, colors.cyan('●'), options), options),
    ];
    return `${lines.join('\n')}\n`;
}


/***/ }),

/***/ 9101:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ untestedGroups)
/* harmony export */ });
/* harmony import */ var _util_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(17598);

function untestedGroups(all = []) {
    return [true, false].flatMap((certainty) => {
        const functions = all.filter(({ isCertain }) => isCertain === certainty);
        const subject = (0,_util_words_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(functions.length, 'changed function');
        const title = certainty ? `No test runs ${subject}` : `No test ran ${subject} before this change`;
        return functions.length === 0 ? [] : { title, functions };
    });
}


/***/ })

};
;