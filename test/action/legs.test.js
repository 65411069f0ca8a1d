// A suite inside the user's own job, with the built action against the fake GitHub.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { WORKFLOW } from '../support/fake-rest.js';
import { Life } from '../support/life.js';
import { TRUST } from '../support/records.js';
import { scratch } from '../support/repo.js';
import { CHANGES, fatesIn, sums, SUMS } from '../support/shop.js';
import { Workflow } from '../support/workflow.js';

const CONFIG = {
  version: 1,
  checks: { unit: { type: 'unit', files: ['test/*.test.js'], job: 'unit', run: 'node --test' } },
  trust: TRUST,
};
const RUN = { command: 'run', suite: 'unit', run: 'node --test' };
const FILES = { command: 'files', suite: 'unit' };
const uses = ({ id, ...inputs }, more) => ({ id, uses: 'acme/alibi@v1', with: inputs, ...more });
const workflow = (unit) => ({ [WORKFLOW]: stringify({ on: ['push', 'pull_request'], jobs: { unit } }) });
const inTwoLegs = (...steps) => workflow({ strategy: { matrix: { leg: [1, 2] } }, steps });
const nth = (leg) => ({ matrix: { leg }, index: leg - 1, total: 2 });
const start = (change, files) => Workflow.start(change, { '.github/alibi.yml': CONFIG, ...files });
const gate = (run, result = 'success') => run.report({ unit: { result } });

test('each leg is gated: one that is lost, fails, is run again, and leaves its result in its log', async () => {
  const run = await (await start(CHANGES.harmless, inTwoLegs(uses(RUN)))).plan();
  const first = await run.leg(RUN, nth(1));
  expect(first, first.log).toMatchObject({ result: 'success', outputs: { mode: 'full', any: 'true' } });
  const lost = await gate(run);
  expect([lost.status, run.observation.trial]).toEqual([1, false]);
  expect(lost.log).toContain('The job unit (another leg) left no usable result.');

  run.rerunFailed();
  expect((await run.leg({ ...RUN, run: 'node --test; exit 3' }, nth(2))).result).toBe('failure');
  expect((await gate(run, 'failure')).log).toContain('unit (2)');

  run.rerunFailed().github.fail(/CreateArtifact/, { status: 403, times: 1 });
  expect((await run.leg(RUN, nth(2))).log).toContain('alibi-result: ');
  const ended = await gate(run);
  expect(ended.status, ended.log).toBe(0);
  expect(run.observation.jobs.map(({ name, status }) => `${name} ${status}`).sort()).toEqual([
    'unit (1) passed',
    'unit (2) passed',
  ]);
});

test('a targeted run leaves tests out of the command, and an idle shard ends before its checkout', async () => {
  const sharded = (inputs, leg = '${{ matrix.leg }}') => ({ ...inputs, shard: `${leg}/2` });
  const has = { ...FILES, id: 'has' };
  const files = inTwoLegs(uses(sharded(has)), uses(sharded(RUN), { if: "steps.has.outputs.any == 'true'" }));
  const run = await (await Life.trusted(CONFIG, files)).pull();
  const idle = await run.leg(sharded(has, 1), { ...nth(1), workspace: scratch() });
  expect(idle, idle.log).toMatchObject({ result: 'success', outputs: { any: 'false', mode: 'targeted' } });
  const busy = await run.leg([sharded(has, 2), sharded(RUN, 2)], nth(2));
  expect(busy, busy.log).toMatchObject({ result: 'success', outputs: { any: 'true', mode: 'targeted' } });
  expect(busy.log).not.toContain('reads the cart');
  const ended = await gate(run);
  expect([ended.status, run.observation.executed], ended.log).toEqual([0, ['unit:test/search.test.js']]);
});

test('a skipped suite starts no command, but for one that does more than test', async () => {
  const life = await Life.trusted(CONFIG, { ...inTwoLegs(uses(RUN)), 'src/spare.js': '' });
  const run = await life.pull({ 'src/spare.js': 'export const spare = 1;\n' });
  const step = { ...RUN, run: 'echo "linted in $ALIBI_MODE mode" && node --test' };
  const idle = await run.leg(step, nth(1));
  expect(idle).toMatchObject({ result: 'success', log: expect.not.stringContaining('linted') });
  const { result, log, outputs } = await run.leg({ ...step, always: 'true' }, nth(2));
  expect([result, outputs], log).toEqual(['success', { any: 'false', mode: 'targeted' }]);
  expect([log.includes('linted in targeted mode'), log.includes('reads the cart')], log).toEqual([true, false]);
  expect((await gate(run)).status).toBe(0);
});

test('a skipped suite of packages starts no command that takes them, even with `always`', async () => {
  const step = { ...RUN, suite: 'built', run: 'echo "built $((1 + 1))" {path}', always: 'true' };
  const built = { type: 'build', each: 'package', job: 'built', run: 'echo {path}' };
  const life = await Life.trusted(
    { ...CONFIG, checks: { unit: { ...CONFIG.checks.unit, job: undefined }, built } },
    {
      [WORKFLOW]: stringify({ on: ['push', 'pull_request'], jobs: { built: { steps: [uses(step)] } } }),
      'package.json': { type: 'module', workspaces: ['packages/*'] },
      'packages/one/package.json': { name: 'one' },
    },
  );
  const { result, log, outputs } = await (await life.pull()).leg(step, { job: 'built' });
  expect([result, outputs], log).toEqual(['success', { any: 'false', mode: 'targeted' }]);
  expect(log).not.toContain('built 2');
});

test('a check is skipped for its passes only when each leg has one', async () => {
  const life = await Life.trusted(CONFIG, { ...SUMS, ...inTwoLegs(uses(RUN)) });
  const finish = async (run, between) => {
    await run.leg(RUN, nth(1));
    between?.();
    await run.leg(RUN, nth(2));
    const ended = await gate(run);
    expect(ended.status, ended.log).toBe(0);
    life.github.mend();
    life.github.runs.get(run.id).conclusion = 'success';
  };
  const fates = (run) => fatesIn(JSON.parse(run.plannedFiles['plan.json']));
  const edit = sums({ add: 'b + a' });
  await finish(await life.push());
  const first = await life.pull(edit);
  expect(fates(first)).toEqual({ add: 'runs', times: 'footprint-unchanged' });
  await finish(first, () => life.github.fail(/PUT .*-of-unit\./, { status: 403 }));
  const second = await life.pull(edit, { number: first.number });
  expect(fates(second)).toEqual({ add: 'runs', times: 'footprint-unchanged' });
}, 180_000);

test('`files` gives the list from the working directory, and records how the steps ended', async () => {
  const unit = { defaults: { run: { 'working-directory': 'test' } }, steps: [uses(FILES)] };
  const odd = { "test/it's $odd.test.js": "import '../src/search.js';\n" };
  const run = await (await start(CHANGES.harmless, { ...workflow(unit), ...odd })).plan();
  const early = await run.leg(FILES, { workspace: scratch() });
  expect([early.result, early.log]).toEqual(['failure', expect.stringContaining('Put this step after the checkout')]);

  const { outputs } = await run.leg([FILES, () => true]);
  const listed = readFileSync(outputs['files-path'], 'utf8');
  expect(listed.split('\n').slice(0, 3)).toEqual(['cart.test.js', 'hidden.test.js', "it's $odd.test.js"]);
  expect(spawnSync('sh', ['-c', `printf '%s\\n' ${outputs.files}`], { encoding: 'utf8' }).stdout).toBe(listed);
  expect([(await gate(run)).status, run.observation.executed.length]).toEqual([0, 6]);
});

test('calls of a reusable workflow each report, and one may fail as the workflow allows', async () => {
  const called = { on: { workflow_call: {} }, jobs: { test: { steps: [uses(RUN, { 'continue-on-error': true })] } } };
  const run = await start(CHANGES.harmless, {
    ...workflow({ strategy: { matrix: { leg: [1, 2] } }, uses: './.github/workflows/test.yml' }),
    '.github/workflows/test.yml': stringify(called),
  });
  await run.plan();
  await run.leg(RUN, { job: 'test' });
  await run.leg({ ...RUN, run: 'exit 1' }, { job: 'test' });
  const ended = await gate(run);
  expect(ended.status, ended.log).toBe(0);
  expect(run.observation.jobs.map(({ status }) => status)).toEqual(['passed', 'tolerated']);
});

test('with no plan, or a damaged one, the command runs whole, as a `run:` step would', async () => {
  const unit = { defaults: { run: { shell: 'bash', 'working-directory': 'test' } }, steps: [uses(RUN)] };
  const run = await start({ '.github/alibi.yml': 'checks: [' }, workflow(unit));
  const script = 'echo "in ${PWD##*/}, $(env | grep -c ^INPUT_) inputs"\nfalse | cat';
  const plain = await run.leg({ ...RUN, run: script });
  expect(plain).toMatchObject({ result: 'failure', outputs: { mode: 'full', any: 'true' } });
  expect(plain.log).toContain('in test, 0 inputs');

  const listed = { ...RUN, run: 'echo got {files}' };
  const damaged = await (await start(CHANGES.harmless, workflow({ steps: [uses(listed)] }))).plan();
  damaged.github.replaceFiles('alibi-plan-1', { 'plan.json': '{' });
  const { log, result } = await damaged.leg(listed);
  expect([result, log], log).toEqual(['success', expect.stringMatching(/^got( test\/\w+\.test\.js){5}$/m)]);
  expect(log).toContain('All of unit runs.');
});
