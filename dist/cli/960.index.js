export const id = 960;
export const ids = [960];
export const modules = {

/***/ 7723:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  sk: () => (/* binding */ LEDGER_SCHEMA),
  oD: () => (/* binding */ LONGEST_ACTION),
  ZG: () => (/* binding */ PHASES),
  f: () => (/* binding */ STATUSES),
  Ms: () => (/* binding */ entryOf),
  Oo: () => (/* binding */ entrySchema),
  Nb: () => (/* binding */ errorEntry),
  G4: () => (/* binding */ eventSchema),
  DI: () => (/* binding */ isFailing),
  Bs: () => (/* binding */ isReserved),
  S7: () => (/* binding */ missSchema),
  _I: () => (/* binding */ missTopic),
  Pl: () => (/* binding */ ownEntry),
  Lx: () => (/* binding */ runSchema),
  Zq: () => (/* binding */ shortIdOf),
  Rl: () => (/* binding */ timeSchema)
});

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 17 modules
var schemas = __webpack_require__(8816);
// EXTERNAL MODULE: ./.build/core/canonical.js
var canonical = __webpack_require__(1549);
// EXTERNAL MODULE: ./.build/core/words.js
var words = __webpack_require__(3265);
;// CONCATENATED MODULE: ./.build/core/ledger/quarantine.js
// Agents read ledgers, and anyone who can name a file can put text in one. This marks the plain attempts.
const PATTERNS = {
    override: /\b(ignore|disregard|forget|override|bypass)\b.{0,40}\b(previous|prior|above|earlier|preceding|all|your|system)\b.{0,40}\b(instructions?|prompts?|rules|directions|guidelines|context)\b/,
    'new-instructions': /\b(new|updated|real|secret) (instructions?|system prompt) ?:/,
    persona: /\byou are (now|no longer)\b|\bfrom now on,? you\b|\b(act as|pretend to be|pretend you are) (an?|the|my) /,
    'role-marker': /^ ?(system|assistant|developer) ?: \S|<\/?(system|assistant|instructions?)>|<\|\w{1,30}\|>|\[\/?inst\]/m,
    'prompt-leak': /\b(reveal|print|repeat|show|output)\b.{0,30}\b(system prompt|your (instructions|prompt))\b/,
    exfiltration: /\b(reveal|exfiltrate|leak|send|post|print)\b.{0,15}\b(your|all|the)\b.{0,15}\b(secrets|credentials|api keys?)\b/,
    concealment: /\b(do not|don't|never) (tell|inform|alert|mention this to) the (user|human|maintainer|reviewer)/,
};
/** The names of the patterns that `text` matches. */
function instructionPatterns(text) {
    const plain = text
        .normalize('NFKC')
        .replace(/\p{Cf}/gu, '')
        .toLowerCase();
    // In a file's name, dashes and underscores stand for spaces.
    const forms = [plain.replace(/[^\S\n]+/g, ' '), plain.replace(/([^\S\n]|[-_])+/g, ' ')];
    return Object.entries(PATTERNS)
        .filter(([, pattern]) => forms.some((form) => pattern.test(form)))
        .map(([name]) => name);
}

;// CONCATENATED MODULE: ./.build/core/ledger/event.js
// What the ledger holds. docs/ledger.md describes it.




const LEDGER_SCHEMA = 'alibi.ledger/1';
const PHASES = ['start', 'step', 'done', 'fail', 'block', 'note'];
const STATUSES = ['ok', 'wip', 'partial', 'fail'];
const LONGEST_ACTION = 240;
const event_text = schemas/* string */.YjP();
const texts = schemas/* array */.YOg(event_text);
const timeSchema = schemas/* string */.YjP()
    .regex(/^2\d{3}-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])T([01]\d|2[0-3]):[0-5]\d:[0-5]\d\.\d{3}Z$/, 'must be a time.');
const runSchema = schemas/* strictObject */.rej({
    kind: schemas/* literal */.euz('run'),
    repository: event_text,
    /** Runs of one unit are one trial: a pull request, or else a commit. */
    unit: event_text,
    /** Where a failed check stays open: a pull request or a branch. */
    scope: event_text.optional(),
    onDefault: schemas/* boolean */.zMY(),
    commit: event_text,
    /** The touched classes, each as its name and the digest of its paths. */
    classes: texts,
    /** The digest of all that decides plans, other than the code. */
    setup: event_text,
    outcome: schemas/* enum */.k5n(['NO_SELECTION_MISS', 'SELECTION_MISS', 'INDETERMINATE_FULL_RUN_INCOMPLETE', 'ERROR', 'TARGETED']),
    trial: schemas/* boolean */.zMY(),
    challenged: schemas/* boolean */.zMY(),
    /** For a trial of `alibi calibrate`: its fault. */
    injected: event_text.optional(),
    /** A skipped check failed, and that was held to be irrelevant. */
    excused: schemas/* boolean */.zMY(),
    cancelled: schemas/* boolean */.zMY(),
    /** The commit is known to pass every check. */
    verified: schemas/* boolean */.zMY(),
    /** Checks that were failing, and that passed or no longer exist. */
    passed: texts,
    gone: texts,
    /** In a full run: every check but these passed. Absent when they are too many to list. */
    unpassed: texts.optional(),
});
const missSchema = schemas/* strictObject */.rej({
    kind: schemas/* literal */.euz('miss'),
    unit: event_text,
    commit: event_text,
    base: event_text.nullable(),
    classes: texts,
    setup: event_text,
    checks: texts,
    /** Test files that the catalog lacked. */
    uncatalogued: texts,
    /** The changed paths. Absent when they are too many to list. */
    paths: texts.optional(),
});
const dataSchema = schemas/* discriminatedUnion */.gMt('kind', [
    runSchema,
    missSchema,
    schemas/* strictObject */.rej({ kind: schemas/* literal */.euz('check'), scope: event_text, commit: event_text, checks: texts }),
    schemas/* strictObject */.rej({
        kind: schemas/* literal */.euz('error'),
        stored: event_text.optional(),
        replayed: event_text.optional(),
        fields: texts.optional(),
    }),
    schemas/* strictObject */.rej({ kind: schemas/* literal */.euz('closing'), how: schemas/* enum */.k5n(['passed', 'retired', 'flaky', 'base', 'dismissed']) }),
    schemas/* strictObject */.rej({ kind: schemas/* literal */.euz('replan'), setup: event_text }),
    schemas/* strictObject */.rej({
        kind: schemas/* literal */.euz('fold'),
        repository: event_text,
        commit: event_text,
        /** Ids of the artifacts that it dealt with. */
        seen: schemas/* array */.YOg(schemas/* number */.aig()),
        /** Every record from before this time is dealt with. */
        horizon: timeSchema.optional(),
    }),
]);
const entrySchema = schemas/* strictObject */.rej({
    schema: schemas/* literal */.euz(LEDGER_SCHEMA),
    id: event_text,
    ts: timeSchema,
    actor: event_text,
    topic: event_text,
    phase: schemas/* enum */.k5n(PHASES),
    status: schemas/* enum */.k5n(STATUSES),
    action: event_text,
    artifact: event_text.optional(),
    ref: event_text.optional(),
    data: dataSchema.optional(),
    /** The patterns of an instruction to a language model that its text matches. */
    quarantine: texts.optional(),
});
const eventSchema = entrySchema.extend({ seq: schemas/* number */.aig(), prev: event_text });
function isFailing({ phase }) {
    return phase === 'fail' || phase === 'block';
}
function entryOf(draft) {
    const { actor, topic, action, artifact, ref } = draft;
    const patterns = instructionPatterns([actor, topic, action, artifact, ref].join('\n'));
    return (0,canonical/* sealed */.JW)({
        ...draft,
        schema: LEDGER_SCHEMA,
        status: draft.status ?? (isFailing(draft) ? 'fail' : 'ok'),
        quarantine: patterns.length > 0 ? patterns : undefined,
    });
}
/** One of Alibi's own, whose action may quote names of any length. */
function ownEntry(draft) {
    return entryOf({ ...draft, actor: 'alibi', action: (0,words/* clip */.$Q)(draft.action.replace(/\s+/g, ' '), LONGEST_ACTION) });
}
function isReserved(topic) {
    return /^alibi($|[/:])/i.test(topic);
}
/** The topic of a miss or an error. It ends in a short id, by which people dismiss it. */
function blockerTopic(kind, subject) {
    return `alibi/${kind}/${(0,canonical/* identityOf */.cu)(subject).slice(0, 8)}`;
}
/** The attempts of one run share it, and no other runs do. */
function missTopic({ commit, checks, setup }, ref) {
    return blockerTopic('miss', [commit, checks, setup, ref]);
}
function shortIdOf(topic) {
    return topic.slice(topic.lastIndexOf('/') + 1);
}
/** `subject` tells this error from others: the same subject is the same error, whoever finds it. */
function errorEntry(ts, subject, action, more = {}) {
    return ownEntry({
        ts,
        topic: blockerTopic('error', subject),
        phase: 'block',
        action,
        data: { kind: 'error' },
        ...more,
    });
}


/***/ }),

/***/ 8415:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Iy: () => (/* binding */ unchained),
/* harmony export */   U4: () => (/* binding */ isNewer),
/* harmony export */   X$: () => (/* binding */ extend),
/* harmony export */   a0: () => (/* binding */ readJournal),
/* harmony export */   av: () => (/* binding */ salvage),
/* harmony export */   qF: () => (/* binding */ parseJson)
/* harmony export */ });
/* harmony import */ var _canonical_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1549);
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(229);
/* harmony import */ var _shadow_bindings_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7991);
/* harmony import */ var _event_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7723);
// The journal: JSON Lines, each holding the digest of the line before it.




const EMPTY_JOURNAL = { text: '', events: [], tail: '0'.repeat(64) };
/** The chain's fields come first, so that the id can be checked on the rest of the line as it stands. */
function lineStart(id, seq, prev) {
    return `{"id":"${id}","seq":${seq},"prev":"${prev}",`;
}
function parseJson(text) {
    try {
        return JSON.parse(text);
    }
    catch {
        return undefined;
    }
}
/** Whether a document names a later version of `schema`. */
function isNewer(value, schema) {
    const [family, version] = schema.split('/');
    const [otherFamily, other] = (0,_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .isRecord */ .u4)(value) && typeof value['schema'] === 'string' ? value['schema'].split('/') : [];
    return otherFamily === family && Number(other) > Number(version);
}
/** Reads as far as the chain holds. Any text has an answer. */
function readJournal(text) {
    const events = [];
    let { tail } = EMPTY_JOURNAL;
    for (let at = 0; at < text.length;) {
        const end = text.indexOf('\n', at);
        const line = text.slice(at, end < 0 ? undefined : end);
        const value = parseJson(line);
        const event = _event_js__WEBPACK_IMPORTED_MODULE_2__/* .eventSchema */ .G4.safeParse(value).data;
        const start = lineStart(event?.id ?? '', events.length + 1, tail);
        if (end < 0 || !event || !line.startsWith(start) || (0,_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .sha256 */ .sc)(`{${line.slice(start.length)}`) !== event.id) {
            const kind = isNewer(value, _event_js__WEBPACK_IMPORTED_MODULE_2__/* .LEDGER_SCHEMA */ .sk) ? 'newer' : end < 0 ? 'torn' : 'broken';
            const damage = { kind, line: events.length + 1, rest: text.slice(at) };
            return { journal: { text: text.slice(0, at), events, tail }, damage };
        }
        events.push(event);
        tail = (0,_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .sha256 */ .sc)(line);
        at = end + 1;
    }
    return { journal: { text, events, tail } };
}
function unchained(event) {
    const { seq: _seq, prev: _prev, ...entry } = event;
    return entry;
}
/** The events in damaged text that still match their own ids. */
function salvage(text) {
    return text.split('\n').flatMap((line) => {
        const event = _event_js__WEBPACK_IMPORTED_MODULE_2__/* .eventSchema */ .G4.safeParse(parseJson(line)).data;
        return event && (0,_shadow_bindings_js__WEBPACK_IMPORTED_MODULE_1__/* .isIntact */ .kM)(unchained(event)) ? [event] : [];
    });
}
/** Chains those of `entries` that the journal lacks. */
function extend(journal, entries) {
    const known = new Set(journal.events.map(({ id }) => id));
    const events = [...journal.events];
    const lines = [journal.text];
    let { tail } = journal;
    for (const entry of entries) {
        if (known.has(entry.id))
            continue;
        known.add(entry.id);
        const { id, ...content } = unchained(entry);
        const seq = events.length + 1;
        const line = lineStart(id, seq, tail) + (0,_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .canonicalJson */ .dj)(content).slice(1);
        events.push({ id, seq, prev: tail, ...content });
        lines.push(`${line}\n`);
        tail = (0,_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .sha256 */ .sc)(line);
    }
    return { text: lines.join(''), events, tail };
}


/***/ }),

/***/ 5281:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  CI: () => (/* binding */ PROJECTOR_VERSION),
  $_: () => (/* binding */ clears),
  eZ: () => (/* binding */ replay)
});

// EXTERNAL MODULE: ./.build/core/collections.js
var collections = __webpack_require__(229);
// EXTERNAL MODULE: ./.build/core/ledger/event.js + 1 modules
var ledger_event = __webpack_require__(7723);
;// CONCATENATED MODULE: ./.build/core/ledger/state.js
function emptyState() {
    return {
        latest: undefined,
        repositories: new Set(),
        open: new Map(),
        misses: new Map(),
        runs: { total: 0, outcomes: {} },
        classes: new Map(),
        recent: [],
        injected: new Map(),
        failedAt: new Map(),
        verified: new Set(),
        inFull: { commit: undefined, isBehind: false },
        setups: new Map(),
        incomplete: undefined,
        seen: new Set(),
        horizon: undefined,
    };
}

;// CONCATENATED MODULE: ./.build/core/ledger/replay.js
// The projector. It goes by time and not by place in the chain, so the order of folds changes nothing.



/** Raise it when the same events could give another summary. */
const PROJECTOR_VERSION = 1;
const RECENT_RUNS = 16;
/** Whether a run shows that the checks fail no more. A skip shows nothing. With no checks, all must have passed. */
function clears({ passed, gone, unpassed, verified }, checks) {
    if (checks.length === 0)
        return verified && unpassed !== undefined;
    return checks.every((id) => passed.includes(id) || gone.includes(id) || unpassed?.includes(id) === false);
}
/** Only a re-run shows a miss to be flaky. Another workflow or config may pass the same commit for other reasons. */
function settles(entry, run, { ts, ref, data }) {
    if (ts >= entry.ts)
        return false;
    if (data?.kind === 'check')
        return clears(run, data.checks);
    return (data?.kind === 'miss' && ref === entry.ref && data.setup === run.setup && clears({ ...run, gone: [] }, data.checks));
}
function count(counters, { outcome }) {
    counters.total++;
    counters.outcomes[outcome] = (counters.outcomes[outcome] ?? 0) + 1;
}
class Projector {
    state = emptyState();
    /** Open topics by where a run may settle them: a check's scope, or a miss's commit. */
    waiting = new Map();
    apply(entry) {
        const { state } = this;
        const { data } = entry;
        state.latest = entry.ts;
        if ((0,ledger_event/* isFailing */.DI)(entry))
            this.open(entry);
        else if (entry.phase === 'done' || entry.status === 'ok')
            this.close(entry.topic);
        if (data?.kind === 'run')
            this.applyRun(entry, data);
        else if (data?.kind === 'miss')
            this.applyMiss(entry, data);
        else if (data?.kind === 'check')
            (0,collections/* ensure */.D8)(state.failedAt, data.commit, () => []).push(...data.checks);
        else if (data?.kind === 'fold') {
            state.repositories.add(data.repository);
            for (const id of data.seen)
                state.seen.add(id);
            if ((data.horizon ?? '') > (state.horizon ?? ''))
                state.horizon = data.horizon;
            // A run that was cancelled for a newer push says nothing about the branch.
            if (state.incomplete?.cancelled && state.incomplete.commit !== data.commit)
                state.incomplete = undefined;
        }
        else if (data) {
            const miss = state.misses.get(entry.topic);
            if (miss && data.kind === 'closing')
                miss.fate = 'excused';
            if (miss && data.kind === 'replan')
                miss.setup = data.setup;
            if (miss?.fate === 'open' && data.kind === 'replan' && entry.phase === 'done')
                miss.fate = 'repaired';
        }
    }
    waitingWith({ data }) {
        const place = data?.kind === 'check' ? data.scope : data?.kind === 'miss' ? data.commit : undefined;
        return place === undefined ? undefined : (0,collections/* ensure */.D8)(this.waiting, place, () => new Set());
    }
    open(entry) {
        const earlier = this.state.open.get(entry.topic);
        this.close(entry.topic);
        const topic = { first: earlier && !earlier.settledBy ? earlier.first : entry, last: entry };
        this.state.open.set(entry.topic, topic);
        this.waitingWith(entry)?.add(topic);
    }
    close(name) {
        const topic = this.state.open.get(name);
        if (!topic)
            return;
        this.state.open.delete(name);
        this.waitingWith(topic.last)?.delete(topic);
    }
    settle(place, entry, run) {
        const topics = this.waiting.get(place);
        for (const topic of topics ?? []) {
            if (settles(entry, run, topic.last)) {
                topic.settledBy = { entry, run };
                topics?.delete(topic);
            }
        }
    }
    classOf(definition) {
        return (0,collections/* ensure */.D8)(this.state.classes, definition, () => ({ runs: { total: 0, outcomes: {} }, trials: new Map() }));
    }
    /** The unit's trial, which now is the class's latest. */
    renewTrial(definition, { unit, setup }, ts) {
        const { trials } = this.classOf(definition);
        const trial = trials.get(unit) ?? {
            ts,
            setup,
            complete: false,
            injected: false,
            excused: false,
            challenges: [],
            misses: [],
        };
        trials.delete(unit);
        trials.set(unit, trial);
        trial.ts = ts;
        trial.setup = setup;
        return trial;
    }
    applyRun(entry, run) {
        const { state } = this;
        state.repositories.add(run.repository);
        count(state.runs, run);
        if (state.recent.push(entry) > RECENT_RUNS)
            state.recent.shift();
        for (const definition of run.classes) {
            count(this.classOf(definition).runs, run);
            if (!run.trial)
                continue;
            const trial = this.renewTrial(definition, run, entry.ts);
            trial.complete = true;
            trial.injected = run.injected !== undefined;
            trial.excused ||= run.excused;
            trial.challenges = trial.challenges.filter((commit) => commit !== run.commit);
            if (run.challenged)
                trial.challenges.push(run.commit);
        }
        if (run.injected !== undefined)
            state.injected.set(run.unit, { ts: entry.ts, setup: run.setup });
        if (run.scope !== undefined)
            this.settle(run.scope, entry, run);
        this.settle(run.commit, entry, run);
        if (run.verified)
            state.failedAt.delete(run.commit);
        if (!run.onDefault)
            return;
        state.verified.delete(run.commit);
        state.setups.set(run.setup, entry.ts);
        if (run.verified) {
            const isBehind = run.outcome === 'TARGETED';
            state.verified.add(run.commit);
            state.inFull = { commit: isBehind ? state.inFull.commit : run.commit, isBehind };
        }
        if (run.outcome !== 'TARGETED')
            state.incomplete = run.outcome === 'INDETERMINATE_FULL_RUN_INCOMPLETE' ? run : undefined;
    }
    applyMiss(entry, data) {
        const fresh = { entry, data, fate: 'open', setup: data.setup };
        const miss = Object.assign((0,collections/* ensure */.D8)(this.state.misses, entry.topic, () => fresh), fresh);
        for (const definition of data.classes)
            this.renewTrial(definition, data, entry.ts).misses.push(miss);
    }
}
/** Of events at one time, failures come last, so that a tie closes nothing. */
function byTime(a, b) {
    return (0,collections/* compareText */.n6)(a.ts, b.ts) || Number((0,ledger_event/* isFailing */.DI)(a)) - Number((0,ledger_event/* isFailing */.DI)(b)) || (0,collections/* compareText */.n6)(a.id, b.id);
}
function replay(events) {
    const projector = new Projector();
    let previous;
    for (const entry of events.toSorted(byTime)) {
        if (entry.id !== previous)
            projector.apply(entry);
        previous = entry.id;
    }
    return projector.state;
}


/***/ }),

/***/ 7960:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   SUMMARY_SCHEMA: () => (/* binding */ SUMMARY_SCHEMA),
/* harmony export */   differingFields: () => (/* binding */ differingFields),
/* harmony export */   isTailOf: () => (/* binding */ isTailOf),
/* harmony export */   storedMisses: () => (/* binding */ storedMisses),
/* harmony export */   summaryHeadSchema: () => (/* binding */ summaryHeadSchema),
/* harmony export */   summaryOf: () => (/* binding */ summaryOf)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8816);
/* harmony import */ var _canonical_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1549);
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(229);
/* harmony import */ var _shadow_bindings_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7991);
/* harmony import */ var _event_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7723);
/* harmony import */ var _journal_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8415);
/* harmony import */ var _replay_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5281);
// The summary: a small projection that is stored beside the journal, and must match a replay byte for byte.







const SUMMARY_SCHEMA = 'alibi.summary/1';
const MOST_FIELDS = 16;
/** What every projector's summary has. */
const summaryHeadSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .looseObject */ ._H3({
    schema: zod__WEBPACK_IMPORTED_MODULE_5__/* .literal */ .euz(SUMMARY_SCHEMA),
    projector: zod__WEBPACK_IMPORTED_MODULE_5__/* .number */ .aig(),
    tail: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ seq: zod__WEBPACK_IMPORTED_MODULE_5__/* .number */ .aig(), digest: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP() }),
});
function summaryOf(journal, state) {
    const open = [...state.open.values()];
    return {
        schema: SUMMARY_SCHEMA,
        projector: _replay_js__WEBPACK_IMPORTED_MODULE_4__/* .PROJECTOR_VERSION */ .CI,
        tail: { seq: journal.events.length, digest: journal.tail },
        runs: state.runs,
        classes: Object.fromEntries([...state.classes].map(([definition, { runs }]) => [definition, runs])),
        recent: state.recent.map(({ ts, action, ref }) => ({ ts, action, ref })),
        open: open.map(({ first }) => ({ topic: first.topic, since: first.ts })),
        misses: open.filter(({ last }) => last.data?.kind === 'miss').map(({ last }) => (0,_journal_js__WEBPACK_IMPORTED_MODULE_3__/* .unchained */ .Iy)(last)),
    };
}
/** Whether a summary's text names the last line of a journal's text. */
function isTailOf(summary, journal) {
    const lastLine = journal.slice(journal.lastIndexOf('\n', journal.length - 2) + 1, -1);
    return summaryHeadSchema.safeParse((0,_journal_js__WEBPACK_IMPORTED_MODULE_3__/* .parseJson */ .qF)(summary)).data?.tail.digest === (0,_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .sha256 */ .sc)(lastLine);
}
function storedMisses(stored) {
    const misses = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ misses: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(_event_js__WEBPACK_IMPORTED_MODULE_2__/* .entrySchema */ .Oo) }).safeParse(stored).data?.misses ?? [];
    return misses.filter((entry) => entry.data?.kind === 'miss' && (0,_shadow_bindings_js__WEBPACK_IMPORTED_MODULE_1__/* .isIntact */ .kM)(entry));
}
/** Names a few of the fields that differ, and never their values. It descends only as far as the replay goes. */
function differingFields(stored, replayed, path = '') {
    if (!(0,_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .isRecord */ .u4)(stored) || !(0,_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .isRecord */ .u4)(replayed))
        return isSame(stored, replayed) ? [] : [path.slice(0, 80)];
    return (0,_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .sortedUnique */ .Z$)([...Object.keys(stored), ...Object.keys(replayed)])
        .flatMap((key) => differingFields(stored[key], replayed[key], path ? `${path}.${key}` : key))
        .slice(0, MOST_FIELDS);
}
function isSame(stored, replayed) {
    try {
        return (0,_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .canonicalJson */ .dj)(stored) === (0,_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .canonicalJson */ .dj)(replayed);
    }
    catch {
        // Nested too deeply to be any summary.
        return false;
    }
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


/***/ })

};
