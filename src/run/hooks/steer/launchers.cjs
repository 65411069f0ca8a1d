// Package managers and cross-env run scripts that may set NODE_OPTIONS or PYTHONPATH anew. Their children keep the hooks.
'use strict';
const { ChildProcess } = require('node:child_process');
const { delimiter } = require('node:path');
const { ENTRY } = require('./variables.cjs');

/** Where a command begins, with no quote left open before it. */
const ASSIGNMENT =
  /(?<=^(?:(?:[^'"\\]|'[^']*'|"[^"\\]*")*[;&|(])?\s*(?:(?:export|env|\w+=[^\s'"]*)\s+)*)(NODE_OPTIONS|PYTHONPATH)=(?=[^\s;&|])/g;

function withHooks(pairs, preload) {
  const env = new Map(pairs.map((pair) => /^(.?[^=]*)=?(.*)$/s.exec(pair).slice(1)));
  const [options = '', paths = ''] = ['NODE_OPTIONS', 'PYTHONPATH'].map((name) => env.get(name));
  if (!options.includes(preload)) env.set('NODE_OPTIONS', `${preload} ${options}`.trim());
  if (!paths.includes(ENTRY)) env.set('PYTHONPATH', paths ? `${ENTRY}/${delimiter}${paths}` : ENTRY);
  return [...env].map(([name, value]) => `${name}=${value}`);
}

/** As in `NODE_OPTIONS=--experimental-vm-modules jest`, where the shell sets the variable. */
function keepingHooks(script) {
  const additions = { NODE_OPTIONS: '"$ALIBI_PRELOAD "', PYTHONPATH: '"$ALIBI_TRACE_HOOKS/":' };
  return script.replace(ASSIGNMENT, (assignment, name) =>
    new RegExp(`\\$\\{?${name}`).test(script) ? assignment : assignment + additions[name],
  );
}

function keepHooksInChildren() {
  const preload = process.env.ALIBI_PRELOAD;
  if (!preload) return;
  const { spawn } = ChildProcess.prototype;
  ChildProcess.prototype.spawn = function (options) {
    if (Array.isArray(options?.envPairs)) options.envPairs = withHooks(options.envPairs, preload);
    const [, flag, script] = options?.args ?? [];
    if (flag === '-c' && script && /(^|\/)(ba|da|z)?sh$/.test(options.file)) options.args[2] = keepingHooks(script);
    return spawn.call(this, options);
  };
}

module.exports = { keepHooksInChildren };
