// Traces node:test without isolation. It has no events that come in time, so this watches two fields of its tests:
// the root's `entryFile`, which names the file that is loading, and each test's `startTime`.
'use strict';
const { AsyncResource, executionAsyncResource } = require('node:async_hooks');
const { fail, guard } = require('./scopes.cjs');
const { endLoading, endRun, runFor, startLoading, startSharedTests } = require('./shared-tests.cjs');
const { watchEverything } = require('./tracer.cjs');

let root;

function onSet(owner, key, listener) {
  let value = owner[key];
  const set = (next) => {
    value = next;
    guard(listener, next);
  };
  Object.defineProperty(owner, key, { get: () => value, set, enumerable: true, configurable: true });
}

const countHooks = () => Object.values(root.hooks ?? {}).flat().length;

function followRoot(test) {
  root = test;
  let loading;
  onSet(root, 'entryFile', (file) => {
    const hasTests = root.subtests?.some((each) => each.entryFile === loading?.file);
    if (loading) endLoading(loading.file, countHooks() > loading.hooks || !hasTests);
    loading = file ? { file, hooks: countHooks() } : undefined;
    if (file) startLoading(file);
  });
  onSet(root, 'endTime', (time) => time && endRun(true));
}

function onStart(test) {
  if (root.concurrency > 1) fail('node:test ran several test files at once in one process');
  if (root.hooks.after.includes(test)) runFor();
  else if (root.subtests.includes(test)) runFor(test.entryFile);
}

function traceWithoutIsolation() {
  watchEverything();
  startSharedTests();
  // From Node 24, preloads run inside the root test.
  if ('entryFile' in executionAsyncResource()) followRoot(executionAsyncResource());
  Object.defineProperty(AsyncResource.prototype, 'entryFile', {
    configurable: true,
    set(value) {
      Object.defineProperty(this, 'entryFile', { value, writable: true, enumerable: true, configurable: true });
      if (root) onSet(this, 'startTime', (time) => time && onStart(this));
      else followRoot(this);
    },
  });
}

module.exports = { traceWithoutIsolation };
