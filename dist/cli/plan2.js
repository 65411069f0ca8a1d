"use strict";
const require_checkout = require("./checkout.js");
const require_canonical = require("./canonical.js");
const require_index = require("./index.js");
const require_planner = require("./planner.js");
const require_providers = require("./providers.js");
const require_glob = require("./glob.js");
const require_input = require("./input.js");
const require_graph = require("./graph.js");
const require_paths = require("./paths.js");
const require_data_files = require("./data-files.js");
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_findings = require("./findings.js");
function idleRisks({ components = {}, policy }) {
	const risks = new Set(Object.values(components).flatMap(({ risk }) => risk ?? []));
	return (policy?.rules ?? []).flatMap(({ id, when }) => (when.risk ?? []).filter((risk) => !risks.has(risk)).map((risk) => `The rule ${id} names the risk ${risk}, which no component has.`));
}
function idleEntries(config, tree) {
	const { checks = {}, components = {} } = config;
	return [...[...Object.entries(checks).flatMap(([name, { files, inputs }]) => [{
		key: `checks.${name}.files`,
		globs: files
	}, {
		key: `checks.${name}.inputs`,
		globs: inputs
	}]), ...Object.entries(components).map(([name, { paths }]) => ({
		key: `components.${name}.paths`,
		globs: paths
	}))].filter(({ globs }) => globs && require_providers.filesMatching(tree, globs).length === 0).map(({ key }) => `In the config, ${key} matches no file.`), ...idleRisks(config)];
}
const CONFIG_PROVIDER = {
	id: "config",
	version: "1"
};
function declaredAreas(facts, name, globs, folder = "") {
	const exclusions = require_glob.negate(require_glob.negatedGlobs(globs));
	return [false, true].flatMap((catchAll) => {
		const part = require_glob.positiveGlobs(globs).filter((glob) => require_glob.isCatchAll(glob, folder) === catchAll);
		return part.length === 0 ? [] : [facts.area(`${name}${catchAll ? "/any" : ""}`, require_index.listOf(part), [...part, ...exclusions], { guess: catchAll })];
	});
}
function surroundings({ facts, tree, isInert }, folder, { sources, ecosystem }) {
	return facts.group(`surroundings/${ecosystem}/${folder}`, `the files in ${folder || "the root folder"}`, (id) => {
		const isLinked = (path) => facts.isUnderstood(path) && (sources !== void 0 || require_providers.isTracedToCommands(path));
		for (const to of tree.filesIn(folder)) if (!isInert(to) && !isLinked(to)) facts.depend(id, {
			to,
			kind: "includes"
		}, {
			guess: true,
			passive: true
		});
	});
}
const packagesByPlace = require_index.memoizedBy((packages) => require_index.groupBy(packages, ({ ecosystem, folder }) => `${ecosystem}/${folder}`));
function packageDependency({ facts, packages, tree, isInert }, start, ecosystem) {
	const unlinked = [];
	const nodeOf = (folder) => {
		const [found] = packagesByPlace(packages).get(`${ecosystem}/${folder}`) ?? [];
		return facts.group(`package/${ecosystem}/${folder}`, `the package ${found?.name ?? folder}`, (id) => {
			for (const to of tree.filesUnder(folder)) if (!(isInert(to) && require_paths.folderOf(to) === folder) && !facts.isTestSide(to.slice(folder.length))) facts.depend(id, {
				to,
				kind: "includes"
			}, {
				guess: true,
				passive: true
			});
			unlinked.push({
				id,
				needs: found?.needs ?? []
			});
		});
	};
	const node = nodeOf(start);
	for (const { id, needs } of unlinked) for (const need of needs) facts.depend(id, {
		to: nodeOf(need),
		kind: "needs"
	});
	return node;
}
function unitNodes(declarations, { check, suite, providers }, unit) {
	const found = unit.package;
	if (found?.sources && found.ecosystem && providers.has(found.ecosystem)) return [];
	const globs = [...unit.paths, ...require_glob.negate(suite.exclude ?? [])];
	const own = declarations.facts.area(`unit/${check.id}`, `the files of ${unit.name}`, globs, { guess: true });
	if (!found) return [own];
	return [
		own,
		...require_paths.foldersUpFrom(found.folder).slice(found.sources ? 0 : 1).map((folder) => surroundings(declarations, folder, found)),
		...found.needs.map((folder) => packageDependency(declarations, folder, found.ecosystem))
	];
}
function inputGlobs({ inputs = [], exclude = [], files }) {
	return files ? inputs : [...inputs, ...require_glob.negate(exclude)];
}
function linkChecks(declarations, catalog) {
	const { facts } = declarations;
	const inputsBySuite = new Map();
	for (const entry of catalog.entries) {
		const { check, suite, file, unit } = entry;
		const declared = [...require_index.ensure(inputsBySuite, suite, () => declaredAreas(facts, `inputs/${check.suite}`, inputGlobs(suite), suite.cwd)), ...unit ? unitNodes(declarations, entry, unit) : []];
		if (file !== void 0) check.uses.push(facts.target({
			to: file,
			kind: "is"
		}));
		for (const to of declared) check.uses.push(facts.target({
			to,
			kind: "declares"
		}, { passive: true }));
		if (declared.length > 0) entry.providers.add(CONFIG_PROVIDER.id);
	}
}
function linkLanguages(facts, name, files) {
	const languages = [...require_index.groupBy(files, require_providers.ecosystemOfSource)].filter(([ecosystem]) => ecosystem !== void 0);
	if (languages.length < 2) return;
	for (const [ecosystem, sources] of languages) {
		const code = facts.group(`component-code/${name}/${ecosystem}`, `the ${ecosystem} code of ${name}`);
		for (const to of sources) if (!facts.isTestSide(to)) facts.depend(code, {
			to,
			kind: "includes"
		}, {
			guess: true,
			passive: true
		});
		for (const path of languages.flatMap(([other, paths]) => other === ecosystem ? [] : paths)) facts.depend(path, {
			to: code,
			kind: "may use"
		}, { passive: true });
	}
}
function linkComponents({ facts, config, tree, isInert }) {
	const components = Object.entries(config.components ?? {}).map(([name, { paths, needs = [] }]) => {
		const files = require_providers.filesMatching(tree, paths).filter((path) => !isInert(path));
		return {
			name,
			needs,
			paths,
			files,
			opaque: files.filter((path) => !facts.isAccounted(path))
		};
	});
	const whole = (name) => facts.group(`component/${name}`, `the component ${name}`);
	for (const { name, needs, paths, files, opaque } of components) {
		const named = new Set(require_providers.filesNamedBy(tree, paths));
		const shared = facts.group(`component-needs/${name}`, `what ${name} needs`);
		for (const need of needs) facts.depend(shared, {
			to: whole(need),
			kind: "needs"
		}, { passive: true });
		for (const to of opaque) facts.depend(shared, {
			to,
			kind: "includes",
			direct: true
		}, { guess: !named.has(to) });
		linkLanguages(facts, name, files);
		for (const path of files) {
			facts.depend(path, {
				to: shared,
				kind: "belongs to"
			});
			if (!facts.isTestSide(path)) facts.depend(whole(name), {
				to: path,
				kind: "includes"
			}, { guess: true });
		}
	}
}
function componentsOf({ config, tree, packages }) {
	const declared = Object.entries(config.components ?? {}).map(([id, { paths, risk }]) => ({
		id,
		paths,
		risk,
		declared: true
	}));
	const used = require_providers.ecosystemsInUse(config, tree, packages);
	const folders = new Set(packages.filter(({ ecosystem }) => !ecosystem || used.has(ecosystem)).map(({ folder }) => folder));
	const globs = new Map([...folders].map((folder) => [folder, require_providers.packageGlobs(folder)]));
	for (const folder of folders) {
		const parent = require_paths.foldersUpFrom(folder).slice(1).find((above) => folders.has(above));
		if (parent !== void 0) globs.get(parent)?.push(`!${require_glob.globIn(folder, "**")}`);
	}
	return [...declared, ...[...globs].map(([folder, paths]) => ({
		id: folder ? `./${folder}` : ".",
		paths
	}))];
}
const CITED = {
	open: 3,
	declared: 3,
	code: 1,
	data: 1
};
function spread(boundaries, dependents) {
	const nearest = new Map();
	const queue = boundaries.map((settled) => [settled.boundary.path, settled]);
	for (const [id, settled] of queue) {
		const known = require_index.ensure(nearest, id, () => []);
		if (known.length >= CITED[settled.sort] || known.includes(settled)) continue;
		known.push(settled);
		for (const dependent of dependents.get(id) ?? []) queue.push([dependent, settled]);
	}
	return nearest;
}
function statusOf({ providers }, cited) {
	if (providers.size === 0) return "UNKNOWN";
	if (cited.some(({ sort }) => sort === "open")) return "OPAQUE_BOUNDARY";
	return cited.length > 0 || providers.has(CONFIG_PROVIDER.id) ? "COMPLETE_WITH_DECLARED_BOUNDARIES" : "COMPLETE_FOR_CHECK";
}
function assess(facts, catalog, boundaries, tree) {
	const byPhase = new Map();
	const spreadIn = (phase) => {
		const relevant = boundaries.filter((settled) => require_graph.holdsIn(settled, phase));
		if (relevant.length === 0) return [];
		const dependents = facts.activeDependents((edge) => require_graph.holdsIn(edge, phase));
		return [...require_index.groupBy(relevant, ({ sort }) => sort).values()].map((alike) => spread(alike, dependents));
	};
	const startsOf = ({ check, unit }) => [...check.uses.filter((edge) => require_graph.holdsIn(edge, check.phase) && facts.isActive(edge)).map(({ to }) => to), ...unit && require_providers.runsTests(check) ? require_providers.filesMatching(tree, unit.paths) : []];
	return catalog.entries.map((entry) => {
		const { check } = entry;
		const spreads = require_index.ensure(byPhase, check.phase, () => spreadIn(check.phase));
		const starts = spreads.length === 0 ? [] : startsOf(entry);
		const cited = spreads.flatMap((nearest) => require_index.unique(starts.flatMap((id) => nearest.get(id) ?? [])).filter(({ sort }, index) => index < CITED[sort]));
		return {
			check: check.id,
			status: statusOf(entry, cited),
			providers: [...entry.providers],
			boundaries: cited.map(({ boundary }) => boundary.id)
		};
	});
}
const ASSUMED_EDGE = "may reach";
function productFiles({ facts, tree, isInert }, inert) {
	return facts.group("product", "any product file", (id) => {
		const traced = [...facts.traced].sort().map(require_glob.escapeGlob);
		const globs = ["**", ...require_glob.negate([
			...require_providers.TEST_SIDE_GLOBS,
			...require_glob.positiveGlobs(inert),
			...traced
		])];
		facts.depend(id, {
			to: facts.area("product/all", "the product files", globs, { guess: true }),
			kind: "includes"
		}, { passive: true });
		const restored = require_providers.filesMatching(tree, require_glob.positiveGlobs(inert)).filter((path) => !isInert(path) && !require_providers.isTestSide(path));
		for (const to of restored) facts.depend(id, {
			to,
			kind: "includes"
		}, {
			guess: true,
			passive: true
		});
	});
}
function dataFiles({ facts, tree, packages, isInert }, reader) {
	const ecosystem = require_providers.ecosystemOfSource(reader);
	const rootOf = require_providers.packageFinder(packages, ecosystem);
	const root = rootOf(reader);
	const [top = ""] = require_paths.relativePath(root, require_paths.folderOf(reader)).split("/");
	const sourceFolder = require_paths.inFolder(root, top);
	const isBesideSource = (path) => top === "" ? require_paths.folderOf(path) === root : require_paths.isWithin(sourceFolder, path);
	return facts.group(`data/${ecosystem}/${sourceFolder}`, `the data files of ${root || "the root package"}`, (id) => {
		const mayBeData = require_data_files.dataTest(facts, packages, ecosystem);
		for (const to of tree.filesUnder(root)) if (!(facts.isUnderstood(to) && !mayBeData(to, isBesideSource(to) ? sourceFolder : root)) && !facts.isTestSide(to) && (!isInert(to) || isBesideSource(to)) && rootOf(to) === root) facts.depend(id, {
			to,
			kind: "includes"
		}, {
			guess: true,
			passive: true
		});
	});
}
function assume(declarations, found, inert) {
	const { path, line, phase, reach } = found;
	const to = reach === "code" ? productFiles(declarations, inert) : dataFiles(declarations, path);
	declarations.facts.depend(path, {
		to,
		kind: ASSUMED_EDGE,
		line,
		phase
	}, { passive: true });
	const extent = reach === "code" ? "product files" : "its package's data files";
	return `${found.detail}; assumed to reach only ${extent} and paths that the test names`;
}
function applyEntries({ facts, config, tree }) {
	return (config.boundaries ?? []).flatMap(({ in: glob, reaches, why }, index) => {
		const areas = declaredAreas(facts, `boundary/${index}`, reaches);
		return require_providers.filesMatching(tree, [glob]).map((path) => {
			for (const to of areas) facts.depend(path, {
				to,
				kind: "is declared to reach",
				phase: "runtime"
			}, { passive: true });
			const detail = `is declared to reach ${require_index.listOf(reaches) || "nothing more"}: ${why}`;
			return {
				sort: "declared",
				boundary: {
					id: `${path} declared ${index + 1}`,
					path,
					kind: "declared",
					state: "declared",
					detail
				}
			};
		});
	});
}
function settleBoundaries(declarations, inert) {
	const { facts } = declarations;
	const declared = applyEntries(declarations);
	const closed = new Set(declared.map(({ boundary }) => boundary.path));
	const byId = require_index.groupBy(facts.boundaries.filter(({ path }) => !closed.has(path)), ({ path, line, kind }) => `${require_index.placeOf(path, line)} ${kind}`);
	const found = require_index.sortedBy(byId, ([id]) => id).flatMap(([id, alike]) => {
		const widest = alike.find(({ reach }) => reach === "code") ?? alike.find(({ assumes }) => !assumes) ?? alike[0];
		if (!widest) return [];
		const { path, line, kind, phase } = widest;
		if (widest.assumes) {
			const detail = `${widest.detail}; assumed to ${widest.assumes}`;
			return [{
				sort: widest.reach,
				phase,
				boundary: {
					id,
					path,
					line,
					kind,
					state: "assumed",
					detail
				}
			}];
		}
		if (facts.isTestSide(path)) return [{
			sort: "open",
			phase,
			boundary: {
				id,
				path,
				line,
				kind,
				state: "open",
				detail: widest.detail
			}
		}];
		const detail = assume(declarations, widest, inert);
		return [{
			sort: widest.reach,
			phase,
			boundary: {
				id,
				path,
				line,
				kind,
				state: "assumed",
				detail
			}
		}];
	});
	return [...declared, ...found];
}
var Facts = class {
	boundaries = [];
	traced = new Set();
	nodes = new Map();
	passiveEdges = new Set();
	parsed = new Set();
	supportFiles = new Set();
	explains = true;
	node(id) {
		let node = this.nodes.get(id);
		if (!node) this.nodes.set(id, node = {
			id,
			accounts: false,
			uses: []
		});
		return node;
	}
	async guessing(gather) {
		this.explains = false;
		await gather().finally(() => this.explains = true);
	}
	understand(path) {
		this.parsed.add(path);
		this.node(path).accounts ||= this.explains;
	}
	doubt(path, sentence) {
		this.node(path).doubt = sentence;
	}
	isUnderstood(path) {
		return this.parsed.has(path);
	}
	isAccounted(path) {
		return this.nodes.get(path)?.accounts === true;
	}
	target(edge, traits) {
		const target = this.node(edge.to);
		if (!target.accounts && !traits?.guess && require_input.isFileNode(edge.to)) target.accounts = this.explains;
		if (traits?.passive) this.passiveEdges.add(edge);
		return edge;
	}
	depend(from, edge, traits) {
		if (from === edge.to) return;
		const { uses } = this.node(from);
		const target = this.target(edge, traits);
		const last = uses.at(-1);
		if (!(last?.to === edge.to && last.kind === edge.kind && last.phase === edge.phase && last.direct === edge.direct && this.isActive(last) === this.isActive(edge))) uses.push(target);
	}
	group(name, label, fill) {
		const id = `//${name}`;
		if (!this.nodes.has(id)) {
			this.nodes.set(id, {
				id,
				label,
				uses: []
			});
			fill?.(id);
		}
		return id;
	}
	area(name, label, paths, { guess } = {}) {
		require_glob.assertGlobs(paths);
		return this.group(name, label, (id) => Object.assign(this.node(id), {
			paths,
			accounts: !guess && this.explains
		}));
	}
	markTestSide(path) {
		this.supportFiles.add(path);
	}
	unmarkTestSide(path) {
		this.supportFiles.delete(path);
	}
	isTestSide(path) {
		return this.supportFiles.has(path) || require_providers.isTestSide(path);
	}
	activeDependents(holds) {
		const dependents = new Map();
		for (const { id, uses } of this.nodes.values()) for (const edge of uses) if (holds(edge) && this.isActive(edge)) require_index.append(dependents, edge.to, id);
		return dependents;
	}
	isActive(edge) {
		return !edge.direct && !this.passiveEdges.has(edge);
	}
	graphNodes() {
		return [...this.nodes.values()];
	}
};
function otherTools(findings) {
	return {
		id: "findings",
		version: "2",
		extend: async (gathered) => (await Promise.resolve().then(() => require("./apply.js"))).applyFindings(gathered, findings)
	};
}
const MANIFESTS = [
	"go.mod",
	"Cargo.toml",
	"pom.xml"
];
const SETTINGS = /\.(json|toml|ini|cfg|xml|ya?ml|mod|work|gradle|kts)$|config|^\.\w+rc\b|^(setup|conftest|manage)\.py$|workspace/;
const mayHideChecks = ({ path, status }) => status === "deleted" || SETTINGS.test(require_paths.nameOf(path));
function suitesFrom(id, { checks }, { done }) {
	if (!checks) return done.find(({ provider }) => provider.id === id)?.survey.suites ?? {};
	const packages = done.flatMap(({ survey }) => survey.packages);
	const isOwn = (suite) => (suite.ecosystem ?? require_providers.ecosystemsOfCommand(suite)[0] ?? require_providers.ecosystemOfSuite(suite, packages)) === id;
	return Object.fromEntries(Object.entries(checks).filter(([, suite]) => suite.each === "package" && isOwn(suite)));
}
function testedBy(suites, tree, { packages }, config) {
	const packageOf = require_providers.packageFinder(packages);
	return Object.entries(suites).flatMap(([name, suite]) => {
		if (!require_providers.runsTests(suite)) return [];
		const own = {
			suite: name,
			type: suite.type
		};
		if (suite.files) return [...require_index.groupBy(require_providers.filesOfSuite(tree, suite), packageOf)].map(([folder, files]) => ({
			...own,
			folder,
			files
		}));
		if (!suite.each) return [{
			...own,
			folder: suite.cwd ?? "",
			globs: require_providers.packageGlobs(suite.cwd ?? "")
		}];
		return require_providers.unitsOf(suite, config, packages).map(({ paths, package: found }) => ({
			...own,
			folder: found?.folder ?? "",
			globs: paths,
			isTraced: found?.sources !== void 0,
			isWholeBuild: found?.isWholeBuild
		}));
	});
}
function whereNow(files, { head, before, differences }) {
	const gone = files.filter((path) => !head.has(path));
	const marksOf = (path, tree) => [
		`name ${require_paths.nameOf(path)}`,
		`blob ${tree.entry(path)?.id}`,
		...require_providers.isTestSide(`${require_paths.folderOf(path)}/`) ? [`folder ${require_paths.folderOf(path)}`] : []
	];
	const marks = new Set(gone.flatMap((path) => marksOf(path, before)));
	const moved = differences.filter(({ path, status }) => status === "added" && require_providers.ecosystemOfSource(path) !== void 0).map(({ path }) => path).filter((path) => marksOf(path, head).some((mark) => marks.has(mark)));
	return [...files.filter((path) => head.has(path)), ...moved];
}
function remainsOf({ globs = [], isTraced }, comparison, testFiles) {
	const isProduct = (path) => !comparison.before.has(path) && !/(^|\/)_?examples?\//.test(path);
	const isKept = (path) => testFiles.has(path) || isTraced === true && isProduct(path);
	return require_providers.filesMatching(comparison.base(), globs).filter((path) => comparison.head.has(path) && isKept(path));
}
function lostGap({ suite, folder }, remains, { differences }) {
	const causes = differences.filter(({ path }) => SETTINGS.test(require_paths.nameOf(path)) && require_paths.isWithin(require_paths.folderOf(path), folder)).map(({ path, status }) => `${path} is ${status}`);
	const left = remains.length > 0 ? `Nothing runs ${require_index.listOf(remains)}.` : "Its runner is still set up, and finds no test.";
	return {
		code: "lost-suite",
		detail: `After this change the suite ${suite} checks nothing in ${folder || "the root folder"}${causes.length > 0 ? `: ${require_index.listOf(causes)}` : ""}. ${left}`,
		fix: "Restore it, or remove the tests together with their runner, or say what runs under `checks`."
	};
}
function lostSince(earlier, now, before, survey, comparison) {
	const owned = new Set(now.flatMap(({ files = [] }) => files));
	const wholes = now.flatMap((tested) => tested.globs ? {
		...tested,
		covers: require_index.once(() => require_glob.matcher(tested.globs ?? []))
	} : []);
	const kept = new Set(now.map(({ suite, folder, files }) => `${suite} ${folder} ${files === void 0}`));
	const testFiles = new Set(before.testFiles);
	return earlier.flatMap((tested) => {
		const { suite, folder, files, isTraced } = tested;
		if (!files && kept.has(`${suite} ${folder} true`)) return [];
		const remains = files ? whereNow(files, comparison) : remainsOf(tested, comparison, testFiles);
		const isOrphan = isTraced && MANIFESTS.some((name) => comparison.before.has(require_paths.inFolder(folder, name)));
		const mayStandIn = (other) => (!isOrphan || other.folder === folder || other.isWholeBuild === true) && (other.type !== "e2e" || tested.type === "e2e");
		const isRun = (path) => owned.has(path) || wholes.some((other) => mayStandIn(other) && other.covers()(path));
		return (remains.length > 0 ? !remains.some(isRun) : survey.hasRunner?.(folder) === true && !now.some((other) => require_paths.isWithin(folder, other.folder))) ? [lostGap(tested, remains, comparison)] : [];
	});
}
async function lostChecks(comparison, config, providers, surveys) {
	const gaps = [];
	for (const provider of providers) {
		const { id } = provider;
		const suites = suitesFrom(id, config, surveys);
		if (config.checks && Object.keys(suites).length === 0) continue;
		const survey = surveys.done.find((done) => done.provider === provider)?.survey;
		const broken = survey?.brokenManifests ?? [];
		if (!survey) gaps.push(...surveys.failures);
		gaps.push(...broken.map((file) => ({
			code: "unreadable-manifest",
			...file
		})));
		if (!survey || broken.length > 0 || !comparison.differences.some(mayHideChecks)) continue;
		const before = (await require_providers.surveyAll([provider], await require_checkout.comparisonOf(comparison.base(), []))).done[0]?.survey;
		if (!before) continue;
		const earlier = testedBy(config.checks ? suites : before.suites, comparison.base(), before, config);
		gaps.push(...lostSince(earlier, testedBy(suites, comparison.head, survey, config), before, survey, comparison));
	}
	return require_index.unique(gaps);
}
function withFailingSuite(suites, lost) {
	if (lost.length === 0) return suites;
	const lines = lost.slice(0, 5).map(({ detail, fix = "" }) => `${detail} ${fix}`.replace(/[^\w .,:/@+-]/g, "").slice(0, 600).trim());
	const all = { ...suites };
	require_providers.addSuite(all, "lost-checks", {
		type: "build",
		run: [...lines.map((line) => `echo "${line}"`), "exit 1"].join(" && ")
	});
	return all;
}
const LOCATIONS = [
	".github/CODEOWNERS",
	"CODEOWNERS",
	"docs/CODEOWNERS"
];
const MAX_CODEOWNERS_BYTES = 3 * 2 ** 20;
const OWNER = /^(@[\w-]+(\/[\w.-]+)?|[^\s@]+@[^\s@]+)$/;
const UNSUPPORTED = /^!|^\\#|^(\\.|[^\\[\]])*[[\]]/;
const MISTYPED = /^\.\/|^[^\s\\]*\\\w/;
const MANY = Symbol("many");
function fits(pattern, items) {
	let step = 0;
	let retry;
	for (let at = 0; at < items.length;) {
		const part = pattern[step];
		if (part === MANY) retry = {
			step: ++step,
			at
		};
		else if (part?.(items[at])) [step, at] = [step + 1, at + 1];
		else if (retry) [step, at] = [retry.step, ++retry.at];
		else return false;
	}
	return pattern.slice(step).every((part) => part === MANY);
}
const anyOne = () => true;
function nameTest(segment) {
	if (!/[*?\\]/.test(segment)) return (name) => name === segment;
	const pattern = (segment.match(/\\?./gsu) ?? []).map((token) => {
		const literal = token.replace(/^\\(?=.)/su, "");
		return token === "*" ? MANY : token === "?" ? anyOne : (character) => character === literal;
	});
	return (name) => fits(pattern, Array.from(name));
}
function patternOf(text) {
	const segments = text.split("/").filter(Boolean);
	const isAnchored = text.startsWith("/") || segments.length > 1;
	const parts = segments.map((segment) => segment === "**" ? MANY : nameTest(segment));
	const inside = text.endsWith("/") || segments.at(-1) === "**" ? [anyOne, MANY] : text.endsWith("/*") ? [] : [MANY];
	return isAnchored ? [...parts, ...inside] : [
		MANY,
		...parts,
		...inside
	];
}
function ruleOf(text, line) {
	const [pattern = ""] = /^(?:\\.|\S)*/.exec(text.slice(0, 4096)) ?? [];
	const owners = text.slice(pattern.length).replace(/#.*/s, "").match(/\S+/g) ?? [];
	if (UNSUPPORTED.test(pattern) || !owners.every((owner) => OWNER.test(owner))) return void 0;
	const landmark = pattern.split("/").findLast((segment) => /^[^*?\\]+$/.test(segment));
	return {
		pattern: patternOf(pattern),
		owners,
		line,
		landmark
	};
}
function finderOf(rules) {
	const byLandmark = require_index.groupBy(rules, ({ landmark }) => landmark);
	return (path) => {
		const names = path.split("/");
		return [void 0, ...names].flatMap((name) => byLandmark.get(name)?.findLast(({ pattern }) => fits(pattern, names)) ?? []).sort((a, b) => b.line - a.line)[0]?.owners ?? [];
	};
}
function unknownOwners(path, why) {
	return {
		ownersOf: () => [],
		gaps: [{
			code: "owners-unknown",
			path,
			detail: `${path} ${why}, so the owners of the change are unknown.`,
			fix: "Mend the file, or take `owners` out of the rules."
		}],
		warnings: []
	};
}
function ownerWarnings(location, rules, policy) {
	const known = new Set(rules.flatMap(({ owners }) => owners.map((owner) => owner.toLowerCase())));
	return policy.flatMap(({ id, when }) => {
		const strangers = (when.owners ?? []).filter((owner) => !known.has(owner.toLowerCase()));
		return strangers.length > 0 ? `The rule ${id} names ${require_index.listOf(strangers)}, to whom ${location} gives nothing.` : [];
	});
}
function codeOwners(tree, policy = []) {
	const location = LOCATIONS.find((path) => tree.has(path));
	if (location === void 0) return {
		ownersOf: () => [],
		gaps: [],
		warnings: ["A rule asks for owners, and the base has no CODEOWNERS file."]
	};
	const { path } = tree.follow(location);
	if (!tree.isFile(path)) return unknownOwners(location, "is a link to no file of the repository");
	if (tree.bytes(path).length >= MAX_CODEOWNERS_BYTES) return unknownOwners(location, "is too large for GitHub to load");
	const text = tree.text(path);
	if (text.includes("\0")) return unknownOwners(location, "holds NUL characters");
	const rules = [];
	const skipped = [];
	for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
		if (/^\s*(#|$)/.test(line)) continue;
		const rule = ruleOf(line.trimStart(), index + 1);
		if (rule) rules.push(rule);
		if (!rule || MISTYPED.test(line.trimStart())) skipped.push(String(index + 1));
	}
	const warnings = ownerWarnings(location, rules, policy);
	if (skipped.length > 0) warnings.unshift(`${location} has lines that match nothing, as on GitHub: ${require_index.listOf(skipped)}. Check their syntax.`);
	return {
		ownersOf: finderOf(rules),
		gaps: [],
		warnings
	};
}
function applySupplement(supplement, gathered) {
	return supplement.extend(gathered).catch((error) => ({ gaps: [require_providers.providerFailure(supplement, error)] }));
}
function linkSymlinks(facts, tree) {
	for (const link of tree.symlinks) {
		const destination = tree.follow(link);
		const targets = tree.has(destination.path) ? [destination.path] : tree.filesUnder(destination.path);
		for (const to of [...destination.links, ...targets]) facts.depend(link, {
			to,
			kind: "links to"
		}, { guess: true });
	}
}
const CI_PATHS = [
	...require_checkout.CONFIG_PATHS,
	".github/workflows/**",
	".github/actions/**"
];
const CI_RULE = {
	id: "alibi:ci-definition",
	when: { paths: CI_PATHS },
	full: true
};
function changedPaths({ differences }, ownersOf) {
	return differences.map(({ path, status }) => ({
		path,
		status,
		owners: ownersOf?.(path)
	}));
}
async function assembleEvidence(request) {
	const { comparison, config, findings, providers = require_providers.PROVIDERS } = request;
	const policy = {
		inert: config.policy?.inert ?? require_checkout.DEFAULT_INERT,
		rules: [...config.policy?.rules ?? [], CI_RULE]
	};
	for (const reader of [...providers, ...require_providers.SUPPLEMENTS]) reader.readAhead?.(comparison)?.catch(() => {});
	const surveys = await require_providers.surveyAll(providers, comparison);
	const packages = surveys.done.flatMap(({ survey }) => survey.packages);
	const testFiles = surveys.done.flatMap(({ survey }) => survey.testFiles);
	const lost = await lostChecks(comparison, config, providers, surveys);
	const suites = withFailingSuite(config.checks ?? require_providers.discoveredSuites(surveys), lost);
	const catalog = require_providers.buildCatalog(suites, config, comparison.head, {
		packages,
		testFiles
	});
	if (!config.checks) catalog.gaps.push(...require_providers.discoveryGaps(surveys));
	const told = new Set(catalog.gaps.map(({ path, detail }) => path ?? detail));
	catalog.gaps.unshift(...lost.filter(({ path, detail }) => !told.has(path ?? detail)));
	const facts = new Facts();
	const graphGaps = [...request.gaps, ...config.checks ? surveys.failures : []];
	for (const { file, check } of catalog.entries) if (file !== void 0 && check.phase !== "static") facts.markTestSide(file);
	for (const { provider, survey } of surveys.done) await survey.collect(facts, catalog).catch((error) => graphGaps.push(require_providers.providerFailure(provider, error)));
	const declarations = {
		facts,
		config,
		tree: comparison.both,
		packages,
		isInert: require_glob.matcher(policy.inert)
	};
	facts.area("ci", "the definition of CI", CI_PATHS);
	linkSymlinks(facts, comparison.both);
	linkChecks(declarations, catalog);
	linkComponents(declarations);
	const boundaries = settleBoundaries(declarations, policy.inert);
	const supplements = [...require_providers.SUPPLEMENTS, ...findings ? [otherTools(findings)] : []];
	const owners = policy.rules.some(({ when }) => when.owners) ? codeOwners(comparison.base(), policy.rules) : void 0;
	graphGaps.push(...owners?.gaps ?? []);
	const change = {
		base: request.base,
		head: request.head,
		paths: changedPaths(comparison, owners?.ownersOf)
	};
	const components = componentsOf(declarations);
	const assessments = assess(facts, catalog, boundaries, comparison.head);
	const input = () => ({
		schema: require_input.INPUT_SCHEMA,
		change,
		providers: [
			CONFIG_PROVIDER,
			...providers,
			...supplements
		].map(({ id, version }) => ({
			id,
			version
		})),
		graph: {
			complete: graphGaps.length === 0,
			gaps: graphGaps,
			nodes: facts.graphNodes(),
			components,
			boundaries: boundaries.map(({ boundary }) => boundary)
		},
		catalog: {
			complete: catalog.gaps.length === 0,
			gaps: catalog.gaps,
			checks: catalog.entries.map(({ check }) => check)
		},
		assessments,
		policy,
		failing: []
	});
	const warnings = [...idleEntries(config, comparison.both), ...owners?.warnings ?? []];
	for (const supplement of supplements) {
		const remarks = await applySupplement(supplement, {
			...declarations,
			comparison,
			catalog,
			input
		});
		graphGaps.push(...remarks.gaps);
		warnings.push(...remarks.warnings ?? []);
	}
	const depthOf = require_providers.packageDepths(packages);
	const homes = new Map();
	for (const { check, unit, cwd } of catalog.entries) if (unit || cwd) homes.set(check.id, {
		package: unit?.name,
		depth: unit?.package && depthOf(unit.package.folder),
		cwd
	});
	return {
		input: input(),
		suites,
		homes,
		warnings
	};
}
function leavesCheckout(root, path) {
	try {
		const inner = (0, node_path.relative)((0, node_fs.realpathSync)(root), (0, node_fs.realpathSync)((0, node_path.join)(root, path)));
		const segments = inner.toLowerCase().split(node_path.sep);
		return (0, node_path.isAbsolute)(inner) || segments[0] === ".." || segments.includes(".git");
	} catch {
		return false;
	}
}
function filesUnder(folder) {
	const files = [];
	const folders = [""];
	for (const current of folders) try {
		for (const item of (0, node_fs.readdirSync)((0, node_path.join)(folder, current), { withFileTypes: true })) {
			if (item.isFile()) files.push(require_paths.inFolder(current, item.name));
			if (item.isDirectory() && item.name !== "node_modules" && item.name !== ".git") folders.push(require_paths.inFolder(current, item.name));
		}
	} catch {}
	return files;
}
function readInside(root, file) {
	try {
		if (leavesCheckout(root, file)) return { fault: "lies outside the checkout" };
		const stats = (0, node_fs.statSync)((0, node_path.join)(root, file));
		if (!stats.isFile()) return { fault: "is not a file" };
		if (stats.size > require_findings.MAX_FINDING_BYTES) return { fault: `is larger than ${require_findings.MAX_FINDING_BYTES / 2 ** 20} MiB` };
		return {
			content: (0, node_fs.readFileSync)((0, node_path.join)(root, file)),
			writtenAt: stats.mtimeMs
		};
	} catch (error) {
		const code = require_index.errorCode(error);
		return code === "ENOENT" || code === "ENOTDIR" ? {} : { fault: `cannot be opened (${String(code)})` };
	}
}
function lastEdit(root, { differences }) {
	let last = {
		path: "",
		at: 0
	};
	for (const { path, status } of differences) try {
		const at = status === "deleted" ? 0 : (0, node_fs.lstatSync)((0, node_path.join)(root, path)).mtimeMs;
		if (at > last.at) last = {
			path,
			at
		};
	} catch {}
	return last;
}
function readFindings(sources, given, workspace) {
	if (!sources?.length || !workspace) return { comparison: given };
	const { root, commits, head, untracked = [] } = workspace;
	const comparison = require_checkout.withoutAdded(given, untracked.filter((path) => sources.some(({ file }) => file === path)));
	const edit = require_index.once(() => lastEdit(root, comparison));
	const staleness = ({ format, file }, writtenAt) => {
		if (require_findings.FINDING_FORMATS[format].sort === "coverage" || head === "supposed") return void 0;
		if (head === "other") return "describes the checkout, and another commit is being planned";
		if (comparison.head.has(file)) return "is committed, so it was not written for this change";
		return writtenAt < edit().at ? `was written before ${edit().path} last changed` : void 0;
	};
	return {
		comparison,
		findings: {
			files: sources.filter(({ format }) => head !== "supposed" || require_findings.FINDING_FORMATS[format].sort !== "list").map((source) => {
				const { writtenAt, ...read } = readInside(root, source.file);
				return {
					source,
					...read,
					stale: writtenAt === void 0 ? void 0 : staleness(source, writtenAt)
				};
			}),
			commits,
			roots: [root, (0, node_fs.realpathSync)(root)]
		}
	};
}
var plan_exports = require_index.__exportAll({ planSubject: () => planSubject });
const isConfigPath = (path) => require_checkout.CONFIG_PATHS.some((candidate) => candidate === path);
function suiteChanges(earlier, later) {
	return Object.entries(earlier.checks ?? {}).flatMap(([name, suite]) => {
		const now = later.checks?.[name];
		if (now === void 0) return [{
			code: "suite-removed",
			detail: `This change removes the suite ${name} from the config.`
		}];
		return require_canonical.canonicalJson(now) === require_canonical.canonicalJson(suite) ? [] : [{
			code: "suite-rewritten",
			detail: `This change rewrites the suite ${name}.`
		}];
	});
}
async function configOf(comparison) {
	const config = await require_checkout.loadConfig(comparison.head) ?? require_checkout.EMPTY_CONFIG;
	if (!comparison.differences.some(({ path }) => isConfigPath(path))) return {
		config,
		gaps: []
	};
	let earlier = require_checkout.EMPTY_CONFIG;
	try {
		earlier = await require_checkout.loadConfig(comparison.base()) ?? require_checkout.EMPTY_CONFIG;
	} catch (error) {
		if (!(error instanceof require_index.ConfigError)) throw error;
	}
	const components = earlier.components ? {
		...earlier.components,
		...config.components
	} : config.components;
	return {
		config: {
			...config,
			components,
			policy: earlier.policy,
			trust: earlier.trust
		},
		gaps: suiteChanges(earlier, config)
	};
}
async function planSubject(subject) {
	const { comparison, base, head, config: given, failing = [], workspace } = subject;
	const { config, gaps } = given ? {
		config: given,
		gaps: []
	} : await configOf(comparison);
	const [baseCommit = null] = base.commits;
	if (baseCommit === null) gaps.push({
		code: "no-base",
		detail: `There is no base to compare with: ${base.why}.`
	});
	const differences = comparison.differences.filter(({ path }) => !given || !isConfigPath(path));
	const evidence = await assembleEvidence({
		...readFindings(config.findings, {
			...comparison,
			differences
		}, workspace),
		base: baseCommit,
		head,
		config,
		gaps
	});
	const checks = new Set(evidence.input.catalog.checks.map(({ id }) => id));
	const input = {
		...evidence.input,
		failing: failing.filter((id) => checks.has(id))
	};
	return {
		...evidence,
		input,
		plan: require_planner.createPlan(input),
		config,
		base
	};
}
Object.defineProperty(exports, "ASSUMED_EDGE", {
	enumerable: true,
	get: function() {
		return ASSUMED_EDGE;
	}
});
Object.defineProperty(exports, "CITED", {
	enumerable: true,
	get: function() {
		return CITED;
	}
});
Object.defineProperty(exports, "CI_PATHS", {
	enumerable: true,
	get: function() {
		return CI_PATHS;
	}
});
Object.defineProperty(exports, "CONFIG_PROVIDER", {
	enumerable: true,
	get: function() {
		return CONFIG_PROVIDER;
	}
});
Object.defineProperty(exports, "assembleEvidence", {
	enumerable: true,
	get: function() {
		return assembleEvidence;
	}
});
Object.defineProperty(exports, "codeOwners", {
	enumerable: true,
	get: function() {
		return codeOwners;
	}
});
Object.defineProperty(exports, "filesUnder", {
	enumerable: true,
	get: function() {
		return filesUnder;
	}
});
Object.defineProperty(exports, "idleRisks", {
	enumerable: true,
	get: function() {
		return idleRisks;
	}
});
Object.defineProperty(exports, "inputGlobs", {
	enumerable: true,
	get: function() {
		return inputGlobs;
	}
});
Object.defineProperty(exports, "leavesCheckout", {
	enumerable: true,
	get: function() {
		return leavesCheckout;
	}
});
Object.defineProperty(exports, "planSubject", {
	enumerable: true,
	get: function() {
		return planSubject;
	}
});
Object.defineProperty(exports, "plan_exports", {
	enumerable: true,
	get: function() {
		return plan_exports;
	}
});
