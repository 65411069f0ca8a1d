// What merged changes really skipped.
import { expect, test } from 'vitest';
import { escapesOf, skipsOf } from '../../../src/core/trust/merged.js';
import { ledgerOf, minute, record } from '../../support/records.js';

const CHECKS = ['a', 'b', 'c'];
const targeted = (n, paths, skipped, more) => {
  const ran = CHECKS.filter((id) => !skipped.includes(id));
  return record(n, { outcome: 'TARGETED', trial: false, skips: skipsOf(paths, ran, skipped), ...more });
};
const steps = (...changes) => changes.map((paths, n) => ({ commit: `c${n + 1}`, parent: `c${n}`, paths }));
const escapes = (history, between) => escapesOf(ledgerOf(history).state, between, CHECKS);

test.each([[['c']], [['b', 'c']]])('a merge among others gives what its run skipped: %j', (skipped) => {
  const history = [targeted(1, ['x', 'y'], skipped), targeted(2, ['x'], ['a'])];
  expect(escapes(history, steps(['z'], ['y', 'x'], ['z', 'w']))).toEqual([
    { checks: skipped, parent: 'c1', paths: ['y', 'x'] },
  ]);
});

test('a pull request that was merged by rebasing is found in its commits', () => {
  expect(escapes([targeted(1, ['x', 'y'], ['c'])], steps(['z'], ['x'], ['y']))).toMatchObject([
    { checks: ['c'], parent: 'c1' },
  ]);
});

test('a targeted push is found by its commit', () => {
  const push = targeted(1, ['undone'], ['c'], { unit: 'commit/c2', commit: 'c2' });
  expect(escapes([push], steps(['x'], ['y']))).toMatchObject([{ checks: ['c'], parent: 'c1' }]);
});

test("only a pull request's last run counts", () => {
  expect(escapes([targeted(1, ['x'], ['c']), record(1, { ts: minute(5) })], steps(['x']))).toEqual([]);
});

test('with no history to go by, every remembered skip counts', () => {
  expect(escapes([targeted(1, ['x'], ['c']), targeted(2, ['y'], ['a'])], undefined)).toEqual([{ checks: ['a', 'c'] }]);
});
