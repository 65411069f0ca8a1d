// The runs that figures are summed over, each once.
import type { Entry, RunData } from './event.js';
import { byTime } from './replay.js';

type Compaction = Extract<Entry['data'], { kind: 'compaction' }>;

export interface Counted {
  /** It holds the sums of all earlier runs. */
  carried: Compaction | undefined;
  /** Oldest first. */
  runs: { ts: string; run: RunData }[];
}

export function countedRuns(events: readonly Entry[]): Counted {
  const ordered = events.toSorted(byTime);
  const mark = ordered.findLast(({ data }) => data?.kind === 'compaction');
  const runs = new Map<string, Counted['runs'][number]>();
  for (const { id, ts, ref, data: run } of ordered) {
    if (run?.kind !== 'run' || ts < (mark?.ts ?? '')) continue;
    // The record of a re-run of failed jobs holds the earlier attempts too.
    const key = ref === undefined || run.injected !== undefined ? id : [ref, run.unit, run.cost?.plan].join();
    runs.set(key, { ts: run.clock ?? ts, run });
  }
  return { carried: mark?.data?.kind === 'compaction' ? mark.data : undefined, runs: [...runs.values()] };
}
