import { d as unique, i as groupBy, o as memoizedBy, r as ensure } from "./collections.js";
import { a as globIn, d as negatedGlobs, f as positiveGlobs, l as matcher, r as fixedPartOf, s as isCatchAll, u as negate } from "./glob.js";
import { c as nameOf, n as folderOf, r as foldersUpFrom } from "./paths.js";
import { r as ECOSYSTEMS } from "./config.js";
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
	return ECOSYSTEMS.some((ecosystem) => ecosystem === id);
}
function ecosystemOfSource(path) {
	return ECOSYSTEMS.find((ecosystem) => SIGNS[ecosystem].sources.test(path));
}
function ecosystemsOfCommand({ run = "" }) {
	return ECOSYSTEMS.filter((ecosystem) => SIGNS[ecosystem].tools.test(run));
}
function ecosystemOfSuite(suite, packages) {
	if (suite.ecosystem) return suite.ecosystem;
	const fits = (ecosystem) => {
		const own = packages.filter((found) => found.ecosystem === ecosystem);
		return suite.only?.every((name) => own.some(({ folder }) => (folder || ".") === name)) ?? own.length > 0;
	};
	const named = ecosystemsOfCommand(suite);
	return (named.includes("javascript") ? named : [...named, ...ECOSYSTEMS]).find(fits) ?? named[0] ?? packages[0]?.ecosystem;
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
function packageGlobs(folder) {
	return [globIn(folder, "**")];
}
function packageFinder(packages, ecosystem) {
	const candidates = packages.filter((found) => ecosystem ? found.ecosystem === ecosystem : !found.sources);
	const folders = new Set((ecosystem || candidates.length > 0 ? candidates : packages).map(({ folder }) => folder));
	return (path) => foldersUpFrom(folderOf(path)).find((folder) => folders.has(folder)) ?? "";
}
function packageDepths(packages) {
	const byFolder = groupBy(packages, ({ folder }) => folder);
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
const matchesIn = memoizedBy(() => new Map());
function filesMatching(tree, globs) {
	return [...ensure(matchesIn(tree), globs.join("\0"), () => findMatches(tree, globs))];
}
function findMatches(tree, globs) {
	const roots = unique(positiveGlobs(globs).map(fixedPartOf));
	return (roots.includes("") ? tree.paths : unique(roots.flatMap((root) => tree.has(root) ? [root] : tree.filesUnder(root)))).filter(matcher(globs));
}
function filesOfSuite(tree, { files = [], exclude = [] }) {
	return filesMatching(tree, [...files, ...negate(exclude)]).filter((path) => tree.entry(path)?.kind !== "submodule");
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
function entriesOf(name, suite, tree, units) {
	const tags = unique([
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
		const folder = (unit.package?.folder ?? fixedPartOf(positiveGlobs(unit.paths)[0] ?? "")) || ".";
		return {
			...entry(unit.package ? folder : unit.name, folder),
			unit
		};
	});
}
function orphanTests(testFiles, suites, entries) {
	const owned = new Set(entries.filter(({ check }) => runsTests(check) || check.type === "typecheck").map(({ file }) => file));
	const testSuites = suites.filter(runsTests);
	const claims = [
		...testSuites.map(({ exclude = [] }) => exclude),
		...testSuites.map(({ files = [] }) => negatedGlobs(files)),
		...testSuites.filter(({ files, each }) => !files && !each).map(({ inputs = ["**"] }) => inputs),
		entries.filter(({ check }) => runsTests(check)).flatMap(({ unit }) => positiveGlobs(unit?.paths ?? []))
	].map(matcher);
	return testFiles.filter((path) => !owned.has(path) && !claims.some((claim) => claim(path)));
}
function ecosystemsInUse(config, tree, packages) {
	if (!config.checks) return new Set(ECOSYSTEMS);
	return new Set(["javascript", ...ecosystemsOfSuites(Object.values(config.checks), config, tree, packages)]);
}
function checkedEcosystems(suites, config, tree, packages) {
	const own = suites.filter((suite) => runsTests(suite) || suite.each === "package");
	const checked = new Set(ecosystemsOfSuites(own, config, tree, packages));
	const hasPackage = packages.some(({ ecosystem }) => ecosystem === "javascript");
	return checked.size === 0 || hasPackage ? checked.add("javascript") : checked;
}
function declaredSources({ suite, unit }, tree) {
	return [[...suite.inputs ?? [], ...negate(suite.exclude ?? [])], unit?.paths ?? []].flatMap((globs) => filesMatching(tree, globs.filter((glob) => !isCatchAll(glob)))).filter(ecosystemOfSource);
}
function ecosystemsOfCheck(entry, tree) {
	const own = entry.file === void 0 ? entry.unit?.package?.ecosystem : ecosystemOfSource(entry.file);
	if (own !== void 0) return [own];
	const named = ecosystemsOfCommand(entry.suite);
	if (named.length > 0 || entry.file !== void 0) return named;
	return unique(declaredSources(entry, tree).flatMap((path) => ecosystemOfSource(path) ?? []));
}
function ecosystemsOfSuites(suites, config, tree, packages) {
	const ofSuite = (suite) => {
		const components = suite.each === "component" ? unitsOf(suite, config, packages) : [];
		const files = [
			suite.files ?? [],
			suite.inputs ?? [],
			...components.map(({ paths }) => paths)
		].flatMap((globs) => filesMatching(tree, globs.filter((glob) => !isCatchAll(glob))));
		return [...suite.each === "package" ? [ecosystemOfSuite(suite, packages)] : ecosystemsOfCommand(suite), ...files.map(ecosystemOfSource)];
	};
	const used = new Set(suites.flatMap(ofSuite));
	return ECOSYSTEMS.filter((ecosystem) => used.has(ecosystem));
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
function buildCatalog(suites, config, tree, known) {
	const gaps = [];
	const entries = Object.entries(suites).flatMap(([name, suite]) => {
		const units = suite.each ? unitsOf(suite, config, known.packages) : [];
		const strays = suite.each === "package" ? (suite.only ?? []).filter((folder) => !units.some((unit) => (unit.package?.folder || ".") === folder)) : [];
		for (const folder of strays) gaps.push({
			code: "unknown-package",
			detail: `The suite ${name} lists ${folder}, which is no package.`,
			fix: "Correct its `only`."
		});
		return entriesOf(name, suite, tree, units);
	});
	const finders = new Map();
	const packageOf = (file) => {
		const ecosystem = ecosystemOfSource(file);
		return ensure(finders, ecosystem, () => packageFinder(known.packages, ecosystem))(file);
	};
	for (const entry of entries) if (entry.suite.cwd === "{package}") entry.cwd = entry.file === void 0 ? entry.check.path : packageOf(entry.file) || ".";
	if (Object.keys(suites).length === 0) gaps.push({
		code: "no-checks",
		detail: "No checks were found.",
		fix: "Declare them under `checks` in .github/alibi.yml."
	});
	for (const path of orphanTests(expectedTests(known.testFiles, config, tree, known.packages), Object.values(suites), entries)) gaps.push({
		code: "unowned-test",
		path,
		detail: `${path} looks like a test, and no suite runs it.`,
		fix: "Add it to a suite's `files` or `exclude`."
	});
	const checked = checkedEcosystems(Object.values(suites), config, tree, known.packages);
	const ecosystems = ecosystemsInUse(config, tree, known.packages);
	if (!config.checks && !checked.has("javascript")) ecosystems.delete("javascript");
	return {
		entries,
		gaps,
		ecosystems,
		checked,
		packages: known.packages.filter(({ ecosystem }) => ecosystem && checked.has(ecosystem))
	};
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
function isTestFile(path) {
	return isTestSide(nameOf(path)) && nameOf(path) !== "conftest.py";
}
function isFixture(path) {
	return FIXTURE.test(path);
}
export { ecosystemsOfCommand as _, buildCatalog as a, ecosystemsOfCheck as c, packageDepths as d, packageFinder as f, ecosystemOfSuite as g, ecosystemOfSource as h, isTestSide as i, filesMatching as l, runsTests as m, isFixture as n, declaredSources as o, packageGlobs as p, isTestFile as r, ecosystemsInUse as s, TEST_SIDE_GLOBS as t, filesOfSuite as u, isEcosystem as v, isTracedToCommands as y };
