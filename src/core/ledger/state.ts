// What a set of events adds up to.
import type { Counters, Entry, MissData, RunData, Skips } from './event.js';

/** A topic whose last `fail` or `block` has no later `done` or `ok`. */
export interface OpenTopic {
  first: Entry;
  last: Entry;
  /** It stems from an event of many checks, and closes with no event of its own. */
  isBulk: boolean;
  /** A later run that passed its checks, which a closing event has yet to record. */
  settledBy?: { entry: Entry; run: RunData };
}

export interface Miss {
  entry: Entry;
  data: MissData;
  fate: 'open' | 'repaired' | 'excused';
  /** The setup that it was last planned under. */
  setup: string;
}

/** The runs of one pull request or commit, as evidence in one tally. */
export interface Trial {
  ts: string;
  /** By the clock of its last run, which may be before `ts`. */
  ranAt: string;
  setup: string;
  /** Its latest complete run. Absent while it has only a miss, from a run that did not finish. */
  run?: Entry;
  injected: boolean;
  /** A run in which a skipped check's failure was excused. */
  excused?: Entry;
  /** By commit, a run that was challenged, unless a later one passed. */
  challenges: Map<string, Entry>;
  misses: Miss[];
}

export interface State {
  /** The time of the latest event. */
  latest: string | undefined;
  repositories: Set<string>;
  open: Map<string, OpenTopic>;
  /** By topic. */
  misses: Map<string, Miss>;
  runs: Counters;
  /** By class definition. */
  classes: Map<string, Counters>;
  /** By tally; trials by unit, oldest first. */
  tallies: Map<string, Map<string, Trial>>;
  /** Trials of version 1 that count for nothing until their tallies are known, oldest first. */
  untallied: RunData[];
  /** What the clock said at the latest run. */
  clock: string | undefined;
  /** By unit, the targeted runs whose change may yet be merged or audited, oldest first. */
  targeted: Map<string, { entry: Entry; commit: string; skips: Skips }>;
  /** By scope and by commit, a full run that did not finish and that no other has followed. */
  unfinished: Map<string, Entry>;
  /** The links to the runs that left a record. */
  recorded: Set<string>;
  /** The latest runs, oldest first. */
  recent: Entry[];
  /** When and under which setup each injected fault was last tried, by unit. */
  injected: Map<string, { ts: string; setup: string }>;
  /** The failed checks, by commit. */
  failedAt: Map<string, string[]>;
  /** The default branch's verified commits, oldest first. */
  verified: Set<string>;
  /** The last one that a full run verified, and whether a targeted run has verified one since. */
  inFull: { commit: string | undefined; isBehind: boolean };
  /** By commit, the default branch's runs since then, oldest first. */
  sinceInFull: Map<string, RunData>;
  /** When the default branch was last seen under each setup. */
  setups: Map<string, string>;
  /** The default branch's latest full run, if it was incomplete and nothing took its place. */
  incomplete: RunData | undefined;
  /** The artifacts that updates have dealt with, and the time before which they have dealt with all. */
  seen: Set<number>;
  horizon: string | undefined;
  forgotten: string | undefined;
  /** The failed runs with no record that updates have dealt with. */
  seenRuns: Set<string>;
}

export function emptyState(): State {
  return {
    latest: undefined,
    repositories: new Set(),
    open: new Map(),
    misses: new Map(),
    runs: { total: 0, outcomes: {} },
    classes: new Map(),
    tallies: new Map(),
    untallied: [],
    clock: undefined,
    targeted: new Map(),
    unfinished: new Map(),
    recorded: new Set(),
    recent: [],
    injected: new Map(),
    failedAt: new Map(),
    verified: new Set(),
    inFull: { commit: undefined, isBehind: false },
    sinceInFull: new Map(),
    setups: new Map(),
    incomplete: undefined,
    seen: new Set(),
    horizon: undefined,
    forgotten: undefined,
    seenRuns: new Set(),
  };
}
