import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { init } from '../../../src/app/init/index.js';
import { botWorkflowTemplate } from '../../../src/render/templates/bot-workflow.js';
import { DAILY_PATH, dailyWorkflowTemplate } from '../../../src/render/templates/daily-workflow.js';
import { workflowTemplate } from '../../../src/render/templates/workflow.js';
import { twoTests } from '../../support/projects.js';
import { Repo } from '../../support/repo.js';
import { findings, paste } from './support.js';

const action = 'acme/selector@v1';
const inWorkflows = async (repo) => (await findings(repo)).filter(({ area }) => area === 'workflow');

/** The workflows that `init` writes, after `edit`. */
function edited(edit, files) {
  const main = parse(workflowTemplate({ action, branch: 'main', setup: [] }));
  const bot = parse(botWorkflowTemplate({ action, name: 'Alibi', file: 'ci.yml' }));
  const others = { [DAILY_PATH]: dailyWorkflowTemplate('ci.yml') };
  edit({ ...main.jobs, main, bot, others });
  const workflows = { '.github/workflows/ci.yml': stringify(main), '.github/workflows/bot.yaml': stringify(bot) };
  return Repo.with({ ...twoTests, ...workflows, ...others, ...files });
}

const guarded = { needs: 'plan', if: 'fromJSON(needs.plan.outputs.any)', steps: [{ run: 'make' }] };
const step = (command) => ({ steps: [{ uses: action, with: { command } }] });

function perSuite({ plan, checks }) {
  plan.outputs.each = '${{ steps.alibi.outputs.matrices }}';
  checks.strategy.matrix = '${{ fromJSON(needs.plan.outputs.each).unit }}';
}

const beyondReadiness = async (repo) =>
  (await findings(repo)).filter(({ area }) => area !== 'readiness' && area !== 'footprints');

test.each([[action], ['./']])('what init writes for %s passes', async (name) => {
  const repo = Repo.with(twoTests);
  await init(repo.root, name);
  expect(await beyondReadiness(repo)).toEqual([]);
});

test("what init writes for pytest passes, though one of the runner's patterns is not in use", async () => {
  const repo = Repo.with({ 'pytest.ini': '[pytest]\n', 'tests/test_a.py': 'def test_a(): pass\n' });
  await init(repo.root, action);
  expect(await findings(repo, 'idle-glob', 'no-classes')).toEqual([]);
});

test('the placeholder for the action is pointed out in each workflow', async () => {
  const repo = Repo.with(twoTests);
  await init(repo.root, 'OWNER/alibi@v1');
  expect(await beyondReadiness(repo)).toMatchObject(Array(3).fill({ code: 'unset-action' }));
});

test('an action in the repository needs a checkout, even in the gate', async () => {
  const repo = edited(({ report }) => (report.steps[0].uses = './tools/alibi'));
  expect(await inWorkflows(repo)).toMatchObject([{ code: 'no-checkout', severity: 'fault' }]);
});

describe('its entry cures', () => {
  test.each([
    ['no-gate', 'no report', ({ main }) => delete main.jobs.report],
    ['gate-not-always', 'no condition', ({ report }) => delete report.if],
    ['gate-not-always', '!cancelled()', ({ report }) => (report.if = '${{ !cancelled() }}')],
    ['gate-not-always', 'a result', ({ report }) => (report.if = "always() && needs.plan.result == 'success'")],
    ['gate-needs', 'the matrix', ({ report }) => (report.needs = 'plan')],
    ['gate-needs', 'a guarded job', ({ main }) => (main.jobs.lint = guarded)],
    ['fail-fast', 'by default', ({ checks }) => delete checks.strategy['fail-fast']],
    ['fail-fast', 'written', ({ checks }) => (checks.strategy['fail-fast'] = true)],
    ['unguarded-matrix', 'no guard', ({ checks, plan }) => delete checks.if && delete plan.outputs.any],
    ['unguarded-matrix', 'an output not handed on', ({ plan }) => delete plan.outputs.any],
    ['unguarded-matrix', 'text as a condition', ({ checks }) => (checks.if = '${{ needs.plan.outputs.any }}')],
    ['unguarded-matrix', 'a way round', ({ checks }) => (checks.if += " || github.ref == 'x'")],
    ['unguarded-matrix', "one suite's", perSuite],
    ['missing-permission', 'plan', ({ plan }) => delete plan.permissions],
    ['missing-permission', 'none declared', ({ main, report }) => delete main.permissions && delete report.permissions],
    ['missing-permission', 'read-all', ({ report }) => (report.permissions = 'read-all')],
    ['missing-permission', 'bot', ({ bot }) => (bot.jobs.command.permissions.actions = 'read')],
    ['missing-permission', 'calibrate', ({ bot }) => (bot.jobs.calibrate = step('calibrate'))],
    ['no-default-branch-run', 'no push', ({ main }) => delete main.on.push],
    ['no-default-branch-run', 'other branches', ({ main }) => (main.on.push.branches = ['release/**', 'mai'])],
    ['no-default-branch-run', 'tags alone', ({ main }) => (main.on.push = { tags: ['v*'] })],
    ['no-schedule', 'no daily workflow', ({ others }) => delete others[DAILY_PATH]],
    ['no-schedule', "another's", ({ others }) => (others[DAILY_PATH] = dailyWorkflowTemplate('docs-ci.yml'))],
    ['no-dispatch', 'a list of events', ({ main }) => (main.on = ['push', 'pull_request'])],
  ])('%s: %s', async (code, _, edit) => {
    const repo = edited(edit);
    const found = await inWorkflows(repo);
    expect(found.map((finding) => finding.code)).toEqual([code]);
    paste(repo, found[0]);
    expect(await inWorkflows(repo)).toEqual([]);
  });
});

test.each([
  ['paths-filter', ({ main }) => (main.on.pull_request = { 'paths-ignore': ['**.md'] })],
  ['gate-input', ({ report }) => delete report.steps[0].with.needs],
  ['gate-input', ({ report }) => (report.steps[0].with['plan-job'] = 'select')],
  ['no-ledger-workflow', ({ plan }) => (plan.steps[1].with = { 'ledger-workflow': 'bot.yaml' })],
  ['no-default-branch-run', ({ main, others }) => delete others[DAILY_PATH] && (main.on = 'pull_request')],
  ['bot-trigger', ({ main, bot }) => (bot.on.workflow_run.workflows = [(main.name = 'C/C++ CI')])],
])('%s is a fault', async (code, edit) => {
  expect((await inWorkflows(edited(edit))).filter(({ severity }) => severity === 'fault')).toMatchObject([{ code }]);
});

test('a path filter is named under every event that has it', async () => {
  const filter = ({ main: { on } }) => {
    for (const event of ['pull_request', 'push']) on[event] = { ...on[event], 'paths-ignore': ['**.md'] };
  };
  const { fix } = (await inWorkflows(edited(filter))).find(({ code }) => code === 'paths-filter');
  expect(fix.advice).toContain('Remove `on.pull_request.paths-ignore` and `on.push.paths-ignore`,');
});

describe('a schedule', () => {
  const PLANNER = '.github/workflows/alibi.yml';
  const planner = (edit) => {
    const workflow = parse(workflowTemplate({ action, branch: 'main', setup: [] }));
    edit(workflow);
    return { [PLANNER]: stringify(workflow) };
  };
  const weekly = ({ on }) => (on.schedule = [{ cron: '0 4 * * 1' }]);

  test('beside the required check is to move out, with its times', async () => {
    const repo = Repo.with({ ...twoTests, ...planner(weekly) });
    expect((await init(repo.root, action)).written).not.toContain(DAILY_PATH);
    const found = await inWorkflows(repo);
    expect(found).toMatchObject([{ code: 'shared-schedule', severity: 'advice' }]);
    expect(parse(found[0].fix.entry).on).toEqual({ schedule: [{ cron: '0 4 * * 1' }] });
    paste(repo, found[0]);
    expect(await inWorkflows(repo.write(planner(() => {})))).toEqual([]);
  });

  test('that was taken out is written anew by init', async () => {
    const repo = Repo.with({ ...twoTests, ...planner(() => {}) });
    expect((await init(repo.root, action)).written).toContain(DAILY_PATH);
  });

  test('is no finding in a workflow that gates nothing', async () => {
    const nightly = (workflow) => weekly(workflow) && delete workflow.on.pull_request && delete workflow.on.merge_group;
    expect(await inWorkflows(Repo.with({ ...twoTests, ...planner(nightly) }))).toEqual([]);
  });
});

test("names in the written triggers are escaped as GitHub's patterns need", async () => {
  const main = { ...parse(workflowTemplate({ action, branch: 'c++', setup: [] })), name: '[all] C/C++ CI!' };
  const repo = Repo.with({ ...twoTests, '.github/workflows/alibi.yml': stringify(main) });
  repo.git('symbolic-ref', 'refs/remotes/origin/HEAD', 'refs/remotes/origin/c++');
  repo.git('update-ref', 'refs/remotes/origin/c++', 'HEAD');
  await init(repo.root, action);
  const bot = parse(readFileSync(join(repo.root, '.github/workflows/alibi-bot.yml'), 'utf8'));
  expect(bot.on.workflow_run.workflows).toEqual([String.raw`\[all\] C/C\+\+ CI\!`]);
  expect(main.on.push.branches).toEqual([String.raw`c\+\+`]);
  expect(await inWorkflows(repo)).toEqual([]);
});

test("a gate that cannot read its run's jobs is advised to", async () => {
  const repo = edited(({ report }) => delete report.permissions.actions);
  const found = await inWorkflows(repo);
  expect(found).toMatchObject([{ code: 'missing-permission', severity: 'advice' }]);
  paste(repo, found[0]);
  expect(await inWorkflows(repo)).toEqual([]);
});

test("a suite's job must be there, and among the gate's needs", async () => {
  const files = { '.github/alibi.json': { version: 1, checks: { unit: { type: 'unit', job: 'unit' } } } };
  expect(await inWorkflows(edited(() => {}, files))).toMatchObject([{ code: 'unknown-job' }]);
  expect(await inWorkflows(edited(({ main }) => (main.jobs.unit = {}), files))).toMatchObject([{ code: 'gate-needs' }]);
});

test.each([
  ['always() as an expression', ({ report }) => (report.if = "${{ always() && github.repository == 'a/b' }}")],
  ['write-all', ({ main, plan }) => delete plan.permissions && (main.permissions = 'write-all')],
  ['no comment', ({ report }) => delete report.permissions['pull-requests'] && (report.steps[0].with.comment = false)],
  [
    'a token of its own',
    ({ report }) => delete report.permissions && (report.steps[0].with.token = '${{ secrets.APP }}'),
  ],
  ['a job after the gate', ({ main }) => (main.jobs.deploy = { ...guarded, needs: ['plan', 'report'] })],
  ['an unrelated matrix', ({ main }) => (main.jobs.other = { strategy: { matrix: { os: ['a', 'b'] } } })],
  ['repeats in a pattern of branches', ({ main }) => (main.on.push.branches = ['m[a-z]+nx?'])],
  ['`**` inside a name of branches', ({ main }) => (main.on.push.branches = ['ma**n'])],
  ['a pattern of branches', ({ main }) => (main.on.push.branches = ['**', '!gh-pages'])],
  [
    "a suite's matrix, unless the plan skips that suite",
    (jobs) => {
      perSuite(jobs);
      jobs.plan.outputs.run = '${{ steps.alibi.outputs.run }}';
      jobs.checks.if = `\${{ !contains(needs.plan.outputs.run, '"unit":false') }}`;
    },
  ],
  ['a parsed guard', ({ checks }) => (checks.if = 'fromJSON(needs.plan.outputs.any)')],
])('%s is no finding', async (_, edit) => {
  expect(await inWorkflows(edited(edit))).toEqual([]);
});

test('other workflows are left alone, and a broken one of its own is a fault', async () => {
  const other = { '.github/workflows/a.yml': 'on: { push: { paths: [a] } }\njobs: { a: null, b: { steps: [3] } }' };
  const repo = Repo.with({ ...twoTests, ...other });
  expect(await inWorkflows(repo)).toMatchObject([{ code: 'no-workflow', severity: 'advice' }]);
  repo.write({ '.github/workflows/alibi.yml': 'jobs: [' });
  expect(await inWorkflows(repo)).toMatchObject([{ code: 'unreadable-workflow', severity: 'fault' }]);
});
