import type { Command } from '../../../util/shell/commands.js';

/** A program that is started, with no launcher before it. */
export interface Started extends Command {
  folder: string;
  /** The last launcher that was taken off, such as `uv` or `python`. */
  launcher?: string;
  /** The tasks that lead to it from the step's own text, outermost first. */
  through: readonly string[];
  /** The step may succeed although it fails, as before `|| true`. */
  isOutlived?: boolean;
}

/** Further shell text that a command runs. */
export interface Task {
  name: string;
  script: string;
  folder: string;
  /** They go to its last command. */
  args?: readonly string[];
}

/** The values of `--flag value` and `--flag=value`. */
export function valuesAfter(words: readonly string[], flag: RegExp): string[] {
  return words.flatMap((word, at) => {
    const [name = '', attached] = word.split(/=(.*)/s);
    return flag.test(name) ? (attached ?? words[at + 1] ?? []) : [];
  });
}
