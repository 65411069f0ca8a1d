// No miss disappears: not by overlapping pushes, re-runs, failed uploads or expiry.
import { describe, expect, test, vi } from 'vitest';
import { WORKFLOW } from '../../support/fake-rest.js';
import { CONFIG, Life } from '../../support/life.js';
import { CHANGES } from '../../support/shop.js';

vi.setConfig({ testTimeout: 300_000 });

const [LEDGER, HIDDEN] = ['alibi-ledger', 'unit:test/hidden.test.js'];
const QUOTA = { status: 403, message: 'Artifact storage quota has been hit' };
const reasonsFor = async (life) => (await life.pull()).reasons;
const audit = (life) => life.pull(CHANGES.hidden, { audited: true });

function expire({ github }, isGone) {
  for (const artifact of github.artifacts) artifact.expired ||= isGone(artifact);
}

describe('a change that skipped a test and broke it, merged after an edit of that test', () => {
  async function overlapping(change = CHANGES.hidden) {
    // A footprint would show the hidden dependency.
    const life = await Life.trusted({ ...CONFIG, footprints: false });
    await (await life.push()).finish();
    const test = `${life.repo.text('test/hidden.test.js')}\n// edited\n`;
    const first = await life.push({ 'test/hidden.test.js': test });
    const pull = await life.pull(change);
    expect(pull.outputs.mode).toBe('targeted');
    return { life, first, pull };
  }

  test('is a miss of that change, which a config then repairs', async () => {
    const { life, pull } = await overlapping();
    await pull.finish();
    const second = await (await life.push(CHANGES.hidden)).finish();
    expect(second.observation).toMatchObject({
      outcome: 'SELECTION_MISS',
      predicted: { selected: expect.arrayContaining([HIDDEN]) },
    });
    expect(await reasonsFor(life)).toContain('miss-open');

    await life.configure({ ...CONFIG, policy: { inert: ['**/*.md', '**/*.txt'] } });
    expect(life.summary.misses).toMatchObject([{ data: { paths: ['src/cart.js'] } }]);
    await life.configure({
      ...CONFIG,
      boundaries: [{ in: 'test/hidden.test.js', reaches: ['src/cart.js'], why: 'reads it' }],
    });
    expect(life.summary.misses).toEqual([]);
  });

  test('is found by a scheduled run in a shallow checkout, though the pull request left no record', async () => {
    const { life, pull } = await overlapping();
    await pull.run();
    life.github.fail(/CreateArtifact/, { ...QUOTA, times: 2 });
    await pull.conclude();
    life.repo.git('checkout', '-q', 'main');
    life.repo.commit(CHANGES.hidden);
    const daily = life.daily();
    daily.workspace = life.repo.shallowCheckout('main').root;
    expect((await (await daily.plan()).finish()).observation.outcome).toBe('SELECTION_MISS');
  });

  test('is an error when the ledger cannot be read', async () => {
    const { life, pull } = await overlapping();
    await pull.finish();
    life.github.fail(/GET .*actions\/artifacts$/, { status: 403, times: 1 });
    const test = `${life.repo.text('test/hidden.test.js')}\n// again\n`;
    const { reported } = await (await life.push({ ...CHANGES.hidden, 'test/hidden.test.js': test })).finish();
    expect(reported.summary).toContain('The ledger could not be read');
    expect(await reasonsFor(life)).toEqual(['error-open']);
  });

  test('is a miss when it arrives with another path', async () => {
    const { life, pull } = await overlapping();
    await pull.finish();
    const second = await (await life.push({ ...CHANGES.hidden, 'notes.md': 'More' })).finish();
    expect(second.observation.outcome).toBe('SELECTION_MISS');
  });

  test('is none when the failure is of a test that every merged change ran', async () => {
    const { life, pull } = await overlapping(CHANGES.breaking);
    await pull.finish();
    expect((await (await life.push(CHANGES.breaking)).finish()).observation.outcome).toBe('NO_SELECTION_MISS');
  });
});

describe('re-running all jobs', () => {
  test('runs everything, and the first attempt keeps blocking until the check passes', async () => {
    const life = await Life.trusted();
    const run = await (await life.pull(CHANGES.hidden, { inputs: { full: 'true' } })).finish();
    run.rerunAll();
    expect(await reasonsFor(life)).toContain('miss-open');

    life.repo.git('checkout', '-q', run.event.sha);
    expect((await run.plan()).outputs.mode).toBe('full');
    await run.conclude('cancelled');
    expect(await reasonsFor(life)).toContain('miss-open');
    await life.update();
    expect(life.summary.misses).toHaveLength(1);
  });

  test('of a targeted run is full', async () => {
    const life = await Life.trusted();
    const run = await (await life.pull()).finish();
    expect([run.outputs.mode, (await run.rerunAll().plan()).outputs.mode]).toEqual(['targeted', 'full']);
  });
});

describe('a failed upload', () => {
  test.each([1, 2, 3])('of the last %i artifacts of an audit loses no miss', async (count) => {
    const life = await Life.trusted();
    const run = await (await audit(life)).run();
    life.github.fail(/CreateArtifact/, { ...QUOTA, times: count });
    await run.conclude();
    life.github.mend();
    expect(await reasonsFor(life)).toContain('miss-open');
    await life.update();
    expect(life.summary.misses).toHaveLength(1);
  });

  test('of the plan leaves a pull request that failed in full runs', async () => {
    const life = await Life.trusted();
    life.github.fail(/CreateArtifact/, { ...QUOTA, times: 1 });
    const { number, reported } = await (await life.pull(CHANGES.hidden)).finish();
    await life.update();
    const next = await life.pull(CHANGES.hidden, { number });
    expect([reported.status, next.outputs.mode, (await life.pull()).outputs.mode]).toEqual([1, 'full', 'targeted']);
  });
});

describe('expiry', () => {
  test('of what a ledger has updated changes nothing', async () => {
    const life = await Life.trusted();
    await (await life.pull(CHANGES.breaking)).finish();
    await life.update();
    expire(life, ({ name }) => name !== LEDGER);
    life.github.jobs = [];
    await life.update();
    expect(await reasonsFor(life)).toEqual([]);
  });

  test("of a miss that was not read is made good from the gate's log, and without that is an error", async () => {
    const life = await Life.trusted();
    const { id } = await (await audit(life)).finish();
    expire(life, ({ run }) => run === id);
    expect(await reasonsFor(life)).toContain('miss-open');
    for (const job of life.github.jobs) job.log = undefined;
    expect(await reasonsFor(life)).toEqual(['ledger-behind']);
    await life.update();
    expect(await reasonsFor(life)).toEqual(['error-open']);
  });

  test.each([
    ['a record that was planned with it', (life) => life.addTrials(1, { hadLedger: true })],
    [
      'a run of the default branch that passed',
      (life) => life.github.runs.forEach((run) => (run.conclusion = 'success')),
    ],
  ])('of every ledger is an error, as shown by %s', async (_, leave) => {
    const life = await Life.trusted();
    leave(life);
    expire(life, ({ name }) => name === LEDGER);
    expect(await reasonsFor(life)).toContain('no-ledger');
    await life.update();
    expect(await reasonsFor(life)).toEqual(['error-open']);
  });

  test.each([
    ['used Alibi', '- uses: acme/alibi@v1', 1],
    ['did not yet use it', '- run: npm test', 0],
  ])('of runs too is an error if the workflow %s so long ago', async (_, step, errors) => {
    vi.stubEnv('GIT_COMMITTER_DATE', new Date(Date.now() - 100 * 86_400_000).toISOString());
    const life = await Life.start(CONFIG, { [WORKFLOW]: step });
    vi.unstubAllEnvs();
    await life.push({ [WORKFLOW]: '- uses: acme/alibi@v2' });
    expect(life.summary.open).toHaveLength(errors);
  });

  test('comes soon for all but the records, the blockers and a few ledgers', async () => {
    const life = await Life.trusted();
    await (await life.pull()).finish();
    await life.update();
    const lasting = () => life.github.artifacts.filter(({ expires, name }) => !expires && name !== 'alibi-record');
    // A second one is the first of a new week.
    expect(new Set(lasting().map(({ name }) => name))).toEqual(new Set([LEDGER]));
    expect(life.github.latest('alibi-record').expires).toBeUndefined();
    await (await audit(life)).finish();
    await life.update();
    expect(
      lasting()
        .slice(-3)
        .map(({ name }) => name),
    ).toEqual(['alibi-observation-1', 'alibi-blocker', LEDGER]);
  });
});
