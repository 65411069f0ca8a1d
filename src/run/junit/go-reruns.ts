import { groupBy } from '../../util/collections.js';
import type { TestCase } from './test-case.js';

const isFailed = ({ status }: TestCase): boolean => status === 'failed';

function mergePackage(cases: readonly TestCase[]): TestCase[] {
  const tests = [...groupBy(cases, ({ name }) => name)];
  // Reruns repeat only what failed. `-count` repeats every test, and there one failure fails the run.
  const repeatsAll = tests.some(([name, runs]) => runs.length > 1 && !name.includes('/') && !runs.some(isFailed));
  return tests.flatMap(([name, runs]) => {
    const last = runs.at(-1);
    const failed = runs.find(isFailed);
    const settled = failed !== undefined && last?.status === 'passed';
    const kept = failed && (repeatsAll || !settled) ? failed : last;
    // A test's time includes that of its subtests.
    return kept ? { ...kept, flaky: settled, seconds: name.includes('/') ? undefined : kept.seconds } : [];
  });
}

/** gotestsum repeats a rerun test, failures first. In any other dialect, cases of one name are different tests. */
export function mergeGoReruns(cases: readonly TestCase[]): TestCase[] {
  const packages = groupBy(
    cases.filter(({ suite }) => suite.isGo),
    ({ suite }) => suite,
  );
  return [...cases.filter(({ suite }) => !suite.isGo), ...[...packages.values()].flatMap(mergePackage)];
}
