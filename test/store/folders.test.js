// Ledgers and evidence in folders: as editors save them, and past their limits.
import { cpSync, readdirSync, readFileSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { filesOf } from '../../src/core/ledger/ledger.js';
import { verifyBundle } from '../../src/core/compare/bundle.js';
import * as limits from '../../src/core/stored/limits.js';
import { FolderLedger } from '../../src/store/folder-ledger.js';
import { readFiles, writeFiles } from '../../src/store/folder.js';
import { cappedAlibi } from '../support/capped.js';
import { PROJECT } from '../support/cli.js';
import { ledgerOf, record } from '../support/records.js';
import { link, Repo } from '../support/repo.js';

const SOUND = filesOf(ledgerOf([record(1), record(2, { missed: ['a'] })]));
const withMark = (text) => `\uFEFF${text}`;
const asUtf16 = (text) => Buffer.from(withMark(text), 'utf16le');
const fromWindows = (text) => text.replaceAll('\n', '\r\n');

const stateWith = (files) =>
  new Repo().write({ 'ledger.jsonl': SOUND.journal, 'summary.json': SOUND.summary, ...files }).root;

function evidenceWith(changePlan) {
  const folder = new Repo();
  cpSync(join(PROJECT, 'fixtures/formats/run-1'), folder.root, { recursive: true });
  return folder.write({ 'plan.json': changePlan(readFileSync(join(folder.root, 'plan.json'), 'utf8')) }).root;
}

describe('saved again', () => {
  test.each([withMark, asUtf16, fromWindows])(
    'a ledger is read as it was, and written back clean: %o',
    async (save) => {
      const state = stateWith({
        'ledger.jsonl': save(SOUND.journal),
        'summary.json': save(SOUND.summary),
        'durations.json': save('{"a":2}\n'),
      });
      const ledger = await new FolderLedger(state).read();
      expect([ledger.problems, filesOf(ledger)]).toEqual([[], { ...SOUND, durations: '{"a":2}' }]);
      await new FolderLedger(state).update((same) => same);
      expect(readFileSync(join(state, 'ledger.jsonl'), 'utf8')).toBe(SOUND.journal);
    },
  );

  test.each([
    ['with a byte order mark', withMark],
    ['as UTF-16', asUtf16],
    ['line ends', (text) => `${text}\r\n`],
    ['layout', (text) => JSON.stringify(JSON.parse(text), null, 2)],
  ])('evidence is refused with the cause: %s', (cause, save) => {
    expect(verifyBundle(readFiles(evidenceWith(save))).problems).toEqual([expect.stringContaining(cause)]);
  });
});

describe('under a small heap', () => {
  const said = ({ status, stdout, stderr }) => [status, stdout + stderr];
  const nested = () => '['.repeat(8 * limits.MIB);

  test.each([
    ['nests more than 32 deep', nested],
    ['holds more than 10,000,000 values', () => `[${'{},'.repeat(limits.MAX_STORED_VALUES / 2)}0]`],
    ['components[0].id', (text) => JSON.stringify({ ...JSON.parse(text), components: Array(1_000_000).fill({}) })],
  ])('a plan is refused: %s', (cause, spoil) => {
    expect(said(cappedAlibi(evidenceWith(spoil), ['verify', '.']))).toEqual([1, expect.stringContaining(cause)]);
  });

  test.each([
    ['more than 500,000 lines', 'ledger.jsonl', () => '\n'.repeat(40 * limits.MIB)],
    [
      'line 1 is over 16 MiB',
      'ledger.jsonl',
      () => `[${'{},'.repeat(limits.MAX_LEDGER_LINE_LENGTH / 2)}"alibi.ledger/1"]\n`,
    ],
    ['breaks at line 1', 'ledger.jsonl', () => `${nested()}\n`],
    ['nests more than 32 deep', 'summary.json', nested],
  ])('a ledger is not trusted, and keeps its open miss: %s', async (cause, name, content) => {
    const state = stateWith({ [name]: content() });
    const verified = cappedAlibi(state, ['ledger', 'verify', '--state', state]);
    expect(said(verified)).toEqual([1, expect.stringContaining(cause)]);
    const { state: after } = await new FolderLedger(state).update((same) => same);
    expect([...after.open.values()].map(({ last }) => last.data.kind)).toEqual(
      expect.arrayContaining(['miss', 'error']),
    );
  });
});

test('a file past the limit is not read, and a reset keeps it and the open miss', async () => {
  const state = stateWith();
  truncateSync(join(state, 'ledger.jsonl'), limits.MAX_STORED_BYTES + 1);
  const store = new FolderLedger(state);
  expect((await store.read()).problems).toMatchObject([{ detail: expect.stringContaining('over 256 MiB') }]);
  await expect(store.update((same) => same)).rejects.toThrow(/over 256 MiB.*alibi ledger reset/);
  expect((await store.reset()).state.misses.size).toBe(1);
  expect(readdirSync(state).filter((name) => name.startsWith('ledger.jsonl.set-aside'))).toHaveLength(1);
});

test('the files of a folder of evidence count together', () => {
  const { root } = new Repo().write({ 'a.json': '', 'b.json': '1' });
  truncateSync(join(root, 'a.json'), limits.MAX_STORED_BYTES);
  expect(() => readFiles(root)).toThrow('over 256 MiB of JSON');
});

test('no name and no link leads out of a folder', () => {
  const { root } = new Repo().write({
    'outside.json': 'kept',
    'inner/linked.json': link('../outside.json'),
    'inner/a.json.unfinished': link('../outside.json'),
  });
  writeFiles(join(root, 'inner'), { 'a.json': 'new' });
  expect(() => writeFiles(join(root, 'inner'), { '../outside.json': 'new' })).toThrow('is no name for a file');
  expect([readFiles(join(root, 'inner')), readFiles(root)]).toEqual([{ 'a.json': 'new' }, { 'outside.json': 'kept' }]);
});
