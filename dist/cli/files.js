"use strict";
const LEDGER_FILES = {
	journal: "ledger.jsonl",
	summary: "summary.json",
	durations: "durations.json"
};
Object.defineProperty(exports, "LEDGER_FILES", {
	enumerable: true,
	get: function() {
		return LEDGER_FILES;
	}
});
