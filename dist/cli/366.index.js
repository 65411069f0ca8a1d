export const id = 366;
export const ids = [366];
export const modules = {

/***/ 3366:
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
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 17 modules
var schemas = __webpack_require__(8816);
// EXTERNAL MODULE: ./.build/core/canonical.js
var canonical = __webpack_require__(3930);
// EXTERNAL MODULE: ./.build/core/collections.js
var collections = __webpack_require__(229);
// EXTERNAL MODULE: ./.build/core/shadow/bindings.js
var bindings = __webpack_require__(7991);
// EXTERNAL MODULE: ./.build/core/shadow/documents.js
var documents = __webpack_require__(1767);
// EXTERNAL MODULE: ./.build/core/shadow/observation.js
var shadow_observation = __webpack_require__(9175);
// EXTERNAL MODULE: ./.build/core/words.js
var words = __webpack_require__(3265);
// EXTERNAL MODULE: ./.build/core/ledger/event.js + 1 modules
var ledger_event = __webpack_require__(7723);
// EXTERNAL MODULE: ./.build/core/ledger/scopes.js
var scopes = __webpack_require__(455);
;// CONCATENATED MODULE: ./.build/core/ledger/record.js
// What one run hands to the ledger. It holds no test's name, output or message.









const RECORD_SCHEMA = 'alibi.record/1';
const RECORD_FILE = 'record.json';
const MOST_LISTED = 200;
const recordSchema = schemas/* strictObject */.rej({
    schema: schemas/* literal */.euz(RECORD_SCHEMA),
    id: schemas/* string */.YjP(),
    ts: ledger_event/* timeSchema */.Rl,
    ref: schemas/* string */.YjP().optional(),
    observation: schemas/* string */.YjP(),
    run: ledger_event/* runSchema */.Lx,
    /** Each is one check, or those of a suite among which a failure lies. */
    failures: schemas/* array */.YOg(schemas/* strictObject */.rej({ suite: schemas/* string */.YjP(), checks: schemas/* array */.YOg(schemas/* string */.YjP()) })),
    /** Checks that were failing before, and did not pass here. */
    stillFailing: schemas/* array */.YOg(schemas/* string */.YjP()),
    miss: ledger_event/* missSchema */.S7.optional(),
    problem: schemas/* string */.YjP().optional(),
    /** Seconds for one job to run each check. */
    durations: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* number */.aig().min(0)),
});
const readRecord = (0,documents/* documentReader */.vS)(recordSchema);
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
        ...(0,bindings/* dutiesOf */.wN)(dispatch).flatMap(({ id, checks }) => (ended.has(id) ? [] : checks.map((check) => check.id))),
    ]);
    return new Set(observation.executed.filter((id) => !doubted.has(id)));
}
/** A real failure that the plan could have missed. One that ran only because it had failed before proves nothing. */
function isChallenged({ plan, dispatch, observation }, suiteOf) {
    const targeted = (0,bindings/* wouldRun */.TQ)(plan, dispatch);
    const thinned = new Set(plan.skipped.filter(({ id }) => !targeted.has(id)).map(({ suite }) => suite));
    const repeats = new Set(plan.selected.filter(({ reasons }) => reasons[0]?.code === 'failing').map(({ id }) => id));
    return observation.failures.some((failure) => failure.relevance.relevant && thinned.has(suiteOf(failure)) && !failure.checks.some((id) => repeats.has(id)));
}
function durationsPerJob({ dispatch, observation }) {
    const jobs = (0,collections/* groupBy */.$z)((0,bindings/* dutiesOf */.wN)(dispatch).flatMap(({ checks }) => checks), ({ id }) => id);
    return Object.fromEntries(Object.entries(observation.durations).map(([id, seconds]) => [
        id,
        Math.round((seconds / (jobs.get(id)?.length ?? 1)) * 1000) / 1000,
    ]));
}
function recordOf(finished, ts) {
    const { plan, dispatch, observation, standing, cancelled } = finished;
    const { repository, scope, onDefault, ref, pullRequest } = standing.occasion;
    const { commit, classes, setup, failing } = standing;
    const { failures, outcome, mode } = observation;
    const suites = new Map((0,bindings/* dutiesOf */.wN)(dispatch).map(({ id, suite }) => [id, suite]));
    const suiteOf = ({ job }) => suites.get(job) ?? job;
    const catalog = new Set([...observation.predicted.selected, ...observation.predicted.skipped]);
    const passed = passedChecks(finished);
    const shared = {
        unit: pullRequest === undefined ? `commit/${commit}` : (0,scopes/* pullScope */.iH)(pullRequest),
        commit,
        classes,
        setup,
    };
    // While only observing nothing is retried, so a comparison could not tell a miss from a flaky check.
    const isCompared = dispatch.stage !== 'observe';
    const misses = isCompared ? failures.filter(shadow_observation/* isMiss */.J) : [];
    const recovered = failures.filter((failure) => !stillFails(failure)).flatMap(({ checks }) => checks);
    return (0,canonical/* sealed */.JW)({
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
            trial: isCompared && observation.trial,
            challenged: isChallenged(finished, suiteOf),
            excused: failures.some(({ planned, relevance }) => planned !== 'selected' && !relevance.relevant),
            cancelled,
            verified: finished.passed && outcome !== 'ERROR' && (mode === 'full' ? observation.complete : standing.baseVerified),
            passed: (0,collections/* sortedUnique */.Z$)([...failing, ...recovered].filter((id) => passed.has(id))),
            // A catalog that is known to lack checks cannot say that one is gone.
            gone: plan.catalogComplete ? failing.filter((id) => !catalog.has(id)) : [],
            unpassed: mode === 'full' && plan.catalogComplete ? listed([...catalog].filter((id) => !passed.has(id))) : undefined,
        },
        failures: failures.filter(stillFails).map((failure) => ({ suite: suiteOf(failure), checks: failure.checks })),
        stillFailing: failing.filter((id) => catalog.has(id) && !passed.has(id)),
        miss: misses[0] && {
            kind: 'miss',
            ...shared,
            base: plan.change.base,
            checks: (0,collections/* sortedUnique */.Z$)(misses.flatMap(({ checks }) => checks)),
            uncatalogued: misses.some(({ checks }) => checks.length === 0) ? observation.uncatalogued : [],
            paths: listed(plan.change.paths.map(({ path }) => path)),
        },
        problem: observation.problems[0]?.slice(0, 240),
        durations: durationsPerJob(finished),
    });
}
function isBlocker({ miss, problem }) {
    return miss !== undefined || problem !== undefined;
}
function checkEntry({ ts, ref, run }, scope, { suite, checks }) {
    const [only] = checks.length === 1 ? checks : [];
    const subject = checks.length === 0
        ? `A test of ${suite} that the catalog lacks`
        : `One of ${(0,words/* plural */.LS)(checks.length, 'check')} of ${suite}`;
    return (0,ledger_event/* ownEntry */.Pl)({
        ts,
        ref,
        topic: `alibi/check/${scope}/${only ?? `${suite}#${(0,canonical/* identityOf */.cu)(checks).slice(0, 8)}`}`,
        phase: 'fail',
        action: `${only ?? subject} failed.`,
        data: { kind: 'check', scope, commit: run.commit, checks },
    });
}
/** A record's events. They depend on nothing else, so every fold makes the same. */
function entriesOf(record) {
    const { ts, ref, observation, run, miss, problem } = record;
    const { scope } = run;
    const missed = (0,words/* listOf */.c3)((0,collections/* unique */.Am)([...(miss?.checks ?? []), ...(miss?.uncatalogued ?? [])])) || 'A test';
    return [
        (0,ledger_event/* ownEntry */.Pl)({
            ts,
            ref,
            artifact: observation,
            topic: 'alibi/runs',
            phase: 'note',
            action: `${run.unit}: ${run.outcome}`,
            data: run,
        }),
        ...(scope === undefined ? [] : record.failures.map((failure) => checkEntry(record, scope, failure))),
        miss &&
            (0,ledger_event/* ownEntry */.Pl)({
                ts,
                ref,
                topic: (0,ledger_event/* blockerTopic */.Km)('miss', [miss.commit, miss.checks]),
                phase: 'fail',
                action: `${missed} failed, though the plan skipped it.`,
                data: miss,
            }),
        problem === undefined ? undefined : (0,ledger_event/* errorEntry */.Nb)(ts, observation, problem, { ref }),
    ].filter((entry) => entry !== undefined);
}

// EXTERNAL MODULE: ./.build/core/shadow/classify.js
var classify = __webpack_require__(3879);
// EXTERNAL MODULE: ./.build/core/shadow/files.js
var files = __webpack_require__(8658);
;// CONCATENATED MODULE: ./.build/core/shadow/gate.js
// The one required check. It goes by what ran, never by the plan's merits: a miss fails it only as a failed job.

const ENDINGS = { failure: 'failed', cancelled: 'was cancelled', skipped: 'was skipped' };
const DROPPED = 'GitHub drops an output that holds a secret; or the job does not list it under `outputs`.';
/** Why the jobs that Alibi dispatched do not all count as passed. */
function jobFaults({ jobs, mode, notRun }) {
    const endings = { failed: 'failed', interrupted: 'did not run to its end', missing: 'left no usable result' };
    return [
        ...jobs.flatMap(({ name, status }) => (status === 'passed' ? [] : [`The job ${name} ${endings[status]}.`])),
        ...(mode === 'targeted' && notRun.length > 0 ? [`${(0,words/* listOf */.c3)(notRun)} had to run, and did not.`] : []),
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

// EXTERNAL MODULE: ./.build/core/shadow/result.js
var result = __webpack_require__(5052);
;// CONCATENATED MODULE: ./.build/core/shadow/reported.js



function resultOf(binding, body) {
    return (0,canonical/* sealed */.JW)({ schema: result/* RESULT_SCHEMA */.w, ...binding, ...body });
}
/** The result of work that Alibi did not start, from the workflow's word on how it ended. */
function reportedBody(source, outcome, ids, shown) {
    if (outcome === 'cancelled' || outcome === 'skipped')
        return { source, state: 'incomplete', interruption: outcome, checks: [], groups: [] };
    const verdict = outcome === 'success' ? 'passed' : 'failed';
    return { source, state: 'complete', verdict, ...accountFor(ids, verdict, shown) };
}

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

// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(1421);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(8500);
;// CONCATENATED MODULE: ./.build/record/process.js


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
    const child = (0,external_node_child_process_.spawn)(launch.program, launch.args, {
        cwd,
        env: { ...process.env, ...launch.env },
        stdio: ['ignore', stdout, 'inherit'],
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

// EXTERNAL MODULE: ./.build/store/folder.js
var store_folder = __webpack_require__(2086);
// EXTERNAL MODULE: ./.build/store/ledger-store.js
var ledger_store = __webpack_require__(2987);
// EXTERNAL MODULE: ./.build/core/plan/plan.js
var plan_plan = __webpack_require__(3379);
// EXTERNAL MODULE: ./.build/core/dispatch/dispatch.js
var dispatch = __webpack_require__(5757);
// EXTERNAL MODULE: ./.build/core/dispatch/limits.js
var limits = __webpack_require__(6495);
// EXTERNAL MODULE: ./.build/core/dispatch/placeholders.js
var placeholders = __webpack_require__(4733);
// EXTERNAL MODULE: ./.build/core/dispatch/shards.js
var dispatch_shards = __webpack_require__(9146);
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

// EXTERNAL MODULE: ./.build/core/trust/classes.js
var trust_classes = __webpack_require__(2341);
// EXTERNAL MODULE: ./.build/core/trust/ramp.js
var ramp = __webpack_require__(7305);
// EXTERNAL MODULE: ./.build/core/ledger/failures.js
var failures = __webpack_require__(5793);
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
/** By the base's own run. Where that has not passed, also by what is open on the default branch. */
function failingOnBase({ ledger: { state }, occasion, commit }, base) {
    if (base === null || base === commit)
        return [];
    // The default branch is compared with its last verified commit, so what broke since then is open on it.
    const inherits = occasion.baseScope !== undefined && (occasion.onDefault || !state.verified.has(base));
    return (0,collections/* sortedUnique */.Z$)([
        ...(state.failedAt.get(base) ?? []),
        ...(inherits ? (0,failures.failingIn)(state, occasion.baseScope, commit) : []),
    ]);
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

// EXTERNAL MODULE: ./.build/app/local-ledger.js + 1 modules
var local_ledger = __webpack_require__(8548);
// EXTERNAL MODULE: ./.build/app/local.js + 5 modules
var app_local = __webpack_require__(7634);
// EXTERNAL MODULE: ./.build/app/plan.js + 7 modules
var app_plan = __webpack_require__(7905);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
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
function account_accountFor(ids, verdict, shown, seconds) {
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
var external_node_fs_promises_ = __webpack_require__(1455);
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
        if (!(await (0,external_node_fs_promises_.stat)(file)).isFile())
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
            if (target.stray)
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

;// CONCATENATED MODULE: ./.build/record/reporters/report-writer.js
/** The start of every reporter. A case is `{ file, name, ms, status, flaky }`; it has no room for a message. */
const REPORT_WRITER = String.raw `'use strict';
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
/** Each reporter stands alone, and writes to the path in `ALIBI_JUNIT`. */
function writeReporters(folder) {
    for (const [name, source] of Object.entries(REPORTERS)) {
        const path = (0,external_node_path_.join)(folder, name);
        (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(path), { recursive: true });
        (0,external_node_fs_.writeFileSync)(path, REPORT_WRITER + source);
    }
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
        const ending = await runProcess(launch, folder, site.stdout, site.stop);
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
    const account = account_accountFor(idsOf(checks), verdict, report?.checks, seconds);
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

;// CONCATENATED MODULE: ./.build/app/run-job.js






/** A job that checked out another commit than was planned says so, and its result is then refused. */
function filingOf(folder, dispatch, job, attempt, commit = dispatch.commit) {
    return { folder, binding: { ...(0,bindings/* bindingOf */.hJ)(dispatch, job, attempt), commit } };
}
function fileResult({ folder, binding }, body) {
    (0,store_folder/* writeFiles */.hV)(folder, { [(0,files/* resultFile */.Cp)(binding)]: (0,canonical/* canonicalJson */.dj)(resultOf(binding, body)) });
}
function runJob({ job, checkout, planned, timeoutMinutes = job.timeoutMinutes, ...rest }) {
    return recordJob({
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
    await catchingSignals(async (stop) => {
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
            results.push(resultOf(filing.binding, body));
            options.onEnd(job, body);
        }
    });
    return results;
}
async function runLocally(options) {
    const local = await (0,local_ledger.openLocalLedger)(options);
    const { occasion, failing } = local;
    const planned = onOneMachine(await (0,app_local/* withSubject */.tX)(options, (subject) => (0,app_plan/* planSubject */.O)({ ...subject, failing })));
    const { plan } = planned;
    const checkout = await inspectCheckout(options.cwd ?? process.cwd());
    if (options.head !== undefined && plan.change.head !== checkout.commit) {
        throw new errors/* UserError */.yo(`The checks run on the files here, and ${options.head} is not checked out. Check it out, or leave out --head.`);
    }
    const pending = await local.upkeep(planned.config, options.announce);
    const ledger = (0,ledger_ledger/* withEntries */.bA)(local.ledger, pending((0,ledger_ledger/* nextTime */.vf)(local.ledger, (0,ledger_store/* now */.t)())));
    for (const { code, detail } of ledger.faults)
        if (code !== 'no-ledger')
            options.announce(detail);
    const judged = judge(planned, { ledger, occasion, failing, commit: await commitOf(plan, checkout) });
    const asked = options.mode && { mode: options.mode, why: `A ${options.mode} run was asked for.` };
    const dispatch = dispatchOf(planned, { ...judged.ruling, ...asked }, ledger.durations);
    const standing = withSaving(judged.standing, planned, dispatch, ledger.durations);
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
    const faults = jobFaults({ ...observation, jobs });
    const finished = { plan, dispatch, observation, standing, passed: faults.length === 0, cancelled: false };
    await local.store
        .update((stored, ts) => {
        const kept = (0,ledger_ledger/* withEntries */.bA)(stored, pending(ts));
        const record = recordOf(finished, (0,ledger_ledger/* nextTime */.vf)(kept, ts));
        return (0,ledger_ledger/* withDurations */.oY)((0,ledger_ledger/* withEntries */.bA)(kept, entriesOf(record)), Object.entries(record.durations));
    })
        .catch((error) => options.announce(`This run is not in the ledger: ${(0,errors/* messageOf */.bD)(error)}`));
    return { plan, dispatch, observation, standing, record: recordOf(finished, standing.ts), faults };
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

/***/ 9146:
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

/***/ 2341:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ classesOf),
/* harmony export */   v: () => (/* binding */ touchedBy)
/* harmony export */ });
/* harmony import */ var _canonical_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3930);
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(229);
/* harmony import */ var _glob_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8204);



function classesOf(trust) {
    return Object.entries(trust?.classes ?? {}).map(([id, { paths, risk = 'normal' }]) => ({
        id,
        risk,
        definition: `${id}@${(0,_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .identityOf */ .cu)((0,_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .sortedUnique */ .Z$)(paths)).slice(0, 12)}`,
        holds: (0,_glob_js__WEBPACK_IMPORTED_MODULE_1__/* .matcher */ .jN)(paths),
    }));
}
function touchedBy({ paths }, trust) {
    return classesOf(trust).filter(({ holds }) => paths.some(({ path }) => holds(path)));
}


/***/ }),

/***/ 7305:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hu: () => (/* binding */ rule),
/* harmony export */   w0: () => (/* binding */ ceilingOver)
/* harmony export */ });
/* unused harmony export isAudited */
/* harmony import */ var _canonical_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3930);
/* harmony import */ var _plan_plan_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3379);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3265);
/* harmony import */ var _classes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2341);
/* harmony import */ var _settings_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3748);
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
    const unready = readiness.filter(({ ready }) => !ready).map(({ id }) => id);
    if (unclassed.length > 0)
        return `no class holds ${(0,_words_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)(unclassed)}`;
    if (readiness.length === 0)
        return 'the change touches no class';
    return (readiness.map((touched) => ceilingOver(touched, terms)).find((why) => why !== undefined) ??
        (unready.length > 0 ? `${(0,_words_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)(unready)} ${unready.length > 1 ? 'are' : 'is'} not ready` : undefined));
}
/** The same for every push to a pull request, so that pushing again escapes no audit. */
function isAudited(repository, unit, rate) {
    return Number.parseInt((0,_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .sha256 */ .sc)(`${repository} ${unit}`).slice(0, 8), 16) / 2 ** 32 < rate;
}
function whyFull(plan, { occasion, commit, baseVerified }, trust) {
    const { 'always-full': alwaysFull, 'audit-rate': rate } = (0,_settings_js__WEBPACK_IMPORTED_MODULE_3__/* .withDefaults */ .rO)(trust);
    const { kind, repository, pullRequest, onDefault } = occasion;
    if (!(0,_plan_plan_js__WEBPACK_IMPORTED_MODULE_4__/* .isSufficient */ .$)(plan.state))
        return 'the plan needs everything';
    if (kind === 'local')
        return undefined;
    if (kind === 'other')
        return 'this event never skips';
    if (alwaysFull.some((listed) => listed === kind))
        return `\`trust.always-full\` lists ${kind}`;
    if (onDefault && !baseVerified)
        return 'the base is not known to have passed';
    return isAudited(repository, pullRequest ?? commit, rate)
        ? `this is among the ${(0,_words_js__WEBPACK_IMPORTED_MODULE_1__/* .percent */ .KN)(rate)} that are audited`
        : undefined;
}
function rule(plan, standing, terms) {
    const { stage } = (0,_settings_js__WEBPACK_IMPORTED_MODULE_3__/* .withDefaults */ .rO)(terms.trust);
    if (stage === 'observe' || stage === 'shadow') {
        const name = stage === 'observe' ? 'Observing' : 'Shadow mode';
        return { stage, mode: 'full', why: `${name}: everything runs, and the plan is a prediction.` };
    }
    const untrusted = whyShadow(plan, standing, terms);
    if (untrusted !== undefined)
        return { stage: 'shadow', mode: 'full', why: `Everything runs, since ${untrusted}.` };
    const full = whyFull(plan, standing, terms.trust);
    if (full !== undefined)
        return { stage, mode: 'full', why: `Everything runs, since ${full}.` };
    const names = (0,_words_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)(standing.readiness.map(({ id }) => id));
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
var schemas = __webpack_require__(8816);
// EXTERNAL MODULE: ./.build/core/ledger/failures.js
var failures = __webpack_require__(5793);
// EXTERNAL MODULE: ./.build/core/time.js
var time = __webpack_require__(831);
// EXTERNAL MODULE: ./.build/core/words.js
var words = __webpack_require__(3265);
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
var settings = __webpack_require__(3748);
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
const tally = schemas/* strictObject */.rej({ trials: schemas/* number */.aig(), misses: schemas/* number */.aig(), bound: schemas/* number */.aig() });
const readinessSchema = schemas/* strictObject */.rej({
    id: schemas/* string */.YjP(),
    risk: schemas/* enum */.k5n(['low', 'normal', 'critical']),
    ready: schemas/* boolean */.zMY(),
    reasons: schemas/* array */.YOg(schemas/* strictObject */.rej({ code: schemas/* enum */.k5n(REASON_CODES), detail: schemas/* string */.YjP() })),
    all: tally,
    challenged: tally,
});
const REMEDIES = {
    'no-ledger': 'The first run of the default branch starts one, as does `alibi run`.',
    'ledger-unreadable': 'The next fold or local run that can read it goes on from what is sound.',
    'schema-mismatch': 'Use the release and repository that it belongs to, or reset it.',
    'ledger-behind': 'The next fold or local run catches up.',
    'error-open': 'The next fold or local run records this as an error to dismiss.',
};
const isMissed = ({ misses }) => misses.some(({ fate }) => fate !== 'excused');
const isExcused = ({ excused, misses }) => excused || misses.some(({ fate }) => fate === 'excused');
/** A miss is a challenge that the plan failed, until it is excused. */
function isChallenged(trial) {
    return isMissed(trial) || trial.challenges.some((commit) => trial.misses.every(({ data }) => data.commit !== commit));
}
function tallyOf(trials) {
    const misses = trials.filter(isMissed).length;
    return { trials: trials.length, misses, bound: upperBound(misses, trials.length) };
}
/** How many clean trials must follow until `holds`, as the window moves on and leaves bad ones behind. */
function cleanTrialsUntil(bad, holds) {
    for (let more = 0; more < settings/* WINDOW */.jf; more++) {
        const kept = bad.slice(more - settings/* WINDOW */.jf);
        if (holds(kept.filter(Boolean).length, kept.length + more))
            return more;
    }
    return settings/* WINDOW */.jf;
}
function* blockers(state, { id, holds }) {
    const open = (0,failures.openFailuresOf)(state);
    // A miss stays with its paths, whatever becomes of the class's definition.
    const misses = open.filter(({ topic }) => {
        const miss = state.misses.get(topic)?.data;
        return miss && (miss.classes.some((name) => name.startsWith(`${id}@`)) || (miss.paths?.some(holds) ?? true));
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
function* shortfalls(trials, challenged, { trust, setup, now }) {
    const { 'max-miss-rate': rate, 'min-challenged': least } = (0,settings/* withDefaults */.rO)(trust);
    const more = (count, noun = 'clean trial') => `It takes ${(0,words/* plural */.LS)(count, `more ${noun}`)}.`;
    const latest = trials.at(-1);
    if (!latest)
        yield {
            code: 'no-comparisons',
            detail: 'There is no trial yet. One complete full run whose plan skips something makes one.',
        };
    const toBound = cleanTrialsUntil(trials.map(isMissed), (misses, count) => meetsBound(misses, count, rate));
    if (toBound > 0)
        yield { code: 'bound-not-met', detail: `The bound on misses is above ${(0,words/* percent */.KN)(rate)}. ${more(toBound)}` };
    if (challenged < least) {
        const detail = `Too few trials had a real failure to catch: ${challenged} of ${least}. ${more(least - challenged, 'challenged trial')}`;
        yield { code: 'unchallenged', detail };
    }
    const toStrong = cleanTrialsUntil(trials.map(isExcused), (excused, count) => excused * 5 <= count);
    if (toStrong > 0) {
        const detail = `Over a fifth of the trials had a skipped check's failure excused. Fix the flaky checks. ${more(toStrong)}`;
        yield { code: 'oracle-weak', detail };
    }
    const settled = trials.filter((trial) => trial.setup === setup && !isMissed(trial)).length;
    if (settled < TRIALS_AFTER_DRIFT && trials.some((trial) => trial.setup !== setup))
        yield { code: 'drift', detail: `The config or Alibi itself changed. ${more(TRIALS_AFTER_DRIFT - settled)}` };
    const idle = latest ? (0,time/* daysBetween */.YM)(latest.ts, now) : 0;
    if (idle > FRESH_DAYS)
        yield { code: 'stale', detail: `The last trial was ${(0,words/* plural */.LS)(Math.floor(idle), 'day')} ago. ${more(1, 'trial')}` };
}
function readiness({ state, faults }, trustClass, today) {
    const history = [...(state.classes.get(trustClass.definition)?.trials.values() ?? [])];
    // Failures are rare in a healthy repository, so challenged trials have a window of their own.
    const [trials, challenged] = [history.slice(-settings/* WINDOW */.jf), history.filter(isChallenged).slice(-settings/* WINDOW */.jf)];
    const found = [
        ...faults.map(({ code, detail }) => ({ code, detail: `${detail} ${REMEDIES[code]}` })),
        ...blockers(state, trustClass),
        ...shortfalls(trials, challenged.length, today),
    ];
    const reasons = REASON_CODES.flatMap((code) => found.find((reason) => reason.code === code) ?? []);
    const { id, risk } = trustClass;
    return { id, risk, ready: reasons.length === 0, reasons, all: tallyOf(trials), challenged: tallyOf(challenged) };
}


/***/ }),

/***/ 3748:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ab: () => (/* binding */ RUN_KINDS),
/* harmony export */   jf: () => (/* binding */ WINDOW),
/* harmony export */   rO: () => (/* binding */ withDefaults)
/* harmony export */ });
const RUN_KINDS = ['push', 'merge-group', 'fork'];
/** How many of a class's latest trials count. */
const WINDOW = 200;
function withDefaults(trust = {}) {
    return {
        stage: trust.stage ?? 'shadow',
        classes: trust.classes ?? {},
        'max-miss-rate': trust['max-miss-rate'] ?? 0.05,
        'min-challenged': trust['min-challenged'] ?? 10,
        'audit-rate': trust['audit-rate'] ?? 0.1,
        'always-full': trust['always-full'] ?? [...RUN_KINDS],
    };
}


/***/ })

};
