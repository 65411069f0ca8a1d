import { posix } from 'node:path';
import { expect, test } from 'vitest';
import {
  extensionOf,
  foldersUpFrom,
  inFolder,
  isWithin,
  joinPath,
  nameOf,
  relativePath,
  withoutExtension,
} from '../../src/util/paths.js';

const PATHS = ['', 'a', 'ab', 'ba', 'a/b', 'a/a', 'a/b/c', 'b/a'];
const PAIRS = PATHS.flatMap((folder) => PATHS.map((path) => [folder, path]));

test.each(['a.ts', 'x/a.test.ts', 'Makefile', '.npmrc', 'x/.npmrc', 'x.d/a', 'x/.a.b'])('the parts of %s', (path) => {
  const { base, ext, dir, name } = posix.parse(path);
  expect([nameOf(path), extensionOf(path), withoutExtension(path)]).toEqual([base, ext, inFolder(dir, name)]);
});

test.each([
  ['a/b', './c/d', 'a/b/c/d'],
  ['a/b', '../c//d/', 'a/c/d'],
  ['a/b', 'c/../../..', ''],
  ['a', '..b', 'a/..b'],
  ['', 'c', 'c'],
  ['a', '../../a', undefined],
])('from %j, %j leads to %j', (folder, relative, path) => {
  expect(joinPath(folder, relative)).toBe(path);
});

test('a folder holds itself and what is under it, and no neighbour with a like name', () => {
  for (const [folder, path] of PAIRS) {
    const relative = posix.relative(`/${folder}`, `/${path}`);
    expect([relativePath(folder, path), isWithin(folder, path)], `${folder} ${path}`).toEqual([
      relative,
      !relative.startsWith('..'),
    ]);
  }
});

test('the way up ends at the root', () => {
  expect([foldersUpFrom('a/b'), foldersUpFrom('')]).toEqual([['a/b', 'a', ''], ['']]);
});
