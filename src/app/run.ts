// The whole cycle on one machine: plan, run, classify, and keep the evidence.
import { existsSync, rmSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Dispatch, Job, Mode } from '../core/dispatch/dispatch.js';
import { UserError } from '../core/errors.js';
import type { Plan } from '../core/plan/plan.js';
import { verifyBundle } from '../core/shadow/bundle.js';
import { classify } from '../core/shadow/classify.js';
import { bundleFiles } from '../core/shadow/files.js';
import { jobFaults } from '../core/shadow/gate.js';
import type { Observation } from '../core/shadow/observation.js';
import { resultOf, type ResultBody } from '../core/shadow/reported.js';
import type { JobResult } from '../core/shadow/result.js';
import { inspectCheckout } from '../git/checkout.js';
import { Git } from '../git/git.js';
import { catchingSignals } from '../record/process.js';
import { readFiles, writeFiles } from '../store/folder.js';
import { dispatchHere } from './dispatch.js';
import { planLocally } from './local.js';
import type { PlanOptions } from './options.js';
import { filingOf, runJob } from './run-job.js';

export interface RunOptions extends PlanOptions {
  state?: string;
  /** Overrides what the stage of trust would choose. */
  mode?: Mode;
  timeoutMinutes?: number;
  /** The file descriptor for the commands' standard output. */
  stdout: number;
  announce: (message: string) => void;
  onStart: (job: Job, position: number, total: number) => void;
  onEnd: (job: Job, result: ResultBody) => void;
}

export interface LocalRun {
  plan: Plan;
  dispatch: Dispatch;
  observation: Observation;
  /** Why the run does not count as passed. */
  faults: string[];
}

async function lastRunFolder(state: string | undefined): Promise<string> {
  return join(
    state === undefined ? join((await Git.open(process.cwd())).gitFolder, 'alibi') : resolve(state),
    'last-run',
  );
}

export async function runLocally(options: RunOptions): Promise<LocalRun> {
  const planned = await planLocally(options);
  const { plan } = planned;
  const checkout = await inspectCheckout(options.cwd ?? process.cwd());
  if (options.head !== undefined && plan.change.head !== checkout.commit) {
    throw new UserError(
      `The checks run on the files here, and ${options.head} is not checked out. Check it out, or leave out --head.`,
    );
  }
  const dispatch = dispatchHere(planned, options.mode);
  if (Object.keys(dispatch.suites).length === 0)
    throw new UserError('No checks were found. Declare them under `checks` in .github/alibi.yml.');
  for (const warning of planned.warnings) options.announce(warning);
  for (const { suite } of dispatch.workflowJobs)
    options.announce(`The suite ${suite} is a job of the workflow, and cannot run here.`);
  const folder = await lastRunFolder(options.state);
  rmSync(folder, { recursive: true, force: true });
  writeFiles(folder, bundleFiles(plan, dispatch));

  const results: JobResult[] = [];
  await catchingSignals(async (stop) => {
    for (const [index, job] of dispatch.jobs.entries()) {
      if (stop.aborted) break;
      const { stdout, announce, timeoutMinutes } = options;
      const filing = filingOf(folder, dispatch, job.id, 1);
      options.onStart(job, index + 1, dispatch.jobs.length);
      const body = await runJob({
        job,
        checkout,
        planned: { plan, dispatch, filing },
        timeoutMinutes,
        stdout,
        stop,
        announce,
      });
      results.push(resultOf(filing.binding, body));
      options.onEnd(job, body);
    }
  });
  const observation = classify(plan, dispatch, results);
  writeFiles(folder, bundleFiles(plan, dispatch, [], observation));
  const jobs = observation.jobs.filter(({ id }) => dispatch.jobs.some((job) => job.id === id));
  return { plan, dispatch, observation, faults: jobFaults({ ...observation, jobs }) };
}

/** Checks a folder of evidence; by default, that of the last run here. */
export async function verifyEvidence(
  bundle: string | undefined,
  state: string | undefined,
): Promise<ReturnType<typeof verifyBundle>> {
  const folder = bundle ?? (await lastRunFolder(state));
  if (!existsSync(folder) || !statSync(folder).isDirectory()) {
    throw new UserError(
      bundle === undefined
        ? 'No run is recorded here. Make one with `alibi run`.'
        : `${bundle} is not a folder. Name one that holds plan.json; unpack an artifact first.`,
    );
  }
  return verifyBundle(readFiles(folder));
}
