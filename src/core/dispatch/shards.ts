import { compareText, sortedBy, sumOf } from '../../util/collections.js';
import type { MatrixValue, SuiteSetup } from './dispatch.js';

/** Starting a runner and installing on it costs about this much, so no shard is made for less work. */
const LEAST_SHARD_SECONDS = 30;
/** Stands in while no check of a suite has a recorded duration. */
const UNMEASURED_SECONDS = 5;

export interface Weighed<T> {
  item: T;
  seconds: number;
}

export function combinationsOf(matrix: SuiteSetup['matrix']): number {
  return Object.values(matrix ?? {}).reduce((count, values) => count * values.length, 1);
}

export function expandMatrix(matrix: SuiteSetup['matrix']): Record<string, MatrixValue>[] {
  return sortedBy(Object.entries(matrix ?? {}), ([key]) => key).reduce<Record<string, MatrixValue>[]>(
    (rows, [key, values]) => rows.flatMap((row) => values.map((value) => ({ ...row, [key]: value }))),
    [{}],
  );
}

/** A check with no recorded duration counts as its suite's median. */
export function weigh<T extends { id: string }>(
  checks: readonly T[],
  durations: ReadonlyMap<string, number>,
): Weighed<T>[] {
  const known = checks.flatMap(({ id }) => durations.get(id) ?? []).sort((a, b) => a - b);
  const typical = known[known.length >> 1] ?? UNMEASURED_SECONDS;
  return checks.map((item) => ({ item, seconds: durations.get(item.id) ?? typical }));
}

export function worthwhileShards(work: readonly Weighed<unknown>[], most: number): number {
  const seconds = sumOf(work, (check) => check.seconds);
  return Math.max(1, Math.min(most, work.length, Math.floor(seconds / LEAST_SHARD_SECONDS)));
}

/** Longest first, each into the lightest shard. */
export function splitEvenly<T extends { id: string }>(work: readonly Weighed<T>[], count: number): T[][] {
  const shards = Array.from({ length: count }, () => ({ seconds: 0, items: [] as T[] }));
  for (const { item, seconds } of work.toSorted((a, b) => b.seconds - a.seconds || compareText(a.item.id, b.item.id))) {
    const lightest = shards.reduce((best, shard) =>
      (shard.seconds - best.seconds || shard.items.length - best.items.length) < 0 ? shard : best,
    );
    lightest.items.push(item);
    lightest.seconds += seconds;
  }
  return shards.map(({ items }) => sortedBy(items, ({ id }) => id));
}
