const PLACEHOLDERS = [
	"files",
	"junit",
	"reporters",
	"package",
	"path"
];
const PLACEHOLDER_PATTERN = new RegExp(`(?<!\\$)\\{(${PLACEHOLDERS.join("|")})\\}`, "g");
const EACH_PACKAGE_FOLDER = "{package}";
function isDivisible({ run = "", cwd }) {
	return cwd === "{package}" || [
		"files",
		"package",
		"path"
	].some((word) => usesPlaceholder(run, word));
}
function usesPlaceholder(command, placeholder) {
	return [...command.matchAll(PLACEHOLDER_PATTERN)].some(([, word]) => word === placeholder);
}
function needsFileList({ run = "", full }) {
	const isLoop = /\bfor\s+\w+\s+in\s[^;\n]*\{files\}|\{files\}['"]?\s*\|\s*xargs\b/.test(run);
	const isInterpreter = /(^|[\s;&|(])(node|tsx|ts-node|(ba)?sh|python[\d.]*|ruby|perl)(\s+-(?!-test)\S+)*\s+['"]?\{files\}/.test(run);
	return full === void 0 && (isLoop || isInterpreter);
}
function openQuote(text, shell = "sh") {
	const tokens = shell === "cmd" ? /"[^"]*("|$)/g : /\\.|(?<!\S)#[^\n]*|'[^']*('|$)|"(?:\\.?|[^"\\])*("|$)/gs;
	const last = [...text.matchAll(tokens)].at(-1);
	return last && (last[1] ?? last[2]) === "" ? {
		quote: last[0].charAt(0),
		at: last.index
	} : void 0;
}
export { needsFileList as a, isDivisible as i, PLACEHOLDERS as n, openQuote as o, PLACEHOLDER_PATTERN as r, usesPlaceholder as s, EACH_PACKAGE_FOLDER as t };
