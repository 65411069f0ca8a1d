"use strict";
const DISPATCH_SCHEMA = "alibi.dispatch/1";
const STAGES = [
	"observe",
	"shadow",
	"trusted-bounded",
	"trusted-policy"
];
const RISKS = [
	"low",
	"normal",
	"critical"
];
Object.defineProperty(exports, "DISPATCH_SCHEMA", {
	enumerable: true,
	get: function() {
		return DISPATCH_SCHEMA;
	}
});
Object.defineProperty(exports, "RISKS", {
	enumerable: true,
	get: function() {
		return RISKS;
	}
});
Object.defineProperty(exports, "STAGES", {
	enumerable: true,
	get: function() {
		return STAGES;
	}
});
