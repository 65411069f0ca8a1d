// Watches calls without showing: a watched function keeps its name, properties and text, and its errors their stacks.
'use strict';
const { guard, state } = require('./scopes.cjs');

const { apply, construct } = Reflect;
const { captureStackTrace } = Error;
const toString = Reflect.get(Function.prototype, 'toString');
const originals = new WeakMap();

function hideFrame(error, original, trap) {
  if (apply(toString, original, []).includes('[native code]')) return captureStackTrace(error, trap);
  const lines = error.stack.split('\n');
  error.stack = lines.filter((line) => !line.includes(__filename)).join('\n');
}

/**
 * Calls `before(args, self)` ahead of each call of `owner[key]`. It may edit `args`, and return a function, which gets
 * the result, or nothing if the call throws.
 */
function watch(owner, key, before) {
  const original = owner?.[key];
  if (typeof original !== 'function') return;
  const trapFor = (isNew) =>
    function trap(target, second, third) {
      const args = isNew ? second : third;
      const after = state.isBusy ? undefined : guard(before, args, isNew ? undefined : second);
      let result;
      try {
        return (result = isNew
          ? construct(target, args, third === proxy ? target : third)
          : apply(target, second, args));
      } catch (error) {
        try {
          hideFrame(error, originals.get(proxy), trap);
        } catch {}
        // Node heads an uncaught error with the line that threw it, unless that line bears this mark.
        throw error; // node-do-not-add-exception-line
      } finally {
        if (typeof after === 'function') guard(after, result);
      }
    };
  const proxy = new Proxy(original, { apply: trapFor(false), construct: trapFor(true) });
  originals.set(proxy, originals.get(original) ?? original);
  const { enumerable = false } = Object.getOwnPropertyDescriptor(owner, key) ?? {};
  Object.defineProperty(owner, key, { value: proxy, enumerable, writable: true, configurable: true });
  if (original.prototype?.constructor === original) original.prototype.constructor = proxy;
}

/** Calls `listener` with the text of each function that is turned into one, in the realm of `functionPrototype`. */
function watchPrinting(functionPrototype, listener) {
  const original = functionPrototype.toString;
  const proxy = new Proxy(original, {
    apply(target, self, args) {
      const text = apply(target, originals.get(self) ?? self, args);
      if (!state.isBusy && !text.endsWith('[native code] }')) guard(listener, text);
      return text;
    },
  });
  originals.set(proxy, original);
  Reflect.set(functionPrototype, 'toString', proxy);
}

/** Node's native side of a module. Every form of an API ends there, and spies and named imports are left alone. */
function bindingOf(name) {
  const descriptor = Object.getOwnPropertyDescriptor(process, 'noDeprecation');
  if (descriptor?.value) return process.binding(name);
  process.noDeprecation = true;
  try {
    return process.binding(name);
  } finally {
    if (descriptor) Object.defineProperty(process, 'noDeprecation', descriptor);
    else delete process.noDeprecation;
  }
}

/** Calls `listener` after the process's own listeners of `exit`, and is not listed among them. */
function afterExit(listener) {
  const prototype = Object.getPrototypeOf(process);
  watch(Object.hasOwn(process, 'emit') ? process : prototype, 'emit', ([event]) => event === 'exit' && listener);
}

module.exports = { afterExit, bindingOf, watch, watchPrinting };
