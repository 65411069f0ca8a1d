// Writes JUnit to the path in `ALIBI_JUNIT`. A case is `{ file, name, ms, status, flaky, errors }`.
'use strict';
const fs = require('node:fs');
const path = require('node:path');
const { stripVTControlCharacters } = require('node:util');

// Read now: tests that share this process may change the environment or the working folder.
const TARGET = process.env.ALIBI_JUNIT && path.resolve(process.env.ALIBI_JUNIT);

/** Of all messages, so that they never make a report too large to read. */
const MESSAGE_ROOM = 4_000_000;

function escaped(value) {
  return String(value)
    .replace(/[^\t\n\r -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu, '')
    .replace(/[&<>"\t\n\r]/g, (character) => '&#' + character.charCodeAt(0) + ';');
}

function attribute(name, value) {
  return value === undefined ? '' : ' ' + name + '="' + escaped(value) + '"';
}

/** A test may throw anything, even what cannot be turned into text. */
function textOf(error) {
  try {
    if (typeof error !== 'object') return String(error);
    const [message, stack] = [error.message, error.stack].map((part) => (typeof part === 'string' ? part : ''));
    return stack.includes(message) ? stack : message + '\n' + stack;
  } catch {
    return '';
  }
}

/** A message is never cut, since a part of a secret would not be masked. */
function failure(errors, room) {
  const text = stripVTControlCharacters(errors.filter(Boolean).map(textOf).join('\n\n'));
  if (text.length > room.left) return '<failure/>';
  room.left -= text.length;
  return '<failure>' + escaped(text) + '</failure>';
}

function element({ file, name, ms, status, flaky, errors = [] }, room) {
  const mark =
    status === 'skipped' ? '<skipped/>' : status !== 'passed' ? failure(errors, room) : flaky ? '<flakyFailure/>' : '';
  const time = typeof ms === 'number' ? (ms / 1000).toFixed(3) : undefined;
  const attributes = attribute('file', file) + attribute('name', name) + attribute('time', time);
  return '  <testcase' + attributes + '>' + mark + '</testcase>\n';
}

function writeReport(runner, cases, target = TARGET) {
  if (!target) return;
  const room = { left: MESSAGE_ROOM };
  const elements = cases.map((one) => element(one, room));
  const suite = '<testsuite' + attribute('name', runner) + '>\n' + elements.join('') + '</testsuite>\n';
  try {
    fs.mkdirSync(path.dirname(target), { recursive: true });
    fs.writeFileSync(target, '<?xml version="1.0" encoding="UTF-8"?>\n' + suite);
  } catch (error) {
    // The tests decide the exit status, not their report.
    console.error('Alibi could not write the JUnit report: ' + error.message);
  }
}

module.exports = { writeReport };
