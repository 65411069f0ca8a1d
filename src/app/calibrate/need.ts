// What the classes still lack that calibration can give them.
import type { Config } from '../../config/config.js';
import type { Ledger } from '../../core/ledger/ledger.js';
import { faultUnit, undoUnit } from '../../core/ledger/scopes.js';
import { runsTests } from '../../core/plan/check-types.js';
import { meetsBound } from '../../core/trust/bound.js';
import { readiness, type Readiness } from '../../core/trust/readiness.js';
import { WINDOW, withDefaults } from '../../core/trust/settings.js';
import { SUBJECTS, tallyId, type Subject } from '../../core/trust/tallies.js';
import { trialsThatCount } from '../../core/trust/trials.js';
import { now } from '../../store/clock.js';
import { daysBetween } from '../../util/time.js';
import { setupOf } from '../ledger/repairs.js';
import type { Fault } from './faults.js';
import type { Roles } from './roles.js';

/** A fault that was tried under today's setup is tried again only after so long, to keep its class from going stale. */
const FRESH_DAYS = 14;
const TRIALS_TO_RENEW = 5;

export interface Need {
  tally: string;
  className: string;
  subject: Subject;
  holds: (path: string) => boolean;
  /** Its class holds files of the other subject too. */
  isMixed: boolean;
  /** Trials toward the bound, which only undone commits give. */
  trials: number;
  challenges: number;
  /** Trials of any kind, even of faults that were tried before, to end drift or staleness. */
  renewals: number;
  readiness: Readiness;
}

export const isMet = ({ trials, challenges, renewals }: Need): boolean => trials + challenges + renewals === 0;

export class Needs {
  private readonly setup: string;
  /** Only tests give challenges. */
  private readonly hasTests: boolean;
  private readonly tallies: Pick<Need, 'subject' | 'isMixed'>[][];
  /** How many trials meet the bound when none misses. */
  readonly fewest: number;

  /** `suites` are those that this calibration runs. */
  constructor(
    private readonly config: Config,
    private readonly roles: Roles,
    paths: readonly string[],
    private readonly suites: readonly string[],
  ) {
    this.setup = setupOf(config);
    this.hasTests = suites.length === 0 || suites.some((name) => runsTests(config.checks?.[name] ?? { type: 'unit' }));
    this.tallies = roles.classes.map(({ holds }) => {
      const held = SUBJECTS.filter((it) => paths.some((path) => holds(path) && roles.subjectOf(path) === it));
      return held.map((subject) => ({ subject, isMixed: held.length > 1 }));
    });
    const rate = withDefaults(config.trust)['max-miss-rate'];
    this.fewest = Array.from({ length: WINDOW }, (_, count) => count).find((it) => meetsBound(0, it, rate)) ?? WINDOW;
  }

  in(ledger: Ledger): Need[] {
    const today = { trust: this.config.trust, setup: this.setup, now: now() };
    return this.roles.classes.flatMap((trustClass, index) =>
      (this.tallies[index] ?? []).map(({ subject, isMixed }): Need => {
        const found = readiness(ledger, trustClass, subject, today);
        const { reasons, all, lacks, untried = [] } = found;
        const has = (wanted: string): boolean => reasons.some(({ code }) => code === wanted);
        const tally = tallyId(trustClass.definition, subject);
        const counted = trialsThatCount(ledger.state.tallies.get(tally)).recent.filter(({ injected }) => !injected);
        const ownGaps = this.suites
          .filter((suite) => untried.includes(suite))
          .map((suite) => Math.max(1, this.fewest - counted.filter((it) => !it.untried?.includes(suite)).length));
        const room = WINDOW - (all.trials - (all.undone ?? 0));
        const lacking = Math.max(lacks?.clean ?? 0, ...ownGaps);
        // Each miss asks for some thirty more. Those can wait until it is repaired.
        const trials = Math.max(0, Math.min(lacking, room, has('miss-open') ? this.fewest - all.trials : WINDOW));
        const renewals = has('drift') ? TRIALS_TO_RENEW : Number(has('stale'));
        const { id: className, holds } = trustClass;
        const challenges = this.hasTests ? (lacks?.challenged ?? 0) : 0;
        return { tally, className, subject, holds, isMixed, trials, challenges, renewals, readiness: found };
      }),
    );
  }

  /** `new` adds a trial. `again` only renews one. Undefined when running it would add nothing. */
  worthOf({ state }: Ledger, fault: Fault, tally: string): 'new' | 'again' | undefined {
    const unit = (fault.undoes ? undoUnit : faultUnit)(fault.id);
    const [earlier, trials] = [state.injected.get(unit), state.tallies.get(tally)];
    const isCounted = fault.undoes?.some((other) => trials?.get(other)?.run) ?? false;
    // It left out one of today's suites, or counted for a class that had other paths.
    const isPartial =
      earlier?.untried?.some((suite) => this.suites.includes(suite)) ||
      (!trials?.has(unit) && [...state.tallies.values()].some((others) => others.has(unit)));
    if (!earlier || isPartial) return isCounted ? 'again' : 'new';
    if (earlier.setup === this.setup && daysBetween(earlier.ts, now()) <= FRESH_DAYS) return undefined;
    return isCounted || trials?.has(unit) ? 'again' : 'new';
  }
}
