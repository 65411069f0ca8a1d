// A command as data. `program.ts` hands it to commander.
import type { PlanOptions } from '../app/plan/options.js';

/** The help of each flag, by commander's spelling of it. */
export type Flags = Record<string, string>;

/** The values of the flags that several commands take, and of a command's `Own`. */
export type Options<Own = unknown> = PlanOptions & { json?: boolean; all?: boolean } & Own;

export interface Command<Own = unknown> {
  name: string;
  /** In brackets when it is optional. */
  operand?: string;
  summary: string;
  flags: Flags;
  examples: [string, string][];
  /** Returns the exit status. */
  run(options: Options<Own>, ...operands: string[]): Promise<number>;
}
