// The plan of one fault, what it could count for, and its record.
import type { Config } from '../../config/config.js';
import { classify } from '../../core/compare/classify.js';
import { sidesOf, type Sides } from '../../core/compare/sides.js';
import type { Dispatch, Mode } from '../../core/dispatch/dispatch.js';
import { evidenceOf } from '../../core/ledger/challenges.js';
import type { FinishedRun } from '../../core/ledger/finished-run.js';
import { openLedger } from '../../core/ledger/ledger.js';
import type { RunRecord } from '../../core/ledger/record.js';
import { recordOf } from '../../core/ledger/run-record.js';
import { createPlan } from '../../core/plan/planner.js';
import type { Trigger } from '../../core/trust/snapshot.js';
import { withProgress } from '../../util/progress.js';
import { placeOf } from '../../util/words.js';
import { knownHere } from '../passes/local.js';
import type { PassRecorder } from '../passes/recorder.js';
import { withSubject } from '../plan/checkout.js';
import { dispatchOf, judge, onOneMachine } from '../plan/dispatch.js';
import { subjectEvidence, type Planned } from '../plan/subject.js';
import type { Fault } from './faults.js';
import type { Sandbox } from './sandbox/index.js';

export interface Bench {
  sandbox: Sandbox;
  /** The copy's commit, with no fault. */
  base: string;
  config: Config;
  stop: AbortSignal;
  /** Keeps the baseline's passes. */
  recorder: PassRecorder;
  trigger: Trigger;
  /** The suites whose runner cannot be told to leave anything out. */
  unsteered: Set<string>;
}

export interface Trial {
  planned: Planned;
  /** Of the whole catalog. */
  dispatch: Dispatch;
  sides: Sides;
}

export function dispatchIn(planned: Planned, mode: Mode): Dispatch {
  return dispatchOf(planned, { stage: 'shadow', mode, why: 'It runs to show what the fault breaks.' }, new Map());
}

/** Of the copy as it is now. Other tools' findings are about another change, so the plan does without them. */
export async function planTrial({ sandbox, base, config, recorder, unsteered }: Bench): Promise<Trial> {
  const passes = { id: base, open: async () => knownHere(await sandbox.git(), recorder.passes) };
  const evidence = await withSubject({ cwd: sandbox.root, base, exact: true }, (subject) =>
    withProgress(() => subjectEvidence({ ...subject, config, workspace: undefined, passes })),
  );
  // Passes may be lost. So a trial skips all that a plan would skip with them, or without.
  const input = { ...evidence.input, passes: { held: evidence.input.passes?.held ?? [], touched: [] } };
  const planned = onOneMachine({ ...evidence, input, plan: createPlan(input) });
  for (const [name, suite] of Object.entries(planned.suites)) if (unsteered.has(name)) suite.isOwnCommand = false;
  const dispatch = dispatchIn(planned, 'full');
  return { planned, dispatch, sides: sidesOf(planned.plan, dispatch) };
}

export type Ran = Pick<FinishedRun, 'observation' | 'results'>;

function finishedRun({ trigger }: Bench, fault: Fault, { planned, dispatch }: Trial, ran: Ran): FinishedRun {
  const { snapshot } = judge(planned, { ledger: openLedger({}), trigger, commit: `fault:${fault.id}`, failing: [] });
  return { plan: planned.plan, dispatch, ...ran, snapshot, passed: false, cancelled: false };
}

/** The tallies that it would count for, which is known before anything runs. */
export function talliesFor(bench: Bench, fault: Fault, trial: Trial): string[] {
  const { planned, dispatch, sides } = trial;
  if (planned.plan.skipped.every(({ id }) => sides.targeted.has(id))) return [];
  const nothing = { observation: classify(planned.plan, dispatch, []), results: [] };
  return Object.keys(evidenceOf(finishedRun(bench, fault, trial, nothing)));
}

export function trialRecord(
  bench: Bench,
  fault: Fault,
  trial: Trial,
  ran: Ran,
  { counts, untried }: { counts: boolean; untried: string[] },
): RunRecord {
  const { id, kind, path, line, commit, undoes } = fault;
  const name = commit === undefined ? `${kind} in ${placeOf(path, line)}` : `${kind} of ${commit.slice(0, 12)}`;
  // The observation is of the checks that ran, among which there may be no skipped one: those are other suites'.
  const { complete, outcome } = ran.observation;
  const isTrial = complete && (outcome === 'NO_SELECTION_MISS' || outcome === 'SELECTION_MISS');
  const finished = finishedRun(bench, fault, trial, { ...ran, observation: { ...ran.observation, trial: isTrial } });
  return recordOf({ ...finished, injected: { id, fault: name, counts, undoes, untried } }, finished.snapshot.ts);
}
