"use strict";
const require_index = require("./index.js");
const require_counts = require("./counts.js");
const require_phrases = require("./phrases2.js");
const MOST_CHECKS = 8;
const LONGEST_LABEL = 44;
function label(text) {
	const plain = require_index.plainText(text);
	return (plain.length > LONGEST_LABEL ? `…${plain.slice(-43)}` : plain).replace(/[^A-Za-z\d /.…-]/gu, (character) => `#${character.codePointAt(0)};`);
}
function chainGraph(selected) {
	const ids = new Map();
	const node = (key, shape, text) => ids.get(key) ?? require_index.ensure(ids, key, () => `n${ids.size}`) + shape(`"${label(text)}"`);
	const lines = selected.filter(({ reasons }) => reasons[0]?.code === "reached").toSorted((a, b) => Number(!a.path) - Number(!b.path)).slice(0, MOST_CHECKS).map(({ id, chain = [] }) => {
		const from = chain[0]?.node ?? "";
		return `  ${node(`file ${from}`, (text) => `[${text}]`, from)} ${chain.length > 2 ? "-.->" : "-->"} ${node(`check ${id}`, (text) => `([${text}])`, id)}`;
	});
	return lines.length === 0 ? "" : [
		"```mermaid",
		"flowchart LR",
		...lines,
		"```"
	].join("\n");
}
const CAUSES = {
	changed: "Changed",
	reached: "Reached by the change",
	failing: "Failing now",
	"open-boundary": "May depend on anything",
	incomplete: "Dependencies not known",
	required: "Required by policy",
	"full-run": "Only for the full run"
};
function bullets(items, most, show) {
	const rest = items.length > most ? [`and ${require_phrases.count(items.length - most)} more`] : [];
	return [...items.slice(0, most).map(show), ...rest].map((line) => `- ${line}`).join("\n");
}
function table(header, rows) {
	return [
		header,
		header.map(() => "---"),
		...rows
	].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}
function blocks(parts) {
	return parts.filter(Boolean).join("\n\n");
}
function folded(label, body) {
	return body && `<details><summary>${label}</summary>\n\n${body}\n\n</details>`;
}
function countsTable(plan) {
	const rows = require_counts.countRows(plan).map((row) => [
		row.type,
		row.available,
		row.selected,
		row.skipped,
		row.addedForSafety,
		row.addedByPolicy
	]);
	return rows.length === 0 ? "" : table([
		"Type",
		"Checks",
		"Selected",
		"Skipped",
		"Added for safety",
		"Added by policy"
	], rows);
}
function whySelected(plan, most) {
	const line = ({ id, reasons: [reason] }) => !reason || reason.code === "changed" || reason.code === "full-run" ? require_index.code(id) : `${require_index.code(id)}: ${require_index.sentence(reason.detail)}`;
	const byCause = require_index.groupBy(plan.selected, ({ reasons }) => reasons[0]?.code);
	const groups = Object.entries(CAUSES).flatMap(([cause, title]) => {
		const checks = byCause.get(cause);
		return checks ? [`**${title}** (${checks.length})`, bullets(checks, most, line)] : [];
	});
	return blocks([
		countsTable(plan),
		...groups,
		most > 0 && chainGraph(plan.selected)
	]);
}
function whySkipped({ skipped, change }, most) {
	if (skipped.length === 0) return "";
	const reliances = skipped.flatMap(({ reasons }) => reasons.slice(1).map(({ detail }) => detail));
	const assumptions = [...require_index.groupBy(reliances, (detail) => detail)].sort(([, a], [, b]) => b.length - a.length);
	return blocks([
		change.paths.length === 0 ? "Nothing changed." : "Nothing that they depend on changed.",
		bullets(skipped, most, ({ id }) => require_index.code(id)),
		assumptions.length > 0 && "**Assumptions**",
		bullets(assumptions, most, ([detail, { length }]) => `${require_index.sentence(detail)} (${require_index.plural(length, "check")})`)
	]);
}
function whyWidened({ widenings, boundaries }, most) {
	const open = boundaries.filter(({ state }) => state === "open");
	const entries = [...require_index.groupBy(open, ({ path }) => path).keys()].map((path) => `{ in: ${JSON.stringify(path)}, reaches: [...], why: ... }`);
	return blocks([
		bullets(widenings, most, ({ detail, fix }) => require_index.sentence(fix === void 0 ? detail : `${detail} ${fix}`)),
		open.length > 0 && "An open boundary selects its checks for every change. Close each with an entry under `boundaries`:",
		bullets(entries, most, require_index.code)
	]);
}
function planSections(plan, most) {
	return [
		folded(`Why these run (${plan.selected.length})`, whySelected(plan, most)),
		folded(`Why these can be skipped (${plan.skipped.length})`, whySkipped(plan, most)),
		folded("What widened the plan, and what would narrow it", whyWidened(plan, most))
	];
}
function fitting(limit, sizes, render) {
	for (const most of sizes) {
		const text = render(most);
		if (text.length <= limit) return text;
	}
	return render(0);
}
Object.defineProperty(exports, "blocks", {
	enumerable: true,
	get: function() {
		return blocks;
	}
});
Object.defineProperty(exports, "bullets", {
	enumerable: true,
	get: function() {
		return bullets;
	}
});
Object.defineProperty(exports, "fitting", {
	enumerable: true,
	get: function() {
		return fitting;
	}
});
Object.defineProperty(exports, "folded", {
	enumerable: true,
	get: function() {
		return folded;
	}
});
Object.defineProperty(exports, "planSections", {
	enumerable: true,
	get: function() {
		return planSections;
	}
});
Object.defineProperty(exports, "table", {
	enumerable: true,
	get: function() {
		return table;
	}
});
