export const id = 366;
export const ids = [366];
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

/***/ 2366:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  renderComment: () => (/* binding */ renderComment)
});

// EXTERNAL MODULE: ./.build/core/ledger/event.js + 1 modules
var ledger_event = __webpack_require__(7723);
// EXTERNAL MODULE: ./.build/core/shadow/observation.js
var shadow_observation = __webpack_require__(9175);
// EXTERNAL MODULE: ./.build/render/escape.js
var render_escape = __webpack_require__(6804);
// EXTERNAL MODULE: ./.build/render/markdown.js + 1 modules
var markdown = __webpack_require__(9619);
// EXTERNAL MODULE: ./.build/core/ledger/replay.js + 1 modules
var replay = __webpack_require__(5281);
// EXTERNAL MODULE: ./.build/render/phrases.js
var phrases = __webpack_require__(7657);
// EXTERNAL MODULE: ./.build/render/results.js
var results = __webpack_require__(1621);
;// CONCATENATED MODULE: ./.build/render/open-failures.js





const SHOWN_FAILURES = 5;
function subjectOf(failure) {
    return failure.checks.length === 1 ? (0,render_escape/* code */.aY)((0,results/* failureSubject */.fQ)(failure)) : (0,render_escape/* sentence */.em)((0,results/* failureSubject */.fQ)(failure));
}
/** A link from the ledger is data, and is shown only in the form that Alibi gives its own. */
function linked(text, ref) {
    return /^https?:\/\/[\w.:-]+\/[\w.-]+\/[\w.-]+\/actions\/runs\/\d+$/.test(ref ?? '') ? `[${text}](${ref})` : text;
}
function ledgerRow(failure) {
    const { kind, id, checks = [], where, since, ref, topic } = failure;
    const [only] = checks.length === 1 && !failure.quarantine ? checks : [];
    const when = linked(`since ${(0,phrases/* describeTime */.Ht)(since)}`, ref);
    const note = {
        check: '',
        miss: `Selection miss ${(0,render_escape/* code */.aY)(id ?? '')}`,
        error: `Error ${(0,render_escape/* code */.aY)(id ?? '')}`,
        other: failure.quarantine ? '' : (0,render_escape/* code */.aY)(topic),
    };
    return [
        only === undefined ? (0,render_escape/* sentence */.em)((0,phrases/* shownAction */.w1)(failure)) : (0,render_escape/* code */.aY)(only),
        '',
        where === undefined ? when : `${(0,render_escape/* code */.aY)((0,phrases/* shownPlace */.z7)(where))}, ${when}`,
        note[kind],
    ];
}
function sectionOf(rows, total) {
    if (total === 0)
        return '';
    return (0,markdown/* blocks */.Bv)([
        `**Open failures (${total})**`,
        (0,markdown/* table */.tp)(['Check', 'Failed tests', 'Where and since when', 'Plan'], rows),
        total > rows.length && `and ${total - rows.length} more`,
    ]);
}
function ledgerFailureSection(failures, most) {
    return sectionOf(failures.slice(0, most).map(ledgerRow), failures.length);
}
function failureSection({ standing, observation, record }, runLink) {
    const own = observation ? (0,results/* openFailures */.k_)(observation) : [];
    const isHere = ({ kind, where }) => kind === 'check' && where === standing?.occasion.scope;
    const isSame = (failure, open) => isHere(open) && String(open.checks) === String(failure.checks);
    const isCleared = (open) => record !== undefined &&
        (isHere(open) || (open.kind === 'miss' && open.commit === record.run.commit)) &&
        (0,replay/* clears */.$_)(record.run, open.checks ?? []);
    const others = (standing?.open ?? []).filter((open) => !isCleared(open) && !own.some((failure) => isSame(failure, open)));
    const names = new Map(observation?.jobs.map(({ id, name }) => [id, name]));
    const ownRow = (failure) => {
        const since = standing?.open.find((open) => isSame(failure, open))?.since;
        return [
            subjectOf(failure),
            (failure.tests ?? []).slice(0, 2).map(render_escape/* code */.aY).join('<br>'),
            [
                (0,render_escape/* code */.aY)(names.get(failure.job) ?? failure.job),
                linked('this run', runLink),
                since && `since ${(0,phrases/* describeTime */.Ht)(since)}`,
            ]
                .filter(Boolean)
                .join(', '),
            (0,results/* planVerdict */.Ft)(failure).replace(/^./, (first) => first.toUpperCase()),
        ];
    };
    const rows = [...own.slice(0, SHOWN_FAILURES).map(ownRow), ...others.slice(0, SHOWN_FAILURES).map(ledgerRow)].slice(0, SHOWN_FAILURES);
    return sectionOf(rows, own.length + others.length + (standing?.moreOpen ?? 0));
}

;// CONCATENATED MODULE: ./.build/render/readiness.js



const MOST_CLASSES = 20;
function trialNote({ outcome, mode, stage, trial, complete, failures, context, spared }) {
    if (stage === 'observe')
        return 'no trial, since the stage is `observe`';
    if (outcome === 'SELECTION_MISS')
        return 'a miss';
    if (trial)
        return `a clean trial${failures.some(({ relevance }) => relevance.relevant) ? ', with a real failure caught' : ''}`;
    if (mode === 'targeted')
        return 'no trial, since checks were skipped';
    if (context.lostAttempts)
        return 'no trial, since an earlier attempt cannot be read';
    return `no trial, since ${complete && spared.checks === 0 ? 'nothing could be skipped' : 'the evidence is incomplete'}`;
}
/** A row for each class, then what would clear each reason. */
function readinessTable(classes, most, isDemoted = false) {
    const verdict = ({ risk, ready }) => risk === 'critical'
        ? 'Always runs in full'
        : !ready
            ? 'Not ready'
            : isDemoted
                ? 'Not ready, after this run'
                : 'Ready';
    const shown = classes.slice(0, most > 0 ? MOST_CLASSES : 3);
    const rows = shown.map((row) => [
        `${(0,render_escape/* code */.aY)(row.id)} (${row.risk} risk)`,
        verdict(row),
        (0,phrases/* describeTally */.O1)(row.all),
        (0,phrases/* describeTally */.O1)(row.challenged),
    ]);
    const reasons = shown.flatMap(({ id, reasons: own, risk }) => risk === 'critical' ? [] : own.map((reason) => ({ id, ...reason })));
    return (0,markdown/* blocks */.Bv)([
        (0,markdown/* table */.tp)(['Class', 'Readiness', 'All trials', 'Challenged trials'], rows),
        (0,markdown/* bullets */.e5)(reasons, most * 2, ({ id, code: reason, detail }) => `${(0,render_escape/* code */.aY)(id)}, ${(0,render_escape/* code */.aY)(reason)}: ${(0,render_escape/* sentence */.em)(detail)}`),
    ]);
}
/** With an observation, it also says what that run adds. `why` is the dispatch's. */
function readinessSection(classes, why, most, observation) {
    const isDemoted = observation?.stage !== 'observe' && ['SELECTION_MISS', 'ERROR'].includes(observation?.outcome ?? '');
    const skippers = isDemoted ? 0 : classes.filter(({ ready, risk }) => ready && risk !== 'critical').length;
    const label = skippers === 0
        ? 'not ready'
        : skippers === classes.length
            ? 'ready'
            : `${skippers} of ${classes.length} classes ready`;
    return (0,markdown/* folded */.TM)(`Readiness to skip: ${label}`, (0,markdown/* blocks */.Bv)([
        classes.length > 0
            ? readinessTable(classes, most, isDemoted)
            : 'This change touches no class. Only a class under `trust.classes` can earn the right to skip.',
        [(0,render_escape/* sentence */.em)(why), observation && `This run, which is not counted above, is ${trialNote(observation)}.`]
            .filter(Boolean)
            .join(' '),
    ]));
}

// EXTERNAL MODULE: ./.build/render/repair.js
var render_repair = __webpack_require__(1506);
;// CONCATENATED MODULE: ./.build/render/comment.js









function missSection({ plan, observation, record, standing }, most) {
    const misses = observation.failures.filter(shadow_observation/* isMiss */.J);
    if (misses.length === 0)
        return '';
    const line = (failure) => {
        const [check] = failure.checks;
        const repair = check === undefined ? "add it to its suite's `files`" : `add ${(0,render_escape/* code */.aY)((0,render_repair/* repairFor */.x)(plan, check))} to the config`;
        return `${subjectOf(failure)} failed, though the plan saw no way for this change to reach it. If the change is the cause, ${repair}.`;
    };
    const id = record?.miss && standing?.occasion.kind !== 'fork' && (0,ledger_event/* shortIdOf */.Zq)((0,ledger_event/* missTopic */._I)(record.miss, record.ref));
    const dismissal = standing?.occasion.kind === 'local' ? `alibi ledger dismiss ${id} --reason TEXT` : `/alibi dismiss ${id} REASON`;
    const text = (0,markdown/* blocks */.Bv)([
        (0,markdown/* bullets */.e5)(misses, Math.min(most, SHOWN_FAILURES), line),
        id &&
            `Its classes run in full until this is closed. If the check is flaky, re-run the failed jobs, and not all jobs. If the miss should not count: ${(0,render_escape/* code */.aY)(dismissal)}`,
    ]);
    return `> [!WARNING]\n${text.replace(/^/gm, '> ')}`;
}
/** What failed checks do not already explain. */
function troubleSection({ faults, evidence }, most) {
    const { problems = [], notRun = [], uncatalogued = [], failures = [] } = evidence?.observation ?? {};
    const lines = [
        ...faults.filter((fault) => failures.length === 0 || !fault.endsWith(' failed.')).map(render_escape/* sentence */.em),
        ...problems.map(render_escape/* sentence */.em),
        ...(evidence?.plan.widenings ?? [])
            .filter(({ effect }) => effect === 'insufficient')
            .map(({ detail }) => (0,render_escape/* sentence */.em)(detail)),
        ...notRun.map((id) => `${(0,render_escape/* code */.aY)(id)} was dispatched, and no report shows that it ran.`),
        ...uncatalogued.map((path) => `${(0,render_escape/* code */.aY)(path)} ran, and no suite lists it.`),
    ];
    return (0,markdown/* bullets */.e5)(lines, Math.min(most, SHOWN_FAILURES * 2), (line) => line);
}
function footer({ plan, dispatch, observation }, links) {
    const parts = [
        `commit ${(0,render_escape/* code */.aY)((0,phrases/* shortId */.m_)(dispatch.commit.replace(/^.*:/, '')))}`,
        `plan ${(0,render_escape/* code */.aY)((0,phrases/* shortId */.m_)(plan.id))}`,
        (0,render_escape/* code */.aY)(observation.outcome),
        links.evidence && `[evidence](${links.evidence})`,
    ];
    return `<sub>${parts.filter(Boolean).join(' · ')}</sub>`;
}
function renderComment(data, limit) {
    const { faults, evidence, links = {} } = data;
    const passed = faults.length === 0;
    return (0,markdown/* fitting */._Q)(limit, [25, 10, 3], (most) => {
        if (!evidence) {
            const verdict = passed
                ? 'Every needed job passed. The plan could not be read, so this run is no evidence for it.'
                : 'This change was not shown to pass its checks.';
            return `${(0,markdown/* blocks */.Bv)([`### Alibi: ${passed ? 'passed' : 'not verified'}`, verdict, troubleSection(data, most)])}\n`;
        }
        const { plan, dispatch, observation, standing } = evidence;
        const sections = [
            `### Alibi: ${(0,results/* runHeadline */.iV)(plan, observation, passed)}\n${(0,results/* runVerdict */.ZH)(observation, standing?.savedSeconds)}`,
            missSection(evidence, most),
            troubleSection(data, most),
            failureSection(evidence, links.run),
            (0,markdown/* folded */.TM)('Flaky: passed when the runner retried', (0,markdown/* bullets */.e5)(observation.flaky, most, render_escape/* code */.aY)),
            readinessSection(standing?.readiness ?? [], dispatch.why, most, observation),
            ...(0,markdown/* planSections */.wS)(plan, most),
            footer(evidence, links),
        ];
        return `${(0,markdown/* blocks */.Bv)(sections)}\n`;
    });
}


/***/ }),

/***/ 1506:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   x: () => (/* binding */ repairFor)
/* harmony export */ });
/* harmony import */ var _core_glob_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8204);

const MOST_PATHS = 3;
/** A path as a glob that matches it alone. */
const quoted = (path) => JSON.stringify((0,_core_glob_js__WEBPACK_IMPORTED_MODULE_0__/* .escapeGlob */ .yk)(path));
/** The config under which a plan's change selects a check that it skipped, as YAML to merge into one's own. */
function repairFor({ skipped, change }, id) {
    const check = skipped.find((candidate) => candidate.id === id);
    const paths = `[${change.paths
        .slice(0, MOST_PATHS)
        .map(({ path }) => quoted(path))
        .join(', ')}]`;
    // A boundary needs a file to stand in, and holds only for checks that run it.
    const isRunFile = /\.\w+$/.test(check?.path ?? '') && check?.type !== 'lint' && check?.type !== 'typecheck';
    const file = isRunFile && check?.providers.some((provider) => provider !== 'config') ? check.path : undefined;
    return file === undefined
        ? `checks: { ${check?.suite ?? id}: { inputs: ${paths} } }`
        : `boundaries: [{ in: ${quoted(file)}, reaches: ${paths}, why: it failed when that changed }]`;
}


/***/ })

};
