import { clip, MAX_FAILED_TESTS } from './limits.js';
import type { TestCase } from './test-case.js';

export interface ReportedCheck {
  /** `skipped`: the report shows it, but every case in it was skipped. */
  status: 'passed' | 'failed' | 'skipped';
  /** One of its tests passed only on a retry. */
  flaky: boolean;
  tests: number;
  failures: number;
  seconds?: number;
  /** The first few. */
  failedTests: string[];
}

export function tally(cases: readonly TestCase[]): ReportedCheck {
  const failed = cases.filter(({ status }) => status === 'failed');
  const times = cases.flatMap(({ seconds }) => seconds ?? []);
  const seconds = Math.round(times.reduce((sum, time) => sum + time, 0) * 1000) / 1000;
  return {
    status: failed.length > 0 ? 'failed' : cases.some(({ status }) => status === 'passed') ? 'passed' : 'skipped',
    flaky: cases.some(({ flaky }) => flaky),
    tests: cases.filter(({ status }) => status !== 'empty').length,
    failures: failed.length,
    ...(times.length > 0 && Number.isFinite(seconds) && { seconds }),
    failedTests: failed.slice(0, MAX_FAILED_TESTS).map(({ name, suite }) => clip(name || suite.name)),
  };
}
