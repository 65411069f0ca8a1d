// The commands `run`, `files` and `record` in a leg of a suite's own job.
import * as core from '@actions/core';
import { writeFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { legKeepingOf } from '../app/passes/workflow-job.js';
import { legDestinationOf, writeResult } from '../app/run/job.js';
import { readOwnStep, type OwnStep, type StepPlace } from '../app/run/own-step.js';
import { hasPlaceholders, shareOf, shellOf, stepJob, type StepCommand } from '../app/run/step-job.js';
import { downloadPlan, inspectCheckout, type Checkout, type StoredPlan } from '../app/run/workflow.js';
import type { DispatchedCheck, WorkflowJob } from '../core/dispatch/dispatch.js';
import { PLACEHOLDER_PATTERN } from '../core/dispatch/placeholders.js';
import { readReportGlobs } from '../github/inputs.js';
import { plainText } from '../render/escape.js';
import { scratchFolder } from '../store/folder.js';
import { messageOf, UserError } from '../util/errors.js';
import { plural, suggest } from '../util/words.js';
import { checkoutFolder, isSwitchedOn, runAttempt, workspace } from './context.js';
import { handOver } from './handover.js';
import { folderInput, legInput, pathFrom, placeInput, shareInput } from './leg-inputs.js';
import { info, warn } from './log.js';
import { OTHER_COMMIT, runStep, timeoutInput } from './run-step.js';

/** Undefined where the suite runs whole, and unrecorded. */
async function planFor(suite: string): Promise<StoredPlan | undefined> {
  try {
    const stored = await downloadPlan(undefined);
    const { suites, jobs } = stored.dispatch;
    if (!Object.hasOwn(suites, suite))
      throw new Error(`The plan has no such suite. ${suggest(suite, Object.keys(suites))}`);
    if (jobs.some((job) => job.suite === suite)) throw new Error('Its entry in the config needs `job`.');
    return stored;
  } catch (error) {
    warn(`All of ${suite} runs. ${messageOf(error).replace(/ Re-run all jobs\.$/, '')}`);
    return undefined;
  }
}

const suiteIn = ({ dispatch }: StoredPlan, name: string): WorkflowJob | undefined =>
  dispatch.workflowJobs.find(({ suite }) => suite === name);

async function wholeSuite(name: string): Promise<WorkflowJob> {
  return (await import('../app/run/unplanned-job.js')).unplannedSuite(name, checkoutFolder(), warn);
}

/** So that the gate can tell a leg with nothing to do from one that was lost. */
function recordIdle({ dispatch }: StoredPlan, place: StepPlace, own: OwnStep): void {
  const destination = legDestinationOf(scratchFolder(), dispatch, place.suite, legInput(place, own), runAttempt());
  writeResult(destination, { source: 'run', state: 'complete', verdict: 'passed', checks: [], groups: [] });
  handOver({ destination });
}

function commandInput({ run }: StepPlace, own: OwnStep, root: string, suite: WorkflowJob | undefined): StepCommand {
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

/** With no plan, only a command that must be told its checks needs to know them. */
async function runUnplanned(place: StepPlace, own: OwnStep, checkout: Checkout): Promise<void> {
  const share = shareInput(checkout.root);
  const bare = { suite: place.suite, job: place.job, checks: [{ id: place.suite }] };
  const mayStandAlone = place.run !== '' && !commandInput(place, own, checkout.root, bare).hasPlaceholders;
  const isPlain =
    mayStandAlone &&
    (own.written ?? place.run).search(PLACEHOLDER_PATTERN) < 0 &&
    !share.shard &&
    share.only.length === 0;
  const suite = isPlain
    ? bare
    : await wholeSuite(place.suite).catch((error: unknown) => (mayStandAlone ? bare : Promise.reject(error)));
  const checks = suite === bare ? bare.checks : shareOf(suite.checks, share);
  if (checks.length === 0 && suite.checks.length > 0) return info('This leg has nothing to run.');
  const command = { ...commandInput(place, own, checkout.root, suite), ...(suite === bare && { junit: undefined }) };
  await runStep(
    { job: stepJob(suite, checks, command, 'full'), checkout, timeoutMinutes: timeoutInput(), isLeg: true },
    undefined,
  );
}

export async function runLeg(): Promise<void> {
  const place = placeInput();
  const checkout = await inspectCheckout(checkoutFolder());
  const { root, commit } = checkout;
  const own = readOwnStep(root, place);
  const stored = await planFor(place.suite);
  const isElsewhere = stored !== undefined && commit !== undefined && commit !== stored.dispatch.commit;
  if (isElsewhere)
    warn(
      `All of ${place.suite} runs, unrecorded: this job checked out another commit than the plan did. Give both the same checkout.`,
    );
  core.setOutput('mode', stored && !isElsewhere ? stored.dispatch.mode : 'full');
  core.setOutput('any', 'true');
  if (!stored || isElsewhere) return runUnplanned(place, own, checkout);

  const { plan, dispatch } = stored;
  const dispatched = suiteIn(stored, place.suite);
  const leaveOut = plan.skipped.filter(({ suite }) => suite === place.suite).map(({ id, path }) => ({ id, path }));
  const suite = dispatched ?? { suite: place.suite, job: place.job, checks: [], leaveOut };
  const command = commandInput(place, own, root, suite);
  const checks = shareOf(suite.checks, shareInput(root));
  if (checks.length === 0 && dispatched?.checks.length !== 0) {
    core.setOutput('any', 'false');
    if (!isSwitchedOn('always') || !place.run || command.hasPlaceholders) {
      if (dispatched) recordIdle(stored, place, own);
      return info(plainText(`The plan leaves this leg nothing of ${place.suite} to run.`));
    }
  }
  if (dispatch.mode === 'targeted' && suite.leaveOut?.length)
    info(
      plainText(
        `The plan runs ${plural(suite.checks.length, 'check')} of ${place.suite}, and skips ${suite.leaveOut.length}.`,
      ),
    );
  const job = stepJob(suite, checks, command, dispatch.mode);
  const leg = legInput(place, own);
  const destination = legDestinationOf(scratchFolder(), dispatch, place.suite, leg, runAttempt());
  const planned = dispatched && { ...stored, destination };
  const keeping = planned && legKeepingOf(planned, place.suite, root);
  await runStep({ job, checkout, planned, timeoutMinutes: timeoutInput(), isLeg: true }, keeping);
}

/** The leg's own steps run the checks, and the post step reads how they ended. */
export async function recordLeg(stored: StoredPlan, checks: DispatchedCheck[], checkout: Checkout): Promise<void> {
  const place = placeInput();
  const own = readOwnStep(checkout.root, place);
  const { dispatch } = stored;
  if (place.command === 'record' && (checkout.commit ?? dispatch.commit) !== dispatch.commit) warn(OTHER_COMMIT);
  const destination = legDestinationOf(scratchFolder(), dispatch, place.suite, legInput(place, own), runAttempt());
  writeResult(destination, { source: 'record', state: 'running', checks: [], groups: [] });
  const keeping = legKeepingOf({ ...stored, destination }, place.suite, checkout.root);
  handOver({ destination, checks, place, folder: folderInput({}), dirtyBefore: await checkout.dirtyFiles(), keeping });
}

/** One word for a POSIX shell, whatever the name holds. */
const shellWord = (word: string): string => (/^[\w./@+-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`);

function writeList(checks: readonly DispatchedCheck[], cwd: string): void {
  const paths = checks.flatMap(({ path }) => (path === undefined ? [] : posix.relative(`/${cwd}`, `/${path}`) || '.'));
  const broken = paths.find((path) => /[\r\n]/.test(path));
  if (broken)
    throw new UserError(`${JSON.stringify(broken)} has a line break in its name, so it cannot be listed. Rename it.`);
  const names = paths.map((path) => path.replace(/^-/, './-'));
  const file = join(scratchFolder(), 'files.txt');
  writeFileSync(file, names.map((name) => `${name}\n`).join(''));
  core.setOutput('files', names.map(shellWord).join(' '));
  core.setOutput('files-path', file);
}

export async function filesCommand(): Promise<void> {
  const place = placeInput();
  const checkout = await inspectCheckout(checkoutFolder());
  const stored = await planFor(place.suite);
  // Before the checkout, only `any` can have been wanted.
  const isBare = !stored && checkout.commit === undefined;
  const suite = stored ? suiteIn(stored, place.suite) : isBare ? undefined : await wholeSuite(place.suite);
  const checks = shareOf(suite?.checks ?? [], shareInput(checkout.root));
  const any = isBare || checks.length > 0 || suite?.checks.length === 0;
  const folder = folderInput({});
  writeList(checks, folder === undefined ? '' : pathFrom(checkout.root, folder));
  core.setOutput('any', String(any));
  core.setOutput('mode', stored?.dispatch.mode ?? 'full');
  if (isBare)
    return warn('With neither a plan nor a checkout, the output `files` is empty. Take `mode: full` to mean all.');
  info(plainText(`This leg has ${plural(checks.length, 'check')} of ${place.suite} to run.`));
  if (!stored || !suite) return;
  if (!any) recordIdle(stored, place, readOwnStep(checkout.root, place));
  else if (!suite.legs?.isWrapped) await recordLeg(stored, checks, checkout);
}
