// Traces a worker of Vitest, which runs one test file and is then killed. Its messages to the main process say when.
'use strict';
const { syncBuiltinESMExports } = require('node:module');
const { dirname, join } = require('node:path');
const { deserialize } = require('node:v8');
const vm = require('node:vm');
const { parentPort } = require('node:worker_threads');
const { recordFailedImport } = require('./files.cjs');
const { watch } = require('./patch.cjs');
const { CODE, attempt, isOwn, splitName, statsOf, textOf } = require('./paths.cjs');
const { checkVersion, fail, lineOf, newScope, state, writeLines } = require('./scopes.cjs');
const { addCompiled } = require('./scripts.cjs');
const { versionAt } = require('./tracer.cjs');
const { begin, finish } = require('./whole-process.cjs');

/** Vite does these in the main process, from files that the worker never sees. */
const GLOB = /import\.meta\.glob\b/;
const BUNDLED = /[?&](worker|sharedworker)\b/;
const INCLUDES = /@(import|use|forward|value)\b|\bcomposes\s*:|<(script|style|template)[^>]*\ssrc=|\blang=["']ts/;

function noteModule(scope, code, { filename = '', columnOffset = 0 } = {}) {
  const { path, query } = splitName(filename);
  if (!path || !isOwn(path) || typeof code !== 'string') return;
  // Vitest 5 keeps the map apart from the code.
  const map = globalThis.__vitest_worker__?.evaluatedModules.getModuleById(filename)?.meta?.sourceMap;
  addCompiled(path, { code, start: -columnOffset, map });
  const text = textOf(path) ?? '';
  // Vitest empties style sheets unless it is told otherwise.
  const hasIncludes =
    !CODE.test(path) && !/[?&]raw\b/.test(query) && code.length + columnOffset > 500 && INCLUDES.test(text);
  if (GLOB.test(text) || BUNDLED.test(query) || hasIncludes)
    scope.unseen.add('loaded a module that Vite builds from other files');
}

/** Each module is asked for by name. One that stays relative, or is not there, has not been found. */
function noteRequest(root, [id, importer]) {
  const { path } = splitName(id.replace(/^\/@fs(?=\/)/, ''));
  if (path && (statsOf(path) || statsOf(join(root, path)))) return;
  if (path) for (const each of [path, join(root, path)]) recordFailedImport(each, root);
  else if (/^[.@\w]/.test(id) && !id.includes(':')) recordFailedImport(id, importer ? dirname(importer) : root);
}

function traceVitest(entry) {
  checkVersion('Vitest', versionAt(join(dirname(entry), '../../package.json')), [4, 5]);
  if (/vm\w+\.js$/.test(entry)) fail("Vitest's vm pools are not traced");
  const scope = begin({});
  const tests = new Set();
  let context = globalThis;

  watch(vm, 'runInThisContext', ([code, options]) => noteModule(scope, code, options));
  watch(vm, 'createContext', () => (made) => (context = state.error ? made : context));
  syncBuiltinESMExports();

  watch(parentPort ?? process, parentPort ? 'postMessage' : 'send', ([sent]) => {
    const message = ArrayBuffer.isView(sent) ? attempt(() => deserialize(sent)) : sent;
    const worker = context.__vitest_worker__;
    if (message?.m === 'fetch' && worker) noteRequest(worker.config.root, message.a);
    if (message?.m === 'onCollected' || message?.type === 'testfileFinished') {
      for (const { filepath } of worker?.ctx.files ?? []) tests.add(filepath);
      if (message.m) worker?.onCancel(() => fail('Vitest stopped it early'));
      if (tests.size > 1) fail('Vitest ran several test files without isolation');
    }
    if (message?.type !== 'stopped' || !message.__vitest_worker_response__) return;
    if (state.error) return writeLines([...tests].map((test) => lineOf(newScope({ test, isFinished: true }))));
    [scope.fields.test] = tests;
    if (tests.size > 0) finish(scope);
  });
}

module.exports = { traceVitest };
