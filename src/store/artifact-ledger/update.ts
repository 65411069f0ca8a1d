// The update: recent ledgers and new records become one ledger. Racing updates need no lock, since each marks what it
// has read, and the next one takes in whatever is not marked.
import { compacted, ROOM_IN_ARTIFACTS } from '../../core/ledger/compaction.js';
import { errorEntry, LEDGER_TOPIC, ownEntry, type Entry } from '../../core/ledger/event.js';
import {
  emptyLedger,
  nextTime,
  withDurations,
  withEntries,
  withProblem,
  type Ledger,
} from '../../core/ledger/ledger.js';
import { entriesOf, isBlocker } from '../../core/ledger/record.js';
import { HOUR, shifted } from '../../util/time.js';
import { plural } from '../../util/words.js';
import { LEDGER_ARTIFACT } from '../artifact-names.js';
import { replaceArtifact } from '../artifacts.js';
import { now } from '../clock.js';
import { ledgerDays } from '../retention.js';
import type { ArtifactInfo } from '../artifact-client.js';
import { Intake } from './intake.js';
import { hadLedger } from './losses.js';
import { artifactFiles, type Sources } from './sources.js';
import { problemOf } from './problem.js';
import { uniteLedgers } from './union.js';

export const CALLS_FOR_AN_UPDATE = 400;

/** How late an artifact may show in a listing, after those that are younger. */
const LATENESS = 6 * HOUR;

const LOST = 'An earlier ledger expired or could not be found, and with it any open miss.';

export class ArtifactLedger {
  private updated: Promise<Ledger> | undefined;
  private days: number | undefined;

  constructor(
    private readonly sources: Sources,
    private readonly run: { commit: string; ref: string | undefined },
  ) {}

  /** Never throws. Whatever is wrong is among the ledger's problems. */
  read(): Promise<Ledger> {
    return (this.updated ??= this.merge().catch((error: unknown) =>
      emptyLedger(problemOf('ledger-unreadable', error)),
    ));
  }

  async update(change: (ledger: Ledger, ts: string) => Ledger): Promise<Ledger> {
    const ledger = await this.read();
    // A ledger that was made without the last one would hide it.
    const problem = ledger.problems.find(({ code }) => code !== 'ledger-behind');
    if (problem) throw new Error(problem.detail);
    const next = compacted(change(ledger, nextTime(ledger, now())), ROOM_IN_ARTIFACTS, now());
    await replaceArtifact(LEDGER_ARTIFACT, artifactFiles(next), this.days);
    return next;
  }

  private async merge(): Promise<Ledger> {
    const { ledger, parts, isExhaustive } = await uniteLedgers(this.sources);
    if (ledger.problems.length > 0) return ledger;
    const intake = await new Intake(this.sources, ledger.state).gather();
    const { records, gaps, errors } = intake;
    if (parts.length === 0 && (!isExhaustive || (await hadLedger(this.sources, records))))
      gaps.unshift({ subject: ['lost ledger', this.run.ref], why: LOST });
    // A blocker's own artifact may be deleted by a re-run, and must not then expire with its ledger.
    if (!records.some(isBlocker) && gaps.length === 0) this.days = ledgerDays(parts[0]?.created, now());
    const updated = withDurations(
      withEntries(ledger, [...records.flatMap(entriesOf), ...this.marks(intake, parts, nextTime(ledger, now()))]),
      records.flatMap(({ durations }) => Object.entries(durations)),
    );
    return intake.isWhole
      ? updated
      : withProblem(updated, problemOf('ledger-behind', errors[0] ?? 'the next ledger update goes on'));
  }

  /** The fold's own events: one error for all of its gaps, and what it has dealt with. */
  private marks(
    { records, seen, seenRuns, gaps, isWhole }: Intake,
    parts: readonly ArtifactInfo[],
    ts: string,
  ): Entry[] {
    const { commit, ref } = this.run;
    const { repository } = this.sources.place;
    const horizon = isWhole ? shifted(now(), -LATENESS) : undefined;
    const data: Entry['data'] = {
      kind: 'fold',
      repository,
      commit,
      seen: [...parts.map(({ id }) => id), ...seen],
      runs: seenRuns.length > 0 ? seenRuns : undefined,
      horizon,
    };
    const action = `Merged ${plural(records.length, 'record')}${isWhole ? '' : ', and left some'}.`;
    const subjects = gaps.map(({ subject }) => subject);
    return [
      ...(gaps[0]
        ? [errorEntry(ts, subjects, `${plural(gaps.length, 'gap')} in the evidence. ${gaps[0].why}`, { ref })]
        : []),
      ownEntry({ ts, topic: LEDGER_TOPIC, phase: 'note', action, ref, data }),
    ];
  }
}
