import { describe, expect, test } from 'vitest';
import { planned, repoWith } from '../../support/changes.js';
import { ids } from '../../support/projects.js';

const RUN = { uses: 'acme/alibi@v1', with: { command: 'run' } };
const workflow = (steps, others = {}) => ({
  on: 'push',
  jobs: { ...others, checks: { needs: Object.keys(others), steps } },
});
const CI = '.github/workflows/ci.yml';
const OTHER = '.github/workflows/other.yml';
const PROJECT = {
  'package.json': { scripts: { test: 'node --test', seed: 'node tools/seed.js', greet: 'echo hello' } },
  'a.test.js': '',
  'tools/seed.js': "require('./rows.js');",
  'tools/rows.js': '',
  'tools/release.js': '',
};
const planOf = async (files, change) => (await planned(repoWith({ ...PROJECT, ...files }), change)).plan;
const selected = async (files, path) => {
  const plan = await planOf(files, { [path]: 'changed();' });
  expect(plan.widenings).toEqual([]);
  return ids(plan.selected);
};

describe('a script that runs ahead of the checks reaches them', () => {
  const action = (runs) => ({ '.github/actions/seed/action.yml': { runs } });
  const filtering = (uses, inputs) => ({ changes: { steps: [{ uses, with: inputs }] } });
  const local = workflow([{ uses: './.github/actions/seed' }, RUN]);
  test.each([
    ['from a step', { [CI]: workflow([{ run: 'node tools/seed.js' }, RUN]) }],
    ['in its working directory', { [CI]: workflow([{ run: 'node seed.js', 'working-directory': 'tools' }, RUN]) }],
    ['after cd, in the background', { [CI]: workflow([{ run: 'cd tools\nnpx tsx --env-file .env seed.js &' }, RUN]) }],
    ['by the workspace variable', { [CI]: workflow([{ run: 'node ${{ github.workspace }}/tools/seed.js' }, RUN]) }],
    ['through a package script', { [CI]: workflow([{ run: 'npm run seed' }, RUN]) }],
    ["as an action's input", { [CI]: workflow([{ uses: 'acme/retry@v1', with: { command: 'npm run seed' } }, RUN]) }],
    [
      'through a shell script',
      { [CI]: workflow([{ run: './up.sh' }, RUN]), 'up.sh': 'if true; then npm run seed; fi' },
    ],
    [
      'through make',
      {
        [CI]: workflow([{ run: 'make db' }, RUN]),
        Makefile: 'N = node\ndb: rows\nrows:\n\t@$(N) tools/seed.js\n\nship:\n\tnode tools/release.js\n',
      },
    ],
    [
      'in a composite action',
      { [CI]: local, ...action({ using: 'composite', steps: [{ run: 'node tools/seed.js' }] }) },
    ],
    ['as a local action', { [CI]: local, ...action({ using: 'node24', main: '../../../tools/seed.js' }) }],
    [
      'as the only input of an action',
      { [CI]: workflow([RUN], filtering('acme/script@v1', { files: 'tools/seed.js' })) },
    ],
    ['in a job that they need', { [CI]: workflow([RUN], { prepare: { steps: [{ run: 'node tools/seed.js' }] } }) }],
    ['where no workflow uses Alibi yet', { [CI]: workflow([{ run: 'npm run seed' }, { run: 'npm test' }]) }],
    [
      'behind the test script',
      {
        'package.json': { scripts: { pretest: 'make', test: 'node --test' } },
        Makefile: 'all:\n\tnode tools/seed.js\n',
      },
    ],
  ])('%s', async (_, files) => {
    expect(await selected(files, 'tools/rows.js')).toContain('unit:a.test.js');
    expect(await selected(files, 'tools/release.js')).not.toContain('unit:a.test.js');
  });

  test.each([
    ['after them', workflow([RUN, { run: 'node tools/seed.js' }])],
    ['in another job', { jobs: { checks: { steps: [RUN] }, ship: { steps: [{ run: 'node tools/seed.js' }] } } }],
    [
      'that a path filter lists',
      workflow([RUN], filtering('dorny/paths-filter@v3', { filters: "db:\n  - 'tools/seed.js'\n" })),
    ],
    ['that another lists', workflow([RUN], filtering('tj-actions/changed-files@v46', { files: 'tools/seed.js' }))],
    ['that is only named', workflow([{ run: 'wc -l tools/seed.js' }, RUN])],
  ])('and none %s', async (_, ci) => expect(await selected({ [CI]: ci }, 'tools/rows.js')).toEqual([]));

  test('source that a build script only reads or lists does not', async () => {
    const files = {
      [CI]: workflow([{ run: 'node build.js' }, RUN]),
      'build.js': "require('fs').readFileSync('tools/rows.js'); require('fs').readdirSync('tools');",
    };
    expect(await selected(files, 'tools/rows.js')).toEqual([]);
    expect(await selected(files, 'tools/new.js')).toEqual([]);
  });

  test('a Python module does', async () => {
    const files = {
      [CI]: workflow([{ run: 'python -m db.seed' }, RUN]),
      'db/seed.py': '',
      'pytest.ini': '[pytest]',
      'test_a.py': 'def test_a(): pass',
    };
    expect(await selected(files, 'db/seed.py')).toContain('pytest:test_a.py');
  });
});

describe('an edit of a workflow', () => {
  const idle = workflow([{ run: 'npm run greet' }]);
  const isFull = async (files, change) => {
    const plan = await planOf(files, change);
    expect(plan.selected.length).toBe(plan.widenings.length > 0 ? 1 : 0);
    return plan.widenings.some(({ code }) => code === 'rule-full');
  };
  const ACTION = '.github/actions/x/action.yml';
  const adopted = { [CI]: workflow([RUN]), [OTHER]: idle, [ACTION]: { runs: {} } };
  const calls = (uses) => ({ jobs: { call: { uses } } });

  test.each([
    ['that uses Alibi', adopted, { [CI]: workflow([{ run: 'true' }, RUN]) }],
    ['that stops using it', adopted, { [CI]: idle }],
    ['that starts to', adopted, { [OTHER]: workflow([{ run: 'npx alibi run' }]) }],
    ['that is deleted with it', adopted, { [CI]: null }],
    ['that cannot be read', adopted, { [OTHER]: 'a: [' }],
    [
      'that such a workflow calls',
      { ...adopted, [CI]: { jobs: { a: { steps: [RUN] }, b: { uses: `./${OTHER}` } } } },
      { [OTHER]: workflow([]) },
    ],
    [
      'that calls such a workflow',
      { ...adopted, [OTHER]: calls(`./${CI}`) },
      { [OTHER]: { ...calls(`./${CI}`), name: 'x' } },
    ],
    [
      'or of an action that it calls',
      { ...adopted, [CI]: workflow([{ uses: './.github/actions/x' }, RUN]) },
      { '.github/actions/x/run.sh': '' },
    ],
    ['or of a loose file beside it', adopted, { '.github/workflows/helper.sh': '' }],
    [
      "that runs a suite's tool, where none uses Alibi",
      { [OTHER]: idle },
      { [OTHER]: workflow([{ run: 'npm test' }]) },
    ],
    ...['npx turbo run check', 'xvfb-run npm test', '${{ matrix.command }}'].map((run) => [
      `that may, by ${run}`,
      { [CI]: workflow([{ run: 'npm test' }]), [OTHER]: idle },
      { [OTHER]: workflow([{ run }]) },
    ]),
    [
      'that runs any command, where none is seen to run the tests',
      { [OTHER]: idle },
      { [OTHER]: workflow([{ run: 'ci' }]) },
    ],
    ['that may, through a task runner', { [OTHER]: idle }, { [OTHER]: workflow([{ run: 'tox' }]) }],
  ])('%s runs everything', async (_, files, change) => expect(await isFull(files, change)).toBe(true));

  test.each([
    ['beside one that uses Alibi', adopted, { [OTHER]: workflow([{ run: 'npm test' }]) }],
    ['that is deleted', adopted, { [OTHER]: null }],
    ['or of an action that only others call', adopted, { [ACTION]: { runs: {}, name: 'x' } }],
    [
      "that runs no suite's tool",
      { [CI]: workflow([{ run: 'npm test' }]), [OTHER]: idle },
      { [OTHER]: workflow([{ run: 'npm ci' }, { uses: 'acme/label@v1' }]) },
    ],
  ])('%s runs nothing', async (_, files, change) => expect(await isFull(files, change)).toBe(false));
});

describe('settings of editors and bots, and pictures in docs', () => {
  test.each([
    '.vscode/settings.json',
    '.github/dependabot.yml',
    'renovate.json',
    '.codecov.yml',
    '.gitignore',
    'packages/a/.gitignore',
    'docs/img/a.png',
  ])('%s reaches no test', async (path) => expect(await selected({}, path)).toEqual([]));

  test('unless a check names it, or is a tool that obeys it', async () => {
    const reads = { 'a.test.js': "require('fs').readFileSync('renovate.json');", 'renovate.json': '' };
    expect(await selected(reads, 'renovate.json')).toEqual(['unit:a.test.js']);
    const obeys = { 'a.test.js': "list('*', { gitignore: true });" };
    expect(await selected(obeys, '.gitignore')).toEqual(['unit:a.test.js']);
    const config = {
      version: 1,
      checks: {
        unit: { type: 'unit', files: ['*.test.js'], run: 'node --test {files}' },
        format: { type: 'lint', inputs: ['tools/**'], run: 'prettier -c tools' },
      },
    };
    expect(await selected({ '.github/alibi.json': config }, '.editorconfig')).toEqual(['format']);
  });

  test.each([
    '.gitattributes',
    'templates/app/.gitignore',
    'starter/.vscode/settings.json',
    'public/a.png',
    'starter/.gitignore',
    'tests/docs/a.png',
  ])('%s is none of these', async (path) =>
    expect((await planOf({}, { [path]: 'x' })).widenings).toMatchObject([{ path }]),
  );
});
