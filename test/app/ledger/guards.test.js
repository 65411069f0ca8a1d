// Guards, through the built action. No class here has any evidence.
import { expect, test, vi } from 'vitest';
import { CONFIG, Life } from '../../support/life.js';
import { CHANGES } from '../../support/shop.js';

vi.setConfig({ testTimeout: 300_000 });

const HIDDEN = 'unit:test/hidden.test.js';
const SEARCH = 'unit:test/search.test.js';
const note = (name) => ({ [`test/${name}.md`]: 'A note\n' });
// A footprint would show the hidden dependency.
const behind = (guard) => ({ ...CONFIG, footprints: false, trust: { ...CONFIG.trust, guard } });

/** With a ledger that holds the record of an entry of the queue, as left by a run of `origin`. */
async function withQueue(origin = { event: 'merge_group', branch: 'gh-readonly-queue/main/pr-1-base' }) {
  const life = await Life.start(behind('merge-queue'));
  life.addTrials(1, { scope: undefined, trial: false, guard: { name: 'merge-queue', base: life.main } }, origin);
  await life.update();
  return life;
}

test('behind a merge queue, pull requests skip once it has run, and until changes are merged past it', async () => {
  const life = await Life.start({ ...CONFIG, footprints: false });
  await life.update();
  const setting = await life.pull({ '.github/alibi.yml': behind('merge-queue'), ...CHANGES.harmless });
  expect([setting.outputs.mode, setting.snapshot.guard]).toEqual(['full', undefined]);
  life.repo.git('checkout', '-q', 'main');
  life.repo.commit({ '.github/alibi.yml': behind('merge-queue') });

  const early = await life.pull();
  expect([early.outputs.mode, early.snapshot.guard.lapse]).toEqual(['full', 'not-seen']);
  expect(early.why).toContain('the ledger shows no run of the merge queue');
  const entry = await life.enqueue(early);
  expect(entry.outputs.mode).toBe('full');
  await entry.finish();

  // No update has seen that entry.
  const skipping = await (await life.pull()).finish();
  expect([skipping.reported.status, skipping.observation.executed]).toEqual([0, [SEARCH]]);
  expect(skipping.snapshot.readiness).toMatchObject([{ id: 'app', ready: false, allowedBy: 'merge-queue' }]);
  expect(skipping.why).toContain('the merge queue runs everything before a change is merged');
  expect(life.github.comments.at(-1).body).toContain('may skip by its guard');
  expect((await life.pull(CHANGES.harmless, { audited: true })).outputs.mode).toBe('full');

  life.repo.git('checkout', '-q', 'main');
  for (const name of ['a', 'b', 'c']) life.repo.commit(note(name));
  expect((await life.pull()).outputs.mode).toBe('targeted');
  await life.push(note('d'));
  const late = await life.pull();
  expect([late.outputs.mode, late.snapshot.guard.lapse]).toEqual(['full', 'behind']);
});

test("an entry that fails and never merges shows its pull request's miss, and the entry behind it none", async () => {
  const life = await withQueue();
  const wrong = await (await life.pull(CHANGES.hidden)).finish();
  const innocent = await (await life.pull(CHANGES.harmless)).finish();
  expect([wrong, innocent].map(({ outputs, reported }) => [outputs.mode, reported.status])).toEqual([
    ['targeted', 0],
    ['targeted', 0],
  ]);
  const first = await (await life.enqueue(wrong)).finish();
  expect([first.reported.status, first.observation.outcome]).toEqual([1, 'SELECTION_MISS']);
  await (await life.enqueue(innocent, first)).finish();

  const next = await life.pull();
  expect([next.outputs.mode, next.reasons]).toEqual(['full', expect.arrayContaining(['miss-open'])]);
  expect(next.why).toContain('no guard makes up for miss-open');
  await life.update();
  expect(life.summary.misses.map(({ data }) => [data.commit, data.checks])).toEqual([[first.event.sha, [HIDDEN]]]);
});

test.each([
  ['from its record', () => {}],
  ['from its plan, where the record is lost', ({ github }) => github.fail(/CreateArtifact/, { status: 403, times: 9 })],
])('the queue learns what a pull request skipped %s, though its own plan selects that', async (_, trouble) => {
  const life = await withQueue();
  const wrong = await (await life.pull(CHANGES.hidden)).run();
  trouble(life);
  await wrong.conclude();
  life.github.mend();
  // From here on, a plan of the same change selects the test.
  const boundaries = [{ in: 'test/hidden.test.js', reaches: ['src/cart.js'], why: 'reads the cart' }];
  life.repo.git('checkout', '-q', 'main');
  life.repo.commit({ '.github/alibi.yml': { ...behind('merge-queue'), boundaries } });
  const entry = await (await life.enqueue(wrong)).finish();
  expect(JSON.parse(entry.outputs.selected)).toContain(HIDDEN);
  expect(entry.observation.outcome).toBe('SELECTION_MISS');
});

test("a pull request's record cannot pass for the queue's", async () => {
  const life = await withQueue({ event: 'pull_request', branch: 'gh-readonly-queue/main/pr-1-base' });
  expect((await life.pull()).snapshot.guard.lapse).toBe('not-seen');
});

test('behind the default branch, a cancelled push changes nothing, and a wrong skip that turns it red ends skipping', async () => {
  const life = await Life.start(behind('default-branch'));
  await (await life.update()).finish();
  expect((await life.pull()).snapshot.guard.lapse).toBe('not-seen');
  await (await life.push(note('a'))).finish();
  await (await life.push(note('b'))).conclude('cancelled');
  const running = await life.push(note('c'));
  const wrong = await (await life.pull(CHANGES.hidden)).finish();
  expect([wrong.outputs.mode, wrong.reported.status]).toEqual(['targeted', 0]);
  expect(wrong.snapshot.readiness).toMatchObject([{ allowedBy: 'default-branch' }]);
  await running.conclude('cancelled');

  const merged = await (await life.push(CHANGES.hidden)).finish();
  expect([merged.outputs.mode, merged.observation.outcome]).toEqual(['full', 'SELECTION_MISS']);
  expect((await life.pull()).outputs.mode).toBe('full');
});

test('a default branch that was never green is measured from its last whole run, past a push that had none', async () => {
  const life = await Life.start(behind('default-branch'));
  const commit = life.main;
  const run = { scope: 'branch/main', onDefault: true, commit, failed: [SEARCH], guard: { name: 'default-branch' } };
  life.addTrials(1, run, { event: 'push', branch: 'main' });
  life.repo.commit(CHANGES.hidden);
  const { plannedFiles, snapshot } = await life.push(note('a'));
  expect([JSON.parse(plannedFiles['plan.json']).change.base, snapshot.baseVerified]).toEqual([commit, false]);
});

test('a job with a step that only pull requests run is not skipped behind the guard', async () => {
  const job = (condition) => ({ needs: 'plan', steps: [{ run: 'true', if: condition }] });
  const suite = (name) => ({ type: 'lint', inputs: ['src/cart.js'], job: name });
  const config = behind('default-branch');
  const life = await Life.start(
    { ...config, checks: { ...config.checks, titles: suite('titles'), style: suite('style') } },
    {
      '.github/workflows/ci.yml': {
        on: ['push', 'pull_request'],
        jobs: {
          plan: { steps: [{ uses: 'acme/alibi@v1' }] },
          titles: job("github.event_name == 'pull_request'"),
          style: job("github.event_name != 'schedule'"),
        },
      },
    },
  );
  const push = await (await life.push(note('a'))).run();
  const passed = { result: 'success' };
  await push.report({ checks: passed, titles: passed, style: passed });
  const { outputs, why } = await life.pull();
  expect([outputs.mode, JSON.parse(outputs.run)]).toEqual(['targeted', { style: false, titles: true, unit: true }]);
  expect(why).toContain("All of titles runs, since the guard's runs leave out steps of it");
});
