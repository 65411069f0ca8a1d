// What is kept of one past commit's plan.
import { groupBy, sortedBy, sortedUnique, sumOf } from '../../util/collections.js';
import { matcher } from '../../util/glob/index.js';
import { CHECK_TYPES, type CheckType, type Rule } from '../../core/plan/input.js';
import type { PlannedCheck, PlanState } from '../../core/plan/plan.js';
import type { Decision } from '../../core/plan/planner.js';
import { toMillisecond } from '../../util/time.js';
import type { TrustClass } from '../../core/trust/classes.js';
import { unreadLanguageOf } from '../../util/unread-languages.js';
import type { LargeCause } from './large-plans.js';
import { isProductSource } from '../../evidence/files/product-source.js';

export interface Commit {
  sha: string;
  date: string;
  subject: string;
}

export interface Skips {
  available: number;
  skipped: number;
}

export type SkipsByType = Partial<Record<CheckType, Skips>>;

/** One kind of reason for a full run. */
export interface Cause {
  code: string;
  rule?: string;
  /** Of paths that are in a language which Alibi does not read. */
  language?: string;
  /** The paths that brought it about, or else what the plan said. */
  subjects: string[];
  fix?: string;
}

/** By recorded durations. A check that has none adds no time. */
export interface Estimate {
  savedSeconds: number;
  totalSeconds: number;
  timedChecks: number;
  untimedChecks: number;
}

export interface PlannedCommit extends Commit {
  state: PlanState;
  changedPaths: number;
  /** Whether it touches product source. */
  source: boolean;
  types: SkipsByType;
  /** The classes that it touches. */
  classes: string[];
  /** Whether it has a path in no class, and so would run in full whatever its plan says. */
  unclassed: boolean;
  causes: Cause[];
  /** Present when the plan is not full, and selects over half of its first type of check. */
  largeCauses?: LargeCause[];
  estimate?: Estimate;
  /** Its plan with the newest footprints standing in for those of its time. */
  footprintEstimate?: { state: PlanState; types: SkipsByType };
}

export interface UnplannedCommit extends Commit {
  state: 'NOT_PLANNED';
  trouble: string;
}

export type Outcome = PlannedCommit | UnplannedCommit;

export interface Baselines {
  classes: readonly TrustClass[];
  rules: readonly Rule[];
  secondsOf: (check: PlannedCheck) => number | undefined;
}

export function isPlanned(outcome: Outcome): outcome is PlannedCommit {
  return outcome.state !== 'NOT_PLANNED';
}

function causesOf(plan: Decision, rules: readonly Rule[]): Cause[] {
  const changed = plan.change.paths.map(({ path }) => path);
  const byRules = plan.rules
    .filter(({ full, invalidate }) => full || invalidate)
    .map(({ id, invalidate }) => ({
      code: invalidate ? 'rule-invalidates' : 'rule-full',
      rule: id,
      subjects: sortedUnique(changed.filter(matcher(rules.find((rule) => rule.id === id)?.when.paths ?? []))),
    }));
  const gaps = plan.widenings.filter(({ code }) => code !== 'rule-full' && code !== 'rule-invalidates');
  const named = gaps.map((gap) => ({
    ...gap,
    language: gap.code === 'unaccounted-path' ? unreadLanguageOf(gap.path ?? '') : undefined,
  }));
  const byGaps = [...groupBy(named, causeKey).values()].map((alike) => ({
    code: alike[0]?.code ?? '',
    language: alike[0]?.language,
    subjects: sortedUnique(alike.map(({ path, detail }) => path ?? detail)),
    fix: sortedUnique(alike.flatMap(({ fix }) => fix ?? []))[0],
  }));
  return sortedBy<Cause>([...byRules, ...byGaps], causeKey);
}

export function causeKey({ code, rule, language }: Pick<Cause, 'code' | 'rule' | 'language'>): string {
  return `${code} ${rule ?? language ?? ''}`;
}

function estimateOf({ selected, skipped }: Decision, secondsOf: Baselines['secondsOf']): Estimate | undefined {
  const timesOf = (checks: readonly PlannedCheck[]): number[] => checks.flatMap((check) => secondsOf(check) ?? []);
  const sum = (times: number[]): number => toMillisecond(sumOf(times, (time) => time));
  const saved = timesOf(skipped);
  const all = [...saved, ...timesOf(selected)];
  if (all.length === 0) return undefined;
  return {
    savedSeconds: sum(saved),
    totalSeconds: sum(all),
    timedChecks: all.length,
    untimedChecks: selected.length + skipped.length - all.length,
  };
}

export function skipsOf(plan: Decision): SkipsByType {
  const types: SkipsByType = {};
  for (const type of CHECK_TYPES) {
    const counts = plan.counts[type];
    if (counts) types[type] = { available: counts.available, skipped: counts.skipped };
  }
  return types;
}

export function outcomeOf({ sha, date, subject }: Commit, plan: Decision, baselines: Baselines): PlannedCommit {
  const { classes, rules, secondsOf } = baselines;
  const paths = plan.change.paths.map(({ path }) => path);
  return {
    sha,
    state: plan.state,
    date,
    subject,
    changedPaths: paths.length,
    source: paths.some(isProductSource),
    types: skipsOf(plan),
    classes: classes.filter(({ holds }) => paths.some(holds)).map(({ id }) => id),
    unclassed: paths.some((path) => !classes.some(({ holds }) => holds(path))),
    causes: causesOf(plan, rules),
    estimate: estimateOf(plan, secondsOf),
  };
}
