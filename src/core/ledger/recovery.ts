// Going on from damaged files, and starting afresh.
import { UserError } from '../../util/errors.js';
import { plural } from '../../util/words.js';
import { errorEntry, LEDGER_TOPIC, ownEntry, type Entry } from './event.js';
import { emptyLedger, withEntries, type Ledger } from './ledger.js';

/**
 * The event that records a ledger's damage, whose files are kept as `keptAs`. Where something may be lost it is an
 * error, and blocks until a maintainer dismisses it.
 */
export function damageEntries({ problems }: Ledger, keptAs: string, ts: string): Entry[] {
  const mismatch = problems.find(({ code }) => code === 'schema-mismatch');
  if (mismatch) throw new UserError(`${mismatch.detail} It was left as it is. Upgrade Alibi, or reset the ledger.`);
  const damage = problems.filter(({ code }) => code !== 'no-ledger');
  if (damage.length === 0) return [];
  const action = damage.map(({ detail }) => detail).join(' ');
  if (damage.every(({ harmless }) => harmless))
    return [ownEntry({ ts, topic: LEDGER_TOPIC, phase: 'note', action, artifact: keptAs })];
  const difference = damage.find((problem) => problem.difference)?.difference;
  return [errorEntry(ts, keptAs, action, { artifact: keptAs, data: { kind: 'error', ...difference } })];
}

/** A new ledger with nothing of the old one but its open misses. */
export function afresh({ state, journal }: Ledger, keptAs: string, ts: string): Ledger {
  const misses = [...state.misses.values()].filter(({ fate }) => fate === 'open').map(({ entry }) => entry);
  const action = `Reset after ${plural(journal.events.length, 'event')}. Open misses carried over: ${misses.length}.`;
  const reset = ownEntry({ ts, topic: LEDGER_TOPIC, phase: 'start', action, artifact: keptAs });
  return withEntries(emptyLedger(), [reset, ...misses]);
}
