import { n as folderOf, o as isWithin } from "./paths.js";
import { r as escapeRegExp } from "./text.js";
function fixedFolderOf(pattern) {
	return folderOf(pattern.slice(0, pattern.indexOf("") + 1));
}
function patternSource(pattern) {
	return escapeRegExp(pattern).replaceAll(`/`, "(?:.*/)?").replaceAll("", ".*");
}
function listingChanges({ head, base, differences }, folder, deep) {
	const isThere = (tree, path) => tree.has(path) || tree.isFolder(path);
	return differences.filter(({ path, status }) => status !== "modified" && isWithin(folder, path)).map(({ path }) => path).filter((path) => {
		const end = path.indexOf("/", folder.length + 1);
		const child = end < 0 ? path : path.slice(0, end);
		return deep || isThere(head, child) !== isThere(base(), child);
	});
}
export { listingChanges as n, patternSource as r, fixedFolderOf as t };
