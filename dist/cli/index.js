#!/usr/bin/env node
"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __commonJSMin = (cb, mod) => () => (mod || (cb((mod = { exports: {} }).exports, mod, mod.exports), cb = null), mod.exports);
var __exportAll = (all, flags) => {
	let target = Object.setPrototypeOf({}, null);
	for (var name in all) __defProp(target, name, {
		get: all[name],
		enumerable: true
	});
	if (!(flags & 1)) __defProp(target, Symbol.toStringTag, { value: "Module" });
	return flags & 2 ? target : Object.preventExtensions(target);
};
var __copyProps = (to, from, except, desc) => {
	if (from && typeof from === "object" || typeof from === "function") {
		for (let key of __getOwnPropNames(from)) if (!__hasOwnProp.call(to, key) && key !== except) {
			desc = __getOwnPropDesc(from, key);
			__defProp(to, key, {
				get: desc && desc.get && !desc.configurable ? desc.get : () => from[key],
				enumerable: !desc || desc.enumerable
			});
		}
	}
	return to;
};
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(isNodeMode || !mod || !mod.__esModule || !__hasOwnProp.call(mod, "default") ? __defProp(target, "default", {
	value: mod,
	enumerable: true
}) : target, mod));
let node_util = require("node:util");
let node_v8 = require("node:v8");
function compareText(a, b) {
	return a < b ? -1 : a > b ? 1 : 0;
}
function sortedBy(items, keyOf) {
	return [...items].sort((a, b) => compareText(keyOf(a), keyOf(b)));
}
function unique(items) {
	return [...new Set(items)];
}
function sortedUnique(items) {
	const list = [...items];
	return list.every((item, index) => index === 0 || (list[index - 1] ?? item) < item) ? list : unique(list).sort();
}
function ensure(map, key, make) {
	const known = map.get(key);
	if (known !== void 0 || map.has(key)) return known;
	const made = make();
	map.set(key, made);
	return made;
}
function append(map, key, value) {
	const values = map.get(key);
	if (values) values.push(value);
	else map.set(key, [value]);
}
function groupBy(items, keyOf) {
	const groups = new Map();
	for (const item of items) append(groups, keyOf(item), item);
	return groups;
}
function sumOf(items, valueOf) {
	return items.reduce((total, item) => total + valueOf(item), 0);
}
function once(make) {
	let made;
	return () => (made ??= { value: make() }).value;
}
function memoizedBy(make) {
	const known = new WeakMap();
	return (subject) => {
		if (!known.has(subject)) known.set(subject, make(subject));
		return known.get(subject);
	};
}
function isRecord(value) {
	return typeof value === "object" && value !== null && !Array.isArray(value);
}
var UserError = class extends Error {
	name = "UserError";
};
var ConfigError = class extends UserError {
	name = "ConfigError";
};
var InvalidInputError = class extends UserError {
	name = "InvalidInputError";
	state = "INVALID_INPUT";
};
var InvalidEvidenceError = class extends UserError {
	name = "InvalidEvidenceError";
};
function messageOf(error) {
	return error instanceof Error ? error.message : String(error);
}
function errorCode(error) {
	return isRecord(error) && typeof error["code"] === "string" ? error["code"] : void 0;
}
var import_fastest_levenshtein = __commonJSMin(((exports) => {
	exports.__esModule = true;
	exports.distance = exports.closest = void 0;
	var peq = new Uint32Array(65536);
	var myers_32 = function(a, b) {
		var n = a.length;
		var m = b.length;
		var lst = 1 << n - 1;
		var pv = -1;
		var mv = 0;
		var sc = n;
		var i = n;
		while (i--) peq[a.charCodeAt(i)] |= 1 << i;
		for (i = 0; i < m; i++) {
			var eq = peq[b.charCodeAt(i)];
			var xv = eq | mv;
			eq |= (eq & pv) + pv ^ pv;
			mv |= ~(eq | pv);
			pv &= eq;
			if (mv & lst) sc++;
			if (pv & lst) sc--;
			mv = mv << 1 | 1;
			pv = pv << 1 | ~(xv | mv);
			mv &= xv;
		}
		i = n;
		while (i--) peq[a.charCodeAt(i)] = 0;
		return sc;
	};
	var myers_x = function(b, a) {
		var n = a.length;
		var m = b.length;
		var mhc = [];
		var phc = [];
		var hsize = Math.ceil(n / 32);
		var vsize = Math.ceil(m / 32);
		for (var i = 0; i < hsize; i++) {
			phc[i] = -1;
			mhc[i] = 0;
		}
		var j = 0;
		for (; j < vsize - 1; j++) {
			var mv_1 = 0;
			var pv_1 = -1;
			var start_1 = j * 32;
			var vlen_1 = Math.min(32, m) + start_1;
			for (var k = start_1; k < vlen_1; k++) peq[b.charCodeAt(k)] |= 1 << k;
			for (var i = 0; i < n; i++) {
				var eq = peq[a.charCodeAt(i)];
				var pb = phc[i / 32 | 0] >>> i & 1;
				var mb = mhc[i / 32 | 0] >>> i & 1;
				var xv = eq | mv_1;
				var xh = ((eq | mb) & pv_1) + pv_1 ^ pv_1 | eq | mb;
				var ph = mv_1 | ~(xh | pv_1);
				var mh = pv_1 & xh;
				if (ph >>> 31 ^ pb) phc[i / 32 | 0] ^= 1 << i;
				if (mh >>> 31 ^ mb) mhc[i / 32 | 0] ^= 1 << i;
				ph = ph << 1 | pb;
				mh = mh << 1 | mb;
				pv_1 = mh | ~(xv | ph);
				mv_1 = ph & xv;
			}
			for (var k = start_1; k < vlen_1; k++) peq[b.charCodeAt(k)] = 0;
		}
		var mv = 0;
		var pv = -1;
		var start = j * 32;
		var vlen = Math.min(32, m - start) + start;
		for (var k = start; k < vlen; k++) peq[b.charCodeAt(k)] |= 1 << k;
		var score = m;
		for (var i = 0; i < n; i++) {
			var eq = peq[a.charCodeAt(i)];
			var pb = phc[i / 32 | 0] >>> i & 1;
			var mb = mhc[i / 32 | 0] >>> i & 1;
			var xv = eq | mv;
			var xh = ((eq | mb) & pv) + pv ^ pv | eq | mb;
			var ph = mv | ~(xh | pv);
			var mh = pv & xh;
			score += ph >>> m - 1 & 1;
			score -= mh >>> m - 1 & 1;
			if (ph >>> 31 ^ pb) phc[i / 32 | 0] ^= 1 << i;
			if (mh >>> 31 ^ mb) mhc[i / 32 | 0] ^= 1 << i;
			ph = ph << 1 | pb;
			mh = mh << 1 | mb;
			pv = mh | ~(xv | ph);
			mv = ph & xv;
		}
		for (var k = start; k < vlen; k++) peq[b.charCodeAt(k)] = 0;
		return score;
	};
	var distance = function(a, b) {
		if (a.length < b.length) {
			var tmp = b;
			b = a;
			a = tmp;
		}
		if (b.length === 0) return a.length;
		if (a.length <= 32) return myers_32(a, b);
		return myers_x(a, b);
	};
	exports.distance = distance;
	var closest = function(str, arr) {
		var min_distance = 1e400;
		var min_index = 0;
		for (var i = 0; i < arr.length; i++) {
			var dist = distance(str, arr[i]);
			if (dist < min_distance) {
				min_distance = dist;
				min_index = i;
			}
		}
		return arr[min_index];
	};
	exports.closest = closest;
}))();
function plural(count, noun) {
	return `${count.toLocaleString("en-US")} ${noun}${count === 1 ? "" : "s"}`;
}
function listOf(items, most = 3) {
	const shown = items.length > most ? [...items.slice(0, most), `${items.length - most} more`] : items;
	return shown.length < 2 ? shown.join("") : `${shown.slice(0, -1).join(", ")} and ${shown.at(-1)}`;
}
function clip(text, most) {
	return text.length > most ? `${text.slice(0, most - 1).replace(/[\uD800-\uDBFF]$/, "")}…` : text;
}
function percent(share) {
	return `${Math.ceil(share * 1e3 - 1e-6) / 10}%`;
}
function placeOf(path, line) {
	return line === void 0 ? path : `${path}:${line}`;
}
function closest(word, known) {
	const best = known.map((candidate) => ({
		candidate,
		edits: (0, import_fastest_levenshtein.distance)(word.toLowerCase(), candidate.toLowerCase())
	})).sort((a, b) => a.edits - b.edits)[0];
	return best && best.edits <= Math.max(2, Math.floor(word.length / 3)) && best.edits < word.length ? best.candidate : void 0;
}
function suggest(word, known) {
	const nearest = closest(word, known);
	if (nearest !== void 0) return `Did you mean "${nearest}"?`;
	return known.length === 0 ? "None is defined." : `Use one of: ${known.slice(0, 20).join(", ")}.`;
}
const INVISIBLE = /[\p{Cc}\p{Zl}\p{Zp}\u202A-\u202E\u2066-\u2069]/gu;
function plainText(text) {
	return text.replace(INVISIBLE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`);
}
function literalFilter(name) {
	return name.replace(/[\\*?+[\]!]/g, "\\$&");
}
function code(text) {
	const content = clip(plainText(text), 240).replace(/\\(?=\\*\|)/g, "＼").replaceAll("|", "\\|").replaceAll("<", "‹");
	const fence = "`".repeat(Math.max(0, ...(content.match(/`+/g) ?? []).map(({ length }) => length)) + 1);
	return fence.length > 1 || content.trim() !== content || content === "" ? `${fence} ${content} ${fence}` : fence + content + fence;
}
function sentence(text) {
	const isPlain = (word) => /^\(?(\p{L}+([-']\p{L}+)*|\d{1,6}|\d{1,3}(\.\d)?%|→)\)?[.,:;]?$/u.test(word) && !/^\(?[a-f]{7,}\b/i.test(word);
	return (clip(plainText(text), 600).match(/`[^`]+`\S*|\S+/g) ?? []).map((word) => {
		const [, core = "", punctuation = ""] = /^(.+?)([.,:;]?)$/.exec(word) ?? [];
		return isPlain(word) ? word : code(core.replace(/^`([^`]+)`$/, "$1")) + punctuation;
	}).join(" ");
}
const VERSION = "0.1.0";
const BUILD = "5af7cec21c17f1e4c10cbc2f5fba0c660080223ba90fa16ed48684b1f4cfbb04";
const COMMON_FLAGS = {
	cwd: {
		value: "DIR",
		short: "C",
		help: "Work in this folder."
	},
	help: {
		short: "h",
		help: "Show this help."
	}
};
function parseCommandLine(command, args) {
	const flags = {
		...command.flags,
		...COMMON_FLAGS
	};
	const filled = args.map((arg, index) => {
		const bare = arg.startsWith("--") && Object.hasOwn(flags, arg.slice(2)) ? flags[arg.slice(2)]?.bare : void 0;
		return bare !== void 0 && (args[index + 1] ?? "--").startsWith("--") ? `${arg}=${bare}` : arg;
	});
	const options = Object.fromEntries(Object.entries(flags).map(([name, { value, short }]) => [name, {
		type: value ? "string" : "boolean",
		...short && { short }
	}]));
	const { tokens, positionals } = (0, node_util.parseArgs)({
		args: filled,
		options,
		strict: false,
		tokens: true
	});
	const values = new Map();
	for (const token of tokens) {
		if (token.kind !== "option") continue;
		const flag = Object.hasOwn(flags, token.name) ? flags[token.name] : void 0;
		if (!flag) throw new UserError(`Unknown option ${token.rawName}. ${suggest(token.rawName, Object.keys(flags).map((name) => `--${name}`))}`);
		if (flag.value && (!token.value || !token.inlineValue && token.value.startsWith("--"))) throw new UserError(`${token.rawName} needs a value. Write ${token.rawName} ${flag.value}.`);
		if (!flag.value && token.value !== void 0) throw new UserError(`${token.rawName} takes no value. Remove "=${token.value}".`);
		values.set(token.name, token.value);
	}
	const operands = command.operands?.split(" ") ?? [];
	const extra = positionals[operands.length];
	const missing = operands.slice(positionals.length).find((operand) => !operand.startsWith("["));
	if (extra !== void 0) throw new UserError(`Unexpected argument "${extra}". See: alibi ${command.name} --help`);
	if (missing !== void 0 && !values.has("help")) throw new UserError(`${missing} is missing. See: alibi ${command.name} --help`);
	return {
		text: (name) => values.get(name),
		has: (name) => values.has(name),
		positionals
	};
}
const LOADERS = new Map([
	["plan", async () => [(await Promise.resolve().then(() => require("./plan5.js"))).plan]],
	["explain", async () => [(await Promise.resolve().then(() => require("./explain.js"))).explain]],
	["run", async () => [(await Promise.resolve().then(() => require("./run2.js"))).run]],
	["status", async () => [(await Promise.resolve().then(() => require("./status3.js"))).status]],
	["backtest", async () => [(await Promise.resolve().then(() => require("./backtest2.js"))).backtest]],
	["doctor", async () => [(await Promise.resolve().then(() => require("./doctor2.js"))).doctor]],
	["calibrate", async () => [(await Promise.resolve().then(() => require("./calibrate2.js"))).calibrate]],
	["verify", async () => [(await Promise.resolve().then(() => require("./verify2.js"))).verify]],
	["init", async () => [(await Promise.resolve().then(() => require("./init2.js"))).init]],
	["ledger", async () => (await Promise.resolve().then(() => require("./ledger2.js"))).LEDGER_COMMANDS]
]);
async function commandsNamed(name) {
	const [first = ""] = name.split(" ");
	return await LOADERS.get(first)?.() ?? [];
}
async function everyCommand() {
	return (await Promise.all([...LOADERS.values()].map((load) => load()))).flat();
}
const MOST_EXAMPLES = 6;
function columns(rows) {
	const width = Math.max(...rows.map(([left]) => left.length));
	return rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}`).join("\n");
}
const usageOf = ({ name, operands }) => [name, operands].filter(Boolean).join(" ");
function commandHelp(command) {
	const flags = Object.entries({
		...command.flags,
		...COMMON_FLAGS
	}).map(([name, { value, bare, short, help }]) => [`${short ? `-${short}, ` : ""}--${name}${value ? ` ${bare === void 0 ? value : `[${value}]`}` : ""}`, help]);
	return `Usage: alibi ${usageOf(command)} [options]\n\n${command.summary}\n\nOptions:\n${columns(flags)}\n\nExamples:\n${columns(command.examples)}\n`;
}
function mainHelp(commands) {
	return `Alibi works out which checks a change needs, and gives every skipped check a reason.

Usage: alibi COMMAND [options]

Commands:
${columns(commands.map((command) => [usageOf(command), command.summary]))}

Examples:
${columns(commands.slice(0, MOST_EXAMPLES).flatMap(({ examples }) => examples.slice(0, 1)))}

Exit status: 0 fine, 1 a finding, 2 could not do it. More: alibi COMMAND --help, alibi --version
`;
}
function tuneForShortRun() {
	if (Number.parseInt(process.versions.v8) <= 11) (0, node_v8.setFlagsFromString)("--no-turbo-inlining");
}
function exitPromptly(status) {
	process.exitCode = status;
	process.stdout.write("", () => process.stderr.write("", () => process.exit()));
}
function print(text) {
	process.stdout.write(text);
	return 0;
}
function enter(folder) {
	try {
		process.chdir(folder);
	} catch {
		throw new UserError(`${folder} is not a folder that can be entered. Check its name.`);
	}
}
async function main([name = "--help", ...args]) {
	if (name === "--version" || name === "-v") return print(`${VERSION}\n`);
	if (["-C", "--cwd"].includes(name) && args[1]?.startsWith("-") === false) return main([
		...args.slice(1),
		name,
		...args.slice(0, 1)
	]);
	if (name === "help" && args.length > 0) return main([...args, "--help"]);
	if ([
		"help",
		"--help",
		"-h"
	].includes(name)) return print(mainHelp(await everyCommand()));
	const commands = await commandsNamed(name);
	const family = commands.filter((candidate) => candidate.name.startsWith(`${name} `));
	const [member = "--help", ...rest] = args;
	if (family.length > 0) return ["--help", "-h"].includes(member) ? print(mainHelp(family)) : main([`${name} ${member}`, ...rest]);
	const command = commands.find((candidate) => candidate.name === name);
	if (!command) throw new UserError(`Unknown command "${name}". ${suggest(name, (await everyCommand()).map((known) => known.name))}`);
	const parsed = parseCommandLine(command, args);
	if (parsed.has("help")) return print(commandHelp(command));
	const folder = parsed.text("cwd");
	if (folder !== void 0) enter(folder);
	tuneForShortRun();
	return command.run(parsed);
}
process.stdout.on("error", (error) => {
	if (error.code !== "EPIPE") throw error;
});
function report(error) {
	if (error instanceof UserError) console.error(`alibi: ${plainText(error.message)}`);
	else console.error("alibi: this is a bug in Alibi. Please report it, with what follows.\n", error);
	return 2;
}
process.exitCode = 2;
main(process.argv.slice(2)).catch(report).then(exitPromptly);
exports.BUILD = BUILD;
exports.ConfigError = ConfigError;
exports.InvalidEvidenceError = InvalidEvidenceError;
exports.InvalidInputError = InvalidInputError;
exports.UserError = UserError;
exports.__commonJSMin = __commonJSMin;
exports.__exportAll = __exportAll;
exports.__toESM = __toESM;
exports.append = append;
exports.clip = clip;
exports.closest = closest;
exports.code = code;
exports.compareText = compareText;
exports.ensure = ensure;
exports.errorCode = errorCode;
exports.groupBy = groupBy;
exports.isRecord = isRecord;
exports.listOf = listOf;
exports.literalFilter = literalFilter;
exports.memoizedBy = memoizedBy;
exports.messageOf = messageOf;
exports.once = once;
exports.percent = percent;
exports.placeOf = placeOf;
exports.plainText = plainText;
exports.plural = plural;
exports.sentence = sentence;
exports.sortedBy = sortedBy;
exports.sortedUnique = sortedUnique;
exports.suggest = suggest;
exports.sumOf = sumOf;
exports.unique = unique;
