import { describe } from 'vitest';
import { manifest, spec } from '../../support/projects.js';
import { A, reaches, reachesAll, reachesNone, selects } from '../languages/javascript/cases.js';

const RUN = { uses: 'acme/alibi@v1', with: { command: 'run' } };
const workflow = (steps) => ({ '.github/workflows/ci.yml': JSON.stringify({ jobs: { checks: { steps } } }) });
const scripts = (more) => ({ 'package.json': manifest({ scripts: { test: 'vitest run', ...more } }) });
const TOOLS = { 'tools/seed.js': "import './rows.js';", 'tools/rows.js': '', 'tools/release.js': '' };
const MAKEFILE =
  'TOOL := tools\n\nprepare: seed\n\t@echo done\n\nseed:\n\t@node $(TOOL)/seed.js\n\nrelease:\n\tnode tools/release.js\n';

const DB = { 'db/package.json': { name: 'db', scripts: { fill: 'node ../tools/seed.js' } } };
const WAYS = {
  'node tools/seed.js': {},
  'node tools/seed': {},
  'cd tools && node seed.js': {},
  'make prepare': { Makefile: MAKEFILE },
  'make -C tools seed': { 'tools/Makefile': 'include rules.mk\n', 'tools/rules.mk': 'seed:\n\tnode seed.js\n' },
  'just prepare': {
    justfile: `dir := "x"\nprepare mode='a': (fill mode)\n  echo done\n\n@fill mode:\n  echo\n\n  node tools/seed.js\nrelease:\n  node tools/release.js\n`,
  },
  'just outer': { justfile: 'outer name:\n  just {{name}}\nfill:\n  node tools/seed.js\n' },
  'bin/setup': { 'bin/setup': '#!/usr/bin/env bash\nnode "$(dirname "$0")/../tools/seed.js"\n' },
  'sh setup.sh': { 'setup.sh': 'npm run seed\n' },
  'npm --prefix db run fill': DB,
  'pnpm --filter db fill': DB,
};

describe.each([
  ['a workflow step', (run) => ({ ...scripts({ seed: 'node tools/seed.js' }), ...workflow([{ run }, RUN]) })],
  ['an install script', (run) => scripts({ seed: 'node tools/seed.js', postinstall: run })],
])('%s', (_, starting) => {
  for (const [run, files] of Object.entries(WAYS)) {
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

describe('installing', () => {
  const SEED = 'node tools/seed.js';
  const twins = (name, files) => {
    reachesAll(`${name} reaches what it runs`, { ...TOOLS, ...files }, 'tools/rows.js');
    reachesNone(`${name} reaches nothing else`, { ...TOOLS, ...files }, 'tools/release.js');
  };
  const hooks = ['preinstall', 'install', 'prepublish', 'preprepare', 'prepare', 'postprepare', 'dependencies'];
  for (const name of [...hooks, 'pnpm:devPreinstall'])
    twins(`${name}, through a shell script,`, { ...scripts({ [name]: 'sh setup.sh' }), 'setup.sh': SEED });
  for (const name of ['preinstall', 'prepublish', 'dependencies']) twins(name, scripts({ [name]: SEED }));
  reachesNone('runs no hook of packing', { ...TOOLS, ...scripts({ prepack: SEED }) }, 'tools/rows.js');

  const apart = { 'db/package.json': { name: 'db', scripts: { preinstall: 'node ../tools/seed.js' } } };
  for (const step of [
    { run: 'npm ci', 'working-directory': 'db' },
    { run: 'yarn --cwd db' },
    { run: 'cd db && pnpm i' },
  ])
    twins(`another package by ${step.run}`, { ...apart, ...workflow([step, RUN]) });
  for (const run of ['npm ci', 'npm --prefix db ci --ignore-scripts'])
    reachesNone(`${run} runs no script of db`, { ...TOOLS, ...apart, ...workflow([{ run }, RUN]) }, 'tools/rows.js');

  const MEMBER = 'lib/a.test.js';
  const workspace = {
    ...TOOLS,
    'package.json': manifest({ workspaces: ['lib'], scripts: { preinstall: 'sh setup.sh' } }),
    'setup.sh': SEED,
    'lib/package.json': manifest({ name: 'lib' }),
    [MEMBER]: spec(),
    '.github/alibi.yml': JSON.stringify({
      version: 1,
      checks: { lib: { type: 'unit', files: [MEMBER], exclude: ['test/**'], cwd: 'lib', run: 'vitest run {files}' } },
    }),
  };
  selects("the root's script reaches a member's tests", workspace, 'tools/rows.js', [MEMBER]);
  selects("the root's script reaches nothing else", workspace, 'tools/release.js', []);

  const used = (prepare) => ({
    ...TOOLS,
    'package.json': manifest({ workspaces: ['lib'] }),
    'lib/package.json': { name: 'lib', main: 'index.js', scripts: { prepare } },
    'lib/index.js': '',
    'lib/setup.sh': 'node ../tools/seed.js\n',
    [A]: spec("import 'lib';"),
  });
  for (const run of ['node ../tools/seed.js', 'sh setup.sh'])
    reaches(`a member by ${run} reaches those who use it`, used(run), 'tools/rows.js');
});

describe("a package's build", () => {
  const built = (build) => ({
    ...TOOLS,
    'package.json': manifest({ workspaces: ['lib'] }),
    'lib/package.json': { name: 'lib', main: 'dist/index.js', scripts: { build, seed: 'node ../tools/seed.js' } },
    'lib/src/index.js': '',
    'lib/Makefile': 'all:\n\tnode ../tools/seed.js\n',
    'lib/build.sh': 'npm run seed\n',
    [A]: spec("import 'lib';"),
  });
  for (const build of ['make', 'sh build.sh']) reaches(`follows ${build}`, built(build), 'tools/rows.js');
});
