import { a as plural } from "./words.js";
const MIB = 2 ** 20;
64 * MIB;
const MAX_STORED_BYTES = 256 * MIB;
const MAX_STORED_VALUES = 1e7;
const MAX_LEDGER_LINES = 5e5;
const MAX_LEDGER_LINE_LENGTH = 16 * MIB;
const [QUOTE, BACKSLASH, COMMA] = [
	34,
	92,
	44
];
const isOpening = (code) => code === 91 || code === 123;
const isClosing = (code) => code === 93 || code === 125;
const STOP_AT_FIRST_FAULT = { abortEarly: true };
function excessIn(text) {
	let [depth, values, isInString] = [
		0,
		0,
		false
	];
	for (let at = 0; at < text.length; at++) {
		const code = text.charCodeAt(at);
		if (code === QUOTE) isInString = !isInString;
		else if (isInString) at += code === BACKSLASH ? 1 : 0;
		else if (isClosing(code)) depth--;
		else if (isOpening(code) && ++depth > 32) return `nests more than 32 deep`;
		else if (code === COMMA || isOpening(code)) values++;
	}
	return values > 1e7 ? `holds more than ${plural(MAX_STORED_VALUES, "value")}` : void 0;
}
function parseStored(text) {
	const excess = excessIn(text);
	if (excess !== void 0) return { fault: excess };
	try {
		return { value: JSON.parse(text) };
	} catch {
		return { fault: /^(\uFEFF|\uFFFD{2})/.test(text) ? "was saved again with a byte order mark, or as UTF-16" : "is not one JSON value" };
	}
}
function shapedAs(schema, value) {
	return value === void 0 ? void 0 : schema.safeParse(value, STOP_AT_FIRST_FAULT).data;
}
export { MAX_LEDGER_LINES as a, MIB as c, shapedAs as i, excessIn as n, MAX_LEDGER_LINE_LENGTH as o, parseStored as r, MAX_STORED_BYTES as s, STOP_AT_FIRST_FAULT as t };
