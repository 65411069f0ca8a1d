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
function writesReport({ run = "", env, junit }) {
	const asks = (text) => usesPlaceholder(text, "junit") || usesPlaceholder(text, "reporters");
	return junit !== void 0 || [run, ...Object.values(env ?? {})].some(asks);
}
function openQuote(text, shell = "sh") {
	const tokens = shell === "cmd" ? /"[^"]*("|$)/g : /\\.|(?<!\S)#[^\n]*|'[^']*('|$)|"(?:\\.?|[^"\\])*("|$)/gs;
	const last = [...text.matchAll(tokens)].at(-1);
	return last && (last[1] ?? last[2]) === "" ? {
		quote: last[0].charAt(0),
		at: last.index
	} : void 0;
}
export { openQuote as a, isDivisible as i, PLACEHOLDERS as n, usesPlaceholder as o, PLACEHOLDER_PATTERN as r, writesReport as s, EACH_PACKAGE_FOLDER as t };
