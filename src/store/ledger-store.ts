import type { Ledger } from '../core/ledger/ledger.js';

/** Where a ledger lives: a folder, or a repository's workflow artifacts. */
export interface LedgerStore {
  /** Changes nothing and never throws. Whatever is wrong is among the ledger's problems. */
  read(): Promise<Ledger>;
  /**
   * Goes on from any damage, applies `change`, and stores the result. `ts` is a time after every event. Throws when
   * the ledger may not or could not be written.
   */
  update(change: (ledger: Ledger, ts: string) => Ledger): Promise<Ledger>;
}

export function now(): string {
  return new Date().toISOString();
}
