import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { escapeGlob, globError, globIn, matcher } from '../../src/util/glob/index.js';
import { campaign, CAMPAIGN_TIMEOUT, soup } from '../support/fuzz.js';

test.each([
  ['src/[!_]*.py', ['src/a.py'], ['src/_a.py']],
  ['src/{**/*.ts,**/*.js}', ['src/a.ts', 'src/x/a.js'], ['src/a.md']],
  ['{a/**,b}/c', ['a/c', 'a/x/c', 'b/c'], ['b/x/c']],
  ['**/{+page,+layout}.svelte', ['a/+page.svelte', '+layout.svelte'], ['page.svelte']],
  ['app/[...slug]/**', ['app/[...slug]/page.tsx'], ['app/s/page.tsx']],
  ['app/[[...slug]]/*.tsx', ['app/[[...slug]]/page.tsx'], []],
  ['app/[user-id]/**', ['app/[user-id]/page.tsx'], []],
  ['v{1..3}/[a-cx]*', ['v2/b', 'v3/x'], ['v4/b', 'v1/d']],
  ['+(a|ab).js', ['aaba.js'], ['b.js']],
  ['**/+(*.)+(spec|test).+(ts|js)?(x)', ['x/a.b.spec.tsx', 'a.test.js'], ['spec.ts']],
  ['*(*.)test.js', ['test.js', 'a.b.test.js'], ['atest.js']],
  ['**/+(*.test|*.spec).js', ['x/a.spec.js'], ['x/a.js']],
  ['**/!(*.d).ts', ['x/a.ts'], ['x/a.d.ts']],
  ['*:)).md', ['a:)).md'], ['a:).md']],
  ['a))|(b', ['a))', '(b'], ['zb', 'a)']],
])('%s', (glob, wanted, others) => {
  expect([...wanted, ...others].filter(matcher([glob]))).toEqual(wanted);
});

test.each([
  '**/?(*.)+(spec|test).?([mc])[jt]s?(x)',
  '**/__tests__/**/*.+(js|jsx|ts|tsx)',
  '**/*.{test,spec}.?(c|m)[jt]s?(x)',
  '**/{fixtures,__fixtures__,testdata,__snapshots__}/**',
  '**/*.+(js|jsx|mjs|cjs|ts|tsx|json)',
  '**/{*.test.*,*.spec.*,*.e2e.*,test-*.*}',
  '**/*test*/**/*.{test,spec}.*',
  '**/+(packages|apps)/**/+(test|e2e)/**/*.+(spec|test).+(ts|js)',
  '**/!(*.spec|*.test|*.stories).{ts,tsx}',
  '**/*.[Tt][Ee][Ss][Tt][Ss].[Jj][Ss][Xx]',
  '**/*-*-*-*.json',
  `{${Array.from({ length: 500 }, (_, at) => `app${at}`).join()}}/**`,
])('a glob such as projects have is accepted: %#', (glob) => {
  expect(globError(glob)).toBeUndefined();
});

test.each([
  ['*'.padEnd(5000, 'a'), 'is longer than 4096 characters'],
  [`${'+('.repeat(11)}a${')'.repeat(11)}`, 'nests more than 10 deep'],
  ['{a/,b/}'.repeat(9), 'has braces that stand for more than 256 globs'],
  ['*(a)\\1', 'has brackets or a range that are not valid'],
])('a glob past a limit is refused, and never taken to match nothing: %#', (glob, error) => {
  expect(globError(glob)).toBe(error);
  expect(() => matcher([glob])('a')).toThrow(error);
});

describe('fuzzing', { timeout: CAMPAIGN_TIMEOUT }, () => {
  const PIECES = [
    ...'aab./*?{},()|[]!+@^$-\\"'.split(''),
    '**',
    '**/',
    '*(',
    '+(',
    '?(',
    '@(',
    '!(',
    '{a,b}',
    '[ab]',
    '[!a]',
  ];
  const paths = fc.array(soup('aaabb./'.split(''), 8), { minLength: 20, maxLength: 20 });
  const name = soup('ab.*?'.split(''), 4).filter((text) => /[^.]/.test(text) && !text.includes('**'));

  test('any text is matched or refused, even against a path that invites backtracking', () => {
    const hard = ['a'.repeat(120), 'a/'.repeat(60), 'ab'.repeat(60), `${'a'.repeat(20)}/`.repeat(6)];
    const property = fc.property(soup(PIECES, 30), (glob) => {
      if (globError(glob) !== undefined) return;
      for (const path of hard) expect(matcher([glob])(`${path}z`)).toBeTypeOf('boolean');
    });
    fc.assert(property, campaign(500));
  });

  test('braces mean their alternatives', () => {
    const branch = fc.array(fc.oneof(name, fc.constant('**')), { minLength: 1, maxLength: 3 }).map((a) => a.join('/'));
    const property = fc.property(branch, branch, paths, (one, other, texts) => {
      fc.pre(!`${one}${other}`.includes('..'));
      // Whether `a.*` matches "a." depends on where picomatch finds it.
      const valid = texts.filter((text) => !/(^|[/.])(\/|$)/.test(text));
      const [joined, apart] = [[`{${one},${other}}/*b`], [`${one}/*b`, `${other}/*b`]].map(matcher);
      expect(valid.filter(joined)).toEqual(valid.filter(apart));
    });
    fc.assert(property, campaign(300));
  });

  test('an escaped path matches itself, wherever it stands', () => {
    const segment = soup(
      PIECES.filter((piece) => !/[/\\]/.test(piece)),
      6,
    ).filter((text) => /[^.]/.test(text));
    const property = fc.property(segment, segment, (folder, file) => {
      expect(matcher([globIn(folder, `**/${escapeGlob(file)}`)])(`${folder}/x/${file}`)).toBe(true);
    });
    fc.assert(property, campaign(500));
  });
});
