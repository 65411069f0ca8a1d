"use strict";
const [SLASH, DOT] = [47, 46];
function lastSlash(path) {
	let at = path.length - 1;
	while (at >= 0 && path.charCodeAt(at) !== SLASH) at--;
	return at;
}
function folderOf(path) {
	return path.slice(0, Math.max(lastSlash(path), 0));
}
function nameOf(path) {
	return path.slice(lastSlash(path) + 1);
}
function extensionOf(path) {
	for (let at = path.length - 1; at > 0 && path.charCodeAt(at) !== SLASH; at--) if (path.charCodeAt(at) === DOT) return path.charCodeAt(at - 1) === SLASH ? "" : path.slice(at);
	return "";
}
function withoutExtension(path) {
	return path.slice(0, path.length - extensionOf(path).length);
}
function inFolder(folder, name) {
	return folder && name ? `${folder}/${name}` : folder || name;
}
function joinPath(folder, relative) {
	let path = folder;
	for (let start = 0; start < relative.length;) {
		let end = start;
		while (end < relative.length && relative.charCodeAt(end) !== SLASH) end++;
		const segment = relative.slice(start, end);
		start = end + 1;
		if (segment === "..") {
			if (path === "") return void 0;
			path = folderOf(path);
		} else if (segment !== ".") path = inFolder(path, segment);
	}
	return path;
}
function isWithin(folder, path) {
	return folder === "" || path.startsWith(folder) && (path.length === folder.length || path[folder.length] === "/");
}
function relativePath(folder, path) {
	if (!isWithin(folder, path)) return inFolder("..", relativePath(folderOf(folder), path));
	return folder === "" ? path : path.slice(folder.length + 1);
}
function foldersUpFrom(folder) {
	const folders = [folder];
	for (let current = folder; current !== ""; folders.push(current)) current = folderOf(current);
	return folders;
}
function isRepositoryPath(path) {
	return !/(^|\/)\.{0,2}(\/|$)|\0/.test(path);
}
Object.defineProperty(exports, "extensionOf", {
	enumerable: true,
	get: function() {
		return extensionOf;
	}
});
Object.defineProperty(exports, "folderOf", {
	enumerable: true,
	get: function() {
		return folderOf;
	}
});
Object.defineProperty(exports, "foldersUpFrom", {
	enumerable: true,
	get: function() {
		return foldersUpFrom;
	}
});
Object.defineProperty(exports, "inFolder", {
	enumerable: true,
	get: function() {
		return inFolder;
	}
});
Object.defineProperty(exports, "isRepositoryPath", {
	enumerable: true,
	get: function() {
		return isRepositoryPath;
	}
});
Object.defineProperty(exports, "isWithin", {
	enumerable: true,
	get: function() {
		return isWithin;
	}
});
Object.defineProperty(exports, "joinPath", {
	enumerable: true,
	get: function() {
		return joinPath;
	}
});
Object.defineProperty(exports, "nameOf", {
	enumerable: true,
	get: function() {
		return nameOf;
	}
});
Object.defineProperty(exports, "relativePath", {
	enumerable: true,
	get: function() {
		return relativePath;
	}
});
Object.defineProperty(exports, "withoutExtension", {
	enumerable: true,
	get: function() {
		return withoutExtension;
	}
});
