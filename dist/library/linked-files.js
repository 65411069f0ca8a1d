import { i as groupBy } from "./collections.js";
import { n as folderOf, r as foldersUpFrom } from "./paths.js";
function textBehind(tree, path) {
	const target = tree.follow(path).path;
	return tree.isFile(target) ? tree.text(target) : "";
}
function aliasFinder(tree) {
	const linksTo = groupBy(tree.symlinks, (link) => tree.follow(link).path);
	if (linksTo.size === 0) return (path) => [path];
	return (path) => [path, ...[path, ...foldersUpFrom(folderOf(path)).slice(0, -1)].flatMap((target) => (linksTo.get(target) ?? []).map((link) => link + path.slice(target.length)))];
}
export { textBehind as n, aliasFinder as t };
