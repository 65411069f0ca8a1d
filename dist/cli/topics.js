"use strict";
const require_index = require("./index.js");
const require_event = require("./event.js");
const setOf = require_index.memoizedBy((ids) => new Set(ids));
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
				topic: require_event.checkTopic(data.scope, id),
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
		else if (require_event.isFailing(entry)) this.begin(entry, false);
		else if (data?.kind === "closing" && data.scope !== void 0) for (const { last } of this.waiting.get(data.scope) ?? []) this.close(last.topic);
		else if (entry.phase === "done" || entry.status === "ok") this.close(entry.topic);
		if (data?.kind === "run") for (const place of [data.scope, data.commit]) this.settle(place, entry, data);
	}
	waitingWith({ data }) {
		const place = data?.kind === "check" ? data.scope : data?.kind === "miss" ? data.commit : void 0;
		return place === void 0 ? void 0 : require_index.ensure(this.waiting, place, () => new Set());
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
Object.defineProperty(exports, "Topics", {
	enumerable: true,
	get: function() {
		return Topics;
	}
});
Object.defineProperty(exports, "clears", {
	enumerable: true,
	get: function() {
		return clears;
	}
});
