// The repository's scripts that V8 has run, and which of their functions each scope entered.
'use strict';
const { drain, sourcesOf } = require('./coverage.cjs');
const { attempt, isOwn, packageAt, realPathOf, splitName, textOf } = require('./paths.cjs');
const { markerFor } = require('./source-map.cjs');

/** Node calls it to word the error of an import that found nothing. */
const FAILED_IMPORT = /^(resolveAsCommonJS|decorateErrorWithCommonJSHints)$/;

const ISTANBUL = /^cov_[a-z\d]{8,}$/;

/** By V8's id: a script of the repository, or the name of a package, or null. */
const scripts = new Map();

/** By path, what a runner compiled: `{ code, start, map }`, where the module begins at `start` inside a wrapper. */
const compiled = new Map();

function addCompiled(path, source) {
  compiled.set(path, [...(compiled.get(path) ?? []), source]);
}

function newScript({ scriptId, url, functions: [first] }) {
  if (url.startsWith('node:')) return null;
  const { path: given, query } = splitName(url);
  if (!given || given.startsWith(__dirname)) return null;
  const path = isOwn(given) || given.includes('.pnpm') ? given : realFolderOf(given);
  if (!isOwn(path)) return packageAt(path)?.name ?? null;
  const isWhole = first.functionName === '' && first.ranges[0].startOffset === 0;
  return { scriptId, path, query, length: isWhole ? first.ranges[0].endOffset : undefined, functions: new Map() };
}

const realFolders = new Map();

/** With `--preserve-symlinks`, a workspace keeps the path of its link. */
function realFolderOf(path) {
  const folder = packageAt(path)?.folder;
  if (!folder) return realPathOf(path) ?? path;
  if (!realFolders.has(folder)) realFolders.set(folder, realPathOf(folder) ?? folder);
  return isOwn(realFolders.get(folder)) ? realFolders.get(folder) + path.slice(folder.length) : path;
}

/** Gives `scope` the functions that were entered since the last call. Returns what ran for the first time. */
function collect(scope) {
  const fresh = [];
  for (const counts of drain()) {
    if (counts.url === 'node:internal/modules/esm/resolve') {
      scope.hasFailedImport ||= counts.functions.some(
        (one) => FAILED_IMPORT.test(one.functionName) && one.ranges[0].count,
      );
    }
    if (!scripts.has(counts.scriptId)) {
      scripts.set(counts.scriptId, newScript(counts));
      if (scripts.get(counts.scriptId)) fresh.push(scripts.get(counts.scriptId));
    }
    const script = scripts.get(counts.scriptId);
    if (!script?.path) continue;
    for (const { functionName, ranges } of counts.functions) {
      const [{ startOffset: start, endOffset: end, count }] = ranges;
      if (start === end || (start === 0 && end === script.length && functionName === '')) continue;
      const key = `${start} ${end} ${functionName}`;
      if (!script.functions.has(key)) script.functions.set(key, { start, end, isInitializer: functionName[0] === '<' });
      if (count > 0 && !ISTANBUL.test(functionName)) enter(scope, script).add(script.functions.get(key));
    }
  }
  return fresh;
}

function enter(scope, script) {
  if (!scope.entered.has(script)) scope.entered.set(script, new Set());
  return scope.entered.get(script);
}

/** Finds the code of each script. V8 is asked last, since that goes through all scripts of the process. */
function findSources() {
  const unknown = [];
  for (const script of scripts.values()) {
    if (!script?.path || 'text' in script) continue;
    script.text = textOf(script.path);
    const matches = compiled.get(script.path)?.filter(({ code }) => code.length === script.length) ?? [];
    if (matches.length > 0 && matches.every(({ code }) => code === matches[0].code)) [script.source] = matches;
    else if (matches.length === 0 && script.text?.length === script.length) script.source = { code: script.text };
    else if (script.text !== undefined) unknown.push(script);
  }
  if (unknown.length === 0) return;
  const codes = sourcesOf(unknown.map(({ scriptId }) => scriptId));
  for (const [index, script] of unknown.entries()) {
    const code = codes[index];
    if (code) script.source = compiled.get(script.path)?.find((source) => source.code === code) ?? { code };
  }
}

/** The pieces of a function that lie outside the functions in it. An initializer of fields may span its class. */
function ownPieces(script, outer) {
  const pieces = [];
  let from = outer.start;
  for (const { start, end, isInitializer } of script.sorted) {
    if (start >= outer.end) break;
    if (isInitializer || start < from || end > outer.end || end - start === outer.end - outer.start) continue;
    pieces.push([from, start]);
    from = end;
  }
  return [...pieces, [from, outer.end]].filter(([start, end]) => start < end);
}

/** The marks of some functions of a script, or null if they cannot be told. */
function marksOf(script, functions) {
  if (!script.source) return null;
  const { code, start = 0, map } = script.source;
  const inside = [...functions].filter((one) => one.start >= start);
  if (inside.length === 0) return [];
  script.marker ??= attempt(() => markerFor(code.slice(start), script.text, script.path, map)) ?? false;
  if (!script.marker) return null;
  if (script.sorted?.length !== script.functions.size) {
    script.sorted = [...script.functions.values()].sort((a, b) => a.start - b.start || b.end - a.end);
  }
  for (const one of inside) {
    const pieces = one.mark ? [] : one.isWhole ? [[one.start, one.end]] : ownPieces(script, one);
    one.mark ??= pieces.length > 0 ? script.marker(pieces.map((piece) => piece.map((offset) => offset - start))) : [];
  }
  return inside.map(({ mark }) => mark).filter((mark) => mark.length > 0);
}

/** A function that was turned into text counts as entered, with all that is in it. */
function enterPrinted(scope) {
  for (const script of scripts.values()) {
    const code = script?.source?.code ?? '';
    for (const text of scope.printed) {
      for (let at = code.indexOf(text); at >= 0; at = code.indexOf(text, at + 1)) {
        enter(scope, script).add({ start: at, end: at + text.length, isWhole: true });
      }
    }
  }
}

function forgetScripts() {
  compiled.clear();
  for (const [id, script] of scripts) if (script?.path) scripts.delete(id);
}

module.exports = { addCompiled, collect, enter, enterPrinted, findSources, forgetScripts, marksOf };
