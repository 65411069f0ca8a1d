"use strict";
const require_index = require("./index.js");
const require_jobs = require("./jobs.js");
const require_terminal = require("./terminal.js");
const init = {
	name: "init",
	summary: "Write a config and a workflow, or move in from path filters. Overwrites nothing.",
	flags: { action: {
		value: "OWNER/REPO@REF",
		help: "What the workflows' `uses:` names: your copy of the action."
	} },
	examples: [["alibi init --action YOU/alibi@main", "Set up a config and workflows that use your copy of the action"]],
	async run(parsed) {
		const action = parsed.text("action") ?? "OWNER/alibi@v1";
		if (!/^([\w.-]+\/[\w./-]+@[\w./-]+|\.\/[\w./-]*)$/.test(action)) throw new require_index.UserError(`"${action}" is not an action. Write it as OWNER/REPO@REF.`);
		const { init: initialize } = await Promise.resolve().then(() => require("./init.js"));
		const { written, kept, suites, doubts, remarks, wiring } = await initialize(process.cwd(), action);
		process.stdout.write([...written.map((path) => `Wrote ${path}\n`), ...kept.map((path) => `Kept ${path}, which already exists\n`)].join(""));
		require_terminal.note(`Suites: ${require_index.listOf(Object.keys(suites), 10) || "none were found; declare yours in the config"}.`);
		for (const doubt of doubts) require_terminal.note(`Check the config by hand: ${doubt}`);
		for (const remark of remarks) require_terminal.note(`Path filters: ${remark}`);
		if (wiring !== void 0) process.stdout.write(`\n${wiring}\n`);
		if (action === "OWNER/alibi@v1" && (wiring !== void 0 || written.some((path) => path.includes("/workflows/")))) require_terminal.note(`The action has no fixed owner yet. In each workflow, replace ${require_jobs.UNSET_ACTION} with your own copy of it.`);
		if (written.length > 0) require_terminal.note("Next: `alibi run` tries the suites here, and `alibi doctor` checks the set-up.");
		return 0;
	}
};
exports.init = init;
