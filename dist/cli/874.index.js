export const id = 874;
export const ids = [874,159];
export const modules = {

/***/ 3159:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   openLocalLedger: () => (/* binding */ openLocalLedger)
/* harmony export */ });
/* harmony import */ var _core_ledger_closings_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8070);
/* harmony import */ var _core_ledger_failures_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5793);
/* harmony import */ var _core_ledger_ledger_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8987);
/* harmony import */ var _core_ledger_scopes_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(455);
/* harmony import */ var _git_branches_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(6153);
/* harmony import */ var _git_git_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5729);
/* harmony import */ var _git_history_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6017);
/* harmony import */ var _store_folder_ledger_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3216);
/* harmony import */ var _state_folder_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(9848);
/* harmony import */ var _upkeep_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(6476);










const ROOT = 'git:';
const UNKNOWN_ROOT = 'shallow';
/** A repository is known by its first commit. A ledger that names one that is not here is another's. */
async function identify(git, history, { state }) {
    if (await history.isShallow())
        return { name: UNKNOWN_ROOT, isForeign: false };
    const named = [...state.repositories].filter((name) => name.startsWith(ROOT));
    for (const name of named)
        if (await history.commitAt(name.slice(ROOT.length)))
            return { name, isForeign: false };
    const root = await (0,_git_branches_js__WEBPACK_IMPORTED_MODULE_8__/* .rootCommit */ .W_)(git);
    return { name: root === undefined ? UNKNOWN_ROOT : ROOT + root, isForeign: named.length > 0 };
}
async function openLocalLedger(options) {
    const git = await _git_git_js__WEBPACK_IMPORTED_MODULE_3__/* .Git */ .T.open(options.cwd ?? process.cwd());
    const history = new _git_history_js__WEBPACK_IMPORTED_MODULE_4__/* .History */ .B(git);
    const folder = await (0,_state_folder_js__WEBPACK_IMPORTED_MODULE_6__/* .stateFolder */ .y)(options);
    const found = await new _store_folder_ledger_js__WEBPACK_IMPORTED_MODULE_5__/* .FolderLedger */ .C(folder).read();
    const { name, isForeign } = await identify(git, history, found);
    const vet = (read) => isForeign ? (0,_core_ledger_ledger_js__WEBPACK_IMPORTED_MODULE_2__/* .withFault */ .Do)(read, { code: 'schema-mismatch', detail: 'The ledger is of another repository.' }) : read;
    const branch = await (0,_git_branches_js__WEBPACK_IMPORTED_MODULE_8__/* .currentBranch */ .eR)(git);
    const scope = (0,_core_ledger_scopes_js__WEBPACK_IMPORTED_MODULE_9__/* .branchScope */ .Pu)(branch);
    return {
        store: new _store_folder_ledger_js__WEBPACK_IMPORTED_MODULE_5__/* .FolderLedger */ .C(folder, vet),
        ledger: vet(found),
        occasion: { kind: 'local', repository: name, scope, onDefault: branch === (await (0,_git_branches_js__WEBPACK_IMPORTED_MODULE_8__/* .defaultBranch */ .OR)(git)) },
        failing: isForeign ? [] : (0,_core_ledger_failures_js__WEBPACK_IMPORTED_MODULE_1__.failingIn)(found.state, scope),
        async upkeep(config, warn) {
            const obtain = (commit) => history.commitAt(commit);
            const replans = await (0,_upkeep_js__WEBPACK_IMPORTED_MODULE_7__/* .replanMisses */ .$)(found.state, { cwd: git.root, config, obtain, warn });
            const living = new Set([branch, ...(await (0,_git_branches_js__WEBPACK_IMPORTED_MODULE_8__/* .localBranches */ .Su)(git))].map(_core_ledger_scopes_js__WEBPACK_IMPORTED_MODULE_9__/* .branchScope */ .Pu));
            const ended = [...(0,_core_ledger_closings_js__WEBPACK_IMPORTED_MODULE_0__/* .openScopes */ .Ax)(found.state)].filter((open) => open.startsWith((0,_core_ledger_scopes_js__WEBPACK_IMPORTED_MODULE_9__/* .branchScope */ .Pu)('')) && !living.has(open));
            return (ts) => [...replans(ts), ...(0,_core_ledger_closings_js__WEBPACK_IMPORTED_MODULE_0__/* .retirements */ .n4)(found.state, ended, ts)];
        },
    };
}


/***/ }),

/***/ 7874:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   configHere: () => (/* binding */ configHere),
/* harmony export */   status: () => (/* binding */ status),
/* harmony export */   statusOf: () => (/* binding */ statusOf)
/* harmony export */ });
/* harmony import */ var _config_config_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3071);
/* harmony import */ var _config_load_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4777);
/* harmony import */ var _core_ledger_failures_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5793);
/* harmony import */ var _core_ledger_ledger_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8987);
/* harmony import */ var _core_trust_classes_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2341);
/* harmony import */ var _core_trust_ramp_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7305);
/* harmony import */ var _core_trust_readiness_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(1701);
/* harmony import */ var _store_ledger_store_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(2987);
/* harmony import */ var _local_ledger_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(3159);
/* harmony import */ var _local_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(8895);
/* harmony import */ var _upkeep_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(6476);
// Where a checkout stands. It writes nothing.











function configHere(options) {
    return (0,_local_js__WEBPACK_IMPORTED_MODULE_8__/* .withSubject */ .tX)(options, async ({ config, comparison }) => config ?? (await (0,_config_load_js__WEBPACK_IMPORTED_MODULE_1__/* .loadConfig */ .Z)(comparison.head)) ?? _config_config_js__WEBPACK_IMPORTED_MODULE_0__/* .EMPTY_CONFIG */ .$v, []);
}
function statusOf(ledger, config) {
    const { trust } = config;
    const today = { trust, setup: (0,_upkeep_js__WEBPACK_IMPORTED_MODULE_9__/* .setupOf */ .N)(config), now: (0,_store_ledger_store_js__WEBPACK_IMPORTED_MODULE_10__/* .now */ .t)() };
    return {
        openFailures: (0,_core_ledger_failures_js__WEBPACK_IMPORTED_MODULE_2__.openFailuresOf)(ledger.state),
        classes: (0,_core_trust_classes_js__WEBPACK_IMPORTED_MODULE_4__/* .classesOf */ .O)(trust).map((trustClass) => ({
            ...(0,_core_trust_readiness_js__WEBPACK_IMPORTED_MODULE_6__/* .readiness */ .x)(ledger, trustClass, today),
            ceiling: (0,_core_trust_ramp_js__WEBPACK_IMPORTED_MODULE_5__/* .ceilingOver */ .w0)(trustClass, { trust, isDeclared: config.checks !== undefined }),
        })),
        faults: ledger.faults,
    };
}
/** As the next run would find things: with the repairs that it would record. */
async function status(options, warn) {
    const config = await configHere(options);
    const local = await (0,_local_ledger_js__WEBPACK_IMPORTED_MODULE_7__.openLocalLedger)(options);
    const pending = await local.upkeep(config, warn);
    return statusOf((0,_core_ledger_ledger_js__WEBPACK_IMPORTED_MODULE_3__/* .withEntries */ .bA)(local.ledger, pending((0,_core_ledger_ledger_js__WEBPACK_IMPORTED_MODULE_3__/* .nextTime */ .vf)(local.ledger, (0,_store_ledger_store_js__WEBPACK_IMPORTED_MODULE_10__/* .now */ .t)()))), config);
}


/***/ }),

/***/ 6476:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ replanMisses),
/* harmony export */   N: () => (/* binding */ setupOf)
/* harmony export */ });
/* harmony import */ var _core_canonical_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1549);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(8005);
/* harmony import */ var _core_ledger_closings_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8070);
/* harmony import */ var _core_plan_planner_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2712);
/* harmony import */ var _evidence_declared_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4070);
/* harmony import */ var _evidence_providers_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6040);
/* harmony import */ var _store_ledger_store_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(2987);
/* harmony import */ var _local_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8895);
/* harmony import */ var _plan_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(3916);









const MOST_REPLANS = 5;
/** The digest of all that decides a plan, other than the repository's files. */
function setupOf(config) {
    const providers = [_evidence_declared_js__WEBPACK_IMPORTED_MODULE_3__/* .CONFIG_PROVIDER */ .JY, ..._evidence_providers_js__WEBPACK_IMPORTED_MODULE_4__/* .PROVIDERS */ .x, ..._evidence_providers_js__WEBPACK_IMPORTED_MODULE_4__/* .SUPPLEMENTS */ .l].map(({ id, version }) => [id, version]);
    const deciding = { ...config, $schema: undefined, trust: undefined };
    return (0,_core_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .identityOf */ .cu)([deciding, providers, _core_plan_planner_js__WEBPACK_IMPORTED_MODULE_2__/* .PLANNER_VERSION */ ._E]).slice(0, 16);
}
/** The miss's own commits where they can be had, and else an edit of the same paths in today's files. */
async function replan({ base, commit, paths }, { cwd, config, obtain }) {
    const hasCommits = base !== null && (await obtain(base)) !== undefined && (await obtain(commit)) !== undefined;
    if (!hasCommits && !paths)
        return undefined;
    const planned = await (0,_local_js__WEBPACK_IMPORTED_MODULE_5__/* .withSubject */ .tX)(hasCommits ? { cwd, base, head: commit, exact: true } : { cwd }, (subject) => (0,_plan_js__WEBPACK_IMPORTED_MODULE_6__/* .planSubject */ .O)({ ...subject, config, workspace: undefined }), hasCommits ? undefined : paths);
    return planned.plan;
}
/** A few at a time. One that cannot be planned now stays due. */
async function replanMisses(state, workshop) {
    const setup = setupOf(workshop.config);
    const replanned = [];
    for (const miss of (0,_core_ledger_closings_js__WEBPACK_IMPORTED_MODULE_1__/* .dueForReplan */ .ip)(state, setup, (0,_store_ledger_store_js__WEBPACK_IMPORTED_MODULE_7__/* .now */ .t)())) {
        try {
            if (replanned.push({ miss, plan: await replan(miss.data, workshop) }) === MOST_REPLANS)
                break;
        }
        catch (error) {
            workshop.warn(`The miss ${miss.entry.topic} could not be replanned: ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .messageOf */ .bD)(error)}`);
        }
    }
    return (ts) => replanned.map(({ miss, plan }) => (0,_core_ledger_closings_js__WEBPACK_IMPORTED_MODULE_1__/* .replanEntry */ .$J)(miss, plan, setup, ts));
}


/***/ }),

/***/ 5793:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   failingIn: () => (/* binding */ failingIn),
/* harmony export */   openFailureSchema: () => (/* binding */ openFailureSchema),
/* harmony export */   openFailuresOf: () => (/* binding */ openFailuresOf)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8816);
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(229);
/* harmony import */ var _event_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7723);
// Open failures, as people and plans need them.



const openFailureSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({
    topic: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    kind: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['check', 'miss', 'error', 'other']),
    /** For a miss or an error: what to dismiss it by. */
    id: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    action: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    /** When it first failed, with no pass since; and where it last did. */
    since: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    ref: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    /** A pull request, branch or commit, such as `pull/7`. */
    where: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    commit: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    checks: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()).optional(),
    quarantine: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()).optional(),
});
/** Newest first. */
function openFailuresOf({ open }) {
    return [...open.values()].reverse().map(({ first, last: { topic, action, ref, quarantine, data } }) => {
        const shared = { topic, action, since: first.ts, ref, quarantine };
        const id = (0,_event_js__WEBPACK_IMPORTED_MODULE_0__/* .shortIdOf */ .Zq)(topic);
        if (data?.kind === 'check')
            return { ...shared, kind: 'check', where: data.scope, commit: data.commit, checks: data.checks };
        if (data?.kind === 'miss')
            return { ...shared, kind: 'miss', id, where: data.unit, commit: data.commit, checks: data.checks };
        return data?.kind === 'error' ? { ...shared, kind: 'error', id } : { ...shared, kind: 'other' };
    });
}
/** The checks that are failing in a scope, but for those that began to fail at the commit `unless`. */
function failingIn({ open }, scope, unless) {
    return (0,_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .sortedUnique */ .Z$)([...open.values()].flatMap(({ first: { data } }) => data?.kind === 'check' && data.scope === scope && data.commit !== unless ? data.checks : []));
}


/***/ }),

/***/ 455:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Pu: () => (/* binding */ branchScope),
/* harmony export */   iH: () => (/* binding */ pullScope)
/* harmony export */ });
/* unused harmony export pullNumberOf */
// Where a failed check stays open.
function branchScope(branch) {
    return `branch/${branch}`;
}
function pullScope(number) {
    return `pull/${number}`;
}
function pullNumberOf(scope) {
    return /^pull\/\d+$/.test(scope) ? Number(scope.slice('pull/'.length)) : undefined;
}


/***/ }),

/***/ 2341:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ classesOf),
/* harmony export */   v: () => (/* binding */ touchedBy)
/* harmony export */ });
/* harmony import */ var _canonical_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1549);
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
/* harmony import */ var _canonical_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1549);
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
        (unready.length > 0
            ? `the class${unready.length > 1 ? 'es' : ''} ${(0,_words_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)(unready)} ${unready.length > 1 ? 'are' : 'is'} not ready`
            : undefined));
}
/** The same for every push to a pull request, so that pushing again escapes no audit. */
function isAudited(repository, unit, rate) {
    return Number.parseInt((0,_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .sha256 */ .sc)(`${repository} ${unit}`).slice(0, 8), 16) / 2 ** 32 < rate;
}
function whyFull(plan, { occasion, commit, baseVerified }, trust) {
    const { 'always-full': alwaysFull, 'audit-rate': rate } = (0,_settings_js__WEBPACK_IMPORTED_MODULE_3__/* .withDefaults */ .rO)(trust);
    const { kind, repository, pullRequest, baseScope } = occasion;
    if (!(0,_plan_plan_js__WEBPACK_IMPORTED_MODULE_4__/* .isSufficient */ .$)(plan.state))
        return 'the plan needs everything';
    if (kind === 'local')
        return undefined;
    if (kind === 'other')
        return 'this event never skips';
    if (alwaysFull.some((listed) => listed === kind))
        return `\`trust.always-full\` lists ${kind}`;
    if (kind === 'push' && baseScope !== undefined && !baseVerified)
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
// EXTERNAL MODULE: ./.build/core/ledger/closings.js
var closings = __webpack_require__(8070);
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
const tally = schemas/* strictObject */.rej({
    trials: schemas/* number */.aig(),
    injected: schemas/* number */.aig().optional(),
    misses: schemas/* number */.aig(),
    bound: schemas/* number */.aig(),
});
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
    const injected = trials.filter((trial) => trial.injected).length;
    return { trials: trials.length, injected, misses, bound: upperBound(misses, trials.length) };
}
/** The last `size` real trials, with the injected ones among and after them. Calibration pushes no real miss out. */
function windowOf(trials, size = settings/* WINDOW */.jf) {
    let real = 0;
    return trials.slice(trials.findLastIndex(({ injected }) => !injected && ++real > size) + 1);
}
/** How many clean trials must follow until `holds`, as the window moves on and leaves bad ones behind. */
function cleanTrialsUntil(trials, isBad, holds) {
    for (let more = 0; more < settings/* WINDOW */.jf; more++) {
        const kept = windowOf(trials, settings/* WINDOW */.jf - more);
        if (holds(kept.filter(isBad).length, kept.length + more))
            return more;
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
    const clean = since.filter((trial) => !isMissed(trial)).length;
    if (clean < TRIALS_AFTER_DRIFT && since.length < trials.length)
        yield { code: 'drift', detail: `The config or Alibi itself changed. ${more(TRIALS_AFTER_DRIFT - clean)}` };
    if ((0,closings/* dueForReplan */.ip)(state, setup, now).some((miss) => miss.fate === 'repaired' && concerns(miss, trustClass)))
        yield {
            code: 'drift',
            detail: 'A repaired miss has not been replanned under this config. The next fold does that.',
        };
}
function* blockers(state, trustClass) {
    const open = (0,failures.openFailuresOf)(state);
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
function* shortfalls(trials, challenged, { trust, now }) {
    const { 'max-miss-rate': rate, 'min-challenged': least } = (0,settings/* withDefaults */.rO)(trust);
    const latest = trials.at(-1);
    if (!latest)
        yield {
            code: 'no-comparisons',
            detail: 'There is no trial yet. One complete full run whose plan skips something makes one.',
        };
    const toBound = cleanTrialsUntil(trials, isMissed, (misses, count) => meetsBound(misses, count, rate));
    if (toBound > 0)
        yield { code: 'bound-not-met', detail: `The bound on misses is above ${(0,words/* percent */.KN)(rate)}. ${more(toBound)}` };
    if (challenged < least) {
        const detail = `Too few trials had a real failure to catch: ${challenged} of ${least}. ${more(least - challenged, 'challenged trial')} \`alibi calibrate\` makes them.`;
        yield { code: 'unchallenged', detail };
    }
    const toStrong = cleanTrialsUntil(trials, isExcused, (excused, count) => excused * 5 <= count);
    if (toStrong > 0) {
        const detail = `Over a fifth of the trials had a skipped check's failure excused. Fix the flaky checks. ${more(toStrong)}`;
        yield { code: 'oracle-weak', detail };
    }
    const idle = latest ? (0,time/* daysBetween */.YM)(latest.ts, now) : 0;
    if (idle > FRESH_DAYS)
        yield { code: 'stale', detail: `The last trial was ${(0,words/* plural */.LS)(Math.floor(idle), 'day')} ago. ${more(1, 'trial')}` };
}
function readiness({ state, faults }, trustClass, today) {
    const history = [...(state.classes.get(trustClass.definition)?.trials.values() ?? [])].filter((trial) => trial.complete || isMissed(trial));
    // Failures are rare in a healthy repository, so challenged trials have a window of their own.
    const [trials, challenged] = [windowOf(history), windowOf(history.filter(isChallenged))];
    const found = [
        ...faults.map(({ code, detail }) => ({ code, detail: `${detail} ${REMEDIES[code]}` })),
        ...blockers(state, trustClass),
        ...drift(state, trials, trustClass, today),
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


/***/ }),

/***/ 6153:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   OR: () => (/* binding */ defaultBranch),
/* harmony export */   Su: () => (/* binding */ localBranches),
/* harmony export */   W_: () => (/* binding */ rootCommit),
/* harmony export */   eR: () => (/* binding */ currentBranch)
/* harmony export */ });
/* harmony import */ var _base_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3800);

/** `HEAD` when none is checked out. */
async function currentBranch(git) {
    return (await git.find(['symbolic-ref', '--quiet', 'HEAD']))?.replace(/^refs\/heads\//, '') ?? 'HEAD';
}
async function localBranches(git) {
    return (await git.text(['for-each-ref', '--format=%(refname:lstrip=2)', 'refs/heads'])).split('\n');
}
async function defaultBranch(git) {
    const branches = await localBranches(git);
    return ((await (0,_base_js__WEBPACK_IMPORTED_MODULE_0__/* .remoteDefaultBranch */ .Ki)(git))?.replace(/^origin\//, '') ??
        ['main', 'master'].find((name) => branches.includes(name)));
}
/** The first commit, which tells one repository from another. A shallow clone does not have it. */
async function rootCommit(git) {
    const roots = await git.text(['rev-list', '--max-parents=0', '--first-parent', '--ignore-missing', 'HEAD', '--']);
    return roots || undefined;
}


/***/ })

};
