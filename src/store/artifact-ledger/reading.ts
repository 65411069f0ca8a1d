// What a run that does not update the ledger reads: the newest one, and the few records that it cannot wait for.
import { emptyLedger, openLedger, withEntries, withProblem, type Ledger } from '../../core/ledger/ledger.js';
import { entriesOf, type RunRecord } from '../../core/ledger/record.js';
import { BLOCKER_ARTIFACT, RECORD_ARTIFACT } from '../artifact-names.js';
import { maySeeMiss, recentRuns, salvageRun } from './losses.js';
import { horizonOf, isNew, type Sources } from './sources.js';
import { problemOf } from './problem.js';

const MOST_PAGES = 3;
const MOST_CANDIDATES = 4;

/** The change's own. */
interface Own {
  branch?: string;
  scope?: string;
  workflow?: string;
  runId?: number;
}

export interface Reading {
  ledger: Ledger;
  /** Checks that the change's last run knew to be failing, and did not see pass. */
  stillFailing: string[];
  /** The change's last run failed and left no record, so nothing says what must run again. */
  wasCutShort?: boolean;
}

async function newestLedger(sources: Sources): Promise<Ledger> {
  const { items } = await sources.listLedgers(MOST_PAGES, 1);
  for (const artifact of items.slice(0, MOST_CANDIDATES))
    if (await sources.isTrusted(artifact)) return sources.ledgerIn(artifact);
  return openLedger({});
}

/** Every unmerged blocker, uploaded or not, and the last records of the change's own branch and of the default branch. */
async function readUrgent(
  sources: Sources,
  { state }: Ledger,
  own: Own,
  found: RunRecord[],
): Promise<Pick<Reading, 'wasCutShort'>> {
  const blockers = await sources.client.listSince(BLOCKER_ARTIFACT, MOST_PAGES, horizonOf(state));
  const records = await sources.client.listSince(RECORD_ARTIFACT, MOST_PAGES, horizonOf(state));
  // Two, since one push may start two runs, and a slow run may end after a later one.
  const last = [own.branch, sources.place.defaultBranch].flatMap((name) =>
    records.items
      .filter((item) => name !== undefined && item.branch === name)
      .slice(0, 2)
      .reverse(),
  );
  for (const artifact of new Set([...blockers.items, ...last]))
    if (isNew(state, artifact)) found.push(...(await sources.recordsIn(artifact)));
  if (!blockers.complete) throw new Error('there are more blockers than could be listed');

  const listed = new Set([...blockers.items, ...records.items].map(({ runId }) => runId));
  const runs = (await recentRuns(sources, state, 1, own.workflow)).filter(({ id }) => id !== own.runId);
  for (const run of runs)
    if (!listed.has(run.id) && maySeeMiss(state, run)) found.push(...(await salvageRun(sources, run.id, run)));
  const previous = runs.find(
    ({ branch, conclusion }) => branch === own.branch && ['success', 'failure'].includes(conclusion ?? ''),
  );
  return {
    wasCutShort: previous?.conclusion === 'failure' && !listed.has(previous.id) && !state.recorded.has(previous.link),
  };
}

/** Never throws. */
export async function readForChange(sources: Sources, own: Own): Promise<Reading> {
  let ledger: Ledger;
  try {
    ledger = await newestLedger(sources);
  } catch (error) {
    return { ledger: emptyLedger(problemOf('ledger-unreadable', error)), stillFailing: [] };
  }
  const records: RunRecord[] = [];
  let wasCutShort: boolean | undefined;
  try {
    ({ wasCutShort } = await readUrgent(sources, ledger, own, records));
  } catch (error) {
    ledger = withProblem(ledger, problemOf('ledger-behind', error));
  }
  const last = records.findLast(({ run }) => run.scope !== undefined && run.scope === own.scope);
  return {
    ledger: withEntries(ledger, records.flatMap(entriesOf)),
    stillFailing: last?.stillFailing ?? [],
    wasCutShort,
  };
}
