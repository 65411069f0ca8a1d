// The second half of an update: the records that its ledger lacks, as far as the calls last.
import { InvalidEvidenceError, messageOf } from '../../util/errors.js';
import type { RunRecord } from '../../core/ledger/record.js';
import type { State } from '../../core/ledger/state.js';
import type { Origin } from '../../github/provenance.js';
import { BLOCKER_ARTIFACT, CALIBRATION_ARTIFACT, ofKind, planArtifact, RECORD_ARTIFACT } from '../artifact-names.js';
import type { ArtifactInfo } from '../artifact-client.js';
import { attemptKey, maySeeMiss, recentRuns, salvageRun } from './losses.js';
import { horizonOf, isNew, type Sources } from './sources.js';
import { MOST_FOLD_PAGES } from './union.js';

/** Left for dismissals and closed pull requests, and for the artifact in hand. */
const SPARE_CALLS = 40;
/** One artifact that GitHub cannot serve must not hold up the rest. Several in an update mean that GitHub is down. */
const MOST_ERRORS = 3;
const MOST_RUN_PAGES = 10;

export class Intake {
  readonly records: RunRecord[] = [];
  /** The artifacts that are dealt with for good. */
  readonly seen: number[] = [];
  /** The same for runs that left no record. */
  readonly seenRuns: string[] = [];
  /** Evidence that is gone. */
  readonly gaps: { subject: unknown; why: string }[] = [];
  /** Why some artifacts are left for the next ledger update. */
  readonly errors: string[] = [];
  private isCutShort = false;

  constructor(
    private readonly sources: Sources,
    private readonly state: State,
  ) {}

  get isWhole(): boolean {
    return !this.isCutShort && this.errors.length === 0;
  }

  /** Blockers first, and the oldest first. */
  async gather(): Promise<this> {
    const { client } = this.sources;
    const horizon = horizonOf(this.state);
    const blockers = await client.listSince(BLOCKER_ARTIFACT, MOST_FOLD_PAGES, horizon);
    const others = await client.listSince(RECORD_ARTIFACT, MOST_FOLD_PAGES, horizon);
    const calibrations = await client.listSince(CALIBRATION_ARTIFACT, 1, horizon);
    const plans =
      horizon === undefined ? [] : (await client.listSince(planArtifact(1), MOST_FOLD_PAGES, horizon)).items;
    const listed = [...others.items, ...blockers.items];
    const recorded = new Set(listed.map(({ runId }) => runId));

    await this.each(listed, (artifact) => this.takeRecords(artifact));
    await this.each(calibrations.items, (marker) => this.takeCalibration(marker));
    const unrecorded = plans.filter(({ runId, created }) => !recorded.has(runId) && created >= (horizon ?? ''));
    await this.each(unrecorded, (plan) => this.takeUnrecorded(plan));
    const planned = new Set(unrecorded.filter((plan) => isNew(this.state, plan)).map(({ runId }) => runId));
    const runs = await Promise.all(
      this.sources.place.keepers.map((workflow) => recentRuns(this.sources, this.state, MOST_RUN_PAGES, workflow)),
    );
    for (const run of runs.flat()) {
      // A re-run's record is of its last attempt alone.
      const isTold = planned.has(run.id) || (recorded.has(run.id) && run.attempt === 1);
      if (!isTold && maySeeMiss(this.state, run))
        await this.attempt(`the run ${run.id}`, attemptKey(run), () => this.salvage(run.id, run));
    }
    if (this.isWhole && !(blockers.complete && others.complete))
      this.gaps.push({ subject: ['unlisted', horizon], why: 'There are more records than could be listed.' });
    return this;
  }

  /** False when it is left for the next ledger update. What is lost for good is a gap. */
  private async attempt(name: string, subject: unknown, take: () => Promise<boolean>): Promise<boolean> {
    this.isCutShort ||= this.sources.api.callsLeft < SPARE_CALLS || this.errors.length >= MOST_ERRORS;
    if (this.isCutShort) return false;
    try {
      return await take();
    } catch (error) {
      if (error instanceof InvalidEvidenceError) this.gaps.push({ subject, why: error.message });
      else this.errors.push(`${name}: ${messageOf(error)}`);
      return error instanceof InvalidEvidenceError;
    }
  }

  /** `take` says whether it is done with the artifact. */
  private async each(
    artifacts: readonly ArtifactInfo[],
    take: (artifact: ArtifactInfo) => Promise<boolean>,
  ): Promise<void> {
    for (const artifact of artifacts.filter((listed) => isNew(this.state, listed)).reverse()) {
      const { id, name, runId } = artifact;
      if (await this.attempt(`${name} of the run ${runId}`, id, () => take(artifact))) this.seen.push(id);
    }
  }

  private async takeRecords(artifact: ArtifactInfo): Promise<boolean> {
    this.records.push(...(await this.sources.recordsIn(artifact)));
    return true;
  }

  /** Until its run has ended, more shards may upload. */
  private async takeCalibration({ runId }: ArtifactInfo): Promise<boolean> {
    const origin = await this.sources.provenance.origin(runId);
    if (origin)
      await this.each(ofKind(await this.sources.client.ofRun(runId), 'trials'), (trials) => this.takeRecords(trials));
    return origin?.conclusion !== null && this.isWhole;
  }

  /** For a plan, which may be another workflow's. */
  private async takeUnrecorded({ runId }: ArtifactInfo): Promise<boolean> {
    const origin = await this.sources.provenance.origin(runId);
    return !origin || (origin.conclusion !== null && this.salvage(runId, origin));
  }

  private async salvage(id: number, run: Origin): Promise<boolean> {
    const key = attemptKey({ id, ...run });
    try {
      this.records.push(...(await salvageRun(this.sources, id, run)));
    } catch (error) {
      if (!(error instanceof InvalidEvidenceError)) throw error;
      this.gaps.push({ subject: key, why: error.message });
    }
    if (run.conclusion !== null) this.seenRuns.push(key);
    return true;
  }
}
