// The `run` and `record` commands.
import * as core from '@actions/core';
import { keepingOf } from '../app/passes/workflow-job.js';
import { writeResult } from '../app/run/job.js';
import { downloadPlan, inspectCheckout, openJob } from '../app/run/workflow.js';
import { readMatrix, readRow } from '../github/inputs.js';
import { messageOf, UserError } from '../util/errors.js';
import { checkoutFolder, forgetToken, runAttempt } from './context.js';
import { handOver, OTHER_COMMIT } from './handover.js';
import { runLeg } from './leg.js';
import { warn } from './log.js';
import { openStep, recordSteps } from './own-job.js';
import { runStep, timeoutInput } from './run-step.js';

export { postStep } from './handover.js';
export { filesCommand } from './files.js';

export async function runCommand(): Promise<void> {
  forgetToken();
  if (core.getInput('suite')) return runLeg();
  if (core.getInput('run')) throw new UserError('The input `run` needs `suite`: the suite that the command runs.');
  const row = readRow(core.getInput('row'));
  const timeoutMinutes = timeoutInput();
  const checkout = await inspectCheckout(checkoutFolder());
  const planned = row.artifact ? openJob(await downloadPlan(row.artifact), row.id, runAttempt(), checkout) : undefined;
  const job = planned
    ? planned.dispatch.jobs.find(({ id }) => id === row.id)
    : await (await import('../app/run/unplanned-job.js')).unplannedJob(row.id, checkoutFolder(), warn);
  if (!job) throw new UserError(`The suite ${row.id} has no command. Use \`command: record\` for it.`);
  if (planned && planned.destination.binding.commit !== planned.dispatch.commit) warn(OTHER_COMMIT);
  await runStep({ job, checkout, planned, timeoutMinutes }, planned && keepingOf(planned, job, checkout.root));
}

export async function recordCommand(): Promise<void> {
  const suite = core.getInput('suite');
  const row = suite ? { id: suite, artifact: undefined } : readRow(core.getInput('row'));
  if (!suite && !row.artifact) return;
  try {
    const checkout = await inspectCheckout(checkoutFolder());
    const stored = await downloadPlan(row.artifact);
    const { jobs, workflowJobs, suites } = stored.dispatch;
    const own = workflowJobs.find((other) => other.suite === suite);
    // A job may start though its suite is skipped.
    if (!own && Object.hasOwn(suites, suite) && jobs.every((job) => job.suite !== suite)) return;
    if (own && (own.legs || Object.keys(readMatrix(core.getInput('row'))).length > 0))
      return await recordSteps(stored, await openStep(stored, checkout), own.checks);
    const opened = openJob(stored, row.id, runAttempt(), checkout);
    const { destination, expected } = opened;
    // The passes of a `job:` suite are made by `report`.
    const job = jobs.find(({ id }) => id === row.id);
    const keeping = job && keepingOf(opened, job, checkout.root);
    writeResult(destination, { source: 'record', state: 'running', checks: [], groups: [] });
    handOver({ destination, checks: expected.checks, dirtyBefore: await checkout.dirtyFiles(), keeping });
  } catch (error) {
    warn(`This job cannot be recorded: ${messageOf(error)}`);
  }
}
