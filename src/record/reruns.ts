// Runs that place a failure and test it for flakiness. They classify, and never turn a job green.
import type { DispatchedCheck } from '../core/dispatch/dispatch.js';
import { accountFor, asGroup, joinAccounts, type Account } from '../core/shadow/account.js';
import type { Verdict } from '../core/shadow/result.js';
import type { Execution, Executor } from './executor.js';

export interface Rerunner {
  executor: Executor;
  /** The checks that a targeted run would run. */
  targeted: ReadonlySet<string>;
  announce: (message: string) => void;
}

const idsOf = (checks: readonly DispatchedCheck[]): string[] => checks.map(({ id }) => id);

export function accountOf({ checks, verdict, report, seconds }: Execution): Account {
  return accountFor(idsOf(checks), verdict, report?.checks, seconds);
}

async function runAgain(
  { executor, announce }: Rerunner,
  checks: readonly DispatchedCheck[],
  why: string,
): Promise<Account> {
  announce(why);
  const accounts: Account[] = [];
  for (const step of executor.stepsFor(checks, false)) accounts.push(accountOf(await executor.execute(step)));
  return joinAccounts(accounts);
}

function verdictOf({ checks }: Account, ids: readonly string[]): Verdict {
  return checks.every(({ id, status }) => status === 'passed' || !ids.includes(id)) ? 'passed' : 'failed';
}

/** For a failure that no report placed: the selected checks alone, then the skipped ones alone, as their one retry. */
async function divide(rerunner: Rerunner, selected: DispatchedCheck[], skipped: DispatchedCheck[]): Promise<Account> {
  const own =
    selected.length > 0
      ? await runAgain(
          rerunner,
          selected,
          'Running the selected checks alone, to learn whether the plan would have caught this',
        )
      : joinAccounts([]);
  const others = await runAgain(rerunner, skipped, 'Running the skipped checks once more');
  const isCaught = own.groups.length > 0 || own.checks.some(({ status }) => status === 'failed');
  const retry = verdictOf(others, idsOf(skipped));
  if (isCaught && retry === 'passed') return joinAccounts([own, others]);
  return joinAccounts([own, asGroup(idsOf(skipped), retry)]);
}

/** Settles an execution's failures among the checks that the plan skipped. */
export async function settle(rerunner: Rerunner, execution: Execution, account: Account): Promise<Account> {
  const skipped = execution.checks.filter(({ id }) => !rerunner.targeted.has(id));
  if (skipped.length === 0) return account;
  if (account.groups.length > 0)
    return divide(
      rerunner,
      execution.checks.filter(({ id }) => rerunner.targeted.has(id)),
      skipped,
    );

  const failed = new Set(account.checks.filter(({ status }) => status === 'failed').map(({ id }) => id));
  const missed = skipped.filter(({ id }) => failed.has(id));
  if (missed.length === 0) return account;
  const again = await runAgain(rerunner, missed, 'Retrying the failed checks that the plan skipped');
  const checks = account.checks.map((check) =>
    failed.has(check.id) && !rerunner.targeted.has(check.id)
      ? { ...check, retry: verdictOf(again, [check.id]) }
      : check,
  );
  return { checks, groups: [] };
}
