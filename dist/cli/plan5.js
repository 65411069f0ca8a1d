"use strict";
const require_plan = require("./plan3.js");
const require_index = require("./index.js");
const require_flags = require("./flags.js");
const require_terminal = require("./terminal.js");
async function answerOf(parsed) {
	const [inputFile, emitFile] = [parsed.text("input"), parsed.text("emit-input")];
	if (inputFile === void 0 && emitFile === void 0) return require_plan.answerLocally(require_flags.changeOptions(parsed));
	const clash = Object.keys(require_flags.CHANGE_FLAGS).find((name) => parsed.has(name));
	if (inputFile !== void 0 && clash) throw new require_index.UserError(`--input holds the whole change, so --${clash} cannot apply. Remove one.`);
	const { emitInput, planInputFile } = await Promise.resolve().then(() => require("./planner-input.js"));
	const planned = await (inputFile === void 0 ? require_plan.planLocally(require_flags.changeOptions(parsed)) : planInputFile(inputFile));
	if (emitFile !== void 0) emitInput(emitFile, planned.input);
	return planned;
}
async function run(parsed) {
	const { plan, base, warnings = [] } = await answerOf(parsed);
	for (const warning of warnings) require_terminal.note(warning);
	if (parsed.text("emit-input") === "-") return 0;
	if (parsed.has("json")) {
		require_terminal.printJson(plan);
		return 0;
	}
	const { renderPlan } = await Promise.resolve().then(() => require("./plan4.js"));
	process.stdout.write(renderPlan(plan, {
		colors: require_terminal.paletteFor(process.stdout),
		all: parsed.has("all"),
		since: base?.why
	}));
	if (base && plan.change.base !== null && plan.change.paths.length === 0 && !parsed.has("base")) require_terminal.note("Nothing has changed. To plan the last commit: alibi plan --base HEAD~1");
	return 0;
}
const plan = {
	name: "plan",
	summary: "Show which checks a change needs, and why.",
	flags: {
		...require_flags.CHANGE_FLAGS,
		...require_flags.STATE_FLAG,
		...require_flags.CACHE_FLAG,
		json: { help: "Print the plan as JSON." },
		all: { help: "List every check, however many." },
		input: {
			value: "FILE",
			help: "Plan an input that another tool made; \"-\" reads standard input."
		},
		"emit-input": {
			value: "FILE",
			bare: "-",
			help: "Write the planner's input. With no file, print it in place of the plan."
		}
	},
	examples: [
		["alibi plan", "Your branch and uncommitted edits"],
		["alibi plan --base HEAD~1 --head HEAD --json", "The last commit, as JSON"],
		["alibi plan --config try.yml", "Try a config before you commit it"]
	],
	run
};
exports.plan = plan;
