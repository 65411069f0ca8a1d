// The whole ramp, through the built action. The runs that decide are real; the green ones between are their records.
import { expect, test, vi } from 'vitest';
import { event } from '../../support/action.js';
import { CONFIG, Life } from '../../support/life.js';
import { APP } from '../../support/records.js';
import { CHANGES } from '../../support/shop.js';

vi.setConfig({ testTimeout: 300_000 });

const HIDDEN = 'unit:test/hidden.test.js';
const SEARCH = 'unit:test/search.test.js';
const commentOn = (life, { number }) => life.github.comments.find(({ issue }) => issue === number).body;

test('a repository earns trust, loses it to an audit, repairs the miss, and earns it again', async () => {
  const life = await Life.start();

  const first = await (await life.pull()).finish();
  expect(first.outputs).toMatchObject({ stage: 'shadow', mode: 'full' });
  expect(first.reasons).toEqual(['no-ledger', 'no-comparisons', 'bound-not-met', 'unchallenged']);

  life.addTrials(99);
  await life.update();
  const green = await (await life.pull(CHANGES.breaking)).finish();
  expect([green.outputs.mode, green.reasons]).toEqual(['full', ['unchallenged']]);
  expect(commentOn(life, green)).toContain(
    '| `app`, normal risk | Not ready | 101 runs, none missed | 1 run, none missed |',
  );
  expect(commentOn(life, green)).toContain('It takes 9 more challenged trials.');

  life.addTrials(9, { challenged: true });
  await life.update();
  const skipping = await (await life.pull()).finish();
  expect(skipping.outputs).toMatchObject({ stage: 'trusted-policy', mode: 'targeted' });
  expect([skipping.reported.status, skipping.observation.executed]).toEqual([0, [SEARCH]]);
  expect(skipping.snapshot.savedSeconds).toBeGreaterThan(0);
  expect(commentOn(life, skipping)).toContain('Only the selected checks run: the evidence for `app` allows it.');

  const audit = await (await life.pull(CHANGES.hidden, { audited: true })).finish();
  expect(audit.outputs).toMatchObject({ stage: 'trusted-policy', mode: 'full' });
  expect(audit.observation.outcome).toBe('SELECTION_MISS');
  expect(commentOn(life, audit)).toMatch(
    /`\/alibi dismiss \w{8} REASON`[^]*Changes to `app` run in full[^]*\| Not ready \|/,
  );

  // No update has seen the miss yet.
  const demoted = await (await life.pull()).finish();
  expect([demoted.outputs.mode, demoted.reasons]).toEqual(['full', ['miss-open']]);
  expect(commentOn(life, demoted)).toMatch(new RegExp(`Open failures \\(1\\)[^]*${HIDDEN}.*Selection miss`));

  await life.configure({ ...CONFIG, policy: { inert: ['**/*.md', '**/*.txt'] } });
  expect((await life.pull()).reasons).toEqual(['miss-open', 'drift']);

  const boundaries = [{ in: 'test/hidden.test.js', reaches: ['src/cart.js'], why: 'reads the cart' }];
  await life.configure({ ...CONFIG, boundaries, trust: { ...CONFIG.trust, 'max-miss-rate': 0.04 } });
  const repaired = await life.pull(CHANGES.hidden);
  expect(JSON.parse(repaired.outputs.selected)).toContain(HIDDEN);
  expect([repaired.outputs.mode, repaired.reasons]).toEqual(['full', ['bound-not-met', 'drift']]);
  expect(repaired.snapshot.readiness[0]).toMatchObject({ all: { trials: 112, misses: 1 } });
  expect(repaired.snapshot.readiness[0].reasons[0].detail).toContain('It takes 5 more clean trials.');

  life.addTrials(4);
  await life.update();
  expect((await life.pull()).outputs.mode).toBe('full');
  life.addTrials(1);
  await life.update();
  expect((await life.pull()).outputs.mode).toBe('targeted');

  await life.configure(CONFIG);
  expect((await life.pull()).reasons).toEqual(['miss-open']);
});

test('a label, the input, a fork, a push, and a path in no class each run in full', async () => {
  const life = await Life.trusted();
  const why = ({ outputs, plannedFiles }) => [outputs.mode, JSON.parse(plannedFiles['dispatch.json']).why];
  const full = (text) => ['full', expect.stringContaining(text)];
  const number = life.number();
  life.github.pulls.set(number, { labels: ['alibi:full'] });
  expect(why(await life.pull(CHANGES.harmless, { number }))).toEqual(full('the label alibi:full'));
  expect(why(await life.pull(CHANGES.harmless, { inputs: { full: 'true' } }))).toEqual(full('the input `full`'));
  expect(why(await life.pull({ ...CHANGES.harmless, 'NOTES.md': '' }))).toEqual(full('no class holds NOTES.md'));
  const fork = await life.pull(CHANGES.hidden, { fork: true });
  expect(why(fork)).toEqual(full('lists fork'));
  await fork.finish();
  expect(life.github.artifacts.filter(({ run }) => run === fork.id).map(({ name }) => name)).toEqual([
    'alibi-plan-1',
    'alibi-result-unit-1',
    'alibi-observation-1',
  ]);
  expect(why(await life.push(CHANGES.harmless))).toEqual(full('lists push'));
});

test('a check that failed is selected on the next push, until it really passes', async () => {
  const life = await Life.trusted();
  const { number } = await (await life.pull(CHANGES.breaking)).finish();
  const elsewhere = { 'test/notes.md': 'Notes\n' };
  const cancelled = await life.pull(elsewhere, { number });
  expect(JSON.parse(cancelled.plannedFiles['plan.json']).selected).toMatchObject([
    { id: SEARCH, reasons: [{ code: 'failing' }] },
  ]);
  await cancelled.report({ checks: { result: 'cancelled' } });
  expect(commentOn(life, cancelled)).toMatch(/Open failures \(1\)[^]*since 2\d+-/);
  await (await life.pull(elsewhere, { number })).report({ checks: { result: 'cancelled' } });

  const passing = await (await life.pull(elsewhere, { number })).finish();
  expect(passing.observation.executed).toEqual([SEARCH]);
  expect(commentOn(life, passing)).not.toContain('Open failures');
  await life.update();
  expect(life.summary.open).toEqual([]);
  expect((await life.pull(elsewhere, { number })).outputs).toMatchObject({ any: 'false', mode: 'targeted' });
});

test('the default branch is compared with its last verified commit, and what fails on it is excused elsewhere', async () => {
  const life = await Life.trusted({ ...CONFIG, trust: { ...CONFIG.trust, 'always-full': [], 'audit-rate': 0 } });
  const baseOf = ({ plannedFiles }) => JSON.parse(plannedFiles['plan.json']).change.base;
  const start = life.main;
  const unverified = await (await life.push(CHANGES.harmless)).finish();
  expect([unverified.outputs.mode, baseOf(unverified)]).toEqual(['full', start]);
  const verified = life.main;

  expect((await (await life.push(CHANGES.breaking)).finish()).reported.status).toBe(1);
  const innocent = await (await life.pull({ 'test/notes.md': '' }, { inputs: { full: 'true' } })).finish();
  expect(innocent.observation).toMatchObject({
    outcome: 'NO_SELECTION_MISS',
    failures: [{ checks: [SEARCH], planned: 'skipped', relevance: { relevant: false, source: 'base' } }],
  });

  const next = await life.push({ 'test/notes.md': '' });
  expect([next.outputs.mode, baseOf(next), JSON.parse(next.outputs.selected)]).toEqual([
    'targeted',
    verified,
    [SEARCH],
  ]);
});

test('an incomplete run of the default branch blocks until a later one ends, unless a newer push cancelled it', async () => {
  const life = await Life.trusted();
  await (await life.push(CHANGES.harmless)).report({ checks: { result: 'cancelled' } });
  expect((await life.pull(CHANGES.breaking)).reasons).toEqual(['latest-incomplete']);
  const newer = await life.push({ 'test/notes.md': '' });
  expect(newer.reasons).toEqual([]);
  await newer.report({ checks: { result: 'failure' } });
  const last = await life.push({ 'test/more.md': '' });
  expect(last.reasons).toEqual(['latest-incomplete']);
  await last.finish();
  expect((await life.pull(CHANGES.breaking)).outputs.mode).toBe('targeted');
});

test('a secret that a failing test prints is in no artifact, summary or comment', async () => {
  const secret = 'hunter2-0123456789';
  const leak = `import { test } from 'node:test';\nconst secret = '${secret}';
test('logs in', () => { console.log(secret); console.error(secret); throw new Error(secret); });\n`;
  const life = await Life.start(CONFIG, { 'test/leak.test.js': leak });
  const { reported } = await (await life.pull()).finish();
  const { planned } = await life.update();
  const texts = [...new Set(life.github.names())].flatMap((name) => Object.values(life.github.files(name)));
  expect(life.github.names()).toEqual(expect.arrayContaining(['alibi-blocker', 'alibi-ledger', 'alibi-record']));
  expect([...texts, reported.summary, planned.summary, life.github.comments[0].body].join()).not.toContain(secret);
});

test('recorded durations decide the shards, and the time that a skip saves', async () => {
  const life = await Life.trusted({ ...CONFIG, checks: { unit: { ...CONFIG.checks.unit, shards: 4 } } });
  const shardsOf = ({ plannedFiles }) =>
    JSON.parse(plannedFiles['dispatch.json']).jobs.map(({ checks }) => checks.length);
  const inputs = { full: 'true' };
  expect(shardsOf(await life.pull(CHANGES.harmless, { inputs }))).toEqual([5]);
  const seconds = { cart: 45, hidden: 15, money: 15, shipping: 15, search: 0 };
  life.addTrials(1, {
    durations: Object.fromEntries(Object.entries(seconds).map(([name, time]) => [`unit:test/${name}.test.js`, time])),
  });
  await life.update();
  expect(shardsOf(await life.pull(CHANGES.harmless, { inputs }))).toEqual([1, 2, 2]);
  expect((await (await life.pull()).finish()).reported.summary).toContain('Saved about 2 min of test time');
});

test('a rule repairs a miss in the push that merges it, and the miss is back in the push that takes it out', async () => {
  const life = await Life.trusted();
  await (await life.pull(CHANGES.hidden, { audited: true })).finish();
  await life.configure({
    ...CONFIG,
    policy: { rules: [{ id: 'cart', when: { paths: ['src/cart.js'] }, require: ['unit'] }] },
  });
  expect(life.summary.misses).toHaveLength(0);
  await life.configure(CONFIG);
  expect(life.summary.misses).toHaveLength(1);
});

test.each([
  ['had fixed it', 1],
  ['fails it too', 0],
])('a failure on a base whose run has not ended is a miss until that shows whether it %s', async (_, misses) => {
  const life = await Life.start();
  const sound = { 'src/cart.js': `${life.repo.git('show', 'HEAD:src/cart.js')}\n` };
  await (
    await life.push({
      ...CHANGES.hidden,
      'test/hidden.test.js': `${life.repo.git('show', 'HEAD:test/hidden.test.js')}\n\n`,
    })
  ).finish();
  const pending = await life.push(misses > 0 ? sound : { 'test/notes.md': '' });
  const pull = await (await life.pull(misses > 0 ? CHANGES.hidden : CHANGES.harmless)).finish();
  expect(pull.observation.outcome).toBe('SELECTION_MISS');
  life.repo.git('checkout', '-q', 'main');
  await pending.finish();
  await life.update();
  expect(life.summary.misses).toHaveLength(misses);
});

test("a re-run of an older commit closes none of the default branch's failures", async () => {
  const life = await Life.start();
  const old = await (await life.push(CHANGES.harmless)).finish();
  await (await life.push(CHANGES.breaking)).finish();
  life.repo.git('checkout', '-q', old.event.sha);
  old.attempt = 2;
  await (await old.plan()).finish();
  await life.update();
  expect(life.summary.open).toMatchObject([{ topic: `alibi/check/branch/main/${SEARCH}` }]);
});

test.each([true, false])(
  're-running the failed jobs excuses a flaky miss (names can be used again: %s)',
  async (reusesNames) => {
    const life = await Life.start();
    life.github.reusesNames = reusesNames;
    const workflow = await (await life.pull(CHANGES.hidden)).finish();
    // The same commit, on which the check now happens to pass.
    life.repo.write({ 'test/hidden.test.js': "import { test } from 'node:test';\ntest('passes', () => {});\n" });
    workflow.attempt = 2;
    await workflow.finish();
    life.repo.git('checkout', '-q', '.');
    await life.update();
    expect(life.events.filter(({ topic }) => topic.includes('/miss/')).map(({ data }) => data.how)).toEqual([
      undefined,
      'flaky',
    ]);
  },
);

test.each(['workflow_dispatch', 'schedule'])('the daily run, by %s, audits the pushes that skipped', async (name) => {
  // A footprint would show the hidden dependency.
  const trust = { ...CONFIG.trust, 'always-full': [], 'audit-rate': 0 };
  const life = await Life.trusted({ ...CONFIG, footprints: false, trust });
  await (await life.push(CHANGES.harmless)).finish();
  const skipping = await (await life.push(CHANGES.hidden)).finish();
  expect([skipping.outputs.mode, skipping.reported.status]).toEqual(['targeted', 0]);
  expect((await (await life.update(name)).finish()).observation.outcome).toBe('SELECTION_MISS');
});

test('a failure on a side branch is no challenge, since every push there would repeat it', async () => {
  const life = await Life.start();
  life.repo.git('checkout', '-q', '-b', 'side');
  life.repo.git('remote', 'add', 'origin', life.repo.root);
  await (await life.workflow(event('push', 'refs/heads/side', life.repo.commit(CHANGES.breaking))).plan()).finish();
  expect(life.github.json('alibi-record', 'record.json').run).toMatchObject({
    trial: true,
    tallies: { [`${APP.definition}#code`]: false },
  });
});
