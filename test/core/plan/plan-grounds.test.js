// What a plan rests on: coverage, rules, boundaries, and the claims of its input.
import { describe, expect, test } from 'vitest';
import { decide } from '../../../src/core/plan/planner.js';
import { plan } from '../../../src/index.js';
import { inputOf } from '../../support/inputs.js';
import { ids } from '../../support/projects.js';

const planOf = (description) => plan(inputOf({ checks: ['a.test', 'b.test'], ...description }));
const boundary = (id, state) => ({ id, path: 'lib', kind: 'eval', state, detail: `is ${id}` });
const BOUNDARIES = ['assumed', 'declared', 'open'].map((state) => boundary(state, state));

describe('a component', () => {
  const components = [{ id: 'db', paths: ['db/**'], risk: ['data'] }];
  const withTestedQueries = (changed) =>
    planOf({
      changed,
      components,
      nodes: [
        { id: '//queries', paths: ['db/*.sql'], uses: [] },
        { id: '//seeds', paths: ['db/*.csv'], uses: [] },
      ],
      checks: ['a.test', { id: 'queries', uses: [{ to: '//queries', kind: 'declares' }] }],
    });

  test.each([
    [['db/a.sql'], 'SUFFICIENT_TARGETED'],
    [['db/a.sql', 'db/b.csv'], 'INSUFFICIENT_EVIDENCE'],
    [['db/a.sql', 'db/notes.md'], 'SUFFICIENT_TARGETED'],
  ])('with no parsed file is covered path by path: %j', (changed, state) => {
    expect(withTestedQueries(changed).state).toBe(state);
  });

  test('does not hold what its globs exclude, and others still do', () => {
    const { components: affected } = planOf({
      changed: ['db/a.js'],
      uses: { 'a.test': ['db/a.js'] },
      components: [{ id: 'all', paths: ['**/*.js'] }, ...components, { id: 'sql', paths: ['db/**', '!**/*.js'] }],
    });
    expect(ids(affected)).toEqual(['all', 'db']);
  });

  test.each([
    [['db/tested.js'], []],
    [[], [{ code: 'uncovered-component' }]],
  ])('is covered by a test that imports %j, though none imports the changed file', (imported, widenings) => {
    const uses = { 'a.test': imported, 'db/tested.js': [], 'db/lone.js': [] };
    expect(planOf({ changed: ['db/lone.js'], components, uses }).widenings).toMatchObject(widenings);
  });

  test('is not affected by its prose', () => {
    expect(withTestedQueries(['db/notes.md'])).toMatchObject({ components: [], selected: [] });
  });

  test('is not covered by a glob node that its globs happen to match', () => {
    const { widenings } = planOf({
      changed: ['lone'],
      components: [{ id: 'all', paths: ['**', '!*.test'] }],
      nodes: [
        { id: 'lone', uses: [] },
        { id: '//docs', paths: ['docs/**'], uses: [] },
      ],
      checks: [{ id: 'docs', uses: [{ to: '//docs', kind: 'declares' }] }],
    });
    expect(widenings).toMatchObject([{ code: 'uncovered-component', effect: 'insufficient' }]);
  });

  test.each([{ components: ['db'] }, { risk: ['data'] }])('sets off the rule %j only when it is affected', (when) => {
    const uses = { 'a.test': ['db/a.js'], 'b.test': ['b'] };
    const widened = (path) =>
      planOf({ changed: [path], uses, components, rules: [{ id: 'r', when, full: true }] }).widenings;
    expect([widened('b'), widened('db/a.js')]).toMatchObject([[], [{ code: 'rule-full', effect: 'full' }]]);
  });
});

test('a rule sees the risk of a changed path, and any one of several values', () => {
  const when = { paths: ['x', 'a.test'], components: ['x', 'tests'], risk: ['x', 'auth'], owners: ['@x', '@acme/a'] };
  const { rules } = planOf({
    changed: [{ path: 'a.test', status: 'deleted', risk: ['auth'], owners: ['@acme/a'] }],
    components: [
      { id: 'tests', paths: ['*.test'] },
      { id: 'x', paths: ['x'] },
    ],
    rules: [{ id: 'r', when, full: true }],
  });
  expect(rules).toMatchObject([
    {
      detail:
        'the change touches a.test, and the change affects tests, and the change carries the risk auth, and changed files belong to @acme/a',
    },
  ]);
});

describe('a boundary', () => {
  const withStatus = (status, boundaries) =>
    planOf({ changed: ['a.test'], boundaries: BOUNDARIES, checks: ['a.test', { id: 'b.test', status, boundaries }] });

  test('that a skip rests on is named in it, and in the plan', () => {
    const { skipped, boundaries } = withStatus('COMPLETE_WITH_DECLARED_BOUNDARIES', ['assumed', 'declared']);
    expect(skipped[0].reasons.map(({ code }) => code)).toEqual(['not-reached', 'assumption', 'declared-boundary']);
    expect(ids(boundaries)).toEqual(['assumed', 'declared']);
  });

  test.each([
    [['assumed', 'open'], 'lib is open'],
    [['assumed'], 'it depends on something that cannot be traced'],
    [undefined, 'it depends on something that cannot be traced'],
  ])('that is opaque selects its check, whether or not it is named: %j', (boundaries, detail) => {
    expect(withStatus('OPAQUE_BOUNDARY', boundaries).selected[1].reasons).toEqual([{ code: 'open-boundary', detail }]);
  });

  test('that is open refutes a claim to be complete', () => {
    expect(() => withStatus('COMPLETE_FOR_CHECK', ['assumed', 'open'])).toThrow('has an open boundary');
  });
});

test.each([
  ['graph', 'graph-incomplete'],
  ['catalog', 'catalog-incomplete'],
])('an incomplete %s widens with its own gaps, or with none', (part, code) => {
  const withGaps = (gaps) => planOf({ changed: ['a.test'], [part]: { complete: false, gaps } });
  expect(withGaps([])).toMatchObject({ widenings: [{ code }], skipped: [] });
  expect(withGaps([{ code: 'own', detail: 'Lost.' }])).toMatchObject({ widenings: [{ code: 'own' }], skipped: [] });
});

test.each([
  ['no-base', ['no-base']],
  ['other', ['no-base', 'other']],
])('a missing base is said once beside the gap %s', (code, codes) => {
  const input = inputOf({ checks: ['a.test'], graph: { complete: false, gaps: [{ code, detail: 'Lost.' }] } });
  const { widenings, counts } = plan({ ...input, change: { ...input.change, base: null } });
  expect([widenings.map((widening) => widening.code), counts.unit.addedByWidening]).toEqual([codes, 1]);
});

describe('a chain', () => {
  test('says whether the check changed, uses the change, or is reached by it', () => {
    const { selected } = planOf({
      changed: ['a.test'],
      uses: { 'b.test': ['a.test'] },
      checks: ['a.test', 'b.test', { id: 'lint', uses: [{ to: 'a.test', kind: 'reads' }] }],
    });
    expect(selected.flatMap(({ reasons }) => reasons)).toEqual([
      { code: 'changed', detail: 'a.test changed' },
      { code: 'reached', detail: 'a.test → b.test:1' },
      { code: 'reached', detail: 'it uses a.test' },
    ]);
  });

  test.each(['a', 'z'])("ends at the nearest of a check's edges: %s", (near) => {
    const checks = [{ id: 'lint', uses: [near, 'm'].map((to) => ({ to, kind: 'reads' })) }];
    expect(planOf({ changed: [near], uses: { m: [near] }, checks }).selected[0].chain).toEqual([{ node: near }]);
  });

  test('enters a glob node by the nearest of its files, also when the area leads back into itself', () => {
    const { selected } = planOf({
      changed: ['db/a'],
      nodes: [
        { id: '//db', paths: ['db/**'], uses: [] },
        { id: 'db/b', uses: [{ to: '//db', kind: 'reads' }] },
      ],
      checks: [{ id: 'lint', uses: [{ to: '//db', kind: 'declares' }] }],
    });
    expect(selected[0].chain).toEqual([{ node: 'db/a' }, { node: '//db', kind: 'includes' }]);
  });

  test.each([
    [41, 41, undefined],
    [42, 41, 2],
  ])('of %i steps still selects, and keeps %i', (length, kept, omitted) => {
    const uses = Object.fromEntries(Array.from({ length: length - 1 }, (_, n) => [`n${n + 1}`, [`n${n}`]]));
    const [{ chain }] = planOf({ changed: ['n0'], uses, checks: [`n${length - 1}`] }).selected;
    expect([chain.length, chain[19].node, chain[20].omitted, chain[21].node]).toEqual([
      kept,
      'n19',
      omitted,
      `n${length - 20}`,
    ]);
  });

  test('loses its middle from seven steps on', () => {
    const uses = { b: ['a'], c: ['b'], d: ['c'], e: ['d'], f: ['e'], g: ['f'] };
    expect(
      planOf({ changed: ['a'], uses, checks: ['f', 'g'] }).selected.map(({ reasons }) => reasons[0].detail),
    ).toEqual(['a → b:1 → c:1 → d:1 → e:1 → f:1', 'a → b:1 → c:1 → (2 more) → f:1 → g:1']);
  });
});

test('a check with no assessment is never skipped, even where the input goes unchecked', () => {
  const { selected } = decide({ ...inputOf({ checks: ['a.test'] }), assessments: [] });
  expect(selected).toMatchObject([{ completeness: 'UNKNOWN', reasons: [{ code: 'incomplete' }] }]);
});

test('a file that its provider doubts widens the plan, with that doubt', () => {
  const nodes = [{ id: 'x', accounts: false, doubt: 'It cannot be parsed.', uses: [] }];
  expect(planOf({ changed: ['x'], nodes })).toMatchObject({
    widenings: [{ path: 'x', detail: 'It cannot be parsed.' }],
    skipped: [],
  });
});

test.each([4, 12])('the order of %i edges changes no identity, and none is lost', (count) => {
  const edges = ['a.test', 'b.test'].flatMap((to) =>
    [{}, { phase: 'static' }, { phase: 'runtime' }, { line: 1 }, { line: 2 }, { kind: 'imports' }].map((more) => ({
      to,
      kind: 'reads',
      ...more,
    })),
  );
  const idOf = (uses) => planOf({ nodes: [{ id: 'x', uses }] }).id;
  const uses = edges.slice(0, count);
  expect(idOf(uses.toReversed())).toBe(idOf(uses));
  expect(new Set(uses.map((_, at) => idOf(uses.toSpliced(at, 1)))).size).toBe(count);
});

test('the order of regions, gaps and like edges changes no identity', () => {
  const idOf = (order) =>
    planOf({
      changed: [
        {
          path: 'a.test',
          status: 'modified',
          regions: order([
            { start: 1, end: 1 },
            { start: 1, end: 9 },
            { start: 2, end: 3 },
          ]),
        },
      ],
      nodes: [
        { id: 'x', uses: order([true, undefined, false].map((direct) => ({ to: 'a.test', kind: 'reads', direct }))) },
      ],
      graph: { complete: false, gaps: order(['a', 'b'].map((code) => ({ code, detail: code }))) },
    }).id;
  expect(idOf((list) => list.toReversed())).toBe(idOf((list) => list));
});

test.each([
  [
    'assessments[2].check: "ghost" is not in',
    ({ assessments }) => assessments.push({ ...assessments[0], check: 'ghost' }),
  ],
  ['assessments[2]: "a.test" appears twice', ({ assessments }) => assessments.push(assessments[0])],
  ['assessments[0].providers: "ghost" is not in', ({ assessments }) => assessments[0].providers.push('ghost')],
  ['assessments[0].boundaries: "ghost" is not in', ({ assessments }) => assessments[0].boundaries.push('ghost')],
  ['graph.nodes[2]: "a.test" appears twice', ({ graph }) => graph.nodes.push(graph.nodes[0])],
  ['graph.nodes[2].id: must begin with "//"', ({ graph }) => graph.nodes.push({ id: './a.test', uses: [] })],
  ['catalog.checks[2]: "a.test" appears twice', ({ catalog }) => catalog.checks.push(catalog.checks[0])],
  ['catalog.checks[0].uses: "ghost" is not in', ({ catalog }) => (catalog.checks[0].uses[0].to = 'ghost')],
  ['catalog.checks[0].path: must be a path', ({ catalog }) => (catalog.checks[0].path = '../a')],
  ['change.paths[0].path: must be a path', ({ change }) => change.paths.push({ path: 'a/', status: 'added' })],
  ['policy.inert[1]: must be a path', ({ policy }) => policy.inert.push('!/docs')],
  [
    'policy.rules[0].when.components: "ghost"',
    ({ policy }) => policy.rules.push({ id: 'r', when: { components: ['ghost'] }, full: true }),
  ],
])('invalid input: %s', (message, spoil) => {
  const input = inputOf({ checks: ['a.test', 'b.test'] });
  spoil(input);
  expect(() => plan(input)).toThrow(message);
});
