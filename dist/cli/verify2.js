"use strict";
const require_index = require("./index.js");
const require_flags = require("./flags.js");
const require_terminal = require("./terminal.js");
const verify = {
	name: "verify",
	operands: "[FOLDER]",
	summary: "Check that a run's evidence is complete and unaltered.",
	flags: {
		...require_flags.JSON_FLAG,
		...require_flags.STATE_FLAG
	},
	examples: [["alibi verify", "The evidence of the last `alibi run`"], ["alibi verify alibi-observation-1", "A workflow's artifact, unpacked"]],
	async run(parsed) {
		const { verifyEvidence } = await Promise.resolve().then(() => require("./verify.js"));
		const { problems, observation } = await verifyEvidence(parsed.positionals[0], parsed.text("state"));
		const valid = problems.length === 0;
		if (parsed.has("json")) require_terminal.printJson({
			valid,
			problems,
			outcome: observation?.outcome
		});
		else if (valid) process.stdout.write(`The evidence is valid: ${observation?.outcome}\n`);
		else process.stdout.write(`The evidence is not valid:\n${problems.map((problem) => `  ${require_index.plainText(problem)}\n`).join("")}`);
		return valid ? 0 : 1;
	}
};
exports.verify = verify;
