// Whether a plan, a dispatch and results belong together.
import type { Dispatch, DispatchedCheck, Legs } from '../dispatch/dispatch.js';
import { isDivisible } from '../dispatch/placeholders.js';
import type { Plan } from '../plan/plan.js';
import { isIntact } from '../stored/reader.js';
import { listOf } from '../../util/words.js';
import type { Binding, JobResult, Leg } from './result.js';
import { hasFailure } from './account.js';

/** A matrix job or a `job:` suite: something that owes a result. */
export interface ExpectedJob {
  id: string;
  name: string;
  suite: string;
  checks: DispatchedCheck[];
  /** It can be told to run only some of its checks. */
  divisible: boolean;
  /** Present where its runner finds its tests by itself, and is told to leave these out. */
  leaveOut?: DispatchedCheck[];
  legs?: Legs;
}

/** A job's results, oldest first. The `latest` decides, unless it is from before the plan's own attempt. */
export interface History {
  expected: ExpectedJob;
  attempts: JobResult[];
  latest: JobResult | undefined;
  leg?: Leg;
  isTolerated?: boolean;
}

export function expectedJobsOf({ jobs, workflowJobs }: Dispatch): ExpectedJob[] {
  return [
    ...jobs.map((job) => ({ ...job, divisible: isDivisible(job) || job.leaveOut !== undefined })),
    ...workflowJobs.map(({ suite, checks, leaveOut, command, legs }) => ({
      id: suite,
      name: suite,
      suite,
      checks,
      legs,
      divisible: leaveOut !== undefined,
      leaveOut: command && isDivisible(command) ? undefined : leaveOut,
    })),
  ];
}

export function bindingOf(dispatch: Dispatch, job: string, attempt: number): Binding {
  return { planId: dispatch.planId, dispatchId: dispatch.id, commit: dispatch.commit, job, attempt };
}

export function dispatchProblems(plan: Plan, dispatch: Dispatch): string[] {
  const planned = new Set([...plan.selected, ...plan.skipped].map(({ id }) => id));
  const dispatched = new Set(expectedJobsOf(dispatch).flatMap(({ checks }) => checks.map(({ id }) => id)));
  const owed = dispatch.mode === 'full' ? [...planned] : plan.selected.map(({ id }) => id);
  const [lost, foreign] = [owed.filter((id) => !dispatched.has(id)), [...dispatched].filter((id) => !planned.has(id))];
  return [
    !isIntact(plan) && 'The plan does not match its id.',
    !isIntact(dispatch) && 'The dispatch does not match its id.',
    dispatch.planId !== plan.id && 'The dispatch belongs to another plan.',
    dispatch.commit !== plan.change.head && 'The dispatch belongs to another commit.',
    lost.length > 0 && `The dispatch leaves out ${listOf(lost)}.`,
    foreign.length > 0 && `The dispatch holds ${listOf(foreign)}, which the plan does not.`,
  ].filter((problem) => problem !== false);
}

export function resultProblems(result: JobResult, dispatch: Dispatch, expected: ExpectedJob | undefined): string[] {
  const declared = new Set(expected?.checks.map(({ id }) => id));
  const shown = new Set(result.checks.map(({ id }) => id));
  const undeclared = [...shown, ...result.groups.flatMap(({ checks }) => checks)].filter((id) => !declared.has(id));
  const missing = result.state === 'complete' && !result.leg ? [...declared].filter((id) => !shown.has(id)) : [];
  return [
    !isIntact(result) && 'does not match its id',
    result.planId !== dispatch.planId && 'belongs to another plan',
    result.dispatchId !== dispatch.id && 'belongs to another dispatch',
    result.commit !== dispatch.commit && 'belongs to another commit',
    !expected && 'belongs to no dispatched job',
    shown.size < result.checks.length && 'repeats a check',
    expected !== undefined && undeclared.length > 0 && `holds ${listOf(undeclared)}, which the job was not given`,
    missing.length > 0 && `leaves out ${listOf(missing)}`,
    (result.state === 'complete') !== (result.verdict !== undefined) && 'has a state and a verdict that disagree',
    result.verdict === 'failed' && !hasFailure(result) && 'failed, and shows no failure',
  ].flatMap((problem) => (problem === false ? [] : [`The result of ${result.job} ${problem}.`]));
}
