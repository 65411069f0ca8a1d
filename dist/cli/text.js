"use strict";
const UTF_8 = new TextDecoder();
function encodingOf(bytes) {
	const mark = (bytes[0] ?? 0) << 8 | (bytes[1] ?? 0);
	return mark === 65534 ? "utf-16le" : mark === 65279 ? "utf-16be" : "utf-8";
}
function decodeText(bytes) {
	const encoding = encodingOf(bytes);
	return (encoding === "utf-8" ? UTF_8 : new TextDecoder(encoding)).decode(bytes);
}
function lineCounter(text) {
	let line = 1;
	let lineStart = 0;
	return (offset) => {
		if (offset < lineStart) [line, lineStart] = [1, 0];
		for (let end = text.indexOf("\n", lineStart); end >= 0 && end < offset; end = text.indexOf("\n", lineStart)) {
			line++;
			lineStart = end + 1;
		}
		return line;
	};
}
function escapeRegExp(text) {
	return text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
}
Object.defineProperty(exports, "decodeText", {
	enumerable: true,
	get: function() {
		return decodeText;
	}
});
Object.defineProperty(exports, "encodingOf", {
	enumerable: true,
	get: function() {
		return encodingOf;
	}
});
Object.defineProperty(exports, "escapeRegExp", {
	enumerable: true,
	get: function() {
		return escapeRegExp;
	}
});
Object.defineProperty(exports, "lineCounter", {
	enumerable: true,
	get: function() {
		return lineCounter;
	}
});
