import { i as groupBy, r as ensure } from "./collections.js";
import { o as plural } from "./words.js";
import { c as plainText, l as sentence, o as code } from "./log.js";
import { C as describeTime, D as shownAction, O as shownPlace, S as describeTally } from "./artifacts.js";
import { n as countRows } from "./counts.js";
import { f as folded, l as blocks, p as table, u as bullets } from "./event.js";
import { l as clears } from "./record.js";
import { a as openFailures, o as planVerdict, r as failureSubject } from "./results.js";
const MOST_CHECKS = 8;
const LONGEST_LABEL = 44;
function label(text) {
	const plain = plainText(text);
	return (plain.length > LONGEST_LABEL ? `…${plain.slice(-43)}` : plain).replace(/[^A-Za-z\d /.…-]/gu, (character) => `#${character.codePointAt(0)};`);
}
function chainGraph(selected) {
	const ids = new Map();
	const node = (key, shape, text) => ids.get(key) ?? ensure(ids, key, () => `n${ids.size}`) + shape(`"${label(text)}"`);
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
function countsTable(plan) {
	const rows = countRows(plan).map((row) => [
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
	const line = ({ id, reasons: [reason] }) => !reason || reason.code === "changed" || reason.code === "full-run" ? code(id) : `${code(id)}: ${sentence(reason.detail)}`;
	const byCause = groupBy(plan.selected, ({ reasons }) => reasons[0]?.code);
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
	const assumptions = [...groupBy(reliances, (detail) => detail)].sort(([, a], [, b]) => b.length - a.length);
	return blocks([
		change.paths.length === 0 ? "Nothing changed." : "Nothing that they depend on changed.",
		bullets(skipped, most, ({ id }) => code(id)),
		assumptions.length > 0 && "**Assumptions**",
		bullets(assumptions, most, ([detail, { length }]) => `${sentence(detail)} (${plural(length, "check")})`)
	]);
}
function whyWidened({ widenings, boundaries }, most) {
	const open = boundaries.filter(({ state }) => state === "open");
	const entries = [...groupBy(open, ({ path }) => path).keys()].map((path) => `{ in: ${JSON.stringify(path)}, reaches: [...], why: ... }`);
	return blocks([
		bullets(widenings, most, ({ detail, fix }) => sentence(fix === void 0 ? detail : `${detail} ${fix}`)),
		open.length > 0 && "An open boundary selects its checks for every change. Close each with an entry under `boundaries`:",
		bullets(entries, most, code)
	]);
}
function planSections(plan, most) {
	return [
		folded(`Why these run (${plan.selected.length})`, whySelected(plan, most)),
		folded(`Why these can be skipped (${plan.skipped.length})`, whySkipped(plan, most)),
		folded("What widened the plan, and what would narrow it", whyWidened(plan, most))
	];
}
function subjectOf(failure) {
	return failure.checks.length === 1 ? code(failureSubject(failure)) : sentence(failureSubject(failure));
}
function linked(text, ref) {
	return /^https?:\/\/[\w.:-]+\/[\w.-]+\/[\w.-]+\/actions\/runs\/\d+$/.test(ref ?? "") ? `[${text}](${ref})` : text;
}
function ledgerRow(failure) {
	const { kind, id, checks = [], where, since, ref, topic } = failure;
	const [only] = checks.length === 1 && !failure.quarantine ? checks : [];
	const when = linked(`since ${describeTime(since)}`, ref);
	const note = {
		check: "",
		miss: `Selection miss ${code(id ?? "")}`,
		error: `Error ${code(id ?? "")}`,
		other: failure.quarantine ? "" : code(topic)
	};
	return [
		only === void 0 ? sentence(shownAction(failure)) : code(only),
		"",
		where === void 0 ? when : `${code(shownPlace(where))}, ${when}`,
		note[kind]
	];
}
function sectionOf(rows, total) {
	if (total === 0) return "";
	return blocks([
		`**Open failures (${total})**`,
		table([
			"Check",
			"Failed tests",
			"Where and since when",
			"Plan"
		], rows),
		total > rows.length && `and ${total - rows.length} more`
	]);
}
function ledgerFailureSection(failures, most) {
	return sectionOf(failures.slice(0, most).map(ledgerRow), failures.length);
}
function failureSection({ standing, observation, record }, runLink) {
	const own = observation ? openFailures(observation) : [];
	const isHere = ({ kind, where }) => kind === "check" && where === standing?.occasion.scope;
	const isSame = (failure, open) => isHere(open) && String(open.checks) === String(failure.checks);
	const isCleared = (open) => record !== void 0 && (isHere(open) || open.kind === "miss" && open.commit === record.run.commit) && clears(record.run, open.checks ?? []);
	const others = (standing?.open ?? []).filter((open) => !isCleared(open) && !own.some((failure) => isSame(failure, open)));
	const names = new Map(observation?.jobs.map(({ id, name }) => [id, name]));
	const ownRow = (failure) => {
		const since = standing?.open.find((open) => isSame(failure, open))?.since;
		return [
			subjectOf(failure),
			(failure.tests ?? []).slice(0, 2).map(code).join("<br>"),
			[
				code(names.get(failure.job) ?? failure.job),
				linked("this run", runLink),
				since && `since ${describeTime(since)}`
			].filter(Boolean).join(", "),
			planVerdict(failure).replace(/^./, (first) => first.toUpperCase())
		];
	};
	return sectionOf([...own.slice(0, 5).map(ownRow), ...others.slice(0, 5).map(ledgerRow)].slice(0, 5), own.length + others.length + (standing?.moreOpen ?? 0));
}
const MOST_CLASSES = 20;
const nameOf = ({ id, subject }) => `${code(id)}${subject === "prose" ? ", prose" : ""}`;
function trialNote({ observation, record }) {
	const { outcome, mode, stage, trial, complete, context, spared } = observation;
	const challenges = Object.values(record?.run.tallies ?? {});
	if (stage === "observe") return "no trial, since the stage is `observe`";
	if (!record) return "no trial, since it is not recorded";
	if (outcome === "SELECTION_MISS") return "a miss";
	if (trial && record.run.classes.length > 0 && challenges.length === 0) return "no trial, which takes a change to prose, or to product code whose plan skips a test";
	if (trial) return `a clean trial${challenges.includes(true) ? ", with a real failure caught" : ""}`;
	if (mode === "targeted") return "no trial, since checks were skipped";
	if (context.lostAttempts) return "no trial, since an earlier attempt or a result cannot be read";
	return `no trial, since ${complete && spared.checks === 0 ? "nothing could be skipped" : "the evidence is incomplete"}`;
}
function readinessTable(classes, most, isDemoted = false) {
	const verdict = ({ risk, ready }) => risk === "critical" ? "Always runs in full" : !ready ? "Not ready" : isDemoted ? "Not ready, after this run" : "Ready";
	const shown = classes.slice(0, most > 0 ? MOST_CLASSES : 3);
	const rows = shown.map((row) => [
		`${nameOf(row)} (${row.risk} risk)`,
		verdict(row),
		describeTally(row.all),
		describeTally(row.challenged)
	]);
	const reasons = shown.flatMap((row) => row.risk === "critical" ? [] : row.reasons.map((reason) => ({
		name: nameOf(row),
		...reason
	})));
	return blocks([table([
		"Class",
		"Readiness",
		"All trials",
		"Challenged trials"
	], rows), bullets(reasons, most * 2, ({ name, code: reason, detail }) => `${name}, ${code(reason)}: ${sentence(detail)}`)]);
}
function readinessSection(classes, why, most, run) {
	const observation = run?.observation;
	const isDemoted = observation?.stage !== "observe" && ["SELECTION_MISS", "ERROR"].includes(observation?.outcome ?? "");
	const byClass = [...groupBy(classes, ({ id }) => id).values()];
	const skippers = isDemoted ? 0 : byClass.filter((rows) => rows.every(({ ready, risk }) => ready && risk !== "critical")).length;
	const label = skippers === 0 ? "not ready" : skippers === byClass.length ? "ready" : `${skippers} of ${byClass.length} classes ready`;
	return folded(`Readiness to skip: ${label}`, blocks([classes.length > 0 ? readinessTable(classes, most, isDemoted) : "This change touches no class. Only a class under `trust.classes` can earn the right to skip.", [sentence(why), run && `This run, which is not counted above, is ${trialNote(run)}.`].filter(Boolean).join(" ")]));
}
export { subjectOf as a, ledgerFailureSection as i, readinessTable as n, planSections as o, failureSection as r, readinessSection as t };
