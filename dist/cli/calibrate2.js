"use strict";
const require_index = require("./index.js");
const require_minutes = require("./minutes.js");
require("./blocks.js");
const require_status = require("./status2.js");
const require_flags = require("./flags.js");
const require_terminal = require("./terminal.js");
const DEFAULT_FAULTS = 20;
function parseCalibration(given, nameOf) {
	const faults = given("faults") ?? String(DEFAULT_FAULTS);
	if (!/^[1-9]\d{0,3}$/.test(faults)) throw new require_index.UserError(`${nameOf("faults")} must be a whole number from 1 to 9999.`);
	const [number = 0, total = 0] = /^(\d{1,3})\/(\d{1,3})$/.exec(given("shard") ?? "1/1")?.slice(1).map(Number) ?? [];
	if (number < 1 || number > total) throw new require_index.UserError(`${nameOf("shard")} must be like 2/4, for the second of four.`);
	return {
		className: given("class"),
		faults: Number(faults),
		seed: given("seed") ?? "1",
		shard: {
			index: number - 1,
			total
		},
		budgetMinutes: require_minutes.parseMinutes(given("budget-minutes"), nameOf("budget-minutes"))
	};
}
const ENDINGS = {
	done: "Run it again to try further faults.",
	"no-more-faults": "No further fault can be tried until the files or the config change.",
	"out-of-time": "The time ran out. Run it again to go on.",
	interrupted: "It was interrupted. Run it again to go on."
};
function describeResult({ path, line, kind, verdict, failed, missed }) {
	const effect = {
		caught: `the plan selected ${require_index.listOf(failed) || "what failed"}`,
		missed: `the plan skipped ${require_index.listOf(missed) || "a test that the catalog lacks"}`,
		harmless: "no test failed",
		incomplete: "the run did not finish, or its failure could not be placed"
	}[verdict];
	return `${kind.replaceAll("-", " ")}, ${require_index.placeOf(path, line)}: ${effect}`;
}
function renderResult(result, colors) {
	return `${(0, {
		caught: colors.green,
		missed: colors.red,
		harmless: colors.dim,
		incomplete: colors.yellow
	}[result.verdict])(result.verdict.padEnd(10))} ${require_index.plainText(describeResult(result))}`;
}
function tally({ results }) {
	const count = (wanted) => results.filter(({ verdict }) => verdict === wanted).length;
	const rest = count("incomplete") > 0 ? `, ${count("incomplete")} incomplete` : "";
	return `${require_index.plural(results.length, "fault")}: ${count("caught")} caught, ${count("missed")} missed, ${count("harmless")} harmless${rest}`;
}
function notes({ unskippable, ending }) {
	return (unskippable.length > 0 ? `A change to ${require_index.listOf(unskippable)} needs every check, so no fault there was run. ` : "") + ENDINGS[ending];
}
const repairsOf = ({ results }) => require_index.sortedUnique(results.flatMap(({ repairs }) => repairs));
const REPAIR = "To repair the misses, add to these lists in the config:";
function renderCalibration(calibration, colors) {
	const repairs = repairsOf(calibration);
	return `${[
		colors.bold(`Alibi: ${tally(calibration)}`),
		require_index.plainText(notes(calibration)),
		...repairs.length > 0 ? [
			"",
			REPAIR,
			...repairs.map((repair) => `  ${require_index.plainText(repair)}`)
		] : []
	].join("\n")}\n`;
}
const calibrate = {
	name: "calibrate",
	summary: "Inject faults into a copy of the checkout, and see whether the plans catch them.",
	flags: {
		class: {
			value: "NAME",
			help: "Break only the files of this class. Default: of every class that may skip."
		},
		faults: {
			value: "N",
			help: "How many faults to run the checks on. Default: 20."
		},
		"budget-minutes": {
			value: "N",
			help: "Start no fault that would end later than this."
		},
		seed: {
			value: "TEXT",
			help: "Decides the order of the faults. Default: 1."
		},
		shard: {
			value: "I/N",
			help: "Try only the Ith of N shares of the faults."
		},
		json: { help: "Print the results as JSON." },
		...require_flags.CONFIG_FLAG,
		...require_flags.STATE_FLAG
	},
	examples: [["alibi calibrate --budget-minutes 30", "See whether real faults would be caught"], ["alibi calibrate --class app --faults 60", "Gather the trials that a class needs"]],
	async run(parsed) {
		const settings = parseCalibration((key) => parsed.text(key), (key) => `--${key}`);
		const { calibrateHere } = await Promise.resolve().then(() => require("./calibrate.js"));
		const { classes, ...calibration } = await calibrateHere(require_flags.changeOptions(parsed), {
			...settings,
			stdout: 2,
			announce: require_terminal.note,
			onResult: (result) => process.stderr.write(`${renderResult(result, require_terminal.paletteFor(process.stderr))}\n`)
		});
		const colors = require_terminal.paletteFor(process.stdout);
		if (parsed.has("json")) require_terminal.printJson(calibration);
		else process.stdout.write(`\n${renderCalibration(calibration, colors)}\n${require_status.renderClasses(classes, colors)}`);
		return calibration.ending === "interrupted" || calibration.results.some(({ verdict }) => verdict === "missed") ? 1 : 0;
	}
};
exports.calibrate = calibrate;
