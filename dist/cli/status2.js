"use strict";
const require_index = require("./index.js");
const require_phrases = require("./phrases2.js");
function renderOpenFailures(failures, colors) {
	if (failures.length === 0) return [colors.green("No open failures.")];
	return [colors.bold(`Open failures (${failures.length})`), ...failures.map((failure) => {
		const { kind, id, topic, where, since } = failure;
		const name = id === void 0 ? kind === "other" && !failure.quarantine ? `${topic}: ` : "" : `${kind} ${id}: `;
		const place = [where && require_phrases.shownPlace(where), `since ${require_phrases.describeTime(since)}`].filter(Boolean).join(", ");
		return `  ${colors.red("✖")} ${require_index.plainText(name + require_phrases.shownAction(failure))} ${colors.dim(require_index.plainText(`(${place})`))}`;
	})];
}
const verdictOf = ({ ready }, colors) => ready ? colors.green("ready") : colors.yellow("not ready");
function tallyLines({ reasons, all, challenged }, colors) {
	return [
		colors.dim(`  all trials: ${require_phrases.describeTally(all)}`),
		colors.dim(`  challenged: ${require_phrases.describeTally(challenged)}`),
		...reasons.map(({ code, detail }) => `  ${colors.yellow(code)}: ${require_index.plainText(detail)}`)
	];
}
function classLines(status, colors) {
	const { id, risk, ceiling, prose, reasons } = status;
	const isSaid = ({ detail }) => reasons.some((reason) => reason.detail === detail);
	const proseLines = prose && [`Its prose is ${verdictOf(prose, colors)}`, ...tallyLines({
		...prose,
		reasons: prose.reasons.filter((reason) => !isSaid(reason))
	}, colors)];
	return [
		`${colors.bold(id)} (${risk} risk): ${verdictOf(status, colors)}${ceiling === void 0 ? "" : `. It does not skip while ${ceiling}.`}`,
		...tallyLines(status, colors),
		...(proseLines ?? []).map((line) => `  ${line}`)
	];
}
function renderClasses(classes, colors) {
	return `${classes.map((row) => classLines(row, colors).join("\n")).join("\n\n") || "No class is declared. Only a class under `trust.classes` can earn the right to skip."}\n`;
}
function renderStatus(failures, classes, colors) {
	return `${renderOpenFailures(failures, colors).join("\n")}\n\n${renderClasses(classes, colors)}`;
}
function renderLedger(failures, summary, colors) {
	const { tail, runs, recent } = summary;
	return `${[
		...renderOpenFailures(failures, colors),
		"",
		colors.bold(`${require_index.plural(tail.seq, "event")}, ${require_index.plural(runs.total, "run")}`),
		...Object.entries(runs.outcomes).map(([outcome, count]) => `  ${String(count).padStart(6)}  ${outcome}`),
		...recent.length > 0 ? ["", colors.bold("Latest runs")] : [],
		...recent.toReversed().map(({ ts, action }) => `  ${colors.dim(require_phrases.describeTime(ts))}  ${require_index.plainText(action)}`)
	].join("\n")}\n`;
}
function renderEvent(event, colors) {
	const { seq, ts, actor, topic, phase, status, action, quarantine } = event;
	const mark = quarantine ? colors.red(require_index.plainText(`[quarantine: ${quarantine.join(", ")}] `)) : "";
	return `${colors.dim(`${seq} ${ts}`)} ${mark}${require_index.plainText(`${topic} ${phase}/${status} ${actor}: ${action}`)}\n`;
}
Object.defineProperty(exports, "renderClasses", {
	enumerable: true,
	get: function() {
		return renderClasses;
	}
});
Object.defineProperty(exports, "renderEvent", {
	enumerable: true,
	get: function() {
		return renderEvent;
	}
});
Object.defineProperty(exports, "renderLedger", {
	enumerable: true,
	get: function() {
		return renderLedger;
	}
});
Object.defineProperty(exports, "renderStatus", {
	enumerable: true,
	get: function() {
		return renderStatus;
	}
});
