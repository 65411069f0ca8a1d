// The summary: a small projection that is stored beside the journal, and must match a replay byte for byte.
import { z } from 'zod';
import { canonicalJson, sha256 } from '../../util/canonical.js';
import { isRecord, sortedUnique } from '../../util/collections.js';
import { parseStored, shapedAs } from '../stored/json.js';
import { isIntact } from '../stored/reader.js';
import { entrySchema, type Counters, type Entry } from './event.js';
import { unchained, type Journal } from './journal.js';
import { PROJECTOR_VERSION } from './replay.js';
import type { State } from './state.js';

export const SUMMARY_SCHEMA = 'alibi.summary/1';

const MOST_FIELDS = 16;

export interface Summary {
  schema: typeof SUMMARY_SCHEMA;
  projector: number;
  tail: { seq: number; digest: string };
  runs: Counters;
  classes: Record<string, Counters>;
  recent: { ts: string; action: string; ref?: string }[];
  open: { topic: string; since: string }[];
  /** The open misses, whole, so that they outlive a lost journal. */
  misses: Entry[];
}

/** What every projector's summary has. */
export const summaryHeadSchema = z.object({
  schema: z.literal(SUMMARY_SCHEMA),
  projector: z.number(),
  tail: z.object({ seq: z.number(), digest: z.string() }),
});

export function summaryOf(journal: Journal, state: State): Summary {
  const open = [...state.open.values()];
  return {
    schema: SUMMARY_SCHEMA,
    projector: PROJECTOR_VERSION,
    tail: { seq: journal.events.length, digest: journal.tail },
    runs: state.runs,
    classes: Object.fromEntries(state.classes),
    recent: state.recent.map(({ ts, action, ref }) => ({ ts, action, ref })),
    open: open.map(({ first }) => ({ topic: first.topic, since: first.ts })),
    misses: open.filter(({ last }) => last.data?.kind === 'miss').map(({ last }) => unchained(last)),
  };
}

/** Whether a summary's text names the last line of a journal's text. */
export function isTailOf(summary: string, journal: string): boolean {
  const lastLine = journal.slice(journal.lastIndexOf('\n', journal.length - 2) + 1, -1);
  return shapedAs(summaryHeadSchema, parseStored(summary).value)?.tail.digest === sha256(lastLine);
}

/** Each is judged alone, so that one damaged miss does not take the others with it. */
export function storedMisses(stored: unknown): Entry[] {
  const listed: unknown[] = isRecord(stored) && Array.isArray(stored['misses']) ? stored['misses'] : [];
  return listed
    .filter((item) => isRecord(item) && 'data' in item)
    .flatMap((item) => shapedAs(entrySchema, item) ?? [])
    .filter((entry) => entry.data?.kind === 'miss' && isIntact(entry));
}

/** Names a few of the fields that differ, and never their values. It descends only as far as the replay goes. */
export function differingFields(stored: unknown, replayed: unknown, path = ''): string[] {
  if (!isRecord(stored) || !isRecord(replayed))
    return canonicalJson(stored) === canonicalJson(replayed) ? [] : [path.slice(0, 80)];
  return sortedUnique([...Object.keys(stored), ...Object.keys(replayed)])
    .flatMap((key) => differingFields(stored[key], replayed[key], path ? `${path}.${key}` : key))
    .slice(0, MOST_FIELDS);
}
