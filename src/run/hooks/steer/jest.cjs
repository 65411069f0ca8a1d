// Steers Jest's scheduler, which gets the files once they are sharded and sorted.
'use strict';
const { dirname, join } = require('node:path');
const Reporter = require('../jest.cjs');
const { beginRun, orders } = require('./run.cjs');

const DEFAULT_SEQUENCER = /[\\/]@jest[\\/]test-sequencer[\\/]/;

function steer(scheduler, tests, run) {
  const config = scheduler._globalConfig;
  const kept = run.arrange(tests, ({ path }) => path, {
    isSerial: config.maxWorkers <= 1 || Boolean(config.detectOpenHandles),
    keepsOrder: !DEFAULT_SEQUENCER.test(config.testSequencer),
  });
  scheduler.addReporter(Object.assign(new Reporter(), { write: run.write }));
  const changes = { ...(run.isTentative && { bail: 1 }), ...(orders.isPartial && { coverageThreshold: undefined }) };
  scheduler._globalConfig = Object.freeze({ ...config, ...changes });
  // Jest 29 has made its reporters by now.
  for (const reporter of scheduler._dispatcher._reporters)
    if (reporter._checkThreshold) reporter._globalConfig = scheduler._globalConfig;
  return kept;
}

function steerJest({ exports, filename }) {
  const manifest = join(dirname(filename), '../package.json');
  const patch = (sample) => {
    const prototype = Object.getPrototypeOf(sample);
    const { scheduleTests } = prototype;
    prototype.scheduleTests = async function (tests, ...rest) {
      const run = beginRun('Jest', manifest, [29, 30]);
      try {
        return await scheduleTests.call(this, run ? steer(this, tests, run) : tests, ...rest);
      } finally {
        run?.end();
      }
    };
  };
  // The class is not exported. This ends long before Jest has read its config.
  void Promise.resolve()
    .then(() => exports.createTestScheduler({ reporters: [] }, {}))
    .then(patch)
    .catch(() => {});
}

module.exports = { steerJest };
