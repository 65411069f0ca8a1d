export const id = 22;
export const ids = [22];
export const modules = {

/***/ 98070:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $8: () => (/* binding */ isNamedBy),
/* harmony export */   $J: () => (/* binding */ replanEntry),
/* harmony export */   Ax: () => (/* binding */ openScopes),
/* harmony export */   Eo: () => (/* binding */ dismissalEntry),
/* harmony export */   J1: () => (/* binding */ settlements),
/* harmony export */   bI: () => (/* binding */ dismissable),
/* harmony export */   ip: () => (/* binding */ dueForReplan),
/* harmony export */   n4: () => (/* binding */ retirements)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8005);
/* harmony import */ var _time_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(90831);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(93265);
/* harmony import */ var _event_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(37723);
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

/***/ 37723:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  sk: () => (/* binding */ LEDGER_SCHEMA),
  oD: () => (/* binding */ LONGEST_ACTION),
  Ms: () => (/* binding */ entryOf),
  Oo: () => (/* binding */ entrySchema),
  Nb: () => (/* binding */ errorEntry),
  G4: () => (/* binding */ eventSchema),
  DI: () => (/* binding */ isFailing),
  S7: () => (/* binding */ missSchema),
  _I: () => (/* binding */ missTopic),
  Pl: () => (/* binding */ ownEntry),
  Lx: () => (/* binding */ runSchema),
  Zq: () => (/* binding */ shortIdOf),
  Rl: () => (/* binding */ timeSchema)
});

// UNUSED EXPORTS: PHASES, STATUSES, isReserved

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 17 modules
var schemas = __webpack_require__(38816);
// EXTERNAL MODULE: ./.build/core/canonical.js
var canonical = __webpack_require__(13930);
// EXTERNAL MODULE: ./.build/core/words.js
var words = __webpack_require__(93265);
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

/***/ 25793:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Es: () => (/* binding */ openFailureSchema),
/* harmony export */   If: () => (/* binding */ failingIn),
/* harmony export */   TU: () => (/* binding */ openFailuresOf)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38816);
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(40229);
/* harmony import */ var _event_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(37723);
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

/***/ 46267:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BE: () => (/* binding */ isBlocker),
/* harmony export */   HH: () => (/* binding */ faultUnit),
/* harmony export */   Mc: () => (/* binding */ entriesOf),
/* harmony export */   aE: () => (/* binding */ readRecord),
/* harmony export */   lt: () => (/* binding */ RECORD_FILE),
/* harmony export */   zv: () => (/* binding */ recordOf)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(38816);
/* harmony import */ var _canonical_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(13930);
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(40229);
/* harmony import */ var _shadow_bindings_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(27991);
/* harmony import */ var _shadow_documents_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31638);
/* harmony import */ var _shadow_observation_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(59175);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(93265);
/* harmony import */ var _event_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(37723);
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

/***/ 85281:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  CI: () => (/* binding */ PROJECTOR_VERSION),
  $_: () => (/* binding */ clears),
  eZ: () => (/* binding */ replay)
});

// EXTERNAL MODULE: ./.build/core/collections.js
var collections = __webpack_require__(40229);
// EXTERNAL MODULE: ./.build/core/ledger/event.js + 1 modules
var ledger_event = __webpack_require__(37723);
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

/***/ 455:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Pu: () => (/* binding */ branchScope),
/* harmony export */   ez: () => (/* binding */ pullNumberOf),
/* harmony export */   iH: () => (/* binding */ pullScope)
/* harmony export */ });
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

/***/ 90831:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   YM: () => (/* binding */ daysBetween),
/* harmony export */   dp: () => (/* binding */ HOUR),
/* harmony export */   wI: () => (/* binding */ shifted)
/* harmony export */ });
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

/***/ 42341:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ classesOf),
/* harmony export */   v: () => (/* binding */ touchedBy)
/* harmony export */ });
/* harmony import */ var _canonical_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(13930);
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(40229);
/* harmony import */ var _glob_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28204);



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

/***/ 1701:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  x: () => (/* binding */ readiness),
  O: () => (/* binding */ readinessSchema)
});

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 17 modules
var schemas = __webpack_require__(38816);
// EXTERNAL MODULE: ./.build/core/ledger/closings.js
var closings = __webpack_require__(98070);
// EXTERNAL MODULE: ./.build/core/ledger/failures.js
var failures = __webpack_require__(25793);
// EXTERNAL MODULE: ./.build/core/time.js
var time = __webpack_require__(90831);
// EXTERNAL MODULE: ./.build/core/words.js
var words = __webpack_require__(93265);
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

/***/ 43748:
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

/***/ 59549:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   YP: () => (/* binding */ standingOf),
/* harmony export */   ZY: () => (/* binding */ readStanding),
/* harmony export */   wd: () => (/* binding */ STANDING_FILE)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(38816);
/* harmony import */ var _canonical_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(13930);
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(40229);
/* harmony import */ var _ledger_event_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(37723);
/* harmony import */ var _ledger_failures_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(25793);
/* harmony import */ var _shadow_documents_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(31638);
/* harmony import */ var _classes_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(42341);
/* harmony import */ var _readiness_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1701);
// What the ledger said when a run was planned. It travels with the plan, so that the report need not ask again.








const STANDING_SCHEMA = 'alibi.standing/1';
const STANDING_FILE = 'standing.json';
const MOST_FAILURES = 500;
const texts = zod__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP());
const occasionSchema = zod__WEBPACK_IMPORTED_MODULE_6__/* .strictObject */ .rej({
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
const standingSchema = zod__WEBPACK_IMPORTED_MODULE_6__/* .strictObject */ .rej({
    schema: zod__WEBPACK_IMPORTED_MODULE_6__/* .literal */ .euz(STANDING_SCHEMA),
    id: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(),
    ts: _ledger_event_js__WEBPACK_IMPORTED_MODULE_1__/* .timeSchema */ .Rl,
    planId: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(),
    occasion: occasionSchema,
    commit: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(),
    setup: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(),
    /** The definitions of the touched classes, and their readiness. */
    classes: texts,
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
const readStanding = (0,_shadow_documents_js__WEBPACK_IMPORTED_MODULE_3__/* .documentReader */ .vS)(standingSchema);
/** By the base's own run: what failed before it may have been fixed by it. */
function failingOnBase({ ledger: { state }, occasion, commit }, base) {
    if (base === null || base === commit)
        return [];
    // The default branch is compared with its last verified commit, so what broke since then is open on it.
    const inherited = occasion.onDefault ? (0,_ledger_failures_js__WEBPACK_IMPORTED_MODULE_2__/* .failingIn */ .If)(state, occasion.baseScope, commit) : [];
    return (0,_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .sortedUnique */ .Z$)([...(state.failedAt.get(base) ?? []), ...inherited]);
}
function standingOf(situation, plan, today) {
    const { ledger, occasion, commit, failing } = situation;
    const { base } = plan.change;
    const classes = (0,_classes_js__WEBPACK_IMPORTED_MODULE_4__/* .touchedBy */ .v)(plan.change, today.trust);
    const open = (0,_ledger_failures_js__WEBPACK_IMPORTED_MODULE_2__/* .openFailuresOf */ .TU)(ledger.state).filter(({ kind, where }) => kind !== 'check' || where === occasion.scope || where === occasion.baseScope);
    return (0,_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .sealed */ .JW)({
        schema: STANDING_SCHEMA,
        ts: today.now,
        planId: plan.id,
        occasion,
        commit,
        setup: today.setup,
        classes: classes.map(({ definition }) => definition),
        readiness: classes.map((touched) => (0,_readiness_js__WEBPACK_IMPORTED_MODULE_5__/* .readiness */ .x)(ledger, touched, today)),
        failing,
        failingOnBase: failingOnBase(situation, base),
        baseVerified: base !== null && ledger.state.verified.has(base),
        open: open.slice(0, MOST_FAILURES),
        moreOpen: Math.max(0, open.length - MOST_FAILURES),
    });
}


/***/ }),

/***/ 73021:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F2: () => (/* binding */ unlessMissing),
/* harmony export */   c2: () => (/* binding */ statusOf),
/* harmony export */   hf: () => (/* binding */ CALLS_FOR_A_CHANGE),
/* harmony export */   jI: () => (/* binding */ Api),
/* harmony export */   vu: () => (/* binding */ isRefusal)
/* harmony export */ });
/* harmony import */ var _octokit_plugin_retry__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(49735);
/* harmony import */ var _octokit_plugin_throttling__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(86856);
/* harmony import */ var _octokit_rest__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(11303);
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(40229);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8005);





/** What `plan` and `report` may each spend on a change, however long the history. */
const CALLS_FOR_A_CHANGE = 20;
const REQUEST_TIMEOUT_MS = 60_000;
/** GitHub's REST API for one repository, within a budget. */
class Api {
    rest;
    repo;
    callsLeft;
    constructor({ apiUrl, token, owner, repo }, { calls, waitSeconds }) {
        this.repo = { owner, repo };
        this.callsLeft = calls;
        const isWorthWaiting = (seconds, _options, _client, retries) => seconds <= waitSeconds && retries < 1;
        const quiet = () => { };
        const counted = async (url, options) => {
            if (this.callsLeft-- <= 0)
                throw new Error(`all ${calls} REST calls of this step are spent`);
            return fetch(url, { ...options, signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS) });
        };
        this.rest = new (_octokit_rest__WEBPACK_IMPORTED_MODULE_0__/* .Octokit */ .E.plugin(_octokit_plugin_retry__WEBPACK_IMPORTED_MODULE_1__/* .retry */ .L, _octokit_plugin_throttling__WEBPACK_IMPORTED_MODULE_2__/* .throttling */ .A))({
            auth: token,
            baseUrl: apiUrl,
            log: { debug: quiet, info: quiet, warn: quiet, error: quiet },
            request: { fetch: counted },
            // The plugin would retry a 429 without regard to `retry-after`.
            retry: { retries: 1, doNotRetry: [400, 401, 403, 404, 410, 422, 429, 451] },
            throttle: { onRateLimit: isWorthWaiting, onSecondaryRateLimit: isWorthWaiting },
        });
    }
}
function statusOf(error) {
    return (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .isRecord */ .u4)(error) && typeof error['status'] === 'number' ? error['status'] : undefined;
}
/** The token lacks a permission. A rate limit has the same status. */
function isRefusal(error) {
    return [403, 404].includes(statusOf(error) ?? 0) && !/rate limit/i.test((0,_core_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error));
}
/** Undefined for what is not there. Any other failure is thrown. */
async function unlessMissing(request) {
    try {
        return (await request).data;
    }
    catch (error) {
        if (statusOf(error) === 404 || statusOf(error) === 410)
            return undefined;
        throw error;
    }
}


/***/ }),

/***/ 90528:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ readEvent)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38816);

const repository = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().optional(),
    full_name: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    default_branch: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
});
const side = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ sha: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), ref: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), repo: repository.nullish() });
const labels = zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP() })).optional();
const workflowRun = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(),
    run_attempt: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(),
    event: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    conclusion: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().nullable(),
    head_sha: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    head_branch: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    head_repository: zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(), owner: zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ login: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP() }) }),
});
const comment = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(), body: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), user: zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ login: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), type: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP() }) });
// Only the fields that Alibi needs. A part of another shape counts as absent, which leads to a full run.
const payloadSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    repository: repository.optional().catch(undefined),
    pull_request: zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ number: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(), head: side, base: side, labels }).optional().catch(undefined),
    merge_group: zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ base_ref: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP() }).optional().catch(undefined),
    action: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional().catch(undefined),
    workflow_run: workflowRun.optional().catch(undefined),
    issue: zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ number: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(), pull_request: zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({}).optional() })
        .optional()
        .catch(undefined),
    comment: comment.optional().catch(undefined),
    before: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional().catch(undefined),
});
function readEvent(context) {
    const { eventName = '', ref = '', sha = '' } = context;
    return { name: eventName, ref, sha: sha || 'unknown', payload: payloadSchema.catch({}).parse(context.payload) };
}


/***/ }),

/***/ 59619:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Jt: () => (/* binding */ SUMMARY_LIMIT),
  Bv: () => (/* binding */ blocks),
  e5: () => (/* binding */ bullets),
  _Q: () => (/* binding */ fitting),
  TM: () => (/* binding */ folded),
  wS: () => (/* binding */ planSections),
  tp: () => (/* binding */ table)
});

// EXTERNAL MODULE: ./.build/core/collections.js
var collections = __webpack_require__(40229);
// EXTERNAL MODULE: ./.build/core/plan/counts.js
var counts = __webpack_require__(43000);
// EXTERNAL MODULE: ./.build/core/words.js
var words = __webpack_require__(93265);
// EXTERNAL MODULE: ./.build/render/escape.js
var render_escape = __webpack_require__(66804);
;// CONCATENATED MODULE: ./.build/render/mermaid.js


const MOST_CHECKS = 8;
const LONGEST_LABEL = 44;
/** Mermaid's own entities for all but the plainest characters, so that a name cannot end its quotes. */
function label(text) {
    const plain = (0,render_escape/* plainText */.wh)(text);
    const short = plain.length > LONGEST_LABEL ? `…${plain.slice(1 - LONGEST_LABEL)}` : plain;
    return short.replace(/[^A-Za-z\d /.…-]/gu, (character) => `#${character.codePointAt(0)};`);
}
/** A small graph from changed files to the checks that they reach. A dotted arrow passes over other files. */
function chainGraph(selected) {
    const ids = new Map();
    const node = (key, shape, text) => ids.get(key) ?? (0,collections/* ensure */.D8)(ids, key, () => `n${ids.size}`) + shape(`"${label(text)}"`);
    const reached = selected.filter(({ reasons }) => reasons[0]?.code === 'reached');
    const lines = reached
        .toSorted((a, b) => Number(!a.path) - Number(!b.path))
        .slice(0, MOST_CHECKS)
        .map(({ id, chain = [] }) => {
        const from = chain[0]?.node ?? '';
        return `  ${node(`file ${from}`, (text) => `[${text}]`, from)} ${chain.length > 2 ? '-.->' : '-->'} ${node(`check ${id}`, (text) => `([${text}])`, id)}`;
    });
    return lines.length === 0 ? '' : ['```mermaid', 'flowchart LR', ...lines, '```'].join('\n');
}

;// CONCATENATED MODULE: ./.build/render/markdown.js





const CAUSES = {
    changed: 'Changed',
    reached: 'Reached by the change',
    failing: 'Failing now',
    'open-boundary': 'May depend on anything',
    incomplete: 'Dependencies not known',
    required: 'Required by policy',
    'full-run': 'Only for the full run',
};
/** `most` items as a list, then how many more there are. */
function bullets(items, most, show) {
    const rest = items.length > most ? [`and ${(items.length - most).toLocaleString('en-US')} more`] : [];
    return [...items.slice(0, most).map(show), ...rest].map((line) => `- ${line}`).join('\n');
}
function table(header, rows) {
    return [header, header.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}
function blocks(parts) {
    return parts.filter(Boolean).join('\n\n');
}
function folded(label, body) {
    return body && `<details><summary>${label}</summary>\n\n${body}\n\n</details>`;
}
function countsTable(plan) {
    const rows = (0,counts/* countRows */.B)(plan).map((row) => [
        row.type,
        row.available,
        row.selected,
        row.skipped,
        row.addedForSafety,
        row.addedByPolicy,
    ]);
    return rows.length === 0
        ? ''
        : table(['Type', 'Checks', 'Selected', 'Skipped', 'Added for safety', 'Added by policy'], rows);
}
function whySelected(plan, most) {
    const line = ({ id, reasons: [reason] }) => !reason || reason.code === 'changed' || reason.code === 'full-run'
        ? (0,render_escape/* code */.aY)(id)
        : `${(0,render_escape/* code */.aY)(id)}: ${(0,render_escape/* sentence */.em)(reason.detail)}`;
    const byCause = (0,collections/* groupBy */.$z)(plan.selected, ({ reasons }) => reasons[0]?.code);
    const groups = Object.entries(CAUSES).flatMap(([cause, title]) => {
        const checks = byCause.get(cause);
        return checks ? [`**${title}** (${checks.length})`, bullets(checks, most, line)] : [];
    });
    return blocks([countsTable(plan), ...groups, most > 0 && chainGraph(plan.selected)]);
}
function whySkipped({ skipped, change }, most) {
    if (skipped.length === 0)
        return '';
    const reliances = skipped.flatMap(({ reasons }) => reasons.slice(1).map(({ detail }) => detail));
    const assumptions = [...(0,collections/* groupBy */.$z)(reliances, (detail) => detail)].sort(([, a], [, b]) => b.length - a.length);
    return blocks([
        change.paths.length === 0 ? 'Nothing changed.' : 'Nothing that they depend on changed.',
        bullets(skipped, most, ({ id }) => (0,render_escape/* code */.aY)(id)),
        assumptions.length > 0 && '**Assumptions**',
        bullets(assumptions, most, ([detail, { length }]) => `${(0,render_escape/* sentence */.em)(detail)} (${(0,words/* plural */.LS)(length, 'check')})`),
    ]);
}
function whyWidened({ widenings, boundaries }, most) {
    const open = boundaries.filter(({ state }) => state === 'open');
    const entries = [...(0,collections/* groupBy */.$z)(open, ({ path }) => path).keys()].map((path) => `{ in: ${JSON.stringify(path)}, reaches: [...], why: ... }`);
    return blocks([
        bullets(widenings, most, ({ detail, fix }) => (0,render_escape/* sentence */.em)(fix === undefined ? detail : `${detail} ${fix}`)),
        open.length > 0 &&
            'An open boundary selects its checks for every change. Close each with an entry under `boundaries`:',
        bullets(entries, most, render_escape/* code */.aY),
    ]);
}
/** The folded parts that explain a plan, each list cut to `most` items. */
function planSections(plan, most) {
    return [
        folded(`Why these run (${plan.selected.length})`, whySelected(plan, most)),
        folded(`Why these can be skipped (${plan.skipped.length})`, whySkipped(plan, most)),
        folded('What widened the plan, and what would narrow it', whyWidened(plan, most)),
    ];
}
/** The longest rendering that fits, by shortening every list alike. */
function fitting(limit, sizes, render) {
    for (const most of sizes) {
        const text = render(most);
        if (text.length <= limit)
            return text;
    }
    return render(0);
}
/** A step's summary may be 1 MiB, and a character may take four bytes. */
const SUMMARY_LIMIT = 250_000;


/***/ })

};
