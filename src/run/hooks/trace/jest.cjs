// Traces the test files that Jest runs in this process. Each has a runtime of its own, which compiles its modules anew.
'use strict';
const Module = require('node:module');
const { dirname, join } = require('node:path');
const vm = require('node:vm');
const { startCounting } = require('./coverage.cjs');
const { recordFailedImport } = require('./files.cjs');
const { watch } = require('./patch.cjs');
const { isOwn, packageAt, splitName, textOf } = require('./paths.cjs');
const { checkVersion, fail, guard, inheritOpen, newScope, state } = require('./scopes.cjs');
const { addCompiled, collect, enter, forgetScripts } = require('./scripts.cjs');
const { versionAt, watchEverything, watchFunctionTexts, writeScopes } = require('./tracer.cjs');
const { checksWithTsJest, noteTypeChecks } = require('./type-checks.cjs');

/** Up to Jest 30.0, a module is compiled inside this. */
const WRAPPER = /^\(\{"Object\.<anonymous>":function\([^)]*\)\{/;

/** The test file that is running: `{ runtime, config, hasV8Coverage }`. */
let running;
let compilations = 0;
/** The files that have been loaded in a sandbox, and outside. */
const [inside, outside] = [new Set(), new Set()];
const watched = new WeakSet();

function noteModule(args, options) {
  const { path } = splitName(options?.filename ?? options?.identifier ?? '');
  const scope = state.current;
  if (!scope || !path || typeof args[0] !== 'string') return;
  if (packageAt(path)) scope.packages.add(packageAt(path).name);
  if (!isOwn(path)) return;
  // V8 reuses a script that it has compiled before, and would not report its functions again.
  if (!running.hasV8Coverage) args[0] += `\n//${++compilations}`;
  // A transformer may hand its map to Jest, and leave none in the code.
  const mapFile = running.runtime?.getSourceMaps().get(path);
  const map = mapFile && !args[0].includes('sourceMappingURL=data:') ? textOf(mapFile) : undefined;
  addCompiled(path, { code: args[0], start: WRAPPER.exec(args[0])?.[0].length, map });
  scope.fetched.add(path);
  inside.add(path);
}

function watchOnce(owner, action) {
  if (!watched.has(owner)) action(owner);
  watched.add(owner);
}

/** Jest remembers what it has resolved and read, so later test files would not be seen to use `fs` for it. */
function watchCaches(resolver, transformer) {
  watchOnce(Object.getPrototypeOf(resolver), (prototype) => {
    watch(prototype, 'resolveModule', ([from, name]) => (path) => {
      if (!path) recordFailedImport(name, dirname(from));
      else if (isOwn(path)) state.current?.resolved.add(path);
    });
  });
  watchOnce(Object.getPrototypeOf(transformer), (prototype) => {
    watch(prototype, 'transformJson', ([path]) => isOwn(path) && state.current?.read.add(path));
  });
}

function begin([config, environment, resolver, transformer, , coverage, test]) {
  if (running) fail('Jest ran several test files at once in one process');
  // V8 holds on to what it counts.
  if (config.detectLeaks) fail("tracing would disturb Jest's detection of leaks");
  running = { config, hasV8Coverage: coverage?.collectCoverage && coverage.coverageProvider === 'v8' };
  state.current = newScope({ test });
  inheritOpen(state.current);
  startCounting(false);
  watchCaches(resolver, transformer);
  watchOnce(vm.runInContext('Function.prototype', environment.getVmContext()), watchFunctionTexts);
  return (runtime) => (running.runtime = runtime);
}

function finish(runtime) {
  const scope = state.current;
  if (!scope || running.runtime !== runtime) return;
  state.current = undefined;
  guard(() => {
    for (const script of collect(scope)) if (script.path) enter(scope, script);
    // An environment, a resolver or a global setup is loaded once, outside the sandbox, and serves all test files.
    for (const path of Object.keys(Module._cache).filter(isOwn)) outside.add(path);
    for (const { path } of scope.entered.keys()) if (!inside.has(path)) outside.add(path);
    scope.opaque = outside;
    noteTypeChecks(scope, checksWithTsJest(running.config, Module._cache));
  });
  scope.fields.isFinished = true;
  writeScopes([scope]);
  forgetScripts();
  running = undefined;
}

function traceJest({ exports, filename }) {
  checkVersion('Jest', versionAt(join(dirname(filename), '../package.json')), [29, 30]);
  watchEverything();
  watch(exports.default.prototype, 'teardown', (_, runtime) => finish(runtime));
  watch(exports, 'default', begin);
  watch(vm, 'compileFunction', (args) => noteModule(args, args[2]));
  for (const name of ['Script', 'SourceTextModule']) watch(vm, name, (args) => noteModule(args, args[1]));
}

module.exports = { traceJest };
