// Every miss, and what became of it.
import { shortIdOf, type Entry } from './event.js';
import type { Ledger } from './ledger.js';
import { byTime } from './replay.js';

export interface PastMiss {
  id: string;
  ts: string;
  action: string;
  /** A pull request, a commit or a fault of calibration. */
  where: string;
  ref?: string;
  quarantine?: string[];
  /** Absent while it is open. */
  closing?: Pick<Entry, 'ts' | 'actor' | 'action' | 'quarantine'> & { fate: 'repaired' | 'excused' };
}

/** Newest first. */
export function pastMisses({ journal, state }: Ledger): PastMiss[] {
  const done = journal.events.filter(({ topic, phase }) => phase === 'done' && state.misses.has(topic)).sort(byTime);
  const closings = new Map(done.map((entry) => [entry.topic, entry]));
  return [...state.misses.values()]
    .sort((a, b) => byTime(b.entry, a.entry))
    .map(({ entry: { topic, ts, action, ref, quarantine }, data, fate }) => {
      const last = closings.get(topic);
      const closing =
        fate === 'open' || !last
          ? undefined
          : { fate, ts: last.ts, actor: last.actor, action: last.action, quarantine: last.quarantine };
      return { id: shortIdOf(topic), ts, action, where: data.unit, ref, quarantine, closing };
    });
}
