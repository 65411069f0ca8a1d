import { expect, test } from 'vitest';
import { decodeText, escapeRegExp, lineCounter } from '../../src/util/text.js';

const TEXT = "import './é';";
const marked = (encoding) => Buffer.from(`\uFEFF${TEXT}`, encoding);

test.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a mark', marked('utf8')],
  ['UTF-16LE', marked('utf16le')],
  ['UTF-16BE', marked('utf16le').swap16()],
])('%s is decoded', (_, bytes) => {
  expect(decodeText(bytes)).toBe(TEXT);
});

test('lines are counted in any order', () => {
  expect([0, 1, 2, 3, 5, 1, 3].map(lineCounter('\na\nbcd'))).toEqual([1, 2, 2, 3, 3, 2, 3]);
});

test('escaped text matches itself alone', () => {
  const text = String.raw`a.b*(c)[d]{1}|^$+?\w`;
  const pattern = new RegExp(`^${escapeRegExp(text)}$`);
  expect([pattern.test(text), pattern.test(text.replace('.', 'x'))]).toEqual([true, false]);
});
