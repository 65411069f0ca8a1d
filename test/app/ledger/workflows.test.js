// Several workflows that plan, and reusable ones, through the built action.
import { expect, test, vi } from 'vitest';
import { runAction } from '../../support/action.js';
import { CONFIG, Life } from '../../support/life.js';
import { CHANGES } from '../../support/shop.js';
import { commentEvent } from '../../support/webhooks.js';

vi.setConfig({ testTimeout: 300_000 });

const HIDDEN = 'slow:test/hidden.test.js';
const SEARCH = 'unit:test/search.test.js';
const note = (name) => ({ [`test/${name}.md`]: 'A note\n' });
const planning = (on) => ({ on, jobs: { plan: { steps: [{ uses: 'acme/alibi@v1' }] } } });
const FILES = {
  '.github/workflows/ci.yml': planning(['push', 'pull_request']),
  '.github/workflows/slow.yml': planning(['push', 'pull_request']),
};

/** The hidden test and one more are in a workflow of their own. */
function split(trust, workflow = 'slow.yml') {
  const { unit } = CONFIG.checks;
  const suite = (...names) => {
    const files = names.map((name) => `test/${name}.test.js`);
    return { ...unit, files, full: unit.run.replace('{files}', files.join(' ')) };
  };
  const checks = {
    unit: { ...suite('cart', 'search', 'shipping'), workflow: 'ci.yml' },
    slow: { ...suite('hidden', 'money'), workflow },
  };
  return { ...CONFIG, footprints: false, checks, trust: { ...CONFIG.trust, ...trust } };
}

/** Ends a run of ci.yml, and makes that of slow.yml. */
async function both(life, planned) {
  const first = await (await planned).finish();
  return [first, await (await life.beside(first, 'slow.yml')).finish()];
}

async function say(life, number, body) {
  life.repo.git('checkout', '-q', 'main');
  life.github.permissions = { writer: 'write' };
  const event = commentEvent(life, number, body);
  await runAction({ github: life.github, workspace: life.repo.root, event, inputs: { command: 'bot' } });
  return life.github.comments.at(-1).body;
}

test('each workflow plans and gates its own suites, and its passing closes no failure of the other', async () => {
  const life = await Life.start(split(), FILES);
  const [fast, slow] = await both(life, life.push(CHANGES.breaking));
  expect([fast, slow].map(({ outputs, reported }) => [outputs.run, outputs.state, reported.status])).toEqual([
    ['{"unit":true}', 'SUFFICIENT_TARGETED', 1],
    ['{"slow":true}', 'SUFFICIENT_TARGETED', 0],
  ]);
  expect(slow.snapshot).toMatchObject({ workflow: 'slow.yml', elsewhere: ['unit'], hadLedger: true });
  await (await life.beside(life.daily(), 'slow.yml')).finish();
  await life.update();
  expect(life.summary.open).toMatchObject([{ topic: `alibi/check/branch/main/${SEARCH}` }]);
  // That the other workflow passed this commit does not make the failure a new one.
  const innocent = await (await life.pull(note('a'))).finish();
  expect(innocent.observation.failures).toMatchObject([{ relevance: { source: 'base' } }]);
});

test("a workflow skips by its own trials and those of all suites, and never by another's", async () => {
  const life = await Life.start(split({ 'max-miss-rate': 0.5, 'min-challenged': 0 }), FILES);
  const modes = async () => {
    const fast = await life.pull();
    return [fast.outputs.mode, (await life.beside(fast, 'slow.yml')).outputs.mode];
  };
  life.addTrials(4);
  life.addTrials(1, { suites: ['unit'], elsewhere: ['slow'] });
  await life.update();
  expect(await modes()).toEqual(['targeted', 'full']);
  const status = await say(life, 1, '/alibi status');
  expect(status).toMatch(/ci\.yml.*\| Ready[^]*slow\.yml.*\| Not ready/);
});

test("a guard holds by a workflow's own runs, a miss in one stops both, and the bot restarts both", async () => {
  const life = await Life.start(split({ guard: 'default-branch' }), FILES);
  const push = await (await life.push(note('a'))).finish();
  expect((await life.beside(await life.pull(), 'slow.yml')).snapshot.guard.lapse).toBe('not-seen');
  await (await life.beside(push, 'slow.yml')).finish();

  const runs = await both(life, life.pull(CHANGES.hidden));
  expect(runs.map(({ outputs, reported }) => [outputs.mode, reported.status])).toEqual([
    ['targeted', 0],
    ['targeted', 0],
  ]);
  const [{ number }] = runs;
  expect(life.github.comments.filter(({ issue }) => issue === number)).toHaveLength(2);

  // A second change arrives with it, so the plan of the push selects the test that the first one skipped.
  life.repo.git('checkout', '-q', 'main');
  life.repo.commit(CHANGES.hidden);
  const [, slow] = await both(
    life,
    life.push({ 'test/hidden.test.js': `${life.repo.text('test/hidden.test.js')}\n0;\n` }),
  );
  expect([JSON.parse(slow.outputs.selected), slow.observation.outcome]).toEqual([
    expect.arrayContaining([HIDDEN]),
    'SELECTION_MISS',
  ]);
  expect((await life.pull()).reasons).toContain('miss-open');

  expect(await say(life, number, '/alibi status')).toContain('The default branch runs everything');
  expect(await say(life, number, `/alibi explain ${HIDDEN}`)).toContain('is **skipped**');
  expect(await say(life, number, '/alibi full')).toMatch(/`ci.yml` are running again.*`slow.yml` are running again/);
  expect(runs.map(({ id }) => life.github.runs.get(id).attempt)).toEqual([2, 2]);
});

test('a suite that moves to a workflow of its own has no guard until that workflow has run', async () => {
  const moved = split({ guard: 'default-branch' });
  const checks = { ...moved.checks, slow: { ...moved.checks.slow, workflow: 'ci.yml' } };
  const life = await Life.start({ ...moved, checks }, FILES);
  const run = { scope: 'branch/main', onDefault: true, commit: life.main, guard: { name: 'default-branch' } };
  life.addTrials(1, run, { event: 'push', branch: 'main' });
  await (await life.configure(moved)).finish();
  const fast = await life.pull();
  const { outputs, why } = await life.beside(fast, 'slow.yml');
  expect([fast.outputs.mode, outputs.mode]).toEqual(['targeted', 'full']);
  expect(why).toContain('with this config');
});

test("what failed in a workflow's last run is selected again, however many others ran since", async () => {
  const life = await Life.start(split(), FILES);
  await life.update();
  const [{ number }, slow] = await both(life, life.pull(CHANGES.breaking));
  await (await life.beside(slow, 'slow.yml')).finish();
  expect(JSON.parse((await life.pull(note('a'), { number })).outputs.selected)).toEqual([SEARCH]);
});

test.each([
  ['.github/workflows has no slow.yaml', 'slow.yaml', {}],
  ['slow.yml has no step that plans', 'slow.yml', { '.github/workflows/slow.yml': { on: 'push', jobs: {} } }],
  ['no workflow that plans calls slow.yml', 'slow.yml', { '.github/workflows/slow.yml': planning('workflow_call') }],
])('the plan fails where %s', async (why, name, files) => {
  const life = await Life.start(split({}, name), { ...FILES, ...files });
  const { status, log } = await runAction(life.daily().step({}));
  expect([status, log]).toEqual([1, expect.stringContaining(`The suite slow would never run, since ${why}.`)]);
});

test('a workflow that no suite names plans them all', async () => {
  const life = await Life.start(split(), { ...FILES, '.github/workflows/release.yml': planning('push') });
  const { outputs, snapshot } = await life.beside(life.daily(), 'release.yml');
  expect([outputs.run, snapshot.elsewhere]).toEqual(['{"slow":true,"unit":true}', undefined]);
});

test('the callers of a reusable workflow that plans share its ledger, with no input', async () => {
  const calling = (on) => ({ on, jobs: { tests: { uses: './.github/workflows/tests.yml' } } });
  const life = await Life.start(
    { ...CONFIG, footprints: false, trust: { ...CONFIG.trust, guard: 'default-branch' } },
    {
      '.github/workflows/tests.yml': planning('workflow_call'),
      '.github/workflows/ci.yml': calling('push'),
      '.github/workflows/pulls.yml': calling('pull_request'),
    },
  );
  await (await life.push(note('a'))).finish();
  expect((await life.beside(await life.pull(), 'pulls.yml')).outputs.mode).toBe('targeted');
  expect((await life.beside(await life.pull(), 'stray.yml')).reasons).toContain('no-ledger');

  // Only the other caller's log tells of this miss.
  const merged = await (await life.push(CHANGES.hidden)).run();
  life.github.fail(/CreateArtifact/, { status: 403, times: 9 });
  await merged.conclude();
  life.github.mend();
  expect((await life.beside(await life.pull(), 'pulls.yml')).reasons).toContain('miss-open');
});
