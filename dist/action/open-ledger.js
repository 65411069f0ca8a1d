import { l as sortedUnique, r as ensure, s as once } from "./collections.js";
import { E as errorEntry, S as LEDGER_TOPIC, _ as failingIn, f as branchScope, g as pullScope, h as pullNumberOf, j as ownEntry } from "./trials.js";
import { a as compacted, c as filesOf, d as withDurations, f as withEntries, l as nextTime, n as damageEntries, o as LEDGER_FILES, p as withFault, r as ROOM_IN_ARTIFACTS, s as emptyLedger, u as openLedger } from "./recovery.js";
import { _ as unlessMissing, h as isRefusal, m as Api, o as recordOf, r as loggedBlockers } from "./event.js";
import { l as shifted, o as DAY, s as HOUR } from "./observation.js";
import { a as isBlocker, i as entriesOf, o as readRecord } from "./record.js";
import { l as InvalidEvidenceError, o as plural, p as messageOf, t as clip } from "./words.js";
import { A as readPlanned, _ as planArtifact, d as CALIBRATION_ARTIFACT, f as LEDGER_ARTIFACT, g as ofKind, i as replaceArtifact, j as required, o as ledgerDays, p as RECORD_ARTIFACT, s as repositoryRetentionDays, u as BLOCKER_ARTIFACT, z as classify } from "./artifacts.js";
import { m as now } from "./upkeep.js";
import { n as readStanding, t as STANDING_FILE } from "./standing.js";
import { basename } from "node:path";
import { i as sha256 } from "./canonical.js";
import { i as MAX_STORED_BYTES, s as MIB, t as MAX_ARTIFACT_BYTES } from "./limits.js";
import { t as unpack } from "./zip.js";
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
function originOf(run, repositoryId) {
	if (![run.repository, run.head_repository].every((repo) => repo?.id === repositoryId) || !isRecordedEvent(run.event)) return void 0;
	const { event, name, head_branch: branch, head_sha: commit, conclusion, run_attempt: attempt = 1 } = run;
	const path = withoutRef(run.path);
	return {
		event,
		path,
		branch,
		commit,
		conclusion,
		attempt,
		isNameless: name === path
	};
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
			return originOf(run, this.home.repositoryId);
		});
	}
	async isOfDefaultBranch({ event, branch, commit }) {
		if (!BRANCH_EVENTS.includes(event) || branch !== this.home.defaultBranch) return false;
		return commit === this.home.knownCommit || ensure(this.history, commit, () => this.isInHistory(commit));
	}
	async isInHistory(commit) {
		const tip = await this.tip();
		if (commit === tip) return true;
		try {
			const request = {
				...this.api.repo,
				basehead: `${commit}...${tip}`,
				per_page: 1,
				page: 2
			};
			const comparison = await unlessMissing(this.api.rest.repos.compareCommitsWithBasehead(request));
			return comparison?.status === "ahead" || comparison?.status === "identical";
		} catch {
			return this.isListedInHistory(commit, tip);
		}
	}
	async isListedInHistory(commit, tip) {
		const { rest, repo } = this.api;
		const date = (await unlessMissing(rest.git.getCommit({
			...repo,
			commit_sha: commit
		})))?.committer.date;
		if (date === void 0) return false;
		const request = {
			...repo,
			sha: tip,
			since: shifted(date, -1e3),
			until: shifted(date, 1e3),
			per_page: 100
		};
		return (await rest.repos.listCommits(request)).data.some(({ sha }) => sha === commit);
	}
};
const PAGE$1 = 100;
const CAPS = {
	packed: MAX_ARTIFACT_BYTES,
	unpacked: MAX_STORED_BYTES
};
const MOST_RUN_PAGES$1 = 6;
function isNewestFirst(times) {
	let oldest = times[0] ?? "";
	for (const time of times) {
		if (time > shifted(oldest, 36e5)) return false;
		if (time < oldest) oldest = time;
	}
	return (times.at(-1) ?? "") < (times[0] ?? "");
}
function shelved({ id, name, workflow_run: run, size_in_bytes: size, digest, created_at }) {
	const created = shifted(created_at ?? "", 0);
	return {
		id,
		name,
		runId: run?.id ?? 0,
		branch: run?.head_branch,
		created,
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
				per_page: PAGE$1,
				page
			});
			for (const artifact of data.artifacts) {
				const [item, run] = [shelved(artifact), artifact.workflow_run];
				times.push(item.created);
				const isOwn = run?.repository_id === this.repositoryId && run.head_repository_id === this.repositoryId;
				if (item.name === name && isOwn && !artifact.expired) found.set(item.id, item);
			}
			if (data.artifacts.length < PAGE$1 || times.length >= data.total_count || isNewestFirst(times) && suffices(items(), times.at(-1) ?? "")) return {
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
		for (let page = 1; page <= MOST_RUN_PAGES$1; page++) {
			const { data } = await rest.actions.listWorkflowRunArtifacts({
				...repo,
				run_id: runId,
				per_page: PAGE$1,
				page
			});
			found.push(...data.artifacts.map((artifact) => ({
				...shelved(artifact),
				runId
			})));
			if (data.artifacts.length < PAGE$1) break;
		}
		return found;
	}
	async download({ id, size, digest }, names, caps = CAPS) {
		const refusal = (why) => new InvalidEvidenceError(`The artifact ${id} ${why}.`);
		if (size > caps.packed) throw refusal(`is over ${caps.packed / MIB} MiB`);
		const request = {
			...this.api.repo,
			artifact_id: id,
			archive_format: "zip"
		};
		const data = await unlessMissing(this.api.rest.actions.downloadArtifact(request));
		if (data === void 0) throw refusal("expired before it was read");
		if (!(data instanceof ArrayBuffer) || data.byteLength === 0) throw new Error(`the artifact ${id} did not arrive`);
		const zip = new Uint8Array(data);
		if (digest !== void 0 && digest !== `sha256:${sha256(zip)}`) throw refusal("does not match its digest");
		return unpack(zip, `The artifact ${id}`, names, caps.unpacked);
	}
};
const PAGE = 100;
async function runsOf({ rest, repo }, workflow, repositoryId, { pages, since = "", branch }) {
	const found = [];
	for (let page = 1; page <= pages; page++) {
		const request = {
			...repo,
			workflow_id: basename(workflow),
			branch,
			per_page: PAGE,
			page
		};
		const runs = (await unlessMissing(rest.actions.listWorkflowRuns(request)))?.workflow_runs ?? [];
		for (const run of runs) {
			const origin = originOf(run, repositoryId);
			if (origin) found.push({
				...origin,
				id: run.id,
				link: run.html_url,
				updated: shifted(run.updated_at, 0)
			});
		}
		if (runs.length < PAGE || (runs.at(-1)?.created_at ?? "") < since) break;
	}
	return found;
}
async function namesAlibi({ rest, repo }, path, ref) {
	const file = await unlessMissing(rest.repos.getContent({
		...repo,
		path,
		ref
	}));
	return file && "content" in file ? /alibi/i.test(Buffer.from(file.content, "base64").toString()) : void 0;
}
async function commitAsOf({ rest, repo }, tip, until) {
	return (await unlessMissing(rest.repos.listCommits({
		...repo,
		sha: tip,
		until,
		per_page: 1
	})))?.[0]?.sha;
}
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
function horizonOf({ horizon }) {
	return horizon !== void 0 && horizon > now() ? shifted(now(), -7 * DAY) : horizon;
}
function isNew({ seen, forgotten = "" }, { id, created }) {
	return !seen.has(id) && created >= forgotten;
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
		const suffices = (items) => claimed(items).length >= wanted;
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
const LONGEST_RUN = 3 * DAY;
const attemptKey = ({ id, attempt }) => `${id}/${attempt}`;
async function recentRuns({ api, place }, state, pages, workflow = place.workflow) {
	const horizon = horizonOf(state);
	if (horizon === void 0) return [];
	return runsOf(api, workflow, place.repositoryId, {
		pages,
		since: shifted(horizon, -LONGEST_RUN)
	});
}
function maySeeMiss(state, run) {
	if (run.updated < (horizonOf(state) ?? "") || state.seenRuns.has(attemptKey(run))) return false;
	return run.attempt > 1 || run.conclusion === "failure" && !state.recorded.has(run.link);
}
function recordFromPlan(files) {
	const { plan, dispatch } = readPlanned(files);
	const standing = readStanding(required(files, STANDING_FILE), STANDING_FILE);
	const observation = classify(plan, dispatch, []);
	return recordOf({
		plan,
		dispatch,
		standing,
		observation,
		results: [],
		passed: false,
		cancelled: false
	}, standing.ts);
}
async function salvageRun(sources, id, run) {
	const { api, shelf, place } = sources;
	const artifacts = await shelf.ofRun(id);
	const late = artifacts.filter(({ name }) => name === "alibi-record" || name === "alibi-blocker");
	const uploaded = (await Promise.all(late.map((artifact) => sources.recordsIn(artifact)))).flat();
	if (late.length > 0 && run.attempt === 1) return uploaded;
	const stored = late.length > 0 ? void 0 : ofKind(artifacts, "plan").at(-1);
	const files = stored && await shelf.download(stored, /\.json$/);
	const { plan, dispatch } = files ? readPlanned(files) : {};
	const found = files && dispatch?.mode === "targeted" ? [recordFromPlan(files)] : [];
	const comparesSkips = dispatch?.escaped !== void 0 || dispatch?.mode === "full" && plan?.skipped.length !== 0;
	const mayMiss = dispatch && dispatch.stage !== "observe" && comparesSkips;
	if (run.attempt > 1 || run.conclusion !== "success" && mayMiss !== false) {
		const { blockers, told, isBlind } = await loggedBlockers(api, id);
		if (late.length === 0 && run.conclusion === "failure" && !told.has(run.attempt) && (mayMiss ?? (isBlind && !run.isNameless))) throw new InvalidEvidenceError(`The run ${id} failed and left no record, so it may have seen a miss.`);
		found.push(...blockers);
	}
	const known = new Set(uploaded.map(({ observation }) => observation));
	const isNew = ({ run: { repository }, observation }) => repository === place.repository && !known.has(observation);
	return [...uploaded, ...found.filter(isNew).map(doubted)];
}
async function hadLedger(sources, records) {
	if (records.some((record) => record.hadLedger)) return true;
	const { api, place, provenance } = sources;
	const hadNone = new Set(records.filter((record) => record.hadLedger === false).map(({ ref }) => ref));
	const folded = (await runsOf(api, place.workflow, place.repositoryId, {
		pages: 1,
		branch: place.defaultBranch
	})).find(({ event, conclusion, link }) => BRANCH_EVENTS.includes(event) && conclusion === "success" && !hadNone.has(link));
	if (folded) return await namesAlibi(api, place.workflow, folded.commit) !== false;
	const until = shifted(now(), -repositoryRetentionDays() * DAY);
	const commit = await commitAsOf(api, place.knownCommit ?? await provenance.tip(), until);
	return commit !== void 0 && await namesAlibi(api, place.workflow, commit) === true;
}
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
	for (const artifact of items.slice(0, MOST_CANDIDATES$1)) if (await sources.isTrusted(artifact)) return sources.ledgerIn(artifact);
	return openLedger({});
}
async function readUrgent(sources, { state }, own, found) {
	const blockers = await sources.shelf.listSince(BLOCKER_ARTIFACT, MOST_PAGES, horizonOf(state));
	const records = await sources.shelf.listSince(RECORD_ARTIFACT, MOST_PAGES, horizonOf(state));
	const last = [own.branch, sources.place.defaultBranch].flatMap((name) => records.items.filter((item) => name !== void 0 && item.branch === name).slice(0, 2).reverse());
	for (const artifact of new Set([...blockers.items, ...last])) if (isNew(state, artifact)) found.push(...await sources.recordsIn(artifact));
	if (!blockers.complete) throw new Error("there are more blockers than could be listed");
	const listed = new Set([...blockers.items, ...records.items].map(({ runId }) => runId));
	const runs = (await recentRuns(sources, state, 1, own.workflow)).filter(({ id }) => id !== own.runId);
	for (const run of runs) if (!listed.has(run.id) && maySeeMiss(state, run)) found.push(...await salvageRun(sources, run.id, run));
	const previous = runs.find(({ branch, conclusion }) => branch === own.branch && ["success", "failure"].includes(conclusion ?? ""));
	return { wasCutShort: previous?.conclusion === "failure" && !listed.has(previous.id) && !state.recorded.has(previous.link) };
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
	let wasCutShort;
	try {
		({wasCutShort} = await readUrgent(sources, ledger, own, records));
	} catch (error) {
		ledger = withFault(ledger, troubleWith("ledger-behind", error));
	}
	const last = records.findLast(({ run }) => run.scope !== void 0 && run.scope === own.scope);
	return {
		ledger: withEntries(ledger, records.flatMap(entriesOf)),
		stillFailing: last?.stillFailing ?? [],
		wasCutShort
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
	for (const artifact of items.slice(0, MOST_CANDIDATES)) {
		if (united?.state.seen.has(artifact.id) || artifact.created < ((united && horizonOf(united.state)) ?? "") || !await sources.isTrusted(artifact)) continue;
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
	return {
		ledger: united ?? emptyLedger(),
		parts,
		isExhaustive: complete && items.length <= MOST_CANDIDATES
	};
}
const SPARE_CALLS = 40;
const MOST_TROUBLES = 3;
const MOST_RUN_PAGES = 10;
var Intake = class {
	sources;
	state;
	records = [];
	seen = [];
	seenRuns = [];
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
		const horizon = horizonOf(this.state);
		const blockers = await shelf.listSince(BLOCKER_ARTIFACT, 30, horizon);
		const others = await shelf.listSince(RECORD_ARTIFACT, 30, horizon);
		const calibrations = await shelf.listSince(CALIBRATION_ARTIFACT, 1, horizon);
		const plans = horizon === void 0 ? [] : (await shelf.listSince(planArtifact(1), 30, horizon)).items;
		const listed = [...others.items, ...blockers.items];
		const recorded = new Set(listed.map(({ runId }) => runId));
		await this.each(listed, (artifact) => this.takeRecords(artifact));
		await this.each(calibrations.items, (marker) => this.takeCalibration(marker));
		const unrecorded = plans.filter(({ runId, created }) => !recorded.has(runId) && created >= (horizon ?? ""));
		await this.each(unrecorded, (plan) => this.takeUnrecorded(plan));
		const planned = new Set(unrecorded.filter((plan) => isNew(this.state, plan)).map(({ runId }) => runId));
		for (const run of await recentRuns(this.sources, this.state, MOST_RUN_PAGES)) if (!(planned.has(run.id) || recorded.has(run.id) && run.attempt === 1) && maySeeMiss(this.state, run)) await this.attempt(`the run ${run.id}`, attemptKey(run), () => this.salvage(run.id, run));
		if (this.isWhole && !(blockers.complete && others.complete)) this.gaps.push({
			subject: ["unlisted", horizon],
			why: "There are more records than could be listed."
		});
		return this;
	}
	async attempt(name, subject, take) {
		this.isCutShort ||= this.sources.api.callsLeft < SPARE_CALLS || this.troubles.length >= MOST_TROUBLES;
		if (this.isCutShort) return false;
		try {
			return await take();
		} catch (error) {
			if (error instanceof InvalidEvidenceError) this.gaps.push({
				subject,
				why: error.message
			});
			else this.troubles.push(`${name}: ${messageOf(error)}`);
			return error instanceof InvalidEvidenceError;
		}
	}
	async each(artifacts, take) {
		for (const artifact of artifacts.filter((listed) => isNew(this.state, listed)).reverse()) {
			const { id, name, runId } = artifact;
			if (await this.attempt(`${name} of the run ${runId}`, id, () => take(artifact))) this.seen.push(id);
		}
	}
	async takeRecords(artifact) {
		this.records.push(...await this.sources.recordsIn(artifact));
		return true;
	}
	async takeCalibration({ runId }) {
		const origin = await this.sources.provenance.origin(runId);
		if (origin) await this.each(ofKind(await this.sources.shelf.ofRun(runId), "trials"), (trials) => this.takeRecords(trials));
		return origin?.conclusion !== null && this.isWhole;
	}
	async takeUnrecorded({ runId }) {
		const origin = await this.sources.provenance.origin(runId);
		return !origin || origin.conclusion !== null && this.salvage(runId, origin);
	}
	async salvage(id, run) {
		const key = attemptKey({
			id,
			...run
		});
		try {
			this.records.push(...await salvageRun(this.sources, id, run));
		} catch (error) {
			if (!(error instanceof InvalidEvidenceError)) throw error;
			this.gaps.push({
				subject: key,
				why: error.message
			});
		}
		if (run.conclusion !== null) this.seenRuns.push(key);
		return true;
	}
};
const LATENESS = 6 * HOUR;
const LOST = "An earlier ledger expired or could not be found, and with it any open miss.";
var FoldingLedger = class {
	sources;
	run;
	folded;
	days;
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
		const next = compacted(change(ledger, nextTime(ledger, now())), ROOM_IN_ARTIFACTS, now());
		await replaceArtifact(LEDGER_ARTIFACT, artifactFiles(next), this.days);
		return next;
	}
	async fold() {
		const { ledger, parts, isExhaustive } = await uniteLedgers(this.sources);
		if (ledger.faults.length > 0) return ledger;
		const intake = await new Intake(this.sources, ledger.state).gather();
		const { records, gaps, troubles } = intake;
		if (parts.length === 0 && (!isExhaustive || await hadLedger(this.sources, records))) gaps.unshift({
			subject: ["lost ledger", this.run.ref],
			why: LOST
		});
		if (!records.some(isBlocker) && gaps.length === 0) this.days = ledgerDays(parts[0]?.created, now());
		const folded = withDurations(withEntries(ledger, [...records.flatMap(entriesOf), ...this.marks(intake, parts, nextTime(ledger, now()))]), records.flatMap(({ durations }) => Object.entries(durations)));
		return intake.isWhole ? folded : withFault(folded, troubleWith("ledger-behind", troubles[0] ?? "the next fold goes on"));
	}
	marks({ records, seen, seenRuns, gaps, isWhole }, parts, ts) {
		const { commit, ref } = this.run;
		const { repository } = this.sources.place;
		const horizon = isWhole ? shifted(now(), -LATENESS) : void 0;
		const data = {
			kind: "fold",
			repository,
			commit,
			seen: [...parts.map(({ id }) => id), ...seen],
			runs: seenRuns.length > 0 ? seenRuns : void 0,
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
	const calls = mayFold && occasion.onDefault ? 400 : 22;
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
	const { ledger, stillFailing, wasCutShort } = store ? {
		ledger: await store.read(),
		stillFailing: []
	} : await readForChange(sources, {
		branch,
		scope: occasion.scope,
		workflow,
		runId: run.runId
	});
	const failing = sortedUnique([...failingIn(ledger.state, occasion.scope), ...stillFailing]);
	return {
		api,
		occasion,
		ledger,
		failing,
		wasCutShort,
		store,
		isTip
	};
}
export { withoutRef as a, Shelf as i, sourcesFor as n, readForChange as r, openWorkflowLedger as t };
