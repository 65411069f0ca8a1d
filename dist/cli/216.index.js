export const id = 216;
export const ids = [216];
export const modules = {

/***/ 8070:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $J: () => (/* binding */ replanEntry),
/* harmony export */   Ax: () => (/* binding */ openScopes),
/* harmony export */   Eo: () => (/* binding */ dismissalEntry),
/* harmony export */   J1: () => (/* binding */ settlements),
/* harmony export */   ip: () => (/* binding */ dueForReplan),
/* harmony export */   n4: () => (/* binding */ retirements)
/* harmony export */ });
/* unused harmony exports dismissable, isNamedBy */
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8005);
/* harmony import */ var _time_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(831);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3265);
/* harmony import */ var _event_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7723);
// The only ways in which Alibi's own topics close.




/** For a miss that was found before its base's own run had ended. */
function excusalByBase({ failedAt }, { ts, topic, data }) {
    if (data?.kind !== 'miss' || data.base === null || data.base === data.commit || data.uncatalogued.length > 0)
        return [];
    const failed = failedAt.get(data.base) ?? [];
    if (data.checks.length === 0 || !data.checks.every((id) => failed.includes(id)))
        return [];
    const action = "Excused: the base's own run failed it too.";
    return [(0,_event_js__WEBPACK_IMPORTED_MODULE_2__/* .ownEntry */ .Pl)({ ts: (0,_time_js__WEBPACK_IMPORTED_MODULE_0__/* .shifted */ .wI)(ts, 1), topic, phase: 'done', action, data: { kind: 'closing', how: 'base' } })];
}
/** For checks that a later run passed, and misses that other runs excuse. */
function settlements(state) {
    return [...state.open.values()].flatMap(({ last, settledBy }) => {
        if (!settledBy)
            return excusalByBase(state, last);
        const { topic, data } = last;
        const { entry, run } = settledBy;
        const checks = data?.kind === 'check' ? data.checks : undefined;
        const [how, action] = !checks
            ? ['flaky', 'Excused as flaky: it passed on a re-run of the same commit.']
            : checks.length > 0 && checks.every((id) => run.gone.includes(id))
                ? ['retired', 'Retired: the check no longer exists.']
                : checks.every((id) => run.passed.includes(id))
                    ? ['passed', 'It passed.']
                    : ['passed', 'It passed in a full run, or no longer exists.'];
        return [(0,_event_js__WEBPACK_IMPORTED_MODULE_2__/* .ownEntry */ .Pl)({ ts: entry.ts, topic, phase: 'done', action, ref: entry.ref, data: { kind: 'closing', how } })];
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
        return [(0,_event_js__WEBPACK_IMPORTED_MODULE_2__/* .ownEntry */ .Pl)({ ts, topic, phase: 'done', action, data: { kind: 'closing', how: 'retired' } })];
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
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo(state.open.has(id)
            ? `${id} cannot be dismissed. A check closes when it passes, and a topic of your own with the phase done.`
            : `No open miss or error has the id ${id}. \`alibi status\` lists them.`);
    }
    const data = { kind: 'closing', how: 'dismissed' };
    return (0,_event_js__WEBPACK_IMPORTED_MODULE_2__/* .entryOf */ .Ms)({
        ts,
        actor,
        topic: failure.topic,
        phase: 'done',
        action: (0,_words_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$Q)(`Dismissed: ${reason}`, _event_js__WEBPACK_IMPORTED_MODULE_2__/* .LONGEST_ACTION */ .oD),
        ref,
        data,
    });
}
/** For so long, a repair is tried again whenever the setup changes. */
const WATCHED_DAYS = 90;
/** The misses that were last planned under another setup, open ones first. */
function dueForReplan({ misses }, setup, now) {
    const due = [...misses.values()].filter((miss) => miss.setup !== setup);
    const watched = due.filter(({ fate, entry }) => fate === 'repaired' && (0,_time_js__WEBPACK_IMPORTED_MODULE_0__/* .daysBetween */ .YM)(entry.ts, now) < WATCHED_DAYS);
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
        return (0,_event_js__WEBPACK_IMPORTED_MODULE_2__/* .ownEntry */ .Pl)({
            ts,
            topic,
            phase: 'fail',
            action: `Repair undone. ${action}`,
            ref,
            data: { ...miss.data, setup },
        });
    const data = { kind: 'replan', setup };
    return verdict === 'selected'
        ? (0,_event_js__WEBPACK_IMPORTED_MODULE_2__/* .ownEntry */ .Pl)({ ts, topic, phase: 'done', action: "Repaired: under today's config its change selects it.", data })
        : (0,_event_js__WEBPACK_IMPORTED_MODULE_2__/* .ownEntry */ .Pl)({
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
/* harmony export */   Hg: () => (/* binding */ emptyLedger),
/* harmony export */   R8: () => (/* binding */ filesOf),
/* harmony export */   Sq: () => (/* binding */ LEDGER_FILES),
/* harmony export */   au: () => (/* binding */ openLedger),
/* harmony export */   bA: () => (/* binding */ withEntries),
/* harmony export */   oY: () => (/* binding */ withDurations),
/* harmony export */   vf: () => (/* binding */ nextTime)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(8816);
/* harmony import */ var _canonical_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1549);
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
function emptyLedger(...faults) {
    return { ...openLedger({}), faults };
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
/* unused harmony export HOUR */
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

/***/ 3216:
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
    return (0,ledger/* withEntries */.bA)((0,ledger/* emptyLedger */.Hg)(), [reset, ...misses]);
}

// EXTERNAL MODULE: ./.build/store/folder.js
var folder = __webpack_require__(2086);
// EXTERNAL MODULE: ./.build/store/ledger-store.js
var ledger_store = __webpack_require__(2987);
// EXTERNAL MODULE: ./.build/store/lock.js
var lock = __webpack_require__(3173);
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
            return (0,ledger/* emptyLedger */.Hg)({ code: 'ledger-unreadable', detail });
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
        }), [...Object.values(ledger/* LEDGER_FILES */.Sq), NEXT_SUMMARY]);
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
    isReadable(name) {
        try {
            this.text(name);
            return true;
        }
        catch {
            return false;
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
    async rewrite(make, mayMove = []) {
        const publishSummary = () => (0,external_node_fs_.renameSync)(this.path(NEXT_SUMMARY), this.path(ledger/* LEDGER_FILES */.Sq.summary));
        try {
            (0,folder/* makePrivateFolder */.I2)(this.folder);
            return await (0,lock/* withLock */.k)(this.folder, (confirm) => {
                const suffix = `.set-aside-${(0,ledger_store/* now */.t)().replace(/\W/g, '')}`;
                for (const name of mayMove.filter((file) => !this.isReadable(file)))
                    (0,external_node_fs_.renameSync)(this.path(name), this.path(name + suffix));
                const files = this.files();
                if (files.isPending)
                    publishSummary();
                else
                    (0,external_node_fs_.rmSync)(this.path(NEXT_SUMMARY), { force: true });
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
            throw new errors/* UserError */.yo(`The ledger in ${this.folder} cannot be written (${(0,errors/* messageOf */.bD)(error)}). Check --state, or run \`alibi ledger reset\`.`);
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


/***/ }),

/***/ 3173:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ isRunning),
/* harmony export */   k: () => (/* binding */ withLock)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3024);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6760);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8500);
/* harmony import */ var _core_canonical_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1549);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(8005);
/* harmony import */ var _folder_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2086);
// A lock between processes that a killed holder cannot keep. Each contender has a file of its own, so clearing a
// dead one's file can never take the lock from a living one, as removing a shared lock file can.








const FLAG = /^lock-\d+-(\w+)-(\d+)-/;
/** For a holder whose death cannot be seen: on another machine, or with its process id taken by another. */
const ABANDONED_MS = 30_000;
const PATIENCE_MS = 120_000;
const HOST = (0,_core_canonical_js__WEBPACK_IMPORTED_MODULE_5__/* .sha256 */ .sc)((0,node_os__WEBPACK_IMPORTED_MODULE_2__.hostname)()).slice(0, 8);
function isRunning(pid) {
    try {
        return process.kill(pid, 0);
    }
    catch (error) {
        return (0,_folder_js__WEBPACK_IMPORTED_MODULE_6__/* .errorCode */ .CA)(error) !== 'ESRCH';
    }
}
/** The flags of the others who are alive. */
function rivals(folder, own) {
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readdirSync)(folder).filter((name) => {
        const [, host, pid] = FLAG.exec(name) ?? [];
        if (pid === undefined || name === own)
            return false;
        const touched = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.statSync)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(folder, name), { throwIfNoEntry: false })?.mtimeMs;
        // It withdrew a moment ago, and will see this flag when it comes back.
        if (touched === undefined)
            return false;
        const isAlive = (host !== HOST || isRunning(Number(pid))) && Date.now() - touched < ABANDONED_MS;
        if (!isAlive)
            (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.rmSync)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(folder, name), { force: true });
        return isAlive;
    });
}
/** Runs `work` alone. It must call `confirm` before it writes, which throws if it was taken for dead meanwhile. */
async function withLock(folder, work) {
    const start = Date.now();
    const own = `lock-${start}-${HOST}-${process.pid}-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()}`;
    const flag = (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(folder, own);
    const confirm = () => {
        if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(flag))
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .UserError */ .yo(`The lock on ${folder} ran out, so nothing was written. Try again.`);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.utimesSync)(flag, new Date(), new Date());
    };
    try {
        while (Date.now() - start < PATIENCE_MS) {
            (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync)(flag, '', { mode: 0o600 });
            const others = rivals(folder, own);
            if (others.length === 0)
                return work(confirm);
            // The earliest keeps its flag up, and the others make way.
            if (others.some((name) => name < own))
                (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.rmSync)(flag, { force: true });
            await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_4__.setTimeout)(5 + Math.random() * 30);
        }
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .UserError */ .yo(`Other processes kept ${folder} locked for two minutes. Try again.`);
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.rmSync)(flag, { force: true });
    }
}


/***/ })

};
