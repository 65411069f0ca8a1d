import type { Effect } from '../../../effects/effect.js';
import type { FoundBoundary } from '../../../graph/facts.js';

/** What only Python does. */
export interface OwnEffect {
  /**
   * - `main`: runs a module as `python -m` does.
   * - `setting`: holds a string among settings, where even one word may be a module's name.
   * - `search-path`: lets modules be imported from a folder.
   * - `plugins`: loads the entry points of a group.
   * - `metadata`: asks about an installed distribution.
   * - `description`: the same, and may read its README or licence.
   * - `app`: installs a Django app.
   * - `app-name`: a setting that only tells Django where an app is.
   */
  kind: 'main' | 'setting' | 'search-path' | 'plugins' | 'metadata' | 'description' | 'app' | 'app-name';
  text: string;
  line: number;
}

export type PythonEffect = Effect | OwnEffect;
export type TextEffect = Exclude<PythonEffect, { kind: 'opaque' }>;

/** Takes the effects of one call. */
export interface Reporter {
  report(kind: TextEffect['kind'], texts: readonly string[]): void;
  /** A boundary that may reach any code. */
  opaque(boundary: FoundBoundary['kind'], detail: string): void;
  /** Python source that is run. False when it is not all known. */
  code(source: string): boolean;
}
