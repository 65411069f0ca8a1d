export const id = 482;
export const ids = [482];
export const modules = {

/***/ 1482:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runLocally: () => (/* binding */ runLocally)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./.build/core/errors.js
var errors = __webpack_require__(8005);
// EXTERNAL MODULE: ./.build/core/ledger/ledger.js
var ledger_ledger = __webpack_require__(8987);
// EXTERNAL MODULE: ./.build/core/ledger/record.js
var ledger_record = __webpack_require__(6267);
// EXTERNAL MODULE: ./.build/core/shadow/classify.js
var classify = __webpack_require__(3879);
// EXTERNAL MODULE: ./.build/core/shadow/files.js
var files = __webpack_require__(8658);
// EXTERNAL MODULE: ./.build/core/shadow/gate.js
var gate = __webpack_require__(6330);
// EXTERNAL MODULE: ./.build/core/shadow/reported.js
var reported = __webpack_require__(2942);
// EXTERNAL MODULE: ./.build/git/git.js
var git_git = __webpack_require__(5729);
;// CONCATENATED MODULE: ./.build/git/checkout.js


const MOST_DIRTY = 50;
async function unlessRefused(work) {
    try {
        return await work;
    }
    catch (error) {
        if (error instanceof errors/* UserError */.yo)
            return undefined;
        throw error;
    }
}
async function inspectCheckout(folder) {
    const git = await unlessRefused(git_git/* Git */.T.open(folder));
    const dirtyFiles = async () => {
        const status = git && (await unlessRefused(git.output(['status', '--porcelain', '-z', '--no-renames', '--untracked-files=no'])));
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
        commit: git && (await unlessRefused(git.text(['rev-parse', '--verify', 'HEAD']))),
        dirtyFiles,
    };
}

// EXTERNAL MODULE: ./.build/record/process.js
var record_process = __webpack_require__(7023);
// EXTERNAL MODULE: ./.build/store/folder.js
var store_folder = __webpack_require__(2086);
// EXTERNAL MODULE: ./.build/store/ledger-store.js
var ledger_store = __webpack_require__(2987);
// EXTERNAL MODULE: ./.build/app/dispatch.js + 2 modules
var app_dispatch = __webpack_require__(7976);
// EXTERNAL MODULE: ./.build/app/local-ledger.js
var local_ledger = __webpack_require__(3159);
// EXTERNAL MODULE: ./.build/app/local.js + 1 modules
var app_local = __webpack_require__(8895);
// EXTERNAL MODULE: ./.build/app/plan.js + 1 modules
var app_plan = __webpack_require__(3916);
// EXTERNAL MODULE: ./.build/core/canonical.js
var canonical = __webpack_require__(1549);
// EXTERNAL MODULE: ./.build/core/shadow/bindings.js
var bindings = __webpack_require__(7991);
// EXTERNAL MODULE: ./.build/record/recorder.js + 28 modules
var recorder = __webpack_require__(7817);
;// CONCATENATED MODULE: ./.build/app/run-job.js






/** A job that checked out another commit than was planned says so, and its result is then refused. */
function filingOf(folder, dispatch, job, attempt, commit = dispatch.commit) {
    return { folder, binding: { ...(0,bindings/* bindingOf */.hJ)(dispatch, job, attempt), commit } };
}
function fileResult({ folder, binding }, body) {
    (0,store_folder/* writeFiles */.hV)(folder, { [(0,files/* resultFile */.Cp)(binding)]: (0,canonical/* canonicalJson */.dj)((0,reported/* resultOf */.B)(binding, body)) });
}
function runJob({ job, checkout, planned, timeoutMinutes = job.timeoutMinutes, ...rest }) {
    return (0,recorder/* recordJob */.F)({
        ...rest,
        job: { ...job, timeoutMinutes },
        root: checkout.root,
        dirtyFiles: checkout.dirtyFiles,
        // While only observing, no time is spent on reruns.
        targeted: planned && planned.dispatch.stage !== 'observe' ? (0,bindings/* wouldRun */.TQ)(planned.plan, planned.dispatch) : undefined,
        save: (body) => planned && fileResult(planned.filing, body),
    });
}

// EXTERNAL MODULE: ./.build/app/state-folder.js
var state_folder = __webpack_require__(9848);
// EXTERNAL MODULE: ./.build/app/status.js
var app_status = __webpack_require__(7874);
;// CONCATENATED MODULE: ./.build/app/run.js
// The whole cycle on one machine: plan, run, classify, and keep the evidence.





















/** A working tree with no edits is its commit, so that both count as one trial. */
async function commitOf({ change: { head } }, { root, commit }) {
    if (commit === undefined || head === commit)
        return head;
    const tree = await (await git_git/* Git */.T.open(root)).text(['rev-parse', `${commit}^{tree}`]);
    return head === app_local/* WORKING_TREE */.Pz + tree ? commit : head;
}
async function runJobs(options, plan, dispatch, checkout, folder) {
    const results = [];
    await (0,record_process/* catchingSignals */.f)(async (stop) => {
        for (const [index, job] of dispatch.jobs.entries()) {
            if (stop.aborted)
                break;
            const { stdout, announce, timeoutMinutes } = options;
            const filing = filingOf(folder, dispatch, job.id, 1);
            options.onStart(job, index + 1, dispatch.jobs.length);
            const body = await runJob({
                job,
                checkout,
                planned: { plan, dispatch, filing },
                timeoutMinutes,
                stdout,
                stop,
                announce,
            });
            results.push((0,reported/* resultOf */.B)(filing.binding, body));
            options.onEnd(job, body);
        }
    });
    return results;
}
async function runLocally(options) {
    const local = await (0,local_ledger.openLocalLedger)(options);
    const { occasion, failing } = local;
    const planned = (0,app_dispatch/* onOneMachine */.VA)(await (0,app_local/* withSubject */.tX)(options, (subject) => (0,app_plan/* planSubject */.O)({ ...subject, failing })));
    const { plan } = planned;
    const checkout = await inspectCheckout(options.cwd ?? process.cwd());
    if (options.head !== undefined && plan.change.head !== checkout.commit) {
        throw new errors/* UserError */.yo(`The checks run on the files here, and ${options.head} is not checked out. Check it out, or leave out --head.`);
    }
    const pending = await local.upkeep(await (0,app_status.configHere)(options), options.announce);
    const ledger = (0,ledger_ledger/* withEntries */.bA)(local.ledger, pending((0,ledger_ledger/* nextTime */.vf)(local.ledger, (0,ledger_store/* now */.t)())));
    for (const { code, detail } of ledger.faults)
        if (code !== 'no-ledger')
            options.announce(detail);
    const judged = (0,app_dispatch/* judge */.S4)(planned, { ledger, occasion, failing, commit: await commitOf(plan, checkout) });
    const asked = options.mode && { mode: options.mode, why: `A ${options.mode} run was asked for.` };
    const dispatch = (0,app_dispatch/* dispatchOf */.W3)(planned, { ...judged.ruling, ...asked }, ledger.durations);
    const standing = (0,app_dispatch/* withSaving */.LS)(judged.standing, planned, dispatch, ledger.durations);
    if (Object.keys(dispatch.suites).length === 0)
        throw new errors/* UserError */.yo('No checks were found. Declare them under `checks` in .github/alibi.yml.');
    for (const warning of planned.warnings)
        options.announce(warning);
    for (const { suite } of dispatch.workflowJobs)
        options.announce(`The suite ${suite} is a job of the workflow, and cannot run here.`);
    options.announce(dispatch.why);
    const folder = await (0,state_folder/* lastRunFolder */.g)(options);
    (0,store_folder/* makePrivateFolder */.I2)((0,external_node_path_.dirname)(folder));
    (0,external_node_fs_.rmSync)(folder, { recursive: true, force: true });
    (0,store_folder/* writeFiles */.hV)(folder, (0,files/* bundleFiles */.e6)(plan, dispatch));
    const results = await runJobs(options, plan, dispatch, checkout, folder);
    const observation = (0,classify/* classify */.L)(plan, dispatch, results, { ...classify/* FIRST_ATTEMPT */.l, failingOnBase: standing.failingOnBase });
    (0,store_folder/* writeFiles */.hV)(folder, (0,files/* bundleFiles */.e6)(plan, dispatch, [], observation));
    const jobs = observation.jobs.filter(({ id }) => dispatch.jobs.some((job) => job.id === id));
    const faults = (0,gate/* jobFaults */.f)({ ...observation, jobs });
    const finished = { plan, dispatch, observation, standing, passed: faults.length === 0, cancelled: false };
    await local.store
        .update((stored, ts) => {
        const kept = (0,ledger_ledger/* withEntries */.bA)(stored, pending(ts));
        const record = (0,ledger_record/* recordOf */.zv)(finished, (0,ledger_ledger/* nextTime */.vf)(kept, ts));
        return (0,ledger_ledger/* withDurations */.oY)((0,ledger_ledger/* withEntries */.bA)(kept, (0,ledger_record/* entriesOf */.Mc)(record)), Object.entries(record.durations));
    })
        .catch((error) => options.announce(`This run is not in the ledger: ${(0,errors/* messageOf */.bD)(error)}`));
    return { plan, dispatch, observation, standing, record: (0,ledger_record/* recordOf */.zv)(finished, standing.ts), faults };
}


/***/ }),

/***/ 8658:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cp: () => (/* binding */ resultFile),
/* harmony export */   VI: () => (/* binding */ PLAN_FILE),
/* harmony export */   Wy: () => (/* binding */ OBSERVATION_FILE),
/* harmony export */   cY: () => (/* binding */ DISPATCH_FILE),
/* harmony export */   e6: () => (/* binding */ bundleFiles)
/* harmony export */ });
/* harmony import */ var _canonical_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1549);

const PLAN_FILE = 'plan.json';
const DISPATCH_FILE = 'dispatch.json';
const OBSERVATION_FILE = 'observation.json';
function resultFile({ job, attempt }) {
    return `result-${job}-${attempt}.json`;
}
function bundleFiles(plan, dispatch, results = [], observation) {
    return {
        [PLAN_FILE]: (0,_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .canonicalJson */ .dj)(plan),
        [DISPATCH_FILE]: (0,_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .canonicalJson */ .dj)(dispatch),
        ...Object.fromEntries(results.map((result) => [resultFile(result), (0,_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .canonicalJson */ .dj)(result)])),
        ...(observation && { [OBSERVATION_FILE]: (0,_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .canonicalJson */ .dj)(observation) }),
    };
}


/***/ })

};
