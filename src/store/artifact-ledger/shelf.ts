// The artifacts of the repository's other runs, by REST.
import { unzipSync } from 'fflate';
import { sha256 } from '../../core/canonical.js';
import { InvalidEvidenceError } from '../../core/shadow/documents.js';
import type { Files } from '../../core/shadow/files.js';
import { HOUR, shifted } from '../../core/time.js';
import { unlessMissing, type Api } from '../../github/client.js';
import { LARGEST_ARTIFACT } from '../artifacts.js';

const PAGE = 100;
const LARGEST_UNPACKED = 256 * 2 ** 20;

/** An artifact that no fork's run made, as far as its listing shows. */
export interface Shelved {
  id: number;
  runId: number;
  branch: string | undefined;
  created: string;
  expired: boolean;
  size: number;
  digest: string | undefined;
}

export interface Listing {
  /** Newest first. */
  items: Shelved[];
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

export class Shelf {
  constructor(
    private readonly api: Api,
    private readonly repositoryId: number,
  ) {}

  /** Stops early only when the pages are seen to go back in time, and `suffices` for what they hold. */
  async list(name: string, pages: number, suffices: (items: Shelved[], reached: string) => boolean): Promise<Listing> {
    const { rest, repo } = this.api;
    const found = new Map<number, Shelved>();
    const times: string[] = [];
    const items = (): Shelved[] => [...found.values()].sort((a, b) => Date.parse(b.created) - Date.parse(a.created));
    for (let page = 1; page <= pages; page++) {
      const { data } = await rest.actions.listArtifactsForRepo({ ...repo, name, per_page: PAGE, page });
      for (const { id, workflow_run: run, expired, size_in_bytes: size, digest, ...artifact } of data.artifacts) {
        const created = shifted(artifact.created_at ?? '', 0);
        times.push(created);
        const isOwn = run?.repository_id === this.repositoryId && run.head_repository_id === this.repositoryId;
        if (artifact.name === name && isOwn && run.id !== undefined)
          found.set(id, {
            id,
            runId: run.id,
            branch: run.head_branch,
            created,
            expired,
            size,
            digest: digest ?? undefined,
          });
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

  /** The named files, unpacked in memory. What is gone or damaged is an `InvalidEvidenceError`; other trouble may pass. */
  async download({ id, expired, size, digest }: Shelved, names: readonly string[]): Promise<Files> {
    const refusal = (why: string): Error => new InvalidEvidenceError(`The artifact ${id} ${why}.`);
    if (size > LARGEST_ARTIFACT) throw refusal('is over 64 MiB');
    const request = { ...this.api.repo, artifact_id: id, archive_format: 'zip' };
    const data: unknown = expired ? undefined : await unlessMissing(this.api.rest.actions.downloadArtifact(request));
    if (data === undefined) throw refusal('expired before it was read');
    // The client gives no bytes for a transfer that broke off.
    if (!(data instanceof ArrayBuffer) || data.byteLength === 0) throw new Error(`the artifact ${id} did not arrive`);
    const zip = new Uint8Array(data);
    if (digest !== undefined && digest !== `sha256:${sha256(zip)}`) throw refusal('does not match its digest');
    try {
      let unpacked = 0;
      const files = unzipSync(zip, {
        filter: ({ name, originalSize }) => names.includes(name) && (unpacked += originalSize) <= LARGEST_UNPACKED,
      });
      return Object.fromEntries(Object.entries(files).map(([name, bytes]) => [name, Buffer.from(bytes).toString()]));
    } catch {
      throw refusal('cannot be unpacked');
    }
  }
}
