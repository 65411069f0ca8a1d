import type { Ecosystem, Suite } from '../../config/config.js';
import type { Check } from '../../core/plan/input.js';
import type { Gap } from '../graph/kinds.js';

/** A package, crate or module. */
export interface Package {
  name: string;
  folder: string;
  /** Folders of the repository's packages that it depends on. */
  needs: string[];
  /** Whether `each: package` makes a check of it. The root of a workspace and its stray examples are not listed. */
  listed: boolean;
  /** Its provider's id. `surveyAll` fills it in. */
  ecosystem?: Ecosystem;
  /**
   * Globs of its source files, when its provider says what the package's checks depend on, and `needs` is not used.
   * Without it, they depend on its whole folder and on those that it needs.
   */
  sources?: string[];
  /** The folder of its Go module, Cargo workspace or JVM build. One start of a tool takes the packages of one. */
  root?: string;
  /** It stands for all the modules of a build whose parts cannot be read. */
  isWholeBuild?: boolean;
}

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
