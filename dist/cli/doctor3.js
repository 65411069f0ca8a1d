"use strict";
const require_index = require("./index.js");
const MOST_COSTS = 5;
const MOST_DETAILS = 5;
function costLine({ runs, commits, checks }, recent) {
	return runs > 0 ? `Up to ${require_index.plural(runs, "needless check run")}, in ${commits} of the last ${require_index.plural(recent, "commit")}.` : `It can force ${require_index.plural(checks, "check")}, and has cost nothing in recent commits.`;
}
function findingLines(finding, mark, recent, { colors, all }) {
	const { title, details = [], cost, fix } = finding;
	const shown = all || details.length <= 6 ? details : details.slice(0, MOST_DETAILS);
	const entry = fix.entry?.trimEnd().split("\n") ?? [];
	return [
		`${mark} ${colors.bold(require_index.plainText(title))}`,
		...[
			...cost ? [costLine(cost, recent)] : [],
			...shown.map((detail) => colors.dim(require_index.plainText(detail))),
			...shown.length < details.length ? [colors.dim(`… and ${details.length - shown.length} more`)] : [],
			require_index.plainText(fix.advice),
			...fix.confirm === void 0 ? [] : [colors.yellow(`Confirm first: ${require_index.plainText(fix.confirm)}`)]
		].map((line) => `   ${line}`),
		...entry.length > 0 ? ["", colors.dim(require_index.plainText(`# ${fix.file}`))] : [],
		...entry.map((line) => colors.cyan(require_index.plainText(line)))
	];
}
function renderDiagnosis({ findings, recentCommits }, options) {
	const { colors, all } = options;
	const faults = findings.filter(({ severity }) => severity === "fault");
	const advice = findings.filter(({ severity }) => severity === "advice");
	const inAreas = (...areas) => advice.filter(({ area }) => areas.includes(area));
	const section = (title, listed, markOf) => listed.length === 0 ? [] : [colors.bold(`── ${title}`), ...listed.map((finding, index) => findingLines(finding, markOf(index), recentCommits, options).join("\n"))];
	const costs = inAreas("cost");
	const shownCosts = all ? costs : costs.slice(0, MOST_COSTS);
	const verdict = faults.length > 0 ? colors.red(require_index.plural(faults.length, "fault")) : colors.green("no faults");
	const bullet = () => colors.yellow(" •");
	return `${[
		...section("Faults", faults, () => colors.red(" ✖")),
		...section("What costs most", shownCosts, (index) => colors.yellow(`${index + 1}.`)),
		...shownCosts.length < costs.length ? [colors.dim(`… and ${costs.length - shownCosts.length} more (--all lists them)`)] : [],
		...section("What stands before skipping", inAreas("readiness"), bullet),
		...section("Other advice", inAreas("config", "workflow"), bullet),
		...findings.some(({ fix }) => fix.entry) ? [colors.dim("Where the file already has a key of an entry, merge the two: add to its lists.")] : [],
		`${colors.bold("Alibi:")} ${verdict}, ${require_index.plural(advice.length, "piece")} of advice`
	].join("\n\n")}\n`;
}
exports.renderDiagnosis = renderDiagnosis;
