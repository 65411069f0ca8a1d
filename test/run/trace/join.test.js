// From what tracers write to footprints, with records written by the test.
import { execFileSync } from 'node:child_process';
import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { passesOf } from '../../../src/app/passes/recorder.js';
import { traceEnvironment, traceLaunch } from '../../../src/run/trace/environment.js';
import { passedIn } from '../../../src/run/trace/passed.js';
import { link, Repo, scratch } from '../../support/repo.js';

function checkout() {
  const repo = Repo.with({
    '.gitignore': 'node_modules\ndist\n.venv\n*.log\n',
    'a.test.js': '',
    'b.test.js': '',
    'src/lib.js': '',
    'data/one.txt': '',
    current: link('data'),
    'packages/ui/package.json': '{"name":"@shop/ui"}',
    'packages/ui/index.js': '',
    'python/shop/__init__.py': '',
  }).write({ 'dist/lib.js': '', '.venv/pyvenv.cfg': '' });
  mkdirSync(join(repo.root, 'node_modules'));
  symlinkSync('../packages/ui', join(repo.root, 'node_modules/ui'));
  return repo.root;
}

/** What `a.test.js` gets. In the lines, "~" is the checkout. */
async function tracedBy(root, lines, tail = '') {
  const traceFolder = scratch();
  const text = lines.map((line) => `${JSON.stringify(line).replaceAll('~', root)}\n`).join('');
  writeFileSync(join(traceFolder, '1.jsonl'), text + tail);
  const checks = [{ id: 'a', path: 'a.test.js' }];
  const account = { checks: [{ id: 'a', status: 'passed' }], groups: [] };
  return (await passedIn(root, [{ checks, verdict: 'passed', account, traceFolder }])).traced.get('a');
}

const A = { id: 'a', test: '~/a.test.js', isFinished: true, loaded: { '~/a.test.js': [] } };
const spawns = (isTraceable) => [{ id: 's', program: 'node', isTraceable }];

test('a footprint joins what a test includes and starts, in all of its runs', async () => {
  const traced = await tracedBy(checkout(), [
    { ...A, includes: ['lib'], spawns: spawns(true), read: ['~/current/one.txt', '~/out/made.txt'] },
    { id: 'a', written: ['~/out'], probed: ['~/absent.txt', '~/debug.log', '~/.git', '~/.venv/bin/python'] },
    { ...A, id: 'again', loaded: { '~/src/lib.js': [[10], [2]], '~/node_modules/ui/index.js': null } },
    { id: 'lib', includes: ['a'], loaded: { '~/src/lib.js': [[2], [1]] }, read: ['~/src/__pycache__/a.pyc'] },
    { id: 'child', spawnedBy: 's', test: '~/b.test.js', isFinished: true, listed: ['~', '~/data', '~/gone'] },
    { id: 'child', read: ['~/node_modules/.pnpm/x/node_modules/@x/y/a.js', '~/.venv/lib/site-packages/six.py'] },
    { id: 'b', test: '~/b.test.js', read: ['~/dist/lib.js'], sharesModules: true },
  ]);
  expect(traced.footprint).toEqual({
    loaded: new Map([
      ['a.test.js', []],
      ['packages/ui/index.js', null],
      ['src/lib.js', [[1], [2], [10]]],
    ]),
    read: ['current', 'data/one.txt'],
    listed: ['', 'data'],
    probed: ['absent.txt', 'gone'],
    packages: ['@x/y', 'six'],
    unseen: [],
    sharesModules: false,
  });
});

test('what cannot be followed is unseen', async () => {
  const root = checkout();
  for (const [more, unseen, ...others] of [
    [{ loaded: { '~/dist/lib.js': [] } }, 'used dist/lib.js, which git does not track'],
    [{ probed: ['~/dist/lib.js'] }, 'used dist/lib.js, which git does not track'],
    [{ listed: ['~/dist'] }, 'used dist, which git does not track'],
    [{ read: ['~/node_modules/.prisma/a.js'] }, 'used node_modules/.prisma/a.js, which git does not track'],
    [{ packages: ['shop'], read: ['~/node_modules/@shop/ui/a.js'] }, 'loaded an installed copy of @shop/ui and shop'],
    [{ spawns: spawns(false) }, 'started node, which cannot be traced'],
    [{ spawns: spawns(true) }, 'started node, which left no finished record'],
    [{ spawns: spawns(true) }, 'started node, which left no finished record', { id: 'c', spawnedBy: 's' }],
  ])
    expect((await tracedBy(root, [A, { id: 'a', ...more }, ...others])).footprint.unseen).toEqual([unseen]);
});

test('a record that is in doubt gives no footprint', async () => {
  const root = checkout();
  const B = { id: 'b', test: '~/b.test.js' };
  for (const [lines, whyNot, tail] of [
    [[], /no tracer reached/],
    [[B], /no tracer saw it run/],
    [[{ ...A, isFinished: false }], /unfinished/],
    [[A, { ...A, id: 'again', isFinished: false }], /unfinished/],
    [[{ ...A, loaded: {} }], /lacks its own file/],
    [[{ ...A, includes: ['b'] }, B], /mixed/],
    [[A, { ...B, id: 'a' }], /mixed/],
    [[{ ...A, includes: ['lost'] }], /missing/],
    [
      [
        { ...A, includes: ['m'] },
        { id: 'm', error: 'a tracer failed' },
      ],
      /a tracer failed/,
    ],
    [[A, { id: 'm', read: [1] }], /damaged/],
    [[A], /damaged/, '{\n'],
    [[A], /ended while it wrote/, '{"id":'],
  ])
    expect((await tracedBy(root, lines, tail)).whyNot).toMatch(whyNot);
});

test('only a pass at the first try counts, and beside a failure only one with a finished record', async () => {
  const checks = ['lint', 'flaky', 'skipped'].map((id) => ({ id }));
  const results = [{ status: 'passed' }, { status: 'passed', flaky: true }, { status: 'skipped' }];
  const account = { checks: checks.map((check, index) => ({ ...check, ...results[index] })), groups: [] };
  expect((await passedIn('', [{ checks, verdict: 'passed', account }])).untraced).toEqual(['lint']);
  expect((await passedIn('', [{ checks, verdict: 'failed', account }])).untraced).toEqual([]);
});

test('a test with no pass stays as a witness for those that shared its modules', async () => {
  const root = checkout();
  const passesBeside = async (isFinished) => {
    const traceFolder = scratch();
    const lines = [
      { ...A, sharesModules: true, loaded: { ...A.loaded, '~/src/lib.js': [[1]] } },
      { id: 'b', test: '~/b.test.js', isFinished, loaded: { '~/b.test.js': [], '~/src/lib.js': [[2]] } },
    ];
    const text = lines.map((line) => `${JSON.stringify(line).replaceAll('~', root)}\n`).join('');
    writeFileSync(join(traceFolder, '1.jsonl'), text);
    const checks = ['a', 'b'].map((id) => ({ id, path: `${id}.test.js`, status: id === 'a' ? 'passed' : 'failed' }));
    const passed = await passedIn(root, [{ checks, verdict: 'failed', account: { checks, groups: [] }, traceFolder }]);
    return Object.fromEntries([...passesOf(passed)].map(([id, pass]) => [id, pass.footprint.loaded.get('src/lib.js')]));
  };
  expect(await passesBeside(true)).toEqual({ a: [[1]], '//witness/b.test.js': [[2]] });
  expect(await passesBeside(false)).toEqual({ a: [[1]], '//witness/b.test.js': null });
});

test("the environment keeps the user's options and paths, and drops an outer run's", () => {
  const own = { NODE_OPTIONS: '--no-warnings', PYTHONPATH: 'src' };
  const outer = traceEnvironment(own, { folder: 'C:\\t', root: 'C:\\r', hooks: 'C:\\A B\\h' }, 'win32');
  expect(outer).toMatchObject({
    NODE_OPTIONS: '--require "C:/A B/h/preload.cjs" --no-warnings',
    PYTHONPATH: 'C:\\A B\\h;src',
  });
  const inner = { folder: 'D:\\t', root: 'D:\\r', hooks: 'D:\\h' };
  expect(traceEnvironment({ ...outer, ALIBI_TRACE_SPAWN: '1' }, inner, 'win32')).toStrictEqual({
    ALIBI_TRACE: 'D:\\t',
    ALIBI_TRACE_ROOT: 'D:\\r',
    ALIBI_TRACE_HOOKS: 'D:\\h',
    ALIBI_TRACE_SPAWN: undefined,
    NODE_OPTIONS: '--require D:/h/preload.cjs --no-warnings',
    PYTHONPATH: 'D:\\h;src',
  });
});

test.skipIf(process.platform === 'win32')('a command that sets the variables itself keeps the tracers', () => {
  const script = `A=1 NODE_OPTIONS='--a --b' printenv NODE_OPTIONS; export PYTHONPATH=src; printenv PYTHONPATH
echo NODE_OPTIONS=c 'x; PYTHONPATH=y'`;
  const hooks = join(scratch(), 'a b');
  mkdirSync(hooks);
  const places = { folder: scratch(), root: '/r', hooks };
  const { program, args, env } = traceLaunch({ program: '/bin/sh', args: ['-ec', script], env: {} }, places);
  const lines = execFileSync(program, args, { env: { ...process.env, ...env }, encoding: 'utf8' }).split('\n');
  expect(lines.map((line) => line.trim())).toEqual([
    `--require "${hooks}/preload.cjs" --a --b`,
    `${hooks}/:src`,
    'NODE_OPTIONS=c x; PYTHONPATH=y',
    '',
  ]);
});
