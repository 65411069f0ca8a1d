import { n as identityOf } from "./canonical.js";
import { d as UserError, f as errorCode, o as plural, p as messageOf } from "./words.js";
import { S as LEDGER_TOPIC, c as dueForReplan, j as ownEntry, l as replanEntry, o as talliesOf, s as tallyId, u as classesOf } from "./trials.js";
import { c as differences, f as loadConfig, i as SUPPLEMENTS, o as compare, p as readConfig, r as PROVIDERS, t as planSubject } from "./plan.js";
import { t as CONFIG_PROVIDER } from "./declared.js";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { i as EMPTY_CONFIG, n as DEFAULT_INERT } from "./config.js";
import { a as GitError, i as Git, r as FETCH_TIMEOUT_MS } from "./confinement.js";
import { t as fetchEnvs } from "./host.js";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { l as matcher } from "./glob.js";
import { n as runsTests } from "./check-types.js";
import { d as isTestSide } from "./matching.js";
function now() {
	return new Date().toISOString();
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
async function headConfig({ config, comparison }) {
	return config ?? await loadConfig(comparison.head) ?? EMPTY_CONFIG;
}
function configHere(options) {
	return withSubject(options, headConfig, []);
}
function configAndPaths(options) {
	const read = async (subject) => ({
		config: await headConfig(subject),
		paths: subject.comparison.head.paths
	});
	return withSubject(options, read, []);
}
function pathKinds({ policy }, checks = []) {
	const isInert = matcher(policy?.inert ?? DEFAULT_INERT);
	const tests = new Set(checks.filter(runsTests).map(({ path }) => path));
	return (path) => tests.has(path) || isTestSide(path) ? "test" : isInert(path) ? "prose" : "code";
}
const MOST_MILLISECONDS = 15e3;
async function pathsOf({ commit, injected }, git, obtain) {
	if (injected !== void 0) return [injected.replace(/^\S+ in |:\d+$/g, "")];
	if (!/^\w+$/.test(commit) || await obtain(commit) === void 0) return [];
	const [parent] = await new History(git).parentsOf(commit);
	if (parent === void 0 || await obtain(parent) === void 0) return [];
	return (await differences(git, [parent], commit)).map(({ path }) => path);
}
async function tallyOldTrials({ untallied }, { cwd, config, obtain }) {
	if (untallied.length === 0) return () => [];
	const [git, start] = [await Git.open(cwd), performance.now()];
	const [classes, kindOf] = [classesOf(config.trust), pathKinds(config)];
	const commits = {};
	for (const run of untallied.toReversed()) {
		commits[run.commit] ??= talliesOf(classes, await pathsOf(run, git, obtain), kindOf).filter(({ paths }) => paths.length > 0).map(({ trustClass, subject }) => tallyId(trustClass.definition, subject));
		if (performance.now() - start > MOST_MILLISECONDS) break;
	}
	const action = `Sorted the trials of ${plural(Object.keys(commits).length, "commit")} into code and prose.`;
	return (ts) => [ownEntry({
		ts,
		topic: LEDGER_TOPIC,
		phase: "note",
		action,
		data: {
			kind: "tallies",
			commits
		}
	})];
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
async function upkeep(state, workshop) {
	const parts = [await replanMisses(state, workshop), await tallyOldTrials(state, workshop)];
	return (ts) => parts.flatMap((part) => part(ts));
}
export { configHere as a, History as c, noBase as d, remoteDefaultBranch as f, configAndPaths as i, mergeBaseWith as l, now as m, upkeep as n, withSubject as o, requireCommit as p, pathKinds as r, withSubjectIn as s, setupOf as t, namedBase as u };
