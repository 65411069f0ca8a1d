// The cache may save time, and do nothing else: every plan here is held to the one that `--no-cache` gives.
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { FolderCache } from '../../src/store/folder-cache.js';
import { alibi } from '../support/cli.js';
import { ids, manifest, spec, twoTests } from '../support/projects.js';
import { Repo, scratch } from '../support/repo.js';

const LAST = ['plan', '--base', 'HEAD~1', '--head', 'HEAD', '--json'];
const cacheOf = (repo) => join(repo.root, '.git/alibi/cache');

function samePlan(repo, args = LAST) {
  const [cached, fresh] = [alibi(repo.root, args), alibi(repo.root, [...args, '--no-cache'])];
  expect(cached).toEqual(fresh);
  expect(cached.status).toBe(0);
  return JSON.parse(cached.stdout);
}

const reader = {
  'package.json': manifest(),
  'data/one.json': '1',
  'data/two.json': '2',
  'src/place.ts': "import { join } from 'node:path';\nexport const file = join(__dirname, '../data/one.json');\n",
  'src/read.ts': "import { readFileSync } from 'node:fs';\nimport { file } from './place';\nreadFileSync(file);\n",
  'src/other.ts': 'export const other = 1;\n',
  'test/read.test.ts': spec("import '../src/read';"),
  'test/other.test.ts': spec("import '../src/other';"),
};

function warmRepo(files = reader) {
  const repo = Repo.with(files);
  repo.commit({ 'src/other.ts': 'export const other = 2;\n' });
  samePlan(repo);
  return repo;
}

test('the same plan again reads no source', () => {
  const repo = warmRepo();
  repo.commit({ 'data/one.json': '11' });
  const fresh = alibi(repo.root, LAST);
  for (const path of ['src/read.ts', 'src/other.ts']) {
    const id = repo.git('rev-parse', `HEAD:${path}`);
    rmSync(join(repo.root, '.git/objects', id.slice(0, 2), id.slice(2)));
  }
  expect(alibi(repo.root, LAST)).toEqual(fresh);
  expect(alibi(repo.root, [...LAST, '--no-cache']).stdout).toContain('provider-failed');
});

test('an entry serves the plan that made it, whose base asks again', () => {
  const table = new FolderCache(scratch(), 'a build').table('any');
  const entry = { answers: [], result: 1 };
  table.set('key', entry);
  expect([table.get('key'), table.get('other')]).toEqual([entry, undefined]);
});

describe('a stale cache changes no answer', () => {
  test.each(
    Object.entries({
      'an edited import': { 'src/other.ts': "import './read';\n" },
      'a value that an unchanged file imports': { 'src/place.ts': reader['src/place.ts'].replace('one', 'two') },
      'a new file that an unchanged import may mean': {
        'src/place.js': "export const file = __dirname + '/../data';\n",
      },
      'the same blob in another folder': {
        'src/deep/place.ts': reader['src/place.ts'],
        'src/deep/read.ts': reader['src/read.ts'],
      },
      'the same blob under another extension': { 'src/read.css': reader['src/read.ts'] },
      'a deleted file': { 'src/place.ts': null },
      'a manifest, for which sources are read again': { 'package.json': manifest({ dependencies: { pad: '1' } }) },
    }),
  )('%s', (_, files) => {
    const repo = warmRepo();
    repo.commit(files);
    samePlan(repo);
    repo.commit({ 'data/two.json': '22' });
    samePlan(repo);
  });

  test('what an unchanged file reads follows the value that it imports', () => {
    const repo = warmRepo();
    repo.commit({ 'src/place.ts': reader['src/place.ts'].replace('one', 'two') });
    repo.commit({ 'data/two.json': '22' });
    const input = JSON.parse(alibi(repo.root, [...LAST, '--emit-input']).stdout);
    const read = input.graph.nodes.find(({ id }) => id === 'src/read.ts').uses.map(({ to }) => to);
    expect(read.filter((to) => to.startsWith('data/'))).toEqual(['data/two.json']);
  });

  test('the same commits with another base, config, working tree or ledger', () => {
    const repo = Repo.with(twoTests);
    repo.commit({ 'src/a.ts': 'export const a = 2;\n' });
    repo.commit({ 'README.md': 'Hello\n' });
    const config = join(scratch(), 'try.yml');
    const plans = [samePlan(repo), samePlan(repo, ['plan', '--base', 'HEAD~2', '--head', 'HEAD', '--json'])];
    for (const inputs of ['README.md', 'src']) {
      writeFileSync(config, `version: 1\nchecks:\n  t: { type: unit, inputs: [${inputs}, test], run: exit 1 }\n`);
      plans.push(samePlan(repo, [...LAST, '--config', config]));
    }
    expect(ids(plans.at(-1).selected)).toEqual([]);
    expect(alibi(repo.root, ['run', '--full', '--config', config]).status).toBe(1);
    plans.push(samePlan(repo, [...LAST, '--config', config]));
    expect(ids(plans.at(-1).selected)).toEqual(['t']);
    for (const value of [3, 4]) {
      repo.write({ 'src/a.ts': `export const a = ${value};\n` });
      plans.push(samePlan(repo, ['plan', '--base', 'HEAD', '--json']));
    }
    expect(new Set(plans.map(({ id }) => id)).size).toBe(plans.length);
  });

  test('values that another build wrote are not used', () => {
    const repo = warmRepo();
    const other = new FolderCache(join(repo.root, '.git/alibi'), 'another build');
    rmSync(cacheOf(repo), { recursive: true });
    other
      .table('javascript-analyses')
      .set(`${repo.git('rev-parse', 'HEAD:src/read.ts')} src/read.ts`, {
        answers: [],
        result: { imports: [], literals: [], effects: [] },
      });
    other.save();
    repo.commit({ 'data/one.json': '11' });
    expect(ids(samePlan(repo).selected)).toEqual(['unit:test/read.test.ts']);
  });
});

test('a damaged cache changes no answer, and is written afresh', () => {
  const repo = warmRepo();
  const sound = join(scratch(), 'cache');
  cpSync(cacheOf(repo), sound, { recursive: true });
  const names = readdirSync(sound);
  expect(names).toEqual(['javascript-analyses', 'plans']);
  const fresh = alibi(repo.root, [...LAST, '--no-cache']);
  const damages = [
    () => '',
    (text) => text.slice(0, -9),
    (text) => text.replaceAll('src/other', 'src/place'),
    (_, index) => readFileSync(join(sound, names.at(index - 1))),
  ];
  for (const damage of damages) {
    names.forEach((name, index) =>
      writeFileSync(join(cacheOf(repo), name), damage(readFileSync(join(sound, name), 'utf8'), index)),
    );
    expect(alibi(repo.root, LAST)).toEqual(fresh);
    expect(readFileSync(join(cacheOf(repo), 'plans'))).toEqual(readFileSync(join(sound, 'plans')));
  }
});

test('a cache that cannot be read or written is done without', () => {
  const repo = warmRepo();
  rmSync(join(cacheOf(repo), 'plans'));
  mkdirSync(join(cacheOf(repo), 'plans/inside'), { recursive: true });
  samePlan(repo);
  expect(readdirSync(cacheOf(repo))).toHaveLength(2);
  rmSync(cacheOf(repo), { recursive: true });
  writeFileSync(cacheOf(repo), 'a file');
  samePlan(repo);
});

test('the cache is private, lies in --state, and --no-cache writes none', () => {
  const repo = Repo.with(twoTests);
  repo.commit({ 'src/a.ts': '' });
  const state = join(scratch(), 'state');
  alibi(repo.root, [...LAST, '--no-cache']);
  alibi(repo.root, [...LAST, '--state', state]);
  expect(existsSync(join(repo.root, '.git/alibi'))).toBe(false);
  const modes = ['', 'cache', 'cache/plans'].map((path) => statSync(join(state, path)).mode & 0o777);
  expect(modes).toEqual([0o700, 0o700, 0o600]);
});
