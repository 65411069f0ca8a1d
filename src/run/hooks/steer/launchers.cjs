// Package managers and cross-env run scripts that may set NODE_OPTIONS or PYTHONPATH anew. Their children keep the hooks.
'use strict';
const { ChildProcess } = require('node:child_process');
const { existsSync } = require('node:fs');
const { delimiter } = require('node:path');
const { ENTRY, SHIMS, without } = require('./variables.cjs');

function withHooks(pairs, preload) {
  const env = new Map(pairs.map((pair) => /^(.?[^=]*)=?(.*)$/s.exec(pair).slice(1)));
  const [options = '', paths = '', programs] = ['NODE_OPTIONS', 'PYTHONPATH', 'PATH'].map((name) => env.get(name));
  if (!options.includes(preload)) env.set('NODE_OPTIONS', `${preload} ${options}`.trim());
  if (!paths.includes(ENTRY)) env.set('PYTHONPATH', paths ? `${ENTRY}/${delimiter}${paths}` : ENTRY);
  // Yarn puts a `node` of its own first.
  if (programs && existsSync(SHIMS)) env.set('PATH', SHIMS + delimiter + without(programs, SHIMS));
  return [...env].map(([name, value]) => `${name}=${value}`);
}

function keepHooksInChildren() {
  const preload = process.env.ALIBI_PRELOAD;
  if (!preload) return;
  const { spawn } = ChildProcess.prototype;
  ChildProcess.prototype.spawn = function (options) {
    if (Array.isArray(options?.envPairs)) options.envPairs = withHooks(options.envPairs, preload);
    return spawn.call(this, options);
  };
}

module.exports = { keepHooksInChildren };
