import type { OpenFailure } from '../core/ledger/failures.js';
import type { FlakyCheck } from '../core/ledger/figures.js';
import { countRows } from '../core/plan/counts.js';
import type { Plan } from '../core/plan/plan.js';
import type { Tally } from '../core/trust/readiness.js';
import { plural } from '../util/words.js';

export function count(value: number): string {
  return value.toLocaleString('en-US');
}

export function duration(seconds: number): string {
  if (seconds < 90) return `${seconds < 10 ? seconds.toFixed(1) : Math.round(seconds)} s`;
  return seconds < 5400 ? `${Math.round(seconds / 60)} min` : `${(seconds / 3600).toFixed(1)} h`;
}

/** "41 of 312 unit checks needed": the first type alone, since unlike types are never summed. */
export function headline(plan: Plan): string {
  const [first] = countRows(plan);
  return first
    ? `${count(first.selected)} of ${plural(first.available, `${first.type} check`)} needed`
    : 'no checks found';
}

export function shortId(id: string): string {
  return id.slice(0, 7);
}

export function describeTally({ trials, injected = 0, undone = 0, misses }: Tally): string {
  if (trials === 0) return 'none';
  const missed = misses === 0 ? 'none missed' : `${count(misses)} missed`;
  const made = [undone > 0 && plural(undone, 'undone commit'), injected > 0 && `${injected} injected`].filter(Boolean);
  return `${plural(trials, 'run')}, ${missed}${made.length > 0 ? ` (${made.join(', ')})` : ''}`;
}

export function describeTime(time: string): string {
  return `${time.slice(0, 16).replace(/[^\d:-]/g, ' ')} UTC`;
}

/** A pull request, branch or commit. */
export function shownPlace(where: string): string {
  return where.replace(/^branch\//, '').replace(/^(commit\/)(?:.*:)?(\w{7})\w*$/, '$1$2');
}

/** Quarantined text is left out wherever an agent may read it unawares. */
export function shownAction({ action, quarantine }: Pick<OpenFailure, 'action' | 'quarantine'>): string {
  return quarantine ? 'Its text is quarantined. `alibi ledger read` shows it.' : action;
}

/** It completes "It …". One flake gives no rate. */
export function describeFlakes({ flakes, runs, dates: [last = ''] }: FlakyCheck): string {
  return flakes === 1
    ? `has flaked once, on ${last.slice(0, 10)}`
    : `has flaked in ${count(flakes)} of ${plural(runs, 'run')}`;
}
