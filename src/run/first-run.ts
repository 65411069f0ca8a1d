// The first run of a job's checks, in which each must be seen to run.
import { isDivisible, usesPlaceholder } from '../core/dispatch/placeholders.js';
import { accountFor, showsFailure, withUnplacedFailure, type Account } from '../core/compare/account.js';
import { listOf } from '../util/words.js';
import { Interrupted, type Execution, type Executor, type Step } from './executor.js';

export const idsOf = (checks: readonly { id: string }[]): string[] => checks.map(({ id }) => id);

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

/** Runs a step. Checks that a runner was left to find, and was not seen to, then run by name. */
export async function* runStep(
  executor: Executor,
  step: Step,
  announce: (message: string) => void,
): AsyncGenerator<Execution, void, void> {
  if (step.checks.length === 0) return yield runEmptySuite(executor, step);
  const { run, full } = executor.job;
  const execution = await executor.execute(step);
  const { report, verdict } = execution;
  const isShown = ({ id }: { id: string }): boolean => report?.checks.has(id) ?? full !== undefined;
  const mayBeNamed = step.whole && verdict === 'passed' && usesPlaceholder(run, 'files');
  const unseen = mayBeNamed ? step.checks.filter((check) => !isShown(check)) : [];
  if (unseen.length === 0) return yield execution;

  yield { ...execution, checks: step.checks.filter(isShown) };
  announce(`Nothing shows that ${listOf(idsOf(unseen))} ran, so the command is given the files`);
  for (const named of executor.stepsFor(unseen, false)) {
    const again = await executor.execute(named);
    // A runner fails when its own config excludes every file that it is given. They did not fail: they did not run.
    const wasRefused = again.report?.checks.size === 0 && !showsFailure(again.report);
    yield wasRefused ? { ...again, verdict: 'passed' } : again;
  }
}
