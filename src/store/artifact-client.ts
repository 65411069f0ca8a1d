// The artifacts of the repository's other runs, by REST.
import { sha256 } from '../util/canonical.js';
import { InvalidEvidenceError } from '../util/errors.js';
import type { Files } from '../core/compare/files.js';
import { MAX_ARTIFACT_BYTES, MAX_STORED_BYTES, MIB } from '../core/stored/limits.js';
import { HOUR, shifted } from '../util/time.js';
import { unlessMissing, type Api } from '../github/client.js';
import { unpack } from './zip.js';

const PAGE = 100;
const CAPS = { packed: MAX_ARTIFACT_BYTES, unpacked: MAX_STORED_BYTES };
/** A run may hold 500 artifacts for each job, and Alibi's own are at most a few hundred. */
const MOST_RUN_PAGES = 6;

export interface ArtifactInfo {
  id: number;
  name: string;
  runId: number;
  branch?: string | undefined;
  commit?: string | undefined;
  created: string;
  size: number;
  digest?: string | undefined;
}

export interface Listing {
  /** Newest first. */
  items: ArtifactInfo[];
  /** It reached the end, or all that was asked for. */
  complete: boolean;
}

/** GitHub promises no order. It lists by id, which follows the time only roughly. */
function isNewestFirst(times: readonly string[]): boolean {
  let oldest = times[0] ?? '';
  for (const time of times) {
    if (time > shifted(oldest, HOUR)) return false;
    if (time < oldest) oldest = time;
  }
  return (times.at(-1) ?? '') < (times[0] ?? '');
}

type Listed = Awaited<ReturnType<Api['rest']['actions']['getArtifact']>>['data'];

function infoOf({ id, name, workflow_run: run, size_in_bytes: size, digest, created_at }: Listed): ArtifactInfo {
  const created = shifted(created_at ?? '', 0);
  const { id: runId = 0, head_branch: branch, head_sha: commit } = run ?? {};
  return { id, name, runId, branch, commit, created, size, digest: digest ?? undefined };
}

export class ArtifactClient {
  constructor(
    private readonly api: Api,
    private readonly repositoryId: number,
  ) {}

  /** Leaves out forks'. It stops early only when the pages are seen to go back in time, and `suffices` for what they hold. */
  async list(
    name: string,
    pages: number,
    suffices: (items: ArtifactInfo[], reached: string) => boolean,
  ): Promise<Listing> {
    const { rest, repo } = this.api;
    const found = new Map<number, ArtifactInfo>();
    const times: string[] = [];
    const items = (): ArtifactInfo[] =>
      [...found.values()].sort((a, b) => Date.parse(b.created) - Date.parse(a.created));
    for (let page = 1; page <= pages; page++) {
      const { data } = await rest.actions.listArtifactsForRepo({ ...repo, name, per_page: PAGE, page });
      for (const artifact of data.artifacts) {
        const [item, run] = [infoOf(artifact), artifact.workflow_run];
        times.push(item.created);
        const isOwn = run?.repository_id === this.repositoryId && run.head_repository_id === this.repositoryId;
        if (item.name === name && isOwn && !artifact.expired) found.set(item.id, item);
      }
      const isLast = data.artifacts.length < PAGE || times.length >= data.total_count;
      if (isLast || (isNewestFirst(times) && suffices(items(), times.at(-1) ?? '')))
        return { items: items(), complete: true };
    }
    return { items: items(), complete: false };
  }

  /** Goes back as far as `horizon`, or with none to the end. */
  listSince(name: string, pages: number, horizon: string | undefined): Promise<Listing> {
    return this.list(name, pages, (_, reached) => horizon !== undefined && reached < horizon);
  }

  /** Whoever made the run. */
  async ofRun(runId: number): Promise<ArtifactInfo[]> {
    const { rest, repo } = this.api;
    const found: ArtifactInfo[] = [];
    for (let page = 1; page <= MOST_RUN_PAGES; page++) {
      const { data } = await rest.actions.listWorkflowRunArtifacts({ ...repo, run_id: runId, per_page: PAGE, page });
      found.push(...data.artifacts.map((artifact) => ({ ...infoOf(artifact), runId })));
      if (data.artifacts.length < PAGE) break;
    }
    return found;
  }

  /** The named files, unpacked in memory. What is gone or damaged is an `InvalidEvidenceError`; other errors may pass. */
  async download({ id, size, digest }: ArtifactInfo, names: RegExp, caps = CAPS): Promise<Files> {
    const refusal = (why: string): Error => new InvalidEvidenceError(`The artifact ${id} ${why}.`);
    if (size > caps.packed) throw refusal(`is over ${caps.packed / MIB} MiB`);
    const request = { ...this.api.repo, artifact_id: id, archive_format: 'zip' };
    const data: unknown = await unlessMissing(this.api.rest.actions.downloadArtifact(request));
    if (data === undefined) throw refusal('expired before it was read');
    // The client gives no bytes for a transfer that broke off.
    if (!(data instanceof ArrayBuffer) || data.byteLength === 0) throw new Error(`the artifact ${id} did not arrive`);
    const zip = new Uint8Array(data);
    if (digest !== undefined && digest !== `sha256:${sha256(zip)}`) throw refusal('does not match its digest');
    return unpack(zip, `The artifact ${id}`, names, caps.unpacked);
  }
}
