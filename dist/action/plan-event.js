import { i as EMPTY_CONFIG } from "./config.js";
import { a as createPlan, d as LARGEST_BLOB, f as loadConfig, n as assembleEvidence, o as compare, s as Tree, t as planSubject } from "./plan.js";
import { c as ConfigError, d as UserError, p as messageOf } from "./words.js";
import { c as History, d as noBase, l as mergeBaseWith, p as requireCommit, u as namedBase } from "./upkeep.js";
import { existsSync, readFileSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { i as inFolder } from "./paths.js";
import { i as Git } from "./confinement.js";
function isSparse(root) {
	return ["config", "config.worktree"].map((name) => join(root, ".git", name)).some((file) => existsSync(file) && /^\s*sparseCheckout\s*=\s*true/im.test(readFileSync(file, "utf8")));
}
function compareFolder(root) {
	if (isSparse(root)) throw new UserError("A sparse checkout holds only some of the files.");
	const entries = new Map();
	const folders = [""];
	for (const folder of folders) for (const item of readdirSync(join(root, folder), { withFileTypes: true })) {
		const path = inFolder(folder, item.name);
		if (item.isFile()) entries.set(path, {
			kind: "file",
			id: path
		});
		else if (item.isDirectory() && item.name !== ".git" && item.name !== "node_modules") folders.push(path);
	}
	const sizeOf = (path) => statSync(join(root, path)).size;
	const get = (path) => sizeOf(path) > LARGEST_BLOB ? void 0 : readFileSync(join(root, path));
	const load = (paths, onBlob) => Promise.resolve(paths.forEach((path, index) => onBlob?.(index, get(path))));
	const head = new Tree(entries, {
		get,
		load,
		scan: load,
		sizes: (paths) => Promise.resolve(paths.map(sizeOf))
	});
	return {
		head,
		both: head,
		before: head.of(new Map()),
		base: () => head,
		differences: []
	};
}
async function againstBranch(history, branch, head) {
	return mergeBaseWith(history, branch, await history.branchTip(branch), head);
}
function unlessMerged(base, head) {
	return base.commits.includes(head) ? noBase("the target branch already holds this commit") : base;
}
async function pullRequestBase(history, pullRequest, head) {
	if (head === pullRequest.head.sha) return unlessMerged(await againstBranch(history, pullRequest.base.ref, head), head);
	const [first = "", second] = await history.parentsOf(head);
	if (second !== pullRequest.head.sha) return noBase("the checked-out commit is neither the head of the pull request nor its merge");
	const commit = await history.obtain(first);
	return commit === void 0 ? noBase("the merge commit's first parent could not be fetched", history) : {
		commits: [commit],
		why: pullRequest.base.ref
	};
}
async function verifiedBase(history, head, verified) {
	const commit = await history.obtain(verified.findLast((other) => other !== head) ?? "");
	return commit === void 0 ? void 0 : {
		commits: [commit],
		why: "the last verified commit"
	};
}
async function pushBase(history, { ref, sha, payload }, head, verified) {
	const defaultBranch = payload.repository?.default_branch;
	if (!ref.startsWith("refs/heads/")) return noBase("a tag has no base");
	if (head !== sha) return noBase("the checked-out commit is not the one that was pushed");
	if (defaultBranch === void 0) return noBase("the event does not name the default branch");
	if (ref !== `refs/heads/${defaultBranch}`) return againstBranch(history, defaultBranch, head);
	const passed = await verifiedBase(history, head, verified);
	if (passed) return passed;
	const before = await history.obtain(payload.before ?? "");
	return before === void 0 ? noBase("the commit before this push cannot be had", history) : {
		commits: [before],
		why: "the previous push"
	};
}
async function baseForEvent(history, event, head, verified = []) {
	const { pull_request: pullRequest, merge_group: mergeGroup } = event.payload;
	if (pullRequest) return pullRequestBase(history, pullRequest, head);
	if (mergeGroup) return unlessMerged(await againstBranch(history, mergeGroup.base_ref.replace(/^refs\/heads\//, ""), head), head);
	if (event.name === "push") return pushBase(history, event, head, verified);
	return await verifiedBase(history, head, verified) ?? noBase(`a ${event.name || "missing"} event has none`);
}
async function planDeclared(folder, head, why) {
	const comparison = compareFolder(folder);
	const config = await loadConfig(comparison.head) ?? EMPTY_CONFIG;
	const evidence = await assembleEvidence({
		comparison,
		base: null,
		head,
		config,
		gaps: [{
			code: "no-base",
			detail: why
		}],
		providers: []
	});
	return {
		...evidence,
		plan: createPlan(evidence.input),
		config,
		base: noBase(why)
	};
}
async function planSomehow({ folder, warn }, sha, fromGit) {
	let head = sha;
	let trouble = "";
	const attempts = [
		async () => fromGit(await Git.open(folder), (commit) => head = commit),
		() => planSubject({
			comparison: compareFolder(folder),
			base: noBase(trouble),
			head
		}),
		() => planDeclared(folder, head, trouble)
	];
	for (const attempt of attempts) try {
		const planned = await attempt();
		if (planned.base.failed) warn(`No base could be had, so everything runs: ${planned.base.why}.`);
		if (trouble === "") return planned;
		if (Object.keys(planned.suites).length === 0) break;
		warn(`Alibi could not plan this change, so everything runs: ${trouble}.`);
		return planned;
	} catch (error) {
		if (error instanceof ConfigError) throw error;
		trouble ||= messageOf(error).replace(/\.$/, "");
	}
	throw new UserError(`${trouble}. No checks could be found without it.`);
}
function planEvent(request) {
	const { event, base: named, remote, failing, verified } = request;
	return planSomehow(request, event.sha, async (git, found) => {
		const history = new History(git, remote);
		const head = await requireCommit(history, "HEAD");
		found(head);
		const base = named === void 0 ? await baseForEvent(history, event, head, verified) : await namedBase(history, named, head, false);
		const workspace = {
			root: git.root,
			commits: [head, event.sha],
			head: "same"
		};
		return planSubject({
			comparison: await compare(git, base.commits, head),
			base,
			head,
			failing,
			workspace
		});
	});
}
function planEverything(request) {
	return planSomehow(request, "HEAD", async (git) => {
		const head = await requireCommit(new History(git), "HEAD");
		return planSubject({
			comparison: await compare(git, [], head),
			base: noBase("the plan was not stored"),
			head
		});
	});
}
export { planEverything as n, planEvent as t };
