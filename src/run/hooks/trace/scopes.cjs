// The scopes of this process or thread, and the file that they are written to. Their format is in trace/record.ts.
'use strict';
const { writeFileSync } = require('node:fs');
const { join } = require('node:path');
const { threadId } = require('node:worker_threads');
const { settings } = require('./environment.cjs');

const { stringify } = JSON;
const LISTS = ['includes', 'read', 'listed', 'probed', 'written', 'packages', 'spawns', 'unseen'];
const NODE_VERSIONS = [20, 21, 22, 23, 24];

const prefix = `node-${process.pid}-${threadId}-${process.hrtime.bigint().toString(36)}`;
const stamps = new WeakMap();
let count = 0;
const newId = () => `${prefix}-${++count}`;

const state = {
  /** Whose work is being done. Undefined while it is the runner's. */
  current: undefined,
  /** The tracer itself is at work, so nothing is recorded. */
  isBusy: false,
  /** Why nothing that this process records can be trusted. */
  error: undefined,
  /** Where modules are shared: returns a further scope for a use that the calling code may keep, if there is one. */
  keptScope: undefined,
};

/** Children and connections that a later test file may use without making them. */
const open = new Set();

/** Calls `addTo` with the current scope, and with each that `inheritOpen` is given while `isOpen()` holds. */
function recordOpen(addTo, isOpen) {
  for (const scope of [state.current, state.keptScope?.()]) if (scope) addTo(scope);
  open.add({ addTo, isOpen });
}

function inheritOpen(scope) {
  for (const each of open) {
    if (each.isOpen()) each.addTo(scope);
    else open.delete(each);
  }
}

function fail(reason) {
  state.error ??= reason;
}

function checkVersion(name, version, tried) {
  if (!tried.includes(parseInt(version, 10))) fail(`the tracer has not been tried with ${name} ${version}`);
}
checkVersion('Node', process.versions.node, NODE_VERSIONS);

/** Runs the tracer's own code, whose failure must not reach the tests. */
function guard(action, ...args) {
  const { isBusy } = state;
  state.isBusy = true;
  try {
    return action(...args);
  } catch (error) {
    return fail(
      `the tracer failed: ${error?.code ?? error?.name} ${/[\w-]+\.cjs:\d+/.exec(error?.stack)?.[0] ?? ''}`.trim(),
    );
  } finally {
    state.isBusy = isBusy;
  }
}

function newScope(fields) {
  return {
    ...Object.fromEntries(LISTS.map((name) => [name, new Set()])),
    id: newId(),
    fields: { ...fields },
    /** Files that a loader took. One that gave no script is data, or code whose functions cannot be told. */
    fetched: new Set(),
    /** Files that `require` found, which `require.resolve` does not go on to load. */
    resolved: new Set(),
    /** Modules whose functions may have run without being counted. */
    opaque: new Set(),
    /** For each script, the functions that were entered. */
    entered: new Map(),
    /** The texts that functions were turned into. */
    printed: new Set(),
  };
}

/** Whether there is more to say of a scope than when this was last asked. Nothing is ever taken out of one. */
function hasGrown(scope) {
  const parts = [...Object.values(scope), ...scope.entered.values()];
  const size = parts.reduce((sum, part) => sum + (part.size ?? 0), Object.keys(scope.fields).length);
  const stamp = `${size} ${scope.hasFailedImport} ${state.error}`;
  if (stamps.get(scope) === stamp) return false;
  stamps.set(scope, stamp);
  return true;
}

function lineOf(scope, loaded) {
  const lists = LISTS.filter((name) => scope[name].size > 0).map((name) => [name, [...scope[name]]]);
  return stringify({ id: scope.id, error: state.error, ...scope.fields, loaded, ...Object.fromEntries(lists) });
}

function writeLines(lines) {
  if (lines.length > 0) writeFileSync(join(settings.folder, `${prefix}.jsonl`), `${lines.join('\n')}\n`, { flag: 'a' });
}

module.exports = {
  state,
  checkVersion,
  fail,
  guard,
  hasGrown,
  inheritOpen,
  lineOf,
  newId,
  newScope,
  recordOpen,
  writeLines,
};
