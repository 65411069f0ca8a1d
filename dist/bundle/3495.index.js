"use strict";
exports.id = 3495;
exports.ids = [3495];
exports.modules = {

/***/ 63379:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  j: () => (/* binding */ MOST_ANNOTATIONS),
  o: () => (/* binding */ annotateFailures)
});

// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 11 modules
var core = __webpack_require__(91659);
// EXTERNAL MODULE: ./.build/util/words.js
var words = __webpack_require__(17598);
;// CONCATENATED MODULE: ./.build/render/annotation.js
// A failure's message for its job's annotation. The runner masks each line of a secret there, and then cuts the text at
// 4,096 characters. It knows only whole secrets, so a line is passed on as it is, or not at all.

/** Leaves room for the last line under the runner's cut. */
const ROOM = 3900;
/** Of the first line of a message, which the runner may cut by itself. */
const LONGEST_LINE = 50_000;
const MOST_LINES = 40;
// oxlint-disable-next-line no-control-regex -- Colours would stand between the characters of a secret, and show as text.
const CONTROLS = /\u001B\[[\d;]*[A-Za-z]|[\u0000-\u0008\u000B-\u001F\u007F]/g;
/** A frame of the runtime or of an installed package. */
const FOREIGN_FRAME = /^\s*at (.*(node:|node_modules[\\/]|<anonymous>\)?$)|(java\.base\/|org\.junit\.|org\.apache\.maven\.))/;
/** The test's name, then its message. */
function annotationText({ name, message }) {
    const lines = [name, message]
        .filter(Boolean)
        .flatMap((text) => text.split(/\r\n?|\n/))
        .map((line) => line.replace(CONTROLS, ''))
        .filter((line) => !FOREIGN_FRAME.test(line));
    const kept = [];
    let room = ROOM;
    for (const line of lines) {
        if (kept.length === MOST_LINES || (kept.length > 1 && line.length > room))
            break;
        // `##[` begins a command anywhere in a line of the log.
        if (line.includes('##[') || line.length > LONGEST_LINE)
            continue;
        kept.push(line);
        room -= line.length + 1;
    }
    const rest = lines.length - kept.length;
    return [...kept, ...(rest > 0 ? [`… and ${(0,words/* plural */.LS)(rest, 'more line')}`] : [])].join('\n').trimEnd();
}

// EXTERNAL MODULE: ./.build/render/escape.js
var render_escape = __webpack_require__(66804);
// EXTERNAL MODULE: ./.build/run/junit/failed-tests.js
var failed_tests = __webpack_require__(86742);
// EXTERNAL MODULE: ./.build/action/log.js
var log = __webpack_require__(75987);
;// CONCATENATED MODULE: ./.build/action/annotations.js
// Failed tests as annotations of the job that ran them. This is the only place where a failure's message goes.






/** GitHub shows ten errors for a step, and the step's own verdict is one. */
const MOST_ANNOTATIONS = 9;
/** The runner masks only the message, so the title and the file hold nothing but names from the repository. */
function annotateFailures(tests) {
    for (const test of (0,failed_tests/* inTurns */.g)(tests, ({ check }) => check).slice(0, MOST_ANNOTATIONS)) {
        core/* error */.z3(annotationText(test) || 'The report gives no message.', {
            title: `${(0,render_escape/* logText */.kc)((0,render_escape/* plainText */.wh)(test.check ?? 'A test'))} failed`,
            file: test.file && (0,render_escape/* logText */.kc)((0,render_escape/* plainText */.wh)(test.file)),
            startLine: test.line,
        });
    }
    const rest = tests.length - MOST_ANNOTATIONS;
    if (rest > 0)
        (0,log/* info */.pq)(`… and ${(0,words/* plural */.LS)(rest, 'more failed test')}. GitHub shows ten annotations for a step.`);
}


/***/ }),

/***/ 72571:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ ROUTE_FILE),
/* harmony export */   p: () => (/* binding */ routeIn)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88343);
/* harmony import */ var _core_stored_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(98318);
// What `plan` tells the other jobs of its run about passes. It travels in the plan's artifact.


const ROUTE_FILE = 'route.json';
const routeSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({
    /** As `keyOf` takes it. */
    machine: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    /** For each suite whose legs keep passes, what their keys begin with. */
    legs: zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()).optional(),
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
/* harmony export */   PC: () => (/* binding */ legKeepingOf),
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
function keeping({ route, dispatch, destination }, key, root) {
    const { attempt, commit } = destination.binding;
    if (!route || attempt > 1 || commit !== dispatch.commit)
        return undefined;
    return {
        store: route.artifact,
        owner: (0,_store_artifact_names_js__WEBPACK_IMPORTED_MODULE_5__/* .ownerOf */ .bf)(route.repository, route.runId),
        folder: (0,_store_folder_js__WEBPACK_IMPORTED_MODULE_7__/* .scratchFolder */ .$B)(),
        root,
        commit,
        key: (0,_core_passes_systems_js__WEBPACK_IMPORTED_MODULE_11__/* .keyOn */ .fh)(key, thisSystem()),
        ts: (0,_store_clock_js__WEBPACK_IMPORTED_MODULE_12__/* .now */ .t)(),
    };
}
function keepingOf(opened, job, root) {
    return keeping(opened, (0,_core_passes_passes_js__WEBPACK_IMPORTED_MODULE_2__/* .keyOf */ .TN)(job, opened.route?.machine ?? ''), root);
}
function legKeepingOf(opened, suite, root) {
    const [key, { leg }] = [new Map(Object.entries(opened.route?.legs ?? {})).get(suite), opened.destination];
    return key === undefined || !leg ? undefined : keeping(opened, (0,_core_passes_passes_js__WEBPACK_IMPORTED_MODULE_2__/* .keyOfLeg */ .Z$)(key, leg.key), root);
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
async function uploadPasses({ store, folder }, job) {
    const files = (0,_store_folder_js__WEBPACK_IMPORTED_MODULE_7__/* .readFiles */ .Ul)(folder);
    if (_core_passes_files_js__WEBPACK_IMPORTED_MODULE_1__/* .PASSES_FILE */ .T in files)
        await (0,_store_artifacts_js__WEBPACK_IMPORTED_MODULE_6__/* .uploadArtifact */ .mz)((0,_store_artifact_names_js__WEBPACK_IMPORTED_MODULE_5__/* .jobsPassesArtifact */ .w_)(store, job), files, _store_retention_js__WEBPACK_IMPORTED_MODULE_8__/* .JOB_PASSES_DAYS */ .qv);
}


/***/ }),

/***/ 6853:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FS: () => (/* binding */ storedSteps),
/* harmony export */   L4: () => (/* binding */ workflowsFile),
/* harmony export */   n0: () => (/* binding */ runningSteps)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(88343);
/* harmony import */ var _config_workflows_suite_steps_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73370);
/* harmony import */ var _core_stored_json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(98318);
/* harmony import */ var _git_git_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(15729);
/* harmony import */ var _util_canonical_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(30513);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(51096);
/* harmony import */ var _util_paths_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(32879);
// The text of the workflow that runs. It travels with the plan, so that each leg reads what the plan did, whatever it
// has checked out.









const WORKFLOWS_FILE = 'workflows.json';
const textsSchema = zod__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_6__/* .tuple */ .PVZ([zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP()]));
const textInFolder = (root, path) => (0,_util_paths_js__WEBPACK_IMPORTED_MODULE_7__/* .isRepositoryPath */ .og)(path) ? (0,_util_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .attempt */ .CD)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path), 'utf8')) : undefined;
/** That is the workflow of the event's commit, which a checkout may lack, or not have on disk. */
async function runningSteps(folder, commit, workflow) {
    const git = await (0,_util_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .unlessThrown */ .rR)(_util_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .UserError */ .yo, _git_git_js__WEBPACK_IMPORTED_MODULE_4__/* .Git */ .TU.open(folder));
    return (0,_config_workflows_suite_steps_js__WEBPACK_IMPORTED_MODULE_2__/* .loadSuiteSteps */ .uf)(workflow, async (path) => {
        const committed = git && (await (0,_util_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .unlessThrown */ .rR)(_util_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .UserError */ .yo, git.output(['cat-file', 'blob', `${commit}:${path}`])));
        return committed ?? textInFolder(git?.root ?? folder, path);
    });
}
function workflowsFile({ steps, texts }) {
    return steps.length > 0 ? { [WORKFLOWS_FILE]: (0,_util_canonical_js__WEBPACK_IMPORTED_MODULE_5__/* .canonicalJson */ .dj)([...texts]) } : {};
}
/** Undefined where the plan's files hold no such step. The first text is that of the workflow itself. */
function storedSteps(files) {
    const stored = (0,_core_stored_json_js__WEBPACK_IMPORTED_MODULE_3__/* .shapedAs */ .A6)(textsSchema, (0,_core_stored_json_js__WEBPACK_IMPORTED_MODULE_3__/* .parseStored */ .Tw)(files[WORKFLOWS_FILE] ?? '').value);
    const texts = new Map(stored);
    return stored && (0,_config_workflows_suite_steps_js__WEBPACK_IMPORTED_MODULE_2__/* .suiteStepsOf */ .XO)((path) => texts.get(path), stored[0]?.[0] ?? '');
}


/***/ }),

/***/ 38087:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Iv: () => (/* binding */ openJob),
/* harmony export */   Sj: () => (/* binding */ sendResult),
/* harmony export */   dX: () => (/* reexport safe */ _git_checkout_js__WEBPACK_IMPORTED_MODULE_8__.d),
/* harmony export */   gZ: () => (/* binding */ writeOutcome),
/* harmony export */   mb: () => (/* binding */ downloadPlan)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_18__ = __webpack_require__(51096);
/* harmony import */ var _core_compare_bindings_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(98592);
/* harmony import */ var _core_compare_bundle_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(92806);
/* harmony import */ var _core_compare_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(25735);
/* harmony import */ var _core_compare_reported_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(86557);
/* harmony import */ var _util_canonical_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(30513);
/* harmony import */ var _util_words_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(17598);
/* harmony import */ var _git_checkout_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(28173);
/* harmony import */ var _run_junit_index_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(61524);
/* harmony import */ var _run_report_files_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(52038);
/* harmony import */ var _store_artifact_names_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(81177);
/* harmony import */ var _store_artifacts_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(54383);
/* harmony import */ var _store_folder_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(72086);
/* harmony import */ var _store_log_lines_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(48108);
/* harmony import */ var _store_retention_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(59946);
/* harmony import */ var _passes_route_js__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(72571);
/* harmony import */ var _job_js__WEBPACK_IMPORTED_MODULE_17__ = __webpack_require__(47465);
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_19__ = __webpack_require__(16970);
// The bookkeeping around one job of a workflow.




















/** For the fronts, which do not reach into git themselves. */

/** The plan's artifact of that name, or else the newest. */
async function downloadPlan(artifact) {
    try {
        const found = (0,_store_artifact_names_js__WEBPACK_IMPORTED_MODULE_11__/* .ofKind */ .CZ)(await (0,_store_artifacts_js__WEBPACK_IMPORTED_MODULE_12__/* .listArtifacts */ .wn)(), 'plan').findLast(({ name }) => name === (artifact ?? name));
        if (!found)
            throw new Error('it is not there, and may have expired');
        const files = await (0,_store_artifacts_js__WEBPACK_IMPORTED_MODULE_12__/* .downloadArtifact */ .bk)(found);
        return { ...(0,_core_compare_bundle_js__WEBPACK_IMPORTED_MODULE_3__/* .readPlanned */ .Hf)(files), route: (0,_passes_route_js__WEBPACK_IMPORTED_MODULE_16__/* .routeIn */ .p)(files), files };
    }
    catch (error) {
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_18__/* .UserError */ .yo(`The plan's artifact cannot be read (${(0,_util_errors_js__WEBPACK_IMPORTED_MODULE_18__/* .messageOf */ .bD)(error)}). Re-run all jobs.`);
    }
}
function openJob({ plan, dispatch, route }, id, attempt, checkout) {
    const expectedJobs = (0,_core_compare_bindings_js__WEBPACK_IMPORTED_MODULE_2__/* .expectedJobsOf */ .k$)(dispatch);
    const expected = expectedJobs.find((candidate) => candidate.id === id);
    if (!expected)
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_18__/* .UserError */ .yo(`The plan has no job "${id}". ${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_7__/* .suggest */ .ZA)(id, (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_19__/* .idsOf */ .UX)(expectedJobs))}`);
    return {
        plan,
        dispatch,
        expected,
        route,
        destination: (0,_job_js__WEBPACK_IMPORTED_MODULE_17__/* .destinationOf */ .My)((0,_store_folder_js__WEBPACK_IMPORTED_MODULE_13__/* .scratchFolder */ .$B)(), dispatch, id, attempt, checkout.commit),
    };
}
/** Files the result of a job that the user's own steps ran. `junit` are globs from `folder`. */
async function writeOutcome(destination, checks, outcome, junit, folder, dirtyBefore, onFailed) {
    const { root, dirtyFiles } = await (0,_git_checkout_js__WEBPACK_IMPORTED_MODULE_8__/* .inspectCheckout */ .d)(folder);
    const cwd = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(root, folder).replaceAll('\\', '/');
    const report = junit.length > 0 ? await (0,_run_junit_index_js__WEBPACK_IMPORTED_MODULE_9__/* .readReports */ .o)((0,_run_report_files_js__WEBPACK_IMPORTED_MODULE_10__/* .findReports */ .z)(folder, junit), checks, { root, cwd }) : undefined;
    const body = (0,_core_compare_reported_js__WEBPACK_IMPORTED_MODULE_5__/* .reportedBody */ .I)('record', outcome, (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_19__/* .idsOf */ .UX)(checks), report);
    const result = (0,_job_js__WEBPACK_IMPORTED_MODULE_17__/* .writeResult */ .Zk)(destination, {
        ...body,
        reportProblem: report?.error,
        dirtyBefore,
        dirtyAfter: await dirtyFiles(),
    });
    onFailed?.(report?.failed ?? []);
    return result;
}
/**
 * Uploads a result, and gives the job's id in it. One that cannot be uploaded goes to `log`, where the gate looks for
 * it. Twin legs have the same id, so a leg whose name is or may be taken adds to it.
 */
async function sendResult({ folder, binding, leg }, log) {
    const file = (0,_core_compare_files_js__WEBPACK_IMPORTED_MODULE_4__/* .resultFile */ .Cp)(binding);
    const result = (0,_core_compare_bundle_js__WEBPACK_IMPORTED_MODULE_3__/* .readStoredResult */ .nK)((0,_core_compare_bundle_js__WEBPACK_IMPORTED_MODULE_3__/* .required */ .mw)((0,_store_folder_js__WEBPACK_IMPORTED_MODULE_13__/* .readFiles */ .Ul)(folder), file), file);
    const upload = async (sent) => {
        await (0,_store_artifacts_js__WEBPACK_IMPORTED_MODULE_12__/* .uploadArtifact */ .mz)((0,_store_artifact_names_js__WEBPACK_IMPORTED_MODULE_11__/* .resultArtifact */ .Gx)(sent.job, sent.attempt), { [(0,_core_compare_files_js__WEBPACK_IMPORTED_MODULE_4__/* .resultFile */ .Cp)(sent)]: (0,_util_canonical_js__WEBPACK_IMPORTED_MODULE_6__/* .canonicalJson */ .dj)(sent) }, _store_retention_js__WEBPACK_IMPORTED_MODULE_15__/* .RUN_DAYS */ .Sk);
        return sent.job;
    };
    const { id: _id, ...fields } = result;
    const twin = leg ? (0,_util_canonical_js__WEBPACK_IMPORTED_MODULE_6__/* .sealed */ .JW)({ ...fields, job: `${result.job}-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomBytes)(4).toString('hex')}` }) : result;
    try {
        return await upload(result).catch((error) => leg && (0,_store_artifacts_js__WEBPACK_IMPORTED_MODULE_12__/* .isTaken */ .Ck)(error) ? upload(twin) : Promise.reject(error));
    }
    catch (error) {
        log((0,_store_log_lines_js__WEBPACK_IMPORTED_MODULE_14__/* .logLine */ .B)('result', twin));
        throw error;
    }
}


/***/ }),

/***/ 48183:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Tb: () => (/* binding */ isSwitch),
/* harmony export */   Xl: () => (/* binding */ neededBy),
/* harmony export */   d1: () => (/* binding */ isOfJob),
/* harmony export */   hE: () => (/* binding */ writtenCommand),
/* harmony export */   jI: () => (/* binding */ legsOfSuite),
/* harmony export */   mR: () => (/* binding */ isOwed),
/* harmony export */   vC: () => (/* binding */ stepsOfSuite)
/* harmony export */ });
/* harmony import */ var _core_dispatch_placeholders_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64733);
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(16970);
/* harmony import */ var _util_formats_tables_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(54959);
/* harmony import */ var _expressions_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12347);
/* harmony import */ var _read_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(79962);





const isOfJob = (job, { jobs }) => jobs[0]?.id.toLowerCase() === job.toLowerCase();
function stepsOfSuite({ steps }, name, job) {
    return steps.filter((step) => isOfJob(job, step) && (step.suite ?? name) === name);
}
/** The step's command, with the values that the workflow's own text gives it. */
const writtenCommand = ({ step, contexts }) => (0,_expressions_js__WEBPACK_IMPORTED_MODULE_1__/* .filled */ .Bq)((0,_read_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq)((0,_util_formats_tables_js__WEBPACK_IMPORTED_MODULE_3__/* .tableAt */ .af)(step['with'])['run']), contexts, '');
const matrixOf = ({ fields }) => (0,_util_formats_tables_js__WEBPACK_IMPORTED_MODULE_3__/* .tableAt */ .af)(fields, 'strategy')['matrix'];
const isComputed = (frame) => JSON.stringify(matrixOf(frame) ?? null).includes('${{');
const isOwed = ({ isCertain, suite }) => isCertain && suite !== undefined;
/** A `files` step only says whether there is work, where a `run` step of the same leg does that work. */
function isSwitch({ command, suite, leg }, steps) {
    return (command === 'files' && steps.some((other) => other.command === 'run' && other.leg === leg && other.suite === suite));
}
/** Each leg counts as its share of its matrix, which is how a leg that knows only its own place can be counted. */
function owedBy(steps) {
    return (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .sumOf */ .XN)([...(0,_util_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$z)(steps, ({ step }) => step).values()], (alike) => 
    // In a matrix of unknown size, only the whole is a known share.
    alike.some(({ jobs }) => jobs.some(isComputed)) && !alike.every(isOwed)
        ? 0
        : (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .sumOf */ .XN)(alike.filter(isOwed), ({ legs }) => 1 / legs));
}
/** False where the job is one whole, with one result at most. Undefined where the job cannot be found. */
function legsOfSuite(found, name, suite) {
    const { job = '' } = suite;
    if ((0,_read_js__WEBPACK_IMPORTED_MODULE_2__/* .findKey */ .Tj)(found.jobs.keys(), job) === undefined)
        return undefined;
    const steps = stepsOfSuite(found, name, job);
    const isPlain = ({ command, jobs }) => command === 'record' && !jobs.some(matrixOf);
    if (steps.every(isPlain) && steps.length <= 1)
        return false;
    const divides = (step) => step.command === 'run'
        ? suite.files !== undefined ||
            (suite.each !== undefined && (0,_core_dispatch_placeholders_js__WEBPACK_IMPORTED_MODULE_0__/* .isDivisible */ .aW)(writtenCommand(step) ? { run: writtenCommand(step) } : suite))
        : step.command === 'files' && (suite.files ?? suite.each) !== undefined;
    const recording = steps.filter((step) => !isSwitch(step, steps));
    return {
        steps: Math.floor(owedBy(recording) * 1e6 + 1e-3) / 1e6,
        isDivided: recording.some(divides),
        isGuarded: /\boutputs\.run\b/i.test((0,_read_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq)(steps[0]?.jobs[0]?.fields['if'])),
        hasTwins: steps.some(({ jobs }) => jobs.slice(0, -1).some(matrixOf)),
    };
}
function dependentsOf({ jobs }, job) {
    const reached = new Set([job]);
    for (const id of reached)
        for (const [other, fields] of jobs)
            if ((0,_read_js__WEBPACK_IMPORTED_MODULE_2__/* .findKey */ .Tj)((0,_read_js__WEBPACK_IMPORTED_MODULE_2__/* .needsOf */ .hN)(fields), id))
                reached.add(other);
    return [...jobs].filter(([id]) => id !== job && reached.has(id));
}
/**
 * GitHub skips every job that needs a skipped one. Gives the suites whose jobs would be lost that way, or true if the
 * job can start for next to nothing and one that is no suite's would be, such as a deployment.
 */
function neededBy(found, name, suites) {
    const { job = '' } = suites[name] ?? {};
    const blocked = dependentsOf(found, job).filter(([, fields]) => !/\b(always|cancelled|failure)\(/i.test((0,_read_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq)(fields['if'])));
    const suitesOf = (id) => Object.keys(suites).filter((other) => suites[other]?.job?.toLowerCase() === id.toLowerCase());
    // One that goes by the plan is meant to be skipped, and one that takes the job's artifacts would find none.
    const isExpected = ([id, fields]) => suitesOf(id).length === 0 &&
        !/\boutputs\.(mode|run|any)\b/i.test((0,_read_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq)(fields['if'])) &&
        !(0,_read_js__WEBPACK_IMPORTED_MODULE_2__/* .stepsOf */ .B_)(fields).some(({ uses }) => /download-artifact/i.test((0,_read_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq)(uses)));
    const endsEarly = stepsOfSuite(found, name, job).some(({ command }) => command === 'run');
    return (endsEarly && blocked.some(isExpected)) || blocked.flatMap(([id]) => suitesOf(id));
}


/***/ }),

/***/ 73370:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W7: () => (/* binding */ continuesOnError),
/* harmony export */   XO: () => (/* binding */ suiteStepsOf),
/* harmony export */   uf: () => (/* binding */ loadSuiteSteps)
/* harmony export */ });
/* harmony import */ var _core_dispatch_limits_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6495);
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(16970);
/* harmony import */ var _util_formats_tables_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(54959);
/* harmony import */ var _expressions_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12347);
/* harmony import */ var _matrix_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87447);
/* harmony import */ var _read_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(79962);
// The steps of Alibi's that name a suite, as a run goes through them: leg by leg, into local workflows and actions.






/** GitHub's own limit on nested workflows. */
const MOST_DEPTH = 10;
const MOST_LEGS = 16 * _core_dispatch_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .MAX_ROWS */ .p;
const COMMANDS = new Set(['run', 'files', 'record']);
const SYSTEMS = { ubuntu: 'Linux', windows: 'Windows', macos: 'macOS' };
/** A run in which nothing fails. */
const STATUS = { 'success()': true, 'always()': true, 'failure()': false, 'cancelled()': false };
/** Whether `continue-on-error` holds. Undefined where that depends on what is not given. */
function continuesOnError(part, contexts) {
    return (0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .holds */ .v9)((0,_read_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq)(part['continue-on-error']) || 'false', contexts);
}
function inputsOf(declared, caller, contexts) {
    const defaults = Object.entries(declared).map(([name, input]) => [name, (0,_util_formats_tables_js__WEBPACK_IMPORTED_MODULE_4__/* .tableAt */ .af)(input)['default']]);
    const given = Object.entries((0,_util_formats_tables_js__WEBPACK_IMPORTED_MODULE_4__/* .tableAt */ .af)(caller['with'])).map(([name, value]) => {
        const known = typeof value === 'string' ? (0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .filled */ .Bq)(value, contexts) : value;
        // Filled in, a boolean has become text, which compares otherwise.
        return [name, known !== value && /^(true|false)?$/.test((0,_read_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq)(known)) ? value : known];
    });
    return Object.fromEntries([...defaults, ...given]);
}
function systemOf(job, contexts) {
    const label = (0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .filled */ .Bq)((0,_read_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq)(job['runs-on']), contexts);
    const system = Object.entries(SYSTEMS).find(([name]) => label.startsWith(`${name}-`));
    return system ? { 'runner.os': system[1] } : {};
}
/** `read` gives a file's text, or undefined. */
function suiteStepsOf(read, workflow) {
    const found = [];
    const texts = new Map();
    const open = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .remembered */ .HK)((path) => {
        const source = read(path);
        if (source === undefined)
            return undefined;
        texts.set(path, source);
        return (0,_read_js__WEBPACK_IMPORTED_MODULE_2__/* .mappingIn */ .YK)(source).value;
    });
    const localPath = ({ uses }) => /^\.\/(.*?)\/?$/.exec((0,_read_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq)(uses))?.[1];
    let room = MOST_LEGS;
    function walkSteps(steps, way) {
        const contexts = { ...way.contexts };
        for (const step of steps) {
            const here = { ...way, isCertain: way.isCertain && (0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .holds */ .v9)(step['if'], contexts) === true };
            const { command, suite } = (0,_util_formats_tables_js__WEBPACK_IMPORTED_MODULE_4__/* .tableAt */ .af)(step['with']);
            const folder = localPath(step);
            if (step['uses'] !== undefined && COMMANDS.has((0,_read_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq)(command)) && suite !== undefined) {
                const name = (0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .filled */ .Bq)((0,_read_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq)(suite), contexts);
                found.push({ ...here, step, command: (0,_read_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq)(command), suite: name.includes('${{') ? undefined : name });
                // Where it says false, it leaves the result of the step that is skipped.
                if (command === 'files')
                    contexts[`steps.${(0,_read_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq)(step['id'])}.outputs.any`] = 'true';
            }
            else if (folder !== undefined && way.actions.length < MOST_DEPTH && room-- > 0) {
                const path = ['yml', 'yaml'].map((ending) => `${folder && `${folder}/`}action.${ending}`).find(open);
                const data = path === undefined ? undefined : open(path);
                if (path === undefined || !data)
                    continue;
                walkSteps((0,_read_js__WEBPACK_IMPORTED_MODULE_2__/* .stepsOf */ .B_)((0,_util_formats_tables_js__WEBPACK_IMPORTED_MODULE_4__/* .tableAt */ .af)(data, 'runs')), {
                    ...here,
                    actions: [...way.actions, { path, data, id: (0,_read_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq)(step['id']), fields: step }],
                    contexts: { ...way.contexts, inputs: inputsOf((0,_util_formats_tables_js__WEBPACK_IMPORTED_MODULE_4__/* .tableAt */ .af)(data, 'inputs'), step, contexts) },
                });
            }
        }
    }
    function walkJob(frame, outer) {
        const { fields: job } = frame;
        const jobs = [...outer.jobs, frame];
        // The first job's own `if` is the guard, which holds whenever the suite must run.
        const starts = outer.isCertain && (jobs.length === 1 || (0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .holds */ .v9)(job['if'], outer.contexts) === true);
        const legs = (0,_matrix_js__WEBPACK_IMPORTED_MODULE_1__/* .legsOf */ .x)(job) ?? [undefined];
        for (const matrix of legs) {
            if (room-- <= 0)
                return;
            const contexts = { ...outer.contexts, matrix };
            Object.assign(contexts, systemOf(job, contexts));
            const isCertain = starts && continuesOnError(job, contexts) === false;
            const way = { jobs, actions: [], contexts, leg: room, legs: legs.length, isCertain };
            if (job['uses'] === undefined) {
                walkSteps((0,_read_js__WEBPACK_IMPORTED_MODULE_2__/* .stepsOf */ .B_)(job), way);
                continue;
            }
            const path = localPath(job);
            const data = path === undefined || jobs.length >= MOST_DEPTH ? undefined : open(path);
            if (path === undefined || !data)
                return;
            const inputs = inputsOf((0,_util_formats_tables_js__WEBPACK_IMPORTED_MODULE_4__/* .tableAt */ .af)(data, 'on', 'workflow_call', 'inputs'), job, contexts);
            walkJobs(path, data, { ...way, contexts: { ...STATUS, inputs } });
        }
    }
    function walkJobs(path, data, way) {
        for (const [id, job] of Object.entries((0,_util_formats_tables_js__WEBPACK_IMPORTED_MODULE_4__/* .tableAt */ .af)(data, 'jobs')))
            walkJob({ path, data, id, fields: (0,_util_formats_tables_js__WEBPACK_IMPORTED_MODULE_4__/* .tableAt */ .af)(job) }, way);
    }
    walkJobs(workflow, open(workflow) ?? {}, {
        jobs: [],
        actions: [],
        contexts: STATUS,
        leg: 0,
        legs: 1,
        isCertain: true,
    });
    const jobs = Object.entries((0,_util_formats_tables_js__WEBPACK_IMPORTED_MODULE_4__/* .tableAt */ .af)(open(workflow), 'jobs')).map(([id, job]) => [id, (0,_util_formats_tables_js__WEBPACK_IMPORTED_MODULE_4__/* .tableAt */ .af)(job)]);
    return { steps: found, jobs: new Map(jobs), texts };
}
/** For files that take time to get. Each round finds those that the last one's name. */
async function loadSuiteSteps(workflow, load) {
    const texts = new Map();
    for (;;) {
        const wanted = [];
        const found = suiteStepsOf((path) => (texts.has(path) ? texts.get(path) : void wanted.push(path)), workflow);
        if (wanted.length === 0)
            return found;
        for (const path of wanted)
            texts.set(path, await load(path));
    }
}


/***/ }),

/***/ 15531:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Mu: () => (/* binding */ readNeeds),
/* harmony export */   Ws: () => (/* binding */ outcomeSchema),
/* harmony export */   wi: () => (/* binding */ readReportGlobs),
/* harmony export */   yQ: () => (/* binding */ readMatrix),
/* harmony export */   zK: () => (/* binding */ readRow)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(88343);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(51096);
/* harmony import */ var _util_glob_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(20594);
/* harmony import */ var _util_formats_tables_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(54959);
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
/** The values of a job's own matrix. With none, the runner gives `null`. */
function readMatrix(json) {
    return (0,_util_formats_tables_js__WEBPACK_IMPORTED_MODULE_5__/* .tableAt */ .af)((0,_util_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .attempt */ .CD)(() => JSON.parse(json)));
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
/* harmony export */   k: () => (/* binding */ describeFlakes),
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
function describeTally({ trials, injected = 0, undone = 0, misses }) {
    if (trials === 0)
        return 'none';
    const missed = misses === 0 ? 'none missed' : `${count(misses)} missed`;
    const made = [undone > 0 && (0,_util_words_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(undone, 'undone commit'), injected > 0 && `${injected} injected`].filter(Boolean);
    return `${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(trials, 'run')}, ${missed}${made.length > 0 ? ` (${made.join(', ')})` : ''}`;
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
/** It completes "It …". One flake gives no rate. */
function describeFlakes({ flakes, runs, dates: [last = ''] }) {
    return flakes === 1
        ? `has flaked once, on ${last.slice(0, 10)}`
        : `has flaked in ${count(flakes)} of ${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(runs, 'run')}`;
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
    return (await Promise.all(/* import() */[__webpack_require__.e(2195), __webpack_require__.e(1351), __webpack_require__.e(9348)]).then(__webpack_require__.bind(__webpack_require__, 19348))).default;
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


/***/ })

};
;