import { t as stripJsonComments } from "./strip-json-comments.js";
import { a as isRecord } from "./collections.js";
import { p as messageOf, t as clip } from "./words.js";
import { i as lineCounter, t as decodeText } from "./text.js";
const MAX_CONFIG_BYTES = 4 * 2 ** 20;
const MAX_LOCKFILE_BYTES = 32 * 2 ** 20;
const MAX_PARSED_BYTES = 1e6;
const MAX_SYNTAX_DEPTH = 1e3;
const MAX_SCRIPT_CALLS = 1e3;
function attempt(bytes, most, parse) {
	if (bytes.length > most) return { trouble: `it is larger than ${most / 2 ** 20} MiB` };
	const text = decodeText(bytes);
	const conflict = text.includes("<<<<<<<") ? text.search(/^<{7}/m) : -1;
	if (conflict >= 0) return { trouble: `it has a merge conflict at line ${lineCounter(text)(conflict)}` };
	try {
		return { value: parse(text) };
	} catch (error) {
		return { trouble: clip(messageOf(error).split("\n", 1).join(), 160) };
	}
}
function assertShallow(json) {
	let depth = 0;
	let isQuoted = false;
	for (let at = 0; at < json.length; at++) {
		const sign = json[at];
		if (sign === "\"") isQuoted = !isQuoted;
		else if (isQuoted) at += sign === "\\" ? 1 : 0;
		else if (sign === "]" || sign === "}") depth--;
		else if ((sign === "[" || sign === "{") && ++depth > 200) throw new Error(`it nests more than 200 deep`);
	}
}
function parseStrictly(json) {
	assertShallow(json);
	return JSON.parse(json);
}
function parseJson(text) {
	try {
		return parseStrictly(text);
	} catch {
		const json = stripJsonComments(text, { trailingCommas: true });
		try {
			return json.trim() === "" ? {} : parseStrictly(json);
		} catch (error) {
			throw error instanceof SyntaxError ? new Error("it is not valid JSON") : error;
		}
	}
}
function jsonIn(_path, bytes) {
	return attempt(bytes, MAX_CONFIG_BYTES, parseJson);
}
function jsonReading(tree, path) {
	return tree.derive(path, jsonIn);
}
async function yamlReading(tree, path) {
	const { yamlIn } = await import("./yaml2.js");
	return tree.derive(path, yamlIn);
}
function readJson(tree, path) {
	return jsonReading(tree, path).value;
}
async function readYaml(tree, path) {
	return (await yamlReading(tree, path)).value;
}
function asTable({ value, trouble }) {
	return isRecord(value) ? { value } : { trouble: trouble ?? "it holds no keys" };
}
function fieldsOf(value) {
	return isRecord(value) ? value : {};
}
function textOf(value) {
	return typeof value === "string" ? value : "";
}
function stringsIn(value) {
	if (typeof value === "string") return [value];
	return typeof value === "object" && value !== null ? Object.values(value).flatMap(stringsIn) : [];
}
function pathsIn(value) {
	return stringsIn(value).map((path) => path.replaceAll("\\", "/"));
}
export { parseJson as a, readYaml as c, yamlReading as d, MAX_CONFIG_BYTES as f, MAX_SYNTAX_DEPTH as g, MAX_SCRIPT_CALLS as h, jsonReading as i, stringsIn as l, MAX_PARSED_BYTES as m, attempt as n, pathsIn as o, MAX_LOCKFILE_BYTES as p, fieldsOf as r, readJson as s, asTable as t, textOf as u };
