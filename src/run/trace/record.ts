// What tracers write. Each process or thread appends lines of JSON to a file of its own in the trace folder, so a kill
// loses only what was not finished. The folder is temporary: nothing in it is stored as it is.
import type { FunctionMark } from '../../core/passes/footprint.js';

/** Tracers do nothing unless the first two are set. */
export const TRACE_VARIABLES = {
  /** Where the `*.jsonl` files go. */
  folder: 'ALIBI_TRACE',
  /** The checkout's real path. */
  root: 'ALIBI_TRACE_ROOT',
  /** The folder of the tracers, so that each can put both back into the environment of a child. */
  hooks: 'ALIBI_TRACE_HOOKS',
  /** The id of the spawn that this process descends from. Absent in the runner's own processes. */
  spawn: 'ALIBI_TRACE_SPAWN',
} as const;

/** A file of this name in the trace folder says that the tracer may have made a test time out. */
export const SLOWED_FILE = 'slowed';

/** One of this name says that tests also ran under a Python that cannot be traced. */
export const UNTRACED_FILE = 'untraced';

/** One of this name has a line for each program that tox or nox started, other than installers and test runners. */
export const BESIDE_FILE = 'beside';

/** A process or thread that a scope started. */
export interface Spawn {
  id: string;
  /** The name of the program, for reasons. */
  program: string;
  /** The child is a traced interpreter, or a shell that only starts one. Anything else may do what no record shows. */
  isTraceable: boolean;
}

/**
 * One line: a stretch of work, such as a test file, the load of a module, a wide fixture or a child process. Lines with
 * one id add up. Paths are absolute, and those outside the checkout are left out.
 */
export interface Scope {
  /** Unique in the folder. */
  id: string;
  /** The test file whose work this is. */
  test?: string;
  /** The id of the spawn whose work this is. */
  spawnedBy?: string;
  /** Said once the scope is whole. A test or a child that lacks it has no usable record. */
  isFinished?: boolean;
  /** Ids of the scopes whose results this one can see. */
  includes?: string[];
  loaded?: Record<string, FunctionMark[] | null>;
  read?: string[];
  listed?: string[];
  probed?: string[];
  /** Files and folders that it made, which are no inputs. */
  written?: string[];
  packages?: string[];
  spawns?: Spawn[];
  /** What it did that cannot be followed, each completing "it …". */
  unseen?: string[];
  sharesModules?: boolean;
  /** Why the tracer is unsure. Tests that include the scope get no footprint. */
  error?: string;
}
