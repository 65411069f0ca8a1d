// Ledgers and records from other runs, each believed only as far as its run's provenance allows.
import { InvalidEvidenceError } from '../../util/errors.js';
import { LEDGER_FILES } from '../../core/ledger/files.js';
import { emptyLedger, filesOf, openLedger, withProblem, type Ledger } from '../../core/ledger/ledger.js';
import { readRecord, type RunRecord } from '../../core/ledger/record.js';
import { pullNumberOf } from '../../core/ledger/scopes.js';
import type { State } from '../../core/ledger/state.js';
import type { Files } from '../../core/compare/files.js';
import { DAY, HOUR, shifted } from '../../util/time.js';
import type { Api } from '../../github/client.js';
import { isQueueBranch, Provenance, type Home, type Origin } from '../../github/provenance.js';
import { LEDGER_ARTIFACT } from '../artifact-names.js';
import { now } from '../clock.js';
import { ArtifactClient, type Listing, type ArtifactInfo } from '../artifact-client.js';

export interface Place extends Home {
  /** The repository's name in events. */
  repository: string;
  /** The files of the workflows whose runs update the ledger. */
  keepers: string[];
  /** The run's own among them, or else the first. */
  workflow: string;
}

export function artifactFiles(ledger: Ledger): Files {
  const { journal, summary, durations } = filesOf(ledger);
  return { [LEDGER_FILES.journal]: journal, [LEDGER_FILES.summary]: summary, [LEDGER_FILES.durations]: durations };
}

/** What speaks against trust stands, as for a commit that was pushed away. What speaks for it does not. */
export function unverified(record: RunRecord): RunRecord {
  const nothing = { onDefault: false, scope: undefined, trial: false, verified: false, injected: undefined };
  return { ...record, run: { ...record.run, ...nothing, guard: undefined, passed: [], gone: [], unpassed: undefined } };
}

/** Every record from before this time is dealt with. One in the future is a wrong clock's. */
export function horizonOf({ horizon }: State): string | undefined {
  return horizon !== undefined && horizon > now() ? shifted(now(), -7 * DAY) : horizon;
}

/** Whether no update has dealt with an artifact. */
export function isNew({ seen, forgotten = '' }: State, { id, created }: ArtifactInfo): boolean {
  return !seen.has(id) && created >= forgotten;
}

export class Sources {
  readonly client: ArtifactClient;
  readonly provenance: Provenance;

  constructor(
    readonly api: Api,
    readonly place: Place,
  ) {
    this.client = new ArtifactClient(api, place.repositoryId);
    this.provenance = new Provenance(api, place);
  }

  /** Those that claim to be the default branch's. `wanted` of them are enough. */
  async listLedgers(pages: number, wanted: number): Promise<Listing> {
    const claimed = (items: ArtifactInfo[]): ArtifactInfo[] =>
      items.filter(({ branch }) => branch === this.place.defaultBranch);
    const suffices = (items: ArtifactInfo[]): boolean => claimed(items).length >= wanted;
    const { items, complete } = await this.client.list(LEDGER_ARTIFACT, pages, suffices);
    return { items: claimed(items), complete };
  }

  async isTrusted({ runId }: ArtifactInfo): Promise<boolean> {
    const origin = await this.provenance.origin(runId);
    return origin !== undefined && this.isKeeper(origin);
  }

  private async isKeeper(origin: Origin): Promise<boolean> {
    return this.place.keepers.includes(origin.path) && this.provenance.isOfDefaultBranch(origin);
  }

  async ledgerIn(artifact: ArtifactInfo): Promise<Ledger> {
    try {
      const files = await this.client.download(artifact, /\.jsonl?$/);
      const [journal = '', summary, durations] = Object.values(LEDGER_FILES).map((name) => files[name]);
      const ledger = openLedger({ journal, summary, durations });
      return [...ledger.state.repositories].every((name) => name === this.place.repository)
        ? ledger
        : withProblem(ledger, { code: 'schema-mismatch', detail: 'The ledger is of another repository.' });
    } catch (error) {
      if (!(error instanceof InvalidEvidenceError)) throw error;
      return emptyLedger({ code: 'ledger-unreadable', detail: error.message });
    }
  }

  /** None for what may be a fork's work. Throws `InvalidEvidenceError` for what is lost. */
  async recordsIn(artifact: ArtifactInfo): Promise<RunRecord[]> {
    const origin = await this.provenance.origin(artifact.runId);
    if (!origin) return [];
    const files = Object.entries(await this.client.download(artifact, /^record[-\d]*\.json$/));
    const records = files.map(([name, content]) => readRecord(content, name));
    const isStray = ({ run, ts }: RunRecord): boolean =>
      run.repository !== this.place.repository || ts > shifted(now(), HOUR);
    if (records.length === 0 || records.some(isStray))
      throw new InvalidEvidenceError(
        `The artifact ${artifact.id} is empty, of another repository, or dated in the future.`,
      );
    return Promise.all(
      records.map(async (record) => ((await this.isAsClaimed(record, origin)) ? record : unverified(record))),
    );
  }

  private async isAsClaimed({ run }: RunRecord, origin: Origin): Promise<boolean> {
    const isQueued = origin.event === 'merge_group' && isQueueBranch(origin.branch ?? '', this.place.defaultBranch);
    const isGuarding = run.guard?.name === 'merge-queue' ? isQueued : origin.event === 'push' && run.onDefault;
    if (run.guard && !(isGuarding && origin.commit === run.commit)) return false;
    if (run.onDefault) return origin.commit === run.commit && this.isKeeper(origin);
    if (run.injected !== undefined) return run.scope === undefined && this.provenance.isOfDefaultBranch(origin);
    return run.scope === undefined || (origin.event === 'pull_request' && pullNumberOf(run.scope) !== undefined);
  }
}
