// Tells whether a child process will leave a record.
'use strict';
const { closeSync, openSync, readSync } = require('node:fs');
const { basename, delimiter, resolve } = require('node:path');
const { attempt, realPathOf, statsOf } = require('./paths.cjs');

const SHELL = /^(sh|bash|dash)$/;
const PYTHON = /^python(3(\.\d+)?t?)?$/;

/** Quoted text, or characters that mean nothing to a shell. */
const WORD = /(?:'[^']*'|"[^"$`\\]*"|[\w@%+=:,./-])+/g;

/** These keep the tracer out, or would make it fail. */
const NODE_FLAGS = /(^|\s)--((experimental-)?permission|frozen-intrinsics|run|build-snapshot|snapshot-blob)\b/;

const nameOf = (file) => basename(file).replace(/\.exe$/i, '');

function firstLineOf(path) {
  const start = Buffer.alloc(200);
  const descriptor = openSync(path, 'r');
  try {
    return start.toString('utf8', 0, readSync(descriptor, start)).split('\n')[0];
  } finally {
    closeSync(descriptor);
  }
}

function locate(file, cwd, env) {
  const folders = /[\\/]/.test(file) ? [''] : (env.PATH ?? '/usr/bin:/bin').split(delimiter);
  return folders.map((folder) => resolve(cwd, folder, file)).find((path) => statsOf(path)?.isFile());
}

/** The words of a shell line that only starts one program. */
function wordsOf(line) {
  if (
    !/^[ \t]*$/.test(
      line
        .trim()
        .replace(/ 2>&1$/, '')
        .replace(WORD, ''),
    )
  )
    return undefined;
  const words =
    line
      .trim()
      .replace(/ 2>&1$/, '')
      .match(WORD) ?? [];
  const plain = words.map((word) => word.replace(/'([^']*)'|"([^"]*)"/g, '$1$2'));
  const start = plain.findIndex((word) => !/^\w+=|^exec$/.test(word));
  const setsOwn = plain.slice(0, start).some((word) => /^(NODE_OPTIONS|PYTHONPATH|PATH)=/.test(word));
  return start < 0 || setsOwn ? undefined : plain.slice(start);
}

function isIsolatedPython(args) {
  for (let at = 0; args[at]?.startsWith('-'); at++) {
    if (/^-[^-cmWX]*[IES]/.test(args[at])) return true;
    if (/^-[^-WX]*[cm]/.test(args[at])) break;
    if (/^-[^-]*[WX]$/.test(args[at])) at++;
  }
  return false;
}

/** `{ program, isTraceable, script }`, where `script` is a file that names its interpreter in its first line. */
function programOf(file, args, cwd, env) {
  const program = nameOf(file);
  if (program === 'node' || file === process.execPath) {
    const flags = [env.NODE_OPTIONS ?? '', ...args.filter((arg) => arg.startsWith('--'))];
    return { program, isTraceable: !flags.some((flag) => NODE_FLAGS.test(flag)) };
  }
  if (PYTHON.test(program)) return { program, isTraceable: !isIsolatedPython(args) };
  const words = SHELL.test(program) && args[0] === '-c' && args.length === 2 ? wordsOf(args[1]) : undefined;
  if (words) return programOf(words[0], words.slice(1), cwd, env);

  const script = locate(file, cwd, env);
  const line = script && attempt(() => firstLineOf(script));
  const [interpreter, ...flags] =
    /^#! *(?:\S*\/env +(?:-S +)?)?(.*)/
      .exec(line ?? '')?.[1]
      .trim()
      .split(/ +/) ?? [];
  const isKnown = interpreter && (nameOf(interpreter) === 'node' || PYTHON.test(nameOf(interpreter)));
  const isTraceable = Boolean(isKnown) && programOf(interpreter, [...flags, script], cwd, env).isTraceable;
  return { program, isTraceable, script: script && realPathOf(script) };
}

module.exports = { programOf };
