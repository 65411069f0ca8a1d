import { t as decodeText } from "./text.js";
import { a as asksForRoot, o as bounded } from "./scripts2.js";
const MAX_SOURCE_BYTES = 32 * 2 ** 20;
function scanner(scan) {
	const read = (path, bytes) => scan(bytes.length > MAX_SOURCE_BYTES ? void 0 : decodeText(bytes), path);
	return (tree, path) => {
		if (tree.isFile(path)) return tree.derive(path, read);
		const target = tree.follow(path).path;
		return tree.isFile(target) ? read(path, tree.bytes(target)) : scan("", path);
	};
}
const DEEPEST = 24;
const MOST_BINDINGS = 64;
var Expressions = class {
	code;
	bindings = new Map();
	values = new Map();
	parts = new Set();
	depth = 0;
	constructor(code) {
		this.code = code;
	}
	bind(name, start, scope) {
		const open = (this.bindings.get(name) ?? []).slice(-64);
		this.bindings.set(name, [...open, {
			start,
			scope
		}]);
	}
	variable(index) {
		const all = this.bindings.get(this.code.at(index));
		const visible = all?.filter(({ scope }) => scope[0] <= index && index < scope[1]) ?? [];
		const [only] = visible;
		if (!only || visible.length > 1 || (all?.length ?? 0) > MOST_BINDINGS) return void 0;
		const value = this.valueAt(only.start);
		if (value && only.scope[0] > 0) this.parts.add(only.start);
		return value && {
			text: value.text,
			end: index + 1
		};
	}
	valueAt(index) {
		if (this.values.has(index) || this.depth > DEEPEST) return this.values.get(index);
		this.values.set(index, void 0);
		this.depth++;
		const value = this.read(index);
		this.depth--;
		this.values.set(index, value && {
			text: bounded(value.text),
			end: value.end
		});
		return this.values.get(index);
	}
	textOf(span) {
		const value = span && this.valueAt(span[0]);
		if (!value) return "";
		return value.end < span[1] ? value.text + "" : value.text;
	}
	part(span) {
		if (span) this.absorb(span[0]);
		return this.textOf(span);
	}
	absorb(index) {
		this.parts.add(index);
	}
	mentions() {
		const { tokens } = this.code;
		const values = [];
		for (let index = 0; index < tokens.length; index++) {
			const value = tokens[index]?.kind === "mark" ? void 0 : this.valueAt(index);
			if (value) values.push([index, value]);
		}
		return values.flatMap(([index, { text, end }]) => {
			const line = this.code.lineOf(index);
			if (asksForRoot(text)) return [[index, {
				kind: "climb",
				line
			}]];
			if (text !== "" && (this.parts.has(index) || this.isPattern(index, end))) return [];
			return [[index, {
				kind: "path",
				text,
				line,
				isSure: false
			}]];
		});
	}
};
export { scanner as n, Expressions as t };
