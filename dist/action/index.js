import { i as getState, l as setSecret, o as saveState, r as getInput } from "./core.js";
import { d as UserError, p as messageOf, s as suggest } from "./words.js";
import { n as setHost } from "./host.js";
import { s as once } from "./collections.js";
import { r as scratchFolder } from "./folder.js";
import { b as workspace, n as fail, r as info, v as serverUrl } from "./log.js";
function tokenConfig(token) {
	if (token === "") return void 0;
	const credential = Buffer.from(`x-access-token:${token}`).toString("base64");
	setSecret(credential);
	return { [`http.${serverUrl()}/.extraheader`]: `AUTHORIZATION: basic ${credential}` };
}
function prepareGit() {
	const token = getInput("token");
	setHost({
		workspace: workspace(),
		scratchFolder,
		credentials: once(() => tokenConfig(token))
	});
}
const COMMANDS = new Map([
	["plan", async () => (await import("./plan3.js")).planCommand()],
	["run", async () => (await import("./job2.js")).runCommand()],
	["record", async () => (await import("./job2.js")).recordCommand()],
	["report", async () => (await import("./report.js")).reportCommand()],
	["bot", async () => (await import("./bot.js")).botCommand()],
	["calibrate", async () => (await import("./calibrate.js")).calibrateCommand()]
]);
async function main() {
	prepareGit();
	if (getState("started")) {
		const handover = getState("handover");
		return handover ? (await import("./job2.js")).postStep(handover) : void 0;
	}
	saveState("started", "true");
	const name = getInput("command") || "plan";
	const command = COMMANDS.get(name);
	if (!command) throw new UserError(`Unknown command "${name}". ${suggest(name, [...COMMANDS.keys()])}`);
	return command();
}
try {
	await main();
} catch (error) {
	if (error instanceof Error && !(error instanceof UserError)) info(error.stack ?? "");
	fail(messageOf(error));
}
export {};
