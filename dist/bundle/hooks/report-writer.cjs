// Writes JUnit to the path in `ALIBI_JUNIT`. A case is `{ file, name, ms, status, flaky }`; it has no room for a message.
'use strict';
const fs = require('node:fs');
const path = require('node:path');

// Read now: tests that share this process may change the environment or the working folder.
const target = process.env.ALIBI_JUNIT && path.resolve(process.env.ALIBI_JUNIT);

function attribute(name, value) {
  if (value === undefined) return '';
  const text = String(value)
    .replace(/[^\t\n\r -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu, '')
    .replace(/[&<>"\t\n\r]/g, (character) => '&#' + character.charCodeAt(0) + ';');
  return ' ' + name + '="' + text + '"';
}

function element({ file, name, ms, status, flaky }) {
  const mark =
    status === 'skipped' ? '<skipped/>' : status !== 'passed' ? '<failure/>' : flaky ? '<flakyFailure/>' : '';
  const time = typeof ms === 'number' ? (ms / 1000).toFixed(3) : undefined;
  const attributes = attribute('file', file) + attribute('name', name) + attribute('time', time);
  return '  <testcase' + attributes + '>' + mark + '</testcase>\n';
}

function writeReport(runner, cases) {
  if (!target) return;
  const suite = '<testsuite' + attribute('name', runner) + '>\n' + cases.map(element).join('') + '</testsuite>\n';
  try {
    fs.mkdirSync(path.dirname(target), { recursive: true });
    fs.writeFileSync(target, '<?xml version="1.0" encoding="UTF-8"?>\n' + suite);
  } catch (error) {
    // The tests decide the exit status, not their report.
    console.error('Alibi could not write the JUnit report: ' + error.message);
  }
}

module.exports = { writeReport };
