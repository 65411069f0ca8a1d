// The first half of a fold: the newest trusted ledgers as one.
import { errorEntry } from '../../core/ledger/event.js';
import { emptyLedger, nextTime, withEntries, type Ledger } from '../../core/ledger/ledger.js';
import { damageEntries } from '../../core/ledger/recovery.js';
import { LEDGER_ARTIFACT } from '../artifact-names.js';
import { now } from '../ledger-store.js';
import type { Shelved } from '../shelf.js';
import type { Sources } from './sources.js';

export const MOST_FOLD_PAGES = 30;
const MOST_CANDIDATES = 30;
const MOST_UNIONS = 3;

/** A damaged ledger gives what is sound of it, and an error. `parts` are the artifacts that went in, newest first. */
export async function uniteLedgers(sources: Sources): Promise<{ ledger: Ledger; parts: Shelved[] }> {
  const { items, complete } = await sources.listLedgers(MOST_FOLD_PAGES, MOST_UNIONS);
  const parts: Shelved[] = [];
  let united: Ledger | undefined;
  for (const artifact of items.filter(({ expired }) => !expired).slice(0, MOST_CANDIDATES)) {
    // One from before the horizon was either united or has had its records read again.
    const isCovered = united?.state.seen.has(artifact.id) || artifact.created < (united?.state.horizon ?? '');
    if (isCovered || !(await sources.isTrusted(artifact))) continue;
    const found = await sources.ledgerIn(artifact);
    if (found.faults.some(({ code }) => code === 'schema-mismatch')) return { ledger: found, parts };
    const damage = damageEntries(found, `${LEDGER_ARTIFACT}/${artifact.id}`, nextTime(found, now()));
    const durations = new Map([...found.durations, ...(united?.durations ?? [])]);
    united = withEntries({ ...(united ?? found), durations, faults: [] }, [...found.journal.events, ...damage]);
    if (parts.push(artifact) === MOST_UNIONS) break;
  }
  const expired = items.find((artifact) => artifact.expired);
  if (united || (complete && !expired && items.length <= MOST_CANDIDATES))
    return { ledger: united ?? emptyLedger(), parts };
  const action = 'An earlier ledger expired or could not be found, and with it any open miss.';
  return {
    ledger: withEntries(emptyLedger(), [errorEntry(now(), ['lost ledger', (expired ?? items[0])?.id], action)]),
    parts,
  };
}
