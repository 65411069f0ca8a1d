// Evidence counts for what it tested.
import { describe, expect, test } from 'vitest';
import { ownEntry } from '../../../src/core/ledger/event.js';
import { classesOf } from '../../../src/core/trust/classes.js';
import { talliesOf, tallyId } from '../../../src/core/trust/tallies.js';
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
} from '../../support/records.js';

const day = (count) => minute(count * 1440);
const injected = (from, count, more) =>
  Array.from({ length: count }, (_, n) =>
    record(from + n, { unit: `fault/${from + n}`, scope: undefined, injected: 'a fault', challenged: true, ...more }),
  );

test.each([
  [['src/a.js'], { code: ['src/a.js'] }],
  [['README.md', 'src/notes.md'], { prose: ['README.md', 'src/notes.md'] }],
  [['README.md', 'src/a.js'], { code: ['src/a.js'], prose: ['README.md'] }],
  [['src/a.test.js', 'test/helper.js', 'test/fixtures/page.md'], { code: [] }],
])('a change of %j needs and earns %j', (paths, expected) => {
  const touched = talliesOf(classesOf({ classes: { all: { paths: ['**'] } } }), paths, kindOf);
  expect(Object.fromEntries(touched.map((tally) => [tally.subject, tally.paths]))).toEqual(expected);
});

test.each(['code', 'prose'])('trials of %s make only that ready', (subject) => {
  const ledger = ledgerOf(enough({ subject }));
  const ready = ['code', 'prose'].filter((other) => readinessOf(ledger, {}, APP, other).ready);
  expect(ready).toEqual([subject]);
});

describe('made-up faults', () => {
  test('are challenges, and never count toward the bound', () => {
    expect(reasonsOf(ledgerOf(injected(1, 100)))).toEqual(['no-comparisons', 'bound-not-met']);
    expect(reasonsOf(ledgerOf([...records(1, 59), ...injected(100, 10)]))).toEqual([]);
  });

  test('dilute no excused failure', () => {
    expect(reasonsOf(ledgerOf([record(1, { excused: true }), ...injected(2, 100)]))).toContain('oracle-weak');
  });

  test('block by their misses, which leave the bound as it was', () => {
    const { reasons, all } = readinessOf(ledgerOf([...enough(), ...injected(100, 1, { missed: ['a'] })]));
    expect([reasons.map(({ code }) => code), all.misses]).toEqual([['miss-open'], 0]);
  });
});

describe('after a run with its clock two years ahead', () => {
  const skewed = [...enough(), record(100, { ts: day(730) })];
  /** It has to follow that one in the journal. */
  const later = (n, days, more) => record(n, { ts: minute(730 * 1440 + n), clock: day(days), ...more });

  test.each([
    ['the class goes stale', [], 400, ['stale']],
    ['a trial counts by its own clock', [later(101, 390)], 400, []],
    ['and ages by it', [later(101, 300)], 400, ['stale']],
    ['the wrong date is not fresh when it comes', [later(101, 300, { trial: false })], 735, ['stale']],
  ])('%s', (_, more, today, reasons) => {
    expect(reasonsOf(ledgerOf([...skewed, ...more]), { now: day(today) })).toEqual(reasons);
  });
});

test('a trial of version 1 counts once its commit is sorted, and only an injected one as a challenge', () => {
  const old = { tallies: undefined };
  const history = [record(1, old), record(2, old), ...injected(3, 1, old)].map((made) => ({
    ...made,
    run: { ...made.run, challenged: true },
  }));
  const code = [tallyId(APP.definition, 'code')];
  const commits = { 'commit-1': code, 'commit-2': [tallyId(APP.definition, 'prose')], 'commit-3': code };
  const sorted = ownEntry({
    ts: minute(9),
    topic: 'alibi/ledger',
    phase: 'note',
    action: 'x',
    data: { kind: 'tallies', commits },
  });
  expect(readinessOf(ledgerOf(history)).all.trials).toBe(0);
  expect(readinessOf(ledgerOf(history, [sorted]))).toMatchObject({
    all: { trials: 1 },
    challenged: { trials: 1, injected: 1 },
  });
});
