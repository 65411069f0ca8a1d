// Passes between the runs of a workflow, with the built action against the fake GitHub.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { readPasses } from '../../../src/core/passes/document.js';
import { passesArtifact } from '../../../src/store/artifact-names.js';
import { runAction } from '../../support/action.js';
import { WORKFLOW } from '../../support/fake-rest.js';
import { CONFIG, Life } from '../../support/life.js';
import { workflowsIn } from '../../support/manual.js';
import { fatesIn, sums, SUMS } from '../../support/shop.js';

vi.setConfig({ testTimeout: 300_000 });

const DEFAULT = passesArtifact(WORKFLOW);
const [ADD, TIMES] = ['add', 'times'].map((name) => `unit:test/${name}.test.js`);
const EDIT = sums({ add: 'b + a' });

const fates = (run) => fatesIn(JSON.parse(run.plannedFiles['plan.json']));
const namesOf = ({ github, id }) =>
  github.artifacts.filter(({ run, name }) => run === id && name.startsWith('alibi-passes')).map(({ name }) => name);

function storeOf({ github, id, number }) {
  const text = github.files(passesArtifact(WORKFLOW, number), id)['passes.json'];
  const { jobs, failures } = readPasses(text, new Date().toISOString()).value.passes;
  return { passed: jobs.flatMap(({ passes }) => [...passes.keys()]), failed: [...failures.keys()] };
}

async function recorded() {
  const life = await Life.trusted(CONFIG, SUMS);
  return [life, await (await life.push()).finish()];
}

test('passes go from the default branch to a pull request, and from push to push, until a failure', async () => {
  const [life, push] = await recorded();
  expect(namesOf(push)).toEqual([DEFAULT]);
  expect(storeOf(push).passed).toEqual([ADD, TIMES]);

  life.github.restCalls = [];
  const first = await life.pull(EDIT);
  expect(life.github.restCalls.length).toBeLessThanOrEqual(25);
  expect([first.outputs.mode, fates(first)]).toEqual(['targeted', { add: 'runs', times: 'footprint-unchanged' }]);
  await first.run();
  // The newer push plans before the cancelled run's report has merged anything.
  const more = {
    ...EDIT,
    'src/search.js': 'export const search = () => [];\n',
    'test/times.test.js': `${SUMS['test/times.test.js']}import '../src/search.js';\n`,
  };
  const { number } = first;
  const second = await life.pull(more, { number });
  expect(fates(second)).toEqual({ add: 'passed-before', times: 'runs' });
  await second.finish();
  expect([second.reported.status, storeOf(second).passed]).toEqual([0, [TIMES, ADD]]);

  const third = await life.pull(more, { number });
  expect([third.outputs.any, fates(third)]).toEqual(['false', { add: 'passed-before', times: 'passed-before' }]);
  expect((await third.finish()).reported.status).toBe(0);
  expect(storeOf(third).passed).toEqual([TIMES, ADD]);
  expect(fates(await life.pull(more, { number, inputs: { fresh: 'true' } }))).toEqual({ add: 'runs', times: 'runs' });

  // A re-run of the older run fails, and then passes.
  life.repo.git('checkout', '-q', '--detach', second.event.sha);
  life.repo.write(sums({ times: '0' }));
  await second.rerunFailed().finish();
  life.repo.git('checkout', '-q', '.');
  await second.rerunFailed().finish();
  expect([second.reported.status, storeOf(second).failed]).toEqual([0, [TIMES]]);
  const last = await life.pull(more, { number });
  expect(fates(last)).toEqual({ add: 'passed-before', times: 'runs' });
  await (await last.rerunAll().plan()).finish();
  expect(storeOf(last).failed).toEqual([ADD, TIMES]);
});

test('the comment names the new functions that no test ran, which the plan could not know', async () => {
  const [life] = await recorded();
  const run = await life.pull({
    'src/sums.js': `${SUMS['src/sums.js']}export const half = (a) => a / 2;\nexport const twice = (a) => a * 2;\n`,
    'test/half.test.js': `${SUMS['test/add.test.js']}import { half } from '../src/sums.js';\nhalf(1);\n`,
  });
  expect(run.planned.summary).not.toContain('No test r');
  await run.finish();
  expect(life.github.comments.at(-1).body).toContain(
    '**No test runs 1 changed function**\n\n- `twice` in `src/sums.js:9`\n',
  );
});

test('a job leaves passes only for the tree that it ran, and only if no later step failed', async () => {
  const [life] = await recorded();
  const both = sums({ add: 'b + a', times: 'b * a' });
  const run = await life.pull(both);
  const inputs = { command: 'run' };
  const main = await runAction({ ...run.step(inputs), matrix: run.row });
  await run.post(main, inputs, { matrix: run.row, jobStatus: 'failure' });
  expect(namesOf(run)).toEqual([]);

  const dirty = await life.pull(both);
  life.repo.write(sums());
  await dirty.run();
  life.repo.git('checkout', '-q', '.');
  expect([dirty.result, namesOf(dirty)]).toEqual(['success', []]);

  const partly = await life.pull(sums({ add: 'b + a', times: '0' }));
  life.repo.write({ 'left-by-a-step.txt': '' });
  await partly.finish();
  life.repo.write({ 'left-by-a-step.txt': null });
  expect(storeOf(partly)).toEqual({ passed: [ADD], failed: [TIMES] });
  const mended = await life.pull(both, { number: partly.number });
  expect(fates(mended)).toEqual({ add: 'footprint-unchanged', times: 'runs' });

  life.github.fail(/PUT .*alibi-passes/, { status: 403 });
  await mended.finish();
  expect([mended.result, mended.reported.status, namesOf(mended)]).toEqual(['success', 0, []]);
  life.github.mend();

  life.github.replaceFiles(DEFAULT, { 'passes.json': '{}' });
  const damaged = await life.pull(EDIT);
  expect([damaged.outputs.mode, fates(damaged)]).toEqual(['targeted', { add: 'runs', times: 'runs' }]);
  expect(damaged.planned.log.match(/::warning::.*/g)).toEqual([expect.stringContaining('without earlier passes')]);
});

test('in the shadow stage all runs, and a failure of what passed before is a miss', async () => {
  const flag = "import { existsSync } from 'node:fs';\nif (process.env.GITHUB_RUN_ID === '1001') throw existsSync;\n";
  const life = await Life.start(
    { ...CONFIG, trust: undefined },
    { ...SUMS, 'test/add.test.js': SUMS['test/add.test.js'] + flag },
  );
  const first = await (await life.pull(EDIT)).finish();
  const second = await (await life.pull(EDIT, { number: first.number })).finish();
  expect(fates(second)).toEqual({ add: 'passed-before', times: 'passed-before' });
  expect(second.observation).toMatchObject({ mode: 'full', executed: [ADD, TIMES], outcome: 'SELECTION_MISS' });
  expect(second.reported.status).toBe(1);

  const fork = await (await life.pull(EDIT, { fork: true })).finish();
  expect(namesOf(fork)).toEqual([]);
});

test('a check that a last push skipped as passed before is a merged skip', async () => {
  const flag = "if (process.env.GITHUB_EVENT_NAME === 'push' && add(1, 0) !== 1) throw 1;\n";
  const life = await Life.trusted(CONFIG, { ...SUMS, 'test/add.test.js': SUMS['test/add.test.js'] + flag });
  await (await life.push()).finish();
  const change = sums({ add: 'a + 3' });
  const { number } = await (await life.pull(change)).finish();
  expect(fates(await (await life.pull(change, { number })).finish()).add).toBe('passed-before');
  const merged = await (await life.push(change)).finish();
  expect(fates(merged).add).toBe('runs');
  expect(merged.observation.outcome).toBe('SELECTION_MISS');
});

test('`job:` suites pass by `needs` or by `record`, unless the job altered a file', async () => {
  const checks = {
    unit: { type: 'unit', files: ['test/*.test.js'], job: 'unit' },
    lint: { type: 'lint', inputs: ['src/**'], job: 'lint' },
  };
  const life = await Life.start({ version: 1, checks }, { ...SUMS, [WORKFLOW]: workflowsIn('docs/action.md')[0] });
  const finish = async (run, steps) => {
    const inputs = { command: 'record', suite: 'unit' };
    const main = await runAction(run.step(inputs));
    life.repo.write(steps);
    await run.post(main, inputs);
    life.repo.git('checkout', '-q', '.');
    await run.report({ unit: { result: 'success' }, lint: { result: 'success' } });
    return run;
  };
  const { number } = await finish(await life.pull(EDIT), sums());
  const second = await finish(await life.pull(EDIT, { number }), {});
  expect(fates(second)).toEqual({ add: 'runs', times: 'runs', lint: 'passed-before' });
  expect(namesOf(second)).toEqual([passesArtifact(WORKFLOW, number)]);
  const third = await life.pull({ ...EDIT, 'src/search.js': '' }, { number });
  expect(fates(third)).toEqual({ add: 'passed-before', times: 'passed-before', lint: 'runs' });
});

test('a shallow checkout fetches the earlier versions that the remote still has', async () => {
  const [life] = await recorded();
  const first = await (await life.pull({ ...sums({ add: 'b + a' }), 'src/search.js': '// one\n' })).finish();
  const lost = life.repo.git('rev-parse', 'HEAD:src/search.js');
  const second = await life.pull({ ...sums({ add: 'b + a', times: 'b * a' }) }, { number: first.number });
  rmSync(join(life.repo.root, '.git/objects', lost.slice(0, 2), lost.slice(2)));
  const clone = life.repo.shallowCheckout('refs/pull/7/merge');
  const again = Object.assign(life.workflow(second.event), { workspace: clone.root });
  expect(fates(await again.plan())).toEqual({ add: 'footprint-unchanged', times: 'runs' });
  expect(clone.git('config', '--list')).not.toContain('promisor');
});
