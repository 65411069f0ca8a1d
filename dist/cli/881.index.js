export const id = 881;
export const ids = [881];
export const modules = {

/***/ 2799:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  verifyEvidence: () => (/* binding */ verifyEvidence)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: ./.build/core/errors.js
var errors = __webpack_require__(8005);
// EXTERNAL MODULE: ./.build/core/canonical.js
var canonical = __webpack_require__(1549);
// EXTERNAL MODULE: ./.build/core/words.js
var words = __webpack_require__(3265);
// EXTERNAL MODULE: ./.build/core/shadow/classify.js
var classify = __webpack_require__(3879);
// EXTERNAL MODULE: ./.build/core/shadow/documents.js
var documents = __webpack_require__(1767);
// EXTERNAL MODULE: ./.build/core/shadow/files.js
var shadow_files = __webpack_require__(8658);
;// CONCATENATED MODULE: ./.build/core/shadow/bundle.js
// A run's evidence as a set of files, which can be checked with nothing else at hand.





function required(files, name) {
    const content = files[name];
    if (content === undefined)
        throw new documents/* InvalidEvidenceError */.nX(`${name} is missing.`);
    return content;
}
function readPlanned(files) {
    return {
        plan: (0,documents/* readPlan */.m3)(required(files, shadow_files/* PLAN_FILE */.VI), shadow_files/* PLAN_FILE */.VI),
        dispatch: (0,documents/* readDispatch */.L6)(required(files, shadow_files/* DISPATCH_FILE */.cY), shadow_files/* DISPATCH_FILE */.cY),
    };
}
/** A result must be filed under its own job and attempt. */
function readFiledResult(content, name) {
    const result = (0,documents/* readResult */.Uv)(content, name);
    if ((0,shadow_files/* resultFile */.Cp)(result) !== name)
        throw new documents/* InvalidEvidenceError */.nX(`${name} holds the result of ${result.job}, attempt ${result.attempt}.`);
    return result;
}
function incompleteness({ jobs, notRun }) {
    return [
        ...jobs.filter(({ status }) => status === 'missing').map(({ id }) => `The job ${id} left no result.`),
        ...jobs
            .filter(({ status }) => status === 'interrupted')
            .map(({ id }) => `The job ${id} was interrupted: its result is incomplete.`),
        ...(notRun.length > 0 ? [`The run is incomplete: ${(0,words/* listOf */.c3)(notRun)} did not run.`] : []),
    ];
}
/** Every reason that the files are not the whole, unaltered evidence of one run. Failed checks are no such reason. */
function verifyBundle(files) {
    try {
        const { plan, dispatch } = readPlanned(files);
        const others = Object.entries(files).filter(([name]) => ![shadow_files/* PLAN_FILE */.VI, shadow_files/* DISPATCH_FILE */.cY, shadow_files/* OBSERVATION_FILE */.Wy].includes(name));
        const results = others.map(([name, content]) => readFiledResult(content, name));
        const stored = files[shadow_files/* OBSERVATION_FILE */.Wy];
        const observation = (0,classify/* classify */.L)(plan, dispatch, results, stored === undefined ? classify/* FIRST_ATTEMPT */.l : (0,documents/* readObservation */.ZE)(stored, shadow_files/* OBSERVATION_FILE */.Wy).context);
        const problems = [...observation.problems, ...incompleteness(observation)];
        if (stored !== undefined && stored !== (0,canonical/* canonicalJson */.dj)(observation))
            problems.push(`${shadow_files/* OBSERVATION_FILE */.Wy} does not follow from the results.`);
        return { problems, observation };
    }
    catch (error) {
        if (error instanceof documents/* InvalidEvidenceError */.nX)
            return { problems: [error.message] };
        throw error;
    }
}

// EXTERNAL MODULE: ./.build/store/folder.js
var store_folder = __webpack_require__(2086);
// EXTERNAL MODULE: ./.build/app/state-folder.js
var state_folder = __webpack_require__(9848);
;// CONCATENATED MODULE: ./.build/app/verify.js





/** Checks a folder of evidence; by default, that of the last run here. */
async function verifyEvidence(bundle, state) {
    const folder = bundle ?? (await (0,state_folder/* lastRunFolder */.g)({ state }));
    if (!(0,external_node_fs_.existsSync)(folder) || !(0,external_node_fs_.statSync)(folder).isDirectory()) {
        throw new errors/* UserError */.yo(bundle === undefined
            ? 'No run is recorded here. Make one with `alibi run`.'
            : `${bundle} is not a folder. Name one that holds plan.json; unpack an artifact first.`);
    }
    return verifyBundle((0,store_folder/* readFiles */.Ul)(folder));
}


/***/ }),

/***/ 7991:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ resultProblems),
/* harmony export */   TQ: () => (/* binding */ wouldRun),
/* harmony export */   hJ: () => (/* binding */ bindingOf),
/* harmony export */   kM: () => (/* binding */ isIntact),
/* harmony export */   v6: () => (/* binding */ dispatchProblems),
/* harmony export */   wN: () => (/* binding */ dutiesOf)
/* harmony export */ });
/* harmony import */ var _canonical_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1549);
/* harmony import */ var _dispatch_placeholders_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4733);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3265);
// Whether a plan, a dispatch and results belong together.



function dutiesOf({ jobs, workflowJobs }) {
    return [
        ...jobs.map((job) => ({
            id: job.id,
            name: job.name,
            suite: job.suite,
            checks: job.checks,
            divisible: (0,_dispatch_placeholders_js__WEBPACK_IMPORTED_MODULE_1__/* .isDivisible */ .aW)(job),
        })),
        ...workflowJobs.map(({ suite, checks }) => ({ id: suite, name: suite, suite, checks, divisible: false })),
    ];
}
function bindingOf(dispatch, job, attempt) {
    return { planId: dispatch.planId, dispatchId: dispatch.id, commit: dispatch.commit, job, attempt };
}
/** The checks that a targeted run would run: the selected ones, and those that cannot be parted from them. */
function wouldRun(plan, dispatch) {
    const selected = new Set(plan.selected.map(({ id }) => id));
    const inseparable = dutiesOf(dispatch).filter(({ divisible, checks }) => !divisible && checks.some(({ id }) => selected.has(id)));
    return new Set([...selected, ...inseparable.flatMap(({ checks }) => checks.map(({ id }) => id))]);
}
function isIntact(document) {
    return (0,_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .sealed */ .JW)(document).id === document.id;
}
function dispatchProblems(plan, dispatch) {
    const planned = new Set([...plan.selected, ...plan.skipped].map(({ id }) => id));
    const dispatched = new Set(dutiesOf(dispatch).flatMap(({ checks }) => checks.map(({ id }) => id)));
    const owed = dispatch.mode === 'full' ? [...planned] : plan.selected.map(({ id }) => id);
    const [lost, foreign] = [owed.filter((id) => !dispatched.has(id)), [...dispatched].filter((id) => !planned.has(id))];
    return [
        !isIntact(plan) && 'The plan does not match its id.',
        !isIntact(dispatch) && 'The dispatch does not match its id.',
        dispatch.planId !== plan.id && 'The dispatch belongs to another plan.',
        dispatch.commit !== plan.change.head && 'The dispatch belongs to another commit.',
        lost.length > 0 && `The dispatch leaves out ${(0,_words_js__WEBPACK_IMPORTED_MODULE_2__/* .listOf */ .c3)(lost)}.`,
        foreign.length > 0 && `The dispatch holds ${(0,_words_js__WEBPACK_IMPORTED_MODULE_2__/* .listOf */ .c3)(foreign)}, which the plan does not.`,
    ].filter((problem) => problem !== false);
}
function resultProblems(result, dispatch, duty) {
    const declared = new Set(duty?.checks.map(({ id }) => id));
    const shown = new Set(result.checks.map(({ id }) => id));
    const undeclared = [...shown, ...result.groups.flatMap(({ checks }) => checks)].filter((id) => !declared.has(id));
    const missing = result.state === 'complete' ? [...declared].filter((id) => !shown.has(id)) : [];
    const showsFailure = result.groups.length > 0 || result.checks.some(({ status }) => status === 'failed');
    return [
        !isIntact(result) && 'does not match its id',
        result.planId !== dispatch.planId && 'belongs to another plan',
        result.dispatchId !== dispatch.id && 'belongs to another dispatch',
        result.commit !== dispatch.commit && 'belongs to another commit',
        !duty && 'belongs to no dispatched job',
        shown.size < result.checks.length && 'repeats a check',
        duty !== undefined && undeclared.length > 0 && `holds ${(0,_words_js__WEBPACK_IMPORTED_MODULE_2__/* .listOf */ .c3)(undeclared)}, which the job was not given`,
        missing.length > 0 && `leaves out ${(0,_words_js__WEBPACK_IMPORTED_MODULE_2__/* .listOf */ .c3)(missing)}`,
        (result.state === 'complete') !== (result.verdict !== undefined) && 'has a state and a verdict that disagree',
        result.verdict === 'failed' && !showsFailure && 'failed, and shows no failure',
    ].flatMap((problem) => (problem === false ? [] : [`The result of ${result.job} ${problem}.`]));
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
