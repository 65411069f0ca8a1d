// Which functions a mark shows: those whose own code its spans overlap.
import type { FunctionMark } from '../../../../../core/passes/footprint.js';
import { RoutineDraft } from './drafts.js';

/** A stretch of the file up to the next. It is its function's own code, or the top level's. */
interface Stretch {
  from: number;
  routine?: RoutineDraft;
}

function stretchesOf(routines: readonly RoutineDraft[]): Stretch[] {
  const stretches: Stretch[] = [{ from: 0 }];
  const add = (routine: RoutineDraft, outer?: RoutineDraft): void => {
    stretches.push({ from: routine.node.start ?? 0, routine });
    for (const inner of routine.inner) add(inner, routine);
    stretches.push({ from: routine.node.end ?? 0, routine: outer });
  };
  for (const routine of routines) if (!(routine.parent instanceof RoutineDraft)) add(routine);
  return stretches.sort((a, b) => a.from - b.from);
}

export function markReader(
  text: string,
  routines: readonly RoutineDraft[],
): (mark: FunctionMark) => RoutineDraft[] | undefined {
  const stretches = stretchesOf(routines);
  const lineStarts = [
    0,
    ...[...text.matchAll(/\r\n|[\n\r\u2028\u2029]/g)].map(({ index, 0: { length } }) => index + length),
    text.length,
  ];
  const indexAt = (offset: number): number => {
    let [low, high] = [0, stretches.length - 1];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if ((stretches[middle]?.from ?? 0) <= offset) low = middle;
      else high = middle - 1;
    }
    return low;
  };
  return (mark) => {
    const offsetAt = (at: number): number => (lineStarts[(mark[at] ?? 0) - 1] ?? NaN) + (mark[at + 1] ?? NaN);
    const entered = new Set<RoutineDraft>();
    for (let at = 0; at === 0 || at < mark.length; at += 4) {
      const [start, end] = [offsetAt(at), offsetAt(at + 2)];
      if (!(start <= end)) return undefined;
      // The code beside a nested function may be mapped to its first or last character.
      if (at > 0 && end - start === 1 && stretches[indexAt(start)]?.routine?.node.start === start) continue;
      const isLong = end - start > 2;
      const from = isLong && at > 0 ? start + 1 : start;
      const to = Math.max(from, isLong && at + 4 < mark.length ? end - 2 : end - 1);
      for (const { routine } of stretches.slice(indexAt(from), indexAt(to) + 1)) if (routine) entered.add(routine);
    }
    return [...entered];
  };
}
