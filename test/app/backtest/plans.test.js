import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { memoryCache } from '../../../src/util/cache.js';
import { backtest, evidenceAt } from '../../../src/app/backtest/index.js';
import { planLocally } from '../../../src/app/plan/local.js';
import { EMPTY_CONFIG } from '../../../src/config/config.js';
import { outcomeOf } from '../../../src/app/backtest/outcome.js';
import { normalize } from '../../../src/core/plan/normalize.js';
import { Git } from '../../../src/git/git.js';
import { pastCommits, withTrees } from '../../../src/git/past.js';
import { manifest, spec, twoTests } from '../../support/projects.js';
import { link, Repo } from '../../support/repo.js';

const run = async (repo, options) => (await backtest({ cwd: repo.root, last: 100, ...options })).result;
const states = ({ commits }) => commits.map(({ state }) => state);
const [TARGETED, FULL] = ['SUFFICIENT_TARGETED', 'FULL_VERIFICATION_REQUIRED'];

const where = (name) => `import { join } from 'node:path';\nexport const file = join(__dirname, '../data/${name}');\n`;
const JAVASCRIPT = [
  {
    ...twoTests,
    'data/one.json': '1',
    'data/two.json': '2',
    'test/where.ts': where('one.json'),
    'test/read.test.ts': spec("import fs from 'node:fs';\nimport { file } from './where';", 'fs.readFileSync(file)'),
  },
  { 'data/one.json': '11' },
  // The test's own blob stays, and what it reads changes with its helper's.
  { 'test/where.ts': where('two.json') },
  { 'data/one.json': '111', 'src/a.ts': "import './b';\n" },
  {
    'src/b.ts': null,
    'src/b/index.ts': 'export const b = 1;\n',
    'src/b-é.ts': '',
    'src/b.😀.ts': '',
    'src/b.ﬁ.ts': '',
  },
  { 'test/where.ts': null, 'test/where/index.ts': where('../data/one.json') },
  { 'src/link.ts': link('a.ts'), 'test/link.test.ts': spec("import '../src/link';") },
  { 'src/link.ts': link('b/index.ts'), 'package.json': manifest({ version: '2.0.0' }) },
  { 'src/a.ts': 'import {{{', 'src/b-é.ts': null, 'src/b.ﬁ.ts': null },
  { 'src/a.ts': 'export const a = 1;\n', 'test/a.test.ts': null, 'data/two.json': null, 'src/link.ts': 'export {};' },
  {},
];

const constant = (name) => `from pathlib import Path\nFILE = Path(__file__).parent / "${name}"\n`;
const PYTHON = [
  {
    'pyproject.toml': '[project]\nname = "shop"\n[tool.pytest.ini_options]\naddopts = "--doctest-modules"\n',
    'shop/__init__.py': '',
    'shop/names.py': '"""\n>>> NAMES.append("shop/b.txt")\n"""\nNAMES = ["shop/a.txt"]\n',
    'shop/a.txt': '',
    'shop/b.txt': '',
    'tests/one.txt': '',
    'tests/two.txt': '',
    'tests/where.py': constant('one.txt'),
    'tests/helper.py': 'def load(name):\n    return open(name).read()\n',
    'tests/test_read.py': 'from where import FILE\ndef test_it():\n    FILE.read_text()\n',
    'tests/test_names.py': 'from shop.names import NAMES\ndef test_it():\n    for name in NAMES:\n        open(name)\n',
    'tests/test_load.py': 'from helper import load\ndef test_it():\n    load("tests/one.txt")\n',
    'tests/test_given.py': 'def test_it(given):\n    open(given)\n',
  },
  { 'tests/one.txt': '1' },
  { 'tests/where.py': constant('two.txt') },
  { 'tests/test_more.py': 'from helper import load\ndef test_it():\n    load("tests/two.txt")\n' },
  { 'tests/conftest.py': 'import pytest\n@pytest.fixture\ndef given():\n    return "tests/one.txt"\n' },
  { 'tests/where.py': null, 'tests/where/__init__.py': constant('../one.txt') },
  { 'tests/test_names.py': 'from shop.names import NAMES\ndef test_it():\n    open(NAMES[-1])\n' },
  { 'tests/test_more.py': null, 'tests/two.txt': null },
  { 'shop/b.txt': 'b' },
];

const crate = (name, more = '') => `[package]\nname = "${name}"\nversion = "0.1.0"\n${more}`;
const GO_AND_RUST = [
  {
    'go.mod': 'module example.invalid/shop\n\ngo 1.22\n',
    'a/a.go': 'package a\nimport _ "embed"\n//go:embed a.txt\nvar text string\n',
    'a/a.txt': '',
    'a/a_test.go': 'package a\nimport "os"\nfunc read() { os.ReadFile("../data/x.txt") }\n',
    'b/b.go': 'package b\n',
    'b/b_test.go': 'package b\n',
    'data/x.txt': '',
    'Cargo.toml': '[workspace]\nmembers = ["c", "d"]\n',
    'c/Cargo.toml': crate('c'),
    'c/src/lib.rs': 'mod inner;\nconst TEXT: &str = include_str!("c.txt");\n',
    'c/src/inner.rs': '',
    'c/src/c.txt': '',
    'd/Cargo.toml': crate('d'),
    'd/src/lib.rs': '',
  },
  { 'a/a.txt': '1', 'c/src/c.txt': '1' },
  { 'b/b.go': 'package b\nimport _ "example.invalid/shop/a"\n' },
  { 'c/src/inner.rs': null, 'c/src/inner/mod.rs': '' },
  { 'a/a.go': 'package a\n', 'a/a.txt': null },
  { 'data/x.txt': '1', 'd/Cargo.toml': crate('d', '[dependencies]\nc = { path = "../c" }\n') },
];

describe('each commit gets what a cold plan gives it', () => {
  test.each([
    ['JavaScript', JAVASCRIPT],
    ['Python', PYTHON],
    ['Go and Rust', GO_AND_RUST],
  ])('%s', async (_, changes) => {
    const repo = Repo.with();
    for (const files of changes) repo.commit(files);
    const last = changes.length - 1;
    const { commits: outcomes } = await run(repo, { last });
    const git = await Git.open(repo.root);
    const [expected, cache] = [[], memoryCache()];
    for await (const [commit, tree] of withTrees(git, await pastCommits(git, 'HEAD', last))) {
      const cold = await planLocally({ cwd: repo.root, base: commit.parent, head: commit.sha });
      expect(normalize((await evidenceAt(commit, tree, EMPTY_CONFIG, cache)).input)).toEqual(normalize(cold.input));
      expect(tree.paths).toEqual(repo.git('ls-tree', '-rz', '--name-only', commit.sha).split('\0').slice(0, -1));
      const yardsticks = { classes: [], rules: cold.input.policy.rules, secondsOf: () => undefined };
      expected.push(outcomeOf(commit, cold.plan, yardsticks));
    }
    // Which of several equally short chains a cause stands on follows the input's order.
    expect(outcomes.map((outcome) => ({ ...outcome, largeCauses: undefined }))).toEqual(expected);
    expect(outcomes).toHaveLength(last);
    expect(outcomes.filter(({ types }) => types.unit.skipped > 0).length).toBeGreaterThan(2);
  });
});

test('a file is scanned once for as long as it stays the same', async () => {
  const repo = Repo.with(twoTests);
  for (const value of [2, 3]) repo.commit({ 'src/a.ts': `export const a = ${value};\n` });
  const git = await Git.open(repo.root);
  const scanned = [];
  const scan = (path) => scanned.push(path);
  for await (const [, tree] of withTrees(git, await pastCommits(git, 'HEAD', 3)))
    for (const path of ['src/a.ts', 'src/b.ts']) tree.derive(path, scan);
  expect(scanned).toEqual(['src/a.ts', 'src/b.ts', 'src/a.ts', 'src/a.ts']);
});

describe('which commits', () => {
  test('first parents, newest first: a merge is all that it brought, and the first commit is full', async () => {
    const repo = Repo.with(twoTests);
    repo.git('checkout', '-q', '-b', 'side');
    repo.commit({ 'src/a.ts': '' });
    repo.commit({ 'README.md': '' });
    repo.git('checkout', '-q', 'main');
    repo.commit({ 'src/b.ts': '' });
    repo.git('merge', '-q', '--no-ff', '-m', 'Merge the side', 'side');
    const result = await run(repo);
    expect(result.commits.map(({ sha }) => sha).join('\n')).toBe(repo.git('rev-list', '--first-parent', 'HEAD'));
    expect(states(result)).toEqual([TARGETED, TARGETED, FULL]);
    expect(result.commits[0]).toMatchObject({ subject: 'Merge the side', changedPaths: 2 });
    expect(result.totals.causes).toMatchObject([{ code: 'no-base', commits: 1 }]);
    expect((await run(repo, { head: 'side', last: 1 })).commits).toMatchObject([{ changedPaths: 1 }]);
  });

  test('a shallow clone is deepened, and its edge is left unplanned when it cannot be', async () => {
    const repo = Repo.with(twoTests);
    for (const text of ['1', '2', '3']) repo.commit({ 'src/a.ts': text });
    expect(states(await run(repo.shallowCheckout('main'), { last: 3 }))).toEqual([TARGETED, TARGETED, TARGETED]);

    const stranded = repo.shallowCheckout('main');
    stranded.git('fetch', '-q', '--deepen=1', 'origin', 'main');
    stranded.git('remote', 'set-url', 'origin', join(stranded.root, 'gone'));
    const result = await run(stranded);
    expect(states(result)).toEqual([TARGETED, 'NOT_PLANNED']);
    expect(result.commits[1].trouble).toContain('shallow');
    expect(result.totals).toMatchObject({ commits: 1, notPlanned: 1, full: 0 });
  });

  test('a commit with a lost object skips nothing, and the others are planned', async () => {
    const repo = Repo.with(twoTests);
    repo.commit({ 'src/b.ts': '1' });
    repo.commit({ 'src/a.ts': 'lost' });
    const blob = repo.git('rev-parse', 'HEAD:src/a.ts');
    repo.commit({ 'src/a.ts': 'found' });
    rmSync(join(repo.root, '.git/objects', blob.slice(0, 2), blob.slice(2)));
    const result = await run(repo, { last: 3 });
    expect(states(result)).toEqual([TARGETED, FULL, TARGETED]);
    expect(result.totals.causes[0].subjects[0].name).toContain(blob);
  });
});

describe('totals', () => {
  const config = {
    version: 1,
    checks: {
      unit: { type: 'unit', files: ['test/*.test.ts'], run: 'vitest run {files}' },
      lint: { type: 'lint', inputs: ['src/**'], run: 'lint' },
    },
    policy: { rules: [{ id: 'schema', when: { paths: ['db/**'] }, full: true }] },
    trust: { classes: { app: { paths: ['src/**'] }, docs: { paths: ['*.md'] }, idle: { paths: ['deploy/**'] } } },
  };

  test("are kept by type and class under today's config, with the causes ranked", async () => {
    const repo = Repo.with(twoTests);
    repo.commit({ 'src/a.ts': '' });
    repo.commit({ 'README.md': '' });
    repo.commit({ 'logo.png': '1', 'icon.png': '' });
    repo.commit({ 'logo.png': '2' });
    repo.commit({ 'db/1.sql': '', 'src/b.ts': '' });
    repo.write({ '.github/alibi.json': config });
    const before = repo.git('status', '--porcelain');
    const { totals } = await run(repo, { last: 5 });
    expect(totals).toMatchObject({ commits: 5, full: 3, unclassed: 3, estimate: undefined });
    expect(totals.types).toEqual([
      { type: 'unit', available: 10, skipped: 3, medianShare: 0, meanShare: 0.3 },
      { type: 'lint', available: 5, skipped: 1, medianShare: 0, meanShare: 0.2 },
    ]);
    expect(totals.classes).toMatchObject([
      { id: 'app', commits: 2, full: 1, types: [{ skipped: 1, medianShare: 0.25 }, { skipped: 0 }] },
      { id: 'docs', commits: 1, full: 0, types: [{ skipped: 2 }, { skipped: 1 }] },
      { id: 'idle', commits: 0, types: [] },
    ]);
    expect(totals.causes).toMatchObject([
      { code: 'unaccounted-path', commits: 3, alone: 2, fix: expect.stringContaining('policy.inert') },
      { code: 'rule-full', rule: 'schema', commits: 1, alone: 0, subjects: [{ name: 'db/1.sql' }] },
    ]);
    expect(totals.causes[0].subjects[0]).toEqual({ name: 'logo.png', commits: 2 });
    expect(repo.git('status', '--porcelain')).toBe(before);
  });

  test('an edit of the config counts as a full run, and a clone with no checkout finds its config', async () => {
    const repo = Repo.with(twoTests);
    repo.commit({ '.github/alibi.json': config });
    const clone = new Repo();
    clone.git('clone', '-q', '--no-checkout', repo.root, '.');
    const { totals } = await run(clone, { last: 1 });
    expect(totals.causes).toMatchObject([{ rule: 'alibi:ci-definition' }]);
    expect(totals.classes).toHaveLength(3);
  });
});
