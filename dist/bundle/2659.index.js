"use strict";
exports.id = 2659;
exports.ids = [2659];
exports.modules = {

/***/ 89829:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   unplannedJob: () => (/* binding */ unplannedJob)
/* harmony export */ });
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51096);
/* harmony import */ var _plan_dispatch_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29624);
/* harmony import */ var _plan_event_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26312);



async function unplannedJob(id, folder, warn) {
    const planned = await (0,_plan_event_js__WEBPACK_IMPORTED_MODULE_1__/* .planEverything */ .l)({ folder, warn });
    const { jobs } = (0,_plan_dispatch_js__WEBPACK_IMPORTED_MODULE_0__/* .dispatchWithoutArtifact */ .X0)(planned, { stage: 'shadow', mode: 'full', why: '' });
    const job = jobs.find((candidate) => candidate.id === id);
    if (!job)
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`This checkout has no job "${id}". Give it the same checkout as the job that planned.`);
    return job;
}


/***/ }),

/***/ 36828:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bs: () => (/* binding */ isReserved),
/* harmony export */   DI: () => (/* binding */ isFailing),
/* harmony export */   G4: () => (/* binding */ eventSchema),
/* harmony export */   GO: () => (/* binding */ LEDGER_TOPIC),
/* harmony export */   Lx: () => (/* binding */ runSchema),
/* harmony export */   Ms: () => (/* binding */ entryOf),
/* harmony export */   Nb: () => (/* binding */ errorEntry),
/* harmony export */   Oo: () => (/* binding */ entrySchema),
/* harmony export */   Pl: () => (/* binding */ ownEntry),
/* harmony export */   Rl: () => (/* binding */ timeSchema),
/* harmony export */   S7: () => (/* binding */ missSchema),
/* harmony export */   ZG: () => (/* binding */ PHASES),
/* harmony export */   Zq: () => (/* binding */ shortIdOf),
/* harmony export */   _I: () => (/* binding */ missTopic),
/* harmony export */   dL: () => (/* binding */ LEDGER_SCHEMAS),
/* harmony export */   e3: () => (/* binding */ checkTopic),
/* harmony export */   f: () => (/* binding */ STATUSES),
/* harmony export */   sk: () => (/* binding */ LEDGER_SCHEMA)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(38816);
/* harmony import */ var _util_canonical_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(30513);
/* harmony import */ var _compare_observation_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(62686);
/* harmony import */ var _util_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(17598);
/* harmony import */ var _quarantine_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(35634);
// What the ledger holds. docs/ledger.md describes it.





const LEDGER_SCHEMA = 'alibi.ledger/2';
/** An event's id covers its version, so a journal keeps each event in the version that it was written in. */
const LEDGER_SCHEMAS = ['alibi.ledger/1', LEDGER_SCHEMA];
/** For what happens to the ledger itself: updates, resets and harmless damage. */
const LEDGER_TOPIC = 'alibi/ledger';
const PHASES = ['start', 'step', 'done', 'fail', 'block', 'note'];
const STATUSES = ['ok', 'wip', 'partial', 'fail'];
const text = zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP();
const texts = zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(text);
const timeSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()
    .regex(/^2\d{3}-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])T([01]\d|2[0-3]):[0-5]\d:[0-5]\d\.\d{3}Z$/, 'must be a time.');
/** What a targeted run left out. Of the checks, as short digests, it lists those that ran or the others. */
const skipsSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .strictObject */ .rej({
    change: text,
    /** A short digest of each changed path. Absent when they are too many, and then it may have changed any. */
    paths: text.optional(),
    lists: zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(['ran', 'skipped']),
    checks: text,
    /** On the default branch: every check that ran passed, but for these. Absent when they are too many to list. */
    unpassed: texts.optional(),
});
const runSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .strictObject */ .rej({
    kind: zod__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .euz('run'),
    repository: text,
    /** Runs of one unit are one trial: a pull request, or else a commit. */
    unit: text,
    /** Where a failed check stays open: a pull request or a branch. */
    scope: text.optional(),
    onDefault: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY(),
    commit: text,
    /** The touched classes, each as its name and the digest of its paths. */
    classes: texts,
    /** The digest of all that decides plans, other than the code. */
    setup: text,
    outcome: zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n([..._compare_observation_js__WEBPACK_IMPORTED_MODULE_4__/* .OUTCOMES */ .im, 'TARGETED']),
    trial: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY(),
    /** The tallies that its trial counts for, and whether it was a challenge in each. Version 1 has `challenged`. */
    tallies: zod__WEBPACK_IMPORTED_MODULE_3__/* .record */ .g1P(text, zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY()).optional(),
    challenged: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY().optional(),
    skips: skipsSchema.optional(),
    /** What the clock said, when the event had to be dated far later to follow the others. */
    clock: timeSchema.optional(),
    /** For a trial of `alibi calibrate`: its fault. */
    injected: text.optional(),
    /** A skipped check failed, and that was held to be irrelevant. */
    excused: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY(),
    cancelled: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY(),
    /** The commit is known to pass every check. */
    verified: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY(),
    /** Checks that were failing, and that passed or no longer exist. */
    passed: texts,
    gone: texts,
    /** In a full run: every check but these passed. Absent when they are too many to list. */
    unpassed: texts.optional(),
});
const missSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .strictObject */ .rej({
    kind: zod__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .euz('miss'),
    unit: text,
    commit: text,
    base: text.nullable(),
    /** For the skip of a merged change: the commit before it. */
    parent: text.optional(),
    classes: texts,
    /** Absent in version 1, whose misses count in every tally of their classes. */
    tallies: texts.optional(),
    setup: text,
    checks: texts,
    /** Test files that the catalog lacked. */
    uncatalogued: texts,
    /** The changed paths. Absent when they are too many to list. */
    paths: texts.optional(),
});
const countersSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .strictObject */ .rej({
    total: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(),
    outcomes: zod__WEBPACK_IMPORTED_MODULE_3__/* .partialRecord */ .jgl(runSchema.shape.outcome, zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig()),
});
const dataSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .discriminatedUnion */ .gMt('kind', [
    runSchema,
    missSchema,
    zod__WEBPACK_IMPORTED_MODULE_3__/* .strictObject */ .rej({ kind: zod__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .euz('check'), scope: text, commit: text, checks: texts }),
    /** Stands for one `check` event for each of its checks. */
    zod__WEBPACK_IMPORTED_MODULE_3__/* .strictObject */ .rej({ kind: zod__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .euz('checks'), scope: text, commit: text, checks: texts }),
    zod__WEBPACK_IMPORTED_MODULE_3__/* .strictObject */ .rej({
        kind: zod__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .euz('error'),
        stored: text.optional(),
        replayed: text.optional(),
        fields: texts.optional(),
    }),
    zod__WEBPACK_IMPORTED_MODULE_3__/* .strictObject */ .rej({
        kind: zod__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .euz('closing'),
        how: zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(['passed', 'retired', 'flaky', 'base', 'dismissed']),
        /** It closes every failed check there. */
        scope: text.optional(),
    }),
    /** By commit, the tallies of trials of version 1. */
    zod__WEBPACK_IMPORTED_MODULE_3__/* .strictObject */ .rej({ kind: zod__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .euz('tallies'), commits: zod__WEBPACK_IMPORTED_MODULE_3__/* .record */ .g1P(text, texts) }),
    /** Events before this one's time are kept only where they still matter. It has the counts of all their runs. */
    zod__WEBPACK_IMPORTED_MODULE_3__/* .strictObject */ .rej({
        kind: zod__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .euz('compaction'),
        runs: countersSchema,
        classes: zod__WEBPACK_IMPORTED_MODULE_3__/* .record */ .g1P(text, countersSchema),
        /** Every artifact from before this time is dealt with, though no update lists it any more. */
        forgotten: timeSchema.optional(),
    }),
    zod__WEBPACK_IMPORTED_MODULE_3__/* .strictObject */ .rej({ kind: zod__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .euz('replan'), setup: text }),
    zod__WEBPACK_IMPORTED_MODULE_3__/* .strictObject */ .rej({
        kind: zod__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .euz('fold'),
        repository: text,
        commit: text,
        /** Ids of the artifacts that it dealt with. */
        seen: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig()),
        /** The failed runs with no record that it dealt with, each as its id and attempt. */
        runs: texts.optional(),
        /** Every record from before this time is dealt with. */
        horizon: timeSchema.optional(),
    }),
]);
const entrySchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .strictObject */ .rej({
    schema: zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(LEDGER_SCHEMAS),
    id: text,
    ts: timeSchema,
    actor: text,
    topic: text,
    phase: zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(PHASES),
    status: zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(STATUSES),
    action: text,
    artifact: text.optional(),
    ref: text.optional(),
    data: dataSchema.optional(),
    /** The patterns of an instruction to a language model that its text matches. */
    quarantine: texts.optional(),
});
const eventSchema = entrySchema.extend({ seq: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(), prev: text });
function isFailing({ phase }) {
    return phase === 'fail' || phase === 'block';
}
function entryOf(draft) {
    const { actor, topic, action, artifact, ref } = draft;
    const patterns = (0,_quarantine_js__WEBPACK_IMPORTED_MODULE_2__/* .instructionPatterns */ .c)([actor, topic, action, artifact, ref].join('\n'));
    return (0,_util_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .sealed */ .JW)({
        ...draft,
        schema: LEDGER_SCHEMA,
        status: draft.status ?? (isFailing(draft) ? 'fail' : 'ok'),
        quarantine: patterns.length > 0 ? patterns : undefined,
    });
}
/** One of Alibi's own, whose action may quote names of any length. */
function ownEntry(draft) {
    return entryOf({ ...draft, actor: 'alibi', action: (0,_util_words_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$Q)(draft.action.replace(/\s+/g, ' '), _util_words_js__WEBPACK_IMPORTED_MODULE_1__/* .LONGEST_DIAGNOSTIC */ .Z4) });
}
function isReserved(topic) {
    return /^alibi($|[/:])/i.test(topic);
}
function checkTopic(scope, check) {
    return `alibi/check/${scope}/${check}`;
}
/** The topic of a miss or an error. It ends in a short id, by which people dismiss it. */
function blockerTopic(kind, subject) {
    return `alibi/${kind}/${(0,_util_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .identityOf */ .cu)(subject).slice(0, 8)}`;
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
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16970);
/* harmony import */ var _event_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36828);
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
    return (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .sortedUnique */ .Z$)([...open.values()].flatMap(({ first: { data } }) => data?.kind === 'check' && data.scope === scope && data.commit !== unless ? data.checks : []));
}


/***/ }),

/***/ 35634:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ instructionPatterns)
/* harmony export */ });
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


/***/ }),

/***/ 455:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HH: () => (/* binding */ faultUnit),
/* harmony export */   Pu: () => (/* binding */ branchScope),
/* harmony export */   ez: () => (/* binding */ pullNumberOf),
/* harmony export */   iH: () => (/* binding */ pullScope),
/* harmony export */   q5: () => (/* binding */ commitUnit)
/* harmony export */ });
// The names of scopes, where a failed check stays open, and of units, whose runs are one trial.
function branchScope(branch) {
    return `branch/${branch}`;
}
function pullScope(number) {
    return `pull/${number}`;
}
function commitUnit(commit) {
    return `commit/${commit}`;
}
function faultUnit(id) {
    return `fault/${id}`;
}
function pullNumberOf(scope) {
    return /^pull\/\d+$/.test(scope) ? Number(scope.slice('pull/'.length)) : undefined;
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

/***/ 58331:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MP: () => (/* binding */ talliesOf),
/* harmony export */   rP: () => (/* binding */ isOfCode),
/* harmony export */   u0: () => (/* binding */ SUBJECTS),
/* harmony export */   uo: () => (/* binding */ tallyId)
/* harmony export */ });
const SUBJECTS = ['code', 'prose'];
function tallyId(definition, subject) {
    return `${definition}#${subject}`;
}
function isOfCode(tally) {
    return tally.endsWith('#code');
}
/** The tallies that must be ready for a change of `paths` to skip. */
function talliesOf(classes, paths, kindOf) {
    return classes.flatMap((trustClass) => {
        const held = paths.filter(trustClass.holds);
        return SUBJECTS.flatMap((subject) => {
            const needing = held.filter((path) => (kindOf(path) === 'prose') === (subject === 'prose'));
            return needing.length > 0
                ? { trustClass, subject, paths: needing.filter((path) => kindOf(path) === subject) }
                : [];
        });
    });
}


/***/ }),

/***/ 22580:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CM: () => (/* binding */ trialsThatCount),
/* harmony export */   Ix: () => (/* binding */ isExcused),
/* harmony export */   OS: () => (/* binding */ isMissed)
/* harmony export */ });
/* harmony import */ var _settings_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(43748);

const isMissed = ({ misses }) => misses.some(({ fate }) => fate !== 'excused');
const isExcused = ({ excused, misses }) => excused !== undefined || misses.some(({ fate }) => fate === 'excused');
/** A miss is a challenge that the plan failed, until it is excused. */
function isChallenged(trial) {
    const { challenges, misses } = trial;
    return isMissed(trial) || [...challenges.keys()].some((commit) => misses.every(({ data }) => data.commit !== commit));
}
/** The latest real trials, with the injected ones among and after them. Calibration pushes no real miss out. */
function windowOf(trials) {
    let real = 0;
    const recent = trials.slice(trials.findLastIndex(({ injected }) => !injected && ++real > _settings_js__WEBPACK_IMPORTED_MODULE_0__/* .WINDOW */ .jf) + 1);
    const injected = new Set(recent.filter((trial) => trial.injected).slice(-_settings_js__WEBPACK_IMPORTED_MODULE_0__/* .WINDOW */ .jf));
    return recent.filter((trial) => !trial.injected || injected.has(trial) || isMissed(trial));
}
/** Oldest first. Failures are rare in a healthy repository, so challenged trials have a window of their own. */
function trialsThatCount(tally) {
    const history = [...(tally?.values() ?? [])].filter((trial) => trial.run !== undefined || isMissed(trial));
    return { recent: windowOf(history), challenged: windowOf(history.filter(isChallenged)) };
}


/***/ }),

/***/ 7750:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ now)
/* harmony export */ });
function now() {
    return new Date().toISOString();
}


/***/ })

};
;