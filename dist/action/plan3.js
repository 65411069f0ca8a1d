import { c as setOutput, r as getInput } from "./core.js";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { t as canonicalJson } from "./canonical.js";
import { o as plural, p as messageOf } from "./words.js";
import { E as shortId, N as PLAN_FILE, P as bundleFiles, T as headline, _ as planArtifact, a as uploadArtifact, b as STATE_PHRASES, n as isTaken, u as BLOCKER_ARTIFACT } from "./artifacts.js";
import { t as STANDING_FILE } from "./standing.js";
import { a as hasFullLabel, i as dismissalComments, n as canWrite, r as closedAmong, t as FULL_LABEL } from "./pulls.js";
import { a as withSaving, n as dispatchWithoutArtifact, r as judge, t as dispatchOf } from "./dispatch2.js";
import { s as recordFiles } from "./record.js";
import { c as SUMMARY_LIMIT, d as fitting, h as isRefusal, l as blocks, m as Api, r as loggedBlockers, s as escapesOf } from "./event.js";
import { _ as failingIn, g as pullScope, h as pullNumberOf } from "./trials.js";
import { n as withDefaults } from "./settings.js";
import { l as differencesByCommit } from "./plan.js";
import { i as Git } from "./confinement.js";
import { a as configHere, c as History, n as upkeep } from "./upkeep.js";
import { _ as isNamedBy, f as withEntries, g as dismissalEntry, h as dismissable, p as withFault, v as openScopes, y as retirements } from "./recovery.js";
import { t as openWorkflowLedger } from "./open-ledger.js";
import { t as planEvent } from "./plan-event.js";
import { r as planOutputs } from "./outputs.js";
import { a as writeSummary, c as plainText, i as warn, l as sentence, o as code, p as isSwitchedOn, r as info, t as colors } from "./log.js";
import { o as planSections, r as failureSection, t as readinessSection } from "./readiness.js";
import { i as groupBy } from "./collections.js";
import { i as isSufficient, n as countRows } from "./counts.js";
import { r as scratchFolder } from "./folder.js";
import { t as workflowRun } from "./workflow-run.js";
async function carryBlockers({ access, runId, warn }) {
	try {
		const { blockers } = await loggedBlockers(new Api(access, {
			calls: 22,
			waitSeconds: 5
		}), runId);
		if (blockers.length > 0) await uploadArtifact(BLOCKER_ARTIFACT, recordFiles(blockers));
	} catch (error) {
		if (!isTaken(error)) warn(`A miss that an earlier attempt saw could not be carried over: ${messageOf(error)}`);
	}
}
const MOST_STEPS = 200;
async function stepsBetween({ folder, remote }, start, head) {
	const git = await Git.open(folder);
	const pairs = await new History(git, remote).firstParents(start, head, MOST_STEPS);
	if (!pairs) return void 0;
	const changes = await differencesByCommit(git, pairs);
	return pairs.map(([commit, parent]) => ({
		commit,
		parent,
		paths: changes.get(commit)?.map(({ path }) => path) ?? []
	}));
}
async function findEscapes(run, { state, faults }, { onDefault, kind, baseScope }, { plan, config }) {
	if (!onDefault && kind !== "merge-group") return [];
	const failing = new Set(failingIn(state, baseScope));
	const selected = plan.selected.map(({ id }) => id).filter((id) => !failing.has(id));
	const maySkip = withDefaults(config.trust).stage.startsWith("trusted");
	if (onDefault && maySkip && faults.some(({ code }) => code !== "no-ledger")) return [{ checks: selected }];
	if (state.targeted.size === 0) return [];
	const start = (onDefault ? state.inFull.commit : void 0) ?? plan.change.base;
	const steps = start === null ? void 0 : await stepsBetween(run, start, plan.change.head).catch(() => void 0);
	return escapesOf(state, steps, selected).filter(({ checks }) => checks.length > 0);
}
async function dismissals(api, state) {
	const open = dismissable(state);
	const [since] = open.map(({ ts }) => ts).sort();
	const comments = since === void 0 ? [] : await dismissalComments(api, since);
	const granted = [];
	const refused = new Set();
	for (const failure of open) {
		const isLater = ({ written }) => Date.parse(written) + 1e3 > Date.parse(failure.ts);
		for (const comment of comments.filter((asked) => isNamedBy(asked.id, failure) && isLater(asked))) {
			if (!refused.has(comment.actor) && await canWrite(api, comment.actor)) {
				granted.push(comment);
				break;
			}
			refused.add(comment.actor);
		}
	}
	return (ts) => granted.map((comment) => dismissalEntry(state, comment, ts));
}
async function closedPullRequests(api, state) {
	const numbers = [...openScopes(state)].flatMap((scope) => pullNumberOf(scope) ?? []);
	const closed = await closedAmong(api, numbers);
	return (ts) => retirements(state, closed.map(pullScope), ts);
}
async function repairs({ folder: cwd, event, remote, warn }, { ledger: { state }, isTip }) {
	if (state.misses.size + state.untallied.length === 0 || await isTip() === false) return () => [];
	const history = new History(await Git.open(cwd), remote);
	const config = await configHere({
		cwd,
		head: event.sha
	});
	return upkeep(state, {
		cwd,
		config,
		obtain: (commit) => history.obtain(commit),
		warn
	});
}
async function finishFold(run, opened, planned) {
	const { api, store, ledger } = opened;
	if (!store || ledger.faults.some(({ code }) => code !== "ledger-behind")) return ledger;
	const chores = [
		["Misses could not be replanned", () => repairs(run, opened)],
		["Dismissals could not be read", () => dismissals(api, ledger.state)],
		["Closed pull requests could not be read", () => closedPullRequests(api, ledger.state)]
	];
	const pending = [];
	for (const [failure, chore] of chores) try {
		pending.push(await chore());
	} catch (error) {
		run.warn(`${failure}: ${isRefusal(error) ? "give this job `permissions: { pull-requests: read }`." : messageOf(error)}`);
	}
	const catalog = new Set(planned.input.catalog.checks.map(({ id }) => id));
	const isKept = ([id]) => catalog.has(id) || !planned.plan.catalogComplete;
	try {
		return await store.update((folded, ts) => ({
			...withEntries(folded, pending.flatMap((make) => make(ts))),
			durations: new Map([...folded.durations].filter(isKept))
		}));
	} catch (error) {
		return withFault(ledger, {
			code: "ledger-behind",
			detail: `The ledger could not be uploaded: ${messageOf(error)}`.slice(0, 240)
		});
	}
}
async function whyForced({ full, attempt, event, warn }, { api }) {
	const pull = event.payload.pull_request;
	if (full) return "the input `full` asks for it";
	if (attempt > 1) return "this is a re-run of all jobs";
	if (!pull) return void 0;
	try {
		return pull.labels?.some(({ name }) => name.toLowerCase() === "alibi:full") || await hasFullLabel(api, pull.number) ? `the label ${FULL_LABEL} asks for it` : void 0;
	} catch (error) {
		warn(`The labels could not be read (${messageOf(error)}). This job needs \`permissions: { pull-requests: read }\`.`);
		return "the labels could not be read";
	}
}
function verifiedBases({ ledger: { state, faults }, occasion }) {
	const { commit, isBehind } = state.inFull;
	if (faults.length > 0 || !occasion.baseScope) return [];
	return occasion.kind === "push" ? [...state.verified] : occasion.onDefault && isBehind && commit !== void 0 ? [commit] : [];
}
async function planRun(request) {
	const { warn } = request;
	if (request.attempt > 1) await carryBlockers(request);
	const opened = await openWorkflowLedger(request, true);
	const { occasion, failing, wasCutShort } = opened;
	const planned = await planEvent({
		...request,
		failing,
		verified: verifiedBases(opened)
	});
	const ledger = await finishFold(request, opened, planned);
	for (const { code, detail } of ledger.faults) if (code !== "no-ledger") warn(`${detail} Everything runs.`);
	const escapes = await findEscapes(request, opened.ledger, occasion, planned);
	const judged = judge(planned, {
		ledger,
		occasion,
		failing,
		escapes,
		wasCutShort,
		commit: planned.plan.change.head
	});
	const forced = judged.ruling.mode === "targeted" ? await whyForced(request, opened) : void 0;
	const ruling = forced ? {
		...judged.ruling,
		mode: "full",
		why: `Everything runs, since ${forced}.`
	} : judged.ruling;
	const dispatch = dispatchOf(planned, ruling, ledger.durations, escapes);
	const standing = withSaving(judged.standing, planned, dispatch, ledger.durations);
	const artifact = planArtifact(request.attempt);
	try {
		const files = {
			...bundleFiles(planned.plan, dispatch),
			[STANDING_FILE]: canonicalJson(standing)
		};
		await uploadArtifact(artifact, files, 4);
		return {
			...planned,
			dispatch,
			standing,
			artifact
		};
	} catch (error) {
		warn(`The plan could not be uploaded, so every suite runs whole: ${messageOf(error)}`);
		return {
			...planned,
			dispatch: dispatchWithoutArtifact(planned, ruling),
			standing: judged.standing
		};
	}
}
function renderPlanSummary(plan, dispatch, standing) {
	return fitting(SUMMARY_LIMIT, [200, 25], (most) => blocks([
		`### Alibi: ${headline(plan)}`,
		`${STATE_PHRASES[plan.state]} ${sentence(dispatch.why)}`,
		failureSection({ standing }),
		readinessSection(standing.readiness, "", most),
		...planSections(plan, most),
		`<sub>commit ${code(shortId(dispatch.commit))} · plan ${code(shortId(plan.id))} · ${code(plan.state)}</sub>\n`
	]));
}
const MOST_LISTED = 15;
const BAR_WIDTH = 20;
const WIDEST_NAME = 48;
function limited(items, { all, colors }, show) {
	if (all || items.length <= 16) return show(items);
	return [...show(items.slice(0, MOST_LISTED)), colors.dim(`  … and ${items.length - MOST_LISTED} more (--all lists them)`)];
}
function countLines(plan, { colors }) {
	const rows = countRows(plan);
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
	return [...groupBy(widenings, ({ code, fix }) => `${code} ${fix}`).values()].flatMap((alike) => [...limited(alike, options, (shown) => shown.map(({ detail }) => `  ${colors.yellow("!")} ${plainText(detail)}`)), ...alike[0]?.fix === void 0 ? [] : [colors.dim(`    ${plainText(alike[0].fix)}`)]]);
}
function briefReason({ reasons }) {
	const [first, ...others] = reasons;
	if (first?.code === "changed") return "changed";
	if (first?.code === "full-run") return "full run";
	if (first?.code !== "not-reached") return first?.detail ?? "";
	return others.length === 0 ? "nothing it depends on changed" : `nothing it depends on changed (${plural(others.length, "assumption")})`;
}
function checkLines(checks, mark, options) {
	return limited(checks, options, (shown) => {
		const width = Math.min(WIDEST_NAME, shown.reduce((most, { id }) => Math.max(most, id.length), 0));
		return shown.map((check) => `  ${mark} ${plainText(check.id).padEnd(width)}  ${options.colors.dim(plainText(briefReason(check)))}`);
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
	const tone = isSufficient(plan.state) ? colors.green : plan.state === "INSUFFICIENT_EVIDENCE" ? colors.red : colors.yellow;
	const { base, paths } = plan.change;
	const against = base === null ? "" : ` ${plural(paths.length, "file")} changed since ${since === void 0 ? shortId(base) : `${plainText(since)} (${shortId(base)})`}.`;
	const reachedFirst = plan.selected.toSorted((a, b) => Number(a.reasons[0]?.code === "full-run") - Number(b.reasons[0]?.code === "full-run"));
	return `${[
		colors.bold(`Alibi: ${headline(plan)}`),
		tone(STATE_PHRASES[plan.state]) + against,
		...plan.selected.length + plan.skipped.length > 0 ? ["", ...countLines(plan, options)] : [],
		...section("Why everything runs", wideningLines(plan.widenings, options), options),
		...section("Selected", checkLines(reachedFirst, colors.cyan("●"), options), options),
		...section("Skipped", checkLines(plan.skipped, colors.dim("○"), options), options),
		"",
		colors.dim(`${plan.state} · plan ${shortId(plan.id)} · alibi explain CHECK_OR_PATH tells more`)
	].join("\n")}\n`;
}
async function planCommand() {
	const { plan, base, warnings, dispatch, standing, artifact } = await planRun({
		...workflowRun(),
		base: getInput("base") || void 0,
		full: isSwitchedOn("full")
	});
	for (const warning of warnings) warn(warning);
	info(renderPlan(plan, {
		colors,
		since: base.why
	}));
	info(plainText(dispatch.why));
	const planPath = join(scratchFolder(), PLAN_FILE);
	writeFileSync(planPath, canonicalJson(plan));
	for (const [name, value] of Object.entries(planOutputs(plan, dispatch, artifact, planPath))) setOutput(name, value);
	writeSummary(renderPlanSummary(plan, dispatch, standing));
}
export { planCommand };
