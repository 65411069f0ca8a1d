import { c as nameOf, t as extensionOf } from "./paths.js";
const SCRIPT_EXTENSIONS = [
	".ts",
	".tsx",
	".mts",
	".cts",
	".js",
	".jsx",
	".mjs",
	".cjs"
];
const STYLE_EXTENSIONS = [
	".css",
	".scss",
	".sass",
	".less",
	".styl",
	".pcss"
];
const COMPONENT_EXTENSIONS = [
	".vue",
	".svelte",
	".astro"
];
const PAGE_EXTENSIONS = [".html", ".mdx"];
const GRAPHQL_EXTENSIONS = [".graphql", ".gql"];
const SCRIPTS = new Set(SCRIPT_EXTENSIONS);
const SCANNED = new Set([
	...SCRIPT_EXTENSIONS,
	...STYLE_EXTENSIONS,
	...COMPONENT_EXTENSIONS,
	...PAGE_EXTENSIONS,
	...GRAPHQL_EXTENSIONS
]);
function dialectOf(extension) {
	return extension === ".tsx" ? "tsx" : extension.endsWith("ts") ? "ts" : "js";
}
function isScript(path) {
	return SCRIPTS.has(extensionOf(path));
}
function isScanned(path) {
	return SCANNED.has(extensionOf(path));
}
function isDeclarationFile(path) {
	return /\.d\.[cm]?ts$/.test(path);
}
function isTestLike(path) {
	return /\.(test|spec)\.[cm]?[jt]sx?$/.test(path);
}
function isInstalled(path) {
	return /(^|\/)(node_modules|\.yarn)\//.test(path);
}
function isToolConfig(path) {
	return isScript(path) && /^\.|[.-]conf(ig)?\./.test(nameOf(path));
}
export { STYLE_EXTENSIONS as a, isInstalled as c, isTestLike as d, isToolConfig as f, SCRIPT_EXTENSIONS as i, isScanned as l, GRAPHQL_EXTENSIONS as n, dialectOf as o, PAGE_EXTENSIONS as r, isDeclarationFile as s, COMPONENT_EXTENSIONS as t, isScript as u };
