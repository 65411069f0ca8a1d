// Passes on one machine, through the command line.
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { alibi } from '../../support/cli.js';
import { fates } from '../../support/passes.js';
import { Repo, scratch } from '../../support/repo.js';
import { ADD, LIB, SUB, SUMS } from '../../support/sums.js';

vi.setConfig({ testTimeout: 180_000 });

const EDIT = { 'src/lib.js': LIB.replace('a + b', 'b + a') };
const [NARROW, WIDE] = [
  { [ADD]: 'runs', [SUB]: 'footprint-unchanged' },
  { [ADD]: 'runs', [SUB]: 'runs' },
];

const planIn = ({ root }, ...flags) => JSON.parse(alibi(root, ['plan', '--base', 'HEAD~1', '--json', ...flags]).stdout);
const fatesIn = (...args) => fates({ plan: planIn(...args) });
const scripts = (checks) => ({
  '.github/alibi.json': {
    version: 1,
    checks: Object.fromEntries(
      Object.entries(checks).map(([name, run]) => [name, { type: 'lint', inputs: ['lib/**'], run }]),
    ),
  },
  'lib/a': '',
});

test('a trace lets plans select by function, in any clone that has the state folder', () => {
  const repo = Repo.with(SUMS);
  const passed = repo.git('rev-parse', '--short=7', 'HEAD');
  const state = scratch();
  expect(alibi(repo.root, ['trace', '--state', state])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('unit: 2 of 2 checks kept as passed, 2 with a footprint'),
  });
  repo.commit(EDIT);
  // This plan is cached, and must not stand for the next.
  expect(fatesIn(repo)).toEqual(WIDE);
  cpSync(join(state, 'passes.json'), join(repo.root, '.git/alibi/passes.json'));
  expect(planIn(repo)).toMatchObject({
    selected: [{ reasons: [{ detail: expect.stringMatching(/^ran `add`, which changed \(src\/lib.js:\d\)$/) }, {}] }],
    skipped: [{ reasons: [{ detail: expect.stringContaining(`passed at ${passed}, and none of its`) }] }],
  });
  expect(fatesIn(repo, '--fresh')).toEqual(WIDE);

  // The clone has neither the commit that passed, nor its version of the library.
  repo.commit({ 'src/lib.js': LIB.replace('a + b', '0 + a + b') });
  repo.git('config', 'uploadpack.allowAnySHA1InWant', 'true');
  const shallow = repo.shallowCheckout('main');
  shallow.commit({ 'src/lib.js': LIB.replace('a + b', '0 + b + a') });
  expect(fatesIn(shallow, '--state', state)).toEqual(NARROW);
  expect(shallow.git('config', '--list')).not.toContain('promisor');

  const foreign = Repo.with({ ...SUMS, 'README.md': '' });
  foreign.commit(EDIT);
  expect(fatesIn(foreign, '--state', state)).toEqual(WIDE);
  const file = join(state, 'passes.json');
  writeFileSync(file, readFileSync(file).subarray(0, 200));
  expect(fatesIn(repo, '--state', state)).toEqual(WIDE);
});

test('a run records too, and beside a failure keeps the footprints of the others', () => {
  const repo = Repo.with(SUMS);
  repo.commit({ 'src/lib.js': LIB.replace('a + b', 'a * b') });
  expect(alibi(repo.root, ['run', '--base', 'HEAD~1']).status).toBe(1);
  repo.commit(EDIT);
  expect(fatesIn(repo)).toEqual(NARROW);
  expect(alibi(repo.root, ['run', '--base', 'HEAD~1', '--only-selected']).status).toBe(0);
  expect(fatesIn(repo)).toEqual({ ...NARROW, [ADD]: 'passed-before' });
  expect(alibi(repo.root, ['verify']).status).toBe(0);
});

test('no pass is kept from a job that alters a file, and a failure voids the earlier ones', () => {
  const flag = join(scratch(), 'fail');
  const repo = Repo.with(
    scripts({ alters: 'echo 1 >> lib/a', restores: 'git checkout -q lib', steady: `test ! -e "${flag}"` }),
  );
  repo.commit({ 'lib/b': '' });
  const { status, stdout } = alibi(repo.root, ['trace']);
  expect([status, stdout.match(/since lib\/a changed while the job ran/g)?.length]).toEqual([0, 2]);
  expect(stdout).toContain('steady: 1 of 1 check kept as passed, 0 with a footprint\n  no footprint: it is no');
  expect(fatesIn(repo)).toEqual({ alters: 'runs', restores: 'runs', steady: 'passed-before' });

  writeFileSync(flag, '');
  expect(alibi(repo.root, ['trace']).status).toBe(1);
  expect(fatesIn(repo).steady).toBe('runs');
});

test('a check that fails where it passed before is a miss, which no other edit of the config repairs', () => {
  const flag = join(scratch(), 'fail');
  const files = scripts({ steady: `test ! -e "${flag}"` });
  const repo = Repo.with(files);
  repo.commit({ 'lib/b': '' });
  const run = () => JSON.parse(alibi(repo.root, ['run', '--base', 'main~1', '--json']).stdout);
  alibi(repo.root, ['trace']);
  writeFileSync(flag, '');
  expect(run().outcome).toBe('SELECTION_MISS');

  const phasesUnder = (policy) => {
    repo.commit({ '.github/alibi.json': { ...files['.github/alibi.json'], policy } });
    run();
    const events = JSON.parse(alibi(repo.root, ['ledger', 'read', '--topic', 'alibi/miss/', '--json']).stdout);
    return events.map(({ phase }) => phase);
  };
  expect(phasesUnder({ inert: [] })).toEqual(['fail', 'step']);
  expect(phasesUnder({ rules: [{ id: 'always', when: {}, require: ['steady'] }] })).toEqual(['fail', 'step', 'done']);
});

test('a pass is void once something else is installed, and holds again with what it ran on', () => {
  const repo = Repo.with({ ...scripts({ lint: 'true' }), '.gitignore': 'node_modules\n.venv\n.env\nother\n' });
  const packagesOf = (prefix, python) => `${prefix}/lib/python${python}/site-packages`;
  const installed = {
    'node_modules/.package-lock.json': 'left-pad 1',
    [`${packagesOf('.venv', '3.12')}/six-1.0.dist-info/RECORD`]: '',
    '.env': 'MODE=a',
  };
  repo.write({ ...installed, [`${packagesOf('other', '3.13')}/six-1.0.dist-info/RECORD`]: '' });
  repo.commit({ 'lib/a': 'edited' });
  const env = { VIRTUAL_ENV: '', CONDA_PREFIX: '' };
  expect(alibi(repo.root, ['trace'], { env }).status).toBe(0);
  const runs = (more) =>
    JSON.parse(alibi(repo.root, ['plan', '--base', 'HEAD~1', '--json'], { env: { ...env, ...more } }).stdout).selected
      .length;

  expect(runs({ VIRTUAL_ENV: join(repo.root, 'other') })).toBe(1);
  for (const change of [{ 'node_modules/.package-lock.json': 'left-pad 2' }, { '.env': 'MODE=b' }]) {
    repo.write(change);
    expect(runs()).toBe(1);
    repo.write(installed);
  }
  expect(runs()).toBe(0);
  repo.write({ [`${packagesOf('.venv', '3.12')}/idna-3.0.dist-info/RECORD`]: '' });
  expect(runs()).toBe(1);
});
