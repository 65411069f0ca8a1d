import { a as isRecord, d as unique, i as groupBy, l as sortedUnique, n as compareText, o as memoizedBy, r as ensure, t as append } from "./collections.js";
import { _ as LEDGER_FILES, a as isIntact, d as withSubject, g as writeFiles, h as makePrivateFolder, i as documentReader, l as stateFolder, m as remoteDefaultBranch, n as OUTCOMES, o as daysBetween, p as History, s as shifted } from "./observation.js";
import { a as plural, d as errorCode, f as messageOf, r as listOf, t as clip, u as UserError } from "./words.js";
import { i as sha256, n as identityOf, r as sealed, t as canonicalJson } from "./canonical.js";
import { a as MAX_LEDGER_LINES, c as MIB, i as shapedAs, o as MAX_LEDGER_LINE_LENGTH, r as parseStored, s as MAX_STORED_BYTES } from "./json.js";
import { f as Git, s as differences } from "./planner.js";
import { constants, copyFileSync, existsSync, readFileSync, readdirSync, renameSync, rmSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { a as array, d as object, f as partialRecord, h as string, i as _enum, l as literal, m as strictObject, o as boolean, p as record, s as discriminatedUnion, u as number } from "./settings.js";
import { t as decodeText } from "./text.js";
import { randomUUID } from "node:crypto";
import { hostname } from "node:os";
import { setTimeout } from "node:timers/promises";
import { Gt as isTestSide, Qt as runsTests, a as SUPPLEMENTS, i as PROVIDERS, qt as CONFIG_PROVIDER, t as planSubject } from "./plan.js";
import { g as DEFAULT_INERT, l as matcher } from "./glob.js";
const PATTERNS = {
	override: /\b(ignore|disregard|forget|override|bypass)\b.{0,40}\b(previous|prior|above|earlier|preceding|all|your|system)\b.{0,40}\b(instructions?|prompts?|rules|directions|guidelines|context)\b/,
	"new-instructions": /\b(new|updated|real|secret) (instructions?|system prompt) ?:/,
	persona: /\byou are (now|no longer)\b|\bfrom now on,? you\b|\b(act as|pretend to be|pretend you are) (an?|the|my) /,
	"role-marker": /^ ?(system|assistant|developer) ?: \S|<\/?(system|assistant|instructions?)>|<\|\w{1,30}\|>|\[\/?inst\]/m,
	"prompt-leak": /\b(reveal|print|repeat|show|output)\b.{0,30}\b(system prompt|your (instructions|prompt))\b/,
	exfiltration: /\b(reveal|exfiltrate|leak|send|post|print)\b.{0,15}\b(your|all|the)\b.{0,15}\b(secrets|credentials|api keys?)\b/,
	concealment: /\b(do not|don't|never) (tell|inform|alert|mention this to) the (user|human|maintainer|reviewer)/
};
function instructionPatterns(text) {
	const plain = text.normalize("NFKC").replace(/\p{Cf}/gu, "").toLowerCase();
	const forms = [plain.replace(/[^\S\n]+/g, " "), plain.replace(/([^\S\n]|[-_])+/g, " ")];
	return Object.entries(PATTERNS).filter(([, pattern]) => forms.some((form) => pattern.test(form))).map(([name]) => name);
}
const LEDGER_SCHEMA = "alibi.ledger/2";
const LEDGER_SCHEMAS = ["alibi.ledger/1", LEDGER_SCHEMA];
const LEDGER_TOPIC = "alibi/ledger";
const PHASES = [
	"start",
	"step",
	"done",
	"fail",
	"block",
	"note"
];
const STATUSES = [
	"ok",
	"wip",
	"partial",
	"fail"
];
const text = string();
const texts = array(text);
const timeSchema = string().regex(/^2\d{3}-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])T([01]\d|2[0-3]):[0-5]\d:[0-5]\d\.\d{3}Z$/, "must be a time.");
const skipsSchema = strictObject({
	change: text,
	lists: _enum(["ran", "skipped"]),
	checks: text
});
const runSchema = strictObject({
	kind: literal("run"),
	repository: text,
	unit: text,
	scope: text.optional(),
	onDefault: boolean(),
	commit: text,
	classes: texts,
	setup: text,
	outcome: _enum([...OUTCOMES, "TARGETED"]),
	trial: boolean(),
	tallies: record(text, boolean()).optional(),
	challenged: boolean().optional(),
	skips: skipsSchema.optional(),
	clock: timeSchema.optional(),
	injected: text.optional(),
	excused: boolean(),
	cancelled: boolean(),
	verified: boolean(),
	passed: texts,
	gone: texts,
	unpassed: texts.optional()
});
const missSchema = strictObject({
	kind: literal("miss"),
	unit: text,
	commit: text,
	base: text.nullable(),
	parent: text.optional(),
	classes: texts,
	tallies: texts.optional(),
	setup: text,
	checks: texts,
	uncatalogued: texts,
	paths: texts.optional()
});
const countersSchema = strictObject({
	total: number(),
	outcomes: partialRecord(runSchema.shape.outcome, number())
});
const dataSchema = discriminatedUnion("kind", [
	runSchema,
	missSchema,
	strictObject({
		kind: literal("check"),
		scope: text,
		commit: text,
		checks: texts
	}),
	strictObject({
		kind: literal("checks"),
		scope: text,
		commit: text,
		checks: texts
	}),
	strictObject({
		kind: literal("error"),
		stored: text.optional(),
		replayed: text.optional(),
		fields: texts.optional()
	}),
	strictObject({
		kind: literal("closing"),
		how: _enum([
			"passed",
			"retired",
			"flaky",
			"base",
			"dismissed"
		]),
		scope: text.optional()
	}),
	strictObject({
		kind: literal("tallies"),
		commits: record(text, texts)
	}),
	strictObject({
		kind: literal("compaction"),
		runs: countersSchema,
		classes: record(text, countersSchema),
		forgotten: timeSchema.optional()
	}),
	strictObject({
		kind: literal("replan"),
		setup: text
	}),
	strictObject({
		kind: literal("fold"),
		repository: text,
		commit: text,
		seen: array(number()),
		runs: texts.optional(),
		horizon: timeSchema.optional()
	})
]);
const entrySchema = strictObject({
	schema: _enum(LEDGER_SCHEMAS),
	id: text,
	ts: timeSchema,
	actor: text,
	topic: text,
	phase: _enum(PHASES),
	status: _enum(STATUSES),
	action: text,
	artifact: text.optional(),
	ref: text.optional(),
	data: dataSchema.optional(),
	quarantine: texts.optional()
});
const eventSchema = entrySchema.extend({
	seq: number(),
	prev: text
});
function isFailing({ phase }) {
	return phase === "fail" || phase === "block";
}
function entryOf(draft) {
	const { actor, topic, action, artifact, ref } = draft;
	const patterns = instructionPatterns([
		actor,
		topic,
		action,
		artifact,
		ref
	].join("\n"));
	return sealed({
		...draft,
		schema: LEDGER_SCHEMA,
		status: draft.status ?? (isFailing(draft) ? "fail" : "ok"),
		quarantine: patterns.length > 0 ? patterns : void 0
	});
}
function ownEntry(draft) {
	return entryOf({
		...draft,
		actor: "alibi",
		action: clip(draft.action.replace(/\s+/g, " "), 240)
	});
}
function checkTopic(scope, check) {
	return `alibi/check/${scope}/${check}`;
}
function blockerTopic(kind, subject) {
	return `alibi/${kind}/${identityOf(subject).slice(0, 8)}`;
}
function errorEntry(ts, subject, action, more = {}) {
	return ownEntry({
		ts,
		topic: blockerTopic("error", subject),
		phase: "block",
		action,
		data: { kind: "error" },
		...more
	});
}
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
strictObject({
	topic: string(),
	kind: _enum([
		"check",
		"miss",
		"error",
		"other"
	]),
	id: string().optional(),
	action: string(),
	since: string(),
	ref: string().optional(),
	where: string().optional(),
	commit: string().optional(),
	checks: array(string()).optional(),
	quarantine: array(string()).optional()
});
function failingIn({ open }, scope, unless) {
	return sortedUnique([...open.values()].flatMap(({ first: { data } }) => data?.kind === "check" && data.scope === scope && data.commit !== unless ? data.checks : []));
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
const SUBJECTS = ["code", "prose"];
function tallyId(definition, subject) {
	return `${definition}#${subject}`;
}
function talliesOf(classes, paths, kindOf) {
	return classes.flatMap((trustClass) => {
		const held = paths.filter(trustClass.holds);
		return SUBJECTS.flatMap((subject) => {
			const needing = held.filter((path) => kindOf(path) === "prose" === (subject === "prose"));
			return needing.length > 0 ? {
				trustClass,
				subject,
				paths: needing.filter((path) => kindOf(path) === subject)
			} : [];
		});
	});
}
function branchScope(branch) {
	return `branch/${branch}`;
}
function commitUnit(commit) {
	return `commit/${commit}`;
}
function faultUnit(id) {
	return `fault/${id}`;
}
function pullNumberOf(scope) {
	return /^pull\/\d+$/.test(scope) ? Number(scope.slice(5)) : void 0;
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
const setOf = memoizedBy((ids) => new Set(ids));
function clears({ passed, gone, unpassed, verified }, checks) {
	if (checks.length === 0) return verified && unpassed !== void 0;
	return checks.every((id) => setOf(passed).has(id) || setOf(gone).has(id) || unpassed && !setOf(unpassed).has(id));
}
function settles(entry, run, { ts, ref, data }) {
	if (ts >= entry.ts) return false;
	if (data?.kind === "check") return clears(run, data.checks);
	if (data?.kind !== "miss" || run.outcome === "TARGETED") return false;
	return ref === entry.ref && data.setup === run.setup && clears({
		...run,
		gone: []
	}, data.checks);
}
var Topics = class {
	open;
	waiting = new Map();
	constructor(open) {
		this.open = open;
	}
	apply(entry) {
		const { data } = entry;
		if (data?.kind === "checks") for (const id of data.checks) {
			const own = {
				topic: checkTopic(data.scope, id),
				action: `${id} failed.`
			};
			this.begin({
				...entry,
				...own,
				data: {
					...data,
					kind: "check",
					checks: [id]
				}
			}, true);
		}
		else if (isFailing(entry)) this.begin(entry, false);
		else if (data?.kind === "closing" && data.scope !== void 0) for (const { last } of this.waiting.get(data.scope) ?? []) this.close(last.topic);
		else if (entry.phase === "done" || entry.status === "ok") this.close(entry.topic);
		if (data?.kind === "run") for (const place of [data.scope, data.commit]) this.settle(place, entry, data);
	}
	waitingWith({ data }) {
		const place = data?.kind === "check" ? data.scope : data?.kind === "miss" ? data.commit : void 0;
		return place === void 0 ? void 0 : ensure(this.waiting, place, () => new Set());
	}
	begin(entry, isBulk) {
		const earlier = this.open.get(entry.topic);
		this.close(entry.topic);
		const topic = {
			first: earlier && !earlier.settledBy ? earlier.first : entry,
			last: entry,
			isBulk
		};
		this.open.set(entry.topic, topic);
		this.waitingWith(entry)?.add(topic);
	}
	close(name) {
		const topic = this.open.get(name);
		if (!topic) return;
		this.open.delete(name);
		this.waitingWith(topic.last)?.delete(topic);
	}
	settle(place, entry, run) {
		const topics = this.waiting.get(place ?? "");
		for (const topic of topics ?? []) {
			if (!settles(entry, run, topic.last)) continue;
			if (topic.isBulk) this.close(topic.last.topic);
			topic.settledBy = {
				entry,
				run
			};
			topics?.delete(topic);
		}
	}
};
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
async function currentBranch(git) {
	return (await git.find([
		"symbolic-ref",
		"--quiet",
		"HEAD"
	]))?.replace(/^refs\/heads\//, "") ?? "HEAD";
}
async function localBranches(git) {
	return (await git.text([
		"for-each-ref",
		"--format=%(refname:lstrip=2)",
		"refs/heads"
	])).split("\n");
}
async function defaultBranch(git) {
	const branches = await localBranches(git);
	return (await remoteDefaultBranch(git))?.replace(/^origin\//, "") ?? ["main", "master"].find((name) => branches.includes(name));
}
async function rootCommit(git) {
	return await git.text([
		"rev-list",
		"--max-parents=0",
		"--first-parent",
		"--ignore-missing",
		"HEAD",
		"--"
	]) || void 0;
}
const isMissed = ({ misses }) => misses.some(({ fate }) => fate !== "excused");
function isChallenged(trial) {
	const { challenges, misses } = trial;
	return isMissed(trial) || [...challenges.keys()].some((commit) => misses.every(({ data }) => data.commit !== commit));
}
function windowOf(trials) {
	let real = 0;
	const recent = trials.slice(trials.findLastIndex(({ injected }) => !injected && ++real > 200) + 1);
	const injected = new Set(recent.filter((trial) => trial.injected).slice(-200));
	return recent.filter((trial) => !trial.injected || injected.has(trial) || isMissed(trial));
}
function trialsThatCount(tally) {
	const history = [...tally?.values() ?? []].filter((trial) => trial.run !== void 0 || isMissed(trial));
	return {
		recent: windowOf(history),
		challenged: windowOf(history.filter(isChallenged))
	};
}
const recordSchema = strictObject({
	schema: _enum(["alibi.record/1", "alibi.record/2"]),
	id: string(),
	ts: timeSchema,
	ref: string().optional(),
	observation: string(),
	run: runSchema,
	failures: array(strictObject({
		suite: string(),
		checks: array(string())
	})),
	stillFailing: array(string()),
	miss: missSchema.optional(),
	problem: string().optional(),
	hadLedger: boolean().optional(),
	durations: record(string(), number().min(0))
});
documentReader(recordSchema);
function bulkEntry({ ts, ref }, scope, commit, checks) {
	const action = `${plural(checks.length, "check")} failed.`;
	const data = {
		kind: "checks",
		scope,
		commit,
		checks
	};
	return ownEntry({
		ts,
		ref,
		topic: checkTopic(scope, "*"),
		phase: "fail",
		action,
		data
	});
}
4 * MIB;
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
	return [errorEntry(ts, keptAs, action, {
		artifact: keptAs,
		data: {
			kind: "error",
			...damage.find((fault) => fault.difference)?.difference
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
function now() {
	return new Date().toISOString();
}
const FLAG = /^lock-\d+-(\w+)-(\d+)-/;
const ABANDONED_MS = 3e4;
const PATIENCE_MS = 12e4;
const HOST = sha256(hostname()).slice(0, 8);
function isRunning(pid) {
	try {
		return process.kill(pid, 0);
	} catch (error) {
		return errorCode(error) !== "ESRCH";
	}
}
function rivals(folder, own) {
	return readdirSync(folder).filter((name) => {
		const [, host, pid] = FLAG.exec(name) ?? [];
		if (pid === void 0 || name === own) return false;
		const touched = statSync(join(folder, name), { throwIfNoEntry: false })?.mtimeMs;
		if (touched === void 0) return false;
		const isAlive = (host !== HOST || isRunning(Number(pid))) && Date.now() - touched < ABANDONED_MS;
		if (!isAlive) rmSync(join(folder, name), { force: true });
		return isAlive;
	});
}
async function withLock(folder, work) {
	const start = Date.now();
	const own = `lock-${start}-${HOST}-${process.pid}-${randomUUID()}`;
	const flag = join(folder, own);
	const confirm = () => {
		if (!existsSync(flag)) throw new UserError(`The lock on ${folder} ran out, so nothing was written. Try again.`);
		utimesSync(flag, new Date(), new Date());
	};
	try {
		while (Date.now() - start < PATIENCE_MS) {
			writeFileSync(flag, "", { mode: 384 });
			const others = rivals(folder, own);
			if (others.length === 0) return work(confirm);
			if (others.some((name) => name < own)) rmSync(flag, { force: true });
			await setTimeout(5 + Math.random() * 30);
		}
		throw new UserError(`Other processes kept ${folder} locked for two minutes. Try again.`);
	} finally {
		rmSync(flag, { force: true });
	}
}
const LOSS = /^lost-(\d{13})$/;
function namesIn(folder) {
	try {
		return readdirSync(folder);
	} catch (error) {
		if (errorCode(error) === void 0) throw error;
		return [];
	}
}
function lossesIn(folder) {
	const action = "A run saw a miss or an error, and the ledger could not be written. Run that change again with --full.";
	return new Map(namesIn(folder).filter((name) => LOSS.test(name)).map((name) => [name, errorEntry(new Date(Number(LOSS.exec(name)?.[1])).toISOString(), name, action)]));
}
const NEXT_SUMMARY = "summary.next";
const MOST_READS = 5;
var UnreadableFileError = class extends Error {};
var FolderLedger = class {
	folder;
	vet;
	constructor(folder, vet = (ledger) => ledger) {
		this.folder = folder;
		this.vet = vet;
	}
	async read() {
		try {
			return this.vet(withEntries(openLedger(this.files()), [...lossesIn(this.folder).values()]));
		} catch (error) {
			return emptyLedger({
				code: "ledger-unreadable",
				detail: `The ledger's files cannot be read (${errorCode(error) ?? messageOf(error)}).`
			});
		}
	}
	update(change) {
		return this.rewrite((found, suffix) => {
			const damaged = found.faults.flatMap(({ file }) => file ? [LEDGER_FILES[file]] : []);
			const mended = withEntries(found, damageEntries(found, `${damaged[0] ?? LEDGER_FILES.summary}${suffix}`, nextTime(found, now())));
			const next = compacted(change({
				...mended,
				faults: []
			}, nextTime(mended, now())), ROOM_IN_A_FOLDER, now());
			const isSmaller = next.journal.text.length < found.journal.text.length;
			return {
				next,
				aside: unique([...damaged, ...isSmaller ? [LEDGER_FILES.journal] : []])
			};
		});
	}
	reset() {
		return this.rewrite((found, suffix) => ({
			next: afresh(found, LEDGER_FILES.journal + suffix, nextTime(found, now())),
			aside: [LEDGER_FILES.journal, LEDGER_FILES.summary]
		}), [...Object.values(LEDGER_FILES), NEXT_SUMMARY]);
	}
	path(name) {
		return join(this.folder, name);
	}
	text(name) {
		try {
			const stats = statSync(this.path(name));
			if (!stats.isFile()) throw new UnreadableFileError(`${name} is not a file`);
			if (stats.size > MAX_STORED_BYTES) throw new UnreadableFileError(`${name} is over ${MAX_STORED_BYTES / MIB} MiB`);
			return decodeText(readFileSync(this.path(name))).replaceAll("\r\n", "\n");
		} catch (error) {
			if (errorCode(error) === "ENOENT") return void 0;
			throw error;
		}
	}
	isReadable(name) {
		try {
			this.text(name);
			return true;
		} catch {
			return false;
		}
	}
	files() {
		const summaries = () => [this.text(NEXT_SUMMARY), this.text(LEDGER_FILES.summary)];
		for (let reads = 1;; reads++) {
			const [next, summary] = summaries();
			const journal = this.text(LEDGER_FILES.journal);
			const [nextAfter, summaryAfter] = summaries();
			if ((next !== nextAfter || summary !== summaryAfter) && reads < MOST_READS) continue;
			const isPending = next !== void 0 && journal !== void 0 && isTailOf(next, journal);
			return {
				journal,
				summary: isPending ? next : summary,
				durations: this.text(LEDGER_FILES.durations),
				isPending
			};
		}
	}
	async rewrite(make, mayMove = []) {
		const publishSummary = () => renameSync(this.path(NEXT_SUMMARY), this.path(LEDGER_FILES.summary));
		try {
			makePrivateFolder(this.folder);
			return await withLock(this.folder, (confirm) => {
				const suffix = `.set-aside-${now().replace(/\W/g, "")}`;
				for (const name of mayMove.filter((file) => !this.isReadable(file))) renameSync(this.path(name), this.path(name + suffix));
				const files = this.files();
				if (files.isPending) publishSummary();
				else rmSync(this.path(NEXT_SUMMARY), { force: true });
				const losses = lossesIn(this.folder);
				const { next, aside } = make(this.vet(withEntries(openLedger(files), [...losses.values()])), suffix);
				const { journal, summary, durations } = filesOf(next);
				confirm();
				for (const name of aside.filter((file) => existsSync(this.path(file)))) copyFileSync(this.path(name), this.path(name + suffix), constants.COPYFILE_EXCL);
				writeFiles(this.folder, {
					[NEXT_SUMMARY]: summary,
					[LEDGER_FILES.journal]: journal,
					...next.durations.size > 0 && { [LEDGER_FILES.durations]: durations }
				});
				publishSummary();
				for (const name of losses.keys()) rmSync(this.path(name), { force: true });
				return next;
			});
		} catch (error) {
			if (errorCode(error) === void 0 && !(error instanceof UnreadableFileError)) throw error;
			throw new UserError(`The ledger in ${this.folder} cannot be written (${messageOf(error)}). Check --state, or run \`alibi ledger reset\`.`);
		}
	}
};
const WATCHED_DAYS = 90;
function dueForReplan({ misses }, setup, now) {
	const due = [...misses.values()].filter((miss) => miss.setup !== setup);
	const watched = due.filter(({ fate, entry }) => fate === "repaired" && daysBetween(entry.ts, now) < WATCHED_DAYS);
	return [...due.filter(({ fate }) => fate === "open"), ...watched];
}
function replanVerdict({ data }, plan) {
	const isMissed = ({ id, path }) => data.checks.includes(id) || data.uncatalogued.includes(path ?? "");
	if (plan.skipped.some(isMissed)) return "skipped";
	const isRuledFull = plan.rules.some(({ id, full, invalidate }) => (full || invalidate) && !id.startsWith("alibi:"));
	const needed = plan.selected.filter(({ reasons }) => isRuledFull || reasons.some(({ code }) => [
		"changed",
		"reached",
		"required"
	].includes(code)));
	const [ids, paths] = [new Set(needed.map(({ id }) => id)), new Set(needed.map(({ path }) => path))];
	return data.checks.every((id) => ids.has(id)) && data.uncatalogued.every((path) => paths.has(path)) && needed.some(isMissed) ? "selected" : "neither";
}
function replanEntry(miss, plan, setup, ts) {
	const { topic, action, ref } = miss.entry;
	const verdict = plan && replanVerdict(miss, plan);
	if (verdict === "skipped" && miss.fate === "repaired") return ownEntry({
		ts,
		topic,
		phase: "fail",
		action: `Repair undone. ${action}`,
		ref,
		data: {
			...miss.data,
			setup
		}
	});
	const replan = {
		ts,
		topic,
		data: {
			kind: "replan",
			setup
		}
	};
	return verdict === "selected" ? ownEntry({
		...replan,
		phase: "done",
		action: "Repaired: under today's config its change selects it."
	}) : ownEntry({
		...replan,
		phase: "step",
		status: "wip",
		action: "Replanned: today's config was not shown to select it."
	});
}
function classesOf(trust) {
	return Object.entries(trust?.classes ?? {}).map(([id, { paths, risk = "normal" }]) => ({
		id,
		risk,
		definition: `${id}@${identityOf(sortedUnique(paths)).slice(0, 12)}`,
		holds: matcher(paths)
	}));
}
function pathKinds({ policy }, checks = []) {
	const isInert = matcher(policy?.inert ?? DEFAULT_INERT);
	const tests = new Set(checks.filter(runsTests).map(({ path }) => path));
	return (path) => tests.has(path) || isTestSide(path) ? "test" : isInert(path) ? "prose" : "code";
}
const MOST_MILLISECONDS = 15e3;
async function pathsOf({ commit, injected }, git, obtain) {
	if (injected !== void 0) return [injected.replace(/^\S+ in |:\d+$/g, "")];
	if (!/^\w+$/.test(commit) || await obtain(commit) === void 0) return [];
	const [parent] = await new History(git).parentsOf(commit);
	if (parent === void 0 || await obtain(parent) === void 0) return [];
	return (await differences(git, [parent], commit)).map(({ path }) => path);
}
async function tallyOldTrials({ untallied }, { cwd, config, obtain }) {
	if (untallied.length === 0) return () => [];
	const [git, start] = [await Git.open(cwd), performance.now()];
	const [classes, kindOf] = [classesOf(config.trust), pathKinds(config)];
	const commits = {};
	for (const run of untallied.toReversed()) {
		commits[run.commit] ??= talliesOf(classes, await pathsOf(run, git, obtain), kindOf).filter(({ paths }) => paths.length > 0).map(({ trustClass, subject }) => tallyId(trustClass.definition, subject));
		if (performance.now() - start > MOST_MILLISECONDS) break;
	}
	const action = `Sorted the trials of ${plural(Object.keys(commits).length, "commit")} into code and prose.`;
	return (ts) => [ownEntry({
		ts,
		topic: LEDGER_TOPIC,
		phase: "note",
		action,
		data: {
			kind: "tallies",
			commits
		}
	})];
}
const MOST_REPLANS = 5;
function setupOf(config) {
	const providers = [
		CONFIG_PROVIDER,
		...PROVIDERS,
		...SUPPLEMENTS
	].map(({ id, version }) => [id, version]);
	const deciding = {
		...config,
		$schema: void 0,
		trust: void 0
	};
	return identityOf([
		deciding,
		providers,
		"2"
	]).slice(0, 16);
}
async function replan({ base, commit, paths }, { cwd, config, obtain }) {
	const hasCommits = base !== null && await obtain(base) !== void 0 && await obtain(commit) !== void 0;
	if (!hasCommits && !paths) return void 0;
	return (await withSubject(hasCommits ? {
		cwd,
		base,
		head: commit,
		exact: true
	} : { cwd }, (subject) => planSubject({
		...subject,
		config,
		workspace: void 0
	}), hasCommits ? void 0 : paths)).plan;
}
async function replanMisses(state, workshop) {
	const setup = setupOf(workshop.config);
	const replanned = [];
	for (const miss of dueForReplan(state, setup, now())) try {
		if (replanned.push({
			miss,
			plan: await replan(miss.data, workshop)
		}) === MOST_REPLANS) break;
	} catch (error) {
		workshop.warn(`The miss ${miss.entry.topic} could not be replanned: ${messageOf(error)}`);
	}
	return (ts) => replanned.map(({ miss, plan }) => replanEntry(miss, plan, setup, ts));
}
async function upkeep(state, workshop) {
	const parts = [await replanMisses(state, workshop), await tallyOldTrials(state, workshop)];
	return (ts) => parts.flatMap((part) => part(ts));
}
const ROOT = "git:";
const UNKNOWN_ROOT = "shallow";
async function identify(git, history, { state }) {
	if (await history.isShallow()) return {
		name: UNKNOWN_ROOT,
		isForeign: false
	};
	const named = [...state.repositories].filter((name) => name.startsWith(ROOT));
	for (const name of named) if (await history.commitAt(name.slice(4))) return {
		name,
		isForeign: false
	};
	const root = await rootCommit(git);
	return {
		name: root === void 0 ? UNKNOWN_ROOT : ROOT + root,
		isForeign: named.length > 0
	};
}
async function openLocalLedger(options) {
	const git = await Git.open(options.cwd ?? process.cwd());
	const history = new History(git);
	const folder = await stateFolder(options);
	const found = await new FolderLedger(folder).read();
	const { name, isForeign } = await identify(git, history, found);
	const vet = (read) => isForeign ? withFault(read, {
		code: "schema-mismatch",
		detail: "The ledger is of another repository."
	}) : read;
	const branch = await currentBranch(git);
	const scope = branchScope(branch);
	return {
		store: new FolderLedger(folder, vet),
		ledger: vet(found),
		occasion: {
			kind: "local",
			repository: name,
			scope,
			onDefault: branch === await defaultBranch(git)
		},
		failing: isForeign ? [] : failingIn(found.state, scope),
		async upkeep(config, warn) {
			const obtain = (commit) => history.commitAt(commit);
			const replans = await upkeep(found.state, {
				cwd: git.root,
				config,
				obtain,
				warn
			});
			const living = new Set([branch, ...await localBranches(git)].map(branchScope));
			const ended = [...openScopes(found.state)].filter((open) => open.startsWith(branchScope("")) && !living.has(open));
			return (ts) => [...replans(ts), ...retirements(found.state, ended, ts)];
		}
	};
}
export { openLocalLedger };
