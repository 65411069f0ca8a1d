// How long each artifact is kept, in days. Undefined is the repository's own period. docs/ledger.md has the sums.
import { PASS_DAYS } from '../core/passes/passes.js';
import { DAY } from '../util/time.js';

/** A run's plan and results: long enough to re-run its failed jobs after a weekend. */
export const RUN_DAYS = 4;
/** A record with the time of every check. The next ledger update reads it. */
export const TIMED_RECORD_DAYS = 14;
/** The next run of the default branch makes a newer one. */
export const BOARD_DAYS = 8;
/** One job's passes, which `report` merges and deletes. */
export const JOB_PASSES_DAYS = 1;
/** A store's characters times its days. It is about 300 kB once it is zipped. */
export const ROOM_FOR_PASSES = 400_000;

const dayOf = (time: string): number => Math.floor(Date.parse(time) / DAY);

export function repositoryRetentionDays(): number {
  return Number(process.env['GITHUB_RETENTION_DAYS']) || 90;
}

/** Each ledger holds all that matters, so few need to last. What the others add can be read again from the records. */
export function ledgerDays(previous: string | undefined, now: string): number | undefined {
  const [before, today] = [previous === undefined ? -1 : dayOf(previous), dayOf(now)];
  if (Math.floor(before / 7) < Math.floor(today / 7)) return undefined;
  return before < today ? 8 : 1;
}

/** The next run carries a store on, so a large one is kept briefly. One for each day lasts through a quiet spell. */
export function passesDays(length: number, isDaysFirst: boolean): number {
  return isDaysFirst ? PASS_DAYS : Math.min(PASS_DAYS, Math.max(1, Math.floor(ROOM_FOR_PASSES / length)));
}
