// From a finished run to its record: what passed, what failed, and whether the plan was put to the test.
import { sealed } from '../canonical.js';
import { groupBy, sortedUnique } from '../collections.js';
import type { Dispatch } from '../dispatch/dispatch.js';
import type { Plan } from '../plan/plan.js';
import { dutiesOf } from '../shadow/bindings.js';
import { wouldRun } from '../shadow/sides.js';
import { isMiss, type Failure, type Observation } from '../shadow/observation.js';
import { toMillisecond } from '../time.js';
import type { Standing } from '../trust/standing.js';
import { LONGEST_DIAGNOSTIC } from '../words.js';
import { RECORD_SCHEMA, type RunRecord } from './record.js';
import { faultUnit, pullScope } from './scopes.js';

const MOST_LISTED = 200;

export interface FinishedRun {
  plan: Plan;
  dispatch: Dispatch;
  observation: Observation;
  standing: Standing;
  /** The gate's verdict. */
  passed: boolean;
  cancelled: boolean;
  /** A fault that broke no test may never have been loaded, and then does not count. */
  injected?: { id: string; fault: string; counts: boolean };
}

const listed = (items: string[]): string[] | undefined => (items.length > MOST_LISTED ? undefined : items);

const stillFails = ({ relevance: { source } }: Failure): boolean => source !== 'retry' && source !== 're-run';

/** The checks that passed in every job that had them. */
function passedChecks({ dispatch, observation }: FinishedRun): Set<string> {
  if (observation.outcome === 'ERROR') return new Set();
  const ended = new Set(
    observation.jobs.filter(({ status }) => ['passed', 'failed'].includes(status)).map(({ id }) => id),
  );
  const doubted = new Set([
    ...observation.notRun,
    ...observation.failures.filter(stillFails).flatMap(({ checks }) => checks),
    ...dutiesOf(dispatch).flatMap(({ id, checks }) => (ended.has(id) ? [] : checks.map((check) => check.id))),
  ]);
  return new Set(observation.executed.filter((id) => !doubted.has(id)));
}

/** A real failure that the plan could have missed. One that ran only because it had failed before proves nothing. */
function isChallenged(
  { plan, dispatch, observation, standing }: FinishedRun,
  suiteOf: (failure: Failure) => string,
): boolean {
  // Nothing remembers what fails on a side branch, so each push there would count the same failure again.
  if (standing.occasion.kind === 'push' && !standing.occasion.onDefault) return false;
  const targeted = wouldRun(plan, dispatch);
  const thinned = new Set(plan.skipped.filter(({ id }) => !targeted.has(id)).map(({ suite }) => suite));
  const repeats = new Set(plan.selected.filter(({ reasons }) => reasons[0]?.code === 'failing').map(({ id }) => id));
  return observation.failures.some(
    (failure) =>
      failure.relevance.relevant && thinned.has(suiteOf(failure)) && !failure.checks.some((id) => repeats.has(id)),
  );
}

function durationsPerJob({ dispatch, observation }: FinishedRun): Record<string, number> {
  const jobs = groupBy(
    dutiesOf(dispatch).flatMap(({ checks }) => checks),
    ({ id }) => id,
  );
  return Object.fromEntries(
    Object.entries(observation.durations).map(([id, seconds]) => [
      id,
      toMillisecond(seconds / (jobs.get(id)?.length ?? 1)),
    ]),
  );
}

function unitOf({ injected, standing: { occasion, commit } }: FinishedRun): string {
  if (injected) return faultUnit(injected.id);
  return occasion.pullRequest === undefined ? `commit/${commit}` : pullScope(occasion.pullRequest);
}

export function recordOf(finished: FinishedRun, ts: string): RunRecord {
  const { plan, dispatch, observation, standing, cancelled, injected } = finished;
  const { repository, scope, onDefault, ref } = standing.occasion;
  const { commit, classes, setup, failing } = standing;
  const { failures, outcome, mode } = observation;
  const suites = new Map(dutiesOf(dispatch).map(({ id, suite }) => [id, suite]));
  const suiteOf = ({ job }: Failure): string => suites.get(job) ?? job;
  const catalog = new Set([...observation.predicted.selected, ...observation.predicted.skipped]);
  const passed = passedChecks(finished);
  const shared = { unit: unitOf(finished), commit, classes, setup };
  // While only observing nothing is retried, so a comparison could not tell a miss from a flaky check.
  const isCompared = dispatch.stage !== 'observe';
  const misses = isCompared ? failures.filter(isMiss) : [];
  const recovered = failures.filter((failure) => !stillFails(failure)).flatMap(({ checks }) => checks);
  return sealed<Omit<RunRecord, 'id'>>({
    schema: RECORD_SCHEMA,
    ts,
    ref,
    observation: observation.id,
    run: {
      kind: 'run',
      ...shared,
      repository,
      scope,
      onDefault,
      outcome: mode === 'targeted' && outcome === 'INDETERMINATE_FULL_RUN_INCOMPLETE' ? 'TARGETED' : outcome,
      trial: isCompared && observation.trial && injected?.counts !== false,
      challenged: injected?.counts ?? isChallenged(finished, suiteOf),
      injected: injected?.fault,
      excused: failures.some(({ planned, relevance }) => planned !== 'selected' && !relevance.relevant),
      cancelled,
      verified:
        finished.passed && outcome !== 'ERROR' && (mode === 'full' ? observation.complete : standing.baseVerified),
      passed: sortedUnique([...failing, ...recovered].filter((id) => passed.has(id))),
      // A catalog that is known to lack checks cannot say that one is gone.
      gone: plan.catalogComplete ? failing.filter((id) => !catalog.has(id)) : [],
      unpassed:
        mode === 'full' && plan.catalogComplete ? listed([...catalog].filter((id) => !passed.has(id))) : undefined,
    },
    failures: failures.filter(stillFails).map((failure) => ({ suite: suiteOf(failure), checks: failure.checks })),
    stillFailing: failing.filter((id) => catalog.has(id) && !passed.has(id)),
    miss: misses[0] && {
      kind: 'miss',
      ...shared,
      base: injected ? null : plan.change.base,
      checks: sortedUnique(misses.flatMap(({ checks }) => checks)),
      uncatalogued: misses.some(({ checks }) => checks.length === 0) ? observation.uncatalogued : [],
      paths: listed(plan.change.paths.map(({ path }) => path)),
    },
    problem: observation.problems[0]?.slice(0, LONGEST_DIAGNOSTIC),
    durations: injected ? {} : durationsPerJob(finished),
  });
}
