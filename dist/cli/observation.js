"use strict";
const OBSERVATION_SCHEMA = "alibi.observation/1";
const OUTCOMES = [
	"NO_SELECTION_MISS",
	"SELECTION_MISS",
	"INDETERMINATE_FULL_RUN_INCOMPLETE",
	"ERROR"
];
function isMiss({ planned, relevance }) {
	return planned === "skipped" && relevance.relevant;
}
Object.defineProperty(exports, "OBSERVATION_SCHEMA", {
	enumerable: true,
	get: function() {
		return OBSERVATION_SCHEMA;
	}
});
Object.defineProperty(exports, "OUTCOMES", {
	enumerable: true,
	get: function() {
		return OUTCOMES;
	}
});
Object.defineProperty(exports, "isMiss", {
	enumerable: true,
	get: function() {
		return isMiss;
	}
});
