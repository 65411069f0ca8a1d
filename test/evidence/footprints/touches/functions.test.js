import { expect, test } from 'vitest';
import {
  changedFunctions,
  functionsEntered,
  outlineOf,
} from '../../../../src/evidence/footprints/touches/functions.js';
import { MemoryRepo } from '../../../support/memory-repo.js';

const TEXT = `export class Cart {
  total() {
    return () => 1;
  }
}
export const tax = () => 2;
`;

async function outline(text, path = 'a.ts') {
  const { head } = await new MemoryRepo({}).comparison({});
  return outlineOf(path, Buffer.from(text), head);
}

const places = (routines) => routines?.map(({ name, line }) => `${name}:${line}`);

test('the functions of a file', async () => {
  expect(places((await outline(TEXT)).routines)).toEqual(['Cart.total:2', 'Cart.total:3', 'tax:6']);
  expect(await outline('function (')).toBeUndefined();
  expect(await outline(TEXT, 'a.vue')).toBeUndefined();
});

test.each([
  ['a function without the one in it', [[2, 2, 3, 11, 3, 18, 4, 3]], ['Cart.total:2']],
  ['the same, mapped to the ends of the inner one', [[2, 2, 3, 12, 3, 17, 4, 3]], ['Cart.total:2']],
  ['the same, with a span on its start', [[2, 2, 3, 4, 3, 11, 3, 12, 4, 2, 4, 3]], ['Cart.total:2']],
  ['a span that starts before its function', [[6, 13, 6, 20]], ['tax:6']],
  ['one over all of a function', [[2, 2, 4, 3]], ['Cart.total:2', 'Cart.total:3']],
  ['the top level', [[1, 0, 1, 6]], []],
  ['a line that the file lacks', [[60, 0, 60, 1]], undefined],
  ['a mark of another language', [[2]], undefined],
  ['no marks', null, undefined],
])('what is entered by %s', async (_, marks, expected) => {
  expect(places(functionsEntered(await outline(TEXT), marks))).toEqual(expected);
});

test('the functions that differ', async () => {
  const edited = `export function fee() {}\n${TEXT.replace('1', '3').replace(/export const.*/, '')}`;
  const changes = changedFunctions(await outline(TEXT), await outline(edited));
  expect(changes.map(({ before, after }) => [before?.line, after?.line])).toEqual([
    [3, 4],
    [6, undefined],
    [undefined, 1],
  ]);
});
