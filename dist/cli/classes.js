"use strict";
const require_canonical = require("./canonical.js");
const require_index = require("./index.js");
const require_glob = require("./glob.js");
function classesOf(trust) {
	return Object.entries(trust?.classes ?? {}).map(([id, { paths, risk = "normal" }]) => ({
		id,
		risk,
		definition: `${id}@${require_canonical.identityOf(require_index.sortedUnique(paths)).slice(0, 12)}`,
		holds: require_glob.matcher(paths)
	}));
}
function touchedBy({ paths }, trust) {
	return classesOf(trust).filter(({ holds }) => paths.some(({ path }) => holds(path)));
}
Object.defineProperty(exports, "classesOf", {
	enumerable: true,
	get: function() {
		return classesOf;
	}
});
Object.defineProperty(exports, "touchedBy", {
	enumerable: true,
	get: function() {
		return touchedBy;
	}
});
