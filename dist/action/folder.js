import { d as UserError, l as InvalidEvidenceError, o as plural, t as clip } from "./words.js";
import { r as sealed, t as canonicalJson } from "./canonical.js";
import { g as validate, h as formatKeyPath } from "./schemas.js";
import { a as MAX_STORED_FILES, i as MAX_STORED_BYTES, o as MAX_STORED_VALUES, s as MIB } from "./limits.js";
import { chmodSync, closeSync, fsyncSync, mkdirSync, openSync, readFileSync, readdirSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
const HOUR = 36e5;
const DAY = 24 * HOUR;
function shifted(time, milliseconds) {
	return new Date(Date.parse(time) + milliseconds).toISOString();
}
function daysBetween(earlier, later) {
	return (Date.parse(later) - Date.parse(earlier)) / DAY;
}
function toMillisecond(seconds) {
	return Math.round(seconds * 1e3) / 1e3;
}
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
function isIntact(document) {
	return sealed(document).id === document.id;
}
function refuse(message) {
	throw new InvalidEvidenceError(clip(message, 240));
}
function documentReader(schema) {
	return (content, name) => {
		const { value, fault } = parseStored(content);
		if (fault !== void 0) refuse(`${name} ${fault}.`);
		const parsed = validate(schema, value, STOP_AT_FIRST_FAULT);
		if ("problem" in parsed) {
			const { path, message } = parsed.problem;
			refuse([
				name,
				formatKeyPath(path),
				message
			].filter(Boolean).join(": "));
		}
		if (!isIntact(parsed.value)) refuse(`${name} was altered after it was written.`);
		if (canonicalJson(parsed.value) !== content) refuse(`${name} was altered after it was written, in its line ends or layout. Use the file as Alibi wrote it.`);
		return parsed.value;
	};
}
const UNFINISHED = ".unfinished";
function makePrivateFolder(folder) {
	mkdirSync(folder, {
		recursive: true,
		mode: 448
	});
	if (readdirSync(folder).length === 0 && statSync(folder).uid === process.getuid?.()) chmodSync(folder, 448);
}
function writeFiles(folder, files) {
	mkdirSync(folder, {
		recursive: true,
		mode: 448
	});
	for (const [name, content] of Object.entries(files)) {
		if (/[/\\]/.test(name)) throw new UserError(`${name} is no name for a file in ${folder}.`);
		const draft = join(folder, name + UNFINISHED);
		rmSync(draft, { force: true });
		const descriptor = openSync(draft, "wx", 384);
		try {
			writeFileSync(descriptor, content);
			fsyncSync(descriptor);
		} finally {
			closeSync(descriptor);
		}
		renameSync(draft, join(folder, name));
	}
}
function readFiles(folder) {
	const names = readdirSync(folder, { withFileTypes: true }).filter((item) => item.isFile() && item.name.endsWith(".json")).map(({ name }) => name);
	const refusal = (excess) => new UserError(`${folder} holds ${excess}, which no evidence does. Name the folder of one run.`);
	if (names.length > 2e4) throw refusal(`more than ${plural(MAX_STORED_FILES, "JSON file")}`);
	if (names.reduce((bytes, name) => bytes + statSync(join(folder, name)).size, 0) > MAX_STORED_BYTES) throw refusal(`over ${MAX_STORED_BYTES / MIB} MiB of JSON`);
	return Object.fromEntries(names.sort().map((name) => [name, readFileSync(join(folder, name), "utf8")]));
}
export { isIntact as a, HOUR as c, toMillisecond as d, documentReader as i, daysBetween as l, readFiles as n, parseStored as o, writeFiles as r, shapedAs as s, makePrivateFolder as t, shifted as u };
