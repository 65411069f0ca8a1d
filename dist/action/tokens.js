import { d as unique } from "./collections.js";
import { c as nameOf, l as relativePath, r as foldersUpFrom } from "./paths.js";
import { n as runsTests } from "./check-types.js";
import { i as lineCounter } from "./text.js";
import { i as ecosystemOfSource, o as ecosystemsOfCommand } from "./matching.js";
import { i as ecosystemsOfCheck, n as declaredSources, s as packageFinder } from "./languages.js";
import { t as dataTest } from "./data-files.js";
import { c as hasKnownStart, l as isKnown, n as Places, r as isProse, s as climbs, t as scriptsNamed } from "./scripts2.js";
import { n as textBehind } from "./linked-files.js";
import { isUtf8 } from "node:buffer";
function linkChecks(facts, catalog, tree, { ecosystem, plainCommand, testsOf }) {
	const packageOf = packageFinder(catalog.packages, ecosystem);
	for (const entry of catalog.entries) {
		const { check, suite, file, unit, providers } = entry;
		if (unit?.package?.ecosystem === ecosystem) {
			check.uses.push({
				to: testsOf(unit.package.folder),
				kind: "tests"
			});
			if (plainCommand.test(suite.run ?? "")) providers.add(ecosystem);
		} else if (file !== void 0 && ecosystemOfSource(file) === ecosystem && facts.isUnderstood(file)) providers.add(ecosystem);
		else if (file === void 0 && runsTests(check) && ecosystemsOfCheck(entry, tree).includes(ecosystem)) {
			const sources = declaredSources(entry, tree).filter((path) => ecosystemOfSource(path) === ecosystem);
			for (const folder of unique(sources.map(packageOf))) check.uses.push(facts.target({
				to: testsOf(folder),
				kind: "tests"
			}, { passive: true }));
		}
	}
}
function usesToolsOf(ecosystem, suites) {
	return Object.values(suites).some((suite) => ecosystemsOfCommand(suite).includes(ecosystem));
}
const EXPECTATIONS = /(golden|snap|fixture|expect|test)[^/]*\//i;
function looseData(facts, { packages }, reader) {
	const isData = dataTest(facts, packages, reader);
	return (path, folder) => (!isProse(path) || EXPECTATIONS.test(relativePath(folder, path))) && isData(path, folder);
}
const BUILD_TOOLS = [
	"go|gotestsum|golangci-lint|goreleaser|cargo|wasm-pack|mvnw?|gradlew?",
	"make|cmake|ninja|just|task|mage|bazel|buf|docker|docker-compose|podman",
	"npm|npx|pnpm|yarn|bunx|vitest|jest|mocha|tsc|vite",
	"uvx?|poetry|pdm|hatch|pip3?|maturin|pytest|tox|nox"
].join("|");
const INTERPRETERS = "node|tsx|ts-node|deno|bun|python[\\d.]*|ruby|perl|java";
const BUILD_TOOL = new RegExp(`^(${BUILD_TOOLS})$`);
const RUNS_MORE = new RegExp(`(^|[\\s;&|(\`"'])(${BUILD_TOOLS}|${INTERPRETERS}|source|cd|\\.)\\s|\\.\\.?/|\\$\\{?(0|BASH_SOURCE)|\\w/\\w`);
const SHELL = /^((ba|da|z)?sh|cmd|pwsh|powershell|env|sudo|xargs|timeout|nohup|nice)$/;
const INTERPRETER = new RegExp(`^(${INTERPRETERS})$`);
const OTHER_LANGUAGE = new RegExp(`^#!.*\\b(${INTERPRETERS}|uv)\\b`);
function together(reaches) {
	return {
		nodes: reaches.flatMap(({ nodes }) => nodes),
		isAll: reaches.every(({ isAll }) => isAll)
	};
}
function loadsNothing([flag = "", code = ""]) {
	if (/^--?(v|version)$/i.test(flag)) return true;
	return /^(-[cep]|--eval|--print)$/.test(flag) && isKnown(code) && !/import|require|eval|exec|open|load/.test(code);
}
function isSelfContained(script) {
	return isKnown(script) && !RUNS_MORE.test(script.replace(/^[ \t]*#.*|\/dev\/\w+/gm, ""));
}
var Commands = class {
	facts;
	tree;
	places;
	toolchain;
	constructor(facts, tree, places, toolchain) {
		this.facts = facts;
		this.tree = tree;
		this.places = places;
		this.toolchain = toolchain;
	}
	reachOf([program = "", ...args], site) {
		if (program.startsWith("")) return {
			nodes: [],
			isAll: true
		};
		const name = nameOf(program).replace(/\.exe$/, "");
		if (name === this.toolchain.program) {
			const targets = this.toolchain.targetsOf(args, site);
			return {
				nodes: targets ?? [],
				isAll: targets !== void 0
			};
		}
		const own = this.toolchain.programsNamed(name);
		if (own.length > 0) return {
			nodes: own,
			isAll: true
		};
		if (!isKnown(program) || BUILD_TOOL.test(name)) return {
			nodes: [],
			isAll: false
		};
		if (program.includes("/") && !program.startsWith("/")) {
			const files = this.filesAt(site, program);
			return files.length > 0 ? this.ofScripts(files) : {
				nodes: [],
				isAll: false
			};
		}
		if (SHELL.test(name) || INTERPRETER.test(name)) return this.ofInterpreter(name, args, site);
		return this.ofScripts(scriptsNamed(this.tree, program));
	}
	filesAt({ folder }, path) {
		return isKnown(path) ? this.places.find(folder, path).filter((found) => this.tree.has(found)) : [];
	}
	ofInterpreter(name, args, site) {
		const words = args.filter((word) => !/^(-|\/c$)/i.test(word));
		const [script = ""] = words;
		if (script.startsWith("")) return {
			nodes: [],
			isAll: true
		};
		const files = this.filesAt(site, script);
		if (files.length > 0) return this.ofScripts(files);
		if (!SHELL.test(name)) return {
			nodes: [],
			isAll: loadsNothing(args)
		};
		const [command = ""] = script.split(" ");
		return together([this.ofShellText(`${words.join(" ")} `), this.ofScripts(scriptsNamed(this.tree, command))]);
	}
	ofShellText(text) {
		return {
			nodes: text.split(/[^\w.-]+/).flatMap((word) => this.toolchain.programsNamed(word)),
			isAll: isSelfContained(text)
		};
	}
	ofScripts(files) {
		const inner = files.map((path) => {
			if (ecosystemOfSource(path)) return {
				nodes: [],
				isAll: this.facts.isUnderstood(path)
			};
			const text = textBehind(this.tree, path);
			return OTHER_LANGUAGE.test(text.slice(0, 200)) ? {
				nodes: [],
				isAll: false
			} : this.ofShellText(text);
		});
		return together([{
			nodes: files,
			isAll: true
		}, ...inner]);
	}
};
function isGuard({ text, isSure }) {
	return !isSure && !/\w/.test(text) && (!hasKnownStart(text) || !/\.\/\.\./.test(text));
}
function isFromRoot({ text }) {
	return !climbs(text) && (/\w\//.test(text) || !hasKnownStart(text) && /\w\.\w|\/(testdata|fixtures)$/.test(text));
}
var ClueLinker = class {
	facts;
	places;
	commands;
	unanchored = [];
	hasClimber = false;
	looseReads = [];
	anchored = new Set();
	constructor(facts, tree, toolchain) {
		this.facts = facts;
		this.places = new Places(facts, tree);
		this.commands = new Commands(facts, tree, this.places, toolchain);
	}
	boundary({ path, node, isTest }, found) {
		if (!isTest || this.facts.isTestSide(path)) this.facts.boundaries.push({
			...found,
			path,
			phase: "runtime"
		});
		else if (!found.assumes) this.places.depend(node, "", {
			line: found.line,
			explains: false
		});
	}
	link(site, clue) {
		const { line } = clue;
		const boundary = (kind, reach, detail) => this.boundary(site, {
			line,
			kind,
			reach,
			detail
		});
		switch (clue.kind) {
			case "path":
				if (site.isTest && isFromRoot(clue)) this.unanchored.push([site, clue]);
				if (!site.isTest && clue.isSure && /^[.*]\W*$/.test(clue.text) && !climbs(clue.text)) boundary("read", "data", "reads its working folder");
				else if (site.isTest || !isGuard(clue)) {
					const isFound = this.places.link(site.node, site.folder, {
						...clue,
						explains: site.isTest || clue.isSure
					});
					if (site.isTest && (isFound || clue.text.startsWith(""))) this.anchored.add(site.folder);
				}
				return;
			case "read":
				if (!site.isTest) boundary("read", "data", "reads a computed path");
				else if (clue.text.startsWith("")) boundary("read", "data", "reads a path from the environment");
				else this.looseReads.push([site, line]);
				return;
			case "climb":
				this.hasClimber ||= !site.isTest;
				return boundary("read", site.isTest ? "code" : "data", "looks for a folder above its own");
			case "load": return boundary("load", "code", "loads a library while it runs");
			case "unparsed":
				this.facts.boundaries.push({
					path: site.path,
					line,
					kind: clue.kind,
					reach: "code",
					detail: clue.detail
				});
				return;
			case "spawn": {
				const [program = ""] = clue.words;
				const { nodes, isAll } = this.commands.reachOf(clue.words, site);
				for (const to of nodes) this.facts.depend(site.node, {
					to,
					kind: "runs",
					line,
					phase: "runtime"
				});
				if (!isAll) boundary("spawn", "code", `runs ${isKnown(program) ? program : "a computed program"}`);
			}
		}
	}
	finish() {
		for (const [site, line] of this.looseReads) {
			const assumes = site.isHelper || this.anchored.has(site.folder) ? "stay in its package's folder, or in the places that the tests name" : void 0;
			this.boundary(site, {
				line,
				kind: "read",
				reach: "data",
				detail: "reads a computed path",
				assumes
			});
		}
		for (const [{ node, folder }, { text, line }] of this.hasClimber ? this.unanchored : []) for (const above of foldersUpFrom(folder).slice(1)) this.places.link(node, above, {
			text,
			line,
			isSure: false,
			explains: false
		});
	}
};
function isBorrowed(clue, { isTest }) {
	if (clue.kind !== "path" || !hasKnownStart(clue.text)) return false;
	return climbs(clue.text) ? isTest || !isGuard(clue) : clue.isSure && /^(\.\/)?\.?\w/.test(clue.text);
}
const WORD = /[\w\u0080-\ufefe\uff00-\uffff]+/y;
const ESCAPE = /((?:\\(?:x[\da-fA-F]{2}|[0-3][0-7]{2})){1,1000})|\\(?:(u\{[\da-fA-F]{1,6}\}|u[\da-fA-F]{4}|U[\da-fA-F]{8})|(["'\\/])|\r?\n\s*)/g;
function indexOrEnd(text, wanted, from) {
	const index = text.indexOf(wanted, from);
	return index < 0 ? text.length : index;
}
function escapedBytes(escapes) {
	const codes = escapes.split("\\").slice(1);
	const bytes = Buffer.from(codes.map((code) => Number(code.startsWith("x") ? `0${code}` : `0o${code}`)));
	return bytes.toString(isUtf8(bytes) ? "utf8" : "latin1");
}
function unescaped(text) {
	return text.replace(ESCAPE, (whole, bytes, point, plain) => {
		if (bytes !== void 0) return escapedBytes(bytes);
		if (point === void 0) return plain ?? "";
		const code = Number.parseInt(point.replace(/^.\{?/, ""), 16);
		return code > 1114111 ? whole : String.fromCodePoint(code);
	});
}
function rawString(text, start, closer) {
	const end = indexOrEnd(text, closer, start);
	return {
		content: text.slice(start, end),
		end: end + closer.length,
		isUnclosed: end === text.length
	};
}
function quotedString(text, at, spansLines = false) {
	let end = at + 1;
	while (end < text.length && text[end] !== text[at] && (spansLines || text[end] !== "\n")) end += text[end] === "\\" ? 2 : 1;
	return {
		content: unescaped(text.slice(at + 1, end)),
		end: end + 1,
		isUnclosed: text[end] !== text[at]
	};
}
function blockCommentEnd(text, at, nests = false) {
	if (!nests) return indexOrEnd(text, "*/", at + 2) + 2;
	let end = at + 2;
	let depth = 1;
	while (depth > 0 && end < text.length) {
		const step = text.startsWith("/*", end) ? 1 : text.startsWith("*/", end) ? -1 : 0;
		depth += step;
		end += step === 0 ? 1 : 2;
	}
	return depth > 0 ? text.length + 1 : end;
}
var Code = class {
	tokens = [];
	comments = [];
	isBalanced = true;
	isCutShort = false;
	constructor(text, syntax, stopsAt) {
		const { tokens } = this;
		const lineAt = lineCounter(text);
		const open = [];
		let [line, lineEnd] = [1, -1];
		for (let at = 0; at < text.length;) {
			const char = text.charAt(at);
			if (char <= " " || char === "﻿") {
				at++;
				continue;
			}
			if (tokens.length + this.comments.length >= 2e6) {
				this.isCutShort = true;
				break;
			}
			if (at > lineEnd) [line, lineEnd] = [lineAt(at), indexOrEnd(text, "\n", at)];
			if (char === "/" && (text[at + 1] === "/" || text[at + 1] === "*")) {
				const end = text[at + 1] === "/" ? lineEnd : blockCommentEnd(text, at, syntax.nestsComments);
				this.comments.push({
					text: text.slice(at, end),
					line,
					before: tokens.length
				});
				this.isBalanced &&= end <= text.length;
				at = end;
				continue;
			}
			const literal = syntax.literalAt(text, at, tokens.at(-1));
			WORD.lastIndex = at;
			if (literal) {
				const { content, fields, isUnclosed } = literal;
				const token = {
					kind: content === void 0 ? "mark" : "string",
					text: content ?? "'",
					line
				};
				tokens.push(fields ? {
					...token,
					fields
				} : token);
				this.isBalanced &&= !isUnclosed;
				at = literal.end;
			} else if (WORD.test(text)) {
				const word = text.slice(at, WORD.lastIndex);
				if (stopsAt?.(word)) break;
				tokens.push({
					kind: "word",
					text: word,
					line
				});
				at += word.length;
			} else {
				const token = {
					kind: "mark",
					text: char,
					line
				};
				if ("([{".includes(char)) open.push(token);
				else if (")]}".includes(char)) {
					const opener = open.pop();
					if (opener) opener.close = tokens.length;
					else this.isBalanced = false;
				}
				tokens.push(token);
				at++;
			}
		}
		for (const opener of open) opener.close = tokens.length;
		this.isBalanced &&= open.length === 0;
	}
	at(index) {
		const token = this.tokens[index];
		return token && token.kind !== "string" ? token.text : "";
	}
	stringAt(index) {
		const token = this.tokens[index];
		return token?.kind === "string" ? token.text : void 0;
	}
	isWord(index) {
		return this.tokens[index]?.kind === "word";
	}
	lineOf(index) {
		return this.tokens[index]?.line ?? 0;
	}
	reads(index, ...texts) {
		return texts.every((text, offset) => this.at(index + offset) === text);
	}
	after(index) {
		return (this.tokens[index]?.close ?? index) + 1;
	}
	items(open) {
		const close = this.after(open) - 1;
		const spans = [];
		let start = open + 1;
		for (let index = start; index < close; index = this.after(index)) {
			if (this.at(index) !== ",") continue;
			spans.push([start, index]);
			start = index + 1;
		}
		return start < close ? [...spans, [start, close]] : spans;
	}
};
export { ClueLinker as a, looseData as c, unescaped as i, usesToolsOf as l, quotedString as n, isBorrowed as o, rawString as r, linkChecks as s, Code as t };
