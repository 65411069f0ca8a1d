// The second half of a fold: the records that its ledger lacks, as far as the calls last.
import { InvalidEvidenceError, messageOf } from '../../core/errors.js';
import type { RunRecord } from '../../core/ledger/record.js';
import type { State } from '../../core/ledger/state.js';
import { readPlanned } from '../../core/shadow/bundle.js';
import { STANDING_FILE } from '../../core/trust/standing.js';
import { BLOCKER_ARTIFACT, CALIBRATION_ARTIFACT, ofKind, planArtifact, RECORD_ARTIFACT } from '../artifact-names.js';
import type { Shelved } from '../shelf.js';
import type { Sources } from './sources.js';
import { MOST_FOLD_PAGES } from './union.js';

/** Left for dismissals and closed pull requests, and for the artifact in hand. */
const SPARE_CALLS = 40;
/** One artifact that GitHub cannot serve must not hold up the rest. Several in a fold mean that GitHub is down. */
const MOST_TROUBLES = 3;

export class Intake {
  readonly records: RunRecord[] = [];
  /** The artifacts that are dealt with for good. */
  readonly seen: number[] = [];
  /** Evidence that is gone. */
  readonly gaps: { subject: unknown; why: string }[] = [];
  /** Why some artifacts are left for the next fold. */
  readonly troubles: string[] = [];
  private isCutShort = false;

  constructor(
    private readonly sources: Sources,
    private readonly state: State,
  ) {}

  get isWhole(): boolean {
    return !this.isCutShort && this.troubles.length === 0;
  }

  /** Blockers first, and the oldest first. */
  async gather(): Promise<this> {
    const { shelf } = this.sources;
    const { horizon } = this.state;
    const blockers = await shelf.listSince(BLOCKER_ARTIFACT, MOST_FOLD_PAGES, horizon);
    const others = await shelf.listSince(RECORD_ARTIFACT, MOST_FOLD_PAGES, horizon);
    const calibrations = await shelf.listSince(CALIBRATION_ARTIFACT, 1, horizon);
    // A first fold cannot tell a lost record from a run before there were any.
    const plans = horizon === undefined ? [] : (await shelf.listSince(planArtifact(1), MOST_FOLD_PAGES, horizon)).items;
    const listed = [...others.items, ...blockers.items];
    const recorded = new Set(listed.map(({ runId }) => runId));

    await this.each(listed, (artifact) => this.takeRecords(artifact));
    await this.each(calibrations.items, (marker) => this.takeCalibration(marker));
    const unrecorded = plans.filter(({ runId, created }) => !recorded.has(runId) && created >= (horizon ?? ''));
    await this.each(unrecorded, (plan) => this.lookForLoss(plan));
    if (this.isWhole && !(blockers.complete && others.complete))
      this.gaps.push({ subject: ['unlisted', horizon], why: 'There are more records than could be listed.' });
    return this;
  }

  /** `take` says whether it is done with the artifact. */
  private async each(artifacts: readonly Shelved[], take: (artifact: Shelved) => Promise<boolean>): Promise<void> {
    for (const artifact of artifacts.filter(({ id }) => !this.state.seen.has(id)).reverse()) {
      this.isCutShort ||= this.sources.api.callsLeft < SPARE_CALLS || this.troubles.length >= MOST_TROUBLES;
      if (this.isCutShort) return;
      try {
        if (await take(artifact)) this.seen.push(artifact.id);
      } catch (error) {
        if (error instanceof InvalidEvidenceError) {
          this.gaps.push({ subject: artifact.id, why: error.message });
          this.seen.push(artifact.id);
        } else this.troubles.push(`${artifact.name} of the run ${artifact.runId}: ${messageOf(error)}`);
      }
    }
  }

  private async takeRecords(artifact: Shelved): Promise<boolean> {
    this.records.push(...(await this.sources.recordsIn(artifact)));
    return true;
  }

  /** Until its run has ended, more shards may upload. */
  private async takeCalibration({ runId, expired }: Shelved): Promise<boolean> {
    const origin = expired ? undefined : await this.sources.provenance.origin(runId);
    if (origin)
      await this.each(ofKind(await this.sources.shelf.ofRun(runId), 'trials'), (trials) => this.takeRecords(trials));
    return origin?.conclusion !== null && this.isWhole;
  }

  /** A full run that failed and left no record may have seen a miss. */
  private async lookForLoss(artifact: Shelved): Promise<boolean> {
    const { shelf, provenance } = this.sources;
    const origin = await provenance.origin(artifact.runId);
    if (origin?.conclusion !== 'failure') return origin?.conclusion !== null;
    // It may have ended since the records were listed.
    if ((await shelf.ofRun(artifact.runId)).some(({ name }) => name === RECORD_ARTIFACT)) return true;
    const files = await shelf.download(artifact, /\.json$/);
    const { plan, dispatch } = readPlanned(files);
    if (STANDING_FILE in files && dispatch.mode === 'full' && dispatch.stage !== 'observe' && plan.skipped.length > 0)
      throw new InvalidEvidenceError(
        `The run ${artifact.runId} failed and left no record, so it may have seen a miss.`,
      );
    return true;
  }
}
