// What a busy repository's artifacts weigh. ALIBI_REPOSITORY names the checkout whose last commits are planned.
import { createHash } from 'node:crypto';
import { zipSync } from 'fflate';
import { test } from 'vitest';
import { withSubject } from '../src/app/plan/checkout.js';
import { dispatchOf, judge } from '../src/app/plan/dispatch.js';
import { planSubject } from '../src/app/plan/subject.js';
import { canonicalJson } from '../src/util/canonical.js';
import { compacted, ROOM_IN_ARTIFACTS } from '../src/core/ledger/compaction.js';
import { ownEntry } from '../src/core/ledger/event.js';
import { recordOf } from '../src/core/ledger/run-record.js';
import { emptyLedger, withDurations, withEntries } from '../src/core/ledger/ledger.js';
import { entriesOf } from '../src/core/ledger/record.js';
import { bindingOf } from '../src/core/compare/bindings.js';
import { classify } from '../src/core/compare/classify.js';
import { bundleFiles, resultFile } from '../src/core/compare/files.js';
import { resultOf } from '../src/core/compare/reported.js';
import { skipsOf } from '../src/core/trust/merged.js';
import { artifactFiles } from '../src/store/artifact-ledger/sources.js';
import { RUN_DAYS, TIMED_RECORD_DAYS } from '../src/store/retention.js';
import { minute, record } from '../test/support/records.js';

const [PULL_RUNS, PUSHES, DAYS, COMMITS] = [100, 30, 90, 10];

const hash = (value, algorithm = 'sha256') => createHash(algorithm).update(String(value)).digest('hex');
const kilobytes = (files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, Buffer.from(text)]))).length / 1000;

/** A full run of one commit, in which every check passes in a time of its own. */
async function runOf(back) {
  const options = { cwd: process.env.ALIBI_REPOSITORY, base: `HEAD~${back + 1}`, head: `HEAD~${back}` };
  const planned = await withSubject(options, planSubject);
  const trigger = { kind: 'push', repository: 'r', onDefault: true };
  const { snapshot, choice } = judge(planned, { ledger: emptyLedger(), trigger, commit: 'c', failing: [] });
  const [{ plan }, dispatch] = [planned, dispatchOf(planned, choice, new Map())];
  const results = dispatch.jobs.map(({ id: job, checks }) =>
    resultOf(bindingOf(dispatch, job, 1), {
      source: 'run',
      state: 'complete',
      verdict: 'passed',
      groups: [],
      checks: checks.map(({ id }) => ({
        id,
        status: 'passed',
        seconds: Number.parseInt(hash(id).slice(0, 3), 16) / 1000,
      })),
    }),
  );
  const observation = classify(plan, dispatch, results);
  const made = recordOf({ plan, dispatch, results, observation, snapshot, passed: true, cancelled: false }, minute(0));
  const own = [
    { ...bundleFiles(plan, dispatch), snapshot: canonicalJson(snapshot) },
    ...results.map((result) => ({ [resultFile(result)]: canonicalJson(result) })),
    bundleFiles(plan, dispatch, results, observation),
  ];
  return {
    made,
    run: own.map(kilobytes).reduce((a, b) => a + b),
    timed: kilobytes({ record: canonicalJson(made) }),
    untimed: kilobytes({ record: canonicalJson({ ...made, durations: {} }) }),
  };
}

/** The largest that it gets. Three runs to a pull request; nine in ten are targeted, change ten files and run a quarter of the checks. */
function ledgerSize(durations) {
  const checks = Object.keys(durations);
  let [ledger, largest] = [withDurations(emptyLedger(), Object.entries(durations)), 0];
  for (let day = 0; day < DAYS; day++) {
    const entries = Array.from({ length: PULL_RUNS + PUSHES }, (_, index) => {
      const n = day * (PULL_RUNS + PUSHES) + index;
      const [pull, ts, commit] = [Math.floor(n / 3), minute(day * 1440 + index * 10), hash(n, 'sha1')];
      const ran = checks.filter((id) => hash(id + pull) < '4');
      const paths = Array.from({ length: 10 }, (_, k) => hash([pull, k]));
      const targeted = { outcome: 'TARGETED', trial: false, skips: skipsOf(paths, ran, checks) };
      const ofPull = { unit: `pull/${pull}`, scope: `pull/${pull}`, ...(pull % 10 > 0 && targeted) };
      const ofPush = { unit: `commit/${commit}`, scope: 'branch/main', onDefault: true };
      const made = record(n, { ts, commit, ...(index < PUSHES ? ofPush : ofPull) });
      const data = {
        kind: 'fold',
        repository: 'r',
        commit,
        seen: [1, 2, 3, 4, 5].map((k) => n * 977 + k),
        horizon: ts,
      };
      const update =
        index < PUSHES ? [ownEntry({ ts, topic: 'alibi/ledger', phase: 'note', action: 'Folded.', data })] : [];
      return [
        ...entriesOf({ ...made, observation: hash(n), ref: `https://github.com/a/b/actions/runs/${n}` }),
        ...update,
      ];
    });
    ledger = compacted(withEntries(ledger, entries.flat()), ROOM_IN_ARTIFACTS, minute(day * 1440 + 1439));
    largest = Math.max(largest, kilobytes(artifactFiles(ledger)));
  }
  return largest;
}

test('the artifacts that exist at one time', async () => {
  const runs = [];
  for (let back = 0; back < COMMITS; back++) runs.push(await runOf(back));
  const mean = (key) => runs.reduce((total, run) => total + run[key], 0) / runs.length;
  const { durations } = runs[0].made;
  const rows = {
    'plans, results and observations': [mean('run'), (PULL_RUNS + PUSHES) * RUN_DAYS],
    'records of pull requests': [mean('untimed'), PULL_RUNS * DAYS],
    'records of pushes': [mean('timed'), PUSHES * TIMED_RECORD_DAYS],
    ledgers: [ledgerSize(durations), PUSHES + 8 + Math.ceil(DAYS / 7)],
  };
  console.log(`${Object.keys(durations).length} checks`);
  for (const [name, [size, count]] of Object.entries(rows))
    console.log(`${name}: ${count} of ${size.toFixed(1)} kB, ${((size * count) / 1000).toFixed(0)} MB`);
});
