// Runs of several jobs and attempts, and evidence that does not belong together.
import { describe, expect, test } from 'vitest';
import { canonicalJson, sealed } from '../../../src/util/canonical.js';
import { verifyBundle } from '../../../src/core/compare/bundle.js';
import { classify } from '../../../src/core/compare/classify.js';
import { readDispatch, readPlan, readResult } from '../../../src/core/compare/documents.js';
import { bundleFiles } from '../../../src/core/compare/files.js';
import { INTERRUPTED, ON_TWO_SYSTEMS, runOf } from '../runs.js';

const { plan, dispatch, result, observe } = runOf();
const [CLEAN, MISS, INCOMPLETE] = ['NO_SELECTION_MISS', 'SELECTION_MISS', 'INDETERMINATE_FULL_RUN_INCOMPLETE'];
const failedAmong = (checks, more) => result({}, { groups: [{ checks }], ...more });
const again = { attempt: 2 };

describe('an excuse', () => {
  test.each([
    ['it passed', [result({ b: 'failed' }), result({ a: 'failed' }, again)], 're-run'],
    ['only others passed', [result({ b: 'failed' }), result({ b: 'skipped' }, again)], 'default'],
    ['it did not run', [result({ b: 'failed' }), result({ b: 'not-run' }, again)], 'default'],
    ['the re-run was cut short', [result({ b: 'failed' }), result({}, { ...again, ...INTERRUPTED })], 'default'],
    ['all of its group passed', [failedAmong(['b', 'c']), result({}, again)], 're-run'],
    ['part of its group passed', [failedAmong(['b', 'c']), result({ c: 'skipped' }, again)], 'default'],
    ['it is in no check, and the job passed', [failedAmong([]), result({}, again)], 're-run'],
    ['it is in no check, and the job failed', [failedAmong([]), result({ a: 'failed' }, again)], 'default'],
    ['its retry passed', [result({ b: { status: 'failed', retry: 'passed' } })], 'retry'],
  ])('for a skipped failure, when %s', (_, results, source) => {
    const { failures, outcome } = observe(results);
    expect(failures.find(({ planned }) => planned === 'skipped').relevance.source).toBe(source);
    expect(outcome).toBe(source === 'default' ? MISS : CLEAN);
  });

  test.each([
    [['b', 'c'], ['b', 'c'], CLEAN],
    [['b', 'c'], ['b'], MISS],
    [[], ['a', 'b', 'c'], MISS],
  ])('for a failure among %j, when the base failed %j: %s', (checks, failingOnBase, outcome) => {
    expect(observe([failedAmong(checks)], { failingOnBase }).outcome).toBe(outcome);
  });
});

describe('several jobs', () => {
  const matrix = runOf({}, { suites: ON_TWO_SYSTEMS });
  const [linux, windows] = ['unit.1', 'unit.2'].map((job) => (shown, more) => matrix.result(shown, { job, ...more }));
  const statuses = (results) => matrix.observe(results).jobs.map(({ status }) => status);

  test('are complete only when each is', () => {
    expect(matrix.observe([linux()])).toMatchObject({ outcome: INCOMPLETE, complete: false, trial: false });
  });

  test('each go by their own latest attempt, and a pass in one excuses nothing in another', () => {
    const results = [linux({ b: 'failed' }), windows({ a: 'failed' }), windows({}, again)];
    expect([statuses(results), matrix.observe(results).outcome]).toEqual([['failed', 'passed'], MISS]);
  });

  test('a pass does not stand in for a later attempt that is refused', () => {
    expect(statuses([linux(), linux({}, { ...again, commit: 'other' }), windows()])).toEqual(['missing', 'passed']);
  });

  test('list what ran, and add up its time', () => {
    const shown = { a: { seconds: 2, flaky: true }, b: 'skipped', c: 'not-run' };
    const { executed, notRun, flaky, predicted, durations } = matrix.observe([linux(shown), windows(shown)]);
    expect([executed, notRun, flaky, durations]).toEqual([['a'], ['c'], ['a'], { a: 4 }]);
    expect(predicted).toEqual({ selected: ['a'], skipped: ['b', 'c'] });
  });
});

describe('after a new plan', () => {
  const earlier = runOf({ changed: ['b'] });
  const withEarlier = (old) => observe([old, result({}, again)], { planAttempt: 2 });

  test("an earlier plan's results are no error, and the same plan's are still history", () => {
    expect(withEarlier(earlier.result({ c: 'failed' }))).toMatchObject({ outcome: CLEAN, failures: [] });
    expect(withEarlier(result({ c: 'failed' })).failures).toMatchObject([{ relevance: { source: 're-run' } }]);
  });

  test("a result of this attempt must be this plan's", () => {
    expect(observe([earlier.result({}, again)], { planAttempt: 2 }).outcome).toBe('ERROR');
  });
});

test.each([
  ['evidence was unreadable', () => observe([result()], { unreadable: ['Lost.'] })],
  ['an attempt was lost', () => observe([result()], { lostAttempts: true })],
  ['it was targeted', ({ observe: see, result: of } = runOf({}, { mode: 'targeted' })) => see([of()])],
])('a run that passed is no trial when %s', (_, observed) => {
  expect(observed()).toMatchObject({ trial: false, jobs: [{ status: 'passed' }] });
});

test.each([
  ['a command that takes no files', { run: 'npm test' }],
  ["a workflow's own job", { job: 'test' }],
])('%s runs whole if any check is selected, and misses if none is', (_, unit) => {
  const outcomeFor = (changed, checks) => {
    const run = runOf({ changed }, { suites: { unit } });
    return run.observe([run.result({}, { groups: [{ checks }] })]).outcome;
  };
  expect([outcomeFor(['a'], []), outcomeFor(['a'], ['b', 'c'])]).toEqual([CLEAN, CLEAN]);
  expect([outcomeFor([], []), outcomeFor([], ['b', 'c'])]).toEqual([MISS, MISS]);
});

test('a failure outside of the catalog was selected when the plan needs everything', () => {
  const run = runOf({ changed: ['unknown.bin'] });
  expect(run.observe([run.result({}, { groups: [{ checks: [] }] })]).failures).toMatchObject([{ planned: 'selected' }]);
});

test('the time that a plan spares is given only when every skipped check has one', () => {
  const sparedBy = (shown) => observe([result(shown)]).spared;
  expect(sparedBy({ a: { seconds: 1 }, b: { seconds: 2 }, c: { seconds: 4 } })).toEqual({ checks: 2, seconds: 6 });
  expect(sparedBy({ b: { seconds: 2 } })).toEqual({ checks: 2 });
});

test.each([
  { changed: [] },
  { uses: { b: ['a'] }, failing: ['c'], components: [{ id: 'all', paths: ['**'] }] },
  { checks: ['a', { id: 'b', tags: ['t'] }], rules: [{ id: 'r', when: {}, require: ['t'] }] },
  {
    changed: ['unknown.bin'],
    checks: [
      { id: 'a', status: 'OPAQUE_BOUNDARY' },
      { id: 'b', status: 'UNKNOWN' },
    ],
  },
  { catalog: { complete: false } },
  {
    boundaries: ['assumed', 'declared'].map((state) => ({ id: state, path: 'b', kind: 'eval', state, detail: state })),
    checks: ['a', { id: 'b', boundaries: ['assumed', 'declared'] }],
  },
])('a plan of any state, with any reason, is read back: %#', (input) => {
  const made = runOf(input).plan;
  expect(readPlan(canonicalJson(made), 'plan.json')).toEqual(made);
});

describe('bindings', () => {
  const withChecks = (mode, ...ids) =>
    sealed({ ...dispatch, mode, jobs: [{ ...dispatch.jobs[0], checks: ids.map((id) => ({ id })) }] });

  test.each([
    ['does not match its id', { ...dispatch, why: 'edited' }],
    ['belongs to another plan', sealed({ ...dispatch, planId: 'other' })],
    ['belongs to another commit', sealed({ ...dispatch, commit: 'other' })],
    ['leaves out c', withChecks('full', 'a', 'b')],
    ['leaves out a', withChecks('targeted', 'b')],
    ['holds x, which the plan does not', withChecks('targeted', 'a', 'x')],
  ])('a dispatch that %s is an error', (problem, spoilt) => {
    expect(classify(plan, spoilt, [])).toMatchObject({ outcome: 'ERROR', problems: [`The dispatch ${problem}.`] });
  });

  test.each([
    ['does not match its id', { ...result(), seconds: 1 }],
    ['belongs to another dispatch', result({}, { dispatchId: 'other' })],
    ['has a state and a verdict that disagree', result({}, { state: 'running' })],
  ])('a result that %s is an error, and no pass', (problem, spoilt) => {
    expect(observe([spoilt])).toMatchObject({
      problems: [`The result of unit ${problem}.`],
      jobs: [{ status: 'missing' }],
    });
  });

  test('two results for one attempt are an error', () => {
    expect(observe([result({ a: 'failed' }), result()]).problems).toEqual(['unit has several results for attempt 1.']);
  });
});

describe('a bundle', () => {
  const problemsOf = (files) => verifyBundle(files).problems;

  test('is judged in the context that it stored, or as a first attempt', () => {
    const results = [result({ b: 'failed' }, again)];
    const observation = observe(results, { planAttempt: 2, failingOnBase: ['b'] });
    expect(verifyBundle(bundleFiles(plan, dispatch, results, observation))).toEqual({
      problems: [],
      observation,
      results,
    });
    expect(verifyBundle(bundleFiles(plan, dispatch, results))).toMatchObject({
      problems: [],
      observation: { outcome: MISS },
    });
  });

  test.each([
    ['plan.json', { ...plan, counts: { fuzz: plan.counts.unit } }, 'plan.json: counts.fuzz: unknown key. Remove it.'],
    ['observation.json', { ...observe([]), context: null }, 'observation.json: context: expected a mapping'],
  ])('is refused when %s has another shape', (name, document, problem) => {
    const files = { ...bundleFiles(plan, dispatch), [name]: canonicalJson(sealed(document)) };
    expect(problemsOf(files)).toEqual([expect.stringContaining(problem)]);
  });

  test('is not whole when a check did not run, or a result has the name of another', () => {
    expect(problemsOf(bundleFiles(plan, dispatch, [result({ b: 'not-run' })]))).toEqual([
      'The run is incomplete: b did not run.',
    ]);
    expect(problemsOf({ ...bundleFiles(plan, dispatch), 'result-unit-2.json': canonicalJson(result()) })).toEqual([
      'result-unit-2.json holds the result of unit, attempt 1.',
    ]);
  });
});

describe('a stored document', () => {
  const expectReadBack = (read, document) => expect(read(canonicalJson(document), 'it')).toEqual(document);
  const boundaries = ['assumed', 'declared', 'open'].map((state) => ({
    id: state,
    path: 'a',
    kind: 'eval',
    state,
    detail: state,
  }));

  test.each([
    { changed: [] },
    { changed: ['unknown.ini'], failing: ['b'] },
    { catalog: { complete: false } },
    { checks: ['a', { id: 'b', tags: ['db'] }], rules: [{ id: 'r', when: {}, require: ['db'] }] },
    { uses: { b: ['a'] }, components: [{ id: 'all', paths: ['*'] }] },
    {
      boundaries,
      checks: [
        'a',
        { id: 'b', boundaries: ['assumed', 'declared'] },
        { id: 'c', status: 'OPAQUE_BOUNDARY' },
        { id: 'd', status: 'UNKNOWN' },
      ],
    },
  ])('is read back: the plan of %j', (input) => expectReadBack(readPlan, runOf(input).plan));

  test('is read back: any dispatch and result', () => {
    const classes = ['low', 'normal', 'critical'].map((risk) => ({ id: risk, risk }));
    for (const suites of [ON_TWO_SYSTEMS, { unit: { job: 'test' } }])
      expectReadBack(readDispatch, runOf({}, { suites, classes, mode: 'targeted' }).dispatch);
    expectReadBack(
      readResult,
      result({ a: 'skipped', b: 'not-run' }, { groups: [{ checks: ['c'] }], source: 'needs', seconds: 2 }),
    );
    for (const interruption of ['signal', 'timeout', 'could-not-start', 'cancelled', 'skipped'])
      expectReadBack(readResult, result({}, { ...INTERRUPTED, interruption, source: 'record' }));
  });

  const readWith = (fields) => () =>
    readDispatch(canonicalJson(sealed({ ...dispatch, jobs: [{ ...dispatch.jobs[0], ...fields }] })), 'it');
  const placed = (path) => [
    { cwd: path },
    { junit: [path] },
    { checks: [{ id: 'a', path }] },
    { checks: [{ id: 'a', cwd: path }] },
  ];

  test.each(['..', '../a', 'a/../../b', 'a\\..\\..', '/etc', 'C:\\a', 'c:/a', '\\\\host\\a'])(
    'may not name %s',
    (path) => {
      for (const fields of placed(path)) expect(readWith(fields)).toThrow('must stay inside the repository');
    },
  );

  test.each(['.', '{package}', 'a/[...id]..js', '..a/b..', 'a\\b', 'ab:/c'])('may name %s', (path) => {
    for (const fields of placed(path)) expect(readWith(fields)().jobs[0]).toMatchObject(fields);
  });

  test.each(['..', '../a', 'a/b', 'a\\b', ''])('has no job with the id "%s"', (id) => {
    expect(readWith({ id })).toThrow('must be the id of a job');
  });
});
