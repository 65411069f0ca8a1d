"use strict";
exports.id = 6230;
exports.ids = [6230];
exports.modules = {

/***/ 46563:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   My: () => (/* binding */ destinationOf),
/* harmony export */   Zk: () => (/* binding */ writeResult),
/* harmony export */   b5: () => (/* binding */ runJob)
/* harmony export */ });
/* harmony import */ var _util_canonical_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(30513);
/* harmony import */ var _core_compare_bindings_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(98592);
/* harmony import */ var _core_compare_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(25735);
/* harmony import */ var _core_compare_reported_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(86557);
/* harmony import */ var _core_compare_sides_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(57572);
/* harmony import */ var _run_recorder_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(23960);
/* harmony import */ var _store_folder_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(72086);







/** A job that checked out another commit than was planned says so, and its result is then refused. */
function destinationOf(folder, dispatch, job, attempt, commit = dispatch.commit) {
    return { folder, binding: { ...(0,_core_compare_bindings_js__WEBPACK_IMPORTED_MODULE_1__/* .bindingOf */ .hJ)(dispatch, job, attempt), commit } };
}
function writeResult({ folder, binding }, body) {
    (0,_store_folder_js__WEBPACK_IMPORTED_MODULE_6__/* .writeFiles */ .hV)(folder, { [(0,_core_compare_files_js__WEBPACK_IMPORTED_MODULE_2__/* .resultFile */ .Cp)(binding)]: (0,_util_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .canonicalJson */ .dj)((0,_core_compare_reported_js__WEBPACK_IMPORTED_MODULE_3__/* .resultOf */ .B)(binding, body)) });
}
function runJob({ job, checkout, planned, timeoutMinutes = job.timeoutMinutes, ...rest }) {
    return (0,_run_recorder_js__WEBPACK_IMPORTED_MODULE_5__/* .recordJob */ .F)({
        ...rest,
        job: { ...job, timeoutMinutes },
        root: checkout.root,
        dirtyFiles: checkout.dirtyFiles,
        // While only observing, no time is spent on reruns.
        sides: planned && planned.dispatch.stage !== 'observe' ? (0,_core_compare_sides_js__WEBPACK_IMPORTED_MODULE_4__/* .sidesOf */ .M)(planned.plan, planned.dispatch) : undefined,
        save: (body) => planned && writeResult(planned.destination, body),
    });
}


/***/ }),

/***/ 92806:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hf: () => (/* binding */ readPlanned),
/* harmony export */   IF: () => (/* binding */ verifyBundle),
/* harmony export */   mw: () => (/* binding */ required),
/* harmony export */   nK: () => (/* binding */ readStoredResult)
/* harmony export */ });
/* harmony import */ var _util_canonical_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(30513);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(51096);
/* harmony import */ var _util_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(17598);
/* harmony import */ var _classify_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(52596);
/* harmony import */ var _documents_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(65214);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(25735);
// A run's evidence as a set of files, which can be checked with nothing else at hand.






function required(files, name) {
    const content = files[name];
    if (content === undefined)
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .InvalidEvidenceError */ .nX(`${name} is missing.`);
    return content;
}
function readPlanned(files) {
    return {
        plan: (0,_documents_js__WEBPACK_IMPORTED_MODULE_3__/* .readPlan */ .m3)(required(files, _files_js__WEBPACK_IMPORTED_MODULE_4__/* .PLAN_FILE */ .VI), _files_js__WEBPACK_IMPORTED_MODULE_4__/* .PLAN_FILE */ .VI),
        dispatch: (0,_documents_js__WEBPACK_IMPORTED_MODULE_3__/* .readDispatch */ .L6)(required(files, _files_js__WEBPACK_IMPORTED_MODULE_4__/* .DISPATCH_FILE */ .cY), _files_js__WEBPACK_IMPORTED_MODULE_4__/* .DISPATCH_FILE */ .cY),
    };
}
/** A result must be filed under its own job and attempt. */
function readStoredResult(content, name) {
    const result = (0,_documents_js__WEBPACK_IMPORTED_MODULE_3__/* .readResult */ .Uv)(content, name);
    if ((0,_files_js__WEBPACK_IMPORTED_MODULE_4__/* .resultFile */ .Cp)(result) !== name)
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .InvalidEvidenceError */ .nX(`${name} holds the result of ${result.job}, attempt ${result.attempt}.`);
    return result;
}
function incompleteness({ jobs, notRun }) {
    return [
        ...jobs.filter(({ status }) => status === 'missing').map(({ id }) => `The job ${id} left no result.`),
        ...jobs
            .filter(({ status }) => status === 'interrupted')
            .map(({ id }) => `The job ${id} was interrupted: its result is incomplete.`),
        ...(notRun.length > 0 ? [`The run is incomplete: ${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)(notRun)} did not run.`] : []),
    ];
}
/** Every reason that the files are not the whole, unaltered evidence of one run. Failed checks are no such reason. */
function verifyBundle(files) {
    try {
        const { plan, dispatch } = readPlanned(files);
        const others = Object.entries(files).filter(([name]) => ![_files_js__WEBPACK_IMPORTED_MODULE_4__/* .PLAN_FILE */ .VI, _files_js__WEBPACK_IMPORTED_MODULE_4__/* .DISPATCH_FILE */ .cY, _files_js__WEBPACK_IMPORTED_MODULE_4__/* .OBSERVATION_FILE */ .Wy].includes(name));
        const results = others.map(([name, content]) => readStoredResult(content, name));
        const stored = files[_files_js__WEBPACK_IMPORTED_MODULE_4__/* .OBSERVATION_FILE */ .Wy];
        const observation = (0,_classify_js__WEBPACK_IMPORTED_MODULE_2__/* .classify */ .L)(plan, dispatch, results, stored === undefined ? _classify_js__WEBPACK_IMPORTED_MODULE_2__/* .FIRST_ATTEMPT */ .l : (0,_documents_js__WEBPACK_IMPORTED_MODULE_3__/* .readObservation */ .ZE)(stored, _files_js__WEBPACK_IMPORTED_MODULE_4__/* .OBSERVATION_FILE */ .Wy).context);
        const problems = [...observation.problems, ...incompleteness(observation)];
        if (stored !== undefined && stored !== (0,_util_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .canonicalJson */ .dj)(observation))
            problems.push(`${_files_js__WEBPACK_IMPORTED_MODULE_4__/* .OBSERVATION_FILE */ .Wy} does not follow from the results.`);
        return { problems, observation };
    }
    catch (error) {
        if (error instanceof _util_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .InvalidEvidenceError */ .nX)
            return { problems: [error.message] };
        throw error;
    }
}


/***/ }),

/***/ 65214:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L6: () => (/* binding */ readDispatch),
/* harmony export */   Uv: () => (/* binding */ readResult),
/* harmony export */   ZE: () => (/* binding */ readObservation),
/* harmony export */   m3: () => (/* binding */ readPlan)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38816);
/* harmony import */ var _dispatch_dispatch_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5757);
/* harmony import */ var _plan_input_schema_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8476);
/* harmony import */ var _plan_input_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(83930);
/* harmony import */ var _plan_plan_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(43379);
/* harmony import */ var _stored_reader_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36423);
/* harmony import */ var _observation_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(62686);
/* harmony import */ var _result_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(94435);
// The shapes of a run's stored evidence.








const text = zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP();
const texts = zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(text);
const digest = zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().regex(/^[0-9a-f]{64}$/, 'must be a SHA-256 digest.');
const count = zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr().min(0);
const seconds = zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().min(0);
const verdict = zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['passed', 'failed']);
const reasons = (...codes) => zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .strictObject */ .rej({ code: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(codes), detail: text })).min(1);
const plannedCheck = {
    id: text,
    suite: text,
    type: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(_plan_input_js__WEBPACK_IMPORTED_MODULE_3__/* .CHECK_TYPES */ .Tv),
    path: text.optional(),
    completeness: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(_plan_input_js__WEBPACK_IMPORTED_MODULE_3__/* .COMPLETENESS */ .FQ),
    boundaries: texts.optional(),
};
const plan = zod__WEBPACK_IMPORTED_MODULE_2__/* .strictObject */ .rej({
    schema: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz(_plan_plan_js__WEBPACK_IMPORTED_MODULE_4__/* .PLAN_SCHEMA */ .G),
    id: digest,
    state: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['SUFFICIENT_TARGETED', 'SUFFICIENT_BROADENED', 'FULL_VERIFICATION_REQUIRED', 'INSUFFICIENT_EVIDENCE']),
    plannerVersion: text,
    identities: zod__WEBPACK_IMPORTED_MODULE_2__/* .strictObject */ .rej({ change: digest, input: digest, catalog: digest, policy: digest, providers: digest }),
    change: _plan_input_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .changeSchema */ .Kr,
    providers: _plan_input_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .providersSchema */ .WV,
    catalogComplete: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(),
    components: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .strictObject */ .rej({ id: text, changed: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY() })),
    rules: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .strictObject */ .rej({
        id: text,
        detail: text,
        require: texts.optional(),
        full: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional(),
        invalidate: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional(),
    })),
    widenings: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(_plan_input_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .gapSchema */ .s1.extend({ effect: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['full', 'insufficient']) })),
    counts: zod__WEBPACK_IMPORTED_MODULE_2__/* .partialRecord */ .jgl(zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(_plan_input_js__WEBPACK_IMPORTED_MODULE_3__/* .CHECK_TYPES */ .Tv), zod__WEBPACK_IMPORTED_MODULE_2__/* .strictObject */ .rej({
        available: count,
        selected: count,
        skipped: count,
        addedAsFailing: count,
        addedForSafety: count,
        addedByPolicy: count,
        addedByWidening: count,
    })),
    selected: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .strictObject */ .rej({
        ...plannedCheck,
        reasons: reasons('changed', 'reached', 'failing', 'open-boundary', 'incomplete', 'required', 'full-run'),
        chain: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .strictObject */ .rej({
            node: text,
            label: text.optional(),
            kind: text.optional(),
            line: count.optional(),
            omitted: count.optional(),
        }))
            .optional(),
    })),
    skipped: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .strictObject */ .rej({
        ...plannedCheck,
        reasons: reasons('no-change', 'not-reached', 'same-code', 'assumption', 'declared-boundary'),
        providers: texts,
    })),
    boundaries: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(_plan_input_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .boundarySchema */ .SQ),
});
const jobId = zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().regex(/^\w[\w.-]*$/, 'must be the id of a job.');
/** Windows takes a backslash for a slash, and elsewhere it may be part of a name. */
const LEADS_OUT = /^(\/|\\\\|[a-z]:[/\\])|(^|[/\\])\.\.([/\\]|$)/i;
const place = text.refine((path) => !LEADS_OUT.test(path), { error: 'must stay inside the repository.', abort: true });
const checks = zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .strictObject */ .rej({
    id: text,
    path: place.optional(),
    package: text.optional(),
    depth: count.optional(),
    cwd: place.optional(),
}));
const jobSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .strictObject */ .rej({
    id: jobId,
    name: text,
    suite: text,
    run: text,
    full: text.optional(),
    junit: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(place).optional(),
    timeoutMinutes: seconds.optional(),
    cwd: place.optional(),
    env: zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(text, text).optional(),
    values: zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(text, zod__WEBPACK_IMPORTED_MODULE_2__/* .union */ .KCZ([text, zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(), zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY()])),
    checks,
    whole: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(),
});
const dispatch = zod__WEBPACK_IMPORTED_MODULE_2__/* .strictObject */ .rej({
    schema: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz(_dispatch_dispatch_js__WEBPACK_IMPORTED_MODULE_5__/* .DISPATCH_SCHEMA */ .VX),
    id: digest,
    planId: digest,
    commit: text,
    stage: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(_dispatch_dispatch_js__WEBPACK_IMPORTED_MODULE_5__/* .STAGES */ .an),
    mode: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['full', 'targeted']),
    why: text,
    classes: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .strictObject */ .rej({ id: text, risk: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(_dispatch_dispatch_js__WEBPACK_IMPORTED_MODULE_5__/* .RISKS */ .F7) })),
    escaped: texts.optional(),
    suites: zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(text, zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY()),
    jobs: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(jobSchema),
    workflowJobs: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .strictObject */ .rej({ suite: jobId, job: text, checks })),
});
const result = zod__WEBPACK_IMPORTED_MODULE_2__/* .strictObject */ .rej({
    schema: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz(_result_js__WEBPACK_IMPORTED_MODULE_6__/* .RESULT_SCHEMA */ .w),
    id: digest,
    planId: digest,
    dispatchId: digest,
    commit: text,
    job: jobId,
    attempt: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr().min(1),
    state: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['running', 'complete', 'incomplete']),
    interruption: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['signal', 'timeout', 'could-not-start', 'no-checks', 'cancelled', 'skipped']).optional(),
    verdict: verdict.optional(),
    source: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['run', 'record', 'needs']),
    seconds: seconds.optional(),
    checks: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .strictObject */ .rej({
        id: text,
        status: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['passed', 'failed', 'skipped', 'not-run', 'unknown']),
        flaky: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional(),
        retry: verdict.optional(),
        seconds: seconds.optional(),
        tests: count.optional(),
        failures: count.optional(),
        failedTests: texts.optional(),
    })),
    groups: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .strictObject */ .rej({ checks: texts, retry: verdict.optional() })),
    uncatalogued: texts.optional(),
    empty: texts.optional(),
    reportProblem: text.optional(),
    dirtyBefore: texts.optional(),
    dirtyAfter: texts.optional(),
});
// An observation is checked by making it again, for which only its context is needed.
const observation = zod__WEBPACK_IMPORTED_MODULE_2__/* .looseObject */ ._H3({
    schema: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz(_observation_js__WEBPACK_IMPORTED_MODULE_7__/* .OBSERVATION_SCHEMA */ .nj),
    id: digest,
    context: zod__WEBPACK_IMPORTED_MODULE_2__/* .strictObject */ .rej({
        planAttempt: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr().min(1),
        lostAttempts: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(),
        failingOnBase: texts,
        unreadable: texts,
    }),
});
const readPlan = (0,_stored_reader_js__WEBPACK_IMPORTED_MODULE_1__/* .documentReader */ .v)(plan);
const readDispatch = (0,_stored_reader_js__WEBPACK_IMPORTED_MODULE_1__/* .documentReader */ .v)(dispatch);
const readResult = (0,_stored_reader_js__WEBPACK_IMPORTED_MODULE_1__/* .documentReader */ .v)(result);
const readObservation = (0,_stored_reader_js__WEBPACK_IMPORTED_MODULE_1__/* .documentReader */ .v)(observation);


/***/ }),

/***/ 25735:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cp: () => (/* binding */ resultFile),
/* harmony export */   VI: () => (/* binding */ PLAN_FILE),
/* harmony export */   Wy: () => (/* binding */ OBSERVATION_FILE),
/* harmony export */   cY: () => (/* binding */ DISPATCH_FILE),
/* harmony export */   e6: () => (/* binding */ bundleFiles)
/* harmony export */ });
/* harmony import */ var _util_canonical_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(30513);

const PLAN_FILE = 'plan.json';
const DISPATCH_FILE = 'dispatch.json';
const OBSERVATION_FILE = 'observation.json';
function resultFile({ job, attempt }) {
    return `result-${job}-${attempt}.json`;
}
function bundleFiles(plan, dispatch, results = [], observation) {
    return {
        [PLAN_FILE]: (0,_util_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .canonicalJson */ .dj)(plan),
        [DISPATCH_FILE]: (0,_util_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .canonicalJson */ .dj)(dispatch),
        ...Object.fromEntries(results.map((result) => [resultFile(result), (0,_util_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .canonicalJson */ .dj)(result)])),
        ...(observation && { [OBSERVATION_FILE]: (0,_util_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .canonicalJson */ .dj)(observation) }),
    };
}


/***/ }),

/***/ 86557:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ resultOf),
/* harmony export */   I: () => (/* binding */ reportedBody)
/* harmony export */ });
/* harmony import */ var _util_canonical_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(30513);
/* harmony import */ var _account_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(15923);
/* harmony import */ var _result_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(94435);



function resultOf(binding, body) {
    return (0,_util_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .sealed */ .JW)({ schema: _result_js__WEBPACK_IMPORTED_MODULE_2__/* .RESULT_SCHEMA */ .w, ...binding, ...body });
}
/** The result of work that Alibi did not start, from the workflow's word on how it ended. */
function reportedBody(source, outcome, ids, report) {
    if (outcome === 'cancelled' || outcome === 'skipped')
        return { source, state: 'incomplete', interruption: outcome, checks: [], groups: [] };
    const verdict = (0,_account_js__WEBPACK_IMPORTED_MODULE_1__/* .verdictOf */ .Vj)(outcome === 'success', report);
    return { source, state: 'complete', verdict, ...(0,_account_js__WEBPACK_IMPORTED_MODULE_1__/* .accountFor */ .NR)(ids, verdict, report?.checks) };
}


/***/ }),

/***/ 28173:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ inspectCheckout)
/* harmony export */ });
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51096);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15729);


const MOST_DIRTY = 50;
async function inspectCheckout(folder) {
    const git = await (0,_util_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .unlessThrown */ .rR)(_util_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo, _git_js__WEBPACK_IMPORTED_MODULE_0__/* .Git */ .TU.open(folder));
    const dirtyFiles = async () => {
        const status = git &&
            (await (0,_util_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .unlessThrown */ .rR)(_util_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo, git.output(['status', '--porcelain', '-z', '--no-renames', '--untracked-files=no'])));
        return status
            ? status
                .split('\0')
                .slice(0, -1)
                .slice(0, MOST_DIRTY)
                .map((line) => line.slice(3))
            : undefined;
    };
    return {
        root: git?.root ?? folder,
        commit: git && (await (0,_util_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .unlessThrown */ .rR)(_util_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo, git.text(['rev-parse', '--verify', 'HEAD']))),
        dirtyFiles,
    };
}


/***/ }),

/***/ 42628:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ leavesCheckout),
/* harmony export */   m: () => (/* binding */ filesUnder)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _util_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(32879);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51096);
// Symbolic links can lead a path that looks harmless out of its folder.




/** Whether `path`, from `root`, really lies outside it or in git's own folder. What does not exist lies nowhere. */
function leavesCheckout(root, path) {
    const inner = (0,_util_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .attempt */ .CD)(() => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(root), (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path)))) ?? '';
    const segments = inner.toLowerCase().split(node_path__WEBPACK_IMPORTED_MODULE_1__.sep);
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(inner) || segments[0] === '..' || segments.includes('.git');
}
/** The files below a folder, relative to it. It follows no link, and leaves out installed packages. */
function filesUnder(folder) {
    const files = [];
    const folders = [''];
    for (const current of folders) {
        // What is missing or closed to us holds nothing.
        for (const item of (0,_util_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .attempt */ .CD)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, current), { withFileTypes: true })) ?? []) {
            if (item.isFile())
                files.push((0,_util_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .inFolder */ ._z)(current, item.name));
            if (item.isDirectory() && item.name !== 'node_modules' && item.name !== '.git')
                folders.push((0,_util_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .inFolder */ ._z)(current, item.name));
        }
    }
    return files;
}


/***/ }),

/***/ 53335:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ writeReporters),
/* harmony export */   m: () => (/* binding */ writePythonRedirect)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73136);
// The files in `hooks/` run inside a check's own process. Bundling copies that folder beside this code.



const HOOKS = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)((0,node_url__WEBPACK_IMPORTED_MODULE_2__.fileURLToPath)(require("url").pathToFileURL(__filename).href)), 'hooks');
const REPORTERS = ['report-writer.cjs', 'jest.cjs', 'mocha.cjs', 'node-test.cjs'];
const LAUNCHERS = ['alibi_report.py', 'alibi_pytest.py', 'alibi_unittest.py'];
/** Copies the content alone: the mode of a read-only installation would forbid a second copy. */
function copyHook(name, target) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(target), { recursive: true });
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(target, (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(HOOKS, name)));
}
/** Fills the folder that `{reporters}` names, for the runners that cannot write a per-file JUnit report alone. */
function writeReporters(folder) {
    for (const name of [...REPORTERS, ...LAUNCHERS])
        copyHook(name, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name));
    // Vitest leaves dependencies to Node. Anything else goes through Vite, and Vite 6 loads nothing outside the project.
    for (const name of ['report-writer.cjs', 'vitest.cjs'])
        copyHook(name, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, 'node_modules', name));
}
/** With `folder` on PYTHONPATH, every interpreter loads the modules of `original` from `copy`. */
function writePythonRedirect(folder, original, copy) {
    copyHook('alibi_redirect.py', (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, 'sitecustomize.py'));
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, 'redirect-folders'), `${original}\0${copy}`);
}


/***/ }),

/***/ 38961:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  o: () => (/* binding */ readReports),
  w: () => (/* binding */ unreadableReport)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./.build/util/collections.js
var collections = __webpack_require__(16970);
// EXTERNAL MODULE: ./.build/run/junit/limits.js
var limits = __webpack_require__(99391);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: ./.build/util/errors.js
var errors = __webpack_require__(51096);
// EXTERNAL MODULE: ./.build/util/formats/encoding.js
var formats_encoding = __webpack_require__(9651);
// EXTERNAL MODULE: ./node_modules/saxes/saxes.js
var saxes = __webpack_require__(59800);
;// CONCATENATED MODULE: ./.build/run/junit/attributes.js
/** Surefire groups thousands with commas, and some locales use a comma for the decimal point. */
function secondsOf(time = '') {
    const isGrouped = /^[1-9]\d{0,2}(,\d{3})+(\.\d*)?$/.test(time);
    const seconds = Number(isGrouped ? time.replaceAll(',', '') : time.replace(',', '.'));
    return time.trim() !== '' && Number.isFinite(seconds) && seconds >= 0 ? seconds : undefined;
}
function statusOf(status = '') {
    if (/^(fail|error)/i.test(status))
        return 'failed';
    return /^(skip|notrun|disabled)/i.test(status) ? 'skipped' : 'passed';
}
function caseOf({ name = '', classname = '', file, status, time }, suite) {
    return {
        name,
        classname,
        file: file || suite.file,
        suite,
        status: statusOf(status),
        flaky: false,
        seconds: secondsOf(time),
    };
}
function suiteOf({ name = '', file }, parent) {
    return { name, file: file || parent?.file, isGo: false };
}
function declaresFailure({ failures, errors }) {
    return Number(failures) > 0 || Number(errors) > 0;
}

;// CONCATENATED MODULE: ./.build/run/junit/parse.js



const SUITES = new Set(['testsuites', 'testsuite']);
const FAILURES = new Set(['failure', 'error', 'rerunFailure', 'rerunError']);
const FLAKES = new Set(['flakyFailure', 'flakyError']);
/** Ends the reading of a report. Its message is the `damage`. */
class Damage extends Error {
}
/** Fills `cases` as the parser reads. */
function collectCases(parser, cases, mostCases) {
    const reading = {};
    const suites = [];
    let open;
    let depth = 0;
    /** Failures and flakes seen, either of which accounts for a suite's `failures` count. */
    let marks = 0;
    function add(testCase) {
        if (cases.length === mostCases)
            throw new Damage(`brings the cases over ${limits/* MAX_CASES */.fG.toLocaleString('en-US')}`);
        if (testCase.status === 'failed')
            marks++;
        cases.push(testCase);
    }
    function addForSuite(suite, status) {
        add({ ...caseOf({}, suite), status });
    }
    // Failures are marked before their attributes are read, since a report is often cut inside a long message.
    parser.on('opentagstart', ({ name }) => {
        reading.tagStart = parser.position;
        if (++depth > limits/* MAX_DEPTH */.lr)
            throw new Damage(`nests deeper than ${limits/* MAX_DEPTH */.lr} elements`);
        const suite = suites.at(-1)?.suite;
        if (!suite) {
            if (!SUITES.has(name))
                throw new Damage('is not a JUnit report');
        }
        else if (!open) {
            if (FAILURES.has(name))
                addForSuite(suite, 'failed');
        }
        else if (FAILURES.has(name)) {
            marks++;
            if (!open.isTodo)
                open.testCase.status = 'failed';
        }
        else if (FLAKES.has(name)) {
            marks++;
            open.testCase.flaky = true;
        }
    });
    parser.on('opentag', ({ name, attributes }) => {
        reading.tagStart = undefined;
        const suite = suites.at(-1)?.suite;
        if (open) {
            if (name !== 'skipped' || open.testCase.status === 'failed')
                return;
            open.testCase.status = 'skipped';
            // node:test writes the failure of a todo test after this, though it does not fail the run.
            open.isTodo = attributes.type === 'todo';
        }
        else if (SUITES.has(name)) {
            suites.push({ suite: suiteOf(attributes, suite), attributes, casesBefore: cases.length, marksBefore: marks });
        }
        else if (suite && name === 'testcase') {
            open = { testCase: caseOf(attributes, suite), depth, isTodo: false };
            add(open.testCase);
        }
        else if (suite && name === 'property' && attributes.name === 'go.version')
            suite.isGo = true;
    });
    parser.on('closetag', ({ name }) => {
        const closed = !open && SUITES.has(name) ? suites.pop() : undefined;
        if (open?.depth === depth)
            open = undefined;
        depth--;
        if (!closed)
            return;
        const { suite, attributes, casesBefore, marksBefore } = closed;
        const isEmpty = name === 'testsuite' && cases.length === casesBefore && !(Number(attributes.tests) > 0);
        if (declaresFailure(attributes) && marks === marksBefore)
            addForSuite(suite, 'failed');
        else if (isEmpty)
            addForSuite(suite, 'empty');
    });
    return reading;
}
/** No entity that the document defines is expanded, and nothing outside it is fetched: using one is damage. */
async function parseReport(pieces, mostCases) {
    const parser = new saxes/* SaxesParser */.wT();
    const cases = [];
    const reading = collectCases(parser, cases, mostCases);
    let written = 0;
    let isAtEnd = false;
    parser.on('error', ({ message }) => {
        if (isAtEnd)
            throw new Damage(written === 0 ? 'is empty' : 'is cut short');
        const error = message.endsWith('undefined entity.') ? 'uses an entity that XML lacks' : 'is not well-formed XML';
        throw new Damage(`${error} at line ${parser.line}`);
    });
    try {
        for await (const piece of pieces) {
            parser.write(piece);
            written += piece.length;
            if (written - (reading.tagStart ?? written) > limits/* MAX_TAG_CHARACTERS */.DW)
                throw new Damage(`has a tag of more than ${limits/* MAX_TAG_CHARACTERS */.DW / 2 ** 20} MiB`);
        }
        isAtEnd = true;
        parser.close();
        return { cases };
    }
    catch (error) {
        if (error instanceof Damage)
            return { cases, damage: error.message };
        throw error;
    }
}

;// CONCATENATED MODULE: ./.build/run/junit/decode.js


const NOT_XML = /[^\t\n\r\u0020-\ufffd]+/g;
const CHARACTER_REFERENCE = /&#(x[\da-fA-F]+|\d+);/g;
const UNFINISHED_REFERENCE = /&[#\w]*$/;
const LONGEST_REFERENCE = 32;
const REPLACEMENT = '\ufffd';
function decoderFor(first) {
    if (first.subarray(0, 2).includes(0))
        throw new Damage('begins with NUL, as UTF-16 with no byte order mark does');
    const { value: encoding, error } = (0,formats_encoding/* xmlEncoding */.FX)(first);
    if (error !== undefined)
        throw new Damage(error);
    return (0,formats_encoding/* streamDecoder */.zA)(first, encoding);
}
function isXmlCharacter(code) {
    if (code < 0x20)
        return code === 0x09 || code === 0x0a || code === 0x0d;
    return code < 0xd800 || (code >= 0xe000 && code <= 0xfffd) || (code >= 0x10000 && code <= 0x10ffff);
}
/** Runners copy terminal escapes and NULs from test output into reports, raw or as references. XML allows neither. */
function asXml(text) {
    return text
        .replace(NOT_XML, REPLACEMENT)
        .replace(CHARACTER_REFERENCE, (reference, digits) => isXmlCharacter(Number(`0${digits}`)) ? reference : REPLACEMENT);
}
/** A report's text, piece by piece, so that a large one is never in memory whole. No piece is empty. */
async function* xmlPieces(chunks) {
    let decoder;
    let hasBegun = false;
    let held = '';
    for await (const chunk of chunks) {
        const decoded = held + (decoder ??= decoderFor(chunk)).decode(chunk, { stream: true });
        const text = hasBegun ? decoded : decoded.trimStart();
        hasBegun ||= text !== '';
        held = UNFINISHED_REFERENCE.exec(text.slice(-LONGEST_REFERENCE))?.[0] ?? '';
        if (text.length > held.length)
            yield asXml(text.slice(0, text.length - held.length));
    }
    if (held !== '')
        yield held;
}

;// CONCATENATED MODULE: ./.build/run/junit/go-reruns.js

const isFailed = ({ status }) => status === 'failed';
function mergePackage(cases) {
    const tests = [...(0,collections/* groupBy */.$z)(cases, ({ name }) => name)];
    // Reruns repeat only what failed. `-count` repeats every test, and there one failure fails the run.
    const repeatsAll = tests.some(([name, runs]) => runs.length > 1 && !name.includes('/') && !runs.some(isFailed));
    return tests.flatMap(([name, runs]) => {
        const last = runs.at(-1);
        const failed = runs.find(isFailed);
        const settled = failed !== undefined && last?.status === 'passed';
        const kept = failed && (repeatsAll || !settled) ? failed : last;
        // A test's time includes that of its subtests.
        return kept ? { ...kept, flaky: settled, seconds: name.includes('/') ? undefined : kept.seconds } : [];
    });
}
/** gotestsum repeats a rerun test, failures first. In any other dialect, cases of one name are different tests. */
function mergeGoReruns(cases) {
    const packages = (0,collections/* groupBy */.$z)(cases.filter(({ suite }) => suite.isGo), ({ suite }) => suite);
    return [...cases.filter(({ suite }) => !suite.isGo), ...[...packages.values()].flatMap(mergePackage)];
}

;// CONCATENATED MODULE: ./.build/run/junit/load.js







const CHUNK_BYTES = 2 ** 18;
/** After a failure, an empty suite may be a file that `--bail` cancelled. In Go it is a package with no tests. */
function withoutCancelled(cases) {
    if (!cases.some(({ status }) => status === 'failed'))
        return cases;
    return cases.filter(({ status, suite }) => status !== 'empty' || suite.isGo);
}
/** Takes what it reads out of `room`. */
async function loadReport(file, room) {
    try {
        const stats = await (0,promises_.stat)(file);
        // Opening a named pipe would wait for ever.
        if (!stats.isFile())
            return { file, cases: [], damage: 'is not a file' };
        room.bytes -= Math.min(stats.size, limits/* MAX_REPORT_BYTES */.WA);
        if (room.bytes < 0)
            return { file, cases: [], damage: `brings the reports over ${limits/* MAX_TOTAL_BYTES */.gx / 2 ** 20} MiB` };
        const chunks = (0,external_node_fs_.createReadStream)(file, { end: limits/* MAX_REPORT_BYTES */.WA, highWaterMark: CHUNK_BYTES });
        const { cases, damage } = await parseReport(xmlPieces(chunks), room.cases);
        room.cases -= cases.length;
        return {
            file,
            cases: mergeGoReruns(withoutCancelled(cases)),
            damage: stats.size > limits/* MAX_REPORT_BYTES */.WA ? `is larger than ${limits/* MAX_REPORT_BYTES */.WA / 2 ** 20} MiB` : damage,
        };
    }
    catch (error) {
        const isMissing = (0,errors/* errorCode */.CA)(error) === 'ENOENT' || (0,errors/* errorCode */.CA)(error) === 'ENOTDIR';
        return { file, cases: [], isMissing, damage: isMissing ? 'was not written' : 'could not be read' };
    }
}
/** The reports of one command. It stops at the first that is past a limit which they share. */
async function loadReports(files) {
    const reports = [];
    const room = { bytes: limits/* MAX_TOTAL_BYTES */.gx, cases: limits/* MAX_CASES */.fG };
    for (const file of new Set(files)) {
        if (reports.length === limits/* MAX_REPORTS */.hk)
            return [...reports, { file, cases: [], damage: `is one of more than ${limits/* MAX_REPORTS */.hk.toLocaleString('en-US')}` }];
        reports.push(await loadReport(file, room));
        if (room.bytes < 0)
            break;
    }
    return reports;
}

// EXTERNAL MODULE: ./.build/util/paths.js
var util_paths = __webpack_require__(32879);
// EXTERNAL MODULE: ./.build/util/text.js
var util_text = __webpack_require__(81888);
// EXTERNAL MODULE: ./.build/run/confinement.js
var confinement = __webpack_require__(42628);
;// CONCATENATED MODULE: ./.build/run/junit/locate/checkout.js







function isAbsolute(name) {
    return /^(\/|[A-Za-z]:\/)/.test(name);
}
/** With forward slashes, from a path of any system or a file URL. */
function portablePath(name) {
    const path = name.startsWith('file://') ? ((0,errors/* attempt */.CD)(() => decodeURIComponent(name.slice(7))) ?? name) : name;
    return external_node_path_.posix
        .normalize(path.replaceAll('\\', '/'))
        .replace(/^\/?([A-Za-z]):\//, (_, drive) => `${drive.toUpperCase()}:/`);
}
function openCheckout({ root, cwd }) {
    // Runners resolve symbolic links, such as the one to macOS's temporary folder.
    const roots = [root, (0,errors/* attempt */.CD)(() => (0,external_node_fs_.realpathSync)(root)) ?? root].map((path) => portablePath(path).replace(/\/$/, ''));
    const kinds = new Map();
    const kindOf = (path) => (0,collections/* ensure */.D8)(kinds, path, () => {
        const stats = (0,errors/* attempt */.CD)(() => (0,external_node_fs_.statSync)((0,external_node_path_.join)(root, path), { throwIfNoEntry: false }));
        if (!stats || (0,confinement/* leavesCheckout */.$)(root, path))
            return undefined;
        return stats.isFile() ? 'file' : stats.isDirectory() ? 'folder' : undefined;
    });
    return {
        readings: (name) => (0,collections/* unique */.Am)(isAbsolute(name)
            ? roots.flatMap((base) => ((0,util_paths/* isWithin */.UO)(base, name) ? (0,util_paths/* relativePath */.iZ)(base, name).replace(/^\//, '') : []))
            : [cwd, ''].flatMap((base) => (0,util_paths/* joinPath */.uJ)(base, name) ?? [])),
        isFile: (path) => kindOf(path) === 'file',
        isFolder: (path) => path === '' || kindOf(path) === 'folder',
        read: (path) => (kindOf(path) === 'file' ? (0,errors/* attempt */.CD)(() => (0,util_text/* decodeText */.g7)((0,external_node_fs_.readFileSync)((0,external_node_path_.join)(root, path)))) : undefined),
        list: (folder) => (kindOf(folder) === 'folder' ? (0,confinement/* filesUnder */.m)((0,external_node_path_.join)(root, folder)) : []),
    };
}

;// CONCATENATED MODULE: ./.build/run/junit/locate/target.js
/** `a/b/c`, `b/c` and `c`. */
function endingsOf(path) {
    const segments = path.split('/');
    return segments.map((_, index) => segments.slice(index).join('/'));
}

;// CONCATENATED MODULE: ./.build/run/junit/locate/files.js




function fileFinder(checks, checkout) {
    const byPath = (0,collections/* groupBy */.$z)(checks, ({ path }) => path);
    const byEnding = (0,collections/* once */.Oo)(() => {
        const index = new Map();
        for (const check of checks)
            for (const ending of endingsOf(check.path))
                (0,collections/* append */.BC)(index, ending, check);
        return index;
    });
    const bases = new Set();
    function ownerOf(path) {
        const owners = (0,util_paths/* foldersUpFrom */.tD)(path).flatMap((folder) => (byPath.has(folder) ? [byPath.get(folder)] : []))[0];
        return owners ? { checks: owners } : { checks: [], stray: path };
    }
    function find(spelt) {
        const name = portablePath(spelt);
        const isThere = (path) => byPath.has(path) || checkout.isFile(path);
        const [nearest, fromRoot] = checkout.readings(name);
        // A file that is really there is the one meant, even if a check's path ends the same way.
        if (nearest !== undefined && isThere(nearest))
            return ownerOf(nearest);
        if (isAbsolute(name))
            return nearest === undefined ? undefined : ownerOf(nearest);
        // The name starts from a folder that the report does not give: Playwright's testDir, or a project's root.
        const ending = name.replace(/^(\.\.\/)+/, '');
        const matches = byEnding().get(ending);
        if (matches?.length === 1)
            for (const { path } of matches)
                bases.add(path.slice(0, -ending.length - 1));
        if (matches)
            return { checks: matches };
        return fromRoot !== undefined && isThere(fromRoot) ? ownerOf(fromRoot) : undefined;
    }
    function assume(spelt) {
        const name = portablePath(spelt);
        return isAbsolute(name) ? { checks: [] } : { checks: [], stray: name, isUnanchored: true };
    }
    function anchor(name) {
        const paths = [...bases].flatMap((base) => (0,util_paths/* joinPath */.uJ)(base, name) ?? []);
        return paths.find((path) => checkout.isFile(path)) ?? checkout.readings(name)[0];
    }
    return { ownerOf, find, assume, anchor };
}

;// CONCATENATED MODULE: ./.build/run/junit/locate/classes.js
// Dotted names: pytest's modules and the JVM's classes.



const JVM_LANGUAGES = { java: '.java', kotlin: '.kt', scala: '.scala', groovy: '.groovy' };
const JVM_EXTENSIONS = new Set(Object.values(JVM_LANGUAGES));
const dotted = (path) => (0,util_paths/* withoutExtension */.wj)(path).replaceAll('/', '.');
/** The name, then each shorter one that leaves off only a class: `a.b.C.D`, `a.b.C`, `a.b`. */
function withoutClasses(name) {
    const parts = name.split('.');
    const names = [name];
    while (parts.length > 1 && /^[\p{Lu}_]/u.test(parts.pop() ?? ''))
        names.push(parts.join('.'));
    return names;
}
function indexByEnding(index, check) {
    for (const ending of endingsOf(check.path))
        (0,collections/* append */.BC)(index, dotted(ending), check);
}
function pythonFinder(checks, files) {
    // A folder's name may hold a dot, so that the module's name cannot be turned back into a path.
    const byModule = new Map();
    for (const check of checks)
        if ((0,util_paths/* extensionOf */.je)(check.path) === '.py')
            indexByEnding(byModule, check);
    return (name) => {
        for (const module of withoutClasses(name)) {
            const matches = byModule.get(module);
            const target = files.find(`${module.replaceAll('.', '/')}.py`) ?? (matches && { checks: matches });
            if (target)
                return target;
        }
        return undefined;
    };
}
function jvmFinder(checks, checkout) {
    const byClass = (0,collections/* once */.Oo)(() => {
        const index = new Map();
        for (const check of checks) {
            if (JVM_EXTENSIONS.has((0,util_paths/* extensionOf */.je)(check.path)))
                indexByEnding(index, check);
            else if (checkout.isFolder((0,util_paths/* inFolder */._z)(check.path, 'src/test'))) {
                // Maven and Gradle keep a module's test classes here.
                const sources = Object.keys(JVM_LANGUAGES).flatMap((language) => checkout.list((0,util_paths/* inFolder */._z)(check.path, `src/test/${language}`)));
                for (const source of sources)
                    if (JVM_EXTENSIONS.has((0,util_paths/* extensionOf */.je)(source)))
                        (0,collections/* append */.BC)(index, dotted(source), check);
            }
        }
        return index;
    });
    return (name) => {
        // A nested class follows a `$`, and Surefire's reportNameSuffix is in brackets.
        const matches = withoutClasses(name.replace(/[$(].*/s, '')).flatMap((outer) => [byClass().get(outer) ?? []]);
        const found = matches.find((candidates) => candidates.length > 0);
        return found && { checks: found };
    };
}

;// CONCATENATED MODULE: ./.build/run/junit/locate/packages.js
// Names of packages: Go's import paths and nextest's `crate::binary`.


const GO_MODULE = /^[ \t]*module[ \t]+"?([^\s"]+)/m;
const CARGO_PACKAGE = /^\[package\][ \t\r]*(?:#.*\r?)?\n(?:(?![ \t]*\[).*\r?\n)*?[ \t]*name[ \t]*=[ \t]*["']([^"']+)/m;
const CARGO_TEST = /^(?:(.*)\/)?tests\/([^/]+?)(?:\/main)?\.rs$/;
function packageFinder(checks, checkout) {
    const modules = new Map();
    const crates = new Map();
    const moduleAt = (folder) => (0,collections/* ensure */.D8)(modules, folder, () => GO_MODULE.exec(checkout.read((0,util_paths/* inFolder */._z)(folder, 'go.mod')) ?? '')?.[1]);
    const crateAt = (folder) => (0,collections/* ensure */.D8)(crates, folder, () => CARGO_PACKAGE.exec(checkout.read((0,util_paths/* inFolder */._z)(folder, 'Cargo.toml')) ?? '')?.[1]);
    function importPathOf(folder) {
        const home = (0,util_paths/* foldersUpFrom */.tD)(folder).find((above) => moduleAt(above) !== undefined);
        return home === undefined ? undefined : (0,util_paths/* inFolder */._z)(moduleAt(home) ?? '', (0,util_paths/* relativePath */.iZ)(home, folder));
    }
    function namesOf({ path, package: given }) {
        const [, folder = '', binary] = CARGO_TEST.exec(path) ?? [];
        if (binary !== undefined)
            return [`${crateAt(folder) ?? given ?? ''}::${binary}`];
        if (checkout.isFile(path))
            return [];
        return [given, crateAt(path), importPathOf(path)];
    }
    const byName = new Map();
    for (const check of checks)
        for (const name of new Set(namesOf(check)))
            if (name)
                (0,collections/* append */.BC)(byName, name, check);
    return (name) => {
        const matches = byName.get(name) ?? byName.get(name.replace(/::.*/s, ''));
        return matches && { checks: matches };
    };
}

;// CONCATENATED MODULE: ./.build/run/junit/locate/locate.js
// Decides which check a case belongs to, from whichever names its dialect gives.





const NOWHERE = { checks: [] };
const SCRIPT = /\.[cm]?[jt]sx?$/;
const DOTTED = /^[^\s/\\:]+$/;
function namesOf({ file, classname, name, suite }) {
    const usable = (text) => (text.length > limits/* MAX_IDENTITY_LENGTH */.hS ? '' : text);
    return {
        file: file && usable(file),
        classname: usable(classname),
        suite: usable(suite.name),
        module: file && !file.endsWith('.py') ? '' : usable(classname || name),
        isGo: suite.isGo,
    };
}
function locator(checks, checkout, files) {
    const python = pythonFinder(checks, files);
    const jvm = jvmFinder(checks, checkout);
    const packages = (0,collections/* once */.Oo)(() => packageFinder(checks, checkout));
    const soleFolder = checks.length === 1 && checks.every(({ path }) => checkout.isFolder(path));
    /** A title may read like a file, so it counts only as the name of a check's own file. */
    function byTitle(title) {
        const target = (0,util_paths/* extensionOf */.je)(title) === '' ? undefined : files.find(title);
        return target?.checks.some(({ path }) => !checkout.isFolder(path)) ? target : undefined;
    }
    function locate({ file, classname, suite, module, isGo }) {
        // pytest's `file` is where a test is defined, which for an inherited test is not the module that ran.
        const byModule = DOTTED.test(module) && !isGo ? python(module) : undefined;
        if (byModule?.checks.length === 1)
            return byModule;
        if (file)
            return files.find(file) ?? (soleFolder && file[0] !== '/' ? { checks } : files.assume(file));
        if (isGo)
            return packages()(suite) ?? NOWHERE;
        if (byModule)
            return byModule;
        // Vitest, Playwright, nextest and Go name the suite and the class alike, and never with a title.
        const unit = classname === suite || classname === '' ? suite : '';
        const target = (unit ? packages()(unit) : undefined) ??
            (DOTTED.test(classname || suite) ? jvm(classname || suite) : undefined) ??
            ((0,util_paths/* extensionOf */.je)(unit) === '' ? undefined : files.find(unit)) ??
            byTitle(classname) ??
            byTitle(suite) ??
            // JUnit 5 may put a display name in place of the class, which the suite still has.
            (DOTTED.test(suite) ? jvm(suite) : undefined);
        if (target)
            return target;
        // A job for one package ran only that package's tests, unless the report names another crate.
        if (soleFolder && !(unit && checks.some(isCrate)))
            return { checks };
        return SCRIPT.test(unit) ? files.assume(unit) : NOWHERE;
    }
    function isCrate({ path }) {
        return checkout.isFile((0,util_paths/* inFolder */._z)(path, 'Cargo.toml'));
    }
    const known = new Map();
    return (testCase) => {
        const names = namesOf(testCase);
        return (0,collections/* ensure */.D8)(known, Object.values(names).join('\0'), () => locate(names));
    };
}

// EXTERNAL MODULE: ./.build/run/junit/tally.js
var tally = __webpack_require__(79589);
;// CONCATENATED MODULE: ./.build/run/junit/test-case.js
/** The name of the case by which a launcher says that a file held nothing to run. */
const NO_TESTS = '(no tests)';

;// CONCATENATED MODULE: ./.build/run/junit/index.js
// Divides a job's JUnit reports among its checks. docs/junit.md describes the dialects.









function stateOf(reports) {
    if (reports.every(({ isMissing }) => isMissing))
        return { state: 'missing', error: 'No JUnit report was written.' };
    const damaged = reports.find(({ damage }) => damage !== undefined);
    if (!damaged)
        return { state: 'read' };
    return { state: 'unreadable', error: (0,limits/* clip */.$Q)(`The report ${(0,external_node_path_.basename)(damaged.file).slice(0, 120)} ${damaged.damage}.`) };
}
function strayFilesOf(targets, files) {
    const paths = new Set();
    for (const { stray, isUnanchored } of targets) {
        const path = stray && isUnanchored ? files.anchor(stray) : stray;
        if (path && paths.add(path).size === limits/* MAX_STRAY_FILES */.zw)
            break;
    }
    return (0,collections/* sortedUnique */.Z$)(paths);
}
function unreadableReport(error) {
    return { state: 'unreadable', error: (0,limits/* clip */.$Q)(error), checks: new Map(), tests: 0, strayFailures: 0, strayFiles: [] };
}
/** Never throws: what cannot be read is told in `state`. */
async function readReports(files, checks, place) {
    const reports = await loadReports(files);
    const checkout = openCheckout(place);
    const takesAll = checks.length === 1 && checks[0]?.path === undefined;
    const placed = checks.flatMap(({ path, ...check }) => path === undefined && !takesAll ? [] : { ...check, path: path === '.' ? '' : (path ?? '') });
    const finder = fileFinder(placed, checkout);
    const locate = takesAll ? () => ({ checks: placed }) : locator(placed, checkout, finder);
    const casesOf = new Map();
    const strays = new Set();
    /** Targets whose checks may have a failure that cannot be shown. */
    const uncertain = new Set();
    let strayFailures = 0;
    for (const { cases, damage } of reports) {
        for (const testCase of cases) {
            const target = locate(testCase);
            const owner = target.checks.length === 1 ? target.checks[0] : undefined;
            const isFailed = testCase.status === 'failed';
            if (isFailed || damage)
                uncertain.add(target.checks);
            if (owner && (isFailed || !damage))
                (0,collections/* append */.BC)(casesOf, owner.id, testCase);
            if (!owner && isFailed)
                strayFailures++;
            if (target.stray && testCase.name !== NO_TESTS)
                strays.add(target);
        }
    }
    const state = stateOf(reports);
    // A package's cases span reports, so any lost one may have held its failure.
    if (state.state === 'unreadable')
        uncertain.add(placed.filter(({ path }) => checkout.isFolder(path)));
    const uncertainIds = new Set([...uncertain].flat().map(({ id }) => id));
    const shown = [...casesOf]
        .map(([id, cases]) => [id, (0,tally/* tally */.N)(cases)])
        .filter(([id, { status }]) => status === 'failed' || !uncertainIds.has(id));
    const tests = reports.flatMap(({ cases }) => cases).filter(({ status }) => status !== 'empty').length;
    return { ...state, checks: new Map(shown), tests, strayFailures, strayFiles: strayFilesOf(strays, finder) };
}


/***/ }),

/***/ 99391:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Q: () => (/* binding */ clip),
/* harmony export */   DW: () => (/* binding */ MAX_TAG_CHARACTERS),
/* harmony export */   WA: () => (/* binding */ MAX_REPORT_BYTES),
/* harmony export */   fG: () => (/* binding */ MAX_CASES),
/* harmony export */   fP: () => (/* binding */ MAX_FAILED_TESTS),
/* harmony export */   gx: () => (/* binding */ MAX_TOTAL_BYTES),
/* harmony export */   hS: () => (/* binding */ MAX_IDENTITY_LENGTH),
/* harmony export */   hk: () => (/* binding */ MAX_REPORTS),
/* harmony export */   lr: () => (/* binding */ MAX_DEPTH),
/* harmony export */   zw: () => (/* binding */ MAX_STRAY_FILES)
/* harmony export */ });
/* harmony import */ var _util_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(17598);

/** Of each report. A longer one is searched this far for failures, and is unreadable. */
const MAX_REPORT_BYTES = 128 * 2 ** 20;
const MAX_DEPTH = 100;
/** Of one tag with its attributes, which the parser must hold whole. */
const MAX_TAG_CHARACTERS = 8 * 2 ** 20;
// Of all the reports of one command.
const MAX_REPORTS = 50_000;
const MAX_TOTAL_BYTES = 512 * 2 ** 20;
const MAX_CASES = 1_000_000;
const MAX_TEXT_LENGTH = 240;
const MAX_FAILED_TESTS = 5;
const MAX_STRAY_FILES = 20;
/** A longer name is no path, class or package, and is not looked up. */
const MAX_IDENTITY_LENGTH = 1024;
/** One line of at most `MAX_TEXT_LENGTH` code units, with no character cut in half. */
function clip(text) {
    return (0,_util_words_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)(text.replace(/\s+/g, ' ').trim(), MAX_TEXT_LENGTH);
}


/***/ }),

/***/ 79589:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ tally)
/* harmony export */ });
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(99391);

function tally(cases) {
    const failed = cases.filter(({ status }) => status === 'failed');
    const times = cases.flatMap(({ seconds }) => seconds ?? []);
    const seconds = Math.round(times.reduce((sum, time) => sum + time, 0) * 1000) / 1000;
    return {
        status: failed.length > 0 ? 'failed' : cases.some(({ status }) => status === 'passed') ? 'passed' : 'skipped',
        flaky: cases.some(({ flaky }) => flaky),
        tests: cases.filter(({ status }) => status !== 'empty').length,
        failures: failed.length,
        ...(times.length > 0 && Number.isFinite(seconds) && { seconds }),
        failedTests: failed.slice(0, _limits_js__WEBPACK_IMPORTED_MODULE_0__/* .MAX_FAILED_TESTS */ .fP).map(({ name, suite }) => (0,_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)(name || suite.name)),
    };
}


/***/ }),

/***/ 20519:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  f: () => (/* binding */ catchingSignals),
  R: () => (/* binding */ runProcess)
});

// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
;// CONCATENATED MODULE: ./.build/run/missing-program.js
// cmd.exe ends with 1 when it finds no program, just as a failed test does. So the program is looked for as it would.


const BUILT_IN = /^(assoc|break|call|cd|chdir|cls|color|copy|date|del|dir|echo|endlocal|erase|exit|for|ftype|goto|if|md|mkdir|mklink|move|path|pause|popd|prompt|pushd|rd|rem|ren|rename|rmdir|set|setlocal|shift|start|time|title|type|ver|verify|vol)(?![\w-])/i;
function isThere(path) {
    try {
        return (0,external_node_fs_.statSync)(path).isFile();
    }
    catch (error) {
        // An app's alias, such as the Store's python, refuses to be looked at.
        return !/ENOENT|ENOTDIR/.test(String(error));
    }
}
/** Whether the program that `script` begins with is not there. False in any doubt, which leaves a failure a failure. */
function lacksProgram(script, cwd, env) {
    const [, quoted, bare] = /^[\s@(]*(?:"([^"%]+)"|([\w.:\\-]+))(?=$|[\s&|)])/.exec(script) ?? [];
    const program = (quoted ?? bare)?.replaceAll('\\', '/');
    // After `||` or a single `&` another command runs, and the status is that one's.
    const goesOn = /[&|]/.test(script.replace(/"[^"]*"|&&|>&/g, ''));
    if (program === undefined || goesOn || (bare !== undefined && BUILT_IN.test(bare)))
        return false;
    const listed = (name) => Object.entries(env).flatMap(([key, value = '']) => (key.toUpperCase() === name ? value.split(';') : []));
    const folders = program.includes('/') ? [''] : ['', ...listed('PATH')];
    const endings = ['', '.com', '.exe', '.bat', '.cmd', ...listed('PATHEXT')];
    return !folders.some((folder) => endings.some((ending) => isThere((0,external_node_path_.resolve)(cwd, folder.replaceAll('"', ''), program + ending))));
}

// EXTERNAL MODULE: ./.build/util/errors.js
var errors = __webpack_require__(51096);
;// CONCATENATED MODULE: ./.build/run/process.js




/** A runner allows 7.5 seconds between its first signal and the next. */
const GRACE_MS = 5000;
const POLL_MS = 25;
const IS_WINDOWS = process.platform === 'win32';
/** cmd.exe's own code for a program that it cannot find, which it does not exit with. */
const NO_SUCH_PROGRAM = 9009;
/** False when no process of the group is left. */
function signalGroup({ pid }, signal) {
    return pid !== undefined && (0,errors/* attempt */.CD)(() => process.kill(-pid, signal)) === true;
}
async function stopGroup(child, signal) {
    if (IS_WINDOWS)
        return void (0,external_node_child_process_.spawnSync)('taskkill', ['/pid', String(child.pid), '/t', '/f']);
    signalGroup(child, signal);
    for (let waited = 0; waited < GRACE_MS && signalGroup(child, 0); waited += POLL_MS)
        await (0,promises_.setTimeout)(POLL_MS);
    signalGroup(child, 'SIGKILL');
}
/** Runs a command in a process group of its own, with live output. When `stop` aborts, the whole group ends. */
async function runProcess(launch, cwd, stdout, stop) {
    const stopped = () => ({ interruption: stop.reason.interruption });
    if (stop.aborted)
        return stopped();
    const env = { ...process.env, ...launch.env };
    const child = (0,external_node_child_process_.spawn)(launch.program, launch.args, {
        cwd,
        env,
        // Output that goes to a file takes its errors along.
        stdio: ['ignore', stdout, stdout > 2 ? stdout : 'inherit'],
        detached: !IS_WINDOWS,
        windowsVerbatimArguments: true,
    });
    let stopping;
    const onStop = () => void (stopping = stopGroup(child, stop.reason.signal));
    stop.addEventListener('abort', onStop);
    const ending = await new Promise((resolve) => {
        child.on('error', () => resolve({ interruption: 'could-not-start' }));
        // A crash is a failure like any other. Only a signal that ends a process from outside interrupts it.
        child.on('exit', (exitCode, signal) => resolve(signal !== null && /INT|TERM|HUP|KILL/.test(signal) ? { interruption: 'signal' } : { exitCode: exitCode ?? 1 }));
    });
    stop.removeEventListener('abort', onStop);
    await stopping;
    if (stopping)
        return stopped();
    const mayLackProgram = IS_WINDOWS && 'exitCode' in ending && ending.exitCode === 1;
    const script = launch.args.at(-1)?.slice(1, -1) ?? '';
    return mayLackProgram && lacksProgram(script, cwd, env) ? { exitCode: NO_SUCH_PROGRAM } : ending;
}
/** Calls `work` with a signal that aborts when this process is asked to end. */
async function catchingSignals(work) {
    const controller = new AbortController();
    const signals = ['SIGINT', 'SIGTERM', 'SIGHUP'];
    const onSignal = (signal) => controller.abort({ interruption: 'signal', signal });
    for (const signal of signals)
        process.on(signal, onSignal);
    try {
        return await work(controller.signal);
    }
    finally {
        for (const signal of signals)
            process.off(signal, onSignal);
    }
}


/***/ }),

/***/ 23960:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  F: () => (/* binding */ recordJob)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./.build/util/collections.js
var collections = __webpack_require__(16970);
// EXTERNAL MODULE: ./.build/core/compare/account.js
var compare_account = __webpack_require__(15923);
// EXTERNAL MODULE: ./.build/core/dispatch/placeholders.js
var placeholders = __webpack_require__(64733);
// EXTERNAL MODULE: external "node:url"
var external_node_url_ = __webpack_require__(73136);
;// CONCATENATED MODULE: ./.build/run/cmd-syntax.js
// One config serves every system, so the few forms of sh that cmd.exe has another spelling for are respelled.
/** Text in double quotes, a whole word or value in single quotes, or the start of a command with its program's path. */
const FORMS = /"(?:\\"|[^"])*"|(?<=^|[\s=])'([^'\n]*)'(?=$|[\s&|)])|(?<=^|[&|(\n])([ \t]*(?:sh )?)([\w.-]+\/[\w./-]+)/g;
/** Maven and Gradle keep a batch file beside the shell script, which cmd.exe finds by the same name. */
const WRAPPER = /\/(mvnw|gradlew)$/;
function inCmdSyntax(command) {
    return command.replace(FORMS, (form, quoted, lead = '', program) => {
        if (quoted !== undefined)
            return `"${quoted.replaceAll('"', '\\"')}"`;
        if (program === undefined)
            return form.replace(/\\([$`])/g, '$1');
        if (lead.endsWith('sh ') && !WRAPPER.test(program))
            return form;
        // A slash would begin a switch.
        return lead.replace('sh ', '') + program.replaceAll('/', '\\');
    });
}

;// CONCATENATED MODULE: ./.build/run/command.js
// A suite's command as a process to start. Values never become shell text: they travel as arguments or variables.



/** The most characters of file names for one command. cmd.exe takes 8,191 in all; npx hands sh one string of 128 KiB. */
function argumentLimit(platform) {
    return platform === 'win32' ? 5000 : 90_000;
}
function batches(items, lengthOf, limit) {
    const result = [];
    let room = 0;
    for (const item of items) {
        const length = lengthOf(item);
        if (length > room) {
            result.push([]);
            room = limit;
        }
        result.at(-1)?.push(item);
        room -= length;
    }
    return result;
}
/** node:test imports its reporter, and to an import `C:` is a scheme. */
const IMPORTED = /--test-reporter(=|\s+)["']?$/;
/** borp imports it too, but cuts it at a colon. In a URL's path, `C|` is the same drive. */
const CUT_AT_COLON = /--reporter(=|\s+)["']?\{reporters\}\/node-test\.cjs/g;
function reportersWord(text, at) {
    if (IMPORTED.test(text.slice(0, at)))
        return 'reporters_url';
    const isCut = [...text.matchAll(CUT_AT_COLON)].some(({ index, 0: flag }) => index + flag.indexOf('{') === at);
    return isCut ? 'reporters_url_path' : 'reporters';
}
const variableOf = (word) => `ALIBI_${word.toUpperCase()}`;
function launchOf(command, { files, ...others }, platform) {
    const env = Object.fromEntries(Object.entries(others).map(([word, value]) => [variableOf(word), value]));
    const text = platform === 'win32' ? inCmdSyntax(command) : command;
    env[variableOf('reporters_url')] = (0,external_node_url_.pathToFileURL)(others.reporters).href;
    env[variableOf('reporters_url_path')] = (0,external_node_url_.pathToFileURL)(others.reporters).pathname.replace(/^(\/\w):/, '$1|');
    const substitute = (shell, expansion) => text.replace(placeholders/* PLACEHOLDER_PATTERN */.j_, (_, word, at) => expansion(word === 'reporters' ? reportersWord(text, at) : word, (0,placeholders/* openQuote */.ns)(text.slice(0, at), shell)?.quote ?? ''));
    if (platform !== 'win32') {
        const script = substitute('sh', (word, open) => {
            const parameter = word === 'files' ? '${@}' : `\${${variableOf(word)}}`;
            return open === '"' ? parameter : `${open}"${parameter}"${open}`;
        });
        // As in a workflow's own steps, the first line that fails ends the script.
        return { program: '/bin/sh', args: ['-ec', script, 'alibi', ...files], env };
    }
    // cmd.exe expands a variable once, and takes what then stands in quotes literally. No name there holds a quote.
    for (const [index, file] of files.entries())
        env[`ALIBI_FILE_${index}`] = file;
    const line = substitute('cmd', (word, open) => {
        const quoted = (word === 'files' ? files.map((_, index) => `"%ALIBI_FILE_${index}%"`) : [`"%${variableOf(word)}%"`]).join(' ');
        return open === '' ? quoted : quoted.slice(1, -1);
    });
    const script = line
        .replace(/\\\r?\n/g, ' ')
        .trim()
        .split(/\s*\r?\n\s*/)
        .join(' && ');
    return { program: process.env['ComSpec'] ?? 'cmd.exe', args: ['/d', '/s', '/v:off', '/c', `"${script}"`], env };
}

// EXTERNAL MODULE: ./.build/run/confinement.js
var confinement = __webpack_require__(42628);
// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
// EXTERNAL MODULE: ./.build/util/text.js
var util_text = __webpack_require__(81888);
// EXTERNAL MODULE: ./.build/util/errors.js
var errors = __webpack_require__(51096);
// EXTERNAL MODULE: ./.build/util/formats/tables.js
var tables = __webpack_require__(54959);
;// CONCATENATED MODULE: ./.build/run/file-arguments.js
// Some runners read a file's name as a pattern. Each is given the form that selects exactly that file.







/** The command, with the package script that it runs, if it runs one. */
function withScript(command, folder) {
    const name = /\b(?:npm|pnpm|yarn|bun)\s+(?:run\s+)?([\w:-]+)[^&;|]*\{files\}/.exec(command)?.[1];
    if (name === undefined)
        return command;
    // With no readable manifest the command speaks for itself.
    const manifest = (0,errors/* attempt */.CD)(() => JSON.parse((0,util_text/* decodeText */.g7)((0,external_node_fs_.readFileSync)((0,external_node_path_.join)(folder, 'package.json')))));
    const script = (0,tables/* valueAt */.fK)(manifest, 'scripts', name);
    return typeof script === 'string' ? `${script} ${command.slice(command.indexOf(name))}` : command;
}
function runnerStyle(command, root, folder) {
    const expanded = withScript(command, folder);
    const starts = (runner) => new RegExp(`(^|[\\s/])${runner}\\s[^&;|]*\\{files\\}`).test(expanded);
    const slashed = (path) => path.split(external_node_path_.sep).join('/');
    const plain = (path) => slashed((0,external_node_path_.relative)(folder, (0,external_node_path_.join)(root, path))).replace(/^(?=[-@+!#])/, './');
    if (starts('playwright\\s+test'))
        return { flags: [], argumentFor: (path) => `${(0,util_text/* escapeRegExp */.Nt)(`/${path}`)}$` };
    if (starts('jest(\\.js)?'))
        return { flags: starts('--runTestsByPath') ? [] : ['--runTestsByPath'], argumentFor: plain };
    if (!starts('--test'))
        return { flags: [], argumentFor: plain };
    // From version 21, node:test takes globs, in which a backslash escapes nothing.
    const takesGlobs = (0,collections/* once */.Oo)(() => Number.parseInt((0,external_node_child_process_.spawnSync)('node', ['--version'], { cwd: folder }).stdout?.toString().slice(1) ?? '') > 20);
    return {
        flags: [],
        argumentFor(path) {
            const name = plain(path).startsWith('./-') ? slashed((0,external_node_path_.join)(root, path)) : plain(path);
            return /[[*?{(]/.test(name) && takesGlobs() ? name.replace(/[[*?(]/g, '[$&]').replace(/[{}]/g, '?') : name;
        },
    };
}
/** npm and npx hand arguments to sh, and quote one only if it holds one of these. Brackets are not among them. */
const QUOTED_BY_NPM = /[\s"#$&'()*;<>?\\`|~]/;
function survivingNpm(argument, folder) {
    if (!argument.includes('[') || QUOTED_BY_NPM.test(argument))
        return argument;
    const expanded = (0,external_node_child_process_.spawnSync)('/bin/sh', ['-c', 'printf %s $1', 'sh', argument], { cwd: folder }).stdout?.toString();
    return expanded === argument ? argument : argument.replaceAll('[', '[[]');
}
/** `folder` and `root` are absolute. */
function argumentStyle(command, root, folder) {
    const style = runnerStyle(command, root, folder);
    const passesNpm = process.platform !== 'win32' && /\bnp[mx]\s[^&;|]*\{files\}/.test(command);
    return passesNpm ? { ...style, argumentFor: (path) => survivingNpm(style.argumentFor(path), folder) } : style;
}

// EXTERNAL MODULE: ./.build/run/junit/index.js + 12 modules
var run_junit = __webpack_require__(38961);
// EXTERNAL MODULE: ./.build/run/process.js + 1 modules
var run_process = __webpack_require__(20519);
// EXTERNAL MODULE: ./.build/run/report-files.js
var report_files = __webpack_require__(52038);
// EXTERNAL MODULE: ./.build/run/hook-files.js
var hook_files = __webpack_require__(53335);
;// CONCATENATED MODULE: ./.build/run/executor.js
// Runs some checks of a job: one process for each package, folder or batch of files.












/** How sh and cmd.exe say that a program was not found, or cannot be run. */
const NOT_FOUND = process.platform === 'win32' ? [9009] : [126, 127];
class Interrupted extends Error {
    interruption;
    explanation;
    constructor(interruption, explanation) {
        super(interruption);
        this.interruption = interruption;
        this.explanation = explanation;
    }
}
class Executor {
    job;
    context;
    junit;
    constructor(job, context) {
        this.job = job;
        this.context = context;
        this.junit = (0,external_node_path_.join)(context.scratch, 'junit.xml');
        (0,hook_files/* writeReporters */.W)(context.scratch);
    }
    /** The same job under another limit. */
    until(stop) {
        return new Executor(this.job, { ...this.context, stop });
    }
    stepsFor(checks, whole) {
        const { run } = this.job;
        const oneByOne = (0,placeholders/* usesPlaceholder */.U4)(run, 'package') || (0,placeholders/* usesPlaceholder */.U4)(run, 'path');
        const ordered = checks.toSorted((a, b) => (a.depth ?? 0) - (b.depth ?? 0));
        const groups = checks.length === 0 ? [[]] : [...(0,collections/* groupBy */.$z)(ordered, ({ id, cwd }) => (oneByOne ? id : cwd)).values()];
        const isListed = !whole && (0,placeholders/* usesPlaceholder */.U4)(run, 'files');
        // Room for quotes, escapes, and a path from the root.
        const lengthOf = ({ path = '' }) => Buffer.byteLength(path) + 24;
        return groups
            .flatMap((group) => (isListed ? batches(group, lengthOf, argumentLimit(process.platform)) : [group]))
            .map((group) => ({ checks: group, whole }));
    }
    /** Throws `Interrupted` unless the command ends by itself. */
    async execute(step) {
        const { job, context, junit } = this;
        const [first] = step.checks;
        const cwd = (job.cwd === placeholders/* EACH_PACKAGE_FOLDER */.Yb ? first?.cwd : job.cwd)?.replace(/^\.$/, '') ?? '';
        if ((0,confinement/* leavesCheckout */.$)(context.root, cwd))
            throw new Interrupted('could-not-start', `The folder ${cwd} leads out of the checkout. Give the suite another \`cwd\`.`);
        const folder = (0,external_node_path_.join)(context.root, cwd);
        const command = (step.whole ? job.full : undefined) ?? job.run;
        const style = argumentStyle(command, context.root, folder);
        const isListed = !step.whole && (0,placeholders/* usesPlaceholder */.U4)(command, 'files');
        const files = isListed ? [...style.flags, ...step.checks.map(({ path = '' }) => style.argumentFor(path))] : [];
        const launch = launchOf(command, { files, junit, reporters: context.scratch, package: first?.package ?? '', path: first?.path ?? '.' }, process.platform);
        const env = Object.entries(job.env ?? {});
        for (const [name, value] of env)
            launch.env[name] = value.replaceAll('{junit}', () => junit);
        // The file system's own clock, which may differ from ours, tells a fresh report from an old one.
        (0,external_node_fs_.writeFileSync)(junit, '');
        const since = (0,external_node_fs_.statSync)(junit).mtimeMs;
        (0,external_node_fs_.rmSync)(junit);
        const start = performance.now();
        const ending = await (0,run_process/* runProcess */.R)(launch, folder, context.stdout, context.stop);
        if ('interruption' in ending)
            throw new Interrupted(ending.interruption);
        const seconds = Math.round(performance.now() - start) / 1000;
        const place = { root: context.root, cwd };
        let report;
        if (job.junit)
            report = await (0,report_files/* readDeclaredReports */.c)(job.junit, step.checks, place, since);
        else if ((0,placeholders/* writesReport */.hB)({ run: command, env: job.env }))
            report = await (0,run_junit/* readReports */.o)([junit], step.checks, place);
        return {
            ...step,
            verdict: (0,compare_account/* verdictOf */.Vj)(ending.exitCode === 0, report),
            seconds,
            report,
            neverRan: NOT_FOUND.includes(ending.exitCode) && report?.state !== 'read',
        };
    }
}

// EXTERNAL MODULE: ./.build/util/words.js
var words = __webpack_require__(17598);
// EXTERNAL MODULE: ./.build/run/junit/tally.js
var tally = __webpack_require__(79589);
;// CONCATENATED MODULE: ./.build/run/first-run.js
// The first run of a job's checks, in which each must be seen to run.






/** A failure in a file that the runner picked up beside those that it was given. */
function failedElsewhere({ verdict, report }) {
    return verdict === 'failed' && report?.state === 'read' && report.strayFailures > 0 && report.strayFiles.length > 0;
}
function accountOf({ checks, verdict, report, seconds }) {
    const account = (0,compare_account/* accountFor */.NR)((0,collections/* idsOf */.UX)(checks), verdict, report?.checks, seconds);
    const isUnplaced = verdict === 'failed' && report !== undefined && report.strayFailures > 0 && report.strayFiles.length === 0;
    return isUnplaced ? (0,compare_account/* withUnplacedFailure */.zc)(account) : account;
}
/** A failure in a file that the catalog lacks is one that no plan could have selected. */
function firstAccount(execution) {
    if (!execution.whole || !failedElsewhere(execution))
        return accountOf(execution);
    return { checks: accountOf({ ...execution, verdict: 'passed' }).checks, groups: [{ checks: [] }] };
}
/** A command that is told what to run, and was told nothing, passes only by showing a test. */
async function runEmptySuite(executor, step) {
    const { run, full, cwd } = executor.job;
    const command = full ?? run;
    const takesFiles = (0,placeholders/* usesPlaceholder */.U4)(command, 'files');
    if ((0,placeholders/* isDivisible */.aW)({ run: command.replaceAll('{files}', ''), cwd }))
        throw new Interrupted('no-checks');
    const execution = await executor.execute(step);
    if (takesFiles && execution.verdict === 'passed' && !execution.report?.tests)
        throw new Interrupted('no-checks');
    return execution;
}
/** Its report was read, and holds neither a test nor a failure. */
function isBlank({ report }) {
    return report?.state === 'read' && report.tests === 0 && report.checks.size === 0 && !(0,compare_account/* showsFailure */.TD)(report);
}
const passedTests = ({ verdict, report }) => verdict === 'passed' && (report?.tests ?? 0) > 0;
function asEmpty(execution) {
    const { checks, report } = execution;
    const skipped = new Map(checks.map(({ id }) => [id, (0,tally/* tally */.N)([])]));
    return { ...execution, verdict: 'passed', isEmpty: true, report: report && { ...report, checks: skipped } };
}
/** Runners fail when the files that they get hold no test, and also when they crash. The whole command tells which. */
async function isLeftOut(executor, { checks }, announce) {
    announce(`No test of ${(0,words/* listOf */.c3)((0,collections/* idsOf */.UX)(checks))} ran, so the whole command runs, to see whether it leaves them out too`);
    const whole = await executor.execute({ checks, whole: true });
    return passedTests(whole) && whole.report?.checks.size === 0;
}
/**
 * Runs a step. Checks that it does not show then run by name, for as long as that shows more of them.
 * `earlier` are the starts of the command that passed without showing this step's checks.
 */
async function* runStep(executor, step, announce, earlier = []) {
    if (step.checks.length === 0)
        return yield runEmptySuite(executor, step);
    const { job } = executor;
    const takesFiles = (0,placeholders/* usesPlaceholder */.U4)(job.run, 'files');
    const execution = await executor.execute(step);
    const { report, verdict } = execution;
    const isNamed = step.whole ? !takesFiles && job.full === undefined && (0,placeholders/* isDivisible */.aW)(job) : (0,placeholders/* isDivisible */.aW)(job);
    if (isNamed && isBlank(execution)) {
        const isEmpty = verdict === 'passed' || earlier.some(passedTests) || (takesFiles && (await isLeftOut(executor, step, announce)));
        return yield isEmpty ? asEmpty(execution) : execution;
    }
    // A runner may refuse files with no report to say why. They did not fail: they did not run.
    if (earlier.length > 0 && report?.checks.size === 0 && !(0,compare_account/* showsFailure */.TD)(report))
        return yield { ...execution, verdict: 'passed' };
    const isShown = ({ id }) => report?.checks.has(id) ?? (!step.whole || job.full !== undefined);
    const unseen = verdict === 'passed' && takesFiles ? step.checks.filter((check) => !isShown(check)) : [];
    if (unseen.length === 0 || (isNamed && unseen.length === step.checks.length))
        return yield execution;
    yield { ...execution, checks: step.checks.filter(isShown) };
    const advice = report ? '' : '. With a report or a `full` command, the suite would run once';
    announce(`Nothing shows that ${(0,words/* listOf */.c3)((0,collections/* idsOf */.UX)(unseen))} ran, so the command is given the files${advice}`);
    for (const named of executor.stepsFor(unseen, false))
        yield* runStep(executor, named, announce, [...earlier, execution]);
}

;// CONCATENATED MODULE: ./.build/run/reruns.js




/** One selected check that fails again shows that the plan caught the change. */
const MOST_CONFIRMED = 5;
async function runAlone({ executor, announce }, checks, why) {
    const accounts = [];
    if (checks.length === 0)
        return (0,compare_account/* joinAccounts */.VU)(accounts);
    announce(why);
    for (const step of executor.stepsFor(checks, false)) {
        const execution = await executor.execute(step);
        accounts.push(accountOf(failedElsewhere(execution) ? { ...execution, verdict: 'passed' } : execution));
    }
    return (0,compare_account/* joinAccounts */.VU)(accounts);
}
/** A check may fail only after another has run, so a pass alone excuses nothing. */
async function repeat({ executor, announce }, { checks, whole }) {
    announce('Running the same checks again, to tell a flaky failure from one that depends on their order');
    return executor.execute({ checks, whole });
}
/** Whether running `checks` alone is the same command as the step's. */
function isSameCommand({ executor: { job } }, step, checks) {
    if (step.whole && job.full !== undefined)
        return false;
    return !(0,placeholders/* usesPlaceholder */.U4)(job.run, 'files') || (!step.whole && checks.length === step.checks.length);
}
function passedIn({ checks }) {
    return new Set((0,collections/* idsOf */.UX)(checks.filter(({ status }) => status === 'passed')));
}
/** Whether a report names each of its failures. One that only an exit status shows may be the command's own. */
function isNamed({ checks, groups }) {
    return groups.length === 0 && checks.every(({ status, failures }) => status !== 'failed' || failures !== undefined);
}
/** A command that fails all the same does so for a reason of its own, such as a coverage threshold. */
function clearsEveryCheck({ checks, report }) {
    return report?.state === 'read' && !(0,compare_account/* showsFailure */.TD)(report) && checks.every(({ id }) => report.checks.has(id));
}
function withRetry({ checks, groups }, retry) {
    return {
        checks: checks.map((check) => (check.status === 'failed' ? { ...check, retry } : check)),
        groups: groups.map((group) => ({ ...group, retry })),
    };
}
function replaced(account, part) {
    const ids = new Set((0,collections/* idsOf */.UX)(part.checks));
    const groups = account.groups.filter(({ checks }) => !checks.some((id) => ids.has(id)));
    return (0,compare_account/* joinAccounts */.VU)([{ checks: account.checks.filter(({ id }) => !ids.has(id)), groups }, part]);
}
function sidesOf({ targeted }, checks) {
    return {
        selected: checks.filter(({ id }) => targeted.has(id)),
        skipped: checks.filter(({ id }) => !targeted.has(id)),
    };
}
const SELECTED_ALONE = 'Running the selected checks alone, to learn whether the plan would have caught this';
/** For failures that are known by name: each alone, and those that then pass, as they first ran. */
async function retryNamed(rerunner, step, account) {
    const { targeted, missable } = rerunner;
    const failedIds = new Set((0,collections/* idsOf */.UX)(account.checks.filter(({ status }) => status === 'failed')));
    const all = sidesOf(rerunner, step.checks);
    const failed = sidesOf(rerunner, step.checks.filter(({ id }) => failedIds.has(id)));
    const toConfirm = failed.selected
        .filter(({ id }) => all.skipped.length > 0 || missable.has(id))
        .toSorted((a, b) => Number(missable.has(b.id)) - Number(missable.has(a.id)))
        .slice(0, MOST_CONFIRMED);
    const tried = [...toConfirm, ...failed.skipped];
    const passedAlone = passedIn(await runAlone(rerunner, tried, 'Retrying the failed checks'));
    const isCaught = toConfirm.some(({ id }) => !passedAlone.has(id));
    const isUncertain = tried.some(({ id }) => passedAlone.has(id) && (!targeted.has(id) || (!isCaught && all.skipped.length > 0)));
    const excused = isSameCommand(rerunner, step, tried)
        ? passedAlone
        : new Set(isUncertain ? passedIn(firstAccount(await repeat(rerunner, step))) : []);
    const retries = new Map(tried.map(({ id }) => {
        if (!passedAlone.has(id))
            return [id, 'failed'];
        return [id, excused.has(id) ? 'passed' : targeted.has(id) ? undefined : 'failed'];
    }));
    const retried = { ...account, checks: account.checks.map((check) => ({ ...check, retry: retries.get(check.id) })) };
    // A selected check that fails only beside skipped ones passes in a targeted run.
    const needsCompany = isUncertain && !isCaught && toConfirm.some(({ id }) => !excused.has(id));
    const company = all.skipped.filter(({ id }) => !failedIds.has(id));
    if (!needsCompany || company.length === 0 || account.groups.length > 0)
        return retried;
    if ((0,compare_account/* hasFailure */.F3)(await runAlone(rerunner, all.selected, SELECTED_ALONE)))
        return retried;
    return replaced(retried, (0,compare_account/* asGroup */.wX)((0,collections/* idsOf */.UX)(company), 'failed'));
}
/** For a failure that no report placed: the selected suspects alone, then the skipped ones. Undefined if still in doubt. */
async function divide(rerunner, step, suspects, isExplained) {
    const { selected, skipped } = sidesOf(rerunner, suspects);
    if (skipped.length === 0 && !selected.some(({ id }) => rerunner.missable.has(id)))
        return undefined;
    const own = withRetry(await runAlone(rerunner, selected, SELECTED_ALONE), 'failed');
    if (skipped.length === 0)
        return (0,compare_account/* hasFailure */.F3)(own) ? own : undefined;
    const others = await runAlone(rerunner, skipped, 'Running the skipped checks once more');
    if ((0,compare_account/* hasFailure */.F3)(others)) {
        if (isNamed(others))
            return (0,compare_account/* joinAccounts */.VU)([own, withRetry(others, 'failed')]);
        // When both halves fail and nothing says where, the command may fail whatever it is given.
        return (0,compare_account/* hasFailure */.F3)(own) && !isNamed(own) ? undefined : (0,compare_account/* joinAccounts */.VU)([own, (0,compare_account/* asGroup */.wX)((0,collections/* idsOf */.UX)(skipped), 'failed')]);
    }
    if (isExplained || (0,compare_account/* hasFailure */.F3)(own))
        return (0,compare_account/* joinAccounts */.VU)([own, others]);
    if (others.checks.some(({ status }) => status === 'not-run'))
        return undefined;
    const again = isSameCommand(rerunner, step, skipped) ? undefined : await repeat(rerunner, step);
    if (again?.verdict === 'failed' && clearsEveryCheck(again))
        return undefined;
    return (0,compare_account/* joinAccounts */.VU)([own, (0,compare_account/* asGroup */.wX)((0,collections/* idsOf */.UX)(skipped), again?.verdict ?? 'passed')]);
}
/** Learns on which side of the plan an execution's failures lie, and whether they stay. */
async function settle(rerunner, execution, account) {
    const ids = new Set(account.groups.flatMap(({ checks }) => checks));
    const suspects = execution.checks.filter(({ id }) => ids.has(id));
    const isExplained = account.checks.some(({ status }) => status === 'failed');
    const retried = isExplained ? await retryNamed(rerunner, execution, account) : account;
    const divided = await divide(rerunner, execution, suspects, isExplained);
    return divided ? replaced(retried, divided) : retried;
}
/**
 * For a job that ran out of time in the first of `steps`. If what the plan selected of them ends in time and passes,
 * a targeted run would have passed, and the hang lies with the skipped checks.
 */
async function placeHang(rerunner, steps) {
    const { skipped } = sidesOf(rerunner, steps[0]?.checks ?? []);
    if (skipped.length === 0)
        return (0,compare_account/* joinAccounts */.VU)([]);
    const { selected } = sidesOf(rerunner, steps.flatMap(({ checks }) => checks));
    const own = await runAlone(rerunner, selected, SELECTED_ALONE);
    return (0,compare_account/* hasFailure */.F3)(own) ? own : (0,compare_account/* joinAccounts */.VU)([own, (0,compare_account/* asGroup */.wX)((0,collections/* idsOf */.UX)(skipped))]);
}

// EXTERNAL MODULE: ./.build/util/time.js
var time = __webpack_require__(36030);
;// CONCATENATED MODULE: ./.build/run/recorder.js










/** Just short of a hosted runner's own limit, which would leave no time to store the result. */
const DEFAULT_TIMEOUT_MINUTES = 350;
const LEAST_HANG_MINUTES = 5;
/** Test files that a run of the whole suite found by itself. */
function strayFiles({ whole, report }) {
    return whole ? (report?.strayFiles ?? []) : [];
}
function withTimeout(stop, minutes) {
    const controller = new AbortController();
    const forward = () => controller.abort(stop.reason);
    const timer = setTimeout(() => controller.abort({ interruption: 'timeout', signal: 'SIGTERM' }), minutes * 60_000);
    if (stop.aborted)
        forward();
    stop.addEventListener('abort', forward);
    const release = () => {
        clearTimeout(timer);
        stop.removeEventListener('abort', forward);
    };
    return { signal: controller.signal, release };
}
/** The selected checks get the job's limit again, as far as a hosted runner's own allows. */
async function accountOfHang(rerunner, steps, stop, minutes) {
    const timeout = withTimeout(stop, Math.min(minutes, Math.max(LEAST_HANG_MINUTES, DEFAULT_TIMEOUT_MINUTES - minutes)));
    const executor = rerunner.executor.until(timeout.signal);
    return (0,errors/* unlessThrown */.rR)(Interrupted, placeHang({ ...rerunner, executor }, steps)).finally(timeout.release);
}
/** Runs a job and keeps its result current: a kill at any moment leaves one that reads as incomplete. */
async function recordJob({ job, root, sides, stdout, stop, save, dirtyFiles, announce, }) {
    const executions = [];
    const accounts = [];
    let dirtyBefore;
    const bodyOf = (ending) => {
        const uncatalogued = (0,collections/* sortedUnique */.Z$)(executions.flatMap(strayFiles));
        const empty = executions.flatMap(({ isEmpty, checks }) => (isEmpty ? (0,collections/* idsOf */.UX)(checks) : []));
        return {
            source: 'run',
            ...(0,compare_account/* joinAccounts */.VU)(accounts),
            seconds: (0,time/* toMillisecond */.tA)((0,collections/* sumOf */.XN)(executions, ({ seconds }) => seconds)),
            uncatalogued: uncatalogued.length > 0 ? uncatalogued : undefined,
            reportProblem: executions.find(({ report }) => report?.error !== undefined)?.report?.error,
            empty: empty.length > 0 ? empty : undefined,
            dirtyBefore,
            ...ending,
        };
    };
    save(bodyOf({ state: 'running' }));
    const scratch = (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)((0,external_node_os_.tmpdir)(), 'alibi-'));
    const minutes = job.timeoutMinutes ?? DEFAULT_TIMEOUT_MINUTES;
    const timeout = withTimeout(stop, minutes);
    let rerunner;
    let waiting = [];
    let body;
    try {
        dirtyBefore = await dirtyFiles();
        const executor = new Executor(job, { root, scratch, stdout, stop: timeout.signal });
        rerunner = sides && { ...sides, executor, announce };
        const steps = executor.stepsFor(job.checks, job.whole);
        for (const [index, step] of steps.entries()) {
            waiting = steps.slice(index);
            for await (const execution of runStep(executor, step, announce)) {
                executions.push(execution);
                accounts.push(firstAccount(execution));
                save(bodyOf({ state: 'running' }));
            }
        }
        waiting = [];
        if (executions.every(({ neverRan }) => neverRan)) {
            accounts.length = 0;
            throw new Interrupted('could-not-start');
        }
        // Some of a suite's checks may have no test, but not the whole suite.
        if (job.whole && executions.some(({ isEmpty }) => isEmpty) && !executions.some(({ report }) => report?.tests)) {
            accounts.length = 0;
            throw new Interrupted('no-checks');
        }
        for (const [index, execution] of executions.entries()) {
            const account = accounts[index];
            if (account && rerunner)
                accounts[index] = await settle(rerunner, execution, account);
        }
        const verdict = executions.every((execution) => execution.verdict === 'passed') ? 'passed' : 'failed';
        body = bodyOf({ state: 'complete', verdict, dirtyAfter: await dirtyFiles() });
    }
    catch (error) {
        if (!(error instanceof Interrupted))
            throw error;
        if (error.explanation !== undefined)
            announce(error.explanation);
        if (error.interruption === 'timeout' && rerunner) {
            const done = new Set(executions.flatMap(({ checks }) => checks));
            const left = waiting.map((step) => ({ ...step, checks: step.checks.filter((check) => !done.has(check)) }));
            const hang = await accountOfHang(rerunner, left, stop, minutes);
            if (hang)
                accounts.push(hang);
        }
        body = bodyOf({ state: 'incomplete', interruption: error.interruption });
    }
    finally {
        timeout.release();
        (0,external_node_fs_.rmSync)(scratch, { recursive: true, force: true });
    }
    save(body);
    return body;
}


/***/ }),

/***/ 52038:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ readDeclaredReports),
/* harmony export */   z: () => (/* binding */ findReports)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(16970);
/* harmony import */ var _util_glob_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(20594);
/* harmony import */ var _util_paths_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(32879);
/* harmony import */ var _confinement_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(42628);
/* harmony import */ var _junit_index_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(38961);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(51096);








function placesOf(globs) {
    return (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .sortedUnique */ .Z$)((0,_util_glob_index_js__WEBPACK_IMPORTED_MODULE_2__/* .positiveGlobs */ .JW)(globs).map(_util_glob_index_js__WEBPACK_IMPORTED_MODULE_2__/* .fixedPartOf */ .Xd));
}
function isWrittenSince(file, since) {
    // The checks of one that cannot be looked at show as not run.
    const stats = (0,_util_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .attempt */ .CD)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(file));
    return stats !== undefined && stats.isFile() && stats.mtimeMs >= since;
}
/** The files under `folder` that the globs match, and that were written at or after `since`: an old report proves nothing. */
function findReports(folder, globs, since = 0) {
    const paths = placesOf(globs).flatMap((place) => [
        place,
        ...(0,_confinement_js__WEBPACK_IMPORTED_MODULE_3__/* .filesUnder */ .m)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, place)).map((path) => (0,_util_paths_js__WEBPACK_IMPORTED_MODULE_7__/* .inFolder */ ._z)(place, path)),
    ]);
    return (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .sortedUnique */ .Z$)(paths.filter((0,_util_glob_index_js__WEBPACK_IMPORTED_MODULE_2__/* .matcher */ .jN)(globs)))
        .map((path) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, path))
        .filter((file) => isWrittenSince(file, since));
}
/** Reads the reports that a suite's `junit` names. They must lie in the checkout. */
async function readDeclaredReports(globs, checks, place, since) {
    const outside = placesOf(globs).find((path) => (0,_confinement_js__WEBPACK_IMPORTED_MODULE_3__/* .leavesCheckout */ .$)(place.root, (0,_util_paths_js__WEBPACK_IMPORTED_MODULE_7__/* .inFolder */ ._z)(place.cwd, path)));
    if (outside !== undefined)
        return (0,_junit_index_js__WEBPACK_IMPORTED_MODULE_4__/* .unreadableReport */ .w)(`${outside} leads out of the checkout, so no report is read.`);
    return (0,_junit_index_js__WEBPACK_IMPORTED_MODULE_4__/* .readReports */ .o)(findReports((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(place.root, place.cwd), globs, since), checks, place);
}


/***/ }),

/***/ 9651:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FX: () => (/* binding */ xmlEncoding),
/* harmony export */   Qc: () => (/* binding */ declaredEncoding),
/* harmony export */   zA: () => (/* binding */ streamDecoder)
/* harmony export */ });
/* harmony import */ var _exodus_bytes_encoding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33376);
// Encodings that a file declares. Importing this gives `decodeText` the tables of the multi-byte ones, which take
// some milliseconds to load and which most plans never need.

const XML_DECLARATION = /^\s*<\?xml[^>]*\sencoding\s*=\s*["']([^"']+)["']/;
/** `decodeText` for bytes that come in chunks, of which `first` is the first. */
function streamDecoder(first, encoding) {
    return new _exodus_bytes_encoding_js__WEBPACK_IMPORTED_MODULE_0__/* .TextDecoder */ .Ay((0,_exodus_bytes_encoding_js__WEBPACK_IMPORTED_MODULE_0__/* .getBOMEncoding */ .si)(first) ?? encoding);
}
/** The encoding that a label in a file names. To be read at all, the label was in ASCII, so the file is not UTF-16. */
function declaredEncoding(label = 'utf-8') {
    const encoding = (0,_exodus_bytes_encoding_js__WEBPACK_IMPORTED_MODULE_0__/* .normalizeEncoding */ .l)(label);
    // The standard reads the whole of a text in `replacement` as one character.
    if (!encoding || encoding === 'replacement')
        return { error: 'declares an encoding that is not known' };
    return { value: encoding.startsWith('utf-16') ? 'utf-8' : encoding };
}
/** By the XML declaration. A byte order mark hides that, and wins. */
function xmlEncoding(start) {
    return declaredEncoding(XML_DECLARATION.exec(start.toString('latin1', 0, 200))?.[1]);
}


/***/ }),

/***/ 54959:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   af: () => (/* binding */ tableAt),
/* harmony export */   dy: () => (/* binding */ tablesAt),
/* harmony export */   fK: () => (/* binding */ valueAt),
/* harmony export */   kp: () => (/* binding */ stringsAt)
/* harmony export */ });
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16970);
// Looks into another tool's settings, whose shape nothing promises. What is missing, or of another type, is empty.

function valueAt(data, ...keys) {
    return keys.reduce((value, key) => ((0,_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .isRecord */ .u4)(value) && Object.hasOwn(value, key) ? value[key] : undefined), data);
}
function tableAt(data, ...keys) {
    const value = valueAt(data, ...keys);
    return (0,_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .isRecord */ .u4)(value) ? value : {};
}
/** One table counts as a list of one. */
function tablesAt(data, ...keys) {
    return [valueAt(data, ...keys)].flat().filter(_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .isRecord */ .u4);
}
/** Every string in the value, however deep. */
function stringsAt(data, ...keys) {
    const value = valueAt(data, ...keys);
    if (typeof value === 'string')
        return [value];
    return typeof value === 'object' && value !== null ? Object.values(value).flatMap((item) => stringsAt(item)) : [];
}


/***/ })

};
;