// Prints nothing, so it goes beside `spec`.
'use strict';
const path = require('node:path');
const { fileURLToPath } = require('node:url');
const { writeReport } = require('./report-writer.cjs');

const WHOLE_FILE = 'the file as a whole';

function fileOf({ file }) {
  return file && file.startsWith('file:') ? fileURLToPath(file) : file;
}

/** The runner wraps each file in a test that bears the file's name. */
function isFileTest(data) {
  return data.nesting === 0 && typeof data.name === 'string' && path.resolve(data.name) === fileOf(data);
}

function caseOf(type, data) {
  const { type: kind, error, duration_ms: ms } = data.details || {};
  // A test marked todo may fail without failing the run.
  const isTodo = data.todo !== undefined && data.todo !== false;
  const isSkipped = data.skip !== undefined && data.skip !== false;
  const status = type === 'test:fail' && !isTodo ? 'failed' : isTodo || isSkipped ? 'skipped' : 'passed';
  // A suite counts only for what its tests do not show: that it was skipped, or failed by itself.
  if (kind === 'suite' && (error ? error.failureType === 'subtestsFailed' : status === 'passed')) return undefined;
  const name = isFileTest(data) ? WHOLE_FILE : data.name;
  // The runner wraps what a test threw.
  return { file: fileOf(data), name, ms, status, errors: [error && (error.cause || error)] };
}

/**
 * A case names the place of its test() call, which may be a shared module. The outcome of each file's process is
 * certain, so it fills in for cases that cannot be traced to their file.
 */
function reconcile(cases, outcomes) {
  const isAccountedFor = [...outcomes.values()].some(({ failureType }) => failureType === 'subtestsFailed');
  const kept = cases.filter(({ file, status }) => outcomes.has(file) || (status === 'failed' && !isAccountedFor));
  const byFile = new Map([...outcomes.keys()].map((file) => [file, []]));
  for (const one of kept) if (byFile.has(one.file)) byFile.get(one.file).push(one);
  for (const [file, outcome] of outcomes) {
    const own = byFile.get(file);
    const hidesFailure = outcome.status === 'failed' && !own.some(({ status }) => status === 'failed');
    // Tests overlap and nest, so the process's time stands for all of them.
    for (const one of own) one.ms = undefined;
    if (own.length === 0 || hidesFailure) kept.push(outcome);
    else own[0].ms = outcome.ms;
  }
  return kept;
}

function caseCollector() {
  const cases = [];
  const outcomes = new Map();
  let traced = 0;
  const add = (type, data) => {
    if (type === 'test:pass' || type === 'test:fail') {
      const one = caseOf(type, data);
      if (one) cases.push(one);
      if (isFileTest(data)) traced = cases.length;
    } else if (type === 'test:summary' && data.file) {
      // From Node 22, a summary follows the cases of each file that ran to its end.
      for (const one of cases.slice(traced)) if (!outcomes.has(one.file)) one.file = fileOf(data);
      traced = cases.length;
    } else if (type === 'test:complete' && isFileTest(data)) {
      const { passed, error, duration_ms: ms } = data.details;
      const file = fileOf(data);
      const status = passed ? 'passed' : 'failed';
      outcomes.set(file, { file, name: WHOLE_FILE, ms, status, failureType: error && error.failureType });
    }
  };
  // Without process isolation, files have no outcomes of their own.
  return { add, cases: () => (outcomes.size > 0 ? reconcile(cases, outcomes) : cases) };
}

// oxlint-disable-next-line require-yield -- Node takes a generator as a reporter, and this one prints nothing.
module.exports = async function* (events) {
  const collector = caseCollector();
  for await (const { type, data } of events) collector.add(type, data);
  writeReport('node:test', collector.cases());
};
module.exports.caseCollector = caseCollector;
