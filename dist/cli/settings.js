"use strict";
const RUN_KINDS = [
	"push",
	"merge-group",
	"fork"
];
function withDefaults(trust = {}) {
	return {
		stage: trust.stage ?? "shadow",
		classes: trust.classes ?? {},
		"max-miss-rate": trust["max-miss-rate"] ?? .05,
		"min-challenged": trust["min-challenged"] ?? 10,
		"audit-rate": trust["audit-rate"] ?? .1,
		"always-full": trust["always-full"] ?? [...RUN_KINDS]
	};
}
Object.defineProperty(exports, "RUN_KINDS", {
	enumerable: true,
	get: function() {
		return RUN_KINDS;
	}
});
Object.defineProperty(exports, "withDefaults", {
	enumerable: true,
	get: function() {
		return withDefaults;
	}
});
