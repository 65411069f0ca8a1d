// The first half of an update: the newest trusted ledgers as one.
import { emptyLedger, nextTime, withEntries, type Ledger } from '../../core/ledger/ledger.js';
import { damageEntries } from '../../core/ledger/recovery.js';
import { LEDGER_ARTIFACT } from '../artifact-names.js';
import { now } from '../clock.js';
import type { ArtifactInfo } from '../artifact-client.js';
import { horizonOf, type Sources } from './sources.js';

export const MOST_FOLD_PAGES = 30;
const MOST_CANDIDATES = 30;
const MOST_UNIONS = 3;

export interface Union {
  ledger: Ledger;
  /** The artifacts that went in, newest first. */
  parts: ArtifactInfo[];
  /** Every ledger that GitHub holds was looked at. */
  isExhaustive?: boolean;
}

/** A damaged ledger gives what is sound of it, and an error. */
export async function uniteLedgers(sources: Sources): Promise<Union> {
  const { items, complete } = await sources.listLedgers(MOST_FOLD_PAGES, MOST_UNIONS);
  const parts: ArtifactInfo[] = [];
  let united: Ledger | undefined;
  for (const artifact of items.slice(0, MOST_CANDIDATES)) {
    // One from before the horizon was either united or has had its records read again.
    const isCovered =
      united?.state.seen.has(artifact.id) || artifact.created < ((united && horizonOf(united.state)) ?? '');
    if (isCovered || !(await sources.isTrusted(artifact))) continue;
    const found = await sources.ledgerIn(artifact);
    if (found.problems.some(({ code }) => code === 'schema-mismatch')) return { ledger: found, parts };
    const damage = damageEntries(found, `${LEDGER_ARTIFACT}/${artifact.id}`, nextTime(found, now()));
    const durations = new Map([...found.durations, ...(united?.durations ?? [])]);
    united = withEntries({ ...(united ?? found), durations, problems: [] }, [...found.journal.events, ...damage]);
    if (parts.push(artifact) === MOST_UNIONS) break;
  }
  return { ledger: united ?? emptyLedger(), parts, isExhaustive: complete && items.length <= MOST_CANDIDATES };
}
