"use strict";
const require_index = require("./index.js");
const require_glob = require("./glob.js");
const require_paths = require("./paths.js");
const require_graph = require("./graph.js");
const require_canonical = require("./canonical.js");
const require_checkout = require("./checkout.js");
const require_placeholders = require("./placeholders.js");
const require_text = require("./text.js");
const require_strip_json_comments = require("./strip-json-comments.js");
let node_path = require("node:path");
let node_module = require("node:module");
const matchesIn = require_index.memoizedBy(() => new Map());
function filesMatching(tree, globs) {
	return [...require_index.ensure(matchesIn(tree), globs.join("\0"), () => findMatches(tree, globs))];
}
function findMatches(tree, globs) {
	const roots = require_index.unique(require_glob.positiveGlobs(globs).map(require_glob.fixedPartOf));
	const matches = require_glob.matcher(globs);
	if (roots.includes("")) return tree.paths.filter(matches);
	return require_index.unique(roots.flatMap((root) => (tree.has(root) ? [root] : tree.filesUnder(root)).filter(matches)));
}
function filesOfSuite(tree, { files = [], exclude = [] }) {
	return filesMatching(tree, [...files, ...require_glob.negate(exclude)]).filter((path) => tree.entry(path)?.kind !== "submodule");
}
function filesNamedBy(tree, globs) {
	return filesMatching(tree, globs.filter((glob) => !require_glob.isCatchAll(glob)));
}
const STATIC_TYPES = ["lint", "typecheck"];
const NOT_TESTS = [
	...STATIC_TYPES,
	"build",
	"compiler",
	"docs",
	"release"
];
function runsTests({ type }) {
	return !NOT_TESTS.includes(type);
}
const command = (tools) => new RegExp(`(^|[\\s;&|(/\\\\])(${tools})(\\.cmd|\\.bat|\\.exe)?($|[\\s;&|)])`);
const SIGNS = {
	javascript: {
		tools: command("npm|npx|pnpm|yarn|bunx?|turbo|nx|lerna|vitest|jest|mocha|tsc|eslint"),
		sources: /\.([cm]?[jt]sx?|vue|svelte|astro)$/
	},
	python: {
		tools: command("(alibi_)?(pytest|unittest)(\\.py)?|tox|nox|uv|poetry|pdm|hatch|mypy|pyright|ruff|pylint|flake8|-m build"),
		sources: /\.pyi?$/
	},
	go: {
		tools: command("go (test|vet|build|install)|gotestsum|ginkgo|golangci-lint|staticcheck"),
		sources: /\.go$/
	},
	cargo: {
		tools: command("cargo(?! run)"),
		sources: /\.rs$/
	},
	jvm: {
		tools: command("mvn[wd]?|gradlew?"),
		sources: /\.(java|kt|scala|groovy)$/
	}
};
const LOCKFILES_OF_COMMANDS = /(^|\/)(package-lock\.json|npm-shrinkwrap\.json|pnpm-(lock|workspace)\.yaml|(yarn|bun)\.lock)$/;
function isTracedToCommands(path) {
	return LOCKFILES_OF_COMMANDS.test(path);
}
function isEcosystem(id) {
	return require_checkout.ECOSYSTEMS.some((ecosystem) => ecosystem === id);
}
function ecosystemOfSource(path) {
	return require_checkout.ECOSYSTEMS.find((ecosystem) => SIGNS[ecosystem].sources.test(path));
}
function ecosystemsOfCommand({ run = "" }) {
	return require_checkout.ECOSYSTEMS.filter((ecosystem) => SIGNS[ecosystem].tools.test(run));
}
function ecosystemOfSuite(suite, packages) {
	if (suite.ecosystem) return suite.ecosystem;
	const fits = (ecosystem) => {
		const own = packages.filter((found) => found.ecosystem === ecosystem);
		return suite.only?.every((name) => own.some(({ folder }) => (folder || ".") === name)) ?? own.length > 0;
	};
	const named = ecosystemsOfCommand(suite);
	return (named.includes("javascript") ? named : [...named, ...require_checkout.ECOSYSTEMS]).find(fits) ?? named[0] ?? packages[0]?.ecosystem;
}
function packageGlobs(folder) {
	return [require_glob.globIn(folder, "**")];
}
function packageFinder(packages, ecosystem) {
	const candidates = packages.filter((found) => ecosystem ? found.ecosystem === ecosystem : !found.sources);
	const folders = new Set((ecosystem || candidates.length > 0 ? candidates : packages).map(({ folder }) => folder));
	return (path) => require_paths.foldersUpFrom(require_paths.folderOf(path)).find((folder) => folders.has(folder)) ?? "";
}
function packageDepths(packages) {
	const byFolder = require_index.groupBy(packages, ({ folder }) => folder);
	const depths = new Map();
	const needsOf = (folder) => (byFolder.get(folder) ?? []).flatMap(({ needs }) => needs);
	return (start) => {
		const stack = [{
			folder: start,
			isEntered: false
		}];
		for (let top = stack.pop(); top; top = stack.pop()) {
			const { folder, isEntered } = top;
			if (isEntered) depths.set(folder, needsOf(folder).reduce((most, need) => Math.max(most, (depths.get(need) ?? 0) + 1), 0));
			else if (!depths.has(folder)) {
				depths.set(folder, 0);
				stack.push({
					folder,
					isEntered: true
				});
				for (const need of needsOf(folder).reverse()) stack.push({
					folder: need,
					isEntered: false
				});
			}
		}
		return depths.get(start) ?? 0;
	};
}
function unitsOf(suite, config, packages) {
	if (suite.each === "component") return Object.entries(config.components ?? {}).filter(([name]) => suite.only?.includes(name) ?? true).map(([name, { paths }]) => ({
		name,
		paths
	}));
	const ecosystem = ecosystemOfSuite(suite, packages);
	return packages.filter((found) => found.ecosystem === ecosystem).filter(({ folder, listed }) => suite.only?.includes(folder || ".") ?? listed).map((found) => ({
		name: found.name,
		paths: found.sources ?? packageGlobs(found.folder),
		package: found
	}));
}
function ecosystemsInUse(config, tree, packages) {
	if (!config.checks) return new Set(require_checkout.ECOSYSTEMS);
	return new Set(["javascript", ...ecosystemsOfSuites(Object.values(config.checks), config, tree, packages)]);
}
function checkedEcosystems(suites, config, tree, packages) {
	const own = suites.filter((suite) => runsTests(suite) || suite.each === "package");
	const checked = new Set(ecosystemsOfSuites(own, config, tree, packages));
	const hasPackage = packages.some(({ ecosystem }) => ecosystem === "javascript");
	return checked.size === 0 || hasPackage ? checked.add("javascript") : checked;
}
function declaredSources({ suite, unit }, tree) {
	return [[...suite.inputs ?? [], ...require_glob.negate(suite.exclude ?? [])], unit?.paths ?? []].flatMap((globs) => filesNamedBy(tree, globs)).filter(ecosystemOfSource);
}
function ecosystemsOfCheck(entry, tree) {
	const own = entry.file === void 0 ? entry.unit?.package?.ecosystem : ecosystemOfSource(entry.file);
	if (own !== void 0) return [own];
	const named = ecosystemsOfCommand(entry.suite);
	if (named.length > 0 || entry.file !== void 0) return named;
	return require_index.unique(declaredSources(entry, tree).flatMap((path) => ecosystemOfSource(path) ?? []));
}
function ecosystemsOfSuites(suites, config, tree, packages) {
	const ofSuite = (suite) => {
		const components = suite.each === "component" ? unitsOf(suite, config, packages) : [];
		const files = [
			suite.files ?? [],
			suite.inputs ?? [],
			...components.map(({ paths }) => paths)
		].flatMap((globs) => filesNamedBy(tree, globs));
		return [...suite.each === "package" ? [ecosystemOfSuite(suite, packages)] : ecosystemsOfCommand(suite), ...files.map(ecosystemOfSource)];
	};
	const used = new Set(suites.flatMap(ofSuite));
	return require_checkout.ECOSYSTEMS.filter((ecosystem) => used.has(ecosystem));
}
const FIXTURE_FOLDERS = [
	"fixtures",
	"fixture",
	"__fixtures__",
	"__testfixtures__",
	"test-fixtures",
	"testdata"
];
const TEST_FOLDERS = [
	...FIXTURE_FOLDERS,
	"test",
	"tests",
	"__tests__",
	"spec",
	"e2e",
	"__mocks__",
	"__snapshots__"
];
const TEST_MARKS = [
	"test",
	"spec",
	"test-d",
	"spec-d"
];
const TEST_NAMES = [
	"test_*.py",
	"*_test.py",
	"conftest.py",
	"*_test.go"
];
const NAMES = TEST_NAMES.map((name) => name.replace(".", "\\.").replace("*", "[^/]*")).join("|");
const FIXTURE = new RegExp(`(^|/)(${FIXTURE_FOLDERS.join("|")})/`);
const TEST_SIDE = new RegExp(`(^|/)((${TEST_FOLDERS.join("|")})/|(${NAMES})$)|\\.(${TEST_MARKS.join("|")})\\.[^/]*$`);
const TEST_SIDE_GLOBS = [
	`**/{${TEST_FOLDERS.join(",")}}/**/*`,
	`**/*.{${TEST_MARKS.join(",")}}.*`,
	`**/{${TEST_NAMES.join(",")}}`
];
function isTestSide(path) {
	return TEST_SIDE.test(path);
}
function isFixture(path) {
	return FIXTURE.test(path);
}
function expectedTests(testFiles, config, tree, packages) {
	const testSuites = Object.entries(config.checks ?? {}).filter(([, suite]) => runsTests(suite)).map(([name, suite]) => [name, {
		...suite,
		inputs: void 0
	}]);
	const tested = ecosystemsInUse({
		...config,
		checks: config.checks && Object.fromEntries(testSuites)
	}, tree, packages);
	return testFiles.filter((path) => tested.has(ecosystemOfSource(path) ?? "javascript"));
}
function unownedTests(testFiles, suites, entries) {
	const owned = new Set(entries.filter(({ check }) => runsTests(check) || check.type === "typecheck").map(({ file }) => file));
	const testSuites = suites.filter(runsTests);
	const claims = [
		...testSuites.map(({ exclude = [] }) => exclude),
		...testSuites.map(({ files = [] }) => require_glob.negatedGlobs(files)),
		...testSuites.filter(({ files, each }) => !files && !each).map(({ inputs = ["**"] }) => inputs),
		entries.filter(({ check }) => runsTests(check)).flatMap(({ unit }) => require_glob.positiveGlobs(unit?.paths ?? []))
	].map(require_glob.matcher);
	return testFiles.filter((path) => !owned.has(path) && !claims.some((claim) => claim(path))).map((path) => ({
		code: "unowned-test",
		path,
		detail: `${path} looks like a test, and no suite runs it.`,
		fix: "Add it to a suite's `files` or `exclude`."
	}));
}
const NO_CHECKS = {
	code: "no-checks",
	detail: "No checks were found.",
	fix: "Declare them under `checks` in .github/alibi.yml."
};
function entriesOf(name, suite, tree, units) {
	const tags = require_index.unique([
		...suite.tags ?? [],
		name,
		suite.type
	]);
	const phase = STATIC_TYPES.includes(suite.type) ? "static" : void 0;
	const entry = (key, path) => ({
		check: {
			id: key === void 0 ? name : `${name}:${key}`,
			suite: name,
			type: suite.type,
			path,
			tags,
			phase,
			uses: []
		},
		suite,
		providers: new Set()
	});
	if (suite.files) return filesOfSuite(tree, suite).map((file) => ({
		...entry(file, file),
		file
	}));
	if (!suite.each) return [entry()];
	return units.map((unit) => {
		const folder = (unit.package?.folder ?? require_glob.fixedPartOf(require_glob.positiveGlobs(unit.paths)[0] ?? "")) || ".";
		return {
			...entry(unit.package ? folder : unit.name, folder),
			unit
		};
	});
}
function unknownPackages(name, { each, only = [] }, units) {
	if (each !== "package") return [];
	return only.filter((folder) => !units.some((unit) => (unit.package?.folder || ".") === folder)).map((folder) => ({
		code: "unknown-package",
		detail: `The suite ${name} lists ${folder}, which is no package.`,
		fix: "Correct its `only`."
	}));
}
function placeInPackages(entries, packages) {
	const finders = new Map();
	const packageOf = (file) => {
		const ecosystem = ecosystemOfSource(file);
		return require_index.ensure(finders, ecosystem, () => packageFinder(packages, ecosystem))(file);
	};
	for (const entry of entries) if (entry.suite.cwd === "{package}") entry.cwd = entry.file === void 0 ? entry.check.path : packageOf(entry.file) || ".";
}
function buildCatalog(suites, config, tree, { packages, testFiles }) {
	const strays = [];
	const entries = Object.entries(suites).flatMap(([name, suite]) => {
		const units = suite.each ? unitsOf(suite, config, packages) : [];
		strays.push(...unknownPackages(name, suite, units));
		return entriesOf(name, suite, tree, units);
	});
	placeInPackages(entries, packages);
	const all = Object.values(suites);
	const unowned = unownedTests(expectedTests(testFiles, config, tree, packages), all, entries);
	const checked = checkedEcosystems(all, config, tree, packages);
	const ecosystems = ecosystemsInUse(config, tree, packages);
	if (!config.checks && !checked.has("javascript")) ecosystems.delete("javascript");
	return {
		entries,
		gaps: [
			...strays,
			...all.length === 0 ? [NO_CHECKS] : [],
			...unowned
		],
		ecosystems,
		checked,
		packages: packages.filter(({ ecosystem }) => ecosystem && checked.has(ecosystem))
	};
}
function providerFailure({ id }, error) {
	return {
		code: "provider-failed",
		detail: `The ${id} evidence could not be gathered: ${require_index.messageOf(error)}`
	};
}
function ofEcosystem({ id }, survey) {
	if (!isEcosystem(id)) return survey;
	return {
		...survey,
		packages: survey.packages.map((found) => ({
			...found,
			ecosystem: id
		})),
		async collect(facts, catalog) {
			if (catalog.checked.has(id)) await survey.collect(facts, catalog);
			else if (catalog.ecosystems.has(id)) await facts.guessing(() => survey.collect(facts, catalog));
		}
	};
}
async function surveyAll(providers, comparison) {
	const surveys = {
		done: [],
		failures: []
	};
	for (const provider of providers) try {
		const survey = await provider.survey(comparison);
		for (const { files = [], inputs = [], exclude = [] } of Object.values(survey.suites)) require_glob.assertGlobs([
			...files,
			...inputs,
			...exclude
		]);
		surveys.done.push({
			provider,
			survey: ofEcosystem(provider, survey)
		});
	} catch (error) {
		surveys.failures.push(providerFailure(provider, error));
	}
	return surveys;
}
function addSuite(suites, name, suite) {
	let free = name;
	for (let number = 2; Object.hasOwn(suites, free); number++) free = `${name}-${number}`;
	suites[free] = suite;
}
function discoveredSuites({ done }) {
	const suites = {};
	const packages = done.flatMap(({ survey }) => survey.packages);
	for (const { provider: { id }, survey } of done) for (const [name, suite] of Object.entries(survey.suites)) addSuite(suites, name, suite.each === "package" && isEcosystem(id) && ecosystemOfSuite(suite, packages) !== id ? {
		...suite,
		ecosystem: id
	} : suite);
	return suites;
}
function discoveryGaps({ done, failures }) {
	return [...failures, ...done.flatMap(({ survey }) => survey.suiteGaps)];
}
const EMPTY_SURVEY = {
	packages: [],
	suites: {},
	suiteGaps: [],
	testFiles: [],
	setupSteps: () => [],
	collect: async () => {}
};
const cargo = {
	id: "cargo",
	version: "2",
	survey: async (comparison) => comparison.both.named("Cargo.toml").length === 0 ? EMPTY_SURVEY : (await Promise.resolve().then(() => require("./survey.js"))).survey(comparison)
};
const go = {
	id: "go",
	version: "2",
	survey: async (comparison) => comparison.both.named("go.mod").length === 0 ? EMPTY_SURVEY : (await Promise.resolve().then(() => require("./survey2.js"))).survey(comparison)
};
function parseArguments(words, { valueFlags, switches, subcommands = [] }, isPath) {
	const isValueOf = (name, word) => {
		if (valueFlags.includes(name)) return true;
		if (switches.test(name) || name.startsWith("--no-")) return word === "true" || word === "false";
		return !(word.startsWith("-") || subcommands.includes(word) || isPath(word));
	};
	const parsed = {
		flags: [],
		positionals: []
	};
	for (let index = 0; index < words.length; index++) {
		const word = words[index] ?? "";
		if (word === "--") continue;
		if (!word.startsWith("-")) {
			parsed.positionals.push(word);
			continue;
		}
		const [name = "", attached] = word.split(/=(.*)/s);
		const next = words[index + 1];
		const takesNext = attached === void 0 && next !== void 0 && isValueOf(name, next);
		parsed.flags.push(takesNext ? {
			name,
			value: next,
			words: word.startsWith("--") ? [`${word}=${next}`] : [word, next]
		} : {
			name,
			value: attached,
			words: [word]
		});
		if (takesNext) index++;
	}
	return parsed;
}
function flagValues({ flags }, ...names) {
	return flags.flatMap(({ name, value }) => names.includes(name) && value !== void 0 ? [value] : []);
}
function hasFlag({ flags }, ...names) {
	return flags.some(({ name }) => names.includes(name));
}
const ANCHORS = [
	"",
	"",
	"",
	""
];
function rooted(path) {
	return path === "" ? "" : `/${path}`;
}
function isAnchored(text) {
	return ANCHORS.includes(text.charAt(0));
}
function isExact(text) {
	return !text.includes("");
}
function isRelative(specifier) {
	return /^\.\.?(\/|$)/.test(specifier);
}
function normalizeText(text) {
	const path = text.replace(/^file:\/*(?=[\uE000-\uE004])/, "").replaceAll("\\", "/");
	if (path.startsWith("")) return "";
	const unknownParent = /\uE000.*\/\.\.(\/|$)/s.exec(path);
	if (unknownParent) return normalizeText(path.slice(0, unknownParent.index + 1));
	if (!/^[\uE001\uE002]\//.test(path)) return node_path.posix.normalize(path);
	const tail = node_path.posix.normalize(`.${path.slice(1)}`).replace(/^\.(?=\/|$)\/?/, "");
	if (path.startsWith("") && isRelative(tail)) return "";
	return `${path.charAt(0)}${tail || path.endsWith("/") ? "/" : ""}${tail}`;
}
function joinText(parts) {
	return normalizeText(parts.filter(Boolean).join("/"));
}
function resolveText(parts) {
	const start = parts.findLastIndex((part) => isAnchored(part) || part.startsWith("/") || part.startsWith("file:"));
	return joinText(start >= 0 ? parts.slice(start) : parts[0]?.startsWith("") ? parts : ["", ...parts]).replace(/(.)\/$/, "$1");
}
function parentText(text) {
	return joinText([text, ".."]).replace(/(.)\/$/, "$1");
}
function globText(glob) {
	const firstWild = glob.search(/[*?[{]|[+@!]\(/);
	if (firstWild < 0) return glob;
	return `${glob.slice(0, glob.lastIndexOf("/", firstWild) + 1)}${/\.\w+$/.exec(glob.slice(firstWild))?.[0] ?? ""}`;
}
function showText(text) {
	return text.replaceAll("", "*").replace(/[\uE001-\uE004]\/?/g, "");
}
const UNKNOWN = [{ kind: "unknown" }];
const ABSENT = [{
	kind: "constant",
	value: void 0
}];
const MOST_ALTERNATIVES = 200;
const MOST_CHARACTERS = 2 ** 22;
function tooIntricate() {
	throw new RangeError("it is too intricate to follow");
}
function sizeOf(values) {
	let size = 0;
	for (const value of values) if (value.kind === "text") size += value.text.length;
	else if (value.kind === "list") size += 8 * value.items.length;
	else if (value.kind === "outside") size += 8 * (value.args?.length ?? 0);
	return size;
}
function text(value) {
	return {
		kind: "text",
		text: value
	};
}
function record(fields, spreads = [], strays = () => []) {
	return {
		kind: "record",
		fields: new Map(fields),
		spreads,
		strays: guarded(strays)
	};
}
function isAbsent(value) {
	return value.kind === "constant" && (value.value ?? void 0) === void 0;
}
function present(values) {
	return values.filter((value) => !isAbsent(value));
}
function bounded(values) {
	return values.length > MOST_ALTERNATIVES ? UNKNOWN : values;
}
function guarded(work) {
	let values;
	return () => {
		if (values) return values;
		values = UNKNOWN;
		return values = bounded(require_index.unique(work()));
	};
}
function fromData(data) {
	if (typeof data === "string") return [text(data)];
	if (Array.isArray(data)) return [{
		kind: "list",
		items: data.map(fromData)
	}];
	if (require_index.isRecord(data)) return [record(Object.entries(data).map(([key, value]) => [key, () => fromData(value)]))];
	return [{
		kind: "constant",
		value: typeof data === "boolean" || typeof data === "number" ? data : void 0
	}];
}
function textsOf(values) {
	const texts = present(values).map((value) => value.kind === "text" ? value.text : value.kind === "constant" ? String(value.value) : "");
	return texts.length > 0 ? require_index.unique(texts) : [""];
}
function combine(parts, build) {
	let choices = [[]];
	let longest = 0;
	for (const part of parts) {
		const texts = textsOf(part);
		const options = choices.length * texts.length > MOST_ALTERNATIVES ? [""] : texts;
		const [only] = options;
		if (only !== void 0 && options.length === 1) for (const chosen of choices) chosen.push(only);
		else choices = choices.flatMap((chosen) => options.map((option) => [...chosen, option]));
		longest += Math.max(...options.map(({ length }) => length));
		if (longest * choices.length > MOST_CHARACTERS) tooIntricate();
	}
	return require_index.unique(choices.map((chosen) => build(chosen).replace(/\uE000+/g, ""))).map(text);
}
function concatenate(parts) {
	return combine(parts, (texts) => texts.join(""));
}
function elementsOf(values) {
	return bounded(present(values).flatMap((value) => value.kind === "list" ? value.items.flat() : UNKNOWN));
}
function fieldValues({ fields, spreads, strays }) {
	return [
		...[...fields.values()].flatMap((field) => field()),
		...strays(),
		...spreads.length > 0 ? UNKNOWN : []
	];
}
function spreadInto(target, source, member) {
	const records = source.filter((value) => value.kind === "record");
	const opaque = source.filter(({ kind }) => kind === "unknown" || kind === "outside" || kind === "module");
	const spreads = [...opaque, ...records.flatMap((value) => value.spreads)];
	const keys = require_index.unique([...records.flatMap(({ fields }) => [...fields.keys()]), ...spreads.length > 0 ? target.fields.keys() : []]);
	for (const key of keys) {
		const earlier = target.fields.get(key) ?? (() => ABSENT);
		const always = source.every((value) => value.kind === "record" && value.fields.has(key));
		target.fields.set(key, guarded(() => always ? member(source, key) : [...earlier(), ...present(member([...records, ...opaque], key))]));
	}
	const earlierStrays = target.strays;
	target.spreads = require_index.unique([...target.spreads, ...spreads]);
	target.strays = guarded(() => [...earlierStrays(), ...records.flatMap(({ strays }) => strays())]);
}
function searchOf(value) {
	if (value.kind === "regexp") return value.pattern;
	return value.kind === "text" && isExact(value.text) ? value.text : void 0;
}
function regExpOf(source, flags) {
	try {
		return [{
			kind: "regexp",
			pattern: new RegExp(source, flags)
		}];
	} catch {
		return UNKNOWN;
	}
}
function compilePatterns(sources, root) {
	return sources.flatMap((source) => regExpOf(source.replaceAll("<rootDir>", root ? `/${require_text.escapeRegExp(root)}` : "").replaceAll("", ""), "")).flatMap((value) => value.kind === "regexp" ? [value.pattern] : []);
}
function matchesAny(patterns, path) {
	return patterns.some((pattern) => `/${path}`.search(pattern) >= 0);
}
function globsFor(tree, root, files) {
	const wanted = new Set(files);
	const fits = new Map();
	const fitting = (glob) => require_index.ensure(fits, glob, () => filesMatching(tree, [glob]).every((path) => wanted.has(path)));
	return require_index.unique(files.map((file) => {
		const ending = require_glob.escapeGlob(/[.-](test|spec|e2e)\b.*$|\.[^.]*$/.exec(require_paths.nameOf(file))?.[0] ?? "");
		return require_paths.foldersUpFrom(require_paths.folderOf(file)).filter((folder) => folder.length >= root.length).reverse().map((folder) => require_glob.globIn(folder, `**/*${ending}`)).find(fitting) ?? require_glob.escapeGlob(file);
	}));
}
function ignoredGlobs(files, patterns) {
	return require_index.unique(files.filter((file) => matchesAny(patterns, file)).map((file) => {
		const covering = patterns.filter(({ source }) => !/\$|\(\?!/.test(source));
		const folder = require_paths.foldersUpFrom(require_paths.folderOf(file)).findLast((above) => above !== "" && matchesAny(covering, `${above}/`));
		return folder === void 0 ? require_glob.escapeGlob(file) : require_glob.globIn(folder, "**");
	}));
}
function placesMatching(tree, globs) {
	const hasChild = require_glob.matcher(globs.map((glob) => require_paths.inFolder(glob, "?")));
	const places = new Set(require_glob.positiveGlobs(globs).map(require_glob.fixedPartOf));
	for (const place of places) for (const child of tree.children(place)) places.add(child);
	return [...places].filter((place) => (tree.has(place) || tree.isFolder(place)) && hasChild(require_paths.inFolder(place, "_")));
}
const SAME_MODULE = {
	"fs/promises": "fs",
	"fs-extra": "fs",
	"fs-extra/esm": "fs",
	"graceful-fs": "fs",
	"mz/fs": "fs",
	"path/posix": "path",
	pathe: "path",
	upath: "path"
};
const TRANSPARENT = [
	"default",
	"promises",
	"posix",
	"native",
	"globalThis",
	"global",
	"window",
	"self"
];
function outsideModule(specifier) {
	const name = specifier.replace(/^node:/, "");
	const same = Object.hasOwn(SAME_MODULE, name) ? SAME_MODULE[name] : name;
	return [{
		kind: "outside",
		name: name === "process" ? "global:process" : `${same}:`
	}];
}
function outsideMember({ name, args }, key) {
	if (args) return [...present(member(args.filter(({ kind }) => kind === "record" || kind === "unknown"), key)), {
		kind: "outside",
		name: `${name}().${key}`
	}];
	if (TRANSPARENT.includes(key)) return [{
		kind: "outside",
		name
	}];
	const full = `${name}${name.endsWith(":") ? "" : "."}${key}`;
	if (full === "global:process.execPath") return [text("node")];
	if (full === "global:process.argv" || full === "global:undefined") return key === "argv" ? UNKNOWN : ABSENT;
	if (full === "path:sep") return [text("/")];
	if (name === "global:process.env") return /^(TMPDIR|TMP|TEMP|RUNNER_TEMP|HOME|USERPROFILE)$/.test(key) ? [text("")] : UNKNOWN;
	return [{
		kind: "outside",
		name: full
	}];
}
function memberOf(value, key) {
	switch (value.kind) {
		case "record":
			if (key === void 0) return fieldValues(value);
			return [...value.fields.get(key)?.() ?? (value.spreads.length > 0 ? member(value.spreads, key) : ABSENT), ...value.strays()];
		case "list":
			if (key !== void 0 && !/^\d+$/.test(key)) return UNKNOWN;
			return key === void 0 || value.loose ? elementsOf([value]) : value.items[Number(key)] ?? ABSENT;
		case "text": return key === "href" || key === "pathname" ? [value] : UNKNOWN;
		case "module": return key === void 0 ? UNKNOWN : value.exported(key);
		case "outside": return key === void 0 ? UNKNOWN : outsideMember(value, key);
		case "constant": return ABSENT;
		default: return UNKNOWN;
	}
}
function member(values, key) {
	return bounded(require_index.unique(values.flatMap((value) => memberOf(value, key))));
}
function mergeDeeply(earlier, later) {
	return bounded(earlier.flatMap((a) => later.flatMap((b) => {
		if (present([a]).length === 0) return [b];
		if (present([b]).length === 0) return [a];
		if (a.kind === "list" && b.kind === "list") return [{
			kind: "list",
			items: [...a.items, ...b.items],
			loose: true
		}];
		if (a.kind !== "record" || b.kind !== "record") return a.kind === "constant" ? [b] : [a, b];
		const keys = require_index.unique([...a.fields.keys(), ...b.fields.keys()]);
		const field = (key) => guarded(() => mergeDeeply(member([a], key), member([b], key)));
		return [record(keys.map((key) => [key, field(key)]), [...a.spreads, ...b.spreads], () => [...a.strays(), ...b.strays()])];
	})));
}
function withWrite(values, path, added, pushed) {
	const [key, ...rest] = path;
	if (path.length === 0 && !pushed) return [...values, ...added()];
	return values.map((value) => {
		if (value.kind === "list") return {
			kind: "list",
			items: [...value.items, path.length > 1 ? UNKNOWN : added()],
			loose: true
		};
		if (value.kind !== "record" || path.length === 0) return value;
		if (key === void 0) return record(value.fields, value.spreads, () => [...value.strays(), ...rest.length > 0 ? UNKNOWN : added()]);
		const field = guarded(() => withWrite(member([value], key), rest, added, pushed));
		return record([...value.fields, [key, field]], value.spreads, value.strays);
	});
}
function imported(module, name) {
	return module.flatMap((value) => {
		return name === "default" && value.kind !== "module" && !(value.kind === "record" && value.fields.has(name)) ? [value] : member([value], name);
	});
}
function called(values) {
	return values.flatMap((value) => value.kind === "function" ? value.call([UNKNOWN]) : [value]);
}
function setting(values, keyPath) {
	return keyPath.split(".").reduce(member, values);
}
function itemsOf(values, seen = new Set()) {
	return values.flatMap((value) => {
		if (value.kind !== "list") return [value];
		return seen.has(value) ? [] : present(itemsOf(value.items.flat(), seen.add(value)));
	});
}
function isOutsideDefault(value) {
	return value.kind === "outside" && !value.args;
}
function listed(values) {
	const items = itemsOf(values);
	const own = values.some(({ kind }) => kind !== "outside") ? itemsOf(values.filter((value) => !isOutsideDefault(value))) : items;
	return {
		texts: require_index.unique(items.flatMap((item) => item.kind === "text" && isExact(item.text) ? [item.text] : [])),
		patterns: items.flatMap((item) => item.kind === "regexp" ? [item.pattern] : []),
		mayBeDefault: own.some((item) => isAbsent(item) || isOutsideDefault(item)),
		unknown: items.some((item) => item.kind === "unknown" || item.kind === "outside" && item.args !== void 0 || item.kind === "text" && !isExact(item.text))
	};
}
function withDefault({ texts, patterns, mayBeDefault, unknown }, defaults) {
	return mayBeDefault || unknown && patterns.length === 0 ? require_index.unique([...texts, ...defaults]) : texts;
}
function onlyText([only, ...others]) {
	return others.length === 0 && only?.kind === "text" && isExact(only.text) ? [only.text] : [];
}
function certain(values, defaults) {
	const [first = [], ...others] = (values.some(({ kind }) => kind !== "outside") ? values.filter((value) => !isOutsideDefault(value)) : values).map((value) => {
		if (isAbsent(value) || isOutsideDefault(value)) return [...defaults];
		return (value.kind === "list" ? value.items : [[value]]).flatMap((item) => item.some(isOutsideDefault) ? defaults : onlyText(item));
	});
	return first.filter((item) => others.every((other) => other.includes(item)));
}
function mayBeTrue(values) {
	return values.some((value) => value.kind === "unknown" || value.kind === "constant" && Boolean(value.value));
}
function placeText$1(text, folder, cwd = folder) {
	return placeGlob(text.replaceAll("\\", "/"), folder, cwd);
}
function placeGlob(text, folder, cwd = folder) {
	const start = text.startsWith("") ? "" : text.startsWith("") ? cwd : folder;
	return text.startsWith("") ? void 0 : require_paths.joinPath(start, text.replace(/^([\uE001\uE002]|<rootDir>)/, ""));
}
function placeGlobs(globs, folder, forRoot = "**") {
	return globs.flatMap((glob) => {
		const [, negation = "", body = ""] = /^(!(?!\())?(.*)$/s.exec(glob) ?? [];
		const placed = placeGlob(body, require_glob.globIn(folder, ""));
		return placed === void 0 ? [] : [negation + (placed || forRoot)];
	});
}
function folderSetting(values, base, fallback = base) {
	const { texts, unknown } = listed(values);
	const [only] = texts;
	return unknown || texts.length > 1 ? void 0 : only === void 0 ? fallback : placeText$1(only, base);
}
const BUILD_PLUGINS = /^(vite|rollup|unplugin)-(plugin-)?(dts|checker|eslint|visualizer|static-copy|istanbul)\b/;
const DEEPEST_SETTING = 8;
function textsByKeys(values, keys) {
	const found = {
		under: [],
		others: []
	};
	const depths = {
		under: new Map(),
		others: new Map()
	};
	const walk = (inner, into, depth) => {
		for (const value of inner) {
			if (depth >= (depths[into].get(value) ?? DEEPEST_SETTING)) continue;
			depths[into].set(value, depth);
			if (value.kind === "text") found[into].push(value.text);
			else if (value.kind === "list") walk(value.items.flat(), into, depth + 1);
			else if (value.kind === "outside") walk(value.args ?? [], BUILD_PLUGINS.test(value.name) ? "under" : into, depth + 1);
			else if (value.kind === "record") {
				walk([...value.strays(), ...value.spreads], into, depth + 1);
				for (const [key, field] of value.fields) walk(field(), keys.includes(key) ? "under" : into, depth + 1);
			}
		}
	};
	walk(values, "others", 0);
	return found;
}
function setupOf(values, keys) {
	const lists = keys.map((key) => ({
		key,
		...listed(setting(values, key))
	}));
	return {
		setup: lists.flatMap(({ texts }) => texts),
		unreadable: lists.filter(({ unknown }) => unknown).map(({ key }) => key)
	};
}
function configNames(stem, extensions = [
	"ts",
	"mts",
	"cts",
	"js",
	"mjs",
	"cjs"
]) {
	return extensions.map((extension) => `${stem}.${extension}`);
}
function preloadsTypeChecker(preloads) {
	return preloads.some((name) => /^ts-node\/(register|esm)$/.test(name));
}
const FILTER_FLAGS = ["--testPathPattern", "--testPathPatterns"];
function filtersOf({ tool, args }) {
	if (tool.filesFromArguments) return [];
	return [...args.positionals.filter((word) => !tool.subcommands?.includes(word)), ...flagValues(args, ...FILTER_FLAGS)];
}
function withoutFilters(invocation) {
	const flags = invocation.args.flags.filter(({ name }) => !FILTER_FLAGS.includes(name));
	return {
		...invocation,
		args: {
			flags,
			positionals: []
		}
	};
}
function filteredTests(invocation, tests) {
	const filters = filtersOf(invocation);
	if (filters.length === 0 || !filters.every(isExact)) return tests;
	const parts = filters.map((word) => word.replace(/^\.\/|:\d+$/g, ""));
	const patterns = parts.flatMap((part) => regExpOf(part, "i")).flatMap((value) => value.kind === "regexp" ? value.pattern : []);
	const isNamed = require_glob.matcher(placeGlobs(filters, invocation.folder));
	const isChosen = (path) => invocation.tool.filtersByText ? parts.some((part) => require_paths.relativePath(invocation.folder, path).toLowerCase().includes(part.toLowerCase())) : matchesAny(patterns, path);
	return tests.filter((path) => isNamed(path) || isChosen(path));
}
const SCRIPT_EXTENSIONS = [
	".ts",
	".tsx",
	".mts",
	".cts",
	".js",
	".jsx",
	".mjs",
	".cjs"
];
const STYLE_EXTENSIONS = [
	".css",
	".scss",
	".sass",
	".less",
	".styl",
	".pcss"
];
const COMPONENT_EXTENSIONS = [
	".vue",
	".svelte",
	".astro"
];
const PAGE_EXTENSIONS = [".html", ".mdx"];
const GRAPHQL_EXTENSIONS = [".graphql", ".gql"];
const SCRIPTS = new Set(SCRIPT_EXTENSIONS);
const SCANNED = new Set([
	...SCRIPT_EXTENSIONS,
	...STYLE_EXTENSIONS,
	...COMPONENT_EXTENSIONS,
	...PAGE_EXTENSIONS,
	...GRAPHQL_EXTENSIONS
]);
function dialectOf$1(extension) {
	return extension === ".tsx" ? "tsx" : extension.endsWith("ts") ? "ts" : "js";
}
function isScript(path) {
	return SCRIPTS.has(require_paths.extensionOf(path));
}
function isScanned(path) {
	return SCANNED.has(require_paths.extensionOf(path));
}
function isDeclarationFile(path) {
	return /\.d\.[cm]?ts$/.test(path);
}
function isTestLike(path) {
	return /\.(test|spec)\.[cm]?[jt]sx?$/.test(path);
}
function isInstalled(path) {
	return /(^|\/)(node_modules|\.yarn)\//.test(path);
}
function isToolConfig(path) {
	return isScript(path) && /^\.|[.-]conf(ig)?\./.test(require_paths.nameOf(path));
}
const BLANK = /[^\S\n]+|\\\r?\n|#[^\n]*/y;
const SEPARATOR = /[\n;&|()]/y;
const HERE_DOCUMENT = /\d?<<(?!<)-?[ \t]*/y;
const OUTPUT = /(?:\d?>[>&|]?|&>>?|\d?<&)[ \t]*/y;
const INPUT = /\d?<+/y;
const WORD_END = /[\s;&|()<>]/;
const BARE = /[^\s;&|()<>'"`$\\]+/y;
const WINDOWS_PATH = /[\w.@=*/-]+\\\w[\w.@*/\\-]*(?<!\\)(?![^\s;&|)])/y;
const VARIABLE = /[A-Za-z_]\w*|[\d*@#?$!-]/y;
var Unclosed = class extends Error {};
var Splitter = class {
	text;
	commands;
	depth;
	at = 0;
	constructor(text, commands, depth) {
		this.text = text;
		this.commands = commands;
		this.depth = depth;
	}
	list(isSubstitution = false) {
		const delimiters = [];
		let words = [];
		let brackets = 0;
		while (this.at < this.text.length) {
			if (this.take(BLANK)) continue;
			if (this.take(HERE_DOCUMENT)) delimiters.push(this.word());
			else if (this.take(OUTPUT)) this.word();
			else if (!this.take(INPUT)) {
				const separator = this.take(SEPARATOR);
				if (!separator) {
					words.push(this.word());
					continue;
				}
				if (words.length > 0) this.commands.push(words);
				words = [];
				if (separator === "\n") for (const delimiter of delimiters.splice(0)) this.hereDocument(delimiter);
				if (separator === "(") brackets++;
				if (separator === ")" && --brackets < 0 && isSubstitution) return;
			}
		}
		if (words.length > 0) this.commands.push(words);
	}
	take(pattern) {
		pattern.lastIndex = this.at;
		const taken = pattern.exec(this.text)?.[0] ?? "";
		this.at += taken.length;
		return taken;
	}
	until(closer) {
		const end = this.text.indexOf(closer, this.at);
		if (end < 0) throw new Unclosed();
		const taken = this.text.slice(this.at, end);
		this.at = end + 1;
		return taken;
	}
	nested(read) {
		if (++this.depth > 50) throw new RangeError("it nests too deeply");
		read();
		this.depth--;
		return "";
	}
	hereDocument(delimiter) {
		while (this.at < this.text.length) {
			const line = this.take(/[^\n]*\n?/y);
			if (line.trim() === delimiter) return;
			this.nested(() => split(line, this.commands, this.depth));
		}
	}
	word() {
		let word = this.take(WINDOWS_PATH).replaceAll("\\", "/");
		while (this.at < this.text.length && !WORD_END.test(this.text.charAt(this.at))) if (this.take(/\$?'/y)) word += this.until("'");
		else if (this.take(/"/y)) word += this.quoted("\"");
		else if (this.take(/\\\r?\n/y)) continue;
		else word += this.take(BARE) || this.take(/\\[^]/y).slice(1) || this.special();
		return word;
	}
	quoted(closer) {
		let text = "";
		while (this.text[this.at] !== closer) {
			if (this.at >= this.text.length) throw new Unclosed();
			if (!this.take(/\\\r?\n/y)) text += this.take(/[^"}`$\\]+/y) || this.take(/\\["`$\\]/y).slice(1) || this.special();
		}
		this.at++;
		return text;
	}
	special() {
		const sign = this.text.charAt(this.at++);
		if (sign === "`") return this.nested(() => split(this.until("`"), this.commands, this.depth));
		if (sign !== "$") return sign;
		if (this.take(/\(/y)) return this.nested(() => this.list(true));
		if (this.take(/\{/y)) return this.nested(() => this.quoted("}"));
		return this.take(VARIABLE) ? "" : sign;
	}
};
function split(text, commands, depth) {
	const known = commands.length;
	try {
		new Splitter(text, commands, depth).list();
	} catch (error) {
		if (!(error instanceof Unclosed)) throw error;
		commands.length = known;
		new Splitter(text.replace(/['"`]|(?<=\$)\{/g, " "), commands, depth).list();
	}
}
function shellWords(text) {
	const commands = [];
	try {
		split(text, commands, 0);
	} catch (error) {
		if (!(error instanceof RangeError)) throw error;
		return [[""]];
	}
	return commands;
}
const ENV_SETTERS = ["env", "cross-env"];
function commandOf$1(tokens) {
	const env = {};
	let first = 0;
	for (const token of tokens) {
		const [, name, value = ""] = /^([A-Za-z_]\w*)=(.*)$/s.exec(token) ?? [];
		if (name !== void 0) env[name] = value;
		else if (!ENV_SETTERS.includes(token)) break;
		first++;
	}
	return {
		env,
		words: tokens.slice(first)
	};
}
function withoutNpxCall(command) {
	const [program, ...words] = command.words.filter((word) => word !== "--no-install");
	const [flag, line = ""] = words;
	if (program !== "npx" || flag !== "-c" || words.length !== 2) return [command];
	return commandsOf$1(line).map(({ env, words: inner }) => ({
		env: {
			...command.env,
			...env
		},
		words: inner
	}));
}
function commandsOf$1(line) {
	return shellWords(line).map(commandOf$1).flatMap(withoutNpxCall).filter(({ words }) => words.length > 0);
}
function programName(word) {
	return word.slice(Math.max(word.lastIndexOf("/"), word.lastIndexOf("\\")) + 1).replace(/\.(c?js|mjs|cmd|exe)$/, "");
}
function shellLine(words) {
	return words.map((word) => /^([\w@%+=:,./-]|\{\w+\})+$/.test(word) ? word : `"${word.replace(/["$`]|\\(?![^"\\$`\n])/g, "\\$&")}"`).join(" ");
}
function searchPath(root, folder) {
	return {
		root,
		optional: true,
		apply: (specifier) => isRelative(specifier) ? void 0 : rooted(require_paths.inFolder(folder, specifier))
	};
}
function rewrites(aliases, folder, specifier, hasOwnMapping) {
	const all = aliases.flatMap((alias) => {
		const text = alias.apply(specifier);
		return text === void 0 ? [] : [{
			alias,
			text
		}];
	});
	const own = all.filter(({ alias }) => require_paths.isWithin(alias.root, folder));
	return /^(@\/|~|#|\$|src\/|@$)/.test(specifier) && (hasOwnMapping || own.length > 0) ? own : all.filter((found) => own.includes(found) || !found.alias.optional);
}
function jestAliases(config, root) {
	const expand = (text) => text.replace("<rootDir>", rooted(root));
	const mappers = setting(config, "moduleNameMapper");
	const targets = mappers.flatMap((value) => value.kind === "record" ? [...value.fields] : []).flatMap(([source, field]) => compilePatterns([source], root).flatMap((pattern) => textsOf(itemsOf(field())).map((target) => ({
		pattern,
		target: expand(target)
	}))));
	const mapped = targets.filter(({ target }) => isExact(target)).map(({ pattern, target }) => ({
		root,
		target: /\$\d/.test(target) ? void 0 : target,
		apply(specifier) {
			const match = pattern.exec(specifier);
			return match ? target.replace(/\$(\d+)/g, (_, group) => match[Number(group)] ?? "") : void 0;
		}
	}));
	const searched = ["modulePaths", "moduleDirectories"].flatMap((key) => listed(setting(config, key)).texts).flatMap((text) => text.endsWith("node_modules") ? [] : placeText$1(text, root) ?? []).map((folder) => searchPath(root, folder));
	const strays = [...targets.map(({ target }) => target).filter((target) => !isExact(target)), ...mappers.flatMap((value) => value.kind === "record" ? textsOf(value.strays()) : [])];
	return {
		aliases: [...mapped, ...searched],
		strayTargets: strays.filter((text) => text !== "").map(expand)
	};
}
const CONFIGS$3 = [...configNames("jest.config", [
	"js",
	"ts",
	"mjs",
	"mts",
	"cjs",
	"cts"
]), "jest.config.json"];
const TEST_MATCH$1 = ["**/__tests__/**/*.?([mc])[jt]s?(x)", "**/?(*.)+(spec|test).?([mc])[jt]s?(x)"];
const SETUP_KEYS$2 = [
	"setupFiles",
	"setupFilesAfterEnv",
	"globalSetup",
	"globalTeardown",
	"snapshotSerializers",
	"resolver",
	"snapshotResolver"
];
const OPTIONAL_SETUP_KEYS$1 = [
	"testEnvironment",
	"testRunner",
	"runner",
	"testSequencer",
	"reporters"
];
const FLAG_KEYS = [
	"rootDir",
	"roots",
	"testMatch",
	"testRegex",
	"testPathIgnorePatterns",
	"setupFiles",
	"setupFilesAfterEnv",
	"globalSetup",
	"preset",
	"projects"
];
async function configIn(context, folder) {
	return configAt$1(context, context.choose(CONFIGS$3.map((name) => require_paths.inFolder(folder, name))) ?? require_paths.inFolder(folder, "package.json"));
}
async function configAt$1(context, path) {
	if (path === void 0) return UNKNOWN;
	if (require_paths.nameOf(path) !== "package.json") return called(await context.load(path));
	return context.tree.has(path) ? member(await context.load(path), "jest") : ABSENT;
}
async function withPreset(context, config, root) {
	const [preset] = listed(setting(config, "preset")).texts.map((text) => text.replace("<rootDir>", "."));
	if (preset === void 0) return config;
	const [path] = [`${preset}/jest-preset`, ...isRelative(preset) ? [preset] : []].flatMap((name) => context.locate(root, name));
	if (path === void 0) return config;
	const base = called(await context.load(path));
	const merged = record([]);
	for (const source of [base, config]) spreadInto(merged, source, member);
	for (const key of [
		"setupFiles",
		"setupFilesAfterEnv",
		"moduleNameMapper",
		"transform"
	]) merged.fields.set(key, () => mergeDeeply(member(base, key), member(config, key)));
	return [merged];
}
function testGlobs({ tree }, config, root) {
	const [rootList, regex, match] = [
		listed(setting(config, "roots")),
		listed(setting(config, "testRegex")),
		listed(setting(config, "testMatch"))
	];
	const roots = withDefault(rootList, ["."]).flatMap((text) => placeText$1(text, root) ?? []);
	const patterns = [...regex.patterns, ...compilePatterns(regex.texts, root)];
	const inRoots = (path) => roots.some((folder) => require_paths.isWithin(folder, path));
	const globs = withDefault(match, TEST_MATCH$1).flatMap((glob) => /^!?\*\*/.test(glob) ? [glob] : placeGlobs([glob], root));
	const candidates = (patterns.length > 0 ? tree.paths.filter((path) => isScript(path) && matchesAny(patterns, path)) : filesMatching(tree, globs)).filter((path) => inRoots(path) && isScript(path));
	const anchored = globs.flatMap((glob) => glob.startsWith("**") ? roots.map((folder) => require_glob.globIn(folder, glob)) : [glob]);
	const fits = patterns.length === 0 && filesMatching(tree, anchored).sort().join() === candidates.toSorted().join();
	const ignores = [...certain(setting(config, "testPathIgnorePatterns"), ["/node_modules/"]), ...certain(setting(config, "modulePathIgnorePatterns"), [])];
	return {
		files: fits ? anchored : globsFor(tree, root, candidates),
		exclude: ignoredGlobs(candidates, compilePatterns(ignores, root)),
		unlisted: rootList.unknown || regex.unknown || match.unknown
	};
}
async function projectOf$2(context, given, home) {
	const root = folderSetting(setting(given, "rootDir"), home);
	const config = await withPreset(context, given, root ?? home);
	const { setup, unreadable } = setupOf(config, SETUP_KEYS$2);
	const transforms = textsByKeys(setting(config, "transform"), []).others;
	const spreadIn = [...config.flatMap((value) => value.kind === "record" ? value.spreads : [value]), ...setting(config, "transform")].flatMap((value) => value.kind === "record" ? value.spreads : [value]).flatMap((value) => value.kind === "outside" ? [value.name] : []);
	const compilers = [
		...transforms,
		...listed(setting(config, "preset")).texts,
		...spreadIn
	];
	const tests = testGlobs(context, config, root ?? home);
	return {
		...tests,
		root: root ?? home,
		setup: [...setup, ...[...setupOf(config, OPTIONAL_SETUP_KEYS$1).setup, ...transforms].filter((name) => /[./]/.test(name))],
		settings: config,
		unreadable,
		unlisted: tests.unlisted || root === void 0,
		...jestAliases(config, root ?? home),
		checksTypes: listed(setting(config, "transform")).unknown || compilers.some((name) => /ts-jest|jest-preset-angular/.test(name)),
		automocks: mayBeTrue(setting(config, "automock")) ? "all" : "packages"
	};
}
async function listedProjects$1(context, list, root) {
	const projects = [];
	for (const place of placesMatching(context.tree, placeGlobs(listed(list).texts, root, ""))) if (context.tree.isFolder(place)) projects.push(await projectOf$2(context, await configIn(context, place), place));
	else if (isScript(place) || place.endsWith(".json")) projects.push(await projectOf$2(context, await configAt$1(context, place), require_paths.folderOf(place)));
	const inline = itemsOf(list).filter((value) => value.kind === "record");
	for (const item of listed(list).unknown ? [...inline, ...UNKNOWN] : inline) projects.push(await projectOf$2(context, [item], root));
	return projects;
}
const jest = {
	name: "jest",
	package: "jest",
	type: "unit",
	configNames: CONFIGS$3,
	valueFlags: [
		"-c",
		"--config",
		"-t",
		"--testPathPattern",
		"--testPathPatterns",
		"--env",
		"--outputFile",
		...FLAG_KEYS.map((key) => `--${key}`)
	],
	switches: /^(-[iuo]|--(ci|coverage|collectCoverage|runInBand|verbose|silent|forceExit|detectOpenHandles|passWithNoTests|logHeapUsage|colors?|cache|watch|watchAll|watchman|updateSnapshot|json))$/,
	droppedFlags: /^(-[uto]|--(watch.*|updateSnapshot|(collect)?[cC]overage.*|reporters|json|outputFile|onlyChanged|changedSince|shard|selectProjects|testNamePattern|testPathPatterns?|bail))$/,
	harmlessKeys: [
		"moduleNameMapper",
		"rootDir",
		"roots",
		"testMatch",
		"testRegex",
		"modulePaths",
		"moduleDirectories",
		"projects",
		"displayName",
		"collectCoverageFrom",
		"coverageDirectory",
		"coverageThreshold",
		"cacheDirectory",
		"coveragePathIgnorePatterns",
		"testPathIgnorePatterns",
		"modulePathIgnorePatterns",
		"transformIgnorePatterns",
		"watchPathIgnorePatterns"
	],
	argumentsStart: ([program = ""]) => programName(program) === "jest" ? 1 : void 0,
	async read(context) {
		const { args, folder } = context.invocation;
		const [named] = flagValues(args, "-c", "--config");
		const path = named === void 0 ? void 0 : context.choose([placeText$1(named, folder) ?? named]);
		const home = path === void 0 ? folder : require_paths.folderOf(path);
		const written = named === void 0 ? await configIn(context, folder) : await configAt$1(context, path);
		const config = record([]);
		spreadInto(config, written, member);
		for (const key of FLAG_KEYS) {
			const values = flagValues(args, `--${key}`);
			if (values.length > 0) config.fields.set(key, () => fromData(values));
		}
		const main = await projectOf$2(context, [config], home);
		const list = present(setting([config], "projects")).filter((value) => value.kind !== "outside" || value.args);
		if (list.length === 0) return [main];
		const shared = setupOf([config], ["globalSetup", "globalTeardown"]).setup.map((text) => text.replace(/^(<rootDir>|\.(?=\/))/, rooted(main.root)));
		return (await listedProjects$1(context, list, main.root)).map((project) => ({
			...project,
			setup: [...project.setup, ...shared]
		}));
	},
	coverage: {
		thresholds: "coverageThreshold",
		off: "--coverage=false"
	},
	exactFilesFlag: "--runTestsByPath",
	commandWords: () => [
		"--reporters=default",
		"--reporters={reporters}/jest.cjs",
		"--runTestsByPath"
	]
};
const CONFIGS$2 = configNames(".mocharc", [
	"cjs",
	"js",
	"mjs",
	"yaml",
	"yml",
	"jsonc",
	"json"
]);
const SETUP_KEYS$1 = [
	"require",
	"file",
	"import",
	"loader",
	"experimental-loader"
];
const ROOT_HOOK = /^(before|after)(Each)?\s*\(|^global(This)?\.\w+\s*=[^=]/m;
const DECLARES_TESTS = /\b(describe|context|suite|it|test|specify)\b/;
async function configOf(context) {
	const { args, folder } = context.invocation;
	const [named] = flagValues(args, "--config");
	const path = hasFlag(args, "--no-config") ? void 0 : context.choose(named === void 0 ? CONFIGS$2.map((name) => require_paths.inFolder(folder, name)) : [placeText$1(named, folder) ?? named]);
	const file = path === void 0 ? named === void 0 ? ABSENT : UNKNOWN : await context.load(path);
	return mergeDeeply(member(fromData(context.manifest?.fields), "mocha"), file);
}
const mocha = {
	name: "mocha",
	package: "mocha",
	type: "unit",
	configNames: CONFIGS$2,
	valueFlags: [
		"-r",
		"--config",
		"--spec",
		"--ignore",
		"--exclude",
		"--extension",
		"-g",
		"--grep",
		"-R",
		"--reporter",
		...SETUP_KEYS$1.map((key) => `--${key}`)
	],
	switches: /^(-[bcpw]|--(recursive|exit|bail|parallel|check-leaks|forbid-(only|pending)|full-trace|colors?|sort|watch))$/,
	droppedFlags: /^(-[wROb]|--(watch.*|reporter.*|inspect.*|spec|bail))$/,
	harmlessKeys: [
		"spec",
		"ignore",
		"exclude",
		"watch-files",
		"watchFiles",
		"watch-ignore"
	],
	filesFromArguments: true,
	argumentsStart: ([program = ""]) => [
		"mocha",
		"_mocha",
		"ts-mocha"
	].includes(programName(program)) ? 1 : void 0,
	async read(context) {
		const { tree, invocation } = context;
		const { args, folder } = invocation;
		const config = await configOf(context);
		const option = (key) => [...listed(setting(config, key)).texts, ...flagValues(args, `--${key}`)];
		const given = option("extension").flatMap((list) => list.split(",")).map((extension) => extension.replace(/^\./, ""));
		const extensions = given.length > 0 ? given : [
			"js",
			"cjs",
			"mjs"
		];
		const depth = hasFlag(args, "--recursive") || mayBeTrue(setting(config, "recursive")) ? "**/" : "";
		const specs = [...args.positionals, ...option("spec")];
		const files = (specs.length > 0 ? specs : ["test"]).flatMap((spec) => {
			const place = placeText$1(spec, folder);
			return place !== void 0 && tree.isFolder(place) ? extensions.map((extension) => require_glob.globIn(place, `${depth}*.${extension}`)) : placeGlobs([spec], folder);
		});
		const exclude = placeGlobs([
			...certain(setting(config, "ignore"), []),
			...certain(setting(config, "exclude"), []),
			...flagValues(args, "--ignore", "--exclude")
		], folder);
		const tests = filesOfSuite(tree, {
			files,
			exclude
		});
		await tree.load(tests);
		const shared = tests.filter((path) => ROOT_HOOK.test(tree.text(path)) || !DECLARES_TESTS.test(tree.text(path)));
		const { setup, unreadable } = setupOf(config, SETUP_KEYS$1);
		const preloads = [
			...setup,
			...flagValues(args, "-r", ...SETUP_KEYS$1.map((key) => `--${key}`)),
			...option("node-option").map((text) => text.replace(/^[\w-]+=/, ""))
		];
		return [{
			root: folder,
			files,
			exclude,
			unreadable: tree.has(require_paths.inFolder(folder, "test/mocha.opts")) ? [...unreadable, "test/mocha.opts"] : unreadable,
			setup: [...preloads, ...shared.map(rooted)],
			settings: config,
			unlisted: listed(setting(config, "spec")).unknown,
			aliases: [],
			strayTargets: [],
			checksTypes: preloadsTypeChecker(preloads)
		}];
	},
	commandWords: () => ["--reporter={reporters}/mocha.cjs"]
};
const EXTENSIONS = "{js,cjs,mjs,ts,cts,mts}";
const DEFAULT_FILES = [`**/{*.test,*-test,*_test,test-*,test}.${EXTENSIONS}`, `**/test/**/*.${EXTENSIONS}`];
const PRELOAD_FLAGS = [
	"-r",
	"--require",
	"--import",
	"--loader",
	"--experimental-loader",
	"--test-global-setup"
];
const nodeTest = {
	name: "node:test",
	type: "unit",
	configNames: [],
	valueFlags: [
		...PRELOAD_FLAGS,
		"--env-file",
		"--test-reporter",
		"--test-reporter-destination",
		"--test-name-pattern"
	],
	switches: /^--(test|test-only|test-force-exit|enable-source-maps|experimental-(test-coverage|strip-types|vm-modules))$/,
	droppedFlags: /^--(test|watch.*|test-(reporter.*|only|name-pattern|shard|update-snapshots|coverage.*)|experimental-test-coverage|inspect.*)$/,
	harmlessKeys: [],
	filesFromArguments: true,
	argumentsStart: ([program = "", ...words]) => ["node", "tsx"].includes(programName(program)) && words.includes("--test") ? 1 : void 0,
	read({ tree, invocation: { args, folder } }) {
		const files = (args.positionals.length > 0 ? args.positionals : ["."]).flatMap((word) => {
			const place = placeText$1(word, folder);
			if (place === void 0 || !tree.isFolder(place)) return placeGlobs([word], folder);
			return placeGlobs(/(^|\/)test$/.test(place) ? [`**/*.${EXTENSIONS}`] : DEFAULT_FILES, place);
		});
		const setup = flagValues(args, ...PRELOAD_FLAGS);
		return Promise.resolve([{
			root: folder,
			files,
			setup,
			exclude: placeGlobs(["**/node_modules/**"], folder),
			settings: [],
			unreadable: [],
			unlisted: false,
			aliases: [],
			strayTargets: [],
			checksTypes: preloadsTypeChecker(setup)
		}]);
	},
	commandWords: () => ["--test", ...["spec", "{reporters}/node-test.cjs"].flatMap((reporter) => [`--test-reporter=${reporter}`, "--test-reporter-destination=stdout"])]
};
const CONFIGS$1 = configNames("playwright.config");
const TEST_MATCH = ["**/*.@(spec|test).?(c|m)[jt]s?(x)"];
function projectOf$1({ tree }, config, own, home) {
	const inherited = (key) => {
		const values = present(setting(own, key)).filter(({ kind }) => kind !== "outside");
		return values.length > 0 ? values : setting(config, key);
	};
	const dir = folderSetting(inherited("testDir"), home);
	const root = dir ?? home;
	const anywhere = (glob) => require_glob.globIn(root, glob.startsWith("**/") ? glob : `**/${glob.replace(/^\.\//, "")}`);
	const match = listed(inherited("testMatch"));
	const byPattern = tree.filesUnder(root).filter((path) => isScript(path) && matchesAny(match.patterns, path));
	const files = [...withDefault(match, TEST_MATCH).map(anywhere), ...globsFor(tree, root, byPattern)];
	const ignore = inherited("testIgnore");
	const ignoredPatterns = ignore.length === 1 ? listed(ignore).patterns : [];
	return {
		root: home,
		files,
		exclude: [...certain(ignore, []).map(anywhere), ...ignoredGlobs(filesMatching(tree, files), ignoredPatterns)],
		...setupOf(config, ["globalSetup", "globalTeardown"]),
		settings: config,
		unlisted: match.unknown || dir === void 0,
		aliases: [],
		strayTargets: []
	};
}
const playwright = {
	name: "playwright",
	package: "@playwright/test",
	type: "e2e",
	configNames: CONFIGS$1,
	valueFlags: [
		"-c",
		"--config",
		"--project",
		"-g",
		"--grep",
		"--reporter",
		"--output"
	],
	switches: /^(-x|--(headed|ui|quiet|forbid-only|fully-parallel|pass-with-no-tests|fail-on-flaky-tests|ignore-snapshots))$/,
	droppedFlags: /^(-[ux]|--(ui.*|debug|headed|reporter|project|shard|update-snapshots|only-changed|last-failed))$/,
	harmlessKeys: [
		"testDir",
		"testMatch",
		"testIgnore",
		"outputDir",
		"name"
	],
	argumentsStart: ([program = "", subcommand]) => programName(program) === "playwright" && subcommand === "test" ? 2 : void 0,
	async read(context) {
		const { args, folder } = context.invocation;
		const [named] = flagValues(args, "-c", "--config");
		const place = placeText$1(named ?? ".", folder) ?? folder;
		const path = context.choose(context.tree.isFolder(place) ? CONFIGS$1.map((name) => require_paths.inFolder(place, name)) : [place]);
		const config = path === void 0 ? context.tree.isFolder(place) ? ABSENT : UNKNOWN : await context.load(path);
		const home = path === void 0 ? folder : require_paths.folderOf(path);
		const own = present(itemsOf(setting(config, "projects"))).filter(({ kind }) => kind === "record");
		const projects = (own.length > 0 ? own : ABSENT).map((project) => projectOf$1(context, config, [project], home));
		const needed = own.flatMap((project) => ["dependencies", "teardown"].flatMap((key) => listed(setting([project], key)).texts));
		const triggers = projects.flatMap(({ files }, index) => listed(setting(own.slice(index, index + 1), "name")).texts.some((name) => needed.includes(name)) ? files : []);
		return projects.map((project) => ({
			...project,
			triggers
		}));
	},
	reportEnv: {
		PLAYWRIGHT_JUNIT_OUTPUT_FILE: "{junit}",
		PLAYWRIGHT_JUNIT_INCLUDE_RETRIES: "1"
	},
	commandWords: () => ["test", "--reporter=list,junit"]
};
const MAX_CONFIG_BYTES = 4 * 2 ** 20;
const MAX_LOCKFILE_BYTES = 32 * 2 ** 20;
const MAX_PARSED_BYTES = 1e6;
const MAX_SYNTAX_DEPTH = 1e3;
const MAX_SCRIPT_CALLS = 1e3;
const INSTALL_SCRIPTS = [
	"install",
	"postinstall",
	"prepare"
];
const MANAGERS = [
	"npm",
	"pnpm",
	"yarn",
	"bun"
];
function scriptsCalled({ words: [program = "", ...words] }, { scripts }) {
	const all = Object.keys(scripts);
	const named = (word) => {
		const prefix = /^\/\^([\w:-]+)(?:\.\*)?\/$|^(?:npm:)?([\w:-]*)\*+$/.exec(word)?.slice(1).find((group) => group !== void 0);
		return all.filter((name) => prefix === void 0 ? name === word.replace(/^npm:/, "") : name.startsWith(prefix));
	};
	if ([
		"run-s",
		"run-p",
		"npm-run-all",
		"concurrently"
	].includes(program)) return {
		names: words.flatMap(named),
		args: []
	};
	if (![...MANAGERS, "node"].includes(program) || isDelegation([program, ...words])) return {
		names: [],
		args: []
	};
	const at = words.findIndex((word) => !word.startsWith("-") && word !== "run" && word !== "run-script");
	return {
		names: (program === "node" ? words.includes("--run") : program !== "bun" || words.includes("run")) ? named(words[at] ?? "") : [],
		args: words.slice(at + 1).filter((word) => word !== "--")
	};
}
function isDelegation([program = "", ...words]) {
	if ([
		"turbo",
		"nx",
		"lerna",
		"lage",
		"wsrun",
		"rush",
		"moon"
	].includes(program)) return true;
	const own = words.includes("--") ? words.slice(0, words.indexOf("--")) : words;
	return MANAGERS.includes(program) && own.some((word) => /^(-r|-w|-ws|-F|--(filter|workspaces?|recursive)(=.*)?|workspaces?)$/.test(word));
}
var Expansion = class {
	manifest;
	callsLeft = MAX_SCRIPT_CALLS;
	constructor(manifest) {
		this.manifest = manifest;
	}
	line(line, callers) {
		return commandsOf$1(line).flatMap((command) => {
			if (callers.length > 8 || this.callsLeft <= 0) return [command];
			const { names, args } = scriptsCalled(command, this.manifest);
			const fresh = names.filter((name) => !callers.includes(name));
			this.callsLeft -= fresh.length;
			if (fresh.length === 0) return [command];
			return fresh.flatMap((name) => this.script(name, callers, args).map(({ env, words }) => ({
				env: {
					...command.env,
					...env
				},
				words
			})));
		});
	}
	script(name, callers, args = []) {
		const { scripts } = this.manifest;
		return [
			`pre${name}`,
			name,
			`post${name}`
		].filter((script) => Object.hasOwn(scripts, script) && !callers.includes(script)).flatMap((script) => this.line(scripts[script] ?? "", [
			...callers,
			name,
			script
		]).map((command, index, { length }) => script === name && index === length - 1 ? {
			...command,
			words: [...command.words, ...args]
		} : command));
	}
};
function expandLine(line, manifest) {
	return manifest ? new Expansion(manifest).line(line, []) : commandsOf$1(line);
}
const expanded = new WeakMap();
function expandScript(name, manifest) {
	const known = expanded.get(manifest) ?? new Map();
	expanded.set(manifest, known);
	return require_index.ensure(known, name, () => new Expansion(manifest).script(name, []));
}
function isForPeople(name) {
	return /watch|dev|debug|\bui\b|update|cov/.test(name);
}
function aliasOf$1(root, find, replacement) {
	return {
		root,
		apply: typeof find === "string" ? (specifier) => specifier === find || specifier.startsWith(find.endsWith("/") ? find : `${find}/`) ? replacement + specifier.slice(find.length) : void 0 : (specifier) => specifier.search(find) < 0 ? void 0 : specifier.replace(find, replacement),
		target: /\$\d/.test(replacement) ? void 0 : replacement
	};
}
function viteAliases(values, root) {
	const aliases = [];
	const strayTargets = [];
	const add = (find, replacements) => {
		for (const replacement of textsOf(replacements)) if (find !== void 0 && isExact(replacement)) aliases.push(aliasOf$1(root, find, replacement));
		else if (replacement !== "") strayTargets.push(replacement);
	};
	for (const item of itemsOf(values)) {
		if (item.kind === "outside") strayTargets.push(...textsByKeys([item], []).others);
		if (item.kind !== "record") continue;
		if (item.fields.has("find")) for (const find of member([item], "find")) add(searchOf(find), member([item], "replacement"));
		else for (const [key, field] of item.fields) add(key, field());
		add(void 0, item.strays());
	}
	return {
		aliases,
		strayTargets
	};
}
const OWN_CONFIGS = configNames("vitest.config");
const CONFIGS = [...OWN_CONFIGS, ...configNames("vite.config")];
const WORKSPACE_FILES = ["vitest.workspace", "vitest.projects"].flatMap((stem) => [...configNames(stem), `${stem}.json`]);
const REPORT_FLAGS = ["--reporter=default", "--reporter={reporters}/node_modules/vitest.cjs"];
const INCLUDE = ["**/*.{test,spec}.?(c|m)[jt]s?(x)"];
const TYPE_INCLUDE = ["**/*.{test,spec}-d.?(c|m)[jt]s?(x)"];
const EXCLUDE = ["**/node_modules/**"];
const EXCLUDE_BEFORE_4 = [...EXCLUDE, "**/{dist,cypress}/**"];
const SETUP_KEYS = [
	"setupFiles",
	"globalSetup",
	"snapshotSerializers"
];
const OPTIONAL_SETUP_KEYS = [
	"environment",
	"runner",
	"snapshotEnvironment",
	"reporters"
];
async function inSourceTests({ tree }, globs) {
	const files = filesMatching(tree, globs).filter(isScript);
	await tree.load(files);
	return files.filter((path) => tree.bytes(path).includes("import.meta.vitest")).map(require_glob.escapeGlob);
}
function injectedImports(config) {
	return ["esbuild", "oxc"].flatMap((compiler) => listed(setting(config, `${compiler}.jsxInject`)).texts).flatMap((code) => [...code.matchAll(/['"]([^'"]+)['"]/g)].map(([, specifier = ""]) => specifier));
}
async function projectOf(context, config, home) {
	const { args, folder } = context.invocation;
	const test = setting(config, "test");
	const root = folderSetting([...setting(test, "root"), ...setting(config, "root")], home);
	const [dirFlag] = flagValues(args, "--dir");
	const dir = dirFlag === void 0 ? folderSetting(setting(test, "dir"), root ?? home) : placeText$1(dirFlag, folder);
	const globs = (list) => placeGlobs(list, dir ?? root ?? home);
	const include = listed(setting(test, "include"));
	const excluded = certain(setting(test, "exclude"), /^\D*[0-3]\./.test(context.range) ? EXCLUDE_BEFORE_4 : EXCLUDE);
	const checksTypes = mayBeTrue(setting(test, "typecheck.enabled")) || args.flags.some(({ name }) => name.startsWith("--typecheck"));
	const { setup, unreadable } = setupOf(test, SETUP_KEYS);
	return {
		root: root ?? home,
		files: [...globs(withDefault(include, INCLUDE)), ...await inSourceTests(context, globs(listed(setting(test, "includeSource")).texts))],
		exclude: globs([...excluded, ...flagValues(args, "--exclude")]),
		typeFiles: checksTypes ? globs(withDefault(listed(setting(test, "typecheck.include")), TYPE_INCLUDE)) : void 0,
		setup: [
			...setup,
			...injectedImports(config),
			...setupOf(test, OPTIONAL_SETUP_KEYS).setup.filter((name) => /[./]/.test(name))
		],
		triggers: placeGlobs(listed(setting(test, "forceRerunTriggers")).texts, root ?? home),
		settings: config,
		unreadable,
		unlisted: include.unknown || root === void 0 || dir === void 0,
		...viteAliases([...setting(config, "resolve.alias"), ...setting(test, "alias")], root ?? home)
	};
}
async function configAt(context, path) {
	return path === void 0 ? ABSENT : called(await context.load(path));
}
async function projectsAt(context, globs) {
	const { tree } = context;
	const projects = [];
	for (const place of placesMatching(tree, globs).filter((each) => tree.isFolder(each) || isScript(each))) {
		const isFolder = tree.isFolder(place);
		const path = isFolder ? context.choose(CONFIGS.map((name) => require_paths.inFolder(place, name))) : place;
		projects.push(await projectOf(context, await configAt(context, path), isFolder ? place : require_paths.folderOf(place)));
	}
	return projects;
}
async function listedProjects(context, list, config, root) {
	const projects = await projectsAt(context, placeGlobs(listed(list).texts, root, ""));
	for (const item of itemsOf(list).filter((value) => value.kind !== "text" && !isAbsent(value))) {
		const inline = called([item]);
		const [parent] = listed(setting(inline, "extends")).texts;
		const fromRoot = mayBeTrue(setting(inline, "extends")) ? config : ABSENT;
		const inherited = parent === void 0 ? fromRoot : await configAt(context, placeText$1(parent, root));
		projects.push(await projectOf(context, mergeDeeply(inherited, inline), root));
	}
	return listed(list).unknown ? [...projects, await projectOf(context, UNKNOWN, root)] : projects;
}
const TOOLS = [
	{
		name: "vitest",
		package: "vitest",
		type: "unit",
		configNames: [...OWN_CONFIGS, ...WORKSPACE_FILES],
		valueFlags: [
			"-c",
			"--config",
			"-r",
			"--root",
			"--dir",
			"--exclude",
			"--project",
			"--workspace",
			"--outputFile",
			"-t",
			"--mode",
			"--environment",
			"--pool",
			"--reporter"
		],
		switches: /^(-w|--(run|watch|ui|open|coverage(\.enabled)?|typecheck(\.(enabled|only))?|globals|dom|isolate|passWithNoTests|allowOnly|logHeapUsage|hideSkippedTests|disableConsoleIntercept|fileParallelism))$/,
		subcommands: [
			"run",
			"watch",
			"dev"
		],
		droppedFlags: /^(-[wut]|--(run|watch|no-watch|ui|open|update|coverage.*|reporter|outputFile.*|typecheck.*|changed|shard|project|testNamePattern|inspect.*|bail))$/,
		harmlessKeys: [
			"alias",
			"include",
			"exclude",
			"includeSource",
			"coverage",
			"root",
			"dir",
			"name",
			"build",
			"server",
			"optimizeDeps",
			"projects",
			"workspace",
			"outputFile",
			"cacheDir",
			"benchmark",
			"environmentMatchGlobs",
			"publicDir"
		],
		argumentsStart([program = "", subcommand = ""]) {
			if (programName(program) !== "vitest" || [
				"bench",
				"init",
				"list",
				"related"
			].includes(subcommand)) return void 0;
			return [
				"run",
				"watch",
				"dev"
			].includes(subcommand) ? 2 : 1;
		},
		async read(context) {
			const { args, folder } = context.invocation;
			const home = placeText$1(flagValues(args, "-r", "--root")[0] ?? ".", folder) ?? folder;
			const [named] = flagValues(args, "-c", "--config");
			const candidates = named === void 0 ? require_paths.foldersUpFrom(home).flatMap((above) => CONFIGS.map((name) => require_paths.inFolder(above, name))) : [placeText$1(named, home) ?? named];
			const path = context.choose(candidates);
			const config = path === void 0 && named !== void 0 ? UNKNOWN : await configAt(context, path);
			const main = await projectOf(context, config, home);
			const workspaceNames = hasFlag(args, "--workspace") ? flagValues(args, "--workspace") : WORKSPACE_FILES;
			const list = present([
				...await configAt(context, context.choose(workspaceNames.flatMap((name) => placeText$1(name, home) ?? []))),
				...setting(config, "test.projects"),
				...setting(config, "test.workspace")
			]).filter(({ kind }) => kind !== "outside");
			if (list.length === 0) return [main];
			const projects = await listedProjects(context, list, config, main.root);
			const globalSetup = setupOf(config, ["test.globalSetup"]);
			const shared = globalSetup.setup.map((text) => /^[\w.]/.test(text) ? rooted(require_paths.inFolder(main.root, text)) : text);
			return projects.map((project) => ({
				...project,
				setup: [...project.setup, ...shared],
				unreadable: [...project.unreadable, ...globalSetup.unreadable]
			}));
		},
		filtersByText: true,
		coverage: {
			thresholds: "test.coverage.thresholds",
			off: "--coverage.enabled=false"
		},
		commandWords: (projects) => [
			"run",
			...projects.some(({ typeFiles }) => typeFiles) ? ["--typecheck.enabled=false"] : [],
			...REPORT_FLAGS
		]
	},
	jest,
	mocha,
	nodeTest,
	playwright
];
const METERS = ["c8", "nyc"];
const WRAPPERS = [
	...MANAGERS,
	"npx",
	"pnpx",
	"bunx",
	...METERS
];
const LAUNCHERS$1 = [
	"node",
	"dotenv",
	"dotenvx",
	"env-cmd",
	"xvfb-run",
	"xvfb-maybe"
];
function startOf({ env, words: all }) {
	const setter = all.findIndex((word) => ENV_SETTERS.includes(word));
	const set = commandOf$1(setter < 0 ? [] : all.slice(setter));
	const words = setter < 0 ? all : [...all.slice(0, setter), ...set.words];
	const indexOf = (names) => words.findIndex((word, at) => names.includes(programName(word)) || at === words.length - 1);
	const [meter, launcher] = [indexOf(METERS), indexOf(LAUNCHERS$1)];
	const inner = words.findIndex((word, at) => at > meter && [
		"npx",
		"bunx",
		...MANAGERS
	].includes(word));
	return {
		env: {
			...env,
			...set.env
		},
		meter: meter < launcher ? words.slice(meter, inner < 0 ? launcher : Math.min(inner, launcher)) : void 0,
		launcher: words.slice(launcher)
	};
}
function invocationOf(tree, { words, env }, folder) {
	const first = programName(words[0] ?? "");
	const isWrapped = WRAPPERS.includes(first) || LAUNCHERS$1.includes(first);
	if (isDelegation(words) || MANAGERS.includes(first) && [
		"add",
		"install",
		"i"
	].includes(words[1] ?? "")) return void 0;
	const isPath = (word) => /[*/]|\.[cm]?[jt]sx?$/.test(word) || tree.isFolder(require_paths.joinPath(folder, word) ?? "\0");
	for (let at = 0; at < (isWrapped ? words.length : 1); at++) for (const tool of TOOLS) {
		const start = tool.argumentsStart(words.slice(at));
		if (start === void 0) continue;
		return {
			tool,
			folder,
			args: parseArguments(words.slice(at + start), tool, isPath),
			...startOf({
				env,
				words: words.slice(0, at + 1)
			})
		};
	}
}
function invocationsIn(tree, commands, start) {
	let folder = start;
	return commands.flatMap((command, index) => {
		if (command.words[0] === "cd") folder = require_paths.joinPath(folder, command.words[1] ?? "") ?? folder;
		const found = invocationOf(tree, command, folder);
		return found ? [{
			...found,
			before: commands.slice(0, index)
		}] : [];
	});
}
function passesWithNoTests({ args }) {
	return hasFlag(args, "--passWithNoTests", "--pass-with-no-tests");
}
function rank(name) {
	return isForPeople(name) ? 3 : name === "test" ? 0 : name.startsWith("test") ? 1 : 2;
}
function scriptsByRank(manifest) {
	const length = (name) => expandScript(name, manifest).length;
	return Object.keys(manifest.scripts).sort((a, b) => rank(a) - rank(b) || length(a) - length(b));
}
function scriptInvocations(tree, manifest) {
	return scriptsByRank(manifest).flatMap((script) => invocationsIn(tree, expandScript(script, manifest), manifest.folder).map((found) => ({
		...found,
		script
	})));
}
function impliedInvocations(tree, folder, manifest) {
	return TOOLS.filter((tool) => tool.configNames.some((name) => tree.has(require_paths.joinPath(folder, name) ?? name)) || manifest?.fields?.[tool.name] !== void 0 || manifest?.dependencies.has(tool.package ?? "")).map((tool) => ({
		tool,
		folder,
		launcher: [tool.name],
		args: {
			flags: [],
			positionals: []
		},
		env: {},
		before: []
	}));
}
function attempt(bytes, most, parse) {
	if (bytes.length > most) return { trouble: `it is larger than ${most / 2 ** 20} MiB` };
	const text = require_text.decodeText(bytes);
	const conflict = text.includes("<<<<<<<") ? text.search(/^<{7}/m) : -1;
	if (conflict >= 0) return { trouble: `it has a merge conflict at line ${require_text.lineCounter(text)(conflict)}` };
	try {
		return { value: parse(text) };
	} catch (error) {
		return { trouble: require_index.clip(require_index.messageOf(error).split("\n", 1).join(), 160) };
	}
}
function assertShallow(json) {
	let depth = 0;
	let isQuoted = false;
	for (let at = 0; at < json.length; at++) {
		const sign = json[at];
		if (sign === "\"") isQuoted = !isQuoted;
		else if (isQuoted) at += sign === "\\" ? 1 : 0;
		else if (sign === "]" || sign === "}") depth--;
		else if ((sign === "[" || sign === "{") && ++depth > 200) throw new Error(`it nests more than 200 deep`);
	}
}
function parseStrictly(json) {
	assertShallow(json);
	return JSON.parse(json);
}
function parseJson(text) {
	try {
		return parseStrictly(text);
	} catch {
		const json = require_strip_json_comments.stripJsonComments(text, { trailingCommas: true });
		try {
			return json.trim() === "" ? {} : parseStrictly(json);
		} catch (error) {
			throw error instanceof SyntaxError ? new Error("it is not valid JSON") : error;
		}
	}
}
function jsonIn(_path, bytes) {
	return attempt(bytes, MAX_CONFIG_BYTES, parseJson);
}
function jsonReading(tree, path) {
	return tree.derive(path, jsonIn);
}
async function yamlReading(tree, path) {
	const { yamlIn } = await Promise.resolve().then(() => require("./yaml2.js"));
	return tree.derive(path, yamlIn);
}
function readJson(tree, path) {
	return jsonReading(tree, path).value;
}
async function readYaml(tree, path) {
	return (await yamlReading(tree, path)).value;
}
function asTable({ value, trouble }) {
	return require_index.isRecord(value) ? { value } : { trouble: trouble ?? "it holds no keys" };
}
function fieldsOf(value) {
	return require_index.isRecord(value) ? value : {};
}
function textOf$1(value) {
	return typeof value === "string" ? value : "";
}
function stringsIn(value) {
	if (typeof value === "string") return [value];
	return typeof value === "object" && value !== null ? Object.values(value).flatMap(stringsIn) : [];
}
function pathsIn(value) {
	return stringsIn(value).map((path) => path.replaceAll("\\", "/"));
}
function targetFinder(resolver, follows, tree = resolver.layout.tree) {
	return (importer, specifier) => {
		const { files, status } = resolver.resolve(importer, specifier);
		if (status === "outside") return void 0;
		return files.filter((path) => tree.isFile(path) && !isDeclarationFile(path)).map((path) => follows(path) ? [path, tree.entry(path)?.id] : [path]);
	};
}
const DECIDING_FLAGS = /^(-[cr]|--(config|root|rootDir|roots|dir|workspace|projects|testMatch|testRegex|spec|recursive|require|import|file|setupFiles.*|typecheck.*))$/;
function invocationKey({ tool, folder, args, env }) {
	const flags = args.flags.filter(({ name }) => DECIDING_FLAGS.test(name)).map(({ name, value = "" }) => `${name.replace(/^-c$/, "--config")}=${value.replace(/^\.\//, "")}`);
	return require_canonical.canonicalJson([
		tool.name,
		folder,
		flags.sort(),
		env,
		tool.filesFromArguments ? args.positionals : []
	]);
}
async function configValues(tree, resolver, path, consulted = []) {
	if (!tree.isFile(path)) return UNKNOWN;
	if (!isScript(path)) {
		const data = /^\.ya?ml$/.test(require_paths.extensionOf(path)) ? await readYaml(tree, path) : readJson(tree, path);
		return data === void 0 ? UNKNOWN : fromData(data);
	}
	const { Analyzer, Surroundings } = await Promise.resolve().then(() => require("./analyzer.js"));
	const analyzer = new Analyzer(new Surroundings(tree, targetFinder(resolver, () => true, tree)));
	consulted.push(analyzer.consulted);
	return analyzer.defaultExport(path);
}
async function readWith(valuesOf, tree, resolver, invocation) {
	const configs = [];
	const candidates = [];
	const consulted = [];
	const { workspace } = resolver.layout;
	const load = async (written) => {
		const { path, links } = tree.follow(written);
		configs.push(...links, path);
		return valuesOf(tree, resolver, path, consulted);
	};
	const context = {
		tree,
		invocation,
		load,
		manifest: workspace.nearest(invocation.folder),
		range: workspace.above(invocation.folder).flatMap(({ dependencies }) => dependencies.get(invocation.tool.package ?? "") ?? [])[0] ?? "",
		choose(paths) {
			const at = paths.findIndex((path) => tree.has(path));
			candidates.push(...at < 0 ? paths : paths.slice(0, at));
			return paths[at];
		},
		locate: (folder, specifier) => resolver.resolve(require_paths.inFolder(folder, "package.json"), specifier).files.filter((path) => tree.isFile(path))
	};
	const projects = (await invocation.tool.read(context)).map((project) => ({
		...project,
		tests: filesOfSuite(tree, project).filter((path) => !isInstalled(path))
	}));
	for (const { settings } of projects) textsByKeys(settings, []);
	return {
		invocation,
		projects,
		configs: require_index.unique(configs),
		candidates,
		helpers: require_index.unique(consulted.flatMap((paths) => [...paths]))
	};
}
async function readRunner(tree, resolver, invocation) {
	try {
		return await readWith(configValues, tree, resolver, invocation);
	} catch (error) {
		if (!(error instanceof RangeError)) throw error;
		return readWith(() => Promise.resolve(UNKNOWN), tree, resolver, invocation);
	}
}
const testsOf = require_index.memoizedBy(({ projects }) => require_index.unique(projects.flatMap(({ tests }) => tests)));
var Runners = class {
	tree;
	resolver;
	byKey = new Map();
	constructor(tree, resolver) {
		this.tree = tree;
		this.resolver = resolver;
	}
	get all() {
		return [...this.byKey.values()];
	}
	async of(invocation) {
		const key = invocationKey(invocation);
		const runner = this.byKey.get(key) ?? await readRunner(this.tree, this.resolver, invocation);
		this.byKey.set(key, runner);
		return runner;
	}
	async discover() {
		const { tree } = this;
		const { workspace } = this.resolver.layout;
		const manifests = workspace.projects().sort((a, b) => a.folder.length - b.folder.length);
		const folders = require_index.unique(["", ...manifests.map(({ folder }) => folder)]);
		await tree.load(folders.flatMap((folder) => tree.filesIn(folder)).filter(isToolConfig));
		for (const manifest of manifests) for (const invocation of scriptInvocations(tree, manifest)) await this.of(invocation);
		const owned = new Set(this.all.flatMap(testsOf));
		for (const invocation of folders.flatMap((folder) => impliedInvocations(tree, folder, workspace.at(folder)))) {
			if (this.all.some(({ invocation: { tool, folder } }) => tool === invocation.tool && folder === invocation.folder)) continue;
			const runner = await readRunner(tree, this.resolver, invocation);
			const tests = testsOf(runner);
			if (!invocation.tool.configNames.some((name) => tree.has(require_paths.inFolder(invocation.folder, name))) && tests.every((path) => owned.has(path))) continue;
			this.byKey.set(invocationKey(invocation), runner);
			for (const path of tests) owned.add(path);
		}
	}
};
const LINTERS = [
	"eslint",
	"oxlint",
	"xo",
	"standard",
	"stylelint",
	"tslint"
];
const FORMATTERS = [
	"prettier",
	"biome",
	"oxfmt",
	"dprint",
	"cspell",
	"markdownlint",
	"knip",
	"publint",
	"attw"
];
const TYPE_CHECKERS = [
	"tsc",
	"tsgo",
	"vue-tsc",
	"svelte-check",
	"flow"
];
const COMPILERS = [
	"tsup",
	"tsdown",
	"rollup",
	"rolldown",
	"esbuild",
	"swc",
	"babel",
	"ncc",
	"unbuild",
	"microbundle",
	"rimraf",
	"rm"
];
const PLAIN_PROGRAMS = [
	"node",
	"echo",
	"exit",
	"true",
	"rm",
	"cp",
	"mv",
	"mkdir",
	"touch",
	"cat",
	"chmod",
	"git"
];
const COVERAGE_REPORT = /(^|[/=])coverage\/|lcov|codecov|coveralls|check-?coverage|coverage-?(check|threshold)/i;
const HOUSEKEEPING = [
	"rm",
	"rimraf",
	"del",
	"mkdir",
	"mkdirp",
	"cp",
	"mv",
	"touch",
	"chmod",
	"cd"
];
function programOf({ words }) {
	return programName(words.find((word) => !/^(-|\w+=|(npx|pnpm|yarn|bunx|exec|cross-env)$)/.test(word)) ?? "");
}
function isChecker(command) {
	const program = programOf(command);
	if (TYPE_CHECKERS.includes(program)) return !/^ts(c|go)$/.test(program) || command.words.includes("--noEmit");
	return [
		...LINTERS,
		...FORMATTERS,
		"echo",
		"exit"
	].includes(program);
}
function startsRunner({ words }) {
	return TOOLS.some((tool) => words.some((_, at) => tool.argumentsStart(words.slice(at)) !== void 0));
}
function onlyPrints({ words: [program = ""] }) {
	return [
		"echo",
		"printf",
		"date",
		"pwd",
		"true",
		"clear"
	].includes(program);
}
function isHousekeeping(command) {
	return HOUSEKEEPING.includes(programOf(command));
}
function checksAnything(command) {
	return !onlyPrints(command) && !isHousekeeping(command) && programOf(command) !== "exit";
}
function readsCoverage(command) {
	if (isChecker(command) || isHousekeeping(command)) return false;
	return METERS.includes(programOf(command)) && command.words.some((word) => /^(report|merge)$/.test(word)) || command.words.some((word) => COVERAGE_REPORT.test(word));
}
function isSelfContained(command) {
	return [
		...[
			...LINTERS,
			...FORMATTERS,
			...TYPE_CHECKERS,
			...COMPILERS,
			...TOOLS.map(({ name }) => name)
		],
		...PLAIN_PROGRAMS,
		"tsx",
		"vite",
		"webpack",
		"next",
		...METERS
	].includes(programOf(command));
}
function isPlain(command) {
	return PLAIN_PROGRAMS.includes(programOf(command));
}
function isTypeChecker(command) {
	return TYPE_CHECKERS.includes(programOf(command));
}
function ignoresProse(command, hasProsePlugin) {
	return [
		...TYPE_CHECKERS,
		...COMPILERS,
		...hasProsePlugin ? [] : LINTERS
	].includes(programOf(command));
}
function editsOrWatches({ words }) {
	return words.some((word) => /^--(fix|write|watch)$/.test(word));
}
const TOKEN$1 = /\s*(?:(&&|\|(?!\|))|((?:[<>]&|[^\s;&|()'"`\\]|\\.|'[^']*'|"(?:[^"\\`]|\\.)*")+))/y;
const LONGEST_LINE = 32768;
function chainOf(written) {
	const line = written.trim();
	if (line.length > LONGEST_LINE || /\n|\$\(/.test(line)) return void 0;
	const chain = [[[]]];
	for (TOKEN$1.lastIndex = 0; TOKEN$1.lastIndex < line.length;) {
		const [, operator, word] = TOKEN$1.exec(line) ?? [];
		if (operator === "&&") chain.push([[]]);
		else if (operator === "|") chain.at(-1)?.push([]);
		else if (word === void 0 || word.startsWith("#")) return void 0;
		else chain.at(-1)?.at(-1)?.push(word);
	}
	return chain.flat().every(({ length }) => length > 0) ? chain : void 0;
}
function isRedirected(pipeline) {
	return pipeline.length > 1 || pipeline.flat().some((word) => /^[^'"\\]*[<>]/.test(word));
}
const EXEC = {
	npm: "npx --no-install",
	pnpm: "pnpm exec",
	yarn: "yarn",
	bun: "bunx --no-install"
};
const ON_PATH = [
	...MANAGERS,
	"node",
	"deno",
	"docker",
	"git",
	"rm",
	"cp",
	"mv",
	"mkdir",
	"touch",
	"cat",
	"echo"
];
const FETCHERS = [
	"npx",
	"pnpx",
	"bunx"
];
const PACKAGES = {
	tsc: "typescript",
	_mocha: "mocha",
	dotenvx: "@dotenvx/dotenvx"
};
function isDeclared(workspace, program) {
	return workspace.mayProvide(program) || Object.hasOwn(PACKAGES, program) && workspace.declares(PACKAGES[program] ?? "");
}
function mayFetch(workspace, { words }) {
	return words.some((word, at) => {
		const next = words[at + 1] ?? "";
		if (MANAGERS.includes(word)) return ["dlx", "x"].includes(next) || word === "npm" && next === "exec";
		return FETCHERS.includes(word) && !isDeclared(workspace, next);
	});
}
function installedCommand(workspace, folder, written) {
	const words = written.filter((word) => !FETCHERS.includes(word));
	const [program = ""] = words;
	if (program === "xvfb-run" && !words.some((word) => ON_PATH.includes(word))) return `${shellLine(words.slice(0, -1))} ${installedCommand(workspace, folder, words.slice(-1))}`;
	return ON_PATH.includes(program) || program === "xvfb-run" || program.includes("/") ? shellLine(words) : `${EXEC[workspace.managerAt(folder)]} ${shellLine(words)}`;
}
function anyCommand(workspace, folder, written) {
	const words = FETCHERS.includes(written[0] ?? "") ? written.slice(1) : written;
	const [program = ""] = words;
	const [text, manager] = [words.join(" "), workspace.managerAt(folder)];
	if (ON_PATH.includes(program)) return text;
	if (manager === "yarn") return `yarn exec -- ${text}`;
	if (manager === "pnpm" || isDeclared(workspace, program)) return `${EXEC[manager]} ${text}`;
	return manager === "npm" ? `${EXEC.npm} -c ${shellLine([text])}` : `bun run ${text}`;
}
function withVariables(workspace, folder, env, command) {
	const settings = Object.entries(env).map(([name, value]) => `${name}=${shellLine([value])}`);
	return [
		...settings.length > 0 && workspace.declares("cross-env") ? [installedCommand(workspace, folder, ["cross-env"])] : [],
		...settings,
		command
	].join(" ");
}
function stepText(workspace, { written, env, folder }, given) {
	const own = Object.fromEntries(Object.entries(env).filter(([name, value]) => given[name] !== value));
	return written.map((words) => {
		const start = words.findIndex((word) => !/^[A-Za-z_]\w*=/.test(word));
		const command = withVariables(workspace, folder, own, anyCommand(workspace, folder, words.slice(start)));
		return [...words.slice(0, start), command].join(" ");
	}).join(" | ");
}
function commandLine(workspace, folder, parts, given = {}) {
	let here = folder;
	return parts.flatMap((part) => {
		const [from, to] = [here, typeof part === "string" ? folder : part.folder];
		here = to;
		const text = typeof part === "string" ? part : stepText(workspace, part, given);
		return from === to ? text : [`cd ${shellLine([require_paths.relativePath(from, to)])}`, text];
	}).join(" && ");
}
const BUILT_IN = /^(\.|source|eval|exec|exit|unset|ulimit|umask|trap|pushd|popd|!|\{)$/;
const ASSIGNMENT = /^([A-Za-z_]\w*)=(.*)$/s;
const DEEPEST_CALL = 8;
var Indivisible = class extends Error {};
var StepReader = class {
	tree;
	workspace;
	manifest;
	steps = [];
	callsLeft = MAX_SCRIPT_CALLS;
	constructor(tree, workspace, manifest) {
		this.tree = tree;
		this.workspace = workspace;
		this.manifest = manifest;
	}
	script(name, env, args, depth) {
		const { scripts, folder } = this.manifest;
		if (depth > DEEPEST_CALL || --this.callsLeft < 0) throw new Indivisible();
		for (const each of [
			`pre${name}`,
			name,
			`post${name}`
		].filter((script) => Object.hasOwn(scripts, script))) if (each === name) this.line([scripts[name], ...args].join(" "), {
			env,
			folder
		}, depth);
		else this.call(each, env, depth);
	}
	call(name, env, depth) {
		const { folder } = this.manifest;
		if (this.startsRunner(expandScript(name, this.manifest))) return this.script(name, env, [], depth + 1);
		this.add([[
			this.workspace.managerAt(folder),
			"run",
			shellLine([name])
		]], {
			env,
			folder
		});
	}
	isOwn(written, { folder }) {
		return !written.flat().some((word) => /^(--prefix|--cwd|-C)(=|$)/.test(word)) && this.workspace.nearest(folder) === this.manifest;
	}
	startsRunner(commands) {
		return invocationsIn(this.tree, commands, this.manifest.folder).length > 0;
	}
	line(line, start, depth) {
		const chain = line.trim() === "" ? [] : chainOf(line);
		if (!chain) throw new Indivisible();
		let scope = start;
		for (const pipeline of chain) {
			const [command] = commandsOf$1(textOf(pipeline));
			const [program = "", ...words] = command?.words ?? [];
			if (!command || BUILT_IN.test(program)) throw new Indivisible();
			if ([
				"cd",
				"export",
				"set"
			].includes(program)) scope = scopeAfter(program, words, scope);
			else this.step(pipeline, command, scope, depth);
		}
	}
	step(written, command, scope, depth) {
		const text = textOf(written);
		const [program = "", ...words] = command.words;
		const isOwn = this.isOwn(written, scope);
		const called = isOwn ? scriptsCalled(command, this.manifest).names : [];
		if (!this.startsRunner(isOwn ? expandLine(text, this.manifest) : commandsOf$1(text))) {
			if (/\$\{?npm_/.test(text) || commandsOf$1(text).some((each) => mayFetch(this.workspace, each))) throw new Indivisible();
			return this.add(written, scope);
		}
		if (isRedirected(written)) throw new Indivisible();
		const env = {
			...scope.env,
			...command.env
		};
		if (called.length === 0) {
			const [invocation] = invocationsIn(this.tree, [{
				env,
				words: command.words
			}], scope.folder);
			this.steps.push({
				written,
				commands: [{
					...command,
					env
				}],
				...scope,
				invocation
			});
			return;
		}
		if (MANAGERS.includes(program) || program === "node") {
			const tokens = written.flat();
			const at = tokens.findIndex((token, index) => index > 0 && token === called[0]);
			const end = tokens.includes("--") ? tokens.indexOf("--") : tokens.length;
			const isPassed = (token, index) => at >= 0 && index > at && index !== end && !(program === "npm" && index < end && token.startsWith("-"));
			const args = tokens.filter(isPassed);
			if (args.length > 0) return this.script(called[0] ?? "", env, args, depth + 1);
		} else if (!words.every((word) => this.isPlainTask(program, word))) throw new Indivisible();
		for (const name of called) this.call(name, env, depth);
	}
	isPlainTask(program, word) {
		if (word.startsWith("-")) return !/^(--|-[rk]|--(race|kill-others|success.*))$/.test(word);
		return scriptsCalled({
			env: {},
			words: [program, word]
		}, this.manifest).names.length > 0;
	}
	add(written, scope) {
		const commands = expandLine(textOf(written), this.isOwn(written, scope) ? this.manifest : void 0);
		const hasLeft = !require_paths.isWithin(this.manifest.folder, scope.folder);
		const delegates = commands.every(({ words }) => isDelegation(words) || hasLeft && MANAGERS.includes(words[0] ?? ""));
		if (isRedirected(written) || !(commandsOf$1(textOf(written)).every(onlyPrints) || commands.length === 0)) this.steps.push({
			written,
			commands,
			...scope,
			delegates
		});
	}
};
const textOf = (pipeline) => pipeline.map((words) => words.join(" ")).join(" | ");
function scopeAfter(program, words, { env, folder }) {
	const [place = "/"] = words;
	if (!words.every(isExact)) throw new Indivisible();
	if (program === "cd") {
		const next = /^[/~-]/.test(place) ? void 0 : require_paths.joinPath(folder, place);
		if (next === void 0) throw new Indivisible();
		return {
			env,
			folder: next
		};
	}
	const pairs = words.map((word) => {
		const [, name, value = ""] = ASSIGNMENT.exec(word) ?? [];
		if (name === void 0) throw new Indivisible();
		return [name, value];
	});
	return {
		env: {
			...env,
			...Object.fromEntries(pairs)
		},
		folder
	};
}
function stepsOf(tree, workspace, manifest, name) {
	const reader = new StepReader(tree, workspace, manifest);
	try {
		reader.script(name, {}, [], 0);
	} catch (error) {
		if (!(error instanceof Indivisible)) throw error;
		return;
	}
	const isKnown = ({ env }) => Object.values(env).every(isExact);
	return reader.steps.every(isKnown) ? reader.steps : void 0;
}
const TEST_SCRIPTS = new Map([
	["test", "unit"],
	["test:unit", "unit"],
	["test:integration", "integration"],
	["test:e2e", "e2e"],
	["e2e", "e2e"]
]);
const isPreparation = ({ commands }) => !commands.every(isChecker);
function isForTests({ name, type }) {
	return type !== void 0 || /^(test|e2e)/.test(name) && !isForPeople(name);
}
function hasVariables({ launcher, meter = [], args, env }) {
	return ![...[
		...launcher,
		...meter,
		...args.positionals,
		...args.flags.flatMap((flag) => flag.words)
	], ...Object.values(env)].every(isExact);
}
function withoutVariables(invocation) {
	const { args, env, launcher } = invocation;
	return {
		...invocation,
		meter: void 0,
		launcher: launcher.every(isExact) ? launcher : launcher.slice(-1),
		env: Object.fromEntries(Object.entries(env).filter(([, value]) => isExact(value))),
		args: {
			flags: args.flags.filter(({ words }) => words.every(isExact)),
			positionals: args.positionals.filter(isExact)
		}
	};
}
var TestScripts = class {
	tree;
	workspace;
	runners;
	handedOn = new Map();
	owned = require_index.once(() => new Set(this.runners.all.flatMap(testsOf)));
	testers = require_index.once(() => new Set(this.runners.all.flatMap((runner) => require_index.unique(testsOf(runner).map(require_paths.folderOf)).map((folder) => this.workspace.nearest(folder)?.folder).filter((folder) => folder !== runner.invocation.folder))));
	constructor(tree, workspace, runners) {
		this.tree = tree;
		this.workspace = workspace;
		this.runners = runners;
	}
	async read() {
		const scripts = [];
		for (const manifest of this.workspace.projects().sort((a, b) => a.folder.length - b.folder.length)) for (const name of scriptsByRank(manifest)) {
			const type = this.typeOf(name, manifest);
			const invocations = invocationsIn(this.tree, expandScript(name, manifest), manifest.folder);
			if (type !== void 0 || invocations.length > 0) scripts.push(await this.divide({
				manifest,
				name,
				type,
				runs: []
			}, invocations));
		}
		return scripts;
	}
	typeOf(name, manifest) {
		return TEST_SCRIPTS.get(name) ?? (this.namesOwnTests(name, manifest) ? "unit" : void 0) ?? (this.handedOn.get(manifest)?.has(name) ? "build" : void 0);
	}
	namesOwnTests(name, manifest) {
		if (!name.startsWith("test:") || isForPeople(name)) return false;
		const words = commandsOf$1(manifest.scripts[name] ?? "").flatMap((command) => command.words.slice(1)).filter((word) => word.includes("/"));
		return filesMatching(this.tree, placeGlobs(words, manifest.folder)).some((path) => isTestLike(path) && !this.owned().has(path));
	}
	async runOf(script, found, preparations) {
		const invocation = {
			...found,
			script: script.name
		};
		const runner = await this.runners.of(invocation);
		return {
			runner,
			invocation,
			tests: filteredTests(invocation, testsOf(runner)),
			script,
			preparations,
			followers: []
		};
	}
	isIdle({ runner, invocation, preparations }) {
		if (hasFlag(invocation.args, "--watch", "--watchAll")) return true;
		if (preparations.length > 0 || runner.projects.some(({ unlisted }) => unlisted)) return false;
		return invocation.args.positionals.length === 0 && (passesWithNoTests(invocation) || this.testers().has(invocation.folder));
	}
	handOn(root, step, preparations) {
		const words = require_index.unique(step.commands.flatMap((command) => command.words.slice(1).flatMap((word) => word.split(/[=,]/))));
		const tasks = [root, ...[...this.workspace.roots].flatMap(([member, owner]) => owner === root ? member : [])].flatMap((manifest) => words.filter((name) => Object.hasOwn(manifest.scripts, name) && !isForPeople(name)).map((name) => ({
			manifest,
			name
		})));
		const runsTests = tasks.some(({ manifest, name }) => TEST_SCRIPTS.has(name) || expandScript(name, manifest).some(startsRunner));
		const isPrepared = tasks.length > 0 && preparations.some(({ delegates }) => !delegates);
		if (!runsTests && (isPrepared || words.includes("exec"))) return {
			...step,
			delegates: false
		};
		for (const { manifest, name } of tasks) require_index.ensure(this.handedOn, manifest, () => new Set()).add(name);
		return step;
	}
	endsInRunner({ manifest, name }, invocations) {
		const line = manifest.scripts[name] ?? "";
		const last = invocationsIn(this.tree, commandsOf$1(line).slice(-1), manifest.folder);
		return invocations.length === 1 && last.length === 1 && !/[|<>)#]/.test(line) && invocations[0]?.folder === manifest.folder;
	}
	async divide(script, invocations) {
		const { manifest, name, runs } = script;
		const steps = stepsOf(this.tree, this.workspace, manifest, name);
		const others = [];
		let isDivisible = steps !== void 0;
		for (const step of steps ?? []) {
			const preparations = others.filter((other) => !other.invocation && isPreparation(other));
			const run = step.invocation && await this.runOf(script, step.invocation, preparations);
			if (run && (run.tests.length > 0 || hasTypeTests(this.tree, run.runner))) {
				run.needsScript = hasVariables(run.invocation);
				if (run.needsScript && !this.endsInRunner(script, invocations)) isDivisible = false;
				runs.push(run);
			} else if (!run && runs.length > 0 && step.commands.some(readsCoverage)) {
				if (step.commands.some((command) => isChecker(command) && checksAnything(command)) || runs.filter(measuresCoverage).length > 1) isDivisible = false;
				(runs.find(measuresCoverage) ?? runs.at(-1))?.followers.push(step);
			} else if (step.delegates && name === "test") others.push(this.handOn(manifest, step, preparations));
			else if (!run || !this.isIdle(run)) others.push(step);
		}
		return isDivisible ? Object.assign(script, { others }) : this.undivided(script, invocations);
	}
	async undivided(script, invocations) {
		const runs = [];
		for (const invocation of invocations) runs.push(await this.runOf(script, withoutVariables(invocation), []));
		const checks = expandScript(script.name, script.manifest).filter(checksAnything);
		const [only] = runs;
		if (only?.tests.length && this.endsInRunner(script, invocations) && (checks.length === 1 || !isForTests(script))) return Object.assign(script, {
			runs: [{
				...only,
				needsScript: true
			}],
			others: []
		});
		return Object.assign(script, {
			runs,
			others: isForTests(script) ? void 0 : []
		});
	}
};
function hasTypeTests(tree, { projects }) {
	return projects.some(({ typeFiles = [] }) => filesMatching(tree, typeFiles).length > 0);
}
function measuresCoverage({ invocation: { meter, args } }) {
	return meter !== void 0 || args.flags.some(({ name, value }) => /^--(?!no-).*coverage/i.test(name) && value !== "false");
}
const configsOf = ({ runner }) => runner.configs.filter((path) => require_paths.nameOf(path) !== "package.json");
const modeOf = require_index.memoizedBy(({ invocation: { env, args } }) => {
	const settings = Object.entries(env).filter(([name]) => !/^(CI|DEBUG|FORCE_COLOR|NODE_OPTIONS)$/.test(name));
	return require_canonical.canonicalJson([settings.sort(), flagValues(args, "-r", "--require", "--import", "--mode")]);
});
const mannerOf = require_index.memoizedBy((run) => {
	const { tool, folder, env, launcher, meter, args } = run.invocation;
	const flags = args.flags.filter(({ name }) => /coverage/i.test(name) || !tool.droppedFlags.test(name));
	const steps = [...run.preparations, ...run.followers].map(({ written, folder: where }) => [written, where]);
	const measured = measuresCoverage(run) ? args.positionals : [];
	return require_canonical.canonicalJson([
		folder,
		env,
		launcher,
		meter ?? [],
		flags.map(({ words }) => words),
		steps,
		measured
	]);
});
function covers(earlier, run) {
	const { script, invocation } = run;
	if (earlier.invocation.tool !== invocation.tool) return false;
	if (!configsOf(run).every((path) => configsOf(earlier).includes(path))) return false;
	if (script === void 0 || isForPeople(script.name)) return true;
	const isSameFolder = earlier.invocation.folder === invocation.folder;
	return earlier.script === script || script.name === "test" && (isSameFolder || measuresCoverage(run)) ? mannerOf(earlier) === mannerOf(run) : modeOf(earlier) === modeOf(run);
}
function withAllTests(runs) {
	const widened = new Map();
	const sameConfig = ({ invocation: { tool, folder }, runner }) => require_canonical.canonicalJson([
		tool.name,
		folder,
		runner.configs,
		testsOf(runner)
	]);
	for (const alike of require_index.groupBy(runs, sameConfig).values()) {
		const own = alike.filter(({ script }) => script === alike[0]?.script);
		const run = own.find((each) => !measuresCoverage(each)) ?? own[0];
		if (!run || new Set(own.flatMap(({ tests }) => tests)).size === testsOf(run.runner).length) continue;
		const wide = {
			...run,
			invocation: withoutFilters(run.invocation),
			tests: testsOf(run.runner)
		};
		widened.set(run, measuresCoverage(run) ? [run, unmeasured(wide)] : [wide]);
	}
	return runs.flatMap((run) => widened.get(run) ?? run);
}
function unmeasured(run) {
	const { args } = run.invocation;
	const flags = args.flags.filter(({ name }) => !/coverage/i.test(name));
	return {
		...run,
		followers: [],
		invocation: {
			...run.invocation,
			meter: void 0,
			args: {
				...args,
				flags
			}
		}
	};
}
function isWrapped({ invocation: { folder, tool } }, wrappers) {
	return tool.type === "unit" && wrappers.has(folder);
}
function distinctRuns(scripts, implied, wrappers) {
	const unscripted = implied.filter((runner) => !isWrapped(runner, wrappers)).map((runner) => ({
		runner,
		invocation: runner.invocation,
		tests: testsOf(runner),
		preparations: [],
		followers: []
	}));
	const kept = [];
	const owners = new Map();
	const checksTypes = ({ runner }) => runner.projects.some(({ typeFiles }) => typeFiles);
	for (const run of [...withAllTests(scripts.flatMap(({ runs }) => runs)), ...unscripted]) {
		const isCovered = require_index.memoizedBy((earlier) => covers(earlier, run));
		const addsTypeTests = checksTypes(run) && !kept.some((earlier) => checksTypes(earlier) && isCovered(earlier));
		const isNew = !run.tests.every((path) => owners.get(path)?.some(isCovered));
		if (isNew || addsTypeTests) kept.push(isNew ? run : {
			...run,
			tests: []
		});
		if (isNew) for (const path of run.tests) require_index.append(owners, path, run);
	}
	return kept;
}
function keysOf(commands, start) {
	let { folder } = start;
	return commands.flatMap((command) => {
		const { env, words } = command;
		if (words[0] === "cd") folder = require_paths.joinPath(folder, words[1] ?? "") ?? folder;
		return checksAnything(command) ? require_canonical.canonicalJson([
			folder,
			{
				...start.env,
				...env
			},
			words
		]) : [];
	});
}
function staticType(commands) {
	const checks = commands.filter(checksAnything);
	if (!checks.every(isChecker)) return void 0;
	return checks.every(isTypeChecker) ? "typecheck" : "lint";
}
function runsWhole({ runs, others }) {
	return others === void 0 || runs.length === 0 && others.length > 0 && !others.some(({ delegates }) => delegates);
}
function wrapsRunner(script) {
	return runsWhole(script) && staticType(expandScript(script.name, script.manifest)) === void 0;
}
function partsOf(workspace, script, type, seen) {
	const { manifest, name, runs, others = [] } = script;
	const prepared = new Set(runs.flatMap(({ preparations }) => preparations));
	const fresh = others.filter((step) => !step.delegates && keysOf(step.commands, step).some((key) => !seen.has(key)));
	const part = (partName, partType, own) => {
		const last = own.at(-1);
		if (!last) return [];
		const steps = others.filter((step, index) => own.includes(step) || index < others.indexOf(last) && isPreparation(step) && (prepared.has(step) || !(step.delegates || step.invocation)));
		const run = commandLine(workspace, manifest.folder, steps);
		return [{
			manifest,
			name: partName,
			type: partType,
			commands: steps.flatMap(({ commands }) => commands),
			run
		}];
	};
	const ofType = (wanted) => fresh.filter(({ commands }) => staticType(commands) === wanted);
	const isBuild = ofType().every((step) => prepared.has(step));
	return [
		...part(`${name}-lint`, "lint", ofType("lint")),
		...part(`${name}-typecheck`, "typecheck", ofType("typecheck")),
		...isBuild ? part(`${name}-build`, "build", ofType()) : part(name, type, ofType())
	];
}
function otherSteps(workspace, scripts, kept, checked) {
	const strict = checked.filter(({ manifest, name }) => chainOf(manifest.scripts[name] ?? ""));
	const seen = new Set(strict.flatMap(({ commands, manifest }) => keysOf(commands, manifest)));
	return scripts.flatMap((script) => {
		const { manifest, name, type = "unit" } = script;
		if (script.type === void 0 && !(kept.has(script) && isForTests(script))) return [];
		const commands = expandScript(name, manifest);
		const keys = keysOf(commands, manifest);
		const whole = keys.every((key) => seen.has(key)) ? [] : [{
			manifest,
			name,
			type: staticType(commands) ?? type,
			commands
		}];
		const found = runsWhole(script) ? whole : partsOf(workspace, script, type, seen);
		for (const key of keys) seen.add(key);
		return found;
	});
}
const placeText = (word) => /^[\w./*-]+$/.test(word) && !word.includes("**") ? word : shellLine([word]);
function sharedVariables({ invocation, preparations, needsScript }) {
	const isShared = ([name, value]) => isExact(value) && (needsScript === true || preparations.every(({ env }) => env[name] === value));
	return Object.fromEntries(Object.entries(invocation.env).filter(isShared));
}
function commandOf(workspace, run, { words, kept, isWhole }) {
	const { invocation, script, preparations, followers } = run;
	const { tool, folder, launcher, meter, args, env } = invocation;
	const [subcommand, ownFlags] = [words.filter((word) => !word.startsWith("-")), words.filter((word) => word.startsWith("-"))];
	if (script && run.needsScript) {
		const manager = workspace.managerAt(folder);
		return shellLine([
			manager,
			"run",
			script.name,
			...manager === "npm" ? ["--"] : [],
			...ownFlags
		]);
	}
	const flags = args.flags.filter(({ name, value }) => kept?.test(name) || name === "--coverage" && value === "false" || !tool.droppedFlags.test(name)).flatMap((flag) => flag.words);
	const filters = isWhole ? filtersOf(invocation) : [];
	const specs = isWhole && tool.filesFromArguments ? [...args.positionals, ...flagValues(args, "--spec")] : [];
	const main = [
		installedCommand(workspace, folder, [...isWhole && meter || [], ...launcher]),
		...subcommand,
		...filters.map(placeText),
		shellLine([...flags, ...ownFlags.filter((flag) => filters.length === 0 || flag !== tool.exactFilesFlag)]),
		...specs.map(placeText)
	].join(" ");
	const shared = sharedVariables(run);
	const own = Object.fromEntries(Object.entries(env).filter(([name]) => !Object.hasOwn(shared, name)));
	return commandLine(workspace, folder, [
		...preparations,
		withVariables(workspace, folder, own, main),
		...isWhole ? followers : []
	], shared);
}
function placeOf(run) {
	const env = {
		...sharedVariables(run),
		...run.invocation.tool.reportEnv
	};
	return {
		cwd: run.invocation.folder || void 0,
		env: Object.keys(env).length > 0 ? env : void 0
	};
}
function testCommands(workspace, run) {
	const { runner, invocation, script } = run;
	const { coverage } = invocation.tool;
	const words = invocation.tool.commandWords(runner.projects);
	const isIncidental = isForPeople(script?.name ?? "");
	const whole = commandOf(workspace, isIncidental ? {
		...run,
		followers: [],
		invocation: {
			...invocation,
			meter: void 0
		}
	} : run, {
		words,
		kept: isIncidental ? void 0 : /coverage/i,
		isWhole: true
	});
	const some = commandOf(workspace, run, { words: coverage !== void 0 && runner.projects.some(({ settings }) => present(setting(settings, coverage.thresholds)).some(({ kind }) => kind === "record")) ? words.toSpliced(-1, 0, coverage.off) : words });
	return {
		run: `${some} {files}`,
		full: whole === some ? void 0 : whole,
		...placeOf(run)
	};
}
function typeTestCommands(workspace, run) {
	return {
		run: `${commandOf(workspace, run, {
			words: [
				"run",
				"--typecheck.only",
				...REPORT_FLAGS
			],
			kept: /^--typecheck\.(?!only|enabled)/
		})} {files}`,
		...placeOf(run)
	};
}
function suiteName(folder, name) {
	return folder === "" ? name : `${require_paths.nameOf(folder).replace(/[^\w-]+/g, "-").replace(/^(?![A-Za-z_])/, "_")}-${name}`;
}
function typeOf({ invocation: { tool, args }, runner: { configs } }) {
	const named = [
		...configs.slice(0, 1).map(require_paths.nameOf),
		...flagValues(args, "--dir"),
		...tool.filesFromArguments && args.positionals.length === 1 ? args.positionals : []
	].join(" ");
	return /\be2e\b/.test(named) ? "e2e" : /\bintegration\b/.test(named) ? "integration" : tool.type;
}
function globsOf(tree, folder, parts, tests) {
	const files = require_index.unique(parts.flatMap((part) => part.files ?? []));
	const wanted = new Set(tests);
	const unwanted = filesMatching(tree, files).filter((path) => !wanted.has(path));
	const useful = require_index.unique(parts.flatMap((part) => part.exclude ?? [])).filter((glob) => unwanted.some(require_glob.matcher([glob])) && !tests.some(require_glob.matcher([glob])));
	const isExcluded = require_glob.matcher(useful);
	const exclude = [...useful, ...unwanted.filter((path) => !isExcluded(path)).map(require_glob.escapeGlob)];
	return filesOfSuite(tree, {
		files,
		exclude
	}).length === tests.length ? {
		files,
		exclude: exclude.length > 0 ? exclude : void 0
	} : { files: globsFor(tree, folder, tests) };
}
function suitesOf(tree, workspace, run) {
	const { runner, invocation, tests } = run;
	const suites = [];
	if (tests.length > 0) {
		const type = typeOf(run);
		const globs = tests.length < testsOf(runner).length ? { files: globsFor(tree, invocation.folder, tests) } : globsOf(tree, invocation.folder, runner.projects, tests);
		suites.push({
			name: type,
			suite: {
				type,
				...globs,
				...testCommands(workspace, run)
			}
		});
	}
	if (hasTypeTests(tree, runner)) {
		const files = require_index.unique(runner.projects.flatMap((project) => project.typeFiles ?? []));
		suites.push({
			name: "type-tests",
			suite: {
				type: "typecheck",
				files,
				...typeTestCommands(workspace, run)
			}
		});
	}
	return suites;
}
function mergeAlike(tree, workspace, suites) {
	const packageOf = packageFinder(workspace.projects());
	const likeness = ({ name, suite }) => {
		const staysInside = suite.cwd !== void 0 && filesOfSuite(tree, suite).every((path) => packageOf(path) === suite.cwd);
		return require_canonical.canonicalJson([
			name,
			suite.run,
			suite.full,
			suite.env,
			staysInside || suite
		]);
	};
	return [...require_index.groupBy(suites, likeness).values()].flatMap(([first, ...others]) => {
		if (!first) return [];
		if (others.length === 0) return [{
			...first,
			name: suiteName(first.suite.cwd ?? "", first.name)
		}];
		const parts = [first, ...others].map(({ suite }) => suite);
		const globs = globsOf(tree, "", parts, require_index.unique(parts.flatMap((suite) => filesOfSuite(tree, suite))));
		return [{
			name: first.name,
			suite: {
				...first.suite,
				exclude: void 0,
				...globs,
				cwd: require_placeholders.EACH_PACKAGE_FOLDER
			}
		}];
	});
}
function testSuites(tree, workspace, runs) {
	return mergeAlike(tree, workspace, runs.filter(({ script }) => !script || script.others).flatMap((run) => suitesOf(tree, workspace, run)));
}
const SCRIPT_NAMES = [
	["lint", [/^lint$/, /^(lint[:-].+|(test|check|ci):(es)?lint|eslint)$/]],
	["lint", [/^((format|fmt|prettier)[:-]check|(test|check)[:-](format|fmt|prettier))$/]],
	["typecheck", [/^(type-?check|check-?types|tsc)$/, /^((test|check|lint|ci):(types?|type-?check|tsc)(:.+)?|(types?|type-?check):.+|types|check)$/]],
	["build", [/^build$/, /^compile$/]]
];
const SHOWCASE = /(^|\/)(examples?|templates?|demos?|samples?|playgrounds?|starters?)(\/|$)/;
function isMaintained(workspace, manifest) {
	return workspace.roots.has(manifest) || !SHOWCASE.test(manifest.folder);
}
function readsProse(workspace, { manifest, commands }) {
	const hasProsePlugin = workspace.above(manifest.folder).some(({ dependencies }) => [...dependencies.keys()].some((name) => /markdown|mdx|eslint-config/.test(name) && /lint/.test(name) && !/prettier/.test(name)));
	return !commands.every((command) => ignoresProse(command, hasProsePlugin));
}
function scriptsOf(manifest) {
	const taken = new Set();
	return SCRIPT_NAMES.flatMap(([type, patterns]) => {
		const usable = (name) => {
			const commands = expandScript(name, manifest);
			return (type !== "typecheck" || name !== "check" || commands.some(isTypeChecker) && commands.every((command) => isTypeChecker(command) || !(isChecker(command) || startsRunner(command)))) && !taken.has(name) && !/fix|staged|watch/.test(name) && !commands.some(editsOrWatches) && !commands.every(({ words }) => isDelegation(words));
		};
		const names = patterns.map((pattern) => Object.keys(manifest.scripts).filter((name) => pattern.test(name) && usable(name))).find(({ length }) => length > 0) ?? [];
		for (const name of names) taken.add(name);
		return names.map((name) => ({
			manifest,
			name,
			type,
			commands: expandScript(name, manifest)
		}));
	});
}
function scriptSuites(workspace, testScripts, kept, listed) {
	const byManifest = require_index.groupBy(testScripts, ({ manifest }) => manifest);
	const adding = new Set(kept.map(({ script }) => script));
	const scripts = workspace.projects().flatMap((manifest) => {
		const own = isMaintained(workspace, manifest) ? scriptsOf(manifest) : [];
		return [...otherSteps(workspace, byManifest.get(manifest) ?? [], adding, own), ...own];
	});
	const runOf = ({ manifest, name, run }) => {
		if (run !== void 0) return run;
		const manager = workspace.managerAt(manifest.folder);
		return manager === "pnpm" && name === "build" && workspace.roots.has(manifest) ? "pnpm --filter {package}... run build" : shellLine([
			manager,
			"run",
			name
		]);
	};
	const isRoot = ({ manifest, type }) => manifest.folder === "" && (!runsTests({ type }) || workspace.roots.size > 0);
	const groups = require_index.groupBy(scripts, (script) => require_canonical.canonicalJson([
		isRoot(script),
		script.type,
		runOf(script),
		readsProse(workspace, script)
	]));
	const rootNames = scripts.filter(isRoot).map(({ name }) => name);
	return [...groups.values()].flatMap(([first, ...others]) => {
		if (!first) return [];
		const { type } = first;
		const name = first.name.replace(/[^\w-]+/g, "-");
		const common = {
			exclude: readsProse(workspace, first) ? void 0 : ["**/*.md"],
			run: runOf(first)
		};
		if (type === "e2e") return [first, ...others].map(({ manifest: { folder } }) => ({
			name: suiteName(folder, name),
			suite: {
				type,
				...common,
				cwd: folder || void 0
			}
		}));
		if (isRoot(first)) return [{
			name,
			suite: {
				type,
				inputs: ["**"],
				...common
			}
		}];
		const folders = [first, ...others].map(({ manifest }) => manifest.folder);
		const only = folders.length === listed.length && folders.every((folder) => listed.includes(folder)) ? void 0 : folders.map((folder) => folder || ".");
		return [{
			name: rootNames.includes(first.name) ? `${name}-packages` : name,
			suite: {
				type,
				each: "package",
				only,
				...common,
				cwd: require_placeholders.EACH_PACKAGE_FOLDER
			}
		}];
	});
}
function describeUnreadable({ path, trouble }) {
	return `${path} cannot be read: ${trouble}.`;
}
const DEPENDENCY_SORTS = [
	"peerDependencies",
	"optionalDependencies",
	"devDependencies",
	"dependencies"
];
const PNPM_SETTINGS = "pnpm-workspace.yaml";
function textFields(value) {
	return Object.entries(fieldsOf(value)).filter((entry) => typeof entry[1] === "string");
}
function manifestIn(path, bytes) {
	const { value: fields, trouble } = asTable(attempt(bytes, MAX_CONFIG_BYTES, parseJson));
	return {
		path,
		folder: require_paths.folderOf(path),
		name: typeof fields?.["name"] === "string" ? fields["name"] : void 0,
		fields,
		trouble,
		scripts: Object.fromEntries(textFields(fields?.["scripts"])),
		dependencies: new Map(DEPENDENCY_SORTS.flatMap((sort) => textFields(fields?.[sort])))
	};
}
async function readManifests(tree) {
	const paths = tree.named("package.json").filter((path) => tree.isFile(path) && !isInstalled(path));
	await tree.load(paths);
	return paths.map((path) => tree.derive(path, manifestIn));
}
function manifestGlob(written) {
	return `${written.replace(/^(!?)\.?\/+/, "$1").replace(/\/$/, "")}/package.json`;
}
async function memberGlobs(tree, { folder, fields }) {
	const declared = fields?.["workspaces"];
	const lists = [typeof declared === "string" || Array.isArray(declared) ? declared : fieldsOf(declared)["packages"]];
	const unreadable = [];
	const files = [PNPM_SETTINGS, "lerna.json"].map((name) => require_paths.inFolder(folder, name));
	for (const path of files.filter((file) => tree.isFile(file))) {
		const { value, trouble } = asTable(require_paths.nameOf(path) === "pnpm-workspace.yaml" ? await yamlReading(tree, path) : jsonReading(tree, path));
		if (value) lists.push(value["packages"]);
		else unreadable.push({
			path,
			trouble
		});
	}
	return {
		globs: pathsIn(lists).map(manifestGlob),
		unreadable
	};
}
const LOCKFILES = {
	"pnpm-lock.yaml": "pnpm",
	"yarn.lock": "yarn",
	"bun.lock": "bun",
	"bun.lockb": "bun",
	"package-lock.json": "npm",
	"npm-shrinkwrap.json": "npm"
};
function isLocked(tree, folder) {
	return Object.keys(LOCKFILES).some((name) => tree.has(require_paths.inFolder(folder, name)));
}
const TOOLING = /config|preset|lint|prettier|tool|script|build/;
const PATH_RANGE = /^(?:file|link|portal):(.*)$|^(?:workspace:)?(\.\.?[/\\].*)$/;
const ALIAS_RANGE = /^(?:workspace|npm):(@?[^@]+)@/;
function likelyCommands(name) {
	return name.replace(/-cli$/, "").split(/[@/]/);
}
var Workspace = class Workspace {
	tree;
	manifests;
	roots;
	unreadable;
	byFolder = new Map();
	byName = new Map();
	chains = new Map();
	needs = new Map();
	outsideNames = new Set();
	redirected = new Set();
	commands = require_index.once(() => {
		const names = [...this.outsideNames].filter((name) => !name.startsWith("@types/"));
		return new Set(names.flatMap(likelyCommands));
	});
	withBins = require_index.once(() => this.manifests.filter(({ fields }) => fields?.["bin"] !== void 0));
	constructor(tree, manifests, roots, unreadable, earlier) {
		this.tree = tree;
		this.manifests = manifests;
		this.roots = roots;
		this.unreadable = unreadable;
		for (const manifest of manifests) this.byFolder.set(manifest.folder, manifest);
		const renamed = earlier.filter(({ folder, name }) => this.byFolder.get(folder)?.name !== name);
		for (const manifest of [...manifests, ...renamed]) {
			if (manifest.name !== void 0) require_index.append(this.byName, manifest.name, manifest);
			for (const [name, range] of manifest.dependencies) {
				this.outsideNames.add(name);
				if (PATH_RANGE.test(range) || ALIAS_RANGE.test(range)) this.redirected.add(name);
			}
		}
	}
	static async read({ head, before }) {
		const [manifests, earlier] = await Promise.all([readManifests(head), readManifests(before)]);
		const roots = new Map();
		const unreadable = [];
		for (const root of manifests) {
			const members = await memberGlobs(head, root);
			if (!isFixture(root.path)) unreadable.push(...members.unreadable);
			if (members.globs.length === 0) continue;
			const isMember = require_glob.matcher(members.globs);
			for (const manifest of manifests) if (manifest !== root && isMember(require_paths.relativePath(root.folder, manifest.path))) roots.set(manifest, root);
		}
		for (const manifest of manifests) {
			const { path, folder, trouble } = manifest;
			const isInstalledFrom = folder === "" || roots.has(manifest) || isLocked(head, folder) && !isFixture(path);
			if (trouble !== void 0 && isInstalledFrom) unreadable.push({
				path,
				trouble
			});
		}
		return new Workspace(head, manifests, roots, unreadable, earlier);
	}
	at(folder) {
		return this.byFolder.get(folder);
	}
	nearest(folder) {
		return this.above(folder)[0];
	}
	above(folder) {
		return require_index.ensure(this.chains, folder, () => require_paths.foldersUpFrom(folder).flatMap((ancestor) => this.at(ancestor) ?? []));
	}
	projects() {
		return this.manifests.filter((manifest) => {
			const isMarker = manifest.name === void 0 && manifest.dependencies.size === 0 && Object.keys(manifest.scripts).length === 0;
			return this.roots.has(manifest) || !isFixture(manifest.path) && !isMarker;
		});
	}
	packagesNamed(name, folder) {
		const named = (this.byName.get(name) ?? []).filter((manifest) => this.roots.has(manifest) || !isFixture(manifest.path) || isFixture(`${folder}/`));
		if (!this.redirected.has(name)) return named;
		return require_index.unique([...this.above(folder).flatMap((manifest) => this.linkedAs(name, manifest)), ...named]);
	}
	linkedAs(name, { folder, dependencies }) {
		const range = dependencies.get(name) ?? "";
		const [path] = pathsIn(PATH_RANGE.exec(range)?.slice(1));
		const place = path === void 0 ? void 0 : require_paths.joinPath(folder, path);
		const linked = place === void 0 ? void 0 : this.at(place);
		return linked ? [linked] : this.byName.get(ALIAS_RANGE.exec(range)?.[1] ?? "") ?? [];
	}
	packagesMatching(pattern) {
		return [...this.byName].flatMap(([name, manifests]) => pattern.test(name) ? manifests : []);
	}
	declares(name) {
		return this.outsideNames.has(name);
	}
	mayProvide(command) {
		return this.commands().has(command);
	}
	needsOf(manifest) {
		return require_index.ensure(this.needs, manifest, () => {
			const inherited = this.above(manifest.folder).flatMap(({ dependencies }) => [...dependencies.keys()]);
			const names = [...manifest.dependencies.keys(), ...inherited.filter((name) => TOOLING.test(name))];
			return require_index.unique(names.flatMap((name) => this.packagesNamed(name, manifest.folder))).filter((other) => other !== manifest);
		});
	}
	binsNamed(name) {
		return this.withBins().flatMap(({ folder, fields, name: packageName }) => {
			const bin = fields?.["bin"];
			return pathsIn(typeof bin === "string" && require_paths.nameOf(packageName ?? "") === name ? bin : fieldsOf(bin)[name]).flatMap((path) => require_paths.joinPath(folder, path) ?? []);
		});
	}
	managerAt(folder) {
		for (const ancestor of require_paths.foldersUpFrom(folder)) {
			const [declared] = stringsIn(this.at(ancestor)?.fields?.["packageManager"]);
			const named = Object.values(LOCKFILES).find((manager) => declared?.startsWith(`${manager}@`));
			const locked = Object.entries(LOCKFILES).find(([name]) => this.tree.has(require_paths.inFolder(ancestor, name)))?.[1];
			const manager = named ?? locked ?? (this.tree.has(require_paths.inFolder(ancestor, "pnpm-workspace.yaml")) ? "pnpm" : void 0);
			if (manager) return manager;
		}
		return "npm";
	}
};
function browserSteps(workspace, suites) {
	const suite = Object.values(suites).find(({ run }) => run?.includes("playwright test"));
	if (!suite) return [];
	const folder = [...workspace.above(suite.cwd ?? ""), ...workspace.projects()].find(({ dependencies }) => ["@playwright/test", "playwright"].some((name) => dependencies.has(name)))?.folder ?? "";
	return [{
		if: "contains(matrix.suite, 'e2e')",
		run: `${installedCommand(workspace, folder, ["playwright"])} install --with-deps`,
		"working-directory": folder || void 0
	}];
}
function setupSteps(tree, workspace, suites) {
	const roots = workspace.projects().filter((manifest) => {
		const isOutermost = workspace.above(manifest.folder).length === 1;
		return !workspace.roots.has(manifest) && isMaintained(workspace, manifest) && (isOutermost || isLocked(tree, manifest.folder));
	});
	if (roots.length === 0) return [];
	const managers = roots.map(({ folder }) => workspace.managerAt(folder));
	const versionFile = [".nvmrc", ".node-version"].find((name) => tree.has(name));
	const installs = roots.map(({ folder }) => {
		const manager = workspace.managerAt(folder);
		return {
			run: manager === "npm" && isLocked(tree, folder) ? "npm ci" : `${manager} install`,
			"working-directory": folder || void 0
		};
	});
	const isUnbuilt = ({ folder, fields }) => stringsIn([fields?.["main"], fields?.["exports"]]).some((entry) => !entry.includes("*") && /\.[cm]?js$/.test(entry) && !tree.has(require_paths.joinPath(folder, entry) ?? ""));
	const builds = roots.filter((root) => root.scripts["build"] !== void 0 && [...workspace.roots].some(([member, owner]) => owner === root && workspace.needsOf(member).some(isUnbuilt))).map(({ folder }) => ({
		run: `${workspace.managerAt(folder)} run build`,
		"working-directory": folder || void 0
	}));
	return [
		{
			uses: "actions/setup-node@v6",
			with: versionFile ? { "node-version-file": versionFile } : { "node-version": "24" }
		},
		...managers.includes("bun") ? [{ uses: "oven-sh/setup-bun@v2" }] : [],
		...managers.includes("pnpm") || managers.includes("yarn") ? [{ run: "corepack enable" }] : [],
		...installs,
		...builds,
		...browserSteps(workspace, suites)
	];
}
function hasUnexplainedDeletion(facts, { differences }) {
	return differences.some(({ path, status }) => status === "deleted" && !facts.isAccounted(path));
}
function linkEarlier(facts, link) {
	const boundaries = facts.boundaries.length;
	link();
	facts.boundaries.length = boundaries;
}
const IMPLIED = new Set([
	...SCRIPT_EXTENSIONS,
	...COMPONENT_EXTENSIONS,
	".json",
	".node"
]);
const STYLES = new Set(STYLE_EXTENSIONS);
const VARIANT = /\.(d|ios|android|native|web)$/;
const OUTPUT_FOLDERS = /^(?:(?:dist|lib|build|out|output|esm?|cjs|umd|types|typings|\.output)(?:-\w+)?(?:\/|$))+/;
const ENTRY_FIELDS = [
	"main",
	"module",
	"browser",
	"source",
	"react-native",
	"svelte",
	"types",
	"typings"
];
function entryFields({ fields }) {
	return ENTRY_FIELDS.flatMap((key) => typeof fields?.[key] === "string" ? stringsIn(fields[key]) : []);
}
var FileFinder = class {
	trees;
	workspace;
	tsconfigs;
	byStem = require_index.once(() => {
		const files = new Map();
		this.trees.both.paths.forEach((path) => {
			const stem = require_paths.withoutExtension(path);
			if (stem !== path) require_index.append(files, stem, path);
			if (VARIANT.test(stem)) require_index.append(files, require_paths.withoutExtension(stem), path);
		});
		return files;
	});
	constructor(trees, workspace, tsconfigs) {
		this.trees = trees;
		this.workspace = workspace;
		this.tsconfigs = tsconfigs;
	}
	find(path, style = false) {
		const { head, both } = this.trees;
		const { path: real, links } = both.follow(path);
		const files = this.filesAt(real, style);
		const found = files.some((file) => (head === both || head.has(file)) && !isDeclarationFile(file)) || !both.isFolder(real) ? files : [...files, ...this.entriesOf(real, style)];
		const others = found.length > 0 ? found : this.byStem().get(real) ?? [];
		return links.length > 0 ? [...links, ...others] : others;
	}
	completions(stem, extensions) {
		const files = this.byStem().get(stem)?.filter((file) => extensions.has(require_paths.extensionOf(file))) ?? [];
		return this.trees.both.has(stem) ? [stem, ...files] : files;
	}
	filesAt(path, style) {
		const files = style ? [path, require_paths.inFolder(require_paths.folderOf(path), `_${require_paths.nameOf(path)}`)].flatMap((stem) => this.completions(stem, STYLES)) : this.completions(path, IMPLIED);
		if (!/\.[cm]?jsx?$/.test(path)) return files;
		const typed = (this.byStem().get(require_paths.withoutExtension(path)) ?? []).filter((file) => /\.([cm]?ts|[jt]sx)$/.test(file));
		return require_index.unique([...files, ...typed]);
	}
	entriesOf(folder, style) {
		const manifest = this.workspace.at(folder);
		const files = [...(manifest ? entryFields(manifest) : []).flatMap((entry) => require_paths.joinPath(folder, entry) ?? []).flatMap((entry) => [entry, require_paths.inFolder(entry, "index")]), require_paths.inFolder(folder, "index")].flatMap((entry) => this.filesAt(entry, style));
		return require_index.unique(files);
	}
	outputAt(path) {
		const manifest = this.workspace.nearest(require_paths.folderOf(path));
		if (!manifest) return void 0;
		const { folder } = manifest;
		const inPackage = require_paths.relativePath(folder, path).replace(/\.d(\.[cm]?ts)$/, "$1");
		const compiled = this.tsconfigs.above(folder).flatMap(({ outDirs, rootDir }) => outDirs.filter((outDir) => outDir !== folder && require_paths.isWithin(outDir, path)).flatMap((outDir) => [rootDir ?? folder, require_paths.inFolder(folder, "src")].map((root) => require_paths.inFolder(root, require_paths.relativePath(outDir, require_paths.inFolder(folder, inPackage))))));
		const rest = inPackage.replace(OUTPUT_FOLDERS, "");
		const usual = (rest === inPackage ? ["src"] : [
			"src",
			"source",
			"lib",
			""
		]).map((root) => require_paths.inFolder(require_paths.inFolder(folder, root), rest));
		const stems = [...compiled, ...usual].map((source) => source.replace(/\.[cm]?[jt]s$/, ""));
		return {
			manifest,
			sources: require_index.unique(stems).filter((stem) => stem !== require_paths.withoutExtension(path)),
			certain: compiled.length > 0 || rest !== inPackage
		};
	}
};
function mapTargets(map, request) {
	if (Object.hasOwn(map, request)) return stringsIn(map[request]);
	return Object.entries(map).flatMap(([key, targets]) => {
		const [prefix = "", suffix] = key.split("*");
		if (!request.startsWith(prefix)) return [];
		if (suffix === void 0) return key.endsWith("/") ? stringsIn(targets).map((target) => target + request.slice(key.length)) : [];
		if (request.length < prefix.length + suffix.length || !request.endsWith(suffix)) return [];
		const matched = request.slice(prefix.length, request.length - suffix.length);
		return stringsIn(targets).map((target) => target.replaceAll("*", () => matched));
	});
}
function splitSpecifier(specifier) {
	const first = specifier.indexOf("/");
	const end = specifier.startsWith("@") && first >= 0 ? specifier.indexOf("/", first + 1) : first;
	return end < 0 ? {
		name: specifier,
		subpath: ""
	} : {
		name: specifier.slice(0, end),
		subpath: specifier.slice(end + 1)
	};
}
const PACKAGE_NAME = /^(@[a-z\d][\w.-]*\/)?[a-z\d][\w.-]*$/i;
const RUNNER_PACKAGES = [
	"vitest",
	"jest",
	"@jest/globals",
	"mocha",
	"@playwright/test"
];
function isPlatformModule(specifier) {
	return /^(node|bun|npm|jsr|https?|data|cloudflare|sass):/.test(specifier) || specifier === "bun" || (0, node_module.isBuiltin)(specifier);
}
function outsidePackageTest(tree, workspace) {
	const lockText = require_index.once(() => Object.keys(LOCKFILES).flatMap((name) => tree.named(name)).filter((path) => tree.isFile(path)).map((path) => tree.text(path)).join("\n"));
	const ownNames = require_index.once(() => new Set(tree.paths.flatMap((path) => [...path.split("/"), require_paths.withoutExtension(require_paths.nameOf(path))])));
	const locked = new Map();
	return (specifier) => {
		const { name } = splitSpecifier(specifier);
		if (!PACKAGE_NAME.test(name)) return false;
		if (RUNNER_PACKAGES.includes(name) || workspace.declares(name) || workspace.declares(`@types/${name}`)) return true;
		if (require_index.ensure(locked, name, () => new RegExp(`(node_modules/|^\\s*["'/]?)${require_text.escapeRegExp(name)}["@]`, "m").test(lockText()))) return true;
		return lockText() === "" && !specifier.replace(/^@/, "").split("/").some((segment) => ownNames().has(segment));
	};
}
const DEEPEST_REWRITE = 4;
const NONE = [];
function emptyResolution() {
	return {
		status: "unresolved",
		files: NONE,
		manifests: NONE,
		builds: NONE,
		installed: NONE
	};
}
function joined(list, more) {
	return more.length === 0 ? list : list.length === 0 ? more : list.concat(more);
}
function settle(found) {
	if (found.files.length > 1) found.files = require_index.unique(found.files);
	if (found.files.length + found.builds.length > 0) found.status = "found";
	return found;
}
var Resolver = class {
	layout;
	aliases;
	extraEntries;
	usedAliases = new Set();
	known = new Map();
	last = {
		importer: "/",
		folder: "",
		known: new Map()
	};
	constructor(layout, aliases = [], extraEntries = new Map()) {
		this.layout = layout;
		this.aliases = aliases;
		this.extraEntries = extraEntries;
	}
	resolve(importer, specifier, style = false) {
		if (importer !== this.last.importer) {
			const folder = require_paths.folderOf(importer);
			this.last = {
				importer,
				folder,
				known: require_index.ensure(this.known, folder, () => new Map())
			};
		}
		const { folder, known } = this.last;
		const key = style ? `\0${specifier}` : specifier;
		let found = known.get(key);
		if (!found) known.set(key, found = this.resolveIn(folder, specifier, style));
		return found;
	}
	resolveIn(folder, specifier, style) {
		const found = emptyResolution();
		const plain = /[?!#]/.test(specifier) ? specifier.replace(/^.*!/, "").replace(/(?<=.)[?#].*$/, "") : specifier;
		this.addForm(found, folder, plain, style);
		if (plain !== specifier) this.addForm(found, folder, specifier, style);
		return settle(found);
	}
	addForm(found, folder, form, style) {
		if (style && !isRelative(form)) this.addPath(found, require_paths.joinPath(folder, form), true);
		this.addSpecifier(found, folder, style ? form.replace(/^~(?=[\w@])/, "") : form, style, 0);
	}
	resolvePath(path) {
		const found = emptyResolution();
		this.addPath(found, path, false);
		return settle(found);
	}
	mappedPaths(importer, specifier) {
		const folder = require_paths.folderOf(importer);
		const mapped = this.layout.tsconfigs.above(folder).flatMap((config) => config.candidates(specifier));
		const manifest = this.layout.workspace.nearest(folder);
		const imports = mapTargets(fieldsOf(manifest?.fields?.["imports"]), specifier).flatMap((target) => require_paths.joinPath(manifest?.folder ?? "", target) ?? []);
		const aliased = rewrites(this.aliases, folder, specifier, mapped.length > 0).flatMap(({ alias, text }) => this.aliasPaths(alias, text, folder));
		return [
			...mapped,
			...imports,
			...aliased
		];
	}
	aliasPaths({ root }, text, folder) {
		return (text.startsWith("") ? [""] : isRelative(text) ? [folder, root] : [root]).flatMap((start) => require_paths.joinPath(start, text.replace("", "").replace("", "")) ?? []);
	}
	addSpecifier(found, folder, specifier, style, depth) {
		const { tsconfigs, workspace } = this.layout;
		const relative = isRelative(specifier);
		const before = found.files.length;
		if (relative) this.addRelative(found, folder, specifier, style);
		else if (specifier.startsWith("")) this.addPath(found, require_paths.joinPath("", specifier.slice(1)), style);
		else if (specifier.startsWith("/")) for (const root of [...workspace.above(folder).map((manifest) => manifest.folder), ""]) for (const start of [root, require_paths.inFolder(root, "public")]) this.addPath(found, require_paths.joinPath(start, specifier), style);
		else for (const config of tsconfigs.above(folder)) for (const path of config.candidates(specifier)) this.addPath(found, path, style);
		if (depth === 0 && this.aliases.length > 0) for (const { alias, text } of rewrites(this.aliases, folder, specifier, found.files.length > before)) {
			this.usedAliases.add(alias);
			for (const path of this.aliasPaths(alias, text, folder)) this.addPath(found, path, style);
			if (/^[\w@\uE004]/.test(text)) this.addSpecifier(found, folder, text.replace("", ""), style, depth + 1);
		}
		if (specifier.startsWith("#")) this.addPrivate(found, folder, specifier, style, depth);
		else if (!relative) this.addPackage(found, folder, specifier, style);
	}
	addRelative(found, folder, specifier, style) {
		const path = require_paths.joinPath(folder, specifier);
		if (path === void 0) return;
		if (/(^|\/)node_modules\//.test(path) && !this.layout.tree.has(path)) return this.addPackage(found, folder, path.replace(/^.*node_modules\//, ""), style);
		if (/(^|\/)\.{0,2}$/.test(specifier)) this.addPath(found, require_paths.inFolder(path, "index"), style);
		this.addPath(found, path, style);
		for (const { rootDirs } of this.layout.tsconfigs.above(folder)) {
			if (rootDirs.length === 0) continue;
			const home = rootDirs.find((root) => require_paths.isWithin(root, path));
			if (home !== void 0) for (const root of rootDirs) this.addPath(found, require_paths.inFolder(root, require_paths.relativePath(home, path)), style);
		}
	}
	addPath(found, path, style, isEntry = false) {
		if (path === void 0) return false;
		const { finder, workspace } = this.layout;
		const files = finder.find(path, style);
		found.files = joined(found.files, files);
		const manifest = workspace.at(path);
		if (manifest && !isEntry) this.addEntries(found, manifest, "", style);
		const output = (files.length === 0 || /(^|\/)(dist|lib|build|out)\//.test(path)) && !manifest ? finder.outputAt(path) : void 0;
		if (!output || !output.certain && !isEntry) return files.length > 0;
		const sources = output.sources.flatMap((source) => finder.find(source, style)).filter((source) => !files.includes(source));
		const isBundle = files.length === 0 ? !isEntry : /(^|\/)dist\//.test(path);
		found.files = joined(found.files, sources);
		if (sources.length > 0 || isBundle) found.builds = [...found.builds, {
			manifest: output.manifest,
			whole: sources.length === 0
		}];
		return files.length + sources.length > 0;
	}
	addPrivate(found, folder, specifier, style, depth) {
		const manifest = this.layout.workspace.nearest(folder);
		if (!manifest || depth > DEEPEST_REWRITE) return;
		for (const target of mapTargets(fieldsOf(manifest.fields?.["imports"]), specifier)) if (isRelative(target)) this.addPath(found, require_paths.joinPath(manifest.folder, target), style);
		else this.addSpecifier(found, manifest.folder, target, style, depth + 1);
	}
	addPackage(found, folder, specifier, style) {
		const { name, subpath } = splitSpecifier(specifier);
		const manifests = this.layout.workspace.packagesNamed(name, folder);
		for (const manifest of manifests) this.addEntries(found, manifest, subpath, style);
		if (!specifier.startsWith("node:")) found.installed = joined(found.installed, [{
			folder,
			name: name || splitSpecifier(specifier.replace(/^.*node_modules\//, "")).name
		}]);
		if (isPlatformModule(specifier) || manifests.length === 0 && found.files.length === 0 && this.layout.isOutsidePackage(specifier)) found.status = "outside";
	}
	addEntries(found, manifest, subpath, style) {
		found.manifests = joined(found.manifests, [manifest.path]);
		found.files = joined(found.files, this.extraEntries.get(manifest) ?? NONE);
		const isMapped = found.files.some((file) => require_paths.isWithin(manifest.folder, file) && !isDeclarationFile(file));
		const { builds } = found;
		const exports = manifest.fields?.["exports"];
		const declared = [...mapTargets(Object.keys(fieldsOf(exports)).some((key) => key.startsWith(".")) ? fieldsOf(exports) : { ".": exports }, subpath ? `./${subpath}` : "."), ...subpath ? [] : entryFields(manifest)];
		const hasCode = declared.some((target) => !isDeclarationFile(target));
		const missing = [...declared, ...hasCode ? [] : [subpath || "index"]].filter((target) => !this.addPath(found, require_paths.joinPath(manifest.folder, target), style, true) && !isDeclarationFile(target));
		const swaps = fieldsOf(manifest.fields?.["browser"]);
		for (const swap of stringsIn(swaps).filter(isRelative)) this.addPath(found, require_paths.joinPath(manifest.folder, swap), style, true);
		if (isMapped) found.builds = builds;
		else if (missing.length > 0) found.builds = [...found.builds, {
			manifest,
			whole: true
		}];
	}
};
function fixedFolderOf(pattern) {
	return require_paths.folderOf(pattern.slice(0, pattern.indexOf("") + 1));
}
function patternSource(pattern) {
	return require_text.escapeRegExp(pattern).replaceAll(`/`, "(?:.*/)?").replaceAll("", ".*");
}
function listingChanges({ head, base, differences }, folder, deep) {
	const isThere = (tree, path) => tree.has(path) || tree.isFolder(path);
	return differences.filter(({ path, status }) => status !== "modified" && require_paths.isWithin(folder, path)).map(({ path }) => path).filter((path) => {
		const end = path.indexOf("/", folder.length + 1);
		const child = end < 0 ? path : path.slice(0, end);
		return deep || isThere(head, child) !== isThere(base(), child);
	});
}
function targetFiles({ tree, finder }, text, root) {
	const place = text.startsWith("") ? void 0 : placeText$1(text.replace(/\$\d/g, ""), root);
	if (place === void 0) return [];
	if (isExact(place)) return finder.find(place);
	const pattern = new RegExp(`^${require_text.escapeRegExp(place).replaceAll("", ".*")}(\\.\\w+|/index\\.\\w+)?$`);
	return tree.filesUnder(fixedFolderOf(place)).filter((path) => pattern.test(path));
}
function nodePathAliases({ invocation: { env, folder } }) {
	return (env["NODE_PATH"]?.split(":") ?? []).flatMap((entry) => placeText$1(entry, folder) ?? []).map((place) => searchPath(folder, place));
}
function svelteKitAliases({ folder, dependencies }) {
	const apply = (specifier) => /^\$lib(\/|$)/.test(specifier) ? rooted(require_paths.inFolder(folder, `src/${specifier.slice(1)}`)) : /^\$(app|env)\//.test(specifier) ? "@sveltejs/kit" : void 0;
	return dependencies.has("@sveltejs/kit") ? [{
		root: folder,
		apply
	}] : [];
}
function aliasedResolver(layout, runners, compilerAliases) {
	const projects = runners.flatMap((runner) => runner.projects);
	const entries = new Map();
	const stubs = new Map();
	for (const project of projects) for (const file of project.strayTargets.flatMap((text) => targetFiles(layout, text, project.root))) {
		const manifest = layout.workspace.nearest(require_paths.folderOf(file));
		if (manifest && layout.workspace.roots.has(manifest) && manifest.folder !== project.root) require_index.append(entries, manifest, file);
		else require_index.append(stubs, project, file);
	}
	return {
		resolver: new Resolver(layout, [
			...projects.flatMap(({ aliases }) => aliases),
			...runners.flatMap(nodePathAliases),
			...compilerAliases,
			...layout.workspace.manifests.flatMap(svelteKitAliases)
		], entries),
		stubs
	};
}
const GROUP = "";
const CONFIG = /^(\.babelrc|babel\.config)(\.|$)/;
const PLUGIN = /(^\W?|babel-plugin-)module-resolver$/;
function optionsIn(config) {
	const environments = setting(config, "env").flatMap((env) => env.kind === "record" ? [...env.fields.values()].flatMap((field) => field()) : []);
	return setting([
		...config,
		...environments,
		...itemsOf(setting(config, "overrides"))
	], "plugins").flatMap((list) => list.kind === "list" ? list.items.flat() : []).flatMap((entry) => {
		const [name = [], options = []] = entry.kind === "list" ? entry.items : [];
		return listed(name).texts.some((text) => PLUGIN.test(text)) ? options : [];
	});
}
function aliasOf(root, key, written) {
	const isPattern = key.startsWith("^") || key.endsWith("$");
	const text = isPattern ? written.replace(/\\(?=\d)/g, GROUP) : written;
	const place = isRelative(text) || isAnchored(text) ? placeText$1(text, root) : void 0;
	const target = (place === void 0 ? text : rooted(place)) + (isPattern ? "" : `${GROUP}1`);
	const [compiled] = regExpOf(isPattern ? key : `^${require_text.escapeRegExp(key)}(/.*|)$`, "");
	if (compiled?.kind !== "regexp") return [];
	const apply = (specifier) => {
		const match = isRelative(specifier) ? null : compiled.pattern.exec(specifier);
		return match ? target.replace(/\uE0FF(\d+)/g, (_, group) => match[Number(group)] ?? "") : void 0;
	};
	return [{
		root,
		apply
	}];
}
function aliasesIn(options, root) {
	const searched = listed(setting(options, "root")).texts.flatMap((text) => placeText$1(text, root) ?? []);
	const pairs = itemsOf(setting(options, "alias")).flatMap((map) => map.kind === "record" ? [...map.fields] : []);
	return [...searched.map((folder) => searchPath(root, folder)), ...pairs.flatMap(([key, field]) => listed(field()).texts.flatMap((target) => aliasOf(root, key, target)))];
}
async function babelAliases(layout) {
	const { tree, workspace } = layout;
	const configs = (workspace.declares("babel-plugin-module-resolver") ? workspace.projects() : []).flatMap(({ folder }) => tree.filesIn(folder)).filter((path) => CONFIG.test(require_paths.nameOf(path)) || require_paths.nameOf(path) === "package.json");
	const found = {
		aliases: [],
		places: new Map()
	};
	for (const path of configs) {
		const values = called(await configValues(tree, new Resolver(layout), path));
		const [options, root] = [optionsIn(require_paths.nameOf(path) === "package.json" ? setting(values, "babel") : values), require_paths.folderOf(path)];
		found.aliases.push(...aliasesIn(options, root));
		const places = textsByKeys(options, ["alias", "root"]).under.flatMap((text) => placeText$1(text, root) ?? []);
		found.places.set(path, new Set(places.filter((place) => tree.isFolder(place))));
	}
	return found;
}
const BUNDLER_CONFIG = /^(rollup|rolldown|tsup|tsdown|vite|webpack|rspack|rslib|esbuild|build)\./;
const BUILD_SCRIPTS = /^((post)?build(:.*)?|compile|bundle|prepare|prepack|generate|codegen)$/;
function linkCommands(linker, id, commands, folder) {
	const { tree, workspace } = linker.resolver.layout;
	const wordsOf = (list) => list.flatMap(({ words, env }) => [...words, ...Object.values(env).flatMap((value) => value.split(" "))]);
	const words = new Set(wordsOf(commands));
	const folders = [];
	for (const word of words) {
		const path = placeText$1(word.replace(/^-[\w.-]*=/, ""), folder);
		if (path !== void 0 && tree.isFolder(path)) folders.push(path);
		const named = path !== void 0 && !tree.isFolder(path) && /[./]/.test(word) && !word.endsWith(".md") ? [path] : workspace.binsNamed(word);
		for (const to of named.flatMap((place) => linker.resolver.resolvePath(place).files)) {
			linker.facts.depend(id, {
				to,
				kind: "runs"
			}, {
				guess: !isScanned(to),
				passive: true
			});
			if (!/\.(ba)?sh$/.test(to) || !tree.isFile(to)) continue;
			for (const inner of wordsOf(tree.text(to).split("\n").flatMap(commandsOf$1))) words.add(inner);
		}
	}
	return folders;
}
function countsWhole({ changes }, path) {
	return changes?.edits.has(path) !== true;
}
function buildSetup(linker, manifest) {
	const { facts, resolver } = linker;
	const { tree, workspace } = resolver.layout;
	return facts.group(`js-build/${manifest.folder}`, `the build of ${manifest.name ?? manifest.path}`, (id) => {
		for (const builder of workspace.above(manifest.folder)) {
			linkCommands(linker, id, Object.keys(builder.scripts).filter((name) => BUILD_SCRIPTS.test(name)).flatMap((name) => expandScript(name, builder)), builder.folder);
			linker.changes?.linkScripts(id, builder, (name) => BUILD_SCRIPTS.test(name));
			const configs = tree.filesIn(builder.folder).filter((path) => isToolConfig(path) && BUNDLER_CONFIG.test(require_paths.nameOf(path)));
			for (const to of configs) facts.depend(id, {
				to,
				kind: "is set up by"
			}, { passive: true });
		}
	});
}
function wholePackage({ facts, resolver }, manifest) {
	const { tree, workspace } = resolver.layout;
	return facts.group(`js-package/${manifest.folder}`, `the package ${manifest.name ?? manifest.path}`, (id) => {
		facts.depend(id, {
			to: manifest.path,
			kind: "includes"
		}, { guess: true });
		for (const to of tree.filesUnder(manifest.folder)) {
			const inner = workspace.nearest(require_paths.folderOf(to));
			if (!(inner === void 0 || !workspace.roots.has(inner) || require_paths.isWithin(inner.folder, manifest.folder)) || isInstalled(to) || to.endsWith(".md") || facts.isTestSide(to.slice(manifest.folder.length))) continue;
			facts.depend(id, {
				to,
				kind: "includes"
			}, {
				guess: true,
				passive: facts.isTestSide(to) || isToolConfig(to)
			});
		}
	});
}
function linkResolution(linker, from, found, link, traits) {
	const { facts } = linker;
	const { kind, line, phase, direct } = link;
	const { tree } = linker.resolver.layout;
	for (const to of found.files) {
		const isTypesOnly = found.files.length > 1 && isDeclarationFile(to) && phase === void 0 && !found.files.every(isDeclarationFile);
		const isLink = tree.symlinks.length > 0 && tree.entry(to)?.kind === "symlink";
		facts.depend(from, {
			to,
			kind,
			line,
			phase: isTypesOnly ? "static" : phase,
			direct: isLink || direct
		}, traits);
	}
	for (const to of found.manifests) if (countsWhole(linker, to)) facts.depend(from, {
		to,
		...link
	}, { guess: true });
	linker.changes?.linkImport(from, found, link);
	for (const { manifest, whole } of found.builds) {
		facts.depend(from, {
			to: buildSetup(linker, manifest),
			...link
		}, traits);
		if (whole) facts.depend(from, {
			to: wholePackage(linker, manifest),
			...link
		}, traits);
	}
}
function setupModules(resolver, { root, setup }) {
	return setup.map((text) => {
		const place = text.startsWith("") ? void 0 : placeText$1(text, root);
		const asPath = place === void 0 ? void 0 : resolver.resolve("", rooted(place));
		return asPath?.status === "found" ? asPath : resolver.resolve(require_paths.inFolder(root, "package.json"), text.replace("", ""));
	});
}
function harmlessPlaces(runners) {
	const places = new Map();
	for (const { invocation, projects, configs, helpers } of runners) {
		const named = projects.flatMap(({ settings, root, setup }) => [
			root,
			...setup.flatMap((text) => placeText$1(text, root) ?? []),
			...textsByKeys(settings, invocation.tool.harmlessKeys).under.flatMap((text) => [root, invocation.folder].flatMap((folder) => placeText$1(text, folder) ?? []))
		]);
		for (const path of [...configs, ...helpers]) {
			const harmless = require_index.ensure(places, path, () => new Set());
			for (const place of named) harmless.add(place);
		}
	}
	return places;
}
function automaticMocks({ resolver }, root, which) {
	const { tree, finder, workspace } = resolver.layout;
	if (!which) return [];
	const isForPackage = (stem) => workspace.declares(splitSpecifier(stem.replace(/^.*__mocks__\//, "")).name) || finder.find(stem.replace(/(^|\/)__mocks__\//, "$1")).length === 0;
	return tree.paths.filter((path) => path.includes("__mocks__/") && require_paths.isWithin(root, path) && isScript(path) && (which === "all" || isForPackage(require_paths.withoutExtension(path))));
}
function linkProject(linker, id, runner, project, stubs) {
	const { facts, resolver } = linker;
	const { layout } = resolver;
	const { tool, folder } = runner.invocation;
	const use = (paths, kind, guess = false) => paths.forEach((to) => facts.depend(id, {
		to,
		kind
	}, { guess }));
	for (const found of setupModules(resolver, project)) linkResolution(linker, id, found, { kind: "loads" });
	use(filesMatching(layout.tree, project.triggers ?? []), "reruns for");
	use([...automaticMocks(linker, project.root, project.automocks), ...stubs], "may substitute");
	use(project.aliases.filter((alias) => !resolver.usedAliases.has(alias)).flatMap(({ target }) => target === void 0 ? [] : targetFiles(layout, target, project.root)).filter((path) => facts.isTestSide(path) || /mock|stub|shim|fake|empty|noop/i.test(path)), "may substitute");
	const named = textsByKeys(project.settings, tool.harmlessKeys).others.filter(isExact).flatMap((text) => placeText$1(text, project.root, folder) ?? []);
	const withExtended = (path) => path.endsWith(".json") ? layout.tsconfigs.configAt(path).files : [path];
	use(named.filter((path) => layout.tree.has(path)).flatMap(withExtended), "names", true);
	if (project.unreadable.length === 0) return;
	const [path = require_paths.inFolder(folder, "package.json")] = runner.configs;
	facts.markTestSide(path);
	facts.depend(id, {
		to: path,
		kind: "is set up by"
	}, { guess: true });
	facts.boundaries.push({
		path,
		kind: "runner-config",
		reach: "code",
		detail: `sets ${require_index.listOf(project.unreadable)} in a way that cannot be read without running it`
	});
}
function linkRunners(linker, runners, stubs) {
	const { facts, resolver } = linker;
	const { tree, workspace } = resolver.layout;
	const byTest = new Map();
	return {
		all: runners.flatMap((runner, index) => {
			const { tool, folder, before, args, env } = runner.invocation;
			const label = `the ${tool.name} setup${folder && ` in ${folder}`}`;
			const shared = facts.group(`js-runner/${index}`, `the start of ${tool.name}`, (id) => {
				for (const to of runner.candidates.filter((path) => tree.has(path))) facts.depend(id, {
					to,
					kind: "was set up by"
				});
				const options = args.flags.filter(({ name }) => !/^--(spec|exclude|ignore)$/.test(name)).flatMap(({ words }) => words);
				linkCommands(linker, id, [...before, {
					env,
					words: options
				}], folder);
				for (const manifest of workspace.above(folder)) {
					if (countsWhole(linker, manifest.path)) facts.depend(id, {
						to: manifest.path,
						kind: "is started by"
					}, { guess: true });
					linkCommands(linker, id, INSTALL_SCRIPTS.flatMap((name) => expandScript(name, manifest)), manifest.folder);
				}
			});
			const roots = runner.projects.map(({ root }) => root);
			return runner.projects.map((project, position) => {
				const linked = {
					node: facts.group(`js-runner/${index}/${position}`, label, (id) => {
						facts.depend(id, {
							to: shared,
							kind: "shares"
						});
						const isForeign = (path) => path !== runner.configs[0] && roots.includes(require_paths.folderOf(path)) && !require_paths.isWithin(require_paths.folderOf(path), project.root);
						for (const to of runner.configs.filter((path) => !isForeign(path) && countsWhole(linker, path))) facts.depend(id, {
							to,
							kind: "is set up by"
						}, { guess: to.endsWith("package.json") });
						linkProject(linker, id, runner, project, stubs.get(project) ?? []);
					}),
					runner,
					project
				};
				for (const test of project.tests) require_index.append(byTest, test, linked);
				return linked;
			});
		}),
		byTest
	};
}
const SETUP_NAME = /setup|teardown|bootstrap/i;
const snapshotFolders = require_index.memoizedBy((tree) => {
	const marks = tree.paths.filter((path) => path.includes("snap") || path.includes("__screenshots__"));
	return new Set(marks.flatMap((path) => require_paths.foldersUpFrom(require_paths.folderOf(path))));
});
function snapshotsOf(tree, test) {
	const folder = require_paths.folderOf(test);
	if (!snapshotFolders(tree).has(folder)) return [];
	const name = require_paths.nameOf(test);
	const files = [
		require_paths.inFolder(folder, `__snapshots__/${name}.snap`),
		`${test}.snap`,
		`${test}.snapshot`
	].filter((path) => tree.has(path));
	const folders = [
		`${test}-snapshots`,
		require_paths.inFolder(folder, `__screenshots__/${name}`),
		require_paths.inFolder(folder, "__image_snapshots__")
	];
	return [...files, ...folders.filter((path) => tree.isFolder(path)).flatMap((path) => tree.filesUnder(path))];
}
function projectsOf(file, { runners }, projects) {
	const owners = projects.byTest.get(file) ?? [];
	const started = owners.filter(({ runner }) => runners.includes(runner));
	if (started.length > 0) return started;
	const around = projects.all.filter(({ runner, project }) => runners.length > 0 ? runners.includes(runner) : owners.length === 0 && require_paths.isWithin(project.root, file));
	return require_index.unique([...owners, ...around]);
}
function possibleSetup({ facts, sources }, folder) {
	return facts.group(`js-possible-setup/${folder}`, "possible setup files", (id) => {
		for (const to of sources.keys()) if (require_paths.isWithin(folder, to) && SETUP_NAME.test(require_paths.nameOf(to)) && !isTestLike(to)) facts.depend(id, {
			to,
			kind: "includes"
		});
	});
}
function commandNode(linker, { check, unit }, { commands, folder }) {
	const { facts, resolver } = linker;
	const home = unit?.package?.folder;
	return facts.group(`js-command/${check.suite}/${home ?? folder}`, `the command of ${check.suite}`, (id) => {
		const folders = linkCommands(linker, id, commands, folder);
		if (home === void 0) return;
		const included = resolver.layout.tsconfigs.at(home).flatMap(({ roots, references }) => [...roots, ...references]);
		const globs = [...folders.map(require_glob.escapeGlob), ...included].filter((glob) => glob !== "" && !require_paths.isWithin(home, glob));
		if (globs.length === 0) return;
		facts.depend(id, {
			to: facts.area(`js-outside/${check.id}`, require_index.listOf(globs), globs, { guess: true }),
			kind: "names"
		}, { passive: true });
	});
}
function fileNodes(linker, { check }, file, runUnder, command) {
	const { facts, resolver } = linker;
	const { tree } = resolver.layout;
	const roots = () => require_index.unique(runUnder.map(({ project }) => project.root));
	const nodes = runUnder.map(({ node }) => node);
	if (check.type === "typecheck") {
		const globsOf = (root) => SCRIPT_EXTENSIONS.map((extension) => require_glob.globIn(root, `**/*${extension}`));
		return [...nodes, ...roots().map((root) => facts.area(`js-types/${root}`, "the TypeScript project", globsOf(root), { guess: true }))];
	}
	if (check.phase === "static") return nodes;
	const mocksAll = runUnder.some(({ project }) => project.automocks) && tree.bytes(file).includes("enableAutomock");
	return nodes.concat(snapshotsOf(tree, file), mocksAll ? roots().flatMap((root) => automaticMocks(linker, root, "all")) : [], command.runners.length === 0 ? [possibleSetup(linker, command.folder)] : []);
}
function linkChecks(linker, entries, projects, providerId) {
	const { facts, sources, resolver, comparison } = linker;
	const { tree } = resolver.layout;
	const commandNodes = new Map();
	entries.forEach((command, entry) => {
		const { check, file } = entry;
		const use = (to) => void check.uses.push(facts.target({
			to,
			kind: "uses"
		}));
		use(require_index.ensure(commandNodes, entry.unit ? entry : command, () => commandNode(linker, entry, command)));
		if (file === void 0) {
			for (const { node, runner } of projects.all) if (command.runners.includes(runner)) use(node);
		} else if (sources.has(tree.follow(file).path)) {
			entry.providers.add(providerId);
			const runUnder = check.type === "lint" && command.runners.length === 0 ? [] : projectsOf(file, command, projects);
			fileNodes(linker, entry, file, runUnder, command).forEach(use);
			if (runUnder.length > 0 && !runUnder.some(({ project }) => project.checksTypes)) check.phase ??= "runtime";
		}
	});
	for (const { path, status } of comparison.differences) if (status === "deleted" && sources.has(path)) for (const to of snapshotsOf(tree, path)) facts.depend(path, {
		to,
		kind: "compares with"
	});
}
function workingFolders({ facts, resolver }, path) {
	const { workspace } = resolver.layout;
	const manifests = facts.isTestSide(path) ? workspace.above(require_paths.folderOf(path)) : workspace.manifests;
	return require_index.unique([...manifests.map(({ folder }) => folder), ""]);
}
function placesOf(linker, path, text) {
	if (text.startsWith("")) return [text];
	if (text.startsWith("") || /^(\/|[a-z]+:)/i.test(text)) return [];
	const folders = text.startsWith("") ? [""] : workingFolders(linker, path);
	const relative = text.replace("", "").replace("", "");
	return folders.map((folder) => require_paths.joinPath(folder, relative)).filter((place) => place !== void 0);
}
function isWholeProject({ resolver }, path, folder) {
	const { workspace } = resolver.layout;
	const own = workspace.above(require_paths.folderOf(path)).find((manifest) => manifest.name !== void 0 || Object.keys(manifest.scripts).length > 0);
	return require_paths.isWithin(folder, own?.folder ?? "");
}
const MOST_UNKNOWNS = 4;
function simplified(pattern) {
	const parts = pattern.split("");
	return parts.length <= 5 ? pattern : [...parts.slice(0, MOST_UNKNOWNS), parts.at(-1)].join("");
}
function namePattern(name) {
	return new RegExp(`^${require_text.escapeRegExp(simplified(name)).replaceAll("", ".*")}$`);
}
function patternTest(written, use) {
	const pattern = simplified(written);
	if (use === "read") return new RegExp(`^${patternSource(pattern)}$`, "s");
	const stem = pattern.replace(/\.[cm]?jsx?$/, "");
	return new RegExp(`^${patternSource(stem)}${stem === pattern ? "(\\.\\w+|/.*)?" : "\\.[cm]?[jt]sx?"}$`, "s");
}
function matchingFiles({ facts, resolver }, pattern, use, guess) {
	const { tree } = resolver.layout;
	const written = fixedFolderOf(pattern);
	const { path: folder, links } = tree.follow(written);
	if (!tree.isFolder(folder) && !tree.has(folder)) return void 0;
	const shown = showText(pattern);
	return facts.group(`js-${use}${guess ? "-guess" : ""}/${shown}`, shown, (id) => {
		const test = patternTest(folder + pattern.slice(written.length), use);
		const wantsProse = use !== "load" || !guess || pattern.endsWith(".md");
		const matches = tree.filesUnder(folder).filter((path) => (test.test(path) || !tree.isFile(path)) && !isInstalled(path) && (wantsProse || !path.endsWith(".md")));
		for (const to of [...links, ...tree.has(folder) ? [folder] : matches]) {
			const direct = isTestLike(to) && !isTestLike(pattern) && use !== "load" ? true : void 0;
			facts.depend(id, {
				to,
				kind: "includes",
				direct
			}, {
				guess: guess || !tree.isFile(to),
				passive: use !== "load" || isTestLike(to)
			});
		}
	});
}
const LAUNCHERS = /^((ba|z|da)?sh|cmd|pwsh|powershell|npm|npx|pnpm|pnpx|yarn|corepack|bunx?|deno|make|just|python[\d.]*|ruby|perl|go|cargo|java|docker(-compose)?|sudo|xargs|timeout|tsc|vite|vitest|jest|mocha|eslint|prettier|webpack|rollup|next|turbo|nx|ng|playwright)$/;
const COMPUTED_PACKAGE = /^(?!\.)(@\w[\w.-]*\/)?[\w.-]*\uE000/;
function withoutQuery(text) {
	return text.replace(/\?.*$/s, "");
}
function importedPlaces(site, text) {
	if (isRelative(text)) return site.places(`${rooted(require_paths.folderOf(site.path))}/${text}`);
	return text.startsWith("/") ? site.places("" + text) : site.linker.resolver.mappedPaths(site.path, text);
}
function isOutside({ layout }, text, name) {
	if (/^(node|https?):/.test(text)) return true;
	return isExact(name) ? layout.isOutsidePackage(name) : COMPUTED_PACKAGE.test(name);
}
function linkComputedImport(site, text) {
	if (isExact(text)) return site.linkModule(text, "load");
	if (text.startsWith("data:")) return false;
	if (text.startsWith("")) return site.linkPattern(text, "load");
	const { name } = splitSpecifier(text);
	const packages = /^[./]/.test(text) ? [] : site.layout.workspace.packagesMatching(namePattern(name));
	for (const manifest of packages) site.depend(wholePackage(site.linker, manifest), "load");
	const outcomes = importedPlaces(site, text).map((place) => site.linkPattern(place, "load"));
	if (outcomes.length > 0) return outcomes.every(Boolean);
	return packages.length > 0 || isOutside(site, text, name);
}
function linkImport(site, text) {
	if (isAnchored(text) || text.startsWith("file:")) return linkScript(site, text);
	if (isExact(text)) {
		if (!site.linkModule(text, "load")) site.boundary("unresolved-import", "code", `imports "${text}", which resolves to nothing`);
	} else if (!linkComputedImport(site, withoutQuery(text))) site.boundary("dynamic-import", "code", "imports a computed name");
}
function linkCommand(site, name, isInstalled) {
	const { workspace } = site.layout;
	const bins = workspace.binsNamed(name).filter((bin) => !bin.includes("node_modules/"));
	for (const bin of bins) linkScript(site, rooted(bin));
	if (bins.length === 0 && (isInstalled || LAUNCHERS.test(name) || workspace.mayProvide(name))) site.boundary("subprocess", "code", `runs ${name}, which may load any file`);
}
function linkScript(site, text) {
	if (text.startsWith("")) return linkImport(site, text.slice(1));
	if (text.startsWith("")) return site.boundary("eval", "code", "runs code from a temporary folder");
	const places = site.places(withoutQuery(text));
	const [installed] = places.flatMap((place) => /node_modules\/(?:\.bin\/)?(.+)$/.exec(place)?.[1] ?? []);
	if (installed !== void 0) return linkCommand(site, splitSpecifier(installed).name, true);
	const outcomes = places.map((place) => isExact(place) ? site.linkModule(rooted(place), "load") : site.linkPattern(place, "load"));
	if (!isExact(text)) {
		if (outcomes.includes(false)) site.boundary("dynamic-import", "code", "loads code from a computed path");
	} else if (outcomes.length > 0 && !outcomes.includes(true)) site.boundary("dynamic-import", "code", `runs ${showText(text)}, which is not in the repository`);
}
function linkProgram(site, text, cwd) {
	if (!isExact(text)) return site.boundary("subprocess", "code", "starts a program whose name is computed");
	if (!(isAnchored(text) || text.includes("/") && !text.startsWith("/"))) return linkCommand(site, programName(text), false);
	const { tree, finder } = site.layout;
	const script = resolveText([cwd, text]);
	const files = site.places(script).flatMap((place) => finder.find(place));
	linkScript(site, script);
	if (files.some((file) => tree.isFile(file) && !site.linker.sources.has(file))) site.boundary("subprocess", "code", `runs ${showText(text)}, which is not JavaScript`);
}
const VERBS = {
	load: "loads",
	name: "names",
	read: "reads"
};
function narrowsProject(pattern, folder, use) {
	if (!/[^\uE000/]/.test(pattern.slice(folder.length))) return false;
	return use !== "load" || !pattern.startsWith("") || /\/[^\uE000]+$/.test(pattern);
}
var Site = class {
	linker;
	path;
	line;
	layout;
	constructor(linker, path, line) {
		this.linker = linker;
		this.path = path;
		this.line = line;
		this.layout = linker.resolver.layout;
	}
	edge(kind) {
		return {
			kind,
			line: this.line,
			phase: "runtime"
		};
	}
	depend(to, use, traits) {
		this.linker.facts.depend(this.path, {
			to,
			...this.edge(VERBS[use])
		}, traits);
	}
	boundary(kind, reach, detail) {
		this.linker.facts.boundaries.push({
			path: this.path,
			line: this.line,
			kind,
			reach,
			detail,
			phase: "runtime"
		});
	}
	places(text) {
		return placesOf(this.linker, this.path, normalizeText(text));
	}
	isFolder(place) {
		const { tree } = this.layout;
		return tree.isFolder(tree.follow(place).path);
	}
	linkPattern(pattern, use, guess = false) {
		const folder = fixedFolderOf(pattern);
		const isWide = isWholeProject(this.linker, this.path, folder);
		if (isWide && !narrowsProject(pattern, folder, use)) return false;
		const files = matchingFiles(this.linker, pattern, use, guess || isWide);
		if (files !== void 0) this.depend(files, use);
		else {
			const output = this.layout.finder.outputAt(require_paths.inFolder(folder, "any"));
			if (output?.certain) this.depend(wholePackage(this.linker, output.manifest), use, { passive: use !== "load" });
		}
		return true;
	}
	linkModule(specifier, use) {
		const found = this.linker.resolver.resolve(this.path, specifier);
		linkResolution(this.linker, this.path, found, this.edge(VERBS[use]), { passive: use === "read" });
		return found.status !== "unresolved";
	}
	linkFile(place, use, guess = false) {
		const { tree } = this.layout;
		const real = tree.follow(place).path;
		if (tree.isFolder(real)) return;
		const found = this.linker.resolver.resolvePath(place);
		const files = use === "read" && found.builds.length === 0 ? found.files.filter((file) => file === real || !tree.isFile(file)) : found.files;
		const passive = use === "read" || files.some(isFixture);
		linkResolution(this.linker, this.path, {
			...found,
			files
		}, this.edge(VERBS[use]), {
			guess,
			passive
		});
	}
};
function linkRead(site, text) {
	if (text.startsWith("")) return void site.linkModule(text.slice(1), "read");
	for (const place of site.places(text)) if (isExact(place)) site.linkFile(place, "read");
	else if (!site.linkPattern(place, "read")) site.boundary("file-read", "data", "reads a file at a computed path");
}
function linkProbe(site, text) {
	const { facts, comparison } = site.linker;
	if (text.startsWith("")) return;
	for (const place of site.places(text)) {
		if (isExact(place)) site.linkFile(place, "read", true);
		const folder = isExact(place) ? site.layout.tree.follow(place).path : fixedFolderOf(place);
		for (const to of listingChanges(comparison, folder, !isExact(place))) facts.depend(site.path, {
			to,
			...site.edge("lists"),
			direct: true
		}, { guess: true });
	}
}
function namedPlaces(site, text, kind) {
	const beside = kind === "hint" && !isAnchored(text) ? require_paths.joinPath(require_paths.folderOf(site.path), text) : void 0;
	return beside === void 0 ? site.places(text) : [...site.places(text), beside];
}
function linkName(site, text, kind, isHarmless) {
	if (text.startsWith("")) {
		if (isExact(text)) site.linkModule(text.slice(1), "name");
		return;
	}
	const { facts } = site.linker;
	const startsElsewhere = !text.startsWith("") && !facts.isTestSide(site.path);
	const isWorkingFolder = (folder) => folder === "" || site.layout.workspace.at(folder) !== void 0;
	for (const place of namedPlaces(site, text, kind).filter((each) => !isHarmless(each))) {
		const guess = kind === "hint" && !facts.isTestSide(`${place}/`);
		if (isExact(place) && !site.isFolder(place)) {
			site.linkFile(place, "name", guess);
			continue;
		}
		const pattern = isExact(place) ? require_paths.inFolder(place, "") : place;
		if (startsElsewhere && isWorkingFolder(fixedFolderOf(pattern))) continue;
		if (!site.linkPattern(pattern, "name", guess) && kind === "name") site.boundary("folder", "code", "hands the project's folder to other code");
	}
}
function linkEffect(linker, path, effect, isHarmless) {
	const site = new Site(linker, path, effect.line);
	switch (effect.kind) {
		case "opaque": return site.boundary(effect.boundary, effect.reach, effect.detail);
		case "import": return linkImport(site, effect.text);
		case "program": return linkProgram(site, effect.text, effect.cwd);
		case "run": return linkScript(site, effect.text);
		case "read": return linkRead(site, effect.text);
		case "probe": return linkProbe(site, effect.text);
		default: return linkName(site, effect.text.includes("*") ? globText(effect.text) : effect.text, effect.kind, isHarmless);
	}
}
const BROWSER_DRIVERS = /^(@playwright\/test|playwright(-core|\/test)?|puppeteer(-core)?|selenium-webdriver|webdriverio|@wdio\/globals|cypress)$/;
const AUTO_IMPORTERS = /^(unplugin-(auto-import|vue-components|vue-router)|@nuxt\/test-utils|vite-plugin-pages)(\/|$)/;
const FOREIGN_CODE = /\.(coffee|civet|ls|elm|res|purs|marko|riot|g[jt]s)$/;
function linkCompiledTypes({ facts, resolver, sources }, path, files, line) {
	for (const file of files) {
		const to = facts.group(`js-types-of/${file}`, `the types of ${file}`, (id) => {
			const reached = new Set([file]);
			for (const current of reached) {
				facts.depend(id, {
					to: current,
					kind: "includes",
					direct: true
				});
				for (const { specifier } of sources.get(current)?.imports ?? []) for (const next of resolver.resolve(current, specifier).files) reached.add(next);
			}
		});
		facts.depend(path, {
			to,
			kind: "compiles",
			line
		});
	}
}
function linkManualMocks({ facts, resolver }, path, { specifier, line }, found) {
	const beside = found.files.map((file) => require_paths.inFolder(require_paths.folderOf(file), `__mocks__/${require_paths.nameOf(file).replace(/\.[^.]+$/, "")}`));
	const forPackage = isRelative(specifier) ? [] : require_paths.foldersUpFrom(require_paths.folderOf(path)).map((folder) => require_paths.inFolder(folder, `__mocks__/${specifier.replace(/^node:/, "")}`));
	for (const to of [...beside, ...forPackage].flatMap((mock) => resolver.layout.finder.find(mock))) facts.depend(path, {
		to,
		kind: "mocks with",
		line
	});
}
function isForeignCode(tree, file) {
	if (FOREIGN_CODE.test(require_paths.extensionOf(file))) return true;
	return file.endsWith(".md") && tree.isFile(file) && /^import\s|<script/m.test(tree.text(file));
}
function hiddenReach(tree, specifier, { status, files }) {
	const isBare = !specifier.startsWith(".");
	if (isBare && BROWSER_DRIVERS.test(specifier)) return {
		kind: "browser",
		detail: "drives a browser, which may load anything that is served"
	};
	if (isBare && AUTO_IMPORTERS.test(specifier)) return {
		kind: "auto-import",
		detail: `uses ${specifier}, which adds imports that the code does not show`
	};
	if (files.some((file) => isForeignCode(tree, file)) && !specifier.includes("?")) return {
		kind: "unparsed",
		detail: `imports ${specifier}, whose own imports cannot be read`
	};
	return status === "unresolved" ? {
		kind: "unresolved-import",
		detail: `imports "${specifier}", which resolves to nothing`
	} : void 0;
}
function linkImports(linker, { path, imports, doubt }, keepsInlineTypes) {
	const { facts, resolver } = linker;
	if (doubt !== void 0) facts.boundaries.push({
		path,
		kind: "unparsed",
		reach: "code",
		detail: doubt
	});
	const compilesTypes = path.endsWith(".vue") && /\bdefine(Props|Emits|Model)\s*</.test(resolver.layout.tree.text(path));
	for (const imported of imports) {
		const { specifier, kind, line } = imported;
		const found = resolver.resolve(path, specifier, kind === "style" || kind === "asset");
		if (kind === "asset" && !/\.\w+([?#].*)?$/.test(specifier)) continue;
		const isErased = kind === "types" || kind === "inline-types" && !keepsInlineTypes && !resolver.layout.tsconfigs.above(require_paths.folderOf(path)).some(({ keepsImports }) => keepsImports);
		const link = {
			kind: kind === "mock" ? "mocks" : isErased ? "imports types from" : "imports",
			line,
			phase: isErased ? "static" : void 0
		};
		linkResolution(linker, path, linker.changes?.withoutUntouched(path, found) ?? found, link, kind === "asset" || specifier.includes("?raw") ? { passive: true } : void 0);
		if (isErased && compilesTypes) {
			linkCompiledTypes(linker, path, found.files, line);
			linker.changes?.linkImport(path, found, {
				kind: "compiles",
				line
			});
		}
		if (kind === "mock") linkManualMocks(linker, path, imported, found);
		const hidden = (kind === "code" || kind === "style") && hiddenReach(resolver.layout.tree, specifier, found);
		if (hidden) facts.boundaries.push({
			path,
			line,
			...hidden,
			reach: "code",
			phase: "runtime"
		});
	}
}
function dataIn({ facts, resolver }, folder) {
	return facts.group(`js-data/${folder}`, `the data in ${folder}`, (id) => {
		for (const to of resolver.layout.tree.filesUnder(folder)) if (!isScanned(to)) facts.depend(id, {
			to,
			kind: "includes",
			direct: true
		}, { guess: true });
	});
}
function folderNode(linker, path, pattern, text) {
	const { facts } = linker;
	const folder = fixedFolderOf(pattern);
	if (isWholeProject(linker, path, folder)) return void 0;
	const isTestData = facts.isTestSide(`${folder}/`);
	if (text.includes("/") || isTestData && !require_paths.isWithin(folder, path)) return matchingFiles(linker, pattern, "name", !isTestData);
	return require_paths.isWithin(folder, path) ? void 0 : dataIn(linker, folder);
}
function linkPackage(linker, path, { text, line }) {
	const { resolver } = linker;
	const { workspace } = resolver.layout;
	const own = workspace.nearest(require_paths.folderOf(path));
	if (!own?.dependencies.has(text) || workspace.packagesNamed(text, own.folder).length === 0) return;
	const link = {
		kind: "names",
		line,
		phase: "runtime"
	};
	linkResolution(linker, path, resolver.resolve(path, text), link, { guess: true });
}
function counts(tree, path, text, isTest) {
	if (!isTest && !text.includes("/") && !isDataBeside(tree, path, text)) return false;
	return !/^\/|^[./]*$/.test(text);
}
function isDataBeside(tree, path, name) {
	return name.includes(".") && !isScript(name) && tree.has(require_paths.inFolder(require_paths.folderOf(path), name));
}
function mayStartIn(tree, base, text) {
	if (text.startsWith(".")) return true;
	const slash = text.indexOf("/");
	return tree.namesIn(base).has(slash < 0 ? text : text.slice(0, slash));
}
function linkFiles({ facts, resolver }, path, { text, line }, place) {
	const { tree, finder } = resolver.layout;
	if (!(text.includes("/") && (isRelative(text) || isScript(text))) && !tree.has(place)) return;
	for (const to of finder.find(place)) {
		const traits = {
			guess: !facts.isTestSide(to),
			passive: isFixture(to)
		};
		facts.depend(path, {
			to,
			kind: "names",
			line,
			phase: "runtime"
		}, traits);
	}
}
function linkFolder(linker, path, { text, line }, place, base) {
	const isFolder = linker.resolver.layout.tree.isFolder(place);
	if (!isFolder && !text.includes("*")) return;
	const pattern = isFolder ? require_paths.inFolder(place, "") : globText(place);
	const to = isExact(pattern) || fixedFolderOf(pattern) === base ? void 0 : folderNode(linker, path, pattern, text);
	if (to !== void 0) linker.facts.depend(path, {
		to,
		kind: "names",
		line,
		phase: "runtime"
	});
}
function linkMentions(linker, path, literals, isHarmless) {
	if (literals.length === 0) return;
	const { tree, workspace } = linker.resolver.layout;
	const isTest = linker.facts.isTestSide(path);
	const mentions = literals.filter(({ text }) => counts(tree, path, text, isTest));
	if (mentions.length === 0) return;
	const folder = require_paths.folderOf(path);
	const bases = require_index.unique([
		folder,
		...workspace.above(folder).map((manifest) => manifest.folder),
		""
	]);
	const isProductCode = isScript(path) && !isToolConfig(path);
	for (const literal of mentions) {
		const mayNameFolder = isTest || isProductCode && !literal.traced;
		for (const base of bases) {
			const place = mayStartIn(tree, base, literal.text) ? require_paths.joinPath(base, literal.text) : void 0;
			if (place === void 0 || isHarmless(place)) continue;
			linkFiles(linker, path, literal, place);
			if (mayNameFolder) linkFolder(linker, path, literal, place, base);
		}
		if (isTest || !isScript(path)) linkPackage(linker, path, literal);
	}
}
function emptyScan() {
	return {
		imports: [],
		literals: [],
		needsParse: false
	};
}
function mayBePath(text) {
	return text.length > 1 && text.length <= 240 && !/[\n<>{}|"=;]|:\/\/|^\s|\s$/.test(text);
}
function scanGraphQl(text) {
	return text.split(/\r\n?|\n/).flatMap((line, index) => {
		const specifier = /^\s*#\s*import\b[^"']*["']([^"']+)["']/.exec(line)?.[1];
		return specifier === void 0 ? [] : [{
			specifier,
			line: index + 1,
			kind: "code"
		}];
	});
}
const OPENING = /(?<!["'`])<!--|<([a-z][^\s/<>]*)/gi;
const COMMENT_END = /--!?>/g;
const ATTRIBUTE = /[\s/]*(?:([^\s/<>][^\s/<>=]*)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s<>]*)))?)?/y;
const CLOSING = {
	script: /<\/script(?=[\s/>])/gi,
	style: /<\/style(?=[\s/>])/gi
};
const FRONTMATTER_END = /\n[ \t]*---/g;
const FENCE = /^\s*(`{3,}(?!`)(?=[^`]*$)|~{3,})/;
function matchAt(pattern, text, offset) {
	pattern.lastIndex = offset;
	return pattern.exec(text);
}
function attributesAt(text, offset) {
	const attributes = new Map();
	for (let end = offset;;) {
		const [written = "", name, ...forms] = matchAt(ATTRIBUTE, text, end) ?? [];
		end += written.length;
		if (name === void 0) return {
			attributes,
			end
		};
		if (!attributes.has(name.toLowerCase())) attributes.set(name.toLowerCase(), forms.join(""));
	}
}
function elementBlocks(text, start) {
	const blocks = [];
	let at = start;
	for (let opening; opening = matchAt(OPENING, text, at);) {
		const tag = opening[1]?.toLowerCase();
		if (tag === void 0) {
			const end = matchAt(COMMENT_END, text, opening.index + 2);
			if (!end) break;
			at = end.index;
			continue;
		}
		const { attributes, end } = attributesAt(text, opening.index + opening[0].length);
		at = end;
		if (tag !== "script" && tag !== "style" || text[end] !== ">") continue;
		const from = end + 1;
		at = text[end - 1] === "/" ? from : matchAt(CLOSING[tag], text, from)?.index ?? text.length;
		blocks.push({
			tag,
			attributes,
			from,
			to: at
		});
	}
	return blocks;
}
function scriptBlock(from, to) {
	return {
		tag: "script",
		attributes: new Map(),
		from,
		to
	};
}
function astroBlocks(text) {
	const fence = text.search(/^[ \t]*---/m);
	const lead = text.slice(0, Math.max(fence, 0)).trim();
	if (fence < 0 || lead !== "" && !lead.endsWith("-->")) return elementBlocks(text, 0);
	const from = text.indexOf("---", fence) + 3;
	const to = matchAt(FRONTMATTER_END, text, from)?.index ?? text.length;
	return [scriptBlock(from, to), ...elementBlocks(text, to)];
}
function mdxBlocks(text) {
	const blocks = [];
	let fence;
	let open;
	let from = 0;
	for (const line of text.split("\n")) {
		if (fence !== void 0) {
			if (line.trimStart().startsWith(fence)) fence = void 0;
		} else if (open && line.trim() !== "") open.to = from + line.length;
		else {
			fence = FENCE.exec(line)?.[1];
			open = /^(import|export)\s/.test(line) ? scriptBlock(from, from + line.length) : void 0;
			if (open) blocks.push(open);
		}
		from += line.length + 1;
	}
	return blocks;
}
const COMMENT = String.raw`/\*[^]*?(?:\*/|$)|(?<!:)//[^\n]*`;
const STRING = String.raw`"[^"\\\n]*(?:\\[^]?\n?[^"\\\n]*)*"?|'[^'\\\n]*(?:\\[^]?\n?[^'\\\n]*)*'?`;
const BARE_URL = String.raw`\burl\(\s*(?![\s"'])([^)\n]*)\)?`;
const IMPORT_RULE = String.raw`@(?:import|use|forward|require|reference|config|plugin)\b(?:\s*\([\w\s,]*\))?`;
const OTHER_IMPORT = String.raw`\bfrom\b|\bload-css\(|:import\(`;
const FILE_FUNCTION = String.raw`\b(?:url|data-uri|image-set)\(`;
const TOKEN = new RegExp(String.raw`${COMMENT}|\\[^]|(${STRING})|${BARE_URL}|(${IMPORT_RULE})|(${OTHER_IMPORT})|(${FILE_FUNCTION})`, "gi");
const BARE_NAMES = /[ \t]+(?!url\()([\w./~@-][\w./~@, \t-]{0,1000})/iy;
const WITHIN_LIST = /^[\s,()]*(?:[\d.]+(?:x|dppx)[\s,]*)?$/;
function isRemote(target) {
	return target === "" || /^([a-z][a-z\d+.-]*:|\/\/|#(?!\/))/i.test(target);
}
function bareNamesAt(text, offset) {
	BARE_NAMES.lastIndex = offset;
	const [list = ""] = (BARE_NAMES.exec(text)?.[1] ?? "").split(/(?<![^ \t])\/(?:\/|$)/, 1);
	return list.split(",").map((item) => item.trim().replace(/\s.*/s, ""));
}
function scanStyles(text) {
	const imports = [];
	const lineAt = require_text.lineCounter(text);
	const add = (specifier, offset, kind) => {
		if (!isRemote(specifier)) imports.push({
			specifier,
			line: lineAt(offset),
			kind
		});
	};
	let expected;
	let end = 0;
	for (const { 0: token, 1: string, 2: url, 3: rule, 4: otherImport, 5: call, index } of text.matchAll(TOKEN)) {
		if (expected && !WITHIN_LIST.test(text.slice(end, index))) expected = void 0;
		end = index + token.length;
		if (rule !== void 0) for (const name of bareNamesAt(text, end)) add(name, index, "style");
		if (rule !== void 0 || otherImport !== void 0) expected = "style";
		else if (call !== void 0) expected ??= "asset";
		else if (url !== void 0) add(url.trim(), index, expected ?? "asset");
		else if (string !== void 0 && expected) add(string.slice(1, -1), index, expected);
	}
	return imports;
}
const SCRIPT_TYPE = /^\s*($|module|[jt]sx?\b|(text|application)\/(x-)?((java|type|ecma)script|babel|[jt]sx?\b))/i;
const FILE_ATTRIBUTE = /(?<![:\w@-])(src|srcset|href|poster|xlink:href)\s*=\s*(?:"([^"{}]+)"|'([^'{}]+)'|([\w./@~-]+)(?=[\s>]))/gi;
const INLINE_LOAD = /\b(?:import|require)\(\s*(?:["'`]([^"'`\n$]+)["'`]\s*\)|[^\s)])/g;
function blocksOf(text, extension) {
	if (extension === ".mdx") return mdxBlocks(text);
	return extension === ".astro" ? astroBlocks(text) : elementBlocks(text, 0);
}
function linesOf(text) {
	return text.replace(/[^\n]+/g, "");
}
function inlineLoads(markup) {
	let script = "";
	let end = 0;
	for (const match of markup.matchAll(INLINE_LOAD)) {
		const argument = match[1] === void 0 ? "computed" : JSON.stringify(match[1]);
		script += `${linesOf(markup.slice(end, match.index))};import(${argument});`;
		end = match.index;
	}
	return script + linesOf(markup.slice(end));
}
function joinScripts(text, scripts, extension) {
	const between = COMPONENT_EXTENSIONS.includes(extension) ? inlineLoads : linesOf;
	const parts = [between(text.slice(0, scripts[0]?.from))];
	for (const [index, { attributes, from, to }] of scripts.entries()) {
		const source = extension === ".vue" ? attributes.get("src") ?? "" : "";
		const code = isRemote(source) ? text.slice(from, to) : `import ${JSON.stringify(source)};${text.slice(from, to)}`;
		const after = between(text.slice(to, scripts[index + 1]?.from));
		const endsInComment = code.includes("//", code.lastIndexOf("\n") + 1);
		parts.push(code, endsInComment ? `\n;${after.replace("\n", "")}` : `;${after}`);
	}
	return parts.join("");
}
function dialectOf(scripts, extension) {
	const languages = scripts.map(({ attributes }) => `${attributes.get("lang")} ${attributes.get("type")}`).join(" ");
	if (/\btsx\b/.test(languages)) return "tsx";
	return extension === ".astro" || /\b(ts|typescript)\b/.test(languages) ? "ts" : "js";
}
function styleImports(text, blocks) {
	const lineAt = require_text.lineCounter(text);
	return blocks.flatMap(({ tag, attributes, from, to }) => {
		if (tag !== "style") return [];
		const [line, source = ""] = [lineAt(from), attributes.get("src")];
		const inner = scanStyles(text.slice(from, to)).map((found) => ({
			...found,
			line: found.line + line - 1
		}));
		return isRemote(source) ? inner : [{
			specifier: source,
			line,
			kind: "style"
		}, ...inner];
	});
}
function attributeFiles(text) {
	const lineAt = require_text.lineCounter(text);
	return [...text.matchAll(FILE_ATTRIBUTE)].flatMap((match) => {
		const value = match.slice(2).join("").trim();
		return (match[1]?.toLowerCase() === "srcset" ? value.split(",").map((item) => item.trim().replace(/\s.*/s, "")) : [value]).filter((specifier) => !isRemote(specifier) && !specifier.includes("\n")).map((specifier) => ({
			specifier,
			line: lineAt(match.index),
			kind: "asset"
		}));
	});
}
function pageLoads(text) {
	const lineAt = require_text.lineCounter(text);
	return [...text.matchAll(INLINE_LOAD)].flatMap(({ 1: specifier, index }) => specifier?.startsWith(".") ? [{
		specifier,
		line: lineAt(index),
		kind: "asset"
	}] : []);
}
function splitMarkup(text, extension) {
	const blocks = blocksOf(text, extension);
	const scripts = blocks.filter(({ tag, attributes }) => tag === "script" && SCRIPT_TYPE.test(attributes.get("type") ?? ""));
	return {
		script: joinScripts(text, scripts, extension),
		dialect: dialectOf(scripts, extension),
		imports: [
			...styleImports(text, blocks),
			...attributeFiles(text),
			...extension === ".mdx" ? pageLoads(text) : []
		]
	};
}
const TYPE_REFERENCES = [/\bimport\(\s*["']([^"'\n]+)["']\s*\)/g, /@import\s[^"'@]*?from\s*["']([^"'\n]+)["']/g];
const ENVIRONMENT = /@(?:jest|vitest)-environment[ \t]+([./@#~][^\s*]*)/g;
const JSX_SOURCE = /@jsxImportSource[ \t]+([^\s*]+)/;
const TRIPLE_SLASH = /^\/\/\/\s*<reference\s+path\s*=\s*["']([^"']+)["']/;
function jsxRuntimes(source) {
	return source === void 0 ? [] : [`${source}/jsx-runtime`, `${source}/jsx-dev-runtime`];
}
function importsInComment(comment, line, readsJsDoc) {
	const found = (pattern, kind) => [...comment.matchAll(pattern)].map(([, specifier = ""]) => ({
		specifier,
		line,
		kind
	}));
	const reference = TRIPLE_SLASH.exec(comment)?.[1];
	if (reference !== void 0) return [{
		specifier: reference.startsWith(".") ? reference : `./${reference}`,
		line,
		kind: "types"
	}];
	const types = readsJsDoc && comment.startsWith("/**") ? TYPE_REFERENCES.flatMap((pattern) => found(pattern, "types")) : [];
	const runtimes = jsxRuntimes(JSX_SOURCE.exec(comment)?.[1]).map((specifier) => ({
		specifier,
		line,
		kind: "implied"
	}));
	return [
		...types,
		...found(ENVIRONMENT, "code"),
		...runtimes
	];
}
var Doubt = class extends Error {};
const code = (character) => character.charCodeAt(0);
const NEWLINE = code("\n");
const RETURN = code("\r");
const BACKSLASH = code("\\");
const SLASH = code("/");
const STAR = code("*");
const DOT = code(".");
const COMMA = code(",");
const EQUALS = code("=");
const AT = code("@");
const DOLLAR = code("$");
const QUOTE = code("'");
const DOUBLE_QUOTE = code("\"");
const BACKTICK = code("`");
const LESS = code("<");
const GREATER = code(">");
const OPEN_BRACE = code("{");
const CLOSE_BRACE = code("}");
const OPEN_PAREN = code("(");
const CLOSE_PAREN = code(")");
const OPEN_BRACKET = code("[");
const CLOSE_BRACKET = code("]");
const IS_WORD = Uint8Array.from({ length: 256 }, (_, byte) => Number(/[\w$]/.test(String.fromCharCode(byte))));
var Cursor = class {
	bytes;
	isJavaScript;
	at = 0;
	line = 1;
	result = emptyScan();
	constructor(bytes, isJavaScript) {
		this.bytes = bytes;
		this.isJavaScript = isJavaScript;
	}
	peek(ahead = 0) {
		const at = this.at + ahead;
		return at < this.bytes.length ? this.bytes[at] ?? 0 : 0;
	}
	addImport(specifier, kind, line) {
		this.result.imports.push({
			specifier,
			line,
			kind
		});
	}
	addLiteral(start, end) {
		if (end - start < 2 || end - start > 240) return;
		const text = this.bytes.toString("utf8", start, end);
		if (mayBePath(text)) this.result.literals.push({
			text,
			line: this.line
		});
	}
	skipComment() {
		const { bytes, at: start, line } = this;
		const second = this.peek(1);
		if (this.peek() !== SLASH || second !== SLASH && second !== STAR) return false;
		let tagged = this.peek(2) === SLASH || this.isJavaScript && this.peek(2) === STAR;
		let at = start + 2;
		for (const end = bytes.length; at < end; at++) {
			const byte = bytes[at] ?? 0;
			if (byte === AT) tagged = true;
			else if (second === SLASH) {
				if (byte === NEWLINE || byte === RETURN) break;
				if (byte === 226 && bytes[at + 1] === 128 && ((bytes[at + 2] ?? 0) & 254) === 168) throw new Doubt("a Unicode line break");
			} else if (byte === NEWLINE) this.line++;
			else if (byte === STAR && bytes[at + 1] === SLASH) break;
		}
		if (second === STAR && at >= bytes.length) throw new Doubt("a comment does not end");
		this.at = second === STAR ? at + 2 : at;
		if (tagged) this.result.imports.push(...importsInComment(bytes.toString("utf8", start, this.at), line, this.isJavaScript));
		return true;
	}
	skipTrivia() {
		const { bytes } = this;
		while (this.at < bytes.length) {
			const byte = bytes[this.at] ?? 0;
			if (byte === NEWLINE) this.line++;
			if (byte !== 0 && byte <= 32) this.at++;
			else if (byte !== SLASH || !this.skipComment()) return byte;
		}
		return 0;
	}
	skipWord() {
		const { bytes, at: start } = this;
		let at = start;
		while (at < bytes.length && IS_WORD[bytes[at] ?? 0]) at++;
		this.at = at;
		return at - start;
	}
	readWord() {
		this.skipTrivia();
		let word = "";
		for (let byte = this.peek(); IS_WORD[byte]; this.at++, byte = this.peek()) word += String.fromCharCode(byte);
		return word;
	}
	isAt(word) {
		let same = 0;
		while (same < word.length && this.peek(same) === word[same]) same++;
		return same === word.length && !IS_WORD[this.peek(same)];
	}
	skipString() {
		const { bytes } = this;
		const quote = bytes[this.at];
		let plain = true;
		for (let at = this.at + 1; at < bytes.length && bytes[at] !== NEWLINE; at++) {
			if (bytes[at] === quote) {
				this.at = at + 1;
				return plain;
			}
			if (bytes[at] !== BACKSLASH) continue;
			plain = false;
			at += bytes[at + 1] === RETURN && bytes[at + 2] === NEWLINE ? 2 : 1;
			if (bytes[at] === NEWLINE) this.line++;
		}
		throw new Doubt("a string does not end");
	}
	readString() {
		const byte = this.skipTrivia();
		if (byte !== QUOTE && byte !== DOUBLE_QUOTE) return void 0;
		const start = this.at;
		if (!this.skipString()) throw new Doubt("a module name holds an escape");
		return this.bytes.toString("utf8", start + 1, this.at - 1);
	}
	skipRegExp() {
		const { bytes } = this;
		let inClass = false;
		for (let at = this.at + 1; at < bytes.length; at++) {
			const byte = bytes[at];
			if (byte === 0 || byte === NEWLINE) break;
			if (byte === BACKSLASH) at++;
			else if (byte === OPEN_BRACKET) inClass = true;
			else if (byte === CLOSE_BRACKET) inClass = false;
			else if (byte === SLASH && !inClass) return void (this.at = at + 1);
		}
		throw new Doubt("a regular expression does not end");
	}
	attempt(read) {
		const { at, line } = this;
		const { imports, literals } = this.result;
		const importCount = imports.length;
		const literalCount = literals.length;
		if (read()) return true;
		this.at = at;
		this.line = line;
		if (imports.length > importCount) imports.length = importCount;
		if (literals.length > literalCount) literals.length = literalCount;
		return false;
	}
};
const MOCK_METHODS = [
	"mock",
	"doMock",
	"unmock",
	"doUnmock",
	"dontMock",
	"setMock",
	"importActual",
	"importMock",
	"requireActual",
	"requireMock",
	"createMockFromModule",
	"genMockFromModule",
	"unstable_mockModule"
];
const WORDS = {
	import: ["import"],
	export: ["export"],
	require: ["require"],
	typeof: ["typeof"],
	declare: ["declare"],
	operator: [
		"return",
		"case",
		"default",
		"delete",
		"do",
		"else",
		"extends",
		"in",
		"instanceof",
		"new",
		"throw",
		"break",
		"continue"
	],
	control: [
		"if",
		"while",
		"for",
		"with"
	],
	contextual: [
		"of",
		"void",
		"yield",
		"await"
	],
	effect: [
		"__dirname",
		"__filename",
		"eval",
		"Worker",
		"SharedWorker",
		"Bun",
		"Deno",
		"getBuiltinModule",
		"__non_webpack_require__"
	],
	"effect-when-called": [
		"Function",
		"cwd",
		"chdir",
		"importScripts",
		"toMatchFileSnapshot",
		"loadEnvFile",
		"dlopen"
	],
	mock: MOCK_METHODS
};
const STOP = 65535;
const BYTES = 256;
const STOPS = new Set(Buffer.from("\0\n'\"`/\\<(){}+-!"));
const [HASH$1, ZERO, UNDERSCORE] = [
	"#".charCodeAt(0),
	"0".charCodeAt(0),
	"_".charCodeAt(0)
];
function contextAfter(role, before) {
	const unlessProperty = (context) => before === 2 ? 1 : context;
	if (role === "typeof") return unlessProperty(4);
	if (role === "control") return unlessProperty(3);
	if (role === "contextual") return unlessProperty(before === 3 ? 3 : 5);
	return role === "operator" ? unlessProperty(0) : void 0;
}
const letters = Object.values(WORDS).flat().join("").length;
const WORD_CONTEXTS = [
	0,
	2,
	3,
	4
];
const TRANSITIONS = new Uint16Array((letters + 4) * WORD_CONTEXTS.length * BYTES);
const CONTEXTS = [
	0,
	1,
	2,
	3,
	4,
	5
];
const ROLES = CONTEXTS.map(() => void 0);
const rowOf = (state) => TRANSITIONS.subarray(state * BYTES, (state + 1) * BYTES);
function addState(context) {
	ROLES.push(void 0);
	return CONTEXTS.push(context) - 1;
}
const IN_NAME = addState(1);
const IN_INTEGER = addState(1);
const AFTER_EQUALS = addState(0);
const AFTER_DOT = addState(2);
const AFTER_DOTS = addState(0);
function addTokens() {
	const tokens = Uint16Array.from({ length: BYTES }, (_, byte) => IS_WORD[byte] ? IN_NAME : byte >= 128 || STOPS.has(byte) ? STOP : 0);
	tokens.fill(IN_INTEGER, ZERO, ZERO + 10);
	tokens[HASH$1] = 2;
	tokens[CLOSE_BRACKET] = 1;
	tokens[EQUALS] = AFTER_EQUALS;
	tokens[DOT] = AFTER_DOT;
	tokens[GREATER] = 5;
	CONTEXTS.forEach((context, state) => {
		rowOf(state).set(tokens);
		rowOf(state).fill(context, 1, 33)[NEWLINE] = STOP;
	});
	rowOf(IN_NAME).fill(IN_NAME, ZERO, ZERO + 10);
	rowOf(IN_INTEGER)[DOT] = IN_NAME;
	rowOf(IN_INTEGER)[UNDERSCORE] = IN_INTEGER;
	rowOf(AFTER_EQUALS)[GREATER] = 0;
	rowOf(AFTER_DOT)[DOT] = rowOf(AFTER_DOTS)[DOT] = AFTER_DOTS;
}
function addWord(start, word, role) {
	let state = start;
	for (let index = 0; index < word.length; index++) {
		const at = state * BYTES + word.charCodeAt(index);
		if (TRANSITIONS[at] === IN_NAME) {
			TRANSITIONS[at] = addState(1);
			TRANSITIONS.copyWithin((CONTEXTS.length - 1) * BYTES, IN_NAME * BYTES, (IN_NAME + 1) * BYTES);
		}
		state = TRANSITIONS[at] ?? 65535;
	}
	const after = contextAfter(role, start);
	CONTEXTS[state] = after ?? start;
	if (after === void 0) ROLES[state] = role;
	const row = rowOf(state);
	for (const [from, to] of NOT_WORD) if (after === void 0) row.fill(STOP, from, to);
	else row.set(rowOf(after).subarray(from, to), from);
}
function runs(isWord) {
	const found = [];
	for (let from = IS_WORD.indexOf(isWord); from >= 0;) {
		const to = IS_WORD.indexOf(1 - isWord, from);
		found.push([from, to < 0 ? BYTES : to]);
		from = to < 0 ? to : IS_WORD.indexOf(isWord, to);
	}
	return found;
}
const NOT_WORD = runs(0);
function addWords() {
	for (const start of WORD_CONTEXTS) for (const role of Object.keys(WORDS)) for (const word of WORDS[role]) addWord(start, word, role);
	for (const state of [
		1,
		5,
		AFTER_EQUALS,
		AFTER_DOT,
		AFTER_DOTS
	]) {
		const like = rowOf(state === AFTER_DOT ? 2 : 0);
		for (const [from, to] of runs(1)) rowOf(state).set(like.subarray(from, to), from);
	}
}
addTokens();
addWords();
const NAME_PUNCTUATION = new Set(Buffer.from(".:-"));
function readName(cursor) {
	cursor.skipTrivia();
	const start = cursor.at;
	while (IS_WORD[cursor.peek()] || NAME_PUNCTUATION.has(cursor.peek())) cursor.at++;
	return cursor.bytes.toString("latin1", start, cursor.at);
}
function expect(cursor, byte) {
	const found = cursor.skipTrivia() === byte;
	cursor.at++;
	return found;
}
function skipAttributeString(cursor) {
	const quote = cursor.peek();
	for (cursor.at++; cursor.peek() !== quote; cursor.at++) {
		if (cursor.peek() === 0) return false;
		if (cursor.peek() === NEWLINE) cursor.line++;
	}
	cursor.at++;
	return true;
}
function skipChildren(cursor, name, scanBraces) {
	for (;;) {
		const byte = cursor.peek();
		if (byte === 0 || byte === GREATER || byte === CLOSE_BRACE) return false;
		if (byte === OPEN_BRACE) scanBraces();
		else if (byte !== LESS) {
			if (byte === NEWLINE) cursor.line++;
			cursor.at++;
		} else if (cursor.peek(1) === SLASH) {
			cursor.at += 2;
			return readName(cursor) === name && expect(cursor, GREATER);
		} else if (!skipElement(cursor, scanBraces)) return false;
	}
}
function skipElement(cursor, scanBraces) {
	cursor.at++;
	const name = readName(cursor);
	for (;;) {
		const byte = cursor.skipTrivia();
		if (byte === OPEN_BRACE) scanBraces();
		else if (byte === SLASH || byte === GREATER) {
			cursor.at++;
			return byte === SLASH ? expect(cursor, GREATER) : skipChildren(cursor, name, scanBraces);
		} else if (readName(cursor) === "") return false;
		else if (cursor.skipTrivia() === EQUALS) {
			cursor.at++;
			const value = cursor.skipTrivia();
			if (value !== OPEN_BRACE && !((value === QUOTE || value === DOUBLE_QUOTE) && skipAttributeString(cursor))) return false;
		}
	}
}
const [TYPE, FROM] = [Buffer.from("type"), Buffer.from("from")];
const PROMISE_MEMBERS = [
	"then",
	"catch",
	"finally"
];
const SPACE = 32;
const MOST_PARTS = 8;
function readNames(cursor) {
	let names = 0;
	let types = 0;
	cursor.at++;
	for (let words = 0, isType = false;;) {
		const byte = cursor.skipTrivia();
		if (byte === COMMA || byte === CLOSE_BRACE) {
			cursor.at++;
			if (words > 0) names++;
			if (words > 0 && isType && words % 2 === 0) types++;
			if (byte === CLOSE_BRACE) return names > 0 && names === types;
			words = 0;
		} else {
			if (words++ === 0) isType = cursor.isAt(TYPE);
			if (cursor.skipWord() === 0 && cursor.readString() === void 0) return void 0;
		}
	}
}
function readCall(cursor, kind) {
	const { line } = cursor;
	let specifier;
	cursor.attempt(() => {
		if (cursor.skipTrivia() !== OPEN_PAREN) return false;
		cursor.at++;
		const text = cursor.readString();
		const next = cursor.skipTrivia();
		if (next === CLOSE_PAREN || next === COMMA) specifier = text;
		return false;
	});
	if (specifier !== void 0) cursor.addImport(specifier, kind, line);
	return specifier !== void 0;
}
function readMeta(cursor) {
	cursor.attempt(() => {
		cursor.at++;
		const isMeta = cursor.readWord() === "meta" && cursor.skipTrivia() === DOT;
		cursor.at++;
		if (!isMeta || ![
			"env",
			"hot",
			"vitest",
			"main"
		].includes(cursor.readWord())) cursor.result.needsParse = true;
		return false;
	});
}
function readImportClause(cursor, line) {
	cursor.skipTrivia();
	let isType = cursor.isAt(TYPE);
	let onlyTypeNames = false;
	for (let parts = 0; parts <= MOST_PARTS; parts++) {
		const specifier = cursor.readString();
		if (specifier !== void 0) {
			const kind = isType && parts > 2 ? "types" : onlyTypeNames && parts === 2 ? "inline-types" : "code";
			cursor.addImport(specifier, kind, line);
			return true;
		}
		const byte = cursor.peek();
		if (byte === EQUALS && parts > 0) return false;
		if (byte === OPEN_BRACE) {
			const types = readNames(cursor);
			if (types === void 0) break;
			onlyTypeNames = types;
		} else if (byte === COMMA || byte === STAR) {
			if (byte === COMMA && parts === 1) isType = false;
			cursor.at++;
		} else if (cursor.skipWord() === 0) {
			if (parts === 0 && byte < 128) return false;
			break;
		}
	}
	throw new Doubt("an unusual import");
}
function peekMember(cursor) {
	let member = "";
	cursor.attempt(() => {
		if (cursor.skipTrivia() !== DOT) return false;
		cursor.at++;
		member = cursor.readWord();
		return false;
	});
	return member;
}
function readImportType(cursor, afterTypeof) {
	const { line } = cursor;
	return cursor.attempt(() => {
		cursor.at++;
		const specifier = cursor.readString();
		if (specifier === void 0 || cursor.skipTrivia() !== CLOSE_PAREN) return false;
		cursor.at++;
		const member = peekMember(cursor);
		const isType = afterTypeof ? !PROMISE_MEMBERS.includes(member) : /^[A-Z]/.test(member);
		if (isType) cursor.addImport(specifier, "types", line);
		return isType;
	});
}
function readImport(cursor, afterTypeof) {
	const { line } = cursor;
	const next = cursor.skipTrivia();
	if (next === DOT) readMeta(cursor);
	else if (next !== OPEN_PAREN) return cursor.attempt(() => readImportClause(cursor, line));
	else if ((cursor.isJavaScript || !readImportType(cursor, afterTypeof)) && !readCall(cursor, "code")) cursor.result.needsParse = true;
	return false;
}
function isPlainDeclaration(cursor) {
	cursor.skipTrivia();
	const start = cursor.at;
	const isPlain = !cursor.isAt(TYPE) && cursor.skipWord() > 0 && cursor.bytes[cursor.at++] === SPACE && IS_WORD[cursor.peek()] === 1 && !cursor.isAt(FROM);
	cursor.at = start;
	return isPlain;
}
function isAtFromClause(cursor) {
	return cursor.isAt(FROM) && cursor.readWord() !== "" && [QUOTE, DOUBLE_QUOTE].includes(cursor.skipTrivia());
}
function readExport(cursor) {
	const { line } = cursor;
	if (isPlainDeclaration(cursor)) return false;
	return cursor.attempt(() => {
		const word = cursor.readWord();
		const byte = cursor.skipTrivia();
		if (byte === COMMA || byte >= 128 || byte === BACKSLASH || isAtFromClause(cursor)) throw new Doubt("an unusual export");
		if (word !== "" && word !== "type" || byte !== STAR && byte !== OPEN_BRACE) return false;
		if (byte === STAR) cursor.at++;
		const onlyTypeNames = byte === OPEN_BRACE && readNames(cursor);
		if (onlyTypeNames === void 0) throw new Doubt("an unusual export");
		let next = cursor.readWord();
		if (byte === STAR && next === "as" && (cursor.readWord() || cursor.readString())) next = cursor.readWord();
		const specifier = next === "from" ? cursor.readString() : void 0;
		if (specifier === void 0 && byte === STAR) throw new Doubt("an unusual export");
		if (specifier === void 0) return false;
		cursor.addImport(specifier, word === "type" ? "types" : onlyTypeNames ? "inline-types" : "code", line);
		return true;
	});
}
function readDeclare(cursor) {
	const { line } = cursor;
	cursor.attempt(() => {
		const word = cursor.readWord();
		if (word === "global" || word === "module") cursor.result.declares = true;
		const specifier = word === "module" ? cursor.readString() : void 0;
		if (specifier !== void 0) cursor.addImport(specifier, "types", line);
		return specifier !== void 0;
	});
}
const [BANG, HASH, MINUS, QUESTION] = Buffer.from("!#-?");
const TYPE_PARAMETERS = /^<\s*(const\s+)?[\w$]+\s*(,|=|:|extends\s|>\s*\()/;
var ScriptScanner = class extends Cursor {
	dialect;
	retryBudget = this.bytes.length * 4;
	afterParens = [];
	constructor(bytes, dialect) {
		super(bytes, dialect === "js");
		this.dialect = dialect;
	}
	scan() {
		if (this.peek() === 239 && this.peek(1) === 187 && this.peek(2) === 191) this.at = 3;
		if (this.peek() === HASH && this.peek(1) === BANG) this.at = this.bytes.includes(NEWLINE) ? this.bytes.indexOf(NEWLINE) : this.bytes.length;
		if (this.scanCode()) throw new Doubt("a brace closes nothing");
	}
	scanBraces = () => {
		this.at++;
		if (!this.scanCode()) throw new Doubt("a brace is not closed");
	};
	scanCode() {
		const { bytes, afterParens } = this;
		const transitions = TRANSITIONS;
		const end = bytes.length;
		const parens = afterParens.length;
		let braces = 0;
		for (let at = this.at, state = 0;;) {
			let byte = 0;
			for (; at < end; at++) {
				byte = bytes[at] ?? 0;
				const next = transitions[state << 8 | byte] ?? 65535;
				if (next === 65535) break;
				state = next;
			}
			const role = ROLES[state];
			state = CONTEXTS[state] ?? 1;
			this.at = at++;
			if (role !== void 0) {
				state = this.afterWord(role, state);
				at = this.at;
			} else if (at > end) break;
			else if (byte === NEWLINE) this.line++;
			else if (byte === OPEN_PAREN) {
				afterParens.push(state === 3 ? 0 : 1);
				state = 0;
			} else if (byte === CLOSE_PAREN) {
				if (afterParens.length === parens) throw new Doubt("a parenthesis closes nothing");
				state = afterParens.pop() ?? 1;
			} else if (byte === OPEN_BRACE) {
				braces++;
				state = 0;
			} else if (byte !== CLOSE_BRACE) {
				state = this.afterToken(byte, state);
				at = this.at;
			} else if (braces-- > 0) state = 5;
			else {
				if (afterParens.length > parens) throw new Doubt("a parenthesis is not closed");
				this.at = at;
				return true;
			}
		}
		if (braces > 0 || afterParens.length > parens) throw new Doubt("a bracket is not closed");
		return false;
	}
	afterToken(byte, context) {
		const start = this.at;
		if (byte === QUOTE || byte === DOUBLE_QUOTE) {
			if (this.skipString()) this.addLiteral(start + 1, this.at - 1);
			return 1;
		}
		if (byte === BACKTICK) {
			this.skipTemplate();
			return 1;
		}
		if (byte === SLASH) return this.skipComment() ? context : this.afterSlash(context);
		if (byte === LESS) return this.afterLess(context);
		if (byte === 0) throw new Doubt("the file is not UTF-8 text");
		if (byte >= 128 || byte === BACKSLASH) throw new Doubt("a name that is not plain ASCII");
		return byte === BANG ? this.afterBang(context) : this.afterSign(byte, context);
	}
	afterBang(context) {
		const isAttached = this.peek(-1) > 32;
		this.at++;
		if (context !== 1 && context !== 5 || this.peek() === EQUALS) return 0;
		return isAttached ? context : 5;
	}
	afterSign(sign, context) {
		const isDoubled = this.peek(1) === sign;
		if (isDoubled && sign === MINUS && this.peek(2) === GREATER) throw new Doubt("\"-->\" may start a comment");
		const isAttached = this.peek(-1) > 32 && this.peek(-1) !== SLASH;
		this.at += isDoubled ? 2 : 1;
		if (!isDoubled) return 0;
		return context === 1 && !isAttached ? 5 : context;
	}
	afterWord(role, before) {
		const isProperty = before === 2;
		if (role === "import") return !isProperty && readImport(this, before === 4) ? 0 : 1;
		if (role === "export") return !isProperty && readExport(this) ? 0 : 1;
		if (role === "declare") readDeclare(this);
		else if (this.hasEffect(role, isProperty)) this.result.needsParse = true;
		return 1;
	}
	hasEffect(role, isProperty) {
		if (role === "require") return isProperty || !readCall(this, "code");
		if (role === "mock") return isProperty && !readCall(this, "mock") && this.mayBeCall();
		return role === "effect" || this.skipTrivia() === OPEN_PAREN;
	}
	mayBeCall() {
		const next = this.skipTrivia();
		return next === OPEN_PAREN || next === LESS || next === QUESTION && this.peek(1) === DOT && !IS_WORD[this.peek(2)];
	}
	startsLine() {
		const { bytes } = this;
		for (let at = this.at - 1; at >= 0 && (bytes[at] ?? 0) <= 32; at--) if (bytes[at] === NEWLINE || bytes[at] === RETURN) return true;
		return false;
	}
	mayFollowTypeArguments() {
		let back = -1;
		while (this.at + back > 0 && this.peek(back) <= 32) back--;
		return this.peek(back) === GREATER && this.peek(back - 1) !== EQUALS;
	}
	afterSlash(context) {
		if ((context === 0 || context === 4) && !this.mayFollowTypeArguments()) {
			this.skipRegExp();
			return 1;
		}
		if (context !== 1 || this.startsLine()) throw new Doubt("a slash may divide or start a regular expression");
		this.at++;
		return 0;
	}
	afterLess(context) {
		const next = this.peek(1);
		if (next === SLASH || next === BANG) throw new Doubt("markup outside of JSX");
		if (this.dialect === "ts" || context === 1 || context === 2) {
			this.at += next === LESS ? 2 : 1;
			return 0;
		}
		const start = this.at;
		if (this.attempt(() => {
			const found = skipElement(this, this.scanBraces);
			if (!found) this.retryBudget -= this.at - start;
			return found;
		})) return 1;
		if (this.retryBudget < 0 || !TYPE_PARAMETERS.test(this.bytes.toString("latin1", start, start + 120))) throw new Doubt("\"<\" may start JSX");
		this.at++;
		return 0;
	}
	skipTemplate() {
		const { bytes } = this;
		const start = this.at + 1;
		let folderEnd = start;
		let hasHole = false;
		let at = start;
		for (let byte = bytes[at]; byte !== BACKTICK; byte = bytes[at]) {
			if (byte === void 0) throw new Doubt("a template does not end");
			if (byte === BACKSLASH) at++;
			if (bytes[at] === NEWLINE) this.line++;
			else if (bytes[at] === SLASH && !hasHole) folderEnd = at + 1;
			at++;
			if (byte !== DOLLAR || bytes[at] !== OPEN_BRACE) continue;
			hasHole = true;
			this.at = at;
			this.scanBraces();
			at = this.at;
		}
		this.addLiteral(start, hasHole ? folderEnd : at);
		this.at = at + 1;
	}
};
function scanScript(bytes, dialect) {
	const scanner = new ScriptScanner(bytes, dialect);
	try {
		scanner.scan();
		const { result } = scanner;
		result.imports = result.imports.slice();
		result.literals = result.literals.slice();
		return result;
	} catch (error) {
		if (!(error instanceof Doubt || error instanceof RangeError)) throw error;
		return {
			...scanner.result,
			needsParse: true,
			doubt: error.message
		};
	}
}
function isMarkup(extension) {
	return COMPONENT_EXTENSIONS.includes(extension) || PAGE_EXTENSIONS.includes(extension);
}
function scriptOf(path, bytes) {
	const extension = require_paths.extensionOf(path);
	const text = require_text.decodeText(bytes);
	return isMarkup(extension) ? splitMarkup(text, extension) : {
		script: text,
		dialect: dialectOf$1(extension)
	};
}
function scanFile(path, bytes) {
	const extension = require_paths.extensionOf(path);
	if (STYLE_EXTENSIONS.includes(extension)) return {
		...emptyScan(),
		imports: scanStyles(require_text.decodeText(bytes))
	};
	if (GRAPHQL_EXTENSIONS.includes(extension)) return {
		...emptyScan(),
		imports: scanGraphQl(require_text.decodeText(bytes))
	};
	if (!isMarkup(extension)) return scanScript(bytes, dialectOf$1(extension));
	const { script, dialect, imports } = splitMarkup(require_text.decodeText(bytes), extension);
	const result = scanScript(Buffer.from(script), dialect);
	return {
		...result,
		imports: [...result.imports, ...imports]
	};
}
const TYPICAL_BYTES = 4e3;
const NODE_SHEBANG = /^#!.*\b(node|tsx|ts-node|bun|deno|zx)\b/;
const UNREAD = {
	...emptyScan(),
	doubt: "is too large to read",
	isBundle: true
};
function mayBeCommand(path, { kind }) {
	return require_paths.extensionOf(path) === "" && (kind === "executable" || /(^|\/)bin\//.test(path));
}
const keyOf = (path, { id }) => id + require_paths.extensionOf(path);
function scanOf(path, bytes) {
	if (!isScanned(path) && !NODE_SHEBANG.test(bytes.toString("latin1", 0, 120))) return false;
	const scan = scanFile(path, bytes);
	return bytes.length > 1e6 ? {
		...scan,
		isBundle: true
	} : scan;
}
async function scanAll(tree, paths, cache) {
	const table = cache?.table("javascript-scans");
	const scans = new Map();
	const [cached, unknown] = [[], []];
	paths.forEach((path) => {
		const entry = tree.entry(path);
		if (!require_checkout.isFile(entry) || !(isScanned(path) || mayBeCommand(path, entry)) || isInstalled(path)) return;
		const scan = table?.isEmpty === false ? table.get(keyOf(path, entry)) : void 0;
		scans.set(path, scan ?? false);
		(scan === void 0 ? unknown : cached).push(path);
	});
	tree.passOver(cached);
	const onFile = (path, bytes, entry) => {
		const scan = tree.deriveFrom(bytes, path, scanOf);
		scans.set(path, scan);
		table?.set(keyOf(path, entry), scan, Math.ceil(bytes.length / TYPICAL_BYTES));
	};
	await tree.load(unknown, onFile, (path) => scans.set(path, isScanned(path) && UNREAD));
	return scans;
}
const scanWholeTree = require_index.memoizedBy(({ both, cache }) => scanAll(both, both.paths, cache));
const TOO_MANY = `its \`extends\` chain has more than 100 files`;
function isTsConfig(path) {
	return /^[jt]sconfig([.-].*)?\.json$/.test(require_paths.nameOf(path));
}
var TsConfigs = class TsConfigs {
	tree;
	workspace;
	byFolder = new Map();
	chains = new Map();
	applying = new Map();
	constructor(tree, workspace, paths) {
		this.tree = tree;
		this.workspace = workspace;
		for (const path of paths) {
			const config = this.configAt(path);
			const referenced = config.references.filter((other) => require_paths.nameOf(other) !== "tsconfig.json" && tree.has(other));
			for (const each of [config, ...referenced.map((other) => this.configAt(other))]) require_index.append(this.byFolder, require_paths.folderOf(path), each);
		}
	}
	static async read(tree, workspace) {
		const paths = tree.paths.filter((path) => path.endsWith(".json") && isTsConfig(path) && !isInstalled(path));
		await tree.load(paths);
		return new TsConfigs(tree, workspace, paths);
	}
	at(folder) {
		return this.byFolder.get(folder) ?? [];
	}
	above(folder) {
		return require_index.ensure(this.applying, folder, () => [...this.at(folder), ...folder === "" ? [] : this.above(require_paths.folderOf(folder))]);
	}
	extended(folder, specifier) {
		const { name, subpath } = splitSpecifier(specifier);
		return (isRelative(specifier) ? [require_paths.joinPath(folder, specifier)] : this.workspace.packagesNamed(name, folder).flatMap((manifest) => {
			return [
				...mapTargets(fieldsOf(manifest.fields?.["exports"]), subpath ? `./${subpath}` : "."),
				subpath,
				...subpath ? [] : pathsIn(manifest.fields?.["tsconfig"])
			].map((target) => require_paths.joinPath(manifest.folder, target));
		})).flatMap((place) => place === void 0 ? [] : [
			place,
			`${place}.json`,
			require_paths.inFolder(place, "tsconfig.json")
		]).filter((path) => this.tree.has(path)).slice(0, 1);
	}
	chainAt(written, depth) {
		const { path, links } = this.tree.follow(written);
		const alone = {
			files: [...links, path],
			fields: {},
			options: new Map()
		};
		const failed = (trouble) => ({
			...alone,
			unreadable: {
				path,
				trouble
			}
		});
		if (!this.tree.isFile(path)) return failed("it is not a file");
		if (depth > 100) return failed(TOO_MANY);
		return require_index.ensure(this.chains, written, () => {
			this.chains.set(written, alone);
			const { value: fields, trouble } = asTable(jsonReading(this.tree, path));
			if (!fields) return failed(trouble);
			const folder = require_paths.folderOf(path);
			const parents = pathsIn(fields["extends"]).flatMap((specifier) => this.extended(folder, specifier)).map((parent) => this.chainAt(parent, depth + 1));
			const files = require_index.unique([alone, ...parents].flatMap((chain) => chain.files));
			if (files.length > 100) return failed(TOO_MANY);
			const options = new Map(parents.flatMap((parent) => [...parent.options]));
			for (const [key, value] of Object.entries(fieldsOf(fields["compilerOptions"]))) options.set(key, {
				value,
				folder
			});
			return {
				files,
				unreadable: parents.find(({ unreadable }) => unreadable)?.unreadable,
				fields,
				options
			};
		});
	}
	configAt(path) {
		const { files, unreadable, fields, options } = this.chainAt(path, 0);
		const own = require_paths.folderOf(path);
		const place = (folder, target) => {
			const inOwn = /^\$\{configDir\}\/?(.*)$/.exec(target)?.[1];
			const placed = require_paths.joinPath(inOwn === void 0 ? folder : own, (inOwn ?? target).replaceAll("\\", "/"));
			return placed === void 0 ? [] : [placed];
		};
		const folders = (key) => stringsIn(options.get(key)?.value).flatMap((target) => place(options.get(key)?.folder ?? own, target));
		const listedAt = (key) => stringsIn(fields[key]).flatMap((target) => place(own, target));
		const [baseUrl] = folders("baseUrl");
		const paths = options.get("paths");
		const map = fieldsOf(paths?.value);
		return {
			files,
			unreadable,
			candidates: (specifier) => [...mapTargets(map, specifier).flatMap((target) => place(baseUrl ?? paths?.folder ?? own, target)), ...baseUrl === void 0 ? [] : place(baseUrl, specifier)],
			references: listedAt("references"),
			roots: [...listedAt("include"), ...listedAt("files")],
			outDirs: [...folders("outDir"), ...folders("declarationDir")],
			rootDirs: folders("rootDirs"),
			rootDir: folders("rootDir")[0],
			jsxImportSource: stringsIn(options.get("jsxImportSource")?.value)[0],
			keepsImports: [
				"verbatimModuleSyntax",
				"preserveValueImports",
				"importsNotUsedAsValues"
			].some((key) => Boolean(options.get(key)?.value))
		};
	}
};
const COMPILER_CONFIG = /^\.?(babel|swc|postcss|tailwind|svelte|vue|next|nuxt|astro|metro|nyc)(rc|\.config)(\.|$)/;
const UNRELATED_CONFIG = /^\.?(eslint|oxlint|oxfmt|prettier|stylelint|commitlint|lint-?staged|release|semantic-release|renovate|knip|typedoc|cspell|size-limit|bump|rollup|rolldown|tsup|tsdown|webpack|rspack|build|docusaurus|vite|vitest|jest|mocha|playwright|cypress|karma|drizzle|sentry)(rc)?[.-]/;
const ENV_FILE = /^\.env(\.(?!example|sample|template).*)?$/;
function holdsSettings(path, isProject) {
	const name = require_paths.nameOf(path);
	if (name === "package.json" || isTsConfig(name) || COMPILER_CONFIG.test(name)) return true;
	return isProject && (ENV_FILE.test(name) || isToolConfig(path) && !UNRELATED_CONFIG.test(name));
}
function linkNamed(linker, from, data) {
	linkMentions(linker, from, stringsIn(data).map((text) => ({
		text,
		line: 1
	})), () => false);
}
function linkFile(linker, id, path) {
	const { facts, resolver, comparison } = linker;
	const { tree, workspace } = resolver.layout;
	const isCompiler = COMPILER_CONFIG.test(require_paths.nameOf(path));
	const holder = countsWhole(linker, path) ? path : `${path}#compilers`;
	const direct = isToolConfig(path) && !isCompiler || void 0;
	facts.depend(id, {
		to: holder,
		kind: "includes",
		direct
	}, { guess: true });
	if (require_paths.nameOf(path) === "package.json") {
		const { fields, trouble } = workspace.at(require_paths.folderOf(path)) ?? {};
		if (fields || !comparison.head.has(path)) facts.understand(path);
		else if (trouble !== void 0) facts.doubt(path, describeUnreadable({
			path,
			trouble
		}));
		linkNamed(linker, holder, [
			fields?.["babel"],
			fields?.["postcss"],
			fields?.["nyc"]
		]);
	} else if (isCompiler && !isToolConfig(path) && tree.isFile(path)) linkNamed(linker, path, readJson(tree, path));
}
function linkTsConfig(linker, id, { files, unreadable, jsxImportSource }) {
	const { facts, resolver, comparison } = linker;
	const [own = ""] = files;
	for (const to of files) facts.depend(id, {
		to,
		kind: "includes"
	}, { guess: unreadable !== void 0 });
	for (const runtime of jsxRuntimes(jsxImportSource)) linkResolution(linker, id, resolver.resolve(own, runtime), { kind: "compiles JSX with" });
	if (!unreadable || !comparison.head.has(own) || isFixture(own)) return;
	const { path, trouble } = unreadable;
	facts.doubt(path, describeUnreadable(unreadable));
	facts.markTestSide(path);
	facts.boundaries.push({
		path,
		kind: "unparsed",
		reach: "code",
		detail: `cannot be read (${trouble})`
	});
}
function declarationsByFolder({ sources, resolver }) {
	const addsGlobalTypes = ({ path, declares }) => isDeclarationFile(path) || declares === true && /\.[cm]?tsx?$/.test(path);
	return require_index.groupBy([...sources.values()].filter(addsGlobalTypes).map(({ path }) => path), (path) => resolver.layout.workspace.nearest(require_paths.folderOf(path))?.folder ?? "");
}
function folderSettings(linker) {
	const { facts, resolver } = linker;
	const { tree, tsconfigs } = resolver.layout;
	const declarations = declarationsByFolder(linker);
	const known = new Map();
	const nodeOf = (folder) => {
		const parent = folder === "" ? void 0 : settingsAt(require_paths.folderOf(folder));
		const isProject = folder === "" || tree.has(require_paths.inFolder(folder, "package.json"));
		const files = tree.filesIn(folder).filter((path) => holdsSettings(path, isProject));
		if (files.length === 0 && !declarations.has(folder)) return parent;
		return facts.group(`js-settings/${folder}`, `the settings of ${folder || "the root folder"}`, (id) => {
			if (parent !== void 0) facts.depend(id, {
				to: parent,
				kind: "inherits"
			});
			const schemas = tree.filesUnder(require_paths.inFolder(folder, "prisma")).filter((path) => path.endsWith(".prisma"));
			for (const to of schemas) facts.depend(id, {
				to,
				kind: "includes"
			}, { guess: true });
			for (const path of files) linkFile(linker, id, path);
			for (const to of declarations.get(folder) ?? []) facts.depend(id, {
				to,
				kind: "includes",
				phase: "static",
				direct: true
			}, { guess: true });
			for (const config of tsconfigs.at(folder)) linkTsConfig(linker, id, config);
		});
	};
	const settingsAt = (folder) => require_index.ensure(known, folder, () => nodeOf(folder));
	return settingsAt;
}
const SINK_MODULES = /^(node:)?(fs|fs\/promises|child_process|worker_threads|vm|module)$|^(fs-extra(\/esm)?|graceful-fs|mz\/fs|glob|fast-glob|globby|tinyglobby|execa|cross-spawn|nano-spawn|tinyexec|node-pty|zx|bun|shelljs|@actions\/exec|jiti|tsx\/.*|cosmiconfig|lilconfig|c12|unconfig|import-(from|cwd|fresh)|require-(from-string|dir|all|directory)|bundle-require|proxyquire|rewire|esmock|vite|vitest\/node|eslint|ts-morph|madge)$/;
const PATH_MODULES = /^(node:)?(path(\/posix)?|os)$|^(pathe|upath|tmp|tempy)$/;
const COST = 100;
var Analyses = class {
	tree;
	around;
	targetsOf;
	table;
	questions = [];
	parser = require_index.once(async () => {
		const { analyzeFile, Surroundings } = await Promise.resolve().then(() => require("./analyzer.js"));
		const surroundings = new Surroundings(this.around, (importer, specifier) => {
			const targets = this.targetsOf(importer, specifier);
			if (this.table) this.questions.push([
				importer,
				specifier,
				JSON.stringify(targets ?? null)
			]);
			return targets;
		});
		return (path) => analyzeFile(this.tree, path, surroundings);
	});
	constructor(tree, around, targetsOf, cache) {
		this.tree = tree;
		this.around = around;
		this.targetsOf = targetsOf;
		this.table = cache?.table("javascript-analyses");
	}
	async of(path) {
		const key = `${this.tree.entry(path)?.id} ${path}`;
		const kept = this.table?.get(key);
		const holds = ([importer, specifier, answer]) => JSON.stringify(this.targetsOf(importer, specifier) ?? null) === answer;
		if (kept?.questions.every(holds)) return kept.analysis;
		const analyze = await this.parser();
		this.questions = [];
		const analysis = analyze(path);
		if (!("trouble" in analysis)) this.table?.set(key, {
			questions: this.questions,
			analysis
		}, COST);
		return analysis;
	}
};
function bringsEffects({ specifier, kind }) {
	return kind === "code" && !specifier.startsWith(".") && SINK_MODULES.test(specifier);
}
function buildsPaths({ specifier, kind }) {
	return kind === "code" && !specifier.startsWith(".") && PATH_MODULES.test(specifier);
}
function needsAnalysis({ path, imports, needsParse, doubt }) {
	if (doubt !== void 0 || imports.some(buildsPaths)) return true;
	return (needsParse || imports.some(bringsEffects)) && !isDeclarationFile(path);
}
function sourceOf(path, { imports, literals, needsParse, doubt, declares, isBundle }) {
	return {
		path,
		imports,
		literals,
		needsParse,
		doubt,
		declares: declares ?? doubt !== void 0,
		isBundle,
		effects: []
	};
}
function complete(source, analysis) {
	if ("trouble" in analysis) {
		source.doubt = `could not be analyzed (${analysis.trouble.slice(0, 80)})`;
		return;
	}
	const { imports, literals, effects } = analysis;
	const fromMarkup = source.imports.filter(({ kind }) => kind === "style" || kind === "asset");
	Object.assign(source, {
		imports: [...imports, ...fromMarkup],
		literals,
		effects,
		doubt: void 0
	});
}
async function readSources(tree, scans, resolver, cache) {
	const sources = new Map();
	scans.forEach((scan, path) => scan && sources.set(path, sourceOf(path, scan)));
	const queue = new Set([...sources.values()].filter(needsAnalysis));
	if (queue.size === 0) return sources;
	const follows = (path) => {
		const source = sources.get(path);
		return source !== void 0 && !source.isBundle && queue.has(source);
	};
	const analyses = new Analyses(tree, resolver.layout.tree, targetFinder(resolver, follows), cache);
	let importers;
	for (const source of queue) {
		if (source.isBundle) source.doubt = "is too large to analyze";
		else complete(source, await analyses.of(source.path));
		if (!source.effects.some((effect) => effect.kind === "share" && effect.text.startsWith(""))) continue;
		importers ??= importersOf(sources, resolver);
		for (const importer of importers.get(source.path) ?? []) queue.add(importer);
	}
	return sources;
}
function importersOf(sources, resolver) {
	const importers = new Map();
	for (const source of sources.values()) for (const { specifier, kind } of source.imports) if (kind === "code") for (const file of resolver.resolve(source.path, specifier).files) require_index.append(importers, file, source);
	return importers;
}
const LOADED_BY_NAME = /(^|\/)(migrations?|seed(er)?s|public|static|templates)\/|^(((apps|packages|services)\/[^/]+|server|backend)\/)?config\//;
const FOUND_BY_TOOLS = [
	...STYLE_EXTENSIONS,
	...PAGE_EXTENSIONS,
	...GRAPHQL_EXTENSIONS
];
function standsAlone(path) {
	return !FOUND_BY_TOOLS.includes(require_paths.extensionOf(path)) && !isFixture(path) && !LOADED_BY_NAME.test(path);
}
async function commandsOf({ comparison, layout, runners }, catalog) {
	const known = new Map();
	const commands = new Map();
	for (const entry of catalog.entries) {
		const { run = "", env = {}, cwd = "" } = entry.suite;
		const folder = (entry.cwd ?? cwd).replace(/^\.$/, "");
		const key = `${entry.check.suite}/${folder}`;
		let command = known.get(key);
		if (!command) {
			const expanded = expandLine(run.replaceAll("{files}", ""), layout.workspace.nearest(folder));
			command = {
				folder,
				commands: [...expanded, {
					env,
					words: []
				}],
				runners: []
			};
			for (const invocation of invocationsIn(comparison.head, expanded, folder)) command.runners.push(await runners.of(invocation));
			known.set(key, command);
		}
		commands.set(entry, command);
	}
	return commands;
}
async function changeLinker(linker) {
	const names = [
		"package.json",
		"pnpm-workspace.yaml",
		...Object.keys(LOCKFILES)
	];
	if (!linker.comparison.differences.some(({ path }) => names.includes(require_paths.nameOf(path)))) return void 0;
	const { ChangeLinker } = await Promise.resolve().then(() => require("./change-linker.js"));
	return ChangeLinker.of(linker);
}
async function collect(surveyed, facts, catalog) {
	const { comparison, layout } = surveyed;
	const commands = await commandsOf(surveyed, catalog);
	const runners = surveyed.runners.all;
	const babel = await babelAliases(layout);
	const { resolver, stubs } = aliasedResolver(layout, runners, babel.aliases);
	for (const { projects } of runners) for (const file of projects.flatMap((each) => setupModules(resolver, each)).flatMap(({ files }) => files)) facts.markTestSide(file);
	const sources = await readSources(layout.tree, await scanWholeTree(comparison), resolver, comparison.cache);
	const linker = {
		facts,
		comparison,
		resolver,
		sources
	};
	linker.changes = await changeLinker(linker);
	const harmless = new Map([...babel.places, ...harmlessPlaces(runners)]);
	const keepsInlineTypes = runners.some(({ invocation }) => invocation.tool.name !== "vitest");
	const link = (source) => {
		const isHarmless = (place) => harmless.get(source.path)?.has(place) === true || isToolConfig(source.path) && place === require_paths.folderOf(source.path);
		linkImports(linker, source, keepsInlineTypes);
		linkMentions(linker, source.path, source.literals, isHarmless);
		for (const effect of source.effects) linkEffect(linker, source.path, effect, isHarmless);
	};
	const settingsAt = folderSettings(linker);
	for (const source of sources.values()) {
		if (standsAlone(source.path)) facts.understand(source.path);
		link(source);
		const settings = settingsAt(require_paths.folderOf(source.path));
		if (settings !== void 0) facts.depend(source.path, {
			to: settings,
			kind: "is governed by"
		});
	}
	for (const { folder } of layout.workspace.manifests) settingsAt(folder);
	if (hasUnexplainedDeletion(facts, comparison)) {
		const modified = comparison.differences.filter(({ status }) => status === "modified").map(({ path }) => path);
		const earlier = await readSources(comparison.before, await scanAll(comparison.before, modified), resolver);
		linkEarlier(facts, () => earlier.forEach(link));
	}
	const projects = linkRunners(linker, runners, stubs);
	linkChecks(linker, commands, projects, surveyed.id);
	await linker.changes?.finish({
		commands,
		projects,
		settingsAt
	});
	if (layout.workspace.unreadable.length > 0) throw new Error(layout.workspace.unreadable.map(describeUnreadable).join(" "));
}
const ID$1 = "javascript";
function packagesOf(workspace) {
	const roots = new Set(workspace.roots.values());
	return workspace.projects().map((manifest) => ({
		name: manifest.name ?? (manifest.folder || "."),
		folder: manifest.folder,
		needs: workspace.needsOf(manifest).map(({ folder }) => folder),
		listed: !roots.has(manifest) && isMaintained(workspace, manifest)
	}));
}
function unreadableGap(file) {
	return {
		code: "unreadable-manifest",
		path: file.path,
		detail: describeUnreadable(file),
		fix: "Correct the file."
	};
}
function unlistedGaps(runners) {
	return runners.filter(({ projects }) => projects.some(({ unlisted }) => unlisted)).map(({ configs: [path], invocation: { tool, folder } }) => ({
		code: "unreadable-runner-config",
		path,
		detail: `Which files ${tool.name} runs cannot be read from ${path ?? `its config in ${folder || "the root folder"}`} without running it.`,
		fix: "Declare the suite under `checks`; `alibi init` writes a start."
	}));
}
const javascript = {
	id: ID$1,
	version: "4",
	readAhead: (comparison) => comparison.head.has("package.json") ? scanWholeTree(comparison) : void 0,
	async survey(comparison) {
		const { head, both: tree } = comparison;
		const workspace = await Workspace.read(comparison);
		const tsconfigs = await TsConfigs.read(tree, workspace);
		const layout = {
			tree,
			workspace,
			tsconfigs,
			finder: new FileFinder(comparison, workspace, tsconfigs),
			isOutsidePackage: outsidePackageTest(tree, workspace)
		};
		const runners = new Runners(head, new Resolver(layout));
		await runners.discover();
		const packages = packagesOf(workspace);
		const listed = packages.filter((found) => found.listed).map(({ folder }) => folder);
		const implied = runners.all.filter(({ invocation }) => invocation.script === void 0);
		const scripts = await new TestScripts(head, workspace, runners).read();
		const wrappers = scripts.filter((script) => script.name === "test" && wrapsRunner(script));
		const runs = distinctRuns(scripts, implied, new Set(wrappers.map(({ manifest }) => manifest.folder)));
		const suites = {};
		for (const { name, suite } of [...testSuites(head, workspace, runs), ...scriptSuites(workspace, scripts, runs, listed)]) addSuite(suites, name, suite);
		return {
			packages,
			suites,
			suiteGaps: [...workspace.unreadable.map(unreadableGap), ...unlistedGaps(runners.all)],
			brokenManifests: workspace.unreadable.map((file) => ({
				path: file.path,
				detail: describeUnreadable(file)
			})),
			hasRunner: (folder) => runners.all.some(({ invocation }) => invocation.folder === folder && !passesWithNoTests(invocation)),
			testFiles: head.paths.filter((path) => isTestLike(path) && !isFixture(path) && !isInstalled(path)),
			setupSteps: (wanted) => setupSteps(head, workspace, wanted),
			collect: (facts, catalog) => collect({
				id: ID$1,
				comparison,
				layout,
				runners
			}, facts, catalog)
		};
	}
};
const isBuildFile = (path) => [
	"pom.xml",
	".gradle",
	".gradle.kts"
].some((end) => path.endsWith(end));
const jvm = {
	id: "jvm",
	version: "2",
	survey: async (comparison) => comparison.both.paths.some(isBuildFile) ? (await Promise.resolve().then(() => require("./survey3.js"))).survey(comparison) : EMPTY_SURVEY
};
const mixed = {
	id: "mixed",
	version: "1",
	async extend(gathered) {
		if (gathered.catalog.checked.size > 1) await (await Promise.resolve().then(() => require("./link.js"))).linkLanguages(gathered);
		return { gaps: [] };
	}
};
const ID = "python";
const python = {
	id: ID,
	version: "2",
	async survey(comparison) {
		if (!comparison.both.paths.some((path) => path.endsWith(".py"))) return EMPTY_SURVEY;
		const { survey } = await Promise.resolve().then(() => require("./survey4.js"));
		return survey(ID, comparison);
	}
};
const DOCUMENT = /\.(json[c5]?|ya?ml|(json)?schema|openapi|oas)$/i;
const LOCKFILE = /^(package-lock|npm-shrinkwrap|pnpm-lock)\./;
const BUF_CONFIG = /^buf\.(work(\.yaml)?|yaml|mod|lock)$/;
function isDocument(path) {
	return DOCUMENT.test(path) && !LOCKFILE.test(require_paths.nameOf(path));
}
function mayBeSchema(path) {
	return isDocument(path) && (require_paths.nameOf(path) !== "package.json" || /schema/i.test(path));
}
function isProto(path) {
	return require_paths.extensionOf(path) === ".proto";
}
function isBufConfig(path) {
	return BUF_CONFIG.test(require_paths.nameOf(path));
}
function isSchemaPart(tree, path) {
	const kind = tree.entry(path)?.kind;
	return mayBeSchema(path) || isProto(path) || kind === "symlink" || kind === "file" && ["", ".avsc"].includes(require_paths.extensionOf(path));
}
const LARGE_BYTES = 65536;
const API_PATH = /api|swagger|oas|schema|spec|contract/i;
const EMBEDDING_KEYS = ["$ref", "externalValue"];
const KEYS = [
	...EMBEDDING_KEYS,
	"$id",
	"$schema",
	"$self",
	"$dynamicRef",
	"$recursiveRef",
	"discriminator",
	"operationRef",
	"\\u0024"
];
function textWith(keys, content) {
	const searched = content[0] === 255 || content[0] === 254 ? require_text.decodeText(content) : content;
	return keys.some((key) => searched.includes(key)) ? require_text.decodeText(content) : void 0;
}
function schemaText(content) {
	return textWith(KEYS, content);
}
async function mayBeReferredTo(tree, paths) {
	if (paths.length === 0) return false;
	const documents = tree.paths.filter(isDocument);
	const large = new Set(await tree.largerThan(LARGE_BYTES, documents.filter((path) => !API_PATH.test(path))));
	const endings = require_index.unique(paths.map((path) => path.endsWith(".json") ? require_paths.nameOf(path) : require_paths.extensionOf(path) || require_paths.nameOf(path)));
	const ending = new RegExp(`(?:${endings.map(require_text.escapeRegExp).join("|")})(?!\\w)`, "i");
	let found = false;
	await tree.scan(documents.filter((path) => !large.has(path)), (_, content) => found ||= ending.test(textWith(EMBEDDING_KEYS, content) ?? ""));
	return found;
}
const isSure = ({ guess }) => !guess;
function spread(starts, references, toward) {
	const next = require_index.groupBy(references, (reference) => reference[toward === "from" ? "to" : "from"]);
	const origins = new Map([...starts].sort().map((path) => [path, path]));
	for (const [path, origin] of origins) for (const { [toward]: other } of next.get(path) ?? []) if (!origins.has(other)) origins.set(other, origin);
	return origins;
}
function openDirectEdges({ facts, catalog }, schemas) {
	const twinsOf = (uses) => uses.filter(({ to, direct }) => direct && schemas.has(to)).map((edge) => ({
		...edge,
		direct: void 0
	}));
	const traits = {
		guess: true,
		passive: true
	};
	for (const { id, uses } of facts.graphNodes()) for (const twin of twinsOf(uses)) facts.depend(id, twin, traits);
	for (const { check } of catalog.entries) for (const twin of twinsOf(check.uses)) check.uses.push(facts.target(twin, traits));
}
function account({ facts, catalog, tree, isInert }, changed, references) {
	const graph = new require_graph.ReverseGraph(facts.graphNodes());
	const checked = new Set(catalog.entries.flatMap(({ check }) => check.uses.map(({ to }) => to)));
	const sure = references.filter(isSure);
	const known = new Set(references.flatMap(({ from, to }) => [from, to]).filter((path) => graph.accountsFor(path)));
	const used = [...new Set(sure.filter(({ from, to }) => known.has(from) && !known.has(to)).map(({ from }) => from))].filter((path) => [...graph.reach([path]).keys()].some((id) => checked.has(id)));
	const explained = new Set([...known, ...spread(used, sure, "to").keys()]);
	const loose = new Set(references.map(({ from }) => from).filter((path) => !explained.has(path) && !isInert(path)));
	const doubted = spread(loose, references, "to");
	const trusted = [...changed].filter((path) => explained.has(path) && !isInert(path));
	for (const to of trusted) if (!doubted.has(to) && isSchemaPart(tree, to)) facts.target({
		to,
		kind: "refers to"
	});
	return [...spread(trusted, sure, "from")].filter(([path]) => loose.has(path) && !changed.has(path)).map(([path, origin]) => ({
		code: "unaccounted-path",
		path,
		detail: `Nothing shows what depends on ${path}, which takes in ${origin}.`,
		fix: "List it under the `inputs` of the checks that use it, or under `policy.inert` if none does."
	}));
}
function linkReferences(gathered, all) {
	const changed = new Set(gathered.comparison.differences.map(({ path }) => path));
	const affected = spread(changed, all, "from");
	const passed = all.filter(({ from, to }) => from !== to && affected.has(to));
	if (passed.length === 0) return [];
	const references = [...require_index.groupBy(passed, ({ from, to }) => `${from}\0${to}`).values()].flatMap((alike) => alike.find(isSure) ?? alike.slice(0, 1));
	for (const { from, to, kind, line } of references) gathered.facts.depend(from, {
		to,
		kind,
		line: line?.()
	}, {
		guess: true,
		passive: true
	});
	openDirectEdges(gathered, new Set(references.map(({ from }) => from)));
	return account(gathered, changed, references);
}
function filesAt(tree, path) {
	if (path === void 0) return [];
	const destination = tree.follow(path);
	return tree.has(destination.path) ? [destination.path, ...destination.links] : destination.links;
}
function linksToSchemas(tree, references) {
	const schemas = new Set(references.map(({ from }) => from));
	return tree.symlinks.map((from) => ({
		from,
		to: tree.follow(from).path,
		kind: "links to"
	})).filter(({ to }) => schemas.has(to));
}
function changesDetour({ differences, head, before }) {
	return differences.some(({ path }) => [head, before].some((tree) => tree.has(path) && !tree.isFile(path)));
}
async function protoReferences(comparison) {
	if (!(changesDetour(comparison) || comparison.differences.some(({ path }) => isProto(path) || isBufConfig(path))) || !comparison.both.paths.some(isProto)) return [];
	const { readImports } = await Promise.resolve().then(() => require("./imports.js"));
	return readImports(comparison);
}
const mayReachDocument = require_index.memoizedBy(async (comparison) => {
	const changed = comparison.differences.map(({ path }) => path);
	return changed.some(mayBeSchema) || changesDetour(comparison) || mayBeReferredTo(comparison.both, changed);
});
async function documentReferences(comparison) {
	if (!await mayReachDocument(comparison)) return [];
	const { readReferences } = await Promise.resolve().then(() => require("./references.js"));
	return readReferences(comparison);
}
const schemas = {
	id: "schemas",
	version: "2",
	readAhead: mayReachDocument,
	async extend(gathered) {
		const { comparison } = gathered;
		const references = [...await protoReferences(comparison), ...await documentReferences(comparison)];
		return { gaps: linkReferences(gathered, references.concat(linksToSchemas(comparison.both, references))) };
	}
};
const PROVIDERS = [
	javascript,
	python,
	go,
	cargo,
	jvm
];
const SUPPLEMENTS = [mixed, schemas];
Object.defineProperty(exports, "ABSENT", {
	enumerable: true,
	get: function() {
		return ABSENT;
	}
});
Object.defineProperty(exports, "COMPILER_CONFIG", {
	enumerable: true,
	get: function() {
		return COMPILER_CONFIG;
	}
});
Object.defineProperty(exports, "DEPENDENCY_SORTS", {
	enumerable: true,
	get: function() {
		return DEPENDENCY_SORTS;
	}
});
Object.defineProperty(exports, "INSTALL_SCRIPTS", {
	enumerable: true,
	get: function() {
		return INSTALL_SCRIPTS;
	}
});
Object.defineProperty(exports, "LOCKFILES", {
	enumerable: true,
	get: function() {
		return LOCKFILES;
	}
});
Object.defineProperty(exports, "MANAGERS", {
	enumerable: true,
	get: function() {
		return MANAGERS;
	}
});
Object.defineProperty(exports, "MAX_CONFIG_BYTES", {
	enumerable: true,
	get: function() {
		return MAX_CONFIG_BYTES;
	}
});
Object.defineProperty(exports, "MAX_LOCKFILE_BYTES", {
	enumerable: true,
	get: function() {
		return MAX_LOCKFILE_BYTES;
	}
});
Object.defineProperty(exports, "MAX_PARSED_BYTES", {
	enumerable: true,
	get: function() {
		return MAX_PARSED_BYTES;
	}
});
Object.defineProperty(exports, "MAX_SYNTAX_DEPTH", {
	enumerable: true,
	get: function() {
		return MAX_SYNTAX_DEPTH;
	}
});
Object.defineProperty(exports, "MOCK_METHODS", {
	enumerable: true,
	get: function() {
		return MOCK_METHODS;
	}
});
Object.defineProperty(exports, "MOST_CHARACTERS", {
	enumerable: true,
	get: function() {
		return MOST_CHARACTERS;
	}
});
Object.defineProperty(exports, "PNPM_SETTINGS", {
	enumerable: true,
	get: function() {
		return PNPM_SETTINGS;
	}
});
Object.defineProperty(exports, "PROVIDERS", {
	enumerable: true,
	get: function() {
		return PROVIDERS;
	}
});
Object.defineProperty(exports, "SUPPLEMENTS", {
	enumerable: true,
	get: function() {
		return SUPPLEMENTS;
	}
});
Object.defineProperty(exports, "TEST_SIDE_GLOBS", {
	enumerable: true,
	get: function() {
		return TEST_SIDE_GLOBS;
	}
});
Object.defineProperty(exports, "UNKNOWN", {
	enumerable: true,
	get: function() {
		return UNKNOWN;
	}
});
Object.defineProperty(exports, "UNRELATED_CONFIG", {
	enumerable: true,
	get: function() {
		return UNRELATED_CONFIG;
	}
});
Object.defineProperty(exports, "Workspace", {
	enumerable: true,
	get: function() {
		return Workspace;
	}
});
Object.defineProperty(exports, "addSuite", {
	enumerable: true,
	get: function() {
		return addSuite;
	}
});
Object.defineProperty(exports, "attempt", {
	enumerable: true,
	get: function() {
		return attempt;
	}
});
Object.defineProperty(exports, "bounded", {
	enumerable: true,
	get: function() {
		return bounded;
	}
});
Object.defineProperty(exports, "buildCatalog", {
	enumerable: true,
	get: function() {
		return buildCatalog;
	}
});
Object.defineProperty(exports, "combine", {
	enumerable: true,
	get: function() {
		return combine;
	}
});
Object.defineProperty(exports, "commandsOf", {
	enumerable: true,
	get: function() {
		return commandsOf$1;
	}
});
Object.defineProperty(exports, "concatenate", {
	enumerable: true,
	get: function() {
		return concatenate;
	}
});
Object.defineProperty(exports, "declaredSources", {
	enumerable: true,
	get: function() {
		return declaredSources;
	}
});
Object.defineProperty(exports, "dialectOf", {
	enumerable: true,
	get: function() {
		return dialectOf$1;
	}
});
Object.defineProperty(exports, "discoveredSuites", {
	enumerable: true,
	get: function() {
		return discoveredSuites;
	}
});
Object.defineProperty(exports, "discoveryGaps", {
	enumerable: true,
	get: function() {
		return discoveryGaps;
	}
});
Object.defineProperty(exports, "ecosystemOfSource", {
	enumerable: true,
	get: function() {
		return ecosystemOfSource;
	}
});
Object.defineProperty(exports, "ecosystemOfSuite", {
	enumerable: true,
	get: function() {
		return ecosystemOfSuite;
	}
});
Object.defineProperty(exports, "ecosystemsInUse", {
	enumerable: true,
	get: function() {
		return ecosystemsInUse;
	}
});
Object.defineProperty(exports, "ecosystemsOfCheck", {
	enumerable: true,
	get: function() {
		return ecosystemsOfCheck;
	}
});
Object.defineProperty(exports, "ecosystemsOfCommand", {
	enumerable: true,
	get: function() {
		return ecosystemsOfCommand;
	}
});
Object.defineProperty(exports, "elementsOf", {
	enumerable: true,
	get: function() {
		return elementsOf;
	}
});
Object.defineProperty(exports, "expandLine", {
	enumerable: true,
	get: function() {
		return expandLine;
	}
});
Object.defineProperty(exports, "expandScript", {
	enumerable: true,
	get: function() {
		return expandScript;
	}
});
Object.defineProperty(exports, "fieldValues", {
	enumerable: true,
	get: function() {
		return fieldValues;
	}
});
Object.defineProperty(exports, "fieldsOf", {
	enumerable: true,
	get: function() {
		return fieldsOf;
	}
});
Object.defineProperty(exports, "filesAt", {
	enumerable: true,
	get: function() {
		return filesAt;
	}
});
Object.defineProperty(exports, "filesMatching", {
	enumerable: true,
	get: function() {
		return filesMatching;
	}
});
Object.defineProperty(exports, "filesNamedBy", {
	enumerable: true,
	get: function() {
		return filesNamedBy;
	}
});
Object.defineProperty(exports, "filesOfSuite", {
	enumerable: true,
	get: function() {
		return filesOfSuite;
	}
});
Object.defineProperty(exports, "fixedFolderOf", {
	enumerable: true,
	get: function() {
		return fixedFolderOf;
	}
});
Object.defineProperty(exports, "fromData", {
	enumerable: true,
	get: function() {
		return fromData;
	}
});
Object.defineProperty(exports, "globText", {
	enumerable: true,
	get: function() {
		return globText;
	}
});
Object.defineProperty(exports, "guarded", {
	enumerable: true,
	get: function() {
		return guarded;
	}
});
Object.defineProperty(exports, "hasUnexplainedDeletion", {
	enumerable: true,
	get: function() {
		return hasUnexplainedDeletion;
	}
});
Object.defineProperty(exports, "imported", {
	enumerable: true,
	get: function() {
		return imported;
	}
});
Object.defineProperty(exports, "importsInComment", {
	enumerable: true,
	get: function() {
		return importsInComment;
	}
});
Object.defineProperty(exports, "invocationsIn", {
	enumerable: true,
	get: function() {
		return invocationsIn;
	}
});
Object.defineProperty(exports, "isAnchored", {
	enumerable: true,
	get: function() {
		return isAnchored;
	}
});
Object.defineProperty(exports, "isBufConfig", {
	enumerable: true,
	get: function() {
		return isBufConfig;
	}
});
Object.defineProperty(exports, "isChecker", {
	enumerable: true,
	get: function() {
		return isChecker;
	}
});
Object.defineProperty(exports, "isDeclarationFile", {
	enumerable: true,
	get: function() {
		return isDeclarationFile;
	}
});
Object.defineProperty(exports, "isDelegation", {
	enumerable: true,
	get: function() {
		return isDelegation;
	}
});
Object.defineProperty(exports, "isDocument", {
	enumerable: true,
	get: function() {
		return isDocument;
	}
});
Object.defineProperty(exports, "isExact", {
	enumerable: true,
	get: function() {
		return isExact;
	}
});
Object.defineProperty(exports, "isFixture", {
	enumerable: true,
	get: function() {
		return isFixture;
	}
});
Object.defineProperty(exports, "isForPeople", {
	enumerable: true,
	get: function() {
		return isForPeople;
	}
});
Object.defineProperty(exports, "isInstalled", {
	enumerable: true,
	get: function() {
		return isInstalled;
	}
});
Object.defineProperty(exports, "isLocked", {
	enumerable: true,
	get: function() {
		return isLocked;
	}
});
Object.defineProperty(exports, "isPlain", {
	enumerable: true,
	get: function() {
		return isPlain;
	}
});
Object.defineProperty(exports, "isProto", {
	enumerable: true,
	get: function() {
		return isProto;
	}
});
Object.defineProperty(exports, "isRelative", {
	enumerable: true,
	get: function() {
		return isRelative;
	}
});
Object.defineProperty(exports, "isScript", {
	enumerable: true,
	get: function() {
		return isScript;
	}
});
Object.defineProperty(exports, "isSelfContained", {
	enumerable: true,
	get: function() {
		return isSelfContained;
	}
});
Object.defineProperty(exports, "isTestSide", {
	enumerable: true,
	get: function() {
		return isTestSide;
	}
});
Object.defineProperty(exports, "isToolConfig", {
	enumerable: true,
	get: function() {
		return isToolConfig;
	}
});
Object.defineProperty(exports, "isTracedToCommands", {
	enumerable: true,
	get: function() {
		return isTracedToCommands;
	}
});
Object.defineProperty(exports, "joinText", {
	enumerable: true,
	get: function() {
		return joinText;
	}
});
Object.defineProperty(exports, "likelyCommands", {
	enumerable: true,
	get: function() {
		return likelyCommands;
	}
});
Object.defineProperty(exports, "linkEarlier", {
	enumerable: true,
	get: function() {
		return linkEarlier;
	}
});
Object.defineProperty(exports, "listingChanges", {
	enumerable: true,
	get: function() {
		return listingChanges;
	}
});
Object.defineProperty(exports, "mayBePath", {
	enumerable: true,
	get: function() {
		return mayBePath;
	}
});
Object.defineProperty(exports, "mayBeSchema", {
	enumerable: true,
	get: function() {
		return mayBeSchema;
	}
});
Object.defineProperty(exports, "member", {
	enumerable: true,
	get: function() {
		return member;
	}
});
Object.defineProperty(exports, "mergeDeeply", {
	enumerable: true,
	get: function() {
		return mergeDeeply;
	}
});
Object.defineProperty(exports, "namePattern", {
	enumerable: true,
	get: function() {
		return namePattern;
	}
});
Object.defineProperty(exports, "normalizeText", {
	enumerable: true,
	get: function() {
		return normalizeText;
	}
});
Object.defineProperty(exports, "outsideModule", {
	enumerable: true,
	get: function() {
		return outsideModule;
	}
});
Object.defineProperty(exports, "packageDepths", {
	enumerable: true,
	get: function() {
		return packageDepths;
	}
});
Object.defineProperty(exports, "packageFinder", {
	enumerable: true,
	get: function() {
		return packageFinder;
	}
});
Object.defineProperty(exports, "packageGlobs", {
	enumerable: true,
	get: function() {
		return packageGlobs;
	}
});
Object.defineProperty(exports, "parentText", {
	enumerable: true,
	get: function() {
		return parentText;
	}
});
Object.defineProperty(exports, "parseJson", {
	enumerable: true,
	get: function() {
		return parseJson;
	}
});
Object.defineProperty(exports, "patternSource", {
	enumerable: true,
	get: function() {
		return patternSource;
	}
});
Object.defineProperty(exports, "present", {
	enumerable: true,
	get: function() {
		return present;
	}
});
Object.defineProperty(exports, "programName", {
	enumerable: true,
	get: function() {
		return programName;
	}
});
Object.defineProperty(exports, "programOf", {
	enumerable: true,
	get: function() {
		return programOf;
	}
});
Object.defineProperty(exports, "providerFailure", {
	enumerable: true,
	get: function() {
		return providerFailure;
	}
});
Object.defineProperty(exports, "readJson", {
	enumerable: true,
	get: function() {
		return readJson;
	}
});
Object.defineProperty(exports, "readYaml", {
	enumerable: true,
	get: function() {
		return readYaml;
	}
});
Object.defineProperty(exports, "record", {
	enumerable: true,
	get: function() {
		return record;
	}
});
Object.defineProperty(exports, "regExpOf", {
	enumerable: true,
	get: function() {
		return regExpOf;
	}
});
Object.defineProperty(exports, "resolveText", {
	enumerable: true,
	get: function() {
		return resolveText;
	}
});
Object.defineProperty(exports, "rooted", {
	enumerable: true,
	get: function() {
		return rooted;
	}
});
Object.defineProperty(exports, "runsTests", {
	enumerable: true,
	get: function() {
		return runsTests;
	}
});
Object.defineProperty(exports, "schemaText", {
	enumerable: true,
	get: function() {
		return schemaText;
	}
});
Object.defineProperty(exports, "scriptOf", {
	enumerable: true,
	get: function() {
		return scriptOf;
	}
});
Object.defineProperty(exports, "scriptsCalled", {
	enumerable: true,
	get: function() {
		return scriptsCalled;
	}
});
Object.defineProperty(exports, "searchOf", {
	enumerable: true,
	get: function() {
		return searchOf;
	}
});
Object.defineProperty(exports, "shellLine", {
	enumerable: true,
	get: function() {
		return shellLine;
	}
});
Object.defineProperty(exports, "showText", {
	enumerable: true,
	get: function() {
		return showText;
	}
});
Object.defineProperty(exports, "sizeOf", {
	enumerable: true,
	get: function() {
		return sizeOf;
	}
});
Object.defineProperty(exports, "splitSpecifier", {
	enumerable: true,
	get: function() {
		return splitSpecifier;
	}
});
Object.defineProperty(exports, "spreadInto", {
	enumerable: true,
	get: function() {
		return spreadInto;
	}
});
Object.defineProperty(exports, "startsRunner", {
	enumerable: true,
	get: function() {
		return startsRunner;
	}
});
Object.defineProperty(exports, "stringsIn", {
	enumerable: true,
	get: function() {
		return stringsIn;
	}
});
Object.defineProperty(exports, "surveyAll", {
	enumerable: true,
	get: function() {
		return surveyAll;
	}
});
Object.defineProperty(exports, "text", {
	enumerable: true,
	get: function() {
		return text;
	}
});
Object.defineProperty(exports, "textOf", {
	enumerable: true,
	get: function() {
		return textOf$1;
	}
});
Object.defineProperty(exports, "textsByKeys", {
	enumerable: true,
	get: function() {
		return textsByKeys;
	}
});
Object.defineProperty(exports, "textsOf", {
	enumerable: true,
	get: function() {
		return textsOf;
	}
});
Object.defineProperty(exports, "tooIntricate", {
	enumerable: true,
	get: function() {
		return tooIntricate;
	}
});
Object.defineProperty(exports, "unitsOf", {
	enumerable: true,
	get: function() {
		return unitsOf;
	}
});
Object.defineProperty(exports, "withWrite", {
	enumerable: true,
	get: function() {
		return withWrite;
	}
});
