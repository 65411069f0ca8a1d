import { l as sortedUnique } from "./collections.js";
import { t as clip } from "./words.js";
import { n as identityOf, r as sealed } from "./canonical.js";
import { c as daysBetween, n as OUTCOMES } from "./observation.js";
import { c as number, d as record, f as strictObject, i as discriminatedUnion, n as array, o as literal, p as string, r as boolean, t as _enum, u as partialRecord } from "./schemas.js";
import { l as matcher } from "./glob.js";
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
const openFailureSchema = strictObject({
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
function openFailuresOf({ open }) {
	return [...open.values()].reverse().map(({ first, last: { topic, action, ref, quarantine, data } }) => {
		const shared = {
			topic,
			action,
			since: first.ts,
			ref,
			quarantine
		};
		const id = shortIdOf(topic);
		if (data?.kind === "check") return {
			...shared,
			kind: "check",
			where: data.scope,
			commit: data.commit,
			checks: data.checks
		};
		if (data?.kind === "miss") return {
			...shared,
			kind: "miss",
			id,
			where: data.unit,
			commit: data.commit,
			checks: data.checks
		};
		return data?.kind === "error" ? {
			...shared,
			kind: "error",
			id
		} : {
			...shared,
			kind: "other"
		};
	});
}
function failingIn({ open }, scope, unless) {
	return sortedUnique([...open.values()].flatMap(({ first: { data } }) => data?.kind === "check" && data.scope === scope && data.commit !== unless ? data.checks : []));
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
function classesOf(trust) {
	return Object.entries(trust?.classes ?? {}).map(([id, { paths, risk = "normal" }]) => ({
		id,
		risk,
		definition: `${id}@${identityOf(sortedUnique(paths)).slice(0, 12)}`,
		holds: matcher(paths)
	}));
}
function touchedBy({ paths }, trust) {
	return classesOf(trust).filter(({ holds }) => paths.some(({ path }) => holds(path)));
}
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
const isMissed = ({ misses }) => misses.some(({ fate }) => fate !== "excused");
const isExcused = ({ excused, misses }) => excused !== void 0 || misses.some(({ fate }) => fate === "excused");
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
export { missTopic as A, checkTopic as C, eventSchema as D, errorEntry as E, instructionPatterns as F, runSchema as M, shortIdOf as N, isFailing as O, timeSchema as P, LEDGER_TOPIC as S, entrySchema as T, failingIn as _, isOfCode as a, LEDGER_SCHEMA as b, dueForReplan as c, touchedBy as d, branchScope as f, pullScope as g, pullNumberOf as h, SUBJECTS as i, ownEntry as j, missSchema as k, replanEntry as l, faultUnit as m, isMissed as n, talliesOf as o, commitUnit as p, trialsThatCount as r, tallyId as s, isExcused as t, classesOf as u, openFailureSchema as v, entryOf as w, LEDGER_SCHEMAS as x, openFailuresOf as y };
