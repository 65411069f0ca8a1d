// Steers Mocha, just before it loads its files. In parallel mode, that is before it hands them to its workers.
'use strict';
const { readFileSync } = require('node:fs');
const { dirname, join, resolve } = require('node:path');
const { followLoading, followRunner } = require('../mocha-cases.cjs');
const { beginRun } = require('./run.cjs');

const DECLARES_TESTS = /\b(describe|context|suite|it|specify|test)(\.\w+)?\s*\(/;
const ROOT_HOOK = /^(before|after|beforeEach|afterEach|setup|teardown|suiteSetup|suiteTeardown)\s*\(/m;

/** In one process, a file with root hooks or with no tests is there to serve the others. */
function servesOthers(file) {
  try {
    const text = readFileSync(file, 'utf8');
    return ROOT_HOOK.test(text) || !DECLARES_TESTS.test(text);
  } catch {
    return true;
  }
}

function steer(mocha, run) {
  const { options } = mocha;
  const isSerial = !options.parallel;
  const first = new Set([options.file ?? []].flat().map((file) => resolve(file)));
  mocha.files = run.arrange(mocha.files, (file) => file, {
    isSerial,
    keepsOrder: Boolean(options.sort),
    // With --delay, any of them may be the one that starts the run.
    isPinned: (file) => isSerial && (Boolean(options.delay) || first.has(resolve(file)) || servesOthers(file)),
  });
  if (run.isTentative) mocha.bail(true);
  if (run.record.leftOut.length > 0) options.failZero = false;
}

function steerMocha({ exports: Mocha, filename }) {
  const steered = new WeakMap();
  const begin = (mocha) => {
    if (steered.has(mocha)) return;
    const run = beginRun('Mocha', join(dirname(filename), '../package.json'), [10, 11, 12]);
    steered.set(mocha, run && { run, report: followLoading(mocha.suite, run.write) });
    if (run) steer(mocha, run);
  };
  const { prototype } = Mocha;
  for (const name of ['loadFiles', 'loadFilesAsync']) {
    const load = prototype[name];
    prototype[name] = function (...args) {
      begin(this);
      return load.apply(this, args);
    };
  }
  const start = prototype.run;
  prototype.run = function (...args) {
    begin(this);
    const runner = start.apply(this, args);
    const { run, report } = steered.get(this) ?? {};
    if (run) {
      followRunner(runner, this.files, report);
      runner.once('end', () => run.end());
      // The same instance may run again.
      steered.delete(this);
    }
    return runner;
  };
}

module.exports = { steerMocha };
