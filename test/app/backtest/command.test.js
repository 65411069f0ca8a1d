import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { withDurations } from '../../../src/core/ledger/ledger.js';
import { FolderLedger } from '../../../src/store/folder-ledger.js';
import { alibi } from '../../support/cli.js';
import { twoTests } from '../../support/projects.js';
import { ledgerOf, record } from '../../support/records.js';
import { Repo, scratch } from '../../support/repo.js';

const HOSTILE = '<script>alert(1)</script> & "quotes" \u001B[2J';

function project() {
  const repo = Repo.with(twoTests);
  repo.commit({ 'src/a.ts': '' }, HOSTILE);
  repo.commit({ '<img src=x>.bin': '' });
  return repo;
}

test('prints a table, with no progress where there is no terminal', () => {
  const { status, stdout, stderr } = alibi(project().root, ['backtest', '--last', '2']);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  expect(stdout).toMatch(/unit +1 +4 +25% +25%/);
  expect(stdout).toContain('1 of 2 plans was full');
  expect(stdout).toContain('No time is estimated');
});

test('writes a page that shows names as text and loads nothing, beside the JSON', () => {
  const file = join(scratch(), 'new/page.html');
  const { status, stdout } = alibi(project().root, ['backtest', '--last', '9', '--json', '--html', file]);
  expect(status).toBe(0);
  expect(JSON.parse(stdout).commits.map(({ subject }) => subject)).toEqual(['Change', HOSTILE, 'Change']);
  const page = readFileSync(file, 'utf8');
  expect(page).toContain('&#60;script&#62;alert(1)');
  expect(page).toContain('&#60;img src=x&#62;.bin');
  for (const banned of ['<script', '<img', '<link', 'url(', 'http://', 'https://', '\u001B'])
    expect(page).not.toContain(banned);
  expect(page.match(/<g>/g)).toHaveLength(3);
});

test('estimates time from recorded durations alone, once for each row of a matrix', async () => {
  const unit = { type: 'unit', files: ['test/**'], run: 'vitest run {files}', matrix: { node: [20, 24] } };
  const repo = project().write({ '.github/alibi.json': { version: 1, checks: { unit } } });
  const state = scratch();
  await new FolderLedger(state).update(() => withDurations(ledgerOf([record(1)]), [['unit:test/b.test.ts', 30]]));
  const args = ['backtest', '--last', '2', '--state', state];
  const { estimate } = JSON.parse(alibi(repo.root, [...args, '--json']).stdout).totals;
  expect(estimate).toEqual({ savedSeconds: 60, totalSeconds: 120, timedChecks: 2, untimedChecks: 2 });
  expect(alibi(repo.root, args).stdout).toContain('Estimated time saved: 60 s of 2 min');
});

test.each([
  [['--last', '0'], '--last takes a number'],
  [['--last', '1.5'], '--last takes a number'],
  [['--head', 'nowhere'], 'is not a commit'],
  [['--config', 'none.yml'], 'does not exist'],
  [['--html', 'README.md/page.html'], 'cannot be written'],
])('refuses %j', (args, message) => {
  const { status, stderr } = alibi(project().root, ['backtest', ...args]);
  expect(status).toBe(2);
  expect(stderr).toContain(message);
});

test('refuses a repository with no commit', () => {
  expect(alibi(Repo.with().root, ['backtest'])).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/no commit/),
  });
});
