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

/** The latest real trials, with the injected ones among and after them. Calibration pushes no real miss out. */
function windowOf(trials: readonly Trial[]): Trial[] {
  let real = 0;
  const recent = trials.slice(trials.findLastIndex(({ injected }) => !injected && ++real > WINDOW) + 1);
  const injected = new Set(recent.filter((trial) => trial.injected).slice(-WINDOW));
  return recent.filter((trial) => !trial.injected || injected.has(trial) || isMissed(trial));
}

/** Oldest first. Failures are rare in a healthy repository, so challenged trials have a window of their own. */
export function trialsThatCount(tally: ReadonlyMap<string, Trial> | undefined): {
  recent: Trial[];
  challenged: Trial[];
} {
  const history = [...(tally?.values() ?? [])].filter((trial) => trial.run !== undefined || isMissed(trial));
  return { recent: windowOf(history), challenged: windowOf(history.filter(isChallenged)) };
}
