import { ensure, unique } from '../core/collections.js';
import { UserError } from '../core/errors.js';
import type { Git } from './git.js';

const NEWLINE = 10;

/** Splits the output of `git cat-file --batch`, which arrives in chunks of any size. */
function batchReader(onBlob: (id: string, content: Buffer) => void): (chunk: Buffer) => void {
  let pending: Buffer[] = [];
  let pendingSize = 0;
  let wantedSize = 0;
  return (chunk) => {
    pending.push(chunk);
    pendingSize += chunk.length;
    if (pendingSize < wantedSize) return;
    const data = pending.length === 1 ? chunk : Buffer.concat(pending);
    let start = 0;
    for (wantedSize = 0; ;) {
      const headerEnd = data.indexOf(NEWLINE, start);
      if (headerEnd < 0) break;
      const [id = '', , size] = data.toString('latin1', start, headerEnd).split(' ');
      if (size === undefined) throw new UserError(`The git object ${id} is missing. Fetch again, or clone afresh.`);
      const end = headerEnd + 1 + Number(size);
      if (end >= data.length) {
        wantedSize = end + 1 - start;
        break;
      }
      onBlob(id, data.subarray(headerEnd + 1, end));
      start = end + 1;
    }
    pending = start < data.length ? [data.subarray(start)] : [];
    pendingSize = data.length - start;
  };
}

/** File contents by id. */
export interface Blobs {
  /** Reads many at once, calling `onBlob` once for each distinct id. */
  load(ids: readonly string[], onBlob?: (id: string, content: Buffer) => void): Promise<void>;
  /** Like `load`, but keeps nothing: for a search through more than is worth holding. */
  scan(ids: readonly string[], onBlob: (id: string, content: Buffer) => void): Promise<void>;
  /** In bytes, in the order of `ids`. No content is read. */
  sizes(ids: readonly string[]): Promise<number[]>;
  get(id: string): Buffer;
  /** Present when many commits are planned in turn: what was worked out from each file, by who worked it out. */
  readonly derived?: WeakMap<object, Map<object, unknown>>;
}

/** Reads each of a repository's blobs once. */
export class GitBlobs implements Blobs {
  protected readonly contents = new Map<string, Buffer>();

  constructor(private readonly git: Git) {}

  load(ids: readonly string[], onBlob?: (id: string, content: Buffer) => void): Promise<void> {
    return this.scan(ids, (id, content) => {
      this.contents.set(id, content);
      onBlob?.(id, content);
    });
  }

  async scan(ids: readonly string[], onBlob: (id: string, content: Buffer) => void): Promise<void> {
    const missing: string[] = [];
    for (const id of unique(ids)) {
      const content = this.contents.get(id);
      if (content) onBlob(id, content);
      else missing.push(id);
    }
    if (missing.length === 0) return;
    await this.git.stream(['cat-file', '--batch', '--buffer'], batchReader(onBlob), {
      input: `${missing.join('\n')}\n`,
    });
  }

  async sizes(ids: readonly string[]): Promise<number[]> {
    if (ids.length === 0) return [];
    const input = `${ids.join('\n')}\n`;
    return (await this.git.text(['cat-file', '--batch-check=%(objectsize)', '--buffer'], { input }))
      .split('\n')
      .map(Number);
  }

  /** Costs a process, unless the blob was loaded. */
  get(id: string): Buffer {
    return ensure(this.contents, id, () => this.git.bytesSync(['cat-file', 'blob', id]));
  }
}

/** For a walk through history, where each commit asks again for most of what the last one did. */
export class RevisitedBlobs extends GitBlobs {
  readonly derived = new WeakMap<object, Map<object, unknown>>();
  private readonly knownSizes = new Map<string, number>();

  override async sizes(ids: readonly string[]): Promise<number[]> {
    const missing = unique(ids).filter((id) => !this.knownSizes.has(id));
    const found = await super.sizes(missing);
    missing.forEach((id, index) => this.knownSizes.set(id, found[index] ?? Number.NaN));
    return ids.map((id) => this.knownSizes.get(id) ?? Number.NaN);
  }

  override scan(ids: readonly string[], onBlob: (id: string, content: Buffer) => void): Promise<void> {
    return super.scan(ids, (id, content) => {
      this.contents.set(id, content);
      onBlob(id, content);
    });
  }

  forget(ids: readonly string[]): void {
    for (const id of ids) this.contents.delete(id);
  }
}
