"use strict";
const require_glob = require("./glob.js");
const require_schemas = require("./schemas.js");
const require_limits = require("./limits3.js");
const BACKSLASH = "uses \"\\\" between folders. Write \"/\", on Windows too.";
const OUTSIDE = "must lie in the checkout. Write the path from the repository root.";
const anyText = require_schemas.string().refine((text) => !text.includes("�"), "holds a character that is not UTF-8. Save the file as UTF-8.");
const word = anyText.min(1).max(require_limits.MAX_CONFIG_TEXT, { abort: true });
const words = require_schemas.array(word);
const WINDOWS_SEPARATOR = /\\([\p{L}\d_]|\*[*.]|\*?$)|[\p{Cc}\u2028\u2029]|\u00a0_/u;
const LIST_COMMA = /(\{[^}]*|\*[^/]*),\s/;
function hasAmbiguousDot(text) {
	return !/[/*]/.test(text) && text.includes("\\.");
}
function withBothReadings(text) {
	return hasAmbiguousDot(text) ? `${text.replaceAll("\\.", "{.,/.}")}{,/**}` : text;
}
const written = word.refine((text) => text === text.trim(), "begins or ends with a space. Remove it.").refine((text) => !text.includes("\n"), "holds a line break. Make each path an item of the list, and write \"/\" between folders.").refine((text) => !WINDOWS_SEPARATOR.test(text), BACKSLASH).refine((text) => !/(^!?|\/)\.\.(\/|$)/.test(text), "holds \"..\". Write the path from the repository root.").refine((text) => !/^!?(~|[a-z]:)(\/|$)/i.test(text), OUTSIDE).refine((text) => !/^!?[“”„‘’]/.test(text), "stands in curly quotes. Use straight ones.");
const writtenPath = written.refine((text) => !hasAmbiguousDot(text), BACKSLASH);
const folder = writtenPath.overwrite((text) => require_glob.tidyPath(text) || ".");
const glob = written.refine((text) => !LIST_COMMA.test(text), "has a space after a comma, which would be part of a name. Make each glob an item, and write braces as {a,b}.").overwrite((text) => require_glob.tidyGlob(withBothReadings(text)).replace(/^(!?)$/, "$1**")).superRefine((text, context) => {
	const fault = require_glob.globFault(text);
	if (fault !== void 0) context.addIssue(`${fault}. Write it more simply, or as several globs.`);
});
const globs = require_schemas.array(glob);
const someGlobs = globs.min(1).refine((list) => list.length === 0 || !list.every(require_glob.isNegated), "only excludes, so it matches nothing. Add \"**\".");
Object.defineProperty(exports, "BACKSLASH", {
	enumerable: true,
	get: function() {
		return BACKSLASH;
	}
});
Object.defineProperty(exports, "OUTSIDE", {
	enumerable: true,
	get: function() {
		return OUTSIDE;
	}
});
Object.defineProperty(exports, "anyText", {
	enumerable: true,
	get: function() {
		return anyText;
	}
});
Object.defineProperty(exports, "folder", {
	enumerable: true,
	get: function() {
		return folder;
	}
});
Object.defineProperty(exports, "glob", {
	enumerable: true,
	get: function() {
		return glob;
	}
});
Object.defineProperty(exports, "globs", {
	enumerable: true,
	get: function() {
		return globs;
	}
});
Object.defineProperty(exports, "someGlobs", {
	enumerable: true,
	get: function() {
		return someGlobs;
	}
});
Object.defineProperty(exports, "word", {
	enumerable: true,
	get: function() {
		return word;
	}
});
Object.defineProperty(exports, "words", {
	enumerable: true,
	get: function() {
		return words;
	}
});
Object.defineProperty(exports, "writtenPath", {
	enumerable: true,
	get: function() {
		return writtenPath;
	}
});
