// What the commands `run`, `files` and `record` share in a leg of a suite's own job.
import { runningSteps, storedSteps } from '../app/plan/running-workflow.js';
import { legKeepingOf } from '../app/passes/workflow-job.js';
import { legDestinationOf, writeResult, type ResultDestination } from '../app/run/job.js';
import { readOwnStep, type OwnStep, type StepPlace } from '../app/run/own-step.js';
import { downloadPlan, type Checkout, type StoredPlan } from '../app/run/workflow.js';
import type { DispatchedCheck, WorkflowJob } from '../core/dispatch/dispatch.js';
import { scratchFolder } from '../store/folder.js';
import { messageOf } from '../util/errors.js';
import { suggest } from '../util/words.js';
import { checkoutFolder, runAttempt, workflowFile } from './context.js';
import { handOver } from './handover.js';
import { folderInput, legInput, placeInput } from './leg-inputs.js';
import { warn } from './log.js';

export interface LegStep {
  place: StepPlace;
  own: OwnStep;
  checkout: Checkout;
}

/** Undefined where the suite runs whole, and unrecorded. */
export async function planFor(suite: string): Promise<StoredPlan | undefined> {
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

export async function openStep(stored: StoredPlan | undefined, checkout: Checkout): Promise<LegStep> {
  const place = placeInput();
  const steps =
    (stored && storedSteps(stored.files)) ??
    (await runningSteps(checkout.root, process.env['GITHUB_SHA'] ?? 'HEAD', workflowFile() ?? ''));
  return { place, own: readOwnStep(steps, place, stored && suiteIn(stored, place.suite)?.job), checkout };
}

/** Undefined where the plan skips all of it. */
export const suiteIn = ({ dispatch }: StoredPlan, name: string): WorkflowJob | undefined =>
  dispatch.workflowJobs.find(({ suite }) => suite === name);

export async function wholeSuite(name: string): Promise<WorkflowJob> {
  return (await import('../app/run/unplanned-job.js')).unplannedSuite(name, checkoutFolder(), warn);
}

/** `findsTests` is as a leg has it. */
export function destinationFor({ dispatch }: StoredPlan, step: LegStep, findsTests: boolean): ResultDestination {
  const leg = { ...legInput(step.place, step.own), findsTests: findsTests || undefined };
  return legDestinationOf(scratchFolder(), dispatch, step.place.suite, leg, runAttempt());
}

/** So that the gate can tell a leg with nothing to do from one that was lost. */
export function recordIdle(stored: StoredPlan, step: LegStep): void {
  const destination = destinationFor(stored, step, false);
  writeResult(destination, { source: 'run', state: 'complete', verdict: 'passed', checks: [], groups: [] });
  handOver({ destination });
}

/** The leg's own steps run the checks, and the post step reads how they ended. */
export async function recordSteps(stored: StoredPlan, step: LegStep, checks: DispatchedCheck[]): Promise<void> {
  const { place, own, checkout } = step;
  const destination = destinationFor(stored, step, place.command === 'record');
  writeResult(destination, { source: 'record', state: 'running', checks: [], groups: [] });
  const keeping = legKeepingOf({ ...stored, destination }, place.suite, checkout.root);
  const folder = folderInput(place.command === 'files' ? own : {});
  handOver({ destination, checks, folder, dirtyBefore: await checkout.dirtyFiles(), keeping });
}
