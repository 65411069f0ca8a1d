"use strict";
const require_canonical = require("./canonical.js");
const PLAN_FILE = "plan.json";
const DISPATCH_FILE = "dispatch.json";
const OBSERVATION_FILE = "observation.json";
function resultFile({ job, attempt }) {
	return `result-${job}-${attempt}.json`;
}
function bundleFiles(plan, dispatch, results = [], observation) {
	return {
		[PLAN_FILE]: require_canonical.canonicalJson(plan),
		[DISPATCH_FILE]: require_canonical.canonicalJson(dispatch),
		...Object.fromEntries(results.map((result) => [resultFile(result), require_canonical.canonicalJson(result)])),
		...observation && { ["observation.json"]: require_canonical.canonicalJson(observation) }
	};
}
Object.defineProperty(exports, "DISPATCH_FILE", {
	enumerable: true,
	get: function() {
		return DISPATCH_FILE;
	}
});
Object.defineProperty(exports, "OBSERVATION_FILE", {
	enumerable: true,
	get: function() {
		return OBSERVATION_FILE;
	}
});
Object.defineProperty(exports, "PLAN_FILE", {
	enumerable: true,
	get: function() {
		return PLAN_FILE;
	}
});
Object.defineProperty(exports, "bundleFiles", {
	enumerable: true,
	get: function() {
		return bundleFiles;
	}
});
Object.defineProperty(exports, "resultFile", {
	enumerable: true,
	get: function() {
		return resultFile;
	}
});
