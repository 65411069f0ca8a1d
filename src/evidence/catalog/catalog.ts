import type { Ecosystem, Suite } from '../../config/config.js';
import type { Check, Gap } from '../../core/plan/input.js';
import type { Package } from '../provider.js';

/** What an `each` check stands for. */
export interface Unit {
  name: string;
  paths: string[];
  /** Absent for a declared component. */
  package?: Package;
}

export interface CatalogEntry {
  /** What it depends on is in the graph. */
  check: Omit<Check, 'uses'>;
  suite: Suite;
  file?: string;
  unit?: Unit;
  /** Its package's folder, when its suite runs in each package's. */
  cwd?: string;
}

export interface Catalog {
  entries: CatalogEntry[];
  gaps: Gap[];
  /** Those that its suites have to do with. The code of another is not read. */
  ecosystems: ReadonlySet<Ecosystem>;
  /** Those of them that have checks of their own. Only their providers account for files. */
  checked: ReadonlySet<Ecosystem>;
  /** The packages of the checked ecosystems. */
  packages: readonly Package[];
}
