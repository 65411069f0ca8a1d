// Records the files that the current scope reads, lists, looks for and makes.
'use strict';
const fs = require('node:fs');
const Module = require('node:module');
const { basename, dirname, join, resolve } = require('node:path');
const { TRANSFORMER, isCalledBy, whoCalls } = require('./callers.cjs');
const { bindingOf, watch } = require('./patch.cjs');
const paths = require('./paths.cjs');
const { state } = require('./scopes.cjs');

const { CODE, absolute, candidatesFor, entriesOf, isLink, isOwn, packageAt, packageOfSpecifier, realPathOf, statsOf } =
  paths;
const { O_RDWR, O_TRUNC, O_WRONLY } = fs.constants;

const realFolders = new Map();
const temporaryPrefixes = new Set();

function read(scope, path) {
  (statsOf(path) ? scope.read : scope.probed).add(path);
}

function probe(scope, path) {
  scope.probed.add(path);
}

function list(scope, path) {
  (statsOf(path) ? scope.listed : scope.probed).add(path);
}

/** A file that was read before it was replaced is still an input. */
function write(scope, path) {
  if (!scope.read.has(path)) scope.written.add(path);
  scope.probed.add(dirname(path));
}

function makeFolder(scope, path) {
  let topmost;
  for (let each = path; !statsOf(each) && each !== dirname(each); each = dirname(each)) topmost = each;
  if (topmost) scope.written.add(topmost);
  scope.probed.add(path);
}

function listTree(scope, path, onFile) {
  if (!statsOf(path)?.isDirectory()) return (onFile ?? probe)(scope, path);
  scope.listed.add(path);
  for (const entry of entriesOf(path)) {
    if (entry.name === 'node_modules' || entry.name === '.git') continue;
    if (entry.isDirectory()) listTree(scope, join(path, entry.name), onFile);
    else onFile?.(scope, join(path, entry.name));
  }
}

const readTree = (scope, path) => listTree(scope, path, read);
const copyOver = (scope, path) => (statsOf(path)?.isDirectory() ? probe : write)(scope, path);

function open(flags) {
  if (flags & O_TRUNC) return write;
  return flags & (O_WRONLY | O_RDWR) ? (scope, path) => (statsOf(path) ? read : write)(scope, path) : read;
}

/** The path in the repository that `path` leads to, through a linked workspace or a link from outside. */
function ownPathOf(path, scope, use) {
  if (isOwn(path)) return path;
  const installed = packageAt(path);
  const folder = installed?.folder ?? dirname(path);
  if (!realFolders.get(folder) && statsOf(folder)) realFolders.set(folder, realPathOf(folder));
  const real = realFolders.get(folder);
  const linked = real && real !== folder && join(real, path.slice(folder.length));
  if (linked && isOwn(linked)) return linked;
  if (installed && use === read && !installed.name.startsWith('.')) scope.packages.add(installed.name);
  const target = !installed && isLink(path) ? realPathOf(path) : undefined;
  return target && isOwn(target) ? target : undefined;
}

function record(use, given) {
  const scope = state.current;
  if (!scope || !given || typeof given === 'number' || !(typeof given === 'string' || given.href || given.buffer))
    return;
  const path = ownPathOf(absolute(given), scope, use);
  const isKnown = (use === read && scope.read.has(path)) || (use === probe && scope.probed.has(path));
  if (!path || (isKnown && !state.keptScope)) return;
  const caller = whoCalls();
  if (caller === 'loader' && use === read && basename(path) !== 'package.json' && statsOf(path))
    scope.fetched.add(path);
  if (caller !== 'test') return;
  for (const prefix of temporaryPrefixes) {
    if (path.startsWith(prefix) && path.length >= prefix.length + 6)
      scope.written.add(path.slice(0, prefix.length + 6));
  }
  use(scope, path);
  const kept = use === read || use === probe || use === list ? state.keptScope?.(use === read) : undefined;
  if (kept && !scope.written.has(path)) use(kept, path);
}

/** For each native call, what it does with its first arguments. */
const CALLS = {
  open: ([, flags]) => [open(flags)],
  openFileHandle: ([, flags]) => [open(flags)],
  readFileUtf8: () => [read],
  writeFileUtf8: ([, , flags]) => [open(flags)],
  readdir: () => [list],
  readdirRecursive: () => [listTree],
  mkdir: () => [makeFolder],
  copyFile: () => [read, write],
  link: () => [read, write],
  symlink: () => [undefined, write],
  rename: () => [readTree, write],
  cpSyncCheckPaths: () => [readTree, copyOver],
  readlink: () => [read],
};
const PROBES = ['access', 'existsSync', 'stat', 'lstat', 'realpath', 'unlink', 'rmdir', 'rmSync', 'chmod', 'utimes'];

/** These do not pass through the binding of `fs`. */
const FUNCTIONS = {
  opendir: ([, options]) => [options?.recursive ? listTree : list],
  cp: () => [readTree, copyOver],
  openAsBlob: () => [read],
  watch: () => [list],
};

function watchCalls(owner, name, usesOf) {
  watch(owner, name, (args) => usesOf(args).forEach((use, index) => use && record(use, args[index])));
}

/** An import that failed may succeed once a file or a package is added. */
function recordFailedImport(specifier, folder) {
  const scope = state.current;
  if (!scope || typeof specifier !== 'string') return;
  if (/^(\.|[\\/]|[a-z]:[\\/])/i.test(specifier)) {
    const path = resolve(folder, specifier);
    // A transformer tries each extension by itself.
    const candidates = CODE.test(path) && isCalledBy(TRANSFORMER) ? [path] : candidatesFor(path);
    for (const candidate of candidates.filter(isOwn)) scope.probed.add(candidate);
  } else scope.packages.add(packageOfSpecifier(specifier) ?? specifier);
}

function watchFiles() {
  const binding = bindingOf('fs');
  for (const [name, usesOf] of Object.entries(CALLS)) watchCalls(binding, name, usesOf);
  for (const name of PROBES) watchCalls(binding, name, () => [probe]);
  watch(binding, 'mkdtemp', ([prefix]) => {
    const path = absolute(`${Buffer.from(prefix).toString().replace(/X{6}$/, '')}X`).slice(0, -1);
    // What else starts with the prefix is not the test's own.
    const isFresh = () =>
      !entriesOf(dirname(`${path}X`)).some(({ name }) => join(dirname(`${path}X`), name).startsWith(path));
    if (isOwn(path) && isFresh()) temporaryPrefixes.add(path);
  });
  for (const [name, usesOf] of Object.entries(FUNCTIONS)) {
    watchCalls(fs, name, usesOf);
    watchCalls(fs, `${name}Sync`, usesOf);
    watchCalls(fs.promises, name, usesOf);
  }
  watchCalls(process, 'chdir', () => [probe]);
  watch(process, 'loadEnvFile', ([path = '.env']) => record(read, path));
  watch(Module, '_findPath', ([request, folders]) => (found) => {
    if (!found) recordFailedImport(request, folders?.[0] ?? '');
    else if (isOwn(found)) state.current?.resolved.add(found);
  });
}

module.exports = { recordFailedImport, watchFiles };
