import { describe, expect, test, vi } from 'vitest';
import { GitBlobs } from '../../../src/git/blobs.js';
import { A, reaches } from '../languages/javascript/cases.js';
import { repoWith } from '../../support/changes.js';
import { spec, twoTests } from '../../support/projects.js';
import { link, Repo } from '../../support/repo.js';
import { declared, outcome, planOf } from './support.js';

const [ROOT, PET] = ['api/root.json', 'api/pet.json'];
const SCHEMAS = { [ROOT]: '{\n  "$ref": "pet.json"\n}\n', [PET]: {} };

describe('a test that uses a schema', () => {
  reaches('by an import', { ...SCHEMAS, [A]: spec("import '../api/root.json';") }, PET);
  reaches(
    'by a read',
    { ...SCHEMAS, [A]: spec("import fs from 'node:fs';", "fs.readFileSync('api/root.json');") },
    PET,
  );
  reaches(
    'through product code',
    { ...SCHEMAS, 'src/a.ts': "import '../api/root.json';", [A]: spec("import '../src/a';") },
    PET,
  );

  test('has the reference and its line in its chain', async () => {
    const plan = await planOf(repoWith({ ...twoTests, ...SCHEMAS, [A]: spec("import '../api/root.json';") }), PET);
    expect(plan.selected.map(({ reasons }) => reasons[0].detail)).toEqual([`${PET} → ${ROOT}:2 → ${A}:2`]);
  });

  test('does not run a code sample that the schema shows', async () => {
    const files = { [ROOT]: { $ref: '../test/sample.js' }, 'test/sample.js': 'eval(process.argv[2]);' };
    const repo = repoWith({ ...twoTests, ...files, [A]: spec("import '../api/root.json';") });
    expect(await outcome(repo, 'test/sample.js')).toEqual([expect.stringContaining(A)]);
    expect((await planOf(repo, 'test/sample.js')).selected[0].completeness).toBe('COMPLETE_FOR_CHECK');
  });

  test('is reached through a component that holds the schema, which is a direct edge', async () => {
    const checks = { unit: { type: 'unit', files: ['test/*.test.ts'], run: 'npx vitest run {files}' } };
    const config = { version: 1, checks, components: { a: { paths: ['src/a.ts', ROOT] } } };
    const repo = repoWith({ ...twoTests, ...SCHEMAS, '.github/alibi.yml': config });
    expect(await outcome(repo, PET)).toEqual([`unit:${A}`]);
    expect(await outcome(repo, 'src/b.ts')).toEqual(['unit:test/b.test.ts']);
  });
});

describe('a referenced file is not accounted for', () => {
  const other = { 'other.txt': '' };

  test('when no check uses the schema', async () => {
    const repo = repoWith({ ...declared({ other: 'other.txt' }), ...other, ...SCHEMAS });
    expect(await outcome(repo, PET)).toEqual([`unaccounted-path ${PET}`]);
    expect(await outcome(repo, ROOT)).toEqual([`unaccounted-path ${ROOT}`]);
  });

  test('when only a catch-all has the schema', async () => {
    expect(await outcome(repoWith({ ...declared({ all: '**' }), ...SCHEMAS }), PET)).toEqual([
      `unaccounted-path ${PET}`,
    ]);
  });

  test('when only code with no check imports the schema', async () => {
    const repo = repoWith({ ...twoTests, ...SCHEMAS, 'src/unused.ts': "import '../api/root.json';" });
    expect(await outcome(repo, PET)).toEqual([`unaccounted-path ${PET}`]);
  });

  test('when a second schema with unknown users refers to it', async () => {
    const repo = repoWith({ ...declared({ api: ROOT }), ...SCHEMAS, 'api/admin.json': { $ref: 'pet.json' } });
    expect(await outcome(repo, PET)).toEqual(['unaccounted-path api/admin.json', `unaccounted-path ${PET}`]);
  });

  test('when the change drops the reference, and keeps the file', async () => {
    const repo = repoWith({ ...declared({ api: ROOT }), ...SCHEMAS });
    expect(await outcome(repo, { [ROOT]: {}, [PET]: { a: 1 } })).toEqual([`unaccounted-path ${PET}`]);
  });
});

test('a declared file widens the plan when a schema with unknown users takes it in, unless that one is inert', async () => {
  const plan = await planOf(repoWith({ ...declared({ pet: PET }), ...SCHEMAS }), PET);
  expect(plan.widenings.map(({ detail }) => detail)).toEqual([
    `Nothing shows what depends on ${ROOT}, which references ${PET}.`,
  ]);
  expect(
    await outcome(repoWith({ ...declared({ pet: PET }, { policy: { inert: [ROOT] } }), ...SCHEMAS }), PET),
  ).toEqual(['pet']);
});

test('prose stays inert in a schema with unknown users', async () => {
  const repo = repoWith({ ...declared({ other: 'x' }), x: '', [ROOT]: { $ref: 'intro.md' }, 'api/intro.md': '' });
  expect(await outcome(repo, 'api/intro.md')).toEqual([]);
});

test('a file that is added, moved, or put behind another link', async () => {
  const config = declared({ api: ROOT, other: 'x' });
  const repo = repoWith({ ...config, ...SCHEMAS, x: '' });
  expect(await outcome(repo, { [ROOT]: { $ref: 'cat.json' }, [PET]: null, 'api/cat.json': {} })).toEqual(['api']);
  expect(await outcome(repoWith({ ...config, [ROOT]: SCHEMAS[ROOT], x: '' }), PET)).toEqual(['api']);
  const linked = repoWith({
    ...config,
    [ROOT]: { $ref: 'now/pet.json' },
    'api/now': link('../v1'),
    'v1/pet.json': {},
    'v2/pet.json': {},
    x: '',
  });
  expect(await outcome(linked, { 'api/now': link('../v2') })).toEqual(['api']);
});

test('a change of code reads no large data file', async () => {
  const repo = Repo.with({ ...twoTests, 'data/large.json': { text: 'x'.repeat(100_000) }, 'data/small.json': {} });
  const scan = vi.spyOn(GitBlobs.prototype, 'scan');
  await planOf(repo, 'src/a.ts');
  const read = scan.mock.calls.flatMap(([ids]) => ids);
  scan.mockRestore();
  expect(read).toContain(repo.git('rev-parse', 'HEAD:data/small.json'));
  expect(read).not.toContain(repo.git('rev-parse', 'HEAD:data/large.json'));
});

test('a proto file under a description with unknown users widens the plan', async () => {
  const protos = { 'api/pet.proto': 'import "money.proto";', 'api/money.proto': '' };
  const repo = repoWith({ ...declared({ pet: 'api/pet.proto' }), ...protos, [ROOT]: { $ref: 'pet.proto' } });
  expect(await outcome(repo, 'api/money.proto')).toEqual([
    `unaccounted-path ${ROOT}`,
    'unaccounted-path api/money.proto',
  ]);
});
