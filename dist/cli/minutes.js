"use strict";
const require_index = require("./index.js");
const LONGEST_TIMEOUT_MINUTES = 7200;
function parseMinutes(text, what) {
	if (text === void 0) return void 0;
	if (Number(text) > 0 && Number(text) <= 7200) return Number(text);
	throw new require_index.UserError(`${what} must be a number of minutes above 0 and up to ${LONGEST_TIMEOUT_MINUTES}, not "${text}".`);
}
Object.defineProperty(exports, "LONGEST_TIMEOUT_MINUTES", {
	enumerable: true,
	get: function() {
		return LONGEST_TIMEOUT_MINUTES;
	}
});
Object.defineProperty(exports, "parseMinutes", {
	enumerable: true,
	get: function() {
		return parseMinutes;
	}
});
