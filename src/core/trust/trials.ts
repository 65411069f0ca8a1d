// Which of a tally's trials count.
import type { Trial } from '../ledger/state.js';
import { WINDOW } from './settings.js';

export const isMissed = ({ misses }: Trial): boolean => misses.some(({ fate }) => fate !== 'excused');

export const isExcused = ({ excused, misses }: Trial): boolean =>
  excused !== undefined || misses.some(({ fate }) => fate === 'excused');

/** A miss is a challenge that the plan failed, until it is excused. */
function isChallenged(trial: Trial): boolean {
  const { challenges, misses } = trial;
  return isMissed(trial) || [...challenges.keys()].some((commit) => misses.every(({ data }) => data.commit !== commit));
}

export const isUndone = ({ undoes }: Trial): boolean => undoes !== undefined;

const unitOf = ({ run }: Trial): string | undefined => (run?.data?.kind === 'run' ? run.data.unit : undefined);

/**
 * Undone commits count as real trials, in the room that those leave in the window. So they push no real miss out. One
 * whose change has a trial of its own counts only as a made-up fault does, unless it was missed.
 */
function withUndone(recent: readonly Trial[]): Trial[] {
  const real = recent.filter((trial) => !trial.injected && !isUndone(trial));
  const units = new Set(real.map(unitOf));
  const own = recent.filter((trial) => isUndone(trial) && !trial.undoes?.some((unit) => units.has(unit)));
  const counted = new Set(own.slice(Math.max(0, own.length + real.length - WINDOW)));
  return recent.map((trial) =>
    isUndone(trial) && !counted.has(trial) && !isMissed(trial) ? { ...trial, injected: true } : trial,
  );
}

/** The latest real trials, with those of calibration among and after them. */
function windowOf(trials: readonly Trial[]): Trial[] {
  let real = 0;
  const start = trials.findLastIndex((trial) => !trial.injected && !isUndone(trial) && ++real > WINDOW) + 1;
  const recent = withUndone(trials.slice(start));
  const injected = new Set(recent.filter((trial) => trial.injected).slice(-WINDOW));
  return recent.filter((trial) => !trial.injected || injected.has(trial) || isMissed(trial));
}

/** Oldest first. Failures are rare in a healthy repository, so challenged trials have a window of their own. */
export function trialsThatCount(tally: ReadonlyMap<string, Trial> | undefined): {
  recent: Trial[];
  challenged: Trial[];
} {
  const history = [...(tally?.values() ?? [])].filter((trial) => trial.run !== undefined || isMissed(trial));
  const challenged = history.filter(isChallenged);
  const units = new Set(challenged.map(unitOf));
  const once = challenged.filter((trial) => isMissed(trial) || !trial.undoes?.some((unit) => units.has(unit)));
  return { recent: windowOf(history), challenged: windowOf(once) };
}
