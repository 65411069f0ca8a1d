import { expect, test } from 'vitest';
import { filled, holds } from '../../src/config/workflows/expressions.js';
import { legsOf } from '../../src/config/workflows/matrix.js';

const contexts = {
  matrix: { python: '3.12', shard: 2, db: { name: 'pg' }, late: '${{ vars.X }}' },
  'runner.os': 'Linux',
};

test.each([
  ['${{ matrix.shard }}/4', '2/4'],
  ["${{ matrix.tox || format('py{0}', matrix.python) }}", 'py3.12'],
  ["${{ matrix.DB.name == 'PG' && '--pg' || '' }}", '--pg'],
  ["${{ matrix['shard'] != '2' }}", 'false'],
  ['${{ contains(fromJSON(\'["Linux"]\'), runner.os) }}', 'true'],
  ["${{ 'it''s }}' }}", "it's }}"],
  ['a${{ matrix.absent }}b', 'ab'],
  ['${{ secrets.KEY }} ${{ runner.temp }} ${{ matrix.late }}', '? ? ?'],
  ["${{ github.ref || 'main' }}", '?'],
])('%s', (written, value) => expect(filled(written, contexts, '?')).toBe(value));

test.each([
  [undefined, true],
  [false, false],
  ["github.ref == 'a' && runner.os == 'Windows'", false],
  ["${{ github.ref == 'a' || startsWith(matrix.python, '3.') }}", true],
  ["github.ref == 'a'", undefined],
])('if: %s', (written, truth) => expect(holds(written, contexts)).toBe(truth));

test.each([
  [undefined, [{}]],
  ['${{ fromJSON(needs.a.outputs.b) }}', undefined],
  [{ include: [{ a: 1 }, { a: 2 }] }, [{ a: 1 }, { a: 2 }]],
  [
    { a: [1, 2], b: ['x', 'y'], exclude: [{ a: 2, b: 'y' }], include: [{ b: 'x', c: true }, { a: 3 }] },
    [{ a: 1, b: 'x', c: true }, { a: 1, b: 'y' }, { a: 2, b: 'x', c: true }, { a: 3 }],
  ],
])('the legs of %j', (matrix, legs) => expect(legsOf({ strategy: { matrix } })).toEqual(legs));
