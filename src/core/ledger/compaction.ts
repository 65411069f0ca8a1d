// Keeps a journal small. Recent events stay, and of older ones those that a judgement still rests on.
import { canonicalJson } from '../../util/canonical.js';
import { groupBy } from '../../util/collections.js';
import { MIB } from '../stored/limits.js';
import { daysBetween } from '../../util/time.js';
import { trialsThatCount } from '../trust/trials.js';
import { plural } from '../../util/words.js';
import { LEDGER_TOPIC, ownEntry, type Entry, type RunData } from './event.js';
import { flakyChecks } from './flakes.js';
import { EMPTY_JOURNAL, extend } from './journal.js';
import type { Ledger } from './ledger.js';
import { bulkEntry } from './record.js';
import { byTime, partOf, replay } from './replay.js';
import type { State } from './state.js';
import { statesOfParts } from './views.js';
import { trimmed, weeksOf } from './weeks.js';

/** The size at which a journal is compacted. A quarter of it is left to recent events. */
export interface Room {
  events: number;
  bytes: number;
}

/** Every update uploads a copy. */
export const ROOM_IN_ARTIFACTS: Room = { events: 4000, bytes: 4 * MIB };
export const ROOM_IN_A_FOLDER: Room = { events: 50_000, bytes: 64 * MIB };

/** For so long a pull request's last run may still be merged or followed up. */
const WAITING_DAYS = 30;
/** The last entries of a queue may not have been merged. */
const GUARD_RUNS = 8;

/** The time of the oldest recent event. */
function cutOf(ordered: readonly Entry[], room: Room): string {
  let [index, bytes] = [ordered.length - 1, 0];
  while (index > 0 && ordered.length - index < room.events / 4) {
    bytes += canonicalJson(ordered[index]).length;
    if (bytes > room.bytes / 4) break;
    index--;
  }
  return ordered[index]?.ts ?? '';
}

/** The runs that give the default branch's verified commits, its setups, and whether it is complete. */
function defaultBranchRuns(ordered: readonly Entry[]): (Entry | undefined)[] {
  const runs = ordered.flatMap((entry) =>
    entry.data?.kind === 'run' && entry.data.onDefault ? { entry, run: entry.data } : [],
  );
  const last = (accept: (run: RunData) => boolean): Entry | undefined => runs.findLast(({ run }) => accept(run))?.entry;
  return [
    ...[...groupBy(runs, ({ run }) => run.setup).values()].map((ofSetup) => ofSetup.at(-1)?.entry),
    last(({ verified }) => verified),
    last(({ outcome }) => outcome !== 'TARGETED'),
    last(({ verified, outcome }) => verified && outcome !== 'TARGETED'),
  ];
}

function neededIds(ordered: readonly Entry[], state: State, now: string): (string | undefined)[] {
  const trials = [...state.tallies.values()].flatMap((tally) => Object.values(trialsThatCount(tally)).flat());
  const waiting = [...[...state.targeted.values()].map(({ entry }) => entry), ...state.unfinished.values()];
  const untallied = new Set<Entry['data']>(state.untallied);
  const needed = [
    ...trials.flatMap(({ run, excused, challenges, joined = [] }) => [run, excused, ...joined, ...challenges.values()]),
    ...ordered.filter(({ data }) => untallied.has(data)),
    ...waiting.filter(({ ts }) => daysBetween(ts, now) < WAITING_DAYS),
    ...[...state.open.values()].flatMap(({ first, last }) => [first, last]),
    ...Object.values(state.guarded).flatMap((commits) => [...commits.values()].slice(-GUARD_RUNS)),
  ];
  return needed.map((entry) => entry?.id);
}

/** An old event of many checks is written again with those that are still open, since the runs that closed others go. */
function stillOpen(old: readonly Entry[], { open }: State): Entry[] {
  const failures = groupBy(
    [...open.values()].flatMap(({ first, last }) => (first === last ? [last] : [first, last])),
    ({ id }) => id,
  );
  return old.flatMap((entry) => {
    const checks = (failures.get(entry.id) ?? []).flatMap(({ data }) => (data?.kind === 'check' ? data.checks : []));
    return entry.data?.kind === 'checks' && checks.length > 0
      ? bulkEntry(entry, entry.data.scope, entry.data.commit, checks)
      : [];
  });
}

/** Misses, errors, resets and people's own topics are never dropped. */
export function compacted(ledger: Ledger, room: Room, now: string): Ledger {
  const { journal, state } = ledger;
  if (journal.events.length <= room.events && journal.text.length <= room.bytes) return ledger;
  const ordered = journal.events.toSorted(byTime);
  const earlier = ordered.findLast(({ data }) => data?.kind === 'compaction');
  const cut = cutOf(ordered, room);
  if (cut <= (earlier?.ts ?? '')) return ledger;
  const forgotten = state.horizon && (state.horizon < cut ? state.horizon : cut);
  const byPart = groupBy(ordered, ({ data }) => (data?.kind === 'run' ? partOf(data) : undefined));
  const needed = new Set([
    ...[state, ...statesOfParts(ordered, state, now)].flatMap((seen) => neededIds(ordered, seen, now)),
    ...[...byPart.values()].flatMap(defaultBranchRuns).map((entry) => entry?.id),
  ]);
  const isKept = ({ id, ts, topic, data }: Entry): boolean => {
    if (ts >= cut) return true;
    if (data?.kind === 'fold') return ts >= (forgotten ?? '');
    if (data?.kind === 'checks' || data?.kind === 'compaction') return false;
    return data?.kind === 'run' || topic.startsWith('alibi/check/') ? needed.has(id) : true;
  };

  const old = ordered.filter(({ ts }) => ts < cut);
  const { runs, classes } = replay(old);
  const figures = { flaky: flakyChecks(old, cut), weeks: trimmed(weeksOf(old)) };
  const mark = ownEntry({
    ts: cut,
    topic: LEDGER_TOPIC,
    phase: 'note',
    action: `Compacted. It counts ${plural(runs.total, 'earlier run')}.`,
    data: { kind: 'compaction', runs, classes: Object.fromEntries(classes), forgotten, ...figures },
  });
  const next = extend(EMPTY_JOURNAL, [...journal.events.filter(isKept), ...stillOpen(old, state), mark]);
  return { ...ledger, journal: next, state: replay(next.events) };
}
