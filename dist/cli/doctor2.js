"use strict";
const require_flags = require("./flags.js");
const require_terminal = require("./terminal.js");
const doctor = {
	name: "doctor",
	summary: "Find faults in the set-up and what costs most, with the entry that fixes each.",
	flags: {
		json: { help: "Print every finding as JSON." },
		all: { help: "List every finding and detail, however many." },
		...require_flags.CONFIG_FLAG,
		...require_flags.STATE_FLAG
	},
	examples: [["alibi doctor", "Which lines of config would help most"], ["alibi doctor --config try.yml", "What would be left with another config"]],
	async run(parsed) {
		const diagnosis = await (await Promise.resolve().then(() => require("./doctor.js"))).doctor(require_flags.changeOptions(parsed), require_terminal.note);
		const { renderDiagnosis } = await Promise.resolve().then(() => require("./doctor3.js"));
		if (parsed.has("json")) require_terminal.printJson(diagnosis);
		else process.stdout.write(renderDiagnosis(diagnosis, {
			colors: require_terminal.paletteFor(process.stdout),
			all: parsed.has("all")
		}));
		return diagnosis.findings.some(({ severity }) => severity === "fault") ? 1 : 0;
	}
};
exports.doctor = doctor;
