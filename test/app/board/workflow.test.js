import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { alibi, CLI } from '../../support/cli.js';
import { WORKFLOW } from '../../support/fake-rest.js';
import { CONFIG, Life } from '../../support/life.js';
import { Repo, scratch } from '../../support/repo.js';
import { CHANGES } from '../../support/shop.js';
import { LIB, SUMS } from '../../support/sums.js';

vi.setConfig({ testTimeout: 180_000 });

const PLANS = {
  [WORKFLOW]:
    'on: [push, pull_request]\njobs:\n  plan:\n    runs-on: ubuntu-latest\n    steps:\n      - uses: acme/alibi@v1\n',
};

/** In a folder that is no checkout. The fake answers from this process, so the command must not block it. */
function remote({ github }, args, token = github.token({ contents: 'read', actions: 'read' })) {
  const env = { PATH: process.env.PATH, GITHUB_API_URL: github.url, GITHUB_TOKEN: token };
  return new Promise((resolve) =>
    execFile(process.execPath, [CLI, ...args], { cwd: scratch(), env }, (error, stdout, stderr) =>
      resolve({ status: error?.code ?? 0, stdout, stderr }),
    ),
  );
}

test("the default branch's run shows the board, and the command line reads the same ledger from afar", async () => {
  const life = await Life.start({ ...CONFIG, trust: { ...CONFIG.trust, guard: 'default-branch' } }, PLANS);
  await (await life.push({ 'README.md': 'new' })).finish();
  const pull = await (await life.pull(CHANGES.breaking)).finish();
  expect(pull.outputs.mode).toBe('targeted');
  expect([pull.planned.summary.includes('Minutes by week'), life.github.latest('alibi-board', pull.id)]).toEqual([
    false,
    undefined,
  ]);

  const { planned } = await life.update();
  expect(planned.summary).toMatch(
    /Open failures \(1\)[^]*unit:test\/search.test.js[^]*Yes, behind the guard[^]*src\/search.js/,
  );
  expect(life.github.files('alibi-board')['board.html']).toContain('<h1>Alibi in acme/shop</h1>');

  const page = join(scratch(), 'out/board.html');
  const board = JSON.parse((await remote(life, ['board', '--repo', 'acme/shop', '--json', '--html', page])).stdout);
  const sum = (name) => board.weeks.reduce((total, week) => total + week[name], 0);
  expect([sum('runs'), sum('partial'), sum('audits')]).toEqual([2, 0, 0]);
  expect(sum('planning')).toBeGreaterThan(40);
  expect(sum('tracing')).toBeCloseTo((sum('ran') + sum('skipped')) / 4, 0);
  expect(sum('ran')).toBeGreaterThan(0);
  expect(board.files).toMatchObject([{ path: 'src/search.js', runs: 1, checks: 1 }]);
  expect(readFileSync(page, 'utf8')).toContain('search.test.js');
  const { stdout } = await remote(life, ['status', '--repo', `${life.github.url}/acme/shop.git`]);
  expect(stdout).toMatch(/Open failures \(1\)[^]*behind the guard default-branch/);

  for (const [args, token, message] of [
    [['--repo', 'shop'], undefined, 'takes OWNER/NAME'],
    [['--repo', 'https://git.acme.invalid/acme/shop'], undefined, 'Set GITHUB_API_URL'],
    [['--repo', 'acme/shop'], '', 'Set GITHUB_TOKEN'],
    [['--repo', 'acme/other'], undefined, 'Check its name'],
    [['--repo', 'acme/shop'], life.github.token({ contents: 'read' }), /actions/],
    [['--repo', 'acme/shop', '--state', '.'], undefined, 'exclude each other'],
  ])
    expect(await remote(life, ['board'].concat(args), token)).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(message),
    });
});

test('a board that cannot be uploaded fails nothing', async () => {
  const life = await Life.start();
  life.github.reusesNames = false;
  const run = life.daily();
  life.github.runs.set(run.id, { event: 'workflow_dispatch', branch: 'main', sha: life.main });
  life.github.store({ name: 'alibi-board', files: { a: '' }, run: run.id });
  life.github.fail(/DeleteArtifact/, { status: 403 });
  const { planned } = await run.plan();
  expect([planned.log, planned.summary]).toEqual([
    expect.stringContaining('The board could not be uploaded'),
    expect.stringContaining('No run is recorded yet'),
  ]);
});

test('in a checkout, it is of the runs there', () => {
  const repo = Repo.with(SUMS);
  expect(alibi(repo.root, ['board']).stdout).toContain('No run is recorded yet');
  alibi(repo.write({ 'src/lib.js': LIB.replace('a + b', 'a * b') }).root, ['run']);
  expect(alibi(repo.root, ['board']).stdout).toMatch(/Open failures \(1\)[^]*\| `src\/lib.js` \| 1 \| 2 \|/);
});
