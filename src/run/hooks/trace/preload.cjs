// The entry of the Node tracers, and of steering: finds out what this process or thread is for. A launcher, such as
// npm or a runner's main process, loads little more than this file.
'use strict';
const { readFileSync } = require('node:fs');
const { isMainThread } = require('node:worker_threads');

const VITEST_WORKER = /[\\/]dist[\\/]workers[\\/](forks|threads|vmForks|vmThreads)\.js$/;
const VITEST_PROGRAM = /[\\/]vitest(\.mjs)?$/;
const MOCHA_PROGRAM =
  /[\\/](\.bin[\\/]_?mocha|mocha[\\/](bin[\\/][^\\/]+|lib[\\/](cli[\\/]cli|nodejs[\\/]worker)\.c?js))$/;
const MOCHA_LIBRARY = /[\\/]node_modules[\\/]mocha[\\/]lib[\\/]mocha\.c?js$/;
const JEST_RUNTIME = /[\\/]node_modules[\\/]jest-runtime[\\/]build[\\/]index\.js$/;

/** Whatever goes wrong here leaves no record, and so no footprint. */
function quietly(action) {
  try {
    action();
  } catch {}
}

/** Tests may look at `require.cache`, so the tracer's files do not stay there. */
function forgetOwnFiles() {
  for (const path of Object.keys(require.cache)) if (path.startsWith(__dirname)) delete require.cache[path];
}

/** As in `node test/a.js`. A script that starts the runner with `run` is a launcher. */
function isTestScript(entry, root) {
  if (!entry.startsWith(root) || entry.includes('node_modules', root.length)) return false;
  let text = '';
  quietly(() => (text = readFileSync(entry, 'utf8')));
  return /['"]node:test['"]/.test(text) && !/\brun\b[^;]*['"]node:test['"]|\btest\.run\(/.test(text);
}

function isWithoutIsolation() {
  const flags = `${process.execArgv.join(' ')} ${process.env.NODE_OPTIONS}`;
  return process.execArgv.includes('--test') && /-test-isolation[= ]none\b/.test(flags);
}

/** Any program may turn out to run Jest or Mocha, as `react-scripts` and `nx` do. */
function awaitRunner(onLoad, followMocha) {
  let isTaken = false;
  onLoad((path) => {
    const isMocha = MOCHA_LIBRARY.test(path);
    if (isTaken || !(isMocha || (!followMocha && JEST_RUNTIME.test(path)))) return undefined;
    isTaken = true;
    return (module) => {
      if (isMocha) (followMocha ?? require('./mocha.cjs').traceMocha())(module);
      else require('./jest.cjs').traceJest(module);
      forgetOwnFiles();
    };
  });
}

function start({ root, spawn }) {
  const { onLoad } = require('./loads.cjs');
  const [, entry = ''] = process.argv;
  if (spawn) require('./whole-process.cjs').traceProcess({ spawnedBy: spawn });
  else if (VITEST_WORKER.test(entry) && process.env.VITEST) require('./vitest.cjs').traceVitest(entry);
  else if (isMainThread && isWithoutIsolation()) require('./node-test.cjs').traceWithoutIsolation();
  else if (!isMainThread || process.execArgv.includes('--test')) return awaitRunner(onLoad);
  else if (VITEST_PROGRAM.test(entry)) require('./vitest-browser.cjs').refuseBrowserTests();
  else if (MOCHA_PROGRAM.test(entry)) awaitRunner(onLoad, require('./mocha.cjs').traceMocha());
  else if (process.env.NODE_TEST_CONTEXT || isTestScript(entry, root)) {
    require('./whole-process.cjs').traceProcess({ test: entry });
  } else return awaitRunner(onLoad);
  forgetOwnFiles();
}

quietly(() => {
  if (isMainThread && !process.env.ALIBI_TRACE_SPAWN)
    require('../steer/start.cjs').startSteering(require('./loads.cjs').onLoad);
});

quietly(() => {
  const { settings } = require('./environment.cjs');
  if (!settings) return;
  // A thread learns the path of its script after its preloads, and before the script runs.
  if (isMainThread || settings.spawn) start(settings);
  else process.nextTick(quietly, () => start(settings));
});
