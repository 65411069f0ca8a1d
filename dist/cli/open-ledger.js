"use strict";
const require_folder_ledger = require("./folder-ledger.js");
const require_failures = require("./failures.js");
const require_summary = require("./summary.js");
const require_checkout = require("./checkout.js");
const require_git = require("./git.js");
const require_canonical = require("./canonical.js");
const require_index = require("./index.js");
const require_time = require("./time.js");
const require_event = require("./event.js");
require("./planner.js");
const require_plan = require("./plan2.js");
const require_providers = require("./providers.js");
const require_glob = require("./glob.js");
const require_state_folder = require("./state-folder.js");
function classesOf(trust) {
	return Object.entries(trust?.classes ?? {}).map(([id, { paths, risk = "normal" }]) => ({
		id,
		risk,
		definition: `${id}@${require_canonical.identityOf(require_index.sortedUnique(paths)).slice(0, 12)}`,
		holds: require_glob.matcher(paths)
	}));
}
function touchedBy({ paths }, trust) {
	return classesOf(trust).filter(({ holds }) => paths.some(({ path }) => holds(path)));
}
async function currentBranch(git) {
	return (await git.find([
		"symbolic-ref",
		"--quiet",
		"HEAD"
	]))?.replace(/^refs\/heads\//, "") ?? "HEAD";
}
async function localBranches(git) {
	return (await git.text([
		"for-each-ref",
		"--format=%(refname:lstrip=2)",
		"refs/heads"
	])).split("\n");
}
async function defaultBranch(git) {
	const branches = await localBranches(git);
	return (await require_checkout.remoteDefaultBranch(git))?.replace(/^origin\//, "") ?? ["main", "master"].find((name) => branches.includes(name));
}
async function rootCommit(git) {
	return await git.text([
		"rev-list",
		"--max-parents=0",
		"--first-parent",
		"--ignore-missing",
		"HEAD",
		"--"
	]) || void 0;
}
const WATCHED_DAYS = 90;
function dueForReplan({ misses }, setup, now) {
	const due = [...misses.values()].filter((miss) => miss.setup !== setup);
	const watched = due.filter(({ fate, entry }) => fate === "repaired" && require_time.daysBetween(entry.ts, now) < WATCHED_DAYS);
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
	if (verdict === "skipped" && miss.fate === "repaired") return require_event.ownEntry({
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
	return verdict === "selected" ? require_event.ownEntry({
		...replan,
		phase: "done",
		action: "Repaired: under today's config its change selects it."
	}) : require_event.ownEntry({
		...replan,
		phase: "step",
		status: "wip",
		action: "Replanned: today's config was not shown to select it."
	});
}
function pathKinds({ policy }, checks = []) {
	const isInert = require_glob.matcher(policy?.inert ?? require_checkout.DEFAULT_INERT);
	const tests = new Set(checks.filter(require_providers.runsTests).map(({ path }) => path));
	return (path) => tests.has(path) || require_providers.isTestSide(path) ? "test" : isInert(path) ? "prose" : "code";
}
const MOST_MILLISECONDS = 15e3;
async function pathsOf({ commit, injected }, git, obtain) {
	if (injected !== void 0) return [injected.replace(/^\S+ in |:\d+$/g, "")];
	if (!/^\w+$/.test(commit) || await obtain(commit) === void 0) return [];
	const [parent] = await new require_checkout.History(git).parentsOf(commit);
	if (parent === void 0 || await obtain(parent) === void 0) return [];
	return (await require_checkout.differences(git, [parent], commit)).map(({ path }) => path);
}
async function tallyOldTrials({ untallied }, { cwd, config, obtain }) {
	if (untallied.length === 0) return () => [];
	const [git, start] = [await require_git.Git.open(cwd), performance.now()];
	const [classes, kindOf] = [classesOf(config.trust), pathKinds(config)];
	const commits = {};
	for (const run of untallied.toReversed()) {
		commits[run.commit] ??= require_summary.talliesOf(classes, await pathsOf(run, git, obtain), kindOf).filter(({ paths }) => paths.length > 0).map(({ trustClass, subject }) => require_summary.tallyId(trustClass.definition, subject));
		if (performance.now() - start > MOST_MILLISECONDS) break;
	}
	const action = `Sorted the trials of ${require_index.plural(Object.keys(commits).length, "commit")} into code and prose.`;
	return (ts) => [require_event.ownEntry({
		ts,
		topic: require_event.LEDGER_TOPIC,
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
		require_plan.CONFIG_PROVIDER,
		...require_providers.PROVIDERS,
		...require_providers.SUPPLEMENTS
	].map(({ id, version }) => [id, version]);
	const deciding = {
		...config,
		$schema: void 0,
		trust: void 0
	};
	return require_canonical.identityOf([
		deciding,
		providers,
		"2"
	]).slice(0, 16);
}
async function replan({ base, commit, paths }, { cwd, config, obtain }) {
	const hasCommits = base !== null && await obtain(base) !== void 0 && await obtain(commit) !== void 0;
	if (!hasCommits && !paths) return void 0;
	return (await require_checkout.withSubject(hasCommits ? {
		cwd,
		base,
		head: commit,
		exact: true
	} : { cwd }, (subject) => require_plan.planSubject({
		...subject,
		config,
		workspace: void 0
	}), hasCommits ? void 0 : paths)).plan;
}
async function replanMisses(state, workshop) {
	const setup = setupOf(workshop.config);
	const replanned = [];
	for (const miss of dueForReplan(state, setup, require_folder_ledger.now())) try {
		if (replanned.push({
			miss,
			plan: await replan(miss.data, workshop)
		}) === MOST_REPLANS) break;
	} catch (error) {
		workshop.warn(`The miss ${miss.entry.topic} could not be replanned: ${require_index.messageOf(error)}`);
	}
	return (ts) => replanned.map(({ miss, plan }) => replanEntry(miss, plan, setup, ts));
}
async function upkeep(state, workshop) {
	const parts = [await replanMisses(state, workshop), await tallyOldTrials(state, workshop)];
	return (ts) => parts.flatMap((part) => part(ts));
}
var open_ledger_exports = require_index.__exportAll({ openLocalLedger: () => openLocalLedger });
const ROOT = "git:";
const UNKNOWN_ROOT = "shallow";
async function identify(git, history, { state }) {
	if (await history.isShallow()) return {
		name: UNKNOWN_ROOT,
		isForeign: false
	};
	const named = [...state.repositories].filter((name) => name.startsWith(ROOT));
	for (const name of named) if (await history.commitAt(name.slice(4))) return {
		name,
		isForeign: false
	};
	const root = await rootCommit(git);
	return {
		name: root === void 0 ? UNKNOWN_ROOT : ROOT + root,
		isForeign: named.length > 0
	};
}
async function openLocalLedger(options) {
	const git = await require_git.Git.open(options.cwd ?? process.cwd());
	const history = new require_checkout.History(git);
	const folder = await require_state_folder.stateFolder(options);
	const found = await new require_folder_ledger.FolderLedger(folder).read();
	const { name, isForeign } = await identify(git, history, found);
	const vet = (read) => isForeign ? require_folder_ledger.withFault(read, {
		code: "schema-mismatch",
		detail: "The ledger is of another repository."
	}) : read;
	const branch = await currentBranch(git);
	const scope = require_summary.branchScope(branch);
	return {
		store: new require_folder_ledger.FolderLedger(folder, vet),
		ledger: vet(found),
		occasion: {
			kind: "local",
			repository: name,
			scope,
			onDefault: branch === await defaultBranch(git)
		},
		failing: isForeign ? [] : require_failures.failingIn(found.state, scope),
		async upkeep(config, warn) {
			const obtain = (commit) => history.commitAt(commit);
			const replans = await upkeep(found.state, {
				cwd: git.root,
				config,
				obtain,
				warn
			});
			const living = new Set([branch, ...await localBranches(git)].map(require_summary.branchScope));
			const ended = [...require_folder_ledger.openScopes(found.state)].filter((open) => open.startsWith(require_summary.branchScope("")) && !living.has(open));
			return (ts) => [...replans(ts), ...require_folder_ledger.retirements(found.state, ended, ts)];
		}
	};
}
Object.defineProperty(exports, "classesOf", {
	enumerable: true,
	get: function() {
		return classesOf;
	}
});
Object.defineProperty(exports, "defaultBranch", {
	enumerable: true,
	get: function() {
		return defaultBranch;
	}
});
Object.defineProperty(exports, "dueForReplan", {
	enumerable: true,
	get: function() {
		return dueForReplan;
	}
});
Object.defineProperty(exports, "openLocalLedger", {
	enumerable: true,
	get: function() {
		return openLocalLedger;
	}
});
Object.defineProperty(exports, "open_ledger_exports", {
	enumerable: true,
	get: function() {
		return open_ledger_exports;
	}
});
Object.defineProperty(exports, "pathKinds", {
	enumerable: true,
	get: function() {
		return pathKinds;
	}
});
Object.defineProperty(exports, "setupOf", {
	enumerable: true,
	get: function() {
		return setupOf;
	}
});
Object.defineProperty(exports, "touchedBy", {
	enumerable: true,
	get: function() {
		return touchedBy;
	}
});
