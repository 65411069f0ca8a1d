// The flags that several commands take.
import type { PlanOptions } from '../app/plan/options.js';
import type { Flag, Parsed } from './command.js';
import { note } from './terminal.js';

export const CONFIG_FLAG: Record<string, Flag> = {
  config: { value: 'FILE', help: 'Use this config as if it were already merged.' },
};

/** The flags that say which change is meant. */
export const CHANGE_FLAGS: Record<string, Flag> = {
  base: { value: 'REV', help: 'Compare with the merge base of REV. Default: the default branch.' },
  head: { value: 'REV', help: 'The changed commit. Default: the working tree, with untracked files.' },
  exact: { help: 'Compare with --base itself, not with the merge base.' },
  ...CONFIG_FLAG,
};

export const CACHE_FLAG: Record<string, Flag> = {
  'no-cache': { help: 'Read every file afresh, and keep nothing for the next plan.' },
};

export const STATE_FLAG: Record<string, Flag> = {
  state: { value: 'DIR', help: 'Where the ledger, evidence and cache are kept. Default: "alibi" in the git folder.' },
};

export const JSON_FLAG: Record<string, Flag> = { json: { help: 'Print the answer as JSON.' } };

export function changeOptions(parsed: Parsed): PlanOptions {
  return {
    base: parsed.text('base'),
    head: parsed.text('head'),
    exact: parsed.has('exact'),
    config: parsed.text('config'),
    state: parsed.text('state'),
    cache: !parsed.has('no-cache'),
    onFetch: (what) => note(`Fetching ${what}`),
  };
}
