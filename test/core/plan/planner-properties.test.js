import fc from 'fast-check';
import { expect, test } from 'vitest';
import { plan } from '../../../src/index.js';
import { inputOf } from '../../support/inputs.js';
import { ids } from '../../support/projects.js';

const RUNS = { seed: 20_261, numRuns: 300 };
const FILES = ['a', 'b', 'c'].flatMap((folder) => [1, 2, 3, 4].map((n) => `${folder}/${n}.ts`));
const PATHS = [...FILES, 'a/notes.md', 'b/data.json', 'loose.ini'];
const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined });
const phase = maybe(fc.constantFrom('static', 'runtime'));
const edge = fc.record({
  to: fc.constantFrom(...FILES, '//area'),
  kind: fc.constantFrom('imports', 'reads'),
  line: maybe(fc.integer({ min: 1, max: 3 })),
  phase,
  direct: maybe(fc.boolean()),
});
const tags = fc.subarray(['db', 'ui']);
const check = fc.record({
  uses: fc.array(edge, { minLength: 1, maxLength: 2 }),
  phase,
  tags,
  type: fc.constantFrom('unit', 'lint'),
  status: fc.constantFrom(...Array(6).fill('COMPLETE_FOR_CHECK'), 'COMPLETE_WITH_DECLARED_BOUNDARIES', 'UNKNOWN'),
});
const rule = fc.record({
  when: fc.record({ paths: maybe(fc.constant(['a/**', 'b/1.ts'])), risk: maybe(fc.constant(['c', 'b'])) }),
  require: fc.subarray(['db', 'ui'], { minLength: 1 }),
});

const inputs = fc
  .record({
    edges: fc.array(fc.array(edge, { maxLength: 2 }), { minLength: FILES.length, maxLength: FILES.length }),
    checks: fc.array(check, { minLength: 3, maxLength: 8 }),
    rules: fc.array(rule, { maxLength: 2 }),
    changed: fc.subarray(PATHS, { maxLength: 3 }),
    declared: fc.boolean(),
  })
  .map(({ edges, checks, rules, changed, declared }) =>
    inputOf({
      changed,
      nodes: [
        ...FILES.map((id, index) => ({ id, uses: edges[index] })),
        { id: '//area', paths: ['b/**', '!b/2.ts'], uses: [] },
      ],
      checks: checks.map((fields, index) => ({ id: `check${index}`, ...fields })),
      rules: rules.map((fields, index) => ({ id: `rule${index}`, ...fields })),
      components: ['a', 'b', 'c'].map((id) => ({ id, paths: [`${id}/**`], risk: [id], declared })),
    }),
  );

/** Reorders every list, and every object's keys. */
function shuffled(value, random) {
  const mix = (items) =>
    items
      .map((item) => [random.next().value, item])
      .sort(([a], [b]) => a - b)
      .map(([, item]) => item);
  if (Array.isArray(value)) return mix(value.map((item) => shuffled(item, random)));
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(mix(Object.entries(value).map(([key, item]) => [key, shuffled(item, random)])));
}

test('the order of the input changes no byte', () => {
  fc.assert(
    fc.property(inputs, fc.infiniteStream(fc.noBias(fc.nat())), (input, random) => {
      expect(JSON.stringify(plan(shuffled(input, random)))).toBe(JSON.stringify(plan(input)));
    }),
    RUNS,
  );
});

test('one more changed path never removes a selection', () => {
  fc.assert(
    fc.property(inputs, fc.constantFrom(...PATHS), (input, path) => {
      const paths = [...input.change.paths.filter((changed) => changed.path !== path), { path, status: 'modified' }];
      expect(ids(plan({ ...input, change: { ...input.change, paths } }).selected)).toEqual(
        expect.arrayContaining(ids(plan(input).selected)),
      );
    }),
    RUNS,
  );
});

test('one more unknown never removes a selection', () => {
  const unknowns = [
    (input) => (input.graph.complete = false),
    (input) => (input.catalog.complete = false),
    (input) => (input.change.base = null),
    (input, n) => (input.graph.nodes[n % FILES.length].accounts = false),
    ...['INCOMPLETE', 'OPAQUE_BOUNDARY', 'UNKNOWN'].map(
      (status) => (input, n) => (input.assessments[n % 3].status = status),
    ),
  ];
  fc.assert(
    fc.property(inputs, fc.constantFrom(...unknowns), fc.nat(), (input, addUnknown, n) => {
      const less = structuredClone(input);
      addUnknown(less, n);
      expect(ids(plan(less).selected)).toEqual(expect.arrayContaining(ids(plan(input).selected)));
    }),
    RUNS,
  );
});

test('every check is in exactly one list, with a reason, and the counts agree', () => {
  let targeted = 0;
  fc.assert(
    fc.property(inputs, (input) => {
      const { selected, skipped, counts } = plan(input);
      expect(ids([...selected, ...skipped]).sort()).toEqual(ids(input.catalog.checks).sort());
      expect(
        [...selected, ...skipped].every(({ reasons }) => reasons.length > 0 && reasons.every(({ detail }) => detail)),
      ).toBe(true);
      for (const [type, row] of Object.entries(counts)) {
        expect([row.selected, row.skipped]).toEqual(
          [selected, skipped].map((list) => list.filter((item) => item.type === type).length),
        );
      }
      if (selected.length > 0 && skipped.length > 0) targeted++;
    }),
    RUNS,
  );
  // The properties would hold trivially if the generator only made full plans.
  expect(targeted).toBeGreaterThan(RUNS.numRuns / 4);
});

/** The fewest steps from a changed path to what a check uses, by repeating until nothing improves. */
function fewestSteps({ change, graph }, { uses, phase: checkPhase }) {
  const steps = Object.fromEntries(change.paths.map(({ path }) => [path, 0]));
  const over = ({ to, phase: edgePhase, direct }) =>
    (edgePhase && checkPhase && edgePhase !== checkPhase) || (direct && steps[to] !== 0)
      ? Infinity
      : (steps[to] ?? Infinity);
  const area = PATHS.filter((path) => path.startsWith('b/') && path !== 'b/2.ts').map((to) => ({ to }));
  for (let round = 0; round < graph.nodes.length; round++)
    for (const { id, uses: edges } of graph.nodes)
      steps[id] = Math.min(steps[id] ?? Infinity, ...(id === '//area' ? area : edges).map((used) => over(used) + 1));
  return Math.min(...uses.map(over));
}

test('a check has a chain exactly when a naive walk reaches it, and no chain is shorter', () => {
  fc.assert(
    fc.property(inputs, (input) => {
      const { selected } = plan(input);
      for (const planned of input.catalog.checks) {
        const { chain } = selected.find(({ id }) => id === planned.id) ?? {};
        expect(chain?.length ?? Infinity).toBe(fewestSteps(input, planned) + 1);
      }
    }),
    RUNS,
  );
});
