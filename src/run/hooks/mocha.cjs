// Mocha takes one reporter, so this one prints what `spec` prints.
'use strict';
const fs = require('node:fs');
const path = require('node:path');
const { writeReport } = require('./report-writer.cjs');

// This file lies outside the project. The mocha that is running is found from its own entry point.
const mochaPath = require.resolve('mocha', { paths: [path.dirname(fs.realpathSync(process.argv[1])), process.cwd()] });
const { Suite, reporters } = require(mochaPath);

// When a file cannot load, mocha exits before it makes a reporter. Its loading events tell which file that was.
let loading;
const emit = Suite.prototype.emit;
Suite.prototype.emit = function (event, ...details) {
  if (event === 'pre-require') loading = details[1];
  if (event === 'post-require') loading = undefined;
  return emit.call(this, event, ...details);
};
let atExit = () => {
  if (loading) writeReport('mocha', [{ file: loading, name: '(the file failed to load)', status: 'failed' }]);
};
process.on('exit', () => atExit());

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

module.exports = class extends reporters.Spec {
  constructor(runner, options) {
    super(runner, options);
    const files = (options.files || []).map((file) => path.resolve(file));
    const cases = [];
    runner.on('pass', (test) => cases.push(caseOf(test, 'passed')));
    runner.on('pending', (test) => cases.push(caseOf(test, 'skipped')));
    runner.on('fail', (test, error) => cases.push({ ...caseOf(test, 'failed'), errors: [error] }));
    // If a test ends the process, only the failures so far are certain.
    atExit = () =>
      writeReport(
        'mocha',
        cases.filter(({ status }) => status === 'failed'),
      );
    runner.once('end', () => {
      // A test can still fail after the run ends, by calling done() twice.
      atExit = () => writeReport('mocha', finalCases(runner, files, cases));
    });
  }
};
