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
export { isFileNode as i, COMPLETENESS as n, INPUT_SCHEMA as r, CHECK_TYPES as t };
