// A suite's `retries`. Only a pass of the same command turns a failure green, since a check may fail only after
// another, and a command that failed may have stopped before its later parts.
import { hasFailure, joinAccounts, type Account } from '../core/compare/account.js';
import type { CheckResult } from '../core/compare/result.js';
import { takesList } from '../core/dispatch/placeholders.js';
import { idsOf } from '../util/collections.js';
import { listOf } from '../util/words.js';
import type { Execution, Executor } from './executor.js';
import { firstAccount, runStep } from './first-run.js';
import { runAlone } from './reruns.js';
import type { Step } from './step.js';

type Announce = (message: string) => void;

export interface Retried {
  account: Account;
  /** Every check that failed is one that the job's `retries` forgive. */
  isGreen: boolean;
}

const accountOfAll = (executions: readonly Execution[]): Account => joinAccounts(executions.map(firstAccount));

/** None where a failure lies in no one check, which nothing could then be known to excuse. */
function failedIn({ checks, groups }: Account): string[] {
  return groups.length > 0 ? [] : idsOf(checks.filter(({ status }) => status === 'failed'));
}

function conclusion(first: Account, last: Account, failed: ReadonlySet<string>, forgiven: readonly string[]): Retried {
  const isGreen = [...failed].every((id) => forgiven.includes(id));
  const marked = (check: CheckResult): CheckResult => {
    if (!failed.has(check.id)) return check;
    return check.status === 'failed' ? { ...check, retry: 'passed' } : { ...check, flaky: true };
  };
  return { isGreen, account: { checks: (isGreen ? last : first).checks.map(marked), groups: [] } };
}

/** Undefined unless the step failed, and then passed. */
export async function retry(
  executor: Executor,
  step: Step,
  executions: readonly Execution[],
  announce: Announce,
): Promise<Retried | undefined> {
  const { retries, run, leaveOut } = executor.job;
  const first = accountOfAll(executions);
  const canRunAlone = leaveOut ? executions.every(({ steering }) => !steering?.problem) : takesList(run);
  const failed = new Set<string>();
  let latest = failedIn(first);
  for (let turn = 1; retries && turn <= retries.times && latest.length > 0; turn++) {
    for (const id of latest) failed.add(id);
    const checks = step.checks.filter(({ id }) => latest.includes(id));
    const label = `Retry ${turn} of ${retries.times}`;
    // Most failures are real, and this shows it at less cost.
    const isPart = canRunAlone && checks.length < step.checks.length;
    if (isPart && hasFailure(await runAlone({ executor, announce }, checks, `${label}: ${listOf(latest)}`))) continue;

    announce(`${label}: the same command as at first`);
    const again: Execution[] = [];
    for await (const execution of runStep(executor, step, announce)) again.push(execution);
    const last = accountOfAll(again);
    const passed = new Set(idsOf(last.checks.filter(({ status }) => status === 'passed')));
    const ranAll = first.checks.every(({ id, status }) => passed.has(id) || !(status === 'passed' || failed.has(id)));
    if (ranAll && again.every(({ verdict }) => verdict === 'passed'))
      return conclusion(first, last, failed, retries.forgiven);
    latest = failedIn(last);
  }
  return undefined;
}
