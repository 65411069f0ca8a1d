// From an exit status and a report to what became of each check.
import { toMillisecond } from '../../util/time.js';
import type { CheckResult, GroupFailure, Verdict } from './result.js';

/** What a report shows of one check. */
export interface Shown extends Pick<CheckResult, 'flaky' | 'seconds' | 'tests' | 'failures' | 'failedTests'> {
  status: Verdict | 'skipped';
}

export interface Account {
  checks: CheckResult[];
  groups: GroupFailure[];
}

/** What a report shows of a command's run. */
export interface Showing {
  checks: ReadonlyMap<string, Shown>;
  /** Failures that it puts in none of the checks. */
  strayFailures: number;
}

export function showsFailure(report: Showing | undefined): boolean {
  if (!report) return false;
  return report.strayFailures > 0 || [...report.checks.values()].some(({ status }) => status === 'failed');
}

/** An exit status may be lost, as in a pipe, so a failure that the report names is enough. */
export function verdictOf(didSucceed: boolean, report: Showing | undefined): Verdict {
  return didSucceed && !showsFailure(report) ? 'passed' : 'failed';
}

export function hasFailure({ checks, groups }: Account): boolean {
  return groups.length > 0 || checks.some(({ status }) => status === 'failed');
}

export function asGroup(ids: readonly string[], retry?: Verdict): Account {
  const [only] = ids;
  if (only !== undefined && ids.length === 1) return { checks: [{ id: only, status: 'failed', retry }], groups: [] };
  return { checks: ids.map((id) => ({ id, status: 'unknown' })), groups: [{ checks: [...ids], retry }] };
}

/**
 * A report divides the verdict among the checks. `shown` is absent when no report was asked
 * for. A failure that the report does not place stays with the whole group, whatever else the report says.
 */
export function accountFor(
  ids: readonly string[],
  verdict: Verdict,
  shown: ReadonlyMap<string, Shown> | undefined,
  seconds?: number,
): Account {
  const own = ids.length === 1 ? seconds : undefined;
  const checks = ids.map((id): CheckResult => {
    const entry = shown?.get(id);
    if (!entry) return { id, status: shown ? 'not-run' : 'passed', seconds: shown ? undefined : own };
    const { status, flaky, tests, failures, failedTests } = entry;
    return {
      id,
      tests,
      failures,
      status,
      flaky: flaky || undefined,
      seconds: own ?? (entry.seconds === undefined ? undefined : toMillisecond(entry.seconds)),
      failedTests: failedTests?.length ? failedTests : undefined,
    };
  });
  if (verdict === 'passed' || checks.some(({ status }) => status === 'failed')) return { checks, groups: [] };
  return asGroup(ids);
}

/** Adds a failure that the report shows and puts in no check: it lies among those that did not fail by name. */
export function withUnplacedFailure(account: Account): Account {
  const suspects = account.checks.filter(({ status }) => status !== 'failed').map(({ id }) => id);
  if (account.groups.length > 0 || suspects.length === 0) return account;
  const checks = account.checks.map((check): CheckResult =>
    check.status === 'failed' ? check : { id: check.id, status: 'unknown' },
  );
  return { checks, groups: [{ checks: suspects }] };
}

export function joinAccounts(accounts: readonly Account[]): Account {
  return { checks: accounts.flatMap(({ checks }) => checks), groups: accounts.flatMap(({ groups }) => groups) };
}
