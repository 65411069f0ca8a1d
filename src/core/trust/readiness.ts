// Whether a class has earned the right to skip. Total and read-only: it gives every reason that holds.
import { z } from 'zod';
import { RISKS } from '../dispatch/dispatch.js';
import { openFailuresOf } from '../ledger/failures.js';
import type { LedgerProblem, Ledger } from '../ledger/ledger.js';
import { dueForReplan } from '../ledger/replan.js';
import type { Miss, State, Trial } from '../ledger/state.js';
import { sortedUnique } from '../../util/collections.js';
import { daysBetween } from '../../util/time.js';
import { listOf, percent, plural } from '../../util/words.js';
import { meetsBound, upperBound } from './bound.js';
import type { TrustClass } from './classes.js';
import { GUARDS, WINDOW, withDefaults, type Trust } from './settings.js';
import { SUBJECTS, tallyId, type Subject } from './tallies.js';
import { isExcused, isMissed, isUndone, trialsThatCount } from './trials.js';

const TRIALS_AFTER_DRIFT = 5;
const FRESH_DAYS = 30;

const REASON_CODES = [
  'no-ledger',
  'ledger-unreadable',
  'schema-mismatch',
  'ledger-behind',
  'no-comparisons',
  'miss-open',
  'error-open',
  'latest-incomplete',
  'bound-not-met',
  'unchallenged',
  'oracle-weak',
  'drift',
  'stale',
] as const;

const tally = z.strictObject({
  trials: z.number(),
  injected: z.number().optional(),
  /** How many of the trials are undone commits. */
  undone: z.number().optional(),
  misses: z.number(),
  bound: z.number(),
});

export const readinessSchema = z.strictObject({
  id: z.string(),
  risk: z.enum(RISKS),
  /** Absent in version 1, which had one tally for a class. */
  subject: z.enum(SUBJECTS).optional(),
  ready: z.boolean(),
  /** `blocks` marks one that no guard makes up for, though it does for others of its code. */
  reasons: z.array(z.strictObject({ code: z.enum(REASON_CODES), detail: z.string(), blocks: z.boolean().optional() })),
  /** What lets it skip. Absent where nothing does, or where the config keeps it in full runs. */
  allowedBy: z.enum(['evidence', ...GUARDS]).optional(),
  all: tally,
  challenged: tally,
  /** How many more clean and challenged trials it takes. Absent in version 1. */
  lacks: z.strictObject({ clean: z.number(), challenged: z.number() }).optional(),
  /** The suites that run whole though the class is ready: it rests on trials of calibration that left them out. */
  untried: z.array(z.string()).optional(),
});

export type Readiness = z.infer<typeof readinessSchema>;
export type Tally = z.infer<typeof tally>;
type Reason = Readiness['reasons'][number];

/** What holds today. */
export interface Today {
  trust: Trust | undefined;
  setup: string;
  now: string;
}

const REMEDIES: Record<LedgerProblem['code'], string> = {
  'no-ledger': 'The first run of the default branch starts one, as does `alibi run`.',
  'ledger-unreadable': 'The next ledger update or local run that can read it goes on from what is sound.',
  'schema-mismatch': 'Use the release and repository that it belongs to, or reset it.',
  'ledger-behind': 'The next ledger update or local run catches up.',
  'error-open': 'The next ledger update or local run records this as an error to dismiss.',
};

function tallyOf(trials: readonly Trial[]): Tally {
  const misses = trials.filter(isMissed).length;
  const injected = trials.filter((trial) => trial.injected).length;
  const undone = trials.filter((trial) => !trial.injected && isUndone(trial)).length || undefined;
  return { trials: trials.length, injected, undone, misses, bound: upperBound(misses, trials.length) };
}

/** How many clean trials must follow until `holds`, as the window moves on and leaves bad ones behind. */
function cleanTrialsUntil(
  trials: readonly Trial[],
  isBad: (trial: Trial) => boolean,
  holds: (bad: number, trials: number) => boolean,
): number {
  for (let added = 0; added < WINDOW; added++) {
    const kept = trials.slice(added - WINDOW);
    if (holds(kept.filter(isBad).length, kept.length + added)) return added;
  }
  return WINDOW;
}

const more = (count: number, noun = 'clean trial'): string => `It takes ${plural(count, `more ${noun}`)}.`;

/** A miss stays with its paths, whatever becomes of the class's definition. */
function concerns({ data }: Miss, { id, holds }: TrustClass): boolean {
  return data.classes.some((name) => name.startsWith(`${id}@`)) || (data.paths?.some(holds) ?? true);
}

function* drift(
  state: State,
  trials: readonly Trial[],
  trustClass: TrustClass,
  { setup, now }: Today,
): Generator<Reason> {
  if (dueForReplan(state, setup, now).some((miss) => miss.fate === 'repaired' && concerns(miss, trustClass)))
    yield {
      code: 'drift',
      detail: 'A repaired miss has not been replanned under this config. The next ledger update does that.',
      blocks: true,
    };
  // Going back to an earlier setup is a change too.
  const changed =
    [...state.setups]
      .flatMap(([other, ts]) => (other === setup ? [] : [ts]))
      .sort()
      .at(-1) ?? '';
  const since = trials.filter((trial) => trial.setup === setup && trial.ts > changed);
  const clean = since.filter((trial) => !isMissed(trial)).length;
  if (clean < TRIALS_AFTER_DRIFT && since.length < trials.length)
    yield { code: 'drift', detail: `The config or Alibi itself changed. ${more(TRIALS_AFTER_DRIFT - clean)}` };
}

function* blockers(state: State, trustClass: TrustClass): Generator<Reason> {
  const open = openFailuresOf(state);
  const misses = open.filter(({ topic }) => {
    const miss = state.misses.get(topic);
    return miss && concerns(miss, trustClass);
  });
  const errors = open.filter(({ kind }) => kind === 'error');
  const idsOf = (failures: typeof open): string => listOf(failures.map((failure) => `\`${failure.id}\``));
  if (misses.length > 0) {
    const detail = `Open misses: ${idsOf(misses)}. Change the config so that the same change selects the check, or dismiss the miss.`;
    yield { code: 'miss-open', detail };
  }
  if (errors.length > 0)
    yield { code: 'error-open', detail: `Open errors: ${idsOf(errors)}. Find what was lost, then dismiss each.` };
  if (state.incomplete)
    yield {
      code: 'latest-incomplete',
      detail: "The default branch's latest run did not finish. One complete run clears this.",
    };
}

function lacking(
  trials: readonly Trial[],
  challenged: number,
  { trust }: Pick<Today, 'trust'>,
): NonNullable<Readiness['lacks']> {
  const { 'max-miss-rate': rate, 'min-challenged': least } = withDefaults(trust);
  const clean = cleanTrialsUntil(trials, isMissed, (misses, count) => meetsBound(misses, count, rate));
  return { clean, challenged: Math.max(0, least - challenged) };
}

function* shortfalls(
  trials: readonly Trial[],
  challenged: number,
  subject: Subject,
  { trust }: Today,
): Generator<Reason> {
  const { 'max-miss-rate': rate, 'min-challenged': least } = withDefaults(trust);
  if (trials.length === 0) {
    const change = subject === 'code' ? 'product code, whose plan skips a test' : 'prose, whose plan skips a check';
    yield { code: 'no-comparisons', detail: `There is no trial yet. It takes a full run of a change to ${change}.` };
  }
  const toBound = lacking(trials, challenged, { trust }).clean;
  if (toBound > 0) {
    const clean = trials.filter((trial) => !isMissed(trial)).length;
    const progress = `${clean} of ${plural(clean + toBound, 'clean run')} needed before skipping starts`;
    const detail = `${progress}, to show that under ${percent(rate)} of plans miss a failure. ${more(toBound)}`;
    yield { code: 'bound-not-met', detail };
  }
  if (challenged < least) {
    const detail = `Too few trials had a real failure to catch: ${challenged} of ${least}. ${more(least - challenged, 'challenged trial')} \`alibi calibrate\` makes them.`;
    yield { code: 'unchallenged', detail };
  }
  const toStrong = cleanTrialsUntil(trials, isExcused, (excused, count) => excused * 5 <= count);
  if (toStrong > 0) {
    const detail = `Over a fifth of the trials had a skipped check's failure excused. Fix the flaky checks. ${more(toStrong)}`;
    yield { code: 'oracle-weak', detail };
  }
}

/** A trial that is dated after today, or after a later run's own clock, may be of any age. */
function* staleness(trials: readonly Trial[], { clock }: State, now: string): Generator<Reason> {
  if (trials.length === 0) return;
  const ages = trials
    .filter(({ ranAt }) => [now, clock ?? now].every((time) => daysBetween(time, ranAt) < 1))
    .map(({ ranAt }) => daysBetween(ranAt, now));
  const idle = Math.min(...ages);
  if (idle <= FRESH_DAYS) return;
  const when = ages.length > 0 ? `was ${plural(Math.floor(idle), 'day')} ago` : 'is dated in the future';
  yield { code: 'stale', detail: `The last trial ${when}. ${more(1, 'trial')}` };
}

/** The suites for which the bound is not met by the trials that ran them. */
function untriedIn(trials: readonly Trial[], { trust }: Today): string[] | undefined {
  const lacking = sortedUnique(trials.flatMap(({ untried = [] }) => untried)).filter((suite) => {
    const own = trials.filter(({ untried }) => !untried?.includes(suite));
    return !meetsBound(own.filter(isMissed).length, own.length, withDefaults(trust)['max-miss-rate']);
  });
  return lacking.length > 0 ? lacking : undefined;
}

export function readiness(
  { state, problems }: Ledger,
  trustClass: TrustClass,
  subject: Subject,
  today: Today,
): Readiness {
  const { id, risk, definition } = trustClass;
  const { recent, challenged } = trialsThatCount(state.tallies.get(tallyId(definition, subject)));
  // A made-up fault has not the shape of a real change, so it says nothing of how often real ones are missed.
  const real = recent.filter(({ injected }) => !injected);
  const found = [
    ...problems.map(({ code, detail }) => ({ code, detail: `${detail} ${REMEDIES[code]}` })),
    ...blockers(state, trustClass),
    ...drift(state, recent, trustClass, today),
    ...shortfalls(real, challenged.length, subject, today),
    ...staleness(recent, state, today.now),
  ];
  const reasons = REASON_CODES.flatMap((code) => found.find((reason) => reason.code === code) ?? []);
  const ready = reasons.length === 0;
  return {
    id,
    risk,
    subject,
    ready,
    reasons,
    all: tallyOf(real),
    challenged: tallyOf(challenged),
    lacks: lacking(real, challenged.length, today),
    untried: untriedIn(real, today),
  };
}
