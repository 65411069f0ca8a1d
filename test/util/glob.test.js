import { expect, test } from 'vitest';
import {
  assertGlobs,
  escapeGlob,
  fixedPartOf,
  globError,
  globIn,
  isCatchAll,
  matcher,
  negate,
  positiveGlobs,
  tidyGlob,
  tidyPath,
} from '../../src/util/glob/index.js';

test.each([
  ['**/*.ts', '.hidden/a.ts', true],
  ['src/*.ts', 'src/deep/a.ts', false],
  ['src', 'src/deep/a.ts', true],
  ['src', 'src2/a.ts', false],
  ['app/(shop)/**', 'app/(shop)/page.tsx', true],
  ['app/[id]/*.tsx', 'app/[id]/page.tsx', true],
  ['src/**/(*.)+(spec|test).+(ts|tsx)', 'src/a/b.test.ts', true],
  ['**/*.(test|spec).ts', 'a.spec.ts', true],
  ['**/*.ts', 'line\nbreak/a.ts', true],
  [`${escapeGlob('{a,b} [*]')}/*.ts`, '{a,b} [*]/a.ts', true],
])('%j against %j is %s', (glob, path, matches) => {
  expect(matcher([glob])(path)).toBe(matches);
});

test('an exclusion wins wherever it stands', () => {
  expect(['a/x', 'b/x'].map(matcher(['!a/**', '**']))).toEqual([false, true]);
});

test('a catch-all names no kind of file', () => {
  expect(['**', '**/*', '**/*.*', 'web/**', '**/*.ts', 'db/**'].map((glob) => isCatchAll(glob, 'web'))).toEqual([
    true,
    true,
    true,
    true,
    false,
    false,
  ]);
});

test.each([
  ['*/[[lang]]/*', ['app/[[lang]]/a'], ['app/l/a']],
  ['*/[team-member-id]/*', ['app/[team-member-id]/a'], ['app/t/a']],
  ['*/(shop)/*', ['app/(shop)/a'], ['app/shop/a']],
  ['*.@(js)', ['a.js'], ['a.(js)']],
  ['{a/[x,y],b}', ['a/x', 'a/y', 'b'], ['a/z']],
  ['{a\\,b/c,d}', ['a,b/c', 'd'], ['b/c']],
  ['[ab]{c/d,e}', ['ac/d', 'be'], ['ac']],
  ['*{a/b}', ['x{a/b}'], ['xa/b']],
  ['{a/b,}', ['a/b'], ['a']],
  ['*/**/*.ts', ['a/b.ts', 'a/b/c.ts'], ['b.ts']],
  ['*/**/a*', ['x/ab', 'x/y/ab'], ['ab']],
  ['**/*.d/a', ['x.d/a', 'y/x.d/a'], ['x.d', 'a']],
  ['**/*.ts?(x)', ['a.ts', 'x/a.tsx'], ['a.t']],
  ['**/*.*', ['x/a.b'], ['x/a']],
  ['a\\*b/c', ['a*b/c', 'a*b/c/d'], ['axb/c']],
  ['\\*/*', ['*/a'], ['x/a']],
  ['a/*', ['a/b'], ['a', 'ab']],
  ['!(a|b)', ['c'], ['a']],
])('%s matches %j and not %j', (glob, wanted, others) => {
  expect([...wanted, ...others].filter(matcher([glob]))).toEqual(wanted);
});

test('globs of different depths are all tried', () => {
  const paths = ['a', 'a/b', 'a/b/c.js', 'long/folder/x', 'z.md'];
  expect([...paths, 'long/x'].filter(matcher(['long/folder/*', 'a', '*.md']))).toEqual(paths);
});

test('a long list of globs matches what each of them does alone, and excludes the same', () => {
  const globs = ['long/folder/*', 'a', '*.md', 'long/folder/*.js', 'long/**/y', 'b/c/d.js', 'b/c/*.py'];
  const wanted = ['a', 'a/b/c.js', 'long/folder/x', 'long/folder/deep/er/y', 'z.md', 'b/c/d.js', 'b/c/d.py'];
  const others = ['ab', 'b', 'b/c', 'b/c/d.jsx', 'b/z.md', 'long/folder', 'long/folder/deep/x'];
  const paths = [...wanted, ...others];
  expect(paths.filter((path) => globs.some((glob) => matcher([glob])(path)))).toEqual(wanted);
  expect(paths.filter(matcher(globs))).toEqual(wanted);
  expect(paths.filter(matcher(['**', ...negate(globs)]))).toEqual(others);
});

test('exclusions are made of globs, and told from them', () => {
  const globs = ['**', '!(a)', ...negate(['b', 'c/*'])];
  expect([globs.slice(2), positiveGlobs(globs)]).toEqual([
    ['!b', '!c/*'],
    ['**', '!(a)'],
  ]);
});

test("a folder's name is plain text in the globs that are written from it", () => {
  expect(['[a]/x', 'a/x', 'x'].map(matcher([globIn('[a]', '*')]))).toEqual([true, false, false]);
  expect([globIn('', '*.ts'), isCatchAll('**'), isCatchAll('**/*', '')]).toEqual(['*.ts', true, true]);
});

test('the fixed part holds every match', () => {
  expect(['a/b', 'a/b*/c', '{a,b}/c', 'a\\*/b/**', '@s/a+b'].map(fixedPartOf)).toEqual([
    'a/b',
    'a',
    '',
    'a*/b',
    '@s/a+b',
  ]);
});

test.each([
  ['./a//b/', 'a/b', 'a/b'],
  ['!/a/./b', '!a/b', '!a/b'],
  ['a/*', 'a/*', 'a/*'],
  ['a/*/', 'a/*', 'a/*/**'],
  ['**/a/', '**/a', '**/a/**'],
  ['a/**/', 'a/**', 'a/**'],
  ['**/', '**', '**'],
])('%s is the path %s and the glob %s', (text, path, glob) => {
  expect([tidyPath(text), tidyGlob(text)]).toEqual([path, glob]);
});

test.each(['v{1..10}', 'v{10..12}', '!a/v{1..10}'])('the range in %s is refused, and not misread', (glob) => {
  expect(globError(glob)).toContain('".." in braces');
  expect(() => assertGlobs(['*.ts', glob])).toThrow(`The glob ${glob} has`);
});

test.each([
  '*a*a*a*a*b',
  `${'**/a/'.repeat(6)}b`,
  '*a*a*a*/**/a/**/b',
  '+(a|aa)b',
  '+(ab|a|ba)c',
  '+({a,a})b',
  '(a|a)+b',
  '(a|a|+(b)',
  `${'+(a)'.repeat(4)}b`,
  '*(*a|a*)b',
  `${'[ab]+'.repeat(4)}c`,
  `${'+([+-9])/'.repeat(4)}c`,
  '{a,a}'.repeat(7),
  '?(a)'.repeat(7),
  '{a/,b/}'.repeat(8) + '*a'.repeat(4),
])('%s could backtrack for long, and is refused', (glob) => {
  expect(globError(glob)).toContain('is too complex');
  expect(() => matcher([glob])('a')).toThrow(`The glob ${glob} is too complex`);
});

test.each(['*a*a*a*b', '**/a/**/a/**/a/**/a/**/b', '*a*a*/**/a/**/b', '+(a)+(a)+(a)b', '@(ab|@(a|b))c'])(
  '%s is near the limit, and answers for paths that nearly match',
  (glob) => {
    expect(['a'.repeat(100), `${'a/'.repeat(30)}a`].filter(matcher([glob]))).toEqual([]);
  },
);
