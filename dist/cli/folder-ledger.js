"use strict";
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_index = require("./index.js");
const require_files = require("./files.js");
const require_canonical = require("./canonical.js");
const require_json = require("./json.js");
const require_limits = require("./limits.js");
const require_time = require("./time.js");
const require_event = require("./event.js");
const require_summary = require("./summary.js");
const require_replay = require("./replay.js");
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
	if (data?.kind !== "miss" || data.base === null || data.base === data.commit || data.uncatalogued.length > 0) return [];
	const failed = failedAt.get(data.base) ?? [];
	if (data.checks.length === 0 || !data.checks.every((id) => failed.includes(id))) return [];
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
	return [...open.values()].flatMap(({ last: { topic, data } }) => {
		if (data?.kind !== "check" || !ended.includes(data.scope)) return [];
		return closing(topic, ts, "retired", `Retired: ${data.scope} is closed or deleted.`);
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
	if (hasTail && (text === replayed || head.projector !== 1)) return void 0;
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
		state: require_replay.replay(journal.events),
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
	const state = require_replay.replay(journal.events);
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
			return this.vet(openLedger(this.files()));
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
			return {
				next: change({
					...mended,
					faults: []
				}, nextTime(mended, now())),
				aside: damaged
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
				const { next, aside } = make(this.vet(openLedger(files)), suffix);
				const { journal, summary, durations } = filesOf(next);
				confirm();
				for (const name of aside.filter((file) => (0, node_fs.existsSync)(this.path(file)))) (0, node_fs.copyFileSync)(this.path(name), this.path(name + suffix), node_fs.constants.COPYFILE_EXCL);
				require_state_folder.writeFiles(this.folder, {
					[NEXT_SUMMARY]: summary,
					[require_files.LEDGER_FILES.journal]: journal,
					...next.durations.size > 0 && { [require_files.LEDGER_FILES.durations]: durations }
				});
				publishSummary();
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
Object.defineProperty(exports, "dismissalEntry", {
	enumerable: true,
	get: function() {
		return dismissalEntry;
	}
});
Object.defineProperty(exports, "isRunning", {
	enumerable: true,
	get: function() {
		return isRunning;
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
