// What a job's main step leaves for its post step, and that step.
import * as core from '@actions/core';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { filePasses, passedOf, uploadPasses, type Keeping } from '../app/passes/workflow-job.js';
import type { ResultDestination } from '../app/run/job.js';
import { inspectCheckout, sendResult, writeOutcome } from '../app/run/workflow.js';
import { isPass } from '../core/compare/result.js';
import type { DispatchedCheck } from '../core/dispatch/dispatch.js';
import { outcomeSchema, readReportGlobs } from '../github/inputs.js';
import { plainText } from '../render/escape.js';
import { jobNotes } from '../render/results.js';
import { scratchFolder } from '../store/folder.js';
import { once } from '../util/collections.js';
import { messageOf } from '../util/errors.js';
import { annotateFailures } from './annotations.js';
import { checkoutFolder } from './context.js';
import { fail, info, warn } from './log.js';

/** It travels in a file, since a list of checks may outgrow a variable. */
export interface Handover {
  destination: ResultDestination;
  /** For `record` and `files`, whose outcome is only known in the post step. */
  checks?: DispatchedCheck[];
  /** Where their reports' globs start, if not in the checkout's folder. */
  folder?: string;
  dirtyBefore?: string[] | undefined;
  keeping?: Keeping | undefined;
  /** For `run`: its own checks failed the job. */
  hasFailed?: boolean;
}

export const OTHER_COMMIT =
  'This job checked out another commit than the plan did, so its result will be refused. Give both the same checkout.';

const handoverFile = once(() => {
  const path = join(scratchFolder(), 'handover');
  core.saveState('handover', path);
  return path;
});

export function handOver(handover: Handover): void {
  writeFileSync(handoverFile(), JSON.stringify(handover));
}

const warnOfPasses = (error: unknown): void => warn(`This job's passes are not kept: ${messageOf(error)}`);

export async function keepPasses(...given: Parameters<typeof filePasses>): Promise<void> {
  const whyNot = await filePasses(...given).catch(warnOfPasses);
  if (whyNot) info(plainText(`This job leaves no passes, since ${whyNot}.`));
}

/** A leg's step may have come before the checkout. */
async function withCheckout({ destination }: Handover): Promise<ResultDestination> {
  const { binding, leg } = destination;
  if (!leg) return destination;
  const { commit = binding.commit } = await inspectCheckout(checkoutFolder());
  if (commit !== binding.commit) warn(OTHER_COMMIT);
  return { ...destination, binding: { ...binding, commit } };
}

/** A report that names a failure, or lacks a check, fails a job whose steps passed. */
async function fileRecorded(handover: Handover, checks: DispatchedCheck[]): Promise<void> {
  const { dirtyBefore, keeping, folder = checkoutFolder() } = handover;
  const outcome = outcomeSchema.safeParse(core.getInput('outcome')).data;
  if (outcome === undefined) return warn(`The input \`outcome\` must be one of ${outcomeSchema.options.join(', ')}.`);
  const globs = readReportGlobs(core.getInput('junit'), folder);
  const destination = await withCheckout(handover);
  const result = await writeOutcome(destination, checks, outcome, globs, folder, dirtyBefore, annotateFailures);
  if (keeping && isPass(result)) await keepPasses(keeping, result, passedOf(result));
  if (outcome !== 'success' || isPass(result)) return;
  const notes =
    result.verdict === 'failed'
      ? ['The report names a failure.']
      : result.verdict
        ? jobNotes(result)
        : ['The report shows none of them.', ...jobNotes(result)];
  fail(`The steps succeeded, and their checks did not all pass. ${notes.join(' ')}`);
}

/** A failed upload never fails a job. The gate finds the result in the log. */
export async function postStep(handoverPath: string): Promise<void> {
  try {
    const handover = JSON.parse(readFileSync(handoverPath, 'utf8')) as Handover;
    const { destination, checks, keeping, hasFailed } = handover;
    if (checks) await fileRecorded(handover, checks);
    const job = await sendResult(destination, info);
    // A later step that failed, such as a limit on coverage, would be skipped along with the checks next time.
    if (keeping && (hasFailed || core.getInput('outcome') === 'success'))
      await uploadPasses(keeping, job).catch(warnOfPasses);
  } catch (error) {
    warn(`The job's result could not be uploaded: ${messageOf(error)}`);
  }
}
