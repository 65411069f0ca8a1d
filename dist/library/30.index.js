export const id = 30;
export const ids = [30];
export const modules = {

/***/ 8030:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  openLocalLedger: () => (/* binding */ openLocalLedger)
});

;// CONCATENATED MODULE: ./.build/core/time.js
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

// EXTERNAL MODULE: ./.build/core/words.js
var words = __webpack_require__(3265);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 17 modules
var schemas = __webpack_require__(8816);
// EXTERNAL MODULE: ./.build/core/canonical.js
var canonical = __webpack_require__(3930);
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
const event_LONGEST_ACTION = 240;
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
function event_entryOf(draft) {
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
    return event_entryOf({ ...draft, actor: 'alibi', action: (0,words/* clip */.$Q)(draft.action.replace(/\s+/g, ' '), event_LONGEST_ACTION) });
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
function event_shortIdOf(topic) {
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

;// CONCATENATED MODULE: ./.build/core/ledger/closings.js
// The only ways in which Alibi's own topics close.




/** For a miss that was found before its base's own run had ended. */
function excusalByBase({ failedAt }, { ts, topic, data }) {
    if (data?.kind !== 'miss' || data.base === null || data.base === data.commit || data.uncatalogued.length > 0)
        return [];
    const failed = failedAt.get(data.base) ?? [];
    if (data.checks.length === 0 || !data.checks.every((id) => failed.includes(id)))
        return [];
    const action = "Excused: the base's own run failed it too.";
    return [ownEntry({ ts: shifted(ts, 1), topic, phase: 'done', action, data: { kind: 'closing', how: 'base' } })];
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
        return [ownEntry({ ts: entry.ts, topic, phase: 'done', action, ref: entry.ref, data: { kind: 'closing', how } })];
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
        return [ownEntry({ ts, topic, phase: 'done', action, data: { kind: 'closing', how: 'retired' } })];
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
        throw new UserError(state.open.has(id)
            ? `${id} cannot be dismissed. A check closes when it passes, and a topic of your own with the phase done.`
            : `No open miss or error has the id ${id}. \`alibi status\` lists them.`);
    }
    const data = { kind: 'closing', how: 'dismissed' };
    return entryOf({
        ts,
        actor,
        topic: failure.topic,
        phase: 'done',
        action: clip(`Dismissed: ${reason}`, LONGEST_ACTION),
        ref,
        data,
    });
}
/** For so long, a repair is tried again whenever the setup changes. */
const WATCHED_DAYS = 90;
/** The misses that were last planned under another setup, open ones first. */
function dueForReplan({ misses }, setup, now) {
    const due = [...misses.values()].filter((miss) => miss.setup !== setup);
    const watched = due.filter(({ fate, entry }) => fate === 'repaired' && daysBetween(entry.ts, now) < WATCHED_DAYS);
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
        return ownEntry({
            ts,
            topic,
            phase: 'fail',
            action: `Repair undone. ${action}`,
            ref,
            data: { ...miss.data, setup },
        });
    const data = { kind: 'replan', setup };
    return verdict === 'selected'
        ? ownEntry({ ts, topic, phase: 'done', action: "Repaired: under today's config its change selects it.", data })
        : ownEntry({
            ts,
            topic,
            phase: 'step',
            status: 'wip',
            action: "Replanned: today's config was not shown to select it.",
            data,
        });
}

// EXTERNAL MODULE: ./.build/core/collections.js
var collections = __webpack_require__(229);
;// CONCATENATED MODULE: ./.build/core/ledger/failures.js
// Open failures, as people and plans need them.



const openFailureSchema = schemas/* strictObject */.rej({
    topic: schemas/* string */.YjP(),
    kind: schemas/* enum */.k5n(['check', 'miss', 'error', 'other']),
    /** For a miss or an error: what to dismiss it by. */
    id: schemas/* string */.YjP().optional(),
    action: schemas/* string */.YjP(),
    /** When it first failed, with no pass since; and where it last did. */
    since: schemas/* string */.YjP(),
    ref: schemas/* string */.YjP().optional(),
    /** A pull request, branch or commit, such as `pull/7`. */
    where: schemas/* string */.YjP().optional(),
    commit: schemas/* string */.YjP().optional(),
    checks: schemas/* array */.YOg(schemas/* string */.YjP()).optional(),
    quarantine: schemas/* array */.YOg(schemas/* string */.YjP()).optional(),
});
/** Newest first. */
function openFailuresOf({ open }) {
    return [...open.values()].reverse().map(({ first, last: { topic, action, ref, quarantine, data } }) => {
        const shared = { topic, action, since: first.ts, ref, quarantine };
        const id = shortIdOf(topic);
        if (data?.kind === 'check')
            return { ...shared, kind: 'check', where: data.scope, commit: data.commit, checks: data.checks };
        if (data?.kind === 'miss')
            return { ...shared, kind: 'miss', id, where: data.unit, commit: data.commit, checks: data.checks };
        return data?.kind === 'error' ? { ...shared, kind: 'error', id } : { ...shared, kind: 'other' };
    });
}
/** The checks that are failing in a scope, but for those that began to fail at the commit `unless`. */
function failingIn({ open }, scope, unless) {
    return (0,collections/* sortedUnique */.Z$)([...open.values()].flatMap(({ first: { data } }) => data?.kind === 'check' && data.scope === scope && data.commit !== unless ? data.checks : []));
}

// EXTERNAL MODULE: ./.build/core/shadow/bindings.js
var bindings = __webpack_require__(7991);
;// CONCATENATED MODULE: ./.build/core/ledger/journal.js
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
    const [otherFamily, other] = (0,collections/* isRecord */.u4)(value) && typeof value['schema'] === 'string' ? value['schema'].split('/') : [];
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
        const event = eventSchema.safeParse(value).data;
        const start = lineStart(event?.id ?? '', events.length + 1, tail);
        if (end < 0 || !event || !line.startsWith(start) || (0,canonical/* sha256 */.sc)(`{${line.slice(start.length)}`) !== event.id) {
            const kind = isNewer(value, LEDGER_SCHEMA) ? 'newer' : end < 0 ? 'torn' : 'broken';
            const damage = { kind, line: events.length + 1, rest: text.slice(at) };
            return { journal: { text: text.slice(0, at), events, tail }, damage };
        }
        events.push(event);
        tail = (0,canonical/* sha256 */.sc)(line);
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
        const event = eventSchema.safeParse(parseJson(line)).data;
        return event && (0,bindings/* isIntact */.kM)(unchained(event)) ? [event] : [];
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
        const line = lineStart(id, seq, tail) + (0,canonical/* canonicalJson */.dj)(content).slice(1);
        events.push({ id, seq, prev: tail, ...content });
        lines.push(`${line}\n`);
        tail = (0,canonical/* sha256 */.sc)(line);
    }
    return { text: lines.join(''), events, tail };
}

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
        if (isFailing(entry))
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
    return (0,collections/* compareText */.n6)(a.ts, b.ts) || Number(isFailing(a)) - Number(isFailing(b)) || (0,collections/* compareText */.n6)(a.id, b.id);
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

;// CONCATENATED MODULE: ./.build/core/ledger/summary.js
// The summary: a small projection that is stored beside the journal, and must match a replay byte for byte.







const SUMMARY_SCHEMA = 'alibi.summary/1';
const MOST_FIELDS = 16;
/** What every projector's summary has. */
const summaryHeadSchema = schemas/* looseObject */._H3({
    schema: schemas/* literal */.euz(SUMMARY_SCHEMA),
    projector: schemas/* number */.aig(),
    tail: schemas/* object */.Ikc({ seq: schemas/* number */.aig(), digest: schemas/* string */.YjP() }),
});
function summaryOf(journal, state) {
    const open = [...state.open.values()];
    return {
        schema: SUMMARY_SCHEMA,
        projector: PROJECTOR_VERSION,
        tail: { seq: journal.events.length, digest: journal.tail },
        runs: state.runs,
        classes: Object.fromEntries([...state.classes].map(([definition, { runs }]) => [definition, runs])),
        recent: state.recent.map(({ ts, action, ref }) => ({ ts, action, ref })),
        open: open.map(({ first }) => ({ topic: first.topic, since: first.ts })),
        misses: open.filter(({ last }) => last.data?.kind === 'miss').map(({ last }) => unchained(last)),
    };
}
/** Whether a summary's text names the last line of a journal's text. */
function isTailOf(summary, journal) {
    const lastLine = journal.slice(journal.lastIndexOf('\n', journal.length - 2) + 1, -1);
    return summaryHeadSchema.safeParse(parseJson(summary)).data?.tail.digest === (0,canonical/* sha256 */.sc)(lastLine);
}
function storedMisses(stored) {
    const misses = schemas/* object */.Ikc({ misses: schemas/* array */.YOg(entrySchema) }).safeParse(stored).data?.misses ?? [];
    return misses.filter((entry) => entry.data?.kind === 'miss' && (0,bindings/* isIntact */.kM)(entry));
}
/** Names a few of the fields that differ, and never their values. It descends only as far as the replay goes. */
function differingFields(stored, replayed, path = '') {
    if (!(0,collections/* isRecord */.u4)(stored) || !(0,collections/* isRecord */.u4)(replayed))
        return isSame(stored, replayed) ? [] : [path.slice(0, 80)];
    return (0,collections/* sortedUnique */.Z$)([...Object.keys(stored), ...Object.keys(replayed)])
        .flatMap((key) => differingFields(stored[key], replayed[key], path ? `${path}.${key}` : key))
        .slice(0, MOST_FIELDS);
}
function isSame(stored, replayed) {
    try {
        return (0,canonical/* canonicalJson */.dj)(stored) === (0,canonical/* canonicalJson */.dj)(replayed);
    }
    catch {
        // Nested too deeply to be any summary.
        return false;
    }
}

;// CONCATENATED MODULE: ./.build/core/ledger/ledger.js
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
    if (isNewer(stored, SUMMARY_SCHEMA))
        return NEWER;
    const head = summaryHeadSchema.safeParse(stored).data;
    if (!head)
        return { code: 'ledger-unreadable', detail: 'The summary cannot be read.', file: 'summary' };
    const summary = summaryOf(journal, state);
    const replayed = (0,canonical/* canonicalJson */.dj)(summary);
    const hasTail = head.tail.digest === journal.tail && head.tail.seq === summary.tail.seq;
    if (hasTail && (text === replayed || head.projector !== PROJECTOR_VERSION))
        return undefined;
    const difference = { stored: (0,canonical/* sha256 */.sc)(text), replayed: (0,canonical/* sha256 */.sc)(replayed), fields: differingFields(stored, summary) };
    const detail = hasTail
        ? `The summary differs from a replay in ${(0,words/* listOf */.c3)(difference.fields) || 'its spelling'}.`
        : `The summary ends at event ${head.tail.seq}, which is not the last of the journal's ${summary.tail.seq}.`;
    return { code: hasTail ? 'error-open' : 'ledger-behind', detail, file: 'summary', difference };
}
function durationsIn(text) {
    const durations = schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* number */.aig().min(0)).safeParse(parseJson(text ?? '')).data;
    return new Map(Object.entries(durations ?? {}));
}
/** Any bytes have an answer. Of damaged files, it keeps every event that still matches its id. */
function openLedger(files) {
    const { journal, damage } = readJournal(files.journal ?? '');
    const ledger = {
        journal,
        state: replay(journal.events),
        faults: [],
        durations: durationsIn(files.durations),
    };
    if (files.journal === undefined && files.summary === undefined)
        return withFault(ledger, { code: 'no-ledger', detail: 'There is no ledger yet.' });
    if (damage?.kind === 'newer')
        return withFault(ledger, NEWER);
    const stored = parseJson(files.summary ?? '');
    const faults = [damage && journalFault(damage), summaryFault(files.summary, stored, journal, ledger.state)].filter((fault) => fault !== undefined);
    if (faults.length === 0)
        return ledger;
    // Without their marks, the records that folds had read are read again, and may bring back what was lost.
    const rescued = salvage(damage?.rest ?? '').filter(({ data }) => data?.kind !== 'fold');
    return { ...withEntries(ledger, [...rescued, ...storedMisses(stored)]), faults };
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
    const journal = extend(ledger.journal, entries);
    if (journal.events.length === ledger.journal.events.length)
        return ledger;
    const state = replay(journal.events);
    return withEntries({ ...ledger, journal, state }, settlements(state));
}
function withDurations(ledger, durations) {
    return { ...ledger, durations: new Map([...ledger.durations, ...durations]) };
}
function filesOf({ journal, state, durations }) {
    return {
        journal: journal.text,
        summary: (0,canonical/* canonicalJson */.dj)(summaryOf(journal, state)),
        durations: (0,canonical/* canonicalJson */.dj)(Object.fromEntries(durations)),
    };
}
/** A time for a new event that is after every other, whatever the clock says. */
function nextTime({ state: { latest } }, now) {
    return latest === undefined || now > latest ? now : shifted(latest, 1);
}

;// CONCATENATED MODULE: ./.build/core/ledger/scopes.js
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

// EXTERNAL MODULE: ./.build/git/git.js + 1 modules
var git_git = __webpack_require__(2749);
// EXTERNAL MODULE: ./.build/git/history.js
var git_history = __webpack_require__(6017);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./.build/core/errors.js
var errors = __webpack_require__(8005);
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
        return [ownEntry({ ts, topic: TOPIC, phase: 'note', action, artifact: keptAs })];
    const difference = damage.find((fault) => fault.difference)?.difference;
    return [errorEntry(ts, keptAs, action, { artifact: keptAs, data: { kind: 'error', ...difference } })];
}
/** A new ledger with nothing of the old one but its open misses. */
function afresh({ state, journal }, keptAs, ts) {
    const misses = [...state.misses.values()].filter(({ fate }) => fate === 'open').map(({ entry }) => entry);
    const action = `Reset after ${(0,words/* plural */.LS)(journal.events.length, 'event')}. Open misses carried over: ${misses.length}.`;
    const reset = ownEntry({ ts, topic: TOPIC, phase: 'start', action, artifact: keptAs });
    return withEntries(emptyLedger(), [reset, ...misses]);
}

// EXTERNAL MODULE: ./.build/store/folder.js
var folder = __webpack_require__(2086);
;// CONCATENATED MODULE: ./.build/store/ledger-store.js
function now() {
    return new Date().toISOString();
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(8500);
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
            return this.vet(openLedger(this.files()));
        }
        catch (error) {
            const detail = `The ledger's files cannot be read (${(0,folder/* errorCode */.CA)(error) ?? (0,errors/* messageOf */.bD)(error)}).`;
            return emptyLedger({ code: 'ledger-unreadable', detail });
        }
    }
    update(change) {
        return this.rewrite((found, suffix) => {
            const damaged = found.faults.flatMap(({ file }) => (file ? [LEDGER_FILES[file]] : []));
            const keptAs = `${damaged[0] ?? LEDGER_FILES.summary}${suffix}`;
            const mended = withEntries(found, damageEntries(found, keptAs, nextTime(found, now())));
            return { next: change({ ...mended, faults: [] }, nextTime(mended, now())), aside: damaged };
        });
    }
    reset() {
        return this.rewrite((found, suffix) => ({
            next: afresh(found, LEDGER_FILES.journal + suffix, nextTime(found, now())),
            aside: [LEDGER_FILES.journal, LEDGER_FILES.summary],
        }), [...Object.values(LEDGER_FILES), NEXT_SUMMARY]);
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
        const summaries = () => [this.text(NEXT_SUMMARY), this.text(LEDGER_FILES.summary)];
        for (let reads = 1;; reads++) {
            const [next, summary] = summaries();
            const journal = this.text(LEDGER_FILES.journal);
            const [nextAfter, summaryAfter] = summaries();
            if ((next !== nextAfter || summary !== summaryAfter) && reads < MOST_READS)
                continue;
            const isPending = next !== undefined && journal !== undefined && isTailOf(next, journal);
            return { journal, summary: isPending ? next : summary, durations: this.text(LEDGER_FILES.durations), isPending };
        }
    }
    async rewrite(make, mayMove = []) {
        const publishSummary = () => (0,external_node_fs_.renameSync)(this.path(NEXT_SUMMARY), this.path(LEDGER_FILES.summary));
        try {
            (0,folder/* makePrivateFolder */.I2)(this.folder);
            return await withLock(this.folder, (confirm) => {
                const suffix = `.set-aside-${now().replace(/\W/g, '')}`;
                for (const name of mayMove.filter((file) => !this.isReadable(file)))
                    (0,external_node_fs_.renameSync)(this.path(name), this.path(name + suffix));
                const files = this.files();
                if (files.isPending)
                    publishSummary();
                else
                    (0,external_node_fs_.rmSync)(this.path(NEXT_SUMMARY), { force: true });
                const { next, aside } = make(this.vet(openLedger(files)), suffix);
                const { journal, summary, durations } = filesOf(next);
                confirm();
                for (const name of aside.filter((file) => (0,external_node_fs_.existsSync)(this.path(file))))
                    (0,external_node_fs_.copyFileSync)(this.path(name), this.path(name + suffix), external_node_fs_.constants.COPYFILE_EXCL);
                (0,folder/* writeFiles */.hV)(this.folder, {
                    [NEXT_SUMMARY]: summary,
                    [LEDGER_FILES.journal]: journal,
                    ...(next.durations.size > 0 && { [LEDGER_FILES.durations]: durations }),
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

// EXTERNAL MODULE: ./.build/app/state-folder.js
var state_folder = __webpack_require__(9848);
// EXTERNAL MODULE: ./.build/core/plan/planner.js + 6 modules
var planner = __webpack_require__(7933);
// EXTERNAL MODULE: ./.build/evidence/declared.js
var declared = __webpack_require__(4070);
// EXTERNAL MODULE: ./.build/evidence/providers.js + 26 modules
var evidence_providers = __webpack_require__(6040);
// EXTERNAL MODULE: ./.build/app/local.js + 1 modules
var local = __webpack_require__(8895);
// EXTERNAL MODULE: ./.build/app/plan.js + 10 modules
var plan = __webpack_require__(6483);
;// CONCATENATED MODULE: ./.build/app/upkeep.js









const MOST_REPLANS = 5;
/** The digest of all that decides a plan, other than the repository's files. */
function setupOf(config) {
    const providers = [declared/* CONFIG_PROVIDER */.JY, ...evidence_providers/* PROVIDERS */.x, ...evidence_providers/* SUPPLEMENTS */.l].map(({ id, version }) => [id, version]);
    const deciding = { ...config, $schema: undefined, trust: undefined };
    return (0,canonical/* identityOf */.cu)([deciding, providers, planner/* PLANNER_VERSION */._E]).slice(0, 16);
}
/** The miss's own commits where they can be had, and else an edit of the same paths in today's files. */
async function replan({ base, commit, paths }, { cwd, config, obtain }) {
    const hasCommits = base !== null && (await obtain(base)) !== undefined && (await obtain(commit)) !== undefined;
    if (!hasCommits && !paths)
        return undefined;
    const planned = await (0,local/* withSubject */.tX)(hasCommits ? { cwd, base, head: commit, exact: true } : { cwd }, (subject) => (0,plan/* planSubject */.O)({ ...subject, config, workspace: undefined }), hasCommits ? undefined : paths);
    return planned.plan;
}
/** A few at a time. One that cannot be planned now stays due. */
async function replanMisses(state, workshop) {
    const setup = setupOf(workshop.config);
    const replanned = [];
    for (const miss of dueForReplan(state, setup, now())) {
        try {
            if (replanned.push({ miss, plan: await replan(miss.data, workshop) }) === MOST_REPLANS)
                break;
        }
        catch (error) {
            workshop.warn(`The miss ${miss.entry.topic} could not be replanned: ${(0,errors/* messageOf */.bD)(error)}`);
        }
    }
    return (ts) => replanned.map(({ miss, plan }) => replanEntry(miss, plan, setup, ts));
}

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
    const found = await new FolderLedger(folder).read();
    const { name, isForeign } = await identify(git, history, found);
    const vet = (read) => isForeign ? withFault(read, { code: 'schema-mismatch', detail: 'The ledger is of another repository.' }) : read;
    const branch = await currentBranch(git);
    const scope = branchScope(branch);
    return {
        store: new FolderLedger(folder, vet),
        ledger: vet(found),
        occasion: { kind: 'local', repository: name, scope, onDefault: branch === (await defaultBranch(git)) },
        failing: isForeign ? [] : failingIn(found.state, scope),
        async upkeep(config, warn) {
            const obtain = (commit) => history.commitAt(commit);
            const replans = await replanMisses(found.state, { cwd: git.root, config, obtain, warn });
            const living = new Set([branch, ...(await localBranches(git))].map(branchScope));
            const ended = [...openScopes(found.state)].filter((open) => open.startsWith(branchScope('')) && !living.has(open));
            return (ts) => [...replans(ts), ...retirements(found.state, ended, ts)];
        },
    };
}


/***/ })

};
