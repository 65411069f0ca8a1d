import { expect, test } from 'vitest';
import { writePasses } from '../../src/core/passes/document.js';
import { NO_PASSES } from '../../src/core/passes/passes.js';
import { keyOn, onLatestSystems } from '../../src/core/passes/systems.js';
import { withoutChecks } from '../../src/core/passes/trim.js';
import { Api } from '../../src/github/client.js';
import { Sources } from '../../src/store/artifact-ledger/sources.js';
import { ownerOf, passesArtifact } from '../../src/store/artifact-names.js';
import { Line } from '../../src/store/artifact-passes.js';
import { passesDays } from '../../src/store/retention.js';
import { startGitHub } from '../support/action.js';
import { FULL_TOKEN } from '../support/fake-github.js';
import { WORKFLOW } from '../support/fake-rest.js';
import { Repo } from '../support/repo.js';

const PULL = { number: 7, branch: 'feature' };
const QUEUE = 'gh-readonly-queue/main/pr-7-abc';

async function start() {
  const github = await startGitHub();
  const repo = (github.repo = Repo.with({ a: '' }));
  const [older, tip] = [repo.git('rev-parse', 'HEAD'), repo.commit()];
  repo.git('checkout', '-q', '--detach');
  const store = (id, run, { pull, owner = id, ...more } = {}) => {
    const files = { 'passes.json': writePasses(NO_PASSES, ownerOf('github:1', owner)) };
    github.runs.set(id, { event: 'push', branch: 'main', sha: older, ...run });
    return github.store({ name: passesArtifact(WORKFLOW, pull), run: id, files, ...more });
  };
  /** The runs whose stores are taken. */
  const read = async (pull, overlapping = false) => {
    const api = new Api({ apiUrl: github.url, token: FULL_TOKEN, owner: 'acme', repo: 'shop' }, { calls: 25 });
    const place = {
      repository: 'github:1',
      repositoryId: 1,
      defaultBranch: 'main',
      knownCommit: tip,
      workflow: WORKFLOW,
    };
    const line = new Line(new Sources(api, place), 9000, pull);
    await line.readLatest();
    await line.readOthers(overlapping);
    return line.stores.map(({ artifact }) => artifact.runId);
  };
  return { github, store, read, aside: repo.commit() };
}

test("only the default branch's own runs, and merged entries of its queue, speak for it", async () => {
  const { github, store, read, aside } = await start();
  const strangers = [
    { fork: true, event: 'pull_request' },
    { event: 'pull_request' },
    { event: 'pull_request', branch: QUEUE },
    { event: 'workflow_run' },
    { event: 'pull_request_target' },
    { path: '.github/workflows/other.yml' },
    { sha: aside },
    { branch: 'feature' },
    { branch: QUEUE },
    { event: 'merge_group', branch: QUEUE, sha: aside },
    { event: 'merge_group', branch: 'gh-readonly-queue/next/pr-7-abc' },
  ];
  for (const stranger of strangers) {
    github.artifacts = [];
    store(1, {});
    store(2, stranger);
    expect(await read(), JSON.stringify(stranger)).toEqual([1]);
  }
  store(3, { event: 'merge_group', branch: QUEUE });
  for (let id = 4; id < 300; id++)
    store(id, id % 2 ? { fork: true } : { event: 'merge_group', branch: QUEUE, sha: aside });
  github.order = (artifacts) => artifacts;
  github.restCalls = [];
  expect(await read()).toEqual([3]);
  expect(github.restCalls.length).toBeLessThanOrEqual(6);
});

test("only a pull request's own runs speak for it", async () => {
  const { github, store, read } = await start();
  const own = { event: 'pull_request', branch: 'feature' };
  const strangers = [[{ fork: true }], [{ branch: 'other' }], [{ event: 'push' }], [{ path: 'other.yml' }], [{}, 8]];
  for (const [stranger, pull = 7] of strangers) {
    github.artifacts = [];
    store(1, own, { pull: 7 });
    store(2, { ...own, ...stranger }, { pull });
    expect([await read(PULL, true), await read()], JSON.stringify(stranger)).toEqual([[1], []]);
  }
});

test('runs that overlap or are run again are united, and a copied or oversized store is refused', async () => {
  const { store, read } = await start();
  const at = (hour) => ({ created: `2030-01-01T0${hour}:00:00Z` });
  for (const id of [1, 2, 3, 4]) store(id, {}, at(id));
  expect([await read(), await read(undefined, true)]).toEqual([[4], [4, 3]]);
  store(1, {}, at(5));
  expect(await read()).toEqual([4, 1]);
  store(5, {}, { owner: 4 });
  await expect(read()).rejects.toThrow('of another run');
  store(6, {}, { zip: Buffer.alloc(17 * 2 ** 20) });
  await expect(read()).rejects.toThrow('is over 16 MiB');
});

test('a leg counts only the passes of the system that it last ran on', () => {
  const keys = [keyOn('a', 'macOS'), keyOn('b', 'Linux'), keyOn('a', 'Linux'), keyOn('a', 'macOS'), 'c'];
  const { jobs } = onLatestSystems({ ...NO_PASSES, jobs: keys.map((key, ts) => ({ key, ts })) });
  expect(jobs.map(({ key, ts }) => key + ts)).toEqual(['a0', 'b1', 'a3', 'c4']);
});

test('a larger store is kept for less long', () => {
  expect([5e3, 15e4, 2e6].map((length) => passesDays(length, false))).toEqual([7, 2, 1]);
  expect(passesDays(2e6, true)).toBe(7);
});

test('a job whose tests shared their modules is never trimmed', () => {
  const job = (sharesModules) => ({
    passes: new Map([
      ['a', { footprint: { sharesModules } }],
      ['b', {}],
    ]),
  });
  const { jobs } = withoutChecks({ ...NO_PASSES, jobs: [job(false), job(true)] }, new Set(['b']));
  expect(jobs.map(({ passes }) => [...passes.keys()])).toEqual([['a'], ['a', 'b']]);
});
