// In a process where test files share modules, a module runs once, for whoever asks first. So its load is a scope of
// its own, which all who import it include.
'use strict';
const Module = require('node:module');
const { dirname, join, resolve } = require('node:path');
const { isModuleNamespaceObject } = require('node:util').types;
const { CODE, isOwn, packageAt, packageOfSpecifier, realPathOf, statsOf, textOf } = require('./paths.cjs');
const { newScope } = require('./scopes.cjs');

const STATIC_IMPORT = /\b(?:from|import)\s*(['"])([^'"\n]+)\1/g;
const CALL = /\b(import|require)\(\s*(?:(['"`])([^'"`$\n]+)\2\s*[,)])?/g;

/** By the path of a module of the repository, or the name of a package. */
const scopes = new Map();
/** Each CommonJS module that was loaded. Node lists what it has required as its children, cached or not. */
const commonJs = new Set();
const esModules = new Set();
/** For code whose imports cannot be told. */
const anyModule = newScope();

const keyOf = (path) => (isOwn(path) ? path : packageAt(path)?.name);
const stemOf = (path) => path.replace(CODE, '').replace(/[\\/]index$/, '');

function moduleScope(key) {
  if (!scopes.has(key)) {
    scopes.set(key, newScope());
    if (isOwn(key)) scopes.get(key).fetched.add(key);
    else scopes.get(key).packages.add(key);
  }
  return scopes.get(key);
}

function isInstalled(name, importer) {
  const folder = Module._nodeModulePaths(dirname(importer))
    .map((each) => join(each, name))
    .find(statsOf);
  return folder !== undefined && !isOwn(realPathOf(folder));
}

/** Node tells nobody of an `import` that it answers from its cache, so these are read from the code. */
function specifiersOf(path) {
  const text = textOf(path) ?? '';
  const isEsModule = esModules.has(path);
  const calls = [...text.matchAll(CALL)].filter(([, name]) => isEsModule || name === 'import');
  return [
    ...calls.map((match) => match[3]),
    ...(isEsModule ? [...text.matchAll(STATIC_IMPORT)] : []).map((match) => match[2]),
  ];
}

function linkImports(path, scope, byStem) {
  scope.specifiers ??= specifiersOf(path);
  for (const specifier of scope.specifiers) {
    if (specifier?.startsWith('.')) {
      const target = resolve(dirname(path), specifier.replace(/[?#].*/, ''));
      const found = byStem.get(stemOf(realPathOf(target) ?? target)) ?? [];
      for (const { id } of found) scope.includes.add(id);
      const stats = found.length === 0 && isOwn(target) ? statsOf(target) : undefined;
      if (stats?.isDirectory()) scope.includes.add(anyModule.id);
      else if (stats && !CODE.test(target)) scope.read.add(target);
    } else if (specifier && (Module.isBuiltin(specifier) || /\s/.test(specifier))) continue;
    else if (specifier && isInstalled(packageOfSpecifier(specifier) ?? '.', path)) {
      scope.includes.add(moduleScope(packageOfSpecifier(specifier)).id);
    } else scope.includes.add(anyModule.id);
  }
}

/** Brings the edges between modules up to date, and returns their scopes. */
function linkModules(isTestFile) {
  for (const module of commonJs) {
    const key = keyOf(module.filename ?? '');
    if (!key) continue;
    if (isModuleNamespaceObject(module.exports)) esModules.add(key);
    for (const child of module.children ?? []) {
      const childKey = keyOf(child.filename ?? '');
      if (!childKey || childKey === key) continue;
      commonJs.add(child);
      // The runner requires every test file.
      if (isOwn(key) || !isTestFile(childKey)) moduleScope(key).includes.add(moduleScope(childKey).id);
    }
  }
  const own = [...scopes].filter(([key]) => isOwn(key));
  const byStem = new Map();
  for (const [path, scope] of own) byStem.set(stemOf(path), [...(byStem.get(stemOf(path)) ?? []), scope]);
  for (const [path, scope] of own) linkImports(path, scope, byStem);
  for (const [key, { id }] of scopes) if (!isTestFile(key)) anyModule.includes.add(id);
  return [anyModule, ...scopes.values()];
}

module.exports = { commonJs, esModules, keyOf, linkModules, moduleScope };
