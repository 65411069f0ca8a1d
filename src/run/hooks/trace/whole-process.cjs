// A process or thread that does one piece of work: a file of node:test or Vitest, or a test's child.
'use strict';
const Module = require('node:module');
const { startCounting } = require('./coverage.cjs');
const { onLoad } = require('./loads.cjs');
const { afterExit } = require('./patch.cjs');
const { isOwn, realPathOf } = require('./paths.cjs');
const { guard, lineOf, newScope, state, writeLines } = require('./scopes.cjs');
const { collect, enter } = require('./scripts.cjs');
const { watchEverything, writeScopes } = require('./tracer.cjs');
const { noteTypeChecks } = require('./type-checks.cjs');

/** Flags whose files Node reads before any script runs. */
const FILE_FLAG = /(?:^|\0)--(?:env-file(?:-if-exists)?|experimental-config-file)[=\0]([^\0]+)/g;

function begin(fields) {
  const scope = newScope(fields);
  watchEverything();
  guard(() => {
    for (const path of Object.keys(Module._cache).filter(isOwn)) scope.opaque.add(path);
    for (const [, file] of process.execArgv.join('\0').matchAll(FILE_FLAG)) {
      const path = realPathOf(file);
      if (path && isOwn(path)) scope.read.add(path);
    }
    onLoad((path) => {
      if (isOwn(path)) scope.fetched.add(path);
    });
    startCounting(false);
  });
  state.current = scope;
  return scope;
}

function finish(scope) {
  state.current = undefined;
  guard(() => {
    for (const script of collect(scope)) {
      if (script.path) enter(scope, script);
      else scope.packages.add(script);
    }
    // JSON that a loader in another thread has read is found only here.
    for (const path of Object.keys(Module._cache).filter(isOwn)) scope.fetched.add(path);
    noteTypeChecks(scope);
  });
  scope.fields.isFinished = true;
  writeScopes([scope]);
}

function traceProcess(fields) {
  const scope = begin(fields);
  // A start without an end tells a killed child from one that was never traced.
  guard(() => writeLines([lineOf(scope)]));
  afterExit(() => state.current && finish(scope));
}

module.exports = { begin, finish, traceProcess };
