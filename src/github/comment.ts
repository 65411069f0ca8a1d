import { retry } from '@octokit/plugin-retry';
import { throttling } from '@octokit/plugin-throttling';
import { Octokit } from '@octokit/rest';
import { setTimeout as sleep } from 'node:timers/promises';
import { isRecord } from '../core/collections.js';

export interface CommentTarget {
  apiUrl: string;
  token: string;
  owner: string;
  repo: string;
  number: number;
  /** Orders comments, so that an older run never overwrites a newer one's. */
  run: { id: number; attempt: number };
}

/** Leaves room for the marker under GitHub's 65,536. */
export const COMMENT_LIMIT = 65_000;

const MARKER = /^<!-- alibi run=(\d+) attempt=(\d+) -->\n/;
const LONGEST_WAIT_SECONDS = 60;
const MOST_TRIES = 3;
const REQUEST_TIMEOUT_MS = 30_000;

function clientFor({ apiUrl, token }: CommentTarget): Octokit {
  const isWorthWaiting = (seconds: number, _options: unknown, _client: unknown, retries: number): boolean =>
    seconds <= LONGEST_WAIT_SECONDS && retries < 1;
  const quiet = (): void => {};
  return new (Octokit.plugin(retry, throttling))({
    auth: token,
    baseUrl: apiUrl,
    log: { debug: quiet, info: quiet, warn: quiet, error: quiet },
    request: {
      fetch: (url: string, options: RequestInit) =>
        fetch(url, { ...options, signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS) }),
    },
    // The plugin would retry a 429 without regard to `retry-after`.
    retry: { retries: 1, doNotRetry: [400, 401, 403, 404, 410, 422, 429, 451] },
    throttle: { onRateLimit: isWorthWaiting, onSecondaryRateLimit: isWorthWaiting },
  });
}

export function statusOf(error: unknown): number | undefined {
  return isRecord(error) && typeof error['status'] === 'number' ? error['status'] : undefined;
}

/** How long to wait before another try; undefined when none would help. */
function secondsToWait(error: unknown): number | undefined {
  const response = isRecord(error) ? error['response'] : undefined;
  const asked = Number(
    isRecord(response) && isRecord(response['headers']) ? response['headers']['retry-after'] : undefined,
  );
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

export type Posted = 'created' | 'updated' | 'unchanged' | 'superseded';

async function upsert(client: Octokit, { owner, repo, number, run }: CommentTarget, markdown: string): Promise<Posted> {
  const body = `<!-- alibi run=${run.id} attempt=${run.attempt} -->\n${markdown}`;
  const comments = await client.paginate(client.issues.listComments, {
    owner,
    repo,
    issue_number: number,
    per_page: 100,
  });
  const marked = comments.filter((comment) => MARKER.test(comment.body ?? ''));
  const login = marked.length > 0 ? await ownLogin(client) : undefined;
  const own = marked.find(({ user }) => (login === undefined ? user?.type === 'Bot' : user?.login === login));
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

/** Keeps the pull request's one comment, found by marker and author, up to date. */
export async function postComment(target: CommentTarget, markdown: string): Promise<Posted> {
  const client = clientFor(target);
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
