import { append, unique } from '../util/collections.js';
import { batchReader, LARGEST_BLOB } from './batch.js';
import type { Entry } from './entries.js';
import type { Git } from './git.js';
import { PartialClone } from './partial-clone.js';
import type { ScratchFile } from './scratch-file.js';
import { spool } from './spool.js';

/** More blobs than this come quicker through a file. */
const MOST_PIPED = 300;

/**
 * `index` is the blob's place among those asked for. The content lasts for this call only, and is undefined for a blob
 * over `LARGEST_BLOB`.
 */
type OnBlob = (index: number, content: Buffer | undefined) => void;

/** Where a blob lies that git has written out. */
interface Spooled {
  file: ScratchFile;
  position: number;
  length: number;
}

/** The blobs that have been read. One that is too large is undefined. */
export type Contents = Map<string, Buffer | Spooled | undefined>;

/** File contents by id. */
export interface Blobs {
  /** Reads many at once, calling `onBlob` for each. */
  load(ids: readonly string[], onBlob?: OnBlob): Promise<void>;
  /** Like `load`, but keeps nothing: for a search through more than is worth holding. */
  scan(ids: readonly string[], onBlob: OnBlob): Promise<void>;
  /** These files may be read. Where the clone lacks them, they are then fetched together. */
  expect?(entries: ReadonlyMap<string, Entry>): void;
  /** In bytes, in the order of `ids`. No content is read. */
  sizes(ids: readonly string[]): Promise<number[]>;
  /** Undefined for one over `LARGEST_BLOB`. */
  get(id: string): Buffer | undefined;
  /** Many commits are planned in turn, so that even what is large is worth keeping. */
  readonly isRevisited?: boolean;
}

const BATCH = ['cat-file', '--batch', '--buffer'];
const lines = (ids: readonly string[]): string => `${ids.join('\n')}\n`;

/** Reads each of a repository's blobs once. */
export class GitBlobs implements Blobs {
  private readonly partial: PartialClone | undefined;

  constructor(
    private readonly git: Git,
    protected readonly contents: Contents = new Map(),
  ) {
    this.partial = PartialClone.of(git);
  }

  expect(entries: ReadonlyMap<string, Entry>): void {
    this.partial?.expect(entries);
  }

  load(ids: readonly string[], onBlob?: OnBlob): Promise<void> {
    return this.read(ids, onBlob, true);
  }

  scan(ids: readonly string[], onBlob: OnBlob): Promise<void> {
    return this.read(ids, onBlob, false);
  }

  private async read(ids: readonly string[], onBlob: OnBlob | undefined, keeps: boolean): Promise<void> {
    const firstAt = new Map<string, number>();
    const twins = new Map<number, number[]>();
    ids.forEach((id, index) => {
      if (this.contents.has(id)) return onBlob?.(index, this.get(id));
      const first = firstAt.get(id);
      if (first === undefined) firstAt.set(id, index);
      else append(twins, first, index);
    });
    const [missing, places] = [[...firstAt.keys()], [...firstAt.values()]];
    this.partial?.fetch(missing);
    let file: ScratchFile | undefined;
    const read = batchReader(missing, (order, content, position) => {
      const index = places[order] ?? 0;
      const kept = content && file ? { file, position, length: content.length } : content;
      if (keeps) this.contents.set(ids[index] ?? '', kept);
      onBlob?.(index, content);
      twins.get(index)?.forEach((twin) => onBlob?.(twin, content));
    });
    if (missing.length > MOST_PIPED) {
      await spool(this.git, BATCH, lines(missing), (chunk, source) => {
        file = source;
        read(chunk);
      });
    } else if (missing.length > 0) await this.git.stream(BATCH, read, { input: lines(missing) });
    if (!keeps) file?.close();
  }

  async sizes(ids: readonly string[]): Promise<number[]> {
    const unknown = unique(ids.filter((id) => this.contents.get(id) === undefined));
    this.partial?.fetch(unknown);
    const check = ['cat-file', '--batch-check=%(objectsize)', '--buffer'];
    const answers = unknown.length === 0 ? [] : (await this.git.text(check, { input: lines(unknown) })).split('\n');
    const found = new Map(unknown.map((id, index) => [id, Number(answers[index])]));
    return ids.map((id) => found.get(id) ?? this.contents.get(id)?.length ?? Number.NaN);
  }

  /** Costs a process, unless the blob was loaded. */
  get(id: string): Buffer | undefined {
    if (!this.contents.has(id)) {
      this.partial?.fetch([id]);
      this.contents.set(id, this.git.bytesSync(['cat-file', 'blob', id], { most: LARGEST_BLOB }));
    }
    const kept = this.contents.get(id);
    if (kept === undefined || Buffer.isBuffer(kept)) return kept;
    const content = kept.file.read(Buffer.allocUnsafe(kept.length), kept.position);
    this.contents.set(id, content);
    return content;
  }
}

/** For a walk through history, where each commit asks again for most of what the last one did. */
export class RevisitedBlobs extends GitBlobs {
  readonly isRevisited = true;
  private readonly knownSizes = new Map<string, number>();

  override async sizes(ids: readonly string[]): Promise<number[]> {
    const missing = unique(ids).filter((id) => !this.knownSizes.has(id));
    const found = await super.sizes(missing);
    missing.forEach((id, index) => this.knownSizes.set(id, found[index] ?? Number.NaN));
    return ids.map((id) => this.knownSizes.get(id) ?? Number.NaN);
  }

  override scan(ids: readonly string[], onBlob: OnBlob): Promise<void> {
    return this.load(ids, onBlob);
  }

  forget(ids: readonly string[]): void {
    for (const id of ids) this.contents.delete(id);
  }
}
