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
export { MAX_FINDING_BYTES as n, MAX_FINDING_LINES as r, FINDING_FORMATS as t };
