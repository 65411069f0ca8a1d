import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { canonicalJson, plan } from '../../../src/index.js';
import { inputOf } from '../../support/inputs.js';
import { ids } from '../../support/projects.js';

const uses = { 'a.test': ['x', 'a'], 'b.test': ['b'], a: ['c'], c: ['a'] };
const planOf = (changed, more) => plan(inputOf({ uses, checks: ['a.test', 'b.test'], changed, ...more }));
const codes = (check) => check.reasons.map(({ code }) => code);

test('selects what a change reaches, through a cycle, with the chain and its lines', () => {
  const result = planOf(['c']);
  expect(result.state).toBe('SUFFICIENT_TARGETED');
  expect(result.selected).toMatchObject([
    { id: 'a.test', reasons: [{ code: 'reached', detail: 'c → a:1 → a.test:2' }] },
  ]);
  expect(result.skipped).toMatchObject([{ id: 'b.test', providers: ['adapter'], reasons: [{ code: 'not-reached' }] }]);
});

test('gives a shortest chain', () => {
  expect(planOf(['c', 'x']).selected[0].chain.map(({ node }) => node)).toEqual(['x', 'a.test']);
});

test('an empty change and an inert one skip everything', () => {
  expect(planOf([]).skipped.map(codes)).toEqual([['no-change'], ['no-change']]);
  expect(planOf(['docs/x.md'])).toMatchObject({ state: 'SUFFICIENT_TARGETED', selected: [] });
});

test('the id is the SHA-256 of the rest', () => {
  const { id, ...body } = planOf(['c']);
  expect(id).toBe(createHash('sha256').update(canonicalJson(body)).digest('hex'));
  expect(canonicalJson({ b: [1, { d: undefined, c: 'é' }], a: null })).toBe('{"a":null,"b":[1,{"c":"é"}]}');
});

describe('edges', () => {
  const through = (edge, phase) => {
    const nodes = [{ id: 't', uses: [{ to: 'a', kind: 'uses', ...edge }] }];
    return (changed) =>
      planOf(changed, { nodes, checks: [{ id: 'check', phase, uses: [{ to: 't', kind: 'is' }] }] }).selected.length;
  };
  test.each([
    ['static', 'static', 1],
    ['static', 'runtime', 0],
    ['static', undefined, 1],
    ['runtime', 'static', 0],
    [undefined, 'runtime', 1],
  ])('an edge of phase %s and a check of phase %s', (edgePhase, checkPhase, selected) => {
    expect(through({ phase: edgePhase }, checkPhase)(['a'])).toBe(selected);
  });

  test('a direct edge carries only a change of its target', () => {
    expect([through({ direct: true })(['a']), through({ direct: true })(['c'])]).toEqual([1, 0]);
  });

  test('a glob node accounts for its paths unless it is a guess', () => {
    const withArea = (accounts) =>
      planOf(['db/1.sql'], {
        nodes: [{ id: '//db', paths: ['db/**'], accounts, uses: [] }],
        checks: ['a.test', { id: 'migrate', uses: [{ to: '//db', kind: 'declares' }] }],
      });
    expect(ids(withArea(true).selected)).toEqual(['migrate']);
    expect(withArea(false).state).toBe('FULL_VERIFICATION_REQUIRED');
  });
});

describe('widening', () => {
  const component = (id, extra) => ({ id, paths: [id], ...extra });
  test.each([
    ['unaccounted-path', 'FULL_VERIFICATION_REQUIRED', ['unknown.ini'], {}],
    ['graph-incomplete', 'FULL_VERIFICATION_REQUIRED', ['c'], { graph: { complete: false } }],
    ['rule-full', 'FULL_VERIFICATION_REQUIRED', ['c'], { rules: [{ id: 'r', when: { paths: ['c'] }, full: true }] }],
    ['catalog-incomplete', 'INSUFFICIENT_EVIDENCE', ['c'], { catalog: { complete: false } }],
    ['missing-tag', 'INSUFFICIENT_EVIDENCE', ['c'], { rules: [{ id: 'r', when: {}, require: ['db'] }] }],
    ['rule-invalidates', 'INSUFFICIENT_EVIDENCE', ['c'], { rules: [{ id: 'r', when: {}, invalidate: true }] }],
    [
      'uncovered-component',
      'INSUFFICIENT_EVIDENCE',
      ['lone'],
      { nodes: [{ id: 'lone', uses: [] }], components: [component('lone')] },
    ],
    [
      'uncovered-component',
      'INSUFFICIENT_EVIDENCE',
      ['c'],
      { uses: { ...uses, app: ['c'] }, components: [component('app', { declared: true })] },
    ],
  ])('%s gives %s', (code, state, changed, more) => {
    const result = planOf(changed, more);
    expect(result).toMatchObject({ state, widenings: [{ code }], skipped: [] });
    expect(result.selected.every((check) => codes(check).includes('full-run'))).toBe(true);
  });

  test('no base gives a full run', () => {
    const input = inputOf({ checks: ['a.test'] });
    input.change.base = null;
    expect(plan(input)).toMatchObject({ state: 'FULL_VERIFICATION_REQUIRED', widenings: [{ code: 'no-base' }] });
  });

  test('a component is covered by the checks of what depends on it, and an untested package downstream is no gap', () => {
    const result = planOf(['c'], {
      uses: { ...uses, example: ['c'] },
      components: [component('c'), component('example')],
    });
    expect(result).toMatchObject({
      state: 'SUFFICIENT_TARGETED',
      components: [
        { id: 'c', changed: true },
        { id: 'example', changed: false },
      ],
    });
  });
});

describe('rules', () => {
  const stateFor = (when, changed = [{ path: 'c', status: 'modified', owners: ['@Acme/Core'] }]) =>
    planOf(changed, {
      checks: ['a.test', { id: 'b.test', tags: ['db'] }],
      components: [{ id: 'store', paths: ['a'], risk: ['database'] }],
      rules: [{ id: 'r', when, require: ['db'] }],
    }).state;

  test.each([
    [{ paths: ['nope', 'c'] }, true],
    [{ components: ['store'] }, true],
    [{ risk: ['database'], owners: ['@acme/core'] }, true],
    [{ risk: ['database'], owners: ['@acme/other'] }, false],
    [{ paths: ['a'] }, false],
  ])('%j matches: %s', (when, matches) => {
    expect(stateFor(when)).toBe(matches ? 'SUFFICIENT_BROADENED' : 'SUFFICIENT_TARGETED');
  });

  test('a rule that adds nothing leaves the plan targeted', () => {
    expect(stateFor({ paths: ['b'] }, ['b'])).toBe('SUFFICIENT_TARGETED');
  });
});

test('an incomplete check selects itself alone, and each addition is counted once', () => {
  const result = planOf(['c'], {
    boundaries: [{ id: 'o', path: 'open', line: 3, kind: 'eval', state: 'open', detail: 'evaluates code' }],
    checks: [
      'a.test',
      'b.test',
      'red',
      { id: 'open', status: 'OPAQUE_BOUNDARY', boundaries: ['o'] },
      { id: 'partial', status: 'INCOMPLETE' },
      { id: 'unknown', status: 'UNKNOWN', tags: ['db'] },
      { id: 'audit', type: 'security', tags: ['db'] },
    ],
    failing: ['red'],
    rules: [{ id: 'r', when: {}, require: ['db'] }],
  });
  expect(ids(result.skipped)).toEqual(['b.test']);
  expect(result.selected.find(({ id }) => id === 'open').reasons).toEqual([
    { code: 'open-boundary', detail: 'open:3 evaluates code' },
  ]);
  expect(result.counts).toEqual({
    unit: {
      available: 6,
      selected: 5,
      skipped: 1,
      addedAsFailing: 1,
      addedForSafety: 3,
      addedByPolicy: 0,
      addedByWidening: 0,
    },
    security: {
      available: 1,
      selected: 1,
      skipped: 0,
      addedAsFailing: 0,
      addedForSafety: 0,
      addedByPolicy: 1,
      addedByWidening: 0,
    },
  });
});

test.each([
  ['change.paths[1]: "c" appears twice', (input) => input.change.paths.push({ path: 'c', status: 'added' })],
  [
    'graph.nodes[0].uses: "nowhere" is not in graph.nodes',
    (input) => input.graph.nodes[0].uses.push({ to: 'nowhere', kind: 'imports' }),
  ],
  ['catalog.checks: "b.test" is not in assessments', (input) => input.assessments.pop()],
  ['failing: "gone" is not in catalog.checks', (input) => input.failing.push('gone')],
  ['graph.nodes[0].uses[0].line: must be at least 1', (input) => (input.graph.nodes[0].uses[0].line = 0)],
  [
    'change.paths[0].regions[0]: ends before it starts',
    (input) => (input.change.paths[0].regions = [{ start: 5, end: 4 }]),
  ],
  ['change.paths[0].path: must be a path from the repository root', (input) => (input.change.paths[0].path = '../c')],
  ['graph.complet: unknown key. Did you mean "complete"?', (input) => (input.graph.complet = true)],
  ['graph.complete: expected true or false, found "true"', (input) => (input.graph.complete = 'true')],
  [
    'catalog.checks[0].type: unknown value "unti". Did you mean "unit"?',
    (input) => (input.catalog.checks[0].type = 'unti'),
  ],
  ['graph: is complete but has gaps', (input) => (input.graph.gaps = [{ code: 'x', detail: 'y' }])],
  ['assessments[0]: is complete but names no provider', (input) => (input.assessments[0].providers = [])],
  ['policy.rules[0]: does nothing', (input) => input.policy.rules.push({ id: 'r', when: {} })],
])('invalid input: %s', (message, spoil) => {
  const input = inputOf({ uses, checks: ['a.test', 'b.test'], changed: ['c'] });
  spoil(input);
  expect(() => plan(input)).toThrow(
    expect.objectContaining({ state: 'INVALID_INPUT', message: expect.stringContaining(message) }),
  );
});
