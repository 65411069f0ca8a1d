// Where test files share modules, a function may keep what it has read for a later caller, who then reads nothing.
// So such a use also belongs to all who enter a function on its stack that stores anything.
'use strict';
const { inPackages, stackSites } = require('./callers.cjs');
const { isOwn, packageAt, splitName } = require('./paths.cjs');
const { newScope } = require('./scopes.cjs');
const { moduleScope } = require('./shared-modules.cjs');

/** A call of what these return may enter no function of the repository. */
const MEMOIZER = inPackages(['[^/]*(memo|once|cache|lazy|lodash|underscore|ramda|toolkit)[^/]*', '(p-)?mem']);
const DECLARATION = /\b(const|let|var)\s+([\w$]+|\{[^{}]*\}|\[[^[\]]*\])\s*=/g;
const STORE = /[^=!<>]=(?![=>])|\.(set|add|push|assign|defineProperty)\(|cache|memo|remember|store/i;

/** By the frames that made them: `{ frames, scope }`. */
const uses = new Map();

/** The scope for a use by the functions now on the stack, up to the test file or package that called them. */
function keptScope(isTestFile) {
  const frames = [];
  for (const site of stackSites()) {
    const { path } = splitName(site.getFileName());
    if (!path) continue;
    if (isTestFile(path)) break;
    if (isOwn(path)) frames.push({ path, offset: site.getPosition() });
    else if (frames.length > 0 && MEMOIZER.test(path.replaceAll('\\', '/'))) return moduleScope(frames.at(-1).path);
    else if (frames.length > 0 && packageAt(path)) break;
  }
  if (frames.length === 0) return undefined;
  const key = frames.map(({ path, offset }) => `${path}:${offset}`).join();
  if (!uses.has(key)) uses.set(key, { frames, scope: newScope() });
  return uses.get(key).scope;
}

function mayKeep(script, { start, end }) {
  const text = script.source?.code.slice(start, end);
  return text === undefined || STORE.test(text.replace(DECLARATION, ''));
}

function innermostAt(script, offset) {
  const around = [...script.functions.values()].filter(({ start, end }) => start <= offset && offset < end);
  return around.sort((a, b) => a.end - a.start - (b.end - b.start))[0];
}

/** Has each of `scopes` include the uses that it may have been spared, and returns those. */
function linkKeptResults(scopes) {
  const scripts = [...new Set(scopes.flatMap(({ entered }) => [...entered.keys()]))];
  for (const { frames, scope } of uses.values()) {
    for (const { path, offset } of frames) {
      for (const script of scripts.filter((each) => each.path === path)) {
        const keeper = innermostAt(script, offset);
        if (!keeper || !mayKeep(script, keeper)) continue;
        for (const each of scopes) if (each.entered.get(script)?.has(keeper)) each.includes.add(scope.id);
      }
    }
  }
  return [...uses.values()].map(({ scope }) => scope);
}

module.exports = { keptScope, linkKeptResults };
