// One start of a job's command, and what it starts in.
import type { DispatchedCheck, Mode } from '../core/dispatch/dispatch.js';

export interface ExecutionContext {
  /** The checkout. */
  root: string;
  /** An empty folder for reports. */
  scratch: string;
  /** The file descriptor for the command's standard output. */
  stdout: number;
  stop: AbortSignal;
  /** Whether to record what each test file uses. */
  trace?: boolean;
  /** The run's. In a full one, a list of files is a shard, and coverage thresholds hold. */
  mode?: Mode;
  /** Tiers of the ids of the checks that start first. */
  first?: readonly (readonly string[])[];
  /** Where test files share a process or run one by one, their order stays the project's own. */
  keepsSerialOrder?: boolean;
  announce?: (message: string) => void;
}

export interface Step {
  checks: DispatchedCheck[];
  /** It passes no file list. A steered runner leaves out only what the job does. */
  whole: boolean;
}
