// What will really run, declared before it runs. docs/formats.md describes it.

export const DISPATCH_SCHEMA = 'alibi.dispatch/1';

export const STAGES = ['observe', 'shadow', 'trusted-bounded', 'trusted-policy'] as const;
export type Stage = (typeof STAGES)[number];

export type Mode = 'full' | 'targeted';

export type MatrixValue = string | number | boolean;

/** How a suite is run: by its command, by a job that the workflow already has, or by a step of such a job. */
export interface SuiteSetup {
  run?: string;
  /** The command for the whole suite, where `run` with no files would not find them. */
  full?: string;
  job?: string;
  /** The file name of the workflow that plans it. */
  workflow?: string;
  cwd?: string;
  env?: Record<string, string>;
  junit?: string[];
  'timeout-minutes'?: number;
  shards?: number;
  matrix?: Record<string, MatrixValue[]>;
  /** False turns tracing off. */
  footprints?: boolean;
}

/** The package or component that a check belongs to. */
export interface Home {
  /** Its name, in an `each` suite. */
  package?: string;
  /** How long a chain of packages it needs. The lower run first, since builds depend on each other. */
  depth?: number;
  /** Its folder, in a suite that runs in each package's. */
  cwd?: string;
}

export interface DispatchedCheck extends Home {
  id: string;
  /** The test file, or the package's folder. */
  path?: string;
}

/** One matrix row: one command over one or more checks of a suite. */
export interface Job {
  id: string;
  name: string;
  suite: string;
  run: string;
  full?: string;
  /** Globs of the reports that the command writes, from its own folder. */
  junit?: string[];
  timeoutMinutes?: number;
  cwd?: string;
  env?: Record<string, string>;
  values: Record<string, MatrixValue>;
  checks: DispatchedCheck[];
  /** The job runs its whole suite and passes no file list, so the runner's own discovery applies. */
  whole: boolean;
  /** Present where tracing is off. */
  footprints?: false;
  /**
   * Present where the command is the user's own, and finds its tests by itself: the checks that its runner is told to
   * leave out. It may run only some of `checks`, as a shard does.
   */
  leaveOut?: DispatchedCheck[];
}

/** A `job:` suite that must run. */
export interface WorkflowJob {
  suite: string;
  job: string;
  checks: DispatchedCheck[];
}

export const RISKS = ['low', 'normal', 'critical'] as const;

export interface TouchedClass {
  id: string;
  risk: (typeof RISKS)[number];
}

export interface Dispatch {
  schema: typeof DISPATCH_SCHEMA;
  /** SHA-256 of the canonical JSON of the other fields. */
  id: string;
  planId: string;
  commit: string;
  stage: Stage;
  mode: Mode;
  /** Why this mode, in a sentence. */
  why: string;
  /** The classes of trust that the change touches. */
  classes: TouchedClass[];
  /** Selected checks that a merged change skipped. A failure of one is that change's miss. */
  escaped?: string[];
  /** Every suite, and whether it runs. */
  suites: Record<string, boolean>;
  jobs: Job[];
  workflowJobs: WorkflowJob[];
}
