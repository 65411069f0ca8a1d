"use strict";
const require_phrases = require("./phrases.js");
const require_index = require("./index.js");
const require_phrases$1 = require("./phrases2.js");
const BAR_WIDTH = 20;
const MOST_LISTED = 5;
function bar(part, whole, colors) {
	const filled = Math.floor(BAR_WIDTH * part / whole);
	return colors.cyan("█".repeat(filled)) + colors.dim("░".repeat(BAR_WIDTH - filled));
}
function table(rows, colors) {
	const widthOf = (column) => Math.max(...rows.map((row) => row[column]?.length ?? 0));
	return rows.map((row) => row.map((cell, column) => cell[column === 0 ? "padEnd" : "padStart"](widthOf(column))).join("  ")).map((line, index) => `  ${index === 0 ? colors.dim(line) : line}`);
}
function typeLines({ types }, colors) {
	if (types.length === 0) return ["  No checks were found."];
	return table([[
		"type",
		"skipped",
		"of",
		"median commit",
		"overall"
	], ...types.map(({ type, skipped, available, medianShare }) => [
		type,
		require_phrases$1.count(skipped),
		require_phrases$1.count(available),
		require_phrases.share(medianShare),
		require_phrases.share(skipped, available)
	])], colors).map((line, index) => {
		const row = types[index - 1];
		return row ? `${line}  ${bar(row.skipped, row.available, colors)}` : line;
	});
}
function classLines(totals, colors) {
	const types = totals.types.map(({ type }) => type);
	const rows = totals.classes.map((group) => [
		group.id,
		require_phrases$1.count(group.commits),
		require_phrases$1.count(group.full),
		...types.map((type) => {
			const row = group.types.find((candidate) => candidate.type === type);
			return row ? require_phrases.share(row.skipped, row.available) : "-";
		})
	]);
	const note = require_phrases.unclassedNote(totals);
	return [...rows.length > 0 ? table([[
		"class",
		"commits",
		"full",
		...types
	], ...rows], colors) : [], ...note === void 0 ? [] : [`  ${note}`]];
}
function causeLines(cause, index, colors) {
	const shown = cause.subjects.slice(0, MOST_LISTED);
	const more = cause.subjects.length - shown.length + cause.moreSubjects;
	return [
		`  ${index + 1}. ${colors.yellow(require_index.plainText(cause.title))}: ${require_phrases.causeCount(cause)}`,
		...shown.map(({ name, commits }) => `     ${require_phrases$1.count(commits).padStart(4)}  ${require_index.clip(require_index.plainText(name), 200)}`),
		...more > 0 ? [colors.dim(`           … and ${require_phrases$1.count(more)} more`)] : [],
		`     Fix: ${require_index.plainText(cause.fix)}`
	];
}
function renderBacktest(backtest, colors) {
	const { commits, totals } = backtest;
	const unplanned = commits.flatMap((commit) => require_phrases.isPlanned(commit) ? [] : [`  ${require_phrases$1.shortId(commit.sha)}  ${require_index.plainText(commit.trouble)}`]);
	return `${[
		[colors.bold(`Alibi: ${require_index.plural(totals.commits, "commit")} planned, ${require_phrases.period(backtest)}`)],
		[colors.bold("Checks skipped, by type"), ...typeLines(totals, colors)],
		[colors.bold("Checks skipped, by class of change"), ...classLines(totals, colors)],
		[colors.bold(require_phrases.fullPlans(totals)), ...totals.causes.flatMap((cause, index) => causeLines(cause, index, colors))],
		unplanned.length === 0 ? [] : [colors.bold(`${require_index.plural(unplanned.length, "commit")} could not be planned`), ...unplanned.slice(0, MOST_LISTED)],
		[
			require_phrases.timeSaved(totals.estimate),
			colors.dim(require_phrases.CAVEAT),
			colors.dim("`alibi doctor` prints the config entries that would help most.")
		]
	].flatMap((lines) => lines.length > 0 ? [lines.join("\n")] : []).join("\n\n")}\n`;
}
exports.bar = bar;
exports.renderBacktest = renderBacktest;
