// Records the processes and threads that the current scope starts, and has them traced.
'use strict';
const { ChildProcess } = require('node:child_process');
const threads = require('node:worker_threads');
const { whoCalls } = require('./callers.cjs');
const { isTracedElsewhere, offerToThreads, tracedEnvironment, tracedThreadOptions } = require('./environment.cjs');
const { bindingOf, watch } = require('./patch.cjs');
const { absolute, isOwn } = require('./paths.cjs');
const { programOf } = require('./programs.cjs');
const { newId, recordOpen, state } = require('./scopes.cjs');
const { announceServers } = require('./unseen.cjs');

function recordSpawn(program, isTraceable, isAlive) {
  const id = newId();
  if (isTraceable) announceServers();
  const spawn = { id, program, isTraceable };
  recordOpen((scope) => scope.spawns.add(spawn), isAlive);
  return id;
}

/** Takes the options that all of `child_process` ends in. */
function followProcess(options, isRunnersOwn, child) {
  if (!Array.isArray(options?.envPairs) || !Array.isArray(options.args)) return;
  const env = Object.fromEntries(options.envPairs.map((pair) => /^(.?[^=]*)=?(.*)$/s.exec(pair).slice(1)));
  const trace = (spawn) => {
    options.envPairs = Object.entries(tracedEnvironment(env, spawn)).map(([name, value]) => `${name}=${value}`);
  };
  if (!state.current || isRunnersOwn(options.args)) return trace();
  if (whoCalls() !== 'test') return;
  const cwd = absolute(options.cwd || '.');
  const { program, isTraceable, script } = programOf(options.file, options.args.slice(1), cwd, env);
  if (script && isOwn(script)) state.current.probed.add(script);
  if (isOwn(cwd)) state.current.probed.add(cwd);
  const isAlive = () => child?.pid !== undefined && child.exitCode === null && !child.signalCode && !child.killed;
  // A program that cannot be followed keeps its variables, which it may print.
  if (isTraceable && !isTracedElsewhere(env)) trace(recordSpawn(program, true, isAlive));
  else recordSpawn(program, false, isAlive);
}

function followThread(args) {
  if (state.current && whoCalls() !== 'test') return undefined;
  args[1] = tracedThreadOptions(args[1]);
  let worker;
  const withdraw = offerToThreads(state.current && recordSpawn('a worker thread', true, () => worker?.threadId > 0));
  return (made) => {
    worker = made;
    withdraw();
  };
}

/** `isRunnersOwn(args)` tells the runner's workers from a test's children, where the current scope does not. */
function watchChildren(isRunnersOwn = () => false) {
  watch(ChildProcess.prototype, 'spawn', ([options], child) => followProcess(options, isRunnersOwn, child));
  watch(bindingOf('spawn_sync'), 'spawn', ([options]) => followProcess(options, isRunnersOwn));
  watch(threads, 'Worker', followThread);
}

module.exports = { watchChildren };
