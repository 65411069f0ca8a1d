// The `run` and `record` commands, and the post step that uploads what they leave.
import * as core from '@actions/core';
import { writeFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeResult, runJob, type ResultDestination } from '../app/run/job.js';
import { writeOutcome, inspectCheckout, openJob, resultLine, uploadResult } from '../app/run/workflow.js';
import { parseMinutes } from '../config/minutes.js';
import type { DispatchedCheck } from '../core/dispatch/dispatch.js';
import { messageOf, UserError } from '../util/errors.js';
import { isPass } from '../core/compare/result.js';
import { outcomeSchema, readReportGlobs, readRow } from '../github/inputs.js';
import { catchingSignals } from '../run/process.js';
import { describeEnding, jobNotes } from '../render/results.js';
import { scratchFolder } from '../store/folder.js';
import { checkoutFolder, forgetToken, runAttempt } from './context.js';
import { fail, info, warn } from './log.js';

/** What the post step needs. It travels in a file, since a list of checks may outgrow a variable. */
interface Handover {
  destination: ResultDestination;
  /** For `record`, whose outcome is only known in the post step. */
  checks?: DispatchedCheck[];
}

function handOver(handover: Handover): void {
  const path = join(scratchFolder(), 'handover');
  writeFileSync(path, JSON.stringify(handover));
  core.saveState('handover', path);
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
  const result = await catchingSignals((stop) =>
    runJob({ job, checkout, planned, timeoutMinutes, stdout: 1, stop, announce: info }),
  );
  for (const note of jobNotes(result)) warn(note);
  if (!isPass(result)) fail(`${job.name} ${describeEnding(result)}.`);
}

export async function recordCommand(): Promise<void> {
  const suite = core.getInput('suite');
  const row = suite ? { id: suite, artifact: undefined } : readRow(core.getInput('row'));
  if (!suite && !row.artifact) return;
  try {
    const { destination, expected } = await openJob(
      row.id,
      row.artifact,
      runAttempt(),
      await inspectCheckout(checkoutFolder()),
    );
    writeResult(destination, { source: 'record', state: 'running', checks: [], groups: [] });
    handOver({ destination, checks: expected.checks });
  } catch (error) {
    warn(`This job cannot be recorded: ${messageOf(error)}`);
  }
}

/** A report that names a failure, or lacks a check, fails a job whose steps passed. */
async function fileRecorded(destination: ResultDestination, checks: DispatchedCheck[]): Promise<void> {
  const outcome = outcomeSchema.safeParse(core.getInput('outcome')).data;
  if (outcome === undefined) return warn(`The input \`outcome\` must be one of ${outcomeSchema.options.join(', ')}.`);
  const folder = checkoutFolder();
  const result = await writeOutcome(
    destination,
    checks,
    outcome,
    readReportGlobs(core.getInput('junit'), folder),
    folder,
  );
  if (outcome !== 'success' || isPass(result)) return;
  const notes = result.verdict === 'failed' ? ['The report names a failure.'] : jobNotes(result);
  fail(`The steps succeeded, and their checks did not all pass. ${notes.join(' ')}`);
}

/** A failed upload never fails a job. The gate finds the result in the log. */
export async function postStep(handoverPath: string): Promise<void> {
  try {
    const { destination, checks } = JSON.parse(readFileSync(handoverPath, 'utf8')) as Handover;
    if (checks) await fileRecorded(destination, checks);
    await uploadResult(destination).catch((error: unknown) => {
      info(resultLine(destination));
      throw error;
    });
  } catch (error) {
    warn(`The job's result could not be uploaded: ${messageOf(error)}`);
  }
}
