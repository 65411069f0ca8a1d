// Mocha takes one reporter, so this one prints what `spec` prints.
'use strict';
const fs = require('node:fs');
const path = require('node:path');
const { followLoading, followRunner } = require('./mocha-cases.cjs');
const { writeReport } = require('./report-writer.cjs');

// This file lies outside the project. The mocha that is running is found from its own entry point.
const mochaPath = require.resolve('mocha', { paths: [path.dirname(fs.realpathSync(process.argv[1])), process.cwd()] });
const { Suite, reporters } = require(mochaPath);

const report = followLoading(Suite.prototype, writeReport);

module.exports = class extends reporters.Spec {
  constructor(runner, options) {
    super(runner, options);
    followRunner(runner, options.files || [], report);
  }
};
