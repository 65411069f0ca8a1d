// The fold: recent ledgers and new records become one ledger. Racing folds need no lock, since each marks what it
// has read, and the next one takes in whatever is not marked.
import { errorEntry, ownEntry, type Entry } from '../../core/ledger/event.js';
import { nextTime, openLedger, withDurations, withEntries, withFault, type Ledger } from '../../core/ledger/ledger.js';
import { entriesOf, type RunRecord } from '../../core/ledger/record.js';
import { damageEntries } from '../../core/ledger/recovery.js';
import { InvalidEvidenceError } from '../../core/shadow/documents.js';
import { DAY, HOUR, shifted } from '../../core/time.js';
import { plural } from '../../core/words.js';
import { BLOCKER_ARTIFACT, LEDGER_ARTIFACT, RECORD_ARTIFACT, uploadArtifact } from '../artifacts.js';
import { now, type LedgerStore } from '../ledger-store.js';
import type { Shelved } from '../shelf.js';
import { artifactFiles, type Sources } from './sources.js';
import { troubleWith } from './trouble.js';

export const CALLS_FOR_A_FOLD = 400;

const MOST_PAGES = 30;
const MOST_CANDIDATES = 30;
const MOST_UNIONS = 3;
/** Left for dismissals and closed pull requests, and for the record in hand. */
const SPARE_CALLS = 40;
/** How late an artifact may show in a listing, after those that are younger. */
const LATENESS = 6 * HOUR;
/** Each ledger holds the whole history, so only a day's first is kept for long. The rest can be made again. */
const BRIEF_DAYS = 3;

export class FoldingLedger implements LedgerStore {
  private folded: Promise<Ledger> | undefined;
  private readonly seen: number[] = [];
  private isFirstToday = true;

  constructor(
    private readonly sources: Sources,
    private readonly run: { commit: string; ref: string | undefined },
  ) {}

  read(): Promise<Ledger> {
    return (this.folded ??= this.fold().catch((error: unknown) => ({
      ...openLedger({}),
      faults: [troubleWith('ledger-unreadable', error)],
    })));
  }

  async update(change: (ledger: Ledger, ts: string) => Ledger): Promise<Ledger> {
    const ledger = await this.read();
    // A ledger that was made without the last one would hide it.
    const fault = ledger.faults.find(({ code }) => code !== 'ledger-behind');
    if (fault) throw new Error(fault.detail);
    const next = change(ledger, nextTime(ledger, now()));
    await uploadArtifact(LEDGER_ARTIFACT, artifactFiles(next), this.isFirstToday ? undefined : BRIEF_DAYS);
    return next;
  }

  private async fold(): Promise<Ledger> {
    const ledger = await this.unite();
    return ledger.faults.length > 0 ? ledger : this.takeIn(ledger);
  }

  /** The newest trusted ledgers as one. A damaged one gives what is sound of it, and an error. */
  private async unite(): Promise<Ledger> {
    const { items, complete } = await this.sources.listLedgers(MOST_PAGES, MOST_UNIONS);
    let united: Ledger | undefined;
    for (const artifact of items.filter(({ expired }) => !expired).slice(0, MOST_CANDIDATES)) {
      // One from before the horizon was either united or has had its records read again.
      const isCovered = united?.state.seen.has(artifact.id) || artifact.created < (united?.state.horizon ?? '');
      if (isCovered || !(await this.sources.isTrusted(artifact))) continue;
      const found = await this.sources.ledgerIn(artifact);
      if (found.faults.some(({ code }) => code === 'schema-mismatch')) return found;
      if (!united) this.isFirstToday = Math.floor(Date.parse(artifact.created) / DAY) < Math.floor(Date.now() / DAY);
      const damage = damageEntries(found, `${LEDGER_ARTIFACT}/${artifact.id}`, nextTime(found, now()));
      const durations = new Map([...found.durations, ...(united?.durations ?? [])]);
      united = withEntries({ ...(united ?? found), durations, faults: [] }, [...found.journal.events, ...damage]);
      if (this.seen.push(artifact.id) === MOST_UNIONS) break;
    }
    if (united) return united;
    const fresh = { ...openLedger({}), faults: [] };
    const expired = items.find((artifact) => artifact.expired);
    if (complete && !expired && items.length <= MOST_CANDIDATES) return fresh;
    const action = 'An earlier ledger expired or could not be found, and with it any open miss.';
    return withEntries(fresh, [errorEntry(now(), ['lost ledger', (expired ?? items[0])?.id], action)]);
  }

  /** Blockers first, then the oldest records, as far as the calls last. */
  private async takeIn(ledger: Ledger): Promise<Ledger> {
    const { shelf, api, place } = this.sources;
    const { seen, horizon } = ledger.state;
    const blockers = await shelf.listSince(BLOCKER_ARTIFACT, MOST_PAGES, horizon);
    const others = await shelf.listSince(RECORD_ARTIFACT, MOST_PAGES, horizon);
    const queue = [...others.items, ...blockers.items].reverse().filter(({ id }) => !seen.has(id));
    const records: RunRecord[] = [];
    const lost: { artifact: Shelved; why: string }[] = [];
    let trouble: unknown = new Error('the next fold goes on');
    let done = 0;
    for (const artifact of queue) {
      if (api.callsLeft < SPARE_CALLS) break;
      try {
        const record = await this.sources.recordIn(artifact);
        if (record) records.push(record);
      } catch (error) {
        if (!(error instanceof InvalidEvidenceError)) {
          trouble = error;
          break;
        }
        lost.push({ artifact, why: error.message });
      }
      this.seen.push(artifact.id);
      done++;
    }

    const ts = nextTime(ledger, now());
    const gaps: Entry[] = [];
    const { commit, ref } = this.run;
    const subject = lost.map(({ artifact }) => artifact.id);
    if (lost[0])
      gaps.push(errorEntry(ts, subject, `A gap of ${plural(lost.length, 'record')}. ${lost[0].why}`, { ref }));
    const isWhole = done === queue.length;
    if (isWhole && !(blockers.complete && others.complete))
      gaps.push(errorEntry(ts, ['unlisted', horizon], 'A gap: there are more records than could be listed.', { ref }));
    const data = {
      kind: 'fold',
      repository: place.repository,
      commit,
      seen: this.seen,
      horizon: isWhole ? shifted(now(), -LATENESS) : undefined,
    } as const;
    const action = `Folded ${plural(records.length, 'record')}; ${queue.length - done} left.`;
    const mark = ownEntry({ ts, topic: 'alibi/ledger', phase: 'note', action, ref, data });
    const folded = withDurations(
      withEntries(ledger, [...records.flatMap(entriesOf), ...gaps, mark]),
      records.flatMap(({ durations }) => Object.entries(durations)),
    );
    return isWhole ? folded : withFault(folded, troubleWith('ledger-behind', trouble));
  }
}
