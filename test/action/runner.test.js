// The action where runners differ: in a container, on a sparse checkout, and behind a proxy.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { event, pullRequestEvent, runAction, startGitHub } from '../support/action.js';
import { alibi } from '../support/cli.js';
import { CONFIG, Life } from '../support/life.js';
import { spec, twoTests } from '../support/projects.js';
import { Repo, scratch } from '../support/repo.js';
import { CHANGES, shop } from '../support/shop.js';
import { Workflow } from '../support/workflow.js';

vi.setConfig({ testTimeout: 180_000 });

describe.runIf(process.getuid?.() === 0)('a checkout that another user owns', () => {
  const giveAway = (folder) => execFileSync('chown', ['-R', '54321', folder]);

  test("is planned, run and recorded, while the checks' own git still distrusts it", async () => {
    const checks = { ...CONFIG.checks, wary: { type: 'lint', inputs: ['src/**'], run: '! git status' } };
    const workflow = await Workflow.start(CHANGES.harmless, { '.github/alibi.yml': { version: 1, checks } });
    giveAway(workflow.workspace);
    await workflow.plan();
    expect(workflow.outputs.state, workflow.planned.log).toBe('SUFFICIENT_TARGETED');
    for (const row of JSON.parse(workflow.outputs.matrix).include) await Object.assign(workflow, { row }).run();
    expect((await workflow.report()).status).toBe(0);
    expect(workflow.observation).toMatchObject({ outcome: 'NO_SELECTION_MISS', trial: true });
  });

  test('is calibrated, in a copy under RUNNER_TEMP', async () => {
    const [RUNNER_TEMP, note] = [scratch(), join(scratch(), 'folders')];
    const unit = { ...CONFIG.checks.unit, run: `pwd >> ${note}\n${CONFIG.checks.unit.run}` };
    const { github, repo, main } = await Life.start({ ...CONFIG, checks: { unit } });
    giveAway(repo.root);
    const started = event('workflow_dispatch', 'refs/heads/side', main);
    const inputs = { command: 'calibrate', faults: '1' };
    const { log } = await runAction({ github, workspace: repo.root, event: started, inputs, env: { RUNNER_TEMP } });
    expect(log).toContain('1 fault');
    expect(readFileSync(note, 'utf8')).toContain(join(RUNNER_TEMP, 'alibi-calibrate-'));
  });

  test('is refused on the command line, and outside of the workspace', async () => {
    const repo = shop();
    const started = event('workflow_dispatch', 'refs/heads/side', repo.git('rev-parse', 'HEAD'));
    giveAway(repo.root);
    expect(alibi(repo.root, ['plan'], { env: { HOME: scratch() } }).stderr).toContain('safe.directory');
    const step = { github: await startGitHub(), workspace: scratch(), event: started, inputs: { path: repo.root } };
    expect((await runAction(step)).log).toContain('safe.directory');
  });
});

test("calibration keeps the runner's token from the checks, and still uploads its trials", async () => {
  const run = `echo "token: \${ACTIONS_RUNTIME_TOKEN:+given}." >> $NOTE\n${CONFIG.checks.unit.run}`;
  const { github, repo, main } = await Life.start({ ...CONFIG, checks: { unit: { ...CONFIG.checks.unit, run } } });
  github.runs.set(50, { event: 'workflow_dispatch', branch: 'main', sha: main, path: '.github/workflows/try.yml' });
  const env = { NOTE: join(scratch(), 'note'), GITHUB_RUN_ID: '50' };
  const started = event('workflow_dispatch', 'refs/heads/main', main);
  await runAction({ github, workspace: repo.root, event: started, inputs: { command: 'calibrate', faults: '1' }, env });
  expect(readFileSync(env.NOTE, 'utf8')).toMatch(/^(token: \.\n)+$/);
  expect(Object.keys(github.files('alibi-trials-1-1'))).toHaveLength(1);
});

describe('a sparse checkout', () => {
  const packages = Array.from({ length: 40 }, (_, n) => [
    [`lib/p${n}/package.json`, { name: `p${n}` }],
    [`lib/p${n}/tsconfig.json`, { compilerOptions: { outDir: `out${n}` } }],
    [`lib/p${n}/index.ts`, `export const n = ${n};\n`],
    [`test/p${n}.test.ts`, spec(`import '../lib/p${n}/index.js';`)],
  ]).flat();

  /** As actions/checkout makes it. `fetches` counts those of the step. */
  async function sparse() {
    const origin = Repo.with({ ...twoTests, ...Object.fromEntries(packages), 'art/logo.png': 'pixels' });
    for (const key of ['allowFilter', 'allowAnySHA1InWant']) origin.git('config', `uploadpack.${key}`, 'true');
    origin.git('checkout', '-q', '-b', 'feature');
    const head = origin.commit({ 'lib/p3/index.ts': 'edited();\n' });
    const sha = origin.mergeForPullRequest('feature');
    const clone = Repo.with();
    clone.git('remote', 'add', 'origin', pathToFileURL(origin.root).href);
    clone.git('fetch', '-q', '--depth=1', '--filter=blob:none', 'origin', sha);
    clone.git('sparse-checkout', 'set', '.github');
    clone.git('checkout', '-q', '--detach', sha);
    const env = { GIT_TRACE: join(scratch(), 'trace') };
    const step = { github: await startGitHub(), workspace: clone.root, event: pullRequestEvent({ sha, head }), env };
    const fetches = () => readFileSync(env.GIT_TRACE, 'utf8').match(/built-in: git upload-pack/g)?.length ?? 0;
    return { origin, clone, step, fetches };
  }

  test('is planned as a whole one is, with a fetch for each kind of file that is read', async () => {
    const { origin, clone, step, fetches } = await sparse();
    const { outputs, log } = await runAction(step);
    expect(outputs.selected, log).toBe('["unit:test/p3.test.ts"]');
    expect(fetches()).toBeLessThanOrEqual(4);
    expect(outputs['plan-id']).toBe((await runAction({ ...step, workspace: origin.root })).outputs['plan-id']);
    const logo = origin.git('rev-parse', 'HEAD:art/logo.png');
    expect(clone.git('rev-list', '--objects', '--missing=print', 'HEAD')).toContain(`?${logo}`);
  });

  test('keeps what the command line fetched for its working tree', async () => {
    const { clone, step, fetches } = await sparse();
    const plan = () => alibi(clone.write({ 'new.ts': '// new\n' }).root, ['plan', '--base=HEAD', '--no-cache'], step);
    expect(plan().stdout).toContain('0 of 42');
    const first = fetches();
    expect([first <= 3, plan().status, fetches()]).toEqual([true, 0, first]);
  });

  test('is fetched into with the token when it kept no credentials', async () => {
    const { origin, clone, step } = await sparse();
    // A transport that serves only a git which has the token among its settings.
    const script = `git config http.https://github.com/.extraheader >/dev/null && exec git upload-pack ${origin.root}`;
    clone.git('config', 'protocol.ext.allow', 'always');
    clone.git('remote', 'set-url', 'origin', `ext::sh ${join(new Repo().write({ script }).root, 'script')}`);
    const { outputs, log } = await runAction(step);
    expect(outputs.selected, log).toBe('["unit:test/p3.test.ts"]');
    expect(() => clone.git('fetch', 'origin')).toThrow();
  });

  test('fails the plan when git cannot be used, since the files on disk are not all', async () => {
    const { clone, step } = await sparse();
    clone.write({ 'test/only.test.ts': spec('') });
    expect(await runAction({ ...step, env: { PATH: '' } })).toMatchObject({
      status: 1,
      log: expect.stringContaining('No checks could be found'),
    });
  });
});

describe('a proxy', () => {
  /** It tunnels to the fake alone. The fake's address is spelt so that it is not exempt, as loopback is. */
  async function proxied() {
    const life = await Life.trusted();
    const { port } = new URL(life.github.url);
    const tunnels = [];
    const proxy = createServer((_, response) => response.writeHead(405).end()).on('connect', ({ url }, socket) => {
      tunnels.push(url);
      const onward = connect(port, '127.0.0.1', () => socket.write('HTTP/1.1 200 OK\r\n\r\n'));
      for (const end of [socket, onward]) end.on('error', () => {});
      socket.pipe(onward).pipe(socket);
    });
    await once(proxy.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => void proxy.close());
    const host = `[::ffff:7f00:1]:${port}`;
    const http_proxy = `http://127.0.0.1:${proxy.address().port}`;
    const env = { GITHUB_API_URL: `http://${host}`, http_proxy, no_proxy: '127.0.0.1' };
    const workflow = await life.pull();
    return { tunnels, host, plan: (more) => runAction(workflow.step({}, { ...env, GITHUB_RUN_ID: '5000', ...more })) };
  }

  test('carries the REST calls, and a download goes the way of its own host', async () => {
    const { tunnels, host, plan } = await proxied();
    const { outputs, log } = await plan();
    expect(outputs.mode, log).toBe('targeted');
    expect(new Set(tunnels)).toEqual(new Set([host]));
  });

  test('is passed by for what no_proxy names', async () => {
    const { tunnels, host, plan } = await proxied();
    expect([(await plan({ no_proxy: `127.0.0.1,${host}` })).status, tunnels]).toEqual([0, []]);
  });
});
