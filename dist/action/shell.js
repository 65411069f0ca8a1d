import { posix } from "node:path";
const ANCHORS = [
	"",
	"",
	"",
	""
];
function rooted(path) {
	return path === "" ? "" : `/${path}`;
}
function isAnchored(text) {
	return ANCHORS.includes(text.charAt(0));
}
function isExact(text) {
	return !text.includes("");
}
function isRelative(specifier) {
	return /^\.\.?(\/|$)/.test(specifier);
}
function normalizeText(text) {
	const path = text.replace(/^file:\/*(?=[\uE000-\uE004])/, "").replaceAll("\\", "/");
	if (path.startsWith("")) return "";
	const unknownParent = /\uE000.*\/\.\.(\/|$)/s.exec(path);
	if (unknownParent) return normalizeText(path.slice(0, unknownParent.index + 1));
	if (!/^[\uE001\uE002]\//.test(path)) return posix.normalize(path);
	const tail = posix.normalize(`.${path.slice(1)}`).replace(/^\.(?=\/|$)\/?/, "");
	if (path.startsWith("") && isRelative(tail)) return "";
	return `${path.charAt(0)}${tail || path.endsWith("/") ? "/" : ""}${tail}`;
}
function joinText(parts) {
	return normalizeText(parts.filter(Boolean).join("/"));
}
function resolveText(parts) {
	const start = parts.findLastIndex((part) => isAnchored(part) || part.startsWith("/") || part.startsWith("file:"));
	return joinText(start >= 0 ? parts.slice(start) : parts[0]?.startsWith("") ? parts : ["", ...parts]).replace(/(.)\/$/, "$1");
}
function parentText(text) {
	return joinText([text, ".."]).replace(/(.)\/$/, "$1");
}
function globText(glob) {
	const firstWild = glob.search(/[*?[{]|[+@!]\(/);
	if (firstWild < 0) return glob;
	return `${glob.slice(0, glob.lastIndexOf("/", firstWild) + 1)}${/\.\w+$/.exec(glob.slice(firstWild))?.[0] ?? ""}`;
}
function showText(text) {
	return text.replaceAll("", "*").replace(/[\uE001-\uE004]\/?/g, "");
}
const BLANK = /[^\S\n]+|\\\r?\n|#[^\n]*/y;
const SEPARATOR = /[\n;&|()]/y;
const HERE_DOCUMENT = /\d?<<(?!<)-?[ \t]*/y;
const OUTPUT = /(?:\d?>[>&|]?|&>>?|\d?<&)[ \t]*/y;
const INPUT = /\d?<+/y;
const WORD_END = /[\s;&|()<>]/;
const BARE = /[^\s;&|()<>'"`$\\]+/y;
const WINDOWS_PATH = /[\w.@=*/-]+\\\w[\w.@*/\\-]*(?<!\\)(?![^\s;&|)])/y;
const VARIABLE = /[A-Za-z_]\w*|[\d*@#?$!-]/y;
var Unclosed = class extends Error {};
var Splitter = class {
	text;
	commands;
	depth;
	at = 0;
	constructor(text, commands, depth) {
		this.text = text;
		this.commands = commands;
		this.depth = depth;
	}
	list(isSubstitution = false) {
		const delimiters = [];
		let words = [];
		let brackets = 0;
		while (this.at < this.text.length) {
			if (this.take(BLANK)) continue;
			if (this.take(HERE_DOCUMENT)) delimiters.push(this.word());
			else if (this.take(OUTPUT)) this.word();
			else if (!this.take(INPUT)) {
				const separator = this.take(SEPARATOR);
				if (!separator) {
					words.push(this.word());
					continue;
				}
				if (words.length > 0) this.commands.push(words);
				words = [];
				if (separator === "\n") for (const delimiter of delimiters.splice(0)) this.hereDocument(delimiter);
				if (separator === "(") brackets++;
				if (separator === ")" && --brackets < 0 && isSubstitution) return;
			}
		}
		if (words.length > 0) this.commands.push(words);
	}
	take(pattern) {
		pattern.lastIndex = this.at;
		const taken = pattern.exec(this.text)?.[0] ?? "";
		this.at += taken.length;
		return taken;
	}
	until(closer) {
		const end = this.text.indexOf(closer, this.at);
		if (end < 0) throw new Unclosed();
		const taken = this.text.slice(this.at, end);
		this.at = end + 1;
		return taken;
	}
	nested(read) {
		if (++this.depth > 50) throw new RangeError("it nests too deeply");
		read();
		this.depth--;
		return "";
	}
	hereDocument(delimiter) {
		while (this.at < this.text.length) {
			const line = this.take(/[^\n]*\n?/y);
			if (line.trim() === delimiter) return;
			this.nested(() => split(line, this.commands, this.depth));
		}
	}
	word() {
		let word = this.take(WINDOWS_PATH).replaceAll("\\", "/");
		while (this.at < this.text.length && !WORD_END.test(this.text.charAt(this.at))) if (this.take(/\$?'/y)) word += this.until("'");
		else if (this.take(/"/y)) word += this.quoted("\"");
		else if (this.take(/\\\r?\n/y)) continue;
		else word += this.take(BARE) || this.take(/\\[^]/y).slice(1) || this.special();
		return word;
	}
	quoted(closer) {
		let text = "";
		while (this.text[this.at] !== closer) {
			if (this.at >= this.text.length) throw new Unclosed();
			if (!this.take(/\\\r?\n/y)) text += this.take(/[^"}`$\\]+/y) || this.take(/\\["`$\\]/y).slice(1) || this.special();
		}
		this.at++;
		return text;
	}
	special() {
		const sign = this.text.charAt(this.at++);
		if (sign === "`") return this.nested(() => split(this.until("`"), this.commands, this.depth));
		if (sign !== "$") return sign;
		if (this.take(/\(/y)) return this.nested(() => this.list(true));
		if (this.take(/\{/y)) return this.nested(() => this.quoted("}"));
		return this.take(VARIABLE) ? "" : sign;
	}
};
function split(text, commands, depth) {
	const known = commands.length;
	try {
		new Splitter(text, commands, depth).list();
	} catch (error) {
		if (!(error instanceof Unclosed)) throw error;
		commands.length = known;
		new Splitter(text.replace(/['"`]|(?<=\$)\{/g, " "), commands, depth).list();
	}
}
function shellWords(text) {
	const commands = [];
	try {
		split(text, commands, 0);
	} catch (error) {
		if (!(error instanceof RangeError)) throw error;
		return [[""]];
	}
	return commands;
}
const ENV_SETTERS = ["env", "cross-env"];
function commandOf(tokens) {
	const env = {};
	let first = 0;
	for (const token of tokens) {
		const [, name, value = ""] = /^([A-Za-z_]\w*)=(.*)$/s.exec(token) ?? [];
		if (name !== void 0) env[name] = value;
		else if (!ENV_SETTERS.includes(token)) break;
		first++;
	}
	return {
		env,
		words: tokens.slice(first)
	};
}
function withoutNpxCall(command) {
	const [program, ...words] = command.words.filter((word) => word !== "--no-install");
	const [flag, line = ""] = words;
	if (program !== "npx" || flag !== "-c" || words.length !== 2) return [command];
	return commandsOf(line).map(({ env, words: inner }) => ({
		env: {
			...command.env,
			...env
		},
		words: inner
	}));
}
function commandsOf(line) {
	return shellWords(line).map(commandOf).flatMap(withoutNpxCall).filter(({ words }) => words.length > 0);
}
function programName(word) {
	return word.slice(Math.max(word.lastIndexOf("/"), word.lastIndexOf("\\")) + 1).replace(/\.(c?js|mjs|cmd|exe)$/, "");
}
function shellLine(words) {
	return words.map((word) => /^([\w@%+=:,./-]|\{\w+\})+$/.test(word) ? word : `"${word.replace(/["$`]|\\(?![^"\\$`\n])/g, "\\$&")}"`).join(" ");
}
export { shellLine as a, isExact as c, normalizeText as d, parentText as f, showText as h, programName as i, isRelative as l, rooted as m, commandOf as n, globText as o, resolveText as p, commandsOf as r, isAnchored as s, ENV_SETTERS as t, joinText as u };
