// What a set of events adds up to.
import type { Entry, MissData, RunData } from './event.js';

/** A topic whose last `fail` or `block` has no later `done` or `ok`. */
export interface OpenTopic {
  first: Entry;
  last: Entry;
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

/** The runs of one pull request or commit, as evidence for one class. */
export interface Trial {
  ts: string;
  setup: string;
  /** False while it has only a miss, from a run that did not finish. */
  complete: boolean;
  injected: boolean;
  excused: boolean;
  /** The commits whose latest complete run was challenged. */
  challenges: string[];
  misses: Miss[];
}

export interface Counters {
  total: number;
  outcomes: Partial<Record<RunData['outcome'], number>>;
}

export interface State {
  /** The time of the latest event. */
  latest: string | undefined;
  repositories: Set<string>;
  open: Map<string, OpenTopic>;
  /** By topic. */
  misses: Map<string, Miss>;
  runs: Counters;
  /** By class definition; trials by unit, oldest first. */
  classes: Map<string, { runs: Counters; trials: Map<string, Trial> }>;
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
  /** When the default branch was last seen under each setup. */
  setups: Map<string, string>;
  /** The default branch's latest full run, if it was incomplete and nothing took its place. */
  incomplete: RunData | undefined;
  /** The artifacts that folds have dealt with, and the time before which they have dealt with all. */
  seen: Set<number>;
  horizon: string | undefined;
}

export function emptyState(): State {
  return {
    latest: undefined,
    repositories: new Set(),
    open: new Map(),
    misses: new Map(),
    runs: { total: 0, outcomes: {} },
    classes: new Map(),
    recent: [],
    injected: new Map(),
    failedAt: new Map(),
    verified: new Set(),
    inFull: { commit: undefined, isBehind: false },
    setups: new Map(),
    incomplete: undefined,
    seen: new Set(),
    horizon: undefined,
  };
}
