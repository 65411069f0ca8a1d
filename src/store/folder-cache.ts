// The cache as a folder, one file a table. A file that is damaged, or that other code wrote, counts as empty.
import { mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Cache, CacheTable } from '../util/cache.js';
import { sha256 } from '../util/canonical.js';
import { ensure } from '../util/collections.js';
import { makePrivateFolder } from './folder.js';

/** A table is written again only once it lacks this share of its size in work, since writing costs too. */
const WORTH_WRITING = 0.02;
/** Beside the entries that a plan used, this share of older ones stays, for the way back to another branch. */
const KEPT_UNUSED = 0.25;
const HEADER_LENGTH = 64;

class FileTable<T> implements CacheTable<T> {
  readonly isEmpty: boolean;
  private readonly stored: Map<string, T>;
  private readonly used: [string, T][] = [];
  private newWork = 0;

  constructor(
    private readonly file: string,
    /** What the file's digest covers beside its body. */
    private readonly stamp: string,
  ) {
    this.stored = new Map(this.read());
    this.isEmpty = this.stored.size === 0;
  }

  private digestOf(body: Uint8Array): string {
    return sha256(`${this.stamp}\n${sha256(body)}`);
  }

  private read(): [string, T][] {
    try {
      const bytes = readFileSync(this.file);
      const body = bytes.subarray(HEADER_LENGTH);
      const isIntact = bytes.toString('latin1', 0, HEADER_LENGTH) === this.digestOf(body);
      return isIntact ? (JSON.parse(body.toString()) as [string, T][]) : [];
    } catch {
      return [];
    }
  }

  get(key: string): T | undefined {
    const value = this.stored.get(key);
    if (value !== undefined) this.used.push([key, value]);
    return value;
  }

  set(key: string, value: T, cost = 1): void {
    this.used.push([key, value]);
    this.newWork += cost;
  }

  private entries(): [string, T][] {
    if (this.isEmpty) return this.used;
    const entries = new Map(this.used);
    const older = [...this.stored].filter(([key]) => !entries.has(key));
    return [...entries, ...older.slice(0, Math.ceil(entries.size * KEPT_UNUSED))];
  }

  save(): void {
    if (this.newWork <= this.stored.size * WORTH_WRITING) return;
    const draft = `${this.file}.${process.pid}`;
    try {
      const body = Buffer.from(JSON.stringify(this.entries()));
      makePrivateFolder(dirname(dirname(this.file)));
      mkdirSync(dirname(this.file), { recursive: true, mode: 0o700 });
      writeFileSync(draft, this.digestOf(body), { mode: 0o600 });
      writeFileSync(draft, body, { flag: 'a' });
      renameSync(draft, this.file);
    } catch {
      // A folder that cannot be written costs the next plan time, and nothing else.
      try {
        rmSync(draft);
      } catch {
        // It was never made.
      }
    }
  }
}

export class FolderCache implements Cache {
  private readonly tables = new Map<string, FileTable<unknown>>();

  /** `build` names the code that works the values out. */
  constructor(
    private readonly stateFolder: string,
    private readonly build: string,
  ) {}

  table<T>(name: string): CacheTable<T> {
    const open = (): FileTable<unknown> =>
      new FileTable(join(this.stateFolder, 'cache', name), `${this.build}\n${name}`);
    return ensure(this.tables, name, open) as CacheTable<T>;
  }

  save(): void {
    for (const table of this.tables.values()) table.save();
  }
}
