// Traces Mocha, which loads all test files and then runs them, in one process or in each parallel worker.
'use strict';
const { dirname, join, resolve } = require('node:path');
const { afterExit, watch } = require('./patch.cjs');
const { realPathOf } = require('./paths.cjs');
const { checkVersion, state } = require('./scopes.cjs');
const { moduleScope } = require('./shared-modules.cjs');
const {
  addScope,
  isCommonJs,
  setRunning,
  startSharing,
  switchTo,
  testFiles,
  writeShared,
} = require('./shared-process.cjs');
const { versionAt, watchEverything } = require('./tracer.cjs');

const OWN_SCRIPT = /[\\/]mocha[\\/]lib[\\/](cli|nodejs)[\\/]/;
const HOOKS = ['_beforeAll', '_beforeEach', '_afterAll', '_afterEach'];

/** By the path that Mocha knows: `{ path, load, run, test }`, where `test` is set once one of its tests is reported. */
const files = new Map();
let common;
/** From the end of one file's load to the start of the next, where nothing runs. */
let between;
let rootHooks = 0;

const countHooks = (suite) => HOOKS.reduce((sum, name) => sum + suite[name].length, 0);
const hasTests = (suite, file) => [...suite.tests, ...suite.suites].some((each) => each.file === file);

function onRootSuite(event, file, suite) {
  if (event === 'pre-require' && typeof file === 'string') {
    const path = realPathOf(resolve(file)) ?? file;
    testFiles.add(path);
    if (!files.has(file)) files.set(file, { path, load: addScope(), run: addScope() });
    const { load } = files.get(file);
    load.includes.add(moduleScope(path).id);
    setRunning(false);
    switchTo(load, state.current === common);
    rootHooks = countHooks(suite);
  } else if (event === 'post-require' && files.has(file)) {
    const { path, load } = files.get(file);
    // A hook outside any suite runs for every file, and a file without tests is there to set things up.
    if (countHooks(suite) > rootHooks || !hasTests(suite, file)) common.includes.add(load.id);
    // The end of a CommonJS module's load has been taken.
    switchTo(between, !isCommonJs(path));
  }
}

/** Tests that a helper declares belong to the file whose suite holds them. */
function fileOf(item) {
  return item.parent && !item.parent.root ? fileOf(item.parent) : files.get(item.file);
}

function onRunner(event, item, runner) {
  if (event === 'start') {
    setRunning(true);
    switchTo(common);
  } else if (event === 'hook' && item.parent?.root && !/^"\w+ each"/.test(item.title)) switchTo(common);
  else if (event === 'test' || event === 'pending' || (event === 'suite' && !item.root)) {
    const file = fileOf(item);
    switchTo(file?.run ?? common);
    if (file) file.test ??= addScope({ test: file.path });
  } else if (event === 'end') {
    switchTo(common);
    finish(!runner._abort && !(runner.failures > 0 && runner.suite.bail()));
  }
}

function finish(isFinished) {
  for (const { test, load, run } of files.values()) {
    if (!test || test.fields.isFinished !== undefined) continue;
    Object.assign(test.fields, { isFinished, sharesModules: files.size > 1 });
    for (const { id } of [common, between, load, run]) test.includes.add(id);
  }
  if (files.size > 0) writeShared();
}

/** Starts tracing, and returns the function that takes Mocha's module once it has loaded. */
function traceMocha() {
  watchEverything((args) => files.size === 0 && args.some((arg) => OWN_SCRIPT.test(arg)));
  common = startSharing();
  between = addScope();
  return ({ exports: Mocha, filename }) => {
    checkVersion('Mocha', versionAt(join(dirname(filename), '../package.json')), [10, 11, 12]);
    watch(Mocha.Suite.prototype, 'emit', ([event, , file], suite) => suite.root && onRootSuite(event, file, suite));
    watch(Mocha.Runner.prototype, 'emit', ([event, item], runner) => onRunner(event, item, runner));
    // A global teardown runs after the end.
    afterExit(() => files.size > 0 && writeShared(true));
  };
}

module.exports = { traceMocha };
