"use strict";
function hasUnexplainedDeletion(facts, { differences }) {
	return differences.some(({ path, status }) => status === "deleted" && !facts.isAccounted(path));
}
function linkEarlier(facts, link) {
	const boundaries = facts.boundaries.length;
	link();
	facts.boundaries.length = boundaries;
}
Object.defineProperty(exports, "hasUnexplainedDeletion", {
	enumerable: true,
	get: function() {
		return hasUnexplainedDeletion;
	}
});
Object.defineProperty(exports, "linkEarlier", {
	enumerable: true,
	get: function() {
		return linkEarlier;
	}
});
