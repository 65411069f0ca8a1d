// Divides a job's JUnit reports among its checks. docs/junit.md describes the dialects.
import { basename } from 'node:path';
import { append, sortedUnique } from '../../util/collections.js';
import { failedTests, type FailedCase, type FailedTest } from './failed-tests.js';
import { clip, MAX_STRAY_FILES } from './limits.js';
import { loadReports, type LoadedReport } from './load.js';
import { openCheckout, type Place } from './locate/checkout.js';
import { fileFinder, type FileFinder } from './locate/files.js';
import { locator } from './locate/locate.js';
import type { Target } from './locate/target.js';
import { tally, type ReportedCheck } from './tally.js';
import { NO_TESTS, type TestCase } from './test-case.js';

export type { FailedTest, Place, ReportedCheck };

export interface ReportableCheck {
  id: string;
  path?: string;
  package?: string;
}

export interface Report {
  /** `unreadable`: a file is damaged, or missing beside others. Its failures are still reported; its passes are not. */
  state: 'read' | 'missing' | 'unreadable';
  /** One short sentence. */
  error?: string;
  /** By id, only those that the report shows. */
  checks: Map<string, ReportedCheck>;
  /** All that it shows, of the given checks or not. */
  tests: number;
  /** Failures that map to no given check, or to several. */
  strayFailures: number;
  /** Test files that the report names and that are no given check. */
  strayFiles: string[];
  /** For the job's annotations. They may hold secrets, and are never stored. */
  failed?: FailedTest[];
}

function stateOf(reports: readonly LoadedReport[]): Pick<Report, 'state' | 'error'> {
  if (reports.every(({ isMissing }) => isMissing)) return { state: 'missing', error: 'No JUnit report was written.' };
  const damaged = reports.find(({ damage }) => damage !== undefined);
  if (!damaged) return { state: 'read' };
  return { state: 'unreadable', error: clip(`The report ${basename(damaged.file).slice(0, 120)} ${damaged.damage}.`) };
}

function strayFilesOf(targets: Iterable<Target>, files: FileFinder): string[] {
  const paths = new Set<string>();
  for (const { stray, isUnanchored } of targets) {
    const path = stray && isUnanchored ? files.anchor(stray) : stray;
    if (path && paths.add(path).size === MAX_STRAY_FILES) break;
  }
  return sortedUnique(paths);
}

export function unreadableReport(error: string): Report {
  return { state: 'unreadable', error: clip(error), checks: new Map(), tests: 0, strayFailures: 0, strayFiles: [] };
}

/** Never throws: what cannot be read is told in `state`. */
export async function readReports(
  files: readonly string[],
  checks: readonly ReportableCheck[],
  place: Place,
): Promise<Report> {
  const reports = await loadReports(files);
  const checkout = openCheckout(place);
  const takesAll = checks.length === 1 && checks[0]?.path === undefined;
  const placed = checks.flatMap(({ path, ...check }) =>
    path === undefined && !takesAll ? [] : { ...check, path: path === '.' ? '' : (path ?? '') },
  );
  const finder = fileFinder(placed, checkout);
  const locate = takesAll ? (): Target => ({ checks: placed }) : locator(placed, checkout, finder);

  const casesOf = new Map<string, TestCase[]>();
  const strays = new Set<Target>();
  /** Targets whose checks may have a failure that cannot be shown. */
  const uncertain = new Set<Target['checks']>();
  let strayFailures = 0;
  const failed: FailedCase[] = [];
  for (const { cases, damage } of reports) {
    for (const testCase of cases) {
      const target = locate(testCase);
      const owner = target.checks.length === 1 ? target.checks[0] : undefined;
      const isFailed = testCase.status === 'failed';
      if (isFailed || damage) uncertain.add(target.checks);
      if (owner && (isFailed || !damage)) append(casesOf, owner.id, testCase);
      if (!owner && isFailed) strayFailures++;
      if (isFailed) failed.push({ testCase, owner });
      if (target.stray && testCase.name !== NO_TESTS) strays.add(target);
    }
  }

  const state = stateOf(reports);
  // A package's cases span reports, so any lost one may have held its failure.
  if (state.state === 'unreadable') uncertain.add(placed.filter(({ path }) => checkout.isFolder(path)));
  const uncertainIds = new Set([...uncertain].flat().map(({ id }) => id));
  const shown = [...casesOf]
    .map(([id, cases]) => [id, tally(cases)] as const)
    .filter(([id, { status }]) => status === 'failed' || !uncertainIds.has(id));
  const tests = reports.flatMap(({ cases }) => cases).filter(({ status }) => status !== 'empty').length;
  return {
    ...state,
    checks: new Map(shown),
    tests,
    strayFailures,
    strayFiles: strayFilesOf(strays, finder),
    failed: failedTests(failed, checkout),
  };
}
