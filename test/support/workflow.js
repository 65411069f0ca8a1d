// A workflow's three jobs, as processes of the built action against the fake GitHub.
import { expect } from 'vitest';
import { pullRequestEvent, runAction, runOf, startGitHub } from './action.js';
import { CHANGES, openPullRequest, shop } from './shop.js';

export class Workflow {
  id = 100;
  attempt = 1;
  /** Its file, where that is not the usual one. */
  path;
  /** By command, in place of those that the generated workflow gives its job. */
  permissions = {};

  static async start(change = CHANGES.harmless, files = {}, { fork } = {}) {
    const repo = shop(files);
    const event = pullRequestEvent({ ...openPullRequest(repo, change), fork });
    return Object.assign(new Workflow(), { github: await startGitHub(), workspace: repo.root, event });
  }

  step(inputs, env) {
    const { github, workspace, event, path } = this;
    if (path && !github.runs.has(this.id)) github.runs.set(this.id, { ...runOf(event), path });
    const file = path && { GITHUB_WORKFLOW_REF: `acme/shop/${path}@${event.ref}` };
    return {
      github,
      workspace,
      event,
      inputs,
      permissions: this.permissions[inputs?.command ?? 'plan'],
      env: { GITHUB_RUN_ID: String(this.id), GITHUB_RUN_ATTEMPT: String(this.attempt), ...file, ...env },
    };
  }

  async plan(inputs = {}) {
    this.planned = await runAction(this.step(inputs));
    expect(this.planned.status, this.planned.log).toBe(0);
    this.outputs = this.planned.outputs;
    const name = `alibi-plan-${this.attempt}`;
    this.plannedFiles = this.github.latest(name, this.id) && this.github.files(name, this.id);
    [this.row] = JSON.parse(this.outputs.matrix).include;
    return this;
  }

  /** `job` may give the job's `matrix` row, and its `jobStatus` where later steps decide that. */
  post({ state, status }, inputs, job) {
    const saved = Object.fromEntries(Object.entries(state).map(([key, value]) => [`STATE_${key}`, value]));
    return runAction({ ...this.step(inputs, saved), jobStatus: status === 0 ? 'success' : 'failure', ...job });
  }

  async run(beforePost) {
    const inputs = { command: 'run' };
    const main = await runAction({ ...this.step(inputs), matrix: this.row });
    beforePost?.();
    const post = await this.post(main, inputs, { matrix: this.row });
    expect(post.status).toBe(0);
    this.result = this.#endJob(this.row.name, main.status, main.log + post.log);
    return this;
  }

  /**
   * One leg of the suite's own job `unit`. Each of `steps` is an input list, with its `id` if it has one, or a function
   * that stands for a step of the user's, and says whether it succeeded.
   */
  async leg(steps, { matrix = null, index = 0, total = 1, job = 'unit', workspace = this.workspace } = {}) {
    const name = `${job} (${index})`;
    const given = { matrix, leg: { index, total, jobId: this.github.jobs.length + 1 } };
    const started = [];
    let hasFailed = false;
    for (const step of [steps].flat()) {
      if (typeof step === 'function') hasFailed ||= step(started.at(-1).outputs) === false;
      else {
        const { id = `__alibi_${started.length}`, ...inputs } = step;
        const env = { GITHUB_JOB: job, GITHUB_ACTION: id };
        started.push({ inputs, ...(await runAction({ ...this.step(inputs, env), ...given, workspace })) });
        hasFailed ||= started.at(-1).status !== 0;
      }
    }
    let log = started.map((step) => step.log).join('');
    for (const step of started.filter(({ state }) => state.handover).reverse()) {
      const jobStatus = hasFailed ? 'failure' : 'success';
      const post = await this.post(step, step.inputs, { ...given, workspace, jobStatus });
      log += post.log;
      hasFailed ||= post.status !== 0;
    }
    return { result: this.#endJob(name, Number(hasFailed), log), log, outputs: started.at(-1).outputs };
  }

  async report(needs = { checks: { result: this.result } }, env) {
    const all = { plan: { result: 'success', outputs: this.outputs }, ...needs };
    const reported = await runAction(this.step({ command: 'report', needs: JSON.stringify(all) }, env));
    this.#endJob('alibi', reported.status, reported.log);
    return reported;
  }

  #endJob(name, status, log) {
    const conclusion = status === 0 ? 'success' : 'failure';
    this.github.endJob({ run: this.id, attempt: this.attempt, name, conclusion, log });
    return conclusion;
  }

  /** The jobs that follow the plan. */
  async finish() {
    if (this.row) await this.run();
    return this.conclude();
  }

  /** The gate, and the run's end. */
  async conclude(result = this.row ? this.result : 'skipped') {
    this.reported = await this.report({ checks: { result } });
    const conclusion = result === 'cancelled' ? result : this.reported.status === 0 ? 'success' : 'failure';
    this.github.runs.get(this.id).conclusion = conclusion;
    return this;
  }

  rerunFailed() {
    Object.assign(this.github.runs.get(this.id), { conclusion: null, attempt: ++this.attempt });
    return this;
  }

  rerunAll() {
    this.github.artifacts = this.github.artifacts.filter(({ run }) => run !== this.id);
    return this.rerunFailed();
  }

  get snapshot() {
    return JSON.parse(this.plannedFiles['standing.json']);
  }

  get why() {
    return JSON.parse(this.plannedFiles['dispatch.json']).why;
  }

  /** Why the first touched class is not ready. */
  get reasons() {
    return this.snapshot.readiness[0].reasons.map(({ code }) => code);
  }

  get observation() {
    return this.github.json(`alibi-observation-${this.attempt}`, 'observation.json', this.id);
  }
}
