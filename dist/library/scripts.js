import { r as ensure } from "./collections.js";
import { a as globIn, g as DEFAULT_INERT, l as matcher } from "./glob.js";
import { c as nameOf, n as folderOf, o as isWithin, s as joinPath } from "./paths.js";
import { Wt as isFixture, en as ecosystemOfSource } from "./plan.js";
const TOO_LONG = {
	kind: "unparsed",
	detail: "is too long to be read",
	line: 1
};
const LONGEST_PATH = 300;
function isKnown(text) {
	return ![
		"",
		"",
		""
	].some((mark) => text.includes(mark));
}
function hasKnownStart(text) {
	return !text.startsWith("") && !text.startsWith("");
}
function climbs(text) {
	return /(^|\/)\.\.(\/|$)/.test(text);
}
function bounded(text) {
	return text.length > LONGEST_PATH ? text.slice(0, LONGEST_PATH) + "" : text;
}
function readClues(text, line) {
	const path = {
		kind: "path",
		text,
		line,
		isSure: true
	};
	return hasKnownStart(text) ? [path] : [path, {
		kind: "read",
		text,
		line
	}];
}
function asksForRoot(text) {
	return [
		"--show-toplevel",
		"GOMOD",
		"GITHUB_WORKSPACE",
		"CARGO_WORKSPACE_DIR",
		"locate-project"
	].includes(text);
}
const isProse = matcher(DEFAULT_INERT);
const WILD = new RegExp(`[*?[{%$]|\\.\\.\\.`);
const UNKNOWN_START = new RegExp(`^(([]|%[sv])+/*)+`);
var Places = class {
	facts;
	tree;
	holdsCode = new Map();
	constructor(facts, tree) {
		this.facts = facts;
		this.tree = tree;
	}
	find(folder, written) {
		const text = written.replace(UNKNOWN_START, "").replace(/\\+/g, "/");
		const cut = text.search(WILD);
		if (text === "" || cut === 0 && text[0] !== "*" || text.startsWith("/") || text.includes("\n")) return [];
		const fixed = cut < 0 ? text : text.slice(0, cut);
		const start = cut < 0 || /(^|\/)\.\.?$/.test(fixed) ? "" : fixed.slice(fixed.lastIndexOf("/") + 1);
		const base = joinPath(folder, fixed.slice(0, fixed.length - start.length));
		if (base === void 0) return [];
		const { path, links } = this.tree.follow(base);
		if (this.tree.has(path)) return [...links, path];
		if (!this.tree.isFolder(path)) return [];
		const ending = /^\*([\w.-]*)$/.exec(text.slice(fixed.length))?.[1];
		if (start === "" && ending === void 0) return [...links, path];
		return [...links, ...this.tree.children(path).filter((child) => nameOf(child).startsWith(start) && child.endsWith(ending ?? ""))];
	}
	depend(from, place, { line, explains }) {
		const guess = !explains;
		const to = this.tree.has(place) ? place : this.facts.area(`named${guess ? "-guess" : ""}/${place}`, place || "any file", [globIn(place, "**")], { guess });
		this.facts.depend(from, {
			to,
			kind: "names",
			line
		}, {
			guess,
			passive: true
		});
	}
	link(from, folder, mention) {
		const isFound = this.linkPath(from, folder, mention);
		const pieces = mention.text.split(/[\s=,]+|:\/\//);
		for (const text of pieces.length > 1 ? pieces : []) if (climbs(text) && /\w/.test(text)) this.linkPath(from, folder, {
			...mention,
			text,
			explains: false
		});
		return isFound;
	}
	linkPath(from, folder, mention) {
		const { text, line, isSure } = mention;
		const isPath = isSure || climbs(text);
		const isWhole = !WILD.test(text.replace(UNKNOWN_START, ""));
		const places = this.find(folder, text).filter((place) => {
			if (isPath) return true;
			if (!isWhole && !/\/|^\*\.\w/.test(text)) return false;
			if (this.tree.has(place)) return true;
			return place !== folder && (text.includes("/") || isFixture(`${place}/`) || !this.hasCode(place));
		});
		for (const place of places) {
			const isNarrow = !isWithin(place, folder) && (isWhole || folderOf(place) !== folder || !this.tree.has(place));
			this.depend(from, place, {
				line,
				explains: mention.explains && isNarrow
			});
		}
		return places.length > 0;
	}
	hasCode(folder) {
		return ensure(this.holdsCode, folder, () => this.tree.filesUnder(folder).some(ecosystemOfSource));
	}
};
const ENDINGS = [
	"",
	".bat",
	".cmd",
	".exe"
];
function scriptsNamed(tree, command) {
	return ENDINGS.flatMap((ending) => tree.named(command + ending)).filter((path) => tree.isFile(tree.follow(path).path));
}
export { asksForRoot as a, hasKnownStart as c, TOO_LONG as i, isKnown as l, Places as n, bounded as o, isProse as r, climbs as s, scriptsNamed as t, readClues as u };
