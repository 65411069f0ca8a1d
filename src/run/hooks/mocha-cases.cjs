// Turns the events of a run of Mocha into a report, which is written as the process ends.
'use strict';
const path = require('node:path');

function fileOf(runnable) {
  return runnable ? runnable.file || fileOf(runnable.parent) : undefined;
}

function caseOf(test, status) {
  const flaky = typeof test.currentRetry === 'function' && test.currentRetry() > 0;
  return { file: fileOf(test), name: test.fullTitle(), ms: test.duration, status, flaky };
}

/** Files with tests that --bail or a failed hook kept from running. */
function unfinishedFiles(runner, cases) {
  const keyOf = ({ file, name }) => file + '\0' + name;
  const seen = new Set(cases.map(keyOf));
  const files = new Set();
  runner.suite.eachTest((test) => {
    const planned = caseOf(test);
    const isWanted = runner.grepTotal({ eachTest: (visit) => visit(test) }) > 0;
    if (isWanted && !seen.has(keyOf(planned))) files.add(planned.file);
  });
  return files;
}

function finalCases(runner, files, cases) {
  const failed = new Set(cases.filter(({ status }) => status === 'failed').map(({ file }) => file));
  const unfinished = failed.size > 0 ? unfinishedFiles(runner, cases) : new Set();
  const shown = new Set(cases.map(({ file }) => file));
  // Workers do not say which file failed to load, or was never started.
  const canTellEmpty = failed.size === 0 || !(runner.isParallelMode && runner.isParallelMode());
  const empty = canTellEmpty ? files.filter((file) => !shown.has(file)) : [];
  return [...cases, ...empty.map((file) => ({ file, name: '(no tests)', status: 'skipped' }))].filter(
    ({ file }) => failed.has(file) || !unfinished.has(file),
  );
}

/**
 * When a file cannot load, mocha exits before it makes a runner. The events of `suite`, or of all suites if it is their
 * prototype, tell which file that was. Returns the report, for `followRunner`.
 */
function followLoading(suite, write) {
  let loading;
  const own = Object.hasOwn(suite, 'emit') ? suite.emit : undefined;
  const emit = function (event, ...details) {
    if (event === 'pre-require') loading = details[1];
    if (event === 'post-require') loading = undefined;
    return (own || Object.getPrototypeOf(suite).emit).call(this, event, ...details);
  };
  Object.defineProperty(suite, 'emit', { value: emit, writable: true, configurable: true });
  const report = { cases: () => loading && [{ file: loading, name: '(the file failed to load)', status: 'failed' }] };
  process.on('exit', () => {
    const cases = report.cases();
    if (cases) write('mocha', cases);
  });
  return report;
}

function followRunner(runner, files, report) {
  const paths = files.map((file) => path.resolve(file));
  const cases = [];
  runner.on('pass', (test) => cases.push(caseOf(test, 'passed')));
  runner.on('pending', (test) => cases.push(caseOf(test, 'skipped')));
  runner.on('fail', (test, error) => cases.push({ ...caseOf(test, 'failed'), errors: [error] }));
  // If a test ends the process, only the failures so far are certain.
  report.cases = () => cases.filter(({ status }) => status === 'failed');
  // A test can still fail after the run ends, by calling done() twice.
  runner.once('end', () => (report.cases = () => finalCases(runner, paths, cases)));
}

module.exports = { followLoading, followRunner };
