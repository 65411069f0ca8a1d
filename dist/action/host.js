import { mkdirSync, realpathSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join, relative, sep } from "node:path";
import { d as unique } from "./collections.js";
let host;
function setHost(given) {
	host = given;
}
function configEnv(config) {
	const first = Number(process.env["GIT_CONFIG_COUNT"] ?? 0);
	const entries = Object.entries(config);
	return Object.fromEntries([["GIT_CONFIG_COUNT", String(first + entries.length)], ...entries.flatMap(([key, value], index) => [[`GIT_CONFIG_KEY_${first + index}`, key], [`GIT_CONFIG_VALUE_${first + index}`, value]])]);
}
function* fetchEnvs() {
	yield {};
	const credentials = host?.credentials();
	if (credentials) yield configEnv(credentials);
}
function trustingEnv(folder) {
	if (!host) return void 0;
	const workspace = realpathSync.native(host.workspace);
	const steps = relative(workspace, realpathSync.native(folder)).split(sep);
	if (steps[0] === ".." || steps[0]?.endsWith(":")) return void 0;
	const places = unique([workspace, ...steps.map((_, index) => join(workspace, ...steps.slice(0, index + 1)))]).flatMap((top) => [top, join(top, ".git")]);
	const { GIT_CONFIG_GLOBAL: named, XDG_CONFIG_HOME: settings } = process.env;
	const replaced = named ?? join(settings || join(homedir(), ".config"), "git/config");
	const quoted = (path) => JSON.stringify(path.replaceAll(sep, "/"));
	const lines = [
		"[include]",
		`path = ${quoted(replaced)}`,
		"[safe]",
		...places.map((place) => `directory = ${quoted(place)}`)
	];
	const home = host.scratchFolder();
	const file = join(home, "git/config");
	mkdirSync(dirname(file));
	writeFileSync(file, `${lines.join("\n")}\n`);
	return named === void 0 ? { XDG_CONFIG_HOME: home } : { GIT_CONFIG_GLOBAL: file };
}
export { setHost as n, trustingEnv as r, fetchEnvs as t };
