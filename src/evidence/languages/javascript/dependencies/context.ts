import type { CatalogEntry } from '../../../catalog/catalog.js';
import type { CheckCommand } from '../link/checks.js';
import type { Linker } from '../link/linker.js';
import type { LinkedProjects } from '../link/runners.js';
import type { Packages } from './packages.js';

/** What the rest of linking has made by the time that it ends. */
export interface Linked extends Linker {
  commands: ReadonlyMap<CatalogEntry, CheckCommand>;
  projects: LinkedProjects;
  /** By folder, the node that every source file at or below it depends on. */
  settings: ReadonlyMap<string, string | undefined>;
}

export interface PackageContext extends Linked {
  packages: Packages;
}
