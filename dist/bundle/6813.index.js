"use strict";
exports.id = 6813;
exports.ids = [6813];
exports.modules = {

/***/ 28786:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   postStep: () => (/* binding */ postStep),
/* harmony export */   recordCommand: () => (/* binding */ recordCommand),
/* harmony export */   runCommand: () => (/* binding */ runCommand)
/* harmony export */ });
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(91659);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var _app_run_job_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(46563);
/* harmony import */ var _app_run_workflow_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(38087);
/* harmony import */ var _config_minutes_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(37512);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(51096);
/* harmony import */ var _core_compare_result_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(94435);
/* harmony import */ var _github_inputs_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(15531);
/* harmony import */ var _run_process_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(20519);
/* harmony import */ var _render_results_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(11621);
/* harmony import */ var _store_folder_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(72086);
/* harmony import */ var _context_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(93578);
/* harmony import */ var _log_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(75987);
// The `run` and `record` commands, and the post step that uploads what they leave.














function handOver(handover) {
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,_store_folder_js__WEBPACK_IMPORTED_MODULE_8__/* .scratchFolder */ .$B)(), 'handover');
    (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync)(path, JSON.stringify(handover));
    _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .saveState */ .LZ('handover', path);
}
async function runCommand() {
    (0,_context_js__WEBPACK_IMPORTED_MODULE_9__/* .forgetToken */ .Tf)();
    const row = (0,_github_inputs_js__WEBPACK_IMPORTED_MODULE_5__/* .readRow */ .zK)(_actions_core__WEBPACK_IMPORTED_MODULE_0__/* .getInput */ .V4('row'));
    const timeoutMinutes = (0,_config_minutes_js__WEBPACK_IMPORTED_MODULE_11__/* .parseMinutes */ .l)(_actions_core__WEBPACK_IMPORTED_MODULE_0__/* .getInput */ .V4('timeout-minutes') || undefined, 'The input `timeout-minutes`');
    const checkout = await (0,_app_run_workflow_js__WEBPACK_IMPORTED_MODULE_4__/* .inspectCheckout */ .dX)((0,_context_js__WEBPACK_IMPORTED_MODULE_9__/* .checkoutFolder */ .Dv)());
    const planned = row.artifact ? await (0,_app_run_workflow_js__WEBPACK_IMPORTED_MODULE_4__/* .openJob */ .Iv)(row.id, row.artifact, (0,_context_js__WEBPACK_IMPORTED_MODULE_9__/* .runAttempt */ .Tm)(), checkout) : undefined;
    const job = planned
        ? planned.dispatch.jobs.find(({ id }) => id === row.id)
        : await (await Promise.all(/* import() */[__webpack_require__.e(3910), __webpack_require__.e(3070), __webpack_require__.e(2712), __webpack_require__.e(170), __webpack_require__.e(9018), __webpack_require__.e(9624), __webpack_require__.e(5514), __webpack_require__.e(2659)]).then(__webpack_require__.bind(__webpack_require__, 89829))).unplannedJob(row.id, (0,_context_js__WEBPACK_IMPORTED_MODULE_9__/* .checkoutFolder */ .Dv)(), _log_js__WEBPACK_IMPORTED_MODULE_10__/* .warn */ .R8);
    if (!job)
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_12__/* .UserError */ .yo(`The suite ${row.id} has no command. Use \`command: record\` for it.`);
    if (planned)
        handOver({ destination: planned.destination });
    if (planned && planned.destination.binding.commit !== planned.dispatch.commit) {
        (0,_log_js__WEBPACK_IMPORTED_MODULE_10__/* .warn */ .R8)('This job checked out another commit than the plan did, so its result will be refused. Give both the same checkout.');
    }
    const result = await (0,_run_process_js__WEBPACK_IMPORTED_MODULE_6__/* .catchingSignals */ .f)((stop) => (0,_app_run_job_js__WEBPACK_IMPORTED_MODULE_3__/* .runJob */ .b5)({ job, checkout, planned, timeoutMinutes, stdout: 1, stop, announce: _log_js__WEBPACK_IMPORTED_MODULE_10__/* .info */ .pq }));
    for (const note of (0,_render_results_js__WEBPACK_IMPORTED_MODULE_7__/* .jobNotes */ .XB)(result))
        (0,_log_js__WEBPACK_IMPORTED_MODULE_10__/* .warn */ .R8)(note);
    if (!(0,_core_compare_result_js__WEBPACK_IMPORTED_MODULE_13__/* .isPass */ .Y)(result))
        (0,_log_js__WEBPACK_IMPORTED_MODULE_10__/* .fail */ .fJ)(`${job.name} ${(0,_render_results_js__WEBPACK_IMPORTED_MODULE_7__/* .describeEnding */ .be)(result)}.`);
}
async function recordCommand() {
    const suite = _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .getInput */ .V4('suite');
    const row = suite ? { id: suite, artifact: undefined } : (0,_github_inputs_js__WEBPACK_IMPORTED_MODULE_5__/* .readRow */ .zK)(_actions_core__WEBPACK_IMPORTED_MODULE_0__/* .getInput */ .V4('row'));
    if (!suite && !row.artifact)
        return;
    try {
        const { destination, expected } = await (0,_app_run_workflow_js__WEBPACK_IMPORTED_MODULE_4__/* .openJob */ .Iv)(row.id, row.artifact, (0,_context_js__WEBPACK_IMPORTED_MODULE_9__/* .runAttempt */ .Tm)(), await (0,_app_run_workflow_js__WEBPACK_IMPORTED_MODULE_4__/* .inspectCheckout */ .dX)((0,_context_js__WEBPACK_IMPORTED_MODULE_9__/* .checkoutFolder */ .Dv)()));
        (0,_app_run_job_js__WEBPACK_IMPORTED_MODULE_3__/* .writeResult */ .Zk)(destination, { source: 'record', state: 'running', checks: [], groups: [] });
        handOver({ destination, checks: expected.checks });
    }
    catch (error) {
        (0,_log_js__WEBPACK_IMPORTED_MODULE_10__/* .warn */ .R8)(`This job cannot be recorded: ${(0,_util_errors_js__WEBPACK_IMPORTED_MODULE_12__/* .messageOf */ .bD)(error)}`);
    }
}
/** A report that names a failure, or lacks a check, fails a job whose steps passed. */
async function fileRecorded(destination, checks) {
    const outcome = _github_inputs_js__WEBPACK_IMPORTED_MODULE_5__/* .outcomeSchema */ .Ws.safeParse(_actions_core__WEBPACK_IMPORTED_MODULE_0__/* .getInput */ .V4('outcome')).data;
    if (outcome === undefined)
        return (0,_log_js__WEBPACK_IMPORTED_MODULE_10__/* .warn */ .R8)(`The input \`outcome\` must be one of ${_github_inputs_js__WEBPACK_IMPORTED_MODULE_5__/* .outcomeSchema */ .Ws.options.join(', ')}.`);
    const folder = (0,_context_js__WEBPACK_IMPORTED_MODULE_9__/* .checkoutFolder */ .Dv)();
    const result = await (0,_app_run_workflow_js__WEBPACK_IMPORTED_MODULE_4__/* .writeOutcome */ .gZ)(destination, checks, outcome, (0,_github_inputs_js__WEBPACK_IMPORTED_MODULE_5__/* .readReportGlobs */ .wi)(_actions_core__WEBPACK_IMPORTED_MODULE_0__/* .getInput */ .V4('junit'), folder), folder);
    if (outcome !== 'success' || (0,_core_compare_result_js__WEBPACK_IMPORTED_MODULE_13__/* .isPass */ .Y)(result))
        return;
    const notes = result.verdict === 'failed' ? ['The report names a failure.'] : (0,_render_results_js__WEBPACK_IMPORTED_MODULE_7__/* .jobNotes */ .XB)(result);
    (0,_log_js__WEBPACK_IMPORTED_MODULE_10__/* .fail */ .fJ)(`The steps succeeded, and their checks did not all pass. ${notes.join(' ')}`);
}
/** A failed upload never fails a job. The gate finds the result in the log. */
async function postStep(handoverPath) {
    try {
        const { destination, checks } = JSON.parse((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(handoverPath, 'utf8'));
        if (checks)
            await fileRecorded(destination, checks);
        await (0,_app_run_workflow_js__WEBPACK_IMPORTED_MODULE_4__/* .uploadResult */ .Fi)(destination).catch((error) => {
            (0,_log_js__WEBPACK_IMPORTED_MODULE_10__/* .info */ .pq)((0,_app_run_workflow_js__WEBPACK_IMPORTED_MODULE_4__/* .resultLine */ .ow)(destination));
            throw error;
        });
    }
    catch (error) {
        (0,_log_js__WEBPACK_IMPORTED_MODULE_10__/* .warn */ .R8)(`The job's result could not be uploaded: ${(0,_util_errors_js__WEBPACK_IMPORTED_MODULE_12__/* .messageOf */ .bD)(error)}`);
    }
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
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(51096);
/* harmony import */ var _core_compare_bindings_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(98592);
/* harmony import */ var _core_compare_bundle_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(92806);
/* harmony import */ var _core_compare_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(25735);
/* harmony import */ var _core_compare_reported_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(86557);
/* harmony import */ var _util_words_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(17598);
/* harmony import */ var _git_checkout_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(28173);
/* harmony import */ var _run_junit_index_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(38961);
/* harmony import */ var _run_report_files_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(52038);
/* harmony import */ var _store_artifact_names_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(81177);
/* harmony import */ var _store_artifacts_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(54383);
/* harmony import */ var _store_folder_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(72086);
/* harmony import */ var _store_log_lines_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(48108);
/* harmony import */ var _store_retention_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(59946);
/* harmony import */ var _job_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(46563);
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(16970);
// The bookkeeping around one job of a workflow.

















/** For the fronts, which do not reach into git themselves. */

async function downloadPlan(artifact) {
    try {
        const found = (0,_store_artifact_names_js__WEBPACK_IMPORTED_MODULE_14__/* .ofKind */ .CZ)(await (0,_store_artifacts_js__WEBPACK_IMPORTED_MODULE_9__/* .listArtifacts */ .wn)(), 'plan').findLast(({ name }) => name === (artifact ?? name));
        if (!found)
            throw new Error('it is not there, and may have expired');
        return (0,_core_compare_bundle_js__WEBPACK_IMPORTED_MODULE_2__/* .readPlanned */ .Hf)(await (0,_store_artifacts_js__WEBPACK_IMPORTED_MODULE_9__/* .downloadArtifact */ .bk)(found));
    }
    catch (error) {
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_15__/* .UserError */ .yo(`The plan's artifact cannot be read (${(0,_util_errors_js__WEBPACK_IMPORTED_MODULE_15__/* .messageOf */ .bD)(error)}). Re-run all jobs.`);
    }
}
/** Finds a job in the plan's artifact: the one of that name, or else the newest. */
async function openJob(id, artifact, attempt, checkout) {
    const { plan, dispatch } = await downloadPlan(artifact);
    const expectedJobs = (0,_core_compare_bindings_js__WEBPACK_IMPORTED_MODULE_1__/* .expectedJobsOf */ .k$)(dispatch);
    const expected = expectedJobs.find((candidate) => candidate.id === id);
    if (!expected)
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_15__/* .UserError */ .yo(`The plan has no job "${id}". ${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_5__/* .suggest */ .ZA)(id, (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_16__/* .idsOf */ .UX)(expectedJobs))}`);
    return {
        plan,
        dispatch,
        expected,
        destination: (0,_job_js__WEBPACK_IMPORTED_MODULE_13__/* .destinationOf */ .My)((0,_store_folder_js__WEBPACK_IMPORTED_MODULE_10__/* .scratchFolder */ .$B)(), dispatch, id, attempt, checkout.commit),
    };
}
/** Files the result of a job that the user's own steps ran. `junit` are globs from `folder`. */
async function writeOutcome(destination, checks, outcome, junit, folder) {
    const { root, dirtyFiles } = await (0,_git_checkout_js__WEBPACK_IMPORTED_MODULE_6__/* .inspectCheckout */ .d)(folder);
    const cwd = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.relative)(root, folder).replaceAll('\\', '/');
    const report = junit.length > 0 ? await (0,_run_junit_index_js__WEBPACK_IMPORTED_MODULE_7__/* .readReports */ .o)((0,_run_report_files_js__WEBPACK_IMPORTED_MODULE_8__/* .findReports */ .z)(folder, junit), checks, { root, cwd }) : undefined;
    const body = (0,_core_compare_reported_js__WEBPACK_IMPORTED_MODULE_4__/* .reportedBody */ .I)('record', outcome, (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_16__/* .idsOf */ .UX)(checks), report);
    const result = { ...body, reportProblem: report?.error, dirtyAfter: await dirtyFiles() };
    (0,_job_js__WEBPACK_IMPORTED_MODULE_13__/* .writeResult */ .Zk)(destination, result);
    return result;
}
async function uploadResult({ folder, binding }) {
    await (0,_store_artifacts_js__WEBPACK_IMPORTED_MODULE_9__/* .uploadArtifact */ .mz)((0,_store_artifact_names_js__WEBPACK_IMPORTED_MODULE_14__/* .resultArtifact */ .Gx)(binding.job, binding.attempt), (0,_store_folder_js__WEBPACK_IMPORTED_MODULE_10__/* .readFiles */ .Ul)(folder), _store_retention_js__WEBPACK_IMPORTED_MODULE_12__/* .RUN_DAYS */ .Sk);
}
/** For the log, where the gate looks for a result that is no artifact. */
function resultLine({ folder, binding }) {
    const file = (0,_core_compare_files_js__WEBPACK_IMPORTED_MODULE_3__/* .resultFile */ .Cp)(binding);
    return (0,_store_log_lines_js__WEBPACK_IMPORTED_MODULE_11__/* .logLine */ .B)('result', (0,_core_compare_bundle_js__WEBPACK_IMPORTED_MODULE_2__/* .readStoredResult */ .nK)((0,_core_compare_bundle_js__WEBPACK_IMPORTED_MODULE_2__/* .required */ .mw)((0,_store_folder_js__WEBPACK_IMPORTED_MODULE_10__/* .readFiles */ .Ul)(folder), file), file));
}


/***/ }),

/***/ 43000:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ countRows),
/* harmony export */   J: () => (/* binding */ countByType)
/* harmony export */ });
/* harmony import */ var _input_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83930);

const ADDITIONS = {
    changed: undefined,
    reached: undefined,
    failing: 'addedAsFailing',
    'open-boundary': 'addedForSafety',
    incomplete: 'addedForSafety',
    required: 'addedByPolicy',
    'full-run': 'addedByWidening',
};
function countByType(selected, skipped) {
    const counts = {};
    const tally = (type, fields) => {
        const row = (counts[type] ??= {
            available: 0,
            selected: 0,
            skipped: 0,
            addedAsFailing: 0,
            addedForSafety: 0,
            addedByPolicy: 0,
            addedByWidening: 0,
        });
        for (const field of fields)
            if (field)
                row[field]++;
    };
    for (const { type, reasons } of selected)
        tally(type, ['available', 'selected', reasons[0] && ADDITIONS[reasons[0].code]]);
    for (const { type } of skipped)
        tally(type, ['available', 'skipped']);
    return counts;
}
/** A plan's counts, tests first. */
function countRows(plan) {
    return _input_js__WEBPACK_IMPORTED_MODULE_0__/* .CHECK_TYPES */ .Tv.flatMap((type) => {
        const counts = plan.counts[type];
        return counts ? [{ type, ...counts }] : [];
    });
}


/***/ }),

/***/ 83930:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FQ: () => (/* binding */ COMPLETENESS),
/* harmony export */   Tv: () => (/* binding */ CHECK_TYPES),
/* harmony export */   Zd: () => (/* binding */ INPUT_SCHEMA),
/* harmony export */   hJ: () => (/* binding */ isFileNode),
/* harmony export */   hW: () => (/* binding */ EDIT_KINDS),
/* harmony export */   wW: () => (/* binding */ changedCode)
/* harmony export */ });
// The planner's one input. docs/formats.md describes it for authors of adapters.
const INPUT_SCHEMA = 'alibi.input/1';
const CHECK_TYPES = [
    'unit',
    'integration',
    'e2e',
    'lint',
    'typecheck',
    'build',
    'compiler',
    'schema',
    'migration',
    'api-contract',
    'security',
    'snapshot',
    'visual',
    'smoke',
    'release',
    'docs',
    'test-infrastructure',
    'other',
];
const COMPLETENESS = [
    'COMPLETE_FOR_CHECK',
    'COMPLETE_WITH_DECLARED_BOUNDARIES',
    'INCOMPLETE',
    'OPAQUE_BOUNDARY',
    'UNKNOWN',
];
/** Edits that leave the code as it was: of comments and layout, or of erased types as well. */
const EDIT_KINDS = ['comments', 'types'];
/** The changed paths that reach even a check that only runs them. */
function changedCode({ paths }) {
    return paths.filter(({ edit }) => edit === undefined).map(({ path }) => path);
}
function isFileNode(id) {
    return !id.startsWith('//');
}


/***/ }),

/***/ 43379:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ isSufficient),
/* harmony export */   G: () => (/* binding */ PLAN_SCHEMA)
/* harmony export */ });
const PLAN_SCHEMA = 'alibi.plan/1';
function isSufficient(state) {
    return state === 'SUFFICIENT_TARGETED' || state === 'SUFFICIENT_BROADENED';
}


/***/ }),

/***/ 98318:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A6: () => (/* binding */ shapedAs),
/* harmony export */   Tw: () => (/* binding */ parseStored),
/* harmony export */   lo: () => (/* binding */ excessIn),
/* harmony export */   r2: () => (/* binding */ STOP_AT_FIRST_ERROR)
/* harmony export */ });
/* harmony import */ var _util_formats_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(91132);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(93032);


/** Zod's own switch behind `z.validate`. Without it, a list of a million bad items makes a million issues. */
const STOP_AT_FIRST_ERROR = { abortEarly: true };
/** The limit that the text exceeds, found before any of it is built. */
function excessIn(text) {
    return (0,_util_formats_json_js__WEBPACK_IMPORTED_MODULE_0__/* .jsonExcess */ .E)(text, _limits_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_STORED_DEPTH */ .fq, _limits_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_STORED_VALUES */ .kl);
}
/** The value, or the rest of a sentence that says why there is none. */
function parseStored(text) {
    const excess = excessIn(text);
    if (excess !== undefined)
        return { error: excess };
    try {
        return { value: JSON.parse(text) };
    }
    catch {
        // Read as UTF-8, the mark of UTF-16 is two bytes that stand for nothing.
        const hasMark = /^(\uFEFF|\uFFFD{2})/.test(text);
        return { error: hasMark ? 'was saved again with a byte order mark, or as UTF-16' : 'is not one JSON value' };
    }
}
/** Undefined when the value has another shape. */
function shapedAs(schema, value) {
    return value === undefined ? undefined : schema.safeParse(value, STOP_AT_FIRST_ERROR).data;
}


/***/ }),

/***/ 36423:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ isIntact),
/* harmony export */   v: () => (/* binding */ documentReader)
/* harmony export */ });
/* harmony import */ var _util_canonical_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(30513);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(51096);
/* harmony import */ var _util_formats_validation_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(67169);
/* harmony import */ var _util_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(17598);
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(98318);





function isIntact(document) {
    return (0,_util_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .sealed */ .JW)(document).id === document.id;
}
function refuse(message) {
    throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .InvalidEvidenceError */ .nX((0,_util_words_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)(message, _util_words_js__WEBPACK_IMPORTED_MODULE_2__/* .LONGEST_DIAGNOSTIC */ .Z4));
}
function documentReader(schema) {
    return (content, name) => {
        const { value, error } = (0,_json_js__WEBPACK_IMPORTED_MODULE_3__/* .parseStored */ .Tw)(content);
        if (error !== undefined)
            refuse(`${name} ${error}.`);
        const parsed = (0,_util_formats_validation_js__WEBPACK_IMPORTED_MODULE_1__/* .validate */ .t)(schema, value, _json_js__WEBPACK_IMPORTED_MODULE_3__/* .STOP_AT_FIRST_ERROR */ .r2);
        if (parsed.error) {
            const { path, message } = parsed.error;
            refuse([name, (0,_util_formats_validation_js__WEBPACK_IMPORTED_MODULE_1__/* .formatKeyPath */ .K)(path), message].filter(Boolean).join(': '));
        }
        if (!isIntact(parsed.value))
            refuse(`${name} was altered after it was written.`);
        if ((0,_util_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .canonicalJson */ .dj)(parsed.value) !== content)
            refuse(`${name} was altered after it was written, in its line ends or layout. Use the file as Alibi wrote it.`);
        return parsed.value;
    };
}


/***/ }),

/***/ 15729:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MT: () => (/* binding */ FETCH_TIMEOUT_MS),
/* harmony export */   TU: () => (/* binding */ Git),
/* harmony export */   XS: () => (/* binding */ GitError)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(51096);
/* harmony import */ var _host_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(62079);





const FETCH_TIMEOUT_MS = 300_000;
/** Git ran and refused. */
class GitError extends _util_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UserError */ .yo {
    status;
    stderr;
    name = 'GitError';
    constructor(args, status, stderr) {
        const lines = stderr.trim().split('\n');
        const cause = lines.find((line) => /^(fatal|error):/.test(line)) ?? lines.at(-1);
        super(`git ${args[0]} failed: ${cause?.replace(/^\w+: /, '') || `exit status ${status}`}`);
        this.status = status;
        this.stderr = stderr;
    }
}
const isDistrust = (error) => error instanceof GitError && error.stderr.includes('safe.directory');
function startError(error) {
    const missing = (0,_util_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .errorCode */ .CA)(error) === 'ENOENT';
    return missing ? new _util_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UserError */ .yo('git was not found. Install it, and put it on the PATH.') : error;
}
/** The one way that Alibi runs git: argument arrays, no prompts, and a failure is always an error. */
class Git {
    root;
    gitFolder;
    packFolder;
    env;
    /** The repository as it was opened, before any `withEnv`. */
    original;
    constructor(root, gitFolder, packFolder, env, original) {
        this.root = root;
        this.gitFolder = gitFolder;
        this.packFolder = packFolder;
        this.env = { ...env, GIT_TERMINAL_PROMPT: '0', GCM_INTERACTIVE: 'Never', GIT_OPTIONAL_LOCKS: '0', LC_ALL: 'C' };
        this.original = original ?? this;
    }
    static async discover(folder, env) {
        const question = ['rev-parse', '--absolute-git-dir', '--show-toplevel', '--git-path', 'objects/pack'];
        const [gitFolder = '', root = '', packs = ''] = (await new Git(folder, '', '', env).text(question)).split('\n');
        return new Git(root, gitFolder, (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.realpathSync)(folder), packs), env);
    }
    /** The repository that holds `folder`. */
    static async open(folder) {
        if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(folder))
            throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UserError */ .yo(`The folder ${folder} does not exist. Check its name.`);
        try {
            return await Git.discover(folder, process.env).catch((error) => {
                const trusting = isDistrust(error) ? (0,_host_js__WEBPACK_IMPORTED_MODULE_3__/* .trustingEnv */ .Ie)(folder) : undefined;
                if (!trusting)
                    throw error;
                return Git.discover(folder, { ...process.env, ...trusting });
            });
        }
        catch (error) {
            if (!(error instanceof GitError))
                throw error;
            if (isDistrust(error)) {
                throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UserError */ .yo(`git distrusts ${folder}, which another user owns. Add it to git's safe.directory setting.`);
            }
            throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UserError */ .yo(`${folder} is not in a git checkout. Run Alibi inside one; in a workflow, after actions/checkout.`);
        }
    }
    withEnv(env) {
        return new Git(this.root, this.gitFolder, this.packFolder, { ...this.env, ...env }, this.original);
    }
    /** Hands over the output as it comes, so that git and the caller work at once. A number is an open file. */
    stream(args, output, options = {}, input = options.input === undefined ? 'ignore' : 'pipe') {
        return new Promise((resolve, reject) => {
            const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)('git', args, {
                cwd: this.root,
                env: options.env ? { ...this.env, ...options.env } : this.env,
                stdio: [input, typeof output === 'number' ? output : 'pipe', 'pipe'],
            });
            const timer = options.timeoutMs === undefined ? undefined : setTimeout(() => child.kill(), options.timeoutMs);
            let stderr = '';
            child.stderr?.setEncoding('utf8').on('data', (text) => (stderr += text));
            child.stdout?.on('data', (chunk) => {
                try {
                    if (typeof output !== 'number')
                        output(chunk);
                }
                catch (error) {
                    child.stdout?.destroy();
                    reject(error);
                }
            });
            // Git may exit before it has read its input; its status tells why.
            child.stdin?.on('error', () => { }).end(options.input);
            child.on('error', (error) => reject(startError(error)));
            child.on('exit', () => clearTimeout(timer));
            child.on('close', (status) => (status === 0 ? resolve() : reject(new GitError(args, status, stderr))));
        });
    }
    async bytes(args, options) {
        const chunks = [];
        await this.stream(args, (chunk) => chunks.push(chunk), options);
        return Buffer.concat(chunks);
    }
    async output(args, options) {
        return (await this.bytes(args, options)).toString();
    }
    async text(args, options) {
        return (await this.output(args, options)).replace(/\n$/, '');
    }
    /** For commands whose exit status 1 means "there is none". */
    async find(args) {
        try {
            return await this.text(args);
        }
        catch (error) {
            if (error instanceof GitError && error.status === 1)
                return undefined;
            throw error;
        }
    }
    /** Undefined when there are more bytes than `most`. */
    bytesSync(args, { input, env, timeoutMs: timeout, most = Infinity }) {
        const result = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawnSync)('git', args, {
            cwd: this.root,
            env: { ...this.env, ...env },
            input,
            timeout,
            maxBuffer: most,
        });
        if ((0,_util_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .errorCode */ .CA)(result.error) === 'ENOBUFS')
            return undefined;
        // Git that ran out of time, or ended before it had read its input, has a status that tells so.
        if (result.error && !result.pid)
            throw startError(result.error);
        if (result.status !== 0)
            throw new GitError(args, result.status, result.stderr.toString());
        if (result.error)
            throw result.error;
        return result.stdout;
    }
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
/* harmony export */   CZ: () => (/* binding */ ofKind),
/* harmony export */   Fv: () => (/* binding */ RECORD_ARTIFACT),
/* harmony export */   Gx: () => (/* binding */ resultArtifact),
/* harmony export */   ZD: () => (/* binding */ observationArtifact),
/* harmony export */   h5: () => (/* binding */ LEDGER_ARTIFACT),
/* harmony export */   sH: () => (/* binding */ planArtifact),
/* harmony export */   so: () => (/* binding */ trialsArtifact),
/* harmony export */   tx: () => (/* binding */ attemptOf),
/* harmony export */   yb: () => (/* binding */ CALIBRATION_ARTIFACT)
/* harmony export */ });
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
/** For a name that an earlier attempt may hold. That it can be used again is known of GitHub, and not promised. */
async function replaceArtifact(name, files, retentionDays) {
    try {
        await uploadArtifact(name, files, retentionDays);
    }
    catch (error) {
        if (!isTaken(error))
            throw error;
        await (await client()).deleteArtifact(name);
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
/* harmony export */   Sk: () => (/* binding */ RUN_DAYS),
/* harmony export */   dp: () => (/* binding */ ledgerDays),
/* harmony export */   mn: () => (/* binding */ TIMED_RECORD_DAYS)
/* harmony export */ });
/* harmony import */ var _util_time_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36030);
// How long each artifact is kept, in days. Undefined is the repository's own period. docs/ledger.md has the sums.

/** A run's plan and results: long enough to re-run its failed jobs after a weekend. */
const RUN_DAYS = 4;
/** A record with the time of every check. The next ledger update reads it. */
const TIMED_RECORD_DAYS = 14;
const dayOf = (time) => Math.floor(Date.parse(time) / _util_time_js__WEBPACK_IMPORTED_MODULE_0__/* .DAY */ .d_);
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


/***/ }),

/***/ 30513:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JW: () => (/* binding */ sealed),
/* harmony export */   cu: () => (/* binding */ identityOf),
/* harmony export */   dj: () => (/* binding */ canonicalJson),
/* harmony export */   sc: () => (/* binding */ sha256)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);

const LONG_LIST = 100;
const HASHED_AT_ONCE = 8192;
/** `JSON.stringify` looks every listed key up in every object. */
const MOST_KEYS = 32;
/** At every depth. */
function addKeys(value, keys) {
    if (Array.isArray(value)) {
        for (const item of value)
            if (typeof item === 'object' && item !== null)
                addKeys(item, keys);
        return keys;
    }
    for (const key in value) {
        const field = value[key];
        if (field !== undefined)
            keys.add(key);
        if (typeof field === 'object' && field !== null)
            addKeys(field, keys);
    }
    return keys;
}
/** Whether the keys of every object in it are sorted already. */
function isInOrder(value) {
    if (typeof value !== 'object' || value === null)
        return true;
    if (Array.isArray(value))
        return value.every(isInOrder);
    let last = '';
    for (const key in value) {
        if (key < last || !isInOrder(value[key]))
            return false;
        last = key;
    }
    return true;
}
/** `JSON.stringify` writes keys in the order of a list, and is three times as quick for the nodes of a large graph. */
function listJson(items) {
    const isLong = items.length >= LONG_LIST;
    if (isLong && isInOrder(items))
        return JSON.stringify(items);
    const keys = isLong ? addKeys(items, new Set()) : undefined;
    // Every object inherits `__proto__`.
    if (keys && keys.size <= MOST_KEYS && !keys.has('__proto__'))
        return JSON.stringify(items, [...keys].sort());
    return `[${items.map(canonicalJson).join(',')}]`;
}
/** In pieces, so that the text of a large graph is never held whole. */
function writeJson(value, write) {
    if (typeof value !== 'object' || value === null)
        return write(JSON.stringify(value) ?? 'null');
    if (Array.isArray(value)) {
        write('[');
        for (let at = 0; at < value.length; at += LONG_LIST)
            write(`${at > 0 ? ',' : ''}${listJson(value.slice(at, at + LONG_LIST)).slice(1, -1)}`);
        return write(']');
    }
    const fields = value;
    const keys = Object.keys(fields).filter((key) => fields[key] !== undefined);
    write('{');
    keys.sort().forEach((key, index) => {
        write(`${index > 0 ? ',' : ''}${JSON.stringify(key)}:`);
        writeJson(fields[key], write);
    });
    write('}');
}
/** JSON with sorted keys, no white space and no undefined fields: the bytes that an identity is taken of. */
function canonicalJson(value) {
    let text = '';
    writeJson(value, (piece) => (text += piece));
    return text;
}
function sha256(data) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(data).digest('hex');
}
function identityOf(value) {
    const hash = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256');
    let held = '';
    writeJson(value, (piece) => {
        if ((held += piece).length < HASHED_AT_ONCE)
            return;
        hash.update(held);
        held = '';
    });
    return hash.update(held).digest('hex');
}
/** A document with its identity, which covers all of its other fields. */
function sealed(body) {
    const content = { ...body, id: undefined };
    return { ...body, id: identityOf(content) };
}


/***/ }),

/***/ 91132:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ jsonExcess)
/* harmony export */ });
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(17598);

const [QUOTE, BACKSLASH, COMMA] = [0x22, 0x5c, 0x2c];
const isOpening = (code) => code === 0x5b || code === 0x7b;
const isClosing = (code) => code === 0x5d || code === 0x7d;
/** The limit that the text exceeds, found before parsing, which spends some hundred bytes on each bracket. */
function jsonExcess(text, maxDepth, maxValues = Infinity) {
    let [depth, values, isInString] = [0, 0, false];
    for (let at = 0; at < text.length; at++) {
        const code = text.charCodeAt(at);
        if (code === QUOTE)
            isInString = !isInString;
        else if (isInString)
            at += code === BACKSLASH ? 1 : 0;
        else if (isClosing(code))
            depth--;
        else if (isOpening(code) && ++depth > maxDepth)
            return `nests more than ${maxDepth} deep`;
        else if (code === COMMA || isOpening(code))
            values++;
    }
    return values > maxValues ? `holds more than ${(0,_words_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(maxValues, 'value')}` : undefined;
}


/***/ }),

/***/ 67169:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ formatKeyPath),
/* harmony export */   t: () => (/* binding */ validate)
/* harmony export */ });
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16970);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(17598);


function formatKeyPath(path) {
    return path.map((key, index) => (typeof key === 'number' ? `[${key}]` : index === 0 ? key : `.${key}`)).join('');
}
const TYPE_WORDS = {
    array: 'a list',
    boolean: 'true or false',
    int: 'a whole number',
    number: 'a number',
    object: 'a mapping of keys to values',
    record: 'a mapping of keys to values',
    string: 'text',
};
function describeValue(value) {
    if (value === null)
        return 'nothing';
    if (Array.isArray(value))
        return 'a list';
    return (0,_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .isRecord */ .u4)(value) ? 'a mapping' : JSON.stringify(value).slice(0, 60);
}
function describeIssue(issue) {
    if (issue.input === undefined)
        return 'this key is required. Add it.';
    switch (issue.code) {
        case 'unrecognized_keys': {
            // A record whose keys are an enum raises this too, and has no shape.
            const { shape } = issue.inst;
            return `unknown key. ${shape ? (0,_words_js__WEBPACK_IMPORTED_MODULE_0__/* .suggest */ .ZA)(issue.keys[0] ?? '', Object.keys(shape)) : 'Remove it.'}`;
        }
        case 'invalid_value': {
            const known = issue.values.map(String);
            if (known.length === 1)
                return `expected ${describeValue(issue.values[0])}, found ${describeValue(issue.input)}.`;
            return `unknown value ${describeValue(issue.input)}. ${(0,_words_js__WEBPACK_IMPORTED_MODULE_0__/* .suggest */ .ZA)(typeof issue.input === 'string' ? issue.input : '', known)}`;
        }
        case 'invalid_type':
            return `expected ${TYPE_WORDS[issue.expected] ?? issue.expected}, found ${describeValue(issue.input)}.`;
        case 'too_small':
            return issue.origin === 'number'
                ? `must be ${issue.inclusive === false ? 'above' : 'at least'} ${issue.minimum}.`
                : 'must not be empty.';
        case 'too_big':
            return `must be at most ${issue.maximum}${issue.origin === 'number' ? '' : ' long'}.`;
        default:
            return undefined;
    }
}
function toKeyError(issue, parent = []) {
    const path = [...parent, ...issue.path];
    if (issue.code === 'invalid_union') {
        // The branch whose type fits the value holds the error that the user means to hear about.
        const errors = issue.errors.flatMap((branch) => branch.slice(0, 1));
        const fitting = errors.find((error) => error.code !== 'invalid_type' || error.path.length > 0) ?? errors.at(-1);
        if (fitting)
            return toKeyError(fitting, path);
    }
    if (issue.code === 'unrecognized_keys')
        path.push(...issue.keys.slice(0, 1));
    const message = issue.code === 'invalid_key' ? (issue.issues[0]?.message ?? issue.message) : issue.message;
    return { path: path.map((key) => (typeof key === 'symbol' ? String(key) : key)), message };
}
/** The value, or its most telling error. A misspelt key comes first, since it explains a missing one. */
function validate(schema, value, context) {
    const result = schema.safeParse(value, { ...context, error: describeIssue });
    if (result.success)
        return { value: result.data };
    const { issues } = result.error;
    const issue = issues.find(({ code }) => code === 'unrecognized_keys') ?? issues[0];
    return { error: issue ? toKeyError(issue) : { path: [], message: 'is not valid.' } };
}


/***/ }),

/***/ 32879:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   UO: () => (/* binding */ isWithin),
/* harmony export */   Vb: () => (/* binding */ nameOf),
/* harmony export */   _z: () => (/* binding */ inFolder),
/* harmony export */   iZ: () => (/* binding */ relativePath),
/* harmony export */   je: () => (/* binding */ extensionOf),
/* harmony export */   og: () => (/* binding */ isRepositoryPath),
/* harmony export */   tD: () => (/* binding */ foldersUpFrom),
/* harmony export */   uJ: () => (/* binding */ joinPath),
/* harmony export */   wj: () => (/* binding */ withoutExtension),
/* harmony export */   yS: () => (/* binding */ folderOf)
/* harmony export */ });
// Repository paths: relative to the root, with forward slashes. The root folder is the empty string.
function folderOf(path) {
    return path.slice(0, Math.max(path.lastIndexOf('/'), 0));
}
function nameOf(path) {
    return path.slice(path.lastIndexOf('/') + 1);
}
/** With its dot; empty for `Makefile` and `.npmrc`. */
function extensionOf(path) {
    const dot = path.lastIndexOf('.');
    return dot > path.lastIndexOf('/') + 1 ? path.slice(dot) : '';
}
function withoutExtension(path) {
    return path.slice(0, path.length - extensionOf(path).length);
}
function inFolder(folder, name) {
    return folder && name ? `${folder}/${name}` : folder || name;
}
/** Follows `relative` from `folder`. Undefined when it leaves the repository. */
function joinPath(folder, relative) {
    let path = folder;
    for (const segment of relative.split('/')) {
        if (segment === '..') {
            if (path === '')
                return undefined;
            path = folderOf(path);
        }
        else if (segment !== '.')
            path = inFolder(path, segment);
    }
    return path;
}
function isWithin(folder, path) {
    return folder === '' || (path.startsWith(folder) && (path.length === folder.length || path[folder.length] === '/'));
}
function relativePath(folder, path) {
    if (!isWithin(folder, path))
        return inFolder('..', relativePath(folderOf(folder), path));
    return folder === '' ? path : path.slice(folder.length + 1);
}
/** The folder and those above it, nearest first, ending with the root. */
function foldersUpFrom(folder) {
    const folders = [folder];
    for (let current = folder; current !== ''; folders.push(current))
        current = folderOf(current);
    return folders;
}
function isRepositoryPath(path) {
    return !/(^|\/)\.{0,2}(\/|$)|\0/.test(path);
}


/***/ }),

/***/ 81888:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LX: () => (/* binding */ lineCounter),
/* harmony export */   Nt: () => (/* binding */ escapeRegExp),
/* harmony export */   g7: () => (/* binding */ decodeText)
/* harmony export */ });
/* harmony import */ var _exodus_bytes_encoding_lite_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(85245);

/**
 * The one way from a file's bytes to its text, by the WHATWG Encoding standard: a byte order mark decides and is
 * dropped, or else `encoding` does, as `declaredEncoding` gives it. Bytes that are not valid become U+FFFD.
 */
function decodeText(bytes, encoding = 'utf-8') {
    return (0,_exodus_bytes_encoding_lite_js__WEBPACK_IMPORTED_MODULE_0__/* .legacyHookDecode */ .Jv)(bytes, encoding);
}
/** The 1-based line at each offset. Quick when offsets are asked for in rising order. */
function lineCounter(text) {
    let line = 1;
    let lineStart = 0;
    return (offset) => {
        if (offset < lineStart)
            [line, lineStart] = [1, 0];
        for (let end = text.indexOf('\n', lineStart); end >= 0 && end < offset; end = text.indexOf('\n', lineStart)) {
            line++;
            lineStart = end + 1;
        }
        return line;
    };
}
function escapeRegExp(text) {
    return text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
}


/***/ })

};
;