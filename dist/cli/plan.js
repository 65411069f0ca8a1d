"use strict";
const PLAN_SCHEMA = "alibi.plan/1";
function isSufficient(state) {
	return state === "SUFFICIENT_TARGETED" || state === "SUFFICIENT_BROADENED";
}
Object.defineProperty(exports, "PLAN_SCHEMA", {
	enumerable: true,
	get: function() {
		return PLAN_SCHEMA;
	}
});
Object.defineProperty(exports, "isSufficient", {
	enumerable: true,
	get: function() {
		return isSufficient;
	}
});
