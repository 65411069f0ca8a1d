import type { Octokit } from '@octokit/rest';
import { basename } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { once } from '../util/collections.js';
import { Api, CALLS_FOR_A_CHANGE, statusOf, type Access } from './client.js';
import { valueAt } from '../util/formats/tables.js';

export interface CommentTarget extends Access {
  number: number;
  /** Orders comments, so that an older run never overwrites a newer one's. */
  run: { id: number; attempt: number };
  /** The path or name of the run's workflow file. Each workflow keeps a comment of its own. */
  workflow?: string | undefined;
}

/** Leaves room for the marker under GitHub's 65,536. */
export const COMMENT_LIMIT = 65_000;

const MARKER = /^<!-- alibi run=(\d+) attempt=(\d+)(?: workflow=(\S+))? -->\n/;
const LONGEST_WAIT_SECONDS = 60;
const MOST_TRIES = 3;

/** A run's `path` may end in `@` and a ref. */
const markOf = (workflow: string): string => encodeURIComponent(basename(workflow.replace(/@.*/, '')));

/** A marker that names no workflow belongs to any. */
function isOfWorkflow(body: string, workflow: string | undefined): boolean {
  const marker = MARKER.exec(body);
  return marker !== null && (marker[3] === undefined || workflow === undefined || marker[3] === markOf(workflow));
}

/** How long to wait before another try; undefined when none would help. */
function secondsToWait(error: unknown): number | undefined {
  const asked = Number(valueAt(error, 'response', 'headers', 'retry-after'));
  if (asked >= 0) return asked <= LONGEST_WAIT_SECONDS ? asked : undefined;
  return (statusOf(error) ?? 0) >= 500 ? 1 : undefined;
}

/** The token's login. An installation's token, such as GITHUB_TOKEN, may not ask, and belongs to a bot. */
async function ownLogin(client: Octokit): Promise<string | undefined> {
  try {
    return (await client.users.getAuthenticated()).data.login;
  } catch (error) {
    if (statusOf(error) === 403 && secondsToWait(error) === undefined) return undefined;
    throw error;
  }
}

async function ownComment(
  client: Octokit,
  { owner, repo, number, workflow }: CommentTarget,
): Promise<{ id: number; body?: string } | undefined> {
  const askLogin = once(() => ownLogin(client));
  const request = { owner, repo, issue_number: number, per_page: 100 };
  for await (const { data } of client.paginate.iterator(client.issues.listComments, request)) {
    for (const comment of data.filter(({ body }) => isOfWorkflow(body ?? '', workflow))) {
      const login = await askLogin();
      if (login === undefined ? comment.user?.type === 'Bot' : comment.user?.login === login) return comment;
    }
  }
  return undefined;
}

export type Posted = 'created' | 'updated' | 'unchanged' | 'superseded';

async function upsert(client: Octokit, target: CommentTarget, markdown: string): Promise<Posted> {
  const { owner, repo, number, run, workflow } = target;
  const named = workflow === undefined ? '' : ` workflow=${markOf(workflow)}`;
  const body = `<!-- alibi run=${run.id} attempt=${run.attempt}${named} -->\n${markdown}`;
  const own = await ownComment(client, target);
  if (!own) {
    // A creation that seems to fail may have happened, so it is tried again only after another look.
    await client.issues.createComment({ owner, repo, issue_number: number, body, request: { retries: 0 } });
    return 'created';
  }
  const [, id, attempt] = MARKER.exec(own.body ?? '') ?? [];
  if ((Number(id) - run.id || Number(attempt) - run.attempt) > 0) return 'superseded';
  if (own.body === body) return 'unchanged';
  await client.issues.updateComment({ owner, repo, comment_id: own.id, body });
  return 'updated';
}

/** Keeps the workflow's one comment on the pull request, found by marker and author, up to date. */
export async function postComment(target: CommentTarget, markdown: string): Promise<Posted> {
  const client = new Api(target, { calls: CALLS_FOR_A_CHANGE, waitSeconds: LONGEST_WAIT_SECONDS }).rest;
  for (let tries = 1; ; tries++) {
    try {
      return await upsert(client, target, markdown);
    } catch (error) {
      const seconds = secondsToWait(error);
      if (seconds === undefined || tries === MOST_TRIES) throw error;
      await sleep(seconds * 1000);
    }
  }
}
