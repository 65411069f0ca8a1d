"use strict";
const require_status = require("./status2.js");
const require_flags = require("./flags.js");
const require_terminal = require("./terminal.js");
function withCodes({ reasons, ...rest }) {
	return {
		...rest,
		reasons: reasons.map(({ code }) => code),
		details: reasons
	};
}
const status = {
	name: "status",
	summary: "Show the open failures, and how far each class is from skipping.",
	flags: {
		...require_flags.JSON_FLAG,
		...require_flags.STATE_FLAG,
		...require_flags.CONFIG_FLAG
	},
	examples: [["alibi status", "What is failing, and what would make each class ready"]],
	async run(parsed) {
		const { openFailures, classes, faults } = await (await Promise.resolve().then(() => require("./status.js"))).status(require_flags.changeOptions(parsed), require_terminal.note);
		if (classes.length === 0) for (const { detail } of faults) require_terminal.note(detail);
		if (parsed.has("json")) require_terminal.printJson({
			openFailures,
			classes: classes.map((row) => ({
				...withCodes(row),
				prose: row.prose && withCodes(row.prose)
			}))
		});
		else process.stdout.write(require_status.renderStatus(openFailures, classes, require_terminal.paletteFor(process.stdout)));
		return 0;
	}
};
exports.status = status;
