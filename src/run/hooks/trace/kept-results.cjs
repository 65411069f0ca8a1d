// Where test files share modules, a function may keep what it has read for a later caller, who then reads nothing.
// So such a use also belongs to all who enter a function on its stack that stores anything.
'use strict';
const { inPackages, stackSites } = require('./callers.cjs');
const { isOwn, packageAt, splitName, textOf } = require('./paths.cjs');
const { newScope, state } = require('./scopes.cjs');
const { moduleScope } = require('./shared-modules.cjs');

/** A call of what these return may enter no function of the repository. */
const MEMOIZER = inPackages(['[^/]*(memo|once|cache|lazy|lodash|underscore|ramda|toolkit)[^/]*', '(p-)?mem']);
const DECLARATION = /\b(const|let|var)\s+([\w$]+|\{[^{}]*\}|\[[^[\]]*\])\s*=/g;
const STORE = /[^=!<>]=(?![=>])|\.(set|add|push|assign|defineProperty)\(|cache|memo|remember|store/i;

const FILLS_MAP = /(?<![\w$.#])(?!this\.(?:has|get)\()([\w$.#]+)\.(?:has|get)\([^]*(?<![\w$.#])\1\.set\(/;
/** The target, an operator that asks by itself, and the class if the call makes an instance. */
const SETS_TO_CALL =
  /(?<![\w$.#[\]])([\w$.#[\]]+)\s*(\?\?|\|\|)?=\s*(?:\1\s*(?:\|\||\?\?)\s*)?(?:new ([\w$]+)|await |[\w$.#]*\()/g;

/** By the frames that made them: `{ frames, scope, user }`. A `user` is the scope of a use whose stack was cut short. */
const uses = new Map();

/** By the path of a package's file. */
const caching = new Map();

function mayCache(path) {
  if (!caching.has(path)) caching.set(path, /cache(?!-?control|able)|memoiz/i.test(textOf(path) ?? ''));
  return caching.get(path);
}

/** The scope for a use by the functions now on the stack, up to the test file or package that called them. */
function keptScope(isTestFile, isRead) {
  const frames = [];
  let user = state.current;
  // A package that reads for its caller, as a template engine does, may keep the result itself.
  let cacher;
  for (const site of stackSites()) {
    const { path } = splitName(site.getFileName());
    if (!path) continue;
    if (isTestFile(path)) {
      if (cacher && frames.length === 0) return moduleScope(cacher);
      // A function that only handed on the promise is not among those that await it.
      if (!site.isAsync()) user = undefined;
      break;
    }
    if (isOwn(path)) frames.push({ path, offset: site.getPosition(), isCached: cacher !== undefined });
    else if (frames.length > 0 && MEMOIZER.test(path.replaceAll('\\', '/'))) return moduleScope(frames.at(-1).path);
    else if (frames.length > 0 && packageAt(path)) break;
    else if (isRead && packageAt(path) && mayCache(path)) cacher = packageAt(path).name;
  }
  if (frames.length === 0 && !user) return undefined;
  const key = [user?.id, cacher, ...frames.map(({ path, offset }) => `${path}:${offset}`)].join();
  if (!uses.has(key)) uses.set(key, { frames, user, scope: newScope() });
  return uses.get(key).scope;
}

function mayKeep(script, { start, end }) {
  const text = script.source?.code.slice(start, end);
  return text === undefined || STORE.test(text.replace(DECLARATION, ''));
}

/** For each result that a function asks for, and else makes and keeps: its class, or '' for that of any call. */
function lazyResultsOf(text) {
  if (text === undefined || FILLS_MAP.test(text)) return [''];
  const bare = text.replace(/\s+/g, '');
  const isAsked = (name) =>
    [`(!${name})`, `if(${name})`, `(${name}==`, `${name}||`, `${name}??`].some((form) => bare.includes(form));
  const parameters = /^[^(=]*\(([^)]*)\)/.exec(text)?.[1].match(/[\w$]+/g) ?? [];
  const locals = [...text.matchAll(/\b(?:const|let|var)\s+([\w$]+)/g)].map(([, name]) => name);
  const isLasting = (name) => ![...parameters, ...locals].includes(name.split(/[.[]/)[0]);
  return [...text.matchAll(SETS_TO_CALL)]
    .filter(([, name, asks]) => (asks || isAsked(name)) && isLasting(name))
    .map((match) => match[3] ?? '');
}

function innermostAt(script, offset) {
  const around = [...script.functions.values()].filter(({ start, end }) => start <= offset && offset < end);
  return around.sort((a, b) => a.end - a.start - (b.end - b.start))[0];
}

/** After an `await` or a callback, the function that keeps the promise has left the stack. */
function lazyKeepersIn(user, frames, isTestFile) {
  const mayHold = (made) =>
    made === '' || made === 'Promise' || frames.some(({ path }) => textOf(path)?.includes(`class ${made}`));
  return [...(user?.entered ?? [])].flatMap(([script, functions]) => {
    const isLazy = (each) =>
      (each.results ??= lazyResultsOf(script.source?.code.slice(each.start, each.end))).some(mayHold);
    return isTestFile(script.path) ? [] : [...functions].filter(isLazy).map((keeper) => ({ script, keeper }));
  });
}

/** Has each of `scopes` include the uses that it may have been spared, and returns those. */
function linkKeptResults(scopes, isTestFile) {
  const scripts = [...new Set(scopes.flatMap(({ entered }) => [...entered.keys()]))];
  for (const { frames, scope, user } of uses.values()) {
    const share = ({ script, keeper }) => {
      for (const each of scopes) if (each.entered.get(script)?.has(keeper)) each.includes.add(scope.id);
    };
    lazyKeepersIn(user, frames, isTestFile).forEach(share);
    for (const { path, offset, isCached } of frames) {
      for (const script of scripts.filter((each) => each.path === path)) {
        const keeper = innermostAt(script, offset);
        if (keeper && (isCached || mayKeep(script, keeper))) share({ script, keeper });
      }
    }
  }
  return [...uses.values()].map(({ scope }) => scope);
}

module.exports = { keptScope, linkKeptResults };
