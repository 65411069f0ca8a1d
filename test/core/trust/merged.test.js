// What merged changes really skipped.
import { describe, expect, test } from 'vitest';
import { auditedUntil, escapesOf, skipsOf } from '../../../src/core/trust/merged.js';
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

test('among skips by passes on the same paths, the merged one counts, or else all do', () => {
  const byPass = (n, skipped) => targeted(n, [], [], { skips: { ...skipsOf(['x'], CHECKS, skipped), byPass: true } });
  const history = [byPass(1, ['a']), byPass(2, ['b'])];
  const checksOf = (pull) => escapes(history, [{ ...steps(['x'])[0], pull }]).flatMap(({ checks }) => checks);
  expect([1, 2, 3, undefined].map(checksOf)).toEqual([['a'], ['b'], ['a', 'b'], ['a', 'b']]);
});

test('with no history to go by, every remembered skip counts', () => {
  expect(escapes([targeted(1, ['x'], ['c']), targeted(2, ['y'], ['a'])], undefined)).toEqual([{ checks: ['a', 'c'] }]);
});

describe('a merge whose paths are those of no run', () => {
  test.each([
    ['fewer, as of a stacked pull request', ['y']],
    ['one more', ['x', 'y', 'z']],
    ['some other', ['y', 'z']],
  ])('gives what every overlapping run skipped: %s', (_, paths) => {
    const history = [targeted(1, ['x', 'y'], ['c']), targeted(2, ['y', 'w'], ['b']), targeted(3, ['v'], ['a'])];
    expect(escapes(history, steps(paths))).toEqual([
      { checks: ['b', 'c'], parent: 'c0', paths: paths.filter((path) => path !== 'z') },
    ]);
  });

  test('overlaps a run whose paths are too many to keep', () => {
    const many = Array.from({ length: 201 }, (_, n) => `p${n}`);
    expect(escapes([targeted(1, many, ['c'])], steps(['p7']))).toMatchObject([{ checks: ['c'] }]);
  });
});

describe('while the default branch is red', () => {
  const onMain = (n, commit, more) =>
    record(n, { unit: `commit/${commit}`, scope: 'branch/main', onDefault: true, commit, ...more });
  const before = [onMain(1, 'c0'), targeted(2, ['x'], ['b', 'c'])];
  const partly = {
    outcome: 'TARGETED',
    unpassed: undefined,
    skips: { ...skipsOf(['q'], ['a', 'b'], ['c']), unpassed: ['a'] },
  };

  test.each([
    ['a full run', { failed: ['a', 'c'] }],
    ['a targeted run', { failed: ['a'], ...partly }],
  ])('a skip ends with %s that passes the check', (_, more) => {
    const history = [...before, onMain(3, 'c1', more)];
    expect(escapes(history, steps(['x'], ['y']))).toMatchObject([{ checks: ['c'] }]);
    const { state } = ledgerOf(history);
    expect([auditedUntil(state, ['b']), auditedUntil(state, ['b', 'c'])]).toEqual(['c1', 'c0']);
  });

  test('a pass before the merge ends nothing', () => {
    const history = [...before, onMain(3, 'c1', { failed: ['a'] })];
    expect(escapes(history, steps(['y'], ['x']))).toMatchObject([{ checks: ['b', 'c'] }]);
  });
});
