// The test files of a process that loads them all, and then runs them one after another.
'use strict';
const { resolve } = require('node:path');
const { afterExit } = require('./patch.cjs');
const { realPathOf } = require('./paths.cjs');
const { inheritOpen, state } = require('./scopes.cjs');
const { moduleScope } = require('./shared-modules.cjs');
const shared = require('./shared-process.cjs');

const { addScope, switchTo } = shared;

/** By the path that the runner knows: `{ path, load, run, test }`, where `test` is set once one of its tests starts. */
const files = new Map();
/** What serves every test file. */
let common;
/** From the end of one file's load to the start of the next, where as a rule nothing runs. */
let between;

function startSharedTests() {
  common = shared.startSharing();
  between = addScope();
  // A global teardown runs after the last test.
  afterExit(() => files.size > 0 && shared.writeShared(true));
}

function startLoading(file) {
  const path = realPathOf(resolve(file)) ?? file;
  shared.testFiles.add(path);
  if (!files.has(file)) files.set(file, { path, load: addScope(), run: addScope() });
  const { load } = files.get(file);
  load.includes.add(moduleScope(path).id);
  shared.setRunning(false);
  switchTo(load, state.current === common);
}

/** A file `servesAll` if it adds a hook outside any suite, or has no tests and so is there to set things up. */
function endLoading(file, servesAll) {
  if (!files.has(file)) return;
  const { path, load } = files.get(file);
  if (servesAll) common.includes.add(load.id);
  // The end of a CommonJS module's load has been taken.
  switchTo(between, !shared.isCommonJs(path));
}

/** What follows is the work of `file`, or without one, of all. */
function runFor(file) {
  const known = files.get(file);
  shared.setRunning(true);
  if (known && known.run !== state.current) inheritOpen(known.run);
  switchTo(known?.run ?? common);
  if (known) known.test ??= addScope({ test: known.path });
}

function endRun(isFinished) {
  for (const { test, load, run } of files.values()) {
    if (!test || test.fields.isFinished !== undefined) continue;
    Object.assign(test.fields, { isFinished, sharesModules: files.size > 1 });
    for (const { id } of [common, between, load, run]) test.includes.add(id);
  }
}

module.exports = { endLoading, endRun, hasFiles: () => files.size > 0, runFor, startLoading, startSharedTests };
