import { expect, test } from 'vitest';
import { clip, listOf, percent } from '../../src/util/words.js';

test('no bound is shown as better than it is', () => {
  expect([0.05, 0.0501, 0.07, 1].map(percent)).toEqual(['5%', '5.1%', '7%', '100%']);
});

test('a list says how much it leaves out', () => {
  expect(['', 'a', 'ab', 'abc', 'abcde'].map((items) => listOf(items.split('')))).toEqual([
    '',
    'a',
    'a and b',
    'a, b and c',
    'a, b, c and 2 more',
  ]);
});

test('clipped text keeps to its length, and to whole characters', () => {
  expect(['abcd', 'abcde', 'ab😀d'].map((text) => clip(text, 4))).toEqual(['abcd', 'abc…', 'ab…']);
});
