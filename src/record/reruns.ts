// Runs that place a failure and test it for flakiness. They classify, and never turn a job green.
import type { DispatchedCheck } from '../core/dispatch/dispatch.js';
import { accountFor, asGroup, joinAccounts, withUnplacedFailure, type Account } from '../core/shadow/account.js';
import type { CheckResult, Verdict } from '../core/shadow/result.js';
import type { Execution, Executor } from './executor.js';

export interface Rerunner {
  executor: Executor;
  /** The checks that a targeted run would run. */
  targeted: ReadonlySet<string>;
  announce: (message: string) => void;
}

const idsOf = (checks: readonly DispatchedCheck[]): string[] => checks.map(({ id }) => id);

export function accountOf({ checks, verdict, report, seconds }: Execution): Account {
  const account = accountFor(idsOf(checks), verdict, report?.checks, seconds);
  const isUnplaced =
    verdict === 'failed' && report !== undefined && report.strayFailures > 0 && report.strayFiles.length === 0;
  return isUnplaced ? withUnplacedFailure(account) : account;
}

/** A failure in a file that the runner picked up beside those that it was given. */
export function failedElsewhere({ verdict, report }: Execution): boolean {
  return verdict === 'failed' && report?.state === 'read' && report.strayFailures > 0 && report.strayFiles.length > 0;
}

async function runAgain(
  { executor, announce }: Rerunner,
  checks: readonly DispatchedCheck[],
  why: string,
): Promise<Account> {
  const accounts: Account[] = [];
  if (checks.length === 0) return joinAccounts(accounts);
  announce(why);
  for (const step of executor.stepsFor(checks, false)) {
    const execution = await executor.execute(step);
    accounts.push(accountOf(failedElsewhere(execution) ? { ...execution, verdict: 'passed' } : execution));
  }
  return joinAccounts(accounts);
}

function hasFailure({ checks, groups }: Account): boolean {
  return groups.length > 0 || checks.some(({ status }) => status === 'failed');
}

/** Whether a report names each of its failures. One that only an exit status shows may be the command's own. */
function isNamed({ checks, groups }: Account): boolean {
  return groups.length === 0 && checks.every(({ status, failures }) => status !== 'failed' || failures !== undefined);
}

/** For a failure that no report placed: the selected checks alone, then the skipped ones alone, as their one retry. */
async function divide(
  rerunner: Rerunner,
  suspects: readonly DispatchedCheck[],
  isExplained: boolean,
): Promise<Account | undefined> {
  const skipped = suspects.filter(({ id }) => !rerunner.targeted.has(id));
  if (skipped.length === 0) return undefined;
  const selected = suspects.filter(({ id }) => rerunner.targeted.has(id));
  const own = await runAgain(
    rerunner,
    selected,
    'Running the selected checks alone, to learn whether the plan would have caught this',
  );
  const others = await runAgain(rerunner, skipped, 'Running the skipped checks once more');
  if (!hasFailure(others)) {
    const didRun = others.checks.every(({ status }) => status !== 'not-run');
    return joinAccounts([own, isExplained || hasFailure(own) || !didRun ? others : asGroup(idsOf(skipped), 'passed')]);
  }
  if (isNamed(others)) {
    const checks = others.checks.map((check): CheckResult =>
      check.status === 'failed' ? { ...check, retry: 'failed' } : check,
    );
    return joinAccounts([own, { checks, groups: [] }]);
  }
  // When both halves fail and nothing says where, the command may fail whatever it is given.
  return hasFailure(own) && !isNamed(own) ? undefined : joinAccounts([own, asGroup(idsOf(skipped), 'failed')]);
}

/** Settles an execution's failures among the checks that the plan skipped. */
export async function settle(rerunner: Rerunner, execution: Execution, account: Account): Promise<Account> {
  const suspects = new Set(account.groups.flatMap(({ checks }) => checks));
  const failed = new Set(account.checks.filter(({ status }) => status === 'failed').map(({ id }) => id));
  const missed = execution.checks.filter(({ id }) => failed.has(id) && !rerunner.targeted.has(id));
  const again = await runAgain(rerunner, missed, 'Retrying the failed checks that the plan skipped');
  const retries = new Map(
    again.checks.map(({ id, status }): [string, Verdict] => [id, status === 'passed' ? 'passed' : 'failed']),
  );
  const checks = account.checks.map((check) => ({ ...check, retry: retries.get(check.id) }));

  const divided = await divide(
    rerunner,
    execution.checks.filter(({ id }) => suspects.has(id)),
    failed.size > 0,
  );
  if (!divided) return { checks, groups: account.groups };
  const settled = joinAccounts([{ checks: checks.filter(({ id }) => !suspects.has(id)), groups: [] }, divided]);
  return hasFailure(settled) ? settled : { checks, groups: account.groups };
}
