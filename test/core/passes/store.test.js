import { brotliCompressSync, brotliDecompressSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { digestOfPath } from '../../../src/core/passes/absent.js';
import { readPasses, writePasses } from '../../../src/core/passes/document.js';
import { mergePasses, stands } from '../../../src/core/passes/passes.js';
import { canonicalJson, identityOf, sealed, sha256 } from '../../../src/util/canonical.js';
import { campaign } from '../../support/fuzz.js';
import { read } from '../../support/manual.js';
import { footprint, PASSED_AT } from '../../support/passes.js';
import { minute } from '../../support/records.js';

const DAY = 24 * 60;
const PATHS = ['a.js', 'b/c.py', 'b/d é.ts', 'e/f/g.txt'];
const CHECKS = ['lint', 'unit:a', 'unit:b'];

const treeOf = (files) => ({ digest: identityOf([...files]), files: new Map(files) });
const entry = fc.record({
  kind: fc.constantFrom('file', 'executable', 'symlink'),
  id: fc.nat(2).map((n) => sha256(String(n)).slice(0, 40)),
});
const some = (keys, values) =>
  fc.subarray(keys).chain((chosen) => fc.tuple(...chosen.map((key) => values.map((value) => [key, value]))));
const marks = fc.subarray([[1], [2, 0, 2, 9], [2, 0, 3, 1, 7, 4, 8, 0], ...[3, 4, 5, 6, 7, 80, 900].map((n) => [n])]);
const footprints = fc
  .record({
    loaded: some(PATHS, fc.option(marks)).map(Object.fromEntries),
    read: fc.subarray(PATHS),
    listed: fc.subarray(['', 'b']),
    probed: fc.subarray(['', digestOfPath('absent')]),
    packages: fc.subarray(['@x/y', 'z']),
    sharesModules: fc.boolean(),
  })
  .map(footprint);
const passes = fc.oneof(
  fc.constant({}),
  footprints.map((made) => ({ footprint: made })),
);
const stores = fc.record({
  jobs: fc.uniqueArray(
    fc.record({
      ts: fc.nat(1e9).map((n) => minute(n / 1e6)),
      commit: fc.constant(PASSED_AT),
      key: fc.constantFrom('k', 'l'),
      tree: some(PATHS, entry).map(treeOf),
      passes: some(CHECKS, passes).map((pairs) => new Map(pairs)),
    }),
    { maxLength: 4, selector: ({ ts }) => ts },
  ),
  failures: some(CHECKS, fc.nat(999).map(minute)).map((pairs) => new Map(pairs)),
});

const NOW = minute(DAY);
const plain = ({ jobs, failures }) => ({
  failures,
  jobs: jobs.map(({ ts, commit, key, tree: { digest, files }, passes: all }) => ({
    ts,
    commit,
    key,
    digest,
    files,
    passes: new Map([...all].map(([check, pass]) => [check, pass.footprint])),
  })),
});

const job = (n, checks, fields) => ({
  ts: minute(n),
  commit: PASSED_AT,
  key: 'k',
  tree: treeOf([['a.js', { kind: 'file', id: sha256(String(n)).slice(0, 40) }]]),
  passes: new Map(checks.map((check) => [check, {}])),
  ...fields,
});
const storeOf = (...jobs) => ({ jobs, failures: new Map() });
const timesOf = ({ jobs }) => jobs.map(({ ts }) => ts);

test('what is written is read again as it was', () => {
  fc.assert(
    fc.property(stores, (given) => {
      const store = mergePasses([given], NOW);
      const { value } = readPasses(writePasses(store, 'r'), NOW);
      expect([value.repository, plain(value.passes)]).toEqual(['r', plain(store)]);
    }),
    campaign(150),
  );
});

test('the sample of format 1 opens whole', () => {
  const { passes: store } = readPasses(read('fixtures/formats/passes-1.json'), minute(1)).value;
  expect([...store.failures]).toEqual([['unit:test/b.test.js', minute(0)]]);
  expect(store.jobs[0].tree.files.get('src/a.js').kind).toBe('file');
  expect(store.jobs[1].passes.get('unit:test/a.test.js').footprint).toEqual(
    footprint({
      loaded: { 'src/a.js': [[1, 7, 3, 1]], 'src/b.json': null, 'test/a.test.js': [] },
      read: ['data/rates.csv'],
      listed: ['data'],
      probed: ['data/local.csv'],
      packages: ['vitest'],
    }),
  );
});

test('the words for what was unseen are not stored', () => {
  const made = new Map([['a', { footprint: footprint({ unseen: ['ran secret-tool'] }) }]]);
  const { value } = readPasses(writePasses(storeOf(job(0, [], { passes: made })), 'r'), NOW);
  expect(value.passes.jobs[0].passes.get('a').footprint.unseen).toEqual([expect.not.stringContaining('secret')]);
});

test('of a path that was looked for and absent, only a digest is stored', () => {
  const made = new Map([['a', { footprint: footprint({ probed: ['a.js', 's3cret'] }) }]]);
  const { value } = readPasses(writePasses(storeOf(job(0, [], { passes: made })), 'r'), NOW);
  expect(value.passes.jobs[0].passes.get('a').footprint.probed).toEqual([digestOfPath('s3cret'), 'a.js']);
});

describe('merging', () => {
  test('gives the same in any order, and a second time', () => {
    fc.assert(
      fc.property(stores, stores, (a, b) => {
        fc.pre(!a.jobs.some(({ ts }) => timesOf(b).includes(ts)));
        const merged = mergePasses([a, b], NOW);
        expect(plain(mergePasses([b, a], NOW))).toEqual(plain(merged));
        expect(plain(mergePasses([merged, a], NOW))).toEqual(plain(merged));
      }),
      campaign(100),
    );
  });

  test('lets a failure in one store void the earlier passes of another', () => {
    const [early, late] = [job(0, ['a', 'b']), job(2, ['a'])];
    const merged = mergePasses([storeOf(early, late), { jobs: [], failures: new Map([['a', minute(1)]]) }], NOW);
    const standing = [stands(merged, early, 'a'), stands(merged, early, 'b'), stands(merged, late, 'a')];
    expect(standing).toEqual([false, true, true]);
  });

  test('drops what is a week old, or dated ahead', () => {
    const store = storeOf(job(0, ['a']), job(DAY, ['b']), job(9 * DAY, ['c']));
    expect(timesOf(mergePasses([store], minute(7 * DAY)))).toEqual([minute(DAY)]);
  });

  test('keeps a large suite once, with the jobs that hold a newest pass, and few trees', () => {
    const many = Array.from({ length: 2500 }, (_, n) => `unit:${n}`);
    const store = storeOf(job(0, [...many, 'old']), job(1, many), job(2, many), job(3, ['unit:0']));
    expect(timesOf(mergePasses([store], NOW))).toEqual([3, 2, 0].map(minute));
    expect(mergePasses([storeOf(...many.slice(0, 40).map((id, n) => job(n, [id])))], NOW).jobs).toHaveLength(12);
  });
});

describe('a store is refused, and nothing thrown,', () => {
  const text = read('fixtures/formats/passes-1.json');
  const document = JSON.parse(text);
  const withTables = (tables) =>
    canonicalJson(sealed({ ...document, packed: brotliCompressSync(tables, { params: { 1: 1 } }).toString('base64') }));

  test.each([
    ['cut short', text.slice(0, -9), 'not one JSON value'],
    ['edited', text.replace('"packed":"', '"packed":"A'), 'altered'],
    ['of a later format', canonicalJson(sealed({ ...document, schema: 'alibi.passes/2' })), 'schema'],
    ['too large', text.padEnd(17 * 2 ** 20), 'over 16 MiB'],
    ['too large once unpacked', withTables(Buffer.alloc(65 * 2 ** 20, ' ')), 'cannot be unpacked'],
  ])('when it is %s', (_, damaged, why) => expect(readPasses(damaged, NOW).error).toContain(why));

  test('or else can be used whole, when a number in it is wrong', () => {
    const parts = brotliDecompressSync(Buffer.from(document.packed, 'base64'))
      .toString()
      .split(/(?<=[[:])(\d+|"[\w+/]*")(?=[\],}])/);
    for (let at = 1; at < parts.length; at += 2) {
      for (const wrong of ['-1', '99', '0.5', '""', '"D"', '"+/B"', '"g"', '"?"']) {
        const { value } = readPasses(withTables(parts.with(at, wrong).join('')), NOW);
        if (value) writePasses(value.passes, 'r');
      }
    }
  });
});
