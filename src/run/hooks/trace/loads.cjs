// Tells when a CommonJS module starts and ends loading. A wrapper would show in the stack trace of all that runs at
// load, so this uses accessors, which have returned by then.
'use strict';
const Module = require('node:module');

const listeners = [];
const started = new WeakSet();

const plain = (value) => ({ value, writable: true, enumerable: true, configurable: true });

function pathOf(module) {
  return module.id === '.' ? Object.keys(Module._cache).find((path) => Module._cache[path] === module) : module.id;
}

function notify(module) {
  if (module.loaded !== false || started.has(module)) return;
  started.add(module);
  const path = pathOf(module);
  const ends = path ? listeners.flatMap((listener) => listener(path, module) ?? []) : [];
  if (ends.length === 0) return;
  Object.defineProperty(module, 'loaded', {
    enumerable: true,
    configurable: true,
    get: () => false,
    set(value) {
      Object.defineProperty(module, 'loaded', plain(value));
      try {
        for (const end of ends) end(module);
      } catch {}
    },
  });
}

/** `listener(path, module)` may return a function, which is called if the load succeeds. */
function onLoad(listener) {
  if (listeners.push(listener) > 1) return;
  let { load } = Module.prototype;
  // V8 names a frame after the property that holds its function, which an accessor does not.
  if (!load.name) Object.defineProperty(load, 'name', { value: 'load' });
  Object.defineProperty(Module.prototype, 'load', {
    enumerable: true,
    configurable: true,
    get() {
      try {
        notify(this);
      } catch {}
      return load;
    },
    set(value) {
      if (this === Module.prototype) load = value;
      else Object.defineProperty(this, 'load', plain(value));
    },
  });
}

module.exports = { onLoad };
