// The passes that other runs left, each believed only as far as its run's provenance allows.
import { readPasses } from '../core/passes/document.js';
import { MAX_PASSES_BYTES, PASSES_FILE } from '../core/passes/files.js';
import type { Passes } from '../core/passes/passes.js';
import type { Files } from '../core/compare/files.js';
import { isQueueBranch, type Origin } from '../github/provenance.js';
import { runsOf } from '../github/workflow-history.js';
import { InvalidEvidenceError } from '../util/errors.js';
import type { ArtifactClient, ArtifactInfo } from './artifact-client.js';
import type { Sources } from './artifact-ledger/sources.js';
import { isJobsPasses, ownerOf, passesArtifact } from './artifact-names.js';
import { now } from './clock.js';

const MOST_PAGES = 2;
/** Each one that is not what it claims costs a call. */
const MOST_CANDIDATES = 4;
const MOST_UNMERGED = 6;
/** An origin, a comparison and a download. */
const CALLS_FOR_A_STORE = 3;
const CAPS = { packed: MAX_PASSES_BYTES, unpacked: MAX_PASSES_BYTES };

export function passesIn(files: Files, owner: string): Passes {
  const { value, error } = readPasses(files[PASSES_FILE] ?? '', now());
  if (value?.repository === owner) return value.passes;
  throw new InvalidEvidenceError(error ?? `${PASSES_FILE} is of another run.`);
}

export async function downloadPasses(
  client: ArtifactClient,
  repository: string,
  artifact: ArtifactInfo,
): Promise<Passes> {
  return passesIn(await client.download(artifact, /^passes\.json$/, CAPS), ownerOf(repository, artifact.runId));
}

export interface Store {
  artifact: ArtifactInfo;
  passes: Passes;
}

/** The runs whose passes follow one another: the default branch's with its queue's, or one pull request's. */
export class Line {
  readonly stores: Store[] = [];
  /** Each run's newest store, the latest run first. */
  listed: ArtifactInfo[] = [];
  private waiting: ArtifactInfo[] = [];
  private tried = 0;

  constructor(
    private readonly sources: Sources,
    private readonly runId: number,
    private readonly pull?: { number: number; branch: string },
  ) {}

  get name(): string {
    return passesArtifact(this.sources.place.workflow, this.pull?.number);
  }

  private isClaimed({ branch = '', runId }: ArtifactInfo): boolean {
    const { defaultBranch } = this.sources.place;
    if (runId === this.runId) return false;
    return this.pull ? branch === this.pull.branch : branch === defaultBranch || isQueueBranch(branch, defaultBranch);
  }

  private async isBelieved(origin: Origin | undefined): Promise<boolean> {
    const { provenance, place } = this.sources;
    if (origin?.path !== place.workflow) return false;
    if (this.pull) return origin.event === 'pull_request' && origin.branch === this.pull.branch;
    return origin.event === 'merge_group' ? provenance.isMerged(origin.commit) : provenance.isOfDefaultBranch(origin);
  }

  private async take(artifact: ArtifactInfo): Promise<void> {
    const { client, place } = this.sources;
    this.stores.push({ artifact, passes: await downloadPasses(client, place.repository, artifact) });
  }

  private async takeFirst(candidates: readonly ArtifactInfo[]): Promise<void> {
    const { provenance, place } = this.sources;
    for (const artifact of candidates) {
      this.waiting = this.waiting.filter((other) => other !== artifact);
      // A busy queue has many entries that are still open pull requests, and those cost no call each.
      const isQueued = !this.pull && artifact.branch !== place.defaultBranch;
      if (isQueued && !(await provenance.isMerged(artifact.commit ?? ''))) continue;
      if (this.tried++ >= MOST_CANDIDATES) return;
      if (await this.isBelieved(await provenance.origin(artifact.runId))) return this.take(artifact);
    }
  }

  /** The latest run's store, which carries on those that were there when it was planned. */
  async readLatest(): Promise<void> {
    const claimed = (items: ArtifactInfo[]): ArtifactInfo[] => items.filter((item) => this.isClaimed(item));
    const { items } = await this.sources.client.list(this.name, MOST_PAGES, (found) => claimed(found).length > 1);
    const byRun = new Map(claimed(items.toReversed()).map((item) => [item.runId, item]));
    this.waiting = this.listed = [...byRun.values()].sort((a, b) => b.runId - a.runId);
    await this.takeFirst(this.waiting);
  }

  /** While calls last: an older run that ended or was re-run later, and with `overlapping` the run before. */
  async readOthers(overlapping: boolean): Promise<void> {
    const { api } = this.sources;
    const since = this.stores[0]?.artifact.created ?? '';
    const later = this.waiting.filter(({ created }) => created > since);
    later.sort((a, b) => Date.parse(b.created) - Date.parse(a.created));
    if (api.callsLeft >= CALLS_FOR_A_STORE) await this.takeFirst(later);
    if (overlapping && api.callsLeft >= CALLS_FOR_A_STORE) await this.takeFirst(this.waiting);
  }

  /** While calls last: the finished jobs of a pull request's run before, if its `report` has not merged them. */
  async readUnmerged(): Promise<void> {
    const { api, client, place } = this.sources;
    if (!this.pull || api.callsLeft < CALLS_FOR_A_STORE) return;
    const runs = await runsOf(api, place.workflow, place.repositoryId, { pages: 1, branch: this.pull.branch });
    const run = runs.find(({ id, event }) => id < this.runId && event === 'pull_request');
    if (!run || run.conclusion === 'success' || run.attempt > 1 || !(await this.isBelieved(run))) return;
    if (this.listed.some(({ runId }) => runId >= run.id)) return;
    const jobs = (await client.ofRun(run.id)).filter(({ name }) => isJobsPasses(name, this.name));
    // The report may merge and delete them at any moment.
    for (const artifact of jobs.sort((a, b) => b.size - a.size).slice(0, MOST_UNMERGED))
      if (api.callsLeft > 0) await this.take(artifact).catch(() => undefined);
  }
}
