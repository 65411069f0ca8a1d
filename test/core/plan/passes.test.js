import { expect, test } from 'vitest';
import { evidenceOf } from '../../../src/core/ledger/challenges.js';
import { plan } from '../../../src/index.js';
import { inputOf } from '../../support/inputs.js';
import { PASSED_AT } from '../../support/passes.js';
import { ids } from '../../support/projects.js';
import { runOf } from '../runs.js';

const SEEN = { code: 'footprint-unchanged', commit: PASSED_AT, footprint: { functions: 212, files: 9 } };
const PLAIN = { code: 'passed-before', commit: PASSED_AT };
const BOTH = { changed: ['lib'], uses: { a: ['lib'], b: ['lib'] }, checks: ['a', 'b'] };

const planWith = (pass, fields, touched = []) =>
  plan({ ...inputOf({ ...BOTH, ...fields }), passes: { held: [{ check: 'a', ...pass }], touched } });

test('a pass that holds excuses a check, and names its commit', () => {
  expect(planWith(SEEN).skipped).toMatchObject([
    {
      passedAt: PASSED_AT,
      reasons: [
        { code: SEEN.code, detail: 'passed at 1a2b3c4, and none of its 212 functions and 9 files has changed' },
      ],
    },
  ]);
  expect(planWith({ ...PLAIN, isEdited: true }, { changed: ['a'] }).skipped[0]).toMatchObject({
    passedAt: undefined,
    reasons: [{ code: PLAIN.code, detail: expect.stringContaining('passed at 1a2b3c4 with uncommitted edits') }],
  });
});

test('a check that the graph skips keeps that reason', () => {
  expect(planWith(SEEN, { changed: ['b'] }).skipped[0].reasons[0].code).toBe('not-reached');
});

test('a use that was seen comes first among the reasons, and selects what imports hide', () => {
  const touch = { check: 'b', path: 'lib', line: 412, detail: 'ran `Option.parse`, which changed' };
  const reason = { code: 'reached', detail: 'ran `Option.parse`, which changed (lib:412)' };
  expect(planWith(SEEN, {}, [touch]).selected[0].reasons).toEqual([reason, { code: 'reached', detail: 'lib → b:1' }]);
  expect(planWith(SEEN, { uses: { a: ['lib'] } }, [touch]).selected).toMatchObject([
    { id: 'b', reasons: [reason], chain: [{ node: 'lib' }] },
  ]);
});

test('only a footprint answers for an open boundary', () => {
  const checks = [{ id: 'a', status: 'OPAQUE_BOUNDARY' }];
  expect([SEEN, PLAIN].map((pass) => ids(planWith(pass, { checks }).skipped))).toEqual([['a'], []]);
});

test.each([
  ['an unaccounted file', { changed: ['odd.ini'] }],
  ['an edit of the workflow', { rules: [{ id: 'alibi:ci-definition', when: {}, full: true }] }],
])('%s selects all that have no pass, and that is sufficient', (_, fields) => {
  const made = planWith(PLAIN, { ...fields, changed: fields.changed ?? ['a'] });
  expect(made).toMatchObject({ state: 'SUFFICIENT_BROADENED', widenings: [], skipped: [{ id: 'a' }] });
  expect(made.selected).toMatchObject([{ id: 'b', reasons: [{ code: 'full-run' }] }]);
});

test.each([
  ['a failure', { failing: ['a'] }],
  ['a rule that requires it', { checks: [{ id: 'a', tags: ['db'] }], rules: [{ id: 'r', when: {}, require: ['db'] }] }],
  ['a rule for a full run', { rules: [{ id: 'r', when: {}, full: true }] }],
  ['a rule that invalidates', { rules: [{ id: 'r', when: {}, invalidate: true }] }],
  ['an incomplete graph', { graph: { complete: false, gaps: [{ code: 'unaccounted-path', detail: 'x' }] } }],
  ['an incomplete catalog', { catalog: { complete: false } }],
  ['unknown dependencies', { checks: [{ id: 'a', status: 'UNKNOWN' }] }],
])('%s wins over a pass', (_, fields) => expect(planWith(SEEN, fields).skipped).toEqual([]));

test('with no base everything runs, and a pass must be of a known check', () => {
  const input = { ...inputOf(BOTH), passes: { held: [{ check: 'a', ...SEEN }], touched: [] } };
  expect(plan({ ...input, change: { ...input.change, base: null } }).skipped).toEqual([]);
  expect(() => planWith({ ...SEEN, check: 'c' })).toThrow('passes.held: "c" is not in catalog.checks');
});

test('no passes are the same as empty lists', () => {
  expect(plan({ ...inputOf(BOTH), passes: { held: [], touched: [] } })).toEqual(plan(inputOf(BOTH)));
});

test('a skip by footprint is evidence for code, and one of a test that merely passed before is none', () => {
  const talliesOf = (pass) => {
    const made = planWith(pass);
    const { dispatch, result, observe } = runOf(BOTH, { plan: made });
    const snapshot = { occasion: { kind: 'local' }, open: [], tallies: { 'app#code': ['lib'] } };
    return evidenceOf({ plan: made, dispatch, snapshot, results: [result()], observation: observe([]) });
  };
  expect([talliesOf(SEEN), talliesOf(PLAIN)]).toEqual([{ 'app#code': false }, {}]);
});
