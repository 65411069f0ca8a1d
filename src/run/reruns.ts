// Runs that place a failure and test it for flakiness. They classify, and never turn a job green.
import type { DispatchedCheck } from '../core/dispatch/dispatch.js';
import { takesList } from '../core/dispatch/placeholders.js';
import { asGroup, hasFailure, joinAccounts, showsFailure, type Account } from '../core/compare/account.js';
import type { CheckResult, Verdict } from '../core/compare/result.js';
import type { Sides } from '../core/compare/sides.js';
import type { Execution, Executor } from './executor.js';
import type { Step } from './step.js';
import { accountOf, failedElsewhere, firstAccount } from './first-run.js';
import { idsOf } from '../util/collections.js';

/** One selected check that fails again shows that the plan caught the change. */
const MOST_CONFIRMED = 5;

type Checks = readonly DispatchedCheck[];

export interface Rerunner extends Sides {
  executor: Executor;
  announce: (message: string) => void;
}

export async function runAlone(
  { executor, announce }: Omit<Rerunner, keyof Sides>,
  checks: Checks,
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

/** A check may fail only after another has run, so a pass alone excuses nothing. */
async function repeat({ executor, announce }: Rerunner, { checks, whole }: Step): Promise<Execution> {
  announce('Running the same checks again, to tell a flaky failure from one that depends on their order');
  return executor.execute({ checks, whole });
}

/** Whether running `checks` alone is the same command as the step's. */
function isSameCommand({ executor: { job } }: Rerunner, step: Step, checks: Checks): boolean {
  if (job.leaveOut) return checks.length === step.checks.length;
  if (step.whole && job.full !== undefined) return false;
  return !takesList(job.run) || (!step.whole && checks.length === step.checks.length);
}

function passedIn({ checks }: Account): Set<string> {
  return new Set(idsOf(checks.filter(({ status }) => status === 'passed')));
}

/** Whether a report names each of its failures. One that only an exit status shows may be the command's own. */
function isNamed({ checks, groups }: Account): boolean {
  return groups.length === 0 && checks.every(({ status, failures }) => status !== 'failed' || failures !== undefined);
}

/** A command that fails all the same does so for a reason of its own, such as a coverage threshold. */
function clearsEveryCheck({ checks, report }: Execution): boolean {
  return report?.state === 'read' && !showsFailure(report) && checks.every(({ id }) => report.checks.has(id));
}

function withRetry({ checks, groups }: Account, retry: Verdict): Account {
  return {
    checks: checks.map((check): CheckResult => (check.status === 'failed' ? { ...check, retry } : check)),
    groups: groups.map((group) => ({ ...group, retry })),
  };
}

function replaced(account: Account, part: Account): Account {
  const ids = new Set(idsOf(part.checks));
  const groups = account.groups.filter(({ checks }) => !checks.some((id) => ids.has(id)));
  return joinAccounts([{ checks: account.checks.filter(({ id }) => !ids.has(id)), groups }, part]);
}

function sidesOf({ targeted }: Rerunner, checks: Checks): { selected: Checks; skipped: Checks } {
  return {
    selected: checks.filter(({ id }) => targeted.has(id)),
    skipped: checks.filter(({ id }) => !targeted.has(id)),
  };
}

const SELECTED_ALONE = 'Running the selected checks alone, to learn whether the plan would have caught this';

/** For failures that are known by name: each alone, and those that then pass, as they first ran. */
async function retryNamed(rerunner: Rerunner, step: Step, account: Account): Promise<Account> {
  const { targeted, missable } = rerunner;
  const failedIds = new Set(idsOf(account.checks.filter(({ status }) => status === 'failed')));
  const all = sidesOf(rerunner, step.checks);
  const failed = sidesOf(
    rerunner,
    step.checks.filter(({ id }) => failedIds.has(id)),
  );
  const toConfirm = failed.selected
    .filter(({ id }) => all.skipped.length > 0 || missable.has(id))
    .toSorted((a, b) => Number(missable.has(b.id)) - Number(missable.has(a.id)))
    .slice(0, MOST_CONFIRMED);
  const tried = [...toConfirm, ...failed.skipped];
  const passedAlone = passedIn(await runAlone(rerunner, tried, 'Retrying the failed checks'));
  const isCaught = toConfirm.some(({ id }) => !passedAlone.has(id));
  const isUncertain = tried.some(
    ({ id }) => passedAlone.has(id) && (!targeted.has(id) || (!isCaught && all.skipped.length > 0)),
  );
  const excused = isSameCommand(rerunner, step, tried)
    ? passedAlone
    : new Set(isUncertain ? passedIn(firstAccount(await repeat(rerunner, step))) : []);
  const retries = new Map(
    tried.map(({ id }): [string, Verdict | undefined] => {
      if (!passedAlone.has(id)) return [id, 'failed'];
      return [id, excused.has(id) ? 'passed' : targeted.has(id) ? undefined : 'failed'];
    }),
  );
  const retried = { ...account, checks: account.checks.map((check) => ({ ...check, retry: retries.get(check.id) })) };

  // A selected check that fails only beside skipped ones passes in a targeted run.
  const needsCompany = isUncertain && !isCaught && toConfirm.some(({ id }) => !excused.has(id));
  const company = all.skipped.filter(({ id }) => !failedIds.has(id));
  if (!needsCompany || company.length === 0 || account.groups.length > 0) return retried;
  if (hasFailure(await runAlone(rerunner, all.selected, SELECTED_ALONE))) return retried;
  return replaced(retried, asGroup(idsOf(company), 'failed'));
}

/** For a failure that no report placed: the selected suspects alone, then the skipped ones. Undefined if still in doubt. */
async function divide(
  rerunner: Rerunner,
  step: Step,
  suspects: Checks,
  isExplained: boolean,
): Promise<Account | undefined> {
  const { selected, skipped } = sidesOf(rerunner, suspects);
  if (skipped.length === 0 && !selected.some(({ id }) => rerunner.missable.has(id))) return undefined;
  const own = withRetry(await runAlone(rerunner, selected, SELECTED_ALONE), 'failed');
  if (skipped.length === 0) return hasFailure(own) ? own : undefined;
  const others = await runAlone(rerunner, skipped, 'Running the skipped checks once more');
  if (hasFailure(others)) {
    if (isNamed(others)) return joinAccounts([own, withRetry(others, 'failed')]);
    // When both halves fail and nothing says where, the command may fail whatever it is given.
    return hasFailure(own) && !isNamed(own) ? undefined : joinAccounts([own, asGroup(idsOf(skipped), 'failed')]);
  }
  if (isExplained || hasFailure(own)) return joinAccounts([own, others]);
  if (others.checks.some(({ status }) => status === 'not-run')) return undefined;
  const again = isSameCommand(rerunner, step, skipped) ? undefined : await repeat(rerunner, step);
  if (again?.verdict === 'failed' && clearsEveryCheck(again)) return undefined;
  return joinAccounts([own, asGroup(idsOf(skipped), again?.verdict ?? 'passed')]);
}

/** Learns on which side of the plan an execution's failures lie, and whether they stay. */
export async function settle(rerunner: Rerunner, execution: Execution, account: Account): Promise<Account> {
  // A runner that is not steered would run everything each time.
  if (execution.steering?.problem !== undefined) return account;
  const ids = new Set(account.groups.flatMap(({ checks }) => checks));
  const suspects = execution.checks.filter(({ id }) => ids.has(id));
  const isExplained = account.checks.some(({ status }) => status === 'failed');
  const retried = isExplained ? await retryNamed(rerunner, execution, account) : account;
  const divided = await divide(rerunner, execution, suspects, isExplained);
  return divided ? replaced(retried, divided) : retried;
}

/**
 * For a job that ran out of time in the first of `steps`. If what the plan selected of them ends in time and passes,
 * a targeted run would have passed, and the hang lies with the skipped checks.
 */
export async function placeHang(rerunner: Rerunner, steps: readonly Step[]): Promise<Account> {
  const { skipped } = sidesOf(rerunner, steps[0]?.checks ?? []);
  if (skipped.length === 0) return joinAccounts([]);
  const { selected } = sidesOf(
    rerunner,
    steps.flatMap(({ checks }) => checks),
  );
  const own = await runAlone(rerunner, selected, SELECTED_ALONE);
  return hasFailure(own) ? own : joinAccounts([own, asGroup(idsOf(skipped))]);
}
