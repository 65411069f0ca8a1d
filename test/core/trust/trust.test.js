import { describe, expect, test } from 'vitest';
import { dismissalEntry } from '../../../src/core/ledger/closings.js';
import { withEntries } from '../../../src/core/ledger/ledger.js';
import { meetsBound, upperBound } from '../../../src/core/trust/bound.js';
import { classesOf } from '../../../src/core/trust/classes.js';
import { isAudited, chooseMode } from '../../../src/core/trust/mode.js';
import { snapshotOf } from '../../../src/core/trust/snapshot.js';
import { plan } from '../../../src/index.js';
import { inputOf } from '../../support/inputs.js';
import {
  enough,
  kindOf,
  ledgerOf,
  minute,
  readinessOf,
  reasonsOf,
  record,
  records,
  TRUST,
} from '../../support/records.js';

describe('the Clopper–Pearson bound', () => {
  // Wilks' sample sizes for a one-sided 95/95 tolerance limit.
  test.each([
    [0, 59],
    [1, 93],
    [2, 124],
    [3, 153],
    [4, 181],
  ])('with %i misses, 5%% takes %i trials', (misses, trials) => {
    expect([meetsBound(misses, trials - 1, 0.05), meetsBound(misses, trials, 0.05)]).toEqual([false, true]);
  });

  // The upper ends of the exact two-sided 90% intervals, which are the 0.95 quantiles of Beta(k + 1, n - k).
  test.each([
    [0, 10, 0.2589],
    [1, 10, 0.3942],
    [5, 10, 0.7776],
    [9, 10, 0.9949],
    [0, 100, 0.0295],
    [5, 100, 0.1023],
    [10, 10, 1],
    [0, 0, 1],
  ])('%i of %i gives %d', (misses, trials, bound) => expect(upperBound(misses, trials)).toBeCloseTo(bound, 4));
});

describe('readiness', () => {
  const after = (...more) => ledgerOf([...enough(), ...more.flat()]);
  const detailOf = (ledger, code, today) =>
    readinessOf(ledger, today).reasons.find((reason) => reason.code === code).detail;
  const incomplete = { onDefault: true, trial: false, outcome: 'INDETERMINATE_FULL_RUN_INCOMPLETE' };
  const dismissed = (ledger) => {
    const id = [...ledger.state.open.keys()].find((topic) => !topic.includes('/check/'));
    return withEntries(ledger, [dismissalEntry(ledger.state, { id, actor: 'a', reason: 'r' }, minute(5000))]);
  };

  test('takes 59 clean trials, 10 of them challenged, and says how far there is to go', () => {
    expect(reasonsOf(after())).toEqual([]);
    const short = ledgerOf(enough().slice(0, -1));
    expect(reasonsOf(short)).toEqual(['bound-not-met', 'unchallenged']);
    expect(detailOf(short, 'bound-not-met')).toContain('It takes 1 more clean trial.');
    expect(detailOf(short, 'unchallenged')).toContain('9 of 10');
  });

  test('the runs of one pull request are one trial, and a miss in any of them counts', () => {
    expect(readinessOf(ledgerOf(records(1, 70, { unit: 'pull/1' }))).all.trials).toBe(1);
    const pushes = [record(100, { missed: ['a'], trial: false }), record(100, { commit: 'fixed', ts: minute(101) })];
    expect(readinessOf(after(pushes))).toMatchObject({
      all: { trials: 60, misses: 1 },
      challenged: { trials: 11, misses: 1 },
    });
    expect(detailOf(after(pushes), 'bound-not-met')).toContain('33 more');
  });

  test('a failure that proves flaky was no challenge and no miss', () => {
    for (const failure of [{ failed: ['a'] }, { missed: ['a'] }]) {
      const ledger = after(record(100, failure), record(100, { ts: minute(101) }));
      expect(readinessOf(ledger)).toMatchObject({
        ready: true,
        all: { trials: 60, misses: 0 },
        challenged: { trials: 10 },
      });
    }
  });

  test('a dismissed miss or error blocks no more', () => {
    for (const [overrides, reasons] of [
      [{ missed: ['a'] }, ['miss-open', 'bound-not-met']],
      [{ problem: 'Lost.' }, ['error-open']],
    ]) {
      const ledger = after(record(100, overrides));
      expect([reasonsOf(ledger), reasonsOf(dismissed(ledger))]).toEqual([reasons, []]);
    }
  });

  test('misses leave the window of 200, and stay open all the same', () => {
    const ledger = ledgerOf([...records(1, 6, { missed: ['a'] }), ...records(10, 194)]);
    expect(detailOf(ledger, 'bound-not-met')).toContain('2 more');
    expect(reasonsOf(ledgerOf([...records(1, 10, { missed: ['a'] }), ...records(20, 200)]))).toEqual(['miss-open']);
  });

  test('a miss blocks its own class alone; other paths start again, and keep the miss', () => {
    const ledger = after(record(100, { missed: ['a'] }));
    const [docs, app, renamed] = classesOf({
      classes: { docs: { paths: ['docs/**'] }, app: { paths: ['lib/**'] }, code: { paths: ['src/**'] } },
    });
    expect(reasonsOf(ledger, {}, docs)).not.toContain('miss-open');
    for (const changed of [app, renamed])
      expect(reasonsOf(ledger, {}, changed)).toEqual(['no-comparisons', 'miss-open', 'bound-not-met', 'unchallenged']);
  });

  test.each([
    ['an incomplete run of the default branch', [record(100, incomplete)], ['latest-incomplete']],
    ['one of a pull request', [record(100, { ...incomplete, onDefault: false })], []],
    ['one that a complete run followed', [record(100, incomplete), record(101, { onDefault: true })], []],
    [
      'one that a targeted run followed',
      [record(100, incomplete), record(101, { ...incomplete, outcome: 'TARGETED' })],
      ['latest-incomplete'],
    ],
    ['a fifth excused', [...records(100, 15, { excused: true }), record(200)], []],
    ['over a fifth excused', records(100, 15, { excused: true }), ['oracle-weak']],
  ])('%s', (_, more, reasons) => expect(reasonsOf(after(more))).toEqual(reasons));

  test('drift ends after five clean trials, and evidence goes stale after 30 days', () => {
    const under = (count) => reasonsOf(after(records(100, count, { setup: 'new' })), { setup: 'new' });
    expect([under(0), under(4), under(5)]).toEqual([['drift'], ['drift'], []]);
    const at = (minutes) => reasonsOf(after(), { now: minute(59 + 30 * 24 * 60 + minutes) });
    expect([at(0), at(1)]).toEqual([[], ['stale']]);
  });

  test('injected trials push no real miss out of the window', () => {
    const ledger = ledgerOf([record(1, { missed: ['a'] }), ...records(2, 250, { injected: 'deletion in a' })]);
    expect(readinessOf(ledger).all).toMatchObject({ trials: 1, misses: 1 });
  });

  test('going back to an earlier setup is drift too', () => {
    const detour = record(100, { onDefault: true, trial: false, setup: 'other' });
    expect([reasonsOf(after(detour)), reasonsOf(after(detour, records(101, 5)))]).toEqual([['drift'], []]);
  });

  test('a dismissed miss of a run that did not finish leaves no clean trial', () => {
    expect(readinessOf(dismissed(after(record(100, { missed: ['a'], trial: false })))).all.trials).toBe(59);
  });

  test('the thresholds can be set', () => {
    const trust = { ...TRUST, 'max-miss-rate': 0.5, 'min-challenged': 0 };
    expect([4, 5].map((count) => reasonsOf(ledgerOf(records(1, count)), { trust }))).toEqual([['bound-not-met'], []]);
  });
});

describe('the ramp', () => {
  const classes = {
    docs: { paths: ['docs/**'], risk: 'low' },
    app: { paths: ['src/**'] },
    fresh: { paths: ['src/new/**'], risk: 'low' },
    release: { paths: ['deploy/**'], risk: 'critical' },
  };
  const proven = classesOf({ classes }).filter(({ id }) => id !== 'fresh');
  const ledger = ledgerOf(enough({ classes: proven.map(({ definition }) => definition) }));

  function ruling(changed, { kind = 'pull-request', isDeclared = true, baseScope, unknown, ...settings } = {}) {
    const trust = { stage: 'trusted-policy', classes, 'audit-rate': 0, ...settings };
    const planned = plan(inputOf({ checks: ['a', 'b'], changed, uses: unknown ? {} : { a: changed } }));
    const situation = { ledger, trigger: { kind, repository: 'r', baseScope }, commit: 'c', failing: [] };
    const { stage, mode } = chooseMode(
      planned,
      snapshotOf(situation, planned, kindOf, { trust, setup: 'setup', now: minute(100) }),
      { trust, isDeclared },
    );
    return `${stage} ${mode}`;
  }

  test.each([
    [['src/a'], { stage: 'observe' }, 'observe full'],
    [['src/a'], { stage: 'shadow' }, 'shadow full'],
    [['src/a'], { stage: undefined }, 'shadow full'],
    [['docs/a'], { stage: 'trusted-bounded' }, 'trusted-bounded targeted'],
    [['docs/a', 'src/a'], { stage: 'trusted-bounded' }, 'shadow full'],
    [['docs/a', 'src/a'], {}, 'trusted-policy targeted'],
    [['src/new/a'], {}, 'shadow full'],
    [['src/a', 'deploy/a'], {}, 'shadow full'],
    [['src/a', 'other'], {}, 'shadow full'],
    [[], {}, 'shadow full'],
    [['src/a'], { isDeclared: false }, 'shadow full'],
    [['src/a'], { unknown: true }, 'trusted-policy full'],
    [['src/a'], { 'audit-rate': 1 }, 'trusted-policy full'],
    [['src/a'], { 'audit-rate': 1, kind: 'local' }, 'trusted-policy targeted'],
    [['src/a'], { kind: 'merge-group' }, 'trusted-policy full'],
    [['src/a'], { kind: 'merge-group', 'always-full': ['push'] }, 'trusted-policy targeted'],
    [['src/a'], { kind: 'push', baseScope: 'branch/main', 'always-full': [] }, 'trusted-policy full'],
    [['src/a'], { kind: 'other', 'always-full': [] }, 'trusted-policy full'],
  ])('%j with %j: %s', (changed, settings, expected) => expect(ruling(changed, settings)).toBe(expected));

  test('a tenth of pull requests is audited', () => {
    const audited = Array.from({ length: 10_000 }, (_, n) => isAudited('r', n, 0.1)).filter(Boolean);
    expect(audited.length / 10_000).toBeCloseTo(0.1, 1.8);
  });
});
