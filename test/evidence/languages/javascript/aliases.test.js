import { expect, test } from 'vitest';
import { targetFiles } from '../../../../src/evidence/languages/javascript/link/aliases.js';

const filesFor = (target, paths) => targetFiles({ tree: { filesUnder: () => paths } }, target, '');

test("an unknown folder in an alias's target may be none", () => {
  const paths = ['src/a/stub.js', 'src/stub.js', 'src/other.js'];
  expect(filesFor('src/$1/stub', paths)).toEqual(['src/a/stub.js', 'src/stub.js']);
});

test('a target with many unknown parts does not backtrack without end', () => {
  const name = `src/${'a'.repeat(60)}`;
  expect(filesFor(`src/${'$1a'.repeat(30)}$1b`, [`${name}.js`, `${name}b.js`])).toEqual([`${name}b.js`]);
});
