// Prints nothing, so it goes beside vitest's `default` reporter. Vitest's own JUnit reporter lets a project's config
// move the report, and marks neither retries nor, in some versions, unhandled errors.
'use strict';
const { writeReport } = require('./report-writer.cjs');

/** `stacks` has the lines of the source, where `stack` may have those of the transformed code. */
function describe({ name = 'Error', message, diff, stack, stacks = [] }) {
  const frames = stacks.map(({ file, line, column }) => '    at ' + file + ':' + line + ':' + column);
  const trace = frames.length > 0 ? frames : String(stack).match(/^\s+at .*/gm) || [];
  return [name + ': ' + message, diff, ...trace].filter(Boolean).join('\n');
}

function casesOf(task, file, titles) {
  const { state, errors: thrown = [], duration: ms, retryCount } = task.result || {};
  const errors = thrown.filter(Boolean).map(describe);
  const name = titles.join(' > ') || 'the file as a whole';
  const isSkipped = state === 'skip' || task.mode === 'skip' || task.mode === 'todo';
  const status = state === 'fail' ? 'failed' : isSkipped ? 'skipped' : state === 'pass' ? 'passed' : 'unfinished';
  if (!task.tasks) return [{ file, name, ms, status, flaky: retryCount > 0, errors }];

  const cases = task.tasks.flatMap((child) => casesOf(child, file, [...titles, child.name]));
  // A hook, a load error or a type error outside any test fails the suite alone.
  const failsAlone = status === 'failed' && (errors.length > 0 || !cases.some((one) => one.status === 'failed'));
  return failsAlone || (cases.length === 0 && titles.length === 0) ? [...cases, { file, name, status, errors }] : cases;
}

function casesOfFile(task, wasCut) {
  const cases = casesOf(task, task.filepath, []);
  const setup = ['environmentLoad', 'prepareDuration', 'setupDuration', 'collectDuration'];
  // Loading a file often takes longer than its tests, and counts when jobs are balanced.
  cases[0].ms = setup.reduce((sum, phase) => sum + (task[phase] || 0), cases[0].ms || 0);
  const has = (status) => cases.some((one) => one.status === status);
  if (has('failed')) return cases.filter(({ status }) => status !== 'unfinished');
  // --bail marks the tests that it cancels as skipped. A file that did not finish is not shown.
  return has('unfinished') || (wasCut && has('skipped')) ? [] : cases;
}

module.exports = class {
  write = writeReport;

  onInit(vitest) {
    this.bails = vitest.config.bail > 0;
  }

  // From vitest 3.
  onTestRunEnd(modules, errors) {
    this.onFinished(
      modules.map(({ task }) => task),
      errors,
    );
  }

  onFinished(files = [], errors = []) {
    const wasCut = this.bails && files.some(({ result }) => result && result.state === 'fail');
    // An unhandled error names the file that was running at the time, which need not be its cause.
    const unhandled = errors.map((error) => ({ name: '(unhandled error)', status: 'failed', errors: [error] }));
    this.write('vitest', [...files.flatMap((task) => casesOfFile(task, wasCut)), ...unhandled]);
  }
};
