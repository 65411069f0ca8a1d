// One run of the whole catalog in the copy: the baseline, or a fault's trial.
import type { Fault } from './faults.js';
import type { Sandbox } from './sandbox/index.js';
import type { Config } from '../../config/config.js';
import type { Dispatch } from '../../core/dispatch/dispatch.js';
import { recordOf } from '../../core/ledger/run-record.js';
import { openLedger } from '../../core/ledger/ledger.js';
import type { RunRecord } from '../../core/ledger/record.js';
import { bindingOf } from '../../core/compare/bindings.js';
import { classify } from '../../core/compare/classify.js';
import type { Observation } from '../../core/compare/observation.js';
import { resultOf, type ResultBody } from '../../core/compare/reported.js';
import type { JobResult } from '../../core/compare/result.js';
import { sidesOf, wouldRun } from '../../core/compare/sides.js';
import type { Trigger } from '../../core/trust/snapshot.js';
import { createPlan } from '../../core/plan/planner.js';
import { withProgress } from '../../util/progress.js';
import { placeOf } from '../../util/words.js';
import { recordJob } from '../../run/recorder.js';
import { knownHere } from '../passes/local.js';
import type { PassRecorder, Tracing } from '../passes/recorder.js';
import { withSubject } from '../plan/checkout.js';
import { dispatchOf, judge, onOneMachine } from '../plan/dispatch.js';
import { subjectEvidence, type Planned } from '../plan/subject.js';

export interface Bench {
  sandbox: Sandbox;
  /** The copy's commit, with no fault. */
  base: string;
  config: Config;
  stop: AbortSignal;
  /** Keeps the baseline's passes. */
  recorder: PassRecorder;
}

export interface Trial {
  planned: Planned;
  dispatch: Dispatch;
}

/** Other tools' findings are about another change, so the plan does without them. */
export async function planTrial({ sandbox, base, config, recorder }: Bench): Promise<Trial> {
  const passes = { id: base, open: async () => knownHere(await sandbox.git(), recorder.passes) };
  const evidence = await withSubject({ cwd: sandbox.root, base, exact: true }, (subject) =>
    withProgress(() => subjectEvidence({ ...subject, config, workspace: undefined, passes })),
  );
  // Passes may be lost. So a trial skips all that a plan would skip with them, or without.
  const input = { ...evidence.input, passes: { held: evidence.input.passes?.held ?? [], touched: [] } };
  const planned = onOneMachine({ ...evidence, input, plan: createPlan(input) });
  const why = 'Everything runs, to see what the fault breaks.';
  return { planned, dispatch: dispatchOf(planned, { stage: 'shadow', mode: 'full', why }, new Map()) };
}

export function skipsSomething({ planned: { plan }, dispatch }: Trial): boolean {
  const targeted = wouldRun(plan, dispatch);
  return plan.skipped.some(({ id }) => !targeted.has(id));
}

/** With no `timeoutMinutes` it is the baseline, where a failure is not retried, and passes are kept. */
export async function runTrial(
  { sandbox, stop, recorder }: Bench,
  { planned: { plan }, dispatch }: Trial,
  stdout: number,
  timeoutMinutes?: number,
): Promise<Observation> {
  const results: JobResult[] = [];
  for (const job of dispatch.jobs) {
    const run = (tracing?: Tracing): Promise<ResultBody> =>
      recordJob({
        ...tracing,
        job: { ...job, env: sandbox.environment(job.env), timeoutMinutes: timeoutMinutes ?? job.timeoutMinutes },
        root: sandbox.root,
        sides: timeoutMinutes === undefined ? undefined : sidesOf(plan, dispatch),
        stdout,
        stop,
        save: () => {},
        dirtyFiles: async () => undefined,
        announce: () => {},
      });
    const body = timeoutMinutes === undefined ? (await recorder.watch(job, run)).body : await run();
    results.push(resultOf(bindingOf(dispatch, job.id, 1), body));
  }
  return classify(plan, dispatch, results);
}

export function trialRecord(
  fault: Fault,
  counts: boolean,
  { planned, dispatch }: Trial,
  observation: Observation,
  trigger: Trigger,
): RunRecord {
  const { snapshot } = judge(planned, { ledger: openLedger({}), trigger, commit: `fault:${fault.id}`, failing: [] });
  const injected = { id: fault.id, fault: `${fault.kind} in ${placeOf(fault.path, fault.line)}`, counts };
  return recordOf(
    { plan: planned.plan, dispatch, results: [], observation, snapshot, passed: false, cancelled: false, injected },
    snapshot.ts,
  );
}
