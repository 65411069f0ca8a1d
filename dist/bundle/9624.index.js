"use strict";
exports.id = 9624;
exports.ids = [9624];
exports.modules = {

/***/ 18537:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  I: () => (/* binding */ pendingRepairs),
  N: () => (/* binding */ setupOf)
});

// EXTERNAL MODULE: ./.build/util/canonical.js
var canonical = __webpack_require__(30513);
// EXTERNAL MODULE: ./.build/util/errors.js
var errors = __webpack_require__(51096);
// EXTERNAL MODULE: ./.build/core/ledger/replan.js
var replan = __webpack_require__(24128);
// EXTERNAL MODULE: ./.build/core/plan/planner.js + 1 modules
var planner = __webpack_require__(75670);
// EXTERNAL MODULE: ./.build/core/graph/completeness.js
var completeness = __webpack_require__(24147);
// EXTERNAL MODULE: ./.build/evidence/registry.js + 11 modules
var registry = __webpack_require__(39927);
// EXTERNAL MODULE: ./.build/store/clock.js
var clock = __webpack_require__(7750);
// EXTERNAL MODULE: ./.build/app/plan/checkout.js
var checkout = __webpack_require__(72970);
// EXTERNAL MODULE: ./.build/core/ledger/event.js
var ledger_event = __webpack_require__(36828);
// EXTERNAL MODULE: ./.build/core/trust/classes.js
var trust_classes = __webpack_require__(42341);
// EXTERNAL MODULE: ./.build/core/trust/tallies.js
var tallies = __webpack_require__(58331);
// EXTERNAL MODULE: ./.build/util/collections.js
var collections = __webpack_require__(16970);
// EXTERNAL MODULE: ./.build/util/words.js
var words = __webpack_require__(17598);
// EXTERNAL MODULE: ./.build/git/diff.js
var diff = __webpack_require__(97022);
// EXTERNAL MODULE: ./.build/git/git.js
var git_git = __webpack_require__(15729);
// EXTERNAL MODULE: ./.build/git/history.js
var git_history = __webpack_require__(16017);
// EXTERNAL MODULE: ./.build/app/plan/path-kinds.js
var path_kinds = __webpack_require__(36675);
// EXTERNAL MODULE: ./.build/app/plan/subject.js + 1 modules
var plan_subject = __webpack_require__(10170);
;// CONCATENATED MODULE: ./.build/app/ledger/old-trials.js
// Trials of version 1 do not say whether they changed code or prose. Their commits do.











/** An update may have to fetch each commit, and every job waits for it. */
const MOST_MILLISECONDS = 15_000;
/** None for a commit that is gone, and for a working tree. */
async function pathsOf({ commit, injected }, git, obtain) {
    if (injected !== undefined)
        return [injected.replace(/^\S+ in |:\d+$/g, '')];
    if (!/^\w+$/.test(commit) || (await obtain(commit)) === undefined)
        return [];
    const [parent] = await new git_history/* History */.B(git).parentsOf(commit);
    if (parent === undefined || (await obtain(parent)) === undefined)
        return [];
    return (await (0,diff/* differences */.M)(git, [parent], commit)).map(({ path }) => path);
}
/** The newest first. What there is no time for stays due. */
async function tallyOldTrials({ untallied }, { cwd, config, obtain }) {
    if (untallied.length === 0)
        return () => [];
    const [git, start] = [await git_git/* Git */.TU.open(cwd), performance.now()];
    const changes = new Map();
    for (const run of untallied.toReversed()) {
        if (!changes.has(run.commit))
            changes.set(run.commit, await pathsOf(run, git, obtain));
        if (performance.now() - start > MOST_MILLISECONDS)
            break;
    }
    // Today's graph stands for those of the old commits, each of which would take a plan.
    const { input } = await (0,checkout/* withSubject */.tX)({ cwd }, (subject) => (0,plan_subject/* planSubject */.O)({ ...subject, config, workspace: undefined }), (0,collections/* sortedUnique */.Z$)([...changes.values()].flat()));
    const classes = (0,trust_classes/* classesOf */.O)(config.trust);
    const commits = {};
    for (const [commit, changed] of changes) {
        const change = { ...input.change, paths: changed.map((path) => ({ path, status: 'modified' })) };
        commits[commit] = (0,tallies/* talliesOf */.MP)(classes, changed, (0,path_kinds/* traceChange */.s)(config, { ...input, change }).kindOf)
            .filter(({ paths }) => paths.length > 0)
            .map(({ trustClass, subject }) => (0,tallies/* tallyId */.uo)(trustClass.definition, subject));
    }
    const action = `Sorted the trials of ${(0,words/* plural */.LS)(Object.keys(commits).length, 'commit')} into code and prose.`;
    return (ts) => [(0,ledger_event/* ownEntry */.Pl)({ ts, topic: ledger_event/* LEDGER_TOPIC */.GO, phase: 'note', action, data: { kind: 'tallies', commits } })];
}

// EXTERNAL MODULE: ./.build/config/config.js
var config_config = __webpack_require__(83071);
// EXTERNAL MODULE: ./.build/core/graph/reverse.js
var graph_reverse = __webpack_require__(4957);
;// CONCATENATED MODULE: ./.build/app/ledger/assumed-passes.js
// A plan without passes selects what a pass wrongly excused, whatever the config. That must not count as a repair.



/** Tells the checks that the change reaches by a suite's `inputs` or an entry under `boundaries`, which no footprint narrows. */
function declaredTest({ change, graph }) {
    const reverse = new graph_reverse/* ReverseGraph */.$q(graph.nodes);
    const reach = reverse.reach(change.paths.map(({ path }) => path));
    const declaring = graph.nodes.filter(({ uses }) => uses.some(({ kind, to }) => kind === 'is declared to reach' && reach.has(to)));
    const fromDeclaring = reverse.reach(declaring.map(({ id }) => id));
    return (check) => check.uses.some(({ kind, to }) => kind === 'declares' && reach.has(to)) ||
        reverse.chainTo(check, fromDeclaring) !== undefined;
}
/**
 * The plan as it is if the missed checks' passes hold again wherever they may. `isSincePass` says that its change is the
 * one from the commit that passed, so that it shows by itself whether a pass without a footprint holds.
 */
function withPassesAssumed({ plan, input, config, suites }, { skippedAs: code, checks, commit }, isSincePass) {
    if (code === undefined || (code === 'passed-before' && isSincePass))
        return plan;
    const isDeclared = declaredTest(input);
    const mayHold = (check) => {
        const suite = suites[check.suite];
        const isTraced = suite !== undefined && (0,config_config/* withFootprints */.jJ)(config, suite).footprints !== false;
        return code === 'passed-before' || (isTraced && !isDeclared(check));
    };
    const held = input.catalog.checks
        .filter((check) => checks.includes(check.id) && mayHold(check))
        .map(({ id }) => ({ check: id, code, commit, footprint: { functions: 0, files: 0 } }));
    return (0,planner/* createPlan */.qT)({ ...input, passes: { held, touched: [] } });
}

;// CONCATENATED MODULE: ./.build/app/ledger/repairs.js











const MOST_REPLANS = 5;
/** The digest of all that decides a plan, other than the repository's files. */
function setupOf(config) {
    const providers = [completeness/* CONFIG_PROVIDER */.JY, ...registry/* PROVIDERS */.x, ...registry/* SUPPLEMENTS */.l].map(({ id, version }) => [id, version]);
    const deciding = { ...config, $schema: undefined, trust: undefined };
    return (0,canonical/* identityOf */.cu)([deciding, providers, planner/* PLANNER_VERSION */._E]).slice(0, 16);
}
/** The miss's own commits where they can be had, and else an edit of the same paths in today's files. */
async function repairs_replan(miss, { cwd, config, obtain }) {
    const { base, commit, paths } = miss;
    const hasCommits = base !== null && (await obtain(base)) !== undefined && (await obtain(commit)) !== undefined;
    if (!hasCommits && !paths)
        return undefined;
    const planned = await (0,checkout/* withSubject */.tX)(hasCommits ? { cwd, base, head: commit, exact: true } : { cwd }, (subject) => (0,plan_subject/* planSubject */.O)({ ...subject, config, workspace: undefined }), hasCommits ? undefined : paths);
    return withPassesAssumed(planned, miss, hasCommits);
}
/** A few at a time. One that cannot be planned now stays due. */
async function replanMisses(state, context) {
    const setup = setupOf(context.config);
    const replanned = [];
    for (const miss of (0,replan/* dueForReplan */.i)(state, setup, (0,clock/* now */.t)())) {
        try {
            if (replanned.push({ miss, plan: await repairs_replan(miss.data, context) }) === MOST_REPLANS)
                break;
        }
        catch (error) {
            context.warn(`The miss ${miss.entry.topic} could not be replanned: ${(0,errors/* messageOf */.bD)(error)}`);
        }
    }
    return (ts) => replanned.map(({ miss, plan }) => (0,replan/* replanEntry */.$)(miss, plan, setup, ts));
}
async function pendingRepairs(state, context) {
    const parts = [await replanMisses(state, context), await tallyOldTrials(state, context)];
    return (ts) => parts.flatMap((part) => part(ts));
}


/***/ }),

/***/ 29624:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LS: () => (/* binding */ withSaving),
/* harmony export */   S4: () => (/* binding */ judge),
/* harmony export */   VA: () => (/* binding */ onOneMachine),
/* harmony export */   W3: () => (/* binding */ dispatchOf),
/* harmony export */   X0: () => (/* binding */ dispatchWithoutArtifact)
/* harmony export */ });
/* harmony import */ var _config_config_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83071);
/* harmony import */ var _util_canonical_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(30513);
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(16970);
/* harmony import */ var _core_dispatch_dispatcher_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(78870);
/* harmony import */ var _core_dispatch_shards_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(69146);
/* harmony import */ var _core_compare_bindings_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(98592);
/* harmony import */ var _core_trust_classes_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(42341);
/* harmony import */ var _core_trust_mode_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(15050);
/* harmony import */ var _core_trust_snapshot_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(42201);
/* harmony import */ var _store_clock_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(7750);
/* harmony import */ var _ledger_repairs_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(18537);
/* harmony import */ var _path_kinds_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(36675);












/** What the ledger's evidence allows this change. */
function judge({ plan, config, input }, situation) {
    const { trust } = config;
    const { kindOf, edited } = (0,_path_kinds_js__WEBPACK_IMPORTED_MODULE_8__/* .traceChange */ .s)(config, input);
    const snapshot = (0,_core_trust_snapshot_js__WEBPACK_IMPORTED_MODULE_6__/* .snapshotOf */ .eY)({ ...situation, edited }, plan, kindOf, { trust, setup: (0,_ledger_repairs_js__WEBPACK_IMPORTED_MODULE_7__/* .setupOf */ .N)(config), now: (0,_store_clock_js__WEBPACK_IMPORTED_MODULE_9__/* .now */ .t)() });
    return { snapshot, choice: (0,_core_trust_mode_js__WEBPACK_IMPORTED_MODULE_5__/* .chooseMode */ .jO)(plan, snapshot, { trust, isDeclared: config.checks !== undefined }) };
}
function requestOf({ plan, suites, homes, config }, choice) {
    const classes = (0,_core_trust_classes_js__WEBPACK_IMPORTED_MODULE_4__/* .touchedBy */ .v)(plan.change, config.trust).map(({ id, risk }) => ({ id, risk }));
    const setups = Object.entries(suites).map(([name, suite]) => [name, (0,_config_config_js__WEBPACK_IMPORTED_MODULE_0__/* .withFootprints */ .jJ)(config, suite)]);
    return { plan, suites: Object.fromEntries(setups), homes, classes, ...choice };
}
function dispatchOf(planned, choice, durations, escapes = []) {
    const escaped = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_10__/* .sortedUnique */ .Z$)(new Set(escapes.flatMap(({ checks }) => checks)));
    return (0,_core_dispatch_dispatcher_js__WEBPACK_IMPORTED_MODULE_2__/* .createDispatch */ .D)({ ...requestOf(planned, choice), durations, escaped });
}
function dispatchWithoutArtifact(planned, choice) {
    const why = choice.mode === 'full' ? choice.why : 'Everything runs, since the plan could not be uploaded.';
    return (0,_core_dispatch_dispatcher_js__WEBPACK_IMPORTED_MODULE_2__/* .createUnshardedDispatch */ .t)(requestOf(planned, { ...choice, why }));
}
/** One machine runs each suite once: a matrix and shards are for a workflow's runners. */
function onOneMachine(planned) {
    const suites = Object.entries(planned.suites).map(([name, suite]) => [name, { ...suite, matrix: undefined, shards: 1 }]);
    return { ...planned, suites: Object.fromEntries(suites) };
}
/** Adds the recorded time of what a dispatch leaves out. It stays unknown while one check has none. */
function withSaving(snapshot, { plan, suites }, dispatch, durations) {
    const dispatched = new Set((0,_core_compare_bindings_js__WEBPACK_IMPORTED_MODULE_3__/* .expectedJobsOf */ .k$)(dispatch).flatMap(({ checks }) => checks.map(({ id }) => id)));
    const seconds = plan.skipped
        .filter(({ id }) => !dispatched.has(id))
        .reduce((total, { id, suite }) => total + (durations.get(id) ?? NaN) * (0,_core_dispatch_shards_js__WEBPACK_IMPORTED_MODULE_11__/* .combinationsOf */ .eW)(suites[suite]?.matrix), 0);
    return seconds > 0 ? (0,_util_canonical_js__WEBPACK_IMPORTED_MODULE_1__/* .sealed */ .JW)({ ...snapshot, savedSeconds: seconds }) : snapshot;
}


/***/ }),

/***/ 36675:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ pathKinds),
/* harmony export */   s: () => (/* binding */ traceChange)
/* harmony export */ });
/* harmony import */ var _config_config_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83071);
/* harmony import */ var _util_glob_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(20594);
/* harmony import */ var _util_paths_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(32879);
/* harmony import */ var _core_plan_check_types_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(71274);
/* harmony import */ var _core_graph_reverse_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4957);
/* harmony import */ var _core_plan_input_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(83930);
/* harmony import */ var _evidence_effects_unclaimed_data_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(69102);
/* harmony import */ var _evidence_files_test_side_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(66270);








/** Prose is what the policy calls inert. `checks` name the tests whose paths do not show what they are. */
function pathKinds({ policy }, checks = []) {
    const isInert = (0,_util_glob_index_js__WEBPACK_IMPORTED_MODULE_1__/* .matcher */ .jN)(policy?.inert ?? _config_config_js__WEBPACK_IMPORTED_MODULE_0__/* .DEFAULT_INERT */ .X3);
    const tests = new Set(checks.filter(_core_plan_check_types_js__WEBPACK_IMPORTED_MODULE_2__/* .runsTests */ .E).map(({ path }) => path));
    return (path) => (tests.has(path) || (0,_evidence_files_test_side_js__WEBPACK_IMPORTED_MODULE_5__/* .isTestSide */ .QO)(path) ? 'test' : isInert(path) ? 'prose' : 'code');
}
/** Each takes a walk of the graph. The files of a larger change are judged together. */
const MOST_TRACED = 50;
/** A plan keeps only the shortest chain to each check, which says nothing of the other changed files. */
function traceChange(config, { change, graph, catalog }) {
    const byName = pathKinds(config, catalog.checks);
    // That a library might load a file does not make it code.
    const reverse = new _core_graph_reverse_js__WEBPACK_IMPORTED_MODULE_3__/* .ReverseGraph */ .$q(graph.nodes.filter(({ id }) => !id.startsWith(_evidence_effects_unclaimed_data_js__WEBPACK_IMPORTED_MODULE_4__/* .UNCLAIMED */ .t)));
    const tests = catalog.checks.filter(_core_plan_check_types_js__WEBPACK_IMPORTED_MODULE_2__/* .runsTests */ .E);
    const reachedFrom = (paths) => {
        const reach = reverse.reach(paths);
        return tests.filter((check) => reverse.chainTo(check, reach) !== undefined);
    };
    const changed = change.paths.map(({ path }) => path);
    const code = (0,_core_plan_input_js__WEBPACK_IMPORTED_MODULE_6__/* .changedCode */ .wW)(change).filter((path) => byName(path) === 'code');
    const groups = code.length > MOST_TRACED ? [code] : code.map((path) => [path]);
    const untested = new Set(groups.filter((paths) => reachedFrom(paths).length === 0).flat());
    // No test can fail for an edit that leaves the code as it was, so it proves nothing.
    for (const { path, edit } of change.paths)
        if (edit && byName(path) === 'code')
            untested.add(path);
    const testSide = changed.filter((path) => byName(path) === 'test');
    // A package may depend on the whole folder of another, whose tests are not its own.
    const isOwn = ({ path = '.', uses }) => path === '.' || uses.some(({ to }) => to === path) || testSide.some((test) => (0,_util_paths_js__WEBPACK_IMPORTED_MODULE_7__/* .isWithin */ .UO)(path, test));
    return {
        kindOf: (path) => (untested.has(path) ? 'untested' : byName(path)),
        edited: reachedFrom(testSide)
            .filter(isOwn)
            .map(({ id }) => id),
    };
}


/***/ }),

/***/ 78870:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ createDispatch),
/* harmony export */   t: () => (/* binding */ createUnshardedDispatch)
/* harmony export */ });
/* harmony import */ var _util_canonical_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(30513);
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16970);
/* harmony import */ var _plan_plan_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(43379);
/* harmony import */ var _dispatch_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5757);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6495);
/* harmony import */ var _placeholders_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64733);
/* harmony import */ var _shards_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(69146);







function workOf(request, mode) {
    const { plan, homes, durations = new Map() } = request;
    const bySuite = (checks) => (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)((0,_util_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .sortedBy */ .VW)(checks, ({ id }) => id), ({ suite }) => suite);
    const all = bySuite([...plan.selected, ...plan.skipped]);
    const wanted = mode === 'full' ? all : bySuite(plan.selected);
    return (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .sortedBy */ .VW)(Object.entries(request.suites), ([suite]) => suite).flatMap(([suite, setup]) => {
        // Nothing is known of a suite with no checks, so nothing excuses it.
        if (!wanted.has(suite) && all.has(suite))
            return [];
        const checks = ((0,_placeholders_js__WEBPACK_IMPORTED_MODULE_1__/* .isDivisible */ .aW)(setup) ? wanted : all).get(suite) ?? [];
        const work = (0,_shards_js__WEBPACK_IMPORTED_MODULE_3__/* .weigh */ .vi)(checks.map(({ id, path }) => ({ id, path, ...homes?.get(id) })), durations);
        const most = plan.catalogComplete && (0,_placeholders_js__WEBPACK_IMPORTED_MODULE_1__/* .isDivisible */ .aW)(setup) ? (setup.shards ?? 1) : 1;
        return [{ suite, setup, work, shards: (0,_shards_js__WEBPACK_IMPORTED_MODULE_3__/* .worthwhileShards */ .f9)(work, most) }];
    });
}
/** Takes shards from the most divided suites until the rows fit in a matrix. */
function fitRows(suites) {
    let rows = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .sumOf */ .XN)(suites, ({ setup, shards }) => shards * (0,_shards_js__WEBPACK_IMPORTED_MODULE_3__/* .combinationsOf */ .eW)(setup.matrix));
    while (rows > _limits_js__WEBPACK_IMPORTED_MODULE_4__/* .MAX_ROWS */ .p) {
        const widest = suites.reduce((best, suite) => (suite.shards > best.shards ? suite : best));
        if (widest.shards === 1)
            throw new RangeError(`The suites need ${rows} matrix rows, and at most ${_limits_js__WEBPACK_IMPORTED_MODULE_4__/* .MAX_ROWS */ .p} fit.`);
        widest.shards--;
        rows -= (0,_shards_js__WEBPACK_IMPORTED_MODULE_3__/* .combinationsOf */ .eW)(widest.setup.matrix);
    }
}
/** A runner that is given no files runs tests that the catalog lacks. The recorder sees to those that it leaves out. */
function runsWhole({ setup, work, shards }, mode, { catalogComplete }) {
    if (!(0,_placeholders_js__WEBPACK_IMPORTED_MODULE_1__/* .isDivisible */ .aW)(setup) || work.length === 0)
        return true;
    if (mode !== 'full' || shards > 1)
        return false;
    return !(0,_placeholders_js__WEBPACK_IMPORTED_MODULE_1__/* .needsFileList */ .UL)(setup) || setup.full !== undefined || (0,_placeholders_js__WEBPACK_IMPORTED_MODULE_1__/* .writesReport */ .hB)(setup) || !catalogComplete;
}
function jobsOf({ suite, setup, work, shards }, whole) {
    const rows = (0,_shards_js__WEBPACK_IMPORTED_MODULE_3__/* .expandMatrix */ .Eh)(setup.matrix).flatMap((values) => (0,_shards_js__WEBPACK_IMPORTED_MODULE_3__/* .splitEvenly */ .sL)(work, shards).map((checks, index) => ({ values, checks, shard: index + 1 })));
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
            footprints: setup.footprints === false ? false : undefined,
        };
    });
}
/** Packs the checks that must run into jobs: select first, then shard. Pure, like the planner. */
function createDispatch(request) {
    const { plan, stage, why } = request;
    const mode = (0,_plan_plan_js__WEBPACK_IMPORTED_MODULE_5__/* .isSufficient */ .$v)(plan.state) ? request.mode : 'full';
    const suites = workOf(request, mode);
    const commands = suites.filter(({ setup }) => setup.job === undefined);
    fitRows(commands);
    const running = new Set(suites.map(({ suite }) => suite));
    const body = {
        schema: _dispatch_js__WEBPACK_IMPORTED_MODULE_6__/* .DISPATCH_SCHEMA */ .VX,
        planId: plan.id,
        commit: plan.change.head,
        stage,
        mode,
        why,
        classes: request.classes ?? [],
        escaped: request.escaped?.length ? request.escaped : undefined,
        suites: Object.fromEntries(Object.keys(request.suites)
            .sort()
            .map((suite) => [suite, running.has(suite)])),
        jobs: commands.flatMap((suite) => jobsOf(suite, runsWhole(suite, mode, plan))),
        workflowJobs: suites.flatMap(({ suite, setup: { job }, work }) => job === undefined ? [] : [{ suite, job, checks: work.map(({ item }) => item) }]),
    };
    return (0,_util_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .sealed */ .JW)(body);
}
/** A full dispatch with no shards, which each job can make again from its own checkout. */
function createUnshardedDispatch(request) {
    const suites = Object.fromEntries(Object.entries(request.suites).map(([name, setup]) => [name, { ...setup, shards: 1 }]));
    return createDispatch({ ...request, suites, mode: 'full' });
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

/***/ 69146:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Eh: () => (/* binding */ expandMatrix),
/* harmony export */   eW: () => (/* binding */ combinationsOf),
/* harmony export */   f9: () => (/* binding */ worthwhileShards),
/* harmony export */   sL: () => (/* binding */ splitEvenly),
/* harmony export */   vi: () => (/* binding */ weigh)
/* harmony export */ });
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16970);

/** Starting a runner and installing on it costs about this much, so no shard is made for less work. */
const LEAST_SHARD_SECONDS = 30;
/** Stands in while no check of a suite has a recorded duration. */
const UNMEASURED_SECONDS = 5;
function combinationsOf(matrix) {
    return Object.values(matrix ?? {}).reduce((count, values) => count * values.length, 1);
}
function expandMatrix(matrix) {
    return (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .sortedBy */ .VW)(Object.entries(matrix ?? {}), ([key]) => key).reduce((rows, [key, values]) => rows.flatMap((row) => values.map((value) => ({ ...row, [key]: value }))), [{}]);
}
/** A check with no recorded duration counts as its suite's median. */
function weigh(checks, durations) {
    const known = checks.flatMap(({ id }) => durations.get(id) ?? []).sort((a, b) => a - b);
    const typical = known[known.length >> 1] ?? UNMEASURED_SECONDS;
    return checks.map((item) => ({ item, seconds: durations.get(item.id) ?? typical }));
}
function worthwhileShards(work, most) {
    const seconds = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .sumOf */ .XN)(work, (check) => check.seconds);
    return Math.max(1, Math.min(most, work.length, Math.floor(seconds / LEAST_SHARD_SECONDS)));
}
/** Longest first, each into the lightest shard. */
function splitEvenly(work, count) {
    const shards = Array.from({ length: count }, () => ({ seconds: 0, items: [] }));
    for (const { item, seconds } of work.toSorted((a, b) => b.seconds - a.seconds || (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .compareText */ .n6)(a.item.id, b.item.id))) {
        const lightest = shards.reduce((best, shard) => (shard.seconds - best.seconds || shard.items.length - best.items.length) < 0 ? shard : best);
        lightest.items.push(item);
        lightest.seconds += seconds;
    }
    return shards.map(({ items }) => (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .sortedBy */ .VW)(items, ({ id }) => id));
}


/***/ }),

/***/ 24128:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ replanEntry),
/* harmony export */   i: () => (/* binding */ dueForReplan)
/* harmony export */ });
/* harmony import */ var _util_time_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36030);
/* harmony import */ var _event_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36828);


/** For so long, a repair is tried again whenever the setup changes. */
const WATCHED_DAYS = 90;
/** The misses that were last planned under another setup, open ones first. */
function dueForReplan({ misses }, setup, now) {
    const due = [...misses.values()].filter((miss) => miss.setup !== setup);
    const watched = due.filter(({ fate, entry }) => fate === 'repaired' && (0,_util_time_js__WEBPACK_IMPORTED_MODULE_0__/* .daysBetween */ .YM)(entry.ts, now) < WATCHED_DAYS);
    return [...due.filter(({ fate }) => fate === 'open'), ...watched];
}
/** What a miss's change, planned anew, does with the missed checks. A fallback to a full run is `neither`. */
function replanVerdict({ data }, plan) {
    const isMissed = ({ id, path }) => data.checks.includes(id) || data.uncatalogued.includes(path ?? '');
    if (plan.skipped.some(isMissed))
        return 'skipped';
    const isRuledFull = plan.rules.some(({ id, full, invalidate }) => (full || invalidate) && !id.startsWith('alibi:'));
    const needed = plan.selected.filter(({ reasons }) => isRuledFull || reasons.some(({ code }) => ['changed', 'reached', 'required'].includes(code)));
    const [ids, paths] = [new Set(needed.map(({ id }) => id)), new Set(needed.map(({ path }) => path))];
    const isWhole = data.checks.every((id) => ids.has(id)) && data.uncatalogued.every((path) => paths.has(path));
    return isWhole && needed.some(isMissed) ? 'selected' : 'neither';
}
/** Repairs a miss, opens it again when its repair was undone, or notes that this setup changed nothing. */
function replanEntry(miss, plan, setup, ts) {
    const { topic, action, ref } = miss.entry;
    const verdict = plan && replanVerdict(miss, plan);
    if (verdict === 'skipped' && miss.fate === 'repaired')
        return (0,_event_js__WEBPACK_IMPORTED_MODULE_1__/* .ownEntry */ .Pl)({
            ts,
            topic,
            phase: 'fail',
            action: `Repair undone. ${action}`,
            ref,
            data: { ...miss.data, setup },
        });
    const replan = { ts, topic, data: { kind: 'replan', setup } };
    return verdict === 'selected'
        ? (0,_event_js__WEBPACK_IMPORTED_MODULE_1__/* .ownEntry */ .Pl)({ ...replan, phase: 'done', action: "Repaired: under today's config its change selects it." })
        : (0,_event_js__WEBPACK_IMPORTED_MODULE_1__/* .ownEntry */ .Pl)({
            ...replan,
            phase: 'step',
            status: 'wip',
            action: "Replanned: today's config was not shown to select it.",
        });
}


/***/ }),

/***/ 42341:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ classesOf),
/* harmony export */   v: () => (/* binding */ touchedBy)
/* harmony export */ });
/* harmony import */ var _util_canonical_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(30513);
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16970);
/* harmony import */ var _util_glob_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(20594);



function classesOf(trust) {
    return Object.entries(trust?.classes ?? {}).map(([id, { paths, risk = 'normal' }]) => ({
        id,
        risk,
        definition: `${id}@${(0,_util_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .identityOf */ .cu)((0,_util_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .sortedUnique */ .Z$)(paths)).slice(0, 12)}`,
        holds: (0,_util_glob_index_js__WEBPACK_IMPORTED_MODULE_1__/* .matcher */ .jN)(paths),
    }));
}
function touchedBy({ paths }, trust) {
    return classesOf(trust).filter(({ holds }) => paths.some(({ path }) => holds(path)));
}


/***/ }),

/***/ 15050:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   jO: () => (/* binding */ chooseMode),
/* harmony export */   w0: () => (/* binding */ ceilingOver)
/* harmony export */ });
/* unused harmony export isAudited */
/* harmony import */ var _util_canonical_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(30513);
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(16970);
/* harmony import */ var _plan_plan_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(43379);
/* harmony import */ var _util_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(17598);
/* harmony import */ var _classes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(42341);
/* harmony import */ var _settings_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(43748);
// From readiness to the stage that a change has reached, and whether it may skip.






/** Why the config keeps a class in full runs, however ready it is. */
function ceilingOver({ id, risk }, { trust, isDeclared }) {
    const { stage } = (0,_settings_js__WEBPACK_IMPORTED_MODULE_3__/* .withDefaults */ .rO)(trust);
    if (risk === 'critical')
        return `the class ${id} is critical`;
    if (stage === 'observe' || stage === 'shadow')
        return `\`trust.stage\` is ${stage}`;
    if (!isDeclared)
        return 'the suites are discovered, and not declared under `checks`';
    return stage === 'trusted-bounded' && risk !== 'low' ? `the class ${id} is not of low risk` : undefined;
}
function whyShadow({ change }, { readiness }, terms) {
    const classes = (0,_classes_js__WEBPACK_IMPORTED_MODULE_2__/* .classesOf */ .O)(terms.trust);
    const unclassed = change.paths.map(({ path }) => path).filter((path) => !classes.some(({ holds }) => holds(path)));
    const lacking = readiness.filter(({ ready }) => !ready);
    const unready = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .unique */ .Am)(lacking.map(({ id }) => id));
    const what = lacking.every(({ subject }) => subject === 'prose') ? ' for prose' : '';
    if (unclassed.length > 0)
        return `no class holds ${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)(unclassed)}`;
    if (readiness.length === 0)
        return 'the change touches no class';
    const ceiling = readiness.map((touched) => ceilingOver(touched, terms)).find((why) => why !== undefined);
    if (ceiling !== undefined || unready.length === 0)
        return ceiling;
    return unready.length > 1
        ? `the classes ${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)(unready)} are not ready${what}`
        : `the class ${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)(unready)} is not ready${what}`;
}
/** The same for every push to a pull request, so that pushing again escapes no audit. */
function isAudited(repository, unit, rate) {
    return Number.parseInt((0,_util_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .sha256 */ .sc)(`${repository} ${unit}`).slice(0, 8), 16) / 2 ** 32 < rate;
}
function whyFull(plan, { occasion: trigger, commit, baseVerified, isUnfinished }, trust) {
    const { 'always-full': alwaysFull, 'audit-rate': rate } = (0,_settings_js__WEBPACK_IMPORTED_MODULE_3__/* .withDefaults */ .rO)(trust);
    const { kind, repository, pullRequest, baseScope } = trigger;
    if (!(0,_plan_plan_js__WEBPACK_IMPORTED_MODULE_5__/* .isSufficient */ .$v)(plan.state))
        return 'the plan needs everything';
    if (isUnfinished)
        return 'the last full run here did not finish, or left no record';
    if (kind === 'local')
        return undefined;
    if (kind === 'other')
        return 'this event never skips';
    if (alwaysFull.some((listed) => listed === kind))
        return `\`trust.always-full\` lists ${kind}`;
    if (kind === 'push' && baseScope !== undefined && !baseVerified)
        return 'the base is not known to have passed';
    return isAudited(repository, pullRequest ?? commit, rate)
        ? `this is among the ${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_1__/* .percent */ .KN)(rate)} that are audited`
        : undefined;
}
function chooseMode(plan, snapshot, terms) {
    const { stage } = (0,_settings_js__WEBPACK_IMPORTED_MODULE_3__/* .withDefaults */ .rO)(terms.trust);
    if (stage === 'observe' || stage === 'shadow') {
        const name = stage === 'observe' ? 'Observing' : 'Shadow mode';
        return { stage, mode: 'full', why: `${name}: everything runs, and the plan is a prediction.` };
    }
    const untrusted = whyShadow(plan, snapshot, terms);
    if (untrusted !== undefined)
        return { stage: 'shadow', mode: 'full', why: `Everything runs, since ${untrusted}.` };
    const full = whyFull(plan, snapshot, terms.trust);
    if (full !== undefined)
        return { stage, mode: 'full', why: `Everything runs, since ${full}.` };
    const names = (0,_util_words_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)((0,_util_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .unique */ .Am)(snapshot.readiness.map(({ id }) => id)));
    return { stage, mode: 'targeted', why: `Only the selected checks run: the evidence for ${names} allows it.` };
}


/***/ }),

/***/ 1701:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  x: () => (/* binding */ readiness),
  O: () => (/* binding */ readinessSchema)
});

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 17 modules
var schemas = __webpack_require__(38816);
// EXTERNAL MODULE: ./.build/core/dispatch/dispatch.js
var dispatch = __webpack_require__(5757);
// EXTERNAL MODULE: ./.build/core/ledger/failures.js
var failures = __webpack_require__(25793);
// EXTERNAL MODULE: ./.build/core/ledger/replan.js
var replan = __webpack_require__(24128);
// EXTERNAL MODULE: ./.build/util/time.js
var util_time = __webpack_require__(36030);
// EXTERNAL MODULE: ./.build/util/words.js
var words = __webpack_require__(17598);
;// CONCATENATED MODULE: ./.build/core/trust/bound.js
// The exact one-sided Clopper–Pearson bound, at 95% confidence.
const RISK = 0.05;
/** The chance of at most `misses` in `trials`, were the true rate `rate`. Summed by logarithms, which cannot underflow. */
function binomialCdf(misses, trials, rate) {
    let logTerm = trials * Math.log1p(-rate);
    let sum = 0;
    for (let count = 0; count <= misses; count++) {
        sum += Math.exp(logTerm);
        logTerm += Math.log(((trials - count) / (count + 1)) * (rate / (1 - rate)));
    }
    return sum;
}
function meetsBound(misses, trials, rate) {
    return misses < trials && binomialCdf(misses, trials, rate) <= RISK;
}
/** The highest rate of misses that the trials do not rule out. It is never rounded down. */
function upperBound(misses, trials) {
    let [low, high] = [0, 1];
    while (high - low > 1e-9) {
        const middle = (low + high) / 2;
        if (meetsBound(misses, trials, middle))
            high = middle;
        else
            low = middle;
    }
    return high;
}

// EXTERNAL MODULE: ./.build/core/trust/settings.js
var settings = __webpack_require__(43748);
// EXTERNAL MODULE: ./.build/core/trust/tallies.js
var tallies = __webpack_require__(58331);
// EXTERNAL MODULE: ./.build/core/trust/trials.js
var trust_trials = __webpack_require__(22580);
;// CONCATENATED MODULE: ./.build/core/trust/readiness.js
// Whether a class has earned the right to skip. Total and read-only: it gives every reason that holds.










const TRIALS_AFTER_DRIFT = 5;
const FRESH_DAYS = 30;
const REASON_CODES = [
    'no-ledger',
    'ledger-unreadable',
    'schema-mismatch',
    'ledger-behind',
    'no-comparisons',
    'miss-open',
    'error-open',
    'latest-incomplete',
    'bound-not-met',
    'unchallenged',
    'oracle-weak',
    'drift',
    'stale',
];
const tally = schemas/* strictObject */.rej({
    trials: schemas/* number */.aig(),
    injected: schemas/* number */.aig().optional(),
    misses: schemas/* number */.aig(),
    bound: schemas/* number */.aig(),
});
const readinessSchema = schemas/* strictObject */.rej({
    id: schemas/* string */.YjP(),
    risk: schemas/* enum */.k5n(dispatch/* RISKS */.F7),
    /** Absent in version 1, which had one tally for a class. */
    subject: schemas/* enum */.k5n(tallies/* SUBJECTS */.u0).optional(),
    ready: schemas/* boolean */.zMY(),
    reasons: schemas/* array */.YOg(schemas/* strictObject */.rej({ code: schemas/* enum */.k5n(REASON_CODES), detail: schemas/* string */.YjP() })),
    all: tally,
    challenged: tally,
});
const REMEDIES = {
    'no-ledger': 'The first run of the default branch starts one, as does `alibi run`.',
    'ledger-unreadable': 'The next ledger update or local run that can read it goes on from what is sound.',
    'schema-mismatch': 'Use the release and repository that it belongs to, or reset it.',
    'ledger-behind': 'The next ledger update or local run catches up.',
    'error-open': 'The next ledger update or local run records this as an error to dismiss.',
};
function tallyOf(trials) {
    const misses = trials.filter(trust_trials/* isMissed */.OS).length;
    const injected = trials.filter((trial) => trial.injected).length;
    return { trials: trials.length, injected, misses, bound: upperBound(misses, trials.length) };
}
/** How many clean trials must follow until `holds`, as the window moves on and leaves bad ones behind. */
function cleanTrialsUntil(trials, isBad, holds) {
    for (let added = 0; added < settings/* WINDOW */.jf; added++) {
        const kept = trials.slice(added - settings/* WINDOW */.jf);
        if (holds(kept.filter(isBad).length, kept.length + added))
            return added;
    }
    return settings/* WINDOW */.jf;
}
const more = (count, noun = 'clean trial') => `It takes ${(0,words/* plural */.LS)(count, `more ${noun}`)}.`;
/** A miss stays with its paths, whatever becomes of the class's definition. */
function concerns({ data }, { id, holds }) {
    return data.classes.some((name) => name.startsWith(`${id}@`)) || (data.paths?.some(holds) ?? true);
}
function* drift(state, trials, trustClass, { setup, now }) {
    // Going back to an earlier setup is a change too.
    const changed = [...state.setups]
        .flatMap(([other, ts]) => (other === setup ? [] : [ts]))
        .sort()
        .at(-1) ?? '';
    const since = trials.filter((trial) => trial.setup === setup && trial.ts > changed);
    const clean = since.filter((trial) => !(0,trust_trials/* isMissed */.OS)(trial)).length;
    if (clean < TRIALS_AFTER_DRIFT && since.length < trials.length)
        yield { code: 'drift', detail: `The config or Alibi itself changed. ${more(TRIALS_AFTER_DRIFT - clean)}` };
    if ((0,replan/* dueForReplan */.i)(state, setup, now).some((miss) => miss.fate === 'repaired' && concerns(miss, trustClass)))
        yield {
            code: 'drift',
            detail: 'A repaired miss has not been replanned under this config. The next ledger update does that.',
        };
}
function* blockers(state, trustClass) {
    const open = (0,failures/* openFailuresOf */.TU)(state);
    const misses = open.filter(({ topic }) => {
        const miss = state.misses.get(topic);
        return miss && concerns(miss, trustClass);
    });
    const errors = open.filter(({ kind }) => kind === 'error');
    const idsOf = (failures) => (0,words/* listOf */.c3)(failures.map((failure) => `\`${failure.id}\``));
    if (misses.length > 0) {
        const detail = `Open misses: ${idsOf(misses)}. Change the config so that the same change selects the check, or dismiss the miss.`;
        yield { code: 'miss-open', detail };
    }
    if (errors.length > 0)
        yield { code: 'error-open', detail: `Open errors: ${idsOf(errors)}. Find what was lost, then dismiss each.` };
    if (state.incomplete)
        yield {
            code: 'latest-incomplete',
            detail: "The default branch's latest run did not finish. One complete run clears this.",
        };
}
function* shortfalls(trials, challenged, subject, { trust }) {
    const { 'max-miss-rate': rate, 'min-challenged': least } = (0,settings/* withDefaults */.rO)(trust);
    if (trials.length === 0) {
        const change = subject === 'code' ? 'product code, whose plan skips a test' : 'prose, whose plan skips a check';
        yield { code: 'no-comparisons', detail: `There is no trial yet. It takes a full run of a change to ${change}.` };
    }
    const toBound = cleanTrialsUntil(trials, trust_trials/* isMissed */.OS, (misses, count) => meetsBound(misses, count, rate));
    if (toBound > 0) {
        const clean = trials.filter((trial) => !(0,trust_trials/* isMissed */.OS)(trial)).length;
        const progress = `${clean} of ${(0,words/* plural */.LS)(clean + toBound, 'clean run')} needed before skipping starts`;
        const detail = `${progress}, to show that under ${(0,words/* percent */.KN)(rate)} of plans miss a failure. ${more(toBound)}`;
        yield { code: 'bound-not-met', detail };
    }
    if (challenged < least) {
        const detail = `Too few trials had a real failure to catch: ${challenged} of ${least}. ${more(least - challenged, 'challenged trial')} \`alibi calibrate\` makes them.`;
        yield { code: 'unchallenged', detail };
    }
    const toStrong = cleanTrialsUntil(trials, trust_trials/* isExcused */.Ix, (excused, count) => excused * 5 <= count);
    if (toStrong > 0) {
        const detail = `Over a fifth of the trials had a skipped check's failure excused. Fix the flaky checks. ${more(toStrong)}`;
        yield { code: 'oracle-weak', detail };
    }
}
/** A trial that is dated after today, or after a later run's own clock, may be of any age. */
function* staleness(trials, { clock }, now) {
    if (trials.length === 0)
        return;
    const ages = trials
        .filter(({ ranAt }) => [now, clock ?? now].every((time) => (0,util_time/* daysBetween */.YM)(time, ranAt) < 1))
        .map(({ ranAt }) => (0,util_time/* daysBetween */.YM)(ranAt, now));
    const idle = Math.min(...ages);
    if (idle <= FRESH_DAYS)
        return;
    const when = ages.length > 0 ? `was ${(0,words/* plural */.LS)(Math.floor(idle), 'day')} ago` : 'is dated in the future';
    yield { code: 'stale', detail: `The last trial ${when}. ${more(1, 'trial')}` };
}
function readiness({ state, problems }, trustClass, subject, today) {
    const { id, risk, definition } = trustClass;
    const { recent, challenged } = (0,trust_trials/* trialsThatCount */.CM)(state.tallies.get((0,tallies/* tallyId */.uo)(definition, subject)));
    // An injected fault has not the shape of a real change, so it says nothing of how often real ones are missed.
    const real = recent.filter(({ injected }) => !injected);
    const found = [
        ...problems.map(({ code, detail }) => ({ code, detail: `${detail} ${REMEDIES[code]}` })),
        ...blockers(state, trustClass),
        ...drift(state, recent, trustClass, today),
        ...shortfalls(real, challenged.length, subject, today),
        ...staleness(recent, state, today.now),
    ];
    const reasons = REASON_CODES.flatMap((code) => found.find((reason) => reason.code === code) ?? []);
    const ready = reasons.length === 0;
    return { id, risk, subject, ready, reasons, all: tallyOf(real), challenged: tallyOf(challenged) };
}


/***/ }),

/***/ 42201:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   QX: () => (/* binding */ SNAPSHOT_FILE),
/* harmony export */   RA: () => (/* binding */ readSnapshot),
/* harmony export */   eY: () => (/* binding */ snapshotOf)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(38816);
/* harmony import */ var _util_canonical_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(30513);
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(16970);
/* harmony import */ var _ledger_event_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36828);
/* harmony import */ var _ledger_failures_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(25793);
/* harmony import */ var _ledger_scopes_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(455);
/* harmony import */ var _stored_reader_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(36423);
/* harmony import */ var _classes_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(42341);
/* harmony import */ var _readiness_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1701);
/* harmony import */ var _settings_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(43748);
/* harmony import */ var _tallies_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(58331);
// What the ledger said when a run was planned. It travels with the plan, so that the report need not ask again.











const SNAPSHOT_SCHEMA = 'alibi.standing/2';
const SNAPSHOT_FILE = 'standing.json';
const MOST_FAILURES = 500;
const texts = zod__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP());
const triggerSchema = zod__WEBPACK_IMPORTED_MODULE_6__/* .strictObject */ .rej({
    kind: zod__WEBPACK_IMPORTED_MODULE_6__/* ["enum"] */ .k5n(['pull-request', 'merge-group', 'push', 'fork', 'local', 'other']),
    repository: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(),
    pullRequest: zod__WEBPACK_IMPORTED_MODULE_6__/* .number */ .aig().optional(),
    /** Where its failed checks stay open. */
    scope: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP().optional(),
    /** The default branch's scope, when the change is on it or bound for it. */
    baseScope: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP().optional(),
    onDefault: zod__WEBPACK_IMPORTED_MODULE_6__/* .boolean */ .zMY(),
    /** A link to the run. */
    ref: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP().optional(),
});
const snapshotSchema = zod__WEBPACK_IMPORTED_MODULE_6__/* .strictObject */ .rej({
    schema: zod__WEBPACK_IMPORTED_MODULE_6__/* ["enum"] */ .k5n(['alibi.standing/1', SNAPSHOT_SCHEMA]),
    id: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(),
    ts: _ledger_event_js__WEBPACK_IMPORTED_MODULE_1__/* .timeSchema */ .Rl,
    planId: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(),
    occasion: triggerSchema,
    commit: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(),
    setup: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(),
    /** The definitions of the touched classes. */
    classes: texts,
    /** Their touched tallies, each with the paths by which a trial counts for it. This and the next six are new in version 2. */
    tallies: zod__WEBPACK_IMPORTED_MODULE_6__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(), texts).optional(),
    /** The checks whose own tests the change edits. */
    edited: texts.optional(),
    /** What merged changes skipped of this plan's selection. */
    escapes: zod__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_6__/* .strictObject */ .rej({
        checks: texts,
        parent: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP().optional(),
        paths: texts.optional(),
        byPass: zod__WEBPACK_IMPORTED_MODULE_6__/* .boolean */ .zMY().optional(),
    }))
        .optional(),
    /** On the default branch, where changes may skip: the ledger could not say what the merged ones did. */
    areEscapesUnknown: zod__WEBPACK_IMPORTED_MODULE_6__/* .boolean */ .zMY().optional(),
    /** The last full run of this commit, pull request or branch did not finish. */
    isUnfinished: zod__WEBPACK_IMPORTED_MODULE_6__/* .boolean */ .zMY().optional(),
    hadLedger: zod__WEBPACK_IMPORTED_MODULE_6__/* .boolean */ .zMY().optional(),
    hadDurations: zod__WEBPACK_IMPORTED_MODULE_6__/* .boolean */ .zMY().optional(),
    readiness: zod__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(_readiness_js__WEBPACK_IMPORTED_MODULE_5__/* .readinessSchema */ .O),
    failing: texts,
    failingOnBase: texts,
    baseVerified: zod__WEBPACK_IMPORTED_MODULE_6__/* .boolean */ .zMY(),
    /** The newest open failures that concern this change, and how many older ones there are. */
    open: zod__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(_ledger_failures_js__WEBPACK_IMPORTED_MODULE_2__/* .openFailureSchema */ .Es),
    moreOpen: zod__WEBPACK_IMPORTED_MODULE_6__/* .number */ .aig(),
    /** The recorded time of the checks that the dispatch leaves out, when each has one. */
    savedSeconds: zod__WEBPACK_IMPORTED_MODULE_6__/* .number */ .aig().optional(),
});
const readSnapshot = (0,_stored_reader_js__WEBPACK_IMPORTED_MODULE_3__/* .documentReader */ .v)(snapshotSchema);
/** By the base's own run: what failed before it may have been fixed by it. */
function failingOnBase({ ledger: { state }, trigger, commit }, base) {
    if (base === null || base === commit)
        return [];
    // The default branch is compared with its last verified commit, so what broke since then is open on it.
    const inherited = trigger.onDefault ? (0,_ledger_failures_js__WEBPACK_IMPORTED_MODULE_2__/* .failingIn */ .If)(state, trigger.baseScope, commit) : [];
    return (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .sortedUnique */ .Z$)([...(state.failedAt.get(base) ?? []), ...inherited]);
}
function snapshotOf(situation, plan, kindOf, today) {
    const { ledger, trigger, commit, failing, edited, escapes, isUnreadable, wasCutShort = false } = situation;
    const { base } = plan.change;
    const classes = (0,_classes_js__WEBPACK_IMPORTED_MODULE_4__/* .touchedBy */ .v)(plan.change, today.trust);
    const tallies = (0,_tallies_js__WEBPACK_IMPORTED_MODULE_8__/* .talliesOf */ .MP)(classes, plan.change.paths.map(({ path }) => path), kindOf);
    const { unfinished } = ledger.state;
    const maySkip = (0,_settings_js__WEBPACK_IMPORTED_MODULE_9__/* .withDefaults */ .rO)(today.trust).stage.startsWith('trusted');
    const open = (0,_ledger_failures_js__WEBPACK_IMPORTED_MODULE_2__/* .openFailuresOf */ .TU)(ledger.state).filter(({ kind, where }) => kind !== 'check' || where === trigger.scope || where === trigger.baseScope);
    return (0,_util_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .sealed */ .JW)({
        schema: SNAPSHOT_SCHEMA,
        ts: today.now,
        planId: plan.id,
        occasion: trigger,
        commit,
        setup: today.setup,
        classes: classes.map(({ definition }) => definition),
        tallies: Object.fromEntries(tallies.map(({ trustClass, subject, paths }) => [(0,_tallies_js__WEBPACK_IMPORTED_MODULE_8__/* .tallyId */ .uo)(trustClass.definition, subject), paths])),
        edited: edited?.length ? edited : undefined,
        escapes,
        areEscapesUnknown: (trigger.onDefault && maySkip && isUnreadable) || undefined,
        isUnfinished: wasCutShort || unfinished.has((0,_ledger_scopes_js__WEBPACK_IMPORTED_MODULE_10__/* .commitUnit */ .q5)(commit)) || unfinished.has(trigger.scope ?? ''),
        hadLedger: ledger.problems.length === 0,
        hadDurations: ledger.durations.size > 0,
        readiness: tallies.map(({ trustClass, subject }) => (0,_readiness_js__WEBPACK_IMPORTED_MODULE_5__/* .readiness */ .x)(ledger, trustClass, subject, today)),
        failing,
        failingOnBase: failingOnBase(situation, base),
        baseVerified: base !== null && ledger.state.verified.has(base),
        open: open.slice(0, MOST_FAILURES),
        moreOpen: Math.max(0, open.length - MOST_FAILURES),
    });
}


/***/ })

};
;