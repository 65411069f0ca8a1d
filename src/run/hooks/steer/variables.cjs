// The variables that bring the hooks into a process.
'use strict';
const { delimiter, dirname, join } = require('node:path');

const ENTRY = join(dirname(__dirname), 'trace');
const NAMES = ['NODE_OPTIONS', 'PYTHONPATH', 'ALIBI_TRACE_HOOKS', 'ALIBI_PRELOAD'];

const without = (list, folder) =>
  list
    .split(delimiter)
    .filter((each) => each !== folder && each !== `${folder}/`)
    .join(delimiter);

function assign(name, value) {
  if (value) process.env[name] = value;
  else delete process.env[name];
}

/** Tests see the variables as the user set them. A tracer does that by itself. Returns what undoes it. */
function hideHooks() {
  const { env } = process;
  if (env.ALIBI_TRACE || !env.ALIBI_TRACE_HOOKS) return () => {};
  const given = NAMES.map((name) => [name, env[name]]);
  assign('NODE_OPTIONS', env.NODE_OPTIONS?.replace(env.ALIBI_PRELOAD, '').trim());
  assign('PYTHONPATH', without(env.PYTHONPATH ?? '', ENTRY));
  delete env.ALIBI_TRACE_HOOKS;
  delete env.ALIBI_PRELOAD;
  return () => given.forEach(([name, value]) => assign(name, value));
}

module.exports = { ENTRY, hideHooks };
