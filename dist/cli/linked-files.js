"use strict";
const require_index = require("./index.js");
const require_paths = require("./paths.js");
function textBehind(tree, path) {
	const target = tree.follow(path).path;
	return tree.isFile(target) ? tree.text(target) : "";
}
function aliasFinder(tree) {
	const linksTo = require_index.groupBy(tree.symlinks, (link) => tree.follow(link).path);
	if (linksTo.size === 0) return (path) => [path];
	return (path) => [path, ...[path, ...require_paths.foldersUpFrom(require_paths.folderOf(path)).slice(0, -1)].flatMap((target) => (linksTo.get(target) ?? []).map((link) => link + path.slice(target.length)))];
}
Object.defineProperty(exports, "aliasFinder", {
	enumerable: true,
	get: function() {
		return aliasFinder;
	}
});
Object.defineProperty(exports, "textBehind", {
	enumerable: true,
	get: function() {
		return textBehind;
	}
});
