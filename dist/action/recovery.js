import { a as isRecord, l as sortedUnique } from "./collections.js";
import { d as UserError, f as errorCode, o as plural, p as messageOf, r as listOf, t as clip } from "./words.js";
import { i as sha256, n as identityOf, t as canonicalJson } from "./canonical.js";
import { f as shifted, l as isIntact } from "./folder.js";
import { c as number, l as object, o as literal, p as string } from "./schemas.js";
import { n as MAX_LEDGER_LINES, r as MAX_LEDGER_LINE_LENGTH, s as MIB } from "./limits.js";
import { i as shapedAs, r as parseStored } from "./json.js";
import { _ as eventSchema, a as dueForReplan, b as ownEntry, d as replay, g as errorEntry, h as entrySchema, m as entryOf, o as replanEntry, p as LEDGER_TOPIC } from "./scopes.js";
import { i as GitError, r as Git } from "./confinement.js";
import { i as EMPTY_CONFIG } from "./config.js";
import { d as readConfig, i as SUPPLEMENTS, o as compare, r as PROVIDERS, t as planSubject, u as loadConfig } from "./plan.js";
import { t as CONFIG_PROVIDER } from "./declared.js";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { tmpdir } from "node:os";
function closing(topic, ts, how, action, ref) {
	return ownEntry({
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
	return [closing(topic, shifted(ts, 1), "base", "Excused: the base's own run failed it too.")];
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
	if (!failure) throw new UserError(state.open.has(id) ? `${id} cannot be dismissed. A check closes when it passes, and a topic of your own with the phase done.` : `No open miss or error has the id ${id}. \`alibi status\` lists them.`);
	return entryOf({
		ts,
		actor,
		topic: failure.topic,
		phase: "done",
		action: clip(`Dismissed: ${reason}`, 240),
		ref,
		data: {
			kind: "closing",
			how: "dismissed"
		}
	});
}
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
	if (line.length > SHORT_LINE) return line.length > MAX_LEDGER_LINE_LENGTH ? void 0 : parseStored(line).value;
	try {
		return JSON.parse(line);
	} catch {
		return;
	}
}
function eventOf(line) {
	const value = valueOf(line);
	return line.length > SHORT_LINE ? shapedAs(eventSchema, value) : eventSchema.safeParse(value).data;
}
function isNewer(value, schema) {
	const [family, version] = schema.split("/");
	const [otherFamily, other] = isRecord(value) && typeof value["schema"] === "string" ? value["schema"].split("/") : [];
	return otherFamily === family && Number(other) > Number(version);
}
function hasTooManyLines(text) {
	let lines = 0;
	for (let at = text.indexOf("\n"); at >= 0 && lines <= 5e5; at = text.indexOf("\n", at + 1)) lines++;
	return lines > MAX_LEDGER_LINES;
}
function damageTo(line, isFinished) {
	if (line.length > MAX_LEDGER_LINE_LENGTH) return "long-line";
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
		if (end < 0 || !event || !line.startsWith(start) || sha256(`{${line.slice(start.length)}`) !== event.id) {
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
		tail = sha256(line);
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
		return event && isIntact(unchained(event)) ? [event] : [];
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
		const line = lineStart(id, seq, tail) + canonicalJson(content).slice(1);
		events.push({
			id,
			seq,
			prev: tail,
			...content
		});
		lines.push(`${line}\n`);
		tail = sha256(line);
	}
	return {
		text: lines.join(""),
		events,
		tail
	};
}
const SUMMARY_SCHEMA = "alibi.summary/1";
const MOST_FIELDS = 16;
const summaryHeadSchema = object({
	schema: literal(SUMMARY_SCHEMA),
	projector: number(),
	tail: object({
		seq: number(),
		digest: string()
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
	return shapedAs(summaryHeadSchema, parseStored(summary).value)?.tail.digest === sha256(lastLine);
}
function storedMisses(stored) {
	return (isRecord(stored) && Array.isArray(stored["misses"]) ? stored["misses"] : []).filter((item) => isRecord(item) && "data" in item).flatMap((item) => shapedAs(entrySchema, item) ?? []).filter((entry) => entry.data?.kind === "miss" && isIntact(entry));
}
function differingFields(stored, replayed, path = "") {
	if (!isRecord(stored) || !isRecord(replayed)) return canonicalJson(stored) === canonicalJson(replayed) ? [] : [path.slice(0, 80)];
	return sortedUnique([...Object.keys(stored), ...Object.keys(replayed)]).flatMap((key) => differingFields(stored[key], replayed[key], path ? `${path}.${key}` : key)).slice(0, MOST_FIELDS);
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
			"long-line": `The journal's line ${line} is over ${MAX_LEDGER_LINE_LENGTH / MIB} MiB.`,
			"too-many-lines": `The journal has more than ${plural(MAX_LEDGER_LINES, "line")}.`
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
	if (isNewer(stored, "alibi.summary/1")) return NEWER;
	const head = shapedAs(summaryHeadSchema, stored);
	if (!head) return {
		code: "ledger-unreadable",
		detail: `The summary ${fault ?? "cannot be read"}.`,
		file: "summary"
	};
	const summary = summaryOf(journal, state);
	const replayed = canonicalJson(summary);
	const hasTail = head.tail.digest === journal.tail && head.tail.seq === summary.tail.seq;
	if (hasTail && (text === replayed || head.projector !== 1)) return void 0;
	const difference = {
		stored: sha256(text),
		replayed: sha256(replayed),
		fields: differingFields(stored, summary)
	};
	const detail = hasTail ? `The summary differs from a replay in ${listOf(difference.fields) || "its line ends or layout"}.` : `The summary ends at event ${head.tail.seq}, which is not the last of the journal's ${summary.tail.seq}.`;
	return {
		code: hasTail ? "error-open" : "ledger-behind",
		detail,
		file: "summary",
		difference
	};
}
function durationsIn(text) {
	const { value } = parseStored(text ?? "");
	const isTimed = (pair) => Number.isFinite(pair[1]) && Number(pair[1]) >= 0;
	return new Map(Object.entries(isRecord(value) ? value : {}).filter(isTimed));
}
function openLedger(files) {
	const { journal, damage } = readJournal(files.journal ?? "");
	const ledger = {
		journal,
		state: replay(journal.events),
		faults: [],
		durations: durationsIn(files.durations)
	};
	if (files.journal === void 0 && files.summary === void 0) return withFault(ledger, {
		code: "no-ledger",
		detail: "There is no ledger yet."
	});
	if (damage?.kind === "newer") return withFault(ledger, NEWER);
	const stored = parseStored(files.summary ?? "");
	const faults = [damage && journalFault(damage), summaryFault(files.summary, stored, ledger)].filter((fault) => fault !== void 0);
	if (faults.length === 0) return ledger;
	return {
		...withEntries(ledger, [...salvage(damage?.rest ?? "").filter(({ data }) => data?.kind !== "fold"), ...storedMisses(stored.value)]),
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
	const journal = extend(ledger.journal, entries);
	if (journal.events.length === ledger.journal.events.length) return ledger;
	const state = replay(journal.events);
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
		summary: canonicalJson(summaryOf(journal, state)),
		durations: canonicalJson(Object.fromEntries(durations))
	};
}
function nextTime({ state: { latest } }, now) {
	return latest === void 0 || now > latest ? now : shifted(latest, 1);
}
const LEDGER_FILES = {
	journal: "ledger.jsonl",
	summary: "summary.json",
	durations: "durations.json"
};
function noBase(why, history) {
	return {
		commits: [],
		why: history?.fetchTrouble ? `${why} (${history.fetchTrouble})` : why,
		failed: history?.fetchTrouble !== void 0
	};
}
async function mergeBaseWith(history, name, tip, head) {
	if (tip === void 0) return noBase(`${name} could not be fetched`, history);
	const commits = await history.mergeBases(tip, head);
	return commits.length > 0 ? {
		commits,
		why: `the merge base with ${name}`
	} : noBase(`no history is shared with ${name}`, history);
}
async function requireCommit(history, revision) {
	const commit = await history.resolve(revision);
	if (commit !== void 0) return commit;
	throw new UserError(`"${revision}" is not a commit of this repository. Check the spelling, or fetch it first.`);
}
async function namedBase(history, revision, head, exact) {
	const tip = await requireCommit(history, revision);
	if (exact || head === void 0) return {
		commits: [tip],
		why: revision
	};
	const base = await mergeBaseWith(history, revision, tip, head);
	return base.commits.includes(tip) ? {
		commits: [tip],
		why: revision
	} : base;
}
function remoteDefaultBranch(git) {
	return git.find([
		"symbolic-ref",
		"--quiet",
		"--short",
		"refs/remotes/origin/HEAD"
	]);
}
async function defaultBase(git, history, head) {
	if (head === void 0) return noBase("the repository has no commit yet");
	const remoteDefault = await remoteDefaultBranch(git);
	for (const name of [
		remoteDefault,
		"origin/main",
		"origin/master",
		"main",
		"master"
	]) {
		const tip = name === void 0 ? void 0 : await history.commitAt(name);
		if (name !== void 0 && tip !== void 0) return mergeBaseWith(history, name, tip, head);
	}
	return noBase("no default branch was found; name one with --base");
}
const FETCH_TIMEOUT_MS = 3e5;
const DEEPENING_STEPS = [
	"--deepen=50",
	"--deepen=500",
	"--unshallow"
];
function isObjectId(text) {
	return /^([0-9a-f]{40}|[0-9a-f]{64})$/.test(text) && /[^0]/.test(text);
}
function configEnv(config) {
	const first = Number(process.env["GIT_CONFIG_COUNT"] ?? 0);
	const entries = Object.entries(config);
	return Object.fromEntries([["GIT_CONFIG_COUNT", String(first + entries.length)], ...entries.flatMap(([key, value], index) => [[`GIT_CONFIG_KEY_${first + index}`, key], [`GIT_CONFIG_VALUE_${first + index}`, value]])]);
}
var History = class {
	git;
	remote;
	fetchTrouble;
	lookedUp = new Map();
	constructor(git, remote = {}) {
		this.git = git;
		this.remote = remote;
	}
	async lookUp(revisions) {
		const names = revisions.filter((revision) => /^[\w./~^-]+$/.test(revision) && !revision.includes("FETCH_HEAD"));
		const input = names.map((name) => `${name}^{commit}\n`).join("");
		(await this.git.text(["cat-file", "--batch-check=%(objectname)"], { input }).catch(() => "")).split("\n").forEach((id, index) => isObjectId(id) && this.lookedUp.set(names[index] ?? "", id));
	}
	async commitAt(revision) {
		if (this.lookedUp.has(revision)) return this.lookedUp.get(revision);
		try {
			return await this.git.text([
				"rev-parse",
				"--verify",
				"--quiet",
				"--end-of-options",
				`${revision}^{commit}`
			]);
		} catch (error) {
			if (error instanceof GitError) return void 0;
			throw error;
		}
	}
	async parentsOf(commit) {
		const [header = ""] = (await this.git.text([
			"cat-file",
			"commit",
			commit
		])).split("\n\n");
		return [...header.matchAll(/^parent (\w+)$/gm)].map(([, id = ""]) => id);
	}
	async isShallow() {
		return await this.git.text(["rev-parse", "--is-shallow-repository"]) === "true";
	}
	async obtain(id) {
		if (!isObjectId(id)) return void 0;
		return await this.commitAt(id) ?? this.fetchTip(id);
	}
	async branchTip(branch) {
		return await this.fetchTip(`refs/heads/${branch}`) ?? this.commitAt(`refs/remotes/origin/${branch}`);
	}
	async resolve(revision) {
		const known = await this.commitAt(revision);
		if (known !== void 0) return known;
		const [, name = "", steps = ""] = /^([^~^]*)(.*)$/s.exec(revision) ?? [];
		let start = await this.commitAt(name) ?? await this.commitAt(`refs/remotes/origin/${name}`);
		if (start === void 0 && /^\w[\w./-]*$/.test(name) && await this.isShallow()) start = await this.fetchTip(name.replace(/^origin\//, ""));
		return start === void 0 ? void 0 : this.deepenUntil([start], () => this.commitAt(start + steps));
	}
	async mergeBases(a, b) {
		return (await this.deepenUntil([a, b], () => this.git.find([
			"merge-base",
			"--all",
			a,
			b
		])))?.split("\n").sort() ?? [];
	}
	async deepenUntil(tips, look) {
		let found = await look();
		for (const step of DEEPENING_STEPS) {
			if (found !== void 0 || !await this.isShallow()) break;
			if (!await this.fetch([step], tips) && tips.length > 1) for (const tip of tips) await this.fetch([step], [tip]);
			found = await look();
		}
		return found;
	}
	async fetchTip(source) {
		const depth = await this.isShallow() ? ["--depth=1"] : [];
		return await this.fetch(depth, [source]) ? this.commitAt("FETCH_HEAD") : void 0;
	}
	async fetch(options, sources) {
		const { fallbackConfig, onFetch } = this.remote;
		onFetch?.([...sources, ...options].join(" "));
		const args = [
			"fetch",
			"--quiet",
			"--no-tags",
			"--no-recurse-submodules",
			"--refmap=",
			...options,
			"origin",
			...sources
		];
		for (const env of [{}, ...fallbackConfig ? [configEnv(fallbackConfig)] : []]) try {
			await this.git.text(args, {
				env,
				timeoutMs: FETCH_TIMEOUT_MS
			});
			return true;
		} catch (error) {
			if (!(error instanceof GitError)) throw error;
			this.fetchTrouble = error.message;
		}
		return false;
	}
};
async function dropAssumptions(git, staged) {
	const assumed = staged.filter((line) => /^[a-z] /.test(line)).map((line) => line.slice(line.indexOf("	") + 1));
	if (assumed.length === 0) return;
	await git.text([
		"update-index",
		"--no-assume-unchanged",
		"-z",
		"--stdin"
	], { input: `${assumed.join("\0")}\0` });
}
async function dirtySubmodules(git, staged) {
	if (!staged.some((line) => line.startsWith("160000", 2))) return [];
	return (await git.output([
		"status",
		"--porcelain=v2",
		"-z",
		"--no-renames",
		"--ignore-submodules=none"
	])).split("\0").flatMap((line) => /^1 .. S.(?:M.|.U)(?: \S+){5} (.*)$/s.exec(line)?.[1] ?? []);
}
async function snapshotWorkingTree(git) {
	const [index = "", objects = ""] = (await git.text([
		"rev-parse",
		"--git-path",
		"index",
		"--git-path",
		"objects"
	])).split("\n").map((place) => resolve(git.root, place));
	const scratch = mkdtempSync(join(tmpdir(), "alibi-"));
	const dispose = () => rmSync(scratch, {
		recursive: true,
		force: true
	});
	try {
		mkdirSync(join(scratch, "objects"));
		if (existsSync(index)) cpSync(index, join(scratch, "index"), { preserveTimestamps: true });
		const scratchGit = git.withEnv({
			GIT_INDEX_FILE: join(scratch, "index"),
			GIT_OBJECT_DIRECTORY: join(scratch, "objects"),
			GIT_ALTERNATE_OBJECT_DIRECTORIES: objects.includes(delimiter) ? JSON.stringify(objects) : objects
		});
		const staged = (await scratchGit.output([
			"ls-files",
			"--stage",
			"-v",
			"-z"
		])).split("\0");
		await dropAssumptions(scratchGit, staged);
		await scratchGit.text(["add", "--update"]);
		const untracked = (await scratchGit.output([
			"ls-files",
			"--others",
			"--exclude-standard",
			"--exclude=node_modules/",
			"-z"
		])).split("\0").filter((path) => path !== "" && !path.endsWith("/"));
		if (untracked.length > 0) await scratchGit.text([
			"update-index",
			"--add",
			"--replace",
			"-z",
			"--stdin"
		], { input: `${untracked.join("\0")}\0` });
		return {
			git: scratchGit,
			tree: await scratchGit.text(["write-tree"]),
			dirty: await dirtySubmodules(git, staged),
			untracked,
			dispose
		};
	} catch (error) {
		dispose();
		throw error;
	}
}
const WORKING_TREE = "working-tree:";
function readUserFile(path, what) {
	try {
		return readFileSync(path);
	} catch (error) {
		const code = errorCode(error);
		const cause = code === "ENOENT" ? "does not exist" : code === "EISDIR" ? "is a folder" : `cannot be read (${messageOf(error)})`;
		throw new UserError(`The ${what} ${path || "on standard input"} ${cause}. Check its path.`);
	}
}
async function baseOf(git, history, options, head) {
	if (options.base === void 0) return defaultBase(git, history, head);
	const base = await namedBase(history, options.base, head, options.exact ?? false);
	return options.head !== void 0 && head !== void 0 && base.commits.includes(head) ? namedBase(history, options.base, head, true) : base;
}
async function withSubject(options, use, supposed) {
	return withSubjectIn(await Git.open(options.cwd ?? process.cwd()), options, use, supposed);
}
async function withSubjectIn(git, options, use, supposed) {
	const history = new History(git, { onFetch: options.onFetch });
	const config = options.config === void 0 ? void 0 : await readConfig(readUserFile(options.config, "config file"), options.config);
	await history.lookUp([
		"HEAD",
		options.head,
		options.base
	].filter((revision) => revision !== void 0));
	const checkedOut = await history.commitAt("HEAD");
	const commit = options.head === void 0 ? checkedOut : await requireCommit(history, options.head);
	const head = supposed ? "supposed" : commit === checkedOut ? "same" : "other";
	const workspace = {
		root: git.root,
		commits: checkedOut === void 0 ? [] : [checkedOut],
		head
	};
	const base = supposed ? {
		commits: [commit ?? "HEAD"],
		why: "a supposed edit"
	} : await baseOf(git, history, options, commit);
	const bases = supposed ? [] : base.commits;
	if (options.head !== void 0 && commit !== void 0) return use({
		comparison: await compare(git, bases, commit, supposed),
		base,
		head: commit,
		config,
		workspace
	});
	const snapshot = await snapshotWorkingTree(git);
	try {
		return await use({
			comparison: await compare(snapshot.git, bases, snapshot.tree, supposed ?? snapshot.dirty),
			base,
			head: WORKING_TREE + snapshot.tree,
			config,
			workspace: {
				...workspace,
				untracked: snapshot.untracked
			}
		});
	} finally {
		snapshot.dispose();
	}
}
async function headConfig({ config, comparison }) {
	return config ?? await loadConfig(comparison.head) ?? EMPTY_CONFIG;
}
function configHere(options) {
	return withSubject(options, headConfig, []);
}
function now() {
	return new Date().toISOString();
}
const MOST_REPLANS = 5;
function setupOf(config) {
	const providers = [
		CONFIG_PROVIDER,
		...PROVIDERS,
		...SUPPLEMENTS
	].map(({ id, version }) => [id, version]);
	const deciding = {
		...config,
		$schema: void 0,
		trust: void 0
	};
	return identityOf([
		deciding,
		providers,
		"2"
	]).slice(0, 16);
}
async function replan({ base, commit, paths }, { cwd, config, obtain }) {
	const hasCommits = base !== null && await obtain(base) !== void 0 && await obtain(commit) !== void 0;
	if (!hasCommits && !paths) return void 0;
	return (await withSubject(hasCommits ? {
		cwd,
		base,
		head: commit,
		exact: true
	} : { cwd }, (subject) => planSubject({
		...subject,
		config,
		workspace: void 0
	}), hasCommits ? void 0 : paths)).plan;
}
async function replanMisses(state, workshop) {
	const setup = setupOf(workshop.config);
	const replanned = [];
	for (const miss of dueForReplan(state, setup, now())) try {
		if (replanned.push({
			miss,
			plan: await replan(miss.data, workshop)
		}) === MOST_REPLANS) break;
	} catch (error) {
		workshop.warn(`The miss ${miss.entry.topic} could not be replanned: ${messageOf(error)}`);
	}
	return (ts) => replanned.map(({ miss, plan }) => replanEntry(miss, plan, setup, ts));
}
function damageEntries({ faults }, keptAs, ts) {
	const mismatch = faults.find(({ code }) => code === "schema-mismatch");
	if (mismatch) throw new UserError(`${mismatch.detail} It was left as it is. Upgrade Alibi, or reset the ledger.`);
	const damage = faults.filter(({ code }) => code !== "no-ledger");
	if (damage.length === 0) return [];
	const action = damage.map(({ detail }) => detail).join(" ");
	if (damage.every(({ harmless }) => harmless)) return [ownEntry({
		ts,
		topic: LEDGER_TOPIC,
		phase: "note",
		action,
		artifact: keptAs
	})];
	const difference = damage.find((fault) => fault.difference)?.difference;
	return [errorEntry(ts, keptAs, action, {
		artifact: keptAs,
		data: {
			kind: "error",
			...difference
		}
	})];
}
function afresh({ state, journal }, keptAs, ts) {
	const misses = [...state.misses.values()].filter(({ fate }) => fate === "open").map(({ entry }) => entry);
	const action = `Reset after ${plural(journal.events.length, "event")}. Open misses carried over: ${misses.length}.`;
	const reset = ownEntry({
		ts,
		topic: LEDGER_TOPIC,
		phase: "start",
		action,
		artifact: keptAs
	});
	return withEntries(emptyLedger(), [reset, ...misses]);
}
export { isTailOf as C, openScopes as D, isNamedBy as E, retirements as O, withFault as S, dismissalEntry as T, filesOf as _, now as a, withDurations as b, withSubjectIn as c, namedBase as d, noBase as f, emptyLedger as g, LEDGER_FILES as h, setupOf as i, History as l, requireCommit as m, damageEntries as n, configHere as o, remoteDefaultBranch as p, replanMisses as r, withSubject as s, afresh as t, mergeBaseWith as u, nextTime as v, dismissable as w, withEntries as x, openLedger as y };
