// One repository on the fake GitHub, with its pushes and pull requests.
import { rmSync } from 'node:fs';
import { afterAll } from 'vitest';
import { setupOf } from '../../src/app/ledger/repairs.js';
import { isAudited } from '../../src/core/trust/mode.js';
import { event, pullRequestEvent, startGitHub } from './action.js';
import { record, recordFiles, TRUST } from './records.js';
import { temporaryFolder } from './repo.js';
import { CHANGES, openPullRequest, shop } from './shop.js';
import { Workflow } from './workflow.js';

export const CONFIG = {
  version: 1,
  checks: {
    unit: {
      type: 'unit',
      files: ['test/*.test.js'],
      run: 'node --test --test-reporter={reporters}/node-test.cjs --test-reporter-destination={junit} {files}',
    },
  },
  trust: TRUST,
};

/** Trusted lives as they were when updated, by config and files. An update is slow, so a test file makes each once. */
const originals = new Map();
afterAll(() => originals.forEach(({ repo }) => rmSync(repo.root, { recursive: true, force: true })));

export class Life {
  nextRun = 1000;
  nextPull = 1;

  static async start(config = CONFIG, files = {}) {
    const [github, repo] = [await startGitHub(), shop({ '.github/alibi.yml': config, ...files })];
    github.repo = repo;
    return Object.assign(new Life(), { github, repo, config });
  }

  /** With the evidence for its class updated. */
  static async trusted(config = CONFIG, files = {}) {
    const key = JSON.stringify([config, files]);
    if (!originals.has(key)) {
      const life = await Life.start(config, files);
      life.addTrials(49);
      life.addTrials(10, { challenged: true });
      await life.update();
      originals.set(key, Object.assign(life, { repo: life.repo.copy(temporaryFolder()) }));
    }
    const original = originals.get(key);
    const [github, repo] = [await startGitHub(), original.repo.copy()];
    github.copyFrom(original.github);
    github.repo = repo;
    return Object.assign(new Life(), original, { github, repo, config });
  }

  get main() {
    return this.repo.git('rev-parse', 'refs/heads/main');
  }

  workflow(started) {
    const { github, repo } = this;
    return Object.assign(new Workflow(), { github, workspace: repo.root, event: started, id: this.nextRun++ });
  }

  /** The run of another workflow that the same event starts, as far as its plan. */
  beside({ event: started, number }, name) {
    this.repo.git('checkout', '-q', '--detach', started.sha);
    return Object.assign(this.workflow(started), { number, path: `.github/workflows/${name}` }).plan();
  }

  /** A pull request's entry of the merge queue, behind another or at its front, as far as its plan. */
  enqueue({ number, event: { payload } }, ahead) {
    const { repo } = this;
    if (!repo.git('remote')) repo.git('remote', 'add', 'origin', repo.root);
    const base = ahead?.event.sha ?? this.main;
    repo.git('checkout', '-q', '--detach', base);
    repo.git(
      'merge',
      '-q',
      '--no-ff',
      '-Xtheirs',
      '-m',
      `Merge pull request #${number} from a/b`,
      payload.pull_request.head.sha,
    );
    const ref = `refs/heads/gh-readonly-queue/main/pr-${number}-${base}`;
    const merge_group = { base_ref: 'refs/heads/main', base_sha: base, head_ref: ref };
    return this.workflow(event('merge_group', ref, repo.git('rev-parse', 'HEAD'), { merge_group })).plan();
  }

  /** Moves the default branch to an entry of the queue, and plans that push. */
  land({ event: { sha } }) {
    const before = this.main;
    this.repo.git('checkout', '-q', '-B', 'main', sha);
    return this.workflow(event('push', 'refs/heads/main', sha, { before })).plan();
  }

  /** The next number that is, or is not, among the audited. */
  number(audited = false) {
    while (isAudited('github:1', this.nextPull, 0.1) !== audited) this.nextPull++;
    return this.nextPull++;
  }

  /** A pull request's run, as far as its plan. */
  pull(
    change = CHANGES.harmless,
    { audited, number = this.number(audited), fork, inputs, branch = `feature-${number}` } = {},
  ) {
    const commits = openPullRequest(this.repo, change);
    this.github.pulls.set(number, { ...this.github.pulls.get(number), sha: commits.head, branch, fork });
    const started = pullRequestEvent({ ...commits, base: this.main, number, branch, fork });
    return Object.assign(this.workflow(started), { number }).plan(inputs);
  }

  /** A push to the default branch, as far as its plan. */
  push(files = {}) {
    const before = this.main;
    this.repo.git('checkout', '-q', 'main');
    return this.workflow(event('push', 'refs/heads/main', this.repo.commit(files), { before })).plan();
  }

  configure(config) {
    this.config = config;
    return this.push({ '.github/alibi.yml': config });
  }

  daily(name = 'workflow_dispatch') {
    this.repo.git('checkout', '-q', 'main');
    return this.workflow(event(name, 'refs/heads/main', this.main));
  }

  /** The daily run, as far as its plan. */
  update(name) {
    return this.daily(name).plan();
  }

  /** An artifact of a run that is not really made. */
  store(name, files, run, more) {
    this.github.runs.set(this.nextRun, run);
    return this.github.store({ name, files, run: this.nextRun++, ...more });
  }

  /** The records that so many pull requests would leave. */
  addTrials(count, overrides = {}, run = {}) {
    return Array.from({ length: count }, () => {
      const made = record(this.nextPull++, { ts: new Date().toISOString(), setup: setupOf(this.config), ...overrides });
      const origin = { event: 'pull_request', branch: made.run.unit, sha: made.run.commit, ...run };
      if (made.miss) this.store('alibi-blocker', recordFiles(made), origin);
      return this.store('alibi-record', recordFiles(made), origin);
    });
  }

  /** The latest ledger's events. */
  get events() {
    const lines = this.github.files('alibi-ledger')['ledger.jsonl'].trim().split('\n');
    return lines.map((line) => JSON.parse(line));
  }

  get summary() {
    return this.github.json('alibi-ledger', 'summary.json');
  }
}
