// The command `run` in a leg of a suite's own job.
import * as core from '@actions/core';
import { legKeepingOf } from '../app/passes/workflow-job.js';
import { hasPlaceholders, shareOf, shellOf, stepJob, type StepCommand } from '../app/run/step-job.js';
import { inspectCheckout, type StoredPlan } from '../app/run/workflow.js';
import { wouldRun } from '../core/compare/sides.js';
import type { WorkflowJob } from '../core/dispatch/dispatch.js';
import { isDivisible, PLACEHOLDER_PATTERN, usesPlaceholder } from '../core/dispatch/placeholders.js';
import { readReportGlobs } from '../github/inputs.js';
import { plainText } from '../render/escape.js';
import { plural } from '../util/words.js';
import { checkoutFolder, isSwitchedOn, workspace } from './context.js';
import { folderInput, pathFrom, placeInput, shareInput } from './leg-inputs.js';
import { info, warn } from './log.js';
import { destinationFor, openStep, planFor, recordIdle, suiteIn, wholeSuite, type LegStep } from './own-job.js';
import { runStep, timeoutInput } from './run-step.js';

function commandInput({ place: { run }, own, checkout: { root } }: LegStep, suite: WorkflowJob): StepCommand {
  const shell = core.getInput('shell') || (run && own.shell);
  const folder = folderInput(run ? own : {}) ?? (run ? workspace() : undefined);
  const junit = readReportGlobs(core.getInput('junit'), folder ?? root);
  return {
    run,
    hasPlaceholders: hasPlaceholders(run, suite) && hasPlaceholders(own.written ?? run, suite),
    // The runner mounts its own Node there in a container job.
    shell: run || shell ? shellOf(shell || '', process.execPath.startsWith('/__e/')) : undefined,
    cwd: folder && pathFrom(root, folder),
    junit: junit.length > 0 ? junit : undefined,
  };
}

/** A command that does more than test starts even with no check, unless it would have to be told which. */
const startsAlways = ({ run, hasPlaceholders: isTold }: StepCommand): boolean =>
  isSwitchedOn('always') && run !== '' && !(isTold && isDivisible({ run }));

/** Only a command that must be told its checks needs to know them, so any other runs even with a broken config. */
async function runUnplanned(step: LegStep): Promise<void> {
  const { place, own, checkout } = step;
  const share = shareInput(checkout.root);
  const bare = { suite: place.suite, job: place.job, checks: [{ id: place.suite }] };
  const asWritten = { ...commandInput(step, bare), junit: undefined };
  const isPlain = place.run !== '' && (own.written ?? place.run).search(PLACEHOLDER_PATTERN) < 0;
  const isShared = share.shard !== undefined || share.only.length > 0;
  const suite =
    isPlain && !isShared
      ? undefined
      : await wholeSuite(place.suite).catch((error: unknown) => (isPlain ? undefined : Promise.reject(error)));
  const [checks, command] = suite ? [shareOf(suite, share), commandInput(step, suite)] : [bare.checks, asWritten];
  if (checks.length === 0 && suite?.checks.length && !startsAlways(command))
    return info('This leg has nothing to run.');
  const job = stepJob(suite ?? bare, checks, command, 'full');
  await runStep({ job, checkout, timeoutMinutes: timeoutInput(), isLeg: true }, undefined);
}

async function runPlanned(step: LegStep, stored: StoredPlan): Promise<void> {
  const { place, checkout } = step;
  const { plan, dispatch } = stored;
  const dispatched = suiteIn(stored, place.suite);
  const leaveOut = plan.skipped.filter(({ suite }) => suite === place.suite).map(({ id, path }) => ({ id, path }));
  const suite = dispatched ?? { suite: place.suite, job: place.job, checks: [], leaveOut };
  // `{path}` and `{package}` count only in a suite of packages, and a plan does not show that of one that it skips.
  const isInDoubt =
    !dispatched &&
    isSwitchedOn('always') &&
    (usesPlaceholder(place.run, 'path') || usesPlaceholder(place.run, 'package'));
  const command = commandInput(step, isInDoubt ? await wholeSuite(place.suite) : suite);
  const checks = shareOf(suite, shareInput(checkout.root));
  const any = checks.length > 0 || dispatched?.checks.length === 0;
  core.setOutput('any', String(any));
  if (!any && !startsAlways(command)) {
    if (dispatched) recordIdle(stored, step);
    return info(plainText(`The plan leaves this leg nothing of ${place.suite} to run.`));
  }
  const skipped = suite.leaveOut?.length;
  if (skipped)
    info(plainText(`The plan runs ${plural(suite.checks.length, 'check')} of ${place.suite}, and skips ${skipped}.`));
  const job = stepJob(suite, checks, command, dispatch.mode);
  const targeted = wouldRun(plan, dispatch);
  const findsTests = !(suite.leaveOut && isDivisible(job)) && checks.some(({ id }) => targeted.has(id));
  const planned = dispatched && { ...stored, destination: destinationFor(stored, step, findsTests) };
  const keeping = planned && legKeepingOf(planned, place.suite, checkout.root);
  await runStep({ job, checkout, planned, mode: dispatch.mode, timeoutMinutes: timeoutInput(), isLeg: true }, keeping);
}

export async function runLeg(): Promise<void> {
  const { suite } = placeInput();
  const [checkout, stored] = [await inspectCheckout(checkoutFolder()), await planFor(suite)];
  const step = await openStep(stored, checkout);
  if (stored && (checkout.commit ?? stored.dispatch.commit) === stored.dispatch.commit) {
    core.setOutput('mode', stored.dispatch.mode);
    return runPlanned(step, stored);
  }
  if (stored)
    warn(
      `All of ${suite} runs, unrecorded: this job checked out another commit than the plan did. Give both the same checkout.`,
    );
  core.setOutput('mode', 'full');
  core.setOutput('any', 'true');
  return runUnplanned(step);
}
