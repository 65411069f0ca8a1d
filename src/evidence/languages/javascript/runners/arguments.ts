export interface Flag {
  name: string;
  value?: string;
  /** A long flag is joined to its value, so that one which takes a list cannot swallow the files after it. */
  words: string[];
}

export interface Arguments {
  flags: Flag[];
  positionals: string[];
}

/** What is known of a program's command line. */
export interface Grammar {
  /** Flags that take a value, where it could be taken for a test's path. */
  valueFlags: readonly string[];
  /** Flags that take no value but `true` or `false`. */
  switches: RegExp;
  /** They may stand after any flag. */
  subcommands?: readonly string[];
}

/** A word after an unknown flag is its value, unless it is a subcommand or `isPath` says that it names tests. */
export function parseArguments(
  words: readonly string[],
  { valueFlags, switches, subcommands = [] }: Grammar,
  isPath: (word: string) => boolean,
): Arguments {
  const isValueOf = (name: string, word: string): boolean => {
    if (valueFlags.includes(name)) return true;
    if (switches.test(name) || name.startsWith('--no-')) return word === 'true' || word === 'false';
    return !(word.startsWith('-') || subcommands.includes(word) || isPath(word));
  };
  const parsed: Arguments = { flags: [], positionals: [] };
  for (let index = 0; index < words.length; index++) {
    const word = words[index] ?? '';
    if (word === '--') continue;
    if (!word.startsWith('-')) {
      parsed.positionals.push(word);
      continue;
    }
    const [name = '', attached] = word.split(/=(.*)/s);
    const next = words[index + 1];
    const takesNext = attached === undefined && next !== undefined && isValueOf(name, next);
    parsed.flags.push(
      takesNext
        ? { name, value: next, words: word.startsWith('--') ? [`${word}=${next}`] : [word, next] }
        : { name, value: attached, words: [word] },
    );
    if (takesNext) index++;
  }
  return parsed;
}

export function flagValues({ flags }: Arguments, ...names: string[]): string[] {
  return flags.flatMap(({ name, value }) => (names.includes(name) && value !== undefined ? [value] : []));
}

export function hasFlag({ flags }: Arguments, ...names: string[]): boolean {
  return flags.some(({ name }) => names.includes(name));
}
