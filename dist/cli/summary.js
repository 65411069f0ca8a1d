"use strict";
const require_canonical = require("./canonical.js");
const require_index = require("./index.js");
const require_schemas = require("./schemas.js");
const require_json = require("./json.js");
const require_reader = require("./reader.js");
const require_event = require("./event.js");
const require_limits = require("./limits.js");
const require_topics = require("./topics.js");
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
	if (line.length > SHORT_LINE) return line.length > require_limits.MAX_LEDGER_LINE_LENGTH ? void 0 : require_json.parseStored(line).value;
	try {
		return JSON.parse(line);
	} catch {
		return;
	}
}
function eventOf(line) {
	const value = valueOf(line);
	return line.length > SHORT_LINE ? require_json.shapedAs(require_event.eventSchema, value) : require_event.eventSchema.safeParse(value).data;
}
function isNewer(value, schema) {
	const [family, version] = schema.split("/");
	const [otherFamily, other] = require_index.isRecord(value) && typeof value["schema"] === "string" ? value["schema"].split("/") : [];
	return otherFamily === family && Number(other) > Number(version);
}
function hasTooManyLines(text) {
	let lines = 0;
	for (let at = text.indexOf("\n"); at >= 0 && lines <= 5e5; at = text.indexOf("\n", at + 1)) lines++;
	return lines > require_limits.MAX_LEDGER_LINES;
}
function damageTo(line, isFinished) {
	if (line.length > require_limits.MAX_LEDGER_LINE_LENGTH) return "long-line";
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
		if (end < 0 || !event || !line.startsWith(start) || require_canonical.sha256(`{${line.slice(start.length)}`) !== event.id) {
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
		tail = require_canonical.sha256(line);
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
		const event = require_event.LEDGER_SCHEMAS.some((schema) => line.includes(schema)) ? eventOf(line) : void 0;
		return event && require_reader.isIntact(unchained(event)) ? [event] : [];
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
		const line = lineStart(id, seq, tail) + require_canonical.canonicalJson(content).slice(1);
		events.push({
			id,
			seq,
			prev: tail,
			...content
		});
		lines.push(`${line}\n`);
		tail = require_canonical.sha256(line);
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
function isOfCode(tally) {
	return tally.endsWith("#code");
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
	topics = new require_topics.Topics(this.state.open);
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
		else if (data?.kind === "check" || data?.kind === "checks") for (const id of data.checks) require_index.append(this.state.failedAt, data.commit, id);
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
		const trials = require_index.ensure(this.state.tallies, tally, () => new Map());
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
			const ofClasses = run.classes.map((name) => require_index.ensure(state.classes, name, () => ({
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
		const miss = Object.assign(require_index.ensure(this.state.misses, entry.topic, () => fresh), fresh);
		const tallies = data.tallies ?? data.classes.flatMap((name) => SUBJECTS.map((subject) => tallyId(name, subject)));
		for (const tally of tallies) this.renewTrial(tally, data, entry.ts).misses.push(miss);
	}
};
function byTime(a, b) {
	return require_index.compareText(a.ts, b.ts) || Number(require_event.isFailing(a)) - Number(require_event.isFailing(b)) || require_index.compareText(a.id, b.id);
}
function replay(events) {
	const projector = new Projector();
	const ordered = events.toSorted(byTime).filter(({ id }, index, all) => id !== all[index - 1]?.id);
	for (const entry of ordered) projector.prepare(entry);
	for (const entry of ordered) projector.apply(entry);
	return projector.state;
}
var summary_exports = require_index.__exportAll({ summaryOf: () => summaryOf });
const SUMMARY_SCHEMA = "alibi.summary/1";
const MOST_FIELDS = 16;
const summaryHeadSchema = require_schemas.object({
	schema: require_schemas.literal(SUMMARY_SCHEMA),
	projector: require_schemas.number(),
	tail: require_schemas.object({
		seq: require_schemas.number(),
		digest: require_schemas.string()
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
	return require_json.shapedAs(summaryHeadSchema, require_json.parseStored(summary).value)?.tail.digest === require_canonical.sha256(lastLine);
}
function storedMisses(stored) {
	return (require_index.isRecord(stored) && Array.isArray(stored["misses"]) ? stored["misses"] : []).filter((item) => require_index.isRecord(item) && "data" in item).flatMap((item) => require_json.shapedAs(require_event.entrySchema, item) ?? []).filter((entry) => entry.data?.kind === "miss" && require_reader.isIntact(entry));
}
function differingFields(stored, replayed, path = "") {
	if (!require_index.isRecord(stored) || !require_index.isRecord(replayed)) return require_canonical.canonicalJson(stored) === require_canonical.canonicalJson(replayed) ? [] : [path.slice(0, 80)];
	return require_index.sortedUnique([...Object.keys(stored), ...Object.keys(replayed)]).flatMap((key) => differingFields(stored[key], replayed[key], path ? `${path}.${key}` : key)).slice(0, MOST_FIELDS);
}
Object.defineProperty(exports, "EMPTY_JOURNAL", {
	enumerable: true,
	get: function() {
		return EMPTY_JOURNAL;
	}
});
Object.defineProperty(exports, "SUBJECTS", {
	enumerable: true,
	get: function() {
		return SUBJECTS;
	}
});
Object.defineProperty(exports, "SUMMARY_SCHEMA", {
	enumerable: true,
	get: function() {
		return SUMMARY_SCHEMA;
	}
});
Object.defineProperty(exports, "branchScope", {
	enumerable: true,
	get: function() {
		return branchScope;
	}
});
Object.defineProperty(exports, "byTime", {
	enumerable: true,
	get: function() {
		return byTime;
	}
});
Object.defineProperty(exports, "commitUnit", {
	enumerable: true,
	get: function() {
		return commitUnit;
	}
});
Object.defineProperty(exports, "differingFields", {
	enumerable: true,
	get: function() {
		return differingFields;
	}
});
Object.defineProperty(exports, "extend", {
	enumerable: true,
	get: function() {
		return extend;
	}
});
Object.defineProperty(exports, "faultUnit", {
	enumerable: true,
	get: function() {
		return faultUnit;
	}
});
Object.defineProperty(exports, "isNewer", {
	enumerable: true,
	get: function() {
		return isNewer;
	}
});
Object.defineProperty(exports, "isOfCode", {
	enumerable: true,
	get: function() {
		return isOfCode;
	}
});
Object.defineProperty(exports, "isTailOf", {
	enumerable: true,
	get: function() {
		return isTailOf;
	}
});
Object.defineProperty(exports, "pullScope", {
	enumerable: true,
	get: function() {
		return pullScope;
	}
});
Object.defineProperty(exports, "readJournal", {
	enumerable: true,
	get: function() {
		return readJournal;
	}
});
Object.defineProperty(exports, "replay", {
	enumerable: true,
	get: function() {
		return replay;
	}
});
Object.defineProperty(exports, "salvage", {
	enumerable: true,
	get: function() {
		return salvage;
	}
});
Object.defineProperty(exports, "storedMisses", {
	enumerable: true,
	get: function() {
		return storedMisses;
	}
});
Object.defineProperty(exports, "summaryHeadSchema", {
	enumerable: true,
	get: function() {
		return summaryHeadSchema;
	}
});
Object.defineProperty(exports, "summaryOf", {
	enumerable: true,
	get: function() {
		return summaryOf;
	}
});
Object.defineProperty(exports, "summary_exports", {
	enumerable: true,
	get: function() {
		return summary_exports;
	}
});
Object.defineProperty(exports, "talliesOf", {
	enumerable: true,
	get: function() {
		return talliesOf;
	}
});
Object.defineProperty(exports, "tallyId", {
	enumerable: true,
	get: function() {
		return tallyId;
	}
});
