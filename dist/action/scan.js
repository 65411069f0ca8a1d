import { t as extensionOf } from "./paths.js";
import { i as lineCounter, t as decodeText } from "./text.js";
import { a as STYLE_EXTENSIONS, n as GRAPHQL_EXTENSIONS, o as dialectOf$1, r as PAGE_EXTENSIONS, t as COMPONENT_EXTENSIONS } from "./files.js";
import { t as importsInComment } from "./comments.js";
function emptyScan() {
	return {
		imports: [],
		literals: [],
		needsParse: false
	};
}
function mayBePath(text) {
	return text.length > 1 && text.length <= 240 && !/[\n<>{}|"=;]|:\/\/|^\s|\s$/.test(text);
}
function scanGraphQl(text) {
	return text.split(/\r\n?|\n/).flatMap((line, index) => {
		const specifier = /^\s*#\s*import\b[^"']*["']([^"']+)["']/.exec(line)?.[1];
		return specifier === void 0 ? [] : [{
			specifier,
			line: index + 1,
			kind: "code"
		}];
	});
}
const OPENING = /(?<!["'`])<!--|<([a-z][^\s/<>]*)/gi;
const COMMENT_END = /--!?>/g;
const ATTRIBUTE = /[\s/]*(?:([^\s/<>][^\s/<>=]*)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s<>]*)))?)?/y;
const CLOSING = {
	script: /<\/script(?=[\s/>])/gi,
	style: /<\/style(?=[\s/>])/gi
};
const FRONTMATTER_END = /\n[ \t]*---/g;
const FENCE = /^\s*(`{3,}(?!`)(?=[^`]*$)|~{3,})/;
function matchAt(pattern, text, offset) {
	pattern.lastIndex = offset;
	return pattern.exec(text);
}
function attributesAt(text, offset) {
	const attributes = new Map();
	for (let end = offset;;) {
		const [written = "", name, ...forms] = matchAt(ATTRIBUTE, text, end) ?? [];
		end += written.length;
		if (name === void 0) return {
			attributes,
			end
		};
		if (!attributes.has(name.toLowerCase())) attributes.set(name.toLowerCase(), forms.join(""));
	}
}
function elementBlocks(text, start) {
	const blocks = [];
	let at = start;
	for (let opening; opening = matchAt(OPENING, text, at);) {
		const tag = opening[1]?.toLowerCase();
		if (tag === void 0) {
			const end = matchAt(COMMENT_END, text, opening.index + 2);
			if (!end) break;
			at = end.index;
			continue;
		}
		const { attributes, end } = attributesAt(text, opening.index + opening[0].length);
		at = end;
		if (tag !== "script" && tag !== "style" || text[end] !== ">") continue;
		const from = end + 1;
		at = text[end - 1] === "/" ? from : matchAt(CLOSING[tag], text, from)?.index ?? text.length;
		blocks.push({
			tag,
			attributes,
			from,
			to: at
		});
	}
	return blocks;
}
function scriptBlock(from, to) {
	return {
		tag: "script",
		attributes: new Map(),
		from,
		to
	};
}
function astroBlocks(text) {
	const fence = text.search(/^[ \t]*---/m);
	const lead = text.slice(0, Math.max(fence, 0)).trim();
	if (fence < 0 || lead !== "" && !lead.endsWith("-->")) return elementBlocks(text, 0);
	const from = text.indexOf("---", fence) + 3;
	const to = matchAt(FRONTMATTER_END, text, from)?.index ?? text.length;
	return [scriptBlock(from, to), ...elementBlocks(text, to)];
}
function mdxBlocks(text) {
	const blocks = [];
	let fence;
	let open;
	let from = 0;
	for (const line of text.split("\n")) {
		if (fence !== void 0) {
			if (line.trimStart().startsWith(fence)) fence = void 0;
		} else if (open && line.trim() !== "") open.to = from + line.length;
		else {
			fence = FENCE.exec(line)?.[1];
			open = /^(import|export)\s/.test(line) ? scriptBlock(from, from + line.length) : void 0;
			if (open) blocks.push(open);
		}
		from += line.length + 1;
	}
	return blocks;
}
const COMMENT = String.raw`/\*[^]*?(?:\*/|$)|(?<!:)//[^\n]*`;
const STRING = String.raw`"[^"\\\n]*(?:\\[^]?\n?[^"\\\n]*)*"?|'[^'\\\n]*(?:\\[^]?\n?[^'\\\n]*)*'?`;
const BARE_URL = String.raw`\burl\(\s*(?![\s"'])([^)\n]*)\)?`;
const IMPORT_RULE = String.raw`@(?:import|use|forward|require|reference|config|plugin)\b(?:\s*\([\w\s,]*\))?`;
const OTHER_IMPORT = String.raw`\bfrom\b|\bload-css\(|:import\(`;
const FILE_FUNCTION = String.raw`\b(?:url|data-uri|image-set)\(`;
const TOKEN = new RegExp(String.raw`${COMMENT}|\\[^]|(${STRING})|${BARE_URL}|(${IMPORT_RULE})|(${OTHER_IMPORT})|(${FILE_FUNCTION})`, "gi");
const BARE_NAMES = /[ \t]+(?!url\()([\w./~@-][\w./~@, \t-]{0,1000})/iy;
const WITHIN_LIST = /^[\s,()]*(?:[\d.]+(?:x|dppx)[\s,]*)?$/;
function isRemote(target) {
	return target === "" || /^([a-z][a-z\d+.-]*:|\/\/|#(?!\/))/i.test(target);
}
function bareNamesAt(text, offset) {
	BARE_NAMES.lastIndex = offset;
	const [list = ""] = (BARE_NAMES.exec(text)?.[1] ?? "").split(/(?<![^ \t])\/(?:\/|$)/, 1);
	return list.split(",").map((item) => item.trim().replace(/\s.*/s, ""));
}
function scanStyles(text) {
	const imports = [];
	const lineAt = lineCounter(text);
	const add = (specifier, offset, kind) => {
		if (!isRemote(specifier)) imports.push({
			specifier,
			line: lineAt(offset),
			kind
		});
	};
	let expected;
	let end = 0;
	for (const { 0: token, 1: string, 2: url, 3: rule, 4: otherImport, 5: call, index } of text.matchAll(TOKEN)) {
		if (expected && !WITHIN_LIST.test(text.slice(end, index))) expected = void 0;
		end = index + token.length;
		if (rule !== void 0) for (const name of bareNamesAt(text, end)) add(name, index, "style");
		if (rule !== void 0 || otherImport !== void 0) expected = "style";
		else if (call !== void 0) expected ??= "asset";
		else if (url !== void 0) add(url.trim(), index, expected ?? "asset");
		else if (string !== void 0 && expected) add(string.slice(1, -1), index, expected);
	}
	return imports;
}
const SCRIPT_TYPE = /^\s*($|module|[jt]sx?\b|(text|application)\/(x-)?((java|type|ecma)script|babel|[jt]sx?\b))/i;
const FILE_ATTRIBUTE = /(?<![:\w@-])(src|srcset|href|poster|xlink:href)\s*=\s*(?:"([^"{}]+)"|'([^'{}]+)'|([\w./@~-]+)(?=[\s>]))/gi;
const INLINE_LOAD = /\b(?:import|require)\(\s*(?:["'`]([^"'`\n$]+)["'`]\s*\)|[^\s)])/g;
function blocksOf(text, extension) {
	if (extension === ".mdx") return mdxBlocks(text);
	return extension === ".astro" ? astroBlocks(text) : elementBlocks(text, 0);
}
function linesOf(text) {
	return text.replace(/[^\n]+/g, "");
}
function inlineLoads(markup) {
	let script = "";
	let end = 0;
	for (const match of markup.matchAll(INLINE_LOAD)) {
		const argument = match[1] === void 0 ? "computed" : JSON.stringify(match[1]);
		script += `${linesOf(markup.slice(end, match.index))};import(${argument});`;
		end = match.index;
	}
	return script + linesOf(markup.slice(end));
}
function joinScripts(text, scripts, extension) {
	const between = COMPONENT_EXTENSIONS.includes(extension) ? inlineLoads : linesOf;
	const parts = [between(text.slice(0, scripts[0]?.from))];
	for (const [index, { attributes, from, to }] of scripts.entries()) {
		const source = extension === ".vue" ? attributes.get("src") ?? "" : "";
		const code = isRemote(source) ? text.slice(from, to) : `import ${JSON.stringify(source)};${text.slice(from, to)}`;
		const after = between(text.slice(to, scripts[index + 1]?.from));
		const endsInComment = code.includes("//", code.lastIndexOf("\n") + 1);
		parts.push(code, endsInComment ? `\n;${after.replace("\n", "")}` : `;${after}`);
	}
	return parts.join("");
}
function dialectOf(scripts, extension) {
	const languages = scripts.map(({ attributes }) => `${attributes.get("lang")} ${attributes.get("type")}`).join(" ");
	if (/\btsx\b/.test(languages)) return "tsx";
	return extension === ".astro" || /\b(ts|typescript)\b/.test(languages) ? "ts" : "js";
}
function styleImports(text, blocks) {
	const lineAt = lineCounter(text);
	return blocks.flatMap(({ tag, attributes, from, to }) => {
		if (tag !== "style") return [];
		const [line, source = ""] = [lineAt(from), attributes.get("src")];
		const inner = scanStyles(text.slice(from, to)).map((found) => ({
			...found,
			line: found.line + line - 1
		}));
		return isRemote(source) ? inner : [{
			specifier: source,
			line,
			kind: "style"
		}, ...inner];
	});
}
function attributeFiles(text) {
	const lineAt = lineCounter(text);
	return [...text.matchAll(FILE_ATTRIBUTE)].flatMap((match) => {
		const value = match.slice(2).join("").trim();
		return (match[1]?.toLowerCase() === "srcset" ? value.split(",").map((item) => item.trim().replace(/\s.*/s, "")) : [value]).filter((specifier) => !isRemote(specifier) && !specifier.includes("\n")).map((specifier) => ({
			specifier,
			line: lineAt(match.index),
			kind: "asset"
		}));
	});
}
function pageLoads(text) {
	const lineAt = lineCounter(text);
	return [...text.matchAll(INLINE_LOAD)].flatMap(({ 1: specifier, index }) => specifier?.startsWith(".") ? [{
		specifier,
		line: lineAt(index),
		kind: "asset"
	}] : []);
}
function splitMarkup(text, extension) {
	const blocks = blocksOf(text, extension);
	const scripts = blocks.filter(({ tag, attributes }) => tag === "script" && SCRIPT_TYPE.test(attributes.get("type") ?? ""));
	return {
		script: joinScripts(text, scripts, extension),
		dialect: dialectOf(scripts, extension),
		imports: [
			...styleImports(text, blocks),
			...attributeFiles(text),
			...extension === ".mdx" ? pageLoads(text) : []
		]
	};
}
var Doubt = class extends Error {};
const code = (character) => character.charCodeAt(0);
const NEWLINE = code("\n");
const RETURN = code("\r");
const BACKSLASH = code("\\");
const SLASH = code("/");
const STAR = code("*");
const DOT = code(".");
const COMMA = code(",");
const EQUALS = code("=");
const AT = code("@");
const DOLLAR = code("$");
const QUOTE = code("'");
const DOUBLE_QUOTE = code("\"");
const BACKTICK = code("`");
const LESS = code("<");
const GREATER = code(">");
const OPEN_BRACE = code("{");
const CLOSE_BRACE = code("}");
const OPEN_PAREN = code("(");
const CLOSE_PAREN = code(")");
const OPEN_BRACKET = code("[");
const CLOSE_BRACKET = code("]");
const IS_WORD = Uint8Array.from({ length: 256 }, (_, byte) => Number(/[\w$]/.test(String.fromCharCode(byte))));
var Cursor = class {
	bytes;
	isJavaScript;
	at = 0;
	line = 1;
	result = emptyScan();
	constructor(bytes, isJavaScript) {
		this.bytes = bytes;
		this.isJavaScript = isJavaScript;
	}
	peek(ahead = 0) {
		const at = this.at + ahead;
		return at < this.bytes.length ? this.bytes[at] ?? 0 : 0;
	}
	addImport(specifier, kind, line) {
		this.result.imports.push({
			specifier,
			line,
			kind
		});
	}
	addLiteral(start, end) {
		if (end - start < 2 || end - start > 240) return;
		const text = this.bytes.toString("utf8", start, end);
		if (mayBePath(text)) this.result.literals.push({
			text,
			line: this.line
		});
	}
	skipComment() {
		const { bytes, at: start, line } = this;
		const second = this.peek(1);
		if (this.peek() !== SLASH || second !== SLASH && second !== STAR) return false;
		let tagged = this.peek(2) === SLASH || this.isJavaScript && this.peek(2) === STAR;
		let at = start + 2;
		for (const end = bytes.length; at < end; at++) {
			const byte = bytes[at] ?? 0;
			if (byte === AT) tagged = true;
			else if (second === SLASH) {
				if (byte === NEWLINE || byte === RETURN) break;
				if (byte === 226 && bytes[at + 1] === 128 && ((bytes[at + 2] ?? 0) & 254) === 168) throw new Doubt("a Unicode line break");
			} else if (byte === NEWLINE) this.line++;
			else if (byte === STAR && bytes[at + 1] === SLASH) break;
		}
		if (second === STAR && at >= bytes.length) throw new Doubt("a comment does not end");
		this.at = second === STAR ? at + 2 : at;
		if (tagged) this.result.imports.push(...importsInComment(bytes.toString("utf8", start, this.at), line, this.isJavaScript));
		return true;
	}
	skipTrivia() {
		const { bytes } = this;
		while (this.at < bytes.length) {
			const byte = bytes[this.at] ?? 0;
			if (byte === NEWLINE) this.line++;
			if (byte !== 0 && byte <= 32) this.at++;
			else if (byte !== SLASH || !this.skipComment()) return byte;
		}
		return 0;
	}
	skipWord() {
		const { bytes, at: start } = this;
		let at = start;
		while (at < bytes.length && IS_WORD[bytes[at] ?? 0]) at++;
		this.at = at;
		return at - start;
	}
	readWord() {
		this.skipTrivia();
		let word = "";
		for (let byte = this.peek(); IS_WORD[byte]; this.at++, byte = this.peek()) word += String.fromCharCode(byte);
		return word;
	}
	isAt(word) {
		let same = 0;
		while (same < word.length && this.peek(same) === word[same]) same++;
		return same === word.length && !IS_WORD[this.peek(same)];
	}
	skipString() {
		const { bytes } = this;
		const quote = bytes[this.at];
		let plain = true;
		for (let at = this.at + 1; at < bytes.length && bytes[at] !== NEWLINE; at++) {
			if (bytes[at] === quote) {
				this.at = at + 1;
				return plain;
			}
			if (bytes[at] !== BACKSLASH) continue;
			plain = false;
			at += bytes[at + 1] === RETURN && bytes[at + 2] === NEWLINE ? 2 : 1;
			if (bytes[at] === NEWLINE) this.line++;
		}
		throw new Doubt("a string does not end");
	}
	readString() {
		const byte = this.skipTrivia();
		if (byte !== QUOTE && byte !== DOUBLE_QUOTE) return void 0;
		const start = this.at;
		if (!this.skipString()) throw new Doubt("a module name holds an escape");
		return this.bytes.toString("utf8", start + 1, this.at - 1);
	}
	skipRegExp() {
		const { bytes } = this;
		let inClass = false;
		for (let at = this.at + 1; at < bytes.length; at++) {
			const byte = bytes[at];
			if (byte === 0 || byte === NEWLINE) break;
			if (byte === BACKSLASH) at++;
			else if (byte === OPEN_BRACKET) inClass = true;
			else if (byte === CLOSE_BRACKET) inClass = false;
			else if (byte === SLASH && !inClass) return void (this.at = at + 1);
		}
		throw new Doubt("a regular expression does not end");
	}
	attempt(read) {
		const { at, line } = this;
		const { imports, literals } = this.result;
		const importCount = imports.length;
		const literalCount = literals.length;
		if (read()) return true;
		this.at = at;
		this.line = line;
		if (imports.length > importCount) imports.length = importCount;
		if (literals.length > literalCount) literals.length = literalCount;
		return false;
	}
};
const MOCK_METHODS = [
	"mock",
	"doMock",
	"unmock",
	"doUnmock",
	"dontMock",
	"setMock",
	"importActual",
	"importMock",
	"requireActual",
	"requireMock",
	"createMockFromModule",
	"genMockFromModule",
	"unstable_mockModule"
];
const WORDS = {
	import: ["import"],
	export: ["export"],
	require: ["require"],
	typeof: ["typeof"],
	declare: ["declare"],
	operator: [
		"return",
		"case",
		"default",
		"delete",
		"do",
		"else",
		"extends",
		"in",
		"instanceof",
		"new",
		"throw",
		"break",
		"continue"
	],
	control: [
		"if",
		"while",
		"for",
		"with"
	],
	contextual: [
		"of",
		"void",
		"yield",
		"await"
	],
	effect: [
		"__dirname",
		"__filename",
		"eval",
		"Worker",
		"SharedWorker",
		"Bun",
		"Deno",
		"getBuiltinModule",
		"__non_webpack_require__"
	],
	"effect-when-called": [
		"Function",
		"cwd",
		"chdir",
		"importScripts",
		"toMatchFileSnapshot",
		"loadEnvFile",
		"dlopen"
	],
	mock: MOCK_METHODS
};
const STOP = 65535;
const BYTES = 256;
const STOPS = new Set(Buffer.from("\0\n'\"`/\\<(){}+-!"));
const [HASH$1, ZERO, UNDERSCORE] = [
	"#".charCodeAt(0),
	"0".charCodeAt(0),
	"_".charCodeAt(0)
];
function contextAfter(role, before) {
	const unlessProperty = (context) => before === 2 ? 1 : context;
	if (role === "typeof") return unlessProperty(4);
	if (role === "control") return unlessProperty(3);
	if (role === "contextual") return unlessProperty(before === 3 ? 3 : 5);
	return role === "operator" ? unlessProperty(0) : void 0;
}
const letters = Object.values(WORDS).flat().join("").length;
const WORD_CONTEXTS = [
	0,
	2,
	3,
	4
];
const TRANSITIONS = new Uint16Array((letters + 4) * WORD_CONTEXTS.length * BYTES);
const CONTEXTS = [
	0,
	1,
	2,
	3,
	4,
	5
];
const ROLES = CONTEXTS.map(() => void 0);
const rowOf = (state) => TRANSITIONS.subarray(state * BYTES, (state + 1) * BYTES);
function addState(context) {
	ROLES.push(void 0);
	return CONTEXTS.push(context) - 1;
}
const IN_NAME = addState(1);
const IN_INTEGER = addState(1);
const AFTER_EQUALS = addState(0);
const AFTER_DOT = addState(2);
const AFTER_DOTS = addState(0);
function addTokens() {
	const tokens = Uint16Array.from({ length: BYTES }, (_, byte) => IS_WORD[byte] ? IN_NAME : byte >= 128 || STOPS.has(byte) ? STOP : 0);
	tokens.fill(IN_INTEGER, ZERO, ZERO + 10);
	tokens[HASH$1] = 2;
	tokens[CLOSE_BRACKET] = 1;
	tokens[EQUALS] = AFTER_EQUALS;
	tokens[DOT] = AFTER_DOT;
	tokens[GREATER] = 5;
	CONTEXTS.forEach((context, state) => {
		rowOf(state).set(tokens);
		rowOf(state).fill(context, 1, 33)[NEWLINE] = STOP;
	});
	rowOf(IN_NAME).fill(IN_NAME, ZERO, ZERO + 10);
	rowOf(IN_INTEGER)[DOT] = IN_NAME;
	rowOf(IN_INTEGER)[UNDERSCORE] = IN_INTEGER;
	rowOf(AFTER_EQUALS)[GREATER] = 0;
	rowOf(AFTER_DOT)[DOT] = rowOf(AFTER_DOTS)[DOT] = AFTER_DOTS;
}
function addWord(start, word, role) {
	let state = start;
	for (let index = 0; index < word.length; index++) {
		const at = state * BYTES + word.charCodeAt(index);
		if (TRANSITIONS[at] === IN_NAME) {
			TRANSITIONS[at] = addState(1);
			TRANSITIONS.copyWithin((CONTEXTS.length - 1) * BYTES, IN_NAME * BYTES, (IN_NAME + 1) * BYTES);
		}
		state = TRANSITIONS[at] ?? 65535;
	}
	const after = contextAfter(role, start);
	CONTEXTS[state] = after ?? start;
	if (after === void 0) ROLES[state] = role;
	const row = rowOf(state);
	for (const [from, to] of NOT_WORD) if (after === void 0) row.fill(STOP, from, to);
	else row.set(rowOf(after).subarray(from, to), from);
}
function runs(isWord) {
	const found = [];
	for (let from = IS_WORD.indexOf(isWord); from >= 0;) {
		const to = IS_WORD.indexOf(1 - isWord, from);
		found.push([from, to < 0 ? BYTES : to]);
		from = to < 0 ? to : IS_WORD.indexOf(isWord, to);
	}
	return found;
}
const NOT_WORD = runs(0);
function addWords() {
	for (const start of WORD_CONTEXTS) for (const role of Object.keys(WORDS)) for (const word of WORDS[role]) addWord(start, word, role);
	for (const state of [
		1,
		5,
		AFTER_EQUALS,
		AFTER_DOT,
		AFTER_DOTS
	]) {
		const like = rowOf(state === AFTER_DOT ? 2 : 0);
		for (const [from, to] of runs(1)) rowOf(state).set(like.subarray(from, to), from);
	}
}
addTokens();
addWords();
const NAME_PUNCTUATION = new Set(Buffer.from(".:-"));
function readName(cursor) {
	cursor.skipTrivia();
	const start = cursor.at;
	while (IS_WORD[cursor.peek()] || NAME_PUNCTUATION.has(cursor.peek())) cursor.at++;
	return cursor.bytes.toString("latin1", start, cursor.at);
}
function expect(cursor, byte) {
	const found = cursor.skipTrivia() === byte;
	cursor.at++;
	return found;
}
function skipAttributeString(cursor) {
	const quote = cursor.peek();
	for (cursor.at++; cursor.peek() !== quote; cursor.at++) {
		if (cursor.peek() === 0) return false;
		if (cursor.peek() === NEWLINE) cursor.line++;
	}
	cursor.at++;
	return true;
}
function skipChildren(cursor, name, scanBraces) {
	for (;;) {
		const byte = cursor.peek();
		if (byte === 0 || byte === GREATER || byte === CLOSE_BRACE) return false;
		if (byte === OPEN_BRACE) scanBraces();
		else if (byte !== LESS) {
			if (byte === NEWLINE) cursor.line++;
			cursor.at++;
		} else if (cursor.peek(1) === SLASH) {
			cursor.at += 2;
			return readName(cursor) === name && expect(cursor, GREATER);
		} else if (!skipElement(cursor, scanBraces)) return false;
	}
}
function skipElement(cursor, scanBraces) {
	cursor.at++;
	const name = readName(cursor);
	for (;;) {
		const byte = cursor.skipTrivia();
		if (byte === OPEN_BRACE) scanBraces();
		else if (byte === SLASH || byte === GREATER) {
			cursor.at++;
			return byte === SLASH ? expect(cursor, GREATER) : skipChildren(cursor, name, scanBraces);
		} else if (readName(cursor) === "") return false;
		else if (cursor.skipTrivia() === EQUALS) {
			cursor.at++;
			const value = cursor.skipTrivia();
			if (value !== OPEN_BRACE && !((value === QUOTE || value === DOUBLE_QUOTE) && skipAttributeString(cursor))) return false;
		}
	}
}
const [TYPE, FROM] = [Buffer.from("type"), Buffer.from("from")];
const PROMISE_MEMBERS = [
	"then",
	"catch",
	"finally"
];
const SPACE = 32;
const MOST_PARTS = 8;
function readNames(cursor) {
	let names = 0;
	let types = 0;
	cursor.at++;
	for (let words = 0, isType = false;;) {
		const byte = cursor.skipTrivia();
		if (byte === COMMA || byte === CLOSE_BRACE) {
			cursor.at++;
			if (words > 0) names++;
			if (words > 0 && isType && words % 2 === 0) types++;
			if (byte === CLOSE_BRACE) return names > 0 && names === types;
			words = 0;
		} else {
			if (words++ === 0) isType = cursor.isAt(TYPE);
			if (cursor.skipWord() === 0 && cursor.readString() === void 0) return void 0;
		}
	}
}
function readCall(cursor, kind) {
	const { line } = cursor;
	let specifier;
	cursor.attempt(() => {
		if (cursor.skipTrivia() !== OPEN_PAREN) return false;
		cursor.at++;
		const text = cursor.readString();
		const next = cursor.skipTrivia();
		if (next === CLOSE_PAREN || next === COMMA) specifier = text;
		return false;
	});
	if (specifier !== void 0) cursor.addImport(specifier, kind, line);
	return specifier !== void 0;
}
function readMeta(cursor) {
	cursor.attempt(() => {
		cursor.at++;
		const isMeta = cursor.readWord() === "meta" && cursor.skipTrivia() === DOT;
		cursor.at++;
		if (!isMeta || ![
			"env",
			"hot",
			"vitest",
			"main"
		].includes(cursor.readWord())) cursor.result.needsParse = true;
		return false;
	});
}
function readImportClause(cursor, line) {
	cursor.skipTrivia();
	let isType = cursor.isAt(TYPE);
	let onlyTypeNames = false;
	for (let parts = 0; parts <= MOST_PARTS; parts++) {
		const specifier = cursor.readString();
		if (specifier !== void 0) {
			const kind = isType && parts > 2 ? "types" : onlyTypeNames && parts === 2 ? "inline-types" : "code";
			cursor.addImport(specifier, kind, line);
			return true;
		}
		const byte = cursor.peek();
		if (byte === EQUALS && parts > 0) return false;
		if (byte === OPEN_BRACE) {
			const types = readNames(cursor);
			if (types === void 0) break;
			onlyTypeNames = types;
		} else if (byte === COMMA || byte === STAR) {
			if (byte === COMMA && parts === 1) isType = false;
			cursor.at++;
		} else if (cursor.skipWord() === 0) {
			if (parts === 0 && byte < 128) return false;
			break;
		}
	}
	throw new Doubt("an unusual import");
}
function peekMember(cursor) {
	let member = "";
	cursor.attempt(() => {
		if (cursor.skipTrivia() !== DOT) return false;
		cursor.at++;
		member = cursor.readWord();
		return false;
	});
	return member;
}
function readImportType(cursor, afterTypeof) {
	const { line } = cursor;
	return cursor.attempt(() => {
		cursor.at++;
		const specifier = cursor.readString();
		if (specifier === void 0 || cursor.skipTrivia() !== CLOSE_PAREN) return false;
		cursor.at++;
		const member = peekMember(cursor);
		const isType = afterTypeof ? !PROMISE_MEMBERS.includes(member) : /^[A-Z]/.test(member);
		if (isType) cursor.addImport(specifier, "types", line);
		return isType;
	});
}
function readImport(cursor, afterTypeof) {
	const { line } = cursor;
	const next = cursor.skipTrivia();
	if (next === DOT) readMeta(cursor);
	else if (next !== OPEN_PAREN) return cursor.attempt(() => readImportClause(cursor, line));
	else if ((cursor.isJavaScript || !readImportType(cursor, afterTypeof)) && !readCall(cursor, "code")) cursor.result.needsParse = true;
	return false;
}
function isPlainDeclaration(cursor) {
	cursor.skipTrivia();
	const start = cursor.at;
	const isPlain = !cursor.isAt(TYPE) && cursor.skipWord() > 0 && cursor.bytes[cursor.at++] === SPACE && IS_WORD[cursor.peek()] === 1 && !cursor.isAt(FROM);
	cursor.at = start;
	return isPlain;
}
function isAtFromClause(cursor) {
	return cursor.isAt(FROM) && cursor.readWord() !== "" && [QUOTE, DOUBLE_QUOTE].includes(cursor.skipTrivia());
}
function readExport(cursor) {
	const { line } = cursor;
	if (isPlainDeclaration(cursor)) return false;
	return cursor.attempt(() => {
		const word = cursor.readWord();
		const byte = cursor.skipTrivia();
		if (byte === COMMA || byte >= 128 || byte === BACKSLASH || isAtFromClause(cursor)) throw new Doubt("an unusual export");
		if (word !== "" && word !== "type" || byte !== STAR && byte !== OPEN_BRACE) return false;
		if (byte === STAR) cursor.at++;
		const onlyTypeNames = byte === OPEN_BRACE && readNames(cursor);
		if (onlyTypeNames === void 0) throw new Doubt("an unusual export");
		let next = cursor.readWord();
		if (byte === STAR && next === "as" && (cursor.readWord() || cursor.readString())) next = cursor.readWord();
		const specifier = next === "from" ? cursor.readString() : void 0;
		if (specifier === void 0 && byte === STAR) throw new Doubt("an unusual export");
		if (specifier === void 0) return false;
		cursor.addImport(specifier, word === "type" ? "types" : onlyTypeNames ? "inline-types" : "code", line);
		return true;
	});
}
function readDeclare(cursor) {
	const { line } = cursor;
	cursor.attempt(() => {
		const word = cursor.readWord();
		if (word === "global" || word === "module") cursor.result.declares = true;
		const specifier = word === "module" ? cursor.readString() : void 0;
		if (specifier !== void 0) cursor.addImport(specifier, "types", line);
		return specifier !== void 0;
	});
}
const [BANG, HASH, MINUS, QUESTION] = Buffer.from("!#-?");
const TYPE_PARAMETERS = /^<\s*(const\s+)?[\w$]+\s*(,|=|:|extends\s|>\s*\()/;
var ScriptScanner = class extends Cursor {
	dialect;
	retryBudget = this.bytes.length * 4;
	afterParens = [];
	constructor(bytes, dialect) {
		super(bytes, dialect === "js");
		this.dialect = dialect;
	}
	scan() {
		if (this.peek() === 239 && this.peek(1) === 187 && this.peek(2) === 191) this.at = 3;
		if (this.peek() === HASH && this.peek(1) === BANG) this.at = this.bytes.includes(NEWLINE) ? this.bytes.indexOf(NEWLINE) : this.bytes.length;
		if (this.scanCode()) throw new Doubt("a brace closes nothing");
	}
	scanBraces = () => {
		this.at++;
		if (!this.scanCode()) throw new Doubt("a brace is not closed");
	};
	scanCode() {
		const { bytes, afterParens } = this;
		const transitions = TRANSITIONS;
		const end = bytes.length;
		const parens = afterParens.length;
		let braces = 0;
		for (let at = this.at, state = 0;;) {
			let byte = 0;
			for (; at < end; at++) {
				byte = bytes[at] ?? 0;
				const next = transitions[state << 8 | byte] ?? 65535;
				if (next === 65535) break;
				state = next;
			}
			const role = ROLES[state];
			state = CONTEXTS[state] ?? 1;
			this.at = at++;
			if (role !== void 0) {
				state = this.afterWord(role, state);
				at = this.at;
			} else if (at > end) break;
			else if (byte === NEWLINE) this.line++;
			else if (byte === OPEN_PAREN) {
				afterParens.push(state === 3 ? 0 : 1);
				state = 0;
			} else if (byte === CLOSE_PAREN) {
				if (afterParens.length === parens) throw new Doubt("a parenthesis closes nothing");
				state = afterParens.pop() ?? 1;
			} else if (byte === OPEN_BRACE) {
				braces++;
				state = 0;
			} else if (byte !== CLOSE_BRACE) {
				state = this.afterToken(byte, state);
				at = this.at;
			} else if (braces-- > 0) state = 5;
			else {
				if (afterParens.length > parens) throw new Doubt("a parenthesis is not closed");
				this.at = at;
				return true;
			}
		}
		if (braces > 0 || afterParens.length > parens) throw new Doubt("a bracket is not closed");
		return false;
	}
	afterToken(byte, context) {
		const start = this.at;
		if (byte === QUOTE || byte === DOUBLE_QUOTE) {
			if (this.skipString()) this.addLiteral(start + 1, this.at - 1);
			return 1;
		}
		if (byte === BACKTICK) {
			this.skipTemplate();
			return 1;
		}
		if (byte === SLASH) return this.skipComment() ? context : this.afterSlash(context);
		if (byte === LESS) return this.afterLess(context);
		if (byte === 0) throw new Doubt("the file is not UTF-8 text");
		if (byte >= 128 || byte === BACKSLASH) throw new Doubt("a name that is not plain ASCII");
		return byte === BANG ? this.afterBang(context) : this.afterSign(byte, context);
	}
	afterBang(context) {
		const isAttached = this.peek(-1) > 32;
		this.at++;
		if (context !== 1 && context !== 5 || this.peek() === EQUALS) return 0;
		return isAttached ? context : 5;
	}
	afterSign(sign, context) {
		const isDoubled = this.peek(1) === sign;
		if (isDoubled && sign === MINUS && this.peek(2) === GREATER) throw new Doubt("\"-->\" may start a comment");
		const isAttached = this.peek(-1) > 32 && this.peek(-1) !== SLASH;
		this.at += isDoubled ? 2 : 1;
		if (!isDoubled) return 0;
		return context === 1 && !isAttached ? 5 : context;
	}
	afterWord(role, before) {
		const isProperty = before === 2;
		if (role === "import") return !isProperty && readImport(this, before === 4) ? 0 : 1;
		if (role === "export") return !isProperty && readExport(this) ? 0 : 1;
		if (role === "declare") readDeclare(this);
		else if (this.hasEffect(role, isProperty)) this.result.needsParse = true;
		return 1;
	}
	hasEffect(role, isProperty) {
		if (role === "require") return isProperty || !readCall(this, "code");
		if (role === "mock") return isProperty && !readCall(this, "mock") && this.mayBeCall();
		return role === "effect" || this.skipTrivia() === OPEN_PAREN;
	}
	mayBeCall() {
		const next = this.skipTrivia();
		return next === OPEN_PAREN || next === LESS || next === QUESTION && this.peek(1) === DOT && !IS_WORD[this.peek(2)];
	}
	startsLine() {
		const { bytes } = this;
		for (let at = this.at - 1; at >= 0 && (bytes[at] ?? 0) <= 32; at--) if (bytes[at] === NEWLINE || bytes[at] === RETURN) return true;
		return false;
	}
	mayFollowTypeArguments() {
		let back = -1;
		while (this.at + back > 0 && this.peek(back) <= 32) back--;
		return this.peek(back) === GREATER && this.peek(back - 1) !== EQUALS;
	}
	afterSlash(context) {
		if ((context === 0 || context === 4) && !this.mayFollowTypeArguments()) {
			this.skipRegExp();
			return 1;
		}
		if (context !== 1 || this.startsLine()) throw new Doubt("a slash may divide or start a regular expression");
		this.at++;
		return 0;
	}
	afterLess(context) {
		const next = this.peek(1);
		if (next === SLASH || next === BANG) throw new Doubt("markup outside of JSX");
		if (this.dialect === "ts" || context === 1 || context === 2) {
			this.at += next === LESS ? 2 : 1;
			return 0;
		}
		const start = this.at;
		if (this.attempt(() => {
			const found = skipElement(this, this.scanBraces);
			if (!found) this.retryBudget -= this.at - start;
			return found;
		})) return 1;
		if (this.retryBudget < 0 || !TYPE_PARAMETERS.test(this.bytes.toString("latin1", start, start + 120))) throw new Doubt("\"<\" may start JSX");
		this.at++;
		return 0;
	}
	skipTemplate() {
		const { bytes } = this;
		const start = this.at + 1;
		let folderEnd = start;
		let hasHole = false;
		let at = start;
		for (let byte = bytes[at]; byte !== BACKTICK; byte = bytes[at]) {
			if (byte === void 0) throw new Doubt("a template does not end");
			if (byte === BACKSLASH) at++;
			if (bytes[at] === NEWLINE) this.line++;
			else if (bytes[at] === SLASH && !hasHole) folderEnd = at + 1;
			at++;
			if (byte !== DOLLAR || bytes[at] !== OPEN_BRACE) continue;
			hasHole = true;
			this.at = at;
			this.scanBraces();
			at = this.at;
		}
		this.addLiteral(start, hasHole ? folderEnd : at);
		this.at = at + 1;
	}
};
function scanScript(bytes, dialect) {
	const scanner = new ScriptScanner(bytes, dialect);
	try {
		scanner.scan();
		const { result } = scanner;
		result.imports = result.imports.slice();
		result.literals = result.literals.slice();
		return result;
	} catch (error) {
		if (!(error instanceof Doubt || error instanceof RangeError)) throw error;
		return {
			...scanner.result,
			needsParse: true,
			doubt: error.message
		};
	}
}
function isMarkup(extension) {
	return COMPONENT_EXTENSIONS.includes(extension) || PAGE_EXTENSIONS.includes(extension);
}
function scriptOf(path, bytes) {
	const extension = extensionOf(path);
	const text = decodeText(bytes);
	return isMarkup(extension) ? splitMarkup(text, extension) : {
		script: text,
		dialect: dialectOf$1(extension)
	};
}
function scanFile(path, bytes) {
	const extension = extensionOf(path);
	if (STYLE_EXTENSIONS.includes(extension)) return {
		...emptyScan(),
		imports: scanStyles(decodeText(bytes))
	};
	if (GRAPHQL_EXTENSIONS.includes(extension)) return {
		...emptyScan(),
		imports: scanGraphQl(decodeText(bytes))
	};
	if (!isMarkup(extension)) return scanScript(bytes, dialectOf$1(extension));
	const { script, dialect, imports } = splitMarkup(decodeText(bytes), extension);
	const result = scanScript(Buffer.from(script), dialect);
	return {
		...result,
		imports: [...result.imports, ...imports]
	};
}
export { mayBePath as a, emptyScan as i, scriptOf as n, MOCK_METHODS as r, scanFile as t };
