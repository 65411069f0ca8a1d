export const id = 945;
export const ids = [945];
export const modules = {

/***/ 8945:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   appendEvent: () => (/* binding */ appendEvent),
/* harmony export */   dismiss: () => (/* binding */ dismiss),
/* harmony export */   readLedger: () => (/* binding */ readLedger),
/* harmony export */   resetLedger: () => (/* binding */ resetLedger)
/* harmony export */ });
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8161);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(8816);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(8005);
/* harmony import */ var _core_ledger_closings_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8070);
/* harmony import */ var _core_ledger_event_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7723);
/* harmony import */ var _core_ledger_ledger_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8987);
/* harmony import */ var _core_validation_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(577);
/* harmony import */ var _store_folder_ledger_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6148);
/* harmony import */ var _state_folder_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(9848);
// The ledger's own commands. With a state folder given, they need no repository.









const line = (most) => zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP()
    .max(most)
    .regex(/\S/, 'must not be blank.')
    .regex(/^[^\p{Cc}\p{Zl}\p{Zp}]*$/u, 'must be one line, with no control characters.');
const appendSchema = zod__WEBPACK_IMPORTED_MODULE_7__/* .strictObject */ .rej({
    actor: line(100),
    topic: line(200).refine((topic) => !(0,_core_ledger_event_js__WEBPACK_IMPORTED_MODULE_2__/* .isReserved */ .Bs)(topic.trim()), "is reserved for Alibi's own events. Choose another."),
    phase: zod__WEBPACK_IMPORTED_MODULE_7__/* ["enum"] */ .k5n(_core_ledger_event_js__WEBPACK_IMPORTED_MODULE_2__/* .PHASES */ .ZG),
    status: zod__WEBPACK_IMPORTED_MODULE_7__/* ["enum"] */ .k5n(_core_ledger_event_js__WEBPACK_IMPORTED_MODULE_2__/* .STATUSES */ .f).optional(),
    action: line(1000),
    artifact: line(500).optional(),
    ref: line(500).optional(),
});
const dismissSchema = zod__WEBPACK_IMPORTED_MODULE_7__/* .strictObject */ .rej({ actor: line(100), reason: line(200) });
function checked(schema, words) {
    const result = (0,_core_validation_js__WEBPACK_IMPORTED_MODULE_4__/* .validate */ .t)(schema, words);
    if ('value' in result)
        return result.value;
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .UserError */ .yo(`--${result.problem.path.join()}: ${result.problem.message.replace('this key', 'this option')}`);
}
async function storeAt(state) {
    return new _store_folder_ledger_js__WEBPACK_IMPORTED_MODULE_5__/* .FolderLedger */ .C(await (0,_state_folder_js__WEBPACK_IMPORTED_MODULE_6__/* .stateFolder */ .y)({ state }));
}
async function appendOne(state, make) {
    let id;
    const { journal } = await (await storeAt(state)).update((ledger, ts) => {
        const entry = make(ledger, ts);
        id = entry.id;
        return (0,_core_ledger_ledger_js__WEBPACK_IMPORTED_MODULE_3__/* .withEntries */ .bA)(ledger, [entry]);
    });
    return journal.events.findLast((event) => event.id === id);
}
function appendEvent(state, words) {
    const draft = checked(appendSchema, words);
    return appendOne(state, (_, ts) => (0,_core_ledger_event_js__WEBPACK_IMPORTED_MODULE_2__/* .entryOf */ .Ms)({ ...draft, ts }));
}
function dismiss(state, id, words) {
    const given = checked(dismissSchema, { ...words, actor: words['actor'] ?? accountName() });
    return appendOne(state, (ledger, ts) => (0,_core_ledger_closings_js__WEBPACK_IMPORTED_MODULE_1__/* .dismissalEntry */ .Eo)(ledger.state, { id, ...given }, ts));
}
function accountName() {
    try {
        return (0,node_os__WEBPACK_IMPORTED_MODULE_0__.userInfo)().username;
    }
    catch {
        // A container may run under an id that has no account.
        return undefined;
    }
}
async function readLedger(state) {
    return (await storeAt(state)).read();
}
async function resetLedger(state) {
    return (await storeAt(state)).reset();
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
