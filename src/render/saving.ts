// What a run saved, or would have. Only a full run can time the checks that its plan skips.
import { expectedJobsOf } from '../core/compare/bindings.js';
import { suiteOfJob } from '../core/compare/legs.js';
import { wouldRun } from '../core/compare/sides.js';
import type { SkippedCheck } from '../core/plan/plan.js';
import { sumOf } from '../util/collections.js';
import { plural } from '../util/words.js';
import { duration } from './phrases.js';
import { latestResults, type Run } from './results.js';

/** Alibi's own words, with no name in them. */
export interface Saving {
  claim: string;
  basis?: string;
}

type Planned = Pick<Run, 'plan' | 'dispatch' | 'results'>;

/** Why each suite runs whole though its plan skips some of it: its runner could not be told what to leave out. */
export function unsteeredIn({ plan, dispatch, results = [] }: Planned): Map<string, string> {
  const needed = new Set(plan.selected.map(({ suite }) => suite));
  const needless = new Set(plan.skipped.map(({ suite }) => suite));
  // A suite with nothing to do would not have started its runner.
  const isDivided = (suite: string): boolean =>
    needless.has(suite) && (dispatch.mode === 'targeted' || needed.has(suite));
  return new Map(
    [...latestResults(results).values()].flatMap(({ job, steering }) =>
      steering?.problem !== undefined && isDivided(suiteOfJob(job)) ? [[suiteOfJob(job), steering.problem]] : [],
    ),
  );
}

/** The checks that the run left out, or that a targeted one would have. */
export function sparedIn(planned: Planned): SkippedCheck[] {
  const { plan, dispatch } = planned;
  const unsteered = unsteeredIn(planned);
  const running =
    dispatch.mode === 'full'
      ? wouldRun(plan, dispatch)
      : new Set(expectedJobsOf(dispatch).flatMap(({ checks }) => checks.map(({ id }) => id)));
  return plan.skipped.filter(({ id, suite }) => !running.has(id) && !unsteered.has(suite));
}

function saved(run: Run, spared: number): Saving {
  if (spared === 0) return { claim: 'Nothing was skipped.' };
  const skipped = plural(spared, 'check');
  const seconds = run.snapshot?.savedSeconds;
  // The plan's estimate is for all that it meant to skip.
  if (unsteeredIn(run).size > 0) return { claim: `Skipped ${skipped}.` };
  if (seconds === undefined)
    return { claim: `Skipped ${skipped}.`, basis: 'The time saved is not known, since no earlier run timed it all.' };
  return {
    claim: `Saved about ${duration(seconds)} of test time by skipping ${skipped},`,
    basis: 'estimated from earlier runs.',
  };
}

function wouldSave(spared: readonly SkippedCheck[], durations: ReadonlyMap<string, number>): Saving {
  const times = spared.flatMap(({ id }) => durations.get(id) ?? []);
  const skipping = `Skipping ${plural(spared.length, 'check')}`;
  if (times.length === 0)
    return {
      claim: `${skipping} would have missed nothing.`,
      basis: 'No report gives the time that it would have saved.',
    };
  const seconds = duration(sumOf(times, (time) => time));
  const total = duration(sumOf([...durations.values()], (time) => time));
  const amount = times.length < spared.length ? `at least ${seconds}` : seconds;
  return {
    claim: `${skipping} would have saved ${amount} of test time,`,
    basis: `out of ${total} measured in this run.`,
  };
}

export function savingOf(run: Run): Saving {
  const { outcome, mode, complete, durations } = run.observation;
  if (outcome === 'ERROR')
    return { claim: "This run's evidence does not hold together,", basis: 'so it says nothing of the plan.' };
  const spared = sparedIn(run);
  if (mode === 'targeted') return saved(run, spared.length);
  if (outcome === 'SELECTION_MISS') return { claim: 'Skipping would have missed a failure.' };
  if (spared.length === 0) return { claim: 'Nothing could be skipped.' };
  if (outcome === 'NO_SELECTION_MISS') return wouldSave(spared, new Map(Object.entries(durations)));
  return {
    claim: complete ? 'No report says which check failed,' : 'The run is incomplete,',
    basis: 'so it does not show what skipping would have saved.',
  };
}
