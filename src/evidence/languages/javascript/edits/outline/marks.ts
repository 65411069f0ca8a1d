// Which functions a mark shows. Its spans come through a source map, so their ends are not exact.
import type { FunctionMark } from '../../../../../core/passes/footprint.js';
import { RoutineDraft } from './drafts.js';

/** A stretch of the file up to the next. It is its function's own code, or the top level's. */
interface Stretch {
  from: number;
  routine?: RoutineDraft;
  /** Before the body. A span of the code around it may run on into this. */
  isHead?: boolean;
}

function stretchesOf(routines: readonly RoutineDraft[]): Stretch[] {
  const stretches: Stretch[] = [{ from: 0 }];
  for (const routine of routines) {
    const { node, parent } = routine;
    const [start, body, end] = [node.start ?? 0, node.body.start ?? 0, node.end ?? 0];
    const outer = parent instanceof RoutineDraft ? parent : undefined;
    // In `a => b => c`, the head is all that the outer function has.
    const isAllHead = routine.inner.some((each) => each.node.start === body);
    stretches.push({ from: start, routine, isHead: !isAllHead });
    if (!isAllHead) stretches.push({ from: body, routine });
    if (end !== outer?.node.end)
      stretches.push({ from: end, routine: outer, isHead: end <= (outer?.node.body.start ?? 0) });
    else stretches.push(...stretches.filter((each) => each.from === end).slice(-1));
  }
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
      const first = indexAt(start);
      stretches.slice(first, indexAt(Math.max(start, end - 1)) + 1).forEach(({ routine, isHead }, index) => {
        if (routine && (index === 0 || !isHead)) entered.add(routine);
      });
    }
    return [...entered];
  };
}
