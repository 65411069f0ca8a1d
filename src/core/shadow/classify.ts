import { sealed } from '../canonical.js';
import { groupBy, sortedBy, sortedUnique } from '../collections.js';
import type { Dispatch } from '../dispatch/dispatch.js';
import { isSufficient, type Plan } from '../plan/plan.js';
import { dispatchProblems, dutiesOf, resultProblems, wouldRun, type Duty } from './bindings.js';
import {
  isMiss,
  OBSERVATION_SCHEMA,
  type Failure,
  type JobSummary,
  type Observation,
  type Outcome,
  type Relevance,
  type RunContext,
} from './observation.js';
import type { JobResult, Verdict } from './result.js';

export const FIRST_ATTEMPT: RunContext = { planAttempt: 1, lostAttempts: false, failingOnBase: [], unreadable: [] };

/** A job's results, oldest first. The `latest` decides, unless it is from before the plan's own attempt. */
interface History {
  duty: Duty;
  attempts: JobResult[];
  latest: JobResult | undefined;
}

function historiesOf(
  dispatch: Dispatch,
  results: readonly JobResult[],
  context: RunContext,
): { histories: History[]; problems: string[] } {
  const duties = new Map(dutiesOf(dispatch).map((duty) => [duty.id, duty]));
  // An earlier attempt may have had a plan of its own, of which its results say nothing here.
  const current = results.filter(
    ({ attempt, dispatchId }) => attempt >= context.planAttempt || dispatchId === dispatch.id,
  );
  const checked = current.map((result) => ({
    result,
    problems: resultProblems(result, dispatch, duties.get(result.job)),
  }));
  const repeats = [
    ...groupBy(current, ({ job, attempt }) => `${job} has several results for attempt ${attempt}.`),
  ].filter(([, { length }]) => length > 1);
  const byJob = groupBy(
    checked.filter(({ problems }) => problems.length === 0).map(({ result }) => result),
    ({ job }) => job,
  );
  const histories = [...duties.values()].map((duty) => {
    const attempts = (byJob.get(duty.id) ?? []).sort((a, b) => a.attempt - b.attempt);
    const newest = Math.max(
      context.planAttempt,
      ...current.filter(({ job }) => job === duty.id).map(({ attempt }) => attempt),
    );
    return { duty, attempts, latest: attempts.findLast(({ attempt }) => attempt === newest) };
  });
  return {
    histories,
    problems: [...checked.flatMap(({ problems }) => problems), ...repeats.map(([problem]) => problem)],
  };
}

function failuresOf(
  { duty, attempts }: History,
  plan: Plan,
  targeted: ReadonlySet<string>,
  context: RunContext,
): Failure[] {
  // A test that the catalog lacks runs only when its suite runs whole.
  const runsWhole = !isSufficient(plan.state) || (!duty.divisible && duty.checks.some(({ id }) => targeted.has(id)));
  const found = new Map<string, Failure>();
  attempts.forEach((result, index) => {
    const later = attempts.slice(index + 1).filter(({ state }) => state === 'complete');
    const passedLater = (checks: string[]): boolean =>
      later.some((again) =>
        checks.length === 0
          ? again.verdict === 'passed'
          : checks.every((id) => again.checks.some((check) => check.id === id && check.status === 'passed')),
      );
    const claim = (checks: string[], retry: Verdict | undefined): Relevance => {
      const wasFailing = checks.length > 0 && checks.every((id) => context.failingOnBase.includes(id));
      const source = retry === 'passed' ? 'retry' : passedLater(checks) ? 're-run' : wasFailing ? 'base' : 'default';
      return { relevant: source === 'default', source };
    };
    const failed = result.checks
      .filter(({ status }) => status === 'failed')
      .map(({ id, retry, failedTests }) => ({ checks: [id], retry, tests: failedTests }));
    for (const { checks, retry, tests } of [
      ...failed,
      ...result.groups.map((group) => ({ ...group, tests: undefined })),
    ]) {
      const inside = checks.filter((id) => targeted.has(id)).length;
      const planned =
        checks.length === 0 && runsWhole
          ? 'selected'
          : inside === 0
            ? 'skipped'
            : inside === checks.length
              ? 'selected'
              : 'mixed';
      found.set(JSON.stringify(checks), { job: duty.id, checks, planned, relevance: claim(checks, retry), tests });
    }
  });
  return [...found.values()];
}

function summaryOf({ duty: { id, name }, latest }: History): JobSummary {
  return { id, name, status: latest === undefined ? 'missing' : (latest.verdict ?? 'interrupted') };
}

/** Compares what ran with what was planned. Pure, and the same for results in any order. */
export function classify(
  plan: Plan,
  dispatch: Dispatch,
  results: readonly JobResult[],
  context: RunContext = FIRST_ATTEMPT,
): Observation {
  const { histories, problems: resultFaults } = historiesOf(dispatch, results, context);
  const problems = sortedUnique([...dispatchProblems(plan, dispatch), ...resultFaults, ...context.unreadable]);
  const targeted = wouldRun(plan, dispatch);
  const failures = sortedBy(
    histories.flatMap((history) => failuresOf(history, plan, targeted, context)),
    ({ checks, job }) => `${checks[0]} ${job}`,
  );
  const jobs = histories.map(summaryOf);
  const checks = histories.flatMap(({ latest }) => latest?.checks ?? []);
  const idsWhere = (accept: (check: (typeof checks)[number]) => boolean | undefined): string[] =>
    sortedUnique(checks.filter(accept).map(({ id }) => id));
  const notRun = idsWhere(({ status }) => status === 'not-run');
  const isUnplaced = failures.some(({ planned, relevance }) => planned === 'mixed' && relevance.relevant);
  const complete =
    dispatch.mode === 'full' &&
    notRun.length === 0 &&
    jobs.every(({ status }) => status === 'passed' || status === 'failed');
  const outcome: Outcome =
    problems.length > 0
      ? 'ERROR'
      : failures.some(isMiss)
        ? 'SELECTION_MISS'
        : complete && !isUnplaced
          ? 'NO_SELECTION_MISS'
          : 'INDETERMINATE_FULL_RUN_INCOMPLETE';

  const durations = new Map<string, number>();
  for (const { id, seconds } of checks)
    if (seconds !== undefined) durations.set(id, (durations.get(id) ?? 0) + seconds);
  const spared = plan.skipped.filter(({ id }) => !targeted.has(id));
  const sparedSeconds = spared.reduce((total, { id }) => total + (durations.get(id) ?? Number.NaN), 0);
  return sealed<Omit<Observation, 'id'>>({
    schema: OBSERVATION_SCHEMA,
    outcome,
    planId: plan.id,
    dispatchId: dispatch.id,
    commit: dispatch.commit,
    identities: plan.identities,
    stage: dispatch.stage,
    mode: dispatch.mode,
    context,
    complete,
    trial: complete && !isUnplaced && problems.length === 0 && !context.lostAttempts && spared.length > 0,
    predicted: { selected: plan.selected.map(({ id }) => id), skipped: plan.skipped.map(({ id }) => id) },
    spared: {
      checks: spared.length,
      seconds: Number.isNaN(sparedSeconds) ? undefined : Math.round(sparedSeconds * 1000) / 1000,
    },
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
