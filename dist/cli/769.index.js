export const id = 769;
export const ids = [769,476];
export const modules = {

/***/ 5757:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ DISPATCH_SCHEMA),
/* harmony export */   a: () => (/* binding */ STAGES)
/* harmony export */ });
// What will really run, declared before it runs. docs/formats.md describes it.
const DISPATCH_SCHEMA = 'alibi.dispatch/1';
const STAGES = ['observe', 'shadow', 'trusted-bounded', 'trusted-policy'];


/***/ }),

/***/ 8476:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kr: () => (/* binding */ changeSchema),
/* harmony export */   SQ: () => (/* binding */ boundarySchema),
/* harmony export */   WV: () => (/* binding */ providersSchema),
/* harmony export */   parsePlannerInput: () => (/* binding */ parsePlannerInput),
/* harmony export */   s1: () => (/* binding */ gapSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8816);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8005);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2720);
/* harmony import */ var _validation_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(577);
/* harmony import */ var _input_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3930);





const PATH_FORM = 'must be a path from the repository root, with "/" and no "." or ".." parts.';
const word = zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().min(1);
const words = zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(word);
const line = zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().min(1);
const path = zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().refine(_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .isRepositoryPath */ .og, PATH_FORM);
const globs = zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().refine((glob) => (0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .isRepositoryPath */ .og)(glob.replace(/^!/, '')), PATH_FORM));
const phase = zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['static', 'runtime']);
const uses = zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({
    to: word,
    kind: word,
    line: line.optional(),
    phase: phase.optional(),
    direct: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional(),
}));
const gapSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({ code: word, detail: word, path: word.optional(), fix: word.optional() });
const gaps = zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(gapSchema);
const changedPath = zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({
    path,
    status: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['added', 'modified', 'deleted']),
    regions: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({ start: line, end: line }).refine(({ start, end }) => start <= end, 'ends before it starts.'))
        .optional(),
    risk: words.optional(),
    owners: words.optional(),
});
const changeSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({ base: word.nullable(), head: word, paths: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(changedPath) });
const providersSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({ id: word, version: word }));
const node = zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({
    id: word.refine((id) => !(0,_input_js__WEBPACK_IMPORTED_MODULE_3__/* .isFileNode */ .hJ)(id) || (0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .isRepositoryPath */ .og)(id), `must begin with "//", or else ${PATH_FORM}`),
    label: word.optional(),
    paths: globs.optional(),
    accounts: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional(),
    uses,
});
const boundarySchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({
    id: word,
    path,
    line: line.optional(),
    kind: word,
    state: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['open', 'assumed', 'declared']),
    detail: word,
});
const check = zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({
    id: word,
    suite: word,
    type: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(_input_js__WEBPACK_IMPORTED_MODULE_3__/* .CHECK_TYPES */ .Tv),
    path: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()
        .refine((value) => value === '.' || (0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .isRepositoryPath */ .og)(value), PATH_FORM)
        .optional(),
    tags: words.optional(),
    phase: phase.optional(),
    uses,
});
const rule = zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({
    id: word,
    when: zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({
        paths: globs.min(1).optional(),
        components: words.min(1).optional(),
        risk: words.min(1).optional(),
        owners: words.min(1).optional(),
    }),
    require: words.optional(),
    full: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional(),
    invalidate: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional(),
});
const inputSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({
    schema: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz(_input_js__WEBPACK_IMPORTED_MODULE_3__/* .INPUT_SCHEMA */ .Zd),
    change: changeSchema,
    providers: providersSchema,
    graph: zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({
        complete: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY(),
        gaps: gaps.optional(),
        nodes: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(node),
        components: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({ id: word, paths: globs, risk: words.optional(), declared: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional() })),
        boundaries: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(boundarySchema),
    }),
    catalog: zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({ complete: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY(), gaps: gaps.optional(), checks: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(check) }),
    assessments: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({ check: word, status: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(_input_js__WEBPACK_IMPORTED_MODULE_3__/* .COMPLETENESS */ .FQ), providers: words, boundaries: words.optional() })),
    policy: zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({ inert: globs, rules: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(rule) }),
    failing: words,
});
/** Checks the shape of an input that was made elsewhere. The planner itself checks its references. */
function parsePlannerInput(value) {
    const result = (0,_validation_js__WEBPACK_IMPORTED_MODULE_0__/* .validate */ .t)(inputSchema, value);
    if ('value' in result)
        return result.value;
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_4__/* .InvalidInputError */ .oC(`${(0,_validation_js__WEBPACK_IMPORTED_MODULE_0__/* .formatKeyPath */ .K)(result.problem.path) || 'input'}: ${result.problem.message}`);
}


/***/ }),

/***/ 3879:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ classify),
/* harmony export */   l: () => (/* binding */ FIRST_ATTEMPT)
/* harmony export */ });
/* harmony import */ var _canonical_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1549);
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(229);
/* harmony import */ var _plan_plan_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3379);
/* harmony import */ var _bindings_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7991);
/* harmony import */ var _observation_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9175);





const FIRST_ATTEMPT = { planAttempt: 1, lostAttempts: false, failingOnBase: [], unreadable: [] };
function historiesOf(dispatch, results, context) {
    const duties = new Map((0,_bindings_js__WEBPACK_IMPORTED_MODULE_1__/* .dutiesOf */ .wN)(dispatch).map((duty) => [duty.id, duty]));
    // An earlier attempt may have had a plan of its own, of which its results say nothing here.
    const current = results.filter(({ attempt, dispatchId }) => attempt >= context.planAttempt || dispatchId === dispatch.id);
    const checked = current.map((result) => ({
        result,
        problems: (0,_bindings_js__WEBPACK_IMPORTED_MODULE_1__/* .resultProblems */ .G)(result, dispatch, duties.get(result.job)),
    }));
    const repeats = [
        ...(0,_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(current, ({ job, attempt }) => `${job} has several results for attempt ${attempt}.`),
    ].filter(([, { length }]) => length > 1);
    const byJob = (0,_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(checked.filter(({ problems }) => problems.length === 0).map(({ result }) => result), ({ job }) => job);
    const histories = [...duties.values()].map((duty) => {
        const attempts = (byJob.get(duty.id) ?? []).sort((a, b) => a.attempt - b.attempt);
        const newest = Math.max(context.planAttempt, ...current.filter(({ job }) => job === duty.id).map(({ attempt }) => attempt));
        return { duty, attempts, latest: attempts.findLast(({ attempt }) => attempt === newest) };
    });
    return {
        histories,
        problems: [...checked.flatMap(({ problems }) => problems), ...repeats.map(([problem]) => problem)],
    };
}
function failuresOf({ duty, attempts }, plan, targeted, context) {
    // A test that the catalog lacks runs only when its suite runs whole.
    const runsWhole = !(0,_plan_plan_js__WEBPACK_IMPORTED_MODULE_3__/* .isSufficient */ .$)(plan.state) || (!duty.divisible && duty.checks.some(({ id }) => targeted.has(id)));
    const found = new Map();
    attempts.forEach((result, index) => {
        const later = attempts.slice(index + 1).filter(({ state }) => state === 'complete');
        const passedLater = (checks) => later.some((again) => checks.length === 0
            ? again.verdict === 'passed'
            : checks.every((id) => again.checks.some((check) => check.id === id && check.status === 'passed')));
        const claim = (checks, retry) => {
            const wasFailing = checks.length > 0 && checks.every((id) => context.failingOnBase.includes(id));
            const source = retry === 'passed' ? 'retry' : passedLater(checks) ? 're-run' : wasFailing ? 'base' : 'default';
            return { relevant: source === 'default', source };
        };
        const failed = result.checks
            .filter(({ status }) => status === 'failed')
            .map(({ id, retry, failedTests }) => ({ checks: [id], retry, tests: failedTests }));
        for (const { checks, retry, tests } of [
            ...failed,
            ...result.groups.map((group) => ({ ...group, tests: undefined })),
        ]) {
            const inside = checks.filter((id) => targeted.has(id)).length;
            const planned = checks.length === 0 && runsWhole
                ? 'selected'
                : inside === 0
                    ? 'skipped'
                    : inside === checks.length
                        ? 'selected'
                        : 'mixed';
            found.set(JSON.stringify(checks), { job: duty.id, checks, planned, relevance: claim(checks, retry), tests });
        }
    });
    return [...found.values()];
}
function summaryOf({ duty: { id, name }, latest }) {
    return { id, name, status: latest === undefined ? 'missing' : (latest.verdict ?? 'interrupted') };
}
/** Compares what ran with what was planned. Pure, and the same for results in any order. */
function classify(plan, dispatch, results, context = FIRST_ATTEMPT) {
    const { histories, problems: resultFaults } = historiesOf(dispatch, results, context);
    const problems = (0,_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .sortedUnique */ .Z$)([...(0,_bindings_js__WEBPACK_IMPORTED_MODULE_1__/* .dispatchProblems */ .v6)(plan, dispatch), ...resultFaults, ...context.unreadable]);
    const targeted = (0,_bindings_js__WEBPACK_IMPORTED_MODULE_1__/* .wouldRun */ .TQ)(plan, dispatch);
    const failures = (0,_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .sortedBy */ .VW)(histories.flatMap((history) => failuresOf(history, plan, targeted, context)), ({ checks, job }) => `${checks[0]} ${job}`);
    const jobs = histories.map(summaryOf);
    const checks = histories.flatMap(({ latest }) => latest?.checks ?? []);
    const idsWhere = (accept) => (0,_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .sortedUnique */ .Z$)(checks.filter(accept).map(({ id }) => id));
    const notRun = idsWhere(({ status }) => status === 'not-run');
    const isUnplaced = failures.some(({ planned, relevance }) => planned === 'mixed' && relevance.relevant);
    const complete = dispatch.mode === 'full' &&
        notRun.length === 0 &&
        jobs.every(({ status }) => status === 'passed' || status === 'failed');
    const outcome = problems.length > 0
        ? 'ERROR'
        : failures.some(_observation_js__WEBPACK_IMPORTED_MODULE_4__/* .isMiss */ .J)
            ? 'SELECTION_MISS'
            : complete && !isUnplaced
                ? 'NO_SELECTION_MISS'
                : 'INDETERMINATE_FULL_RUN_INCOMPLETE';
    const durations = new Map();
    for (const { id, seconds } of checks)
        if (seconds !== undefined)
            durations.set(id, (durations.get(id) ?? 0) + seconds);
    const spared = plan.skipped.filter(({ id }) => !targeted.has(id));
    const sparedSeconds = spared.reduce((total, { id }) => total + (durations.get(id) ?? Number.NaN), 0);
    return (0,_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .sealed */ .JW)({
        schema: _observation_js__WEBPACK_IMPORTED_MODULE_4__/* .OBSERVATION_SCHEMA */ .n,
        outcome,
        planId: plan.id,
        dispatchId: dispatch.id,
        commit: dispatch.commit,
        identities: plan.identities,
        stage: dispatch.stage,
        mode: dispatch.mode,
        context,
        complete,
        trial: complete && !isUnplaced && problems.length === 0 && !context.lostAttempts && spared.length > 0,
        predicted: { selected: plan.selected.map(({ id }) => id), skipped: plan.skipped.map(({ id }) => id) },
        spared: {
            checks: spared.length,
            seconds: Number.isNaN(sparedSeconds) ? undefined : Math.round(sparedSeconds * 1000) / 1000,
        },
        executed: idsWhere(({ status }) => status !== 'not-run' && status !== 'skipped'),
        notRun,
        flaky: idsWhere(({ flaky }) => flaky),
        uncatalogued: (0,_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .sortedUnique */ .Z$)(histories.flatMap(({ latest }) => latest?.uncatalogued ?? [])),
        failures,
        jobs,
        problems,
        durations: Object.fromEntries(durations),
    });
}


/***/ }),

/***/ 1767:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L6: () => (/* binding */ readDispatch),
/* harmony export */   Uv: () => (/* binding */ readResult),
/* harmony export */   ZE: () => (/* binding */ readObservation),
/* harmony export */   m3: () => (/* binding */ readPlan),
/* harmony export */   nX: () => (/* binding */ InvalidEvidenceError),
/* harmony export */   vS: () => (/* binding */ documentReader)
/* harmony export */ });
/* unused harmony export jobSchema */
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8816);
/* harmony import */ var _canonical_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1549);
/* harmony import */ var _dispatch_dispatch_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(5757);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8005);
/* harmony import */ var _plan_input_schema_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8476);
/* harmony import */ var _plan_input_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(3930);
/* harmony import */ var _plan_plan_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(3379);
/* harmony import */ var _validation_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(577);
/* harmony import */ var _bindings_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7991);
/* harmony import */ var _observation_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(9175);
/* harmony import */ var _result_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(5052);
// Strict readers for stored evidence. A document is its canonical bytes, so any edit shows.











/** Evidence that is not what it claims to be. */
class InvalidEvidenceError extends _errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UserError */ .yo {
    name = 'InvalidEvidenceError';
}
const text = zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP();
const texts = zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(text);
const digest = zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().regex(/^[0-9a-f]{64}$/, 'must be a SHA-256 digest.');
const count = zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr().min(0);
const seconds = zod__WEBPACK_IMPORTED_MODULE_5__/* .number */ .aig().min(0);
const verdict = zod__WEBPACK_IMPORTED_MODULE_5__/* ["enum"] */ .k5n(['passed', 'failed']);
const reasons = (...codes) => zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .strictObject */ .rej({ code: zod__WEBPACK_IMPORTED_MODULE_5__/* ["enum"] */ .k5n(codes), detail: text })).min(1);
const plannedCheck = {
    id: text,
    suite: text,
    type: zod__WEBPACK_IMPORTED_MODULE_5__/* ["enum"] */ .k5n(_plan_input_js__WEBPACK_IMPORTED_MODULE_6__/* .CHECK_TYPES */ .Tv),
    path: text.optional(),
    completeness: zod__WEBPACK_IMPORTED_MODULE_5__/* ["enum"] */ .k5n(_plan_input_js__WEBPACK_IMPORTED_MODULE_6__/* .COMPLETENESS */ .FQ),
    boundaries: texts.optional(),
};
const plan = zod__WEBPACK_IMPORTED_MODULE_5__/* .strictObject */ .rej({
    schema: zod__WEBPACK_IMPORTED_MODULE_5__/* .literal */ .euz(_plan_plan_js__WEBPACK_IMPORTED_MODULE_7__/* .PLAN_SCHEMA */ .G),
    id: digest,
    state: zod__WEBPACK_IMPORTED_MODULE_5__/* ["enum"] */ .k5n(['SUFFICIENT_TARGETED', 'SUFFICIENT_BROADENED', 'FULL_VERIFICATION_REQUIRED', 'INSUFFICIENT_EVIDENCE']),
    plannerVersion: text,
    identities: zod__WEBPACK_IMPORTED_MODULE_5__/* .strictObject */ .rej({ change: digest, input: digest, catalog: digest, policy: digest, providers: digest }),
    change: _plan_input_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .changeSchema */ .Kr,
    providers: _plan_input_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .providersSchema */ .WV,
    catalogComplete: zod__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zMY(),
    components: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .strictObject */ .rej({ id: text, changed: zod__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zMY() })),
    rules: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .strictObject */ .rej({
        id: text,
        detail: text,
        require: texts.optional(),
        full: zod__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zMY().optional(),
        invalidate: zod__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zMY().optional(),
    })),
    widenings: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(_plan_input_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .gapSchema */ .s1.extend({ effect: zod__WEBPACK_IMPORTED_MODULE_5__/* ["enum"] */ .k5n(['full', 'insufficient']) })),
    counts: zod__WEBPACK_IMPORTED_MODULE_5__/* .partialRecord */ .jgl(zod__WEBPACK_IMPORTED_MODULE_5__/* ["enum"] */ .k5n(_plan_input_js__WEBPACK_IMPORTED_MODULE_6__/* .CHECK_TYPES */ .Tv), zod__WEBPACK_IMPORTED_MODULE_5__/* .strictObject */ .rej({
        available: count,
        selected: count,
        skipped: count,
        addedAsFailing: count,
        addedForSafety: count,
        addedByPolicy: count,
        addedByWidening: count,
    })),
    selected: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .strictObject */ .rej({
        ...plannedCheck,
        reasons: reasons('changed', 'reached', 'failing', 'open-boundary', 'incomplete', 'required', 'full-run'),
        chain: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .strictObject */ .rej({ node: text, label: text.optional(), kind: text.optional(), line: count.optional() }))
            .optional(),
    })),
    skipped: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .strictObject */ .rej({
        ...plannedCheck,
        reasons: reasons('no-change', 'not-reached', 'assumption', 'declared-boundary'),
        providers: texts,
    })),
    boundaries: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(_plan_input_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .boundarySchema */ .SQ),
});
const jobId = zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().regex(/^[\w.-]+$/, 'must be the id of a job.');
const checks = zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .strictObject */ .rej({
    id: text,
    path: text.optional(),
    package: text.optional(),
    depth: count.optional(),
    cwd: text.optional(),
}));
const jobSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .strictObject */ .rej({
    id: jobId,
    name: text,
    suite: text,
    run: text,
    full: text.optional(),
    junit: texts.optional(),
    timeoutMinutes: seconds.optional(),
    cwd: text.optional(),
    env: zod__WEBPACK_IMPORTED_MODULE_5__/* .record */ .g1P(text, text).optional(),
    values: zod__WEBPACK_IMPORTED_MODULE_5__/* .record */ .g1P(text, zod__WEBPACK_IMPORTED_MODULE_5__/* .union */ .KCZ([text, zod__WEBPACK_IMPORTED_MODULE_5__/* .number */ .aig(), zod__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zMY()])),
    checks,
    whole: zod__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zMY(),
});
const dispatch = zod__WEBPACK_IMPORTED_MODULE_5__/* .strictObject */ .rej({
    schema: zod__WEBPACK_IMPORTED_MODULE_5__/* .literal */ .euz(_dispatch_dispatch_js__WEBPACK_IMPORTED_MODULE_8__/* .DISPATCH_SCHEMA */ .V),
    id: digest,
    planId: digest,
    commit: text,
    stage: zod__WEBPACK_IMPORTED_MODULE_5__/* ["enum"] */ .k5n(_dispatch_dispatch_js__WEBPACK_IMPORTED_MODULE_8__/* .STAGES */ .a),
    mode: zod__WEBPACK_IMPORTED_MODULE_5__/* ["enum"] */ .k5n(['full', 'targeted']),
    why: text,
    classes: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .strictObject */ .rej({ id: text, risk: zod__WEBPACK_IMPORTED_MODULE_5__/* ["enum"] */ .k5n(['low', 'normal', 'critical']) })),
    suites: zod__WEBPACK_IMPORTED_MODULE_5__/* .record */ .g1P(text, zod__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zMY()),
    jobs: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(jobSchema),
    workflowJobs: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .strictObject */ .rej({ suite: jobId, job: text, checks })),
});
const result = zod__WEBPACK_IMPORTED_MODULE_5__/* .strictObject */ .rej({
    schema: zod__WEBPACK_IMPORTED_MODULE_5__/* .literal */ .euz(_result_js__WEBPACK_IMPORTED_MODULE_9__/* .RESULT_SCHEMA */ .w),
    id: digest,
    planId: digest,
    dispatchId: digest,
    commit: text,
    job: jobId,
    attempt: zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr().min(1),
    state: zod__WEBPACK_IMPORTED_MODULE_5__/* ["enum"] */ .k5n(['running', 'complete', 'incomplete']),
    interruption: zod__WEBPACK_IMPORTED_MODULE_5__/* ["enum"] */ .k5n(['signal', 'timeout', 'could-not-start', 'cancelled', 'skipped']).optional(),
    verdict: verdict.optional(),
    source: zod__WEBPACK_IMPORTED_MODULE_5__/* ["enum"] */ .k5n(['run', 'record', 'needs']),
    seconds: seconds.optional(),
    checks: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .strictObject */ .rej({
        id: text,
        status: zod__WEBPACK_IMPORTED_MODULE_5__/* ["enum"] */ .k5n(['passed', 'failed', 'skipped', 'not-run', 'unknown']),
        flaky: zod__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zMY().optional(),
        retry: verdict.optional(),
        seconds: seconds.optional(),
        tests: count.optional(),
        failures: count.optional(),
        failedTests: texts.optional(),
    })),
    groups: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .strictObject */ .rej({ checks: texts, retry: verdict.optional() })),
    uncatalogued: texts.optional(),
    reportProblem: text.optional(),
    dirtyBefore: texts.optional(),
    dirtyAfter: texts.optional(),
});
// An observation is checked by making it again, for which only its context is needed.
const observation = zod__WEBPACK_IMPORTED_MODULE_5__/* .looseObject */ ._H3({
    schema: zod__WEBPACK_IMPORTED_MODULE_5__/* .literal */ .euz(_observation_js__WEBPACK_IMPORTED_MODULE_10__/* .OBSERVATION_SCHEMA */ .n),
    id: digest,
    context: zod__WEBPACK_IMPORTED_MODULE_5__/* .strictObject */ .rej({
        planAttempt: zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr().min(1),
        lostAttempts: zod__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zMY(),
        failingOnBase: texts,
        unreadable: texts,
    }),
});
function documentReader(schema) {
    return (content, name) => {
        let value;
        try {
            value = JSON.parse(content);
        }
        catch {
            throw new InvalidEvidenceError(`${name} is not one JSON value.`);
        }
        const parsed = (0,_validation_js__WEBPACK_IMPORTED_MODULE_2__/* .validate */ .t)(schema, value);
        if ('problem' in parsed)
            throw new InvalidEvidenceError(`${name}: ${(0,_validation_js__WEBPACK_IMPORTED_MODULE_2__/* .formatKeyPath */ .K)(parsed.problem.path)}: ${parsed.problem.message}`.slice(0, 240));
        if ((0,_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .canonicalJson */ .dj)(parsed.value) !== content || !(0,_bindings_js__WEBPACK_IMPORTED_MODULE_3__/* .isIntact */ .kM)(parsed.value))
            throw new InvalidEvidenceError(`${name} was altered after it was written.`);
        return parsed.value;
    };
}
const readPlan = documentReader(plan);
const readDispatch = documentReader(dispatch);
const readResult = documentReader(result);
const readObservation = documentReader(observation);


/***/ }),

/***/ 5052:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w: () => (/* binding */ RESULT_SCHEMA)
/* harmony export */ });
// What one job did. docs/formats.md describes it. It holds no log output and no failure message.
const RESULT_SCHEMA = 'alibi.result/1';


/***/ }),

/***/ 577:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ formatKeyPath),
/* harmony export */   t: () => (/* binding */ validate)
/* harmony export */ });
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(229);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3265);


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
            const known = Object.keys(issue.inst.shape);
            return `unknown key. ${(0,_words_js__WEBPACK_IMPORTED_MODULE_0__/* .suggest */ .ZA)(issue.keys[0] ?? '', known)}`;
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
function toProblem(issue, parent = []) {
    const path = [...parent, ...issue.path];
    if (issue.code === 'invalid_union') {
        // The branch whose type fits the value holds the fault that the user means to hear about.
        const faults = issue.errors.flatMap((branch) => branch.slice(0, 1));
        const fitting = faults.find((fault) => fault.code !== 'invalid_type' || fault.path.length > 0) ?? faults.at(-1);
        if (fitting)
            return toProblem(fitting, path);
    }
    if (issue.code === 'unrecognized_keys')
        path.push(...issue.keys.slice(0, 1));
    const message = issue.code === 'invalid_key' ? (issue.issues[0]?.message ?? issue.message) : issue.message;
    return { path: path.map((key) => (typeof key === 'symbol' ? String(key) : key)), message };
}
/** The value, or its most telling fault. A misspelt key comes first, since it explains a missing one. */
function validate(schema, value) {
    const result = schema.safeParse(value, { error: describeIssue });
    if (result.success)
        return { value: result.data };
    const { issues } = result.error;
    const issue = issues.find(({ code }) => code === 'unrecognized_keys') ?? issues[0];
    return { problem: issue ? toProblem(issue) : { path: [], message: 'is not valid.' } };
}


/***/ })

};
