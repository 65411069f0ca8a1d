// A plan for prose skips nearly everything, so each trial would be a full run. Changes of different files share one.
import type { Fault } from './faults.js';
import type { Need } from './need.js';

/** What is spent on the prose of a class that holds code too, unless that class was asked for by name. */
export const MAX_PROSE_RUNS = 12;
/** Some plans skip nothing. */
const SPARE = 1.2;
/** So many in a row found no room, as when all are of a changelog. */
const MOST_REFUSED = 30;

/** Puts a fault in the first batch that leaves its files alone. False when that would take more than `most`. */
export function addToBatch(batches: Fault[][], fault: Fault, most = Infinity): boolean {
  const paths = new Set(fault.edits.map(({ path }) => path));
  const batch = batches.find((others) => others.every(({ edits }) => edits.every(({ path }) => !paths.has(path))));
  if (batch) batch.push(fault);
  else if (batches.length < most) batches.push([fault]);
  else return false;
  return true;
}

/** The undone prose to try. None for a class with code, where a few runs could not meet the bound. */
export async function proseBatches(
  undos: AsyncIterable<Fault>,
  needs: readonly Need[],
  isAskedFor: boolean,
  isNew: (fault: Fault, need: Need) => boolean,
): Promise<Fault[][]> {
  const rows = needs
    .filter(({ subject, trials }) => subject === 'prose' && trials > 0)
    .map((need) => ({ need, isCapped: need.isMixed && !isAskedFor, faults: new Set<Fault>() }));
  const isShort = ({ need, faults }: (typeof rows)[number]): boolean => faults.size < need.trials * SPARE;
  const batches: Fault[][] = [];
  if (rows.length === 0) return batches;
  let refused = 0;
  for await (const fault of undos) {
    const served = rows.filter((row) => isShort(row) && isNew(fault, row.need));
    const most = served.every(({ isCapped }) => isCapped) ? MAX_PROSE_RUNS : Infinity;
    if (served.length === 0) continue;
    refused = addToBatch(batches, fault, most) ? 0 : refused + 1;
    if (refused === 0) for (const { faults } of served) faults.add(fault);
    if (!rows.some(isShort) || refused === MOST_REFUSED) break;
  }
  const worthwhile = rows.filter(({ need, isCapped, faults }) => !isCapped || faults.size >= need.trials);
  return batches
    .map((batch) => batch.filter((fault) => worthwhile.some(({ faults }) => faults.has(fault))))
    .filter(({ length }) => length > 0);
}
