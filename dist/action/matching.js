import { d as unique, o as memoizedBy, r as ensure } from "./collections.js";
import { f as positiveGlobs, l as matcher, r as fixedPartOf, s as isCatchAll, u as negate } from "./glob.js";
import { r as ECOSYSTEMS } from "./config.js";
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
const matchesIn = memoizedBy(() => new Map());
function filesMatching(tree, globs) {
	return [...ensure(matchesIn(tree), globs.join("\0"), () => findMatches(tree, globs))];
}
function findMatches(tree, globs) {
	const roots = unique(positiveGlobs(globs).map(fixedPartOf));
	const matches = matcher(globs);
	if (roots.includes("")) return tree.paths.filter(matches);
	return unique(roots.flatMap((root) => (tree.has(root) ? [root] : tree.filesUnder(root)).filter(matches)));
}
function filesOfSuite(tree, { files = [], exclude = [] }) {
	return filesMatching(tree, [...files, ...negate(exclude)]).filter((path) => tree.entry(path)?.kind !== "submodule");
}
function filesNamedBy(tree, globs) {
	return filesMatching(tree, globs.filter((glob) => !isCatchAll(glob)));
}
export { ecosystemOfSuite as a, isTracedToCommands as c, isTestSide as d, ecosystemOfSource as i, TEST_SIDE_GLOBS as l, filesNamedBy as n, ecosystemsOfCommand as o, filesOfSuite as r, isEcosystem as s, filesMatching as t, isFixture as u };
