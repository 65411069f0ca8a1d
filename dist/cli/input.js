"use strict";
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
Object.defineProperty(exports, "CHECK_TYPES", {
	enumerable: true,
	get: function() {
		return CHECK_TYPES;
	}
});
Object.defineProperty(exports, "COMPLETENESS", {
	enumerable: true,
	get: function() {
		return COMPLETENESS;
	}
});
Object.defineProperty(exports, "INPUT_SCHEMA", {
	enumerable: true,
	get: function() {
		return INPUT_SCHEMA;
	}
});
Object.defineProperty(exports, "isFileNode", {
	enumerable: true,
	get: function() {
		return isFileNode;
	}
});
