// What a workflow may meet among its artifacts. Each gives a full run or is ignored: never trust, and never a crash.
import { expect, test, vi } from 'vitest';
import { canonicalJson } from '../../../src/util/canonical.js';
import { event } from '../../support/action.js';
import { CONFIG, Life } from '../../support/life.js';
import { record, recordFiles } from '../../support/records.js';
import { CHANGES } from '../../support/shop.js';

vi.setConfig({ testTimeout: 300_000 });

const LEDGER = 'alibi-ledger';
const MISSED = { missed: ['unit:test/hidden.test.js'] };
const hoursAgo = (hours) => new Date(Date.now() - hours * 3_600_000).toISOString();
const ofMain = (life) => ({ event: 'push', branch: 'main', sha: life.main });

async function reasonsFor(life) {
  const { outputs, reasons } = await life.pull();
  expect(outputs.mode).toBe(reasons.length === 0 ? 'targeted' : 'full');
  return reasons;
}

test('a ledger is trusted only from a run of the default branch, in the same workflow', async () => {
  const life = await Life.trusted();
  const files = life.github.files(LEDGER);
  life.repo.git('checkout', '-q', '--detach');
  const tagged = life.repo.commit({ 'evil.txt': '' });
  const impostors = {
    "a fork's main": { event: 'pull_request', fork: true },
    "a fork's push": { fork: true },
    'a tag named main': { sha: tagged },
    'a pull request from main': { event: 'pull_request' },
    'a run after another': { event: 'workflow_run' },
    'a comment': { event: 'issue_comment' },
    'another workflow': { path: '.github/workflows/other.yml' },
    'another branch': { branch: 'dev' },
  };
  const withOnly = (run) => {
    life.github.artifacts = [];
    life.store(LEDGER, files, { ...ofMain(life), ...run });
    return reasonsFor(life);
  };
  for (const [name, run] of Object.entries(impostors)) expect(await withOnly(run), name).toContain('no-ledger');

  const earlier = life.main;
  life.repo.git('checkout', '-q', 'main');
  life.repo.commit({ 'test/notes.md': '' });
  expect(await withOnly({ sha: earlier })).toEqual([]);
  await withOnly({ sha: tagged });
  await life.update();
  expect(life.summary.runs.total).toBe(0);

  await withOnly({ path: '.github/workflows/main.yml' });
  expect((await life.pull(CHANGES.harmless, { inputs: { 'ledger-workflow': 'main.yml' } })).outputs.mode).toBe(
    'targeted',
  );
});

test('a run of a tag named like the default branch updates nothing', async () => {
  const life = await Life.start();
  await life.workflow(event('push', 'refs/tags/main', life.main)).plan();
  expect(life.github.names()).toEqual(['alibi-plan-1']);
});

test('a damaged, newer or foreign ledger gives a full run, though a sound one is older', async () => {
  const life = await Life.trusted();
  const sound = life.github.files(LEDGER);
  const lines = sound['ledger.jsonl'].split(/(?<=\n)/);
  const journal = (text) => ({ ...sound, 'ledger.jsonl': text });
  const cases = [
    ['edited', journal(sound['ledger.jsonl'].replace('#code":false', '#code":true')), 'ledger-unreadable'],
    ['reordered', journal([lines[1], lines[0], ...lines.slice(2)].join('')), 'ledger-unreadable'],
    ['truncated', journal(lines.slice(0, -1).join('')), 'ledger-behind'],
    ['torn', journal(sound['ledger.jsonl'].slice(0, -9)), 'ledger-unreadable'],
    ['garbage', { 'ledger.jsonl': '\0\u00ff{', 'summary.json': '[' }, 'ledger-unreadable'],
    ['empty', { 'other.txt': '' }, 'ledger-behind'],
    [
      'miscounted',
      { ...sound, 'summary.json': sound['summary.json'].replace('"total":59', '"total":60') },
      'error-open',
    ],
    ['newer', journal(sound['ledger.jsonl'].replaceAll('alibi.ledger/2', 'alibi.ledger/3')), 'schema-mismatch'],
  ];
  for (const [name, files, reason] of cases) {
    life.store(LEDGER, files, ofMain(life));
    expect(await reasonsFor(life), name).toContain(reason);
  }
  const newer = life.github.latest(LEDGER);
  await life.update();
  expect(life.github.latest(LEDGER)).toBe(newer);

  life.store(LEDGER, undefined, ofMain(life), { zip: Buffer.from('no zip') });
  expect(await reasonsFor(life)).toContain('ledger-unreadable');
  life.store(LEDGER, sound, ofMain(life), { digest: `sha256:${'0'.repeat(64)}` });
  expect(await reasonsFor(life)).toContain('ledger-unreadable');
});

test('an update goes on from a damaged ledger with nothing lost, and only a writer dismisses the error', async () => {
  const life = await Life.trusted();
  const files = life.github.files(LEDGER);
  life.github.artifacts = life.github.artifacts.filter(({ name }) => name !== LEDGER);
  life.store(LEDGER, { ...files, 'ledger.jsonl': files['ledger.jsonl'].replace('pull/9:', 'pull/8:') }, ofMain(life));
  await life.update();
  expect([life.summary.runs.total, await reasonsFor(life)]).toEqual([59, ['error-open']]);

  const id = life.summary.open[0].topic.split('/').at(-1);
  life.github.permissions = { writer: 'write', 'app[bot]': 'write' };
  const say = (login, body, { type = 'User', at = hoursAgo(0), edited = at } = {}) =>
    life.github.comments.push({ issue: 1, user: { login, type }, body, created_at: at, updated_at: edited });
  const afterSeconds = (seconds, at = hoursAgo(0)) => ({ at, edited: new Date(Date.parse(at) + seconds * 1000) });
  say('reader', `/alibi dismiss ${id} fine`);
  say('writer', `/alibi dismiss ${id}`);
  say('writer', `> /alibi dismiss ${id} fine`);
  say('writer', `/alibi dismiss ${id} too early`, { at: hoursAgo(1) });
  say('writer', `/alibi dismiss ${id} edited`, afterSeconds(2));
  say('app[bot]', `/alibi dismiss ${id} fine`, { type: 'Bot' });
  await life.update();
  expect(life.summary.open).toHaveLength(1);
  // GitHub's two times for a comment that nobody edited.
  say('writer', `/alibi dismiss ${id} the records were read again`, afterSeconds(1));
  await life.update();
  expect(life.events.at(-1)).toMatchObject({ actor: 'writer', action: 'Dismissed: the records were read again' });
  expect(await reasonsFor(life)).toEqual([]);
});

test.each([
  [
    'a rate limit',
    {
      status: 403,
      message: 'API rate limit exceeded',
      headers: { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': String(Math.round(Date.now() / 1000) + 3600) },
    },
  ],
  ['a secondary limit', { status: 429, headers: { 'retry-after': '60' } }],
])('%s at any call gives a full run, and no update hides the ledger', async (_, failure) => {
  const life = await Life.trusted();
  for (const call of [/actions\/artifacts$/, /actions\/runs/, /zip$/, /pulls\/\d+$/]) {
    life.github.fail(call, { ...failure, times: 1 });
    const { outputs, planned } = await life.pull();
    expect([outputs.mode, planned.log], String(call)).toEqual(['full', expect.stringContaining('::warning::')]);
  }
  const ledger = life.github.latest(LEDGER);
  life.github.fail(/zip$/, { ...failure, times: 1 });
  await life.update();
  expect(life.github.latest(LEDGER)).toBe(ledger);
  expect(await reasonsFor(life)).toEqual([]);
});

test('a missing permission is named', async () => {
  const life = await Life.start();
  life.github.fail(/GET/, { status: 403, message: 'Resource not accessible by integration' });
  expect((await life.pull()).planned.log).toContain('actions: read');
});

test("a fork's records never enter, and no other run's can speak for the default branch", async () => {
  const life = await Life.start();
  life.addTrials(3, MISSED, { fork: true });
  life.addTrials(3, {}, { event: 'workflow_run' });
  life.addTrials(1, { onDefault: true, scope: 'branch/main', commit: life.main }, { branch: 'main' });
  life.addTrials(1, { onDefault: true, commit: life.main }, { ...ofMain(life), path: '.github/workflows/other.yml' });
  life.addTrials(1, { scope: undefined, injected: 'deletion in a' });
  await life.update();
  const runs = life.events.filter(({ topic }) => topic === 'alibi/runs');
  expect(runs).toMatchObject(Array(3).fill({ data: { onDefault: false, trial: false, verified: false } }));

  const origin = { event: 'pull_request', branch: 'x', sha: 'x' };
  life.store('alibi-record', { 'record.json': canonicalJson({ ...record(1), ts: hoursAgo(0) }) }, origin);
  life.store('alibi-record', recordFiles(record(2, { ts: hoursAgo(-48) })), origin);
  await life.update();
  expect(life.events.filter(({ phase }) => phase === 'block')).toMatchObject([
    { action: expect.stringContaining('2 gaps') },
  ]);
});

test('two racing updates lose nothing', async () => {
  const life = await Life.trusted();
  const [early] = life.addTrials(1);
  await life.update();
  // The second update sees neither the first one's ledger nor its record, which then is deleted.
  const first = life.github.latest(LEDGER);
  life.github.artifacts = life.github.artifacts.filter((artifact) => artifact !== first && artifact !== early);
  life.addTrials(1, MISSED);
  await life.update();
  life.github.artifacts.splice(-1, 0, first);
  life.addTrials(2);
  await Promise.all([life.update(), life.update()]);
  await life.update();
  expect([life.summary.runs.total, life.summary.misses.length]).toEqual([63, 1]);
});

test('an update is bounded, takes blockers first, and the next one goes on', async () => {
  const life = await Life.start();
  life.addTrials(230);
  life.addTrials(1, MISSED);
  await life.update();
  expect(life.github.restCalls.length).toBeLessThanOrEqual(400);
  expect([life.summary.runs.total < 231, life.summary.misses.length]).toEqual([true, 1]);
  await life.update();
  expect(life.summary.runs.total).toBe(231);
});

test('the failures of a closed pull request are retired', async () => {
  const life = await Life.start();
  life.addTrials(2, { failed: ['unit:a'] });
  life.github.pulls.set(1, { closed: true }).set(2, {});
  await life.update();
  expect(life.summary.open).toMatchObject([{ topic: 'alibi/check/pull/2/unit:a' }]);
});

test('a pull request stays within 25 calls, and runs in full when blockers may be out of sight', async () => {
  const life = await Life.trusted(CONFIG);
  const callsAndReasons = async () => {
    life.github.restCalls = [];
    const reasons = await reasonsFor(life);
    expect(life.github.restCalls.length).toBeLessThanOrEqual(25);
    return reasons;
  };
  const fork = { event: 'pull_request', branch: 'main', sha: 'x', fork: true };
  const kept = life.github.artifacts.splice(0);
  for (let hours = 500; hours > 10; hours--)
    for (const name of [LEDGER, 'alibi-blocker', 'alibi-record'])
      life.store(name, { x: '' }, fork, { created: hoursAgo(hours) });
  life.github.artifacts.push(...kept);
  expect(await callsAndReasons()).toEqual([]);

  life.github.order = (artifacts) => (artifacts[0]?.name === LEDGER ? artifacts.toReversed() : artifacts);
  expect(await callsAndReasons()).toEqual(['ledger-behind']);

  life.github.order = (artifacts) => artifacts.toReversed();
  life.addTrials(30, MISSED);
  expect(await callsAndReasons()).toEqual(expect.arrayContaining(['ledger-behind', 'miss-open']));
});

test('a record that GitHub cannot serve holds up no other, and is read when it can be', async () => {
  const life = await Life.start();
  const [stuck] = life.addTrials(1, MISSED);
  const [unfound] = life.addTrials(3);
  life.github.artifacts.shift();
  life.github.fail(new RegExp(`${stuck.id}/zip`), { status: 502, times: 2 });
  life.github.fail(new RegExp(`runs/${unfound.run}$`), { status: 404, times: 1 });
  expect((await life.update()).planned.log).toContain(`alibi-record of the run ${stuck.run}`);
  expect(life.summary.runs.total).toBe(2);
  await life.update();
  expect([life.summary.runs.total, life.summary.misses.length]).toEqual([4, 1]);
});

test('a comparison that times out stops no update, and lets no impostor in', async () => {
  const life = await Life.trusted();
  life.repo.git('checkout', '-q', '--detach');
  const tagged = life.repo.commit({ 'evil.txt': '' });
  life.store(LEDGER, { 'ledger.jsonl': 'garbage' }, { ...ofMain(life), sha: tagged });
  life.github.fail(/compare/, { status: 422, message: 'This diff is taking too long to generate.' });
  life.addTrials(1);
  await life.push({ 'test/notes.md': '' });
  expect([life.summary.runs.total, life.summary.open]).toEqual([60, []]);
});
