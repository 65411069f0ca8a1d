"use strict";
const require_event = require("./event.js");
const require_observation = require("./observation.js");
const require_index = require("./index.js");
const require_blocks = require("./blocks.js");
const require_counts = require("./counts.js");
const require_topics = require("./topics.js");
const require_phrases = require("./phrases2.js");
const require_run = require("./run2.js");
const require_repair = require("./repair.js");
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
function countsTable(plan) {
	const rows = require_counts.countRows(plan).map((row) => [
		row.type,
		row.available,
		row.selected,
		row.skipped,
		row.addedForSafety,
		row.addedByPolicy
	]);
	return rows.length === 0 ? "" : require_blocks.table([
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
		return checks ? [`**${title}** (${checks.length})`, require_blocks.bullets(checks, most, line)] : [];
	});
	return require_blocks.blocks([
		countsTable(plan),
		...groups,
		most > 0 && chainGraph(plan.selected)
	]);
}
function whySkipped({ skipped, change }, most) {
	if (skipped.length === 0) return "";
	const reliances = skipped.flatMap(({ reasons }) => reasons.slice(1).map(({ detail }) => detail));
	const assumptions = [...require_index.groupBy(reliances, (detail) => detail)].sort(([, a], [, b]) => b.length - a.length);
	return require_blocks.blocks([
		change.paths.length === 0 ? "Nothing changed." : "Nothing that they depend on changed.",
		require_blocks.bullets(skipped, most, ({ id }) => require_index.code(id)),
		assumptions.length > 0 && "**Assumptions**",
		require_blocks.bullets(assumptions, most, ([detail, { length }]) => `${require_index.sentence(detail)} (${require_index.plural(length, "check")})`)
	]);
}
function whyWidened({ widenings, boundaries }, most) {
	const open = boundaries.filter(({ state }) => state === "open");
	const entries = [...require_index.groupBy(open, ({ path }) => path).keys()].map((path) => `{ in: ${JSON.stringify(path)}, reaches: [...], why: ... }`);
	return require_blocks.blocks([
		require_blocks.bullets(widenings, most, ({ detail, fix }) => require_index.sentence(fix === void 0 ? detail : `${detail} ${fix}`)),
		open.length > 0 && "An open boundary selects its checks for every change. Close each with an entry under `boundaries`:",
		require_blocks.bullets(entries, most, require_index.code)
	]);
}
function planSections(plan, most) {
	return [
		require_blocks.folded(`Why these run (${plan.selected.length})`, whySelected(plan, most)),
		require_blocks.folded(`Why these can be skipped (${plan.skipped.length})`, whySkipped(plan, most)),
		require_blocks.folded("What widened the plan, and what would narrow it", whyWidened(plan, most))
	];
}
function subjectOf(failure) {
	return failure.checks.length === 1 ? require_index.code(require_run.failureSubject(failure)) : require_index.sentence(require_run.failureSubject(failure));
}
function linked(text, ref) {
	return /^https?:\/\/[\w.:-]+\/[\w.-]+\/[\w.-]+\/actions\/runs\/\d+$/.test(ref ?? "") ? `[${text}](${ref})` : text;
}
function ledgerRow(failure) {
	const { kind, id, checks = [], where, since, ref, topic } = failure;
	const [only] = checks.length === 1 && !failure.quarantine ? checks : [];
	const when = linked(`since ${require_phrases.describeTime(since)}`, ref);
	const note = {
		check: "",
		miss: `Selection miss ${require_index.code(id ?? "")}`,
		error: `Error ${require_index.code(id ?? "")}`,
		other: failure.quarantine ? "" : require_index.code(topic)
	};
	return [
		only === void 0 ? require_index.sentence(require_phrases.shownAction(failure)) : require_index.code(only),
		"",
		where === void 0 ? when : `${require_index.code(require_phrases.shownPlace(where))}, ${when}`,
		note[kind]
	];
}
function sectionOf(rows, total) {
	if (total === 0) return "";
	return require_blocks.blocks([
		`**Open failures (${total})**`,
		require_blocks.table([
			"Check",
			"Failed tests",
			"Where and since when",
			"Plan"
		], rows),
		total > rows.length && `and ${total - rows.length} more`
	]);
}
function failureSection({ standing, observation, record }, runLink) {
	const own = observation ? require_run.openFailures(observation) : [];
	const isHere = ({ kind, where }) => kind === "check" && where === standing?.occasion.scope;
	const isSame = (failure, open) => isHere(open) && String(open.checks) === String(failure.checks);
	const isCleared = (open) => record !== void 0 && (isHere(open) || open.kind === "miss" && open.commit === record.run.commit) && require_topics.clears(record.run, open.checks ?? []);
	const others = (standing?.open ?? []).filter((open) => !isCleared(open) && !own.some((failure) => isSame(failure, open)));
	const names = new Map(observation?.jobs.map(({ id, name }) => [id, name]));
	const ownRow = (failure) => {
		const since = standing?.open.find((open) => isSame(failure, open))?.since;
		return [
			subjectOf(failure),
			(failure.tests ?? []).slice(0, 2).map(require_index.code).join("<br>"),
			[
				require_index.code(names.get(failure.job) ?? failure.job),
				linked("this run", runLink),
				since && `since ${require_phrases.describeTime(since)}`
			].filter(Boolean).join(", "),
			require_run.planVerdict(failure).replace(/^./, (first) => first.toUpperCase())
		];
	};
	return sectionOf([...own.slice(0, 5).map(ownRow), ...others.slice(0, 5).map(ledgerRow)].slice(0, 5), own.length + others.length + (standing?.moreOpen ?? 0));
}
const MOST_CLASSES = 20;
const nameOf = ({ id, subject }) => `${require_index.code(id)}${subject === "prose" ? ", prose" : ""}`;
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
		require_phrases.describeTally(row.all),
		require_phrases.describeTally(row.challenged)
	]);
	const reasons = shown.flatMap((row) => row.risk === "critical" ? [] : row.reasons.map((reason) => ({
		name: nameOf(row),
		...reason
	})));
	return require_blocks.blocks([require_blocks.table([
		"Class",
		"Readiness",
		"All trials",
		"Challenged trials"
	], rows), require_blocks.bullets(reasons, most * 2, ({ name, code: reason, detail }) => `${name}, ${require_index.code(reason)}: ${require_index.sentence(detail)}`)]);
}
function readinessSection(classes, why, most, run) {
	const observation = run?.observation;
	const isDemoted = observation?.stage !== "observe" && ["SELECTION_MISS", "ERROR"].includes(observation?.outcome ?? "");
	const byClass = [...require_index.groupBy(classes, ({ id }) => id).values()];
	const skippers = isDemoted ? 0 : byClass.filter((rows) => rows.every(({ ready, risk }) => ready && risk !== "critical")).length;
	const label = skippers === 0 ? "not ready" : skippers === byClass.length ? "ready" : `${skippers} of ${byClass.length} classes ready`;
	return require_blocks.folded(`Readiness to skip: ${label}`, require_blocks.blocks([classes.length > 0 ? readinessTable(classes, most, isDemoted) : "This change touches no class. Only a class under `trust.classes` can earn the right to skip.", [require_index.sentence(why), run && `This run, which is not counted above, is ${trialNote(run)}.`].filter(Boolean).join(" ")]));
}
function missSection({ plan, dispatch, observation, record, standing }, most) {
	const misses = observation.failures.filter(require_observation.isMiss);
	if (misses.length === 0) return "";
	const line = (failure) => {
		const [check] = failure.checks;
		if (failure.checks.some((id) => dispatch.escaped?.includes(id))) return `${subjectOf(failure)} failed, and a change that this run holds may have skipped it before it was merged.`;
		const repair = check === void 0 ? "add it to its suite's `files`" : `add ${require_index.code(require_repair.repairFor(plan, check))} to the config`;
		return `${subjectOf(failure)} failed, though the plan saw no way for this change to reach it. If the change is the cause, ${repair}.`;
	};
	const id = record?.miss && require_event.shortIdOf(require_event.missTopic(record.miss, record.ref));
	const dismissal = standing?.occasion.kind === "local" ? `alibi ledger dismiss ${id} --reason TEXT` : `/alibi dismiss ${id} REASON`;
	return `> [!WARNING]\n${require_blocks.blocks([require_blocks.bullets(misses, Math.min(most, 5), line), id && `Its classes run in full until this is closed. If the check is flaky, re-run the failed jobs. If the miss should not count: ${require_index.code(dismissal)}`]).replace(/^/gm, "> ")}`;
}
function troubleSection({ faults, evidence }, most) {
	const { problems = [], notRun = [], uncatalogued = [] } = evidence?.observation ?? {};
	const lines = [
		...require_run.unexplained(faults, evidence?.observation).map(require_index.sentence),
		...problems.map(require_index.sentence),
		...(evidence?.plan.widenings ?? []).filter(({ effect }) => effect === "insufficient").map(({ detail }) => require_index.sentence(detail)),
		...notRun.map((id) => `${require_index.code(id)} was dispatched, and no report shows that it ran.`),
		...uncatalogued.map((path) => `${require_index.code(path)} ran, and no suite lists it.`)
	];
	return require_blocks.bullets(lines, Math.min(most, 10), (line) => line);
}
function footer({ plan, dispatch, observation }, links) {
	return `<sub>${[
		`commit ${require_index.code(require_phrases.shortId(dispatch.commit.replace(/^.*:/, "")))}`,
		`plan ${require_index.code(require_phrases.shortId(plan.id))}`,
		require_index.code(observation.outcome),
		links.evidence && `[evidence](${links.evidence})`
	].filter(Boolean).join(" · ")}</sub>`;
}
function renderComment(data, limit) {
	const { faults, evidence, links = {} } = data;
	const passed = faults.length === 0;
	return require_blocks.fitting(limit, [
		25,
		10,
		3
	], (most) => {
		if (!evidence) return `${require_blocks.blocks([
			`### Alibi: ${passed ? "passed" : "not verified"}`,
			passed ? "Every needed job passed. The plan could not be read, so this run is no evidence for it." : "This change was not shown to pass its checks.",
			troubleSection(data, most)
		])}\n`;
		const { plan, dispatch, observation, standing } = evidence;
		const sections = [
			`### Alibi: ${require_run.runHeadline(plan, observation, passed)}\n${require_run.runVerdict(observation, standing?.savedSeconds)}`,
			missSection(evidence, most),
			troubleSection(data, most),
			failureSection(evidence, links.run),
			require_blocks.folded("Flaky: passed when the runner retried", require_blocks.bullets(observation.flaky, most, require_index.code)),
			readinessSection(standing?.readiness ?? [], dispatch.why, most, evidence),
			...planSections(plan, most),
			footer(evidence, links)
		];
		return `${require_blocks.blocks(sections)}\n`;
	});
}
exports.renderComment = renderComment;
