// The calibration workflow has the set-up of the user's own jobs.
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { calibrateWorkflowTemplate } from '../../src/render/templates/calibrate-workflow.js';

function written(source, choices = {}) {
  const data = parse(source);
  const workflow = { path: '.github/workflows/ci.yml', data, jobs: new Map(Object.entries(data.jobs)) };
  const jobs = Object.keys(data.jobs).map((id) => ({ workflow, id, suites: [id], ...choices[id] }));
  const { text, notes } = calibrateWorkflowTemplate({ action: 'o/alibi@v1', ledgerWorkflow: 'ci.yml', jobs });
  return { text, notes, ...parse(text) };
}

test('it takes the first Linux leg that must pass, with its services, variables and steps before the command', () => {
  const { text, jobs, on, notes } = written(`
on: push
env: { CI: 'yes' }
defaults: { run: { working-directory: app } }
jobs:
  unit:
    needs: changes
    runs-on: \${{ matrix.os }}
    continue-on-error: \${{ matrix.python == '3.15' }}
    strategy: { matrix: { os: [windows-latest, ubuntu-24.04], python: ['3.15', '3.10'] } }
    services: { db: { image: postgres } }
    env: { TOKEN: '\${{ secrets.TOKEN }}' }
    steps:
      - uses: actions/checkout@v7
      - { uses: actions/setup-python@v6, with: { python-version: '\${{ matrix.python }}' } }
      - { run: choco install x, if: runner.os == 'Windows' }
      - { run: pip install ., if: needs.changes.outputs.src == 'true' }
      - { run: pytest, env: { DB: 'db-\${{ matrix.python }}' } }
      - uses: codecov/codecov-action@v5
`);
  expect([on, notes]).toEqual(['workflow_dispatch', []]);
  expect(text).toContain('shard: [1/4, 2/4, 3/4, 4/4]');
  expect(jobs.calibrate).toMatchObject({
    'runs-on': 'ubuntu-24.04',
    permissions: { contents: 'read', actions: 'read' },
    services: { db: { image: 'postgres' } },
    env: { CI: 'yes', TOKEN: '${{ secrets.TOKEN }}' },
  });
  expect(jobs.calibrate.steps).toEqual([
    { uses: 'actions/checkout@v7' },
    { uses: 'actions/setup-python@v6', with: { 'python-version': '3.10' } },
    { run: 'pip install .', 'working-directory': 'app' },
    {
      uses: 'o/alibi@v1',
      env: { DB: 'db-3.10' },
      with: expect.objectContaining({
        command: 'calibrate',
        shard: '${{ matrix.shard }}',
        'ledger-workflow': 'ci.yml',
      }),
    },
  ]);
});

const job = (version, command, runner = 'ubuntu-latest') => `
    runs-on: ${runner}
    steps:
      - uses: actions/checkout@v7
      - { uses: actions/setup-node@v6, with: { node-version: ${version} } }
      - run: npm ci
      - run: ${command}`;

test('jobs share a set-up where theirs agree, and otherwise each names its suites', () => {
  const source = `on: push\njobs:\n  unit:${job(22, 'npm test')}\n  lint:${job(22, 'npm run lint')}`;
  const { steps } = written(source).jobs.calibrate;
  expect([steps.length, steps.at(-1).with.suite]).toEqual([4, undefined]);
  const { jobs } = written(`${source}\n  old:${job(18, 'npm run old')}`);
  expect(Object.values(jobs).map((each) => each.steps.at(-1).with.suite)).toEqual(['unit, lint', 'old']);
});

test.each([
  [[{ run: 'npm ci\nnpm run build' }], 'npm run build'],
  [[{ run: 'pip install -r dev.txt && pip install ".[test]"' }], 'pip install ".[test]"'],
  [
    [{ run: 'pnpm -r build', 'working-directory': 'web', env: { A: "it's" } }],
    `(export A='it'\\''s' && cd 'web' && pnpm -r build)`,
  ],
  [[{ run: 'pip install build -e .' }, { run: 'npx tsc --noEmit' }, { run: 'npm install esbuild' }], undefined],
])('what the set-up builds from the sources is built again for each fault: %j', (steps, build) => {
  const source = { on: 'push', jobs: { unit: { 'runs-on': 'ubuntu-latest', steps: [...steps, { run: './test' }] } } };
  expect(written(JSON.stringify(source)).jobs.calibrate.steps.at(-1).with.build).toBe(build);
});

test('it says what it cannot carry over', () => {
  const { notes, jobs } = written(`
on: push
jobs:
  mac:${job(22, 'npm test', 'macos-latest')}
  e2e:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/download-artifact@v6
      - run: ./use \${{ needs.build.outputs.name }}
      - run: npm run e2e
`);
  expect(notes).toEqual([
    expect.stringContaining('mac has no Linux leg'),
    expect.stringMatching(/downloads another job's artifact.*needs\.build\.outputs\.name/),
  ]);
  expect(jobs.calibrate.steps.at(-1).with.suite).toBe('e2e');
});
