export const id = 802;
export const ids = [802];
export const modules = {

/***/ 37802:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  reportCommand: () => (/* binding */ reportCommand)
});

// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 13 modules
var core = __webpack_require__(77094);
// EXTERNAL MODULE: ./node_modules/@actions/github/lib/github.js
var github = __webpack_require__(61351);
// EXTERNAL MODULE: ./.build/core/errors.js
var errors = __webpack_require__(8005);
// EXTERNAL MODULE: ./.build/core/shadow/bindings.js
var bindings = __webpack_require__(27991);
// EXTERNAL MODULE: ./.build/core/shadow/bundle.js
var bundle = __webpack_require__(62249);
// EXTERNAL MODULE: ./.build/core/shadow/classify.js
var classify = __webpack_require__(83879);
// EXTERNAL MODULE: ./.build/core/shadow/files.js
var files = __webpack_require__(78658);
// EXTERNAL MODULE: ./.build/core/words.js
var words = __webpack_require__(93265);
;// CONCATENATED MODULE: ./.build/core/shadow/gate.js
// The one required check. It goes by what ran, never by the plan's merits: a miss fails it only as a failed job.

const ENDINGS = { failure: 'failed', cancelled: 'was cancelled', skipped: 'was skipped' };
const DROPPED = 'GitHub drops an output that holds a secret; or the job does not list it under `outputs`.';
/** Why the jobs that Alibi dispatched do not all count as passed. */
function jobFaults({ jobs, mode, notRun }) {
    const endings = { failed: 'failed', interrupted: 'did not run to its end', missing: 'left no usable result' };
    return [
        ...jobs.flatMap(({ name, status }) => (status === 'passed' ? [] : [`The job ${name} ${endings[status]}.`])),
        ...(mode === 'targeted' && notRun.length > 0 ? [`${(0,words/* listOf */.c3)(notRun)} had to run, and did not.`] : []),
    ];
}
/** With no evidence to say what had to run, a skipped job needs the plan's outputs as its excuse. */
function skipFaults({ needs, planJob }, outputs) {
    const { any, run } = outputs;
    if (!any && !run)
        return [`The job ${planJob} gave neither the output \`any\` nor \`run\`. ${DROPPED}`];
    const suites = new Map([...(run ?? '').matchAll(/"([\w-]+)":(true|false)/g)].map(([, suite, runs]) => [suite, runs === 'true']));
    const hadWork = any === 'true' || [...suites.values()].includes(true);
    const others = [...needs].filter(([id]) => id !== planJob);
    if (hadWork && others.length === 0)
        return ['There was work to do, and `needs` names no job that did it.'];
    return others
        .filter(([id, { result }]) => result === 'skipped' && hadWork && suites.get(id) !== false)
        .map(([id]) => `The job ${id} had to run, and was skipped.`);
}
/** Every reason to fail; none to pass. `observation` is absent when the plan did not travel as an artifact. */
function gateFaults(workflow, observation) {
    const { needs, planJob } = workflow;
    const plan = needs.get(planJob);
    if (!plan)
        return [`\`needs\` has no job ${planJob}. Add it there, or name the planning job in the input \`plan-job\`.`];
    if (plan.result !== 'success')
        return [`The job ${planJob} ${ENDINGS[plan.result]}, so nothing was verified.`];
    const ended = [...needs].flatMap(([id, { result }]) => result === 'failure' || result === 'cancelled' ? [`The job ${id} ${ENDINGS[result]}.`] : []);
    if (!observation)
        return [...ended, ...skipFaults(workflow, plan.outputs)];
    const planId = plan.outputs['plan-id'];
    const wasNotStarted = observation.jobs.some(({ status }) => status !== 'passed') &&
        [...needs.values()].some(({ result }) => result === 'skipped');
    return [
        ...new Set([...jobFaults(observation), ...ended]),
        ...(wasNotStarted ? [`If a job never started, an output of ${planJob} did not reach it. ${DROPPED}`] : []),
        ...(planId && planId !== observation.planId ? ['The stored plan is not the one that this run made.'] : []),
    ];
}

// EXTERNAL MODULE: ./.build/core/shadow/reported.js
var shadow_reported = __webpack_require__(62942);
// EXTERNAL MODULE: ./.build/github/outputs.js
var outputs = __webpack_require__(59962);
// EXTERNAL MODULE: ./.build/store/artifacts.js
var store_artifacts = __webpack_require__(54383);
;// CONCATENATED MODULE: ./.build/app/report.js









const PARALLEL_DOWNLOADS = 8;
async function downloadResults(artifacts) {
    const results = [];
    const unreadable = [];
    const queue = artifacts.values();
    const work = async () => {
        for (const artifact of queue) {
            const file = `${artifact.name.replace(/^alibi-/, '')}.json`;
            try {
                results.push((0,bundle/* readFiledResult */.Mb)((0,bundle/* required */.mw)(await (0,store_artifacts/* downloadArtifact */.bk)(artifact), file), file));
            }
            catch (error) {
                unreadable.push(`The artifact ${artifact.name} cannot be read: ${(0,errors/* messageOf */.bD)(error)}`.slice(0, 240));
            }
        }
    };
    await Promise.all(Array.from({ length: PARALLEL_DOWNLOADS }, work));
    return { results, unreadable: unreadable.sort() };
}
/** `needs` decides a `job:` suite. Its own record, which can divide it among checks, stands only while it agrees. */
function withNeeds(results, dispatch, { needs }, planAttempt, attempt) {
    return dispatch.workflowJobs.reduce((known, { suite, job, checks }) => {
        const need = needs.get(job);
        if (!need)
            return known;
        const reported = (0,shadow_reported/* reportedBody */.I)('needs', need.result, checks.map(({ id }) => id));
        const [recorded] = known
            .filter((result) => result.job === suite && result.attempt >= planAttempt)
            .sort((a, b) => b.attempt - a.attempt);
        if (recorded && recorded.verdict === reported.verdict)
            return known;
        return [
            ...known.filter((result) => result.job !== suite || result.attempt !== attempt),
            (0,shadow_reported/* resultOf */.B)((0,bindings/* bindingOf */.hJ)(dispatch, suite, attempt), reported),
        ];
    }, [...results]);
}
/** Results that were taken from `needs` exist only in the observations of their attempts. */
async function earlierNeeds(artifacts, attempt) {
    const earlier = (0,store_artifacts/* ofKind */.CZ)(artifacts, 'observation').filter((artifact) => (0,store_artifacts/* attemptOf */.tx)(artifact) < attempt);
    try {
        const files = (await Promise.all(earlier.map(store_artifacts/* downloadArtifact */.bk))).flatMap((bundle) => Object.entries(bundle));
        const results = [...new Map(files)]
            .filter(([name]) => name.startsWith('result-'))
            .map(([name, content]) => (0,bundle/* readFiledResult */.Mb)(content, name));
        return { results: results.filter(({ source }) => source === 'needs'), lost: false };
    }
    catch {
        return { results: [], lost: true };
    }
}
async function gather(workflow, attempt, warn) {
    // Rows that hold their own jobs mean that this attempt's plan never became an artifact, whatever older ones exist.
    const isSelfContained = Object.values(workflow.needs.get(workflow.planJob)?.outputs ?? {}).some(outputs/* holdsOwnJobs */.T);
    const artifacts = isSelfContained ? [] : await (0,store_artifacts/* listArtifacts */.wn)();
    const plans = (0,store_artifacts/* ofKind */.CZ)(artifacts, 'plan');
    const [oldest, newest] = [plans[0], plans.at(-1)];
    if (!oldest || !newest)
        throw new Error('No plan was uploaded.');
    const { plan, dispatch } = (0,bundle/* readPlanned */.Hf)(await (0,store_artifacts/* downloadArtifact */.bk)(newest));
    const planAttempt = (0,store_artifacts/* attemptOf */.tx)(newest);
    const downloaded = await downloadResults((0,store_artifacts/* ofKind */.CZ)(artifacts, 'result'));
    const earlier = await earlierNeeds(artifacts, attempt);
    const known = new Map([...downloaded.results, ...earlier.results].map((result) => [(0,files/* resultFile */.Cp)(result), result]));
    const results = withNeeds([...known.values()], dispatch, workflow, planAttempt, attempt);
    // Re-running all jobs makes the earlier attempts' artifacts unreachable.
    const context = {
        planAttempt,
        lostAttempts: (0,store_artifacts/* attemptOf */.tx)(oldest) > 1 || earlier.lost,
        failingOnBase: [],
        unreadable: downloaded.unreadable,
    };
    const observation = (0,classify/* classify */.L)(plan, dispatch, results, context);
    for (const { job } of dispatch.workflowJobs)
        if (!workflow.needs.has(job))
            warn(`The job ${job} is not in this job's \`needs\`. Add it there.`);
    const artifactId = await (0,store_artifacts/* uploadArtifact */.mz)((0,store_artifacts/* observationArtifact */.ZD)(attempt), (0,files/* bundleFiles */.e6)(plan, dispatch, results, observation)).catch((error) => {
        warn(`The observation could not be uploaded: ${(0,errors/* messageOf */.bD)(error)}`);
        return undefined;
    });
    return { plan, dispatch, observation, artifactId };
}
async function report(workflow, attempt, warn) {
    let evidence;
    try {
        if (workflow.needs.get(workflow.planJob)?.result === 'success')
            evidence = await gather(workflow, attempt, warn);
    }
    catch (error) {
        warn(`The gate goes by \`needs\` alone, and this run is no evidence: ${(0,errors/* messageOf */.bD)(error)}`);
    }
    return { faults: gateFaults(workflow, evidence?.observation), evidence };
}

// EXTERNAL MODULE: ./.build/core/shadow/observation.js
var shadow_observation = __webpack_require__(59175);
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


// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./.build/core/collections.js
var collections = __webpack_require__(40229);
;// CONCATENATED MODULE: ./.build/github/comment.js





/** Leaves room for the marker under GitHub's 65,536. */
const COMMENT_LIMIT = 65_000;
const MARKER = /^<!-- alibi run=(\d+) attempt=(\d+) -->\n/;
const LONGEST_WAIT_SECONDS = 60;
const MOST_TRIES = 3;
const REQUEST_TIMEOUT_MS = 30_000;
function clientFor({ apiUrl, token }) {
    const isWorthWaiting = (seconds, _options, _client, retries) => seconds <= LONGEST_WAIT_SECONDS && retries < 1;
    const quiet = () => { };
    return new (Octokit.plugin(dist_bundle/* retry */.L, throttling))({
        auth: token,
        baseUrl: apiUrl,
        log: { debug: quiet, info: quiet, warn: quiet, error: quiet },
        request: {
            fetch: (url, options) => fetch(url, { ...options, signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS) }),
        },
        // The plugin would retry a 429 without regard to `retry-after`.
        retry: { retries: 1, doNotRetry: [400, 401, 403, 404, 410, 422, 429, 451] },
        throttle: { onRateLimit: isWorthWaiting, onSecondaryRateLimit: isWorthWaiting },
    });
}
function statusOf(error) {
    return (0,collections/* isRecord */.u4)(error) && typeof error['status'] === 'number' ? error['status'] : undefined;
}
/** How long to wait before another try; undefined when none would help. */
function secondsToWait(error) {
    const response = (0,collections/* isRecord */.u4)(error) ? error['response'] : undefined;
    const asked = Number((0,collections/* isRecord */.u4)(response) && (0,collections/* isRecord */.u4)(response['headers']) ? response['headers']['retry-after'] : undefined);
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
async function upsert(client, { owner, repo, number, run }, markdown) {
    const body = `<!-- alibi run=${run.id} attempt=${run.attempt} -->\n${markdown}`;
    const comments = await client.paginate(client.issues.listComments, {
        owner,
        repo,
        issue_number: number,
        per_page: 100,
    });
    const marked = comments.filter((comment) => MARKER.test(comment.body ?? ''));
    const login = marked.length > 0 ? await ownLogin(client) : undefined;
    const own = marked.find(({ user }) => (login === undefined ? user?.type === 'Bot' : user?.login === login));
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
    const client = clientFor(target);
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

// EXTERNAL MODULE: ./.build/github/event.js
var github_event = __webpack_require__(90528);
// EXTERNAL MODULE: ./.build/github/inputs.js
var inputs = __webpack_require__(15531);
// EXTERNAL MODULE: ./.build/render/escape.js
var render_escape = __webpack_require__(66804);
// EXTERNAL MODULE: ./.build/render/markdown.js + 1 modules
var markdown = __webpack_require__(59619);
// EXTERNAL MODULE: ./.build/render/phrases.js
var phrases = __webpack_require__(27657);
// EXTERNAL MODULE: ./.build/render/results.js
var results = __webpack_require__(11621);
;// CONCATENATED MODULE: ./.build/render/comment.js





const SHOWN_FAILURES = 5;
function subject(failure) {
    return failure.checks.length === 1 ? (0,render_escape/* code */.aY)((0,results/* failureSubject */.fQ)(failure)) : (0,render_escape/* sentence */.em)((0,results/* failureSubject */.fQ)(failure));
}
function missSection({ plan, observation }, most) {
    const misses = observation.failures.filter(shadow_observation/* isMiss */.J);
    if (misses.length === 0)
        return '';
    const changed = plan.change.paths
        .slice(0, 3)
        .map(({ path }) => JSON.stringify(path))
        .join(', ');
    const line = (failure) => {
        const check = failure.checks.length === 1 ? plan.skipped.find(({ id }) => id === failure.checks[0]) : undefined;
        const isFile = check?.path !== undefined &&
            check.id.endsWith(`:${check.path}`) &&
            check.completeness !== 'UNKNOWN' &&
            check.providers.some((id) => id !== 'config');
        const repair = isFile
            ? `add ${(0,render_escape/* code */.aY)(`{ in: ${JSON.stringify(check.path)}, reaches: [${changed}], why: ... }`)} under \`boundaries\``
            : "add what it uses to its suite's `inputs` or `files`";
        return `${subject(failure)} failed, though the plan saw no way for this change to reach it. If the change is the cause, ${repair}.`;
    };
    return `> [!WARNING]\n${(0,markdown/* bullets */.e5)(misses, Math.min(most, SHOWN_FAILURES), line).replace(/^/gm, '> ')}`;
}
function failureSection({ observation }, links) {
    const failures = (0,results/* openFailures */.k_)(observation);
    if (failures.length === 0)
        return '';
    const names = new Map(observation.jobs.map(({ id, name }) => [id, name]));
    const rows = failures
        .slice(0, SHOWN_FAILURES)
        .map((failure) => [
        subject(failure),
        (failure.tests ?? []).slice(0, 2).map(render_escape/* code */.aY).join('<br>'),
        `${(0,render_escape/* code */.aY)(names.get(failure.job) ?? failure.job)}, ${links.run === undefined ? 'this run' : `[this run](${links.run})`}`,
        (0,results/* planVerdict */.Ft)(failure).replace(/^./, (first) => first.toUpperCase()),
    ]);
    const rest = failures.length - rows.length;
    return (0,markdown/* blocks */.Bv)([
        `**Open failures (${failures.length})**`,
        (0,markdown/* table */.tp)(['Check', 'Failed tests', 'Where and since when', 'Plan'], rows),
        rest > 0 && `and ${rest} more`,
    ]);
}
/** What failed checks do not already explain. */
function troubleSection({ faults, evidence }, most) {
    const { problems = [], notRun = [], uncatalogued = [], failures = [] } = evidence?.observation ?? {};
    const lines = [
        ...faults.filter((fault) => failures.length === 0 || !fault.endsWith(' failed.')).map(render_escape/* sentence */.em),
        ...problems.map(render_escape/* sentence */.em),
        ...(evidence?.plan.widenings ?? [])
            .filter(({ effect }) => effect === 'insufficient')
            .map(({ detail }) => (0,render_escape/* sentence */.em)(detail)),
        ...notRun.map((id) => `${(0,render_escape/* code */.aY)(id)} was dispatched, and no report shows that it ran.`),
        ...uncatalogued.map((path) => `${(0,render_escape/* code */.aY)(path)} ran, and no suite lists it.`),
    ];
    return (0,markdown/* bullets */.e5)(lines, Math.min(most, SHOWN_FAILURES * 2), (line) => line);
}
function trialNote({ outcome, trial, complete, failures, context, spared }) {
    if (outcome === 'SELECTION_MISS')
        return 'A miss';
    if (trial)
        return failures.some(({ relevance }) => relevance.relevant)
            ? 'A clean trial, with a real failure caught'
            : 'A clean trial';
    const cause = context.lostAttempts
        ? 'an earlier attempt cannot be read'
        : complete && spared.checks === 0
            ? 'nothing could be skipped'
            : 'the evidence is incomplete';
    return `No trial: ${cause}`;
}
function readinessSection({ dispatch, observation }) {
    const status = (risk) => risk === 'critical' ? 'Never: it always runs in full' : 'Not ready: no history of runs is kept';
    const rows = dispatch.classes
        .slice(0, 20)
        .map(({ id, risk }) => [`${(0,render_escape/* code */.aY)(id)} (${risk} risk)`, status(risk), trialNote(observation)]);
    const unclassed = [
        'Paths in no class',
        'Never: only a class under `trust.classes` can be trusted',
        trialNote(observation),
    ];
    return (0,markdown/* folded */.TM)('Readiness to skip: not ready', (0,markdown/* table */.tp)(['Class', 'Ready', 'This run'], rows.length > 0 ? rows : [unclassed]));
}
function footer({ plan, dispatch, observation }, links) {
    const parts = [
        `commit ${(0,render_escape/* code */.aY)((0,phrases/* shortId */.m_)(dispatch.commit.replace(/^.*:/, '')))}`,
        `plan ${(0,render_escape/* code */.aY)((0,phrases/* shortId */.m_)(plan.id))}`,
        (0,render_escape/* code */.aY)(observation.outcome),
        links.evidence && `[evidence](${links.evidence})`,
    ];
    return `<sub>${parts.filter(Boolean).join(' · ')}</sub>`;
}
function renderComment(data, limit) {
    const { faults, evidence, links = {} } = data;
    const passed = faults.length === 0;
    return (0,markdown/* fitting */._Q)(limit, [25, 10, 3], (most) => {
        if (!evidence) {
            const verdict = passed
                ? 'Every needed job passed. The plan could not be read, so this run is no evidence for it.'
                : 'This change was not shown to pass its checks.';
            return `${(0,markdown/* blocks */.Bv)([`### Alibi: ${passed ? 'passed' : 'not verified'}`, verdict, troubleSection(data, most)])}\n`;
        }
        const { plan, observation } = evidence;
        const sections = [
            `### Alibi: ${(0,results/* runHeadline */.iV)(plan, observation, passed)}\n${(0,results/* runVerdict */.ZH)(observation)}`,
            missSection(evidence, most),
            troubleSection(data, most),
            failureSection(evidence, links),
            (0,markdown/* folded */.TM)('Flaky: passed when the runner retried', (0,markdown/* bullets */.e5)(observation.flaky, most, render_escape/* code */.aY)),
            readinessSection(evidence),
            ...(0,markdown/* planSections */.wS)(plan, most),
            footer(evidence, links),
        ];
        return `${(0,markdown/* blocks */.Bv)(sections)}\n`;
    });
}

// EXTERNAL MODULE: ./.build/action/context.js
var context = __webpack_require__(93578);
// EXTERNAL MODULE: ./.build/action/log.js
var log = __webpack_require__(75987);
;// CONCATENATED MODULE: ./.build/action/report.js














/** GitHub shows ten errors for a step, and the gate's own verdict is one. */
const MOST_ANNOTATIONS = 9;
function annotate({ plan, observation }) {
    const paths = new Map([...plan.selected, ...plan.skipped].map(({ id, path }) => [id, path]));
    const failures = observation.failures
        .filter(({ relevance }) => relevance.relevant)
        .sort((a, b) => Number((0,shadow_observation/* isMiss */.J)(b)) - Number((0,shadow_observation/* isMiss */.J)(a)));
    for (const failure of failures.slice(0, MOST_ANNOTATIONS)) {
        const path = failure.checks.length === 1 ? paths.get(failure.checks[0] ?? '') : undefined;
        core/* error */.z3((0,render_escape/* logText */.kc)((0,render_escape/* plainText */.wh)((0,results/* describeFailure */.Ic)(failure))), {
            title: (0,shadow_observation/* isMiss */.J)(failure) ? 'Selection miss' : 'Check failed',
            file: path && (0,render_escape/* logText */.kc)((0,render_escape/* plainText */.wh)(path)),
        });
    }
    for (const problem of observation.problems.slice(0, MOST_ANNOTATIONS))
        (0,log/* warn */.R8)(problem);
}
async function comment(markdown) {
    const pullRequest = (0,github_event/* readEvent */.j)(github/* context */._).payload.pull_request;
    if (!pullRequest || core/* getInput */.V4('comment') === 'false')
        return;
    try {
        const target = {
            ...github/* context */._.repo,
            apiUrl: github/* context */._.apiUrl,
            token: core/* getInput */.V4('token'),
            number: pullRequest.number,
        };
        (0,log/* info */.pq)(`Comment: ${await postComment({ ...target, run: { id: github/* context */._.runId, attempt: (0,context/* runAttempt */.T)() } }, markdown)}.`);
    }
    catch (error) {
        const isRefusal = [403, 404].includes(statusOf(error) ?? 0) && !/rate limit/i.test((0,errors/* messageOf */.bD)(error));
        const isFork = pullRequest.head.repo?.id !== pullRequest.base.repo?.id;
        const fix = isFork
            ? "A fork's token cannot write comments."
            : 'Give this job `permissions: { pull-requests: write }`.';
        (0,log/* warn */.R8)(`The comment could not be posted (${(0,errors/* messageOf */.bD)(error)}). ${isRefusal ? `${fix} ` : ''}The job summary has the same report.`);
    }
}
async function reportCommand() {
    const workflow = { needs: (0,inputs/* readNeeds */.Mu)(core/* getInput */.V4('needs')), planJob: core/* getInput */.V4('plan-job') || 'plan' };
    const { faults, evidence } = await report(workflow, (0,context/* runAttempt */.T)(), log/* warn */.R8);
    // The verdict is set first, so that nothing after it can lose it.
    if (faults.length > 0)
        (0,log/* fail */.fJ)(faults.join(' '));
    if (evidence)
        annotate(evidence);
    core/* setOutput */.uH('outcome', evidence?.observation.outcome ?? '');
    const run = `${github/* context */._.serverUrl}/${process.env['GITHUB_REPOSITORY']}/actions/runs/${github/* context */._.runId}`;
    const links = {
        run,
        evidence: evidence?.artifactId === undefined ? undefined : `${run}/artifacts/${evidence.artifactId}`,
    };
    (0,log/* writeSummary */.Sy)(renderComment({ faults, evidence, links }, markdown/* SUMMARY_LIMIT */.Jt));
    await comment(renderComment({ faults, evidence, links }, COMMENT_LIMIT));
}


/***/ }),

/***/ 90528:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ readEvent)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38816);

const repository = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().optional(),
    full_name: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    default_branch: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
});
const side = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ sha: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), ref: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), repo: repository.nullish() });
// Only the fields that Alibi needs. A part of another shape counts as absent, which leads to a full run.
const payloadSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    repository: repository.optional().catch(undefined),
    pull_request: zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ number: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(), head: side, base: side }).optional().catch(undefined),
    merge_group: zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ base_ref: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP() }).optional().catch(undefined),
    before: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional().catch(undefined),
});
function readEvent(context) {
    const { eventName = '', ref = '', sha = '' } = context;
    return { name: eventName, ref, sha: sha || 'unknown', payload: payloadSchema.catch({}).parse(context.payload) };
}


/***/ }),

/***/ 59962:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ holdsOwnJobs),
/* harmony export */   i: () => (/* binding */ planOutputs)
/* harmony export */ });
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40229);

/** A job's outputs may take 1 MB as UTF-16, and one that reaches a step as an input or variable, 128 KiB. */
const LONGEST_LIST = 60_000;
/** JSON that a runner cannot take for a command when it echoes an output into the log. */
function outputJson(value) {
    return JSON.stringify(value).replaceAll('##[', '#\\u0023[');
}
function rowOf(job, artifact) {
    const { id, name, suite, values } = job;
    return { ...values, id, name, suite, ...(artifact === undefined ? { job: JSON.stringify(job) } : { artifact }) };
}
/** Whether an output is a matrix whose rows are self-contained. */
function holdsOwnJobs(output) {
    return output.includes('"job":"{');
}
/** Check ids, or whole suites when those would not fit: selected suites grow, skipped ones shrink. */
function predictions({ selected, skipped }) {
    const exact = {
        selected: outputJson(selected.map(({ id }) => id)),
        skipped: outputJson(skipped.map(({ id }) => id)),
    };
    if (exact.selected.length <= LONGEST_LIST && exact.skipped.length <= LONGEST_LIST)
        return exact;
    const needed = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .sortedUnique */ .Z$)(selected.map(({ suite }) => suite));
    const spared = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .sortedUnique */ .Z$)(skipped.map(({ suite }) => suite)).filter((suite) => !needed.includes(suite));
    return {
        selected: exact.selected.length <= LONGEST_LIST ? exact.selected : outputJson(needed),
        skipped: outputJson(spared),
    };
}
/** The outputs of the `plan` command. `artifact` is absent when the upload failed. */
function planOutputs(plan, dispatch, artifact, planPath) {
    const rows = dispatch.jobs.map((job) => rowOf(job, artifact));
    const bySuite = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$z)(rows, ({ suite }) => suite);
    return {
        matrix: outputJson({ include: rows }),
        matrices: outputJson(Object.fromEntries(Object.keys(dispatch.suites).map((suite) => [suite, { include: bySuite.get(suite) ?? [] }]))),
        any: String(rows.length > 0),
        run: outputJson(dispatch.suites),
        ...predictions(plan),
        state: plan.state,
        stage: dispatch.stage,
        mode: dispatch.mode,
        'plan-id': plan.id,
        'plan-path': planPath,
    };
}


/***/ }),

/***/ 59619:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Jt: () => (/* binding */ SUMMARY_LIMIT),
  Bv: () => (/* binding */ blocks),
  e5: () => (/* binding */ bullets),
  _Q: () => (/* binding */ fitting),
  TM: () => (/* binding */ folded),
  wS: () => (/* binding */ planSections),
  ON: () => (/* binding */ renderPlanSummary),
  tp: () => (/* binding */ table)
});

// EXTERNAL MODULE: ./.build/core/collections.js
var collections = __webpack_require__(40229);
// EXTERNAL MODULE: ./.build/core/plan/counts.js
var counts = __webpack_require__(43000);
// EXTERNAL MODULE: ./.build/core/words.js
var words = __webpack_require__(93265);
// EXTERNAL MODULE: ./.build/render/escape.js
var render_escape = __webpack_require__(66804);
;// CONCATENATED MODULE: ./.build/render/mermaid.js


const MOST_CHECKS = 8;
const LONGEST_LABEL = 44;
/** Mermaid's own entities for all but the plainest characters, so that a name cannot end its quotes. */
function label(text) {
    const plain = (0,render_escape/* plainText */.wh)(text);
    const short = plain.length > LONGEST_LABEL ? `…${plain.slice(1 - LONGEST_LABEL)}` : plain;
    return short.replace(/[^A-Za-z\d /.…-]/gu, (character) => `#${character.codePointAt(0)};`);
}
/** A small graph from changed files to the checks that they reach. A dotted arrow passes over other files. */
function chainGraph(selected) {
    const ids = new Map();
    const node = (key, shape, text) => ids.get(key) ?? (0,collections/* ensure */.D8)(ids, key, () => `n${ids.size}`) + shape(`"${label(text)}"`);
    const reached = selected.filter(({ reasons }) => reasons[0]?.code === 'reached');
    const lines = reached
        .toSorted((a, b) => Number(!a.path) - Number(!b.path))
        .slice(0, MOST_CHECKS)
        .map(({ id, chain = [] }) => {
        const from = chain[0]?.node ?? '';
        return `  ${node(`file ${from}`, (text) => `[${text}]`, from)} ${chain.length > 2 ? '-.->' : '-->'} ${node(`check ${id}`, (text) => `([${text}])`, id)}`;
    });
    return lines.length === 0 ? '' : ['```mermaid', 'flowchart LR', ...lines, '```'].join('\n');
}

// EXTERNAL MODULE: ./.build/render/phrases.js
var phrases = __webpack_require__(27657);
;// CONCATENATED MODULE: ./.build/render/markdown.js






const CAUSES = {
    changed: 'Changed',
    reached: 'Reached by the change',
    failing: 'Failing now',
    'open-boundary': 'May depend on anything',
    incomplete: 'Dependencies not known',
    required: 'Required by policy',
    'full-run': 'Only for the full run',
};
/** `most` items as a list, then how many more there are. */
function bullets(items, most, show) {
    const rest = items.length > most ? [`and ${(items.length - most).toLocaleString('en-US')} more`] : [];
    return [...items.slice(0, most).map(show), ...rest].map((line) => `- ${line}`).join('\n');
}
function table(header, rows) {
    return [header, header.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}
function blocks(parts) {
    return parts.filter(Boolean).join('\n\n');
}
function folded(label, body) {
    return body && `<details><summary>${label}</summary>\n\n${body}\n\n</details>`;
}
function countsTable(plan) {
    const rows = (0,counts/* countRows */.B)(plan).map((row) => [
        row.type,
        row.available,
        row.selected,
        row.skipped,
        row.addedForSafety,
        row.addedByPolicy,
    ]);
    return rows.length === 0
        ? ''
        : table(['Type', 'Checks', 'Selected', 'Skipped', 'Added for safety', 'Added by policy'], rows);
}
function whySelected(plan, most) {
    const line = ({ id, reasons: [reason] }) => !reason || reason.code === 'changed' || reason.code === 'full-run'
        ? (0,render_escape/* code */.aY)(id)
        : `${(0,render_escape/* code */.aY)(id)}: ${(0,render_escape/* sentence */.em)(reason.detail)}`;
    const byCause = (0,collections/* groupBy */.$z)(plan.selected, ({ reasons }) => reasons[0]?.code);
    const groups = Object.entries(CAUSES).flatMap(([cause, title]) => {
        const checks = byCause.get(cause);
        return checks ? [`**${title}** (${checks.length})`, bullets(checks, most, line)] : [];
    });
    return blocks([countsTable(plan), ...groups, most > 0 && chainGraph(plan.selected)]);
}
function whySkipped({ skipped, change }, most) {
    if (skipped.length === 0)
        return '';
    const reliances = skipped.flatMap(({ reasons }) => reasons.slice(1).map(({ detail }) => detail));
    const assumptions = [...(0,collections/* groupBy */.$z)(reliances, (detail) => detail)].sort(([, a], [, b]) => b.length - a.length);
    return blocks([
        change.paths.length === 0 ? 'Nothing changed.' : 'Nothing that they depend on changed.',
        bullets(skipped, most, ({ id }) => (0,render_escape/* code */.aY)(id)),
        assumptions.length > 0 && '**Assumptions**',
        bullets(assumptions, most, ([detail, { length }]) => `${(0,render_escape/* sentence */.em)(detail)} (${(0,words/* plural */.LS)(length, 'check')})`),
    ]);
}
function whyWidened({ widenings, boundaries }, most) {
    const open = boundaries.filter(({ state }) => state === 'open');
    const entries = [...(0,collections/* groupBy */.$z)(open, ({ path }) => path).keys()].map((path) => `{ in: ${JSON.stringify(path)}, reaches: [...], why: ... }`);
    return blocks([
        bullets(widenings, most, ({ detail, fix }) => (0,render_escape/* sentence */.em)(fix === undefined ? detail : `${detail} ${fix}`)),
        open.length > 0 &&
            'An open boundary selects its checks for every change. Close each with an entry under `boundaries`:',
        bullets(entries, most, render_escape/* code */.aY),
    ]);
}
/** The folded parts that explain a plan, each list cut to `most` items. */
function planSections(plan, most) {
    return [
        folded(`Why these run (${plan.selected.length})`, whySelected(plan, most)),
        folded(`Why these can be skipped (${plan.skipped.length})`, whySkipped(plan, most)),
        folded('What widened the plan, and what would narrow it', whyWidened(plan, most)),
    ];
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
function renderPlanSummary(plan, dispatch) {
    return fitting(SUMMARY_LIMIT, [200, 25], (most) => blocks([
        `### Alibi: ${(0,phrases/* headline */.Pl)(plan)}`,
        `${phrases/* STATE_PHRASES */.Xk[plan.state]} ${dispatch.why}`,
        ...planSections(plan, most),
        `<sub>commit ${(0,render_escape/* code */.aY)((0,phrases/* shortId */.m_)(dispatch.commit))} · plan ${(0,render_escape/* code */.aY)((0,phrases/* shortId */.m_)(plan.id))} · ${(0,render_escape/* code */.aY)(plan.state)}</sub>\n`,
    ]));
}


/***/ })

};
