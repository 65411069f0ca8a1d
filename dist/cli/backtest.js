"use strict";
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_phrases = require("./phrases.js");
const require_index = require("./index.js");
const require_input = require("./input.js");
const require_plan = require("./plan.js");
const require_shards = require("./shards.js");
const require_planner = require("./planner.js");
const require_open_ledger = require("./open-ledger.js");
const require_plan$1 = require("./plan2.js");
const require_checkout = require("./checkout.js");
const require_git = require("./git.js");
const require_past = require("./past.js");
const BACKTEST_SCHEMA = "alibi.backtest/1";
const MOST_SUBJECTS = 10;
function median(values) {
	const sorted = values.toSorted((a, b) => a - b);
	return ((sorted[sorted.length - 1 >> 1] ?? 0) + (sorted[sorted.length >> 1] ?? 0)) / 2;
}
function groupOf(commits) {
	const types = require_input.CHECK_TYPES.flatMap((type) => {
		const rows = commits.flatMap((commit) => commit.types[type] ?? []);
		if (rows.length === 0) return [];
		return {
			type,
			available: require_index.sumOf(rows, ({ available }) => available),
			skipped: require_index.sumOf(rows, ({ skipped }) => skipped),
			medianShare: median(rows.map(({ available, skipped }) => skipped / available))
		};
	});
	return {
		commits: commits.length,
		full: commits.filter(({ state }) => !require_plan.isSufficient(state)).length,
		types
	};
}
function rankCauses(commits, describe) {
	const all = commits.flatMap(({ causes }) => causes.map((cause) => ({
		...cause,
		isAlone: causes.length === 1
	})));
	return [...require_index.groupBy(all, require_phrases.causeKey).values()].flatMap((alike) => {
		const [first] = alike;
		if (!first) return [];
		const names = alike.flatMap(({ subjects }) => subjects);
		const subjects = [...require_index.groupBy(names, (name) => name)].map(([name, { length }]) => ({
			name,
			commits: length
		})).sort((a, b) => b.commits - a.commits || require_index.compareText(a.name, b.name));
		return {
			code: first.code,
			rule: first.rule,
			...describe(first),
			commits: alike.length,
			alone: alike.filter(({ isAlone }) => isAlone).length,
			subjects: subjects.slice(0, MOST_SUBJECTS),
			moreSubjects: Math.max(0, subjects.length - MOST_SUBJECTS)
		};
	}).sort((a, b) => b.commits - a.commits || b.alone - a.alone || require_index.compareText(require_phrases.causeKey(a), require_phrases.causeKey(b)));
}
function estimateOf(commits) {
	const estimates = commits.flatMap(({ estimate }) => estimate ?? []);
	if (estimates.length === 0) return void 0;
	const timedChecks = require_index.sumOf(estimates, (estimate) => estimate.timedChecks);
	const checks = require_index.sumOf(commits, ({ types }) => require_index.sumOf(Object.values(types), ({ available }) => available));
	return {
		savedSeconds: require_index.sumOf(estimates, ({ savedSeconds }) => savedSeconds),
		totalSeconds: require_index.sumOf(estimates, ({ totalSeconds }) => totalSeconds),
		timedChecks,
		untimedChecks: checks - timedChecks
	};
}
function backtestOf(commits, classIds, describe) {
	const planned = commits.filter(require_phrases.isPlanned);
	const totals = {
		...groupOf(planned),
		notPlanned: commits.length - planned.length,
		classes: classIds.map((id) => ({
			id,
			...groupOf(planned.filter(({ classes }) => classes.includes(id)))
		})),
		unclassed: planned.filter(({ unclassed }) => unclassed).length,
		causes: rankCauses(planned, describe),
		estimate: estimateOf(planned)
	};
	return {
		schema: BACKTEST_SCHEMA,
		commits,
		totals
	};
}
async function evidenceAt({ sha, parent, differences }, tree, config) {
	await tree.load(tree.symlinks);
	const comparison = await require_checkout.comparisonOf(tree, differences);
	return require_plan$1.assembleEvidence({
		comparison,
		base: parent ?? null,
		head: sha,
		config,
		gaps: []
	});
}
async function commitsOf(git, history, { head, last }) {
	const tip = head === void 0 ? await history.commitAt("HEAD") : await require_checkout.requireCommit(history, head);
	if (tip === void 0) throw new require_index.UserError("The repository has no commit yet, so there is nothing to backtest.");
	if (await history.isShallow()) await history.resolve(`${tip}~${last}`);
	return require_past.pastCommits(git, tip, last);
}
async function backtest(options) {
	const { cwd = process.cwd(), onFetch, onProgress, warn } = options;
	const git = await require_git.Git.open(cwd);
	const history = new require_checkout.History(git, { onFetch });
	const isCheckedOut = (0, node_fs.existsSync)((0, node_path.join)(git.gitFolder, "index"));
	const config = await require_checkout.configHere({
		cwd,
		config: options.config,
		head: isCheckedOut ? void 0 : await history.commitAt("HEAD")
	});
	if (config.findings?.length) warn?.("Other tools' findings describe one change, so these plans do without them.");
	const { durations } = (await require_open_ledger.openLocalLedger(options)).ledger;
	const classes = require_open_ledger.classesOf(config.trust);
	const commits = await commitsOf(git, history, options);
	const planned = async (commit, tree) => {
		if (commit.parent === void 0 && (await history.parentsOf(commit.sha)).length > 0) throw new require_index.UserError("Its parent is not in this shallow clone. Fetch more with: git fetch --unshallow");
		const { input, suites } = await evidenceAt(commit, tree, config);
		return require_phrases.outcomeOf(commit, require_planner.decide(input), {
			classes,
			rules: input.policy.rules,
			secondsOf({ id, suite }) {
				const seconds = durations.get(id);
				return seconds && seconds * require_shards.combinationsOf(suites[suite]?.matrix);
			}
		});
	};
	const outcomes = [];
	onProgress?.(0, commits.length);
	for await (const [commit, tree] of require_past.withTrees(git, commits)) {
		const { sha, date, subject } = commit;
		const outcome = await planned(commit, tree).catch((error) => {
			if (!(error instanceof require_index.UserError)) throw error;
			return {
				sha,
				state: "NOT_PLANNED",
				date,
				subject,
				trouble: error.message
			};
		});
		outcomes.push(outcome);
		onProgress?.(outcomes.length, commits.length);
	}
	return {
		result: backtestOf(outcomes, classes.map(({ id }) => id), require_phrases.describeCause),
		repository: (0, node_path.basename)(git.root)
	};
}
exports.backtest = backtest;
