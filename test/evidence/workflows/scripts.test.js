import { describe } from 'vitest';
import { manifest, spec } from '../../support/projects.js';
import { A, reaches, reachesAll, reachesNone } from '../languages/javascript/cases.js';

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
