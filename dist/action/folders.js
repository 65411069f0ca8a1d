import { r as foldersUpFrom, s as joinPath } from "./paths.js";
function placeFrom(folder, written) {
	if (typeof written !== "string" || /^([a-z]:)?[/\\]/i.test(written)) return void 0;
	return joinPath(folder, written.replaceAll("\\", "/"));
}
function nearestIn(byFolder, folder) {
	return foldersUpFrom(folder).map((above) => byFolder.get(above)).find(Boolean);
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
export { nearestIn as n, placeFrom as r, filesWithin as t };
