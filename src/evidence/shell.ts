import { shellWords } from './shell-words.js';

export interface Command {
  env: Record<string, string>;
  words: string[];
}

const ENV_SETTERS = ['env', 'cross-env'];

function commandOf(tokens: readonly string[]): Command {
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

/** The simple commands of a shell line, in order. A variable's value is `ANY`. */
export function commandsOf(line: string): Command[] {
  return shellWords(line)
    .map(commandOf)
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
