// The ramp on one machine, with thresholds that two trials meet.
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { alibi } from '../support/cli.js';
import { CONFIG } from '../support/life.js';
import { scratch } from '../support/repo.js';
import { CHANGES, shop } from '../support/shop.js';

vi.setConfig({ testTimeout: 180_000 });

const [HIDDEN, SEARCH] = ['unit:test/hidden.test.js', 'unit:test/search.test.js'];
const LENIENT = { ...CONFIG, trust: { ...CONFIG.trust, 'max-miss-rate': 0.9, 'min-challenged': 1 } };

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
