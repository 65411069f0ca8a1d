// What is found in damaged files, and what a writer goes on with.
import { describe, expect, test } from 'vitest';
import { canonicalJson } from '../../../src/util/canonical.js';
import { dismissalEntry } from '../../../src/core/ledger/closings.js';
import { entryOf, ownEntry } from '../../../src/core/ledger/event.js';
import { openFailuresOf } from '../../../src/core/ledger/failures.js';
import {
  filesOf,
  nextTime,
  openLedger,
  withDurations,
  withEntries,
  withProblem,
} from '../../../src/core/ledger/ledger.js';
import { afresh, damageEntries } from '../../../src/core/ledger/recovery.js';
import { isTailOf } from '../../../src/core/ledger/summary.js';
import { MAX_LEDGER_LINES } from '../../../src/core/stored/limits.js';
import { enough, ledgerOf, minute, reasonsOf, record } from '../../support/records.js';

const note = (topic, n) => entryOf({ ts: minute(n), actor: 'ci', topic, phase: 'note', action: 'x' });
const notes = (...topics) => filesOf(ledgerOf([], topics.map(note)));
const { journal, summary } = notes('a', 'b', 'c');
const lines = journal.split(/(?<=\n)/);
const [UNREADABLE, BEHIND] = ['ledger-unreadable', 'ledger-behind'];
const kindsOf = ({ state }) => openFailuresOf(state).map(({ kind }) => kind);
const mended = (found) => openLedger(filesOf(withEntries(found, damageEntries(found, 'aside', minute(9)))));

test.each([
  ['nothing at all', { journal: undefined, summary: undefined }, ['no-ledger'], '', false],
  ['an unfinished line', { journal: `${journal}{"id` }, [`${UNREADABLE} journal`], 'abc', false],
  ['a lost line end', { journal: journal.trimEnd() }, [`${UNREADABLE} journal`, `${BEHIND} summary`], 'abc', true],
  ['a blank line', { journal: `${journal}\n` }, [`${UNREADABLE} journal`], 'abc', true],
  [
    'an edited line',
    { journal: journal.replace('"topic":"b"', '"topic":"x"') },
    [`${UNREADABLE} journal`, `${BEHIND} summary`],
    'ac',
    true,
  ],
  ['a lost line', { journal: lines[0] + lines[2] }, [`${UNREADABLE} journal`, `${BEHIND} summary`], 'ac', true],
  ['a repeated line', { journal: journal + lines[2] }, [`${UNREADABLE} journal`], 'abc', true],
  ['a lost last line', { journal: lines[0] + lines[1] }, [`${BEHIND} summary`], 'ab', true],
  ['a lost journal', { journal: undefined }, [`${BEHIND} summary`], '', true],
  ['a lost summary', { summary: undefined }, [BEHIND], 'abc', true],
  ['garbage for a summary', { summary: '{"schema":"other/2"}' }, [`${UNREADABLE} summary`], 'abc', true],
  ['an edited summary', { summary: summary.replace('"total":0', '"total":1') }, ['error-open summary'], 'abc', true],
  [
    "another projector's summary of another journal",
    { summary: notes('a', 'b', 'x').summary.replace('"projector":1', '"projector":0') },
    [`${BEHIND} summary`],
    'abc',
    true,
  ],
])('%s', (_, files, problems, kept, blocks) => {
  const found = openLedger({ journal, summary, ...files });
  expect(found.problems.map(({ code, file }) => (file ? `${code} ${file}` : code))).toEqual(problems);
  expect(found.journal.events.map(({ topic }) => topic).join('')).toBe(kept);
  expect([mended(found).problems, kindsOf(mended(found))]).toEqual([[], blocks ? ['error'] : []]);
});

test('an unfinished line leaves a note of where the files are kept, and a sound ledger leaves none', () => {
  const entriesFor = (files) => damageEntries(openLedger(files), 'aside', minute(9));
  expect(entriesFor({ journal: `${journal}{`, summary })).toMatchObject([
    { phase: 'note', artifact: 'aside', action: 'The journal ends in an unfinished line 4.' },
  ]);
  expect(entriesFor({ journal, summary })).toEqual([]);
});

test('a journal of too many lines is a fault, and is not taken for an empty one', () => {
  const { problems } = openLedger({ journal: journal + '\n'.repeat(MAX_LEDGER_LINES), summary });
  expect(problems[0]).toMatchObject({
    code: UNREADABLE,
    harmless: false,
    detail: 'The journal has more than 500,000 lines.',
  });
});

test('a long event is read back', () => {
  const checks = Array.from({ length: 1000 }, (_, n) => `test/${n}`);
  const found = openLedger(filesOf(ledgerOf([{ ...record(1), failures: [{ suite: 'unit', checks }] }])));
  expect([found.problems, openFailuresOf(found.state)]).toMatchObject([[], [{ checks }]]);
});

test('an edited line is found by its own id, even under a summary that was made for it', () => {
  const [edited] = openLedger({ journal: lines[0].replace('"topic":"a"', '"topic":"x"'), summary: '' }).problems;
  expect(edited.detail).toBe("The journal's chain breaks at line 1.");
});

test('the error for a summary that differs names the field, and keeps both digests', () => {
  const { journal: after } = mended(openLedger({ journal, summary: summary.replace('"total":0', '"total":1') }));
  const digest = expect.stringMatching(/^[0-9a-f]{64}$/);
  expect(after.events.at(-1)).toMatchObject({
    artifact: 'aside',
    data: { fields: ['runs.total'], stored: digest, replayed: digest },
  });
});

test.each([
  { journal: journal.replace('ledger/2', 'ledger/3') },
  { summary: summary.replace('summary/1', 'summary/2') },
])("a later release's file is never written over: %#", (files) => {
  const found = openLedger({ journal, summary, ...files });
  expect(found.problems).toMatchObject([{ code: 'schema-mismatch' }]);
  expect(() => mended(found)).toThrow('A later release');
});

test("an update's marks are not salvaged, so that its records are read again", () => {
  const data = { kind: 'fold', repository: 'r', commit: 'c', seen: [5], horizon: minute(0) };
  const files = filesOf(
    ledgerOf([], [ownEntry({ ts: minute(1), topic: 'alibi/ledger', phase: 'note', action: 'x', data })]),
  );
  expect([...openLedger(files).state.seen]).toEqual([5]);
  expect(openLedger({ ...files, journal: `x\n${files.journal}` }).state).toMatchObject({
    seen: new Set(),
    horizon: undefined,
  });
});

describe('open misses', () => {
  const ledger = ledgerOf([1, 2, 3].map((n) => record(n, { missed: [`t${n}`] })));
  const missed = ({ state }) => openFailuresOf(state).flatMap(({ kind, checks }) => (kind === 'miss' ? checks : []));

  test('outlive a lost journal, each by itself, and nothing else is taken from a summary', () => {
    const stored = JSON.parse(filesOf(ledger).summary);
    const withMisses = (misses) => openLedger({ summary: canonicalJson({ ...stored, misses }) });
    const [first, second, third] = stored.misses;
    expect(missed(withMisses(stored.misses))).toEqual(['t3', 't2', 't1']);
    expect(missed(withMisses([null, { ...first, ts: 1 }, { ...second, action: 'edited' }, third]))).toEqual(['t3']);
    const { seq: _, prev: __, ...run } = ledger.journal.events[0];
    expect(withMisses([run]).journal.events).toEqual([]);
  });

  test('outlive a reset, and trials and closed misses do not', () => {
    const [{ id }] = openFailuresOf(ledger.state).filter(({ kind }) => kind === 'miss');
    const dismissed = withEntries(ledger, [dismissalEntry(ledger.state, { id, actor: 'a', reason: 'r' }, minute(4))]);
    const fresh = openLedger(filesOf(afresh(dismissed, 'aside', minute(5))));
    expect([fresh.problems, missed(fresh), fresh.state.runs.total]).toEqual([[], ['t2', 't1'], 0]);
  });
});

test.each(['no-ledger', UNREADABLE, 'schema-mismatch', BEHIND, 'error-open'])(
  'the fault %s alone ends readiness',
  (code) => {
    expect(reasonsOf(withProblem(ledgerOf(enough()), { code, detail: 'x' }))).toEqual([code]);
  },
);

test('a summary belongs to the journal whose last line it names', () => {
  expect([journal, lines[0] + lines[1], ''].map((text) => isTailOf(summary, text))).toEqual([true, false, false]);
  expect([isTailOf(notes('a').summary, lines[0]), isTailOf('', journal)]).toEqual([true, false]);
});

test('an event is added once, and after every other whatever the clock says', () => {
  const ledger = ledgerOf([], [note('a', 5), note('a', 5)]);
  expect(ledger.journal.events).toHaveLength(1);
  const next = minute(5).replace('.000', '.001');
  expect([4, 5, 6].map((n) => nextTime(ledger, minute(n)))).toEqual([next, next, minute(6)]);
  expect(nextTime(ledgerOf([]), minute(1))).toBe(minute(1));
});

test('an event of any day and hour is read back, and one whose time would not sort is not', () => {
  const problemsAt = (times) =>
    openLedger(
      filesOf(
        ledgerOf(
          [],
          times.map((ts) => entryOf({ ts, actor: 'ci', topic: 'a', phase: 'note', action: 'x' })),
        ),
      ),
    ).problems.length;
  expect(problemsAt(Array.from({ length: 365 }, (_, day) => minute(day * 24 * 60 + day * 4)))).toBe(0);
  for (const ts of [` ${minute(0)}`, `${minute(0)}+01`, '2030-13-01T00:00:00.000Z'])
    expect(problemsAt([ts]), ts).toBeGreaterThan(0);
});

test('durations are hints: the sound ones are kept, and none is a fault', () => {
  const found = openLedger({ journal, summary, durations: '{"a":0,"b":-1,"c":"2","d":1e999,"e":2}' });
  expect([found.problems, filesOf(withDurations(found, [['e', 3]])).durations]).toEqual([[], '{"a":0,"e":3}']);
});
