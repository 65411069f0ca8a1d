import type { Pipeline } from '../../../../util/shell/chain.js';
import type { Command } from '../../../../util/shell/commands.js';
import type { Invocation } from '../runners/runner.js';

/** A part of a package script. */
export interface Step {
  written: Pipeline;
  /** What it comes down to, through the scripts that it calls. */
  commands: Command[];
  /** The variables that it gets from the steps before it and from the scripts that call it. */
  env: Record<string, string>;
  folder: string;
  /** The runner that it starts. */
  invocation?: Invocation;
  /** It hands a task on to other packages, whose own scripts are read. */
  delegates?: boolean;
}
