"use strict";
exports.id = 8063;
exports.ids = [8063];
exports.modules = {

/***/ 72571:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ ROUTE_FILE),
/* harmony export */   p: () => (/* binding */ routeIn)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38816);
/* harmony import */ var _core_stored_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(98318);
// What `plan` tells the other jobs of its run about passes. It travels in the plan's artifact.


const ROUTE_FILE = 'route.json';
const routeSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({
    /** As `keyOf` takes it. */
    machine: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    repositoryId: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(),
    repository: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    runId: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(),
    /** The name of the run's merged store. */
    artifact: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    /** The default branch has no store of today. */
    isDaysFirst: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY(),
    /** The earlier stores that `plan` believed, and that `report` carries on. */
    carried: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({
        id: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(),
        name: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
        runId: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(),
        branch: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
        commit: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
        created: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
        size: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(),
        digest: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    })),
});
/** Undefined for a run whose passes go nowhere. */
function routeIn(files) {
    return (0,_core_stored_json_js__WEBPACK_IMPORTED_MODULE_0__/* .shapedAs */ .A6)(routeSchema, (0,_core_stored_json_js__WEBPACK_IMPORTED_MODULE_0__/* .parseStored */ .Tw)(files[ROUTE_FILE] ?? '').value);
}


/***/ }),

/***/ 80255:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IR: () => (/* binding */ passedOf),
/* harmony export */   cm: () => (/* binding */ filePasses),
/* harmony export */   rB: () => (/* binding */ keepingOf),
/* harmony export */   z7: () => (/* binding */ uploadPasses)
/* harmony export */ });
/* harmony import */ var _core_passes_document_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29420);
/* harmony import */ var _core_passes_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77039);
/* harmony import */ var _core_passes_passes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(59883);
/* harmony import */ var _core_passes_systems_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(63278);
/* harmony import */ var _git_files_here_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(23437);
/* harmony import */ var _git_git_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(15729);
/* harmony import */ var _store_artifact_names_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(81177);
/* harmony import */ var _store_artifacts_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(54383);
/* harmony import */ var _store_clock_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(7750);
/* harmony import */ var _store_folder_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(72086);
/* harmony import */ var _store_retention_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(59946);
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(16970);
/* harmony import */ var _util_words_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(17598);
/* harmony import */ var _recorder_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(99426);














/** Hosted runners name their image's release, such as `ubuntu24`. */
const thisSystem = () => [process.env['RUNNER_OS'], process.platform, process.arch, process.env['ImageOS']].join('/');
/** Undefined where passes go nowhere. Only a run's first attempt is a check's first try. */
function keepingOf({ route, dispatch, destination }, job, root) {
    const { attempt, commit } = destination.binding;
    if (!route || attempt > 1 || commit !== dispatch.commit)
        return undefined;
    return {
        artifact: (0,_store_artifact_names_js__WEBPACK_IMPORTED_MODULE_5__/* .jobsPassesArtifact */ .w_)(route.artifact, job.id),
        owner: (0,_store_artifact_names_js__WEBPACK_IMPORTED_MODULE_5__/* .ownerOf */ .bf)(route.repository, route.runId),
        folder: (0,_store_folder_js__WEBPACK_IMPORTED_MODULE_7__/* .scratchFolder */ .$B)(),
        root,
        commit,
        key: (0,_core_passes_systems_js__WEBPACK_IMPORTED_MODULE_11__/* .keyOn */ .fh)((0,_core_passes_passes_js__WEBPACK_IMPORTED_MODULE_2__/* .keyOf */ .TN)(job, route.machine), thisSystem()),
        ts: (0,_store_clock_js__WEBPACK_IMPORTED_MODULE_12__/* .now */ .t)(),
    };
}
/** Of steps that Alibi did not start. Where they failed, some may not have run. */
function passedOf({ verdict, checks }) {
    const passed = verdict === 'passed' ? checks.filter(({ status, flaky }) => status === 'passed' && !flaky) : [];
    return { traced: new Map(), untraced: (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_13__/* .idsOf */ .UX)(passed) };
}
/**
 * Sets the passes aside for the post step, or says why there are none. They are for the commit's own tree: what the
 * job's steps add beside it, they add in every run, and a test that uses such a file has no whole footprint.
 */
async function filePasses(keeping, body, passed) {
    const { owner, folder, root, commit, key, ts } = keeping;
    const dirty = [...new Set([...(body.dirtyBefore ?? []), ...(body.dirtyAfter ?? [])])];
    if (dirty.length > 0)
        return `the job altered ${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_9__/* .listOf */ .c3)(dirty)}`;
    const git = await _git_git_js__WEBPACK_IMPORTED_MODULE_4__/* .Git */ .TU.open(root);
    if ((await git.text(['rev-parse', 'HEAD'])) !== commit)
        return 'the job checked out another commit';
    const hasFailed = body.verdict === 'failed' || undefined;
    const job = { ts, commit, hasFailed, key, tree: await (0,_git_files_here_js__WEBPACK_IMPORTED_MODULE_3__/* .committedTree */ .j$)(git, commit), passes: (0,_recorder_js__WEBPACK_IMPORTED_MODULE_10__/* .passesOf */ .Hb)(passed) };
    const failures = new Map((0,_recorder_js__WEBPACK_IMPORTED_MODULE_10__/* .failuresOf */ .dJ)(body).map((id) => [id, (0,_store_clock_js__WEBPACK_IMPORTED_MODULE_12__/* .now */ .t)()]));
    if (job.passes.size > 0)
        (0,_store_folder_js__WEBPACK_IMPORTED_MODULE_7__/* .writeFiles */ .hV)(folder, { [_core_passes_files_js__WEBPACK_IMPORTED_MODULE_1__/* .PASSES_FILE */ .T]: (0,_core_passes_document_js__WEBPACK_IMPORTED_MODULE_0__/* .writePasses */ .T9)({ jobs: [job], failures }, owner) });
    return undefined;
}
async function uploadPasses({ artifact, folder }) {
    const files = (0,_store_folder_js__WEBPACK_IMPORTED_MODULE_7__/* .readFiles */ .Ul)(folder);
    if (_core_passes_files_js__WEBPACK_IMPORTED_MODULE_1__/* .PASSES_FILE */ .T in files)
        await (0,_store_artifacts_js__WEBPACK_IMPORTED_MODULE_6__/* .uploadArtifact */ .mz)(artifact, files, _store_retention_js__WEBPACK_IMPORTED_MODULE_8__/* .JOB_PASSES_DAYS */ .qv);
}


/***/ }),

/***/ 38087:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fi: () => (/* binding */ uploadResult),
/* harmony export */   Iv: () => (/* binding */ openJob),
/* harmony export */   dX: () => (/* reexport safe */ _git_checkout_js__WEBPACK_IMPORTED_MODULE_6__.d),
/* harmony export */   gZ: () => (/* binding */ writeOutcome),
/* harmony export */   ow: () => (/* binding */ resultLine)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(51096);
/* harmony import */ var _core_compare_bindings_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(98592);
/* harmony import */ var _core_compare_bundle_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(92806);
/* harmony import */ var _core_compare_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(25735);
/* harmony import */ var _core_compare_reported_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(86557);
/* harmony import */ var _util_words_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(17598);
/* harmony import */ var _git_checkout_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(28173);
/* harmony import */ var _run_junit_index_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(38961);
/* harmony import */ var _run_report_files_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(52038);
/* harmony import */ var _store_artifact_names_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(81177);
/* harmony import */ var _store_artifacts_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(54383);
/* harmony import */ var _store_folder_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(72086);
/* harmony import */ var _store_log_lines_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(48108);
/* harmony import */ var _store_retention_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(59946);
/* harmony import */ var _passes_route_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(72571);
/* harmony import */ var _job_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(46563);
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_17__ = __webpack_require__(16970);
// The bookkeeping around one job of a workflow.


















/** For the fronts, which do not reach into git themselves. */

async function downloadPlan(artifact) {
    try {
        const found = (0,_store_artifact_names_js__WEBPACK_IMPORTED_MODULE_9__/* .ofKind */ .CZ)(await (0,_store_artifacts_js__WEBPACK_IMPORTED_MODULE_10__/* .listArtifacts */ .wn)(), 'plan').findLast(({ name }) => name === (artifact ?? name));
        if (!found)
            throw new Error('it is not there, and may have expired');
        const files = await (0,_store_artifacts_js__WEBPACK_IMPORTED_MODULE_10__/* .downloadArtifact */ .bk)(found);
        return { ...(0,_core_compare_bundle_js__WEBPACK_IMPORTED_MODULE_2__/* .readPlanned */ .Hf)(files), route: (0,_passes_route_js__WEBPACK_IMPORTED_MODULE_14__/* .routeIn */ .p)(files) };
    }
    catch (error) {
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_16__/* .UserError */ .yo(`The plan's artifact cannot be read (${(0,_util_errors_js__WEBPACK_IMPORTED_MODULE_16__/* .messageOf */ .bD)(error)}). Re-run all jobs.`);
    }
}
/** Finds a job in the plan's artifact: the one of that name, or else the newest. */
async function openJob(id, artifact, attempt, checkout) {
    const { plan, dispatch, route } = await downloadPlan(artifact);
    const expectedJobs = (0,_core_compare_bindings_js__WEBPACK_IMPORTED_MODULE_1__/* .expectedJobsOf */ .k$)(dispatch);
    const expected = expectedJobs.find((candidate) => candidate.id === id);
    if (!expected)
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_16__/* .UserError */ .yo(`The plan has no job "${id}". ${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_5__/* .suggest */ .ZA)(id, (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_17__/* .idsOf */ .UX)(expectedJobs))}`);
    return {
        plan,
        dispatch,
        expected,
        route,
        destination: (0,_job_js__WEBPACK_IMPORTED_MODULE_15__/* .destinationOf */ .My)((0,_store_folder_js__WEBPACK_IMPORTED_MODULE_11__/* .scratchFolder */ .$B)(), dispatch, id, attempt, checkout.commit),
    };
}
/** Files the result of a job that the user's own steps ran. `junit` are globs from `folder`. */
async function writeOutcome(destination, checks, outcome, junit, folder, dirtyBefore) {
    const { root, dirtyFiles } = await (0,_git_checkout_js__WEBPACK_IMPORTED_MODULE_6__/* .inspectCheckout */ .d)(folder);
    const cwd = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.relative)(root, folder).replaceAll('\\', '/');
    const report = junit.length > 0 ? await (0,_run_junit_index_js__WEBPACK_IMPORTED_MODULE_7__/* .readReports */ .o)((0,_run_report_files_js__WEBPACK_IMPORTED_MODULE_8__/* .findReports */ .z)(folder, junit), checks, { root, cwd }) : undefined;
    const body = (0,_core_compare_reported_js__WEBPACK_IMPORTED_MODULE_4__/* .reportedBody */ .I)('record', outcome, (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_17__/* .idsOf */ .UX)(checks), report);
    const result = { ...body, reportProblem: report?.error, dirtyBefore, dirtyAfter: await dirtyFiles() };
    (0,_job_js__WEBPACK_IMPORTED_MODULE_15__/* .writeResult */ .Zk)(destination, result);
    return result;
}
async function uploadResult({ folder, binding }) {
    await (0,_store_artifacts_js__WEBPACK_IMPORTED_MODULE_10__/* .uploadArtifact */ .mz)((0,_store_artifact_names_js__WEBPACK_IMPORTED_MODULE_9__/* .resultArtifact */ .Gx)(binding.job, binding.attempt), (0,_store_folder_js__WEBPACK_IMPORTED_MODULE_11__/* .readFiles */ .Ul)(folder), _store_retention_js__WEBPACK_IMPORTED_MODULE_13__/* .RUN_DAYS */ .Sk);
}
/** For the log, where the gate looks for a result that is no artifact. */
function resultLine({ folder, binding }) {
    const file = (0,_core_compare_files_js__WEBPACK_IMPORTED_MODULE_3__/* .resultFile */ .Cp)(binding);
    return (0,_store_log_lines_js__WEBPACK_IMPORTED_MODULE_12__/* .logLine */ .B)('result', (0,_core_compare_bundle_js__WEBPACK_IMPORTED_MODULE_2__/* .readStoredResult */ .nK)((0,_core_compare_bundle_js__WEBPACK_IMPORTED_MODULE_2__/* .required */ .mw)((0,_store_folder_js__WEBPACK_IMPORTED_MODULE_11__/* .readFiles */ .Ul)(folder), file), file));
}


/***/ }),

/***/ 63278:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   NZ: () => (/* binding */ onLatestSystems),
/* harmony export */   fh: () => (/* binding */ keyOn)
/* harmony export */ });
/* unused harmony export withoutSystem */
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16970);
// A workflow's plan is made on one machine, and its jobs run on others. So a job adds its own system to its key.

const keyOn = (key, system) => `${key} ${system}`;
const withoutSystem = (key) => key.replace(/ .*/s, '');
/** Keeps, of each suite's leg, the passes from the system that it last ran on, under the keys that a plan asks for. */
function onLatestSystems(passes) {
    const latest = new Map();
    const jobs = passes.jobs
        .filter(({ key }) => (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .ensure */ .D8)(latest, withoutSystem(key), () => key) === key)
        .map((job) => ({ ...job, key: withoutSystem(job.key) }));
    return { ...passes, jobs };
}


/***/ }),

/***/ 15531:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Mu: () => (/* binding */ readNeeds),
/* harmony export */   Ws: () => (/* binding */ outcomeSchema),
/* harmony export */   wi: () => (/* binding */ readReportGlobs),
/* harmony export */   zK: () => (/* binding */ readRow)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38816);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(51096);
/* harmony import */ var _util_glob_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(20594);
/* harmony import */ var _outputs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(59962);
// What a workflow hands to the action.





const outcomeSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['success', 'failure', 'cancelled', 'skipped']);
const needsSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ result: outcomeSchema, outputs: zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()).nullish() }));
const rowSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), artifact: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(), job: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz(_outputs_js__WEBPACK_IMPORTED_MODULE_3__/* .UNPLANNED */ ._S).optional() });
function parse(schema, json, message) {
    const value = (0,_util_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .attempt */ .CD)(() => schema.parse(JSON.parse(json)));
    if (value === undefined)
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UserError */ .yo(message);
    return value;
}
function readNeeds(json) {
    const needs = parse(needsSchema, json, 'The input `needs` is missing or not valid. Set it to ${{ toJSON(needs) }}.');
    return new Map(Object.entries(needs).map(([id, { result, outputs }]) => [id, { result, outputs: outputs ?? {} }]));
}
/** A matrix row names its job, and the plan's artifact if there is one. */
function readRow(json) {
    const message = "This job has no row of Alibi's matrix. Set its strategy.matrix to ${{ fromJSON(needs.plan.outputs.matrix) }}.";
    const { id, artifact, job } = parse(rowSchema, json, message);
    if (artifact === undefined && job === undefined)
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UserError */ .yo(message);
    return { id, artifact };
}
/** A leading `/` may be the checkout's root, or the machine's, as in `${{ runner.temp }}/junit.xml`. */
function readingsOf(glob, folder) {
    const [sign, path] = (0,_util_glob_index_js__WEBPACK_IMPORTED_MODULE_1__/* .isNegated */ .bX)(glob) ? ['!', glob.slice(1)] : ['', glob];
    const namesFolder = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.isAbsolute)(path) && (0,_util_glob_index_js__WEBPACK_IMPORTED_MODULE_1__/* .fixedPartOf */ .Xd)(path).split('/').length > 2;
    return namesFolder ? [glob, sign + (0,node_path__WEBPACK_IMPORTED_MODULE_0__.relative)(folder, path).replaceAll(node_path__WEBPACK_IMPORTED_MODULE_0__.sep, '/')] : [glob];
}
/** The input `junit`, from `folder`. It is one string, so list marks, quotes and comments arrive as they were typed. */
function readReportGlobs(input, folder) {
    const globs = input
        .split(/[\r\n]|,\s(?![^{]*\})/)
        .map((line) => line.replace(/(^|\s)#(\s.*)?$/, '').trim())
        .map((line) => line.replace(/^- +/, '').replace(/^(["'])(.*)\1$/, '$2'))
        .filter((line) => line !== '' && !line.startsWith('#'))
        .flatMap((line) => readingsOf(line.replace(/\\(?=[\p{L}\d_*.])/gu, '/'), folder))
        .map(_util_glob_index_js__WEBPACK_IMPORTED_MODULE_1__/* .tidyGlob */ .$o);
    (0,_util_glob_index_js__WEBPACK_IMPORTED_MODULE_1__/* .assertGlobs */ .mV)(globs);
    return globs;
}


/***/ }),

/***/ 59962:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _S: () => (/* binding */ UNPLANNED),
/* harmony export */   iS: () => (/* binding */ planOutputs),
/* harmony export */   o9: () => (/* binding */ isUnplanned)
/* harmony export */ });
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16970);

const LONGEST_LIST = 60_000;
/** All outputs may reach `report` in its one input `needs`, and Linux starts no process with a variable over 128 KiB. */
const MOST_BYTES = 120_000;
/** In a row's `job`: there is no stored plan, and the job finds its checks in its own checkout. */
const UNPLANNED = 'unplanned';
/** JSON that a runner cannot take for a command when it echoes an output into the log. */
function outputJson(value) {
    return JSON.stringify(value).replaceAll('##[', '#\\u0023[');
}
function rowOf(job, artifact) {
    const { id, name, suite, values } = job;
    return { ...values, id, name, suite, ...(artifact === undefined ? { job: UNPLANNED } : { artifact }) };
}
/** Whether an output is a matrix whose rows name no stored plan. */
function isUnplanned(output) {
    return output.includes(`"job":"${UNPLANNED}"`);
}
const bytesInNeeds = (outputs) => Buffer.byteLength(JSON.stringify(outputs));
/** Check ids, or whole suites when those would not fit: selected suites grow, skipped ones shrink. */
function predictions({ selected, skipped }, room) {
    const exact = {
        selected: outputJson(selected.map(({ id }) => id)),
        skipped: outputJson(skipped.map(({ id }) => id)),
    };
    const fits = (lists) => Object.values(lists).every(({ length }) => length <= LONGEST_LIST) && bytesInNeeds(lists) <= room;
    if (fits(exact))
        return exact;
    const needed = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .sortedUnique */ .Z$)(selected.map(({ suite }) => suite));
    const spared = outputJson((0,_util_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .sortedUnique */ .Z$)(skipped.map(({ suite }) => suite)).filter((suite) => !needed.includes(suite)));
    const partly = { selected: exact.selected, skipped: spared };
    return fits(partly) ? partly : { selected: outputJson(needed), skipped: spared };
}
/** The outputs of the `plan` command. `artifact` is absent when the upload failed. */
function planOutputs(plan, dispatch, artifact, planPath) {
    const rows = dispatch.jobs.map((job) => rowOf(job, artifact));
    const bySuite = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$z)(rows, ({ suite }) => suite);
    const outputs = {
        matrix: outputJson({ include: rows }),
        matrices: outputJson(Object.fromEntries(Object.keys(dispatch.suites).map((suite) => [suite, { include: bySuite.get(suite) ?? [] }]))),
        any: String(rows.length > 0),
        run: outputJson(dispatch.suites),
        state: plan.state,
        stage: dispatch.stage,
        mode: dispatch.mode,
        'plan-id': plan.id,
        'plan-path': planPath,
    };
    return { ...outputs, ...predictions(plan, MOST_BYTES - bytesInNeeds(outputs)) };
}


/***/ }),

/***/ 27657:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ht: () => (/* binding */ describeTime),
/* harmony export */   O1: () => (/* binding */ describeTally),
/* harmony export */   Pl: () => (/* binding */ headline),
/* harmony export */   U9: () => (/* binding */ count),
/* harmony export */   m_: () => (/* binding */ shortId),
/* harmony export */   p0: () => (/* binding */ duration),
/* harmony export */   w1: () => (/* binding */ shownAction),
/* harmony export */   z7: () => (/* binding */ shownPlace)
/* harmony export */ });
/* harmony import */ var _core_plan_counts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(43000);
/* harmony import */ var _util_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(17598);


function count(value) {
    return value.toLocaleString('en-US');
}
function duration(seconds) {
    if (seconds < 90)
        return `${seconds < 10 ? seconds.toFixed(1) : Math.round(seconds)} s`;
    return seconds < 5400 ? `${Math.round(seconds / 60)} min` : `${(seconds / 3600).toFixed(1)} h`;
}
/** "41 of 312 unit checks needed": the first type alone, since unlike types are never summed. */
function headline(plan) {
    const [first] = (0,_core_plan_counts_js__WEBPACK_IMPORTED_MODULE_0__/* .countRows */ .B)(plan);
    return first
        ? `${count(first.selected)} of ${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(first.available, `${first.type} check`)} needed`
        : 'no checks found';
}
function shortId(id) {
    return id.slice(0, 7);
}
function describeTally({ trials, injected = 0, misses }) {
    if (trials === 0)
        return 'none';
    const missed = misses === 0 ? 'none missed' : `${count(misses)} missed`;
    return `${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(trials, 'run')}, ${missed}${injected > 0 ? ` (${injected} injected)` : ''}`;
}
function describeTime(time) {
    return `${time.slice(0, 16).replace(/[^\d:-]/g, ' ')} UTC`;
}
/** A pull request, branch or commit. */
function shownPlace(where) {
    return where.replace(/^branch\//, '').replace(/^(commit\/)(?:.*:)?(\w{7})\w*$/, '$1$2');
}
/** Quarantined text is left out wherever an agent may read it unawares. */
function shownAction({ action, quarantine }) {
    return quarantine ? 'Its text is quarantined. `alibi ledger read` shows it.' : action;
}


/***/ }),

/***/ 81177:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ap: () => (/* binding */ BLOCKER_ARTIFACT),
/* harmony export */   Au: () => (/* binding */ passesArtifact),
/* harmony export */   CZ: () => (/* binding */ ofKind),
/* harmony export */   Fv: () => (/* binding */ RECORD_ARTIFACT),
/* harmony export */   Gx: () => (/* binding */ resultArtifact),
/* harmony export */   ZD: () => (/* binding */ observationArtifact),
/* harmony export */   bf: () => (/* binding */ ownerOf),
/* harmony export */   h5: () => (/* binding */ LEDGER_ARTIFACT),
/* harmony export */   kl: () => (/* binding */ isJobsPasses),
/* harmony export */   lB: () => (/* binding */ PENDING_ARTIFACT),
/* harmony export */   sH: () => (/* binding */ planArtifact),
/* harmony export */   so: () => (/* binding */ trialsArtifact),
/* harmony export */   tx: () => (/* binding */ attemptOf),
/* harmony export */   w_: () => (/* binding */ jobsPassesArtifact),
/* harmony export */   yb: () => (/* binding */ CALIBRATION_ARTIFACT)
/* harmony export */ });
/* harmony import */ var _util_canonical_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(30513);

// A name can exist once in each attempt, and ids tell nothing of order, so names carry the attempt.
const planArtifact = (attempt) => `alibi-plan-${attempt}`;
const resultArtifact = (job, attempt) => `alibi-result-${job}-${attempt}`;
const observationArtifact = (attempt) => `alibi-observation-${attempt}`;
const trialsArtifact = (shard, attempt) => `alibi-trials-${shard + 1}-${attempt}`;
// Other runs find these through a listing, which filters by whole names only.
const LEDGER_ARTIFACT = 'alibi-ledger';
const RECORD_ARTIFACT = 'alibi-record';
const BLOCKER_ARTIFACT = 'alibi-blocker';
/** Marks a run that holds trials. */
const CALIBRATION_ARTIFACT = 'alibi-calibration';
/** A name for each workflow and pull request keeps every listing short. It is no evidence of where a store is from. */
const passesArtifact = (workflow, pull) => `alibi-passes-${(0,_util_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .sha256 */ .sc)(workflow).slice(0, 8)}-${pull === undefined ? 'default' : `pull-${pull}`}`;
const jobsPassesArtifact = (merged, job) => `${merged}-of-${job}`;
const isJobsPasses = (name, merged) => name.startsWith(jobsPassesArtifact(merged, ''));
/** A store names the run that wrote it, so that a copy in another run is refused. */
const ownerOf = (repository, runId) => `${repository}/runs/${runId}`;
/** The passes that `job:` suites will have if they succeed. */
const PENDING_ARTIFACT = 'alibi-passes-pending';
function attemptOf({ name }) {
    return Number(name.slice(name.lastIndexOf('-') + 1));
}
/** Those of one kind, oldest first. */
function ofKind(artifacts, kind) {
    const pattern = new RegExp(`^alibi-${kind}${kind === 'result' || kind === 'trials' ? '-.+' : ''}-\\d+$`);
    return artifacts.filter(({ name }) => pattern.test(name)).sort((a, b) => attemptOf(a) - attemptOf(b));
}


/***/ }),

/***/ 54383:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CM: () => (/* binding */ deleteArtifact),
/* harmony export */   Ck: () => (/* binding */ isTaken),
/* harmony export */   L7: () => (/* binding */ replaceArtifact),
/* harmony export */   bk: () => (/* binding */ downloadArtifact),
/* harmony export */   mz: () => (/* binding */ uploadArtifact),
/* harmony export */   wn: () => (/* binding */ listArtifacts)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(51096);
/* harmony import */ var _core_stored_limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(93032);
/* harmony import */ var _zip_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(72771);
/* harmony import */ var _folder_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(72086);
/* harmony import */ var _retention_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(59946);







/** The client is twice the size of all else, so it loads only when it is used. */
async function client() {
    return (await Promise.all(/* import() */[__webpack_require__.e(8113), __webpack_require__.e(9348)]).then(__webpack_require__.bind(__webpack_require__, 19348))).default;
}
/** Returns the artifact's id. */
async function uploadArtifact(name, files, retentionDays) {
    const folder = (0,_folder_js__WEBPACK_IMPORTED_MODULE_4__/* .scratchFolder */ .$B)();
    (0,_folder_js__WEBPACK_IMPORTED_MODULE_4__/* .writeFiles */ .hV)(folder, files);
    const paths = Object.keys(files).map((file) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, file));
    // The client warns of a period that is longer than the repository's.
    const days = retentionDays && Math.min(retentionDays, (0,_retention_js__WEBPACK_IMPORTED_MODULE_5__/* .repositoryRetentionDays */ .Cf)());
    return (await (await client()).uploadArtifact(name, paths, folder, { retentionDays: days })).id;
}
/** Whether an upload failed since the run holds that name. The client gives the status only in its message. */
function isTaken(error) {
    return (0,_util_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .messageOf */ .bD)(error).includes('(409)');
}
async function deleteArtifact(name) {
    await (await client()).deleteArtifact(name);
}
/** For a name that an earlier attempt may hold. That it can be used again is known of GitHub, and not promised. */
async function replaceArtifact(name, files, retentionDays) {
    try {
        await uploadArtifact(name, files, retentionDays);
    }
    catch (error) {
        if (!isTaken(error))
            throw error;
        await deleteArtifact(name);
        await uploadArtifact(name, files, retentionDays);
    }
}
async function listArtifacts() {
    return (await (await client()).listArtifacts()).artifacts;
}
async function downloadArtifact({ id, name, size, digest }) {
    if (size > _core_stored_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .MAX_ARTIFACT_BYTES */ .o9)
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .UserError */ .yo(`${name} is over ${_core_stored_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .MAX_ARTIFACT_BYTES */ .o9 / _core_stored_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .MIB */ .D6} MiB, which no evidence is.`);
    const path = (0,_folder_js__WEBPACK_IMPORTED_MODULE_4__/* .scratchFolder */ .$B)();
    try {
        // The client would unpack any amount, to the paths that the archive names.
        const options = { path, expectedHash: digest, skipDecompress: true };
        const { digestMismatch } = await (await client()).downloadArtifact(id, options);
        if (digestMismatch)
            throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .UserError */ .yo(`${name} does not match its digest.`);
        const [zip = ''] = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(path);
        return (0,_zip_js__WEBPACK_IMPORTED_MODULE_3__/* .unpack */ .l)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(path, zip)), name, /\.json$/);
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(path, { recursive: true, force: true });
    }
}


/***/ }),

/***/ 48108:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ logLine),
/* harmony export */   S: () => (/* binding */ readLines)
/* harmony export */ });
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38522);
/* harmony import */ var _util_canonical_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(30513);
/* harmony import */ var _core_stored_limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(93032);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(51096);
// Evidence as one line of a job's log, which outlasts a failed upload and "Re-run all jobs".




function logLine(kind, value) {
    return `alibi-${kind}: ${(0,node_zlib__WEBPACK_IMPORTED_MODULE_0__.gzipSync)((0,_util_canonical_js__WEBPACK_IMPORTED_MODULE_1__/* .canonicalJson */ .dj)(value)).toString('base64url')}`;
}
/** What `read` makes of each such line. One that is damaged, as by the masking of a secret, gives undefined. */
function readLines(log, kind, read) {
    // The runner puts the time before each line.
    return [...log.matchAll(new RegExp(`^\\S+ alibi-${kind}: (\\S+)\\r?$`, 'gm'))].map(([, text = '']) => (0,_util_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .attempt */ .CD)(() => read((0,node_zlib__WEBPACK_IMPORTED_MODULE_0__.gunzipSync)(Buffer.from(text, 'base64url'), { maxOutputLength: _core_stored_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .MAX_ARTIFACT_BYTES */ .o9 }).toString())));
}


/***/ }),

/***/ 59946:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cf: () => (/* binding */ repositoryRetentionDays),
/* harmony export */   J3: () => (/* binding */ passesDays),
/* harmony export */   M: () => (/* binding */ ROOM_FOR_PASSES),
/* harmony export */   Sk: () => (/* binding */ RUN_DAYS),
/* harmony export */   dp: () => (/* binding */ ledgerDays),
/* harmony export */   mn: () => (/* binding */ TIMED_RECORD_DAYS),
/* harmony export */   qv: () => (/* binding */ JOB_PASSES_DAYS)
/* harmony export */ });
/* harmony import */ var _core_passes_passes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(59883);
/* harmony import */ var _util_time_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36030);
// How long each artifact is kept, in days. Undefined is the repository's own period. docs/ledger.md has the sums.


/** A run's plan and results: long enough to re-run its failed jobs after a weekend. */
const RUN_DAYS = 4;
/** A record with the time of every check. The next ledger update reads it. */
const TIMED_RECORD_DAYS = 14;
/** One job's passes, which `report` merges and deletes. */
const JOB_PASSES_DAYS = 1;
/** A store's characters times its days. It is about 300 kB once it is zipped. */
const ROOM_FOR_PASSES = 400_000;
const dayOf = (time) => Math.floor(Date.parse(time) / _util_time_js__WEBPACK_IMPORTED_MODULE_1__/* .DAY */ .d_);
function repositoryRetentionDays() {
    return Number(process.env['GITHUB_RETENTION_DAYS']) || 90;
}
/** Each ledger holds all that matters, so few need to last. What the others add can be read again from the records. */
function ledgerDays(previous, now) {
    const [before, today] = [previous === undefined ? -1 : dayOf(previous), dayOf(now)];
    if (Math.floor(before / 7) < Math.floor(today / 7))
        return undefined;
    return before < today ? 8 : 1;
}
/** The next run carries a store on, so a large one is kept briefly. One for each day lasts through a quiet spell. */
function passesDays(length, isDaysFirst) {
    return isDaysFirst ? _core_passes_passes_js__WEBPACK_IMPORTED_MODULE_0__/* .PASS_DAYS */ .Sd : Math.min(_core_passes_passes_js__WEBPACK_IMPORTED_MODULE_0__/* .PASS_DAYS */ .Sd, Math.max(1, Math.floor(ROOM_FOR_PASSES / length)));
}


/***/ }),

/***/ 72771:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ unpack)
/* harmony export */ });
/* harmony import */ var fflate__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(51306);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51096);
/* harmony import */ var _core_stored_limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93032);
/* harmony import */ var _util_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(17598);
// An artifact's bytes, unpacked in memory. No name in it ever becomes a path, so none can lead out of a folder.




/** The files at the top of `zip` whose names match. `label` names the artifact in a refusal. */
function unpack(zip, label, names, mostBytes = _core_stored_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .MAX_STORED_BYTES */ .DR) {
    const refuse = (why) => {
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .InvalidEvidenceError */ .nX(`${label} ${why}.`);
    };
    const isWanted = ({ name }) => !/[/\\]/.test(name) && names.test(name);
    let [entries, bytes] = [0, 0];
    const measure = (entry) => {
        if (++entries > _core_stored_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .MAX_STORED_FILES */ .rd)
            refuse(`holds more than ${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(_core_stored_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .MAX_STORED_FILES */ .rd, 'file')}`);
        // No more than the stated size is ever kept of an entry.
        if (isWanted(entry))
            bytes += Math.max(entry.size, entry.originalSize);
        return bytes > mostBytes && refuse(`unpacks to over ${mostBytes / _core_stored_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .MIB */ .D6} MiB`);
    };
    try {
        (0,fflate__WEBPACK_IMPORTED_MODULE_3__/* .unzipSync */ .AO)(zip, { filter: measure });
        const files = Object.entries((0,fflate__WEBPACK_IMPORTED_MODULE_3__/* .unzipSync */ .AO)(zip, { filter: isWanted }));
        return Object.fromEntries(files.map(([name, content]) => [name, Buffer.from(content).toString()]));
    }
    catch (error) {
        if (error instanceof _util_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .InvalidEvidenceError */ .nX)
            throw error;
        return refuse('cannot be unpacked');
    }
}


/***/ })

};
;