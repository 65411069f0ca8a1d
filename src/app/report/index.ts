// The action's `report`: the gate's verdict, and the run's record for the ledger.
import { canonicalJson } from '../../util/canonical.js';
import { messageOf } from '../../util/errors.js';
import { recordOf } from '../../core/ledger/run-record.js';
import { isBlocker, RECORD_FILE, type RunRecord } from '../../core/ledger/record.js';
import { gateErrors, type GateError } from '../../core/compare/gate.js';
import { untestedIn, type Untested } from '../../core/passes/untested.js';
import { shifted } from '../../util/time.js';
import type { Trigger } from '../../core/trust/snapshot.js';
import { BLOCKER_ARTIFACT, RECORD_ARTIFACT } from '../../store/artifact-names.js';
import { isTaken, replaceArtifact, uploadArtifact } from '../../store/artifacts.js';
import { blockerLine } from '../../store/logged-blockers.js';
import { TIMED_RECORD_DAYS } from '../../store/retention.js';
import { carryPasses } from '../passes/workflow-report.js';
import { gather, type Gate, type GraphContext } from './gather.js';

/** An allowance for what the jobs of `plan` and `report` do before Alibi's step. */
const JOB_START_SECONDS = 10;

export interface Reported {
  /** Why the gate fails; none when it passes. */
  errors: GateError[];
  /** For the log, where later runs look for a miss whose artifact is gone. */
  logLine?: string;
  /** Absent when the plan could not be had, and the gate went by `needs` alone. */
  evidence?: GraphContext & { record?: RunRecord; untested: Untested[] };
}

/** Nothing of a fork's goes to the ledger, nor of an event that may run a fork's code. */
function isRecorded({ kind, onDefault }: Trigger): boolean {
  return onDefault || (kind !== 'fork' && kind !== 'other');
}

/**
 * An earlier attempt's blocker is never replaced: it may hold a miss that this attempt lacks. With no blocker there
 * is no record either, since it is a failed run with no record whose log later plans read.
 */
async function uploadRecord(record: RunRecord): Promise<void> {
  const files = { [RECORD_FILE]: canonicalJson(record) };
  try {
    if (isBlocker(record)) await uploadArtifact(BLOCKER_ARTIFACT, files);
  } catch (error) {
    if (!isTaken(error)) throw error;
  }
  await replaceArtifact(RECORD_ARTIFACT, files, record.run.onDefault ? TIMED_RECORD_DAYS : undefined);
}

export async function report(gate: Gate): Promise<Reported> {
  const { needs, planJob, attempt, warn } = gate;
  let evidence: GraphContext | undefined;
  try {
    if (needs.get(planJob)?.result === 'success') evidence = await gather(gate);
  } catch (error) {
    warn(`The gate goes by \`needs\` alone, and this run is no evidence: ${messageOf(error)}`);
  }
  const errors = gateErrors(gate, evidence?.observation);
  if (!evidence) return { errors };
  const { snapshot, observation, dispatch, changed } = evidence;
  if (!isRecorded(snapshot.occasion)) return { errors, evidence: { ...evidence, untested: untestedIn(changed) } };
  const cancelled = [...needs.values()].some(({ result }) => result === 'cancelled');
  // A run is dated by its plan, so that runs stay in the order of their commits; its attempts follow one another.
  const ts = shifted(snapshot.ts, attempt - observation.context.planAttempt);
  const planning = (snapshot.planSeconds ?? 0) + process.uptime() + 2 * JOB_START_SECONDS;
  const record = recordOf({ ...evidence, passed: errors.length === 0, cancelled, planning }, ts);
  await uploadRecord(record).catch((error: unknown) =>
    warn(`This run's record could not be uploaded: ${messageOf(error)}`),
  );
  const jobs =
    evidence.route &&
    (await carryPasses(gate, evidence, evidence.route).catch((error: unknown) =>
      warn(`This run's passes could not be uploaded: ${messageOf(error)}`),
    ));
  const untested = untestedIn(changed, { dispatch, jobs: jobs ?? [] });
  return {
    errors,
    evidence: { ...evidence, record, untested },
    logLine: errors.length > 0 ? blockerLine(record) : undefined,
  };
}
