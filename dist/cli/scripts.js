"use strict";
const require_index = require("./index.js");
const require_glob = require("./glob.js");
const require_paths = require("./paths.js");
const require_providers = require("./providers.js");
const require_checkout = require("./checkout.js");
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
const isProse = require_glob.matcher(require_checkout.DEFAULT_INERT);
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
		const base = require_paths.joinPath(folder, fixed.slice(0, fixed.length - start.length));
		if (base === void 0) return [];
		const { path, links } = this.tree.follow(base);
		if (this.tree.has(path)) return [...links, path];
		if (!this.tree.isFolder(path)) return [];
		const ending = /^\*([\w.-]*)$/.exec(text.slice(fixed.length))?.[1];
		if (start === "" && ending === void 0) return [...links, path];
		return [...links, ...this.tree.children(path).filter((child) => require_paths.nameOf(child).startsWith(start) && child.endsWith(ending ?? ""))];
	}
	depend(from, place, { line, explains }) {
		const guess = !explains;
		const to = this.tree.has(place) ? place : this.facts.area(`named${guess ? "-guess" : ""}/${place}`, place || "any file", [require_glob.globIn(place, "**")], { guess });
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
			return place !== folder && (text.includes("/") || require_providers.isFixture(`${place}/`) || !this.hasCode(place));
		});
		for (const place of places) {
			const isNarrow = !require_paths.isWithin(place, folder) && (isWhole || require_paths.folderOf(place) !== folder || !this.tree.has(place));
			this.depend(from, place, {
				line,
				explains: mention.explains && isNarrow
			});
		}
		return places.length > 0;
	}
	hasCode(folder) {
		return require_index.ensure(this.holdsCode, folder, () => this.tree.filesUnder(folder).some(require_providers.ecosystemOfSource));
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
Object.defineProperty(exports, "Places", {
	enumerable: true,
	get: function() {
		return Places;
	}
});
Object.defineProperty(exports, "TOO_LONG", {
	enumerable: true,
	get: function() {
		return TOO_LONG;
	}
});
Object.defineProperty(exports, "asksForRoot", {
	enumerable: true,
	get: function() {
		return asksForRoot;
	}
});
Object.defineProperty(exports, "bounded", {
	enumerable: true,
	get: function() {
		return bounded;
	}
});
Object.defineProperty(exports, "climbs", {
	enumerable: true,
	get: function() {
		return climbs;
	}
});
Object.defineProperty(exports, "hasKnownStart", {
	enumerable: true,
	get: function() {
		return hasKnownStart;
	}
});
Object.defineProperty(exports, "isKnown", {
	enumerable: true,
	get: function() {
		return isKnown;
	}
});
Object.defineProperty(exports, "isProse", {
	enumerable: true,
	get: function() {
		return isProse;
	}
});
Object.defineProperty(exports, "readClues", {
	enumerable: true,
	get: function() {
		return readClues;
	}
});
Object.defineProperty(exports, "scriptsNamed", {
	enumerable: true,
	get: function() {
		return scriptsNamed;
	}
});
