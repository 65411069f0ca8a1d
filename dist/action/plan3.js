import { c as setOutput, r as getInput } from "./core.js";
import { readFileSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { t as canonicalJson } from "./canonical.js";
import { c as ConfigError, d as UserError, o as plural, p as messageOf } from "./words.js";
import { A as shortId, L as PLAN_FILE, R as bundleFiles, i as isSwitchedOn, k as headline, p as uploadArtifact, w as STATE_PHRASES, x as planArtifact } from "./context.js";
import { b as isRefusal, g as fitting, m as blocks, p as SUMMARY_LIMIT, s as STANDING_FILE } from "./event.js";
import { a as hasFullLabel, i as dismissalComments, n as canWrite, r as closedAmong, t as FULL_LABEL } from "./pulls.js";
import { i as judge, n as dispatchOf, o as withSaving, r as dispatchWithoutArtifact, t as workflowRun } from "./workflow-run.js";
import { D as openScopes, E as isNamedBy, O as retirements, S as withFault, T as dismissalEntry, d as namedBase, f as noBase, l as History, m as requireCommit, o as configHere, r as replanMisses, u as mergeBaseWith, w as dismissable, x as withEntries } from "./recovery.js";
import { i as pullScope, r as pullNumberOf } from "./scopes.js";
import { r as Git } from "./confinement.js";
import { t as openWorkflowLedger } from "./open-ledger.js";
import { i as EMPTY_CONFIG } from "./config.js";
import { a as createPlan, l as LARGEST_BLOB, n as assembleEvidence, o as compare, s as Tree, t as planSubject, u as loadConfig } from "./plan.js";
import { i as inFolder } from "./paths.js";
import { n as planOutputs } from "./outputs.js";
import { a as writeSummary, c as plainText, i as warn, l as sentence, o as code, r as info, t as colors } from "./log.js";
import { o as planSections, r as failureSection, t as readinessSection } from "./readiness.js";
import { i as groupBy } from "./collections.js";
import { i as isSufficient, n as countRows } from "./counts.js";
import { r as scratchFolder } from "./folder.js";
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
	if (state.misses.size === 0 || await isTip() === false) return () => [];
	const history = new History(await Git.open(cwd), remote);
	const config = await configHere({
		cwd,
		head: event.sha
	});
	return replanMisses(state, {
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
function compareFolder(root) {
	const entries = new Map();
	const folders = [""];
	for (const folder of folders) for (const item of readdirSync(join(root, folder), { withFileTypes: true })) {
		const path = inFolder(folder, item.name);
		if (item.isFile()) entries.set(path, {
			kind: "file",
			id: path
		});
		else if (item.isDirectory() && item.name !== ".git" && item.name !== "node_modules") folders.push(path);
	}
	const sizeOf = (path) => statSync(join(root, path)).size;
	const get = (path) => sizeOf(path) > LARGEST_BLOB ? void 0 : readFileSync(join(root, path));
	const load = (paths, onBlob) => Promise.resolve(paths.forEach((path, index) => onBlob?.(index, get(path))));
	const head = new Tree(entries, {
		get,
		load,
		scan: load,
		sizes: (paths) => Promise.resolve(paths.map(sizeOf))
	});
	return {
		head,
		both: head,
		before: head.of(new Map()),
		base: () => head,
		differences: []
	};
}
async function againstBranch(history, branch, head) {
	return mergeBaseWith(history, branch, await history.branchTip(branch), head);
}
function unlessMerged(base, head) {
	return base.commits.includes(head) ? noBase("the target branch already holds this commit") : base;
}
async function pullRequestBase(history, pullRequest, head) {
	if (head === pullRequest.head.sha) return unlessMerged(await againstBranch(history, pullRequest.base.ref, head), head);
	const [first = "", second] = await history.parentsOf(head);
	if (second !== pullRequest.head.sha) return noBase("the checked-out commit is neither the head of the pull request nor its merge");
	const commit = await history.obtain(first);
	return commit === void 0 ? noBase("the merge commit's first parent could not be fetched", history) : {
		commits: [commit],
		why: pullRequest.base.ref
	};
}
async function verifiedBase(history, head, verified) {
	const commit = await history.obtain(verified.findLast((other) => other !== head) ?? "");
	return commit === void 0 ? void 0 : {
		commits: [commit],
		why: "the last verified commit"
	};
}
async function pushBase(history, { ref, sha, payload }, head, verified) {
	const defaultBranch = payload.repository?.default_branch;
	if (!ref.startsWith("refs/heads/")) return noBase("a tag has no base");
	if (head !== sha) return noBase("the checked-out commit is not the one that was pushed");
	if (defaultBranch === void 0) return noBase("the event does not name the default branch");
	if (ref !== `refs/heads/${defaultBranch}`) return againstBranch(history, defaultBranch, head);
	const passed = await verifiedBase(history, head, verified);
	if (passed) return passed;
	const before = await history.obtain(payload.before ?? "");
	return before === void 0 ? noBase("the commit before this push cannot be had", history) : {
		commits: [before],
		why: "the previous push"
	};
}
async function baseForEvent(history, event, head, verified = []) {
	const { pull_request: pullRequest, merge_group: mergeGroup } = event.payload;
	if (pullRequest) return pullRequestBase(history, pullRequest, head);
	if (mergeGroup) return unlessMerged(await againstBranch(history, mergeGroup.base_ref.replace(/^refs\/heads\//, ""), head), head);
	if (event.name === "push") return pushBase(history, event, head, verified);
	return await verifiedBase(history, head, verified) ?? noBase(`a ${event.name || "missing"} event has none`);
}
async function planDeclared(folder, head, why) {
	const comparison = compareFolder(folder);
	const config = await loadConfig(comparison.head) ?? EMPTY_CONFIG;
	const evidence = await assembleEvidence({
		comparison,
		base: null,
		head,
		config,
		gaps: [{
			code: "no-base",
			detail: why
		}],
		providers: []
	});
	return {
		...evidence,
		plan: createPlan(evidence.input),
		config,
		base: noBase(why)
	};
}
async function planEvent(request) {
	const { folder, event, base: named, remote, failing, verified, warn } = request;
	let head = event.sha;
	let trouble = "";
	const fromGit = async () => {
		const git = await Git.open(folder);
		const history = new History(git, remote);
		head = await requireCommit(history, "HEAD");
		const base = named === void 0 ? await baseForEvent(history, event, head, verified) : await namedBase(history, named, head, false);
		const workspace = {
			root: git.root,
			commits: [head, event.sha],
			head: "same"
		};
		return planSubject({
			comparison: await compare(git, base.commits, head),
			base,
			head,
			failing,
			workspace
		});
	};
	const fromFolder = () => planSubject({
		comparison: compareFolder(folder),
		base: noBase(trouble),
		head
	});
	for (const attempt of [
		fromGit,
		fromFolder,
		() => planDeclared(folder, head, trouble)
	]) try {
		const planned = await attempt();
		if (planned.base.failed) warn(`No base could be had, so everything runs: ${planned.base.why}.`);
		if (trouble === "") return planned;
		if (Object.keys(planned.suites).length === 0) break;
		warn(`Alibi could not plan this change, so everything runs: ${trouble}.`);
		return planned;
	} catch (error) {
		if (error instanceof ConfigError) throw error;
		trouble ||= messageOf(error).replace(/\.$/, "");
	}
	throw new UserError(`${trouble}. No checks could be found without it.`);
}
async function whyForced({ full, event, warn }, { api }) {
	const pull = event.payload.pull_request;
	if (full) return "the input `full` asks for it";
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
	const opened = await openWorkflowLedger(request, true);
	const { occasion, failing } = opened;
	const planned = await planEvent({
		...request,
		failing,
		verified: verifiedBases(opened)
	});
	const ledger = await finishFold(request, opened, planned);
	for (const { code, detail } of ledger.faults) if (code !== "no-ledger") warn(`${detail} Everything runs.`);
	const judged = judge(planned, {
		ledger,
		occasion,
		failing,
		commit: planned.plan.change.head
	});
	const forced = judged.ruling.mode === "targeted" ? await whyForced(request, opened) : void 0;
	const ruling = forced ? {
		...judged.ruling,
		mode: "full",
		why: `Everything runs, since ${forced}.`
	} : judged.ruling;
	const dispatch = dispatchOf(planned, ruling, ledger.durations);
	const standing = withSaving(judged.standing, planned, dispatch, ledger.durations);
	const artifact = planArtifact(request.attempt);
	try {
		await uploadArtifact(artifact, {
			...bundleFiles(planned.plan, dispatch),
			[STANDING_FILE]: canonicalJson(standing)
		});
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
