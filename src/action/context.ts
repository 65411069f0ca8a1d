import * as core from '@actions/core';
import { readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { attempt, UserError } from '../util/errors.js';
import { decodeText } from '../util/text.js';
import type { Access } from '../github/client.js';

export function runAttempt(): number {
  return Number(process.env['GITHUB_RUN_ATTEMPT']) || 1;
}

export function workspace(): string {
  return process.env['GITHUB_WORKSPACE'] ?? '.';
}

export function checkoutFolder(): string {
  return resolve(workspace(), core.getInput('path'));
}

export function serverUrl(): string {
  return process.env['GITHUB_SERVER_URL'] ?? 'https://github.com';
}

/** What the link to any run of this repository begins with. */
export function runsLink(): string {
  return `${serverUrl()}/${process.env['GITHUB_REPOSITORY']}/actions/runs/`;
}

export function runLink(): string {
  return `${runsLink()}${process.env['GITHUB_RUN_ID']}`;
}

/** From `owner/repo/.github/workflows/ci.yml@refs/heads/main`. */
export function workflowFile(): string | undefined {
  return /\.github\/workflows\/[^@]+/.exec(process.env['GITHUB_WORKFLOW_REF'] ?? '')?.[0];
}

export function ledgerWorkflow(): string | undefined {
  const file = core.getInput('ledger-workflow');
  return file ? `.github/workflows/${basename(file)}` : undefined;
}

export function access(): Access {
  const { GITHUB_API_URL: apiUrl = 'https://api.github.com', GITHUB_REPOSITORY = '' } = process.env;
  const [owner = '', repo = ''] = GITHUB_REPOSITORY.split('/');
  return { apiUrl, token: core.getInput('token'), owner, repo };
}

/** The runner hands every input to the action's process. The checks that it starts have no business with the token. */
export function forgetToken(): void {
  delete process.env['INPUT_TOKEN'];
}

const INPUTS = [
  'command token path base full fresh ledger-workflow row leg timeout-minutes suite run working-directory shell always',
  'only shard outcome junit needs plan-job comment class build faults budget-minutes seed',
].flatMap((line) => line.split(' '));

/** A `run:` step gets no inputs, so no check does. Other variables that begin so may be the user's own. */
export function forgetInputs(): void {
  for (const name of INPUTS) delete process.env[`INPUT_${name.toUpperCase()}`];
}

/** Whether an earlier step exported the variable. The runner keeps each step's file of those beside this step's own. */
function wasExported(name: string): boolean {
  const folder = dirname(process.env['GITHUB_ENV'] ?? '');
  const files = attempt(() => readdirSync(folder))?.filter((file) => file.startsWith('set_env_')) ?? [];
  const setting = new RegExp(`^${name}(=|<<)`, 'm');
  return files.some((file) => setting.test(attempt(() => decodeText(readFileSync(join(folder, file)))) ?? ''));
}

/**
 * Only actions get the token that writes artifacts and caches. A `run:` step has it where the job handed it on, as for
 * a compiler's cache, and so do the checks. Nothing can be uploaded after this.
 */
export function forgetRunnerToken(): void {
  if (!wasExported('ACTIONS_RUNTIME_TOKEN')) delete process.env['ACTIONS_RUNTIME_TOKEN'];
}

/** For an action that uploads once its checks have ended. */
export async function withoutRunnerToken<T>(work: () => Promise<T>): Promise<T> {
  const token = process.env['ACTIONS_RUNTIME_TOKEN'];
  forgetRunnerToken();
  try {
    return await work();
  } finally {
    if (token !== undefined) process.env['ACTIONS_RUNTIME_TOKEN'] = token;
  }
}

/** An empty input is off, as when an expression names a field that this event lacks. */
export function isSwitchedOn(input: string): boolean {
  const value = core.getInput(input).toLowerCase();
  if (!['', 'true', 'false'].includes(value)) throw new UserError(`The input \`${input}\` must be true or false.`);
  return value === 'true';
}
