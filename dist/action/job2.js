import { o as saveState, r as getInput } from "./core.js";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { a as fileResult, i as uploadResult, l as catchingSignals, n as openJob, o as runJob, r as resultLine, s as inspectCheckout, t as fileOutcome } from "./job.js";
import { n as parseMinutes } from "./minutes.js";
import { d as UserError, p as messageOf } from "./words.js";
import { R as isPass } from "./artifacts.js";
import { i as readRow, r as readReportGlobs, t as outcomeSchema } from "./inputs.js";
import { i as jobNotes, t as describeEnding } from "./results.js";
import { r as scratchFolder } from "./folder.js";
import { d as checkoutFolder, f as forgetToken, h as runAttempt, i as warn, n as fail, r as info } from "./log.js";
function handOver(handover) {
	const path = join(scratchFolder(), "handover");
	writeFileSync(path, JSON.stringify(handover));
	saveState("handover", path);
}
async function runCommand() {
	forgetToken();
	const row = readRow(getInput("row"));
	const timeoutMinutes = parseMinutes(getInput("timeout-minutes") || void 0, "The input `timeout-minutes`");
	const checkout = await inspectCheckout(checkoutFolder());
	const planned = row.artifact ? await openJob(row.id, row.artifact, runAttempt(), checkout) : void 0;
	const job = planned ? planned.dispatch.jobs.find(({ id }) => id === row.id) : await (await import("./unplanned-job.js")).unplannedJob(row.id, checkoutFolder(), warn);
	if (!job) throw new UserError(`The suite ${row.id} has no command. Use \`command: record\` for it.`);
	if (planned) handOver({ filing: planned.filing });
	if (planned && planned.filing.binding.commit !== planned.dispatch.commit) warn("This job checked out another commit than the plan did, so its result will be refused. Give both the same checkout.");
	const result = await catchingSignals((stop) => runJob({
		job,
		checkout,
		planned,
		timeoutMinutes,
		stdout: 1,
		stop,
		announce: info
	}));
	for (const note of jobNotes(result)) warn(note);
	if (!isPass(result)) fail(`${job.name} ${describeEnding(result)}.`);
}
async function recordCommand() {
	const suite = getInput("suite");
	const row = suite ? {
		id: suite,
		artifact: void 0
	} : readRow(getInput("row"));
	if (!suite && !row.artifact) return;
	try {
		const { filing, duty } = await openJob(row.id, row.artifact, runAttempt(), await inspectCheckout(checkoutFolder()));
		fileResult(filing, {
			source: "record",
			state: "running",
			checks: [],
			groups: []
		});
		handOver({
			filing,
			checks: duty.checks
		});
	} catch (error) {
		warn(`This job cannot be recorded: ${messageOf(error)}`);
	}
}
async function fileRecorded(filing, checks) {
	const outcome = outcomeSchema.safeParse(getInput("outcome")).data;
	if (outcome === void 0) return warn(`The input \`outcome\` must be one of ${outcomeSchema.options.join(", ")}.`);
	const folder = checkoutFolder();
	const result = await fileOutcome(filing, checks, outcome, readReportGlobs(getInput("junit"), folder), folder);
	if (outcome !== "success" || isPass(result)) return;
	const notes = result.verdict === "failed" ? ["The report names a failure."] : jobNotes(result);
	fail(`The steps succeeded, and their checks did not all pass. ${notes.join(" ")}`);
}
async function postStep(handoverPath) {
	try {
		const { filing, checks } = JSON.parse(readFileSync(handoverPath, "utf8"));
		if (checks) await fileRecorded(filing, checks);
		await uploadResult(filing).catch((error) => {
			info(resultLine(filing));
			throw error;
		});
	} catch (error) {
		warn(`The job's result could not be uploaded: ${messageOf(error)}`);
	}
}
export { postStep, recordCommand, runCommand };
