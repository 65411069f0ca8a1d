// A guard is a full run that stands behind pull requests. While it holds, they may skip before their classes are ready.
import { z } from 'zod';
import { listOf, plural } from '../../util/words.js';
import type { Readiness } from './readiness.js';
import { GUARDS, withDefaults, type Guard, type Trust } from './settings.js';

/**
 * How many commits the default branch may be ahead of the guard's last run. A release is often pushed past the queue,
 * and a newer push often cancels the run of the one before.
 */
export const GUARD_LAG: Record<Guard, number> = { 'merge-queue': 3, 'default-branch': 10 };

const RUNS = {
  'merge-queue': {
    kind: 'merge-group',
    noun: 'run of the merge queue that passed in full',
    promise: 'the merge queue runs everything before a change is merged',
  },
  'default-branch': {
    kind: 'push',
    noun: 'complete full run of a push to the default branch',
    promise: 'the default branch runs everything after a change is merged',
  },
} as const;

export const guardSchema = z.strictObject({
  name: z.enum(GUARDS),
  holds: z.boolean(),
  lapse: z.enum(['may-skip', 'other-branch', 'fork', 'not-seen', 'behind']).optional(),
  /** What it promises, or why it does not hold, in a sentence. */
  detail: z.string(),
  /** The suites that its runs leave out in part, so that it allows none of their skips. */
  uncovered: z.array(z.string()).optional(),
});
export type GuardStanding = z.infer<typeof guardSchema>;

export interface GuardFacts {
  /** The commits of the default branch since the guard's last run: infinite past `GUARD_LAG`, absent with no run. */
  lag?: number;
  /** It has run, but not since the config changed, which may have given suites to a workflow that it does not start. */
  isOutdated?: boolean;
  uncovered?: string[];
  isFork?: boolean;
  isForOtherBranch?: boolean;
}

export const promiseOf = (name: Guard): string => RUNS[name].promise;

function lapseOf(name: Guard, trust: Trust, facts: GuardFacts): [GuardStanding['lapse'], string] | undefined {
  const { kind, noun } = RUNS[name];
  if (!withDefaults(trust)['always-full'].includes(kind)) return ['may-skip', `\`trust.always-full\` lacks ${kind}`];
  if (facts.isForOtherBranch) return ['other-branch', 'this pull request is not for the default branch'];
  if (facts.isFork) return ['fork', "the ledger cannot learn what a fork's run skips"];
  if (facts.lag === undefined)
    return ['not-seen', `the ledger shows no ${noun}${facts.isOutdated ? ' with this config and release' : ''}`];
  return facts.lag > GUARD_LAG[name]
    ? ['behind', `the last ${noun} is over ${plural(GUARD_LAG[name], 'commit')} back`]
    : undefined;
}

export function guardStanding(trust: Trust | undefined, facts: GuardFacts): GuardStanding | undefined {
  const name = trust?.guard;
  if (!trust || name === undefined) return undefined;
  const [lapse, why] = lapseOf(name, trust, facts) ?? [];
  if (lapse) return { name, holds: false, lapse, detail: `The guard ${name} does not hold, since ${why}.` };
  const uncovered = facts.uncovered?.length ? facts.uncovered : undefined;
  const except = uncovered ? ` It leaves out steps of ${listOf(uncovered)}, and allows no skip there.` : '';
  return { name, holds: true, detail: `T${promiseOf(name).slice(1)}.${except}`, uncovered };
}

/** These say that the evidence is too little, too old or too weak. The others say that something is wrong. */
const WAIVED = ['no-comparisons', 'bound-not-met', 'unchallenged', 'oracle-weak', 'drift', 'stale'];

/** What a guard does not make up for. */
export const blockersOf = ({ reasons }: Readiness): Readiness['reasons'] =>
  reasons.filter(({ code, blocks }) => blocks || !WAIVED.includes(code));

/** Evidence comes first, unless it leaves suites out that the guard covers. */
export function allowanceOf(readiness: Readiness, guard: GuardStanding | undefined): Readiness['allowedBy'] {
  if (guard?.holds && blockersOf(readiness).length === 0 && (!readiness.ready || readiness.untried)) return guard.name;
  return readiness.ready ? 'evidence' : undefined;
}
