import { i as __toESM, t as __commonJSMin } from "./rolldown-runtime.js";
import { a as info$1, r as getInput, s as setFailed, u as warning } from "./core.js";
import { d as UserError, p as messageOf, t as clip } from "./words.js";
import { appendFileSync } from "node:fs";
import { basename, resolve } from "node:path";
function runAttempt() {
	return Number(process.env["GITHUB_RUN_ATTEMPT"]) || 1;
}
function workspace() {
	return process.env["GITHUB_WORKSPACE"] ?? ".";
}
function checkoutFolder() {
	return resolve(workspace(), getInput("path"));
}
function serverUrl() {
	return process.env["GITHUB_SERVER_URL"] ?? "https://github.com";
}
function runsLink() {
	return `${serverUrl()}/${process.env["GITHUB_REPOSITORY"]}/actions/runs/`;
}
function runLink() {
	return `${runsLink()}${process.env["GITHUB_RUN_ID"]}`;
}
function workflowFile() {
	return /\.github\/workflows\/[^@]+/.exec(process.env["GITHUB_WORKFLOW_REF"] ?? "")?.[0];
}
function ledgerWorkflow() {
	const file = getInput("ledger-workflow");
	return file ? `.github/workflows/${basename(file)}` : void 0;
}
function access() {
	const { GITHUB_API_URL: apiUrl = "https://api.github.com", GITHUB_REPOSITORY = "" } = process.env;
	const [owner = "", repo = ""] = GITHUB_REPOSITORY.split("/");
	return {
		apiUrl,
		token: getInput("token"),
		owner,
		repo
	};
}
function forgetToken() {
	delete process.env["INPUT_TOKEN"];
}
function isSwitchedOn(input) {
	const value = getInput(input).toLowerCase();
	if (![
		"",
		"true",
		"false"
	].includes(value)) throw new UserError(`The input \`${input}\` must be true or false.`);
	return value === "true";
}
var import_picocolors = __toESM(__commonJSMin(((exports, module) => {
	let p = process || {};
	let argv = p.argv || [];
	let env = p.env || {};
	let isColorSupported = !(!!env.NO_COLOR || argv.includes("--no-color")) && (!!env.FORCE_COLOR || argv.includes("--color") || p.platform === "win32" || (p.stdout || {}).isTTY && env.TERM !== "dumb" || !!env.CI);
	let formatter = (open, close, replace = open) => (input) => {
		let string = "" + input, index = string.indexOf(close, open.length);
		return ~index ? open + replaceClose(string, close, replace, index) + close : open + string + close;
	};
	let replaceClose = (string, close, replace, index) => {
		let result = "", cursor = 0;
		do {
			result += string.substring(cursor, index) + replace;
			cursor = index + close.length;
			index = string.indexOf(close, cursor);
		} while (~index);
		return result + string.substring(cursor);
	};
	let createColors = (enabled = isColorSupported) => {
		let f = enabled ? formatter : () => String;
		return {
			isColorSupported: enabled,
			reset: f("\x1B[0m", "\x1B[0m"),
			bold: f("\x1B[1m", "\x1B[22m", "\x1B[22m\x1B[1m"),
			dim: f("\x1B[2m", "\x1B[22m", "\x1B[22m\x1B[2m"),
			italic: f("\x1B[3m", "\x1B[23m"),
			underline: f("\x1B[4m", "\x1B[24m"),
			inverse: f("\x1B[7m", "\x1B[27m"),
			hidden: f("\x1B[8m", "\x1B[28m"),
			strikethrough: f("\x1B[9m", "\x1B[29m"),
			black: f("\x1B[30m", "\x1B[39m"),
			red: f("\x1B[31m", "\x1B[39m"),
			green: f("\x1B[32m", "\x1B[39m"),
			yellow: f("\x1B[33m", "\x1B[39m"),
			blue: f("\x1B[34m", "\x1B[39m"),
			magenta: f("\x1B[35m", "\x1B[39m"),
			cyan: f("\x1B[36m", "\x1B[39m"),
			white: f("\x1B[37m", "\x1B[39m"),
			gray: f("\x1B[90m", "\x1B[39m"),
			bgBlack: f("\x1B[40m", "\x1B[49m"),
			bgRed: f("\x1B[41m", "\x1B[49m"),
			bgGreen: f("\x1B[42m", "\x1B[49m"),
			bgYellow: f("\x1B[43m", "\x1B[49m"),
			bgBlue: f("\x1B[44m", "\x1B[49m"),
			bgMagenta: f("\x1B[45m", "\x1B[49m"),
			bgCyan: f("\x1B[46m", "\x1B[49m"),
			bgWhite: f("\x1B[47m", "\x1B[49m"),
			blackBright: f("\x1B[90m", "\x1B[39m"),
			redBright: f("\x1B[91m", "\x1B[39m"),
			greenBright: f("\x1B[92m", "\x1B[39m"),
			yellowBright: f("\x1B[93m", "\x1B[39m"),
			blueBright: f("\x1B[94m", "\x1B[39m"),
			magentaBright: f("\x1B[95m", "\x1B[39m"),
			cyanBright: f("\x1B[96m", "\x1B[39m"),
			whiteBright: f("\x1B[97m", "\x1B[39m"),
			bgBlackBright: f("\x1B[100m", "\x1B[49m"),
			bgRedBright: f("\x1B[101m", "\x1B[49m"),
			bgGreenBright: f("\x1B[102m", "\x1B[49m"),
			bgYellowBright: f("\x1B[103m", "\x1B[49m"),
			bgBlueBright: f("\x1B[104m", "\x1B[49m"),
			bgMagentaBright: f("\x1B[105m", "\x1B[49m"),
			bgCyanBright: f("\x1B[106m", "\x1B[49m"),
			bgWhiteBright: f("\x1B[107m", "\x1B[49m")
		};
	};
	module.exports = createColors();
	module.exports.createColors = createColors;
}))(), 1);
const INVISIBLE = /[\p{Cc}\p{Zl}\p{Zp}\u202A-\u202E\u2066-\u2069]/gu;
function plainText(text) {
	return text.replace(INVISIBLE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`);
}
function logText(text) {
	return text.replace(/^(\s*):(?=:)/gm, "$1\\:").replaceAll("##[", "##\\[");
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
const colors = import_picocolors.default.createColors(!process.env["NO_COLOR"]);
function info(text) {
	info$1(logText(text));
}
function warn(message) {
	warning(logText(plainText(message)));
}
function fail(message) {
	setFailed(logText(plainText(message)));
}
function writeSummary(markdown) {
	const path = process.env["GITHUB_STEP_SUMMARY"];
	try {
		if (path) appendFileSync(path, `${markdown}\n`);
	} catch (error) {
		warn(`The job summary could not be written: ${messageOf(error)}`);
	}
}
export { runsLink as _, writeSummary as a, workspace as b, plainText as c, checkoutFolder as d, forgetToken as f, runLink as g, runAttempt as h, warn as i, sentence as l, ledgerWorkflow as m, fail as n, code as o, isSwitchedOn as p, info as r, logText as s, colors as t, access as u, serverUrl as v, workflowFile as y };
