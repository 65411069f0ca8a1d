import { describe, expect, test } from 'vitest';
import { compacted } from '../../../src/core/ledger/compaction.js';
import { emptyLedger } from '../../../src/core/ledger/ledger.js';
import { seenBy } from '../../../src/core/ledger/views.js';
import { withAllowance } from '../../../src/core/trust/ceiling.js';
import { guardStanding } from '../../../src/core/trust/guards.js';
import { withUntried } from '../../../src/core/trust/untried.js';
import { enough, ledgerOf, minute, readinessOf, reasonsOf, record, records, TRUST } from '../../support/records.js';

const QUEUE = { ...TRUST, guard: 'merge-queue' };
const holding = guardStanding(QUEUE, { lag: 0 });

const allowed = (ledger, { trust = QUEUE, isDeclared = true, guard = holding, today } = {}) =>
  withAllowance(readinessOf(ledger, today), guard, { trust, isDeclared }).allowedBy;

const entry = (n, overrides) =>
  record(n, { scope: undefined, trial: false, guard: { name: 'merge-queue', base: `base-${n}` }, ...overrides });
const push = (n, overrides) =>
  record(n, { scope: 'branch/main', onDefault: true, trial: false, guard: { name: 'default-branch' }, ...overrides });
const guarded = ({ state }, name) => [...state.guarded[name].keys()];

test.each([
  [undefined, QUEUE, { lag: 3 }],
  ['behind', QUEUE, { lag: 4 }],
  [undefined, { guard: 'default-branch' }, { lag: 10 }],
  ['behind', { guard: 'default-branch' }, { lag: 11 }],
  ['not-seen', QUEUE, {}],
  ['fork', QUEUE, { lag: 0, isFork: true }],
  ['other-branch', QUEUE, { lag: 0, isForOtherBranch: true }],
  ['may-skip', { ...QUEUE, 'always-full': ['push'] }, { lag: 0 }],
  ['may-skip', { guard: 'default-branch', 'always-full': ['merge-group'] }, { lag: 0 }],
])('a guard lapses as %s under %j with %j', (lapse, trust, facts) => {
  const standing = guardStanding(trust, facts);
  expect([standing.holds, standing.lapse]).toEqual([lapse === undefined, lapse]);
});

describe('a guard that holds', () => {
  test.each([
    ['no trial', [entry(1)]],
    ['no challenge', records(1, 59)],
    ['trials of another config', enough({ setup: 'old' })],
    ['many excused failures', enough({ excused: true })],
  ])('makes up for %s', (_, made) => {
    expect(allowed(ledgerOf(made))).toBe('merge-queue');
    expect(allowed(ledgerOf(made), { guard: guardStanding(QUEUE, {}) })).toBeUndefined();
  });

  test.each([
    ['an open miss', ledgerOf([record(1, { missed: ['unit:a'] })])],
    ['an open error', ledgerOf([record(1, { problem: 'A result is forged.' })])],
    ['an unfinished run', ledgerOf([push(1, { outcome: 'INDETERMINATE_FULL_RUN_INCOMPLETE', verified: false })])],
    ...['no-ledger', 'ledger-unreadable', 'schema-mismatch', 'ledger-behind'].map((code) => [
      code,
      emptyLedger({ code, detail: 'So it is.' }),
    ]),
  ])('does not make up for %s', (_, ledger) => {
    expect(allowed(ledger)).toBeUndefined();
  });

  test.each([
    [{ trust: { ...QUEUE, stage: 'shadow' } }],
    [{ trust: { ...QUEUE, stage: 'trusted-bounded' } }],
    [{ isDeclared: false }],
  ])('lifts no ceiling: %j', (terms) => {
    expect(allowed(ledgerOf([entry(1)]), terms)).toBeUndefined();
  });

  test('is not named where the evidence is enough', () => {
    expect(allowed(ledgerOf(enough()))).toBe('evidence');
  });

  test('allows no skip of a suite that its runs leave out in part, though evidence does', () => {
    const guard = guardStanding(QUEUE, { lag: 0, uncovered: ['titles'] });
    const plan = { skipped: [{ suite: 'titles' }, { suite: 'unit' }] };
    const whole = (allowedBy) =>
      withUntried({ mode: 'targeted', why: '' }, plan, { guard, readiness: [{ allowedBy }] }).untried;
    expect([whole('merge-queue'), whole('evidence')]).toEqual([['titles'], undefined]);
  });
});

test('an entry of the queue counts only if it passed in full, and a push if it ran to its end', () => {
  const kinds = (run, from) => [
    run(from),
    run(from + 1, { failed: ['unit:a'] }),
    run(from + 2, { outcome: 'TARGETED' }),
    run(from + 3, { outcome: 'INDETERMINATE_FULL_RUN_INCOMPLETE', verified: false }),
    run(from + 4, { problem: 'A result is forged.' }),
  ];
  const ledger = ledgerOf([...kinds(entry, 1), ...kinds(push, 11)]);
  expect(guarded(ledger, 'merge-queue')).toEqual(['base-1', 'commit-1']);
  expect(guarded(ledger, 'default-branch')).toEqual(['commit-11', 'commit-12']);
});

describe('among several workflows', () => {
  const FAST = { suites: ['unit'], elsewhere: ['slow'] };
  const SLOW = { suites: ['slow'], elsewhere: ['unit'] };
  const isReady = (ledger, suites) => readinessOf(seenBy(ledger, suites)).ready;

  test('a run is evidence for its own suites, also beside one that was added since', () => {
    const ledger = ledgerOf(enough(FAST));
    const views = [['unit'], ['unit', 'new'], ['slow'], ['new'], ['unit', 'slow']];
    expect(views.map((suites) => isReady(ledger, suites))).toEqual([true, true, false, false, false]);
  });

  test("one's miss stops them all", () => {
    const ledger = ledgerOf([...enough(FAST), record(60, { ...SLOW, missed: ['slow:a'] })]);
    expect(reasonsOf(seenBy(ledger, ['unit']))).toContain('miss-open');
  });

  test("one's full run of a pull request does not erase what another skipped", () => {
    const skips = { change: 'c', lists: 'skipped', checks: '' };
    const made = [
      record(1, { ...SLOW, outcome: 'TARGETED', trial: false, skips }),
      record(1, { ...FAST, ts: minute(2) }),
    ];
    expect([...seenBy(ledgerOf(made), ['slow']).state.targeted.keys()]).toEqual(['pull/1']);
  });

  test("compaction keeps each one's trials and guard", () => {
    const busy = records(100, 80, { ...FAST, trial: false });
    const ledger = ledgerOf([...enough(SLOW), entry(60, SLOW), ...busy]);
    const after = compacted(ledger, { events: 40, bytes: Infinity }, minute(200));
    expect(after.journal.events.length).toBeLessThan(ledger.journal.events.length);
    expect([isReady(after, ['slow']), isReady(after, ['unit'])]).toEqual([true, false]);
    expect(guarded(seenBy(after, ['slow']), 'merge-queue')).toContain('commit-60');
  });
});
