// The ramp on one machine, with thresholds that two trials meet.
import { spawn } from 'node:child_process';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { setupOf } from '../../../src/app/ledger/repairs.js';
import { sealed } from '../../../src/util/canonical.js';
import { filesOf } from '../../../src/core/ledger/ledger.js';
import { entriesOf } from '../../../src/core/ledger/record.js';
import { alibi, CLI } from '../../support/cli.js';
import { CONFIG } from '../../support/life.js';
import { ledgerOf, record } from '../../support/records.js';
import { scratch } from '../../support/repo.js';
import { CHANGES, shop } from '../../support/shop.js';

vi.setConfig({ testTimeout: 180_000 });

const [HIDDEN, SEARCH] = ['unit:test/hidden.test.js', 'unit:test/search.test.js'];
// Footprints would find the hidden dependency, and leave no miss to test.
const LENIENT = { ...CONFIG, footprints: false, trust: { ...CONFIG.trust, 'max-miss-rate': 0.9, 'min-challenged': 1 } };

function start(files = {}, ...state) {
  const repo = shop({ '.github/alibi.yml': LENIENT, ...files });
  const json = (...args) => JSON.parse(alibi(repo.root, [...args, ...state, '--json']).stdout);
  const run = (change, ...flags) => {
    if (change) repo.commit(change);
    return json('run', '--base', 'HEAD~1', ...flags);
  };
  return { repo, json, run, reasons: () => json('status').classes[0].reasons, open: () => json('status').openFailures };
}

test('runs earn trust, a miss takes it, and a config repairs the miss', () => {
  const { repo, json, run, reasons, open } = start();
  expect(reasons()).toEqual(['no-ledger', 'no-comparisons', 'bound-not-met', 'unchallenged']);
  expect(existsSync(join(repo.root, '.git/alibi'))).toBe(false);

  run(CHANGES.breaking);
  run(undefined, '--head', 'HEAD');
  expect(json('status')).toMatchObject({ classes: [{ all: { trials: 1 }, challenged: { trials: 1 } }] });
  expect(open()).toMatchObject([{ topic: `alibi/check/branch/main/${SEARCH}` }]);
  expect(json('plan').selected).toMatchObject([{ id: SEARCH, reasons: [{ code: 'failing' }] }]);

  expect(run(CHANGES.harmless)).toMatchObject({ stage: 'shadow', mode: 'full' });
  expect([reasons(), open()]).toEqual([[], []]);
  expect(run({ 'test/notes.md': '' })).toMatchObject({ stage: 'trusted-policy', mode: 'targeted', executed: [] });
  expect(alibi(repo.root, ['verify']).status).toBe(0);

  expect(run(CHANGES.hidden, '--full').outcome).toBe('SELECTION_MISS');
  expect(alibi(repo.root, ['status']).stdout).toMatch(/^Open failures \(2\)\n[^]*miss \w{8}: [^]*miss-open/);
  expect(run({ 'test/more.md': '' })).toMatchObject({
    mode: 'full',
    failures: [{ checks: [HIDDEN], relevance: { source: 'base' } }],
  });

  repo.commit({
    '.github/alibi.yml': {
      ...LENIENT,
      boundaries: [{ in: 'test/hidden.test.js', reaches: ['src/cart.js'], why: 'reads it' }],
    },
  });
  expect(reasons()).toEqual(['drift']);
  run();
  expect(json('ledger', 'read', '--topic', 'alibi/miss/').map(({ phase }) => phase)).toEqual(['fail', 'done']);
});

test('a miss in uncommitted files is repaired too, and what failed on a deleted branch is retired', () => {
  const { repo, json, open } = start();
  repo.git('checkout', '-q', '-b', 'work');
  repo.write(CHANGES.hidden);
  json('run');
  repo.git('checkout', '-q', '-f', 'main');
  expect(
    open()
      .map(({ kind }) => kind)
      .sort(),
  ).toEqual(['check', 'miss']);
  repo.git('branch', '-D', 'work');
  repo.commit({
    '.github/alibi.yml': { ...LENIENT, checks: { unit: { ...CONFIG.checks.unit, inputs: ['src/cart.js'] } } },
  });
  expect(open()).toEqual([]);
});

test("another repository's ledger is neither trusted nor written to, and one that cannot be written breaks no run", () => {
  const folder = scratch();
  start({}, '--state', folder).run(CHANGES.harmless);
  const other = start({ 'other.md': '' }, '--state', folder);
  expect(other.run(CHANGES.harmless)).toMatchObject({ mode: 'full', outcome: 'NO_SELECTION_MISS' });
  expect([other.reasons()[0], other.json('ledger', 'status').runs.total]).toEqual(['schema-mismatch', 1]);

  writeFileSync(join(folder, 'ledger.jsonl'), '{"schema":"alibi.ledger/9"}\n');
  expect(alibi(other.repo.root, ['run', '--state', folder])).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('not in the ledger'),
  });
});

test('saves of one working tree are one trial, and its own failing test is no challenge', () => {
  const { repo, json } = start();
  for (const n of [1, 2, 3]) {
    repo.write({
      'test/search.test.js': `import '../src/search.js';\nthrow ${n};`,
      'src/search.js': `export const search = ${n};`,
    });
    json('run');
  }
  expect(json('status').classes).toMatchObject([{ all: { trials: 1 }, challenged: { trials: 0 } }]);
});

const TRUSTING = { ...CONFIG, trust: { ...CONFIG.trust, 'max-miss-rate': 0.96, 'min-challenged': 0 } };

test('edits of prose earn no right to skip for code, and raising the stage takes none away', () => {
  const shadow = { ...TRUSTING, trust: { ...TRUSTING.trust, stage: 'shadow' } };
  const { json, run, reasons } = start({ '.github/alibi.yml': shadow, 'src/notes.md': '' });
  run({ 'src/notes.md': 'Notes\n' });
  expect(json('status').classes).toMatchObject([{ subject: 'code', ready: false, prose: { ready: true } }]);
  run(CHANGES.harmless);
  run({ '.github/alibi.yml': TRUSTING });
  expect(reasons()).toEqual([]);
});

describe('a full run that is not stored', () => {
  function trusted(hidden) {
    const started = start({ '.github/alibi.yml': { ...TRUSTING, footprints: false }, 'test/hidden.test.js': hidden });
    started.run(CHANGES.harmless);
    expect(started.reasons()).toEqual([]);
    return started;
  }
  /** A test that does `action` once the cart has changed, which no import shows. */
  const once = (action) => `const disk = process[['getBuiltin', 'Module'].join('')]('fs');
if (!/export const total/.test(disk.readFileSync(['src', 'cart.js'].join('/'), 'utf8'))) { ${action} }
`;

  test('leaves an error when it saw a miss', () => {
    const blocked = "['.git', 'alibi', 'summary.next'].join('/')";
    const { repo, run, reasons, json, open } = trusted(
      once(`disk.mkdirSync(${blocked}, { recursive: true }); throw 1;`),
    );
    expect(run(CHANGES.hidden, '--full').outcome).toBe('SELECTION_MISS');
    rmSync(join(repo.root, '.git/alibi/summary.next'), { recursive: true });
    expect(reasons()).toEqual(['error-open']);
    alibi(repo.root, ['ledger', 'dismiss', open()[0].id, '--reason', 'It is known.']);
    expect([reasons(), json('ledger', 'verify').valid]).toEqual([[], true]);
  });

  test('is followed by a full one when it was killed', async () => {
    const { repo, run } = trusted(
      once(
        "if (process.env.SIGNAL) { disk.writeFileSync(process.env.SIGNAL, ''); await new Promise((end) => setTimeout(end, 3000)); } throw 1;",
      ),
    );
    repo.commit(CHANGES.hidden);
    const signal = join(scratch(), 'started');
    const child = spawn(process.execPath, [CLI, 'run', '--base', 'HEAD~1', '--full'], {
      cwd: repo.root,
      stdio: 'ignore',
      env: { ...process.env, SIGNAL: signal },
    });
    await vi.waitFor(() => expect(existsSync(signal)).toBe(true), { timeout: 60_000 });
    child.kill('SIGKILL');
    expect(run()).toMatchObject({ mode: 'full', outcome: 'SELECTION_MISS' });
  });
});

test('trials that version 1 stored count for what their commits changed', () => {
  const { repo, json } = start({ '.github/alibi.yml': TRUSTING });
  const commits = [{ 'src/notes.md': '' }, { 'src/more.md': '' }, CHANGES.harmless].map((change) =>
    repo.commit(change),
  );
  const repository = `git:${repo.git('rev-list', '--max-parents=0', 'HEAD')}`;
  const events = [...commits, '0'.repeat(39) + '1'].map((commit, n) => {
    const [{ data, ...entry }] = entriesOf(
      record(n, { commit, repository, setup: setupOf(TRUSTING), ts: new Date(Date.now() - 9000 + n).toISOString() }),
    );
    return sealed({ ...entry, schema: 'alibi.ledger/1', data: { ...data, tallies: undefined, challenged: true } });
  });
  const { journal, summary } = filesOf(ledgerOf([], events));
  repo.write({
    '.git/alibi/ledger.jsonl': journal,
    '.git/alibi/summary.json': summary.replace('"projector":2', '"projector":1'),
  });
  const tallies = [{ ready: true, all: { trials: 1 }, challenged: { trials: 0 }, prose: { all: { trials: 2 } } }];
  expect(json('status').classes).toMatchObject(tallies);
  json('run');
  expect(json('status').classes).toMatchObject(tallies);
  expect(readFileSync(join(repo.root, '.git/alibi/ledger.jsonl'), 'utf8').startsWith(journal)).toBe(true);
});
