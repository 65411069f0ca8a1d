// Divides the work of a process that runs many test files among scopes, by taking V8's counts wherever one ends.
'use strict';
const Module = require('node:module');
const { promiseHooks } = require('node:v8');
const { isNodeCounting, startCounting } = require('./coverage.cjs');
const { keptScope, linkKeptResults } = require('./kept-results.cjs');
const { onLoad } = require('./loads.cjs');
const { isSlowedDown, setPace } = require('./pace.cjs');
const { isOwn } = require('./paths.cjs');
const { fail, guard, hasGrown, newScope, state } = require('./scopes.cjs');
const { collect, enter, findSources } = require('./scripts.cjs');
const { commonJs, esModules, keyOf, linkModules, moduleScope } = require('./shared-modules.cjs');
const { writeScopes } = require('./tracer.cjs');
const { noteTypeChecks } = require('./type-checks.cjs');

const activeResources = process.getActiveResourcesInfo.bind(process);
/** Work that will call back by itself. A server or a socket acts only when someone calls it. */
const PENDING = /^(Timeout|FSReq|GetAddrInfo|ConnectWrap)/;
const PENDING_AT_LOAD = new RegExp(`${PENDING.source}|^Immediate`);
const countPending = (pattern) => activeResources().filter((name) => pattern.test(name)).length;

/** Up to this many test files, arming V8 for each costs little. */
const FEW_FILES = 12;

const others = [];
const testFiles = new Set();
/** The modules that are loading, outermost first. */
const loading = [];
/** What CommonJS loads have taken care of. */
const bracketed = new Set();
const withScript = new Set();
/** Scopes that left work pending. Each includes all that runs until none is. */
const lingering = new Set();
const isTestFile = (path) => testFiles.has(path);
let pendingAtStart = 0;
let isRunning = false;
let takes = 0;

function addScope(fields) {
  others.push(newScope(fields));
  return others.at(-1);
}

/** ES modules give no sign of starting or ending. Each includes all that was done beside it, but for test files' code. */
function shareBetween(scope, keys) {
  const shared = addScope();
  for (const name of ['read', 'listed', 'probed', 'written', 'spawns', 'unseen', 'printed']) {
    shared[name] = new Set(scope[name]);
  }
  for (const [script, functions] of scope.entered) {
    if (!testFiles.has(script.path) && functions.size > 0) shared.entered.set(script, new Set(functions));
  }
  for (const key of keys) moduleScope(key).includes.add(shared.id);
  return shared;
}

function linger(scope) {
  for (const earlier of lingering) if (earlier !== scope) earlier.includes.add(scope.id);
}

/** With one take for the whole process, all who load a module count as entering whatever was entered in it. */
function takeOnce() {
  const all = newScope();
  for (const script of collect(all)) {
    if (!script.path) continue;
    if (!bracketed.has(script.path)) fail('its ES modules cannot be told apart without changing the figures of c8');
    withScript.add(script.path);
    moduleScope(script.path).entered.set(script, enter(all, script));
  }
}

function take(scope, isLast = false) {
  linger(scope);
  if (isNodeCounting) return isLast ? takeOnce() : undefined;
  takes++;
  const unbracketed = new Set();
  for (const script of collect(scope)) {
    const key = script.path ?? script;
    if (script.path) enter(moduleScope(key), script);
    withScript.add(key);
    if (!bracketed.has(key)) unbracketed.add(key);
  }
  for (const key of unbracketed) {
    esModules.add(key);
    scope.includes.add(moduleScope(key).id);
  }
  const shared = unbracketed.size > 0 ? shareBetween(scope, unbracketed) : undefined;
  if (!isLast) setPace(isRunning && testFiles.size <= FEW_FILES);
  return shared;
}

function endLoad(load) {
  // A load that threw has no end of its own.
  while (loading.includes(load) && loading.at(-1) !== load) endLoad(loading.at(-1));
  if (loading.at(-1) !== load) return;
  loading.pop();
  load.stopWatching?.();
  // A package's load runs code of the repository only if it has required some.
  if (load.isOwnCode || takes > load.takes) take(load.scope);
  if (load.isOwnCode && (load.hasPromises || countPending(PENDING_AT_LOAD) > load.pending)) lingering.add(load.scope);
  state.current = load.outer;
}

function endFailedLoads() {
  const failed = loading.find(
    ({ module, path, wasCached }) =>
      wasCached && Module._cache[path] !== module && !module.parent?.children.includes(module),
  );
  if (failed) endLoad(failed);
}

function startLoad(path, module) {
  const key = keyOf(path);
  if (!key || path.startsWith(__dirname)) return undefined;
  endFailedLoads();
  commonJs.add(module);
  bracketed.add(key);
  const load = {
    module,
    path,
    wasCached: Module._cache[path] === module,
    isOwnCode: isOwn(path) && !path.endsWith('.json'),
  };
  Object.assign(load, { scope: moduleScope(key), outer: state.current });
  if (load.scope === load.outer) return undefined;
  // Before the run, what the importer has done so far is left to the module, which it includes. That saves a take.
  if (load.isOwnCode && isRunning) take(load.outer);
  load.outer.includes.add(load.scope.id);
  load.takes = takes;
  if (load.isOwnCode) {
    load.pending = countPending(PENDING_AT_LOAD);
    // A promise with a parent stands for code that is to run later.
    load.stopWatching = promiseHooks.onInit((_, parent) => {
      if (parent && state.current === load.scope) load.hasPromises = true;
    });
  }
  loading.push(load);
  state.current = load.scope;
  return () => guard(endLoad, load);
}

/** Ends the current stretch of work. Without `isTaken`, its last calls are left to the next scope. */
function switchTo(scope, isTaken = true) {
  if (loading.length > 0) endLoad(loading[0]);
  const ending = state.current;
  if (scope === ending && !isSlowedDown()) return;
  const shared = isTaken ? take(ending) : undefined;
  linger(ending);
  const pending = countPending(PENDING);
  if (pending > pendingAtStart) lingering.add(ending).add(shared ?? ending);
  if (pending === 0 && isRunning) lingering.clear();
  pendingAtStart = pending;
  state.current = scope;
}

/** Returns the scope of the work that serves every test file. */
function startSharing() {
  const common = addScope();
  for (const path of Object.keys(Module._cache).filter(isOwn)) common.opaque.add(path);
  state.current = common;
  state.keptScope = (isRead) => keptScope(isTestFile, isRead);
  onLoad((path, module) => guard(startLoad, path, module));
  guard(startCounting, true);
  return common;
}

/** Says whether tests are running, or their files loading. */
function setRunning(value) {
  isRunning = value;
}

/** `isLast` says that nothing runs afterwards. */
function writeShared(isLast) {
  if (isNodeCounting && !isLast) return;
  take(state.current, isLast);
  findSources();
  const linked = [...linkModules(isTestFile), ...others];
  const scopes = [...linked, ...linkKeptResults(linked, isTestFile)].filter(hasGrown);
  for (const scope of scopes) noteTypeChecks(scope);
  writeScopes(scopes, (path) => withScript.has(path));
}

const isCommonJs = (path) => Module._cache[path] !== undefined && !esModules.has(path);

module.exports = { addScope, isCommonJs, setRunning, startSharing, switchTo, testFiles, writeShared };
