// Alibi's step in a job of one's own, several and reusable workflows, and guards.
import { describe, expect, test } from 'vitest';
import { stringify } from 'yaml';
import { DAILY_PATH, dailyWorkflowTemplate } from '../../../src/render/templates/daily-workflow.js';
import { skippable } from '../../support/init.js';
import { twoTests } from '../../support/projects.js';
import { Repo } from '../../support/repo.js';
import { cure, findings, paste } from './support.js';

const uses = 'acme/alibi@v1';
const permissions = { contents: 'read', actions: 'read', 'pull-requests': 'write' };
const FOR_PULLS = "github.event_name == 'pull_request'";

const workflowFor = (suite, gate) => ({
  on: { push: {}, pull_request: {}, workflow_dispatch: {} },
  permissions,
  jobs: {
    plan: { outputs: { run: '${{ steps.alibi.outputs.run }}' }, steps: [{ id: 'alibi', uses }] },
    test: {
      needs: 'plan',
      if: `fromJSON(needs.plan.outputs.run).${suite}`,
      strategy: { 'fail-fast': false, matrix: { node: [20, 24] } },
      steps: [{ uses: 'actions/checkout@v7' }, { uses, with: { command: 'run', suite, run: 'npm test' } }],
    },
    [gate]: {
      needs: ['plan', 'test'],
      if: 'always()',
      steps: [{ uses, with: { command: 'report', needs: '${{ toJSON(needs) }}' } }],
    },
  },
});

/** Two workflows, each with a suite in a job of its own, after `edit`. */
function edited(edit) {
  const suite = (workflow) => ({ type: 'unit', files: ['**/*.test.js'], run: 'node --test', job: 'test', workflow });
  const config = { version: 1, checks: { unit: suite('ci.yml'), slow: suite('slow.yml') } };
  const files = { ci: workflowFor('unit', 'report'), slow: workflowFor('slow', 'slow-report') };
  edit({ ...files, ...files.ci.jobs, ...config.checks, config, files });
  const written = Object.entries(files).map(([name, data]) => [`.github/workflows/${name}.yml`, stringify(data)]);
  const daily = { [DAILY_PATH]: dailyWorkflowTemplate('ci.yml') };
  return Repo.with({ ...twoTests, '.github/alibi.yml': stringify(config), ...daily, ...Object.fromEntries(written) });
}

const inWorkflows = async (repo) => (await findings(repo)).filter(({ area }) => area === 'workflow');
const secondOf = ({ files }) => files.slow;

/** The tests of ci.yml move into a file that it calls. */
function callTests({ ci, test: job, files }) {
  const { needs, if: condition, ...inner } = job;
  inner.steps[1].with.suite = '${{ inputs.suite }}';
  files.tests = { on: { workflow_call: { inputs: { suite: {} } } }, jobs: { inner } };
  ci.jobs.test = { needs, if: condition, uses: './.github/workflows/tests.yml', with: { suite: 'unit' } };
}

/** All of its jobs do. */
function callAll({ ci, files }) {
  files.all = { on: 'workflow_call', jobs: ci.jobs };
  ci.jobs = { all: { uses: './.github/workflows/all.yml' } };
}

const both =
  (...edits) =>
  (parts) =>
    edits.forEach((edit) => edit(parts));
const behind = (guard, more) => (parts) => (parts.config.trust = { guard, ...more });
/** The plan and the gate both go by an earlier job. */
const asking =
  (condition) =>
  ({ ci, plan, report }) => {
    ci.jobs.scope = { steps: [{ run: 'true' }] };
    Object.assign(plan, { needs: 'scope', if: "needs.scope.outputs.code == 'true'" });
    Object.assign(report, { needs: [...report.needs, 'scope'], if: `always() && (${plan.if}${condition})` });
  };
const queued = ({ files }) => Object.values(files).forEach(({ on }) => (on.merge_group = {}));

test.each([
  ['two workflows, of which one has a daily run', () => {}],
  ['tests in a called workflow', callTests],
  ['the condition that init writes', ({ test: job }) => (job.if = skippable('unit'))],
  ['a called workflow that plans and gates', callAll],
  ['a suite that names the called file', both(callAll, ({ unit }) => (unit.workflow = 'all.yml'))],
  [
    'a caller for pushes beside one for pull requests',
    both(callAll, ({ ci, unit, files }) => {
      unit.workflow = 'all.yml';
      files.pulls = { ...ci, on: 'pull_request' };
      delete ci.on.pull_request;
    }),
  ],
  ['a gate that goes by a job before the plan', asking(" || needs.scope.result == 'failure'")],
  ['a queue that starts both', both(behind('merge-queue'), queued)],
  [
    'coverage of full runs only',
    ({ test: job }) => job.steps.push({ uses: 'codecov/codecov-action@v5', if: "steps.t.outputs.mode == 'full'" }),
  ],
  [
    "a pull request's step that has a twin for the guard",
    both(behind('default-branch'), ({ test: { steps } }) => {
      steps.push({ ...steps[1], if: "github.event_name == 'push'" });
      steps[1].if = FOR_PULLS;
    }),
  ],
])('%s is no finding', async (_, edit) => {
  expect(await inWorkflows(edited(edit))).toEqual([]);
});

test.each([
  [
    'unplanned-suite',
    'has no slow.yaml',
    ({ config, files }) => delete files.slow && (config.checks.slow.workflow = 'slow.yaml'),
  ],
  [
    'unknown-suite',
    'names the suite slow, which slow.yml plans',
    ({ test: job }) => job.steps.push({ uses, with: { command: 'files', suite: 'slow' } }),
  ],
  ['unknown-suite', 'asks for the suite units, which the config lacks', ({ test: job }) => (job.if += 's')],
  [
    'unknown-suite',
    'asks for the suite old, which the config lacks',
    ({ test: job }) => (job.if = skippable('unit', 'old')),
  ],
  [
    'unknown-suite',
    'asks for the suite slow, which slow.yml plans',
    ({ test: job }) => (job.if += " || fromJSON(needs.plan.outputs.run)['slow']"),
  ],
  [
    'wrong-job',
    'the job again runs the suite unit',
    ({ ci, test: job, report }) => (ci.jobs.again = job) && report.needs.push('again'),
  ],
  ['no-step', 'no step for the suite unit', ({ test: job }) => (job.steps[1] = { run: 'npm test' })],
  ['no-pull-request-run', 'none runs the suite slow', (parts) => delete secondOf(parts).on.pull_request],
  ['partial-coverage', 'the job test reads', ({ test: job }) => job.steps.push({ run: 'coverage report' })],
  [
    'partial-coverage',
    'the job sum reads',
    ({ ci }) =>
      (ci.jobs.sum = { needs: 'test', steps: [{ uses: 'actions/download-artifact@v8' }, { run: 'coverage combine' }] }),
  ],
  [
    'repeated-step',
    'plan more than once, in the matrix of plan',
    ({ plan }) => (plan.strategy = { matrix: { a: [1, 2] } }),
  ],
  ['paths-filter', 'ci.yml', both(callAll, ({ ci }) => (ci.on.push.paths = ['src/**']))],
  [
    'idle-guard',
    'slow.yml: the merge queue does not start it',
    both(behind('merge-queue'), ({ ci }) => (ci.on.merge_group = {})),
  ],
  [
    'unguarded-step',
    'leave out `npm test`',
    both(behind('default-branch'), ({ test: job }) => (job.steps[1].if = FOR_PULLS)),
  ],
])('%s: %s', async (code, words, edit) => {
  expect(await inWorkflows(edited(edit))).toMatchObject([{ code, title: expect.stringContaining(words) }]);
});

describe('its entry cures', () => {
  test.each([
    ['no-plan-needed', 'a job that starts at once', ({ test: job }) => delete job.needs && delete job.if],
    [
      'fail-fast',
      'in a called workflow',
      both(callTests, ({ files }) => delete files.tests.jobs.inner.strategy['fail-fast']),
    ],
    ['gate-not-always', 'a job before the plan may fail', asking('')],
    [
      'gate-not-always',
      'it asks the tests',
      asking(" || needs.scope.result == 'failure') && (needs.test.result != ''"),
    ],
    ['gate-needs', 'a job that calls the tests', both(callTests, ({ report }) => (report.needs = ['plan']))],
    ['gate-name', 'two gates alike', ({ files }) => (files.slow = workflowFor('slow', 'report'))],
    ['missing-permission', 'of a caller', both(callAll, ({ ci }) => (ci.permissions = { contents: 'read' }))],
    [
      'no-gate',
      'nor in the called file',
      both(
        callAll,
        ({ files }) => delete files.all.jobs.report,
        ({ unit }) => delete unit.job,
      ),
    ],
    ['no-default-branch-run', 'of the second workflow', (parts) => delete secondOf(parts).on.push],
    ['idle-guard', 'no queue', both(behind('merge-queue'), ({ ci }) => (ci.on.merge_group = {}))],
  ])('%s: %s', async (code, _, edit) => {
    const repo = edited(edit);
    const found = (await inWorkflows(repo)).filter((finding) => finding.code === code);
    expect(found).toMatchObject([{ severity: 'fault' }]);
    paste(repo, found[0]);
    expect(await findings(repo, code)).toEqual([]);
  });
});

test('two called workflows that each plan and gate are one too many', async () => {
  const repo = edited(both(callAll, ({ ci }) => (ci.jobs.again = ci.jobs.all)));
  expect((await findings(repo, 'repeated-step')).map(({ title }) => /would (\w+)/.exec(title)[1])).toEqual([
    'plan',
    'report',
  ]);
});

test('a guard whose runs may skip is a fault', async () => {
  const repo = edited(behind('default-branch', { 'always-full': ['fork'] }));
  expect(await findings(repo, 'idle-guard')).toMatchObject([
    { severity: 'fault', title: expect.stringContaining('lacks push') },
  ]);
});

test('a queue that starts every workflow is offered as the guard, and then the stage is all that holds skips back', async () => {
  const repo = edited(both(queued, ({ config }) => (config.trust = { classes: { all: { paths: ['**'] } } })));
  expect(await findings(repo, 'low-stage')).toEqual([]);
  await cure(repo, 'no-guard');
  expect((await cure(repo, 'low-stage')).title).toContain('keeps guarded classes');
});

test("the tests behind Alibi's step can be traced", async () => {
  expect(
    await findings(
      edited(() => {}),
      'no-tracer',
    ),
  ).toEqual([]);
});
