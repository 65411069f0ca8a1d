import { d as unique } from "./collections.js";
import { c as nameOf, t as extensionOf } from "./paths.js";
import { r as escapeRegExp, t as decodeText } from "./text.js";
import { i as isDocument } from "./reference.js";
const LARGE_BYTES = 65536;
const API_PATH = /api|swagger|oas|schema|spec|contract/i;
const EMBEDDING_KEYS = ["$ref", "externalValue"];
const KEYS = [
	...EMBEDDING_KEYS,
	"$id",
	"$schema",
	"$self",
	"$dynamicRef",
	"$recursiveRef",
	"discriminator",
	"operationRef",
	"\\u0024"
];
function textWith(keys, content) {
	const searched = content[0] === 255 || content[0] === 254 ? decodeText(content) : content;
	return keys.some((key) => searched.includes(key)) ? decodeText(content) : void 0;
}
function schemaText(content) {
	return textWith(KEYS, content);
}
async function mayBeReferredTo(tree, paths) {
	if (paths.length === 0) return false;
	const documents = tree.paths.filter(isDocument);
	const large = new Set(await tree.largerThan(LARGE_BYTES, documents.filter((path) => !API_PATH.test(path))));
	const endings = unique(paths.map((path) => path.endsWith(".json") ? nameOf(path) : extensionOf(path) || nameOf(path)));
	const ending = new RegExp(`(?:${endings.map(escapeRegExp).join("|")})(?!\\w)`, "i");
	let found = false;
	await tree.scan(documents.filter((path) => !large.has(path)), (_, content) => found ||= ending.test(textWith(EMBEDDING_KEYS, content) ?? ""));
	return found;
}
export { schemaText as n, mayBeReferredTo as t };
