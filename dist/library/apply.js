import { r as MAX_FINDING_LINES, t as FINDING_FORMATS } from "./findings.js";
import { m as tidyPath, o as indexByGlobs, u as negate } from "./glob.js";
import { t as decodeText } from "./text.js";
import { a as plural, r as listOf } from "./words.js";
import { E as Workspace, Jt as inputGlobs, Qt as runsTests, z as readJson } from "./plan.js";
import { a as isRecord, d as unique, i as groupBy, r as ensure, s as once, t as append } from "./collections.js";
import { c as nameOf, i as inFolder, l as relativePath, n as folderOf, o as isWithin, r as foldersUpFrom, s as joinPath, u as withoutExtension } from "./paths.js";
import { i as valueAt } from "./tables.js";
import { n as excessIn } from "./json.js";
import { r as componentImpacts, t as ReverseGraph } from "./graph.js";
import { n as tellingPaths, t as endingFinder } from "./path-endings.js";
function bySuite(entries) {
	return [...groupBy(entries, ({ suite }) => suite).values()];
}
function ownChecks(entries) {
	const byFile = groupBy(entries, ({ file }) => file);
	const packageSuites = bySuite(entries.filter(({ unit }) => unit?.package)).map((alike) => groupBy(alike, ({ unit }) => unit?.package?.folder));
	const packagesAt = (folder) => packageSuites.flatMap((suite) => suite.get(foldersUpFrom(folder).find((above) => suite.has(above))) ?? []);
	const byGlobs = indexByGlobs(entries.filter(({ file, unit }) => file === void 0 && !unit?.package), ({ suite, unit }) => [...unit?.paths ?? suite.inputs ?? ["**"], ...negate(suite.exclude ?? [])]);
	return (paths) => unique([
		...paths.flatMap((path) => byFile.get(path) ?? []),
		...unique(paths.map(folderOf)).flatMap(packagesAt),
		...paths.flatMap(byGlobs)
	]);
}
function dependentChecks(entries) {
	const own = ownChecks(entries);
	const byInputs = indexByGlobs(bySuite(entries), ([first]) => first ? inputGlobs(first.suite) : []);
	return (paths) => unique([...own(paths), ...unique(paths.flatMap(byInputs)).flat()]);
}
var UnreadableFinding = class extends Error {};
const COLOR = /\u001b\[[\d;]*m/g;
const BANNER = /^(> |\$ |yarn run v\d|Done in \d)/;
function linesOf(text) {
	const lines = text.split(/\r\n?|\n/, MAX_FINDING_LINES + 1);
	if (lines.length > 2e6) throw new UnreadableFinding(`has over ${plural(MAX_FINDING_LINES, "line")}`);
	return lines.map((line) => line.replace(COLOR, "").trim()).filter((line) => line !== "" && !BANNER.test(line));
}
function jsonIn(text) {
	const body = /^\s*[{[]/.test(text) ? text : linesOf(text).join("\n");
	if (!/^\s*(\{|\[\s*(["{\]]|$))/.test(body)) return void 0;
	const excess = excessIn(body);
	if (excess !== void 0) throw new UnreadableFinding(excess);
	try {
		return JSON.parse(body);
	} catch {
		throw new UnreadableFinding("is not valid JSON");
	}
}
var Shape = class {
	command;
	constructor(command) {
		this.command = command;
	}
	refuse() {
		throw new UnreadableFinding(`is not what \`${this.command}\` writes`);
	}
	text(value) {
		return typeof value === "string" ? value : this.refuse();
	}
	list(value) {
		return Array.isArray(value) ? value : this.refuse();
	}
	entries(value) {
		return isRecord(value) ? Object.entries(value) : this.refuse();
	}
};
function optionalText(value) {
	return typeof value === "string" ? value : void 0;
}
const COVERAGE_PY = new Shape("coverage json --show-contexts");
const CUT_SHORT = "has a record that is cut short";
const LCOV_LINE = /(?:^|(?<=end_of_record))[ \t\ufeff]*(?:(TN|SF|DA|FNDA):(.*)|end_of_record)/gm;
function lcov(text) {
	const covered = new Map();
	let test = "";
	let open;
	let records = 0;
	for (const [, key, value = ""] of text.matchAll(LCOV_LINE)) if (key === "TN" || key === "SF") {
		if (open) throw new UnreadableFinding(CUT_SHORT);
		if (key === "TN") test = value.trim() || test;
		else open = { file: value.trim() };
	} else if (!open) {
		if (key) throw new UnreadableFinding(CUT_SHORT);
	} else if (key) open.isHit ||= Number(value.split(",", 2)[key === "DA" ? 1 : 0]) !== 0;
	else {
		if (test === "") throw new UnreadableFinding("has a record that names no test on a `TN:` line");
		if (open.isHit !== false) ensure(covered, test, () => new Set()).add(open.file);
		open = void 0;
		records++;
	}
	if (open) throw new UnreadableFinding(CUT_SHORT);
	if (records === 0) throw new UnreadableFinding("holds no LCOV record");
	return {
		about: "coverage",
		covered
	};
}
function testOf(context) {
	const end = context.indexOf("::");
	const name = end < 0 ? context : context.slice(0, end);
	return name.slice(name.lastIndexOf("|") + 1);
}
function coveragePy(text) {
	const covered = new Map();
	for (const [file, report] of COVERAGE_PY.entries(valueAt(jsonIn(text), "files"))) for (const [, contexts] of COVERAGE_PY.entries(valueAt(report, "contexts"))) for (const context of COVERAGE_PY.list(contexts)) {
		const test = testOf(COVERAGE_PY.text(context));
		if (test !== "") ensure(covered, test, () => new Set()).add(file);
	}
	if (covered.size === 0) throw new UnreadableFinding("has no context for any test; record them with `pytest --cov-context=test`");
	return {
		about: "coverage",
		covered
	};
}
const JEST = new Shape("jest --listTests");
const VITEST = new Shape("vitest list");
const TESTMON = new Shape("pytest --testmon --collect-only -q");
const BAZEL = new Shape("bazel query");
function jestList(text) {
	return {
		about: "tests",
		files: JEST.list(jsonIn(text) ?? linesOf(text)).map((file) => JEST.text(file))
	};
}
function vitestList(text) {
	const json = jsonIn(text);
	return {
		about: "tests",
		files: json === void 0 ? linesOf(text).map((line) => line.replace(/^\[[^\]]*\] /, "").replace(/(:\d+:\d+)?( > .*)?$/s, "")) : VITEST.list(json).map((test) => VITEST.text(valueAt(test, "file")))
	};
}
const PYTEST_FILE = /^(?:ERROR (?!collecting ))?([^:]+?\.\w+)(?:::|: \d+$|$| - )/;
const NAMES_TESTS = /::|^ERROR \S/;
const PYTEST_SUMMARY = /^(no tests (collected|ran)|\d+(\/\d+)? tests? collected|\d+ (deselected|errors?|warnings?))\b/;
function testmonList(text) {
	const lines = linesOf(text);
	if (lines.some((line) => /^=+ test session starts/.test(line))) TESTMON.refuse();
	const heading = lines.findIndex((line) => line.startsWith("==="));
	const files = (heading < 0 ? lines : [...lines.slice(0, heading), ...lines.slice(heading).filter((line) => line.startsWith("ERROR "))]).filter((line) => !PYTEST_SUMMARY.test(line)).flatMap((line) => PYTEST_FILE.exec(line)?.[1] ?? (NAMES_TESTS.test(line) ? TESTMON.refuse() : []));
	if (files.length === 0 && !lines.some((line) => PYTEST_SUMMARY.test(line))) TESTMON.refuse();
	return {
		about: "tests",
		files
	};
}
const LABEL = /^(?:\w+ (?:rule|file|group) )?(@[^/]*)?\/\/([^:]*?)(?::(.+?))?(?: \(\w+\))?$/s;
function bazelList(text) {
	return {
		about: "targets",
		targets: linesOf(text).flatMap((line) => {
			const [, repository = "", folder = "", name = ""] = LABEL.exec(line) ?? BAZEL.refuse();
			return /^@*$/.test(repository) ? [{
				folder,
				name
			}] : [];
		})
	};
}
const AFFECTED$1 = new Shape("nx show projects --affected --json");
const GRAPH$1 = new Shape("nx graph --file");
function nxAffected(text) {
	const lines = () => {
		const names = linesOf(text);
		return names.length > 0 ? names : AFFECTED$1.refuse();
	};
	const json = jsonIn(text) ?? lines();
	return {
		about: "projects",
		projects: Array.isArray(json) ? json.map((name) => ({ name: AFFECTED$1.text(name) })) : AFFECTED$1.entries(valueAt(json, "tasks", "tasks")).map(([, task]) => ({
			name: AFFECTED$1.text(valueAt(task, "target", "project")),
			folder: optionalText(valueAt(task, "projectRoot"))
		}))
	};
}
function nxGraph(text) {
	const json = jsonIn(text);
	const graph = valueAt(json, "graph") ?? json;
	const projects = GRAPH$1.entries(valueAt(graph, "nodes")).map(([name, node]) => ({
		name,
		folder: GRAPH$1.text(valueAt(node, "data", "root"))
	}));
	const names = new Set(projects.map(({ name }) => name));
	const needs = GRAPH$1.entries(valueAt(graph, "dependencies")).map(([name, edges]) => [name, GRAPH$1.list(edges).map((edge) => GRAPH$1.text(valueAt(edge, "target"))).filter((target) => names.has(target))]);
	return {
		about: "graph",
		projects,
		needs: new Map(needs)
	};
}
const AFFECTED = new Shape("turbo ls --affected --output=json");
const GRAPH = new Shape("turbo run TASK --dry=json");
const ROOT = "//";
function project(shape, name, folder) {
	return {
		name: shape.text(name),
		folder: name === ROOT ? "" : optionalText(folder)
	};
}
function packageOf(shape, item) {
	return project(shape, valueAt(item, "name"), valueAt(item, "path"));
}
function packageOfTask(shape, task) {
	return project(shape, valueAt(task, "package") ?? ROOT, valueAt(task, "directory"));
}
function answerIn(text) {
	const json = jsonIn(text);
	const errors = valueAt(json, "errors");
	if (Array.isArray(errors) && errors.length > 0) throw new UnreadableFinding("reports errors of its query");
	return json;
}
function commitOf(json) {
	return optionalText(valueAt(json, "scm", "sha")) || void 0;
}
function affectedIn(json) {
	const items = valueAt(json, "packages", "items") ?? valueAt(json, "data", "affectedPackages", "items");
	if (items) return AFFECTED.list(items).map((item) => packageOf(AFFECTED, item));
	const queried = valueAt(json, "data", "affectedTasks", "items");
	if (queried) return AFFECTED.list(queried).map((task) => packageOf(AFFECTED, valueAt(task, "package")));
	const ofTasks = AFFECTED.list(valueAt(json, "tasks")).map((task) => packageOfTask(AFFECTED, task));
	const inScope = valueAt(json, "packages");
	if (inScope === void 0) return ofTasks;
	const folders = new Map(ofTasks.map(({ name, folder }) => [name, folder]));
	return AFFECTED.list(inScope).map((name) => project(AFFECTED, name, folders.get(AFFECTED.text(name))));
}
function turboAffected(text) {
	const json = answerIn(text);
	return {
		about: "projects",
		projects: affectedIn(json),
		commit: commitOf(json)
	};
}
function turboGraph(text) {
	const json = answerIn(text);
	const items = valueAt(json, "data", "packages", "items");
	const needs = new Map();
	return {
		about: "graph",
		projects: GRAPH.list(items ?? valueAt(json, "tasks")).map((item) => {
			const own = items ? packageOf(GRAPH, item) : packageOfTask(GRAPH, item);
			const names = items ? GRAPH.list(valueAt(item, "directDependencies", "items")).map((need) => packageOf(GRAPH, need).name).filter((name) => name !== ROOT) : GRAPH.list(valueAt(item, "dependencies")).flatMap((task) => /^([^#]+)#/.exec(GRAPH.text(task))?.[1] ?? []);
			for (const name of names) if (name !== own.name) append(needs, own.name, name);
			return own;
		}),
		needs,
		commit: commitOf(json)
	};
}
const READERS = {
	"nx-affected": nxAffected,
	"nx-graph": nxGraph,
	"turbo-affected": turboAffected,
	"turbo-graph": turboGraph,
	jest: jestList,
	vitest: vitestList,
	testmon: testmonList,
	bazel: bazelList,
	lcov,
	"coverage.py": coveragePy
};
const WEAK = {
	guess: true,
	passive: true
};
var FindingLinker = class {
	gathered;
	graph;
	changed;
	reaches = new Map();
	linked = new Set();
	lacksCheck;
	constructor(gathered) {
		this.gathered = gathered;
		const input = gathered.input();
		this.graph = new ReverseGraph(input.graph.nodes);
		this.changed = input.change.paths.map(({ path }) => path);
		this.lacksCheck = componentImpacts(input, this.graph, this.reachIn(void 0)).some(({ covered }) => !covered);
	}
	reachIn(phase) {
		return ensure(this.reaches, phase, () => this.graph.reach(this.changed, phase));
	}
	nearest(paths, phase) {
		const reach = this.reachIn(phase);
		const distanceOf = (path) => reach.get(path)?.distance ?? 0;
		return paths.filter((path) => reach.has(path)).sort().sort((a, b) => distanceOf(a) - distanceOf(b))[0];
	}
	wholeChange() {
		const { facts, isInert } = this.gathered;
		const telling = this.changed.filter((path) => !isInert(path));
		return facts.group("findings/change", "this change", (id) => {
			for (const to of telling.length > 0 ? telling : this.changed) facts.depend(id, {
				to,
				kind: "includes"
			}, WEAK);
		});
	}
	edgeFor({ causeIn }, phase) {
		if (!causeIn) return {
			to: this.wholeChange(),
			kind: "for"
		};
		const to = causeIn(phase);
		return to === void 0 ? void 0 : {
			to,
			kind: "depends on"
		};
	}
	link(check, subject, label) {
		if (this.lacksCheck) return;
		if (this.linked.has(check) || this.graph.chainTo(check, this.reachIn(check.phase))) return;
		const edge = this.edgeFor(subject, check.phase);
		if (!edge) return;
		const { facts } = this.gathered;
		const to = facts.group(`findings/${label}/${edge.to}`, label, (id) => facts.depend(id, edge, WEAK));
		check.uses.push(facts.target({
			to,
			kind: "is added by"
		}, WEAK));
		this.linked.add(check);
	}
};
const LONGEST_NAME = 4096;
function portable(written) {
	let path = written;
	try {
		if (path.startsWith("file://")) path = decodeURIComponent(path.slice(7));
	} catch {}
	return path.replaceAll("\\", "/").replace(/^\/?[a-z]:\//i, "/");
}
function asWord(text) {
	return text.replace(/\W/g, "_");
}
var Locator = class {
	tree;
	cwd;
	known = new Map();
	roots;
	endingOf;
	byWord = once(() => groupBy(this.tree.paths, asWord));
	constructor(tree, roots, cwd) {
		this.tree = tree;
		this.cwd = cwd;
		this.roots = roots.map(portable);
		this.endingOf = endingFinder(tree.paths);
	}
	folder(written) {
		const folder = joinPath(this.cwd, portable(written));
		return folder !== void 0 && this.tree.isFolder(folder) ? folder : void 0;
	}
	files(written) {
		if (written.length > LONGEST_NAME) return [];
		return ensure(this.known, written, () => this.find(portable(written)));
	}
	testFiles(name) {
		const exact = this.files(name);
		if (exact.length > 0 || name.length > LONGEST_NAME) return exact;
		const sanitized = [this.cwd, ""].flatMap((folder) => this.byWord().get(asWord(joinPath(folder, name) ?? "")) ?? []);
		if (sanitized.length > 0 || name.includes("/")) return sanitized;
		for (let module = name; module !== withoutExtension(module); module = withoutExtension(module)) {
			const { paths } = this.endingOf(`${withoutExtension(module).replaceAll(".", "/")}.py`);
			if (paths.length > 0) return paths;
		}
		return [];
	}
	find(path) {
		const root = this.roots.find((candidate) => isWithin(candidate, path));
		const inner = root === void 0 ? path : relativePath(root, path);
		const isForeign = inner.startsWith("/");
		const found = (isForeign ? [] : root === void 0 ? [this.cwd, ""] : [""]).map((start) => this.filesAt(joinPath(start, inner))).find((files) => files.length > 0);
		if (found) return found;
		if (/(^|\/)node_modules\//.test(inner)) return [];
		const installed = /(?:site|dist)-packages\/(.*)/s.exec(inner)?.[1];
		if (installed !== void 0) return this.endingIn(installed);
		if (isForeign) return this.fromElsewhere(path);
		return root === void 0 ? this.endingIn(path.replace(/^(\.\.?\/)+/, "")) : [];
	}
	filesAt(place) {
		if (place === void 0) return [];
		const { path, links } = this.tree.follow(place);
		return this.tree.has(path) ? [path, ...links] : [];
	}
	fromElsewhere(path) {
		const segments = path.split("/");
		const endings = segments.map((_, index) => segments.slice(index).join("/"));
		const whole = unique([this.cwd, ""]).flatMap((start) => endings.map((ending) => inFolder(start, ending)));
		return unique([...tellingPaths(this.endingOf(path)), ...whole.filter((place) => this.tree.has(place))]);
	}
	endingIn(path) {
		const { paths, segments } = this.endingOf(path);
		return segments === path.split("/").length ? paths : [];
	}
};
function manifestsIn(tree, names) {
	return names.flatMap((name) => tree.named(name)).filter((path) => tree.isFile(path));
}
function foldersByName(tree, manifests) {
	const folders = new Map();
	for (const path of manifests) {
		const json = readJson(tree, path);
		const names = [valueAt(json, "name"), valueAt(json, "nx", "name")].flatMap((name) => optionalText(name) ?? []);
		for (const name of names.length > 0 ? names : [nameOf(folderOf(path))]) append(folders, name, folderOf(path));
	}
	return folders;
}
function filesByFolder(paths, folders) {
	const known = new Set(folders);
	return groupBy(paths, (path) => foldersUpFrom(folderOf(path)).find((folder) => known.has(folder)));
}
async function projectFiles(tree, locator, projects, others) {
	const root = locator.cwd;
	const manifests = projects.some(({ folder }) => folder === void 0) ? manifestsIn(tree, ["project.json", "package.json"]).filter((path) => isWithin(root, path)) : [];
	await tree.load(manifests);
	const named = foldersByName(tree, manifests);
	const folders = new Map(projects.map(({ name, folder }) => [name, folder === void 0 ? named.get(name) ?? [] : [locator.folder(folder) ?? []].flat()]));
	const owned = filesByFolder(tree.paths, [...folders.values()].flat());
	owned.set(root, filesByFolder(owned.get(root) ?? [], [root, ...others]).get(root) ?? []);
	return [...folders].map(([name, own]) => ({
		name,
		files: own.flatMap((folder) => owned.get(folder) ?? [])
	}));
}
async function projectFolders(head) {
	const { roots } = await Workspace.read({
		head,
		before: head.of(new Map())
	});
	return [...manifestsIn(head, ["project.json"]).map(folderOf), ...[...roots.keys()].map(({ folder }) => folder)];
}
function bazelPackages(tree) {
	return filesByFolder(tree.paths, manifestsIn(tree, ["BUILD", "BUILD.bazel"]).map(folderOf));
}
function ofTargets({ tree, locator }, { targets }) {
	const packages = bazelPackages(tree);
	const subjects = targets.map(({ folder, name }) => {
		const home = inFolder(locator.cwd, folder);
		const file = inFolder(home, name);
		return tree.isFile(file) ? {
			name: `//${folder}:${name}`,
			files: [file]
		} : {
			name: `//${folder}`,
			files: packages.get(home) ?? []
		};
	});
	return [...new Map(subjects.map((subject) => [subject.name, subject])).values()];
}
async function ofGraph({ tree, locator, nearest, isInert }, { projects, needs }) {
	const subjects = await projectFiles(tree, locator, projects, []);
	const dependents = new Map();
	for (const [name, needed] of needs) for (const need of needed) append(dependents, need, name);
	const findCauses = (phase) => {
		const causes = new Map();
		const queue = subjects.flatMap(({ name, files }) => {
			const cause = nearest(files.filter((path) => !isInert(path)), phase);
			return cause === void 0 ? [] : [{
				name,
				cause
			}];
		});
		for (const { name, cause } of queue) for (const dependent of dependents.get(name) ?? []) {
			if (causes.has(dependent)) continue;
			causes.set(dependent, cause);
			queue.push({
				name: dependent,
				cause
			});
		}
		return causes;
	};
	const byPhase = new Map();
	return subjects.map((subject) => ({
		...subject,
		causeIn: (phase) => ensure(byPhase, phase, () => findCauses(phase)).get(subject.name)
	}));
}
function ofCoverage({ locator, nearest }, { covered }) {
	return [...covered].map(([name, ran]) => ({
		name,
		files: locator.testFiles(name),
		causeIn: (phase) => nearest([...ran].flatMap((file) => locator.files(file)), phase)
	}));
}
async function subjectsOf(around, finding) {
	switch (finding.about) {
		case "tests": return unique(finding.files).map((written) => {
			const files = around.locator.files(written);
			return {
				name: files[0] ?? written,
				files
			};
		});
		case "projects": return projectFiles(around.tree, around.locator, finding.projects, await projectFolders(around.tree));
		case "targets": return ofTargets(around, finding);
		case "graph": return ofGraph(around, finding);
		default: return ofCoverage(around, finding);
	}
}
const FIXES = {
	missing: "Write it in an earlier step, or mark its entry `optional`.",
	unreadable: "Check the step that writes it, and the `format` and `suites` of its entry.",
	stale: "Write it again for this change, and check the `cwd` of its entry."
};
function namesOf(subjects) {
	return listOf(subjects.map(({ name }) => /^[\p{L}\d_@./:\\()[\] -]{1,160}$/u.test(name) ? name : "a line that is no name"));
}
function finderFor(entries, { suites }, { about }) {
	const namesTests = about === "tests" || about === "coverage";
	const isEligible = ({ check, file }) => {
		if (suites) return suites.includes(check.suite);
		return !namesTests || runsTests(check) || file !== void 0 && check.type !== "lint";
	};
	return (namesTests ? ownChecks : dependentChecks)(entries.filter(isEligible));
}
function labelOf({ format, file }, { name, causeIn }) {
	const { tool } = FINDING_FORMATS[format];
	return causeIn ? `${name} (according to ${tool} in ${file})` : `${tool} lists ${name} in ${file}`;
}
function* namingTroubles({ about }, subjects) {
	const unknown = subjects.filter(({ files }) => files.length === 0);
	if (unknown.length === 0) return;
	const isExpected = about === "coverage" && unknown.length < subjects.length;
	yield {
		text: `names ${namesOf(unknown)}, which the repository does not have`,
		state: isExpected ? void 0 : "stale"
	};
}
async function useFinding(gathered, linker, source, finding, roots) {
	const { comparison, catalog, isInert } = gathered;
	const isList = FINDING_FORMATS[source.format].sort === "list";
	const tree = isList ? comparison.head : comparison.both;
	const locator = new Locator(tree, roots, tidyPath(source.cwd ?? ""));
	const subjects = await subjectsOf({
		tree,
		locator,
		isInert,
		nearest: (paths, phase) => linker.nearest(paths, phase)
	}, finding);
	const checksAt = finderFor(catalog.entries, source, finding);
	const unchecked = [];
	for (const subject of subjects) {
		const entries = checksAt(subject.files);
		if (entries.length === 0 && subject.files.length > 0) unchecked.push(subject);
		for (const { check } of entries) linker.link(check, subject, labelOf(source, subject));
	}
	const troubles = [...namingTroubles(finding, subjects)];
	if (isList && !source.suites && unchecked.length > 0) troubles.push({ text: `names ${namesOf(unchecked)}, for which there is no check` });
	if (isList && subjects.length > 0 && comparison.differences.length === 0) troubles.push({ text: `names ${namesOf(subjects)}, though nothing changed` });
	if (finding.about === "coverage" && !coversAnything(finding.covered, locator)) troubles.push({
		text: "covers no file of the repository",
		state: "stale"
	});
	return troubles;
}
function coversAnything(covered, locator) {
	return [...covered.values()].some((files) => [...files].some((file) => locator.files(file).length > 0));
}
async function useFile(gathered, linker, { source, content, fault, stale }, { commits, roots }) {
	if (fault !== void 0) return [{
		text: fault,
		state: "unreadable"
	}];
	if (!content) return [{
		text: "is missing",
		state: source.optional ? void 0 : "missing"
	}];
	let finding;
	try {
		finding = READERS[source.format](decodeText(content));
	} catch (error) {
		if (error instanceof UnreadableFinding) return [{
			text: error.message,
			state: "unreadable"
		}];
		throw error;
	}
	const troubles = await useFinding(gathered, linker, source, finding, roots);
	const outdated = stale ?? (finding.commit !== void 0 && !commits.includes(finding.commit) ? "was written at another commit" : void 0);
	if (outdated !== void 0) troubles.unshift({
		text: outdated,
		state: "stale"
	});
	const strays = (source.suites ?? []).filter((name) => !gathered.catalog.entries.some(({ check }) => check.suite === name));
	if (strays.length > 0) troubles.push({
		text: `is meant for ${listOf(strays)}, and no such suite has a check`,
		state: "unreadable"
	});
	return troubles;
}
async function applyFindings(gathered, findings) {
	const linker = new FindingLinker(gathered);
	const gaps = [];
	const warnings = [];
	for (const file of findings.files) {
		const { format, file: path } = file.source;
		for (const { text, state } of await useFile(gathered, linker, file, findings)) {
			const detail = `The ${FINDING_FORMATS[format].tool} file ${path} ${text}.`;
			warnings.push(detail);
			if (state) gaps.push({
				code: `findings-${state}`,
				path,
				detail,
				fix: FIXES[state]
			});
		}
	}
	return {
		gaps,
		warnings
	};
}
export { applyFindings };
