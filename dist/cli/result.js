"use strict";
const RESULT_SCHEMA = "alibi.result/1";
function isPass({ verdict, checks }) {
	return verdict === "passed" && checks.every(({ status }) => status !== "not-run");
}
Object.defineProperty(exports, "RESULT_SCHEMA", {
	enumerable: true,
	get: function() {
		return RESULT_SCHEMA;
	}
});
Object.defineProperty(exports, "isPass", {
	enumerable: true,
	get: function() {
		return isPass;
	}
});
