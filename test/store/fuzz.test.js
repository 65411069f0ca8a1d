// Whatever is stored, its reader gives a value or a refusal.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { canonicalJson, sealed } from '../../src/util/canonical.js';
import { InvalidEvidenceError } from '../../src/util/errors.js';
import { extend, readJournal, unchained } from '../../src/core/ledger/journal.js';
import { emptyLedger, filesOf, nextTime, openLedger, withEntries } from '../../src/core/ledger/ledger.js';
import { entriesOf, readRecord } from '../../src/core/ledger/record.js';
import { damageEntries } from '../../src/core/ledger/recovery.js';
import { verifyBundle } from '../../src/core/compare/bundle.js';
import { parseStored } from '../../src/core/stored/json.js';
import { MAX_STORED_DEPTH } from '../../src/core/stored/limits.js';
import { readFiles } from '../../src/store/folder.js';
import { unpack } from '../../src/store/zip.js';
import { PROJECT } from '../support/cli.js';
import { ledgerOf, minute, readinessOf, record } from '../support/records.js';

const RUNS = { seed: 7, numRuns: 300 };
const SAMPLES = join(PROJECT, 'fixtures/formats');
const BUNDLE = readFiles(join(SAMPLES, 'run-1'));
const LEDGER = ledgerOf([record(1), record(2, { missed: ['a'] }), record(3, { problem: 'Lost.', onDefault: true })]);

const ODD = ['', '__proto__', 'constructor', '\uD800', '2999-01-01T00:00:00.000Z', '2030-02-31T00:00:00.000Z'];
const replacement = fc.oneof(
  fc.jsonValue({ maxDepth: 2 }),
  fc.constantFrom(...ODD, undefined, true, false, [], 0, 1e308),
);

const placesIn = (value, path = []) =>
  Object.entries(typeof value === 'object' && value ? value : {}).flatMap(([key, item]) => [
    [...path, key],
    ...placesIn(item, [...path, key]),
  ]);

/** One value is replaced and the id made anew, so that the edit gets past the digest. */
const resealed = (document) =>
  fc.tuple(fc.noBias(fc.constantFrom(...placesIn(document))), replacement).map(([path, value]) => {
    const copy = structuredClone(document);
    path.slice(0, -1).reduce((parent, key) => parent[key], copy)[path.at(-1)] = value;
    return sealed(copy);
  });

const spliced = (text) =>
  fc
    .tuple(fc.noBias(fc.nat(text.length)), fc.nat(20), fc.oneof(fc.string({ unit: 'binary' }), fc.json()))
    .map(([at, cut, put]) => text.slice(0, at) + put + text.slice(at + cut));

function unlessRefused(read) {
  try {
    return read();
  } catch (error) {
    if (error instanceof InvalidEvidenceError) return undefined;
    throw error;
  }
}

test('an edited bundle is refused, or its observation still follows from it', () => {
  const edits = Object.entries(BUNDLE).map(([name, text]) =>
    fc.tuple(fc.constant(name), fc.oneof(spliced(text), resealed(JSON.parse(text)).map(canonicalJson))),
  );
  fc.assert(
    fc.property(fc.oneof(...edits), ([name, text]) => {
      const { problems, observation } = verifyBundle({ ...BUNDLE, [name]: text });
      // A field that the observation does not draw on, such as a job's own time, can be forged: digests are no signatures.
      if (problems.length === 0)
        expect(canonicalJson(observation)).toBe(name === 'observation.json' ? text : BUNDLE['observation.json']);
    }),
    RUNS,
  );
});

test('any record that is accepted makes a ledger that can be read back', () => {
  const samples = [JSON.parse(readFileSync(join(SAMPLES, 'record-1.json'), 'utf8')), record(2, { missed: ['b'] })];
  fc.assert(
    fc.property(fc.oneof(...samples.map(resealed)), (edited) => {
      const read = unlessRefused(() => readRecord(canonicalJson(edited), 'record.json'));
      if (read) expect(openLedger(filesOf(withEntries(LEDGER, entriesOf(read)))).problems).toEqual([]);
    }),
    RUNS,
  );
});

test('a writer goes on from any journal to a sound one, and the open miss is still open', () => {
  const { journal, summary } = filesOf(LEDGER);
  const forged = fc
    .oneof(
      ...LEDGER.journal.events.filter(({ data }) => data.kind !== 'miss').map((event) => resealed(unchained(event))),
    )
    .map((entry) => extend(LEDGER.journal, [entry]).text);
  fc.assert(
    fc.property(fc.oneof(spliced(journal), forged), (text) => {
      const found = openLedger({ journal: text, summary });
      fc.pre(found.problems.every(({ code }) => code !== 'schema-mismatch'));
      const mended = withEntries(found, damageEntries(found, 'aside', nextTime(found, minute(9))));
      const again = openLedger(filesOf(mended));
      expect([again.problems, readinessOf(again).reasons.map(({ code }) => code)]).toEqual([
        [],
        expect.arrayContaining(['miss-open']),
      ]);
    }),
    RUNS,
  );
});

test('an event that lists a great many checks is replayed', () => {
  const [, failure] = entriesOf({
    ...record(1),
    failures: [{ suite: 'unit', checks: Array.from({ length: 200_000 }, (_, n) => `t${n}`) }],
  });
  const { journal, state } = withEntries(emptyLedger(), [failure]);
  expect([readJournal(journal.text).damage, state.failedAt.get('commit-1').length]).toEqual([undefined, 200_000]);
});

test('the depth that is counted is the depth of the value, whatever its strings hold', () => {
  const depthOf = (value) =>
    typeof value === 'object' && value ? 1 + Math.max(0, ...Object.values(value).map(depthOf)) : 0;
  const stringUnit = fc.constantFrom('[', ']', '{', '}', '"', '\\', 'x');
  fc.assert(
    fc.property(fc.jsonValue({ stringUnit, maxDepth: 4 }), fc.integer({ min: 28, max: 33 }), (value, more) => {
      const text = '['.repeat(more) + JSON.stringify(value) + ']'.repeat(more);
      expect(parseStored(text).error !== undefined).toBe(depthOf(value) + more > MAX_STORED_DEPTH);
    }),
    RUNS,
  );
});

test('a damaged archive is refused, or stays within its limit', () => {
  const zip = zipSync(Object.fromEntries(Object.entries(BUNDLE).map(([name, text]) => [name, Buffer.from(text)])));
  // The directory, where a byte means most, is at the end.
  const place = fc.noBias(fc.oneof(fc.nat(zip.length - 1), fc.integer({ min: zip.length - 280, max: zip.length - 1 })));
  fc.assert(
    fc.property(fc.array(fc.tuple(place, fc.nat(255)), { minLength: 1, maxLength: 4 }), (changes) => {
      const damaged = Object.assign(zip.slice(), Object.fromEntries(changes));
      const files = unlessRefused(() => unpack(damaged, 'It', /\.json$/, 20_000)) ?? {};
      expect(Object.values(files).join('').length).toBeLessThanOrEqual(20_000);
    }),
    RUNS,
  );
});
