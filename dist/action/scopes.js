import { l as sortedUnique, n as compareText, r as ensure, t as append } from "./collections.js";
import { t as clip } from "./words.js";
import { n as identityOf, r as sealed } from "./canonical.js";
import { d as daysBetween, o as OUTCOMES } from "./folder.js";
import { c as number, f as strictObject, i as discriminatedUnion, n as array, o as literal, p as string, r as boolean, t as _enum } from "./schemas.js";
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
const LEDGER_SCHEMA = "alibi.ledger/1";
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
	challenged: boolean(),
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
	classes: texts,
	setup: text,
	checks: texts,
	uncatalogued: texts,
	paths: texts.optional()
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
		])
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
		horizon: timeSchema.optional()
	})
]);
const entrySchema = strictObject({
	schema: literal(LEDGER_SCHEMA),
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
		horizon: void 0
	};
}
const RECENT_RUNS = 16;
function clears({ passed, gone, unpassed, verified }, checks) {
	if (checks.length === 0) return verified && unpassed !== void 0;
	return checks.every((id) => passed.includes(id) || gone.includes(id) || unpassed?.includes(id) === false);
}
function settles(entry, run, { ts, ref, data }) {
	if (ts >= entry.ts) return false;
	if (data?.kind === "check") return clears(run, data.checks);
	return data?.kind === "miss" && ref === entry.ref && data.setup === run.setup && clears({
		...run,
		gone: []
	}, data.checks);
}
function count(counters, { outcome }) {
	counters.total++;
	counters.outcomes[outcome] = (counters.outcomes[outcome] ?? 0) + 1;
}
var Projector = class {
	state = emptyState();
	waiting = new Map();
	apply(entry) {
		const { data } = entry;
		this.state.latest = entry.ts;
		if (isFailing(entry)) this.open(entry);
		else if (entry.phase === "done" || entry.status === "ok") this.close(entry.topic);
		if (data?.kind === "run") this.applyRun(entry, data);
		else if (data?.kind === "miss") this.applyMiss(entry, data);
		else if (data?.kind === "check") for (const id of data.checks) append(this.state.failedAt, data.commit, id);
		else if (data?.kind === "fold") this.applyFold(data);
		else this.applyFate(entry);
	}
	applyFold({ repository, commit, seen, horizon = "" }) {
		const { state } = this;
		state.repositories.add(repository);
		for (const id of seen) state.seen.add(id);
		if (horizon > (state.horizon ?? "")) state.horizon = horizon;
		if (state.incomplete?.cancelled && state.incomplete.commit !== commit) state.incomplete = void 0;
	}
	applyFate({ topic, phase, data }) {
		const miss = this.state.misses.get(topic);
		if (miss && data?.kind === "closing") miss.fate = "excused";
		if (!miss || data?.kind !== "replan") return;
		miss.setup = data.setup;
		if (miss.fate === "open" && phase === "done") miss.fate = "repaired";
	}
	waitingWith({ data }) {
		const place = data?.kind === "check" ? data.scope : data?.kind === "miss" ? data.commit : void 0;
		return place === void 0 ? void 0 : ensure(this.waiting, place, () => new Set());
	}
	open(entry) {
		const earlier = this.state.open.get(entry.topic);
		this.close(entry.topic);
		const topic = {
			first: earlier && !earlier.settledBy ? earlier.first : entry,
			last: entry
		};
		this.state.open.set(entry.topic, topic);
		this.waitingWith(entry)?.add(topic);
	}
	close(name) {
		const topic = this.state.open.get(name);
		if (!topic) return;
		this.state.open.delete(name);
		this.waitingWith(topic.last)?.delete(topic);
	}
	settle(place, entry, run) {
		const topics = this.waiting.get(place);
		for (const topic of topics ?? []) if (settles(entry, run, topic.last)) {
			topic.settledBy = {
				entry,
				run
			};
			topics?.delete(topic);
		}
	}
	classOf(definition) {
		return ensure(this.state.classes, definition, () => ({
			runs: {
				total: 0,
				outcomes: {}
			},
			trials: new Map()
		}));
	}
	renewTrial(definition, { unit, setup }, ts) {
		const { trials } = this.classOf(definition);
		const trial = trials.get(unit) ?? {
			ts,
			setup,
			complete: false,
			injected: false,
			excused: false,
			challenges: [],
			misses: []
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
		if (state.recent.push(entry) > RECENT_RUNS) state.recent.shift();
		for (const definition of run.classes) {
			count(this.classOf(definition).runs, run);
			if (!run.trial) continue;
			const trial = this.renewTrial(definition, run, entry.ts);
			trial.complete = true;
			trial.injected = run.injected !== void 0;
			trial.excused ||= run.excused;
			trial.challenges = trial.challenges.filter((commit) => commit !== run.commit);
			if (run.challenged) trial.challenges.push(run.commit);
		}
		if (run.injected !== void 0) state.injected.set(run.unit, {
			ts: entry.ts,
			setup: run.setup
		});
		if (run.scope !== void 0) this.settle(run.scope, entry, run);
		this.settle(run.commit, entry, run);
		if (run.verified) state.failedAt.delete(run.commit);
		if (run.onDefault) this.applyToDefaultBranch(run, entry.ts);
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
		for (const definition of data.classes) this.renewTrial(definition, data, entry.ts).misses.push(miss);
	}
};
function byTime(a, b) {
	return compareText(a.ts, b.ts) || Number(isFailing(a)) - Number(isFailing(b)) || compareText(a.id, b.id);
}
function replay(events) {
	const projector = new Projector();
	let previous;
	for (const entry of events.toSorted(byTime)) {
		if (entry.id !== previous) projector.apply(entry);
		previous = entry.id;
	}
	return projector.state;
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
function branchScope(branch) {
	return `branch/${branch}`;
}
function pullScope(number) {
	return `pull/${number}`;
}
function faultUnit(id) {
	return `fault/${id}`;
}
function pullNumberOf(scope) {
	return /^pull\/\d+$/.test(scope) ? Number(scope.slice(5)) : void 0;
}
export { timeSchema as C, shortIdOf as S, eventSchema as _, dueForReplan as a, ownEntry as b, openFailureSchema as c, replay as d, LEDGER_SCHEMA as f, errorEntry as g, entrySchema as h, pullScope as i, openFailuresOf as l, entryOf as m, faultUnit as n, replanEntry as o, LEDGER_TOPIC as p, pullNumberOf as r, failingIn as s, branchScope as t, clears as u, missSchema as v, runSchema as x, missTopic as y };
