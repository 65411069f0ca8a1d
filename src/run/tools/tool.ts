// What a build tool is asked for a command with `{packages}`, and what it answers.
import { execFile } from 'node:child_process';
import type { DispatchedCheck } from '../../core/dispatch/dispatch.js';
import { ANY } from '../../util/path-text.js';
import type { Report } from '../junit/index.js';
import type { OutputFilter } from './output.js';

/** One start of the command. */
export interface ToolStep {
  checks: readonly DispatchedCheck[];
  /** The other packages of the suite that start in the same folder. Absent where they are not known. */
  others?: readonly DispatchedCheck[];
  whole: boolean;
  /** The words of the simple command that holds `{packages}`, from the tool's own name on. */
  words: readonly string[];
  /** That command is all that runs, so its environment is known. */
  isAlone: boolean;
  /** The suite names no report of its own, and the output and exit status are the tool's. */
  wantsReport: boolean;
  root: string;
  /** From the root. */
  cwd: string;
  scratch: string;
  /** Another call of the tool, in the command's folder and environment. Undefined if it fails. */
  ask(args: readonly string[]): Promise<string | undefined>;
  announce?: (message: string) => void;
}

export interface ToolStart {
  /** What `{packages}` stands for. */
  args: string[];
  /** None of the packages has anything to build here, and the tool would refuse them. */
  isNeedless?: boolean;
  env?: Record<string, string>;
  output?: OutputFilter;
  /** `since` is when the command began, by the file system's clock. Undefined where the tool showed nothing. */
  report?(didSucceed: boolean, since: number): Promise<Report | undefined>;
}

export type Tool = (step: ToolStep) => Promise<ToolStart> | ToolStart;

export const folderOfCheck = ({ path = '.' }: DispatchedCheck): string => (path === '.' ? '' : path);

export function asker(program: string, cwd: string, env: NodeJS.ProcessEnv, signal: AbortSignal): ToolStep['ask'] {
  return (args) =>
    new Promise((resolve) => {
      // What a shell would compute is not known here.
      if ([...args, ...Object.values(env)].some((text) => text?.includes(ANY))) return resolve(undefined);
      const options = { cwd, env: { ...process.env, ...env }, signal, maxBuffer: 2 ** 28 };
      execFile(program, args, options, (error, stdout) => resolve(error ? undefined : stdout));
    });
}

/** Whether a word is one of the flags, alone or with `=` and a value. */
export function hasFlag(words: readonly string[], ...flags: string[]): boolean {
  return words.some((word) => flags.includes(word.replace(/=.*/s, '')));
}

/** The words that give these flags: `valued` ones with their values. */
export function pickFlags(words: readonly string[], plain: readonly string[], valued: readonly string[]): string[] {
  return words.filter((word, index) => hasFlag([word], ...plain, ...valued) || valued.includes(words[index - 1] ?? ''));
}
