// Where a path lies. Functions are taken from their modules now, since tests may replace them later.
'use strict';
const { lstatSync, readFileSync, readdirSync, realpathSync, statSync } = require('node:fs');
const { join, resolve, sep } = require('node:path');
const { fileURLToPath } = require('node:url');
const { settings } = require('./environment.cjs');

const { root } = settings;
const cwd = process.cwd.bind(process);
const { native: realpath } = realpathSync;

const CODE = /\.[cm]?[jt]sx?$/;
const EXTENSIONS = ['.js', '.cjs', '.mjs', '.jsx', '.ts', '.cts', '.mts', '.tsx', '.json', '.node'];
const PACKAGE = /^.*[\\/]node_modules[\\/]((?:@[^\\/]+[\\/])?[^\\/]+)/;

/** What `action` returns, or undefined if it throws. */
function attempt(action) {
  try {
    return action();
  } catch {
    return undefined;
  }
}

const isUnder = (folder, path) => path === folder || path.startsWith(folder.endsWith(sep) ? folder : folder + sep);

/** The name and folder of the installed package that holds `path`. The checkout itself may lie in one. */
function packageAt(path) {
  const start = isUnder(root, path) ? root.length : 0;
  const match = path.includes('node_modules', start) ? PACKAGE.exec(path.slice(start)) : null;
  return match ? { name: match[1].replace('\\', '/'), folder: path.slice(0, start) + match[0] } : undefined;
}

const isOwn = (path) => isUnder(root, path) && !path.includes(`${sep}node_modules`, root.length);

/** Takes whatever `fs` takes for a path. */
function absolute(path) {
  const text = typeof path === 'string' ? path : path.href ? fileURLToPath(path.href) : Buffer.from(path).toString();
  if (sep === '/' && text[0] === '/' && !/\/(\.\.?)?(\/|$)/.test(text)) return text;
  return resolve(attempt(cwd) ?? sep, text.replace(/^\\\\\?\\/, ''));
}

/** The path in the name of a script or a stack frame, with the query that a loader may have added. */
function splitName(name) {
  const [, base, query] = /^([^?]*)(.*)$/s.exec(name.replace(/%3F/i, '?'));
  const path = base.startsWith('file:') ? attempt(() => fileURLToPath(base)) : base;
  return /^([\\/]|[a-z]:[\\/])/i.test(path ?? '') ? { path: resolve(path), query } : {};
}

/** The files that would make an import of `path` succeed. */
function candidatesFor(path) {
  const stem = path.replace(CODE, '');
  const inFolder = stem === path ? ['package.json', ...EXTENSIONS.map((extension) => `index${extension}`)] : [];
  return [path, ...EXTENSIONS.map((extension) => stem + extension), ...inFolder.map((name) => join(path, name))];
}

const packageOfSpecifier = (specifier) => /^(@[^/]+\/)?[^/]+/.exec(specifier)?.[0];

module.exports = {
  CODE,
  absolute,
  attempt,
  candidatesFor,
  isOwn,
  isUnder,
  packageAt,
  packageOfSpecifier,
  splitName,
  entriesOf: (folder) => attempt(() => readdirSync(folder, { withFileTypes: true })) ?? [],
  isLink: (path) => attempt(() => lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()),
  realPathOf: (path) => attempt(() => realpath(path)),
  statsOf: (path) => attempt(() => statSync(path, { throwIfNoEntry: false })),
  textOf: (path) => attempt(() => readFileSync(path, 'utf8')),
};
