import { sealed } from '../../util/canonical.js';
import { sortedBy, sortedUnique, sumOf } from '../../util/collections.js';
import type { Dispatch } from '../dispatch/dispatch.js';
import type { Plan } from '../plan/plan.js';
import { toMillisecond } from '../../util/time.js';
import { historiesOf } from './attempts.js';
import { dispatchProblems, type History } from './bindings.js';
import { failuresOf } from './failures.js';
import { legsBySuite, shownByNone } from './legs.js';
import {
  isMiss,
  OBSERVATION_SCHEMA,
  type Failure,
  type JobSummary,
  type Observation,
  type Outcome,
  type RunContext,
} from './observation.js';
import type { CheckResult, JobResult } from './result.js';
import { wouldRun } from './sides.js';

export const FIRST_ATTEMPT: RunContext = { planAttempt: 1, lostAttempts: false, failingOnBase: [], unreadable: [] };

function summaryOf({ expected: { id, name, suite }, latest, leg, isTolerated }: History): JobSummary {
  const status = latest === undefined ? 'missing' : isTolerated ? 'tolerated' : (latest.verdict ?? 'interrupted');
  return { id, name, suite: leg && suite, status };
}

function outcomeOf(problems: readonly string[], failures: readonly Failure[], isConclusive: boolean): Outcome {
  if (problems.length > 0) return 'ERROR';
  if (failures.some(isMiss)) return 'SELECTION_MISS';
  return isConclusive ? 'NO_SELECTION_MISS' : 'INDETERMINATE_FULL_RUN_INCOMPLETE';
}

/** Compares what ran with what was planned. Pure, and the same for results in any order. */
export function classify(
  plan: Plan,
  dispatch: Dispatch,
  results: readonly JobResult[],
  context: RunContext = FIRST_ATTEMPT,
): Observation {
  const { histories, problems: invalidResults } = historiesOf(dispatch, results, context);
  const problems = sortedUnique([...dispatchProblems(plan, dispatch), ...invalidResults, ...context.unreadable]);
  const targeted = wouldRun(plan, dispatch);
  const failures = sortedBy(
    histories.flatMap((history) => failuresOf(history, plan, targeted, context)),
    ({ checks, job }) => `${checks[0]} ${job}`,
  );
  const jobs = histories.map(summaryOf);
  const checks = histories.flatMap(({ latest, isTolerated }) => (isTolerated ? [] : (latest?.checks ?? [])));
  const idsWhere = (accept: (check: CheckResult) => boolean | undefined): string[] =>
    sortedUnique(checks.filter(accept).map(({ id }) => id));
  const notRun = sortedUnique([
    ...idsWhere(({ status }) => status === 'not-run'),
    ...[...legsBySuite(histories).values()].flatMap(shownByNone),
  ]);
  const isUnplaced = failures.some(({ planned, relevance }) => planned === 'mixed' && relevance.relevant);
  const complete =
    dispatch.mode === 'full' &&
    notRun.length === 0 &&
    jobs.every(({ status }) => status !== 'missing' && status !== 'interrupted');
  const isConclusive = complete && !isUnplaced;

  const durations = new Map<string, number>();
  for (const { id, seconds } of checks)
    if (seconds !== undefined) durations.set(id, (durations.get(id) ?? 0) + seconds);
  const spared = plan.skipped.filter(({ id }) => !targeted.has(id));
  const sparedSeconds = sumOf(spared, ({ id }) => durations.get(id) ?? Number.NaN);
  return sealed<Omit<Observation, 'id'>>({
    schema: OBSERVATION_SCHEMA,
    outcome: outcomeOf(problems, failures, isConclusive),
    planId: plan.id,
    dispatchId: dispatch.id,
    commit: dispatch.commit,
    identities: plan.identities,
    stage: dispatch.stage,
    mode: dispatch.mode,
    context,
    complete,
    trial: isConclusive && problems.length === 0 && !context.lostAttempts && spared.length > 0,
    predicted: { selected: plan.selected.map(({ id }) => id), skipped: plan.skipped.map(({ id }) => id) },
    spared: { checks: spared.length, seconds: Number.isNaN(sparedSeconds) ? undefined : toMillisecond(sparedSeconds) },
    executed: idsWhere(({ status }) => status !== 'not-run' && status !== 'skipped'),
    notRun,
    flaky: idsWhere(({ flaky }) => flaky),
    uncatalogued: sortedUnique(histories.flatMap(({ latest }) => latest?.uncatalogued ?? [])),
    failures,
    jobs,
    problems,
    durations: Object.fromEntries(durations),
  });
}
