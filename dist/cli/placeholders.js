"use strict";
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
Object.defineProperty(exports, "EACH_PACKAGE_FOLDER", {
	enumerable: true,
	get: function() {
		return EACH_PACKAGE_FOLDER;
	}
});
Object.defineProperty(exports, "PLACEHOLDERS", {
	enumerable: true,
	get: function() {
		return PLACEHOLDERS;
	}
});
Object.defineProperty(exports, "PLACEHOLDER_PATTERN", {
	enumerable: true,
	get: function() {
		return PLACEHOLDER_PATTERN;
	}
});
Object.defineProperty(exports, "isDivisible", {
	enumerable: true,
	get: function() {
		return isDivisible;
	}
});
Object.defineProperty(exports, "openQuote", {
	enumerable: true,
	get: function() {
		return openQuote;
	}
});
Object.defineProperty(exports, "usesPlaceholder", {
	enumerable: true,
	get: function() {
		return usesPlaceholder;
	}
});
Object.defineProperty(exports, "writesReport", {
	enumerable: true,
	get: function() {
		return writesReport;
	}
});
