export const id = 548;
export const ids = [548,793];
export const modules = {

/***/ 8548:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  openLocalLedger: () => (/* binding */ openLocalLedger)
});

// EXTERNAL MODULE: ./.build/core/ledger/closings.js
var closings = __webpack_require__(8070);
// EXTERNAL MODULE: ./.build/core/ledger/failures.js
var failures = __webpack_require__(5793);
// EXTERNAL MODULE: ./.build/core/ledger/ledger.js
var ledger = __webpack_require__(8987);
// EXTERNAL MODULE: ./.build/core/ledger/scopes.js
var scopes = __webpack_require__(455);
// EXTERNAL MODULE: ./.build/git/base.js
var base = __webpack_require__(3800);
;// CONCATENATED MODULE: ./.build/git/branches.js

/** `HEAD` when none is checked out. */
async function currentBranch(git) {
    return (await git.find(['symbolic-ref', '--quiet', 'HEAD']))?.replace(/^refs\/heads\//, '') ?? 'HEAD';
}
async function localBranches(git) {
    return (await git.text(['for-each-ref', '--format=%(refname:lstrip=2)', 'refs/heads'])).split('\n');
}
async function defaultBranch(git) {
    const branches = await localBranches(git);
    return ((await (0,base/* remoteDefaultBranch */.Ki)(git))?.replace(/^origin\//, '') ??
        ['main', 'master'].find((name) => branches.includes(name)));
}
/** The first commit, which tells one repository from another. A shallow clone does not have it. */
async function rootCommit(git) {
    const roots = await git.text(['rev-list', '--max-parents=0', '--first-parent', '--ignore-missing', 'HEAD', '--']);
    return roots || undefined;
}

// EXTERNAL MODULE: ./.build/git/git.js
var git_git = __webpack_require__(5729);
// EXTERNAL MODULE: ./.build/git/history.js
var git_history = __webpack_require__(6017);
// EXTERNAL MODULE: ./.build/store/folder-ledger.js + 2 modules
var folder_ledger = __webpack_require__(6148);
// EXTERNAL MODULE: ./.build/app/state-folder.js
var state_folder = __webpack_require__(9848);
// EXTERNAL MODULE: ./.build/app/upkeep.js
var upkeep = __webpack_require__(6476);
;// CONCATENATED MODULE: ./.build/app/local-ledger.js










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
    const root = await rootCommit(git);
    return { name: root === undefined ? UNKNOWN_ROOT : ROOT + root, isForeign: named.length > 0 };
}
async function openLocalLedger(options) {
    const git = await git_git/* Git */.T.open(options.cwd ?? process.cwd());
    const history = new git_history/* History */.B(git);
    const folder = await (0,state_folder/* stateFolder */.y)(options);
    const found = await new folder_ledger/* FolderLedger */.C(folder).read();
    const { name, isForeign } = await identify(git, history, found);
    const vet = (read) => isForeign ? (0,ledger/* withFault */.Do)(read, { code: 'schema-mismatch', detail: 'The ledger is of another repository.' }) : read;
    const branch = await currentBranch(git);
    const scope = (0,scopes/* branchScope */.Pu)(branch);
    return {
        store: new folder_ledger/* FolderLedger */.C(folder, vet),
        ledger: vet(found),
        occasion: { kind: 'local', repository: name, scope, onDefault: branch === (await defaultBranch(git)) },
        failing: isForeign ? [] : (0,failures.failingIn)(found.state, scope),
        async upkeep(config, warn) {
            const obtain = (commit) => history.commitAt(commit);
            const replans = await (0,upkeep/* replanMisses */.$)(found.state, { cwd: git.root, config, obtain, warn });
            const living = new Set([branch, ...(await localBranches(git))].map(scopes/* branchScope */.Pu));
            const ended = [...(0,closings/* openScopes */.Ax)(found.state)].filter((open) => open.startsWith((0,scopes/* branchScope */.Pu)('')) && !living.has(open));
            return (ts) => [...replans(ts), ...(0,closings/* retirements */.n4)(found.state, ended, ts)];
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
/* harmony import */ var _core_canonical_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3930);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(8005);
/* harmony import */ var _core_ledger_closings_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8070);
/* harmony import */ var _core_plan_planner_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1131);
/* harmony import */ var _core_time_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(831);
/* harmony import */ var _evidence_declared_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4070);
/* harmony import */ var _evidence_providers_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5751);
/* harmony import */ var _store_ledger_store_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(2987);
/* harmony import */ var _local_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(7634);
/* harmony import */ var _plan_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(7905);










const MOST_REPLANS = 5;
/** For so long, a repair is tried again whenever the setup changes. */
const WATCHED_DAYS = 90;
/** The digest of all that decides a plan, other than the repository's files. */
function setupOf(config) {
    const providers = [_evidence_declared_js__WEBPACK_IMPORTED_MODULE_4__/* .CONFIG_PROVIDER */ .JY, ..._evidence_providers_js__WEBPACK_IMPORTED_MODULE_5__/* .PROVIDERS */ .x].map(({ id, version }) => [id, version]);
    const deciding = { ...config, $schema: undefined, trust: undefined };
    return (0,_core_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .identityOf */ .cu)([deciding, providers, _core_plan_planner_js__WEBPACK_IMPORTED_MODULE_2__/* .PLANNER_VERSION */ ._]).slice(0, 16);
}
/** The miss's own commits where they can be had, and else an edit of the same paths in today's files. */
async function replan({ base, commit, paths }, { cwd, config, obtain }) {
    const hasCommits = base !== null && (await obtain(base)) !== undefined && (await obtain(commit)) !== undefined;
    if (!hasCommits && !paths)
        return undefined;
    const planned = await (0,_local_js__WEBPACK_IMPORTED_MODULE_6__/* .withSubject */ .tX)(hasCommits ? { cwd, base, head: commit, exact: true } : { cwd }, (subject) => (0,_plan_js__WEBPACK_IMPORTED_MODULE_7__/* .planSubject */ .O)({ ...subject, config }), hasCommits ? undefined : paths);
    return planned.plan;
}
/** Replans a few misses that were last planned under another setup, open ones first. */
async function replanMisses({ misses }, workshop) {
    const setup = setupOf(workshop.config);
    const due = [...misses.values()].filter((miss) => miss.setup !== setup);
    const watched = due.filter(({ fate, entry }) => fate === 'repaired' && (0,_core_time_js__WEBPACK_IMPORTED_MODULE_3__/* .daysBetween */ .YM)(entry.ts, (0,_store_ledger_store_js__WEBPACK_IMPORTED_MODULE_8__/* .now */ .t)()) < WATCHED_DAYS);
    const pending = [];
    for (const miss of [...due.filter(({ fate }) => fate === 'open'), ...watched].slice(0, MOST_REPLANS)) {
        const plan = await replan(miss.data, workshop).catch((error) => {
            workshop.warn(`The miss ${miss.entry.topic} could not be replanned: ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .messageOf */ .bD)(error)}`);
            return undefined;
        });
        pending.push((ts) => (0,_core_ledger_closings_js__WEBPACK_IMPORTED_MODULE_1__/* .replanEntry */ .$J)(miss, plan, setup, ts));
    }
    return (ts) => pending.map((make) => make(ts));
}


/***/ }),

/***/ 8070:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $J: () => (/* binding */ replanEntry),
/* harmony export */   Ax: () => (/* binding */ openScopes),
/* harmony export */   Eo: () => (/* binding */ dismissalEntry),
/* harmony export */   J1: () => (/* binding */ settlements),
/* harmony export */   n4: () => (/* binding */ retirements)
/* harmony export */ });
/* unused harmony exports dismissable, isNamedBy */
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8005);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3265);
/* harmony import */ var _event_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7723);
// The only ways in which Alibi's own topics close.



/** For checks that a later run passed, and misses whose checks passed on the same commit. */
function settlements({ open }) {
    return [...open.values()].flatMap(({ last: { topic, data }, settledBy }) => {
        if (!settledBy)
            return [];
        const { entry, run } = settledBy;
        const checks = data?.kind === 'check' ? data.checks : undefined;
        const [how, action] = !checks
            ? ['flaky', 'Excused as flaky: it passed on a re-run of the same commit.']
            : checks.length > 0 && checks.every((id) => run.gone.includes(id))
                ? ['retired', 'Retired: the check no longer exists.']
                : checks.every((id) => run.passed.includes(id))
                    ? ['passed', 'It passed.']
                    : ['passed', 'It passed in a full run, or no longer exists.'];
        return [(0,_event_js__WEBPACK_IMPORTED_MODULE_1__/* .ownEntry */ .Pl)({ ts: entry.ts, topic, phase: 'done', action, ref: entry.ref, data: { kind: 'closing', how } })];
    });
}
function openScopes({ open }) {
    return new Set([...open.values()].flatMap(({ last: { data } }) => (data?.kind === 'check' ? [data.scope] : [])));
}
/** For the failed checks of pull requests and branches that are no more. */
function retirements({ open }, ended, ts) {
    return [...open.values()].flatMap(({ last: { topic, data } }) => {
        if (data?.kind !== 'check' || !ended.includes(data.scope))
            return [];
        const action = `Retired: ${data.scope} is closed or deleted.`;
        return [(0,_event_js__WEBPACK_IMPORTED_MODULE_1__/* .ownEntry */ .Pl)({ ts, topic, phase: 'done', action, data: { kind: 'closing', how: 'retired' } })];
    });
}
/** The open misses and errors. */
function dismissable({ open }) {
    return [...open.values()]
        .map(({ last }) => last)
        .filter(({ data }) => data?.kind === 'miss' || data?.kind === 'error');
}
/** An id is a whole topic, or its last part. */
function isNamedBy(id, { topic }) {
    return topic === id || topic.endsWith(`/${id}`);
}
function dismissalEntry(state, { id, actor, reason, ref }, ts) {
    const failure = dismissable(state).find((entry) => isNamedBy(id, entry));
    if (!failure) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(state.open.has(id)
            ? `${id} cannot be dismissed. A check closes when it passes, and a topic of your own with the phase done.`
            : `No open miss or error has the id ${id}. \`alibi status\` lists them.`);
    }
    const data = { kind: 'closing', how: 'dismissed' };
    return (0,_event_js__WEBPACK_IMPORTED_MODULE_1__/* .entryOf */ .Ms)({
        ts,
        actor,
        topic: failure.topic,
        phase: 'done',
        action: (0,_words_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)(`Dismissed: ${reason}`, _event_js__WEBPACK_IMPORTED_MODULE_1__/* .LONGEST_ACTION */ .oD),
        ref,
        data,
    });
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
    const data = { kind: 'replan', setup };
    return verdict === 'selected'
        ? (0,_event_js__WEBPACK_IMPORTED_MODULE_1__/* .ownEntry */ .Pl)({ ts, topic, phase: 'done', action: "Repaired: under today's config its change selects it.", data })
        : (0,_event_js__WEBPACK_IMPORTED_MODULE_1__/* .ownEntry */ .Pl)({
            ts,
            topic,
            phase: 'step',
            status: 'wip',
            action: "Replanned: today's config was not shown to select it.",
            data,
        });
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
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8816);
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(229);
// Open failures, as people and plans need them.


const openFailureSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .strictObject */ .rej({
    topic: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    kind: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(['check', 'miss', 'error', 'other']),
    /** For a miss or an error: what to dismiss it by. */
    id: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    action: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    /** When it first failed, with no pass since; and where it last did. */
    since: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    ref: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    /** A pull request, branch or commit, such as `pull/7`. */
    where: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    commit: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    checks: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()).optional(),
    quarantine: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()).optional(),
});
/** Newest first. */
function openFailuresOf({ open }) {
    return [...open.values()].reverse().map(({ first, last: { topic, action, ref, quarantine, data } }) => {
        const shared = { topic, action, since: first.ts, ref, quarantine };
        const id = topic.slice(topic.lastIndexOf('/') + 1);
        if (data?.kind === 'check')
            return { ...shared, kind: 'check', where: data.scope, commit: data.commit, checks: data.checks };
        if (data?.kind === 'miss')
            return { ...shared, kind: 'miss', id, where: data.unit, commit: data.commit, checks: data.checks };
        return data?.kind === 'error' ? { ...shared, kind: 'error', id } : { ...shared, kind: 'other' };
    });
}
/** The checks that are failing in a scope, but for those that began to fail at the commit `unless`. */
function failingIn({ open }, scope, unless) {
    return (0,_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .sortedUnique */ .Z$)([...open.values()].flatMap(({ first: { data } }) => data?.kind === 'check' && data.scope === scope && data.commit !== unless ? data.checks : []));
}


/***/ }),

/***/ 8987:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Do: () => (/* binding */ withFault),
/* harmony export */   R8: () => (/* binding */ filesOf),
/* harmony export */   Sq: () => (/* binding */ LEDGER_FILES),
/* harmony export */   au: () => (/* binding */ openLedger),
/* harmony export */   bA: () => (/* binding */ withEntries),
/* harmony export */   oY: () => (/* binding */ withDurations),
/* harmony export */   vf: () => (/* binding */ nextTime)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(8816);
/* harmony import */ var _canonical_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3930);
/* harmony import */ var _time_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(831);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3265);
/* harmony import */ var _closings_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8070);
/* harmony import */ var _journal_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8415);
/* harmony import */ var _replay_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5281);
/* harmony import */ var _summary_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(7960);
// A ledger as its files give it: checked, replayed, and ready to be added to.








const LEDGER_FILES = { journal: 'ledger.jsonl', summary: 'summary.json', durations: 'durations.json' };
const NEWER = { code: 'schema-mismatch', detail: 'A later release of Alibi wrote the ledger.' };
function journalFault({ kind, line }) {
    if (kind === 'newer')
        return NEWER;
    const detail = kind === 'torn' ? `The journal ends in an unfinished line ${line}.` : `The journal's chain breaks at line ${line}.`;
    return { code: 'ledger-unreadable', detail, file: 'journal', harmless: kind === 'torn' };
}
function summaryFault(text, stored, journal, state) {
    if (text === undefined)
        return { code: 'ledger-behind', detail: 'The summary is missing.' };
    if ((0,_journal_js__WEBPACK_IMPORTED_MODULE_4__/* .isNewer */ .U4)(stored, _summary_js__WEBPACK_IMPORTED_MODULE_6__.SUMMARY_SCHEMA))
        return NEWER;
    const head = _summary_js__WEBPACK_IMPORTED_MODULE_6__.summaryHeadSchema.safeParse(stored).data;
    if (!head)
        return { code: 'ledger-unreadable', detail: 'The summary cannot be read.', file: 'summary' };
    const summary = (0,_summary_js__WEBPACK_IMPORTED_MODULE_6__.summaryOf)(journal, state);
    const replayed = (0,_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .canonicalJson */ .dj)(summary);
    const hasTail = head.tail.digest === journal.tail && head.tail.seq === summary.tail.seq;
    if (hasTail && (text === replayed || head.projector !== _replay_js__WEBPACK_IMPORTED_MODULE_5__/* .PROJECTOR_VERSION */ .CI))
        return undefined;
    const difference = { stored: (0,_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .sha256 */ .sc)(text), replayed: (0,_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .sha256 */ .sc)(replayed), fields: (0,_summary_js__WEBPACK_IMPORTED_MODULE_6__.differingFields)(stored, summary) };
    const detail = hasTail
        ? `The summary differs from a replay in ${(0,_words_js__WEBPACK_IMPORTED_MODULE_2__/* .listOf */ .c3)(difference.fields) || 'its spelling'}.`
        : `The summary ends at event ${head.tail.seq}, which is not the last of the journal's ${summary.tail.seq}.`;
    return { code: hasTail ? 'error-open' : 'ledger-behind', detail, file: 'summary', difference };
}
function durationsIn(text) {
    const durations = zod__WEBPACK_IMPORTED_MODULE_7__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_7__/* .number */ .aig().min(0)).safeParse((0,_journal_js__WEBPACK_IMPORTED_MODULE_4__/* .parseJson */ .qF)(text ?? '')).data;
    return new Map(Object.entries(durations ?? {}));
}
/** Any bytes have an answer. Of damaged files, it keeps every event that still matches its id. */
function openLedger(files) {
    const { journal, damage } = (0,_journal_js__WEBPACK_IMPORTED_MODULE_4__/* .readJournal */ .a0)(files.journal ?? '');
    const ledger = {
        journal,
        state: (0,_replay_js__WEBPACK_IMPORTED_MODULE_5__/* .replay */ .eZ)(journal.events),
        faults: [],
        durations: durationsIn(files.durations),
    };
    if (files.journal === undefined && files.summary === undefined)
        return withFault(ledger, { code: 'no-ledger', detail: 'There is no ledger yet.' });
    if (damage?.kind === 'newer')
        return withFault(ledger, NEWER);
    const stored = (0,_journal_js__WEBPACK_IMPORTED_MODULE_4__/* .parseJson */ .qF)(files.summary ?? '');
    const faults = [damage && journalFault(damage), summaryFault(files.summary, stored, journal, ledger.state)].filter((fault) => fault !== undefined);
    if (faults.length === 0)
        return ledger;
    // Without their marks, the records that folds had read are read again, and may bring back what was lost.
    const rescued = (0,_journal_js__WEBPACK_IMPORTED_MODULE_4__/* .salvage */ .av)(damage?.rest ?? '').filter(({ data }) => data?.kind !== 'fold');
    return { ...withEntries(ledger, [...rescued, ...(0,_summary_js__WEBPACK_IMPORTED_MODULE_6__.storedMisses)(stored)]), faults };
}
function withFault(ledger, fault) {
    return { ...ledger, faults: [...ledger.faults, fault] };
}
/** Adds what is new of `entries`, and the closings that follow from them. */
function withEntries(ledger, entries) {
    if (entries.length === 0)
        return ledger;
    const journal = (0,_journal_js__WEBPACK_IMPORTED_MODULE_4__/* .extend */ .X$)(ledger.journal, entries);
    if (journal.events.length === ledger.journal.events.length)
        return ledger;
    const state = (0,_replay_js__WEBPACK_IMPORTED_MODULE_5__/* .replay */ .eZ)(journal.events);
    return withEntries({ ...ledger, journal, state }, (0,_closings_js__WEBPACK_IMPORTED_MODULE_3__/* .settlements */ .J1)(state));
}
function withDurations(ledger, durations) {
    return { ...ledger, durations: new Map([...ledger.durations, ...durations]) };
}
function filesOf({ journal, state, durations }) {
    return {
        journal: journal.text,
        summary: (0,_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .canonicalJson */ .dj)((0,_summary_js__WEBPACK_IMPORTED_MODULE_6__.summaryOf)(journal, state)),
        durations: (0,_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .canonicalJson */ .dj)(Object.fromEntries(durations)),
    };
}
/** A time for a new event that is after every other, whatever the clock says. */
function nextTime({ state: { latest } }, now) {
    return latest === undefined || now > latest ? now : (0,_time_js__WEBPACK_IMPORTED_MODULE_1__/* .shifted */ .wI)(latest, 1);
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

/***/ 831:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   YM: () => (/* binding */ daysBetween),
/* harmony export */   wI: () => (/* binding */ shifted)
/* harmony export */ });
/* unused harmony exports HOUR, DAY */
/* oxlint-disable no-restricted-globals -- These convert a given time, and never read the clock. */
const HOUR = 3_600_000;
const DAY = 24 * HOUR;
/** A time some milliseconds later, in the one spelling that sorts as text: 2030-01-31T12:00:00.000Z. */
function shifted(time, milliseconds) {
    return new Date(Date.parse(time) + milliseconds).toISOString();
}
function daysBetween(earlier, later) {
    return (Date.parse(later) - Date.parse(earlier)) / DAY;
}


/***/ }),

/***/ 6148:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  C: () => (/* binding */ FolderLedger)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./.build/core/errors.js
var errors = __webpack_require__(8005);
// EXTERNAL MODULE: ./.build/core/ledger/summary.js
var ledger_summary = __webpack_require__(7960);
// EXTERNAL MODULE: ./.build/core/ledger/ledger.js
var ledger = __webpack_require__(8987);
// EXTERNAL MODULE: ./.build/core/words.js
var words = __webpack_require__(3265);
// EXTERNAL MODULE: ./.build/core/ledger/event.js + 1 modules
var ledger_event = __webpack_require__(7723);
;// CONCATENATED MODULE: ./.build/core/ledger/recovery.js
// Going on from damaged files, and starting afresh.




const TOPIC = 'alibi/ledger';
/**
 * The event that records a ledger's damage, whose files are kept as `keptAs`. Where something may be lost it is an
 * error, and blocks until a maintainer dismisses it.
 */
function damageEntries({ faults }, keptAs, ts) {
    const mismatch = faults.find(({ code }) => code === 'schema-mismatch');
    if (mismatch)
        throw new errors/* UserError */.yo(`${mismatch.detail} It was left as it is. Upgrade Alibi, or reset the ledger.`);
    const damage = faults.filter(({ code }) => code !== 'no-ledger');
    if (damage.length === 0)
        return [];
    const action = damage.map(({ detail }) => detail).join(' ');
    if (damage.every(({ harmless }) => harmless))
        return [(0,ledger_event/* ownEntry */.Pl)({ ts, topic: TOPIC, phase: 'note', action, artifact: keptAs })];
    const difference = damage.find((fault) => fault.difference)?.difference;
    return [(0,ledger_event/* errorEntry */.Nb)(ts, keptAs, action, { artifact: keptAs, data: { kind: 'error', ...difference } })];
}
/** A new ledger with nothing of the old one but its open misses. */
function afresh({ state, journal }, keptAs, ts) {
    const misses = [...state.misses.values()].filter(({ fate }) => fate === 'open').map(({ entry }) => entry);
    const action = `Reset after ${(0,words/* plural */.LS)(journal.events.length, 'event')}. Open misses carried over: ${misses.length}.`;
    const reset = (0,ledger_event/* ownEntry */.Pl)({ ts, topic: TOPIC, phase: 'start', action, artifact: keptAs });
    return { ...(0,ledger/* withEntries */.bA)((0,ledger/* openLedger */.au)({}), [reset, ...misses]), faults: [] };
}

// EXTERNAL MODULE: ./.build/store/folder.js
var folder = __webpack_require__(2086);
// EXTERNAL MODULE: ./.build/store/ledger-store.js
var ledger_store = __webpack_require__(2987);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(8500);
// EXTERNAL MODULE: ./.build/core/canonical.js
var canonical = __webpack_require__(3930);
;// CONCATENATED MODULE: ./.build/store/lock.js
// A lock between processes that a killed holder cannot keep. Each contender has a file of its own, so clearing a
// dead one's file can never take the lock from a living one, as removing a shared lock file can.








const FLAG = /^lock-\d+-(\w+)-(\d+)-/;
/** For a holder whose death cannot be seen: on another machine, or with its process id taken by another. */
const ABANDONED_MS = 30_000;
const PATIENCE_MS = 120_000;
const HOST = (0,canonical/* sha256 */.sc)((0,external_node_os_.hostname)()).slice(0, 8);
function isRunning(pid) {
    try {
        return process.kill(pid, 0);
    }
    catch (error) {
        return (0,folder/* errorCode */.CA)(error) !== 'ESRCH';
    }
}
/** The flags of the others who are alive. */
function rivals(folder, own) {
    return (0,external_node_fs_.readdirSync)(folder).filter((name) => {
        const [, host, pid] = FLAG.exec(name) ?? [];
        if (pid === undefined || name === own)
            return false;
        const touched = (0,external_node_fs_.statSync)((0,external_node_path_.join)(folder, name), { throwIfNoEntry: false })?.mtimeMs;
        // It withdrew a moment ago, and will see this flag when it comes back.
        if (touched === undefined)
            return false;
        const isAlive = (host !== HOST || isRunning(Number(pid))) && Date.now() - touched < ABANDONED_MS;
        if (!isAlive)
            (0,external_node_fs_.rmSync)((0,external_node_path_.join)(folder, name), { force: true });
        return isAlive;
    });
}
/** Runs `work` alone. It must call `confirm` before it writes, which throws if it was taken for dead meanwhile. */
async function withLock(folder, work) {
    const start = Date.now();
    const own = `lock-${start}-${HOST}-${process.pid}-${(0,external_node_crypto_.randomUUID)()}`;
    const flag = (0,external_node_path_.join)(folder, own);
    const confirm = () => {
        if (!(0,external_node_fs_.existsSync)(flag))
            throw new errors/* UserError */.yo(`The lock on ${folder} ran out, so nothing was written. Try again.`);
        (0,external_node_fs_.utimesSync)(flag, new Date(), new Date());
    };
    try {
        while (Date.now() - start < PATIENCE_MS) {
            (0,external_node_fs_.writeFileSync)(flag, '', { mode: 0o600 });
            const others = rivals(folder, own);
            if (others.length === 0)
                return work(confirm);
            // The earliest keeps its flag up, and the others make way.
            if (others.some((name) => name < own))
                (0,external_node_fs_.rmSync)(flag, { force: true });
            await (0,promises_.setTimeout)(5 + Math.random() * 30);
        }
        throw new errors/* UserError */.yo(`Other processes kept ${folder} locked for two minutes. Try again.`);
    }
    finally {
        (0,external_node_fs_.rmSync)(flag, { force: true });
    }
}

;// CONCATENATED MODULE: ./.build/store/folder-ledger.js
// The ledger as a folder. Writers take a lock; readers take none, and write nothing.









/** Two files cannot change at once. The new summary waits under this name, and counts once the journal has changed. */
const NEXT_SUMMARY = 'summary.next';
const MOST_READS = 5;
class FolderLedger {
    folder;
    vet;
    constructor(folder, 
    /** Says why a ledger is not this repository's. */
    vet = (ledger) => ledger) {
        this.folder = folder;
        this.vet = vet;
    }
    async read() {
        try {
            return this.vet((0,ledger/* openLedger */.au)(this.files()));
        }
        catch (error) {
            const detail = `The ledger's files cannot be read (${(0,folder/* errorCode */.CA)(error) ?? (0,errors/* messageOf */.bD)(error)}).`;
            return (0,ledger/* withFault */.Do)({ ...(0,ledger/* openLedger */.au)({}), faults: [] }, { code: 'ledger-unreadable', detail });
        }
    }
    update(change) {
        return this.rewrite((found, suffix) => {
            const damaged = found.faults.flatMap(({ file }) => (file ? [ledger/* LEDGER_FILES */.Sq[file]] : []));
            const keptAs = `${damaged[0] ?? ledger/* LEDGER_FILES */.Sq.summary}${suffix}`;
            const mended = (0,ledger/* withEntries */.bA)(found, damageEntries(found, keptAs, (0,ledger/* nextTime */.vf)(found, (0,ledger_store/* now */.t)())));
            return { next: change({ ...mended, faults: [] }, (0,ledger/* nextTime */.vf)(mended, (0,ledger_store/* now */.t)())), aside: damaged };
        });
    }
    reset() {
        return this.rewrite((found, suffix) => ({
            next: afresh(found, ledger/* LEDGER_FILES */.Sq.journal + suffix, (0,ledger/* nextTime */.vf)(found, (0,ledger_store/* now */.t)())),
            aside: [ledger/* LEDGER_FILES */.Sq.journal, ledger/* LEDGER_FILES */.Sq.summary],
        }));
    }
    path(name) {
        return (0,external_node_path_.join)(this.folder, name);
    }
    text(name) {
        try {
            return (0,external_node_fs_.readFileSync)(this.path(name), 'utf8');
        }
        catch (error) {
            if ((0,folder/* errorCode */.CA)(error) === 'ENOENT')
                return undefined;
            throw error;
        }
    }
    files() {
        const summaries = () => [this.text(NEXT_SUMMARY), this.text(ledger/* LEDGER_FILES */.Sq.summary)];
        for (let reads = 1;; reads++) {
            const [next, summary] = summaries();
            const journal = this.text(ledger/* LEDGER_FILES */.Sq.journal);
            const [nextAfter, summaryAfter] = summaries();
            if ((next !== nextAfter || summary !== summaryAfter) && reads < MOST_READS)
                continue;
            const isPending = next !== undefined && journal !== undefined && (0,ledger_summary.isTailOf)(next, journal);
            return { journal, summary: isPending ? next : summary, durations: this.text(ledger/* LEDGER_FILES */.Sq.durations), isPending };
        }
    }
    async rewrite(make) {
        const publishSummary = () => (0,external_node_fs_.renameSync)(this.path(NEXT_SUMMARY), this.path(ledger/* LEDGER_FILES */.Sq.summary));
        try {
            (0,folder/* makePrivateFolder */.I2)(this.folder);
            return await withLock(this.folder, (confirm) => {
                const files = this.files();
                if (files.isPending)
                    publishSummary();
                else
                    (0,external_node_fs_.rmSync)(this.path(NEXT_SUMMARY), { force: true });
                const suffix = `.set-aside-${(0,ledger_store/* now */.t)().replace(/\W/g, '')}`;
                const { next, aside } = make(this.vet((0,ledger/* openLedger */.au)(files)), suffix);
                const { journal, summary, durations } = (0,ledger/* filesOf */.R8)(next);
                confirm();
                for (const name of aside.filter((file) => (0,external_node_fs_.existsSync)(this.path(file))))
                    (0,external_node_fs_.copyFileSync)(this.path(name), this.path(name + suffix), external_node_fs_.constants.COPYFILE_EXCL);
                (0,folder/* writeFiles */.hV)(this.folder, {
                    [NEXT_SUMMARY]: summary,
                    [ledger/* LEDGER_FILES */.Sq.journal]: journal,
                    ...(next.durations.size > 0 && { [ledger/* LEDGER_FILES */.Sq.durations]: durations }),
                });
                publishSummary();
                return next;
            });
        }
        catch (error) {
            if ((0,folder/* errorCode */.CA)(error) === undefined)
                throw error;
            throw new errors/* UserError */.yo(`The ledger in ${this.folder} cannot be written (${(0,errors/* messageOf */.bD)(error)}). Check --state.`);
        }
    }
}


/***/ }),

/***/ 2987:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ now)
/* harmony export */ });
function now() {
    return new Date().toISOString();
}


/***/ })

};
