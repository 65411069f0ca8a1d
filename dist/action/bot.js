import { i as context } from "./dist-src.js";
import { d as UserError, l as InvalidEvidenceError, n as closest, o as plural, p as messageOf } from "./words.js";
import { A as readPlanned, M as verifyBundle, g as ofKind, j as required, u as BLOCKER_ARTIFACT } from "./artifacts.js";
import { r as jobFaults } from "./repair.js";
import { d as fitting, g as statusOf$1, h as isRefusal, l as blocks, m as Api, p as table, t as readEvent, u as bullets } from "./event.js";
import { n as COMMENT_LIMIT, r as postComment, t as renderComment } from "./comment.js";
import { setTimeout } from "node:timers/promises";
import { a as withoutRef, i as Shelf, n as sourcesFor, r as readForChange } from "./open-ledger.js";
import { i as readiness, n as readStanding } from "./standing.js";
import { n as canWrite, o as parseCommand, t as FULL_LABEL } from "./pulls.js";
import { _ as runsLink, d as checkoutFolder, i as warn, l as sentence, m as ledgerWorkflow, o as code, r as info, u as access } from "./log.js";
import { i as ledgerFailureSection, n as readinessTable } from "./readiness.js";
import { _ as isNamedBy, h as dismissable, o as LEDGER_FILES } from "./recovery.js";
import { N as shortIdOf, o as talliesOf, u as classesOf, y as openFailuresOf } from "./trials.js";
import { existsSync, mkdirSync, readFileSync, realpathSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
import { i as Git } from "./confinement.js";
import { i as sha256, n as identityOf } from "./canonical.js";
import { r as ensure } from "./collections.js";
import { t as makePrivateFolder } from "./folder.js";
import { i as configAndPaths, m as now, r as pathKinds, s as withSubjectIn, t as setupOf } from "./upkeep.js";
import { n as stateFolderOf } from "./open-ledger2.js";
import { t as ceilingOver } from "./ramp.js";
const CANCEL_WAITS_SECONDS = [
	1,
	2,
	4,
	8,
	15,
	...Array(11).fill(30)
];
async function pullHead({ rest, repo }, number) {
	const { state, head } = (await rest.pulls.get({
		...repo,
		pull_number: number
	})).data;
	return state === "open" ? {
		number,
		sha: head.sha,
		branch: head.ref,
		repositoryId: head.repo?.id
	} : void 0;
}
async function pullsAt({ rest, repo }, owner, head) {
	const { data } = await rest.pulls.list({
		...repo,
		state: "open",
		head: `${owner}:${head.branch}`,
		per_page: 100
	});
	return data.filter((pull) => pull.head.sha === head.sha && pull.head.ref === head.branch && pull.head.repo?.id === head.repositoryId).map(({ number }) => number);
}
async function runsAt({ rest, repo }, head) {
	const request = {
		...repo,
		head_sha: head.sha,
		event: "pull_request",
		per_page: 100
	};
	return (await rest.actions.listWorkflowRunsForRepo(request)).data.workflow_runs.filter((run) => run.head_repository?.id === head.repositoryId && run.head_branch === head.branch).sort((a, b) => Date.parse(b.created_at) - Date.parse(a.created_at) || b.id - a.id).map(({ id, path, status, html_url: link }) => ({
		id,
		path: withoutRef(path),
		isDone: status === "completed",
		link
	}));
}
async function cancelAndWait({ rest, repo }, { id }) {
	await rest.actions.cancelWorkflowRun({
		...repo,
		run_id: id
	}).catch((error) => {
		if (statusOf$1(error) !== 409) throw error;
	});
	for (const seconds of CANCEL_WAITS_SECONDS) {
		await setTimeout(seconds * 1e3);
		if ((await rest.actions.getWorkflowRun({
			...repo,
			run_id: id
		})).data.status === "completed") return true;
	}
	return false;
}
const CAPS = {
	packed: 8 * 2 ** 20,
	unpacked: 32 * 2 ** 20
};
function unlessInvalid(reading) {
	return reading.catch((error) => {
		if (error instanceof InvalidEvidenceError) return void 0;
		throw error;
	});
}
async function newestOf(shelf, artifacts, kind) {
	const artifact = ofKind(artifacts, kind).at(-1);
	return artifact && {
		id: artifact.id,
		files: await shelf.download(artifact, /^[\w.-]+\.json$/, CAPS)
	};
}
async function plannedIn(shelf, artifacts) {
	const { files } = await newestOf(shelf, artifacts, "plan") ?? {};
	return files && {
		...readPlanned(files),
		standing: readStanding(required(files, "standing.json"), "standing.json")
	};
}
const NOTICE = "\n<sub>A fork's code made this run's evidence. Go by the required check.</sub>\n";
async function evidenceOf(shelf, runId, runs) {
	const artifacts = await shelf.ofRun(runId);
	const bundle = await newestOf(shelf, artifacts, "observation");
	if (!bundle) return {};
	const { observation, problems } = verifyBundle(bundle.files);
	if (!observation) throw new InvalidEvidenceError(problems.join(" "));
	const planned = await plannedIn(shelf, artifacts);
	const standing = planned && {
		...planned.standing,
		open: planned.standing.open.map((open) => ({
			...open,
			ref: open.ref?.startsWith(runs) ? open.ref : void 0
		}))
	};
	return {
		evidence: {
			...readPlanned(bundle.files),
			observation,
			standing
		},
		links: {
			run: `${runs}${runId}`,
			evidence: `${runs}${runId}/artifacts/${bundle.id}`
		}
	};
}
async function commentForFork({ payload }, access, runs) {
	const { workflow_run: run, repository } = payload;
	if (payload.action !== "completed" || run?.event !== "pull_request" || repository?.id === void 0) return "Nothing to do: this is not the end of a pull request's run.";
	const { id, run_attempt: attempt, head_repository: fork, conclusion } = run;
	if (fork.id === repository.id) return "Nothing to do: the repository's own runs comment by themselves.";
	if (conclusion === "skipped" || conclusion === "action_required") return "Nothing to do: the run has not run.";
	const api = new Api(access, {
		calls: 22,
		waitSeconds: 60
	});
	const numbers = await pullsAt(api, fork.owner.login, {
		sha: run.head_sha,
		branch: run.head_branch,
		repositoryId: fork.id
	});
	const [number] = numbers;
	if (number === void 0) return "Nothing to do: no open pull request is at this commit.";
	const shown = await unlessInvalid(evidenceOf(new Shelf(api, repository.id), id, runs)) ?? {};
	const claimed = shown.evidence?.standing?.occasion.pullRequest;
	const faults = shown.evidence ? jobFaults(shown.evidence.observation) : [];
	if (conclusion !== "success" && faults.length === 0) faults.push(`The run ended in ${conclusion ?? "no conclusion"}.`);
	const markdown = renderComment({
		...shown,
		faults
	}, COMMENT_LIMIT - 78) + NOTICE;
	const target = {
		...access,
		number: numbers.find((other) => other === claimed) ?? number,
		run: {
			id,
			attempt
		}
	};
	return `Comment: ${await postComment(target, markdown)}.`;
}
const LIMIT = 6e4;
const SIZES = [
	25,
	10,
	3
];
const COMMANDS = new Map([
	["full", ["", "Runs everything on this pull request, now and on later pushes"]],
	["explain", ["CHECK_OR_PATH", "Says why a check runs or not, or what a file reaches"]],
	["dismiss", ["ID REASON", "Closes a miss or an error that should not count"]],
	["status", ["", "Shows the open failures, and how far each class is from skipping"]],
	["help", ["", "Shows this list"]]
]);
const NEEDS_WRITE_REPLY = "Alibi takes commands only from people who can write to this repository.";
function usageOf(name) {
	return code(`/alibi ${name} ${COMMANDS.get(name)?.[0]}`.trim());
}
function helpReply(mistaken) {
	const meant = mistaken === void 0 ? void 0 : closest(mistaken, [...COMMANDS.keys()]);
	const hint = meant === void 0 ? "" : ` Did you mean ${usageOf(meant)}?`;
	return blocks([mistaken === void 0 ? "Begin a comment with one of these." : `Alibi did not understand that.${hint}`, table(["Command", "Does"], [...COMMANDS].map(([name, [, does = ""]]) => [usageOf(name), does]))]);
}
function troubleReply(message, lacksPermission) {
	const fix = lacksPermission ? " Its job needs `permissions: { actions: write, pull-requests: write }`, and `issues: write` until the label `alibi:full` exists." : "";
	return `Alibi could not do that: ${sentence(message)}${fix}`;
}
function fullRunReply(outcome) {
	const run = outcome.what === "no-run" ? "" : `[the run](${outcome.link})`;
	return `Every plan of this pull request now runs in full, until the label \`alibi:full\` is removed. ${{
		started: `All jobs of ${run} are running again.`,
		"already-full": `Nothing was skipped in ${run}, so Alibi did not start it again.`,
		"no-run": "There is no run of this commit to start again.",
		"still-running": `Alibi cancelled ${run}, which has not stopped yet. When it has, re-run all of its jobs.`,
		"holds-blocker": `Alibi did not start ${run} again, since that would delete its record of a miss or an error. Push a commit, or re-run the failed jobs.`
	}[outcome.what]}`;
}
function dismissedReply(id) {
	return `${code(id)} is dismissed from the next run of the default branch on. That run reads your comment, so do not edit or delete it.`;
}
function notDismissedReply(id, open, faults) {
	return blocks([
		`No open miss or error has the id ${code(id)}. ${open.length > 0 ? "These are open:" : "None is open."}`,
		bullets(open, 20, code),
		...faults.map(({ detail }) => sentence(detail))
	]);
}
function statusReply({ openFailures, classes, faults }) {
	const tallies = classes.flatMap((row) => row.prose ? [row, row.prose] : [row]);
	const capped = classes.filter(({ ceiling, risk }) => ceiling !== void 0 && risk !== "critical");
	return fitting(LIMIT, SIZES, (most) => blocks([
		ledgerFailureSection(openFailures, most) || "No open failures.",
		classes.length > 0 ? readinessTable(tallies, most) : "No class is declared under `trust.classes`.",
		bullets(capped, most, ({ id, ceiling = "" }) => `${code(id)} does not skip while ${sentence(ceiling)}.`),
		classes.length === 0 && bullets(faults, most, ({ detail }) => sentence(detail))
	]));
}
function checksReply({ selected, skipped }) {
	const verdicts = [...selected.map((check) => ({
		check,
		is: "selected"
	})), ...skipped.map((check) => ({
		check,
		is: "skipped"
	}))];
	return fitting(LIMIT, SIZES, (most) => bullets(verdicts, most, ({ check: { id, reasons }, is }) => [`${code(id)} is **${is}**`, ...reasons.slice(0, 5).map(({ detail }) => `  - ${sentence(detail)}`)].join("\n")));
}
function reachOf(opening, reached, widenings) {
	return fitting(LIMIT, SIZES, (most) => blocks([
		opening,
		bullets(reached, most, ({ id, reasons }) => `${code(id)}: ${sentence(reasons[0]?.detail ?? "")}`),
		widenings.length > 0 && "It makes everything run:",
		bullets(widenings, most, ({ detail, fix = "" }) => sentence(`${detail} ${fix}`))
	]));
}
function changedPathReply(path, { selected, widenings }) {
	const reached = selected.filter(({ chain }) => chain?.[0]?.node === path);
	return reachOf(`${code(path)} is the nearest changed file for ${plural(reached.length, "selected check")}.`, reached, widenings.filter((widening) => widening.path === path));
}
function reachReply(path, { selected, widenings }) {
	const reached = selected.filter(({ chain }) => chain);
	return reachOf(`On the default branch, a change to ${code(path)} reaches ${plural(reached.length, "check")}.`, reached, widenings);
}
const WORTH_WRITING = .02;
const KEPT_UNUSED = .25;
const HEADER_LENGTH = 64;
var FileTable = class {
	file;
	stamp;
	isEmpty;
	stored;
	used = [];
	newWork = 0;
	constructor(file, stamp) {
		this.file = file;
		this.stamp = stamp;
		this.stored = new Map(this.read());
		this.isEmpty = this.stored.size === 0;
	}
	digestOf(body) {
		return sha256(`${this.stamp}\n${sha256(body)}`);
	}
	read() {
		try {
			const bytes = readFileSync(this.file);
			const body = bytes.subarray(HEADER_LENGTH);
			return bytes.toString("latin1", 0, HEADER_LENGTH) === this.digestOf(body) ? JSON.parse(body.toString()) : [];
		} catch {
			return [];
		}
	}
	get(key) {
		const value = this.stored.get(key);
		if (value !== void 0) this.used.push([key, value]);
		return value;
	}
	set(key, value, cost = 1) {
		this.used.push([key, value]);
		this.newWork += cost;
	}
	entries() {
		if (this.isEmpty) return this.used;
		const entries = new Map(this.used);
		const older = [...this.stored].filter(([key]) => !entries.has(key));
		return [...entries, ...older.slice(0, Math.ceil(entries.size * KEPT_UNUSED))];
	}
	save() {
		if (this.newWork <= this.stored.size * WORTH_WRITING) return;
		const draft = `${this.file}.${process.pid}`;
		try {
			const body = Buffer.from(JSON.stringify(this.entries()));
			makePrivateFolder(dirname(dirname(this.file)));
			mkdirSync(dirname(this.file), {
				recursive: true,
				mode: 448
			});
			writeFileSync(draft, this.digestOf(body), { mode: 384 });
			writeFileSync(draft, body, { flag: "a" });
			renameSync(draft, this.file);
		} catch {
			try {
				rmSync(draft);
			} catch {}
		}
	}
};
var FolderCache = class {
	stateFolder;
	build;
	tables = new Map();
	constructor(stateFolder, build) {
		this.stateFolder = stateFolder;
		this.build = build;
	}
	table(name) {
		const open = () => new FileTable(join(this.stateFolder, "cache", name), `${this.build}\n${name}`);
		return ensure(this.tables, name, open);
	}
	save() {
		for (const table of this.tables.values()) table.save();
	}
};
const BUILD = "5af7cec21c17f1e4c10cbc2f5fba0c660080223ba90fa16ed48684b1f4cfbb04";
function isRepeatable({ config, input: { graph, catalog } }) {
	const gaps = [...graph.gaps ?? [], ...catalog.gaps ?? []];
	return !config.findings?.length && !gaps.some(({ code }) => code === "provider-failed");
}
async function recallPlan(subject) {
	const { comparison, base, head, config, failing } = subject;
	const { differences, cache } = comparison;
	const files = comparison.head.digest;
	const table = files === void 0 ? void 0 : cache?.table("plans");
	const key = identityOf({
		files,
		differences,
		base,
		head,
		config: JSON.stringify(config),
		failing
	});
	const kept = table?.get(key);
	if (kept) return kept;
	const { planSubject } = await import("./plan2.js");
	const planned = await planSubject(subject);
	const answer = {
		plan: planned.plan,
		warnings: planned.warnings,
		base
	};
	if (isRepeatable(planned)) table?.set(key, answer);
	return answer;
}
async function failingHere(options, state) {
	if (!existsSync(join(state, LEDGER_FILES.journal))) return [];
	const { openLocalLedger } = await import("./open-ledger3.js");
	return (await openLocalLedger(options)).failing;
}
async function withLocalSubject(options, use, supposed) {
	const git = await Git.open(options.cwd ?? process.cwd());
	const state = stateFolderOf(git, options);
	const failing = supposed ? [] : failingHere(options, state).catch(() => []);
	const cache = options.cache === false ? void 0 : new FolderCache(state, BUILD + process.version);
	const result = await withSubjectIn(git, options, async (subject) => use({
		...subject,
		comparison: {
			...subject.comparison,
			cache
		},
		failing: await failing
	}), supposed);
	cache?.save();
	return result;
}
function checksNamed(plan, target, path) {
	const isMeant = ({ id, suite, path: own }) => id === target || suite === target || path !== void 0 && own === path;
	return {
		selected: plan.selected.filter(isMeant),
		skipped: plan.skipped.filter(isMeant)
	};
}
async function explain(target, options) {
	const cwd = options.cwd ?? process.cwd();
	const { root } = await Git.open(cwd);
	const written = target.replaceAll("\\", "/");
	const paths = [realpathSync(cwd), root].map((start) => relative(root, resolve(start, written)).split(sep).join("/"));
	const { plan, tree } = await withLocalSubject(options, async (subject) => ({
		plan: (await recallPlan(subject)).plan,
		tree: subject.comparison.both
	}));
	const path = paths.find((candidate) => tree.has(candidate) || tree.isFolder(candidate));
	const { selected, skipped } = checksNamed(plan, target, path);
	if (selected.length + skipped.length > 0) return {
		about: "checks",
		plan,
		selected,
		skipped
	};
	if (path === void 0) {
		const nearest = closest(target, [...[...plan.selected, ...plan.skipped].map(({ id }) => id), ...tree.paths]);
		throw new UserError(`"${target}" is neither a check nor a file here. ${nearest === void 0 ? "`alibi plan --all` lists the checks." : `Did you mean "${nearest}"?`}`);
	}
	const supposed = await withLocalSubject(options, recallPlan, tree.has(path) ? [path] : tree.filesUnder(path));
	return {
		about: "path",
		path: path || ".",
		plan: supposed.plan
	};
}
function statusOf(ledger, { config, paths }) {
	const { trust } = config;
	const today = {
		trust,
		setup: setupOf(config),
		now: now()
	};
	return {
		openFailures: openFailuresOf(ledger.state),
		classes: classesOf(trust).map((trustClass) => {
			const [first, second] = talliesOf([trustClass], paths, pathKinds(config));
			return {
				...readiness(ledger, trustClass, first?.subject ?? "code", today),
				prose: second && readiness(ledger, trustClass, second.subject, today),
				ceiling: ceilingOver(trustClass, {
					trust,
					isDeclared: config.checks !== void 0
				})
			};
		}),
		faults: ledger.faults
	};
}
async function isFull(shelf, { id, isDone }) {
	const artifacts = await shelf.ofRun(id);
	if (!isDone) return (await unlessInvalid(plannedIn(shelf, artifacts)))?.dispatch.mode === "full";
	const bundle = await unlessInvalid(newestOf(shelf, artifacts, "observation"));
	const observation = bundle && verifyBundle(bundle.files).observation;
	return observation?.mode === "full" && observation.complete;
}
async function askForFullRun(api, shelf, number, findRun) {
	const { rest, repo } = api;
	await rest.issues.addLabels({
		...repo,
		issue_number: number,
		labels: [FULL_LABEL]
	});
	const run = await findRun();
	if (!run) return { what: "no-run" };
	const { link } = run;
	const holdsBlocker = async () => (await shelf.ofRun(run.id)).some(({ name }) => name === BLOCKER_ARTIFACT);
	if (await holdsBlocker()) return {
		what: "holds-blocker",
		link
	};
	if (await isFull(shelf, run)) return {
		what: "already-full",
		link
	};
	if (!run.isDone && !await cancelAndWait(api, run)) return {
		what: "still-running",
		link
	};
	if (!run.isDone && await holdsBlocker()) return {
		what: "holds-blocker",
		link
	};
	await rest.actions.reRunWorkflow({
		...repo,
		run_id: run.id,
		request: { retries: 0 }
	});
	return {
		what: "started",
		link
	};
}
const MOST_WORKFLOWS = 20;
function shelfOf({ api, event }) {
	return new Shelf(api, event.payload.repository?.id ?? 0);
}
async function plannedRun(conversation) {
	const { api, number, ledgerWorkflow } = conversation;
	const head = await pullHead(api, number);
	const runs = head ? await runsAt(api, head) : [];
	const named = runs.find(({ path }) => path === ledgerWorkflow);
	if (named) return named;
	for (const run of runs.slice(0, MOST_WORKFLOWS)) if (ofKind(await shelfOf(conversation).ofRun(run.id), "plan").length > 0) return run;
}
async function ledgerOf(conversation) {
	const { api, event, ledgerWorkflow, isPullRequest } = conversation;
	const workflow = ledgerWorkflow ?? (isPullRequest ? (await plannedRun(conversation))?.path : void 0);
	const sources = sourcesFor(api, event, workflow);
	if (!sources) throw new UserError("The bot does not know where the ledger is. Give it the input `ledger-workflow`.");
	return (await readForChange(sources, {})).ledger;
}
async function explanation(conversation, target) {
	const run = conversation.isPullRequest ? await plannedRun(conversation) : void 0;
	const shelf = shelfOf(conversation);
	const plan = run && (await unlessInvalid(plannedIn(shelf, await shelf.ofRun(run.id))))?.plan;
	const checks = plan && checksNamed(plan, target, target);
	if (checks && checks.selected.length + checks.skipped.length > 0) return { markdown: checksReply(checks) };
	if (plan?.change.paths.some(({ path }) => path === target)) return { markdown: changedPathReply(target, plan) };
	const found = await explain(target, {
		cwd: conversation.folder,
		base: "HEAD",
		head: "HEAD",
		cache: false
	});
	if (found.about === "path") return { markdown: reachReply(found.path, found.plan) };
	throw new UserError(`${target} is a check, and there is no plan here that holds it. Ask on a pull request, once it is planned.`);
}
async function dismissal(conversation, id) {
	const { state, faults } = await ledgerOf(conversation);
	const open = dismissable(state);
	const failure = open.find((entry) => isNamedBy(id, entry));
	if (failure) return { markdown: dismissedReply(shortIdOf(failure.topic)) };
	return {
		markdown: notDismissedReply(id, open.map(({ topic }) => shortIdOf(topic)), faults),
		isRefusal: true
	};
}
async function attempt(conversation, command) {
	const { api, number, folder, isPullRequest } = conversation;
	switch (command.name) {
		case "help": return { markdown: helpReply() };
		case "unknown": return {
			markdown: helpReply(command.word),
			isRefusal: true
		};
		case "explain": return explanation(conversation, command.target);
		case "dismiss": return dismissal(conversation, command.id);
		case "status": return { markdown: statusReply(statusOf(await ledgerOf(conversation), await configAndPaths({ cwd: folder }))) };
		case "full":
			if (!isPullRequest || !await pullHead(api, number)) throw new UserError("Only an open pull request can be run in full.");
			return { markdown: fullRunReply(await askForFullRun(api, shelfOf(conversation), number, () => plannedRun(conversation))) };
	}
}
function answer(conversation, command) {
	return attempt(conversation, command).catch((error) => ({
		markdown: troubleReply(messageOf(error), isRefusal(error)),
		isRefusal: true
	}));
}
const CALLS_FOR_A_COMMAND = 60;
async function obey({ event, access, warn, ...rest }) {
	const { action, comment, issue } = event.payload;
	const command = comment && parseCommand(comment.body);
	if (action !== "created" || !comment || !issue || !command || comment.user.type !== "User") return "Nothing to do: this is no new command from a person.";
	const api = new Api(access, {
		calls: CALLS_FOR_A_COMMAND,
		waitSeconds: 60
	});
	const react = (content) => api.rest.reactions.createForIssueComment({
		...api.repo,
		comment_id: comment.id,
		content
	}).catch((error) => warn(`The reaction could not be added: ${messageOf(error)}`));
	const reply = (body) => new Api(access, {
		calls: 2,
		waitSeconds: 60
	}).rest.issues.createComment({
		...api.repo,
		issue_number: issue.number,
		body,
		request: { retries: 0 }
	});
	if (!await canWrite(api, comment.user.login)) {
		await react("confused");
		await reply(NEEDS_WRITE_REPLY);
		return "Refused: its author has no write permission.";
	}
	await react("eyes");
	const { markdown, isRefusal } = await answer({
		...rest,
		api,
		event,
		number: issue.number,
		isPullRequest: issue.pull_request !== void 0
	}, command);
	await reply(markdown);
	await react(isRefusal ? "confused" : "+1");
	return `Answered: ${command.name}.`;
}
async function botCommand() {
	const event = readEvent(context);
	if (event.name !== "workflow_run" && event.name !== "issue_comment") throw new UserError("The command `bot` answers the events workflow_run and issue_comment. Give it a workflow of its own.");
	try {
		info(event.name === "workflow_run" ? await commentForFork(event, access(), runsLink()) : await obey({
			event,
			access: access(),
			folder: checkoutFolder(),
			ledgerWorkflow: ledgerWorkflow(),
			warn
		}));
	} catch (error) {
		if (!isRefusal(error)) throw error;
		throw new UserError(`GitHub refused the bot (${messageOf(error)}). Give its job the permissions that \`alibi init\` writes.`);
	}
}
export { botCommand };
