// Identities bind results to plans and evidence to setups, so equal values must give equal bytes.
import { expect, test } from 'vitest';
import { canonicalJson } from '../../src/util/canonical.js';
import { memoizedBy, sortedUnique } from '../../src/util/collections.js';

class Pair {
  b = 1;
  a = 2;
}

test.each([
  [{ a: { c: 1, b: 2 } }, '{"a":{"b":2,"c":1}}'],
  [{ a: [{ c: 1, b: 2 }] }, '{"a":[{"b":2,"c":1}]}'],
  [{ a: new Pair() }, '{"a":{"a":2,"b":1}}'],
  [{ 9: 1, 10: 2 }, '{"10":2,"9":1}'],
  [[undefined, { b: null, a: undefined }], '[null,{"b":null}]'],
  [undefined, 'null'],
])('the canonical form of %j', (value, text) => {
  expect(canonicalJson(value)).toBe(text);
});

test('a set has one spelling', () => {
  for (const items of ['abc', 'cba', 'aabc', 'acb', 'abcc']) expect(sortedUnique(items).join('')).toBe('abc');
});

test('a remembered answer belongs to its own subject', () => {
  const copyOf = memoizedBy((subject) => ({ ...subject }));
  const subjects = [{ n: 1 }, { n: 2 }];
  expect(subjects.map(copyOf)).toEqual(subjects);
  expect(copyOf(subjects[0])).toBe(copyOf(subjects[0]));
});
