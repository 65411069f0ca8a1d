// The package as a user gets it: outside this checkout, with no registry and an empty cache.
import { execFileSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test, vi } from 'vitest';
import { PROJECT } from '../support/cli.js';
import { connect } from '../support/mcp.js';
import { ids, twoTests } from '../support/projects.js';
import { Repo, scratch } from '../support/repo.js';
import { LIB, SUMS } from '../support/sums.js';

vi.setConfig({ testTimeout: 180_000 });

const [, EXAMPLE] = /```ts\n([^]*?)```/.exec(readFileSync(join(PROJECT, 'docs/library.md'), 'utf8'));
const PROGRAM = `${EXAMPLE}
// @ts-expect-error: this compiles only if the types are real
const wrong: number = result.state;
`;

/** Runs programs under this very Node, with none of the settings that `npm test` hands down. */
function machine() {
  const home = scratch();
  const PATH = [join(home, 'bin'), dirname(process.execPath), process.env.PATH].join(delimiter);
  const env = {
    PATH,
    HOME: home,
    npm_config_prefix: home,
    npm_config_offline: 'true',
    npm_config_engine_strict: 'true',
  };
  return (cwd, program, ...args) => execFileSync(program, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' });
}

/** All that npm looks at, as the working tree has it. */
function clone() {
  const repo = Repo.with();
  for (const part of ['package.json', 'package-lock.json', '.npmrc', '.gitignore', '.gitattributes', 'dist'])
    cpSync(join(PROJECT, part), join(repo.root, part), { recursive: true });
  repo.commit();
  return repo.root;
}

function packed(run) {
  const folder = scratch();
  run(PROJECT, 'npm', 'pack', '--pack-destination', folder);
  return join(folder, readdirSync(folder)[0]);
}

const edited = () => Repo.with(twoTests).write({ 'src/a.ts': 'edited();\n' }).root;

test.each([
  ['npm pack', packed],
  ['a git URL', () => `git+${pathToFileURL(clone()).href}`],
])('from %s, the command, the server and the typed library work', async (_, source) => {
  const run = machine();
  const { root } = new Repo().write({ 'package.json': { private: true }, 'use.mts': PROGRAM });
  run(root, 'npm', 'install', source(run));
  expect(readdirSync(join(root, 'node_modules')).filter((name) => !name.startsWith('.'))).toEqual(['alibi-ci']);

  const repo = edited();
  const alibi = (...args) => run(repo, join(root, 'node_modules/.bin/alibi'), ...args);
  expect(ids(JSON.parse(alibi('plan', '--json')).selected)).toEqual(['unit:test/a.test.ts']);

  const tsc = join(PROJECT, 'node_modules/typescript/bin/tsc');
  run(root, 'node', tsc, '--strict', '--module', 'nodenext', '--target', 'es2022', 'use.mts');
  expect(run(repo, 'node', join(root, 'use.mjs'))).toMatch(/^unit:test\/b.test.ts: nothing [^\n]+\ntrue\n$/);
  // Other commands load parts of the bundle that a plan does not.
  expect(alibi('init') + alibi('doctor')).toMatch(/^Wrote [^]*Alibi: no faults/);

  const installed = join(root, 'node_modules/.bin/alibi');
  const project = Repo.with(SUMS);
  run(project.root, installed, 'trace');
  project.write({ 'src/lib.js': LIB.replace('a + b', 'b + a') });
  const { call } = await connect(project.root, { command: [installed] });
  expect(ids((await call('plan')).selected)).toEqual(['unit:test/add.test.js']);
  expect(await call('run')).toMatchObject({ passed: true, counts: { ran: 1 } });
});

test('dist/ holds at most 100 files', () => {
  const entries = readdirSync(join(PROJECT, 'dist'), { recursive: true, withFileTypes: true });
  expect(entries.filter((entry) => entry.isFile()).length).toBeLessThanOrEqual(100);
});

test('the README installs the command from a clone', () => {
  const run = machine();
  const [command] = /^npm install --global \S+/m.exec(readFileSync(join(PROJECT, 'README.md'), 'utf8'));
  run(clone(), ...command.split(' '));
  expect(run(edited(), 'alibi', 'plan')).toMatch(/^Alibi: 1 of 2 unit checks needed/);
});
