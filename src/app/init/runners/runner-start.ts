import type { CheckType } from '../../../core/plan/input.js';

/** One start of a test runner that Alibi steers from inside. */
export interface RunnerStart {
  runner: string;
  type: CheckType;
  tests: readonly string[];
  /** The runner's own patterns, which also cover tests that are yet to be written. They may match more than `tests`. */
  files: readonly string[];
  exclude: readonly string[];
  /** It checks more than its test files, such as types. */
  checksMore?: boolean;
  /** Why `tests` may not be what it runs. */
  doubt?: string;
}
