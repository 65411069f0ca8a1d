// The action's `report`: the gate's verdict, and the run's record for the ledger.
import { canonicalJson } from '../../core/canonical.js';
import { messageOf } from '../../core/errors.js';
import { recordOf } from '../../core/ledger/finished-run.js';
import { isBlocker, RECORD_FILE, type RunRecord } from '../../core/ledger/record.js';
import { gateFaults } from '../../core/shadow/gate.js';
import { shifted } from '../../core/time.js';
import type { Occasion } from '../../core/trust/standing.js';
import { BLOCKER_ARTIFACT, RECORD_ARTIFACT } from '../../store/artifact-names.js';
import { replaceArtifact, uploadArtifact } from '../../store/artifacts.js';
import { gather, type Gate, type Gathered } from './gather.js';

export interface Reported {
  /** Why the gate fails; none when it passes. */
  faults: string[];
  /** Absent when the plan could not be had, and the gate went by `needs` alone. */
  evidence?: Gathered & { record: RunRecord };
}

/** Nothing of a fork's goes to the ledger, nor of an event that may run a fork's code. */
function isRecorded({ kind, onDefault }: Occasion): boolean {
  return onDefault || (kind !== 'fork' && kind !== 'other');
}

/** An earlier attempt's blocker is never replaced: it may hold a miss that this attempt lacks. */
async function uploadRecord(record: RunRecord, warn: (message: string) => void): Promise<void> {
  const files = { [RECORD_FILE]: canonicalJson(record) };
  const failed =
    (name: string) =>
    (error: unknown): void =>
      warn(`The ledger may not learn of this run, since ${name} could not be uploaded: ${messageOf(error)}`);
  if (isBlocker(record)) await uploadArtifact(BLOCKER_ARTIFACT, files).catch(failed(BLOCKER_ARTIFACT));
  await replaceArtifact(RECORD_ARTIFACT, files).catch(failed(RECORD_ARTIFACT));
}

export async function report(gate: Gate): Promise<Reported> {
  const { needs, planJob, attempt, warn } = gate;
  let evidence: Gathered | undefined;
  try {
    if (needs.get(planJob)?.result === 'success') evidence = await gather(gate);
  } catch (error) {
    warn(`The gate goes by \`needs\` alone, and this run is no evidence: ${messageOf(error)}`);
  }
  const faults = gateFaults(gate, evidence?.observation);
  if (!evidence) return { faults };
  const { standing, observation } = evidence;
  const cancelled = [...needs.values()].some(({ result }) => result === 'cancelled');
  // A run is dated by its plan, so that runs stay in the order of their commits; its attempts follow one another.
  const ts = shifted(standing.ts, attempt - observation.context.planAttempt);
  const record = recordOf({ ...evidence, passed: faults.length === 0, cancelled }, ts);
  if (isRecorded(standing.occasion)) await uploadRecord(record, warn);
  return { faults, evidence: { ...evidence, record } };
}
