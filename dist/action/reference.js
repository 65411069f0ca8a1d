import { c as nameOf, t as extensionOf } from "./paths.js";
const DOCUMENT = /\.(json[c5]?|ya?ml|(json)?schema|openapi|oas)$/i;
const LOCKFILE = /^(package-lock|npm-shrinkwrap|pnpm-lock)\./;
const BUF_CONFIG = /^buf\.(work(\.yaml)?|yaml|mod|lock)$/;
function isDocument(path) {
	return DOCUMENT.test(path) && !LOCKFILE.test(nameOf(path));
}
function mayBeSchema(path) {
	return isDocument(path) && (nameOf(path) !== "package.json" || /schema/i.test(path));
}
function isProto(path) {
	return extensionOf(path) === ".proto";
}
function isBufConfig(path) {
	return BUF_CONFIG.test(nameOf(path));
}
function isSchemaPart(tree, path) {
	const kind = tree.entry(path)?.kind;
	return mayBeSchema(path) || isProto(path) || kind === "symlink" || kind === "file" && ["", ".avsc"].includes(extensionOf(path));
}
function filesAt(tree, path) {
	if (path === void 0) return [];
	const destination = tree.follow(path);
	return tree.has(destination.path) ? [destination.path, ...destination.links] : destination.links;
}
function linksToSchemas(tree, references) {
	const schemas = new Set(references.map(({ from }) => from));
	return tree.symlinks.map((from) => ({
		from,
		to: tree.follow(from).path,
		kind: "links to"
	})).filter(({ to }) => schemas.has(to));
}
export { isProto as a, isDocument as i, linksToSchemas as n, isSchemaPart as o, isBufConfig as r, mayBeSchema as s, filesAt as t };
