const INPUT_SCHEMA = "alibi.input/1";
const CHECK_TYPES = [
	"unit",
	"integration",
	"e2e",
	"lint",
	"typecheck",
	"build",
	"compiler",
	"schema",
	"migration",
	"api-contract",
	"security",
	"snapshot",
	"visual",
	"smoke",
	"release",
	"docs",
	"test-infrastructure",
	"other"
];
const COMPLETENESS = [
	"COMPLETE_FOR_CHECK",
	"COMPLETE_WITH_DECLARED_BOUNDARIES",
	"INCOMPLETE",
	"OPAQUE_BOUNDARY",
	"UNKNOWN"
];
function isFileNode(id) {
	return !id.startsWith("//");
}
const FINDING_FORMATS = {
	"nx-affected": {
		tool: "Nx",
		sort: "list"
	},
	"nx-graph": {
		tool: "Nx",
		sort: "graph"
	},
	"turbo-affected": {
		tool: "Turborepo",
		sort: "list"
	},
	"turbo-graph": {
		tool: "Turborepo",
		sort: "graph"
	},
	jest: {
		tool: "Jest",
		sort: "list"
	},
	vitest: {
		tool: "Vitest",
		sort: "list"
	},
	testmon: {
		tool: "testmon",
		sort: "list"
	},
	bazel: {
		tool: "Bazel",
		sort: "list"
	},
	lcov: {
		tool: "LCOV",
		sort: "coverage"
	},
	"coverage.py": {
		tool: "coverage.py",
		sort: "coverage"
	}
};
const MAX_FINDING_BYTES = 128 * 2 ** 20;
const MAX_FINDING_LINES = 2e6;
export { COMPLETENESS as a, CHECK_TYPES as i, MAX_FINDING_BYTES as n, INPUT_SCHEMA as o, MAX_FINDING_LINES as r, isFileNode as s, FINDING_FORMATS as t };
