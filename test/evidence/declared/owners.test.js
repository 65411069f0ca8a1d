import { spawnSync } from 'node:child_process';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { codeOwners } from '../../../src/evidence/declared/owners.js';
import { Tree } from '../../../src/git/tree.js';
import { planRepository } from '../../../src/index.js';
import { twoTests } from '../../support/projects.js';
import { Repo } from '../../support/repo.js';

/** A blob's id is its file's path. */
function ownershipBy(files, rules) {
  const entries = new Map(Object.keys(files).map((path) => [path, { kind: 'file', id: path }]));
  return codeOwners(new Tree(entries, { get: (id) => Buffer.from(files[id]) }), rules);
}
const ownersBy = (files) => ownershipBy(files).ownersOf;
const ownersIn = (text) => ownersBy({ CODEOWNERS: text });
const owns = (pattern, path) => ownersIn(`${pattern} @team`)(path).length > 0;

test.each([
  ['*', ['a', '.hidden', 'a/b/c'], []],
  ['*.js', ['a.js', 'x/.js', 'x/y/a.js', 'a.js/inside'], ['a.jsx', 'a.JS']],
  ['/build/logs/', ['build/logs/a', 'build/logs/x/a'], ['x/build/logs/a', 'build/logs']],
  ['docs/*', ['docs/a.md'], ['docs/x/a.md', 'x/docs/a.md', 'docs']],
  ['/*', ['a'], ['a/b']],
  ['docs/*/', ['docs/x/a', 'docs/x/y/a'], ['docs/a']],
  ['apps/', ['apps/a', 'x/apps/y/a'], ['apps', 'myapps/a', 'Apps/a']],
  ['/docs', ['docs', 'docs/x/a'], ['x/docs/a']],
  ['**/logs', ['logs', 'logs/a', 'x/y/logs/a'], ['x/blogs/a']],
  ['a/**', ['a/b', 'a/b/c'], ['a', 'x/a/b']],
  ['a/**/b', ['a/b', 'a/x/y/b', 'a/x/b/c'], ['a/xb']],
  ['a**b', ['ab', 'axb'], ['a/b']],
  ['a?c', ['abc', 'aéc'], ['ac', 'a/c']],
  ['my\\ notes/', ['my notes/a'], ['my/a']],
  ['\\*.js', ['*.js'], ['a.js']],
  ['app/\\[id\\]/', ['app/[id]/a'], ['app/i/a']],
  ['app/(shop)/{a,b}+', ['app/(shop)/{a,b}+'], ['app/shop/a', 'app/(shop)/a+']],
  ['a#b', ['a#b'], ['a']],
  ['**/docs/*', ['x/docs/a', 'docs/x/docs/a'], ['x/docs/y/a']],
  ['a//b', ['a/b'], []],
  ['/', ['a', 'a/b'], []],
  ['./docs', [], ['docs/a']],
])('the pattern %s', (pattern, owned, others) => {
  expect([...owned, ...others].filter((path) => owns(pattern, path))).toEqual(owned);
});

test('the last matching line wins, even with no owner', () => {
  const ownersOf = ownersIn('* @a @acme/b\n/apps/ @c\n/apps/open\n*.go team@example.invalid');
  expect(['x', 'apps/x', 'apps/open/x', 'apps/open/x.go'].map(ownersOf)).toEqual([
    ['@a', '@acme/b'],
    ['@c'],
    [],
    ['team@example.invalid'],
  ]);
});

test.each([
  ['!a.c @x', '!a.c'],
  ['*.[ch] @x', 'a.c'],
  ['*.[ch] @x', 'a.[ch]'],
  ['\\#a @x', '#a'],
  ['#a @x', '#a'],
  ['  # a.c @x', 'a.c'],
  ['a.c nobody', 'a.c'],
  ['a.c @x, @y', 'a.c'],
  ['a.c @x/y/z', 'a.c'],
])('the line "%s" is skipped', (line, path) => {
  expect(ownersIn(`* @all\n${line}`)(path)).toEqual(['@all']);
});

test('comments, white space and encodings change nothing', () => {
  const text = '\uFEFF  a\t@x   @y #@z and more\r\nb @x# note\r\nc # nobody\r\n';
  for (const saved of [text, Buffer.from(text, 'utf16le')])
    expect(['a', 'b', 'c'].map(ownersIn(saved))).toEqual([['@x', '@y'], ['@x'], []]);
});

test('only the first file that exists is read', () => {
  const docs = { 'docs/CODEOWNERS': '* @docs', '.github/codeowners': '* @lower' };
  expect(ownersBy(docs)('a')).toEqual(['@docs']);
  expect(ownersBy({ ...docs, CODEOWNERS: '* @root' })('a')).toEqual(['@root']);
  expect(ownersBy({ ...docs, CODEOWNERS: '* @root', '.github/CODEOWNERS': '' })('a')).toEqual([]);
});

test('a file of 3 MB is not loaded', () => {
  const sized = (bytes) => ownersIn('* @all\n#'.padEnd(bytes, 'x'))('a');
  expect([sized(3 * 1024 * 1024 - 1), sized(3 * 1024 * 1024)]).toEqual([['@all'], []]);
});

test.each([
  ['* @all\n#'.padEnd(3 * 1024 * 1024, 'x'), 'is too large for GitHub to load'],
  [Buffer.from('* @all', 'utf16le'), 'holds NUL characters'],
  [`* @all\n${'**/a/'.repeat(5)}b @x`, 'has more than 4 `**` at line 2'],
])('owners that cannot be read widen the plan: %#', async (CODEOWNERS, why) => {
  const rules = [{ id: 'guarded', when: { owners: ['@all'] }, require: ['unit'] }];
  const repo = Repo.with({ ...twoTests, CODEOWNERS, '.github/alibi.json': { version: 1, policy: { rules } } });
  const { plan } = await planRepository({ cwd: repo.root, head: repo.commit({ 'src/a.ts': '' }), base: 'HEAD~1' });
  expect(plan.widenings).toMatchObject([{ code: 'owners-unknown', detail: expect.stringContaining(why) }]);
});

test('lines and owners that have no effect are named', () => {
  const rules = [{ id: 'auth', when: { owners: ['@X', 'acme/security'] } }];
  const CODEOWNERS = '* @x\n./src @x\n\nsrc\\auth @x\nlib @x, @y\nmy\\ notes @x\n';
  expect(ownershipBy({ CODEOWNERS }, rules).warnings).toEqual([
    'CODEOWNERS has lines that match nothing, as on GitHub: 2, 4 and 5. Check their syntax.',
    'The rule auth names acme/security, to whom CODEOWNERS gives nothing.',
  ]);
});

test('many wildcards are answered', () => {
  expect(owns(`${'**/'.repeat(60)}${'*a'.repeat(60)}b`, `${'a/'.repeat(60)}${'a'.repeat(200)}`)).toBe(false);
});

test('patterns match as git ignores, unless they end in /*', () => {
  const repo = Repo.with();
  const joined = (...names) =>
    fc.array(fc.constantFrom(...names), { minLength: 1, maxLength: 3 }).map((list) => list.join('/'));
  const slash = fc.constantFrom('', '/');
  const patterns = fc.tuple(slash, joined('a', 'b', 'a*', '*b', '?', '*', '**'), slash).map((parts) => parts.join(''));
  const paths = [...new Set(fc.sample(joined('a', 'b', 'ab', 'cc'), { seed: 1, numRuns: 200 }))];
  for (const pattern of fc.sample(patterns, { seed: 2, numRuns: 120 }).filter((each) => !/\/\*$|\*\*\/$/.test(each))) {
    repo.write({ '.gitignore': pattern });
    const { stdout } = spawnSync('git', ['check-ignore', '--', ...paths], { cwd: repo.root, encoding: 'utf8' });
    expect(
      paths.filter((path) => owns(pattern, path)),
      pattern,
    ).toEqual(stdout.split('\n').filter(Boolean));
  }
});

test('a change cannot disown the files that it touches', async () => {
  const rules = [{ id: 'guarded', when: { owners: ['@Acme/Security'] }, full: true }];
  const repo = Repo.with({
    ...twoTests,
    '.github/CODEOWNERS': '/src/a.ts @acme/security',
    '.github/alibi.json': { version: 1, policy: { rules } },
  });
  const matched = async (change) => {
    const base = repo.git('rev-parse', 'HEAD');
    return (await planRepository({ cwd: repo.root, base, head: repo.commit(change) })).plan.rules.map(({ id }) => id);
  };
  expect(await matched({ 'src/b.ts': '' })).toEqual([]);
  expect(await matched({ 'src/a.ts': null, '.github/CODEOWNERS': '' })).toEqual(['guarded']);
});
