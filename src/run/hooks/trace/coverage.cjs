// Takes V8's counts of function calls. An isolate has one set of them, and each take resets it, so a user's own
// coverage is read as it passes, and never taken from under it.
'use strict';
const { Session } = require('node:inspector');
const { join } = require('node:path');
const { takeCoverage } = require('node:v8');
const { threadId } = require('node:worker_threads');
const { inPackages, isCalledBy } = require('./callers.cjs');
const { watch } = require('./patch.cjs');
const { attempt, entriesOf, textOf } = require('./paths.cjs');
const { fail, guard, state } = require('./scopes.cjs');

const { parse } = JSON;
const { connect, post } = Session.prototype;

/** They stop counting once the tests have run. */
const RUNNERS_COVERAGE = inPackages(['collect-v8-coverage', '@vitest/coverage-v8']);

/**
 * Under c8 and `--experimental-test-coverage`, Node counts from the start, and writes each take to this folder. There
 * must be only one, at the end: the parts of a run do not add up to the same branches.
 */
const nodeFolder = process.env.NODE_V8_COVERAGE;

let session;
/** Only the session that started the counting may take it. */
let usersSession;
let mode;
/** Who has V8 counting: 'tracer', 'user' or nobody. */
let owner;
/** Scripts with their counts, as taken since the last `drain`. */
let taken = [];

/** A session of the same thread answers at once. */
function ask(method, params, through) {
  if (!session) connect.call((session = new Session()));
  let answer;
  post.call(through ?? session, method, params, (error, result) => (answer = { error, result }));
  if (answer.error) throw answer.error;
  return answer.result;
}

function readNodeFiles() {
  const pattern = new RegExp(`^coverage-${process.pid}-\\d+-${threadId}\\.json$`);
  const names = entriesOf(nodeFolder)
    .map(({ name }) => name)
    .filter((name) => pattern.test(name));
  if (names.length === 0) fail("the tracer could not read Node's own coverage");
  for (const name of names) taken.push(...parse(textOf(join(nodeFolder, name))).result);
}

function take() {
  if (nodeFolder) {
    takeCoverage();
    readNodeFiles();
  } else if (owner) taken.push(...ask('Profiler.takePreciseCoverage', undefined, usersSession).result);
}

function arm() {
  if (nodeFolder || owner) return;
  ask('Profiler.enable');
  ask('Profiler.startPreciseCoverage', mode);
  owner = 'tracer';
}

/** A session that has used the profiler stops the counting for all when it ends. */
function beforeStop() {
  if (nodeFolder) return fail("the tests stopped V8's coverage");
  take();
  owner = usersSession = undefined;
  return isCalledBy(RUNNERS_COVERAGE) ? undefined : arm;
}

function shareWithUser() {
  const profilers = new WeakSet();
  watch(Session.prototype, 'post', (args, self) => {
    const [method] = args;
    if (method === 'Profiler.enable') profilers.add(self);
    if (method === 'Profiler.stopPreciseCoverage' || method === 'Profiler.disable') return beforeStop();
    if (method === 'Profiler.startPreciseCoverage') {
      take();
      // After a take in binary mode, V8 has let go of the counters, and finds them again only after a stop.
      if (owner === 'tracer') ask('Profiler.stopPreciseCoverage');
      [owner, usersSession] = ['user', self];
    }
    if (method === 'Profiler.takePreciseCoverage') {
      const at = args.findLastIndex((arg) => typeof arg === 'function');
      const callback = args[at];
      if (!callback) return fail("the tests took V8's coverage");
      args[at] = (error, answer) => {
        guard(() => taken.push(...structuredClone(answer.result)));
        callback(error, answer);
      };
    }
    return undefined;
  });
  watch(Session.prototype, 'disconnect', (_, self) => profilers.delete(self) && beforeStop());
}

/**
 * V8 has two modes. In the binary one, code runs at full speed, but a function is reported once, and arming it again
 * walks the heap. With `callCount` every take is fresh, but nothing is optimized.
 */
function startCounting(callCount) {
  if (!mode) shareWithUser();
  mode = { callCount, detailed: false };
  if (!nodeFolder && process.execArgv.includes('--experimental-test-coverage')) {
    fail("Node's own coverage cannot be shared in this process");
  }
  if (!state.error) arm();
}

/** To follow a `drain`, so that the next one tells all that ran in between. */
function restartCounting(callCount) {
  if (owner === 'user') return fail("the tests use V8's coverage themselves");
  if (callCount && mode.callCount) return undefined;
  ask('Profiler.stopPreciseCoverage');
  owner = undefined;
  return startCounting(callCount);
}

function drain() {
  if (!state.error) take();
  const scripts = taken;
  taken = [];
  return scripts;
}

/** The text that V8 compiled, for each script that it still has. */
function sourcesOf(scriptIds) {
  ask('Debugger.enable');
  ask('Debugger.setSkipAllPauses', { skip: true });
  const sources = scriptIds.map((scriptId) =>
    attempt(() => ask('Debugger.getScriptSource', { scriptId }).scriptSource),
  );
  // Turning the debugger off drops the counters of blocks.
  if (!nodeFolder && owner !== 'user') ask('Debugger.disable');
  return sources;
}

module.exports = { isNodeCounting: Boolean(nodeFolder), drain, restartCounting, sourcesOf, startCounting };
