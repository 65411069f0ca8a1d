import type { CatalogEntry } from '../../../catalog/catalog.js';
import type { CheckCommand } from '../link/checks.js';
import type { Linker } from '../link/linker.js';
import type { LinkedProjects } from '../link/runners.js';
import type { Changes } from './changes.js';
import type { Move } from './lockfile-change.js';
import type { Moves } from './moves.js';
import type { ScriptEdits } from './scripts.js';

/** What the rest of linking has made by the time that it ends. */
export interface Linked {
  commands: ReadonlyMap<CatalogEntry, CheckCommand>;
  projects: LinkedProjects;
  /** The node that every source file at or below a folder depends on. */
  settingsAt: (folder: string) => string | undefined;
}

export interface ChangeContext extends Linker, Linked {
  found: Changes;
  moves: Moves;
  scripts: ScriptEdits;
  /** The moves that code imports, and that no tool's config names. */
  libraries: Set<Move>;
}
