// What a run that does not fold reads: the newest ledger, and the few records that it cannot wait for.
import { emptyLedger, openLedger, withEntries, withFault, type Ledger } from '../../core/ledger/ledger.js';
import { entriesOf, type RunRecord } from '../../core/ledger/record.js';
import { BLOCKER_ARTIFACT, RECORD_ARTIFACT } from '../artifact-names.js';
import type { Shelved } from '../shelf.js';
import type { Sources } from './sources.js';
import { troubleWith } from './trouble.js';

const MOST_PAGES = 3;
const MOST_CANDIDATES = 4;

export interface Reading {
  ledger: Ledger;
  /** Checks that the change's last run knew to be failing, and did not see pass. */
  stillFailing: string[];
}

async function newestLedger(sources: Sources): Promise<Ledger> {
  const { items } = await sources.listLedgers(MOST_PAGES, 1);
  for (const artifact of items.filter(({ expired }) => !expired).slice(0, MOST_CANDIDATES))
    if (await sources.isTrusted(artifact)) return sources.ledgerIn(artifact);
  return openLedger({});
}

/** Every unfolded blocker, then the last records of the change's own branch and of the default branch. */
async function* urgentRecords(
  sources: Sources,
  { state }: Ledger,
  branch: string | undefined,
): AsyncGenerator<RunRecord> {
  const isNew = ({ id }: Shelved): boolean => !state.seen.has(id);
  const blockers = await sources.shelf.listSince(BLOCKER_ARTIFACT, MOST_PAGES, state.horizon);
  const records = await sources.shelf.listSince(RECORD_ARTIFACT, MOST_PAGES, state.horizon);
  // Two, since one push may start two runs, and a slow run may end after a later one.
  const last = [branch, sources.place.defaultBranch].flatMap((name) =>
    records.items
      .filter((item) => name !== undefined && item.branch === name)
      .slice(0, 2)
      .reverse(),
  );
  for (const artifact of new Set([...blockers.items, ...last].filter(isNew))) yield* await sources.recordsIn(artifact);
  if (!blockers.complete) throw new Error('there are more blockers than could be listed');
}

/** `own` is the change's branch and scope. Never throws. */
export async function readForChange(sources: Sources, own: { branch?: string; scope?: string }): Promise<Reading> {
  let ledger: Ledger;
  try {
    ledger = await newestLedger(sources);
  } catch (error) {
    return { ledger: emptyLedger(troubleWith('ledger-unreadable', error)), stillFailing: [] };
  }
  const records: RunRecord[] = [];
  try {
    for await (const record of urgentRecords(sources, ledger, own.branch)) records.push(record);
  } catch (error) {
    ledger = withFault(ledger, troubleWith('ledger-behind', error));
  }
  const last = records.findLast(({ run }) => run.scope !== undefined && run.scope === own.scope);
  return { ledger: withEntries(ledger, records.flatMap(entriesOf)), stillFailing: last?.stillFailing ?? [] };
}
