import { c as InvalidEvidenceError, d as errorCode, f as messageOf, t as clip, u as UserError } from "./words.js";
import { d as FETCH_TIMEOUT_MS, f as Git, i as compare, m as fetchEnvs, p as GitError, u as readConfig } from "./planner.js";
import { r as sealed, t as canonicalJson } from "./canonical.js";
import { r as parseStored, t as STOP_AT_FIRST_FAULT } from "./json.js";
import { n as formatKeyPath, r as validate } from "./settings.js";
import { chmodSync, closeSync, cpSync, existsSync, fsyncSync, mkdirSync, mkdtempSync, openSync, readFileSync, readdirSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { tmpdir } from "node:os";
const LEDGER_FILES = {
	journal: "ledger.jsonl",
	summary: "summary.json",
	durations: "durations.json"
};
const UNFINISHED = ".unfinished";
function makePrivateFolder(folder) {
	mkdirSync(folder, {
		recursive: true,
		mode: 448
	});
	if (readdirSync(folder).length === 0 && statSync(folder).uid === process.getuid?.()) chmodSync(folder, 448);
}
function writeFiles(folder, files) {
	mkdirSync(folder, {
		recursive: true,
		mode: 448
	});
	for (const [name, content] of Object.entries(files)) {
		if (/[/\\]/.test(name)) throw new UserError(`${name} is no name for a file in ${folder}.`);
		const draft = join(folder, name + UNFINISHED);
		rmSync(draft, { force: true });
		const descriptor = openSync(draft, "wx", 384);
		try {
			writeFileSync(descriptor, content);
			fsyncSync(descriptor);
		} finally {
			closeSync(descriptor);
		}
		renameSync(draft, join(folder, name));
	}
}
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
const DEEPENING_STEPS = [
	"--deepen=50",
	"--deepen=500",
	"--unshallow"
];
function isObjectId(text) {
	return /^([0-9a-f]{40}|[0-9a-f]{64})$/.test(text) && /[^0]/.test(text);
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
	async firstParents(start, head, most) {
		if (start === head) return [];
		if ((await this.parentsOf(head))[0] === start) return await this.obtain(start) ? [[head, start]] : void 0;
		const commits = (await this.deepenUntil([head], async () => {
			const found = await this.git.text([
				"rev-list",
				"--first-parent",
				`--max-count=${most + 1}`,
				head
			]);
			return found.includes(start) || found.split("\n").length > most ? found : void 0;
		}))?.split("\n") ?? [];
		const end = commits.indexOf(start);
		if (end < 0) return void 0;
		return commits.slice(0, end).map((commit, index) => [commit, commits[index + 1] ?? start]).reverse();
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
		this.remote.onFetch?.([...sources, ...options].join(" "));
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
		for (const env of fetchEnvs()) try {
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
			tree: await scratchGit.text(["write-tree", "--missing-ok"]),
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
function stateFolderOf({ gitFolder }, { state, cwd = process.cwd() }) {
	return state === void 0 ? join(gitFolder, "alibi") : resolve(cwd, state);
}
async function stateFolder({ state, cwd = process.cwd() }) {
	return state === void 0 ? stateFolderOf(await Git.open(cwd), {}) : resolve(cwd, state);
}
const DAY = 864e5;
function shifted(time, milliseconds) {
	return new Date(Date.parse(time) + milliseconds).toISOString();
}
function daysBetween(earlier, later) {
	return (Date.parse(later) - Date.parse(earlier)) / DAY;
}
function toMillisecond(seconds) {
	return Math.round(seconds * 1e3) / 1e3;
}
function isIntact(document) {
	return sealed(document).id === document.id;
}
function refuse(message) {
	throw new InvalidEvidenceError(clip(message, 240));
}
function documentReader(schema) {
	return (content, name) => {
		const { value, fault } = parseStored(content);
		if (fault !== void 0) refuse(`${name} ${fault}.`);
		const parsed = validate(schema, value, STOP_AT_FIRST_FAULT);
		if ("problem" in parsed) {
			const { path, message } = parsed.problem;
			refuse([
				name,
				formatKeyPath(path),
				message
			].filter(Boolean).join(": "));
		}
		if (!isIntact(parsed.value)) refuse(`${name} was altered after it was written.`);
		if (canonicalJson(parsed.value) !== content) refuse(`${name} was altered after it was written, in its line ends or layout. Use the file as Alibi wrote it.`);
		return parsed.value;
	};
}
const OBSERVATION_SCHEMA = "alibi.observation/1";
const OUTCOMES = [
	"NO_SELECTION_MISS",
	"SELECTION_MISS",
	"INDETERMINATE_FULL_RUN_INCOMPLETE",
	"ERROR"
];
function isMiss({ planned, relevance }) {
	return planned === "skipped" && relevance.relevant;
}
export { LEDGER_FILES as _, isIntact as a, toMillisecond as c, withSubject as d, withSubjectIn as f, writeFiles as g, makePrivateFolder as h, documentReader as i, stateFolder as l, remoteDefaultBranch as m, OUTCOMES as n, daysBetween as o, History as p, isMiss as r, shifted as s, OBSERVATION_SCHEMA as t, stateFolderOf as u };
