"use strict";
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
Object.defineProperty(exports, "FINDING_FORMATS", {
	enumerable: true,
	get: function() {
		return FINDING_FORMATS;
	}
});
Object.defineProperty(exports, "MAX_FINDING_BYTES", {
	enumerable: true,
	get: function() {
		return MAX_FINDING_BYTES;
	}
});
Object.defineProperty(exports, "MAX_FINDING_LINES", {
	enumerable: true,
	get: function() {
		return MAX_FINDING_LINES;
	}
});
