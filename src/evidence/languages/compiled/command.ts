// A test command as a workflow has it, in words that can be read, and written again as they were.
import { ANY } from '../../../util/path-text.js';
import { chainOf, isRedirected } from '../../../util/shell/chain.js';
import { programName } from '../../../util/shell/commands.js';
import { shellWords } from '../../../util/shell/words.js';

export interface Word {
  /** With its quotes and expressions. */
  written: string;
  /** What a shell or the workflow would compute is `ANY`. */
  value: string;
}

export interface ToolCommand {
  /** The tool's name, without its path. */
  tool: string;
  args: Word[];
  /** The same line with other arguments. */
  withArgs(args: readonly Word[]): string;
}

export const PACKAGES: Word = { written: '{packages}', value: '{packages}' };

/** They start the rest of the line as it stands. */
const PREFIX = /^(\w+=.*|env|time|nice|xvfb-run|-a|--auto-servernum|(ba)?sh)$/s;
const EXPRESSION = /\$\{\{.*?\}\}/gs;
const MARK = /\uE000(\d+)\uE001/g;

/** Whether some command of the line starts one of the tools with arguments that fit. */
export function startsTool(line: string, tools: RegExp, fits: (args: string[]) => boolean): boolean {
  return shellWords(line.replace(EXPRESSION, '$X')).some((words) => {
    const at = words.findIndex((word) => !PREFIX.test(word));
    return tools.test(programName(words[at] ?? '')) && fits(words.slice(at + 1));
  });
}

/** Undefined unless the line is one start of a program, whose output may go on to others. */
export function readCommand(line: string): ToolCommand | undefined {
  const expressions: string[] = [];
  const masked = line.replace(EXPRESSION, (text) => `\uE000${expressions.push(text) - 1}\uE001`);
  const [[written = [], ...piped] = [], ...others] = chainOf(masked.replace(/\\\r?\n/g, ' ')) ?? [];
  const words = written.map((text) => ({
    written: text,
    value: (shellWords(`: ${text}`)[0]?.[1] ?? '').replace(MARK, ANY),
  }));
  const start = words.findIndex(({ value }) => !PREFIX.test(value));
  const redirected = written.findIndex((text) => isRedirected([[text]]));
  const end = redirected < 0 ? words.length : redirected;
  if (start < 0 || start >= end || others.length > 0) return undefined;
  return {
    tool: programName(words[start]?.value ?? ''),
    args: words.slice(start + 1, end),
    withArgs: (args) =>
      [[...words.slice(0, start + 1), ...args, ...words.slice(end)].map((word) => word.written), ...piped]
        .map((command) => command.join(' '))
        .join(' | ')
        .replace(MARK, (_, index: string) => expressions[Number(index)] ?? ''),
  };
}

export const NOT_ONE_COMMAND = {
  why: 'It is more than one plain command, or computes its arguments, so there is no place to name the packages.',
};

/** The first of the flags that is there, alone or with `=` and a value. */
export function flagAmong(args: readonly Word[], ...flags: string[]): string | undefined {
  return args.map(({ value }) => value.replace(/=.*/s, '')).find((name) => flags.includes(name));
}

/** The values of a flag, and the words without it. */
export function takeFlag(args: readonly Word[], ...names: string[]): { values: string[]; rest: Word[] } {
  const [values, rest]: [string[], Word[]] = [[], []];
  for (const [index, word] of args.entries()) {
    if (names.includes(args[index - 1]?.value ?? '')) values.push(word.value);
    else if (flagAmong([word], ...names) === undefined) rest.push(word);
    else if (word.value.includes('=')) values.push(word.value.replace(/^[^=]*=/, ''));
  }
  return { values, rest };
}
