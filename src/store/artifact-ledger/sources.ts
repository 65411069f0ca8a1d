// Ledgers and records from other runs, each believed only as far as its run's provenance allows.
import { filesOf, LEDGER_FILES, openLedger, withFault, type Ledger } from '../../core/ledger/ledger.js';
import { readRecord, RECORD_FILE, type RunRecord } from '../../core/ledger/record.js';
import { pullNumberOf } from '../../core/ledger/scopes.js';
import { required } from '../../core/shadow/bundle.js';
import { InvalidEvidenceError } from '../../core/shadow/documents.js';
import type { Files } from '../../core/shadow/files.js';
import { HOUR, shifted } from '../../core/time.js';
import type { Api } from '../../github/client.js';
import { Provenance, type Home } from '../../github/provenance.js';
import { LEDGER_ARTIFACT } from '../artifacts.js';
import { now } from '../ledger-store.js';
import { Shelf, type Listing, type Shelved } from '../shelf.js';

export interface Place extends Home {
  /** The repository's name in events. */
  repository: string;
  /** The file of the workflow whose runs fold. */
  workflow: string;
}

export function artifactFiles(ledger: Ledger): Files {
  const { journal, summary, durations } = filesOf(ledger);
  return { [LEDGER_FILES.journal]: journal, [LEDGER_FILES.summary]: summary, [LEDGER_FILES.durations]: durations };
}

export class Sources {
  readonly shelf: Shelf;
  private readonly provenance: Provenance;

  constructor(
    readonly api: Api,
    readonly place: Place,
  ) {
    this.shelf = new Shelf(api, place.repositoryId);
    this.provenance = new Provenance(api, place);
  }

  /** Those that claim to be the default branch's. `wanted` live ones are enough. */
  async listLedgers(pages: number, wanted: number): Promise<Listing> {
    const claimed = (items: Shelved[]): Shelved[] => items.filter(({ branch }) => branch === this.place.defaultBranch);
    const suffices = (items: Shelved[]): boolean => claimed(items).filter(({ expired }) => !expired).length >= wanted;
    const { items, complete } = await this.shelf.list(LEDGER_ARTIFACT, pages, suffices);
    return { items: claimed(items), complete };
  }

  async isTrusted({ runId }: Shelved): Promise<boolean> {
    const origin = await this.provenance.origin(runId);
    return origin?.path === this.place.workflow && this.provenance.isOfDefaultBranch(origin);
  }

  async ledgerIn(artifact: Shelved): Promise<Ledger> {
    try {
      const files = await this.shelf.download(artifact, /\.jsonl?$/);
      const [journal = '', summary, durations] = Object.values(LEDGER_FILES).map((name) => files[name]);
      const ledger = openLedger({ journal, summary, durations });
      return [...ledger.state.repositories].every((name) => name === this.place.repository)
        ? ledger
        : withFault(ledger, { code: 'schema-mismatch', detail: 'The ledger is of another repository.' });
    } catch (error) {
      if (!(error instanceof InvalidEvidenceError)) throw error;
      return { ...openLedger({}), faults: [{ code: 'ledger-unreadable', detail: error.message }] };
    }
  }

  /** Undefined for one that may be a fork's work. Throws `InvalidEvidenceError` for one that is lost. */
  async recordIn(artifact: Shelved): Promise<RunRecord | undefined> {
    const origin = artifact.expired ? undefined : await this.provenance.origin(artifact.runId);
    if (!origin && !artifact.expired) return undefined;
    const record = readRecord(required(await this.shelf.download(artifact, /\.json$/), RECORD_FILE), RECORD_FILE);
    const { run } = record;
    if (run.repository !== this.place.repository || record.ts > shifted(now(), HOUR))
      throw new InvalidEvidenceError(`The artifact ${artifact.id} is of another repository, or dated in the future.`);
    const isAsClaimed = run.onDefault
      ? origin?.commit === run.commit && (await this.provenance.isOfDefaultBranch(origin))
      : run.scope === undefined || (origin?.event === 'pull_request' && pullNumberOf(run.scope) !== undefined);
    // What speaks against trust stands, as for a commit that was pushed away. What speaks for it does not.
    const doubted = { ...run, onDefault: false, scope: undefined, trial: false, verified: false };
    return isAsClaimed ? record : { ...record, run: { ...doubted, passed: [], gone: [], unpassed: undefined } };
  }
}
