// The only ways in which Alibi's own topics close, beside the repair of a miss.
import { groupBy } from '../../util/collections.js';
import { UserError } from '../../util/errors.js';
import { shifted } from '../../util/time.js';
import { clip, LONGEST_DIAGNOSTIC } from '../../util/words.js';
import { checkTopic, entryOf, ownEntry, type Entry, type RunData } from './event.js';
import type { State } from './state.js';

type How = Extract<Entry['data'], { kind: 'closing' }>['how'];

function closing(topic: string, ts: string, how: How, action: string, ref?: string): Entry {
  return ownEntry({ ts, topic, phase: 'done', action, ref, data: { kind: 'closing', how } });
}

/** For a miss that was found before the run of its base, or of the queue's entry ahead of it, had ended. */
function excusalByBase({ failedAt }: State, { ts, topic, data }: Entry): Entry[] {
  if (data?.kind !== 'miss') return [];
  if (data.uncatalogued.length > 0) return [];
  const bases = [data.parent ?? data.base, data.ahead].filter((base) => base !== data.commit);
  const failed = new Set(bases.flatMap((base) => failedAt.get(base ?? '') ?? []));
  if (data.checks.length === 0 || !data.checks.every((id) => failed.has(id))) return [];
  return [closing(topic, shifted(ts, 1), 'base', "Excused: the base's own run failed it too.")];
}

function howSettled({ data }: Entry, { passed, gone }: RunData): [How, string] {
  if (data?.kind !== 'check') return ['flaky', 'Excused as flaky: it passed on a re-run of the same commit.'];
  const areAllIn = (list: string[]): boolean => data.checks.every((id) => list.includes(id));
  if (data.checks.length > 0 && areAllIn(gone)) return ['retired', 'Retired: the check no longer exists.'];
  return ['passed', areAllIn(passed) ? 'It passed.' : 'It passed in a full run, or no longer exists.'];
}

/** For checks that a later run passed, and misses that other runs excuse. */
export function settlements(state: State): Entry[] {
  return [...state.open.values()].flatMap(({ last, settledBy }) => {
    if (!settledBy) return excusalByBase(state, last);
    const { entry, run } = settledBy;
    return closing(last.topic, entry.ts, ...howSettled(last, run), entry.ref);
  });
}

export function openScopes({ open }: State): Set<string> {
  return new Set([...open.values()].flatMap(({ last: { data } }) => (data?.kind === 'check' ? [data.scope] : [])));
}

/** For the failed checks of pull requests and branches that are no more. */
export function retirements({ open }: State, ended: readonly string[], ts: string): Entry[] {
  const byScope = groupBy(open.values(), ({ last: { data } }) => (data?.kind === 'check' ? data.scope : undefined));
  return ended.flatMap((scope) => {
    const topics = byScope.get(scope) ?? [];
    const action = `Retired: ${scope} is closed or deleted.`;
    if (!topics.some(({ isBulk }) => isBulk))
      return topics.map(({ last }) => closing(last.topic, ts, 'retired', action));
    const data = { kind: 'closing', how: 'retired', scope } as const;
    return ownEntry({ ts, topic: checkTopic(scope, '*'), phase: 'done', action, data });
  });
}

/** The open misses and errors. */
export function dismissable({ open }: State): Entry[] {
  return [...open.values()]
    .map(({ last }) => last)
    .filter(({ data }) => data?.kind === 'miss' || data?.kind === 'error');
}

/** An id is a whole topic, or its last part. */
export function isNamedBy(id: string, { topic }: Entry): boolean {
  return topic === id || topic.endsWith(`/${id}`);
}

export interface Dismissal {
  id: string;
  actor: string;
  reason: string;
  ref?: string;
}

export function dismissalEntry(state: State, { id, actor, reason, ref }: Dismissal, ts: string): Entry {
  const failure = dismissable(state).find((entry) => isNamedBy(id, entry));
  if (!failure) {
    throw new UserError(
      state.open.has(id)
        ? `${id} cannot be dismissed. A check closes when it passes, and a topic of your own with the phase done.`
        : `No open miss or error has the id ${id}. \`alibi status\` lists them.`,
    );
  }
  const data = { kind: 'closing', how: 'dismissed' } as const;
  return entryOf({
    ts,
    actor,
    topic: failure.topic,
    phase: 'done',
    action: clip(`Dismissed: ${reason}`, LONGEST_DIAGNOSTIC),
    ref,
    data,
  });
}
