import { shellWords } from './words.js';

export interface Command {
  env: Record<string, string>;
  words: string[];
}

export const ENV_SETTERS = ['env', 'cross-env'];

export function commandOf(tokens: readonly string[]): Command {
  const env: Record<string, string> = {};
  let first = 0;
  for (const token of tokens) {
    const [, name, value = ''] = /^([A-Za-z_]\w*)=(.*)$/s.exec(token) ?? [];
    if (name !== undefined) env[name] = value;
    else if (!ENV_SETTERS.includes(token)) break;
    first++;
  }
  return { env, words: tokens.slice(first) };
}

/** `npx -c` runs a line with the package's commands on the PATH. */
function withoutNpxCall(command: Command): Command[] {
  const [program, ...words] = command.words.filter((word) => word !== '--no-install');
  const [flag, line = ''] = words;
  if (program !== 'npx' || flag !== '-c' || words.length !== 2) return [command];
  return commandsOf(line).map(({ env, words: inner }) => ({ env: { ...command.env, ...env }, words: inner }));
}

/** The simple commands of a shell line, in order. A variable's value is `ANY`. */
export function commandsOf(line: string): Command[] {
  return commandsFrom(shellWords(line));
}

export function commandsFrom(split: readonly string[][]): Command[] {
  return split
    .map(commandOf)
    .flatMap(withoutNpxCall)
    .filter(({ words }) => words.length > 0);
}

/** The name by which a program is known, whatever path or extension it is called with. */
export function programName(word: string): string {
  return word.slice(Math.max(word.lastIndexOf('/'), word.lastIndexOf('\\')) + 1).replace(/\.(c?js|mjs|cmd|exe)$/, '');
}

/** Double quotes mean the same to sh and to cmd.exe. */
export function shellLine(words: readonly string[]): string {
  return words
    .map((word) =>
      /^([\w@%+=:,./-]|\{\w+\})+$/.test(word) ? word : `"${word.replace(/["$`]|\\(?![^"\\$`\n])/g, '\\$&')}"`,
    )
    .join(' ');
}
