import { describe, expect, test } from 'vitest';
import { planned, repoWith } from '../../support/changes.js';
import { manifest, spec } from '../../support/projects.js';
import { A, reachesAll, reachesNone, selects } from '../languages/javascript/cases.js';

const RUN = { uses: 'acme/alibi@v1', with: { command: 'run' } };
const workflow = (steps, job) => ({
  '.github/workflows/ci.yml': JSON.stringify({ jobs: { checks: { steps, ...job } } }),
});
const scripts = (more) => ({ 'package.json': manifest({ scripts: { test: 'vitest run', ...more } }) });
const TOOLS = { 'tools/seed.js': "import './rows.js';", 'tools/rows.js': '', 'tools/release.js': '' };
const MAKEFILE =
  'TOOL := tools\n\nprepare: seed\n\t@echo done\n\nseed:\n\t@node $(TOOL)/seed.js\n\nrelease:\n\tnode tools/release.js\n';

const WAYS = [
  ['node tools/seed.js', {}],
  ['node tools/seed', {}],
  ['cd tools && node seed.js', {}],
  ['make prepare', { Makefile: MAKEFILE }],
  ['make -C tools seed', { 'tools/Makefile': 'include rules.mk\n', 'tools/rules.mk': 'seed:\n\tnode seed.js\n' }],
  ['just seed', { justfile: 'seed:\n  node tools/seed.js\n\nrelease:\n  node tools/release.js\n' }],
  ['bin/setup', { 'bin/setup': '#!/usr/bin/env bash\nnode "$(dirname "$0")/../tools/seed.js"\n' }],
  ['sh setup.sh', { 'setup.sh': 'npm run seed\n' }],
  ['npm --prefix tools run fill', { 'tools/package.json': { scripts: { fill: 'node seed.js' } } }],
];

describe.each([
  ['a workflow step', (run) => ({ ...scripts({ seed: 'node tools/seed.js' }), ...workflow([{ run }, RUN]) })],
  ['an install script', (run) => scripts({ seed: 'node tools/seed.js', postinstall: run })],
])('%s', (_, starting) => {
  for (const [run, files] of WAYS) {
    reachesAll(`${run} reaches what it runs`, { ...TOOLS, ...starting(run), ...files }, 'tools/rows.js');
    reachesNone(`${run} reaches nothing else`, { ...TOOLS, ...starting(run), ...files }, 'tools/release.js');
  }
  reachesAll(
    'a package script that a shell script calls',
    { ...starting('sh setup.sh'), 'setup.sh': 'npm run seed\n' },
    (({ 'package.json': fields }) => ({
      'package.json': { ...fields, scripts: { ...fields.scripts, seed: 'node -v' } },
    }))(starting('sh setup.sh')),
  );
});

reachesAll(
  'a working directory',
  { ...TOOLS, ...workflow([{ run: 'node seed.js' }, RUN], { defaults: { run: { 'working-directory': 'tools' } } }) },
  'tools/rows.js',
);
reachesNone(
  'a step after the checks',
  { ...TOOLS, ...workflow([RUN, { run: 'node tools/seed.js' }]) },
  'tools/rows.js',
);
reachesNone('a job that runs no checks', { ...TOOLS, ...workflow([{ run: 'node tools/seed.js' }]) }, 'tools/rows.js');
selects(
  "what a build's script reads is left to the users of its output",
  {
    ...scripts({ build: 'node make.js' }),
    ...workflow([{ run: 'npm run build' }, RUN]),
    'make.js': "import './src/other';",
    [A]: spec(),
  },
  'src/other.ts',
  ['test/other.test.ts'],
);

const PYTHON = {
  'pyproject.toml': '[project]\nname = "a"\ndependencies = ["pytest"]\n',
  'tests/test_a.py': 'def test_a(): pass\n',
  'ops/__init__.py': '',
  'ops/seed.py': 'import ops.rows\n',
  'ops/rows.py': '',
  'ops/other.py': '',
};
const GO = {
  'go.mod': 'module a.test/a\n',
  'a/a_test.go': 'package a\n',
  'cmd/seed/main.go': 'package main\nimport _ "a.test/a/rows"\n',
  'rows/rows.go': 'package rows\n',
  'other/other.go': 'package other\n',
};

test.each([
  ['python -m ops.seed', PYTHON, 'ops/rows.py', 'ops/other.py', 'tests/test_a.py'],
  ['go run ./cmd/seed', GO, 'rows/rows.go', 'other/other.go', 'a'],
])('%s sets up the checks of its language', async (run, files, used, unused, check) => {
  const repo = repoWith({ ...files, ...workflow([{ run }, RUN]) });
  const isSelected = async (path) =>
    (
      await planned(repo, {
        [path]: `${files[path]}\nvar = 1\n`.replace(/\nvar = 1/, path.endsWith('.go') ? '\nvar x = 1' : '$&'),
      })
    ).plan.selected.some(({ id }) => id.endsWith(`:${check}`));
  expect([await isSelected(used), await isSelected(unused)]).toEqual([true, false]);
});
