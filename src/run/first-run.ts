// The first run of a job's checks, in which each must be seen to run.
import { isDivisible, usesPlaceholder } from '../core/dispatch/placeholders.js';
import { accountFor, showsFailure, withUnplacedFailure, type Account } from '../core/compare/account.js';
import { listOf } from '../util/words.js';
import { Interrupted, type Execution, type Executor } from './executor.js';
import type { Step } from './step.js';
import { tally } from './junit/tally.js';
import { idsOf } from '../util/collections.js';
import { inDecidingOrder } from './steer/deciding-order.js';
import { wasSlowed } from './trace/scopes.js';

type Announce = (message: string) => void;

/** A failure in a file that the runner picked up beside those that it was given. */
export function failedElsewhere({ verdict, report }: Execution): boolean {
  return verdict === 'failed' && report?.state === 'read' && report.strayFailures > 0 && report.strayFiles.length > 0;
}

export function accountOf({ checks, verdict, report, seconds }: Execution): Account {
  const account = accountFor(idsOf(checks), verdict, report?.checks, seconds);
  const isUnplaced =
    verdict === 'failed' && report !== undefined && report.strayFailures > 0 && report.strayFiles.length === 0;
  return isUnplaced ? withUnplacedFailure(account) : account;
}

/** A failure in a file that the catalog lacks is one that no plan could have selected. */
export function firstAccount(execution: Execution): Account {
  if (!execution.whole || !failedElsewhere(execution)) return accountOf(execution);
  return { checks: accountOf({ ...execution, verdict: 'passed' }).checks, groups: [{ checks: [] }] };
}

/** A command that is told what to run, and was told nothing, passes only by showing a test. */
async function runEmptySuite(executor: Executor, step: Step): Promise<Execution> {
  const { run, full, cwd } = executor.job;
  const command = full ?? run;
  const takesFiles = usesPlaceholder(command, 'files');
  if (isDivisible({ run: command.replaceAll('{files}', ''), cwd })) throw new Interrupted('no-checks');
  const execution = await executor.execute(step);
  if (takesFiles && execution.verdict === 'passed' && !execution.report?.tests) throw new Interrupted('no-checks');
  return execution;
}

/** Its report was read, and holds neither a test nor a failure. */
function isBlank({ report }: Execution): boolean {
  return report?.state === 'read' && report.tests === 0 && report.checks.size === 0 && !showsFailure(report);
}

const passedTests = ({ verdict, report }: Execution): boolean => verdict === 'passed' && (report?.tests ?? 0) > 0;

function asEmpty(execution: Execution): Execution {
  const { checks, report } = execution;
  const skipped = new Map(checks.map(({ id }) => [id, tally([])]));
  return { ...execution, verdict: 'passed', isEmpty: true, report: report && { ...report, checks: skipped } };
}

/** Runners fail when the files that they get hold no test, and also when they crash. The whole command tells which. */
async function isLeftOut(executor: Executor, { checks }: Step, announce: Announce): Promise<boolean> {
  announce(`No test of ${listOf(idsOf(checks))} ran, so the whole command runs, to see whether it leaves them out too`);
  const whole = await executor.execute({ checks, whole: true });
  return passedTests(whole) && whole.report?.checks.size === 0;
}

/** A failure that the tracer may have caused says nothing, so the same step runs again without it. */
async function firstTry(executor: Executor, step: Step, announce: Announce): Promise<Execution> {
  const traced = await inDecidingOrder(executor, step, announce);
  if (traced.verdict === 'passed' || !wasSlowed(traced.traceFolder)) return traced;
  announce(
    'A test timed out while tracing slowed it, so the command runs again untraced. With `footprints: false`, the suite would run once',
  );
  return executor.execute(step);
}

/** The checks that no runner found are another shard's or group's, and no part of this start. */
async function runSteered(executor: Executor, step: Step, announce: Announce): Promise<Execution> {
  const execution = await firstTry(executor, step, announce);
  const { steering, verdict } = execution;
  if (steering?.problem !== undefined && !execution.neverRan) announce(steering.problem);
  const notFound = new Set(steering?.notFound);
  const checks = step.checks.filter(({ id }) => !notFound.has(id));
  if (checks.length > 0 || verdict === 'passed' || failedElsewhere(execution)) return { ...execution, checks };
  // A failure must lie somewhere, and one among no checks would read as that of a test which the catalog lacks.
  return { ...execution, steering: steering && { ...steering, notFound: [] } };
}

/** A build tool stops short of the packages that need one that failed. They run by name, while that shows more. */
async function* finishPackages(
  executor: Executor,
  execution: Execution,
  announce: Announce,
): AsyncGenerator<Execution, void, void> {
  const { checks, report, whole, verdict } = execution;
  const shown = checks.filter(({ id }) => report?.checks.has(id));
  const unseen = checks.filter(({ id }) => !report?.checks.has(id));
  if (unseen.length === 0 || (shown.length === 0 && (!whole || verdict === 'failed'))) return yield execution;
  yield { ...execution, checks: shown };
  announce(`Nothing shows that ${listOf(idsOf(unseen))} ran, so the command is given those packages`);
  for (const named of executor.stepsFor(unseen, false)) yield* runStep(executor, named, announce);
}

/**
 * Runs a step. Checks that it does not show then run by name, for as long as that shows more of them.
 * `earlier` are the starts of the command that passed without showing this step's checks.
 */
export async function* runStep(
  executor: Executor,
  step: Step,
  announce: Announce,
  earlier: readonly Execution[] = [],
): AsyncGenerator<Execution, void, void> {
  if (executor.job.leaveOut) return yield runSteered(executor, step, announce);
  if (step.checks.length === 0) return yield runEmptySuite(executor, step);
  const { job } = executor;
  const takesFiles = usesPlaceholder(job.run, 'files');
  const execution = await firstTry(executor, step, announce);
  const { report, verdict } = execution;
  if (report && usesPlaceholder(job.run, 'packages') && !isBlank(execution))
    return yield* finishPackages(executor, execution, announce);
  if (job.isPartial && (verdict === 'passed' || !isBlank(execution))) return yield execution;
  const isNamed = step.whole ? !takesFiles && job.full === undefined && isDivisible(job) : isDivisible(job);
  if (isNamed && isBlank(execution)) {
    const isEmpty =
      verdict === 'passed' || earlier.some(passedTests) || (takesFiles && (await isLeftOut(executor, step, announce)));
    return yield isEmpty ? asEmpty(execution) : execution;
  }
  // A runner may refuse files with no report to say why. They did not fail: they did not run.
  if (earlier.length > 0 && report?.checks.size === 0 && !showsFailure(report))
    return yield { ...execution, verdict: 'passed' };

  const isShown = ({ id }: { id: string }): boolean =>
    report?.checks.has(id) ?? (!step.whole || job.full !== undefined);
  const unseen = verdict === 'passed' && takesFiles ? step.checks.filter((check) => !isShown(check)) : [];
  if (unseen.length === 0 || (isNamed && unseen.length === step.checks.length)) return yield execution;

  yield { ...execution, checks: step.checks.filter(isShown) };
  const advice = report ? '' : '. With a report or a `full` command, the suite would run once';
  announce(`Nothing shows that ${listOf(idsOf(unseen))} ran, so the command is given the files${advice}`);
  for (const named of executor.stepsFor(unseen, false))
    yield* runStep(executor, named, announce, [...earlier, execution]);
}
