import { retry } from '@octokit/plugin-retry';
import { throttling } from '@octokit/plugin-throttling';
import { Octokit } from '@octokit/rest';
import type { RequestInit, Response } from 'undici';
import { isRecord } from '../util/collections.js';
import { messageOf } from '../util/errors.js';
import { fetchByProxy } from './proxy.js';

export interface Access {
  apiUrl: string;
  token: string;
  owner: string;
  repo: string;
}

export interface Limits {
  /** Requests, retries included. A token has 1,000 an hour for the whole repository. */
  calls: number;
  /** The longest that a rate limit is waited out. */
  waitSeconds: number;
}

/** What `plan` and `report` may each spend on a change, however long the history. */
export const CALLS_FOR_A_CHANGE = 22;
/** What `plan` may spend on passes, beside the calls that the ledger left. */
export const CALLS_FOR_PASSES = 3;

const REQUEST_TIMEOUT_MS = 60_000;

/** GitHub's REST API for one repository, within a budget. */
export class Api {
  readonly rest: Octokit;
  readonly repo: { owner: string; repo: string };
  callsLeft: number;
  private calls: number;

  constructor({ apiUrl, token, owner, repo }: Access, { calls, waitSeconds }: Limits) {
    this.repo = { owner, repo };
    this.callsLeft = this.calls = calls;
    const isWorthWaiting = (seconds: number, _options: unknown, _client: unknown, retries: number): boolean =>
      seconds <= waitSeconds && retries < 1;
    const quiet = (): void => {};
    const counted = async (url: string, options: RequestInit): Promise<Response> => {
      if (this.callsLeft-- <= 0) throw new Error(`all ${this.calls} REST calls of this step are spent`);
      return fetchByProxy(url, { ...options, signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS) });
    };
    this.rest = new (Octokit.plugin(retry, throttling))({
      auth: token,
      baseUrl: apiUrl,
      log: { debug: quiet, info: quiet, warn: quiet, error: quiet },
      request: { fetch: counted },
      // The plugin would retry a 429 without regard to `retry-after`.
      retry: { retries: 1, doNotRetry: [400, 401, 403, 404, 410, 422, 429, 451] },
      throttle: { onRateLimit: isWorthWaiting, onSecondaryRateLimit: isWorthWaiting },
    });
  }

  /** Raises the budget by `more` for work that can be done without, which must leave `kept` of the present calls. */
  async withCalls(more: number, kept: number, work: () => Promise<void>): Promise<void> {
    const left = Math.max(0, this.callsLeft);
    const aside = Math.min(left, kept);
    this.calls += more;
    this.callsLeft = left + more - aside;
    await work().finally(() => (this.callsLeft = Math.max(0, this.callsLeft) + aside));
  }
}

export function statusOf(error: unknown): number | undefined {
  return isRecord(error) && typeof error['status'] === 'number' ? error['status'] : undefined;
}

/** The token lacks a permission. A rate limit has the same status. */
export function isRefusal(error: unknown): boolean {
  return [403, 404].includes(statusOf(error) ?? 0) && !/rate limit/i.test(messageOf(error));
}

/** Undefined for what is not there. Any other failure is thrown. */
export async function unlessMissing<T>(request: Promise<{ data: T }>): Promise<T | undefined> {
  try {
    return (await request).data;
  } catch (error) {
    if (statusOf(error) === 404 || statusOf(error) === 410) return undefined;
    throw error;
  }
}
