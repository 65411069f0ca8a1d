// What the ledger tells a run about its base, and what follows from that.
import { describe, expect, test } from 'vitest';
import { canonicalJson } from '../../../src/util/canonical.js';
import { ownEntry } from '../../../src/core/ledger/event.js';
import { filesOf, openLedger } from '../../../src/core/ledger/ledger.js';
import { replay } from '../../../src/core/ledger/replay.js';
import { ceilingOver } from '../../../src/core/trust/ceiling.js';
import { isAudited, chooseMode } from '../../../src/core/trust/mode.js';
import { readSnapshot, snapshotOf } from '../../../src/core/trust/snapshot.js';
import { plan } from '../../../src/index.js';
import { inputOf } from '../../support/inputs.js';
import {
  APP,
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

const MAIN = 'branch/main';
const PULL = {
  kind: 'pull-request',
  repository: 'r',
  pullRequest: 7,
  scope: 'pull/7',
  baseScope: MAIN,
  onDefault: false,
};
const PUSH = { kind: 'push', repository: 'r', scope: MAIN, baseScope: MAIN, onDefault: true };
const onMain = (n, commit, more) => record(n, { scope: MAIN, onDefault: true, trial: false, commit, ...more });

function stand(history, trigger, { base = 'base', commit = 'head', ...settings } = {}) {
  const input = inputOf({ checks: ['a', 'b'], changed: ['src/a'], uses: { a: ['src/a'] } });
  const planned = plan({ ...input, change: { ...input.change, base } });
  const trust = { ...TRUST, 'audit-rate': 0, 'always-full': [], ...settings };
  const made = snapshotOf({ ledger: ledgerOf(history), trigger, commit, failing: [] }, planned, kindOf, {
    trust,
    setup: 'setup',
    now: minute(200),
  });
  const snapshot = readSnapshot(canonicalJson(made), 'standing.json');
  return { ...snapshot, ...chooseMode(planned, snapshot, { trust, isDeclared: true }) };
}

describe('what was failing on the base', () => {
  const history = [
    onMain(1, 'older', { failed: ['old'] }),
    onMain(2, 'base', { failed: ['a'], unpassed: undefined }),
    onMain(3, 'head', { failed: ['new'], unpassed: undefined }),
  ];

  test.each([
    ["is, for a pull request, what the base's own run failed", PULL, {}, ['a']],
    ['is, on the default branch, also what broke before this commit', PUSH, {}, ['a', 'old']],
    ['is nothing for a base that never ran', PULL, { base: 'unknown' }, []],
    ['is nothing with no base', PUSH, { base: null }, []],
    ['is nothing for a commit that is its own base', PUSH, { base: 'head' }, []],
  ])('%s', (_, trigger, more, failing) => expect(stand(history, trigger, more).failingOnBase).toEqual(failing));
});

test("the open failures are the change's own, its base's, and every miss and error", () => {
  const history = [
    record(6, { missed: ['a'] }),
    record(7, { failed: ['b'] }),
    onMain(8, 'base', { failed: ['c'] }),
    record(9, { problem: 'Lost.' }),
  ];
  const { open, classes } = stand(history, PULL);
  expect(open.map(({ kind, where }) => `${kind} ${where}`)).toEqual([
    'error undefined',
    `check ${MAIN}`,
    'check pull/7',
    'miss pull/6',
  ]);
  expect(classes).toEqual([APP.definition]);
});

describe('a push', () => {
  test.each([
    ['passed', [onMain(100, 'base')], 'targeted'],
    ['never ran', [onMain(100, 'other')], 'full'],
    ['failed', [onMain(100, 'base', { failed: ['a'] })], 'full'],
    ['passed, and then failed', [onMain(100, 'base'), onMain(101, 'base', { failed: ['a'] })], 'full'],
    ['passed in a pull request only', [record(100, { commit: 'base' })], 'full'],
  ])('whose base %s', (_, history, mode) => expect(stand([...enough(), ...history], PUSH).mode).toBe(mode));

  test('alone needs a verified base, and only on its way to the default branch', () => {
    const aside = { kind: 'push', repository: 'r', onDefault: false };
    expect([PULL, aside].map((trigger) => stand(enough(), trigger).mode)).toEqual(['targeted', 'targeted']);
  });
});

describe('after a full run that did not finish', () => {
  const cutShort = (n, more) =>
    record(n, { ts: minute(100), outcome: 'INDETERMINATE_FULL_RUN_INCOMPLETE', trial: false, ...more });
  const later = (outcome) => record(7, { ts: minute(101), commit: 'next', outcome, trial: false });

  test.each([
    ['its pull request', [cutShort(7)], 'full'],
    ['its commit', [cutShort(70, { commit: 'head' })], 'full'],
    ['another pull request', [cutShort(70)], 'targeted'],
    ['its pull request, after a targeted run', [cutShort(7), later('TARGETED')], 'full'],
    ['its pull request, after a complete one', [cutShort(7), later('NO_SELECTION_MISS')], 'targeted'],
  ])('%s', (_, history, mode) => expect(stand([...enough(), ...history], PULL).mode).toBe(mode));
});

test.each(['pull-request', 'merge-group', 'push', 'fork', 'local', 'other'])(
  'by default, a run of the kind %s',
  (kind) => {
    const { mode } = stand(enough(), { kind, repository: 'r', onDefault: false }, { 'always-full': undefined });
    expect(mode).toBe(['pull-request', 'local'].includes(kind) ? 'targeted' : 'full');
  },
);

test('pushing again escapes no audit, and where there is no pull request the commit decides', () => {
  const commits = ['c1', 'c2', 'c3', 'c4', 'c5', 'c6'];
  const audited = (trigger) =>
    commits.map((commit) => stand(enough(), trigger, { commit, 'audit-rate': 0.5 }).mode === 'full');
  expect(audited(PULL)).toEqual(commits.map(() => isAudited('r', 7, 0.5)));
  const drawn = commits.map((commit) => isAudited('r', commit, 0.5));
  expect([audited({ ...PULL, pullRequest: undefined }), new Set(drawn).size]).toEqual([drawn, 2]);
});

test.each(['observe', 'shadow'])('the stage %s is a ceiling over any class', (stage) => {
  expect(ceilingOver({ id: 'docs', risk: 'low' }, { trust: { stage }, isDeclared: true })).toContain(stage);
});

describe('the default branch', () => {
  const update = (n, fields) =>
    ownEntry({
      ts: minute(n),
      topic: 'alibi/ledger',
      phase: 'note',
      action: 'x',
      data: { kind: 'fold', repository: 'r', commit: 'next', seen: [], ...fields },
    });

  test.each([
    [{ cancelled: true }, 'next', false],
    [{ cancelled: true }, 'tip', true],
    [{ cancelled: false }, 'next', true],
  ])('after an incomplete run with %j and an update at %s, blocks: %s', (run, commit, blocks) => {
    const incomplete = onMain(1, 'tip', { outcome: 'INDETERMINATE_FULL_RUN_INCOMPLETE', ...run });
    expect(reasonsOf(ledgerOf([incomplete], [update(2, { commit })])).includes('latest-incomplete')).toBe(blocks);
  });

  test('is behind from a targeted run until the next full one', () => {
    const history = [
      onMain(1, 'a'),
      onMain(2, 'b', { outcome: 'TARGETED' }),
      onMain(3, 'c', { failed: ['x'] }),
      onMain(4, 'd'),
    ];
    expect([0, 1, 2, 3, 4].map((count) => ledgerOf(history.slice(0, count)).state.inFull)).toEqual([
      { commit: undefined, isBehind: false },
      { commit: 'a', isBehind: false },
      { commit: 'a', isBehind: true },
      { commit: 'a', isBehind: true },
      { commit: 'd', isBehind: false },
    ]);
  });

  test('knows every repository that wrote to it, and the last horizon that an update gave', () => {
    const { state } = ledgerOf(
      [record(1)],
      [update(2, { horizon: minute(1) }), update(3, { horizon: minute(0) }), update(4)],
    );
    expect([[...state.repositories], state.horizon]).toEqual([['github:1', 'r'], minute(0)]);
  });
});

describe('evidence', () => {
  const tallies = (history) => {
    const { all, challenged } = readinessOf(ledgerOf(history));
    return [all.trials, challenged.trials];
  };
  const flaky = (n) => [record(n, { missed: ['a'] }), record(n, { ts: minute(n + 0.5), trial: false })];

  test("a pull request's challenge stays through later pushes, unless it was an excused miss", () => {
    const next = (more) => record(1, { ts: minute(5), commit: 'next', ...more });
    expect(tallies([record(1, { failed: ['a'] }), next()])).toEqual([1, 1]);
    expect(tallies(flaky(1))).toEqual([1, 0]);
    expect(tallies([...flaky(1), next({ failed: ['b'] })])).toEqual([1, 1]);
  });

  test('an event that is given twice counts once, and each outcome is counted apart', () => {
    const outcomes = ['TARGETED', 'TARGETED', 'INDETERMINATE_FULL_RUN_INCOMPLETE'];
    const { journal } = openLedger(filesOf(ledgerOf(outcomes.map((outcome, n) => record(n, { outcome })))));
    expect(replay([...journal.events, ...journal.events]).runs).toEqual({
      total: 3,
      outcomes: { TARGETED: 2, INDETERMINATE_FULL_RUN_INCOMPLETE: 1 },
    });
  });

  test('only an injected fault is noted as one, and a miss of an unfinished run is real', () => {
    const ledger = ledgerOf([
      record(1, { injected: 'a fault', unit: 'fault/1' }),
      record(2, { missed: ['a'], trial: false }),
    ]);
    expect([...ledger.state.injected]).toEqual([['fault/1', { ts: minute(1), setup: 'setup' }]]);
    expect(readinessOf(ledger).all).toMatchObject({ trials: 1, misses: 1 });
  });

  test('excused misses weaken the oracle, and a later push forgets no excuse', () => {
    const isWeak = (history) => reasonsOf(ledgerOf(history)).includes('oracle-weak');
    expect([isWeak(flaky(1)), isWeak([record(1, { missed: ['a'] })])]).toEqual([true, false]);
    expect(isWeak([record(1, { excused: true }), record(1, { ts: minute(2), commit: 'next' })])).toBe(true);
  });

  test('an old pull request that misses now is in the window, under the setup of now', () => {
    const ledger = ledgerOf([...records(1, 201), record(1, { ts: minute(300), missed: ['a'] })]);
    expect(readinessOf(ledger).all).toMatchObject({ trials: 200, injected: 0, misses: 1 });
    const moved = ledgerOf([
      ...records(1, 5),
      ...[1, 2, 3, 4, 5].map((n) => record(n, { ts: minute(10 + n), setup: 'new' })),
    ]);
    expect([reasonsOf(moved).includes('drift'), reasonsOf(moved, { setup: 'new' }).includes('drift')]).toEqual([
      true,
      false,
    ]);
  });

  test('drift is ended by clean trials alone, after the last change of all', () => {
    const drifts = (history) => reasonsOf(ledgerOf([record(0, { setup: 'old' }), ...history])).includes('drift');
    expect(drifts([...records(1, 4), record(5, { missed: ['a'] })])).toBe(true);
    const detour = (n, setup) => onMain(n, setup, { setup });
    expect(drifts([detour(1, 'x'), detour(2, 'y'), ...records(3, 5), detour(9, 'x')])).toBe(true);
    expect(drifts([detour(1, 'x'), ...records(1, 5)])).toBe(true);
  });

  test.each([
    [{ classes: ['docs@1', 'app@1'], paths: ['docs/a'] }, true],
    [{ classes: [], paths: ['docs/a', 'src/a'] }, true],
    [{ classes: [], paths: undefined }, true],
    [{ classes: ['apps@1'], paths: ['docs/a'] }, false],
  ])('a miss with %j blocks the class: %s', (fields, blocks) => {
    const made = record(1, { missed: ['a'] });
    expect(reasonsOf(ledgerOf([{ ...made, miss: { ...made.miss, ...fields } }])).includes('miss-open')).toBe(blocks);
  });
});
