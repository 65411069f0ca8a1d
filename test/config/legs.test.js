// What the plan and a step read of a suite's own job.
import { describe, expect, test } from 'vitest';
import { stringify } from 'yaml';
import { readOwnStep } from '../../src/app/run/own-step.js';
import { hasPlaceholders, shareOf, shellOf, stepJob } from '../../src/app/run/step-job.js';
import { legsOfSuite, neededBy } from '../../src/config/workflows/legs.js';
import { hasSteadyLegs } from '../../src/config/workflows/repeatable.js';
import { suiteStepsOf } from '../../src/config/workflows/suite-steps.js';

const SUITE = { job: 'unit', files: ['test/*'] };
const alibi = (command, more, inputs) => ({
  uses: 'acme/alibi@v1',
  with: { command, suite: 'unit', ...(command === 'run' && { run: 'npm test' }), ...inputs },
  ...more,
});
const RUN = alibi('run');
const over = (matrix, ...steps) => ({ strategy: { matrix }, steps });
const NODES = { node: [20, 22, 24, 26] };

function found(unit, files = {}, others = {}) {
  const all = { 'ci.yml': { jobs: { unit, ...others } }, ...files };
  return suiteStepsOf((path) => all[path] && stringify(all[path]), 'ci.yml');
}
const legs = (...given) => legsOfSuite(found(...given), 'unit', SUITE);
const PLACE = { job: 'unit', step: '__alibi', command: 'run', suite: 'unit', run: 'npm test', matrix: {} };
const own = (steps, place) => readOwnStep(steps, { ...PLACE, ...place }, 'unit');

describe('the results that a job owes', () => {
  const computed = '${{ fromJSON(needs.setup.outputs.matrix) }}';
  test.each([
    ['a step in every leg', over(NODES, RUN), 1],
    ['two steps', over(NODES, RUN, RUN), 2],
    ['a step of one leg', over(NODES, alibi('run', { if: 'matrix.node == 22' })), 0.25],
    ['a step that goes by the event', over(NODES, RUN, alibi('run', { if: "github.event_name == 'push'" })), 1],
    ['a leg that may fail', { ...over(NODES, RUN), 'continue-on-error': '${{ matrix.node == 26 }}' }, 0.75],
    ['a computed matrix', over(computed, RUN), 1],
    ['a step of some legs of it', over(computed, alibi('run', { if: 'matrix.node == 22' })), 0],
    [
      'a step behind a switch',
      over(NODES, alibi('files', { id: 'has' }), alibi('run', { if: "steps.has.outputs.any == 'true'" })),
      1,
    ],
  ])('%s', (_, job, steps) => expect(legs(job)).toMatchObject({ steps, isDivided: true }));

  test('a job with one `record`, or with no step, is one whole', () => {
    expect([legs({ steps: [alibi('record')] }), legs({ steps: [{ run: 'npm test' }] })]).toEqual([false, false]);
    expect(legs(over(NODES, alibi('record')))).toMatchObject({ steps: 1, isDivided: false });
  });

  test('local workflows and actions are followed, and one that calls itself ends', () => {
    const files = {
      'test.yml': { jobs: { test: over({ shard: [1, 2] }, { uses: './tests' }) } },
      'tests/action.yml': {
        inputs: { name: { default: 'unit' } },
        runs: { steps: [alibi('run', {}, { suite: '${{ inputs.name }}' })] },
      },
    };
    expect(legs({ strategy: { matrix: NODES }, uses: './test.yml' }, files)).toMatchObject({
      steps: 4,
      hasTwins: true,
    });
    expect(legs({ uses: './ci.yml' })).toBe(false);
  });
});

describe('a step', () => {
  test("takes its job's defaults before the workflow's, with the values of its leg", () => {
    const job = {
      ...over({ app: ['web', 'api'] }, RUN),
      defaults: { run: { 'working-directory': '${{ matrix.app }}' } },
    };
    const workflow = { defaults: { run: { shell: 'bash', 'working-directory': 'src' } }, jobs: { unit: job } };
    expect(own(found({}, { 'ci.yml': workflow }), { matrix: { app: 'api' } })).toMatchObject({
      shell: 'bash',
      folder: 'api',
      legs: 2,
    });
  });

  test('knows whether it may fail, and is owed', () => {
    const steps = found({ ...over(NODES, RUN), 'continue-on-error': '${{ matrix.node == 26 }}' });
    expect(own(steps, { matrix: { node: 26 } })).toMatchObject({ mayFail: 'surely', owed: 0 });
    expect(own(steps, { matrix: { node: 20 } })).toMatchObject({ mayFail: undefined, owed: undefined });
    expect(own(found({ steps: [alibi('run', { 'continue-on-error': true })] })).mayFail).toBe('perhaps');
  });

  test("in another job than its suite's is not owed", () => {
    expect(own(found({ steps: [RUN] }, {}, { more: { steps: [RUN] } }), { job: 'more' })).toMatchObject({
      isGuest: true,
      owed: 0,
    });
  });

  test.each([0, 1, 2])('that switches %i others off stands for as many', (count) => {
    const guarded = Array.from({ length: count }, () => alibi('run', { if: "steps.has.outputs.any == 'true'" }));
    const steps = found(over(NODES, alibi('files', { id: 'has' }), ...guarded, RUN));
    const { owed = 1, isSwitch } = own(steps, { command: 'files', step: 'has', run: '', matrix: { node: 20 } });
    expect([owed, isSwitch]).toEqual([count, true]);
  });

  test("takes no placeholder from a title, or from a script's own braces", () => {
    const { written } = own(found({ steps: [alibi('run', {}, { run: 'npm test # ${{ github.head_ref }}' })] }));
    const suite = { checks: [{ id: 'a' }] };
    expect([written, 'print(f"{path}")', 'jest {files}'].map((text) => hasPlaceholders(text, suite))).toEqual([
      false,
      false,
      true,
    ]);
  });

  test("has the runner's shells", () => {
    expect(shellOf('bash', false)).toEqual(['bash', '--noprofile', '--norc', '-e', '-o', 'pipefail', '{0}']);
    expect(shellOf('', true, 'linux')).toEqual(['sh', '-e', '{0}']);
    expect(shellOf('', false, 'win32', {})).toEqual(['powershell', '-command', ". '{0}'"]);
    expect(shellOf('bash -l {0}', false)).toEqual(['bash', '-l', '{0}']);
    expect(() => shellOf('fish', false)).toThrow('or a command with {0}');
  });
});

test("a check's shard is the same whatever the plan skips", () => {
  const [a, b, c, d] = ['api/a', 'api/b', 'api/c', 'web/d'].map((path) => ({ id: path, path }));
  const shards = (suite, only = []) => [0, 1].map((index) => shareOf(suite, { only, shard: { index, total: 2 } }));
  expect(shards({ checks: [d, c, b, a] })).toEqual([
    [a, c],
    [b, d],
  ]);
  expect(shards({ checks: [b, d], leaveOut: [a, c] })).toEqual([[], [b, d]]);
  expect(shards({ checks: [a, b, c, d] }, ['api/**'])).toEqual([[a, c], [b]]);
});

test("in a full run, a step's command goes without its list only where that runs the suite's checks", () => {
  const checks = [{ id: 'a', path: 'a' }];
  const isWhole = (run, command, junit) =>
    stepJob({ suite: 'unit', checks, leaveOut: [], command }, checks, { run, hasPlaceholders: true, junit }, 'full')
      .whole;
  const go = (whole) => ({ run: 'go test {packages}', whole });
  expect([go(true), go(false), undefined].map((own) => isWhole('go test -race {packages}', own))).toEqual([
    true,
    false,
    false,
  ]);
  expect([['junit.xml'], undefined].map((junit) => isWhole('phpunit {files}', undefined, junit))).toEqual([
    true,
    false,
  ]);
});

test('a job must start for the jobs that GitHub would skip along with it', () => {
  const suites = { unit: SUITE, e2e: { job: 'e2e' } };
  const needed = (others) => neededBy(found({ steps: [RUN] }, {}, others), 'unit', suites);
  expect(needed({ report: { needs: ['unit'], if: 'always()' } })).toEqual([]);
  expect(needed({ e2e: { needs: 'unit' } })).toEqual(['e2e']);
  expect(needed({ deploy: { needs: 'unit' } })).toBe(true);
  expect(needed({ coverage: { needs: 'unit', if: "needs.plan.outputs.mode == 'full'" } })).toEqual([]);
});

test('legs that a job computes keep no passes', () => {
  const isSteady = (job) => found(job).steps.every(hasSteadyLegs);
  expect(isSteady(over(NODES, alibi('run', { if: "steps.has.outputs.any == 'true'" })))).toBe(true);
  expect(isSteady(over({ node: '${{ fromJSON(vars.NODES) }}' }, RUN))).toBe(false);
  expect(isSteady(over(NODES, alibi('run', {}, { run: 'npm test ${{ steps.flags.outputs.all }}' })))).toBe(false);
});
