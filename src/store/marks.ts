// Empty files beside a folder's ledger, which say what it lacks. A full disk still has room for a name.
import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sha256 } from '../util/canonical.js';
import { attempt } from '../util/errors.js';
import { errorEntry, type Entry } from '../core/ledger/event.js';

const LOSS = /^lost-(\d{13})$/;

const namesIn = (folder: string): string[] => attempt(() => readdirSync(folder)) ?? [];

/** A full run that has begun and is not in the ledger. It stands for its branch and for its commit. */
export class RunMark {
  private readonly keys: string[];

  constructor(
    private readonly folder: string,
    places: readonly string[],
  ) {
    this.keys = places.map((place) => sha256(place).slice(0, 16));
  }

  get isSet(): boolean {
    return this.names().length > 0;
  }

  set(): void {
    writeFileSync(join(this.folder, ['running', ...this.keys].join('-')), '', { mode: 0o600 });
  }

  clear(): void {
    for (const name of this.names()) rmSync(join(this.folder, name), { force: true });
  }

  private names(): string[] {
    return namesIn(this.folder).filter(
      (name) => name.startsWith('running-') && this.keys.some((key) => name.includes(key)),
    );
  }
}

/** For a miss or an error that could not be stored. */
export function markLoss(folder: string): void {
  writeFileSync(join(folder, `lost-${Date.now()}`), '', { mode: 0o600 });
}

/** The errors that marks of loss stand for, by the mark's name. */
export function lossesIn(folder: string): Map<string, Entry> {
  const action =
    'A run saw a miss or an error, and the ledger could not be written. Run that change again with --full.';
  return new Map(
    namesIn(folder)
      .filter((name) => LOSS.test(name))
      .map((name) => [name, errorEntry(new Date(Number(LOSS.exec(name)?.[1])).toISOString(), name, action)]),
  );
}
