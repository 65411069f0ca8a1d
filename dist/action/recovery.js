import { a as isRecord, i as groupBy, l as sortedUnique, n as compareText, r as ensure, t as append } from "./collections.js";
import { d as UserError, o as plural, r as listOf, t as clip } from "./words.js";
import { n as MAX_LEDGER_LINES, r as MAX_LEDGER_LINE_LENGTH, s as MIB } from "./limits.js";
import { i as sha256, t as canonicalJson } from "./canonical.js";
import { a as isIntact, c as daysBetween, l as shifted } from "./observation.js";
import { c as number, l as object, o as literal, p as string } from "./schemas.js";
import { i as shapedAs, r as parseStored } from "./json.js";
import { C as checkTopic, D as eventSchema, E as errorEntry, O as isFailing, S as LEDGER_TOPIC, T as entrySchema, h as pullNumberOf, i as SUBJECTS, j as ownEntry, m as faultUnit, p as commitUnit, r as trialsThatCount, s as tallyId, w as entryOf, x as LEDGER_SCHEMAS } from "./trials.js";
import { c as Topics, r as bulkEntry } from "./record.js";
function closing(topic, ts, how, action, ref) {
	return ownEntry({
		ts,
		topic,
		phase: "done",
		action,
		ref,
		data: {
			kind: "closing",
			how
		}
	});
}
function excusalByBase({ failedAt }, { ts, topic, data }) {
	if (data?.kind !== "miss") return [];
	const base = data.parent ?? data.base;
	if (base === null || base === data.commit || data.uncatalogued.length > 0) return [];
	const failed = new Set(failedAt.get(base));
	if (data.checks.length === 0 || !data.checks.every((id) => failed.has(id))) return [];
	return [closing(topic, shifted(ts, 1), "base", "Excused: the base's own run failed it too.")];
}
function howSettled({ data }, { passed, gone }) {
	if (data?.kind !== "check") return ["flaky", "Excused as flaky: it passed on a re-run of the same commit."];
	const areAllIn = (list) => data.checks.every((id) => list.includes(id));
	if (data.checks.length > 0 && areAllIn(gone)) return ["retired", "Retired: the check no longer exists."];
	return ["passed", areAllIn(passed) ? "It passed." : "It passed in a full run, or no longer exists."];
}
function settlements(state) {
	return [...state.open.values()].flatMap(({ last, settledBy }) => {
		if (!settledBy) return excusalByBase(state, last);
		const { entry, run } = settledBy;
		return closing(last.topic, entry.ts, ...howSettled(last, run), entry.ref);
	});
}
function openScopes({ open }) {
	return new Set([...open.values()].flatMap(({ last: { data } }) => data?.kind === "check" ? [data.scope] : []));
}
function retirements({ open }, ended, ts) {
	const byScope = groupBy(open.values(), ({ last: { data } }) => data?.kind === "check" ? data.scope : void 0);
	return ended.flatMap((scope) => {
		const topics = byScope.get(scope) ?? [];
		const action = `Retired: ${scope} is closed or deleted.`;
		if (!topics.some(({ isBulk }) => isBulk)) return topics.map(({ last }) => closing(last.topic, ts, "retired", action));
		const data = {
			kind: "closing",
			how: "retired",
			scope
		};
		return ownEntry({
			ts,
			topic: checkTopic(scope, "*"),
			phase: "done",
			action,
			data
		});
	});
}
function dismissable({ open }) {
	return [...open.values()].map(({ last }) => last).filter(({ data }) => data?.kind === "miss" || data?.kind === "error");
}
function isNamedBy(id, { topic }) {
	return topic === id || topic.endsWith(`/${id}`);
}
function dismissalEntry(state, { id, actor, reason, ref }, ts) {
	const failure = dismissable(state).find((entry) => isNamedBy(id, entry));
	if (!failure) throw new UserError(state.open.has(id) ? `${id} cannot be dismissed. A check closes when it passes, and a topic of your own with the phase done.` : `No open miss or error has the id ${id}. \`alibi status\` lists them.`);
	return entryOf({
		ts,
		actor,
		topic: failure.topic,
		phase: "done",
		action: clip(`Dismissed: ${reason}`, 240),
		ref,
		data: {
			kind: "closing",
			how: "dismissed"
		}
	});
}
const EMPTY_JOURNAL = {
	text: "",
	events: [],
	tail: "0".repeat(64)
};
function lineStart(id, seq, prev) {
	return `{"id":"${id}","seq":${seq},"prev":"${prev}",`;
}
const SHORT_LINE = 4096;
function valueOf(line) {
	if (line.length > SHORT_LINE) return line.length > MAX_LEDGER_LINE_LENGTH ? void 0 : parseStored(line).value;
	try {
		return JSON.parse(line);
	} catch {
		return;
	}
}
function eventOf(line) {
	const value = valueOf(line);
	return line.length > SHORT_LINE ? shapedAs(eventSchema, value) : eventSchema.safeParse(value).data;
}
function isNewer(value, schema) {
	const [family, version] = schema.split("/");
	const [otherFamily, other] = isRecord(value) && typeof value["schema"] === "string" ? value["schema"].split("/") : [];
	return otherFamily === family && Number(other) > Number(version);
}
function hasTooManyLines(text) {
	let lines = 0;
	for (let at = text.indexOf("\n"); at >= 0 && lines <= 5e5; at = text.indexOf("\n", at + 1)) lines++;
	return lines > MAX_LEDGER_LINES;
}
function damageTo(line, isFinished) {
	if (line.length > MAX_LEDGER_LINE_LENGTH) return "long-line";
	if (isNewer(valueOf(line), "alibi.ledger/2")) return "newer";
	return isFinished ? "broken" : "torn";
}
function readJournal(text) {
	if (hasTooManyLines(text)) return {
		journal: EMPTY_JOURNAL,
		damage: {
			kind: "too-many-lines",
			line: 1,
			rest: ""
		}
	};
	const events = [];
	let { tail } = EMPTY_JOURNAL;
	for (let at = 0; at < text.length;) {
		const end = text.indexOf("\n", at);
		const line = text.slice(at, end < 0 ? void 0 : end);
		const event = eventOf(line);
		const start = lineStart(event?.id ?? "", events.length + 1, tail);
		if (end < 0 || !event || !line.startsWith(start) || sha256(`{${line.slice(start.length)}`) !== event.id) {
			const damage = {
				kind: damageTo(line, end >= 0),
				line: events.length + 1,
				rest: text.slice(at)
			};
			return {
				journal: {
					text: text.slice(0, at),
					events,
					tail
				},
				damage
			};
		}
		events.push(event);
		tail = sha256(line);
		at = end + 1;
	}
	return { journal: {
		text,
		events,
		tail
	} };
}
function unchained(event) {
	const { seq: _seq, prev: _prev, ...entry } = event;
	return entry;
}
function salvage(text) {
	return text.split("\n").flatMap((line) => {
		const event = LEDGER_SCHEMAS.some((schema) => line.includes(schema)) ? eventOf(line) : void 0;
		return event && isIntact(unchained(event)) ? [event] : [];
	});
}
function extend(journal, entries) {
	const known = new Set(journal.events.map(({ id }) => id));
	const events = [...journal.events];
	const lines = [journal.text];
	let { tail } = journal;
	for (const entry of entries) {
		if (known.has(entry.id)) continue;
		known.add(entry.id);
		const { id, ...content } = unchained(entry);
		const seq = events.length + 1;
		const line = lineStart(id, seq, tail) + canonicalJson(content).slice(1);
		events.push({
			id,
			seq,
			prev: tail,
			...content
		});
		lines.push(`${line}\n`);
		tail = sha256(line);
	}
	return {
		text: lines.join(""),
		events,
		tail
	};
}
function emptyState() {
	return {
		latest: void 0,
		repositories: new Set(),
		open: new Map(),
		misses: new Map(),
		runs: {
			total: 0,
			outcomes: {}
		},
		classes: new Map(),
		tallies: new Map(),
		untallied: [],
		clock: void 0,
		targeted: new Map(),
		unfinished: new Map(),
		recorded: new Set(),
		recent: [],
		injected: new Map(),
		failedAt: new Map(),
		verified: new Set(),
		inFull: {
			commit: void 0,
			isBehind: false
		},
		setups: new Map(),
		incomplete: void 0,
		seen: new Set(),
		horizon: void 0,
		forgotten: void 0,
		seenRuns: new Set()
	};
}
const RECENT_RUNS = 16;
function count(counters, { outcome }) {
	counters.total++;
	counters.outcomes[outcome] = (counters.outcomes[outcome] ?? 0) + 1;
}
const copyOf = ({ total, outcomes }) => ({
	total,
	outcomes: { ...outcomes }
});
var Projector = class {
	state = emptyState();
	topics = new Topics(this.state.open);
	lateTallies = new Map();
	countedUntil = "";
	prepare({ ts, data }) {
		if (data?.kind === "tallies") for (const [commit, tallies] of Object.entries(data.commits)) this.lateTallies.set(commit, tallies);
		if (data?.kind !== "compaction") return;
		this.countedUntil = ts;
		this.state.runs = copyOf(data.runs);
		this.state.classes = new Map(Object.entries(data.classes).map(([name, runs]) => [name, copyOf(runs)]));
		this.state.forgotten = data.forgotten;
	}
	apply(entry) {
		const { data } = entry;
		this.state.latest = entry.ts;
		this.topics.apply(entry);
		if (data?.kind === "run") this.applyRun(entry, data);
		else if (data?.kind === "miss") this.applyMiss(entry, data);
		else if (data?.kind === "check" || data?.kind === "checks") for (const id of data.checks) append(this.state.failedAt, data.commit, id);
		else if (data?.kind === "fold") this.applyFold(data);
		else this.applyFate(entry);
	}
	applyFold({ repository, commit, seen, runs = [], horizon }) {
		const { state } = this;
		state.repositories.add(repository);
		for (const id of seen) state.seen.add(id);
		for (const run of runs) state.seenRuns.add(run);
		state.horizon = horizon ?? state.horizon;
		if (state.incomplete?.cancelled && state.incomplete.commit !== commit) state.incomplete = void 0;
	}
	applyFate({ topic, phase, data }) {
		const miss = this.state.misses.get(topic);
		if (miss && data?.kind === "closing") miss.fate = "excused";
		if (!miss || data?.kind !== "replan") return;
		miss.setup = data.setup;
		if (miss.fate === "open" && phase === "done") miss.fate = "repaired";
	}
	renewTrial(tally, { unit, setup }, ts) {
		const trials = ensure(this.state.tallies, tally, () => new Map());
		const trial = {
			ranAt: ts,
			injected: unit.startsWith(faultUnit("")),
			challenges: new Map(),
			misses: [],
			...trials.get(unit),
			ts,
			setup
		};
		trials.delete(unit);
		trials.set(unit, trial);
		return trial;
	}
	applyRun(entry, run) {
		const { state } = this;
		state.repositories.add(run.repository);
		state.clock = run.clock ?? entry.ts;
		if (entry.ref !== void 0) state.recorded.add(entry.ref);
		if (entry.ts >= this.countedUntil) {
			const ofClasses = run.classes.map((name) => ensure(state.classes, name, () => ({
				total: 0,
				outcomes: {}
			})));
			for (const counters of [state.runs, ...ofClasses]) count(counters, run);
		}
		if (state.recent.push(entry) > RECENT_RUNS) state.recent.shift();
		if (run.trial) this.applyTrial(entry, run);
		if (run.injected !== void 0) state.injected.set(run.unit, {
			ts: entry.ts,
			setup: run.setup
		});
		if (run.verified) state.failedAt.delete(run.commit);
		if (run.onDefault) this.applyToDefaultBranch(run, entry.ts);
		this.applyExtent(entry, run);
	}
	talliesOf(run) {
		if (run.tallies) return Object.entries(run.tallies);
		const tallies = this.lateTallies.get(run.commit);
		if (!tallies) this.state.untallied.push(run);
		return (tallies ?? []).filter((tally) => run.classes.some((definition) => tally.startsWith(`${definition}#`))).map((tally) => [tally, run.injected !== void 0 && run.challenged === true]);
	}
	applyTrial(entry, run) {
		for (const [tally, isChallenged] of this.talliesOf(run)) {
			const trial = this.renewTrial(tally, run, entry.ts);
			trial.run = entry;
			trial.ranAt = run.clock ?? entry.ts;
			trial.injected = run.injected !== void 0;
			if (run.excused) trial.excused = entry;
			if (isChallenged) trial.challenges.set(run.commit, entry);
			else if (run.verified || run.passed.length > 0) trial.challenges.delete(run.commit);
		}
	}
	applyExtent(entry, { unit, scope, onDefault, commit, outcome, skips, injected }) {
		const { targeted, unfinished } = this.state;
		if (skips || pullNumberOf(unit) !== void 0) targeted.delete(unit);
		if (skips) targeted.set(unit, {
			entry,
			commit,
			skips
		});
		if (outcome === "TARGETED" || injected !== void 0) return;
		for (const place of [commitUnit(commit), ...scope === void 0 || onDefault ? [] : [scope]]) if (outcome === "INDETERMINATE_FULL_RUN_INCOMPLETE") unfinished.set(place, entry);
		else unfinished.delete(place);
	}
	applyToDefaultBranch(run, ts) {
		const { state } = this;
		state.verified.delete(run.commit);
		state.setups.set(run.setup, ts);
		if (run.verified) {
			const isBehind = run.outcome === "TARGETED";
			state.verified.add(run.commit);
			state.inFull = {
				commit: isBehind ? state.inFull.commit : run.commit,
				isBehind
			};
		}
		if (run.outcome !== "TARGETED") state.incomplete = run.outcome === "INDETERMINATE_FULL_RUN_INCOMPLETE" ? run : void 0;
	}
	applyMiss(entry, data) {
		const fresh = {
			entry,
			data,
			fate: "open",
			setup: data.setup
		};
		const miss = Object.assign(ensure(this.state.misses, entry.topic, () => fresh), fresh);
		const tallies = data.tallies ?? data.classes.flatMap((name) => SUBJECTS.map((subject) => tallyId(name, subject)));
		for (const tally of tallies) this.renewTrial(tally, data, entry.ts).misses.push(miss);
	}
};
function byTime(a, b) {
	return compareText(a.ts, b.ts) || Number(isFailing(a)) - Number(isFailing(b)) || compareText(a.id, b.id);
}
function replay(events) {
	const projector = new Projector();
	const ordered = events.toSorted(byTime).filter(({ id }, index, all) => id !== all[index - 1]?.id);
	for (const entry of ordered) projector.prepare(entry);
	for (const entry of ordered) projector.apply(entry);
	return projector.state;
}
const SUMMARY_SCHEMA = "alibi.summary/1";
const MOST_FIELDS = 16;
const summaryHeadSchema = object({
	schema: literal(SUMMARY_SCHEMA),
	projector: number(),
	tail: object({
		seq: number(),
		digest: string()
	})
});
function summaryOf(journal, state) {
	const open = [...state.open.values()];
	return {
		schema: SUMMARY_SCHEMA,
		projector: 2,
		tail: {
			seq: journal.events.length,
			digest: journal.tail
		},
		runs: state.runs,
		classes: Object.fromEntries(state.classes),
		recent: state.recent.map(({ ts, action, ref }) => ({
			ts,
			action,
			ref
		})),
		open: open.map(({ first }) => ({
			topic: first.topic,
			since: first.ts
		})),
		misses: open.filter(({ last }) => last.data?.kind === "miss").map(({ last }) => unchained(last))
	};
}
function isTailOf(summary, journal) {
	const lastLine = journal.slice(journal.lastIndexOf("\n", journal.length - 2) + 1, -1);
	return shapedAs(summaryHeadSchema, parseStored(summary).value)?.tail.digest === sha256(lastLine);
}
function storedMisses(stored) {
	return (isRecord(stored) && Array.isArray(stored["misses"]) ? stored["misses"] : []).filter((item) => isRecord(item) && "data" in item).flatMap((item) => shapedAs(entrySchema, item) ?? []).filter((entry) => entry.data?.kind === "miss" && isIntact(entry));
}
function differingFields(stored, replayed, path = "") {
	if (!isRecord(stored) || !isRecord(replayed)) return canonicalJson(stored) === canonicalJson(replayed) ? [] : [path.slice(0, 80)];
	return sortedUnique([...Object.keys(stored), ...Object.keys(replayed)]).flatMap((key) => differingFields(stored[key], replayed[key], path ? `${path}.${key}` : key)).slice(0, MOST_FIELDS);
}
const NEWER = {
	code: "schema-mismatch",
	detail: "A later release of Alibi wrote the ledger."
};
function journalFault({ kind, line }) {
	if (kind === "newer") return NEWER;
	return {
		code: "ledger-unreadable",
		detail: {
			torn: `The journal ends in an unfinished line ${line}.`,
			broken: `The journal's chain breaks at line ${line}.`,
			"long-line": `The journal's line ${line} is over ${MAX_LEDGER_LINE_LENGTH / MIB} MiB.`,
			"too-many-lines": `The journal has more than ${plural(MAX_LEDGER_LINES, "line")}.`
		}[kind],
		file: "journal",
		harmless: kind === "torn"
	};
}
function summaryFault(text, { value: stored, fault }, { journal, state }) {
	if (text === void 0) return {
		code: "ledger-behind",
		detail: "The summary is missing."
	};
	if (isNewer(stored, "alibi.summary/1")) return NEWER;
	const head = shapedAs(summaryHeadSchema, stored);
	if (!head) return {
		code: "ledger-unreadable",
		detail: `The summary ${fault ?? "cannot be read"}.`,
		file: "summary"
	};
	const summary = summaryOf(journal, state);
	const replayed = canonicalJson(summary);
	const hasTail = head.tail.digest === journal.tail && head.tail.seq === summary.tail.seq;
	if (hasTail && (text === replayed || head.projector !== 2)) return void 0;
	const difference = {
		stored: sha256(text),
		replayed: sha256(replayed),
		fields: differingFields(stored, summary)
	};
	const detail = hasTail ? `The summary differs from a replay in ${listOf(difference.fields) || "its line ends or layout"}.` : `The summary ends at event ${head.tail.seq}, which is not the last of the journal's ${summary.tail.seq}.`;
	return {
		code: hasTail ? "error-open" : "ledger-behind",
		detail,
		file: "summary",
		difference
	};
}
function durationsIn(text) {
	const { value } = parseStored(text ?? "");
	const isTimed = (pair) => Number.isFinite(pair[1]) && Number(pair[1]) >= 0;
	return new Map(Object.entries(isRecord(value) ? value : {}).filter(isTimed));
}
function openLedger(files) {
	const { journal, damage } = readJournal(files.journal ?? "");
	const ledger = {
		journal,
		state: replay(journal.events),
		faults: [],
		durations: durationsIn(files.durations)
	};
	if (files.journal === void 0 && files.summary === void 0) return withFault(ledger, {
		code: "no-ledger",
		detail: "There is no ledger yet."
	});
	if (damage?.kind === "newer") return withFault(ledger, NEWER);
	const stored = parseStored(files.summary ?? "");
	const faults = [damage && journalFault(damage), summaryFault(files.summary, stored, ledger)].filter((fault) => fault !== void 0);
	if (faults.length === 0) return ledger;
	return {
		...withEntries(ledger, [...salvage(damage?.rest ?? "").filter(({ data }) => data?.kind !== "fold"), ...storedMisses(stored.value)]),
		faults
	};
}
function emptyLedger(...faults) {
	return {
		...openLedger({}),
		faults
	};
}
function withFault(ledger, fault) {
	return {
		...ledger,
		faults: [...ledger.faults, fault]
	};
}
function withEntries(ledger, entries) {
	if (entries.length === 0) return ledger;
	const journal = extend(ledger.journal, entries);
	if (journal.events.length === ledger.journal.events.length) return ledger;
	const state = replay(journal.events);
	return withEntries({
		...ledger,
		journal,
		state
	}, settlements(state));
}
function withDurations(ledger, durations) {
	return {
		...ledger,
		durations: new Map([...ledger.durations, ...durations])
	};
}
function filesOf({ journal, state, durations }) {
	return {
		journal: journal.text,
		summary: canonicalJson(summaryOf(journal, state)),
		durations: canonicalJson(Object.fromEntries(durations))
	};
}
function nextTime({ state: { latest } }, now) {
	return latest === void 0 || now > latest ? now : shifted(latest, 1);
}
const LEDGER_FILES = {
	journal: "ledger.jsonl",
	summary: "summary.json",
	durations: "durations.json"
};
const ROOM_IN_ARTIFACTS = {
	events: 4e3,
	bytes: 4 * MIB
};
const ROOM_IN_A_FOLDER = {
	events: 5e4,
	bytes: 64 * MIB
};
const WAITING_DAYS = 30;
function cutOf(ordered, room) {
	let [index, bytes] = [ordered.length - 1, 0];
	while (index > 0 && ordered.length - index < room.events / 4) {
		bytes += canonicalJson(ordered[index]).length;
		if (bytes > room.bytes / 4) break;
		index--;
	}
	return ordered[index]?.ts ?? "";
}
function defaultBranchRuns(ordered) {
	const runs = ordered.flatMap((entry) => entry.data?.kind === "run" && entry.data.onDefault ? {
		entry,
		run: entry.data
	} : []);
	const last = (accept) => runs.findLast(({ run }) => accept(run))?.entry;
	return [
		...[...groupBy(runs, ({ run }) => run.setup).values()].map((ofSetup) => ofSetup.at(-1)?.entry),
		last(({ verified }) => verified),
		last(({ outcome }) => outcome !== "TARGETED"),
		last(({ verified, outcome }) => verified && outcome !== "TARGETED")
	];
}
function neededIds(ordered, state, now) {
	const trials = [...state.tallies.values()].flatMap((tally) => Object.values(trialsThatCount(tally)).flat());
	const waiting = [...[...state.targeted.values()].map(({ entry }) => entry), ...state.unfinished.values()];
	const untallied = new Set(state.untallied);
	const needed = [
		...trials.flatMap(({ run, excused, challenges }) => [
			run,
			excused,
			...challenges.values()
		]),
		...ordered.filter(({ data }) => untallied.has(data)),
		...waiting.filter(({ ts }) => daysBetween(ts, now) < WAITING_DAYS),
		...[...state.open.values()].flatMap(({ first, last }) => [first, last]),
		...defaultBranchRuns(ordered)
	];
	return new Set(needed.map((entry) => entry?.id));
}
function stillOpen(old, { open }) {
	const failures = groupBy([...open.values()].flatMap(({ first, last }) => first === last ? [last] : [first, last]), ({ id }) => id);
	return old.flatMap((entry) => {
		const checks = (failures.get(entry.id) ?? []).flatMap(({ data }) => data?.kind === "check" ? data.checks : []);
		return entry.data?.kind === "checks" && checks.length > 0 ? bulkEntry(entry, entry.data.scope, entry.data.commit, checks) : [];
	});
}
function compacted(ledger, room, now) {
	const { journal, state } = ledger;
	if (journal.events.length <= room.events && journal.text.length <= room.bytes) return ledger;
	const ordered = journal.events.toSorted(byTime);
	const earlier = ordered.findLast(({ data }) => data?.kind === "compaction");
	const cut = cutOf(ordered, room);
	if (cut <= (earlier?.ts ?? "")) return ledger;
	const forgotten = state.horizon && (state.horizon < cut ? state.horizon : cut);
	const needed = neededIds(ordered, state, now);
	const isKept = ({ id, ts, topic, data }) => {
		if (ts >= cut) return true;
		if (data?.kind === "fold") return ts >= (forgotten ?? "");
		if (data?.kind === "checks" || data?.kind === "compaction") return false;
		return data?.kind === "run" || topic.startsWith("alibi/check/") ? needed.has(id) : true;
	};
	const old = ordered.filter(({ ts }) => ts < cut);
	const { runs, classes } = replay(old);
	const mark = ownEntry({
		ts: cut,
		topic: LEDGER_TOPIC,
		phase: "note",
		action: `Compacted. It counts ${plural(runs.total, "earlier run")}.`,
		data: {
			kind: "compaction",
			runs,
			classes: Object.fromEntries(classes),
			forgotten
		}
	});
	const next = extend(EMPTY_JOURNAL, [
		...journal.events.filter(isKept),
		...stillOpen(old, state),
		mark
	]);
	return {
		...ledger,
		journal: next,
		state: replay(next.events)
	};
}
function damageEntries({ faults }, keptAs, ts) {
	const mismatch = faults.find(({ code }) => code === "schema-mismatch");
	if (mismatch) throw new UserError(`${mismatch.detail} It was left as it is. Upgrade Alibi, or reset the ledger.`);
	const damage = faults.filter(({ code }) => code !== "no-ledger");
	if (damage.length === 0) return [];
	const action = damage.map(({ detail }) => detail).join(" ");
	if (damage.every(({ harmless }) => harmless)) return [ownEntry({
		ts,
		topic: LEDGER_TOPIC,
		phase: "note",
		action,
		artifact: keptAs
	})];
	const difference = damage.find((fault) => fault.difference)?.difference;
	return [errorEntry(ts, keptAs, action, {
		artifact: keptAs,
		data: {
			kind: "error",
			...difference
		}
	})];
}
function afresh({ state, journal }, keptAs, ts) {
	const misses = [...state.misses.values()].filter(({ fate }) => fate === "open").map(({ entry }) => entry);
	const action = `Reset after ${plural(journal.events.length, "event")}. Open misses carried over: ${misses.length}.`;
	const reset = ownEntry({
		ts,
		topic: LEDGER_TOPIC,
		phase: "start",
		action,
		artifact: keptAs
	});
	return withEntries(emptyLedger(), [reset, ...misses]);
}
export { isNamedBy as _, compacted as a, filesOf as c, withDurations as d, withEntries as f, dismissalEntry as g, dismissable as h, ROOM_IN_A_FOLDER as i, nextTime as l, isTailOf as m, damageEntries as n, LEDGER_FILES as o, withFault as p, ROOM_IN_ARTIFACTS as r, emptyLedger as s, afresh as t, openLedger as u, openScopes as v, retirements as y };
