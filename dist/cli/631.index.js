export const id = 631;
export const ids = [631];
export const modules = {

/***/ 7976:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  W3: () => (/* binding */ dispatchOf),
  S4: () => (/* binding */ judge),
  VA: () => (/* binding */ onOneMachine),
  LS: () => (/* binding */ withSaving)
});

// UNUSED EXPORTS: dispatchWithoutArtifact

// EXTERNAL MODULE: ./.build/core/canonical.js
var canonical = __webpack_require__(1549);
// EXTERNAL MODULE: ./.build/core/collections.js
var collections = __webpack_require__(229);
// EXTERNAL MODULE: ./.build/core/plan/plan.js
var plan_plan = __webpack_require__(3379);
// EXTERNAL MODULE: ./.build/core/dispatch/dispatch.js
var dispatch = __webpack_require__(5757);
// EXTERNAL MODULE: ./.build/core/dispatch/limits.js
var limits = __webpack_require__(6495);
// EXTERNAL MODULE: ./.build/core/dispatch/placeholders.js
var placeholders = __webpack_require__(4733);
// EXTERNAL MODULE: ./.build/core/dispatch/shards.js
var dispatch_shards = __webpack_require__(3908);
;// CONCATENATED MODULE: ./.build/core/dispatch/dispatcher.js







function workOf(request, mode) {
    const { plan, homes, durations = new Map() } = request;
    const bySuite = (checks) => (0,collections/* groupBy */.$z)((0,collections/* sortedBy */.VW)(checks, ({ id }) => id), ({ suite }) => suite);
    const all = bySuite([...plan.selected, ...plan.skipped]);
    const wanted = mode === 'full' ? all : bySuite(plan.selected);
    return (0,collections/* sortedBy */.VW)(Object.entries(request.suites), ([suite]) => suite).flatMap(([suite, setup]) => {
        // With an incomplete catalog, a runner may find tests in a suite that seems to have none.
        const mayHoldMore = !plan.catalogComplete && (0,placeholders/* usesPlaceholder */.U4)(setup.run ?? '', 'files');
        if (!wanted.has(suite) && !mayHoldMore)
            return [];
        const checks = ((0,placeholders/* isDivisible */.aW)(setup) ? wanted : all).get(suite) ?? [];
        const work = (0,dispatch_shards/* weigh */.vi)(checks.map(({ id, path }) => ({ id, path, ...homes?.get(id) })), durations);
        const most = plan.catalogComplete && (0,placeholders/* isDivisible */.aW)(setup) ? (setup.shards ?? 1) : 1;
        const entire = checks.length === (all.get(suite)?.length ?? 0);
        return [{ suite, setup, work, entire, shards: (0,dispatch_shards/* worthwhileShards */.f9)(work, most) }];
    });
}
/** Takes shards from the most divided suites until the rows fit in a matrix. */
function fitRows(suites) {
    let rows = suites.reduce((total, { setup, shards }) => total + shards * (0,dispatch_shards/* combinationsOf */.eW)(setup.matrix), 0);
    while (rows > limits/* MAX_ROWS */.p) {
        const widest = suites.reduce((best, suite) => (suite.shards > best.shards ? suite : best));
        if (widest.shards === 1)
            throw new RangeError(`The suites need ${rows} matrix rows, and at most ${limits/* MAX_ROWS */.p} fit.`);
        widest.shards--;
        rows -= (0,dispatch_shards/* combinationsOf */.eW)(widest.setup.matrix);
    }
}
function jobsOf({ suite, setup, work, entire, shards }, mode) {
    const rows = (0,dispatch_shards/* expandMatrix */.Eh)(setup.matrix).flatMap((values) => (0,dispatch_shards/* splitEvenly */.sL)(work, shards).map((checks, index) => ({ values, checks, shard: index + 1 })));
    const whole = entire && shards === 1 && !(0,placeholders/* needsFileList */.UL)(setup) && (mode === 'full' || !(0,placeholders/* isDivisible */.aW)(setup));
    return rows.map(({ values, checks, shard }, index) => {
        const shownValues = Object.values(values).join(', ');
        return {
            // A suite's name holds no dot, so no id can be another suite's.
            id: rows.length > 1 ? `${suite}.${index + 1}` : suite,
            name: [suite, shards > 1 && `${shard}/${shards}`, shownValues && `(${shownValues})`].filter(Boolean).join(' '),
            suite,
            run: setup.run ?? '',
            full: setup.full,
            junit: setup.junit,
            timeoutMinutes: setup['timeout-minutes'],
            cwd: setup.cwd,
            env: setup.env,
            values,
            checks,
            whole,
        };
    });
}
/** Packs the checks that must run into jobs: select first, then shard. Pure, like the planner. */
function createDispatch(request) {
    const { plan, stage, why } = request;
    const mode = (0,plan_plan/* isSufficient */.$)(plan.state) ? request.mode : 'full';
    const suites = workOf(request, mode);
    const commands = suites.filter(({ setup }) => setup.job === undefined);
    fitRows(commands);
    const running = new Set(suites.map(({ suite }) => suite));
    const body = {
        schema: dispatch/* DISPATCH_SCHEMA */.V,
        planId: plan.id,
        commit: plan.change.head,
        stage,
        mode,
        why,
        classes: request.classes ?? [],
        suites: Object.fromEntries(Object.keys(request.suites)
            .sort()
            .map((suite) => [suite, running.has(suite)])),
        jobs: commands.flatMap((suite) => jobsOf(suite, mode)),
        workflowJobs: suites.flatMap(({ suite, setup: { job }, work }) => job === undefined ? [] : [{ suite, job, checks: work.map(({ item }) => item) }]),
    };
    return (0,canonical/* sealed */.JW)(body);
}
/**
 * A dispatch whose jobs each run a whole suite and list no files, so that they fit in a matrix row. It serves
 * when the plan cannot travel as an artifact.
 */
function dispatcher_createSelfContainedDispatch(request) {
    const suites = Object.fromEntries(Object.entries(request.suites).map(([name, setup]) => [name, { ...setup, shards: 1 }]));
    const full = createDispatch({ ...request, suites, mode: 'full' });
    // What remains of a check is where its command runs.
    const places = (checks) => [
        ...new Map(checks.flatMap((check) => check.package !== undefined
            ? [[check.id, check]]
            : check.cwd !== undefined
                ? [[check.cwd, { id: check.cwd, cwd: check.cwd }]]
                : [])).values(),
    ];
    const body = {
        ...full,
        jobs: full.jobs.map((job) => ({ ...job, checks: job.whole ? places(job.checks) : job.checks })),
    };
    return sealed(body);
}

// EXTERNAL MODULE: ./.build/core/shadow/bindings.js
var bindings = __webpack_require__(7991);
// EXTERNAL MODULE: ./.build/core/trust/classes.js
var trust_classes = __webpack_require__(2341);
// EXTERNAL MODULE: ./.build/core/trust/ramp.js
var ramp = __webpack_require__(7305);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 17 modules
var schemas = __webpack_require__(8816);
// EXTERNAL MODULE: ./.build/core/ledger/event.js + 1 modules
var ledger_event = __webpack_require__(7723);
// EXTERNAL MODULE: ./.build/core/ledger/failures.js
var failures = __webpack_require__(5793);
// EXTERNAL MODULE: ./.build/core/shadow/documents.js
var documents = __webpack_require__(1767);
// EXTERNAL MODULE: ./.build/core/trust/readiness.js + 1 modules
var readiness = __webpack_require__(1701);
;// CONCATENATED MODULE: ./.build/core/trust/standing.js
// What the ledger said when a run was planned. It travels with the plan, so that the report need not ask again.








const STANDING_SCHEMA = 'alibi.standing/1';
const STANDING_FILE = 'standing.json';
const MOST_FAILURES = 500;
const texts = schemas/* array */.YOg(schemas/* string */.YjP());
const occasionSchema = schemas/* strictObject */.rej({
    kind: schemas/* enum */.k5n(['pull-request', 'merge-group', 'push', 'fork', 'local', 'other']),
    repository: schemas/* string */.YjP(),
    pullRequest: schemas/* number */.aig().optional(),
    /** Where its failed checks stay open. */
    scope: schemas/* string */.YjP().optional(),
    /** The default branch's scope, when the change is on it or bound for it. */
    baseScope: schemas/* string */.YjP().optional(),
    onDefault: schemas/* boolean */.zMY(),
    /** A link to the run. */
    ref: schemas/* string */.YjP().optional(),
});
const standingSchema = schemas/* strictObject */.rej({
    schema: schemas/* literal */.euz(STANDING_SCHEMA),
    id: schemas/* string */.YjP(),
    ts: ledger_event/* timeSchema */.Rl,
    planId: schemas/* string */.YjP(),
    occasion: occasionSchema,
    commit: schemas/* string */.YjP(),
    setup: schemas/* string */.YjP(),
    /** The definitions of the touched classes, and their readiness. */
    classes: texts,
    readiness: schemas/* array */.YOg(readiness/* readinessSchema */.O),
    failing: texts,
    failingOnBase: texts,
    baseVerified: schemas/* boolean */.zMY(),
    /** The newest open failures that concern this change, and how many older ones there are. */
    open: schemas/* array */.YOg(failures.openFailureSchema),
    moreOpen: schemas/* number */.aig(),
    /** The recorded time of the checks that the dispatch leaves out, when each has one. */
    savedSeconds: schemas/* number */.aig().optional(),
});
const readStanding = (0,documents/* documentReader */.vS)(standingSchema);
/** By the base's own run: what failed before it may have been fixed by it. */
function failingOnBase({ ledger: { state }, occasion, commit }, base) {
    if (base === null || base === commit)
        return [];
    // The default branch is compared with its last verified commit, so what broke since then is open on it.
    const inherited = occasion.onDefault ? (0,failures.failingIn)(state, occasion.baseScope, commit) : [];
    return (0,collections/* sortedUnique */.Z$)([...(state.failedAt.get(base) ?? []), ...inherited]);
}
function standingOf(situation, plan, today) {
    const { ledger, occasion, commit, failing } = situation;
    const { base } = plan.change;
    const classes = (0,trust_classes/* touchedBy */.v)(plan.change, today.trust);
    const open = (0,failures.openFailuresOf)(ledger.state).filter(({ kind, where }) => kind !== 'check' || where === occasion.scope || where === occasion.baseScope);
    return (0,canonical/* sealed */.JW)({
        schema: STANDING_SCHEMA,
        ts: today.now,
        planId: plan.id,
        occasion,
        commit,
        setup: today.setup,
        classes: classes.map(({ definition }) => definition),
        readiness: classes.map((touched) => (0,readiness/* readiness */.x)(ledger, touched, today)),
        failing,
        failingOnBase: failingOnBase(situation, base),
        baseVerified: base !== null && ledger.state.verified.has(base),
        open: open.slice(0, MOST_FAILURES),
        moreOpen: Math.max(0, open.length - MOST_FAILURES),
    });
}

// EXTERNAL MODULE: ./.build/store/ledger-store.js
var ledger_store = __webpack_require__(2987);
// EXTERNAL MODULE: ./.build/app/upkeep.js
var upkeep = __webpack_require__(6476);
;// CONCATENATED MODULE: ./.build/app/dispatch.js









/** What the ledger's evidence allows this change. */
function judge({ plan, config }, situation) {
    const { trust } = config;
    const standing = standingOf(situation, plan, { trust, setup: (0,upkeep/* setupOf */.N)(config), now: (0,ledger_store/* now */.t)() });
    return { standing, ruling: (0,ramp/* rule */.Hu)(plan, standing, { trust, isDeclared: config.checks !== undefined }) };
}
function requestOf({ plan, suites, homes, config }, ruling) {
    const classes = (0,trust_classes/* touchedBy */.v)(plan.change, config.trust).map(({ id, risk }) => ({ id, risk }));
    return { plan, suites, homes, classes, ...ruling };
}
function dispatchOf(planned, ruling, durations) {
    return createDispatch({ ...requestOf(planned, ruling), durations });
}
function dispatchWithoutArtifact(planned, ruling) {
    const why = ruling.mode === 'full' ? ruling.why : 'Everything runs, since the plan could not be uploaded.';
    return createSelfContainedDispatch(requestOf(planned, { ...ruling, why }));
}
/** One machine runs each suite once: a matrix and shards are for a workflow's runners. */
function onOneMachine(planned) {
    const suites = Object.entries(planned.suites).map(([name, suite]) => [name, { ...suite, matrix: undefined, shards: 1 }]);
    return { ...planned, suites: Object.fromEntries(suites) };
}
/** Adds the recorded time of what a dispatch leaves out. It stays unknown while one check has none. */
function withSaving(standing, { plan, suites }, dispatch, durations) {
    const dispatched = new Set((0,bindings/* dutiesOf */.wN)(dispatch).flatMap(({ checks }) => checks.map(({ id }) => id)));
    const seconds = plan.skipped
        .filter(({ id }) => !dispatched.has(id))
        .reduce((total, { id, suite }) => total + (durations.get(id) ?? NaN) * (0,dispatch_shards/* combinationsOf */.eW)(suites[suite]?.matrix), 0);
    return seconds > 0 ? (0,canonical/* sealed */.JW)({ ...standing, savedSeconds: seconds }) : standing;
}


/***/ }),

/***/ 6495:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ ROW_FIELDS),
/* harmony export */   p: () => (/* binding */ MAX_ROWS)
/* harmony export */ });
/** The most rows that a workflow's matrix may have. */
const MAX_ROWS = 256;
/** The fields that Alibi sets in each matrix row, beside the user's own values. */
const ROW_FIELDS = ['id', 'name', 'suite', 'artifact', 'job'];


/***/ }),

/***/ 3908:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Eh: () => (/* binding */ expandMatrix),
/* harmony export */   eW: () => (/* binding */ combinationsOf),
/* harmony export */   f9: () => (/* binding */ worthwhileShards),
/* harmony export */   sL: () => (/* binding */ splitEvenly),
/* harmony export */   vi: () => (/* binding */ weigh)
/* harmony export */ });
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(229);

/** Starting a runner and installing on it costs about this much, so no shard is made for less work. */
const LEAST_SHARD_SECONDS = 30;
/** Stands in while no check of a suite has a recorded duration. */
const UNMEASURED_SECONDS = 5;
function combinationsOf(matrix) {
    return Object.values(matrix ?? {}).reduce((count, values) => count * values.length, 1);
}
function expandMatrix(matrix) {
    return (0,_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .sortedBy */ .VW)(Object.entries(matrix ?? {}), ([key]) => key).reduce((rows, [key, values]) => rows.flatMap((row) => values.map((value) => ({ ...row, [key]: value }))), [{}]);
}
/** A check with no recorded duration counts as its suite's median. */
function weigh(checks, durations) {
    const known = checks.flatMap(({ id }) => durations.get(id) ?? []).sort((a, b) => a - b);
    const typical = known[known.length >> 1] ?? UNMEASURED_SECONDS;
    return checks.map((item) => ({ item, seconds: durations.get(item.id) ?? typical }));
}
function worthwhileShards(work, most) {
    const seconds = work.reduce((total, check) => total + check.seconds, 0);
    return Math.max(1, Math.min(most, work.length, Math.floor(seconds / LEAST_SHARD_SECONDS)));
}
/** Longest first, each into the lightest shard. */
function splitEvenly(work, count) {
    const shards = Array.from({ length: count }, () => ({ seconds: 0, items: [] }));
    for (const { item, seconds } of work.toSorted((a, b) => b.seconds - a.seconds || (0,_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .compareText */ .n6)(a.item.id, b.item.id))) {
        const lightest = shards.reduce((best, shard) => (shard.seconds - best.seconds || shard.items.length - best.items.length) < 0 ? shard : best);
        lightest.items.push(item);
        lightest.seconds += seconds;
    }
    return shards.map(({ items }) => (0,_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .sortedBy */ .VW)(items, ({ id }) => id));
}


/***/ }),

/***/ 6267:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HH: () => (/* binding */ faultUnit),
/* harmony export */   Mc: () => (/* binding */ entriesOf),
/* harmony export */   zv: () => (/* binding */ recordOf)
/* harmony export */ });
/* unused harmony exports RECORD_FILE, readRecord, isBlocker */
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8816);
/* harmony import */ var _canonical_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1549);
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(229);
/* harmony import */ var _shadow_bindings_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7991);
/* harmony import */ var _shadow_documents_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1767);
/* harmony import */ var _shadow_observation_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(9175);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3265);
/* harmony import */ var _event_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7723);
/* harmony import */ var _scopes_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(455);
// What one run hands to the ledger. It holds no test's name, output or message.









const RECORD_SCHEMA = 'alibi.record/1';
const RECORD_FILE = 'record.json';
const MOST_LISTED = 200;
const recordSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .strictObject */ .rej({
    schema: zod__WEBPACK_IMPORTED_MODULE_5__/* .literal */ .euz(RECORD_SCHEMA),
    id: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    ts: _event_js__WEBPACK_IMPORTED_MODULE_4__/* .timeSchema */ .Rl,
    ref: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().optional(),
    observation: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    run: _event_js__WEBPACK_IMPORTED_MODULE_4__/* .runSchema */ .Lx,
    /** Each is one check, or those of a suite among which a failure lies. */
    failures: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .strictObject */ .rej({ suite: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(), checks: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()) })),
    /** Checks that were failing before, and did not pass here. */
    stillFailing: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()),
    miss: _event_js__WEBPACK_IMPORTED_MODULE_4__/* .missSchema */ .S7.optional(),
    problem: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().optional(),
    /** Seconds for one job to run each check. */
    durations: zod__WEBPACK_IMPORTED_MODULE_5__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_5__/* .number */ .aig().min(0)),
});
const readRecord = (0,_shadow_documents_js__WEBPACK_IMPORTED_MODULE_2__/* .documentReader */ .vS)(recordSchema);
const listed = (items) => (items.length > MOST_LISTED ? undefined : items);
const stillFails = ({ relevance: { source } }) => source !== 'retry' && source !== 're-run';
/** The checks that passed in every job that had them. */
function passedChecks({ dispatch, observation }) {
    if (observation.outcome === 'ERROR')
        return new Set();
    const ended = new Set(observation.jobs.filter(({ status }) => ['passed', 'failed'].includes(status)).map(({ id }) => id));
    const doubted = new Set([
        ...observation.notRun,
        ...observation.failures.filter(stillFails).flatMap(({ checks }) => checks),
        ...(0,_shadow_bindings_js__WEBPACK_IMPORTED_MODULE_1__/* .dutiesOf */ .wN)(dispatch).flatMap(({ id, checks }) => (ended.has(id) ? [] : checks.map((check) => check.id))),
    ]);
    return new Set(observation.executed.filter((id) => !doubted.has(id)));
}
/** A real failure that the plan could have missed. One that ran only because it had failed before proves nothing. */
function isChallenged({ plan, dispatch, observation, standing }, suiteOf) {
    // Nothing remembers what fails on a side branch, so each push there would count the same failure again.
    if (standing.occasion.kind === 'push' && !standing.occasion.onDefault)
        return false;
    const targeted = (0,_shadow_bindings_js__WEBPACK_IMPORTED_MODULE_1__/* .wouldRun */ .TQ)(plan, dispatch);
    const thinned = new Set(plan.skipped.filter(({ id }) => !targeted.has(id)).map(({ suite }) => suite));
    const repeats = new Set(plan.selected.filter(({ reasons }) => reasons[0]?.code === 'failing').map(({ id }) => id));
    return observation.failures.some((failure) => failure.relevance.relevant && thinned.has(suiteOf(failure)) && !failure.checks.some((id) => repeats.has(id)));
}
function durationsPerJob({ dispatch, observation }) {
    const jobs = (0,_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .groupBy */ .$z)((0,_shadow_bindings_js__WEBPACK_IMPORTED_MODULE_1__/* .dutiesOf */ .wN)(dispatch).flatMap(({ checks }) => checks), ({ id }) => id);
    return Object.fromEntries(Object.entries(observation.durations).map(([id, seconds]) => [
        id,
        Math.round((seconds / (jobs.get(id)?.length ?? 1)) * 1000) / 1000,
    ]));
}
function faultUnit(id) {
    return `fault/${id}`;
}
function recordOf(finished, ts) {
    const { plan, dispatch, observation, standing, cancelled, injected } = finished;
    const { repository, scope, onDefault, ref, pullRequest } = standing.occasion;
    const { commit, classes, setup, failing } = standing;
    const { failures, outcome, mode } = observation;
    const suites = new Map((0,_shadow_bindings_js__WEBPACK_IMPORTED_MODULE_1__/* .dutiesOf */ .wN)(dispatch).map(({ id, suite }) => [id, suite]));
    const suiteOf = ({ job }) => suites.get(job) ?? job;
    const catalog = new Set([...observation.predicted.selected, ...observation.predicted.skipped]);
    const passed = passedChecks(finished);
    const unit = injected
        ? faultUnit(injected.id)
        : pullRequest === undefined
            ? `commit/${commit}`
            : (0,_scopes_js__WEBPACK_IMPORTED_MODULE_7__/* .pullScope */ .iH)(pullRequest);
    const shared = { unit, commit, classes, setup };
    // While only observing nothing is retried, so a comparison could not tell a miss from a flaky check.
    const isCompared = dispatch.stage !== 'observe';
    const misses = isCompared ? failures.filter(_shadow_observation_js__WEBPACK_IMPORTED_MODULE_8__/* .isMiss */ .J) : [];
    const recovered = failures.filter((failure) => !stillFails(failure)).flatMap(({ checks }) => checks);
    return (0,_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .sealed */ .JW)({
        schema: RECORD_SCHEMA,
        ts,
        ref,
        observation: observation.id,
        run: {
            kind: 'run',
            ...shared,
            repository,
            scope,
            onDefault,
            outcome: mode === 'targeted' && outcome === 'INDETERMINATE_FULL_RUN_INCOMPLETE' ? 'TARGETED' : outcome,
            trial: isCompared && observation.trial && injected?.counts !== false,
            challenged: injected?.counts ?? isChallenged(finished, suiteOf),
            injected: injected?.fault,
            excused: failures.some(({ planned, relevance }) => planned !== 'selected' && !relevance.relevant),
            cancelled,
            verified: finished.passed && outcome !== 'ERROR' && (mode === 'full' ? observation.complete : standing.baseVerified),
            passed: (0,_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .sortedUnique */ .Z$)([...failing, ...recovered].filter((id) => passed.has(id))),
            // A catalog that is known to lack checks cannot say that one is gone.
            gone: plan.catalogComplete ? failing.filter((id) => !catalog.has(id)) : [],
            unpassed: mode === 'full' && plan.catalogComplete ? listed([...catalog].filter((id) => !passed.has(id))) : undefined,
        },
        failures: failures.filter(stillFails).map((failure) => ({ suite: suiteOf(failure), checks: failure.checks })),
        stillFailing: failing.filter((id) => catalog.has(id) && !passed.has(id)),
        miss: misses[0] && {
            kind: 'miss',
            ...shared,
            base: injected ? null : plan.change.base,
            checks: (0,_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .sortedUnique */ .Z$)(misses.flatMap(({ checks }) => checks)),
            uncatalogued: misses.some(({ checks }) => checks.length === 0) ? observation.uncatalogued : [],
            paths: listed(plan.change.paths.map(({ path }) => path)),
        },
        problem: observation.problems[0]?.slice(0, 240),
        durations: injected ? {} : durationsPerJob(finished),
    });
}
function isBlocker({ miss, problem }) {
    return miss !== undefined || problem !== undefined;
}
function checkEntry({ ts, ref, run }, scope, { suite, checks }) {
    const [only] = checks.length === 1 ? checks : [];
    const subject = checks.length === 0
        ? `A test of ${suite} that the catalog lacks`
        : `One of ${(0,_words_js__WEBPACK_IMPORTED_MODULE_3__/* .plural */ .LS)(checks.length, 'check')} of ${suite}`;
    return (0,_event_js__WEBPACK_IMPORTED_MODULE_4__/* .ownEntry */ .Pl)({
        ts,
        ref,
        topic: `alibi/check/${scope}/${only ?? `${suite}#${(0,_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .identityOf */ .cu)(checks).slice(0, 8)}`}`,
        phase: 'fail',
        action: `${only ?? subject} failed.`,
        data: { kind: 'check', scope, commit: run.commit, checks },
    });
}
/** A record's events. They depend on nothing else, so every fold makes the same. */
function entriesOf(record) {
    const { ts, ref, observation, run, miss, problem } = record;
    const { scope } = run;
    const missed = (0,_words_js__WEBPACK_IMPORTED_MODULE_3__/* .listOf */ .c3)((0,_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .unique */ .Am)([...(miss?.checks ?? []), ...(miss?.uncatalogued ?? [])])) || 'A test';
    return [
        (0,_event_js__WEBPACK_IMPORTED_MODULE_4__/* .ownEntry */ .Pl)({
            ts,
            ref,
            artifact: observation,
            topic: 'alibi/runs',
            phase: 'note',
            action: `${run.injected ?? run.unit}: ${run.outcome}`,
            data: run,
        }),
        ...(scope === undefined ? [] : record.failures.map((failure) => checkEntry(record, scope, failure))),
        miss &&
            (0,_event_js__WEBPACK_IMPORTED_MODULE_4__/* .ownEntry */ .Pl)({
                ts,
                ref,
                topic: (0,_event_js__WEBPACK_IMPORTED_MODULE_4__/* .missTopic */ ._I)(miss, ref),
                phase: 'fail',
                action: `${missed} failed, though the plan skipped it.${run.injected === undefined ? '' : ` Injected: ${run.injected}.`}`,
                data: miss,
            }),
        problem === undefined ? undefined : (0,_event_js__WEBPACK_IMPORTED_MODULE_4__/* .errorEntry */ .Nb)(ts, observation, problem, { ref }),
    ].filter((entry) => entry !== undefined);
}


/***/ }),

/***/ 6330:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ jobFaults)
/* harmony export */ });
/* unused harmony export gateFaults */
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3265);
// The one required check. It goes by what ran, never by the plan's merits: a miss fails it only as a failed job.

const ENDINGS = { failure: 'failed', cancelled: 'was cancelled', skipped: 'was skipped' };
const DROPPED = 'GitHub drops an output that holds a secret; or the job does not list it under `outputs`.';
/** Why the jobs that Alibi dispatched do not all count as passed. */
function jobFaults({ jobs, mode, notRun }) {
    const endings = { failed: 'failed', interrupted: 'did not run to its end', missing: 'left no usable result' };
    return [
        ...jobs.flatMap(({ name, status }) => (status === 'passed' ? [] : [`The job ${name} ${endings[status]}.`])),
        ...(mode === 'targeted' && notRun.length > 0 ? [`${(0,_words_js__WEBPACK_IMPORTED_MODULE_0__/* .listOf */ .c3)(notRun)} had to run, and did not.`] : []),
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


/***/ }),

/***/ 2942:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ resultOf)
/* harmony export */ });
/* unused harmony export reportedBody */
/* harmony import */ var _canonical_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1549);
/* harmony import */ var _result_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5052);



function resultOf(binding, body) {
    return (0,_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .sealed */ .JW)({ schema: _result_js__WEBPACK_IMPORTED_MODULE_1__/* .RESULT_SCHEMA */ .w, ...binding, ...body });
}
/** The result of work that Alibi did not start, from the workflow's word on how it ended. */
function reportedBody(source, outcome, ids, shown) {
    if (outcome === 'cancelled' || outcome === 'skipped')
        return { source, state: 'incomplete', interruption: outcome, checks: [], groups: [] };
    const verdict = outcome === 'success' ? 'passed' : 'failed';
    return { source, state: 'complete', verdict, ...accountFor(ids, verdict, shown) };
}


/***/ }),

/***/ 7023:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ runProcess),
/* harmony export */   f: () => (/* binding */ catchingSignals)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1421);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8500);


/** A runner allows 7.5 seconds between its first signal and the next. */
const GRACE_MS = 5000;
const POLL_MS = 25;
const IS_WINDOWS = process.platform === 'win32';
/** False when no process of the group is left. */
function signalGroup({ pid }, signal) {
    try {
        return pid !== undefined && process.kill(-pid, signal);
    }
    catch {
        return false;
    }
}
async function stopGroup(child, signal) {
    if (IS_WINDOWS)
        return void (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawnSync)('taskkill', ['/pid', String(child.pid), '/t', '/f']);
    signalGroup(child, signal);
    for (let waited = 0; waited < GRACE_MS && signalGroup(child, 0); waited += POLL_MS)
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_1__.setTimeout)(POLL_MS);
    signalGroup(child, 'SIGKILL');
}
/** Runs a command in a process group of its own, with live output. When `stop` aborts, the whole group ends. */
async function runProcess(launch, cwd, stdout, stop) {
    const stopped = () => ({ interruption: stop.reason.interruption });
    if (stop.aborted)
        return stopped();
    const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)(launch.program, launch.args, {
        cwd,
        env: { ...process.env, ...launch.env },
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
    return stopping ? stopped() : ending;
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

/***/ 7817:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  F: () => (/* binding */ recordJob)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./.build/core/collections.js
var collections = __webpack_require__(229);
;// CONCATENATED MODULE: ./.build/core/shadow/account.js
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

// EXTERNAL MODULE: ./.build/core/dispatch/placeholders.js
var placeholders = __webpack_require__(4733);
;// CONCATENATED MODULE: ./.build/record/command.js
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
const variableOf = (word) => `ALIBI_${word.toUpperCase()}`;
function launchOf(command, { files, ...others }, platform) {
    const env = Object.fromEntries(Object.entries(others).map(([word, value]) => [variableOf(word), value]));
    const substitute = (shell, expansion) => command.replace(placeholders/* PLACEHOLDER_PATTERN */.j_, (_, word, at) => expansion(word, (0,placeholders/* openQuote */.ns)(command.slice(0, at), shell)?.quote ?? ''));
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

// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(1421);
// EXTERNAL MODULE: ./.build/core/text.js
var core_text = __webpack_require__(5677);
;// CONCATENATED MODULE: ./.build/record/file-arguments.js
// Some runners read a file's name as a pattern. Each is given the form that selects exactly that file.





/** The command, with the package script that it runs, if it runs one. */
function withScript(command, folder) {
    const name = /\b(?:npm|pnpm|yarn|bun)\s+(?:run\s+)?([\w:-]+)[^&;|]*\{files\}/.exec(command)?.[1];
    try {
        const manifest = name && JSON.parse((0,external_node_fs_.readFileSync)((0,external_node_path_.join)(folder, 'package.json'), 'utf8'));
        const script = (0,collections/* isRecord */.u4)(manifest) && (0,collections/* isRecord */.u4)(manifest['scripts']) ? manifest['scripts'][name ?? ''] : undefined;
        return typeof script === 'string' ? `${script} ${command.slice(command.indexOf(name ?? ''))}` : command;
    }
    catch {
        // With no readable manifest the command speaks for itself.
        return command;
    }
}
function runnerStyle(command, root, folder) {
    const expanded = withScript(command, folder);
    const starts = (runner) => new RegExp(`(^|[\\s/])${runner}\\s[^&;|]*\\{files\\}`).test(expanded);
    const slashed = (path) => path.split(external_node_path_.sep).join('/');
    const plain = (path) => slashed((0,external_node_path_.relative)(folder, (0,external_node_path_.join)(root, path))).replace(/^(?=[-@+!#])/, './');
    if (starts('playwright\\s+test'))
        return { flags: [], argumentFor: (path) => `${(0,core_text/* escapeRegExp */.Nt)(`/${path}`)}$` };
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

// EXTERNAL MODULE: ./.build/core/words.js
var words = __webpack_require__(3265);
;// CONCATENATED MODULE: ./.build/record/junit/limits.js

/** Of each report. A longer one is searched this far for failures, and is unreadable. */
const MAX_REPORT_BYTES = 128 * 1024 * 1024;
const MAX_DEPTH = 100;
/** Of each report. */
const MAX_CASES = 1_000_000;
const MAX_TEXT_LENGTH = 240;
const MAX_FAILED_TESTS = 5;
const MAX_STRAY_FILES = 20;
/** A longer name is no path, class or package, and is not looked up. */
const MAX_IDENTITY_LENGTH = 1024;
/** One line of at most `MAX_TEXT_LENGTH` code units, with no character cut in half. */
function clip(text) {
    return (0,words/* clip */.$Q)(text.replace(/\s+/g, ' ').trim(), MAX_TEXT_LENGTH);
}

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(1455);
;// CONCATENATED MODULE: ./.build/record/junit/decode.js

const DECLARED_ENCODING = /^\s*<\?xml[^>]*\sencoding\s*=\s*["']([^"']+)["']/;
const NOT_XML = /[^\t\n\r\u0020-\ufffd]+/g;
const CHARACTER_REFERENCE = /&#(x[\da-fA-F]+|\d+);/g;
const REPLACEMENT = '\ufffd';
function decode(bytes) {
    if (bytes[0] === 0x3c && bytes[1] === 0)
        return new TextDecoder('utf-16le').decode(bytes);
    if (bytes[0] === 0 && bytes[1] === 0x3c)
        return new TextDecoder('utf-16be').decode(bytes);
    // A byte order mark keeps this from matching, and so wins. A declaration that reads as ASCII is not in UTF-16.
    const declared = DECLARED_ENCODING.exec(bytes.toString('latin1', 0, 200))?.[1];
    if (declared === undefined || /^utf-?(8|16)/i.test(declared))
        return (0,core_text/* decodeText */.g7)(bytes);
    try {
        return new TextDecoder(declared).decode(bytes);
    }
    catch {
        // The markup is ASCII, like the declaration, so at worst a name is garbled and maps to nothing.
        return (0,core_text/* decodeText */.g7)(bytes);
    }
}
function isXmlCharacter(code) {
    if (code < 0x20)
        return code === 0x09 || code === 0x0a || code === 0x0d;
    return code < 0xd800 || (code >= 0xe000 && code <= 0xfffd) || (code >= 0x10000 && code <= 0x10ffff);
}
/** Runners copy terminal escapes and NULs from test output into reports, raw or as references. XML allows neither. */
function xmlText(bytes) {
    return decode(bytes)
        .trimStart()
        .replace(NOT_XML, REPLACEMENT)
        .replace(CHARACTER_REFERENCE, (reference, digits) => isXmlCharacter(Number(`0${digits}`)) ? reference : REPLACEMENT);
}

;// CONCATENATED MODULE: ./.build/record/junit/go-reruns.js

const isFailed = ({ status }) => status === 'failed';
function foldPackage(cases) {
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
function foldGoReruns(cases) {
    const packages = (0,collections/* groupBy */.$z)(cases.filter(({ suite }) => suite.isGo), ({ suite }) => suite);
    return [...cases.filter(({ suite }) => !suite.isGo), ...[...packages.values()].flatMap(foldPackage)];
}

// EXTERNAL MODULE: ./node_modules/saxes/saxes.js
var saxes = __webpack_require__(9800);
;// CONCATENATED MODULE: ./.build/record/junit/attributes.js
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

;// CONCATENATED MODULE: ./.build/record/junit/parse.js



const SUITES = new Set(['testsuites', 'testsuite']);
const FAILURES = new Set(['failure', 'error', 'rerunFailure', 'rerunError']);
const FLAKES = new Set(['flakyFailure', 'flakyError']);
class Damage extends Error {
}
function parseReport(xml) {
    const parser = new saxes/* SaxesParser */.wT();
    const cases = [];
    const suites = [];
    let open;
    let depth = 0;
    /** Failures and flakes seen, either of which accounts for a suite's `failures` count. */
    let marks = 0;
    function add(testCase) {
        if (cases.length === MAX_CASES)
            throw new Damage(`has more than ${MAX_CASES.toLocaleString('en-US')} cases`);
        if (testCase.status === 'failed')
            marks++;
        cases.push(testCase);
    }
    function addForSuite(suite, status) {
        add({ ...caseOf({}, suite), status });
    }
    // Failures are marked before their attributes are read, since a report is often cut inside a long message.
    parser.on('opentagstart', ({ name }) => {
        if (++depth > MAX_DEPTH)
            throw new Damage(`nests deeper than ${MAX_DEPTH} elements`);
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
    let isWritten = false;
    try {
        parser.write(xml);
        isWritten = true;
        parser.close();
        return { cases };
    }
    catch (error) {
        if (error instanceof Damage)
            return { cases, damage: error.message };
        return { cases, damage: isWritten ? 'is cut short' : `is not well-formed XML at line ${parser.line}` };
    }
}

;// CONCATENATED MODULE: ./.build/record/junit/load.js







/** One byte more than the limit, to tell a report that exceeds it. */
async function readStart(file) {
    const chunks = [];
    const stream = (0,external_node_fs_.createReadStream)(file, { end: MAX_REPORT_BYTES, highWaterMark: 1 << 20 });
    for await (const chunk of stream)
        chunks.push(chunk);
    return Buffer.concat(chunks);
}
/** After a failure, an empty suite may be a file that `--bail` cancelled. In Go it is a package with no tests. */
function withoutCancelled(cases) {
    if (!cases.some(({ status }) => status === 'failed'))
        return cases;
    return cases.filter(({ status, suite }) => status !== 'empty' || suite.isGo);
}
async function loadReport(file) {
    try {
        // Opening a named pipe would wait for ever.
        if (!(await (0,promises_.stat)(file)).isFile())
            return { cases: [], damage: 'is not a file' };
        const bytes = await readStart(file);
        const xml = xmlText(bytes);
        if (xml === '')
            return { cases: [], damage: 'is empty' };
        const { cases, damage } = parseReport(xml);
        const isTooLarge = bytes.length > MAX_REPORT_BYTES;
        return {
            cases: foldGoReruns(withoutCancelled(cases)),
            damage: isTooLarge ? `is larger than ${MAX_REPORT_BYTES / 1024 / 1024} MiB` : damage,
        };
    }
    catch (error) {
        const isMissing = (0,collections/* isRecord */.u4)(error) && (error.code === 'ENOENT' || error.code === 'ENOTDIR');
        return { cases: [], isMissing, damage: isMissing ? 'was not written' : 'could not be read' };
    }
}

// EXTERNAL MODULE: ./.build/core/paths.js
var core_paths = __webpack_require__(2720);
;// CONCATENATED MODULE: ./.build/record/junit/locate/checkout.js





function attempt(action) {
    try {
        return action();
    }
    catch {
        return undefined;
    }
}
function isAbsolute(name) {
    return /^(\/|[A-Za-z]:\/)/.test(name);
}
/** With forward slashes, from a path of any system or a file URL. */
function portablePath(name) {
    const path = name.startsWith('file://') ? (attempt(() => decodeURIComponent(name.slice(7))) ?? name) : name;
    return external_node_path_.posix
        .normalize(path.replaceAll('\\', '/'))
        .replace(/^\/?([A-Za-z]):\//, (_, drive) => `${drive.toUpperCase()}:/`);
}
function openCheckout({ root, cwd }) {
    // Runners resolve symbolic links, such as the one to macOS's temporary folder.
    const roots = [root, attempt(() => (0,external_node_fs_.realpathSync)(root)) ?? root].map((path) => portablePath(path).replace(/\/$/, ''));
    const kinds = new Map();
    const kindOf = (path) => (0,collections/* ensure */.D8)(kinds, path, () => {
        const stats = attempt(() => (0,external_node_fs_.statSync)((0,external_node_path_.join)(root, path), { throwIfNoEntry: false }));
        return stats?.isFile() ? 'file' : stats?.isDirectory() ? 'folder' : undefined;
    });
    return {
        readings: (name) => (0,collections/* unique */.Am)(isAbsolute(name)
            ? roots.flatMap((base) => ((0,core_paths/* isWithin */.UO)(base, name) ? (0,core_paths/* relativePath */.iZ)(base, name).replace(/^\//, '') : []))
            : [cwd, ''].flatMap((base) => (0,core_paths/* joinPath */.uJ)(base, name) ?? [])),
        isFile: (path) => kindOf(path) === 'file',
        isFolder: (path) => path === '' || kindOf(path) === 'folder',
        read: (path) => (kindOf(path) === 'file' ? attempt(() => (0,core_text/* decodeText */.g7)((0,external_node_fs_.readFileSync)((0,external_node_path_.join)(root, path)))) : undefined),
        list: (folder) => attempt(() => (0,external_node_fs_.readdirSync)((0,external_node_path_.join)(root, folder), { recursive: true, encoding: 'utf8' }).map(portablePath)) ?? [],
    };
}

;// CONCATENATED MODULE: ./.build/record/junit/locate/target.js
/** `a/b/c`, `b/c` and `c`. */
function endingsOf(path) {
    const segments = path.split('/');
    return segments.map((_, index) => segments.slice(index).join('/'));
}

;// CONCATENATED MODULE: ./.build/record/junit/locate/files.js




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
        const owners = (0,core_paths/* foldersUpFrom */.tD)(path).flatMap((folder) => (byPath.has(folder) ? [byPath.get(folder)] : []))[0];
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
        const paths = [...bases].flatMap((base) => (0,core_paths/* joinPath */.uJ)(base, name) ?? []);
        return paths.find((path) => checkout.isFile(path)) ?? checkout.readings(name)[0];
    }
    return { ownerOf, find, assume, anchor };
}

;// CONCATENATED MODULE: ./.build/record/junit/locate/classes.js
// Dotted names: pytest's modules and the JVM's classes.



const JVM_LANGUAGES = { java: '.java', kotlin: '.kt', scala: '.scala', groovy: '.groovy' };
const JVM_EXTENSIONS = new Set(Object.values(JVM_LANGUAGES));
const dotted = (path) => (0,core_paths/* withoutExtension */.wj)(path).replaceAll('/', '.');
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
        if ((0,core_paths/* extensionOf */.je)(check.path) === '.py')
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
            if (JVM_EXTENSIONS.has((0,core_paths/* extensionOf */.je)(check.path)))
                indexByEnding(index, check);
            else if (checkout.isFolder((0,core_paths/* inFolder */._z)(check.path, 'src/test'))) {
                // Maven and Gradle keep a module's test classes here.
                const sources = Object.keys(JVM_LANGUAGES).flatMap((language) => checkout.list((0,core_paths/* inFolder */._z)(check.path, `src/test/${language}`)));
                for (const source of sources)
                    if (JVM_EXTENSIONS.has((0,core_paths/* extensionOf */.je)(source)))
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

;// CONCATENATED MODULE: ./.build/record/junit/locate/packages.js
// Names of packages: Go's import paths and nextest's `crate::binary`.


const GO_MODULE = /^[ \t]*module[ \t]+"?([^\s"]+)/m;
const CARGO_PACKAGE = /^\[package\][ \t\r]*(?:#.*\r?)?\n(?:(?![ \t]*\[).*\r?\n)*?[ \t]*name[ \t]*=[ \t]*["']([^"']+)/m;
const CARGO_TEST = /^(?:(.*)\/)?tests\/([^/]+?)(?:\/main)?\.rs$/;
function packageFinder(checks, checkout) {
    const modules = new Map();
    const crates = new Map();
    const moduleAt = (folder) => (0,collections/* ensure */.D8)(modules, folder, () => GO_MODULE.exec(checkout.read((0,core_paths/* inFolder */._z)(folder, 'go.mod')) ?? '')?.[1]);
    const crateAt = (folder) => (0,collections/* ensure */.D8)(crates, folder, () => CARGO_PACKAGE.exec(checkout.read((0,core_paths/* inFolder */._z)(folder, 'Cargo.toml')) ?? '')?.[1]);
    function importPathOf(folder) {
        const home = (0,core_paths/* foldersUpFrom */.tD)(folder).find((above) => moduleAt(above) !== undefined);
        return home === undefined ? undefined : (0,core_paths/* inFolder */._z)(moduleAt(home) ?? '', (0,core_paths/* relativePath */.iZ)(home, folder));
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

;// CONCATENATED MODULE: ./.build/record/junit/locate/locate.js
// Decides which check a case belongs to, from whichever names its dialect gives.





const NOWHERE = { checks: [] };
const SCRIPT = /\.[cm]?[jt]sx?$/;
const DOTTED = /^[^\s/\\:]+$/;
function namesOf({ file, classname, name, suite }) {
    const usable = (text) => (text.length > MAX_IDENTITY_LENGTH ? '' : text);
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
        const target = (0,core_paths/* extensionOf */.je)(title) === '' ? undefined : files.find(title);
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
            ((0,core_paths/* extensionOf */.je)(unit) === '' ? undefined : files.find(unit)) ??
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
        return checkout.isFile((0,core_paths/* inFolder */._z)(path, 'Cargo.toml'));
    }
    const known = new Map();
    return (testCase) => {
        const names = namesOf(testCase);
        return (0,collections/* ensure */.D8)(known, Object.values(names).join('\0'), () => locate(names));
    };
}

;// CONCATENATED MODULE: ./.build/record/junit/tally.js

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
        failedTests: failed.slice(0, MAX_FAILED_TESTS).map(({ name, suite }) => clip(name || suite.name)),
    };
}

;// CONCATENATED MODULE: ./.build/record/junit/test-case.js
/** The name of the case by which a launcher says that a file held nothing to run. */
const NO_TESTS = '(no tests)';

;// CONCATENATED MODULE: ./.build/record/junit/index.js
// Divides a job's JUnit reports among its checks. docs/junit.md describes the dialects.









function stateOf(reports) {
    if (reports.every(({ isMissing }) => isMissing))
        return { state: 'missing', problem: 'No JUnit report was written.' };
    const damaged = reports.find(({ damage }) => damage !== undefined);
    if (!damaged)
        return { state: 'read' };
    return {
        state: 'unreadable',
        problem: clip(`The report ${(0,external_node_path_.basename)(damaged.file).slice(0, 120)} ${damaged.damage}.`),
    };
}
function strayFilesOf(targets, files) {
    const paths = new Set();
    for (const { stray, isUnanchored } of targets) {
        const path = stray && isUnanchored ? files.anchor(stray) : stray;
        if (path && paths.add(path).size === MAX_STRAY_FILES)
            break;
    }
    return (0,collections/* sortedUnique */.Z$)(paths);
}
/** Never throws: what cannot be read is told in `state`. */
async function readReports(files, checks, place) {
    const reports = [];
    for (const file of new Set(files))
        reports.push({ file, ...(await loadReport(file)) });
    const checkout = openCheckout(place);
    const takesAll = checks.length === 1 && checks[0]?.path === undefined;
    const placed = checks.flatMap(({ path, ...check }) => path === undefined && !takesAll ? [] : { ...check, path: path === '.' ? '' : (path ?? '') });
    const finder = fileFinder(placed, checkout);
    const locate = takesAll ? () => ({ checks: placed }) : locator(placed, checkout, finder);
    const casesOf = new Map();
    const strays = new Set();
    /** Targets whose checks may have a failure that cannot be shown. */
    const doubted = new Set();
    let strayFailures = 0;
    for (const { cases, damage } of reports) {
        for (const testCase of cases) {
            const target = locate(testCase);
            const owner = target.checks.length === 1 ? target.checks[0] : undefined;
            const isFailed = testCase.status === 'failed';
            if (isFailed || damage)
                doubted.add(target.checks);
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
        doubted.add(placed.filter(({ path }) => checkout.isFolder(path)));
    const inDoubt = new Set([...doubted].flat().map(({ id }) => id));
    const shown = [...casesOf]
        .map(([id, cases]) => [id, tally(cases)])
        .filter(([id, { status }]) => status === 'failed' || !inDoubt.has(id));
    return { ...state, checks: new Map(shown), strayFailures, strayFiles: strayFilesOf(strays, finder) };
}

// EXTERNAL MODULE: ./.build/record/process.js
var record_process = __webpack_require__(7023);
// EXTERNAL MODULE: ./.build/core/glob.js
var glob = __webpack_require__(8204);
;// CONCATENATED MODULE: ./.build/record/report-files.js




/** The files under `folder` that the globs match, and that were written at or after `since`: an old report proves nothing. */
function findReports(folder, globs, since = 0) {
    const matches = (0,glob/* matcher */.jN)(globs);
    const pending = new Set((0,glob/* positiveGlobs */.JW)(globs).map(glob/* fixedPartOf */.Xd));
    const found = [];
    for (const path of pending) {
        try {
            const stats = (0,external_node_fs_.statSync)((0,external_node_path_.join)(folder, path));
            if (stats.isFile() && matches(path) && stats.mtimeMs >= since)
                found.push((0,external_node_path_.join)(folder, path));
            for (const item of stats.isDirectory() ? (0,external_node_fs_.readdirSync)((0,external_node_path_.join)(folder, path), { withFileTypes: true }) : []) {
                if (!item.isSymbolicLink() && item.name !== 'node_modules' && item.name !== '.git')
                    pending.add((0,core_paths/* inFolder */._z)(path, item.name));
            }
        }
        catch {
            // What is missing or closed to us holds no report. Its checks then show as not run.
        }
    }
    return found.sort();
}

;// CONCATENATED MODULE: ./.build/record/reporters/jest.js
/** Prints nothing, so it goes beside jest's `default` reporter. */
const JEST_REPORTER = String.raw `
const STATUSES = { passed: 'passed', pending: 'skipped', skipped: 'skipped', todo: 'skipped', disabled: 'skipped' };

function casesOf(result) {
  const file = result.testFilePath;
  const cases = result.testResults.map((test) => ({
    file,
    name: test.fullName,
    ms: test.duration,
    status: STATUSES[test.status] || 'failed',
    flaky: test.invocations > 1,
  }));
  // A file that cannot load, or whose afterAll hook throws, has no failed test to show for it.
  if (result.testExecError) cases.push({ file, name: '(the file failed to run)', status: 'failed' });
  if (cases.length === 0) cases.push({ file, name: '(no tests)', status: 'skipped' });

  // Loading a file often takes longer than its tests, and counts when jobs are balanced.
  const { start, end } = result.perfStats || {};
  const outsideTests = end - start - cases.reduce((sum, { ms }) => sum + (ms || 0), 0);
  if (outsideTests > 0) cases[0].ms = (cases[0].ms || 0) + outsideTests;
  return cases;
}

module.exports = class {
  onRunComplete(_contexts, { testResults }) {
    writeReport('jest', testResults.flatMap(casesOf));
  }
};
`;

;// CONCATENATED MODULE: ./.build/record/reporters/mocha.js
/** Mocha takes one reporter, so this one prints what `spec` prints. */
const MOCHA_REPORTER = String.raw `
// This file lies outside the project. The mocha that is running is found from its own entry point.
const mochaPath = require.resolve('mocha', { paths: [path.dirname(fs.realpathSync(process.argv[1])), process.cwd()] });
const { Suite, reporters } = require(mochaPath);

// When a file cannot load, mocha exits before it makes a reporter. Its loading events tell which file that was.
let loading;
const emit = Suite.prototype.emit;
Suite.prototype.emit = function (event, ...details) {
  if (event === 'pre-require') loading = details[1];
  if (event === 'post-require') loading = undefined;
  return emit.call(this, event, ...details);
};
let atExit = () => {
  if (loading) writeReport('mocha', [{ file: loading, name: '(the file failed to load)', status: 'failed' }]);
};
process.on('exit', () => atExit());

function fileOf(runnable) {
  return runnable ? runnable.file || fileOf(runnable.parent) : undefined;
}

function caseOf(test, status) {
  const flaky = typeof test.currentRetry === 'function' && test.currentRetry() > 0;
  return { file: fileOf(test), name: test.fullTitle(), ms: test.duration, status, flaky };
}

/** Files with tests that --bail or a failed hook kept from running. */
function unfinishedFiles(runner, cases) {
  const keyOf = ({ file, name }) => file + '\0' + name;
  const seen = new Set(cases.map(keyOf));
  const files = new Set();
  runner.suite.eachTest((test) => {
    const planned = caseOf(test);
    const isWanted = runner.grepTotal({ eachTest: (visit) => visit(test) }) > 0;
    if (isWanted && !seen.has(keyOf(planned))) files.add(planned.file);
  });
  return files;
}

function finalCases(runner, files, cases) {
  const failed = new Set(cases.filter(({ status }) => status === 'failed').map(({ file }) => file));
  const unfinished = failed.size > 0 ? unfinishedFiles(runner, cases) : new Set();
  const shown = new Set(cases.map(({ file }) => file));
  // Workers do not say which file failed to load, or was never started.
  const canTellEmpty = failed.size === 0 || !(runner.isParallelMode && runner.isParallelMode());
  const empty = canTellEmpty ? files.filter((file) => !shown.has(file)) : [];
  return [...cases, ...empty.map((file) => ({ file, name: '(no tests)', status: 'skipped' }))].filter(
    ({ file }) => failed.has(file) || !unfinished.has(file),
  );
}

module.exports = class extends reporters.Spec {
  constructor(runner, options) {
    super(runner, options);
    const files = (options.files || []).map((file) => path.resolve(file));
    const cases = [];
    runner.on('pass', (test) => cases.push(caseOf(test, 'passed')));
    runner.on('pending', (test) => cases.push(caseOf(test, 'skipped')));
    runner.on('fail', (test) => cases.push(caseOf(test, 'failed')));
    // If a test ends the process, only the failures so far are certain.
    atExit = () => writeReport('mocha', cases.filter(({ status }) => status === 'failed'));
    runner.once('end', () => {
      // A test can still fail after the run ends, by calling done() twice.
      atExit = () => writeReport('mocha', finalCases(runner, files, cases));
    });
  }
};
`;

;// CONCATENATED MODULE: ./.build/record/reporters/node-test.js
/** Prints nothing, so it goes beside `spec`. */
const NODE_TEST_REPORTER = String.raw `
const { fileURLToPath } = require('node:url');

const WHOLE_FILE = '(the file as a whole)';

function fileOf({ file }) {
  return file && file.startsWith('file:') ? fileURLToPath(file) : file;
}

/** The runner wraps each file in a test that bears the file's name. */
function isFileTest(data) {
  return data.nesting === 0 && typeof data.name === 'string' && path.resolve(data.name) === fileOf(data);
}

function caseOf(type, data) {
  const { type: kind, error, duration_ms: ms } = data.details || {};
  // A test marked todo may fail without failing the run.
  const isTodo = data.todo !== undefined && data.todo !== false;
  const isSkipped = data.skip !== undefined && data.skip !== false;
  const status = type === 'test:fail' && !isTodo ? 'failed' : isTodo || isSkipped ? 'skipped' : 'passed';
  // A suite counts only for what its tests do not show: that it was skipped, or failed by itself.
  if (kind === 'suite' && (error ? error.failureType === 'subtestsFailed' : status === 'passed')) return undefined;
  const name = isFileTest(data) ? WHOLE_FILE : data.name;
  return { file: fileOf(data), name, ms, status };
}

/**
 * A case names the place of its test() call, which may be a shared module. The outcome of each file's process is
 * certain, so it fills in for cases that cannot be traced to their file.
 */
function reconcile(cases, outcomes) {
  const isAccountedFor = [...outcomes.values()].some(({ failureType }) => failureType === 'subtestsFailed');
  const kept = cases.filter(({ file, status }) => outcomes.has(file) || (status === 'failed' && !isAccountedFor));
  const byFile = new Map([...outcomes.keys()].map((file) => [file, []]));
  for (const one of kept) if (byFile.has(one.file)) byFile.get(one.file).push(one);
  for (const [file, outcome] of outcomes) {
    const own = byFile.get(file);
    const hidesFailure = outcome.status === 'failed' && !own.some(({ status }) => status === 'failed');
    // Tests overlap and nest, so the process's time stands for all of them.
    for (const one of own) one.ms = undefined;
    if (own.length === 0 || hidesFailure) kept.push(outcome);
    else own[0].ms = outcome.ms;
  }
  return kept;
}

module.exports = async function* (events) {
  const cases = [];
  const outcomes = new Map();
  let traced = 0;
  for await (const { type, data } of events) {
    if (type === 'test:pass' || type === 'test:fail') {
      const one = caseOf(type, data);
      if (one) cases.push(one);
      if (isFileTest(data)) traced = cases.length;
    } else if (type === 'test:summary' && data.file) {
      // From Node 22, a summary follows the cases of each file that ran to its end.
      for (const one of cases.slice(traced)) if (!outcomes.has(one.file)) one.file = fileOf(data);
      traced = cases.length;
    } else if (type === 'test:complete' && isFileTest(data)) {
      const { passed, error, duration_ms: ms } = data.details;
      const file = fileOf(data);
      const status = passed ? 'passed' : 'failed';
      outcomes.set(file, { file, name: WHOLE_FILE, ms, status, failureType: error && error.failureType });
    }
  }
  // Without process isolation, files have no outcomes of their own.
  writeReport('node:test', outcomes.size > 0 ? reconcile(cases, outcomes) : cases);
};
`;

;// CONCATENATED MODULE: ./.build/record/reporters/python.js
// Launchers for Python's runners. Their own reports cannot show a file that ran and held no test.

/** A case is `(file, name, seconds, status)`; it has no room for a message. */
const REPORT_WRITER = String.raw `import os
import re
import sys
from xml.sax.saxutils import quoteattr

# Read now: tests may change the environment or the working folder.
TARGET = os.environ.get("ALIBI_JUNIT") and os.path.abspath(os.environ["ALIBI_JUNIT"])
MARKS = {"passed": "", "skipped": "<skipped/>", "failed": "<failure/>"}
NO_TESTS = "${NO_TESTS}"


def write_report(runner, cases):
    def quoted(text):
        return quoteattr(re.sub("[\x00-\x1f\ud800-\udfff\ufffe\uffff]", "", text))

    if not TARGET:
        return
    with open(TARGET, "w", encoding="utf-8") as report:
        report.write('<?xml version="1.0" encoding="UTF-8"?>\n<testsuite name="%s">\n' % runner)
        for path, name, seconds, status in cases:
            place = " file=" + quoted(path) if path else ""
            report.write('  <testcase%s name=%s time="%.3f">%s</testcase>\n' % (place, quoted(name), seconds, MARKS[status]))
        report.write("</testsuite>\n")


def start():
    """Sets the search path as "python -m" does, and splits the arguments into flags and files."""
    here = os.path.dirname(os.path.abspath(__file__))
    sys.path[:] = [os.getcwd()] + [path for path in sys.path if os.path.realpath(path) != os.path.realpath(here)] + [here]
    words = sys.argv[1:]
    cut = words.index("--") if "--" in words else len(words)
    return words[:cut], [os.path.abspath(path) for path in words[cut + 1 :]]

`;
/**
 * A file that pytest is given by name is collected even where the project ignores it, so the launcher lets pytest
 * find its own files, and leaves out those that were not asked for.
 */
const PYTEST_LAUNCHER = String.raw `${REPORT_WRITER}
import json

import pytest


class Reporter:
    def __init__(self, config):
        listed = config.getoption("alibi_files")
        with open(listed, encoding="utf-8") as source:
            self.wanted = set(json.load(source))
        self.folders = {path[: end.start()] for path in self.wanted for end in re.finditer(re.escape(os.sep), path)}
        self.config = config
        self.root = str(config.rootpath)
        self.cases = {}
        self.seen = set()

    def file_of(self, report):
        path = os.path.normpath(os.path.join(self.root, report.nodeid.split("::")[0]))
        return path if os.path.isfile(path) else ""

    @pytest.hookimpl(hookwrapper=True)
    def pytest_ignore_collect(self, collection_path):
        outcome = yield
        path = str(collection_path)
        if self.wanted and path not in self.wanted and path not in self.folders:
            # Before version 8, pytest finds a package by its __init__.py.
            if collection_path.name != "__init__.py" or int(pytest.__version__.split(".")[0]) > 7:
                outcome.force_result(True)
        elif outcome.excinfo is None and outcome.get_result():
            self.seen.add(path)

    @pytest.hookimpl(hookwrapper=True)
    def pytest_collect_file(self, file_path):
        outcome = yield
        if outcome.excinfo is None and outcome.get_result():
            self.seen.add(str(file_path))

    def pytest_collectreport(self, report):
        if not report.passed:
            self.cases[report.nodeid] = [self.file_of(report), report.nodeid + " (collection)", 0, report.outcome]

    def pytest_runtest_logreport(self, report):
        case = self.cases.setdefault(report.nodeid, [self.file_of(report), report.nodeid, 0, "passed"])
        case[2] += report.duration
        if case[3] != "failed" and report.outcome in ("failed", "skipped"):
            case[3] = report.outcome

    @pytest.hookimpl(optionalhook=True)
    def pytest_testnodedown(self, node):
        self.seen.update(getattr(node, "workeroutput", {}).get("alibi", ()))

    def without_tests(self):
        shown = {case[0] for case in self.cases.values()}
        for path in sorted(self.seen):
            inner = [os.path.join(folder, name) for folder, _, names in os.walk(path) for name in names] if self.is_ours(path) else []
            for file in [path] if os.path.isfile(path) else inner:
                if file not in shown and (file in self.wanted if self.wanted else file.endswith((".py", ".txt", ".rst", ".md"))):
                    yield [file, NO_TESTS, 0, "skipped"]

    def is_ours(self, folder):
        name = os.path.basename(folder)
        return not (name.startswith(".") or name in ("node_modules", "build", "dist") or os.path.exists(os.path.join(folder, "pyvenv.cfg")))

    def pytest_sessionfinish(self, session, exitstatus):
        if hasattr(self.config, "workeroutput"):
            self.config.workeroutput["alibi"] = sorted(self.seen)
            return
        # A session that stopped early says nothing of the files that it did not come to.
        finished = exitstatus in (0, 1, 5) and not (session.shouldfail or session.shouldstop)
        empty = list(self.without_tests()) if finished else []
        if exitstatus == 5 and self.wanted and self.wanted <= {case[0] for case in empty + list(self.cases.values())}:
            session.exitstatus = 0
        write_report("pytest", list(self.cases.values()) + empty)


def pytest_addoption(parser):
    parser.addoption("--alibi-files", help="a JSON list of the only files to collect")


def pytest_configure(config):
    config.pluginmanager.register(Reporter(config))


if __name__ == "__main__":
    import tempfile

    flags, files = start()
    with tempfile.TemporaryDirectory() as scratch:
        listed = os.path.join(scratch, "files.json")
        with open(listed, "w", encoding="utf-8") as output:
            json.dump(files, output)
        # One file that cannot be imported must not hide what the others would show.
        own = ["-p", "alibi_pytest", "--alibi-files=" + listed, "--continue-on-collection-errors"]
        sys.exit(pytest.main(own + flags))
`;
/** Also for Django, whose runner is unittest's. */
const UNITTEST_LAUNCHER = String.raw `${REPORT_WRITER}
import fnmatch
import runpy
import time
import unittest

cases = []
modules = {}


def file_of(test):
    """Goes by the module that was loaded, since a test may be inherited, or stand for an import or a setup that failed."""
    test = getattr(test, "test_case", test)
    names = [getattr(test, "alibi_module", ""), type(test).__module__] + re.findall(r"[\w.-]+", test.id().replace("unittest.loader.", ""))
    for name in names:
        for part in (name, name.partition(".")[2], name.rpartition(".")[0]):
            if part in modules:
                return modules[part]
    # Django's loader gives only the last part of a name that it could not import.
    alike = [path for name, path in modules.items() if test.id().endswith("._FailedTest." + name.rpartition(".")[2])]
    return alike[0] if len(alike) == 1 else ""


def record(method, status):
    original = getattr(unittest.TextTestResult, method)

    def recording(result, test, *details):
        # A result that a test makes for itself is no part of this run.
        if result is record.result or record.result is None:
            record.result = result
            if status is None:
                record.started = time.perf_counter()
            elif method != "addSubTest" or details[1] is not None:
                cases.append([file_of(test), "::" + test.id(), time.perf_counter() - record.started, status])
        return original(result, test, *details)

    setattr(unittest.TextTestResult, method, recording)


def found_under(folder, patterns):
    for name in sorted(os.listdir(folder)):
        path = os.path.join(folder, name)
        if os.path.isfile(os.path.join(path, "__init__.py")):
            yield from found_under(path, patterns)
        elif name.endswith(".py") and any(fnmatch.fnmatch(name, pattern) for pattern in patterns):
            yield path


def module_of(path, roots):
    root = max((root for root in roots if path.startswith(root + os.sep)), key=len, default=os.path.dirname(path))
    dotted = os.path.relpath(path, os.getcwd())[:-3].replace(os.sep, ".")
    # Under several roots, only the name from the working folder tells two files of one name apart.
    is_plain = all(part.isidentifier() for part in dotted.split("."))
    if root not in sys.path:
        sys.path.insert(1, root)
    if is_plain and len(roots) > 1 and not dotted.startswith(("src.", "test.")):
        return dotted
    return os.path.relpath(path, root)[:-3].replace(os.sep, ".")


class Loader(unittest.TestLoader):
    def loadTestsFromName(self, name, module=None):
        try:
            __import__(name)
            suite = self.loadTestsFromModule(sys.modules[name])
        except (Exception, SystemExit) as error:

            def import_module(error=error):
                raise error

            suite = unittest.TestSuite([unittest.FunctionTestCase(import_module)])
        pending = [suite]
        for test in pending:
            if isinstance(test, unittest.TestSuite):
                pending.extend(test)
            else:
                test.alibi_module = name
        return suite


def main():
    flags, files = start()

    def take(flag):
        values = [word.partition("=")[2] for word in flags if word.startswith(flag + "=")]
        flags[:] = [word for word in flags if not word.startswith(flag + "=")]
        return values

    django, patterns = take("--django"), take("--pattern") or ["test*.py"]
    roots = [os.path.abspath(folder) for folder in take("--start") or ["."]]
    for path in files or [path for root in roots for path in found_under(root, patterns)]:
        modules[module_of(path, roots)] = path
    record.result, record.started = None, time.perf_counter()
    record("startTest", None)
    for status, methods in (
        ("passed", "addSuccess addExpectedFailure"),
        ("skipped", "addSkip"),
        ("failed", "addError addFailure addUnexpectedSuccess addSubTest"),
    ):
        for method in methods.split():
            record(method, status)
    status = 1
    try:
        if django:
            sys.argv = django + ["test"] + list(modules) + flags
            runpy.run_path(django[0], run_name="__main__")
        else:
            unittest.main(None, argv=["unittest"] + flags + list(modules), testLoader=Loader())
        status = 0
    except SystemExit as end:
        status = 0 if end.code == 5 and modules else end.code
    finally:
        result = record.result
        finished = not result.shouldStop if result else not status
        shown = {case[0] for case in cases}
        empty = [[path, NO_TESTS, 0, "skipped"] for path in modules.values() if path not in shown and finished]
        write_report("unittest", cases + empty)
    sys.exit(status)


if __name__ == "__main__":
    main()
`;

;// CONCATENATED MODULE: ./.build/record/reporters/report-writer.js
/** The start of every reporter. A case is `{ file, name, ms, status, flaky }`; it has no room for a message. */
const report_writer_REPORT_WRITER = String.raw `'use strict';
const fs = require('node:fs');
const path = require('node:path');

// Read now: tests that share this process may change the environment or the working folder.
const target = process.env.ALIBI_JUNIT && path.resolve(process.env.ALIBI_JUNIT);

function attribute(name, value) {
  if (value === undefined) return '';
  const text = String(value)
    .replace(/[^\t\n\r -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu, '')
    .replace(/[&<>"\t\n\r]/g, (character) => '&#' + character.charCodeAt(0) + ';');
  return ' ' + name + '="' + text + '"';
}

function element({ file, name, ms, status, flaky }) {
  const mark =
    status === 'skipped' ? '<skipped/>' : status !== 'passed' ? '<failure/>' : flaky ? '<flakyFailure/>' : '';
  const time = typeof ms === 'number' ? (ms / 1000).toFixed(3) : undefined;
  const attributes = attribute('file', file) + attribute('name', name) + attribute('time', time);
  return '  <testcase' + attributes + '>' + mark + '</testcase>\n';
}

function writeReport(runner, cases) {
  if (!target) return;
  const suite = '<testsuite' + attribute('name', runner) + '>\n' + cases.map(element).join('') + '</testsuite>\n';
  try {
    fs.mkdirSync(path.dirname(target), { recursive: true });
    fs.writeFileSync(target, '<?xml version="1.0" encoding="UTF-8"?>\n' + suite);
  } catch (error) {
    // The tests decide the exit status, not their report.
    console.error('Alibi could not write the JUnit report: ' + error.message);
  }
}
`;

;// CONCATENATED MODULE: ./.build/record/reporters/vitest.js
/**
 * Prints nothing, so it goes beside vitest's `default` reporter. Vitest's own JUnit reporter lets a project's config
 * move the report, and marks neither retries nor, in some versions, unhandled errors.
 */
const VITEST_REPORTER = String.raw `
function casesOf(task, file, titles) {
  const { state, errors = [], duration: ms, retryCount } = task.result || {};
  const name = titles.join(' > ') || '(the file as a whole)';
  const isSkipped = state === 'skip' || task.mode === 'skip' || task.mode === 'todo';
  const status = state === 'fail' ? 'failed' : isSkipped ? 'skipped' : state === 'pass' ? 'passed' : 'unfinished';
  if (!task.tasks) return [{ file, name, ms, status, flaky: retryCount > 0 }];

  const cases = task.tasks.flatMap((child) => casesOf(child, file, [...titles, child.name]));
  // A hook, a load error or a type error outside any test fails the suite alone.
  const failsAlone = status === 'failed' && (errors.length > 0 || !cases.some((one) => one.status === 'failed'));
  return failsAlone || (cases.length === 0 && titles.length === 0) ? [...cases, { file, name, status }] : cases;
}

function casesOfFile(task, wasCut) {
  const cases = casesOf(task, task.filepath, []);
  const setup = ['environmentLoad', 'prepareDuration', 'setupDuration', 'collectDuration'];
  // Loading a file often takes longer than its tests, and counts when jobs are balanced.
  cases[0].ms = setup.reduce((sum, phase) => sum + (task[phase] || 0), cases[0].ms || 0);
  const has = (status) => cases.some((one) => one.status === status);
  if (has('failed')) return cases.filter(({ status }) => status !== 'unfinished');
  // --bail marks the tests that it cancels as skipped. A file that did not finish is not shown.
  return has('unfinished') || (wasCut && has('skipped')) ? [] : cases;
}

module.exports = class {
  onInit(vitest) {
    this.bails = vitest.config.bail > 0;
  }

  // From vitest 3.
  onTestRunEnd(modules, errors) {
    this.onFinished(modules.map(({ task }) => task), errors);
  }

  onFinished(files = [], errors = []) {
    const wasCut = this.bails && files.some(({ result }) => result && result.state === 'fail');
    // An unhandled error names the file that was running at the time, which need not be its cause.
    const unhandled = errors.map(() => ({ name: '(unhandled error)', status: 'failed' }));
    writeReport('vitest', [...files.flatMap((task) => casesOfFile(task, wasCut)), ...unhandled]);
  }
};
`;

;// CONCATENATED MODULE: ./.build/record/reporters/index.js
// Reporters for the runners that cannot write a per-file JUnit report alone. They are kept as text, so that a bundler
// neither rewrites nor loses them.








const REPORTERS = {
    'jest.cjs': JEST_REPORTER,
    'mocha.cjs': MOCHA_REPORTER,
    'node-test.cjs': NODE_TEST_REPORTER,
    // Vitest leaves dependencies to Node. Anything else goes through Vite, and Vite 6 loads nothing outside the project.
    'node_modules/vitest.cjs': VITEST_REPORTER,
};
const LAUNCHERS = { 'alibi_pytest.py': PYTEST_LAUNCHER, 'alibi_unittest.py': UNITTEST_LAUNCHER };
/** Each reporter stands alone, and writes to the path in `ALIBI_JUNIT`. */
function writeReporters(folder) {
    for (const [name, source] of Object.entries(REPORTERS)) {
        const path = (0,external_node_path_.join)(folder, name);
        (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(path), { recursive: true });
        (0,external_node_fs_.writeFileSync)(path, report_writer_REPORT_WRITER + source);
    }
    for (const [name, source] of Object.entries(LAUNCHERS))
        (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(folder, name), source);
}

;// CONCATENATED MODULE: ./.build/record/executor.js
// Runs some checks of a job: one process for each package, folder or batch of files.










/** How sh and cmd.exe say that a program was not found, or cannot be run. */
const NOT_FOUND = process.platform === 'win32' ? [9009] : [126, 127];
class Interrupted extends Error {
    interruption;
    constructor(interruption) {
        super(interruption);
        this.interruption = interruption;
    }
}
class Executor {
    job;
    site;
    junit;
    constructor(job, site) {
        this.job = job;
        this.site = site;
        this.junit = (0,external_node_path_.join)(site.scratch, 'junit.xml');
        writeReporters(site.scratch);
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
        const { job, site, junit } = this;
        const [first] = step.checks;
        const cwd = (job.cwd === placeholders/* EACH_PACKAGE_FOLDER */.Yb ? first?.cwd : job.cwd)?.replace(/^\.$/, '') ?? '';
        const folder = (0,external_node_path_.join)(site.root, cwd);
        const command = (step.whole ? job.full : undefined) ?? job.run;
        const style = argumentStyle(command, site.root, folder);
        const isListed = !step.whole && (0,placeholders/* usesPlaceholder */.U4)(command, 'files');
        const files = isListed ? [...style.flags, ...step.checks.map(({ path = '' }) => style.argumentFor(path))] : [];
        const launch = launchOf(command, { files, junit, reporters: site.scratch, package: first?.package ?? '', path: first?.path ?? '.' }, process.platform);
        const env = Object.entries(job.env ?? {});
        for (const [name, value] of env)
            launch.env[name] = value.replaceAll('{junit}', () => junit);
        // The file system's own clock, which may differ from ours, tells a fresh report from an old one.
        (0,external_node_fs_.writeFileSync)(junit, '');
        const since = (0,external_node_fs_.statSync)(junit).mtimeMs;
        (0,external_node_fs_.rmSync)(junit);
        const start = performance.now();
        const ending = await (0,record_process/* runProcess */.R)(launch, folder, site.stdout, site.stop);
        if ('interruption' in ending)
            throw new Interrupted(ending.interruption);
        const seconds = Math.round(performance.now() - start) / 1000;
        const asksForReport = [command, ...env.map(([, value]) => value)].some((text) => (0,placeholders/* usesPlaceholder */.U4)(text, 'junit') || (0,placeholders/* usesPlaceholder */.U4)(text, 'reporters'));
        const reports = job.junit ? findReports(folder, job.junit, since) : asksForReport ? [junit] : undefined;
        const report = reports && (await readReports(reports, step.checks, { root: site.root, cwd }));
        return {
            ...step,
            verdict: ending.exitCode === 0 ? 'passed' : 'failed',
            seconds,
            report,
            neverRan: NOT_FOUND.includes(ending.exitCode) && report?.state !== 'read',
        };
    }
}

;// CONCATENATED MODULE: ./.build/record/reruns.js

const idsOf = (checks) => checks.map(({ id }) => id);
function accountOf({ checks, verdict, report, seconds }) {
    const account = accountFor(idsOf(checks), verdict, report?.checks, seconds);
    const isUnplaced = verdict === 'failed' && report !== undefined && report.strayFailures > 0 && report.strayFiles.length === 0;
    return isUnplaced ? withUnplacedFailure(account) : account;
}
/** A failure in a file that the runner picked up beside those that it was given. */
function failedElsewhere({ verdict, report }) {
    return verdict === 'failed' && report?.state === 'read' && report.strayFailures > 0 && report.strayFiles.length > 0;
}
async function runAgain({ executor, announce }, checks, why) {
    const accounts = [];
    if (checks.length === 0)
        return joinAccounts(accounts);
    announce(why);
    for (const step of executor.stepsFor(checks, false)) {
        const execution = await executor.execute(step);
        accounts.push(accountOf(failedElsewhere(execution) ? { ...execution, verdict: 'passed' } : execution));
    }
    return joinAccounts(accounts);
}
function hasFailure({ checks, groups }) {
    return groups.length > 0 || checks.some(({ status }) => status === 'failed');
}
/** Whether a report names each of its failures. One that only an exit status shows may be the command's own. */
function isNamed({ checks, groups }) {
    return groups.length === 0 && checks.every(({ status, failures }) => status !== 'failed' || failures !== undefined);
}
/** For a failure that no report placed: the selected checks alone, then the skipped ones alone, as their one retry. */
async function divide(rerunner, suspects, isExplained) {
    const skipped = suspects.filter(({ id }) => !rerunner.targeted.has(id));
    if (skipped.length === 0)
        return undefined;
    const selected = suspects.filter(({ id }) => rerunner.targeted.has(id));
    const own = await runAgain(rerunner, selected, 'Running the selected checks alone, to learn whether the plan would have caught this');
    const others = await runAgain(rerunner, skipped, 'Running the skipped checks once more');
    if (!hasFailure(others)) {
        const didRun = others.checks.every(({ status }) => status !== 'not-run');
        return joinAccounts([own, isExplained || hasFailure(own) || !didRun ? others : asGroup(idsOf(skipped), 'passed')]);
    }
    if (isNamed(others)) {
        const checks = others.checks.map((check) => check.status === 'failed' ? { ...check, retry: 'failed' } : check);
        return joinAccounts([own, { checks, groups: [] }]);
    }
    // When both halves fail and nothing says where, the command may fail whatever it is given.
    return hasFailure(own) && !isNamed(own) ? undefined : joinAccounts([own, asGroup(idsOf(skipped), 'failed')]);
}
/** Settles an execution's failures among the checks that the plan skipped. */
async function settle(rerunner, execution, account) {
    const suspects = new Set(account.groups.flatMap(({ checks }) => checks));
    const failed = new Set(account.checks.filter(({ status }) => status === 'failed').map(({ id }) => id));
    const missed = execution.checks.filter(({ id }) => failed.has(id) && !rerunner.targeted.has(id));
    const again = await runAgain(rerunner, missed, 'Retrying the failed checks that the plan skipped');
    const retries = new Map(again.checks.map(({ id, status }) => [id, status === 'passed' ? 'passed' : 'failed']));
    const checks = account.checks.map((check) => ({ ...check, retry: retries.get(check.id) }));
    const divided = await divide(rerunner, execution.checks.filter(({ id }) => suspects.has(id)), failed.size > 0);
    if (!divided)
        return { checks, groups: account.groups };
    const settled = joinAccounts([{ checks: checks.filter(({ id }) => !suspects.has(id)), groups: [] }, divided]);
    return hasFailure(settled) ? settled : { checks, groups: account.groups };
}

;// CONCATENATED MODULE: ./.build/record/recorder.js







/** Just short of a hosted runner's own limit, which would leave no time to store the result. */
const DEFAULT_TIMEOUT_MINUTES = 350;
/** Test files that a run of the whole suite found by itself. */
function strayFiles({ whole, report }) {
    return whole ? (report?.strayFiles ?? []) : [];
}
/** A failure in a file that the catalog lacks is one that no plan could have selected. */
function firstAccount(execution) {
    if (!execution.whole || !failedElsewhere(execution))
        return accountOf(execution);
    return { checks: accountOf({ ...execution, verdict: 'passed' }).checks, groups: [{ checks: [] }] };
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
/** Runs a job and keeps its result current: a kill at any moment leaves one that reads as incomplete. */
async function recordJob({ job, root, targeted, stdout, stop, save, dirtyFiles, announce, }) {
    const executions = [];
    const accounts = [];
    let dirtyBefore;
    const bodyOf = (ending) => {
        const uncatalogued = (0,collections/* sortedUnique */.Z$)(executions.flatMap(strayFiles));
        return {
            source: 'run',
            ...joinAccounts(accounts),
            seconds: Math.round(executions.reduce((total, { seconds }) => total + seconds, 0) * 1000) / 1000,
            uncatalogued: uncatalogued.length > 0 ? uncatalogued : undefined,
            reportProblem: executions.find(({ report }) => report?.problem !== undefined)?.report?.problem,
            dirtyBefore,
            ...ending,
        };
    };
    save(bodyOf({ state: 'running' }));
    const scratch = (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)((0,external_node_os_.tmpdir)(), 'alibi-'));
    const timeout = withTimeout(stop, job.timeoutMinutes ?? DEFAULT_TIMEOUT_MINUTES);
    let body;
    try {
        dirtyBefore = await dirtyFiles();
        const executor = new Executor(job, { root, scratch, stdout, stop: timeout.signal });
        for (const step of executor.stepsFor(job.checks, job.whole)) {
            const execution = await executor.execute(step);
            executions.push(execution);
            accounts.push(firstAccount(execution));
            save(bodyOf({ state: 'running' }));
        }
        if (executions.every(({ neverRan }) => neverRan)) {
            accounts.length = 0;
            throw new Interrupted('could-not-start');
        }
        for (const [index, execution] of executions.entries()) {
            const account = accounts[index];
            if (account && targeted)
                accounts[index] = await settle({ executor, targeted, announce }, execution, account);
        }
        const verdict = executions.every((execution) => execution.verdict === 'passed') ? 'passed' : 'failed';
        body = bodyOf({ state: 'complete', verdict, dirtyAfter: await dirtyFiles() });
    }
    catch (error) {
        if (!(error instanceof Interrupted))
            throw error;
        body = bodyOf({ state: 'incomplete', interruption: error.interruption });
    }
    finally {
        timeout.release();
        (0,external_node_fs_.rmSync)(scratch, { recursive: true, force: true });
    }
    save(body);
    return body;
}


/***/ })

};
