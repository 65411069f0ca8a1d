import fc from 'fast-check';
import { expect, test } from 'vitest';
import { canonicalJson, identityOf, sealed } from '../../../src/util/canonical.js';
import { normalize } from '../../../src/core/plan/normalize.js';
import { createPlan } from '../../../src/core/plan/planner.js';
import { plan } from '../../../src/index.js';
import { inputOf } from '../../support/inputs.js';

test('canonical JSON is the same whether or not the keys were in order', () => {
  const plainly = (value) =>
    Array.isArray(value)
      ? `[${value.map(plainly).join()}]`
      : typeof value === 'object' && value !== null
        ? `{${Object.keys(value)
            .sort()
            .map((key) => `${JSON.stringify(key)}:${plainly(value[key])}`)
            .join()}}`
        : JSON.stringify(value);
  const key = fc.constantFrom('', 'a', 'b', '9', '10', '-1', 'é', 'constructor', '__proto__', 'toJSON');
  const values = fc.anything({ key, values: [fc.integer(), fc.string(), fc.constant(null)], maxKeys: 3 });
  fc.assert(
    fc.property(values, (value) => {
      expect(canonicalJson(value)).toBe(plainly(value));
      expect(canonicalJson(JSON.parse(plainly(value)))).toBe(plainly(value));
      const long = [...Array(100).fill({ z: 1, a: undefined }), value];
      expect(canonicalJson(long)).toBe(`[${'{"z":1},'.repeat(100)}${plainly(value)}]`);
    }),
    { seed: 7, numRuns: 500 },
  );
});

test.each([0, 1, 99, 100, 450])('a plan of %i checks has the identities of its canonical JSON', (length) => {
  const names = Array.from({ length }, (_, index) => `é/m${index}`);
  const input = inputOf({
    uses: Object.fromEntries(names.slice(1).map((name, index) => [name, [names[index]]])),
    checks: names.map((id) => ({ id, tags: ['b', 'a'], phase: 'runtime', boundaries: ['b'] })),
    changed: names.slice(length >> 1, (length >> 1) + 1),
    nodes: [
      { id: '//area', label: 'a glob node', paths: ['x/**'], accounts: false, uses: [] },
      { id: 'odd', doubt: 'Why.', uses: [{ to: '//area', kind: 'reads', line: 2, phase: 'static', direct: true }] },
    ],
    boundaries: [{ id: 'b', path: 'odd', kind: 'eval', state: 'assumed', detail: 'evaluates' }],
  });
  const made = plan(input);
  const whole = normalize(input);
  expect(made.identities).toMatchObject({ input: identityOf(whole), catalog: identityOf(whole.catalog) });
  expect(made.id).toBe(sealed(made).id);
});

test.each([
  ['the input', (input) => input],
  ['a node', ({ graph }) => graph.nodes[0]],
  ['an edge', ({ graph }) => graph.nodes.find(({ uses }) => uses.length > 0).uses[0]],
  ['a check', ({ catalog }) => catalog.checks[0]],
  ['an assessment', ({ assessments }) => assessments[0]],
  ['the policy', ({ policy }) => policy],
])('a new field of %s is part of the identity', (_, partOf) => {
  const input = inputOf({ uses: { a: ['b'] }, checks: ['a'], changed: ['b'] });
  const { id } = createPlan(input);
  partOf(input).added = 1;
  expect(createPlan(input).id).not.toBe(id);
});
