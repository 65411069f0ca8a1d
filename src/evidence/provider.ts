import type { Suite } from '../config/config.js';
import type { SetupStep } from '../config/setup-step.js';
import type { Tree } from '../git/tree.js';
import type { Cache } from '../util/cache.js';
import type { Catalog, Package } from './catalog/catalog.js';
import type { Facts } from './graph/facts.js';
import type { Gap } from './graph/kinds.js';

/** A command of the project's own CI. It may hold a workflow's expressions. */
export interface OwnCommand {
  run: string;
  /** From the root. */
  cwd: string;
}

/** The command with `{packages}` in it and the packages that it tests, or a sentence that says why there is none. */
export type Adoption = { name: string; run: string; only?: string[] } | { why: string };

/** What a provider learns from manifests and tool configs, before it reads the code. */
export interface Survey {
  packages: Package[];
  /** The suites to use when the config declares none. */
  suites: Record<string, Suite>;
  /** What those suites may lack. */
  suiteGaps: Gap[];
  /** Manifests that cannot be read, so that packages and their checks may be missing. */
  brokenManifests?: { path: string; detail: string }[];
  /** Whether a test runner is set up in a folder, even if it finds no test. */
  hasRunner?(folder: string): boolean;
  /** Files that look like tests, which some suite should own. */
  testFiles: string[];
  /** The workflow steps that install what the suites need. */
  setupSteps(suites: Record<string, Suite>): SetupStep[];
  /** Undefined for a command that runs none of this ecosystem's tests. */
  adopt?(command: OwnCommand): Adoption | undefined;
  /** Reads the code, and says what the files and the catalog's checks depend on. `given` marks the catalog's test files. */
  collect(catalog: Catalog, given: Facts): Promise<Facts>;
}

/** All that a provider sees. */
export interface Snapshot {
  tree: Tree;
  /** What earlier plans worked out from blobs. */
  cache?: Cache;
}

/** Turns one git tree into facts about one ecosystem. It runs nothing of the repository's. */
export interface Provider {
  id: string;
  /** Raise it when the same tree could give other facts. */
  version: string;
  /** Starts what `collect` is likely to wait for, so that git works during the surveys. Its errors show there. */
  readAhead?(snapshot: Snapshot): Promise<unknown> | undefined;
  survey(snapshot: Snapshot): Promise<Survey>;
  /**
   * What these files mean for how other files resolve, beside its manifests. Where two trees differ in it, the
   * plan follows the edges of both. Undefined when none of the files can mean anything.
   */
  resolutionInputs?(tree: Tree, paths: readonly string[]): Promise<object | undefined>;
}
