// The flags that several commands take.
import type { Flags } from './command.js';

export const CONFIG_FLAG: Flags = { '--config <FILE>': 'Use this config as if it were already merged.' };

/** The flags that say which change is meant. */
export const CHANGE_FLAGS: Flags = {
  '--base <REV>': 'Compare with the merge base of REV. Default: the default branch.',
  '--head <REV>': 'The changed commit. Default: the working tree, with untracked files.',
  '--exact': 'Compare with --base itself, not with the merge base.',
  ...CONFIG_FLAG,
};

export const CACHE_FLAG: Flags = { '--no-cache': 'Read every file afresh, and keep nothing for the next plan.' };

export const FRESH_FLAG: Flags = { '--fresh': 'Plan without the passes of earlier runs.' };

export const STATE_FLAG: Flags = {
  '--state <DIR>': 'Where the ledger, passes, evidence and cache are kept. Default: "alibi" in the git folder.',
};

export const JSON_FLAG: Flags = { '--json': 'Print the answer as JSON.' };

export const REPO_FLAG: Flags = {
  '--repo <OWNER/NAME>': "Read the ledger of that repository's workflows from GitHub. It needs GITHUB_TOKEN.",
};
