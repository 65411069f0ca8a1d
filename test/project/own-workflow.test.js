// Alibi's own config and workflows, on this very working tree.
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { explain } from '../../src/app/plan/explain.js';
import { findings } from '../app/doctor/support.js';
import { PROJECT } from '../support/cli.js';
import { filesIn } from '../support/manual.js';
import { Repo } from '../support/repo.js';

test('the doctor finds no fault, and the tests that run the bundle depend on it', async () => {
  const repo = Repo.with();
  const parts = [
    '.ci',
    '.github',
    'action.yml',
    'package.json',
    'scripts',
    'src/run/hooks',
    'src/run/hook-files.ts',
    'src/run/hook-texts.ts',
    'ruff.toml',
    'test',
    'vitest.config.js',
    'fixtures/shop',
  ];
  for (const part of parts) cpSync(join(PROJECT, part), join(repo.root, part), { recursive: true });
  // Only the names of these matter here, and reading them would take most of the time.
  const unread = [
    ...filesIn('src', '.ts').filter((path) => !parts.includes(path)),
    'dist/bundle/index.js',
    'dist/cli/index.js',
    'dist/action/index.js',
    'README.md',
    'docs/config.md',
  ];
  repo.commit(Object.fromEntries(unread.map((path) => [path, ''])));

  const found = await findings(repo);
  expect(found.filter(({ severity, area }) => severity === 'fault' || area === 'workflow')).toEqual([]);
  const reachedBy = async (path) =>
    (await explain(path, { cwd: repo.root })).plan.selected.filter(({ chain }) => chain).map(({ id }) => id);
  expect(await reachedBy('src/run/hooks/jest.cjs')).toContain('unit:test/run/junit/reporters.test.js');
  expect(await reachedBy('dist/bundle/index.js')).toEqual(
    expect.arrayContaining(['dist', 'unit:test/cli/commands.test.js']),
  );
  expect(await reachedBy('dist/action/index.js')).toContain('unit:test/action/plan.test.js');
}, 180_000);
