"use strict";
const require_terminal = require("./terminal.js");
const CONFIG_FLAG = { config: {
	value: "FILE",
	help: "Use this config as if it were already merged."
} };
const CHANGE_FLAGS = {
	base: {
		value: "REV",
		help: "Compare with the merge base of REV. Default: the default branch."
	},
	head: {
		value: "REV",
		help: "The changed commit. Default: the working tree, with untracked files."
	},
	exact: { help: "Compare with --base itself, not with the merge base." },
	...CONFIG_FLAG
};
const CACHE_FLAG = { "no-cache": { help: "Read every file afresh, and keep nothing for the next plan." } };
const STATE_FLAG = { state: {
	value: "DIR",
	help: "Where the ledger, evidence and cache are kept. Default: \"alibi\" in the git folder."
} };
const JSON_FLAG = { json: { help: "Print the answer as JSON." } };
function changeOptions(parsed) {
	return {
		base: parsed.text("base"),
		head: parsed.text("head"),
		exact: parsed.has("exact"),
		config: parsed.text("config"),
		state: parsed.text("state"),
		cache: !parsed.has("no-cache"),
		onFetch: (what) => require_terminal.note(`Fetching ${what}`)
	};
}
Object.defineProperty(exports, "CACHE_FLAG", {
	enumerable: true,
	get: function() {
		return CACHE_FLAG;
	}
});
Object.defineProperty(exports, "CHANGE_FLAGS", {
	enumerable: true,
	get: function() {
		return CHANGE_FLAGS;
	}
});
Object.defineProperty(exports, "CONFIG_FLAG", {
	enumerable: true,
	get: function() {
		return CONFIG_FLAG;
	}
});
Object.defineProperty(exports, "JSON_FLAG", {
	enumerable: true,
	get: function() {
		return JSON_FLAG;
	}
});
Object.defineProperty(exports, "STATE_FLAG", {
	enumerable: true,
	get: function() {
		return STATE_FLAG;
	}
});
Object.defineProperty(exports, "changeOptions", {
	enumerable: true,
	get: function() {
		return changeOptions;
	}
});
