// What all runners share: turning the watches on, and turning scopes into lines.
'use strict';
const { syncBuiltinESMExports } = require('node:module');
const { dirname, resolve } = require('node:path');
const { inPackages, isCalledBy } = require('./callers.cjs');
const { watchChildren } = require('./children.cjs');
const { hideVariables } = require('./environment.cjs');
const { watchFiles } = require('./files.cjs');
const { watchPrinting } = require('./patch.cjs');
const { CODE, attempt, candidatesFor, isOwn, statsOf, textOf } = require('./paths.cjs');
const { guard, lineOf, state, writeLines } = require('./scopes.cjs');
const { enterPrinted, findSources, marksOf } = require('./scripts.cjs');
const { lastingUnseen, watchNativeCode, watchSockets } = require('./unseen.cjs');

/** They print a test's function to report it, or to find its fixtures. */
const RUNNER = inPackages(['mocha', 'vitest', '@vitest/runner', 'jest-circus', 'jest-mock']);
const AS_DATA = /[?&](raw|url|inline|worker|sharedworker)\b/;
const LITERAL_IMPORT = /\bimport\(\s*(?:\/\*.*?\*\/\s*)?['"`](\.[^'"`$?]*)['"`]/g;

function watchFunctionTexts(functionPrototype) {
  watchPrinting(functionPrototype, (text) => {
    const scope = state.current;
    if (scope && !scope.printed.has(text) && !isCalledBy(RUNNER, 10)) scope.printed.add(text);
  });
}

function watchEverything(isRunnersOwn) {
  if (state.error) return;
  guard(() => {
    hideVariables();
    watchChildren(isRunnersOwn);
    watchFiles();
    watchSockets();
    watchNativeCode();
    watchFunctionTexts(Function.prototype);
    syncBuiltinESMExports();
  });
}

const versionAt = (manifest) => attempt(() => JSON.parse(textOf(manifest)).version) ?? 'of an unknown version';

/** Node's loader looks for files without `fs`, so a dynamic import that found nothing is known only from the code. */
function noteImports(scope, { path, text = '' }) {
  if (!text.includes('import(')) return;
  for (const [, specifier] of text.matchAll(LITERAL_IMPORT)) {
    const candidates = candidatesFor(resolve(dirname(path), specifier)).filter(isOwn);
    if (!candidates.some(statsOf)) for (const candidate of candidates) scope.probed.add(candidate);
  }
  if (scope.hasFailedImport) scope.unseen.add('imported a module that is not there');
}

/** `isKnown(path)` says that another scope tells what a file's script did. */
function loadedBy(scope, isKnown) {
  const loaded = {};
  enterPrinted(scope);
  for (const [script, functions] of scope.entered) {
    const { path, query } = script;
    // A script may bear the name of no file.
    if (script.text === undefined) {
      (statsOf(path) ? scope.read : scope.probed).add(path);
      continue;
    }
    noteImports(scope, script);
    const isData = AS_DATA.test(query) || !(CODE.test(path) || script.text.startsWith('#!'));
    if (isData) scope.read.add(path);
    const marks = isData || loaded[path] === null ? null : marksOf(script, functions);
    if (!isData) loaded[path] = marks && [...(loaded[path] ?? []), ...marks];
  }
  const withoutScript = [...scope.fetched].filter((path) => !(path in loaded || isKnown(path)));
  for (const path of [...withoutScript, ...scope.opaque]) {
    if (CODE.test(path)) loaded[path] = null;
    else scope.read.add(path);
  }
  for (const path of scope.resolved) if (!(path in loaded || isKnown(path))) scope.probed.add(path);
  return loaded;
}

/** Lines with one id add up, so a scope may be written again. */
function writeScopes(scopes, isKnown = () => false) {
  guard(findSources);
  const loaded = scopes.map((scope) => (state.error ? undefined : guard(loadedBy, scope, isKnown)));
  for (const scope of scopes) if (scope.fields.isFinished) lastingUnseen().forEach((text) => scope.unseen.add(text));
  guard(() => writeLines(scopes.map((scope, index) => lineOf(scope, loaded[index]))));
}

module.exports = { versionAt, watchEverything, watchFunctionTexts, writeScopes };
