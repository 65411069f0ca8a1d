import { n as folderOf, s as joinPath, t as extensionOf } from "./paths.js";
import { r as lineCounter, t as decodeText } from "./text.js";
import { d as mayBeSchema, l as isDocument, o as filesAt, s as schemaText } from "./plan.js";
import { a as isRecord, d as unique, i as groupBy, r as ensure, t as append } from "./collections.js";
import { t as aliasFinder } from "./linked-files.js";
import { t as endingFinder } from "./path-endings.js";
import { t as stripJsonComments } from "./strip-json-comments.js";
import { n as parseYamlDocuments } from "./yaml.js";
const NO_HOST = "id://-/";
const CHECKOUT = "checkout://-/";
const LONGEST_BASE = 2e3;
const PUBLIC_DIALECT = /^https?:\/\/json-schema\.org\//;
const EXTENSIONS = [
	".json",
	".yaml",
	".yml",
	".schema.json"
];
function decoded(text) {
	try {
		return decodeURIComponent(text);
	} catch {
		return text;
	}
}
function withoutFragment(uri) {
	return uri.replace(/#.*/s, "").replaceAll("\\", "/");
}
function absolute(uri, base) {
	const usable = [base, NO_HOST].find((each) => each.length <= LONGEST_BASE && URL.canParse(uri, each));
	return withoutFragment(usable === void 0 ? uri : new URL(uri, usable).href);
}
function absoluteFrom(base) {
	const known = new Map();
	return (written) => {
		const inner = [];
		let outer = written;
		for (; outer && !known.has(outer); outer = outer.scope) inner.push(outer);
		let uri = (outer && known.get(outer)) ?? base;
		for (const each of inner.reverse()) known.set(each, uri = absolute(each.uri, uri));
		return uri;
	};
}
var Resolver = class {
	tree;
	declarers = new Map();
	idOf = absoluteFrom(NO_HOST);
	placesIn = new Map();
	aliasesOf;
	namesakesOf;
	constructor(tree) {
		this.tree = tree;
		this.aliasesOf = aliasFinder(tree);
		const spellings = groupBy(tree.paths.filter(mayBeSchema), (path) => path.toLowerCase());
		const find = endingFinder([...spellings.keys()]);
		this.namesakesOf = (path) => find(path.toLowerCase()).paths.flatMap((found) => spellings.get(found) ?? []);
	}
	declare(path, id) {
		append(this.declarers, decoded(this.idOf(id)), {
			path,
			isEmbedded: id.scope !== void 0
		});
	}
	resolve(from, pointer) {
		if (pointer.role === "dialect" && PUBLIC_DIALECT.test(pointer.uri)) return {
			sure: [],
			possible: []
		};
		const written = withoutFragment(pointer.uri).replace(/^file:(?!\/\/)/, "");
		const onDisk = this.aliasesOf(from).flatMap((alias) => this.placesOf(alias, written, pointer)).flatMap((place) => filesAt(this.tree, place));
		const declarers = this.declarers.get(decoded(this.idOf(pointer))) ?? [];
		const isSettled = declarers.some(({ path }) => path === from || onDisk.includes(path));
		const byId = isSettled ? [] : unique(declarers.map(({ path }) => path));
		if (pointer.role === "dialect") return {
			sure: [],
			possible: [...onDisk, ...byId]
		};
		if (isSettled || onDisk.length + byId.length > 0) {
			const originals = byId.length < 2 ? byId : unique(declarers.filter(({ isEmbedded }) => !isEmbedded).map(({ path }) => path));
			return {
				sure: [...onDisk, ...originals.length === 1 ? originals : []],
				possible: byId
			};
		}
		return {
			sure: [],
			possible: pointer.role === "mapping" && !isDocument(written) ? [] : this.likelyFiles(written)
		};
	}
	placesOf(from, written, pointer) {
		if (/^([a-z][\w+.-]*:|\/)/i.test(written)) return [];
		const places = unique([written, decoded(written.replace(/\?.*/s, ""))]).map((path) => joinPath(folderOf(from), path));
		if (!pointer.scope) return places;
		const place = ensure(this.placesIn, from, () => absoluteFrom(CHECKOUT + from.split("/").map(encodeURIComponent).join("/")))(pointer);
		return place.startsWith(CHECKOUT) ? [...places, decoded(place.slice(13))] : places;
	}
	likelyFiles(written) {
		const path = decoded(written.replace(/\?.*/s, "").replace(/^[a-z][\w+.-]*:/i, ""));
		return ["", ...EXTENSIONS.includes(extensionOf(path)) ? [] : EXTENSIONS].flatMap((extension) => this.namesakesOf(path + extension));
	}
};
const ROLES = new Map([
	["$ref", "reference"],
	["$dynamicRef", "reference"],
	["$recursiveRef", "reference"],
	["operationRef", "reference"],
	["externalValue", "reference"],
	["defaultMapping", "mapping"],
	["$schema", "dialect"]
]);
const MAX_DOCUMENT_CHARACTERS = 32 * 2 ** 20;
const LOOSE_VALUE = String.raw`(?:[&!]\S{1,100}\s{1,256}){0,2}(?:[>|][+-]?\s{1,256})?(?=(?:"([^"\n]{1,500})"|'([^'\n]{1,500})'|([^\s,{}[\]"']{1,500})))`;
const LOOSE_PAIR = new RegExp(String.raw`(?<![\w$])([\w$]{1,64})["']?[ \t]{0,64}:\s{0,256}${LOOSE_VALUE}`, "g");
const ANCHORED = new RegExp(String.raw`&([\w.-]{1,100})\s{1,256}${LOOSE_VALUE}`, "g");
function add({ pointers }, role, value, scope) {
	const uri = typeof value === "string" ? value.trim() : "";
	if (role && uri !== "" && !uri.startsWith("#")) pointers.push({
		role,
		uri,
		scope
	});
}
function idOf(node, takesPlainId) {
	const id = node["$id"] ?? node["$self"] ?? (takesPlainId ? node["id"] : void 0);
	return typeof id === "string" && id !== "" && !id.startsWith("#") ? id : void 0;
}
function walk(root, scanned) {
	const isOldDraft = isRecord(root) && typeof root["$schema"] === "string" && /draft-0[34]/.test(root["$schema"]);
	const scopes = new Map([[root, void 0]]);
	for (const [node, outer] of scopes) {
		if (typeof node !== "object" || node === null || ArrayBuffer.isView(node)) continue;
		let scope = outer;
		if (isRecord(node)) {
			const id = idOf(node, isOldDraft || node === root);
			if (id !== void 0) scanned.ids.push(scope = {
				uri: id,
				scope: outer
			});
			for (const [key, role] of ROLES) add(scanned, role, node[key], scope);
			const mapping = isRecord(node["discriminator"]) ? node["discriminator"]["mapping"] : void 0;
			if (isRecord(mapping)) for (const value of Object.values(mapping)) add(scanned, "mapping", value, scope);
		}
		for (const child of Object.values(node)) if (typeof child === "object" && !scopes.has(child)) scopes.set(child, scope);
	}
}
function* loosePairs(text, pattern) {
	for (const [, key = "", double, single, plain = ""] of text.matchAll(pattern)) yield [key, (double ?? single ?? plain).replaceAll("\\/", "/")];
}
function scanLoosely(text) {
	const scanned = {
		ids: [],
		pointers: []
	};
	const hasMappings = text.includes("discriminator");
	const anchored = groupBy(loosePairs(text, ANCHORED), ([name]) => `*${name}`);
	for (const [key, written] of loosePairs(text, LOOSE_PAIR)) {
		const isId = key === "$id" || key === "$self" || key === "id" && scanned.ids.length === 0;
		const role = ROLES.get(key) ?? (hasMappings ? "mapping" : void 0);
		if (isId) scanned.ids.push({ uri: written });
		else if (role && anchored.has(written)) for (const [, uri] of anchored.get(written)?.splice(0) ?? []) add(scanned, "reference", uri, scanned.ids[0]);
		else add(scanned, role, written, scanned.ids[0]);
	}
	return scanned;
}
function parse(text) {
	if (text.length > MAX_DOCUMENT_CHARACTERS) return void 0;
	const parsers = [() => [JSON.parse(text)], () => /^\s*[{[/]/.test(text) ? [JSON.parse(stripJsonComments(text, { trailingCommas: true }))] : parseYamlDocuments(text, { lastKeyWins: true })];
	for (const parser of parsers) try {
		return parser();
	} catch {
		continue;
	}
}
function scanDocument(text) {
	const roots = parse(text);
	if (!roots) return scanLoosely(text);
	const scanned = {
		ids: [],
		pointers: []
	};
	for (const root of roots) walk(root, scanned);
	return scanned;
}
function lineFinder(text) {
	const lineAt = lineCounter(text);
	return (uri) => {
		const offset = text.indexOf(uri);
		return offset < 0 ? void 0 : lineAt(offset);
	};
}
async function readDocuments(tree, paths, changed) {
	const documents = [];
	await tree.scan(paths.filter((path) => tree.isFile(path)), (path, content) => {
		const text = changed.has(path) ? decodeText(content) : schemaText(content);
		if (text === void 0) return;
		const scanned = scanDocument(text);
		documents.push({
			path,
			...scanned,
			lineOf: scanned.pointers.length > 0 ? lineFinder(text) : void 0
		});
	});
	return documents;
}
function referencesOf(resolver, { path, pointers, lineOf }) {
	return pointers.flatMap((pointer) => {
		const { sure, possible } = resolver.resolve(path, pointer);
		const common = {
			from: path,
			line: () => lineOf?.(pointer.uri)
		};
		const kind = pointer.role === "dialect" ? "is checked against" : "may refer to";
		return [...sure.map((to) => ({
			...common,
			to,
			kind: "refers to"
		})), ...possible.filter((to) => !sure.includes(to)).map((to) => ({
			...common,
			to,
			kind,
			guess: true
		}))];
	});
}
async function readReferences({ both, head, before, differences }) {
	const changed = new Set(differences.map(({ path }) => path));
	const resolver = new Resolver(both);
	const read = async (tree, paths) => {
		const documents = await readDocuments(tree, paths, changed);
		for (const { path, ids } of documents) for (const id of ids) resolver.declare(path, id);
		return documents;
	};
	const earlier = await read(before, before.paths.filter((path) => isDocument(path) && head.has(path)));
	let references = [];
	const seen = new Set(both.paths.filter(isDocument));
	for (let paths = [...seen]; paths.length > 0;) {
		const found = (await read(both, paths)).flatMap((document) => referencesOf(resolver, document));
		references = references.concat(found);
		paths = found.map(({ to }) => to).filter((to) => extensionOf(to) === "" && !seen.has(to) && seen.add(to));
	}
	const dropped = earlier.flatMap((document) => referencesOf(resolver, {
		...document,
		lineOf: void 0
	}));
	return references.concat(dropped.filter(({ to }) => !head.has(to)));
}
export { readReferences };
