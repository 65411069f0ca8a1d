// Sums over past commits. Checks of unlike types are never added together.
import { compareText, groupBy, sumOf } from '../../util/collections.js';
import { CHECK_TYPES, type CheckType } from '../../core/plan/input.js';
import { isSufficient } from '../../core/plan/plan.js';
import { rankLargeCauses, type LargeCauseTotal } from './large-plans.js';
import {
  causeKey,
  isPlanned,
  type Cause,
  type Estimate,
  type Outcome,
  type PlannedCommit,
  type Skips,
} from './outcome.js';

const BACKTEST_SCHEMA = 'alibi.backtest/1';

const MOST_SUBJECTS = 10;

export interface TypeTotal extends Skips {
  type: CheckType;
  /** The share that the middle commit skipped. */
  medianShare: number;
  /** The mean of the commits' shares. */
  meanShare: number;
}

export interface Group {
  commits: number;
  full: number;
  types: TypeTotal[];
}

export interface CauseTotal {
  code: string;
  rule?: string;
  language?: string;
  title: string;
  fix: string;
  commits: number;
  /** The commits that had no other cause. */
  alone: number;
  /** The most frequent ones. */
  subjects: { name: string; commits: number }[];
  moreSubjects: number;
}

/** The footprints that stand in. */
interface Traced {
  footprints: number;
  /** The commits at which they were recorded. */
  tracedAt: string[];
}

/** `commits` and all else count only those that were planned. */
export interface Totals extends Group {
  notPlanned: number;
  /** The commits that touch product source. */
  source: Group;
  /** The plans that are not full, and select over half of their first type of check. */
  large: number;
  largeCauses: LargeCauseTotal[];
  classes: (Group & { id: string })[];
  /** The commits with a path in no class. */
  unclassed: number;
  causes: CauseTotal[];
  estimate?: Estimate;
  /** Absent where there are no footprints. All other figures do without them. */
  footprintEstimate?: Traced & Group & { source: Group };
}

export interface Backtest {
  schema: typeof BACKTEST_SCHEMA;
  /** Newest first. */
  commits: Outcome[];
  totals: Totals;
}

export type Describe = (cause: Omit<Cause, 'subjects'>) => { title: string; fix: string };

function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return ((sorted[(sorted.length - 1) >> 1] ?? 0) + (sorted[sorted.length >> 1] ?? 0)) / 2;
}

function groupOf(commits: readonly PlannedCommit[]): Group {
  const types = CHECK_TYPES.flatMap((type) => {
    const rows = commits.flatMap((commit) => commit.types[type] ?? []);
    if (rows.length === 0) return [];
    const shares = rows.map(({ available, skipped }) => skipped / available);
    return {
      type,
      available: sumOf(rows, ({ available }) => available),
      skipped: sumOf(rows, ({ skipped }) => skipped),
      medianShare: median(shares),
      meanShare: sumOf(shares, (share) => share) / shares.length,
    };
  });
  return { commits: commits.length, full: commits.filter(({ state }) => !isSufficient(state)).length, types };
}

function rankCauses(commits: readonly PlannedCommit[], describe: Describe): CauseTotal[] {
  const all = commits.flatMap(({ causes }) => causes.map((cause) => ({ ...cause, isAlone: causes.length === 1 })));
  return [...groupBy(all, causeKey).values()]
    .flatMap((alike) => {
      const [first] = alike;
      if (!first) return [];
      const names = alike.flatMap(({ subjects }) => subjects);
      const subjects = [...groupBy(names, (name) => name)]
        .map(([name, { length }]) => ({ name, commits: length }))
        .sort((a, b) => b.commits - a.commits || compareText(a.name, b.name));
      return {
        code: first.code,
        rule: first.rule,
        language: first.language,
        ...describe(first),
        commits: alike.length,
        alone: alike.filter(({ isAlone }) => isAlone).length,
        subjects: subjects.slice(0, MOST_SUBJECTS),
        moreSubjects: Math.max(0, subjects.length - MOST_SUBJECTS),
      };
    })
    .sort((a, b) => b.commits - a.commits || b.alone - a.alone || compareText(causeKey(a), causeKey(b)));
}

function estimateOf(commits: readonly PlannedCommit[]): Estimate | undefined {
  const estimates = commits.flatMap(({ estimate }) => estimate ?? []);
  if (estimates.length === 0) return undefined;
  const timedChecks = sumOf(estimates, (estimate) => estimate.timedChecks);
  const checks = sumOf(commits, ({ types }) => sumOf(Object.values(types), ({ available }) => available));
  return {
    savedSeconds: sumOf(estimates, ({ savedSeconds }) => savedSeconds),
    totalSeconds: sumOf(estimates, ({ totalSeconds }) => totalSeconds),
    timedChecks,
    untimedChecks: checks - timedChecks,
  };
}

export function backtestOf(
  commits: Outcome[],
  classIds: readonly string[],
  describe: Describe,
  traced?: Traced,
): Backtest {
  const planned = commits.filter(isPlanned);
  const estimated = planned.map((commit) => ({ ...commit, ...commit.footprintEstimate }));
  const totals: Totals = {
    source: groupOf(planned.filter(({ source }) => source)),
    ...groupOf(planned),
    notPlanned: commits.length - planned.length,
    classes: classIds.map((id) => ({ id, ...groupOf(planned.filter(({ classes }) => classes.includes(id))) })),
    unclassed: planned.filter(({ unclassed }) => unclassed).length,
    causes: rankCauses(planned, describe),
    large: planned.filter(({ largeCauses }) => largeCauses).length,
    largeCauses: rankLargeCauses(planned.flatMap(({ largeCauses = [] }) => largeCauses)),
    estimate: estimateOf(planned),
    footprintEstimate: traced && {
      ...traced,
      ...groupOf(estimated),
      source: groupOf(estimated.filter(({ source }) => source)),
    },
  };
  return { schema: BACKTEST_SCHEMA, commits, totals };
}
