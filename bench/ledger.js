// What a long history costs: the time to verify and replay it, and a pull request's REST calls.
import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { ownEntry } from '../src/core/ledger/event.js';
import { artifactFiles } from '../src/store/artifact-ledger/sources.js';
import { Life } from '../test/support/life.js';
import { ledgerOf, record } from '../test/support/records.js';
import { CHANGES } from '../test/support/shop.js';
import { median } from './support/timing.js';

const EVENTS = 100_000;
const ROUNDS = 7;

/** Three runs to a pull request; one in ten fails a check, and one in a thousand misses. */
function history(events) {
  const made = [];
  for (let n = 0; made.length * 1.2 < events; n++) {
    const pull = Math.floor(n / 3);
    const failure =
      n % 1000 === 0 ? { missed: ['unit:test/b.test.js'] } : n % 10 === 0 ? { failed: ['unit:test/a.test.js'] } : {};
    const commit = createHash('sha1').update(String(n)).digest('hex');
    made.push(record(n, { unit: `pull/${pull}`, scope: `pull/${pull}`, commit, ...failure }));
  }
  return made;
}

function secondsOf(work) {
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1e6;
}

test('verifying and replaying, against parsing and hashing', async () => {
  // As compiled and with no test runner between its modules.
  const { filesOf, openLedger } = await import('../.build/core/ledger/ledger.js');
  const files = filesOf(ledgerOf(history(EVENTS * 1.04)));
  const floor = () => {
    for (const line of files.journal.split('\n')) {
      if (line !== '') JSON.parse(line);
      createHash('sha256').update(line).digest('hex');
    }
  };
  const { journal, problems } = openLedger(files);
  expect(problems).toEqual([]);
  const pairs = Array.from({ length: ROUNDS }, () => [secondsOf(floor), secondsOf(() => openLedger(files))]);
  const [least, taken] = [0, 1].map((side) => median(pairs.map((pair) => pair[side])).toFixed(2));
  const size = (files.journal.length / 1e6).toFixed(0);
  const ratio = median(pairs.map(([a, b]) => b / a)).toFixed(2);
  console.log(`${journal.events.length} events, ${size} MB: ${taken} s against ${least} s, ${ratio} times (limit 3)`);
});

test.each([0, 1000, 5000])("a pull request's calls after %i earlier runs", async (runs) => {
  const life = await Life.trusted();
  const { github } = life;
  const { events } = life;
  const recent = github.artifacts.splice(0);
  const run = { event: 'push', branch: 'main', sha: life.main };
  for (let age = runs; age > 0; age--) {
    const created = new Date(Date.now() - (age + 24) * 1_200_000).toISOString();
    const names =
      age % 100 === 0 ? ['alibi-ledger', 'alibi-record', 'alibi-blocker'] : ['alibi-ledger', 'alibi-record'];
    for (const name of names) life.store(name, { unread: '' }, run, { created });
  }
  // As earlier updates would have marked them.
  const seen = github.artifacts.map(({ id }) => id);
  const data = { kind: 'fold', repository: 'github:1', commit: life.main, seen };
  const mark = ownEntry({
    ts: new Date().toISOString(),
    topic: 'alibi/ledger',
    phase: 'note',
    action: 'Folded.',
    data,
  });
  github.artifacts.push(...recent);
  life.store('alibi-ledger', artifactFiles(ledgerOf([], [...events, mark])), run);
  await (await life.push(CHANGES.harmless)).finish();
  const change = { 'test/money.test.js': '' };
  const { number } = await (await life.pull(change)).finish();
  const callsOf = async (step) => {
    github.restCalls = [];
    return [await step(), github.restCalls.length];
  };
  const [workflow, plan] = await callsOf(() => life.pull({ 'test/money.test.js': 'void 0;' }, { number }));
  const [, job] = await callsOf(() => workflow.run());
  const [, report] = await callsOf(() => workflow.report());
  expect(workflow.outputs.mode).toBe('targeted');
  console.log(`${runs} earlier runs: plan ${plan}, matrix job ${job}, report ${report} (limits 25, 0, 22)`);
});
