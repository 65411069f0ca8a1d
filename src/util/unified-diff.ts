// The difference between two texts, as `git apply` takes it.

interface Line {
  sign: ' ' | '-' | '+';
  text: string;
}

const CONTEXT = 3;

const linesOf = (text: string): string[] => text.match(/[^\n]*\n|[^\n]+/g) ?? [];

/** Myers' shortest edit. Its cost grows with the square of the lines that differ. */
function align(before: readonly string[], after: readonly string[]): Line[] {
  const reached: Map<number, number>[] = [new Map([[1, 0]])];
  const isAddition = (last: Map<number, number> | undefined, diagonal: number): boolean =>
    (last?.get(diagonal - 1) ?? -1) < (last?.get(diagonal + 1) ?? -1);
  const goal = before.length - after.length;
  for (let edits = 0; edits === 0 || (reached[edits]?.get(goal) ?? -1) < before.length; edits++) {
    const [last, next] = [reached[edits], new Map<number, number>()];
    for (let diagonal = -edits; diagonal <= edits; diagonal += 2) {
      let at = isAddition(last, diagonal) ? (last?.get(diagonal + 1) ?? 0) : (last?.get(diagonal - 1) ?? 0) + 1;
      while (at < before.length && before[at] === after[at - diagonal]) at++;
      next.set(diagonal, at);
    }
    reached.push(next);
  }
  const lines: Line[] = [];
  let [at, diagonal] = [before.length, goal];
  for (let edits = reached.length - 2; edits >= 0; edits--) {
    const added = isAddition(reached[edits], diagonal);
    diagonal += added ? 1 : -1;
    const from = reached[edits]?.get(diagonal) ?? 0;
    while (at > (added ? from : from + 1)) lines.push({ sign: ' ', text: before[--at] ?? '' });
    if (edits > 0) lines.push({ sign: added ? '+' : '-', text: (added ? after[from - diagonal] : before[from]) ?? '' });
    at = from;
  }
  return lines.reverse();
}

export interface Diff {
  text: string;
  added: number;
  removed: number;
}

export function unifiedDiff(path: string, before: string, after: string): Diff {
  const lines = align(linesOf(before), linesOf(after));
  const hunks: { start: number; end: number }[] = [];
  for (const [at, { sign }] of lines.entries()) {
    if (sign === ' ') continue;
    const [last, end] = [hunks.at(-1), Math.min(at + CONTEXT + 1, lines.length)];
    if (last && at - CONTEXT <= last.end) last.end = end;
    else hunks.push({ start: Math.max(at - CONTEXT, 0), end });
  }
  const count = (part: readonly Line[], without: Line['sign']): number =>
    part.filter(({ sign }) => sign !== without).length;
  const texts = hunks.map(({ start, end }) => {
    const [earlier, own] = [lines.slice(0, start), lines.slice(start, end)];
    const range = (without: Line['sign']): string =>
      `${count(earlier, without) + Math.min(count(own, without), 1)},${count(own, without)}`;
    const body = own.map(
      ({ sign, text }) => sign + text + (text.endsWith('\n') ? '' : '\n\\ No newline at end of file\n'),
    );
    return `@@ -${range('+')} +${range('-')} @@\n${body.join('')}`;
  });
  // Git reads a name up to a tab, unless it is quoted.
  const name = (side: string): string => (/["\\\t\n]/.test(path) ? JSON.stringify(side + path) : side + path);
  return {
    text: hunks.length === 0 ? '' : `--- ${name('a/')}\n+++ ${name('b/')}\n${texts.join('')}`,
    added: lines.length - count(lines, '+'),
    removed: lines.length - count(lines, '-'),
  };
}
