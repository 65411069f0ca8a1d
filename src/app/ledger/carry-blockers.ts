// "Re-run all jobs" deletes a run's artifacts, and with them a miss that no update has read.
import { messageOf } from '../../util/errors.js';
import { recordFiles } from '../../core/ledger/record.js';
import { Api, CALLS_FOR_A_CHANGE } from '../../github/client.js';
import { BLOCKER_ARTIFACT } from '../../store/artifact-names.js';
import { isTaken, uploadArtifact } from '../../store/artifacts.js';
import { loggedBlockers } from '../../store/logged-blockers.js';
import type { WorkflowRun } from './workflow.js';

/** Uploads again what the earlier attempts' logs hold. */
export async function carryBlockers({ access, runId, warn }: WorkflowRun): Promise<void> {
  try {
    const { blockers } = await loggedBlockers(new Api(access, { calls: CALLS_FOR_A_CHANGE, waitSeconds: 5 }), runId);
    if (blockers.length > 0) await uploadArtifact(BLOCKER_ARTIFACT, recordFiles(blockers));
  } catch (error) {
    if (!isTaken(error)) warn(`A miss that an earlier attempt saw could not be carried over: ${messageOf(error)}`);
  }
}
