// What a run that does not update the ledger reads: the newest one, and the few records that it cannot wait for.
import {
  emptyLedger,
  openLedger,
  withDurations,
  withEntries,
  withProblem,
  type Ledger,
} from '../../core/ledger/ledger.js';
import { entriesOf, type RunRecord } from '../../core/ledger/record.js';
import { partOf } from '../../core/ledger/replay.js';
import { isQueueBranch } from '../../github/provenance.js';
import type { ListedRun } from '../../github/workflow-history.js';
import type { ArtifactInfo } from '../artifact-client.js';
import { BLOCKER_ARTIFACT, RECORD_ARTIFACT } from '../artifact-names.js';
import { unmergedTrials } from './calibrations.js';
import { maySeeMiss, recentRuns, salvageRun } from './losses.js';
import { horizonOf, isNew, type Sources } from './sources.js';
import { problemOf } from './problem.js';

const MOST_PAGES = 3;
const MOST_CANDIDATES = 4;
/** Each costs a call. */
const MOST_PEERS = 2;
/** Of the records of a queued pull request, whichever workflows left them. */
const MOST_OF_A_QUEUED = 10;

/** The change's own. */
interface Own {
  branch?: string;
  scope?: string;
  workflow?: string;
  /** Other workflows that run the same suites, and so may be the ones to see its misses. */
  peers?: string[];
  runId?: number;
  /** It is an entry of the queue, and `branch` is its pull request's, where that is known. */
  isQueued?: boolean;
  /** It may skip if the queue has run lately. */
  awaitsQueue?: boolean;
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

/**
 * The last records of the change's own branch and of the default branch, oldest first. Two of each, since one push may
 * start two runs, and a slow run may end after a later one.
 */
function latestAmong(
  { place }: Sources,
  records: ArtifactInfo[],
  runs: readonly ListedRun[],
  own: Own,
): ArtifactInfo[] {
  const { keepers, defaultBranch } = place;
  const ofRun = new Map(runs.map((run) => [run.id, run]));
  // A list of runs that lacks this very run is stale, and cannot tell whose each record is.
  const isTold = keepers.length > 1 && ofRun.has(own.runId ?? 0);
  const lastOf = (items: ArtifactInfo[], count: number): ArtifactInfo[] => {
    const listed = isTold ? items.filter(({ runId }) => ofRun.has(runId)) : [];
    const ours =
      [listed.filter(({ runId }) => ofRun.get(runId)?.path === own.workflow), listed].find(
        (found) => found.length > 0,
      ) ?? [];
    return (ours.length > 0 ? ours.slice(0, count) : items.slice(0, count * (isTold ? 1 : keepers.length))).reverse();
  };
  const on = (name: string | undefined): ArtifactInfo[] => records.filter(({ branch }) => name && branch === name);
  const isQueued = ({ branch = '' }: ArtifactInfo): boolean => isQueueBranch(branch, defaultBranch);
  const passed = records.filter(
    (item) => isQueued(item) && (ofRun.get(item.runId)?.conclusion ?? 'success') === 'success',
  );
  const pulls = records.filter((item) => item.branch !== defaultBranch && !isQueued(item));
  return [
    ...(own.isQueued
      ? (own.branch ? on(own.branch) : pulls).slice(0, MOST_OF_A_QUEUED).reverse()
      : lastOf(on(own.branch), 2)),
    ...lastOf(on(defaultBranch), 2),
    ...(own.awaitsQueue ? lastOf(passed, 1) : []),
  ];
}

/** Every unmerged blocker, uploaded or not, and the latest records that bear on the change. */
async function readUrgent(
  sources: Sources,
  { state }: Ledger,
  own: Own,
  found: RunRecord[],
): Promise<Pick<Reading, 'wasCutShort'>> {
  const blockers = await sources.client.listSince(BLOCKER_ARTIFACT, MOST_PAGES, horizonOf(state));
  const records = await sources.client.listSince(RECORD_ARTIFACT, MOST_PAGES, horizonOf(state));
  const read = async (artifacts: readonly ArtifactInfo[]): Promise<void> => {
    for (const artifact of new Set(artifacts))
      if (isNew(state, artifact)) found.push(...(await sources.recordsIn(artifact)));
  };
  await read(blockers.items);
  const workflows = [own.workflow, ...(own.peers ?? []).slice(0, MOST_PEERS)];
  const recent = (await Promise.all(workflows.map((workflow) => recentRuns(sources, state, 1, workflow)))).flat();
  await read(latestAmong(sources, records.items, recent, own));
  if (!blockers.complete) throw new Error('there are more blockers than could be listed');

  const listed = new Set([...blockers.items, ...records.items].map(({ runId }) => runId));
  const runs = recent.filter(({ id }) => id !== own.runId);
  const previous = runs.find(
    ({ branch, conclusion }) => branch === own.branch && ['success', 'failure'].includes(conclusion ?? ''),
  );
  const isUnrecorded = previous !== undefined && !listed.has(previous.id) && !state.recorded.has(previous.link);
  // The queue must learn what its pull request skipped, and a plan says that too.
  const queued = own.isQueued && isUnrecorded ? previous : undefined;
  for (const run of runs)
    if (run === queued || (!listed.has(run.id) && maySeeMiss(state, run)))
      found.push(...(await salvageRun(sources, run.id, run)));
  return { wasCutShort: !own.isQueued && isUnrecorded && previous.conclusion === 'failure' };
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
    records.push(...(await unmergedTrials(sources, ledger.state)));
  } catch (error) {
    ledger = withProblem(ledger, problemOf('ledger-behind', error));
  }
  const ofScope = records.filter(({ run }) => run.scope !== undefined && run.scope === own.scope);
  const lastOfEach = new Map(ofScope.map((record) => [partOf(record.run), record]));
  return {
    ledger: withDurations(
      withEntries(ledger, records.flatMap(entriesOf)),
      records.flatMap(({ run, durations }) => (run.onDefault ? Object.entries(durations) : [])),
    ),
    stillFailing: [...lastOfEach.values()].flatMap(({ stillFailing }) => stillFailing),
    wasCutShort,
  };
}
