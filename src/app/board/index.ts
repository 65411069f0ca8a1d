// One page on whether Alibi pays, and which tests cannot be believed.
import { pastMisses } from '../../core/ledger/misses.js';
import { BURDEN_WEEKS, joinBurdens, weeksOf, yearUpTo } from '../../core/ledger/weeks.js';
import type { Board } from '../../render/board/board.js';
import { now } from '../../store/clock.js';
import type { Standing } from '../status/index.js';

export function boardOf({ repository, ledger, status }: Standing): Board {
  const ts = now();
  const year = yearUpTo(weeksOf(ledger.journal.events), ts);
  const files = joinBurdens(year.slice(-BURDEN_WEEKS).flatMap((week) => week.files));
  return { ...status, repository, ts, weeks: year, misses: pastMisses(ledger), files };
}
