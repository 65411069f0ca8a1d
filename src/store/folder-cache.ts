// The cache as a folder, one file a table. A file that is damaged, or that other code wrote, counts as empty.
import { mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Cache, CacheEntry, CacheTable } from '../util/cache.js';
import { sha256 } from '../util/canonical.js';
import { ensure } from '../util/collections.js';
import { makePrivateFolder } from './folder.js';
import { attempt } from '../util/errors.js';

/** Beside the entries that a plan used, this share of older ones stays, for the way back to another branch. */
const KEPT_UNUSED = 0.25;
const HEADER_LENGTH = 64;

class FileTable<T> implements CacheTable<string, T> {
  private stored: Map<string, CacheEntry<T>>;
  private readonly used = new Map<string, CacheEntry<T>>();
  private isChanged = false;

  constructor(
    private readonly file: string,
    /** What the file's digest covers beside its body. */
    private readonly stamp: string,
  ) {
    this.stored = new Map(attempt(() => this.read()));
  }

  private digestOf(body: Uint8Array): string {
    return sha256(`${this.stamp}\n${sha256(body)}`);
  }

  private read(): [string, CacheEntry<T>][] {
    const bytes = readFileSync(this.file);
    const body = bytes.subarray(HEADER_LENGTH);
    const isIntact = bytes.toString('latin1', 0, HEADER_LENGTH) === this.digestOf(body);
    return isIntact ? (JSON.parse(body.toString()) as [string, CacheEntry<T>][]) : [];
  }

  get(key: string): CacheEntry<T> | undefined {
    const entry = this.used.get(key) ?? this.stored.get(key);
    if (entry) this.used.set(key, entry);
    return entry;
  }

  set(key: string, entry: CacheEntry<T>): void {
    this.used.set(key, entry);
    this.isChanged = true;
  }

  private entries(): [string, CacheEntry<T>][] {
    const older = [...this.stored].filter(([key]) => !this.used.has(key));
    return [...this.used, ...older.slice(0, Math.ceil(this.used.size * KEPT_UNUSED))];
  }

  /** What is written is all that it then holds. */
  save(): void {
    if (!this.isChanged) return;
    this.stored = new Map(this.entries());
    this.used.clear();
    this.isChanged = false;
    const draft = `${this.file}.${process.pid}`;
    try {
      const body = Buffer.from(JSON.stringify([...this.stored]));
      makePrivateFolder(dirname(dirname(this.file)));
      mkdirSync(dirname(this.file), { recursive: true, mode: 0o700 });
      writeFileSync(draft, this.digestOf(body), { mode: 0o600 });
      writeFileSync(draft, body, { flag: 'a' });
      renameSync(draft, this.file);
    } catch {
      // A folder that cannot be written costs the next plan time, and nothing else.
      attempt(() => rmSync(draft));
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

  table<T>(name: string): CacheTable<string, T> {
    const open = (): FileTable<unknown> =>
      new FileTable(join(this.stateFolder, 'cache', name), `${this.build}\n${name}`);
    return ensure(this.tables, name, open) as CacheTable<string, T>;
  }

  save(): void {
    for (const table of this.tables.values()) table.save();
  }
}
