// The `run` and `record` commands, and the post step that uploads what they leave.
import * as core from '@actions/core';
import { writeFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Tracing } from '../app/passes/recorder.js';
import { filePasses, keepingOf, passedOf, uploadPasses, type Keeping } from '../app/passes/workflow-job.js';
import { writeResult, runJob, type ResultDestination } from '../app/run/job.js';
import { writeOutcome, inspectCheckout, openJob, resultLine, uploadResult } from '../app/run/workflow.js';
import { parseMinutes } from '../config/minutes.js';
import type { DispatchedCheck } from '../core/dispatch/dispatch.js';
import { once } from '../util/collections.js';
import { messageOf, UserError } from '../util/errors.js';
import { isPass } from '../core/compare/result.js';
import { outcomeSchema, readReportGlobs, readRow } from '../github/inputs.js';
import type { FailedTest } from '../run/junit/index.js';
import { catchingSignals } from '../run/process.js';
import { plainText } from '../render/escape.js';
import { describeEnding, jobNotes } from '../render/results.js';
import { scratchFolder } from '../store/folder.js';
import { annotateFailures } from './annotations.js';
import { checkoutFolder, forgetToken, runAttempt } from './context.js';
import { fail, info, warn } from './log.js';

/** What the post step needs. It travels in a file, since a list of checks may outgrow a variable. */
interface Handover {
  destination: ResultDestination;
  /** For `record`, whose outcome is only known in the post step. */
  checks?: DispatchedCheck[];
  dirtyBefore?: string[] | undefined;
  keeping?: Keeping | undefined;
  /** For `run`: its own checks failed the job. */
  hasFailed?: boolean;
}

const handoverFile = once(() => {
  const path = join(scratchFolder(), 'handover');
  core.saveState('handover', path);
  return path;
});

function handOver(handover: Handover): void {
  writeFileSync(handoverFile(), JSON.stringify(handover));
}

const warnOfPasses = (error: unknown): void => warn(`This job's passes are not kept: ${messageOf(error)}`);

async function keepPasses(...given: Parameters<typeof filePasses>): Promise<void> {
  const whyNot = await filePasses(...given).catch(warnOfPasses);
  if (whyNot) info(plainText(`This job leaves no passes, since ${whyNot}.`));
}

export async function runCommand(): Promise<void> {
  forgetToken();
  const row = readRow(core.getInput('row'));
  const timeoutMinutes = parseMinutes(core.getInput('timeout-minutes') || undefined, 'The input `timeout-minutes`');
  const checkout = await inspectCheckout(checkoutFolder());
  const planned = row.artifact ? await openJob(row.id, row.artifact, runAttempt(), checkout) : undefined;
  const job = planned
    ? planned.dispatch.jobs.find(({ id }) => id === row.id)
    : await (await import('../app/run/unplanned-job.js')).unplannedJob(row.id, checkoutFolder(), warn);
  if (!job) throw new UserError(`The suite ${row.id} has no command. Use \`command: record\` for it.`);
  if (planned) handOver({ destination: planned.destination });
  if (planned && planned.destination.binding.commit !== planned.dispatch.commit) {
    warn(
      'This job checked out another commit than the plan did, so its result will be refused. Give both the same checkout.',
    );
  }
  const keeping = planned && keepingOf(planned, job, checkout.root);
  const tracing: Tracing | undefined = keeping && {
    trace: job.footprints !== false,
    onPassed: (passed, body) => keepPasses(keeping, body, passed),
  };
  const failed: (readonly FailedTest[])[] = [];
  const onFailed = (tests: readonly FailedTest[]): void => void failed.push(tests);
  const result = await catchingSignals((stop) =>
    runJob({ job, checkout, planned, timeoutMinutes, stdout: 1, stop, announce: info, onFailed, ...tracing }),
  );
  if (planned) handOver({ destination: planned.destination, keeping, hasFailed: !isPass(result) });
  annotateFailures(failed.flat());
  for (const note of jobNotes(result)) warn(note);
  if (!isPass(result)) fail(`${job.name} ${describeEnding(result)}.`);
}

export async function recordCommand(): Promise<void> {
  const suite = core.getInput('suite');
  const row = suite ? { id: suite, artifact: undefined } : readRow(core.getInput('row'));
  if (!suite && !row.artifact) return;
  try {
    const checkout = await inspectCheckout(checkoutFolder());
    const opened = await openJob(row.id, row.artifact, runAttempt(), checkout);
    const { destination, expected, dispatch } = opened;
    // The passes of a `job:` suite are made by `report`.
    const job = dispatch.jobs.find(({ id }) => id === row.id);
    const keeping = job && keepingOf(opened, job, checkout.root);
    writeResult(destination, { source: 'record', state: 'running', checks: [], groups: [] });
    handOver({ destination, checks: expected.checks, dirtyBefore: await checkout.dirtyFiles(), keeping });
  } catch (error) {
    warn(`This job cannot be recorded: ${messageOf(error)}`);
  }
}

/** A report that names a failure, or lacks a check, fails a job whose steps passed. */
async function fileRecorded({ destination, dirtyBefore, keeping }: Handover, checks: DispatchedCheck[]): Promise<void> {
  const outcome = outcomeSchema.safeParse(core.getInput('outcome')).data;
  if (outcome === undefined) return warn(`The input \`outcome\` must be one of ${outcomeSchema.options.join(', ')}.`);
  const folder = checkoutFolder();
  const result = await writeOutcome(
    destination,
    checks,
    outcome,
    readReportGlobs(core.getInput('junit'), folder),
    folder,
    dirtyBefore,
    annotateFailures,
  );
  if (keeping && isPass(result)) await keepPasses(keeping, result, passedOf(result));
  if (outcome !== 'success' || isPass(result)) return;
  const notes = result.verdict === 'failed' ? ['The report names a failure.'] : jobNotes(result);
  fail(`The steps succeeded, and their checks did not all pass. ${notes.join(' ')}`);
}

/** A failed upload never fails a job. The gate finds the result in the log. */
export async function postStep(handoverPath: string): Promise<void> {
  try {
    const handover = JSON.parse(readFileSync(handoverPath, 'utf8')) as Handover;
    const { destination, checks, keeping, hasFailed } = handover;
    if (checks) await fileRecorded(handover, checks);
    await uploadResult(destination).catch((error: unknown) => {
      info(resultLine(destination));
      throw error;
    });
    // A later step that failed, such as a limit on coverage, would be skipped along with the checks next time.
    if (keeping && (hasFailed || core.getInput('outcome') === 'success'))
      await uploadPasses(keeping).catch(warnOfPasses);
  } catch (error) {
    warn(`The job's result could not be uploaded: ${messageOf(error)}`);
  }
}
