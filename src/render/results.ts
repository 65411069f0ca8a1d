// Sentences about runs, for every front.
import type { GateError } from '../core/compare/gate.js';
import type { Plan } from '../core/plan/plan.js';
import { isMiss, type Failure, type Observation, type Relevance } from '../core/compare/observation.js';
import type { ResultBody } from '../core/compare/reported.js';
import { isPass } from '../core/compare/result.js';
import { listOf, plural } from '../util/words.js';
import { duration, headline } from './phrases.js';

const INTERRUPTIONS = {
  signal: 'was stopped by a signal',
  timeout: 'ran out of time',
  'could-not-start': 'could not start; check that its command is installed and its folder exists',
  'no-checks': "ran no test; correct the suite's `files` or `each`, or remove the suite",
  cancelled: 'was cancelled',
  skipped: 'was skipped',
};

const EXCUSES: Record<Relevance['source'], string | undefined> = {
  default: undefined,
  retry: 'passed on a retry',
  're-run': 'passed on a re-run',
  base: 'already failing on the base',
};

const FULL_RUNS: Record<Observation['stage'], string> = {
  observe: 'Observing',
  shadow: 'Shadow mode',
  'trusted-bounded': 'A full run',
  'trusted-policy': 'A full run',
};

export function describeEnding(result: ResultBody): string {
  const { verdict, interruption, seconds } = result;
  if (!verdict) return INTERRUPTIONS[interruption ?? 'signal'];
  return verdict === 'passed' && !isPass(result)
    ? 'did not run every check'
    : `${verdict} in ${duration(seconds ?? 0)}`;
}

/** What a job's result shows that its exit status does not. */
export function jobNotes({
  checks,
  reportProblem,
  uncatalogued,
  empty,
  dirtyBefore = [],
  dirtyAfter = [],
}: ResultBody): string[] {
  const notRun = checks.filter(({ status }) => status === 'not-run').map(({ id }) => id);
  const edited = dirtyAfter.filter((path) => !dirtyBefore.includes(path));
  return [
    reportProblem,
    notRun.length > 0 &&
      `The report does not show ${listOf(notRun)}. If the runner leaves out a file on purpose, list it under the suite's \`exclude\`.`,
    empty &&
      `Counted as skipped, since the runner has no test for it: ${listOf(empty)}. If that is meant, leave it out by the suite's \`exclude\`.`,
    uncatalogued && `The runner found ${listOf(uncatalogued)}, which the catalog lacks.`,
    edited.length > 0 && `The job changed the tracked files ${listOf(edited)}.`,
  ].filter((note) => typeof note === 'string');
}

export function failureSubject({ checks, job }: Failure): string {
  return checks.length === 1
    ? (checks[0] ?? '')
    : checks.length === 0
      ? `A test of ${job} that the catalog lacks`
      : `One of ${plural(checks.length, 'check')} of ${job}`;
}

export function planVerdict(failure: Failure): string {
  const excuse = EXCUSES[failure.relevance.source];
  return (
    excuse ??
    { selected: 'the plan selected it', skipped: 'the plan would have skipped it', mixed: 'no report says which' }[
      failure.planned
    ]
  );
}

export function describeFailure(failure: Failure): string {
  return `${failureSubject(failure)} failed${failure.tests ? ` (${listOf(failure.tests)})` : ''}: ${planVerdict(failure)}.`;
}

function distinct(failures: readonly Failure[]): number {
  return new Set(failures.map(({ checks, job }) => (checks.length === 1 ? checks[0] : `${job} ${checks[0]}`))).size;
}

/** Failures that the latest attempt still shows. */
export function openFailures({ failures }: Observation): Failure[] {
  return failures
    .filter(({ relevance }) => relevance.source !== 're-run')
    .sort((a, b) => Number(isMiss(b)) - Number(isMiss(a)));
}

/** The gate's errors, without the failed jobs that failed checks already explain. */
export function unexplained(errors: readonly GateError[], observation: Observation | undefined): string[] {
  return errors
    .filter(({ kind }) => kind !== 'job-failed' || !observation?.failures.length)
    .map(({ message }) => message);
}

export function runHeadline(plan: Plan, observation: Observation, passed: boolean): string {
  const misses = distinct(observation.failures.filter(isMiss));
  const failed = distinct(openFailures(observation));
  const status =
    misses > 0
      ? `selection miss · ${plural(misses, 'skipped check')} failed`
      : failed > 0
        ? `${plural(failed, 'check')} failed`
        : !passed
          ? 'not verified'
          : observation.jobs.length === 0
            ? 'nothing to run'
            : 'passed';
  return `${status} · ${headline(plan)}`;
}

function saving(seconds = 0): string {
  return seconds >= 1 ? ` saved about ${duration(seconds)} (estimate)` : '';
}

/** What the run says of the plan, in a sentence or two. */
export function runVerdict(observation: Observation, savedSeconds = 0): string {
  const { outcome, mode, stage, complete, spared, failures } = observation;
  if (outcome === 'ERROR') return "This run's evidence does not hold together, so it says nothing of the plan.";
  if (mode === 'targeted')
    return `Only the selected checks ran${savedSeconds >= 1 ? `, which${saving(savedSeconds)}` : ''}.`;
  const opening = `${FULL_RUNS[stage]}: ${complete ? 'everything ran' : 'not everything ran'}.`;
  const relevant = distinct(failures.filter(({ relevance }) => relevance.relevant));
  const saved = saving(observation.trial ? spared.seconds : 0);
  if (outcome === 'SELECTION_MISS')
    return `${opening} A targeted run would have missed ${distinct(failures.filter(isMiss)) > 1 ? 'these failures' : 'a failure'}.`;
  if (outcome !== 'NO_SELECTION_MISS')
    return `${opening} ${complete ? 'No report says which check failed' : 'The run is incomplete'}, so it neither confirms nor refutes the plan.`;
  if (spared.checks === 0) return `${opening} A targeted run would have run it all too.`;
  if (relevant > 0)
    return `${opening} The plan would have caught ${relevant > 1 ? 'these failures' : 'this failure'}${saved && `, and${saved}`}.`;
  return `${opening} The plan would have missed nothing${saved && `, and${saved}`}.`;
}
