"use strict";
const require_counts = require("./counts.js");
const require_index = require("./index.js");
const STATE_PHRASES = {
	SUFFICIENT_TARGETED: "The impact of this change is known.",
	SUFFICIENT_BROADENED: "The impact of this change is known, and policy added checks.",
	FULL_VERIFICATION_REQUIRED: "This change needs a full run.",
	INSUFFICIENT_EVIDENCE: "Everything is needed, and even that may not verify this change."
};
function count(value) {
	return value.toLocaleString("en-US");
}
function duration(seconds) {
	if (seconds < 90) return `${seconds < 10 ? seconds.toFixed(1) : Math.round(seconds)} s`;
	return seconds < 5400 ? `${Math.round(seconds / 60)} min` : `${(seconds / 3600).toFixed(1)} h`;
}
function headline(plan) {
	const [first] = require_counts.countRows(plan);
	return first ? `${count(first.selected)} of ${require_index.plural(first.available, `${first.type} check`)} needed` : "no checks found";
}
function shortId(id) {
	return id.slice(0, 7);
}
function describeTally({ trials, injected = 0, misses, bound }) {
	return trials === 0 ? "none" : `${misses} of ${trials} missed, bound ${require_index.percent(bound)}${injected > 0 ? ` (${injected} injected)` : ""}`;
}
function describeTime(time) {
	return `${time.slice(0, 16).replace(/[^\d:-]/g, " ")} UTC`;
}
function shownPlace(where) {
	return where.replace(/^branch\//, "").replace(/^(commit\/)(?:.*:)?(\w{7})\w*$/, "$1$2");
}
function shownAction({ action, quarantine }) {
	return quarantine ? "Its text is quarantined. `alibi ledger read` shows it." : action;
}
Object.defineProperty(exports, "STATE_PHRASES", {
	enumerable: true,
	get: function() {
		return STATE_PHRASES;
	}
});
Object.defineProperty(exports, "count", {
	enumerable: true,
	get: function() {
		return count;
	}
});
Object.defineProperty(exports, "describeTally", {
	enumerable: true,
	get: function() {
		return describeTally;
	}
});
Object.defineProperty(exports, "describeTime", {
	enumerable: true,
	get: function() {
		return describeTime;
	}
});
Object.defineProperty(exports, "duration", {
	enumerable: true,
	get: function() {
		return duration;
	}
});
Object.defineProperty(exports, "headline", {
	enumerable: true,
	get: function() {
		return headline;
	}
});
Object.defineProperty(exports, "shortId", {
	enumerable: true,
	get: function() {
		return shortId;
	}
});
Object.defineProperty(exports, "shownAction", {
	enumerable: true,
	get: function() {
		return shownAction;
	}
});
Object.defineProperty(exports, "shownPlace", {
	enumerable: true,
	get: function() {
		return shownPlace;
	}
});
