// Prints nothing, so it goes beside jest's `default` reporter.
'use strict';
const { writeReport } = require('./report-writer.cjs');

const STATUSES = { passed: 'passed', pending: 'skipped', skipped: 'skipped', todo: 'skipped', disabled: 'skipped' };

function casesOf(result) {
  const file = result.testFilePath;
  const cases = result.testResults.map((test) => ({
    file,
    name: test.fullName,
    ms: test.duration,
    status: STATUSES[test.status] || 'failed',
    flaky: test.invocations > 1,
    errors: test.failureMessages,
  }));
  // A file that cannot load, or whose afterAll hook throws, has no failed test to show for it.
  if (result.testExecError)
    cases.push({ file, name: '(the file failed to run)', status: 'failed', errors: [result.testExecError] });
  if (cases.length === 0) cases.push({ file, name: '(no tests)', status: 'skipped' });

  // Loading a file often takes longer than its tests, and counts when jobs are balanced.
  const { start, end } = result.perfStats || {};
  const outsideTests = end - start - cases.reduce((sum, { ms }) => sum + (ms || 0), 0);
  if (outsideTests > 0) cases[0].ms = (cases[0].ms || 0) + outsideTests;
  return cases;
}

module.exports = class {
  write = writeReport;

  onRunComplete(_contexts, { testResults }) {
    this.write('jest', testResults.flatMap(casesOf));
  }
};
