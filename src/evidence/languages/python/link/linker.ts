import type { Tree } from '../../../../git/tree.js';
import type { FactsBuilder } from '../../../graph/builder.js';
import type { Link } from '../../../graph/kinds.js';
import type { Runner } from '../discover/runners.js';
import type { Modules } from '../project/modules.js';
import type { Projects } from '../project/projects.js';
import type { Module } from '../syntax/tree.js';

/** The code that depends on something: a file, or the node for a file's examples. */
export interface User {
  id: string;
  path: string;
}

/** A use of something that is installed. */
export interface OutsideUse {
  user: User;
  link: Link;
  /** `import` a module, `string` what may be a module's or a program's name, or a distribution's `metadata`, or any `plugins` or `programs`. */
  kind: 'import' | 'string' | 'metadata' | 'plugins' | 'programs';
  name: string;
  /** For `metadata`: it may read the README or licence in it. */
  readsProse?: boolean;
}

/** What every part of linking works with. */
export interface Linker {
  facts: FactsBuilder;
  tree: Tree;
  projects: Projects;
  modules: Modules;
  runners: readonly Runner[];
  sources: ReadonlyMap<string, Module>;
  outside: OutsideUse[];
}
