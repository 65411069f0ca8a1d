// A journal stays small, and what follows from it stays the same.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { retirements } from '../../../src/core/ledger/closings.js';
import { compacted } from '../../../src/core/ledger/compaction.js';
import { entryOf } from '../../../src/core/ledger/event.js';
import { failingIn, openFailuresOf } from '../../../src/core/ledger/failures.js';
import { emptyLedger, filesOf, openLedger, withEntries } from '../../../src/core/ledger/ledger.js';
import { entriesOf } from '../../../src/core/ledger/record.js';
import { skipsOf } from '../../../src/core/trust/merged.js';
import { APP, ledgerOf, minute, readinessOf, record, records } from '../../support/records.js';

const numbered = (count) => Array.from({ length: count }, (_, n) => `unit:test/${n}.test.js`);
const ROOM = { events: 20, bytes: 1e9 };

test('20,000 failures add a few lines, and each still closes by its own pass', () => {
  const checks = numbered(20_000);
  const failed = record(1, { failed: checks, unpassed: undefined });
  const mostPass = record(1, { ts: minute(2), passed: checks.slice(2), unpassed: undefined, verified: false });
  const ledger = ledgerOf([failed, mostPass]);
  expect([ledger.journal.events.length, failingIn(ledger.state, 'pull/1')]).toEqual([4, checks.slice(0, 2)]);

  const open = ledgerOf([failed]);
  const retired = withEntries(open, retirements(open.state, ['pull/1'], minute(3)));
  expect([open.state.open.size, retired.state.open.size, retired.journal.events.length]).toEqual([20_000, 0, 4]);
});

test('a busy repository levels off', () => {
  const room = { events: 400, bytes: 1e9 };
  let ledger = emptyLedger();
  for (let from = 0; from < 3000; from += 100) {
    const made = [...records(from, 99), record(from + 99, { scope: 'pull/0', failed: numbered(300) })];
    ledger = compacted(withEntries(ledger, made.flatMap(entriesOf)), room, minute(from + 100));
  }
  expect(ledger.journal.events.length).toBeLessThan(450);
  expect([ledger.state.runs.total, readinessOf(ledger).all.trials]).toEqual([3000, 200]);
});

test("a person's own events are never dropped", () => {
  const own = entryOf({ ts: minute(0), actor: 'ci', topic: 'deploy', phase: 'done', action: 'Deployed.' });
  const { journal } = compacted(ledgerOf(records(1, 100, { trial: false }), [own]), ROOM, minute(200));
  expect([journal.events.length, journal.events.some(({ id }) => id === own.id)]).toEqual([7, true]);
});

const MANY = numbered(60);
const KINDS = {
  clean: {},
  idle: { trial: false },
  prose: { subject: 'prose' },
  excused: { excused: true },
  caught: { failed: ['a'] },
  missed: { missed: ['b'] },
  broken: { failed: MANY },
  halfMended: { passed: MANY.slice(30), unpassed: undefined, verified: false },
  targeted: { outcome: 'TARGETED', trial: false, unpassed: undefined, skips: skipsOf(['x'], [], ['a']) },
  cutShort: { outcome: 'INDETERMINATE_FULL_RUN_INCOMPLETE', trial: false, verified: false, unpassed: undefined },
  moved: { setup: 'other' },
};

function judgement(ledger) {
  const { state } = ledger;
  return {
    readiness: ['code', 'prose'].map((subject) => readinessOf(ledger, {}, APP, subject)),
    open: openFailuresOf(state).sort((a, b) => a.topic.localeCompare(b.topic)),
    counts: [state.runs, Object.fromEntries(state.classes)],
    defaultBranch: [state.inFull, [...state.verified].at(-1)],
    targeted: [...state.targeted.keys()].sort(),
  };
}

test('compacting at any moments changes no judgement', () => {
  const step = fc.record({ kind: fc.constantFrom(...Object.keys(KINDS)), pull: fc.nat(6), compacts: fc.boolean() });
  fc.assert(
    fc.property(fc.array(step, { minLength: 30, maxLength: 60 }), (life) => {
      let [whole, small] = [emptyLedger(), emptyLedger()];
      life.forEach(({ kind, pull, compacts }, n) => {
        const place = pull === 0 ? { unit: `commit/c${n}`, scope: 'branch/main', onDefault: true } : {};
        const entries = entriesOf(record(pull, { ts: minute(n), commit: `c${n}`, ...place, ...KINDS[kind] }));
        [whole, small] = [withEntries(whole, entries), withEntries(small, entries)];
        if (compacts) small = compacted(small, ROOM, minute(n));
      });
      const stored = openLedger(filesOf(small));
      expect([stored.problems, judgement(stored)]).toEqual([[], judgement(whole)]);
      for (const place of whole.state.unfinished.keys()) expect(stored.state.unfinished.has(place)).toBe(true);
    }),
    { seed: 12, numRuns: 40 },
  );
});
