// The variables that turn tracing on. They are taken out of a traced process, and put back for its children.
'use strict';
const { delimiter, join } = require('node:path');
const { getEnvironmentData, setEnvironmentData } = require('node:worker_threads');

const VARIABLES = {
  folder: 'ALIBI_TRACE',
  root: 'ALIBI_TRACE_ROOT',
  hooks: 'ALIBI_TRACE_HOOKS',
  spawn: 'ALIBI_TRACE_SPAWN',
};

/** A thread may share its parent's variables, so it gets its settings by this key. */
const THREAD_KEY = 'alibi.trace';

const given =
  getEnvironmentData(THREAD_KEY) ??
  Object.fromEntries(Object.entries(VARIABLES).map(([key, name]) => [key, process.env[name]]));
setEnvironmentData(THREAD_KEY, undefined);

const hooks = given.hooks || __dirname;
const settings = given.folder && given.root ? { ...given, hooks } : undefined;
const preload = join(hooks, 'preload.cjs');

/** Node splits its options at spaces, and takes a backslash in quotes for an escape. */
const preloadPath = process.platform === 'win32' ? preload.replaceAll('\\', '/') : preload;
const OPTION = `--require ${/[\s"\\]/.test(preloadPath) ? `"${preloadPath.replace(/["\\]/g, '\\$&')}"` : preloadPath}`;

const ownOptions = (env) => (env.NODE_OPTIONS ?? '').replace(OPTION, '').trim();
const ownPaths = (env) => (env.PYTHONPATH ? env.PYTHONPATH.split(delimiter).filter((path) => path !== hooks) : []);

function hideVariables() {
  const { env, execArgv } = process;
  for (const name of [...Object.values(VARIABLES), 'ALIBI_PRELOAD']) delete env[name];
  for (const [name, value] of [
    ['NODE_OPTIONS', ownOptions(env)],
    ['PYTHONPATH', ownPaths(env).join(delimiter)],
  ]) {
    if (value) env[name] = value;
    else delete env[name];
  }
  const at = execArgv.indexOf(`--require=${preload}`);
  if (at >= 0) execArgv.splice(at, 1);
}

/** `env` for a traced child. Without `spawn`, the child is one of the runner's own. */
function tracedEnvironment(env, spawn) {
  const { [VARIABLES.spawn]: _outer, ...rest } = env;
  return {
    ...rest,
    [VARIABLES.folder]: settings.folder,
    [VARIABLES.root]: settings.root,
    [VARIABLES.hooks]: hooks,
    ...(spawn && { [VARIABLES.spawn]: spawn }),
    NODE_OPTIONS: `${OPTION} ${ownOptions(env)}`.trim(),
    PYTHONPATH: [hooks, ...ownPaths(env)].join(delimiter),
  };
}

/** The options of a traced thread. It inherits its parent's preloads only if it has neither flags nor variables. */
function tracedThreadOptions(options) {
  const { env, execArgv } = options ?? {};
  if (Array.isArray(execArgv)) return { ...options, execArgv: [`--require=${preload}`, ...execArgv] };
  return env && typeof env === 'object' ? { ...options, env: tracedEnvironment(env) } : options;
}

/** Holds for the threads that are made until the returned function is called. */
function offerToThreads(spawn) {
  setEnvironmentData(THREAD_KEY, { ...settings, spawn });
  return () => setEnvironmentData(THREAD_KEY, undefined);
}

/** A test of Alibi itself starts a trace of its own. */
const isTracedElsewhere = (env) => Boolean(env[VARIABLES.folder]) && env[VARIABLES.folder] !== settings.folder;

module.exports = { settings, hideVariables, tracedEnvironment, tracedThreadOptions, offerToThreads, isTracedElsewhere };
