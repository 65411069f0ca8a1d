export const id = 159;
export const ids = [159];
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
