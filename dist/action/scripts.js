import { r as ensure } from "./collections.js";
import { r as commandsOf } from "./shell.js";
import { h as MAX_SCRIPT_CALLS } from "./json2.js";
const INSTALL_SCRIPTS = [
	"install",
	"postinstall",
	"prepare"
];
const MANAGERS = [
	"npm",
	"pnpm",
	"yarn",
	"bun"
];
function scriptsCalled({ words: [program = "", ...words] }, { scripts }) {
	const all = Object.keys(scripts);
	const named = (word) => {
		const prefix = /^\/\^([\w:-]+)(?:\.\*)?\/$|^(?:npm:)?([\w:-]*)\*+$/.exec(word)?.slice(1).find((group) => group !== void 0);
		return all.filter((name) => prefix === void 0 ? name === word.replace(/^npm:/, "") : name.startsWith(prefix));
	};
	if ([
		"run-s",
		"run-p",
		"npm-run-all",
		"concurrently"
	].includes(program)) return {
		names: words.flatMap(named),
		args: []
	};
	if (![...MANAGERS, "node"].includes(program) || isDelegation([program, ...words])) return {
		names: [],
		args: []
	};
	const at = words.findIndex((word) => !word.startsWith("-") && word !== "run" && word !== "run-script");
	return {
		names: (program === "node" ? words.includes("--run") : program !== "bun" || words.includes("run")) ? named(words[at] ?? "") : [],
		args: words.slice(at + 1).filter((word) => word !== "--")
	};
}
function isDelegation([program = "", ...words]) {
	if ([
		"turbo",
		"nx",
		"lerna",
		"lage",
		"wsrun",
		"rush",
		"moon"
	].includes(program)) return true;
	const own = words.includes("--") ? words.slice(0, words.indexOf("--")) : words;
	return MANAGERS.includes(program) && own.some((word) => /^(-r|-w|-ws|-F|--(filter|workspaces?|recursive)(=.*)?|workspaces?)$/.test(word));
}
var Expansion = class {
	manifest;
	callsLeft = MAX_SCRIPT_CALLS;
	constructor(manifest) {
		this.manifest = manifest;
	}
	line(line, callers) {
		return commandsOf(line).flatMap((command) => {
			if (callers.length > 8 || this.callsLeft <= 0) return [command];
			const { names, args } = scriptsCalled(command, this.manifest);
			const fresh = names.filter((name) => !callers.includes(name));
			this.callsLeft -= fresh.length;
			if (fresh.length === 0) return [command];
			return fresh.flatMap((name) => this.script(name, callers, args).map(({ env, words }) => ({
				env: {
					...command.env,
					...env
				},
				words
			})));
		});
	}
	script(name, callers, args = []) {
		const { scripts } = this.manifest;
		return [
			`pre${name}`,
			name,
			`post${name}`
		].filter((script) => Object.hasOwn(scripts, script) && !callers.includes(script)).flatMap((script) => this.line(scripts[script] ?? "", [
			...callers,
			name,
			script
		]).map((command, index, { length }) => script === name && index === length - 1 ? {
			...command,
			words: [...command.words, ...args]
		} : command));
	}
};
function expandLine(line, manifest) {
	return manifest ? new Expansion(manifest).line(line, []) : commandsOf(line);
}
const expanded = new WeakMap();
function expandScript(name, manifest) {
	const known = expanded.get(manifest) ?? new Map();
	expanded.set(manifest, known);
	return ensure(known, name, () => new Expansion(manifest).script(name, []));
}
function isForPeople(name) {
	return /watch|dev|debug|\bui\b|update|cov/.test(name);
}
export { isDelegation as a, expandScript as i, MANAGERS as n, isForPeople as o, expandLine as r, scriptsCalled as s, INSTALL_SCRIPTS as t };
