"use strict";
const require_canonical = require("./canonical.js");
const require_index = require("./index.js");
const require_schemas = require("./schemas.js");
const require_json = require("./json.js");
const require_reader = require("./reader.js");
const require_event = require("./event.js");
const require_limits = require("./limits.js");
require("./replay.js");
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
	if (isNewer(valueOf(line), "alibi.ledger/1")) return "newer";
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
		const event = line.includes("alibi.ledger/1") ? eventOf(line) : void 0;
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
		projector: 1,
		tail: {
			seq: journal.events.length,
			digest: journal.tail
		},
		runs: state.runs,
		classes: Object.fromEntries([...state.classes].map(([definition, { runs }]) => [definition, runs])),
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
Object.defineProperty(exports, "SUMMARY_SCHEMA", {
	enumerable: true,
	get: function() {
		return SUMMARY_SCHEMA;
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
Object.defineProperty(exports, "isNewer", {
	enumerable: true,
	get: function() {
		return isNewer;
	}
});
Object.defineProperty(exports, "isTailOf", {
	enumerable: true,
	get: function() {
		return isTailOf;
	}
});
Object.defineProperty(exports, "readJournal", {
	enumerable: true,
	get: function() {
		return readJournal;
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
