import { l as sortedUnique, r as ensure, s as once } from "./collections.js";
import { i as percent, l as InvalidEvidenceError, o as plural, p as messageOf, r as listOf, t as clip } from "./words.js";
import { i as sha256 } from "./canonical.js";
import { f as shifted, u as HOUR } from "./folder.js";
import { i as MAX_STORED_BYTES, s as MIB, t as MAX_ARTIFACT_BYTES } from "./limits.js";
import { P as readPlanned, _ as RECORD_ARTIFACT, b as ofKind, f as replaceArtifact, g as LEDGER_ARTIFACT, h as CALIBRATION_ARTIFACT, m as BLOCKER_ARTIFACT, x as planArtifact } from "./context.js";
import { i as isSufficient } from "./counts.js";
import { S as unlessMissing, a as isBlocker, b as isRefusal, d as classesOf, i as entriesOf, o as readRecord, y as Api } from "./event.js";
import { b as ownEntry, g as errorEntry, i as pullScope, p as LEDGER_TOPIC, r as pullNumberOf, s as failingIn, t as branchScope } from "./scopes.js";
import { t as unpack } from "./zip.js";
import { n as withDefaults } from "./settings.js";
import { S as withFault, _ as filesOf, a as now, b as withDurations, g as emptyLedger, h as LEDGER_FILES, n as damageEntries, v as nextTime, x as withEntries, y as openLedger } from "./recovery.js";
const BRANCH_EVENTS = [
	"push",
	"schedule",
	"workflow_dispatch"
];
const CHANGE_EVENTS = ["pull_request", "merge_group"];
function isRecordedEvent(event) {
	return BRANCH_EVENTS.includes(event) || CHANGE_EVENTS.includes(event);
}
const withoutRef = (path) => path.replace(/@.*/, "");
async function workflowOfRun({ rest, repo }, runId) {
	return withoutRef((await rest.actions.getWorkflowRun({
		...repo,
		run_id: runId
	})).data.path);
}
var Provenance = class {
	api;
	home;
	origins = new Map();
	history = new Map();
	tip = once(async () => {
		const { api, home } = this;
		return (await api.rest.repos.getBranch({
			...api.repo,
			branch: home.defaultBranch
		})).data.commit.sha;
	});
	constructor(api, home) {
		this.api = api;
		this.home = home;
	}
	origin(runId) {
		return ensure(this.origins, runId, async () => {
			const { data: run } = await this.api.rest.actions.getWorkflowRun({
				...this.api.repo,
				run_id: runId
			});
			if (![run.repository, run.head_repository].every((repo) => repo?.id === this.home.repositoryId) || !isRecordedEvent(run.event)) return void 0;
			return {
				event: run.event,
				path: withoutRef(run.path),
				branch: run.head_branch,
				commit: run.head_sha,
				conclusion: run.conclusion
			};
		});
	}
	async isOfDefaultBranch({ event, branch, commit }) {
		if (!BRANCH_EVENTS.includes(event) || branch !== this.home.defaultBranch) return false;
		return commit === this.home.knownCommit || ensure(this.history, commit, () => this.isInHistory(commit));
	}
	async isInHistory(commit) {
		const tip = await this.tip();
		if (commit === tip) return true;
		const request = {
			...this.api.repo,
			basehead: `${commit}...${tip}`,
			per_page: 1
		};
		const comparison = await unlessMissing(this.api.rest.repos.compareCommitsWithBasehead(request));
		return comparison?.status === "ahead" || comparison?.status === "identical";
	}
};
const PAGE = 100;
const CAPS = {
	packed: MAX_ARTIFACT_BYTES,
	unpacked: MAX_STORED_BYTES
};
const MOST_RUN_PAGES = 6;
function isNewestFirst(times) {
	let oldest = times[0] ?? "";
	for (const time of times) {
		if (time > shifted(oldest, 36e5)) return false;
		if (time < oldest) oldest = time;
	}
	return (times.at(-1) ?? "") < (times[0] ?? "");
}
function shelved({ id, name, workflow_run: run, expired, size_in_bytes: size, digest, created_at }) {
	const created = shifted(created_at ?? "", 0);
	return {
		id,
		name,
		runId: run?.id ?? 0,
		branch: run?.head_branch,
		created,
		expired,
		size,
		digest: digest ?? void 0
	};
}
var Shelf = class {
	api;
	repositoryId;
	constructor(api, repositoryId) {
		this.api = api;
		this.repositoryId = repositoryId;
	}
	async list(name, pages, suffices) {
		const { rest, repo } = this.api;
		const found = new Map();
		const times = [];
		const items = () => [...found.values()].sort((a, b) => Date.parse(b.created) - Date.parse(a.created));
		for (let page = 1; page <= pages; page++) {
			const { data } = await rest.actions.listArtifactsForRepo({
				...repo,
				name,
				per_page: PAGE,
				page
			});
			for (const artifact of data.artifacts) {
				const [item, run] = [shelved(artifact), artifact.workflow_run];
				times.push(item.created);
				const isOwn = run?.repository_id === this.repositoryId && run.head_repository_id === this.repositoryId;
				if (item.name === name && isOwn) found.set(item.id, item);
			}
			if (data.artifacts.length < PAGE || times.length >= data.total_count || isNewestFirst(times) && suffices(items(), times.at(-1) ?? "")) return {
				items: items(),
				complete: true
			};
		}
		return {
			items: items(),
			complete: false
		};
	}
	listSince(name, pages, horizon) {
		return this.list(name, pages, (_, reached) => horizon !== void 0 && reached < horizon);
	}
	async ofRun(runId) {
		const { rest, repo } = this.api;
		const found = [];
		for (let page = 1; page <= MOST_RUN_PAGES; page++) {
			const { data } = await rest.actions.listWorkflowRunArtifacts({
				...repo,
				run_id: runId,
				per_page: PAGE,
				page
			});
			found.push(...data.artifacts.map((artifact) => ({
				...shelved(artifact),
				runId
			})));
			if (data.artifacts.length < PAGE) break;
		}
		return found;
	}
	async download({ id, expired, size, digest }, names, caps = CAPS) {
		const refusal = (why) => new InvalidEvidenceError(`The artifact ${id} ${why}.`);
		if (size > caps.packed) throw refusal(`is over ${caps.packed / MIB} MiB`);
		const request = {
			...this.api.repo,
			artifact_id: id,
			archive_format: "zip"
		};
		const data = expired ? void 0 : await unlessMissing(this.api.rest.actions.downloadArtifact(request));
		if (data === void 0) throw refusal("expired before it was read");
		if (!(data instanceof ArrayBuffer) || data.byteLength === 0) throw new Error(`the artifact ${id} did not arrive`);
		const zip = new Uint8Array(data);
		if (digest !== void 0 && digest !== `sha256:${sha256(zip)}`) throw refusal("does not match its digest");
		return unpack(zip, `The artifact ${id}`, names, caps.unpacked);
	}
};
function troubleWith(code, error) {
	const what = code === "ledger-behind" ? "Newer runs could not be read in" : "The ledger could not be read";
	const why = isRefusal(error) ? "the job lacks `permissions: { actions: read }`" : messageOf(error).replace(/\.$/, "");
	return {
		code,
		detail: `${clip(`${what}: ${why}`, 239)}.`
	};
}
const MOST_PAGES = 3;
const MOST_CANDIDATES$1 = 4;
async function newestLedger(sources) {
	const { items } = await sources.listLedgers(MOST_PAGES, 1);
	for (const artifact of items.filter(({ expired }) => !expired).slice(0, MOST_CANDIDATES$1)) if (await sources.isTrusted(artifact)) return sources.ledgerIn(artifact);
	return openLedger({});
}
async function* urgentRecords(sources, { state }, branch) {
	const isNew = ({ id }) => !state.seen.has(id);
	const blockers = await sources.shelf.listSince(BLOCKER_ARTIFACT, MOST_PAGES, state.horizon);
	const records = await sources.shelf.listSince(RECORD_ARTIFACT, MOST_PAGES, state.horizon);
	const last = [branch, sources.place.defaultBranch].flatMap((name) => records.items.filter((item) => name !== void 0 && item.branch === name).slice(0, 2).reverse());
	for (const artifact of new Set([...blockers.items, ...last].filter(isNew))) yield* await sources.recordsIn(artifact);
	if (!blockers.complete) throw new Error("there are more blockers than could be listed");
}
async function readForChange(sources, own) {
	let ledger;
	try {
		ledger = await newestLedger(sources);
	} catch (error) {
		return {
			ledger: emptyLedger(troubleWith("ledger-unreadable", error)),
			stillFailing: []
		};
	}
	const records = [];
	try {
		for await (const record of urgentRecords(sources, ledger, own.branch)) records.push(record);
	} catch (error) {
		ledger = withFault(ledger, troubleWith("ledger-behind", error));
	}
	const last = records.findLast(({ run }) => run.scope !== void 0 && run.scope === own.scope);
	return {
		ledger: withEntries(ledger, records.flatMap(entriesOf)),
		stillFailing: last?.stillFailing ?? []
	};
}
function ceilingOver({ id, risk }, { trust, isDeclared }) {
	const { stage } = withDefaults(trust);
	if (risk === "critical") return `the class ${id} is critical`;
	if (stage === "observe" || stage === "shadow") return `\`trust.stage\` is ${stage}`;
	if (!isDeclared) return "the suites are discovered, and not declared under `checks`";
	return stage === "trusted-bounded" && risk !== "low" ? `the class ${id} is not of low risk` : void 0;
}
function whyShadow({ change }, { readiness }, terms) {
	const classes = classesOf(terms.trust);
	const unclassed = change.paths.map(({ path }) => path).filter((path) => !classes.some(({ holds }) => holds(path)));
	const unready = readiness.filter(({ ready }) => !ready).map(({ id }) => id);
	if (unclassed.length > 0) return `no class holds ${listOf(unclassed)}`;
	if (readiness.length === 0) return "the change touches no class";
	const ceiling = readiness.map((touched) => ceilingOver(touched, terms)).find((why) => why !== void 0);
	if (ceiling !== void 0 || unready.length === 0) return ceiling;
	return unready.length > 1 ? `the classes ${listOf(unready)} are not ready` : `the class ${listOf(unready)} is not ready`;
}
function isAudited(repository, unit, rate) {
	return Number.parseInt(sha256(`${repository} ${unit}`).slice(0, 8), 16) / 2 ** 32 < rate;
}
function whyFull(plan, { occasion, commit, baseVerified }, trust) {
	const { "always-full": alwaysFull, "audit-rate": rate } = withDefaults(trust);
	const { kind, repository, pullRequest, baseScope } = occasion;
	if (!isSufficient(plan.state)) return "the plan needs everything";
	if (kind === "local") return void 0;
	if (kind === "other") return "this event never skips";
	if (alwaysFull.some((listed) => listed === kind)) return `\`trust.always-full\` lists ${kind}`;
	if (kind === "push" && baseScope !== void 0 && !baseVerified) return "the base is not known to have passed";
	return isAudited(repository, pullRequest ?? commit, rate) ? `this is among the ${percent(rate)} that are audited` : void 0;
}
function rule(plan, standing, terms) {
	const { stage } = withDefaults(terms.trust);
	if (stage === "observe" || stage === "shadow") return {
		stage,
		mode: "full",
		why: `${stage === "observe" ? "Observing" : "Shadow mode"}: everything runs, and the plan is a prediction.`
	};
	const untrusted = whyShadow(plan, standing, terms);
	if (untrusted !== void 0) return {
		stage: "shadow",
		mode: "full",
		why: `Everything runs, since ${untrusted}.`
	};
	const full = whyFull(plan, standing, terms.trust);
	if (full !== void 0) return {
		stage,
		mode: "full",
		why: `Everything runs, since ${full}.`
	};
	return {
		stage,
		mode: "targeted",
		why: `Only the selected checks run: the evidence for ${listOf(standing.readiness.map(({ id }) => id))} allows it.`
	};
}
function occasionOf({ name, ref, payload }, repository, link) {
	const { pull_request: pull, merge_group: group } = payload;
	const defaultBranch = payload.repository?.default_branch;
	const baseScopeFor = (target) => defaultBranch !== void 0 && target === `refs/heads/${defaultBranch}` ? branchScope(defaultBranch) : void 0;
	const shared = {
		repository,
		ref: link,
		onDefault: false
	};
	if (pull) {
		const isOwn = pull.head.repo?.id !== void 0 && pull.head.repo.id === pull.base.repo?.id;
		return {
			...shared,
			kind: name !== "pull_request" ? "other" : isOwn ? "pull-request" : "fork",
			pullRequest: pull.number,
			scope: pullScope(pull.number),
			baseScope: baseScopeFor(`refs/heads/${pull.base.ref}`)
		};
	}
	if (group) return {
		...shared,
		kind: "merge-group",
		baseScope: baseScopeFor(group.base_ref)
	};
	const scope = BRANCH_EVENTS.includes(name) ? baseScopeFor(ref) : void 0;
	return {
		...shared,
		kind: name === "push" ? "push" : "other",
		scope,
		baseScope: scope,
		onDefault: scope !== void 0
	};
}
const MOST_CANDIDATES = 30;
const MOST_UNIONS = 3;
async function uniteLedgers(sources) {
	const { items, complete } = await sources.listLedgers(30, MOST_UNIONS);
	const parts = [];
	let united;
	for (const artifact of items.filter(({ expired }) => !expired).slice(0, MOST_CANDIDATES)) {
		if (united?.state.seen.has(artifact.id) || artifact.created < (united?.state.horizon ?? "") || !await sources.isTrusted(artifact)) continue;
		const found = await sources.ledgerIn(artifact);
		if (found.faults.some(({ code }) => code === "schema-mismatch")) return {
			ledger: found,
			parts
		};
		const damage = damageEntries(found, `${LEDGER_ARTIFACT}/${artifact.id}`, nextTime(found, now()));
		const durations = new Map([...found.durations, ...united?.durations ?? []]);
		united = withEntries({
			...united ?? found,
			durations,
			faults: []
		}, [...found.journal.events, ...damage]);
		if (parts.push(artifact) === MOST_UNIONS) break;
	}
	const expired = items.find((artifact) => artifact.expired);
	if (united || complete && !expired && items.length <= MOST_CANDIDATES) return {
		ledger: united ?? emptyLedger(),
		parts
	};
	return {
		ledger: withEntries(emptyLedger(), [errorEntry(now(), ["lost ledger", (expired ?? items[0])?.id], "An earlier ledger expired or could not be found, and with it any open miss.")]),
		parts
	};
}
const SPARE_CALLS = 40;
const MOST_TROUBLES = 3;
var Intake = class {
	sources;
	state;
	records = [];
	seen = [];
	gaps = [];
	troubles = [];
	isCutShort = false;
	constructor(sources, state) {
		this.sources = sources;
		this.state = state;
	}
	get isWhole() {
		return !this.isCutShort && this.troubles.length === 0;
	}
	async gather() {
		const { shelf } = this.sources;
		const { horizon } = this.state;
		const blockers = await shelf.listSince(BLOCKER_ARTIFACT, 30, horizon);
		const others = await shelf.listSince(RECORD_ARTIFACT, 30, horizon);
		const calibrations = await shelf.listSince(CALIBRATION_ARTIFACT, 1, horizon);
		const plans = horizon === void 0 ? [] : (await shelf.listSince(planArtifact(1), 30, horizon)).items;
		const listed = [...others.items, ...blockers.items];
		const recorded = new Set(listed.map(({ runId }) => runId));
		await this.each(listed, (artifact) => this.takeRecords(artifact));
		await this.each(calibrations.items, (marker) => this.takeCalibration(marker));
		const unrecorded = plans.filter(({ runId, created }) => !recorded.has(runId) && created >= (horizon ?? ""));
		await this.each(unrecorded, (plan) => this.lookForLoss(plan));
		if (this.isWhole && !(blockers.complete && others.complete)) this.gaps.push({
			subject: ["unlisted", horizon],
			why: "There are more records than could be listed."
		});
		return this;
	}
	async each(artifacts, take) {
		for (const artifact of artifacts.filter(({ id }) => !this.state.seen.has(id)).reverse()) {
			this.isCutShort ||= this.sources.api.callsLeft < SPARE_CALLS || this.troubles.length >= MOST_TROUBLES;
			if (this.isCutShort) return;
			try {
				if (await take(artifact)) this.seen.push(artifact.id);
			} catch (error) {
				if (error instanceof InvalidEvidenceError) {
					this.gaps.push({
						subject: artifact.id,
						why: error.message
					});
					this.seen.push(artifact.id);
				} else this.troubles.push(`${artifact.name} of the run ${artifact.runId}: ${messageOf(error)}`);
			}
		}
	}
	async takeRecords(artifact) {
		this.records.push(...await this.sources.recordsIn(artifact));
		return true;
	}
	async takeCalibration({ runId, expired }) {
		const origin = expired ? void 0 : await this.sources.provenance.origin(runId);
		if (origin) await this.each(ofKind(await this.sources.shelf.ofRun(runId), "trials"), (trials) => this.takeRecords(trials));
		return origin?.conclusion !== null && this.isWhole;
	}
	async lookForLoss(artifact) {
		const { shelf, provenance } = this.sources;
		const origin = await provenance.origin(artifact.runId);
		if (origin?.conclusion !== "failure") return origin?.conclusion !== null;
		if ((await shelf.ofRun(artifact.runId)).some(({ name }) => name === "alibi-record")) return true;
		const files = await shelf.download(artifact, /\.json$/);
		const { plan, dispatch } = readPlanned(files);
		if ("standing.json" in files && dispatch.mode === "full" && dispatch.stage !== "observe" && plan.skipped.length > 0) throw new InvalidEvidenceError(`The run ${artifact.runId} failed and left no record, so it may have seen a miss.`);
		return true;
	}
};
function artifactFiles(ledger) {
	const { journal, summary, durations } = filesOf(ledger);
	return {
		[LEDGER_FILES.journal]: journal,
		[LEDGER_FILES.summary]: summary,
		[LEDGER_FILES.durations]: durations
	};
}
function doubted(record) {
	const nothing = {
		onDefault: false,
		scope: void 0,
		trial: false,
		verified: false,
		injected: void 0
	};
	return {
		...record,
		run: {
			...record.run,
			...nothing,
			passed: [],
			gone: [],
			unpassed: void 0
		}
	};
}
var Sources = class {
	api;
	place;
	shelf;
	provenance;
	constructor(api, place) {
		this.api = api;
		this.place = place;
		this.shelf = new Shelf(api, place.repositoryId);
		this.provenance = new Provenance(api, place);
	}
	async listLedgers(pages, wanted) {
		const claimed = (items) => items.filter(({ branch }) => branch === this.place.defaultBranch);
		const suffices = (items) => claimed(items).filter(({ expired }) => !expired).length >= wanted;
		const { items, complete } = await this.shelf.list(LEDGER_ARTIFACT, pages, suffices);
		return {
			items: claimed(items),
			complete
		};
	}
	async isTrusted({ runId }) {
		const origin = await this.provenance.origin(runId);
		return origin?.path === this.place.workflow && this.provenance.isOfDefaultBranch(origin);
	}
	async ledgerIn(artifact) {
		try {
			const files = await this.shelf.download(artifact, /\.jsonl?$/);
			const [journal = "", summary, durations] = Object.values(LEDGER_FILES).map((name) => files[name]);
			const ledger = openLedger({
				journal,
				summary,
				durations
			});
			return [...ledger.state.repositories].every((name) => name === this.place.repository) ? ledger : withFault(ledger, {
				code: "schema-mismatch",
				detail: "The ledger is of another repository."
			});
		} catch (error) {
			if (!(error instanceof InvalidEvidenceError)) throw error;
			return emptyLedger({
				code: "ledger-unreadable",
				detail: error.message
			});
		}
	}
	async recordsIn(artifact) {
		if (artifact.expired) throw new InvalidEvidenceError(`The artifact ${artifact.id} expired before it was read.`);
		const origin = await this.provenance.origin(artifact.runId);
		if (!origin) return [];
		const records = Object.entries(await this.shelf.download(artifact, /^record[-\d]*\.json$/)).map(([name, content]) => readRecord(content, name));
		const isStray = ({ run, ts }) => run.repository !== this.place.repository || ts > shifted(now(), 36e5);
		if (records.length === 0 || records.some(isStray)) throw new InvalidEvidenceError(`The artifact ${artifact.id} is empty, of another repository, or dated in the future.`);
		return Promise.all(records.map(async (record) => await this.isAsClaimed(record, origin) ? record : doubted(record)));
	}
	async isAsClaimed({ run }, origin) {
		if (run.onDefault) return origin.commit === run.commit && origin.path === this.place.workflow && this.provenance.isOfDefaultBranch(origin);
		if (run.injected !== void 0) return run.scope === void 0 && this.provenance.isOfDefaultBranch(origin);
		return run.scope === void 0 || origin.event === "pull_request" && pullNumberOf(run.scope) !== void 0;
	}
};
const LATENESS = 6 * HOUR;
const BRIEF_DAYS = 3;
const dayOf = (time) => time.slice(0, 10);
var FoldingLedger = class {
	sources;
	run;
	folded;
	isKeptLong = true;
	constructor(sources, run) {
		this.sources = sources;
		this.run = run;
	}
	read() {
		return this.folded ??= this.fold().catch((error) => emptyLedger(troubleWith("ledger-unreadable", error)));
	}
	async update(change) {
		const ledger = await this.read();
		const fault = ledger.faults.find(({ code }) => code !== "ledger-behind");
		if (fault) throw new Error(fault.detail);
		const next = change(ledger, nextTime(ledger, now()));
		await replaceArtifact(LEDGER_ARTIFACT, artifactFiles(next), this.isKeptLong ? void 0 : BRIEF_DAYS);
		return next;
	}
	async fold() {
		const { ledger, parts } = await uniteLedgers(this.sources);
		if (ledger.faults.length > 0) return ledger;
		const intake = await new Intake(this.sources, ledger.state).gather();
		const { records, gaps, troubles } = intake;
		this.isKeptLong = dayOf(parts[0]?.created ?? "") < dayOf(now()) || parts.length > 1 || records.some(isBlocker) || gaps.length > 0;
		const folded = withDurations(withEntries(ledger, [...records.flatMap(entriesOf), ...this.marks(intake, parts, nextTime(ledger, now()))]), records.flatMap(({ durations }) => Object.entries(durations)));
		return intake.isWhole ? folded : withFault(folded, troubleWith("ledger-behind", troubles[0] ?? "the next fold goes on"));
	}
	marks({ records, seen, gaps, isWhole }, parts, ts) {
		const { commit, ref } = this.run;
		const { repository } = this.sources.place;
		const horizon = isWhole ? shifted(now(), -LATENESS) : void 0;
		const data = {
			kind: "fold",
			repository,
			commit,
			seen: [...parts.map(({ id }) => id), ...seen],
			horizon
		};
		const action = `Folded ${plural(records.length, "record")}${isWhole ? "" : ", and left some"}.`;
		const subjects = gaps.map(({ subject }) => subject);
		return [...gaps[0] ? [errorEntry(ts, subjects, `${plural(gaps.length, "gap")} in the evidence. ${gaps[0].why}`, { ref })] : [], ownEntry({
			ts,
			topic: LEDGER_TOPIC,
			phase: "note",
			action,
			ref,
			data
		})];
	}
};
const LONGEST_WAIT_SECONDS = 5;
const repositoryOf = ({ payload }) => `github:${payload.repository?.id}`;
function sourcesFor(api, event, workflow) {
	const { repository: { id: repositoryId, default_branch: defaultBranch } = {}, pull_request: pull } = event.payload;
	if (repositoryId === void 0 || defaultBranch === void 0 || workflow === void 0) return void 0;
	const knownCommit = event.ref === `refs/heads/${defaultBranch}` ? event.sha : pull?.base.ref === defaultBranch ? pull.base.sha : void 0;
	return new Sources(api, {
		repository: repositoryOf(event),
		repositoryId,
		defaultBranch,
		knownCommit,
		workflow
	});
}
async function openWorkflowLedger(run, mayFold) {
	const { event, access } = run;
	let occasion = occasionOf(event, repositoryOf(event), run.link);
	const calls = mayFold && occasion.onDefault ? 400 : 20;
	const api = new Api(access, {
		calls,
		waitSeconds: LONGEST_WAIT_SECONDS
	});
	const workflow = run.workflow ?? await workflowOfRun(api, run.runId).catch(() => void 0);
	const sources = sourcesFor(api, event, run.ledgerWorkflow ?? workflow);
	if (!sources) return {
		api,
		occasion,
		ledger: openLedger({}),
		failing: [],
		isTip: async () => void 0
	};
	const isTip = () => sources.provenance.tip().then((tip) => tip === event.sha, () => void 0);
	if (occasion.onDefault && run.attempt > 1 && await isTip() !== true) occasion = {
		...occasion,
		onDefault: false,
		scope: void 0
	};
	const store = mayFold && occasion.onDefault && workflow === sources.place.workflow ? new FoldingLedger(sources, {
		commit: event.sha,
		ref: run.link
	}) : void 0;
	const branch = occasion.kind === "pull-request" ? event.payload.pull_request?.head.ref : void 0;
	const { ledger, stillFailing } = store ? {
		ledger: await store.read(),
		stillFailing: []
	} : await readForChange(sources, {
		branch,
		scope: occasion.scope
	});
	const failing = sortedUnique([...failingIn(ledger.state, occasion.scope), ...stillFailing]);
	return {
		api,
		occasion,
		ledger,
		failing,
		store,
		isTip
	};
}
export { readForChange as a, rule as i, sourcesFor as n, Shelf as o, ceilingOver as r, withoutRef as s, openWorkflowLedger as t };
