"use strict";
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_index = require("./index.js");
const require_flags = require("./flags.js");
const require_terminal = require("./terminal.js");
const DEFAULT_LAST = 100;
const CLEAR_LINE = "\r\x1B[K";
function lastOf(text = String(DEFAULT_LAST)) {
	if (!/^[1-9]\d{0,8}$/.test(text)) throw new require_index.UserError(`--last takes a number of commits, such as 200, and not "${text}".`);
	return Number(text);
}
function writePage(file, page) {
	try {
		(0, node_fs.mkdirSync)((0, node_path.dirname)(file), { recursive: true });
		(0, node_fs.writeFileSync)(file, page);
	} catch (error) {
		throw new require_index.UserError(`The page ${file} cannot be written (${require_index.messageOf(error)}). Choose another path.`);
	}
	require_terminal.note(`Wrote ${file}`);
}
const backtest = {
	name: "backtest",
	summary: "Plan past commits with today's config, and show what would have been skipped.",
	flags: {
		last: {
			value: "N",
			help: `How many first-parent commits to plan. Default: ${DEFAULT_LAST}.`
		},
		head: {
			value: "REV",
			help: "The newest of them. Default: HEAD."
		},
		config: {
			value: "FILE",
			help: "Use this config. Default: the working tree's."
		},
		json: { help: "Print every commit and the totals as JSON." },
		html: {
			value: "FILE",
			help: "Also write a self-contained page with charts."
		},
		...require_flags.STATE_FLAG
	},
	examples: [
		["alibi backtest --last 200", "What Alibi would have skipped in your own history"],
		["alibi backtest --html backtest.html", "The same, as a page to share"],
		["alibi backtest --config try.yml", "What another config would change"]
	],
	async run(parsed) {
		const last = lastOf(parsed.text("last"));
		const { bar, renderBacktest } = await Promise.resolve().then(() => require("./terminal2.js"));
		const { stderr } = process;
		const showLine = (text) => {
			if (stderr.isTTY && process.env["TERM"] !== "dumb") stderr.write(CLEAR_LINE + text);
		};
		const onProgress = (done, total) => showLine(`${bar(done, total, require_terminal.paletteFor(stderr))}  ${done} of ${require_index.plural(total, "commit")}`);
		const { result, repository } = await (await Promise.resolve().then(() => require("./backtest.js"))).backtest({
			...require_flags.changeOptions(parsed),
			last,
			onProgress,
			warn: require_terminal.note
		}).finally(() => showLine(""));
		if (result.commits.length < last && parsed.has("last")) require_terminal.note(`The history here has only ${require_index.plural(result.commits.length, "commit")}.`);
		if (parsed.has("json")) require_terminal.printJson(result);
		else process.stdout.write(renderBacktest(result, require_terminal.paletteFor(process.stdout)));
		const file = parsed.text("html");
		if (file !== void 0) writePage(file, (await Promise.resolve().then(() => require("./page.js"))).backtestPage(result, repository));
		if (result.totals.commits === 0) throw new require_index.UserError("No commit could be planned. The output says why.");
		return 0;
	}
};
exports.backtest = backtest;
