export const id = 793;
export const ids = [793];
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


/***/ })

};
