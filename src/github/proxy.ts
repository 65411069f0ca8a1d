// Node's own fetch ignores the proxy that a runner is given.
import { HttpClient } from '@actions/http-client';
import { Agent, fetch, Pool } from 'undici';

/** Chosen for each host, since a download is redirected to one that `no_proxy` may treat otherwise. */
const dispatcher = new Agent({
  factory: (origin, options) => new HttpClient().getAgentDispatcher(String(origin)) ?? new Pool(origin, options),
});

/** Reads `https_proxy`, `http_proxy` and `no_proxy` as GitHub's own actions do. */
export const fetchByProxy: typeof fetch = (url, options) => fetch(url, { ...options, dispatcher });
