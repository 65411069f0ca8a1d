"use strict";
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_index = require("./index.js");
const require_dispatch = require("./dispatch.js");
const require_folder_ledger = require("./folder-ledger.js");
const require_classify = require("./classify.js");
const require_files = require("./files2.js");
const require_git = require("./git.js");
const require_state_folder = require("./state-folder.js");
const require_checkout = require("./checkout.js");
const require_plan = require("./plan2.js");
const require_canonical = require("./canonical.js");
const require_open_ledger = require("./open-ledger.js");
const require_plan$1 = require("./plan3.js");
const MOST_DIRTY = 50;
async function unlessRefused(work) {
	try {
		return await work;
	} catch (error) {
		if (error instanceof require_index.UserError) return void 0;
		throw error;
	}
}
async function inspectCheckout(folder) {
	const git = await unlessRefused(require_git.Git.open(folder));
	const dirtyFiles = async () => {
		const status = git && await unlessRefused(git.output([
			"status",
			"--porcelain",
			"-z",
			"--no-renames",
			"--untracked-files=no"
		]));
		return status ? status.split("\0").slice(0, -1).slice(0, MOST_DIRTY).map((line) => line.slice(3)) : void 0;
	};
	return {
		root: git?.root ?? folder,
		commit: git && await unlessRefused(git.text([
			"rev-parse",
			"--verify",
			"HEAD"
		])),
		dirtyFiles
	};
}
function filingOf(folder, dispatch, job, attempt, commit = dispatch.commit) {
	return {
		folder,
		binding: {
			...require_classify.bindingOf(dispatch, job, attempt),
			commit
		}
	};
}
function fileResult({ folder, binding }, body) {
	require_state_folder.writeFiles(folder, { [require_files.resultFile(binding)]: require_canonical.canonicalJson(require_dispatch.resultOf(binding, body)) });
}
function runJob({ job, checkout, planned, timeoutMinutes = job.timeoutMinutes, ...rest }) {
	return require_dispatch.recordJob({
		...rest,
		job: {
			...job,
			timeoutMinutes
		},
		root: checkout.root,
		dirtyFiles: checkout.dirtyFiles,
		sides: planned && planned.dispatch.stage !== "observe" ? require_classify.sidesOf(planned.plan, planned.dispatch) : void 0,
		save: (body) => planned && fileResult(planned.filing, body)
	});
}
async function commitOf({ change: { head } }, { root, commit }) {
	if (commit === void 0 || head === commit) return head;
	return head === "working-tree:" + await (await require_git.Git.open(root)).text(["rev-parse", `${commit}^{tree}`]) ? commit : head;
}
async function runJobs(options, plan, dispatch, checkout, folder) {
	const results = [];
	await require_dispatch.catchingSignals(async (stop) => {
		for (const [index, job] of dispatch.jobs.entries()) {
			if (stop.aborted) break;
			const { stdout, announce, timeoutMinutes } = options;
			const filing = filingOf(folder, dispatch, job.id, 1);
			options.onStart(job, index + 1, dispatch.jobs.length);
			const body = await runJob({
				job,
				checkout,
				planned: {
					plan,
					dispatch,
					filing
				},
				timeoutMinutes,
				stdout,
				stop,
				announce
			});
			results.push(require_dispatch.resultOf(filing.binding, body));
			options.onEnd(job, body);
		}
	});
	return results;
}
async function planHere(options, failing) {
	const { planned, config } = await require_plan$1.withLocalSubject(options, async (subject) => ({
		planned: require_dispatch.onOneMachine(await require_plan.planSubject({
			...subject,
			failing
		})),
		config: await require_checkout.headConfig(subject)
	}));
	const checkout = await inspectCheckout(options.cwd ?? process.cwd());
	if (options.head !== void 0 && planned.plan.change.head !== checkout.commit) throw new require_index.UserError(`The checks run on the files here, and ${options.head} is not checked out. Check it out, or leave out --head.`);
	return {
		planned,
		config,
		checkout
	};
}
async function emptyRunFolder(options) {
	const folder = await require_state_folder.lastRunFolder(options);
	require_state_folder.makePrivateFolder((0, node_path.dirname)(folder));
	(0, node_fs.rmSync)(folder, {
		recursive: true,
		force: true
	});
	return folder;
}
async function keep({ store }, pending, finished) {
	let record;
	await store.update((stored, ts) => {
		const kept = require_folder_ledger.withEntries(stored, pending(ts));
		record = require_dispatch.recordOf(finished, require_folder_ledger.nextTime(kept, ts));
		return require_folder_ledger.withDurations(require_folder_ledger.withEntries(kept, require_folder_ledger.entriesOf(record)), Object.entries(record.durations));
	});
	return record;
}
async function runLocally(options) {
	const { announce } = options;
	const local = await require_open_ledger.openLocalLedger(options);
	const { occasion, failing } = local;
	const { planned, config, checkout } = await planHere(options, failing);
	const { plan } = planned;
	const pending = await local.upkeep(config, announce);
	const ledger = require_folder_ledger.withEntries(local.ledger, pending(require_folder_ledger.nextTime(local.ledger, require_folder_ledger.now())));
	for (const { code, detail } of ledger.faults) if (code !== "no-ledger") announce(detail);
	const commit = await commitOf(plan, checkout);
	const mark = new require_folder_ledger.RunMark(local.store.folder, [commit, occasion.scope ?? ""]);
	const judged = require_dispatch.judge(planned, {
		ledger,
		occasion,
		failing,
		commit,
		wasCutShort: mark.isSet
	});
	const asked = options.mode && {
		mode: options.mode,
		why: `A ${options.mode} run was asked for.`
	};
	const dispatch = require_dispatch.dispatchOf(planned, {
		...judged.ruling,
		...asked
	}, ledger.durations);
	const standing = require_dispatch.withSaving(judged.standing, planned, dispatch, ledger.durations);
	if (Object.keys(dispatch.suites).length === 0) throw new require_index.UserError("No checks were found. Declare them under `checks` in .github/alibi.yml.");
	for (const warning of planned.warnings) announce(warning);
	for (const { suite } of dispatch.workflowJobs) announce(`The suite ${suite} is a job of the workflow, and cannot run here.`);
	announce(dispatch.why);
	const folder = await emptyRunFolder(options);
	require_state_folder.writeFiles(folder, require_files.bundleFiles(plan, dispatch));
	if (dispatch.mode === "full") mark.set();
	const results = await runJobs(options, plan, dispatch, checkout, folder);
	const observation = require_classify.classify(plan, dispatch, results, {
		...require_classify.FIRST_ATTEMPT,
		failingOnBase: standing.failingOnBase
	});
	const jobs = observation.jobs.filter(({ id }) => dispatch.jobs.some((job) => job.id === id));
	const faults = require_dispatch.jobFaults({
		...observation,
		jobs
	});
	if (jobs.length === 0 && observation.jobs.length > 0) faults.push("Nothing ran: every suite that is needed is a job of the workflow.");
	const run = {
		plan,
		dispatch,
		observation,
		standing
	};
	const passed = require_dispatch.jobFaults(observation).length === 0;
	const finished = {
		...run,
		results,
		passed,
		cancelled: false,
		edits: checkout.commit
	};
	let record;
	try {
		record = await keep(local, pending, finished);
		if (dispatch.mode === "full") mark.clear();
	} catch (error) {
		announce(`This run is not in the ledger: ${require_index.messageOf(error)}`);
		if (require_folder_ledger.isBlocker(require_dispatch.recordOf(finished, require_folder_ledger.now()))) require_folder_ledger.markLoss(local.store.folder);
	}
	require_state_folder.writeFiles(folder, require_files.bundleFiles(plan, dispatch, [], observation));
	return {
		...run,
		record,
		faults
	};
}
exports.runLocally = runLocally;
