// The trials of calibrations that no update has taken in. With them, a pull request need not wait for a push.
import type { RunRecord } from '../../core/ledger/record.js';
import type { State } from '../../core/ledger/state.js';
import { unique } from '../../util/collections.js';
import { CALIBRATION_ARTIFACT, ofKind } from '../artifact-names.js';
import { horizonOf, isNew, type Sources } from './sources.js';

/** Beside the change's own, and only until the next update. */
const CALLS_FOR_CALIBRATIONS = 30;

/** All or none, so that no shard's clean trials count without another's miss. Never throws. */
export async function unmergedTrials(sources: Sources, state: State): Promise<RunRecord[]> {
  const { api, client } = sources;
  const records: RunRecord[] = [];
  try {
    const { items } = await client.listSince(CALIBRATION_ARTIFACT, 1, horizonOf(state));
    const left = api.callsLeft;
    const read = async (): Promise<void> => {
      for (const runId of unique(items.filter((marker) => isNew(state, marker)).map((marker) => marker.runId)))
        for (const artifact of ofKind(await client.ofRun(runId), 'trials'))
          if (isNew(state, artifact)) records.push(...(await sources.recordsIn(artifact)));
    };
    await api.withCalls(CALLS_FOR_CALIBRATIONS, left, read).finally(() => (api.callsLeft = left));
    return records;
  } catch {
    return [];
  }
}
