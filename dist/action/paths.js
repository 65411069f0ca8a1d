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
export { isRepositoryPath as a, nameOf as c, inFolder as i, relativePath as l, folderOf as n, isWithin as o, foldersUpFrom as r, joinPath as s, extensionOf as t, withoutExtension as u };
