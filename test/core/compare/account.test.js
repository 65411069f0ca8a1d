// From an exit status and a report to what became of each check.
import { expect, test } from 'vitest';
import { accountFor, asGroup, joinAccounts, withUnplacedFailure } from '../../../src/core/compare/account.js';
import { reportedBody } from '../../../src/core/compare/reported.js';

const report = (statuses) => new Map(Object.entries(statuses).map(([id, status]) => [id, { status }]));
const brief = ({ checks, groups }) => [
  checks.map(({ status }) => status).join(' '),
  groups.map((group) => group.checks),
];

test.each([
  ['passed', undefined, 'passed passed', []],
  ['passed', { a: 'passed' }, 'passed not-run', []],
  ['passed', { a: 'skipped', b: 'failed' }, 'skipped failed', []],
  ['failed', { a: 'passed', b: 'failed' }, 'passed failed', []],
  ['failed', { a: 'passed', b: 'passed' }, 'unknown unknown', [['a', 'b']]],
  ['failed', {}, 'unknown unknown', [['a', 'b']]],
  ['failed', undefined, 'unknown unknown', [['a', 'b']]],
])('a job that %s, with the report %j: %s', (verdict, statuses, ...expected) => {
  expect(brief(accountFor(['a', 'b'], verdict, statuses && report(statuses)))).toEqual(expected);
});

test('a group of one is that check, and a group of none is a failure still', () => {
  expect(asGroup(['a'], 'passed')).toEqual({ checks: [{ id: 'a', status: 'failed', retry: 'passed' }], groups: [] });
  expect(accountFor([], 'failed', undefined)).toEqual({ checks: [], groups: [{ checks: [] }] });
});

test("a check alone takes its job's time, and else the report's", () => {
  const shown = new Map([
    ['a', { status: 'passed', seconds: 1.2345, flaky: true }],
    ['b', { status: 'passed', flaky: false }],
  ]);
  expect(accountFor(['a'], 'passed', shown, 9).checks[0].seconds).toBe(9);
  expect(accountFor(['a', 'b'], 'passed', shown, 9).checks).toEqual([
    { id: 'a', status: 'passed', seconds: 1.235, flaky: true },
    { id: 'b', status: 'passed' },
  ]);
});

test.each([
  [{ a: 'failed', b: 'passed' }, 'failed unknown unknown', [['b', 'c']]],
  [{ a: 'failed', b: 'failed', c: 'failed' }, 'failed failed failed', []],
])('beside %j, a failure in no check casts doubt on the rest', (statuses, ...expected) => {
  expect(brief(withUnplacedFailure(accountFor(['a', 'b', 'c'], 'failed', report(statuses))))).toEqual(expected);
});

test('a failure that is already a group keeps its retry, and joined accounts lose nothing', () => {
  const group = asGroup(['a', 'b'], 'failed');
  expect(withUnplacedFailure(group)).toEqual(group);
  expect(brief(joinAccounts([asGroup(['c']), group]))).toEqual(['failed unknown unknown', [['a', 'b']]]);
});

test.each([
  ['success', { state: 'complete', verdict: 'passed', checks: [{ id: 'a', status: 'passed' }] }],
  ['failure', { state: 'complete', verdict: 'failed', checks: [{ id: 'a', status: 'failed' }] }],
  ['cancelled', { state: 'incomplete', interruption: 'cancelled', checks: [] }],
  ['skipped', { state: 'incomplete', interruption: 'skipped', checks: [] }],
])("a workflow's own job that ends as %s", (outcome, body) => {
  expect(reportedBody('needs', outcome, ['a'])).toEqual({ source: 'needs', groups: [], ...body });
});
