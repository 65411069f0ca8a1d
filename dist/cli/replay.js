"use strict";
const require_index = require("./index.js");
const require_event = require("./event.js");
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
		if (require_event.isFailing(entry)) this.open(entry);
		else if (entry.phase === "done" || entry.status === "ok") this.close(entry.topic);
		if (data?.kind === "run") this.applyRun(entry, data);
		else if (data?.kind === "miss") this.applyMiss(entry, data);
		else if (data?.kind === "check") for (const id of data.checks) require_index.append(this.state.failedAt, data.commit, id);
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
		return place === void 0 ? void 0 : require_index.ensure(this.waiting, place, () => new Set());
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
		return require_index.ensure(this.state.classes, definition, () => ({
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
		const miss = Object.assign(require_index.ensure(this.state.misses, entry.topic, () => fresh), fresh);
		for (const definition of data.classes) this.renewTrial(definition, data, entry.ts).misses.push(miss);
	}
};
function byTime(a, b) {
	return require_index.compareText(a.ts, b.ts) || Number(require_event.isFailing(a)) - Number(require_event.isFailing(b)) || require_index.compareText(a.id, b.id);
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
Object.defineProperty(exports, "clears", {
	enumerable: true,
	get: function() {
		return clears;
	}
});
Object.defineProperty(exports, "replay", {
	enumerable: true,
	get: function() {
		return replay;
	}
});
