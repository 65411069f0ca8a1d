// One shard of a workflow's calibration. Its trials go into an artifact, for the next ledger update.
import { messageOf, UserError } from '../../util/errors.js';
import { emptyLedger, withEntries, type Ledger } from '../../core/ledger/ledger.js';
import { isBlocker, recordFiles, type RunRecord } from '../../core/ledger/record.js';
import type { Calibration } from './render.js';
import { BLOCKER_ARTIFACT, CALIBRATION_ARTIFACT, trialsArtifact } from '../../store/artifact-names.js';
import { uploadArtifact } from '../../store/artifacts.js';
import { calibrate } from './index.js';
import type { CalibrationChoices } from './request.js';
import { configHere } from '../plan/checkout.js';
import { inspectCheckout } from '../run/workflow.js';
import { openWorkflowLedger, type WorkflowRun } from '../ledger/workflow.js';

async function upload(records: readonly RunRecord[], name: string): Promise<void> {
  if (records.length === 0) return;
  const blockers = records.filter(isBlocker);
  // A run holds one artifact of each name, so only the first shard gets these two in. An update finds the rest.
  const ignore = (): void => {};
  if (blockers.length > 0) await uploadArtifact(BLOCKER_ARTIFACT, recordFiles(blockers)).catch(ignore);
  await uploadArtifact(CALIBRATION_ARTIFACT, { 'shard.json': JSON.stringify(name) }).catch(ignore);
  try {
    await uploadArtifact(name, recordFiles(records));
  } catch (error) {
    throw new UserError(`The trials could not be uploaded, so they do not count: ${messageOf(error)}`);
  }
}

/** Each shard gives its share of what was lacking at the start, even one that waited for a runner until others ended. */
function beforeRun({ journal }: Ledger, link: string | undefined): Ledger {
  return withEntries(
    emptyLedger(),
    journal.events.filter(({ ref }) => ref === undefined || ref !== link),
  );
}

/** `confined` is around all that starts the repository's commands, and around nothing that needs the run's artifacts. */
export async function calibrateRun(
  run: WorkflowRun,
  confined: (work: () => Promise<Calibration>) => Promise<Calibration>,
  choices: CalibrationChoices,
): Promise<Calibration> {
  const { folder: cwd, event, attempt, warn } = run;
  const { ledger, trigger } = await openWorkflowLedger(run, false);
  for (const { detail } of ledger.problems) warn(`${detail} Faults that were tried before may be tried again.`);
  const counts = trigger.onDefault && (await inspectCheckout(cwd)).commit === event.sha;
  if (!counts) warn('Only a calibration of the default branch counts. These trials are shown, and not kept.');
  const records: RunRecord[] = [];
  try {
    return await confined(async () =>
      calibrate({
        ...choices,
        cwd,
        config: await configHere({ cwd }),
        ledger: beforeRun(ledger, trigger.ref),
        trigger: { repository: trigger.repository, ref: trigger.ref },
        keep: async (record) => records.push(record),
      }),
    );
  } finally {
    if (counts)
      await upload(records, trialsArtifact(choices.shard.index, attempt, [choices.className, choices.suites]));
  }
}
