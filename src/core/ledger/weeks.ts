// What runs took and saved, by week.
import { compareText, ensure, groupBy, sortedBy, sumOf } from '../../util/collections.js';
import { DAY, mondayOf, shifted, toMillisecond } from '../../util/time.js';
import { countedRuns } from './counted-runs.js';
import type { Entry } from './event.js';
import { TIMES, type Burden, type Times, type Week } from './figures.js';

/** A file that cost much a season ago may have been dealt with. */
export const BURDEN_WEEKS = 13;
const FILES_OF_A_WEEK = 20;

const WEEKS_OF_A_YEAR = 53;

const NO_TIMES: Times = { ran: 0, skipped: 0, skippable: 0, planning: 0, tracing: 0, audits: 0 };

const emptyWeek = (start: string): Week => ({ ...NO_TIMES, start, runs: 0, partial: 0, files: [] });

export function sumOfTimes(all: readonly Partial<Times>[]): Times {
  const sum = { ...NO_TIMES };
  for (const name of TIMES) sum[name] = toMillisecond(sumOf(all, (times) => times[name] ?? 0));
  return sum;
}

export const netSaving = ({ skipped, planning, tracing, audits }: Times): number =>
  skipped - planning - tracing - audits;

/** One for each file, heaviest first. */
export function joinBurdens(burdens: readonly Burden[]): Burden[] {
  return [...groupBy(burdens, ({ path }) => path)]
    .map(([path, own]) => ({
      path,
      runs: sumOf(own, ({ runs }) => runs),
      checks: sumOf(own, ({ checks }) => checks),
      seconds: toMillisecond(sumOf(own, ({ seconds }) => seconds)),
    }))
    .sort((a, b) => b.seconds - a.seconds || b.checks - a.checks || compareText(a.path, b.path));
}

/** Oldest first, without those that had no run. */
export function weeksOf(events: readonly Entry[]): Week[] {
  const { carried, runs } = countedRuns(events);
  const weeks = new Map(carried?.weeks?.map((week) => [week.start, week]));
  for (const [start, own] of groupBy(runs, ({ ts }) => mondayOf(ts))) {
    const earlier = ensure(weeks, start, () => emptyWeek(start));
    const costs = own.flatMap(({ run }) => run.cost ?? []);
    const counted = own.filter(({ run }) => run.injected === undefined);
    weeks.set(start, {
      ...sumOfTimes([earlier, ...costs]),
      start,
      runs: earlier.runs + counted.length,
      partial: earlier.partial + counted.filter(({ run }) => run.cost?.isPartial ?? !run.cost).length,
      files: joinBurdens([...earlier.files, ...costs.flatMap(({ files = [] }) => files)]),
    });
  }
  return sortedBy(weeks.values(), ({ start }) => start);
}

/** As a compaction carries them. */
export function trimmed(weeks: readonly Week[]): Week[] {
  return weeks.map((week, at) => ({
    ...week,
    files: at < weeks.length - BURDEN_WEEKS ? [] : week.files.slice(0, FILES_OF_A_WEEK),
  }));
}

/** From the first run of the past year to this week, with no gap. */
export function yearUpTo(weeks: readonly Week[], now: string): Week[] {
  const known = new Map(weeks.map((week) => [week.start, week]));
  const starts = Array.from({ length: WEEKS_OF_A_YEAR }, (_, back) => mondayOf(shifted(now, -7 * back * DAY)));
  const oldest = starts.findLastIndex((start) => known.has(start));
  return starts
    .slice(0, oldest + 1)
    .map((start) => known.get(start) ?? emptyWeek(start))
    .reverse();
}
