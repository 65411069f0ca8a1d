// Readiness with a run's own trial in it. The ledger learns of the run later, and its comment should not wait for that.
// Nothing is decided by this.
import { z } from 'zod';
import { ownEntry } from '../ledger/event.js';
import type { Ledger } from '../ledger/ledger.js';
import type { RunRecord } from '../ledger/record.js';
import { State, type Trial } from '../ledger/state.js';
import { readiness, readinessSchema, type Readiness, type Today } from './readiness.js';
import { tallyId, type TouchedTally } from './tallies.js';

/** A tally's readiness for each way in which the run may end. */
export const forecastSchema = z.strictObject({
  tally: z.string(),
  clean: readinessSchema,
  challenged: readinessSchema,
  missed: readinessSchema,
});
export type Forecast = z.infer<typeof forecastSchema>;

interface Own {
  /** The pull request or commit, all of whose runs are one trial. */
  unit: string;
  commit: string;
}

function trialAfter(
  earlier: Trial | undefined,
  ending: Exclude<keyof Forecast, 'tally'>,
  own: Own,
  today: Today,
): Trial {
  const { now: ts, setup } = today;
  const entry = ownEntry({ ts, topic: 'alibi/runs', phase: 'note', action: ending });
  const challenges = new Map(earlier?.challenges);
  if (ending === 'challenged') challenges.set(own.commit, entry);
  else challenges.delete(own.commit);
  const misses = [...(earlier?.misses ?? [])];
  const data = { kind: 'miss' as const, ...own, base: null, classes: [], setup, checks: [], uncatalogued: [] };
  if (ending === 'missed') misses.push({ entry, data, fate: 'open', setup });
  return { ...earlier, ts, ranAt: ts, setup, run: entry, injected: false, challenges, misses };
}

export function forecastOf(ledger: Ledger, { trustClass, subject }: TouchedTally, own: Own, today: Today): Forecast {
  const tally = tallyId(trustClass.definition, subject);
  const after = (ending: Parameters<typeof trialAfter>[1]): Readiness => {
    const trials = new Map(ledger.state.tallies.get(tally));
    const trial = trialAfter(trials.get(own.unit), ending, own, today);
    trials.delete(own.unit);
    const tallies = new Map([[tally, trials.set(own.unit, trial)]]);
    const state = Object.assign(new State(), ledger.state, { tallies, clock: today.now });
    return readiness({ ...ledger, state }, trustClass, subject, today);
  };
  return { tally, clean: after('clean'), challenged: after('challenged'), missed: after('missed') };
}

/** `forecasts` are in the order of `before`. */
export function withOwnTrial(
  before: readonly Readiness[],
  forecasts: readonly Forecast[] = [],
  record?: RunRecord,
): { readiness: Readiness; isCounted: boolean }[] {
  return before.map((row, index) => {
    const forecast = forecasts[index];
    if (forecast && record?.miss) return { readiness: forecast.missed, isCounted: true };
    const isChallenged = forecast && record?.run.trial ? record.run.tallies?.[forecast.tally] : undefined;
    if (!forecast || isChallenged === undefined) return { readiness: row, isCounted: false };
    return { readiness: isChallenged ? forecast.challenged : forecast.clean, isCounted: true };
  });
}
