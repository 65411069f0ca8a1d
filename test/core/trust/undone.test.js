import { expect, test } from 'vitest';
import { compacted } from '../../../src/core/ledger/compaction.js';
import { withUntried } from '../../../src/core/trust/untried.js';
import { enough, ledgerOf, minute, readinessOf, reasonsOf, record, records } from '../../support/records.js';

/** The undoing of pull request `n`, at minute `at`. */
const undo = (n, at, more) =>
  record(at, {
    unit: `undo/${n}`,
    commit: `fault:${n}`,
    scope: undefined,
    injected: `undo of ${n}`,
    undoes: [`commit/${n}`, `pull/${n}`],
    ...more,
  });
const undos = (from, count, more, at = from) => Array.from({ length: count }, (_, n) => undo(from + n, at + n, more));
const calibrated = (more, at = 1000) => [
  ...undos(1000, 49, more, at),
  ...undos(1049, 10, { challenged: true, ...more }, at + 49),
];

test('undone commits alone make a class ready, though most are harmless', () => {
  expect(readinessOf(ledgerOf(calibrated()))).toMatchObject({
    ready: true,
    all: { trials: 59, undone: 59, injected: 0 },
    challenged: { trials: 10 },
  });
  expect(reasonsOf(ledgerOf(undos(1, 59)))).toEqual(['unchallenged']);
});

test('one that is tried again is one trial', () => {
  expect(readinessOf(ledgerOf([undo(1, 1), undo(1, 2), undo(1, 3, { setup: 'new' })])).all.trials).toBe(1);
});

test.each([
  ['pull request, which came first', [record(7, { challenged: true }), undo(7, 8, { challenged: true })]],
  ['pull request, whose record came late', [undo(7, 1, { challenged: true }), record(7, { challenged: true })]],
  ['push', [record(1, { unit: 'commit/7', challenged: true }), undo(7, 8, { challenged: true })]],
])('one is not counted beside the trial of its own %s', (_, history) => {
  expect(readinessOf(ledgerOf(history))).toMatchObject({ all: { trials: 1 }, challenged: { trials: 1 } });
});

test('its miss blocks and counts, whatever its pull request showed', () => {
  const { reasons, all } = readinessOf(ledgerOf([...enough(), undo(7, 100, { missed: ['a'] })]));
  expect([reasons.map(({ code }) => code), all.misses]).toEqual([['miss-open', 'bound-not-met'], 1]);
});

test('they push no real miss out of the window', () => {
  const history = [record(1, { missed: ['a'] }), ...records(2, 9), ...undos(100, 300)];
  expect(readinessOf(ledgerOf(history)).all).toMatchObject({ trials: 200, undone: 190, misses: 1 });
});

test('a suite that they left out has only the trials that ran it', () => {
  const partial = calibrated({ untried: ['e2e'] });
  expect(readinessOf(ledgerOf(partial))).toMatchObject({ ready: true, untried: ['e2e'] });
  expect(readinessOf(ledgerOf([...partial, ...records(1, 58)])).untried).toEqual(['e2e']);
  expect(readinessOf(ledgerOf([...partial, ...records(1, 59)])).untried).toBeUndefined();
});

test('jobs that try the same commits on different suites add up, under one config, and after compaction', () => {
  const both = (more) => [
    ...calibrated({ untried: ['e2e', 'lint'] }),
    ...calibrated({ untried: ['lint', 'unit'], ...more }, 2000),
  ];
  const expected = { all: { trials: 59 }, untried: ['lint'] };
  expect(readinessOf(ledgerOf(both()))).toMatchObject(expected);
  expect(readinessOf(compacted(ledgerOf(both()), { events: 8, bytes: 1e9 }, minute(3000)))).toMatchObject(expected);
  expect(readinessOf(ledgerOf(both({ setup: 'new' }))).untried).toEqual(['lint', 'unit']);
});

test('a targeted run names the untried suites that its plan would skip', () => {
  const plan = { skipped: [{ suite: 'unit' }, { suite: 'e2e' }] };
  const snapshot = { readiness: [{ untried: ['e2e', 'lint'] }, {}] };
  expect(withUntried({ mode: 'targeted', why: 'Trusted.' }, plan, snapshot)).toEqual({
    mode: 'targeted',
    untried: ['e2e'],
    why: 'Trusted. All of e2e runs, since calibration did not try it.',
  });
  expect(withUntried({ mode: 'full', why: 'Audit.' }, plan, snapshot)).toEqual({ mode: 'full', why: 'Audit.' });
});
