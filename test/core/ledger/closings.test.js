// The ways in which a failure closes, and the near misses that must leave it open.
import { describe, expect, test } from 'vitest';
import { dismissalEntry, openScopes, retirements } from '../../../src/core/ledger/closings.js';
import { dueForReplan, replanEntry } from '../../../src/core/ledger/replan.js';
import { entryOf, isReserved } from '../../../src/core/ledger/event.js';
import { failingIn, openFailuresOf } from '../../../src/core/ledger/failures.js';
import { filesOf, openLedger, withEntries } from '../../../src/core/ledger/ledger.js';
import { branchScope } from '../../../src/core/ledger/scopes.js';
import { plan } from '../../../src/index.js';
import { inputOf } from '../../support/inputs.js';
import { enough, ledgerOf, minute, reasonsOf, record } from '../../support/records.js';

const DAY = 24 * 60;
const OWN = entryOf({ ts: minute(0), actor: 'ci', topic: 'deploy', phase: 'fail', action: 'x' });

/** As a later reader finds it. */
function stored(ledger) {
  const read = openLedger(filesOf(ledger));
  expect(read.problems).toEqual([]);
  return read;
}

const openOf = (kind, ledger) => openFailuresOf(stored(ledger).state).filter((failure) => failure.kind === kind);
const missOf = (fields, n = 1) => {
  const made = record(n, { missed: ['a'], failed: [] });
  return { ...made, miss: { ...made.miss, ...fields } };
};

describe('a failure among several checks', () => {
  const after = (checks, run) =>
    ledgerOf([
      { ...record(1, { failed: [] }), failures: [{ suite: 'unit', checks }] },
      record(1, { ts: minute(2), commit: 'next', unpassed: undefined, ...run }),
    ]);

  test.each([
    [['a', 'b'], { passed: ['a'] }, undefined],
    [['a', 'b'], { passed: ['a'], gone: ['b'] }, 'passed'],
    [['a', 'b'], { gone: ['a', 'b'] }, 'retired'],
    [['a', 'b'], { passed: ['a', 'b'], ts: minute(1) }, undefined],
    [[], { verified: true, unpassed: [] }, 'passed'],
    [[], { verified: true }, undefined],
    [[], { verified: false, unpassed: [] }, undefined],
  ])('%j, then a run with %j: closed as %s', (checks, run, how) => {
    const ledger = after(checks, run);
    expect([openOf('check', ledger).length, ledger.journal.events.at(-1).data.how]).toEqual([how ? 0 : 1, how]);
  });
});

test('a check that fails again after a pass is open since then, even when all is updated at once', () => {
  const [first, pass, second] = [{ failed: ['a'] }, {}, { failed: ['a'] }].map((run, n) =>
    record(1, { ts: minute(n), commit: `c${n}`, ...run }),
  );
  expect(openOf('check', ledgerOf([first, pass, second]))).toMatchObject([{ since: minute(2) }]);
});

test("a pass on one branch closes no failure on another, whatever the branch's name", () => {
  const on = (n, branch, run) => record(n, { scope: branchScope(branch), ...run });
  const failures = [on(1, 'main', { failed: ['a'] }), record(2, { failed: ['a'] })];
  expect(openOf('check', ledgerOf([...failures, on(3, 'side'), on(4, 'pull/2')]))).toHaveLength(2);
  expect(openOf('check', ledgerOf([...failures, on(3, 'main')]))).toMatchObject([{ where: 'pull/2' }]);
});

test('of two events at one time, the failure stands', () => {
  for (const action of ['w', 'x', 'y', 'z']) {
    const done = entryOf({ ts: OWN.ts, actor: 'ci', topic: 'deploy', phase: 'done', action });
    expect([
      openOf('other', ledgerOf([], [OWN, done])).length,
      openOf('other', ledgerOf([], [done, OWN])).length,
    ]).toEqual([1, 1]);
  }
});

test('the checks of an ended scope are retired, and nothing else is', () => {
  const ledger = ledgerOf([record(1, { missed: ['a'] }), record(2, { failed: ['b'] })], [OWN]);
  expect([...openScopes(ledger.state)]).toEqual(['pull/1', 'pull/2']);
  expect([
    failingIn(ledger.state, 'pull/1'),
    failingIn(ledger.state, undefined),
    failingIn(ledger.state, 'pull/1', 'commit-1'),
  ]).toEqual([['a'], [], []]);
  const { state } = stored(withEntries(ledger, retirements(ledger.state, ['pull/1'], minute(3))));
  expect(openFailuresOf(state)).toMatchObject([
    { kind: 'check', where: 'pull/2' },
    { kind: 'miss' },
    { kind: 'other' },
  ]);
});

test('a dismissal closes the one miss that it names, by its whole id', () => {
  const ledger = ledgerOf([missOf({}, 1), missOf({}, 2)], [OWN]);
  const [newer, older] = openOf('miss', ledger);
  const dismiss = (id) =>
    withEntries(ledger, [dismissalEntry(ledger.state, { id, actor: 'a', reason: 'r' }, minute(3))]);
  expect(openOf('miss', dismiss(newer.id))).toEqual([older]);
  expect(() => dismiss(newer.id.slice(1))).toThrow('No open miss or error has the id');
});

test("Alibi's topics are reserved in any case, and their neighbours are not", () => {
  const topics = ['alibi', 'alibi/miss/1', 'Alibi:runs', 'alibis', 'my/alibi'];
  expect(topics.filter(isReserved)).toEqual(topics.slice(0, 3));
});

describe('a miss', () => {
  const onBase = (failed) => record(2, { commit: 'base', failed });

  test.each([
    ['its base failed the check', {}, [onBase(['a'])], 0],
    ['its base failed another', {}, [onBase(['b'])], 1],
    ['its base failed one of its two', { checks: ['a', 'b'] }, [onBase(['a'])], 1],
    ['a test outside of the catalog failed too', { uncatalogued: ['x'] }, [onBase(['a'])], 1],
    ['it names no check', { checks: [] }, [onBase(['a'])], 1],
    ['it is its own base', { commit: 'base' }, [onBase(['a'])], 1],
    ['its base passed in the end', {}, [onBase(['a']), record(3, { commit: 'base' })], 1],
    ['its base failed again', {}, [onBase(['a']), record(3, { commit: 'base', failed: ['b'] })], 0],
    ['another workflow passed its commit', {}, [{ ...record(2, { commit: 'commit-1' }), ref: 'other' }], 1],
  ])('when %s', (_, fields, others, open) => {
    expect(openOf('miss', ledgerOf([missOf(fields), ...others]))).toHaveLength(open);
  });

  test('that a re-run passes is recorded as flaky, and keeps its setup', () => {
    const { journal, state } = stored(ledgerOf([missOf(), record(1, { ts: minute(2) })]));
    expect([journal.events.at(-1).data.how, [...state.misses.values()]]).toMatchObject([
      'flaky',
      [{ fate: 'excused', setup: 'setup' }],
    ]);
  });
});

describe('a replan', () => {
  const CHANGE = { checks: ['a', 'b'], changed: ['src/a.js'], uses: { b: ['src/a.js'] } };
  const REPAIR = { uses: { a: ['src/a.js'] } };
  const FALLBACK = { changed: ['src/a.js', 'unknown.bin'] };
  const ruled = (rule) => ({ rules: [{ id: 'r', when: {}, ...rule }] });
  const missIn = ({ state }) => [...state.misses.values()][0];
  const replanned = (ledger, input, setup = 'new') =>
    stored(
      withEntries(ledger, [
        replanEntry(
          missIn(ledger),
          input && plan(inputOf({ ...CHANGE, ...input })),
          setup,
          minute(100 + ledger.journal.events.length),
        ),
      ]),
    );

  test.each([
    ['the check itself changed', {}, { changed: ['a'] }, 'repaired'],
    ['a rule requires it', {}, { checks: [{ id: 'a', tags: ['t'] }, 'b'], ...ruled({ require: ['t'] }) }, 'repaired'],
    ['a rule invalidates the plan', {}, ruled({ invalidate: true }), 'repaired'],
    ['it is reached in a full run', {}, { ...REPAIR, ...FALLBACK }, 'repaired'],
    ['its file is now a check, and reached', { checks: [], uncatalogued: ['a'] }, REPAIR, 'repaired'],
    ['no plan can be made', {}, undefined, 'open'],
    ['it is only failing now', {}, { failing: ['a'] }, 'open'],
    ['a rule requires another in a full run', {}, { ...FALLBACK, ...ruled({ require: ['t'] }) }, 'open'],
    ["a rule of Alibi's own asks for everything", {}, ruled({ id: 'alibi:config', full: true }), 'open'],
    ['one of its two is reached, in a full run', { checks: ['a', 'b'] }, FALLBACK, 'open'],
    ['one of its files is still no check', { uncatalogued: ['a', 'x'] }, REPAIR, 'open'],
    ['it names nothing', { checks: [] }, REPAIR, 'open'],
  ])('where %s', (_, fields, input, fate) => {
    const ledger = replanned(ledgerOf([missOf(fields)]), input);
    expect([missIn(ledger).fate, openOf('miss', ledger).length]).toEqual([fate, fate === 'open' ? 1 : 0]);
  });

  test('opens a repaired miss again when its check is skipped again, and only then', () => {
    const repaired = replanned(ledgerOf([missOf()]), REPAIR);
    const fates = [REPAIR, FALLBACK, undefined, {}].map((input) => replanned(repaired, input, 'newer'));
    expect(fates.map((ledger) => [missIn(ledger).fate, missIn(ledger).setup, openOf('miss', ledger).length])).toEqual([
      ...Array(3).fill(['repaired', 'newer', 0]),
      ['open', 'newer', 1],
    ]);
  });

  test('that comes after a dismissal changes nothing', () => {
    const ledger = ledgerOf([missOf()]);
    const dismissed = withEntries(ledger, [
      dismissalEntry(ledger.state, { id: missIn(ledger).entry.topic, actor: 'a', reason: 'r' }, minute(2)),
    ]);
    expect([REPAIR, {}].map((input) => missIn(replanned(dismissed, input)).fate)).toEqual(['excused', 'excused']);
    expect(dueForReplan(dismissed.state, 'new', minute(3))).toEqual([]);
  });

  test('is due once for each setup: always while open, and for 90 days once repaired', () => {
    const due = ({ state }, setup, minutes) => dueForReplan(state, setup, minute(minutes)).length;
    const [open, repaired] = [{}, REPAIR].map((input) => replanned(ledgerOf([missOf()]), input));
    expect([due(open, 'new', 200), due(open, 'newer', 200), due(open, 'newer', 999 * DAY)]).toEqual([0, 1, 1]);
    expect([due(repaired, 'new', 200), due(repaired, 'newer', 90 * DAY), due(repaired, 'newer', 90 * DAY + 1)]).toEqual(
      [0, 1, 0],
    );
  });

  test.each([
    ['repaired under another setup', {}, REPAIR, 'other', true],
    ['repaired under this one', {}, REPAIR, 'setup', false],
    ['still open', {}, {}, 'other', false],
    ['of another class', { classes: [], paths: ['docs/a'] }, REPAIR, 'other', false],
  ])('is awaited as drift for a miss that is %s: %s', (_, fields, input, setup, drifts) => {
    const ledger = replanned(ledgerOf([missOf(fields, 0), ...enough().slice(0, 6)]), input, setup);
    expect(reasonsOf(ledger).includes('drift')).toBe(drifts);
  });
});
