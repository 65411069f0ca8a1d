// Nothing is traced in a browser. A test file may run in Node as well, and that record must not stand for both.
'use strict';
const { subscribe } = require('node:diagnostics_channel');
const { guard, lineOf, newScope, writeLines } = require('./scopes.cjs');

/** How the browser asks Vitest's main process for a test file. */
const TEST_URL = /^(?:\/@fs(?:\/(?=\w:))?)?([^?]+)\?.*\bbrowserv=/;

function noteRequest({ request }) {
  const [, path] = TEST_URL.exec(request.url) ?? [];
  if (path) writeLines([lineOf(newScope({ test: decodeURI(path), isFinished: true, error: 'it ran in a browser' }))]);
}

function refuseBrowserTests() {
  subscribe('http.server.request.start', (message) => guard(noteRequest, message));
}

module.exports = { refuseBrowserTests };
