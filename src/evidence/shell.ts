import { parse } from 'shell-quote';
import { ANY } from './path-text.js';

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
  const groups: string[][] = [[]];
  let redirected = false;
  try {
    for (const token of parse(
      line
        .replace(/\\\r?\n/g, ' ')
        .replace(/\r?\n|`/g, ';')
        .replace(/\s\d(?=>)/g, ' '),
      () => ANY,
    )) {
      const word = typeof token === 'string' ? token : 'pattern' in token ? token.pattern : undefined;
      const operator = typeof token === 'object' && 'op' in token ? token.op : '';
      if (word !== undefined && !redirected) groups.at(-1)?.push(word);
      redirected = operator.startsWith('>');
      if (word === undefined && !redirected && operator !== '<') groups.push([]);
    }
  } catch {
    return [{ env: {}, words: [ANY] }];
  }
  return groups.map(commandOf).filter(({ words }) => words.length > 0);
}

/** The name by which a program is known, whatever path or extension it is called with. */
export function programName(word: string): string {
  return (word.split(/[/\\]/).at(-1) ?? '').replace(/\.(c?js|mjs|cmd|exe)$/, '');
}

/** Double quotes mean the same to sh and to cmd.exe. */
export function shellLine(words: readonly string[]): string {
  return words
    .map((word) => (/^([\w@%+=:,./-]|\{\w+\})+$/.test(word) ? word : `"${word.replace(/["\\$`]/g, '\\$&')}"`))
    .join(' ');
}
