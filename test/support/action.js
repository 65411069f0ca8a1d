// Runs the built action as a runner does: one process, with inputs, files and an event in its environment.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { parse } from 'yaml';
import { PROJECT } from './cli.js';
import { FakeGitHub } from './fake-github.js';
import { readOnly } from './fake-permissions.js';
import { WORKFLOW } from './fake-rest.js';
import { permissionsFor } from './job-permissions.js';
import { scratch } from './repo.js';

export const METADATA = parse(readFileSync(join(PROJECT, 'action.yml'), 'utf8'));
const REPOSITORY = { id: 1, full_name: 'acme/shop', default_branch: 'main' };

export async function startGitHub() {
  const github = await FakeGitHub.start();
  onTestFinished(() => github.stop());
  return github;
}

export function pullRequestEvent({ sha, head, base = '0'.repeat(40), fork = false, number = 7, branch = 'feature' }) {
  const pull_request = {
    number,
    head: { sha: head, ref: branch, repo: fork ? { id: 2, full_name: 'fork/shop' } : REPOSITORY },
    base: { sha: base, ref: 'main', repo: REPOSITORY },
  };
  return {
    name: 'pull_request',
    ref: `refs/pull/${number}/merge`,
    sha,
    payload: { action: 'synchronize', number, pull_request, repository: REPOSITORY },
  };
}

export function event(name, ref, sha, payload = {}) {
  return { name, ref, sha, payload: { repository: REPOSITORY, ...payload } };
}

/** The run that GitHub makes of an event. */
export function runOf({ name, ref, sha, payload: { pull_request: pull } }) {
  return pull
    ? { event: name, branch: pull.head.ref, sha: pull.head.sha, fork: pull.head.repo.id !== REPOSITORY.id }
    : { event: name, branch: ref.replace(/^refs\/\w+\//, ''), sha };
}

function readKeyValues(path) {
  return Object.fromEntries(
    [...readFileSync(path, 'utf8').matchAll(/^([\w-]+)<<(\S+)\n([^]*?)\n\2$/gm)].map(([, key, , value]) => [
      key,
      value,
    ]),
  );
}

/** As the runner sets them: every declared input, with its default evaluated anew for each step, or else empty. */
function inputVariables(inputs, { token, matrix, jobStatus, leg: { index = 0, total = 1, jobId = '' } }) {
  const values = {
    'github.token': token,
    'toJSON(matrix)': JSON.stringify(matrix, null, 2),
    'job.status': jobStatus,
    'strategy.job-index': index,
    'strategy.job-total': total,
    'job.check_run_id': jobId,
  };
  const evaluate = (text) =>
    text.replace(/\$\{\{ *(.*?) *\}\}/g, (_, expression) => {
      if (!Object.hasOwn(values, expression)) throw new Error(`The tests cannot evaluate ${expression}.`);
      return values[expression];
    });
  const unknown = Object.keys(inputs).filter((key) => !Object.hasOwn(METADATA.inputs, key));
  if (unknown.length > 0) throw new Error(`action.yml has no input ${unknown.join(', ')}.`);
  return Object.fromEntries(
    Object.entries(METADATA.inputs).map(([key, declared]) => [
      `INPUT_${key.toUpperCase()}`,
      inputs[key] ?? evaluate(String(declared.default ?? '')),
    ]),
  );
}

/**
 * Starts one step. `done` gives its exit status, log, outputs, saved state and summary.
 * Its token has `permissions`, by default those that the documented workflow gives the command's job.
 */
export function startAction({
  github,
  workspace,
  event: { name, ref, sha, payload },
  inputs = {},
  env = {},
  matrix = null,
  leg = {},
  jobStatus = 'success',
  permissions = permissionsFor(inputs.command, name),
  entry = METADATA.runs.main,
}) {
  const temp = scratch();
  const [run, attempt] = [Number(env.GITHUB_RUN_ID ?? 100), Number(env.GITHUB_RUN_ATTEMPT ?? 1)];
  if (!github.runs.has(run)) github.runs.set(run, runOf({ name, ref, sha, payload }));
  const files = Object.fromEntries(
    ['OUTPUT', 'STATE', 'STEP_SUMMARY', 'EVENT_PATH'].map((key) => [`GITHUB_${key}`, join(temp, key)]),
  );
  for (const path of Object.values(files))
    writeFileSync(path, path === files.GITHUB_EVENT_PATH ? JSON.stringify(payload) : '');
  const isForks = name === 'pull_request' && runOf({ name, ref, sha, payload }).fork;
  const token = github.token(isForks ? readOnly(permissions) : permissions);
  const child = spawn(process.execPath, [join(PROJECT, entry)], {
    cwd: workspace,
    env: {
      PATH: process.env.PATH,
      HOME: temp,
      RUNNER_TEMP: temp,
      CI: 'true',
      GITHUB_ACTIONS: 'true',
      NO_COLOR: '1',
      GITHUB_WORKSPACE: workspace,
      GITHUB_REPOSITORY: REPOSITORY.full_name,
      GITHUB_RUN_ID: '100',
      GITHUB_RUN_ATTEMPT: '1',
      GITHUB_WORKFLOW: 'CI',
      GITHUB_WORKFLOW_REF: `${REPOSITORY.full_name}/${WORKFLOW}@${ref}`,
      GITHUB_EVENT_NAME: name,
      GITHUB_REF: ref,
      GITHUB_SHA: sha,
      ...files,
      ...github.env(run, attempt),
      ...inputVariables(inputs, { token, matrix, jobStatus, leg }),
      ...env,
    },
  });
  let log = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => (log += chunk));
  const done = once(child, 'close').then(([status]) => ({
    status,
    log,
    outputs: readKeyValues(files.GITHUB_OUTPUT),
    state: readKeyValues(files.GITHUB_STATE),
    summary: readFileSync(files.GITHUB_STEP_SUMMARY, 'utf8'),
  }));
  return { child, done, log: () => log };
}

export const runAction = (step) => startAction(step).done;
