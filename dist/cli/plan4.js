"use strict";
const require_index = require("./index.js");
const require_counts = require("./counts.js");
const require_plan = require("./plan.js");
const require_phrases = require("./phrases2.js");
const MOST_LISTED = 15;
const BAR_WIDTH = 20;
const WIDEST_NAME = 48;
function limited(items, { all, colors }, show) {
	if (all || items.length <= 16) return show(items);
	return [...show(items.slice(0, MOST_LISTED)), colors.dim(`  … and ${items.length - MOST_LISTED} more (--all lists them)`)];
}
function countLines(plan, { colors }) {
	const rows = require_counts.countRows(plan);
	const width = (cell) => Math.max(...rows.map((row) => String(cell(row)).length));
	return rows.map((row) => {
		const filled = Math.min(Math.ceil(BAR_WIDTH * row.selected / row.available), BAR_WIDTH - Math.sign(row.skipped));
		const added = [
			row.addedForSafety > 0 && `${row.addedForSafety} for safety`,
			row.addedByPolicy > 0 && `${row.addedByPolicy} by policy`,
			row.addedAsFailing > 0 && `${row.addedAsFailing} failing`
		].filter(Boolean);
		const bar = colors.cyan("█".repeat(filled)) + colors.dim("░".repeat(BAR_WIDTH - filled));
		const count = `${String(row.selected).padStart(width(({ selected }) => selected))} of ${row.available}`;
		return `  ${row.type.padEnd(width(({ type }) => type))}  ${bar}  ${count}${added.length > 0 ? colors.dim(`  (${added.join(", ")})`) : ""}`;
	});
}
function wideningLines(widenings, options) {
	const { colors } = options;
	return [...require_index.groupBy(widenings, ({ code, fix }) => `${code} ${fix}`).values()].flatMap((alike) => [...limited(alike, options, (shown) => shown.map(({ detail }) => `  ${colors.yellow("!")} ${require_index.plainText(detail)}`)), ...alike[0]?.fix === void 0 ? [] : [colors.dim(`    ${require_index.plainText(alike[0].fix)}`)]]);
}
function briefReason({ reasons }) {
	const [first, ...others] = reasons;
	if (first?.code === "changed") return "changed";
	if (first?.code === "full-run") return "full run";
	if (first?.code !== "not-reached") return first?.detail ?? "";
	return others.length === 0 ? "nothing it depends on changed" : `nothing it depends on changed (${require_index.plural(others.length, "assumption")})`;
}
function checkLines(checks, mark, options) {
	return limited(checks, options, (shown) => {
		const width = Math.min(WIDEST_NAME, shown.reduce((most, { id }) => Math.max(most, id.length), 0));
		return shown.map((check) => `  ${mark} ${require_index.plainText(check.id).padEnd(width)}  ${options.colors.dim(require_index.plainText(briefReason(check)))}`);
	});
}
function section(title, lines, { colors }) {
	return lines.length === 0 ? [] : [
		"",
		colors.bold(title),
		...lines
	];
}
function renderPlan(plan, options) {
	const { colors, since } = options;
	const tone = require_plan.isSufficient(plan.state) ? colors.green : plan.state === "INSUFFICIENT_EVIDENCE" ? colors.red : colors.yellow;
	const { base, paths } = plan.change;
	const against = base === null ? "" : ` ${require_index.plural(paths.length, "file")} changed since ${since === void 0 ? require_phrases.shortId(base) : `${require_index.plainText(since)} (${require_phrases.shortId(base)})`}.`;
	const reachedFirst = plan.selected.toSorted((a, b) => Number(a.reasons[0]?.code === "full-run") - Number(b.reasons[0]?.code === "full-run"));
	return `${[
		colors.bold(`Alibi: ${require_phrases.headline(plan)}`),
		tone(require_phrases.STATE_PHRASES[plan.state]) + against,
		...plan.selected.length + plan.skipped.length > 0 ? ["", ...countLines(plan, options)] : [],
		...section("Why everything runs", wideningLines(plan.widenings, options), options),
		...section("Selected", checkLines(reachedFirst, colors.cyan("●"), options), options),
		...section("Skipped", checkLines(plan.skipped, colors.dim("○"), options), options),
		"",
		colors.dim(`${plan.state} · plan ${require_phrases.shortId(plan.id)} · alibi explain CHECK_OR_PATH tells more`)
	].join("\n")}\n`;
}
function renderReach(path, plan, options) {
	const { colors } = options;
	const reached = plan.selected.filter(({ chain }) => chain);
	const others = plan.selected.filter(({ chain, reasons }) => !chain && reasons[0]?.code !== "full-run");
	return `${[
		colors.bold(`A change to ${require_index.plainText(path)} reaches ${require_index.plural(reached.length, "check")}`),
		...checkLines(reached, colors.cyan("●"), options),
		...section("It would run everything", wideningLines(plan.widenings, options), options),
		...section("These would run too", checkLines(others, colors.cyan("●"), options), options)
	].join("\n")}\n`;
}
exports.renderPlan = renderPlan;
exports.renderReach = renderReach;
