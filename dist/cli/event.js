"use strict";
const require_canonical = require("./canonical.js");
const require_observation = require("./observation.js");
const require_schemas = require("./schemas.js");
const require_index = require("./index.js");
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
const text = require_schemas.string();
const texts = require_schemas.array(text);
const timeSchema = require_schemas.string().regex(/^2\d{3}-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])T([01]\d|2[0-3]):[0-5]\d:[0-5]\d\.\d{3}Z$/, "must be a time.");
const skipsSchema = require_schemas.strictObject({
	change: text,
	lists: require_schemas._enum(["ran", "skipped"]),
	checks: text
});
const runSchema = require_schemas.strictObject({
	kind: require_schemas.literal("run"),
	repository: text,
	unit: text,
	scope: text.optional(),
	onDefault: require_schemas.boolean(),
	commit: text,
	classes: texts,
	setup: text,
	outcome: require_schemas._enum([...require_observation.OUTCOMES, "TARGETED"]),
	trial: require_schemas.boolean(),
	tallies: require_schemas.record(text, require_schemas.boolean()).optional(),
	challenged: require_schemas.boolean().optional(),
	skips: skipsSchema.optional(),
	clock: timeSchema.optional(),
	injected: text.optional(),
	excused: require_schemas.boolean(),
	cancelled: require_schemas.boolean(),
	verified: require_schemas.boolean(),
	passed: texts,
	gone: texts,
	unpassed: texts.optional()
});
const missSchema = require_schemas.strictObject({
	kind: require_schemas.literal("miss"),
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
const countersSchema = require_schemas.strictObject({
	total: require_schemas.number(),
	outcomes: require_schemas.partialRecord(runSchema.shape.outcome, require_schemas.number())
});
const dataSchema = require_schemas.discriminatedUnion("kind", [
	runSchema,
	missSchema,
	require_schemas.strictObject({
		kind: require_schemas.literal("check"),
		scope: text,
		commit: text,
		checks: texts
	}),
	require_schemas.strictObject({
		kind: require_schemas.literal("checks"),
		scope: text,
		commit: text,
		checks: texts
	}),
	require_schemas.strictObject({
		kind: require_schemas.literal("error"),
		stored: text.optional(),
		replayed: text.optional(),
		fields: texts.optional()
	}),
	require_schemas.strictObject({
		kind: require_schemas.literal("closing"),
		how: require_schemas._enum([
			"passed",
			"retired",
			"flaky",
			"base",
			"dismissed"
		]),
		scope: text.optional()
	}),
	require_schemas.strictObject({
		kind: require_schemas.literal("tallies"),
		commits: require_schemas.record(text, texts)
	}),
	require_schemas.strictObject({
		kind: require_schemas.literal("compaction"),
		runs: countersSchema,
		classes: require_schemas.record(text, countersSchema),
		forgotten: timeSchema.optional()
	}),
	require_schemas.strictObject({
		kind: require_schemas.literal("replan"),
		setup: text
	}),
	require_schemas.strictObject({
		kind: require_schemas.literal("fold"),
		repository: text,
		commit: text,
		seen: require_schemas.array(require_schemas.number()),
		runs: texts.optional(),
		horizon: timeSchema.optional()
	})
]);
const entrySchema = require_schemas.strictObject({
	schema: require_schemas._enum(LEDGER_SCHEMAS),
	id: text,
	ts: timeSchema,
	actor: text,
	topic: text,
	phase: require_schemas._enum(PHASES),
	status: require_schemas._enum(STATUSES),
	action: text,
	artifact: text.optional(),
	ref: text.optional(),
	data: dataSchema.optional(),
	quarantine: texts.optional()
});
const eventSchema = entrySchema.extend({
	seq: require_schemas.number(),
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
	return require_canonical.sealed({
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
		action: require_index.clip(draft.action.replace(/\s+/g, " "), 240)
	});
}
function isReserved(topic) {
	return /^alibi($|[/:])/i.test(topic);
}
function checkTopic(scope, check) {
	return `alibi/check/${scope}/${check}`;
}
function blockerTopic(kind, subject) {
	return `alibi/${kind}/${require_canonical.identityOf(subject).slice(0, 8)}`;
}
function missTopic({ commit, checks, setup }, ref) {
	return blockerTopic("miss", [
		commit,
		checks,
		setup,
		ref
	]);
}
function shortIdOf(topic) {
	return topic.slice(topic.lastIndexOf("/") + 1);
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
Object.defineProperty(exports, "LEDGER_SCHEMA", {
	enumerable: true,
	get: function() {
		return LEDGER_SCHEMA;
	}
});
Object.defineProperty(exports, "LEDGER_SCHEMAS", {
	enumerable: true,
	get: function() {
		return LEDGER_SCHEMAS;
	}
});
Object.defineProperty(exports, "LEDGER_TOPIC", {
	enumerable: true,
	get: function() {
		return LEDGER_TOPIC;
	}
});
Object.defineProperty(exports, "PHASES", {
	enumerable: true,
	get: function() {
		return PHASES;
	}
});
Object.defineProperty(exports, "STATUSES", {
	enumerable: true,
	get: function() {
		return STATUSES;
	}
});
Object.defineProperty(exports, "checkTopic", {
	enumerable: true,
	get: function() {
		return checkTopic;
	}
});
Object.defineProperty(exports, "entryOf", {
	enumerable: true,
	get: function() {
		return entryOf;
	}
});
Object.defineProperty(exports, "entrySchema", {
	enumerable: true,
	get: function() {
		return entrySchema;
	}
});
Object.defineProperty(exports, "errorEntry", {
	enumerable: true,
	get: function() {
		return errorEntry;
	}
});
Object.defineProperty(exports, "eventSchema", {
	enumerable: true,
	get: function() {
		return eventSchema;
	}
});
Object.defineProperty(exports, "instructionPatterns", {
	enumerable: true,
	get: function() {
		return instructionPatterns;
	}
});
Object.defineProperty(exports, "isFailing", {
	enumerable: true,
	get: function() {
		return isFailing;
	}
});
Object.defineProperty(exports, "isReserved", {
	enumerable: true,
	get: function() {
		return isReserved;
	}
});
Object.defineProperty(exports, "missSchema", {
	enumerable: true,
	get: function() {
		return missSchema;
	}
});
Object.defineProperty(exports, "missTopic", {
	enumerable: true,
	get: function() {
		return missTopic;
	}
});
Object.defineProperty(exports, "ownEntry", {
	enumerable: true,
	get: function() {
		return ownEntry;
	}
});
Object.defineProperty(exports, "runSchema", {
	enumerable: true,
	get: function() {
		return runSchema;
	}
});
Object.defineProperty(exports, "shortIdOf", {
	enumerable: true,
	get: function() {
		return shortIdOf;
	}
});
Object.defineProperty(exports, "timeSchema", {
	enumerable: true,
	get: function() {
		return timeSchema;
	}
});
