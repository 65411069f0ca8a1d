import { d as unique, o as memoizedBy, r as ensure } from "./collections.js";
import { o as plural, r as listOf } from "./words.js";
import { n as identityOf, t as canonicalJson } from "./canonical.js";
import { i as documentReader } from "./observation.js";
import { c as number, d as record, f as strictObject, n as array, p as string, r as boolean, t as _enum } from "./schemas.js";
import { A as missTopic, C as checkTopic, E as errorEntry, F as instructionPatterns, M as runSchema, O as isFailing, P as timeSchema, j as ownEntry, k as missSchema } from "./trials.js";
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
const RECORD_SCHEMA = "alibi.record/2";
const RECORD_FILE = "record.json";
const MOST_OWN_EVENTS = 50;
const CHECKS_IN_AN_EVENT = 1e4;
const recordSchema = strictObject({
	schema: _enum(["alibi.record/1", RECORD_SCHEMA]),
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
const readRecord = documentReader(recordSchema);
function recordFiles(records) {
	return Object.fromEntries(records.map((record, index) => [`record-${index + 1}.json`, canonicalJson(record)]));
}
function isBlocker({ miss, problem }) {
	return miss !== void 0 || problem !== void 0;
}
function checkEntry({ ts, ref, run }, scope, { suite, checks }) {
	const [only] = checks.length === 1 ? checks : [];
	const subject = checks.length === 0 ? `A test of ${suite} that the catalog lacks` : `One of ${plural(checks.length, "check")} of ${suite}`;
	return ownEntry({
		ts,
		ref,
		topic: checkTopic(scope, only ?? `${suite}#${identityOf(checks).slice(0, 8)}`),
		phase: "fail",
		action: `${only ?? subject} failed.`,
		data: {
			kind: "check",
			scope,
			commit: run.commit,
			checks
		}
	});
}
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
function failureEntries(record, scope) {
	const { failures, run } = record;
	if (failures.length <= MOST_OWN_EVENTS) return failures.map((failure) => checkEntry(record, scope, failure));
	const isPlain = ({ checks }) => checks.length === 1 && instructionPatterns(checks.join()).length === 0;
	const named = unique(failures.filter(isPlain).flatMap(({ checks }) => checks));
	return [...failures.filter((failure) => !isPlain(failure)).map((failure) => checkEntry(record, scope, failure)), ...Array.from({ length: Math.ceil(named.length / CHECKS_IN_AN_EVENT) }, (_, part) => bulkEntry(record, scope, run.commit, named.slice(part * CHECKS_IN_AN_EVENT, (part + 1) * CHECKS_IN_AN_EVENT)))];
}
function entriesOf(record) {
	const { ts, ref, observation, run, miss, problem } = record;
	const { scope } = run;
	const missed = listOf(unique([...miss?.checks ?? [], ...miss?.uncatalogued ?? []])) || "A test";
	return [
		ownEntry({
			ts,
			ref,
			artifact: observation,
			topic: "alibi/runs",
			phase: "note",
			action: `${run.injected ?? run.unit}: ${run.outcome}`,
			data: run
		}),
		...scope === void 0 ? [] : failureEntries(record, scope),
		miss && ownEntry({
			ts,
			ref,
			topic: missTopic(miss, ref),
			phase: "fail",
			action: `${missed} failed, though ${miss.parent === void 0 ? "the plan" : "a merged change"} skipped it.${run.injected === void 0 ? "" : ` Injected: ${run.injected}.`}`,
			data: miss
		}),
		problem === void 0 ? void 0 : errorEntry(ts, observation, problem, { ref })
	].filter((entry) => entry !== void 0);
}
export { isBlocker as a, Topics as c, entriesOf as i, clears as l, RECORD_SCHEMA as n, readRecord as o, bulkEntry as r, recordFiles as s, RECORD_FILE as t };
