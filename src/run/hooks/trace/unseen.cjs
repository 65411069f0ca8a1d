// Notes where a test leaves what can be traced: native code, and local servers that others started.
'use strict';
const { writeFileSync } = require('node:fs');
const { networkInterfaces } = require('node:os');
const { basename, join } = require('node:path');
const { TRANSFORMER, isCalledBy, whoCalls } = require('./callers.cjs');
const { settings } = require('./environment.cjs');
const { bindingOf, watch } = require('./patch.cjs');
const { absolute, attempt, isOwn, packageAt, textOf } = require('./paths.cjs');
const { recordOpen, state } = require('./scopes.cjs');

const TOOL_ADDON = /^@(swc|unrs|oxc-\w+)\//;

/** Native code stays loaded, so this holds for all later tests of the process. */
const lasting = new Set();

/** The ports and socket paths that this process or thread listens on. */
const served = new Set();
let hasChildren = false;
let ownAddresses;

/** Each spawn's id starts with that of the process or thread that made it. */
const familyOf = (id) => id.slice(0, id.lastIndexOf('-'));
const noteFor = (place) => join(settings.folder, `${String(place).replace(/\W/g, '_').slice(-200)}.server`);

/** Tells a parent or a child who listens at `place`. */
function announce(place) {
  attempt(() => writeFileSync(noteFor(place), familyOf(settings.spawn ?? state.current.id)));
}

function serve(place) {
  served.add(place);
  if (settings.spawn || hasChildren) announce(place);
}

/** Called before a traced child starts, which may call this process's servers. */
function announceServers() {
  if (!hasChildren && !settings.spawn) served.forEach(announce);
  hasChildren = true;
}

function connect(place, handle) {
  if (!state.current || served.has(place) || whoCalls() !== 'test') return;
  const family = textOf(noteFor(place));
  const isKin = family === familyOf(state.current.id) || (settings.spawn && family === familyOf(settings.spawn));
  const addTo = (scope) => scope.unseen.add('connected to a local server that it did not start');
  if (!isKin) recordOpen(addTo, () => handle.getsockname?.({}) === 0 || handle.fd >= 0);
}

function isLocal(address) {
  if (/^(::ffff:)?(127\.|0\.0\.0\.0$)|^::1?$/.test(address)) return true;
  ownAddresses ??= Object.values(attempt(networkInterfaces) ?? {}).flatMap((all) => all.map((one) => one.address));
  // A container of the job's has a private address.
  return ownAddresses.includes(address) || /^(10|172\.(1[6-9]|2\d|3[01])|192\.168)\./.test(address);
}

function watchSockets() {
  const tcp = bindingOf('tcp_wrap').TCP.prototype;
  const pipe = bindingOf('pipe_wrap').Pipe.prototype;
  watch(tcp, 'listen', (_, handle) => () => {
    const name = {};
    handle.getsockname(name);
    if (state.current) serve(name.port);
  });
  for (const key of ['connect', 'connect6'])
    watch(tcp, key, ([, address, port], handle) => isLocal(address) && connect(port, handle));
  watch(pipe, 'bind', ([path]) => state.current && serve(path));
  watch(pipe, 'connect', ([, path], handle) => connect(path, handle));
}

/** Native code opens files without `fs`. */
function watchNativeCode() {
  watch(process, 'dlopen', ([, file]) => {
    const path = absolute(file);
    const isTools = TOOL_ADDON.test(packageAt(path)?.name ?? '') && isCalledBy(TRANSFORMER);
    if (!isOwn(path) && (!state.current || isTools)) return;
    lasting.add(`loaded native code (${packageAt(path)?.name ?? basename(path)})`);
  });
}

/** What holds for the process as a whole. */
function lastingUnseen() {
  const builtins = ['wasi', 'sqlite'].filter((name) => process.moduleLoadList.includes(`NativeModule ${name}`));
  return [...lasting, ...builtins.map((name) => `used node:${name}, which opens files itself`)];
}

module.exports = { announceServers, lastingUnseen, watchNativeCode, watchSockets };
