// Whether a class has earned the right to skip. Total and read-only: it gives every reason that holds.
import { z } from 'zod';
import { RISKS } from '../dispatch/dispatch.js';
import { openFailuresOf } from '../ledger/failures.js';
import type { Fault, Ledger } from '../ledger/ledger.js';
import { dueForReplan } from '../ledger/replan.js';
import type { Miss, State, Trial } from '../ledger/state.js';
import { daysBetween } from '../time.js';
import { listOf, percent, plural } from '../words.js';
import { meetsBound, upperBound } from './bound.js';
import type { TrustClass } from './classes.js';
import { WINDOW, withDefaults, type Trust } from './settings.js';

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
  misses: z.number(),
  bound: z.number(),
});

export const readinessSchema = z.strictObject({
  id: z.string(),
  risk: z.enum(RISKS),
  ready: z.boolean(),
  reasons: z.array(z.strictObject({ code: z.enum(REASON_CODES), detail: z.string() })),
  all: tally,
  challenged: tally,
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

const REMEDIES: Record<Fault['code'], string> = {
  'no-ledger': 'The first run of the default branch starts one, as does `alibi run`.',
  'ledger-unreadable': 'The next fold or local run that can read it goes on from what is sound.',
  'schema-mismatch': 'Use the release and repository that it belongs to, or reset it.',
  'ledger-behind': 'The next fold or local run catches up.',
  'error-open': 'The next fold or local run records this as an error to dismiss.',
};

const isMissed = ({ misses }: Trial): boolean => misses.some(({ fate }) => fate !== 'excused');
const isExcused = ({ excused, misses }: Trial): boolean => excused || misses.some(({ fate }) => fate === 'excused');

/** A miss is a challenge that the plan failed, until it is excused. */
function isChallenged(trial: Trial): boolean {
  return isMissed(trial) || trial.challenges.some((commit) => trial.misses.every(({ data }) => data.commit !== commit));
}

function tallyOf(trials: readonly Trial[]): Tally {
  const misses = trials.filter(isMissed).length;
  const injected = trials.filter((trial) => trial.injected).length;
  return { trials: trials.length, injected, misses, bound: upperBound(misses, trials.length) };
}

/** The last `size` real trials, with the injected ones among and after them. Calibration pushes no real miss out. */
function windowOf(trials: readonly Trial[], size = WINDOW): readonly Trial[] {
  let real = 0;
  return trials.slice(trials.findLastIndex(({ injected }) => !injected && ++real > size) + 1);
}

/** How many clean trials must follow until `holds`, as the window moves on and leaves bad ones behind. */
function cleanTrialsUntil(
  trials: readonly Trial[],
  isBad: (trial: Trial) => boolean,
  holds: (bad: number, trials: number) => boolean,
): number {
  for (let added = 0; added < WINDOW; added++) {
    const kept = windowOf(trials, WINDOW - added);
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
  if (dueForReplan(state, setup, now).some((miss) => miss.fate === 'repaired' && concerns(miss, trustClass)))
    yield {
      code: 'drift',
      detail: 'A repaired miss has not been replanned under this config. The next fold does that.',
    };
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

function* shortfalls(trials: readonly Trial[], challenged: number, { trust, now }: Today): Generator<Reason> {
  const { 'max-miss-rate': rate, 'min-challenged': least } = withDefaults(trust);
  const latest = trials.at(-1);
  if (!latest)
    yield {
      code: 'no-comparisons',
      detail: 'There is no trial yet. One complete full run whose plan skips something makes one.',
    };
  const toBound = cleanTrialsUntil(trials, isMissed, (misses, count) => meetsBound(misses, count, rate));
  if (toBound > 0)
    yield { code: 'bound-not-met', detail: `The bound on misses is above ${percent(rate)}. ${more(toBound)}` };
  if (challenged < least) {
    const detail = `Too few trials had a real failure to catch: ${challenged} of ${least}. ${more(least - challenged, 'challenged trial')} \`alibi calibrate\` makes them.`;
    yield { code: 'unchallenged', detail };
  }
  const toStrong = cleanTrialsUntil(trials, isExcused, (excused, count) => excused * 5 <= count);
  if (toStrong > 0) {
    const detail = `Over a fifth of the trials had a skipped check's failure excused. Fix the flaky checks. ${more(toStrong)}`;
    yield { code: 'oracle-weak', detail };
  }
  const idle = latest ? daysBetween(latest.ts, now) : 0;
  if (idle > FRESH_DAYS)
    yield { code: 'stale', detail: `The last trial was ${plural(Math.floor(idle), 'day')} ago. ${more(1, 'trial')}` };
}

export function readiness({ state, faults }: Ledger, trustClass: TrustClass, today: Today): Readiness {
  const history = [...(state.classes.get(trustClass.definition)?.trials.values() ?? [])].filter(
    (trial) => trial.complete || isMissed(trial),
  );
  // Failures are rare in a healthy repository, so challenged trials have a window of their own.
  const [trials, challenged] = [windowOf(history), windowOf(history.filter(isChallenged))];
  const found = [
    ...faults.map(({ code, detail }) => ({ code, detail: `${detail} ${REMEDIES[code]}` })),
    ...blockers(state, trustClass),
    ...drift(state, trials, trustClass, today),
    ...shortfalls(trials, challenged.length, today),
  ];
  const reasons = REASON_CODES.flatMap((code) => found.find((reason) => reason.code === code) ?? []);
  const { id, risk } = trustClass;
  return { id, risk, ready: reasons.length === 0, reasons, all: tallyOf(trials), challenged: tallyOf(challenged) };
}
