"use strict";
exports.id = 2848;
exports.ids = [2848];
exports.modules = {

/***/ 28786:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   postStep: () => (/* binding */ postStep),
/* harmony export */   recordCommand: () => (/* binding */ recordCommand),
/* harmony export */   runCommand: () => (/* binding */ runCommand)
/* harmony export */ });
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(91659);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var _app_passes_workflow_job_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(80255);
/* harmony import */ var _app_run_job_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(46563);
/* harmony import */ var _app_run_workflow_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(38087);
/* harmony import */ var _config_minutes_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(37512);
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(16970);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(51096);
/* harmony import */ var _core_compare_result_js__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(94435);
/* harmony import */ var _github_inputs_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(15531);
/* harmony import */ var _run_process_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(20519);
/* harmony import */ var _render_escape_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(66804);
/* harmony import */ var _render_results_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(11621);
/* harmony import */ var _store_folder_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(72086);
/* harmony import */ var _context_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(93578);
/* harmony import */ var _log_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(75987);
// The `run` and `record` commands, and the post step that uploads what they leave.

















const handoverFile = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_13__/* .once */ .Oo)(() => {
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,_store_folder_js__WEBPACK_IMPORTED_MODULE_10__/* .scratchFolder */ .$B)(), 'handover');
    _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .saveState */ .LZ('handover', path);
    return path;
});
function handOver(handover) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync)(handoverFile(), JSON.stringify(handover));
}
const warnOfPasses = (error) => (0,_log_js__WEBPACK_IMPORTED_MODULE_12__/* .warn */ .R8)(`This job's passes are not kept: ${(0,_util_errors_js__WEBPACK_IMPORTED_MODULE_14__/* .messageOf */ .bD)(error)}`);
async function keepPasses(...given) {
    const whyNot = await (0,_app_passes_workflow_job_js__WEBPACK_IMPORTED_MODULE_3__/* .filePasses */ .cm)(...given).catch(warnOfPasses);
    if (whyNot)
        (0,_log_js__WEBPACK_IMPORTED_MODULE_12__/* .info */ .pq)((0,_render_escape_js__WEBPACK_IMPORTED_MODULE_8__/* .plainText */ .wh)(`This job leaves no passes, since ${whyNot}.`));
}
async function runCommand() {
    (0,_context_js__WEBPACK_IMPORTED_MODULE_11__/* .forgetToken */ .Tf)();
    const row = (0,_github_inputs_js__WEBPACK_IMPORTED_MODULE_6__/* .readRow */ .zK)(_actions_core__WEBPACK_IMPORTED_MODULE_0__/* .getInput */ .V4('row'));
    const timeoutMinutes = (0,_config_minutes_js__WEBPACK_IMPORTED_MODULE_15__/* .parseMinutes */ .l)(_actions_core__WEBPACK_IMPORTED_MODULE_0__/* .getInput */ .V4('timeout-minutes') || undefined, 'The input `timeout-minutes`');
    const checkout = await (0,_app_run_workflow_js__WEBPACK_IMPORTED_MODULE_5__/* .inspectCheckout */ .dX)((0,_context_js__WEBPACK_IMPORTED_MODULE_11__/* .checkoutFolder */ .Dv)());
    const planned = row.artifact ? await (0,_app_run_workflow_js__WEBPACK_IMPORTED_MODULE_5__/* .openJob */ .Iv)(row.id, row.artifact, (0,_context_js__WEBPACK_IMPORTED_MODULE_11__/* .runAttempt */ .Tm)(), checkout) : undefined;
    const job = planned
        ? planned.dispatch.jobs.find(({ id }) => id === row.id)
        : await (await Promise.all(/* import() */[__webpack_require__.e(3910), __webpack_require__.e(5670), __webpack_require__.e(2196), __webpack_require__.e(170), __webpack_require__.e(478), __webpack_require__.e(9624), __webpack_require__.e(4370)]).then(__webpack_require__.bind(__webpack_require__, 89829))).unplannedJob(row.id, (0,_context_js__WEBPACK_IMPORTED_MODULE_11__/* .checkoutFolder */ .Dv)(), _log_js__WEBPACK_IMPORTED_MODULE_12__/* .warn */ .R8);
    if (!job)
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_14__/* .UserError */ .yo(`The suite ${row.id} has no command. Use \`command: record\` for it.`);
    if (planned)
        handOver({ destination: planned.destination });
    if (planned && planned.destination.binding.commit !== planned.dispatch.commit) {
        (0,_log_js__WEBPACK_IMPORTED_MODULE_12__/* .warn */ .R8)('This job checked out another commit than the plan did, so its result will be refused. Give both the same checkout.');
    }
    const keeping = planned && (0,_app_passes_workflow_job_js__WEBPACK_IMPORTED_MODULE_3__/* .keepingOf */ .rB)(planned, job, checkout.root);
    const tracing = keeping && {
        trace: job.footprints !== false,
        onPassed: (passed, body) => keepPasses(keeping, body, passed),
    };
    const result = await (0,_run_process_js__WEBPACK_IMPORTED_MODULE_7__/* .catchingSignals */ .f)((stop) => (0,_app_run_job_js__WEBPACK_IMPORTED_MODULE_4__/* .runJob */ .b5)({ job, checkout, planned, timeoutMinutes, stdout: 1, stop, announce: _log_js__WEBPACK_IMPORTED_MODULE_12__/* .info */ .pq, ...tracing }));
    if (planned)
        handOver({ destination: planned.destination, keeping, hasFailed: !(0,_core_compare_result_js__WEBPACK_IMPORTED_MODULE_16__/* .isPass */ .Y)(result) });
    for (const note of (0,_render_results_js__WEBPACK_IMPORTED_MODULE_9__/* .jobNotes */ .XB)(result))
        (0,_log_js__WEBPACK_IMPORTED_MODULE_12__/* .warn */ .R8)(note);
    if (!(0,_core_compare_result_js__WEBPACK_IMPORTED_MODULE_16__/* .isPass */ .Y)(result))
        (0,_log_js__WEBPACK_IMPORTED_MODULE_12__/* .fail */ .fJ)(`${job.name} ${(0,_render_results_js__WEBPACK_IMPORTED_MODULE_9__/* .describeEnding */ .be)(result)}.`);
}
async function recordCommand() {
    const suite = _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .getInput */ .V4('suite');
    const row = suite ? { id: suite, artifact: undefined } : (0,_github_inputs_js__WEBPACK_IMPORTED_MODULE_6__/* .readRow */ .zK)(_actions_core__WEBPACK_IMPORTED_MODULE_0__/* .getInput */ .V4('row'));
    if (!suite && !row.artifact)
        return;
    try {
        const checkout = await (0,_app_run_workflow_js__WEBPACK_IMPORTED_MODULE_5__/* .inspectCheckout */ .dX)((0,_context_js__WEBPACK_IMPORTED_MODULE_11__/* .checkoutFolder */ .Dv)());
        const opened = await (0,_app_run_workflow_js__WEBPACK_IMPORTED_MODULE_5__/* .openJob */ .Iv)(row.id, row.artifact, (0,_context_js__WEBPACK_IMPORTED_MODULE_11__/* .runAttempt */ .Tm)(), checkout);
        const { destination, expected, dispatch } = opened;
        // The passes of a `job:` suite are made by `report`.
        const job = dispatch.jobs.find(({ id }) => id === row.id);
        const keeping = job && (0,_app_passes_workflow_job_js__WEBPACK_IMPORTED_MODULE_3__/* .keepingOf */ .rB)(opened, job, checkout.root);
        (0,_app_run_job_js__WEBPACK_IMPORTED_MODULE_4__/* .writeResult */ .Zk)(destination, { source: 'record', state: 'running', checks: [], groups: [] });
        handOver({ destination, checks: expected.checks, dirtyBefore: await checkout.dirtyFiles(), keeping });
    }
    catch (error) {
        (0,_log_js__WEBPACK_IMPORTED_MODULE_12__/* .warn */ .R8)(`This job cannot be recorded: ${(0,_util_errors_js__WEBPACK_IMPORTED_MODULE_14__/* .messageOf */ .bD)(error)}`);
    }
}
/** A report that names a failure, or lacks a check, fails a job whose steps passed. */
async function fileRecorded({ destination, dirtyBefore, keeping }, checks) {
    const outcome = _github_inputs_js__WEBPACK_IMPORTED_MODULE_6__/* .outcomeSchema */ .Ws.safeParse(_actions_core__WEBPACK_IMPORTED_MODULE_0__/* .getInput */ .V4('outcome')).data;
    if (outcome === undefined)
        return (0,_log_js__WEBPACK_IMPORTED_MODULE_12__/* .warn */ .R8)(`The input \`outcome\` must be one of ${_github_inputs_js__WEBPACK_IMPORTED_MODULE_6__/* .outcomeSchema */ .Ws.options.join(', ')}.`);
    const folder = (0,_context_js__WEBPACK_IMPORTED_MODULE_11__/* .checkoutFolder */ .Dv)();
    const result = await (0,_app_run_workflow_js__WEBPACK_IMPORTED_MODULE_5__/* .writeOutcome */ .gZ)(destination, checks, outcome, (0,_github_inputs_js__WEBPACK_IMPORTED_MODULE_6__/* .readReportGlobs */ .wi)(_actions_core__WEBPACK_IMPORTED_MODULE_0__/* .getInput */ .V4('junit'), folder), folder, dirtyBefore);
    if (keeping && (0,_core_compare_result_js__WEBPACK_IMPORTED_MODULE_16__/* .isPass */ .Y)(result))
        await keepPasses(keeping, result, (0,_app_passes_workflow_job_js__WEBPACK_IMPORTED_MODULE_3__/* .passedOf */ .IR)(result));
    if (outcome !== 'success' || (0,_core_compare_result_js__WEBPACK_IMPORTED_MODULE_16__/* .isPass */ .Y)(result))
        return;
    const notes = result.verdict === 'failed' ? ['The report names a failure.'] : (0,_render_results_js__WEBPACK_IMPORTED_MODULE_9__/* .jobNotes */ .XB)(result);
    (0,_log_js__WEBPACK_IMPORTED_MODULE_12__/* .fail */ .fJ)(`The steps succeeded, and their checks did not all pass. ${notes.join(' ')}`);
}
/** A failed upload never fails a job. The gate finds the result in the log. */
async function postStep(handoverPath) {
    try {
        const handover = JSON.parse((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(handoverPath, 'utf8'));
        const { destination, checks, keeping, hasFailed } = handover;
        if (checks)
            await fileRecorded(handover, checks);
        await (0,_app_run_workflow_js__WEBPACK_IMPORTED_MODULE_5__/* .uploadResult */ .Fi)(destination).catch((error) => {
            (0,_log_js__WEBPACK_IMPORTED_MODULE_12__/* .info */ .pq)((0,_app_run_workflow_js__WEBPACK_IMPORTED_MODULE_5__/* .resultLine */ .ow)(destination));
            throw error;
        });
        // A later step that failed, such as a limit on coverage, would be skipped along with the checks next time.
        if (keeping && (hasFailed || _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .getInput */ .V4('outcome') === 'success'))
            await (0,_app_passes_workflow_job_js__WEBPACK_IMPORTED_MODULE_3__/* .uploadPasses */ .z7)(keeping).catch(warnOfPasses);
    }
    catch (error) {
        (0,_log_js__WEBPACK_IMPORTED_MODULE_12__/* .warn */ .R8)(`The job's result could not be uploaded: ${(0,_util_errors_js__WEBPACK_IMPORTED_MODULE_14__/* .messageOf */ .bD)(error)}`);
    }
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
/* harmony import */ var _plan_input_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(83930);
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
    /** Some of the skips rested on passes. */
    byPass: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY().optional(),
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
    /** For a skip that rested on a pass. `base` is then the commit that passed. */
    skippedAs: zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(_plan_input_js__WEBPACK_IMPORTED_MODULE_5__/* .PASS_CODES */ .VW).optional(),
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

/***/ 77039:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ PASSES_FILE),
/* harmony export */   j: () => (/* binding */ MAX_PASSES_BYTES)
/* harmony export */ });
/* harmony import */ var _stored_limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93032);

const PASSES_FILE = 'passes.json';
const MAX_PASSES_BYTES = 16 * _stored_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .MIB */ .D6;


/***/ }),

/***/ 43000:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ countRows),
/* harmony export */   J: () => (/* binding */ countByType)
/* harmony export */ });
/* harmony import */ var _input_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83930);

const ADDITIONS = {
    changed: undefined,
    reached: undefined,
    failing: 'addedAsFailing',
    'open-boundary': 'addedForSafety',
    incomplete: 'addedForSafety',
    required: 'addedByPolicy',
    'full-run': 'addedByWidening',
};
function countByType(selected, skipped) {
    const counts = {};
    const tally = (type, fields) => {
        const row = (counts[type] ??= {
            available: 0,
            selected: 0,
            skipped: 0,
            addedAsFailing: 0,
            addedForSafety: 0,
            addedByPolicy: 0,
            addedByWidening: 0,
        });
        for (const field of fields)
            if (field)
                row[field]++;
    };
    for (const { type, reasons } of selected)
        tally(type, ['available', 'selected', reasons[0] && ADDITIONS[reasons[0].code]]);
    for (const { type } of skipped)
        tally(type, ['available', 'skipped']);
    return counts;
}
/** A plan's counts, tests first. */
function countRows(plan) {
    return _input_js__WEBPACK_IMPORTED_MODULE_0__/* .CHECK_TYPES */ .Tv.flatMap((type) => {
        const counts = plan.counts[type];
        return counts ? [{ type, ...counts }] : [];
    });
}


/***/ }),

/***/ 83930:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FQ: () => (/* binding */ COMPLETENESS),
/* harmony export */   Tv: () => (/* binding */ CHECK_TYPES),
/* harmony export */   VW: () => (/* binding */ PASS_CODES),
/* harmony export */   Zd: () => (/* binding */ INPUT_SCHEMA),
/* harmony export */   hJ: () => (/* binding */ isFileNode),
/* harmony export */   hW: () => (/* binding */ EDIT_KINDS),
/* harmony export */   wW: () => (/* binding */ changedCode)
/* harmony export */ });
// The planner's one input. docs/formats.md describes it for authors of adapters.
const INPUT_SCHEMA = 'alibi.input/1';
const CHECK_TYPES = [
    'unit',
    'integration',
    'e2e',
    'lint',
    'typecheck',
    'build',
    'compiler',
    'schema',
    'migration',
    'api-contract',
    'security',
    'snapshot',
    'visual',
    'smoke',
    'release',
    'docs',
    'test-infrastructure',
    'other',
];
const COMPLETENESS = [
    'COMPLETE_FOR_CHECK',
    'COMPLETE_WITH_DECLARED_BOUNDARIES',
    'INCOMPLETE',
    'OPAQUE_BOUNDARY',
    'UNKNOWN',
];
/** Edits that leave the code as it was: of comments and layout, or of erased types as well. */
const EDIT_KINDS = ['comments', 'types'];
const PASS_CODES = ['passed-before', 'footprint-unchanged'];
/** The changed paths that reach even a check that only runs them. */
function changedCode({ paths }) {
    return paths.filter(({ edit }) => edit === undefined).map(({ path }) => path);
}
function isFileNode(id) {
    return !id.startsWith('//');
}


/***/ }),

/***/ 43379:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $v: () => (/* binding */ isSufficient),
/* harmony export */   G0: () => (/* binding */ PLAN_SCHEMA),
/* harmony export */   wV: () => (/* binding */ passCodeOf)
/* harmony export */ });
/* harmony import */ var _input_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83930);
// The planner's result. docs/formats.md describes it.

const PLAN_SCHEMA = 'alibi.plan/1';
/** Undefined for a skip that rests on no pass. */
function passCodeOf({ reasons }) {
    return _input_js__WEBPACK_IMPORTED_MODULE_0__/* .PASS_CODES */ .VW.find((code) => code === reasons[0]?.code);
}
function isSufficient(state) {
    return state === 'SUFFICIENT_TARGETED' || state === 'SUFFICIENT_BROADENED';
}


/***/ }),

/***/ 98318:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A6: () => (/* binding */ shapedAs),
/* harmony export */   Tw: () => (/* binding */ parseStored),
/* harmony export */   lo: () => (/* binding */ excessIn),
/* harmony export */   r2: () => (/* binding */ STOP_AT_FIRST_ERROR)
/* harmony export */ });
/* harmony import */ var _util_formats_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(91132);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(93032);


/** Zod's own switch behind `z.validate`. Without it, a list of a million bad items makes a million issues. */
const STOP_AT_FIRST_ERROR = { abortEarly: true };
/** The limit that the text exceeds, found before any of it is built. */
function excessIn(text) {
    return (0,_util_formats_json_js__WEBPACK_IMPORTED_MODULE_0__/* .jsonExcess */ .E)(text, _limits_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_STORED_DEPTH */ .fq, _limits_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_STORED_VALUES */ .kl);
}
/** The value, or the rest of a sentence that says why there is none. */
function parseStored(text) {
    const excess = excessIn(text);
    if (excess !== undefined)
        return { error: excess };
    try {
        return { value: JSON.parse(text) };
    }
    catch {
        // Read as UTF-8, the mark of UTF-16 is two bytes that stand for nothing.
        const hasMark = /^(\uFEFF|\uFFFD{2})/.test(text);
        return { error: hasMark ? 'was saved again with a byte order mark, or as UTF-16' : 'is not one JSON value' };
    }
}
/** Undefined when the value has another shape. */
function shapedAs(schema, value) {
    return value === undefined ? undefined : schema.safeParse(value, STOP_AT_FIRST_ERROR).data;
}


/***/ }),

/***/ 36423:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ isIntact),
/* harmony export */   v: () => (/* binding */ documentReader)
/* harmony export */ });
/* harmony import */ var _util_canonical_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(30513);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(51096);
/* harmony import */ var _util_formats_validation_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(67169);
/* harmony import */ var _util_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(17598);
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(98318);





function isIntact(document) {
    return (0,_util_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .sealed */ .JW)(document).id === document.id;
}
function refuse(message) {
    throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .InvalidEvidenceError */ .nX((0,_util_words_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)(message, _util_words_js__WEBPACK_IMPORTED_MODULE_2__/* .LONGEST_DIAGNOSTIC */ .Z4));
}
function documentReader(schema) {
    return (content, name) => {
        const { value, error } = (0,_json_js__WEBPACK_IMPORTED_MODULE_3__/* .parseStored */ .Tw)(content);
        if (error !== undefined)
            refuse(`${name} ${error}.`);
        const parsed = (0,_util_formats_validation_js__WEBPACK_IMPORTED_MODULE_1__/* .validate */ .t)(schema, value, _json_js__WEBPACK_IMPORTED_MODULE_3__/* .STOP_AT_FIRST_ERROR */ .r2);
        if (parsed.error) {
            const { path, message } = parsed.error;
            refuse([name, (0,_util_formats_validation_js__WEBPACK_IMPORTED_MODULE_1__/* .formatKeyPath */ .K)(path), message].filter(Boolean).join(': '));
        }
        if (!isIntact(parsed.value))
            refuse(`${name} was altered after it was written.`);
        if ((0,_util_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .canonicalJson */ .dj)(parsed.value) !== content)
            refuse(`${name} was altered after it was written, in its line ends or layout. Use the file as Alibi wrote it.`);
        return parsed.value;
    };
}


/***/ }),

/***/ 51561:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Mc: () => (/* binding */ entriesOf),
/* harmony export */   Ms: () => (/* binding */ entryOf),
/* harmony export */   fo: () => (/* binding */ isFile)
/* harmony export */ });
const KINDS = new Map([
    ['100755', 'executable'],
    ['120000', 'symlink'],
    ['160000', 'submodule'],
]);
function entryOf(mode, id) {
    return { kind: KINDS.get(mode) ?? 'file', id };
}
function isFile(entry) {
    return entry?.kind === 'file' || entry?.kind === 'executable';
}
/** From `git ls-tree -r -z`, whose records are `mode type id<tab>path`. */
function entriesOf(listing) {
    const entries = new Map();
    const text = listing.toString('latin1');
    for (let start = 0; start < text.length;) {
        const tab = text.indexOf('\t', start);
        const end = text.indexOf('\0', tab);
        const id = text.slice(text.indexOf(' ', start + '100644 '.length) + 1, tab);
        // Decoded by itself, a path is a flat string, which compares several times quicker than a slice of the listing.
        entries.set(listing.toString('utf8', tab + 1, end), entryOf(text.slice(start, start + 6), id));
        start = end + 1;
    }
    return entries;
}


/***/ }),

/***/ 15729:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MT: () => (/* binding */ FETCH_TIMEOUT_MS),
/* harmony export */   TU: () => (/* binding */ Git),
/* harmony export */   XS: () => (/* binding */ GitError)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(51096);
/* harmony import */ var _host_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(62079);





const FETCH_TIMEOUT_MS = 300_000;
/** Git ran and refused. */
class GitError extends _util_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UserError */ .yo {
    status;
    stderr;
    name = 'GitError';
    constructor(args, status, stderr) {
        const lines = stderr.trim().split('\n');
        const cause = lines.find((line) => /^(fatal|error):/.test(line)) ?? lines.at(-1);
        super(`git ${args[0]} failed: ${cause?.replace(/^\w+: /, '') || `exit status ${status}`}`);
        this.status = status;
        this.stderr = stderr;
    }
}
const isDistrust = (error) => error instanceof GitError && error.stderr.includes('safe.directory');
function startError(error) {
    const missing = (0,_util_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .errorCode */ .CA)(error) === 'ENOENT';
    return missing ? new _util_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UserError */ .yo('git was not found. Install it, and put it on the PATH.') : error;
}
/** The one way that Alibi runs git: argument arrays, no prompts, and a failure is always an error. */
class Git {
    root;
    gitFolder;
    packFolder;
    env;
    /** The repository as it was opened, before any `withEnv`. */
    original;
    constructor(root, gitFolder, packFolder, env, original) {
        this.root = root;
        this.gitFolder = gitFolder;
        this.packFolder = packFolder;
        this.env = { ...env, GIT_TERMINAL_PROMPT: '0', GCM_INTERACTIVE: 'Never', GIT_OPTIONAL_LOCKS: '0', LC_ALL: 'C' };
        this.original = original ?? this;
    }
    static async discover(folder, env) {
        const question = ['rev-parse', '--absolute-git-dir', '--show-toplevel', '--git-path', 'objects/pack'];
        const [gitFolder = '', root = '', packs = ''] = (await new Git(folder, '', '', env).text(question)).split('\n');
        return new Git(root, gitFolder, (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.realpathSync)(folder), packs), env);
    }
    /** The repository that holds `folder`. */
    static async open(folder) {
        if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(folder))
            throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UserError */ .yo(`The folder ${folder} does not exist. Check its name.`);
        try {
            return await Git.discover(folder, process.env).catch((error) => {
                const trusting = isDistrust(error) ? (0,_host_js__WEBPACK_IMPORTED_MODULE_3__/* .trustingEnv */ .Ie)(folder) : undefined;
                if (!trusting)
                    throw error;
                return Git.discover(folder, { ...process.env, ...trusting });
            });
        }
        catch (error) {
            if (!(error instanceof GitError))
                throw error;
            if (isDistrust(error)) {
                throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UserError */ .yo(`git distrusts ${folder}, which another user owns. Add it to git's safe.directory setting.`);
            }
            throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UserError */ .yo(`${folder} is not in a git checkout. Run Alibi inside one; in a workflow, after actions/checkout.`);
        }
    }
    withEnv(env) {
        return new Git(this.root, this.gitFolder, this.packFolder, { ...this.env, ...env }, this.original);
    }
    /** Hands over the output as it comes, so that git and the caller work at once. A number is an open file. */
    stream(args, output, options = {}, input = options.input === undefined ? 'ignore' : 'pipe') {
        return new Promise((resolve, reject) => {
            const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)('git', args, {
                cwd: this.root,
                env: options.env ? { ...this.env, ...options.env } : this.env,
                stdio: [input, typeof output === 'number' ? output : 'pipe', 'pipe'],
            });
            const timer = options.timeoutMs === undefined ? undefined : setTimeout(() => child.kill(), options.timeoutMs);
            let stderr = '';
            child.stderr?.setEncoding('utf8').on('data', (text) => (stderr += text));
            child.stdout?.on('data', (chunk) => {
                try {
                    if (typeof output !== 'number')
                        output(chunk);
                }
                catch (error) {
                    child.stdout?.destroy();
                    reject(error);
                }
            });
            // Git may exit before it has read its input; its status tells why.
            child.stdin?.on('error', () => { }).end(options.input);
            child.on('error', (error) => reject(startError(error)));
            child.on('exit', () => clearTimeout(timer));
            child.on('close', (status) => (status === 0 ? resolve() : reject(new GitError(args, status, stderr))));
        });
    }
    async bytes(args, options) {
        const chunks = [];
        await this.stream(args, (chunk) => chunks.push(chunk), options);
        return Buffer.concat(chunks);
    }
    async output(args, options) {
        return (await this.bytes(args, options)).toString();
    }
    async text(args, options) {
        return (await this.output(args, options)).replace(/\n$/, '');
    }
    /** For commands whose exit status 1 means "there is none". */
    async find(args) {
        try {
            return await this.text(args);
        }
        catch (error) {
            if (error instanceof GitError && error.status === 1)
                return undefined;
            throw error;
        }
    }
    /** Undefined when there are more bytes than `most`. */
    bytesSync(args, { input, env, timeoutMs: timeout, most = Infinity }) {
        const result = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawnSync)('git', args, {
            cwd: this.root,
            env: { ...this.env, ...env },
            input,
            timeout,
            maxBuffer: most,
        });
        if ((0,_util_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .errorCode */ .CA)(result.error) === 'ENOBUFS')
            return undefined;
        // Git that ran out of time, or ended before it had read its input, has a status that tells so.
        if (result.error && !result.pid)
            throw startError(result.error);
        if (result.status !== 0)
            throw new GitError(args, result.status, result.stderr.toString());
        if (result.error)
            throw result.error;
        return result.stdout;
    }
}


/***/ }),

/***/ 68535:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ snapshotWorkingTree)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);



/** Git takes a file that is marked "assume unchanged" at its word, which would hide an edit. */
async function dropAssumptions(git, staged) {
    const assumed = staged.filter((line) => /^[a-z] /.test(line)).map((line) => line.slice(line.indexOf('\t') + 1));
    if (assumed.length === 0)
        return;
    await git.text(['update-index', '--no-assume-unchanged', '-z', '--stdin'], { input: `${assumed.join('\0')}\0` });
}
async function dirtySubmodules(git, staged) {
    if (!staged.some((line) => line.startsWith('160000', 2)))
        return [];
    const status = await git.output(['status', '--porcelain=v2', '-z', '--no-renames', '--ignore-submodules=none']);
    return status.split('\0').flatMap((line) => /^1 .. S.(?:M.|.U)(?: \S+){5} (.*)$/s.exec(line)?.[1] ?? []);
}
/**
 * The working tree, untracked files included, as a git tree. Git itself applies ignore rules, filters and
 * line endings; a scratch index and object folder keep the repository as it was.
 */
async function snapshotWorkingTree(git) {
    const places = await git.text(['rev-parse', '--git-path', 'index', '--git-path', 'objects']);
    const [index = '', objects = ''] = places.split('\n').map((place) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(git.root, place));
    const scratch = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)(), 'alibi-'));
    const dispose = () => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(scratch, { recursive: true, force: true });
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(scratch, 'objects'));
        // The index's own time tells git which of its cached file times it may trust.
        if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(index))
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.cpSync)(index, (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(scratch, 'index'), { preserveTimestamps: true });
        const scratchGit = git.withEnv({
            GIT_INDEX_FILE: (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(scratch, 'index'),
            GIT_OBJECT_DIRECTORY: (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(scratch, 'objects'),
            GIT_ALTERNATE_OBJECT_DIRECTORIES: objects.includes(node_path__WEBPACK_IMPORTED_MODULE_2__.delimiter) ? JSON.stringify(objects) : objects,
        });
        const staged = (await scratchGit.output(['ls-files', '--stage', '-v', '-z'])).split('\0');
        await dropAssumptions(scratchGit, staged);
        await scratchGit.text(['add', '--update']);
        const others = await scratchGit.output([
            'ls-files',
            '--others',
            '--exclude-standard',
            '--exclude=node_modules/',
            '-z',
        ]);
        // A name that ends in a slash is another repository, which is no part of this one.
        const untracked = others.split('\0').filter((path) => path !== '' && !path.endsWith('/'));
        if (untracked.length > 0) {
            await scratchGit.text(['update-index', '--add', '--replace', '-z', '--stdin'], {
                input: `${untracked.join('\0')}\0`,
            });
        }
        // A partial clone would otherwise fetch every file that it lacks.
        const tree = await scratchGit.text(['write-tree', '--missing-ok']);
        return { git: scratchGit, tree, dirty: await dirtySubmodules(git, staged), untracked, dispose };
    }
    catch (error) {
        dispose();
        throw error;
    }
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


/***/ }),

/***/ 30513:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JW: () => (/* binding */ sealed),
/* harmony export */   cu: () => (/* binding */ identityOf),
/* harmony export */   dj: () => (/* binding */ canonicalJson),
/* harmony export */   sc: () => (/* binding */ sha256)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);

const LONG_LIST = 100;
const HASHED_AT_ONCE = 8192;
/** `JSON.stringify` looks every listed key up in every object. */
const MOST_KEYS = 32;
/** At every depth. */
function addKeys(value, keys) {
    if (Array.isArray(value)) {
        for (const item of value)
            if (typeof item === 'object' && item !== null)
                addKeys(item, keys);
        return keys;
    }
    for (const key in value) {
        const field = value[key];
        if (field !== undefined)
            keys.add(key);
        if (typeof field === 'object' && field !== null)
            addKeys(field, keys);
    }
    return keys;
}
/** Whether the keys of every object in it are sorted already. */
function isInOrder(value) {
    if (typeof value !== 'object' || value === null)
        return true;
    if (Array.isArray(value))
        return value.every(isInOrder);
    let last = '';
    for (const key in value) {
        if (key < last || !isInOrder(value[key]))
            return false;
        last = key;
    }
    return true;
}
/** `JSON.stringify` writes keys in the order of a list, and is three times as quick for the nodes of a large graph. */
function listJson(items) {
    const isLong = items.length >= LONG_LIST;
    if (isLong && isInOrder(items))
        return JSON.stringify(items);
    const keys = isLong ? addKeys(items, new Set()) : undefined;
    // Every object inherits `__proto__`.
    if (keys && keys.size <= MOST_KEYS && !keys.has('__proto__'))
        return JSON.stringify(items, [...keys].sort());
    return `[${items.map(canonicalJson).join(',')}]`;
}
/** In pieces, so that the text of a large graph is never held whole. */
function writeJson(value, write) {
    if (typeof value !== 'object' || value === null)
        return write(JSON.stringify(value) ?? 'null');
    if (Array.isArray(value)) {
        write('[');
        for (let at = 0; at < value.length; at += LONG_LIST)
            write(`${at > 0 ? ',' : ''}${listJson(value.slice(at, at + LONG_LIST)).slice(1, -1)}`);
        return write(']');
    }
    const fields = value;
    const keys = Object.keys(fields).filter((key) => fields[key] !== undefined);
    write('{');
    keys.sort().forEach((key, index) => {
        write(`${index > 0 ? ',' : ''}${JSON.stringify(key)}:`);
        writeJson(fields[key], write);
    });
    write('}');
}
/** JSON with sorted keys, no white space and no undefined fields: the bytes that an identity is taken of. */
function canonicalJson(value) {
    let text = '';
    writeJson(value, (piece) => (text += piece));
    return text;
}
function sha256(data) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(data).digest('hex');
}
function identityOf(value) {
    const hash = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256');
    let held = '';
    writeJson(value, (piece) => {
        if ((held += piece).length < HASHED_AT_ONCE)
            return;
        hash.update(held);
        held = '';
    });
    return hash.update(held).digest('hex');
}
/** A document with its identity, which covers all of its other fields. */
function sealed(body) {
    const content = { ...body, id: undefined };
    return { ...body, id: identityOf(content) };
}


/***/ }),

/***/ 91132:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ jsonExcess)
/* harmony export */ });
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(17598);

const [QUOTE, BACKSLASH, COMMA] = [0x22, 0x5c, 0x2c];
const isOpening = (code) => code === 0x5b || code === 0x7b;
const isClosing = (code) => code === 0x5d || code === 0x7d;
/** The limit that the text exceeds, found before parsing, which spends some hundred bytes on each bracket. */
function jsonExcess(text, maxDepth, maxValues = Infinity) {
    let [depth, values, isInString] = [0, 0, false];
    for (let at = 0; at < text.length; at++) {
        const code = text.charCodeAt(at);
        if (code === QUOTE)
            isInString = !isInString;
        else if (isInString)
            at += code === BACKSLASH ? 1 : 0;
        else if (isClosing(code))
            depth--;
        else if (isOpening(code) && ++depth > maxDepth)
            return `nests more than ${maxDepth} deep`;
        else if (code === COMMA || isOpening(code))
            values++;
    }
    return values > maxValues ? `holds more than ${(0,_words_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(maxValues, 'value')}` : undefined;
}


/***/ }),

/***/ 67169:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ formatKeyPath),
/* harmony export */   t: () => (/* binding */ validate)
/* harmony export */ });
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16970);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(17598);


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
            // A record whose keys are an enum raises this too, and has no shape.
            const { shape } = issue.inst;
            return `unknown key. ${shape ? (0,_words_js__WEBPACK_IMPORTED_MODULE_0__/* .suggest */ .ZA)(issue.keys[0] ?? '', Object.keys(shape)) : 'Remove it.'}`;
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
function toKeyError(issue, parent = []) {
    const path = [...parent, ...issue.path];
    if (issue.code === 'invalid_union') {
        // The branch whose type fits the value holds the error that the user means to hear about.
        const errors = issue.errors.flatMap((branch) => branch.slice(0, 1));
        const fitting = errors.find((error) => error.code !== 'invalid_type' || error.path.length > 0) ?? errors.at(-1);
        if (fitting)
            return toKeyError(fitting, path);
    }
    if (issue.code === 'unrecognized_keys')
        path.push(...issue.keys.slice(0, 1));
    const message = issue.code === 'invalid_key' ? (issue.issues[0]?.message ?? issue.message) : issue.message;
    return { path: path.map((key) => (typeof key === 'symbol' ? String(key) : key)), message };
}
/** The value, or its most telling error. A misspelt key comes first, since it explains a missing one. */
function validate(schema, value, context) {
    const result = schema.safeParse(value, { ...context, error: describeIssue });
    if (result.success)
        return { value: result.data };
    const { issues } = result.error;
    const issue = issues.find(({ code }) => code === 'unrecognized_keys') ?? issues[0];
    return { error: issue ? toKeyError(issue) : { path: [], message: 'is not valid.' } };
}


/***/ }),

/***/ 32879:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   UO: () => (/* binding */ isWithin),
/* harmony export */   Vb: () => (/* binding */ nameOf),
/* harmony export */   _z: () => (/* binding */ inFolder),
/* harmony export */   iZ: () => (/* binding */ relativePath),
/* harmony export */   je: () => (/* binding */ extensionOf),
/* harmony export */   og: () => (/* binding */ isRepositoryPath),
/* harmony export */   tD: () => (/* binding */ foldersUpFrom),
/* harmony export */   uJ: () => (/* binding */ joinPath),
/* harmony export */   wj: () => (/* binding */ withoutExtension),
/* harmony export */   yS: () => (/* binding */ folderOf)
/* harmony export */ });
// Repository paths: relative to the root, with forward slashes. The root folder is the empty string.
function folderOf(path) {
    return path.slice(0, Math.max(path.lastIndexOf('/'), 0));
}
function nameOf(path) {
    return path.slice(path.lastIndexOf('/') + 1);
}
/** With its dot; empty for `Makefile` and `.npmrc`. */
function extensionOf(path) {
    const dot = path.lastIndexOf('.');
    return dot > path.lastIndexOf('/') + 1 ? path.slice(dot) : '';
}
function withoutExtension(path) {
    return path.slice(0, path.length - extensionOf(path).length);
}
function inFolder(folder, name) {
    return folder && name ? `${folder}/${name}` : folder || name;
}
/** Follows `relative` from `folder`. Undefined when it leaves the repository. */
function joinPath(folder, relative) {
    let path = folder;
    for (const segment of relative.split('/')) {
        if (segment === '..') {
            if (path === '')
                return undefined;
            path = folderOf(path);
        }
        else if (segment !== '.')
            path = inFolder(path, segment);
    }
    return path;
}
function isWithin(folder, path) {
    return folder === '' || (path.startsWith(folder) && (path.length === folder.length || path[folder.length] === '/'));
}
function relativePath(folder, path) {
    if (!isWithin(folder, path))
        return inFolder('..', relativePath(folderOf(folder), path));
    return folder === '' ? path : path.slice(folder.length + 1);
}
/** The folder and those above it, nearest first, ending with the root. */
function foldersUpFrom(folder) {
    const folders = [folder];
    for (let current = folder; current !== ''; folders.push(current))
        current = folderOf(current);
    return folders;
}
function isRepositoryPath(path) {
    return !/(^|\/)\.{0,2}(\/|$)|\0/.test(path);
}


/***/ }),

/***/ 81888:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LX: () => (/* binding */ lineCounter),
/* harmony export */   Nt: () => (/* binding */ escapeRegExp),
/* harmony export */   g7: () => (/* binding */ decodeText)
/* harmony export */ });
/* harmony import */ var _exodus_bytes_encoding_lite_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(85245);

/**
 * The one way from a file's bytes to its text, by the WHATWG Encoding standard: a byte order mark decides and is
 * dropped, or else `encoding` does, as `declaredEncoding` gives it. Bytes that are not valid become U+FFFD.
 */
function decodeText(bytes, encoding = 'utf-8') {
    return (0,_exodus_bytes_encoding_lite_js__WEBPACK_IMPORTED_MODULE_0__/* .legacyHookDecode */ .Jv)(bytes, encoding);
}
/** The 1-based line at each offset. Quick when offsets are asked for in rising order. */
function lineCounter(text) {
    let line = 1;
    let lineStart = 0;
    return (offset) => {
        if (offset < lineStart)
            [line, lineStart] = [1, 0];
        for (let end = text.indexOf('\n', lineStart); end >= 0 && end < offset; end = text.indexOf('\n', lineStart)) {
            line++;
            lineStart = end + 1;
        }
        return line;
    };
}
function escapeRegExp(text) {
    return text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
}


/***/ })

};
;