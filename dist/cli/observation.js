"use strict";
const OBSERVATION_SCHEMA = "alibi.observation/1";
function isMiss({ planned, relevance }) {
	return planned === "skipped" && relevance.relevant;
}
Object.defineProperty(exports, "OBSERVATION_SCHEMA", {
	enumerable: true,
	get: function() {
		return OBSERVATION_SCHEMA;
	}
});
Object.defineProperty(exports, "isMiss", {
	enumerable: true,
	get: function() {
		return isMiss;
	}
});
