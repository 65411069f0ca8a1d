export const id = 503;
export const ids = [503];
export const modules = {

/***/ 79746:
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
// EXTERNAL MODULE: ./.build/core/canonical.js
var canonical = __webpack_require__(13930);
// EXTERNAL MODULE: ./.build/core/errors.js
var errors = __webpack_require__(8005);
// EXTERNAL MODULE: ./.build/core/ledger/record.js
var ledger_record = __webpack_require__(46267);
// EXTERNAL MODULE: ./.build/core/shadow/bindings.js
var bindings = __webpack_require__(27991);
// EXTERNAL MODULE: ./.build/core/shadow/bundle.js
var bundle = __webpack_require__(62249);
// EXTERNAL MODULE: ./.build/core/shadow/classify.js
var classify = __webpack_require__(83879);
// EXTERNAL MODULE: ./.build/core/shadow/files.js
var shadow_files = __webpack_require__(78658);
// EXTERNAL MODULE: ./.build/core/shadow/gate.js
var gate = __webpack_require__(56330);
// EXTERNAL MODULE: ./.build/core/shadow/reported.js
var shadow_reported = __webpack_require__(62942);
// EXTERNAL MODULE: ./.build/core/time.js
var time = __webpack_require__(90831);
// EXTERNAL MODULE: ./.build/core/trust/standing.js
var trust_standing = __webpack_require__(59549);
// EXTERNAL MODULE: ./.build/github/outputs.js
var outputs = __webpack_require__(59962);
// EXTERNAL MODULE: ./.build/store/artifacts.js
var store_artifacts = __webpack_require__(54383);
;// CONCATENATED MODULE: ./.build/app/report.js
// Gathers a workflow run's evidence from its artifacts, and judges the run.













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
    const files = await (0,store_artifacts/* downloadArtifact */.bk)(newest);
    const { plan, dispatch } = (0,bundle/* readPlanned */.Hf)(files);
    const stored = files[trust_standing/* STANDING_FILE */.wd];
    const standing = stored === undefined ? undefined : (0,trust_standing/* readStanding */.ZY)(stored, trust_standing/* STANDING_FILE */.wd);
    const planAttempt = (0,store_artifacts/* attemptOf */.tx)(newest);
    const downloaded = await downloadResults((0,store_artifacts/* ofKind */.CZ)(artifacts, 'result'));
    const earlier = await earlierNeeds(artifacts, attempt);
    const known = new Map([...downloaded.results, ...earlier.results].map((result) => [(0,shadow_files/* resultFile */.Cp)(result), result]));
    const results = withNeeds([...known.values()], dispatch, workflow, planAttempt, attempt);
    // Re-running all jobs makes the earlier attempts' artifacts unreachable.
    const context = {
        planAttempt,
        lostAttempts: (0,store_artifacts/* attemptOf */.tx)(oldest) > 1 || earlier.lost,
        failingOnBase: standing?.failingOnBase ?? [],
        unreadable: downloaded.unreadable,
    };
    const observation = (0,classify/* classify */.L)(plan, dispatch, results, context);
    for (const { job } of dispatch.workflowJobs)
        if (!workflow.needs.has(job))
            warn(`The job ${job} is not in this job's \`needs\`. Add it there.`);
    const artifactId = await (0,store_artifacts/* uploadArtifact */.mz)((0,store_artifacts/* observationArtifact */.ZD)(attempt), (0,shadow_files/* bundleFiles */.e6)(plan, dispatch, results, observation)).catch((error) => {
        warn(`The observation could not be uploaded: ${(0,errors/* messageOf */.bD)(error)}`);
        return undefined;
    });
    return { plan, dispatch, observation, artifactId, standing };
}
/** Nothing of a fork's goes to the ledger, nor of an event that may run a fork's code. */
function isRecorded({ kind, onDefault }) {
    return onDefault || (kind !== 'fork' && kind !== 'other');
}
/** An earlier attempt's blocker is never replaced: it may hold a miss that this attempt lacks. */
async function uploadRecord(record, warn) {
    const files = { [ledger_record/* RECORD_FILE */.lt]: (0,canonical/* canonicalJson */.dj)(record) };
    const failed = (name) => (error) => warn(`The ledger may not learn of this run, since ${name} could not be uploaded: ${(0,errors/* messageOf */.bD)(error)}`);
    if ((0,ledger_record/* isBlocker */.BE)(record))
        await (0,store_artifacts/* uploadArtifact */.mz)(store_artifacts/* BLOCKER_ARTIFACT */.Ap, files).catch(failed(store_artifacts/* BLOCKER_ARTIFACT */.Ap));
    await (0,store_artifacts/* replaceArtifact */.L7)(store_artifacts/* RECORD_ARTIFACT */.Fv, files).catch(failed(store_artifacts/* RECORD_ARTIFACT */.Fv));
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
    const faults = (0,gate/* gateFaults */.L)(workflow, evidence?.observation);
    if (!evidence?.standing)
        return { faults, evidence };
    const { standing, observation } = evidence;
    const cancelled = [...workflow.needs.values()].some(({ result }) => result === 'cancelled');
    // A run is dated by its plan, so that runs stay in the order of their commits; its attempts follow one another.
    const ts = (0,time/* shifted */.wI)(standing.ts, attempt - observation.context.planAttempt);
    const record = (0,ledger_record/* recordOf */.zv)({ ...evidence, standing, passed: faults.length === 0, cancelled }, ts);
    if (isRecorded(standing.occasion))
        await uploadRecord(record, warn);
    return { faults, evidence: { ...evidence, record } };
}

// EXTERNAL MODULE: ./.build/core/shadow/observation.js
var shadow_observation = __webpack_require__(59175);
// EXTERNAL MODULE: ./.build/github/client.js
var client = __webpack_require__(73021);
// EXTERNAL MODULE: ./.build/github/comment.js
var comment = __webpack_require__(17597);
// EXTERNAL MODULE: ./.build/github/event.js
var github_event = __webpack_require__(90528);
// EXTERNAL MODULE: ./.build/github/inputs.js
var inputs = __webpack_require__(15531);
// EXTERNAL MODULE: ./.build/render/comment.js
var render_comment = __webpack_require__(40130);
// EXTERNAL MODULE: ./.build/render/escape.js
var render_escape = __webpack_require__(66804);
// EXTERNAL MODULE: ./.build/render/markdown.js + 1 modules
var markdown = __webpack_require__(59619);
// EXTERNAL MODULE: ./.build/render/results.js
var results = __webpack_require__(11621);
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
async function report_comment(markdown) {
    const pullRequest = (0,github_event/* readEvent */.j)(github/* context */._).payload.pull_request;
    if (!pullRequest || core/* getInput */.V4('comment') === 'false')
        return;
    try {
        const target = { ...(0,context/* access */.T_)(), number: pullRequest.number };
        (0,log/* info */.pq)(`Comment: ${await (0,comment/* postComment */.G)({ ...target, run: { id: github/* context */._.runId, attempt: (0,context/* runAttempt */.Tm)() } }, markdown)}.`);
    }
    catch (error) {
        const isFork = pullRequest.head.repo?.id !== pullRequest.base.repo?.id;
        const fix = isFork
            ? "A fork's token cannot write comments."
            : 'Give this job `permissions: { pull-requests: write }`.';
        (0,log/* warn */.R8)(`The comment could not be posted (${(0,errors/* messageOf */.bD)(error)}). ${(0,client/* isRefusal */.vu)(error) ? `${fix} ` : ''}The job summary has the same report.`);
    }
}
async function reportCommand() {
    const workflow = { needs: (0,inputs/* readNeeds */.Mu)(core/* getInput */.V4('needs')), planJob: core/* getInput */.V4('plan-job') || 'plan' };
    const { faults, evidence } = await report(workflow, (0,context/* runAttempt */.Tm)(), log/* warn */.R8);
    // The verdict is set first, so that nothing after it can lose it.
    if (faults.length > 0)
        (0,log/* fail */.fJ)(faults.join(' '));
    if (evidence)
        annotate(evidence);
    core/* setOutput */.uH('outcome', evidence?.observation.outcome ?? '');
    const run = (0,context/* runLink */.ut)();
    const links = {
        run,
        evidence: evidence?.artifactId === undefined ? undefined : `${run}/artifacts/${evidence.artifactId}`,
    };
    (0,log/* writeSummary */.Sy)((0,render_comment/* renderComment */.w)({ faults, evidence, links }, markdown/* SUMMARY_LIMIT */.Jt));
    await report_comment((0,render_comment/* renderComment */.w)({ faults, evidence, links }, comment/* COMMENT_LIMIT */.W));
}


/***/ }),

/***/ 22842:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   NR: () => (/* binding */ accountFor),
/* harmony export */   VU: () => (/* binding */ joinAccounts),
/* harmony export */   wX: () => (/* binding */ asGroup),
/* harmony export */   zc: () => (/* binding */ withUnplacedFailure)
/* harmony export */ });
function asGroup(ids, retry) {
    const [only] = ids;
    if (only !== undefined && ids.length === 1)
        return { checks: [{ id: only, status: 'failed', retry }], groups: [] };
    return { checks: ids.map((id) => ({ id, status: 'unknown' })), groups: [{ checks: [...ids], retry }] };
}
/**
 * The exit status decides, and a report divides it among the checks. `shown` is absent when no report was asked
 * for. A failure that the report does not place stays with the whole group, whatever else the report says.
 */
function accountFor(ids, verdict, shown, seconds) {
    const own = ids.length === 1 ? seconds : undefined;
    const checks = ids.map((id) => {
        const entry = shown?.get(id);
        if (!entry)
            return { id, status: shown ? 'not-run' : 'passed', seconds: shown ? undefined : own };
        const { status, flaky, tests, failures, failedTests } = entry;
        return {
            id,
            tests,
            failures,
            status,
            flaky: flaky || undefined,
            seconds: own ?? (entry.seconds === undefined ? undefined : Math.round(entry.seconds * 1000) / 1000),
            failedTests: failedTests?.length ? failedTests : undefined,
        };
    });
    if (verdict === 'passed' || checks.some(({ status }) => status === 'failed'))
        return { checks, groups: [] };
    return asGroup(ids);
}
/** Adds a failure that the report shows and puts in no check: it lies among those that did not fail by name. */
function withUnplacedFailure(account) {
    const suspects = account.checks.filter(({ status }) => status !== 'failed').map(({ id }) => id);
    if (account.groups.length > 0 || suspects.length === 0)
        return account;
    const checks = account.checks.map((check) => check.status === 'failed' ? check : { id: check.id, status: 'unknown' });
    return { checks, groups: [{ checks: suspects }] };
}
function joinAccounts(accounts) {
    return { checks: accounts.flatMap(({ checks }) => checks), groups: accounts.flatMap(({ groups }) => groups) };
}


/***/ }),

/***/ 62942:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ resultOf),
/* harmony export */   I: () => (/* binding */ reportedBody)
/* harmony export */ });
/* harmony import */ var _canonical_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(13930);
/* harmony import */ var _account_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22842);
/* harmony import */ var _result_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(45052);



function resultOf(binding, body) {
    return (0,_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .sealed */ .JW)({ schema: _result_js__WEBPACK_IMPORTED_MODULE_1__/* .RESULT_SCHEMA */ .w, ...binding, ...body });
}
/** The result of work that Alibi did not start, from the workflow's word on how it ended. */
function reportedBody(source, outcome, ids, shown) {
    if (outcome === 'cancelled' || outcome === 'skipped')
        return { source, state: 'incomplete', interruption: outcome, checks: [], groups: [] };
    const verdict = outcome === 'success' ? 'passed' : 'failed';
    return { source, state: 'complete', verdict, ...(0,_account_js__WEBPACK_IMPORTED_MODULE_2__/* .accountFor */ .NR)(ids, verdict, shown) };
}


/***/ }),

/***/ 15531:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Mu: () => (/* binding */ readNeeds),
/* harmony export */   Ws: () => (/* binding */ outcomeSchema),
/* harmony export */   zK: () => (/* binding */ readRow)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38816);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8005);
/* harmony import */ var _core_shadow_documents_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31638);
// The JSON that a workflow hands to the action.



const outcomeSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['success', 'failure', 'cancelled', 'skipped']);
const needsSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ result: outcomeSchema, outputs: zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()).nullish() }));
const rowSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), artifact: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(), job: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional() });
function parse(schema, json, message) {
    try {
        return schema.parse(JSON.parse(json));
    }
    catch {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(message);
    }
}
function readNeeds(json) {
    const needs = parse(needsSchema, json, 'The input `needs` is missing or not valid. Set it to ${{ toJSON(needs) }}.');
    return new Map(Object.entries(needs).map(([id, { result, outputs }]) => [id, { result, outputs: outputs ?? {} }]));
}
/** A matrix row names its job in the plan's artifact, or else holds it. */
function readRow(json) {
    const message = "This job has no row of Alibi's matrix. Set its strategy.matrix to ${{ fromJSON(needs.plan.outputs.matrix) }}.";
    const { id, artifact, job } = parse(rowSchema, json, message);
    if (artifact === undefined && job === undefined)
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(message);
    return { id, artifact, job: job === undefined ? undefined : parse(_core_shadow_documents_js__WEBPACK_IMPORTED_MODULE_0__/* .jobSchema */ .jQ, job, message) };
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

/***/ 86856:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ throttling)
/* harmony export */ });
/* harmony import */ var bottleneck_light_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(63251);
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
    Bottleneck = bottleneck_light_js__WEBPACK_IMPORTED_MODULE_0__,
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



/***/ }),

/***/ 11303:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  E: () => (/* binding */ Octokit)
});

// EXTERNAL MODULE: ./node_modules/@octokit/core/dist-src/index.js + 11 modules
var dist_src = __webpack_require__(2012);
// EXTERNAL MODULE: ./node_modules/@octokit/plugin-request-log/dist-src/index.js + 1 modules
var plugin_request_log_dist_src = __webpack_require__(55077);
// EXTERNAL MODULE: ./node_modules/@octokit/plugin-paginate-rest/dist-bundle/index.js
var dist_bundle = __webpack_require__(93779);
// EXTERNAL MODULE: ./node_modules/@octokit/plugin-rest-endpoint-methods/dist-src/index.js + 3 modules
var plugin_rest_endpoint_methods_dist_src = __webpack_require__(49210);
;// CONCATENATED MODULE: ./node_modules/@octokit/rest/dist-src/version.js
const VERSION = "22.0.1";


;// CONCATENATED MODULE: ./node_modules/@octokit/rest/dist-src/index.js





const Octokit = dist_src/* Octokit */.E.plugin(plugin_request_log_dist_src/* requestLog */.M, plugin_rest_endpoint_methods_dist_src/* legacyRestEndpointMethods */.T, dist_bundle/* paginateRest */.ud).defaults(
  {
    userAgent: `octokit-rest.js/${VERSION}`
  }
);



/***/ })

};
