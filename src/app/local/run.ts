// The whole cycle on one machine: plan, run, classify, and keep the evidence.
import { rmSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Dispatch, Job, Mode } from '../../core/dispatch/dispatch.js';
import { messageOf, UserError } from '../../core/errors.js';
import { nextTime, withDurations, withEntries } from '../../core/ledger/ledger.js';
import { recordOf } from '../../core/ledger/finished-run.js';
import { entriesOf, type RunRecord } from '../../core/ledger/record.js';
import type { Plan } from '../../core/plan/plan.js';
import { classify, FIRST_ATTEMPT } from '../../core/shadow/classify.js';
import { bundleFiles } from '../../core/shadow/files.js';
import { jobFaults } from '../../core/shadow/gate.js';
import type { Observation } from '../../core/shadow/observation.js';
import { resultOf, type ResultBody } from '../../core/shadow/reported.js';
import type { JobResult } from '../../core/shadow/result.js';
import type { Standing } from '../../core/trust/standing.js';
import { inspectCheckout, type Checkout } from '../../git/checkout.js';
import { Git } from '../../git/git.js';
import { catchingSignals } from '../../record/process.js';
import { makePrivateFolder, writeFiles } from '../../store/folder.js';
import { now } from '../../store/ledger-store.js';
import { dispatchOf, judge, onOneMachine, withSaving } from '../shared/dispatch.js';
import { openLocalLedger } from './open-ledger.js';
import { configHere, withSubject, WORKING_TREE } from '../shared/checkout.js';
import type { PlanOptions } from '../shared/options.js';
import { planSubject } from '../shared/plan.js';
import { filingOf, runJob } from '../shared/run-job.js';
import { lastRunFolder } from './state-folder.js';

export interface RunOptions extends PlanOptions {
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
  standing: Standing;
  record: RunRecord;
  /** Why the run does not count as passed. */
  faults: string[];
}

/** A working tree with no edits is its commit, so that both count as one trial. */
async function commitOf({ change: { head } }: Plan, { root, commit }: Checkout): Promise<string> {
  if (commit === undefined || head === commit) return head;
  const tree = await (await Git.open(root)).text(['rev-parse', `${commit}^{tree}`]);
  return head === WORKING_TREE + tree ? commit : head;
}

async function runJobs(
  options: RunOptions,
  plan: Plan,
  dispatch: Dispatch,
  checkout: Checkout,
  folder: string,
): Promise<JobResult[]> {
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
  return results;
}

export async function runLocally(options: RunOptions): Promise<LocalRun> {
  const local = await openLocalLedger(options);
  const { occasion, failing } = local;
  const planned = onOneMachine(await withSubject(options, (subject) => planSubject({ ...subject, failing })));
  const { plan } = planned;
  const checkout = await inspectCheckout(options.cwd ?? process.cwd());
  if (options.head !== undefined && plan.change.head !== checkout.commit) {
    throw new UserError(
      `The checks run on the files here, and ${options.head} is not checked out. Check it out, or leave out --head.`,
    );
  }
  const pending = await local.upkeep(await configHere(options), options.announce);
  const ledger = withEntries(local.ledger, pending(nextTime(local.ledger, now())));
  for (const { code, detail } of ledger.faults) if (code !== 'no-ledger') options.announce(detail);
  const judged = judge(planned, { ledger, occasion, failing, commit: await commitOf(plan, checkout) });
  const asked = options.mode && { mode: options.mode, why: `A ${options.mode} run was asked for.` };
  const dispatch = dispatchOf(planned, { ...judged.ruling, ...asked }, ledger.durations);
  const standing = withSaving(judged.standing, planned, dispatch, ledger.durations);
  if (Object.keys(dispatch.suites).length === 0)
    throw new UserError('No checks were found. Declare them under `checks` in .github/alibi.yml.');
  for (const warning of planned.warnings) options.announce(warning);
  for (const { suite } of dispatch.workflowJobs)
    options.announce(`The suite ${suite} is a job of the workflow, and cannot run here.`);
  options.announce(dispatch.why);
  const folder = await lastRunFolder(options);
  makePrivateFolder(dirname(folder));
  rmSync(folder, { recursive: true, force: true });
  writeFiles(folder, bundleFiles(plan, dispatch));

  const results = await runJobs(options, plan, dispatch, checkout, folder);
  const observation = classify(plan, dispatch, results, { ...FIRST_ATTEMPT, failingOnBase: standing.failingOnBase });
  writeFiles(folder, bundleFiles(plan, dispatch, [], observation));
  const jobs = observation.jobs.filter(({ id }) => dispatch.jobs.some((job) => job.id === id));
  const faults = jobFaults({ ...observation, jobs });
  const finished = { plan, dispatch, observation, standing, passed: faults.length === 0, cancelled: false };
  await local.store
    .update((stored, ts) => {
      const kept = withEntries(stored, pending(ts));
      const record = recordOf(finished, nextTime(kept, ts));
      return withDurations(withEntries(kept, entriesOf(record)), Object.entries(record.durations));
    })
    .catch((error: unknown) => options.announce(`This run is not in the ledger: ${messageOf(error)}`));
  return { plan, dispatch, observation, standing, record: recordOf(finished, standing.ts), faults };
}
