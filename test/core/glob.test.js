import { expect, test } from 'vitest';
import { escapeGlob, isCatchAll, matcher } from '../../src/core/glob.js';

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
