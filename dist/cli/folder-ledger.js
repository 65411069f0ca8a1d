"use strict";
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_index = require("./index.js");
const require_canonical = require("./canonical.js");
const require_limits = require("./limits.js");
const require_time = require("./time.js");
const require_schemas = require("./schemas.js");
const require_event = require("./event.js");
const require_summary = require("./summary.js");
const require_reader = require("./reader.js");
const require_files = require("./files.js");
const require_json = require("./json.js");
const require_text = require("./text.js");
const require_state_folder = require("./state-folder.js");
let node_crypto = require("node:crypto");
let node_os = require("node:os");
let node_timers_promises = require("node:timers/promises");
function closing(topic, ts, how, action, ref) {
	return require_event.ownEntry({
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
	return [closing(topic, require_time.shifted(ts, 1), "base", "Excused: the base's own run failed it too.")];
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
	const byScope = require_index.groupBy(open.values(), ({ last: { data } }) => data?.kind === "check" ? data.scope : void 0);
	return ended.flatMap((scope) => {
		const topics = byScope.get(scope) ?? [];
		const action = `Retired: ${scope} is closed or deleted.`;
		if (!topics.some(({ isBulk }) => isBulk)) return topics.map(({ last }) => closing(last.topic, ts, "retired", action));
		const data = {
			kind: "closing",
			how: "retired",
			scope
		};
		return require_event.ownEntry({
			ts,
			topic: require_event.checkTopic(scope, "*"),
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
	if (!failure) throw new require_index.UserError(state.open.has(id) ? `${id} cannot be dismissed. A check closes when it passes, and a topic of your own with the phase done.` : `No open miss or error has the id ${id}. \`alibi status\` lists them.`);
	return require_event.entryOf({
		ts,
		actor,
		topic: failure.topic,
		phase: "done",
		action: require_index.clip(`Dismissed: ${reason}`, 240),
		ref,
		data: {
			kind: "closing",
			how: "dismissed"
		}
	});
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
			"long-line": `The journal's line ${line} is over ${require_limits.MAX_LEDGER_LINE_LENGTH / require_limits.MIB} MiB.`,
			"too-many-lines": `The journal has more than ${require_index.plural(require_limits.MAX_LEDGER_LINES, "line")}.`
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
	if (require_summary.isNewer(stored, "alibi.summary/1")) return NEWER;
	const head = require_json.shapedAs(require_summary.summaryHeadSchema, stored);
	if (!head) return {
		code: "ledger-unreadable",
		detail: `The summary ${fault ?? "cannot be read"}.`,
		file: "summary"
	};
	const summary = require_summary.summaryOf(journal, state);
	const replayed = require_canonical.canonicalJson(summary);
	const hasTail = head.tail.digest === journal.tail && head.tail.seq === summary.tail.seq;
	if (hasTail && (text === replayed || head.projector !== 2)) return void 0;
	const difference = {
		stored: require_canonical.sha256(text),
		replayed: require_canonical.sha256(replayed),
		fields: require_summary.differingFields(stored, summary)
	};
	const detail = hasTail ? `The summary differs from a replay in ${require_index.listOf(difference.fields) || "its line ends or layout"}.` : `The summary ends at event ${head.tail.seq}, which is not the last of the journal's ${summary.tail.seq}.`;
	return {
		code: hasTail ? "error-open" : "ledger-behind",
		detail,
		file: "summary",
		difference
	};
}
function durationsIn(text) {
	const { value } = require_json.parseStored(text ?? "");
	const isTimed = (pair) => Number.isFinite(pair[1]) && Number(pair[1]) >= 0;
	return new Map(Object.entries(require_index.isRecord(value) ? value : {}).filter(isTimed));
}
function openLedger(files) {
	const { journal, damage } = require_summary.readJournal(files.journal ?? "");
	const ledger = {
		journal,
		state: require_summary.replay(journal.events),
		faults: [],
		durations: durationsIn(files.durations)
	};
	if (files.journal === void 0 && files.summary === void 0) return withFault(ledger, {
		code: "no-ledger",
		detail: "There is no ledger yet."
	});
	if (damage?.kind === "newer") return withFault(ledger, NEWER);
	const stored = require_json.parseStored(files.summary ?? "");
	const faults = [damage && journalFault(damage), summaryFault(files.summary, stored, ledger)].filter((fault) => fault !== void 0);
	if (faults.length === 0) return ledger;
	return {
		...withEntries(ledger, [...require_summary.salvage(damage?.rest ?? "").filter(({ data }) => data?.kind !== "fold"), ...require_summary.storedMisses(stored.value)]),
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
	const journal = require_summary.extend(ledger.journal, entries);
	if (journal.events.length === ledger.journal.events.length) return ledger;
	const state = require_summary.replay(journal.events);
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
		summary: require_canonical.canonicalJson(require_summary.summaryOf(journal, state)),
		durations: require_canonical.canonicalJson(Object.fromEntries(durations))
	};
}
function nextTime({ state: { latest } }, now) {
	return latest === void 0 || now > latest ? now : require_time.shifted(latest, 1);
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
const RECORD_SCHEMA = "alibi.record/2";
const MOST_OWN_EVENTS = 50;
const CHECKS_IN_AN_EVENT = 1e4;
const recordSchema = require_schemas.strictObject({
	schema: require_schemas._enum(["alibi.record/1", RECORD_SCHEMA]),
	id: require_schemas.string(),
	ts: require_event.timeSchema,
	ref: require_schemas.string().optional(),
	observation: require_schemas.string(),
	run: require_event.runSchema,
	failures: require_schemas.array(require_schemas.strictObject({
		suite: require_schemas.string(),
		checks: require_schemas.array(require_schemas.string())
	})),
	stillFailing: require_schemas.array(require_schemas.string()),
	miss: require_event.missSchema.optional(),
	problem: require_schemas.string().optional(),
	hadLedger: require_schemas.boolean().optional(),
	durations: require_schemas.record(require_schemas.string(), require_schemas.number().min(0))
});
require_reader.documentReader(recordSchema);
function isBlocker({ miss, problem }) {
	return miss !== void 0 || problem !== void 0;
}
function checkEntry({ ts, ref, run }, scope, { suite, checks }) {
	const [only] = checks.length === 1 ? checks : [];
	const subject = checks.length === 0 ? `A test of ${suite} that the catalog lacks` : `One of ${require_index.plural(checks.length, "check")} of ${suite}`;
	return require_event.ownEntry({
		ts,
		ref,
		topic: require_event.checkTopic(scope, only ?? `${suite}#${require_canonical.identityOf(checks).slice(0, 8)}`),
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
	const action = `${require_index.plural(checks.length, "check")} failed.`;
	const data = {
		kind: "checks",
		scope,
		commit,
		checks
	};
	return require_event.ownEntry({
		ts,
		ref,
		topic: require_event.checkTopic(scope, "*"),
		phase: "fail",
		action,
		data
	});
}
function failureEntries(record, scope) {
	const { failures, run } = record;
	if (failures.length <= MOST_OWN_EVENTS) return failures.map((failure) => checkEntry(record, scope, failure));
	const isPlain = ({ checks }) => checks.length === 1 && require_event.instructionPatterns(checks.join()).length === 0;
	const named = require_index.unique(failures.filter(isPlain).flatMap(({ checks }) => checks));
	return [...failures.filter((failure) => !isPlain(failure)).map((failure) => checkEntry(record, scope, failure)), ...Array.from({ length: Math.ceil(named.length / CHECKS_IN_AN_EVENT) }, (_, part) => bulkEntry(record, scope, run.commit, named.slice(part * CHECKS_IN_AN_EVENT, (part + 1) * CHECKS_IN_AN_EVENT)))];
}
function entriesOf(record) {
	const { ts, ref, observation, run, miss, problem } = record;
	const { scope } = run;
	const missed = require_index.listOf(require_index.unique([...miss?.checks ?? [], ...miss?.uncatalogued ?? []])) || "A test";
	return [
		require_event.ownEntry({
			ts,
			ref,
			artifact: observation,
			topic: "alibi/runs",
			phase: "note",
			action: `${run.injected ?? run.unit}: ${run.outcome}`,
			data: run
		}),
		...scope === void 0 ? [] : failureEntries(record, scope),
		miss && require_event.ownEntry({
			ts,
			ref,
			topic: require_event.missTopic(miss, ref),
			phase: "fail",
			action: `${missed} failed, though ${miss.parent === void 0 ? "the plan" : "a merged change"} skipped it.${run.injected === void 0 ? "" : ` Injected: ${run.injected}.`}`,
			data: miss
		}),
		problem === void 0 ? void 0 : require_event.errorEntry(ts, observation, problem, { ref })
	].filter((entry) => entry !== void 0);
}
4 * require_limits.MIB;
const ROOM_IN_A_FOLDER = {
	events: 5e4,
	bytes: 64 * require_limits.MIB
};
const WAITING_DAYS = 30;
function cutOf(ordered, room) {
	let [index, bytes] = [ordered.length - 1, 0];
	while (index > 0 && ordered.length - index < room.events / 4) {
		bytes += require_canonical.canonicalJson(ordered[index]).length;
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
		...[...require_index.groupBy(runs, ({ run }) => run.setup).values()].map((ofSetup) => ofSetup.at(-1)?.entry),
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
		...waiting.filter(({ ts }) => require_time.daysBetween(ts, now) < WAITING_DAYS),
		...[...state.open.values()].flatMap(({ first, last }) => [first, last]),
		...defaultBranchRuns(ordered)
	];
	return new Set(needed.map((entry) => entry?.id));
}
function stillOpen(old, { open }) {
	const failures = require_index.groupBy([...open.values()].flatMap(({ first, last }) => first === last ? [last] : [first, last]), ({ id }) => id);
	return old.flatMap((entry) => {
		const checks = (failures.get(entry.id) ?? []).flatMap(({ data }) => data?.kind === "check" ? data.checks : []);
		return entry.data?.kind === "checks" && checks.length > 0 ? bulkEntry(entry, entry.data.scope, entry.data.commit, checks) : [];
	});
}
function compacted(ledger, room, now) {
	const { journal, state } = ledger;
	if (journal.events.length <= room.events && journal.text.length <= room.bytes) return ledger;
	const ordered = journal.events.toSorted(require_summary.byTime);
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
	const { runs, classes } = require_summary.replay(old);
	const mark = require_event.ownEntry({
		ts: cut,
		topic: require_event.LEDGER_TOPIC,
		phase: "note",
		action: `Compacted. It counts ${require_index.plural(runs.total, "earlier run")}.`,
		data: {
			kind: "compaction",
			runs,
			classes: Object.fromEntries(classes),
			forgotten
		}
	});
	const next = require_summary.extend(require_summary.EMPTY_JOURNAL, [
		...journal.events.filter(isKept),
		...stillOpen(old, state),
		mark
	]);
	return {
		...ledger,
		journal: next,
		state: require_summary.replay(next.events)
	};
}
function damageEntries({ faults }, keptAs, ts) {
	const mismatch = faults.find(({ code }) => code === "schema-mismatch");
	if (mismatch) throw new require_index.UserError(`${mismatch.detail} It was left as it is. Upgrade Alibi, or reset the ledger.`);
	const damage = faults.filter(({ code }) => code !== "no-ledger");
	if (damage.length === 0) return [];
	const action = damage.map(({ detail }) => detail).join(" ");
	if (damage.every(({ harmless }) => harmless)) return [require_event.ownEntry({
		ts,
		topic: require_event.LEDGER_TOPIC,
		phase: "note",
		action,
		artifact: keptAs
	})];
	const difference = damage.find((fault) => fault.difference)?.difference;
	return [require_event.errorEntry(ts, keptAs, action, {
		artifact: keptAs,
		data: {
			kind: "error",
			...difference
		}
	})];
}
function afresh({ state, journal }, keptAs, ts) {
	const misses = [...state.misses.values()].filter(({ fate }) => fate === "open").map(({ entry }) => entry);
	const action = `Reset after ${require_index.plural(journal.events.length, "event")}. Open misses carried over: ${misses.length}.`;
	const reset = require_event.ownEntry({
		ts,
		topic: require_event.LEDGER_TOPIC,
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
const HOST = require_canonical.sha256((0, node_os.hostname)()).slice(0, 8);
function isRunning(pid) {
	try {
		return process.kill(pid, 0);
	} catch (error) {
		return require_index.errorCode(error) !== "ESRCH";
	}
}
function rivals(folder, own) {
	return (0, node_fs.readdirSync)(folder).filter((name) => {
		const [, host, pid] = FLAG.exec(name) ?? [];
		if (pid === void 0 || name === own) return false;
		const touched = (0, node_fs.statSync)((0, node_path.join)(folder, name), { throwIfNoEntry: false })?.mtimeMs;
		if (touched === void 0) return false;
		const isAlive = (host !== HOST || isRunning(Number(pid))) && Date.now() - touched < ABANDONED_MS;
		if (!isAlive) (0, node_fs.rmSync)((0, node_path.join)(folder, name), { force: true });
		return isAlive;
	});
}
async function withLock(folder, work) {
	const start = Date.now();
	const own = `lock-${start}-${HOST}-${process.pid}-${(0, node_crypto.randomUUID)()}`;
	const flag = (0, node_path.join)(folder, own);
	const confirm = () => {
		if (!(0, node_fs.existsSync)(flag)) throw new require_index.UserError(`The lock on ${folder} ran out, so nothing was written. Try again.`);
		(0, node_fs.utimesSync)(flag, new Date(), new Date());
	};
	try {
		while (Date.now() - start < PATIENCE_MS) {
			(0, node_fs.writeFileSync)(flag, "", { mode: 384 });
			const others = rivals(folder, own);
			if (others.length === 0) return work(confirm);
			if (others.some((name) => name < own)) (0, node_fs.rmSync)(flag, { force: true });
			await (0, node_timers_promises.setTimeout)(5 + Math.random() * 30);
		}
		throw new require_index.UserError(`Other processes kept ${folder} locked for two minutes. Try again.`);
	} finally {
		(0, node_fs.rmSync)(flag, { force: true });
	}
}
const LOSS = /^lost-(\d{13})$/;
function namesIn(folder) {
	try {
		return (0, node_fs.readdirSync)(folder);
	} catch (error) {
		if (require_index.errorCode(error) === void 0) throw error;
		return [];
	}
}
var RunMark = class {
	folder;
	keys;
	constructor(folder, places) {
		this.folder = folder;
		this.keys = places.map((place) => require_canonical.sha256(place).slice(0, 16));
	}
	get isSet() {
		return this.names().length > 0;
	}
	set() {
		(0, node_fs.writeFileSync)((0, node_path.join)(this.folder, ["running", ...this.keys].join("-")), "", { mode: 384 });
	}
	clear() {
		for (const name of this.names()) (0, node_fs.rmSync)((0, node_path.join)(this.folder, name), { force: true });
	}
	names() {
		return namesIn(this.folder).filter((name) => name.startsWith("running-") && this.keys.some((key) => name.includes(key)));
	}
};
function markLoss(folder) {
	(0, node_fs.writeFileSync)((0, node_path.join)(folder, `lost-${Date.now()}`), "", { mode: 384 });
}
function lossesIn(folder) {
	const action = "A run saw a miss or an error, and the ledger could not be written. Run that change again with --full.";
	return new Map(namesIn(folder).filter((name) => LOSS.test(name)).map((name) => [name, require_event.errorEntry(new Date(Number(LOSS.exec(name)?.[1])).toISOString(), name, action)]));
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
				detail: `The ledger's files cannot be read (${require_index.errorCode(error) ?? require_index.messageOf(error)}).`
			});
		}
	}
	update(change) {
		return this.rewrite((found, suffix) => {
			const damaged = found.faults.flatMap(({ file }) => file ? [require_files.LEDGER_FILES[file]] : []);
			const mended = withEntries(found, damageEntries(found, `${damaged[0] ?? require_files.LEDGER_FILES.summary}${suffix}`, nextTime(found, now())));
			const next = compacted(change({
				...mended,
				faults: []
			}, nextTime(mended, now())), ROOM_IN_A_FOLDER, now());
			const isSmaller = next.journal.text.length < found.journal.text.length;
			return {
				next,
				aside: require_index.unique([...damaged, ...isSmaller ? [require_files.LEDGER_FILES.journal] : []])
			};
		});
	}
	reset() {
		return this.rewrite((found, suffix) => ({
			next: afresh(found, require_files.LEDGER_FILES.journal + suffix, nextTime(found, now())),
			aside: [require_files.LEDGER_FILES.journal, require_files.LEDGER_FILES.summary]
		}), [...Object.values(require_files.LEDGER_FILES), NEXT_SUMMARY]);
	}
	path(name) {
		return (0, node_path.join)(this.folder, name);
	}
	text(name) {
		try {
			const stats = (0, node_fs.statSync)(this.path(name));
			if (!stats.isFile()) throw new UnreadableFileError(`${name} is not a file`);
			if (stats.size > require_limits.MAX_STORED_BYTES) throw new UnreadableFileError(`${name} is over ${require_limits.MAX_STORED_BYTES / require_limits.MIB} MiB`);
			return require_text.decodeText((0, node_fs.readFileSync)(this.path(name))).replaceAll("\r\n", "\n");
		} catch (error) {
			if (require_index.errorCode(error) === "ENOENT") return void 0;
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
		const summaries = () => [this.text(NEXT_SUMMARY), this.text(require_files.LEDGER_FILES.summary)];
		for (let reads = 1;; reads++) {
			const [next, summary] = summaries();
			const journal = this.text(require_files.LEDGER_FILES.journal);
			const [nextAfter, summaryAfter] = summaries();
			if ((next !== nextAfter || summary !== summaryAfter) && reads < MOST_READS) continue;
			const isPending = next !== void 0 && journal !== void 0 && require_summary.isTailOf(next, journal);
			return {
				journal,
				summary: isPending ? next : summary,
				durations: this.text(require_files.LEDGER_FILES.durations),
				isPending
			};
		}
	}
	async rewrite(make, mayMove = []) {
		const publishSummary = () => (0, node_fs.renameSync)(this.path(NEXT_SUMMARY), this.path(require_files.LEDGER_FILES.summary));
		try {
			require_state_folder.makePrivateFolder(this.folder);
			return await withLock(this.folder, (confirm) => {
				const suffix = `.set-aside-${now().replace(/\W/g, "")}`;
				for (const name of mayMove.filter((file) => !this.isReadable(file))) (0, node_fs.renameSync)(this.path(name), this.path(name + suffix));
				const files = this.files();
				if (files.isPending) publishSummary();
				else (0, node_fs.rmSync)(this.path(NEXT_SUMMARY), { force: true });
				const losses = lossesIn(this.folder);
				const { next, aside } = make(this.vet(withEntries(openLedger(files), [...losses.values()])), suffix);
				const { journal, summary, durations } = filesOf(next);
				confirm();
				for (const name of aside.filter((file) => (0, node_fs.existsSync)(this.path(file)))) (0, node_fs.copyFileSync)(this.path(name), this.path(name + suffix), node_fs.constants.COPYFILE_EXCL);
				require_state_folder.writeFiles(this.folder, {
					[NEXT_SUMMARY]: summary,
					[require_files.LEDGER_FILES.journal]: journal,
					...next.durations.size > 0 && { [require_files.LEDGER_FILES.durations]: durations }
				});
				publishSummary();
				for (const name of losses.keys()) (0, node_fs.rmSync)(this.path(name), { force: true });
				return next;
			});
		} catch (error) {
			if (require_index.errorCode(error) === void 0 && !(error instanceof UnreadableFileError)) throw error;
			throw new require_index.UserError(`The ledger in ${this.folder} cannot be written (${require_index.messageOf(error)}). Check --state, or run \`alibi ledger reset\`.`);
		}
	}
};
Object.defineProperty(exports, "FolderLedger", {
	enumerable: true,
	get: function() {
		return FolderLedger;
	}
});
Object.defineProperty(exports, "RECORD_SCHEMA", {
	enumerable: true,
	get: function() {
		return RECORD_SCHEMA;
	}
});
Object.defineProperty(exports, "RunMark", {
	enumerable: true,
	get: function() {
		return RunMark;
	}
});
Object.defineProperty(exports, "dismissalEntry", {
	enumerable: true,
	get: function() {
		return dismissalEntry;
	}
});
Object.defineProperty(exports, "entriesOf", {
	enumerable: true,
	get: function() {
		return entriesOf;
	}
});
Object.defineProperty(exports, "isBlocker", {
	enumerable: true,
	get: function() {
		return isBlocker;
	}
});
Object.defineProperty(exports, "isExcused", {
	enumerable: true,
	get: function() {
		return isExcused;
	}
});
Object.defineProperty(exports, "isMissed", {
	enumerable: true,
	get: function() {
		return isMissed;
	}
});
Object.defineProperty(exports, "isRunning", {
	enumerable: true,
	get: function() {
		return isRunning;
	}
});
Object.defineProperty(exports, "markLoss", {
	enumerable: true,
	get: function() {
		return markLoss;
	}
});
Object.defineProperty(exports, "nextTime", {
	enumerable: true,
	get: function() {
		return nextTime;
	}
});
Object.defineProperty(exports, "now", {
	enumerable: true,
	get: function() {
		return now;
	}
});
Object.defineProperty(exports, "openLedger", {
	enumerable: true,
	get: function() {
		return openLedger;
	}
});
Object.defineProperty(exports, "openScopes", {
	enumerable: true,
	get: function() {
		return openScopes;
	}
});
Object.defineProperty(exports, "retirements", {
	enumerable: true,
	get: function() {
		return retirements;
	}
});
Object.defineProperty(exports, "trialsThatCount", {
	enumerable: true,
	get: function() {
		return trialsThatCount;
	}
});
Object.defineProperty(exports, "withDurations", {
	enumerable: true,
	get: function() {
		return withDurations;
	}
});
Object.defineProperty(exports, "withEntries", {
	enumerable: true,
	get: function() {
		return withEntries;
	}
});
Object.defineProperty(exports, "withFault", {
	enumerable: true,
	get: function() {
		return withFault;
	}
});
