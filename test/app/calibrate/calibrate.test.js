// Calibration through the built command line and action, with tests that really run.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { parse } from 'yaml';
import { event, runAction } from '../../support/action.js';
import { alibi, CLI } from '../../support/cli.js';
import { CONFIG, Life } from '../../support/life.js';
import { link, Repo, scratch } from '../../support/repo.js';
import { shop } from '../../support/shop.js';

vi.setConfig({ testTimeout: 300_000 });

const LENIENT = { ...CONFIG, trust: { ...CONFIG.trust, 'max-miss-rate': 0.5, 'min-challenged': 6 } };
/** It takes more challenges than the shop has faults. */
const STRICT = { ...CONFIG, trust: { ...LENIENT.trust, 'min-challenged': 99 } };
const spec = (head, body = '') => `import { test } from 'node:test';\n${head}\ntest('works', () => { ${body} });\n`;

function calibrate(repo, args = [], env) {
  const { status, stdout, stderr } = alibi(repo.root, ['calibrate', '--json', ...args], { env });
  return { status, stderr, ...JSON.parse(stdout || '{}') };
}

const statusOf = (repo) => JSON.parse(alibi(repo.root, ['status', '--json']).stdout);
const verdicts = ({ results }) => results.map(({ verdict }) => verdict);

test('it finds a hidden dependency, its proposal repairs the miss, and only real trials meet the bound', () => {
  const repo = shop({ '.github/alibi.yml': STRICT });
  const first = calibrate(repo);
  const misses = first.results.filter(({ verdict }) => verdict === 'missed');
  expect([first.status, first.ending]).toEqual([1, 'no-more-faults']);
  expect(misses).toMatchObject([{ path: 'src/cart.js', kind: 'deletion', missed: ['unit:test/hidden.test.js'] }]);
  expect(statusOf(repo)).toMatchObject({
    openFailures: [{ kind: 'miss' }],
    classes: [{ reasons: ['no-comparisons', 'miss-open', 'bound-not-met', 'unchallenged'] }],
  });
  expect(calibrate(repo).results).toEqual([]);

  repo.commit({ '.github/alibi.yml': { ...LENIENT, ...parse(misses[0].repairs[0]) } });
  expect(statusOf(repo)).toMatchObject({
    openFailures: [],
    classes: [{ reasons: ['no-comparisons', 'bound-not-met', 'drift'] }],
  });
  expect(calibrate(repo)).toMatchObject({ status: 0, ending: 'no-more-faults', lacks: [{ renewals: 0 }] });
  const [{ reasons, all, challenged }] = statusOf(repo).classes;
  const trials = verdicts(first).filter((verdict) => verdict !== 'harmless').length;
  expect([reasons, all.trials]).toEqual([['no-comparisons', 'bound-not-met'], 0]);
  expect(challenged).toMatchObject({ trials, injected: trials, misses: 1 });
  expect(repo.git('status', '--porcelain', '--ignored')).toBe('');
});

test('it needs a green baseline, and keeps to its budget', () => {
  const repo = shop({ '.github/alibi.yml': LENIENT });
  expect(calibrate(repo, ['--budget-minutes', '0.001'])).toMatchObject({
    status: 0,
    ending: 'out-of-time',
    results: [],
  });
  for (const [args, message] of [
    [['--class', 'ap'], 'Did you mean "app"'],
    [['--shard', '3/2'], 'like 2/4'],
    [['--faults', '0'], 'whole number'],
  ])
    expect(calibrate(repo, args)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
  repo.write({ 'src/search.js': 'export const search = () => [];\n' });
  expect(calibrate(repo)).toMatchObject({ status: 2, stderr: expect.stringContaining('needs every check to pass') });
});

test("a kill leaves the user's files as they were, and the next run clears the copy and goes on", async () => {
  const repo = shop({ '.github/alibi.yml': LENIENT });
  repo.write({ 'test/draft.md': 'Not committed\n' });
  const [TMPDIR, before] = [scratch(), repo.git('status', '--porcelain')];
  const child = spawn(process.execPath, [CLI, 'calibrate'], {
    cwd: repo.root,
    env: { ...process.env, TMPDIR, RUNNER_TEMP: '' },
    stdio: 'ignore',
  });
  const trialsKept = () =>
    readFileSync(join(repo.root, '.git/alibi/ledger.jsonl'), 'utf8').match(/"injected"/g)?.length;
  await vi.waitFor(() => expect(trialsKept()).toBeGreaterThan(1), { timeout: 120_000 });
  child.kill('SIGKILL');
  await once(child, 'close');
  const [copies, kept] = [() => readdirSync(TMPDIR).filter((name) => name.includes('calibrate')), trialsKept()];
  expect([repo.git('status', '--porcelain'), copies().length]).toEqual([before, 1]);

  calibrate(repo, ['--faults', '1'], { TMPDIR });
  const units = JSON.parse(alibi(repo.root, ['ledger', 'read', '--topic', 'alibi/runs', '--json']).stdout).map(
    ({ data }) => data.unit,
  );
  expect([new Set(units).size, copies()]).toEqual([kept + 1, []]);
});

test("git's variables, as a hook has them, reach neither the copy nor the checks", () => {
  const repo = shop({ '.github/alibi.yml': LENIENT }).write({ 'test/draft.md': 'Not committed\n' });
  const state = () => [
    repo.git('rev-parse', 'HEAD'),
    repo.git('status', '--porcelain'),
    repo.git('ls-files', '--stage'),
  ];
  const [before, GIT_DIR] = [state(), join(repo.root, '.git')];
  const env = { GIT_DIR, GIT_INDEX_FILE: join(GIT_DIR, 'index'), GIT_WORK_TREE: repo.root };
  expect([calibrate(repo, ['--faults', '1'], env).results.length, state()]).toEqual([1, before]);
});

test('each fault meets the files as they were: no earlier build, the same empty folders, links and nested repositories', () => {
  const build = { type: 'build', inputs: ['src/**'], run: 'test ! -e dist && cp -r src dist && touch out/log' };
  const repo = shop({
    '.github/alibi.yml': { ...LENIENT, checks: { ...CONFIG.checks, build } },
    '.gitignore': 'dist\n',
  });
  repo.write({ 'node_modules/loop': link('loop'), 'vendored/.keep': '', 'vendored/other.spec.ts': '' });
  new Repo(join(repo.root, 'vendored')).git('init', '-q');
  mkdirSync(join(repo.root, 'out'));
  const { results = [], stderr } = calibrate(repo, ['--faults', '3']);
  expect([results.length, results.flatMap(({ failed }) => failed).includes('build')], stderr).toEqual([3, false]);
});

test('a fault that only a linter could object to is not run, and prose that lies among code counts for prose alone', () => {
  const lint = { type: 'lint', inputs: ['src/*.js'], run: '! grep -q injected src/*.js' };
  const repo = Repo.with({
    '.github/alibi.yml': {
      version: 1,
      checks: { ...CONFIG.checks, lint },
      trust: { classes: { app: { paths: ['src'] }, docs: { paths: ['docs'] } } },
    },
    'package.json': { type: 'module' },
    'src/a.js': '',
    'src/README.md': '',
    'docs/a.md': '',
    'test/a.test.js': spec("import '../src/b.js';"),
    'src/b.js': '',
  });
  const { results } = calibrate(repo, ['--class', 'app']);
  expect(results.map(({ path, verdict }) => `${path} ${verdict}`)).toEqual(Array(2).fill('src/README.md harmless'));
  expect(statusOf(repo).classes.map(({ challenged, prose }) => [challenged.trials, prose?.challenged.trials])).toEqual([
    [0, 2],
    [0, undefined],
  ]);
});

describe('the checks load the faulty copy', () => {
  const configFor = (unit, paths) => ({ version: 1, checks: { unit }, trust: { classes: { lib: { paths } } } });

  test.each(['relative', 'absolute', 'outside'])("through a workspace's %s link", (sort) => {
    const repo = Repo.with({
      '.github/alibi.yml': configFor(CONFIG.checks.unit, ['packages/lib/*.js']),
      '.gitignore': 'node_modules\n',
      'package.json': { type: 'module', workspaces: ['packages/*'] },
      'packages/lib/package.json': { name: 'lib', type: 'module', main: 'index.js' },
      'packages/lib/index.js': 'export const one = () => 1;\n',
      'test/lib.test.js': spec("import { one } from 'lib';", 'one();'),
      'test/other.test.js': spec(''),
    });
    if (sort === 'outside') repo.write({ node_modules: link(scratch()) });
    repo.write({ 'node_modules/lib': link(sort === 'relative' ? '../packages/lib' : join(repo.root, 'packages/lib')) });
    expect(verdicts(calibrate(repo))).toEqual(['caught', 'caught', 'caught']);
  });

  const FINDER = (root) => `import sys, importlib.util
class Finder:
    @classmethod
    def find_spec(cls, name, path=None, target=None):
        return importlib.util.spec_from_file_location(name, ${JSON.stringify(join(root, 'src/lib/__init__.py'))}) if name == "lib" else None
sys.meta_path.append(Finder)
`;
  test.skipIf(spawnSync('python3', ['-c', 'import venv']).status !== 0).each([
    ['a path', (root) => ({ 'lib.pth': `${join(root, 'src')}\n` })],
    ['a finder', (root) => ({ 'lib.pth': 'import lib_finder\n', 'lib_finder.py': FINDER(root) })],
  ])('through an editable install by %s', (_, install) => {
    const environment = scratch();
    spawnSync('python3', ['-m', 'venv', '--without-pip', environment]);
    const python = join(environment, 'bin/python');
    const unit = {
      type: 'unit',
      files: ['tests/test_*.py'],
      run: `${python} -m unittest {files}`,
      full: `${python} -m unittest discover tests`,
    };
    const testing = (head, body) =>
      `import unittest\n${head}\nclass T(unittest.TestCase):\n    def test(self):\n        ${body}\n`;
    const repo = Repo.with({
      '.github/alibi.yml': configFor(unit, ['src/lib/core.py']),
      'pyproject.toml': '[project]\nname = "lib"\nversion = "1"\n',
      'src/lib/__init__.py': '',
      'src/lib/core.py': 'def one():\n    return 1\n',
      'tests/test_lib.py': testing('from lib.core import one', 'one()'),
      'tests/test_other.py': testing('', 'pass'),
    });
    const packages = spawnSync(python, ['-c', 'import site; print(site.getsitepackages()[0])'], {
      encoding: 'utf8',
    }).stdout.trim();
    new Repo(packages).write(install(repo.root));
    expect(verdicts(calibrate(repo))).toEqual(['caught', 'caught', 'caught']);
    expect(repo.git('status', '--porcelain', '--ignored')).toBe('');
  });

  test('or it says that they do not, and counts no trial', () => {
    const repo = shop();
    const unit = { ...CONFIG.checks.unit, run: `cd ${repo.root} && node --test {files}` };
    repo.commit({ '.github/alibi.yml': { ...LENIENT, checks: { unit } } });
    expect(calibrate(repo)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('seem not to load these files'),
    });
    expect(statusOf(repo).classes[0].all.trials).toBe(0);
  });
});

test("a workflow's shards share out the faults, a miss blocks at once, and an update takes in the trials", async () => {
  const life = await Life.start(STRICT);
  const { github, repo } = life;
  const started = event('workflow_dispatch', 'refs/heads/main', life.main);
  github.runs.set(50, {
    event: 'workflow_dispatch',
    branch: 'main',
    sha: life.main,
    path: '.github/workflows/calibrate.yml',
  });
  const shard = (share, GITHUB_RUN_ID = '50') =>
    runAction({
      github,
      workspace: repo.root,
      event: started,
      env: { GITHUB_RUN_ID },
      inputs: { command: 'calibrate', shard: share, 'ledger-workflow': 'ci.yml' },
    });
  const trialsIn = (name) => Object.values(github.files(name)).map((text) => JSON.parse(text).run.unit);

  const first = await shard('1/2');
  await life.update();
  expect(life.summary.runs.total).toBe(trialsIn('alibi-trials-1-1').length);
  const second = await shard('2/2');
  const missing = [first, second].filter(({ status }) => status === 1);
  expect(missing).toMatchObject([{ summary: expect.stringContaining('boundaries: [{ in: "test/hidden.test.js"') }]);
  expect((await life.pull()).reasons).toContain('miss-open');

  await life.update();
  const units = [...trialsIn('alibi-trials-1-1'), ...trialsIn('alibi-trials-2-1')];
  expect([new Set(units).size, life.summary.runs.total]).toEqual([units.length, units.length]);
  expect((await shard('1/1', '51')).log).toContain('0 faults');
});
