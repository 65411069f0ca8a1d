import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { alibi, PROJECT } from './support/cli.js';
import { filesIn, read } from './support/manual.js';

const sample = (name) => JSON.parse(read(`fixtures/formats/${name}`));

test('the stored input of format 1 still gives its stored selection', async () => {
  const { plan, identityOf } = await import('../src/index.js');
  const { id, ...stored } = sample('plan-1.json');
  expect(identityOf(stored)).toBe(id);
  expect(plan(sample('input-1.json'))).toMatchObject({
    state: stored.state,
    selected: stored.selected,
    skipped: stored.skipped,
  });
});

test('the stored evidence of format 1 is valid', () => {
  expect(alibi(PROJECT, ['verify', 'fixtures/formats/run-1']).stdout).toBe('The evidence is valid: SELECTION_MISS\n');
});

test('the stored ledger, record and snapshot of format 1 open whole', async () => {
  const ledger = (...args) => alibi(PROJECT, ['ledger', ...args, '--state', 'fixtures/formats/ledger-1', '--json']);
  expect(JSON.parse(ledger('verify').stdout)).toEqual({ valid: true, events: 12, problems: [] });
  expect(JSON.parse(ledger('status').stdout)).toMatchObject({ runs: { total: 5 }, openFailures: { length: 3 } });
  const { readRecord } = await import('../src/core/ledger/record.js');
  const { readSnapshot } = await import('../src/core/trust/snapshot.js');
  for (const [name, open] of Object.entries({ 'record-1.json': readRecord, 'standing-1.json': readSnapshot }))
    expect(open(read(`fixtures/formats/${name}`), name)).toEqual(sample(name));
});

test('so do those of format 2', async () => {
  const ledger = (...args) => alibi(PROJECT, ['ledger', ...args, '--state', 'fixtures/formats/ledger-2', '--json']);
  expect(JSON.parse(ledger('verify').stdout)).toEqual({ valid: true, events: 15, problems: [] });
  expect(JSON.parse(ledger('status').stdout)).toMatchObject({ runs: { total: 5 }, openFailures: { length: 3 } });
  const { readRecord } = await import('../src/core/ledger/record.js');
  const { readSnapshot } = await import('../src/core/trust/snapshot.js');
  for (const [name, open] of Object.entries({ 'record-2.json': readRecord, 'standing-2.json': readSnapshot }))
    expect(open(read(`fixtures/formats/${name}`), name)).toEqual(sample(name));
});

test('the config of version 1 opens whole', async () => {
  const { parseConfig } = await import('../src/index.js');
  const text = read('fixtures/formats/config-1.yml');
  expect(parseConfig(Buffer.from(text), 'config-1.yml')).toMatchObject(parse(text));
});

test('every stored format has a sample', () => {
  const schemasIn = (text) => [...new Set(text.match(/alibi\.\w+\/\d+/g))].sort();
  const samples = ['.json', '.jsonl'].flatMap((extension) => filesIn('fixtures/formats', extension));
  expect(schemasIn(samples.map(read).join())).toEqual(schemasIn(read('docs/formats.md')));
});

test('the JSON Schema describes the config', () => {
  const schema = JSON.parse(read('dist/alibi.schema.json'));
  expect(schema).toMatchObject({ required: ['version'], additionalProperties: false });
  expect(schema.properties.checks.additionalProperties.properties.type.enum).toContain('api-contract');
});

test('npm start shows the whole cycle, ending with the comment', () => {
  expect(execFileSync(process.execPath, ['scripts/demo.js'], { cwd: PROJECT, encoding: 'utf8' })).toMatch(
    /Alibi: 2 of 4 unit checks needed[^]*The evidence is valid[^]*### Alibi: 2 checks failed[^]*<\/sub>\n$/,
  );
});
