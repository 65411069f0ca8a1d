"use strict";
const require_checkout = require("./checkout.js");
const require_status = require("./status.js");
const require_index = require("./index.js");
const require_plan = require("./plan2.js");
const require_limits = require("./limits3.js");
const require_glob = require("./glob.js");
const require_graph = require("./graph.js");
const require_providers = require("./providers.js");
const require_open_ledger = require("./open-ledger.js");
const require_git = require("./git.js");
const require_past = require("./past.js");
const require_paths = require("./paths.js");
const require_input = require("./input.js");
const require_settings = require("./settings.js");
const require_planner = require("./planner.js");
const require_daily_workflow = require("./daily-workflow.js");
const require_jobs = require("./jobs.js");
const require_text = require("./text.js");
const DOCTOR_SCHEMA = "alibi.doctor/1";
const NO_COST = {
	runs: 0,
	commits: 0,
	checks: 0
};
function ranked(findings) {
	const tier = ({ severity, area }) => severity === "fault" ? 0 : area === "cost" ? 1 : 2;
	return findings.toSorted((a, b) => {
		const [first, second] = [a.cost ?? NO_COST, b.cost ?? NO_COST];
		return tier(a) - tier(b) || second.runs - first.runs || second.checks - first.checks;
	});
}
var import_dist = require_limits.require_dist();
const LONGEST_LIST = 90;
function yamlOf(value) {
	const document = new import_dist.Document(value, { aliasDuplicateObjects: false });
	(0, import_dist.visit)(document, { Seq(_, list) {
		list.flow = list.items.every(import_dist.isScalar) && list.items.join(", ").length <= LONGEST_LIST;
	} });
	return document.toString({
		lineWidth: 0,
		flowCollectionPadding: false
	});
}
function entryIn(file, value) {
	return {
		file,
		entry: file.endsWith(".json") ? `${JSON.stringify(value, null, 2)}\n` : yamlOf(value)
	};
}
function configEntry({ configFile, tree }, entry) {
	return entryIn(configFile, configFile === require_checkout.CONFIG_PATHS[0] && !tree.has(configFile) ? {
		version: 1,
		...entry
	} : entry);
}
function filesEntry(examination, name, globs) {
	const { config, suites, configFile } = examination;
	const suite = suites[name];
	if (config.checks || !suite) return entryIn(configFile, { checks: { [name]: { files: globs } } });
	return configEntry(examination, { checks: {
		...suites,
		[name]: {
			...suite,
			files: [...suite.files ?? [], ...globs]
		}
	} });
}
function globOf(path) {
	return path.split(/\\|^\s|\s$/).map(require_glob.escapeGlob).join("?");
}
function folderGlob(folder) {
	return folder === "" ? "**" : `${globOf(folder)}/**`;
}
function freeName(wish, taken = {}) {
	const name = wish.replace(/[^\w-]+/g, "-").replace(/^[^A-Za-z_]+/, "") || "other";
	let free = name;
	for (let number = 2; Object.hasOwn(taken, free); number++) free = `${name}-${number}`;
	return free;
}
const RECENT_COMMITS = 200;
function checksReached(graph, checks, paths) {
	const reaches = new Map();
	const isReached = (check) => graph.chainTo(check, require_index.ensure(reaches, check.phase, () => graph.reach(paths, check.phase))) !== void 0;
	return new Set(checks.filter(isReached).map(({ id }) => id));
}
function costOf(forced, changes) {
	const needless = changes.map(({ reached }) => forced.filter((id) => !reached().has(id)).length);
	return {
		runs: needless.reduce((total, runs) => total + runs, 0),
		commits: needless.filter(Boolean).length,
		checks: forced.length
	};
}
function costOfFullRuns({ input, recent }, isFull) {
	return costOf(input.catalog.checks.map(({ id }) => id), recent.filter((change) => change.paths.length > 0 && isFull(change)));
}
async function recentChanges(git, known, checks) {
	const head = await new require_checkout.History(git).commitAt("HEAD");
	const commits = head === void 0 ? [] : await require_past.pastCommits(git, head, RECENT_COMMITS);
	const definesCi = require_glob.matcher(require_plan.CI_PATHS);
	return commits.filter(({ parent }) => parent !== void 0).map(({ differences }) => differences.map(({ path }) => path)).map((paths) => paths.some(definesCi) ? [] : paths).map((paths) => ({
		paths,
		reached: require_index.once(() => checksReached(known, checks, paths))
	}));
}
async function examine(subject, options) {
	const git = await require_git.Git.open(options.cwd ?? process.cwd());
	const tree = subject.comparison.head;
	const { config, suites, input } = await require_plan.planSubject({
		...subject,
		workspace: void 0
	});
	const edits = tree.paths.map((path) => ({
		path,
		status: "modified",
		before: tree.entry(path)
	}));
	const comparison = await require_checkout.comparisonOf(tree, edits);
	const { plan } = await require_plan.planSubject({
		...subject,
		comparison,
		config
	});
	const known = new require_graph.ReverseGraph(input.graph.nodes.map((node) => ({
		...node,
		uses: node.uses.filter(({ kind }) => kind !== require_plan.ASSUMED_EDGE)
	})));
	return {
		tree,
		config,
		configFile: options.config ?? require_checkout.CONFIG_PATHS.find((path) => tree.has(path)) ?? require_checkout.CONFIG_PATHS[0],
		suites,
		discovered: require_providers.discoveredSuites(await require_providers.surveyAll(require_providers.PROVIDERS, subject.comparison)),
		input,
		graph: new require_graph.ReverseGraph(input.graph.nodes),
		known,
		gaps: plan.widenings,
		recent: await recentChanges(git, known, input.catalog.checks),
		defaultBranch: await require_open_ledger.defaultBranch(git)
	};
}
const READS = ["read", "file-read"];
const NEARBY = [
	...READS,
	"load",
	"dynamic-import"
];
function topFolders({ input, tree }, files) {
	const packages = new Set(input.graph.components.map(({ id }) => id));
	const known = new Map();
	const foldersIn = (root) => require_index.ensure(known, root, () => {
		const tops = files.filter((file) => require_paths.isWithin(root, file)).map((file) => require_paths.relativePath(root, file).split("/")[0] ?? "");
		return require_index.sortedUnique(tops).filter((top) => !top.startsWith(".")).map((top) => require_paths.inFolder(root, top)).filter((folder) => tree.isFolder(folder)).map(folderGlob);
	});
	return (path) => require_paths.foldersUpFrom(require_paths.folderOf(path)).filter((folder) => folder === "" || packages.has(`./${folder}`)).map(foldersIn).find(({ length }) => length > 0);
}
function reachGuesser(examination) {
	const { input, tree } = examination;
	const productFolders = topFolders(examination, input.graph.nodes.filter(({ id, accounts, uses }) => require_input.isFileNode(id) && accounts !== false && uses.length > 0 && tree.has(id)).map(({ id }) => id).filter((file) => !require_providers.isTestSide(file)));
	const testFolders = topFolders(examination, tree.paths.filter(require_providers.isTestSide));
	return (path, boundaries) => {
		if (boundaries.every(({ state, kind }) => state === "assumed" && NEARBY.includes(kind))) return [folderGlob(require_paths.folderOf(path))];
		const readsFixtures = boundaries.some(({ state, kind }) => state === "open" && READS.includes(kind));
		return require_index.sortedUnique([...productFolders(path) ?? ["**"], ...readsFixtures && testFolders(path) || []]);
	};
}
function byFile({ input }, state) {
	const boundaries = input.graph.boundaries.filter((boundary) => boundary.state === state);
	return require_index.groupBy(boundaries.sort((a, b) => (a.line ?? 0) - (b.line ?? 0)), ({ path }) => path);
}
function detailsOf(boundaries) {
	return boundaries.map(({ path, line, detail }) => `${require_index.placeOf(path, line)} ${detail}`);
}
function findingsOf(examination, holders, code, titleOf) {
	return [...require_index.groupBy(holders, ({ forced }) => forced.join("\0")).values()].map((alike) => {
		const forced = alike[0]?.forced ?? [];
		const paths = alike.map(({ path }) => path);
		const boundaries = alike.map(({ path, reaches }) => ({
			in: globOf(path),
			reaches,
			why: "say why it reaches no more"
		}));
		return {
			code,
			severity: "advice",
			area: "cost",
			title: titleOf(require_index.listOf(paths, 2), require_index.plural(forced.length, "check")),
			paths,
			details: alike.flatMap((holder) => detailsOf(holder.boundaries)),
			cost: costOf(forced, require_index.unique(alike.flatMap(({ changes }) => changes))),
			fix: {
				advice: "Say what each can reach. The narrower `reaches` is, the more is skipped.",
				confirm: "`reaches` is a guess. Read those lines, and list all that they can load, read or run: an edit of anything else will no longer select these checks.",
				...configEntry(examination, { boundaries })
			}
		};
	});
}
function openBoundaries(examination) {
	const { input, known, recent } = examination;
	const files = byFile(examination, "open");
	const fileOf = new Map([...files.values()].flat().map(({ id, path }) => [id, path]));
	const citers = new Map();
	const crowded = new Set();
	for (const { check, boundaries = [] } of input.assessments) {
		const cited = boundaries.flatMap((id) => fileOf.get(id) ?? []);
		for (const path of cited) require_index.append(citers, path, check);
		if (cited.length >= require_plan.CITED.open) crowded.add(check);
	}
	const unsure = input.catalog.checks.filter(({ id }) => crowded.has(id));
	const changes = recent.filter(({ paths }) => paths.length > 0);
	const guessFor = reachGuesser(examination);
	const holders = [...files].flatMap(([path, boundaries]) => {
		const forced = require_index.sortedUnique([...citers.get(path) ?? [], ...checksReached(known, unsure, [path])]);
		return forced.length === 0 ? [] : [{
			path,
			boundaries,
			forced,
			changes,
			reaches: guessFor(path, boundaries)
		}];
	});
	const titleOf = (where, checks) => `Every plan selects ${checks} for what is open in ${where}`;
	return findingsOf(examination, holders, "open-boundary", titleOf);
}
function assumedBoundaries(examination) {
	const { input, graph, known, recent } = examination;
	const files = byFile(examination, "assumed");
	const extentsOf = new Map(input.graph.nodes.filter(({ id }) => files.has(id)).map(({ id, uses }) => [id, uses.filter(({ kind }) => kind === require_plan.ASSUMED_EDGE).map(({ to }) => to)]));
	const extents = require_index.sortedUnique([...extentsOf.values()].flat());
	const touches = recent.map((change) => {
		const reach = graph.reach(extents.length > 0 ? change.paths : []);
		return {
			change,
			extents: new Set(extents.filter((id) => reach.has(id)))
		};
	});
	const guessFor = reachGuesser(examination);
	const runners = input.catalog.checks.filter(({ phase }) => phase !== "static");
	const holders = [...files].flatMap(([path, boundaries]) => {
		const forced = [...checksReached(known, runners, [path])];
		const changes = touches.filter((touch) => extentsOf.get(path)?.some((id) => touch.extents.has(id))).map(({ change }) => change);
		if (costOf(forced, changes).runs === 0) return [];
		return [{
			path,
			boundaries,
			forced,
			changes,
			reaches: guessFor(path, boundaries)
		}];
	});
	const titleOf = (where, checks) => `The assumed reach of ${where} selects up to ${checks}`;
	return findingsOf(examination, holders, "assumed-boundary", titleOf);
}
const TOLD_ELSEWHERE = [
	"unaccounted-path",
	"rule-full",
	"rule-invalidates",
	"unowned-test"
];
function likelyOwner({ input, suites }, path) {
	const peers = input.catalog.checks.filter((check) => require_providers.runsTests(check) && suites[check.suite]?.files && require_providers.ecosystemOfSource(check.path ?? "") === require_providers.ecosystemOfSource(path));
	for (const folder of require_paths.foldersUpFrom(require_paths.folderOf(path))) {
		const peer = peers.find((check) => require_paths.isWithin(folder, check.path ?? ""));
		if (peer) return peer.suite;
	}
}
function adoption(examination, suite, paths) {
	if (suite === void 0) return { advice: "Declare a suite that runs them, or add them to a test suite's `exclude`." };
	return {
		advice: `Give them to the suite ${suite}, or put them under its \`exclude\` if CI is not meant to run them.`,
		confirm: `The command of ${suite} can run them, and its runner's own config does not leave them out.`,
		...filesEntry(examination, suite, paths.map(globOf))
	};
}
function gapFinding({ code, detail, path, fix }) {
	return {
		code,
		severity: code === "uncovered-component" ? "advice" : "fault",
		area: "config",
		title: detail,
		paths: path === void 0 ? void 0 : [path],
		fix: { advice: fix ?? "Correct what it names. Until then, plans are full." }
	};
}
function catalogFaults(examination) {
	const { gaps } = examination;
	const orphans = gaps.flatMap(({ code, path }) => code === "unowned-test" && path !== void 0 ? path : []);
	return [...[...require_index.groupBy(orphans, (path) => likelyOwner(examination, path))].map(([suite, paths]) => ({
		code: "unowned-test",
		severity: "fault",
		area: "config",
		title: `No suite runs ${require_index.plural(paths.length, "test file")}, so every plan is full`,
		paths,
		details: paths,
		fix: adoption(examination, suite, paths)
	})), ...gaps.filter(({ code }) => !TOLD_ELSEWHERE.includes(code)).map(gapFinding)];
}
function globLists({ checks = {}, components = {}, boundaries = [], policy = {}, trust }) {
	return [
		...Object.entries(checks).flatMap(([name, { files, inputs }]) => [[`checks.${name}.files`, files], [`checks.${name}.inputs`, inputs]]),
		...Object.entries(components).map(([name, { paths }]) => [`components.${name}.paths`, paths]),
		...boundaries.flatMap((entry, index) => [[`boundaries[${index}].in`, [entry.in]], [`boundaries[${index}].reaches`, entry.reaches]]),
		...(policy.rules ?? []).map(({ when }, index) => [`policy.rules[${index}].when.paths`, when.paths]),
		...Object.entries(trust?.classes ?? {}).map(([name, { paths }]) => [`trust.classes.${name}.paths`, paths]),
		["policy.inert", policy.inert?.filter((glob) => !require_checkout.DEFAULT_INERT.includes(glob))]
	];
}
function respelt(tree, glob) {
	const missing = require_paths.foldersUpFrom(require_glob.fixedPartOf(glob)).findLast((path) => !tree.isFolder(path) && !tree.has(path));
	if (missing === void 0 || !glob.startsWith(missing)) return void 0;
	const meant = require_index.closest(missing, tree.children(require_paths.folderOf(missing)));
	const guess = meant && meant + glob.slice(missing.length);
	return guess && require_providers.filesMatching(tree, [guess]).length > 0 ? guess : void 0;
}
function idleGlobs({ config, tree, discovered }) {
	const usual = new Set(Object.values(discovered).flatMap(({ files = [], inputs = [] }) => [...files, ...inputs]));
	const lists = globLists(config).flatMap(([key, globs = []]) => {
		const wanted = require_glob.positiveGlobs(globs);
		const isDead = wanted.length > 0 && require_providers.filesMatching(tree, globs).length === 0;
		const idle = isDead ? wanted : wanted.filter((glob) => !usual.has(glob) && require_providers.filesMatching(tree, [glob]).length === 0);
		if (idle.length === 0) return [];
		return [{
			code: "idle-glob",
			severity: isDead && key !== "policy.inert" ? "fault" : "advice",
			area: "config",
			title: `In ${key}, ${require_index.listOf(idle)} ${idle.length === 1 ? "matches" : "match"} no file`,
			details: idle.flatMap((glob) => [respelt(tree, glob) ?? []].flat().map((guess) => `For ${glob}, did you mean ${guess}?`)),
			fix: { advice: "Correct or remove what is not meant for files to come. Globs start at the root of the repository." }
		}];
	});
	const risks = require_plan.idleRisks(config).map((title) => ({
		code: "idle-risk",
		severity: "fault",
		area: "config",
		title,
		fix: { advice: "Correct the name, or add it to a component's `risk`." }
	}));
	return [...lists, ...risks];
}
const CRITICAL = "Nothing in them is so critical that it should never skip. Give such paths a class of `risk: critical` too.";
const advice = (finding) => ({
	severity: "advice",
	area: "readiness",
	...finding
});
function discoveredSuites(examination) {
	const { config, suites } = examination;
	if (config.checks || Object.keys(suites).length === 0) return [];
	return [advice({
		code: "discovered-suites",
		title: "The suites are discovered, and only declared ones may skip",
		fix: {
			advice: "Declare them. With no config yet, `alibi init` writes this.",
			confirm: "These are all the checks that your CI runs.",
			...configEntry(examination, { checks: suites })
		}
	})];
}
function noClasses(examination) {
	return advice({
		code: "no-classes",
		title: "No class is declared, so no run counts toward skipping",
		fix: {
			advice: "Start with one class: each needs trials of its own, so few are ready sooner than many.",
			confirm: CRITICAL,
			...configEntry(examination, { trust: { classes: { all: { paths: ["**"] } } } })
		}
	});
}
function unclassedPaths(examination, trust) {
	const { tree, recent } = examination;
	const classes = require_open_ledger.classesOf(trust);
	const definesCi = require_glob.matcher(require_plan.CI_PATHS);
	const isClassed = (path) => classes.some(({ holds }) => holds(path));
	const paths = tree.paths.filter((path) => !isClassed(path) && !definesCi(path));
	if (paths.length === 0) return [];
	const taken = new Set(["", ...tree.paths.filter(isClassed).flatMap((path) => require_paths.foldersUpFrom(require_paths.folderOf(path)))]);
	const globs = paths.map((path) => {
		const folder = require_paths.foldersUpFrom(require_paths.folderOf(path)).findLast((above) => !taken.has(above));
		return folder === void 0 ? globOf(path) : folderGlob(folder);
	});
	const touching = recent.filter((change) => !change.paths.every(isClassed)).length;
	return [advice({
		code: "unclassed-paths",
		title: `No class holds ${require_index.plural(paths.length, "file")}, so a change with one never skips: ${touching} of the last ${require_index.plural(recent.length, "commit")}`,
		paths,
		details: paths,
		fix: {
			advice: "Give them a class. Adding them to one that you have would start its evidence again.",
			confirm: CRITICAL,
			...configEntry(examination, { trust: { classes: { [freeName("other", trust.classes)]: { paths: require_index.sortedUnique(globs) } } } })
		}
	})];
}
function unreadyClasses({ classes }) {
	const unready = classes.filter(({ ready, risk }) => !ready && risk !== "critical");
	return [...require_index.groupBy(unready, ({ reasons }) => JSON.stringify(reasons)).values()].map((group) => advice({
		code: "not-ready",
		title: `Not ready: ${group.map(({ id }) => id).join(", ")}`,
		details: group[0]?.reasons.map(({ code, detail }) => `${code}: ${detail}`),
		fix: { advice: "Full runs of real changes are trials, and `alibi calibrate` makes challenges. For a workflow's ledger, unpack the artifact alibi-ledger and pass --state." }
	}));
}
function lowStage(examination, { classes }, trust) {
	const { stage } = require_settings.withDefaults(trust);
	const held = classes.filter(({ ready, risk }) => ready && risk !== "critical" && (stage !== "trusted-bounded" || risk !== "low"));
	if (stage === "trusted-policy" || stage !== "observe" && held.length === 0) return [];
	const next = stage === "observe" ? "shadow" : held.every(({ risk }) => risk === "low") ? "trusted-bounded" : "trusted-policy";
	return [advice({
		code: "low-stage",
		title: stage === "observe" ? "At the stage observe no run is a trial" : `The stage ${stage} keeps ready classes in full runs: ${held.map(({ id }) => id).join(", ")}`,
		fix: {
			advice: "Raise the ceiling.",
			confirm: stage === "observe" ? void 0 : "You want checks to be really skipped.",
			...configEntry(examination, { trust: { stage: next } })
		}
	})];
}
function readinessAdvice(examination, status) {
	const { trust = {} } = examination.config;
	return [
		...discoveredSuites(examination),
		...status.classes.length === 0 ? [noClasses(examination)] : unclassedPaths(examination, trust),
		...unreadyClasses(status),
		...lowStage(examination, status, trust)
	];
}
function ruleMatcher({ input, graph, tree }) {
	const ownersOf = require_index.once(() => require_plan.codeOwners(tree).ownersOf);
	const affected = new Map();
	const affectedBy = (change) => require_index.ensure(affected, change, () => require_planner.componentImpacts(input, graph, graph.reach(change.paths)).map(({ component }) => component));
	return (rule, change) => {
		const { owners, components, risk } = rule.when;
		const changed = change.paths.map((path) => ({
			path,
			status: "modified",
			owners: owners && ownersOf()(path)
		}));
		return require_planner.matchRules([rule], changed, components || risk ? affectedBy(change) : []).length > 0;
	};
}
function fullRules(examination) {
	const { config, input } = examination;
	const matches = ruleMatcher(examination);
	const { checks } = input.catalog;
	const tests = checks.some(require_providers.runsTests) ? checks.filter(require_providers.runsTests) : checks;
	return (config.policy?.rules ?? []).filter(({ full, invalidate }) => full || invalidate).map((rule) => {
		const { id, when } = rule;
		const require$1 = require_index.sortedUnique([...rule.require ?? [], ...tests.map(({ suite }) => suite)]);
		const advice = "If that is more than it needs, narrow its `when`";
		return {
			code: "rule-full",
			severity: "advice",
			area: "cost",
			title: `The rule ${id} runs everything`,
			cost: costOfFullRuns(examination, (change) => matches(rule, change)),
			fix: rule.invalidate || require$1.length === 0 ? { advice: `${advice}.` } : {
				advice: `${advice}, or replace it with one that requires only the suites that matter.`,
				confirm: "These suites, with the checks that the change reaches, cover the risk that the rule was written for.",
				...configEntry(examination, { policy: { rules: [{
					id,
					when,
					require: require$1
				}] } })
			}
		};
	});
}
const COMPARED = /(^|\/)(package(-lock)?\.json|npm-shrinkwrap\.json|pnpm-(lock|workspace)\.yaml|(yarn|bun|uv|poetry|Cargo)\.lock|(pyproject|Cargo)\.toml|go\.(mod|sum|work))$/;
const ENVIRONMENT = /(^|\/)(\.(nvmrc|npmrc|yarnrc(\.yml)?|tool-versions|\w+-version)|(requirements|constraints)[^/]*\.(txt|in)|rust-toolchain(\.toml)?|Gemfile|Pipfile|[^/]*[.-]lock(b|file|\.\w+)?)$/;
const TOOL_SETTINGS = /(^|\/)(\.[\w-]+rc(\.\w+)?|[^/]+\.config\.\w+|\.env(\.[\w.]+)?|[jt]sconfig[^/]*\.json|(tox|pytest|mypy)\.ini|setup\.cfg|(GNUm|M)akefile|Dockerfile)$/;
const setsUpChecks = (path) => ENVIRONMENT.test(path) || TOOL_SETTINGS.test(path);
function testedFolders({ input }) {
	const nodes = new Map(input.graph.nodes.map((node) => [node.id, node]));
	const used = new Set(input.catalog.checks.filter(require_providers.runsTests).flatMap(({ uses }) => uses.map(({ to }) => to)));
	const folders = new Set();
	for (const id of used) {
		const node = nodes.get(id);
		if (!node || !require_input.isFileNode(id) || node.accounts === false) continue;
		for (const folder of require_paths.foldersUpFrom(require_paths.folderOf(id)).slice(0, -1)) folders.add(folder);
		for (const { to } of node.uses) used.add(to);
	}
	return folders;
}
function widestPlace({ tree, input }, unaccounted) {
	const isInert = require_glob.matcher(input.policy.inert);
	const accounted = tree.paths.filter((path) => !unaccounted.has(path) && !isInert(path));
	const mixed = new Set(["", ...require_index.unique(accounted.map(require_paths.folderOf)).flatMap(require_paths.foldersUpFrom)]);
	return (path) => require_paths.foldersUpFrom(require_paths.folderOf(path)).findLast((folder) => !mixed.has(folder)) ?? path;
}
const AS_INPUT = { advice: "Add such a file to the `inputs` of each suite that uses it. If all do, a full run is right." };
function asComponent(examination, folder) {
	const name = freeName(folder, examination.config.components);
	return {
		advice: `Code beside such a file may read it. As a component, the code in ${folder} depends on it.`,
		confirm: `No check uses such a file other than through the code in ${folder}. If one does, add the file to its suite's \`inputs\`.`,
		...configEntry(examination, { components: { [name]: { paths: [folderGlob(folder)] } } })
	};
}
function asInert(examination, places) {
	const { tree, config } = examination;
	const globs = places.map((place) => tree.has(place) ? globOf(place) : folderGlob(place));
	const defaults = config.policy?.inert ? [] : require_checkout.DEFAULT_INERT;
	return {
		advice: `If a check uses such a file, add it to that suite's \`inputs\`. If none does, it is inert${defaults.length > 0 ? "; the list replaces the default, so the entry repeats that" : ""}.`,
		confirm: "No check, and no tool that one runs, reads what this adds or is set up by it. An edit there would then run next to nothing.",
		...configEntry(examination, { policy: { inert: [...defaults, ...globs] } })
	};
}
function findingOf(examination, paths, where, fix) {
	const own = new Set(paths);
	return {
		code: "unaccounted-path",
		severity: "advice",
		area: "cost",
		title: `An edit of ${paths.length === 1 ? paths[0] : `any of ${require_index.plural(paths.length, "file")} ${where}`} runs everything, since nothing accounts for it`,
		paths,
		details: paths.length === 1 ? void 0 : paths,
		cost: costOfFullRuns(examination, (change) => change.paths.some((path) => own.has(path))),
		fix
	};
}
function unaccountedPaths(examination) {
	const { gaps, recent, input, suites } = examination;
	const all = new Set(gaps.flatMap(({ code, path }) => code === "unaccounted-path" && path !== void 0 && !COMPARED.test(path) ? path : []));
	const tested = testedFolders(examination);
	const neverInert = require_glob.matcher(require_glob.negatedGlobs(input.policy.inert));
	const takesComponents = !Object.values(suites).some(({ each, only }) => each === "component" && !only);
	const placeOf = widestPlace(examination, new Set([...all].filter((path) => !setsUpChecks(path))));
	const touched = new Set(recent.flatMap(({ paths }) => paths.filter((path) => all.has(path)).map(placeOf)));
	const testedAbove = (path) => require_paths.foldersUpFrom(require_paths.folderOf(path)).find((folder) => tested.has(folder));
	const sorts = require_index.groupBy(all, (path) => {
		if (setsUpChecks(path)) return "input";
		if (testedAbove(path) === void 0) return neverInert(path) ? "input" : "remote";
		return takesComponents ? "beside-code" : "input";
	});
	const besideCode = [...require_index.groupBy(sorts.get("beside-code") ?? [], (path) => testedAbove(path) ?? "")].map(([folder, paths]) => findingOf(examination, paths, `in ${folder}`, asComponent(examination, folder)));
	const byPlace = (sort, fixOf) => [...require_index.groupBy(sorts.get(sort) ?? [], (path) => touched.has(placeOf(path)) ? placeOf(path) : "")].map(([place, paths]) => findingOf(examination, paths, place ? `in ${place}` : "that are seldom edited", fixOf(paths)));
	return [
		...besideCode,
		...byPlace("input", () => AS_INPUT),
		...byPlace("remote", (paths) => asInert(examination, require_index.unique(paths.map(placeOf))))
	];
}
const actionOf = ({ uses }) => require_daily_workflow.text(uses).replace(/@.*/, "").toLowerCase();
function isTelling(step) {
	const { command, needs } = require_daily_workflow.table(step["with"]);
	return /\/alibi(-ci|-action)?\/?$/.test(actionOf(step)) || step["id"] === "alibi" || command === "report" && needs !== void 0;
}
function withUses(workflows) {
	const steps = workflows.flatMap(({ jobs }) => [...jobs.values()].flatMap(require_daily_workflow.stepsOf));
	const actions = new Set(steps.filter(isTelling).map(actionOf).filter(Boolean));
	return workflows.map((workflow) => ({
		...workflow,
		events: require_daily_workflow.eventsOf(workflow),
		uses: [...workflow.jobs].flatMap(([jobId, job]) => require_daily_workflow.stepsOf(job).filter((step) => actions.has(actionOf(step))).map((step) => {
			const inputs = require_daily_workflow.table(step["with"]);
			return {
				jobId,
				job,
				action: require_daily_workflow.text(step["uses"]),
				stepId: require_daily_workflow.text(step["id"]),
				command: require_daily_workflow.text(inputs["command"]) || "plan",
				inputs
			};
		}))
	}));
}
function usesOf({ uses }, ...commands) {
	return uses.filter(({ command }) => commands.includes(command));
}
function outputsRead(workflow, value) {
	return [...(JSON.stringify(value) ?? "").toLowerCase().replace(/\[ ?'([\w-]+)' ?\]/g, ".$1").matchAll(/\bneeds\.([\w-]+)\.outputs\.([\w-]+)/g)].flatMap(([, jobId, name]) => usesOf(workflow, "plan").filter((use) => use.jobId.toLowerCase() === jobId).flatMap(({ job }) => Object.entries(require_daily_workflow.table(job["outputs"]))).filter(([output]) => output.toLowerCase() === name).flatMap(([, source]) => /\.outputs\.([\w-]+)/.exec(require_daily_workflow.text(source))?.[1] ?? []));
}
function finding({ path }, code, title, advice, entry) {
	return {
		code,
		severity: "fault",
		area: "workflow",
		title: `${path}: ${title}`,
		paths: [path],
		fix: {
			advice,
			...entry && {
				file: path,
				entry: yamlOf(entry)
			}
		}
	};
}
function inJob(id, fields) {
	return { jobs: { [id]: fields } };
}
function addedEvents({ data, events }, added) {
	const others = require_index.isRecord(data?.["on"]) ? [] : [...events];
	return { on: {
		...Object.fromEntries(others),
		...added
	} };
}
function* botTriggerFaults(bot, workflows) {
	if (usesOf(bot, "bot").length === 0) return;
	const names = workflows.map(({ data, path }) => require_daily_workflow.text(data?.["name"]) || path);
	for (const pattern of [bot.events.get("workflow_run")?.["workflows"]].flat().map(require_daily_workflow.text)) {
		if (!names.includes(pattern) || require_index.literalFilter(pattern) === pattern) continue;
		const advice = `Write it as ${JSON.stringify(require_index.literalFilter(pattern))} in \`on.workflow_run.workflows\`.`;
		yield finding(bot, "bot-trigger", `GitHub reads the name ${pattern} as a pattern`, advice);
	}
}
const DISPATCHING_OUTPUTS = [
	"matrix",
	"matrices",
	"any",
	"run",
	"selected",
	"skipped"
];
function runsAlways(written) {
	const condition = require_daily_workflow.parseCondition(written);
	const isAlways = (term) => /^always\(\s*\)$/i.test(term);
	if (require_daily_workflow.valueOf(condition, (term) => isAlways(term) || void 0) === true) return true;
	const terms = require_daily_workflow.termsOf(condition);
	return terms.some((term) => isAlways(term.text) && !term.isNegated) && !terms.some((term) => /\b(needs\b|(success|failure|cancelled)\()/i.test(term.text));
}
function waitsFor({ jobs }, id, other) {
	const awaited = new Set([id]);
	for (const current of awaited) for (const need of require_daily_workflow.needsOf(jobs.get(current) ?? {})) awaited.add(need);
	return awaited.has(other);
}
function gatedJobs(workflow, suiteJobs) {
	const own = usesOf(workflow, "plan", "run", "record").map(({ jobId }) => jobId);
	return [...workflow.jobs].filter(([id, job]) => own.includes(id) || suiteJobs.includes(id) || outputsRead(workflow, [job["if"], job["strategy"]]).some((name) => DISPATCHING_OUTPUTS.includes(name))).map(([id]) => id);
}
function* faultsOfGate(workflow, gate, gated) {
	const { jobId, job, inputs } = gate;
	const needs = require_daily_workflow.needsOf(job);
	if (!runsAlways(require_daily_workflow.text(job["if"]))) yield finding(workflow, "gate-not-always", `the gate ${jobId} does not always run`, "After a failure or a cancellation it would be skipped, which counts as a pass.", inJob(jobId, { if: "always()" }));
	const missing = gated.filter((id) => !needs.includes(id) && !waitsFor(workflow, id, jobId));
	if (missing.length > 0) yield finding(workflow, "gate-needs", `the gate ${jobId} lacks ${require_index.listOf(missing, missing.length)} in its \`needs\``, "It judges only the jobs that it names.", inJob(jobId, { needs: require_index.unique([...needs, ...missing]) }));
	if (inputs["needs"] === void 0) yield finding(workflow, "gate-input", `the gate ${jobId} is not told how its jobs ended`, "Add `needs: ${{ toJSON(needs) }}` to the `with` of its step.");
	const planners = usesOf(workflow, "plan").map((use) => use.jobId);
	const planJob = require_daily_workflow.text(inputs["plan-job"]) || "plan";
	if (planners.length > 0 && !planners.includes(planJob) && !planJob.includes("${{")) {
		const advice = `Add \`plan-job: ${planners[0]}\` to the \`with\` of its step.`;
		yield finding(workflow, "gate-input", `the gate ${jobId} looks for the plan in the job ${planJob}`, advice);
	}
}
function gateFaults(workflow, suiteJobs) {
	const gates = usesOf(workflow, "report");
	const gated = gatedJobs(workflow, suiteJobs);
	if (gates.length > 0) return gates.flatMap((gate) => [...faultsOfGate(workflow, gate, gated)]);
	const [planner] = usesOf(workflow, "plan");
	if (!planner || gated.length < 2 || workflow.events.has("workflow_call")) return [];
	const inputs = {
		command: "report",
		needs: "${{ toJSON(needs) }}",
		...planner.jobId !== "plan" && { "plan-job": planner.jobId }
	};
	return [finding(workflow, "no-gate", "no job reports, so nothing gates the run or learns from it", "Add a gate that runs `always()`, and make it the required check.", inJob(freeName("report", Object.fromEntries(workflow.jobs)), {
		needs: gated,
		if: "always()",
		"runs-on": "ubuntu-latest",
		permissions: {
			actions: "read",
			"pull-requests": "write"
		},
		steps: [{
			uses: planner.action,
			with: inputs
		}]
	}))];
}
function isGuarded(workflow, job, source) {
	const whenEmpty = (term) => {
		const read = outputsRead(workflow, term);
		if (!(read.includes("run") || read.includes(source) || read.includes("any") && source === "matrix")) return void 0;
		return /^[\w.-]+$/.test(term) || /== ?'false'|!= ?'true'/.test(term);
	};
	return require_daily_workflow.valueOf(require_daily_workflow.parseCondition(require_daily_workflow.text(job["if"])), whenEmpty) === false;
}
function guardEntry(workflow, id, job, source) {
	const [planner] = usesOf(workflow, "plan");
	const written = require_daily_workflow.text(require_daily_workflow.table(job["strategy"])["matrix"]);
	const suite = /\)\s*(\.[\w-]+|\['[\w-]+'\])/.exec(written)?.[1];
	if (!planner?.stepId || source === "matrices" && suite === void 0) return void 0;
	const [output, guard] = source === "matrix" ? ["any", `needs.${planner.jobId}.outputs.any == 'true'`] : ["run", `fromJSON(needs.${planner.jobId}.outputs.run)${suite}`];
	const own = require_daily_workflow.text(job["if"]).trim().replace(/^\$\{\{(.*)\}\}$/s, "$1").trim();
	const isHandedOn = outputsRead(workflow, `needs.${planner.jobId}.outputs.${output}`).includes(output);
	const outputs = { [output]: `\${{ steps.${planner.stepId}.outputs.${output} }}` };
	return { jobs: {
		...!isHandedOn && { [planner.jobId]: { outputs } },
		[id]: { if: own ? `(${own}) && ${guard}` : guard }
	} };
}
function* matrixFaults(workflow, suiteJobs) {
	const runners = [...suiteJobs, ...usesOf(workflow, "run", "record").map(({ jobId }) => jobId)];
	for (const [id, job] of workflow.jobs) {
		const { matrix, "fail-fast": failFast = true } = require_daily_workflow.table(job["strategy"]);
		const source = outputsRead(workflow, matrix).find((name) => name === "matrix" || name === "matrices");
		if (matrix === void 0 || source === void 0 && !runners.includes(id)) continue;
		if (require_daily_workflow.text(failFast) === "true") yield finding(workflow, "fail-fast", `the job ${id} has fail-fast on`, "One failure would cancel the other jobs, and an unfinished run can show no miss.", inJob(id, { strategy: { "fail-fast": false } }));
		if (source !== void 0 && !isGuarded(workflow, job, source)) {
			const why = `GitHub fails a job whose matrix is empty. Guard it with the output \`${source === "matrix" ? "any" : "run"}\`.`;
			yield finding(workflow, "unguarded-matrix", `the job ${id} would start when the plan leaves its matrix empty`, why, guardEntry(workflow, id, job, source));
		}
	}
}
const NEEDED = {
	plan: {
		contents: "read",
		actions: "read",
		"pull-requests": "read"
	},
	report: {
		actions: "read",
		"pull-requests": "write"
	},
	bot: {
		actions: "write",
		"pull-requests": "write"
	},
	calibrate: { actions: "read" }
};
const BY_DEFAULT = {
	contents: "read",
	packages: "read"
};
function neededBy({ command, inputs, job }, { events }) {
	const hasOwnToken = inputs["token"] !== void 0 && !/\bgithub[._]token\b/i.test(require_daily_workflow.text(inputs["token"]));
	const comments = require_daily_workflow.text(inputs["comment"]) !== "false" && [...events.keys()].some((name) => /^(pull_request|workflow_call)/.test(name));
	if (hasOwnToken || !Object.hasOwn(NEEDED, command)) return [];
	if (command === "report" && !comments) return [["actions", "read"]];
	const takesCommands = events.has("issue_comment") && !/workflow_run/.test(require_daily_workflow.text(job["if"]));
	if (command === "bot" && !takesCommands) return Object.entries({
		...NEEDED["bot"],
		actions: "read"
	});
	return Object.entries(NEEDED[command] ?? {});
}
function levelOf(granted, scope) {
	return typeof granted === "string" ? granted.replace(/-all$/, "") : require_daily_workflow.text(require_daily_workflow.table(granted)[scope]);
}
function* permissionFaults(workflow) {
	for (const [id, uses] of require_index.groupBy(workflow.uses, ({ jobId }) => jobId)) {
		const declared = workflow.jobs.get(id)?.["permissions"] ?? workflow.data?.["permissions"];
		if (declared === void 0 && workflow.events.has("workflow_call")) continue;
		const granted = declared ?? BY_DEFAULT;
		const needed = uses.flatMap((use) => neededBy(use, workflow)).sort(([, a], [, b]) => Number(a === "write") - Number(b === "write"));
		const missing = Object.fromEntries(needed.filter(([scope, level]) => ![level, "write"].includes(levelOf(granted, scope))));
		const names = Object.entries(missing).map(([scope, level]) => `\`${scope}: ${level}\``);
		if (names.length === 0) continue;
		const kept = granted === "read-all" ? {
			contents: "read",
			...Object.fromEntries(needed)
		} : require_daily_workflow.table(granted);
		const advice = declared === void 0 ? "With none declared, it depends on the repository's default, which may be read-only." : "Grant that to the job.";
		const found = finding(workflow, "missing-permission", `the job ${id} lacks the permission ${require_index.listOf(names)}`, advice, inJob(id, { permissions: {
			...kept,
			...missing
		} }));
		yield uses.every(({ command }) => command === "report") && !("pull-requests" in missing) ? {
			...found,
			severity: "advice"
		} : found;
	}
}
function lacksCheckout({ action, job }) {
	return action.startsWith("./") && require_daily_workflow.text(require_daily_workflow.stepsOf(job)[0]?.["uses"]) === action;
}
function* sourceFindings(workflow) {
	if (workflow.uses.some(({ action }) => action === "OWNER/alibi@v1")) yield {
		...finding(workflow, "unset-action", `${require_jobs.UNSET_ACTION} is only a placeholder`, "Replace it with your own copy of the action, such as YOU/alibi@COMMIT, before you push."),
		severity: "advice"
	};
	for (const { jobId, action } of workflow.uses.filter(lacksCheckout)) yield finding(workflow, "no-checkout", `the job ${jobId} uses ${action} before any checkout`, "Put actions/checkout before it, and give the job `contents: read`.");
}
const GATED_EVENTS = [
	"pull_request",
	"pull_request_target",
	"merge_group"
];
function starterOf(target, workflows) {
	const names = [require_paths.nameOf(target.path), require_daily_workflow.text(target.data?.["name"])].filter(Boolean).map(require_text.escapeRegExp);
	const mention = new RegExp(`(?<![\\w.-])(${names.join("|")})(?![\\w.-])`);
	const starts = (step) => /workflow run|dispatch/i.test(step) && mention.test(step);
	return workflows.find((other) => other !== target && require_daily_workflow.eventsOf(other).has("schedule") && [...other.jobs.values()].flatMap(require_daily_workflow.stepsOf).some((step) => starts(JSON.stringify({
		...step,
		name: void 0
	}))));
}
function runsOnSchedule(keeper, workflows) {
	return keeper.events.has("schedule") || starterOf(keeper, workflows) !== void 0;
}
function withStarter(target, workflows, found) {
	if (starterOf(target, workflows)) return {
		...found,
		severity: "advice"
	};
	const crons = [require_daily_workflow.table(target.data?.["on"])["schedule"]].flat().flatMap((time) => require_daily_workflow.text(require_daily_workflow.table(time)["cron"]) || []);
	const file = workflows.some(({ path }) => path === ".github/workflows/alibi-daily.yml") ? target.path.replace(/\.ya?ml$/, "-schedule.yml") : require_daily_workflow.DAILY_PATH;
	const entry = require_daily_workflow.dailyWorkflowTemplate(require_paths.nameOf(target.path), crons.length > 0 ? crons : void 0);
	return {
		...found,
		severity: "advice",
		fix: {
			...found.fix,
			file,
			entry
		}
	};
}
function* sharedSchedule(planner, workflows) {
	if (!planner.events.has("schedule") || !GATED_EVENTS.some((event) => planner.events.has(event))) return;
	yield withStarter(planner, workflows, finding(planner, "shared-schedule", "its `schedule` lets GitHub disable the required check", "After 60 idle days in a public repository the whole file stops, and pull requests wait for ever. Remove `on.schedule`, have `on.workflow_dispatch`, and start it from a workflow of its own."));
}
function* missingSchedule(keeper, workflows) {
	const starter = starterOf(keeper, workflows);
	const isDispatchable = keeper.events.has("workflow_dispatch");
	if (starter && !isDispatchable) {
		const [title, advice] = [`${require_paths.nameOf(starter.path)} cannot start it`, "GitHub refuses a dispatch without this event."];
		yield finding(keeper, "no-dispatch", title, advice, addedEvents(keeper, { workflow_dispatch: {} }));
	} else if (!starter && !keeper.events.has("schedule")) yield withStarter(keeper, workflows, finding(keeper, "no-schedule", "nothing runs it on a schedule", `The ledger is an artifact, and expires in a quiet spell unless a daily run folds it.${isDispatchable ? "" : " Add `on.workflow_dispatch`, so that this workflow can start one."}`));
}
function isListed(patterns, branch) {
	const last = [patterns].flat().map(require_daily_workflow.text).findLast((pattern) => {
		const source = pattern.replace(/^!/, "").replace(/\*+|\[[\w-]+\][?+]?|\\?[^*][?+]?/g, (part) => {
			if (part.startsWith("*")) return part.length > 1 ? ".*" : "[^/]*";
			const [, atom = "", repeat = ""] = /^\\?(.+?)([?+]?)$/s.exec(part) ?? [];
			return (atom.length > 1 ? atom : require_text.escapeRegExp(atom)) + repeat;
		});
		try {
			return new RegExp(`^${source}$`).test(branch);
		} catch {
			return false;
		}
	});
	return last !== void 0 && !last.startsWith("!");
}
function startsOn(push, branch) {
	if (!push) return false;
	const { branches, "branches-ignore": ignored, tags, "tags-ignore": ignoredTags } = push;
	if (branches !== void 0) return branch === void 0 || isListed(branches, branch);
	if (ignored !== void 0) return branch === void 0 || !isListed(ignored, branch);
	return tags === void 0 && ignoredTags === void 0;
}
function* pathFilters(workflow) {
	for (const [event, filters] of workflow.events) {
		const key = ["paths", "paths-ignore"].find((name) => filters[name] !== void 0);
		if (key === void 0) continue;
		const advice = `Remove \`on.${event}.${key}\`, and list what affects no check under \`policy.inert\`. A change that is filtered out gets no plan, and its required check never reports.`;
		yield finding(workflow, "paths-filter", `\`${key}\` keeps it from running on some changes`, advice);
	}
}
function* folds(keeper, workflows, branch) {
	const { events } = keeper;
	if (events.has("workflow_call")) return;
	if (!startsOn(events.get("push"), branch)) {
		const advice = "Only runs of the default branch fold the ledger and verify a base, so start it there.";
		const added = events.get("push")?.["branches-ignore"] === void 0 ? addedEvents(keeper, { push: { branches: [require_index.literalFilter(branch ?? "main")] } }) : void 0;
		yield {
			...finding(keeper, "no-default-branch-run", `it does not run on pushes to ${branch ?? "the default branch"}`, advice, added),
			severity: runsOnSchedule(keeper, workflows) ? "advice" : "fault"
		};
	}
	yield* missingSchedule(keeper, workflows);
}
function* triggerFindings(workflows, branch) {
	const keepers = new Set();
	for (const workflow of workflows) {
		const [planner] = usesOf(workflow, "plan");
		if (!planner) continue;
		yield* pathFilters(workflow);
		yield* sharedSchedule(workflow, workflows);
		const named = require_daily_workflow.text(planner.inputs["ledger-workflow"]);
		if (named.includes("${{")) continue;
		const keeper = named ? workflows.find(({ path }) => require_paths.nameOf(path) === require_paths.nameOf(named)) : workflow;
		if (keeper && (usesOf(keeper, "plan").length > 0 || [...keeper.jobs.values()].some((job) => job["uses"]))) keepers.add(keeper);
		else yield finding(workflow, "no-ledger-workflow", `\`ledger-workflow\` names ${named}, which is no workflow that plans`, "Name the file of the one that runs `plan` on the default branch.");
	}
	for (const keeper of keepers) yield* folds(keeper, workflows, branch);
}
const NO_WORKFLOW = {
	code: "no-workflow",
	severity: "advice",
	area: "workflow",
	title: "No workflow plans with Alibi",
	fix: { advice: "`alibi init` writes one, or says how to edit yours." }
};
function workflowFindings({ tree, suites, defaultBranch }) {
	const workflows = withUses(require_daily_workflow.readWorkflows(tree));
	const planning = workflows.filter((workflow) => usesOf(workflow, "plan").length > 0);
	const unreadable = workflows.filter(({ path, data }) => !data && /alibi/i.test(path + tree.text(path))).map((workflow) => finding(workflow, "unreadable-workflow", "it is not valid YAML", "Correct its syntax."));
	const suiteJobs = Object.values(suites).flatMap(({ job }) => job ?? []);
	const absentJobs = planning.filter((workflow) => usesOf(workflow, "report").length > 0).flatMap((workflow) => suiteJobs.filter((id) => !workflow.jobs.has(id)).map((id) => finding(workflow, "unknown-job", `it has no job ${id}, which a suite names`, "Correct the suite's `job`.")));
	return [
		...planning.length + unreadable.length === 0 ? [NO_WORKFLOW] : unreadable,
		...absentJobs,
		...workflows.flatMap((workflow) => {
			const ownJobs = planning.includes(workflow) ? suiteJobs : [];
			return [
				...sourceFindings(workflow),
				...gateFaults(workflow, ownJobs),
				...matrixFaults(workflow, ownJobs),
				...permissionFaults(workflow),
				...botTriggerFaults(workflow, workflows)
			];
		}),
		...triggerFindings(workflows, defaultBranch)
	];
}
async function doctor(options, warn) {
	return require_checkout.withSubject(options, async (subject) => {
		const examination = await examine(subject, options);
		const standing = await require_status.statusUnder({
			config: examination.config,
			paths: subject.comparison.head.paths
		}, options, warn);
		const findings = [
			...workflowFindings(examination),
			...idleGlobs(examination),
			...catalogFaults(examination),
			...openBoundaries(examination),
			...assumedBoundaries(examination),
			...unaccountedPaths(examination),
			...fullRules(examination),
			...readinessAdvice(examination, standing)
		];
		return {
			schema: DOCTOR_SCHEMA,
			recentCommits: examination.recent.length,
			findings: ranked(findings)
		};
	}, []);
}
exports.doctor = doctor;
