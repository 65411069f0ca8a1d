import { a as isRecord, d as unique } from "./collections.js";
import { c as isExact } from "./shell.js";
const UNKNOWN = [{ kind: "unknown" }];
const ABSENT = [{
	kind: "constant",
	value: void 0
}];
const MOST_ALTERNATIVES = 200;
const MOST_CHARACTERS = 2 ** 22;
function tooIntricate() {
	throw new RangeError("it is too intricate to follow");
}
function sizeOf(values) {
	let size = 0;
	for (const value of values) if (value.kind === "text") size += value.text.length;
	else if (value.kind === "list") size += 8 * value.items.length;
	else if (value.kind === "outside") size += 8 * (value.args?.length ?? 0);
	return size;
}
function text(value) {
	return {
		kind: "text",
		text: value
	};
}
function record(fields, spreads = [], strays = () => []) {
	return {
		kind: "record",
		fields: new Map(fields),
		spreads,
		strays: guarded(strays)
	};
}
function isAbsent(value) {
	return value.kind === "constant" && (value.value ?? void 0) === void 0;
}
function present(values) {
	return values.filter((value) => !isAbsent(value));
}
function bounded(values) {
	return values.length > MOST_ALTERNATIVES ? UNKNOWN : values;
}
function guarded(work) {
	let values;
	return () => {
		if (values) return values;
		values = UNKNOWN;
		return values = bounded(unique(work()));
	};
}
function fromData(data) {
	if (typeof data === "string") return [text(data)];
	if (Array.isArray(data)) return [{
		kind: "list",
		items: data.map(fromData)
	}];
	if (isRecord(data)) return [record(Object.entries(data).map(([key, value]) => [key, () => fromData(value)]))];
	return [{
		kind: "constant",
		value: typeof data === "boolean" || typeof data === "number" ? data : void 0
	}];
}
function textsOf(values) {
	const texts = present(values).map((value) => value.kind === "text" ? value.text : value.kind === "constant" ? String(value.value) : "");
	return texts.length > 0 ? unique(texts) : [""];
}
function combine(parts, build) {
	let choices = [[]];
	let longest = 0;
	for (const part of parts) {
		const texts = textsOf(part);
		const options = choices.length * texts.length > MOST_ALTERNATIVES ? [""] : texts;
		const [only] = options;
		if (only !== void 0 && options.length === 1) for (const chosen of choices) chosen.push(only);
		else choices = choices.flatMap((chosen) => options.map((option) => [...chosen, option]));
		longest += Math.max(...options.map(({ length }) => length));
		if (longest * choices.length > MOST_CHARACTERS) tooIntricate();
	}
	return unique(choices.map((chosen) => build(chosen).replace(/\uE000+/g, ""))).map(text);
}
function concatenate(parts) {
	return combine(parts, (texts) => texts.join(""));
}
function elementsOf(values) {
	return bounded(present(values).flatMap((value) => value.kind === "list" ? value.items.flat() : UNKNOWN));
}
function fieldValues({ fields, spreads, strays }) {
	return [
		...[...fields.values()].flatMap((field) => field()),
		...strays(),
		...spreads.length > 0 ? UNKNOWN : []
	];
}
function spreadInto(target, source, member) {
	const records = source.filter((value) => value.kind === "record");
	const opaque = source.filter(({ kind }) => kind === "unknown" || kind === "outside" || kind === "module");
	const spreads = [...opaque, ...records.flatMap((value) => value.spreads)];
	const keys = unique([...records.flatMap(({ fields }) => [...fields.keys()]), ...spreads.length > 0 ? target.fields.keys() : []]);
	for (const key of keys) {
		const earlier = target.fields.get(key) ?? (() => ABSENT);
		const always = source.every((value) => value.kind === "record" && value.fields.has(key));
		target.fields.set(key, guarded(() => always ? member(source, key) : [...earlier(), ...present(member([...records, ...opaque], key))]));
	}
	const earlierStrays = target.strays;
	target.spreads = unique([...target.spreads, ...spreads]);
	target.strays = guarded(() => [...earlierStrays(), ...records.flatMap(({ strays }) => strays())]);
}
function searchOf(value) {
	if (value.kind === "regexp") return value.pattern;
	return value.kind === "text" && isExact(value.text) ? value.text : void 0;
}
function regExpOf(source, flags) {
	try {
		return [{
			kind: "regexp",
			pattern: new RegExp(source, flags)
		}];
	} catch {
		return UNKNOWN;
	}
}
const SAME_MODULE = {
	"fs/promises": "fs",
	"fs-extra": "fs",
	"fs-extra/esm": "fs",
	"graceful-fs": "fs",
	"mz/fs": "fs",
	"path/posix": "path",
	pathe: "path",
	upath: "path"
};
const TRANSPARENT = [
	"default",
	"promises",
	"posix",
	"native",
	"globalThis",
	"global",
	"window",
	"self"
];
function outsideModule(specifier) {
	const name = specifier.replace(/^node:/, "");
	const same = Object.hasOwn(SAME_MODULE, name) ? SAME_MODULE[name] : name;
	return [{
		kind: "outside",
		name: name === "process" ? "global:process" : `${same}:`
	}];
}
function outsideMember({ name, args }, key) {
	if (args) return [...present(member(args.filter(({ kind }) => kind === "record" || kind === "unknown"), key)), {
		kind: "outside",
		name: `${name}().${key}`
	}];
	if (TRANSPARENT.includes(key)) return [{
		kind: "outside",
		name
	}];
	const full = `${name}${name.endsWith(":") ? "" : "."}${key}`;
	if (full === "global:process.execPath") return [text("node")];
	if (full === "global:process.argv" || full === "global:undefined") return key === "argv" ? UNKNOWN : ABSENT;
	if (full === "path:sep") return [text("/")];
	if (name === "global:process.env") return /^(TMPDIR|TMP|TEMP|RUNNER_TEMP|HOME|USERPROFILE)$/.test(key) ? [text("")] : UNKNOWN;
	return [{
		kind: "outside",
		name: full
	}];
}
function memberOf(value, key) {
	switch (value.kind) {
		case "record":
			if (key === void 0) return fieldValues(value);
			return [...value.fields.get(key)?.() ?? (value.spreads.length > 0 ? member(value.spreads, key) : ABSENT), ...value.strays()];
		case "list":
			if (key !== void 0 && !/^\d+$/.test(key)) return UNKNOWN;
			return key === void 0 || value.loose ? elementsOf([value]) : value.items[Number(key)] ?? ABSENT;
		case "text": return key === "href" || key === "pathname" ? [value] : UNKNOWN;
		case "module": return key === void 0 ? UNKNOWN : value.exported(key);
		case "outside": return key === void 0 ? UNKNOWN : outsideMember(value, key);
		case "constant": return ABSENT;
		default: return UNKNOWN;
	}
}
function member(values, key) {
	return bounded(unique(values.flatMap((value) => memberOf(value, key))));
}
function mergeDeeply(earlier, later) {
	return bounded(earlier.flatMap((a) => later.flatMap((b) => {
		if (present([a]).length === 0) return [b];
		if (present([b]).length === 0) return [a];
		if (a.kind === "list" && b.kind === "list") return [{
			kind: "list",
			items: [...a.items, ...b.items],
			loose: true
		}];
		if (a.kind !== "record" || b.kind !== "record") return a.kind === "constant" ? [b] : [a, b];
		const keys = unique([...a.fields.keys(), ...b.fields.keys()]);
		const field = (key) => guarded(() => mergeDeeply(member([a], key), member([b], key)));
		return [record(keys.map((key) => [key, field(key)]), [...a.spreads, ...b.spreads], () => [...a.strays(), ...b.strays()])];
	})));
}
function withWrite(values, path, added, pushed) {
	const [key, ...rest] = path;
	if (path.length === 0 && !pushed) return [...values, ...added()];
	return values.map((value) => {
		if (value.kind === "list") return {
			kind: "list",
			items: [...value.items, path.length > 1 ? UNKNOWN : added()],
			loose: true
		};
		if (value.kind !== "record" || path.length === 0) return value;
		if (key === void 0) return record(value.fields, value.spreads, () => [...value.strays(), ...rest.length > 0 ? UNKNOWN : added()]);
		const field = guarded(() => withWrite(member([value], key), rest, added, pushed));
		return record([...value.fields, [key, field]], value.spreads, value.strays);
	});
}
function imported(module, name) {
	return module.flatMap((value) => {
		return name === "default" && value.kind !== "module" && !(value.kind === "record" && value.fields.has(name)) ? [value] : member([value], name);
	});
}
const TYPE_REFERENCES = [/\bimport\(\s*["']([^"'\n]+)["']\s*\)/g, /@import\s[^"'@]*?from\s*["']([^"'\n]+)["']/g];
const ENVIRONMENT = /@(?:jest|vitest)-environment[ \t]+([./@#~][^\s*]*)/g;
const JSX_SOURCE = /@jsxImportSource[ \t]+([^\s*]+)/;
const TRIPLE_SLASH = /^\/\/\/\s*<reference\s+path\s*=\s*["']([^"']+)["']/;
function jsxRuntimes(source) {
	return source === void 0 ? [] : [`${source}/jsx-runtime`, `${source}/jsx-dev-runtime`];
}
function importsInComment(comment, line, readsJsDoc) {
	const found = (pattern, kind) => [...comment.matchAll(pattern)].map(([, specifier = ""]) => ({
		specifier,
		line,
		kind
	}));
	const reference = TRIPLE_SLASH.exec(comment)?.[1];
	if (reference !== void 0) return [{
		specifier: reference.startsWith(".") ? reference : `./${reference}`,
		line,
		kind: "types"
	}];
	const types = readsJsDoc && comment.startsWith("/**") ? TYPE_REFERENCES.flatMap((pattern) => found(pattern, "types")) : [];
	const runtimes = jsxRuntimes(JSX_SOURCE.exec(comment)?.[1]).map((specifier) => ({
		specifier,
		line,
		kind: "implied"
	}));
	return [
		...types,
		...found(ENVIRONMENT, "code"),
		...runtimes
	];
}
export { sizeOf as C, tooIntricate as D, textsOf as E, searchOf as S, text as T, guarded as _, mergeDeeply as a, record as b, ABSENT as c, bounded as d, combine as f, fromData as g, fieldValues as h, member as i, MOST_CHARACTERS as l, elementsOf as m, jsxRuntimes as n, outsideModule as o, concatenate as p, imported as r, withWrite as s, importsInComment as t, UNKNOWN as u, isAbsent as v, spreadInto as w, regExpOf as x, present as y };
