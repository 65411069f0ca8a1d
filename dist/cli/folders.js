"use strict";
const require_paths = require("./paths.js");
function placeFrom(folder, written) {
	if (typeof written !== "string" || /^([a-z]:)?[/\\]/i.test(written)) return void 0;
	return require_paths.joinPath(folder, written.replaceAll("\\", "/"));
}
function nearestIn(byFolder, folder) {
	return require_paths.foldersUpFrom(folder).map((above) => byFolder.get(above)).find(Boolean);
}
function filesWithin(tree, folder, isApart) {
	const files = [];
	const folders = new Set([folder]);
	for (const current of folders) for (const child of tree.children(current)) {
		if (tree.has(child)) files.push(child);
		if (tree.isFolder(child) && !isApart(child)) folders.add(child);
	}
	return files;
}
Object.defineProperty(exports, "filesWithin", {
	enumerable: true,
	get: function() {
		return filesWithin;
	}
});
Object.defineProperty(exports, "nearestIn", {
	enumerable: true,
	get: function() {
		return nearestIn;
	}
});
Object.defineProperty(exports, "placeFrom", {
	enumerable: true,
	get: function() {
		return placeFrom;
	}
});
