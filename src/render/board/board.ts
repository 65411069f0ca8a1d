// What the board shows, and the outline from which both its Markdown and its page are made.
import type { Burden, Week } from '../../core/ledger/figures.js';
import type { PastMiss } from '../../core/ledger/misses.js';
import type { Status } from '../terminal/status.js';

export interface Board extends Status {
  repository: string;
  /** When it was made. */
  ts: string;
  /** Oldest first, from the first run of the past year to this week, with no gap. */
  weeks: Week[];
  misses: PastMiss[];
  /** Heaviest first. */
  files: Burden[];
}

/** A plain string is Alibi's own. The others come from a repository or a ledger, and must stay text. */
export type Inline = string | { name: string } | { sentence: string } | { label: string; link: string | undefined };

/** Its parts are set apart by spaces, and its lines by `NEW_LINE`. */
export type Cell = readonly Inline[];
export const NEW_LINE = '\n';

export interface Column {
  title: string;
  /** A column of figures says how they are known, or else is a count. */
  basis?: 'observed' | 'estimated' | 'count';
}

export interface Table {
  columns: readonly Column[];
  rows: readonly (readonly Cell[])[];
}

export interface Section {
  title: string;
  lead?: Cell;
  hasChart?: boolean;
  table?: Table;
  /** Rows that are shown on request. */
  folded?: { label: string; rows: Table['rows'] };
  notes?: readonly string[];
}
