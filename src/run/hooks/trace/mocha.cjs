// Traces Mocha, in its one process or in each parallel worker, by the events of its root suite and its runner.
'use strict';
const { writeFileSync } = require('node:fs');
const { dirname, join } = require('node:path');
const { settings } = require('./environment.cjs');
const { isSlowedDown } = require('./pace.cjs');
const { watch } = require('./patch.cjs');
const { checkVersion } = require('./scopes.cjs');
const { writeShared } = require('./shared-process.cjs');
const { endLoading, endRun, hasFiles, runFor, startLoading, startSharedTests } = require('./shared-tests.cjs');
const { versionAt, watchEverything } = require('./tracer.cjs');

const OWN_SCRIPT = /[\\/]mocha[\\/]lib[\\/](cli|nodejs)[\\/]/;
const HOOKS = ['_beforeAll', '_beforeEach', '_afterAll', '_afterEach'];

let rootHooks = 0;

const countHooks = (suite) => HOOKS.reduce((sum, name) => sum + suite[name].length, 0);
const hasTests = (suite, file) => [...suite.tests, ...suite.suites].some((each) => each.file === file);

/** Tests that a helper declares belong to the file whose suite holds them. */
const fileOf = (item) => (item.parent && !item.parent.root ? fileOf(item.parent) : item.file);

function onRootSuite(event, file, suite) {
  if (typeof file !== 'string') return;
  if (event === 'pre-require') {
    startLoading(file);
    rootHooks = countHooks(suite);
  } else if (event === 'post-require') endLoading(file, countHooks(suite) > rootHooks || !hasTests(suite, file));
}

/** A root hook for each test runs anew for every file, and so is that file's work. */
function onRunner(event, item, runner) {
  if (event === 'start' || (event === 'hook' && item.parent?.root && !/^"\w+ each"/.test(item.title))) runFor();
  else if (event === 'test' || event === 'pending' || (event === 'suite' && !item.root)) runFor(fileOf(item));
  else if (event === 'end' && hasFiles()) {
    runFor();
    endRun(!runner._abort && !(runner.failures > 0 && runner.suite.bail()));
    // A parallel worker may be killed.
    writeShared();
  }
}

/** Heavy work runs several times slower while V8 counts calls, so the timeout may be the tracer's doing. */
function onFailure(error) {
  if (error?.code === 'ERR_MOCHA_TIMEOUT' && isSlowedDown()) writeFileSync(join(settings.folder, 'slowed'), '');
}

/** Starts tracing, and returns the function that takes Mocha's module once it has loaded. */
function traceMocha() {
  watchEverything((args) => !hasFiles() && args.some((arg) => OWN_SCRIPT.test(arg)));
  startSharedTests();
  return ({ exports: Mocha, filename }) => {
    checkVersion('Mocha', versionAt(join(dirname(filename), '../package.json')), [10, 11, 12]);
    watch(Mocha.Suite.prototype, 'emit', ([event, , file], suite) => suite.root && onRootSuite(event, file, suite));
    watch(Mocha.Runner.prototype, 'emit', ([event, item, error], runner) =>
      event === 'fail' ? onFailure(error) : onRunner(event, item, runner),
    );
  };
}

module.exports = { traceMocha };
