// What a tool showed of each package, as a report.
import type { DispatchedCheck } from '../../core/dispatch/dispatch.js';
import { sumOf } from '../../util/collections.js';
import { failedTests, type FailedCase } from '../junit/failed-tests.js';
import type { Report } from '../junit/index.js';
import { loadReports } from '../junit/load.js';
import { openCheckout } from '../junit/locate/checkout.js';
import { tally, type ReportedCheck } from '../junit/tally.js';
import type { TestCase } from '../junit/test-case.js';
import { findReports } from '../report-files.js';
import { folderOfCheck, type ToolStep } from './tool.js';

export interface Outcome {
  /** `skipped`: the tool has nothing to build of it here. Absent while it has not ended. */
  status?: ReportedCheck['status'];
  cases: TestCase[];
  seconds?: number;
}

export function testCase(name: string, status: TestCase['status'], seconds?: number): TestCase {
  return { name, classname: '', suite: { name: '', isGo: false }, status, flaky: false, seconds };
}

/** A tool that passes a package has retried what failed in it, or was told to let that pass. */
function checkOf({ status, cases, seconds }: Required<Pick<Outcome, 'status'>> & Outcome): ReportedCheck {
  const excused = (each: TestCase): TestCase =>
    each.status === 'failed' ? { ...each, status: 'passed', flaky: true } : each;
  const counted = tally(status === 'failed' ? cases : cases.map(excused));
  const isAllSkipped = status === 'passed' && counted.tests > 0 && counted.status === 'skipped';
  return { ...counted, status: isAllSkipped ? 'skipped' : status, seconds: seconds ?? counted.seconds };
}

/** `hasStray`: something failed that is none of the step's packages. */
export async function reportOf(
  step: ToolStep,
  outcomeOf: (check: DispatchedCheck) => Outcome | Promise<Outcome>,
  didSucceed: boolean,
  hasStray = false,
): Promise<Report> {
  const checks = new Map<string, ReportedCheck>();
  const failed: FailedCase[] = [];
  for (const check of step.checks) {
    const { status, ...outcome } = await outcomeOf(check);
    if (status === undefined) continue;
    checks.set(check.id, checkOf({ ...outcome, status: didSucceed && status === 'failed' ? 'passed' : status }));
    const owner = { id: check.id, path: folderOfCheck(check) };
    for (const each of didSucceed ? [] : outcome.cases)
      if (each.status === 'failed') failed.push({ testCase: each, owner });
  }
  const shown = [...checks.values()];
  return {
    state: 'read',
    checks,
    tests: sumOf(shown, ({ tests }) => tests),
    strayFailures: Number(!didSucceed && (hasStray || !shown.some(({ status }) => status === 'failed'))),
    strayFiles: [],
    failed: failedTests(failed, openCheckout(step)),
  };
}

/** The cases of the JUnit reports that were written under a folder. They only add names and counts to the tool's own word. */
export async function casesUnder(folder: string, globs: readonly string[], since: number): Promise<TestCase[]> {
  return (await loadReports(findReports(folder, globs, since))).flatMap(({ cases }) => cases);
}
