// What a set of events adds up to.
import type { Guard } from '../trust/settings.js';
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
  /** It is a made-up fault, which does not count toward the bound. */
  injected: boolean;
  /** For an undone commit: the units under which its change may have a trial of its own. */
  undoes?: string[];
  /** Its other complete runs, which covered other suites. */
  joined?: Entry[];
  /** The suites that none of its runs under this setup covered. */
  untried?: string[];
  /** A run in which a skipped check's failure was excused. */
  excused?: Entry;
  /** By commit, a run that was challenged, unless a later one passed. */
  challenges: Map<string, Entry>;
  misses: Miss[];
}

export class State {
  /** The time of the latest event. */
  latest: string | undefined;
  repositories = new Set<string>();
  open = new Map<string, OpenTopic>();
  /** By topic. */
  misses = new Map<string, Miss>();
  runs: Counters = { total: 0, outcomes: {} };
  /** By class definition. */
  classes = new Map<string, Counters>();
  /** By tally; trials by unit, oldest first. */
  tallies = new Map<string, Map<string, Trial>>();
  /** Trials of version 1 that count for nothing until their tallies are known, oldest first. */
  untallied: RunData[] = [];
  /** What the clock said at the latest run. */
  clock: string | undefined;
  /** By unit, the targeted runs whose change may yet be merged or audited, oldest first. */
  targeted = new Map<string, { entry: Entry; commit: string; skips: Skips }>();
  /** By scope and by commit, a full run that did not finish and that no other has followed. */
  unfinished = new Map<string, Entry>();
  /** The links to the runs that left a record. */
  recorded = new Set<string>();
  /** The latest runs, oldest first. */
  recent: Entry[] = [];
  /** When and under which setup each injected fault was last tried, by unit. */
  injected = new Map<string, { ts: string; setup: string; untried?: string[] }>();
  /** The failed checks, by commit. */
  failedAt = new Map<string, string[]>();
  /** The default branch's verified commits, oldest first. */
  verified = new Set<string>();
  /** The last one that a full run verified, and whether a targeted run has verified one since. */
  inFull: { commit: string | undefined; isBehind: boolean } = { commit: undefined, isBehind: false };
  /** By commit, the default branch's runs since then, oldest first. */
  sinceInFull = new Map<string, RunData>();
  /** For each guard, the latest commits at which it is known to have run in full, oldest first. */
  guarded: Record<Guard, Map<string, Entry>> = { 'merge-queue': new Map(), 'default-branch': new Map() };
  /** Each way in which runs have shared the suites with other workflows, and when one last did. */
  parts = new Map<string, { suites: string[]; elsewhere: string[]; ts: string }>();
  /** When the default branch was last seen under each setup. */
  setups = new Map<string, string>();
  /** The default branch's latest full run, if it was incomplete and nothing took its place. */
  incomplete: RunData | undefined;
  /** The artifacts that updates have dealt with, and the time before which they have dealt with all. */
  seen = new Set<number>();
  horizon: string | undefined;
  forgotten: string | undefined;
  /** The failed runs with no record that updates have dealt with. */
  seenRuns = new Set<string>();
}
